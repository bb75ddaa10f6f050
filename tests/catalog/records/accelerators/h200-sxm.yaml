name: H200 SXM
aliases: [H200, H200 SXM5, H200 141GB]
vendor: NVIDIA
generation: hopper
status: verified
device_names: [NVIDIA H200]
memory:
  type: HBM3e
  capacity:
    - {value: 141 GB, source: mlperf-h200}
  bandwidth:
    - {value: 4800 GB/s, source: aiconfigurator-h200}
    - {value: 4.8 TB/s, source: anandtech}
  bus_width: {value: 6144 bit, source: anandtech}
  data_rate: {value: 6.2 Gb/s, source: geektopia}
compute:
  - {value: 989 TFLOPS, type: bf16, sparsity: dense, source: aiconfigurator-h200}
links:
  - {fabric: nvlink-4, count: 18, source: mlperf-h200}
  - {fabric: pcie-5, count: 1, source: mlperf-h200}
default_systems: [hgx-h200]
sources:
  mlperf-h200: {title: 'MLPerf Inference v5.1 system description, H200', url: "https://github.com/mlcommons/inference_results_v5.1/blob/965182b03376a00fcae415c54e560e1c83937932/closed/NVIDIA/systems/backup_systems/H200-SXM-141GBx8_TRT.json", publisher: NVIDIA, kind: primary, accessed: 2026-12-25}
  aiconfigurator-h200: {title: aiconfigurator system file h200_sxm.yaml, url: "https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/h200_sxm.yaml", publisher: NVIDIA, kind: primary, accessed: 2026-12-25}
  anandtech: {title: 'NVIDIA at SC23, H200 Accelerator with HBM3e and Jupiter Supercomputer for 2024', url: "http://m.anandtech.com/Show/Index/21136?cPage=2&all=False&sort=0&page=1&slug=nvidia-at-sc23-h200-accelerator-with-hbm3e-and-jupiter-supercomputer-for-2024", publisher: AnandTech, kind: secondary, accessed: 2026-12-25}
  geektopia: {title: NVIDIA announces the H200 (in Spanish), url: "https://geektopia.es/es/technology/2023/11/13/noticias/nvidia-anuncia-la-aceleradora-h200-tiene-141-gb-de-hbm3e.html", publisher: Geektopia, kind: secondary, accessed: 2026-12-25}
