// The result of comparing two schemas. The rules turn each difference into a finding.
import type { Breakage } from './prover.ts';
import type { ChangeContext, SchemaChange } from './types.ts';

export interface SchemaDifference {
  change: SchemaChange;
  context?: ChangeContext;
  path: string;
  /** The path within the shared definition that contains the change, if there is one. */
  definition?: string;
  /** Set if the change breaks, or may break, a client of the old schema. If it is absent, the change is proved safe. */
  breakage?: Breakage;
  /** True if the change only accepts more inputs or allows fewer outputs. */
  hasSafeEffect: boolean;
}
