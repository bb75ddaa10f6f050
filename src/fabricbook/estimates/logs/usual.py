"""Moving a run's thresholds towards the rate that measurements make usual for its group."""

from contextlib import suppress
from dataclasses import replace

from fabricbook.estimates.collectives.estimating import predictor
from fabricbook.estimates.logs.ceiling import Yardstick
from fabricbook.estimates.logs.hardware import Given, Hardware
from fabricbook.estimates.logs.results import ExpectedPlateau
from fabricbook.inputs.logs.parsed import ParsedRun
from fabricbook_core import display
from fabricbook_core.collectives import FAMILIES, bus_factor
from fabricbook_core.errors import InputError
from fabricbook_core.wiring.group import Group


def with_usual(
    expected: ExpectedPlateau,
    run: ParsedRun,
    size_bytes: float,
    ceiling: Yardstick,
    hardware: Hardware,
    given: Given,
) -> ExpectedPlateau:
    """Stricter where a tree usually beats the wire, and milder where scale costs."""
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
        is_stricter = False
        if ceiling.case == "two-node-tree":
            # A log need not show that a ring was forced, so a sound ring's rate must still pass.
            ring = given.experience["two-node-ring"]
            low = min(low, ring.healthy_from * ceiling.bytes_per_s)
            slow = min(slow, ring.slow_under * ceiling.bytes_per_s)
            is_stricter = low > expected.low_bytes_per_s
        is_large = group.nodes > 2 and ceiling.case != "network-sendrecv"
        is_milder = is_large and usual < expected.low_bytes_per_s
        is_far = _has_more_racks_than_measured(group, given)
        if is_far and (least := usual * estimate.time_s / estimate.high_s) < slow:
            expected = _sparing(expected, least)
            slow = expected.slow_under_bytes_per_s
        if run.groups > 1 or not (is_stricter or is_milder):
            return expected
        step = (
            f"But {display.rate(usual)} is usual for this group at "
            f"{display.message_size(size_bytes)}, from {estimate.basis}. So it is healthy from "
            f"{low / usual:.2g} × that = {display.rate(low)}, and slow under "
            f"{slow / usual:.2g} × that = {display.rate(slow)}."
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


def _has_more_racks_than_measured(group: Group, given: Given) -> bool:
    system, systems = group.machine.system, given.catalog.systems
    return (
        bool(system.per_host)
        and group.nodes > 1
        and not any(
            each.ranks >= group.ranks and systems[each.system].accelerator == system.accelerator
            for each in given.catalog.measurements.values()
        )
    )


def _sparing(expected: ExpectedPlateau, least_bytes_per_s: float) -> ExpectedPlateau:
    slow = min(least_bytes_per_s, expected.slow_under_bytes_per_s)
    step = (
        "No run on so many racks is on record, so it is slow only under the whole range that "
        f"`fabricbook collective` gives: {display.rate(slow)}."
    )
    return replace(expected, slow_under_bytes_per_s=slow, arithmetic=(*expected.arithmetic, step))
