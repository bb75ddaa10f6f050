"""A form's values in, and what its page shows out. The answer is the command's own report."""

import io
import json
import re
import shlex
from base64 import b64decode
from collections.abc import Iterator, Mapping
from contextlib import chdir, redirect_stderr, suppress
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from fabricbook.api.records import resolve_model
from fabricbook.browser import custom, degree
from fabricbook.browser.forms import CUSTOM, FORMS, PASTED, Field, Form
from fabricbook.browser.linking import nodes
from fabricbook.browser.rates import conversion_report
from fabricbook.estimates.bstar.shares import Layer
from fabricbook.estimates.bstar.table import DEFAULT_MODEL, BStarTable
from fabricbook.inputs.catalog import load_catalog
from fabricbook.output.blocks import Report, one_line
from fabricbook_core.catalog import Catalog
from fabricbook_core.errors import InputError

Files = Mapping[str, Mapping[str, bytes]]
_PASTED_NAMES = {"config": "config.json", "table": "table.csv", "baseline": "baseline.json"}
_FLAG = re.compile(r"--([a-zA-Z][\w-]*)")


def answer_json(request: str) -> str:
    """The worker's entry point. A file's content is in base64."""
    asked = json.loads(request)
    files = {
        field: {name: b64decode(content) for name, content in given.items()}
        for field, given in asked["files"].items()
    }
    return json.dumps(answer(load_catalog(), asked["form"], asked["values"], files))


def answer(catalog: Catalog, name: str, values: Mapping[str, str], files: Files) -> dict[str, Any]:
    """`nodes` to show and the `command`, or else an `error` and the `field` that it names."""
    form = FORMS[name]
    given = {key: text.strip() for key, text in values.items() if text.strip()}
    try:
        if not form.command:
            return {"nodes": nodes(catalog, conversion_report(catalog, given))}
        with TemporaryDirectory() as folder, chdir(folder), redirect_stderr(io.StringIO()):
            return _answer(catalog, form, given, files)
    except InputError as error:
        return _refusal(form, str(error))
    except click.ClickException as error:
        return _refusal(form, error.format_message())


def _answer(catalog: Catalog, form: Form, given: dict[str, str], files: Files) -> dict[str, Any]:
    used, values = catalog, dict(given)
    if given.get("accelerator") == CUSTOM:
        used = custom.with_part(catalog, given)
        values |= {"accelerator": custom.PART, "link": custom.LINK}
    if given.get("system") == CUSTOM:
        used, values["system"] = custom.with_system(catalog, given), custom.SYSTEM
    values["link"], _, scope = values.get("link", "").partition(":")
    asked = [f for f in form.fields if not f.when or given.get(f.when[0]) == f.when[1]]
    words = [word for field in asked for word in _words(field, values, files)]
    result, report = _run(used, form.command, words)
    shown: dict[str, Any] = {"command": shlex.join(["fabricbook", form.command, *words])}
    if isinstance(result, BStarTable) and result.rows:
        row = next((row for row in result.rows if row.scope == scope), result.rows[0])
        if given.get("model") == CUSTOM:
            (report, shares), shown = degree.bare_model(used, result, row, given), {}
        else:
            model = words[words.index("--model") + 1] if "--model" in words else DEFAULT_MODEL
            layer = Layer.of(resolve_model(used, model).geometry)
            shares = degree.shares_of(used, result, row, layer)
            report = [degree.verdict_line(result, row), *report]
        if shares and "--measured" not in words:
            shown["chart"] = degree.chart_data(shares, result.batch or 1)
    if used is not catalog:
        shown.pop("command", None)
    return {"nodes": nodes(catalog, report), **shown}


def _words(field: Field, values: Mapping[str, str], files: Files) -> Iterator[str]:
    text = values.get(field.name, "")
    if field.control == "files":
        if not (names := _saved(field, text, files.get(field.name, {}))) and not field.rare:
            raise InputError(f"--{field.name}: paste it here, or choose a file")
        yield from (field.flag, names[0]) if field.flag and names else names
    elif not (text and field.flag) or text in (CUSTOM, PASTED):
        return
    elif field.control == "check":
        yield field.flag
    elif field.flag == "--price":
        if re.search(r"\d,\d", text):
            raise InputError("--price: write decimals with a point, and a space between prices")
        yield from (word for each in text.replace(",", " ").split() for word in ("--price", each))
    elif not (field.flag == "--compute" and "tokens" in values):
        yield from (field.flag, text)


def _saved(field: Field, text: str, files: Mapping[str, bytes]) -> list[str]:
    """Chosen files replace the pasted text. Each gets a name that is neither a path nor a flag."""
    pasted = {_PASTED_NAMES.get(field.name, "pasted.log"): f"{text}\n".encode()} if text else {}
    names = []
    for given, content in (files or pasted).items():
        name = re.sub(r"^[-.~]|[/\\]", "_", one_line(given))[-60:]
        while Path(name).exists():
            name = f"_{name}"
        Path(name).write_bytes(content)
        names.append(name)
    return names


def _run(catalog: Catalog, name: str, words: list[str]) -> tuple[object, Report]:
    command: click.Command = import_module(f"fabricbook.cli.{name}_command").command
    emitted: list[tuple[object, Report]] = []
    with command.make_context(name, list(words), obj=emitted) as context:
        context.params["records"] = catalog
        with suppress(click.exceptions.Exit, SystemExit):  # a finding, which the report gives
            command.invoke(context)
    return emitted[0]


def _refusal(form: Form, message: str) -> dict[str, Any]:
    """The message with each option called by its label, and the first field that it names."""
    fields = {(field.flag[2:] or field.name): field for field in reversed(form.fields)}
    fields = {field.name: field for field in form.fields} | fields
    named = [fields[name].name for name in _FLAG.findall(message) if name in fields]
    worded = _FLAG.sub(lambda m: f"“{fields[m[1]].label}”" if m[1] in fields else m[0], message)
    return {"error": one_line(worded), "field": named[0] if named else None}
