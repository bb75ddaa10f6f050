# yaml-language-server: $schema=../../schema/system.schema.json
name: RTX PRO 6000 PCIe host
summary: >-
  A typical host with eight RTX PRO 6000 cards, each in a full-width slot, joined by PCIe alone.
generic: true
accelerator: rtx-pro-6000
count: 8
topology: pcie
