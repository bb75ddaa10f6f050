name: HGX B200
aliases: [DGX B200]
vendor: NVIDIA
status: verified
accelerator: b200
count: 8
topology: switch
fabric: nvswitch-5
source: dgx-b200-guide
confirmed_by: vultr
adapters:
  count: 8
  fabric: infiniband-ndr
  source: dgx-b200-guide
sources:
  dgx-b200-guide: {title: Introduction to NVIDIA DGX B200 Systems, url: "https://docs.nvidia.com/dgx/dgxb200-user-guide/introduction-to-dgxb200.html", publisher: NVIDIA, kind: primary, accessed: 2026-12-25}
  vultr: {title: NVIDIA HGX B200 Hardware Overview, url: "https://docs.vultr.com/inference-cookbook/cuda/getting-started/hardware-overview", publisher: Vultr, kind: secondary, accessed: 2026-12-25}
