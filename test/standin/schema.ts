// Holds request bodies against Discord's published OpenAPI schema, which is kept outside the project.
import { existsSync, readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import formats from "ajv-formats";

interface Spec {
  paths: Record<string, Record<string, { requestBody?: { content: Record<string, unknown> } } | undefined>>;
}

const FILE = new URL("../../../shared/discord/openapi.json", import.meta.url);

export const schemaAvailable = existsSync(FILE);

let loaded: { spec: Spec; ajv: Ajv2020 } | undefined;

function load(): { spec: Spec; ajv: Ajv2020 } {
  const spec = JSON.parse(readFileSync(FILE, "utf8"));
  // Strict mode rejects the `openapi` key. The other options only shorten compiling.
  const ajv = new Ajv2020({ strict: false, validateSchema: false, inlineRefs: false, code: { optimize: false } });
  formats.default(ajv);
  ajv.addFormat("snowflake", /^(0|[1-9]\d*)$/);
  ajv.addFormat("nonce", true);
  ajv.addSchema(spec, "discord");
  return { spec, ajv };
}

/** `named` picks one member of a union that is too loose as a whole. Ajv compiles each validator once. */
export function schemaFaults(method: string, template: string, body: unknown, named?: string): string[] {
  if (!schemaAvailable) return [];
  loaded ??= load();
  const verb = method.toLowerCase();
  const operation = loaded.spec.paths[template]?.[verb];
  if (!operation) return [`schema: no operation ${method} ${template}`];
  if (!operation.requestBody?.content["application/json"]) return [];

  const path = encodeURIComponent(template.replaceAll("/", "~1"));
  const pointer = named
    ? `components/schemas/${named}`
    : `paths/${path}/${verb}/requestBody/content/application~1json/schema`;
  const validate = loaded.ajv.getSchema(`discord#/${pointer}`);
  if (!validate) throw new Error(`The schema has nothing at ${pointer}`);
  if (validate(convert(body))) return [];

  // A failed union reports every branch, and the deepest errors are the ones that point at the cause.
  const errors = validate.errors ?? [];
  const depth = (place: string) => place.split("/").length;
  const deepest = Math.max(...errors.map(({ instancePath }) => depth(instancePath)));
  const faults = errors
    .filter(({ instancePath }) => depth(instancePath) === deepest)
    .map(({ instancePath, message }) => `schema: ${instancePath || "body"} ${message}`);
  return [...new Set(faults)].slice(0, 5);
}

/** Where the documentation and the schema disagree on a type, the documentation wins. */
function convert(body: unknown): unknown {
  const text = JSON.stringify(body ?? null);
  if (!/"(default_member_permissions|attachments)"/.test(text)) return body ?? null;
  return JSON.parse(text, (key, value) => {
    if (key === "default_member_permissions" && typeof value === "string") return Number(value);
    if (key !== "attachments" || !Array.isArray(value)) return value;
    return value.map((entry) => (typeof entry?.id === "number" ? { ...entry, id: String(entry.id) } : entry));
  });
}
