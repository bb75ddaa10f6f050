"""The shape of a sweep: its latency, its knee and its plateau."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import log2
from statistics import median
from typing import Literal

from fabricbook.estimates.logs.results import LogRow

Ending = Literal["flat", "rising", "one-size"]

# A sweep that gains more than this share with each doubling of size has not levelled off.
_GAIN_WHILE_RISING = 0.1
_WIDEST_STEP = 32
_LARGEST_SMALL_MESSAGE = 64 << 10
# A change of protocol can halve the rate. A fall to under this share of it is a fault.
_COLLAPSE = 0.25


@dataclass(frozen=True)
class SweepShape:
    """`level` is the median rate of the rows in `top`: those from a quarter of the largest size."""

    ending: Ending
    largest_bytes: int
    level_bytes_per_s: float
    top: tuple[LogRow, ...]
    knee_bytes: int | None
    latency_s: float | None
    collapsed_bytes: tuple[int, ...]


def rate_of(row: LogRow) -> float:
    return row.busbw_bytes_per_s or row.per_direction_bytes_per_s or 0.0


def shape_of(rows: Sequence[LogRow]) -> SweepShape | None:
    """None if no row moved any data."""
    times: defaultdict[int, list[float]] = defaultdict(list)
    for row in rows:
        if row.size_bytes and row.time_s:
            times[row.size_bytes].append(row.time_s)
    if not times:
        return None
    # Size over time, since the printed rates of small sizes are rounded to nothing.
    speeds = {size: size / median(times[size]) for size in sorted(times)}
    largest = max(speeds)
    # Sizes are rounded down to a multiple of the ranks, so a quarter may be a little less.
    high = {size for size in speeds if size >= 0.24 * largest}
    top = tuple(row for row in rows if row.size_bytes in high)
    half = median(speeds[size] for size in high) / 2
    knee = next(size for size, speed in speeds.items() if speed >= half)
    small = [size for size in speeds if size <= _LARGEST_SMALL_MESSAGE][:3]
    return SweepShape(
        ending=_ending(speeds, largest),
        largest_bytes=largest,
        level_bytes_per_s=median(map(rate_of, top)),
        top=top,
        knee_bytes=knee if knee > min(speeds) else None,
        latency_s=median(median(times[size]) for size in small) if small else None,
        collapsed_bytes=tuple(_collapsed(speeds)),
    )


def _collapsed(speeds: dict[int, float]) -> Iterator[int]:
    """The sizes that are far slower than a smaller one was. Tiny sizes are mostly noise."""
    best = 0.0
    for size, speed in speeds.items():
        if size > _LARGEST_SMALL_MESSAGE and speed < _COLLAPSE * best:
            yield size
        best = max(best, speed)


def _ending(speeds: dict[int, float], largest: int) -> Ending:
    earlier = max((size for size in speeds if size <= 0.6 * largest), default=None)
    if earlier is None:
        return "one-size"
    gain = (1 + _GAIN_WHILE_RISING) ** log2(largest / earlier)
    # Across a wide gap the gain is spread thin, so it is bounded as for two doublings.
    allowed = min(gain, (1 + _GAIN_WHILE_RISING) ** 2)
    if speeds[largest] <= allowed * speeds[earlier]:
        return "flat"
    # A paste that skips from the first rows to the last says nothing of the sizes between.
    return "one-size" if largest > _WIDEST_STEP * earlier else "rising"
