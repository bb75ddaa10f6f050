name: NVSwitch 5
aliases: [NVLink 5 Switch]
vendor: NVIDIA
role: scale-up
status: contested
switches: nvlink-5
rates:
  - value: 1.8 TB/s
    bandwidth_basis: bidirectional
    scope: device
    links: 18
    wording: bidirectional, direct GPU-to-GPU interconnect
    source: nvlink-page
  - value: 130 TB/s
    bandwidth_basis: bidirectional
    scope: node
    links: 18
    devices: 72
    wording: GPU bandwidth in one NVL72
    source: nvlink-page
  - value: 900 GB/s
    bandwidth_basis: per-direction
    scope: device
    links: 18
    wording: unidirectional speed
    source: ml-engineering-network
in_switch_reduction:
  source: nvlink-page
shown_on:
  - accelerator: b200
  - accelerator: b300
  - accelerator: gb200
  - accelerator: gb300
dispute:
  summary: >-
    Counted by switch chips this is the fourth generation; named after its link it is the fifth.
    The id nvswitch-4 resolves to Hopper's chip.
  names:
    - value: NVSwitch gen 4
      source: ml-engineering-network
    - value: NVLink 5 Switch
      source: nvlink-generations
sources:
  nvlink-page: {title: NVLink and NVLink Switch, url: "https://www.nvidia.com/en-au/data-center/nvlink/", publisher: NVIDIA, kind: primary, accessed: 2026-12-25}
  ml-engineering-network: {title: 'Machine Learning Engineering, network chapter', url: "https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/network/README.md", publisher: Stas Bekman, kind: secondary, accessed: 2026-12-25}
  nvlink-generations: {title: NVLink and NVSwitch generations, url: "https://github.com/FrankHuang94/nvidia_deep_dive_claude/blob/20cf7a03d6b8091fb239643e094297aa0c33737d/layers/05-scale-up-nvlink-nvswitch/nvlink-and-nvswitch-generations.md", publisher: FrankHuang94, kind: secondary, accessed: 2026-12-25}
