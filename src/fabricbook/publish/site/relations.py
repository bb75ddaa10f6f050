"""The other records that a record rests on, and where its facts name them."""

import re

from fabricbook_core.catalog import Catalog
from fabricbook_core.records import Accelerator, Fabric, Measurement, Record, ServingRun, System

_WHOLE_ID = re.compile(r"(\w+(?:[-./]\w+)*)")


def uses(record: Record, catalog: Catalog) -> list[Record]:
    """The records that this one takes figures from."""
    fabrics: list[str | None] = []
    others: list[Record] = []
    match record:
        case Fabric():
            fabrics = [record.switches]
        case Accelerator():
            fabrics = [each.fabric for each in record.links]
        case System():
            others = [catalog.accelerators[record.accelerator]]
            fabrics = [record.fabric, record.adapters.fabric if record.adapters else None]
        case Measurement():
            others = [catalog.systems[record.system]]
            others += [catalog.accelerators[record.accelerator]] if record.accelerator else []
            fabrics = [record.adapters.fabric if record.adapters else None]
        case ServingRun():
            others = [catalog.systems[record.system], catalog.models[record.model]]
            others += [catalog.accelerators[record.accelerator]] if record.accelerator else []
    return others + [catalog.fabrics[name] for name in dict.fromkeys(fabrics) if name]


def split_at_ids(fact: str, record: Record, catalog: Catalog) -> list[str | Record]:
    """One of a record's facts, with each id that the record refers to as that other record."""
    named = {other.id: other for other in uses(record, catalog)}
    match record:
        case Accelerator():
            named |= {name: catalog.systems[name] for name in record.default_systems or ()}
        case System(like=like) if like:
            named[like] = catalog.systems[like]
    pieces: list[str | Record] = []
    for word in filter(None, _WHOLE_ID.split(fact)):
        if word not in named and pieces and isinstance(pieces[-1], str):
            pieces[-1] += word
        else:
            pieces.append(named.get(word, word))
    return pieces
