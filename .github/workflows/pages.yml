name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  # It uploads the dist/ that passed.
  test:
    uses: ./.github/workflows/test.yml

  publish:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v5
        with:
          name: github-pages
      - id: pages
        uses: actions/configure-pages@v5
      # A link's preview needs the image's whole address.
      - run: mkdir dist && tar -xf artifact.tar -C dist && node scripts/bundle/set-home.js "$ADDRESS/"
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v4
        with:
          name: site
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v4
        with:
          artifact_name: site
