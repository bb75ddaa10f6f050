"""A training estimate as a report: the verdict, each dimension's traffic, and the working."""

from fabricbook.estimates.training.results import Traffic, Training
from fabricbook.output.blocks import Bullets, Code, Facts, Heading, Paragraph, Report, Table
from fabricbook.output.cited import disputes, figures_table
from fabricbook_core import display
from fabricbook_core.collectives import bus_factor
from fabricbook_core.display import duration


def train_report(result: Training) -> Report:
    leads = dict.fromkeys((result.advice, *result.warnings))
    report: Report = [*map(Paragraph, leads), Heading(_job(result))]
    if result.traffic:
        headings = ("Dimension", "Link", "A rank sends", "Message", "Time", "Range", "Exposed")
        report.append(Table(headings, list(map(_row, result.traffic)), numeric=range(2, 7)))
    report.append(Facts(_step(result)))
    if result.guesses:
        report.append(Bullets(result.guesses))
    if result.remedies:
        report += [Heading("Remedies, in order"), Bullets(result.remedies, numbered=True)]
    if result.flat_ring_s:
        title = "Gradients and sharded weights" if result.zero else "Gradients"
        report += [Heading(title), Facts(_gradients(result))]
    if result.assumptions:
        rows = [[a.change, duration(a.time_s), f"{a.factor:.2f}×"] for a in result.assumptions]
        first = result.assumptions[0]
        title = f"What would move its middle, {duration(first.time_s / first.factor)}, most"
        report.append(Table((title, "Time", "Change"), rows, numeric=(1, 2)))
    if result.benchmark_command:
        lead = Paragraph("To narrow the range, give this command's output to --measured:")
        report += [lead, Code(result.benchmark_command)]
    return [*report, figures_table(result.figures), *disputes(result.figures)]


def _job(result: Training) -> str:
    what = result.model or f"{display.count(result.parameters)} parameters"
    degrees = {"TP": result.tp, "PP": result.pp, "EP": result.ep}
    extras = [f"{name} {degree}" for name, degree in degrees.items() if degree > 1]
    over = f" over {result.shard:,}" * (result.shard != result.ranks)
    extras += [f"ZeRO-{result.zero}{over}"] * (result.zero > 0)
    extras += [f"{result.accumulation} micro-batches"] * (result.accumulation > 1)
    gpus = result.nodes * result.per_node
    where = f"{result.nodes:,} × {result.system} ({display.counted(gpus, 'GPU')})"
    return ", ".join((f"{what} on {where}", *extras))


def _row(row: Traffic) -> list[str]:
    exposed = "all" if not row.can_overlap else "none" if row.hidden else None
    return [
        f"{row.dimension} × {row.ranks:,}",
        row.link,
        display.size(row.bytes_per_rank),
        display.size(row.message_bytes),
        duration(row.time_s),
        display.span(row.low_s, row.high_s, duration),
        exposed or display.optional(row.exposed_s, duration),
    ]


def _step(result: Training) -> list[tuple[str, str]]:
    pairs = [("State", f"{display.size(result.state_bytes)} a GPU, before activations")]
    if result.compute_s:
        how = f", at {result.utilisation:.0%} of peak" if result.utilisation else ""
        pairs.append(("Compute", f"{duration(result.compute_s)}{how}; two thirds is backward"))
    return pairs


def _gradients(result: Training) -> list[tuple[str, str]]:
    volume = f"{display.size(result.gradient_bytes)} a rank in {result.gradient_type}"
    if result.volume_bytes != result.gradient_bytes:
        volume += f"; a step sends as much as an all-reduce of {display.size(result.volume_bytes)}"
    expected = display.span(result.expected_low_s, result.expected_high_s, duration)
    pairs = [
        ("Gradients", volume),
        *_nominal(result),
        ("Expected", f"{expected}, from {result.basis}"),
    ]
    if result.backward_s and result.fits is not False:
        against = "over" if result.communication_bound else "under"
        middle = duration((result.expected_low_s + result.expected_high_s) / 2)
        pairs.append(
            ("Its middle", f"{middle}, {against} the {duration(result.backward_s)} backward pass")
        )
        if result.adapters:
            pairs.append(("Hidden with", _slowest(result.slowest_nic_per_direction_bytes_per_s)))
    return pairs


def _nominal(result: Training) -> list[tuple[str, str]]:
    rates = (result.scale_up_per_direction_bytes_per_s, result.network_per_direction_bytes_per_s)
    flat = (
        f"{duration(result.flat_ring_s)} = {bus_factor('all_reduce', result.ranks):.4g} × "
        f"{display.size(result.volume_bytes)} / {display.rate(min(filter(None, rates)))} nominal"
    )
    if result.ep > 1 or result.shard not in (1, result.ranks):
        flat = f"{duration(result.flat_ring_s)} nominal, for each group's ring in turn"
    if result.adapters is None:
        return [("Flat ring", flat)]
    phases = result.hierarchical_phases
    hierarchical = (
        f"{duration(result.hierarchical_s)} = {duration(phases.reduce_scatter_s)} scatter + "
        f"{duration(phases.across_nodes_s)} across nodes + {duration(phases.all_gather_s)} "
        f"gather; {duration(result.hierarchical_pipelined_s)} if pipelined"
    )
    half = f"{duration(result.half_network_flat_ring_s)} flat"
    pairs = [("Flat ring", flat)]
    if result.adapters != 1:
        pairs = [("Flat ring", f"{flat}, over {result.adapters} adapters a node")]
        pairs.append(("One adapter", duration(result.single_nic_ring_s)))
    if phases.reduce_scatter_s:
        pairs.append(("Hierarchical", hierarchical))
        half += f", {duration(result.half_network_hierarchical_s)} hierarchical"
    return [*pairs, ("Half the network", half)]


def _slowest(bytes_per_s: float | None) -> str:
    if bytes_per_s is None:
        return "no network: the links inside a node are already too slow"
    return f"adapters of {display.number(bytes_per_s * 8 / 1e9, 3)} Gb/s or faster"
