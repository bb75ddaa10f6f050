name: A made-up run of the mixture on the box
system: box
model: mixture
engine: vllm
version: "0.1"
math_bits: 16
prompt: 1024
output: 256
credit: Nobody, since it is made up
source: results
points:
  - {tp: 4, concurrency: 4, time_per_token: 0.05 s, tokens_per_s_per_gpu: 19}
  - {tp: 8, concurrency: 4, time_per_token: 0.04 s, tokens_per_s_per_gpu: 12}
sources:
  results: {title: Made-up results, url: "https://example.com/results", kind: primary, accessed: 2026-12-30}
