// The calls that can be made with no scenario. No argument is ever invented.
import { hintOf, isAssumedReadOnly, isOpenWorld, isReadOnly, looksLikeUnlock } from '../../core/menu/tool-safety.ts';
import { compareText, field, isObject, stableText, type Json, type JsonObject } from '../../core/model/json.ts';
import { entryName } from '../../core/model/menu.ts';
import { code, formatList } from '../../core/model/text.ts';
import { remember } from '../../core/schema/memo.ts';
import { validator } from '../../core/schema/validate.ts';
import { isCall, type Call, type SessionSettings, type Skip, type Step, type Turn } from './types.ts';

const MOST_DEPTH = 4;

const keyOf = (step: Step) => stableText({ ...step });

const listIn = (schema: Json | undefined, key: string): Json[] => {
  const value = field(schema, key);
  return Array.isArray(value) ? value : [];
};

const requiredNames = (schema: Json | undefined) => listIn(schema, 'required').filter((key) => typeof key === 'string');

function targetOf(schema: Json | undefined, root: Json | undefined): Json | undefined {
  const reference = field(schema, '$ref');
  if (typeof reference !== 'string' || !reference.startsWith('#/')) return undefined;
  return reference.split('/').slice(1).reduce(field, root);
}

/** The values that a schema itself names, its default first. Examples are not among them: their IDs are made up. */
function candidatesFor(schema: Json | undefined, root: Json | undefined, depth = 0): Json[] {
  if (!isObject(schema) || depth > MOST_DEPTH) return [];
  const branches = [targetOf(schema, root), ...['anyOf', 'oneOf', 'allOf'].flatMap((key) => listIn(schema, key))];
  const values = [
    schema.default,
    schema.const,
    ...listIn(schema, 'enum'),
    ...(schema.type === 'boolean' ? [false, true] : []),
    ...branches.flatMap((branch) => candidatesFor(branch, root, depth + 1)),
    ...candidatesFor(schema.items, root, depth + 1).map((item) => [item]),
  ].flatMap((value) => (value === undefined || value === null ? [] : [[stableText(value), value] as const]));
  // `${…}` stands where a secret or a path was taken out of the menu.
  return [...new Map(values.filter(([text]) => !text.includes('${'))).values()];
}

/** One call, or for an unlock one for each value that its schema names. `lacking` are the required ones with none. */
function draftsOf(tool: Json, isUnlock: boolean): { drafts: Call[]; lacking: string[] } {
  const schema = field(tool, 'inputSchema');
  const properties = field(schema, 'properties');
  const valuesFor = (key: string) => candidatesFor(field(properties, key), schema);
  const required = requiredNames(schema);
  const args: JsonObject = Object.fromEntries(required.map((key) => [key, valuesFor(key)[0] ?? null]));
  const walked = isUnlock && isObject(properties) ? Object.keys(properties).sort(compareText) : [];
  const variants = walked.flatMap((key) => {
    const values = valuesFor(key).filter((value) => typeof value !== 'boolean');
    return values.map((value) => ({ ...args, [key]: value }));
  });
  // A required switch, such as `enabled`, may unlock either way round.
  const switches = required.filter((key) => isUnlock && typeof args[key] === 'boolean');
  const flipped = Object.fromEntries(switches.map((key) => [key, !args[key]]));
  const all = (variants.length ? variants : [args]).flatMap((variant) => [variant, { ...variant, ...flipped }]);
  const distinct = new Map(all.map((variant) => [stableText(variant), variant]));
  return {
    drafts: [...distinct.values()].map((variant) => ({ call: entryName('tools', tool), args: variant })),
    lacking: required.filter((key) => args[key] === null),
  };
}

function objectionTo(
  tool: Json,
  lacking: string[],
  { assumeReadOnly, openWorld }: SessionSettings,
): string | undefined {
  if (!isReadOnly(tool, assumeReadOnly)) return 'not marked read-only';
  if (lacking.length) return `the schema gives no value for ${formatList(lacking.map((key) => code(key)))}`;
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
  return { isUnlock, calls, skip: { tool: entryName('tools', tool), reason, drafts } };
}

function unmade(calls: Call[], played: Turn[]): Call[] {
  const made = new Set(played.map(({ step }) => keyOf(step)));
  return calls.filter((call) => !made.has(keyOf(call)));
}

export class AutoPlanner {
  private readonly plans = new Map<string, ToolPlan>();
  /** By name, for each tool as it was last listed. */
  private readonly latest = new Map<string, ToolPlan>();

  constructor(private readonly settings: SessionSettings) {}

  /** What is left to call. */
  calls(tools: Json[], played: Turn[] = []): Call[] {
    return unmade(this.offered(tools, played), played);
  }

  next(tools: Json[], played: Turn[]): Call | undefined {
    return this.calls(tools, played)[0] ?? this.wayBack(tools, played);
  }

  /** The tools that left the list for good, with calls still to make. */
  missed(played: Turn[]): Skip[] {
    const reason = 'left the list with calls still to make (a scenario can order them)';
    return [...this.owed(played)].map((tool) => ({ tool, reason }));
  }

  /** Of all the tools seen so far. */
  skipped(): NonNullable<ToolPlan['skip']>[] {
    return [...this.latest.values()].flatMap(({ skip }) => skip ?? []);
  }

  /** Unlocks come last, since one may take away the tools that the one before it brought. */
  private offered(tools: Json[], played: Turn[]): Call[] {
    const proven = new Set(played.flatMap(({ tool, change }) => (tool && change ? [entryName('tools', tool)] : [])));
    // One that hid itself with its first call is still owed its other values.
    const last = played.at(-1);
    if (last?.tool && last.change) this.plan(last.tool, true);
    return tools
      .toSorted((a, b) => compareText(entryName('tools', a), entryName('tools', b)))
      .map((tool) => this.plan(tool, proven.has(entryName('tools', tool)) || looksLikeUnlock(tool)))
      .sort((a, b) => Number(a.isUnlock) - Number(b.isUnlock))
      .flatMap(({ calls }) => calls);
  }

  private owed(played: Turn[]): Set<string> {
    return new Set([...this.latest].flatMap(([name, { calls }]) => (unmade(calls, played).length ? [name] : [])));
  }

  /** In a menu that is walked like a tree, an unlock hides itself until a call such as `back` is made again. */
  private wayBack(tools: Json[], played: Turn[]): Call | undefined {
    const keys = played.map(({ step }) => keyOf(step));
    // Never two repeats in a row, so that it cannot go round in circles.
    if (keys.indexOf(keys.at(-1) ?? '') < keys.length - 1) return undefined;
    const owed = this.owed(played);
    const open = new Set(this.offered(tools, played).map(keyOf));
    return played
      .filter(({ change }) => change && [...change.added, ...change.inserted].some((name) => owed.has(name)))
      .map(({ step }) => step)
      .filter(isCall)
      .find((call) => open.has(keyOf(call)));
  }

  private plan(tool: Json, isUnlock: boolean): ToolPlan {
    const plan = remember(this.plans, JSON.stringify([tool, isUnlock]), () => planFor(tool, isUnlock, this.settings));
    this.latest.set(entryName('tools', tool), plan);
    return plan;
  }
}
