"""Turning a chart into a light and a dark picture, and placing the pair in a page."""

import json
import re
from collections.abc import Iterable
from typing import Any

import altair as alt
import vl_convert

from fabricbook.publish.site import markup

Rows = list[dict[str, Any]]

WIDTH = 560
INK, GRID = "#3b4552", "#dde2e8"
BLUE, ORANGE, GREEN, PURPLE, GREY, OLIVE = SERIES = (
    "#0a5cad",
    "#c25700",
    "#00805f",
    "#a3478c",
    "#66707c",
    "#8a7400",
)
# The tiers' fills, from the lowest tier up.
BANDS = ("#fdeeec", "#fef7e3", "#ecf8f0")
_DARK = {
    INK: "#c5ccd6",
    GRID: "#39404d",
    BLUE: "#7cc4ff",
    ORANGE: "#ffab66",
    GREEN: "#5fd6b0",
    PURPLE: "#e9a3d7",
    GREY: "#a3adba",
    OLIVE: "#e6d45c",
    **dict(zip(BANDS, ("#35242a", "#322e22", "#1d312b"), strict=True)),
}
_JSON_COLOUR = re.compile(r'(?<=")#[0-9a-f]{6}(?=")')
_SVG_COLOUR = re.compile(r'(?<==")#[0-9a-f]{6}(?=")')
_MARGIN = 1.4
_TEXT = {"labelColor": INK, "titleColor": INK, "titleFontWeight": "normal"}
_TEXT_SIZES = {"labelFontSize": 11.5, "titleFontSize": 12}
_STYLE = {
    "background": "transparent",
    "view": {"stroke": None},
    "title": {"color": INK, "anchor": "start", "fontSize": 13},
    "axis": _TEXT | _TEXT_SIZES | {"gridColor": GRID, "domain": False, "ticks": False},
    "axisX": {"labelPadding": 6},
    "axisY": {"labelPadding": 6},
    "legend": _TEXT | _TEXT_SIZES | {"orient": "top", "title": None, "labelLimit": 260},
    "text": {"color": INK, "fontSize": 11},
    "range": {"category": SERIES},
    "aria": False,
}


def layer(rows: Rows) -> alt.Chart:
    return alt.Chart(alt.InlineData(values=rows))


def limits(values: Iterable[float]) -> list[float]:
    """The ends of a log axis that holds the values."""
    ordered = sorted(values)
    return [ordered[0] / _MARGIN, ordered[-1] * _MARGIN]


def log_axis(ends: list[float], steps: tuple[int, ...] = (1, 3)) -> alt.Axis:
    ticks = [step * 10.0**power for power in range(-3, 10) for step in steps]
    return alt.Axis(values=[tick for tick in ticks if ends[0] <= tick <= ends[1]], format=",~r")


def specification(chart: alt.LayerChart) -> dict[str, Any]:
    return {**chart.to_dict(validate=False), "config": _STYLE}


def pictures(name: str, chart: alt.LayerChart) -> dict[str, str]:
    light = vl_convert.vegalite_to_svg(specification(chart), allowed_base_urls=[])
    return {path(name): light, path(name, "dark"): _darkened(light, _SVG_COLOUR)}


def live(name: str, chart: alt.LayerChart, *, fits_page: bool = True) -> dict[str, str]:
    """What a page draws in place of the pictures. A mark's link starts at the site's root."""
    fitted = {"autosize": {"type": "fit-x", "contains": "padding"}} if fits_page else {}
    light = json.dumps(specification(chart) | fitted)
    schemes = {"light": light, "dark": _darkened(light, _JSON_COLOUR)}
    return {path(name, scheme).removesuffix("svg") + "json": s for scheme, s in schemes.items()}


def _darkened(light: str, colour: re.Pattern[str]) -> str:
    return colour.sub(lambda found: _DARK.get(found[0], found[0]), light)


def path(name: str, scheme: str = "light") -> str:
    return f"assets/charts/{name}-{scheme}.svg"


def figure(descriptions: dict[str, str], root: str = "", style: str = "fb-chart") -> str:
    """Charts by name, side by side. The theme shows the picture that suits its colour scheme."""
    images = "".join(
        f"![{markup.text(words)}]({root}{path(name, scheme)}#only-{scheme}){{ loading=lazy }}"
        for name, words in descriptions.items()
        for scheme in ("light", "dark")
    )
    return images and f"{images}\n{{ .{style} }}"
