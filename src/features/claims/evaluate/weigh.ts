// One claim, held against what a server showed.
import { code, number } from '../../../core/model/text.ts';
import type { DiagnosticDetails } from '../../../core/rules/diagnostic.ts';
import type { Claim } from '../types.ts';
import { cache, headers, protocol, stateless } from './conduct.ts';
import { inDocument } from './documents.ts';
import { named, type Facts, type Source } from './facts.ts';
import { classes, includes, order } from './tools.ts';

/** Nothing, where the claim holds. `source` is read only by claims that have a document. */
export function weigh(claim: Claim, facts: Facts, source: Source): DiagnosticDetails[] {
  switch (claim.kind) {
    case 'count':
    case 'install':
    case 'mentions':
      return inDocument(claim, facts, source);
    case 'includes':
      return includes(claim, facts);
    case 'order':
      return order(claim, facts);
    case 'classes':
      return classes(claim, facts);
    case 'cache':
      return cache(claim, facts);
    case 'protocol':
      return protocol(claim, facts);
    case 'stateless':
      return stateless(facts);
    case 'headers':
      return headers(claim, facts);
  }
}

/** The claim in a few words. */
export function describeClaim(claim: Claim, { file }: Source): string {
  switch (claim.kind) {
    case 'count':
      return `${code(file)} gives the number of ${claim.list}`;
    case 'install':
      return `${code(file)} installs the package that was probed`;
    case 'mentions':
      return `${code(file)} names only tools that are served`;
    case 'includes':
      return `The tools include ${named(claim.tools, 8)}`;
    case 'order':
      return `${named(claim.tools, 8)} come in that order`;
    case 'classes':
      return `Each tool is in one of ${named(Object.keys(claim.classes), 8)}`;
    case 'cache':
      return `The tool list has ${[
        claim.minTtlMs !== undefined && `\`ttlMs\` of at least ${number(claim.minTtlMs)}`,
        claim.maxTtlMs !== undefined && `\`ttlMs\` of at most ${number(claim.maxTtlMs)}`,
        claim.scope && `the scope ${code(claim.scope)}`,
      ]
        .filter(Boolean)
        .join(' and ')}`;
    case 'protocol':
      return `Revision ${code(claim.revision)} is served`;
    case 'stateless':
      return 'The server is stateless';
    case 'headers':
      return `Responses have the stated ${named(Object.keys(claim.headers), 8)}`;
  }
}
