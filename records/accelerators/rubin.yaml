# yaml-language-server: $schema=../../schema/accelerator.schema.json
name: Rubin
aliases: [Rubin GPU, Vera Rubin, VR200]
vendor: NVIDIA
generation: rubin
status: contested
summary: >-
  One GPU package of Vera Rubin NVL72. Every figure is NVIDIA's own, reported at second hand, and
  may change.
memory:
  type: HBM4
  capacity:
    - value: 288 GB
      source: nvml-mock
      note: The captured GPU reports 286,524 MiB as usable.
    - value: 288 GB
      source: ml-engineering-accelerators
  bandwidth:
    - value: 19.2 TB/s
      claim: revised
      source: llmvram
      note: >-
        Weakly sourced: only this personal, apparently model-written note states it. NVIDIA's own
        test profile confirms the lower NVLink rate that the note reports from the same page.
    - value: 22.00 TB/s
      claim: launch
      source: ml-engineering-accelerators
compute:
  - value: 4000 TFLOPS
    type: bf16
    sparsity: dense
    source: ml-engineering-accelerators
  - value: 4000 TFLOPS
    type: fp16
    sparsity: dense
    source: ml-engineering-accelerators
  - value: 17500 TFLOPS
    type: fp8
    sparsity: dense
    source: ml-engineering-accelerators
  - value: 35000 TFLOPS
    type: fp4
    sparsity: dense
    source: ml-engineering-accelerators
links:
  - fabric: nvlink-6
    count: 36
    source: ml-engineering-network
default_systems: []
absent:
  host-link: >-
    Rubin joins its Vera CPU by a faster NVLink-C2C, whose rate the sources give for a superchip of
    two GPUs and not for one GPU.
dispute:
  summary: >-
    NVIDIA announced 22 TB/s of memory bandwidth. In November 2026 its NVL72 page is reported to
    give 19.2 TB/s while its HGX page still gives 22 TB/s.
sources:
  ml-engineering-accelerators:
    title: Machine Learning Engineering, accelerator chapter
    url: https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/compute/accelerator/README.md
    publisher: Stas Bekman
    kind: secondary
    accessed: 2026-12-25
  llmvram:
    title: llmvram design note on rack data
    url: https://github.com/fjacquet/llmvram/blob/063e9e721efbdb2bc1658dd4ebfa8a003d1d2399/docs/superpowers/specs/2026-11-10-rack-data-precision-compute-design.md
    publisher: fjacquet
    kind: secondary
    accessed: 2026-12-25
    note: >-
      A sizing tool's note, apparently model-written, on NVIDIA's product pages in November 2026.
  ml-engineering-network:
    title: Machine Learning Engineering, network chapter
    url: https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/network/README.md
    publisher: Stas Bekman
    kind: secondary
    accessed: 2026-12-25
  nvml-mock:
    title: Mock NVML profile vr200.yaml
    url: https://github.com/NVIDIA/k8s-test-infra/blob/bb9c07bd8ef2d7b65f252217ed9a432e660e55fa/deployments/nvml-mock/helm/nvml-mock/profiles/vr200.yaml
    publisher: NVIDIA
    kind: primary
    accessed: 2026-12-25
    note: >-
      A test profile, written from a capture of pre-release hardware. Its comments report
      NVIDIA's architecture article and product page.
