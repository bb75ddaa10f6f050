"""A run beside the pass mark that its provider or its maker publishes."""

from statistics import fmean

from fabricbook.estimates.logs.hardware import Hardware
from fabricbook.estimates.logs.results import MarkResult
from fabricbook.inputs.logs.parsed import ParsedRun
from fabricbook_core.addresses import at_lines
from fabricbook_core.catalog import Catalog

# Sizes are rounded down to a multiple of the ranks.
_ROUNDING = 0.99


def published_marks(run: ParsedRun, hardware: Hardware, catalog: Catalog) -> tuple[MarkResult, ...]:
    """Those of the system and of its board, for this collective on as many ranks."""
    system, results = hardware.machine.system, []
    own = None if system._is_own_file else catalog.systems.get(system.id)
    for record in filter(None, (own, catalog.systems.get(system.like or ""))):
        for mark in record.pass_marks:
            source = record.source(mark.source)
            if source is None or (mark.collective, mark.ranks) != (run.collective, run.ranks):
                continue
            rates = [
                row.busbw_bytes_per_s or 0
                for row in run.rows
                if _ROUNDING * mark.smallest_bytes <= row.size_bytes <= mark.largest_bytes
            ]
            results.append(
                MarkResult(
                    publisher=source.publisher or source.title,
                    url=at_lines(source.url, mark.lines),
                    busbw_bytes_per_s=mark.busbw_bytes_per_s,
                    smallest_bytes=mark.smallest_bytes,
                    largest_bytes=mark.largest_bytes,
                    measured_bytes_per_s=fmean(rates) if rates else None,
                    met=fmean(rates) >= mark.busbw_bytes_per_s if rates else None,
                )
            )
    return tuple(results)
