name: Box
status: verified
accelerator: x2
count: 8
per_host: 4
topology: switch
fabric: exampleswitch
source: guide
confirmed_by: post
adapters:
  count: 8
  fabric: examplenet
  rates: [{value: 400 Gb/s, bandwidth_basis: per-direction, scope: link, source: guide}]
  source: guide
pass_marks:
  - {value: 200 GB/s, collective: all_reduce, ranks: 16, sizes: 1 GiB, source: guide}
sources:
  guide: {title: A made-up guide, url: "https://example.com/guide", kind: primary, accessed: 2026-12-25}
  post: {title: A made-up post, url: "https://example.com/post", publisher: Example, kind: secondary, accessed: 2026-12-25, note: A note.}
