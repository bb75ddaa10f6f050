"""Getting a catalog: the exported one at once, or a folder of records by way of the audit."""

import json
import os
from functools import cache
from itertools import chain
from pathlib import Path

from fabricbook.locations import BUNDLED_GENERATED, BUNDLED_RECORDS, IS_INSTALLED, StrPath
from fabricbook_core.catalog import FORMAT_VERSION, STORED_FITS, Catalog
from fabricbook_core.errors import InputError
from fabricbook_core.plain import from_plain
from fabricbook_core.text import read_bytes

Records = Catalog | StrPath | None

FITS_FILE = "fits.json"

_LARGEST_EXPORT_BYTES = 500_000_000
# Git writes a checkout's files in no fixed order, a moment apart.
_CHECKOUT_SLACK_S = 2


def load_catalog(records: Records = None) -> Catalog:
    """The bundled catalog, a folder of records that passes the audit, or a `catalog.json`."""
    if isinstance(records, Catalog):
        return records
    if records is None:
        return _bundled()
    path = Path(records)
    return _from_export(path) if path.suffix == ".json" and path.is_file() else _from_folder(path)


@cache
def _bundled() -> Catalog:
    export = BUNDLED_GENERATED / "catalog.json"
    if IS_INSTALLED or not _is_behind_records(export):
        catalog = _from_export(export)
        if (fits := BUNDLED_GENERATED / FITS_FILE).is_file():
            catalog._memo[STORED_FITS] = json.loads(fits.read_bytes())
        return catalog
    return _from_folder(BUNDLED_RECORDS)


def _is_behind_records(export: Path) -> bool:
    """In a checkout, a record edited since the last build should show at once."""
    if not export.is_file():
        return True
    limit = export.stat().st_mtime + _CHECKOUT_SLACK_S
    kinds = list(os.scandir(BUNDLED_RECORDS))
    entries = chain(kinds, *(list(os.scandir(kind)) for kind in kinds if kind.is_dir()))
    return any(entry.stat(follow_symlinks=False).st_mtime > limit for entry in entries)


def _from_export(path: Path) -> Catalog:
    try:
        data = json.loads(read_bytes(path, _LARGEST_EXPORT_BYTES))
        version = data["format_version"]
        if version <= FORMAT_VERSION:
            return from_plain(Catalog, data)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise InputError(f"{path} is not a catalog.json written by `fabricbook build`") from None
    raise InputError(f"{path} is format {version}; upgrade fabricbook to read it")


def _from_folder(folder: Path) -> Catalog:
    from fabricbook.inputs.auditing import audited_catalog

    return audited_catalog(folder)
