"""One record as a report: what the catalog uses, each figure as stated, and the sources."""

from fabricbook.output.blocks import (
    Bullets,
    Facts,
    Heading,
    Hyperlink,
    Inline,
    Paragraph,
    Report,
    Table,
)
from fabricbook_core import display
from fabricbook_core.addresses import at_lines
from fabricbook_core.catalog import Catalog
from fabricbook_core.collectives import bus_factor
from fabricbook_core.facts import as_stated, key_facts
from fabricbook_core.records import Figure, Measurement, Record, ServingRun, Source, System


def record_report(record: Record, catalog: Catalog) -> Report:
    report: Report = [Heading(f"{record.name} ({record.id})", 1)]
    if record.summary:
        report.append(Paragraph(record.summary))
    report.append(Facts(key_facts(record, catalog)))
    if isinstance(record, Measurement | ServingRun):
        report += [Heading("Points"), points_table(record)]
    if record.dispute:
        report += [Heading("Dispute"), Paragraph(record.dispute.summary)]
    figures = (*record.figures, *(record.dispute.names if record.dispute else ()))
    sections: dict[str, list[Inline]] = {
        "As stated": [_figure_line(figure) for figure in figures],
        "Measurements": _measurements(record, catalog),
        "Not sourced": [f"{entry.figure}: {entry.reason}" for entry in record.absent],
        "Notes": list(record.notes),
        "Sources": [(f"[{s.key}] ", *source_line(s)) for s in record.sources],
    }
    for title, items in sections.items():
        if items:
            report += [Heading(title), Bullets(items)]
    return report


def points_table(record: Measurement | ServingRun) -> Table:
    return _curve_table(record) if isinstance(record, Measurement) else _results_table(record)


def _results_table(run: ServingRun) -> Table:
    rows: list[list[Inline]] = []
    for point in run.points:
        source, place = run.source(point.source), f"line {point.lines}" if point.lines else "page"
        rows.append(
            [
                display.layout(point.tp, point.pp, point.replicas, point.ep),
                f"{point.concurrency:,}",
                display.duration(point.time_per_token_s),
                display.optional(point.tokens_per_s, display.number),
                Hyperlink(place, at_lines(source.url, point.lines)) if source else "-",
            ]
        )
    headings = ("Layout", "Requests", "Time a token", "Tokens/s", "Source")
    return Table(headings, rows, numeric=(1, 2, 3))


def _curve_table(record: Measurement) -> Table:
    factor = bus_factor(record.collective, record.ranks)
    rows = [
        (
            display.message_size(point.size_bytes),
            display.duration(point.time_s),
            display.rate(factor * point.size_bytes / point.time_s),
        )
        for point in record.points
    ]
    return Table(("Size", "Time", "Bus bandwidth"), rows, numeric=(0, 1, 2))


def _measurements(record: Record, catalog: Catalog) -> list[Inline]:
    if not isinstance(record, System):
        return []
    own = (
        each
        for each in catalog.measurements.values()
        if (each.system == record.id and not record._is_own_file)
        or (each.system == record.like and each.nodes == 1 and each.ranks <= record.count)
    )
    return [
        f"{each.id}: {each.name}" + " (reference)" * each.reference
        for each in sorted(own, key=lambda each: (each.ranks, each.id))
    ]


def source_line(source: Source) -> tuple[str | Hyperlink, ...]:
    facts = ", ".join(filter(None, (source.publisher, source.kind, f"read {source.accessed}")))
    return Hyperlink(source.title, source.url), f" ({facts})", f" {source.note or ''}".rstrip()


def _figure_line(figure: Figure) -> str:
    line = f"{figure.quantity}: {'; '.join((as_stated(figure), *figure.conversion))}"
    marks = ["used"] * figure.used + [f"claim: {figure.claim}"] * bool(figure.claim)
    marks += ["used where one number is needed"] * bool(figure.claim and figure.decisive)
    marks += [figure.support] if figure.used and figure.support else []
    if figure.bandwidth_basis and not figure.witnesses:
        marks.append("no second witness")
    place = f", line {figure.lines}" if figure.lines else ""
    parts = (line, figure.source and f"[{figure.source}{place}]", marks and f"({', '.join(marks)})")
    condition = figure.condition and f"Not used. {figure.condition}"
    return " ".join(part for part in (*parts, condition, figure.note) if part)
