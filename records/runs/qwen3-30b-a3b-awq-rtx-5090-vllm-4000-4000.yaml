# yaml-language-server: $schema=../../schema/run.schema.json
name: Qwen3-Coder 30B-A3B in AWQ on RTX 5090, vLLM, 4000 in and 4000 out
system: rtx-5090-pcie
model: qwen3-30b-a3b
engine: vllm
weights: awq
math_bits: 16
prompt: 4000
output: 4000
credit: CloudRift
points:
  - {tp: 1, concurrency: 8, time_per_token: 8.92 ms, tokens_per_s: 877.87, source: run-2, lines: 33-84}
  - {tp: 1, concurrency: 16, time_per_token: 13.02 ms, tokens_per_s: 1204.41, source: run-1, lines: 33-84}
  - {tp: 1, concurrency: 24, time_per_token: 18.45 ms, tokens_per_s: 1152.99, source: run-3, lines: 33-84}
  - {tp: 1, concurrency: 40, time_per_token: 20.47 ms, tokens_per_s: 1132.82, source: run-4, lines: 33-84}
notes:
  - The checkpoint is QuantTrio/Qwen3-Coder-30B-A3B-Instruct-AWQ. It has the geometry of Qwen3 30B-A3B.
sources:
  run-1:
    title: rtx5090_c16_mcr16_vllm_benchmark.txt
    url: https://github.com/cloudrift-ai/deplodock/blob/9da9d0401774bd6bb9be08e7131a8ace252bf885/experiments/Qwen3-Coder-30B-A3B-Instruct-AWQ/optimal_mcr_rtx5090/2026-02-25_00-27-39_4e43d589/rtx5090_c16_mcr16_vllm_benchmark.txt
    publisher: CloudRift (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
  run-2:
    title: rtx5090_c8_mcr8_vllm_benchmark.txt
    url: https://github.com/cloudrift-ai/deplodock/blob/9da9d0401774bd6bb9be08e7131a8ace252bf885/experiments/Qwen3-Coder-30B-A3B-Instruct-AWQ/optimal_mcr_rtx5090/2026-02-25_00-27-39_4e43d589/rtx5090_c8_mcr8_vllm_benchmark.txt
    publisher: CloudRift (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
  run-3:
    title: rtx5090_c24_mcr24_vllm_benchmark.txt
    url: https://github.com/cloudrift-ai/deplodock/blob/9da9d0401774bd6bb9be08e7131a8ace252bf885/experiments/Qwen3-Coder-30B-A3B-Instruct-AWQ/optimal_mcr_rtx5090/2026-02-25_10-10-13_d7b1155c/rtx5090_c24_mcr24_vllm_benchmark.txt
    publisher: CloudRift (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
  run-4:
    title: rtx5090_c40_mcr40_vllm_benchmark.txt
    url: https://github.com/cloudrift-ai/deplodock/blob/9da9d0401774bd6bb9be08e7131a8ace252bf885/experiments/Qwen3-Coder-30B-A3B-Instruct-AWQ/optimal_mcr_rtx5090/2026-02-25_10-10-13_d7b1155c/rtx5090_c40_mcr40_vllm_benchmark.txt
    publisher: CloudRift (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
