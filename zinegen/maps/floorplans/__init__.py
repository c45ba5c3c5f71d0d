"""Floor plans as geometry, laid out from a list of rooms and the links between them."""
