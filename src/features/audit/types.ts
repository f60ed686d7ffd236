// An audit compares what an agent receives from a server with the documents in its repository.
import type { Location } from '../../core/model/finding.ts';

export type DocKind = 'readme' | 'docs' | 'skill' | 'agents' | 'llms' | 'header' | 'other';

/** A document in the repository. */
export interface DocFile {
  /** Relative to the repository root. */
  file: string;
  kind: DocKind;
  /** For a source file, this is only the header comment, with its line numbers preserved. */
  text: string;
  /** True if the file may be about something else, in which case it counts only if it names a tool. */
  isShared: boolean;
}

/** The result of reading a server's resources. */
export interface ResourceTexts {
  texts: { uri: string; text: string }[];
  /** Unread resources that may contain guidance. `reason` uses the message format of `core/model/text.ts`. */
  unread: { uri: string; reason: string }[];
}

/** An ordering rule or a caveat that a document gives about a tool. */
export interface Guidance {
  kind: 'order' | 'caveat';
  tools: string[];
  text: string;
  location: Location;
  /** Whether the server sends it to agents. `unknown` means that it was not found, but some text could not be read. */
  wire: 'on' | 'off' | 'unknown';
}

export interface AuditReport {
  /** The name that the server gives itself. */
  ownName?: string;
  /** `null` when the server gives none, and undefined when a menu file does not record them. */
  instructions?: string | null;
  /** Which of the three recommended parts the instructions contain. */
  gives?: { purpose: boolean; entryPoint: boolean; limits: boolean };
  /** A template for the instructions, if a part is missing. */
  draft?: string;
  /** In served order, each with the first line of its description. */
  tools: { name: string; summary: string }[];
  resources: { uri: string; read: boolean }[];
  resourceTemplates: string[];
  prompts: string[];
  /** `lines` counts lines with words, and `reachable` those that the server also sends. Sorted by most unsent lines. */
  documents: { file: string; kind: DocKind; lines: number; reachable: number }[];
  guidance: Guidance[];
}
