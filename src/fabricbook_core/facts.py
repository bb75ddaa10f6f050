"""A record in words: each figure as stated, and the converted ones that the catalog uses."""

from collections.abc import Iterator

from fabricbook_core import display
from fabricbook_core.catalog import Catalog
from fabricbook_core.errors import InputError
from fabricbook_core.records import (
    Accelerator,
    Fabric,
    Figure,
    Link,
    Measurement,
    Model,
    Record,
    ServingRun,
    Span,
    System,
)
from fabricbook_core.wiring.group import Group
from fabricbook_core.wiring.machine import assemble

_Facts = Iterator[tuple[str, str | None]]


def key_facts(record: Record, catalog: Catalog) -> list[tuple[str, str]]:
    own: _Facts = iter(())
    match record:
        case Fabric():
            own = _fabric(record)
        case Accelerator():
            own = _accelerator(record, catalog)
        case Model():
            own = _model(record)
        case System():
            own = _system(record, catalog)
        case Measurement():
            own = _measurement(record)
        case ServingRun():
            own = _serving_run(record)
    common = [("Kind", record.kind), ("Vendor", record.vendor), ("Status", record.status)]
    facts = (*common, *own, ("Aliases", ", ".join(record.aliases)))
    return [(label, value) for label, value in facts if value]


def as_stated(figure: Figure) -> str:
    """`900 GB/s bidirectional per device`."""
    basis = {"unstated": "(direction unstated)", "per-direction": "per direction"}
    words = (
        figure.value,
        basis.get(figure.bandwidth_basis or "", figure.bandwidth_basis),
        figure.sparsity,
        figure.scope and f"per {figure.scope}",
    )
    return " ".join(word for word in words if word)


def _cite(key: str | None, lines: str | None = None) -> str:
    return f" [{key}{f', line {lines}' * bool(lines)}]" if key else ""


def _one_way(span: Span | None) -> str | None:
    return f"{display.span(span.low, span.high, display.rate)} per direction" if span else None


def _fabric(fabric: Fabric) -> _Facts:
    yield "Role", fabric.role
    yield "One lane", _one_way(fabric.lane_rate)
    yield "One link", _one_way(fabric.link_rate)
    yield "One device", None if fabric.switches else _one_way(fabric.device_rate)
    yield "Switches", fabric.switches
    yield "Reduces in the switch", "yes" if fabric.in_switch_reduction else None
    if no_rate := fabric.no_rate:
        yield "No rate", str(no_rate)
        yield "Looked in", "; ".join(no_rate.looked_in)
        yield "Looked on", no_rate.looked_on


def _accelerator(part: Accelerator, catalog: Catalog) -> _Facts:
    memory = (display.optional(part.memory_bytes, display.size, ""), part.memory_type)
    yield "Memory", " ".join(filter(None, memory))
    if span := part.memory_bandwidth:
        yield "Memory bandwidth", display.span(span.low, span.high, display.rate)
    yield "Dense 16-bit", display.optional(part.dense_16bit_ops_per_s, display.compute, "")
    yield "Dense 8-bit", display.optional(part.dense_8bit_ops_per_s, display.compute, "")
    yield "Dense 4-bit", display.optional(part.dense_4bit_ops_per_s, display.compute, "")
    yield "Dies", f"{part.dies}; figures are for the whole device" if part.dies > 1 else None
    for link in part.links:
        yield f"{link.role.capitalize().replace('Cpu-gpu', 'CPU')} link", _link(part, link, catalog)
    yield "Default systems", ", ".join(part.default_systems or ())
    yield "Device names", ", ".join(part.device_names)


def rate_figure(part: Accelerator, link: Link, catalog: Catalog) -> tuple[Record, Figure | None]:
    """The figure that a link's rate comes from, and the record that holds it."""
    fabric, own = catalog.fabrics[link.fabric], part.used_figure(f"{link.fabric} rate")
    is_exact = fabric.link_rate is not None and fabric.link_rate.low == fabric.link_rate.high
    return (
        (part, own)
        if own and not (link.count and is_exact)
        else (fabric, fabric.used_figure("rate"))
    )


def _link(part: Accelerator, link: Link, catalog: Catalog) -> str:
    """The count and the rate each carry their own source; `[fabric/key]` is another record's."""
    owner, figure = rate_figure(part, link, catalog)
    name = link.fabric + (f" x{link.lanes}" if link.lanes else "")
    counted, whose = _cite(link.source, link.lines), f"{owner.id}/" * (owner is not part)
    rated = _cite(f"{whose}{figure.source}", figure.lines) if figure else ""
    rate = _one_way(link.device_rate)
    if link.count and link.count > 1 and link.link_rate:
        one = display.span(link.link_rate.low, link.link_rate.high, display.rate)
        said = f"{name}: {link.count} links{counted} × {one}{rated} = {rate}"
    else:
        speed = f"at {rate}{rated}" if rate else "with no rate for the whole device"
        said = f"{name}{counted} {speed}"
    return f"{said}. {link.note}" if link.note else said


def _model(model: Model) -> _Facts:
    shape, experts = model.geometry, model.geometry.experts
    yield "Layers", str(shape.layers)
    yield "Hidden size", f"{shape.hidden_size:,}"
    cached = "one latent vector" if shape.latent_attention else shape.kv_heads
    yield "Heads", f"{shape.attention_heads}, with {cached} for keys and values"
    if window := shape.sliding_window:
        yield "Sliding window", f"{window.tokens:,} tokens, in {window.layers} layers"
    yield (
        "Experts",
        f"{experts.count}, of which a token uses {experts.per_token}" if experts else None,
    )
    if recurrent := shape.state_space or shape.linear_attention:
        state = display.size(shape.kv_bytes(0))
        yield "Recurrent layers", f"{recurrent.layers}, with a state of {state} a sequence"
    yield "Layer parameters", f"{model.layer_parameters:,}"
    yield "Total parameters", f"{model.total_parameters:,}"
    yield "Active parameters", f"{model.active_parameters:,}" if experts else None
    yield "KV cache a token", f"{display.size(model.kv_bytes_per_token)} at 16 bits"
    if precision := model.precision:
        yield "Weights", ". ".join(filter(None, (str(precision), precision.note)))
    yield "Context length", f"{model.context_length:,} tokens" if model.context_length else None


def _system(system: System, catalog: Catalog) -> _Facts:
    yield "Node", f"{system.count} × {system.accelerator}, {system.topology}"
    yield "Built like", f"{system.like}, whose runs inside a node apply" if system.like else None
    yield "Assumed", "a typical host; yours may be wired otherwise" if system.generic else None
    if (adapters := system.adapters) and adapters.per_direction_bytes_per_s:
        rate = (
            f"{adapters.count} × {display.rate(adapters.per_direction_bytes_per_s)} per direction"
        )
        yield "Adapters", ". ".join(filter(None, (rate, adapters.note)))
    for mark in system.pass_marks:
        at = display.span(mark.smallest_bytes, mark.largest_bytes, display.message_size)
        rate = display.rate(mark.busbw_bytes_per_s)
        said = f"{rate} of {mark.collective} busbw at {at}{_cite(mark.source, mark.lines)}"
        yield f"Pass mark, {mark.ranks} ranks", ". ".join(filter(None, (said, mark.note)))
    machine = assemble(catalog, system)
    sizes = {n for n in (2, 4, 8, system.count) if 1 < n <= system.count}
    for ranks in sorted(sizes) + ([2 * system.count] if system.adapters else []):
        try:
            group = Group.packed(machine, ranks).rate
        except InputError as error:
            yield f"Group of {ranks}", str(error)
        else:
            rate = display.rate(group.per_direction_bytes_per_s)
            yield f"Group of {ranks}", f"{rate} per direction; {group.reason}"


def _measurement(record: Measurement) -> _Facts:
    yield "System", record.system
    yield "But with", ", ".join(_differences(record))
    nodes = f"{record.nodes} node{'s' * (record.nodes > 1)}"
    yield "Group", f"{record.collective} among {record.ranks} ranks on {nodes}"
    yield "Library", " ".join(filter(None, (record.library, record.version)))
    yield "Timing", record.method + ", from one process" * (record.launch == "one-process")
    yield "Measured by", record.credit + _cite(record.points_source)
    yield "Reference", "yes: it answers for this group" if record.reference else None
    yield "Not fitted", record.atypical
    yield "Assumed", record.assumed


def _differences(record: Measurement) -> Iterator[str]:
    if record.accelerator:
        yield record.accelerator
    if record.pcie:
        yield f"PCIe {record.pcie} slots"
    if record.adapters:
        yield f"{record.adapters.count} × {record.adapters.fabric} a node"


def _serving_run(run: ServingRun) -> _Facts:
    yield "System", run.system + f", but with {run.accelerator}" * bool(run.accelerator)
    yield "Model", run.model
    weights = f"{run.weights} weights" if run.weights else "weights as released"
    yield "Precision", f"{weights}, {run.math_bits}-bit arithmetic, {run.kv_bits}-bit KV cache"
    yield "Engine", " ".join(filter(None, (run.engine, run.version)))
    yield "Request", f"{run.prompt:,} tokens in and {run.output:,} out"
    yield "Measured by", run.credit
    yield "Not fitted", run.atypical
    yield "Assumed", run.assumed
