"""The records as they were at a git ref."""

import io
import subprocess
from dataclasses import replace
from pathlib import Path, PurePosixPath

from fabricbook_core import text
from fabricbook_core.catalog import KINDS, Catalog
from fabricbook_core.errors import InputError
from fabricbook_validators.audit import audit_drafts
from fabricbook_validators.drafts import RECORD_SUFFIXES, Draft, parse_draft


def catalog_at(folder: Path, ref: str) -> tuple[Catalog, set[tuple[str, str]]]:
    """The records that pass today's audit at that ref, and the kind and id of those that fail."""
    drafts = _drafts_at(folder, _commit(folder, ref))
    catalog = audit_drafts(drafts)._catalog
    known = catalog.accelerators
    fabrics = {
        name: replace(fabric, shown_on=tuple(p for p in fabric.shown_on if p.accelerator in known))
        for name, fabric in catalog.fabrics.items()
    }
    failing = {(draft.kind, draft.id) for draft in drafts if draft.record is None}
    return replace(catalog, fabrics=fabrics), failing


def _git(folder: Path, *arguments: str, feed: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    try:
        return subprocess.run(["git", "-C", folder, *arguments], input=feed, capture_output=True)
    except FileNotFoundError:
        raise InputError("`diff` needs git, which is not installed") from None


def _commit(folder: Path, ref: str) -> str:
    if _git(folder, "rev-parse", "--git-dir").returncode:
        raise InputError(f"{folder} is not in a git checkout; run `diff` in one or give --records")
    found = _git(folder, "rev-parse", "--verify", "--end-of-options", f"{ref}^{{commit}}")
    if found.returncode:
        raise InputError(f"git knows no commit '{ref}'; try HEAD, main or origin/main")
    return found.stdout.decode().strip()


def _drafts_at(folder: Path, commit: str) -> list[Draft]:
    kinds = {f"{kind}s": kind for kind in KINDS}
    blobs = []
    for entry in _git(folder, "ls-tree", "-r", "-z", commit, ".").stdout.split(b"\0")[:-1]:
        details, _, name = entry.decode(errors="replace").partition("\t")
        path = PurePosixPath(name)
        if str(path.parent) in kinds and path.suffix.lower() in RECORD_SUFFIXES:
            blobs.append((details.split()[2], kinds[str(path.parent)], Path(name)))
    feed = "".join(f"{blob}\n" for blob, _, _ in blobs).encode()
    stream = io.BytesIO(_git(folder, "cat-file", "--batch", feed=feed).stdout)
    drafts = []
    for _, kind, file in blobs:
        size = stream.readline().split()[-1:]
        if not size or not size[0].isdigit():
            raise InputError(f"git cannot read {file} at {commit[:12]}")
        content = stream.read(int(size[0]) + 1)[:-1]
        try:
            drafts.append(parse_draft(kind, file, text.decode(content)))
        except InputError:
            drafts.append(parse_draft(kind, file, ""))  # fails the audit, as the original would
    return drafts
