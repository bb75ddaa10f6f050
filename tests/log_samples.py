"""Made-up logs, printed with the format strings of the tools' own source."""

import json

H100 = "NVIDIA H100 80GB HBM3"
SWEEP = [8 << power for power in range(31)]
DIVIDED = ("all_gather", "reduce_scatter", "alltoall", "gather", "scatter", "hypercube")
REDUCING = ("all_reduce", "reduce_scatter", "reduce", "sendrecv")
ROOTED = ("broadcast", "reduce", "gather", "scatter")
HEADING = (
    "#       size         count      type   redop    root     time   algbw   busbw  #wrong"
    "     time   algbw   busbw  #wrong\n"
)
FOOTER = "# Out of bounds values : 0 OK\n# Avg bus bandwidth    : 1.5\n#\n"


def factor(collective, ranks):
    if collective == "all_reduce":
        return 2 * (ranks - 1) / ranks
    return (ranks - 1) / ranks if collective in DIVIDED else 1


def timing(collective, ranks, size, busbw):
    """Microseconds, algbw and busbw for a 20 µs latency and a wire of `busbw` GB/s."""
    time = 20 + size * factor(collective, ranks) / busbw / 1e3
    algbw = size / time / 1e3
    bus = algbw * factor(collective, ranks)
    return time, bus if collective == "hypercube" else algbw, bus


def row_pieces(collective, ranks, size, busbw):
    """The three writes that make one row."""
    shares = ranks if collective in DIVIDED else 1
    count = size // 4 // shares
    size = count * 4 * shares
    time, algbw, bus = timing(collective, ranks, size, busbw)
    redop = "sum" if collective in REDUCING else "" if collective == "hypercube" else "none"
    start = (
        f"{size:12}  {count:12}  {'float':>8}  {redop:>6}  {0 if collective in ROOTED else -1:6}"
    )
    block = f"  {time:7.2f}  {algbw:6.2f}  {bus:6.2f}"
    second = "    N/A" if collective in ("alltoall", "sendrecv") else "       0"
    return [start, f"{block}       0", block + second]


def header(collective="all_reduce", ranks=8, nodes=1, device=H100, sizes=SWEEP, groups=1):
    """With `collective` None, the header of a release that does not name it."""
    named = (
        "# nccl-tests version 2.17.6 nccl-headers=22807 nccl-library=22809\n"
        f"# Collective test starting: {collective}_perf\n"
    )
    per_node = ranks * groups // nodes
    return (
        (named if collective else "")
        + f"# nThread 1 nGpus 1 minBytes {sizes[0]} maxBytes {sizes[-1]} step: 2(factor) "
        + "warmup iters: 1 iters: 20 agg iters: 1 validation: 1 graph: 0\n#\n# Using devices\n"
        + "".join(
            f"#  Rank {rank:2} Group {rank % groups:2} Pid {700 + rank:6} on "
            f"{f'gpu{rank // per_node}':>10} device {rank % per_node:2} [0000:1b:00] {device}\n"
            for rank in range(ranks * groups)
        )
    )


def table(collective="all_reduce", ranks=8, busbw=360, sizes=SWEEP):
    return "".join("".join(row_pieces(collective, ranks, size, busbw)) + "\n" for size in sizes)


def nccl_log(
    collective="all_reduce", ranks=8, busbw=360, *, named=True, sizes=SWEEP, info=(), **placing
):
    debug = "".join(f"gpu0:700:731 [0] NCCL INFO {message}\n" for message in info)
    top = header(collective if named else None, ranks, sizes=sizes, **placing)
    return top + debug + HEADING + table(collective, ranks, busbw, sizes) + FOOTER


def nccl_json(busbw=360, **changes):
    """Two processes of four GPUs each, on one host."""
    results = []
    for size in SWEEP:
        time, algbw, bus = timing("all_reduce", 8, size, busbw)
        half = {"time": time, "alg_bw": algbw, "bus_bw": bus, "nwrong": 0.0}
        cells = {
            "size": size,
            "count": size // 4,
            "type": "float",
            "redop": "sum",
            "root": "    -1",
        }
        results.append({**cells, "out_of_place": half, "in_place": {**half, "time": time + 1}})
    devices = [
        {"rank": rank, "group": 0, "hostname": "gpu0", "device": rank, "device_info": H100}
        for rank in (0, 4)
    ]
    report = {
        "version": 3,
        "start_time": "2026-07-01 10:00:00",
        "args": ["./build/all_reduce_perf_mpi", "-g", "4"],
        "env": ["TOKEN=hunter2", 'TRAP={"results": [1], "config": 2}'],
        "nccl_version": 22809,
        "config": {"nthreads": 1, "ngpus": 4, "minimum_bytes": 8, "devices": devices},
        "results": results,
        "out_of_bounds": {"count": 0, "okay": "true"},
        "errors": [""],
    }
    return json.dumps(report | changes)


def perftest_log(gbits=390.0, *, unit="Gb", both=False, gpu=False, sizes=(4096, 65536, 1 << 23)):
    rows = ""
    for size in sizes:
        rate = gbits * 1e9 / 8 * (1 + both) * size / (size + 2000)
        shown = rate * 8 / 1e9 if unit == "Gb" else rate / 2**20
        rows += f" {size:<7}    5000       {shown + 1:<7.2f}    {shown:<7.2f}\t\t  "
        rows += f"{rate / size / 1e6:<7.6f}\n"
    return (
        "[pid = 7, dev = 0] device name = [NVIDIA H200]\n" * gpu
        + f"                    RDMA_Write {'Bidirectional ' * both}BW Test\n"
        + " Dual-port       : OFF\t\tDevice         : mlx5_2\n"
        + f" #bytes     #iterations    BW peak[{unit}/sec]    BW average[{unit}/sec]"
        + "   MsgRate[Mpps]\n"
        + rows
    )


def matrix(gpus, path, adapters=0):
    """`path(a, b)` names the link between two GPUs. Adapter i sits beside GPU i."""
    names = [f"GPU{i}" for i in range(gpus)] + [f"NIC{i}" for i in range(adapters)]
    lines = ["\t\x1b[4m" + "\t".join(names) + "\tCPU Affinity\tGPU NUMA ID\x1b[0m"]
    for a in range(gpus):
        cells = [" X " if a == b else path(a, b) for b in range(gpus)]
        cells += ["PIX" if a == b else "SYS" for b in range(adapters)]
        lines.append("\t".join([f"GPU{a}", *cells, "0-15", "N/A"]))
    return "\n".join(lines) + "\n\nLegend:\n\n  X    = Self\n"
