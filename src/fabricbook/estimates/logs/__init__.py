"""From a parsed run and the catalog to a verdict. `judge` is the way in."""
