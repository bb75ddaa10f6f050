# yaml-language-server: $schema=../../schema/fabric.schema.json
name: Groq C2C
aliases: [Groq chip-to-chip]
vendor: Groq
role: scale-up
status: secondary
summary: The direct chip-to-chip links of Groq's first-generation processor.
rates:
  - value: 14 GB/s
    bandwidth_basis: per-direction
    scope: link
    wording: per link in each direction
    source: linley
    note: The peak between cards, over a cable.
  - value: 28 Gb/s
    bandwidth_basis: per-direction
    scope: lane
    lanes_per_link: 4
    wording: link speed slows to 28Gbps when cabled
    source: linley
    note: The line rate of a serial lane.
notes:
  - >-
    Without a cable the lanes run at 30 Gb/s. The source's total of 480 GB/s a chip equals 16
    links at that speed, with both directions added.
  - Both rates come from one report of a talk by Groq.
sources:
  linley:
    title: Groq Gets Connected
    url: https://www.linleygroup.com/newsletters/newsletter_detail.php?num=6233
    publisher: The Linley Group
    kind: secondary
    accessed: 2026-12-25
