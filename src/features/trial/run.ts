// Runs the agent against the proxy, within the caps, and saves what happened.
import fs from 'node:fs';
import { UsageError } from '../../core/model/errors.ts';
import type { Cause, ProbeFailure } from '../../core/model/evidence.ts';
import { code, formatList } from '../../core/model/text.ts';
import { describeFailure } from '../../core/rules/wire/failure.ts';
import { RECORDED_SEED } from '../../io/probe/copy.ts';
import { head } from '../../io/probe/limits.ts';
import { probe } from '../../io/probe/probe.ts';
import { scrubbers } from '../../io/probe/scrub.ts';
import { ServerProcess } from '../../io/probe/server-process.ts';
import { startable, whereabouts, type Startable } from '../../io/probe/startable.ts';
import { within } from '../../io/probe/time.ts';
import { commandLine } from '../../io/process/command.ts';
import { beforeEnding } from '../../io/process/ending.ts';
import { scratchFolder } from '../../io/process/scratch.ts';
import { openProxy } from './proxy.ts';
import { Recording } from './recording.ts';
import { cleanerOf, launchIn, ownEnvironment, type Setup } from './setup.ts';
import { createTranscript, newTranscriptName, saveTranscript } from './transcript.ts';
import { TRANSCRIPT_FORMAT, type Ending, type Transcript } from './types.ts';

const MAX_OUTPUT_BYTES = 2 ** 22;

type Outcome = Pick<Transcript, 'answer' | 'ending'>;

function failureText(failure: ProbeFailure): string {
  const { message, fix, quote } = describeFailure(failure);
  return [`${message} ${fix}`, quote].filter(Boolean).join('\n');
}

/** An agent costs money, so the server must first be seen to work. */
async function workingTarget({ server: { target, missingVariables: missing } }: Setup): Promise<Startable> {
  const refuse = (why: string) => new UsageError(`The agent was not started. ${why}`);
  if (missing.length) throw refuse(`Set ${formatList(missing.map((name) => code(name)))}, which the server needs.`);
  const started = await startable(target);
  if ('cause' in started) throw refuse(failureText(scrubbers(target).failure({ ...started.cause, stderr: '' })));
  const { failure } = await probe(target);
  if (failure) throw refuse(failureText(failure));
  return started;
}

function agentFault(cause: Cause): string | undefined {
  if (cause.kind === 'not-started') return `It could not be started (${cause.text}). Install it, or give --agent.`;
  if (cause.kind !== 'exited' || cause.code === 0) return undefined;
  return `It ended with ${cause.signal ?? `exit code ${cause.code ?? ''}`}.`;
}

async function supervise(setup: Setup, target: Startable, recording: Recording): Promise<Outcome> {
  const { agent, task, limits } = setup;
  const [scratch, empty] = [scratchFolder(), scratchFolder()];
  const { address, config, mcpConfig, command } = launchIn(scratch.folder, setup);
  fs.writeFileSync(config, JSON.stringify(mcpConfig));
  const closeProxy = await openProxy(target, address, recording);

  const chunks: Buffer[] = [];
  let bytes = 0;
  const env = { ...ownEnvironment(), ...agent.env, PWD: empty.folder, OLDPWD: empty.folder };
  const child = new ServerProcess({ ...target, command, cwd: empty.folder, env }, RECORDED_SEED, (chunk) => {
    if ((bytes += chunk.length) <= MAX_OUTPUT_BYTES) chunks.push(chunk);
  });
  child.write(task);
  void child.dismiss();
  const outOfTurns = recording.outOfTurns.opened.then(() => undefined);
  const exit = await within(limits.seconds * 1000, Promise.race([child.ended, outOfTurns]));
  await Promise.all([closeProxy(), child.stop()]);
  scratch.remove();
  empty.remove();

  const { answer, ending: own } = agent.read(Buffer.concat(chunks).toString());
  const { loss, exchanges } = recording;
  const said = (...texts: (string | undefined)[]) => [...texts, child.log.trim()].filter(Boolean).join('\n');
  function endingOf(): Ending {
    if (loss)
      return {
        kind: 'server-failed',
        text: failureText(scrubbers(target).failure({ ...loss, ...whereabouts(target) })),
      };
    if (recording.outOfTurns.isOpen || own?.kind === 'turn-cap') return { kind: 'turn-cap' };
    const fault = exit && agentFault(exit);
    if (exit && (fault ?? own)) return { kind: 'agent-failed', text: said(fault, own?.text && head(own.text)) };
    if (!exchanges.some(({ result }) => result !== undefined)) return { kind: 'not-connected', text: said() };
    return { kind: exit ? 'answered' : 'time-cap' };
  }
  return { answer, ending: endingOf() };
}

/** `starting` is told the transcript's name once nothing stands in the agent's way. */
export async function runAgent(setup: Setup, saveAs: string | undefined, starting: (file: string) => void) {
  const target = await workingTarget(setup);
  const { server, agent, task, limits } = setup;
  const recording = new Recording(limits, setup.assumeReadOnly);
  const clean = cleanerOf(target, agent);
  const startedAt = new Date().toISOString();
  const transcriptOf = ({ answer, ending: { kind, text } }: Outcome): Transcript => ({
    trial: TRANSCRIPT_FORMAT,
    startedAt,
    server: server.name,
    task: clean.json(task),
    agent: commandLine(clean.json(agent.template)),
    limits,
    exchanges: clean.json(recording.exchanges),
    answer: clean.json(answer),
    ending: { kind, ...(text && { text: clean.log(text) }) },
  });

  const file = saveAs ?? newTranscriptName(startedAt);
  const cutShort = () => transcriptOf({ answer: '', ending: { kind: 'interrupted' } });
  createTranscript(file, cutShort());
  const withdraw = beforeEnding('files', () => {
    withdraw();
    saveTranscript(file, cutShort());
  });
  starting(file);
  const transcript = transcriptOf(await supervise(setup, target, recording));
  withdraw();
  saveTranscript(file, transcript);
  return { file, transcript };
}
