name: H100 NVL
aliases: [H100 NVL 94GB]
vendor: NVIDIA
generation: hopper
status: secondary
device_names: [NVIDIA H100 NVL]
memory:
  type: HBM3
  capacity:
    - {value: 94 GB, wording: per card, source: anandtech}
  bandwidth:
    - {value: 3.9 TB/s, part: H100 NVL, source: anandtech}
compute:
  - {value: 835.5 TFLOPS, type: bf16, sparsity: dense, part: h100 nvl, source: lightning}
links:
  - fabric: nvlink-4
    rates:
      - {value: 600 GB/s, bandwidth_basis: bidirectional, scope: device, wording: bidirectional bandwidth, source: nvl-specs}
      - {value: 600 GB/s, bandwidth_basis: bidirectional, scope: device, part: H100 NVL, wording: NVLink 4 (600GB/sec), source: anandtech}
    source: anandtech
  - {fabric: pcie-5, count: 1, source: anandtech}
default_systems: []
sources:
  nvl-specs: {title: NVIDIA H100 NVL specifications, url: "https://www.aiminingco.com/gpu/h100-nvl/specs", publisher: aiminingco.com, kind: secondary, accessed: 2026-12-25}
  lightning: {title: 'PyTorch Lightning, throughput.py', url: "https://github.com/Lightning-AI/pytorch-lightning/blob/7f0c3436cd3f6ad3753125672024fc415cbcb414/src/lightning/fabric/utilities/throughput.py", publisher: Lightning AI, kind: secondary, accessed: 2026-12-25}
  anandtech: {title: NVIDIA Announces H100 NVL, url: "https://www.anandtech.com/Show/Index/18780?cPage=2&all=False&sort=0&page=1&slug=nvidia-announces-h100-nvl-max-memory-server-card-for-large-language-models", publisher: AnandTech, kind: secondary, accessed: 2026-12-25}
