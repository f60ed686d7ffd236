import type { LintSettings } from '../model/config.ts';
import type { Menu } from '../model/menu.ts';
import type { Diagnostic } from './diagnostic.ts';

/** One canonical menu to find faults in. Any entry may be malformed, and any part unknown. */
export interface LintContext extends LintSettings {
  menu: Menu;
  /** The server's name in the report, for findings about the menu as a whole. */
  server: string;
  /** The name that clients put before its tools': the configured one, or else its own. */
  prefix?: string;
}

/**
 * A fault is old when the base has one with the same rule, subject and path. So `path` tells faults of one rule apart,
 * and holds nothing that an unrelated edit would move.
 */
export type Linter = (specimen: LintContext) => Diagnostic[];
