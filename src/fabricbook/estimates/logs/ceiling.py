"""The busbw that the wiring allows a collective, with the arithmetic that gives it."""

from dataclasses import dataclass, replace

from fabricbook.estimates.logs.experience import experience
from fabricbook.estimates.logs.hardware import Hardware, ranks_per_node
from fabricbook.inputs.logs.parsed import ParsedRun
from fabricbook_core import display
from fabricbook_core.collectives import bus_factor
from fabricbook_core.errors import InputError
from fabricbook_core.wiring.machine import Machine
from fabricbook_core.wiring.rates import GroupRate, group_rate, network_rate

# Each rank talks straight to its peers, so these cannot pool a node's adapters as a ring does.
_PAIRWISE = ("alltoall", "alltoallv", "gather", "scatter")
_CASES = {"switch": "switch", "pcie": "pcie", "network": "network"}


class UnknownError(InputError):
    """Something that a verdict depends on is unknown. `options` would supply it."""

    def __init__(self, reason: str, options: str) -> None:
        super().__init__(reason)
        self.options = options


@dataclass(frozen=True, kw_only=True)
class Ceiling:
    """`most` is the most that any algorithm could show; `adapters`, the adapters' worth in it."""

    bytes_per_s: float
    most_bytes_per_s: float
    wiring: str
    case: str
    steps: tuple[str, ...]
    high_bytes_per_s: float | None = None
    adapters: float | None = None
    doubt: str | None = None


def ceiling_for(run: ParsedRun, collective: str, hardware: Hardware) -> Ceiling:
    """Raises an `InputError` that says what to pass, if something needed is unknown."""
    system, ranks = hardware.machine.system, run.ranks or 0
    per_node = ranks_per_node(run)
    if system.per_host and ranks > system.count:
        per_node = system.count
    if per_node > system.count:
        raise UnknownError(
            f"The run has {per_node} ranks a node, but {system.name} has {system.count}: "
            "pass --system, or the output of `nvidia-smi topo -m`.",
            "--system NAME",
        )
    if per_node == ranks or (system.per_host and ranks <= system.count):
        if hardware.unknown:
            raise UnknownError(hardware.unknown, "--system NAME")
        return _doubting(_inside(run, collective, hardware.machine, ranks), hardware.doubt)
    return _across(run, collective, hardware, per_node)


def _doubting(ceiling: Ceiling, doubt: str | None) -> Ceiling:
    return replace(ceiling, doubt=ceiling.doubt or doubt)


def _inside(run: ParsedRun, collective: str, machine: Machine, ranks: int) -> Ceiling:
    group = group_rate(machine, ranks)
    most = group.per_direction_bytes_per_s
    direct = group.wiring in ("mesh", "hybrid-mesh", "torus")
    if direct:  # traffic may be relayed, and the run may not be on the first GPUs
        most = max(most, machine.accelerator.scale_up_per_direction_bytes_per_s or 0)
    if direct and collective in ("sendrecv", "hypercube"):
        group = group_rate(machine, 2)
        group = replace(group, reason=f"a rank sends to one peer, over {group.reason}")
    ceiling = _from_group(group, most)
    if group.wiring in ("hybrid-mesh", "torus") and collective in (*_PAIRWISE, "sendrecv"):
        doubt = f"Not every pair has a direct link, and {collective} does not run on rings."
        return replace(ceiling, doubt=doubt)
    if collective == "all_reduce" and group.wiring == "switch" and machine.reduces_in_switch:
        if not may_use(run, "nvls"):
            return ceiling
        case = "in-switch-reduction"
        reaches = experience()[case].reaches
        step = f"With NVLS the switch adds the data, so busbw can reach {reaches:g} times that."
        return replace(
            ceiling,
            case=case,
            high_bytes_per_s=reaches * most,
            most_bytes_per_s=bus_factor(collective, ranks) * most,
            steps=(*ceiling.steps, step),
        )
    return ceiling


def may_use(run: ParsedRun, algorithm: str) -> bool:
    """False where the log shows that the run kept to other algorithms."""
    forced = dict(run.settings).get("NCCL_ALGO", "").lower()
    if algorithm in run.signs:
        return True
    if algorithm == "nvls" and dict(run.settings).get("NCCL_NVLS_ENABLE") == "0":
        return False
    return forced != "ring" and "ring" not in run.signs and f"no-{algorithm}" not in run.signs


def _from_group(group: GroupRate, most: float) -> Ceiling:
    rate = group.per_direction_bytes_per_s
    return Ceiling(
        bytes_per_s=rate,
        most_bytes_per_s=most,
        wiring=group.wiring,
        case=_CASES.get(group.wiring, "direct-links"),
        steps=(f"{display.rate(rate)} each way: {group.reason}.",),
    )


def _across(run: ParsedRun, collective: str, hardware: Hardware, per_node: int) -> Ceiling:
    machine, ranks = hardware.machine, run.ranks or 0
    adapters = machine.system.adapters
    if adapters is None or not adapters.per_direction_bytes_per_s:
        raise UnknownError(
            f"The run spans {run.nodes} nodes, and a log does not say what joins them: "
            "pass --nics and --nic-rate, or --system.",
            "--nics COUNT --nic-rate RATE",
        )
    one = adapters.per_direction_bytes_per_s
    network = _network(run, collective, machine, per_node, one * adapters.count)
    network = replace(network, adapters=network.bytes_per_s / one)
    if per_node == 1:
        return network
    if hardware.unknown:
        doubt = f"The links inside a node may be what limits it. {hardware.unknown}"
        return _doubting(network, doubt)
    inside = _inside(run, collective, machine, per_node)
    if collective in _PAIRWISE and inside.wiring != "pcie":
        # Only the part of a buffer that stays on the node crosses these links.
        inside = replace(inside, bytes_per_s=inside.bytes_per_s * (ranks - 1) / (per_node - 1))
    if inside.bytes_per_s < network.bytes_per_s:
        step = f"That is less than the network's {display.rate(network.bytes_per_s)}."
        most = max(inside.most_bytes_per_s, network.most_bytes_per_s)
        inside = replace(inside, steps=(*inside.steps, step), most_bytes_per_s=most)
        return _doubting(inside, hardware.doubt)
    if collective == "all_reduce" and ranks == 2 * per_node and may_use(run, "tree"):
        factor = bus_factor(collective, ranks)
        high = min(factor * network.bytes_per_s, inside.high_bytes_per_s or inside.bytes_per_s)
        step = (
            f"On two nodes a tree sends the buffer across once, so busbw can reach {factor:.4g} "
            f"times that, within what a node allows: {display.rate(high)}."
        )
        steps = (*network.steps, step)
        network = replace(network, case="two-node-tree", high_bytes_per_s=high, steps=steps)
    return _doubting(network, hardware.doubt or inside.doubt)


def _network(
    run: ParsedRun, collective: str, machine: Machine, per_node: int, every_adapter: float
) -> Ceiling:
    ranks = run.ranks or 0
    group = network_rate(machine, per_node)
    ceiling = _from_group(group, every_adapter)
    rate, steps = ceiling.bytes_per_s, ceiling.steps
    sharing = min(run.ranks_on_host or 0, machine.system.count) if run.groups > 1 else 0
    if sharing > per_node:
        shared = network_rate(machine, sharing).per_direction_bytes_per_s * per_node / sharing
        if shared < rate:
            rate = shared
            steps += (f"Other groups share them, which leaves {display.rate(rate)}.",)
    remote = (ranks - 1) / (ranks - per_node)
    if collective in _PAIRWISE:
        rate *= remote / per_node
        step = (
            f"A rank's share, 1/{per_node}, × (n−1)/(n−g) = {ranks - 1}/{ranks - per_node} for the "
            f"traffic that stays on its node: {display.rate(rate)}."
        )
        most = every_adapter * remote / (per_node if collective.startswith("all") else 1)
        ceiling = replace(ceiling, case="network-alltoall", most_bytes_per_s=most)
        return replace(ceiling, bytes_per_s=rate, steps=(*steps, step))
    if collective in ("sendrecv", "hypercube"):
        rate = network_rate(machine, 1).per_direction_bytes_per_s
        step = f"A rank sends to one peer, through its own adapters: {display.rate(rate)}."
        most = every_adapter * remote
        ceiling = replace(ceiling, case="network-sendrecv", most_bytes_per_s=most)
        return replace(ceiling, bytes_per_s=rate, steps=(step,))
    # A tree, SHARP or a hierarchy sends less across the network than the factor assumes.
    gain = bus_factor(collective, ranks) if collective == "all_reduce" else remote
    return replace(ceiling, bytes_per_s=rate, steps=steps, most_bytes_per_s=every_adapter * gain)


def all_links_ceiling(machine: Machine) -> Ceiling | None:
    """The most that any wiring could give, for a part whose wiring is not known."""
    rate = machine.accelerator.scale_up_per_direction_bytes_per_s
    if not rate:
        return None
    reason = "all of the part's scale-up links, the most that any wiring could give"
    return _from_group(GroupRate(rate, "mesh", reason), rate)


def adapter_ceiling(bytes_per_s: float) -> Ceiling:
    return Ceiling(
        bytes_per_s=bytes_per_s,
        most_bytes_per_s=bytes_per_s,
        wiring="network",
        case="perftest",
        steps=(f"{display.rate(bytes_per_s)} each way: one adapter.",),
    )
