"""Every layout of a model on some accelerators, ranked."""

from dataclasses import dataclass, replace
from math import ceil
from typing import TYPE_CHECKING

from fabricbook.estimates import cited
from fabricbook.estimates.benchmark import benchmark_command
from fabricbook.estimates.serving import advice, notes
from fabricbook.estimates.serving.calibration import calibrated
from fabricbook.estimates.serving.chip import Chip, usual_math_bits
from fabricbook.estimates.serving.flags import launch
from fabricbook.estimates.serving.network import Network
from fabricbook.estimates.serving.ranking import Ranker, Wish, any_holds, shape_of
from fabricbook.estimates.serving.remedies import would_fit
from fabricbook.estimates.serving.results import Layout, Plan
from fabricbook.estimates.serving.shapes import all_shapes
from fabricbook.estimates.serving.workload import Workload
from fabricbook_core import display
from fabricbook_core.catalog import Catalog
from fabricbook_core.errors import InputError
from fabricbook_core.precision import UNQUANTISED, Precision
from fabricbook_core.records import Model
from fabricbook_core.wiring.machine import Machine

if TYPE_CHECKING:
    from fabricbook.estimates.collectives.own_runs import OwnLog

THROUGHPUT_REQUESTS_A_GPU = 32


@dataclass(frozen=True, kw_only=True)
class Service:
    """What is to be served, on any machine. Without `has_batch`, the workload's batch is unused.

    `math_bits` and `ops_per_s` stand in for the usual arithmetic and for the record's peak.
    """

    model: Model
    load: Workload
    has_batch: bool
    wish: Wish
    library: str
    memory_fraction: float
    math_bits: int | None = None
    ops_per_s: float | None = None


def plan_layouts(
    catalog: Catalog, service: Service, machine: Machine, gpus: int, log: "OwnLog | None" = None
) -> Plan:
    model, load, wish = service.model, service.load, service.wish
    usable_bytes = machine.memory_bytes * service.memory_fraction
    math_bits = service.math_bits or usual_math_bits(load.precision, machine.accelerator)
    chip = _chip(machine, math_bits, service)
    if not (service.has_batch or wish.fills) and wish.goal == "throughput":
        load = _busy(load, gpus, usable_bytes)

    def ranked(size: int, log: "OwnLog | None") -> tuple[Ranker, tuple[Layout, ...]]:
        network = Network(catalog, machine, size, service.library, log)
        ranker = Ranker(load, chip, usable_bytes, network, calibrated(catalog), wish)
        return ranker, ranker.ranked(all_shapes(load.model, size))

    ranker, layouts = ranked(gpus, log)
    pressing = list(notes.on_context(model, load))
    if log and layouts[0].fits and ranked(gpus, None)[1] == layouts:
        pressing.append("The log is unused: no layout here runs over the links that it measured.")
    result = Plan(
        advice="",
        model=model.id,
        system=machine.system.id,
        gpus=gpus,
        batch=load.batch,
        prompt=load.prompt,
        output=load.output,
        weight_bits=load.precision.bits,
        precision=load.precision,
        precision_reason=_precision_reason(model, load.precision),
        kv_bits=load.kv_bits,
        math_bits=math_bits,
        goal=wish.goal,
        speed_tokens_per_s=wish.speed,
        library=service.library,
        usable_memory_bytes=usable_bytes,
        fitted_points=ranker.fit.points,
        layouts=layouts,
        expert_parallel=tuple(each for each in layouts if each.ep > 1),
        notes=(*pressing, *notes.on_hardware(machine, ranker, math_bits)),
        figures=(
            *cited.memory(machine),
            *cited.compute(machine, chip.ops_per_s),
            *cited.links(catalog, machine, min(gpus, machine.system.count), ranker.network.nodes),
            cited.model(model),
        ),
    )
    if not layouts[0].fits:
        return _with_remedies(result, ranker, machine)
    # A count such as 6 or 7 may do best with some accelerators left idle.
    fewer = 1 << gpus.bit_length() - 1
    spared = ranked(fewer, log)[1][0] if fewer < gpus else None
    return _with_advice(catalog, result, ranker, machine, spared)


def _with_advice(
    catalog: Catalog, result: Plan, ranker: Ranker, machine: Machine, spared: Layout | None
) -> Plan:
    fitting = [each for each in result.layouts if each.fits]
    # Makers pad the checkpoints of dense models where need be, and seldom those of experts.
    loadable = [each for each in fitting if not (each.warning and ranker.load.model.experts)]
    if not loadable:
        only = fitting[0]
        doubt = f"{only.name} would give {advice.figure(ranker, only)}, but {only.warning}"
        return replace(result, advice=f"No layout that is sure to load will do. {doubt}.")
    choice = advice.choose(ranker, loadable)
    layout = choice.layout
    commands = launch(ranker.load, shape_of(layout), layout.running or 1, machine)
    return replace(
        result,
        advice=advice.sentence(ranker, choice, loadable),
        batch=layout.batch or result.batch,
        recommended=layout,
        too_close_to_call=choice.rival is not None,
        deciding_commands=_deciding(ranker, machine, choice.groups_to_measure, layout),
        launch=commands,
        main_assumption=advice.main_assumption(ranker, layout),
        notes=(
            *result.notes,
            *notes.on_loading(ranker, layout, fitting),
            *notes.on_engines(machine, layout, commands),
            *notes.on_spared(ranker, layout, spared),
            *notes.on_evidence(catalog, machine, ranker, layout),
            *notes.on_layout(ranker, layout, fitting),
        ),
    )


def _with_remedies(result: Plan, ranker: Ranker, machine: Machine) -> Plan:
    hardware, nearest = f"{result.gpus:,} × {machine.accelerator.name}", result.layouts[0]
    if nearest._best_speed and ranker.wish.speed:
        even = "" if ranker.load.batch > 1 else " at a batch of 1"
        sentence = (
            f"No layout on {hardware} gives each request {display.number(ranker.wish.speed)} "
            f"tokens/s. The nearest is {nearest.name}, where{even} {nearest.reason}."
        )
        return replace(result, advice=sentence)
    remedies = tuple(would_fit(ranker.load, result.gpus, machine.system, ranker.usable_bytes))
    hint = "try far fewer tokens in --prompt and --output"
    if remedies:
        hint = f"one would with {', or '.join(remedies)}"
    return replace(result, advice=f"No layout fits {hardware}; {hint}.", would_fit=remedies)


def _deciding(
    ranker: Ranker, machine: Machine, groups: tuple[int, ...], layout: Layout
) -> tuple[str, ...]:
    load = ranker.load
    sizes = load.activation_bytes(1), load.activation_bytes(max(load.prompt, layout.running or 1))
    commands = (benchmark_command(machine, n, ranker.network.per_node(n), *sizes) for n in groups)
    return tuple(filter(None, commands))


def _precision_reason(model: Model, used: Precision) -> str:
    if used is model.precision:
        origin = "as they were released" if model.sources else "from the checkpoint's own settings"
        return " ".join(filter(None, (f"The weights are taken as {used}, {origin}.", used.note)))
    if used is UNQUANTISED:
        return "The model states no quantisation, so its weights are taken as 16-bit."
    own = f"; the model's own are {model.precision.format}" if model.precision else ""
    return f"The weights are taken as {used}, as --weight-bits asks{own}."


def _chip(machine: Machine, math_bits: int, service: Service) -> Chip:
    part = machine.accelerator
    chip = Chip.of(part, machine.memory_bytes_per_s, math_bits)
    if ops := service.ops_per_s:
        return replace(chip, ops_per_s=ops, wide_ops_per_s=ops)
    if chip.ops_per_s is None and service.wish.goal == "prefill":
        raise InputError(f"{part.id} has no compute figure, which prefill needs; give --tflops")
    return chip


def _busy(load: Workload, gpus: int, usable_bytes: float) -> Workload:
    """A batch worth ranking throughput at, halved until some layout holds it."""
    batch, splits = THROUGHPUT_REQUESTS_A_GPU * gpus, all_shapes(load.model, gpus)
    while batch > 1 and not any_holds(replace(load, batch=batch), splits, usable_bytes):
        batch = ceil(batch / 2)
    return replace(load, batch=batch)
