"""Charts of the B* table."""

from math import log
from typing import Any

import altair as alt

from fabricbook.estimates.bstar.table import TableRow
from fabricbook.estimates.formulas import ROLE_OVERRIDES, SMALL_BATCH_FROM, USE_TP_ABOVE
from fabricbook.output import bstar
from fabricbook.output.blocks import one_line
from fabricbook.publish.site import drawing
from fabricbook.publish.site.context import Site
from fabricbook.publish.site.decision import ordered_rows
from fabricbook.publish.site.drawing import WIDTH, Rows, layer, limits, log_axis, pictures

_HEIGHT = 520
_LETTER_WIDTH, _LINE_HEIGHT, _MARK_RADIUS = 5.8, 11, 4
# The parts that readers look for, each with the pixels from its mark down to its name.
_LANDMARKS = {"h100-sxm": -9, "mi300x": 11, "rtx-4090": -9, "b200": -9, "l4": 11, "t4": -9}
_IS_NARROW = "width < 400"
_KINDS = ("whole device", "one link or lane", "not for TP, by role")


def files(site: Site) -> dict[str, str]:
    if not site.rows:
        return {}
    main = [row for row, is_main in ordered_rows(site) if is_main and row.scope == "device"]
    found = pictures("b-star", _b_star(site, is_live=False))
    found |= drawing.live("b-star", _b_star(site, is_live=True))
    if main:
        main.sort(key=lambda row: row.accelerator not in _LANDMARKS)
        found |= pictures("ratios", _ratios(site, main, is_live=False))
        found |= drawing.live("ratios", _ratios(site, main, is_live=True))
    return found


def _named(site: Site, row: TableRow) -> dict[str, str]:
    return {
        "part": one_line(site.catalog.accelerators[row.accelerator].name),
        "fabric": one_line(site.catalog.fabrics[row.fabric].name),
        "page": f"accelerators/{row.accelerator}/",
    }


def _followed(is_live: bool, **figures: str) -> dict[str, Any]:
    """The channels that name a mark and lead to its part."""
    if not is_live:
        return {}
    titles = {"part": "Accelerator", "fabric": "Fabric", **figures}
    return {
        "href": "page:N",
        "tooltip": [alt.Tooltip(f"{k}:N", title=t) for k, t in titles.items()],
    }


def _b_star(site: Site, is_live: bool) -> alt.LayerChart:
    points = [
        {
            **_named(site, row),
            "stated": bstar.b_star_cell(row),
            "low": row.b_star,
            "high": row.b_star_high,
            "kind": _KINDS[2 if row.role in ROLE_OVERRIDES else row.scope != "device"],
        }
        for row in site.rows
    ]
    ends = [end for row in site.rows for end in (row.b_star, row.b_star_high)]
    across = limits([*ends, SMALL_BATCH_FROM / 2, USE_TP_ABOVE * 2])
    edges = (across[0], SMALL_BATCH_FROM, USE_TP_ABOVE, across[1])
    bands = [
        {"low": edges[n], "high": edges[n + 1], "middle": (edges[n] * edges[n + 1]) ** 0.5}
        | {"tier": tier, "fill": drawing.BANDS[n], "raised": -22 if n % 2 else -9}
        for n, tier in enumerate(("prefer-pipeline", "small-batch", "use-tp"))
    ]
    scale = alt.Scale(type="log", domain=across, nice=False)
    x = alt.X("low:Q", scale=scale, axis=log_axis(across), title="B*, tokens a step (log scale)")
    y = alt.Y("fabric:N", sort=None, title=None, axis=alt.Axis(grid=True, labelLimit=120))
    colours = alt.Scale(domain=_KINDS, range=[drawing.BLUE, drawing.ORANGE, drawing.GREY])
    legend = alt.Legend(columns=alt.ExprRef(f"{_IS_NARROW} ? 1 : 3"), offset=32)
    shapes = alt.Scale(domain=_KINDS, range=["circle", "triangle-up", "square"])
    return alt.LayerChart(
        layer=[
            layer(bands).mark_rect().encode(x=x, x2="high", color=alt.Color("fill:N", scale=None)),
            layer(bands)
            .mark_text(y=alt.ExprRef(f"{_IS_NARROW} ? datum.raised : -9"), fontWeight="bold")
            .encode(x=alt.X("middle:Q", title="B*, tokens a step (log scale)"), text="tier:N"),
            layer(points).mark_rule(color=drawing.INK).encode(x=x, x2="high", y=y),
            layer(points)
            .mark_point(filled=True, size=55, opacity=0.8)
            .encode(
                x=x,
                y=y,
                color=alt.Color("kind:N", scale=colours, legend=legend),
                shape=alt.Shape("kind:N", scale=shapes, legend=legend),
                **_followed(is_live, stated="B*"),
            ),
        ],
        width=WIDTH - 140,
        height=alt.Step(16),
        resolve=alt.Resolve(scale={"color": "independent", "shape": "independent"}),
    )


def _ratios(site: Site, rows: list[TableRow], is_live: bool) -> alt.LayerChart:
    points = [
        {
            "name": one_line(site.catalog.accelerators[row.accelerator].name)[:24],
            "memory": row.memory_bandwidth_bytes_per_s / 1e9,
            "rate": row.per_direction_bytes_per_s / 1e9,
            "kind": f"{row.role} link",
            "ratio": bstar.ratio_cell(row),
            "landmark": _LANDMARKS.get(row.accelerator),
            **_named(site, row),
        }
        for row in rows
    ]
    across = limits(row.memory_bandwidth_bytes_per_s / 1e9 for row in rows)
    up = limits(row.per_direction_bytes_per_s / 1e9 for row in rows)
    x = alt.X("memory:Q", title="M, memory bandwidth in GB/s (log scale)", axis=log_axis(across))
    y = alt.Y("rate:Q", title="W, GB/s in one direction (log scale)", axis=log_axis(up))
    x, y = (
        x.scale(type="log", domain=across, nice=False),
        y.scale(type="log", domain=up, nice=False),
    )
    guides = _guides(across, up)
    if is_live:
        landmarks = layer([point for point in points if point["landmark"]])
        labels = landmarks.mark_text(dy=alt.ExprRef("datum.landmark"), fontWeight="bold").encode(
            x=x, y=y, text="name:N"
        )
    else:
        placed = layer(_labels(points, across, up)).mark_text(fontSize=10)
        labels = placed.encode(alt.X("x:Q", scale=None), alt.Y("y:Q", scale=None), text="name:N")
    return alt.LayerChart(
        layer=[
            layer(guides)
            .mark_line(strokeDash=[4, 4], strokeWidth=1, color=drawing.GREY)
            .encode(x=x, y=y, detail="name:N"),
            layer(guides[1::2]).mark_text(align="right", dy=-7).encode(x=x, y=y, text="name:N"),
            layer(points)
            .mark_point(filled=True, size=55, opacity=0.85)
            .encode(x=x, y=y, color="kind:N", shape="kind:N", **_followed(is_live, ratio="W / M")),
            labels,
        ],
        width=WIDTH,
        height=_HEIGHT,
    )


def _guides(across: list[float], up: list[float]) -> Rows:
    """The two ends of each line of equal W / M."""
    ends = []
    for ratio in (0.03, 0.1, 0.3):
        first, last = max(across[0], up[0] / ratio), min(across[1], up[1] / ratio)
        if first < last:
            name = f"W / M = {ratio}"
            ends += [{"name": name, "memory": m, "rate": m * ratio} for m in (first, last)]
    return ends


def _labels(points: Rows, across: list[float], up: list[float]) -> Rows:
    """Each name centred on a free side of its point, in pixels. Only a landmark covers marks."""
    places = [
        (
            WIDTH * log(point["memory"] / across[0]) / log(across[1] / across[0]),
            _HEIGHT * log(up[1] / point["rate"]) / log(up[1] / up[0]),
        )
        for point in points
    ]
    taken: list[tuple[float, float, float]] = [(x, y, _MARK_RADIUS) for x, y in set(places)]
    labels = []
    for point, (x, y) in zip(points, places, strict=True):
        half = _LETTER_WIDTH * len(point["name"]) / 2
        aside = half + _MARK_RADIUS + 2
        sides = ((x + aside, y), (x - aside, y), (x, y - _LINE_HEIGHT), (x, y + _LINE_HEIGHT))
        for middle, level in sides:
            is_free = all(
                abs(middle - a) > half + reach or abs(level - b) > _LINE_HEIGHT - 1
                for a, b, reach in taken
                if reach > _MARK_RADIUS or not point["landmark"]
            )
            if is_free and middle > half:
                taken.append((middle, level, half + _MARK_RADIUS))
                labels.append({"name": point["name"], "x": middle, "y": level})
                break
    return labels
