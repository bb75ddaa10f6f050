"""Reports as plain text. Tables are padded here: a table library would double a query's time."""

import shutil
import textwrap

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
    inert,
    one_line,
    pieces,
)

_WIDEST = 100


def to_text(report: Report) -> str:
    width = max(40, min(_WIDEST, shutil.get_terminal_size((_WIDEST, 0)).columns))
    parts = [
        _block(block, width) + ("\n" if isinstance(block, Heading) else "\n\n") for block in report
    ]
    return inert("".join(parts).rstrip("\n") + "\n")


def _plain(content: Inline, with_addresses: bool = True) -> str:
    words = []
    for piece in pieces(content):
        if isinstance(piece, str):
            words.append(piece)
        elif with_addresses and piece.address.startswith("http"):
            words.append(f"{piece.text} <{piece.address}>")
        else:
            words.append(piece.text)
    return one_line("".join(words))


def _wrap(content: Inline, width: int, lead: str = "") -> str:
    return textwrap.fill(
        _plain(content),
        width,
        initial_indent=lead,
        subsequent_indent=" " * len(lead),
        break_long_words=False,
        break_on_hyphens=False,
    )


def _block(block: Block, width: int) -> str:
    match block:
        case Heading():
            title = one_line(block.text)
            return f"{title}\n{'=' * len(title)}" if block.level == 1 else title
        case Paragraph():
            return _wrap(block.text, width)
        case Bullets():
            leads = (f"  {n + 1}. " if block.numbered else "  - " for n in range(len(block.items)))
            return "\n".join(
                _wrap(x, width, lead) for x, lead in zip(block.items, leads, strict=True)
            )
        case Code():
            return "\n".join(f"  {one_line(line)}" for line in block.text.split("\n"))
        case Facts():
            indent = max((len(label) for label, _ in block.pairs), default=0)
            return "\n".join(_wrap(v, width, f"  {one_line(k):{indent}}  ") for k, v in block.pairs)
        case Table():
            return _table(block)


def _table(table: Table) -> str:
    rows = [[_plain(cell, False) for cell in row] for row in (table.headings, *table.rows)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * min(width, _WIDEST // 2) for width in widths])
    pads = [str.rjust if index in table.numeric else str.ljust for index in range(len(widths))]
    return "\n".join(
        "  ".join(pad(cell, w) for pad, cell, w in zip(pads, row, widths, strict=True)).rstrip()
        for row in rows
    )
