"""The options that say what is to be served, which `plan` and `compare` share."""

import re
from dataclasses import replace
from typing import get_args

from fabricbook.api.options import Amount, fraction, parse_count, parse_library, whole
from fabricbook.estimates.serving.planning import Service
from fabricbook.estimates.serving.ranking import Wish
from fabricbook.estimates.serving.results import Goal
from fabricbook.estimates.serving.workload import Workload
from fabricbook_core import display
from fabricbook_core.errors import InputError
from fabricbook_core.precision import FORMATS, Precision, named_format, plain_bits, served_as
from fabricbook_core.records import Model

MOST_GPUS = 100_000
_MOST_TERAFLOPS = 1e7
_TOKENS_A_SECOND = re.compile(r"(?i)\s*(t(ok(en)?s?)?\s*(/|per|a|p)\s*s(ec(ond)?)?|/s)\s*$")


def parse_service(
    model: Model,
    *,
    batch: Amount | None,
    prompt: Amount,
    output: Amount,
    weight_bits: Amount | None,
    kv_bits: Amount,
    math_bits: Amount | None,
    goal: str,
    speed: Amount | None,
    fills: bool,
    library: str,
    memory_fraction: Amount,
    tflops: Amount | None = None,
) -> Service:
    """With `fills` and no `batch`, throughput is ranked at each layout's largest batch."""
    own, aim = model.precision, _goal(goal)
    precision = _precision(weight_bits, own)
    # As many bits as the checkpoint has are that checkpoint, with its blocks.
    is_own = own is not None and (
        precision is own or (precision.is_bare and precision.bits == own.bits)
    )
    if own and is_own and precision is not own:
        precision = replace(precision, format=own.format, block_size=own.block_size)
        precision = own if precision == own else precision
    load = Workload(
        model.geometry,
        1 if batch is None else whole(batch, "--batch"),
        whole(prompt, "--prompt"),
        whole(output, "--output"),
        precision,
        _bits(kv_bits, "--kv-bits", (8, 16)),
        is_own,
    )
    return Service(
        model=model,
        load=load,
        has_batch=batch is not None,
        wish=Wish(
            goal=aim,
            speed=None if speed is None else _speed(speed),
            fills=fills and batch is None and aim == "throughput",
        ),
        library=parse_library(library),
        memory_fraction=fraction(memory_fraction, "--memory-fraction"),
        math_bits=None if math_bits is None else _bits(math_bits, "--math-bits", (4, 8, 16)),
        ops_per_s=None if tflops is None else _teraflops(tflops) * 1e12,
    )


def _speed(value: Amount) -> float:
    bare = _TOKENS_A_SECOND.sub("", value) if isinstance(value, str) else value
    try:
        return parse_count(bare, "--speed")
    except InputError:
        raise InputError(f"--speed is tokens a second, like 50 or 50tok/s, not {value}") from None


def _teraflops(value: Amount) -> float:
    bare = re.sub(r"(?i)\s*t(flops?(/s)?)?\s*$", "", value) if isinstance(value, str) else value
    count = parse_count(bare, "--tflops")
    if count > _MOST_TERAFLOPS:
        raise InputError(f"--tflops counts units of 1e12 operations a second; {value} is too many")
    return count


def _goal(text: str) -> Goal:
    goals: tuple[Goal, ...] = get_args(Goal)
    goal = next((each for each in goals if each == text.strip().lower()), None)
    if goal is None:
        raise InputError(f"--goal: '{text}' is not one of {', '.join(goals)}")
    return goal


def _precision(asked: Amount | None, own: Precision | None) -> Precision:
    if asked is None:
        return served_as(None, own)
    if isinstance(asked, str):
        if named_format(asked):
            return served_as(asked, own)
        asked = re.sub(r"(?i)[\s-]*bits?\s*$", "", asked)
        if re.match(r"\s*[a-zA-Z]", asked):
            names = ", ".join(FORMATS)
            raise InputError(f"--weight-bits: '{asked}' is not a number, or one of {names}")
    bits = parse_count(asked, "--weight-bits")
    if not 1 <= bits <= 32:
        raise InputError(f"--weight-bits must be from 1 to 32, not {display.number(bits)}")
    return plain_bits(bits)


def _bits(asked: Amount, option: str, choices: tuple[int, ...]) -> int:
    bits = parse_count(asked, option)
    if bits not in choices:
        *others, last = map(str, choices)
        raise InputError(
            f"{option} must be {', '.join(others)} or {last}, not {display.number(bits)}"
        )
    return int(bits)
