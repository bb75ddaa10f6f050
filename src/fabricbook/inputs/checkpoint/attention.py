"""Traits for attention: windows, latent and sparse attention, and linear layers."""

from collections.abc import Callable
from dataclasses import replace

from fabricbook.inputs.checkpoint.settings import Settings
from fabricbook.inputs.checkpoint.traits import Trait
from fabricbook_core.geometry import (
    Geometry,
    GlobalAttention,
    LatentAttention,
    LinearAttention,
    SlidingWindow,
    SparseAttention,
)

# How many of the layers have a window, when the file has no `layer_types` to say.
Pattern = Callable[[Settings, int], int]


def window(pattern: Pattern, key: str = "sliding_window", kind: str = "sliding_attention") -> Trait:
    def apply(settings: Settings, model: Geometry) -> Geometry:
        tokens = settings.optional_size(key, minimum=0)
        kinds = settings.tally("layer_types", model.layers, kind, "full_attention")
        if not tokens:
            return model
        layers = kinds[kind] if kinds else pattern(settings, model.layers)
        return replace(model, sliding_window=SlidingWindow(tokens, layers) if layers else None)

    return apply


def all_layers(_: Settings, layers: int) -> int:
    return layers


def alternate_layers(_: Settings, layers: int) -> int:
    return layers - layers // 2


def all_but_every_nth(settings: Settings, layers: int) -> int:
    return layers - layers // settings.size("sliding_window_pattern")


def upper_layers(settings: Settings, layers: int) -> int:
    return max(layers - settings.size("max_window_layers", minimum=0), 0)


def alternate_lower_layers(settings: Settings, layers: int) -> int:
    return alternate_layers(settings, layers - upper_layers(settings, layers))


def rotary_layers(settings: Settings, layers: int) -> int:
    # Despite the key's name, 1 marks a layer that has rotary positions.
    marks = settings.tally("no_rope_layers", layers, 0, 1)
    return marks[1] if marks else layers - layers // settings.size("no_rope_layer_interval")


def non_rotary_layers(settings: Settings, layers: int) -> int:
    return layers - rotary_layers(settings, layers)


def gemma4_windowed_layers(_: Settings, layers: int) -> int:
    """Every sixth layer is global, and so is the last."""
    return (layers - 1) - (layers - 1) // 6


def gemma4_global_heads(settings: Settings, model: Geometry) -> Geometry:
    keys_as_values = settings.flag("attention_k_eq_v")
    if model.sliding_window is None:
        raise settings.error("layer_types", "has no sliding layers, which is not supported")
    if settings.has("per_layer_config"):
        heads = _gemma4_overrides(settings, model.layers - model.sliding_window.layers)
        kv_heads = heads.optional_size("num_key_value_heads")
        head_dim = heads.optional_size("head_dim") or settings.size("head_dim")
    else:
        kv_heads = settings.optional_size("num_global_key_value_heads") if keys_as_values else None
        head_dim = settings.size("global_head_dim")
    wide = GlobalAttention(kv_heads or model.kv_heads, head_dim, keys_as_values)
    return replace(model, global_attention=wide)


def _gemma4_overrides(settings: Settings, global_layers: int) -> Settings:
    """The one set of head sizes that a re-saved file repeats for each global layer."""
    overrides = settings.raw("per_layer_config")
    entries = list(overrides.values()) if isinstance(overrides, dict) else []
    first = entries[0] if entries else None
    if not (
        isinstance(first, dict)
        and set(first) <= {"head_dim", "num_key_value_heads"}
        and entries == [first] * global_layers
    ):
        raise settings.error("per_layer_config", "sizes layers one by one: not supported")
    return Settings(first, {}, "per_layer_config.")


def latent_attention(settings: Settings, model: Geometry) -> Geometry:
    heads = model.attention_heads
    if settings.has("use_mla") and not settings.flag("use_mla"):
        raise settings.error("use_mla", "is false, which is not supported")
    value_head_dim = settings.optional_size("v_head_dim") or model.hidden_size // heads
    if not value_head_dim:
        raise settings.error("hidden_size", f"is too small for {heads} heads")
    latent = LatentAttention(
        kv_rank=settings.size("kv_lora_rank"),
        rope_head_dim=settings.size("qk_rope_head_dim"),
        query_rank=settings.optional_size("q_lora_rank", minimum=0) or None,
    )
    return replace(
        model,
        kv_heads=heads,
        head_dim=settings.size("qk_nope_head_dim") + latent.rope_head_dim,
        value_head_dim=value_head_dim,
        latent_attention=latent,
    )


def sparse_attention(settings: Settings, model: Geometry) -> Geometry:
    settings.tally("layer_types", model.layers, "indexed_attention", "deepseek_sparse_attention")
    sparse = SparseAttention(
        tokens=settings.size("index_topk"),
        index_layers=_index_layers(settings, model.layers),
        index_heads=settings.size("index_n_heads"),
        index_head_dim=settings.size("index_head_dim"),
    )
    return replace(model, sparse_attention=sparse)


def _index_layers(settings: Settings, layers: int) -> int:
    """The layers with an indexer; the others reuse an earlier layer's choice of tokens."""
    for key in ("indexer_types", "index_topk_pattern"):
        pattern = settings.raw(key)
        if isinstance(pattern, str) and len(pattern) == layers and set(pattern) <= {"F", "S"}:
            count = pattern.count("F")
        elif kinds := settings.tally(key, layers, "full", "shared"):
            count = kinds["full"]
        else:
            continue
        if not count:
            raise settings.error(key, "gives no layer an indexer")
        return count
    step = settings.size("index_topk_freq", minimum=0) or 1
    offset = settings.size("index_skip_topk_offset")
    return sum(max(layer - offset + 1, 0) % step == 0 for layer in range(layers))


def linear_attention(settings: Settings, model: Geometry) -> Geometry:
    kinds = settings.tally("layer_types", model.layers, "linear_attention", "full_attention")
    if kinds:
        layers = kinds["linear_attention"]
    else:
        layers = model.layers - model.layers // settings.size("full_attention_interval")
    linear = LinearAttention(
        layers=layers,
        key_heads=settings.size("linear_num_key_heads"),
        key_head_dim=settings.size("linear_key_head_dim"),
        value_heads=settings.size("linear_num_value_heads"),
        value_head_dim=settings.size("linear_value_head_dim"),
        conv_kernel=settings.size("linear_conv_kernel_dim"),
    )
    return replace(model, linear_attention=linear if layers else None)
