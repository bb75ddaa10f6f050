# yaml-language-server: $schema=../../schema/run.schema.json
name: DeepSeek-R1 in FP8 on MI355X, SGLang, 1024 in and 1024 out
system: mi355x-platform
model: deepseek-v3
engine: sglang
version: "0.5.2"
math_bits: 8
prompt: 922
output: 922
credit: SemiAnalysis, for InferenceMAX
source: results
confirmed_by: script
points:
  - {tp: 8, concurrency: 4, time_per_token: 0.01849 s, tokens_per_s_per_gpu: 26.71, lines: 123-135}
  - {tp: 8, concurrency: 16, time_per_token: 0.02256 s, tokens_per_s_per_gpu: 87.401, lines: 1497-1509}
  - {tp: 8, concurrency: 32, time_per_token: 0.02666 s, tokens_per_s_per_gpu: 148.22, lines: 273-285}
  - {tp: 8, concurrency: 64, time_per_token: 0.031 s, tokens_per_s_per_gpu: 254.61, lines: 453-465}
notes:
  - The checkpoint is deepseek-ai/DeepSeek-R1-0528. Lengths are drawn between 80 and 100% of 1,024 and 1,024 tokens, and the record gives their means.
sources:
  results:
    title: results_dsr1_1k1k__agg_dsr1_1k1k.json
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data/results_dsr1_1k1k__agg_dsr1_1k1k.json
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
  script:
    title: dsr1_fp8_mi355x_docker.sh
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/benchmarks/dsr1_fp8_mi355x_docker.sh
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
