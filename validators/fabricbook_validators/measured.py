"""Measurements against the rates of the machines that they ran on."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from fabricbook_core.catalog import Catalog
from fabricbook_core.errors import InputError
from fabricbook_core.records import Fabric, Figure, Link, Measurement
from fabricbook_core.wiring.group import Group
from fabricbook_validators.drafts import Draft, Shelf, once_per_audit
from fabricbook_validators.nodes import Node
from fabricbook_validators.normalise import normalise
from fabricbook_validators.points import read_point, timing_key

# Clearly over half, which a rate that counted both directions could not give.
_WITNESS_SHARE = 0.55


@dataclass(frozen=True)
class TimedPoint:
    node: Node
    time_s: float
    floor_s: float

    @property
    def key(self) -> str:
        return timing_key(self.node)


@once_per_audit
def timed_points(draft: Draft, shelf: Shelf) -> list[TimedPoint]:
    """Each point with its floor; none where another rule has a fault to report first."""
    record = normalise(draft, shelf) if draft.kind == "measurement" else None
    if not isinstance(record, Measurement):
        return []
    if not record.nodes <= record.ranks <= record.nodes * shelf.passed.systems[record.system].count:
        return []
    try:
        floor = Group.measured(shelf.passed, record).floor_s_per_byte
    except InputError:
        return []
    read = ((node, read_point(node, draft.root)) for node in draft.root.children("points"))
    return [TimedPoint(node, point.time_s, floor * point.size_bytes) for node, point in read]


def add_witnesses(shelf: Shelf) -> None:
    """List each system's best measurement of a fabric beside that fabric's used rate."""
    best: dict[str, dict[str, tuple[float, str]]] = {}
    for record in shelf.passed.measurements.values():
        for fabric, share in _shares(shelf.passed, record):
            shelf.runs[fabric].append(record)
            if share >= _WITNESS_SHARE:
                by_system = best.setdefault(fabric, {})
                by_system[record.system] = max(
                    by_system.get(record.system, (0, "")), (share, record.id)
                )
    for draft in shelf.drafts:
        if isinstance(draft.record, Fabric) and draft.id in best:
            found = sorted(best[draft.id].values(), reverse=True)
            cited = tuple(f"{share:.0%} of it measured ({name})" for share, name in found)
            figures = tuple(
                _measured(each, cited) if each.used else each for each in draft.record.figures
            )
            shelf.accept(draft, replace(draft.record, figures=figures))


def _measured(figure: Figure, runs: tuple[str, ...]) -> Figure:
    is_earned = figure.support == "vendor-theoretical" and figure.bandwidth_basis != "unstated"
    support = "verified" if is_earned else figure.support
    return replace(figure, witnesses=figure.witnesses + runs, support=support)


def _shares(catalog: Catalog, record: Measurement) -> Iterator[tuple[str, float]]:
    """Each fabric whose own, undisputed rate paced the run, and the share of it reached."""
    if record.atypical or record.assumed:
        return
    group = Group.measured(catalog, record)
    if group.nodes > 1:
        floor, adapters = group.network_floor_s_per_byte, group.machine.adapters
        paced = [(adapters.fabric, adapters.per_direction_bytes_per_s)]
    else:
        floor, (link, switch) = group.inside_floor_s_per_byte, _pacing_link(group)
        rate = link.link_rate.low if link and link.link_rate else None
        paced = [(link.fabric if link else None, rate), (switch, rate)]
    share = max(floor * point.size_bytes / point.time_s for point in record.points)
    for name, rate in dict.fromkeys(paced):
        stated = catalog.fabrics[name].link_rate if name else None
        if name and stated and stated.low == stated.high == rate:
            yield name, share


def _pacing_link(group: Group) -> tuple[Link | None, str | None]:
    machine = group.machine
    if group.rate.wiring == "pcie":
        return None if machine.system.pcie else machine.accelerator.host_link, None
    return machine.scale_up, machine.fabric.id if machine.fabric else None
