"""The verdict on one run."""

from dataclasses import replace
from statistics import median

from fabricbook.estimates.logs import causes, shell, soundness
from fabricbook.estimates.logs.ceiling import (
    UnknownError,
    Yardstick,
    adapter_ceiling,
    all_links_ceiling,
    yardstick_for,
)
from fabricbook.estimates.logs.expected import (
    OVERSHOOT,
    expectation,
    in_words,
    nearest_bottleneck,
    verdict_on,
)
from fabricbook.estimates.logs.hardware import Given, Hardware, hardware_for, with_bridge
from fabricbook.estimates.logs.pass_marks import published_marks
from fabricbook.estimates.logs.paths import judge_copies, judge_status
from fabricbook.estimates.logs.recompute import checked_rows, factor_of
from fabricbook.estimates.logs.results import LogRun
from fabricbook.estimates.logs.sweep_shape import SweepShape, rate_of, shape_of
from fabricbook.inputs.logs.parsed import ParsedRun
from fabricbook_core.errors import InputError

_SHORT_SWEEP = 1 << 30


def judge(run: ParsedRun, file: str, given: Given) -> LogRun:
    rows = checked_rows(run)
    shape = shape_of(rows)
    is_link = run.tool.kind == "link"
    has_rates = bool(shape and shape.level_bytes_per_s)
    unsettled = soundness.why_no_plateau(run, shape) if shape and has_rates else None
    settled = shape if has_rates and not unsettled else None
    result = LogRun(
        file=file,
        tool=run.tool.name,
        collective=run.collective,
        ranks=run.ranks,
        nodes=run.nodes,
        inferred=run.inferred,
        device_name=run.device_name,
        library_version=run.library_version,
        verdict="inconclusive",
        reasons=(unsettled,) if unsettled else (),
        bus_factor=factor_of(run),
        latency_s=shape.latency_s if shape and not (is_link and has_rates) else None,
        knee_bytes=settled.knee_bytes if settled else None,
        plateau_bytes_per_s=settled.level_bytes_per_s if settled else None,
        peak_bytes_per_s=max(map(rate_of, rows)) if has_rates else None,
        notes=(*run.notes, *soundness.remarks(run, shape, sum(row.disagrees for row in rows))),
        rows=rows,
        hosts=run.hosts,
        collapsed_sizes_bytes=shape.collapsed_bytes if shape else (),
        _level_bytes_per_s=shape.level_bytes_per_s if shape and has_rates else None,
    )
    if run.paths:
        return _judge_paths(run, result, given)
    if faults := soundness.faults(run):
        command = soundness.after_fault(run)
        return replace(result, verdict="invalid", reasons=tuple(faults), next_command=command)
    if is_link:
        return _judge_link(run, result, given)
    if why := run.unjudged or run.tool.why_unjudged:
        return replace(result, reasons=(why,))
    if run.tool.completed and run.ranks is None:
        reason = "The log does not show the number of ranks: pass --ranks and --system."
        return _undecided(result, UnknownError(reason, "--system NAME --ranks COUNT"), given)
    if shape is None or not has_rates:
        reason = "No size is large enough to show a rate."
        return replace(result, reasons=(reason,), next_command=run.tool.rerun(run))
    result = _judge_collective(run, result, shape, given)
    if run.is_cut_short and result.verdict == "healthy":
        reasons = (*result.reasons, soundness.cut_short(run))
        command = soundness.after_fault(run)
        return replace(result, verdict="inconclusive", reasons=reasons, next_command=command)
    return result


def _judge_paths(run: ParsedRun, result: LogRun, given: Given) -> LogRun:
    result = replace(result, rows=run.paths)
    if run.tool.kind == "status":
        return judge_status(run, result, given)
    rates = [each.per_direction_bytes_per_s for each in run.paths]
    result = replace(
        result,
        plateau_bytes_per_s=min(rates),
        peak_bytes_per_s=max(rates),
        _level_bytes_per_s=min(rates),
    )
    if run.unjudged:
        return replace(result, reasons=(run.unjudged,))
    try:
        return judge_copies(run, result, given)
    except InputError as error:
        return _undecided(result, error, given)


def _judge_collective(run: ParsedRun, result: LogRun, shape: SweepShape, given: Given) -> LogRun:
    hardware = hardware_for(run, given)
    result = replace(result, causes=tuple(causes.seen_in_log(run)))
    if result.reasons:
        result = replace(result, next_command=run.tool.rerun(run))
    try:
        ceiling = _ceiling(run, shape, hardware, given)
        too_fast = shape.level_bytes_per_s > OVERSHOOT * ceiling.most_bytes_per_s
        if too_fast and run.ranks == 2 and (bridged := with_bridge(hardware, given.catalog)):
            hardware, ceiling = bridged, _ceiling(run, shape, bridged, given)
    except InputError as error:
        return _undecided(result, error, given)
    expected = expectation(ceiling, hardware.machine, given)
    if ceiling.case == "two-node-tree" or (run.nodes or 1) > 2:
        # Imported here, so that most logs are read without loading the fits.
        from fabricbook.estimates.logs.usual import with_usual

        size = median(row.size_bytes for row in shape.top)
        expected = with_usual(expected, run, size, ceiling, hardware, given)
    result = replace(
        result,
        pass_marks=published_marks(run, hardware, given.catalog),
        system=hardware.title,
        expected=expected,
        notes=(*result.notes, *hardware.notes),
    )
    if (plateau := result.plateau_bytes_per_s) is None:
        return result
    verdict, reasons = verdict_on(plateau, expected, ceiling)
    if verdict == "slow" and run.tool.why_never_slow:
        verdict, reasons = "inconclusive", (*reasons, run.tool.why_never_slow)
    bottleneck = nearest_bottleneck(plateau, ceiling, hardware, given)
    limit = in_words(bottleneck, hardware.machine)
    result = replace(result, verdict=verdict, reasons=reasons, bottleneck=limit)
    if plateau < expected.low_bytes_per_s:
        likely = causes.likely_causes(run, hardware, ceiling.wiring, bottleneck)
        command = causes.after_slow(run, hardware, ceiling.wiring)
        if shape.largest_bytes < _SHORT_SWEEP:
            seen = len(result.causes)
            likely.insert(
                seen, "The sweep is short, and rates often rise until 1 GiB: run it to 8G."
            )
            command = run.tool.rerun(run, *causes.DEBUG)
        return replace(result, causes=tuple(likely), next_command=command)
    result = replace(result, causes=(), notes=(*result.notes, *result.causes))
    if ceiling.case != "two-node-tree" or verdict != "healthy":
        return result
    hint = "A tree can hide a slow network on two nodes; a ring measures the wire."
    ring = run.tool.rerun(run, "NCCL_ALGO=Ring")
    return replace(result, reasons=(*reasons, hint), next_command=ring)


def _undecided(result: LogRun, error: InputError, given: Given) -> LogRun:
    options = error.options if isinstance(error, UnknownError) else "--system NAME"
    command = result.next_command or f"fabricbook read {shell.word(given.argument)} {options}"
    return replace(result, reasons=(*result.reasons, str(error)), next_command=command)


def _ceiling(run: ParsedRun, shape: SweepShape, hardware: Hardware, given: Given) -> Yardstick:
    if run.ranks is None:
        reason = "The log does not show the number of ranks: pass --ranks"
        also = "" if hardware.named else " and --system"
        raise UnknownError(f"{reason}{also}.", "--system NAME --ranks COUNT")
    if run.nodes is None:
        reason = "The log does not show where its ranks ran: pass"
        if run.devices:
            raise UnknownError(f"{reason} --nodes.", "--nodes COUNT")
        raise UnknownError(
            f"{reason} --system, and --nodes unless each node was full.", "--system NAME"
        )
    if 2 * sum(row.disagrees for row in shape.top) > len(shape.top):
        raise UnknownError(
            f"The largest rows do not fit {run.collective or 'the collective'} on {run.ranks} "
            "ranks: check --ranks and --collective.",
            "--ranks COUNT --collective NAME",
        )
    best = all_links_ceiling(hardware.machine) if hardware.unknown and run.nodes == 1 else None
    # A rate near that of every link is healthy however the links are wired.
    if (
        best
        and shape.level_bytes_per_s >= given.experience[best.case].healthy_from * best.bytes_per_s
    ):
        return best
    names = (run.collective,) if run.collective else run.possible_collectives
    ceilings = [yardstick_for(run, name, hardware, given) for name in names]
    if len({(ceiling.bytes_per_s, ceiling.doubt) for ceiling in ceilings}) != 1:
        reason = f"The rows fit {' or '.join(names)}: pass --collective."
        raise UnknownError(reason, "--collective NAME")
    return ceilings[0]


def _judge_link(run: ParsedRun, result: LogRun, given: Given) -> LogRun:
    if all(row.per_direction_bytes_per_s is None for row in run.rows):
        meaning = f"The time is {run.timed_span}. " if run.timed_span else ""
        reason = f"{meaning}Latency depends on the hops between the two, so it is not judged."
        return replace(result, reasons=(reason,), next_command=run.tool.rerun(run))
    if result.peak_bytes_per_s is None:
        return replace(result, verdict="invalid", reasons=("Nothing was transferred.",))
    rate, plateau = given.adapter_rate, result.plateau_bytes_per_s
    result = replace(result, next_command=None if plateau else run.tool.rerun(run))
    if rate is None:
        reason = "The log does not give the adapter's rate: pass --nic-rate."
        return _undecided(result, UnknownError(reason, "--nic-rate RATE"), given)
    ceiling = adapter_ceiling(rate)
    expected = expectation(ceiling, given.machine, given)
    system = given.machine.system.name if given.machine else None
    result = replace(result, expected=expected, system=system)
    if plateau is None:
        return result
    verdict, reasons = verdict_on(plateau, expected, ceiling)
    result = replace(result, verdict=verdict, reasons=reasons, bottleneck="the network")
    if plateau >= expected.low_bytes_per_s:
        return result
    command = "nvidia-smi topo -m" if "gpu-memory" in run.signs else "ibstat"
    likely = tuple(causes.link_causes(run))
    return replace(result, bottleneck=None, causes=likely, next_command=command)
