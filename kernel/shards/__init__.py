"""Playing a run in several kernels at once: on this machine's cores, or on a Dask cluster."""
