"""Every file of the MkDocs project, by its path."""

import re
from dataclasses import replace

import vl_convert
from mkdocs.utils.yaml import yaml_load

from fabricbook.locations import BUNDLE
from fabricbook.publish.site import (
    decision,
    downloads,
    engine,
    fabric_charts,
    manual,
    measured_charts,
    names,
    overviews,
    record_pages,
    reference,
    retired,
)
from fabricbook.publish.site.context import Site
from fabricbook_core.errors import InputError

_ADDRESS = re.compile(r"https?://[\w.:-]+(/[\w.~%-]+)*", re.ASCII)


def project_files(site: Site) -> dict[str, str | bytes]:
    settings = (BUNDLE / "mkdocs.yml").read_text(encoding="utf-8")
    repository = site.repository or yaml_load(settings)["extra"]["repository"] or ""
    site = replace(site, repository=_checked(repository))
    generated: dict[str, str | bytes] = {
        **record_pages.pages(site),
        **retired.pages(site),
        **overviews.pages(site),
        **reference.pages(site),
        **downloads.files(site),
        **fabric_charts.files(site),
        **measured_charts.files(site),
        **decision.files(site),
        **names.files(site),
        **engine.files(site),
        "assets/js/chart-runtime.js": vl_convert.javascript_bundle("export default vegaEmbed;"),
    }
    docs = manual.files(site, BUNDLE / "docs", generated.keys()) | generated
    return {"mkdocs.yml": settings, **{f"docs/{name}": content for name, content in docs.items()}}


def _checked(given: str) -> str:
    address = given.strip().rstrip("/").removesuffix(".git")
    if address and not _ADDRESS.fullmatch(address):
        raise InputError(
            "the repository's address (FABRICBOOK_REPOSITORY, or extra.repository in mkdocs.yml) "
            f"must be like https://github.com/OWNER/NAME, not '{given}'"
        )
    return address
