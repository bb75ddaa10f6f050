"""The two kinds of log format: text that a tool prints, and a report that it writes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from fabricbook.inputs.logs.debug_lines import Repeats
from fabricbook.inputs.logs.parsed import ParsedRun, PathMatrix
from fabricbook.inputs.logs.row_budget import RowBudget


@dataclass(frozen=True)
class Scan:
    """What the formats share while one file is read."""

    budget: RowBudget
    repeats: Repeats = field(default_factory=Repeats)
    warnings: list[str] = field(default_factory=list)


class LineReader(Protocol):
    def feed(self, line: str) -> bool | None:
        """True keeps the line from the formats that come later."""

    def finish(self) -> Sequence[ParsedRun | PathMatrix]: ...


@dataclass(frozen=True)
class PrintedFormat:
    """Text that may share a file with other tools' output, so every reader gets every line.

    A format that `is_rare` gets a reader only if it recognises the start of the file.
    """

    title: str
    reader: Callable[[Scan], LineReader]
    recognises: Callable[[str], object] = lambda head: False
    is_rare: bool = False


@dataclass(frozen=True)
class ReportFormat:
    """A whole file of one tool's, read from blocks of text."""

    read: Callable[[Iterator[str], Scan], list[ParsedRun]]
    recognises: Callable[[str], object]
