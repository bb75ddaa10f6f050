"""Pages that keep the address of a released record which was renamed or removed."""

from pathlib import Path

from fabricbook.publish.site.context import Site
from fabricbook.publish.site.templating import render
from fabricbook_core.catalog import matching_records

RELEASED = Path(__file__).with_name("released.tsv")
# With fewer of the released records than this, a catalog is someone's own and promised nothing.
_LEAST_SHARE = 0.25


def pages(site: Site) -> dict[str, str]:
    released = [line.split("\t") for line in RELEASED.read_text(encoding="utf-8").splitlines()]
    present = {(record.kind, record.id) for record in site.catalog.records()}
    gone = [each for each in released if (each[0], each[1]) not in present]
    if len(gone) > (1 - _LEAST_SHARE) * len(released):
        return {}
    found = {}
    for kind, record_id, name in gone:
        among = site.catalog.records(kind)
        heirs = matching_records(record_id, among) or [r for r in among if r.name == name]
        successor = heirs[0] if len(heirs) == 1 else None
        page = render("retired.md", site, kind=kind, name=name, successor=successor)
        found[f"{kind}s/{record_id}.md"] = page
    return found
