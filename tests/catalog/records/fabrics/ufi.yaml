name: UFI
aliases: [Ultra Express Fabric]
role: scale-up
no_rate:
  reason: no-specification
  detail: No specification, maker or product named "Ultra Express Fabric" was found.
  looked_in:
    - Public web pages, for UFI and Ultra Express Fabric
    - Source and documentation files of public GitHub repositories, for the exact name
  looked_on: 2026-12-25
