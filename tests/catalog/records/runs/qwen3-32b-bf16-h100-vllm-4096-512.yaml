name: Qwen3 32B in BF16 on H100, vLLM, 4096 in and 512 out
system: dgx-h100
model: qwen3-32b
engine: vllm
version: "0.12.0"
math_bits: 16
prompt: 4096
output: 512
assumed: The source gives neither the KV cache's type nor whether its time is a mean. They are taken as 16 bits and the mean.
credit: the AIConfigurator authors
source: results
points:
  - {tp: 2, concurrency: 16, time_per_token: 24.6 ms, lines: 1557}
  - {tp: 4, concurrency: 16, time_per_token: 15.43 ms, lines: 1558}
  - {tp: 8, concurrency: 16, time_per_token: 11.08 ms, lines: 1559}
  - {tp: 2, concurrency: 128, time_per_token: 64.33 ms, lines: 1566}
  - {tp: 4, concurrency: 128, time_per_token: 61.7 ms, lines: 1567}
  - {tp: 8, concurrency: 128, time_per_token: 40.12 ms, lines: 1568}
sources:
  results:
    title: silicon_sample.csv
    url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/silicon_sample.csv
    publisher: AIConfigurator (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
