# yaml-language-server: $schema=../../schema/run.schema.json
name: Qwen3 32B in BF16 on H100, vLLM, 4096 in and 128 out
system: dgx-h100
model: qwen3-32b
engine: vllm
version: "0.12.0"
math_bits: 16
prompt: 4096
output: 128
assumed: The source gives neither the KV cache's type nor whether its time is a mean. They are taken as 16 bits and the mean.
credit: the AIConfigurator authors
source: results
points:
  - {tp: 2, concurrency: 8, time_per_token: 26.34 ms, lines: 1539}
  - {tp: 4, concurrency: 8, time_per_token: 16.46 ms, lines: 1540}
  - {tp: 8, concurrency: 8, time_per_token: 11.17 ms, lines: 1541}
  - {tp: 2, concurrency: 64, time_per_token: 140.3 ms, lines: 1548}
  - {tp: 4, concurrency: 64, time_per_token: 82.91 ms, lines: 1549}
  - {tp: 8, concurrency: 64, time_per_token: 52.16 ms, lines: 1550}
sources:
  results:
    title: silicon_sample.csv
    url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/silicon_sample.csv
    publisher: AIConfigurator (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
