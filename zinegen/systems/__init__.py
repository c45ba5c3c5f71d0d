"""The ways to run a city. Each folder has its rules, its pre-rolled play and its procedures, and one `SYSTEM`."""
