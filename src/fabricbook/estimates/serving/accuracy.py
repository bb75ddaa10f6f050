"""How far the serving estimate is from the runs of a source that it has not seen."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean, median

from fabricbook.estimates.collectives.accuracy import Errors
from fabricbook.estimates.collectives.curves import four_digits, quantile
from fabricbook.estimates.serving.calibration import calibrated, time_range
from fabricbook.estimates.serving.constants import PEAK, Calibration
from fabricbook.estimates.serving.network import Seconds
from fabricbook.estimates.serving.observed import Observed, doublings, observations, rivals
from fabricbook.estimates.serving.timing import waited_s
from fabricbook_core.catalog import Catalog, once_per_catalog

TIME_AIM = Errors(0.20, 0.55)
GAIN_AIM, REGRET_AIM = 0.08, 0.04


@dataclass(frozen=True, kw_only=True)
class ServingCase:
    """`inside` is the share of measured times within their range, whose width is high over low."""

    name: str
    points: int
    time: Errors
    time_at_peak: Errors
    throughput: Errors | None
    throughput_at_peak: Errors | None
    inside: float
    median_width: float


@dataclass(frozen=True, kw_only=True)
class GainScore:
    """Median errors of the gain of doubling TP. The constant is the other sources' median."""

    degree: int | None
    pairs: int
    error: float
    error_at_peak: float
    error_of_constant: float | None


@dataclass(frozen=True, kw_only=True)
class RegretScore:
    """The mean time a token lost to the best measured layout, by each way of choosing."""

    choices: int
    advised: float
    at_peak: float
    largest_tp: float


@dataclass(frozen=True)
class ServingAccuracy:
    """The first case and the first gain cover every point."""

    cases: tuple[ServingCase, ...]
    gains: tuple[GainScore, ...]
    regret: RegretScore | None


@once_per_catalog
def serving_accuracy(catalog: Catalog) -> ServingAccuracy:
    return Scorer(catalog).score(observations(catalog))


class Scorer:
    """Predicts each point from the recorded runs of every source but its own."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog

    def score(self, observed: Sequence[Observed]) -> ServingAccuracy:
        observed = [each for each in observed if self._without(each).points]
        pairs = list(doublings(observed))
        degrees = [None, *sorted({higher.point.tp for _, higher in pairs})] if pairs else []
        return ServingAccuracy(
            tuple(self._case(name, of) for name, of in self._cases(observed).items() if of),
            tuple(self._gain(degree, pairs) for degree in degrees),
            self._regret(rivals(observed)),
        )

    def _without(self, one: Observed) -> Calibration:
        return calibrated(self._catalog, frozenset({one.source}))

    def _token_s(self, one: Observed) -> float:
        return one.demand.times(self._without(one).constants).token_s

    def _token_range(self, one: Observed) -> Seconds:
        fit = self._without(one)
        ends = [one.demand.times(fit.constants, end) for end in range(3)]
        _, _, token, _ = time_range(one.demand, fit, ends)
        return token

    def _cases(self, observed: Sequence[Observed]) -> dict[str, list[Observed]]:
        kinds: dict[str, Callable[[Observed], object]] = {
            "Every run": lambda _: True,
            "Dense models": lambda x: not x.demand.decode.expert_layers,
            "Mixtures of experts": lambda x: x.demand.decode.expert_layers,
            "Requests queue": lambda x: x.running < x.point.concurrency,
            "TP over PCIe": lambda x: x.is_on_pcie,
            "Pipelines": lambda x: x.point.pp > 1,
            "Expert parallelism": lambda x: x.point.ep > 1,
        }
        cases = {name: list(filter(holds, observed)) for name, holds in kinds.items()}
        for each in sorted(observed, key=lambda x: x.source.casefold()):
            cases.setdefault(f"Measured by {each.source}", []).append(each)
        return cases

    def _case(self, name: str, observed: Sequence[Observed]) -> ServingCase:
        times = [each.point.time_per_token_s for each in observed]
        rated = [each for each in observed if each.point.tokens_per_s]
        rates = [each.point.tokens_per_s or 0 for each in rated]
        ranges = [self._token_range(each) for each in observed]
        inside = [r.low <= time <= r.high for r, time in zip(ranges, times, strict=True)]
        ours = [each.tokens_per_s(self._without(each).constants) for each in rated]
        peak = [each.tokens_per_s(PEAK) for each in rated]
        return ServingCase(
            name=name,
            points=len(observed),
            time=_errors(map(self._token_s, observed), times),
            time_at_peak=_errors(map(_step_at_peak_s, observed), times),
            throughput=_errors(ours, rates) if rated else None,
            throughput_at_peak=_errors(peak, rates) if rated else None,
            inside=four_digits(fmean(inside)),
            median_width=four_digits(median(each.high / each.low for each in ranges)),
        )

    def _gain(self, degree: int | None, every: list[tuple[Observed, Observed]]) -> GainScore:
        pairs = [pair for pair in every if degree in (None, pair[1].point.tp)]
        measured = [measured_gain(*pair) for pair in pairs]

        def error(time_s: Callable[[Observed], float]) -> float:
            return _errors((time_s(low) / time_s(high) for low, high in pairs), measured).median

        usual = [self._usual_gain(higher) for _, higher in pairs]
        return GainScore(
            degree=degree,
            pairs=len(pairs),
            error=error(self._token_s),
            error_at_peak=error(_step_at_peak_s),
            error_of_constant=_errors(usual, measured).median if all(usual) else None,
        )

    def _usual_gain(self, one: Observed) -> float:
        gains = [
            measured_gain(lower, higher)
            for lower, higher in _recorded_doublings(self._catalog)
            if higher.source != one.source and higher.point.tp == one.point.tp
        ]
        return median(gains) if gains else 0.0

    def _regret(self, groups: list[list[Observed]]) -> RegretScore | None:
        def lost(cost: Callable[[Observed], float]) -> float:
            chosen = (min(group, key=cost).point.time_per_token_s for group in groups)
            best = (min(each.point.time_per_token_s for each in group) for group in groups)
            return four_digits(fmean(a / b - 1 for a, b in zip(chosen, best, strict=True)))

        if not groups:
            return None
        return RegretScore(
            choices=len(groups),
            advised=lost(lambda x: waited_s(self._token_s(x), x.point.concurrency, x.running)),
            at_peak=lost(_step_at_peak_s),
            largest_tp=lost(lambda x: -x.point.tp),
        )


@once_per_catalog
def _recorded_doublings(catalog: Catalog) -> list[tuple[Observed, Observed]]:
    return list(doublings(observations(catalog)))


def measured_gain(lower: Observed, higher: Observed) -> float:
    return lower.point.time_per_token_s / higher.point.time_per_token_s


def _step_at_peak_s(one: Observed) -> float:
    return one.demand.times(PEAK).step_s


def _errors(predicted: Iterable[float], measured: Sequence[float]) -> Errors:
    errors = [abs(ours / theirs - 1) for ours, theirs in zip(predicted, measured, strict=True)]
    return Errors(four_digits(quantile(errors, 0.5)), four_digits(quantile(errors, 0.9)))
