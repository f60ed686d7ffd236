import { textField } from '../core/model/json.ts';
import type { PullRequestData } from './github-api.ts';

export const ACCEPT_LABEL = 'menulock:accept';

export const hasLabel = ({ labels }: PullRequestData, name: string): boolean =>
  Array.isArray(labels) && labels.some((label) => textField(label, 'name')?.toLowerCase() === name);
