# yaml-language-server: $schema=../../schema/system.schema.json
name: Gaudi 3 platform
aliases: [HLS-3, HLS-Gaudi3]
vendor: Intel
status: verified
summary: Eight Gaudi 3 in a full mesh, with three 200 Gb/s ports between each pair and no switch.
accelerator: gaudi3
count: 8
topology: mesh
links_per_peer: 3
source: network-configuration
confirmed_by: ml-network
adapters:
  count: 24
  fabric: ethernet-200g
  rates:
    - value: 600 GB/s
      bandwidth_basis: per-direction
      scope: node
      devices: 8
      links: 3
      wording: unidirectional bandwidth
      source: network-configuration
  source: network-configuration
  note: Three ports on each accelerator, not separate cards.
sources:
  network-configuration:
    title: Intel Gaudi Network Configuration
    url: https://docs.habana.ai/en/latest/Management_and_Monitoring/Network_Configuration/index.html
    publisher: Intel
    kind: primary
    accessed: 2026-12-25
  ml-network:
    title: Machine Learning Engineering, network chapter
    url: https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/network/README.md
    publisher: Stas Bekman
    kind: secondary
    accessed: 2026-12-25
