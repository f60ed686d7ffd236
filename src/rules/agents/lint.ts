import type { Linter } from '../linter.ts';
import type { AGENT_RULES } from './rules.ts';

export const agentHurdles: Linter<keyof typeof AGENT_RULES> = () => [];
