# yaml-language-server: $schema=../../schema/run.schema.json
name: Llama 3.3 70B in MXFP4 on MI355X, vLLM, 8192 in and 1024 out
system: mi355x-platform
model: llama-3.3-70b
engine: vllm
version: "0.10.1"
weights: mxfp4
math_bits: 4
kv_bits: 8
prompt: 7373
output: 922
credit: SemiAnalysis, for InferenceMAX
source: results
confirmed_by: script
points:
  - {tp: 1, concurrency: 4, time_per_token: 0.02102 s, tokens_per_s_per_gpu: 177.54, lines: 6393-6405}
  - {tp: 2, concurrency: 4, time_per_token: 0.01473 s, tokens_per_s_per_gpu: 117.47, lines: 4803-4815}
  - {tp: 4, concurrency: 4, time_per_token: 0.01103 s, tokens_per_s_per_gpu: 80.047, lines: 903-915}
  - {tp: 8, concurrency: 4, time_per_token: 0.009195 s, tokens_per_s_per_gpu: 48.411, lines: 3663-3675}
  - {tp: 1, concurrency: 32, time_per_token: 0.0405 s, tokens_per_s_per_gpu: 740.12, lines: 1563-1575}
  - {tp: 2, concurrency: 32, time_per_token: 0.03017 s, tokens_per_s_per_gpu: 495.68, lines: 5943-5955}
  - {tp: 4, concurrency: 32, time_per_token: 0.02116 s, tokens_per_s_per_gpu: 353.69, lines: 4863-4875}
  - {tp: 8, concurrency: 32, time_per_token: 0.01753 s, tokens_per_s_per_gpu: 213.89, lines: 5163-5175}
notes:
  - The checkpoint is amd/Llama-3.3-70B-Instruct-MXFP4-Preview. Lengths are drawn between 80 and 100% of 8,192 and 1,024 tokens, and the record gives their means.
sources:
  results:
    title: results_70b_8k1k__agg_70b_8k1k.json
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data/results_70b_8k1k__agg_70b_8k1k.json
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
  script:
    title: "70b_fp4_mi355x_docker.sh"
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/benchmarks/70b_fp4_mi355x_docker.sh
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
