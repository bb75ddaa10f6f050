"""What a row of the B* table gains at one TP degree."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

SHARE_BATCHES = (1, 32, 256, 4096)
DEFAULT_BATCH = 32

Verdict = Literal["pays", "marginal", "costs", "impossible"]
PAYS_FROM, MARGINAL_FROM = 1.2, 1.0
ADVICE: dict[Verdict, str] = {
    "pays": f"A decode step is at least {PAYS_FROM:g} times as fast as at the next lower degree.",
    "marginal": "It is barely faster than the next lower degree. Use it for memory, not for speed.",
    "costs": "It is slower than the next lower degree. Add replicas or pipeline stages instead.",
    "impossible": "The system cannot join that many devices, or the model cannot be cut that way.",
}


def verdict_of(gain: float) -> Verdict:
    return "pays" if gain >= PAYS_FROM else "marginal" if gain >= MARGINAL_FROM else "costs"


@dataclass(frozen=True, kw_only=True)
class TpColumns:
    """`system` wires the group; with none, every rank sends at the row's own rate.

    `communication_share` is by batch. A measured crossover of 0 means that latency alone outlasts
    the weight read. `speedup` is over one device, and `gain` over the next lower usable degree.
    """

    system: str | None = None
    group_per_direction_bytes_per_s: float | None = None
    crossover: float | None = None
    measured_crossover_nccl: float | None = None
    measured_crossover_vllm: float | None = None
    communication_share: Mapping[str, float] | None = None
    share_evidence: Literal["measured", "estimated"] | None = None
    speedup: float | None = None
    gain: float | None = None
    verdict: Verdict | None = None
