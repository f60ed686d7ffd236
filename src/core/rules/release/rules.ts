import type { Rules } from '../rule.ts';

export const RELEASE_RULES = {
  'release/bump-too-small': {
    kind: 'gate',
    severity: 'warning',
    summary: 'The version moves by less than the changes call for.',
    why: "Users' version ranges take the release as safe, and install it unasked.",
    source: 'https://github.com/microsoft/azure-devops-mcp/issues/1474',
  },
  'schema/not-additive': {
    kind: 'gate',
    severity: 'off',
    summary: 'A schema was edited by more than a new optional property, as `json-schema-diff-validator` sees it.',
    why: 'For a frozen contract: some clients keep the menu that was approved, and even a harmless edit needs a new review.',
    source: 'https://help.openai.com/en/articles/12584461',
  },
} satisfies Rules;
