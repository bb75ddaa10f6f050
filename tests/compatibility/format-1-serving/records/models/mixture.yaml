name: Mixture
status: secondary
geometry:
  layers: 8
  hidden_size: 1024
  attention_heads: 8
  kv_heads: 2
  head_dim: 64
  vocab_size: 1000
  intermediate_size: 4096
  tied_embeddings: true
  biases: [qkv]
  experts: {count: 8, per_token: 2, intermediate_size: 512, shared_intermediate_size: 512, dense_layers: 1}
  sliding_window: {tokens: 128, layers: 4}
  source: guide
absent: {published-total: Not given.}
sources:
  guide: {title: A made-up guide, url: "https://example.com/guide", kind: primary, accessed: 2026-12-25}
