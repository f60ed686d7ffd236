// The yardstick for a diff: reads the menus that it is given, and compiles their schemas with Ajv.
import { Ajv } from 'ajv';
import fs from 'node:fs';

const ajv = new Ajv({ strict: false, validateFormats: false });
for (const file of process.argv.slice(2)) {
  for (const { inputSchema } of JSON.parse(fs.readFileSync(file, 'utf8'))) ajv.compile(inputSchema);
}
