"""The logs that a list of files and folders holds."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from fabricbook.inputs.logs.files import parse_file
from fabricbook.inputs.logs.parsed import ParsedFile
from fabricbook.inputs.origin import Origin
from fabricbook_core.errors import InputError

_LOG_ENDINGS = (".log", ".log.gz")


@dataclass
class Collected:
    """`skipped` says why each other file of a folder was left. `unread` are those named as logs."""

    logs: list[ParsedFile] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)


def collect(origins: Sequence[Origin]) -> Collected:
    """A named file must be a log. A folder may hold job scripts and notes beside its logs."""
    found = Collected()
    for origin in origins:
        if isinstance(origin, str | os.PathLike) and os.path.isdir(os.path.expanduser(origin)):
            _add_folder(found, Path(os.path.expanduser(origin)))
        else:
            found.logs.append(parse_file(origin))
    return found


def _add_folder(found: Collected, folder: Path) -> None:
    before, reasons = len(found.logs), []
    for path in _files(folder):
        try:
            found.logs.append(parse_file(path))
        except InputError as error:
            reasons.append(str(error))
            found.unread += [str(path)] * path.name.lower().endswith(_LOG_ENDINGS)
    if len(found.logs) == before:
        raise InputError(
            f"{folder} holds no benchmark log" + "".join(f"; {x}" for x in reasons[:1])
        )
    found.skipped += reasons


def _files(folder: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise InputError(f"{error.filename}: it cannot be read: {error.strerror}")

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        paths = (Path(parent, name) for name in sorted(names) if not name.startswith("."))
        yield from filter(os.path.isfile, paths)
