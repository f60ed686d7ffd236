// Just enough MCP over stdio for the example to need no dependencies.
import readline from 'node:readline';

const send = (message) => process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);

function call(tool, input) {
  try {
    return { content: [{ type: 'text', text: JSON.stringify(tool.run(input)) }] };
  } catch (error) {
    return { content: [{ type: 'text', text: error.message }], isError: true };
  }
}

/** A tool is its entry in `tools/list`, and a `run` function, which JSON leaves out. */
export function serve({ version, instructions, tools }) {
  const serverInfo = { name: 'notes', version };
  const methods = {
    initialize: () => ({
      result: { protocolVersion: '2025-11-25', capabilities: { tools: {} }, serverInfo, instructions },
    }),
    ping: () => ({ result: {} }),
    'tools/list': () => ({ result: { tools } }),
    'tools/call': ({ name, arguments: input = {} }) => {
      const tool = tools.find((candidate) => candidate.name === name);
      return tool ? { result: call(tool, input) } : { error: { code: -32602, message: `No tool ${name}` } };
    },
  };
  readline.createInterface({ input: process.stdin }).on('line', (line) => {
    const { id, method, params } = JSON.parse(line);
    if (id === undefined) return;
    const unknown = { error: { code: -32601, message: 'Method not found' } };
    send({ id, ...(Object.hasOwn(methods, method) ? methods[method](params) : unknown) });
  });
}
