# yaml-language-server: $schema=../../schema/run.schema.json
name: Qwen3 32B in BF16 on H100, SGLang, 4096 in and 512 out
system: dgx-h100
model: qwen3-32b
engine: sglang
version: "0.5.1.post1"
math_bits: 16
prompt: 4096
output: 512
assumed: The source gives neither the KV cache's type nor whether its time is a mean. They are taken as 16 bits and the mean.
credit: the AIConfigurator authors
source: results
points:
  - {tp: 2, concurrency: 16, time_per_token: 21.8 ms, lines: 987}
  - {tp: 4, concurrency: 16, time_per_token: 13.22 ms, lines: 988}
  - {tp: 8, concurrency: 16, time_per_token: 9.325 ms, lines: 989}
  - {tp: 2, concurrency: 64, time_per_token: 42.84 ms, lines: 990}
  - {tp: 4, concurrency: 64, time_per_token: 27.23 ms, lines: 991}
  - {tp: 8, concurrency: 64, time_per_token: 19.03 ms, lines: 992}
sources:
  results:
    title: silicon_sample.csv
    url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/silicon_sample.csv
    publisher: AIConfigurator (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
