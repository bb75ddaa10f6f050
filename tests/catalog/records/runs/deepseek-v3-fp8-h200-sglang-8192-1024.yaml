name: DeepSeek-R1 in FP8 on H200, SGLang, 8192 in and 1024 out
system: hgx-h200
model: deepseek-v3
engine: sglang
version: "0.5.2rc2"
math_bits: 8
prompt: 7373
output: 922
credit: SemiAnalysis, for InferenceMAX
source: results
confirmed_by: script
points:
  - {tp: 8, concurrency: 4, time_per_token: 0.01371 s, tokens_per_s_per_gpu: 34.535, lines: 2062-2074}
  - {tp: 8, concurrency: 8, time_per_token: 0.01657 s, tokens_per_s_per_gpu: 57.279, lines: 2823-2835}
  - {tp: 8, concurrency: 16, time_per_token: 0.02305 s, tokens_per_s_per_gpu: 81.61, lines: 1572-1584}
  - {tp: 8, concurrency: 32, time_per_token: 0.03561 s, tokens_per_s_per_gpu: 106.47, lines: 2092-2104}
notes:
  - The checkpoint is deepseek-ai/DeepSeek-R1-0528. Lengths are drawn between 80 and 100% of 8,192 and 1,024 tokens, and the record gives their means.
sources:
  results:
    title: results_dsr1_8k1k__agg_dsr1_8k1k.json
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data/results_dsr1_8k1k__agg_dsr1_8k1k.json
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
  script:
    title: dsr1_fp8_h200_slurm.sh
    url: https://github.com/denosys/InferenceMAX/blob/f42938101097e8c1f7148450a8a6b62fa954992e/benchmarks/dsr1_fp8_h200_slurm.sh
    publisher: InferenceMAX (Apache-2.0), in a fork that keeps its results
    kind: secondary
    accessed: 2026-12-30
