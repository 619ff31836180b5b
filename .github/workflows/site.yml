# Publishes the static site, once the tests have passed on `main`. First, in the repository's
# settings, set Pages' source to GitHub Actions.
name: Site

on:
  workflow_run:
    workflows: [Tests]
    types: [completed]
    branches: [main]

concurrency: site

permissions: {}

jobs:
  write:
    # A pull request may come from a fork's own `main`.
    if: github.event.workflow_run.conclusion == 'success' && github.event.workflow_run.event != 'pull_request'
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.workflow_run.head_sha }}
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: python run.py site build/site --source "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/site

  publish:
    needs: write
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.published.outputs.page_url }}
    steps:
      - id: published
        uses: actions/deploy-pages@v4
