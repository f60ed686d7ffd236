// Reads the resources that a server lists, within bounds, since a guide may be among them.
import type { Target } from '../../core/model/evidence.ts';
import { field, textField, type Json } from '../../core/model/json.ts';
import { entryName, protocolEra, type Menu } from '../../core/model/menu.ts';
import { code, number } from '../../core/model/text.ts';
import { describeFailure } from '../../core/rules/wire/failure.ts';
import { describeError, Halt } from '../../io/probe/connection.ts';
import { converse, type Conversation } from '../../io/probe/conversation.ts';
import type { Readings } from './types.ts';

const MOST_RESOURCES = 50;
const MOST_CHARACTERS = 200_000;
const NOT_PROSE = /^(?:image|audio|video|font)\/|^application\/(?:octet-stream|pdf|zip|gzip)|profile=mcp-app/;
const GUIDE =
  /guide|readme|instruction|manual|usage|how.?to|help|skill|llms|workflow|\bdocs?\b|documentation|markdown|\.md\b/i;

type Reading = Readings['texts'][number] | Readings['unread'][number];

const isGuide = (entry: Json) =>
  GUIDE.test(['uri', 'name', 'title', 'description', 'mimeType'].map((key) => textField(entry, key)).join(' '));
const uriOf = (entry: Json) => entryName('resources', entry);

/** Those that may hold prose, the likeliest guides first. */
function candidatesOf({ resources = [] }: Menu): Json[] {
  const prose = resources.filter(
    (entry) => textField(entry, 'uri') && !NOT_PROSE.test(textField(entry, 'mimeType') ?? ''),
  );
  return [...prose.filter(isGuide), ...prose.filter((entry) => !isGuide(entry))];
}

function textOf(content: Json): string {
  const blob = textField(content, 'mimeType')?.startsWith('text/') ? textField(content, 'blob') : undefined;
  return textField(content, 'text') ?? Buffer.from(blob ?? '', 'base64').toString();
}

async function readOne(conversation: Conversation, uri: string): Promise<Reading> {
  try {
    const reply = await conversation.read(uri);
    if (reply.error !== undefined) return { uri, reason: `The server answered ${code(describeError(reply.error))}.` };
    const contents = field(reply.result, 'contents');
    if (!Array.isArray(contents)) return { uri, reason: 'The answer has no `contents`.' };
    const text = contents.map(textOf).join('\n\n');
    return text.length > MOST_CHARACTERS
      ? { uri, reason: `It is over ${number(MOST_CHARACTERS)} characters long.` }
      : { uri, text };
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
    return { uri, reason: `No answer came (${code(error.reason.kind)}).` };
  }
}

/** For a menu with no server behind it. */
export const withoutServer = (menu: Menu): Readings => ({
  texts: [],
  unread: candidatesOf(menu).map((entry) => ({ uri: uriOf(entry), reason: 'A menu file does not hold its text.' })),
});

export async function readResources(target: Target, menu: Menu): Promise<Readings & { notes: string[] }> {
  const candidates = candidatesOf(menu);
  const uris = candidates.slice(0, MOST_RESOURCES).map(uriOf);
  if (!uris.length) return { texts: [], unread: [], notes: [] };
  const ending = await converse(target, protocolEra(menu.protocols?.[0] ?? ''), async (connect) => {
    const conversation = await connect();
    // The menu's URIs have had this machine's paths taken out, and a listing brings back the real ones.
    await conversation.list(['resources']);
    // Side by side, so that one which never answers costs the others nothing.
    return Promise.all(uris.map((uri) => readOne(conversation, uri)));
  });
  const readings: Reading[] =
    'value' in ending ? ending.value : uris.map((uri) => ({ uri, reason: describeFailure(ending.failure).message }));
  const rest = candidates.slice(MOST_RESOURCES);
  const reason = `An audit reads ${MOST_RESOURCES} resources at most.`;
  return {
    texts: readings.filter((reading) => 'text' in reading),
    unread: [
      ...readings.filter((reading) => 'reason' in reading),
      ...rest.filter(isGuide).map((entry) => ({ uri: uriOf(entry), reason })),
    ],
    notes: rest.length ? [`${reason} It took those that look like guides first, and left ${rest.length}.`] : [],
  };
}
