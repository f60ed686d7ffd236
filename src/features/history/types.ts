// What a package's published versions serve, one after another.
import type { Artifact } from '../../core/model/artifact.ts';
import type { Finding } from '../../core/model/finding.ts';
import type { Bump } from '../../core/model/report.ts';
import type { Published } from '../../io/npm/versions.ts';

export interface Installed {
  artifact?: Artifact;
  /** When it was installed and read, which for a cached version is before this run. */
  installedAt: string;
  /** The time as of which its dependencies were resolved, where that is not `installedAt`. */
  resolvedAsOf?: string;
}

export interface HistoryVersion extends Published, Installed {
  cached: boolean;
  /** `null` where there is no menu. */
  tools: number | null;
  tokens: number | null;
  /** The tools whose input schema says nothing at all. */
  hollow: string[];
  /** Why there is no menu. */
  failure?: Finding;
  /** The last version before it that gave a menu. */
  previous?: string;
  tokenDelta?: number;
  /** `taken` is `null` where the version numbers promise nothing, as a calendar's do. */
  bump?: { needed: Bump; taken: Bump | null; tooSmall: boolean };
  /** Since `previous`, the most serious first. */
  changes: Finding[];
  /** The errors of this version by itself. */
  faults: Finding[];
}

export interface History {
  report: 1;
  command: 'history';
  package: string;
  asPublished: boolean;
  /** False when no version gave a menu, or when the registry failed for one. */
  complete: boolean;
  /** The earliest first. */
  versions: HistoryVersion[];
  /** Messages, as in `text.ts`. */
  notes: string[];
}
