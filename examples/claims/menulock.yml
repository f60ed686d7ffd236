servers:
  domains:
    command: node honest.js
    control: node lying.js
    profiles:
      keyless: {}
      keyed: { env: { DOMAINS_KEY: not-a-real-key } }
    claims:
      - { profile: keyless, count: tools, file: README.md, pattern: '(\w+) of them need no key' }
      - { profile: keyed, count: tools, file: README.md, pattern: 'It has (\w+) tools' }
      - { profile: keyless, includes: [search_domains, check_reputation] }
      - profile: keyed
        classes: { keyless: [search_domains, check_reputation], keyed: ['list_*'], spends: [buy_domain] }
      - { profile: keyed, mentions: README.md }
      - { profile: keyed, order: [search_domains, check_reputation] }
      - { profile: keyed, cache: { minTtlMs: 1, scope: private } }
      - { profile: keyless, protocol: '2026-07-28' }
      - { profile: keyless, stateless: true }
