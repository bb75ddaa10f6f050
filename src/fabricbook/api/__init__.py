"""The public functions: the only place where names, paths and options become values."""
