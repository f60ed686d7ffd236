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

const resourceMethods = (resources) => ({
  'resources/list': () => ({ result: { resources } }),
  'resources/templates/list': () => ({ result: { resourceTemplates: [] } }),
  'resources/read': ({ uri }) => {
    const resource = resources.find((candidate) => candidate.uri === uri);
    if (!resource) return { error: { code: -32002, message: `No resource ${uri}` } };
    return { result: { contents: [{ uri, mimeType: resource.mimeType, text: resource.read() }] } };
  },
});

/** A tool is its entry in `tools/list`, and a `run` function, which JSON leaves out. A resource has `read`. */
export function serve({ name = 'notes', version, instructions, tools, resources }) {
  const serverInfo = { name, version };
  const capabilities = { tools: {}, resources: resources && {} };
  const methods = {
    initialize: () => ({
      result: { protocolVersion: '2025-11-25', capabilities, serverInfo, instructions },
    }),
    ping: () => ({ result: {} }),
    'tools/list': () => ({ result: { tools } }),
    'tools/call': ({ name, arguments: input = {} }) => {
      const tool = tools.find((candidate) => candidate.name === name);
      return tool ? { result: call(tool, input) } : { error: { code: -32602, message: `No tool ${name}` } };
    },
    ...(resources && resourceMethods(resources)),
  };
  readline.createInterface({ input: process.stdin }).on('line', (line) => {
    const { id, method, params } = JSON.parse(line);
    if (id === undefined) return;
    const unknown = { error: { code: -32601, message: 'Method not found' } };
    send({ id, ...(Object.hasOwn(methods, method) ? methods[method](params) : unknown) });
  });
}
