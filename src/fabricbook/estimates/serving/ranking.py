"""Judging each layout, and putting them in order."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import ceil, inf

from fabricbook.estimates.serving.calibration import time_range
from fabricbook.estimates.serving.chip import Chip
from fabricbook.estimates.serving.constants import Calibration
from fabricbook.estimates.serving.loading import illegality, loading_doubt
from fabricbook.estimates.serving.network import Network, Seconds
from fabricbook.estimates.serving.results import Goal, Layout, StepParts
from fabricbook.estimates.serving.shapes import Shape
from fabricbook.estimates.serving.timing import Demand, Terms, Times, demand_of, waited_s
from fabricbook.estimates.serving.workload import Workload
from fabricbook_core import display


@dataclass(frozen=True, kw_only=True)
class Wish:
    """`speed` is the tokens a second that each request must get.

    With `fills`, each layout takes the largest batch that it can, and not the workload's.
    """

    goal: Goal
    speed: float | None = None
    fills: bool = False


@dataclass(frozen=True)
class Ranker:
    """A workload on given hardware, and what is wanted of it."""

    load: Workload
    chip: Chip
    usable_bytes: float
    network: Network
    fit: Calibration
    wish: Wish

    @property
    def counts_tokens(self) -> bool:
        return self.wish.goal == "throughput" and self.chip.ops_per_s is not None

    def ranked(self, shapes: Iterable[Shape]) -> tuple[Layout, ...]:
        """Best first, the simpler of two equals; then the nearest misses; then the illegal."""
        layouts = [self.layout(shape) for shape in shapes]
        fitting = [each for each in layouts if each.fits]
        fitting.sort(key=lambda each: (each._costs[0], each.ep, each.pp, each.tp))
        rejected = [each for each in layouts if not each.fits]
        rejected.sort(key=lambda x: (-x._best_speed, (x.weight_bytes or inf) + (x.kv_bytes or 0)))
        return (*fitting, *rejected)

    def layout(self, shape: Shape) -> Layout:
        load, nodes = self.load, self.network.span(shape.tp * shape.ep)
        layout = Layout(**vars(shape), nodes=nodes, fits=False)
        if reason := illegality(load, shape):
            return replace(layout, reason=reason)
        capacity = load.capacity(shape, self.usable_bytes)
        batch = self._largest_batch(shape, capacity) if self.wish.fills else load.batch
        requests = max(1, min(capacity, shape.requests(batch)))
        held = load.footprint(shape, requests)
        layout = replace(layout, weight_bytes=held.weight_bytes, kv_bytes=held.kv_bytes)
        if not capacity:
            reason = (
                f"{display.size(held.weight_bytes)} weights + {display.size(held.kv_bytes)} KV "
                f"cache for one request exceed {display.size(self.usable_bytes)} of usable memory"
            )
            return replace(layout, reason=reason)
        demand, running = self._demand(shape, requests), min(batch, capacity * shape.replicas)
        speed = 1 / waited_s(demand.times(self.fit.constants).token_s, batch, running)
        if self.wish.speed and speed < self.wish.speed:
            gets = f"each request gets {display.number(speed, 3)} tokens/s"
            reason = gets + ", counting its wait for room in the cache" * (running < batch)
            return replace(layout, reason=reason, _best_speed=speed)
        doubt = loading_doubt(load, shape)
        layout = replace(layout, fits=True, batch=batch, running=running, warning=doubt)
        return self._with_evidence(self._timed(layout, demand, batch, running), shape, demand)

    def _demand(self, shape: Shape, requests: int) -> Demand:
        return demand_of(self.load, shape, requests, self.chip, self.network)

    def _largest_batch(self, shape: Shape, capacity: int) -> int:
        """At least 1, so that a layout which is too slow can say by how much."""

        def is_slow(requests: int) -> bool:
            token_s = self._demand(shape, requests).times(self.fit.constants).token_s
            return 1 / token_s < (self.wish.speed or 0)

        if capacity and is_slow(capacity):
            capacity = bisect_left(range(1, capacity), True, key=is_slow)
        return max(1, capacity * shape.replicas)

    def _timed(self, layout: Layout, demand: Demand, batch: int, running: int) -> Layout:
        real, tokens = self.fit.constants, running * self.load.output

        def cost(times: Times) -> float:
            if self.counts_tokens:
                return times.round_s / tokens
            is_prefill = self.wish.goal == "prefill"
            return times.first_token_s if is_prefill else waited_s(times.token_s, batch, running)

        ends = [demand.times(real, end) for end in range(3)]
        ranges = time_range(demand, self.fit, ends)
        step, first, token, whole = ranges
        decode = _parts(demand.decode.terms(real), step.middle)
        layout = replace(
            layout,
            decode_step_s=step.middle,
            decode_step_low_s=step.low,
            decode_step_high_s=step.high,
            time_per_token_s=token.middle,
            time_per_token_low_s=token.low,
            time_per_token_high_s=token.high,
            communication_share=(decode.collectives_s + decode.transfers_s) / step.middle,
            decode_parts=decode,
            _costs=Seconds(*map(cost, ends)),
            _cost_range=Seconds(*(cost(Times(*end)) for end in zip(*ranges, strict=True))),
        )
        if self.chip.ops_per_s is None:
            return layout
        # Chunks overlap in a pipeline, so each term counts for its share of one chunk's time.
        terms = demand.chunk.terms(real)
        prefill = _parts(Terms(*(term * first.middle / sum(terms) for term in terms)), 0)
        return replace(
            layout,
            prefill_s=first.middle,
            prefill_low_s=first.low,
            prefill_high_s=first.high,
            tokens_per_s=tokens / whole.middle,
            tokens_low_per_s=tokens / whole.high,
            tokens_high_per_s=tokens / whole.low,
            prefill_communication_share=(prefill.collectives_s + prefill.transfers_s)
            / first.middle,
            prefill_parts=prefill,
        )

    def _with_evidence(self, layout: Layout, shape: Shape, demand: Demand) -> Layout:
        if (ranks := shape.tp * shape.ep) == 1:
            return layout
        tokens = self.load.prompt if self.wish.goal == "prefill" else demand.requests
        collective, size = "all_reduce", self.load.activation_bytes(tokens)
        if shape.ep > 1:
            collective, size = "moe_dispatch", self.load.expert_bytes(ceil(tokens / shape.ep))
        one = self.network.predictor(ranks, collective).at(size)
        return replace(layout, evidence=one.evidence, basis=one.basis)


def shape_of(layout: Layout) -> Shape:
    return Shape(layout.tp, layout.pp, layout.replicas, layout.ep)


def any_holds(load: Workload, shapes: Iterable[Shape], usable_bytes: float) -> bool:
    """Whether some layout runs the whole batch at once."""
    legal = (shape for shape in shapes if illegality(load, shape) is None)
    return any(load.capacity(each, usable_bytes) >= each.requests(load.batch) for each in legal)


def _parts(terms: Terms, total_s: float) -> StepParts:
    return StepParts(
        matrices_s=terms.matrices_s + terms.head_s,
        attention_s=terms.attention_s,
        collectives_s=terms.collectives_s,
        transfers_s=terms.transfers_s,
        bubble_s=max(0.0, total_s - sum(terms)),
        overhead_s=terms.overhead_s,
    )
