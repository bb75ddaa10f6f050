"""`diff`: what a change to the records moves."""

from fabricbook.contribute.changes import Diff, changes_between
from fabricbook.contribute.history import catalog_at
from fabricbook.inputs.auditing import audited_catalog
from fabricbook.locations import StrPath, working_records


def diff(ref: str, *, records: StrPath | None = None) -> Diff:
    """Compare the records, committed or not, with those at a git ref."""
    folder = working_records(records)
    old, failing = catalog_at(folder, ref)
    return Diff(ref, changes_between(old, audited_catalog(folder), failing))
