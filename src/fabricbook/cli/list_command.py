import click

from fabricbook.api.records import list_records
from fabricbook.cli.common import common_options, emit
from fabricbook.output.blocks import Table

_COLUMNS = ("id", "kind", "name", "status")


@click.command("list")
@click.argument("kind", required=False)
@common_options()
def command(kind: str | None, output_format: str, records: str | None) -> None:
    """List the records, or those of one KIND."""
    found = [
        {key: getattr(r, key) for key in _COLUMNS} for r in list_records(kind, records=records)
    ]
    rows = [[cell or "" for cell in record.values()] for record in found]
    emit(output_format, {"records": found}, lambda: [Table([*map(str.title, _COLUMNS)], rows)])
