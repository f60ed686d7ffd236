interface Format {
  /** Everyday values. A pattern that accepts them all only spells the format out. */
  samples: string[];
  shortest: number;
  longest?: number;
}

const URI = { samples: ['https://example.com/', 'http://localhost:8080/a?b=c', 'file:///tmp/a.txt'], shortest: 2 };
const EMAIL = { samples: ['user@example.com', 'First.Last+tag2@mail.example.org', 'a@example.co.uk'], shortest: 3 };
const UUID = {
  samples: ['123e4567-e89b-42d3-a456-426614174000', 'C232AB00-9414-11EC-B3C8-9F6BDECED846'],
  shortest: 36,
  longest: 36,
};

export const FORMATS = new Map(
  Object.entries<Format>({
    uri: URI,
    url: URI,
    iri: URI,
    'uri-reference': { samples: ['https://example.com/', '../a#b'], shortest: 0 },
    email: EMAIL,
    'idn-email': EMAIL,
    uuid: UUID,
    guid: UUID,
    'date-time': { samples: ['2026-01-02T03:04:05Z', '1999-12-31T23:59:59.123Z'], shortest: 20 },
    date: { samples: ['2026-01-02', '1999-12-31'], shortest: 10, longest: 10 },
    time: { samples: ['03:04:05', '23:59:59'], shortest: 5 },
    duration: { samples: ['P1D', 'PT1H30M'], shortest: 3 },
    hostname: { samples: ['example.com', 'a-1.example.org'], shortest: 1, longest: 253 },
    ipv4: { samples: ['192.0.2.1', '10.0.0.255'], shortest: 7, longest: 15 },
    ipv6: { samples: ['2001:db8::1', '::1'], shortest: 2, longest: 45 },
    byte: { samples: ['aGk=', 'aGV5'], shortest: 0 },
    base64: { samples: ['aGk=', 'aGV5'], shortest: 0 },
    'json-pointer': { samples: ['/a', '/a/0'], shortest: 0 },
    json: { samples: ['{}', '[1]', '"a"'], shortest: 1 },
  }),
);
