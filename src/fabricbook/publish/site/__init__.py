"""The HTML site: the manual in `docs/`, and pages, charts and data made from the catalog."""
