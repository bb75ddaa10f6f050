# yaml-language-server: $schema=../../schema/run.schema.json
name: Qwen3 32B in FP8 on H100, TensorRT-LLM, 4096 in and 128 out
system: dgx-h100
model: qwen3-32b
engine: trtllm
version: "1.0.0rc3"
weights: fp8
math_bits: 8
kv_bits: 8
prompt: 4096
output: 128
assumed: The source gives neither the KV cache's type nor whether its time is a mean. They are taken as 8 bits and the mean.
credit: the AIConfigurator authors
source: results
points:
  - {tp: 1, concurrency: 8, time_per_token: 27.84 ms, lines: 1137}
  - {tp: 2, concurrency: 8, time_per_token: 17.23 ms, lines: 1179}
  - {tp: 4, concurrency: 8, time_per_token: 11.22 ms, lines: 1223}
  - {tp: 8, concurrency: 8, time_per_token: 8.818 ms, lines: 1268}
  - {tp: 1, concurrency: 32, time_per_token: 92.02 ms, lines: 1155}
  - {tp: 2, concurrency: 32, time_per_token: 54.88 ms, lines: 1197}
  - {tp: 4, concurrency: 32, time_per_token: 34.25 ms, lines: 1241}
  - {tp: 8, concurrency: 32, time_per_token: 25.09 ms, lines: 1286}
sources:
  results:
    title: silicon_sample.csv
    url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/silicon_sample.csv
    publisher: AIConfigurator (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
