# Releases the commit of a tag such as v1.2.3. Every job is safe to run again. CONTRIBUTING.md has the setup.
# npm trusts this workflow by its file name, so renaming it stops publishing.
name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+*']

permissions: {}

# One release at a time, because each compares its version with the previous one.
concurrency: release

defaults:
  run:
    shell: bash

jobs:
  # The only job that runs code from dependencies, so it can write nothing.
  verify:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - name: Compare the tag with package.json
        run: |
          version=$(node -p 'require("./package.json").version')
          if [[ $GITHUB_REF_NAME != "v$version" ]]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json has $version. Delete the tag, and tag a commit whose version matches."
            exit 1
          fi
      - run: npm ci
      - name: Compare dist/ with a fresh build
        run: |
          npm run bundle
          changes=$(git status --porcelain --ignored -- dist)
          if [[ $changes ]]; then
            echo "$changes"
            echo '::error::dist/ differs from a fresh build. Delete the tag, run "npm run docs", commit the result and tag that.'
            exit 1
          fi
      - name: Install the package and run it
        run: npm run jest -- __tests__/install/install

  publish:
    needs: verify
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
      id-token: write # For trusted publishing and provenance. No npm token is stored.
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24 # Trusted publishing needs npm 11.5.1 or later.
          package-manager-cache: false
      - name: Publish to npm
        env:
          # By default, npm leaves out provenance with no error if it cannot add it.
          NPM_CONFIG_PROVENANCE: 'true'
        run: |
          name=$(node -p 'require("./package.json").name')
          version=${GITHUB_REF_NAME#v}
          if ! published=$(npm view "$name" versions --json); then
            echo "::error::Could not read $name from npm. Before the first release, create it as CONTRIBUTING.md describes."
            exit 1
          fi
          if [[ $published == *"\"$version\""* ]]; then
            if [[ $(npm view "$name@$version" gitHead) != "$(git rev-parse HEAD)" ]]; then
              echo "::error::npm has $name@$version from another commit, and a version cannot be replaced. Release a new one."
              exit 1
            fi
            echo "$name@$version is already published."
            exit 0
          fi

          if [[ $version == *-* ]]; then tag=next; else tag=latest; fi
          current=$(npm view "$name" "dist-tags.$tag")
          # With ~ in place of -, sort puts a prerelease before its release.
          if ! printf '%s\n' "$current" "$version" | tr - '~' | sort --version-sort --check=quiet; then tag=backport; fi

          # Provenance requires package.json to name the repository that the workflow runs in.
          npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
          npm publish --access public --tag "$tag"

  major-tag:
    needs: publish
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - name: Move the major tag
        run: |
          version=${GITHUB_REF_NAME#v}
          major=${GITHUB_REF_NAME%%.*}
          if [[ $version == *-* ]]; then
            echo "$version is a prerelease, so $major stays."
            exit 0
          fi
          old=$(git ls-remote origin "refs/tags/$major" | cut -f1)
          if [[ $old ]]; then
            git fetch --depth=1 --no-tags origin "refs/tags/$major"
            current=$(git show FETCH_HEAD:package.json | node -p 'JSON.parse(fs.readFileSync(0)).version')
            if ! printf '%s\n' "$current" "$version" | tr - '~' | sort --version-sort --check=quiet; then
              echo "$major stays at $current, which is newer."
              exit 0
            fi
          fi
          if ! git push --force-with-lease="refs/tags/$major:$old" origin "HEAD:refs/tags/$major"; then
            echo "::error::Could not move $major. Run this job again. If GitHub asks for the workflows permission, which a job's token lacks, run: git push --force origin '$GITHUB_REF_NAME^{}:refs/tags/$major'"
            exit 1
          fi
