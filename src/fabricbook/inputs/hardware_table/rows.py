"""A table as one figure a row, however its file was laid out."""

from dataclasses import dataclass


@dataclass(frozen=True)
class SheetRow:
    """One figure, still as text. `unit` is from a column or a heading of its own.

    `is_doubled` says that the table itself calls the figure bidirectional or sparse.
    """

    line: int
    device: str
    quantity: str
    value: str
    unit: str
    is_doubled: bool = False
    note: str | None = None
    problem: str | None = None
    # From a column such as `Form factor`.
    variant: str = ""


@dataclass(frozen=True)
class UsedColumn:
    """A heading, and what its column was read as: `device`, or a quantity."""

    heading: str
    read_as: str


@dataclass(frozen=True)
class Sheet:
    """The columns are listed only for a table with one row a device."""

    delimiter: str
    rows: tuple[SheetRow, ...]
    columns_used: tuple[UsedColumn, ...] = ()
    columns_left: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
