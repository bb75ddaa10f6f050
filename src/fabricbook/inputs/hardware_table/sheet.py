"""Reading a CSV or TSV table as people and spreadsheets save it."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass

from charset_normalizer import from_bytes

from fabricbook.inputs.hardware_table.metrics import find_metric
from fabricbook.inputs.origin import Origin, name_of, opened
from fabricbook_core.catalog import name_key
from fabricbook_core.errors import InputError
from fabricbook_core.text import read_within

LIMIT_BYTES = 10_000_000

# The last is what Excel's plain "CSV" writes on a Western Windows.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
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
class SheetRow:
    """One row's cells, still as text. `unit` is from a column or a heading of its own."""

    line: int
    device: str
    quantity: str
    value: str
    unit: str


@dataclass(frozen=True)
class Sheet:
    delimiter: str
    rows: tuple[SheetRow, ...]


@dataclass(frozen=True)
class _Header:
    delimiter: str
    columns: dict[str, int]
    width: int
    first_row: int
    unit: str = ""


def read_sheet(origin: Origin) -> Sheet:
    try:
        with opened(origin) as file:
            return _parse(_text(read_within(file, LIMIT_BYTES)).split("\n"))
    except InputError as error:
        raise InputError(f"{name_of(origin)}: {error}") from None


def _text(content: bytes) -> str:
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InputError("it is a workbook or an archive, not text; save the sheet as CSV")
    match = from_bytes(content, cp_isolation=_ENCODINGS, threshold=1).best()
    if match is None or "\0" in str(match):
        raise InputError("it is a binary file, not text")
    return io.StringIO(str(match).lstrip("\ufeff"), newline=None).read()


def _parse(lines: list[str]) -> Sheet:
    if not any(line.strip() for line in lines):
        raise InputError("it is empty")
    header = _header(lines)
    found = (_sheet_row(line, cells, header) for line, cells in _rows(lines, header))
    rows = tuple(row for row in found if not _repeats_header(row))
    if not rows:
        raise InputError("it has a header but no rows")
    return Sheet(header.delimiter, rows)


def _header(lines: list[str]) -> _Header:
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
                return _Header(delimiter, columns, len(cells), index + 1, unit)
            if len(missing) == 1:
                nearly = nearly or f"the header on line {index + 1} has no {missing[0]} column"
    if not nearly and (header := _headless(lines, delimiters)):
        return header
    raise InputError(
        f"{nearly or 'no header was found'}; a table needs the columns device, quantity and "
        "value, separated by commas, semicolons or tabs"
    )


def _headless(lines: list[str], delimiters: str) -> _Header | None:
    for line in lines[:_LINES_SEARCHED_FOR_HEADER]:
        for delimiter in delimiters:
            cells = _cells(line, delimiter)
            if len(cells) >= len(_REQUIRED) and find_metric(cells[1]):
                columns = {name: index for index, name in enumerate(_REQUIRED)}
                return _Header(delimiter, columns, len(columns), 0)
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


def _rows(lines: list[str], header: _Header) -> Iterator[tuple[int, list[str]]]:
    """Each row with its first line. A stray quote spoils its own line and no other."""
    index = header.first_row
    while index < len(lines):
        rest = (f"{lines[each]}\n" for each in range(index, len(lines)))
        reader = csv.reader(rest, delimiter=header.delimiter, skipinitialspace=True, strict=True)
        try:
            cells, length = [cell.strip() for cell in next(reader)], reader.line_num
        except csv.Error:
            length = 0
        if not length or any(_is_row(line, header) for line in lines[index + 1 : index + length]):
            cells, length = _cells(lines[index], header.delimiter), 1
        is_comment = lines[index].lstrip().startswith(("# ", "```"))
        if any(cells) and not is_comment:
            yield index + 1, cells
        index += length


def _is_row(line: str, header: _Header) -> bool:
    cells, at = _cells(line, header.delimiter), header.columns["quantity"]
    return len(cells) > max(header.columns.values()) and find_metric(cells[at]) is not None


def _sheet_row(line: int, cells: list[str], header: _Header) -> SheetRow:
    if header.delimiter == ",":
        _rejoin_number(cells, header)
    text = {name: cells[at] if at < len(cells) else "" for name, at in header.columns.items()}
    unit = text.get("unit") or header.unit
    return SheetRow(line, text["device"], text["quantity"], text["value"], unit)


def _rejoin_number(cells: list[str], header: _Header) -> None:
    """An unquoted `3,350 GB/s` is cut in two, which leaves its row a cell too long."""
    at = header.columns["value"]
    while (
        len(cells) > header.width
        and _UNFINISHED_NUMBER.fullmatch(cells[at])
        and cells[at + 1][:1].isdigit()
    ):
        cells[at : at + 2] = [f"{cells[at]},{cells[at + 1]}"]


def _repeats_header(row: SheetRow) -> bool:
    """As tables that were joined end to end do."""
    return row.quantity.lower() in _HEADINGS["quantity"] and row.value[:5].lower() == "value"
