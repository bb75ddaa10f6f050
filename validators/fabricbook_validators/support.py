"""How well each figure is supported: by whom, and by which independent witnesses."""

from fabricbook_core.addresses import origin
from fabricbook_core.records import Status
from fabricbook_validators.agreement import Comparison
from fabricbook_validators.entries import Entry
from fabricbook_validators.nodes import Node


def origins(root: Node, *keys: str | None) -> set[str]:
    """The sites and repositories of these sources."""
    sources = (root.child("sources").child(key or "") for key in keys)
    return {origin(source["url"]) for source in sources if "url" in source}


def is_primary(root: Node, key: str | None) -> bool:
    return root.child("sources").child(key or "").get("kind") == "primary"


def independent_witnesses(root: Node, group: Comparison, entry: Entry) -> list[Entry]:
    """Witnesses that owe nothing to the entry's own page, its siblings or its translations."""
    if not (witnesses := group.witnesses(entry)):
        return []
    own = origins(root, *entry.sources)
    return [
        other for other in witnesses if not own & (origins(root, *other.sources) | other.origins)
    ]


def support(root: Node, group: Comparison, entry: Entry) -> Status:
    """The status that this one figure has earned."""
    if group.claim:
        return "contested"
    if root.get("status") == "preliminary":
        return "preliminary"
    agreeing = [other for other in group.entries if other is entry or entry.agrees(other)]
    if not any(is_primary(root, key) for other in agreeing for key in other.sources):
        return "secondary"
    is_witnessed = independent_witnesses(root, group, entry)
    return "verified" if is_witnessed and entry.basis != "unstated" else "vendor-theoretical"
