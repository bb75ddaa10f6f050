"""The forms in a real browser, where Pyodide runs the package."""

import gzip
import json
import shlex

import pytest

from fabricbook.browser.linking import nodes
from fabricbook.cli import commands
from log_samples import nccl_log

pytestmark = pytest.mark.usefixtures("npm")
SLOW_START_MS = 90_000


@pytest.fixture
def visit(page, open_page, address):
    page.set_default_timeout(SLOW_START_MS)
    return lambda path: open_page(address + path)


def enter(page, form, **values):
    for name, value in values.items():
        control = page.locator(f"#{form}-{name.replace('_', '-')}")
        is_choice = control.evaluate("control => control.tagName") == "SELECT"
        control.select_option(value) if is_choice else control.fill(value)


def result(page, form):
    box = page.locator(f"[data-calculator={form}] .fb-result[aria-busy=false]")
    box.wait_for()
    return box.text_content()


def text_of(node):
    return node if isinstance(node, str) else "".join(map(text_of, node[2:]))


@pytest.fixture
def assert_same_as_its_command(catalog, tmp_path, monkeypatch):
    """Runs the command that the page shows, here, beside the files that the page was given."""
    monkeypatch.chdir(tmp_path)

    def check(page, form):
        shown, _, command = result(page, form).partition("The same in a terminal:")
        _, name, *words = shlex.split(command)
        emitted = []
        with commands.get_command(None, name).make_context(name, words, obj=emitted) as context:
            context.params["records"] = catalog
            try:
                context.command.invoke(context)
            except (SystemExit, RuntimeError):
                assert emitted
        assert shown.endswith("".join(map(text_of, nodes(catalog, emitted[0][1]))))
        return shown

    return check


def test_the_calculators(visit, assert_same_as_its_command):
    page = visit("calculators/?tp.model=llama-2-70b&tp.accelerator=l40s&tp.ranks=8&tp.batch=256")
    assert assert_same_as_its_command(page, "tp").startswith("TP 8 at batch 256: ")
    page.press(".fb-live-chart summary", "Enter")
    page.wait_for_selector(".fb-live-chart .mark-line path")
    enter(page, "gradients", system="dgx-a100", nodes="3", nics="2", nic_rate="100Gb/s")
    assert_same_as_its_command(page, "gradients")
    enter(page, "rate", value="32 GT/s x16", encoding="128b/130b")
    assert result(page, "rate").startswith("63.02 GB/s in one direction, for a link.")
    enter(page, "tp", batch="<b>")
    assert result(page, "tp").startswith("Correct the marked field")
    assert "<b>" in page.inner_text("#tp-batch + .fb-problem")


def test_the_planner_and_its_address(visit, assert_same_as_its_command, tmp_path):
    page = visit("planner/")
    enter(page, "plan", gpus="4", batch="16")
    first = assert_same_as_its_command(page, "plan")
    config = {"model_type": "llama", "num_hidden_layers": 8, "hidden_size": 1024}
    config |= {"num_attention_heads": 8, "intermediate_size": 4096, "vocab_size": 1000}
    (tmp_path / "config.json").write_text(json.dumps(config))
    enter(page, "plan", model="_config")
    result(page, "plan")
    enter(page, "plan", config=json.dumps(config))
    assert assert_same_as_its_command(page, "plan") != first
    assert "llama" not in page.evaluate("location.search")
    page.evaluate("history.go(-2)")
    page.wait_for_function("document.getElementById('plan-model').value !== '_config'")
    assert result(page, "plan").startswith(first)
    assert page.locator(".fb-result a[href$='systems/dgx-h100/']").count()


def test_the_comparison(visit, assert_same_as_its_command):
    page = visit("compare/?compare.price=2.5, 2, 0.9")
    assert "million" in assert_same_as_its_command(page, "compare")


def test_logs_and_tables_stay_text_and_stay_here(page, visit, assert_same_as_its_command, tmp_path):
    requests = []
    page.context.on("request", lambda request: requests.append(f"{request.method} {request.url}"))
    visit("log-reader/")
    files = [tmp_path / "<img src=x onerror=alert(1)>.log", tmp_path / "secret.log.gz"]
    files[0].write_text(nccl_log(busbw=90))
    files[1].write_bytes(gzip.compress(nccl_log().encode()))
    page.get_by_label("Logs: choose files").set_input_files(files)
    assert files[0].name in assert_same_as_its_command(page, "read")
    table = "GPU,Scale-up (GB/s)\nH100 SXM,900\n<script>secret</script>,1"
    (tmp_path / "table.csv").write_text(table)
    enter(page, "check", table=table)
    assert "bidirectional-as-one-way" in assert_same_as_its_command(page, "check")
    assert [each for each in requests if "secret" in each or not each.startswith("GET")] == []


def test_the_reader_judges_what_its_box_shows(visit, tmp_path):
    page = visit("log-reader/")
    (tmp_path / "slow.log").write_text(nccl_log(busbw=90))
    page.get_by_label("Logs: choose files").set_input_files(tmp_path / "slow.log")
    assert "slow.log" in result(page, "read")
    page.go_back()
    page.wait_for_function("document.getElementById('read-logs').value")
    enter(page, "read", nics="8")
    assert "slow.log" not in result(page, "read")
    enter(page, "check", table="GPU,VRAM (GB)\nL4,24")
    judged = result(page, "check")
    page.evaluate("location.hash = 'benchmark-logs'")
    page.wait_for_function("history.state?.['check.table']")
    assert (page.input_value("#check-table"), result(page, "check")) == (
        "GPU,VRAM (GB)\nL4,24",
        judged,
    )


def test_the_gradient_example_fits_and_a_link_without_a_stage_has_none(visit):
    assert "does not fit" not in result(visit("calculators/"), "gradients")
    assert visit("calculators/?gradients.nodes=3").input_value("#gradients-zero") == ""


def test_a_field_shows_the_option_that_advice_calls_it_by(visit):
    page = visit("calculators/")
    assert page.get_by_label("Ranks a copy --shard").get_attribute("id") == "gradients-shard"


def test_an_example_shows_without_the_engine(page, visit):
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    assert "fabricbook plan" in result(visit("planner/"), "plan")
    assert not [url for url in requests if "/engine/" in url or "chart-runtime" in url]


def test_a_site_without_a_copy_asks_before_it_loads_python(page, visit, serve, runtime):
    elsewhere, requests = serve(runtime), []
    page.route("**/engine.json", lambda route: route.fulfill(json={"elsewhere": elsewhere}))
    page.context.on("request", lambda request: requests.append(request.url))
    assert "no copy of Python" in result(visit("planner/?plan.gpus=4"), "plan")
    assert not [url for url in requests if url.startswith(elsewhere)]
    page.get_by_role("button", name="Load Python from 127.0.0.1").click()
    assert "--gpus 4" in result(page, "plan")


def test_an_engine_that_cannot_load_says_so(browser, address):
    with browser.new_context() as context:
        page = context.new_page()
        missing = {"elsewhere": f"{address}nowhere/"}
        page.route("**/engine.json", lambda route: route.fulfill(json=missing))
        page.goto(f"{address}planner/?plan.gpus=4")
        page.get_by_role("button", name="Load Python").click()
        assert "could not run" in result(page, "plan")
        assert page.get_by_role("button", name="Try again").is_visible()
