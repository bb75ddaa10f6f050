"""`train`: the gradient reduction of a data-parallel step, against its compute."""

from math import isfinite

from fabricbook.api.machines import resolve_machine
from fabricbook.api.options import Amount, fraction, parse_count, parse_duration, parse_size, whole
from fabricbook.api.records import resolve_model
from fabricbook.estimates import cited
from fabricbook.estimates.benchmark import benchmark_command
from fabricbook.estimates.training import advice
from fabricbook.estimates.training.expected import Expectation
from fabricbook.estimates.training.job import FLOPS_PER_PARAMETER, GRADIENT_BYTES, Job
from fabricbook.estimates.training.nominal import BACKWARD_SHARE, is_bound
from fabricbook.estimates.training.results import Training
from fabricbook.estimates.training.ring import ring_of
from fabricbook.inputs.catalog import Records, load_catalog
from fabricbook.locations import StrPath
from fabricbook_core.errors import InputError
from fabricbook_core.records import Model
from fabricbook_core.wiring.machine import Machine

DEFAULT_UTILISATION = 0.4
_MOST_NODES = 1_000_000
_STAGES = {"0": 0, "1": 1, "2": 2, "3": 3, "fsdp": 3}


def train(
    model: StrPath | Model | None = None,
    *,
    parameters: Amount | None = None,
    system: StrPath,
    nodes: Amount,
    per_node: Amount | None = None,
    compute: Amount | None = None,
    tokens: Amount | None = None,
    utilisation: Amount = DEFAULT_UTILISATION,
    zero: int | str = 0,
    tp: Amount = 1,
    gradient_type: str = "bf16",
    accumulation: Amount = 1,
    bucket: Amount | None = None,
    measured: StrPath | None = None,
    pcie: str | None = None,
    nics: int | None = None,
    nic_rate: Amount | None = None,
    records: Records = None,
) -> Training:
    """The gradient reduction of one optimiser step, which `compute` or `tokens` describes."""
    if (model is None) == (parameters is None):
        raise InputError("give either --model or --parameters")
    if compute is not None and tokens is not None:
        raise InputError("give either --compute or --tokens, not both")
    catalog = load_catalog(records)
    machine = resolve_machine(catalog, system, pcie, nics, nic_rate)
    chosen = None if model is None else resolve_model(catalog, model)
    job = Job(
        parameters=chosen.total_parameters if chosen else _parameters(parameters or 0),
        nodes=whole(nodes, "--nodes", most=_MOST_NODES),
        per_node=_per_node(machine, per_node),
        tp=whole(tp, "--tp"),
        zero=_stage(zero),
        gradient_type=_gradient_type(gradient_type),
        accumulation=whole(accumulation, "--accumulation"),
        bucket_bytes=None if bucket is None else parse_size(catalog, bucket, "--bucket"),
    )
    if job.per_node % job.tp:
        raise InputError(f"--tp {job.tp} does not divide the {job.per_node} GPUs of a node")
    share = fraction(utilisation, "--utilisation")
    compute_s = None if compute is None else parse_duration(catalog, compute, "--compute")
    if tokens is not None:
        active = chosen.active_parameters if chosen else job.parameters
        flops = FLOPS_PER_PARAMETER * active * parse_count(tokens, "--tokens")
        compute_s = flops / (job.nodes * job.per_node * machine.dense_ops_per_s * share)

    ring, expect = ring_of(machine, job), Expectation(catalog, machine, job, measured)
    expected, phases, memory = expect(job), ring.hierarchical(), machine.accelerator.memory_bytes
    bound = None if compute_s is None else is_bound(expected.low_s, expected.high_s, compute_s)
    backward_s = None if compute_s is None else BACKWARD_SHARE * compute_s
    return Training(
        advice=advice.sentence(job, expected, compute_s),
        model=chosen.id if chosen else None,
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
        utilisation=None if tokens is None else share,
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
            *cited.compute(machine, None if tokens is None else machine.dense_ops_per_s),
            *cited.links(catalog, machine, job.per_node, job.nodes),
            *([cited.model(chosen)] if chosen else []),
        ),
    )


def _parameters(value: Amount) -> float:
    count = parse_count(value, "--parameters")
    if count < 1000:
        raise InputError(f"--parameters: {value} is too few; for billions, write it like 70B")
    return count


def _per_node(machine: Machine, value: Amount | None) -> int:
    count = machine.system.count
    return count if value is None else whole(value, "--per-node", most=count)


def _stage(value: int | str) -> int:
    name = str(value).strip().lower()
    if name not in _STAGES:
        raise InputError(f"--zero: '{value}' is not one of {', '.join(_STAGES)}")
    return _STAGES[name]


def _gradient_type(text: str) -> str:
    name = text.strip().lower().replace("bfloat", "bf").replace("float", "fp")
    if name not in GRADIENT_BYTES:
        raise InputError(f"--gradient-type: '{text}' is not one of {', '.join(GRADIENT_BYTES)}")
    return name


def _benchmark(machine: Machine, job: Job) -> str | None:
    smallest = min(job.message_bytes / 4, advice.SMALL_BUCKET_BYTES)
    sizes = smallest, job.message_bytes
    return benchmark_command(machine, job.ranks, job.ranks_per_node, *sizes, job.tp)
