"""The viewer: documents made from runs, and the page in static/ that shows them."""
