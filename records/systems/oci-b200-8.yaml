# yaml-language-server: $schema=../../schema/system.schema.json
name: Oracle BM.GPU.B200.8
aliases: [BM.GPU.B200.8]
vendor: Oracle
status: vendor-theoretical
like: hgx-b200
count: 8
source: quickstart
lines: 7
absent:
  adapters: Oracle's guides count eight ports, and none that could be opened gives their rate.
pass_marks:
  - value: 440 GB/s
    collective: all_reduce
    ranks: 8
    sizes: 1 to 16 GiB
    source: node-check
    lines: 111-114
  - value: 440 GB/s
    collective: all_reduce
    ranks: 16
    sizes: 1 to 16 GiB
    source: pair-check
    lines: 68-71
sources:
  quickstart:
    title: OCI GPU quick start, B200
    url: https://github.com/oracle-quickstart/oci-gpu-quickstarts/blob/6a0abdc78b574b28eb10926387615c8414ed8c1d/nvidia/B200/README-B200.md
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
