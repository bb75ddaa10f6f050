# yaml-language-server: $schema=../../schema/system.schema.json
name: Azure Standard_NC80adis_H100_v5
aliases: [Standard_NC80adis_H100_v5, NC80adis_H100_v5]
vendor: Microsoft
status: vendor-theoretical
summary: PCIe cards, taken to be bridged in pairs because the health checks test NVLink.
like: h100-nvl-bridged
count: 2
source: health-checks
lines: 33
absent:
  adapters: Its health checks list no InfiniBand port.
pass_marks:
  - value: 208 GB/s
    collective: all_reduce
    ranks: 2
    sizes: 16 GiB
    source: health-checks
    lines: 40
sources:
  health-checks:
    title: AzureHPC health checks, nc80adis_h100_v5.conf
    url: https://github.com/Azure/azurehpc-health-checks/blob/0e0a1ac26a64b32ac4dd7632a529638505d3314a/conf/nc80adis_h100_v5.conf
    publisher: Microsoft
    kind: primary
    accessed: 2026-12-29
