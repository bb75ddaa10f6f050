"""`plan`: the ways to serve a model on some accelerators."""

from fabricbook.api.machines import own_log, resolve_machine
from fabricbook.api.options import Amount, whole
from fabricbook.api.records import resolve_model
from fabricbook.api.service import MOST_GPUS, parse_service
from fabricbook.estimates.serving.planning import plan_layouts
from fabricbook.estimates.serving.results import Plan
from fabricbook.estimates.serving.workload import (
    DEFAULT_MEMORY_FRACTION,
    DEFAULT_OUTPUT,
    DEFAULT_PROMPT,
)
from fabricbook.inputs.catalog import Records, load_catalog
from fabricbook.locations import StrPath
from fabricbook_core.collectives import DEFAULT_ENGINE
from fabricbook_core.records import Model


def plan(
    model: StrPath | Model,
    system: StrPath,
    gpus: Amount,
    *,
    batch: Amount | None = None,
    prompt: Amount = DEFAULT_PROMPT,
    output: Amount = DEFAULT_OUTPUT,
    weight_bits: Amount | None = None,
    kv_bits: Amount = 16,
    math_bits: Amount | None = None,
    goal: str | None = None,
    speed: Amount | None = None,
    library: str = DEFAULT_ENGINE,
    measured: StrPath | None = None,
    tflops: Amount | None = None,
    memory_fraction: Amount = DEFAULT_MEMORY_FRACTION,
    pcie: str | None = None,
    nics: int | None = None,
    nic_rate: Amount | None = None,
    records: Records = None,
) -> Plan:
    """Rank every layout of TP, pipeline stages, experts and replicas.

    `batch` is concurrent requests over all replicas. `weight_bits` is a number or a format's name;
    without it, the model's own precision is used. `speed` is the tokens a second that each request
    must get. The goal is latency, or throughput if there is a `speed`.
    """
    catalog = load_catalog(records)
    service = parse_service(
        resolve_model(catalog, model),
        batch=batch,
        prompt=prompt,
        output=output,
        weight_bits=weight_bits,
        kv_bits=kv_bits,
        math_bits=math_bits,
        goal=("latency" if speed is None else "throughput") if goal is None else goal,
        speed=speed,
        fills=speed is not None,
        library=library,
        memory_fraction=memory_fraction,
        tflops=tflops,
    )
    count = whole(gpus, "--gpus", most=MOST_GPUS)
    machine = resolve_machine(catalog, system, pcie, nics, nic_rate, alone=count == 1)
    return plan_layouts(catalog, service, machine, count, own_log(measured))
