# yaml-language-server: $schema=../../schema/system.schema.json
name: Google Cloud a3-ultragpu-8g
aliases: [a3-ultragpu-8g, A3 Ultra]
vendor: Google
status: vendor-theoretical
like: hgx-h200
count: 8
source: xpk
lines: 482
adapters:
  count: 8
  fabric: ethernet-400g
  wording: ConnectX-7
  rates:
    - value: 3,200 Gb/s
      bandwidth_basis: per-direction
      scope: node
      devices: 8
      wording: total network bandwidth
      source: gpu-network
  source: gpu-network
pass_marks:
  - value: 250 GB/s
    collective: all_gather
    ranks: 16
    sizes: 2 to 8 GiB
    source: health-scanner
    lines: 31-38
    note: The scanner's script runs all-gather by default.
sources:
  xpk:
    title: XPK, system_characteristics.py
    url: https://github.com/AI-Hypercomputer/xpk/blob/367c838253bea41e7d7716145ad6513f44c1a21e/src/xpk/core/system_characteristics.py
    publisher: Google
    kind: primary
    accessed: 2026-12-29
  gpu-network:
    title: Networking and GPU machines
    url: https://cloud.google.com/compute/docs/gpus/gpu-network-bandwidth?authuser=0
    publisher: Google
    kind: primary
    accessed: 2026-12-29
  health-scanner:
    title: Cluster Health Scanner, NCCL health check
    url: https://github.com/GoogleCloudPlatform/cluster-health-scanner/blob/81c525d897f4e85a4f69dd1e389379de6f1e07c2/deploy/helm/health_checks/nccl_healthcheck/a3ultra.yaml
    publisher: Google Cloud
    kind: primary
    accessed: 2026-12-30
