"""The crossover at a TP degree, the measured crossover, the communication share and the verdict."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from math import sqrt
from typing import TYPE_CHECKING

from fabricbook.estimates import formulas
from fabricbook.estimates.bstar.pairs import Pair, Scope, dies_apart
from fabricbook.estimates.bstar.shares import Layer, Shares
from fabricbook.estimates.bstar.tp_columns import SHARE_BATCHES, TpColumns
from fabricbook.estimates.bstar.verdicts import Verdicts
from fabricbook.estimates.collectives.curves import board_curves, four_digits
from fabricbook.estimates.collectives.estimating import predictor, unwired
from fabricbook.estimates.collectives.fits import NothingMeasuredError
from fabricbook.estimates.collectives.legs import NETWORK
from fabricbook.estimates.collectives.prediction import Predictor
from fabricbook.estimates.serving.chip import Chip
from fabricbook_core.catalog import Catalog
from fabricbook_core.collectives import DEFAULT_ENGINE
from fabricbook_core.errors import InputError
from fabricbook_core.records import Accelerator, Model, Role, System
from fabricbook_core.wiring.group import Group
from fabricbook_core.wiring.machine import Machine, assemble
from fabricbook_core.wiring.systems import (
    CARDS_IN_A_HOST,
    generic_host,
    recorded_host,
    wired_system,
)

if TYPE_CHECKING:
    from fabricbook.estimates.collectives.own_runs import OwnLog

_LARGEST_BATCH = 1e7
_HALVINGS = 22


def assumed_wiring(role: Role) -> str:
    """For a row that no system wires."""
    return {"scale-up": "switch", "scale-out": NETWORK}.get(role, "pcie")


class Crossovers:
    """Works out the rows of one table."""

    def __init__(
        self,
        catalog: Catalog,
        model: Model,
        tp: int,
        batch: int,
        library: str | None,
        log: "OwnLog | None",
    ) -> None:
        self._catalog, self._model, self._tp, self._log = catalog, model, tp, log
        self.library = library or ("nccl" if log else DEFAULT_ENGINE)
        self.used_log = False
        self._verdicts = Verdicts(catalog, model, tp, batch)
        # Counted once: a table has hundreds of rows.
        self._weights, self._layer = model.layer_parameters, Layer.of(model.geometry)

    def of(self, pair: Pair, scope: Scope, memory_bytes_per_s: float) -> TpColumns:
        if self._tp == 1:
            return TpColumns(speedup=1.0)
        if pair.role == "cpu-gpu" and scope == "device":
            return TpColumns(verdict="impossible")
        is_real = scope == "device" and not pair.hypothetical
        machine = self._machine(pair) if is_real else None
        if is_real and pair.role == "scale-up" and machine is None:
            # How many of the links a group can use is not known.
            return TpColumns(verdict="impossible" if self._verdicts.problem else None)
        rate = pair.rates[scope].low
        if machine:
            try:
                rate = Group.packed(machine, self._tp).rate.per_direction_bytes_per_s
            except InputError:
                return TpColumns(system=machine.system.id, verdict="impossible")
        weights, hidden = self._weights, self._model.hidden_size
        columns = TpColumns(
            system=machine.system.id if machine else None,
            group_per_direction_bytes_per_s=rate,
            crossover=formulas.crossover(weights, hidden, rate, memory_bytes_per_s, self._tp),
        )
        dies = dies_apart(pair.accelerator, pair.role, scope)
        ops_per_s = (pair.accelerator.dense_16bit_ops_per_s or 0) / dies or None

        @cache
        def all_reduce(ranks: int, library: str) -> Predictor:
            if machine is None:
                return unwired(self._catalog, assumed_wiring(pair.role), ranks, rate, library)
            group = Group.packed(machine, ranks, library=library)
            return predictor(self._catalog, group, self._log if is_logged else None)

        is_logged = bool(
            machine and self._log and self._log.serves(Group.packed(machine, self._tp))
        )
        self.used_log |= is_logged
        with suppress(NothingMeasuredError):
            if machine:
                columns = self._measured(
                    columns, machine, all_reduce, is_logged, memory_bytes_per_s
                )
            if ops_per_s:
                timed = all_reduce(self._tp, self.library)
                shares = Shares(self._layer, timed, self._tp, memory_bytes_per_s, ops_per_s)
                columns = _with_shares(columns, shares)
            if pair.role == "cpu-gpu" or (
                pair.role == "host" and self._outgrows_host(pair, machine)
            ):
                return replace(columns, verdict="impossible")
            chip = Chip(memory_bytes_per_s, ops_per_s, ops_per_s)
            return self._verdicts.added(columns, chip, lambda n: all_reduce(n, self.library))
        return columns

    def _outgrows_host(self, pair: Pair, machine: Machine | None) -> bool:
        host = machine.system if machine else recorded_host(self._catalog, pair.accelerator)
        return self._tp > max(host.count if host else 0, CARDS_IN_A_HOST)

    def _machine(self, pair: Pair) -> Machine | None:
        """The system in which this fabric joins the part, if one is on record."""
        part, fabric = pair.accelerator, pair.fabric
        if pair.role == "host":
            is_own = part.host_link is not None and part.host_link.fabric == fabric.id
            system = self._host(part) if is_own else None
            # A larger host than the typical one could exist, so the row keeps its own rate.
            return assemble(self._catalog, system) if system and self._tp <= system.count else None
        system = wired_system(self._catalog, part) if pair.role == "scale-up" else None
        machine = assemble(self._catalog, system) if system else None
        joined = (machine.fabric.id, machine.fabric.switches) if machine and machine.fabric else ()
        return machine if fabric.id in joined else None

    def _host(self, part: Accelerator) -> System | None:
        """A host in which the group runs over PCIe: a plain one, else a bridged one."""
        if (plain := recorded_host(self._catalog, part)) and not plain.pcie:
            return plain
        wired = wired_system(self._catalog, part)
        if wired and wired.topology == "bridged-pairs" and self._tp > 2 and not wired.pcie:
            return wired
        is_logged = self._log is not None and not part.scale_up
        return generic_host(part, max(self._tp, CARDS_IN_A_HOST)) if is_logged else None

    def _measured(
        self,
        columns: TpColumns,
        machine: Machine,
        all_reduce: Callable[[int, str], Predictor],
        is_logged: bool,
        memory: float,
    ) -> TpColumns:
        read_s = formulas.weight_read_time(self._weights, self._tp, memory)
        recorded = (curve.group for curve in board_curves(self._catalog, machine.system._board))
        measured = {"nccl"} if is_logged else {g.library for g in recorded if g.ranks == self._tp}

        def crossover(library: str) -> float | None:
            if library not in measured:
                return None
            timed = all_reduce(self._tp, library)
            return measured_crossover(timed, self._model.hidden_size, read_s)

        return replace(
            columns,
            measured_crossover_nccl=crossover("nccl"),
            measured_crossover_vllm=crossover("vllm"),
        )


def _with_shares(columns: TpColumns, shares: Shares) -> TpColumns:
    found = {str(batch): shares.at(batch) for batch in SHARE_BATCHES}
    is_measured = all(each.evidence == "measured" for each in found.values())
    return replace(
        columns,
        communication_share={batch: four_digits(each.share) for batch, each in found.items()},
        share_evidence="measured" if is_measured else "estimated",
    )


def measured_crossover(model: Predictor, hidden_size: int, read_s: float) -> float | None:
    """The batch at which two measured all-reduces last as long as the weight read.

    None unless the time at that batch is itself measured.
    """
    if not model.is_measured:
        return None

    def outlasts(batch: float) -> bool:
        return 2 * model.at(formulas.activation_bytes(batch, hidden_size)).time_s >= read_s

    batch = 0.0 if outlasts(1) else _first(outlasts)
    there = model.at(formulas.activation_bytes(max(batch, 1), hidden_size))
    return four_digits(batch) if there.evidence == "measured" else None


def _first(holds: Callable[[float], bool]) -> float:
    low, high = 1.0, _LARGEST_BATCH
    for _ in range(_HALVINGS):
        middle = sqrt(low * high)
        low, high = (low, middle) if holds(middle) else (middle, high)
    return high
