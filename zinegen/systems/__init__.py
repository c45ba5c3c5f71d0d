"""The rule systems' procedures, and the statistics that they share."""
