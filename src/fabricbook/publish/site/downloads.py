"""The files under `data/v1/`, whose addresses are promised for ever."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import fields
from operator import attrgetter
from typing import Any

from fabricbook.output.as_data import to_csv, to_json
from fabricbook.publish import export_schema
from fabricbook.publish.site import markup
from fabricbook.publish.site.context import Site
from fabricbook_core.catalog import FORMAT_VERSION, KINDS
from fabricbook_core.records import ServingPoint, Span
from fabricbook_validators.schemas import SCHEMA_FOLDER

FOLDER = f"data/v{FORMAT_VERSION}"
_COMMON_COLUMNS = ("id", "name", "vendor", "status")
_COLUMNS = {
    "fabric": ("role", "link_per_direction_bytes_per_s"),
    "accelerator": (
        "memory_bytes",
        "memory_bandwidth_bytes_per_s",
        "scale_up_per_direction_bytes_per_s",
        "dense_16bit_ops_per_s",
        "dense_8bit_ops_per_s",
    ),
    "model": (
        "hidden_size",
        "layer_parameters",
        "total_parameters",
        "active_parameters",
        "kv_bytes_per_token",
    ),
    "system": ("accelerator", "count", "topology", "fabric", "generic"),
    "measurement": ("system", "collective", "ranks", "nodes", "library", "reference", "credit"),
    "run": (
        "system",
        "model",
        "engine",
        "weights",
        "math_bits",
        "kv_bits",
        "prompt",
        "output",
        "credit",
    ),
}
# Rates that may be a range, or be known for only some scopes.
_SPANS: dict[str, dict[str, Callable[[Any], Span | None]]] = {
    "fabric": {
        f"{scope}_per_direction": attrgetter(f"{scope}_rate")
        for scope in ("lane", "link", "device")
    },
    "accelerator": {
        "memory_bandwidth": attrgetter("memory_bandwidth"),
        "scale_up_per_direction": lambda part: part.scale_up and part.scale_up.device_rate,
    },
}
_DESCRIPTIONS = {
    "catalog.json": "Every record: converted figures, figures as stated, and sources",
    "fits.json": "The fitted constants and ranges of the collective and serving estimates",
    "b-star-": "The B\\* table for one model",
    "crossover-": "Verdicts, crossovers and communication shares for one model and TP degree",
    "points.csv": "The timed points of each measurement",
    "run-points.csv": "The results of each serving run",
    "ratios.csv": "Fabric-to-memory ratios",
    "excluded.csv": "Fabrics with no B\\*, and why",
    "schema/catalog": "JSON Schema of `catalog.json`",
    "schema/": "JSON Schema of one kind of record file",
    **{f"{kind}s.csv": "One row for each record of a kind" for kind in _COLUMNS},
}


def files(site: Site) -> dict[str, str]:
    return {f"{FOLDER}/{name}": content for name, content in _contents(site).items()}


def _contents(site: Site) -> dict[str, str]:
    found = {name: text for name, text in site.files.items() if name.endswith((".json", ".csv"))}
    for kind, own in _COLUMNS.items():
        columns, spans = (*_COMMON_COLUMNS, *own), _SPANS.get(kind, {})
        records = site.catalog.records(kind)
        ends = [f"{name}_{end}_bytes_per_s" for name in spans for end in ("low", "high")]
        rows = (
            {column: getattr(record, column) for column in columns}
            | dict(zip(ends, (e for of in spans.values() for e in _ends(of(record))), strict=True))
            for record in records
        )
        found.setdefault(f"{kind}s.csv", to_csv((*columns, *ends), rows))
    points = (
        {"measurement": name, **vars(point)}
        for name, record in sorted(site.catalog.measurements.items())
        for point in record.points
    )
    found["points.csv"] = to_csv(("measurement", "size_bytes", "time_s"), points)
    results = (
        {"run": run.id, **vars(point)}
        for _, run in sorted(site.catalog.runs.items())
        for point in run.points
    )
    found["run-points.csv"] = to_csv(
        ("run", *(each.name for each in fields(ServingPoint))), results
    )
    for kind in KINDS:
        name = f"{kind}.schema.json"
        found[f"schema/{name}"] = (SCHEMA_FOLDER / name).read_text(encoding="utf-8")
    return found | {f"schema/{export_schema.NAME}": to_json(export_schema.export_schema())}


def _ends(span: Span | None) -> tuple[float | None, float | None]:
    return (span.low, span.high) if span else (None, None)


def file_table(site: Site) -> str:
    links = defaultdict(list)
    for name in _contents(site):
        what = next((what for start, what in _DESCRIPTIONS.items() if name.startswith(start)), "")
        links[what].append(f"[`{name}`]({FOLDER}/{name})")
    rows = [("<br>".join(each), what) for what, each in links.items()]
    return markup.table(("File", "Holds"), rows, style="fb-stacked")
