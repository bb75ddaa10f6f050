"""What `train` returns. The fields are the JSON keys."""

from dataclasses import dataclass

from fabricbook.estimates.cited import CitedFigure
from fabricbook.estimates.training.flows import Dimension
from fabricbook.estimates.training.nominal import Phases


@dataclass(frozen=True, kw_only=True)
class Assumption:
    """The expected time if one assumption fails, and that time over the present one."""

    change: str
    time_s: float
    factor: float


@dataclass(frozen=True, kw_only=True)
class Traffic:
    """What one dimension of the layout sends in a step, among groups of `ranks`.

    `exposed_s` is the part of `time_s` that compute cannot hide, and is `None` if the compute time
    is unknown. `message_bytes` is the buffer of one call of its slowest collective.
    """

    dimension: Dimension
    ranks: int
    bytes_per_rank: float
    crosses_nodes: bool
    link: str
    per_direction_bytes_per_s: float
    collectives: tuple[str, ...]
    message_bytes: float
    time_s: float
    low_s: float
    high_s: float
    evidence: str
    basis: str
    can_overlap: bool
    hidden: bool | None
    exposed_s: float | None
    exposed_low_s: float | None
    exposed_high_s: float | None


@dataclass(frozen=True, kw_only=True)
class Change:
    """Another layout. `time_s` is its exposed traffic, or all of it if there is no compute time."""

    options: str
    time_s: float
    state_bytes: float


@dataclass(frozen=True, kw_only=True)
class Training:
    """One optimiser step. `traffic` covers every dimension, and `binding` names the most exposed.

    The rings, the expected range and `communication_bound` are for the gradients and the sharded
    weights alone. `gradient_bytes` is one rank's; `volume_bytes` is the all-reduce that sends as
    much as those. Rates are those of one ring, and unknown or unused ones are `None`. `change` is
    the nearest layout that fits, or else the one that helps most.
    """

    advice: str
    model: str | None
    parameters: float
    system: str
    nodes: int
    per_node: int
    ranks: int
    tp: int
    zero: int
    accumulation: int
    gradient_type: str
    gradient_bytes: float
    volume_bytes: float
    message_bytes: float
    scale_up_per_direction_bytes_per_s: float | None
    network_per_direction_bytes_per_s: float | None
    adapters: int | None
    flat_ring_s: float
    single_nic_ring_s: float
    hierarchical_s: float
    hierarchical_pipelined_s: float
    hierarchical_phases: Phases
    half_network_flat_ring_s: float
    half_network_hierarchical_s: float
    expected_low_s: float
    expected_high_s: float
    evidence: str
    basis: str
    compute_s: float | None
    utilisation: float | None
    backward_s: float | None
    communication_bound: bool | None
    slowest_nic_per_direction_bytes_per_s: float | None
    remedies: tuple[str, ...]
    assumptions: tuple[Assumption, ...]
    benchmark_command: str | None
    state_bytes: float
    fits: bool | None
    warnings: tuple[str, ...]
    figures: tuple[CitedFigure, ...]
    pp: int = 1
    ep: int = 1
    shard: int = 1
    tokens: float | None = None
    traffic: tuple[Traffic, ...] = ()
    binding: Dimension | None = None
    change: Change | None = None
    guesses: tuple[str, ...] = ()
