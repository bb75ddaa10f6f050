name: L40S PCIe host
generic: true
accelerator: l40s
count: 8
topology: pcie
