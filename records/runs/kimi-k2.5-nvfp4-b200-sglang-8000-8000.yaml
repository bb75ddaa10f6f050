# yaml-language-server: $schema=../../schema/run.schema.json
name: Kimi K2.5 in NVFP4 on B200, SGLang, 8000 in and 8000 out
system: hgx-b200
model: kimi-k2.5
engine: sglang
version: "0.5.9"
weights: nvfp4
math_bits: 4
kv_bits: 8
prompt: 8000
output: 8000
assumed: The KV cache is taken as 8-bit, as the checkpoint sets it, and every layer's weights as 4-bit, though its attention is 16-bit.
credit: CloudRift
points:
  - {tp: 4, concurrency: 12, time_per_token: 21.79 ms, tokens_per_s: 476.14, source: run-1, lines: 36-88}
  - {tp: 4, concurrency: 20, time_per_token: 29.06 ms, tokens_per_s: 674.96, source: run-2, lines: 36-88}
  - {tp: 4, concurrency: 32, time_per_token: 34.63 ms, tokens_per_s: 675.45, source: run-3, lines: 36-88}
  - {tp: 4, concurrency: 40, time_per_token: 41.06 ms, tokens_per_s: 676.05, source: run-4, lines: 36-88}
notes:
  - The checkpoint is nvidia/Kimi-K2.5-NVFP4.
sources:
  run-1:
    title: b200x4_mc12_np40_mcr12_sglang_benchmark.txt
    url: https://github.com/cloudrift-ai/deplodock/blob/9da9d0401774bd6bb9be08e7131a8ace252bf885/experiments/Kimi-K2.5-NVFP4/optimal_mcr_b200_sglang/2026-03-09_07-23-36_e571e532/b200x4_mc12_np40_mcr12_sglang_benchmark.txt
    publisher: CloudRift (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
  run-2:
    title: b200x4_mc20_np40_mcr20_sglang_benchmark.txt
    url: https://github.com/cloudrift-ai/deplodock/blob/9da9d0401774bd6bb9be08e7131a8ace252bf885/experiments/Kimi-K2.5-NVFP4/optimal_mcr_b200_sglang/2026-03-09_07-23-36_e571e532/b200x4_mc20_np40_mcr20_sglang_benchmark.txt
    publisher: CloudRift (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
  run-3:
    title: b200x4_mc32_np40_mcr32_sglang_benchmark.txt
    url: https://github.com/cloudrift-ai/deplodock/blob/9da9d0401774bd6bb9be08e7131a8ace252bf885/experiments/Kimi-K2.5-NVFP4/optimal_mcr_b200_sglang/2026-03-09_07-23-36_e571e532/b200x4_mc32_np40_mcr32_sglang_benchmark.txt
    publisher: CloudRift (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
  run-4:
    title: b200x4_mc40_np40_mcr40_sglang_benchmark.txt
    url: https://github.com/cloudrift-ai/deplodock/blob/9da9d0401774bd6bb9be08e7131a8ace252bf885/experiments/Kimi-K2.5-NVFP4/optimal_mcr_b200_sglang/2026-03-09_07-23-36_e571e532/b200x4_mc40_np40_mcr40_sglang_benchmark.txt
    publisher: CloudRift (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
