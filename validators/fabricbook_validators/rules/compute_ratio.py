"""A part's compute stands to its other data types, and to its siblings', as is usual for its kind.

A sparse figure that is taken for dense in every witness shows as a factor of two somewhere else:

- a type at twice the rate of another of its width, or at four times that of a wider one;
- 16-bit compute as fast as FP8 and INT8, unless its `wording` or `note` says so;
- a step between two types that is twice that of every sibling, or at most half;
- twice the compute of a sibling that has the same memory bandwidth.

Siblings have the same `vendor` and `generation`. With two or more of them against a figure it is
an error, and otherwise a warning. GDDR cards and on-chip designs may run 16 bits at half rate.

## Given

```yaml title="accelerators/x2-pcie.yaml"
vendor: Example
generation: second
compute:
  - {value: 400 TFLOPS, type: bf16, sparsity: dense, source: guide}
  - {value: 800 TFLOPS, type: fp8, sparsity: dense, source: guide}
```

## Bad

```yaml title="accelerators/x2-sxm.yaml"
vendor: Example
generation: second
compute:
  - {value: 1000 TFLOPS, type: bf16, sparsity: dense, source: post}
  - {value: 1000 TFLOPS, type: fp8, sparsity: dense, source: post}
```

## Good

```yaml title="accelerators/x2-sxm.yaml"
vendor: Example
generation: second
compute:
  - {value: 1000 TFLOPS, type: bf16, sparsity: sparse, source: post}
  - {value: 1000 TFLOPS, type: fp8, sparsity: dense, source: post}
```
"""

import re
from collections.abc import Iterator
from itertools import chain, islice
from math import inf

from fabricbook_core import display
from fabricbook_core.records import Accelerator
from fabricbook_validators.drafts import Draft, Shelf, once_per_audit
from fabricbook_validators.entries import Entry
from fabricbook_validators.findings import Problem
from fabricbook_validators.nodes import Node
from fabricbook_validators.peers import doubt, is_near, used_entry

NAME = "compute-ratio"

_CAUSES = "a footnote that says 'with sparsity', or a figure from another row"
_TYPES = ("bf16", "fp16", "16-bit", "fp8", "int8", "fp4")
_PAIRS = (("16-bit", "fp8"), ("16-bit", "int8"), ("fp8", "int8"), ("fp8", "fp4"))
# One type over another, and the range of that step which only a doubled figure gives.
_DOUBLED_STEPS = (
    ("bf16", "fp16", 1.9, 2.1),
    ("fp8", "int8", 1.9, 2.1),
    ("fp8", "16-bit", 3.85, 4.15),
    ("fp8", "16-bit", 6, inf),
    ("int8", "16-bit", 6, inf),
    ("fp4", "fp8", 3.5, inf),
)
_DOUBLED_AT_FULL_RATE = (("fp16", "bf16", 1.9, 2.1), ("int8", "16-bit", 3.7, 4.3))


def check(draft: Draft, shelf: Shelf) -> Iterator[Problem]:
    if isinstance(part := draft.record, Accelerator):
        own = _dense(draft, shelf)
        kin = {
            other.record: _dense(other, shelf)
            for other in shelf.of_vendor(part.vendor)
            if other is not draft and isinstance(other.record, Accelerator)
            if part.generation and other.record.generation == part.generation
        }
        problems = chain(
            _against_siblings(draft, part, own, kin),
            _twins(draft, part, own, kin),
            _by_itself(draft, part, own, kin),
        )
        yield from islice(problems, 1)


_Dense = dict[str, float]
_Kin = dict[Accelerator, _Dense]


@once_per_audit
def _dense(draft: Draft, _shelf: Shelf) -> _Dense:
    used = ((kind, _used(draft, kind)) for kind in _TYPES)
    return {
        k: each[0].levels["device"][0] for k, each in used if each and "device" in each[0].levels
    }


def _used(draft: Draft, kind: str) -> tuple[Entry, Node] | None:
    if kind == "16-bit":
        return _used(draft, "bf16") or _used(draft, "fp16")
    return used_entry(draft, f"{kind} compute")


def _node(draft: Draft, kind: str) -> Node:
    used = _used(draft, kind)
    assert used is not None
    return used[1]


def _has_half_rates(part: Accelerator) -> bool:
    return part.memory_on_chip or (part.memory_type or "").upper().startswith("GDDR")


def _steps(own: _Dense, kin: _Kin, wide: str, narrow: str) -> dict[Accelerator, float]:
    """Each sibling's step between two types that this part has too."""
    if wide not in own or narrow not in own:
        return {}
    return {o: its[narrow] / its[wide] for o, its in kin.items() if wide in its and narrow in its}


def _against_siblings(draft: Draft, part: Accelerator, own: _Dense, kin: _Kin) -> Iterator[Problem]:
    for wide, narrow in _PAIRS:
        if not (steps := _steps(own, kin, wide, narrow)):
            continue
        step = own[narrow] / own[wide]
        is_low = all(each > 1.8 * step for each in steps.values())
        is_high = all(is_near(step, 2 * each, 0.1) for each in steps.values())
        # Of two parts that differ, the one whose narrow type gains nothing is the odder.
        is_odder = len(steps) > 1 or not is_near(step, 2)
        if narrow == "int8" and any(map(_has_half_rates, (part, *steps))):
            is_low, is_high = is_low and step < 1.5 and wide == "16-bit", False
        if (is_low or is_high) and is_odder:
            other, usual = next(iter(steps.items()))
            message = (
                f"{narrow} compute is {step:.2g}× its {wide}, where {other.id} has {usual:.2g}×"
            )
            node = _node(draft, wide if is_low else narrow)
            yield doubt(node, message, _CAUSES, *steps, is_sure=len(steps) > 1)


def _by_itself(draft: Draft, part: Accelerator, own: _Dense, kin: _Kin) -> Iterator[Problem]:
    suspect = (*_DOUBLED_STEPS, *(() if _has_half_rates(part) else _DOUBLED_AT_FULL_RATE))
    for kind, other, least, most in suspect:
        if {kind, other} <= own.keys() and least <= (step := own[kind] / own[other]) <= most:
            yield doubt(_node(draft, kind), f"{kind} compute is {step:.2g}× its {other}", _CAUSES)
    # Many older parts run INT8 at the 16-bit rate, so only siblings can speak against that.
    if {"16-bit", "fp8"} <= own.keys() and is_near(
        own["16-bit"], max(own["fp8"], own.get("int8", 0)), 0.1
    ):
        nodes = _node(draft, "16-bit"), _node(draft, "fp8")
        is_usual = any(is_near(step, 1) for step in _steps(own, kin, "16-bit", "fp8").values())
        if not is_usual and not any(_is_remarked(node) for node in nodes):
            yield doubt(nodes[0], "16-bit compute equals fp8", _CAUSES)


def _is_remarked(node: Node) -> bool:
    """Its words or its note name an 8-bit type, as a source does that gives both one figure."""
    words = f"{node.get('wording', '')} {node.get('note', '')}"
    return re.search("(?i)fp8|int8|8[- ]bit", words) is not None


def _twins(draft: Draft, part: Accelerator, own: _Dense, kin: _Kin) -> Iterator[Problem]:
    """Reported on the faster of the two, since a sparse figure is the likelier slip."""
    memory = part.memory_bandwidth_bytes_per_s
    for kind in [kind for kind in ("16-bit", "fp8") if kind in own and memory]:
        rates = {o: its[kind] for o, its in kin.items() if kind in its}
        halves = [other for other, rate in rates.items() if is_near(2 * rate, own[kind], 0.02)]
        twins = [o for o in halves if is_near(o.memory_bandwidth_bytes_per_s or 1, memory or 1)]
        if twins:
            message = (
                f"{display.compute(own[kind])} of {kind} compute is twice that of {twins[0].id}, "
                "which has the same memory bandwidth"
            )
            is_sure = len(halves) > 1 and max(rates.values()) < 0.6 * own[kind]
            yield doubt(_node(draft, kind), message, _CAUSES, *twins, is_sure=is_sure)
