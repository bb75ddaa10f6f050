from typing import Any

import click

from fabricbook.api.plan import plan
from fabricbook.cli.common import common_options, emit, machine_options
from fabricbook.cli.serving import MODEL_OPTION, service_options
from fabricbook.estimates.serving.planning import THROUGHPUT_REQUESTS_A_GPU
from fabricbook.output.plan import plan_report


@click.command("plan", context_settings={"show_default": True})
@MODEL_OPTION
@machine_options()
@click.option("--gpus", required=True, metavar="N", help="Accelerators in all.")
@service_options(
    batch=f"By default 1; for throughput, up to {THROUGHPUT_REQUESTS_A_GPU} a GPU; with --speed, "
    "the most that each layout can take.",
    goal="By default latency, or throughput with --speed.",
)
@click.option("--measured", metavar="LOG", help="Your own all_reduce_perf log.")
@click.option("--tflops", metavar="F", help="One GPU's dense TFLOPS, in place of the record's.")
@click.option("--all", "show_all", is_flag=True, help="Every layout, the arithmetic and sources.")
@common_options()
def command(output_format: str, show_all: bool, **options: Any) -> None:
    """Rank the ways to split a model for serving."""
    result = plan(**options)
    emit(output_format, result, lambda: plan_report(result, show_all))
