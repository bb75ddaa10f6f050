"""The B* table."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from fabricbook.estimates import formulas
from fabricbook.estimates.bstar.pairs import Pair, Scope, catalog_pairs, dies_apart, what_if
from fabricbook.estimates.bstar.tp_columns import DEFAULT_BATCH, TpColumns
from fabricbook.estimates.formulas import Tier
from fabricbook_core.catalog import Catalog
from fabricbook_core.errors import InputError
from fabricbook_core.records import Accelerator, Fabric, Model, Record, Role, Status

if TYPE_CHECKING:
    from fabricbook.estimates.bstar.crossover import Crossovers
    from fabricbook.estimates.collectives.own_runs import OwnLog

DEFAULT_MODEL = "llama-2-7b"
HEADLINE_MODELS = (DEFAULT_MODEL, "llama-2-70b")
_WEAKEST_FIRST: tuple[Status, ...] = (
    "contested",
    "preliminary",
    "secondary",
    "vendor-theoretical",
    "verified",
)


@dataclass(frozen=True, kw_only=True)
class TableRow(TpColumns):
    """One fabric on one part. Where there is a range, the plain field is its low end.

    The fields of `TpColumns` are None unless the table is for a TP degree.
    """

    fabric: str
    accelerator: str
    scope: Scope
    role: Role
    per_direction_bytes_per_s: float
    per_direction_high_bytes_per_s: float
    memory_bandwidth_bytes_per_s: float
    fabric_to_memory: float
    b_star: float
    b_star_high: float
    tier: Tier
    status: Status
    hypothetical: bool


@dataclass(frozen=True, kw_only=True)
class Exclusion:
    """A fabric, or a fabric on one part, that has no B*."""

    fabric: str
    reason: str
    accelerator: str | None = None


@dataclass(frozen=True, kw_only=True)
class BStarTable:
    """The rows from highest B* to lowest, and what was left out."""

    model: str
    layer_parameters: int
    hidden_size: int
    counts_all_experts: bool
    tp: int | None = None
    library: str | None = None
    batch: int | None = None
    rows: tuple[TableRow, ...]
    excluded: tuple[Exclusion, ...]


def tabulate(
    catalog: Catalog,
    model: Model,
    tp: int | None = None,
    part: Accelerator | None = None,
    link: Fabric | None = None,
    library: str | None = None,
    log: "OwnLog | None" = None,
    batch: int = DEFAULT_BATCH,
) -> BStarTable:
    pairs = [
        pair
        for pair in catalog_pairs(catalog)
        if (part is None or pair.accelerator is part) and (link is None or pair.fabric is link)
    ]
    if part and link and not pairs:
        pairs = [what_if(link, part)]
    crossovers = None
    if tp is not None:
        from fabricbook.estimates.bstar.crossover import Crossovers

        crossovers = Crossovers(catalog, model, tp, batch, library, log)
    rows = [row for pair in pairs for row in _rows(pair, model, crossovers)]
    if crossovers and log and not crossovers.used_log:
        raise InputError(
            f"{log.given_as} was not run on the wiring of any of these rows at TP {tp}"
        )
    fabrics = [link] if link else [] if part else list(catalog.fabrics.values())
    return BStarTable(
        model=model.id,
        layer_parameters=model.layer_parameters,
        hidden_size=model.hidden_size,
        counts_all_experts=model.geometry.experts is not None,
        tp=tp,
        batch=batch if crossovers else None,
        library=crossovers.library if crossovers else None,
        rows=tuple(sorted(rows, key=lambda r: (-r.b_star, r.fabric, r.accelerator, r.scope))),
        excluded=_exclusions(pairs, fabrics, shown={row.fabric for row in rows}),
    )


def _rows(pair: Pair, model: Model, crossovers: "Crossovers | None") -> Iterator[TableRow]:
    part = pair.accelerator
    if part.memory_bandwidth is None or part.memory_on_chip:
        return
    weights = model.layer_parameters
    statuses = (_status(pair.fabric, "rate"), _status(part, "memory bandwidth"))
    for scope, rate in pair.rates.items():
        memory = part.memory_bandwidth.times(1 / dies_apart(part, pair.role, scope))
        low = formulas.b_star(weights, model.hidden_size, rate.low, memory.high)
        high = formulas.b_star(weights, model.hidden_size, rate.high, memory.low)
        yield TableRow(
            fabric=pair.fabric.id,
            accelerator=part.id,
            scope=scope,
            role=pair.role,
            per_direction_bytes_per_s=rate.low,
            per_direction_high_bytes_per_s=rate.high,
            memory_bandwidth_bytes_per_s=memory.high,
            fabric_to_memory=rate.low / memory.high,
            b_star=low,
            b_star_high=high,
            tier=formulas.tier(low, pair.role),
            status=next(status for status in _WEAKEST_FIRST if status in statuses),
            hypothetical=pair.hypothetical,
            **vars(crossovers.of(pair, scope, memory.high) if crossovers else TpColumns()),
        )


def _status(record: Record, quantity: str) -> Status | None:
    """A dispute over a name, or over another figure, does not touch this one."""
    figure = record.used_figure(quantity)
    earned = figure.support if figure else None
    return earned if earned and record.status == "contested" else record.status


def _exclusions(pairs: list[Pair], fabrics: list[Fabric], shown: set[str]) -> tuple[Exclusion, ...]:
    paired = {pair.fabric.id for pair in pairs}
    excluded = {
        Exclusion(fabric=fabric.id, reason=_no_rate(fabric) or "it is paired with no accelerator")
        for fabric in fabrics
        if fabric.id not in paired
    }
    for pair in pairs:
        if not pair.rates and (reason := _no_rate(pair.fabric)):
            excluded.add(Exclusion(fabric=pair.fabric.id, reason=reason))
        elif pair.fabric.id not in shown and (reason := _obstacle(pair)):
            part = pair.accelerator.id
            excluded.add(Exclusion(fabric=pair.fabric.id, accelerator=part, reason=reason))
    return tuple(sorted(excluded, key=lambda each: (each.fabric, each.accelerator or "")))


def _no_rate(fabric: Fabric) -> str | None:
    return str(fabric.no_rate) if fabric.no_rate else None


def _obstacle(pair: Pair) -> str | None:
    part = pair.accelerator
    if part.memory_on_chip:
        return f"{part.name} keeps weights in on-chip memory, so there is no weight read to compare"
    if part.memory_bandwidth is None:
        return f"{part.name} has no memory bandwidth figure: {part.why_absent('memory-bandwidth')}"
    if not pair.rates:
        return f"no source gives its rate or link count on {part.name}"
    return None
