# yaml-language-server: $schema=../../schema/accelerator.schema.json
name: L4
vendor: NVIDIA
generation: ada
status: verified
summary: A low-power data-center PCIe card with no NVLink.
device_names: [NVIDIA L4]
memory:
  type: GDDR6
  capacity:
    - value: 24 GB
      source: tensorrt-llm
  bandwidth:
    - value: 300 GB/s
      source: tensorrt-llm
    - value: 300.1 GB/s
      source: fpsbench
  bus_width:
    value: 192 bit
    source: fpsbench
  data_rate:
    value: 12.5 Gb/s
    source: fpsbench
compute:
  - value: 121 TFLOPS
    type: bf16
    sparsity: dense
    wording: dense
    source: aiconfigurator
  - value: 242 TFLOPS
    type: fp8
    sparsity: dense
    wording: dense
    source: aiconfigurator
links:
  - fabric: pcie-4
    count: 1
    source: aiconfigurator
default_systems: [l4-pcie]
sources:
  tensorrt-llm:
    title: TensorRT-LLM, cluster_info.py
    url: https://github.com/NVIDIA/TensorRT-LLM/blob/05316d3313360012536ace46c781518f5afae75e/tensorrt_llm/auto_parallel/cluster_info.py
    publisher: NVIDIA
    kind: primary
    accessed: 2026-12-25
    note: A table of figures from NVIDIA's data sheets.
  fpsbench:
    title: NVIDIA L4 vs Tesla M40
    url: https://fpsbench.com/compare/gpu/nvidia-l4-vs-nvidia-tesla-m40
    publisher: FPSBench
    kind: secondary
    accessed: 2026-12-25
    note: A third-party specification database. Figures that rest on it alone are weakly sourced.
  aiconfigurator:
    title: AIConfigurator system file l4.yaml
    url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/l4.yaml
    publisher: NVIDIA
    kind: primary
    accessed: 2026-12-25
