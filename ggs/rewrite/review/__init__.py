"""The table of changes that an editor reviews, and applying it to the text."""
