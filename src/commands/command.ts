import type { Report } from '../core/model/report.ts';
import type { Arguments, Flag } from '../cli/arguments.ts';
import type { Format } from '../cli/formats.ts';

export interface Command {
  usage: string;
  /** How many words may follow its name. */
  operands: number[] | 'one or more';
  flags: Flag[];
  /** Where it does not have them all. */
  formats?: (Format | 'csv')[];
  /** It writes to the terminal itself, progress included. */
  prints?: true;
  /** A command that checks nothing answers with text. One that prints its own report answers with the exit code. */
  run(args: Arguments): Promise<Report | string | number>;
}

export const GATE: Flag[] = ['format', 'verbose', 'fail-on', 'on-incomplete', 'config', 'server'];
export const PACKAGE: Flag[] = ['bin', 'install-scripts', 'env', 'timeout'];
export const REACH: Flag[] = [...PACKAGE, 'package', 'url', 'header'];
export const SERVER: Flag[] = [...GATE, ...REACH, 'snapshot'];
