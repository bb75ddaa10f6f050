# yaml-language-server: $schema=../../schema/run.schema.json
name: Llama 3.3 70B in AWQ on RTX PRO 6000, vLLM, 1000 in and 1000 out
system: rtx-pro-6000-pcie
accelerator: rtx-pro-6000-workstation
model: llama-3.3-70b
engine: vllm
weights: awq
math_bits: 16
prompt: 1000
output: 1000
credit: CloudRift
points:
  - {tp: 1, concurrency: 400, time_per_token: 210.82 ms, tokens_per_s: 516.09, source: run-1, lines: 3-58}
notes:
  - The checkpoint is ibnzterrell/Meta-Llama-3.3-70B-Instruct-AWQ-INT4.
sources:
  run-1:
    title: pro6000_x_1_ibnzterrell_Meta-Llama-3.3-70B-Instruct-AWQ-INT4_vllm_benchmark.txt
    url: https://github.com/cloudrift-ai/deplodock/blob/9da9d0401774bd6bb9be08e7131a8ace252bf885/results/rtx4900_rtx5900_pro6000_08_10_2025/pro6000_x_1_ibnzterrell_Meta-Llama-3.3-70B-Instruct-AWQ-INT4_vllm_benchmark.txt
    publisher: CloudRift (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
