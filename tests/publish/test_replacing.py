"""A build replaces only what a build wrote, and leaves everything if it fails."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import fabricbook
from fabricbook import InputError
from fabricbook.api import build as api
from fabricbook.publish.site import building, project
from fabricbook.publish.site.manifest import MANIFEST
from support import ROOT, commit_all, edit, run

FIRST_RELEASE = ROOT / "tests" / "compatibility"
OLD = {"index.html": "old", "gone/index.html": "old", "assets/a.js": "old", "data/v1/a.csv": "old"}
NEW = {"index.html": "new", "assets/b.js": "new", "data/v1/a.csv": "new"}


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(FIRST_RELEASE / "format-1" / "records", "records")


@pytest.fixture
def build(monkeypatch):
    """`build(files)` builds with these files in place of what MkDocs would make."""

    def with_site(files, out="out", site="site"):
        built = {name: text.encode() for name, text in files.items()}
        monkeypatch.setattr(api, "site_files", lambda _: built)
        return fabricbook.build(out=out, site=site)

    return with_site


def put(folder, files):
    for name, text in files.items():
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, name).write_text(text)


def contents(folder="."):
    files = (path for path in Path(folder).rglob("*") if path.is_file() and path.name != MANIFEST)
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in files}


def correct_a_record():
    edit(Path("records/accelerators/x2.yaml"), "2.4 TB/s", "2.42 TB/s")


@pytest.mark.parametrize("folder", ["out", "generated"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("catalog.json", json.dumps({"format_version": 1, "fabrics": ["silk"]}, indent=2)),
        ("fits.json", "[]"),
        ("ratios.csv", "accelerator,fabric\nmine,mine\n"),
        ("excluded.csv", "fabric,accelerator,reason,my notes\n"),
        ("ratios.md", "# Fabric-to-memory ratios\n"),
    ],
)
def test_a_persons_own_file_stops_the_build(folder, name, text):
    put(folder, {name: text})
    result = run("build", "--out", folder, "--site", "site")
    assert result.exit_code == 2
    assert name in result.stderr
    assert contents(folder) == {name: text}
    assert not Path("site").exists()


def test_a_persons_file_among_a_builds_stops_it_too():
    fabricbook.build(out="out")
    put("out", {"ratios.csv": "mine"})
    correct_a_record()
    before = contents()
    with pytest.raises(InputError, match=r"ratios\.csv"):
        fabricbook.build(out="out")
    assert contents() == before


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: f"<<<<<<< ours\n{text}=======\n{text}>>>>>>> theirs\n",
        lambda text: "",
    ],
    ids=["stale", "CRLF", "conflict", "empty"],
)
def test_a_builds_tables_are_replaced_and_other_files_stay(change):
    fabricbook.build(out="out")
    for path in Path("out").iterdir():
        path.write_bytes(change(path.read_text("utf-8")).encode())
    put("out", {"notes.txt": "mine"})
    correct_a_record()
    fabricbook.build(out="out")
    fabricbook.build(out="fresh")
    assert contents("out") == contents("fresh") | {"notes.txt": "mine"}


def test_the_tables_of_the_first_release_are_replaced():
    starts = json.loads((FIRST_RELEASE / "table-starts-1.0.json").read_text("utf-8"))
    put("out", starts)
    shutil.copy(FIRST_RELEASE / "format-1" / "catalog.json", "out")
    fabricbook.build(out="out")
    assert fabricbook.build(out="out", check=True).stale == ()


def test_generated_regenerates_however_damaged():
    fabricbook.build()
    put("generated", {"catalog.json": "{", "ratios.csv": "x"})
    assert fabricbook.build().stale == ("catalog.json", "ratios.csv")
    assert fabricbook.build(check=True).stale == ()


def test_corrections_of_different_records_merge_cleanly(tmp_path):
    def git(*arguments):
        identity = ("-c", "user.name=Test", "-c", "user.email=test@example.com")
        subprocess.run(["git", *identity, *arguments], check=True, capture_output=True)

    fabricbook.build()
    commit_all(tmp_path)
    git("tag", "start")
    for name in ("accelerators/x2", "fabrics/examplelink"):
        git("switch", "-c", name, "start")
        record = Path(f"records/{name}.yaml")
        record.write_text(record.read_text().replace("vendor: Example", "vendor: Corrected"))
        assert fabricbook.build().stale
        git("commit", "-am", name)
    git("merge", "--no-edit", "accelerators/x2")
    assert fabricbook.build(check=True).stale == ()


def test_a_new_site_replaces_the_old_and_keeps_what_people_added(build):
    build(OLD)
    mine = dict.fromkeys(("CNAME", "assets/me.png", "data/v1/me.csv", "assets/a.js"), "mine")
    put("site", mine)
    for _ in range(2):
        build(NEW)
        assert contents("site") == NEW | mine
    assert not Path("site/gone").exists()


@pytest.mark.parametrize("name", ["assets/b.js", "assets/b.js/note", "index.html", "new"])
def test_a_persons_file_in_the_sites_way_stops_the_build(build, name):
    build(OLD)
    put("site", {name: "mine"})
    correct_a_record()
    before = contents()
    with pytest.raises(InputError, match=name.removesuffix("/note")):
        build(NEW | {"new/index.html": "new"})
    assert contents() == before


def test_a_site_of_the_first_release_is_replaced_and_keeps_what_people_added(build):
    names = (FIRST_RELEASE / "site-1.0.txt").read_text("utf-8").split()
    pages = [name.removesuffix("index.html") for name in names if name.endswith("index.html")]
    index = json.dumps({"docs": [{"location": page} for page in pages]})
    top_level = "\n".join(sorted({name.partition("/")[0] for name in names}))
    put("site", dict.fromkeys(names, "old") | {"search/search_index.json": index})
    added = ("assets/js/me.js", "data/v1/me.csv", "systems/me/index.html")
    mine = dict.fromkeys((*added, "assets/charts/times/me_nccl-dark.svg"), "mine")
    put("site", mine | {MANIFEST: top_level})
    with pytest.raises(InputError, match=r"me\.js"):
        build(NEW | {"assets/js/me.js": "new"})
    build(NEW)
    assert contents("site") == NEW | mine


def test_a_manifest_cannot_name_a_file_outside_the_site(build):
    build(OLD)
    put(".", {"outside": "old"})
    edit(Path("site", MANIFEST), "gone/index.html", "../outside")
    build(NEW)
    assert Path("outside").exists()


@pytest.mark.parametrize("out", ["site", "site/tables", "site/data/v1", "."])
def test_the_tables_and_the_site_may_lie_in_one_another(build, out):
    fabricbook.build(out=out)
    build(OLD, out)
    correct_a_record()
    build(NEW, out)
    assert fabricbook.build(out=out, check=True).stale == ()
    assert NEW.items() <= contents("site").items()


def test_tables_where_the_site_has_a_file_are_refused(build):
    with pytest.raises(InputError, match="both a file and a folder"):
        build(NEW, out="site/index.html")
    assert not Path("site").exists()


def test_no_file_is_moved_between_folders_as_a_mount_point_forbids(build, monkeypatch):
    Path("site/lost+found").mkdir(parents=True)
    moves, replace = [], Path.replace
    monkeypatch.setattr(Path, "replace", lambda *pair: (moves.append(pair), replace(*pair)))
    build(NEW)
    assert contents("site") == NEW
    assert {source.parent == target.parent for source, target in moves} == {True}


@pytest.mark.parametrize("failure", [OSError(5, "Input/output error"), KeyboardInterrupt()])
@pytest.mark.parametrize("failing_move", [0, 1, 3, 4, 8])
def test_a_failure_while_moving_is_undone(build, monkeypatch, failing_move, failure):
    build(OLD)
    correct_a_record()
    before, replace, moves = contents(), Path.replace, iter(range(99))

    def unreliable(source, destination):
        if next(moves) == failing_move:
            raise failure
        return replace(source, destination)

    monkeypatch.setattr(Path, "replace", unreliable)
    with pytest.raises((InputError, KeyboardInterrupt)):
        build(NEW)
    assert contents() == before
    build(NEW)
    assert contents("site") == NEW


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGTERM to catch")
def test_sigterm_leaves_no_temporary_file():
    program = (
        "import os, signal; from fabricbook.__main__ import main;"
        "os.fsync = lambda _: signal.raise_signal(signal.SIGTERM); main()"
    )
    assert subprocess.run([sys.executable, "-c", program, "build"]).returncode == 143
    assert contents("generated") == {}


def test_a_link_to_the_site_stays_a_link(build):
    build(OLD)
    Path("link").symlink_to("site")
    build(NEW, site="link")
    assert Path("link").is_symlink()
    assert contents("site") == NEW


@pytest.mark.parametrize("option", ["--out", "--site"])
@pytest.mark.parametrize("path", ["loop", "loop/inside"])
def test_a_link_loop_is_named(option, path):
    Path("loop").symlink_to("loop")
    result = run("build", option, path)
    assert result.exit_code == 2
    assert "symbolic links" in result.stderr


@pytest.mark.parametrize(
    ("target", "message"), [("a", "not an earlier Fabricbook site"), ("a/notes", "it is a file")]
)
def test_a_folder_in_other_use_gets_no_site(target, message):
    put("a", {"notes": "mine"})
    before = contents()
    result = run("build", "--site", target)
    assert result.exit_code == 2
    assert message in result.stderr
    assert contents() == before


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setattr(building, "find_spec", lambda name: None)
    with pytest.raises(InputError, match=r"\.\[site\]"):
        fabricbook.build(site="site")


@pytest.mark.parametrize("target", ["nowhere.md", "#nowhere"])
def test_a_broken_link_fails_the_build_and_keeps_the_old_site(build, monkeypatch, capfd, target):
    build(OLD)
    real = (ROOT / "mkdocs.yml").read_text(encoding="utf-8")
    settings = "site_name: A\n" + real[real.index("validation:") : real.index("\nnav:")]
    files = {"mkdocs.yml": settings, "docs/index.md": f"[a]({target})"}
    monkeypatch.setattr(project, "project_files", lambda _: files)
    monkeypatch.setattr(api, "site_files", building.site_files)
    before = contents()
    with pytest.raises(InputError, match="nowhere"):
        fabricbook.build(site="site")
    assert contents() == before
    assert capfd.readouterr().out == ""
