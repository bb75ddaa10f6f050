name: AWS EFA (P5)
aliases: [AWS EFA, EFA v2, Elastic Fabric Adapter]
vendor: AWS
role: scale-out
status: verified
rates:
  - value: 100 Gb/s
    bandwidth_basis: per-direction
    scope: link
    wording: "fabric: efa, link: 100Gbps"
    source: libfabric-demo
  - value: 100 Gb/s
    bandwidth_basis: per-direction
    scope: link
    wording: Rate/interface
    part: AWS EFA v2 (P5/P5e)
    source: ml-engineering
  - value: 3,200,000 Mb/s
    bandwidth_basis: per-direction
    scope: node
    links: 4
    devices: 8
    wording: instance-network-bandwidth
    part: p5.48xlarge
    source: karpenter
shown_on:
  - accelerator: h100-sxm
sources:
  libfabric-demo: {title: 'libfabric-efa-demo, 4_hello.cpp', url: "https://github.com/abcdabcd987/libfabric-efa-demo/blob/0a58c9b0dbaddf2fac382752e61fc8e154da2f5c/src/4_hello.cpp", publisher: abcdabcd987, kind: secondary, accessed: 2026-12-25}
  ml-engineering: {title: 'Machine Learning Engineering, network chapter', url: "https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/network/README.md", publisher: Stas Bekman, kind: secondary, accessed: 2026-12-25}
  karpenter: {title: Karpenter instance type reference, url: "https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/preview/reference/instance-types.md", publisher: AWS, kind: primary, accessed: 2026-12-25}
