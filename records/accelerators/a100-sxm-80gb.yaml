# yaml-language-server: $schema=../../schema/accelerator.schema.json
name: A100 SXM 80GB
aliases: [A100, A100 SXM, A100 80GB, A100 SXM4, A100 SXM4 80GB]
vendor: NVIDIA
generation: ampere
status: verified
summary: The 80 GB Ampere module of DGX A100 and HGX A100.
device_names: [NVIDIA A100-SXM4-80GB]
memory:
  type: HBM2e
  capacity:
    - value: 80 GB
      source: tensorrt-llm
  bandwidth:
    - value: 2039 GB/s
      part: A100-SXM-80GB
      source: tensorrt-llm
    - value: 2039 GB/s
      source: chiao-data-sheets
  bus_width:
    value: 5120 bit
    source: anandtech
  data_rate:
    value: 3.2 Gb/s
    source: anandtech
compute:
  - value: 312 TFLOPS
    type: bf16
    sparsity: dense
    source: tensorrt-llm
  - value: 312 TFLOPS
    type: bf16
    sparsity: dense
    source: ml-engineering-accelerators
  - value: 312 TFLOPS
    type: fp16
    sparsity: dense
    source: tensorrt-llm
  - value: 624 TOPS
    type: int8
    sparsity: dense
    source: anandtech
links:
  - fabric: nvlink-3
    count: 12
    source: hgx-a100-post
  - fabric: pcie-4
    count: 1
    source: aiconfigurator-a100
default_systems: [dgx-a100]
sources:
  tensorrt-llm:
    title: TensorRT-LLM device table, cluster_info.py
    url: https://github.com/NVIDIA/TensorRT-LLM/blob/05316d3313360012536ace46c781518f5afae75e/tensorrt_llm/auto_parallel/cluster_info.py
    publisher: NVIDIA
    kind: primary
    accessed: 2026-12-25
  chiao-data-sheets:
    title: GPU Performance (Data Sheets) Quick Reference
    url: https://github.com/ArthurChiao/arthurchiao.github.io/blob/d3fc8b9829efc95c1d47e21905e6f0d66d02731c/_posts/2023-10-25-gpu-data-sheets.md
    publisher: Arthur Chiao
    kind: secondary
    accessed: 2026-12-25
  anandtech:
    title: NVIDIA at SC23, H200 Accelerator with HBM3e and Jupiter Supercomputer for 2024
    url: http://m.anandtech.com/Show/Index/21136?cPage=2&all=False&sort=0&page=1&slug=nvidia-at-sc23-h200-accelerator-with-hbm3e-and-jupiter-supercomputer-for-2024
    publisher: AnandTech
    kind: secondary
    accessed: 2026-12-25
  ml-engineering-accelerators:
    title: Machine Learning Engineering, accelerator chapter
    url: https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/compute/accelerator/README.md
    publisher: Stas Bekman
    kind: secondary
    accessed: 2026-12-25
  hgx-a100-post:
    title: Introducing NVIDIA HGX A100
    url: https://devblogs.nvidia.com/introducing-hgx-a100-most-powerful-accelerated-server-platform-for-ai-hpc/
    publisher: NVIDIA
    kind: primary
    accessed: 2026-12-25
  aiconfigurator-a100:
    title: aiconfigurator system file a100_sxm.yaml
    url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/a100_sxm.yaml
    publisher: NVIDIA
    kind: primary
    accessed: 2026-12-25
