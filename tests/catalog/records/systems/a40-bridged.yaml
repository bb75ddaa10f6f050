# yaml-language-server: $schema=../../schema/system.schema.json
name: A40 bridged host
summary: >-
  A typical host with eight A40 cards. NVLink bridges join them in pairs, and PCIe joins the
  pairs.
generic: true
accelerator: a40
count: 8
topology: bridged-pairs
