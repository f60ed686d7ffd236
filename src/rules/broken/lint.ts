import type { Linter } from '../linter.ts';
import type { BROKEN_RULES } from './rules.ts';

export const brokenParts: Linter<keyof typeof BROKEN_RULES> = () => [];
