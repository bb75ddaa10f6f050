"""What a record rests on, and where its facts name another record or a source."""

import re

from fabricbook.output.mentions import Mentions
from fabricbook_core.catalog import Catalog
from fabricbook_core.records import Accelerator, Fabric, Measurement, Record, ServingRun, System

SOURCE_KEY = re.compile(r" ?\[([^\[\]]+)\]")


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


def mentioned_ids(record: Record, catalog: Catalog) -> Mentions:
    """The ids that this record's facts can hold."""
    others = uses(record, catalog)
    match record:
        case Accelerator():
            others += [catalog.systems[name] for name in record.default_systems or ()]
        case System(like=like) if like:
            others.append(catalog.systems[like])
    return Mentions({other.id: other for other in others})
