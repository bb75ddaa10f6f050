"""What the page's scripts compute from. These files are private, unlike those under `data/`."""

import json
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import vl_convert

from fabricbook.estimates import formulas
from fabricbook.estimates.bstar.tp_columns import SHARE_BATCHES
from fabricbook.estimates.training.job import Architecture, Job
from fabricbook.estimates.training.nominal import BACKWARD_SHARE
from fabricbook.publish.site import browser_groups
from fabricbook.publish.site.context import Site
from fabricbook.publish.site.decision import DEGREES, ordered_rows
from fabricbook.publish.site.measured_charts import BATCHES, live_share_chart
from fabricbook_core.catalog import name_key
from fabricbook_core.errors import InputError
from fabricbook_core.plain import to_plain
from fabricbook_core.records import Model, Record


def files(site: Site) -> dict[str, str]:
    data = {"table": _table(site), "calculators": _calculators(site)}
    data |= browser_groups.degree_files(site) | browser_groups.system_files(site.catalog)
    found = {
        f"assets/data/{name}.json": json.dumps(content, separators=(",", ":"), allow_nan=False)
        for name, content in data.items()
    }
    runtime = vl_convert.javascript_bundle("export default vegaEmbed;")
    return found | {"assets/js/chart-runtime.js": runtime}


def _table(site: Site) -> dict[str, Any]:
    """The rows are in the order of the front page's, as arrays to keep that page light."""
    catalog = site.catalog
    systems: defaultdict[str, list[str]] = defaultdict(list)
    for system in catalog.systems.values():
        systems[system.accelerator] += _names(system)
    rows = [
        [
            row.accelerator,
            row.fabric,
            row.scope,
            row.role,
            row.status,
            row.per_direction_bytes_per_s,
            row.memory_bandwidth_bytes_per_s,
            row.b_star_high / row.b_star,
            int(row.hypothetical),
        ]
        for row, _ in ordered_rows(site)
    ]
    parts = {
        part.id: [
            part.name,
            part.vendor,
            _terms((*_names(part), *part.device_names, *systems[part.id])),
        ]
        for part in catalog.accelerators.values()
    }
    return {
        "rows": rows,
        "accelerators": parts,
        "fabrics": {
            each.id: [each.name, _terms(_names(each))] for each in catalog.fabrics.values()
        },
        "models": {name: _model(model) for name, model in sorted(catalog.models.items())},
        "defaultModel": site.model.id if site.model else None,
        "tiers": {
            "useTpAbove": formulas.USE_TP_ABOVE,
            "smallBatchFrom": formulas.SMALL_BATCH_FROM,
            "advice": formulas.TIER_ADVICE,
            "overrides": formulas.ROLE_OVERRIDES,
        },
        "shareBatches": SHARE_BATCHES,
    }


def _names(record: Record) -> list[str]:
    return [record.id, record.name, *record.aliases]


def _terms(names: Iterable[str]) -> str:
    return "|".join(dict.fromkeys(map(name_key, names)))


def _model(model: Model) -> dict[str, Any]:
    shape = model.geometry
    found = {"name": model.name, "layer": shape.layer_parameters, "hidden": shape.hidden_size}
    if experts := shape.experts:
        found["experts"] = {
            "active": shape.active_layer_parameters,
            "routed": shape.layer_parameters - shape.layer_parameters_read(0),
            "chance": experts.per_token / experts.count,
        }
    return found


def _calculators(site: Site) -> dict[str, Any]:
    catalog, systems = site.catalog, {}
    for name, system in sorted(catalog.systems.items()):
        with suppress(InputError):
            systems[name] = browser_groups.node(catalog, system)
    one_parameter = Job(model=Architecture.usual(1), nodes=1, per_node=1)
    return {
        "units": to_plain(catalog.units),
        "degrees": DEGREES,
        "libraries": browser_groups.LIBRARIES,
        "systems": systems,
        "totalParameters": {name: each.total_parameters for name, each in catalog.models.items()},
        "training": {
            "gradientBytes": one_parameter.gradient_bytes,
            "stateBytes": one_parameter.state_bytes,
            "backwardShare": BACKWARD_SHARE,
        },
        "chart": live_share_chart(),
        "chartBatches": BATCHES,
    }
