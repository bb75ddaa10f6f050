"""The all-reduce estimate's errors on curves that its fit has not seen."""

from collections.abc import Sequence

from fabricbook.estimates.collectives.accuracy import (
    BASELINES,
    COVERAGE_AIM,
    Accuracy,
    ErrorCase,
    Errors,
    RangeCase,
)
from fabricbook.output.blocks import Heading, Paragraph, Report, Table


def accuracy_report(scores: Accuracy) -> Report:
    report: Report = [
        Heading("Accuracy of the all-reduce estimate", 1),
        Paragraph(
            "Median / 90th-percentile error, |predicted − measured| / measured, at the recorded "
            "points from 8 KiB to 512 MiB. No curve is in the fit that predicts it."
        ),
    ]
    if scores.errors:
        report += [
            Heading("On a switch, with a GPU generation left out"),
            error_table(scores.errors),
            Paragraph(
                "The ring bound is 2(n−1)/n × S / W. llm-analysis adds a floor of 8 µs to it, and "
                "Calculon's form is 10 µs plus the bound over 0.65."
            ),
        ]
    return [
        *report,
        Heading("Left-out points inside the stated range"),
        range_table(scores.ranges),
        Paragraph(
            f"The aim is {COVERAGE_AIM:.0%} inside. A width is the high end over the low end; "
            "it follows from the fit's errors, and has no aim and no limit. A switch's fit loses "
            "the GPU generation, and any other the system. Wiring that is not listed has no curve "
            "to score. The rule that turns errors into a range was chosen after seeing these "
            "points, so this is not an independent test of it."
        ),
    ]


def error_table(cases: Sequence[ErrorCase]) -> Table:
    rows = [
        (
            case.library,
            f"{case.points:,}",
            _percentages(case.errors),
            *map(_percentages, case.baselines.values()),
            _percentages(case.aim),
            _verdict(case.met),
        )
        for case in cases
    ]
    headings = ("Library", "Points", "Fabricbook", *BASELINES, "Aim", "Result")
    return Table(headings, rows, numeric=range(1, len(headings) - 1))


def range_table(cases: Sequence[RangeCase]) -> Table:
    rows = [
        (
            case.wiring,
            f"{case.points:,}",
            _percentages(case.errors),
            f"{case.inside:.0%}",
            _verdict(case.met),
            f"{case.median_width:.2f}×",
            f"{case.widest:.2f}×",
        )
        for case in cases
    ]
    headings = ("Wiring", "Points", "Error", "Inside", "Result", "Median width", "Widest")
    return Table(headings, rows, numeric=(1, 2, 3, 5, 6))


def _percentages(errors: Errors) -> str:
    return f"{100 * errors.median:.0f} / {errors.p90:.0%}"


def _verdict(met: bool) -> str:
    return "met" if met else "missed"
