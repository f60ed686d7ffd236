// Suggests a value from a property's name. A wrong guess costs nothing, because every suggestion is validated.
import type { Json } from '../../model/json.ts';
import { getOrCreate, LimitedCache } from '../memo.ts';

/** Each key lists words that may end a name. A pair of words is joined with `_`. */
const VALUES_BY_WORDS: Record<string, Json[]> = {
  'url uri link href endpoint webhook website': ['https://example.com/'],
  'domain host hostname site': ['example.com'],
  'email recipient cc bcc': ['user@example.com'],
  'path file filepath source destination': ['docs/notes.txt'],
  'filename file_name': ['notes.txt'],
  'dir directory folder cwd dir_path directory_path folder_path': ['docs'],
  'glob pattern': ['*.md'],
  'id uid ref key identifier cursor token': ['abc123', 42],
  'uuid guid': ['123e4567-e89b-42d3-a456-426614174000'],
  'sha hash commit': ['3f786850e387550fdab836ed7e6dc881de23001b'],
  'owner org organization company': ['acme'],
  'repo repository project': ['website'],
  branch: ['main'],
  'user username user_name login author assignee reviewer': ['alice'],
  'q query search keyword term topic': ['release notes'],
  'prompt question instruction': ['Summarize the latest release'],
  'title subject summary': ['Weekly report'],
  'text message content body comment description note reason': ['Hello, world', { text: 'Hello, world' }],
  'tag label category': ['urgent'],
  'status state': ['open'],
  selector: ['#submit'],
  element: ['Submit button'],
  'command cmd': ['echo hello'],
  'code script expression': ['1 + 1'],
  function: ['() => document.title'],
  sql: ['SELECT 1'],
  'date day': ['2026-01-02'],
  'time timestamp datetime since until at': ['2026-01-02T03:04:05Z'],
  'timezone time_zone tz': ['Europe/London'],
  'language lang locale': ['en'],
  'country country_code': ['US'],
  'currency currency_code': ['USD'],
  'city location': ['London'],
  'street address': ['1 Main Street'],
  'zip zip_code postcode postal_code': ['10001'],
  'phone phone_number': ['+12025550123'],
  'ip ip_address': ['192.0.2.1'],
  'color colour': ['#336699'],
  version: ['1.2.0'],
  'mime_type content_type media_type': ['text/plain'],
  header: [{ 'Accept-Language': 'en' }, 'Accept-Language: en'],
  'env environment': [{ LOG_LEVEL: 'debug' }, 'production'],
  schema: [{ type: 'object' }],
  'limit count size max result per_page top_k': [10],
  'page index depth quantity': [1],
  number: [42],
  'timeout delay duration interval second': [30],
  'ms millisecond': [5000],
  port: [8080],
  width: [1280],
  height: [720],
  'latitude lat': [51.5],
  'longitude lon lng': [-0.12],
  'price amount': [19.99, 20],
  year: [2026],
};

const VALUES = new Map(
  Object.entries(VALUES_BY_WORDS).flatMap(([words, values]) => words.split(' ').map((word) => [word, values] as const)),
);

const MAX_NAME_LENGTH = 100;

const valuesByName = new LimitedCache<string, Json[]>(10_000);

/** Leaves out digits and single letters, which say nothing about the value. The exception is `q`, for a query. */
const splitName = (name: string): string[] =>
  name
    .slice(0, MAX_NAME_LENGTH)
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .match(/\p{L}{2,}|^q$/gu) ?? [];

/** Looks up the end of the name, which says what the value is: a `fileUrl` is a URL. */
export const listKnownValues = (name: string): Json[] => listValuesByEnding(splitName(name));

function listValuesByEnding(words: string[]): Json[] {
  const endings = [words.slice(-2).join('_'), words.at(-1) ?? ''];
  const singulars = endings.flatMap((end) =>
    end.endsWith('s') ? [end, end.slice(0, -1), end.replace(/es$/, ''), end.replace(/ies$/, 'y')] : end,
  );
  return singulars.map((ending) => VALUES.get(ending)).find(Boolean) ?? [];
}

/** Lists values of several types, best first. The list is empty if the name has no words. */
export const listNameValues = (name: string): readonly Json[] =>
  getOrCreate(valuesByName, name, () => suggestValues(name));

function suggestValues(name: string): Json[] {
  const words = splitName(name);
  if (!words.length) return [];
  const known = listValuesByEnding(words);
  // For a change from `number` to `integer`.
  const fractions = known.filter((value) => typeof value === 'number').map((value) => Math.trunc(value) + 0.5);
  const fallbacks = [['example', ...words].join('-'), 'example', 'Example text', { name: 'example' }, 1, 1.5];
  return [...known, ...fractions, ...fallbacks];
}
