"""What every page is made from."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from fabricbook.estimates.bstar.table import DEFAULT_MODEL, BStarTable, TableRow, tabulate
from fabricbook.estimates.bstar.tp_columns import DEFAULT_BATCH
from fabricbook_core.catalog import Catalog
from fabricbook_core.records import Model, Record

# Wirings on which a group may get less than the device's whole rate.
_WIRINGS = {"bridged-pairs": "pairs only", "mesh": "mesh", "hybrid-mesh": "mesh", "torus": "torus"}


@dataclass(frozen=True)
class Site:
    """`files` is the content of `generated/`; `repository` is empty while it has no address.

    `runtime` is the folder of a Pyodide to copy into the site.
    """

    catalog: Catalog
    files: Mapping[str, str]
    file_names: Mapping[tuple[str, str], str] = field(default_factory=dict)
    repository: str = ""
    runtime: Path | None = None
    _tables: dict[tuple[str, int | None, int], BStarTable] = field(default_factory=dict)

    @cached_property
    def model(self) -> Model | None:
        """The model that tables are shown for, unless the reader picks another."""
        models = self.catalog.models
        return models.get(DEFAULT_MODEL) or (models[min(models)] if models else None)

    def table(self, model: Model, tp: int | None = None, batch: int = DEFAULT_BATCH) -> BStarTable:
        if (key := (model.id, tp, batch)) not in self._tables:
            self._tables[key] = tabulate(self.catalog, model, tp, batch=batch)
        return self._tables[key]

    @property
    def rows(self) -> tuple[TableRow, ...]:
        return self.table(self.model).rows if self.model else ()

    def rows_of(self, record: Record) -> list[TableRow]:
        return self._rows_by_record.get((record.kind, record.id), [])

    def row_notes(self, row: TableRow) -> list[str]:
        """What sets a row apart from a whole device on a switch."""
        notes = [row.role] * (row.role != "scale-up") + ["hypothetical"] * row.hypothetical
        if row.scope != "device":
            return [f"one {row.scope}", *notes]
        topologies = self.topologies.get(row.accelerator, set()) - {"pcie", "single"}
        is_switch = self.catalog.fabrics[row.fabric].switches is not None
        if not notes and not is_switch and "switch" not in topologies:
            return sorted({_WIRINGS[each] for each in topologies})
        return notes

    def body_of(self, name: str) -> str:
        """A generated page without its notice and title, or nothing if there is none."""
        return self.files.get(name, "").partition("\n# ")[2].partition("\n")[2]

    def file_name(self, record: Record) -> str:
        return self.file_names.get((record.kind, record.id), f"{record.id}.yaml")

    @cached_property
    def topologies(self) -> dict[str, set[str]]:
        """How systems wire each accelerator."""
        found: defaultdict[str, set[str]] = defaultdict(set)
        for system in self.catalog.systems.values():
            found[system.accelerator].add(system.topology)
        return dict(found)

    @cached_property
    def _rows_by_record(self) -> dict[tuple[str, str], list[TableRow]]:
        found = defaultdict(list)
        for row in self.rows:
            found["fabric", row.fabric].append(row)
            found["accelerator", row.accelerator].append(row)
        return found
