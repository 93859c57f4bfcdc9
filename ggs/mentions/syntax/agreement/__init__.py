"""Case and number of a mention, the forms of the words that agree with it, and its pronouns."""
