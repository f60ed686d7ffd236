// Finds problems that clients accept but that make a menu hard for an agent to use.
import type { Linter } from '../linter.ts';
import { checkAnnotations } from './annotations.ts';
import { checkTruncation } from './cuts.ts';
import { checkDefinitions } from './definitions.ts';
import { unobtainableIds } from './ids.ts';
import { findMachinePaths } from './machine.ts';
import { unknownTools } from './mentions.ts';
import { checkRoutes } from './routes.ts';
import { checkMenuSize } from './size.ts';
import { toolsOf } from './tool.ts';

const CHECKS = [
  checkDefinitions,
  unobtainableIds,
  checkAnnotations,
  checkTruncation,
  unknownTools,
  findMachinePaths,
  checkMenuSize,
  checkRoutes,
];

export const agentHurdles: Linter = (context) => {
  const tools = toolsOf(context.menu);
  return CHECKS.flatMap((check) => check(tools, context));
};
