import { textField, type JsonObject } from '../model/json.ts';
import type { Patterns } from './pattern.ts';

export interface Format {
  /** Everyday values. */
  samples: string[];
  /** Values in the format that some faithful spellings of it refuse. */
  variants?: string[];
  /** A value that a pattern which caps the length would refuse. */
  long?: string;
  shortest: number;
  longest?: number;
}

const URI = {
  samples: ['https://example.com/', 'http://localhost:8080/a?b=c', 'file:///tmp/a.txt', 's3://bucket/a.txt'],
  long: 'https://example.com/'.padEnd(2100, 'x'),
  shortest: 2,
};
const EMAIL = {
  samples: ['user@example.com', 'First.Last+tag2@mail.example.org', 'a@example.co.uk', 'j_doe-2@my-company.io'],
  variants: ["o'brien@example.com"],
  long: `${'x'.repeat(60)}@${'x'.repeat(60)}.example.com`,
  shortest: 3,
};
const UUID = {
  samples: ['123e4567-e89b-42d3-a456-426614174000', 'C232AB00-9414-11EC-B3C8-9F6BDECED846'],
  variants: ['017f22e2-79b0-7cc3-98c4-dc0c0c07398f', '00000000-0000-0000-0000-000000000000'],
  shortest: 36,
  longest: 36,
};

const BASE64 = { samples: ['aGk=', 'aGV5', '+/8='], shortest: 0 };

const FORMATS = new Map(
  Object.entries<Format>({
    uri: URI,
    url: URI,
    iri: URI,
    'uri-reference': { samples: ['https://example.com/', '../a#b'], shortest: 0 },
    email: EMAIL,
    'idn-email': EMAIL,
    uuid: UUID,
    guid: UUID,
    'date-time': {
      samples: ['2026-01-02T03:04:05Z', '1999-12-31T23:59:59.123Z', '1896-02-29T12:00:00Z'],
      variants: ['2026-01-02T03:04:05+01:00'],
      shortest: 20,
    },
    date: { samples: ['2026-01-02', '1999-12-31', '1896-02-29'], shortest: 10, longest: 10 },
    time: { samples: ['03:04:05', '23:59:59'], variants: ['03:04:05Z', '03:04:05+01:00'], shortest: 5 },
    duration: { samples: ['P1D', 'PT1H30M'], shortest: 3 },
    hostname: { samples: ['example.com', 'a-1.example.org'], shortest: 1, longest: 253 },
    ipv4: { samples: ['192.0.2.1', '10.0.0.255'], shortest: 7, longest: 15 },
    ipv6: { samples: ['2001:db8::1', '::1'], shortest: 2, longest: 45 },
    byte: BASE64,
    base64: BASE64,
    'json-pointer': { samples: ['/a', '/a/0'], shortest: 0 },
    json: { samples: ['{}', '[1]', '"a"'], shortest: 1 },
  }),
);

/** The well-known format that a schema names. Zod 3 names base64 as an encoding. */
export const formatOf = (node: JsonObject): Format | undefined =>
  FORMATS.get(textField(node, 'format') ?? textField(node, 'contentEncoding') ?? '');

/** The patterns that stand beside this format and only spell it out, as far as its samples can tell. */
export function patternsSpelling(format: Format, nodes: JsonObject[], patterns: Patterns): string[] {
  const samples = [...format.samples, ...(format.long ? [format.long] : [])];
  return nodes
    .flatMap((node) => (formatOf(node) === format ? (textField(node, 'pattern') ?? []) : []))
    .filter((pattern) => samples.every((sample) => patterns.test(pattern, sample)));
}
