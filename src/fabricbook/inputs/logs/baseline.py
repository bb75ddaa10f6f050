"""The JSON of an earlier `fabricbook read`, to hold today's runs against."""

import json
from dataclasses import dataclass

from fabricbook.inputs.logs.reports import amount, whole_text
from fabricbook.inputs.logs.stream import read_blocks
from fabricbook.inputs.origin import Origin, name_of
from fabricbook_core.errors import InputError

KIND_KEYS = ("tool", "collective", "ranks", "nodes", "device_name")


@dataclass(frozen=True)
class EarlierRun:
    """`kind` is its tool, collective, ranks, nodes and device."""

    kind: tuple[str, ...]
    hosts: frozenset[str]
    plateau_bytes_per_s: float


def read_baseline(origin: Origin) -> list[EarlierRun]:
    """Its runs that had a plateau. The first release wrote no `hosts`."""
    try:
        runs = [
            EarlierRun(
                tuple(str(run[key]) for key in KIND_KEYS),
                frozenset(map(str, run.get("hosts", ()))),
                amount(run["plateau_bytes_per_s"]),
            )
            for run in json.loads(whole_text(read_blocks(origin)))["runs"]
            if run["plateau_bytes_per_s"] and run["verdict"] != "invalid"
        ]
    except InputError as error:
        problem = str(error)
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        problem = "it is not the output of `fabricbook read --format json`"
    else:
        if runs:
            return runs
        problem = "none of its runs has a plateau"
    raise InputError(f"--baseline {name_of(origin)}: {problem}")
