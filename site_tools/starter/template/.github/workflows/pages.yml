# Once, on GitHub: Settings > Pages > Source > GitHub Actions.
name: Pages

on: [push, workflow_dispatch]

permissions: {}

# A newer push cancels the run before it, which could otherwise finish later and publish over it.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  publish:
    uses: ./.github/workflows/publish.yml
    with:
      requirements: requirements.txt
    permissions: { contents: read, pages: write, id-token: write }
