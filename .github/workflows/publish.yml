name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:
permissions: {}

concurrency:
  group: publish

jobs:
  build:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          ref: main
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - id: pages
        name: Find the site's address
        run: |
          address=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url)
          echo "base_url=${address%/}" >> "$GITHUB_OUTPUT"
        env:
          GH_TOKEN: ${{ github.token }}
      - name: Regenerate and build the site
        run: |
          python noxfile.py
          test -f site/assets/engine/pyodide/pyodide.asm.wasm
        env:
          FABRICBOOK_REPOSITORY: ${{ github.server_url }}/${{ github.repository }}
          FABRICBOOK_SITE_URL: ${{ steps.pages.outputs.base_url }}/
      # A push made with this token starts no further run.
      - name: Commit what was stale
        run: |
          git add generated schema docs README.md
          if ! git diff --cached --quiet; then
            git config user.name "github-actions[bot]"
            git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
            git commit -m "Regenerate from the records"
            git push
          fi
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
