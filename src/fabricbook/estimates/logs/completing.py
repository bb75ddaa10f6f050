"""What the options add to a run whose log leaves something out."""

from dataclasses import replace
from math import ceil
from typing import Any

from fabricbook.estimates.logs.hardware import Given
from fabricbook.inputs.logs.identify import ranks_shown
from fabricbook.inputs.logs.parsed import ParsedRun
from fabricbook_core.errors import InputError


def completed(run: ParsedRun, stated: dict[str, Any], given: Given) -> ParsedRun:
    """What a log states wins over an option, and an option over an inference."""
    if run.tool.kind != "collective":
        return run
    if (stated["nodes"] or 1) > 1 and run.nodes == 1 and _has_masked_hosts(run):
        run = replace(run, nodes=None, devices=(), ranks_on_host=None)
    for field, value in stated.items():
        own = getattr(run, field)
        if value is not None and (own is None or field in run.inferred):
            inferred = tuple(name for name in run.inferred if name != field)
            run = replace(run, inferred=inferred, **{field: value})
        elif value not in (None, own):
            note = f"The log states {field} {own}, so --{field} {value} is not used."
            run = replace(run, notes=(*run.notes, note))
    if run.ranks is None and run.collective and (shown := ranks_shown(run, run.collective)):
        run = replace(run, ranks=shown, inferred=(*run.inferred, "ranks"))
    if run.ranks and run.nodes and run.nodes > run.ranks and run.communicators == 1:
        raise InputError(f"{run.nodes} nodes are more than the run's {run.ranks} ranks")
    if run.ranks and given.machine:
        system = given.machine.system
        fewest = ceil(run.ranks / (system.per_host or system.count))
        if run.groups > 1 and not run.devices:
            run = _spread(run, system.per_host or system.count)
        elif run.nodes is None or ("nodes" in run.inferred and run.nodes < fewest):
            note = (
                "The nodes are taken to be as few as hold the ranks; pass --nodes if they were not."
            )
            inferred = tuple(dict.fromkeys((*run.inferred, "nodes")))
            run = replace(run, nodes=fewest, inferred=inferred, notes=(*run.notes, note))
    return run.tool.completed(run) if run.tool.completed else run


def _has_masked_hosts(run: ParsedRun) -> bool:
    """Containers, and people who share a log, give every host one name. Its devices then repeat."""
    return len({device.index for device in run.devices}) < len(run.devices)


def _spread(run: ParsedRun, per_host: int) -> ParsedRun:
    """Groups that ran at once fill the hosts, and are mostly split so as to span them all."""
    everyone = (run.ranks or 1) * run.groups
    run = replace(run, ranks_on_host=min(per_host, everyone))
    if run.nodes:
        return run
    note = "Each group is taken to span the nodes; pass --nodes if it did not."
    nodes = min(run.ranks or 1, ceil(everyone / per_host))
    return replace(run, nodes=nodes, inferred=(*run.inferred, "nodes"), notes=(*run.notes, note))
