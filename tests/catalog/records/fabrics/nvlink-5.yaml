name: NVLink 5
aliases: [NVLink 5.0, NVLink Gen5]
vendor: NVIDIA
role: scale-up
status: vendor-theoretical
rates:
  - value: 1.8 TB/s
    bandwidth_basis: bidirectional
    scope: device
    links: 18
    wording: bidirectional, direct GPU-to-GPU interconnect
    source: nvlink-page
  - value: 900 GB/s
    bandwidth_basis: per-direction
    scope: device
    links: 18
    wording: per gpu, single direction
    source: aiconfigurator-b200
  - value: 50 GB/s
    bandwidth_basis: per-direction
    scope: link
    wording: each way
    source: scaling-book
  - value: 25.00 GB/s
    bandwidth_basis: per-direction
    scope: lane
    lanes_per_link: 2
    wording: Lane/Direction
    source: ml-engineering-network
sources:
  nvlink-page: {title: NVLink and NVLink Switch, url: "https://www.nvidia.com/en-au/data-center/nvlink/", publisher: NVIDIA, kind: primary, accessed: 2026-12-25}
  aiconfigurator-b200: {title: aiconfigurator system file b200_sxm.yaml, url: "https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/b200_sxm.yaml", publisher: NVIDIA, kind: primary, accessed: 2026-12-25}
  scaling-book: {title: 'How to Scale Your Model, GPU chapter', url: "https://github.com/jax-ml/scaling-book/blob/b7d5714461057510734503cc9079bd876dd36117/gpus.md", publisher: The JAX scaling book authors, kind: secondary, accessed: 2026-12-25}
  ml-engineering-network: {title: 'Machine Learning Engineering, network chapter', url: "https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/network/README.md", publisher: Stas Bekman, kind: secondary, accessed: 2026-12-25}
