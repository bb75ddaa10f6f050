from typing import Any

import click

from fabricbook.api.allreduce import allreduce
from fabricbook.cli.common import common_options, emit, machine_options
from fabricbook.output.allreduce import allreduce_report


@click.command("allreduce")
@machine_options()
@click.option("--ranks", required=True, metavar="N", help="Accelerators in the group.")
@click.option("--size", required=True, metavar="SIZE", help="The buffer on each rank, like 8MiB.")
@click.option("--library", default="nccl", help="nccl (RCCL on AMD), vllm, sglang or trtllm.")
@click.option("--per-node", type=int, help="Most ranks on a node; by default, as many as fit.")
@click.option("--spec-only", is_flag=True, help="Ignore this system's own measurements.")
@click.option("--measured", metavar="LOG", help="Use your own all_reduce_perf log instead.")
@common_options()
def command(output_format: str, **options: Any) -> None:
    """Predict the time of one all-reduce, with a range."""
    result = allreduce(**options)
    emit(output_format, result, lambda: allreduce_report(result))
