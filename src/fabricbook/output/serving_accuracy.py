"""The serving estimate's errors on the runs of sources that it has not seen."""

from fabricbook.estimates.collectives.accuracy import COVERAGE_AIM, Errors
from fabricbook.estimates.serving.accuracy import GAIN_AIM, REGRET_AIM, TIME_AIM, ServingAccuracy
from fabricbook.estimates.serving.constants import Calibration
from fabricbook.output.accuracy import outcome, percentages
from fabricbook.output.blocks import Facts, Heading, Paragraph, Report, Table
from fabricbook_core import display


def serving_report(scores: ServingAccuracy, fit: Calibration) -> Report:
    real = fit.constants
    return [
        Heading("Serving"),
        Paragraph(
            "Every point of every serving run is predicted as `fabricbook plan` would, from "
            "constants and a range fitted without its source's runs. The curves of the all-reduce "
            "stay in. Errors are the median and the 90th percentile. The roofline is a decode step "
            "at peak rates, with the same collectives."
        ),
        aims_table(scores),
        Paragraph(
            "The gain is the ratio of the times a token at two degrees, and its constant is the "
            "other sources' median gain at that degree. Latency lost compares the advised layout "
            "with the best that one run measured at one concurrency. Nearly all of those choices "
            "are on NVLink or xGMI, where the largest TP is seldom wrong."
        ),
        Heading("By kind of run", 3),
        cases_table(scores),
        Paragraph(
            "Three things stay weak. The time to the first token is for an idle replica, and under "
            "load it can be many times longer; it is not scored. TP over PCIe and pipelines rest "
            "on a handful of points from one source. The form of the estimate was chosen by "
            "earlier scores on these sources. The rule for the range, and fitting throughput too, "
            "came after these points had been scored, so only the constants are blind to them."
        ),
        Heading("Fitted constants", 3),
        Facts(
            [
                ("m, share of the memory bandwidth", f"{real.memory_share:.0%}"),
                ("f, share of the peak arithmetic", f"{real.compute_share:.0%}"),
                ("a, cost of a layer", display.duration(real.layer_s)),
                ("e, further cost of an expert layer", display.duration(real.expert_layer_s)),
                ("r, cost of a request in a step", display.duration(real.request_s)),
                ("s, share of others' prefill that is felt", f"{real.interference:.0%}"),
                ("Range of a time", f"{fit.low:.2f} to {fit.high:.2f} times the estimate"),
                ("Margin between two layouts", f"{fit.margin - 1:.0%}"),
            ]
        ),
    ]


def aims_table(scores: ServingAccuracy) -> Table:
    every = scores.cases[0]
    rows = [_error_row("Time a token", every.time, every.time_at_peak)]
    if every.throughput and every.throughput_at_peak:
        rows.append(_error_row("Throughput", every.throughput, every.throughput_at_peak))
    for gain in scores.gains:
        constant = gain.error_of_constant
        is_met = gain.error <= GAIN_AIM and gain.error < (constant or 1)
        rows.append(
            [
                f"Gain of doubling {f'to TP {gain.degree}' if gain.degree else 'TP'}, median",
                f"{gain.error:.1%}",
                f"{GAIN_AIM:.0%}",
                outcome(is_met),
                f"{gain.error_at_peak:.1%}",
                "-" if constant is None else f"a constant: {constant:.1%}",
            ]
        )
    if lost := scores.regret:
        ours = [f"{lost.advised:.1%}", f"{REGRET_AIM:.0%}", outcome(lost.advised <= REGRET_AIM)]
        others = [f"{lost.at_peak:.1%}", f"the largest TP: {lost.largest_tp:.1%}"]
        rows.append(["Latency lost by the advice, mean", *ours, *others])
    inside = [f"{every.inside:.0%}", f"{COVERAGE_AIM:.0%}", outcome(every.inside >= COVERAGE_AIM)]
    rows.append(["Times inside the range", *inside, "-", "-"])
    headings = ("Figure", "Fabricbook", "Aim", "Result", "Roofline", "Simple rule")
    return Table(headings, rows, numeric=(1, 2, 4, 5))


def cases_table(scores: ServingAccuracy) -> Table:
    rows = [
        (
            case.name,
            f"{case.points:,}",
            percentages(case.time),
            percentages(case.throughput) if case.throughput else "-",
            f"{case.inside:.0%}",
            f"{case.median_width:.1f}×",
        )
        for case in scores.cases
    ]
    headings = ("Runs", "Points", "Time a token", "Throughput", "Inside", "Median width")
    return Table(headings, rows, numeric=range(1, 6))


def _error_row(name: str, ours: Errors, at_peak: Errors) -> list[str]:
    is_met = ours.median <= TIME_AIM.median and ours.p90 <= TIME_AIM.p90
    return [
        name,
        percentages(ours),
        percentages(TIME_AIM),
        outcome(is_met),
        percentages(at_peak),
        "-",
    ]
