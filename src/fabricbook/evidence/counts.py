"""Looking for figures with no unit: counts of links and parts, names, and a model's sizes."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress

from fabricbook.evidence.labels import occurs
from fabricbook.evidence.numbers import whole_numbers
from fabricbook.evidence.places import Passage
from fabricbook.evidence.sighting import Sighting
from fabricbook_core.errors import InputError
from fabricbook_core.quantities import parse_count
from fabricbook_validators.citations import Citation

_PARAMETERS = re.compile(r"(?i)(?<![a-z\d.])\d[\d,_]*(?:\.\d+)? ?(?:[mbt](?:r?illion)?(?![a-z]))?")
_PCIE = r"(?i)pci[\W_]?e(?:xpress)?\W*(?:x\d+\W*)?(?:gen\w*?\W*)?{0}(?![1-9])|gen\W*{0}(?!\d)"
_FEWEST_SIZES = 3
# The keys under which configurations and model code give each size.
_GEOMETRY_KEYS = {
    "layers": r"num_hidden_layers|n_layers?|num_layers|NUM_LAYERS\w*",
    "hidden_size": r"hidden_size|embed_dim|n_embd|d_model|dim",
    "attention_heads": r"num_attention_heads|n_heads?|num_heads",
    "kv_heads": r"num_key_value_heads|num_kv_heads|n_kv_heads|n_query_groups",
    "vocab_size": r"(?:padded_)?vocab_size|num_embed",
    "intermediate_size": r"intermediate_(?:size|dim)|inter_dim|mlp_hidden_dim",
}


def look_for_count(citation: Citation, passages: Sequence[Passage]) -> Sighting:
    """One link is seldom counted aloud, so there the source must name the fabric."""
    node = citation.node
    count, fabric = node.get("count", 1), node.get("fabric", "")
    if lanes := node.get("lanes"):
        narrow = [each for each in passages if lanes in whole_numbers(each.text)]
        if not narrow:
            return Sighting("not-found", passages, f"a width of {lanes} lanes is not there")
        passages = narrow
    if slot := re.fullmatch(
        r"pcie-(\d)", fabric if citation.field != "count" and count == 1 else ""
    ):
        return _first(
            passages, f"PCIe {slot[1]}", lambda text: re.search(_PCIE.format(slot[1]), text)
        )
    if count > 1:
        return _first(passages, f"the count {count}", lambda text: count in whole_numbers(text))
    name = node.get("wording") or re.sub(
        r"-v?\d.*", "", node.get("accelerator") or node.get("like") or fabric
    )
    return _first(passages, f"'{name}'", lambda text: occurs(name, text))


def look_for_name(citation: Citation, passages: Sequence[Passage]) -> Sighting:
    return _first(passages, f"'{citation.value}'", lambda text: occurs(citation.value, text))


def look_for_mark(citation: Citation, passages: Sequence[Passage]) -> Sighting:
    """Scripts give a pass mark as a bare number."""
    number = re.compile(rf"(?<![\w.]){re.escape(citation.value.split()[0])}(\.0+)?(?![\w.])")
    return _first(passages, citation.value, number.search)


def look_for_parameters(citation: Citation, passages: Sequence[Passage]) -> Sighting:
    def has_total(text: str) -> bool:
        for found in _PARAMETERS.findall(text):
            with suppress(InputError):
                if parse_count(found.strip(" ,_")) == parse_count(citation.value):
                    return True
        return False

    return _first(passages, citation.value, has_total)


def look_for_geometry(citation: Citation, passages: Sequence[Passage]) -> Sighting:
    """Three of the main sizes must be there, and no size that is there may differ."""
    lines = [line for passage in passages for line in passage.text.split("\n")]
    seen = {}
    for field, keys in _GEOMETRY_KEYS.items():
        pattern = re.compile(rf"(?<![a-z_])(?:{keys})[\"']?(?:: int)? ?[:=] ?(\d[\d_]*)(?! ?[*\d])")
        given = {int(n.replace("_", "")[:18]): x for x in lines for n in pattern.findall(x)}
        if (value := citation.node.get(field)) in given:
            seen[field] = given[value]
        elif value and given:
            shown = [Passage("\n".join(given.values()))]
            return Sighting("not-found", shown, f"`{field}: {value}` is not there")
    if len(seen) < _FEWEST_SIZES:
        return Sighting("not-found", passages, "too few of the model's sizes are there")
    return Sighting("found", [Passage("\n".join(dict.fromkeys(seen.values())))])


def _first(passages: Sequence[Passage], what: str, holds: Callable[[str], object]) -> Sighting:
    for passage in passages:
        if holds(passage.text):
            return Sighting("found", [passage])
    return Sighting("not-found", passages, f"{what} is not there")
