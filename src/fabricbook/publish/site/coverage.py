"""The coverage page: how well the catalog is sourced, and what it still lacks."""

from collections import Counter
from collections.abc import Iterator
from typing import get_args

from fabricbook.output.record import as_stated
from fabricbook.publish.site import markup
from fabricbook.publish.site.context import Site
from fabricbook.publish.site.markup import heading, record_link, table, text
from fabricbook_core.catalog import KINDS, Catalog
from fabricbook_core.records import Fabric, Figure, Record, Status

_WHOLE_RECORD_SOURCES = ("geometry_source", "wiring_source", "points_source")
_NONE = "There are none."


def pages(site: Site) -> dict[str, str]:
    catalog = site.catalog
    lone = [
        (record_link(record, ""), text(figure.quantity), text(as_stated(figure)))
        for record in catalog.records()
        for figure in record.figures
        if figure.used and _is_rate(figure) and not figure.witnesses
    ]
    wanted = [
        (record_link(record, "") + markup.small(text(what)), text(why))
        for record in catalog.records()
        for what, why in _wanted(record)
    ]
    page = markup.page(
        "Coverage",
        f"The catalog holds {len(catalog.records()):,} records. They are model-compiled: a "
        "language model read the cited sources and entered the figures, and the "
        "[audit](rules/index.md) checks them against each other. Follow a figure to its source "
        "before you spend money on it.",
        heading("Records by status"),
        _by_status(catalog),
        "[What each status means](conventions.md#status). A measurement, a generic host and a "
        "fabric with no rate have none.",
        heading("Figures with primary sources"),
        "A primary source is the maker, the standards body or whoever measured. The first pair "
        "of columns counts the figures that the catalog uses; the second adds their witnesses. "
        "A model's geometry, a system's wiring and a measured curve each count as one figure.",
        _by_source(catalog),
        heading("Rates with no second witness"),
        f"These {len(lone):,} link and memory rates rest on one statement each." if lone else "",
        table(("Record", "Figure", "As stated"), lone) or _NONE,
        heading("Wanted"),
        f"No source was found for these {len(wanted):,} figures." if wanted else "",
        table(("Record and figure", "Why it is missing"), wanted, style="fb-stacked") or _NONE,
    )
    return {"coverage.md": page}


def _is_rate(figure: Figure) -> bool:
    return figure.bandwidth_basis is not None or figure.quantity == "memory bandwidth"


def _wanted(record: Record) -> Iterator[tuple[str, str]]:
    if isinstance(record, Fabric) and record.no_rate and record.no_rate.reason == "unpublished":
        yield "rate", record.no_rate.detail
    for each in record.absent:
        yield each.figure, each.reason


def _by_status(catalog: Catalog) -> str:
    counts = Counter((record.kind, record.status) for record in catalog.records())
    rows = [
        (markup.badge(status) if status else "none", *(f"{counts[k, status]:,}" for k in KINDS))
        for status in (*get_args(Status), None)
    ]
    rows.append(("**All**", *(f"**{len(catalog.records(kind)):,}**" for kind in KINDS)))
    headings = [f"[{kind.capitalize()}s]({kind}s/index.md)" for kind in KINDS]
    return table(("Status", *headings), rows, range(1, len(KINDS) + 1))


def _by_source(catalog: Catalog) -> str:
    rows = []
    for kind in KINDS:
        figures = [each for record in catalog.records(kind) for each in _statements(record)]
        used = [is_primary for is_used, is_primary in figures if is_used]
        if figures:
            stated = [is_primary for _, is_primary in figures]
            rows.append((f"{kind.capitalize()}s", *_share(used), *_share(stated)))
    return table(("Kind", "Used", "Primary", "Stated", "Primary"), rows, (1, 2, 3, 4)) or _NONE


def _statements(record: Record) -> Iterator[tuple[bool, bool]]:
    """For each sourced figure, whether it is used and whether its source is primary."""
    cited = [(figure.used, figure.source) for figure in record.figures]
    cited += [(True, getattr(record, name, None)) for name in _WHOLE_RECORD_SOURCES]
    for is_used, key in cited:
        if source := record.source(key):
            yield is_used, source.kind == "primary"


def _share(are_primary: list[bool]) -> tuple[str, str]:
    total, primary = len(are_primary), sum(are_primary)
    return f"{total:,}", f"{primary:,} ({primary / total:.0%})" if total else markup.DASH
