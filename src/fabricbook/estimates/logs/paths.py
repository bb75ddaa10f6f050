"""The verdict on a host's own links: copies between its devices, and the state of its NVLinks."""

from collections import defaultdict
from dataclasses import replace
from statistics import median

from fabricbook.estimates.logs import causes
from fabricbook.estimates.logs.ceiling import UnknownError, Yardstick
from fabricbook.estimates.logs.expected import expectation, verdict_on
from fabricbook.estimates.logs.hardware import Given, Hardware, hardware_for
from fabricbook.estimates.logs.results import LogRun
from fabricbook.inputs.logs.parsed import ParsedRun
from fabricbook_core import display
from fabricbook_core.wiring.group import Ceiling, Group
from fabricbook_core.wiring.rates import GroupRate

# On links that are all alike, a path under this share of the others' median stands out.
_ODD_PATH = 0.8


def judge_copies(run: ParsedRun, result: LogRun, given: Given) -> LogRun:
    """The slowest path sets the verdict. Raises an `InputError` if the hardware is not known."""
    hardware = hardware_for(run, given)
    slowest = min(run.paths, key=lambda each: each.per_direction_bytes_per_s)
    rate, usual = slowest.per_direction_bytes_per_s, median(_rates(run))
    ceiling, link = _copy_ceiling(hardware, is_to_host="CPU" in slowest.path)
    expected = expectation(ceiling, hardware.machine, given)
    verdict, (_, *more) = verdict_on(rate, expected, ceiling)
    share = f"{rate / ceiling.bytes_per_s:.0%} of the {display.rate(ceiling.bytes_per_s)} of {link}"
    reasons = [
        f"The slowest copy, {slowest.path}, moves {display.rate(rate)}. That is {share}.",
        *more,
    ]
    if verdict == "healthy" and ceiling.wiring != "pcie" and rate < _ODD_PATH * usual:
        verdict, reasons = "slow", [*reasons, f"The other paths move {display.rate(usual)}."]
    result = replace(
        result, verdict=verdict, reasons=tuple(reasons), system=hardware.title, expected=expected
    )
    if verdict == "healthy":
        return result
    likely = causes.inside_causes(run, hardware, ceiling.wiring, "fabric")
    command = (
        "nvidia-smi -q | grep -A9 'GPU Link Info'"
        if ceiling.wiring == "pcie"
        else "nvidia-smi nvlink -s"
    )
    return replace(result, causes=tuple(likely), next_command=command)


def _copy_ceiling(hardware: Hardware, is_to_host: bool) -> tuple[Yardstick, str]:
    machine = hardware.machine
    # Where only some pairs have a link, the slowest pair goes through the host.
    is_uniform = machine.system.topology in ("switch", "mesh") and not hardware.unknown
    if machine.fabric and is_uniform and not is_to_host:
        pair = Group(machine, 2).inside
        return Yardstick.of(
            Ceiling.at(pair, pair.per_direction_bytes_per_s), "copy"
        ), machine.fabric.name
    if not machine.host_bytes_per_s or (hardware.unknown and not is_to_host):
        raise UnknownError(hardware.unknown or "Its host link is not on record.", "--system NAME")
    host = GroupRate(machine.host_bytes_per_s, "pcie", machine.host_name)
    links = None if is_to_host else machine.accelerator.scale_up_per_direction_bytes_per_s
    most = max(machine.host_bytes_per_s, links or 0)
    return Yardstick.of(Ceiling.at(host, most), "copy"), machine.host_name


def judge_status(run: ParsedRun, result: LogRun, given: Given) -> LogRun:
    """A part may show inactive links by design, so its record says how many should be up."""
    hardware, by_gpu = hardware_for(run, given), defaultdict(list)
    for each in run.paths:
        by_gpu[each.path.partition(",")[0]].append(each.per_direction_bytes_per_s)
    link, fastest = hardware.machine.accelerator.scale_up, max(_rates(run))
    faults, doubts = [], []
    for gpu, rates in by_gpu.items():
        up, owned = sum(map(bool, rates)), (link and link.count) or len(rates)
        if up < owned and not all(rates):
            faults.append(
                f"{gpu} has {owned - up} of {owned} links down."
                if up
                else f"{gpu} has every link down."
            )
        elif up < owned:
            doubts.append(f"{gpu} lists only {up} of its {owned} links.")
        if slow := [rate for rate in rates if 0 < rate < _ODD_PATH * fastest]:
            links = display.counted(len(slow), "link")
            faults.append(
                f"{gpu} has {links} at {display.rate(min(slow))}, where others have "
                f"{display.rate(fastest)}."
            )
    result = replace(result, system=hardware.title)
    if hardware.machine.system.topology in ("pcie", "single") and not fastest:
        return replace(result, reasons=("No link is up, as is usual for a card with no bridge.",))
    if faults:
        return replace(
            result,
            verdict="slow",
            reasons=(*faults, *doubts),
            causes=causes.LINKS_DOWN,
            next_command="sudo dmesg | grep -i 'xid'",
        )
    if doubts:
        return replace(result, reasons=tuple(doubts), next_command=run.tool.rerun(run))
    reason = (
        f"All links of {display.counted(len(by_gpu), 'GPU')} are up. "
        f"They signal at {display.rate(fastest)}, before encoding."
    )
    return replace(result, verdict="healthy", reasons=(reason,))


def _rates(run: ParsedRun) -> list[float]:
    return [each.per_direction_bytes_per_s for each in run.paths]
