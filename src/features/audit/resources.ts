// Reads a limited number of the resources that a server lists, because one of them may be a guide.
import type { ServerTarget } from '../../core/model/evidence.ts';
import { field, textField, type Json } from '../../core/model/json.ts';
import { getEntryName, getProtocolEra, type Menu } from '../../core/model/menu.ts';
import { code, formatNumber } from '../../core/model/text.ts';
import { describeFailure } from '../../core/rules/wire/failure.ts';
import { describeError, ProbeError } from '../../io/probe/connection.ts';
import { withMcpClient, type McpClient } from '../../io/probe/mcp-client.ts';
import type { ResourceTexts } from './types.ts';

const MAX_RESOURCES = 50;
const MAX_RESOURCE_LENGTH = 200_000;
const NOT_PROSE = /^(?:image|audio|video|font)\/|^application\/(?:octet-stream|pdf|zip|gzip)|profile=mcp-app/;
const GUIDE =
  /guide|readme|instruction|manual|usage|how.?to|help|skill|llms|workflow|\bdocs?\b|documentation|markdown|\.md\b/i;

type ResourceResult = ResourceTexts['texts'][number] | ResourceTexts['unread'][number];

const isGuide = (entry: Json) =>
  GUIDE.test(['uri', 'name', 'title', 'description', 'mimeType'].map((key) => textField(entry, key)).join(' '));
const getUri = (entry: Json) => getEntryName('resources', entry);

/** Lists the resources that may contain prose, with likely guides first. */
function listProseResources({ resources = [] }: Menu): Json[] {
  const prose = resources.filter(
    (entry) => textField(entry, 'uri') && !NOT_PROSE.test(textField(entry, 'mimeType') ?? ''),
  );
  return [...prose.filter(isGuide), ...prose.filter((entry) => !isGuide(entry))];
}

function getContentText(content: Json): string {
  const blob = textField(content, 'mimeType')?.startsWith('text/') ? textField(content, 'blob') : undefined;
  return textField(content, 'text') ?? Buffer.from(blob ?? '', 'base64').toString();
}

async function readResource(conversation: McpClient, uri: string): Promise<ResourceResult> {
  try {
    const reply = await conversation.read(uri);
    if (reply.error !== undefined) return { uri, reason: `The server returned ${code(describeError(reply.error))}.` };
    const contents = field(reply.result, 'contents');
    if (!Array.isArray(contents)) return { uri, reason: 'The response has no `contents`.' };
    const text = contents.map(getContentText).join('\n\n');
    return text.length > MAX_RESOURCE_LENGTH
      ? { uri, reason: `It is over ${formatNumber(MAX_RESOURCE_LENGTH)} characters long.` }
      : { uri, text };
  } catch (error) {
    if (!(error instanceof ProbeError)) throw error;
    return { uri, reason: `The server did not respond (${code(error.reason.kind)}).` };
  }
}

/** For a menu file, which has no server to read from. */
export const markResourcesUnread = (menu: Menu): ResourceTexts => ({
  texts: [],
  unread: listProseResources(menu).map((entry) => ({
    uri: getUri(entry),
    reason: 'A menu file does not contain its text.',
  })),
});

export async function readResources(target: ServerTarget, menu: Menu): Promise<ResourceTexts & { notes: string[] }> {
  const candidates = listProseResources(menu);
  const uris = candidates.slice(0, MAX_RESOURCES).map(getUri);
  if (!uris.length) return { texts: [], unread: [], notes: [] };
  const result = await withMcpClient(target, getProtocolEra(menu.protocols?.[0] ?? ''), async (connect) => {
    const conversation = await connect();
    // Local paths were scrubbed from the menu's URIs. Listing the resources again recovers the real URIs.
    await conversation.list(['resources']);
    // The reads run in parallel, so that one that hangs does not block the others.
    return Promise.all(uris.map((uri) => readResource(conversation, uri)));
  });
  const reads: ResourceResult[] =
    'value' in result ? result.value : uris.map((uri) => ({ uri, reason: describeFailure(result.failure).message }));
  const rest = candidates.slice(MAX_RESOURCES);
  const reason = `An audit reads ${MAX_RESOURCES} resources at most.`;
  return {
    texts: reads.filter((read) => 'text' in read),
    unread: [
      ...reads.filter((read) => 'reason' in read),
      ...rest.filter(isGuide).map((entry) => ({ uri: getUri(entry), reason })),
    ],
    notes: rest.length ? [`${reason} It read likely guides first, and skipped ${rest.length}.`] : [],
  };
}
