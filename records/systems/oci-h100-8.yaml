# yaml-language-server: $schema=../../schema/system.schema.json
name: Oracle BM.GPU.H100.8
aliases: [BM.GPU.H100.8]
vendor: Oracle
status: vendor-theoretical
like: dgx-h100
count: 8
source: quickstart
lines: 10
adapters:
  count: 16
  fabric: ethernet-200g
  wording: RDMA
  rates:
    - value: 3.2 Tb/s
      bandwidth_basis: per-direction
      scope: node
      devices: 8
      wording: RDMA
      source: quickstart
      lines: 32
  derived: It gives eight cards of two ports each.
  source: quickstart
  lines: 32
pass_marks:
  - value: 440 GB/s
    collective: all_reduce
    ranks: 8
    sizes: 1 to 16 GiB
    source: node-check
    lines: 101-104
  - value: 440 GB/s
    collective: all_reduce
    ranks: 16
    sizes: 1 to 16 GiB
    source: pair-check
    lines: 47-50
sources:
  quickstart:
    title: OCI GPU quick start, H100
    url: https://github.com/oracle-quickstart/oci-gpu-quickstarts/blob/6a0abdc78b574b28eb10926387615c8414ed8c1d/nvidia/H100/README-H100.md
    publisher: Oracle
    kind: primary
    accessed: 2026-12-29
  node-check:
    title: OCI HPC health check of one node
    url: https://github.com/oracle-quickstart/oci-hpc/blob/b5285a68fa0a3b39ebf9e7ffdcb4987018bbf3cf/playbooks/roles/healthchecks/files/active_healthcheck.py
    publisher: Oracle
    kind: primary
    accessed: 2026-12-30
  pair-check:
    title: OCI HPC health check of two nodes
    url: https://github.com/oracle-quickstart/oci-hpc/blob/b5285a68fa0a3b39ebf9e7ffdcb4987018bbf3cf/playbooks/roles/healthchecks/files/multi_node_active_healthcheck.py
    publisher: Oracle
    kind: primary
    accessed: 2026-12-30
