import type { Command } from './command.ts';

export const TRIAL_COMMANDS: Record<string, Command> = {};
