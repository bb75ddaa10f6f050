name: ExampleNet
role: scale-out
status: contested
shown_on: [{accelerator: x2, hypothetical: true, lane_row: true, note: A note.}]
dispute: {summary: Two rates are published.}
rates:
  - {value: 100 Gb/s, bandwidth_basis: per-direction, scope: lane, lanes_per_link: 4, claim: launch, source: guide}
  - {value: 800 Gb/s, bandwidth_basis: per-direction, scope: link, claim: later, source: post}
sources:
  guide: {title: A made-up guide, url: "https://example.com/guide", kind: primary, accessed: 2026-12-25}
  post: {title: A made-up post, url: "https://example.com/post", publisher: Example, kind: secondary, accessed: 2026-12-25, note: A note.}
