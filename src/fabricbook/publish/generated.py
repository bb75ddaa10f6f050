"""The content of `generated/`. It holds no time or hash, so equal records give equal bytes."""

import re
from collections.abc import Mapping
from pathlib import Path

from fabricbook.estimates.bstar.promises import measured_outcomes, predicted_outcomes
from fabricbook.estimates.bstar.table import HEADLINE_MODELS, BStarTable, TableRow, tabulate
from fabricbook.estimates.collectives.accuracy import accuracy
from fabricbook.estimates.collectives.stored import export_fits
from fabricbook.estimates.serving.accuracy import serving_accuracy
from fabricbook.estimates.serving.calibration import calibrated
from fabricbook.inputs.catalog import FITS_FILE
from fabricbook.output import bstar
from fabricbook.output.accuracy import accuracy_report
from fabricbook.output.as_data import to_csv, to_json
from fabricbook.output.as_markdown import to_markdown
from fabricbook.output.blocks import Heading, Paragraph, Report, Table
from fabricbook.output.serving_accuracy import serving_report
from fabricbook.output.tiers import tiers_report
from fabricbook.publish.replacing import Changes, content_of, refuse_others
from fabricbook_core.catalog import FORMAT_VERSION, Catalog
from fabricbook_core.plain import to_plain

TP_DEGREES = (2, 4, 8)
_NOTICE = "<!-- Written by `fabricbook build`. Edit the records, not this file. -->\n\n"
_EXPORT_KEYS = {
    "catalog.json": {"accelerators", "fabrics", "format_version", "units"},
    FITS_FILE: {"fits", "format_version"},
}
_LEADING_COLUMNS = 5
_RATIO_COLUMNS = (
    "accelerator",
    "fabric",
    "per_direction_bytes_per_s",
    "memory_bandwidth_bytes_per_s",
    "fabric_to_memory",
    "per_direction_high_bytes_per_s",
    "status",
    "memory_bandwidth_low_bytes_per_s",
    "fabric_to_memory_high",
)


def generated_files(catalog: Catalog) -> dict[str, str]:
    """Each file's name and text."""
    export = {"format_version": FORMAT_VERSION, **to_plain(catalog)}
    files = {"catalog.json": to_json(export, sort_keys=True)}
    models = [catalog.models[name] for name in HEADLINE_MODELS if name in catalog.models]
    tables = [tabulate(catalog, model) for model in models]
    for each in tables:
        files[f"b-star-{each.model}.md"] = _page(bstar.table_report(each))
        files[f"b-star-{each.model}.csv"] = bstar.table_csv(each)
    for each in tables[:1]:
        files |= _ratios(each) | _exclusions(each)
    at_degrees = [tabulate(catalog, model, tp) for model in models for tp in TP_DEGREES]
    for each in at_degrees:
        files[f"crossover-{each.model}-tp{each.tp}.md"] = _page(bstar.table_report(each))
        files[f"crossover-{each.model}-tp{each.tp}.csv"] = bstar.table_csv(each)
    fits = export_fits(catalog) | {"serving": to_plain(calibrated(catalog))}
    files[FITS_FILE] = to_json(fits, sort_keys=True)
    if scored := _scores(catalog):
        files["accuracy.md"] = _page([Heading("Accuracy of the estimates", 1), *scored])
    if measured := measured_outcomes(catalog):
        files["tiers.md"] = _page(tiers_report(measured, predicted_outcomes(at_degrees)))
    return files


def _scores(catalog: Catalog) -> Report:
    collectives, serving = accuracy(catalog), serving_accuracy(catalog)
    report = serving_report(serving, calibrated(catalog)) if serving.cases else []
    return report + (accuracy_report(collectives) if collectives.points else [])


def table_changes(folder: Path, files: Mapping[str, str], is_beside_records: bool) -> Changes:
    """Put `files` in `folder`. Beside the records, a build's files are replaced however damaged."""

    def is_built(name: str, old: bytes) -> bool:
        return _is_version_of(name, files[name], old.decode(errors="replace"))

    contents = {name: text.encode() for name, text in files.items()}
    found = (is_built(name, content_of(folder / name) or b"") for name in files)
    if not (is_beside_records and any(found)):
        refuse_others(folder, contents, is_built)
    return {folder / name: content for name, content in contents.items()}


def _is_version_of(name: str, new: str, old: str) -> bool:
    """Whether `old` has the form that builds give this file, if stale or in a merge conflict.

    The form tells, because a list of checksums would conflict between any two pull requests.
    """
    if name in _EXPORT_KEYS:
        return _EXPORT_KEYS[name] <= set(re.findall(r'^  "(\w+)": ', old, re.MULTILINE))
    first = next((line for line in old.splitlines() if not line.startswith("<<<<<<<")), "")
    # A page starts with the notice, and a table with columns that later releases only add to.
    had, has = first.split(","), new.partition("\n")[0].split(",")
    return had[:_LEADING_COLUMNS] == has[:_LEADING_COLUMNS] and set(had) <= set(has)


def _page(report: Report) -> str:
    return _NOTICE + to_markdown(report)


def _ratios(source: BStarTable) -> dict[str, str]:
    rows = [row for row in source.rows if row.scope == "device" and not row.hypothetical]
    cells = [
        (
            row.accelerator,
            row.fabric,
            bstar.rate_cell(row),
            bstar.memory_cell(row),
            bstar.ratio_cell(row),
            row.status,
        )
        for row in rows
    ]
    report: Report = [
        Heading("Fabric-to-memory ratios", 1),
        Paragraph("W / M for the whole device, with rates in GB/s. No model enters it."),
        Table(("Accelerator", "Fabric", "W", "M", "W / M", "Status"), cells, numeric=(2, 3, 4)),
    ]
    return {
        "ratios.md": _page(report),
        "ratios.csv": to_csv(_RATIO_COLUMNS, list(map(_ends, rows))),
    }


def _ends(row: TableRow) -> dict[str, object]:
    least = bstar.least_memory_bytes_per_s(row)
    return {
        **to_plain(row),
        "memory_bandwidth_low_bytes_per_s": least,
        "fabric_to_memory_high": row.per_direction_high_bytes_per_s / least,
    }


def _exclusions(source: BStarTable) -> dict[str, str]:
    report: Report = [
        Heading("Excluded fabrics", 1),
        Paragraph("These have no B*. A missing number is a procurement risk; none is invented."),
        bstar.exclusion_list(source.excluded),
    ]
    columns = ("fabric", "accelerator", "reason")
    return {
        "excluded.md": _page(report),
        "excluded.csv": to_csv(columns, to_plain(source.excluded)),
    }
