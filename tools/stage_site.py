"""Writes the site's MkDocs project into a new folder, for another builder to build."""

from pathlib import Path

import click

from fabricbook.api.build import site_of
from fabricbook.inputs.auditing import audited_catalog
from fabricbook.locations import working_records
from fabricbook.publish.generated import generated_files
from fabricbook.publish.site.building import write_project


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--records", metavar="DIR", help="Use this folder of records.")
def main(folder: Path, records: str | None) -> None:
    """Write mkdocs.yml and docs/ into FOLDER."""
    if any(folder.glob("*")):
        raise click.UsageError(f"{folder} is not empty")
    source = working_records(records)
    catalog = audited_catalog(source)
    write_project(site_of(catalog, generated_files(catalog), source), folder)


if __name__ == "__main__":
    main()
