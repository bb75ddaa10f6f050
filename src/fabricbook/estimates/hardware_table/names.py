"""Device names as tables write them, such as `H100 SXM (Hopper)`."""

import re
from collections.abc import Sequence

from fabricbook_core.catalog import matching_records, name_key
from fabricbook_core.records import Accelerator, Record

_MOST_WORDS = 8


def described_record(name: str, among: Sequence[Record]) -> Record | None:
    """The one part that some of the words name, if all the other words are true of that part."""
    words = re.findall(r"[^\s(),\[\]]+", re.sub(r"(?i)(\d) (gi?b)\b", r"\1\2", name))
    if len(words) > _MOST_WORDS:
        return None
    found = {}
    for record in among:
        if isinstance(record, Accelerator):
            traits = _traits(record)
            rest = [word for word in words if name_key(word) not in traits]
            if rest and len(rest) < len(words) and matching_records(" ".join(rest), [record]):
                found[record.id] = record
    return found.popitem()[1] if len(found) == 1 else None


def _traits(part: Accelerator) -> set[str]:
    return set(map(name_key, ("GPU", part.vendor or "", part.generation or "")))
