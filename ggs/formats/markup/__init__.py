"""HTML and Markdown, which stand in the fields of tables as well as in files of their own."""
