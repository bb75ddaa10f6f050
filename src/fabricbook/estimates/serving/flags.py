"""The vLLM and SGLang commands for a layout, as vLLM 0.36 and SGLang 1.0 define their flags."""

from math import ceil

from fabricbook.estimates.serving.results import Launch
from fabricbook.estimates.serving.shapes import Shape, divisors
from fabricbook.estimates.serving.workload import Workload
from fabricbook_core.wiring.machine import Machine

# Makers for whose parts neither engine has a build of its own.
_UNSERVED = ("apple", "cerebras", "groq")
# vLLM runs no more requests than this at once, on most cards, unless it is told to.
_USUAL_MOST_REQUESTS = 256


def launch(load: Workload, shape: Shape, running: int, machine: Machine) -> Launch | None:
    if (machine.accelerator.vendor or "").casefold() in _UNSERVED:
        return None
    per_host = machine.system.per_host or machine.system.count
    hosts = _hosts(shape, per_host)
    vllm, sglang = _expert_flags(shape.ep, machine) if shape.ep > 1 else _tensor_flags(shape)
    copies = shape.replicas
    # With experts, vLLM's data parallelism shards them over all ranks, so those are no replicas.
    is_plain = load.model.experts is None and shape.pp == 1
    if is_plain and copies > 1 and copies * shape.size <= per_host:
        vllm, sglang = f"{vllm} --data-parallel-size {copies}", f"{sglang} --dp-size {copies}"
        copies = 1
    if load.kv_bits == 8:
        vllm, sglang = f"{vllm} --kv-cache-dtype fp8", f"{sglang} --kv-cache-dtype fp8_e4m3"
    if (each := ceil(shape.requests(running) / shape.ep)) > _USUAL_MOST_REQUESTS:
        vllm += f" --max-num-seqs {each}"
    if hosts > 1:
        vllm += f" --nnodes {hosts} --node-rank RANK --master-addr HEAD"
        sglang += f" --nnodes {hosts} --node-rank RANK --dist-init-addr HEAD:PORT"
    return Launch(
        vllm=f"vllm serve MODEL {vllm}",
        sglang=f"sglang serve --model-path MODEL {sglang}",
        copies=copies,
        hosts=hosts,
    )


def _hosts(shape: Shape, per_host: int) -> int:
    """Engines want as many ranks on every host. A TP group that fits one must stay whole."""
    whole = shape.tp if shape.tp <= per_host else 1
    return next(n for n in divisors(shape.size // whole) if shape.size <= n * per_host)


def _tensor_flags(shape: Shape) -> tuple[str, str]:
    vllm, sglang = f"--tensor-parallel-size {shape.tp}", f"--tp-size {shape.tp}"
    if shape.pp > 1:
        return f"{vllm} --pipeline-parallel-size {shape.pp}", f"{sglang} --pp-size {shape.pp}"
    return vllm, sglang


def expert_backends(machine: Machine) -> tuple[str, str | None]:
    """Each engine's all-to-all here. By default, both gather every token on every rank."""
    system = machine.system
    if system.topology in ("pcie", "bridged-pairs") or not machine.runs_cuda_or_rocm:
        return "alltoall_batched", None
    if (machine.accelerator.vendor or "").casefold() == "amd":
        return "mori", "mori"
    if (system.per_host or system.count) < system.count:
        return "flashinfer_nvlink_one_sided", "flashinfer_nvlink_one_sided"
    return "deepep_low_latency", "deepep"


def _expert_flags(ep: int, machine: Machine) -> tuple[str, str]:
    vllm, sglang = expert_backends(machine)
    return (
        f"--data-parallel-size {ep} --enable-expert-parallel --all2all-backend {vllm}",
        f"--tp-size {ep} --attn-dp-size {ep} --ep-size {ep}"
        + f" --moe-a2a-backend {sglang}" * bool(sglang),
    )
