// What every OAuth flow shares.
import { extractWWWAuthenticateParams, type FetchLike } from '@modelcontextprotocol/client';
import { errorMessage } from '../../core/model/errors.ts';
import { field, textField } from '../../core/model/json.ts';
import { formatList } from '../../core/model/text.ts';

/** The SDK's warnings quote the authorization server, which may quote a secret. */
export const SILENT = { warn: () => undefined };

export const fetchUntil =
  (signal: AbortSignal): FetchLike =>
  (url, init) =>
    fetch(url, { ...init, signal });

/** Asks with no credentials, to be told where the server's metadata is and which scope it wants. */
export async function challengeOf(url: string, headers: Record<string, string>, send: FetchLike, signal: AbortSignal) {
  const response = await send(url, {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json', accept: 'application/json, text/event-stream' },
    body: JSON.stringify({ jsonrpc: '2.0', id: 0, method: 'ping' }),
    redirect: 'manual',
    signal,
  });
  await response.body?.cancel();
  const { resourceMetadataUrl, scope } = extractWWWAuthenticateParams(response);
  return { resourceMetadataUrl, scope };
}

/** The SDK quotes the whole of an answer that it cannot read, and that may hold a token which nobody has learned. */
function readable(error: unknown): string {
  const issues = field(error, 'issues');
  if (!Array.isArray(issues))
    return errorMessage(error).replace(/Invalid OAuth error response.*/s, 'The answer is not OAuth.');
  const fields = issues.map((issue) => [field(issue, 'path')].flat().find((key) => typeof key === 'string') ?? 'body');
  return `The answer has no valid ${formatList(fields, 4, 'or')}.`;
}

/** With the OAuth error code, or the reason that `fetch` keeps in `cause`. Not yet scrubbed. */
export function reasonOf(error: unknown): string {
  const code = textField(error, 'name') === 'OAuthError' ? textField(error, 'code') : undefined;
  const cause = error instanceof Error && error.cause ? errorMessage(error.cause) : undefined;
  return [...new Set([code, readable(error), cause])].filter(Boolean).join(': ');
}
