"""The decision table, in a real browser."""

import csv

import pytest

import fabricbook
from fabricbook.output.bstar import b_star_cell

READ_ROWS = """rows => rows.map(row => ({
    ids: [...row.querySelectorAll('a')].slice(0, 2).map(a => a.pathname.split('/').at(-2)),
    cells: [...row.cells].map(cell => cell.textContent),
}))"""
B_STAR, TIER, TP_2 = 4, 5, 6


@pytest.fixture
def front(open_page, address):
    return lambda query="": open_page(address + query)


def rows(page):
    return page.eval_on_selector_all("#decision tbody tr", READ_ROWS)


def low_end(cell):
    return float(cell.split()[0].replace(",", ""))


def test_it_opens_on_each_parts_main_link(front, catalog):
    shown = rows(front())
    table = fabricbook.table(records=catalog).rows
    assert {row["ids"][0] for row in shown} == {r.accelerator for r in table if not r.hypothetical}
    assert len(shown) == len({row["ids"][0] for row in shown})
    pairs = [row["ids"] for row in shown]
    assert pairs.index(["h100-sxm", "nvlink-4"]) < pairs.index(["rtx-4090", "pcie-4"])
    assert ["h100-sxm", "pcie-5"] not in pairs


def test_without_javascript_the_first_view_and_the_classic_tables_are_whole(
    browser, front, address, catalog
):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(address)
        assert rows(page) == rows(front())
        assert not page.locator("#decision form").is_visible()
        page.click("a[href='b-star-llama-2-7b/']")
        page.wait_for_url("**/b-star-llama-2-7b/")
        shown = page.locator("tbody td:nth-child(5)").all_text_contents()
    assert sorted(shown) == sorted(map(b_star_cell, fabricbook.table(records=catalog).rows))


@pytest.mark.parametrize(
    ("typed", "part"),
    [
        ("4090", "rtx-4090"),
        ("h100", "h100-sxm"),
        ("H100-sxm5", "h100-sxm"),
        ("A10", "a10"),
        ("dgx spark", "gb10"),
        ("nvidia l40s", "l40s"),
        ("mi300x amd", "mi300x"),
    ],
)
def test_typing_finds_hardware_by_any_name(front, typed, part):
    page = front()
    page.get_by_label("Find your hardware").fill(typed)
    assert rows(page)[0]["ids"][0] == part


def test_no_match_says_so(front):
    page = front("?find=zzzz")
    assert rows(page) == []
    assert "No row matches" in page.inner_text("#decision .fb-count")


@pytest.mark.parametrize(
    ("name", "value"),
    [("vendor", "AMD"), ("role", "scale-out"), ("tier", "small-batch"), ("status", "verified")],
)
def test_each_filter_keeps_exactly_its_rows(front, catalog, name, value):
    page = front()
    page.get_by_label("Every link").check()
    page.select_option(f"#pick-{name}", value)
    expected = [
        [row.accelerator, row.fabric]
        for row in fabricbook.table(page.input_value("#pick-model"), records=catalog).rows
        if getattr(catalog.accelerators[row.accelerator] if name == "vendor" else row, name)
        == value
    ]
    assert expected
    assert sorted(row["ids"] for row in rows(page)) == sorted(expected)


def test_a_heading_sorts_by_number_both_ways(front):
    page = front("?all=1")
    for order in ("descending", "ascending"):
        page.click("th[data-column=b-star] button")
        figures = [low_end(row["cells"][B_STAR]) for row in rows(page)]
        assert figures == sorted(figures, reverse=order == "descending")
        assert page.get_attribute("th[data-column=b-star]", "aria-sort") == order


@pytest.mark.parametrize(("model", "batch", "tp"), [("llama-2-70b", 512, 8), ("llama-2-7b", 1, 2)])
def test_the_pickers_give_the_commands_figures(front, catalog, model, batch, tp):
    page = front("?all=1")
    page.select_option("#pick-model", model)
    page.select_option("#pick-batch", str(batch))
    page.wait_for_selector(f"caption:text-is('{catalog.models[model].name} at batch {batch}')")
    column = TP_2 + (2, 4, 8).index(tp)
    shown = [(*r["ids"], *r["cells"][B_STAR:TP_2], r["cells"][column].strip()) for r in rows(page)]
    expected = [
        (r.accelerator, r.fabric, b_star_cell(r), r.tier, verdict_cell(r))
        for r in fabricbook.table(model, tp=tp, batch=batch, records=catalog).rows
    ]
    assert sorted(shown) == sorted(expected)


def verdict_cell(row):
    return f"{row.speedup:.2f}× {row.verdict}" if row.speedup else row.verdict or "–"


def test_a_shared_link_gives_the_same_table(front):
    page = front()
    page.select_option("#pick-model", "qwen3-32b")
    page.wait_for_selector("caption:has-text('Qwen')")
    page.select_option("#pick-vendor", "NVIDIA")
    page.get_by_label("Find your hardware").fill("pcie")
    page.click("th[data-column=memory] button")
    before, query = rows(page), page.evaluate("location.search")
    page.goto("about:blank")
    assert len(before) > 5
    assert rows(front(query)) == before


def test_an_address_with_a_degree_sorts_by_it(front):
    assert front("?tp=4").get_attribute("[data-column=tp4]", "aria-sort") == "descending"


def test_the_table_on_screen_can_be_downloaded(front):
    page = front("?vendor=AMD")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download CSV").click()
    saved = list(csv.DictReader(download.value.path().read_text().splitlines()))
    assert [(r["accelerator"], r["b_star"]) for r in saved] == [
        (r["ids"][0], r["cells"][B_STAR].replace(",", "")) for r in rows(page)
    ]


def test_focus_that_moves_up_stays_clear_of_the_sticky_headers(front):
    page = front("?all=1")
    page.locator("#decision tbody a").last.focus()
    for _ in range(150):
        page.keyboard.press("Shift+Tab")
    below = page.evaluate("document.activeElement.getBoundingClientRect().top")
    heading = page.locator("#decision th").first.bounding_box()
    assert below >= heading["y"] + heading["height"]


def test_a_bad_address_gets_a_message_and_the_default_table(front):
    usual = rows(front())
    page = front("?model=<img src=x>&batch=-1&sort=__proto__")
    assert "<img src=x>" in page.inner_text("label.model .fb-problem")
    assert "-1" in page.inner_text("label.batch .fb-problem")
    assert rows(page) == usual


def test_the_keyboard_alone_filters_sorts_and_opens_a_record(front, arrived):
    page = front()

    def tab_to(selector):
        for _ in range(60):
            page.keyboard.press("Tab")
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
        pytest.fail(f"Tab never reaches {selector}")

    page.focus("h1 ~ p a")
    tab_to("[name=find]")
    page.keyboard.type("instinct mi300x")  # s and n are the theme's own shortcuts
    page.keyboard.press("Enter")
    tab_to("[data-column=b-star] button")
    page.keyboard.press("Enter")
    page.keyboard.press("Space")
    assert page.get_attribute("th[data-column=b-star]", "aria-sort") == "ascending"
    tab_to("tbody a")
    page.keyboard.press("Enter")
    assert "MI300X" in arrived("**/accelerators/mi300x/").title()


def test_it_loads_under_500_kb_even_uncompressed(page, front, address, site):
    paths = []
    page.context.on("request", lambda request: paths.append(request.url.removeprefix(address)))
    front().wait_for_load_state("networkidle")
    assert "assets/data/table.json" in paths
    files = {site / (path or "index.html") for path in paths if not path.startswith("data:")}
    assert sum(path.stat().st_size for path in files) < 500_000


@pytest.mark.parametrize(
    ("start", "alias", "path"),
    [
        ("", "H100 SXM5", "accelerators/h100-sxm/"),
        ("", "meta-llama/Llama-2-7b-hf", "models/llama-2-7b/"),
        ("b-star/", "Huawei Cache Coherence System", "fabrics/hccs/"),
    ],
)
def test_the_sites_search_finds_aliases(front, start, alias, path):
    page = front(start)
    page.click(".md-search__input")
    page.keyboard.type(alias)
    page.wait_for_selector(f".md-search-result__item:nth-child(-n+3) a[href*='{path}']")


@pytest.mark.parametrize(
    ("typed", "path"),
    [("nvlink 4", "fabrics/nvlink-4/"), ("rtx4090", "accelerators/rtx-4090/"), ("B*", "b-star/")],
)
def test_a_name_and_enter_open_its_own_page(front, arrived, address, typed, path):
    page = front()
    page.click(".md-search__input")
    page.keyboard.type(typed)
    page.wait_for_selector(f".fb-named li:first-child a[href$='/{path}']")
    page.keyboard.press("Enter")
    assert arrived(f"**/{path}").url == address + path


def test_an_index_sorts_filters_and_keeps_both_through_back(front, arrived, catalog):
    page = front("accelerators/")
    page.get_by_role("button", name="Memory, GB/s").click()
    parts = [part for part in catalog.accelerators.values() if part.memory_bandwidth]
    fastest = max(parts, key=lambda part: part.memory_bandwidth.low)
    assert page.inner_text(".fb-listing td") == fastest.name
    page.get_by_label("Filter").fill("NVIDIA H100 80GB HBM3")
    page.click(".fb-listing tbody a")
    arrived("**/h100-sxm/").go_back()
    assert arrived("**/accelerators/*").locator("[aria-sort=descending]").count() == 1
    assert page.locator(".fb-listing tbody tr").count() == 1
