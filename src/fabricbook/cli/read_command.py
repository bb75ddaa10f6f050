from typing import Any

import click

from fabricbook.api.read import read
from fabricbook.cli.common import FOUND_SOMETHING, common_options, emit, machine_options
from fabricbook.output.logs import reading_report
from fabricbook.progress import progress


@click.command("read")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@machine_options(required=False)
@click.option("--ranks", type=int, help="The number of ranks, for a log that does not state it.")
@click.option("--nodes", type=int, help="The number of nodes, for a log that does not state it.")
@click.option("--collective", help="The collective, for a log that does not state it.")
@click.option(
    "--strict", is_flag=True, help="Exit 1 unless every run is healthy and no host is suspect."
)
@click.option(
    "--min-busbw", metavar="RATE", help="Call a collective slow under this, like 400GB/s."
)
@click.option(
    "--baseline", metavar="FILE", help="An earlier reading's JSON. A tenth under it is slow."
)
@click.option("--details", is_flag=True, help="Report every run in full, however many there are.")
@click.option(
    "--plot", metavar="FILE", help="Draw the runs, or the matrix of hosts, as SVG, PNG or PDF."
)
@common_options()
def command(
    files: tuple[str, ...],
    strict: bool,
    details: bool,
    plot: str | None,
    output_format: str,
    **options: Any,
) -> None:
    """Judge benchmark logs, and name the hosts that make them slow.

    It reads nccl-tests, rccl-tests, perftest, all_reduce_bench.py, nccom-test, mscclpp-test, the
    OSU bandwidth and collective tests, nvbandwidth, p2pBandwidthLatencyTest, `nvidia-smi nvlink
    -s`, `nvidia-smi topo -m` and `rocm-smi --showtopo`.

    A FILE may be gzipped, a folder of logs, or - for standard input. Exits 1 if a run is slow or
    invalid.
    """
    if plot is not None:
        from fabricbook.output.plot import check_plot, plot_reading

        check_plot(plot)
    if "-" in files:  # a bar would draw over what is being pasted
        reading = read(*files, **options)
    else:
        with progress("Reading"):
            reading = read(*files, **options)
    if plot is not None:
        plot_reading(reading, plot)
    emit(output_format, reading, lambda: reading_report(reading, details))
    if reading.found_problem or (strict and not reading.accepted):
        raise click.exceptions.Exit(FOUND_SOMETHING)
