name: Pull request

# Forks run this, so the token is read-only and no secret is used.
on: pull_request
permissions:
  contents: read

concurrency:
  group: pull-request-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2  # the merge commit, and the base as its first parent
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install -c constraints.txt -e '.[site,parquet]'
      # An edit made in the browser cannot refresh generated/. Main does that after the merge.
      - name: Regenerate
        run: python -m tools.refresh
      - name: Audit, with annotations
        if: ${{ !cancelled() }}
        run: fabricbook audit --strict --evidence --format github
      - name: Show each changed figure in its source
        if: ${{ !cancelled() }}
        run: fabricbook verify --since HEAD^1 --format markdown >> "$GITHUB_STEP_SUMMARY"
      - name: Summarise what the change moves
        if: ${{ !cancelled() }}
        run: fabricbook diff HEAD^1 --format markdown >> "$GITHUB_STEP_SUMMARY"
      - name: Check that the site builds
        run: fabricbook build --site site

  tests:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Run everything, unless only records changed
        run: |
          if ! git diff --quiet HEAD^1 HEAD -- . ':!records' ':!generated'; then
            python noxfile.py -s generate
            .ci/run
          fi
