"""What the TP calculator adds to `table`: one row's verdict first, and its share at any batch."""

from collections.abc import Mapping
from contextlib import suppress

from fabricbook.api.options import parse_count, whole
from fabricbook.estimates import formulas
from fabricbook.estimates.bstar.crossover import assumed_wiring
from fabricbook.estimates.bstar.pairs import dies_apart
from fabricbook.estimates.bstar.shares import Layer, Shares
from fabricbook.estimates.bstar.table import BStarTable, TableRow
from fabricbook.estimates.bstar.tp_columns import ADVICE
from fabricbook.estimates.collectives.estimating import predictor, unwired
from fabricbook.output.blocks import Facts, Paragraph, Report
from fabricbook_core import display
from fabricbook_core.catalog import Catalog
from fabricbook_core.errors import InputError
from fabricbook_core.wiring.group import Group
from fabricbook_core.wiring.machine import assemble
from fabricbook_core.wiring.systems import wired_system

_CHART_BATCHES = tuple(2**power for power in range(13))


def verdict_line(table: BStarTable, row: TableRow) -> Paragraph:
    case = f"TP {table.tp} at batch {table.batch:,}"
    if row.verdict is None:
        return Paragraph(f"{case} has no verdict: it needs two devices, and their wiring.")
    speed = f", at {row.speedup:.2f}× the speed of one device" if row.speedup else ""
    return Paragraph(f"{case}: {row.verdict}{speed}. {ADVICE[row.verdict]}")


def bare_model(
    catalog: Catalog, table: BStarTable, row: TableRow, values: Mapping[str, str]
) -> tuple[Report, Shares | None]:
    """P and d give B*, the crossover and the share, but are too few for a verdict."""
    weights = parse_count(values.get("layer", ""), "--layer")
    hidden, ranks = whole(values.get("hidden", ""), "--hidden", most=10**6), table.tp or 1
    memory, rate = row.memory_bandwidth_bytes_per_s, row.group_per_direction_bytes_per_s
    shares = shares_of(catalog, table, row, Layer(hidden, weights, lambda _: weights))
    b_star = formulas.b_star(weights, hidden, row.per_direction_bytes_per_s, memory)
    facts = [("B*", display.batch(b_star))]
    if rate:
        crossover = formulas.crossover(weights, hidden, rate, memory, ranks)
        facts.append((f"Crossover at TP {ranks}", display.batch(crossover)))
    if shares:
        facts.append(("Communication share", f"{shares.at(table.batch or 1).share:.0%}"))
    why = "A verdict needs the model's whole shape: choose a model, or paste its config.json."
    return [Facts(facts), Paragraph(why)], shares


def chart_data(shares: Shares, batch: int) -> dict[str, list[dict[str, object]]]:
    def point(batch: int) -> dict[str, object]:
        return {"batch": batch, **shares.at(batch)._asdict()}

    return {"curve": list(map(point, _CHART_BATCHES)), "chosen": [point(batch)]}


def shares_of(catalog: Catalog, table: BStarTable, row: TableRow, layer: Layer) -> Shares | None:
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
        return Shares(layer, timed, ranks, row.memory_bandwidth_bytes_per_s, ops_per_s)
    return None
