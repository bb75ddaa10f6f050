"""The ways to split a model over a number of accelerators."""

from dataclasses import dataclass
from math import ceil, isqrt

from fabricbook_core.geometry import Geometry


@dataclass(frozen=True)
class Shape:
    """`replicas` copies, each `pp` stages of `tp` ranks, or `ep` ranks that share its experts."""

    tp: int
    pp: int
    replicas: int
    ep: int = 1

    @property
    def size(self) -> int:
        """The accelerators of one replica."""
        return self.tp * self.pp * self.ep

    def requests(self, batch: int) -> int:
        """The requests on the busiest replica."""
        return ceil(batch / self.replicas)


def divisors(number: int) -> list[int]:
    small = [each for each in range(1, isqrt(number) + 1) if number % each == 0]
    return sorted({*small, *(number // each for each in small)})


def shapes(gpus: int) -> list[Shape]:
    """Every TP × PP × replicas that uses all the accelerators."""
    return [Shape(tp, pp, gpus // tp // pp) for tp in divisors(gpus) for pp in divisors(gpus // tp)]


def expert_shapes(model: Geometry, gpus: int) -> list[Shape]:
    """Every group size that gives its ranks equal numbers of whole experts."""
    if model.experts is None:
        return []
    sizes = (ep for ep in divisors(gpus)[1:] if model.experts.count % ep == 0)
    return [Shape(1, 1, gpus // ep, ep) for ep in sizes]


def all_shapes(model: Geometry, gpus: int) -> list[Shape]:
    return [*shapes(gpus), *expert_shapes(model, gpus)]
