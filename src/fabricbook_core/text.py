"""Reading files within a limit. Errors leave out the path, for the caller to put first."""

import io
import json
from pathlib import Path
from typing import IO

from fabricbook_core.errors import InputError


def decode(content: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, as text with no byte-order mark and with `\\n` line ends."""
    try:
        text = io.TextIOWrapper(io.BytesIO(content), json.detect_encoding(content)).read()
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError(f"line {line} is binary, or not Unicode; save the file as UTF-8") from None
    return text.lstrip("\ufeff")


def read_bytes(path: Path, limit_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            return read_within(file, limit_bytes)
    except OSError as error:
        raise InputError(f"it cannot be read: {error.strerror}") from None


def read_within(file: IO[bytes], limit_bytes: int) -> bytes:
    if len(content := file.read(limit_bytes + 1)) > limit_bytes:
        raise InputError(f"it is over the limit of {limit_bytes / 1e6:.0f} MB")
    return content
