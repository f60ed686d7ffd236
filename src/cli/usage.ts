export const USAGE = `menulock records what an MCP server offers, and tells you what a change breaks.

Usage
  menulock init     [SERVER] [--uses REF]   record the menu, and write a GitHub workflow that checks it
  menulock check    [SERVER] [--base REF]   compare the server with the base branch and its snapshot
  menulock snapshot [SERVER] [--reorder]    record the menu
  menulock diff     OLD NEW                 changes between two menus, each a FILE, REF:FILE or npm:NAME@VERSION
  menulock lint     FILE | SERVER           faults in one menu
  menulock tokens   FILE | SERVER           where its tokens go, and which can be saved
  menulock session  [SERVER] [--plan]       call tools, and watch the menu: --scenario FILE, --auto or --init
  menulock claims   [SERVER] [--fix]        hold what the docs say to what the server serves
  menulock history  npm:NAME [--last N]     install the published versions, and show how the menu changed
  menulock audit    FILE | SERVER           what a remote agent is told, and what only the docs say
  menulock trial    --task TEXT [SERVER]    print a headless agent's command; --run starts it
  menulock trial    --transcript FILE       read a saved run; twice for two side by side
  menulock serve    [SERVER]                offer diff, lint, tokens, audit and explain over MCP
  menulock explain  [RULE]                  what a rule finds, and why
  menulock accept   ID… --reason TEXT       note in menulock.yml that these findings are meant
  menulock auth     login|list|logout       logins to servers behind OAuth, by --url or --server

SERVER is "-- COMMAND ARGS…", "--url URL", or both for an HTTP server that menulock starts.
It may be "--package npm:NAME@VERSION" or "--package npm:./path", with its arguments after "--".
Left out, it is every server in menulock.yml.

Options
  --format FORMAT                 text (the default), json, markdown, changelog, sarif or junit
  --verbose                       leave nothing out of a text report
  --fail-on error|warning|never   what makes the exit code 1 (error)
  --on-incomplete fail|warn       whether a run that could not check passes (fail)
  --config FILE                   the config (menulock.yml)
  --server NAME                   only this server of the config
  --snapshot FILE                 the snapshot (snapshots/menu.json)
  --env KEY=VALUE                 a variable for the server; repeat for more
  --header 'Name: value'          a header for its URL; repeat for more
  --timeout SECONDS               how long a server may take (60)
  --bin NAME                      which program of a package to start
  --install-scripts               let npm run the install scripts of a package
  --range RANGE, --as-published   which versions history reads; with the dependencies of their day
  --cache DIR, --fresh            where history keeps what it has read; read it all again
  --catalog                       also crawl the operations behind its search tool
  --open-world                    let --auto call tools that reach the outside world
  --assume-read-only GLOB         tools that a session may call though they have no annotations
  --agent TEMPLATE, --model NAME  who makes a trial (claude)
  --max-turns N, --max-seconds N, --max-dollars N   the caps of a trial (20, 300, 1)
  --allow-writes                  let a trial call tools that are not read-only
  --save FILE, --prior 0-4        where its transcript goes; the score that you give it
  --uses OWNER/REPO@REF           the Action that init names (where menulock was installed from)
  --client-id ID, --scope SCOPE   who auth login asks as, and for what (the server's own choice)
  --port PORT                     where auth login waits for the browser (any free port)
  --help, --version

Examples
  menulock init -- node dist/server.js
  menulock snapshot -- node dist/server.js
  menulock check --base origin/main -- node dist/server.js
  menulock lint --url http://localhost:3000/mcp
  menulock diff npm:@acme/notes@1.4.0 npm:.
  menulock diff v1.0.0:snapshots/menu.json snapshots/menu.json

Exit code: 0 pass, 1 something is wrong, 2 could not check.
`;
