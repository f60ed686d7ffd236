// The build evaluates this to write dist/menulock.schema.json.
import '../features/register.ts';

export { configSchema } from '../config/json-schema.ts';
