"""All-reduce predictors as plain data, for `formulas.js` to evaluate at any size.

Python chooses the evidence for each group here; the browser only does the arithmetic.
"""

from contextlib import suppress
from typing import Any

from fabricbook.estimates.bstar.crossover import assumed_wiring
from fabricbook.estimates.bstar.pairs import dies_apart
from fabricbook.estimates.bstar.table import TableRow
from fabricbook.estimates.collectives.choosing import Chooser, NothingMeasuredError
from fabricbook.estimates.collectives.curves import recorded_curves
from fabricbook.estimates.collectives.estimating import predictor
from fabricbook.estimates.collectives.fitting import LARGE_FROM
from fabricbook.estimates.collectives.legs import NETWORK, ring_leg
from fabricbook.estimates.collectives.prediction import Anchored, Formula, Predictor, Slowest
from fabricbook.publish.site.context import Site
from fabricbook.publish.site.decision import DEGREES, ordered_rows
from fabricbook_core.catalog import Catalog
from fabricbook_core.collectives import DEFAULT_ENGINE
from fabricbook_core.errors import InputError
from fabricbook_core.records import System
from fabricbook_core.wiring.group import Group
from fabricbook_core.wiring.machine import assemble
from fabricbook_core.wiring.systems import wired_system

LIBRARIES = (DEFAULT_ENGINE, "nccl")
_NODE_COUNTS = tuple(2**power for power in range(11))
_CUSTOM_WIRINGS = ("switch", "pcie", NETWORK)


def plain_predictor(model: Predictor) -> dict[str, Any]:
    match model:
        case Formula(fit=fit, leg=leg):
            return {
                "latency": fit.latency(leg),
                "wire": leg.wire_s_per_byte,
                "efficiency": fit.efficiency,
                "knee": fit.knee_s,
                "small": fit.small_range,
                "large": fit.large_range,
                "largeFrom": LARGE_FROM,
                "firstLarge": fit.first_large_time(leg),
                "beatsRing": leg.reduces_in_switch,
                "floor": model.floor_s_per_byte,
                "basis": model.basis,
            }
        case Slowest():
            return {"slowestOf": [plain_predictor(part) for part in model.parts]}
        case Anchored():
            anchors = [
                {
                    "points": [(each.size_bytes, each.time_s) for each in anchor.curve.points],
                    "weight": anchor.weight,
                    "formula": plain_predictor(anchor.formula),
                }
                for anchor in model.anchors
            ]
            return {
                "anchors": anchors,
                "formula": plain_predictor(model.formula),
                "repeat": model.scatter.repeat,
                "bend": model.scatter.bend,
                "floor": model.floor_s_per_byte,
                "isSameGroup": model.is_same_group,
                "isLoose": model.is_loose,
                "basis": model.label,
            }
    raise TypeError(f"formulas.js cannot evaluate a {type(model).__name__}")


def degree_files(site: Site) -> dict[str, Any]:
    """For each TP degree and library: every table row's group, and those of a custom part."""
    catalog, files = site.catalog, {}
    order = [(row.fabric, row.accelerator, row.scope) for row, _ in ordered_rows(site)]
    for ranks in DEGREES:
        rows = site.table(site.model, ranks).rows if site.model else ()
        by_pair = {(row.fabric, row.accelerator, row.scope): row for row in rows}
        for library in LIBRARIES:
            files[f"tp-{ranks}-{library}"] = {
                "rows": [_row_group(catalog, by_pair[pair], ranks, library) for pair in order],
                # At one byte a second, for the page to scale to the reader's rate.
                "custom": {w: _on_leg(catalog, w, ranks, 1, library) for w in _CUSTOM_WIRINGS},
            }
    return files


def _row_group(catalog: Catalog, row: TableRow, ranks: int, library: str) -> dict[str, Any] | None:
    rate, part = row.group_per_direction_bytes_per_s, catalog.accelerators[row.accelerator]
    if rate is None:
        return None
    system = row.system and (catalog.systems.get(row.system) or wired_system(catalog, part))
    ops, allreduce, reason = part.dense_16bit_ops_per_s, None, None
    if system:
        group = Group.packed(assemble(catalog, system), ranks, library=library)
        reason = f"In {system.name}, {group.rate.reason}."
        with suppress(NothingMeasuredError):
            allreduce = plain_predictor(predictor(catalog, group))
    else:
        allreduce = _on_leg(catalog, assumed_wiring(row.role), ranks, rate, library)
        ops = ops and ops / dies_apart(part, row.role, row.scope)
    return {"rate": rate, "reason": reason, "ops": ops, "allreduce": allreduce}


def _on_leg(
    catalog: Catalog, wiring: str, ranks: int, rate: float, library: str
) -> dict[str, Any] | None:
    with suppress(NothingMeasuredError):
        return plain_predictor(Chooser(catalog).on_leg(ring_leg(wiring, ranks, rate), library))
    return None


def node(catalog: Catalog, system: System) -> dict[str, Any]:
    """One node's nominal rates. Raises `InputError` if its accelerators cannot form a group."""
    machine, count = assemble(catalog, system), system.count
    group = Group(machine, count)
    found = {
        "name": system.name,
        "perNode": count,
        "memory": machine.accelerator.memory_bytes,
        "scaleUp": group.inside.per_direction_bytes_per_s if count > 1 else None,
    }
    with suppress(InputError):
        found["network"] = group.network.per_direction_bytes_per_s
        found["adapters"] = group.adapters
    return found


def system_files(catalog: Catalog) -> dict[str, Any]:
    """For each system, the all-reduce over whole nodes, by their count."""
    files: dict[str, Any] = {}
    for system in catalog.systems.values():
        groups = files[f"systems/{system.id}"] = {}
        measured = (curve.group.nodes for curve in recorded_curves(catalog, system.id))
        for nodes in sorted({*_NODE_COUNTS, *measured}):
            if (ranks := nodes * system.count) > 1:
                with suppress(InputError):
                    model = predictor(catalog, Group(assemble(catalog, system), ranks, nodes))
                    groups[nodes] = plain_predictor(model)
    return files
