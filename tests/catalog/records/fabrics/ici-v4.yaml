# yaml-language-server: $schema=../../schema/fabric.schema.json
name: ICI (TPU v4)
vendor: Google
role: scale-up
status: secondary
summary: >-
  Google's inter-chip interconnect on TPU v4. Six links join each chip to its neighbours in a 3D
  mesh or torus.
rates:
  - value: 400 Gb/s
    bandwidth_basis: per-direction
    scope: link
    wording: 400G bandwidth in each direction
    source: lockwood
    note: >-
      The source names no scope. It is read as one link, as the scaling book's per-link figure is
      close to it.
notes:
  - >-
    Google's TPU v4 specification table gives totals for a pod and no rate for a link or a chip.
    See https://docs.cloud.google.com/tpu/docs/v4
  - >-
    The JAX scaling book plans with 4.5e10 bytes a second a link each way, a tenth below the rate
    here. See
    https://github.com/jax-ml/scaling-book/blob/0819a7d8c55ddc113f5cba0285a5f97380cac1e3/tpus.md
  - Only slices made of whole 4x4x4 cubes have wraparound links.
sources:
  lockwood:
    title: TPUv4
    url: https://glennklockwood.com/garden/processors/TPUv4
    publisher: Glenn K. Lockwood
    kind: secondary
    accessed: 2026-12-25
