export const DEFINITIONS = ['$defs', 'definitions'];

/** Keywords whose keys are names, so that a property called `enum` is not taken for the keyword. */
export const BY_NAME = new Set([...DEFINITIONS, 'properties', 'patternProperties', 'dependentSchemas', 'dependencies']);
