name: gpt-oss-120b in MXFP4 on MI300X, vLLM, 8192 in and 1024 out
system: mi300x-platform
model: gpt-oss-120b
engine: vllm
version: "0.10.1"
math_bits: 16
prompt: 7373
output: 922
assumed: The results do not give the width of the arithmetic. It is taken as 16 bits, since the checkpoint narrows only the experts' weights.
credit: SemiAnalysis, for InferenceMAX
source: results
confirmed_by: script
points:
  - {tp: 1, concurrency: 4, time_per_token: 0.009675 s, tokens_per_s_per_gpu: 384.47, lines: 1383-1395}
  - {tp: 2, concurrency: 4, time_per_token: 0.006887 s, tokens_per_s_per_gpu: 268.99, lines: 153-165}
  - {tp: 4, concurrency: 4, time_per_token: 0.005681 s, tokens_per_s_per_gpu: 162.51, lines: 4353-4365}
  - {tp: 8, concurrency: 4, time_per_token: 0.005106 s, tokens_per_s_per_gpu: 90.568, lines: 2943-2955}
  - {tp: 1, concurrency: 32, time_per_token: 0.02866 s, tokens_per_s_per_gpu: 1054.7, lines: 393-405}
  - {tp: 2, concurrency: 32, time_per_token: 0.01931 s, tokens_per_s_per_gpu: 779.61, lines: 2433-2445}
  - {tp: 4, concurrency: 32, time_per_token: 0.01289 s, tokens_per_s_per_gpu: 581.25, lines: 2793-2805}
  - {tp: 8, concurrency: 32, time_per_token: 0.01054 s, tokens_per_s_per_gpu: 353.0, lines: 4443-4455}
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
    title: gptoss_fp4_mi300x_docker.sh
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/benchmarks/gptoss_fp4_mi300x_docker.sh
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
