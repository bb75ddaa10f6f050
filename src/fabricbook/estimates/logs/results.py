"""What `read` returns. The fields are the keys of its JSON."""

from dataclasses import dataclass, field
from typing import Literal

from fabricbook.inputs.logs.experience import Citation
from fabricbook.inputs.logs.parsed import PathRow

Verdict = Literal["healthy", "slow", "inconclusive", "invalid"]


@dataclass(frozen=True, slots=True)
class LogRow:
    """One size: out-of-place where there is one. algbw and busbw are as the log prints them."""

    size_bytes: int
    time_s: float
    algbw_bytes_per_s: float | None = None
    busbw_bytes_per_s: float | None = None
    per_direction_bytes_per_s: float | None = None
    recomputed_algbw_bytes_per_s: float | None = None
    recomputed_busbw_bytes_per_s: float | None = None
    disagrees: bool = False


@dataclass(frozen=True, kw_only=True)
class ExpectedPlateau:
    """The plateau that the wiring should give. `evidence` is field experience."""

    wiring: str
    ceiling_bytes_per_s: float
    low_bytes_per_s: float
    high_bytes_per_s: float
    slow_under_bytes_per_s: float
    arithmetic: tuple[str, ...]
    sources: tuple[Citation, ...]
    evidence: tuple[Citation, ...]
    # Where the thresholds follow measurements of such a group, and not the wiring.
    usual_bytes_per_s: float | None = None


@dataclass(frozen=True, kw_only=True)
class MarkResult:
    """A published mark for the mean busbw over some sizes. `met` is None if the run has none."""

    publisher: str
    url: str
    busbw_bytes_per_s: float
    smallest_bytes: float
    largest_bytes: float
    measured_bytes_per_s: float | None
    met: bool | None


@dataclass(frozen=True, kw_only=True)
class Suspect:
    """A host that makes runs slow. It is not `certain` if it only ever ran with another suspect."""

    host: str
    reason: str
    certain: bool


@dataclass(frozen=True, kw_only=True)
class LogRun:
    """One run and its verdict. `inferred` names the fields that the log did not state."""

    file: str
    tool: str
    collective: str | None
    ranks: int | None
    nodes: int | None
    inferred: tuple[str, ...]
    device_name: str | None
    library_version: str | None
    system: str | None = None
    verdict: Verdict
    reasons: tuple[str, ...]
    bus_factor: float | None = None
    latency_s: float | None = None
    knee_bytes: int | None = None
    plateau_bytes_per_s: float | None = None
    peak_bytes_per_s: float | None = None
    expected: ExpectedPlateau | None = None
    bottleneck: str | None = None
    causes: tuple[str, ...] = ()
    next_command: str | None = None
    outlier: bool = False
    notes: tuple[str, ...] = ()
    rows: tuple[LogRow | PathRow, ...] = ()
    hosts: tuple[str, ...] = ()
    pass_marks: tuple[MarkResult, ...] = ()
    collapsed_sizes_bytes: tuple[int, ...] = ()
    # The rate at the largest sizes, whether or not it has levelled off.
    _level_bytes_per_s: float | None = field(default=None, repr=False)

    @property
    def _timed_rows(self) -> list[LogRow]:
        return [row for row in self.rows if isinstance(row, LogRow)]


@dataclass(frozen=True, kw_only=True)
class CrossCheck:
    """A collective beside a link test, by their places in `runs`. Rates are one adapter's."""

    nccl_run: int
    perftest_run: int
    nccl_per_direction_bytes_per_s: float | None
    perftest_per_direction_bytes_per_s: float | None
    look_at: Literal["nothing", "nccl", "fabric", "gpudirect", "perftest", "unknown"]
    advice: str


@dataclass(frozen=True, kw_only=True)
class Reading:
    """Every run of the files, in order. `wiring` describes each topology matrix among them.

    `pairs_to_run` would settle what the runs leave open. `unread` are a folder's files that are
    named as its logs are, and held no result.
    """

    _exported = ("accepted",)

    runs: tuple[LogRun, ...]
    cross_checks: tuple[CrossCheck, ...] = ()
    wiring: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    suspects: tuple[Suspect, ...] = ()
    pairs_to_run: tuple[tuple[str, str], ...] = ()
    next_command: str | None = None
    unread: tuple[str, ...] = ()

    @property
    def accepted(self) -> bool:
        """Whether every run is healthy, no host is suspect and no log is unread."""
        verdicts = {run.verdict for run in self.runs}
        return verdicts == {"healthy"} and not (self.suspects or self.unread)

    @property
    def found_problem(self) -> bool:
        return any(run.verdict in ("slow", "invalid") for run in self.runs)
