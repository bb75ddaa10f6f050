"""What real engines make of the peak rates. The build fits these to the serving runs."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Constants:
    """The defaults are a perfect engine: peak rates, and no cost beside its kernels.

    `interference` is the share of the other requests' prefill that a request waits through.
    """

    memory_share: float = 1.0
    compute_share: float = 1.0
    layer_s: float = 0.0
    expert_layer_s: float = 0.0
    request_s: float = 0.0
    interference: float = 1.0


PEAK = Constants()


@dataclass(frozen=True)
class Calibration:
    """The constants, and how far the measured runs lie from them.

    A time is usually between `low` and `high` times its estimate. The ratio of two layouts' times
    is usually within `margin` times its estimate. With no fit, all three are 1.
    """

    constants: Constants = PEAK
    points: int = 0
    low: float = 1.0
    high: float = 1.0
    margin: float = 1.0
