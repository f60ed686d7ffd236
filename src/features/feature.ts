import type { CheckHooks } from '../check/hooks.ts';
import type { Command, FeatureFlag } from '../commands/command.ts';
import type { ConfigExtension } from '../config/extensions.ts';
import type { ReportSection } from '../core/report/sections.ts';
import type { MenuExtension } from '../core/rules/menu-extension.ts';
import type { Rules } from '../core/rules/rule.ts';
import type { CoreRuleGroup } from '../core/rules/table.ts';

/** An optional part of menulock. Its `index.ts` loads in every run, so it imports larger modules with `import()`. */
export interface Feature {
  commands?: Command[];
  flags?: FeatureFlag[];
  rules?: Rules;
  /** The group of core rules that this feature's findings are listed before. The default is `release`. */
  rulesBefore?: CoreRuleGroup;
  config?: ConfigExtension;
  hooks?: CheckHooks;
  menu?: MenuExtension;
  report?: ReportSection;
}
