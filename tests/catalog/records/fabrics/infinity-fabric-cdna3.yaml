name: Infinity Fabric (CDNA 3)
aliases: [xGMI CDNA3, xGMI MI300X]
vendor: AMD
role: scale-up
status: verified
rates:
  - value: 64 GB/s
    bandwidth_basis: per-direction
    scope: link
    wording: GPU-GPU Unidirectional BW via xGMI Link
    source: rccl-post
  - value: 448 GB/s
    bandwidth_basis: per-direction
    scope: device
    links: 7
    wording: Aggregated unidirectional bandwidth per GPU
    source: rccl-post
  - value: 512 Gb/s
    bandwidth_basis: per-direction
    scope: link
    wording: max_bandwidth
    source: smi-post
  - value: 128 GB/s
    bandwidth_basis: bidirectional
    scope: link
    wording: Peak Infinity Fabric Link Bandwidth
    source: mle-network
sources:
  rccl-post: {title: Understanding RCCL Bandwidth and xGMI Performance on AMD Instinct MI300X, url: "https://github.com/ROCm/rocm-blogs/blob/c263176657bb16a54a709b3fe75144f603433a1a/blogs/software-tools-optimization/mi300x-rccl-xgmi/README.md", publisher: AMD, kind: primary, accessed: 2026-12-25}
  smi-post: {title: "Getting to Know Your GPU: A Deep Dive into AMD SMI", url: "https://github.com/ROCm/rocm-blogs/blob/c9a603f2d10700ba973a4a4150374c6979a8f9d2/blogs/software-tools-optimization/amd-smi-overview/README.md", publisher: AMD, kind: primary, accessed: 2026-12-25}
  mle-network: {title: 'Machine Learning Engineering, network chapter', url: "https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/network/README.md", publisher: Stas Bekman, kind: secondary, accessed: 2026-12-25}
