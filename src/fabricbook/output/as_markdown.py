"""Reports as Markdown in which users' text stays text, on GitHub and on the site alike."""

import re
from urllib.parse import quote

from fabricbook.output.blocks import (
    Block,
    Bullets,
    Code,
    Facts,
    Heading,
    Hyperlink,
    Inline,
    Paragraph,
    Report,
    Table,
    inert,
    one_line,
    pieces,
)

# Numeric entities mean the same to every Markdown dialect; backslash escapes do not.
_ACTIVE = re.compile(
    r"[\\`*\[\]<>&|{}~$@#^]|(?<![^\W_])_|_(?![^\W_])"
    r"|^[-+=!:?]|^\d(?=\d*[.)]( |$))|:(?=[\w+-]+:)"
)
_SAFE_ADDRESS = re.compile(r"https?://|[\w./#-]+$", re.IGNORECASE)


def escape(text: str) -> str:
    return _ACTIVE.sub(lambda found: f"&#{ord(found[0])};", one_line(text))


def inline(content: Inline) -> str:
    text = "".join(escape(p) if isinstance(p, str) else _link(p) for p in pieces(content))
    return text.replace("![", "&#33;[").strip()  # which would make a link an image


def to_markdown(report: Report) -> str:
    return "\n\n".join(_block(block) for block in report) + "\n"


def _link(link: Hyperlink) -> str:
    if not _SAFE_ADDRESS.match(link.address):
        return escape(link.text)
    return f"[{escape(link.text)}]({quote(link.address, safe='/:?#=&%+,;@~')})"


def _block(block: Block) -> str:
    match block:
        case Heading():
            return f"{'#' * block.level} {inline(block.text)}"
        case Paragraph():
            return inline(block.text)
        case Bullets():
            marks = (f"{n}." if block.numbered else "-" for n in range(1, len(block.items) + 1))
            return "\n".join(
                f"{m} {inline(item)}" for m, item in zip(marks, block.items, strict=True)
            )
        case Code():
            fence = "`" * max(3, 1 + max(map(len, re.findall("`+", block.text)), default=0))
            return f"{fence}{block.language}\n{inert(block.text)}\n{fence}"
        case Facts():
            return "\n".join(f"- **{inline(k)}:** {inline(v)}" for k, v in block.pairs)
        case Table():
            rule = ("--:" if i in block.numeric else "---" for i in range(len(block.headings)))
            rows = [map(inline, block.headings), rule, *(map(inline, row) for row in block.rows)]
            return "\n".join(f"| {' | '.join(row)} |" for row in rows)
