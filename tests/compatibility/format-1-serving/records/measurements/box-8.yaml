name: Eight in a box
system: box
collective: all_reduce
ranks: 8
nodes: 1
library: nccl
version: "2.20"
method: benchmark
reference: true
credit: nobody; it is made up
source: guide
points:
  - {size: 8 KiB, time: 20 us}
  - {size: 1 MiB, time: 40 us}
  - {size: 32 MiB, time: 0.3 ms}
  - {size: 512 MiB, time: 4 ms}
sources:
  guide: {title: A made-up guide, url: "https://example.com/guide", kind: primary, accessed: 2026-12-25}
