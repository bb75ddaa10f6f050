"""A result as blocks of plain text, which a renderer lays out and escapes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Hyperlink:
    """Text with an http(s) address, or a relative one within the site."""

    text: str
    address: str


Inline = str | Hyperlink | Sequence[str | Hyperlink]


@dataclass(frozen=True)
class Heading:
    text: str
    level: int = 2


@dataclass(frozen=True)
class Paragraph:
    text: Inline


@dataclass(frozen=True)
class Bullets:
    items: Sequence[Inline]
    numbered: bool = False


@dataclass(frozen=True)
class Code:
    text: str
    language: str = "sh"


@dataclass(frozen=True)
class Facts:
    """Labels with their values, one pair a line."""

    pairs: Sequence[tuple[str, Inline]]


@dataclass(frozen=True)
class Table:
    """`numeric` holds the indexes of the columns that align right."""

    headings: Sequence[str]
    rows: Sequence[Sequence[Inline]]
    numeric: Sequence[int] = ()


Block = Heading | Paragraph | Bullets | Code | Facts | Table
Report = list[Block]


def pieces(inline: Inline) -> Sequence[str | Hyperlink]:
    return (inline,) if isinstance(inline, str | Hyperlink) else inline


def one_line(text: str) -> str:
    """Text with no line breaks or control codes, so that it cannot steer a terminal or a page."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


def inert(text: str) -> str:
    """No line of it is a command to a CI runner, which obeys `::error` and `##[error]` in a log."""
    return re.sub(r"(?m)^(\s*)(?=::)", r"\1\\", text).replace("##[", "##\\[")
