# Publishes the offline edition on GitHub Pages. See docs/hosts/publishing.md.
name: Publish the site

on:
  workflow_dispatch:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    # Nothing is published until the repository's owner asks for it.
    if: github.event_name == 'workflow_dispatch' || vars.PUBLISH_ON_PUSH == 'true'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: pip install ".[site]"
      - run: prismbox site --out "$RUNNER_TEMP/site" ${SERVER:+--server "$SERVER"}
        env:
          SERVER: ${{ vars.ROOMS_SERVER }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/site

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
        uses: actions/deploy-pages@v4
