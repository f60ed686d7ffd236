// Decides which calls the proxy refuses to forward.
import { createReadOnlyFilter } from '../../../core/menu/tool-safety.ts';
import type { Json } from '../../../core/model/json.ts';
import { getEntryName } from '../../../core/model/menu.ts';

/** The agent reads the refusal, so it says that it comes from the proxy and gives no hint about the server. */
export const createWriteGuard =
  (assumeReadOnly: string[]) =>
  (name: string, tools: Json[]): string | undefined => {
    const refusal = (reason: string) => `Refused by the trial's proxy, not by the server: ${reason}. Do not retry it.`;
    if (!tools.some((tool) => getEntryName('tools', tool) === name))
      return refusal('the server lists no such tool now');
    return createReadOnlyFilter(assumeReadOnly)(name, tools) ? undefined : refusal('this tool is not marked read-only');
  };
