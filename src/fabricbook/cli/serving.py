"""The options that `plan` and `compare` share."""

from collections.abc import Callable
from typing import Any

import click

from fabricbook.cli.common import stack
from fabricbook.estimates.serving.workload import (
    DEFAULT_MEMORY_FRACTION,
    DEFAULT_OUTPUT,
    DEFAULT_PROMPT,
)
from fabricbook_core.collectives import DEFAULT_ENGINE

MODEL_OPTION = click.option(
    "--model", required=True, help="A model, config.json or Hugging Face id."
)
_GOALS = click.Choice(["latency", "throughput", "prefill"], case_sensitive=False)


def service_options(*, batch: str, goal: str) -> Callable[[Any], Any]:
    """`batch` and `goal` say what those two options default to."""
    return stack(
        click.option("--speed", metavar="T", help="Tokens a second that each request must get."),
        click.option(
            "--batch", metavar="N", help=f"Concurrent requests over all replicas. {batch}"
        ),
        click.option("--prompt", metavar="N", default=str(DEFAULT_PROMPT), help="Tokens in."),
        click.option("--output", metavar="N", default=str(DEFAULT_OUTPUT), help="Tokens out."),
        click.option(
            "--weight-bits",
            metavar="W",
            help="Bits a weight, like 8 or 4.25, or a format, like fp8, awq or q4_k_m. By default "
            "the model's own.",
        ),
        click.option("--kv-bits", metavar="8|16", default="16", help="Bits a cached value."),
        click.option(
            "--math-bits",
            metavar="4|8|16",
            help="The width of the matrix arithmetic. By default, what such weights usually get.",
        ),
        click.option("--goal", type=_GOALS, help=f"What to rank by. {goal}"),
        click.option("--library", default=DEFAULT_ENGINE, help="Whose all-reduce to assume."),
        click.option(
            "--memory-fraction",
            metavar="SHARE",
            default=str(DEFAULT_MEMORY_FRACTION),
            help="The share of memory for weights and KV cache.",
        ),
    )
