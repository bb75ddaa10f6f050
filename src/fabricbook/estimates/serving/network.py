"""Where a layout's groups sit on the nodes, and what their messages cost there."""

from collections.abc import Callable
from dataclasses import replace
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from fabricbook.estimates.collectives.estimating import predictor
from fabricbook.estimates.collectives.prediction import Predictor
from fabricbook.estimates.serving.shapes import Shape
from fabricbook_core.catalog import Catalog
from fabricbook_core.collectives import EXPERT_EXCHANGES
from fabricbook_core.wiring.group import Group
from fabricbook_core.wiring.machine import Machine, assemble

if TYPE_CHECKING:
    from fabricbook.estimates.collectives.own_runs import OwnLog


class Seconds(NamedTuple):
    """A time and its range."""

    middle: float = 0.0
    low: float = 0.0
    high: float = 0.0

    @staticmethod
    def of(at_end: Callable[[int], float]) -> "Seconds":
        return Seconds(at_end(0), at_end(1), at_end(2))

    def times(self, factor: float) -> "Seconds":
        return Seconds(self.middle * factor, self.low * factor, self.high * factor)

    def plus(self, other: "Seconds") -> "Seconds":
        return Seconds(self.middle + other.middle, self.low + other.low, self.high + other.high)


class Network:
    """The links among `gpus` accelerators, on as few nodes as hold them."""

    def __init__(
        self, catalog: Catalog, machine: Machine, gpus: int, library: str, log: "OwnLog | None"
    ) -> None:
        self._catalog, self._machine, self._gpus = catalog, machine, gpus
        self._library, self.log = library, log
        self._predictors: dict[tuple[int, int, str], Predictor] = {}
        self._unbridged: Predictor | None = None
        self.nodes = ceil(gpus / machine.system.count)
        if self.nodes > 1:
            _ = machine.adapters  # refuses a system that cannot join its nodes

    def span(self, ranks: int) -> int:
        """The nodes under the worst placed group, when groups of this size fill the plan."""
        count = self._machine.system.count
        if count // ranks * self.nodes >= self._gpus // ranks:
            return 1
        return max(2, ceil(ranks / count))

    def per_node(self, ranks: int) -> int:
        return ceil(ranks / self.span(ranks))

    def predictor(
        self, ranks: int, collective: str = "all_reduce", per_node: int | None = None
    ) -> Predictor:
        per_node = per_node or self.per_node(ranks)
        key = ranks, per_node, collective
        if key not in self._predictors:
            group = Group.packed(self._machine, ranks, per_node, self._library, collective)
            self._predictors[key] = predictor(self._catalog, group, self.log)
        return self._predictors[key]

    def is_on_pcie(self, ranks: int) -> bool:
        return Group.packed(self._machine, ranks, self.per_node(ranks)).rate.wiring == "pcie"

    def all_reduce(self, shape: Shape, size_bytes: float) -> Seconds:
        return _at(self.predictor(shape.tp), size_bytes) if shape.tp > 1 else Seconds()

    def to_experts_and_back(self, shape: Shape, size_bytes: float) -> Seconds:
        there, back = (_at(self.predictor(shape.ep, way), size_bytes) for way in EXPERT_EXCHANGES)
        return there.plus(back)

    def transfers(self, shape: Shape, size_bytes: float) -> tuple[Seconds, Seconds]:
        """All the hand-overs between stages, and the slowest of them."""
        hops = shape.pp - 1
        crossing = min(hops, self._crossings(shape))
        near = _at(self._neighbours(shape), size_bytes) if hops > crossing else Seconds()
        far = _at(self.predictor(2, "sendrecv", 1), size_bytes) if crossing else Seconds()
        total = near.times(hops - crossing).plus(far.times(crossing))
        return total, Seconds.of(lambda end: max(near[end], far[end]))

    def _crossings(self, shape: Shape) -> int:
        if self.span(shape.size) == 1:
            return 0
        stages_a_node = max(1, self._machine.system.count // shape.tp)
        return max(1, ceil(shape.pp / stages_a_node) - 1)

    def _neighbours(self, shape: Shape) -> Predictor:
        system = self._machine.system
        if system.topology != "bridged-pairs" or shape.size <= 2:
            return self.predictor(2, "sendrecv", 2)
        if self._unbridged is None:
            host = assemble(self._catalog, replace(system, topology="pcie"))
            self._unbridged = predictor(self._catalog, Group(host, 2, collective="sendrecv"))
        return self._unbridged


def _at(group: Predictor, size_bytes: float) -> Seconds:
    time = group.at(size_bytes)
    return Seconds(time.time_s, time.low_s, time.high_s)
