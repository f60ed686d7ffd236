import { measure } from '../core/menu/tokens.ts';
import type { Config } from '../core/model/config.ts';
import { UsageError } from '../core/model/errors.ts';
import { renderText } from '../core/report/text.ts';
import { concludeRecording } from '../check/build-report.ts';
import { observeAll, type Live } from '../check/probe-servers.ts';

/** For work that has no report to say it in: throws `refusal` and the reasons, unless each server gives a whole menu. */
export async function wholeMenus({ servers, policy }: Config, refusal: string): Promise<Live[]> {
  const lives = await observeAll(servers);
  const failed = lives.filter(({ menu, isPartial }) => !menu || isPartial);
  if (!failed.length) return lives;
  const outcomes = failed.map(({ server, wire }) => ({
    name: server.name,
    ...measure(undefined, undefined),
    observations: wire,
  }));
  const report = concludeRecording(policy, outcomes);
  throw new UsageError(`${refusal}\n\n${renderText(report).trimEnd()}`);
}
