"""The calculators' forms, in a real browser."""

import re

import pytest

import fabricbook
from fabricbook_core import display

BAD_NUMBERS = ("abc", "-1", "0", "1e999", "1e-300", "3,35", "NaN", "Infinity", "1..2", "<b>", "5 x")


@pytest.fixture
def calculators(open_page, address):
    return lambda query="": open_page(f"{address}calculators/{query}")


def enter(page, calculator, **values):
    for name, value in values.items():
        control = page.locator(f"#{calculator}-{name}")
        is_choice = control.evaluate("control => control.tagName") == "SELECT"
        control.select_option(value) if is_choice else control.fill(value)


def result(page, calculator):
    box = page.locator(f"[data-calculator={calculator}] .fb-result[aria-busy=false]")
    box.wait_for()
    names, values = (box.locator(tag).all_text_contents() for tag in ("dt", "dd"))
    return {**dict(zip(names, values, strict=True)), "text": box.inner_text()}


def test_a_catalog_part(calculators, catalog):
    page = calculators()
    enter(page, "tp", model="llama-2-70b", accelerator="mi300x", ranks="2", batch="256")
    pair = {"accelerator": "mi300x", "fabric": "infinity-fabric-cdna3"}
    row = fabricbook.table("llama-2-70b", tp=2, **pair, records=catalog).rows[0]
    shown = result(page, "tp")
    assert shown["B*"] == display.batch(row.b_star)
    assert shown["Tier"] == row.tier
    assert shown["Crossover at TP 2"] == display.batch(row.crossover)
    assert shown["Communication share"] == f"{row.communication_share['256']:.0%}"


@pytest.mark.parametrize(("rate", "memory"), [("450", "3,350"), ("3600 Gbps", "3.35 TB/s")])
def test_a_custom_part_and_model(calculators, rate, memory):
    page = calculators()
    enter(page, "tp", model="_custom", layer="202,375,168", hidden="4096")
    enter(page, "tp", accelerator="_custom", rate=rate, memory=memory, ranks="8")
    shown = result(page, "tp")
    assert (shown["B*"], shown["Crossover at TP 8"]) == ("3,318", "237")


def test_gradients_on_a_catalog_system(calculators, catalog):
    page = calculators()
    enter(page, "gradients", model="llama-2-70b", system="dgx-a100", nodes="16", compute="500ms")
    job = fabricbook.train("llama-2-70b", system="dgx-a100", nodes=16, compute=0.5, records=catalog)
    shown = result(page, "gradients")
    assert shown["Flat ring, every adapter"] == display.duration(job.flat_ring_s)
    assert shown["Expect of the flat ring"].endswith(display.duration(job.expected_high_s))
    assert job.communication_bound
    assert "bound by communication" in shown["text"]
    assert "do not fit" in shown["text"]


def test_gradients_on_a_custom_system(calculators):
    page = calculators()
    enter(page, "gradients", model="_custom", parameters="70B", system="_custom", nodes="32")
    enter(page, "gradients", perNode="8", scaleUp="450", adapters="8", adapter="400")
    assert list(result(page, "gradients").values())[:4] == ["697 ms", "5.58 s", "1.22 s", "678 ms"]


def test_the_converter(calculators):
    page = calculators()
    enter(page, "rate", value="900", links="18")
    assert result(page, "rate")["One direction, per device"] == "450 GB/s"
    enter(page, "rate", value="32", unit="GT/s", basis="per-direction", scope="lane")
    enter(page, "rate", encoding="128b/130b", lanes="16", links="")
    assert re.search(r"link\s+63.02\s+504.1\s+126", result(page, "rate")["text"])


def test_a_shared_link_gives_the_same_results(calculators):
    page = calculators()
    enter(page, "tp", accelerator="l40s", batch="7", library="nccl")
    enter(page, "gradients", system="_custom", adapter="25 GB/s")
    enter(page, "rate", basis="unstated", links="")
    before = [result(page, name) for name in ("tp", "gradients", "rate")]
    query = page.evaluate("location.search + location.hash")
    page.goto("about:blank")
    page = calculators(query)
    assert [result(page, name) for name in ("tp", "gradients", "rate")] == before
    assert page.input_value("#tp-batch") == "7"


def test_a_shared_link_opens_at_its_calculator(calculators):
    page = calculators("?rate.value=7#rate-converter")
    assert 0 < page.locator("#rate-value").bounding_box()["y"] < page.viewport_size["height"]


def test_the_copy_button_copies_every_input(calculators):
    page = calculators()
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.press("[data-calculator=gradients] .fb-share", "Enter")
    page.get_by_role("button", name="Copied").wait_for()
    assert "gradients.nodes=32" in page.evaluate("navigator.clipboard.readText()")


def test_every_bad_number_gets_a_message_beside_its_field(calculators):
    custom = ("tp.model", "tp.accelerator", "gradients.model", "gradients.system")
    page = calculators("?" + "&".join(f"{name}=_custom" for name in custom))
    outcomes = page.evaluate(
        """async (texts) => {
            const outcomes = [];
            for (const input of document.querySelectorAll('[data-calculator] input')) {
                const [good, box] = [input.value, input.closest('[data-calculator]')];
                for (const text of [...texts, good]) {
                    input.value = text;
                    input.dispatchEvent(new Event('input', {bubbles: true}));
                    await new Promise((resolve) => setTimeout(resolve));
                    const message = input.parentElement.querySelector('.fb-problem')?.textContent;
                    const shown = box.querySelector('.fb-result').innerText;
                    outcomes.push([input.id, text, message, shown]);
                }
            }
            return outcomes;
        }""",
        BAD_NUMBERS,
    )
    assert len({field for field, *_ in outcomes}) > 15
    for field, text, message, shown in outcomes:
        assert bool(message) == (text in BAD_NUMBERS), (field, text)
        assert shown.startswith("Correct the marked field") == bool(message), (field, text)
        assert not re.search("NaN|Infinity|∞|undefined", shown)


@pytest.mark.parametrize(
    ("query", "field"),
    [
        ("tp.model=constructor", "tp-model"),
        ("tp.accelerator=<script>alert(1)</script>", "tp-accelerator"),
        ("tp.link=none", "tp-link"),
        ("tp.ranks=3", "tp-ranks"),
        ("tp.batch=1.5", "tp-batch"),
        ("tp.batch=", "tp-batch"),
        ("tp.accelerator=_custom&tp.rate=400gbps", "tp-rate"),
        ("gradients.system=rtx-4090-pcie&gradients.nodes=2", "gradients-nodes"),
        ("gradients.model=_custom&gradients.parameters=70", "gradients-parameters"),
        ("rate.encoding=130b/128b", "rate-encoding"),
    ],
)
def test_a_bad_address_gets_a_message_beside_its_field(calculators, query, field):
    page = calculators(f"?{query}")
    assert page.locator(".fb-problem").count() == 1
    assert page.inner_text(f"#{field} + .fb-problem")
    assert list(result(page, field.partition("-")[0])) == ["text"]


def test_every_part_gives_a_result(calculators):
    texts = calculators("?tp.ranks=16").evaluate(
        """async () => {
            const texts = [];
            for (const select of document.querySelectorAll('#tp-accelerator, #tp-model'))
                for (const {value} of [...select.options]) {
                    select.value = value;
                    select.dispatchEvent(new Event('input', {bubbles: true}));
                    await new Promise((resolve) => setTimeout(resolve));
                    texts.push(document.querySelector('.fb-result').innerText);
                }
            return texts;
        }"""
    )
    assert len(texts) > 50
    assert [t for t in texts if "B*" not in t or re.search("NaN|∞|undefined|null", t)] == []


def test_the_chart_runtime_loads_only_for_the_live_chart(page, calculators):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    calculators().wait_for_load_state("networkidle")
    assert not any("chart-runtime" in url for url in requests)
    page.press(".fb-live-chart summary", "Enter")
    line = page.locator(".fb-live-chart .mark-line path")
    before = line.get_attribute("d")
    enter(page, "tp", ranks="8")
    page.wait_for_selector(f'.fb-live-chart .mark-line path:not([d="{before}"])')
    assert any("chart-runtime" in url for url in requests)
