"""One page a record: what the catalog uses, each figure as stated, and where it came from."""

import re
from collections import defaultdict
from collections.abc import Iterator
from urllib.parse import urlencode

from fabricbook.output import bstar
from fabricbook.output.as_markdown import inline, to_markdown
from fabricbook.output.record import as_stated, points_table, source_line
from fabricbook.output.record_facts import key_facts
from fabricbook.publish.site import markup
from fabricbook.publish.site.accuracy_page import LEGEND
from fabricbook.publish.site.context import Site
from fabricbook.publish.site.decision import row_notes
from fabricbook.publish.site.markup import badge, link, record_link, section, small, table, text
from fabricbook.publish.site.measured_charts import system_figure
from fabricbook_core.catalog import Catalog
from fabricbook_core.records import Accelerator, Fabric, Figure, Measurement, Model, Record, System

_IN_THE_HEADER = ("Kind", "Vendor", "Status", "Aliases", "Device names")
_ISSUE_FORM = "wrong-figure.yml"
_CITATION = re.compile(r"\[([^\[\]]+)\]")


def pages(site: Site) -> dict[str, str]:
    users: defaultdict[str, list[Record]] = defaultdict(list)
    for record in site.catalog.records():
        for used in _uses(record, site.catalog):
            users[markup.record_path(used)].append(record)
    paths = {markup.record_path(record): record for record in site.catalog.records()}
    return {path: _page(site, record, users[path]) for path, record in paths.items()}


def _uses(record: Record, catalog: Catalog) -> list[Record]:
    """The records that this one takes figures from."""
    fabrics: list[str | None] = []
    others: list[Record] = []
    match record:
        case Fabric():
            fabrics = [record.switches]
        case Accelerator():
            fabrics = [each.fabric for each in record.links]
        case System():
            others = [catalog.accelerators[record.accelerator]]
            fabrics = [record.fabric, record.adapters.fabric if record.adapters else None]
        case Measurement():
            others = [catalog.systems[record.system]]
            others += [catalog.accelerators[record.accelerator]] if record.accelerator else []
            fabrics = [record.adapters.fabric if record.adapters else None]
    return others + [catalog.fabrics[name] for name in dict.fromkeys(fabrics) if name]


def _page(site: Site, record: Record, users: list[Record]) -> str:
    facts = [
        (text(label), _cited(record, value))
        for label, value in key_facts(record, site.catalog)
        if label not in _IN_THE_HEADER
    ]
    facts += [(label, _source(record, key)) for label, key in _other_sources(record) if key]
    figures = [_figure_row(record, figure) for figure in record.figures]
    absent = (f"**{text(each.figure)}**: {text(each.reason)}" for each in record.absent)
    return markup.page(
        record.name,
        *_header(record),
        _dispute(record),
        section("What the catalog uses", table(("Figure", "Value"), facts, style="fb-facts")),
        _timings(site.catalog, record),
        section(
            "As stated",
            table(("Figure", "Conversion and witnesses", "Source"), figures, style="fb-stacked"),
        ),
        _b_star(site, record),
        section("Not sourced", markup.bullets(absent)),
        section("Notes", markup.bullets(map(text, record.notes))),
        section("Uses", _by_kind(_uses(record, site.catalog))),
        section("Used by", _by_kind(users)),
        section("Sources", markup.bullets(inline(source_line(s)) for s in record.sources)),
        _footer(site, record),
        hide=["navigation", "tags"],
        # Search ranks a tag above a title, so an alias leads to its own record.
        tags=[markup.unmarked(name) for name in _searched_names(record)],
        description=markup.unmarked(record.summary or f"{record.name}, with its sources."),
    )


def _other_names(record: Record) -> list[str]:
    devices = record.device_names if isinstance(record, Accelerator) else ()
    return list(dict.fromkeys(record.aliases + devices))


def _searched_names(record: Record) -> list[str]:
    """The many measurements of a part should not crowd out the part."""
    return [] if isinstance(record, Measurement) else [record.name, *_other_names(record)]


def _header(record: Record) -> Iterator[str]:
    parts = (link(record.kind.capitalize(), "index.md"), text(record.vendor), f"`{record.id}`")
    status = record.status and f"[{badge(record.status)}](../conventions.md#status)"
    yield " · ".join(filter(None, (*parts, status))) + "\n{ .fb-byline }"
    yield text(record.summary)
    if names := _other_names(record):
        yield f"Also known as {text(', '.join(names))}.\n{{ .fb-quiet }}"


def _dispute(record: Record) -> str:
    if record.dispute is None:
        return ""
    names = (f"{text(n.value)}: {_source(record, n.source)}" for n in record.dispute.names)
    body = markup.join(text(record.dispute.summary), markup.bullets(names))
    return section("Dispute", f'<div class="fb-dispute" markdown>\n\n{body}\n\n</div>')


def _other_sources(record: Record) -> Iterator[tuple[str, str | None]]:
    """The sources of what is not a figure."""
    match record:
        case Fabric(no_rate=no_rate) if no_rate:
            yield "Source", no_rate.source
        case Model():
            yield "Geometry from", record.geometry_source
        case System():
            yield "Wiring from", record.wiring_source
            yield "Confirmed by", record.confirmed_by
            yield "Adapters from", record.adapters.source if record.adapters else None


def _source(record: Record, key: str | None) -> str:
    source = record.source(key)
    return link(source.title, source.url) if source else markup.DASH


def _cited(record: Record, fact: str) -> str:
    """A fact, with each `[key]` of a source turned into a link to it."""
    pieces = []
    for position, piece in enumerate(_CITATION.split(fact)):
        if position % 2 == 0:
            pieces.append(text(piece))
        elif source := record.source(piece):
            pieces.append(f"({link('source', source.url)})")
        else:
            pieces.append(text(f"[{piece}]"))
    return " ".join(filter(None, pieces))


def _figure_row(record: Record, figure: Figure) -> tuple[str, str, str]:
    used = ' <span class="fb-badge used">used</span>' * figure.used
    about = (
        figure.quantity,
        figure.claim and f"claim: {figure.claim}",
        figure.wording and f"worded “{figure.wording}”",
    )
    stated = f"**{text(as_stated(figure))}**{used}" + small(text("; ".join(filter(None, about))))
    steps = "<br>".join(map(text, figure.conversion)) or "Needs no conversion"
    if figure.used and figure.witnesses:
        steps += small("Agrees with " + text("; ".join(figure.witnesses)))
    elif not figure.witnesses and (figure.used or figure.bandwidth_basis):
        steps += small("No second witness")
    source = record.source(figure.source)
    credit = ", ".join(filter(None, (source.publisher, source.kind))) if source else ""
    cited = _source(record, figure.source) + small(text(credit))
    return stated, steps + small(text(figure.note)), cited


def _b_star(site: Site, record: Record) -> str:
    if isinstance(record, Model):
        whole_table = f"[The decision table for this model](../index.md?model={record.id})"
        per_width = f"{record.layer_parameters / record.hidden_size:,.0f}"
        return section("B\\*", f"B\\* grows with P / d, which is {per_width} here. {whole_table}.")
    if site.model is None:
        return ""
    is_fabric = isinstance(record, Fabric)
    others = site.catalog.accelerators if is_fabric else site.catalog.fabrics
    rows = [
        (
            record_link(others[row.accelerator if is_fabric else row.fabric])
            + small(", ".join(row_notes(site, row))),
            bstar.rate_cell(row),
            bstar.b_star_cell(row),
            badge(row.tier),
        )
        for row in site.rows_of(record)
    ]
    return section(
        "B\\*",
        f"[B\\*](../b-star.md) for {record_link(site.model)}, from each rate in one direction.",
        table(("On" if is_fabric else "Over", "GB/s", "B\\*", "Tier"), rows, (1, 2)),
    )


def _timings(catalog: Catalog, record: Record) -> str:
    if isinstance(record, Measurement):
        return section("Points", to_markdown([points_table(record)]).strip())
    if isinstance(record, System):
        return section("All-reduce time", LEGEND, system_figure(catalog, record, "../"))
    return ""


def _by_kind(records: list[Record]) -> str:
    kinds = defaultdict(list)
    for record in records:
        kinds[record.kind].append(record_link(record))
    return markup.bullets(f"{k.capitalize()}s: {' · '.join(links)}" for k, links in kinds.items())


def _footer(site: Site, record: Record) -> str:
    path = f"records/{record.kind}s/{site.file_name(record)}"
    parts = [f"Model-compiled from the sources above. In a terminal: `fabricbook show {record.id}`"]
    if site.repository:
        report = urlencode(
            {"template": _ISSUE_FORM, "title": f"Wrong figure: {record.id}", "record": record.id}
        )
        parts += [
            link("Edit this record", f"{site.repository}/edit/main/{path}"),
            link("Report an error", f"{site.repository}/issues/new?{report}"),
        ]
    line = " · ".join(parts)
    return f'<div class="fb-footer" data-search-exclude markdown>\n\n{line}\n\n</div>'
