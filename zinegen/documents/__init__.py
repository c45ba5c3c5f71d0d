"""Records into HTML, and into the other formats that need no press. Nothing here rolls."""
