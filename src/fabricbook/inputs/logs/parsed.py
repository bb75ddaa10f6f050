"""What a log says, in bytes and seconds, before anything is judged."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, kw_only=True)
class Tool:
    """What a benchmark's module declares about it.

    A `link` test runs between two adapters, and a `copy` between two devices of a host. A `status`
    lists links and sends nothing.
    """

    name: str
    kind: Literal["collective", "link", "copy", "status"]
    library: str = ""
    # Under this size a level stretch is a change of protocol or a latency floor, not the wire.
    smallest_plateau_bytes: int = 1 << 20
    # The command for a full sweep like a given run, with any environment variables after it.
    rerun: Callable[..., str]
    # Commands that show how its GPUs are wired, and that test the network under it.
    matrix_command: str = ""
    network_command: str = ""
    gpu_memory_flag: str = ""
    own_causes: tuple[str, ...] = ()
    # Why the catalog cannot judge any of its runs.
    why_unjudged: str | None = None
    # Why a low rate need not be the hardware's fault.
    why_never_slow: str | None = None
    # Fills in what its rows lack until the options have given the ranks.
    completed: Callable[["ParsedRun"], "ParsedRun"] | None = None


@dataclass(frozen=True, slots=True)
class ParsedRow:
    """One result: out-of-place where there is one. Rates are as printed; a link's is one way."""

    size_bytes: int
    time_s: float
    algbw_bytes_per_s: float | None = None
    busbw_bytes_per_s: float | None = None
    per_direction_bytes_per_s: float | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class PathRow:
    """The rate of one path inside a host, such as `GPU 0 to GPU 1`. A link that is down has 0."""

    path: str
    per_direction_bytes_per_s: float
    size_bytes: None = None
    time_s: None = None


@dataclass(frozen=True, slots=True)
class Cells:
    """The other cells of a row, which tell collectives apart. `shares` is size over count."""

    redop: str | None = None
    rooted: bool = False
    shares: int | None = None
    checked: bool = False
    in_place_unchecked: bool = False


@dataclass(frozen=True, slots=True)
class Device:
    """One line of the device list."""

    rank: int
    group: int
    host: str
    index: int
    name: str


@dataclass(frozen=True, kw_only=True)
class ParsedRun:
    """One run of a benchmark. What the log does not reveal is None."""

    tool: Tool
    rows: tuple[ParsedRow, ...] = ()
    collective: str | None = None
    ranks: int | None = None
    nodes: int | None = None
    device_name: str | None = None
    library_version: str | None = None
    # Rows left out because a time or a rate is `nan` or `inf`.
    unreadable_rows: int = 0
    validation_failed: bool = False
    failure: str | None = None
    # Which of `collective`, `ranks` and `nodes` were worked out rather than stated.
    inferred: tuple[str, ...] = ()
    possible_collectives: tuple[str, ...] = ()
    # The devices of the group that the table belongs to, and how many groups ran at once.
    devices: tuple[Device, ...] = ()
    groups: int = 1
    ranks_on_host: int | None = None
    # Above 1, each process printed its own table: they never formed one communicator.
    communicators: int = 1
    finished: bool = False
    cuda_graph: bool = False
    gpus_a_thread: int = 1
    cpu_time: bool = False
    time_resolution_s: float = 1e-8
    cells: Cells = Cells()
    # The binary that the log mentions near the run, which may be another run's.
    mentioned: str | None = None
    redop_heading: bool = False
    root_heading: bool = False
    only_size_bytes: int | None = None
    signs: frozenset[str] = frozenset()
    settings: tuple[tuple[str, str], ...] = ()
    adapter: str | None = None
    # What a latency test's time covers.
    timed_span: str | None = None
    bidirectional: bool = False
    notes: tuple[str, ...] = ()
    paths: tuple[PathRow, ...] = ()
    # The host that a launcher's label names.
    label: str | None = None
    # The hosts that reported a failure, which may come before any device is listed.
    failed_hosts: tuple[str, ...] = ()
    # The size that the sweep was to end at.
    last_size_bytes: int | None = None
    unjudged: str | None = None

    @property
    def hosts(self) -> tuple[str, ...]:
        named = (self.label,) if self.label else (device.host for device in self.devices)
        return tuple(dict.fromkeys(filter(None, named))) or self.failed_hosts

    @property
    def is_cut_short(self) -> bool:
        """Whether it stopped before its last size. A paste may merely lack its footer."""
        reached = max((row.size_bytes for row in self.rows), default=0)
        return not self.finished and 0 < 2 * reached <= (self.last_size_bytes or 0)


@dataclass(frozen=True)
class PathMatrix:
    """A topology matrix: each GPU's path to every GPU, and to every adapter.

    `fabric` names the links that it would show. `nvidia-smi topo -mp` shows none.
    """

    to_gpus: tuple[tuple[str, ...], ...]
    to_adapters: tuple[tuple[str, ...], ...]
    fabric: str | None = "NVLink"


@dataclass(frozen=True)
class ParsedFile:
    """`name` is for people, and `argument` is how a command line names it."""

    name: str
    argument: str
    runs: tuple[ParsedRun, ...]
    matrices: tuple[PathMatrix, ...] = ()
    warnings: tuple[str, ...] = ()
