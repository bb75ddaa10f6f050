"""Pieces of the site's Markdown. Every `str` here is Markdown, so record text must pass `text`."""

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
    return styled(lines, style)


def styled(lines: str, style: str = "", attributes: str = "") -> str:
    """A Markdown table inside a CSS class, or a sentence if it has no rows."""
    if (lines := lines.strip()).count("\n") < 2:
        return "There are none."
    return f'<div class="{style}"{attributes} markdown>\n\n{lines}\n\n</div>' if style else lines


def listing(lines: str) -> str:
    """A table that the reader can sort and filter."""
    return styled(lines, "fb-listing", " data-search-exclude")


def section(body: str, title: str, anchor: str = "") -> str:
    """Nothing, if it is empty. It stays out of the search index, which every reader downloads."""
    attributes = f"#{anchor} " * bool(anchor) + "data-search-exclude"
    return f"## {title} {{ {attributes} }}\n\n{body.strip()}\n" if body.strip() else ""


def unmarked(content: str) -> str:
    """Text for a page's title or description, which themes write into HTML without escaping."""
    content = one_line(content).translate(str.maketrans('<>"', "\u2039\u203a\u201d"))
    return re.sub(r"&(?=[#\w])", "\uff06", content)
