# Builds the default branch and deploys it to GitHub Pages. pages.yml says when.
name: Publish

on:
  workflow_call:
    inputs:
      requirements:
        description: The file that installs nncourse. Without one, the repository itself is installed.
        type: string
        default: ""

jobs:
  build:
    if: github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions: { contents: read, pages: read }
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      # Gives the real address, whether it is a project site, a user site or a custom domain.
      - id: pages
        uses: actions/configure-pages@v6
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: ${{ inputs.requirements || 'pyproject.toml' }}
      - uses: actions/cache@v5
        with:
          path: ~/.cache/nncourse
          key: build-${{ hashFiles('tools/*.whl', 'site_tools/bundle/**', 'site_tools/browser/package-lock.json') }}
      - if: inputs.requirements
        run: pip install -r "$REQUIREMENTS"
        env:
          REQUIREMENTS: ${{ inputs.requirements }}
      - if: ${{ !inputs.requirements }}
        run: pip install .
      - name: Test nncore, then build
        run: nncourse build --out site --url "$ADDRESS"
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with: { path: site }

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    concurrency: pages
    permissions: { pages: write, id-token: write }
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
