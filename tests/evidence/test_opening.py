"""Opening sources: from clones with no network, and from the web within limits."""

import re
import socket

import pytest

import fabricbook
from examples import write_records
from fabricbook.evidence import opening
from support import commit_all, edit, run, run_json

RECORD = "memory:\n  bandwidth:\n    - {value: 3350 GB/s, source: guide, %s}"
PAGE = """<html><script>x = "Bandwidth 999 GB/s"</script>
<p>The part has a <b>memory bandwidth</b>
of 3.35&nbsp;TB/s.</p><p>Its link carries 900 GB/s.</p>
<table><tr><th>Spec</th><th>X1</th><th>X2</th></tr>
<tr><td>HBM rate</td><td>2 TB/s</td><td>3.35 TB/s</td></tr></table>"""


@pytest.mark.parametrize(
    ("place", "status"),
    [
        ("wording: Memory Bandwidth", "found"),
        ("wording: Its link carries", "not-found"),
        ("wording: words that are gone", "not-found"),
        ("part: X2", "found"),
        ("part: X1", "not-found"),
        ("part: X2, wording: HBM rate", "found"),
        ("part: X1, wording: HBM rate", "not-found"),
        ("note: Somewhere.", "no-place"),
    ],
)
def test_a_web_page(serve, verified, place, status):
    assert verified(serve(PAGE), RECORD % place).status == status


def test_a_page_in_its_own_charset_behind_a_redirect(serve, verified):
    page = serve("<p>带宽 3350GB/s</p>".encode("gbk"), Content_Type="text/html; charset=gbk")
    moved = serve("", 301, "/old", Location=page)
    assert verified(moved, RECORD % "wording: 带宽").shown == "带宽 3350GB/s"


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ({"body": "", "status": 503}, "HTTP 503"),
        ({"body": b"%PDF-1.7"}, "not text"),
        ({"body": "x" * 2000}, "over the limit"),
        ({"body": "cut", "Content_Length": "50"}, "broke off"),
        ({"body": None}, "0.3 s|timed out"),
        ({"body": "", "status": 302, "Location": "/page"}, "HTTP 302"),
    ],
)
def test_what_cannot_be_read_is_unreachable(serve, verified, monkeypatch, answer, reason):
    monkeypatch.setattr(opening, "LARGEST_SOURCE_BYTES", 1000)
    limit = 30 if answer["body"] is not None else 0.3
    figure = verified(serve(**answer), RECORD % "part: X2", timeout_s=limit)
    assert figure.status == "unreachable"
    assert re.search(reason, figure.reason)


def test_a_redirect_leaves_neither_http_nor_https(serve, verified, tmp_path):
    (tmp_path / "own.txt").write_text("X2 3350 GB/s")
    for address in ((tmp_path / "own.txt").as_uri(), serve("").replace("http:", "ftp:")):
        figure = verified(serve("", 302, "/away", Location=address), RECORD % "part: X2")
        assert (figure.status, figure.shown) == ("unreachable", None)


def test_only_strict_fails_on_a_page_that_is_gone(serve, verified, tmp_path):
    verified(serve("", 404), RECORD % "note: No place.")
    result = run_json("verify", "--records", tmp_path / "records")
    assert [(each["records"], each["gone"]) for each in result["unopened"]] == [(["x2-sxm"], True)]
    assert run("verify", "--strict", "--records", tmp_path / "records").exit_code == 1


def test_clones_use_no_network(pin, verified, monkeypatch):
    monkeypatch.setattr(socket, "socket", lambda *_: pytest.fail("the network was used"))
    url = pin("the spec.md", "3350 GB/s")
    raw = url.replace("github.com", "raw.githubusercontent.com").replace("/blob/", "/")
    for address, status in {
        url: "found",
        f"{raw}#L1": "found",
        url.replace("spec.md", "other.md"): "not-found",
        re.sub("[0-9a-f]{40}", "0" * 40, url): "unreachable",
        re.sub("[0-9a-f]{40}", "main", url): "unreachable",
        url.replace("/specs/", "/other/"): "unreachable",
        url.replace("/maker/", "/../"): "unreachable",
        "https://example.com/page": "unreachable",
    }.items():
        assert verified(address, RECORD % "lines: 1").status == status, address
    assert verified(url, RECORD % "part: X2").status == "no-place"


@pytest.fixture
def checkout(pin, tmp_path):
    """Two committed records, and the options that verify them."""
    url = pin("spec.md", "3350 GB/s\n```\n# 80 GB <b>\n")
    source = f"sources:\n  guide: {{title: T, url: '{url}', kind: primary, accessed: 2026-12-25}}\n"
    record = (
        f"{RECORD % 'lines: 1'}\n  capacity:\n    - {{value: 80 GB, source: guide, lines: 2-3}}\n"
    )
    folder = tmp_path / "book" / "records"
    write_records(folder, {f"accelerators/{name}.yaml": record + source for name in ("a", "b")})
    commit_all(folder.parent)
    return folder, ("--records", folder, "--clones", tmp_path / "clones")


def test_since_verifies_the_figures_that_changed_even_if_the_audit_fails(checkout):
    folder, options = checkout
    assert run_json("verify", "--since", "HEAD", *options)["figures"] == []
    added = "    - {value: 6700 GB/s, source: guide, lines: 1}\n"
    edit(folder / "accelerators/b.yaml", "  bandwidth:\n", f"  bandwidth:\n{added}")
    assert not fabricbook.audit(folder).passed
    (figure,) = run_json("verify", "--since", "HEAD", *options, exit_code=1)["figures"]
    said = [figure[key] for key in ("record", "field", "value", "status", "shown")]
    assert said == ["b", "memory.bandwidth[0]", "6700 GB/s", "not-found", "3350 GB/s"]


def test_since_verifies_a_witness_that_takes_the_first_place(checkout):
    folder, options = checkout
    path, witness = (
        folder / "accelerators/b.yaml",
        "    - {value: 3.35 TB/s, source: guide, lines: 1}\n",
    )
    edit(path, "  capacity:\n", f"{witness}  capacity:\n")
    commit_all(folder.parent)
    edit(path, witness, "")
    edit(path, "  bandwidth:\n", f"  bandwidth:\n{witness}")
    (figure,) = run_json("verify", "--since", "HEAD", *options)["figures"]
    assert (figure["value"], figure["status"]) == ("3.35 TB/s", "found")


def test_the_summary_puts_each_figure_beside_its_lines(checkout):
    summary = run("verify", "A", *checkout[1], "--format", "markdown").output
    assert "Found: 2. Not found: 0." in summary
    assert "spec.md?plain=1#L2-L3)\n\n```text\n(blank)\n# 80 GB\n```" in summary


def test_refusals(checkout):
    folder, options = checkout
    assert "no record is named 'zzz'" in run("verify", "zzz", *options).stderr
    assert "not a folder" in run("verify", "--clones", folder / "none").stderr
    edit(folder / "accelerators/b.yaml", "lines: 1", "lines: first")
    result = run("verify", *options)
    assert (result.exit_code, "`lines` has the wrong form" in result.stderr) == (2, True)
    assert run("verify", "a", *options).exit_code == 0
