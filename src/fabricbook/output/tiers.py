"""B*'s tiers beside what doubling TP really gained."""

from collections.abc import Sequence

from fabricbook.estimates.bstar.promises import TierOutcome
from fabricbook.estimates.bstar.tp_columns import DEFAULT_BATCH, PAYS_FROM, Verdict
from fabricbook.estimates.formulas import TIER_ADVICE
from fabricbook.output.blocks import Facts, Heading, Paragraph, Report, Table

_POSSIBLE: tuple[Verdict, ...] = ("pays", "marginal", "costs")


def tiers_report(measured: Sequence[TierOutcome], predicted: Sequence[TierOutcome]) -> Report:
    tiers = [tier for tier in TIER_ADVICE if tier != "not-for-tp"]
    unmeasured = [tier for tier in tiers if all(each.tier != tier for each in measured)]
    return [
        Heading("B* against measurements", 1),
        Paragraph(
            "A tier ranks a fabric, and knows nothing of the TP degree or the batch. This page "
            "asks how far each tier's advice holds once a degree is chosen. A doubling of TP pays "
            f"if it makes a token {PAYS_FROM:g} times as fast, is marginal if it gains less, and "
            "costs if it is slower. The advice of the first two tiers is taken to hold where most "
            "doublings pay, and that of prefer-pipeline where most do not."
        ),
        Facts([(tier, TIER_ADVICE[tier]) for tier in tiers]),
        Heading("Measured serving runs"),
        Paragraph(
            "Each pair is one run at one concurrency, at a degree and at half of it. It takes the "
            "tier of its own model on its own links."
            + f" No pair on record is in {' or '.join(unmeasured)}, so there the advice rests on "
            "the next table alone." * bool(unmeasured)
        ),
        _table(measured, "Pairs"),
        Heading("Predicted from measured all-reduces"),
        Paragraph(
            f"These are the verdicts of the generated tables, at batch {DEFAULT_BATCH}, for the "
            "rows whose all-reduce was measured. The rest of each step is estimated."
        ),
        _table(predicted, "Rows"),
    ]


def _table(outcomes: Sequence[TierOutcome], counted: str) -> Table:
    rows = []
    for each in outcomes:
        counts = [each.verdicts.get(verdict, 0) for verdict in _POSSIBLE]
        holds = (2 * counts[0] > sum(counts)) != (each.tier == "prefer-pipeline")
        figures = (each.degree, sum(counts), f"{each.median_gain:.2f}×", *counts)
        rows.append([each.tier, *map(str, figures), "holds" if holds else "fails"])
    headings = ("Tier", "TP", counted, "Median gain", "Pays", "Marginal", "Costs", "Advice")
    return Table(headings, rows, numeric=range(1, 7))
