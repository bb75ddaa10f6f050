name: A made-up stand-in for the default model
status: verified
geometry: {layers: 22, hidden_size: 2048, attention_heads: 16, kv_heads: 16, vocab_size: 32000, intermediate_size: 5632, source: guide}
published_total: {value: 1.3B, source: guide}
sources:
  guide: {title: A made-up guide, url: "https://example.com/guide", kind: primary, accessed: 2026-12-25}
