name: PCIe 6.0 x16
aliases: [PCIe 6.0, PCIe Gen6, PCIe Gen6 x16, PCI Express 6.0]
vendor: PCI-SIG
role: host
status: secondary
rates:
  - value: 64 GT/s
    bandwidth_basis: per-direction
    scope: lane
    lanes_per_link: 16
    encoding: 242B/256B
    modulation: pam4
    wording: per lane
    source: pcie-6-release
  - value: 121 GB/s
    bandwidth_basis: per-direction
    scope: link
    wording: Uni-dir.
    part: PCIe 6
    source: ml-engineering
  - value: 128 GB/s
    bandwidth_basis: per-direction
    scope: link
    encoding: 242B/256B
    wording: per direction on an x16 connection
    source: lockwood
sources:
  pcie-6-release: {title: PCIe 6.0 specification teases "record performance" for big data applications, url: "https://www.itpro.com/hardware/361962/pcie-60-specification-teases-record-performance-for-big-data-application", publisher: ITPro, kind: secondary, accessed: 2026-12-25}
  ml-engineering: {title: 'Machine Learning Engineering, network chapter', url: "https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/network/README.md", publisher: Stas Bekman, kind: secondary, accessed: 2026-12-25}
  lockwood: {title: PCIe Gen6, url: "https://glennklockwood.com/garden/PCIe-Gen6", publisher: Glenn K. Lockwood, kind: secondary, accessed: 2026-12-25}
