name: UB Link
aliases: [UnifiedBus, UnifiedBus 2.0, Lingqu]
vendor: Huawei
role: scale-up
status: secondary
rates:
  - value: 1.68 TB/s
    bandwidth_basis: bidirectional
    scope: device
    part: Ascend 950DT
    wording: bidirectional per accelerator
    source: ml-network
  - value: 1.72 PB/s
    bandwidth_basis: bidirectional
    scope: node
    devices: 1024
    wording: total bandwidth
    source: ml-network
sources:
  ml-network: {title: 'Machine Learning Engineering, network chapter', url: "https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/network/README.md", publisher: Stas Bekman, kind: secondary, accessed: 2026-12-25}
