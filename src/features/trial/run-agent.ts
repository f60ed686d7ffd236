// Runs the agent against the proxy, enforces the limits, and saves the transcript.
import fs from 'node:fs';
import { UsageError } from '../../core/model/errors.ts';
import type { FailureCause, ProbeFailure } from '../../core/model/evidence.ts';
import { code, formatList } from '../../core/model/text.ts';
import { describeFailure } from '../../core/rules/wire/failure.ts';
import { keepHead } from '../../io/probe/limits.ts';
import { describeTarget, prepareTarget, type PreparedTarget } from '../../io/probe/prepare-target.ts';
import { RECORDED_SEED } from '../../io/probe/probe-attempt.ts';
import { probe } from '../../io/probe/probe.ts';
import { createScrubbers } from '../../io/probe/scrub.ts';
import { ServerProcess } from '../../io/probe/server-process.ts';
import { waitAtMost } from '../../io/probe/wait.ts';
import { registerCleanup } from '../../io/process/cleanup.ts';
import { formatCommandLine } from '../../io/process/spawn.ts';
import { createTempFolder } from '../../io/process/temp-folder.ts';
import { openProxy } from './proxy.ts';
import { Recording } from './recording.ts';
import { buildLaunch, createTrialScrubber, getProcessEnv, type TrialSetup } from './setup.ts';
import { createTranscript, createTranscriptPath, saveTranscript } from './transcript.ts';
import { TRANSCRIPT_FORMAT, type Transcript, type TrialEnding } from './types.ts';

const MAX_OUTPUT_BYTES = 2 ** 22;

type AgentResult = Pick<Transcript, 'answer' | 'ending'>;

function formatFailure(failure: ProbeFailure): string {
  const { message, fix, quote } = describeFailure(failure);
  return [`${message} ${fix}`, quote].filter(Boolean).join('\n');
}

/** An agent costs money, so this first checks that the server works. */
async function verifyTarget({ server: { target, missingVariables: missing } }: TrialSetup): Promise<PreparedTarget> {
  const usageError = (why: string) => new UsageError(`The agent was not started. ${why}`);
  if (missing.length) throw usageError(`Set ${formatList(missing.map((name) => code(name)))}, which the server needs.`);
  const started = await prepareTarget(target);
  if ('cause' in started)
    throw usageError(formatFailure(createScrubbers(target).failure({ ...started.cause, stderr: '' })));
  const { failure } = await probe(target);
  if (failure) throw usageError(formatFailure(failure));
  return started;
}

function describeAgentFailure(cause: FailureCause): string | undefined {
  if (cause.kind === 'not-started') return `It could not be started (${cause.text}). Install it, or give --agent.`;
  if (cause.kind !== 'exited' || cause.code === 0) return undefined;
  return `It ended with ${cause.signal ?? `exit code ${cause.code ?? ''}`}.`;
}

async function superviseAgent(setup: TrialSetup, target: PreparedTarget, recording: Recording): Promise<AgentResult> {
  const { agent, task, limits } = setup;
  const [scratch, empty] = [createTempFolder(), createTempFolder()];
  const { address, config, mcpConfig, command } = buildLaunch(scratch.folder, setup);
  fs.writeFileSync(config, JSON.stringify(mcpConfig));
  const closeProxy = await openProxy(target, address, recording);

  const chunks: Buffer[] = [];
  let bytes = 0;
  const env = { ...getProcessEnv(), ...agent.env, PWD: empty.folder, OLDPWD: empty.folder };
  const child = new ServerProcess({ ...target, command, cwd: empty.folder, env }, RECORDED_SEED, (chunk) => {
    if ((bytes += chunk.length) <= MAX_OUTPUT_BYTES) chunks.push(chunk);
  });
  child.write(task);
  void child.closeStdin();
  const outOfTurns = recording.outOfTurns.opened.then(() => undefined);
  const exit = await waitAtMost(limits.seconds * 1000, Promise.race([child.ended, outOfTurns]));
  await Promise.all([closeProxy(), child.stop()]);
  scratch.remove();
  empty.remove();

  const { answer, ending: reportedEnding } = agent.parseOutput(Buffer.concat(chunks).toString());
  const { serverFailure, exchanges } = recording;
  const withLog = (...texts: (string | undefined)[]) => [...texts, child.log.trim()].filter(Boolean).join('\n');
  function getEnding(): TrialEnding {
    if (serverFailure)
      return {
        kind: 'server-failed',
        text: formatFailure(createScrubbers(target).failure({ ...serverFailure, ...describeTarget(target) })),
      };
    if (recording.outOfTurns.isOpen || reportedEnding?.kind === 'turn-cap') return { kind: 'turn-cap' };
    const agentFailure = exit && describeAgentFailure(exit);
    if (exit && (agentFailure ?? reportedEnding))
      return {
        kind: 'agent-failed',
        text: withLog(agentFailure, reportedEnding?.text && keepHead(reportedEnding.text)),
      };
    if (!exchanges.some(({ result }) => result !== undefined)) return { kind: 'not-connected', text: withLog() };
    return { kind: exit ? 'answered' : 'time-cap' };
  }
  return { answer, ending: getEnding() };
}

/** `onStart` receives the transcript's path just before the agent starts. */
export async function runAgent(setup: TrialSetup, saveAs: string | undefined, onStart: (file: string) => void) {
  const target = await verifyTarget(setup);
  const { server, agent, task, limits } = setup;
  const recording = new Recording(limits, setup.assumeReadOnly);
  const scrub = createTrialScrubber(target, agent);
  const startedAt = new Date().toISOString();
  const buildTranscript = ({ answer, ending: { kind, text } }: AgentResult): Transcript => ({
    trial: TRANSCRIPT_FORMAT,
    startedAt,
    server: server.name,
    task: scrub.json(task),
    agent: formatCommandLine(scrub.json(agent.template)),
    limits,
    exchanges: scrub.json(recording.exchanges),
    answer: scrub.json(answer),
    ending: { kind, ...(text && { text: scrub.log(text) }) },
  });

  const file = saveAs ?? createTranscriptPath(startedAt);
  const buildInterrupted = () => buildTranscript({ answer: '', ending: { kind: 'interrupted' } });
  createTranscript(file, buildInterrupted());
  const removeExitHandler = registerCleanup('files', () => {
    removeExitHandler();
    saveTranscript(file, buildInterrupted());
  });
  onStart(file);
  const transcript = buildTranscript(await superviseAgent(setup, target, recording));
  removeExitHandler();
  saveTranscript(file, transcript);
  return { file, transcript };
}
