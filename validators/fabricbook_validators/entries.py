"""A stated figure and its conversion. Directions, scopes and encodings are converted here alone."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from fabricbook_core import display
from fabricbook_core.quantities import Quantity
from fabricbook_validators.nodes import Node
from fabricbook_validators.slots import Measure

Readings = tuple[float, ...]

# Sources round link rates less than memory and compute figures. Both bounds stay under the
# smallest convention error, 242B/256B encoding (5.8%).
_RATE_TOLERANCE = 0.03
_FIGURE_TOLERANCE = 0.04
_LEVELS = ("link", "device", "lane", "die", "node")


@dataclass(frozen=True, eq=False)
class Entry:
    """A figure with everything that its conversion needs.

    One with no `node` is arithmetic on other figures, or comes from a record that has passed.
    """

    measure: Measure
    text: str
    amounts: Readings
    node: Node | None = None
    quantity: Quantity | None = None
    scope: str = "device"
    basis: str | None = None
    links: float | None = None
    lanes_per_link: int | None = None
    devices: int | None = None
    dies: int | None = None
    encoding: str | None = None
    modulation: str | None = None
    sparsity: str | None = None
    # The keys of the sources that it rests on, or the sites of those in another record.
    sources: tuple[str | None, ...] = ()
    origins: frozenset[str] = frozenset()

    @property
    def dimension(self) -> str | None:
        return self.quantity.unit.dimension if self.quantity else None

    def _factors(self) -> Iterator[tuple[str, Readings]]:
        """The steps to bytes in one direction, or to dense compute, at the stated scope."""
        if self.dimension == "symbol-rate":
            bits = 2 if self.modulation == "pam4" else 1
            yield f"× {bits} bit{'s' * (bits - 1)} a symbol ÷ 8 for bytes", (bits / 8,)
        elif self.dimension == "transfer-rate":
            yield "× 1 bit a transfer ÷ 8 for bytes", (1 / 8,)
        elif self.quantity and self.quantity.unit.counts_bits and self.measure != "bus_width":
            yield "÷ 8 for bytes", (1.0,)  # the unit's factor has already done it
        elif self.quantity and self.quantity.unit.is_binary:
            yield "in decimal units", (1.0,)
        if self.encoding and self.encoding != "none":
            yield f"× {self.encoding} encoding", (efficiency(self.encoding),)
        if self.basis == "bidirectional":
            yield "÷ 2 for one direction", (0.5,)
        elif self.basis == "unstated":
            yield "direction unstated, so half or all of it", (0.5, 1.0)
        if self.sparsity == "sparse":
            yield "÷ 2 for dense", (0.5,)

    def _scalings(self) -> Iterator[tuple[str, str, str, float]]:
        """Each further level that the counts reach, with its origin, its step and its factor."""
        if self.scope == "lane" and self.lanes_per_link:
            yield (
                "link",
                "lane",
                f"× {display.counted(self.lanes_per_link, 'lane')}",
                self.lanes_per_link,
            )
        if self.scope == "node" and self.devices:
            yield "device", "node", f"÷ {display.counted(self.devices, 'device')}", 1 / self.devices
        if self.scope == "die" and self.dies:
            yield "device", "die", f"× {display.counted(self.dies, 'die')}", self.dies
        origin = "device" if self.scope == "node" and self.devices else self.scope
        if self.links and origin in ("die", "device"):
            yield (
                "link",
                origin,
                f"÷ {display.number(self.links)} link{'s' * (self.links != 1)}",
                1 / self.links,
            )

    @cached_property
    def levels(self) -> dict[str, Readings]:
        """Its readings for a lane, a link, a device and so on, as far as its counts allow."""
        readings = self.amounts
        for _, factors in self._factors():
            readings = _times(readings, factors)
        levels = {self.scope: readings}
        for level, origin, _, factor in self._scalings():
            levels[level] = _times(levels[origin], (factor,))
        return levels

    def conversion(self) -> tuple[str, ...]:
        """The steps in words, each with its result."""
        steps, readings = [], self.amounts
        for step, factors in self._factors():
            readings = _times(readings, factors)
            steps.append(f"{step} = {self.show(readings)}")
        if self.basis == "bidirectional":
            steps[-1] += " per direction"
        for level, _, step, _ in self._scalings():
            steps.append(f"{step} = {self.show(self.levels[level])} a {level}")
        return tuple(steps)

    def show(self, readings: Readings) -> str:
        formats = {"capacity": display.size, "compute": display.compute}
        return display.span(min(readings), max(readings), formats.get(self.measure, display.rate))

    def shared_level(self, other: "Entry") -> str | None:
        """The level at which two entries can be compared."""
        return next(
            (each for each in _LEVELS if each in self.levels and each in other.levels), None
        )

    def ratios(self, other: "Entry") -> list[float]:
        """This over the other, for every pair of readings; empty if they cannot be compared."""
        level = self.shared_level(other)
        return [a / b for a in self.levels[level] for b in other.levels[level]] if level else []

    def is_times(self, other: "Entry", factor: float, tolerance: float | None = None) -> bool:
        """Whether this is `factor` times the other, within rounding."""
        if tolerance is None:
            tolerance = _RATE_TOLERANCE if self.measure == "rate" else _FIGURE_TOLERANCE
        return any(max(r / factor, factor / r) <= 1 + tolerance for r in self.ratios(other))

    def agrees(self, other: "Entry") -> bool:
        # Memory is sold as "80 GB" and reported as 80 GiB.
        factors = (1, 2**30 / 1e9, 1e9 / 2**30) if self.measure == "capacity" else (1,)
        return any(self.is_times(other, factor) for factor in factors)


def efficiency(encoding: str) -> float:
    """The payload's share under an encoding written as `128b/130b`."""
    payload, total = re.findall(r"[0-9]+", encoding)
    return int(payload) / int(total)


def _times(readings: Readings, factors: Readings) -> Readings:
    return tuple(reading * factor for reading in readings for factor in factors)
