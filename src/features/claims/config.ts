// The claims of one server under one profile.
import path from 'node:path';
import { CLAIM_KINDS, type Assertion, type Claim, type ClaimSettings } from './types.ts';
import { sameJson } from '../../core/model/json.ts';
import { clip, code } from '../../core/model/text.ts';
import type { ClaimEntry } from './config-schema.ts';
import type { Entry } from '../../config/entries.ts';
import type { Loosening } from '../../config/relaxed-settings.ts';

function assertionOf(entry: ClaimEntry, folder: string): Assertion {
  const { count, includes, classes, order, cache, protocol, headers, install, mentions, pattern, ignore = [] } = entry;
  const file = path.resolve(folder, entry.file ?? install ?? mentions ?? '.');
  if (count) return { kind: 'count', list: count, file, pattern: pattern ?? '' };
  if (includes) return { kind: 'includes', tools: includes };
  if (order) return { kind: 'order', tools: order };
  if (classes) return { kind: 'classes', classes };
  if (cache) return { kind: 'cache', ...cache };
  if (protocol) return { kind: 'protocol', revision: protocol };
  if (headers) return { kind: 'headers', headers };
  if (install ?? mentions) return { kind: install ? 'install' : 'mentions', file, pattern, ignore };
  return { kind: 'stateless' };
}

const appliesTo = ({ name, server }: Entry, { profile }: ClaimEntry) =>
  profile === undefined || name === `${server}.${profile}`;

/** A document that names no profile speaks of them all. */
function peersOf({ name, server, profileNames = [] }: Entry, { classes = {}, mentions, profile }: ClaimEntry) {
  return profileNames
    .filter((other) => Object.hasOwn(classes, other) || (mentions !== undefined && profile === undefined))
    .map((other) => `${server}.${other}`)
    .filter((other) => other !== name);
}

/** `folder` is the config file's. */
export function claimsOf(entry: Entry, folder: string): ClaimSettings {
  const { claims = [], control } = entry;
  return {
    list: claims.flatMap((claim, index): Claim[] =>
      appliesTo(entry, claim) ? [{ ...assertionOf(claim, folder), index, peers: peersOf(entry, claim) }] : [],
    ),
    control: typeof control === 'string' || Array.isArray(control) ? { command: control } : control,
  };
}

/** Whether a config's entry for this profile makes the claim, in just these words. */
export const makesClaim = (entry: Entry, claim: ClaimEntry): boolean =>
  (entry.claims ?? []).some(
    (other) => appliesTo(entry, other) && sameJson({ ...other, profile: '' }, { ...claim, profile: '' }),
  );

/** A longer `includes` still claims all that it did. */
const isKept = (entry: Entry, claim: ClaimEntry): boolean =>
  claim.includes?.every((tool) => entry.claims?.some((now) => appliesTo(entry, now) && now.includes?.includes(tool))) ??
  makesClaim(entry, claim);

export function claimLoosenings(prefix: string, before: Entry, after: Entry): Loosening[] {
  const dropped = (before.claims ?? [])
    .filter((claim) => appliesTo(before, claim) && !isKept(after, claim))
    .map((claim): Loosening => {
      const kind = CLAIM_KINDS.find((key) => claim[key] !== undefined) ?? 'count';
      const words = `${kind}: ${clip(JSON.stringify(claim[kind]), 120)}${claim.file ? ` in ${claim.file}` : ''}`;
      return [`${prefix}claims`, `no longer holds ${code(words)} as it was`];
    });
  return before.control && !after.control ? [...dropped, [`${prefix}control`, 'was removed']] : dropped;
}
