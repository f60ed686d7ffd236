import type { Rules } from '../rule.ts';

export const RELEASE_RULES = {
  'release/bump-too-small': {
    kind: 'gate',
    severity: 'warning',
    summary: 'The version bump is too small for a release that breaks callers.',
    why: "Users' version ranges treat the release as compatible, so it is installed automatically.",
    source: 'https://github.com/microsoft/azure-devops-mcp/issues/1474',
  },
  'schema/not-additive': {
    kind: 'gate',
    severity: 'off',
    summary: 'A schema changed by more than a new optional property, according to `json-schema-diff-validator`.',
    why: 'Some clients keep using the menu that was approved, so even a harmless edit needs a new review.',
    source: 'https://help.openai.com/en/articles/12584461',
  },
} satisfies Rules;
