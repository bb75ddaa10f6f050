"""Whether an engine can load a model that is cut a given way."""

from fabricbook.estimates.serving.shapes import Shape
from fabricbook.estimates.serving.workload import Workload
from fabricbook_core.geometry import Geometry

# Most FP8 checkpoints of mixtures of experts have a scale for each 128 × 128 weights.
_USUAL_FP8_BLOCK = 128
# Engines pad experts of this format to a width that suits them.
_PADDED = "mxfp4"
# For experts of these formats, vLLM halves a group until it fits, down to this size.
_REGROUPED, _SMALLEST_GROUP = ("awq", "gptq"), 32


def illegality(load: Workload, shape: Shape) -> str | None:
    """Why the model cannot be cut this way, if it cannot."""
    reason = cut_problem(load.model, shape)
    if reason is None and load.is_checkpoint_known:
        return _split_block(load, shape.tp, load.precision.block_size)
    return reason


def loading_doubt(load: Workload, shape: Shape) -> str | None:
    """Where only a format is known, why its usual checkpoints would not load."""
    precision = load.precision
    block = precision.block_size
    if load.model.experts and precision.bits == 8 and precision.format != "int8":
        block = block or _USUAL_FP8_BLOCK
    split = None if load.is_checkpoint_known else _split_block(load, shape.tp, block)
    return split and f"{split}; most such checkpoints do not load unless they are padded"


def cut_problem(model: Geometry, shape: Shape) -> str | None:
    """What rules a cut out at any precision."""
    tp = shape.tp
    if model.attention_heads % tp:
        return f"{model.attention_heads} attention heads do not divide by {tp}"
    for heads in _kv_heads(model):
        if heads % tp and tp % heads:
            return f"{heads} KV heads can be neither split nor copied evenly over {tp} ranks"
    for count, what in _divided(model):
        if count % tp:
            return f"{what}, {count:,}, does not divide by {tp}"
    if shape.pp > model.layers:
        return f"there are more stages than the model's {model.layers} layers"
    return None


def _divided(model: Geometry) -> list[tuple[int, str]]:
    sizes = []
    if linear := model.linear_attention:
        heads = (linear.key_heads, linear.value_heads)
        sizes += [(count, "the number of linear-attention heads") for count in heads]
    if mamba := model.state_space:
        what = "number of state-space heads" if mamba.heads else "state-space width"
        sizes.append((mamba.heads or mamba.inner_size, f"the {what}"))
    if compressed := model.compressed_attention:
        sizes.append((compressed.output_groups, "the number of output groups"))
    if model.experts is None or model.experts.dense_layers:
        sizes.append((model.intermediate_size or 0, "the feed-forward width"))
    if model.experts:
        sizes.append((model.experts.intermediate_size, "the expert width"))
    return sizes


def _kv_heads(model: Geometry) -> list[int]:
    if model.latent_attention:
        return []
    return [model.kv_heads, *([model.global_attention.kv_heads] if model.global_attention else [])]


def _split_block(load: Workload, tp: int, block: int | None) -> str | None:
    """A rank's part of each quantised feed-forward matrix must be whole blocks."""
    model, precision = load.model, load.precision
    if not block or tp == 1:
        return None
    widths = [("feed-forward", model.intermediate_size, block, "dense")]
    if experts := model.experts:
        widths = widths[: bool(experts.dense_layers)]
        widths.append(("shared expert", experts.shared_intermediate_size, block, "shared_expert"))
        if precision.format != _PADDED:
            group = min(block, _SMALLEST_GROUP) if precision.format in _REGROUPED else block
            widths.append(("expert", experts.intermediate_size, group, "expert"))
    for name, width, size, part in widths:
        if width and width // tp % size and precision.mean_bits(model, part) < 16:
            return (
                f"TP {tp} leaves a rank {width // tp:,} of the {name} width, {width:,}, which "
                f"splits a quantisation block of {size}"
            )
    return None
