name: Instinct MI250X
aliases: [AMD MI250X]
vendor: AMD
generation: cdna2
status: verified
dies: 2
device_names: [AMD Instinct MI250X, AMD Instinct MI250X / MI250]
memory:
  type: HBM2e
  capacity:
    - {value: 128 GB, source: mi250-guide}
    - {value: 64 GB, scope: die, source: frontier}
  bandwidth:
    - {value: 3.2 TB/s, source: mi250-guide}
    - {value: 1.6 TB/s, scope: die, source: frontier}
compute:
  - {value: 383 TFLOPS, type: bf16, sparsity: dense, source: mle-accelerators}
links:
  - {fabric: xgmi-cdna2, count: 6, source: rocm-mi250}
  - {fabric: pcie-4, count: 2, source: rocm-mi250}
default_systems: []
sources:
  mi250-guide: {title: 'System acceptance guide, AMD Instinct MI250 / MI250X', url: "https://github.com/ROCm/system-acceptance-docs/blob/23e73127964d71bde4dca3f8390c78eea2943851/docs/gpus/mi250.md", publisher: AMD, kind: primary, accessed: 2026-12-25}
  frontier: {title: Frontier User Guide, url: "https://github.com/olcf/olcf-user-docs/blob/2745903177977d57d4ad353203f5fd4df05dcc97/systems/frontier_user_guide.rst", publisher: Oak Ridge Leadership Computing Facility, kind: secondary, accessed: 2026-12-25}
  mle-accelerators: {title: 'Machine Learning Engineering, accelerator chapter', url: "https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/compute/accelerator/README.md", publisher: Stas Bekman, kind: secondary, accessed: 2026-12-25}
  rocm-mi250: {title: AMD Instinct MI250 microarchitecture, url: "https://github.com/ROCm/ROCm/blob/e396b4898f459db094bfd60b876f419f77eb9f09/docs/conceptual/gpu-arch/mi250.md", publisher: AMD, kind: primary, accessed: 2026-12-25}
