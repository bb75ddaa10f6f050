"""Comparing each row of a table with the catalog."""

from dataclasses import dataclass, replace
from functools import cache, partial
from math import log
from typing import Literal

from fabricbook.estimates.hardware_table.answers import Answer, find_answer
from fabricbook.estimates.hardware_table.mistakes import Mistake, Slip, likely_slips, possible_slips
from fabricbook.estimates.hardware_table.names import described_record, variants_named
from fabricbook.estimates.hardware_table.values import EXACT, ORDINARY, Value, read_value
from fabricbook.inputs.hardware_table.metrics import MEMORY, METRICS, Metric, find_metric
from fabricbook.inputs.hardware_table.rows import Sheet, SheetRow, UsedColumn
from fabricbook_core.catalog import Catalog, find_record, matching_records
from fabricbook_core.errors import InputError
from fabricbook_core.quantities import Quantity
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
    """A table's rows, in their order. A table with one row a device gives one for each cell."""

    rows: tuple[CheckedRow, ...]
    columns_used: tuple[UsedColumn, ...] = ()
    columns_left: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def unknown(self) -> tuple[CheckedRow, ...]:
        return tuple(row for row in self.rows if row.status == "unknown")

    @property
    def mismatches(self) -> tuple[CheckedRow, ...]:
        return tuple(row for row in self.rows if row.status == "mismatch")


def compare_sheet(catalog: Catalog, sheet: Sheet) -> CheckResult:
    checker = _Checker(catalog, sheet.delimiter)
    rows = tuple(map(checker.loosely_named if sheet.columns_used else checker.row, sheet.rows))
    return CheckResult(rows, sheet.columns_used, sheet.columns_left, sheet.notes)


class _Checker:
    """Judges rows, looking each device and figure up once."""

    def __init__(self, catalog: Catalog, delimiter: str) -> None:
        self._catalog, self._delimiter = catalog, delimiter
        self._names_missed = 0
        self._record = cache(self._find_record)
        self._variants = cache(partial(variants_named, among=catalog.records("accelerator")))
        self._figures: dict[tuple[str, str], tuple[Answer, list[Slip]]] = {}

    def loosely_named(self, cells: SheetRow) -> CheckedRow:
        """People's own tables say `H100` for any variant, where the catalog's alias means one."""
        is_needed = not set(cells.variant.lower().split()) <= set(cells.device.lower().split())
        if is_needed and len(self._variants(cells.device)) > 1:
            cells = replace(cells, device=f"{cells.device} {cells.variant}")
        row = self.row(cells)
        if row.status != "mismatch":
            return row
        for other in self._variants(cells.device):
            if self.row(replace(cells, device=other.id)).status == "ok":
                reason = (
                    f"'{cells.device}' may be {row.record} or {other.id}, and this figure is "
                    f"{other.id}'s; name the variant"
                )
                return replace(_unchecked(cells), reason=reason)
        return row

    def row(self, cells: SheetRow) -> CheckedRow:
        row = _unchecked(cells)
        if cells.problem:
            return replace(row, reason=cells.problem)
        try:
            metric = _metric(cells.quantity)
            record = self._record(cells.device, metric.kind)
            if isinstance(record, str):
                raise InputError(record)
            row = replace(row, record=record.id)
            answer, slips = self._figure(record, metric)
            row = replace(
                row,
                right=_right(answer, metric),
                right_amounts=answer.readings,
                source_urls=answer.source_urls,
            )
            values = read_value(
                cells.value, cells.unit, metric, self._delimiter, self._catalog.units
            )
        except InputError as error:
            return replace(row, reason=str(error))
        if cells.is_doubled:
            basis = "bidirectional" if metric.per_direction else "sparse"
            row = replace(row, notes=(f"halved, since the table calls it {basis}",))
            values = [replace(v, amount=v.amount / 2, step=v.step / 2) for v in values]
        return _best_reading({v: _compared(row, v, metric, answer, slips) for v in values})

    def _figure(self, record: Record, metric: Metric) -> tuple[Answer, list[Slip]]:
        key = record.id, metric.name
        if key not in self._figures:
            answer = find_answer(record, metric, self._catalog)
            self._figures[key] = answer, possible_slips(record, metric, answer, self._catalog)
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
            if described := described_record(name, among):
                return described
            if others := matching_records(name, self._catalog.records()):
                return f"this quantity is for {kind}s, not for the {others[0].kind} {others[0].id}"
        try:
            return find_record(name, among, kind)
        except InputError as error:
            return str(error)


def _unchecked(cells: SheetRow) -> CheckedRow:
    has_own_unit = not cells.value[-1:].isdigit()
    return CheckedRow(
        line=cells.line,
        device=cells.device,
        quantity=cells.quantity,
        value=cells.value if has_own_unit else f"{cells.value} {cells.unit}".strip(),
        status="unknown",
        notes=(cells.note,) if cells.note else (),
    )


def _metric(text: str) -> Metric:
    if metric := find_metric(text):
        return metric
    problem = f"'{text}' is not a quantity" if text else "the row names no quantity"
    raise InputError(f"{problem}; choose from {', '.join(each.name for each in METRICS)}")


def _right(answer: Answer, metric: Metric) -> str:
    shown = [metric.show(reading) for reading in answer.readings]
    if metric is MEMORY:  # 32 GiB reads better than 34.36 GB
        stated = {each.amount: each.canonical for each in answer.stated}
        shown = [stated.get(r, text) for r, text in zip(answer.readings, shown, strict=True)]
    return " or ".join(dict.fromkeys(shown)) + " per direction" * metric.per_direction


def _compared(
    row: CheckedRow, value: Value, metric: Metric, answer: Answer, slips: list[Slip]
) -> CheckedRow:
    if any(map(value.is_near, answer.readings)):
        return replace(row, status="ok", amount=value.amount)
    if allowance := _allowance(value, metric, answer):
        return replace(row, status="ok", amount=value.amount, notes=(*row.notes, allowance))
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


def _allowance(value: Value, metric: Metric, answer: Answer) -> str | None:
    """Why a value passes although it is not the catalog's."""
    if answer.before_encoding and value.is_near(answer.before_encoding, EXACT):
        return f"the raw rate; encoding leaves {metric.show(answer.readings[-1])}"
    for stated, meaning in answer.published:
        if value.is_near(stated.amount) or (metric is MEMORY and _is_same_label(value, stated)):
            return meaning
    if metric is not MEMORY:
        return None
    for stated in answer.stated:
        factor = (1024 / 1000) ** ("KMGTP".find(stated.unit.symbol[0].upper()) + 1)
        factor = 1 / factor if stated.unit.is_binary else factor
        # 80 GiB for 80 GB may be rounded; in GB again, only 85.9 itself is that same memory.
        tolerance = EXACT if value.unit.is_binary == stated.unit.is_binary else ORDINARY
        if any(value.is_near(reading * factor, tolerance) for reading in answer.readings):
            return "GB and GiB are used alike for memory size"
    return None


def _is_same_label(value: Value, stated: Quantity) -> bool:
    """`80 GiB` for a label of `80 GB`."""
    is_alike = value.unit.symbol[0] == stated.unit.symbol[0] and not value.unit.counts_bits
    return is_alike and value.is_near(float(stated.number) * value.unit.factor, EXACT)
