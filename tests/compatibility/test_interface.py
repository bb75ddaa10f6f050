"""A program written against an earlier release still works.

`promised.txt` lists every public name, argument, option and JSON key. Lines are only ever added.
"""

import dataclasses
import inspect
import json
import shutil
from pathlib import Path

import click
import pytest

import fabricbook
from fabricbook.cli import commands
from made_up_logs import write_log
from support import commit_all, edit, run

HERE = Path(__file__).parent
PERFTEST = """\
 #bytes     #iterations    BW peak[Gb/sec]    BW average[Gb/sec]   MsgRate[Mpps]
 8388608    5000           390.00             388.00               0.005782
"""
PROGRAM = (
    "list",
    *(f"show {name}" for name in ("examplelink", "x2", "mixture", "box", "box-8", "secretlink")),
    "show box-mixture",
    "table --tp 8",
    "allreduce --system box --ranks 8 --size 8MiB",
    "collective all_gather --system box --ranks 8 --size 8MiB",
    "plan --model mixture --system box --gpus 8 --batch 8",
    "compare --model mixture --system box mesh --speed 20 --price 2",
    "train --parameters 7B --system box --nodes 4 --compute 2s",
    "train --model mixture --system box --nodes 4 --ep 2 --pp 2 --tp 2 --shard 2 --tokens 1M",
    "read run.log perftest.log --system box",
    "read nodes --system box",
    "check table.csv",
    "check wide.csv",
    "build --out tables",
    "diff HEAD",
    "verify --clones .",
    "new fabric mine",
    "audit",
)


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    """A checkout of the format-1 records with one edit, and a user's files."""
    monkeypatch.chdir(tmp_path)
    shutil.copytree(HERE / "format-1/records", "records")
    shutil.copytree(HERE / "format-1-serving/records", "records", dirs_exist_ok=True)
    commit_all(tmp_path)
    edit(tmp_path / "records/accelerators/x2.yaml", "2.4 TB/s", "2.42 TB/s")
    write_log(tmp_path / "run.log", ranks=16, nodes=2, busbw=250e9)
    Path("nodes").mkdir()
    for host, busbw in {"a": 250e9, "b": 250e9, "c": 100e9}.items():
        log = write_log(tmp_path / "nodes" / f"{host}.log", ranks=8, busbw=busbw)
        log.write_text(log.read_text().replace("secret-host0", host))
    Path("wide.csv").write_text("device,scale-up,price\nx2,600 GB/s,1\n")
    Path("perftest.log").write_text(PERFTEST)
    Path("table.csv").write_text("device,quantity,value\nx2,scale-up,600 GB/s\n")


def python_names():
    for name in fabricbook.__all__:
        value = getattr(fabricbook, name)
        yield f"python {name}"
        if dataclasses.is_dataclass(value):
            members = {field.name for field in dataclasses.fields(value)} | set(dir(value))
            yield from (f"python {name}.{each}" for each in members if not each.startswith("_"))
        elif inspect.isfunction(value):
            for index, argument in enumerate(inspect.signature(value).parameters.values()):
                place = "" if argument.kind is argument.KEYWORD_ONLY else f" at {index}"
                yield f"python {name}({argument.name}){place}"


def command_options():
    context = click.Context(commands)
    for name in commands.list_commands(context):
        for parameter in commands.get_command(context, name).params:
            yield from (f"command {name} {flag}" for flag in parameter.opts if flag[0] == "-")


def keys_of(value, place):
    if isinstance(value, dict):
        for key, item in value.items():
            yield f"{place}.{key}"
            yield from keys_of(item, f"{place}.{key}")
    elif isinstance(value, list):
        for item in value:
            yield from keys_of(item, f"{place}[]")


def json_keys():
    for line in PROGRAM:
        result = run(*line.split(), "--records", "records", "--format", "json")
        assert result.exit_code in (0, 1), result.output
        yield from keys_of(json.loads(result.stdout), f"json {line.split()[0]}")


def test_every_promised_name_stands_and_every_public_name_is_promised(workspace):
    promised = set((HERE / "promised.txt").read_text(encoding="utf-8").splitlines())
    public = {*python_names(), *command_options(), *json_keys()}
    assert promised - public == set(), "this would break a program"
    assert public - promised == set(), "add these to promised.txt, or make them private"


def test_a_program_that_calls_every_function(workspace):
    catalog = fabricbook.load_catalog("records")
    given = {"records": catalog}
    assert [each.id for each in fabricbook.list_records("accelerator", **given)] == ["wafer", "x2"]
    assert fabricbook.show("XL2", **given).link_per_direction_bytes_per_s == 25e9
    assert fabricbook.group_rate("mesh", 2, **given).per_direction_bytes_per_s == 100e9
    row = fabricbook.table("llama-2-7b", fabric="exampleswitch", **given).rows[0]
    assert (round(row.b_star), row.tier) == (1555, "use-tp")
    assert fabricbook.allreduce("box", 8, "1MiB", **given).time_s == pytest.approx(40e-6)
    training = fabricbook.train(parameters=7e9, system="box", nodes=1, **given)
    assert training.flat_ring_s == pytest.approx(1.75 * 14e9 / 300e9)
    assert fabricbook.plan(model="mixture", system="box", gpus=1, **given).layouts[0].fits
    reading = fabricbook.read("run.log", system="box", **given)
    assert (reading.runs[0].ranks, reading.runs[0].verdict) == (16, "healthy")
    fabricbook.plot_reading(reading, "run.svg")
    assert "<svg" in Path("run.svg").read_text(encoding="utf-8")
    assert "bidirectional-as-one-way" in fabricbook.check("table.csv", **given).rows[0].likely
    assert "catalog.json" in fabricbook.build(out="tables").files
    assert {change.record for change in fabricbook.diff("HEAD").changes} >= {"x2", "examplelink"}
    assert fabricbook.fix() == []
    assert fabricbook.to_plain(fabricbook.new("fabric", "mine"))["id"] == "mine"
    assert not fabricbook.audit().passed
    with pytest.raises(fabricbook.AuditError):
        fabricbook.load_catalog("records")
