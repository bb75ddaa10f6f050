# yaml-language-server: $schema=../../schema/fabric.schema.json
name: NVLink bridge (GA102)
aliases: [GA102 NVLink, RTX 3090 NVLink]
vendor: NVIDIA
role: scale-up
status: secondary
summary: >-
  Joins two RTX 3090, RTX A6000 or A40 cards through one bridge of four links. NVIDIA calls it
  third-generation NVLink, but a link is slower than A100's.
rates:
  - value: 14.0625 GB/s
    bandwidth_basis: per-direction
    scope: link
    wording: bandwidth in each direction
    source: transformers
  - value: 56.25 GB/s
    bandwidth_basis: per-direction
    scope: device
    links: 4
    wording: bandwidth in each direction
    source: transformers
  - value: 112.5 GB/s
    bandwidth_basis: bidirectional
    scope: device
    links: 4
    part: A40
    wording: (bidirectional)
    source: a40-listing
    note: The link count is the white paper's.
  - value: 112 GB/s
    bandwidth_basis: bidirectional
    scope: device
    links: 4
    part: RTX A6000
    wording: of bidirectional data transfer
    source: pny
    note: The link count is the white paper's.
notes:
  - A bridge joins two cards only. Traffic to any other card crosses PCIe.
sources:
  transformers:
    title: Transformers documentation, custom hardware for training (in Italian)
    url: https://github.com/huggingface/transformers/blob/0b3473ad40157ff6c3c08c47b32e5ac283db6f5d/docs/source/it/perf_hardware.md
    publisher: Hugging Face
    kind: secondary
    accessed: 2026-12-25
    note: Quotes NVIDIA's GA102 architecture white paper, in English.
  a40-listing:
    title: NVIDIA A40 specification listing
    url: https://www.ecer.com/corp/details-uuuedqa-p1bsay9-multi-display-setups-supported-by-48gb-gddr6-ecc-memory-nvidia-a40-gpu-and-vga-outputs.html
    publisher: ecer.com
    kind: secondary
    accessed: 2026-12-25
    note: A reseller's listing that reproduces the data sheet, not NVIDIA's own page.
  pny:
    title: NVLink on RTX A6000
    url: https://staging.pnypartners.com/?p=12836
    publisher: PNY
    kind: secondary
    accessed: 2026-12-25
