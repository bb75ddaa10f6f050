"""Hardware that a reader describes in a form, as records beside the catalog's."""

from collections.abc import Mapping
from dataclasses import replace

from fabricbook.api.options import whole
from fabricbook_core.catalog import STORED_FITS, Catalog
from fabricbook_core.errors import InputError
from fabricbook_core.quantities import parse_quantity, split
from fabricbook_core.records import Accelerator, Adapters, Fabric, Link, Role, Span, System

PART, LINK, SYSTEM = "your-part", "your-link", "your-system"
_ROLES: dict[str, Role] = {"switch": "scale-up", "pcie": "host", "network": "scale-out"}


def with_part(catalog: Catalog, values: Mapping[str, str]) -> Catalog:
    link, memory = (_amount(catalog, values, name, "GB/s") for name in ("rate", "memory"))
    count = whole(values.get("ranks", ""), "--ranks")
    return _with(
        catalog,
        link,
        _ROLES[values["wiring"]],
        System(id=SYSTEM, name="your system", accelerator=PART, count=count, topology="switch"),
        Span(memory, memory),
        _amount(catalog, values, "ops", "TFLOPS"),
    )


def with_system(catalog: Catalog, values: Mapping[str, str]) -> Catalog:
    adapters = Adapters(
        count=whole(values.get("adapters", ""), "--adapters", most=4096),
        per_direction_bytes_per_s=_amount(catalog, values, "adapter", "Gb/s"),
    )
    system = System(
        id=SYSTEM,
        name="your system",
        accelerator=PART,
        count=whole(values.get("perNode", ""), "--perNode", most=100_000),
        topology="switch",
        adapters=adapters,
    )
    link, ops = (
        _amount(catalog, values, "scaleUp", "GB/s"),
        _amount(catalog, values, "ops", "TFLOPS"),
    )
    return _with(catalog, link, "scale-up", system, ops_per_s=ops)


def _with(
    catalog: Catalog,
    bytes_per_s: float,
    role: Role,
    system: System,
    memory: Span | None = None,
    ops_per_s: float | None = None,
) -> Catalog:
    rate, is_wired = Span(bytes_per_s, bytes_per_s), role == "scale-up"
    part = Accelerator(
        id=PART,
        name="your part",
        status="preliminary",
        memory_bandwidth=memory,
        dense_16bit_ops_per_s=ops_per_s,
        links=(Link(fabric=LINK, role=role, count=1, link_rate=rate, device_rate=rate),),
        default_systems=(SYSTEM,) * is_wired,
    )
    fabric = Fabric(id=LINK, name="your link", status="preliminary", role=role, link_rate=rate)
    grown = replace(
        catalog,
        accelerators={**catalog.accelerators, PART: part},
        fabrics={**catalog.fabrics, LINK: fabric},
        systems={**catalog.systems, SYSTEM: system} if is_wired else catalog.systems,
    )
    if fits := catalog._memo.get(STORED_FITS):
        grown._memo[STORED_FITS] = fits
    return grown


def _amount(catalog: Catalog, values: Mapping[str, str], name: str, usual: str) -> float:
    """A bare number is in the unit of its label."""
    text = values.get(name, "")
    try:
        quantity = parse_quantity(text if split(text)[1] else f"{text} {usual}", catalog.units)
    except InputError as error:
        raise InputError(f"--{name}: {error}") from None
    if quantity.unit.dimension != catalog.units[usual].dimension:
        raise InputError(f"--{name}: write a unit like {usual}")
    return quantity.amount
