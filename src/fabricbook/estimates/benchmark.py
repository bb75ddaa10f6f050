"""The nccl-tests command that measures what an estimate had to assume."""

from math import ceil, floor, log2

from fabricbook_core.collectives import COLLECTIVES
from fabricbook_core.wiring.machine import Machine

# Rates have levelled off by here, and the buffers still fit any recent accelerator.
_LARGEST_BYTES = 4 * 2**30


def benchmark_command(
    machine: Machine,
    ranks: int,
    per_node: int,
    smallest: float,
    largest: float,
    groups: int = 1,
    collective: str = "all_reduce",
) -> str | None:
    """A sweep over these sizes, in `groups` collectives at once of `ranks` ranks each.

    None if there is nothing to measure, or if neither nccl-tests nor rccl-tests runs there.
    """
    if ranks == 1 or collective not in COLLECTIVES or not machine.runs_cuda_or_rocm:
        return None
    largest = min(largest, _LARGEST_BYTES)
    first, last = floor(log2(max(8, smallest))), ceil(log2(max(8, largest)))
    sweep = f"-b {size_argument(first)} -e {size_argument(last)}"
    per_host = min(per_node * groups, machine.system.per_host or machine.system.count)
    if ranks == per_host and groups == 1:
        return f"{collective}_perf {sweep} -f 2 -g {ranks}"
    split = f" env NCCL_TESTS_SPLIT='MOD {groups}'" if groups > 1 else ""
    return f"mpirun -np {ranks * groups} -N {per_host}{split} {collective}_perf {sweep} -f 2 -g 1"


def size_argument(exponent: int) -> str:
    """A power of two as nccl-tests reads it: its K, M and G are binary."""
    step = min(3, exponent // 10)
    return f"{2 ** (exponent - 10 * step)}{('', 'K', 'M', 'G')[step]}"
