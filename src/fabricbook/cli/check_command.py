import sys

import click

from fabricbook.api.check import check
from fabricbook.cli.common import FOUND_SOMETHING, common_options, emit
from fabricbook.output.check import check_report


@click.command("check")
@click.argument("file")
@click.option("--strict", is_flag=True, help="Exit 1 on a row that could not be checked, too.")
@common_options()
def command(file: str, strict: bool, output_format: str, records: str | None) -> None:
    """Name the likely mistakes in your own hardware table.

    FILE is CSV, TSV, Markdown or a workbook, or - for standard input. It has one row a device and
    one column a quantity, or the columns device, quantity and value.
    The quantities are memory, memory-bandwidth, scale-up, dense-16bit, link and lane.
    """
    result = check(file, records=records)
    emit(output_format, result, lambda: check_report(result))
    sys.exit(FOUND_SOMETHING if result.mismatches or (strict and result.unknown) else 0)
