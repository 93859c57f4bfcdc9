"""Manual pages, generated from the commands' own help by `make man`."""
