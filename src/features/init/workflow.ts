// The text of the workflow.
import { Document, isScalar, visit } from 'yaml';
import { UsageError } from '../../core/model/errors.ts';
import type { Step } from './project.ts';

export interface Plan {
  defaultBranch: string;
  /** Between the checkout and the Action. */
  steps: Step[];
  uses: string;
  inputs: Record<string, string | undefined>;
}

// No argument, variable or path can hold a NUL, so text between two of them is ours.
const SECRET_MARK = /\0(\w+)\0/g;

/** Stands for a secret in an input. It is the only way to get an expression into one. */
export const secretMark = (name: string): string => `\0${name}\0`;

function withExpressions(text: string): string {
  if (!text.includes('${{')) return text.replace(SECRET_MARK, (_, name: string) => `\${{ secrets.${name} }}`);
  throw new UsageError(
    'The command, its URL or a path holds `${{`, which GitHub would run as an expression. Put the server in menulock.yml, or rename the path.',
  );
}

const withoutBlanks = ({ with: inputs = {}, ...step }: Step): Step =>
  Object.values(inputs).some((value) => value !== undefined) ? { ...step, with: inputs } : step;

function yamlOf(value: unknown): string {
  const document = new Document(value, { aliasDuplicateObjects: false, compat: 'yaml-1.1' });
  visit(document, {
    Scalar(_, scalar) {
      if (typeof scalar.value === 'string') scalar.value = withExpressions(scalar.value);
    },
    Seq(_, list) {
      list.flow = list.items.every(isScalar);
    },
  });
  return document.toString({ lineWidth: 0, singleQuote: true, flowCollectionPadding: false }).trimEnd();
}

export function workflowText({ defaultBranch, steps, uses, inputs }: Plan): string {
  const checkout = { uses: 'actions/checkout@v7', with: { 'persist-credentials': false } };
  const allSteps = yamlOf([checkout, ...steps, { uses, with: inputs }].map(withoutBlanks));
  return `name: menulock

# Add no \`paths:\` filter and no \`if:\` on the job: the first leaves a required check pending, the second passes it unchecked.
on:
  pull_request:
    # A label can accept a break, and an edit can change the base.
    types: [opened, synchronize, reopened, labeled, unlabeled, edited]
  merge_group:
  push:
    branches: ${yamlOf([defaultBranch.replace(/[+!]/g, '\\$&')])}
    tags: ['v[0-9]*', '**[0-9]+.[0-9]+.[0-9]+*']

permissions:
  contents: read
  pull-requests: write

# A push to a pull request cancels the run of the push before it. Any other run has a group to itself.
concurrency:
  group: menulock-\${{ github.event.action == 'synchronize' && github.event.number || github.run_id }}
  cancel-in-progress: true

jobs:
  menulock:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
${allSteps.replace(/^(?=[^\n])(?<![\u2028\u2029])/gm, ' '.repeat(6))}
`;
}
