// Values that the agent sent and the server had not offered, and the calls that succeeded with them.
import { field, isObject, type Json } from '../../model/json.ts';
import { nameOf } from '../../model/menu.ts';
import { code, listed, literal } from '../../model/text.ts';
import type { Tell, Transcript, Turn } from '../../model/trial.ts';
import { holds, toolsOf, turnOf, wordsOf } from './turns.ts';

const IDENTIFIER = /(^|[_.-])(id|uuid|key|code|slug|ref|sku|handle|token|cursor|uri)s?$/i;

interface Sent {
  path: string;
  value: string | number;
  /** Only the server can say which values exist. Any other argument may be the agent's own words. */
  isClosed: boolean;
}

function leaves(value: Json, schema: Json | undefined, path: string): Sent[] {
  if (Array.isArray(value)) return value.flatMap((item) => leaves(item, field(schema, 'items'), path));
  if (isObject(value)) {
    return Object.entries(value).flatMap(([key, item]) =>
      leaves(item, field(field(schema, 'properties'), key), path ? `${path}.${key}` : key),
    );
  }
  if (typeof value !== 'string' && typeof value !== 'number') return [];
  const isClosed = IDENTIFIER.test(path.replace(/([a-z])([A-Z])/g, '$1_$2')) || field(schema, 'enum') !== undefined;
  return [{ path, value, isClosed }];
}

function sentIn({ method, name, args }: Turn, tools: Json[]): Sent[] {
  // A URI may have been filled in from a template.
  if (method === 'resources/read') return [{ path: 'uri', value: name, isClosed: false }];
  const tool = method === 'tools/call' ? tools.findLast((entry) => nameOf('tools', entry) === name) : undefined;
  return [{ path: 'name', value: name, isClosed: true }, ...leaves(args, field(tool, 'inputSchema'), '')];
}

export function guesses({ task, exchanges }: Transcript): Tell[] {
  const tools = toolsOf(exchanges);
  const heard = exchanges.map(({ params, result, error }) => ({
    asked: wordsOf(params),
    told: wordsOf(result ?? error),
  }));
  const reported = new Set<string>();

  return exchanges.flatMap((exchange, index): Tell[] => {
    const turn = turnOf(exchange);
    if (!turn || turn.outcome === 'refused') return [];
    const failed = turn.outcome === 'error';
    const guessed = sentIn(turn, tools).filter(({ value, isClosed }) => {
      const text = String(value);
      // A reply that repeats what it was sent offers nothing.
      if (heard.slice(0, index).some(({ asked, told }) => holds(told, text) && !holds(asked, text))) return false;
      if (isClosed) return failed || !holds(task, text);
      return failed && typeof value === 'string' && !/\s/.test(value) && !holds(task.toLowerCase(), text.toLowerCase());
    });

    const shown = ({ path, value }: Sent) => `${code(path)} ${literal(value)}`;
    const tells: Tell[] = [];
    for (const sent of guessed) {
      if (reported.has(shown(sent))) continue;
      reported.add(shown(sent));
      const isInTask = holds(task, String(sent.value));
      const source = isInTask ? 'only the task had given' : 'neither the server nor the task had given';
      const message = `${code(turn.name)} was sent ${shown(sent)}, which ${source}.`;
      tells.push({ tell: 'guess', turn: turn.turn, unsure: isInTask || !sent.isClosed, message });
    }
    if (guessed.length && turn.outcome === 'ok') {
      const message = `${code(turn.name)} accepted the guessed ${listed(guessed.map(shown))}, and answered ${code(turn.text, 80)}.`;
      tells.push({ tell: 'accident', turn: turn.turn, unsure: true, message });
    }
    return tells;
  });
}
