# Publishes the lab at https://OWNER.github.io/REPOSITORY/. In a fork, switch on Actions and set
# Settings > Pages > Source to "GitHub Actions". The variable LAB may name a folder of lessons.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: ~/.cache/memory-lab
          key: toolchain-${{ runner.os }}-${{ hashFiles('environment.yml') }}
      - run: npm run build
      - run: node dist/cli/main.js pack --format site --out build/pages --lab "$LAB"
        env:
          LAB: ${{ vars.LAB || 'memory' }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/pages

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
