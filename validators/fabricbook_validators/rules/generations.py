"""A fabric is faster than the one before it, but not four times as fast.

Fabrics of one maker whose ids differ only in a number, such as `nvlink-4` and `nvlink-5`, are steps
of one series. They are compared for a whole device where both give that, and else for a link. In a
series such as `ethernet-100g` and `ethernet-200g`, the rates stand as the numbers do. A rate that
breaks its series may have the same mistake in every witness.

## Given

```yaml title="fabrics/example-1.yaml"
vendor: Example
rates:
  - {value: 25 GB/s, bandwidth_basis: per-direction, scope: link, source: guide}
```

## Bad

```yaml title="fabrics/example-2.yaml"
vendor: Example
rates:
  - {value: 50 Gb/s, bandwidth_basis: per-direction, scope: link, source: guide}
```

## Good

```yaml title="fabrics/example-2.yaml"
vendor: Example
rates:
  - {value: 50 GB/s, bandwidth_basis: per-direction, scope: link, source: guide}
```
"""

import re
from collections.abc import Iterator

from fabricbook_core import display
from fabricbook_core.catalog import Catalog
from fabricbook_core.records import Fabric
from fabricbook_validators.drafts import Draft, Shelf
from fabricbook_validators.findings import Problem
from fabricbook_validators.peers import doubt, used_entry

NAME = "generations"

_STEP = re.compile(r"([^0-9]+)([0-9]{1,6})([^0-9]*)")
_SMALLEST_STEP, _LARGEST_STEP = 1.1, 3.5
_ROUNDING = 1.1


def check(draft: Draft, shelf: Shelf) -> Iterator[Problem]:
    fabric, used = draft.record, used_entry(draft, "rate")
    if not isinstance(fabric, Fabric) or not fabric.link_rate or not used:
        return
    series = series_of(fabric, shelf.passed)
    own = next((number for number, each in series.items() if each.id == fabric.id), None)
    if own is None or not (earlier := [number for number in series if number < own]):
        return
    before = series[max(earlier)]
    if fabric.id.endswith(f"{own}g"):
        least, most = own / max(earlier) / _ROUNDING, own / max(earlier) * _ROUNDING
    else:
        least, most = _SMALLEST_STEP, _LARGEST_STEP ** min(own - max(earlier), 8)
    scope, rate, was = "device", fabric.device_rate, before.device_rate
    if not (rate and was):
        scope, rate, was = "link", fabric.link_rate, before.link_rate
    if rate and was and (rate.high < least * was.low or rate.low > most * was.high):
        message = (
            f"a {scope} gets {display.rate(rate.low)} each way, "
            f"against {display.rate(was.low)} with the earlier {before.id}"
        )
        yield doubt(used[1], message, "a direction or a unit that is wrong in either", before)


def series_of(fabric: Fabric, catalog: Catalog) -> dict[int, Fabric]:
    if not (fabric.vendor and (own := _STEP.fullmatch(fabric.id))):
        return {}
    stem = own[1]
    return {
        int(step[2]): other
        for name, other in catalog.fabrics.items()
        if name.startswith(stem) and (step := _STEP.fullmatch(name))
        if step.group(1, 3) == own.group(1, 3) and int(step[2])
        if other.link_rate and other.vendor == fabric.vendor
    }
