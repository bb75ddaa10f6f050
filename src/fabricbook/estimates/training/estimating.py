"""A training step's traffic, against its compute."""

from dataclasses import replace
from math import isfinite
from typing import TYPE_CHECKING

from fabricbook.estimates import cited
from fabricbook.estimates.benchmark import benchmark_command
from fabricbook.estimates.training import advice
from fabricbook.estimates.training.changes import best_change, nearest_fit
from fabricbook.estimates.training.expected import FlowTimer
from fabricbook.estimates.training.flows import Flow, data_flows
from fabricbook.estimates.training.job import FLOPS_PER_PARAMETER, Job
from fabricbook.estimates.training.nominal import BACKWARD_SHARE, is_bound
from fabricbook.estimates.training.results import Training
from fabricbook.estimates.training.ring import Rings, group_of
from fabricbook.estimates.training.traffic import traffic_of
from fabricbook_core.catalog import Catalog
from fabricbook_core.records import Model
from fabricbook_core.wiring.group import Group
from fabricbook_core.wiring.machine import Machine

if TYPE_CHECKING:
    from fabricbook.estimates.collectives.own_runs import OwnLog

USUAL_SEQUENCE_TOKENS = 4096


def seconds_a_token(job: Job, ops_per_s: float) -> float:
    """A token's share of a step's arithmetic, when each accelerator sustains `ops_per_s`."""
    return FLOPS_PER_PARAMETER * job.model.active_parameters / (job.gpus * ops_per_s)


def estimate_step(
    catalog: Catalog,
    machine: Machine,
    job: Job,
    model: Model | None,
    compute_s: float | None,
    utilisation: float,
    log: "OwnLog | None",
) -> Training:
    """Where the job has tokens, they give the compute time at that `utilisation` of the peak."""
    has_tokens = bool(job.tokens)
    if has_tokens:
        compute_s = job.tokens * seconds_a_token(job, machine.dense_ops_per_s * utilisation)
    job, guesses = _completed(machine, job, model, compute_s, utilisation)
    timer, rings = FlowTimer(catalog, machine, log), Rings(machine, job)
    widest = max(data_flows(job), key=lambda flow: (group_of(machine, job, flow).nodes, flow.ranks))
    if log:
        _require_use(log, machine, job, widest)
    expected, phases = timer.reduction(job), rings.hierarchical()
    traffic, memory = traffic_of(timer, job, compute_s), machine.accelerator.memory_bytes
    bound = None if compute_s is None else is_bound(expected.low_s, expected.high_s, compute_s)
    backward_s = None if compute_s is None else BACKWARD_SHARE * compute_s
    warnings, binding = list(advice.warnings(job, traffic, compute_s)), advice.binding(traffic)
    remedies: tuple[str, ...] = ()
    if memory is not None and job.state_bytes > memory:
        change = nearest_fit(timer, job, memory, compute_s)
        lead = advice.misfit(job, memory, change)
        warnings.insert(0, lead)
    else:
        change = best_change(timer, job, memory, compute_s) if binding else None
        lead = advice.sentence(job, traffic, compute_s, change)
        remedies = tuple(advice.remedies(job, rings)) if bound and binding else ()
    return Training(
        advice=lead,
        model=model.id if model else None,
        parameters=job.model.parameters,
        system=machine.system.id,
        nodes=job.nodes,
        per_node=job.per_node,
        ranks=job.ranks,
        tp=job.tp,
        pp=job.pp,
        ep=job.ep,
        zero=job.zero,
        shard=job.shard_ranks,
        accumulation=job.accumulation,
        tokens=job.tokens,
        traffic=traffic,
        binding=binding.dimension if binding and compute_s else None,
        change=change,
        guesses=guesses,
        gradient_type=job.gradient_type,
        gradient_bytes=job.gradient_bytes,
        volume_bytes=rings.volume_bytes,
        message_bytes=data_flows(job)[0].message_bytes,
        scale_up_per_direction_bytes_per_s=rings.scale_up if isfinite(rings.scale_up) else None,
        network_per_direction_bytes_per_s=rings.network if rings.crosses_nodes else None,
        adapters=rings.adapters if rings.crosses_nodes else None,
        flat_ring_s=rings.flat_s(),
        single_nic_ring_s=rings.flat_s(1 / rings.adapters),
        hierarchical_s=phases.sequential_s,
        hierarchical_pipelined_s=phases.pipelined_s,
        hierarchical_phases=phases,
        half_network_flat_ring_s=rings.flat_s(1 / 2),
        half_network_hierarchical_s=rings.hierarchical(1 / 2).sequential_s,
        expected_low_s=expected.low_s,
        expected_high_s=expected.high_s,
        evidence=expected.evidence,
        basis=expected.basis,
        compute_s=compute_s,
        utilisation=utilisation if has_tokens else None,
        backward_s=backward_s,
        communication_bound=bound,
        slowest_nic_per_direction_bytes_per_s=(
            advice.slowest_adapter(timer, job, rings, backward_s) if backward_s else None
        ),
        remedies=remedies,
        assumptions=advice.assumptions(timer, job, rings),
        benchmark_command=_benchmark(timer, job, widest),
        state_bytes=job.state_bytes,
        fits=None if memory is None else job.state_bytes <= memory,
        warnings=tuple(warnings),
        figures=(
            *cited.memory(machine, with_bandwidth=False),
            *cited.compute(machine, machine.dense_ops_per_s if has_tokens else None),
            *cited.links(catalog, machine, job.per_node, job.nodes),
            *([cited.model(model)] if model else []),
        ),
    )


def _completed(
    machine: Machine, job: Job, model: Model | None, compute_s: float | None, utilisation: float
) -> tuple[Job, tuple[str, ...]]:
    """The job with its tokens, and what had to be guessed that its traffic rests on."""
    guesses, sends_activations = [], job.tp * job.pp * job.ep > 1
    if model is None and (sends_activations or job.zero == 3):
        shape = f"{job.model.layers} layers of width {job.model.hidden_size:,}"
        guesses.append(f"The model is taken as {shape}, which is usual at its size; give --model.")
    if job.tokens:
        return job, tuple(guesses)
    tokens: float = USUAL_SEQUENCE_TOKENS * job.ranks * job.accumulation
    how = f"{USUAL_SEQUENCE_TOKENS:,} in each micro-batch"
    if compute_s and (peak := machine.accelerator.dense_16bit_ops_per_s):
        tokens = compute_s / seconds_a_token(job, peak * utilisation)
        how = f"what --compute holds at {utilisation:.0%} of peak"
    if sends_activations:
        guesses.append(f"A step is taken as {tokens:,.0f} tokens, which is {how}; give --tokens.")
    return replace(job, tokens=tokens), tuple(guesses)


def _require_use(log: "OwnLog", machine: Machine, job: Job, widest: Flow) -> None:
    """The log must say something of the gradients' or the shards' groups."""

    def alone(flow: Flow) -> Group:
        return replace(group_of(machine, job, flow), collective="all_reduce", busy=0)

    if widest.ranks > 1 and not any(f.ranks > 1 and log.serves(alone(f)) for f in data_flows(job)):
        log.require_serves(alone(widest))


def _benchmark(timer: FlowTimer, job: Job, flow: Flow) -> str | None:
    """The all-reduce of the widest group, with as many beside it as share a node."""
    group = group_of(timer.machine, job, flow)
    if timer.is_from_own_run(group):
        return None
    sizes = min(flow.message_bytes / 4, advice.SMALL_BUCKET_BYTES), flow.message_bytes
    side_by_side = min(flow.stride, job.per_node // group.per_node)
    return benchmark_command(timer.machine, group.ranks, group.per_node, *sizes, side_by_side)
