"""A city that lasts: a folder of notes, and one game after another. docs/campaign-format.md describes the files."""
