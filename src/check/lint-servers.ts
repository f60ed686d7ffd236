// The faults of each server's menu, as `lint` and `check` both see them.
import { DEFAULT_SERVER, withoutProfile, type Server } from '../core/model/config.ts';
import { sameJson } from '../core/model/json.ts';
import type { Menu } from '../core/model/menu.ts';
import { agentHurdles } from '../core/rules/agents/lint.ts';
import { sharedPrivately } from '../core/rules/cache.ts';
import type { Diagnostic } from '../core/rules/diagnostic.ts';
import { lintMenu } from '../core/rules/lint.ts';
import { inOperations } from '../core/rules/operations.ts';
import { brokenParts } from '../core/rules/validity/lint.ts';
import { isSecretName } from '../io/probe/secrets.ts';
import type { ProbedServer } from './types.ts';

export function lintServerMenu(
  menu: Menu,
  { name, lint }: Pick<Server, 'name' | 'lint'>,
  ownName = menu.reportedName,
): Diagnostic[] {
  const specimen = { ...lint, menu, server: name, prefix: name === DEFAULT_SERVER ? ownName : withoutProfile(name) };
  return [...lintMenu(specimen), ...inOperations([brokenParts, agentHurdles])(specimen)];
}

/** What a server is reached with, apart from its credentials. */
function withoutCredentials({ name, target }: Server) {
  const { package: request, command = request ? [request.spec, ...request.args] : '', url = '', env, headers } = target;
  const settings = Object.entries({ ...env, ...headers }).filter(([key]) => !isSecretName(key));
  return [withoutProfile(name), command, url, Object.fromEntries(settings), target.clientCapabilities];
}

/** `menus` are those of the whole run on one side, by server name. */
export function lintServer(
  server: Server,
  servers: Server[],
  menus: Map<string, Menu>,
  ownName?: string,
): Diagnostic[] {
  const menu = menus.get(server.name);
  if (!menu) return [];
  const twins = servers.filter(
    (other) => other !== server && sameJson(withoutCredentials(other), withoutCredentials(server)),
  );
  const others = new Map([...menus].filter(([name]) => twins.some((twin) => twin.name === name)));
  return [...lintServerMenu(menu, server, ownName), ...sharedPrivately(server.name, menu, others)];
}

export const menusByName = (servers: ProbedServer[]): Map<string, Menu> =>
  new Map(servers.flatMap(({ server, menu }) => (menu ? [[server.name, menu] as const] : [])));
