"""The front page's table. Its first view is whole without JavaScript, and nothing is computed."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, get_args

from fabricbook.estimates import formulas
from fabricbook.estimates.bstar.table import HEADLINE_MODELS, TableRow
from fabricbook.estimates.bstar.tp_columns import ADVICE, DEFAULT_BATCH
from fabricbook.output import bstar
from fabricbook.publish.site import markup
from fabricbook.publish.site.context import Site
from fabricbook.publish.site.markup import badge
from fabricbook.publish.site.names import search_terms
from fabricbook.publish.site.templating import render
from fabricbook_core.records import Model, Role, Status

DEGREES = (2, 4, 8)
BATCHES = (1, 8, DEFAULT_BATCH, 128, 512)
_CURRENT_MODELS = ("llama-3.3-70b", "llama-3.1-70b")
_Key = tuple[str, str, str]


def front_model(site: Site) -> Model | None:
    models = site.catalog.models
    return next((models[name] for name in _CURRENT_MODELS if name in models), site.model)


def ordered_rows(site: Site) -> list[tuple[TableRow, bool]]:
    """Each row, and whether it is a part's main link. Those come first, the most used ahead."""
    catalog, main = site.catalog, set(_main_rows(site))
    # How much people publish about a part stands in for how much they use it.
    systems = [*catalog.systems]
    systems += [each.system for each in catalog.measurements.values()]
    systems += [each.system for each in catalog.runs.values()]
    uses = Counter(catalog.systems[name].accelerator for name in systems)
    rows = sorted(
        site.rows,
        key=lambda r: (
            r not in main,
            -uses[r.accelerator],
            r.scope != "device",
            r.role != "scale-up",
        ),
    )
    return [(row, row in main) for row in rows]


def _main_rows(site: Site) -> Iterator[TableRow]:
    """How a part usually reaches its peers. A bridge is optional, so its card gets PCIe."""
    for part in site.catalog.accelerators.values():
        shipped = [row for row in site.rows_of(part) if not row.hypothetical]
        whole = [row for row in shipped if row.scope == "device"]
        own = [r for r in whole if part.scale_up and r.fabric == part.scale_up.fabric]
        host = [row for row in whole if row.role == "host"]
        wirings = site.topologies.get(part.id, set())
        is_card = wirings and wirings <= {"pcie", "bridged-pairs"}
        yield from [*(host if is_card else own), *own, *host, *shipped][:1]


def files(site: Site) -> dict[str, str]:
    """Private, unlike those under `data/`. Each list follows the order of `ordered_rows`."""
    if not (front := front_model(site)):
        return {}
    catalog, order = site.catalog, [_key(row) for row, _ in ordered_rows(site)]
    judged = [name for name in catalog.models if name in (front.id, *HEADLINE_MODELS)]
    data: dict[str, Any] = {"table": _table(site) | {"model": front.id, "judged": judged}}
    for model in catalog.models.values():
        rows = {_key(row): row for row in site.table(model).rows}
        cells = [(bstar.b_star_cell(rows[key]), rows[key].tier) for key in order]
        data[f"b-star/{model.id}"] = cells
    for name in judged:
        for batch in BATCHES:
            verdicts = _verdicts(site, catalog.models[name], batch)
            data[f"verdicts/{name}-{batch}"] = [verdicts[key] for key in order]
    return {
        f"assets/data/{name}.json": json.dumps(content, separators=(",", ":"))
        for name, content in data.items()
    }


def _key(row: TableRow) -> _Key:
    return row.accelerator, row.fabric, row.scope


def _verdicts(site: Site, model: Model, batch: int) -> dict[_Key, list[tuple[str, str]]]:
    found: dict[_Key, list[tuple[str, str]]] = defaultdict(list)
    for tp in DEGREES:
        for row in site.table(model, tp, batch).rows:
            found[_key(row)].append(
                (row.verdict or "", f"{row.speedup:.2f}×" if row.speedup else "")
            )
    return found


def _rates(row: TableRow) -> tuple[str, str]:
    return bstar.rate_cell(row), bstar.gigabytes(row.memory_bandwidth_bytes_per_s)


def _notes(site: Site, row: TableRow) -> str:
    is_what_if = row.scope != "device" and row.role == "scale-up"
    return ", ".join(site.row_notes(row) + ["as if on a switch"] * is_what_if)


def _table(site: Site) -> dict[str, Any]:
    catalog = site.catalog
    systems: defaultdict[str, list[str]] = defaultdict(list)
    for system in catalog.systems.values():
        systems[system.accelerator] += search_terms(system)

    def joined(terms: Iterable[str]) -> str:
        return "|".join(dict.fromkeys(terms))

    return {
        "rows": [
            (*_key(row), row.role, row.status, _notes(site, row), *_rates(row), main)
            for row, main in ordered_rows(site)
        ],
        "accelerators": {
            part.id: (part.name, part.vendor, joined([*search_terms(part), *systems[part.id]]))
            for part in catalog.accelerators.values()
        },
        "fabrics": {f.id: (f.name, joined(search_terms(f))) for f in catalog.fabrics.values()},
    }


def decision_table(site: Site) -> str:
    if not (model := front_model(site)) or not site.rows:
        return "These records give no B\\*: it needs a model, and an accelerator with a link rate."
    vendors = {site.catalog.accelerators[row.accelerator].vendor for row in site.rows}
    filters = {
        "vendor": sorted(filter(None, vendors), key=str.casefold),
        "role": get_args(Role),
        "tier": get_args(formulas.Tier),
        "status": get_args(Status),
    }
    rows = {_key(row): row for row in site.table(model).rows}
    verdicts = _verdicts(site, model, DEFAULT_BATCH)
    main = [(rows[_key(r)], verdicts[_key(r)]) for r, is_main in ordered_rows(site) if is_main]
    return render(
        "decision.html",
        site,
        model=model,
        rows=main,
        degrees=DEGREES,
        batches=BATCHES,
        batch=DEFAULT_BATCH,
        filters=filters,
    )


def verdict_table() -> str:
    rows = [(badge(verdict), markup.text(advice)) for verdict, advice in ADVICE.items()]
    return markup.table(("Verdict", "Means"), rows, style="fb-stacked")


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
