# yaml-language-server: $schema=../../schema/run.schema.json
name: Llama 3.1 8B in BF16 on H100, TensorRT-LLM, 2048 in and 256 out
system: dgx-h100
model: llama-3.1-8b
engine: trtllm
version: "1.0.0rc3"
math_bits: 16
prompt: 2048
output: 256
assumed: The source gives neither the KV cache's type nor whether its time is a mean. They are taken as 16 bits and the mean.
credit: the AIConfigurator authors
source: results
points:
  - {tp: 1, concurrency: 16, time_per_token: 10.88 ms, lines: 1320}
  - {tp: 2, concurrency: 16, time_per_token: 6.942 ms, lines: 1362}
  - {tp: 4, concurrency: 16, time_per_token: 4.79 ms, lines: 1407}
  - {tp: 8, concurrency: 16, time_per_token: 4.088 ms, lines: 1452}
  - {tp: 1, concurrency: 64, time_per_token: 23.57 ms, lines: 1338}
  - {tp: 2, concurrency: 64, time_per_token: 14.49 ms, lines: 1380}
  - {tp: 4, concurrency: 64, time_per_token: 9.988 ms, lines: 1425}
  - {tp: 8, concurrency: 64, time_per_token: 7.293 ms, lines: 1470}
sources:
  results:
    title: silicon_sample.csv
    url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/silicon_sample.csv
    publisher: AIConfigurator (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
