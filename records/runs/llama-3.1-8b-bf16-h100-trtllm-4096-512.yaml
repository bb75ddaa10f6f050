# yaml-language-server: $schema=../../schema/run.schema.json
name: Llama 3.1 8B in BF16 on H100, TensorRT-LLM, 4096 in and 512 out
system: dgx-h100
model: llama-3.1-8b
engine: trtllm
version: "1.0.0rc3"
math_bits: 16
prompt: 4096
output: 512
assumed: The source gives neither the KV cache's type nor whether its time is a mean. They are taken as 16 bits and the mean.
credit: the AIConfigurator authors
source: results
points:
  - {tp: 1, concurrency: 8, time_per_token: 9.647 ms, lines: 1315}
  - {tp: 2, concurrency: 8, time_per_token: 6.002 ms, lines: 1357}
  - {tp: 4, concurrency: 8, time_per_token: 3.98 ms, lines: 1402}
  - {tp: 8, concurrency: 8, time_per_token: 2.996 ms, lines: 1447}
  - {tp: 1, concurrency: 32, time_per_token: 18.15 ms, lines: 1333}
  - {tp: 2, concurrency: 32, time_per_token: 11.24 ms, lines: 1375}
  - {tp: 4, concurrency: 32, time_per_token: 7.447 ms, lines: 1420}
  - {tp: 8, concurrency: 32, time_per_token: 5.643 ms, lines: 1465}
sources:
  results:
    title: silicon_sample.csv
    url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/silicon_sample.csv
    publisher: AIConfigurator (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
