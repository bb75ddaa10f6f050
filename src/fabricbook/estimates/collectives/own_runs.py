"""A user's benchmark log as curves."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from statistics import median

from fabricbook.estimates.collectives.curves import Curve
from fabricbook.inputs.logs import ParsedRun
from fabricbook_core import display
from fabricbook_core.collectives import COLLECTIVES, bus_factor
from fabricbook_core.errors import InputError
from fabricbook_core.records import Point
from fabricbook_core.wiring.group import ROUNDING_ALLOWANCE, Group
from fabricbook_core.wiring.machine import Machine


@dataclass(frozen=True)
class OwnLog:
    """A log's runs. Errors call it what the user did, `given_as`, and results call it `name`."""

    given_as: str
    name: str
    runs: Sequence[ParsedRun]

    @cached_property
    def _faults(self) -> list[tuple[ParsedRun, str | None]]:
        """Found once, since a table asks for the curves of every row."""
        return [(run, _fault(run)) for run in self.runs if collective_of(run)]

    def sound_runs(self, collective: str = "all_reduce") -> list[ParsedRun]:
        """Those of the collective and of all-reduce, or an error that says why there is none."""
        wanted = dict.fromkeys((collective, "all_reduce"))
        runs = [(run, fault) for run, fault in self._faults if collective_of(run) in wanted]
        if sound := [run for run, fault in runs if fault is None]:
            return sound
        tests = " or ".join(f"{each}_perf" for each in wanted if each in COLLECTIVES)
        why = f"its run {runs[0][1]}" if runs else f"it holds no run of {tests}"
        raise InputError(f"{self.given_as} cannot be used: {why}")

    def curves(self, machine: Machine, ranks: int, collective: str = "all_reduce") -> list[Curve]:
        """One curve for each group in the log. `ranks` stands in where the log does not say."""
        groups: dict[tuple[int, int, str], list[ParsedRun]] = {}
        for run in self.sound_runs(collective):
            count = run.ranks or ranks
            place = count, nodes_of(run, machine, count), collective_of(run) or collective
            groups.setdefault(place, []).append(run)
        label = f"your run in {self.name}"
        curves = [Curve(Group(machine, *at), points_of(runs), label) for at, runs in groups.items()]
        for curve in curves:
            _check_fits(curve, self.name)
        return curves

    def serves(self, group: Group) -> bool:
        """Whether the log was run on this group's kind of wiring."""
        curves = self.curves(group.machine, group.ranks, group.collective)
        return any(curve.is_like(group) for curve in curves)

    def require_serves(self, group: Group) -> None:
        if not self.serves(group):
            first = self.curves(group.machine, group.ranks, group.collective)[0].group
            raise InputError(
                f"{self.given_as} measured {_placement(first)}, whose wiring is not that of "
                f"{group.ranks} ranks on {group.nodes}; measure this group, or leave --measured out"
            )


def collective_of(run: ParsedRun) -> str | None:
    """A table that does not say is taken as all-reduce, if its figures allow that.

    A tool with kernels of its own says nothing of the library's times.
    """
    if run.tool.kind != "collective" or not run.tool.library:
        return None
    may_reduce = "all_reduce" in run.possible_collectives or not run.rows
    return run.collective or ("all_reduce" if may_reduce else None)


def points_of(runs: list[ParsedRun]) -> tuple[Point, ...]:
    """The median time at each size, over repeats and data types."""
    times: dict[int, list[float]] = {}
    for run in runs:
        for row in run.rows:
            if row.size_bytes > 0 and row.time_s > 0:
                times.setdefault(row.size_bytes, []).append(row.time_s)
    return tuple(Point(size, median(times[size])) for size in sorted(times))


def nodes_of(run: ParsedRun, machine: Machine, ranks: int) -> int:
    """A log counts hosts, and a rack such as NVL72 is one node of many hosts."""
    system = machine.system
    fewest = ceil(ranks / system.count)
    return fewest if system.per_host or not run.nodes else run.nodes


def _fault(run: ParsedRun) -> str | None:
    if run.validation_failed:
        return "gave wrong results"
    if run.failure:
        return "failed before it finished"
    if not points_of([run]):
        return "has no timed row"
    if run.ranks == 1 or run.communicators > 1:
        return "ran on a single rank, so nothing was exchanged"
    return None


def _placement(group: Group) -> str:
    return f"{group.ranks} ranks on {group.nodes} node{'s' * (group.nodes > 1)}"


def _check_fits(curve: Curve, name: str) -> None:
    group, system = curve.group, curve.group.machine.system
    if group.ranks > group.nodes * system.count:
        raise InputError(
            f"{name} has {_placement(group)}, but {system.id} has {system.count} a node; "
            "check --system"
        )
    # A network whose switches reduce sends the buffer once, and only its owner knows.
    allowance = ROUNDING_ALLOWANCE * max(1, bus_factor(group.collective, group.nodes))
    if curve.floor_share > allowance:
        raise InputError(
            f"{name} is {display.number(curve.floor_share, 2)} times as fast as the links of "
            f"{system.id} allow; check --system, --pcie, --nics and --nic-rate"
        )
