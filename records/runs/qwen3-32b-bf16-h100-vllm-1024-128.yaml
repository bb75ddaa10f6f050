# yaml-language-server: $schema=../../schema/run.schema.json
name: Qwen3 32B in BF16 on H100, vLLM, 1024 in and 128 out
system: dgx-h100
model: qwen3-32b
engine: vllm
version: "0.12.0"
math_bits: 16
prompt: 1024
output: 128
assumed: The source gives neither the KV cache's type nor whether its time is a mean. They are taken as 16 bits and the mean.
credit: the AIConfigurator authors
source: results
points:
  - {tp: 2, concurrency: 32, time_per_token: 29.38 ms, lines: 1500}
  - {tp: 4, concurrency: 32, time_per_token: 19.18 ms, lines: 1501}
  - {tp: 8, concurrency: 32, time_per_token: 14.35 ms, lines: 1502}
  - {tp: 2, concurrency: 128, time_per_token: 80.26 ms, lines: 1506}
  - {tp: 4, concurrency: 128, time_per_token: 50.49 ms, lines: 1507}
  - {tp: 8, concurrency: 128, time_per_token: 36.63 ms, lines: 1508}
sources:
  results:
    title: silicon_sample.csv
    url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/silicon_sample.csv
    publisher: AIConfigurator (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
