name: H100 SXM
aliases: [H100, H100 SXM5, H100 80GB, H100 SXM 80GB]
vendor: NVIDIA
generation: hopper
status: verified
device_names: [NVIDIA H100 80GB HBM3]
memory:
  type: HBM3
  capacity:
    - {value: 80 GB, source: mlperf-h100}
  bandwidth:
    - {value: 3350 GB/s, source: aiconfigurator-h100}
    - {value: 3.35 TB/s, source: anandtech}
  bus_width: {value: 5120 bit, source: anandtech}
  data_rate: {value: 5.24 Gb/s, source: anandtech}
compute:
  - {value: 989 TFLOPS, type: bf16, sparsity: dense, source: dgxc-benchmarking}
  - {value: 989 TFLOPS, type: bf16, sparsity: dense, source: ml-engineering-accelerators}
  - {value: 989 TFLOPS, type: fp16, sparsity: dense, source: ml-engineering-accelerators}
  - {value: 1979 TFLOPS, type: fp8, sparsity: dense, source: dgxc-benchmarking}
  - {value: 1979 TOPS, type: int8, sparsity: dense, source: anandtech}
links:
  - {fabric: nvlink-4, count: 18, source: mlperf-h100}
  - {fabric: pcie-5, count: 1, source: mlperf-h100}
default_systems: [dgx-h100]
sources:
  mlperf-h100: {title: 'MLPerf Inference v5.1 system description, H100', url: "https://github.com/mlcommons/inference_results_v5.1/blob/965182b03376a00fcae415c54e560e1c83937932/closed/NVIDIA/systems/backup_systems/DGX-H100_H100-SXM-80GBx8_TRT.json", publisher: NVIDIA, kind: primary, accessed: 2026-12-25}
  aiconfigurator-h100: {title: aiconfigurator system file h100_sxm.yaml, url: "https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/h100_sxm.yaml", publisher: NVIDIA, kind: primary, accessed: 2026-12-25}
  anandtech: {title: 'NVIDIA at SC23, H200 Accelerator with HBM3e and Jupiter Supercomputer for 2024', url: "http://m.anandtech.com/Show/Index/21136?cPage=2&all=False&sort=0&page=1&slug=nvidia-at-sc23-h200-accelerator-with-hbm3e-and-jupiter-supercomputer-for-2024", publisher: AnandTech, kind: secondary, accessed: 2026-12-25}
  dgxc-benchmarking: {title: 'DGX Cloud benchmarking recipes, reference architectures', url: "https://github.com/NVIDIA/dgxc-benchmarking/blob/841f5466cd86b66abd48049e839c563776f6d716/README.md", publisher: NVIDIA, kind: primary, accessed: 2026-12-25}
  ml-engineering-accelerators: {title: 'Machine Learning Engineering, accelerator chapter', url: "https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/compute/accelerator/README.md", publisher: Stas Bekman, kind: secondary, accessed: 2026-12-25}
