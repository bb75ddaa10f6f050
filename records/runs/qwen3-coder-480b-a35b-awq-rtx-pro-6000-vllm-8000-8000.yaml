# yaml-language-server: $schema=../../schema/run.schema.json
name: Qwen3-Coder 480B-A35B in AWQ on RTX PRO 6000, vLLM, 8000 in and 8000 out
system: rtx-pro-6000-pcie
model: qwen3-coder-480b-a35b
engine: vllm
weights: awq
math_bits: 16
prompt: 8000
output: 8000
assumed: The cards are a cloud instance's, and are taken as the server edition.
credit: CloudRift
points:
  - {tp: 4, replicas: 2, concurrency: 32, time_per_token: 50.25 ms, tokens_per_s: 557.39, source: run-2, lines: 4-58}
  - {tp: 4, replicas: 2, concurrency: 64, time_per_token: 64.83 ms, tokens_per_s: 801.48, source: run-1, lines: 4-58}
notes:
  - The checkpoint is QuantTrio/Qwen3-Coder-480B-A35B-Instruct-AWQ.
sources:
  run-1:
    title: gcloud_RTXPro6000_QuantTrio_Qwen3-Coder-480B-A35B-Instruct-AWQ_vllm_benchmark.txt
    url: https://github.com/cloudrift-ai/deplodock/blob/9da9d0401774bd6bb9be08e7131a8ace252bf885/results/pro6000_h100_h200_b200_01_2026/pro6000/exp1_baseline_conc64_prompts128/gcloud_RTXPro6000_QuantTrio_Qwen3-Coder-480B-A35B-Instruct-AWQ_vllm_benchmark.txt
    publisher: CloudRift (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
  run-2:
    title: gcloud_RTXPro6000_QuantTrio_Qwen3-Coder-480B-A35B-Instruct-AWQ_vllm_benchmark.txt
    url: https://github.com/cloudrift-ai/deplodock/blob/9da9d0401774bd6bb9be08e7131a8ace252bf885/results/pro6000_h100_h200_b200_01_2026/pro6000/exp3_conc32_prompts96/gcloud_RTXPro6000_QuantTrio_Qwen3-Coder-480B-A35B-Instruct-AWQ_vllm_benchmark.txt
    publisher: CloudRift (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
