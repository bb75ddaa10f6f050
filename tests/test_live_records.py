"""What must hold for any right catalog. No test here names a record or a figure."""

import re

import pytest

import fabricbook
from fabricbook.publish.site import retired
from fabricbook.publish.site.context import Site
from fabricbook_core.catalog import KINDS
from support import ROOT


@pytest.fixture(scope="module")
def live():
    return fabricbook.load_catalog(ROOT / "records")


def test_the_export_holds_the_records(live):
    assert fabricbook.load_catalog(ROOT / "generated/catalog.json") == live


def test_every_released_record_keeps_its_address(live):
    promised = (ROOT / "tests/compatibility/site-1.0.txt").read_text("utf-8")
    pages = {f"{r.kind}s/{r.id}.md" for r in live.records()} | retired.pages(Site(live, {})).keys()
    released = re.findall(rf"^((?:{'|'.join(KINDS)})s/.+)/index\.html$", promised, re.MULTILINE)
    assert released
    assert [page for page in released if f"{page}.md" not in pages] == []


def test_every_record_is_found_by_its_id(live):
    for record in live.records():
        assert fabricbook.show(record.id, kind=record.kind, records=live) is record
