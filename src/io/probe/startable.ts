// A target as it is started: a package becomes the command of its install.
import type { Artifact } from '../../core/model/artifact.ts';
import type { Cause, ProbeFailure, Target } from '../../core/model/evidence.ts';
import { commandLine } from '../process/command.ts';
import { findPrivateArguments, hideArguments } from './arguments.ts';

export interface Startable extends Target {
  installed?: { artifact: Artifact; folder: string };
}

export async function startable(target: Target): Promise<Startable | { cause: Cause }> {
  if (!target.package) return target;
  const [{ install }, { InstallError }] = await Promise.all([import('../npm/install.ts'), import('../npm/npm.ts')]);
  try {
    const { command, ...installed } = await install(target.package);
    return { ...target, command, installed };
  } catch (error) {
    if (!(error instanceof InstallError)) throw error;
    return { cause: { kind: 'not-installed', spec: target.package.spec, reason: error.reason, text: error.message } };
  }
}

/** The server as a report names it, without its private arguments. */
export function whereabouts(target: Startable): Pick<ProbeFailure, 'command' | 'url'> {
  const { command, url, installed } = target;
  const words = installed ? [installed.artifact.spec, ...(target.package?.args ?? [])] : command;
  return { command: words && commandLine(hideArguments(words, findPrivateArguments(target))), url };
}
