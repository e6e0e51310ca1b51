"""How values are spelled in English, and what a piece of text says about them."""
