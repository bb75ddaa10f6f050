"""A serving plan as a report: one screen of advice, and on request every layout and the working."""

from collections.abc import Sequence

from fabricbook.estimates.serving.results import Launch, Layout, Plan, StepParts
from fabricbook.output.blocks import Bullets, Code, Facts, Heading, Paragraph, Report, Table
from fabricbook.output.cited import disputes, figures_table
from fabricbook_core import display

_FIRST_LAYOUTS = 4
_FIRST_NOTES = 3
_EXPERT_ASSUMPTION = (
    "Each GPU attends to its own requests and holds an equal share of the experts. Routing is "
    "taken as uniform, and a layer's dispatch and combine as `fabricbook collective` predicts "
    "them from measured expert kernels. Nothing overlaps."
)


def plan_report(plan: Plan, show_all: bool = False) -> Report:
    report: Report = [Paragraph(plan.advice)]
    if plan.launch:
        report += _launch(plan.launch)
    if plan.deciding_commands:
        lead = Paragraph("To decide, save this output in one log and give it to --measured:")
        report += [lead, Code("\n".join(plan.deciding_commands))]
    return report + (_everything(plan) if show_all else _one_screen(plan))


def _one_screen(plan: Plan) -> Report:
    fitting = [each for each in plan.layouts if each.fits]
    shown = fitting[: _FIRST_LAYOUTS - bool(plan.deciding_commands)]
    if plan.recommended and plan.recommended not in shown:
        shown[-1] = plan.recommended
    notes = list(plan.notes[:_FIRST_NOTES])
    report: Report = [_table(plan, shown)] if shown else []
    if not shown:
        shown = list(plan.layouts[:_FIRST_LAYOUTS])
        notes += _reasons(shown)
    if notes:
        report.append(Bullets(notes))
    more = {"layout": len(plan.layouts) - len(shown), "note": len(plan.notes) - _FIRST_NOTES}
    rest = [display.counted(count, f"more {what}") for what, count in more.items() if count > 0]
    adds = f"--all adds {', '.join([*rest, 'the working'])} and sources."
    return [*report, Paragraph(f"{_workload(plan)} {adds}"), *disputes(plan.figures)]


def _everything(plan: Plan) -> Report:
    report: Report = [Paragraph(_workload(plan))]
    if fitting := [each for each in plan.layouts if each.fits]:
        report.append(_table(plan, fitting))
    if rejected := [each for each in plan.layouts if not each.fits]:
        report += [Heading("Rejected"), Bullets(_reasons(rejected))]
    if plan.recommended:
        report += [
            Heading(f"Working for {plan.recommended.name}"),
            _working(plan, plan.recommended),
        ]
    if plan.expert_parallel:
        report += [Heading("Expert parallelism"), Paragraph(_EXPERT_ASSUMPTION)]
    if plan.notes:
        report += [Heading("Notes"), Bullets(plan.notes)]
    return [*report, figures_table(plan.figures), *disputes(plan.figures)]


def _reasons(rejected: Sequence[Layout]) -> list[str]:
    return [f"{each.name}: {each.reason}" for each in rejected]


def _workload(plan: Plan) -> str:
    peak = " Times assume peak rates, so real ones are longer." * (not plan.fitted_points)
    return (
        f"{plan.model} on {display.counted(plan.gpus, 'GPU')} of {plan.system}; batch "
        f"{plan.batch:,}, {plan.prompt:,} tokens in and {plan.output:,} out, {plan.math_bits}-bit "
        f"arithmetic; ranked for {plan.goal}. {plan.precision_reason}{peak}"
    )


def _launch(launch: Launch) -> Report:
    remarks = []
    if launch.copies > 1:
        remarks.append(f"Start {launch.copies:,} copies, each on its own GPUs, behind a router.")
    if launch.hosts > 1:
        remarks.append(
            f"Run it on each of {launch.hosts} hosts with RANK from 0; vLLM takes --headless on "
            "all but the first."
        )
    code = Code(f"{launch.vllm}\n{launch.sglang}")
    return [code, Paragraph(" ".join(remarks))] if remarks else [code]


def _table(plan: Plan, layouts: Sequence[Layout]) -> Table:
    headings = ["Layout", "Running", "A token", "Prefill", "Tokens/s", "Range", "Comm."]
    rows = [_row(plan, each) for each in layouts]
    if plan.goal == "latency" and any(each.running != each.batch for each in layouts):
        headings.append("With the wait")
        rows = [[*row, display.duration(x._costs[0])] for row, x in zip(rows, layouts, strict=True)]
    return Table(headings, rows, numeric=range(1, len(headings)))


def _row(plan: Plan, layout: Layout) -> list[str]:
    is_prefill = plan.goal == "prefill"
    share = layout.prefill_communication_share if is_prefill else layout.communication_share
    return [
        layout.name + " (may not load)" * bool(layout.warning),
        f"{layout.running:,}",
        display.optional(layout.time_per_token_s, display.duration),
        display.optional(layout.prefill_s, display.duration),
        display.optional(layout.tokens_per_s, _tokens),
        _range(plan, layout),
        display.optional(share, "{:.0%}".format),
    ]


def _range(plan: Plan, layout: Layout) -> str:
    """The range of the figure that the layouts are ranked by."""
    if plan.goal == "throughput" and layout.tokens_low_per_s and layout.tokens_high_per_s:
        return display.span(layout.tokens_low_per_s, layout.tokens_high_per_s, _tokens)
    low, high = layout.time_per_token_low_s, layout.time_per_token_high_s
    if plan.goal == "prefill":
        low, high = layout.prefill_low_s, layout.prefill_high_s
    return display.span(low or 0, high or 0, display.duration)


def _working(plan: Plan, layout: Layout) -> Facts:
    memory = (
        f"{display.size(layout.weight_bytes or 0)} weights + {display.size(layout.kv_bytes or 0)} "
        f"KV cache, of {display.size(plan.usable_memory_bytes)} usable"
    )
    steps = (("Decode step", layout.decode_parts), ("Prefill", layout.prefill_parts))
    pairs = [(label, _sum(parts)) for label, parts in steps if parts]
    step_s = layout.decode_step_s or 0
    token = {
        "decode step": step_s,
        "other requests' prefill": (layout.time_per_token_s or 0) - step_s,
    }
    pairs += [("A token", _terms(token)), ("Memory", memory)]
    if layout.basis:
        name = "Dispatch" if layout.ep > 1 else "All-reduce"
        pairs.append((name, f"{layout.evidence}: {layout.basis}"))
    return Facts([*pairs, ("Main assumption", plan.main_assumption or "")])


def _sum(parts: StepParts) -> str:
    return _terms(
        {
            "matrices": parts.matrices_s,
            "attention": parts.attention_s,
            "engine overhead": parts.overhead_s,
            "collectives": parts.collectives_s,
            "stage transfers": parts.transfers_s,
            "bubble": parts.bubble_s,
        }
    )


def _terms(times: dict[str, float]) -> str:
    """A term under a ten-thousandth of the whole is lost in the rounding of the others."""
    least = sum(times.values()) / 1e4
    return " + ".join(f"{display.duration(t)} {name}" for name, t in times.items() if t > least)


def _tokens(per_s: float) -> str:
    return display.number(per_s, 3)
