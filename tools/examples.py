"""The examples and figures that the README and the manual take from the records."""

import re
import shlex
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from click.testing import CliRunner

import fabricbook
from fabricbook.cli import commands
from fabricbook.estimates.collectives.accuracy import ACROSS, INSIDE, OTHERS, accuracy
from fabricbook.estimates.serving.accuracy import serving_accuracy
from fabricbook.inputs.logs.experience import read_experience
from fabricbook.output.as_markdown import to_markdown
from fabricbook.output.blocks import Table
from fabricbook_core import display
from fabricbook_core.catalog import Catalog
from tools import published_cases

_LEAD = r"\A(.+\n)+"
# Every warning comes before the table of traffic, so none is cut.
_TRAFFIC = r"\A(.*\n)+?Dimension .*\n(.+\n)+"
_70B = "train --model llama-3.1-70b --system dgx-h100 --tokens 16M"
_WORKED = {
    "train-hsdp": {f"{_70B} --nodes 32 --zero hsdp": _LEAD},
    "train-hybrid": {f"{_70B} --nodes {nodes} --shard 32": _TRAFFIC for nodes in (32, 512)},
    "train-405b": {
        "train --model llama-3.1-405b --system dgx-h100 --nodes 1024 --tp 8 --pp 16 --zero 1 "
        "--tokens 16M --accumulation 32": _TRAFFIC
    },
    "train-deepseek": {
        "train --model deepseek-v3 --system hgx-h800 --nodes 256 --pp 16 --ep 64 --zero 1 "
        "--tokens 63M --accumulation 120": _TRAFFIC
    },
}
# Each command, and the lines of its output that the README shows.
_README = {
    "table --accelerator h100-sxm --fabric nvlink-4": r"^Fabric .*\n(.+\n)+",
    "plan --model llama-3.1-70b --system l40s --gpus 4": _LEAD,
    "train --model llama-3.1-70b --system dgx-h100 --nodes 512 --zero 3 --tokens 16M": _LEAD,
    "allreduce --system dgx-h100 --ranks 8 --size 64MiB": r"^ +Time .*\n +Range .*\n",
}
_CEILINGS = {
    "switch": ("One switched node", "All of a GPU's links"),
    "direct-links": ("A mesh or a bridge", "The links to the other ranks, or to the one peer"),
    "pcie": ("A PCIe host", "The slot"),
    "network": ("Rings across nodes", "The adapters in use, or the links in a node if less"),
    "two-node-tree": ("All-reduce on two nodes", "The same; a tree can show twice that"),
    "two-node-ring": ("The same, where a tree usually beats the wire", "The adapters in use"),
    "network-alltoall": ("All-to-all across nodes", "A rank's share of adapters × (n−1)/(n−g)"),
    "network-sendrecv": ("Sendrecv across nodes", "One rank's adapters"),
    "link-test": ("perftest and OSU bandwidth", "One adapter"),
    "copy": ("A copy between two devices", "The link between them"),
    "usual": ("A group with a usual rate", "That rate, in place of the wiring's"),
}
_TRAINING_KEYS = (
    "flat_ring_s",
    "single_nic_ring_s",
    "hierarchical_s",
    "hierarchical_pipelined_s",
    "half_network_flat_ring_s",
    "half_network_hierarchical_s",
)


def regions(export: Path) -> dict[str, str]:
    """From a `catalog.json`. A figure whose record is gone says so."""
    catalog = fabricbook.load_catalog(export)
    found = {name: _examples(export, of) for name, of in {"examples": _README, **_WORKED}.items()}
    found["thresholds"] = _thresholds()
    for name, figure in _FIGURES.items():
        found[name] = "(no longer in the records)"
        with suppress(fabricbook.InputError, StopIteration):
            found[name] = figure(catalog)
    return found


def _examples(export: Path, patterns: dict[str, str]) -> str:
    shown = []
    for command, pattern in patterns.items():
        printed = CliRunner().invoke(commands, [*shlex.split(command), "--records", str(export)])
        if lines := re.search(pattern, printed.stdout, re.MULTILINE):
            cut = "…\n" if lines.start() else ""
            shown.append(f"$ fabricbook {command}\n{cut}{lines[0]}")
    return "```console\n" + "\n".join(shown) + "```\n"


def _errors(name: str, catalog: Catalog) -> str:
    errors = next(case.errors for case in accuracy(catalog).errors if case.name == name)
    return f"{errors.median:.0%} and {errors.p90:.0%}"


def _serving_errors(catalog: Catalog) -> str:
    errors = next(iter(serving_accuracy(catalog).cases)).time
    return f"{errors.median:.0%} and {errors.p90:.0%}"


def _measured_vendors(catalog: Catalog) -> str:
    systems = (catalog.systems[record.system] for record in catalog.measurements.values())
    vendors = {catalog.accelerators[system.accelerator].vendor for system in systems}
    return ", ".join(sorted(filter(None, vendors)))


def _largest_measured(catalog: Catalog) -> str:
    records = catalog.measurements.values()
    inside = max((record.ranks for record in records if record.nodes == 1), default=0)
    return f"{inside} ranks in a node or {max((r.nodes for r in records), default=0)} nodes"


def _pcie_rates(catalog: Catalog) -> str:
    runs = (fabricbook.allreduce("l40s", n, "128MiB", records=catalog) for n in (2, 4, 8))
    first, second, third = (display.number((run.busbw_bytes_per_s or 0) / 1e9, 2) for run in runs)
    return f"{first}, {second} and {third} GB/s"


def _training(catalog: Catalog) -> str:
    step = fabricbook.train(parameters="70B", system="dgx-h100", nodes=32, records=catalog)
    rows = [(key, display.duration(getattr(step, key))) for key in _TRAINING_KEYS]
    return to_markdown([Table(("Key", "Time"), rows, numeric=(1,))])


_FIGURES: dict[str, Callable[[Catalog], str]] = {
    "inside-error": partial(_errors, INSIDE),
    "across-error": partial(_errors, ACROSS),
    "others-error": partial(_errors, OTHERS),
    "serving-error": _serving_errors,
    "measured-vendors": _measured_vendors,
    "largest-measured": _largest_measured,
    "pcie-rates": _pcie_rates,
    "training-example": _training,
    "published-cases": published_cases.table,
}


def _thresholds() -> str:
    cases = read_experience()
    rows = [
        (case, ceiling, f"{cases[key].healthy_from:g}", f"{cases[key].slow_under:g}")
        for key, (case, ceiling) in _CEILINGS.items()
    ]
    return to_markdown([Table(("Case", "Ceiling", "Healthy from", "Slow under"), rows, (2, 3))])
