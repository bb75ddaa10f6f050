"""Looking for a measurement's points: each size and its timing on one row of a log or a table."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from math import prod

from fabricbook.evidence.documents import Document
from fabricbook.evidence.labels import closeness
from fabricbook.evidence.places import Passage, cited_lines
from fabricbook.evidence.sighting import Sighting
from fabricbook_core.errors import InputError
from fabricbook_core.quantities import parse_quantity
from fabricbook_validators.citations import Citation
from fabricbook_validators.nodes import Node
from fabricbook_validators.points import point_amount, timing_key
from fabricbook_validators.units import unit_table

_NUMBER = re.compile(r"(?<![\w.])\d{1,18}(?:\.\d{1,30})?(?:e[-+]?\d\d?)?(?=GBps|[^\w.]|$)")
_DIGIT_GROUPS = re.compile(r"(?<=\d)_(?=\d{3})")
_SIZE_LABEL = re.compile(r"(\d{1,12}) ?([KMG]?)i?B?")
_RANKS = ("num_gpus", "num_workers", "ranks", "nranks", "world_size", "gpus", "moe_ep_size")
_COLLECTIVE = ("op_name", "collective")
# What tables call a collective. DeepEP's modes each hold both directions, in two columns.
_SPELLINGS = {
    "sendrecv": ("send_recv",),
    "moe_dispatch": ("alltoall_dispatch", "ll", "normal"),
    "moe_combine": ("alltoall_combine", "ll", "normal"),
}
_EXPERT_FACTORS = ("num_token", "topk", "hidden_size")
_SIXTEEN_BITS = re.compile(r"\b(half|b?float16)\b")


@dataclass(frozen=True)
class _Row:
    """A line, and its cells under their headings if it is in a table."""

    text: str
    cells: Sequence[tuple[str, str]]

    def numbers(self, part: str | None) -> list[str]:
        """Those of the column that `part` names best, or of the whole line."""
        if part is None:
            return _NUMBER.findall(self.text)
        named = [(closeness(part, heading), text) for heading, text in self.cells]
        match, text = max(named, default=(0, ""), key=lambda each: each[0])
        return _NUMBER.findall(text) if match else []


def look_for_points(citation: Citation, document: Document) -> Sighting:
    assert citation.lines is not None
    record = citation.node
    rows = [_row(document, n) for n in cited_lines(document, citation.lines)]
    rows = [row for row in rows if _is_of_group(row, record)]
    # A script may list the times by themselves, one to a line.
    has_no_sizes = "derived" in record or all(len(row.numbers(None)) == 1 for row in rows)
    shown = []
    for point in record.children("points"):
        try:
            size, stated = point_amount(point, "size"), point[timing_key(point)]
            number = Decimal(parse_quantity(stated, unit_table()).canonical.split()[0])
        except InputError as error:
            return Sighting("not-found", reason=str(error))
        sized = [row for row in rows if has_no_sizes or _has_size(row, size, record)]
        timed = [row for row in sized if has_number(row.numbers(record.get("part")), number)]
        if not timed:
            reason = f"no row there has {point['size']} with {stated}"
            return Sighting("not-found", _as_passages(sized), reason)
        shown.append(timed[0])
    if how := record.get("derived"):
        reason = f"the times are there, but the source does not print these sizes. {how}"
        return Sighting("no-place", _as_passages(shown), reason)
    return Sighting("found", _as_passages(shown))


def _as_passages(rows: Sequence[_Row]) -> list[Passage]:
    return [Passage(" ".join(row.text.split())) for row in rows]


def _row(document: Document, line: int) -> _Row:
    text = _DIGIT_GROUPS.sub("", document.lines[line - 1])
    columns = _fields(document.lines[0]) if document.name.endswith(".csv") else document.columns
    if columns:
        return _Row(text, list(zip(map(str.lower, columns), _fields(text), strict=False)))
    cells = document.cells_by_line.get(line, ()) if "|" in text else ()
    return _Row(text, [(cell.heading.lower(), cell.text) for cell in cells])


def _fields(row: str) -> list[str]:
    return (
        row.split("\t") if "\t" in row else next(csv.reader([row[:100_000].replace("\r", "")]), [])
    )


def _is_of_group(row: _Row, record: Node) -> bool:
    """A table of many curves says in its columns which one a row belongs to."""
    names = (record["collective"], *_SPELLINGS.get(record["collective"], ()))
    wanted = dict.fromkeys(_RANKS, (str(record["ranks"]),)) | dict.fromkeys(_COLLECTIVE, names)
    return all(text in wanted.get(heading, (text,)) for heading, text in row.cells)


def _has_size(row: _Row, size: float, record: Node) -> bool:
    """A log's row starts with its bytes. A table may count 16-bit elements, and says so."""
    if not row.cells:
        return size in map(float, _NUMBER.findall(re.sub(r"^\s*\S*[:>]\s", "", row.text))[:1])
    is_wide = _SIXTEEN_BITS.search(row.text) or record["collective"] == "moe_combine"
    counts = [_count(row, name) for name in _EXPERT_FACTORS]
    if all(counts):
        return size == prod(counts) * (2 if is_wide else 1)
    named = [cell for cell in row.cells if "size" in cell[0] or "payload" in cell[0]]
    return any(
        size in _readings(heading, text, 2 if is_wide else 1)
        for heading, text in named or row.cells
    )


def _count(row: _Row, name: str) -> int:
    return next((int(x) for heading, x in row.cells if name in heading and x.isdecimal()), 0)


def _readings(heading: str, text: str, element_bytes: int) -> Iterator[float]:
    """Benchmarks step through powers of two, and tables label 2^25 as `32M` or `33M`."""
    unit = re.search(r"\(([kmg])i?b\)", heading)
    if label := _SIZE_LABEL.fullmatch(text.strip("*") + (unit[1].upper() if unit else "")):
        count, power = int(label[1]), " KMG".index(label[2] or " ")
        yield count * 1024**power * element_bytes
        yield from (2**bits for bits in range(40) if power and 2**bits // 1000**power == count)
    elif _NUMBER.fullmatch(text):
        yield float(text) * element_bytes


def has_number(numbers: Sequence[str], stated: Decimal) -> bool:
    """Logs seldom put the unit on the row, so the audit's `time-unit` rule checks that."""
    half_digit = Decimal(5).scaleb(int(stated.as_tuple().exponent) - 1)
    slack = min(half_digit, stated / 200)
    return any(abs(Decimal(each) - stated) <= slack for each in numbers)
