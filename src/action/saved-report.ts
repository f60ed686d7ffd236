// Reads a report that a pull request's own code may have written. Only what fits this shape is kept.
import { z } from 'zod';
import { UsageError } from '../core/model/errors.ts';
import { IMPACTS, SEVERITIES } from '../core/model/finding.ts';
import { deeperThan, type Json } from '../core/model/json.ts';
import { MAX_DEPTH } from '../core/model/menu.ts';
import { BUMPS, FAIL_ON, ON_INCOMPLETE, type Report } from '../core/model/report.ts';
import { code } from '../core/model/text.ts';
import { REPORT_SECTIONS } from '../core/report/sections.ts';
import { getVerdict } from '../core/rules/policy.ts';

const text = z.string().max(100_000);
const prose = z.string().transform((words) => words.slice(0, 100_000));
const figures = z.object({ before: z.int().min(0).nullable(), after: z.int().min(0).nullable() });

const artifact = z.object({
  name: text,
  version: text,
  integrity: text,
  dependencies: z.record(text, z.array(text)),
  spec: text,
});

const featureFields = Object.fromEntries(
  REPORT_SECTIONS.flatMap((section) => Object.entries(section.savedFields?.() ?? {})),
);

const finding = z.object({
  id: z.string().regex(/^[\da-f]{8}$/),
  rule: z.string().regex(/^[a-z-]{1,40}\/[a-z\d-]{1,60}$/),
  severity: z.enum(SEVERITIES),
  impact: z.enum(IMPACTS).optional(),
  unsure: z.boolean(),
  server: text,
  subject: z.object({
    kind: z.enum([
      'server',
      'tool',
      'prompt',
      'resource',
      'template',
      'capability',
      'instructions',
      'snapshot',
      'config',
    ]),
    name: prose,
  }),
  path: prose.optional(),
  definition: prose.optional(),
  message: text,
  fix: text,
  witness: z.custom<Json>().optional(),
  partialWitness: z.custom<Json>().optional(),
  wording: z.object({ before: prose, after: prose }).optional(),
  quote: prose.optional(),
  command: text.optional(),
  fails: z.boolean(),
  incomplete: z.literal(true).optional(),
  existing: z.literal(true).optional(),
  accepted: z
    .object({ by: z.enum(['config', 'label', 'release', 'deprecation', 'unstable', 'merged']), reason: text })
    .optional(),
});

const shape = z.object({
  report: z.literal(1),
  key: z.string().max(1000).optional(),
  gate: z.object({ failOn: z.enum(FAIL_ON), onIncomplete: z.enum(ON_INCOMPLETE) }),
  base: z.object({ name: text, commit: text.optional() }).optional(),
  servers: z.array(
    z
      .object({
        name: text,
        snapshot: text.optional(),
        baseline: z.enum(['base', 'committed', 'file', 'none', 'unreadable']).optional(),
        tools: figures,
        tokens: figures,
        tokensByTool: z.array(figures.extend({ name: prose })),
        bump: z.enum(BUMPS),
        release: z.object({ before: text, after: text, source: text }).optional(),
        artifact: artifact.optional(),
        oldArtifact: artifact.optional(),
      })
      .and(z.object(featureFields)),
  ),
  findings: z.array(finding),
  notes: z.array(text),
  howToAccept: z.object({ command: text, config: text, label: text.optional() }).optional(),
});

/** `start` is how this very Action is started in a shell: a command that starts anything else is dropped. */
export function parseSavedReport(content: string, file: string, start: string): Report {
  const refuse = (cause: string): never => {
    throw new UsageError(
      `${code(file)} is not a menulock report: ${cause}. Upload the file that the \`report\` output names.`,
    );
  };
  let json: Json = null;
  try {
    json = JSON.parse(content) as Json;
  } catch {
    refuse('it is not JSON');
  }
  if (deeperThan(json, 2 * MAX_DEPTH)) refuse('it is nested too deeply');
  const { data, error } = shape.safeParse(json);
  if (!data) return refuse(`${code(error.issues[0]?.path.join('.') || 'the root')} is wrong`);

  const isOwn = (command: string | undefined) => {
    const line = command?.replace(/^cd (?:[\w@+./-]|'[^']*')+ && /, '') ?? '';
    const words = line.slice(start.length).replace(/'[^']*'|"\$\{\w+\}"/g, 'x');
    return line.startsWith(`${start} `) && /^[\w@#%+=:,./ -]+$/.test(words);
  };
  const findings = data.findings.map((found) => ({
    ...found,
    command: isOwn(found.command) ? found.command : undefined,
  }));
  const howToAccept = data.howToAccept && {
    ...data.howToAccept,
    command: isOwn(data.howToAccept.command) ? data.howToAccept.command : `${start} accept`,
  };
  return { ...data, command: 'check', verdict: getVerdict(findings), findings, howToAccept };
}
