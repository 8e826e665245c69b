site_name: Neural Networks by Hand
site_description: Learn how a neural network works, by moving its numbers yourself.
# With an address, Python keeps running from one page to the next. Without, the site works anywhere.
site_url: !ENV [SITE_URL, ""]
copyright: Lessons under CC BY 4.0. Code under the MIT licence.

# Nothing here may call out to another site: no web fonts, no repo_url, no analytics.
theme:
  name: material
  font: false
  logo: assets/logo.svg
  favicon: assets/logo.svg
  features:
    - navigation.footer
    - navigation.instant
    - navigation.sections
    - toc.integrate
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to dark colours }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Switch to light colours }

plugins:
  - search
  - offline
  - nncourse:
      leave_out: !ENV [NNCOURSE_LEAVE_OUT, ""]

# Exercise files and definitions are read by the build, and are not pages.
exclude_docs: |
  *.py
  glossary.toml

strict: true
validation:
  omitted_files: warn
  anchors: warn
  unrecognized_links: warn

markdown_extensions:
  - attr_list
  - def_list
  - md_in_html
  - tables
  - smarty
  - toc: { toc_depth: 2 }
  - pymdownx.highlight
  - pymdownx.superfences
  - pymdownx.blocks.admonition:
      types:
        - { name: goals, title: "By the end, you can" }
        - { name: try, title: Try this }
        - { name: pairs, title: In pairs }
        - { name: careful, title: Careful }
        - { name: split, title: A good place to stop }
        - { name: takeaway, title: Take this with you }
  - pymdownx.blocks.details:
      types:
        - { name: extension, title: Extension }

nav:
  - Home: index.md
  - What a network computes:
      - lessons/01-what-is-a-network/index.md
      - lessons/02-one-neuron/index.md
      - lessons/03-straight-lines/index.md
      - lessons/04-activation-functions/index.md
  - How a network learns:
      - lessons/05-training/index.md
      - lessons/06-cost-and-nudging/index.md
      - lessons/07-chain-rule/index.md
      - lessons/08-backpropagation/index.md
      - lessons/09-classifying/index.md
  - Going deep:
      - lessons/10-handwriting/index.md
      - lessons/11-deep-learning/index.md
  - Revision:
      - lessons/12-review-and-exam/index.md
      - exams/exam-route.md
      - exams/full-route.md
      - glossary.md
  - Your own space:
      - labs/playground.md
      - labs/scratchpad.md
      - reference.md
      - my-work.md
      - offline.md
  - For teachers:
      - guide/teaching.md
      - teachers/scheme.md
      - teachers/worksheets.md
      - teachers/class.md
      - teachers/check.md
  - Manual:
      - guide/hosting.md
      - guide/saved-work.md
      - guide/adapting.md
      - guide/authoring.md
      - guide/demos.md
      - guide/architecture.md
      - guide/performance.md
      - guide/limits.md
      - guide/credits.md
