name: DeepSeek-R1 in NVFP4 on B200, TensorRT-LLM, 8192 in and 1024 out, expert-parallel
system: hgx-b200
model: deepseek-v3
engine: trtllm
version: "1.1.0rc2.post2"
weights: nvfp4
math_bits: 4
kv_bits: 8
prompt: 7373
output: 922
assumed: Every layer's weights are taken as 4-bit, though the checkpoint may keep some wider.
credit: SemiAnalysis, for InferenceMAX
source: results
confirmed_by: script
points:
  - {ep: 4, concurrency: 64, time_per_token: 0.03266 s, tokens_per_s_per_gpu: 445.28, lines: 1452-1464}
  - {ep: 8, concurrency: 64, time_per_token: 0.02567 s, tokens_per_s_per_gpu: 278.67, lines: 1212-1224}
  - {ep: 4, concurrency: 128, time_per_token: 0.04369 s, tokens_per_s_per_gpu: 665.84, lines: 153-165}
  - {ep: 8, concurrency: 128, time_per_token: 0.03227 s, tokens_per_s_per_gpu: 441.42, lines: 2122-2134}
  - {ep: 4, concurrency: 256, time_per_token: 0.06302 s, tokens_per_s_per_gpu: 931.04, lines: 633-645}
  - {ep: 8, concurrency: 256, time_per_token: 0.0446 s, tokens_per_s_per_gpu: 641.72, lines: 1332-1344}
notes:
  - The checkpoint is nvidia/DeepSeek-R1-0528-FP4-v2. Lengths are drawn between 80 and 100% of 8,192 and 1,024 tokens, and the record gives their means.
  - The source gives the group's size as `tp`. At these concurrencies its script turns on data-parallel attention, with the experts spread over the group.
sources:
  results:
    title: results_dsr1_8k1k__agg_dsr1_8k1k.json
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data/results_dsr1_8k1k__agg_dsr1_8k1k.json
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
  script:
    title: dsr1_fp4_b200_trt_slurm.sh
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/benchmarks/dsr1_fp4_b200_trt_slurm.sh
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
