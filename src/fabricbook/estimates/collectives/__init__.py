"""The time of an all-reduce: measured curves, and a formula fitted to them."""
