// The bundle that the CLI, the Action and the library share. Each of them is initialized only when it is called.
export const cli = () => import('../cli/main.ts');
export const action = () => import('../action/main.ts');
export const library = () => import('../library/main.ts');
