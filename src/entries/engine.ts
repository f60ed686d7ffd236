// The one engine behind the command line, the Action and the library. Each is set up only when asked for.
export const cli = () => import('../cli/main.ts');
export const action = () => import('../action/main.ts');
export const library = () => import('../library/main.ts');
