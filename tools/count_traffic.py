"""Counts what PyTorch's DDP, FSDP and hybrid sharding send, beside what `train` says they send.

`python -m tools.count_traffic [--write]` needs PyTorch, and runs four ranks on this machine's CPU.
"""

import sys
from collections import Counter
from contextlib import nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import torch
from torch import distributed
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.fsdp import fully_shard
from torch.utils._python_dispatch import TorchDispatchMode

from fabricbook.estimates.training.flows import all_flows
from fabricbook.estimates.training.job import Architecture, Job
from fabricbook.output.as_markdown import to_markdown
from fabricbook.output.blocks import Paragraph, Table
from fabricbook_core.collectives import bus_factor
from tools import regions

RANKS, LAYERS, WIDTH = 4, 6, 256
# Each case's ZeRO stage, ranks in a shard group, and micro-batches.
CASES = {
    "DDP": (0, None, 1),
    "DDP, 3 micro-batches": (0, None, 3),
    "FSDP": (3, 4, 1),
    "FSDP, 3 micro-batches": (3, 4, 3),
    "Hybrid, shards of 2": (3, 2, 1),
    "Hybrid, 3 micro-batches": (3, 2, 3),
}
_COLLECTIVES = {
    "allreduce": "all_reduce",
    "allgather": "all_gather",
    "reduce_scatter": "reduce_scatter",
}


class Tally(TorchDispatchMode):  # type: ignore[misc]
    """Sees each collective on its way to the backend, and counts what a ring would send."""

    def __init__(self) -> None:
        super().__init__()
        self.sent: Counter[str] = Counter()

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if func.namespace == "c10d":
            name = next(ours for theirs, ours in _COLLECTIVES.items() if theirs in func.__name__)
            group = distributed.ProcessGroup.unbox(
                next(a for a in args if isinstance(a, torch.ScriptObject))
            )
            buffers = args[0] if name == "all_reduce" else [max(args[:2], key=torch.numel)]
            size = sum(each.nbytes for each in buffers)
            dimension = "dp" if name == "all_reduce" else "shard"
            self.sent[dimension] += round(bus_factor(name, group.size()) * size)
        return func(*args, **kwargs or {})


def _counted(zero: int, shard: int | None, micro_batches: int) -> Counter[str]:
    layers = [
        torch.nn.Linear(WIDTH, WIDTH, bias=False, dtype=torch.bfloat16) for _ in range(LAYERS)
    ]
    model: Any = torch.nn.Sequential(*layers)
    if shard:
        shape = (RANKS,) if shard == RANKS else (RANKS // shard, shard)
        mesh = init_device_mesh("cpu", shape, mesh_dim_names=("copy", "shard")[-len(shape) :])
        for module in (*layers, model):
            fully_shard(module, mesh=mesh)
    else:
        model = torch.nn.parallel.DistributedDataParallel(model)

    def step() -> None:
        for left in reversed(range(micro_batches)):
            if zero:
                model.set_requires_all_reduce(not left)
            with model.no_sync() if left and not zero else nullcontext():
                tokens = torch.ones(8, WIDTH, dtype=torch.bfloat16, requires_grad=True)
                model(tokens).sum().backward()

    step()  # DDP settles its buckets in its first two steps
    step()
    tally = Tally()
    with tally:
        step()
    return tally.sent


def _estimated(zero: int, shard: int | None, micro_batches: int) -> Counter[str]:
    model = Architecture.usual(LAYERS * WIDTH**2)
    job = Job(
        model=model, nodes=1, per_node=RANKS, zero=zero, shard=shard, accumulation=micro_batches
    )
    sent: Counter[str] = Counter()
    for flow in all_flows(job):
        sent[flow.dimension] += round(flow.sent_bytes)
    return sent


def _rank(rank: int, meeting: str, write: bool) -> None:
    distributed.init_process_group("gloo", init_method=meeting, rank=rank, world_size=RANKS)
    rows = []
    for name, case in CASES.items():
        counted, estimated = _counted(*case), _estimated(*case)
        for dimension in sorted(counted | estimated):
            rows.append((name, dimension, f"{counted[dimension]:,}", f"{estimated[dimension]:,}"))
    distributed.destroy_process_group()
    if rank == 0:
        table = Table(("Case", "Dimension", "Counted bytes", "Estimated"), rows, numeric=(2, 3))
        text = to_markdown(
            [Paragraph(f"With PyTorch {torch.__version__.partition('+')[0]}:"), table]
        )
        sys.stdout.write(text)
        if write:
            regions.write(regions.filled_pages({"counted-traffic": text}))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        arguments = Path(folder, "meeting").as_uri(), "--write" in sys.argv
        torch.multiprocessing.spawn(_rank, arguments, RANKS)
