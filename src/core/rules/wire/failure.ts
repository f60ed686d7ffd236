import type { InstallFailure } from '../../model/artifact.ts';
import type { ProbeFailure } from '../../model/evidence.ts';
import { LISTS } from '../../model/menu.ts';
import { code, count, truncate } from '../../model/text.ts';
import type { DiagnosticDetails } from '../diagnostic.ts';

const QUOTED_LINES = 15;
const LINE_LENGTH = 300;
// eslint-disable-next-line no-control-regex -- Colours in a log are noise once it is quoted.
const COLOURS = /\x1b\[[\d;]*m/g;

const WAS_SERVED =
  'A snapshot shows that it used to accept this request. If you dropped that protocol on purpose, answer with a JSON-RPC error.';

const NOT_INSTALLED: Record<InstallFailure, [what: string, fix: string]> = {
  registry: [
    'could not be fetched from the registry',
    "Run again once the registry answers. If it does, check npm's registry, proxy and login settings.",
  ],
  'not-found': [
    'or one of its dependencies was not found',
    'Check the name and the version. A private package needs an npm login, and a new release may take a few minutes to show.',
  ],
  'no-program': [
    'has no program to start',
    'Where it has several, choose one with `bin`. Otherwise check `bin` and `files` in its package.json, and build before packing.',
  ],
  'no-npm': ['could not be installed, since npm did not start', 'Install npm, and put it on the `PATH`.'],
  npm: ['could not be installed', 'Try `npm install` on it in an empty folder, and mend what npm reports.'],
};

/** Why there is no menu, and what to try. */
export function describeFailure(failure: ProbeFailure): DiagnosticDetails {
  const log = linesOf(failure.stderr).slice(-QUOTED_LINES);
  const isQuoted =
    failure.kind === 'not-installed' ||
    failure.kind === 'http' ||
    failure.kind === 'no-token' ||
    failure.kind === 'refused' ||
    failure.kind === 'bad-answer';
  const answer = isQuoted ? linesOf(failure.text).slice(0, QUOTED_LINES) : [];
  const quote = [answer, log]
    .map((lines) => lines.map((line) => truncate(line, LINE_LENGTH)).join('\n'))
    .filter(Boolean);
  const remark = explain(failure);
  const fix = failure.wasServed ? `${remark.fix} ${WAS_SERVED}` : remark.fix;
  return { ...remark, fix, ...(quote.length > 0 && { quote: quote.join('\n\n') }) };
}

const linesOf = (text: string): string[] =>
  text
    .replace(COLOURS, '')
    .split(/[\r\n]+/)
    .filter((line) => line.trim());

function explain(failure: ProbeFailure): DiagnosticDetails {
  const server = code(failure.command ?? failure.url ?? '');
  const url = code(failure.url ?? '');
  const request = code(failure.method ?? 'a request');
  switch (failure.kind) {
    case 'not-started':
      return {
        rule: 'probe/not-started',
        message: `${server} could not be started: ${code(failure.text)}.`,
        fix: 'Check the command and its working directory, and install and build the server in an earlier step.',
      };
    case 'not-installed': {
      const [what, fix] = NOT_INSTALLED[failure.reason];
      return { rule: 'package/not-installed', message: `${code(failure.spec)} ${what}.`, fix };
    }
    case 'port-taken':
      return {
        rule: 'probe/not-started',
        message: `Something already listens at ${url}, so ${server} was not started.`,
        fix: 'Stop it or choose another port. To check the server that is running, give the URL with no command.',
      };
    case 'exited': {
      const end = failure.signal ? `was killed by ${failure.signal}` : `exited with code ${failure.code ?? 0}`;
      return {
        rule: 'probe/crashed',
        message: `${server} ${end} before it answered ${request}.`,
        fix: 'Run the command by hand, after a build. The server gets only a basic environment: pass what else it needs in `env`.',
      };
    }
    case 'timeout':
      return {
        rule: 'probe/timeout',
        message: `${server} did not answer ${request}${failure.command && failure.url ? ` at ${url}` : ''} within ${count(failure.seconds, 'second')}.`,
        fix: `Raise \`timeout\` if the server is slow. ${timeoutHint(failure)}`.trim(),
      };
    case 'unreachable':
      return {
        rule: 'probe/unreachable',
        message: `${url} could not be reached: ${code(failure.text)}.`,
        fix: 'Check the URL and that the server is up. To have it started for the check, give `command` as well.',
      };
    case 'http':
      return {
        rule: 'probe/unreachable',
        message: `${url} answered ${request} with HTTP ${failure.status}.`,
        fix: statusHint(failure.status, failure),
      };
    case 'no-token':
      return {
        rule: 'probe/unreachable',
        message: `The ${failure.grant === 'login' ? 'stored login' : 'client credentials'} gave no token that ${url} accepts.`,
        fix:
          failure.grant === 'login'
            ? `Log in again with ${loginCommand(failure)}.`
            : "Check the client's id, secret, scope and issuer, and that it may use the `client_credentials` grant.",
      };
    case 'refused':
      return {
        rule: 'probe/refused',
        message: `${server} accepted neither \`server/discover\` nor \`initialize\`.`,
        fix: failure.url
          ? 'Check that the URL is the MCP endpoint, which often ends in `/mcp` or `/sse`.'
          : 'Check that the command starts an MCP server, and that `env` gives it what it needs.',
      };
    case 'bad-answer':
      return {
        rule: 'probe/request-failed',
        message: `${server} failed to answer ${request}.`,
        fix: `Fix the error, or give the server the \`env\`, network or \`clientCapabilities\` that it needs.${skipHint(failure)}`,
      };
    case 'too-large':
      return {
        rule: 'probe/too-large',
        message: `${server} sent more than ${failure.limit} while answering ${request}.`,
        fix: `Look for output, a list or a schema that never ends.${skipHint(failure)}`,
      };
  }
}

function timeoutHint({ method, url, wasServed }: ProbeFailure): string {
  if (wasServed) return '';
  if (method?.endsWith('/list')) return 'Otherwise look for a handler that waits on the network or never replies.';
  if (url) return 'Otherwise check that it listens on that host and port.';
  return 'Otherwise check that it speaks MCP on stdio and flushes each line. An HTTP server needs `url` too.';
}

/** A URL that was shortened or scrubbed cannot be pasted. */
const loginCommand = ({ url = '' }: ProbeFailure): string =>
  code(`menulock auth login --url ${/^[\w:/.@%~-]+$/.test(url) ? url : 'URL'}`);

function statusHint(status: number, failure: ProbeFailure): string {
  if (status < 400) return 'Give the URL that it redirects to. Headers are never sent on to another origin.';
  if (status === 401) {
    return (
      `Log in with ${loginCommand(failure)}. In CI, set \`MENULOCK_CLIENT_ID\` and \`MENULOCK_CLIENT_SECRET\`, or \`oauth\` in a config with several servers. ` +
      'Or pass a valid `Authorization` in `headers`, which wins over both.'
    );
  }
  if (status === 403)
    return 'Check that the credential (in `headers`, or its OAuth scope) may list the menu, and that the host is allowed.';
  return status === 429 ? 'Run again once the rate limit has passed.' : "Look in the server's log, then run again.";
}

function skipHint({ method }: ProbeFailure): string {
  const [list] = Object.entries(LISTS).find(([, entry]) => entry.method === method) ?? [];
  return list && list !== 'tools'
    ? ` If this list is data rather than contract, leave it out with \`skip: [${list}]\`.`
    : '';
}
