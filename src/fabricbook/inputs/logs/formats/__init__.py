"""The registry of log formats. A new one is a module here, and its lines below."""

from fabricbook.inputs.logs.formats import (
    all_reduce_bench,
    mscclpp_test,
    nccl_report,
    nccl_tests,
    nccom_test,
    nvbandwidth,
    nvidia_topo,
    nvlink_status,
    osu,
    p2p_test,
    perftest,
    rccl_report,
    rocm_topo,
)
from fabricbook.inputs.logs.log_format import PrintedFormat, ReportFormat

# The first that recognises a file's start says whether it is a report. By default it is printed.
FORMATS: tuple[PrintedFormat | ReportFormat, ...] = (
    rccl_report.CSV,
    nccl_tests.TEXT,
    perftest.TEXT,
    nvidia_topo.TEXT,
    all_reduce_bench.TEXT,
    nccom_test.TEXT,
    mscclpp_test.TEXT,
    osu.TEXT,
    nvbandwidth.TEXT,
    p2p_test.TEXT,
    nvlink_status.TEXT,
    rocm_topo.TEXT,
    rccl_report.JSON,
    perftest.JSON,
    nccl_report.JSON,
)
_TOOLS = (
    nccl_tests.NCCL,
    nccl_tests.RCCL,
    perftest.PERFTEST,
    all_reduce_bench.TOOL,
    nccom_test.TOOL,
    mscclpp_test.TOOL,
    osu.LINK,
    osu.COLLECTIVE,
    nvbandwidth.TOOL,
    p2p_test.TOOL,
    nvlink_status.TOOL,
)
TOOLS = {tool.name: tool for tool in _TOOLS}
