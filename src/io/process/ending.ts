// What must be undone when this process ends, by itself or on a signal.
const INTERRUPTS: NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/** These end a process too, unless a program that uses the library has given them another meaning. */
const FATAL_BY_DEFAULT: NodeJS.Signals[] =
  process.platform === 'win32' ? ['SIGBREAK'] : ['SIGQUIT', 'SIGABRT', 'SIGALRM', 'SIGUSR2', 'SIGXCPU'];

/** Processes go first, since they may still write to the files. */
const tasks = { processes: new Set<() => void>(), files: new Set<() => void>() };
const pending = () => [...tasks.processes, ...tasks.files];

/** `task` must be synchronous. Returns the function that withdraws it. */
export function beforeEnding(kind: keyof typeof tasks, task: () => void): () => void {
  if (!pending().length) watch('on');
  tasks[kind].add(task);
  return () => {
    if (tasks[kind].delete(task) && !pending().length) watch('off');
  };
}

function watch(action: 'on' | 'off'): void {
  process[action]('exit', runTasks);
  for (const signal of [...INTERRUPTS, ...FATAL_BY_DEFAULT]) process[action](signal, interrupted);
}

function runTasks(): void {
  for (const task of pending()) task();
}

function interrupted(signal: NodeJS.Signals): void {
  if (FATAL_BY_DEFAULT.includes(signal) && process.listenerCount(signal) > 1) return;
  runTasks();
  if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
}
