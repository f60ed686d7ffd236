import type { Change } from './edit.ts';
import type { Proof } from './prove.ts';

export interface Difference {
  change: Change;
  path: string;
  /** The same place, named from the shared definition that holds it. */
  definition?: string;
  /** That it hurts someone who goes by the old schema. Without one, it is shown not to. */
  harm?: Proof;
  /** Whether it goes the harmless way: more inputs are accepted, or fewer outputs occur. */
  eases: boolean;
}
