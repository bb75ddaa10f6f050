# yaml-language-server: $schema=../../schema/accelerator.schema.json
name: M3 Ultra
aliases: [Apple M3 Ultra, Mac Studio M3 Ultra]
vendor: Apple
generation: m3
status: secondary
summary: >-
  Apple's chip in the 2025 Mac Studio, with the largest memory option. Machines are clustered over
  Thunderbolt 5.
device_names: [Apple M3 Ultra]
memory:
  type: unified
  capacity:
    - value: 512 GB
      source: geerling
      note: Shared with the CPU. Smaller options are sold too.
    - value: 512 GB
      source: exo
  bandwidth:
    - value: 819 GB/s
      source: techpowerup-mac
compute:
  - value: 26 TFLOPS
    type: fp16
    sparsity: dense
    source: exo-thread
    note: >-
      EXO Labs' round figure, with no method stated. It is not a peak from Apple, and names no
      GPU core count.
links:
  - fabric: thunderbolt-5
    count: 5
    role: scale-up
    source: geerling
    note: >-
      The ports that can carry RDMA. The exo README rules out the one beside the Ethernet port.
default_systems: []
absent:
  host-link: The GPU shares its package and memory with the CPU, so there is no host link.
sources:
  techpowerup-mac:
    title: Apple Unleashes New Mac Studio With M3 Ultra and M4 Max SoCs
    url: https://techpowerup.com/news-tags/Mac%20Studio
    publisher: TechPowerUp
    kind: secondary
    accessed: 2026-12-25
    note: >-
      A tag page, whose list of articles changes. The figure is in its launch report, and EXO
      Labs' thread repeats it.
  exo:
    title: exo README
    url: https://github.com/exo-explore/exo/blob/b5375f8cee4368d09e1ce96a56b9f81fb0bc81aa/README.md
    publisher: exo
    kind: secondary
    accessed: 2026-12-25
  exo-thread:
    title: EXO Labs' thread on clustering DGX Spark with a Mac Studio
    url: https://threadreaderapp.com/user/exolabs
    publisher: EXO Labs
    kind: secondary
    accessed: 2026-12-25
    note: >-
      Thread Reader's list of EXO Labs' threads, which changes as they post. The thread is dated
      15 October.
  geerling:
    title: 1.5 TB of VRAM on Mac Studio
    url: https://github.com/geerlingguy/jeffgeerling-com/blob/19afb210b8a7d3cd897cced24caa2cffa94e1c66/content/blog/2025/12/15-tb-vram-on-mac-studio-rdma-over-thunderbolt-5/index.md
    publisher: Jeff Geerling
    kind: secondary
    accessed: 2026-12-25
