"""A machine, a group on it, and what its wires allow each collective."""
