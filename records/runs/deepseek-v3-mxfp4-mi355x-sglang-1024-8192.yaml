# yaml-language-server: $schema=../../schema/run.schema.json
name: DeepSeek-R1 in MXFP4 on MI355X, SGLang, 1024 in and 8192 out
system: mi355x-platform
model: deepseek-v3
engine: sglang
version: "0.5.2"
weights: mxfp4
math_bits: 4
prompt: 922
output: 7373
assumed: Every layer's weights are taken as 4-bit, though the checkpoint may keep some wider.
credit: SemiAnalysis, for InferenceMAX
source: results
confirmed_by: script
points:
  - {tp: 8, concurrency: 8, time_per_token: 0.01379 s, tokens_per_s_per_gpu: 71.072, lines: 1443-1455}
  - {tp: 8, concurrency: 16, time_per_token: 0.01544 s, tokens_per_s_per_gpu: 127.46, lines: 33-45}
  - {tp: 8, concurrency: 32, time_per_token: 0.01897 s, tokens_per_s_per_gpu: 206.13, lines: 1263-1275}
  - {tp: 8, concurrency: 64, time_per_token: 0.02402 s, tokens_per_s_per_gpu: 326.71, lines: 1473-1485}
notes:
  - The checkpoint is amd/DeepSeek-R1-0528-MXFP4-Preview. Lengths are drawn between 80 and 100% of 1,024 and 8,192 tokens, and the record gives their means.
sources:
  results:
    title: results_dsr1_1k8k__agg_dsr1_1k8k.json
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data/results_dsr1_1k8k__agg_dsr1_1k8k.json
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
  script:
    title: dsr1_fp4_mi355x_docker.sh
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/benchmarks/dsr1_fp4_mi355x_docker.sh
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
