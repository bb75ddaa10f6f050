name: L4 PCIe host
generic: true
accelerator: l4
count: 8
topology: pcie
