"""Users' published reports beside what `plan` predicts, for docs/plan.md."""

from functools import partial
from typing import Any, NamedTuple

from fabricbook import Plan, allreduce, plan
from fabricbook_core import display
from fabricbook_core.catalog import Catalog

L4_LOAD: dict[str, Any] = {
    "weight_bits": 8,
    "kv_bits": 8,
    "prompt": 233,
    "output": 175,
    "goal": "throughput",
}
_QWQ = "https://github.com/vllm-project/vllm/issues/16300"
_GUIDE = "https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7"


class Case(NamedTuple):
    title: str
    url: str
    figure: str
    reported: str
    predicted: str
    agrees: bool


def ranked(title: str, url: str, figure: str, reported: list[float], ours: list[float]) -> Case:
    """Agrees when both put the alternatives in the same order."""
    pairs = sorted(zip(reported, ours, strict=True))
    agrees = [predicted for _, predicted in pairs] == sorted(ours)
    shown = "; ".join(display.number(value, 2) for value in ours)
    return Case(title, url, figure, "; ".join(f"{value:g}" for value in reported), shown, agrees)


def cases(catalog: Catalog) -> list[Case]:
    planned = partial(plan, records=catalog)

    def figures(result: Plan, key: str, *shapes: tuple[int, int]) -> list[float]:
        layouts = {(each.tp, each.pp): each for each in result.layouts}
        return [getattr(layouts[shape], key) for shape in shapes]

    def qwq(batch: int, *degrees: int) -> list[float]:
        run = partial(planned, "qwen2.5-32b", "dgx-a100", batch=batch, prompt=1, output=200)
        return [figures(run(n), "tokens_per_s", (n, 1))[0] for n in degrees]

    def busbw(system: str, *ranks: int) -> list[float]:
        runs = (allreduce(system, n, "4GiB", spec_only=True, records=catalog) for n in ranks)
        return [(each.busbw_bytes_per_s or 0) / 1e9 for each in runs]

    steps = figures(planned("llama-2-13b", "a100-sxm-40gb", 4), "decode_step_s", (4, 1), (2, 2))
    l4 = planned("llama-3.1-70b", "l4", 8, batch=512, **L4_LOAD)
    sparks = planned("llama-3.1-70b", "dgx-spark", 2, weight_bits=8)
    one, *two = figures(sparks, "tokens_per_s", (1, 1), (2, 1), (1, 2))
    best = planned("llama-3.1-70b", "a100-pcie-bridged", 4, batch=64, goal="throughput").recommended
    advised = display.layout(best.tp, best.pp, best.replicas, best.ep) if best else "none fits"
    four, eight = qwq(256, 4, 8)
    return [
        ranked(
            "4 A100, Llama 13B",
            "https://github.com/NVIDIA/TensorRT-LLM/issues/1144",
            "Relative latency: TP 4; TP 2 × PP 2",
            [1, 1.6],
            [1, steps[1] / steps[0]],
        ),
        ranked(
            "8 L4, Llama 3.1 70B in FP8",
            "https://substratus.ai/blog/benchmarking-llama-3.1-70b-on-l4",
            "Tokens/s: TP 2 × PP 4; TP 4 × PP 2",
            [308, 261],
            figures(l4, "tokens_per_s", (2, 4), (4, 2)),
        ),
        ranked(
            "8 A100, QwQ-32B",
            _QWQ,
            "Tokens/s of one request: TP 2; 4; 8",
            [36, 50, 63],
            qwq(1, 2, 4, 8),
        ),
        ranked("The same", _QWQ, "Tokens/s of 16 requests", [528, 660, 760], qwq(16, 2, 4, 8)),
        Case(
            "The same",
            _QWQ,
            "TP 8 over TP 4 at a high load, taken as 256",
            "under 1",
            display.number(eight / four, 2),
            eight < four,
        ),
        ranked(
            "2 DGX Spark",
            "https://github.com/unslothai/unsloth/pull/10280",
            "Speed against one machine: TP 2; PP 2",
            [2.09, 1.08],
            [each / one for each in two],
        ),
        Case(
            "4 GPUs in bridged pairs",
            "https://github.com/vllm-project/vllm/issues/7958",
            "The layout advised",
            "TP 2 × PP 2",
            advised,
            advised == "TP 2 × PP 2",
        ),
        ranked(
            "A100 in bridged pairs",
            "https://github.com/NVIDIA/nccl-tests/issues/178",
            "All-reduce GB/s: 2 GPUs; 3",
            [208, 20],
            busbw("a100-pcie-bridged", 2, 3),
        ),
        ranked(
            "MI300X",
            f"{_GUIDE}/network/README.md",
            "All-reduce GB/s: 2 GPUs; 8",
            [48, 313],
            busbw("mi300x-platform", 2, 8),
        ),
    ]


def table(catalog: Catalog) -> str:
    rows = [
        f"| [{case.title}]({case.url}) | {case.figure} | {case.reported} | {case.predicted} "
        f"| {'Agrees' if case.agrees else '**Miss**'} |\n"
        for case in cases(catalog)
    ]
    head = "| Case | Figure | Reported | Predicted | Direction |\n|---|---|--:|--:|---|\n"
    return head + "".join(rows)
