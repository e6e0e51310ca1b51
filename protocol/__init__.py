"""What the kernel, the actors and the agents say to each other. Nothing here does I/O."""
