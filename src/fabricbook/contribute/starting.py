"""Starts a record: blank, from a `config.json`, or from a benchmark log."""

import os
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from fabricbook.api.records import is_hub_id, locate_config, parse_kind
from fabricbook.contribute.measurement_template import measurement_text
from fabricbook.files import create_file
from fabricbook.inputs.auditing import audited_catalog
from fabricbook.inputs.checkpoint import geometry_fields, read_config
from fabricbook.locations import StrPath, writable_records
from fabricbook_core.catalog import name_key
from fabricbook_core.errors import InputError
from fabricbook_validators.drafts import RECORD_SUFFIXES, read_draft
from fabricbook_validators.rules.file_name import is_id, suggest_id
from fabricbook_validators.rules.source_address import NO_ADDRESS
from fabricbook_validators.schemas import SCHEMA_FOLDER
from fabricbook_validators.writer import to_yaml

_TEMPLATES = Path(__file__).parent / "templates"


@dataclass(frozen=True)
class NewRecord:
    """The record that was started, and where."""

    kind: str
    id: str
    path: str


def new(
    kind: str,
    record_id: str,
    *,
    from_file: StrPath | None = None,
    system: str | None = None,
    ranks: int | None = None,
    records: StrPath | None = None,
) -> NewRecord:
    """Write a commented record, never over an existing one.

    A model may come from a `config.json` or a Hugging Face id. A measurement may come from a log,
    with `system` and `ranks` where the log does not give them.
    """
    kind, folder = parse_kind(kind), writable_records(records)
    if not is_id(record_id):
        raise InputError(f"'{record_id}' cannot be an id; try {suggest_id(record_id)}")
    path = folder / f"{kind}s" / f"{record_id}.yaml"
    _refuse_taken(kind, path)
    if (system or ranks) and (kind != "measurement" or from_file is None):
        raise InputError("--system and --ranks go with `new measurement ID --from LOG`")
    if from_file is None:
        body = _blank(kind)
    elif kind == "model":
        body = _model(record_id, str(from_file))
    elif kind == "measurement":
        if not (folder / "systems").is_dir():
            raise InputError(
                f"a measurement names a system record, and {folder} has none; add it in a clone "
                "of the repository, or give the log to an estimate with --measured"
            )
        catalog = audited_catalog(folder)
        body = measurement_text(Path(from_file), record_id, catalog, system=system, ranks=ranks)
    else:
        raise InputError("--from reads a config.json for a model, or a log for a measurement")
    create_file(path, f"{_schema_line(kind, path)}\n{body}".encode())
    return NewRecord(kind, record_id, str(path))


def _refuse_taken(kind: str, path: Path) -> None:
    wanted = name_key(path.stem)
    others = [each for each in path.parent.glob("*") if each.suffix.lower() in RECORD_SUFFIXES]
    for other in others:
        if name_key(other.stem) == wanted:
            raise InputError(f"{other} already exists")
    for other in others:
        for _, name in read_draft(kind, other).names():
            if name_key(name) == wanted:
                raise InputError(f"'{name}' already names {other}; edit that, or choose another id")


def _schema_line(kind: str, path: Path) -> str:
    name = f"{kind}.schema.json"
    beside = path.resolve().parents[2] / "schema" / name
    address = (SCHEMA_FOLDER / name).as_uri()
    if beside.is_file():
        address = Path(os.path.relpath(beside, path.resolve().parent)).as_posix()
    return f"# yaml-language-server: $schema={address}"


def _blank(kind: str) -> str:
    parts = (_TEMPLATES / f"{name}.yaml" for name in (kind, "sources"))
    text = "".join(part.read_text(encoding="utf-8") for part in parts)
    return text.replace("{today}", date.today().isoformat())


def _model(record_id: str, origin: str) -> str:
    geometry = geometry_fields(read_config(locate_config(origin)))
    url = NO_ADDRESS
    if is_hub_id(origin):
        url = f"https://huggingface.co/{origin}/blob/main/config.json"
    source = {"title": "config.json", "url": url, "kind": "secondary", "accessed": date.today()}
    head = {"name": record_id, "status": "secondary", "geometry": {**geometry, "source": "config"}}
    return (
        to_yaml(head)
        + "# Replace this with `published_total` (value and source) to check the geometry.\n"
        + to_yaml({"absent": {"published-total": "A config.json does not give it."}})
        + "# Give the file's address, pinned to a commit. It is primary if it is the maker's own.\n"
        + to_yaml({"sources": {"config": source}})
    )
