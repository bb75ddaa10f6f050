# yaml-language-server: $schema=../../schema/run.schema.json
name: DeepSeek-R1 in FP8 on B200, SGLang, 8192 in and 1024 out
system: hgx-b200
model: deepseek-v3
engine: sglang
version: "0.5.3rc1"
math_bits: 8
kv_bits: 8
prompt: 7373
output: 922
credit: SemiAnalysis, for InferenceMAX
source: results
confirmed_by: script
points:
  - {tp: 8, concurrency: 4, time_per_token: 0.01199 s, tokens_per_s_per_gpu: 39.588, lines: 3-15}
  - {tp: 8, concurrency: 8, time_per_token: 0.01552 s, tokens_per_s_per_gpu: 57.121, lines: 1542-1554}
  - {tp: 8, concurrency: 16, time_per_token: 0.02118 s, tokens_per_s_per_gpu: 84.658, lines: 93-105}
  - {tp: 8, concurrency: 64, time_per_token: 0.04536 s, tokens_per_s_per_gpu: 162.94, lines: 333-345}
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
    title: dsr1_fp8_b200_docker.sh
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/benchmarks/dsr1_fp8_b200_docker.sh
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
