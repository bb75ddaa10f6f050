"""What doubling TP gained on the links of each tier: as measured, and as predicted."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from statistics import median

from fabricbook.estimates import formulas
from fabricbook.estimates.bstar.table import BStarTable
from fabricbook.estimates.bstar.tp_columns import Verdict, verdict_of
from fabricbook.estimates.formulas import TIER_ADVICE, Tier
from fabricbook.estimates.serving.accuracy import measured_gain
from fabricbook.estimates.serving.observed import doublings, observations
from fabricbook_core.catalog import Catalog
from fabricbook_core.wiring.machine import serving_machine

_Gain = tuple[Tier, int, float]


@dataclass(frozen=True)
class TierOutcome:
    """The gains of going to one degree from half of it, and how many earned each verdict."""

    tier: Tier
    degree: int
    median_gain: float
    verdicts: Mapping[Verdict, int]


def measured_outcomes(catalog: Catalog) -> list[TierOutcome]:
    """Each pair takes the tier of its own model, on the links that its group ran over."""

    def gains() -> Iterator[_Gain]:
        for lower, higher in doublings(observations(catalog)):
            machine, model = serving_machine(catalog, higher.run), catalog.models[higher.run.model]
            link = machine.accelerator.host_link if higher.is_on_pcie else machine.scale_up
            if link and link.device_rate and higher.point.tp <= machine.system.count:
                rates = link.device_rate.low, machine.memory_bytes_per_s
                b_star = formulas.b_star(model.layer_parameters, model.hidden_size, *rates)
                yield (
                    formulas.tier(b_star, link.role),
                    higher.point.tp,
                    measured_gain(lower, higher),
                )

    return _outcomes(gains())


def predicted_outcomes(tables: Iterable[BStarTable]) -> list[TierOutcome]:
    """Of the rows whose all-reduce was measured."""
    return _outcomes(
        (row.tier, table.tp, row.gain)
        for table in tables
        for row in table.rows
        if table.tp and row.gain and row.share_evidence == "measured"
    )


def _outcomes(gains: Iterable[_Gain]) -> list[TierOutcome]:
    grouped = defaultdict(list)
    for tier, degree, gain in gains:
        grouped[list(TIER_ADVICE).index(tier), tier, degree].append(gain)
    return [
        TierOutcome(tier, degree, median(of), Counter(map(verdict_of, of)))
        for (_, tier, degree), of in sorted(grouped.items())
    ]
