// What a claim is held against, and what can come of it.
import type { FindingContent } from '../../../core/model/finding.ts';
import { entryName, type ListName, type Menu } from '../../../core/model/menu.ts';
import { code, formatList } from '../../../core/model/text.ts';
import type { DiagnosticDetails } from '../../../core/rules/diagnostic.ts';
import type { Conduct } from '../types.ts';

export interface Facts {
  /** Whole. */
  menu: Menu;
  /** The menu as it was served again. */
  repeats?: Menu[];
  /** A scenario or a crawl did not finish, so there may be more hidden tools. */
  isPartial?: boolean;
  /** The menus of the server's other profiles, by full name. */
  peers: Map<string, Menu>;
  conduct: Conduct;
  /** Names that are known to be tools' from elsewhere: the base's, or for a control the real server's. */
  toolNames?: string[];
  isHttp?: boolean;
  packageName?: string;
}

/** A claim's document. `file` is named from the repository's root, and `text` is absent where it is missing. */
export interface Source {
  file: string;
  text?: string;
}

export const unchecked = (reason: string, fix: string, quote?: FindingContent['quote']): DiagnosticDetails[] => [
  { rule: 'claim/unchecked', message: reason, fix, quote },
];

export const UNANSWERED: DiagnosticDetails = {
  rule: 'claim/unchecked',
  message: 'The server did not answer when it was asked again.',
  fix: 'Run again once it does.',
};

export const peersMissing = (names: string[]): DiagnosticDetails[] =>
  unchecked(
    `This run has no whole menu of ${named(names)}.`,
    'Check the server with all of its profiles, and see that each one starts.',
  );

export const isFalse = (doubts: DiagnosticDetails[]): boolean => doubts.some(({ rule }) => rule !== 'claim/unchecked');

export const namesOf = (menu: Menu, list: ListName = 'tools'): string[] =>
  (menu[list] ?? []).map((entry) => entryName(list, entry));

export const named = (names: readonly string[], most = 30): string =>
  formatList(
    names.map((name) => code(name)),
    most,
  );
