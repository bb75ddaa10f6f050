# yaml-language-server: $schema=../../schema/run.schema.json
name: Llama 3.3 70B in FP8 on H200, TensorRT-LLM, 8192 in and 1024 out
system: hgx-h200
model: llama-3.3-70b
engine: trtllm
version: "1.1.0rc2.post2"
weights: fp8
math_bits: 8
kv_bits: 8
prompt: 7373
output: 922
credit: SemiAnalysis, for InferenceMAX
source: results
confirmed_by: script
points:
  - {tp: 1, concurrency: 16, time_per_token: 0.03936 s, tokens_per_s_per_gpu: 376.77, lines: 123-135}
  - {tp: 2, concurrency: 16, time_per_token: 0.02279 s, tokens_per_s_per_gpu: 324.44, lines: 2043-2055}
  - {tp: 4, concurrency: 16, time_per_token: 0.01471 s, tokens_per_s_per_gpu: 251.92, lines: 3843-3855}
  - {tp: 8, concurrency: 16, time_per_token: 0.01128 s, tokens_per_s_per_gpu: 164.58, lines: 4683-4695}
  - {tp: 1, concurrency: 128, time_per_token: 0.08063 s, tokens_per_s_per_gpu: 564.01, lines: 1503-1515}
  - {tp: 2, concurrency: 128, time_per_token: 0.1074 s, tokens_per_s_per_gpu: 563.54, lines: 3693-3705}
  - {tp: 4, concurrency: 128, time_per_token: 0.06621 s, tokens_per_s_per_gpu: 457.03, lines: 5283-5295}
  - {tp: 8, concurrency: 128, time_per_token: 0.05011 s, tokens_per_s_per_gpu: 303.13, lines: 3753-3765}
notes:
  - The checkpoint is nvidia/Llama-3.3-70B-Instruct-FP8. Lengths are drawn between 80 and 100% of 8,192 and 1,024 tokens, and the record gives their means.
sources:
  results:
    title: results_70b_8k1k__agg_70b_8k1k.json
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data/results_70b_8k1k__agg_70b_8k1k.json
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
  script:
    title: "70b_fp8_h200_trt_slurm.sh"
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/benchmarks/70b_fp8_h200_trt_slurm.sh
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
