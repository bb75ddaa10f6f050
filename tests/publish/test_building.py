import errno
import json
from importlib.metadata import version

import jsonschema
import pytest

import fabricbook
from fabricbook import files
from fabricbook.publish.export_schema import export_schema
from fabricbook.publish.generated import generated_files
from support import RECORDS, ROOT, edit, run


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_correction_makes_the_output_stale_and_then_moves_it(tmp_path, records):
    fabricbook.build(records=records)
    before = contents(tmp_path / "generated")
    edit(records / "fabrics/mtlink.yaml", "value: 240 GB/s", "value: 480 GB/s")
    checked = run("build", "--check", "--records", records)
    assert checked.exit_code == 1
    assert "fabricbook build --records" in checked.output
    assert contents(tmp_path / "generated") == before
    assert run("build", "--records", records).exit_code == 0
    export = json.loads((tmp_path / "generated/catalog.json").read_text())
    assert export["fabrics"]["mtlink"]["device_rate"] == {"low": 240e9, "high": 480e9}
    assert run("build", "--check", "--records", records).exit_code == 0


def test_a_failed_audit_writes_nothing(tmp_path, records):
    edit(records / "fabrics/nvlink-4.yaml", "900 GB/s", "900 Gb/s")
    result = run("build", "--records", records)
    assert result.exit_code == 1
    assert "bits-bytes" in result.output
    assert not (tmp_path / "generated").exists()


@pytest.mark.parametrize(
    ("fault", "raised"),
    [
        (OSError(errno.ENOSPC, "No space left on device"), fabricbook.InputError),
        (KeyboardInterrupt(), KeyboardInterrupt),
    ],
)
def test_a_write_that_fails_midway_leaves_every_old_file(tmp_path, monkeypatch, fault, raised):
    paths = [tmp_path / name for name in "abc"]
    files.replace_files(dict.fromkeys(paths, b"old"))
    outcomes = iter([None, fault])

    def fsync(_descriptor):
        if error := next(outcomes):
            raise error

    monkeypatch.setattr(files.os, "fsync", fsync)
    with pytest.raises(raised):
        files.replace_files(dict.fromkeys(paths, b"new"))
    assert contents(tmp_path) == dict.fromkeys("abc", b"old")


def test_an_export_loads_as_the_catalog_that_wrote_it(catalog):
    fabricbook.build(out="tables", records=RECORDS)
    assert fabricbook.load_catalog("tables/catalog.json").records() == catalog.records()


def test_exports_of_now_and_of_the_first_release_fit_the_schema(catalog):
    validator = jsonschema.Draft202012Validator(export_schema())
    export = json.loads(generated_files(catalog)["catalog.json"])
    validator.validate(export)
    validator.validate(
        json.loads((ROOT / "tests/compatibility/format-1/catalog.json").read_bytes())
    )
    export["accelerators"]["h100-sxm"]["memory_bytes"] = "80 GB"
    assert not validator.is_valid(export)


def test_the_package_knows_its_version():
    assert fabricbook.__version__ == version("fabricbook")
