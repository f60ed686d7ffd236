import type { Linter } from '../linter.ts';
import type { CLIENT_RULES } from './rules.ts';

export const clientRefusals: Linter<keyof typeof CLIENT_RULES> = () => [];
