"""A city as records, and what rolls them."""
