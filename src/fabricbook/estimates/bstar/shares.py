"""The share of a layer's time that its all-reduces take, at any batch."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from fabricbook.estimates import formulas
from fabricbook.estimates.collectives.prediction import Evidence, Predictor
from fabricbook_core.geometry import Geometry


class Layer(NamedTuple):
    """`read` gives the parameters that a batch reads, and `active` those that a token uses."""

    hidden_size: int
    active: float
    read: Callable[[int], float]

    @staticmethod
    def of(shape: Geometry) -> "Layer":
        read = cache(shape.layer_parameters_read)
        return Layer(shape.hidden_size, shape.active_layer_parameters, read)


class Share(NamedTuple):
    share: float
    low: float
    high: float
    evidence: Evidence


class Shares(NamedTuple):
    """A layer cut over `ranks` devices, each with these peak rates."""

    layer: Layer
    all_reduce: Predictor
    ranks: int
    memory_bytes_per_s: float
    ops_per_s: float

    def at(self, batch: int) -> Share:
        layer = self.layer
        one = self.all_reduce.at(formulas.activation_bytes(batch, layer.hidden_size))
        read_s = formulas.weight_read_time(layer.read(batch), self.ranks, self.memory_bytes_per_s)
        work_s = formulas.compute_time(layer.active, batch, self.ranks, self.ops_per_s)
        middle, low, high = (
            formulas.communication_share(time_s, read_s, work_s)
            for time_s in (one.time_s, one.low_s, one.high_s)
        )
        return Share(middle, low, high, one.evidence)
