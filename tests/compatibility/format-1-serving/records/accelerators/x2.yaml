name: X2
vendor: Example
generation: xeno
status: verified
dies: 2
device_names: [Example X2 64GB]
memory:
  type: HBM3
  capacity: [{value: 32 GiB, scope: die, source: guide}]
  bandwidth: [{value: 2.4 TB/s, source: guide}]
  bus_width: {value: 4096 bit, source: post}
  data_rate: {value: 4.7 Gb/s, source: post}
compute:
  - {value: 1 PFLOPS, type: bf16, sparsity: sparse, source: guide}
  - {value: 1000 TOPS, type: int8, sparsity: dense, source: guide}
links:
  - fabric: examplelink
    count: 12
    source: guide
    rates: [{value: 300 GB/s, bandwidth_basis: per-direction, scope: device, source: post}]
  - {fabric: pcie-4, count: 1, lanes: 8, role: host, source: guide}
sources:
  guide: {title: A made-up guide, url: "https://example.com/guide", kind: primary, accessed: 2026-12-25}
  post: {title: A made-up post, url: "https://example.com/post", publisher: Example, kind: secondary, accessed: 2026-12-25, note: A note.}
