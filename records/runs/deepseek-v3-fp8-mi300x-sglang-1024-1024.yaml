# yaml-language-server: $schema=../../schema/run.schema.json
name: DeepSeek-R1 in FP8 on MI300X, SGLang, 1024 in and 1024 out
system: mi300x-platform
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
  - {tp: 8, concurrency: 8, time_per_token: 0.02381 s, tokens_per_s_per_gpu: 40.655, lines: 2528-2540}
  - {tp: 8, concurrency: 16, time_per_token: 0.02803 s, tokens_per_s_per_gpu: 69.0, lines: 3-15}
  - {tp: 8, concurrency: 32, time_per_token: 0.03455 s, tokens_per_s_per_gpu: 111.44, lines: 2408-2420}
  - {tp: 8, concurrency: 64, time_per_token: 0.04188 s, tokens_per_s_per_gpu: 183.45, lines: 2978-2990}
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
    title: dsr1_fp8_mi300x_docker.sh
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/benchmarks/dsr1_fp8_mi300x_docker.sh
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
