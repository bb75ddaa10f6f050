"""The user's own marks for a run: a least rate, and an earlier reading."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from statistics import median

from fabricbook.estimates.logs.results import LogRun
from fabricbook.inputs.logs.baseline import KIND_KEYS, EarlierRun
from fabricbook.inputs.logs.formats import TOOLS
from fabricbook_core import display
from fabricbook_core.errors import InputError

ALLOWED_FALL = 0.1


def held_to_minimum(runs: Sequence[LogRun], least_bytes_per_s: float) -> list[LogRun]:
    """A collective with no plateau is held to its rate at its largest sizes."""
    if not any(TOOLS[run.tool].kind == "collective" for run in runs):
        raise InputError("--min-busbw: these logs hold no collective, so none has a busbw")
    mark = f"the {display.rate(least_bytes_per_s)} of --min-busbw"
    return [
        _held(run, least_bytes_per_s, mark) if TOOLS[run.tool].kind == "collective" else run
        for run in runs
    ]


def held_to_baseline(
    runs: Sequence[LogRun], earlier: Sequence[EarlierRun]
) -> tuple[list[LogRun], list[str]]:
    """Each run against the median of its kind then, or its own hosts' run if that was slower."""
    rates = defaultdict(list)
    for each in earlier:
        for hosts in (None, each.hosts):
            rates[each.kind, hosts].append(each.plateau_bytes_per_s)
    usual = {key: median(of) for key, of in rates.items()}
    held, unmatched = [], 0
    for run in runs:
        kind = tuple(str(getattr(run, key)) for key in KIND_KEYS)
        if then := usual.get((kind, None)):
            then = min(then, usual.get((kind, frozenset(run.hosts)), then))
            mark = f"{1 - ALLOWED_FALL:.0%} of the baseline's {display.rate(then)}"
            run = _held(run, (1 - ALLOWED_FALL) * then, mark)
        unmatched += not then and run.verdict != "invalid" and TOOLS[run.tool].kind != "status"
        held.append(run)
    if unmatched == len(runs):
        raise InputError(
            "--baseline has no run of the same test and device on as many ranks and nodes"
        )
    warnings = [f"the baseline has nothing like {display.counted(unmatched, 'run')}"] * bool(
        unmatched
    )
    now = {host for run in runs for host in run.hosts}
    if now and (gone := sorted({host for each in earlier for host in each.hosts} - now)):
        warnings.append(f"the baseline's hosts that did not run now: {display.listed(gone)}")
    return held, warnings


def _held(run: LogRun, least_bytes_per_s: float, mark: str) -> LogRun:
    rate = run._level_bytes_per_s or 0
    if run.verdict == "invalid":
        return run
    if rate >= least_bytes_per_s:
        return replace(run, notes=(*run.notes, f"It reaches {mark}."))
    reason = f"At {display.rate(rate)}, it is under {mark}."
    return replace(run, verdict="slow", reasons=(reason, *run.reasons))
