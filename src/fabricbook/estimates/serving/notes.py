"""What qualifies a plan's advice, the most pressing first."""

from collections.abc import Iterator, Sequence
from math import ceil
from operator import itemgetter

from fabricbook.estimates.serving.advice import figure
from fabricbook.estimates.serving.flags import expert_backends
from fabricbook.estimates.serving.ranking import Ranker, shape_of
from fabricbook.estimates.serving.results import Launch, Layout
from fabricbook.estimates.serving.workload import Workload
from fabricbook_core import display
from fabricbook_core.catalog import Catalog
from fabricbook_core.records import Model
from fabricbook_core.wiring.machine import Machine, serving_machine

# A first token that comes this many times sooner is worth a note, whatever the goal.
_MUCH_SOONER = 2


def on_context(model: Model, load: Workload) -> Iterator[str]:
    tokens = load.prompt + load.output
    if model.context_length and tokens > model.context_length:
        yield (
            f"{tokens:,} tokens pass the model's context length, {model.context_length:,}. An "
            "engine refuses such a request unless the context is extended."
        )


def on_loading(ranker: Ranker, layout: Layout, fitting: Sequence[Layout]) -> Iterator[str]:
    if layout.warning:
        yield f"Check the checkpoint: {layout.warning}."
    elif (best := fitting[0]).warning:
        yield f"{best.name} would give {figure(ranker, best)}, but {best.warning}."
    if layout.batch and layout.running and layout.running < layout.batch:
        held = display.counted(layout.running, "request")
        yield f"The cache holds {held} of {layout.batch:,}, and the rest queue."


def on_engines(machine: Machine, layout: Layout, launch: Launch | None) -> Iterator[str]:
    name = machine.accelerator.name
    size, per_host = shape_of(layout).size, machine.system.per_host or machine.system.count
    if launch and launch.hosts > ceil(size / per_host):
        yield (
            "The engines want as many ranks on every host, so this takes "
            f"{launch.hosts} hosts with {display.counted(size // launch.hosts, 'GPU')} on each."
        )
    if not launch:
        yield (
            f"vLLM and SGLang have no build of their own for {name}, so there is no command. Give "
            "these degrees to the maker's engine."
        )
    elif not machine.runs_cuda_or_rocm:
        yield (
            f"The flags are those of the CUDA and ROCm builds. {name} needs an engine built for "
            "it, if there is one, whose flags may differ."
        )
    elif layout.ep > 1 and expert_backends(machine)[1] is None:
        yield "SGLang has no all-to-all for this wiring, so it will send more than is modelled."
    if machine.system.topology == "bridged-pairs" and layout.tp == 2:
        yield "Order the GPUs so that ranks 0 and 1, 2 and 3 and so on share a bridge."


def on_evidence(
    catalog: Catalog, machine: Machine, ranker: Ranker, layout: Layout
) -> Iterator[str]:
    """What the advised layout has that few measured runs have."""
    if not ranker.fit.points:
        return
    runs = [(serving_machine(catalog, run), run) for run in catalog.runs.values()]
    vendor = machine.accelerator.vendor
    if all(each.accelerator.vendor != vendor for each, _ in runs):
        yield f"No serving run on record is on a part from {vendor or 'this maker'}."
    points = [(each.system.topology, point) for each, run in runs for point in run.points]
    kinds = {
        "TP over PCIe": (
            layout.tp > 1 and ranker.network.is_on_pcie(layout.tp),
            sum(point.tp > 1 and topology == "pcie" for topology, point in points),
        ),
        "a pipeline": (layout.pp > 1, sum(point.pp > 1 for _, point in points)),
        "expert parallelism": (layout.ep > 1, sum(point.ep > 1 for _, point in points)),
    }
    if thin := [f"{count} use {name}" for name, (applies, count) in kinds.items() if applies]:
        yield f"Of {len(points):,} measured results, {' and '.join(thin)}, so measure your own."


def on_layout(ranker: Ranker, layout: Layout, fitting: Sequence[Layout]) -> Iterator[str]:
    load, batch = ranker.load, layout.batch or 1
    if (idle := layout.replicas - batch) > 0:
        yield f"A batch of {batch} leaves {idle} of the {layout.replicas} replicas idle."
    if layout.pp > 1 and shape_of(layout).requests(batch) == 1 and ranker.wish.goal != "prefill":
        yield "Stages do not speed up decoding here: one request passes through them in turn."
    if layout.prefill_s:
        prefills = ((each.prefill_s, each.name) for each in fitting if each.prefill_s)
        soonest_s, name = min(prefills, key=itemgetter(0))
        if layout.prefill_s > _MUCH_SOONER * soonest_s:
            yield (
                f"The first token takes {display.duration(layout.prefill_s)} here, and "
                f"{display.duration(soonest_s)} with {name}; --goal prefill ranks by that."
            )
    crossing = next((each for each in fitting if each.nodes > 1 and each.tp > 1), None)
    if crossing and layout.nodes == 1 and crossing._costs[0] > layout._costs[0]:
        yield f"Keep TP inside a node: {crossing.name} gives {figure(ranker, crossing)}."
    if layout.tp > load.model.kv_shards:
        tokens = load.prompt + load.output
        held = layout.tp * load.model.kv_bytes(tokens, layout.tp) / load.model.kv_bytes(tokens)
        copies = display.number(held, 2)
        yield f"The KV cache does not split {layout.tp} ways, so a replica holds {copies} copies."


def on_spared(ranker: Ranker, layout: Layout, spared: Layout | None) -> Iterator[str]:
    if spared and spared.fits and spared._costs[0] < layout._costs[0]:
        used = shape_of(spared).size * spared.replicas
        gives = figure(ranker, spared)
        yield f"Using only {used} of the GPUs may do better: {spared.name} gives {gives}."


def on_hardware(machine: Machine, ranker: Ranker, math_bits: int) -> Iterator[str]:
    part = machine.accelerator
    if ranker.chip.ops_per_s is None:
        yield (
            f"{part.name} has no dense compute figure, so layouts are ranked by a decode step "
            "that only memory bandwidth limits. Give --tflops for prefill and throughput."
        )
    elif part.peak_ops_per_s(math_bits) is None and math_bits < 16:
        peak = display.compute(ranker.chip.ops_per_s)
        yield f"{part.name} has no {math_bits}-bit compute figure, so its peak is taken as {peak}."
