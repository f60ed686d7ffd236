import path from 'node:path';
import { z } from 'zod';
import type { ConfigExtension } from '../../config/extensions.ts';
import { textSchema } from '../../config/schema.ts';
import { AUTO, type SessionSettings } from './types.ts';

declare module '../../config/schema.ts' {
  interface FeatureSettings {
    scenario?: string;
    openWorld?: boolean;
  }
}
declare module '../../core/model/config.ts' {
  interface Server {
    session: SessionSettings;
  }
}

export const sessionConfig: ConfigExtension = {
  keys: () => ({
    anywhere: {
      scenario: textSchema().describe('A scenario file to run in each check, or `auto`.'),
      openWorld: z.boolean().describe('Let `auto` call tools that use external systems.'),
    },
  }),
  resolve: ({ scenario, assumeReadOnly = [], openWorld = false }, folder) => ({
    session: {
      scenario: scenario === AUTO ? AUTO : scenario && path.resolve(folder, scenario),
      assumeReadOnly,
      openWorld,
    },
  }),
  findRelaxed: (before, after) =>
    (['scenario', 'openWorld'] as const).filter((key) => before[key] && !after[key]).map((key) => [key, 'was removed']),
};
