"""What would fit, when no layout holds one request. Each remedy changes one thing."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import replace

from fabricbook.estimates.serving.ranking import any_holds
from fabricbook.estimates.serving.shapes import all_shapes
from fabricbook.estimates.serving.workload import Workload
from fabricbook_core.precision import plain_bits
from fabricbook_core.records import System

_QUANTISED_BITS = (8, 4)
_MOST_GPUS = 4096


def would_fit(load: Workload, gpus: int, system: System, usable_bytes: float) -> Iterator[str]:
    load, splits = replace(load, batch=1), all_shapes(load.model, gpus)

    def fits(other: Workload) -> bool:
        return any_holds(other, splits, usable_bytes)

    if prompt := _largest(load.prompt, lambda tokens: fits(replace(load, prompt=tokens))):
        yield f"--prompt {prompt}"
    if fits(replace(load, kv_bits=8)):
        yield "--kv-bits 8"
    fewer = (bits for bits in _QUANTISED_BITS if bits < load.precision.bits)
    if bits := next((b for b in fewer if fits(replace(load, precision=plain_bits(b)))), None):
        yield f"--weight-bits {bits}"
    larger = (count for count in _usual_counts(system.count) if count > gpus)
    if count := next(
        (n for n in larger if any_holds(load, all_shapes(load.model, n), usable_bytes)), None
    ):
        needs_network = count > system.count and system.adapters is None
        yield f"--gpus {count}" + " (and --nics and --nic-rate)" * needs_network


def _largest(limit: int, fits: Callable[[int], bool]) -> int:
    """The largest count under the limit that fits, or 0."""
    return bisect_left(range(1, limit), True, key=lambda count: not fits(count)) if fits(1) else 0


def _usual_counts(node_size: int) -> list[int]:
    """Powers of two, and whole nodes."""
    powers = (2**exponent for exponent in range(_MOST_GPUS.bit_length()))
    return sorted({*powers, *range(node_size, min(32 * node_size, _MOST_GPUS) + 1, node_size)})
