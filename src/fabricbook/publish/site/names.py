"""The names that lead to each page, and the figures that the side-by-side page shows."""

import json
from collections import defaultdict

from fabricbook.publish.site.context import Site
from fabricbook_core.catalog import name_key
from fabricbook_core.facts import key_facts
from fabricbook_core.records import Accelerator, Record

_PAGES = {"B*": ("b-star/", "B* and its tiers"), "B star": ("b-star/", "B* and its tiers")}


def search_terms(record: Record) -> list[str]:
    """Its own name first, and that with its vendor last."""
    devices = record.device_names if isinstance(record, Accelerator) else ()
    names = (record.name, record.id, *record.aliases, *devices)
    return list(dict.fromkeys(map(name_key, (*names, f"{record.vendor or ''} {record.name}"))))


def files(site: Site) -> dict[str, str]:
    catalog = site.catalog
    pages = [
        (f"{record.kind}s/{record.id}/", record.name, record.kind, search_terms(record))
        for record in catalog.records()
    ]
    pages += [(path, title, "page", [name_key(name)]) for name, (path, title) in _PAGES.items()]
    facts: defaultdict[str, dict[str, object]] = defaultdict(dict)
    for record in (*catalog.records("accelerator"), *catalog.records("system")):
        shown = [pair for pair in key_facts(record, catalog) if pair[0] != "Kind"]
        facts[f"{record.kind}s"][record.id] = {"name": record.name, "facts": shown}
    return {
        "assets/data/names.json": json.dumps(pages),
        "assets/data/facts.json": json.dumps(facts),
    }
