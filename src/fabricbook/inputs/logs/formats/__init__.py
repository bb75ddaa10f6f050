"""The registry of log formats. A new one is a module here, and its lines below."""

from fabricbook.inputs.logs.formats import (
    nccl_report,
    nccl_tests,
    nvidia_topo,
    perftest,
    rccl_report,
)
from fabricbook.inputs.logs.log_format import PrintedFormat, ReportFormat

# The first that recognises a file's start says whether it is a report. By default it is printed.
FORMATS: tuple[PrintedFormat | ReportFormat, ...] = (
    rccl_report.CSV,
    nccl_tests.TEXT,
    perftest.TEXT,
    nvidia_topo.TEXT,
    rccl_report.JSON,
    perftest.JSON,
    nccl_report.JSON,
)
TOOLS = {tool.name: tool for tool in (nccl_tests.NCCL, nccl_tests.RCCL, perftest.PERFTEST)}
