# yaml-language-server: $schema=../../schema/run.schema.json
name: Qwen3 32B in BF16 on H100, SGLang, 2048 in and 256 out
system: dgx-h100
model: qwen3-32b
engine: sglang
version: "0.5.1.post1"
math_bits: 16
prompt: 2048
output: 256
assumed: The source gives neither the KV cache's type nor whether its time is a mean. They are taken as 16 bits and the mean.
credit: the AIConfigurator authors
source: results
points:
  - {tp: 2, concurrency: 16, time_per_token: 18.6 ms, lines: 952}
  - {tp: 4, concurrency: 16, time_per_token: 12.07 ms, lines: 953}
  - {tp: 8, concurrency: 16, time_per_token: 8.762 ms, lines: 954}
  - {tp: 2, concurrency: 128, time_per_token: 58.38 ms, lines: 958}
  - {tp: 4, concurrency: 128, time_per_token: 35.97 ms, lines: 959}
  - {tp: 8, concurrency: 128, time_per_token: 23.51 ms, lines: 960}
sources:
  results:
    title: silicon_sample.csv
    url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/silicon_sample.csv
    publisher: AIConfigurator (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
