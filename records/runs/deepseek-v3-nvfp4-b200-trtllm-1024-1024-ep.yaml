# yaml-language-server: $schema=../../schema/run.schema.json
name: DeepSeek-R1 in NVFP4 on B200, TensorRT-LLM, 1024 in and 1024 out, expert-parallel
system: hgx-b200
model: deepseek-v3
engine: trtllm
version: "1.1.0rc2.post2"
weights: nvfp4
math_bits: 4
kv_bits: 8
prompt: 922
output: 922
assumed: Every layer's weights are taken as 4-bit, though the checkpoint may keep some wider.
credit: SemiAnalysis, for InferenceMAX
source: results
confirmed_by: script
points:
  - {ep: 4, concurrency: 256, time_per_token: 0.03463 s, tokens_per_s_per_gpu: 1708.1, lines: 513-525}
  - {ep: 8, concurrency: 256, time_per_token: 0.0274 s, tokens_per_s_per_gpu: 1063.4, lines: 1767-1779}
notes:
  - The checkpoint is nvidia/DeepSeek-R1-0528-FP4-v2. Lengths are drawn between 80 and 100% of 1,024 and 1,024 tokens, and the record gives their means.
  - The source gives the group's size as `tp`. At these concurrencies its script turns on data-parallel attention, with the experts spread over the group.
sources:
  results:
    title: results_dsr1_1k1k__agg_dsr1_1k1k.json
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data/results_dsr1_1k1k__agg_dsr1_1k1k.json
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
  script:
    title: dsr1_fp4_b200_trt_slurm.sh
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/benchmarks/dsr1_fp4_b200_trt_slurm.sh
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
