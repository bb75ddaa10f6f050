"""Why a run may be slow, most likely first, and what to run next."""

import re
from dataclasses import replace
from math import log2

from fabricbook.estimates.benchmark import size_argument
from fabricbook.estimates.logs import shell
from fabricbook.estimates.logs.expected import Bottleneck
from fabricbook.estimates.logs.hardware import Hardware, ranks_per_node
from fabricbook.inputs.logs.debug_lines import ALGORITHMS
from fabricbook.inputs.logs.formats.nccl_tests import NCCL, RCCL
from fabricbook.inputs.logs.parsed import ParsedRun

DEBUG = ("NCCL_DEBUG=INFO", "NCCL_DEBUG_SUBSYS=INIT,NET,GRAPH,ENV,TUNING")

_ACS = "ACS or the IOMMU sends PCIe traffic through the CPU: `sudo lspci -vvv | grep ACSCtl`."
_NO_GPUDIRECT = "GPUDirect RDMA is off, so data passes through host memory"
LINKS_DOWN = (
    "A link failed to train, or a GPU, a board or a bridge is not seated. Reset the GPU or reboot.",
    "On a switched board, Fabric Manager may not be running: `systemctl status "
    "nvidia-fabricmanager`.",
)
_ROCM = "ROCm wants `iommu=pt` on the kernel's command line, and NUMA balancing off."
# Its GPU shares the host's memory, so the usual advice on GPUDirect does not apply.
_SPARK_PART = "gb10"
_SPARK = (
    "Each port is two interfaces of half its rate, and only one may be in use: give both an "
    "address, and name both in NCCL_IB_HCA.",
    "The MTU is small or differs between the ends: compare `ip link` on both.",
    "NCCL was not built for this GPU: build it with NVCC_GENCODE for sm_121, as NVIDIA's playbook "
    "does.",
)
_LIMITING_SETTINGS = {
    "NCCL_P2P_DISABLE": (("1",), "switches off peer-to-peer, and NVLink with it"),
    "NCCL_P2P_LEVEL": (("0", "LOC"), "switches off peer-to-peer, and NVLink with it"),
    "NCCL_SHM_DISABLE": (("1",), "sends traffic that has no peer-to-peer path over the network"),
    "NCCL_IB_DISABLE": (("1",), "switches off InfiniBand and RoCE"),
    "NCCL_NET_GDR_LEVEL": (("0", "LOC"), "switches off GPUDirect RDMA"),
    "NCCL_PXN_DISABLE": (("1",), "makes traffic between different GPU positions cross rails"),
}
_NETWORK_SETTINGS = ("NCCL_IB_DISABLE", "NCCL_NET_GDR_LEVEL", "NCCL_PXN_DISABLE")


def seen_in_log(run: ParsedRun) -> list[str]:
    """What the debug lines show that would hold a run back."""
    settings, signs, across = dict(run.settings), run.signs, (run.nodes or 1) > 1
    found = [
        f"The log shows {name}={settings[name]}, which {effect}."
        for name, (values, effect) in _LIMITING_SETTINGS.items()
        if settings.get(name) in values and (across or name not in _NETWORK_SETTINGS)
    ]
    if "sockets" in signs and (across or "network" in signs):
        why = ", and NCCL found no RDMA device" if "no-rdma-device" in signs else ""
        found.append(f"The log shows TCP sockets in place of RDMA{why}.")
    elif across and "gpudirect" not in signs and signs & {"network", "gpudirect-disabled"}:
        found.append(f"The log shows that {_NO_GPUDIRECT}.")
    if "network" in signs and run.nodes == 1:
        found.append("The log shows GPUs of one node talking through the network.")
    if "shared-memory" in signs:
        found.append("The log shows GPUs talking through host memory (SHM), not peer-to-peer.")
    adapters = settings.get("NCCL_IB_HCA", "")
    if across and ranks_per_node(run) > 1 and re.fullmatch(r"=?\w+_\d+(:\d)?", adapters):
        found.append(f"The log shows NCCL_IB_HCA={adapters}, which may select one adapter.")
    if (algorithm := settings.get("NCCL_ALGO", "ring")).lower() != "ring":
        found.append(f"The log shows NCCL_ALGO={algorithm}, which may not be the fastest here.")
    if channels := settings.get("NCCL_MAX_NCHANNELS"):
        found.append(f"The log shows NCCL_MAX_NCHANNELS={channels}, which caps the channels.")
    return found


def algorithm_note(run: ParsedRun) -> list[str]:
    names = [name for sign, name in ALGORITHMS.items() if sign in run.signs]
    return [f"Algorithms in the log: {', '.join(names)}."] if names else []


def likely_causes(
    run: ParsedRun, hardware: Hardware, wiring: str, bottleneck: Bottleneck
) -> list[str]:
    machine, found = hardware.machine, seen_in_log(run)
    if machine.accelerator.id == _SPARK_PART:
        return [*(each for each in found if _NO_GPUDIRECT not in each), *_SPARK]
    if hardware.missing_links:
        found.append(hardware.missing_links)
    # The hosts of one rack do not use the network, and those of several wait for it.
    is_rack = machine.system.per_host is not None
    spans_racks = is_rack and (run.ranks or 0) > machine.system.count
    if wiring != "network" and not spans_racks:
        found += inside_causes(run, hardware, wiring, bottleneck)
    if spans_racks:
        found.append("The network between the racks is oversubscribed, or has a slow link.")
    if wiring == "network" or spans_racks or ((run.nodes or 1) > 1 and not is_rack):
        found += _network_causes(run, bottleneck)
    return [*found, *[_ROCM] * _is_amd(run, hardware), *run.tool.own_causes]


def _is_amd(run: ParsedRun, hardware: Hardware) -> bool:
    return run.tool.library == "rccl" or hardware.machine.accelerator.vendor == "AMD"


def inside_causes(
    run: ParsedRun, hardware: Hardware, wiring: str, bottleneck: Bottleneck
) -> list[str]:
    off = "Peer-to-peer is off or unsupported, so data passes through host memory."
    if "no-peer-access" in run.signs:
        off = "The log shows no peer-to-peer access, so data passes through host memory."
    is_to_host = any("CPU" in each.path for each in run.paths)
    no_peer = [] if "shared-memory" in run.signs or is_to_host else [off]
    if wiring == "pcie":
        sockets = "The group spans CPU sockets, whose link is slower than PCIe"
        narrow = "A slot runs at a lower generation or width than the card: say so with --pcie."
        if hardware.crosses_sockets:
            return [f"{sockets}, as the matrix shows.", *no_peer, _ACS, narrow]
        return [*no_peer, _ACS, f"{sockets}.", narrow]
    down = ["Some links are down, or another job is using the GPUs."]
    if wiring == "switch" and not (hardware.named or hardware.shown):
        down.append("The board has no switch, so a few GPUs use only the links between them.")
    on_fabric = hardware.machine.fabric and bottleneck == "fabric"
    return [*down, *no_peer] if on_fabric else [*no_peer, *down, _ACS]


def _network_causes(run: ParsedRun, bottleneck: Bottleneck) -> list[str]:
    one = "Only one adapter is in use: check NCCL_IB_HCA, and that `ibstat` shows every port up."
    rails = (
        "Traffic crosses rails or meets congestion: check NCCL_CROSS_NIC, PXN and port counters."
    )
    several = [one] if ranks_per_node(run) > 1 else []
    found = several if bottleneck == "adapter" else []
    if not run.signs & {"network", "gpudirect-disabled", "sockets"}:
        found = [*found, f"{_NO_GPUDIRECT}: channel lines should end in GDRDMA."]
    if not run.signs & {"rdma", "sockets"}:
        found = [*found, "NCCL fell back to TCP sockets: look for `Using network Socket`."]
    return list(dict.fromkeys([*found, _ACS, *several, rails]))


def link_causes(run: ParsedRun) -> list[str]:
    gpu = ["The GPU is far from the adapter: pick the pair that `nvidia-smi topo -m` shows as PIX."]
    return [
        *([*gpu, _ACS] if "gpu-memory" in run.signs else []),
        "The port, or the adapter's PCIe slot, runs under its full rate: `ibstat`, `lspci -vv`.",
        "The fabric drops or pauses traffic: read the port counters at both ends.",
        *run.tool.own_causes,
    ]


def after_slow(run: ParsedRun, hardware: Hardware, wiring: str) -> str:
    tool = RCCL if _is_amd(run, hardware) else NCCL
    if hardware.machine.accelerator.id == _SPARK_PART:
        return "ibdev2netdev"
    if wiring == "network" or (run.ranks or 0) > hardware.machine.system.count:
        command = tool.network_command if run.signs - {"gpu-memory"} else None
    else:
        command = None if hardware.shown else tool.matrix_command
    return command or run.tool.rerun(run, *DEBUG)


def pair_command(like: ParsedRun, hosts: tuple[str, str]) -> str:
    """The same test between these two hosts. It compares only with the same settings and size."""
    each = ranks_per_node(like)
    # Without the debug lines, the new log would not show its settings.
    settings = [*like.settings, ("NCCL_DEBUG", "INFO")] if like.settings else []
    variables = (shell.word(f"{name}={value}") for name, value in settings)
    command = like.tool.rerun(replace(like, ranks=2 * each, nodes=2), *variables)
    if largest := max((row.size_bytes for row in like.rows), default=0):
        command = command.replace(" -e 8G", f" -e {size_argument(round(log2(largest)))}", 1)
    placed = shell.word(",".join(f"{host}:{each}" for host in hosts))
    return command.replace("mpirun ", f"mpirun -H {placed} ", 1)


def host_command(like: ParsedRun, host: str) -> str:
    """Shows the links that such a run uses on one host."""
    inside = "rocm-smi --showtopo" if like.tool.library == "rccl" else "nvidia-smi nvlink -s"
    return f"ssh {shell.word(host)} {'ibstat' if (like.nodes or 1) > 1 else inside}"
