"""The content of `generated/`. It holds no time or hash, so equal records give equal bytes."""

from fabricbook.estimates.bstar.table import BStarTable, table
from fabricbook.estimates.collectives.accuracy import accuracy
from fabricbook.estimates.collectives.fits import constants
from fabricbook.inputs.catalog import FITS_FILE
from fabricbook.output import bstar
from fabricbook.output.accuracy import accuracy_report
from fabricbook.output.as_data import to_csv, to_json
from fabricbook.output.as_markdown import to_markdown
from fabricbook.output.blocks import Heading, Paragraph, Report, Table
from fabricbook_core import display
from fabricbook_core.catalog import FORMAT_VERSION, Catalog
from fabricbook_core.plain import to_plain

HEADLINE_MODELS = ("llama-2-7b", "llama-2-70b")
TP_DEGREES = (2, 4, 8)
_NOTICE = "<!-- Written by `fabricbook build`. Edit the records, not this file. -->\n\n"
_RATIO_COLUMNS = (
    "accelerator",
    "fabric",
    "per_direction_bytes_per_s",
    "memory_bandwidth_bytes_per_s",
    "fabric_to_memory",
)


def generated_files(catalog: Catalog) -> dict[str, str]:
    """Each file's name and text."""
    export = {"format_version": FORMAT_VERSION, **to_plain(catalog)}
    files = {"catalog.json": to_json(export, sort_keys=True)}
    tables = [table(model, records=catalog) for model in HEADLINE_MODELS if model in catalog.models]
    for each in tables:
        files[f"b-star-{each.model}.md"] = _page(bstar.table_report(each))
        files[f"b-star-{each.model}.csv"] = bstar.table_csv(each)
    for each in tables[:1]:
        files |= _ratios(each) | _exclusions(each)
    for each in (table(t.model, tp=tp, records=catalog) for t in tables for tp in TP_DEGREES):
        files[f"crossover-{each.model}-tp{each.tp}.md"] = _page(bstar.table_report(each))
        files[f"crossover-{each.model}-tp{each.tp}.csv"] = bstar.table_csv(each)
    files[FITS_FILE] = to_json(constants(catalog).export(), sort_keys=True)
    if (scores := accuracy(records=catalog)).points:
        files["accuracy.md"] = _page(accuracy_report(scores))
    return files


def _page(report: Report) -> str:
    return _NOTICE + to_markdown(report)


def _ratios(source: BStarTable) -> dict[str, str]:
    rows = [row for row in source.rows if row.scope == "device" and not row.hypothetical]
    cells = [
        (
            row.accelerator,
            row.fabric,
            bstar.rate_cell(row),
            bstar.gigabytes(row.memory_bandwidth_bytes_per_s),
            display.number(row.fabric_to_memory, 2),
        )
        for row in rows
    ]
    report: Report = [
        Heading("Fabric-to-memory ratios", 1),
        Paragraph("W / M for the whole device, in GB/s and from the low end. No model enters it."),
        Table(("Accelerator", "Fabric", "W", "M", "W / M"), cells, numeric=(2, 3, 4)),
    ]
    return {"ratios.md": _page(report), "ratios.csv": to_csv(_RATIO_COLUMNS, to_plain(rows))}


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
