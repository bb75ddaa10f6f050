"""`train`: what a training step sends, and whether compute hides it."""

from dataclasses import replace
from math import gcd

from fabricbook.api.machines import own_log, resolve_machine
from fabricbook.api.options import Amount, fraction, parse_count, parse_duration, parse_size, whole
from fabricbook.api.records import resolve_model
from fabricbook.estimates.training.estimating import estimate_step
from fabricbook.estimates.training.job import GRADIENT_BYTES, Architecture, Job
from fabricbook.estimates.training.results import Training
from fabricbook.inputs.catalog import Records, load_catalog
from fabricbook.locations import StrPath
from fabricbook_core.errors import InputError
from fabricbook_core.records import Model
from fabricbook_core.wiring.machine import Machine

DEFAULT_UTILISATION = 0.4
_MOST_NODES = 1_000_000
_STAGES = {"0": 0, "1": 1, "2": 2, "3": 3, "fsdp": 3, "hsdp": 3}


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
    zero: int | str | None = None,
    shard: Amount | None = None,
    tp: Amount = 1,
    pp: Amount = 1,
    ep: Amount = 1,
    gradient_type: str = "bf16",
    accumulation: Amount = 1,
    bucket: Amount | None = None,
    measured: StrPath | None = None,
    pcie: str | None = None,
    nics: int | None = None,
    nic_rate: Amount | None = None,
    records: Records = None,
) -> Training:
    """The traffic of one optimiser step, which `compute` or `tokens` describes.

    `shard` is the ranks that share one copy under ZeRO, by default all. `zero` is 0 by default, or
    3 with a `shard`; `hsdp` is stage 3 inside each node.
    """
    if (model is None) == (parameters is None):
        raise InputError("give either --model or --parameters")
    if compute is not None and tokens is not None:
        raise InputError("give either --compute or --tokens, not both")
    catalog = load_catalog(records)
    machine = resolve_machine(catalog, system, pcie, nics, nic_rate)
    chosen = None if model is None else resolve_model(catalog, model)
    job = Job(
        model=Architecture.of(chosen)
        if chosen
        else Architecture.usual(_parameters(parameters or 0)),
        nodes=whole(nodes, "--nodes", most=_MOST_NODES),
        per_node=_per_node(machine, per_node),
        tp=whole(tp, "--tp"),
        pp=whole(pp, "--pp"),
        ep=whole(ep, "--ep"),
        zero=_stage((0 if shard is None else 3) if zero is None else zero),
        shard=None if shard is None else whole(shard, "--shard"),
        tokens=0 if tokens is None else parse_count(tokens, "--tokens"),
        gradient_type=_gradient_type(gradient_type),
        accumulation=whole(accumulation, "--accumulation"),
        bucket_bytes=None if bucket is None else parse_size(catalog, bucket, "--bucket"),
    )
    if job.shard and not job.zero:
        raise InputError("--shard needs a ZeRO stage of 1 to 3; --zero 0 shards nothing")
    if str(zero).strip().lower() == "hsdp" and not job.shard:
        job = replace(job, shard=gcd(job.ranks, job.per_node // job.tp) or 1, is_shard_implied=True)
    if problem := job.problem():
        raise InputError(problem)
    share = fraction(utilisation, "--utilisation")
    compute_s = None if compute is None else parse_duration(catalog, compute, "--compute")
    return estimate_step(catalog, machine, job, chosen, compute_s, share, own_log(measured))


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
