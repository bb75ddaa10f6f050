# yaml-language-server: $schema=../../schema/system.schema.json
name: H100 PCIe bridged host
summary: >-
  A typical host with eight H100 PCIe cards. NVLink bridges join them in pairs, and PCIe joins the
  pairs.
generic: true
accelerator: h100-pcie
count: 8
topology: bridged-pairs
