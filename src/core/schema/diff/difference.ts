// The result of comparing two schemas. The rules turn each difference into a finding.
import type { Change } from './edit.ts';
import type { Breakage } from './prove.ts';

export interface Difference {
  change: Change;
  path: string;
  /** The path within the shared definition that contains the change, if there is one. */
  definition?: string;
  /** Set if the change breaks, or may break, a client of the old schema. If it is absent, the change is proved safe. */
  harm?: Breakage;
  /** True if the change only accepts more inputs or allows fewer outputs. */
  eases: boolean;
}
