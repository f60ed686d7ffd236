import type { LintSettings } from '../model/config.ts';
import type { Menu } from '../model/menu.ts';
import type { Diagnostic } from './diagnostic.ts';

/** The canonical menu to lint. Any entry may be malformed, and any part may be unknown. */
export interface LintContext extends LintSettings {
  menu: Menu;
  /** The server's name in the report, for findings about the menu as a whole. */
  server: string;
  /** The prefix that clients add to tool names: the configured server name, or else the name that it reports. */
  prefix?: string;
}

/**
 * A fault counts as existing if the baseline has one with the same rule, subject and path. So `path` must distinguish
 * the faults of one rule, and must not change with unrelated edits.
 */
export type Linter = (context: LintContext) => Diagnostic[];
