"""The B* table as a report and as CSV."""

from dataclasses import fields

from fabricbook.estimates.bstar.table import BStarTable, Exclusion, TableRow
from fabricbook.estimates.bstar.tp_columns import SHARE_BATCHES, TpColumns
from fabricbook.estimates.formulas import ROLE_OVERRIDES, TIER_ADVICE
from fabricbook.output.as_data import to_csv
from fabricbook.output.blocks import Bullets, Facts, Heading, Paragraph, Report, Table
from fabricbook.output.crossover import degree_report
from fabricbook_core import display
from fabricbook_core.plain import to_plain

BLIND_SPOTS = (
    "B* ranks fabrics coarsely. It cannot see TP degree, latency or topology, "
    "and tensor parallelism below it is not free. With a degree and a batch (--tp 8 --batch 32), "
    "the table says whether that degree pays."
)


def gigabytes(bytes_per_s: float) -> str:
    return display.number(bytes_per_s / 1e9)


def rate_cell(row: TableRow) -> str:
    return display.span(
        row.per_direction_bytes_per_s, row.per_direction_high_bytes_per_s, gigabytes
    )


def b_star_cell(row: TableRow) -> str:
    return display.span(row.b_star, row.b_star_high, display.batch)


def least_memory_bytes_per_s(row: TableRow) -> float:
    """The low end of a contested memory bandwidth, which gave the row's high B*."""
    rates = row.per_direction_high_bytes_per_s / row.per_direction_bytes_per_s
    return float(f"{row.memory_bandwidth_bytes_per_s * rates * row.b_star / row.b_star_high:.12g}")


def memory_cell(row: TableRow) -> str:
    return display.span(least_memory_bytes_per_s(row), row.memory_bandwidth_bytes_per_s, gigabytes)


def ratio_cell(row: TableRow) -> str:
    high = row.fabric_to_memory * row.b_star_high / row.b_star
    return display.span(row.fabric_to_memory, high, lambda ratio: display.number(ratio, 2))


def status_cell(row: TableRow) -> str:
    return row.status + (", hypothetical" if row.hypothetical else "")


def table_report(table: BStarTable) -> Report:
    experts = " with all experts, which a large batch reads" if table.counts_all_experts else ""
    report: Report = [
        Heading(
            f"B* for {table.model}" + f" at TP {table.tp} and batch {table.batch}" * bool(table.tp),
            1,
        ),
        Paragraph(
            f"B* = P × W / (2 × d × M), with P = {table.layer_parameters:,} weights a layer"
            f"{experts} and d = {table.hidden_size:,}. W is the fabric's rate in one direction "
            "and M the memory bandwidth, both in GB/s."
            + " A range takes its tier from its low end."
            * (not table.tp)
        ),
    ]
    if table.rows and table.tp:
        report += degree_report(table)
    elif table.rows:
        headings = ("Fabric", "Accelerator", "Scope", "W", "M", "B*", "Tier", "Status")
        report += [Table(headings, [_cells(row) for row in table.rows], numeric=(3, 4, 5))]
        report += [Heading("Tiers"), _legend(table), Paragraph(BLIND_SPOTS)]
    if table.excluded:
        report += [Heading("Excluded"), exclusion_list(table.excluded)]
    return report


def exclusion_list(excluded: tuple[Exclusion, ...]) -> Bullets:
    return Bullets([f"{each.fabric}: {each.reason}" for each in excluded])


def table_csv(table: BStarTable) -> str:
    added = [field.name for field in fields(TpColumns)]
    columns = [field.name for field in fields(TableRow) if field.name not in added]
    rows = to_plain(table.rows)
    if table.tp:
        shares = {f"communication_share_{batch}": str(batch) for batch in SHARE_BATCHES}
        # A column's place is promised, so those that came later go last.
        later = ["speedup", "gain", "verdict"]
        columns += [
            *(x for x in added if x not in ("communication_share", *later)),
            *shares,
            *later,
        ]
        for row in rows:
            row |= {name: (row["communication_share"] or {}).get(b) for name, b in shares.items()}
    return to_csv(columns, rows)


def _cells(row: TableRow) -> list[str]:
    figures = (rate_cell(row), gigabytes(row.memory_bandwidth_bytes_per_s), b_star_cell(row))
    return [row.fabric, row.accelerator, row.scope, *figures, row.tier, status_cell(row)]


def _legend(table: BStarTable) -> Facts:
    tiers, roles = {row.tier for row in table.rows}, {row.role for row in table.rows}
    pairs = [(str(t), text) for t, text in TIER_ADVICE.items() if t in tiers - {"not-for-tp"}]
    pairs += [(f"not-for-tp ({r})", text) for r, text in ROLE_OVERRIDES.items() if r in roles]
    return Facts(pairs)
