"""From ranked layouts to one sentence of advice."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import hypot, log

from fabricbook.estimates.serving.ranking import Ranker
from fabricbook.estimates.serving.results import Layout
from fabricbook_core import display


@dataclass(frozen=True)
class Choice:
    """The layout to start with, and the one that a measurement might prefer to it."""

    layout: Layout
    rival: Layout | None
    groups_to_measure: tuple[int, ...] = ()


def choose(ranker: Ranker, fitting: Sequence[Layout]) -> Choice:
    best = fitting[0]
    rivals = [other for other in fitting[1:] if _could_win(other, best, ranker.fit.margin)]
    inside = next((other for other in rivals if other.nodes == 1), None)
    if best.nodes > 1 and best.tp > 1 and inside:
        # TP across nodes has to win clearly.
        return Choice(inside, best, _in_doubt(ranker, inside, best))
    if rivals:
        return Choice(best, rivals[0], _in_doubt(ranker, best, rivals[0]))
    return Choice(best, None)


def sentence(ranker: Ranker, choice: Choice, fitting: Sequence[Layout]) -> str:
    layout, rival = choice.layout, choice.rival
    if rival:
        groups = " and ".join(map(str, choice.groups_to_measure))
        what = f"the all-reduce on {groups} GPUs" if groups else "both under your own load"
        across = ", across nodes" * (rival.nodes > 1 and layout.nodes == 1)
        return (
            f"Start with {layout.name}: {_outcome(ranker, layout)}. It is too close to call "
            f"against {rival.name} ({figure(ranker, rival)}{across}), so measure {what}."
        )
    across = ", although it crosses nodes" if layout.nodes > 1 else ""
    other = next((x for x in fitting if (x.tp, x.ep) != (layout.tp, layout.ep)), None)
    if other is None:
        only = ", the only layout that fits" if len(fitting) == 1 else ""
        return f"Use {layout.name}{only}: {_outcome(ranker, layout)}."
    return (
        f"Use {layout.name}{across}: {_outcome(ranker, layout)}, against "
        f"{figure(ranker, other)} for {other.name}."
    )


def main_assumption(ranker: Ranker, layout: Layout) -> str:
    """Whichever costs more: the slow end of the network's range, or of the engines'."""
    middle, _, network = layout._costs
    if not ranker.fit.points:
        return "Kernels run at the peak rates, since these records hold too few serving runs."
    if network > middle * ranker.fit.high:
        return f"The network's time: the slow end of its range gives {_phrase(ranker, network)}."
    slow = _phrase(ranker, middle * ranker.fit.high)
    return f"The engine does as well as the measured ones: the slow end of those gives {slow}."


def figure(ranker: Ranker, layout: Layout) -> str:
    """The figure that the layouts are ranked by."""
    waits = _queues(layout) and not ranker.counts_tokens and ranker.wish.goal != "prefill"
    return _phrase(ranker, layout._costs[0]) + " with the wait for cache" * waits


def _outcome(ranker: Ranker, layout: Layout) -> str:
    if not ranker.counts_tokens or not layout.time_per_token_s:
        return figure(ranker, layout)
    each = display.number(1 / layout.time_per_token_s, 3)
    whom = f"each of {layout.running:,} requests" if layout.running != 1 else "its one request"
    return f"{figure(ranker, layout)}, or {each} to {whom}"


def _queues(layout: Layout) -> bool:
    return layout.running != layout.batch


def _lead(other: Layout, best: Layout) -> tuple[float, float]:
    """The logarithm of the best's lead, and how much of it the network's range could take away.

    A slow network is slow for both layouts, so they are compared end for end.
    """
    leads = [log(theirs / ours) for theirs, ours in zip(other._costs, best._costs, strict=True)]
    return leads[0], leads[0] - min(leads)


def _could_win(other: Layout, best: Layout, margin: float) -> bool:
    lead, doubt = _lead(other, best)
    # Layouts of one degree run the same kernels, so the fit's error moves both alike.
    is_alike = (other.tp, other.ep) == (best.tp, best.ep)
    return lead < hypot(doubt, 0 if is_alike else log(margin))


def _in_doubt(ranker: Ranker, *layouts: Layout) -> tuple[int, ...]:
    """The groups whose all-reduce, once measured, could decide. A hand-over is between two."""
    _, doubt = _lead(*sorted(layouts, key=lambda each: -each._costs[0]))
    if doubt <= log(ranker.fit.margin) or any(each.ep > 1 for each in layouts):
        return ()
    if ranker.network.log:
        return tuple(sorted({each.tp for each in layouts if each.evidence == "estimated"}))
    return tuple(sorted({each.tp for each in layouts} - {1})) or (2,)


def _phrase(ranker: Ranker, cost: float) -> str:
    if ranker.counts_tokens:
        return f"{display.number(1 / cost, 3)} tokens/s"
    unit = "to the first token" if ranker.wish.goal == "prefill" else "a token"
    return f"{display.duration(cost)} {unit}"
