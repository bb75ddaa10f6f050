"""A measured point is a size in bytes with a time or a bandwidth, and each size comes once.

Give `time` where the source prints one, and otherwise its `busbw` or `algbw`. Some benchmarks count
elements: multiply by the bytes in one, and say so in a note.

## Given

```yaml title="fabrics/example.yaml"
rates:
  - {value: 25 GB/s, bandwidth_basis: per-direction, scope: link, source: guide}
```

```yaml title="accelerators/x2.yaml"
links:
  - {fabric: example, count: 4, source: guide}
```

```yaml title="systems/box.yaml"
{name: Box, generic: true, accelerator: x2, count: 4, topology: switch}
```

## Bad

```yaml title="measurements/run.yaml"
system: box
collective: all_reduce
ranks: 4
library: nccl
method: benchmark
credit: A lab
source: log
points:
  - {size: 100 MB, time: 83 GB/s}
```

## Good

```yaml title="measurements/run.yaml"
system: box
collective: all_reduce
ranks: 4
library: nccl
method: benchmark
credit: A lab
source: log
points:
  - {size: 100 MB, time: 1.8 ms}
```
"""

from collections.abc import Iterator

from fabricbook_core.errors import InputError
from fabricbook_validators.drafts import Draft, Shelf
from fabricbook_validators.findings import Problem, about
from fabricbook_validators.points import point_amount, timing_key

NAME = "points"

_EXAMPLES = {"size": "8 KiB", "time": "16.2 us", "busbw": "230 GB/s", "algbw": "131 GB/s"}


def check(draft: Draft, _shelf: Shelf) -> Iterator[Problem]:
    seen = set()
    for node in draft.root.children("points") if draft.kind == "measurement" else ():
        try:
            timing = timing_key(node)
        except InputError as error:
            yield about(node, "size", str(error), "Quote the time if the source prints one.")
            continue
        for key in ("size", timing):
            try:
                amount = point_amount(node, key)
            except InputError as error:
                hint = f"Write the {key} with its unit, like {_EXAMPLES[key]}."
                yield about(node, key, str(error), hint)
                break
            if key == "size" and amount in seen:
                yield about(node, key, f"{node[key]} comes twice", "Keep one time for each size.")
            elif key == "size":
                seen.add(amount)
