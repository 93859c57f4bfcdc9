"""How job postings address people: a row a posting, and a page for the whole batch."""
