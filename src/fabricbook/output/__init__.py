"""Results as text, Markdown, CSV and JSON: one view a result, made of blocks."""
