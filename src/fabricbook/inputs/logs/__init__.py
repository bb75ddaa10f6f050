"""From a file to what it says. Nothing here needs the catalog."""

from fabricbook.inputs.logs.files import parse_file, parse_log
from fabricbook.inputs.logs.parsed import ParsedFile, ParsedRow, ParsedRun

__all__ = ["ParsedFile", "ParsedRow", "ParsedRun", "parse_file", "parse_log"]
