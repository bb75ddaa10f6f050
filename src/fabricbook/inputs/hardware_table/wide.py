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
_VARIANT_HEADINGS = ("formfactor", "form", "variant")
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
    headers, figures, notes = [header], list[SheetRow](), []
    by_line, is_ours = dict(rows), True
    for line, cells in by_line.items():
        stands_apart = line - 1 not in by_line and line + 1 not in by_line and line + 2 in by_line
        if later := wide_header(cells):
            headers.append(later)
            is_ours = True
        elif _is_other_header(cells, stands_apart):
            notes.append(f"The table on line {line} has no known quantity, and was left.")
            is_ours = False
        elif not is_ours:
            continue
        elif with_units := _with_units(headers[-1], cells):
            headers[-1] = with_units
        else:
            figures += _figures(headers[-1], line, cells)
    used, left = {}, {}
    for each in headers:
        for at, cell in enumerate(each.cells):
            if at in each.quantities:
                used[cell] = each.quantities[at].metric.name
            elif at == each.device or name_key(cell) in _VARIANT_HEADINGS:
                used[cell] = "device"
            elif cell:
                left[cell] = True
    columns = tuple(UsedColumn(*each) for each in used.items())
    return Sheet(delimiter, tuple(figures), columns, tuple(left), tuple(notes))


def _is_other_header(cells: list[str], stands_apart: bool) -> bool:
    """A Markdown header `stands_apart`, since the rule under it is read as an empty line."""
    if sum(map(bool, cells)) < 2 or any(map(_NUMBER.match, cells)):
        return False
    return stands_apart or name_key(cells[0]) in _DEVICE_HEADINGS


def _with_units(header: WideHeader, cells: list[str]) -> WideHeader | None:
    """The header with a row under it that holds no figure, but units or words such as `sparse`."""
    below = {at: cells[at] for at in header.quantities if at < len(cells) and cells[at]}
    if any(re.search(r"\d", cell) for cell in below.values()):
        return None
    quantities = dict(header.quantities)
    for at, cell in below.items():
        joined = read_heading(f"{header.cells[at]} {cell}") or quantities[at]
        quantities[at] = replace(joined, unit=unit_in(cell) or joined.unit)
    is_said = quantities != header.quantities or any(map(unit_in, below.values()))
    return replace(header, quantities=quantities) if is_said else None


def _figures(header: WideHeader, line: int, cells: list[str]) -> Iterator[SheetRow]:
    width = len(header.cells)
    device = cells[header.device] if header.device < len(cells) else ""
    if any(cells[width:]):
        problem = "the row has more cells than the header; name each column, and quote any comma"
        yield SheetRow(line, device, "", "", "", problem=problem)
        return
    named = zip(header.cells, cells, strict=False)
    variant = next((cell for name, cell in named if name_key(name) in _VARIANT_HEADINGS), "")
    variant = "" if variant.lower() in _NO_FIGURE else variant
    for at, heading in header.quantities.items():
        if at >= len(cells) or cells[at].lower() in _NO_FIGURE:
            continue
        value, is_doubled = without_remark(cells[at], heading)
        # A unit in the cell outranks the column's, as `4.8 TB/s` does under `GB/s`.
        unit, note = heading.unit if value[-1:].isdigit() else "", None
        if heading.metric is MEMORY and value[-1:].isdigit() and not unit:
            unit, note = "GB", "a memory size without a unit is taken as GB"
        yield SheetRow(
            line, device, heading.metric.name, value, unit, is_doubled, note, variant=variant
        )
