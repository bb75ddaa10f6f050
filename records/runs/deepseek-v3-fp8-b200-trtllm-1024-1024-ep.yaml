# yaml-language-server: $schema=../../schema/run.schema.json
name: DeepSeek-R1 in FP8 on B200, TensorRT-LLM, 1024 in and 1024 out, expert-parallel
system: hgx-b200
model: deepseek-v3
engine: trtllm
version: "1.1.0rc2.post2"
math_bits: 8
kv_bits: 8
prompt: 922
output: 922
credit: SemiAnalysis, for InferenceMAX
source: results
confirmed_by: script
points:
  - {ep: 8, concurrency: 64, time_per_token: 0.02784 s, tokens_per_s_per_gpu: 259.19, lines: 393-405}
notes:
  - The checkpoint is deepseek-ai/DeepSeek-R1-0528. Lengths are drawn between 80 and 100% of 1,024 and 1,024 tokens, and the record gives their means.
  - The source gives the group's size as `tp`. At these concurrencies its script turns on data-parallel attention, with the experts spread over the group.
sources:
  results:
    title: results_dsr1_1k1k__agg_dsr1_1k1k.json
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data/results_dsr1_1k1k__agg_dsr1_1k1k.json
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
  script:
    title: dsr1_fp8_b200_trt_slurm.sh
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/benchmarks/dsr1_fp8_b200_trt_slurm.sh
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
