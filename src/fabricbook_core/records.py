"""The typed records. Amounts are bytes, seconds and per-direction rates, already converted."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal

from fabricbook_core.geometry import Geometry
from fabricbook_core.precision import Precision

Status = Literal["verified", "vendor-theoretical", "secondary", "preliminary", "contested"]
Role = Literal["scale-up", "host", "scale-out", "memory", "cpu-gpu"]
Topology = Literal["switch", "mesh", "hybrid-mesh", "torus", "bridged-pairs", "pcie", "single"]


@dataclass(frozen=True)
class Span:
    """The lowest and highest reading. They differ if contested or of unstated direction."""

    low: float
    high: float

    def times(self, factor: float) -> "Span":
        return Span(self.low * factor, self.high * factor)


def _low(span: Span | None) -> float | None:
    return span.low if span else None


@dataclass(frozen=True, kw_only=True)
class Source:
    """A document that a record cites."""

    key: str
    title: str
    url: str
    kind: str
    accessed: str
    publisher: str | None = None
    note: str | None = None


@dataclass(frozen=True, kw_only=True)
class Figure:
    """A figure as its source states it, with the steps that convert it and its own `support`.

    Each end of a disputed range is `used`. The `decisive` one serves where one number is needed.
    """

    quantity: str
    value: str
    source: str | None = None
    bandwidth_basis: str | None = None
    scope: str | None = None
    sparsity: str | None = None
    wording: str | None = None
    claim: str | None = None
    note: str | None = None
    conversion: tuple[str, ...] = ()
    used: bool = False
    witnesses: tuple[str, ...] = ()
    lines: str | None = None
    part: str | None = None
    condition: str | None = None
    support: Status | None = None
    decisive: bool = False


@dataclass(frozen=True)
class Place:
    """Where in its source a field's figure stands, and whether a machine can look for it."""

    field: str
    lines: str | None
    is_checkable: bool


@dataclass(frozen=True, kw_only=True)
class Dispute:
    """What the sources of a contested record disagree about."""

    summary: str
    names: tuple[Figure, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Absence:
    """A figure that no source gives."""

    figure: str
    reason: str


@dataclass(frozen=True, kw_only=True)
class Record:
    """What every kind of record has."""

    kind: ClassVar[str]
    # Computed attributes that are exported beside the fields.
    _exported: ClassVar[tuple[str, ...]] = ("kind",)

    id: str
    name: str
    aliases: tuple[str, ...] = ()
    vendor: str | None = None
    status: Status | None = None
    summary: str | None = None
    notes: tuple[str, ...] = ()
    dispute: Dispute | None = None
    # Records are often keys, and hashing their evidence would be most of that cost.
    figures: tuple[Figure, ...] = field(default=(), hash=False)
    absent: tuple[Absence, ...] = field(default=(), hash=False)
    sources: tuple[Source, ...] = field(default=(), hash=False)
    _places: tuple[Place, ...] = field(default=(), compare=False, repr=False)

    def source(self, key: str | None) -> Source | None:
        """The source that a figure of this record cites."""
        return next((source for source in self.sources if source.key == key), None)

    def used_figure(self, *quantities: str) -> Figure | None:
        """The figure that the catalog takes for the first of these quantities that it has."""
        ranked = sorted(self.figures, key=lambda figure: not figure.decisive)
        return next(
            (f for name in quantities for f in ranked if f.used and f.quantity == name), None
        )

    def why_absent(self, figure: str) -> str | None:
        """The recorded reason for a missing figure, such as `memory-bandwidth`."""
        return next((entry.reason for entry in self.absent if entry.figure == figure), None)


@dataclass(frozen=True, kw_only=True)
class NoRate:
    """Why a fabric has no rate."""

    reason: str
    detail: str
    looked_in: tuple[str, ...] = ()
    looked_on: str | None = None
    source: str | None = None

    def __str__(self) -> str:
        return f"{self.reason.replace('-', ' ')}: {self.detail}"


@dataclass(frozen=True, kw_only=True)
class Pairing:
    """A part that a fabric is shown on in the table."""

    accelerator: str
    hypothetical: bool = False
    lane_row: bool = False
    note: str | None = None


@dataclass(frozen=True, kw_only=True)
class Fabric(Record):
    """An interconnect. Its rates are bytes a second in one direction, after encoding."""

    kind = "fabric"
    _exported = ("kind", "link_per_direction_bytes_per_s")

    role: Role
    lane_rate: Span | None = None
    link_rate: Span | None = None
    device_rate: Span | None = None
    lanes_per_link: int | None = None
    no_rate: NoRate | None = None
    switches: str | None = None
    in_switch_reduction: bool = False
    shown_on: tuple[Pairing, ...] = ()

    @property
    def link_per_direction_bytes_per_s(self) -> float | None:
        return _low(self.link_rate)


@dataclass(frozen=True, kw_only=True)
class Link:
    """An accelerator's links of one fabric. Rates are bytes a second in one direction."""

    fabric: str
    role: Role
    count: int | None = None
    lanes: int | None = None
    link_rate: Span | None = None
    device_rate: Span | None = None
    source: str | None = None
    note: str | None = None
    lines: str | None = None


@dataclass(frozen=True, kw_only=True)
class Accelerator(Record):
    """One variant of an accelerator. Figures are for the whole device."""

    kind = "accelerator"
    _exported = ("kind", "memory_bandwidth_bytes_per_s", "scale_up_per_direction_bytes_per_s")

    generation: str | None = None
    dies: int = 1
    device_names: tuple[str, ...] = ()
    memory_type: str | None = None
    memory_on_chip: bool = False
    memory_bytes: float | None = None
    memory_bandwidth: Span | None = None
    dense_16bit_ops_per_s: float | None = None
    dense_8bit_ops_per_s: float | None = None
    links: tuple[Link, ...] = field(default=(), hash=False)
    default_systems: tuple[str, ...] | None = None
    dense_4bit_ops_per_s: float | None = None

    def peak_ops_per_s(self, bits: int) -> float | None:
        """The dense peak of arithmetic on 4, 8 or 16 bits."""
        peak: float | None = getattr(self, f"dense_{bits}bit_ops_per_s")
        return peak

    @property
    def scale_up(self) -> Link | None:
        return next((link for link in self.links if link.role == "scale-up"), None)

    @property
    def host_link(self) -> Link | None:
        """The PCIe link if there is one, else the link to its own CPU."""
        by_role = {link.role: link for link in reversed(self.links)}
        return by_role.get("host") or by_role.get("cpu-gpu")

    @property
    def memory_bandwidth_bytes_per_s(self) -> float | None:
        """Where it is contested, the highest claim: that gives the lowest B*."""
        return self.memory_bandwidth.high if self.memory_bandwidth else None

    @property
    def scale_up_per_direction_bytes_per_s(self) -> float | None:
        return _low(self.scale_up.device_rate) if self.scale_up else None


@dataclass(frozen=True, kw_only=True)
class Adapters:
    """A node's scale-out adapters. The rate is one adapter's, in one direction."""

    count: int
    fabric: str | None = None
    per_direction_bytes_per_s: float | None = None
    source: str | None = None
    note: str | None = None
    transport: Literal["rdma", "cloud"] = "rdma"


@dataclass(frozen=True, kw_only=True)
class PassMark:
    """The mean busbw over some sizes that a provider or a maker calls a pass."""

    collective: str
    ranks: int
    busbw_bytes_per_s: float
    smallest_bytes: float
    largest_bytes: float
    source: str | None = None
    lines: str | None = None
    note: str | None = None


@dataclass(frozen=True, kw_only=True)
class System(Record):
    """How the accelerators of one node, a scale-up domain, are wired."""

    kind = "system"

    accelerator: str
    count: int
    topology: Topology
    generic: bool = False
    per_host: int | None = None
    fabric: str | None = None
    pcie: str | None = None
    links_per_peer: int = 1
    shape: tuple[int, ...] = ()
    wiring: tuple[tuple[int, ...], ...] = ()
    wiring_source: str | None = None
    confirmed_by: str | None = None
    adapters: Adapters | None = None
    like: str | None = None
    wraparound: bool = True
    pass_marks: tuple[PassMark, ...] = ()
    # A user's own file is never the machine that was measured, whatever it is called.
    _is_own_file: bool = False

    @property
    def _board(self) -> str:
        return self.like or self.id


@dataclass(frozen=True, kw_only=True)
class Model(Record):
    """A language model. Its counts are computed from its geometry."""

    kind = "model"
    _exported = (
        "kind",
        "hidden_size",
        "layer_parameters",
        "total_parameters",
        "active_parameters",
        "kv_bytes_per_token",
    )

    geometry: Geometry
    geometry_source: str | None = None
    precision: Precision | None = None
    context_length: int | None = None

    @property
    def hidden_size(self) -> int:
        return self.geometry.hidden_size

    @property
    def layer_parameters(self) -> int:
        return self.geometry.layer_parameters

    @property
    def total_parameters(self) -> int:
        return self.geometry.total_parameters

    @property
    def active_parameters(self) -> int:
        return self.geometry.active_parameters

    @property
    def kv_bytes_per_token(self) -> int:
        return self.geometry.kv_bytes_per_token


@dataclass(frozen=True, order=True)
class Point:
    """The time of one call on a buffer of one size."""

    size_bytes: float
    time_s: float


@dataclass(frozen=True, kw_only=True)
class Measurement(Record):
    """Points of a measured curve. `accelerator`, `pcie` and `adapters` override its system's."""

    kind = "measurement"

    system: str
    collective: str
    ranks: int
    library: str
    method: str
    credit: str
    points: tuple[Point, ...]
    nodes: int = 1
    version: str | None = None
    reference: bool = False
    atypical: str | None = None
    assumed: str | None = None
    accelerator: str | None = None
    pcie: str | None = None
    adapters: Adapters | None = None
    points_source: str | None = None
    launch: Literal["per-gpu", "one-process"] = "per-gpu"

    @property
    def alters_system(self) -> bool:
        return bool(self.accelerator or self.pcie or self.adapters)


@dataclass(frozen=True, kw_only=True)
class ServingPoint:
    """One layout at one concurrency. `tokens_per_s` is output tokens over all its accelerators."""

    tp: int = 1
    pp: int = 1
    ep: int = 1
    replicas: int = 1
    concurrency: int
    time_per_token_s: float
    tokens_per_s: float | None = None
    source: str | None = None
    lines: str | None = None

    @property
    def gpus(self) -> int:
        return self.tp * self.pp * self.ep * self.replicas


@dataclass(frozen=True, kw_only=True)
class ServingRun(Record):
    """Points of a serving benchmark. Without `weights`, the model was served as released."""

    kind = "run"

    system: str
    model: str
    engine: str
    math_bits: int
    prompt: int
    output: int
    credit: str
    points: tuple[ServingPoint, ...]
    accelerator: str | None = None
    version: str | None = None
    weights: str | None = None
    kv_bits: int = 16
    atypical: str | None = None
    assumed: str | None = None
