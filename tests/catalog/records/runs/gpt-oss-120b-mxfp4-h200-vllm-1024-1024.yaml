name: gpt-oss-120b in MXFP4 on H200, vLLM, 1024 in and 1024 out
system: hgx-h200
model: gpt-oss-120b
engine: vllm
version: "0.10.2"
math_bits: 16
prompt: 922
output: 922
assumed: The results do not give the width of the arithmetic. It is taken as 16 bits, since the checkpoint narrows only the experts' weights.
credit: SemiAnalysis, for InferenceMAX
source: results
confirmed_by: script
points:
  - {tp: 1, concurrency: 4, time_per_token: 0.006812 s, tokens_per_s_per_gpu: 564.49, lines: 2373-2385}
  - {tp: 2, concurrency: 4, time_per_token: 0.005303 s, tokens_per_s_per_gpu: 362.43, lines: 3933-3945}
  - {tp: 4, concurrency: 4, time_per_token: 0.004366 s, tokens_per_s_per_gpu: 219.38, lines: 1653-1665}
  - {tp: 8, concurrency: 4, time_per_token: 0.003901 s, tokens_per_s_per_gpu: 123.25, lines: 4353-4365}
  - {tp: 1, concurrency: 32, time_per_token: 0.01761 s, tokens_per_s_per_gpu: 1763.6, lines: 3753-3765}
  - {tp: 2, concurrency: 32, time_per_token: 0.01126 s, tokens_per_s_per_gpu: 1377.0, lines: 423-435}
  - {tp: 4, concurrency: 32, time_per_token: 0.00767 s, tokens_per_s_per_gpu: 1007.1, lines: 1923-1935}
  - {tp: 8, concurrency: 32, time_per_token: 0.006063 s, tokens_per_s_per_gpu: 636.57, lines: 783-795}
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
    title: gptoss_fp4_h200_slurm.sh
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/benchmarks/gptoss_fp4_h200_slurm.sh
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
