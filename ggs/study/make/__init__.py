"""The rules that the Makefile runs, written from its settings. `targets` is the way in."""
