format_version: 1
name: ExampleLink 2
aliases: [XL2]
vendor: Example
role: scale-up
status: verified
summary: Made up.
rates:
  - {value: 600 GB/s, bandwidth_basis: bidirectional, scope: device, links: 12, wording: bidirectional, part: X2, source: guide}
  - {value: 50 GBd, bandwidth_basis: per-direction, scope: lane, lanes_per_link: 2, modulation: pam4, encoding: none, source: post}
  - {value: 4.8 TB/s, bandwidth_basis: unstated, scope: node, devices: 8, links: 12, source: post, note: A note.}
notes: [A caveat.]
sources:
  guide: {title: A made-up guide, url: "https://example.com/guide", kind: primary, accessed: 2026-12-25}
  post: {title: A made-up post, url: "https://example.com/post", publisher: Example, kind: secondary, accessed: 2026-12-25, note: A note.}
