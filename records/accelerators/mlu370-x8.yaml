# yaml-language-server: $schema=../../schema/accelerator.schema.json
name: MLU370-X8
aliases: [Cambricon MLU370-X8, MLU370]
vendor: Cambricon
generation: mlu370
status: secondary
summary: A PCIe card with two Siyuan 370 chips. The figures are for the whole card.
memory:
  type: LPDDR5
  capacity:
    - value: 48 GB
      source: cronfeed
  bandwidth:
    - value: 614.4 GB/s
      source: cronfeed
compute:
  - value: 96 TFLOPS
    type: bf16
    sparsity: dense
    source: cronfeed
  - value: 256 TOPS
    type: int8
    sparsity: dense
    source: cronfeed
links:
  - fabric: mlu-link
    source: superpod-paper
  - fabric: pcie-4
    count: 1
    source: superpod-paper
default_systems: []
notes:
  - >-
    Weakly sourced: the memory and compute figures rest on one blog. A repost of the launch news
    gives the same ones: http://guangxilong.com/c/032129635H022.html
sources:
  cronfeed:
    title: Article on Cambricon's MLU370-X8 and NeuWare
    url: https://cronfeed.work/ai-china-stack-supply-chain-update-cambricon-neuware-magicmind-mlu-software-lane-2026q2/
    publisher: cronfeed.work
    kind: secondary
    accessed: 2026-12-25
    note: An apparently model-written blog that quotes Cambricon's product page.
  superpod-paper:
    title: SuperPod white paper, electrical interconnects (Chinese)
    url: https://github.com/DeepLink-org/superpod-whitepaper/blob/01210dd7672d15d087abd03ca419304d80230574/src/01-architecture/electrical.md
    publisher: DeepLink
    kind: secondary
    accessed: 2026-12-25
