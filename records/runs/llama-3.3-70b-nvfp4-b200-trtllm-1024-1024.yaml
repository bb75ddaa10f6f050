# yaml-language-server: $schema=../../schema/run.schema.json
name: Llama 3.3 70B in NVFP4 on B200, TensorRT-LLM, 1024 in and 1024 out
system: hgx-b200
model: llama-3.3-70b
engine: trtllm
version: "1.1.0rc2.post2"
weights: nvfp4
math_bits: 4
kv_bits: 8
prompt: 922
output: 922
credit: SemiAnalysis, for InferenceMAX
source: results
confirmed_by: script
points:
  - {tp: 1, concurrency: 8, time_per_token: 0.01236 s, tokens_per_s_per_gpu: 615.26, lines: 2073-2085}
  - {tp: 2, concurrency: 8, time_per_token: 0.008879 s, tokens_per_s_per_gpu: 427.99, lines: 3753-3765}
  - {tp: 4, concurrency: 8, time_per_token: 0.007083 s, tokens_per_s_per_gpu: 267.56, lines: 5643-5655}
  - {tp: 8, concurrency: 8, time_per_token: 0.006092 s, tokens_per_s_per_gpu: 158.28, lines: 6183-6195}
  - {tp: 1, concurrency: 64, time_per_token: 0.01689 s, tokens_per_s_per_gpu: 3532.7, lines: 6363-6375}
  - {tp: 2, concurrency: 64, time_per_token: 0.01204 s, tokens_per_s_per_gpu: 2480.2, lines: 243-255}
  - {tp: 4, concurrency: 64, time_per_token: 0.009323 s, tokens_per_s_per_gpu: 1601.0, lines: 1473-1485}
  - {tp: 8, concurrency: 64, time_per_token: 0.01028 s, tokens_per_s_per_gpu: 743.65, lines: 3123-3135}
notes:
  - The checkpoint is nvidia/Llama-3.3-70B-Instruct-FP4. Lengths are drawn between 80 and 100% of 1,024 and 1,024 tokens, and the record gives their means.
sources:
  results:
    title: results_70b_1k1k__agg_70b_1k1k.json
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data/results_70b_1k1k__agg_70b_1k1k.json
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
  script:
    title: "70b_fp4_b200_trt_slurm.sh"
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/benchmarks/70b_fp4_b200_trt_slurm.sh
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
