# yaml-language-server: $schema=../../schema/accelerator.schema.json
name: RTX A6000
aliases: [A6000]
vendor: NVIDIA
generation: ampere
status: verified
summary: A workstation PCIe card. An optional NVLink bridge joins two of them.
device_names: [NVIDIA RTX A6000]
memory:
  type: GDDR6
  capacity:
    - value: 48 GB
      source: solar
  bandwidth:
    - value: 768 GB/s
      source: solar
  bus_width:
    value: 384 bit
    source: a6000-specs
  data_rate:
    value: 16 Gb/s
    source: a6000-specs
compute:
  - value: 154.83 TFLOPS
    type: bf16
    sparsity: dense
    source: solar
  - value: 154.8 TFLOPS
    type: bf16
    sparsity: dense
    source: llmq
  - value: 309.7 TOPS
    type: int8
    sparsity: dense
    source: llmq
links:
  - fabric: nvlink-bridge-ga102
    count: 4
    source: transformers
    note: The GA102 chip has four links. They need a bridge, which joins two cards.
  - fabric: pcie-4
    count: 1
    source: a6000-specs
default_systems: [rtx-a6000-bridged]
sources:
  solar:
    title: SOLAR, A6000.yaml
    url: https://github.com/NVlabs/SOLAR/blob/d3524c4488f32db002d5f1e33b5d58d01b707b51/configs/arch/A6000.yaml
    publisher: NVIDIA
    kind: primary
    accessed: 2026-12-25
  a6000-specs:
    title: NVIDIA RTX A6000 vs NVIDIA Tesla P40 (in Spanish)
    url: https://sysrqmts.com/es/gpus/compare/nvidia-rtx-a6000-vs-nvidia-tesla-p40
    publisher: sysrqmts.com
    kind: secondary
    accessed: 2026-12-25
    note: A third-party specification database. Figures that rest on it alone are weakly sourced.
  llmq:
    title: LLMQ, sol.cpp
    url: https://github.com/IST-DASLab/llmq/blob/b77d969164ace12364abdd7ccf5c3b4608a84b62/src/utilities/sol.cpp
    publisher: IST Austria DASLab
    kind: secondary
    accessed: 2026-12-25
    note: A table of figures from NVIDIA's architecture white papers.
  transformers:
    title: Transformers documentation, custom hardware for training (in Italian)
    url: https://github.com/huggingface/transformers/blob/0b3473ad40157ff6c3c08c47b32e5ac283db6f5d/docs/source/it/perf_hardware.md
    publisher: Hugging Face
    kind: secondary
    accessed: 2026-12-25
    note: Quotes NVIDIA's GA102 architecture white paper, in English.
