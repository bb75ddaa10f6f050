# yaml-language-server: $schema=../../schema/run.schema.json
name: Qwen3-Coder 30B-A3B in AWQ on L40S, vLLM, 1000 in and 1000 out
system: l40s-pcie
model: qwen3-30b-a3b
engine: vllm
weights: awq
math_bits: 16
prompt: 1000
output: 1000
credit: CloudRift
points:
  - {tp: 1, replicas: 2, concurrency: 400, time_per_token: 101.70 ms, tokens_per_s: 3151.00, source: run-1, lines: 3-56}
notes:
  - The checkpoint is QuantTrio/Qwen3-Coder-30B-A3B-Instruct-AWQ. It has the geometry of Qwen3 30B-A3B.
sources:
  run-1:
    title: l40s_x_2_QuantTrio_Qwen3-Coder-30B-A3B-Instruct-AWQ_vllm_benchmark.txt
    url: https://github.com/cloudrift-ai/deplodock/blob/9da9d0401774bd6bb9be08e7131a8ace252bf885/results/pro6000_l40s_h100_h200_11_2025/l40s-other/l40s_x_2_QuantTrio_Qwen3-Coder-30B-A3B-Instruct-AWQ_vllm_benchmark.txt
    publisher: CloudRift (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
