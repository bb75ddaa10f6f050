"""Which hosts make runs slow: those whose runs are slow while their partners' other runs are not.

A run is as slow as its weakest host. Hosts are named one at a time, the best supported first, and
each takes its runs out of the evidence against the rest.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, median

from fabricbook.estimates.collectives.curves import quantile

# A smaller loss is not reported, however many runs show it.
LEAST_LOSS = 0.06
# A few runs cannot show how noisy they are, so the noise is taken as at least this.
LEAST_NOISE = 0.02
_STANDARD_ERRORS = 4
# Nearly all of a suspect's runs must be slow, so that one bad cable between two hosts names
# neither.
_SLOW_SHARE = 0.8
_SIGMA_A_MEDIAN_DEVIATION = 1.4826
_FEW_RUNS = 8
_ROUNDS = 8


@dataclass(frozen=True, eq=False)
class Trial:
    """One run among its like. A run that failed has a rate of 0."""

    hosts: tuple[str, ...]
    rate: float


@dataclass(frozen=True)
class Accused:
    """One host, or several that cannot be told apart, with the runs that only they explain."""

    hosts: tuple[str, ...]
    runs: int
    failed: int
    loss: float


@dataclass(frozen=True)
class Inquiry:
    """`untested` hosts ran only with accused ones. `cleared` hosts come fastest first."""

    usual_rate: float
    accused: tuple[Accused, ...] = ()
    untested: tuple[str, ...] = ()
    cleared: tuple[str, ...] = ()


def inquire(trials: Sequence[Trial]) -> Inquiry:
    rates = [trial.rate for trial in trials if trial.rate]
    if len(trials) < 2 or not rates:
        return Inquiry(max(rates, default=0))
    evidence = _Evidence(trials, *_usual_and_noise(rates))
    named: list[tuple[str, ...]] = []
    while hosts := evidence.likeliest({host for each in named for host in each}):
        named.append(hosts)
        if 2 * len(named) > len(evidence.by_host):
            return Inquiry(evidence.usual)  # no host stands out where most are slow
    # A sound host between two bad ones may have been named before they were.
    for hosts in list(named):
        if not evidence.score(evidence.own(hosts[0], _others(named, hosts))):
            named.remove(hosts)
    guilty = {host for each in named for host in each}
    rest = {h: evidence.own(h, guilty) for h in sorted(evidence.by_host) if h not in guilty}
    losses = {host: evidence.loss(runs) for host, runs in rest.items() if runs}
    return Inquiry(
        evidence.usual,
        tuple(evidence.accusation(hosts, _others(named, hosts)) for hosts in named),
        tuple(host for host, runs in rest.items() if not runs),
        tuple(sorted((h for h in losses if losses[h] < LEAST_LOSS), key=losses.__getitem__)),
    )


def _others(named: list[tuple[str, ...]], hosts: tuple[str, ...]) -> set[str]:
    return {host for each in named if each != hosts for host in each}


def _usual_and_noise(rates: list[float]) -> tuple[float, float, int]:
    """The middle of the fastest large group of runs, its noise, and its size.

    Slow runs may be most of a small cluster's, so the noise is taken from those above the middle.
    """
    usual = max(rates) if len(rates) < _FEW_RUNS else quantile(rates, 0.75)
    noise, sound = LEAST_NOISE, rates
    for _ in range(_ROUNDS):
        sound = [rate for rate in rates if rate >= usual * (1 - 3.5 * noise)]
        usual = median(sound)
        above = [rate / usual - 1 for rate in sound if rate > usual]
        if len(above) >= _FEW_RUNS // 2:
            noise = max(LEAST_NOISE, _SIGMA_A_MEDIAN_DEVIATION * median(above))
    return usual, noise, len(sound)


class _Evidence:
    def __init__(self, trials: Sequence[Trial], usual: float, noise: float, sound: int) -> None:
        self.usual, self._noise, self._sound = usual, noise, sound
        self.by_host: defaultdict[str, list[Trial]] = defaultdict(list)
        for trial in trials:
            for host in trial.hosts:
                self.by_host[host].append(trial)

    def own(self, host: str, others: set[str]) -> list[Trial]:
        """The host's runs that none of the others took part in."""
        return [trial for trial in self.by_host[host] if others.isdisjoint(trial.hosts)]

    def loss(self, runs: list[Trial]) -> float:
        return 1 - fmean(run.rate for run in runs) / self.usual

    def score(self, runs: list[Trial]) -> float:
        """How far their loss is beyond chance, or 0 if it is not."""
        slow = sum(run.rate < self.usual * (1 - LEAST_LOSS / 2) for run in runs)
        if not runs or slow < _SLOW_SHARE * len(runs):
            return 0.0
        error = self._noise * sqrt(1 / len(runs) + 1 / self._sound)
        # The mildest half, so that one partner's great loss is not laid on this host.
        loss = self.loss(sorted(runs, key=lambda run: -run.rate)[: len(runs) // 2 + 1])
        return loss / error if loss > max(LEAST_LOSS, _STANDARD_ERRORS * error) else 0.0

    def likeliest(self, named: set[str]) -> tuple[str, ...]:
        """With it, every host that was in just the same runs."""
        runs = {host: self.own(host, named) for host in sorted(self.by_host) if host not in named}
        scores = {host: self.score(of) for host, of in runs.items()}
        best = max(scores, key=scores.__getitem__, default=None)
        if best is None or not scores[best]:
            return ()
        return tuple(host for host in sorted(runs[best][0].hosts) if runs[host] == runs[best])

    def accusation(self, hosts: tuple[str, ...], others: set[str]) -> Accused:
        runs = self.own(hosts[0], others)
        timed = [run for run in runs if run.rate]
        return Accused(hosts, len(runs), len(runs) - len(timed), self.loss(timed) if timed else 1)
