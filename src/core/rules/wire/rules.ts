import { spec, type Rules } from '../rule.ts';

export const WIRE_RULES = {
  'wire/stray-output': {
    kind: 'fault',
    severity: 'error',
    summary: 'A stdio server writes something other than protocol messages to stdout.',
    why: 'Clients read each line of stdout as a message, and some drop the connection at the first that is not.',
    source: spec('basic/transports/stdio'),
  },
  'wire/result-field': {
    kind: 'fault',
    severity: 'error',
    summary: 'A result lacks a valid `resultType`, `ttlMs` or `cacheScope`, which 2026-07-28 requires.',
    why: 'A client that validates results drops the whole list, while the server still shows as connected.',
    source: spec('server/utilities/caching'),
  },
  'wire/cursor-invalid': {
    kind: 'fault',
    severity: 'error',
    summary: 'A list result has a `nextCursor` that is null, or otherwise not a string.',
    why: 'A client that validates results refuses the page, and registers nothing from it.',
    source: spec('server/utilities/pagination'),
  },
  'wire/cursor-loop': {
    kind: 'gate',
    severity: 'error',
    summary: 'A list returns a cursor that it has returned before.',
    why: 'The list never ends: clients hang, or show the same entries many times over.',
    source: spec('server/utilities/pagination'),
  },
  'wire/tools-unlisted': {
    kind: 'fault',
    severity: 'error',
    summary: 'The server declares `tools` and does not know `tools/list`.',
    why: 'No client can find any of its tools.',
    source: spec('server/tools'),
  },
  'wire/list-missing': {
    kind: 'fault',
    severity: 'warning',
    summary: 'The server declares `prompts` or `resources` and does not know the method that lists them.',
    why: 'Clients ask for every list that is declared, and some drop the connection when one fails.',
    source: spec('server/resources'),
  },
  'wire/menu-unstable': {
    kind: 'fault',
    severity: 'error',
    summary: 'The menu differs from one listing to the next, or between two copies of the server.',
    why: 'No snapshot can match it, and each difference throws away the prompt cache of the clients that see it.',
    source: spec('server/tools'),
  },
  'wire/order-unstable': {
    kind: 'fault',
    severity: 'warning',
    summary: 'The menu has the same content each time, in another order.',
    why: 'Clients put tools at the start of the prompt as they come, so another order throws away the prompt cache.',
    source: spec('server/tools'),
  },
  'cache/public-varies': {
    kind: 'fault',
    severity: 'error',
    summary: 'A list is marked `cacheScope: public`, and differs between two profiles that differ only in credentials.',
    why: "A shared cache may hand one caller's list to another.",
    source: spec('server/utilities/caching'),
  },
  'package/not-installed': {
    kind: 'incomplete',
    summary: 'The package could not be fetched or installed, or has no program to start.',
    why: 'A registry that does not answer says nothing about the menu, or about any claim.',
  },
  'probe/not-started': {
    kind: 'incomplete',
    summary: 'The command could not be started, or its port was already in use.',
    why: 'With no server of its own to ask, the run has checked nothing.',
  },
  'probe/crashed': {
    kind: 'incomplete',
    summary: 'The server exited before it had served its whole menu.',
    why: 'A part of a menu would make everything else look removed.',
  },
  'probe/timeout': {
    kind: 'incomplete',
    summary: 'The server did not serve its whole menu in time.',
    why: 'A part of a menu would make everything else look removed.',
  },
  'probe/unreachable': {
    kind: 'incomplete',
    summary: 'The URL could not be reached, or answered with an HTTP error.',
    why: 'A network fault, a missing credential or a rate limit says nothing about the menu.',
  },
  'probe/refused': {
    kind: 'incomplete',
    summary: 'The server accepted neither `server/discover` nor `initialize`.',
    why: 'No client can ask for the menu before one of them has succeeded.',
    source: spec('basic/versioning'),
  },
  'probe/request-failed': {
    kind: 'incomplete',
    summary: 'A request for part of the menu was answered with an error, or with no list.',
    why: 'A list that fails is not an empty list, and must not be read as everything removed.',
  },
  'probe/too-large': {
    kind: 'incomplete',
    summary: 'The server sent more bytes, entries, values, pages, requests or levels of nesting than menulock reads.',
    why: 'The limits are far above any real menu, so output that passes one is most likely endless.',
  },
} satisfies Rules;
