# yaml-language-server: $schema=../../schema/run.schema.json
name: Llama 3.3 70B in AWQ on RTX 4090, vLLM, 1000 in and 1000 out
system: rtx-4090-pcie
model: llama-3.3-70b
engine: vllm
weights: awq
math_bits: 16
kv_bits: 8
prompt: 1000
output: 1000
credit: CloudRift
points:
  - {tp: 1, pp: 2, replicas: 2, concurrency: 200, time_per_token: 84.89 ms, tokens_per_s: 449.26, source: run-2, lines: 3-56}
  - {tp: 1, pp: 2, concurrency: 400, time_per_token: 83.41 ms, tokens_per_s: 233.95, source: run-1, lines: 3-56}
notes:
  - The checkpoint is ibnzterrell/Meta-Llama-3.3-70B-Instruct-AWQ-INT4.
sources:
  run-1:
    title: rtx4090_x_2_ibnzterrell_Meta-Llama-3.3-70B-Instruct-AWQ-INT4_vllm_benchmark.txt
    url: https://github.com/cloudrift-ai/deplodock/blob/9da9d0401774bd6bb9be08e7131a8ace252bf885/results/rtx4900_rtx5900_pro6000_08_10_2025/rtx4090_x_2_ibnzterrell_Meta-Llama-3.3-70B-Instruct-AWQ-INT4_vllm_benchmark.txt
    publisher: CloudRift (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
  run-2:
    title: rtx4090_x_4_ibnzterrell_Meta-Llama-3.3-70B-Instruct-AWQ-INT4_vllm_benchmark.txt
    url: https://github.com/cloudrift-ai/deplodock/blob/9da9d0401774bd6bb9be08e7131a8ace252bf885/results/rtx4900_rtx5900_pro6000_08_10_2025/rtx4090_x_4_ibnzterrell_Meta-Llama-3.3-70B-Instruct-AWQ-INT4_vllm_benchmark.txt
    publisher: CloudRift (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
