"""Where a user's input comes from: a path, `-` for standard input, or an open stream."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from fabricbook.locations import StrPath
from fabricbook_core.errors import InputError

Origin = StrPath | IO[str] | IO[bytes]


def argument_of(origin: Origin) -> str:
    """How a command line would name it."""
    if isinstance(origin, str | os.PathLike):
        return os.fspath(origin)
    return name if isinstance(name := getattr(origin, "name", None), str) else "-"


def name_of(origin: Origin) -> str:
    if (argument := argument_of(origin)) != "-":
        return argument
    return "standard input" if isinstance(origin, str | os.PathLike) else "the given text"


def can_reread(origin: Origin) -> bool:
    return isinstance(origin, str | os.PathLike) and origin != "-" and os.path.isfile(origin)


@contextmanager
def opened(origin: Origin) -> Iterator[IO[bytes]]:
    """Its bytes. Errors leave out the name, for the caller to put first."""
    try:
        if not isinstance(origin, str | os.PathLike):
            is_text = isinstance(origin.read(0), str)
            yield io.BytesIO(origin.read().encode(errors="replace")) if is_text else origin  # type: ignore[union-attr, misc]
        elif os.fspath(origin) != "-":
            with Path(os.path.expanduser(origin)).open("rb") as file:
                yield file
        elif sys.stdin is None:
            raise InputError("it is closed")
        else:
            yield sys.stdin.buffer
    except OSError as error:
        raise InputError(f"it cannot be read: {error.strerror or error}") from None
