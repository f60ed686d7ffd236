// Reads and writes the transcript file of a trial.
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { decode } from '../../core/model/decode.ts';
import { errorMessage, UsageError } from '../../core/model/errors.ts';
import { field, isDeeperThan, type Json } from '../../core/model/json.ts';
import { MAX_DEPTH } from '../../core/model/menu.ts';
import { code, jsonLiteral } from '../../core/model/text.ts';
import { readIfPresent, writeAtomically } from '../../io/files.ts';
import { ENDINGS, PRIOR_LEVELS, TRANSCRIPT_FORMAT, type Transcript } from './types.ts';

/** How deeply a message is nested in the file. */
const ENVELOPE_DEPTH = 3;

const serialize = (transcript: Transcript) => `${JSON.stringify(transcript, null, 2)}\n`;

export const createTranscriptPath = (startedAt: string): string =>
  path.join('.menulock', 'trials', `${startedAt.replace(/[-:]|\..*/g, '')}-${randomBytes(3).toString('hex')}.json`);

/** Creates the file before the agent costs anything. It never overwrites an existing file. */
export function createTranscript(file: string, transcript: Transcript): void {
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, serialize(transcript), { flag: 'wx' });
  } catch (error) {
    const problem = fs.existsSync(file) ? 'it exists already' : `cannot write it (${errorMessage(error)})`;
    throw new UsageError(`${file}: ${problem}. The agent was not started. Give \`--save\` another name.`);
  }
}

export const saveTranscript = (file: string, transcript: Transcript): void =>
  writeAtomically(file, serialize(transcript), file);

const createTranscriptSchema = () =>
  z.object({
    startedAt: z.string(),
    server: z.string(),
    task: z.string(),
    agent: z.string(),
    limits: z.object({ turns: z.number(), seconds: z.number(), allowWrites: z.boolean() }),
    exchanges: z.array(
      z.object({
        turn: z.int().positive().optional(),
        pending: z.array(z.int()).optional(),
        method: z.string(),
        params: z.record(z.string(), z.unknown()),
        refused: z.string().optional(),
      }),
    ),
    answer: z.string(),
    ending: z.object({ kind: z.enum(ENDINGS), text: z.string().optional() }),
    prior: z
      .int()
      .min(0)
      .max(PRIOR_LEVELS.length - 1)
      .optional(),
  });

export function readTranscript(file: string): Transcript {
  const bytes = readIfPresent(file, file);
  if (!bytes) throw new UsageError(`${file}: no such file. Give one that \`menulock trial --run\` saved.`);
  const invalid = (problem: string) =>
    new UsageError(`${file}: not a valid transcript (${problem}). Restore the file, or run the trial again.`);
  let content: Json;
  try {
    content = JSON.parse(decode(bytes)) as Json;
  } catch {
    throw invalid('it is not JSON');
  }
  if (isDeeperThan(content, MAX_DEPTH + ENVELOPE_DEPTH)) throw invalid('it is nested too deeply');
  const format = field(content, 'trial');
  if (typeof format !== 'number') throw invalid('it has no `trial` version');
  if (format !== TRANSCRIPT_FORMAT)
    throw new UsageError(
      `${file}: its format is ${jsonLiteral(format)}, which this version cannot read. Update menulock.`,
    );
  const [issue] = createTranscriptSchema().safeParse(content).error?.issues ?? [];
  if (issue) throw invalid(`${code(issue.path.join('.'))}: ${issue.message}`);
  return content as unknown as Transcript;
}
