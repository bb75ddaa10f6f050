# yaml-language-server: $schema=../../schema/run.schema.json
name: Llama 3.3 70B in FP8 on B200, vLLM, 1024 in and 8192 out
system: hgx-b200
model: llama-3.3-70b
engine: vllm
version: "0.10.2"
weights: fp8
math_bits: 8
kv_bits: 8
prompt: 922
output: 7373
credit: SemiAnalysis, for InferenceMAX
source: results
confirmed_by: script
points:
  - {tp: 1, concurrency: 4, time_per_token: 0.0162 s, tokens_per_s_per_gpu: 242.49, lines: 4203-4215}
  - {tp: 2, concurrency: 4, time_per_token: 0.01032 s, tokens_per_s_per_gpu: 190.41, lines: 5193-5205}
  - {tp: 4, concurrency: 4, time_per_token: 0.007937 s, tokens_per_s_per_gpu: 123.66, lines: 513-525}
  - {tp: 8, concurrency: 4, time_per_token: 0.006562 s, tokens_per_s_per_gpu: 74.787, lines: 3753-3765}
  - {tp: 1, concurrency: 16, time_per_token: 0.01831 s, tokens_per_s_per_gpu: 847.16, lines: 4473-4485}
  - {tp: 2, concurrency: 16, time_per_token: 0.01134 s, tokens_per_s_per_gpu: 683.29, lines: 4653-4665}
  - {tp: 4, concurrency: 16, time_per_token: 0.008611 s, tokens_per_s_per_gpu: 449.45, lines: 3423-3435}
  - {tp: 8, concurrency: 16, time_per_token: 0.007031 s, tokens_per_s_per_gpu: 275.47, lines: 993-1005}
notes:
  - The checkpoint is nvidia/Llama-3.3-70B-Instruct-FP8. Lengths are drawn between 80 and 100% of 1,024 and 8,192 tokens, and the record gives their means.
sources:
  results:
    title: results_70b_1k8k__agg_70b_1k8k.json
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data/results_70b_1k8k__agg_70b_1k8k.json
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
  script:
    title: "70b_fp8_b200_docker.sh"
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/benchmarks/70b_fp8_b200_docker.sh
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
