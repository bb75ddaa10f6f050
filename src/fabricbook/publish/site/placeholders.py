"""Fills `{{ expression }}` in the manual from the catalog, so that no page types a figure.

An expression is Jinja's. A paragraph or table row that names a record or figure which these
records lack is left out.
"""

import re
from collections.abc import Callable, Collection
from typing import Any, TypeVar

from jinja2 import Environment, StrictUndefined, TemplateError

from fabricbook.estimates import formulas
from fabricbook.estimates.bstar.table import DEFAULT_MODEL, TableRow
from fabricbook.publish.site import decision, downloads, drawing, markup
from fabricbook.publish.site.context import Site
from fabricbook.publish.site.templating import NUMBER_FILTERS
from fabricbook_core import display
from fabricbook_core.errors import InputError
from fabricbook_core.records import Model, Record

_T = TypeVar("_T")
# `${{ … }}` is a workflow's syntax, and is left alone.
_PLACEHOLDER = re.compile(r"(?<!\$)\{\{ (.+?) \}\}")
_TABLE_HEAD_LINES = 2


class _NotInCatalog(Exception):
    pass


def _known(value: _T | None) -> _T:
    if value is None:
        raise _NotInCatalog
    return value


def _if_known(show: Callable[..., str]) -> Callable[..., str]:
    return lambda value, *options: show(_known(value), *options)


class Placeholders:
    def __init__(self, site: Site, generated: Collection[str]) -> None:
        self._generated = generated
        self._site = site
        self._jinja = Environment(undefined=StrictUndefined)
        self._jinja.filters.update({name: _if_known(show) for name, show in NUMBER_FILTERS.items()})
        self._root = ""
        self._names: dict[str, Any] = {
            "record": self._record,
            "page": lambda kind, name: markup.record_link(self._record(kind, name), self._root),
            "model": lambda name: self._record("model", name),
            "row": self._row,
            "b_star": lambda *pair, **options: self._row(*pair, **options).b_star,
            "rate": lambda *pair, **options: self._row(*pair, **options).per_direction_bytes_per_s,
            "ratio": lambda *pair, **options: self._row(*pair, **options).fabric_to_memory,
            "crossovers": self._crossovers,
            "link_rate": lambda name: self._figure(
                "fabric", name, "link_per_direction_bytes_per_s"
            ),
            "memory_rate": lambda name: self._figure(
                "accelerator", name, "memory_bandwidth_bytes_per_s"
            ),
            "records": lambda kind=None: f"{len(site.catalog.records(kind)):,}",
            "use_tp_above": formulas.USE_TP_ABOVE,
            "small_batch_from": formulas.SMALL_BATCH_FROM,
            "decision_table": lambda: decision.decision_table(site),
            "chart": self._chart,
            "default_model": lambda: markup.record_link(_known(site.model), self._root),
            "verdicts": decision.verdict_table,
            "repository": lambda: site.repository or "URL",
            "classic": self._classic,
            "tiers": decision.tier_table,
            "role_overrides": decision.role_table,
            "data_files": lambda: downloads.file_table(site),
        }

    def fill(self, page: str, name: str) -> str:
        self._root = "../" * name.count("/")
        try:
            blocks = [self._block(block) for block in page.split("\n\n")]
        except TemplateError as error:
            raise InputError(f"docs/{name} has a placeholder that is wrong: {error}") from None
        return "\n\n".join(block for block in blocks if block is not None)

    def _block(self, block: str) -> str | None:
        if not (block.startswith("|") and _PLACEHOLDER.search(block)):
            return self._filled(block)
        lines = [line for line in map(self._filled, block.splitlines()) if line is not None]
        return "\n".join(lines) if len(lines) > _TABLE_HEAD_LINES else None

    def _filled(self, text: str) -> str | None:
        def value(found: re.Match[str]) -> str:
            expression = self._jinja.compile_expression(found[1], undefined_to_none=False)
            return str(expression(**self._names))

        try:
            return _PLACEHOLDER.sub(value, text)
        except _NotInCatalog:
            return None

    def _classic(self, model: str) -> str:
        return markup.link(self._record("model", model).name, f"{self._root}b-star-{model}.md")

    def _chart(self, name: str, description: str) -> str:
        if drawing.path(name) not in self._generated:
            raise _NotInCatalog
        return drawing.figure({name: description}, self._root)

    def _record(self, kind: str, name: str) -> Record:
        record: Record = _known(getattr(self._site.catalog, f"{kind}s").get(name))
        return record

    def _figure(self, kind: str, name: str, figure: str) -> float:
        return float(_known(getattr(self._record(kind, name), figure)))

    def _crossovers(self, fabric: str, accelerator: str, model: str, tp: int) -> str:
        """Four cells of a table: B*, the crossover, and the two measured ones."""
        row = self._row(fabric, accelerator, model=model, tp=tp)
        measured = row.measured_crossover_nccl, row.measured_crossover_vllm
        figures = (row.b_star, row.crossover, *measured)
        return " | ".join(display.optional(figure, display.batch) for figure in figures)

    def _row(
        self,
        fabric: str,
        accelerator: str,
        scope: str = "device",
        model: str = DEFAULT_MODEL,
        tp: int | None = None,
    ) -> TableRow:
        chosen: Model = _known(self._site.catalog.models.get(model))
        rows, wanted = self._site.table(chosen, tp).rows, (fabric, accelerator, scope)
        return _known(next((r for r in rows if (r.fabric, r.accelerator, r.scope) == wanted), None))
