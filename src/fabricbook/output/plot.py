"""A picture of each run's rate against size, or of many runs as a matrix of hosts."""

import re
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from statistics import mode
from typing import Any

from fabricbook.estimates.logs.results import LogRun, Reading
from fabricbook.estimates.logs.sweep_shape import rate_of
from fabricbook.files import replace_files
from fabricbook.inputs.logs.formats import TOOLS
from fabricbook.locations import StrPath
from fabricbook.output.blocks import one_line
from fabricbook.output.chart_memory import require_room_to_draw
from fabricbook_core import display
from fabricbook_core.errors import InputError

_FORMATS = (".svg", ".png", ".pdf")
_MOST_PANELS = 24
_MOST_POINTS = 2000
_LINE, _BAND, _FAILED = "#0a5cad", "#00805f", "#d1242f"


def check_plot(path: StrPath) -> None:
    """Refuse what would fail, before a long log is read."""
    if Path(path).suffix.lower() not in _FORMATS:
        raise InputError(f"--plot: the file's name must end in {', '.join(_FORMATS)}: {path}")
    if not (find_spec("altair") and find_spec("vl_convert")):
        raise InputError('--plot needs the `site` extra: in a clone, pip install ".[site]"')
    require_room_to_draw()


def plot_reading(reading: Reading, path: StrPath) -> None:
    """Draw pairwise runs as a matrix of hosts, or else one panel a run, as SVG, PNG or PDF.

    It needs the `site` extra.
    """
    check_plot(path)
    import altair as alt
    import vl_convert

    runs = [run for run in reading.runs if run.peak_bytes_per_s and run._timed_rows]
    placed = [
        run
        for run in reading.runs
        if len(run.hosts) in (1, 2) and TOOLS[run.tool].kind == "collective"
    ]
    pairs = [run for run in placed if len(run.hosts) == 2]
    if len({frozenset(run.hosts) for run in pairs}) > 2 or len(placed) > _MOST_PANELS:
        chart = _matrix(pairs or placed, {each.host for each in reading.suspects})
    elif not runs:
        raise InputError("--plot: no run has a rate to draw")
    elif len(runs) > _MOST_PANELS:
        raise InputError(
            f"--plot draws at most {_MOST_PANELS} runs that name no hosts, not {len(runs)}"
        )
    else:
        chart = alt.concat(*map(_panel, runs), columns=2).configure_view(stroke=None)
    converters: dict[str, Callable[..., str | bytes]] = {
        ".svg": vl_convert.vegalite_to_svg,
        ".png": vl_convert.vegalite_to_png,
        ".pdf": vl_convert.vegalite_to_pdf,
    }
    convert = converters[Path(path).suffix.lower()]
    picture = convert(chart.to_dict(validate=False), allowed_base_urls=[])
    replace_files({Path(path): picture.encode() if isinstance(picture, str) else picture})


def _matrix(runs: list[LogRun], suspects: set[str]) -> Any:
    """The commonest test among the runs. A pair that ran several times shows its slowest."""
    import altair as alt

    test = mode([run.collective for run in runs if run.collective] or [None])
    rates: dict[tuple[str, str], float] = {}
    for run in (run for run in runs if run.collective in (test, None)):
        rate = 0.0 if run.verdict == "invalid" else run._level_bytes_per_s or 0.0
        ends = [one_line(host) + " (suspect)" * (host in suspects) for host in run.hosts]
        for cell in ((ends[0], ends[-1]), (ends[-1], ends[0])):
            rates[cell] = min(rate, rates.get(cell, rate))
    cells = [{"row": a, "column": b, "rate": rate / 1e9} for (a, b), rate in rates.items()]
    timed = [rate / 1e9 for rate in rates.values() if rate] or [1.0]
    # At least a quarter of the rate, so that noise does not look like a fault.
    scale = alt.Scale(scheme="viridis", domain=[min(*timed, 0.75 * max(timed)), max(timed)])
    colour = alt.Color("rate:Q", title="busbw (GB/s)", scale=scale)
    # So that node2 comes before node10.
    hosts = sorted({h for h, _ in rates}, key=lambda h: re.sub(r"\d+", lambda n: n[0].zfill(9), h))
    side = max(240, 12 * len(hosts))
    return (
        alt.Chart(alt.InlineData(values=cells))
        .mark_rect(aria=False)
        .encode(
            x=alt.X("column:N", title=None, sort=hosts),
            y=alt.Y("row:N", title=None, sort=hosts),
            color=alt.condition("datum.rate > 0", colour, alt.value(_FAILED)),
        )
        .properties(
            width=side,
            height=side,
            title=alt.Title(
                f"{test or 'Runs'} between hosts", subtitle="Red failed, and white did not run"
            ),
        )
    )


def _panel(run: LogRun) -> Any:
    import altair as alt

    rows = [row for row in run._timed_rows if row.size_bytes]
    rows = rows[:: -(-len(rows) // _MOST_POINTS)]
    points = [{"size": row.size_bytes, "rate": rate_of(row) / 1e9} for row in rows]
    sizes = [row.size_bytes for row in rows]
    step = 1 if max(sizes) < 64 * min(sizes) else 5
    ticks = [1 << power for power in range(0, 64, step) if min(sizes) <= 1 << power <= max(sizes)]
    labels = ",".join(f"'{tick}':'{display.message_size(tick)}'" for tick in ticks)
    axis = alt.Axis(values=ticks, labelExpr=f"{{{labels}}}[datum.value]")
    scale = alt.Scale(type="log", base=2, nice=False, padding=10)
    title = "GB/s in one direction" if TOOLS[run.tool].kind == "link" else "busbw (GB/s)"
    line = alt.Chart(alt.InlineData(values=points)).mark_line(
        color=_LINE, point={"color": _LINE, "filled": True}
    )
    layers = [
        line.encode(
            x=alt.X("size:Q", title="Size", scale=scale, axis=axis), y=alt.Y("rate:Q", title=title)
        )
    ]
    subtitle = [one_line(Path(run.file).name)]
    if expected := run.expected:
        low, high = expected.low_bytes_per_s, expected.high_bytes_per_s
        band = alt.Chart(alt.InlineData(values=[{"rate": low / 1e9, "high": high / 1e9}]))
        layers.insert(0, band.mark_rect(color=_BAND, opacity=0.15).encode(y="rate:Q", y2="high:Q"))
        subtitle.append(f"Shaded: the expected plateau, {display.span(low, high, display.rate)}")
    ranks = f" on {run.ranks} ranks" if run.ranks else ""
    heading = alt.Title(f"{run.collective or run.tool}{ranks}: {run.verdict}", subtitle=subtitle)
    return alt.layer(*layers).properties(title=heading, width=460, height=260)
