"""Makes the self-contained schemas in `schema/` from those in `schema/source/`."""

import json
import re
from pathlib import Path

from fabricbook_core.catalog import KINDS
from tools.regions import ROOT

_REFERENCE = re.compile(r'"#/\$defs/(\w+)"')


def schema_files() -> dict[Path, str]:
    """Each kind takes the shared properties, and the shared definitions that it refers to."""
    folder = ROOT / "schema"
    shared = json.loads((folder / "source" / "shared.json").read_bytes())
    files = {}
    for kind in KINDS:
        schema = json.loads((folder / "source" / f"{kind}.json").read_bytes())
        schema["properties"] |= shared["properties"]
        own = schema.setdefault("$defs", {})
        while missing := set(_REFERENCE.findall(json.dumps(schema))) - own.keys():
            own |= {name: shared["$defs"][name] for name in sorted(missing)}
        text = json.dumps(schema, indent=2, ensure_ascii=False)
        files[folder / f"{kind}.schema.json"] = f"{text}\n"
    return files
