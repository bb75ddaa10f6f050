"""A value cell as an amount, whichever way its commas and points are meant."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal

from fabricbook.inputs.hardware_table.metrics import MEMORY, Metric
from fabricbook_core.errors import InputError
from fabricbook_core.quantities import EXAMPLES, Unit, canonical_unit, parse_quantity, split

# The audit allows two sources the same gap.
ORDINARY = 0.03
# For an amount that is right only as a special case, such as a rate before encoding.
EXACT = 0.005
# A short figure (2 TB/s for 1.935) may be further off, but never as far as a binary prefix (7.4%).
_COARSEST_ROUNDING = 0.05
BITS_PER_BYTE = 8

_EITHER_WAY = re.compile(r"[1-9][0-9]{0,2}([.,])[0-9]{3}")
_DECIMAL_COMMA = re.compile(r"([0-9]*|[1-9][0-9]{0,2}([. '][0-9]{3})+),[0-9]+([eE][-+]?[0-9]+)?")
_GROUPED_BY_POINTS = re.compile(r"[1-9][0-9]{0,2}(\.[0-9]{3}){2,}")


@dataclass(frozen=True)
class Value:
    """An amount, and the size of the last digit that it was written to."""

    text: str
    amount: float
    step: float
    unit: Unit

    def gap(self, amount: float) -> float:
        """How far it is from an amount, as a share of that amount."""
        return abs(self.amount / amount - 1)

    def is_near(self, amount: float, tolerance: float = ORDINARY) -> bool:
        """Within the tolerance or, under the ordinary one, that amount rounded to fewer digits."""
        if tolerance == ORDINARY and abs(self.amount - amount) <= self.step / 2:
            tolerance = _COARSEST_ROUNDING
        return self.gap(amount) <= tolerance


def read_value(
    cell: str, unit: str, metric: Metric, delimiter: str, units: Mapping[str, Unit]
) -> list[Value]:
    """What a cell says: one value, or two where a mark may be for thousands or for decimals."""
    if not cell:
        raise InputError("the row has no value")
    digits, own_unit = split(cell.lstrip("~≈ ").replace("’", "'"))
    example = EXAMPLES[metric.dimensions[0]]
    if not own_unit and not unit:
        raise InputError(
            f"'{cell}' has no unit; write it like {example}, in quotes if it has a comma"
        )
    if own_unit and unit and _symbol(own_unit, metric) != _symbol(unit, metric):
        raise InputError(f"'{cell}' disagrees with the unit given for it, {unit}")
    spelling = _symbol(own_unit or unit, metric)
    values = []
    for number in _numbers(digits, points_may_group=delimiter == ";"):
        quantity = parse_quantity(f"{number} {spelling}", units)
        dimension = quantity.unit.dimension
        if dimension not in metric.dimensions:
            raise InputError(f"{spelling} does not measure {metric.name}; write it like {example}")
        # A lane carries one bit a transfer.
        factor = quantity.unit.factor / (BITS_PER_BYTE if dimension == "transfer-rate" else 1)
        written = Decimal(quantity.canonical.partition(" ")[0])
        step = 10.0 ** int((written if "." in number else written.normalize()).as_tuple().exponent)
        values.append(
            Value(quantity.canonical, float(written) * factor, step * factor, quantity.unit)
        )
    return values


def _symbol(spelling: str, metric: Metric) -> str:
    if metric is MEMORY and re.fullmatch("[mgt]i?b", spelling):
        spelling = f"{spelling[:-1]}B"  # nobody sizes memory in bits
    return canonical_unit(spelling)


def _numbers(digits: str, *, points_may_group: bool) -> list[str]:
    """The number with a decimal point, in each way that it can be read."""
    if (mark := _EITHER_WAY.fullmatch(digits)) and (mark[1] == "," or points_may_group):
        return [digits.replace(mark[1], ""), digits.replace(",", ".")]
    if _DECIMAL_COMMA.fullmatch(digits) or _GROUPED_BY_POINTS.fullmatch(digits):
        return [re.sub("[. ']", "", digits).replace(",", ".")]
    return [digits]
