servers:
  menulock:
    command: node dist/cli.cjs serve
    docs: [docs/cli.md]
    budget: { total: 1200 }
  notes:
    command: node examples/notes/v1.js
    docs: [examples/notes/README.md]
    renamedFrom: menu
failOn: warning
