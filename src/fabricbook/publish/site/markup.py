"""Pieces of the site's Markdown. Every `str` here is Markdown, so record text must pass `text`."""

import json
import re
from collections.abc import Iterable, Sequence
from html import escape

from fabricbook.output.as_markdown import inline
from fabricbook.output.blocks import Hyperlink, one_line
from fabricbook_core.records import Record

DASH = "–"


def text(content: str | None) -> str:
    return inline(content or "")


def html_text(content: str) -> str:
    return escape(one_line(content))


def link(label: str, address: str) -> str:
    return inline(Hyperlink(label, address))


def record_path(record: Record) -> str:
    return f"{record.kind}s/{record.id}.md"


def record_link(record: Record, root: str = "../") -> str:
    return link(record.name, root + record_path(record))


def badge(value: str | None) -> str:
    """A tier or a status."""
    return f'<span class="fb-badge {value}">{value}</span>' if value else DASH


def small(markdown: str) -> str:
    """A quieter second line in a table's cell."""
    return f"<br><small>{markdown}</small>" if markdown else ""


def heading(title: str, *, searched: bool = False, level: int = 2) -> str:
    """Generated sections stay out of the search index, which every reader downloads."""
    return f"{'#' * level} {title}" + ("" if searched else " { data-search-exclude }")


def bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def table(
    headings: Sequence[str],
    rows: Iterable[Sequence[str]],
    numeric: Sequence[int] = (),
    style: str = "",
) -> str:
    """Nothing, if there are no rows. `style` is a CSS class."""
    body = list(rows)
    if not body:
        return ""
    rule = ["--:" if column in numeric else ":--" for column in range(len(headings))]
    lines = "\n".join(f"| {' | '.join(row)} |" for row in (headings, rule, *body))
    return f'<div class="{style}" markdown>\n\n{lines}\n\n</div>' if style else lines


def listing(headings: Sequence[str], rows: Iterable[Sequence[str]], numeric: Sequence[int]) -> str:
    """A table that the reader can sort and filter."""
    lines = table(headings, rows, numeric, "fb-listing")
    return lines.replace(" markdown>", " data-search-exclude markdown>", 1) or "There are none."


def section(title: str, *blocks: str) -> str:
    """Nothing, if the last block is empty."""
    return join(heading(title), *blocks) if blocks[-1] else ""


def join(*blocks: str) -> str:
    return "\n\n".join(block for block in blocks if block)


def page(title: str, *blocks: str, hide: Sequence[str] = (), **meta: object) -> str:
    front = {"title": unmarked(title), **({"hide": list(hide)} if hide else {}), **meta}
    lines = [f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in front.items()]
    return join("\n".join(("---", *lines, "---")), f"# {text(title)}", *blocks) + "\n"


def unmarked(content: str) -> str:
    """Text for a page's title or description, which themes write into HTML without escaping."""
    content = one_line(content).translate(str.maketrans('<>"', "\u2039\u203a\u201d"))
    return re.sub(r"&(?=[#\w])", "\uff06", content)
