"""Rewrites all that is made from the records and the schemas' sources."""

import sys
from collections.abc import Mapping
from pathlib import Path

import click

import fabricbook
from fabricbook.cli import commands
from fabricbook.output.as_data import to_json
from fabricbook.publish.export_schema import NAME, export_schema
from tools import examples, regions, simulate_clusters
from tools.regions import ROOT
from tools.schemas import schema_files

RELEASED = ROOT / "src" / "fabricbook" / "publish" / "site" / "released.tsv"


@click.command()
@click.option("--check", is_flag=True, help="Write nothing, and fail if something is stale.")
@click.option("--release", is_flag=True, help="Promise the page of every present record.")
def main(check: bool, release: bool) -> None:
    settle = _require_fresh if check else regions.write
    settle(schema_files() | {ROOT / "schema" / NAME: to_json(export_schema())})
    try:
        commands.main(["build", *["--check"] * check], "fabricbook")
    except SystemExit as end:
        if end.code:
            raise
    export = ROOT / "generated" / "catalog.json"
    filled = examples.regions(export) | {"weak-nodes": simulate_clusters.table()}
    settle(regions.filled_pages(filled))
    if release:
        known = {
            line.rpartition("\t")[0]: line for line in RELEASED.read_text("utf-8").splitlines()
        }
        for record in fabricbook.list_records(records=export):
            known[f"{record.kind}\t{record.id}"] = f"{record.kind}\t{record.id}\t{record.name}"
        settle({RELEASED: "".join(f"{line}\n" for line in sorted(known.values()))})


def _require_fresh(files: Mapping[Path, str]) -> None:
    if names := [str(path.relative_to(ROOT)) for path in regions.stale(files)]:
        sys.exit(f"Stale: {', '.join(names)}. Refresh with: nox -s generate")


if __name__ == "__main__":
    main()
