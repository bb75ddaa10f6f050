name: RTX 4090 PCIe host
generic: true
accelerator: rtx-4090
count: 8
topology: pcie
