# yaml-language-server: $schema=../../schema/system.schema.json
name: AMD Instinct MI350X Platform
aliases: [8x MI350X]
vendor: AMD
status: vendor-theoretical
summary: Eight MI350X modules on the board that MI355X uses.
like: mi355x-platform
accelerator: mi350x
count: 8
source: mi350x-guide
lines: 7
adapters:
  count: 8
  fabric: ethernet-400g
  source: mi350x-guide
  lines: 36
  note: What AMD recommends, as RoCE or InfiniBand.
pass_marks:
  - value: 350 GB/s
    collective: all_reduce
    ranks: 8
    sizes: 8 GiB
    source: acceptance-guide
    lines: 100
    note: AMD judges the in-place column. The guide's page for this part says 304 GB/s.
sources:
  mi350x-guide:
    title: System acceptance guide, AMD Instinct MI350X
    url: https://github.com/ROCm/system-acceptance-docs/blob/23e73127964d71bde4dca3f8390c78eea2943851/docs/gpus/mi350x.md
    publisher: AMD
    kind: primary
    accessed: 2026-12-29
  acceptance-guide:
    title: Instinct customer acceptance guide, RCCL benchmarking
    url: https://github.com/ROCm/system-acceptance-docs/blob/23e73127964d71bde4dca3f8390c78eea2943851/docs/common/rccl-benchmarking.md
    publisher: AMD
    kind: primary
    accessed: 2026-12-30
