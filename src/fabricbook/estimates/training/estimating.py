"""The gradient reduction of a data-parallel step, against its compute."""

from math import isfinite
from typing import TYPE_CHECKING

from fabricbook.estimates import cited
from fabricbook.estimates.benchmark import benchmark_command
from fabricbook.estimates.training import advice
from fabricbook.estimates.training.expected import ReductionTimer
from fabricbook.estimates.training.job import FLOPS_PER_PARAMETER, Job
from fabricbook.estimates.training.nominal import BACKWARD_SHARE, is_bound
from fabricbook.estimates.training.results import Training
from fabricbook.estimates.training.ring import ring_of
from fabricbook_core.catalog import Catalog
from fabricbook_core.records import Model
from fabricbook_core.wiring.machine import Machine

if TYPE_CHECKING:
    from fabricbook.estimates.collectives.own_runs import OwnLog


def compute_time(job: Job, model: Model | None, tokens: float, ops_per_s: float) -> float:
    """A step's arithmetic, when each accelerator sustains `ops_per_s`."""
    flops = FLOPS_PER_PARAMETER * (model.active_parameters if model else job.parameters) * tokens
    return flops / (job.nodes * job.per_node * ops_per_s)


def estimate_step(
    catalog: Catalog,
    machine: Machine,
    job: Job,
    model: Model | None,
    compute_s: float | None,
    utilisation: float | None,
    log: "OwnLog | None",
) -> Training:
    """`utilisation` is given when `compute_s` was worked out from it."""
    ring, expect = ring_of(machine, job), ReductionTimer(catalog, machine, job, log)
    expected, phases, memory = expect(job), ring.hierarchical(), machine.accelerator.memory_bytes
    bound = None if compute_s is None else is_bound(expected.low_s, expected.high_s, compute_s)
    backward_s = None if compute_s is None else BACKWARD_SHARE * compute_s
    return Training(
        advice=advice.sentence(job, expected, compute_s),
        model=model.id if model else None,
        parameters=job.parameters,
        system=machine.system.id,
        nodes=job.nodes,
        per_node=job.per_node,
        ranks=job.ranks,
        tp=job.tp,
        zero=job.zero,
        accumulation=job.accumulation,
        gradient_type=job.gradient_type,
        gradient_bytes=job.gradient_bytes,
        volume_bytes=job.volume_bytes,
        message_bytes=job.message_bytes,
        scale_up_per_direction_bytes_per_s=ring.scale_up if isfinite(ring.scale_up) else None,
        network_per_direction_bytes_per_s=ring.network if job.nodes > 1 else None,
        adapters=ring.adapters if job.nodes > 1 else None,
        flat_ring_s=ring.flat_s(),
        single_nic_ring_s=ring.flat_s(1 / ring.adapters),
        hierarchical_s=phases.sequential_s,
        hierarchical_pipelined_s=phases.pipelined_s,
        hierarchical_phases=phases,
        half_network_flat_ring_s=ring.flat_s(1 / 2),
        half_network_hierarchical_s=ring.hierarchical(1 / 2).sequential_s,
        expected_low_s=expected.low_s,
        expected_high_s=expected.high_s,
        evidence=expected.evidence,
        basis=expected.basis,
        compute_s=compute_s,
        utilisation=utilisation,
        backward_s=backward_s,
        communication_bound=bound,
        slowest_nic_per_direction_bytes_per_s=(
            advice.slowest_adapter(ring, expected, backward_s) if backward_s else None
        ),
        remedies=tuple(advice.remedies(ring)) if bound else (),
        assumptions=advice.assumptions(ring, expect),
        benchmark_command=None if expect.is_from_own_run else _benchmark(machine, job),
        state_bytes=job.state_bytes,
        fits=None if memory is None else job.state_bytes <= memory,
        warnings=tuple(advice.warnings(job, expected, memory, compute_s)),
        figures=(
            *cited.memory(machine, with_bandwidth=False),
            *cited.compute(machine, machine.dense_ops_per_s if utilisation else None),
            *cited.links(catalog, machine, job.per_node, job.nodes),
            *([cited.model(model)] if model else []),
        ),
    )


def _benchmark(machine: Machine, job: Job) -> str | None:
    smallest = min(job.message_bytes / 4, advice.SMALL_BUCKET_BYTES)
    sizes = smallest, job.message_bytes
    return benchmark_command(machine, job.ranks, job.ranks_per_node, *sizes, job.tp)
