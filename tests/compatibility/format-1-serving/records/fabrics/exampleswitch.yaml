name: ExampleSwitch
role: scale-up
status: contested
switches: examplelink
in_switch_reduction: {source: guide}
shown_on: [{accelerator: x2}]
rates:
  - {value: 200 Gb/s, bandwidth_basis: per-direction, scope: link, source: guide}
dispute:
  summary: It has two names.
  names: [{value: Switch 1, source: guide}, {value: Switch 2, source: post}]
sources:
  guide: {title: A made-up guide, url: "https://example.com/guide", kind: primary, accessed: 2026-12-25}
  post: {title: A made-up post, url: "https://example.com/post", publisher: Example, kind: secondary, accessed: 2026-12-25, note: A note.}
