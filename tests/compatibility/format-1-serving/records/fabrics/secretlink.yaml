name: SecretLink
role: memory
no_rate: {reason: unpublished, detail: None is given., looked_in: [the guide], looked_on: 2026-12-25}
