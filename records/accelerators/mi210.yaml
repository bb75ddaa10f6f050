# yaml-language-server: $schema=../../schema/accelerator.schema.json
name: Instinct MI210
aliases: [AMD MI210]
vendor: AMD
generation: cdna2
status: verified
summary: One CDNA 2 die on a PCIe card.
device_names: [AMD Instinct MI210]
memory:
  type: HBM2e
  capacity:
    - value: 64 GB
      source: mi210-guide
  bandwidth:
    - value: 1.6 TB/s
      source: mi210-guide
  bus_width:
    value: 4096 bit
    source: anandtech
  data_rate:
    value: 3.2 Gb/s
    source: anandtech
compute:
  - value: 181 TFLOPS
    type: fp16
    sparsity: dense
    source: inference-post
  - value: 181 TOPS
    type: int8
    sparsity: dense
    source: anandtech
links:
  - fabric: xgmi-cdna2
    count: 3
    source: mi210-guide
    note: They need a bridge across two or four cards. Without one, traffic goes over PCIe.
  - fabric: pcie-4
    count: 1
    source: mi210-guide
default_systems: []
sources:
  mi210-guide:
    title: System acceptance guide, AMD Instinct MI210
    url: https://github.com/ROCm/system-acceptance-docs/blob/23e73127964d71bde4dca3f8390c78eea2943851/docs/gpus/mi210.md
    publisher: AMD
    kind: primary
    accessed: 2026-12-25
  anandtech:
    title: "AMD Releases Instinct MI210 Accelerator: CDNA 2 On a PCIe Card"
    url: http://2fit.anandtech.com/show/17326/amd-releases-instinct-mi210-accelerator-cdna-2-on-a-pcie-card
    publisher: AnandTech
    kind: secondary
    accessed: 2026-12-25
  inference-post:
    title: Large language model inference optimizations on AMD GPUs
    url: https://github.com/ROCm/rocm-blogs/blob/c9a603f2d10700ba973a4a4150374c6979a8f9d2/blogs/artificial-intelligence/llm-inference-optimize/README.md
    publisher: AMD
    kind: primary
    accessed: 2026-12-25
