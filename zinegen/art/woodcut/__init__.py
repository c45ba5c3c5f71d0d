"""The things that stand in a skyline, each cut into a block as lines and solids."""
