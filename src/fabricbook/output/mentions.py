"""Where a text names records, and the site address that each leads to."""

import re
from collections.abc import Mapping

from fabricbook_core.records import Record

_NOTHING = "(?!)"


def record_address(record: Record) -> str:
    return f"{record.kind}s/{record.id}/"


class Mentions:
    """Finds whole names of the given records, the longest first."""

    def __init__(self, named: Mapping[str, Record]) -> None:
        self._named = named
        either = "|".join(map(re.escape, sorted(named, key=len, reverse=True))) or _NOTHING
        self._pattern = re.compile(rf"(?<![\w./-])({either})(?![\w-]|\.\w)")

    def split(self, text: str) -> list[tuple[str, Record | None]]:
        """The pieces of the text, each with the record that it names, if it names one."""
        return [(piece, self._named.get(piece)) for piece in self._pattern.split(text) if piece]
