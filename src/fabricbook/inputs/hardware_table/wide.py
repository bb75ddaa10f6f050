"""Tables with one row a device and one column a quantity."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from fabricbook.inputs.hardware_table.headings import Heading, read_heading, unit_in, without_remark
from fabricbook.inputs.hardware_table.metrics import MEMORY
from fabricbook.inputs.hardware_table.rows import Sheet, SheetRow, UsedColumn
from fabricbook_core.catalog import name_key

_DEVICE_HEADINGS = (
    *("device", "devicename", "gpuname", "gpumodel", "name", "accelerator", "gpu", "gputype"),
    *("fabric", "model", "part", "card", "chip", "product"),
)
_NO_FIGURE = {"", "-", "–", "—", "?", "n/a", "na"}
_NUMBER = re.compile(r"[~≈ ]*[\d.,]+(?![\w-])")


@dataclass(frozen=True)
class WideHeader:
    cells: list[str]
    device: int
    quantities: dict[int, Heading]


def wide_header(cells: list[str]) -> WideHeader | None:
    """Without a known heading, the first column names the devices if two quantities follow."""
    if any(map(_NUMBER.match, cells)):
        return None
    quantities = {at: found for at, cell in enumerate(cells) if (found := read_heading(cell))}
    keys = [name_key(cell.lstrip("#")) for cell in cells]
    named = [keys.index(heading) for heading in _DEVICE_HEADINGS if heading in keys]
    if quantities and named:
        return WideHeader(cells, named[0], quantities)
    return WideHeader(cells, 0, quantities) if len(quantities) > 1 and 0 not in quantities else None


def wide_sheet(header: WideHeader, rows: Iterable[tuple[int, list[str]]], delimiter: str) -> Sheet:
    """A later header starts another table, as in a page with one for each vendor."""
    headers, figures = [header], list[SheetRow]()
    for line, cells in rows:
        if later := wide_header(cells):
            headers.append(later)
        elif with_units := _with_units(headers[-1], cells):
            headers[-1] = with_units
        else:
            figures += _figures(headers[-1], line, cells)
    used, left = {}, {}
    for each in headers:
        for at, cell in enumerate(each.cells):
            if at in each.quantities:
                used[cell] = each.quantities[at].metric.name
            elif at == each.device:
                used[cell] = "device"
            elif cell:
                left[cell] = True
    columns = tuple(UsedColumn(*each) for each in used.items())
    return Sheet(delimiter, tuple(figures), columns, tuple(left))


def _with_units(header: WideHeader, cells: list[str]) -> WideHeader | None:
    """The header with the units of a row that stands under it and holds no figure."""
    below = {at: cells[at] for at in header.quantities if at < len(cells) and cells[at]}
    units = {at: unit_in(cell) for at, cell in below.items()}
    if not any(units.values()) or any(re.search(r"\d", cell) for cell in below.values()):
        return None
    quantities = {
        at: replace(heading, unit=units.get(at) or heading.unit)
        for at, heading in header.quantities.items()
    }
    return replace(header, quantities=quantities)


def _figures(header: WideHeader, line: int, cells: list[str]) -> Iterator[SheetRow]:
    width = len(header.cells)
    device = cells[header.device] if header.device < len(cells) else ""
    if any(cells[width:]):
        problem = "the row has more cells than the header; put quotes round any that has a comma"
        yield SheetRow(line, device, "", "", "", problem=problem)
        return
    for at, heading in header.quantities.items():
        if at >= len(cells) or cells[at].lower() in _NO_FIGURE:
            continue
        value, is_doubled = without_remark(cells[at], heading.metric)
        # A unit in the cell outranks the column's, as `4.8 TB/s` does under `GB/s`.
        unit, note = heading.unit if value[-1:].isdigit() else "", None
        if heading.metric is MEMORY and value[-1:].isdigit() and not unit:
            unit, note = "GB", "a memory size without a unit is taken as GB"
        is_doubled = is_doubled or heading.is_doubled
        yield SheetRow(line, device, heading.metric.name, value, unit, is_doubled, note)
