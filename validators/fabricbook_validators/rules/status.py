"""A record claims no more than its sources have earned.

| Status | Needs |
|---|---|
| `verified` | A primary source, a stated basis and an agreeing witness for its main figure |
| `vendor-theoretical` | A primary source for its main figure |
| `secondary`, `preliminary` | Any source |

The main figure is a fabric's rate, an accelerator's memory bandwidth, a model's geometry (its
witness is the published total) or a system's wiring (its witness is `confirmed_by`). A fabric with
no rate has no status, and a generic system, a measurement or a serving run needs none. Every other
figure shows its own support, on the same scale.

## Bad

```yaml title="fabrics/example.yaml"
status: verified
rates:
  - {value: 25 GB/s, bandwidth_basis: per-direction, scope: link, source: guide}
```

## Good

```yaml title="fabrics/example.yaml"
status: vendor-theoretical
rates:
  - {value: 25 GB/s, bandwidth_basis: per-direction, scope: link, source: guide}
```
"""

from collections.abc import Iterator

from fabricbook_core.records import Figure
from fabricbook_validators.drafts import Draft, Shelf
from fabricbook_validators.findings import Problem, about
from fabricbook_validators.support import is_primary

NAME = "status"


def check(draft: Draft, _shelf: Shelf) -> Iterator[Problem]:
    root, status = draft.root, draft.root.get("status")
    if "no_rate" in root and status:
        yield about(root, "status", "a fabric with no rate has no status", "Remove `status`.")
    elif status is None and not ("no_rate" in root or root.get("generic") or "points" in root):
        yield about(root, "status", "`status` is missing", "Add the status that it has earned.")
    elif status in ("verified", "vendor-theoretical"):
        cited, shortfall = _evidence(draft)
        if not any(is_primary(root, key) for key in cited):
            message = f"{status} needs a primary source for the main figure, and there is none"
            yield about(root, "status", message, "Cite one, or use `status: secondary`.")
        elif status == "verified" and shortfall:
            hint = "Add it from a source, or use `status: vendor-theoretical`."
            yield about(root, "status", f"verified needs {shortfall}, and there is none", hint)


def _evidence(draft: Draft) -> tuple[list[str | None], str | None]:
    """The sources of the main figure, and what it lacks for `verified`."""
    root, witness = draft.root, "an agreeing witness"
    if draft.kind == "model":
        return [root["geometry"].get("source")], None if "published_total" in root else witness
    if draft.kind not in ("fabric", "accelerator"):
        is_confirmed = root.get("confirmed_by", root.get("source")) != root.get("source")
        return [root.get("source")], None if is_confirmed else witness
    groups = draft.groups_of("rate" if draft.kind == "fabric" else "bandwidth")
    used = [(group, entry) for group in groups if (entry := group.used())]
    # A measurement is a witness too. Whether they are independent is for `--evidence` to ask.
    is_measured = any(figure.witnesses for figure in main_figures(draft))
    is_witnessed = is_measured or (used and all(group.witnesses(entry) for group, entry in used))
    shortfall = None if is_witnessed else witness
    if any(entry.basis == "unstated" for _, entry in used):
        shortfall = "a stated basis"
    return [key for group in groups for entry in group.entries for key in entry.sources], shortfall


def main_figures(draft: Draft) -> list[Figure]:
    """The used figure that a fabric's or an accelerator's status is about."""
    label = "rate" if draft.kind == "fabric" else "memory bandwidth"
    figures = draft.record.figures if draft.record else ()
    return [figure for figure in figures if figure.used and figure.quantity == label]
