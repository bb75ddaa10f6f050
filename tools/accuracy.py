"""Scores the estimates: `python -m tools.accuracy`. Exits 1 if an aim is missed.

With the corpus at hand, it also scores the points and the serving runs that no record quotes.
`--write` puts the scores of those runs in the manual.
"""

import sys
from pathlib import Path

from fabricbook.estimates.collectives import accuracy
from fabricbook.estimates.collectives.accuracy import ScoredPoint
from fabricbook.estimates.collectives.curves import typical_curves
from fabricbook.estimates.collectives.estimating import predictor
from fabricbook.estimates.serving.accuracy import Scorer, serving_accuracy
from fabricbook.inputs.catalog import load_catalog
from fabricbook.output.accuracy import accuracy_report, error_table, range_table
from fabricbook.output.as_markdown import to_markdown
from fabricbook.output.as_text import to_text
from fabricbook.output.blocks import Heading, Paragraph, Report
from fabricbook.output.serving_accuracy import aims_table, cases_table
from fabricbook_core.catalog import Catalog
from fabricbook_core.records import Point
from tools import regions
from tools.corpus import CORPUS, SETTING, rows
from tools.regions import ROOT
from tools.serving_corpus import unquoted_runs

SMALLEST_BYTES = 8 * 2**10
INTERPOLATION_AIM = (0.06, 0.22)


def whole_curves(catalog: Catalog, corpus: Path = CORPUS) -> dict[str, list[Point]]:
    """The corpus curve behind each record, matched by its address, collective and ranks."""
    by_origin = {
        (
            f"{row['repo']}/blob/{row['commit']}/{row['path']}",
            row.get("collective", "all_reduce"),
            int(row["ranks"]),
            # One manifest counts a rack's hosts, and the other has curves that differ only here.
            int(row["nodes"]) if folder == "curves" else 0,
        ): corpus / folder / row["file"]
        for folder in ("curves", "collectives")
        for row in rows(corpus / folder / "manifest.csv")
        if row["file"] and not row["repo"].startswith("stas00")  # one page, several machines
    }
    found = {}
    for record in catalog.measurements.values():
        source = record.source(record.points_source)
        origin = source.url.removeprefix("https://github.com/") if source else ""
        key = origin, record.collective, record.ranks
        if path := by_origin.get((*key, record.nodes)) or by_origin.get((*key, 0)):
            points = (Point(int(r["size_bytes"]), float(r["time_us"]) / 1e6) for r in rows(path))
            found[record.id] = [point for point in points if point.size_bytes >= SMALLEST_BYTES]
    return found


def unquoted_points(catalog: Catalog, whole: dict[str, list[Point]]) -> list[ScoredPoint]:
    """Each reference curve's own prediction, at the sizes that its record leaves out."""
    points = []
    for curve in typical_curves(catalog):
        if curve.record and curve.record.reference:
            model = predictor(catalog, curve.group, per_gpu=False)
            rest = [
                point
                for point in whole.get(curve.record_id, ())
                if curve.sizes[0] < point.size_bytes < curve.sizes[-1]
                and point.size_bytes not in curve.sizes
            ]
            points += accuracy.score(curve, model, rest, "these points")
    return points


def main() -> int:
    catalog = load_catalog(ROOT / "records")
    scores = accuracy.accuracy(catalog)
    report: Report = accuracy_report(scores)
    met = _results(scores)
    aims = [aims_table(serving_accuracy(catalog))]
    report += [Heading("Serving"), aims[0]]
    if CORPUS.is_dir():
        whole = whole_curves(catalog)
        unquoted = unquoted_points(catalog, whole)
        between = accuracy.error_case("all", unquoted, INTERPOLATION_AIM)
        inside = accuracy.range_case("all", [p for p in unquoted if not p.is_on_pcie])
        full = accuracy.summarise(accuracy.left_out_points(catalog, whole))
        report += [
            Heading("A measured system, at points that its record does not quote"),
            error_table([between]),
            Paragraph(f"Leaving PCIe aside, {inside.inside:.0%} are inside the stated range."),
            Heading("The left-out cases again, at every point of the whole curves"),
            error_table(full.errors),
            range_table(full.ranges),
        ]
        met += [between.met, *_results(full)]
        runs, refused = unquoted_runs(catalog, CORPUS)
        served = Scorer(catalog).score(runs)
        aims.append(aims_table(served))
        count = f"The planner serves {len(runs):,} of these {len(runs) + refused:,} runs."
        section: Report = [Paragraph(count), aims[1], cases_table(served)]
        report += [Heading("Serving runs that no record quotes"), *section]
        if "--write" in sys.argv:
            regions.write(regions.filled_pages({"unquoted-runs": to_markdown(section)}))
    else:
        report.append(Paragraph(f"{SETTING} names no corpus, so unquoted points are not scored."))
    sys.stdout.write(to_text(report))
    return 1 if False in met or any("missed" in row for each in aims for row in each.rows) else 0


def _results(scores: accuracy.Accuracy) -> list[bool | None]:
    ranges = (result for case in scores.ranges for result in (case.holds_enough, case.is_narrow))
    return [*(case.met for case in scores.errors), *ranges]


if __name__ == "__main__":
    sys.exit(main())
