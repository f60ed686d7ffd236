// Just enough MCP over stdio for the example to need no dependencies.
import readline from 'node:readline';

export const tool = (name, description) => ({
  name,
  description,
  inputSchema: { type: 'object', properties: {} },
  annotations: { readOnlyHint: name !== 'buy_domain' },
});

/** `methods` maps a method to a function that gives its result, or nothing to refuse it. */
export function serve(methods) {
  readline.createInterface({ input: process.stdin }).on('line', (line) => {
    const { id, method } = JSON.parse(line);
    if (id === undefined) return;
    const result = Object.hasOwn(methods, method) ? methods[method]() : undefined;
    const reply = result ? { result } : { error: { code: -32601, message: 'Method not found' } };
    process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', id, ...reply })}\n`);
  });
}
