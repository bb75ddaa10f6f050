name: RoCE
aliases: [RoCE v2, RDMA over Converged Ethernet]
vendor: InfiniBand Trade Association
role: scale-out
no_rate:
  reason: inherits
  detail: >-
    It runs at the rate of the Ethernet port that carries it. See that port's record, such as
    ethernet-200g or ethernet-400g.
  source: doca-guide
sources:
  doca-guide: {title: 'DOCA Documentation v2.10.0, RDMA over Converged Ethernet', url: "https://docs.nvidia.com/doca/archive/2-10-0/RDMA+over+Converged+Ethernet", publisher: NVIDIA, kind: secondary, accessed: 2026-12-25}
