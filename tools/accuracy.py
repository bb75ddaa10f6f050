"""Scores the all-reduce estimate: `python -m tools.accuracy`. Exits 1 if an aim is missed.

With the corpus of whole curves at hand, it also scores the points that no record quotes.
"""

import csv
import sys
from collections.abc import Iterator
from pathlib import Path

from fabricbook.estimates.collectives import accuracy
from fabricbook.estimates.collectives.accuracy import ScoredPoint
from fabricbook.estimates.collectives.choosing import Chooser
from fabricbook.estimates.collectives.curves import typical_curves
from fabricbook.inputs.catalog import load_catalog
from fabricbook.output.accuracy import accuracy_report, error_table, range_table
from fabricbook.output.as_text import to_text
from fabricbook.output.blocks import Heading, Paragraph, Report
from fabricbook_core.catalog import Catalog
from fabricbook_core.records import Point
from tools.regions import ROOT

CURVES = ROOT.parent / "shared" / "corpus" / "curves"
INTERPOLATION_AIM = (0.06, 0.22)


def whole_curves(catalog: Catalog, folder: Path = CURVES) -> dict[str, list[Point]]:
    """The corpus curve behind each record, matched by its source's address and its ranks."""
    by_origin = {
        (
            f"{row['repo']}/blob/{row['commit']}/{row['path']}",
            int(row["ranks"]),
            int(row["nodes"]),
        ): row["file"]
        for row in _rows(folder / "manifest.csv")
    }
    found = {}
    for record in catalog.measurements.values():
        source = record.source(record.points_source)
        origin = source.url.removeprefix("https://github.com/") if source else ""
        if name := by_origin.get((origin, record.ranks, record.nodes)):
            rows = _rows(folder / name)
            found[record.id] = [
                Point(int(r["size_bytes"]), float(r["time_us"]) / 1e6) for r in rows
            ]
    return found


def unquoted_points(catalog: Catalog, whole: dict[str, list[Point]]) -> list[ScoredPoint]:
    """Each reference curve's own prediction, at the sizes that its record leaves out."""
    points = []
    for curve in typical_curves(catalog):
        if curve.record and curve.record.reference:
            model = Chooser(catalog).predictor(curve.group)
            rest = [p for p in whole.get(curve.record_id, ()) if p.size_bytes not in curve.sizes]
            points += accuracy.score(curve, model, rest, "these points")
    return points


def main() -> int:
    catalog = load_catalog(ROOT / "records")
    scores = accuracy.accuracy(catalog)
    report: Report = accuracy_report(scores)
    met = [case.met for case in scores.errors] + [case.met for case in scores.ranges]
    if CURVES.is_dir():
        whole = whole_curves(catalog)
        unquoted = unquoted_points(catalog, whole)
        between = accuracy.error_case("all", unquoted, INTERPOLATION_AIM)
        inside = accuracy.range_case("all", [p for p in unquoted if p.wiring != "pcie"])
        full = accuracy.summarise(accuracy.left_out_points(catalog, whole))
        report += [
            Heading("A measured system, at points that its record does not quote"),
            error_table([between]),
            Paragraph(f"Leaving PCIe aside, {inside.inside:.0%} are inside the stated range."),
            Heading("The left-out cases again, at every point of the whole curves"),
            error_table(full.errors),
            range_table(full.ranges),
        ]
        met += [between.met, *(case.met for case in full.errors), *(c.met for c in full.ranges)]
    else:
        report.append(
            Paragraph("The whole curves are not at hand, so interpolation is not scored.")
        )
    sys.stdout.write(to_text(report))
    return 0 if all(met) else 1


def _rows(path: Path) -> Iterator[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        yield from csv.DictReader(file)


if __name__ == "__main__":
    sys.exit(main())
