// Sample values and length limits for well-known string formats, so that witnesses respect `format`.
import { textField, type JsonObject } from '../model/json.ts';
import type { PatternMatcher } from './pattern-matcher.ts';

export interface StringFormat {
  /** Typical values. */
  samples: string[];
  /** Valid values that some reasonable patterns for this format reject. */
  variants?: string[];
  /** A long value, to detect patterns that limit the length. */
  longSample?: string;
  minLength: number;
  maxLength?: number;
}

const URI = {
  samples: ['https://example.com/', 'http://localhost:8080/a?b=c', 'file:///tmp/a.txt', 's3://bucket/a.txt'],
  longSample: 'https://example.com/'.padEnd(2100, 'x'),
  minLength: 2,
};
const EMAIL = {
  samples: ['user@example.com', 'First.Last+tag2@mail.example.org', 'a@example.co.uk', 'j_doe-2@my-company.io'],
  variants: ["o'brien@example.com"],
  longSample: `${'x'.repeat(60)}@${'x'.repeat(60)}.example.com`,
  minLength: 3,
};
const UUID = {
  samples: ['123e4567-e89b-42d3-a456-426614174000', 'C232AB00-9414-11EC-B3C8-9F6BDECED846'],
  variants: ['017f22e2-79b0-7cc3-98c4-dc0c0c07398f', '00000000-0000-0000-0000-000000000000'],
  minLength: 36,
  maxLength: 36,
};

const BASE64 = { samples: ['aGk=', 'aGV5', '+/8='], minLength: 0 };

const FORMATS = new Map(
  Object.entries<StringFormat>({
    uri: URI,
    url: URI,
    iri: URI,
    'uri-reference': { samples: ['https://example.com/', '../a#b'], minLength: 0 },
    email: EMAIL,
    'idn-email': EMAIL,
    uuid: UUID,
    guid: UUID,
    'date-time': {
      samples: ['2026-01-02T03:04:05Z', '1999-12-31T23:59:59.123Z', '1896-02-29T12:00:00Z'],
      variants: ['2026-01-02T03:04:05+01:00'],
      minLength: 20,
    },
    date: { samples: ['2026-01-02', '1999-12-31', '1896-02-29'], minLength: 10, maxLength: 10 },
    time: { samples: ['03:04:05', '23:59:59'], variants: ['03:04:05Z', '03:04:05+01:00'], minLength: 5 },
    duration: { samples: ['P1D', 'PT1H30M'], minLength: 3 },
    hostname: { samples: ['example.com', 'a-1.example.org'], minLength: 1, maxLength: 253 },
    ipv4: { samples: ['192.0.2.1', '10.0.0.255'], minLength: 7, maxLength: 15 },
    ipv6: { samples: ['2001:db8::1', '::1'], minLength: 2, maxLength: 45 },
    byte: BASE64,
    base64: BASE64,
    'json-pointer': { samples: ['/a', '/a/0'], minLength: 0 },
    json: { samples: ['{}', '[1]', '"a"'], minLength: 1 },
  }),
);

/** Returns the schema's format if it is a known one. Zod 3 puts base64 under `contentEncoding`. */
export const getStringFormat = (node: JsonObject): StringFormat | undefined =>
  FORMATS.get(textField(node, 'format') ?? textField(node, 'contentEncoding') ?? '');

/** Finds patterns that are used with this format and match all its samples. They are assumed to restate the format. */
export function findFormatPatterns(format: StringFormat, nodes: JsonObject[], patterns: PatternMatcher): string[] {
  const samples = [...format.samples, ...(format.longSample ? [format.longSample] : [])];
  return nodes
    .flatMap((node) => (getStringFormat(node) === format ? (textField(node, 'pattern') ?? []) : []))
    .filter((pattern) => samples.every((sample) => patterns.test(pattern, sample)));
}
