"""Memory bandwidth equals bus width × data rate, where both are recorded.

## Bad

```yaml title="accelerators/x2.yaml"
memory:
  bandwidth:
    - {value: 504 GB/s, source: post}
  bus_width: {value: 384 bit, source: guide}
  data_rate: {value: 21 Gb/s, source: guide}
```

## Good

```yaml title="accelerators/x2.yaml"
memory:
  bandwidth:
    - {value: 1008 GB/s, source: post}
  bus_width: {value: 384 bit, source: guide}
  data_rate: {value: 21 Gb/s, source: guide}
```
"""

from collections.abc import Iterator

from fabricbook_validators.agreement import Comparison
from fabricbook_validators.drafts import Draft, Shelf
from fabricbook_validators.findings import Problem, explaining

NAME = "memory-bus"

_HINT = "Check all three; a memory clock is a fraction of the data rate."


def check(draft: Draft, _shelf: Shelf) -> Iterator[Problem]:
    for conflict in draft.conflicts:
        suspect = conflict.suspects[0]
        if conflict.group.measure == "bandwidth" and suspect.other.node is None:
            cause = "bandwidth is not bus width × data rate"
            yield explaining(conflict, suspect, "value", cause, _HINT)
    for group in draft.groups_of("bandwidth"):
        if group.outside and not group.conflicts:
            yield from _outvoted(group)


def _outvoted(group: Comparison) -> Iterator[Problem]:
    """Bandwidths that agree with each other put the blame on a bus that does not."""
    memory, stated, bus = group.owner, group.used(), group.outside[0]
    if stated and stated.shared_level(bus) and not stated.agrees(bus):
        message = (
            f"this bus width and the data rate on line {memory.at('data_rate').line} give "
            f"{bus.show(bus.amounts)} ({bus.text}), but the bandwidth is {stated.text}"
        )
        yield Problem(memory.at("bus_width"), message, _HINT)
