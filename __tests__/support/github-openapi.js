// Checks requests and replies against GitHub's OpenAPI description, the api.github.com.json of @octokit/openapi.
// That file has 13 MB and is not committed. `.ci/run` downloads it and sets MENULOCK_TEST_OPENAPI to its path.
import fs from 'node:fs';
import { createRequire } from 'node:module';

export const DESCRIPTION_PATH = process.env.MENULOCK_TEST_OPENAPI;

/** Any route can refuse a token or hide a resource, although the description says so only for some. */
const COMMON_RESPONSES = {
  401: { $ref: '#/components/responses/requires_authentication' },
  403: { $ref: '#/components/responses/forbidden' },
  404: { $ref: '#/components/responses/not_found' },
};
const FORMATS = { uri: (text) => URL.canParse(text), 'date-time': /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d/ };
const FILLER_BY_FORMAT = { uri: 'https://github.test/filler', 'date-time': '2026-01-01T00:00:00Z' };
const FILLER_BY_TYPE = { string: 'filler', integer: 1, number: 1, boolean: false, array: [], object: {} };

const mapValues = (object, map) => Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value)]));
const getJsonSchema = (part) => part?.content?.['application/json']?.schema;

class Description {
  #document = JSON.parse(fs.readFileSync(DESCRIPTION_PATH, 'utf8'));
  #ajv = new (createRequire(import.meta.url)('ajv'))({
    strict: false,
    logger: false,
    allErrors: true,
    inlineRefs: false,
    code: { optimize: false },
    meta: false,
    validateSchema: false,
    formats: FORMATS,
  });
  #validators = new Map();
  #addedRefs = new Set();
  #routes;

  /** Lists what is wrong with a request. `path` is still percent-encoded, and `body` is text. */
  checkRequest({ method, path, query, headers, body }) {
    const { operation, pathValues } = this.#findOperation(method, path);
    if (!operation) return ['the description has no such route'];
    return [
      ...(operation.deprecated ? ['the route is deprecated'] : []),
      ...this.#checkParameters(operation, 'path', pathValues),
      ...this.#checkParameters(operation, 'query', [...query]),
      ...this.#checkRequestBody(this.#resolve(operation.requestBody), headers['content-type'], body),
    ];
  }

  /**
   * Adds the required fields that a reply leaves out, and returns that `body` with the `problems` that remain.
   * So the stand-in gives only the fields that have a meaning in the tests, and those are never changed.
   */
  completeReply({ method, path, headers }, { status = 200, body }) {
    const { operation } = this.#findOperation(method, path);
    // `checkRequest` reports an unknown route.
    if (!operation) return { body, problems: [] };
    const response = this.#resolve(operation.responses[status] ?? COMMON_RESPONSES[status]);
    if (!response) return { body, problems: [`status ${status} is not documented`] };
    if (Buffer.isBuffer(body)) {
      // Only the operation's text lists the media types for raw content.
      const isDocumented = operation.description.includes(`\`${headers.accept}\``);
      return { body, problems: isDocumented ? [] : [`a raw reply to ${headers.accept} is not documented`] };
    }
    const schema = getJsonSchema(response);
    if (!schema) return { body, problems: body === undefined ? [] : [`status ${status} has no body`] };
    if (body === undefined) return { body, problems: [`status ${status} needs a body`] };
    const filled = this.#fill(schema, JSON.parse(JSON.stringify(body)));
    return { body: filled, problems: this.#validate(schema, filled, 'reply') };
  }

  #resolve(node) {
    const keys = node?.$ref?.split('/').slice(1);
    return keys ? this.#resolve(keys.reduce((parent, key) => parent[key], this.#document)) : node;
  }

  #listParameters = (operation) => (operation.parameters ?? []).map((parameter) => this.#resolve(parameter));

  /** Routes with fewer parameters come first, because a literal segment takes precedence over a parameter. */
  #listRoutes() {
    const routes = Object.entries(this.#document.paths).flatMap(([template, item]) =>
      Object.entries(item).map(([method, operation]) => {
        const names = [];
        const source = template.replaceAll('.', '\\.').replace(/{(.+?)}/g, (_, name) => {
          names.push(name);
          const parameter = this.#listParameters(operation).find((candidate) => candidate.name === name);
          return parameter?.['x-multi-segment'] ? '(.*)' : '([^/]+)';
        });
        return { pattern: new RegExp(`^${method.toUpperCase()} ${source}$`), names, operation };
      }),
    );
    return routes.sort((a, b) => a.names.length - b.names.length);
  }

  #findOperation(method, path) {
    for (const { pattern, names, operation } of (this.#routes ??= this.#listRoutes())) {
      const values = pattern.exec(`${method} ${path}`)?.slice(1).map(decodeURIComponent);
      if (values) return { operation, pathValues: names.map((name, index) => [name, values[index]]) };
    }
    return {};
  }

  #checkParameters(operation, place, entries) {
    const known = this.#listParameters(operation).filter((parameter) => parameter.in === place);
    const missing = known.filter(({ name, required }) => required && !entries.some(([given]) => given === name));
    const problems = entries.flatMap(([name, text]) => {
      const schema = this.#resolve(known.find((parameter) => parameter.name === name)?.schema);
      if (!schema) return `${place} parameter ${name} is not documented`;
      const isLiteral = schema.type !== 'string' && /^(0|[1-9]\d*|true|false)$/.test(text);
      return this.#validate(schema, isLiteral ? JSON.parse(text) : text, `${place} parameter ${name}`);
    });
    return [...missing.map(({ name }) => `${place} parameter ${name} is missing`), ...problems];
  }

  #checkRequestBody(requestBody, contentType, text) {
    if (!text) return requestBody?.required ? ['the body is missing'] : [];
    const schema = getJsonSchema(requestBody);
    if (!schema) return ['the route takes no body'];
    if (!contentType?.startsWith('application/json')) return [`the content type is ${contentType}`];
    try {
      return this.#validate(schema, JSON.parse(text), 'body');
    } catch (error) {
      return [`the body cannot be checked: ${error.message}`];
    }
  }

  #validate(schema, value, name) {
    if (!this.#validators.has(schema)) this.#validators.set(schema, this.#ajv.compile(this.#toStrictSchema(schema)));
    const validate = this.#validators.get(schema);
    if (validate(value)) return [];
    return validate.errors.map(({ instancePath, message, params: { additionalProperty } }) =>
      additionalProperty
        ? `${name}${instancePath}/${additionalProperty} is not documented`
        : `${name}${instancePath} ${message}`,
    );
  }

  /** Forbids undocumented fields: GitHub would ignore one in a request, and would never send one in a reply. */
  #toStrictSchema = ({ $ref, nullable, ...schema }) => {
    if ($ref) return { $ref: this.#addComponent($ref) };
    if (schema.items) schema.items = this.#toStrictSchema(schema.items);
    for (const key of ['oneOf', 'anyOf', 'allOf']) schema[key] &&= schema[key].map(this.#toStrictSchema);
    if (schema.properties) {
      // A few required fields have no schema of their own.
      const required = Object.fromEntries((schema.required ?? []).map((name) => [name, {}]));
      schema.properties = { ...required, ...mapValues(schema.properties, this.#toStrictSchema) };
      schema.additionalProperties ??= false;
    }
    if (typeof schema.additionalProperties === 'object')
      schema.additionalProperties = this.#toStrictSchema(schema.additionalProperties);
    return nullable ? { if: { type: 'null' }, else: schema } : schema;
  };

  /** Gives Ajv only the components that are in use, since it takes seconds to read them all. */
  #addComponent($ref) {
    const id = $ref.split('/').at(-1);
    if (!this.#addedRefs.has(id)) {
      this.#addedRefs.add(id);
      this.#ajv.addSchema(this.#toStrictSchema(this.#resolve({ $ref })), id);
    }
    return id;
  }

  #fill(reference, given) {
    const schema = this.#resolve(reference) ?? { nullable: true };
    // Where GitHub may send null, the Action has to cope with it.
    if (given === null || (given === undefined && schema.nullable)) return null;
    const options = schema.oneOf ?? schema.anyOf;
    if (options) {
      const fits = (option) => !this.#validate(option, this.#fill(option, given), '').length;
      return this.#fill(options.find(fits) ?? options[0], given);
    }
    const value = given ?? schema.enum?.[0] ?? FILLER_BY_FORMAT[schema.format] ?? FILLER_BY_TYPE[schema.type];
    if (Array.isArray(value)) return schema.items ? value.map((item) => this.#fill(schema.items, item)) : value;
    if (typeof value !== 'object') return value;
    const names = new Set([...Object.keys(value), ...(schema.required ?? [])]);
    return Object.fromEntries([...names].map((name) => [name, this.#fill(schema.properties?.[name], value[name])]));
  }
}

let description;
const violations = [];

/** Returns and forgets the violations so far. Any that are left at the end of a test fail it. */
export const takeViolations = () => violations.splice(0);

function record({ method, path }, problems) {
  violations.push(...problems.map((problem) => `${method} ${path}: ${problem}`));
}

/** GraphQL has a schema of its own. */
const getDescription = ({ path }) => DESCRIPTION_PATH && path !== '/graphql' && (description ??= new Description());

export function checkRequest(request) {
  if (getDescription(request)) record(request, description.checkRequest(request));
}

/** Returns the reply with its required fields. Without the description, it stays as it is. */
export function completeReply(request, reply) {
  if (!getDescription(request)) return reply;
  const { body, problems } = description.completeReply(request, reply);
  record(request, problems);
  return { ...reply, body };
}

function failOnViolations() {
  const lines = [...new Set(takeViolations())];
  if (lines.length) throw new Error(`GitHub's OpenAPI description does not allow this:\n${lines.join('\n')}`);
}

if (DESCRIPTION_PATH) {
  afterEach(failOnViolations);
  afterAll(failOnViolations);
}
