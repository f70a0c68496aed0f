import { jsonBody, object, query, ref, specOf, TEXT } from "../openapi/specs.ts";

// Two small origins, what a user may do to the file, and what the origin may do next. A step is `[touches, make, holds]`:
// two steps that touch different things must never conflict.

const propertiesOf = (tool) => tool.input_schema.properties;
const schemaOf = (tool) => (typeof tool.input_schema === "string" ? JSON.parse(tool.input_schema) : tool.input_schema);

/** The argument that fills an entry of the query, whatever the user has called it. */
const argumentFor = (tool, key) => propertiesOf(tool)[/^\{(.*)\}$/.exec(tool.http.query?.[key])?.[1]];
const isPinned = (tool, key) => typeof tool.http.query?.[key] === "number";
const parameter = (operation, name) => operation.parameters.find((each) => each.name === name);

const SHARED_EDITS = {
  describe: ["description", (tool) => (tool.description = "Ours."), (tool) => tool.description === "Ours."],
  guard: ["", (tool) => (tool.confirm = true), (tool) => tool.confirm],
  hint: ["", (tool) => (tool.annotations.open_world = false), (tool) => tool.annotations.open_world === false],
  pick: [
    "",
    (tool) => Object.assign(tool, { pick: "{n: total}", output_schema: object({ n: TEXT }) }),
    (tool) => tool.output_schema.properties.n,
  ],
};

export const SPEC = {
  origin: (operations) => {
    const entries = operations.map(({ method, path, id, address, ...rest }) => [`${method} ${path} ${id}`, rest]);
    const schemas = Object.fromEntries(operations.map(({ address }) => [address.title, address]));
    return specOf(Object.fromEntries(entries), { components: { schemas } });
  },
  entry: (name) => ({
    method: "post",
    path: `/${name}/{id}`,
    id: name,
    summary: `Does ${name}.`,
    parameters: [
      { name: "id", in: "path", required: true, schema: TEXT },
      query("limit", { type: "integer", maximum: 100 }),
      query("q", TEXT),
      { name: "X-User", in: "header", schema: TEXT },
    ],
    requestBody: jsonBody(object({ to: ref(`${name}_address`), note: TEXT })),
    responses: { 200: { description: "OK", content: { "application/json": { schema: object({ total: TEXT }) } } } },
    address: object({ city: { type: "string" } }, { title: `${name}_address` }),
  }),
  edits: {
    ...SHARED_EDITS,
    rename: ["", (tool) => (tool.name = `my_${tool.name}`), (tool) => tool.name.startsWith("my_")],
    tighten: [
      "limit",
      (tool) => (propertiesOf(tool).limit.maximum = 10),
      (tool) => propertiesOf(tool).limit.maximum === 10,
    ],
    pin: [
      "limit",
      (tool) => {
        tool.http.query.limit = 5;
        delete propertiesOf(tool).limit;
      },
      (tool) => tool.http.query.limit === 5 && !propertiesOf(tool).limit,
    ],
    renameArgument: [
      "q",
      (tool) => {
        propertiesOf(tool).search = propertiesOf(tool).q;
        delete propertiesOf(tool).q;
        tool.http.query.q = "{search}";
      },
      // It goes with the parameter, which it only named.
      (tool) => !propertiesOf(tool).q && [undefined, "{search}"].includes(tool.http.query?.q),
    ],
    removeArgument: [
      "q",
      (tool) => delete tool.http.query.q && delete propertiesOf(tool).q,
      (tool) => !propertiesOf(tool).q && !tool.http.query?.q,
    ],
    caller: [
      "user",
      (tool) => {
        tool.http.headers["X-User"] = "${caller.id}";
        delete propertiesOf(tool)["X-User"];
      },
      (tool) =>
        Object.values(tool.http.headers).join() === "${caller.id}" &&
        !/user/i.test(Object.keys(propertiesOf(tool)).join()),
    ],
    pinPath: [
      "path",
      (tool) => {
        tool.http.path = tool.http.path.replace("{id}", "main");
        delete propertiesOf(tool).id;
        delete tool.input_schema.required;
      },
      (tool) => tool.http.path.endsWith("/main") && !propertiesOf(tool).id,
    ],
    describeShared: [
      "city",
      (_tool, address) => (address.properties.city.description = "Our words."),
      (_tool, address) => address.properties.city.description === "Our words.",
    ],
  },
  changes: {
    describe: ["description", (operation) => (operation.summary = "Theirs."), (tool) => tool.description === "Theirs."],
    add: ["", (operation) => operation.parameters.push(query("sort")), (tool) => argumentFor(tool, "sort")],
    raise: [
      "limit",
      (operation) => (parameter(operation, "limit").schema.maximum = 500),
      (tool) => argumentFor(tool, "limit").maximum === 500,
    ],
    require: [
      "limit",
      (operation) => (parameter(operation, "limit").required = true),
      (tool) => isPinned(tool, "limit") || tool.input_schema.required.includes("limit"),
    ],
    retype: [
      "limit",
      (operation) => (parameter(operation, "limit").schema = { type: "string" }),
      (tool) => argumentFor(tool, "limit").type === "string" && !("maximum" in argumentFor(tool, "limit")),
    ],
    explain: [
      "q",
      (operation) => (parameter(operation, "q").description = "Words."),
      (tool) => argumentFor(tool, "q").description === "Words.",
    ],
    drop: [
      "q",
      (operation) => (operation.parameters = operation.parameters.filter(({ name }) => name !== "q")),
      (tool) => !tool.http.query?.q && !propertiesOf(tool).q && !propertiesOf(tool).search,
    ],
    respell: [
      "user",
      (operation) => (parameter(operation, "X-User").name = "x-user"),
      (tool) => Object.keys(tool.http.headers).length === 1,
    ],
    move: [
      "path",
      (operation) => (operation.path = `/v2${operation.path}`),
      (tool) => tool.http.path.startsWith("/v2/"),
    ],
    newId: ["path", (operation) => (operation.id += "_v2"), (tool) => tool.http.api === "shop"],
    addField: ["", ({ address }) => (address.properties.zip = TEXT), (_tool, address) => address.properties.zip],
    describeShared: [
      "city",
      ({ address }) => (address.properties.city.description = "Their words."),
      (_tool, address) => address.properties.city.description === "Their words.",
    ],
  },
  nameOf: (tool) => tool.name.replace("my_", ""),
};

const inSchema = (edit) => (tool) => {
  const schema = schemaOf(tool);
  edit(schema);
  tool.input_schema = JSON.stringify(schema);
};

export const SOURCE = {
  head: 'schema_version = "v2"\n[sources.up]\ncommand = ["unused"]\n',
  origin: (tools) => ({ tools }),
  entry: (name) => ({
    name,
    description: `Does ${name}.`,
    inputSchema: object({ limit: { type: "integer", maximum: 100 }, q: { type: "string", default: null } }),
    outputSchema: object({ total: TEXT }),
    annotations: { readOnlyHint: true },
  }),
  edits: {
    ...SHARED_EDITS,
    rename: [
      "",
      (tool) => Object.assign(tool, { name: `my_${tool.name}`, remote_name: tool.name }),
      (tool) => tool.name.startsWith("my_"),
    ],
    tighten: [
      "limit",
      inSchema(({ properties }) => (properties.limit.maximum = 10)),
      (tool) => schemaOf(tool).properties.limit.maximum === 10,
    ],
    removeArgument: ["q", inSchema(({ properties }) => delete properties.q), (tool) => !schemaOf(tool).properties.q],
  },
  changes: {
    describe: ["description", (tool) => (tool.description = "Theirs."), (tool) => tool.description === "Theirs."],
    title: ["", (tool) => (tool.title = "Title"), (tool) => tool.title === "Title"],
    writes: ["", (tool) => (tool.annotations.readOnlyHint = false), (tool) => tool.annotations.read_only === false],
    add: ["", (tool) => (tool.inputSchema.properties.sort = TEXT), (tool) => schemaOf(tool).properties.sort],
    output: [
      "",
      (tool) => (tool.outputSchema.properties.more = TEXT),
      (tool) => tool.pick !== undefined || tool.output_schema.properties.more,
    ],
    raise: [
      "limit",
      (tool) => (tool.inputSchema.properties.limit.maximum = 500),
      (tool) => schemaOf(tool).properties.limit.maximum === 500,
    ],
    require: [
      "limit",
      (tool) => (tool.inputSchema.required = [...(tool.inputSchema.required ?? []), "limit"]),
      (tool) => schemaOf(tool).required.includes("limit"),
    ],
    requireRemoved: [
      "q",
      (tool) => (tool.inputSchema.required = [...(tool.inputSchema.required ?? []), "q"]),
      (tool) => schemaOf(tool).properties.q,
    ],
    drop: ["q", (tool) => delete tool.inputSchema.properties.q, (tool) => !schemaOf(tool).properties.q],
  },
  nameOf: (tool) => tool.remote_name ?? tool.name,
};
