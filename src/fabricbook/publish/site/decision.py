"""The front page's table. It is whole without JavaScript, which only filters and recomputes it."""

from collections.abc import Iterable
from typing import get_args

from fabricbook.estimates import formulas
from fabricbook.estimates.bstar.table import TableRow
from fabricbook.output import bstar
from fabricbook.publish.site import markup
from fabricbook.publish.site.context import Site
from fabricbook.publish.site.markup import badge, html_text
from fabricbook_core.records import Record, Role, Status

DEGREES = (2, 4, 8, 16)
# Wirings on which a group may get less than the device's whole rate.
_WIRINGS = {"bridged-pairs": "pairs only", "mesh": "mesh", "hybrid-mesh": "mesh", "torus": "torus"}
_COLUMNS = {
    "accelerator": "Accelerator",
    "fabric": "Fabric",
    "rate": "Link rate<small>GB/s, one way</small>",
    "memory": "Memory<small>GB/s</small>",
    "b-star": "B*<small>tokens a step</small>",
    "tier": "Tier",
    "status": "Status",
}


def ordered_rows(site: Site) -> list[tuple[TableRow, bool]]:
    """Each row, and whether it is a part's main link. Those come first, scale-up ahead."""
    main = _main_rows(site)
    rows = sorted(
        site.rows, key=lambda r: (r not in main, r.scope != "device", r.role != "scale-up")
    )
    return [(row, row in main) for row in rows]


def _main_rows(site: Site) -> set[TableRow]:
    """How a part usually reaches its peers. A bridge is optional, so its card gets PCIe too."""
    main = set()
    for part in site.catalog.accelerators.values():
        shipped = [row for row in site.rows_of(part) if not row.hypothetical]
        whole = [row for row in shipped if row.scope == "device"]
        own = [r for r in whole if part.scale_up and r.fabric == part.scale_up.fabric][:1]
        if not own or site.topologies.get(part.id, set()) & {"pcie", "bridged-pairs"}:
            own += [row for row in whole if row.role == "host"][:1]
        main.update(own or shipped[:1])
    return main


def decision_table(site: Site) -> str:
    if site.model is None or not site.rows:
        return "These records give no B\\*: it needs a model, and an accelerator with a link rate."
    head = "".join(f'<th scope="col" data-column="{k}">{v}</th>' for k, v in _COLUMNS.items())
    body = "\n".join(_row(site, row, is_main) for row, is_main in ordered_rows(site))
    return (
        '<script src="assets/js/defer-search.js"></script>\n\n'
        f'<section id="decision" data-search-exclude>\n{_controls(site, site.model.id)}\n'
        f'<table class="fb-decision"><caption>B* for <span>{html_text(site.model.name)}</span>'
        f"</caption>\n<thead><tr>{head}</tr></thead>\n<tbody>\n{body}\n</tbody></table>\n</section>"
    )


def row_notes(site: Site, row: TableRow) -> list[str]:
    """What sets a row apart from a whole device on a switch."""
    notes = [row.role] * (row.role != "scale-up") + ["hypothetical"] * row.hypothetical
    if row.scope != "device":
        return [f"one {row.scope}", *notes]
    topologies = site.topologies.get(row.accelerator, set()) - {"pcie", "single"}
    is_switch = site.catalog.fabrics[row.fabric].switches is not None
    if not notes and not is_switch and "switch" not in topologies:
        return sorted({_WIRINGS[each] for each in topologies})
    return notes


def _row(site: Site, row: TableRow, is_main: bool) -> str:
    part, fabric = site.catalog.accelerators[row.accelerator], site.catalog.fabrics[row.fabric]
    notes = row_notes(site, row)
    cells = (
        _anchor(part) + (f"<small>{html_text(part.vendor)}</small>" if part.vendor else ""),
        _anchor(fabric) + (f"<small>{', '.join(notes)}</small>" if notes else ""),
        bstar.rate_cell(row),
        bstar.gigabytes(row.memory_bandwidth_bytes_per_s),
        bstar.b_star_cell(row),
        badge(row.tier),
        badge(row.status),
    )
    tag = '<tr class="main">' if is_main else "<tr>"
    return tag + "".join(f"<td>{cell}</td>" for cell in cells) + "</tr>"


def _anchor(record: Record) -> str:
    return f'<a href="{record.kind}s/{record.id}/">{html_text(record.name)}</a>'


def _controls(site: Site, model: str) -> str:
    parts = [site.catalog.accelerators[row.accelerator] for row in site.rows]
    vendors = sorted({part.vendor for part in parts if part.vendor}, key=str.casefold)
    models = [(each.id, each.name) for each in site.catalog.records("model")]
    filters = {
        "vendor": vendors,
        "role": get_args(Role),
        "tier": get_args(formulas.Tier),
        "status": get_args(Status),
    }
    return "\n".join(
        (
            '<form class="fb-controls" autocomplete="off" aria-label="Filter the table">',
            '<label class="find">Find your hardware<input type="search" name="find" '
            'placeholder="A part, fabric or system"></label>',
            _select("model", "Model", models, model),
            _select("tp", "TP degree", [("", "Any"), *((str(n), str(n)) for n in DEGREES)]),
            *(
                _select(name, name.capitalize(), [("", "Any"), *((v, v) for v in values)])
                for name, values in filters.items()
            ),
            '<div class="fb-summary"><p class="fb-count" role="status"></p>',
            '<label class="check"><input type="checkbox" name="all">Every link</label></div>',
            "</form>",
        )
    )


def _select(name: str, label: str, options: Iterable[tuple[str, str]], chosen: str = "") -> str:
    items = "".join(
        f'<option value="{html_text(value)}"{" selected" * (value == chosen)}>'
        f"{html_text(shown)}</option>"
        for value, shown in options
    )
    select = f'<select id="pick-{name}" name="{name}">{items}</select>'
    return f'<label class="{name}">{label}{select}</label>'


def tier_table() -> str:
    low, high = formulas.SMALL_BATCH_FROM, formulas.USE_TP_ABOVE
    rules = (f"above {high:,}", f"{low:,} to {high:,}", f"below {low:,}", "any")
    rows = [
        (badge(tier), rule, markup.text(formulas.TIER_ADVICE[tier]))
        for tier, rule in zip(get_args(formulas.Tier), rules, strict=True)
    ]
    return markup.table(("Tier", "B\\*", "Advice"), rows, style="fb-stacked")


def role_table() -> str:
    rows = [(f"`{role}`", markup.text(why)) for role, why in formulas.ROLE_OVERRIDES.items()]
    return markup.table(("Role", "Why the number does not decide"), rows, style="fb-stacked")
