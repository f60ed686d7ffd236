import { field, sameJson, textField, type Json } from '../../model/json.ts';
import { code } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import { schemaChanges } from '../schemas/changes.ts';
import { annotationChanges } from './annotations.ts';
import { inside, otherChanges, respelled, wordingChanges, type Versions } from './fields.ts';
import { NOTHING_TO_DO } from './rules.ts';

const taskSupport = (execution: Json) => textField(execution, 'taskSupport') ?? 'forbidden';

function taskChange({ subject, before, after }: Versions): Diagnostic[] {
  const values = [taskSupport(before), taskSupport(after)];
  if (values[0] === values[1]) return [];
  const about = { subject, path: 'execution.taskSupport', values };
  const name = code(subject.name);
  if (values[1] === 'optional') {
    return [
      {
        ...about,
        rule: 'tool/tasks-widened',
        message: `${name} can now run directly or as a task.`,
        fix: NOTHING_TO_DO,
      },
    ];
  }
  const message = `${name} can ${values[1] === 'required' ? 'now run only' : 'no longer run'} as a task.`;
  return [
    { ...about, rule: 'tool/tasks-narrowed', message, fix: 'Set `taskSupport` to `optional`, so that both ways work.' },
  ];
}

function executionChanges(tool: Versions, crossesEras: boolean): Diagnostic[] {
  if (sameJson(field(tool.before, 'execution'), field(tool.after, 'execution'))) return [];
  const execution = inside(tool, 'execution');
  // The modern era has no `execution`, so its absence there says nothing about the legacy one.
  const changes = crossesEras
    ? []
    : [...taskChange(execution), ...otherChanges(execution, ['taskSupport'], 'execution')];
  return changes.length ? changes : [respelled(tool.subject, 'execution')];
}

export function toolChanges(tool: Versions, crossesEras: boolean): Diagnostic[] {
  const schemas = (['input', 'output'] as const).flatMap((side) => {
    const [before, after] = [tool.before, tool.after].map((version) => field(version, `${side}Schema`));
    return sameJson(before, after) ? [] : schemaChanges(tool.subject, side, before, after);
  });
  return [
    ...annotationChanges(tool),
    ...schemas,
    ...executionChanges(tool, crossesEras),
    ...wordingChanges(tool),
    ...otherChanges(tool, ['annotations', 'execution', 'inputSchema', 'outputSchema']),
  ];
}
