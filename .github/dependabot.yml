version: 2
updates:
  # An update to a bundled library changes dist/. Run `npm run docs` on its branch and commit the result.
  - package-ecosystem: npm
    directory: /
    schedule:
      interval: monthly
    groups:
      minor-and-patch:
        update-types: [minor, patch]
    ignore:
      # Later major versions need Node 22, and menulock supports Node 20.
      - dependency-name: commander
        update-types: ['version-update:semver-major']
      - dependency-name: cross-spawn
        update-types: ['version-update:semver-major']
      # The tests compare fixed releases of these servers.
      - dependency-name: '@modelcontextprotocol/server-*'
      - dependency-name: '*-202*'
  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: monthly
