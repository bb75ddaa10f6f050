"""A point of a serving run is a layout that the system can hold, with figures that agree.

Each layout comes once at each concurrency, and its time has a unit. With n requests in flight and t
seconds a token, there are at most n / t output tokens a second. A larger figure usually counts the
prompts' tokens too, or gives all the accelerators' tokens as one's. A tenth more is allowed, since
t is a mean over requests of unequal length.

## Given

```yaml title="accelerators/x2.yaml"
memory:
  capacity: [{value: 80 GiB, source: guide}]
  bandwidth: [{value: 2 TB/s, source: guide}]
```

```yaml title="systems/box.yaml"
{name: Box, generic: true, accelerator: x2, count: 1, topology: single}
```

```yaml title="models/small.yaml"
geometry:
  {layers: 32, hidden_size: 4096, attention_heads: 32, kv_heads: 32, vocab_size: 32000,
   intermediate_size: 11008, source: guide}
absent: {published-total: Not published.}
```

## Bad

```yaml title="runs/chat.yaml"
system: box
model: small
engine: vllm
math_bits: 16
prompt: 1024
output: 256
credit: A lab
source: log
points:
  - {concurrency: 8, time_per_token: 10 ms, tokens_per_s: 3800}
```

## Good

```yaml title="runs/chat.yaml"
system: box
model: small
engine: vllm
math_bits: 16
prompt: 1024
output: 256
credit: A lab
source: log
points:
  - {concurrency: 8, time_per_token: 10 ms, tokens_per_s: 760}
```
"""

from collections.abc import Iterator

from fabricbook_core.errors import InputError
from fabricbook_core.records import Model, ServingPoint, System
from fabricbook_validators.drafts import Draft, Shelf
from fabricbook_validators.findings import Problem, about
from fabricbook_validators.nodes import Node
from fabricbook_validators.points import read_serving_point

NAME = "serving-points"

_UNEVEN_LENGTHS = 1.1


def check(draft: Draft, shelf: Shelf) -> Iterator[Problem]:
    if draft.kind != "run":
        return
    root, seen = draft.root, set()
    system, model = shelf.passed.systems.get(root["system"]), shelf.passed.models.get(root["model"])
    for node in root.children("points"):
        try:
            point = read_serving_point(node, root)
        except InputError as error:
            yield about(node, "time_per_token", str(error), "Write it with its unit, like 23 ms.")
            continue
        if (key := (point.tp, point.pp, point.ep, point.replicas, point.concurrency)) in seen:
            message = "this layout comes twice at this concurrency"
            yield about(node, "concurrency", message, "Keep one result for each.")
        seen.add(key)
        yield from _rate_problems(node, point)
        if system and model and (why := _impossibility(point, system, model)):
            key_at_fault = max(("tp", "pp", "ep", "replicas"), key=lambda each: node.get(each, 0))
            yield about(node, key_at_fault, why, "Check the layout, the system and the model.")


def _rate_problems(node: Node, point: ServingPoint) -> Iterator[Problem]:
    stated = [key for key in ("tokens_per_s", "tokens_per_s_per_gpu") if key in node]
    most = point.concurrency / point.time_per_token_s
    if len(stated) > 1:
        message = "a point has `tokens_per_s` or `tokens_per_s_per_gpu`, not both"
        yield about(node, stated[1], message, "Keep the one that the source prints.")
    elif (point.tokens_per_s or 0) > most * _UNEVEN_LENGTHS:
        message = (
            f"{point.concurrency} requests at {node['time_per_token']} a token give at most "
            f"{most:,.0f} tokens a second in all, not {point.tokens_per_s:,.0f}"
        )
        yield about(
            node, stated[0], message, "Count output tokens alone, and check the time's unit."
        )


def _impossibility(point: ServingPoint, system: System, model: Model) -> str | None:
    shape = model.geometry
    if point.gpus > system.count and system.adapters is None:
        return f"{system.id} joins at most {system.count} accelerators, and this takes {point.gpus}"
    if point.ep > 1 and (shape.experts is None or point.tp > 1):
        return "`ep` needs a mixture of experts, and no `tp` beside it"
    if shape.attention_heads % point.tp:
        return f"the {shape.attention_heads} attention heads do not divide by {point.tp}"
    return "there are more stages than layers" if point.pp > shape.layers else None
