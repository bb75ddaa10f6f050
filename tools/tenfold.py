"""A copy of the catalog with ten times the records, for benchmarks."""

import shutil
from pathlib import Path

from ruamel.yaml import YAML

from fabricbook_validators.folder import list_files
from fabricbook_validators.writer import to_yaml

_MARK = "-copyz"
_NAMING_KEYS = {"name", "aliases", "device_names", "part"}
_REFERRING_KEYS = {
    "fabric",
    "switches",
    "accelerator",
    "system",
    "default_systems",
    "like",
    "model",
}


def _marked(value: object, is_name: bool = False) -> object:
    if isinstance(value, dict):
        keys = _NAMING_KEYS | _REFERRING_KEYS
        return {key: _marked(item, key in keys) for key, item in value.items()}
    if isinstance(value, list):
        return [_marked(item, is_name) for item in value]
    return f"{value}{_MARK}" if is_name else value


def write_tenfold(records: Path, target: Path) -> Path:
    """The records, and nine copies that each refer only to themselves."""
    shutil.copytree(records, target)
    for _, path in list_files(target)[0]:
        marked = _marked(YAML(typ="safe", pure=True).load(path))
        assert isinstance(marked, dict)
        text = to_yaml(marked)
        # Letters, since the audit takes a number in an id for a generation.
        for letter in "abcdefghi":
            suffix = _MARK.replace("z", letter)
            path.with_stem(path.stem + suffix).write_text(text.replace(_MARK, suffix), "utf-8")
    return target
