# yaml-language-server: $schema=../../schema/system.schema.json
name: AMD Instinct MI300X Platform
aliases: [8x MI300X, MI300X UBB]
vendor: AMD
status: verified
summary: Eight MI300X modules on one baseboard, each pair joined by one link.
accelerator: mi300x
count: 8
topology: mesh
fabric: infinity-fabric-cdna3
source: rocm-mi300
lines: 123
confirmed_by: mle-network
adapters:
  count: 8
  rates:
    - value: 400 Gb/s
      bandwidth_basis: per-direction
      scope: link
      wording: 400G network cards
      source: network-guide
      lines: 60
      note: A network port's line rate is per direction.
    - value: 50 GB/s
      bandwidth_basis: per-direction
      scope: link
      wording: Inter-node bandwidth per NIC
      source: primus-mi300x
      lines: 11
      note: No direction is given; it equals the port's line rate.
  source: network-guide
  lines: 55
  note: What AMD recommends. The server maker chooses the adapters, Ethernet or InfiniBand.
pass_marks:
  - value: 304 GB/s
    collective: all_reduce
    ranks: 8
    sizes: 8 GiB
    source: acceptance-guide
    lines: 100
    note: AMD judges the in-place column.
sources:
  rocm-mi300:
    title: AMD Instinct MI300 series microarchitecture
    url: https://github.com/ROCm/ROCm/blob/e396b4898f459db094bfd60b876f419f77eb9f09/docs/conceptual/gpu-arch/mi300.md
    publisher: AMD
    kind: primary
    accessed: 2026-12-25
  mle-network:
    title: Machine Learning Engineering, network chapter
    url: https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/network/README.md
    publisher: Stas Bekman
    kind: secondary
    accessed: 2026-12-25
  network-guide:
    title: Network and Cluster Validation
    url: https://github.com/ROCm/system-acceptance-docs/blob/23e73127964d71bde4dca3f8390c78eea2943851/docs/network/validation.md
    publisher: AMD
    kind: primary
    accessed: 2026-12-25
  primus-mi300x:
    title: Primus, hardware configuration for MI300X
    url: https://github.com/AMD-AGI/Primus/blob/fd1eeabbad15135e3702094087e96142b4b4eacb/examples/hardware_configs/mi300x.yaml
    publisher: AMD
    kind: primary
    accessed: 2026-12-25
  acceptance-guide:
    title: Instinct customer acceptance guide, RCCL benchmarking
    url: https://github.com/ROCm/system-acceptance-docs/blob/23e73127964d71bde4dca3f8390c78eea2943851/docs/common/rccl-benchmarking.md
    publisher: AMD
    kind: primary
    accessed: 2026-12-30
