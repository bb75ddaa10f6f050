name: ICI (TPU v5e)
vendor: Google
role: scale-up
status: verified
rates:
  - value: 400 GB/s
    bandwidth_basis: bidirectional
    scope: device
    links: 4
    wording: Bidirectional inter-chip interconnect (ICI) bandwidth (per chip)
    source: v5e-docs
  - value: 1600 Gb/s
    bandwidth_basis: per-direction
    scope: device
    links: 4
    part: v5e
    wording: Inter-chip interconnect (ICI) bandwidth
    source: v6e-comparison
sources:
  v5e-docs: {title: TPU v5e, url: "https://docs.cloud.google.com/tpu/docs/v5e?hl=bn", publisher: Google, kind: primary, accessed: 2026-12-25}
  v6e-comparison: {title: 'TPU v6e, the edition that compares it with v5e', url: "https://docs.cloud.google.com/tpu/docs/v6e", publisher: Google, kind: primary, accessed: 2026-12-25}
