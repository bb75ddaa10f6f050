"""The pages about the whole catalog: listings, coverage, accuracy and the audit's rules."""

from collections.abc import Iterator
from typing import get_args

from fabricbook.estimates.bstar.table import HEADLINE_MODELS
from fabricbook.publish.site.context import Site
from fabricbook.publish.site.measured_charts import system_figure
from fabricbook.publish.site.templating import render
from fabricbook_core.catalog import KINDS
from fabricbook_core.records import Fabric, Record, Status
from fabricbook_validators.rules import MANUAL, WAIVABLE

_WHOLE_RECORD_SOURCES = ("geometry_source", "wiring_source", "points_source")


def pages(site: Site) -> dict[str, str]:
    systems = [system for _, system in sorted(site.catalog.systems.items())]
    charts = [(system, system_figure(site.catalog, system, "")) for system in systems]
    waivable = {rule.NAME for rule in WAIVABLE}
    return {
        **{f"{kind}s/index.md": render("index.md", site, kind=kind) for kind in KINDS},
        **{name: render(name, site) for name in ("ratios.md", "excluded.md", "tiers.md")},
        **{
            f"b-star-{name}.md": render("classic.md", site, model=model)
            for name, model in site.catalog.models.items()
            if name in HEADLINE_MODELS
        },
        "accuracy.md": render("accuracy.md", site, charts=charts),
        "coverage.md": _coverage(site),
        "rules/index.md": render("rules.md", site, manuals=MANUAL),
        **{
            f"rules/{name}.md": render(
                "rule.md", site, title=name, manual=manual, is_waivable=name in waivable
            )
            for name, manual in MANUAL.items()
        },
    }


def _coverage(site: Site) -> str:
    records = site.catalog.records
    lone = [
        (record, figure)
        for record in records()
        for figure in record.figures
        if figure.used and not figure.witnesses
        if figure.bandwidth_basis or figure.quantity == "memory bandwidth"
    ]
    return render(
        "coverage.md",
        site,
        statuses=(*get_args(Status), None),
        sourced={kind: [each for r in records(kind) for each in _sourced(r)] for kind in KINDS},
        placed={kind: [each for r in records(kind) for each in r._places] for kind in KINDS},
        lone=lone,
        wanted=[(record, *each) for record in records() for each in _wanted(record)],
    )


def _wanted(record: Record) -> Iterator[tuple[str, str]]:
    if isinstance(record, Fabric) and record.no_rate and record.no_rate.reason == "unpublished":
        yield "rate", record.no_rate.detail
    for each in record.absent:
        yield each.figure, each.reason


def _sourced(record: Record) -> Iterator[tuple[bool, bool]]:
    """For each sourced figure, whether it is used and whether its source is primary."""
    cited = [(figure.used, figure.source) for figure in record.figures]
    cited += [(True, getattr(record, name, None)) for name in _WHOLE_RECORD_SOURCES]
    for is_used, key in cited:
        if source := record.source(key):
            yield is_used, source.kind == "primary"
