name: Ascend 950DT
aliases: [950DT]
vendor: Huawei
generation: ascend-950
status: preliminary
memory:
  capacity:
    - {value: 96 GB, source: ml-accelerators}
  bandwidth:
    - {value: 4.0 TB/s, source: ml-accelerators}
    - {value: 4 TB/s, source: berton}
compute:
  - {value: 31.1 PFLOPS, type: bf16, sparsity: dense, scope: node, devices: 64, source: ml-accelerators}
links:
  - {fabric: ub-link, source: ml-network}
default_systems: []
absent:
  host-link: The sources do not describe the link to the host.
sources:
  ml-accelerators: {title: 'Machine Learning Engineering, accelerator chapter', url: "https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/compute/accelerator/README.md", publisher: Stas Bekman, kind: secondary, accessed: 2026-12-25}
  berton: {title: Article on the Huawei Atlas 950 SuperPoD, url: "https://lucaberton.com/blog/huawei-atlas-950-superpod-ai-infrastructure/", publisher: Luca Berton, kind: secondary, accessed: 2026-12-25}
  ml-network: {title: 'Machine Learning Engineering, network chapter', url: "https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/network/README.md", publisher: Stas Bekman, kind: secondary, accessed: 2026-12-25}
