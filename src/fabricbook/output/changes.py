"""A diff as a report for a reviewer."""

from fabricbook.contribute.changes import Change, Diff
from fabricbook.output.blocks import Heading, Paragraph, Report, Table
from fabricbook_core import display


def diff_report(diff: Diff) -> Report:
    if not diff.changes:
        return [Paragraph(f"No record has changed since {diff.ref}.")]
    figures = [each for each in diff.changes if each.kind in ("record", "figure")]
    cells = [each for each in diff.changes if each.kind.startswith("b_star")]
    # A new or removed row has its B* cell listed, and no tier to have moved from.
    tiers = [each for each in diff.changes if each.kind == "tier" and each.before and each.after]
    counts = f"Figures: {len(figures)}. B* cells: {len(cells)}. Tiers: {len(tiers)}."
    report: Report = [Heading(f"Changes since {diff.ref}", 1), Paragraph(counts)]
    if figures:
        rows = [(each.record, each.subject, *_sides(each)) for each in figures]
        report += [Heading("Figures"), Table(("Record", "Figure", "Before", "After"), rows)]
    headings = ("Fabric", "Accelerator", "Scope", "Model", "Before", "After")
    for title, changes, numeric in (("Tiers", tiers, ()), ("B*", cells, (4, 5))):
        if changes:
            report += [Heading(title), Table(headings, [*map(_row, changes)], numeric)]
    return report


def _row(change: Change) -> list[str]:
    scope = f"{change.scope}, high end" if change.kind == "b_star_high" else change.scope
    return [change.record, *map(str, (change.accelerator, scope, change.model)), *_sides(change)]


def _sides(change: Change) -> list[str]:
    sides = (change.before, change.after)
    shown = [display.batch(side) if isinstance(side, float) else side or "none" for side in sides]
    if shown[0] == shown[1] and all(isinstance(side, float) for side in sides):
        return [f"{side:,.2f}" for side in sides]  # rounding would hide the move
    return shown
