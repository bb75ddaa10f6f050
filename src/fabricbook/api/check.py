"""`check`: someone's own hardware table against the catalog."""

from fabricbook.estimates.hardware_table.comparing import CheckResult, compare_sheet
from fabricbook.inputs.catalog import Records, load_catalog
from fabricbook.inputs.hardware_table.sheet import read_sheet
from fabricbook.inputs.origin import Origin


def check(file: Origin, *, records: Records = None) -> CheckResult:
    """Compare a table of hardware figures, as CSV, Markdown or a workbook, with the catalog.

    `file` is a path, `-` for standard input, or an open stream. A row that cannot be compared is
    `unknown`; only a file that cannot be read as a table raises `InputError`.
    """
    sheet = read_sheet(file)
    return compare_sheet(load_catalog(records), sheet)
