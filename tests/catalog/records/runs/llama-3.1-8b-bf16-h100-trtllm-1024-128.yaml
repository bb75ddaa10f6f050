name: Llama 3.1 8B in BF16 on H100, TensorRT-LLM, 1024 in and 128 out
system: dgx-h100
model: llama-3.1-8b
engine: trtllm
version: "1.0.0rc3"
math_bits: 16
prompt: 1024
output: 128
assumed: The source gives neither the KV cache's type nor whether its time is a mean. They are taken as 16 bits and the mean.
credit: the AIConfigurator authors
source: results
points:
  - {tp: 1, concurrency: 8, time_per_token: 7.944 ms, lines: 1307}
  - {tp: 2, concurrency: 8, time_per_token: 5.212 ms, lines: 1349}
  - {tp: 4, concurrency: 8, time_per_token: 3.828 ms, lines: 1394}
  - {tp: 8, concurrency: 8, time_per_token: 3.259 ms, lines: 1439}
  - {tp: 1, concurrency: 32, time_per_token: 13.19 ms, lines: 1325}
  - {tp: 2, concurrency: 32, time_per_token: 9.013 ms, lines: 1367}
  - {tp: 4, concurrency: 32, time_per_token: 8.163 ms, lines: 1412}
  - {tp: 8, concurrency: 32, time_per_token: 7.46 ms, lines: 1457}
sources:
  results:
    title: silicon_sample.csv
    url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/silicon_sample.csv
    publisher: AIConfigurator (Apache-2.0)
    kind: primary
    accessed: 2026-12-30
