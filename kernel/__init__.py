"""The core, in the files here, and its front ends, in the subfolders."""
