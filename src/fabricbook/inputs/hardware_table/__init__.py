"""Reading someone's own table of hardware figures."""
