import type { Rules } from '../../core/rules/rule.ts';

export const AUDIT_RULES = {
  'audit/instructions-missing': {
    kind: 'fault',
    severity: 'warning',
    summary: 'The server gives no instructions.',
    why: 'A remote agent has no README: it must work out from the tools alone what the server is for and where to start.',
  },
  'audit/order-off-wire': {
    kind: 'fault',
    severity: 'warning',
    summary: 'A document says in which order to call tools, and the server does not.',
    why: 'A remote agent never sees the document, and has to find the order by trial and error.',
  },
  'audit/caveat-off-wire': {
    kind: 'fault',
    severity: 'warning',
    summary: 'A document gives a caveat about a tool, and the server does not.',
    why: 'A remote agent never sees the document, and may report a wrong result as correct.',
  },
  'audit/resource-unread': {
    kind: 'fault',
    severity: 'warning',
    summary: 'An audit could not read a resource that the server lists.',
    why: 'It may contain the guidance in the documents, so none can be reported as missing. An agent may also fail to read it.',
  },
  'audit/purpose-missing': {
    kind: 'fault',
    severity: 'info',
    summary: 'The instructions do not seem to say what the server is for.',
    why: 'A client that loads tools on demand has only the instructions and the names to choose a server by.',
  },
  'audit/entry-point-missing': {
    kind: 'fault',
    severity: 'info',
    summary: 'The instructions do not name a tool, prompt or resource to start with.',
    why: 'The agent starts with the tool that sounds most like its task, and guesses the arguments.',
  },
  'audit/limits-missing': {
    kind: 'fault',
    severity: 'info',
    summary: 'The instructions do not seem to say what the server does not do.',
    why: 'The agent keeps looking for a tool that does not exist, or misuses another one.',
  },
} satisfies Rules;
