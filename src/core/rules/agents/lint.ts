// What a client accepts, and an agent then stumbles over.
import type { Linter } from '../linter.ts';
import { annotationHurdles } from './annotations.ts';
import { cutTexts } from './cuts.ts';
import { definitionHurdles } from './definitions.ts';
import { unobtainableIds } from './ids.ts';
import { machinePaths } from './machine.ts';
import { unknownTools } from './mentions.ts';
import { failedRoutes } from './routes.ts';
import { sizeHurdles } from './size.ts';
import { toolsOf } from './tool.ts';

const CHECKS = [
  definitionHurdles,
  unobtainableIds,
  annotationHurdles,
  cutTexts,
  unknownTools,
  machinePaths,
  sizeHurdles,
  failedRoutes,
];

export const agentHurdles: Linter = (specimen) => {
  const tools = toolsOf(specimen.menu);
  return CHECKS.flatMap((check) => check(tools, specimen));
};
