"""Runs beside each other: a collective against a link test, and each run against its like."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from statistics import median

from fabricbook.estimates.logs.causes import DEBUG
from fabricbook.estimates.logs.ceiling import yardstick_for
from fabricbook.estimates.logs.hardware import Given, hardware_for
from fabricbook.estimates.logs.results import CrossCheck, LogRun
from fabricbook.inputs.logs.parsed import ParsedRun
from fabricbook_core.errors import InputError

# A plateau this many times above or below the median of at least three like runs stands out.
_OUTLIER_RATIO = 1.25
_FEWEST_ALIKE = 3

_ADVICE = {
    "nothing": "Both are healthy.",
    "nccl": "The fabric carries more than NCCL gets from it, so look at how NCCL is set up: where "
    "the ranks sit, NCCL_CROSS_NIC, the GID index and the traffic class. Collect "
    f"{' '.join(DEBUG)} with an NCCL_DEBUG_FILE for each rank.",
    "fabric": "Both are slow, so look at the fabric, starting with the port counters. On RoCE, "
    "`rping` first proves that the two connect.",
    "gpudirect": "{tool} cannot use GPU memory, so GPUDirect RDMA is not set up. Fix that before "
    "looking at speed.",
    "perftest": "The fabric carries more for NCCL than for {tool}: check {tool}'s "
    "choice of GPU, adapter and queue pairs.",
    "unknown": "One of the two has no clear verdict; its reasons say what is missing.",
}
_HOST_MEMORY = " {tool} shows no GPU memory in use, so it did not test GPUDirect: add {flag}."


def mark_outliers(parsed: Sequence[ParsedRun], runs: Sequence[LogRun]) -> list[LogRun]:
    kinds = list(map(kind_of, parsed, runs))
    plateaus: defaultdict[object, list[float]] = defaultdict(list)
    for kind, run in zip(kinds, runs, strict=True):
        if kind and run.plateau_bytes_per_s:
            plateaus[kind].append(run.plateau_bytes_per_s)
    usual = {kind: median(all_) for kind, all_ in plateaus.items() if len(all_) >= _FEWEST_ALIKE}
    return [_against(run, usual.get(kind)) for kind, run in zip(kinds, runs, strict=True)]


def kind_of(run: ParsedRun, result: LogRun) -> object:
    """Equal for runs that should give the same plateau. None where the log says too little."""
    if result.verdict == "invalid":
        return None
    if run.tool.kind != "collective":
        return (
            run.tool,
            run.collective,
            run.device_name,
            run.bidirectional,
            "gpu-memory" in run.signs,
        )
    if not (run.ranks and run.nodes):
        return None
    collectives = (run.collective,) if run.collective else run.possible_collectives
    return collectives, run.ranks, run.nodes, run.groups, run.device_name, run.tool


def _against(run: LogRun, usual: float | None) -> LogRun:
    if not usual or not run.plateau_bytes_per_s:
        return run
    ratio = run.plateau_bytes_per_s / usual
    if 1 / _OUTLIER_RATIO <= ratio <= _OUTLIER_RATIO:
        return run
    note = f"Its plateau is {ratio:.0%} of the median of the runs like it."
    return replace(run, outlier=True, notes=(*run.notes, note))


def cross_checks(
    parsed: Sequence[ParsedRun], runs: Sequence[LogRun], given: Given
) -> list[CrossCheck]:
    """Each collective that crosses nodes, beside the most telling link test."""
    probes = [
        index
        for index, run in enumerate(parsed)
        if run.tool.kind == "link" and (runs[index].peak_bytes_per_s or run.failure)
    ]
    if not probes:
        return []

    def rank(index: int) -> tuple[bool, bool, float]:
        """One from GPU memory takes NCCL's path, and the slowest is what would hold it back."""
        run, plateau = parsed[index], runs[index].plateau_bytes_per_s
        return not (plateau or run.failure), "gpu-memory" not in run.signs, plateau or 0

    probe = min(probes, key=rank)
    return [
        _cross_check(parsed, runs, index, probe, given)
        for index, run in enumerate(parsed)
        if run.tool.kind == "collective" and run.nodes != 1
    ]


def _cross_check(
    parsed: Sequence[ParsedRun], runs: Sequence[LogRun], index: int, probe: int, given: Given
) -> CrossCheck:
    nccl, link = runs[index], runs[probe]
    wire = link.plateau_bytes_per_s
    each, case = _per_adapter(parsed[index], nccl, given, wire)
    # Without the adapter's rate neither has a verdict, but the link test's can stand in for it.
    trails = bool(wire and each and each < given.experience[case].slow_under * wire)
    check = CrossCheck(
        nccl_run=index,
        perftest_run=probe,
        nccl_per_direction_bytes_per_s=each,
        perftest_per_direction_bytes_per_s=wire,
        look_at="unknown",
        advice="",
    )
    failing = nccl.verdict == "slow" or parsed[index].failure is not None
    if "gpu-memory-failed" in parsed[probe].signs:
        check = replace(check, look_at="gpudirect")
    elif link.verdict in ("slow", "invalid"):
        if failing or nccl.verdict == "healthy" or (each and wire and each > wire):
            check = replace(check, look_at="fabric" if failing else "perftest")
    elif trails or (link.verdict == "healthy" and failing):
        check = replace(check, look_at="nccl")
    elif link.verdict == nccl.verdict == "healthy":
        check = replace(check, look_at="nothing")
    untested = check.look_at == "nccl" and "gpu-memory" not in parsed[probe].signs
    advice, tool = _ADVICE[check.look_at] + _HOST_MEMORY * untested, parsed[probe].tool
    return replace(check, advice=advice.format(tool=tool.name, flag=tool.gpu_memory_flag))


def _per_adapter(
    run: ParsedRun, result: LogRun, given: Given, wire: float | None
) -> tuple[float | None, str]:
    """The NCCL plateau over the adapters' worth of traffic that it stands for."""
    rate = given.adapter_rate or wire
    if not (rate and result.plateau_bytes_per_s and run.collective and run.ranks and run.nodes):
        return None, ""
    try:
        hardware = hardware_for(
            run, replace(given, overrides=replace(given.overrides, nic_bytes_per_s=rate))
        )
        ceiling = yardstick_for(run, run.collective, hardware, given)
    except InputError:
        return None, ""
    each = result.plateau_bytes_per_s / ceiling.adapters if ceiling.adapters else None
    return each, ceiling.case
