# yaml-language-server: $schema=../../schema/run.schema.json
name: gpt-oss-120b in MXFP4 on MI355X, vLLM, 1024 in and 1024 out
system: mi355x-platform
model: gpt-oss-120b
engine: vllm
version: "0.10.1"
math_bits: 16
prompt: 922
output: 922
assumed: The results do not give the width of the arithmetic. It is taken as 16 bits, since the checkpoint narrows only the experts' weights.
credit: SemiAnalysis, for InferenceMAX
source: results
confirmed_by: script
points:
  - {tp: 1, concurrency: 8, time_per_token: 0.005315 s, tokens_per_s_per_gpu: 1449.8, lines: 2673-2685}
  - {tp: 4, concurrency: 8, time_per_token: 0.004166 s, tokens_per_s_per_gpu: 459.94, lines: 2103-2115}
  - {tp: 8, concurrency: 8, time_per_token: 0.003756 s, tokens_per_s_per_gpu: 255.13, lines: 3903-3915}
  - {tp: 1, concurrency: 64, time_per_token: 0.01186 s, tokens_per_s_per_gpu: 5201.3, lines: 1593-1605}
  - {tp: 4, concurrency: 64, time_per_token: 0.007438 s, tokens_per_s_per_gpu: 2047.9, lines: 93-105}
  - {tp: 8, concurrency: 64, time_per_token: 0.005871 s, tokens_per_s_per_gpu: 1292.6, lines: 153-165}
notes:
  - The checkpoint is openai/gpt-oss-120b. Lengths are drawn between 80 and 100% of 1,024 and 1,024 tokens, and the record gives their means.
sources:
  results:
    title: results_gptoss_1k1k__agg_gptoss_1k1k.json
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data/results_gptoss_1k1k__agg_gptoss_1k1k.json
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
  script:
    title: gptoss_fp4_mi355x_docker.sh
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/benchmarks/gptoss_fp4_mi355x_docker.sh
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
