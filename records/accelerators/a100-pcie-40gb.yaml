# yaml-language-server: $schema=../../schema/accelerator.schema.json
name: A100 40GB PCIe
vendor: NVIDIA
generation: ampere
status: vendor-theoretical
summary: The first PCIe card of the A100. Three optional NVLink bridges join two of them.
device_names: [NVIDIA A100-PCIE-40GB]
memory:
  type: HBM2
  capacity:
    - value: 40 GB
      part: A100-PCIe-40GB
      source: tensorrt-llm
  bandwidth:
    - value: 1555 GB/s
      part: A100-PCIe-40GB
      source: tensorrt-llm
compute:
  - value: 312 TFLOPS
    type: bf16
    sparsity: dense
    source: tensorrt-llm
  - value: 624 TOPS
    type: int8
    sparsity: dense
    source: tensorrt-llm
links:
  - fabric: nvlink-3
    count: 12
    source: open-bridge
    note: >-
      Three bridges of four links each, all to one other card. With fewer bridges there are fewer
      links.
  - fabric: pcie-4
    count: 1
    source: tensorrt-llm
default_systems: [a100-pcie-40gb-bridged]
sources:
  open-bridge:
    title: Open NVHS Bridge
    url: https://raw.githubusercontent.com/xrosslink-labs/Open-NVHS-Bridge/main/README.md
    publisher: xrosslink-labs
    kind: secondary
    accessed: 2026-12-25
  tensorrt-llm:
    title: TensorRT-LLM, cluster_info.py
    url: https://github.com/NVIDIA/TensorRT-LLM/blob/05316d3313360012536ace46c781518f5afae75e/tensorrt_llm/auto_parallel/cluster_info.py
    publisher: NVIDIA
    kind: primary
    accessed: 2026-12-25
    note: A table of figures from NVIDIA's data sheets.
