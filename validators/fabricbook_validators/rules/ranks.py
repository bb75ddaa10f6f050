"""A measured group fits the system that it names.

`nodes` is 1 if left out. A group on several nodes needs adapters, on the system or on the record.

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
ranks: 8
library: nccl
method: benchmark
credit: A lab
source: log
points:
  - {size: 100 MB, time: 1.8 ms}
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
from fabricbook_core.records import Measurement
from fabricbook_core.wiring.group import Group
from fabricbook_validators.drafts import Draft, Shelf
from fabricbook_validators.findings import Problem, about
from fabricbook_validators.normalise import normalise

NAME = "ranks"


def check(draft: Draft, shelf: Shelf) -> Iterator[Problem]:
    record = normalise(draft, shelf) if draft.kind == "measurement" else None
    if not isinstance(record, Measurement):
        return
    root, system = draft.root, shelf.passed.systems[record.system]
    ranks, nodes = record.ranks, record.nodes
    if ranks > nodes * system.count:
        place = "one node" if nodes == 1 else f"{nodes} nodes"
        message = (
            f"{ranks} ranks are more than the {nodes * system.count} in {place} of {system.id}"
        )
        yield about(root, "ranks", message, "Correct `ranks`, or give the run's `nodes`.")
    elif nodes > ranks:
        yield about(root, "nodes", f"{ranks} ranks cannot fill {nodes} nodes", "Correct one.")
    elif nodes > 1 and not (record.adapters or system.adapters):
        message = f"{system.id} has no adapters to join {nodes} nodes"
        yield about(root, "nodes", message, "Add the run's `adapters`: count, fabric and source.")
    else:
        try:
            _ = Group.measured(shelf.passed, record).rate
        except InputError as error:
            hint = "Add the missing figure, so that the points can be checked against it."
            yield about(root, "system", f"this group has no known rate. {error}", hint)
