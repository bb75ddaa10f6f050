name: Qwen3 32B in FP8 on H100, TensorRT-LLM, 2048 in and 512 out
system: dgx-h100
model: qwen3-32b
engine: trtllm
version: "1.0.0rc3"
weights: fp8
math_bits: 8
kv_bits: 8
prompt: 2048
output: 512
assumed: The source gives neither the KV cache's type nor whether its time is a mean. They are taken as 8 bits and the mean.
credit: the AIConfigurator authors
source: results
points:
  - {tp: 1, concurrency: 8, time_per_token: 17.43 ms, lines: 1136}
  - {tp: 2, concurrency: 8, time_per_token: 11.11 ms, lines: 1178}
  - {tp: 4, concurrency: 8, time_per_token: 7.902 ms, lines: 1222}
  - {tp: 8, concurrency: 8, time_per_token: 6.405 ms, lines: 1267}
  - {tp: 1, concurrency: 32, time_per_token: 29.08 ms, lines: 1154}
  - {tp: 2, concurrency: 32, time_per_token: 18.08 ms, lines: 1196}
  - {tp: 4, concurrency: 32, time_per_token: 12.55 ms, lines: 1240}
  - {tp: 8, concurrency: 32, time_per_token: 10.22 ms, lines: 1285}
sources:
  results:
    title: silicon_sample.csv
    url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/silicon_sample.csv
    publisher: AIConfigurator (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
