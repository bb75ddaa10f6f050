"""Comparing someone's own table with the catalog, and naming the likely mistakes."""
