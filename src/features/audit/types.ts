// What a cold caller receives, beside what the repository holds for agents.
import type { Location } from '../../core/model/finding.ts';

export type PaperKind = 'readme' | 'docs' | 'skill' | 'agents' | 'llms' | 'header' | 'other';

/** A document in the repository. */
export interface Paper {
  /** From the repository's root. */
  file: string;
  kind: PaperKind;
  /** Of a source file, only its header, on the lines where it stands. */
  text: string;
  /** It may be about something else, so it counts only where it names a tool. */
  isShared: boolean;
}

/** What came of reading a server's resources. */
export interface Readings {
  texts: { uri: string; text: string }[];
  /** Those that may say what the documents say. `reason` is a message, as in `text.ts`. */
  unread: { uri: string; reason: string }[];
}

/** An ordering rule or a caveat that a document gives about a tool. */
export interface Guidance {
  kind: 'order' | 'caveat';
  tools: string[];
  text: string;
  location: Location;
  /** `unknown` where it was not found, and part of the wire could not be read. */
  wire: 'on' | 'off' | 'unknown';
}

export interface AuditReport {
  /** The name that the server gives itself. */
  ownName?: string;
  /** `null` when the server gives none, and absent when a menu file does not tell. */
  instructions?: string | null;
  /** Which of their three parts the instructions have. */
  gives?: { purpose: boolean; entryPoint: boolean; limits: boolean };
  /** Instructions to fill in, where a part is missing. */
  draft?: string;
  /** In served order, each with the first line of its description. */
  tools: { name: string; summary: string }[];
  resources: { uri: string; read: boolean }[];
  resourceTemplates: string[];
  prompts: string[];
  /** `lines` are those with words. The largest gap first. */
  documents: { file: string; kind: PaperKind; lines: number; reachable: number }[];
  guidance: Guidance[];
}
