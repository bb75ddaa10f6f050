# yaml-language-server: $schema=../../schema/run.schema.json
name: DeepSeek-R1 in NVFP4 on B200, SGLang, 1024 in and 1024 out
system: hgx-b200
model: deepseek-v3
engine: sglang
version: "0.5.3rc1"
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
  - {tp: 4, concurrency: 8, time_per_token: 0.01231 s, tokens_per_s_per_gpu: 155.58, lines: 2348-2360}
  - {tp: 8, concurrency: 8, time_per_token: 0.009503 s, tokens_per_s_per_gpu: 101.63, lines: 2798-2810}
  - {tp: 4, concurrency: 16, time_per_token: 0.01442 s, tokens_per_s_per_gpu: 267.61, lines: 944-956}
  - {tp: 8, concurrency: 16, time_per_token: 0.01201 s, tokens_per_s_per_gpu: 160.01, lines: 2378-2390}
  - {tp: 4, concurrency: 64, time_per_token: 0.024 s, tokens_per_s_per_gpu: 610.9, lines: 1827-1839}
  - {tp: 8, concurrency: 64, time_per_token: 0.01943 s, tokens_per_s_per_gpu: 370.94, lines: 3158-3170}
  - {tp: 4, concurrency: 128, time_per_token: 0.0305 s, tokens_per_s_per_gpu: 971.91, lines: 543-555}
  - {tp: 8, concurrency: 128, time_per_token: 0.02518 s, tokens_per_s_per_gpu: 582.06, lines: 1857-1869}
notes:
  - The checkpoint is nvidia/DeepSeek-R1-0528-FP4. Lengths are drawn between 80 and 100% of 1,024 and 1,024 tokens, and the record gives their means.
sources:
  results:
    title: results_dsr1_1k1k__agg_dsr1_1k1k.json
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data/results_dsr1_1k1k__agg_dsr1_1k1k.json
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
  script:
    title: dsr1_fp4_b200_docker.sh
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/benchmarks/dsr1_fp4_b200_docker.sh
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
