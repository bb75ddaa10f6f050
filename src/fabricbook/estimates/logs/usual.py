"""Moving a run's thresholds towards the rate that measurements make usual for its group."""

from contextlib import suppress
from dataclasses import replace

from fabricbook.estimates.collectives.estimating import predictor
from fabricbook.estimates.logs.ceiling import Yardstick, may_use
from fabricbook.estimates.logs.hardware import Given, Hardware
from fabricbook.estimates.logs.results import ExpectedPlateau
from fabricbook.inputs.logs.parsed import ParsedRun
from fabricbook_core import display
from fabricbook_core.collectives import FAMILIES, bus_factor
from fabricbook_core.errors import InputError


def with_usual(
    expected: ExpectedPlateau,
    run: ParsedRun,
    size_bytes: float,
    ceiling: Yardstick,
    hardware: Hardware,
    given: Given,
) -> ExpectedPlateau:
    """Stricter where a tree or a switch usually beats the wire, and milder where scale costs."""
    group, shares = ceiling.group, given.experience["usual"]
    is_known = (
        not (hardware.unknown or hardware.doubt or ceiling.doubt) and ceiling.wiring != "pcie"
    )
    if not (group and is_known and group.collective in FAMILIES and run.tool.library):
        return expected
    with suppress(InputError):
        if group not in given.predictors:
            given.predictors[group] = predictor(given.catalog, replace(group, busy=0))
        estimate = given.predictors[group].at(size_bytes)
        usual = bus_factor(group.collective, group.ranks) * size_bytes / estimate.time_s
        low, slow = shares.healthy_from * usual, shares.slow_under * usual
        algorithm = {"two-node-tree": "tree", "in-switch-reduction": "nvls"}.get(ceiling.case)
        is_stricter = algorithm and may_use(run, algorithm) and low > expected.low_bytes_per_s
        is_milder = group.nodes > 2 and usual < expected.low_bytes_per_s
        if run.groups > 1 or not (is_stricter or is_milder):
            return expected
        step = (
            f"But {display.rate(usual)} is usual for this group at "
            f"{display.message_size(size_bytes)}, from {estimate.basis}. So it is healthy from "
            f"{shares.healthy_from:g} × that = {display.rate(low)}, and slow under "
            f"{shares.slow_under:g} × that = {display.rate(slow)}."
        )
        return replace(
            expected,
            usual_bytes_per_s=usual,
            low_bytes_per_s=low,
            high_bytes_per_s=max(usual, expected.high_bytes_per_s),
            slow_under_bytes_per_s=slow,
            arithmetic=(*expected.arithmetic, step),
            evidence=(*expected.evidence, *shares.evidence),
        )
    return expected
