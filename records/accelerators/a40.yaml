# yaml-language-server: $schema=../../schema/accelerator.schema.json
name: A40
vendor: NVIDIA
generation: ampere
status: verified
summary: A data-center PCIe card. An optional NVLink bridge joins two of them.
device_names: [NVIDIA A40]
memory:
  type: GDDR6
  capacity:
    - value: 48 GB
      source: tensorrt-llm
  bandwidth:
    - value: 696 GB/s
      source: tensorrt-llm
    - value: 695.8 GB/s
      source: a40-specs
  bus_width:
    value: 384 bit
    source: a40-specs
  data_rate:
    value: 14.5 Gb/s
    source: a40-specs
compute:
  - value: 149.7 TFLOPS
    type: bf16
    sparsity: dense
    source: a40-listing
  - value: 150 TFLOPS
    type: bf16
    sparsity: dense
    source: tensorrt-llm
  - value: 299.3 TOPS
    type: int8
    sparsity: dense
    source: a40-listing
links:
  - fabric: nvlink-bridge-ga102
    count: 4
    source: transformers
    note: The GA102 chip has four links. They need a bridge, which joins two cards.
  - fabric: pcie-4
    count: 1
    source: a40-specs
default_systems: [a40-bridged]
sources:
  tensorrt-llm:
    title: TensorRT-LLM, cluster_info.py
    url: https://github.com/NVIDIA/TensorRT-LLM/blob/05316d3313360012536ace46c781518f5afae75e/tensorrt_llm/auto_parallel/cluster_info.py
    publisher: NVIDIA
    kind: primary
    accessed: 2026-12-25
    note: A table of figures from NVIDIA's data sheets.
  a40-specs:
    title: NVIDIA A40 PCIe GPU Specs & Benchmarks
    url: https://gpu.spicedreamphone.com/en/gpu/nvidia/a40-pcie
    publisher: gpu.spicedreamphone.com
    kind: secondary
    accessed: 2026-12-25
    note: A third-party specification database. Figures that rest on it alone are weakly sourced.
  a40-listing:
    title: NVIDIA A40 specification listing
    url: https://www.ecer.com/corp/details-uuuedqa-p1bsay9-multi-display-setups-supported-by-48gb-gddr6-ecc-memory-nvidia-a40-gpu-and-vga-outputs.html
    publisher: ecer.com
    kind: secondary
    accessed: 2026-12-25
    note: A reseller's listing that reproduces the data sheet, not NVIDIA's own page.
  transformers:
    title: Transformers documentation, custom hardware for training (in Italian)
    url: https://github.com/huggingface/transformers/blob/0b3473ad40157ff6c3c08c47b32e5ac283db6f5d/docs/source/it/perf_hardware.md
    publisher: Hugging Face
    kind: secondary
    accessed: 2026-12-25
    note: Quotes NVIDIA's GA102 architecture white paper, in English.
