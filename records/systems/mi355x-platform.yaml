# yaml-language-server: $schema=../../schema/system.schema.json
name: AMD Instinct MI355X Platform
aliases: [8x MI355X, MI355X UBB]
vendor: AMD
status: verified
summary: Eight MI355X modules on one baseboard, each pair joined by one link.
accelerator: mi355x
count: 8
topology: mesh
fabric: infinity-fabric-cdna4
source: mi355x-guide
lines: 7
confirmed_by: mle-network
adapters:
  count: 8
  rates:
    - value: 400 Gb/s
      bandwidth_basis: per-direction
      scope: link
      wording: Eight 400G backend NICs
      source: mi355x-guide
      lines: 36
      note: A network port's line rate is per direction.
    - value: 50 GB/s
      bandwidth_basis: per-direction
      scope: link
      wording: Inter-node bandwidth per NIC
      source: primus-mi355x
      lines: 11
      note: No direction is given; it equals the port's line rate.
  source: mi355x-guide
  lines: 36
  note: What AMD recommends. The server maker chooses the adapters, Ethernet or InfiniBand.
pass_marks:
  - value: 350 GB/s
    collective: all_reduce
    ranks: 8
    sizes: 8 GiB
    source: acceptance-guide
    lines: 100
    note: AMD judges the in-place column. The guide's page for this part says 304 GB/s.
sources:
  mi355x-guide:
    title: System acceptance guide, AMD Instinct MI355X
    url: https://github.com/ROCm/system-acceptance-docs/blob/23e73127964d71bde4dca3f8390c78eea2943851/docs/gpus/mi355x.md
    publisher: AMD
    kind: primary
    accessed: 2026-12-25
  mle-network:
    title: Machine Learning Engineering, network chapter
    url: https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/network/README.md
    publisher: Stas Bekman
    kind: secondary
    accessed: 2026-12-25
  primus-mi355x:
    title: Primus, hardware configuration for MI355X
    url: https://github.com/AMD-AGI/Primus/blob/fd1eeabbad15135e3702094087e96142b4b4eacb/examples/hardware_configs/mi355x.yaml
    publisher: AMD
    kind: primary
    accessed: 2026-12-25
  acceptance-guide:
    title: Instinct customer acceptance guide, RCCL benchmarking
    url: https://github.com/ROCm/system-acceptance-docs/blob/23e73127964d71bde4dca3f8390c78eea2943851/docs/common/rccl-benchmarking.md
    publisher: AMD
    kind: primary
    accessed: 2026-12-30
