# yaml-language-server: $schema=../../schema/system.schema.json
name: RTX 3090 bridged host
summary: >-
  A typical host with four RTX 3090 cards. NVLink bridges join them in pairs, and PCIe joins the
  pairs.
generic: true
accelerator: rtx-3090
count: 4
topology: bridged-pairs
