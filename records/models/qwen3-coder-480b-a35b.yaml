# yaml-language-server: $schema=../../schema/model.schema.json
name: Qwen3-Coder 480B-A35B
aliases: [Qwen/Qwen3-Coder-480B-A35B-Instruct, Qwen3-Coder 480B]
vendor: Alibaba
status: secondary
summary: A mixture of 160 experts, of which a token uses eight.
geometry:
  layers: 62
  hidden_size: 6144
  attention_heads: 96
  kv_heads: 8
  vocab_size: 151936
  head_dim: 128
  qk_norm: shared
  experts:
    count: 160
    per_token: 8
    intermediate_size: 2560
  source: configuration
  lines: 8-38
published_total:
  value: 480B
  source: parameter-count
  lines: 47
precision:
  value: bfloat16
  source: configuration
  lines: 33
context_length:
  value: 262144
  source: configuration
  lines: 13
sources:
  configuration:
    title: A copy of the config.json of Qwen/Qwen3-Coder-480B-A35B-Instruct
    url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/Qwen--Qwen3-Coder-480B-A35B-Instruct_config.json
    publisher: NVIDIA (aiconfigurator)
    kind: secondary
    accessed: 2026-12-30
  parameter-count:
    title: Qwen3-Coder announcement
    url: https://github.com/QwenLM/qwenlm.github.io/blob/1f89f8c81adb85e3808f9cc15180ab1fdacbb900/content/blog/qwen3-coder/index.md
    publisher: Qwen team, Alibaba
    kind: primary
    accessed: 2026-12-30
