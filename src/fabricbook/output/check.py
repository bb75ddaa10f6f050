"""A checked table as a report: every row, then each mismatch in full, then what was left."""

from collections import Counter
from collections.abc import Iterator

from fabricbook.estimates.hardware_table.comparing import CheckedRow, CheckResult
from fabricbook.output.blocks import (
    Bullets,
    Facts,
    Heading,
    Hyperlink,
    Inline,
    Paragraph,
    Report,
    Table,
)
from fabricbook_core import display

_WIDEST_CELL = 40


def check_report(result: CheckResult) -> Report:
    headings = ("Line", "Device", "Quantity", "Value", "Status", "Catalog")
    rows = [
        (str(r.line), *map(_short, (r.device, r.quantity, r.value)), r.status, r.right or "")
        for r in result.rows
    ]
    report: Report = [*map(Paragraph, _opening(result)), Table(headings, rows, numeric=(0,))]
    for row in result.mismatches:
        title = f"Line {row.line}: {row.record} {row.quantity}, {row.value}"
        report += [Heading(title, 3), Facts(_mismatch(row))]
    sections = {
        "Not checked": [f"Line {r.line}: {r.reason}" for r in result.rows if r.reason],
        "Notes": [f"Line {r.line}: {note}" for r in result.rows for note in r.notes],
    }
    for title, items in sections.items():
        if items:
            report += [Heading(title, 3), Bullets(list(dict.fromkeys(items)))]
    return [*report, Paragraph(_summary(result))]


def _opening(result: CheckResult) -> Iterator[str]:
    if len(result.unknown) == len(result.rows):
        yield "Nothing was checked: no figure could be compared. The reasons follow the table."
    yield from result.notes
    if used := [f"'{_short(c.heading)}' as {c.read_as}" for c in result.columns_used]:
        yield f"Columns used: {', '.join(used)}."
    if left := [f"'{_short(heading)}'" for heading in result.columns_left]:
        yield f"Columns left: {', '.join(left)}."


def _mismatch(row: CheckedRow) -> list[tuple[str, Inline]]:
    assert row.amount is not None and row.right is not None
    gap = display.gap(row.amount / right for right in row.right_amounts)
    likely = row.explanations or ("no common mistake gives this value",)
    return [
        ("Right", f"{row.right}; the row is {gap}"),
        *(("Or" if index else "Likely", words) for index, words in enumerate(likely)),
        *(("Source", Hyperlink(url.split("/")[2], url)) for url in row.source_urls),
    ]


def _short(cell: str) -> str:
    return cell if len(cell) <= _WIDEST_CELL else f"{cell[: _WIDEST_CELL - 1]}…"


def _summary(result: CheckResult) -> str:
    counts, total = Counter(row.status for row in result.rows), len(result.rows)
    mismatches = f"{counts['mismatch']} mismatch{'es' * (counts['mismatch'] != 1)}"
    rows = display.counted(total, "figure" if result.columns_used else "row")
    return f"{rows}: {counts['ok']} ok, {mismatches}, {counts['unknown']} unknown."
