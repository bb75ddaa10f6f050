"""The B* table at one TP degree."""

from fabricbook.estimates.bstar.table import BStarTable, TableRow
from fabricbook.estimates.bstar.tp_columns import ADVICE, SHARE_BATCHES
from fabricbook.output.blocks import Facts, Heading, Report, Table
from fabricbook_core import display


def degree_report(table: BStarTable) -> Report:
    batches = " / ".join(f"{batch:,}" for batch in SHARE_BATCHES)
    headings = ("Fabric", "Accelerator", "Scope", "Verdict", "Speed-up", "Gain")
    working = ("Fabric", "Accelerator", "Scope", "B*", "Crossover", "NCCL", "vLLM", "Share %")
    given = {row.verdict for row in table.rows}
    verdicts = [(str(verdict), advice) for verdict, advice in ADVICE.items() if verdict in given]
    verdicts.append(
        (
            "Speed-up, gain",
            "A decode step's speed over that on one device, and over that at the next lower usable "
            "degree. They come from `plan`'s model, with 16-bit weights, its default lengths and "
            "no memory limit. A dash: no system says how the part is wired.",
        )
    )
    legend = [
        (
            "Crossover",
            "P × W(n) / (4 × (n−1) × d × M), with the rate W(n) that the group can use in the "
            "part's usual system. A dash: the group cannot be formed, or no system says how the "
            "part is wired. A ~: the link is hypothetical, and taken to be switched.",
        ),
        (
            "NCCL, vLLM",
            "The measured crossover: the batch at which two measured all-reduces take as long as "
            "a rank's weight read.",
        ),
        (
            "Share %",
            f"The part of a layer's time spent in {table.library}'s all-reduce at batches "
            f"{batches}. A ~ marks an estimate. It errs high, since real "
            "kernels are slower than the roofline.",
        ),
    ]
    if table.counts_all_experts:
        legend.append(("Experts", "The share reads only the experts that each batch touches."))
    return [
        Table(headings, [_verdict_cells(row) for row in table.rows], numeric=(4, 5)),
        Facts(verdicts),
        Heading("Crossovers and communication shares"),
        Table(working, [_cells(row) for row in table.rows], numeric=(3, 4, 5, 6, 7)),
        Facts(legend),
    ]


def _names(row: TableRow) -> list[str]:
    return [row.fabric + " (hypothetical)" * row.hypothetical, row.accelerator, row.scope]


def _verdict_cells(row: TableRow) -> list[str]:
    ratios = (display.optional(each, "{:.2f}×".format) for each in (row.speedup, row.gain))
    return [*_names(row), row.verdict or "-", *ratios]


def _cells(row: TableRow) -> list[str]:
    shares = "/".join(f"{100 * share:.0f}" for share in (row.communication_share or {}).values())
    is_assumed = row.crossover is not None and row.system is None and row.role == "scale-up"
    return [
        *_names(row),
        display.span(row.b_star, row.b_star_high, display.batch),
        "~" * (is_assumed and row.scope == "device")
        + display.optional(row.crossover, display.batch),
        display.optional(row.measured_crossover_nccl, display.batch),
        display.optional(row.measured_crossover_vllm, display.batch),
        "~" * (row.share_evidence == "estimated") + (shares or "-"),
    ]
