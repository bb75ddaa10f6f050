# yaml-language-server: $schema=../../schema/system.schema.json
name: Oracle BM.GPU.A100-v2.8
aliases: [BM.GPU.A100-v2.8]
vendor: Oracle
status: secondary
like: dgx-a100
count: 8
part: BM.GPU.A100-v2.8
source: shape-table
absent:
  adapters: Oracle's guides count sixteen ports, and none that could be opened gives their rate.
pass_marks:
  - value: 185 GB/s
    collective: all_reduce
    ranks: 8
    sizes: 1 to 10 GiB
    source: node-check
    lines: 91-94
  - value: 185 GB/s
    collective: all_reduce
    ranks: 16
    sizes: 1 to 10 GiB
    source: pair-check
    lines: 33-36
sources:
  shape-table:
    title: Oracle Cloud GPU SKUs
    url: https://oraclelicensingexperts.com/blog/oracle-cloud-gpu-skus-pricing/
    publisher: Oracle Licensing Experts
    kind: secondary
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
