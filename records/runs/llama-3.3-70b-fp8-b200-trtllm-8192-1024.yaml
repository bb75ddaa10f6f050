# yaml-language-server: $schema=../../schema/run.schema.json
name: Llama 3.3 70B in FP8 on B200, TensorRT-LLM, 8192 in and 1024 out
system: hgx-b200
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
  - {tp: 1, concurrency: 8, time_per_token: 0.01919 s, tokens_per_s_per_gpu: 392.85, lines: 63-75}
  - {tp: 2, concurrency: 8, time_per_token: 0.01235 s, tokens_per_s_per_gpu: 305.31, lines: 5973-5985}
  - {tp: 4, concurrency: 8, time_per_token: 0.008543 s, tokens_per_s_per_gpu: 220.99, lines: 2073-2085}
  - {tp: 8, concurrency: 8, time_per_token: 0.007096 s, tokens_per_s_per_gpu: 133.07, lines: 2253-2265}
  - {tp: 1, concurrency: 64, time_per_token: 0.05929 s, tokens_per_s_per_gpu: 1022.2, lines: 3933-3945}
  - {tp: 2, concurrency: 64, time_per_token: 0.03614 s, tokens_per_s_per_gpu: 836.07, lines: 3003-3015}
  - {tp: 4, concurrency: 64, time_per_token: 0.02371 s, tokens_per_s_per_gpu: 636.83, lines: 2703-2715}
  - {tp: 8, concurrency: 64, time_per_token: 0.01937 s, tokens_per_s_per_gpu: 390.6, lines: 4383-4395}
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
    title: "70b_fp8_b200_trt_slurm.sh"
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/benchmarks/70b_fp8_b200_trt_slurm.sh
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
