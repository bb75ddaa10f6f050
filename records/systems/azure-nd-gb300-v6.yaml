# yaml-language-server: $schema=../../schema/system.schema.json
name: Azure ND GB300 v6
aliases: [ND GB300 v6, Standard_ND128isr_GB300_v6]
vendor: Microsoft
status: vendor-theoretical
summary: One node here is the whole NVLink domain of 18 such machines, with four GPUs each.
like: gb300-nvl72
count: 72
source: size-summary
lines: 14
adapters:
  count: 72
  fabric: infiniband-xdr
  derived: It gives 800 Gb/s of InfiniBand for each of the 72 GPUs.
  source: size-summary
  lines: 14
pass_marks:
  - value: 800 GB/s
    collective: all_reduce
    ranks: 72
    sizes: 16 GiB
    source: baselines
    lines: 18
    note: This is the level at which Azure warns, for a whole rack.
sources:
  size-summary:
    title: ND GB300 v6 series
    url: https://github.com/MicrosoftDocs/azure-compute-docs/blob/335cf599e8c994f9bb8fad9a5946006d760384c2/articles/virtual-machines/sizes/gpu-accelerated/includes/nd-gb300-v6-series-summary.md
    publisher: Microsoft
    kind: primary
    accessed: 2026-12-29
  baselines:
    title: SKU performance baselines
    url: https://github.com/Azure/ai-infrastructure-on-azure/blob/a01b07318f46edfcf2ff8889a867a15e45dc83b3/skills/slurm/sku_performance_baseline/SKILL.md
    publisher: Microsoft Azure
    kind: primary
    accessed: 2026-12-30
