# Once, on GitHub: Settings > Pages > Source > GitHub Actions.
name: Pages

on: [push, workflow_dispatch]

permissions: {}

jobs:
  publish:
    uses: ./.github/workflows/publish.yml
    with:
      requirements: requirements.txt
    permissions: { contents: read, pages: write, id-token: write }
