# yaml-language-server: $schema=../../schema/run.schema.json
name: Llama 3.3 70B in FP8 on MI355X, vLLM, 1024 in and 8192 out
system: mi355x-platform
model: llama-3.3-70b
engine: vllm
version: "0.10.1"
weights: fp8
math_bits: 8
kv_bits: 8
prompt: 922
output: 7373
credit: SemiAnalysis, for InferenceMAX
source: results
confirmed_by: script
points:
  - {tp: 1, concurrency: 4, time_per_token: 0.01656 s, tokens_per_s_per_gpu: 237.41, lines: 3963-3975}
  - {tp: 2, concurrency: 4, time_per_token: 0.01269 s, tokens_per_s_per_gpu: 154.96, lines: 2133-2145}
  - {tp: 4, concurrency: 4, time_per_token: 0.009116 s, tokens_per_s_per_gpu: 107.83, lines: 123-135}
  - {tp: 8, concurrency: 4, time_per_token: 0.008532 s, tokens_per_s_per_gpu: 57.611, lines: 4293-4305}
  - {tp: 1, concurrency: 32, time_per_token: 0.02287 s, tokens_per_s_per_gpu: 1359.8, lines: 693-705}
  - {tp: 2, concurrency: 32, time_per_token: 0.01658 s, tokens_per_s_per_gpu: 937.31, lines: 1173-1185}
  - {tp: 4, concurrency: 32, time_per_token: 0.01175 s, tokens_per_s_per_gpu: 661.13, lines: 3603-3615}
  - {tp: 8, concurrency: 32, time_per_token: 0.0101 s, tokens_per_s_per_gpu: 383.71, lines: 2523-2535}
notes:
  - The checkpoint is amd/Llama-3.3-70B-Instruct-FP8-KV. Lengths are drawn between 80 and 100% of 1,024 and 8,192 tokens, and the record gives their means.
sources:
  results:
    title: results_70b_1k8k__agg_70b_1k8k.json
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data/results_70b_1k8k__agg_70b_1k8k.json
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
  script:
    title: "70b_fp8_mi355x_docker.sh"
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/benchmarks/70b_fp8_mi355x_docker.sh
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
