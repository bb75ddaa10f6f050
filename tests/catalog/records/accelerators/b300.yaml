name: B300
aliases: [B300 SXM, Blackwell Ultra]
vendor: NVIDIA
generation: blackwell
status: vendor-theoretical
device_names: [NVIDIA B300 SXM6 AC]
memory:
  type: HBM3e
  capacity:
    - {value: 270 GB, source: dgxc-benchmarking}
  bandwidth:
    - {value: 7.7 TB/s, source: dgxc-benchmarking}
    - {value: 7.75 TB/s, source: aiconfigurator-b300}
compute:
  - {value: 2250 TFLOPS, type: bf16, sparsity: dense, source: dgxc-benchmarking}
links:
  - {fabric: nvlink-5, count: 18, source: ml-engineering-network}
  - {fabric: pcie-6, count: 1, source: aiconfigurator-b300}
default_systems: []
sources:
  dgxc-benchmarking: {title: 'DGX Cloud benchmarking recipes, reference architectures', url: "https://github.com/NVIDIA/dgxc-benchmarking/blob/841f5466cd86b66abd48049e839c563776f6d716/README.md", publisher: NVIDIA, kind: primary, accessed: 2026-12-25}
  aiconfigurator-b300: {title: aiconfigurator system file b300_sxm.yaml, url: "https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/b300_sxm.yaml", publisher: NVIDIA, kind: primary, accessed: 2026-12-25}
  ml-engineering-network: {title: 'Machine Learning Engineering, network chapter', url: "https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/network/README.md", publisher: Stas Bekman, kind: secondary, accessed: 2026-12-25}
