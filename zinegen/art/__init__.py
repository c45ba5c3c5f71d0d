"""Pictures, as plain data that the templates in `templates/pictures/` turn into SVG."""
