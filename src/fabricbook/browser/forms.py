"""The site's forms. A field's name is part of the address of a result, so it never changes."""

from dataclasses import dataclass
from typing import Literal

from fabricbook.browser.rates import BASES, SCOPES, UNITS

# No record's id can hold an underscore.
CUSTOM, PASTED = "_custom", "_config"


@dataclass(frozen=True)
class Field:
    """`flag` is the command's option, and `source` the kind of record that it offers.

    A field shows only `when` another has a given value. One that is `rare` is folded away.
    With `only_in_example`, a link that leaves the field out gets it empty, and not `initial`.
    """

    name: str
    label: str
    flag: str = ""
    initial: str = ""
    control: Literal["text", "select", "check", "files"] = "text"
    source: str = ""
    choices: tuple[tuple[str, str], ...] = ()
    when: tuple[str, str] | None = None
    rare: bool = False
    only_in_example: bool = False


@dataclass(frozen=True)
class Form:
    command: str
    fields: tuple[Field, ...]


def _options(rare: bool = True, **labels: str) -> tuple[Field, ...]:
    flags = {name.replace("_", "-"): label for name, label in labels.items()}
    return tuple(Field(flag, label, f"--{flag}", rare=rare) for flag, label in flags.items())


def _choice(
    name: str, label: str, *values: str, flag: str = "", rare: bool = False, blank: str = "Default"
) -> Field:
    choices = tuple((value, value or blank) for value in values)
    return Field(name, label, flag, values[0], "select", choices=choices, rare=rare)


def _model(initial: str, *more: tuple[str, str]) -> tuple[Field, ...]:
    choices = ((PASTED, "Paste a config.json…"), *more)
    return (
        Field("model", "Model", "--model", initial, "select", "models", choices),
        Field("config", "config.json", "--model", control="files", when=("model", PASTED)),
    )


def _own(owner: str, **fields: tuple[str, str]) -> tuple[Field, ...]:
    return tuple(
        Field(name, label, initial=initial, when=(owner, CUSTOM))
        for name, (label, initial) in fields.items()
    )


_CUSTOM = (CUSTOM, "Custom…")
_CURRENT = "llama-3.3-70b"
_MEASURED = Field("measured", "Your all-reduce log", "--measured", control="files", rare=True)
_MACHINE = _options(pcie="PCIe slots", nics="Adapters a node", nic_rate="One adapter's rate")
_SERVICE = (
    *_options(prompt="Tokens in", output="Tokens out", weight_bits="Bits a weight"),
    *_options(kv_bits="Bits a cached value", math_bits="Bits of the arithmetic"),
    _choice("goal", "Goal", "", "latency", "throughput", "prefill", flag="--goal", rare=True),
    *_options(library="All-reduce", memory_fraction="Share of memory"),
)
_EXAMPLE_LOG = "\n".join(
    [
        "# A made-up run, to show the form of a log",
        *(
            f"#  Rank {n} Group 0 Pid 41 on node1 device {n} [0x1b] NVIDIA H100 80GB HBM3"
            for n in range(8)
        ),
        *(
            f"{2**n} {2**n // 4} float sum -1" + f" {2**n / 260e3:.1f} 260.00 455.00 0" * 2
            for n in range(30, 34)
        ),
        "# Avg bus bandwidth : 455",
    ]
)
_EXAMPLE_TABLE = "GPU,Memory (GB),Scale-up (GB/s),BF16 TFLOPS\nH100 SXM,80,900,989"

FORMS = {
    "tp": Form(
        "table",
        (
            *_model(_CURRENT, _CUSTOM),
            *_own("model", layer=("Weights a layer, P", "200M"), hidden=("Hidden size, d", "4096")),
            Field(
                "accelerator",
                "Accelerator",
                "--accelerator",
                "h100-sxm",
                "select",
                "parts",
                (_CUSTOM,),
            ),
            Field("link", "Link", "--fabric", control="select", source="links"),
            *_own(
                "accelerator",
                rate=("Link, GB/s one way", "200"),
                memory=("Memory, GB/s", "2000"),
                ops=("Dense 16-bit, TFLOPS", "500"),
            ),
            Field(
                "wiring",
                "Joined by",
                initial="switch",
                control="select",
                choices=(("switch", "A switch"), ("pcie", "PCIe"), ("network", "A network")),
                when=("accelerator", CUSTOM),
            ),
            Field("ranks", "TP degree", "--tp", "4"),
            Field("batch", "Batch, requests a step", "--batch", "32"),
            _choice("library", "All-reduce", "vllm", "nccl", "sglang", flag="--library"),
            _MEASURED,
        ),
    ),
    "gradients": Form(
        "train",
        (
            *_model("llama-2-70b", _CUSTOM),
            Field("parameters", "Parameters", "--parameters", "70B", when=("model", CUSTOM)),
            Field("system", "System", "--system", "dgx-h100", "select", "systems", (_CUSTOM,)),
            *_own(
                "system",
                perNode=("Devices a node", "8"),
                scaleUp=("Link, GB/s one way", "200"),
                adapters=("Its adapters", "4"),
                adapter=("One adapter, Gb/s", "200"),
                ops=("Dense 16-bit, TFLOPS", "500"),
            ),
            Field("nodes", "Nodes", "--nodes", "32"),
            Field("compute", "Compute a step, s", "--compute", "2"),
            *_options(False, tokens="Or tokens a step"),
            Field("zero", "ZeRO stage", "--zero", "3", only_in_example=True),
            *_options(False, nics="Adapters a node", nic_rate="One adapter's rate"),
            *_options(shard="Ranks a copy", tp="TP degree", pp="Pipeline stages"),
            *_options(ep="Expert-parallel ranks", accumulation="Micro-batches a step"),
            *_options(per_node="Devices used a node", pcie="PCIe slots", bucket="Bucket size"),
            *_options(utilisation="Share of peak compute", gradient_type="Gradient type"),
            _MEASURED,
        ),
    ),
    "rate": Form(
        "",
        (
            Field("value", "Stated rate", initial="900 GB/s bidirectional"),
            _choice("unit", "Unit", "", *UNITS, blank="As written"),
            _choice("basis", "Direction", "", *BASES, blank="As written"),
            _choice("scope", "Stated per", "", *SCOPES, blank="As written"),
            _choice("modulation", "Modulation", "", "nrz", "pam4", blank="As written"),
            Field("encoding", "Encoding still inside"),
            Field("lanes", "Lanes a link"),
            Field("links", "Links a device"),
        ),
    ),
    "plan": Form(
        "plan",
        (
            *_model(_CURRENT),
            Field("system", "System or accelerator", "--system", "dgx-h100", "select", "machines"),
            Field("gpus", "GPUs", "--gpus", "8"),
            *_options(False, batch="Requests at once", speed="Least tokens/s each"),
            *_SERVICE,
            *_MACHINE,
            *_options(tflops="One GPU's TFLOPS"),
            Field("all", "Every layout and source", "--all", control="check", rare=True),
            _MEASURED,
        ),
    ),
    "compare": Form(
        "compare",
        (
            *_model(_CURRENT),
            Field("system", "Systems, with commas", "--system", "dgx-h100, mi300x, l40s"),
            Field("speed", "Least tokens/s each", "--speed", "20"),
            *_options(False, price="Prices a GPU-hour, in order", gpus="GPUs of each"),
            *_options(batch="Requests at once"),
            *_SERVICE,
            *_options(nics="Adapters, if none is on record", nic_rate="One adapter's rate"),
        ),
    ),
    "read": Form(
        "read",
        (
            Field("logs", "Logs", initial=_EXAMPLE_LOG, control="files"),
            Field("system", "System", "--system", "", "select", "machines", (("", "As logged"),)),
            *_options(False, nics="Adapters a node", nic_rate="One adapter's rate"),
            *_options(pcie="PCIe slots", ranks="Ranks", nodes="Nodes", collective="Collective"),
            *_options(min_busbw="Least busbw"),
            Field("details", "Every run in full", "--details", control="check", rare=True),
            Field("baseline", "An earlier reading", "--baseline", control="files", rare=True),
        ),
    ),
    "check": Form("check", (Field("table", "Table", initial=_EXAMPLE_TABLE, control="files"),)),
}
