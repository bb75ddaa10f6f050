# yaml-language-server: $schema=../../schema/system.schema.json
name: Azure Standard_ND96isr_H200_v5
aliases: [Standard_ND96isr_H200_v5, ND96isr_H200_v5]
vendor: Microsoft
status: vendor-theoretical
like: hgx-h200
count: 8
source: health-checks
lines: 47
adapters:
  count: 8
  fabric: infiniband-ndr
  derived: It checks eight InfiniBand ports at this rate, one a line.
  source: health-checks
  lines: 20-27
pass_marks:
  - value: 431 GB/s
    collective: all_reduce
    ranks: 8
    sizes: 16 GiB
    source: health-checks
    lines: 53
sources:
  health-checks:
    title: AzureHPC health checks, nd96isr_h200_v5.conf
    url: https://github.com/Azure/azurehpc-health-checks/blob/0e0a1ac26a64b32ac4dd7632a529638505d3314a/conf/nd96isr_h200_v5.conf
    publisher: Microsoft
    kind: primary
    accessed: 2026-12-29
