"""Reading a CSV or TSV table as people and spreadsheets save it."""

import csv
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from fabricbook.inputs.hardware_table.measures import find_measure
from fabricbook.locations import StrPath
from fabricbook_core.catalog import name_key
from fabricbook_core.errors import InputError
from fabricbook_core.text import decode, detect_encoding, read_bytes

LIMIT_BYTES = 10_000_000

_DELIMITERS = ",;\t"
_LINES_SEARCHED_FOR_HEADER = 1000
# A column's own name first, then others that it may go by.
_HEADINGS = {
    "device": ("device", "accelerator", "fabric", "gpu", "name"),
    "quantity": ("quantity", "metric"),
    "value": ("value",),
    "unit": ("unit", "units"),
}
_REQUIRED = ("device", "quantity", "value")
_HEADING_WITH_UNIT = re.compile(r"(?i)value ?[(\[]([^()\[\]]+)[)\]]")
_UNFINISHED_NUMBER = re.compile(r"[0-9][0-9.,]{0,30}")


@dataclass(frozen=True)
class Entry:
    """One row's cells, still as text. `unit` is from a column or a heading of its own."""

    line: int
    device: str
    quantity: str
    value: str
    unit: str


@dataclass(frozen=True)
class Sheet:
    delimiter: str
    entries: tuple[Entry, ...]


@dataclass(frozen=True)
class _Layout:
    delimiter: str
    columns: dict[str, int]
    width: int
    first_row: int
    unit: str = ""


def read_sheet(file: StrPath) -> Sheet:
    """The table in a file, or on standard input for `-`."""
    try:
        content = _standard_input() if file == "-" else read_bytes(Path(file), LIMIT_BYTES)
        return _parse(_text(content).split("\n"))
    except InputError as error:
        raise InputError(f"{'standard input' if file == '-' else file}: {error}") from None


def _standard_input() -> bytes:
    content = sys.stdin.buffer.read(LIMIT_BYTES + 1) if sys.stdin else b""
    if len(content) > LIMIT_BYTES:
        raise InputError(f"it is over the limit of {LIMIT_BYTES / 1e6:.0f} MB")
    return content


def _text(content: bytes) -> str:
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InputError("it is a workbook or an archive, not text; save the sheet as CSV")
    try:
        return decode(content)
    except InputError:
        if b"\0" in content or detect_encoding(content) != "utf-8":
            raise
    # What Excel's plain "CSV" writes on a Western Windows.
    return decode(content.decode("cp1252", errors="replace").encode())


def _parse(lines: list[str]) -> Sheet:
    if not any(line.strip() for line in lines):
        raise InputError("it is empty")
    layout = _layout(lines)
    rows = (_entry(line, cells, layout) for line, cells in _rows(lines, layout))
    entries = tuple(entry for entry in rows if not _repeats_header(entry))
    if not entries:
        raise InputError("it has a header but no rows")
    return Sheet(layout.delimiter, entries)


def _layout(lines: list[str]) -> _Layout:
    """The header's columns; with no header, device, quantity and value in that order."""
    declared = re.match(r'(?i)"?sep=(.)', lines[0])
    delimiters = (declared[1] if declared and declared[1] not in '" ' else "") + _DELIMITERS
    nearly = None
    for index, line in enumerate(lines[:_LINES_SEARCHED_FOR_HEADER]):
        for delimiter in delimiters:
            cells = _cells(line, delimiter)
            columns, unit = _columns(cells)
            missing = [name for name in _REQUIRED if name not in columns]
            if not missing:
                _refuse_twins(cells, columns, index + 1)
                return _Layout(delimiter, columns, len(cells), index + 1, unit)
            if len(missing) == 1:
                nearly = nearly or f"the header on line {index + 1} has no {missing[0]} column"
    if not nearly and (layout := _headless(lines, delimiters)):
        return layout
    raise InputError(
        f"{nearly or 'no header was found'}; a table needs the columns device, quantity and "
        "value, separated by commas, semicolons or tabs"
    )


def _headless(lines: list[str], delimiters: str) -> _Layout | None:
    for line in lines[:_LINES_SEARCHED_FOR_HEADER]:
        for delimiter in delimiters:
            cells = _cells(line, delimiter)
            if len(cells) >= len(_REQUIRED) and find_measure(cells[1]):
                columns = {name: index for index, name in enumerate(_REQUIRED)}
                return _Layout(delimiter, columns, len(columns), 0)
    return None


def _columns(cells: list[str]) -> tuple[dict[str, int], str]:
    """Where each column is, and the unit in a heading such as `Value (GB/s)`."""
    keys, unit = [], ""
    for cell in cells:
        if with_unit := _HEADING_WITH_UNIT.fullmatch(cell):
            cell, unit = "value", unit or with_unit[1]
        keys.append(name_key(cell.lstrip("#")))
    columns = {}
    for column, headings in _HEADINGS.items():
        if found := [keys.index(heading) for heading in headings if heading in keys]:
            columns[column] = found[0]
    return columns, unit


def _refuse_twins(cells: list[str], columns: dict[str, int], line: int) -> None:
    for column, index in columns.items():
        heading = name_key(cells[index])
        others = [cell for place, cell in enumerate(cells) if place != index]
        if heading in map(name_key, others) or (
            column == "value" and column in _columns(others)[0]
        ):
            raise InputError(f"the header on line {line} has two {column} columns; rename one")


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:  # a cell over the csv module's size limit
        cells = line.split(delimiter)
    return [cell.strip() for cell in cells]


def _rows(lines: list[str], layout: _Layout) -> Iterator[tuple[int, list[str]]]:
    """Each row with its first line. A stray quote spoils its own line and no other."""
    index = layout.first_row
    while index < len(lines):
        rest = (f"{lines[each]}\n" for each in range(index, len(lines)))
        reader = csv.reader(rest, delimiter=layout.delimiter, skipinitialspace=True, strict=True)
        try:
            cells, length = [cell.strip() for cell in next(reader)], reader.line_num
        except csv.Error:
            length = 0
        if not length or any(_is_row(line, layout) for line in lines[index + 1 : index + length]):
            cells, length = _cells(lines[index], layout.delimiter), 1
        is_comment = lines[index].lstrip().startswith(("# ", "```"))
        if any(cells) and not is_comment:
            yield index + 1, cells
        index += length


def _is_row(line: str, layout: _Layout) -> bool:
    cells, at = _cells(line, layout.delimiter), layout.columns["quantity"]
    return len(cells) > max(layout.columns.values()) and find_measure(cells[at]) is not None


def _entry(line: int, cells: list[str], layout: _Layout) -> Entry:
    if layout.delimiter == ",":
        _rejoin_number(cells, layout)
    text = {name: cells[at] if at < len(cells) else "" for name, at in layout.columns.items()}
    unit = text.get("unit") or layout.unit
    return Entry(line, text["device"], text["quantity"], text["value"], unit)


def _rejoin_number(cells: list[str], layout: _Layout) -> None:
    """An unquoted `3,350 GB/s` is cut in two, which leaves its row a cell too long."""
    at = layout.columns["value"]
    while (
        len(cells) > layout.width
        and _UNFINISHED_NUMBER.fullmatch(cells[at])
        and cells[at + 1][:1].isdigit()
    ):
        cells[at : at + 2] = [f"{cells[at]},{cells[at + 1]}"]


def _repeats_header(entry: Entry) -> bool:
    """As tables that were joined end to end do."""
    return entry.quantity.lower() in _HEADINGS["quantity"] and entry.value[:5].lower() == "value"
