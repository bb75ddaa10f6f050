"""The corpus's serving runs that no record quotes, as the scorer takes them."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from fabricbook.api.machines import resolve_machine
from fabricbook.estimates.serving.observed import Observed, observe
from fabricbook_core.catalog import Catalog
from fabricbook_core.records import ServingPoint, ServingRun
from tools.corpus import rows

# The sources whose engines are current, by the credit that their records give.
_CREDITS = {
    "inferencemax": "SemiAnalysis",
    "nvidia-aic": "the AIConfigurator authors",
    "cloudrift": "CloudRift",
}
# A format by its bits and those of its arithmetic. gpt-oss is always served as released.
_FORMATS = {
    (16, 16): "bf16",
    (8, 8): "fp8",
    (4.5, 4): "nvfp4",
    (4.25, 4): "mxfp4",
    (4.25, 16): "awq",
}
_SETTINGS = ("source_id", "model", "system", "engine", "engine_version", "prompt", "output")


def unquoted_runs(catalog: Catalog, corpus: Path) -> tuple[list[Observed], int]:
    """Those that `plan` serves, and how many it refuses."""
    quoted = {_identity(run, point) for run in catalog.runs.values() for point in run.points}
    grouped = defaultdict(list)
    for row in rows(corpus / "serving" / "runs.csv"):
        if row["source_id"] in _CREDITS and row["tpot_s"]:
            grouped[(*(row[key] for key in _SETTINGS), row["weight_bits"])].append(row)
    observed: list[Observed] = []
    wanted = 0
    for index, of in enumerate(grouped.values()):
        run = _run(catalog, str(index), of)
        fresh = tuple(point for point in run.points if _identity(run, point) not in quoted)
        observed += observe(catalog, replace(run, points=fresh))
        wanted += len(fresh)
    return observed, wanted - len(observed)


def _run(catalog: Catalog, name: str, of: list[dict[str, str]]) -> ServingRun:
    first = of[0]
    system, math_bits = resolve_machine(catalog, first["system"]).system, int(first["math_bits"])
    weights = _FORMATS[float(first["weight_bits"]), math_bits]
    return ServingRun(
        id=name,
        name=name,
        # A part with no host on record sits in that of its sibling.
        system=system.id if system.id in catalog.systems else "rtx-pro-6000-pcie",
        accelerator=system.accelerator,
        model=first["model"],
        engine=first["engine"],
        weights=None if first["model"].startswith("gpt-oss") else weights,
        math_bits=math_bits,
        kv_bits=int(first["kv_bits"]),
        prompt=int(first["prompt"]),
        output=int(first["output"]),
        credit=_CREDITS[first["source_id"]],
        points=tuple(map(_point, of)),
    )


def _point(row: dict[str, str]) -> ServingPoint:
    return ServingPoint(
        tp=int(row["tp"]),
        pp=int(row["pp"]),
        replicas=int(row["replicas"]),
        concurrency=int(row["concurrency"]),
        time_per_token_s=float(row["tpot_s"]),
        tokens_per_s=float(row["output_tokens_per_s"] or 0) or None,
    )


def _identity(run: ServingRun, point: ServingPoint) -> tuple[object, ...]:
    settings = run.system, run.model, run.engine, run.math_bits, run.prompt, run.output
    return *settings, point.tp, point.pp, point.ep, point.replicas, point.concurrency
