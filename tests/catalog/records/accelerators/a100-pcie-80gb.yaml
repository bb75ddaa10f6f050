name: A100 80GB PCIe
aliases: [A100 PCIe]
vendor: NVIDIA
generation: ampere
status: vendor-theoretical
device_names: [NVIDIA A100 80GB PCIe]
memory:
  type: HBM2e
  capacity:
    - {value: 80 GB, part: A100-PCIe-80GB, source: tensorrt-llm}
  bandwidth:
    - {value: 1935 GB/s, part: A100-PCIe-80GB, source: tensorrt-llm}
  bus_width: {value: 5120 bit, source: nvplay}
compute:
  - {value: 312 TFLOPS, type: bf16, sparsity: dense, source: tensorrt-llm}
links:
  - {fabric: nvlink-3, count: 12, source: open-bridge}
  - {fabric: pcie-4, count: 1, source: aiconfigurator}
default_systems: [a100-pcie-bridged]
sources:
  tensorrt-llm: {title: 'TensorRT-LLM, cluster_info.py', url: "https://github.com/NVIDIA/TensorRT-LLM/blob/05316d3313360012536ace46c781518f5afae75e/tensorrt_llm/auto_parallel/cluster_info.py", publisher: NVIDIA, kind: primary, accessed: 2026-12-25}
  nvplay: {title: NVIDIA A100 80 GB PCI Express (in Russian), url: "https://nvplay.ru/news/nvidia-a100-80-gb-pci-express", publisher: NVPlay, kind: secondary, accessed: 2026-12-25}
  open-bridge: {title: Open NVHS Bridge, url: "https://raw.githubusercontent.com/xrosslink-labs/Open-NVHS-Bridge/main/README.md", publisher: xrosslink-labs, kind: secondary, accessed: 2026-12-25}
  aiconfigurator: {title: AIConfigurator system file a100_pcie.yaml, url: "https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/a100_pcie.yaml", publisher: NVIDIA, kind: primary, accessed: 2026-12-25}
