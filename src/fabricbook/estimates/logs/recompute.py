"""algbw and busbw worked out again from size and time."""

from fabricbook.estimates.logs.results import LogRow
from fabricbook.inputs.logs.identify import rounding
from fabricbook.inputs.logs.parsed import ParsedRow, ParsedRun
from fabricbook_core.collectives import bus_factor

# A time keeps four digits at worst, and the tool averages over ranks.
_TOLERANCE = 0.01


def factor_of(run: ParsedRun) -> float | None:
    """busbw over algbw, if every collective that the run may be has the same."""
    if run.tool.kind != "collective":
        return None
    names = (run.collective,) if run.collective else run.possible_collectives
    factors = {bus_factor(name, run.ranks) for name in names} if run.ranks else set()
    return factors.pop() if len(factors) == 1 else None


def checked_rows(run: ParsedRun) -> tuple[LogRow, ...]:
    factor = factor_of(run)
    return tuple(_checked(run, row, factor) for row in run.rows)


def _checked(run: ParsedRun, row: ParsedRow, factor: float | None) -> LogRow:
    if run.tool.kind == "link":
        return LogRow(row.size_bytes, row.time_s, None, None, row.per_direction_bytes_per_s)
    if row.busbw_bytes_per_s is None:
        return LogRow(row.size_bytes, row.time_s)
    printed = row.algbw_bytes_per_s or 0, row.busbw_bytes_per_s or 0
    # alltoallv counts the bytes of its busiest rank, which the row does not give.
    if not row.time_s or run.collective == "alltoallv":
        return LogRow(row.size_bytes, row.time_s, *printed)
    algbw = row.size_bytes / row.time_s
    if run.collective == "hypercube" and run.ranks:
        algbw *= bus_factor("all_gather", run.ranks)
    busbw = None if factor is None else algbw * factor
    tolerance = _TOLERANCE + run.time_resolution_s / row.time_s

    def near(value: float, expected: float) -> bool:
        return abs(value - expected) <= rounding(value) + tolerance * expected

    # Until June 2020 these two printed busbw in both columns.
    old = run.collective in ("all_gather", "reduce_scatter") and printed[0] == printed[1]
    agrees = (old or near(printed[0], algbw)) and (busbw is None or near(printed[1], busbw))
    disagrees = not agrees and not run.cpu_time
    return LogRow(row.size_bytes, row.time_s, *printed, None, algbw, busbw, disagrees)
