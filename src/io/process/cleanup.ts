// Runs cleanup tasks when this process exits or is killed by a signal.
import os from 'node:os';

const INTERRUPTS: NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/** These also kill a process, unless a program that uses menulock as a library handles them. */
const FATAL_BY_DEFAULT: NodeJS.Signals[] =
  process.platform === 'win32' ? ['SIGBREAK'] : ['SIGQUIT', 'SIGABRT', 'SIGALRM', 'SIGUSR2', 'SIGXCPU'];

/** Processes are cleaned up first, because they may still be writing to the files. */
const tasks = { processes: new Set<() => void>(), files: new Set<() => void>() };
const listTasks = () => [...tasks.processes, ...tasks.files];

/** `task` must be synchronous. Returns a function that unregisters it. */
export function registerCleanup(kind: keyof typeof tasks, task: () => void): () => void {
  if (!listTasks().length) setListeners('on');
  tasks[kind].add(task);
  return () => {
    if (tasks[kind].delete(task) && !listTasks().length) setListeners('off');
  };
}

function setListeners(action: 'on' | 'off'): void {
  process[action]('exit', runTasks);
  for (const signal of [...INTERRUPTS, ...FATAL_BY_DEFAULT]) process[action](signal, onSignal);
}

function runTasks(): void {
  for (const task of listTasks()) task();
}

function onSignal(signal: NodeJS.Signals): void {
  if (FATAL_BY_DEFAULT.includes(signal) && process.listenerCount(signal) > 1) return;
  runTasks();
  if (process.listenerCount(signal) > 0) return;
  // Windows cannot send most signals, and the others give exit code 1, which means that the check found a problem.
  if (process.platform === 'win32') process.exit(128 + os.constants.signals[signal]);
  process.kill(process.pid, signal);
}
