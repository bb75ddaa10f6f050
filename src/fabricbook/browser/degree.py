"""What the TP calculator adds to `table`: one row's verdict first, and its share at any batch."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from fabricbook.api.options import parse_count, whole
from fabricbook.estimates import formulas
from fabricbook.estimates.bstar.crossover import assumed_wiring
from fabricbook.estimates.bstar.pairs import dies_apart
from fabricbook.estimates.bstar.table import BStarTable, TableRow
from fabricbook.estimates.bstar.verdicts import ADVICE
from fabricbook.estimates.collectives.estimating import predictor, unwired
from fabricbook.output.blocks import Facts, Paragraph, Report
from fabricbook_core import display
from fabricbook_core.catalog import Catalog
from fabricbook_core.errors import InputError
from fabricbook_core.geometry import Geometry
from fabricbook_core.wiring.group import Group
from fabricbook_core.wiring.machine import assemble
from fabricbook_core.wiring.systems import wired_system

Point = dict[str, float]
Share = Callable[[int], Point]
_CHART_BATCHES = tuple(2**power for power in range(13))


def verdict_line(table: BStarTable, row: TableRow) -> Paragraph:
    case = f"TP {table.tp} at batch {table.batch:,}"
    if row.verdict is None:
        return Paragraph(f"{case} has no verdict: it needs two devices, and their wiring.")
    speed = f", at {row.speedup:.2f}× the speed of one device" if row.speedup else ""
    return Paragraph(f"{case}: {row.verdict}{speed}. {ADVICE[row.verdict]}")


def bare_model(
    catalog: Catalog, table: BStarTable, row: TableRow, values: Mapping[str, str]
) -> tuple[Report, Share | None]:
    """P and d give B*, the crossover and the share, but are too few for a verdict."""
    weights = parse_count(values.get("layer", ""), "--layer")
    hidden, ranks = whole(values.get("hidden", ""), "--hidden", most=10**6), table.tp or 1
    memory, rate = row.memory_bandwidth_bytes_per_s, row.group_per_direction_bytes_per_s
    share = _share(catalog, table, row, hidden, weights, lambda _: weights)
    b_star = formulas.b_star(weights, hidden, row.per_direction_bytes_per_s, memory)
    facts = [("B*", display.batch(b_star))]
    if rate:
        crossover = formulas.crossover(weights, hidden, rate, memory, ranks)
        facts.append((f"Crossover at TP {ranks}", display.batch(crossover)))
    if share:
        facts.append(("Communication share", f"{share(table.batch or 1)['share']:.0%}"))
    why = "A verdict needs the model's whole shape: choose a model, or paste its config.json."
    return [Facts(facts), Paragraph(why)], share


def share_of(catalog: Catalog, table: BStarTable, row: TableRow, shape: Geometry) -> Share | None:
    active, read = shape.active_layer_parameters, shape.layer_parameters_read
    return _share(catalog, table, row, shape.hidden_size, active, read)


def chart_data(share: Share, batch: int) -> dict[str, list[Point]]:
    return {"curve": list(map(share, _CHART_BATCHES)), "chosen": [share(batch)]}


def _share(
    catalog: Catalog,
    table: BStarTable,
    row: TableRow,
    hidden: int,
    active: float,
    read: Callable[[int], float],
) -> Share | None:
    part, ranks, library = catalog.accelerators[row.accelerator], table.tp, table.library
    rate, ops = row.group_per_direction_bytes_per_s, part.dense_16bit_ops_per_s
    if not (rate and ops and ranks and library):
        return None
    ops_per_s = ops / dies_apart(part, row.role, row.scope)
    with suppress(InputError):
        if system := row.system and (
            catalog.systems.get(row.system) or wired_system(catalog, part)
        ):
            timed = predictor(
                catalog, Group.packed(assemble(catalog, system), ranks, library=library)
            )
        else:
            timed = unwired(catalog, assumed_wiring(row.role), ranks, rate, library)

        def at(batch: int) -> Point:
            one = timed.at(formulas.activation_bytes(batch, hidden))
            read_s = formulas.weight_read_time(read(batch), ranks, row.memory_bandwidth_bytes_per_s)
            work_s = formulas.compute_time(active, batch, ranks, ops_per_s)
            times = {"share": one.time_s, "low": one.low_s, "high": one.high_s}
            shares = {k: formulas.communication_share(t, read_s, work_s) for k, t in times.items()}
            return {"batch": batch, **shares}

        return at
    return None
