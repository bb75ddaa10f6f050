# yaml-language-server: $schema=../../schema/run.schema.json
name: Qwen3-Coder 480B-A35B in AWQ on H200, vLLM, 1000 in and 1000 out
system: hgx-h200
model: qwen3-coder-480b-a35b
engine: vllm
weights: awq
math_bits: 16
prompt: 1000
output: 1000
credit: CloudRift
points:
  - {tp: 4, replicas: 2, concurrency: 1, time_per_token: 9.55 ms, tokens_per_s: 102.53, source: run-2, lines: 3-57}
  - {tp: 4, replicas: 2, concurrency: 512, time_per_token: 94.83 ms, tokens_per_s: 4863.73, source: run-1, lines: 3-57}
notes:
  - The checkpoint is QuantTrio/Qwen3-Coder-480B-A35B-Instruct-AWQ.
  - Each rank of a TP group holds whole experts, as `--enable-expert-parallel` sets. With no data-parallel attention, the ranks still exchange them by all-reduce.
sources:
  run-1:
    title: h200_x_8_QuantTrio_Qwen3-Coder-480B-A35B-Instruct-AWQ_vllm_benchmark.txt
    url: https://github.com/cloudrift-ai/deplodock/blob/9da9d0401774bd6bb9be08e7131a8ace252bf885/results/pro6000_l40s_h100_h200_11_2025/h200_x_8_QuantTrio_Qwen3-Coder-480B-A35B-Instruct-AWQ_vllm_benchmark.txt
    publisher: CloudRift (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
  run-2:
    title: h200_x_8_QuantTrio_Qwen3-Coder-480B-A35B-Instruct-AWQ_vllm_benchmark.txt
    url: https://github.com/cloudrift-ai/deplodock/blob/9da9d0401774bd6bb9be08e7131a8ace252bf885/results/pro6000_l40s_h100_h200_11_2025/single-query/h200_x_8_QuantTrio_Qwen3-Coder-480B-A35B-Instruct-AWQ_vllm_benchmark.txt
    publisher: CloudRift (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
