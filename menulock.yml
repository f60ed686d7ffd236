servers:
  menulock:
    command: node dist/cli.cjs serve
    budget: { total: 1200 }
  notes:
    command: node examples/notes/v1.js
    renamedFrom: menu
failOn: warning
