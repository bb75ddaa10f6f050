from typing import Any

import click

from fabricbook.api.table import table
from fabricbook.cli.common import common_options, emit, write
from fabricbook.estimates.bstar.table import DEFAULT_MODEL
from fabricbook.output.bstar import table_csv, table_report


@click.command("table")
@click.option("--model", default=DEFAULT_MODEL, help="A model, config.json or Hugging Face id.")
@click.option("--accelerator", help="Only this accelerator's rows.")
@click.option("--fabric", help="Only this fabric's rows; with --accelerator, a what-if if need be.")
@click.option("--tp", type=int, help="Say whether this TP degree pays, and add its crossovers.")
@click.option("--batch", metavar="N", help="With --tp, the requests in a step; by default 32.")
@click.option("--library", help="With --tp, whose all-reduce to assume; by default vllm.")
@click.option("--measured", metavar="LOG", help="With --tp and --accelerator, use your own run.")
@common_options("csv")
def command(output_format: str, **options: Any) -> None:
    """Print B*, the batch where all-reduce matches the weight read."""
    result = table(**options)
    if output_format == "csv":
        write(table_csv(result))
    else:
        emit(output_format, result, lambda: table_report(result))
