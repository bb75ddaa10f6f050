# yaml-language-server: $schema=../../schema/system.schema.json
name: Azure Standard_ND96asr_v4
aliases: [Standard_ND96asr_v4, ND96asr_v4]
vendor: Microsoft
status: vendor-theoretical
like: dgx-a100
accelerator: a100-sxm-40gb
count: 8
source: health-checks
lines: 51
adapters:
  count: 8
  fabric: infiniband-hdr
  derived: It checks eight InfiniBand ports at this rate, one a line.
  source: health-checks
  lines: 25-32
pass_marks:
  - value: 228 GB/s
    collective: all_reduce
    ranks: 8
    sizes: 8 GiB
    source: health-checks
    lines: 57
sources:
  health-checks:
    title: AzureHPC health checks, nd96asr_v4.conf
    url: https://github.com/Azure/azurehpc-health-checks/blob/0e0a1ac26a64b32ac4dd7632a529638505d3314a/conf/nd96asr_v4.conf
    publisher: Microsoft
    kind: primary
    accessed: 2026-12-29
