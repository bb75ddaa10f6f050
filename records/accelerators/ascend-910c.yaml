# yaml-language-server: $schema=../../schema/accelerator.schema.json
name: Ascend 910C
aliases: [910C]
vendor: Huawei
generation: ascend-a3
status: verified
summary: >-
  The two-die accelerator of Huawei's Atlas A3 systems and CloudMatrix 384. Software sees each die
  as a device.
dies: 2
memory:
  type: HBM2e
  capacity:
    - value: 64 GB
      scope: die
      source: a3-profile
    - value: 128 GB
      source: register-910c
  bandwidth:
    - value: 1.6 TB/s
      scope: die
      source: a3-profile
    - value: 3,200 GB/s
      source: techpowerup-920c
compute:
  - value: 376 TFLOPS
    type: fp16
    sparsity: dense
    scope: die
    part: ATLAS_800_A3_752T_128G_DIE
    source: device-profiles
  - value: 752 TFLOPS
    type: fp16
    sparsity: dense
    wording: dense FP16/BF16
    source: register-910c
  - value: 752 TOPS
    type: int8
    sparsity: dense
    scope: die
    part: ATLAS_800_A3_752T_128G_DIE
    source: device-profiles
links:
  - fabric: hccs
    count: 14
    rates:
      - value: 784 GB/s
        bandwidth_basis: bidirectional
        scope: device
        links: 14
        wording: Interconnect bandwidth
        source: roadmap
        note: No direction is given. It equals 14 links at 28 GB/s with both directions added.
    source: a3-npu-smi
    note: Seven links on each die. The Atlas 9000 A3 lists six.
default_systems: []
absent:
  host-link: No source was found for the rate of the link to the host.
notes:
  - >-
    Huawei's performance model also lists a bin of 560 TFLOPS, and gives the faster bin 353.9
    TFLOPS a die in BF16.
sources:
  a3-profile:
    title: MindStudio Modeling, design of the A3 RoCE device profile
    url: https://github.com/Ascend/msmodeling/blob/84fec853d6708256ca4fecf143d8b656a3a3496e/docs/design/a3_roce_device_profile_design.md
    publisher: Huawei
    kind: primary
    accessed: 2026-12-25
  register-910c:
    title: Stacking up Huawei's rack-scale boogeyman against Nvidia's best (mirror)
    url: http://gopher.nikiroo.be/news/REGISTER/1753823360.php
    publisher: The Register
    kind: secondary
    accessed: 2026-12-25
    note: A mirror of The Register's article.
  techpowerup-920c:
    title: Huawei Prepares 6 nm Ascend 920C Accelerator
    url: https://techpowerup.com/335749/huawei-prepares-6-nm-ascend-920c-accelerator-900-teraflops-4000-gb-s-hbm3
    publisher: TechPowerUp
    kind: secondary
    accessed: 2026-12-25
  device-profiles:
    title: MindStudio Modeling, device.py
    url: https://github.com/Ascend/msmodeling/blob/84fec853d6708256ca4fecf143d8b656a3a3496e/tensor_cast/device.py
    publisher: Huawei
    kind: primary
    accessed: 2026-12-25
  roadmap:
    title: Huawei Ascend AI Chip Detailed Specs Comparison (2025-2028 Roadmap)
    url: https://www.besthub.dev/articles/huawei-ascend-ai-chip-detailed-specs-comparison-2025-2028-roadmap-a247a4760c30
    publisher: BestHub
    kind: secondary
    accessed: 2026-12-25
    note: An independent site, not the maker's. Figures that rest on it alone are weakly sourced.
  a3-npu-smi:
    title: npu-smi reference for Atlas A3, HCCS links of one chip (Chinese)
    url: https://www.hiascend.com/llms-content/document/HDK/HDK_A3_A3npu_npusmia3_0077_html.md
    publisher: Huawei
    kind: primary
    accessed: 2026-12-25
