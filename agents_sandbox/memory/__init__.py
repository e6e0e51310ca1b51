"""One model loop for a life, with a memory that can be swapped. Standard library only."""
