"""Chooses the evidence for one group: a user's log, recorded curves, or the fit."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from fabricbook.estimates.collectives import engines, relatives
from fabricbook.estimates.collectives.anchoring import Anchoring
from fabricbook.estimates.collectives.curves import Curve
from fabricbook.estimates.collectives.fits import Fits
from fabricbook.estimates.collectives.fitting import Kinship
from fabricbook.estimates.collectives.legs import leg_of
from fabricbook.estimates.collectives.profiles import Profile
from fabricbook.estimates.collectives.timings import Timing
from fabricbook_core.collectives import ENGINES
from fabricbook_core.wiring.group import Group


@dataclass(frozen=True)
class Chooser:
    """`own` holds the curves of a user's log, and `without` names records that may not answer.

    `per_gpu` asks for a job's times, which a benchmark's slow launch does not hold back.
    """

    fits: Fits
    own: Sequence[Curve] = ()
    without: frozenset[str] = frozenset()
    per_gpu: bool = False
    # A group across nodes asks again and again for the same part inside one.
    _timings: dict[tuple[Group, bool], Timing] = field(default_factory=dict, compare=False)

    def timing(self, group: Group) -> Timing:
        if (known := self._timings.get((group, self.per_gpu))) is None:
            known = self._timings[group, self.per_gpu] = self._chosen(group)
        return known

    def _chosen(self, group: Group) -> Timing:
        own = [curve for curve in self.own if curve.is_like(group)]
        if logged := [curve for curve in own if curve.group.collective == group.collective]:
            # A user's own run stands for whichever library was asked for.
            return self._from_nearest(replace(group, library="nccl"), logged)
        if any(curve.group.collective == "all_reduce" for curve in own):
            # Their all-reduce says more of their machine than another's run of this collective.
            return self._formula(group)
        kin = relatives.relatives(self.fits.catalog, group, self.without | self.fits.without)
        if group.library in ENGINES:
            return replace(self, per_gpu=True)._of_engine(group, kin)
        return self._from_nearest(group, kin)

    def kinship(self, group: Group) -> Kinship:
        reducing = replace(group, collective="all_reduce", library="nccl")
        if group.collective == "sendrecv" and group.rate.wiring != "pcie":
            reducing = Group(group.machine, 2, min(2, group.nodes))
        return Kinship(replace(self, per_gpu=True).timing(reducing), group, reducing)

    def _of_engine(self, group: Group, kin: Sequence[Curve]) -> Timing:
        engine = group.library
        if any(curve.group.library == engine for curve in relatives.stack_at(group, kin)):
            return self._from_nearest(group, kin)
        library = self.timing(replace(group, library="nccl"))
        if reason := engines.why_library(group):
            return library.because(reason)
        own = self._from_nearest(group, [c for c in kin if _shows_own_kernel(c)])
        large = library.because(engines.why_large(engine))
        return own.until(engines.library_from_bytes(engine), large)

    def _from_nearest(self, group: Group, kin: Sequence[Curve]) -> Timing:
        for curves in relatives.nearest(group, kin):
            if relatives.stack_at(group, curves) or relatives.neighbours(group, curves):
                return Anchoring(self._formula, curves).timing(group, self.per_gpu)
        return self._formula(group)

    def _formula(self, group: Group) -> Timing:
        timing = self._fitted(group) if group.collective == "all_reduce" else self._shared(group)
        return replace(timing, profile=timing.profile.above(group.floor_s_per_byte))

    def _fitted(self, group: Group) -> Timing:
        leg, library = leg_of(group), group.library if engines.runs_own_kernel(group) else "nccl"
        fit, basis = self.fits.choose(library, leg.kind, self.own)
        time = fit.timer(leg)
        if group.nodes > 1 and group.per_node > 1:
            # A group across nodes is never faster than its part inside one.
            inside = replace(self, per_gpu=True).timing(Group(group.machine, group.per_node))
            profile = Profile.of(lambda size: max(time(size), inside.profile.at(size)))
        else:
            profile = Profile.of(time)
        is_borrowed = (group.machine.accelerator.vendor or "") not in fit.vendors
        basis += ", none of them on this maker's accelerators" * is_borrowed
        return Timing(profile, basis, is_borrowed=is_borrowed)

    def _shared(self, group: Group) -> Timing:
        kinship, shares = self.kinship(group), self.fits.shares(group, Chooser(self.fits).kinship)
        reducing = kinship.all_reduce
        basis = reducing.stretches[0].basis if reducing.stretches else reducing.basis
        return Timing(
            Profile.of(lambda size: shares.time(kinship, size)),
            f"a fitted share of the all-reduce on this wiring, which is from {basis}",
            is_borrowed=reducing.is_borrowed,
        )


def _shows_own_kernel(curve: Curve) -> bool:
    """The library's curve says something of an engine's kernel only where the host paces both."""
    group = curve.group
    if group.library == "nccl":
        return group.rate.wiring == "pcie"
    return engines.runs_own_kernel(group)
