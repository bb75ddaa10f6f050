# yaml-language-server: $schema=../../schema/accelerator.schema.json
name: Instinct MI325X
aliases: [AMD MI325X]
vendor: AMD
generation: cdna3
status: vendor-theoretical
summary: The compute of an MI300X with more and faster memory.
device_names: [AMD Instinct MI325X]
memory:
  type: HBM3E
  capacity:
    - value: 256 GB
      source: mi325x-guide
  bandwidth:
    - value: 6 TB/s
      source: primus-profiles
compute:
  - value: 1307.4 TFLOPS
    type: fp16
    sparsity: dense
    source: matrix-post
  - value: 1307 TFLOPS
    type: bf16
    sparsity: dense
    source: primus-profiles
  - value: 2614.9 TFLOPS
    type: fp8
    sparsity: dense
    source: matrix-post
links:
  - fabric: infinity-fabric-cdna3
    count: 7
    source: mle-network
  - fabric: pcie-5
    count: 1
    source: mi325x-guide
    note: The guide expects 32 GT/s on 16 lanes.
default_systems: [mi325x-platform]
sources:
  mi325x-guide:
    title: System acceptance guide, AMD Instinct MI325X
    url: https://github.com/ROCm/system-acceptance-docs/blob/23e73127964d71bde4dca3f8390c78eea2943851/docs/gpus/mi325x.md
    publisher: AMD
    kind: primary
    accessed: 2026-12-25
  primus-profiles:
    title: Primus, hardware profiles in sdpa_simulator.py
    url: https://github.com/AMD-AGI/Primus/blob/fd1eeabbad15135e3702094087e96142b4b4eacb/primus/core/projection/simulation_backends/sdpa_simulator.py
    publisher: AMD
    kind: primary
    accessed: 2026-12-25
  matrix-post:
    title: Matrix Core Programming on AMD CDNA 3 and CDNA 4 architecture
    url: https://github.com/ROCm/rocm-blogs/blob/74cb98764b82f321522ff469d5941f4555d0997b/blogs/software-tools-optimization/matrix-cores-cdna/README.md
    publisher: AMD
    kind: primary
    accessed: 2026-12-25
  mle-network:
    title: Machine Learning Engineering, network chapter
    url: https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/network/README.md
    publisher: Stas Bekman
    kind: secondary
    accessed: 2026-12-25
