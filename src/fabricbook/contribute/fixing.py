"""`audit --fix`: rewrites records in their canonical spelling and layout."""

from contextlib import suppress
from pathlib import Path

from fabricbook.files import replace_files
from fabricbook.locations import StrPath, writable_records
from fabricbook_core import text
from fabricbook_core.errors import InputError
from fabricbook_validators.folder import list_files
from fabricbook_validators.loader import LARGEST_RECORD_BYTES
from fabricbook_validators.tidy import tidy


def fix(records: StrPath | None = None) -> list[str]:
    """Make only safe changes, keep comments, and return the files that changed."""
    changed: dict[Path, bytes] = {}
    for kind, path in list_files(writable_records(records))[0]:
        with suppress(InputError):  # an unreadable file is the audit's to report
            before = text.read_bytes(path, LARGEST_RECORD_BYTES)
            after = tidy(kind, text.decode(before))
            if after is not None and after.encode() != before:
                changed[path] = after.encode()
    replace_files(changed)
    return [str(path) for path in changed]
