"""A report as plain data for a page, with each record that it names as a link."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from fabricbook.output.blocks import (
    Block,
    Bullets,
    Code,
    Facts,
    Heading,
    Inline,
    Paragraph,
    Report,
    Table,
    one_line,
    pieces,
)
from fabricbook.output.mentions import Mentions, record_address
from fabricbook_core.catalog import Catalog, once_per_catalog

_CODE = re.compile(r"(?<!\w)`([^`]+)`")

Node = str | list[Any]
"""Text, or an element as its tag, its attributes and its children."""


def nodes(catalog: Catalog, report: Report) -> list[Node]:
    return [_block(catalog, block) for block in report]


@once_per_catalog
def _mentions(catalog: Catalog) -> Mentions:
    records = reversed(catalog.records())
    return Mentions({name: record for record in records for name in (record.name, record.id)})


def _inline(catalog: Catalog, content: Inline) -> Iterator[Node]:
    mentions = _mentions(catalog)
    for piece in pieces(content):
        if isinstance(piece, str):
            for position, words in enumerate(_CODE.split(one_line(piece))):
                if position % 2:
                    yield ["code", {}, words]
                    continue
                for text, record in mentions.split(words):
                    yield ["a", {"href": record_address(record)}, text] if record else text
        elif piece.address.startswith(("https://", "http://")):
            yield ["a", {"href": piece.address}, piece.text]
        else:
            yield piece.text


def _block(catalog: Catalog, block: Block) -> Node:
    def tag(name: str, content: Inline, **attributes: str) -> Node:
        return [name, attributes, *_inline(catalog, content)]

    match block:
        case Heading():
            return tag("h3", block.text)
        case Paragraph():
            return tag("p", block.text)
        case Bullets():
            return ["ol" if block.numbered else "ul", {}, *(tag("li", i) for i in block.items)]
        case Code():
            return ["pre", {}, ["code", {}, block.text]]
        case Facts():
            return ["dl", {}, *(n for k, v in block.pairs for n in (tag("dt", k), tag("dd", v)))]
        case Table():
            right = {column: {"style": "text-align: right"} for column in block.numeric}

            def row(name: str, cells: Sequence[Inline]) -> Node:
                return ["tr", {}, *(tag(name, c, **right.get(n, {})) for n, c in enumerate(cells))]

            body: Node = ["tbody", {}, *(row("td", cells) for cells in block.rows)]
            table: Node = ["table", {}, ["thead", {}, row("th", block.headings)], body]
            return ["div", {"class": "fb-scroll", "tabindex": "0"}, table]
