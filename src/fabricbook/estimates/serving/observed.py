"""Each point of the serving runs, beside what its layout asks of the hardware."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from fabricbook.estimates.serving.chip import Chip
from fabricbook.estimates.serving.constants import Constants
from fabricbook.estimates.serving.network import Network
from fabricbook.estimates.serving.shapes import Shape
from fabricbook.estimates.serving.timing import Demand, demand_of
from fabricbook.estimates.serving.workload import DEFAULT_MEMORY_FRACTION, Workload
from fabricbook_core.catalog import Catalog, once_per_catalog
from fabricbook_core.errors import InputError
from fabricbook_core.precision import served_as
from fabricbook_core.records import ServingPoint, ServingRun
from fabricbook_core.wiring.machine import serving_machine


@dataclass(frozen=True, eq=False)
class Observed:
    """`running` is how many of the point's requests the cache holds."""

    run: ServingRun
    point: ServingPoint
    demand: Demand
    running: int
    is_on_pcie: bool

    @cached_property
    def source(self) -> str:
        return self.run.credit.partition(",")[0]

    def tokens_per_s(self, real: Constants) -> float:
        return self.running * self.run.output / self.demand.times(real).round_s


@once_per_catalog
def observations(catalog: Catalog) -> list[Observed]:
    typical = (run for _, run in sorted(catalog.runs.items()) if not run.atypical)
    return [each for run in typical for each in observe(catalog, run)]


def observe(catalog: Catalog, run: ServingRun) -> Iterator[Observed]:
    """As `plan` would be asked. A point that `plan` would refuse is left out."""
    machine, model = serving_machine(catalog, run), catalog.models[run.model]
    precision = served_as(run.weights, model.precision)
    networks: dict[int, Network] = {}
    for point in run.points:
        shape = Shape(point.tp, point.pp, point.replicas, point.ep)
        load = Workload(
            model.geometry, point.concurrency, run.prompt, run.output, precision, run.kv_bits
        )
        with suppress(InputError):
            chip = Chip.of(machine.accelerator, machine.memory_bytes_per_s, run.math_bits)
            capacity = load.capacity(shape, DEFAULT_MEMORY_FRACTION * machine.memory_bytes)
            if not (capacity and chip.ops_per_s):
                continue
            if point.gpus not in networks:
                networks[point.gpus] = Network(catalog, machine, point.gpus, run.engine, None)
            requests = min(capacity, shape.requests(load.batch))
            yield Observed(
                run,
                point,
                demand_of(load, shape, requests, chip, networks[point.gpus]),
                min(load.batch, capacity * shape.replicas),
                point.tp > 1 and networks[point.gpus].is_on_pcie(point.tp),
            )


def rivals(observed: Iterable[Observed]) -> list[list[Observed]]:
    """The layouts that one run measured at one concurrency, where it measured several."""
    groups = defaultdict(list)
    for each in observed:
        groups[each.run.id, each.point.concurrency].append(each)
    return [group for group in groups.values() if len(group) > 1]


def doublings(observed: Iterable[Observed]) -> Iterator[tuple[Observed, Observed]]:
    """Pairs that differ only in that the second has twice the TP degree."""
    for group in rivals(observed):
        shapes = {(x.point.tp, x.point.pp, x.point.ep, x.point.replicas): x for x in group}
        for (tp, *rest), lower in shapes.items():
            if higher := shapes.get((2 * tp, rest[0], rest[1], rest[2])):
                yield lower, higher
