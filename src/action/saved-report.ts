// Parses a report that a pull request's own code may have written. Fields that are not in the schema are dropped.
import { z } from 'zod';
import type { Artifact } from '../core/model/artifact.ts';
import { UsageError } from '../core/model/errors.ts';
import { IMPACTS, SEVERITIES, type Acceptance, type Finding, type Subject } from '../core/model/finding.ts';
import { isDeeperThan, type Json } from '../core/model/json.ts';
import { MAX_DEPTH } from '../core/model/menu.ts';
import { BUMPS, FAIL_ON, ON_INCOMPLETE, type Report, type ServerReport } from '../core/model/report.ts';
import { hasOnlyWords } from '../core/model/shell-dialects.ts';
import { code } from '../core/model/text.ts';
import { REPORT_SECTIONS } from '../core/report/sections.ts';
import { getVerdict } from '../core/rules/policy.ts';

/** A schema for every field of `T`, so that a field that is added to the type must be added here too. */
type FieldSchemas<T> = { [K in keyof T]-?: z.ZodType<T[K]> };

/** Takes a record instead of a list, so that the compiler reports a missing member of `T`. */
const completeEnum = <T extends string>(members: Record<T, true>) => z.enum(Object.keys(members) as T[]);

const text = z.string().max(100_000);
const truncatedText = z.string().transform((value) => value.slice(0, 100_000));
const countChange = z.object({ before: z.int().min(0).nullable(), after: z.int().min(0).nullable() });

const artifact = z.object({
  name: text,
  version: text,
  integrity: text,
  dependencies: z.record(text, z.array(text)),
  spec: text,
} satisfies FieldSchemas<Artifact>);

const featureFields = Object.fromEntries(
  REPORT_SECTIONS.flatMap((section) => Object.entries(section.savedFields?.() ?? {})),
);

const acceptedBy = completeEnum<Acceptance['by']>({
  config: true,
  label: true,
  release: true,
  deprecation: true,
  unstable: true,
  merged: true,
});

const baseline = completeEnum<NonNullable<ServerReport['baseline']>>({
  base: true,
  committed: true,
  file: true,
  none: true,
  unreadable: true,
});

const findingId = z.string().regex(/^[\da-f]{8}$/);

const finding = z.object({
  id: findingId,
  groupId: findingId.optional(),
  rule: z.string().regex(/^[a-z-]{1,40}\/[a-z\d-]{1,60}$/),
  severity: z.enum(SEVERITIES),
  impact: z.enum(IMPACTS).optional(),
  unsure: z.boolean(),
  server: text,
  subject: z.object({
    kind: completeEnum<Subject['kind']>({
      server: true,
      tool: true,
      prompt: true,
      resource: true,
      template: true,
      capability: true,
      instructions: true,
      snapshot: true,
      config: true,
    }),
    name: truncatedText,
  }),
  path: truncatedText.optional(),
  definition: truncatedText.optional(),
  message: text,
  fix: text,
  witness: z.custom<Json>().optional(),
  partialWitness: z.custom<Json>().optional(),
  wording: z.object({ before: truncatedText, after: truncatedText }).optional(),
  quote: truncatedText.optional(),
  command: text.optional(),
  fails: z.boolean(),
  incomplete: z.literal(true).optional(),
  existing: z.literal(true).optional(),
  accepted: z.object({ by: acceptedBy, reason: text }).optional(),
} satisfies FieldSchemas<Omit<Finding, 'location' | 'migration'>>);

// Features add fields to `ServerReport` that a saved report may omit, so this schema need not list every field.
const server = z.object({
  name: text,
  snapshot: text.optional(),
  baseline: baseline.optional(),
  baseBuilt: z.literal(true).optional(),
  tools: countChange,
  tokens: countChange,
  tokensByTool: z.array(countChange.extend({ name: truncatedText })),
  bump: z.enum(BUMPS),
  release: z.object({ before: text, after: text, source: text }).optional(),
  artifact: artifact.optional(),
  oldArtifact: artifact.optional(),
} satisfies Partial<FieldSchemas<ServerReport>>);

const savedReport = z.object({
  report: z.literal(1),
  key: z.string().max(1000).optional(),
  gate: z.object({ failOn: z.enum(FAIL_ON), onIncomplete: z.enum(ON_INCOMPLETE) }),
  base: z.object({ name: text, commit: text.optional() }).optional(),
  servers: z.array(server.and(z.object(featureFields))),
  findings: z.array(finding),
  notes: z.array(text),
  hasPatch: z.literal(true).optional(),
  howToAccept: z.object({ command: text, config: text, label: text.optional() }).optional(),
} satisfies FieldSchemas<Omit<Report, 'command' | 'verdict'>>);

/** `cliCommand` starts this version of menulock. Commands in the report that start anything else are dropped. */
export function parseSavedReport(content: string, file: string, cliCommand: string): Report {
  const reject = (cause: string): never => {
    throw new UsageError(
      `${code(file)} is not a menulock report: ${cause}. Upload the file that the \`report\` output names.`,
    );
  };
  let json: Json = null;
  try {
    json = JSON.parse(content) as Json;
  } catch {
    reject('it is not JSON');
  }
  if (isDeeperThan(json, 2 * MAX_DEPTH)) reject('it is nested too deeply');
  const { data, error } = savedReport.safeParse(json);
  if (!data) return reject(`${code(error.issues[0]?.path.join('.') || 'the root')} is invalid`);

  const isOwnCommand = (command: string | undefined) => {
    const [, folder = '', line = command ?? ''] = /^cd (.+?) && (.*)$/s.exec(command ?? '') ?? [];
    return hasOnlyWords(folder) && line.startsWith(`${cliCommand} `) && hasOnlyWords(line.slice(cliCommand.length));
  };
  const findings = data.findings.map((saved) => ({
    ...saved,
    command: isOwnCommand(saved.command) ? saved.command : undefined,
  }));
  const howToAccept = data.howToAccept && {
    ...data.howToAccept,
    command: isOwnCommand(data.howToAccept.command) ? data.howToAccept.command : `${cliCommand} accept`,
  };
  return { ...data, command: 'check', verdict: getVerdict(findings), findings, howToAccept };
}
