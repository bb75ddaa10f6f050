"""Numbers as readers want to see them."""

from collections.abc import Callable, Iterable, Sequence
from math import floor, log10


def number(value: float, digits: int = 4) -> str:
    """At most `digits` significant digits after rounding, but every digit before the point."""
    if value == 0:
        return "0"
    decimals = max(0, digits - 1 - floor(log10(abs(value))))
    text = f"{value:,.{decimals}f}"
    return text.rstrip("0").rstrip(".") if decimals else text


def _scaled(value: float, steps: Sequence[tuple[float, str]], digits: int) -> str:
    factor, unit = next((step for step in steps if value >= step[0]), steps[-1])
    return f"{number(value / factor, digits)} {unit}".rstrip()


def rate(bytes_per_s: float) -> str:
    """Always in GB/s, so that rates compare at a glance."""
    return f"{number(bytes_per_s / 1e9)} GB/s"


def size(size_bytes: float) -> str:
    steps = ((1e12, "TB"), (1e9, "GB"), (1e6, "MB"), (1e3, "kB"), (1, "B"))
    return _scaled(size_bytes, steps, 4)


def message_size(size_bytes: float) -> str:
    """In binary units, as benchmarks step through them."""
    return _scaled(size_bytes, ((2**30, "GiB"), (2**20, "MiB"), (2**10, "KiB"), (1, "B")), 4)


def duration(seconds: float) -> str:
    return _scaled(seconds, ((1, "s"), (1e-3, "ms"), (1e-6, "µs")), 3)


def compute(operations_per_s: float) -> str:
    return f"{number(operations_per_s / 1e12)} TFLOPS"


def count(value: float) -> str:
    """A parameter count: `70.55B`."""
    steps = ((1e12, "T"), (1e9, "B"), (1e6, "M"), (1, ""))
    return _scaled(value, steps, 4).replace(" ", "")


def batch(tokens: float) -> str:
    return f"{tokens:,.0f}" if tokens >= 1 else "under 1"


def counted(count: int, noun: str) -> str:
    """`1 lane` or `1,024 lanes`."""
    return f"{count:,} {noun}{'s' * (count != 1)}"


def listed(names: Sequence[str], most: int = 8) -> str:
    """`a, b and 3 more`."""
    return ", ".join(names[:most]) + f" and {len(names) - most:,} more" * (len(names) > most)


def layout(tp: int, pp: int, replicas: int, ep: int) -> str:
    """Like `TP 2 × PP 2 × 2 replicas`."""
    parts = [f"TP {tp}"] * (tp > 1 or ep == 1) + [f"EP {ep}"] * (ep > 1) + [f"PP {pp}"] * (pp > 1)
    return " × ".join(parts + [f"{replicas} replicas"] * (replicas > 1))


def span(low: float, high: float, show: Callable[[float], str]) -> str:
    """`120 to 240 GB/s`, or one figure where the ends read the same."""
    first, last = show(low), show(high)
    if first == last:
        return first
    unit = " " + last.rpartition(" ")[2]
    return f"{first.removesuffix(unit)} to {last}"


def optional(value: float | None, show: Callable[[float], str], absent: str = "-") -> str:
    return absent if value is None else show(value)


def gap(ratios: Iterable[float]) -> str:
    """`8× too low`, by whichever of the ratios to a right figure is nearest to 1."""
    ratio = min(ratios, key=lambda each: max(each, 1 / each))
    return f"{number(max(ratio, 1 / ratio), 3)}× too {'high' if ratio > 1 else 'low'}"
