# `fabricbook build --site DIR` adds the generated pages to docs/ in a copy, and builds that.
site_name: Fabricbook
site_description: An open, sourced, machine-checked reference for accelerator interconnects.
# Only the sitemap, canonical links and the 404 page need this; all other links are relative.
site_url: !ENV [FABRICBOOK_SITE_URL, ""]
copyright: Records are model-compiled from the sources that they cite. MIT licence.

extra:
  # Like https://github.com/OWNER/NAME; FABRICBOOK_REPOSITORY overrides it. It is not `repo_url`,
  # which would make every page call the GitHub API.
  repository: ""
  generator: false

theme:
  name: material
  font: false
  logo: assets/logo.svg
  favicon: assets/logo.svg
  features:
    - content.code.copy
    - navigation.tabs
    - navigation.top
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Switch to dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny, name: Switch to light}

plugins:
  - search:
      separator: '[\s\-_/,:;()·]+|\.(?!\d)'

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - tables
  - toc: {permalink: true}
  - pymdownx.highlight
  - pymdownx.superfences

extra_css:
  - assets/css/site.css
  - assets/css/controls.css
  - assets/css/decision.css
  - assets/css/forms.css

extra_javascript:
  - {path: assets/js/main.js, type: module}

# Record pages stay out of the navigation, which is repeated in every page.
validation:
  omitted_files: ignore
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

nav:
  - Table: index.md
  - Planner: planner.md
  - Compare: compare.md
  - Log reader: log-reader.md
  - Calculators: calculators.md
  - Charts: charts.md
  - Catalog:
      - Accelerators: accelerators/index.md
      - Fabrics: fabrics/index.md
      - Systems: systems/index.md
      - Models: models/index.md
      - Measurements: measurements/index.md
      - Serving runs: runs/index.md
      - Side by side: side-by-side.md
      - Ratios: ratios.md
      - Excluded fabrics: excluded.md
      - Coverage: coverage.md
  - Method:
      - B* and its tiers: b-star.md
      - Bandwidth conventions: conventions.md
      - Crossover and share: crossover.md
      - B* against measurements: tiers.md
      - Easy mistakes: mistakes.md
      - Accuracy: accuracy.md
  - Manual:
      - Install: install.md
      - Glossary: glossary.md
      - Commands: reference/commands.md
      - Collective time: allreduce.md
      - Plan a serving layout: plan.md
      - Compare systems: compare-systems.md
      - Training gradients: train.md
      - Read a benchmark log: logs.md
      - Accept a cluster: accept-a-cluster.md
      - Run the benchmarks: running-benchmarks.md
      - Check your own table: check.md
      - Your own model: your-model.md
      - Your own system: your-system.md
      - Python API: reference/python.md
      - Compatibility: compatibility.md
      - Performance: performance.md
  - Contribute:
      - Correct a figure: correct.md
      - Writing records: records.md
      - Measuring: measuring.md
      - Record fields:
          - Fabric: reference/fabric-fields.md
          - Accelerator: reference/accelerator-fields.md
          - System: reference/system-fields.md
          - Model: reference/model-fields.md
          - Measurement: reference/measurement-fields.md
          - Serving run: reference/run-fields.md
      - The audit: audit.md
      - Verify sources: verify.md
      - Audit rules: rules/index.md
      - Development: development.md
  - Data: data.md
