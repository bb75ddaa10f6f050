"""Times whole processes against their yardsticks, side by side in one run."""

import os
import platform
import shlex
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import click

from fabricbook.output.as_text import to_text
from fabricbook.output.blocks import Paragraph, Table
from fabricbook.progress import progress
from fabricbook_core.catalog import KINDS
from fabricbook_validators.schemas import SCHEMA_FOLDER
from tools import bench_logs, bench_pairs
from tools.tenfold import write_tenfold
from tools.timing import Cost, cost_of

Command = list[str | Path]
# What was measured, the ratio or megabytes, and the most that it should be.
Result = tuple[str, float, float]

_RECORDS = Path("records")
_QUERIES = (
    "show h100-sxm",
    "table",
    "allreduce --system dgx-h100 --ranks 8 --size 64MiB",
    "train --parameters 70B --system dgx-h100 --nodes 32",
)
_TEN = "dgx-a100 dgx-h100 hgx-h200 b200 gb200-nvl72 mi300x mi355x l40s l4 rtx-4090"
_LARGE_PLAN = "plan --model llama-3.1-405b --system dgx-h100 --gpus 1024 --batch 1024"
# Each with the most that it should cost, in units of `show`.
_HEAVY = {
    "plan over 1,024 GPUs": (_LARGE_PLAN, 2),
    "compare over ten systems": (f"compare --model llama-3.1-70b --speed 20 --system {_TEN}", 3),
    "table --tp 8": ("table --tp 8", 3),
}


def _python(module: str, *arguments: str | Path) -> Command:
    return [sys.executable, "-m", module, *arguments]


def _cost(command: Command) -> Cost:
    cost = cost_of(command)
    if cost.failed:
        raise click.ClickException(f"this failed: {shlex.join(map(str, command[:8]))}")
    return cost


def _race(commands: list[Command], rounds: int) -> list[Cost]:
    """Each command's best round. They take turns, so that a busy moment costs them alike."""
    costs = [[_cost(command) for command in commands] for _ in range(rounds)]
    return [min(each, key=lambda cost: cost.seconds) for each in zip(*costs, strict=True)]


def _queries(_large: Path) -> Iterator[Result]:
    _cost(_python("fabricbook", "build"))  # queries read the export only when it is current
    texts = (*_QUERIES, *(text for text, _ in _HEAVY.values()))
    commands = [_python("fabricbook", *text.split()) for text in texts]
    pint, *queries = _race([[sys.executable, "-c", "import pint"], *commands], rounds=21)
    for query, cost in zip(_QUERIES, queries, strict=False):
        yield f"{query.split()[0]} / import pint", cost.seconds / pint.seconds, 0.6
    for (what, (_, most)), cost in zip(_HEAVY.items(), queries[len(_QUERIES) :], strict=True):
        yield f"{what} / show", cost.seconds / queries[0].seconds, most


def _audit(large: Path) -> Iterator[Result]:
    # check-jsonschema takes one schema a process.
    schema_checks = [
        _python("check_jsonschema", "--schemafile", SCHEMA_FOLDER / f"{kind}.schema.json")
        + sorted(large.glob(f"{kind}s/*.yaml"))
        for kind in KINDS
    ]
    ours = _python("fabricbook", "audit", "--records", large)
    audit, *checks = _race([ours, *schema_checks], rounds=1)
    yield "tenfold audit / check-jsonschema", audit.seconds / sum(c.seconds for c in checks), 0.4
    yield "tenfold audit, peak MB", audit.megabytes, 300
    yamllint = _python("yamllint", "-d", "relaxed", _RECORDS)
    real, lint = _race([_python("fabricbook", "audit"), yamllint], rounds=3)
    yield "real audit / yamllint", real.seconds / lint.seconds, 0.25


def _scaling(large: Path) -> Iterator[Result]:
    out = ("--out", large.parent / "generated")
    works: dict[str, Command] = {
        "audit": ["audit"],
        "build": ["build", *out],
        "site": ["build", *out, "--site", large.parent / "site"],
    }
    for name, work in works.items():
        commands = [_python("fabricbook", *work, "--records", each) for each in (_RECORDS, large)]
        real, tenfold = _race(commands, rounds=1)
        yield f"tenfold {name} / real {name}", tenfold.seconds / real.seconds, 11


_PARTS: dict[str, Callable[[Path], Iterator[Result]]] = {
    "queries": _queries,
    "audit": _audit,
    "scaling": _scaling,
    "logs": lambda _large: iter(bench_logs.measure()),
    "pairs": lambda _large: iter(bench_pairs.measure()),
}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice([*_PARTS]))
def main(parts: tuple[str, ...]) -> None:
    parts, results = parts or tuple(_PARTS), list[Result]()
    # pip compiled the yardsticks, and compiles this project too unless it is installed editable.
    _cost(_python("compileall", "-q", "src", "validators"))
    with tempfile.TemporaryDirectory() as folder, progress("Copying records") as update:
        large = write_tenfold(_RECORDS, Path(folder, "records"))
        for done, part in enumerate(parts):
            update(f"Timing {part}", done, len(parts))
            results += _PARTS[part](large)
    rows = [
        (what, f"{x:.2f}", f"{most:g}", "" if x <= most else "missed") for what, x, most in results
    ]
    machine = f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}"
    table = Table(("Work", "Measured", "At most", ""), rows, numeric=(1, 2))
    click.echo(to_text([Paragraph(machine), table]))
    sys.exit(any(row[-1] for row in rows))


if __name__ == "__main__":
    main()
