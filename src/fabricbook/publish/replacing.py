"""Replacing what a build wrote and nothing else, all at once or not at all."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from fabricbook.files import explained, replace_files
from fabricbook_core.errors import InputError

# What each file is to hold, or None for a file that is to go.
Changes = Mapping[Path, bytes | None]


def content_of(path: Path) -> bytes | None:
    """None, if nothing is there."""
    with explained(path):
        if path.exists() and not path.is_file():
            raise InputError(f"cannot write {path}: it is not a file")
        return path.read_bytes() if path.exists() else None


def refuse_others(
    folder: Path, files: Mapping[str, bytes], is_built: Callable[[str, bytes], bool]
) -> None:
    """Refuse if writing `files` would lose a content that `is_built` does not vouch for."""
    others = [
        str(folder / name)
        for name, new in sorted(files.items())
        if (old := content_of(folder / name)) and old != new and not is_built(name, old)
    ]
    if others:
        more = f" and {len(others) - 1} more" * (len(others) > 1)
        raise InputError(
            f"this build would replace {others[0]}{more}, which is not as a build left it. "
            "Nothing was written; move it away, or give another folder"
        )


def apply(changes: Changes) -> None:
    """Make every change, or undo those that were made."""
    for path in changes:
        if clash := next((each for each in path.parents if changes.get(each)), None):
            raise InputError(f"{clash} cannot be both a file and a folder; give another folder")
    before = {path: content_of(path) for path in changes}
    try:
        _apply(changes)
    except BaseException:
        _apply({path: old for path, old in before.items() if content_of(path) != old})
        raise
    for path in changes:
        if changes[path] is None:
            with suppress(OSError):
                os.removedirs(path.parent)  # only those that are now empty


def _apply(changes: Changes) -> None:
    replace_files({path: content for path, content in changes.items() if content is not None})
    for path in changes:
        if changes[path] is None:
            with explained(path):
                path.unlink()
