name: A100 PCIe bridged host
generic: true
accelerator: a100-pcie-80gb
count: 8
topology: bridged-pairs
