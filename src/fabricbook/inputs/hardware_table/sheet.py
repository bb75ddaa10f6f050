"""Finding a table's header and rows, as people and spreadsheets save them."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from fabricbook.inputs.hardware_table.containers import LIMIT_BYTES, pages_of
from fabricbook.inputs.hardware_table.metrics import find_metric
from fabricbook.inputs.hardware_table.rows import Sheet, SheetRow
from fabricbook.inputs.hardware_table.wide import wide_header, wide_sheet
from fabricbook.inputs.origin import Origin, name_of, opened
from fabricbook_core.catalog import name_key
from fabricbook_core.errors import InputError
from fabricbook_core.text import read_within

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
class _Header:
    delimiter: str
    columns: dict[str, int]
    width: int
    first_row: int
    unit: str = ""


def read_sheet(origin: Origin) -> Sheet:
    try:
        with opened(origin) as file:
            return _first_table(pages_of(read_within(file, LIMIT_BYTES)))
    except InputError as error:
        raise InputError(f"{name_of(origin)}: {error}") from None


def _first_table(pages: dict[str, list[str]]) -> Sheet:
    errors = []
    for name, lines in pages.items():
        try:
            sheet = _parse(lines)
        except InputError as error:
            errors.append(error)
            continue
        if others := ", ".join(f"'{other}'" for other in pages if other != name):
            return replace(sheet, notes=(f"The worksheet '{name}' was read, and not {others}.",))
        return sheet
    raise errors[0] if errors else InputError("it is empty")


def _parse(lines: list[str]) -> Sheet:
    if not any(line.strip() for line in lines):
        raise InputError("it is empty")
    declared = re.match(r'(?i)"?sep=(.)', lines[0])
    delimiters = (declared[1] if declared and declared[1] not in '" ' else "") + _DELIMITERS
    header, nearly = _header(lines, delimiters)
    sheet = _long(lines, header) if header else _wide(lines, delimiters)
    if not sheet and not nearly and (header := _headless(lines, delimiters)):
        sheet = _long(lines, header)
    if not sheet:
        raise InputError(
            f"{nearly or 'no header was found'}; a table needs the columns device, quantity and "
            "value, or a device column and one for each quantity, such as `Memory (GB)`"
        )
    if not sheet.rows:
        raise InputError("it has a header but no rows")
    return sheet


def _long(lines: list[str], header: _Header) -> Sheet:
    found = (_sheet_row(line, cells, header) for line, cells in _rows(lines, header))
    return Sheet(header.delimiter, tuple(row for row in found if not _repeats_header(row)))


def _wide(lines: list[str], delimiters: str) -> Sheet | None:
    for index, line in enumerate(lines[:_LINES_SEARCHED_FOR_HEADER]):
        for delimiter in delimiters:
            if header := wide_header(_cells(line, delimiter)):
                rows = _rows(lines, _Header(delimiter, {}, len(header.cells), index + 1))
                return wide_sheet(header, rows, delimiter)
    return None


def _header(lines: list[str], delimiters: str) -> tuple[_Header | None, str | None]:
    """The header of a table with one figure a row, or else what the nearest line to one lacks."""
    nearly = None
    for index, line in enumerate(lines[:_LINES_SEARCHED_FOR_HEADER]):
        for delimiter in delimiters:
            cells = _cells(line, delimiter)
            columns, unit = _columns(cells)
            missing = [name for name in _REQUIRED if name not in columns]
            if not missing:
                _refuse_twins(cells, columns, index + 1)
                return _Header(delimiter, columns, len(cells), index + 1, unit), None
            if len(missing) == 1:
                nearly = nearly or f"the header on line {index + 1} has no {missing[0]} column"
    return None, nearly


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
    cells, at = _cells(line, header.delimiter), header.columns.get("quantity")
    if at is None:
        return len(cells) >= header.width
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
