# yaml-language-server: $schema=../../schema/run.schema.json
name: Qwen3 32B in FP8 on H100, TensorRT-LLM, 1024 in and 256 out
system: dgx-h100
model: qwen3-32b
engine: trtllm
version: "1.0.0rc3"
weights: fp8
math_bits: 8
kv_bits: 8
prompt: 1024
output: 256
assumed: The source gives neither the KV cache's type nor whether its time is a mean. They are taken as 8 bits and the mean.
credit: the AIConfigurator authors
source: results
points:
  - {tp: 1, concurrency: 16, time_per_token: 20.03 ms, lines: 1141}
  - {tp: 2, concurrency: 16, time_per_token: 12.91 ms, lines: 1183}
  - {tp: 4, concurrency: 16, time_per_token: 9.181 ms, lines: 1227}
  - {tp: 8, concurrency: 16, time_per_token: 7.884 ms, lines: 1272}
  - {tp: 1, concurrency: 128, time_per_token: 61.34 ms, lines: 1168}
  - {tp: 2, concurrency: 128, time_per_token: 37.06 ms, lines: 1209}
  - {tp: 4, concurrency: 128, time_per_token: 25.5 ms, lines: 1254}
  - {tp: 8, concurrency: 128, time_per_token: 25.62 ms, lines: 1299}
sources:
  results:
    title: silicon_sample.csv
    url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/silicon_sample.csv
    publisher: AIConfigurator (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
