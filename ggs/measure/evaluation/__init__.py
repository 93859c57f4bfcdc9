"""What the tasks of `ggs eval` share: their input, their output, and the choice of words."""
