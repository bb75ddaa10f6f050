"""A reading of benchmark logs as a report."""

from collections.abc import Sequence

from fabricbook.estimates.logs.results import CrossCheck, LogRun, Reading
from fabricbook.inputs.logs.experience import Citation
from fabricbook.inputs.logs.formats import TOOLS
from fabricbook.output.blocks import (
    Bullets,
    Code,
    Facts,
    Heading,
    Hyperlink,
    Inline,
    Paragraph,
    Report,
    Table,
)
from fabricbook_core import display

_MOST_FILES_IN_FULL = 2
_MOST_RUNS_IN_FULL = 10
_MOST_ODD_ROWS = 10


def reading_report(reading: Reading, details: bool = False) -> Report:
    """Every run in full, or one line each when there are many and `details` is not set."""
    runs = reading.runs
    report: Report = [Paragraph(f"Warning: {warning}.") for warning in reading.warnings]
    report += [Paragraph(f"Topology: {wiring}") for wiring in reading.wiring]
    if len(runs) > 1:
        report.append(_summary(runs))
    few = len({run.file for run in runs}) <= _MOST_FILES_IN_FULL and len(runs) <= _MOST_RUNS_IN_FULL
    if details or few:
        report += [block for run in runs for block in _in_full(run)]
    else:
        report.append(Paragraph("Add --details for the reasons, or read one file alone."))
    if reading.cross_checks:
        report += _cross_checks(reading.cross_checks, runs)
    return report


def _expected(run: LogRun) -> str:
    if run.expected is None:
        return "-"
    return display.span(run.expected.low_bytes_per_s, run.expected.high_bytes_per_s, display.rate)


def _summary(runs: Sequence[LogRun]) -> Table:
    rows = [
        (
            run.file,
            run.collective or "unknown",
            display.optional(run.ranks, str),
            display.optional(run.nodes, str),
            display.optional(run.plateau_bytes_per_s, display.rate),
            _expected(run),
            run.verdict + ", outlier" * run.outlier,
        )
        for run in runs
    ]
    headings = ("File", "Test", "Ranks", "Nodes", "Plateau", "Expected", "Verdict")
    return Table(headings, rows, numeric=(2, 3, 4, 5))


def _title(run: LogRun) -> str:
    ranks = f" on {run.ranks} rank{'s' * (run.ranks > 1)}" if run.ranks else ""
    return f"{run.collective or run.tool}{ranks}"


def _in_full(run: LogRun) -> Report:
    report: Report = [
        Heading(f"{_title(run)}: {run.verdict}", level=1),
        Paragraph(" ".join(run.reasons)),
        Facts(_facts(run)),
    ]
    if expected := run.expected:
        cited = [_cited("Source: ", source) for source in expected.sources]
        cited += [_cited("Field experience: ", found) for found in expected.evidence]
        report += [Heading("Why that range"), Bullets([*expected.arithmetic, *cited])]
    if run.causes:
        report += [Heading("Likely causes"), Bullets(run.causes, numbered=True)]
    if run.notes:
        report += [Heading("Notes"), Bullets(run.notes)]
    report += _odd_rows(run)
    if run.next_command:
        report += [Heading("Run next"), Code(run.next_command)]
    return report


def _cited(label: str, citation: Citation) -> Inline:
    return (label, Hyperlink(citation.finding, citation.url))


def _facts(run: LogRun) -> list[tuple[str, Inline]]:
    def stated(field: str) -> str | None:
        value = getattr(run, field)
        return None if value is None else f"{value}{' (inferred)' * (field in run.inferred)}"

    tool = TOOLS[run.tool]
    version = f", {tool.library.upper()} {run.library_version}" if run.library_version else ""
    test, rate = ("Test", "in one direction") if tool.kind == "link" else ("Collective", "busbw")
    plateau, peak, knee = run.plateau_bytes_per_s, run.peak_bytes_per_s, run.knee_bytes
    facts = {
        "Log": f"{run.file} ({run.tool}{version})",
        test: stated("collective"),
        "Ranks": stated("ranks"),
        "Nodes": stated("nodes"),
        "Device": run.device_name,
        "Judged as": run.system,
        "busbw factor": display.optional(run.bus_factor, display.number, ""),
        "Latency": run.latency_s and f"{display.duration(run.latency_s)} at the smallest sizes",
        "Knee": knee and f"{display.message_size(knee)}, where half of the plateau is reached",
        "Plateau": plateau and f"{display.rate(plateau)} {rate}",
        "Peak": peak and f"{display.rate(peak)} {rate}",
        "Expected": run.expected and _expected(run),
        "Nearest limit": run.bottleneck,
    }
    return [(label, str(value)) for label, value in facts.items() if value]


def _odd_rows(run: LogRun) -> Report:
    rows = [
        (
            display.message_size(row.size_bytes),
            display.duration(row.time_s),
            display.optional(row.algbw_bytes_per_s, display.rate),
            display.optional(row.recomputed_algbw_bytes_per_s, display.rate),
            display.optional(row.busbw_bytes_per_s, display.rate),
            display.optional(row.recomputed_busbw_bytes_per_s, display.rate),
        )
        for row in [row for row in run.rows if row.disagrees][-_MOST_ODD_ROWS:]
    ]
    headings = ("Size", "Time", "algbw", "Recomputed", "busbw", "Recomputed")
    return [Heading("Rows that disagree"), Table(headings, rows, range(6))] if rows else []


def _cross_checks(checks: Sequence[CrossCheck], runs: Sequence[LogRun]) -> Report:
    """Each piece of advice once, above the runs that it is for."""
    probe, wire = runs[checks[0].perftest_run], checks[0].perftest_per_direction_bytes_per_s
    moves = f"moves {display.rate(wire)}" if wire else "shows no plateau"
    report: Report = [
        Heading(f"Cross-check with {probe.tool}"),
        Paragraph(f"In one direction through one adapter, {probe.tool} ({probe.file}) {moves}."),
    ]
    for advice in dict.fromkeys(check.advice for check in checks):
        rates = [
            (runs[check.nccl_run], check.nccl_per_direction_bytes_per_s)
            for check in checks
            if check.advice == advice
        ]
        lines = [
            f"{_title(run)} ({run.file}) stands for {display.rate(rate)}."
            for run, rate in rates
            if rate is not None
        ]
        if unknown := len(rates) - len(lines):
            lines.append(f"Runs whose rate through one adapter is not known: {unknown}.")
        report += [Paragraph(advice), Bullets(lines)]
    return report
