export { listServers } from './load.ts';
