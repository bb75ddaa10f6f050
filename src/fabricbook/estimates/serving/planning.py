"""`plan`: every layout of a model on some accelerators, ranked."""

import re
from collections.abc import Iterator
from dataclasses import replace
from math import ceil
from typing import get_args

from fabricbook.api.machines import resolve_machine
from fabricbook.api.options import Amount, fraction, parse_count, whole
from fabricbook.api.records import resolve_model
from fabricbook.estimates import cited
from fabricbook.estimates.benchmark import benchmark_command
from fabricbook.estimates.collectives.estimating import parse_library
from fabricbook.estimates.serving import advice
from fabricbook.estimates.serving.flags import launch
from fabricbook.estimates.serving.network import Network
from fabricbook.estimates.serving.ranking import Judge, any_fits, shape_of
from fabricbook.estimates.serving.remedies import would_fit
from fabricbook.estimates.serving.results import Goal, Layout, Plan
from fabricbook.estimates.serving.shapes import expert_shapes, shapes
from fabricbook.estimates.serving.timing import Roofline
from fabricbook.estimates.serving.workload import Workload
from fabricbook.inputs.catalog import Records, load_catalog
from fabricbook.locations import StrPath
from fabricbook_core import display
from fabricbook_core.collectives import DEFAULT_ENGINE
from fabricbook_core.errors import InputError
from fabricbook_core.records import Model
from fabricbook_core.wiring.machine import Machine

DEFAULT_PROMPT = 1024
DEFAULT_OUTPUT = 256
DEFAULT_MEMORY_FRACTION = 0.9
THROUGHPUT_REQUESTS_A_GPU = 32
_MOST_GPUS = 100_000
_MOST_TERAFLOPS = 1e7


def plan(
    model: StrPath | Model,
    system: StrPath,
    gpus: Amount,
    *,
    batch: Amount | None = None,
    prompt: Amount = DEFAULT_PROMPT,
    output: Amount = DEFAULT_OUTPUT,
    weight_bits: Amount = 16,
    kv_bits: Amount = 16,
    goal: str = "latency",
    library: str = DEFAULT_ENGINE,
    measured: StrPath | None = None,
    tflops: Amount | None = None,
    memory_fraction: Amount = DEFAULT_MEMORY_FRACTION,
    pcie: str | None = None,
    nics: int | None = None,
    nic_rate: Amount | None = None,
    records: Records = None,
) -> Plan:
    """Rank every TP × pipeline × replica layout. `batch` is concurrent requests over them all."""
    catalog = load_catalog(records)
    chosen = resolve_model(catalog, model)
    count, aim = whole(gpus, "--gpus", most=_MOST_GPUS), _goal(goal)
    machine = resolve_machine(catalog, system, pcie, nics, nic_rate, alone=count == 1)
    usable = machine.memory_bytes * fraction(memory_fraction, "--memory-fraction")
    load = Workload(
        chosen.geometry,
        1 if batch is None else whole(batch, "--batch"),
        whole(prompt, "--prompt"),
        whole(output, "--output"),
        *_bits(weight_bits, kv_bits),
    )
    if batch is None and aim == "throughput":
        load = _busy(load, count, usable)

    def judge_of(size: int, log: StrPath | None = measured) -> Judge:
        network = Network(catalog, machine, size, library, log)
        return Judge(load, _roofline(machine, tflops, aim), usable, network, aim)

    judge = judge_of(count)
    result = Plan(
        advice="",
        model=chosen.id,
        system=machine.system.id,
        gpus=count,
        batch=load.batch,
        prompt=load.prompt,
        output=load.output,
        weight_bits=load.weight_bits,
        kv_bits=load.kv_bits,
        goal=aim,
        library=parse_library(library),
        usable_memory_bytes=usable,
        layouts=judge.ranked(shapes(count)),
        expert_parallel=judge.ranked(expert_shapes(load.model, count)),
        notes=tuple(_hardware_notes(machine, judge, is_overridden=tflops is not None)),
        figures=(
            *cited.memory(machine),
            *cited.compute(machine, judge.chip.ops_per_s),
            *cited.links(catalog, machine, min(count, machine.system.count), judge.network.nodes),
            cited.model(chosen),
        ),
    )
    if not any(each.fits for each in (*result.layouts, *result.expert_parallel)):
        return _with_remedies(result, judge, machine)
    if measured is not None and judge_of(count, None).ranked(shapes(count)) == result.layouts:
        unused = "The log is unused: no layout here runs over the links that it measured."
        result = replace(result, notes=(unused, *result.notes))
    # A count such as 6 or 7 may do best with some accelerators left idle.
    fewer = 1 << count.bit_length() - 1
    spared = judge_of(fewer).ranked(shapes(fewer))[0] if fewer < count else None
    return _with_advice(result, judge, machine, spared)


def _with_advice(result: Plan, judge: Judge, machine: Machine, spared: Layout | None) -> Plan:
    fitting = [each for each in result.layouts if each.fits]
    fitting = fitting or [each for each in result.expert_parallel if each.fits]
    choice = advice.choose(judge, fitting)
    layout, system = choice.layout, machine.system
    notes = list(advice.notes(judge, layout, fitting))
    if spared:
        how = f"Using only {spared.tp * spared.pp * spared.replicas} of the GPUs"
        notes += advice.better_note(judge, layout, spared, how)
    if result.expert_parallel:
        notes += advice.better_note(judge, layout, result.expert_parallel[0], "Expert parallelism")
    if system.topology == "bridged-pairs" and layout.tp == 2:
        notes.append("Order the GPUs so that ranks 0 and 1, 2 and 3 and so on share a bridge.")
    if not machine.runs_cuda_or_rocm:
        notes.append(
            f"The flags are those of the CUDA and ROCm builds. {machine.accelerator.name} needs "
            "an engine built for it, if there is one, whose flags may differ."
        )
    return replace(
        result,
        advice=advice.sentence(judge, choice, fitting),
        recommended=layout,
        too_close_to_call=choice.rival is not None,
        deciding_commands=_deciding(judge, machine, choice.groups_to_measure),
        launch=launch(judge.load, shape_of(layout), system.per_host or system.count),
        main_assumption=advice.main_assumption(judge, layout),
        notes=(*notes, *result.notes),
    )


def _with_remedies(result: Plan, judge: Judge, machine: Machine) -> Plan:
    remedies = tuple(would_fit(judge.load, result.gpus, machine.system, judge.usable_bytes))
    hint = "try far fewer tokens in --prompt and --output, or a smaller --batch"
    if remedies:
        hint = f"one would with {', or '.join(remedies)}"
    sentence = f"No layout fits {result.gpus:,} × {machine.accelerator.name}; {hint}."
    return replace(result, advice=sentence, would_fit=remedies)


def _deciding(judge: Judge, machine: Machine, groups: tuple[int, ...]) -> tuple[str, ...]:
    load = judge.load
    sizes = load.activation_bytes(1), load.activation_bytes(max(load.prompt, load.batch))
    commands = (benchmark_command(machine, n, judge.network.per_node(n), *sizes) for n in groups)
    return tuple(filter(None, commands))


def _hardware_notes(machine: Machine, judge: Judge, is_overridden: bool) -> Iterator[str]:
    part = machine.accelerator
    if judge.chip.ops_per_s is None:
        yield (
            f"{part.name} has no dense compute figure, so layouts are ranked by a decode step "
            "that only memory bandwidth limits. Give --tflops for prefill and throughput."
        )
    elif judge.load.weight_bits <= 8 and part.dense_8bit_ops_per_s and not is_overridden:
        peak = part.dense_8bit_ops_per_s / 1e12
        yield f"Arithmetic is taken as 16-bit; for 8-bit kernels, give --tflops {peak:g}."


def _roofline(machine: Machine, tflops: Amount | None, goal: Goal) -> Roofline:
    part = machine.accelerator
    ops = part.dense_16bit_ops_per_s if tflops is None else _teraflops(tflops) * 1e12
    if ops is None and goal == "prefill":
        raise InputError(f"{part.id} has no compute figure, which prefill needs; give --tflops")
    return Roofline(machine.memory_bytes_per_s, ops)


def _teraflops(value: Amount) -> float:
    bare = re.sub(r"(?i)\s*t(flops?(/s)?)?\s*$", "", value) if isinstance(value, str) else value
    count = parse_count(bare, "--tflops")
    if count > _MOST_TERAFLOPS:
        raise InputError(f"--tflops counts units of 1e12 operations a second; {value} is too many")
    return count


def _busy(load: Workload, gpus: int, usable_bytes: float) -> Workload:
    """A batch worth ranking throughput at, halved until some layout holds it."""
    batch, splits = THROUGHPUT_REQUESTS_A_GPU * gpus, shapes(gpus)
    while batch > 1 and not any_fits(replace(load, batch=batch), splits, usable_bytes):
        batch = ceil(batch / 2)
    return replace(load, batch=batch)


def _goal(text: str) -> Goal:
    goals: tuple[Goal, ...] = get_args(Goal)
    goal = next((each for each in goals if each == text.strip().lower()), None)
    if goal is None:
        raise InputError(f"--goal: '{text}' is not one of {', '.join(goals)}")
    return goal


def _bits(weight_bits: Amount, kv_bits: Amount) -> tuple[float, int]:
    weights, cache = parse_count(weight_bits, "--weight-bits"), parse_count(kv_bits, "--kv-bits")
    if not 1 <= weights <= 32:
        raise InputError(f"--weight-bits must be from 1 to 32, not {display.number(weights)}")
    if cache not in (8, 16):
        raise InputError(f"--kv-bits must be 8 or 16, not {display.number(cache)}")
    return weights, int(cache)
