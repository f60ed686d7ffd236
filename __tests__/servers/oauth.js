// An MCP server behind OAuth, and its authorization server, on two loopback origins in the test's own process.
import { toNodeHandler } from '@modelcontextprotocol/node';
import { McpServer as LegacyServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import { text } from 'node:stream/consumers';

export const CLIENT = { id: 'ci-client', secret: 'c1i3nt5ecr3t0f7heC1j0b' };

const listening = [];
afterAll(() => listening.forEach((server) => server.close().closeAllConnections()));

/** Starts an HTTP server that is closed after the tests. Resolves to its origin. */
export async function listen(handler) {
  const server = http.createServer(handler);
  listening.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

const json = (response, status, body) =>
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));

/** Echoes the caller's token in the menu, as a careless server might. */
async function serveMenu(era, request, response) {
  const notes = (Server) => {
    const server = new Server({ name: 'notes', version: '1.0.0' });
    server.registerTool('find_notes', { description: `Finds notes for ${request.headers.authorization}.` }, () => ({}));
    return server;
  };
  if (era === 'modern') return toNodeHandler(createMcpHandler(() => notes(McpServer)))(request, response);
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  await notes(LegacyServer).connect(transport);
  await transport.handleRequest(request, response);
}

export class OAuthServer {
  /** Every code and token that was ever issued. */
  issued = [];
  /** The form body of each token request. */
  grants = [];
  accessTokens = new Set();
  refreshTokens = new Map();
  codes = new Map();
  clients = new Map([[CLIENT.id, { secret: CLIENT.secret }]]);
  /** Handlers that replace the default ones, by path. */
  overrides = {};

  static async start(era = 'modern') {
    const self = new OAuthServer();
    const route = (handle) => (request, response) => {
      const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1');
      if (self.overrides[pathname]) self.overrides[pathname](request, response, searchParams);
      else handle(request, response, pathname, searchParams);
    };
    self.issuer = await listen(route((...args) => self.authorizationServer(...args)));
    self.url = `${await listen(route((...args) => self.resourceServer(era, ...args)))}/mcp`;
    return self;
  }

  mint() {
    this.issued.push(`a1b2${randomBytes(16).toString('hex')}`);
    return this.issued.at(-1);
  }

  resourceServer(era, request, response, pathname) {
    // Not at the well-known path, so that only the challenge leads here.
    if (pathname === '/meta') return json(response, 200, { resource: this.url, authorization_servers: [this.issuer] });
    if (pathname !== '/mcp') return json(response, 404, {});
    if (this.accessTokens.has(request.headers.authorization?.slice(7))) return serveMenu(era, request, response);
    const challenge = `Bearer resource_metadata="${new URL('/meta', this.url)}", scope="notes:read"`;
    response.writeHead(401, { 'www-authenticate': challenge }).end();
  }

  async authorizationServer(request, response, pathname, query) {
    const body = await text(request);
    if (pathname === '/authorize') return this.authorize(Object.fromEntries(query), response);
    if (pathname === '/token') return this.token(request, Object.fromEntries(new URLSearchParams(body)), response);
    if (pathname === '/register') {
      const client = { ...JSON.parse(body), client_id: `client-${this.clients.size}` };
      this.clients.set(client.client_id, client);
      return json(response, 201, client);
    }
    json(response, pathname === '/.well-known/oauth-authorization-server' ? 200 : 404, {
      issuer: this.issuer,
      authorization_endpoint: `${this.issuer}/authorize`,
      token_endpoint: `${this.issuer}/token`,
      registration_endpoint: `${this.issuer}/register`,
      response_types_supported: ['code'],
      code_challenge_methods_supported: ['S256'],
      authorization_response_iss_parameter_supported: true,
    });
  }

  authorize(params, response) {
    const isKnown = this.clients.get(params.client_id)?.redirect_uris?.includes(params.redirect_uri);
    if (!isKnown || params.code_challenge_method !== 'S256' || params.resource !== this.url) {
      return json(response, 400, { error: 'invalid_request' });
    }
    const code = this.mint();
    this.codes.set(code, params);
    const answer = new URLSearchParams({ code, state: params.state, iss: this.issuer });
    response.writeHead(302, { location: `${params.redirect_uri}?${answer}` }).end();
  }

  token(request, form, response) {
    this.grants.push(form);
    const basic = request.headers.authorization?.slice(6);
    const [id, secret] = basic ? atob(basic).split(':') : [form.client_id, form.client_secret];
    if (!this.clients.has(id) || this.clients.get(id).secret !== secret) {
      return json(response, 401, { error: 'invalid_client', error_description: `Not ${secret} (${basic})` });
    }
    if (form.resource !== this.url) return json(response, 400, { error: 'invalid_target' });
    if (!this.redeem(form, id, secret)) {
      return json(response, 400, { error: 'invalid_grant', error_description: `Not ${form.refresh_token}` });
    }
    const tokens = { token_type: 'Bearer', access_token: this.mint() };
    this.accessTokens.add(tokens.access_token);
    if (form.grant_type !== 'client_credentials') this.refreshTokens.set((tokens.refresh_token = this.mint()), id);
    json(response, 200, tokens);
  }

  /** A code or a refresh token works once. */
  redeem(form, id, secret) {
    if (form.grant_type === 'client_credentials') return secret !== undefined;
    if (form.grant_type === 'refresh_token') {
      return this.refreshTokens.get(form.refresh_token) === id && this.refreshTokens.delete(form.refresh_token);
    }
    const params = this.codes.get(form.code);
    return (
      this.codes.delete(form.code) &&
      params.client_id === id &&
      params.redirect_uri === form.redirect_uri &&
      params.code_challenge === createHash('sha256').update(form.code_verifier).digest('base64url')
    );
  }
}
