# yaml-language-server: $schema=../../schema/run.schema.json
name: gpt-oss-120b in MXFP4 on B200, vLLM, 8192 in and 1024 out
system: hgx-b200
model: gpt-oss-120b
engine: vllm
version: "0.10.2"
math_bits: 16
prompt: 7373
output: 922
assumed: The results do not give the width of the arithmetic. It is taken as 16 bits, since the checkpoint narrows only the experts' weights.
credit: SemiAnalysis, for InferenceMAX
source: results
confirmed_by: script
points:
  - {tp: 1, concurrency: 16, time_per_token: 0.008 s, tokens_per_s_per_gpu: 1888.7, lines: 63-75}
  - {tp: 2, concurrency: 16, time_per_token: 0.005893 s, tokens_per_s_per_gpu: 1279.2, lines: 1893-1905}
  - {tp: 4, concurrency: 16, time_per_token: 0.004687 s, tokens_per_s_per_gpu: 803.16, lines: 3123-3135}
  - {tp: 8, concurrency: 16, time_per_token: 0.004413 s, tokens_per_s_per_gpu: 426.13, lines: 3213-3225}
  - {tp: 1, concurrency: 64, time_per_token: 0.01797 s, tokens_per_s_per_gpu: 3394.8, lines: 2733-2745}
  - {tp: 2, concurrency: 64, time_per_token: 0.01171 s, tokens_per_s_per_gpu: 2595.0, lines: 1683-1695}
  - {tp: 4, concurrency: 64, time_per_token: 0.00834 s, tokens_per_s_per_gpu: 1816.9, lines: 273-285}
  - {tp: 8, concurrency: 64, time_per_token: 0.007945 s, tokens_per_s_per_gpu: 952.64, lines: 2973-2985}
notes:
  - The checkpoint is openai/gpt-oss-120b. Lengths are drawn between 80 and 100% of 8,192 and 1,024 tokens, and the record gives their means.
sources:
  results:
    title: results_gptoss_8k1k__agg_gptoss_8k1k.json
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data/results_gptoss_8k1k__agg_gptoss_8k1k.json
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
  script:
    title: gptoss_fp4_b200_docker.sh
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/benchmarks/gptoss_fp4_b200_docker.sh
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
