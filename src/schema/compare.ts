import { isObject, textField, type Json, type JsonObject } from '../model/json.ts';
import { Budget } from './budget.ts';
import { both, opposite, type Both, type Change, type Edit, type Site, type When } from './diff/edit.ts';
import { strayNotes } from './diff/notes.ts';
import { namesOf } from './diff/properties.ts';
import { Prover, type Proof } from './diff/prove.ts';
import { Walk } from './diff/walk.ts';
import { SchemaDocument } from './document.ts';
import { FORMATS } from './formats.ts';
import { remember } from './memo.ts';
import { propertyPath } from './path.ts';
import { Reading } from './reading.ts';
import { Solver } from './search/solver.ts';
import { Terms, type Doubt } from './terms.ts';
import { validator } from './validate.ts';

/** An input is written by someone who knows the old schema. An output is read by them. */
export type Side = 'input' | 'output';

export interface Difference {
  change: Change;
  path: string;
  /** The same place, named from the shared definition that holds it. */
  definition?: string;
  /** That it hurts someone who goes by the old schema. Without one, it is shown not to. */
  harm?: Proof;
  /** Whether it goes the harmless way: more inputs are accepted, or fewer outputs occur. */
  eases?: boolean;
}

const WALK_STEPS = 1_500_000;
const PROOF_STEPS = 2_000_000;

/** How two schemas differ in meaning or in their notes. Nothing, when one is another spelling of the other. */
export function compareSchemas(side: Side, before: Json, after: Json): Difference[] {
  const undecided = (doubt: Doubt): Difference[] => [
    { change: { is: 'other', before: [before], after: [after] }, path: '', harm: { doubt } },
  ];
  if (!isObject(before) || !isObject(after))
    return undecided({ problem: 'invalid', value: isObject(after) ? before : after });
  const terms = new Terms(new Budget());
  const walk = terms.budget.attempt(WALK_STEPS, () => walkBoth(side, { before, after }, terms), undefined);
  const differences = walk && terms.budget.attempt(PROOF_STEPS, () => judge(side, walk), undefined);
  return differences ?? undecided({ problem: 'too-complex' });
}

function walkBoth(side: Side, schemas: Both<JsonObject>, terms: Terms): Walk {
  const documents = both((when) => new SchemaDocument(schemas[when], terms.budget));
  const implied = new Map<string, string[]>();
  const impliedPatterns = (format: string) =>
    remember(implied, format, () =>
      [...documents.before.used(), ...documents.after.used()]
        .flatMap((node) => (node.format === format ? (textField(node, 'pattern') ?? []) : []))
        .filter((pattern) => FORMATS.get(format)?.samples.every((sample) => terms.patterns.test(pattern, sample))),
    );
  const habits = { tolerant: side === 'output', impliedPatterns };
  return new Walk(
    both((when) => new Reading(documents[when], terms, habits)),
    new Solver(terms),
  );
}

function judge(side: Side, walk: Walk): Difference[] {
  const documents = both((when) => walk.readings[when].document);
  const prover = new Prover(
    walk.solver,
    walk.root,
    both((when) => validator(documents[when].root)),
  );
  const writer: When = side === 'input' ? 'before' : 'after';
  const explained = new Set<Site>();
  const seen = new Map<JsonObject | undefined, Set<string>>();

  function weigh(edit: Edit): Difference[] {
    const { change, path, owners, site } = edit;
    // One edit of a schema that is used at many places is told once.
    const told = remember(seen, owners.after ?? owners.before, () => new Set<string>());
    const key = JSON.stringify([change, edit.name, (owners.after ?? owners.before) ? '' : path]);
    const harm = prover.prove(edit, writer);
    if (harm) explain(site, explained);
    const eases = !harm && change.is !== 'other' && prover.search(edit, opposite(writer)) !== undefined;
    if (!harm && !eases && !STANDS_ALONE.includes(change.is)) return [];
    if (told.has(`harm ${key}`) || (!harm && told.has(key))) return [];
    told.add(harm ? `harm ${key}` : key);
    return [{ change, path, definition: definitionOf(edit, documents), harm, eases }];
  }

  const named = (side === 'input' ? foldEmptied(walk) : walk.edits).flatMap(weigh);
  const whole = walk.leftovers.at(-1);
  const isSafe = !explained.size && whole && !prover.search(whole, writer);
  const unnamed = isSafe ? [] : walk.leftovers.flatMap((edit) => (explained.has(edit.site) ? [] : weigh(edit)));
  const found = [...named, ...unnamed];
  if (
    whole &&
    found.every(({ harm, eases }) => !harm && !eases) &&
    prover.search(whole, opposite(writer)) &&
    !named.some(isDeclaration)
  )
    found.push({ change: whole.change, path: '', eases: true });
  const hasNotes = found.some(({ change }) => change.is === 'note');
  const isReshaped = found.some(({ change }) => change.is !== 'note' && change.is !== 'others');
  return hasNotes || isReshaped ? found : [...found, ...strayNotes(documents).map((change) => ({ change, path: '' }))];
}

/** Changes that are worth telling even when no value gets through one version only. */
const STANDS_ALONE = ['note', 'added', 'removed', 'emptied', 'others'];
const isDeclaration = ({ change }: Difference): boolean => change.is === 'added' || change.is === 'removed';

function explain(site: Site, explained: Set<Site>): void {
  if (explained.has(site)) return;
  explained.add(site);
  for (const holder of site.holders) explain(holder, explained);
}

/** Losing every parameter, a required one among them, is one edit. */
function foldEmptied({ root, edits }: Walk): Edit[] {
  const lost = edits.filter(({ change, site }) => change.is === 'removed' && site.path === '');
  const isEmptied =
    lost.some(({ change }) => change.is === 'removed' && change.required) &&
    root.after.options.every((option) => !namesOf(option).length);
  if (!isEmptied) return edits;
  const change: Change = { is: 'emptied', names: [...new Set(lost.flatMap(({ name }) => name ?? []))] };
  const emptied = { change, site: root, path: '', only: both(() => root.terms.always), owners: both(() => undefined) };
  return [emptied, ...edits.filter((edit) => !lost.includes(edit))];
}

/** A place that went over from one definition to another was not edited in either. */
function definitionOf({ owners, name }: Edit, documents: Both<SchemaDocument>): string | undefined {
  const { before, after } = both((when) => owners[when] && documents[when].definitionOf(owners[when]));
  const definition = owners.after ? after : before;
  if (definition === undefined || (before ?? definition) !== definition) return undefined;
  return name === undefined ? definition : propertyPath(definition, name);
}
