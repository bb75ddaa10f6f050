# yaml-language-server: $schema=../../schema/run.schema.json
name: Kimi K2.5 in NVFP4 on B200, vLLM, 8000 in and 8000 out
system: hgx-b200
model: kimi-k2.5
engine: vllm
version: "0.17.0"
weights: nvfp4
math_bits: 4
kv_bits: 8
prompt: 8000
output: 8000
assumed: The KV cache is taken as 8-bit, as the checkpoint sets it, and every layer's weights as 4-bit, though its attention is 16-bit.
credit: CloudRift
points:
  - {tp: 4, concurrency: 8, time_per_token: 10.66 ms, tokens_per_s: 743.16, source: run-4, lines: 35-86}
  - {tp: 4, concurrency: 16, time_per_token: 13.43 ms, tokens_per_s: 1018.70, source: run-1, lines: 35-86}
  - {tp: 4, concurrency: 28, time_per_token: 18.32 ms, tokens_per_s: 1173.38, source: run-2, lines: 35-86}
  - {tp: 4, concurrency: 40, time_per_token: 22.47 ms, tokens_per_s: 1493.49, source: run-3, lines: 35-86}
notes:
  - The checkpoint is nvidia/Kimi-K2.5-NVFP4.
sources:
  run-1:
    title: b200x4_mc16_np40_mcr16_vllm_benchmark.txt
    url: https://github.com/cloudrift-ai/deplodock/blob/9da9d0401774bd6bb9be08e7131a8ace252bf885/experiments/Kimi-K2.5-NVFP4/optimal_mcr_b200/2026-03-09_05-32-26_00b58a0d/b200x4_mc16_np40_mcr16_vllm_benchmark.txt
    publisher: CloudRift (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
  run-2:
    title: b200x4_mc28_np40_mcr28_vllm_benchmark.txt
    url: https://github.com/cloudrift-ai/deplodock/blob/9da9d0401774bd6bb9be08e7131a8ace252bf885/experiments/Kimi-K2.5-NVFP4/optimal_mcr_b200/2026-03-09_05-32-26_00b58a0d/b200x4_mc28_np40_mcr28_vllm_benchmark.txt
    publisher: CloudRift (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
  run-3:
    title: b200x4_mc40_np40_mcr40_vllm_benchmark.txt
    url: https://github.com/cloudrift-ai/deplodock/blob/9da9d0401774bd6bb9be08e7131a8ace252bf885/experiments/Kimi-K2.5-NVFP4/optimal_mcr_b200/2026-03-09_05-32-26_00b58a0d/b200x4_mc40_np40_mcr40_vllm_benchmark.txt
    publisher: CloudRift (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
  run-4:
    title: b200x4_mc8_np40_mcr8_vllm_benchmark.txt
    url: https://github.com/cloudrift-ai/deplodock/blob/9da9d0401774bd6bb9be08e7131a8ace252bf885/experiments/Kimi-K2.5-NVFP4/optimal_mcr_b200/2026-03-09_05-32-26_00b58a0d/b200x4_mc8_np40_mcr8_vllm_benchmark.txt
    publisher: CloudRift (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
