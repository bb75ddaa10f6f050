"""A table's lines out of its file. Workbooks and Markdown become tab-separated text."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from typing import Any

from charset_normalizer import from_bytes

from fabricbook_core.errors import InputError

LIMIT_BYTES = 10_000_000
_LIMIT_CELLS = 1_000_000

# The last is what Excel's plain "CSV" writes on a Western Windows.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_MARKDOWN_RULE = re.compile(r"(?=.*\|)(?=.*-)[-:|\s]+")
_MARKDOWN_LINK = re.compile(r"\[([^\[\]]*)\]\([^()]*\)")


def pages_of(content: bytes) -> dict[str, list[str]]:
    """The lines of each visible worksheet by its name. A text file is one page with no name."""
    if content.startswith(b"PK\x03\x04"):
        return _worksheets(content)
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError("it is an old or encrypted workbook; save the sheet as .xlsx or CSV")
    match = from_bytes(content, cp_isolation=_ENCODINGS, threshold=1).best()
    if match is None or "\0" in str(match):
        raise InputError("it is a binary file, not text")
    lines = io.StringIO(str(match).lstrip("\ufeff"), newline=None).read().split("\n")
    if any(map(_MARKDOWN_RULE.fullmatch, lines)):
        lines = list(map(_markdown_row, lines))
    return {"": lines}


def _markdown_row(line: str) -> str:
    if "|" not in line or _MARKDOWN_RULE.fullmatch(line):
        return ""
    line = re.sub(r"\*\*|`", "", _MARKDOWN_LINK.sub(r"\1", line)).replace("<br>", " ")
    return _tabbed(re.split(r"(?<!\\)\|", line.strip().removeprefix("|").removesuffix("|")))


def _tabbed(cells: Iterable[object]) -> str:
    line = io.StringIO()
    texts = ("" if cell is None else " ".join(str(cell).split()) for cell in cells)
    csv.writer(line, delimiter="\t", lineterminator="").writerow(texts)
    return line.getvalue()


def _worksheets(content: bytes) -> dict[str, list[str]]:
    import openpyxl  # slow to import, and most tables are text

    pages: dict[str, list[str]] = {}
    cells = 0
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > LIMIT_BYTES:
                raise InputError("it unpacks to more than 10 MB; save the one sheet as CSV")
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions
            results, typed = (
                openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=each)
                for each in (True, False)
            )
            for sheet in (each for each in results.worksheets if each.sheet_state == "visible"):
                for row in _rows(sheet, typed[sheet.title]):
                    if (cells := cells + len(row) + 1) > _LIMIT_CELLS:
                        raise InputError("it has over a million cells; save the one sheet as CSV")
                    pages.setdefault(sheet.title, []).append(_tabbed(row))
    except InputError:
        raise
    except Exception:  # openpyxl raises whatever its zip and XML readers do
        raise InputError("it is an archive or a damaged workbook; save the sheet as CSV") from None
    return pages


def _rows(results: Any, typed: Any) -> Iterator[list[object]]:
    """A formula that was never calculated stays as typed, so that its cell is not lost."""
    for sheet in (results, typed):
        sheet.reset_dimensions()  # writers misstate them
    for values, formulas in zip(results.values, typed.values, strict=True):
        yield [f if v is None else v for v, f in zip(values, formulas, strict=True)]
