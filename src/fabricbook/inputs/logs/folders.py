"""The logs that a list of files and folders holds."""

import os
import re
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
    before, refused, forms = len(found.logs), {}, set()
    for path in _files(folder):
        try:
            found.logs.append(parse_file(path))
            forms.add(_form(path))
        except InputError as error:
            refused[path] = str(error)
    if len(found.logs) == before:
        first = "".join(f"; {reason}" for reason in list(refused.values())[:1])
        raise InputError(f"{folder} holds no benchmark log{first}")
    found.skipped += refused.values()
    found.unread += [
        str(path)
        for path in refused
        if path.name.lower().endswith(_LOG_ENDINGS) or _form(path) in forms
    ]


def _form(path: Path) -> str:
    """The same for `gpu03.out` and `gpu12.out.gz`."""
    return re.sub(r"\d+", "0", path.name.removesuffix(".gz"))


def _files(folder: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise InputError(f"{error.filename}: it cannot be read: {error.strerror}")

    seen = set()
    for parent, folders, names in os.walk(folder, onerror=refuse, followlinks=True):
        if (real := os.path.realpath(parent)) in seen:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        paths = (Path(parent, name) for name in sorted(names) if not name.startswith("."))
        # A link to nothing is reported, and a pipe or a socket is not opened.
        yield from (path for path in paths if os.path.isfile(path) or not os.path.exists(path))
