import type * as Api from '../library/api.d.ts';
import { library } from './engine.ts';

export const probe: typeof Api.probe = async (...args) => (await library()).probe(...args);
export const diff: typeof Api.diff = async (...args) => (await library()).diff(...args);
export const lint: typeof Api.lint = async (...args) => (await library()).lint(...args);
