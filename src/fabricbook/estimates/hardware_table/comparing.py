"""Comparing each row of a table with the catalog."""

from dataclasses import dataclass, replace
from functools import cache
from math import log
from typing import Literal

from fabricbook.estimates.hardware_table.answers import Answer, find_answer
from fabricbook.estimates.hardware_table.mistakes import Mistake, Slip, likely_slips, possible_slips
from fabricbook.estimates.hardware_table.values import EXACT, ORDINARY, Value, read_value
from fabricbook.inputs.catalog import Records, load_catalog
from fabricbook.inputs.hardware_table.measures import MEASURES, MEMORY, Measure, find_measure
from fabricbook.inputs.hardware_table.sheet import Entry, read_sheet
from fabricbook.locations import StrPath
from fabricbook_core.catalog import Catalog, find_record, matching_records
from fabricbook_core.errors import InputError
from fabricbook_core.records import Record

# Finding near names is slow, and a table with this many unknown ones has another problem.
_NAMES_GIVEN_CANDIDATES = 200


@dataclass(frozen=True, kw_only=True)
class CheckedRow:
    """One row and its verdict. Amounts are bytes, or bytes or operations a second."""

    line: int
    device: str
    quantity: str
    value: str
    status: Literal["ok", "mismatch", "unknown"]
    likely: tuple[Mistake, ...] = ()
    explanations: tuple[str, ...] = ()
    reason: str | None = None
    notes: tuple[str, ...] = ()
    record: str | None = None
    amount: float | None = None
    right: str | None = None
    right_amounts: tuple[float, ...] = ()
    source_urls: tuple[str, ...] = ()


@dataclass(frozen=True)
class CheckResult:
    """A table's rows, in their order."""

    rows: tuple[CheckedRow, ...]

    @property
    def mismatches(self) -> tuple[CheckedRow, ...]:
        return tuple(row for row in self.rows if row.status == "mismatch")


def check(file: StrPath, *, records: Records = None) -> CheckResult:
    """Compare a CSV or TSV table of device, quantity and value with the catalog.

    `-` reads standard input. A row that cannot be compared is `unknown`; only a file that cannot
    be read as a table raises `InputError`.
    """
    sheet = read_sheet(file)
    judge = _Judge(load_catalog(records), sheet.delimiter)
    return CheckResult(tuple(map(judge.row, sheet.entries)))


class _Judge:
    """Judges rows, looking each device and figure up once."""

    def __init__(self, catalog: Catalog, delimiter: str) -> None:
        self._catalog, self._delimiter = catalog, delimiter
        self._names_missed = 0
        self._record = cache(self._find_record)
        self._figures: dict[tuple[str, str], tuple[Answer, list[Slip]]] = {}

    def row(self, entry: Entry) -> CheckedRow:
        has_own_unit = not entry.value[-1:].isdigit()
        row = CheckedRow(
            line=entry.line,
            device=entry.device,
            quantity=entry.quantity,
            value=entry.value if has_own_unit else f"{entry.value} {entry.unit}".strip(),
            status="unknown",
        )
        try:
            measure = _measure(entry.quantity)
            record = self._record(entry.device, measure.kind)
            if isinstance(record, str):
                raise InputError(record)
            row = replace(row, record=record.id)
            answer, slips = self._figure(record, measure)
            row = replace(
                row,
                right=_right(answer, measure),
                right_amounts=answer.readings,
                source_urls=answer.source_urls,
            )
            values = read_value(
                entry.value, entry.unit, measure, self._delimiter, self._catalog.units
            )
        except InputError as error:
            return replace(row, reason=str(error))
        return _best_reading({v: _compared(row, v, measure, answer, slips) for v in values})

    def _figure(self, record: Record, measure: Measure) -> tuple[Answer, list[Slip]]:
        key = record.id, measure.name
        if key not in self._figures:
            answer = find_answer(record, measure, self._catalog)
            self._figures[key] = answer, possible_slips(record, measure, answer, self._catalog)
        return self._figures[key]

    def _find_record(self, name: str, kind: str) -> Record | str:
        """The record, or why there is none: a cache would not remember an error."""
        if not name:
            return "the row names no device"
        among = self._catalog.records(kind)
        if not matching_records(name, among):
            self._names_missed += 1
            if self._names_missed > _NAMES_GIVEN_CANDIDATES:
                return f"no {kind} is named '{name}'"
            if others := matching_records(name, self._catalog.records()):
                return f"this quantity is for {kind}s, not for the {others[0].kind} {others[0].id}"
        try:
            return find_record(name, among, kind)
        except InputError as error:
            return str(error)


def _measure(text: str) -> Measure:
    if measure := find_measure(text):
        return measure
    problem = f"'{text}' is not a quantity" if text else "the row names no quantity"
    raise InputError(f"{problem}; choose from {', '.join(each.name for each in MEASURES)}")


def _right(answer: Answer, measure: Measure) -> str:
    shown = [measure.show(reading) for reading in answer.readings]
    if measure is MEMORY:  # 32 GiB reads better than 34.36 GB
        stated = {each.amount: each.canonical for each in answer.stated}
        shown = [stated.get(r, text) for r, text in zip(answer.readings, shown, strict=True)]
    return " or ".join(dict.fromkeys(shown)) + " per direction" * measure.per_direction


def _compared(
    row: CheckedRow, value: Value, measure: Measure, answer: Answer, slips: list[Slip]
) -> CheckedRow:
    if any(map(value.is_near, answer.readings)):
        return replace(row, status="ok", amount=value.amount)
    if allowance := _allowance(value, measure, answer):
        return replace(row, status="ok", amount=value.amount, notes=(allowance,))
    likely = likely_slips(value, slips)
    return replace(
        row,
        status="mismatch",
        amount=value.amount,
        likely=tuple(dict.fromkeys(mistake for slip in likely for mistake in slip.mistakes)),
        explanations=tuple(f"{' and '.join(slip.mistakes)}: {slip.words}" for slip in likely),
    )


def _best_reading(verdicts: dict[Value, CheckedRow]) -> CheckedRow:
    """`3,350` has two readings. Take the right one, else an explained one, else the nearer."""

    def doubt(value: Value) -> tuple[bool, bool, float]:
        row = verdicts[value]
        return row.status != "ok", not row.likely, abs(log(value.amount / row.right_amounts[0]))

    best, *others = sorted(verdicts, key=doubt)
    notes = (f"read as {best.text}, not {other.text}" for other in others)
    return replace(verdicts[best], notes=(*notes, *verdicts[best].notes))


def _allowance(value: Value, measure: Measure, answer: Answer) -> str | None:
    """Why a value passes although it is not the catalog's."""
    if answer.before_encoding and value.is_near(answer.before_encoding, EXACT):
        return f"the raw rate; encoding leaves {measure.show(answer.readings[-1])}"
    if measure is not MEMORY:
        return None
    for stated in answer.stated:
        factor = (1024 / 1000) ** ("KMGTP".find(stated.unit.symbol[0].upper()) + 1)
        factor = 1 / factor if stated.unit.is_binary else factor
        # 80 GiB for 80 GB may be rounded; in GB again, only 85.9 itself is that same memory.
        tolerance = EXACT if value.unit.is_binary == stated.unit.is_binary else ORDINARY
        if any(value.is_near(reading * factor, tolerance) for reading in answer.readings):
            return "GB and GiB are used alike for memory size"
    return None
