"""`compare`: which of several systems serves a model best."""

import re
from collections.abc import Mapping, Sequence

from fabricbook.api.machines import resolve_machine
from fabricbook.api.options import Amount, parse_count, whole
from fabricbook.api.records import resolve_model
from fabricbook.api.service import MOST_GPUS, parse_service
from fabricbook.estimates.serving.comparing import Comparison, compare_systems
from fabricbook.estimates.serving.workload import (
    DEFAULT_MEMORY_FRACTION,
    DEFAULT_OUTPUT,
    DEFAULT_PROMPT,
)
from fabricbook.inputs.catalog import Records, load_catalog
from fabricbook.locations import StrPath
from fabricbook_core.collectives import DEFAULT_ENGINE
from fabricbook_core.errors import InputError
from fabricbook_core.records import Model
from fabricbook_core.wiring.machine import Machine

_PRICE = re.compile(
    r"(?i)\s*[$€£¥]?\s*([\d.,]+)\s*(?:/\s*(gpu|node|host|rack))?\s*(?:[/-]\s*h(?:ou)?r?)?\s*"
)


def compare(
    model: StrPath | Model,
    systems: StrPath | Sequence[StrPath],
    *,
    gpus: Amount | None = None,
    speed: Amount | None = None,
    prices: Amount | Mapping[str, Amount] | None = None,
    batch: Amount | None = None,
    prompt: Amount = DEFAULT_PROMPT,
    output: Amount = DEFAULT_OUTPUT,
    weight_bits: Amount | None = None,
    kv_bits: Amount = 16,
    math_bits: Amount | None = None,
    goal: str = "throughput",
    library: str = DEFAULT_ENGINE,
    memory_fraction: Amount = DEFAULT_MEMORY_FRACTION,
    nics: int | None = None,
    nic_rate: Amount | None = None,
    records: Records = None,
) -> Comparison:
    """Each system's best layout, at the largest batch that gives each request `speed` tokens/s.

    Without `gpus`, each system is one node. `prices` is one for all or one for each system's name:
    the price of a GPU for an hour, or of more if it ends in `/node`, `/host` or `/rack`. `nics` and
    `nic_rate` give adapters to the systems that have none on record.
    """
    catalog = load_catalog(records)
    count = None if gpus is None else whole(gpus, "--gpus", most=MOST_GPUS)
    names = [systems] if isinstance(systems, str) or not isinstance(systems, Sequence) else systems
    if not names:
        raise InputError("give at least one --system")

    def machine(name: StrPath) -> Machine:
        found = resolve_machine(catalog, name, alone=count == 1)
        adapters = found.system.adapters
        if (adapters and adapters.per_direction_bytes_per_s) or (nics, nic_rate) == (None, None):
            return found
        return resolve_machine(catalog, name, None, nics, nic_rate, alone=count == 1)

    machines = list(map(machine, names))
    priced = {each.system: (each, _price(prices, each)) for each in machines}
    for name, price in prices.items() if isinstance(prices, Mapping) else ():
        if (named := machine(name)).system not in priced:
            raise InputError(f"--price names {named.system.id}, which is not among the systems")
        priced[named.system] = named, _price(price, named)
    service = parse_service(
        resolve_model(catalog, model),
        batch=batch,
        prompt=prompt,
        output=output,
        weight_bits=weight_bits,
        kv_bits=kv_bits,
        math_bits=math_bits,
        goal=goal,
        speed=speed,
        fills=True,
        library=library,
        memory_fraction=memory_fraction,
    )
    return compare_systems(catalog, service, list(priced.values()), count)


def _price(given: Amount | Mapping[str, Amount] | None, machine: Machine) -> float | None:
    """For a GPU and an hour."""
    if given is None or isinstance(given, Mapping):
        return None
    if not isinstance(given, str):
        return parse_count(given, "--price")
    if not (price := _PRICE.fullmatch(given)):
        raise InputError(f"--price is for an hour, like 2.50 a GPU or 20/node, not '{given}'")
    system, unit = machine.system, (price[2] or "gpu").lower()
    per_host = system.per_host or system.count
    if unit == "node" and per_host < system.count:
        raise InputError(
            f"--price: a node of {system.id} may mean one host of {per_host} GPUs or the rack of "
            f"{system.count}; write {price[1]}/host or {price[1]}/rack"
        )
    if unit == "rack" and per_host == system.count:
        raise InputError(f"--price: {system.id} is not a rack; give the price of a GPU or a node")
    return parse_count(price[1], "--price") / {"gpu": 1, "host": per_host}.get(unit, system.count)
