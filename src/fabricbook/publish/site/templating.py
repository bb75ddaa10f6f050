"""The templates in `templates/`, and the filters that they share with the manual."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from fabricbook.output import bstar
from fabricbook.publish.site import markup
from fabricbook.publish.site.context import Site
from fabricbook_core import display
from fabricbook_core.catalog import KINDS
from fabricbook_core.facts import as_stated

NUMBER_FILTERS: dict[str, Callable[..., str]] = {
    **{f.__name__: f for f in (display.batch, display.count, display.duration, display.number)},
    "rate": display.rate,
    "size": display.size,
    "whole": lambda value: f"{value:,.0f}",
    "times": lambda value: f"{display.number(value, 2)}×",
    "percent": lambda value: f"{value:.0%}",
}
_MARKUP = "badge bullets listing record_link section small styled text unmarked"
_JINJA = Environment(
    loader=PackageLoader(__package__),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_JINJA.filters |= NUMBER_FILTERS | {name: getattr(markup, name) for name in _MARKUP.split()}
_JINJA.filters |= {
    "gigabytes": lambda s: display.span(s.low, s.high, bstar.gigabytes) if s else markup.DASH,
    "html": lambda value: markup.html_text(str(value)),
    "json": partial(json.dumps, ensure_ascii=False),
    "scaled": lambda value, unit: markup.DASH if value is None else display.number(value / unit),
}
_JINJA.globals |= {"DASH": markup.DASH, "KINDS": KINDS, "bstar": bstar, "meta": None}
_JINJA.globals |= {"as_stated": as_stated, "link": markup.link, "table": markup.table}


def render(template: str, site: Site, /, **values: Any) -> str:
    return _JINJA.get_template(f"{template}.j2").render(values, site=site, catalog=site.catalog)
