"""The collective estimate's errors on the curves of sources that it has not seen."""

from collections.abc import Sequence

from fabricbook.estimates.collectives.accuracy import (
    BASELINES,
    COVERAGE_AIM,
    WIDTH_AIM,
    Accuracy,
    ErrorCase,
    Errors,
    RangeCase,
)
from fabricbook.output.blocks import Heading, Paragraph, Report, Table


def accuracy_report(scores: Accuracy) -> Report:
    return [
        Heading("Collectives"),
        Paragraph(
            "Every recorded point of every typical curve is predicted as if its source, the "
            "people who measured it, had never been recorded. Their curves leave the fit and the "
            "range, and answer for no system. One source measured all the engines' own "
            "all-reduce, so those curves lose their GPU generation instead."
        ),
        Heading("Error", 3),
        error_table(scores.errors),
        Paragraph(
            "Each error is the median and the 90th percentile of |predicted − measured| / "
            "measured, and a fold is one source or generation left out. The ring bound is the time "
            "of the usual algorithm at nominal rates. llm-analysis adds a floor of 8 µs to it, and "
            "Calculon's form is 10 µs plus the bound over 0.65. The scoring was fixed before any "
            "score was seen, but the form of Fabricbook's formula was revised afterwards, so only "
            "its constants are blind to these curves. Expect somewhat larger errors on new ones."
        ),
        Heading("Points inside the stated range", 3),
        range_table(scores.ranges),
        Paragraph(
            f"The aim is {COVERAGE_AIM:.0%} inside and, off PCIe, a median width of at most "
            f"{WIDTH_AIM:g}×. A width is the high end over the low end. It follows from the errors "
            "of the other sources, and has no limit. The rule that turns those errors into a range "
            "was changed after these points had been scored, so this is not an independent test of "
            "it."
        ),
    ]


def error_table(cases: Sequence[ErrorCase]) -> Table:
    rows = [
        (
            case.name,
            percentages(case.errors),
            percentages(case.aim) if case.aim else "-",
            outcome(case.met),
            *map(percentages, case.baselines.values()),
            f"{case.points:,}",
            f"{case.folds:,}",
        )
        for case in cases
    ]
    headings = ("Case", "Fabricbook", "Aim", "Result", *BASELINES, "Points", "Folds")
    return Table(headings, rows, numeric=(1, 2, *range(4, len(headings))))


def range_table(cases: Sequence[RangeCase]) -> Table:
    rows = [
        (
            case.name,
            f"{case.points:,}",
            f"{case.inside:.1%}",
            outcome(case.holds_enough),
            f"{case.median_width:.2f}×",
            outcome(case.is_narrow),
        )
        for case in cases
    ]
    headings = ("Case", "Points", "Inside", "Result", "Median width", "Result")
    return Table(headings, rows, numeric=(1, 2, 4))


def percentages(errors: Errors) -> str:
    return f"{100 * errors.median:.0f} / {errors.p90:.0%}"


def outcome(met: bool | None) -> str:
    return "-" if met is None else "met" if met else "missed"
