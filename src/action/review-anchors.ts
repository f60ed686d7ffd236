// The line of a pull request's diff on which a finding belongs.
import fs from 'node:fs';
import path from 'node:path';
import { decode } from '../core/model/decode.ts';
import type { Finding } from '../core/model/finding.ts';
import { textField, type Json } from '../core/model/json.ts';
import { MenuText, type Lines } from '../core/report/locate.ts';
import { hashObject } from '../io/git/commit-tree.ts';
import type { Api } from './api.ts';
import { readPatch } from './review-patch.ts';

export interface Pull {
  number: number;
  head: string;
}

export interface Anchor {
  side: 'LEFT' | 'RIGHT';
  line: number;
}

export type Anchoring = (finding: Finding) => Anchor | undefined;

function firstChanged(side: Anchor['side'], changed: number[], ranges: Lines[]): Anchor | undefined {
  for (const { first, last } of ranges) {
    const line = changed.find((candidate) => candidate >= first);
    if (line !== undefined && line <= last) return { side, line };
  }
  return undefined;
}

/** Only a changed line will do: where there is none, the snapshot does not show the change. */
export function anchorsIn(patchText: string, headText: string): Anchoring | undefined {
  const patch = readPatch(patchText, headText);
  if (!patch) return undefined;
  const [head, old] = [new MenuText(headText), new MenuText(patch.oldText)];
  return (finding) => {
    const [now, was] = [head.placeOf(finding), old.placeOf(finding)];
    const within = (extent: 'exact' | 'whole') =>
      firstChanged('RIGHT', patch.added, now[extent]) ?? firstChanged('LEFT', patch.deleted, was[extent]);
    return within('exact') ?? within('whole');
  };
}

/** The checkout is a test merge, another branch or nothing, so its file counts only if it is this very blob. */
function checkedOut(file: string, blob: string | undefined): Buffer | undefined {
  try {
    const local = path.join(process.env.GITHUB_WORKSPACE ?? '.', file);
    if (!fs.lstatSync(local).isFile()) return undefined;
    const bytes = fs.readFileSync(local);
    return hashObject('blob', bytes) === blob ? bytes : undefined;
  } catch {
    return undefined;
  }
}

async function anchorsOf(api: Api, pull: Pull, file: string, entry: Json): Promise<Anchoring | undefined> {
  const patch = textField(entry, 'patch');
  if (!patch) return undefined;
  if (textField(entry, 'status') === 'removed') return anchorsIn(patch, '');
  const bytes = checkedOut(file, textField(entry, 'sha')) ?? (await api.file(file, pull.head));
  return bytes && anchorsIn(patch, decode(bytes));
}

/** Finds anchors in those of `files` that the pull request changes. A file is read when it is first asked for. */
export async function openDiff(api: Api, pull: Pull, files: Set<string>) {
  const entries = new Map<string, Json>();
  for await (const entry of api.list('GET /repos/{owner}/{repo}/pulls/{number}/files', { number: pull.number })) {
    const file = textField(entry, 'filename') ?? '';
    if (files.has(file) && entries.set(file, entry).size === files.size) break;
  }
  const opened = new Map<string, Anchoring | undefined>();
  return async (file: string, finding: Finding): Promise<Anchor | undefined> => {
    if (!opened.has(file)) opened.set(file, await anchorsOf(api, pull, file, entries.get(file) ?? null));
    return opened.get(file)?.(finding);
  };
}
