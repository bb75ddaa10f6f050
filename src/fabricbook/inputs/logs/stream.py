"""A log as pieces of clean text that end at a line's end, whatever its size or encoding."""

import codecs
import gzip
import io
import json
import re
import zlib
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import IO, Any

from fabricbook.inputs.origin import Origin, opened
from fabricbook_core.errors import InputError

LONGEST_LINE = 1_000_000

_PIECE_BYTES = 1 << 17
_COLOUR = re.compile(r"\x1b(?:\[[0-9;?]{0,40}[A-Za-z]|\(B)")
# What a web page, a word processor or a joined file leaves in a paste.
_LOOKALIKES = {"\xa0": " ", "\u202f": " ", "\u2212": "-", "\ufeff": "", "\u200b": "", "\0": ""}
# Rotating a log that is still open leaves zeros at its start.
_HOLE = re.compile(rb"\A\0{4,}")
_GZIP = b"\x1f\x8b"
_ARCHIVES = (b"PK\x03\x04", b"\x28\xb5\x2f\xfd", b"\xfd7zXZ")


def read_blocks(origin: Origin) -> Iterator[str]:
    """Decoded text with `\\n` line ends, cut anywhere."""
    with opened(origin) as stored:
        pieces = _pieces(stored)
        content = next(pieces, b"")
        if content.startswith(_ARCHIVES):
            raise InputError("it is compressed; unpack it, or pipe it to `fabricbook read -`")
        decoder = codecs.getincrementaldecoder(json.detect_encoding(_HOLE.sub(b"", content)))
        lines = io.IncrementalNewlineDecoder(decoder("replace"), translate=True)
        yield from map(lines.decode, chain([content], pieces))
        yield lines.decode(b"", final=True)


def _pieces(stored: IO[bytes]) -> Iterator[bytes]:
    """The bytes, unpacked if they are gzip's."""
    file: Any = stored if hasattr(stored, "peek") else io.BufferedReader(io.BytesIO(stored.read()))
    if file.peek(2).startswith(_GZIP):
        file = gzip.GzipFile(fileobj=file)
    try:
        yield from iter(partial(file.read, _PIECE_BYTES), b"")
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise InputError("it is compressed, and its data is damaged or cut short") from None


def whole_lines(blocks: Iterator[str], warnings: list[str]) -> Iterator[str]:
    """Regroup blocks to end at line ends, leaving out any line over the limit."""
    rest, skipping, skipped = "", False, 0
    for block in blocks:
        first_end = block.find("\n")
        if not skipping and len(rest) + (len(block) if first_end < 0 else first_end) > LONGEST_LINE:
            rest, skipping, skipped = "", True, skipped + 1
        if first_end < 0:
            rest = "" if skipping else rest + block
            continue
        end = block.rfind("\n") + 1
        yield _clean(rest + block[first_end if skipping else 0 : end])
        rest, skipping = block[end:], False
    yield _clean(rest + "\n")
    if skipped:
        warnings.append(f"skipped {skipped} line{'s' * (skipped > 1)} over the limit of 1 MB")


def _clean(text: str) -> str:
    if "\x1b" in text:
        text = _COLOUR.sub("", text)
    if not text.isascii() or "\0" in text:
        for odd, plain in _LOOKALIKES.items():
            text = text.replace(odd, plain)
    return text
