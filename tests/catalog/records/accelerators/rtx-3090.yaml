# yaml-language-server: $schema=../../schema/accelerator.schema.json
name: GeForce RTX 3090
aliases: ["3090"]
vendor: NVIDIA
generation: ampere
status: secondary
summary: A desktop PCIe card. An optional NVLink bridge joins two of them.
device_names: [NVIDIA GeForce RTX 3090]
memory:
  type: GDDR6X
  capacity:
    - value: 24 GB
      source: fudzilla
  bandwidth:
    - value: 936 GB/s
      source: specifications
  bus_width:
    value: 384 bit
    source: fudzilla
  data_rate:
    value: 19.5 Gb/s
    source: fudzilla
compute:
  - value: 71 TFLOPS
    type: bf16
    sparsity: dense
    source: llmq
    note: With FP32 accumulation. With FP16 accumulation the source gives 142 TFLOPS.
  - value: 284 TOPS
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
    source: rig-report
default_systems: [rtx-3090-pcie, rtx-3090-bridged]
sources:
  fudzilla:
    title: Nvidia RTX 30 series specifications are now official
    url: https://fudzilla.net/news/graphics/51457-nvidia-rtx-30-series-specifications-are-now-official
    publisher: Fudzilla
    kind: secondary
    accessed: 2026-12-25
  specifications:
    title: Nvidia GeForce RTX 3090 Specifications
    url: https://holynerdvana.blogspot.com/2022/10/nvidia-geforce-rtx-3090-specifications.html
    publisher: holynerdvana.blogspot.com
    kind: secondary
    accessed: 2026-12-25
    note: >-
      An affiliate blog, and the only source here that states the bandwidth. The bus width and
      data rate, from another source, bear it out.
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
  rig-report:
    title: Benchmark report from a host with two RTX 3090 cards
    url: https://github.com/noonghunna/club-3090/issues/642
    publisher: club-3090
    kind: secondary
    accessed: 2026-12-25
