"""The B* table, and what a TP degree adds to its rows."""
