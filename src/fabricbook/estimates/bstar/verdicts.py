"""Whether a TP degree pays: a decode step at that degree against the next lower one."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from fabricbook.estimates.bstar.tp_columns import TpColumns, verdict_of
from fabricbook.estimates.collectives.curves import four_digits
from fabricbook.estimates.collectives.prediction import Predictor
from fabricbook.estimates.serving.calibration import calibrated
from fabricbook.estimates.serving.chip import Chip
from fabricbook.estimates.serving.loading import cut_problem
from fabricbook.estimates.serving.network import Seconds
from fabricbook.estimates.serving.shapes import Shape
from fabricbook.estimates.serving.timing import Pass
from fabricbook.estimates.serving.workload import DEFAULT_OUTPUT, DEFAULT_PROMPT, Work, Workload
from fabricbook_core.catalog import Catalog
from fabricbook_core.precision import UNQUANTISED
from fabricbook_core.records import Model


class Verdicts:
    """For a model, degree and batch, with 16-bit weights, `plan`'s lengths and no memory limit."""

    def __init__(self, catalog: Catalog, model: Model, tp: int, batch: int) -> None:
        shape = model.geometry
        self._load = Workload(shape, batch, DEFAULT_PROMPT, DEFAULT_OUTPUT, UNQUANTISED, 16)
        self._real, self._tp = calibrated(catalog).constants, tp
        self._work = cache(self._work_at)
        self.problem = cut_problem(shape, Shape(tp, 1, 1))
        lower = range(min(tp - 1, shape.attention_heads), 0, -1)
        self._lower = next((n for n in lower if not cut_problem(shape, Shape(n, 1, 1))), 1)

    def added(
        self, columns: TpColumns, chip: Chip, all_reduce: Callable[[int], Predictor]
    ) -> TpColumns:
        """`all_reduce` gives that of a group of so many ranks on the row's links."""
        if self.problem:
            return replace(columns, verdict="impossible")
        steps = {n: self._step_s(n, chip, all_reduce) for n in {1, self._lower, self._tp}}
        gain = four_digits(steps[self._lower] / steps[self._tp])
        speedup = four_digits(steps[1] / steps[self._tp])
        return replace(columns, speedup=speedup, gain=gain, verdict=verdict_of(gain))

    def _step_s(self, tp: int, chip: Chip, all_reduce: Callable[[int], Predictor]) -> float:
        load, (matrices, attention, head) = self._load, self._work(tp)
        one_s = all_reduce(tp).at(load.activation_bytes(load.batch)).time_s if tp > 1 else 0.0
        step = Pass(
            layers=load.model.layers,
            expert_layers=load.model.expert_layers,
            requests=load.batch,
            matrices=chip.matrices(matrices),
            attention=chip.wide(attention),
            head=chip.wide(head),
            collectives=Seconds(one_s * load.model.blocks),
        )
        return sum(step.terms(self._real))

    def _work_at(self, tp: int) -> tuple[Work, Work, Work]:
        load, shape = self._load, Shape(tp, 1, 1)
        return (
            load.matrices(shape, load.batch, load.batch),
            load.decode_attention(shape, load.batch),
            load.output_head(shape, load.batch),
        )
