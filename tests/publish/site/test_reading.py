"""Charts, records side by side, and what an accessibility checker finds."""

import pytest

from tools import npm_packages

PAGES = ("", "planner/", "log-reader/", "calculators/", "charts/", "accelerators/h100-sxm/")
PAGES += ("accept-a-cluster/", "train/")
SERIOUS = """async () => (await axe.run()).violations
    .filter((each) => ['serious', 'critical'].includes(each.impact))
    .map((each) => `${each.id}: ${each.nodes[0].html.slice(0, 200)}`)"""


def test_a_mark_can_be_named_and_followed(open_page, arrived, address):
    page = open_page(f"{address}charts/")
    ratios = page.locator(".fb-live").nth(1)
    assert all(name in ratios.text_content() for name in ("H100 SXM", "MI300X", "RTX 4090"))
    mark = ratios.locator(".mark-symbol.role-mark path").last
    mark.hover(force=True)
    page.wait_for_selector("#vg-tooltip-element:has-text('Accelerator')")
    mark.click(force=True)
    arrived("**/accelerators/*/")


def test_a_measured_point_leads_to_its_record(open_page, arrived, address):
    page = open_page(f"{address}systems/dgx-h100/")
    page.locator(".fb-panels").scroll_into_view_if_needed()
    for panel in page.locator(".fb-panels img[src*=only-light]").all():
        panel.wait_for(state="hidden")
    mark = page.locator(".fb-live").first.locator(".mark-symbol.role-mark path").last
    mark.hover(force=True)
    record = page.inner_text("#vg-tooltip-element tr:has-text('Record') .value")
    mark.click(force=True)
    assert arrived("**/measurements/*/").url == f"{address}measurements/{record}/"


def test_records_side_by_side(open_page, arrived, address):
    page = open_page(f"{address}accelerators/h100-sxm/")
    page.get_by_role("link", name="Compare side by side").click()
    arrived("**/side-by-side/*")
    page.get_by_label("Add to the accelerators").select_option("mi300x")
    page.get_by_role("button", name="Add").first.click()
    open_page(page.url)
    assert page.locator(".fb-side-by-side thead a").all_text_contents() == [
        "H100 SXM",
        "Instinct MI300X",
    ]
    cell = page.get_by_role("row", name="Scale-up link").get_by_role("cell").first
    assert cell.text_content().startswith("nvlink-4: 18 links × 25 GB/s = 450 GB/s per direction")
    cell.get_by_role("link", name="nvlink-4").click()
    arrived("**/fabrics/nvlink-4/")


@pytest.mark.usefixtures("npm")
@pytest.mark.parametrize(("scheme", "width"), [("light", 1300), ("dark", 375)])
def test_nothing_serious_and_no_sideways_scroll(page, open_page, address, scheme, width):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    faults = {}
    for path in PAGES:
        open_page(address + path)
        page.add_script_tag(path=npm_packages.unpacked(npm_packages.AXE) / "axe.min.js")
        is_wide = page.evaluate("document.documentElement.scrollWidth > innerWidth")
        faults[path] = page.evaluate(SERIOUS) + ["sideways scroll"] * is_wide
    assert faults == {path: [] for path in PAGES}
