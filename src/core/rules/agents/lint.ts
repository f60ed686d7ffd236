// Finds problems that clients accept but that make a menu hard for an agent to use.
import type { Linter } from '../linter.ts';
import { checkAnnotations } from './annotations.ts';
import { checkTruncation } from './cuts.ts';
import { checkDefinitions } from './definitions.ts';
import { findUnobtainableIds } from './ids.ts';
import { findMachinePaths } from './machine.ts';
import { findUnknownTools } from './mentions.ts';
import { checkRoutes } from './routes.ts';
import { checkMenuSize } from './size.ts';
import { parseMenuTools } from './tool.ts';

const CHECKS = [
  checkDefinitions,
  findUnobtainableIds,
  checkAnnotations,
  checkTruncation,
  findUnknownTools,
  findMachinePaths,
  checkMenuSize,
  checkRoutes,
];

export const lintAgentUsability: Linter = (context) => {
  const tools = parseMenuTools(context.menu);
  return CHECKS.flatMap((check) => check(tools, context));
};
