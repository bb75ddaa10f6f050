# yaml-language-server: $schema=../../schema/run.schema.json
name: Llama 3.1 8B in FP8 on H200, SGLang, 8000 in and 500 out
system: hgx-h200
model: llama-3.1-8b
engine: sglang
version: "0.5.6.post2"
weights: fp8
math_bits: 8
prompt: 8000
output: 500
assumed: The source gives neither the KV cache's type nor whether its time is a mean. They are taken as 16 bits and the mean.
credit: the AIConfigurator authors
source: results
points:
  - {tp: 1, concurrency: 56, time_per_token: 34.18 ms, lines: 1655}
  - {tp: 2, concurrency: 96, time_per_token: 32.86 ms, lines: 1656}
sources:
  results:
    title: silicon_sample.csv
    url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/silicon_sample.csv
    publisher: AIConfigurator (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
