"""Joining runs of one size each into the sweep that a shell loop meant."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from fabricbook.inputs.logs.parsed import ParsedRun


@dataclass
class _Sweep:
    parts: list[ParsedRun]
    sizes: set[int]
    shares: int | None


def join_sweeps(runs: Iterable[ParsedRun]) -> list[ParsedRun]:
    """A size that comes again starts a new sweep. A run that crashed stays on its own."""
    sweeps: list[_Sweep] = []
    latest: dict[object, _Sweep] = {}
    for run in runs:
        size, shares = _only_size(run), run.cells.shares
        if size is None or run.failure or run.communicators > 1:
            sweeps.append(_Sweep([run], set(), None))
            continue
        key = (run.tool, run.collective, run.devices, run.settings, run.cuda_graph)
        sweep = latest.get(key)
        if sweep is None or size in sweep.sizes or not _alike(sweep, run):
            sweep = latest[key] = _Sweep([], set(), None)
            sweeps.append(sweep)
        sweep.parts.append(run)
        sweep.sizes.add(size)
        sweep.shares = shares or sweep.shares
    return [_joined(sweep.parts) for sweep in sweeps]


def _only_size(run: ParsedRun) -> int | None:
    if run.only_size_bytes is not None:
        return run.only_size_bytes
    return run.rows[0].size_bytes if len(run.rows) == 1 and run.finished else None


def _alike(sweep: _Sweep, run: ParsedRun) -> bool:
    """Older logs do not name the collective, so its cells must agree."""
    first, cells = sweep.parts[0], run.cells
    if not run.rows or not first.rows:
        return True
    if (first.cells.redop, first.cells.rooted) != (cells.redop, cells.rooted):
        return False
    return None in (sweep.shares, cells.shares) or sweep.shares == cells.shares


def _joined(parts: list[ParsedRun]) -> ParsedRun:
    if len(parts) == 1:
        return parts[0]
    largest = max(parts, key=lambda part: part.rows[0].size_bytes if part.rows else -1)
    return replace(
        largest,
        rows=tuple(row for part in parts for row in part.rows),
        unreadable_rows=sum(part.unreadable_rows for part in parts),
        validation_failed=any(part.validation_failed for part in parts),
        finished=all(part.finished for part in parts),
        mentioned=largest.mentioned or parts[0].mentioned,
        signs=frozenset().union(*(part.signs for part in parts)),
        only_size_bytes=None,
        notes=(*largest.notes, f"{len(parts)} runs of one size each are joined into one sweep."),
    )
