// Accepts the breaks of a change that declares a large enough release, in a changeset or in its title.
import type { Tree } from '../core/model/base.ts';
import type { Server } from '../core/model/config.ts';
import { errorMessage } from '../core/model/errors.ts';
import { code } from '../core/model/text.ts';
import { allowsBreaks, isBreakingTitle, readChangesetBump } from '../core/rules/release/declared-bump.ts';
import { relativePath } from '../io/files.ts';
import { listAddedChangesets } from '../io/project/changesets.ts';
import { findReleaseTool } from '../io/project/release-tools.ts';
import { addNote, editDiagnostics, listOpenBreaks } from './open-breaks.ts';
import { identifyServer } from './release.ts';
import type { CheckContext, ServerResult } from './types.ts';

/** Resolves to the pull request's title, or to `undefined` if it is not known. */
export type ReadTitle = () => Promise<string | undefined>;

/** Returns the reason to accept this server's breaks, if there is one. */
async function findDeclaration(server: Server, base: Tree, readTitle?: ReadTitle): Promise<string | undefined> {
  const { workspace } = server.target;
  const { manifest: { name, version } = {}, folder } = await identifyServer(server);
  if (name !== undefined) {
    for (const { file, text } of await listAddedChangesets(base, workspace, { folder, name })) {
      const bump = readChangesetBump(text, name);
      if (bump && allowsBreaks(bump, version))
        return `${code(file)} declares a ${bump} release of ${code(name)}, which allows breaking changes.`;
    }
  }
  if (!isBreakingTitle((await readTitle?.()) ?? '') || !allowsBreaks('major', version)) return undefined;
  // The tool must be in the base, or a change could add a file that makes its own title count.
  const tool = await findReleaseTool(base, relativePath(workspace, folder));
  return tool && `The pull request's title declares a breaking change to ${tool}.`;
}

export async function acceptDeclaredBreaks(
  { base, config }: CheckContext,
  results: ServerResult[],
  readTitle?: ReadTitle,
): Promise<ServerResult[]> {
  if (base.kind !== 'commit' || base.isMerged) return results;
  const { tree } = base;
  async function accept(result: ServerResult): Promise<ServerResult> {
    const server = config.servers.find(({ name }) => name === result.name);
    const breaks = listOpenBreaks(result, config.policy);
    if (!server || !breaks.length) return result;
    try {
      const reason = await findDeclaration(server, tree, readTitle);
      if (reason === undefined) return result;
      return editDiagnostics(result, breaks, (each) => ({ ...each, accepted: { by: 'release', reason } }));
    } catch (error) {
      return addNote(result, `No changeset or title was used to accept a break: ${code(errorMessage(error))}`);
    }
  }
  return Promise.all(results.map(accept));
}
