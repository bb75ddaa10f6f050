name: Example bus
role: host
status: vendor-theoretical
rates:
  - {value: 16 GT/s, bandwidth_basis: per-direction, scope: lane, lanes_per_link: 16, encoding: 128b/130b, source: guide}
  - value: 31.5 GB/s
    bandwidth_basis: per-direction
    scope: link
    wording: bidirectional
    source: guide
    waivers: [{rule: wording, reason: The lanes show that this is one direction.}]
sources:
  guide: {title: A made-up guide, url: "https://example.com/guide", kind: primary, accessed: 2026-12-25}
