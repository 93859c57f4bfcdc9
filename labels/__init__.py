"""The labelled mentions, and the scripts that train and score the learned judge on them."""
