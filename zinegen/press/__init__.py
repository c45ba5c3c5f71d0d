"""HTML into PDF: fitting each page, and placing pages on sheets. It knows nothing of games."""
