# yaml-language-server: $schema=../../schema/run.schema.json
name: Llama 3.3 70B in FP8 on MI325X, vLLM, 1024 in and 1024 out
system: mi325x-platform
model: llama-3.3-70b
engine: vllm
version: "0.10.1"
weights: fp8
math_bits: 8
kv_bits: 8
prompt: 922
output: 922
credit: SemiAnalysis, for InferenceMAX
source: results
confirmed_by: script
points:
  - {tp: 1, concurrency: 4, time_per_token: 0.02087 s, tokens_per_s_per_gpu: 183.99, lines: 63-75}
  - {tp: 2, concurrency: 4, time_per_token: 0.01381 s, tokens_per_s_per_gpu: 138.39, lines: 6003-6015}
  - {tp: 4, concurrency: 4, time_per_token: 0.01163 s, tokens_per_s_per_gpu: 82.397, lines: 3063-3075}
  - {tp: 8, concurrency: 4, time_per_token: 0.007954 s, tokens_per_s_per_gpu: 60.127, lines: 3453-3465}
  - {tp: 1, concurrency: 32, time_per_token: 0.02819 s, tokens_per_s_per_gpu: 1080.2, lines: 1743-1755}
  - {tp: 2, concurrency: 32, time_per_token: 0.02067 s, tokens_per_s_per_gpu: 733.07, lines: 6063-6075}
  - {tp: 4, concurrency: 32, time_per_token: 0.01634 s, tokens_per_s_per_gpu: 465.28, lines: 3483-3495}
  - {tp: 8, concurrency: 32, time_per_token: 0.01141 s, tokens_per_s_per_gpu: 334.22, lines: 6603-6615}
notes:
  - The checkpoint is amd/Llama-3.3-70B-Instruct-FP8-KV. Lengths are drawn between 80 and 100% of 1,024 and 1,024 tokens, and the record gives their means.
sources:
  results:
    title: results_70b_1k1k__agg_70b_1k1k.json
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data/results_70b_1k1k__agg_70b_1k1k.json
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
  script:
    title: "70b_fp8_mi325x_docker.sh"
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/benchmarks/70b_fp8_mi325x_docker.sh
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
