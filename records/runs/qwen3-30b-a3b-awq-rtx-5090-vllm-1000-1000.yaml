# yaml-language-server: $schema=../../schema/run.schema.json
name: Qwen3-Coder 30B-A3B in AWQ on RTX 5090, vLLM, 1000 in and 1000 out
system: rtx-5090-pcie
model: qwen3-30b-a3b
engine: vllm
weights: awq
math_bits: 16
prompt: 1000
output: 1000
credit: CloudRift
points:
  - {tp: 1, concurrency: 400, time_per_token: 42.25 ms, tokens_per_s: 2288.09, source: run-1, lines: 3-56}
  - {tp: 1, replicas: 4, concurrency: 400, time_per_token: 44.64 ms, tokens_per_s: 6380.98, source: run-2, lines: 3-56}
notes:
  - The checkpoint is QuantTrio/Qwen3-Coder-30B-A3B-Instruct-AWQ. It has the geometry of Qwen3 30B-A3B.
sources:
  run-1:
    title: rtx5090_x_1_QuantTrio_Qwen3-Coder-30B-A3B-Instruct-AWQ_vllm_benchmark.txt
    url: https://github.com/cloudrift-ai/deplodock/blob/9da9d0401774bd6bb9be08e7131a8ace252bf885/results/rtx4900_rtx5900_pro6000_08_10_2025/rtx5090_x_1_QuantTrio_Qwen3-Coder-30B-A3B-Instruct-AWQ_vllm_benchmark.txt
    publisher: CloudRift (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
  run-2:
    title: rtx5090_x_4_QuantTrio_Qwen3-Coder-30B-A3B-Instruct-AWQ_vllm_benchmark.txt
    url: https://github.com/cloudrift-ai/deplodock/blob/9da9d0401774bd6bb9be08e7131a8ace252bf885/results/rtx4900_rtx5900_pro6000_08_10_2025/rtx5090_x_4_QuantTrio_Qwen3-Coder-30B-A3B-Instruct-AWQ_vllm_benchmark.txt
    publisher: CloudRift (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
