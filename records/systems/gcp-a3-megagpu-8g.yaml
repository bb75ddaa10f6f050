# yaml-language-server: $schema=../../schema/system.schema.json
name: Google Cloud a3-megagpu-8g
aliases: [a3-megagpu-8g, A3 Mega]
vendor: Google
status: vendor-theoretical
like: dgx-h100
count: 8
source: xpk
lines: 522
adapters:
  count: 8
  fabric: gpudirect-tcpxo
  transport: cloud
  wording: NICs
  source: ml-engineering-network
  lines: 586
pass_marks:
  - value: 150 GB/s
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
  ml-engineering-network:
    title: Machine Learning Engineering, network chapter
    url: https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/network/README.md
    publisher: Stas Bekman
    kind: secondary
    accessed: 2026-12-29
  health-scanner:
    title: Cluster Health Scanner, NCCL health check
    url: https://github.com/GoogleCloudPlatform/cluster-health-scanner/blob/81c525d897f4e85a4f69dd1e389379de6f1e07c2/deploy/helm/health_checks/nccl_healthcheck/a3plus.yaml
    publisher: Google Cloud
    kind: primary
    accessed: 2026-12-30
