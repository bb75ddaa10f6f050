"""From many runs to the hosts at fault, and the pairs that would settle what is left."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle

from fabricbook.estimates.logs.causes import host_command, pair_command
from fabricbook.estimates.logs.compare import kind_of
from fabricbook.estimates.logs.results import LogRun, Suspect
from fabricbook.estimates.logs.suspects import Accused, Inquiry, Trial, inquire
from fabricbook.inputs.logs.parsed import ParsedRun
from fabricbook_core import display

_MOST_COMMANDS = 4


@dataclass(frozen=True)
class Acceptance:
    suspects: tuple[Suspect, ...]
    pairs_to_run: tuple[tuple[str, str], ...]
    next_command: str | None


def accept(parsed: Sequence[ParsedRun], runs: Sequence[LogRun]) -> Acceptance:
    plain = (*_short_of_devices(parsed), *_with_links_down(parsed, runs))
    suspects = {each.host: each for each in plain}
    pairs: dict[tuple[str, str], str] = {}
    command = None
    for example, trials in _pools(parsed, runs):
        inquiry = inquire(trials)
        doubtful = [host for each in inquiry.accused if len(each.hosts) > 1 for host in each.hosts]
        partners = dict(zip((*doubtful, *inquiry.untested), cycle(inquiry.cleared), strict=False))
        pairs |= {pair: pair_command(example, pair) for pair in partners.items()}
        for accused in inquiry.accused:
            for host in accused.hosts:
                reason = _reason(host, accused, inquiry, example, partners.get(host))
                suspect = Suspect(host=host, reason=reason, certain=len(accused.hosts) == 1)
                if host not in suspects or not suspects[host].certain:
                    suspects[host] = suspect
                command = command or host_command(example, host)
    settling = "\n".join(list(pairs.values())[:_MOST_COMMANDS])
    worst = next(
        (r for v in ("invalid", "slow", "inconclusive") for r in runs if r.verdict == v), None
    )
    return Acceptance(
        tuple(suspects[host] for host in sorted(suspects)),
        tuple(pairs),
        settling or command or (worst.next_command if worst else None),
    )


def _pools(
    parsed: Sequence[ParsedRun], runs: Sequence[LogRun]
) -> Iterator[tuple[ParsedRun, list[Trial]]]:
    """Runs that should be equally fast. One that failed joins a pool of as many hosts.

    If it failed before it listed its devices, not all of its hosts are known, so it joins each.
    """
    pools: defaultdict[object, list[Trial]] = defaultdict(list)
    examples: dict[object, ParsedRun] = {}
    failed: defaultdict[int, list[Trial]] = defaultdict(list)
    unplaced: list[Trial] = []
    for source, run in zip(parsed, runs, strict=True):
        if not run.hosts or source.communicators > 1 or run.ranks == 1:
            continue
        if source.failure and not (source.devices or source.label):
            unplaced.append(Trial(run.hosts, 0))
        elif run.verdict == "invalid" or source.is_cut_short:
            failed[len(run.hosts)].append(Trial(run.hosts, 0))
        elif run._level_bytes_per_s and (kind := kind_of(source, run)):
            # A rate that is still rising compares only with one at the same size.
            largest = max((row.size_bytes.bit_length() for row in source.rows), default=0)
            key = kind, largest, dict(source.settings).get("NCCL_ALGO", "").lower()
            pools[key].append(Trial(run.hosts, run._level_bytes_per_s))
            examples.setdefault(key, source)
    for pool, trials in sorted(pools.items(), key=lambda each: -len(each[1])):
        yield examples[pool], trials + failed.pop(len(trials[0].hosts), []) + unplaced


def _short_of_devices(parsed: Sequence[ParsedRun]) -> Iterator[Suspect]:
    """Hosts that, run alone, show a few devices fewer than most. Half may be another machine."""
    counts: defaultdict[object, dict[str, int]] = defaultdict(dict)
    for run in parsed:
        is_status = run.tool.kind == "status"
        count = len({each.path.partition(",")[0] for each in run.paths}) if is_status else run.ranks
        if count and len(run.hosts) == 1 and run.nodes == run.groups == 1:
            by_host = counts[run.tool, run.device_name]
            by_host[run.hosts[0]] = max(count, by_host.get(run.hosts[0], 0))
    for by_host in counts.values():
        usual, hosts = Counter(by_host.values()).most_common(1)[0]
        for host, count in by_host.items():
            if 2 * hosts > len(by_host) and usual / 2 < count < usual:
                reason = f"It shows {count} devices, where most hosts show {usual}."
                yield Suspect(host=host, reason=reason, certain=True)


def _with_links_down(parsed: Sequence[ParsedRun], runs: Sequence[LogRun]) -> Iterator[Suspect]:
    for source, run in zip(parsed, runs, strict=True):
        if source.tool.kind == "status" and run.verdict == "slow" and run.hosts:
            yield Suspect(host=run.hosts[0], reason=" ".join(run.reasons), certain=True)


def _reason(
    host: str, accused: Accused, inquiry: Inquiry, run: ParsedRun, partner: str | None
) -> str:
    timed, findings = accused.runs - accused.failed, []
    if timed:
        slower = f"{accused.loss:.0%} slower than the usual {display.rate(inquiry.usual_rate)}"
        test = f"{run.collective} run" if run.collective else "run"
        findings.append(f"{display.counted(timed, test)} {'is' if timed == 1 else 'are'} {slower}")
    if accused.failed:
        findings.append(f"{display.counted(accused.failed, 'run')} failed or stopped early")
    found = f"Its {', and '.join(findings)}"
    if twins := [each for each in accused.hosts if each != host]:
        whom = partner or "a host that is known to be sound"
        return (
            f"{found}, but always with {', '.join(twins)}. Run it with {whom} to tell them apart."
        )
    return found + (", and its partners' other runs are not." if (run.nodes or 1) > 1 else ".")
