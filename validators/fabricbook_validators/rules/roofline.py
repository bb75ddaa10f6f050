"""No serving run is faster than its accelerators allow.

A token cannot come sooner than its layers' weights are read from memory, at the peak bandwidth and
split over the ranks that read them together. Of a mixture of experts, only one token's experts are
counted. A second's tokens cannot need more arithmetic than the peak at the run's precision.
Speculative decoding gives several tokens for one read: waive the rule, and mark the run `atypical`.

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
  - {concurrency: 8, time_per_token: 0.95 ms}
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
  - {concurrency: 8, time_per_token: 9.5 ms}
```
"""

from collections.abc import Iterator

from fabricbook_core import display
from fabricbook_core.precision import served_as
from fabricbook_core.records import ServingRun
from fabricbook_core.wiring.machine import serving_machine
from fabricbook_validators.blame import rests_on
from fabricbook_validators.drafts import Draft, Shelf
from fabricbook_validators.findings import Problem
from fabricbook_validators.normalise import normalise

NAME = "roofline"


def check(draft: Draft, shelf: Shelf) -> Iterator[Problem]:
    run = normalise(draft, shelf) if draft.kind == "run" else None
    if not isinstance(run, ServingRun):
        return
    model, part = shelf.passed.models[run.model], serving_machine(shelf.passed, run).accelerator
    shape = model.geometry
    weights = shape.step_parameters_read(1) - shape.embedding_parameters
    read_bytes = weights * served_as(run.weights, model.precision).bits / 8
    memory, peak = part.memory_bandwidth_bytes_per_s, part.peak_ops_per_s(run.math_bits)
    for node, point in zip(draft.root.children("points"), run.points, strict=True):
        least_s = read_bytes / (point.tp * point.ep * memory) if memory else 0
        most = peak and point.gpus * peak / (2 * weights)
        if point.time_per_token_s < least_s:
            key, limit = "time_per_token", f"reading the weights takes {display.duration(least_s)}"
        elif most and (point.tokens_per_s or 0) > most:
            key = "tokens_per_s" if "tokens_per_s" in node else "tokens_per_s_per_gpu"
            limit = f"the peak arithmetic gives {most:,.0f} tokens a second in all"
        else:
            continue
        hint = "Check the unit, the layout, the precision and the system."
        message = f"`{key}: {node[key]}` beats the roofline: {limit}"
        yield Problem(node.at(key), message, hint, (node,), involves=rests_on(draft, shelf))
        return
