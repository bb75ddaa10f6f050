"""The front page's table. It is whole without JavaScript, which only filters and recomputes it."""

from typing import get_args

from fabricbook.estimates import formulas
from fabricbook.estimates.bstar.table import TableRow
from fabricbook.publish.site import markup
from fabricbook.publish.site.context import Site
from fabricbook.publish.site.markup import badge
from fabricbook.publish.site.templating import render
from fabricbook_core.records import Role, Status

DEGREES = (2, 4, 8, 16)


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
    vendors = {site.catalog.accelerators[row.accelerator].vendor for row in site.rows}
    filters = {
        "vendor": sorted(filter(None, vendors), key=str.casefold),
        "role": get_args(Role),
        "tier": get_args(formulas.Tier),
        "status": get_args(Status),
    }
    return render("decision.html", site, rows=ordered_rows(site), degrees=DEGREES, filters=filters)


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
