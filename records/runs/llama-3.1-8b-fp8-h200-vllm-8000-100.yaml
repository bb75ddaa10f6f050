# yaml-language-server: $schema=../../schema/run.schema.json
name: Llama 3.1 8B in FP8 on H200, vLLM, 8000 in and 100 out
system: hgx-h200
model: llama-3.1-8b
engine: vllm
version: "0.12.0"
weights: fp8
math_bits: 8
kv_bits: 8
prompt: 8000
output: 100
assumed: The source gives neither the KV cache's type nor whether its time is a mean. They are taken as 8 bits and the mean.
credit: the AIConfigurator authors
source: results
points:
  - {tp: 1, concurrency: 16, time_per_token: 15.53 ms, lines: 1722}
  - {tp: 2, concurrency: 24, time_per_token: 12.43 ms, lines: 1723}
  - {tp: 4, concurrency: 32, time_per_token: 8.58 ms, lines: 1724}
  - {tp: 8, concurrency: 40, time_per_token: 7.46 ms, lines: 1725}
sources:
  results:
    title: silicon_sample.csv
    url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/silicon_sample.csv
    publisher: AIConfigurator (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
