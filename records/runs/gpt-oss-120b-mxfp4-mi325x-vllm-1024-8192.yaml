# yaml-language-server: $schema=../../schema/run.schema.json
name: gpt-oss-120b in MXFP4 on MI325X, vLLM, 1024 in and 8192 out
system: mi325x-platform
model: gpt-oss-120b
engine: vllm
version: "0.10.1"
math_bits: 16
prompt: 922
output: 7373
assumed: The results do not give the width of the arithmetic. It is taken as 16 bits, since the checkpoint narrows only the experts' weights.
credit: SemiAnalysis, for InferenceMAX
source: results
confirmed_by: script
points:
  - {tp: 1, concurrency: 4, time_per_token: 0.006936 s, tokens_per_s_per_gpu: 565.47, lines: 1173-1185}
  - {tp: 2, concurrency: 4, time_per_token: 0.005498 s, tokens_per_s_per_gpu: 356.54, lines: 2643-2655}
  - {tp: 4, concurrency: 4, time_per_token: 0.005609 s, tokens_per_s_per_gpu: 174.49, lines: 1503-1515}
  - {tp: 8, concurrency: 4, time_per_token: 0.00446 s, tokens_per_s_per_gpu: 109.85, lines: 2973-2985}
  - {tp: 1, concurrency: 32, time_per_token: 0.01562 s, tokens_per_s_per_gpu: 1998.6, lines: 273-285}
  - {tp: 2, concurrency: 32, time_per_token: 0.01036 s, tokens_per_s_per_gpu: 1503.7, lines: 2793-2805}
  - {tp: 4, concurrency: 32, time_per_token: 0.00902 s, tokens_per_s_per_gpu: 862.64, lines: 603-615}
  - {tp: 8, concurrency: 32, time_per_token: 0.006251 s, tokens_per_s_per_gpu: 621.02, lines: 2463-2475}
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
    title: gptoss_fp4_mi325x_docker.sh
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/benchmarks/gptoss_fp4_mi325x_docker.sh
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
