"""Every figure cites a source that the record lists.

A figure that no source states is left out, with the reason under `absent`. Only a system marked
`generic` may go without sources.

## Bad

```yaml title="fabrics/example.yaml"
rates:
  - {value: 50 GB/s, bandwidth_basis: per-direction, scope: link}
```

## Good

```yaml title="fabrics/example.yaml"
rates:
  - {value: 50 GB/s, bandwidth_basis: per-direction, scope: link, source: guide}
```
"""

from collections.abc import Iterator

from fabricbook_validators.drafts import Draft, Shelf
from fabricbook_validators.findings import Problem, about
from fabricbook_validators.nodes import Node

NAME = "missing-source"

_FIGURE_KEYS = ("value", "count", "lanes", "points")
_SOURCED_PARTS = ("geometry", "in_switch_reduction")


def check(draft: Draft, _shelf: Shelf) -> Iterator[Problem]:
    root = draft.root
    listed = root.child("sources")
    if not listed and any(not error.path for error in draft.schema_errors):
        return  # `sources` is likely misspelt, which the schema reports
    reported = set()
    for node, key in citations(draft):
        if node[key] not in listed and node[key] not in reported:
            reported.add(node[key])
            hint = f"Add it under `sources`, or cite one of: {', '.join(listed) or 'none yet'}."
            yield about(node, key, f"the source '{node[key]}' is not listed", hint)
    if root.get("generic") is True:
        return
    covered = {id(node) for node in root.child("geometry").walk()}
    if (points := root.children("points")) and all("source" in point for point in points):
        covered.add(id(root))
    needing = [node for node in draft.nodes if id(node) not in covered and _states_figure(node)]
    for node in (*needing, *(part for key in _SOURCED_PARTS for part in root.children(key))):
        if "source" not in node:
            what = f"'{node['value']}'" if "value" in node else "this entry"
            hint = "Add `source:` with the key of a document under `sources` that states it."
            key = next((key for key in _FIGURE_KEYS if key in node), "source")
            yield about(node, key, f"{what} has no source", hint)


def citations(draft: Draft) -> Iterator[tuple[Node, str]]:
    for node in draft.nodes:
        for key in ("source", "confirmed_by"):
            if isinstance(node.get(key), str):
                yield node, key


def _states_figure(node: Node) -> bool:
    return any(key in node for key in _FIGURE_KEYS)
