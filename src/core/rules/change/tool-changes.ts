import { field, isSameJson, textField, type Json } from '../../model/json.ts';
import { code } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import { findSchemaChanges } from '../schemas/schema-changes.ts';
import { diffAnnotations } from './annotation-changes.ts';
import { diffOtherFields, diffWording, fieldRespelled, selectField, type EntryVersions } from './field-changes.ts';
import { NOTHING_TO_DO } from './rules.ts';

const getTaskSupport = (execution: Json) => textField(execution, 'taskSupport') ?? 'forbidden';

function diffTaskSupport({ subject, before, after }: EntryVersions): Diagnostic[] {
  const values = [getTaskSupport(before), getTaskSupport(after)];
  if (values[0] === values[1]) return [];
  const common = { subject, path: 'execution.taskSupport', values };
  const name = code(subject.name);
  if (values[1] === 'optional') {
    return [
      {
        ...common,
        rule: 'tool/tasks-widened',
        message: `${name} can now run directly or as a task.`,
        fix: NOTHING_TO_DO,
      },
    ];
  }
  const message = `${name} can ${values[1] === 'required' ? 'now run only' : 'no longer run'} as a task.`;
  return [
    {
      ...common,
      rule: 'tool/tasks-narrowed',
      message,
      fix: 'Set `taskSupport` to `optional`, so that both ways work.',
    },
  ];
}

function diffExecution(tool: EntryVersions, eraChanged: boolean): Diagnostic[] {
  if (isSameJson(field(tool.before, 'execution'), field(tool.after, 'execution'))) return [];
  const execution = selectField(tool, 'execution');
  // `execution` does not exist in the modern era, so menus from different eras cannot be compared on it.
  const changes = eraChanged
    ? []
    : [...diffTaskSupport(execution), ...diffOtherFields(execution, ['taskSupport'], 'execution')];
  return changes.length ? changes : [fieldRespelled(tool.subject, 'execution')];
}

export function diffTool(tool: EntryVersions, eraChanged: boolean): Diagnostic[] {
  const schemas = (['input', 'output'] as const).flatMap((side) => {
    const [before, after] = [tool.before, tool.after].map((version) => field(version, `${side}Schema`));
    return isSameJson(before, after) ? [] : findSchemaChanges(tool.subject, side, before, after);
  });
  return [
    ...diffAnnotations(tool),
    ...schemas,
    ...diffExecution(tool, eraChanged),
    ...diffWording(tool),
    ...diffOtherFields(tool, ['annotations', 'execution', 'inputSchema', 'outputSchema']),
  ];
}
