"""Finished files: their names and stamps, and putting them on the disk without harming any of the user's."""
