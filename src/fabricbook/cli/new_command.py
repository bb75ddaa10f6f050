import shlex
from pathlib import Path

import click

from fabricbook.api.new import new
from fabricbook.cli.common import common_options, emit
from fabricbook.locations import BUNDLED_RECORDS
from fabricbook.output.blocks import Paragraph


@click.command("new")
@click.argument("kind")
@click.argument("record_id", metavar="ID")
@click.option(
    "--from",
    "from_file",
    metavar="FILE",
    help="A model's config.json or Hugging Face id, or a measurement's log.",
)
@click.option("--system", metavar="NAME", help="For a log, the system that ran it.")
@click.option("--ranks", type=int, help="For a log, its ranks, if it does not give them.")
@common_options()
def command(
    kind: str,
    record_id: str,
    from_file: str | None,
    system: str | None,
    ranks: int | None,
    output_format: str,
    records: str | None,
) -> None:
    """Start a record of a KIND. It never overwrites a file."""
    result = new(kind, record_id, from_file=from_file, system=system, ranks=ranks, records=records)
    emit(output_format, result, lambda: [Paragraph(_next_steps(Path(result.path), records))])


def _next_steps(path: Path, records: str | None) -> str:
    option = shlex.join(["--records", str(path.parents[1])])
    audit = f"fabricbook audit {option}" if records else "fabricbook audit"
    steps = f"Wrote {path}. Follow its comments, then run `{audit}`."
    is_default = path.parents[1].resolve() == BUNDLED_RECORDS
    return steps if is_default else f"{steps} Queries see it when given `{option}`."
