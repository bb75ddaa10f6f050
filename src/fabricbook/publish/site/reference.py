"""Look-up pages made from the code itself: commands, the Python API and the record fields."""

import dataclasses
import inspect
import re
from collections.abc import Iterator
from typing import Any

import click

import fabricbook
from fabricbook.cli import commands
from fabricbook.publish.site.context import Site
from fabricbook.publish.site.templating import render
from fabricbook_core.catalog import KINDS
from fabricbook_validators.schemas import Schema, schema

_MODULE_PREFIX = re.compile(r"\b(?:[a-z_]+\.)+(?=[A-Za-z])(?![a-z]+')")
_WIDEST_SIGNATURE = 72


def pages(site: Site) -> dict[str, str]:
    found = {
        "commands": render("commands.md", site, commands=_commands(), paragraphs=_paragraphs),
        "python": render("python.md", site, sections=_api()),
    }
    for kind in KINDS:
        mappings = list(_mappings("", schema(kind)))
        page = render("fields.md", site, kind=kind, mappings=mappings, prose=_prose)
        found[f"{kind}-fields"] = page
    return {f"reference/{name}.md": page for name, page in found.items()}


def _prose(content: str) -> str:
    """The project's own text, in which only backticks are markup."""
    pieces = " ".join(content.split()).split("`")
    return "".join(
        f"`{piece}`" if position % 2 else re.sub(r"[*<>|\[\]_]", _entity, piece)
        for position, piece in enumerate(pieces)
    )


def _entity(found: re.Match[str]) -> str:
    return f"&#{ord(found[0])};"


def _paragraphs(docstring: str | None) -> str:
    return "\n\n".join(
        map(_prose, inspect.cleandoc(docstring or "").replace("\b", "").split("\n\n"))
    )


def _commands() -> Iterator[tuple[click.Context, list[tuple[str, str] | None]]]:
    root = click.Context(commands, info_name="fabricbook")
    for name in commands.list_commands(root):
        command = commands.get_command(root, name)
        assert command is not None
        context = click.Context(command, root, name)
        yield context, [_option(p, context) for p in command.params if isinstance(p, click.Option)]


def _option(option: click.Option, context: click.Context) -> tuple[str, str] | None:
    if not (described := option.get_help_record(context)):
        return None
    usage, meaning = described
    if isinstance(option.type, click.Choice):
        usage = ", ".join(option.opts)
        meaning += f" One of {', '.join(f'`{choice}`' for choice in option.type.choices)}."
    default = option.default
    if isinstance(default, str | int | float) and not option.is_flag and not option.show_default:
        meaning += f" Default: `{default}`."
    return f"`{usage}`", _prose(meaning)


def _api() -> dict[str, list[tuple[str, str, str]]]:
    sections: dict[str, list[tuple[str, str, str]]] = {"Functions": [], "Types": []}
    for name in sorted(vars(fabricbook)["__all__"]):
        is_function = inspect.isfunction(member := getattr(fabricbook, name))
        about = _paragraphs(member.__doc__ if is_function or inspect.isclass(member) else "")
        entry = name, _declaration(name, member), about
        sections["Functions" if is_function else "Types"].append(entry)
    return sections


def _annotation(hint: Any) -> str:
    return _MODULE_PREFIX.sub("", inspect.formatannotation(hint))


def _declaration(name: str, member: Any) -> str:
    if inspect.isfunction(member):
        signature = inspect.signature(member)
        arguments = list(_arguments(signature))
        returns = f" -> {_annotation(signature.return_annotation)}"
        line = f"def {name}({', '.join(arguments)}){returns}"
        if len(line) <= _WIDEST_SIGNATURE:
            return line
        return "\n".join((f"def {name}(", *(f"    {each}," for each in arguments), f"){returns}"))
    if not inspect.isclass(member):
        return f"{name} = {_annotation(member)}"
    bases = [base.__name__ for base in member.__bases__ if base is not object]
    lines = [f"class {name}" + (f"({', '.join(bases)}):" if bases else ":")]
    if dataclasses.is_dataclass(member):
        own = inspect.get_annotations(member)
        fields = [f for f in dataclasses.fields(member) if f.name in own and f.name[0] != "_"]
        lines += [f"    {field.name}: {_annotation(field.type)}" for field in fields]
    for attribute, value in vars(member).items():
        if attribute.startswith("_"):
            continue
        if isinstance(value, property) and value.fget:
            hint = inspect.signature(value.fget).return_annotation
            lines.append(f"    {attribute}: {_annotation(hint)}  # computed")
        elif inspect.isfunction(value):
            lines += [f"    {line}" for line in _declaration(attribute, value).splitlines()]
    return "\n".join(lines) + " ..." * (len(lines) == 1)


def _arguments(signature: inspect.Signature) -> Iterator[str]:
    starred = False
    for parameter in signature.parameters.values():
        stars = {"VAR_POSITIONAL": "*", "VAR_KEYWORD": "**"}.get(parameter.kind.name, "")
        if parameter.kind is parameter.KEYWORD_ONLY and not starred:
            yield "*"
        starred |= bool(stars) or parameter.kind is parameter.KEYWORD_ONLY
        shown = stars + parameter.name
        if parameter.annotation is not parameter.empty:
            shown += f": {_annotation(parameter.annotation)}"
        yield shown + ("" if parameter.default is parameter.empty else f" = {parameter.default!r}")


def _mappings(path: str, shape: Schema) -> Iterator[tuple[str, Schema]]:
    """Each mapping in a schema, by its dotted path. Waivers are the same wherever they stand."""
    if "properties" in shape and not path.endswith(".waivers[]"):
        yield path, shape
        for name, field in shape["properties"].items():
            yield from _mappings(f"{path}.{name}".lstrip("."), field)
    if isinstance(items := shape.get("items"), dict):
        yield from _mappings(f"{path}[]", items)
    if isinstance(values := shape.get("additionalProperties"), dict):
        yield from _mappings(f"{path}.KEY", values)
