# yaml-language-server: $schema=../../schema/system.schema.json
name: T4 PCIe host
summary: A typical host with eight T4 cards, each in a full-width slot, joined by PCIe alone.
generic: true
accelerator: t4
count: 8
topology: pcie
