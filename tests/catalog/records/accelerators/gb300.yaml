name: GB300
aliases: [Grace Blackwell Ultra, GB300 GPU]
vendor: NVIDIA
generation: blackwell
status: vendor-theoretical
device_names: [NVIDIA GB300]
memory:
  type: HBM3e
  capacity:
    - {value: 279 GB, source: dgxc-benchmarking}
  bandwidth:
    - {value: 8 TB/s, wording: per GPU, source: dgxc-benchmarking}
    - {value: 8 TB/s, source: aiconfigurator-gb300}
compute:
  - {value: 2500 TFLOPS, type: bf16, sparsity: dense, source: aiconfigurator-gb300}
links:
  - {fabric: nvlink-5, count: 18, source: nvlink-checks}
  - {fabric: nvlink-c2c, count: 1, source: mlperf-gb300}
default_systems: [gb300-nvl72]
sources:
  dgxc-benchmarking: {title: 'DGX Cloud benchmarking recipes, reference architectures', url: "https://github.com/NVIDIA/dgxc-benchmarking/blob/841f5466cd86b66abd48049e839c563776f6d716/README.md", publisher: NVIDIA, kind: primary, accessed: 2026-12-25}
  aiconfigurator-gb300: {title: aiconfigurator system file gb300.yaml, url: "https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/gb300.yaml", publisher: NVIDIA, kind: primary, accessed: 2026-12-25}
  nvlink-checks: {title: NVLink Checks, url: "https://docs.nvidia.com/health-validation/reference/checks/nvlink", publisher: NVIDIA, kind: primary, accessed: 2026-12-25}
  mlperf-gb300: {title: 'MLPerf Inference v5.1 system description, GB300', url: "https://github.com/mlcommons/inference_results_v5.1/blob/965182b03376a00fcae415c54e560e1c83937932/closed/NVIDIA/systems/GB300-NVL72_GB300-288GB_aarch64x72_TRT.json", publisher: NVIDIA, kind: primary, accessed: 2026-12-25}
