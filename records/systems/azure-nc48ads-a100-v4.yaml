# yaml-language-server: $schema=../../schema/system.schema.json
name: Azure Standard_NC48ads_A100_v4
aliases: [Standard_NC48ads_A100_v4, NC48ads_A100_v4]
vendor: Microsoft
status: vendor-theoretical
summary: PCIe cards, taken to be bridged in pairs because the health checks test NVLink.
like: a100-pcie-bridged
count: 2
source: health-checks
lines: 35
absent:
  adapters: Its health checks list no InfiniBand port.
pass_marks:
  - value: 193 GB/s
    collective: all_reduce
    ranks: 2
    sizes: 16 GiB
    source: health-checks
    lines: 42
sources:
  health-checks:
    title: AzureHPC health checks, nc48ads_a100_v4.conf
    url: https://github.com/Azure/azurehpc-health-checks/blob/0e0a1ac26a64b32ac4dd7632a529638505d3314a/conf/nc48ads_a100_v4.conf
    publisher: Microsoft
    kind: primary
    accessed: 2026-12-29
