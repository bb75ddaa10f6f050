"""One page a record: what the catalog uses, each figure as stated, and where it came from."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from fabricbook.output.as_markdown import inline, to_markdown
from fabricbook.output.blocks import Hyperlink
from fabricbook.output.mentions import Mentions
from fabricbook.output.record import points_table, source_line
from fabricbook.publish.site import markup
from fabricbook.publish.site.context import Site
from fabricbook.publish.site.markup import link, small, text
from fabricbook.publish.site.measured_charts import system_figure
from fabricbook.publish.site.relations import SOURCE_KEY, mentioned_ids, uses
from fabricbook.publish.site.templating import render
from fabricbook_core.addresses import at_lines
from fabricbook_core.catalog import Catalog
from fabricbook_core.facts import as_stated, key_facts
from fabricbook_core.records import (
    Accelerator,
    Fabric,
    Figure,
    Measurement,
    Model,
    Record,
    ServingRun,
    System,
)

_IN_THE_HEADER = ("Kind", "Vendor", "Status", "Aliases", "Device names")


def pages(site: Site) -> dict[str, str]:
    users: defaultdict[str, list[Record]] = defaultdict(list)
    for record in site.catalog.records():
        for used in uses(record, site.catalog):
            users[markup.record_path(used)].append(record)
    paths = {markup.record_path(record): record for record in site.catalog.records()}
    return {path: _page(site, record, users[path]) for path, record in paths.items()}


def _page(site: Site, record: Record, users: list[Record]) -> str:
    ids = mentioned_ids(record, site.catalog)
    facts = [
        (text(label), _cited(site.catalog, record, value, ids))
        for label, value in key_facts(record, site.catalog)
        if label not in _IN_THE_HEADER
    ]
    places = {place.field: place.lines for place in record._places}
    facts += [
        (label, _source(record, key, places.get(field)))
        for label, key, field in _other_sources(record)
        if key
    ]
    devices = record.device_names if isinstance(record, Accelerator) else ()
    return render(
        "record.md",
        site,
        record=record,
        names=list(dict.fromkeys(record.aliases + devices)),
        facts=facts,
        figures=[_figure_row(record, figure) for figure in record.figures],
        points=to_markdown([points_table(record)])
        if isinstance(record, Measurement | ServingRun)
        else "",
        chart=isinstance(record, System) and system_figure(site.catalog, record, "../"),
        uses=uses(record, site.catalog),
        users=users,
        source=partial(_source, record),
        sources=[inline(source_line(each)) for each in record.sources],
    )


def _other_sources(record: Record) -> Iterator[tuple[str, str | None, str]]:
    """The sources of what is not a figure, each with the field that gives its place."""
    match record:
        case Fabric(no_rate=no_rate) if no_rate:
            yield "Source", no_rate.source, ""
        case Model():
            yield "Geometry from", record.geometry_source, "geometry"
        case System():
            yield "Wiring from", record.wiring_source, "count"
            yield "Confirmed by", record.confirmed_by, ""
            yield "Adapters from", record.adapters.source if record.adapters else None, "adapters"


def _source(record: Record, key: str | None, lines: str | None = None) -> str:
    source = record.source(key)
    return link(source.title, at_lines(source.url, lines)) if source else markup.DASH


def _cited(catalog: Catalog, record: Record, fact: str, ids: Mentions) -> str:
    """A fact, with a link for each `[key]` of a source and each id of another record."""
    pieces, of_points = [], next((p.lines for p in record._places if p.field == "points"), None)
    for position, piece in enumerate(SOURCE_KEY.split(fact)):
        if position % 2 == 0:
            pieces.append(_linked(piece, ids))
            continue
        named, _, lines = piece.partition(", line ")
        owner, _, key = named.rpartition("/")
        if source := catalog.fabrics.get(owner, record).source(key):
            pieces.append(f"({link('source', at_lines(source.url, lines or of_points))})")
        else:
            pieces.append(text(f"[{piece}]"))
    return " ".join(filter(None, pieces))


def _linked(prose: str, ids: Mentions) -> str:
    return inline(
        [
            Hyperlink(words, f"../{markup.record_path(other)}") if other else words
            for words, other in ids.split(prose)
        ]
    )


def _figure_row(record: Record, figure: Figure) -> tuple[str, str, str]:
    used = ' <span class="fb-badge used">used</span>' * figure.used
    used += f" {markup.badge(figure.support)}" if figure.used and figure.support else ""
    about = (
        figure.quantity,
        figure.claim and f"claim: {figure.claim}",
        "used where one number is needed" if figure.claim and figure.decisive else None,
        figure.condition and f"not used: {figure.condition}",
        figure.wording and f"worded “{figure.wording}”",
    )
    stated = f"**{text(as_stated(figure))}**{used}" + small(text("; ".join(filter(None, about))))
    steps = "<br>".join(map(text, figure.conversion)) or "Needs no conversion"
    if figure.used and figure.witnesses:
        steps += small("Agrees with " + text("; ".join(figure.witnesses)))
    elif not figure.witnesses and (figure.used or figure.bandwidth_basis):
        steps += small("No second witness")
    source, place = record.source(figure.source), figure.lines and f"line {figure.lines}"
    credit = ", ".join(filter(None, (source.publisher, source.kind, place))) if source else ""
    cited = _source(record, figure.source, figure.lines) + small(text(credit))
    return stated, steps + small(text(figure.note)), cited
