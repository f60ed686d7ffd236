name: menulock
description: Snapshot an MCP server's menu, prove what a pull request breaks, and count its tokens.
branding:
  icon: lock
  color: green

# An input that menulock.yml can also set has no default here: a default would always beat the file.
inputs:
  command:
    description: The shell command that starts the server. With `url`, it starts an HTTP server and stops it afterwards.
  url:
    description: The address of a Streamable HTTP or HTTP+SSE server.
  package:
    description: In place of `command`, an npm package to install and start, as `npm:NAME@VERSION` or `npm:./path`.
  args:
    description: Arguments for the program of `package`, one a line.
  bin:
    description: Which program of `package` to start, where it has several.
  install-scripts:
    description: Whether npm runs the install scripts of `package` and its dependencies, `true` or `false` (when not set).
  env:
    description: Variables for the server, one `KEY=VALUE` a line. It does not inherit those of the job.
  headers:
    description: 'HTTP headers for `url`, one `Name: value` a line.'
  working-directory:
    description: Where the server starts and where `config` and `snapshot` are looked for. The workspace when not set.
  config:
    description: The config file. `menulock.yml` when not set, if there is one.
  snapshot:
    description: The committed snapshot. `snapshots/menu.json` when not set.
  previous-snapshot:
    description: Where the base has this server's snapshot, or `none` for a new server. Needed only when the check asks for it.
  base:
    description: A branch, tag or commit to compare with, in place of the base that the event gives.
  timeout:
    description: Seconds that the server has to boot and list its menu.
  fail-on:
    description: The least severity that fails the job, `error` (when not set), `warning` or `never`.
  on-incomplete:
    description: What a run that could not check does, `fail` (when not set) or `warn`.
  comment:
    description: Whether to keep one comment on the pull request, `true` or `false`.
    default: 'true'
  review-comments:
    description: Whether each failing change also gets a comment on its line of the snapshot. Follows `comment` when not set.
  key:
    description: Tells the comments of parallel jobs apart. Made from `working-directory`, `config` and `snapshot` when not set.
  update-snapshot:
    description: Whether to write the fresh snapshots for a later step, `true` or `false`. Stale ones still fail the job.
    default: 'false'
  report:
    description: On `workflow_run` only. A saved JSON report, or a folder of them, to post in place of a check.
  github-token:
    description: 'Reads the base (`contents: read`) and writes the comment (`pull-requests: write`). The server is not given it.'
    default: ${{ github.token }}

outputs:
  verdict:
    description: '`pass`, `fail` or `incomplete`.'
  breaking:
    description: The number of breaking changes, accepted ones included.
  token-delta:
    description: The estimated change in tokens per conversation, over all servers.
  bump:
    description: The release that the changes call for, `major`, `minor`, `patch` or `none`.
  report:
    description: The path of the report as a JSON file.
  sarif:
    description: The path of the findings as a SARIF 2.1.0 file.

runs:
  using: node24
  main: dist/action.cjs
