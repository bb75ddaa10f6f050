from typing import Any

import click

from fabricbook.api.train import DEFAULT_UTILISATION, train
from fabricbook.cli.common import common_options, emit, machine_options
from fabricbook.output.train import train_report


@click.command("train", context_settings={"show_default": True})
@click.option("--model", help="A model, config.json or Hugging Face id.")
@click.option("--parameters", metavar="P", help="A parameter count instead, like 70B.")
@machine_options()
@click.option("--nodes", required=True, metavar="K", help="Nodes of that system.")
@click.option("--per-node", metavar="N", help="Accelerators used on each node, if not all.")
@click.option("--compute", metavar="TIME", help="Forward and backward time of a step, like 2s.")
@click.option("--tokens", metavar="N", help="Tokens a step over all GPUs, in place of --compute.")
@click.option(
    "--utilisation",
    "--utilization",
    "utilisation",
    metavar="SHARE",
    default=str(DEFAULT_UTILISATION),
    help="The share of peak compute that --tokens assumes.",
)
@click.option(
    "--zero",
    metavar="STAGE",
    help="ZeRO stage 0 to 3; fsdp means 3, and hsdp 3 inside each node. By default 0, or 3 with "
    "--shard.",
)
@click.option("--shard", metavar="N", help="Ranks that share one copy under ZeRO; by default all.")
@click.option("--tp", metavar="N", default="1", help="Tensor-parallel degree inside a node.")
@click.option("--pp", metavar="P", default="1", help="Pipeline stages.")
@click.option("--ep", metavar="E", default="1", help="Ranks that share one set of experts.")
@click.option("--gradient-type", metavar="TYPE", default="bf16", help="bf16, fp16, fp32 or fp8.")
@click.option("--accumulation", metavar="N", default="1", help="Micro-batches a step.")
@click.option("--bucket", metavar="SIZE", help="Bytes in one collective, like 25MiB.")
@click.option("--measured", metavar="LOG", help="Your own all_reduce_perf log.")
@common_options()
def command(output_format: str, **options: Any) -> None:
    """Estimate a training step's traffic, and whether compute hides it."""
    result = train(**options)
    emit(output_format, result, lambda: train_report(result))
