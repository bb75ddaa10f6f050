"""Several systems side by side, each with its best layout for one service."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from fabricbook.estimates.serving.notes import on_context
from fabricbook.estimates.serving.planning import Service, plan_layouts
from fabricbook.estimates.serving.results import Layout, Plan
from fabricbook_core.catalog import Catalog
from fabricbook_core.errors import InputError
from fabricbook_core.wiring.machine import Machine

_HOUR_S = 3600


@dataclass(frozen=True, kw_only=True)
class ComparedSystem:
    """A system's best layout. One that cannot serve the model has a `reason` and no figures.

    The cost is of a million output tokens, in the currency of the price, with the system kept busy.
    """

    system: str
    accelerator: str
    gpus: int
    tp: int | None = None
    pp: int | None = None
    ep: int | None = None
    replicas: int | None = None
    batch: int | None = None
    running: int | None = None
    math_bits: int | None = None
    time_per_token_s: float | None = None
    tokens_per_s: float | None = None
    tokens_low_per_s: float | None = None
    tokens_high_per_s: float | None = None
    tokens_per_s_per_gpu: float | None = None
    price_per_gpu_hour: float | None = None
    cost_per_million_tokens: float | None = None
    reason: str | None = None
    notes: tuple[str, ...] = ()
    # What a buyer must know beside the row.
    _caveats: tuple[str, ...] = field(default=(), repr=False)


@dataclass(frozen=True, kw_only=True)
class Comparison:
    """The systems, from the most tokens a second for each GPU to the fewest."""

    model: str
    prompt: int
    output: int
    weight_bits: float
    kv_bits: int
    speed_tokens_per_s: float | None
    systems: tuple[ComparedSystem, ...]
    notes: tuple[str, ...]


def compare_systems(
    catalog: Catalog,
    service: Service,
    priced: Sequence[tuple[Machine, float | None]],
    gpus: int | None,
) -> Comparison:
    """Each machine comes with its price for a GPU and an hour. Without `gpus`, it is one node."""
    rows = [_row(catalog, service, machine, gpus, price) for machine, price in priced]
    rows.sort(key=lambda row: (-(row.tokens_per_s_per_gpu or 0), row.tp is None))
    load = service.load
    return Comparison(
        model=service.model.id,
        prompt=load.prompt,
        output=load.output,
        weight_bits=load.precision.bits,
        kv_bits=load.kv_bits,
        speed_tokens_per_s=service.wish.speed,
        systems=tuple(rows),
        notes=tuple(on_context(service.model, load)),
    )


def _row(
    catalog: Catalog, service: Service, machine: Machine, gpus: int | None, price: float | None
) -> ComparedSystem:
    system, gpus = machine.system, gpus or machine.system.count
    row = ComparedSystem(
        system=system.id, accelerator=system.accelerator, gpus=gpus, price_per_gpu_hour=price
    )
    try:
        plan = plan_layouts(catalog, service, machine, gpus)
    except InputError as error:
        return replace(row, reason=str(error))
    if (best := plan.recommended) is None:
        return replace(row, reason=plan.advice)
    each = best.tokens_per_s and best.tokens_per_s / gpus
    same = ("tp", "pp", "ep", "replicas", "batch", "running", "time_per_token_s", "tokens_per_s")
    return replace(
        row,
        **{name: getattr(best, name) for name in (*same, "tokens_low_per_s", "tokens_high_per_s")},
        math_bits=plan.math_bits,
        tokens_per_s_per_gpu=each,
        cost_per_million_tokens=price / _HOUR_S / each * 1e6 if price and each else None,
        reason=None if each else f"{machine.accelerator.name} has no dense compute figure.",
        notes=plan.notes,
        _caveats=tuple(_caveats(plan, best)),
    )


def _caveats(plan: Plan, best: Layout) -> Iterator[str]:
    if best.warning:
        yield f"Check the checkpoint: {best.warning}."
    if plan.too_close_to_call and plan.layouts[0] != best:
        yield plan.advice
