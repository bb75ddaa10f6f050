# yaml-language-server: $schema=../../schema/accelerator.schema.json
name: A10
vendor: NVIDIA
generation: ampere
status: verified
summary: A single-slot data-center PCIe card with no NVLink.
device_names: [NVIDIA A10]
memory:
  type: GDDR6
  capacity:
    - value: 24 GB
      source: tensorrt-llm
  bandwidth:
    - value: 600 GB/s
      source: tensorrt-llm
    - value: 600.2 GB/s
      source: a10-specs
  bus_width:
    value: 384 bit
    source: a10-specs
  data_rate:
    value: 12.5 Gb/s
    source: a10-specs
compute:
  - value: 125 TFLOPS
    type: bf16
    sparsity: dense
    source: tensorrt-llm
  - value: 250 TOPS
    type: int8
    sparsity: dense
    source: tensorrt-llm
links:
  - fabric: pcie-4
    count: 1
    source: a10-specs
default_systems: []
notes:
  - >-
    AWS's A10G is another part. TensorRT-LLM's table gives it the same memory and 70 TFLOPS at 16
    bits.
sources:
  tensorrt-llm:
    title: TensorRT-LLM, cluster_info.py
    url: https://github.com/NVIDIA/TensorRT-LLM/blob/05316d3313360012536ace46c781518f5afae75e/tensorrt_llm/auto_parallel/cluster_info.py
    publisher: NVIDIA
    kind: primary
    accessed: 2026-12-25
    note: A table of figures from NVIDIA's data sheets.
  a10-specs:
    title: NVIDIA A10 PCIe vs NVIDIA Quadro RTX 4000 (in Russian)
    url: https://sysrqmts.com/ru/gpus/compare/nvidia-a10-pcie-vs-nvidia-quadro-rtx-4000
    publisher: sysrqmts.com
    kind: secondary
    accessed: 2026-12-25
    note: A third-party specification database. Figures that rest on it alone are weakly sourced.
