import re

import pytest

import fabricbook
from examples import write_records
from support import commit_all, edit, run, run_json

MTLINK = "fabrics/mtlink.yaml"


@pytest.fixture
def checkout(records):
    commit_all(records.parent)
    return records


def test_no_change(checkout):
    assert run_json("diff", "HEAD", "--records", checkout)["changes"] == []


def test_what_the_audit_fills_in_is_no_change(records, tmp_path):
    path = records / "systems/aws-p5en.yaml"
    edit(path, "\ncount: 8\n", "\n")
    edit(path, "like: hgx-h200", "like: HGX H200")
    commit_all(records.parent)
    assert fabricbook.diff("HEAD", records=records).changes == ()
    assert fabricbook.verify(since="HEAD", clones=tmp_path, records=records).figures == ()
    edit(path, "\nname: ", "\nname: New ")
    assert [c.subject for c in fabricbook.diff("HEAD", records=records).changes] == ["name"]


def test_a_correction_shows_its_figure_cells_and_tiers(checkout):
    edit(checkout / MTLINK, "value: 240 GB/s", "value: 24 GB/s")
    changes = fabricbook.diff("HEAD", records=checkout).changes
    assert changes[0].before.startswith("240 GB/s")
    assert changes[0].after.startswith("24 GB/s")
    moved = {c.kind: c for c in changes if (c.record, c.model) == ("mtlink", "llama-2-7b")}
    assert moved["b_star"].after == pytest.approx(moved["b_star"].before / 10)
    assert (moved["tier"].before, moved["tier"].after) == ("use-tp", "small-batch")
    text = run("diff", "HEAD", "--records", checkout, "--format", "markdown").output
    assert "| use-tp | small-batch |" in text


def test_a_small_move_is_not_rounded_out_of_sight(checkout):
    edit(checkout / MTLINK, "value: 240 GB/s", "value: 240.01 GB/s")
    lines = run("diff", "HEAD", "--records", checkout).output.splitlines()
    cells = [line.split()[-2:] for line in lines if "llama-2-7b" in line]
    assert cells
    assert all(before != after for before, after in cells)


def test_a_measured_point_is_a_figure(checkout):
    path = checkout / "measurements/dgx-h100-8-nccl.yaml"
    edit(
        path, re.search(r"size: 8 KiB, time: [^}]+", path.read_text())[0], "size: 8 KiB, time: 9 us"
    )
    (change,) = fabricbook.diff("HEAD", records=checkout).changes
    assert (change.subject, change.after) == ("time at 8 KiB", "9 µs")


def test_a_removed_record_and_an_edited_note(checkout):
    (checkout / "fabrics/ufi.yaml").unlink()
    edit(checkout / "fabrics/nvlink-4.yaml", "role: ", "notes: [Edited.]\nrole: ")
    changes = fabricbook.diff("HEAD", records=checkout).changes
    assert [(c.record, c.after) for c in changes] == [("nvlink-4", "Edited."), ("ufi", None)]


def test_mending_a_record_that_failed_at_the_ref(records):
    edit(records / "accelerators/h100-sxm.yaml", "name:", "nmae:")
    commit_all(records.parent)
    edit(records / "accelerators/h100-sxm.yaml", "nmae:", "name:")
    changes = fabricbook.diff("HEAD", records=records).changes
    assert ("h100-sxm", "failed the audit") in [(c.record, c.before) for c in changes]


def test_refusals(records):
    assert "not in a git checkout" in run("diff", "HEAD", "--records", records).stderr
    commit_all(records.parent)
    for ref in ("no-such-branch", "--output=x"):
        assert "knows no commit" in run("diff", "--records", records, "--", ref).stderr


def test_a_new_record_lists_each_figure_and_source(checkout):
    rate = "{value: 7 GB/s, bandwidth_basis: bidirectional, scope: link, source: guide, lines: 9}"
    write_records(checkout, {"fabrics/new.yaml": f"rates: [{rate}]\n"})
    said = {each.subject: each.after for each in fabricbook.diff("HEAD", records=checkout).changes}
    stated = "7 GB/s bidirectional per link; line 9 of https://guide.example.com/"
    assert said["rate as stated in guide"] == stated
    assert "https://guide.example.com/" in said["source guide"]


def test_a_changed_address_is_shown_beside_each_figure_that_cites_it(checkout):
    edit(checkout / MTLINK, "https://github", "https://mirror.github")
    changes = fabricbook.diff("HEAD", records=checkout).changes
    assert [each.subject.split()[0] for each in changes] == ["rate", "source"]
    assert all("https://mirror." in each.after for each in changes)


@pytest.mark.parametrize("name", ["fabrics/nvlink-4", "measurements/dgx-h100-8-nccl"])
def test_untouched_records_are_left_out_when_the_ref_fails_the_audit(records, name):
    edit(records / f"{name}.yaml", "name:", "nmae:")
    commit_all(records.parent)
    edit(records / f"{name}.yaml", "nmae:", "name:")
    changed = {each.record for each in fabricbook.diff("HEAD", records=records).changes}
    assert changed == {name.partition("/")[2]}
