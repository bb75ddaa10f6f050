# yaml-language-server: $schema=../../schema/system.schema.json
name: RTX A6000 bridged host
summary: >-
  A typical host with four RTX A6000 cards. NVLink bridges join them in pairs, and PCIe joins the
  pairs.
generic: true
accelerator: rtx-a6000
count: 4
topology: bridged-pairs
