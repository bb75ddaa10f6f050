"""Records by name: listing, showing, and the models that users bring."""

import os
import re
from pathlib import Path

from fabricbook.inputs.catalog import Records, load_catalog
from fabricbook.locations import StrPath
from fabricbook_core.catalog import KINDS, Catalog, find_record, matching_records
from fabricbook_core.errors import InputError
from fabricbook_core.records import Model, Record

_HUB_ID = re.compile(r"\w[\w.-]*/\w[\w.-]*")


def parse_kind(kind: str) -> str:
    """A record kind, singular or plural, in any case."""
    singular = re.sub(r"^serving([\s_-]*run)?$", "run", kind.strip().lower().removesuffix("s"))
    if singular not in KINDS:
        raise InputError(f"'{kind}' is not a kind of record; choose from {', '.join(KINDS)}")
    return singular


def list_records(kind: str | None = None, *, records: Records = None) -> list[Record]:
    """Every record, or those of one kind."""
    return load_catalog(records).records(None if kind is None else parse_kind(kind))


def show(name: StrPath, *, kind: str | None = None, records: Records = None) -> Record:
    """The record with this id, name or alias; or that of a system file, `config.json` or hub id."""
    catalog, text = load_catalog(records), str(name)
    kind = None if kind is None else parse_kind(kind)
    among = catalog.records(kind)
    is_known = bool(matching_records(text, among))
    if kind in (None, "system") and not is_known and text.lower().endswith((".yaml", ".yml")):
        from fabricbook.inputs.auditing import audited_system

        return audited_system(Path(os.path.expanduser(text)), catalog)
    if kind in (None, "model") and not is_known and _is_config(text):
        return resolve_model(catalog, text)
    return find_record(text, among, kind or "record")


def resolve_model(catalog: Catalog, name: StrPath | Model) -> Model:
    """A catalog model, else a `config.json` or its folder, else a Hugging Face id."""
    if isinstance(name, Model):
        return name
    text = str(name)
    if matching_records(text, catalog.models.values()) or not _is_config(text):
        return catalog.model(text)
    from fabricbook.inputs.checkpoint import read_model

    return read_model(locate_config(text), text)


def locate_config(text: str) -> Path:
    """The `config.json` at a path, in a folder, or downloaded for a Hugging Face id."""
    from fabricbook.inputs.checkpoint import download_config

    path = Path(os.path.expanduser(text))
    if is_hub_id(text):
        return download_config(text)
    return path / "config.json" if os.path.isdir(path) else path


def is_hub_id(text: str) -> bool:
    """Whether the text has the form `owner/name` and is not a path."""
    is_path = os.path.exists(text) or text.lower().endswith(".json")
    return not is_path and _HUB_ID.fullmatch(text) is not None


def _is_config(text: str) -> bool:
    if "/" in text or "\\" in text or text.lower().endswith(".json"):
        return True
    return bool(text) and (os.path.isfile(text) or os.path.isfile(f"{text}/config.json"))
