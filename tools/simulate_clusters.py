"""How often `read` finds planted weak nodes, and how often it names a sound one."""

import random
from collections.abc import Iterator
from itertools import combinations

from fabricbook.estimates.logs.suspects import Trial, inquire
from fabricbook.output.as_markdown import to_markdown
from fabricbook.output.blocks import Table
from fabricbook_core import display

CLUSTERS = 200
# Nodes, pairs a node (None for all), weak nodes, their loss, and the noise of one run.
_CASES = (
    (32, None, 1, 0.12, 0.02),
    (32, None, 2, 0.12, 0.02),
    (32, 4, 2, 0.12, 0.02),
    (32, 3, 2, 0.12, 0.02),
    (32, 2, 2, 0.12, 0.02),
    (8, 3, 2, 0.12, 0.02),
    (32, 4, 2, 0.12, 0.05),
    (32, 4, 2, 0.06, 0.02),
    (32, None, 0, 0.0, 0.02),
    (32, 2, 0, 0.0, 0.02),
    (32, 4, 0, 0.0, 0.05),
)


def pairs_of(nodes: int, each: int | None) -> Iterator[tuple[int, int]]:
    """Every pair, or the first rounds of a tournament, in which each node runs once a round."""
    if each is None:
        yield from combinations(range(nodes), 2)
    for turn in range(each or 0):
        yield turn, nodes - 1
        for step in range(1, nodes // 2):
            yield (turn + step) % (nodes - 1), (turn - step) % (nodes - 1)


def outcome(nodes: int, each: int | None, weak: int, loss: float, noise: float) -> tuple[int, int]:
    """The weak nodes that were named, and the clusters in which a sound node was."""
    chance, found, alarms = random.Random(0), 0, 0
    for _ in range(CLUSTERS):
        planted = {str(node) for node in chance.sample(range(nodes), weak)}
        trials = []
        for pair in pairs_of(nodes, each):
            hosts = tuple(map(str, pair))
            level = 1 if planted.isdisjoint(hosts) else 1 - loss
            trials.append(Trial(hosts, level * chance.gauss(1, noise)))
        named = {host for accused in inquire(trials).accused for host in accused.hosts}
        found, alarms = found + len(named & planted), alarms + bool(named - planted)
    return found, alarms


def table() -> str:
    rows = []
    for nodes, each, weak, loss, noise in _CASES:
        found, alarms = outcome(nodes, each, weak, loss, noise)
        planted = f"{weak}, {loss:.0%} slow" if weak else "none"
        share = f"{display.number(100 * found / weak / CLUSTERS, 3)}%" if weak else "–"
        rows.append((str(nodes), str(each or "all"), planted, f"{noise:.0%}", share, str(alarms)))
    alarm = f"False alarms in {CLUSTERS} clusters"
    headings = ("Nodes", "Pairs a node", "Weak nodes", "Noise", "Found", alarm)
    return to_markdown([Table(headings, rows, numeric=(0, 1, 3, 4, 5))])


if __name__ == "__main__":
    print(table())
