"""From a ceiling to the range to expect, and to the link that explains a plateau."""

from math import log
from typing import Literal

from fabricbook.estimates.logs.ceiling import Yardstick
from fabricbook.estimates.logs.hardware import Given, Hardware
from fabricbook.estimates.logs.results import ExpectedPlateau, Verdict
from fabricbook.inputs.logs.experience import Citation
from fabricbook_core import display
from fabricbook_core.wiring.machine import Machine

Bottleneck = Literal["network", "adapter", "fabric", "host", "sockets", "cpu"]
# Nominal rates are rounded, and some links run a little above them.
OVERSHOOT = 1.05


def expectation(ceiling: Yardstick, machine: Machine | None, given: Given) -> ExpectedPlateau:
    known, rate = given.experience[ceiling.case], ceiling.bytes_per_s
    low, slow = known.healthy_from * rate, known.slow_under * rate
    step = (
        f"By field experience, healthy from {known.healthy_from:g} × {display.rate(rate)} = "
        f"{display.rate(low)}, and slow under {known.slow_under:g} × that rate = "
        f"{display.rate(slow)}."
    )
    return ExpectedPlateau(
        wiring=ceiling.wiring,
        ceiling_bytes_per_s=rate,
        low_bytes_per_s=low,
        high_bytes_per_s=ceiling.high_bytes_per_s or rate,
        slow_under_bytes_per_s=slow,
        arithmetic=(*ceiling.steps, step),
        sources=_sources(machine, ceiling.wiring) if machine else (),
        evidence=known.evidence,
    )


def verdict_on(
    plateau: float, expected: ExpectedPlateau, ceiling: Yardstick
) -> tuple[Verdict, tuple[str, ...]]:
    share = (
        f"The plateau, {display.rate(plateau)}, is {plateau / ceiling.bytes_per_s:.0%} of the "
        f"{display.rate(ceiling.bytes_per_s)} that the wiring carries each way."
    )
    if usual := expected.usual_bytes_per_s:
        share += f" It is {plateau / usual:.0%} of the {display.rate(usual)} that is usual here."
    if plateau > OVERSHOOT * ceiling.most_bytes_per_s:
        options = "--nics and --nic-rate" if ceiling.wiring == "network" else "--system"
        why = f"No algorithm explains that, so the hardware is not as assumed: check {options}."
        return "inconclusive", (share, why)
    if ceiling.case == "direct-links" and plateau > OVERSHOOT * ceiling.bytes_per_s:
        return "healthy", (share, "So the ranks found more links than those counted here.")
    if plateau >= expected.low_bytes_per_s:
        return "healthy", (share,)
    if ceiling.doubt:
        return "inconclusive", (share, ceiling.doubt)
    if plateau < expected.slow_under_bytes_per_s:
        return "slow", (share,)
    return "inconclusive", (
        share,
        "That is under the healthy range, but not low enough to be sure.",
    )


def _sources(machine: Machine, wiring: str) -> tuple[Citation, ...]:
    part, system = machine.accelerator, machine.system
    if wiring == "network":
        cited = [system.source(system.adapters.source if system.adapters else None)]
    elif wiring == "pcie":
        cited = [part.source(part.host_link.source if part.host_link else None)]
    else:
        link = machine.scale_up
        cited = [part.source(link.source if link else None)]
        cited += [system.source(system.wiring_source)]
    return tuple(dict.fromkeys(Citation(source.title, source.url) for source in cited if source))


def nearest_bottleneck(
    plateau: float, ceiling: Yardstick, hardware: Hardware, given: Given
) -> Bottleneck:
    """The link whose rate would best explain the plateau."""
    own: Bottleneck = (
        "network"
        if ceiling.wiring == "network"
        else "host"
        if ceiling.wiring == "pcie"
        else "fabric"
    )
    if plateau >= given.experience[ceiling.case].slow_under * ceiling.bytes_per_s:
        return own
    links = {own: ceiling.bytes_per_s}
    if ceiling.adapters and ceiling.adapters > 1 and ceiling.case in ("network", "two-node-tree"):
        links["adapter"] = ceiling.bytes_per_s / ceiling.adapters
    if own != "network" and (host := hardware.machine.host_bytes_per_s):
        if plateau < given.experience["pcie"].slow_under * host:
            return "sockets" if hardware.crosses_sockets else "cpu"
        links["host"] = host
    return min(links, key=lambda link: abs(log(links[link] / max(plateau, 1))))


def in_words(bottleneck: Bottleneck, machine: Machine) -> str:
    return {
        "network": "the network",
        "adapter": "one network adapter",
        "fabric": machine.fabric.name if machine.fabric else "the scale-up fabric",
        "host": machine.host_name,
        "sockets": "the link between CPU sockets",
        "cpu": "the CPU, its memory or the link between sockets",
    }[bottleneck]
