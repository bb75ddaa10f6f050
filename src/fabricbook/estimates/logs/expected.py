"""From a ceiling to the range to expect, and to the link that explains a plateau."""

from math import log

from fabricbook.estimates.logs.ceiling import Ceiling
from fabricbook.estimates.logs.experience import Evidence, experience
from fabricbook.estimates.logs.hardware import Hardware
from fabricbook.estimates.logs.results import Expectation
from fabricbook_core import display
from fabricbook_core.wiring.machine import Machine


def expectation(ceiling: Ceiling, machine: Machine | None) -> Expectation:
    known, rate = experience()[ceiling.case], ceiling.bytes_per_s
    low, slow = known.healthy_from * rate, known.slow_under * rate
    step = (
        f"By field experience, healthy from {known.healthy_from:g} × {display.rate(rate)} = "
        f"{display.rate(low)}, and slow under {known.slow_under:g} × that rate = "
        f"{display.rate(slow)}."
    )
    return Expectation(
        wiring=ceiling.wiring,
        ceiling_bytes_per_s=rate,
        low_bytes_per_s=low,
        high_bytes_per_s=ceiling.high_bytes_per_s or rate,
        slow_under_bytes_per_s=slow,
        arithmetic=(*ceiling.steps, step),
        sources=_sources(machine, ceiling.wiring) if machine else (),
        evidence=known.evidence,
    )


def _sources(machine: Machine, wiring: str) -> tuple[Evidence, ...]:
    part, system = machine.accelerator, machine.system
    if wiring == "network":
        cited = [system.source(system.adapters.source if system.adapters else None)]
    elif wiring == "pcie":
        cited = [part.source(part.host_link.source if part.host_link else None)]
    else:
        link = machine.scale_up
        cited = [part.source(link.source if link else None)]
        cited += [system.source(system.wiring_source)]
    return tuple(dict.fromkeys(Evidence(source.title, source.url) for source in cited if source))


def nearest_bottleneck(plateau: float, ceiling: Ceiling, hardware: Hardware) -> str:
    """The link whose rate would best explain the plateau."""
    machine = hardware.machine
    fabric = machine.fabric.name if machine.fabric else "the scale-up fabric"
    own = {"network": "the network", "pcie": machine.host_name}.get(ceiling.wiring, fabric)
    known = experience()
    if plateau >= known[ceiling.case].slow_under * ceiling.bytes_per_s:
        return own
    links = {own: ceiling.bytes_per_s}
    if ceiling.adapters and ceiling.adapters > 1 and ceiling.case in ("network", "two-node-tree"):
        links["one network adapter"] = ceiling.bytes_per_s / ceiling.adapters
    if ceiling.wiring != "network" and (host := machine.host_bytes_per_s):
        if plateau < known["pcie"].slow_under * host:
            unsure = "the CPU, its memory or the link between sockets"
            return "the link between CPU sockets" if hardware.crosses_sockets else unsure
        links[machine.host_name] = host
    return min(links, key=lambda name: abs(log(links[name] / max(plateau, 1))))
