"""Audits the records, then writes the generated files and the site, all or nothing."""

import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from fabricbook.inputs.auditing import audited_catalog
from fabricbook.locations import BUNDLED_RECORDS, StrPath, working_records
from fabricbook.publish.generated import generated_files, table_changes
from fabricbook.publish.replacing import apply
from fabricbook.publish.site.building import site_files
from fabricbook.publish.site.context import Site
from fabricbook.publish.site.manifest import require_site_folder, site_changes
from fabricbook_core.catalog import Catalog
from fabricbook_core.errors import InputError
from fabricbook_validators.folder import list_files


@dataclass(frozen=True)
class BuildResult:
    """`stale` names the files that differed from the records before this build."""

    out: str
    files: tuple[str, ...]
    stale: tuple[str, ...]
    site: str | None


def build(
    *,
    out: StrPath | None = None,
    site: StrPath | None = None,
    check: bool = False,
    records: StrPath | None = None,
    runtime: StrPath | None = None,
) -> BuildResult:
    """Write `generated/`, and the HTML site if asked. With `check`, write nothing.

    `runtime` is Pyodide's unpacked npm package, for the site to serve. Without it, readers are
    asked before their browser loads Pyodide from its own distribution.

    Every file stays as it was if the records have errors (`AuditError`), or if a file that no
    build wrote is in the way (`InputError`).
    """
    if runtime is not None and site is None:
        raise InputError("--runtime goes with --site")
    folder = working_records(records)
    catalog = audited_catalog(folder)
    target = Path(out) if out is not None else _default_out(folder, check)
    files = generated_files(catalog)
    stale = tuple(name for name in sorted(files) if _read(target / name) != files[name])
    if not check:
        is_beside_records = _real(target) == _real(_default_out(folder, check=True))
        changes = table_changes(_real(target), files, is_beside_records)
        if site is not None:
            require_site_folder(_real(site), changes)
            copied = None if runtime is None else Path(runtime)
            built = site_files(replace(site_of(catalog, files, folder), runtime=copied))
            changes = {**site_changes(_real(site), built, changes), **changes}
        apply(changes)
    built_site = None if check or site is None else str(site)
    return BuildResult(str(target), tuple(sorted(files)), stale, built_site)


def site_of(catalog: Catalog, files: Mapping[str, str], records: Path) -> Site:
    file_names = {(kind, path.stem): path.name for kind, path in list_files(records)[0]}
    return Site(catalog, files, file_names, os.environ.get("FABRICBOOK_REPOSITORY", ""))


def _real(path: StrPath) -> Path:
    # Unlike Path.resolve, this leaves a link loop for the write to report.
    return Path(os.path.realpath(path))


def _default_out(records: Path, check: bool) -> Path:
    """Beside the records; but the bundled copy is only ever read."""
    if records is BUNDLED_RECORDS and not check:
        return Path("generated")
    return (records.resolve() if records.name in ("", "..") else records).parent / "generated"


def _read(path: Path) -> str | None:
    # Text mode, because git may have checked the file out with CRLF.
    with suppress(OSError, UnicodeDecodeError):
        return path.read_text(encoding="utf-8") if path.is_file() else None
    return None
