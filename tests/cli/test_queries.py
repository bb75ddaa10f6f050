import csv
import os
import subprocess
import sys

import pytest

import fabricbook
from support import RECORDS, edit, run, run_json


def process(*arguments, **options):
    command = [sys.executable, "-m", "fabricbook", *arguments, "--records", RECORDS]
    return subprocess.run(command, stderr=subprocess.PIPE, **options)


@pytest.mark.parametrize(
    ("name", "record_id"),
    [
        ("H100 SXM", "h100-sxm"),
        ("NVIDIA H100 80GB HBM3", "h100-sxm"),
        ("NVLINK_4", "nvlink-4"),
        ("nvswitch-4", "nvswitch-3"),
        ("meta-llama/Llama-2-7b-hf", "llama-2-7b"),
    ],
)
def test_names_match_loosely(name, record_id):
    assert run_json("show", name)["id"] == record_id


def test_show_gives_the_conversion_and_its_source():
    text = " ".join(run("show", "nvlink-4").output.split())
    assert "900 GB/s bidirectional per device; ÷ 2 for one direction = 450 GB/s" in text
    assert "https://developer.nvidia.com/" in text


@pytest.mark.parametrize("output_format", ["text", "json", "markdown"])
def test_every_record_can_be_shown(catalog, output_format):
    for record in catalog.records():
        result = run("show", record.id, "--kind", record.kind, "--format", output_format)
        assert (result.exit_code, record.id in result.output) == (0, True)


def test_every_id_is_unique_across_kinds(catalog):
    assert all(catalog.find(record.id) is record for record in catalog.records())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("show", "nvlink"), "nvlink-4"),
        (("show", "missing/config.json"), "cannot be read"),
        (("list", "gadgets"), "accelerator"),
        (("table", "--model", "lama-2-7b"), "llama-2-7b"),
        (("table", "--records", "nowhere"), "not a folder"),
    ],
)
def test_bad_input_exits_2_with_the_cause(arguments, cause):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_csv_holds_the_same_rows_as_json():
    from_csv = list(csv.DictReader(run("table", "--format", "csv").output.splitlines()))
    assert [float(row["b_star"]) for row in from_csv] == [
        r["b_star"] for r in run_json("table")["rows"]
    ]


def test_a_query_refuses_records_with_errors_and_the_audit_annotates_them(records):
    line = edit(records / "fabrics/nvlink-4.yaml", "value: 900 GB/s", "value: 900 Gb/s")
    assert run("table", "--records", records).exit_code == 2
    result = run("audit", "--records", records, "--format", "github")
    assert result.exit_code == 1
    assert result.output.startswith(f"::error file={records}/fabrics/nvlink-4.yaml,line={line},")


def test_a_query_on_an_export_imports_no_validating_library(tmp_path):
    fabricbook.build(out=tmp_path, records=RECORDS)
    program = (
        "import sys, fabricbook\n"
        "fabricbook.table(records=sys.argv[1])\n"
        "sys.exit(bool({'pint', 'jsonschema', 'ruamel'} & set(sys.modules)))"
    )
    assert (
        subprocess.run([sys.executable, "-c", program, tmp_path / "catalog.json"]).returncode == 0
    )


def test_an_ascii_terminal():
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    result = process("show", "nvlink-4", env=environment, stdout=subprocess.PIPE)
    assert (result.returncode, result.stderr) == (0, b"")
    assert b"/ 2 for one direction" in result.stdout


def test_a_closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    assert process("table", stdout=writer).stderr == b""
    os.close(writer)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no /dev/full")
def test_a_full_disk_under_the_output():
    with open("/dev/full", "w") as full:  # noqa: PTH123
        result = process("list", "models", stdout=full)
    assert (result.returncode, result.stderr.count(b"\n")) == (2, 1)


@pytest.mark.parametrize(
    ("name", "found"),
    [("NVIDIA H100", "h100-sxm"), ("nvidia rtx 4090", "rtx-4090"), ("H100-80GB-HBM3", "h100-sxm")],
)
def test_the_vendor_may_be_added_or_left_out(name, found):
    assert run_json("show", name)["id"] == found


def test_a_models_attention_is_described_by_its_kind():
    assert "one latent vector for keys and values" in run("show", "deepseek-v3").stdout
    assert "Sliding window" in run("show", "gpt-oss-120b").stdout
