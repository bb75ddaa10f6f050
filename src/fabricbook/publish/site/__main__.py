"""For the project's own tasks: writes the MkDocs project, for another builder to build."""

from pathlib import Path

import click

from fabricbook.inputs.auditing import audited_catalog
from fabricbook.locations import working_records
from fabricbook.publish.generated import generated_files
from fabricbook.publish.site.staging import stage_project
from fabricbook_core.errors import InputError


@click.group()
def tasks() -> None:
    """Private tasks of the site."""


@tasks.command()
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--records", metavar="DIR", help="Use this folder of records.")
def stage(folder: Path, records: str | None) -> None:
    """Write mkdocs.yml and docs/ into FOLDER."""
    source = working_records(records)
    try:
        catalog = audited_catalog(source)
        stage_project(catalog, generated_files(catalog), source, folder)
    except InputError as error:
        raise click.UsageError(str(error)) from None


if __name__ == "__main__":
    tasks()
