# yaml-language-server: $schema=../../schema/run.schema.json
name: Llama 3.3 70B in FP8 on MI300X, vLLM, 1024 in and 8192 out
system: mi300x-platform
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
  - {tp: 1, concurrency: 16, time_per_token: 0.02788 s, tokens_per_s_per_gpu: 556.78, lines: 2613-2625}
  - {tp: 2, concurrency: 16, time_per_token: 0.01977 s, tokens_per_s_per_gpu: 392.84, lines: 2793-2805}
  - {tp: 4, concurrency: 16, time_per_token: 0.0131 s, tokens_per_s_per_gpu: 296.49, lines: 933-945}
  - {tp: 8, concurrency: 16, time_per_token: 0.009844 s, tokens_per_s_per_gpu: 197.22, lines: 4593-4605}
  - {tp: 1, concurrency: 64, time_per_token: 0.0456 s, tokens_per_s_per_gpu: 1359.0, lines: 2883-2895}
  - {tp: 2, concurrency: 64, time_per_token: 0.03311 s, tokens_per_s_per_gpu: 936.58, lines: 3303-3315}
  - {tp: 4, concurrency: 64, time_per_token: 0.02039 s, tokens_per_s_per_gpu: 759.55, lines: 6093-6105}
  - {tp: 8, concurrency: 64, time_per_token: 0.01475 s, tokens_per_s_per_gpu: 524.64, lines: 5103-5115}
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
    title: "70b_fp8_mi300x_docker.sh"
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/benchmarks/70b_fp8_mi300x_docker.sh
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
