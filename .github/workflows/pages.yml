# Once, on GitHub: Settings > Pages > Source > GitHub Actions.
name: Pages

on: [push, pull_request, workflow_dispatch]

permissions: {}

# A newer push cancels the run before it, which could otherwise finish later and publish over it.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    permissions: { contents: read }
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: actions/setup-python@v7
        with: { python-version: "3.11", cache: pip, cache-dependency-path: pyproject.toml }
      - uses: actions/cache@v5
        with:
          path: ~/.cache/nncourse
          key: test-${{ hashFiles('site_tools/bundle/**', 'site_tools/browser/package-lock.json') }}
      - run: make test

  publish:
    needs: test
    uses: ./.github/workflows/publish.yml
    permissions: { contents: read, pages: write, id-token: write }
