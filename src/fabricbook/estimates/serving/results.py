"""What `plan` returns. The fields are the JSON keys."""

from dataclasses import dataclass, field
from typing import Literal

from fabricbook.estimates.cited import CitedFigure
from fabricbook.estimates.serving.network import Seconds
from fabricbook_core import display
from fabricbook_core.precision import UNQUANTISED, Precision

Goal = Literal["latency", "throughput", "prefill"]


@dataclass(frozen=True, kw_only=True)
class StepParts:
    """The terms that add up to a decode step or a prefill."""

    matrices_s: float
    attention_s: float
    collectives_s: float
    transfers_s: float
    bubble_s: float
    overhead_s: float = 0.0


@dataclass(frozen=True, kw_only=True)
class Layout:
    """One way to split the model. A rejected layout has a `reason` and no times.

    Of `batch` requests over all replicas, the cache holds `running` and the rest queue. Memory is
    that of the fullest accelerator. A `warning` says why the checkpoint may not load.
    `communication_share` is of a decode step; `nodes` is how many a TP or expert group spans.
    """

    tp: int
    pp: int
    replicas: int
    ep: int = 1
    fits: bool
    reason: str | None = None
    nodes: int = 1
    weight_bytes: float | None = None
    kv_bytes: float | None = None
    decode_step_s: float | None = None
    decode_step_low_s: float | None = None
    decode_step_high_s: float | None = None
    prefill_s: float | None = None
    prefill_low_s: float | None = None
    prefill_high_s: float | None = None
    tokens_per_s: float | None = None
    tokens_low_per_s: float | None = None
    tokens_high_per_s: float | None = None
    communication_share: float | None = None
    prefill_communication_share: float | None = None
    decode_parts: StepParts | None = None
    prefill_parts: StepParts | None = None
    evidence: str | None = None
    basis: str | None = None
    batch: int | None = None
    running: int | None = None
    time_per_token_s: float | None = None
    time_per_token_low_s: float | None = None
    time_per_token_high_s: float | None = None
    warning: str | None = None
    # What the goal makes least: at each end of the network's range alone, and with its whole range.
    _costs: Seconds = field(default=Seconds(), repr=False)
    _cost_range: Seconds = field(default=Seconds(), repr=False)
    # Of a layout that is too slow for `--speed`.
    _best_speed: float = field(default=0.0, repr=False)

    @property
    def name(self) -> str:
        """Like `TP 2 × PP 2 × 2 replicas`."""
        return display.layout(self.tp, self.pp, self.replicas, self.ep)


@dataclass(frozen=True, kw_only=True)
class Launch:
    """The commands that start a layout. Each is run `copies` times, on its own accelerators."""

    vllm: str
    sglang: str
    copies: int
    hosts: int


@dataclass(frozen=True, kw_only=True)
class Plan:
    """Layouts from best to worst, the rejected ones last, and the advice that follows.

    `expert_parallel` repeats those of `layouts` whose `ep` is over 1. `fitted_points` counts the
    measured results behind the times, which are at peak rates if it is 0.
    """

    advice: str
    model: str
    system: str
    gpus: int
    batch: int
    prompt: int
    output: int
    weight_bits: float
    precision: Precision = UNQUANTISED
    precision_reason: str = ""
    kv_bits: int
    goal: Goal
    library: str
    usable_memory_bytes: float
    layouts: tuple[Layout, ...]
    expert_parallel: tuple[Layout, ...]
    recommended: Layout | None = None
    too_close_to_call: bool = False
    deciding_commands: tuple[str, ...] = ()
    launch: Launch | None = None
    main_assumption: str | None = None
    would_fit: tuple[str, ...] = ()
    notes: tuple[str, ...]
    figures: tuple[CitedFigure, ...]
    speed_tokens_per_s: float | None = None
    math_bits: int = 16
    fitted_points: int = 0
