"""Plants wrong citations of the figures that `verify` finds, and reports the share caught."""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import click

from fabricbook.evidence.documents import Document
from fabricbook.evidence.opening import from_clone
from fabricbook.evidence.selection import named_drafts, readable_drafts
from fabricbook.evidence.verifying import look, open_source
from fabricbook.output.as_markdown import to_markdown
from fabricbook.output.as_text import to_text
from fabricbook.output.blocks import Bullets, Heading, Paragraph, Report, Table
from fabricbook_core.addresses import line_range
from fabricbook_core.errors import InputError
from fabricbook_core.quantities import parse_count, parse_number, parse_quantity
from fabricbook_validators.citations import Citation
from fabricbook_validators.drafts import Draft
from fabricbook_validators.nodes import as_nodes
from fabricbook_validators.points import timing_key
from fabricbook_validators.units import unit_table
from tools import regions
from tools.mistakes import scaled

TARGET = 0.95


def _changed(citation: Citation, **values: object) -> Citation:
    node = as_nodes({**citation.node, **values})
    quantity = citation.quantity and parse_quantity(node["value"], unit_table())
    return replace(citation, node=node, value=str(node.get("value", "")), quantity=quantity)


def _twice(value: str) -> str:
    return scaled(parse_quantity(value, unit_table()), 2)


def _doubled(citation: Citation) -> Iterator[Citation]:
    node = citation.node
    if citation.kind in ("quantity", "mark"):
        yield _changed(citation, value=_twice(node["value"]))
    elif citation.kind == "parameters":
        yield _changed(citation, value=str(2 * parse_count(citation.value)))
    elif citation.kind == "geometry":
        yield _changed(citation, hidden_size=2 * node["hidden_size"])
    elif citation.kind == "points":
        first, *rest = node["points"]
        key = timing_key(first)
        yield _changed(citation, points=[{**first, key: _twice(first[key])}, *rest])
    elif citation.kind == "result":
        yield _changed(citation, time_per_token=_twice(node["time_per_token"]))
    elif "count" in node:
        yield _changed(citation, count=2 * node["count"])


def _next_line(citation: Citation) -> Iterator[Citation]:
    """A range moves on by its whole length, since one line on would still hold the figure."""
    first, last = line_range(citation.lines or 0)
    yield _changed(citation, lines=f"{last + 1}-{2 * last + 1 - first}")


def _next_column(draft: Draft, citation: Citation, document: Document) -> Iterator[Citation]:
    """The figure of the next cell in the row, where it is a different number, in this unit."""
    cell = look(draft, citation, document).passages[0].cell if citation.quantity else None
    if cell is None or citation.quantity is None:
        return
    for text in (*cell.row[cell.column + 1 :], *cell.row[1 : cell.column][::-1])[:1]:
        with suppress(InputError):
            number = parse_number(re.findall(r"\d[\d,.]*\d|\d|$", text)[0])
            if number != citation.quantity.number:
                yield _changed(
                    citation, value=f"{float(number):.12g} {citation.quantity.unit.symbol}"
                )


def measure(records: Path, clones: Path) -> tuple[Counter[str], dict[str, list[tuple[str, bool]]]]:
    """How many figures have each status, and for each kind of slip which were `not-found`."""
    opened = cache(partial(open_source, fetch=partial(from_clone, clones=clones)))
    statuses: Counter[str] = Counter()
    planted = defaultdict(list)
    for draft in readable_drafts(records, named_drafts(records, ())):
        for citation in draft.citations:
            source = opened(citation.url) if citation.url else None
            status = look(draft, citation, source).status
            statuses[status] += 1
            if status != "found" or not isinstance(source, Document):
                continue
            for name, slips in (
                ("value doubled", _doubled(citation)),
                ("next line", _next_line(citation)),
                ("next column", _next_column(draft, citation, source)),
            ):
                for slip in slips:
                    is_caught = look(draft, slip, source).status == "not-found"
                    planted[name].append((f"{draft.id} {citation.field}", is_caught))
    return statuses, planted


@click.command()
@click.option("--records", type=Path, default="records")
@click.option("--clones", type=Path, required=True, help="Git clones at DIR/OWNER/NAME.")
@click.option("--write", is_flag=True, help="Put the shares in the README and the manual.")
def main(records: Path, clones: Path, write: bool) -> None:
    statuses, planted = measure(records, clones)
    if not planted:
        raise click.UsageError(f"no figure was found in the clones at {clones}")
    every = {**planted, "all": [each for slips in planted.values() for each in slips]}
    shares = {name: sum(c for _, c in slips) / len(slips) for name, slips in every.items()}
    counts = (
        f"Of {statuses.total()} figures, {statuses['found']} were found and "
        f"{statuses['not-found']} were not. The rest were not checked: {statuses['unreachable']} "
        "are on web pages or in files that the clones lack, "
        f"and {statuses['no-place']} have no place that a machine can use."
    )
    rows = [(name, str(len(every[name])), f"{share:.1%}") for name, share in shares.items()]
    report: Report = [
        Paragraph(counts),
        Table(("Wrong citation", "Planted", "Caught"), rows, (1, 2)),
    ]
    missed = [
        f"{place}: {name}" for name in planted for place, caught in planted[name] if not caught
    ]
    click.echo(to_text([*report, Heading("Survivors"), Bullets(missed or ["none"])]))
    if write:
        brief = (
            f"{statuses['found']} of the {statuses.total()} figures at their lines in a pinned "
            f"file, and catches {shares['all']:.1%} of wrong citations planted among them"
        )
        regions.write(
            regions.filled_pages({"verified": to_markdown(report), "verified-in-brief": brief})
        )
    sys.exit(shares["all"] < TARGET or statuses["not-found"] > 0)


if __name__ == "__main__":
    main()
