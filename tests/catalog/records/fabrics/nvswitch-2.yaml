name: NVSwitch 2
aliases: [NVSwitch Gen2, NVLink 3 Switch]
vendor: NVIDIA
role: scale-up
status: verified
switches: nvlink-3
rates:
  - value: 600 GB/s
    bandwidth_basis: bidirectional
    scope: device
    links: 12
    wording: full NVLink bi-directional speed
    source: hgx-a100-post
  - value: 300 GB/s
    bandwidth_basis: per-direction
    scope: device
    links: 12
    wording: per direction per GPU
    source: manning
shown_on:
  - accelerator: a100-sxm-80gb
  - accelerator: a100-sxm-40gb
sources:
  hgx-a100-post: {title: Introducing NVIDIA HGX A100, url: "https://devblogs.nvidia.com/introducing-hgx-a100-most-powerful-accelerated-server-platform-for-ai-hpc/", publisher: NVIDIA, kind: primary, accessed: 2026-12-25}
  manning: {title: 'Switched fabric, from Private Data Centers', url: "https://livebook.manning.com/learn/concepts/switched-fabric--domain-concept/private-data-centers", publisher: Manning, kind: secondary, accessed: 2026-12-25}
