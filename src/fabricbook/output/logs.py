"""A reading of benchmark logs as a report."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import get_args

from fabricbook.estimates.logs.results import CrossCheck, LogRun, MarkResult, Reading, Verdict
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
_MOST_LINES = 20
_MOST_WARNINGS = 5


def reading_report(reading: Reading, details: bool = False) -> Report:
    """A summary, then every run in full, or a line for each of the worst when there are many."""
    runs, warnings = reading.runs, list(reading.warnings)
    report = _opening(reading) if len(runs) > 1 else []
    if len(warnings) > _MOST_WARNINGS and not details:
        warnings[_MOST_WARNINGS:] = [f"--details lists {len(warnings) - _MOST_WARNINGS:,} more"]
    report += [Paragraph(f"Warning: {warning}.") for warning in warnings]
    report += [Paragraph(f"Topology: {wiring}") for wiring in reading.wiring]
    shown = runs if details or len(runs) <= _MOST_LINES else _worst(reading)
    if len(runs) > 1 and shown:
        report.append(_summary(shown))
    few = len({run.file for run in runs}) <= _MOST_FILES_IN_FULL and len(runs) <= _MOST_RUNS_IN_FULL
    if details or few:
        report += [block for run in runs for block in _in_full(run)]
    else:
        rest = f"the other {display.counted(len(runs) - len(shown), 'run')} and " * (shown != runs)
        report.append(Paragraph(f"Add --details for {rest}the reasons, or read one file alone."))
    if reading.cross_checks:
        report += _cross_checks(reading.cross_checks, runs)
    return report


def _opening(reading: Reading) -> Report:
    runs, counts = reading.runs, Counter(run.verdict for run in reading.runs)
    hosts = {host for run in runs for host in run.hosts}
    where = f" on {display.counted(len(hosts), 'host')}" * bool(hosts)
    tally = ", ".join(
        f"{counts[v]:,} {v}" for v in get_args(Verdict) if counts[v] or v == "healthy"
    )
    named = display.counted(len(reading.suspects), "suspect host")
    verdict = f" {named}:" if reading.suspects else " No host is suspect." * (len(hosts) > 1)
    report: Report = [Paragraph(f"{len(runs):,} runs{where}: {tally}.{verdict}")]
    if reading.suspects:
        report.append(Bullets([f"{each.host}: {each.reason}" for each in reading.suspects]))
    if remarks := list(_remarks(reading)):
        report.append(Paragraph(" ".join(remarks)))
    if reading.next_command:
        report += [Paragraph("Run next:"), Code(reading.next_command)]
    return report


def _remarks(reading: Reading) -> Iterator[str]:
    runs = reading.runs
    undecided = Counter(r.reasons[-1] for r in runs if r.verdict == "inconclusive" and r.reasons)
    for reason, count in undecided.most_common(1) if len(runs) > _MOST_RUNS_IN_FULL else ():
        yield f"Of the inconclusive runs, {count:,} have this reason: {reason}"
    if pairs := [" with ".join(pair) for pair in reading.pairs_to_run]:
        yield f"The logs leave some hosts in doubt. To settle it, run {display.listed(pairs)}."
    if collapsed := sum(bool(run.collapsed_sizes_bytes) for run in runs):
        yield f"In {display.counted(collapsed, 'run')} the rate collapses in mid-sweep."
    marks = defaultdict(list)
    for mark in (mark for run in runs for mark in run.pass_marks if mark.met is not None):
        marks[mark.publisher, mark.busbw_bytes_per_s].append(bool(mark.met))
    for (publisher, rate), met in marks.items():
        yield (
            f"{sum(met):,} of {len(met):,} runs meet {publisher}'s pass mark "
            f"of {display.rate(rate)}."
        )
    if reading.unread:
        yield f"No result was found in {display.listed(reading.unread, 3)}."


def _worst(reading: Reading) -> Sequence[LogRun]:
    """The runs that failed, then the slowest of those that are not plainly sound."""
    suspects = {each.host for each in reading.suspects}
    odd = [r for r in reading.runs if r.verdict != "healthy" or r.outlier or suspects & {*r.hosts}]
    odd.sort(key=lambda run: (run.verdict != "invalid", run.plateau_bytes_per_s or 0))
    return odd[: _MOST_LINES // 2]


def _mark(mark: MarkResult) -> Inline:
    sizes = display.span(mark.smallest_bytes, mark.largest_bytes, display.message_size)
    outcome = "the run has no such size"
    if mark.measured_bytes_per_s:
        outcome = (
            f"{'met' if mark.met else 'missed'}, with {display.rate(mark.measured_bytes_per_s)}"
        )
    lead = f"{display.rate(mark.busbw_bytes_per_s)} at {sizes}: {outcome}. From "
    return lead, Hyperlink(mark.publisher, mark.url)


def _expected(run: LogRun) -> str:
    if run.expected is None:
        return "-"
    return display.span(run.expected.low_bytes_per_s, run.expected.high_bytes_per_s, display.rate)


def _summary(runs: Sequence[LogRun]) -> Table:
    rows = [
        (
            run.file,
            display.listed(run.hosts, 2) or "-",
            run.collective or "unknown",
            display.optional(run.ranks, str),
            display.optional(run.nodes, str),
            display.optional(run.plateau_bytes_per_s, display.rate),
            _expected(run),
            run.verdict + ", outlier" * run.outlier,
        )
        for run in runs
    ]
    headings = ("File", "Hosts", "Test", "Ranks", "Nodes", "Plateau", "Expected", "Verdict")
    return Table(headings, rows, numeric=(3, 4, 5, 6))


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
    test, rate = (
        ("Test", "in one direction") if tool.kind != "collective" else ("Collective", "busbw")
    )
    plateau, peak, knee = run.plateau_bytes_per_s, run.peak_bytes_per_s, run.knee_bytes
    facts = {
        "Log": f"{run.file} ({run.tool}{version})",
        test: stated("collective"),
        "Ranks": stated("ranks"),
        "Nodes": stated("nodes"),
        "Hosts": display.listed(run.hosts),
        "Device": run.device_name,
        "Judged as": run.system,
        "busbw factor": display.optional(run.bus_factor, display.number, ""),
        "Latency": run.latency_s and f"{display.duration(run.latency_s)} at the smallest sizes",
        "Knee": knee and f"{display.message_size(knee)}, where half of the plateau is reached",
        "Slowest" if tool.kind == "copy" else "Plateau": plateau
        and f"{display.rate(plateau)} {rate}",
        "Peak": peak and f"{display.rate(peak)} {rate}",
        "Expected": run.expected and _expected(run),
        "Nearest limit": run.bottleneck,
    }
    marks = [("Pass mark", _mark(mark)) for mark in run.pass_marks]
    return [*((label, str(value)) for label, value in facts.items() if value), *marks]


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
        for row in [row for row in run._timed_rows if row.disagrees][-_MOST_ODD_ROWS:]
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
        report += [Paragraph(advice), Bullets(lines[-_MOST_LINES:])]
    return report
