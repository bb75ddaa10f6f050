# yaml-language-server: $schema=../../schema/system.schema.json
name: HGX H200
aliases: [DGX H200]
vendor: NVIDIA
status: verified
summary: Eight H200 SXM GPUs joined by four NVSwitch chips.
accelerator: h200-sxm
count: 8
topology: switch
fabric: nvswitch-3
source: basepod
confirmed_by: manning
adapters:
  count: 8
  fabric: infiniband-ndr
  source: basepod
  note: >-
    The server's maker chooses the adapters. These are DGX H200's: one ConnectX-7 a GPU, at up to
    400 Gb/s.
sources:
  basepod:
    title: DGX BasePOD reference architecture, Core Components
    url: https://docs.nvidia.com/dgx-basepod/reference-architecture-infrastructure-foundation-enterprise-ai/latest/core-components.html
    publisher: NVIDIA
    kind: primary
    accessed: 2026-12-25
  manning:
    title: Switched fabric, in Private Data Centers
    url: https://livebook.manning.com/learn/concepts/switched-fabric--domain-concept/private-data-centers
    publisher: Manning
    kind: secondary
    accessed: 2026-12-25
