# yaml-language-server: $schema=../../schema/run.schema.json
name: Qwen3-Coder 30B-A3B in AWQ on RTX 5090, SGLang, 4000 in and 4000 out
system: rtx-5090-pcie
model: qwen3-30b-a3b
engine: sglang
weights: awq
math_bits: 16
prompt: 4000
output: 4000
credit: CloudRift
points:
  - {tp: 1, concurrency: 4, time_per_token: 18.85 ms, tokens_per_s: 207.93, source: run-2, lines: 33-84}
  - {tp: 1, concurrency: 16, time_per_token: 38.60 ms, tokens_per_s: 405.16, source: run-1, lines: 33-84}
notes:
  - The checkpoint is QuantTrio/Qwen3-Coder-30B-A3B-Instruct-AWQ. It has the geometry of Qwen3 30B-A3B.
sources:
  run-1:
    title: rtx5090_sglang_benchmark.txt
    url: https://github.com/cloudrift-ai/deplodock/blob/9da9d0401774bd6bb9be08e7131a8ace252bf885/experiments/Qwen3-Coder-30B-A3B-Instruct-AWQ/vllm_vs_sglang_rtx5090/2026-02-25_13-49-50_6299d5b9/rtx5090_sglang_benchmark.txt
    publisher: CloudRift (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
  run-2:
    title: rtx5090x1_eaquant-moe-wna16_ilms-sglang-latest_sglang_benchmark.txt
    url: https://github.com/cloudrift-ai/deplodock/blob/9da9d0401774bd6bb9be08e7131a8ace252bf885/experiments/Qwen3-Coder-30B-A3B-Instruct-AWQ/vllm_vs_sglang_rtx5090/2026-03-03_01-29-37_417ad7f8/rtx5090x1_eaquant-moe-wna16_ilms-sglang-latest_sglang_benchmark.txt
    publisher: CloudRift (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
