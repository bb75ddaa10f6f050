# yaml-language-server: $schema=../../schema/run.schema.json
name: Llama 3.3 70B in NVFP4 on B200, vLLM, 8192 in and 1024 out
system: hgx-b200
model: llama-3.3-70b
engine: vllm
version: "0.10.2"
weights: nvfp4
math_bits: 4
kv_bits: 8
prompt: 7373
output: 922
credit: SemiAnalysis, for InferenceMAX
source: results
confirmed_by: script
points:
  - {tp: 1, concurrency: 4, time_per_token: 0.01488 s, tokens_per_s_per_gpu: 253.26, lines: 6603-6615}
  - {tp: 2, concurrency: 4, time_per_token: 0.01028 s, tokens_per_s_per_gpu: 183.18, lines: 3153-3165}
  - {tp: 4, concurrency: 4, time_per_token: 0.008379 s, tokens_per_s_per_gpu: 112.19, lines: 2163-2175}
  - {tp: 8, concurrency: 4, time_per_token: 0.007135 s, tokens_per_s_per_gpu: 65.99, lines: 3423-3435}
  - {tp: 1, concurrency: 16, time_per_token: 0.02174 s, tokens_per_s_per_gpu: 686.45, lines: 1653-1665}
  - {tp: 2, concurrency: 16, time_per_token: 0.01479 s, tokens_per_s_per_gpu: 504.56, lines: 543-555}
  - {tp: 4, concurrency: 16, time_per_token: 0.01101 s, tokens_per_s_per_gpu: 337.75, lines: 3-15}
  - {tp: 8, concurrency: 16, time_per_token: 0.009717 s, tokens_per_s_per_gpu: 191.24, lines: 4293-4305}
notes:
  - The checkpoint is nvidia/Llama-3.3-70B-Instruct-FP4. Lengths are drawn between 80 and 100% of 8,192 and 1,024 tokens, and the record gives their means.
sources:
  results:
    title: results_70b_8k1k__agg_70b_8k1k.json
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data/results_70b_8k1k__agg_70b_8k1k.json
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
  script:
    title: "70b_fp4_b200_docker.sh"
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/benchmarks/70b_fp4_b200_docker.sh
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
