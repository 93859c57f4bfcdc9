"""Finding role nouns with their phrases, and the other words that show a gender. Nothing is judged here."""
