# yaml-language-server: $schema=../../schema/run.schema.json
name: DeepSeek-R1 in FP8 on MI325X, SGLang, 8192 in and 1024 out
system: mi325x-platform
model: deepseek-v3
engine: sglang
version: "0.5.2"
math_bits: 8
prompt: 7373
output: 922
credit: SemiAnalysis, for InferenceMAX
source: results
confirmed_by: script
points:
  - {tp: 8, concurrency: 8, time_per_token: 0.02627 s, tokens_per_s_per_gpu: 36.143, lines: 33-45}
  - {tp: 8, concurrency: 16, time_per_token: 0.03187 s, tokens_per_s_per_gpu: 58.376, lines: 543-555}
  - {tp: 8, concurrency: 32, time_per_token: 0.04357 s, tokens_per_s_per_gpu: 85.814, lines: 2242-2254}
  - {tp: 8, concurrency: 64, time_per_token: 0.06724 s, tokens_per_s_per_gpu: 112.16, lines: 303-315}
notes:
  - The checkpoint is deepseek-ai/DeepSeek-R1-0528. Lengths are drawn between 80 and 100% of 8,192 and 1,024 tokens, and the record gives their means.
sources:
  results:
    title: results_dsr1_8k1k__agg_dsr1_8k1k.json
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data/results_dsr1_8k1k__agg_dsr1_8k1k.json
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
  script:
    title: dsr1_fp8_mi325x_docker.sh
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/benchmarks/dsr1_fp8_mi325x_docker.sh
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
