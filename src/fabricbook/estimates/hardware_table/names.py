"""Device names as tables write them, such as `H100 SXM (Hopper)`."""

import re
from collections.abc import Sequence

from fabricbook_core.catalog import matching_records, name_key
from fabricbook_core.records import Accelerator, Record

_MOST_WORDS = 8
# A label such as 80 GB is within this of the size, whether it means GB or GiB.
_LABEL_GAP = 0.05


def described_record(name: str, among: Sequence[Record]) -> Record | None:
    """The one part that some of the words name, if all the other words are true of that part."""
    words = re.findall(r"[^\s(),\[\]]+", re.sub(r"(?i)(\d) (gi?b)\b", r"\1\2", name))
    if len(words) > _MOST_WORDS:
        return None
    found = {}
    for record in among:
        if isinstance(record, Accelerator):
            rest = [word for word in words if not _is_true_of(name_key(word), record)]
            if rest and len(rest) < len(words) and matching_records(" ".join(rest), [record]):
                found[record.id] = record
    return found.popitem()[1] if len(found) == 1 else None


def variants_named(name: str, among: Sequence[Record]) -> list[Accelerator]:
    """Every part that has all of the words among its names, as several have `H100`."""
    words = _words(name)
    parts = (each for each in among if isinstance(each, Accelerator))
    return [
        part
        for part in parts
        if (own := words & _words(" ".join((part.id, part.name, *part.aliases))))
        and all(_is_true_of(word, part) for word in words - own)
    ]


def _words(name: str) -> set[str]:
    return set(re.findall(r"[a-z0-9]+", re.sub(r"(\d) (gi?b)\b", r"\1\2", name.lower())))


def _is_true_of(key: str, part: Accelerator) -> bool:
    if (label := re.fullmatch(r"([0-9]{1,6})gi?b", key)) and part.memory_bytes:
        sizes = (int(label[1]) * unit for unit in (1e9, 2**30))
        return any(abs(size / part.memory_bytes - 1) < _LABEL_GAP for size in sizes)
    return key in map(name_key, ("GPU", part.vendor or "", part.generation or ""))
