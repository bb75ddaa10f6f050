# yaml-language-server: $schema=../../schema/run.schema.json
name: gpt-oss-120b in MXFP4 on H100, vLLM, 1024 in and 8192 out
system: dgx-h100
model: gpt-oss-120b
engine: vllm
version: "0.10.2"
math_bits: 16
prompt: 922
output: 7373
assumed: The results do not give the width of the arithmetic. It is taken as 16 bits, since the checkpoint narrows only the experts' weights.
credit: SemiAnalysis, for InferenceMAX
source: results
confirmed_by: script
points:
  - {tp: 2, concurrency: 16, time_per_token: 0.009151 s, tokens_per_s_per_gpu: 854.07, lines: 33-45}
  - {tp: 4, concurrency: 16, time_per_token: 0.006855 s, tokens_per_s_per_gpu: 568.91, lines: 3753-3765}
  - {tp: 8, concurrency: 16, time_per_token: 0.00583 s, tokens_per_s_per_gpu: 334.1, lines: 693-705}
  - {tp: 2, concurrency: 64, time_per_token: 0.01655 s, tokens_per_s_per_gpu: 1886.5, lines: 3183-3195}
  - {tp: 4, concurrency: 64, time_per_token: 0.0114 s, tokens_per_s_per_gpu: 1366.7, lines: 963-975}
  - {tp: 8, concurrency: 64, time_per_token: 0.009117 s, tokens_per_s_per_gpu: 852.82, lines: 483-495}
notes:
  - The checkpoint is openai/gpt-oss-120b. Lengths are drawn between 80 and 100% of 1,024 and 8,192 tokens, and the record gives their means.
sources:
  results:
    title: results_gptoss_1k8k__agg_gptoss_1k8k.json
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data/results_gptoss_1k8k__agg_gptoss_1k8k.json
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
  script:
    title: gptoss_fp4_h100_docker.sh
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/benchmarks/gptoss_fp4_h100_docker.sh
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
