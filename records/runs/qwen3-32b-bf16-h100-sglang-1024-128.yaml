# yaml-language-server: $schema=../../schema/run.schema.json
name: Qwen3 32B in BF16 on H100, SGLang, 1024 in and 128 out
system: dgx-h100
model: qwen3-32b
engine: sglang
version: "0.5.1.post1"
math_bits: 16
prompt: 1024
output: 128
assumed: The source gives neither the KV cache's type nor whether its time is a mean. They are taken as 16 bits and the mean.
credit: the AIConfigurator authors
source: results
points:
  - {tp: 2, concurrency: 64, time_per_token: 30.12 ms, lines: 920}
  - {tp: 4, concurrency: 64, time_per_token: 19.77 ms, lines: 921}
  - {tp: 8, concurrency: 64, time_per_token: 13.66 ms, lines: 922}
  - {tp: 2, concurrency: 128, time_per_token: 48.49 ms, lines: 923}
  - {tp: 4, concurrency: 128, time_per_token: 29.69 ms, lines: 924}
  - {tp: 8, concurrency: 128, time_per_token: 20.08 ms, lines: 925}
sources:
  results:
    title: silicon_sample.csv
    url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/silicon_sample.csv
    publisher: AIConfigurator (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
