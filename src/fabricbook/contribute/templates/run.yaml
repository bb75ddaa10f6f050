name:
system:  # an id from `fabricbook list systems`
model:  # an id from `fabricbook list models`
engine: vllm  # vllm | sglang | trtllm
weights: fp8  # leave it out if the model was served as released
math_bits: 8  # 16 for AWQ, GPTQ and other formats that narrow only the stored weights
kv_bits: 16
prompt:  # the mean tokens in
output:  # the mean tokens out
credit:  # who measured it
source: main
points:  # at most eight; several TP degrees at each of two concurrencies serve well
  - tp: 1  # also pp, ep and replicas
    concurrency:
    time_per_token:  # the mean TPOT with its unit, like 23.16 ms
    lines:  # in a file pinned to a commit
