name: L40S
vendor: NVIDIA
generation: ada
status: verified
device_names: [NVIDIA L40S]
memory:
  type: GDDR6
  capacity:
    - {value: 48 GB, source: it-creations}
  bandwidth:
    - {value: 864 GB/s, source: aiconfigurator}
  bus_width: {value: 384 bit, source: it-creations}
  data_rate: {value: 18 Gb/s, source: it-creations}
compute:
  - {value: 362.05 TFLOPS, type: bf16, sparsity: dense, source: aiconfigurator}
links:
  - {fabric: pcie-4, count: 1, source: it-creations}
default_systems: [l40s-pcie]
sources:
  it-creations: {title: NVIDIA L40S GPU Accelerator, url: "https://www.itcreations.com/nvidia-gpu/nvidia-l40s-gpu-accelerator", publisher: IT Creations, kind: secondary, accessed: 2026-12-25}
  aiconfigurator: {title: AIConfigurator system file l40s.yaml, url: "https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/l40s.yaml", publisher: NVIDIA, kind: primary, accessed: 2026-12-25}
