"""The table of cited figures that ends the `train` and `plan` reports."""

from collections.abc import Sequence

from fabricbook.estimates.cited import CitedFigure
from fabricbook.output.blocks import Hyperlink, Inline, Table

_LONGEST_TITLE = 48


def figures_table(figures: Sequence[CitedFigure]) -> Table:
    rows = [[each.figure, each.value, each.record or "", _source(each)] for each in figures]
    return Table(("Figure", "Value", "Record", "Source"), rows, numeric=(1,))


def _source(figure: CitedFigure) -> Inline:
    title = figure.source
    if title is None or figure.url is None:
        return "" if figure.record else "as given"
    is_long = len(title) > _LONGEST_TITLE
    return Hyperlink(f"{title[: _LONGEST_TITLE - 3].rstrip()}..." if is_long else title, figure.url)
