"""The pages that list records: one for each kind, the ratios and the excluded fabrics."""

from fabricbook.output import bstar
from fabricbook.publish.site import markup
from fabricbook.publish.site.context import Site
from fabricbook.publish.site.markup import DASH, badge, listing, record_link, text
from fabricbook_core import display
from fabricbook_core.catalog import KINDS, Catalog
from fabricbook_core.records import Accelerator, Fabric, Measurement, Model, Record, Span, System

_INTRODUCTIONS = {
    "fabric": "Links, switches, buses and networks. Rates are GB/s in one direction.",
    "accelerator": "One record a variant. Scale-up is all of a part's links, in one direction.",
    "model": "Counts are computed from each model's geometry, in billions of parameters.",
    "system": "How the accelerators of one node are wired, and its network adapters.",
    "measurement": "Published timings of collectives, quoted with credit.",
}
_Cells = dict[str, str]
# A heading that starts with this mark is a column of numbers.
_NUMERIC = "#"


def pages(site: Site) -> dict[str, str]:
    found = {f"{kind}s/index.md": _index(site.catalog, kind) for kind in KINDS}
    return found | {"ratios.md": _ratios(site), "excluded.md": _excluded(site)}


def _index(catalog: Catalog, kind: str) -> str:
    records = catalog.records(kind)
    has_status = any(record.status for record in records)
    rows = [
        {"Name": record_link(record), **_cells(record, catalog)}
        | ({"Status": badge(record.status)} if has_status else {})
        for record in records
    ]
    headings = list(rows[0]) if rows else []
    numeric = [column for column, name in enumerate(headings) if name.startswith(_NUMERIC)]
    headings = [name.removeprefix(_NUMERIC) for name in headings]
    body = listing(headings, [list(row.values()) for row in rows], numeric)
    return markup.page(f"{kind.capitalize()}s", _INTRODUCTIONS[kind], body, hide=["toc"])


def _cells(record: Record, catalog: Catalog) -> _Cells:
    vendor = {"Vendor": text(record.vendor) or DASH}
    match record:
        case Fabric():
            rates = {"#Link": _rate(record.link_rate), "#Device": _rate(record.device_rate)}
            return {**vendor, "Role": record.role, **rates}
        case Accelerator():
            return vendor | {
                "#Memory, GB": _scaled(record.memory_bytes, 1e9),
                "#Memory, GB/s": _rate(record.memory_bandwidth),
                "#Scale-up, GB/s": _rate(record.scale_up.device_rate if record.scale_up else None),
                "#Dense 16-bit, TFLOPS": _scaled(record.dense_16bit_ops_per_s, 1e12),
            }
        case Model():
            return vendor | {
                "#Total": _scaled(record.total_parameters, 1e9),
                "#Active": _scaled(record.active_parameters, 1e9),
                "#Hidden size": f"{record.hidden_size:,}",
                "#P / d": f"{record.layer_parameters / record.hidden_size:,.0f}",
            }
        case System():
            return {
                "Accelerator": record_link(catalog.accelerators[record.accelerator]),
                "#Count": f"{record.count:,}",
                "Topology": record.topology,
                "#Adapters": _scaled(record.adapters.count if record.adapters else None, 1),
            }
        case Measurement():
            return {
                "System": record_link(catalog.systems[record.system]),
                "#Ranks": f"{record.ranks:,}",
                "#Nodes": f"{record.nodes:,}",
                "Library": text(record.library),
                "Measured by": text(record.credit),
            }
    return vendor


def _scaled(value: float | None, unit: float) -> str:
    return DASH if value is None else display.number(value / unit)


def _rate(span: Span | None) -> str:
    return display.span(span.low, span.high, bstar.gigabytes) if span else DASH


def _ratios(site: Site) -> str:
    rows = [
        (
            record_link(site.catalog.accelerators[row.accelerator], ""),
            record_link(site.catalog.fabrics[row.fabric], ""),
            bstar.rate_cell(row),
            bstar.gigabytes(row.memory_bandwidth_bytes_per_s),
            display.number(row.fabric_to_memory, 2),
        )
        for row in site.rows
        if row.scope == "device" and not row.hypothetical
    ]
    return markup.page(
        "Fabric-to-memory ratios",
        "W / M is a device's fabric rate in one direction over its memory bandwidth. No model "
        "enters it, so it is the figure to compare parts by. A range gives its low end. "
        "[See it as a chart](charts.md#fabric-against-memory).",
        listing(("Accelerator", "Fabric", "W, GB/s", "M, GB/s", "W / M"), rows, (2, 3, 4)),
        hide=["toc"],
    )


def _excluded(site: Site) -> str:
    catalog = site.catalog
    rows = [
        (
            record_link(catalog.fabrics[each.fabric], "")
            + markup.small(
                f"on {record_link(catalog.accelerators[each.accelerator], '')}"
                if each.accelerator
                else ""
            ),
            text(each.reason),
        )
        for each in (site.table(site.model).excluded if site.model else ())
    ]
    return markup.page(
        "Excluded fabrics",
        "These have no B\\*. A missing number is a procurement risk, and none is ever invented.",
        markup.table(("Fabric", "Why"), rows, style="fb-stacked") or "There are none.",
        hide=["toc"],
    )
