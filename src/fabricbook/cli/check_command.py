import sys

import click

from fabricbook.api.check import check
from fabricbook.cli.common import FOUND_SOMETHING, common_options, emit
from fabricbook.output.check import check_report


@click.command("check")
@click.argument("file")
@common_options()
def command(file: str, output_format: str, records: str | None) -> None:
    """Name the likely mistakes in your own hardware table.

    FILE is a CSV or TSV with the columns device, quantity and value, or - for standard input.
    The quantities are memory, memory-bandwidth, scale-up, dense-16bit, link and lane.
    """
    result = check(file, records=records)
    emit(output_format, result, lambda: check_report(result))
    sys.exit(FOUND_SOMETHING if result.mismatches else 0)
