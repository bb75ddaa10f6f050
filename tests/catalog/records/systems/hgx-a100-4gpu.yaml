name: A100 four-GPU board
generic: true
accelerator: a100-sxm-80gb
count: 4
topology: mesh
links_per_peer: 4
