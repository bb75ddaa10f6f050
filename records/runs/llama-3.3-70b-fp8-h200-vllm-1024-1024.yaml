# yaml-language-server: $schema=../../schema/run.schema.json
name: Llama 3.3 70B in FP8 on H200, vLLM, 1024 in and 1024 out
system: hgx-h200
model: llama-3.3-70b
engine: vllm
version: "0.10.2"
weights: fp8
math_bits: 8
kv_bits: 8
prompt: 922
output: 922
credit: SemiAnalysis, for InferenceMAX
source: results
confirmed_by: script
points:
  - {tp: 1, concurrency: 16, time_per_token: 0.02452 s, tokens_per_s_per_gpu: 628.87, lines: 4773-4785}
  - {tp: 2, concurrency: 16, time_per_token: 0.01564 s, tokens_per_s_per_gpu: 492.93, lines: 6393-6405}
  - {tp: 4, concurrency: 16, time_per_token: 0.011 s, tokens_per_s_per_gpu: 350.91, lines: 2553-2565}
  - {tp: 8, concurrency: 16, time_per_token: 0.009688 s, tokens_per_s_per_gpu: 199.56, lines: 2583-2595}
  - {tp: 1, concurrency: 64, time_per_token: 0.03713 s, tokens_per_s_per_gpu: 1637.1, lines: 3633-3645}
  - {tp: 2, concurrency: 64, time_per_token: 0.02286 s, tokens_per_s_per_gpu: 1328.7, lines: 3513-3525}
  - {tp: 4, concurrency: 64, time_per_token: 0.01603 s, tokens_per_s_per_gpu: 949.18, lines: 1983-1995}
  - {tp: 8, concurrency: 64, time_per_token: 0.01275 s, tokens_per_s_per_gpu: 597.1, lines: 1083-1095}
notes:
  - The checkpoint is nvidia/Llama-3.3-70B-Instruct-FP8. Lengths are drawn between 80 and 100% of 1,024 and 1,024 tokens, and the record gives their means.
sources:
  results:
    title: results_70b_1k1k__agg_70b_1k1k.json
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data/results_70b_1k1k__agg_70b_1k1k.json
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
  script:
    title: "70b_fp8_h200_slurm.sh"
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/benchmarks/70b_fp8_h200_slurm.sh
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
