import shlex
import sys

import click

from fabricbook.api.build import BuildResult, build
from fabricbook.cli.audit_command import emit_findings
from fabricbook.cli.common import FOUND_SOMETHING, common_options, emit
from fabricbook.inputs.auditing import AuditError
from fabricbook.output.blocks import Code, Paragraph, Report

_NO_RUNTIME = (
    "It has no copy of Pyodide, so its calculators ask before they load one from Pyodide's own "
    "distribution. With npm on the path, `nox -s site` copies one in."
)


@click.command("build")
@click.option("--out", metavar="DIR", help="Where to write; by default generated/ by the records.")
@click.option("--site", metavar="DIR", help="Also build the HTML site here.")
@click.option("--runtime", metavar="DIR", help="Copy this unpacked Pyodide into the site.")
@click.option("--check", is_flag=True, help="Write nothing, and fail if the output is stale.")
@common_options()
def command(
    out: str | None,
    site: str | None,
    runtime: str | None,
    check: bool,
    output_format: str,
    records: str | None,
) -> None:
    """Audit the records, then write the tables and catalog.json.

    It replaces an earlier build's tables, with any edits that were made to them, and refuses to
    replace a file of your own. In generated/, beside the records, it replaces them however damaged.
    """
    try:
        result = build(out=out, site=site, check=check, records=records, runtime=runtime)
    except AuditError as error:
        emit_findings(output_format, error.result)
        sys.exit(FOUND_SOMETHING)
    report = _checked(result, out, records) if check else _written(result)
    if result.site and runtime is None:
        report.append(Paragraph(_NO_RUNTIME))
    emit(output_format, result, lambda: report)
    sys.exit(FOUND_SOMETHING if check and result.stale else 0)


def _written(result: BuildResult) -> Report:
    site = f" The site is in {result.site}." if result.site else ""
    count = f"{len(result.files)} files to {result.out}, of which {len(result.stale)} changed"
    return [Paragraph(f"Wrote {count}.{site}")]


def _checked(result: BuildResult, out: str | None, records: str | None) -> Report:
    if not result.stale:
        return [Paragraph(f"{result.out} is up to date.")]
    given = [word for pair in (("--out", out), ("--records", records)) if pair[1] for word in pair]
    refresh = shlex.join(["fabricbook", "build", *map(str, given)])
    return [
        Paragraph(f"{result.out} is stale: {', '.join(result.stale)}. Refresh it with:"),
        Code(refresh if given else f"{refresh}    # or: nox -s generate"),
    ]
