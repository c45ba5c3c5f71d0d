"""The ground that a city stands on, as geometry."""
