// The calls that can be made with no scenario. No argument is ever invented.
import { compareText, field, isObject, stableText, type Json, type JsonObject } from '../../model/json.ts';
import { nameOf } from '../../model/menu.ts';
import type { Call, SessionSettings, Skip, Turn } from '../../model/session.ts';
import { code, listed } from '../../model/text.ts';
import { validator } from '../../schema/validate.ts';
import { hintOf, isAssumedReadOnly, isOpenWorld, isReadOnly, looksLikeUnlock } from './safety.ts';

const MOST_DEPTH = 4;

const listIn = (schema: Json | undefined, key: string): Json[] => {
  const value = field(schema, key);
  return Array.isArray(value) ? value : [];
};

const requiredBy = (schema: Json | undefined) => listIn(schema, 'required').filter((key) => typeof key === 'string');

function targetOf(schema: Json | undefined, root: Json | undefined): Json | undefined {
  const reference = field(schema, '$ref');
  if (typeof reference !== 'string' || !reference.startsWith('#/')) return undefined;
  return reference.split('/').slice(1).reduce(field, root);
}

/** The values that a schema itself names, its default first. Examples are not among them: their IDs are made up. */
function valuesOf(schema: Json | undefined, root: Json | undefined, depth = 0): Json[] {
  if (!isObject(schema) || depth > MOST_DEPTH) return [];
  const branches = [targetOf(schema, root), ...['anyOf', 'oneOf', 'allOf'].flatMap((key) => listIn(schema, key))];
  const values = [
    schema.default,
    schema.const,
    ...listIn(schema, 'enum'),
    ...(schema.type === 'boolean' ? [false, true] : []),
    ...branches.flatMap((branch) => valuesOf(branch, root, depth + 1)),
    ...valuesOf(schema.items, root, depth + 1).map((item) => [item]),
  ].flatMap((value) => (value === undefined || value === null ? [] : [[stableText(value), value] as const]));
  // `${…}` stands where a secret or a path was taken out of the menu.
  return [...new Map(values.filter(([text]) => !text.includes('${'))).values()];
}

/** One call, or for an unlock one for each value that its schema names. `lacking` are the required ones with none. */
function draftsOf(tool: Json, isUnlock: boolean): { drafts: Call[]; lacking: string[] } {
  const schema = field(tool, 'inputSchema');
  const properties = field(schema, 'properties');
  const valuesFor = (key: string) => valuesOf(field(properties, key), schema);
  const required = requiredBy(schema);
  const args: JsonObject = Object.fromEntries(required.map((key) => [key, valuesFor(key)[0] ?? null]));
  const walked = isUnlock && isObject(properties) ? Object.keys(properties).sort(compareText) : [];
  const variants = walked.flatMap((key) => {
    const values = valuesFor(key).filter((value) => typeof value !== 'boolean');
    return values.map((value) => ({ ...args, [key]: value }));
  });
  const distinct = new Map((variants.length ? variants : [args]).map((variant) => [stableText(variant), variant]));
  return {
    drafts: [...distinct.values()].map((variant) => ({ call: nameOf('tools', tool), args: variant })),
    lacking: required.filter((key) => args[key] === null),
  };
}

function objectionTo(
  tool: Json,
  lacking: string[],
  { assumeReadOnly, openWorld }: SessionSettings,
): string | undefined {
  if (!isReadOnly(tool, assumeReadOnly)) return 'not marked read-only';
  if (lacking.length) return `the schema gives no value for ${listed(lacking.map((key) => code(key)))}`;
  // Whoever vouches for a tool with no annotations cannot be asked for this one either.
  const isOutside = isAssumedReadOnly(tool, assumeReadOnly)
    ? hintOf(tool, 'openWorldHint') === true
    : isOpenWorld(tool);
  return isOutside && !openWorld ? 'may reach the outside world (`--open-world` allows that)' : undefined;
}

interface ToolPlan {
  isUnlock: boolean;
  calls: Call[];
  skip?: Skip & { drafts: Call[] };
}

function planFor(tool: Json, isUnlock: boolean, settings: SessionSettings): ToolPlan {
  const { drafts, lacking } = draftsOf(tool, isUnlock);
  const schema = field(tool, 'inputSchema');
  const objection = objectionTo(tool, lacking, settings);
  const accepts = validator(isObject(schema) ? schema : {});
  const calls = objection ? [] : drafts.filter(({ args }) => accepts(args) !== false);
  if (calls.length) return { isUnlock, calls };
  const reason = objection ?? 'the schema refuses the values that it gives';
  return { isUnlock, calls, skip: { tool: nameOf('tools', tool), reason, drafts } };
}

export class AutoPlanner {
  private readonly plans = new Map<string, ToolPlan>();

  constructor(private readonly settings: SessionSettings) {}

  /** What is left to call. Unlocks come last, since one may take away the tools that the one before it brought. */
  calls(tools: Json[], played: Turn[] = []): Call[] {
    const made = new Set(played.map(({ step }) => stableText({ ...step })));
    const proven = new Set(played.flatMap(({ tool, change }) => (tool && change ? [nameOf('tools', tool)] : [])));
    return tools
      .toSorted((a, b) => compareText(nameOf('tools', a), nameOf('tools', b)))
      .map((tool) => this.plan(tool, proven.has(nameOf('tools', tool)) || looksLikeUnlock(tool)))
      .sort((a, b) => Number(a.isUnlock) - Number(b.isUnlock))
      .flatMap(({ calls }) => calls)
      .filter((call) => !made.has(stableText({ ...call })));
  }

  /** Of all the tools seen so far. */
  skipped(): NonNullable<ToolPlan['skip']>[] {
    return [...new Map([...this.plans.values()].flatMap(({ skip }) => (skip ? [[skip.tool, skip]] : []))).values()];
  }

  private plan(tool: Json, isUnlock: boolean): ToolPlan {
    const key = JSON.stringify([tool, isUnlock]);
    const plan = this.plans.get(key) ?? planFor(tool, isUnlock, this.settings);
    this.plans.set(key, plan);
    return plan;
  }
}
