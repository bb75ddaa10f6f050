"""One accelerator's peak rates, at the precision that a model's arithmetic runs in."""

from dataclasses import dataclass
from typing import NamedTuple

from fabricbook.estimates.serving.workload import Work
from fabricbook_core.precision import Precision
from fabricbook_core.records import Accelerator

# The formats that narrow the activations too. The others are widened to 16 bits to multiply.
_FORMAT_MATH = {"fp8": "fp8", "mxfp8": "fp8", "int8": "int8", "nvfp4": "fp4"}
_BITS = {"fp8": 8, "int8": 8, "fp4": 4}
# By default vLLM serves a prompt in chunks of so many tokens: more on a card of 70 GiB or more.
_CHUNK_TOKENS, _LARGE_CHUNK_TOKENS, _LARGE_MEMORY_BYTES = 2048, 8192, 70 * 2**30


class Kernel(NamedTuple):
    """How long some work's reads and its arithmetic would each take at the peak rates."""

    read_s: float
    compute_s: float


@dataclass(frozen=True)
class Chip:
    """`ops_per_s` is for the layers' matrices; attention and the output head stay 16-bit."""

    memory_bytes_per_s: float
    ops_per_s: float | None
    wide_ops_per_s: float | None
    chunk_tokens: int = _CHUNK_TOKENS

    @staticmethod
    def of(part: Accelerator, memory_bytes_per_s: float, math_bits: int) -> "Chip":
        """Where the record has no peak at `math_bits`, the next wider one serves."""
        peaks = (part.peak_ops_per_s(bits) for bits in (4, 8, 16) if bits >= math_bits)
        is_large = (part.memory_bytes or 0) >= _LARGE_MEMORY_BYTES
        return Chip(
            memory_bytes_per_s,
            next(filter(None, peaks), None),
            part.dense_16bit_ops_per_s,
            _LARGE_CHUNK_TOKENS if is_large else _CHUNK_TOKENS,
        )

    def matrices(self, work: Work) -> Kernel:
        return self._kernel(work, self.ops_per_s)

    def wide(self, work: Work) -> Kernel:
        return self._kernel(work, self.wide_ops_per_s or self.ops_per_s)

    def _kernel(self, work: Work, ops_per_s: float | None) -> Kernel:
        """Without a compute figure, only memory limits a kernel."""
        compute_s = work.flops / ops_per_s if ops_per_s else 0.0
        return Kernel(work.read_bytes / self.memory_bytes_per_s, compute_s)


def usual_math_bits(precision: Precision, part: Accelerator) -> int:
    """The arithmetic that such weights usually get on this part.

    A bare 8 bits is taken for FP8, and about 4 for FP4, where the part has them.
    """
    kind = _FORMAT_MATH.get(precision.format)
    if precision.is_bare:
        kind = "fp8" if precision.bits == 8 else "fp4" if 4 <= precision.bits <= 4.5 else None
    return _BITS[kind] if kind and part.used_figure(f"{kind} compute") else 16
