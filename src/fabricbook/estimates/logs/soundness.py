"""Whether a run can be judged at all, whatever hardware it ran on."""

from fabricbook.estimates.logs import causes
from fabricbook.estimates.logs.sweep_shape import SweepShape
from fabricbook.inputs.logs.parsed import ParsedRun
from fabricbook_core import display

# One size shows no trend, so it must be large enough, in all and for each rank, to need none.
_LONE_SIZE = 1 << 30
_LONE_SIZE_A_RANK = 64 << 20


def faults(run: ParsedRun) -> list[str]:
    found = []
    if run.failure:
        found.append(f"The run failed: {run.failure.rstrip('.')}.")
    if run.communicators > 1:
        found.append(
            f"{run.communicators} processes each printed their own rank 0, so they never formed "
            "one communicator. The tests were probably built without MPI=1."
        )
    elif run.ranks == 1:
        found.append(
            "The run has one rank, so nothing crossed a link. Pass -g for more GPUs, "
            "or build with MPI=1 to use several processes."
        )
    if run.validation_failed:
        found.append("Validation failed: the collective gave wrong values.")
    if not run.rows and run.finished and not run.unreadable_rows and run.tool.kind == "collective":
        found.append(
            "The log has no result rows, and the average alone says little: add the table."
        )
    elif not run.rows:
        found.append("The run has no result rows: it hung, crashed or was cut short.")
    return found


def after_fault(run: ParsedRun) -> str:
    if run.tool.kind == "link":
        return "lsmod | grep nvidia_peermem" if "gpu-memory-failed" in run.signs else "ibstat"
    if run.communicators > 1:
        return "make MPI=1 MPI_HOME=/path/to/mpi"
    is_plain = run.ranks == 1 or run.tool.kind != "collective"
    return run.tool.rerun(run) if is_plain else run.tool.rerun(run, *causes.DEBUG)


def cut_short(run: ParsedRun) -> str:
    reached, last = max(row.size_bytes for row in run.rows), run.last_size_bytes or 0
    sizes = f"{display.message_size(reached)} of {display.message_size(last)}"
    return f"The log ends at {sizes} with no footer, so the run may have hung or been killed."


def remarks(run: ParsedRun, shape: SweepShape | None, disagreeing: int) -> list[str]:
    notes = causes.algorithm_note(run)
    if shape and shape.collapsed_bytes:
        sizes = display.listed(list(map(display.message_size, shape.collapsed_bytes)))
        notes.append(
            f"The rate collapses at {sizes}, to under a quarter of that at a smaller size. Look "
            "for retransmissions, or a change of algorithm or protocol there."
        )
    if run.groups > 1:
        notes.append(f"{run.groups} groups ran at once; the table is the first group's.")
    if left_out := run.unreadable_rows:
        notes.append(f"Rows left out because a time or a rate is not a number: {left_out}.")
    if disagreeing:
        notes.append(f"In {disagreeing} of the rows, algbw or busbw does not follow from the time.")
    if run.rows and run.devices and not run.finished and not run.failure:
        notes.append("The log has no footer: the run or the paste was cut short.")
    return notes


def why_no_plateau(run: ParsedRun, shape: SweepShape) -> str | None:
    size = shape.largest_bytes
    shown = display.message_size(size)
    if shape.ending == "rising":
        return f"The rate is still rising at {shown}, the largest size, so there is no plateau."
    if size < run.tool.smallest_plateau_bytes:
        return f"The largest size, {shown}, is too small to show bandwidth."
    enough = max(_LONE_SIZE, _LONE_SIZE_A_RANK * (run.ranks or 1))
    if shape.ending == "one-size" and run.tool.kind == "collective" and size < enough:
        return f"Sizes at or near {shown} alone cannot show whether the rate has levelled off."
    return None
