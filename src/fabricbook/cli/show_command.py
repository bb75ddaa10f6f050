import click

from fabricbook.api.records import show
from fabricbook.cli.common import common_options, emit
from fabricbook.inputs.catalog import load_catalog
from fabricbook.output.record import record_report


@click.command("show")
@click.argument("name", nargs=-1, required=True)
@click.option("--kind", help="Look among this kind of record only.")
@common_options()
def command(
    name: tuple[str, ...], kind: str | None, output_format: str, records: str | None
) -> None:
    """Show one record: its figures, conversions and sources.

    NAME is an id, a name or an alias; for a model, also a config.json or a Hugging Face id.
    """
    catalog = load_catalog(records)
    record = show(" ".join(name), kind=kind, records=catalog)
    emit(output_format, record, lambda: record_report(record, catalog))
