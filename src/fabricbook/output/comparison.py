"""Systems side by side: who leads, the table, and why any cannot serve the model."""

from fabricbook.estimates.serving.comparing import ComparedSystem, Comparison
from fabricbook.output.blocks import Bullets, Paragraph, Report, Table
from fabricbook_core import display


def comparison_report(result: Comparison) -> Report:
    served = [each for each in result.systems if each.tp]
    report: Report = [Paragraph(_lead(result))]
    if served:
        is_priced = any(each.cost_per_million_tokens for each in served)
        headings = ["System", "GPUs", "Layout", "Batch", "Tokens/s each", "In all", "A GPU"]
        headings += ["Cost a million"] * is_priced
        rows = [_row(each)[: len(headings)] for each in served]
        report.append(Table(headings, rows, numeric=(1, *range(3, len(headings)))))
    notes = [*result.notes, *(f"{x.system}: {x.reason}" for x in result.systems if x.reason)]
    notes += [f"{each.system}: {caveat}" for each in served for caveat in each._caveats]
    if notes:
        report.append(Bullets(notes))
    return [*report, Paragraph(_workload(result))]


def _lead(result: Comparison) -> str:
    rated = [each for each in result.systems if each.tokens_per_s_per_gpu]
    if not rated:
        return f"No throughput can be given for {result.model} on these systems."
    best = rated[0]
    lead = (
        f"{best.system} gives the most for each GPU, {_tokens(best.tokens_per_s_per_gpu)} tokens/s"
    )
    costs = [(x.cost_per_million_tokens, x.system) for x in rated if x.cost_per_million_tokens]
    if len(costs) < 2:
        return f"{lead}."
    cost, cheapest = min(costs)
    among = "" if len(costs) == len(rated) else " of those with a price"
    return f"{lead}. {cheapest} is the cheapest{among}, at {_cost(cost)} a million output tokens."


def _row(each: ComparedSystem) -> list[str]:
    return [
        each.system,
        f"{each.gpus:,}",
        display.layout(each.tp or 1, each.pp or 1, each.replicas or 1, each.ep or 1),
        f"{each.running:,}" + f" of {each.batch:,}" * (each.running != each.batch),
        _tokens(each.time_per_token_s and 1 / each.time_per_token_s),
        _tokens(each.tokens_per_s),
        _tokens(each.tokens_per_s_per_gpu),
        display.optional(each.cost_per_million_tokens, _cost),
    ]


def _workload(result: Comparison) -> str:
    speed = result.speed_tokens_per_s
    limit = f", at {display.number(speed)} tokens/s or more for each request" if speed else ""
    spans = [
        f" For {best.system}, the likely range is "
        f"{display.span(best.tokens_low_per_s, best.tokens_high_per_s, _tokens)} tokens/s in all."
        for best in result.systems[:1]
        if best.tokens_low_per_s and best.tokens_high_per_s
    ]
    return (
        f"{result.model} with {result.weight_bits:g}-bit weights, {result.prompt:,} tokens in and "
        f"{result.output:,} out{limit}.{''.join(spans)} One fit serves every maker and engine, so "
        "measure before you buy on a small lead. `fabricbook plan` gives a system's commands."
    )


def _tokens(per_s: float | None) -> str:
    return "-" if per_s is None else display.number(per_s, 3)


def _cost(amount: float) -> str:
    return f"{amount:,.2f}" if amount >= 0.1 else display.number(amount, 2)
