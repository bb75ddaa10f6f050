"""The package as the browser loads it, the forms that call it, and the Python that runs it."""

import io
import json
import os
import zipfile
from collections.abc import Iterator
from dataclasses import asdict
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from fabricbook.browser.answering import answer
from fabricbook.browser.forms import FORMS, Field
from fabricbook.publish.site.context import Site
from fabricbook.publish.site.decision import ordered_rows
from fabricbook.publish.site.measured_charts import live_share_chart
from fabricbook.publish.site.runtime import DISTRIBUTION, runtime_files

_OWN = ("fabricbook", "fabricbook_core")
_LIBRARIES = ("charset_normalizer", "click", "defusedxml", "et_xmlfile", "lazy_loader", "openpyxl")
_UNUSED = ("_data", "contribute", "evidence", "publish")
_Choices = list[tuple[str, str]]


def files(site: Site) -> dict[str, str | bytes]:
    choices, runtime = _choices(site), runtime_files(site.runtime)
    elsewhere = None if runtime else os.environ.get("FABRICBOOK_PYODIDE_URL", DISTRIBUTION)
    data: dict[str, Any] = {"choices": choices, "engine": {"elsewhere": elsewhere}}
    for name, form in FORMS.items():
        fields = [asdict(each) | {"initial": _initial(each, choices)} for each in form.fields]
        values = {f["name"]: f["initial"] for f in fields if not f["when"]}
        if links := choices["links"].get(values.get("accelerator")):
            values["link"] = links[0][0]
        example = answer(site.catalog, name, values, {})
        data[f"form-{name}"] = {"fields": fields, "example": example}
    data["form-tp"]["chart"] = live_share_chart()
    return {
        **{f"assets/data/{name}.json": json.dumps(content) for name, content in data.items()},
        **{f"assets/engine/pyodide/{name}": content for name, content in runtime.items()},
        "assets/engine/fabricbook.zip": _archive(site),
    }


def _choices(site: Site) -> dict[str, Any]:
    catalog = site.catalog
    links: dict[str, _Choices] = {}
    for row, _ in ordered_rows(site):
        label = ", ".join((catalog.fabrics[row.fabric].name, *site.row_notes(row)))
        links.setdefault(row.accelerator, []).append((f"{row.fabric}:{row.scope}", label))

    def named(kind: str) -> _Choices:
        return sorted(((r.id, r.name) for r in catalog.records(kind)), key=lambda p: p[1].lower())

    return {
        "models": named("model"),
        "parts": [each for each in named("accelerator") if each[0] in links],
        "systems": named("system"),
        "machines": named("system")
        + [each for each in named("accelerator") if each[0] not in catalog.systems],
        "links": links,
    }


def _initial(field: Field, choices: dict[str, Any]) -> str:
    """Other people's records may lack the usual example."""
    if not (field.initial and field.source):
        return field.initial
    offered = [value for value, _ in (*choices[field.source], *field.choices)]
    return field.initial if field.initial in offered or not offered else str(offered[0])


def _archive(site: Site) -> bytes:
    data = {f"fabricbook/_data/generated/{n}": site.files[n] for n in ("catalog.json", "fits.json")}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in sorted({**dict(_sources()), **data}.items()):
            # A ZipInfo has a fixed date, so that the same records give the same site.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _sources() -> Iterator[tuple[str, str | bytes]]:
    for package in (*_OWN, *_LIBRARIES):
        spec = find_spec(package)
        assert spec and spec.origin
        root = Path(spec.origin).parent
        for path in root.rglob("*"):
            inside = path.relative_to(root)
            if path.suffix in (".py", ".pyi", ".toml") and inside.parts[0] not in _UNUSED:
                yield f"{package}/{inside.as_posix()}", path.read_bytes()
    for package in _LIBRARIES:
        for file in distribution(package).files or ():
            if file.name.upper().startswith("LICEN"):
                yield f"licences/{package}/{file.name}", file.read_binary()
