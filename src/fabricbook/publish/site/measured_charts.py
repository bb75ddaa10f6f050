"""Charts of measured collectives, and of the share of a layer that an all-reduce takes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

import altair as alt

from fabricbook.estimates.bstar.shares import Layer, Shares
from fabricbook.estimates.collectives.choosing import Chooser
from fabricbook.estimates.collectives.curves import Curve, record_ids, recorded_curves
from fabricbook.estimates.collectives.estimating import predictor
from fabricbook.estimates.collectives.fits import NothingMeasuredError, fits_of
from fabricbook.output.blocks import one_line
from fabricbook.publish.site import drawing
from fabricbook.publish.site.context import Site
from fabricbook.publish.site.drawing import Rows, layer, limits, log_axis
from fabricbook_core import display
from fabricbook_core.catalog import Catalog
from fabricbook_core.collectives import DEFAULT_ENGINE, TITLES
from fabricbook_core.errors import InputError
from fabricbook_core.records import Model, Point, System
from fabricbook_core.wiring.group import Group
from fabricbook_core.wiring.machine import assemble

_LINE_POINTS = 24
_NAMED_BY = ("Record", "Group", "Size", "Time")
_SHARE_MODEL, _SHARE_RANKS = "llama-2-70b", 8
_SHARE_SYSTEMS = ("dgx-a100", "dgx-h100", "hgx-b200", "mi300x-platform", "rtx-pro-6000-pcie")
_SHARE_TITLE = "Share of a layer's time"
BATCHES = [2**power for power in range(14)]


def files(site: Site) -> dict[str, str]:
    found: dict[str, str] = {}
    for system in site.catalog.systems.values():
        for name, (title, curves) in _panels(site.catalog, system).items():
            picture, live = _times(site.catalog, title, curves)
            found |= drawing.pictures(name, picture) | drawing.live(name, live, fits_page=False)
    model = site.catalog.models.get(_SHARE_MODEL, site.model)
    if model and (shares := _shares(site.catalog, model)):
        chart = _share_chart(model, shares)
        found |= drawing.pictures("share", chart) | drawing.live("share", chart)
    return found


def system_figure(catalog: Catalog, system: System, root: str) -> str:
    """Nothing, if the system has no measured curve."""
    descriptions = {
        name: f"Measured and predicted time on {system.name}: {title}"
        for name, (title, _) in _panels(catalog, system).items()
    }
    return drawing.figure(descriptions, root, "fb-panels")


def _panels(catalog: Catalog, system: System) -> dict[str, tuple[str, list[Curve]]]:
    by_kind = defaultdict(list)
    for curve in sorted(
        recorded_curves(catalog, system), key=lambda c: (c.group.ranks, c.group.nodes)
    ):
        group = curve.group
        by_kind[group.library if group.collective == "all_reduce" else group.collective].append(
            curve
        )
    return {
        f"times/{system.id}_{kind}": (
            f"{TITLES[curves[0].group.collective]} with {_library(kind, curves)}",
            curves,
        )
        for kind, curves in sorted(by_kind.items(), key=_all_reduce_first)
    }


def _all_reduce_first(panel: tuple[str, list[Curve]]) -> tuple[bool, str]:
    return panel[0] in TITLES, panel[0]


def _library(key: str, curves: Sequence[Curve]) -> str:
    return ", ".join(sorted({curve.record.library if curve.record else key for curve in curves}))


def _group(curve: Curve) -> str:
    return f"{curve.group.ranks} ranks" + f", {curve.group.nodes} nodes" * (curve.group.nodes > 1)


def _predicted(catalog: Catalog, curve: Curve) -> Iterator[tuple[float, float]]:
    """Sizes across the curve's span, with the times of a fit that has not seen its system."""
    first, last = curve.sizes[0], curve.sizes[-1]
    with suppress(NothingMeasuredError):
        without = record_ids(catalog, curve.group.machine.system)
        model = Chooser(fits_of(catalog, without)).timing(curve.group).profile
        for step in range(_LINE_POINTS + 1):
            size = first * (last / first) ** (step / _LINE_POINTS)
            yield size, model.at(size)


def _times(catalog: Catalog, title: str, curves: Sequence[Curve]) -> list[alt.LayerChart]:
    """The chart for the picture, and the one whose marks lead to their records."""

    def row(curve: Curve, size: float, time_s: float) -> dict[str, Any]:
        return {"curve": curve.label, "group": _group(curve), "size": size, "time": time_s * 1e6}

    measured = [row(c, p.size_bytes, p.time_s) | _named(c, p) for c in curves for p in c.points]
    predicted = [row(c, *point) for c in curves for point in _predicted(catalog, c)]
    across = limits(each["size"] for each in measured)
    up = limits(each["time"] for each in measured + predicted)
    ticks = [2**power for power in range(0, 45, 5) if across[0] <= 2**power <= across[1]]
    labels = {tick: display.message_size(tick) for tick in ticks}
    x = alt.X(
        "size:Q",
        title="Message size",
        scale=alt.Scale(type="log", domain=across, nice=False),
        axis=alt.Axis(values=ticks, labelExpr=f"{labels}[datum.value]"),
    )
    y_scale = alt.Scale(type="log", domain=up, nice=False)
    y = alt.Y("time:Q", title="Time, µs", scale=y_scale, axis=log_axis(up, (1,)))
    groups = list(dict.fromkeys(map(_group, curves)))
    legend = alt.Legend(orient="bottom", columns=3 if max(map(len, groups)) < 10 else 2)
    colour = alt.Color("group:N", scale=alt.Scale(domain=groups), legend=legend)
    shape = alt.Shape("group:N", scale=alt.Scale(domain=groups), legend=legend)
    lines = layer(predicted).mark_line(strokeWidth=1.3).encode(x, y, colour, detail="curve:N")
    marks = layer(measured).mark_point(filled=True, size=45, opacity=1).encode(x, y, colour, shape)
    named = marks.encode(href="page:N", tooltip=[f"{key}:N" for key in _NAMED_BY])
    return [
        alt.LayerChart(layer=[lines, each], title=title, width=250, height=200)
        for each in (marks, named)
    ]


def _named(curve: Curve, point: Point) -> dict[str, Any]:
    size, time = display.message_size(point.size_bytes), display.duration(point.time_s)
    words = (curve.label, _group(curve), size, time)
    return dict(zip(_NAMED_BY, words, strict=True)) | {"page": f"measurements/{curve.label}/"}


def _shares(catalog: Catalog, model: Model) -> Rows:
    chosen = [name for name in _SHARE_SYSTEMS if name in catalog.systems] or sorted(catalog.systems)
    rows: Rows = []
    for name in chosen[: len(drawing.SERIES)]:
        with suppress(InputError):
            rows += _share_rows(catalog, catalog.systems[name], model)
    return rows


def _share_rows(catalog: Catalog, system: System, model: Model) -> Rows:
    machine, layer, ranks = assemble(catalog, system), Layer.of(model.geometry), _SHARE_RANKS
    timed = predictor(catalog, Group.packed(machine, ranks, library=DEFAULT_ENGINE))
    shares = Shares(layer, timed, ranks, machine.memory_bytes_per_s, machine.dense_ops_per_s)
    found = {batch: shares.at(batch) for batch in BATCHES}
    is_measured = any(each.evidence == "measured" for each in found.values())
    name = one_line(system.name) + " (estimated)" * (not is_measured)
    return [{"system": name, "batch": batch, "share": each.share} for batch, each in found.items()]


def _share_axes() -> tuple[alt.X, alt.Y]:
    scale, axis = alt.Scale(type="log", base=2, nice=False), alt.Axis(values=BATCHES[::2])
    return (
        alt.X("batch:Q", title="Batch, tokens a step (log scale)", scale=scale, axis=axis),
        alt.Y(
            "share:Q",
            title=_SHARE_TITLE,
            scale=alt.Scale(domain=[0, 1]),
            axis=alt.Axis(format="%", tickCount=5),
        ),
    )


def _share_chart(model: Model, rows: Rows) -> alt.LayerChart:
    legend = alt.Legend(columns=1, orient="bottom")
    scale = alt.Scale(domain=list(dict.fromkeys(row["system"] for row in rows)))
    colour = alt.Color("system:N", scale=scale, legend=legend)
    shape = alt.Shape("system:N", scale=scale, legend=legend)
    named = [alt.Tooltip("system:N"), alt.Tooltip("batch:Q"), alt.Tooltip("share:Q", format=".0%")]
    return alt.LayerChart(
        layer=[
            layer(rows).mark_line().encode(*_share_axes(), colour),
            layer(rows)
            .mark_point(filled=True, opacity=1)
            .encode(*_share_axes(), colour, shape, tooltip=named),
        ],
        title=f"{one_line(model.name)} at TP {_SHARE_RANKS}, with {DEFAULT_ENGINE}'s all-reduce",
        width=drawing.WIDTH,
        height=300,
    )


def live_share_chart() -> dict[str, Any]:
    """The calculator's chart. The page supplies the data sets `curve` and `chosen`."""
    x, y = _share_axes()
    curve, chosen = (alt.Chart(alt.NamedData(name=name)) for name in ("curve", "chosen"))
    layers = [
        curve.mark_area(opacity=0.15).encode(x, alt.Y("low:Q", title=_SHARE_TITLE), y2="high:Q"),
        curve.mark_line().encode(x, y),
        chosen.mark_point(filled=True, size=90, opacity=1).encode(x, y),
    ]
    size = alt.AutoSizeParams(type="fit-x", contains="padding")
    return drawing.specification(alt.LayerChart(layer=layers, height=220, autosize=size))
