// What `menulock.yml` may hold. Loaded only when there is such a file.
import { z } from 'zod';
import { CLIENTS } from '../core/model/config.ts';
import { SEVERITIES } from '../core/model/finding.ts';
import { FAIL_ON, ON_INCOMPLETE } from '../core/model/report.ts';
import { claim } from '../features/claims/config-schema.ts';
import { LONGEST_TIMEOUT } from './options.ts';

const text = z.string().trim().min(1, 'must not be empty');
const level = z.enum([...SEVERITIES, 'off']);
const amount = z.int().min(0, 'must not be negative');
// It becomes part of a file name, and a dot parts it from a profile's.
const name = z.string().regex(/^\w[\w-]*$/, 'may hold only letters, digits, `_` and `-`');

/** Allowed at the top, for a server and for a profile; the innermost wins. */
const settings = {
  timeout: z.number().positive('must be above 0').max(LONGEST_TIMEOUT, 'must be at most a day').optional(),
  budget: z.strictObject({ total: amount, growth: amount, tool: amount }).partial().optional(),
  clients: z.array(z.enum(CLIENTS)).optional(),
  thresholds: z
    .strictObject({ tools: amount, bytes: amount, description: amount, instructions: amount })
    .partial()
    .optional(),
  routes: z
    .array(
      z
        .strictObject({
          query: text,
          first: text.optional(),
          never: z.array(text).min(1, 'must not be empty').optional(),
        })
        .refine(({ first, never }) => first ?? never, 'needs `first` or `never`, or it could not fail'),
    )
    .optional(),
  catalog: z
    .union(
      [
        z.boolean(),
        z
          .strictObject({
            search: text,
            query: text,
            arguments: z.record(z.string(), z.json()),
            budget: z.int().positive('must be above 0'),
          })
          .partial(),
      ],
      'must be `true`, `false`, or a map of `search`, `query`, `arguments` and `budget`',
    )
    .optional(),
  audit: z.boolean().optional(),
  scenario: text.optional(),
  assumeReadOnly: z.array(text).optional(),
  openWorld: z.boolean().optional(),
  unstable: z.array(text).optional(),
  manifest: text
    .regex(/\.(json|toml)$/, 'must be a file such as `package.json`, `pyproject.toml` or `Cargo.toml`')
    .optional(),
  skip: z.array(z.enum(['prompts', 'resources', 'resourceTemplates'])).optional(),
  clientCapabilities: z.record(z.string(), z.json()).optional(),
};

const command = z.union(
  [text, z.array(z.string()).min(1)],
  'must be a command line, or a list of a program and its arguments',
);

const profile = z.strictObject({
  command: command.optional(),
  url: text.optional(),
  package: text.optional(),
  args: z.array(z.string()).optional(),
  bin: text.optional(),
  installScripts: z.boolean().optional(),
  external: z.boolean().optional(),
  cwd: text.optional(),
  env: z.record(z.string(), z.string()).optional(),
  headers: z.record(z.string(), z.string()).optional(),
  oauth: z
    .strictObject({ clientId: text, clientSecret: text.optional(), scope: text.optional(), issuer: text.optional() })
    .optional(),
  snapshot: text.optional(),
  renamedFrom: text.optional(),
  previousSnapshot: text.optional(),
  control: z
    .union(
      [
        command,
        z.strictObject({ command, url: z.url({ protocol: /^https?$/, error: 'must be an HTTP address' }).optional() }),
      ],
      'must be a command, or a map of `command` and `url`',
    )
    .optional(),
  ...settings,
});

const server = profile.extend({ profiles: z.record(name, profile).optional(), claims: z.array(claim).optional() });

export const shape = z.strictObject({
  $schema: z.string().optional(),
  servers: z.record(name, server).optional(),
  ...settings,
  failOn: z.enum(FAIL_ON).optional(),
  onIncomplete: z.enum(ON_INCOMPLETE).optional(),
  rules: z.record(z.string(), z.union([level, z.record(z.string(), level)])).optional(),
  accept: z
    .array(
      z.strictObject({
        id: z.string().regex(/^[\da-f]{8}$/, 'must be the 8 characters that the report gives'),
        reason: text,
      }),
    )
    .optional(),
});

export type ConfigFile = z.infer<typeof shape>;
export type Profile = z.infer<typeof profile>;

/** The keys that the map at `path` may have. */
export function keysAt(root: z.ZodType, path: readonly PropertyKey[]): string[] {
  let node: unknown = root;
  const unwrap = (type: unknown) => (type instanceof z.ZodOptional ? type.unwrap() : type);
  for (const key of path) {
    if (node instanceof z.ZodObject) node = unwrap(node.shape[String(key)]);
    else if (node instanceof z.ZodRecord) node = node.valueType;
    else if (node instanceof z.ZodArray) node = node.element;
  }
  return node instanceof z.ZodObject ? Object.keys(node.shape).filter((key) => key !== '$schema') : [];
}

/** The keys under which `007`, `1e10` and `true` mean just what was typed. */
export const TEXT_UNDER = new Set<unknown>(['env', 'headers', 'accept', 'command', 'control', 'args']);
