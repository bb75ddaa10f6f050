"""The names that lead to each page, and the figures that the side-by-side page shows."""

import json
from collections import defaultdict

from fabricbook.output.mentions import Mentions, record_address
from fabricbook.publish.site.context import Site
from fabricbook.publish.site.relations import SOURCE_KEY, mentioned_ids
from fabricbook_core.catalog import name_key
from fabricbook_core.facts import key_facts
from fabricbook_core.records import Accelerator, Record

_PAGES = {"B*": ("b-star/", "B* and its tiers"), "B star": ("b-star/", "B* and its tiers")}


def search_terms(record: Record) -> list[str]:
    """Its own name first, and that with its vendor last."""
    devices = record.device_names if isinstance(record, Accelerator) else ()
    names = (record.name, record.id, *record.aliases, *devices)
    return list(dict.fromkeys(map(name_key, (*names, f"{record.vendor or ''} {record.name}"))))


def _cell(fact: str, ids: Mentions) -> list[str | tuple[str, str]]:
    """Text, and links as an address and a label. The record's own page links the sources."""
    pieces = ids.split(SOURCE_KEY.sub("", fact))
    return [(record_address(other), words) if other else words for words, other in pieces]


def files(site: Site) -> dict[str, str]:
    catalog = site.catalog
    pages = [
        (record_address(record), record.name, record.kind, search_terms(record))
        for record in catalog.records()
    ]
    pages += [(path, title, "page", [name_key(name)]) for name, (path, title) in _PAGES.items()]
    facts: defaultdict[str, dict[str, object]] = defaultdict(dict)
    for record in (*catalog.records("accelerator"), *catalog.records("system")):
        pairs, ids = key_facts(record, catalog), mentioned_ids(record, catalog)
        shown = [(label, _cell(fact, ids)) for label, fact in pairs if label != "Kind"]
        facts[f"{record.kind}s"][record.id] = {"name": record.name, "facts": shown}
    return {
        "assets/data/names.json": json.dumps(pages),
        "assets/data/facts.json": json.dumps(facts),
    }
