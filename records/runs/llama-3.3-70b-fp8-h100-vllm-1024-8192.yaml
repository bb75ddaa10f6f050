# yaml-language-server: $schema=../../schema/run.schema.json
name: Llama 3.3 70B in FP8 on H100, vLLM, 1024 in and 8192 out
system: dgx-h100
model: llama-3.3-70b
engine: vllm
version: "0.10.2"
weights: fp8
math_bits: 8
kv_bits: 8
prompt: 922
output: 7373
credit: SemiAnalysis, for InferenceMAX
source: results
confirmed_by: script
points:
  - {tp: 2, concurrency: 8, time_per_token: 0.01912 s, tokens_per_s_per_gpu: 203.27, lines: 5463-5475}
  - {tp: 4, concurrency: 8, time_per_token: 0.01252 s, tokens_per_s_per_gpu: 155.21, lines: 213-225}
  - {tp: 8, concurrency: 8, time_per_token: 0.009525 s, tokens_per_s_per_gpu: 102.01, lines: 1203-1215}
  - {tp: 2, concurrency: 32, time_per_token: 0.02771 s, tokens_per_s_per_gpu: 562.19, lines: 5253-5265}
  - {tp: 4, concurrency: 32, time_per_token: 0.01838 s, tokens_per_s_per_gpu: 424.06, lines: 93-105}
  - {tp: 8, concurrency: 32, time_per_token: 0.01286 s, tokens_per_s_per_gpu: 302.64, lines: 1923-1935}
notes:
  - The checkpoint is nvidia/Llama-3.3-70B-Instruct-FP8. Lengths are drawn between 80 and 100% of 1,024 and 8,192 tokens, and the record gives their means.
sources:
  results:
    title: results_70b_1k8k__agg_70b_1k8k.json
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data/results_70b_1k8k__agg_70b_1k8k.json
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
  script:
    title: "70b_fp8_h100_docker.sh"
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/benchmarks/70b_fp8_h100_docker.sh
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
