/** Git sets these for a hook. They would point git in any other folder, such as a build's own clone, at the user's commit. */
export const HOOK_VARIABLES = ['GIT_DIR', 'GIT_WORK_TREE', 'GIT_COMMON_DIR', 'GIT_INDEX_FILE', 'GIT_PREFIX'];

/** Whether the variable belongs to the user's repository, so that git must not get it in another one. */
export const isRepositoryVariable = (name: string): boolean =>
  [...HOOK_VARIABLES, 'GIT_OBJECT_DIRECTORY', 'GIT_NAMESPACE'].includes(name);
