import click

from fabricbook.api.diff import diff
from fabricbook.cli.common import common_options, emit
from fabricbook.output.changes import diff_report


@click.command("diff")
@click.argument("ref")
@common_options()
def command(ref: str, output_format: str, records: str | None) -> None:
    """Say which figures, B* cells and tiers changed since a git REF."""
    result = diff(ref, records=records)
    emit(output_format, result, lambda: diff_report(result))
