// Written by scripts/precompile.ts. Do not edit; run `make gen`.
import ucs2lengthModule from "ajv/dist/runtime/ucs2length.js";

export const check = validate10;

const schema11 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"tools.toml","type":"object","properties":{"schema_version":{"description":"The format of this file: \"v2\".","type":"string"},"server":{"description":"What the server says of itself, and where its handlers are.","type":"object","properties":{"name":{"description":"The server's name.","type":"string","minLength":1},"version":{"description":"The server's version.","type":"string","minLength":1},"instructions":{"description":"Guidance that hosts give the model.","type":"string"},"default_profile":{"description":"The profile or preset served without --profile. Default: all.","type":"string","minLength":1},"handlers":{"description":"The handlers' folder. Default: handlers. false: they are not looked up.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"repair_arguments":{"description":"Mend stray nulls and JSON in strings in arguments that failed validation. Default: true.","type":"boolean"},"title":{"description":"A display name.","type":"string"},"description":{"description":"What the server is for.","type":"string"},"website":{"description":"The URL of its home page.","type":"string","minLength":1},"icons":{"description":"MCP icons.","type":"array","items":{"type":"object","required":["src"],"properties":{"src":{"type":"string"}}}},"setup":{"description":"A function that makes ctx.state when the server starts, named as a handler is.","type":"string","minLength":1},"teardown":{"description":"A function that gets that state when the server ends.","type":"string","minLength":1},"unknown_arguments":{"description":"What becomes of a handler's arguments that its schema does not name. Default: refuse.","enum":["refuse","keep","drop"]},"logging":{"description":"Send ctx.log to the client. Default: false, and it goes to stderr.","type":"boolean"},"auth":{"description":"Sign-in over HTTP, with the JWTs of an OAuth issuer. Its values take ${VAR}.","type":"object","properties":{"issuer":{"description":"The issuer, as its tokens name it. Required.","type":"string","minLength":1},"jwks_url":{"description":"Where its keys are. Default: found in the issuer's metadata.","type":"string","minLength":1},"url":{"description":"The public address of the MCP endpoint. Required, unless it is served on loopback.","type":"string","minLength":1},"audience":{"description":"A token must name one of these. Default: url.","type":["string","array"],"items":{"type":"string","minLength":1},"minItems":1,"minLength":1},"audience_claim":{"description":"The claim that names the audience: a name or a dotted path. Default: aud.","type":"string","minLength":1},"id_claim":{"description":"The claim that says who is calling: a name or a dotted path. Default: sub.","type":"string","minLength":1},"roles_claim":{"description":"The claim that holds the roles: a name or a dotted path. Default: roles.","type":"string","minLength":1},"implies":{"description":"For a scope, the scopes that come with it.","type":"object","additionalProperties":{"description":"The scopes that come with this one.","type":"array","items":{"type":"string","minLength":1}}},"scope_prefix":{"description":"Put before each scope that clients are told to ask for.","type":"string"},"scopes":{"description":"Every request needs all of these.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"Every request needs one of these.","type":"array","items":{"type":"string","minLength":1},"minItems":1}},"additionalProperties":false,"required":["issuer"]},"package":{"description":"How the built server is published.","type":"object","properties":{"npm":{"description":"The npm package's name. Default: a slug of the server's name.","type":"string","pattern":"^(@[a-z0-9][a-z0-9._-]*/)?[a-z0-9][a-z0-9._-]*$","maxLength":214},"registry":{"description":"Its name in the MCP registry, as in io.github.me/notes.","type":"string","pattern":"^[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+$","maxLength":200},"author":{"description":"Who publishes it.","type":"string","minLength":1},"license":{"description":"An SPDX expression, such as MIT.","type":"string","minLength":1},"repository":{"description":"The URL of its source code.","type":"string","minLength":1}},"additionalProperties":false}},"additionalProperties":false},"generate":{"description":"Where gen writes, relative to this file.","type":"object","properties":{"typescript":{"description":"The folder for TypeScript. Default: generated.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"import_extension":{"description":"How generated TypeScript names its imports. Default: js. Deno needs ts.","enum":["js","ts"]},"rust":{"description":"The folder for Rust. Default: none.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"python":{"description":"The folder for Python. Default: none.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"go":{"description":"The folder for Go. Default: none.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"rust_with":{"description":"The crates for which Rust also gets types, traits and dispatch. Default: none.","type":"array","items":{"enum":["serde","rmcp"]}},"server_json":{"description":"The MCP registry's entry, such as server.json. Default: none.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"manifest":{"description":"The surface manifest. Default: generated/surface-manifest.json.","anyOf":[{"type":"string","minLength":1},{"const":false}]}},"additionalProperties":false},"docs":{"description":"The docs whose counts are kept true.","type":"object","properties":{"files":{"description":"Files or globs. Default: whichever of README.md, architecture.md and docs/architecture.md exist.","type":"array","items":{"type":"string","minLength":1}}},"additionalProperties":false},"lint":{"description":"Which rules check runs.","type":"object","properties":{"hosts":{"description":"Default: claude, openai, vscode and cursor.","type":"array","items":{"enum":["claude","openai","vscode","cursor","gemini","bedrock","claude-directory","chatgpt-directory"]}},"rules":{"description":"A level for each rule id.","type":"object","additionalProperties":{"enum":["error","warn","off"]}}},"additionalProperties":false},"diff":{"description":"How diff and check --against judge changes.","type":"object","properties":{"accept":{"description":"The ids of breaking changes that are intended. Globs work.","type":"array","items":{"type":"string","minLength":1}}},"additionalProperties":false},"profiles":{"description":"Profiles. Once this or [presets] exists, every name in use must be declared.","type":"object","additionalProperties":{"description":"A named set of tools. Each tool lists its own memberships.","type":"object","properties":{"description":{"description":"What the set is for.","type":"string"},"max_tokens":{"description":"check fails when the set's tools/list costs more.","type":"integer","minimum":1,"maximum":2147483647}},"additionalProperties":false}},"presets":{"description":"Presets: the same as profiles, under another name.","type":"object","additionalProperties":{"description":"A named set of tools. Each tool lists its own memberships.","type":"object","properties":{"description":{"description":"What the set is for.","type":"string"},"max_tokens":{"description":"check fails when the set's tools/list costs more.","type":"integer","minimum":1,"maximum":2147483647}},"additionalProperties":false}},"schemas":{"description":"Shared JSON Schemas. \"external\" names one that is kept in hand-written code.","type":"object","additionalProperties":{"type":["object","string"]}},"annotations":{"description":"Annotation sets, beside or in place of the built-in ones.","type":"object","additionalProperties":{"description":"A set of hints.","type":"object","properties":{"read_only":{"description":"The tool changes nothing.","type":"boolean"},"destructive":{"description":"The tool may delete or overwrite.","type":"boolean"},"idempotent":{"description":"A second call with the same arguments changes nothing more.","type":"boolean"},"open_world":{"description":"The tool reaches outside systems, such as the web.","type":"boolean"},"title":{"description":"A display name.","type":"string"},"tier":{"description":"The tier of its tools.","type":"string","minLength":1}},"additionalProperties":false}},"fields":{"description":"Custom keys, each with a JSON Schema.","type":"object","additionalProperties":{"type":["object","string"]}},"sources":{"description":"MCP servers that run tools for this one.","type":"object","additionalProperties":{"description":"A program to start, or a URL.","type":"object","properties":{"command":{"description":"The program and its arguments.","type":"array","items":{"type":"string"},"minItems":1},"env":{"description":"Added to the child's small default environment. ${VAR} reads ours.","type":"object","additionalProperties":{"type":"string"}},"cwd":{"description":"The working directory, relative to this file.","type":"string","minLength":1},"url":{"description":"A Streamable HTTP endpoint. ${VAR} reads the environment.","type":"string","minLength":1},"headers":{"description":"Request headers. ${VAR} reads the environment.","type":"object","additionalProperties":{"type":"string"}},"auth":{"description":"A bearer token, a user and password, or OAuth client credentials. Values read ${VAR}.","type":"object","properties":{"bearer":{"description":"A token, sent as Authorization: Bearer.","type":"string","minLength":1},"user":{"description":"The user of basic authentication.","type":"string"},"password":{"description":"That user's password.","type":"string"},"token_url":{"description":"Where client credentials are exchanged for a token.","type":"string","minLength":1},"client_id":{"description":"The OAuth client's id.","type":"string","minLength":1},"client_secret":{"description":"The OAuth client's secret.","type":"string","minLength":1},"scopes":{"description":"The scopes to ask for.","type":"array","items":{"type":"string","minLength":1}},"audience":{"description":"The API that the token is for, at an issuer that takes audience.","type":"string","minLength":1},"resource":{"description":"The same, at an issuer that takes resource. Default: a source's url. An empty one sends none.","type":"string"}},"additionalProperties":false},"interactions":{"description":"What the source may ask of our client.","type":"array","items":{"enum":["sampling","roots"]}},"mirror":{"description":"The server is your own. The file lists exactly what it lists, and clients connect to it.","type":"boolean"},"variants":{"description":"Other ways to start a mirror. What each lists is the profile of its name.","type":"object","additionalProperties":{"description":"One way to start it.","type":"object","properties":{"env":{"description":"Added to the child's small default environment. ${VAR} reads ours.","type":"object","additionalProperties":{"type":"string"}},"args":{"description":"Added to the command.","type":"array","items":{"type":"string"}}},"additionalProperties":false}}},"additionalProperties":false}},"include":{"description":"Globs of more files, which hold only tools, prompts, resources and [schemas].","type":"array","items":{"type":"string","minLength":1}},"config":{"description":"Settings, each read from the environment variable of its name.","type":"object","additionalProperties":{"description":"One setting.","type":"object","properties":{"description":{"description":"What it is for.","type":"string"},"type":{"description":"Default: string.","enum":["string","path","integer","boolean"]},"default":{"description":"Its value when the variable is not set. A path is relative to this file.","type":["string","integer","boolean"]},"enum":{"description":"The values that it may have.","type":"array","items":{"type":["string","integer","boolean"]},"minItems":1},"required":{"description":"Nothing starts without it. Default: true, unless it has a default.","type":"boolean"},"secret":{"description":"Its value is never shown or written down.","type":"boolean"},"test":{"description":"Its value under toolkit test, where ${TOOLKIT_TMP} is a fresh folder.","type":["string","integer","boolean"]}},"additionalProperties":false}},"apis":{"description":"REST APIs: what their http tools share.","type":"object","additionalProperties":{"description":"One API.","type":"object","properties":{"spec":{"description":"The OpenAPI file that its tools follow, from this file's folder. import writes it, and check fails when it changes.","type":"string","minLength":1},"url":{"description":"The base URL, which each tool's path is added to. ${VAR} reads the environment.","type":"string","minLength":1},"headers":{"description":"Request headers. ${VAR} reads the environment.","type":"object","additionalProperties":{"type":"string"}},"query":{"description":"Query parameters of every request. ${VAR} reads the environment.","type":"object","additionalProperties":{"type":["string","number","boolean"]}},"auth":{"description":"A bearer token, a user and password, or OAuth client credentials. Values read ${VAR}.","type":"object","properties":{"bearer":{"description":"A token, sent as Authorization: Bearer.","type":"string","minLength":1},"user":{"description":"The user of basic authentication.","type":"string"},"password":{"description":"That user's password.","type":"string"},"token_url":{"description":"Where client credentials are exchanged for a token.","type":"string","minLength":1},"client_id":{"description":"The OAuth client's id.","type":"string","minLength":1},"client_secret":{"description":"The OAuth client's secret.","type":"string","minLength":1},"scopes":{"description":"The scopes to ask for.","type":"array","items":{"type":"string","minLength":1}},"audience":{"description":"The API that the token is for, at an issuer that takes audience.","type":"string","minLength":1},"resource":{"description":"The same, at an issuer that takes resource. Default: a source's url. An empty one sends none.","type":"string"}},"additionalProperties":false},"retries":{"description":"How often to repeat a 429, or an idempotent request's 502, 503, 504 or lost connection. Default: 0.","type":"integer","minimum":0,"maximum":100},"max_response_tokens":{"description":"The max_response_tokens of each of its tools that has none.","type":"integer","minimum":1,"maximum":2147483647}},"additionalProperties":false,"required":["url"]}},"tool":{"description":"One table for each tool.","type":"array","items":{"type":"object","required":["name"],"properties":{"name":{"description":"1 to 128 of A-Z, a-z, 0-9, _, . and -; unique among names and aliases.","type":"string"},"title":{"description":"A display name.","type":"string"},"description":{"description":"What the tool does, for the model.","type":"string"},"category":{"description":"Groups tools in generated code and docs. Default: general.","type":"string","minLength":1},"namespace":{"description":"A second grouping. Default: the category.","type":"string","minLength":1},"tier":{"description":"Default: the tier of the annotation set.","type":"string","minLength":1},"input_schema":{"description":"A JSON Schema as a table, a [schemas] name, or a string of JSON. Default: no arguments.","type":["object","string"]},"output_schema":{"description":"A JSON Schema for the structured result, given as input_schema is.","type":["object","string"]},"strict":{"description":"The input schema is meant for a model's strict mode.","type":"boolean"},"annotations":{"description":"Behaviour hints, or the name of a set such as ro or destructive.","type":["object","string"],"properties":{"read_only":{"description":"The tool changes nothing.","type":"boolean"},"destructive":{"description":"The tool may delete or overwrite.","type":"boolean"},"idempotent":{"description":"A second call with the same arguments changes nothing more.","type":"boolean"},"open_world":{"description":"The tool reaches outside systems, such as the web.","type":"boolean"},"title":{"description":"A display name.","type":"string"}},"additionalProperties":false},"icons":{"description":"MCP icons.","type":"array","items":{"type":"object","required":["src"],"properties":{"src":{"type":"string"}}}},"meta":{"description":"Sent as _meta: a table, or a string of JSON.","type":["object","string"]},"extra":{"description":"Wire fields that have no key of their own: a table, or a string of JSON.","type":["object","string"]},"search_hint":{"description":"Sent as _meta[\"anthropic/searchHint\"].","type":"string"},"always_load":{"description":"Sent as _meta[\"anthropic/alwaysLoad\"].","type":"boolean"},"presets":{"description":"The presets that hold this tool.","type":"array","items":{"type":"string","minLength":1}},"preset_tags":{"description":"Another spelling of presets.","type":"array","items":{"type":"string","minLength":1}},"profiles":{"description":"The profiles that hold this tool.","type":"array","items":{"type":"string","minLength":1}},"feature_gate":{"description":"Served only with --features NAME.","type":"string","minLength":1},"deprecated":{"description":"A message, or a table. The listed description says so.","type":["object","string"],"properties":{"message":{"description":"Why.","type":"string"},"since":{"description":"The version.","type":"string"},"use":{"description":"The tool to use instead.","type":"string"},"remove_in":{"description":"The version.","type":"string"}},"additionalProperties":false},"aliases":{"description":"Old names: callable, never listed.","type":"array","items":{"type":"string","minLength":1}},"execution_class":{"description":"Default: read or mutate, by the annotations.","enum":["read","analyze","mutate"]},"risk":{"description":"Default: high if destructive, medium if it mutates, low if read-only.","enum":["low","medium","high"]},"cost_hint":{"description":"How costly a call is.","enum":["low","medium","high"]},"concurrency_safe":{"description":"When false, calls wait for other unsafe calls. Default: false for a handler or command that writes.","type":"boolean"},"timeout_ms":{"description":"Default: 60000. Time spent waiting for a person does not count.","type":"integer","minimum":1,"maximum":2147483647},"max_response_tokens":{"description":"Longer text is cut, and a longer structured result is an error.","type":"integer","minimum":1,"maximum":2147483647},"confirm":{"description":"Show a person the final arguments, and run only on a yes.","type":"boolean"},"scopes":{"description":"A caller needs all of these, and those of the category. Without them the tool is listed, and gives 403.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"A caller needs one of these, and one of the category's. For anyone else the tool does not exist.","type":"array","items":{"type":"string","minLength":1},"minItems":1},"rate_limit":{"description":"The most calls that one caller may make, such as 10/minute. Also per second or hour.","type":"string","minLength":1},"interactions":{"description":"What the handler may ask for.","type":"array","items":{"enum":["text","form","sampling","roots"]}},"handler":{"description":"a::b::f is export f of handlers/a/b.ts.","type":"string","minLength":1},"command":{"description":"A program and its arguments, with {slots}. Never run by a shell.","type":"array","items":{"type":["string","array"],"items":{"type":"string"},"minItems":1},"minItems":1},"env":{"description":"Added to the child's small default environment. ${VAR} reads ours.","type":"object","additionalProperties":{"type":"string"}},"stdin":{"description":"The command's input, with {slots}.","type":"string"},"cwd":{"description":"The working directory, relative to this file.","type":"string","minLength":1},"ok_exit_codes":{"description":"Exit codes that mean success. Default: [0].","type":"array","items":{"type":"integer","minimum":0,"maximum":4294967295},"minItems":1},"http":{"description":"An HTTP request, with {slots}.","type":"object","properties":{"method":{"description":"Default: GET, or POST with a body.","enum":["GET","HEAD","POST","PUT","PATCH","DELETE","OPTIONS","QUERY","get","head","post","put","patch","delete","options","query"]},"url":{"description":"Slots may stand in the path and the query, never in the origin.","type":"string","minLength":1},"query":{"description":"Query parameters. An absent argument drops its entry.","type":"object","additionalProperties":{"type":["string","number","boolean"]}},"headers":{"description":"Request headers. ${VAR} reads the environment.","type":"object","additionalProperties":{"type":"string"}},"body":{"description":"Sent as JSON. A value that is one whole slot keeps its type."},"api":{"description":"The [apis] table that gives the base URL, headers, query, auth and retries.","type":"string","minLength":1},"path":{"description":"With api, in place of url: what follows the base URL.","type":"string","minLength":1},"form":{"description":"A body that is sent as a URL-encoded form.","type":"object","additionalProperties":{"type":["string","number","boolean"]}},"multipart":{"description":"A body that is sent as multipart/form-data.","type":"object","additionalProperties":{"description":"A part's value, or a file.","type":["string","number","boolean","object"],"properties":{"content":{"description":"What the file holds.","type":"string"},"filename":{"description":"The name that the server is told. No local file is read.","type":"string"},"type":{"description":"Its Content-Type.","type":"string","minLength":1}},"additionalProperties":false,"required":["content"]}},"raw":{"description":"A body that is sent as it stands, with the Content-Type that headers gives.","type":"string"},"styles":{"description":"How an entry of query or form spells an array or an object. Default: repeat for an array, and JSON for an object. slashes keeps those of a slot in the path.","type":"object","additionalProperties":{"enum":["repeat","comma","space","pipe","deep","slashes"]}},"show_headers":{"description":"Headers of the reply to add to the result.","type":"array","items":{"type":"string","minLength":1}},"auth":{"description":"A bearer token, a user and password, or OAuth client credentials. Values read ${VAR}.","type":"object","properties":{"bearer":{"description":"A token, sent as Authorization: Bearer.","type":"string","minLength":1},"user":{"description":"The user of basic authentication.","type":"string"},"password":{"description":"That user's password.","type":"string"},"token_url":{"description":"Where client credentials are exchanged for a token.","type":"string","minLength":1},"client_id":{"description":"The OAuth client's id.","type":"string","minLength":1},"client_secret":{"description":"The OAuth client's secret.","type":"string","minLength":1},"scopes":{"description":"The scopes to ask for.","type":"array","items":{"type":"string","minLength":1}},"audience":{"description":"The API that the token is for, at an issuer that takes audience.","type":"string","minLength":1},"resource":{"description":"The same, at an issuer that takes resource. Default: a source's url. An empty one sends none.","type":"string"}},"additionalProperties":false},"retries":{"description":"How often to repeat a 429, or an idempotent request's 502, 503, 504 or lost connection. Default: 0.","type":"integer","minimum":0,"maximum":100}},"additionalProperties":false},"source":{"description":"The [sources] server that runs this tool.","type":"string","minLength":1},"remote_name":{"description":"The tool's name on its source, where it differs.","type":"string","minLength":1},"pick":{"description":"A JMESPath over the tool's JSON result. output_schema describes what it picks.","type":"string","minLength":1},"example":{"description":"Calls that check validates, the docs show and toolkit test runs.","type":"array","items":{"description":"One call and what to expect of it.","type":"object","properties":{"arguments":{"description":"The arguments: a table, or a string of JSON.","type":["object","string"]},"contains":{"description":"Text that the result holds.","type":["string","array"],"items":{"type":"string"}},"output":{"description":"A subset of the structured result."},"is_error":{"description":"The call must fail.","type":"boolean"},"answers":{"description":"Answers to the tool's questions, in order: text, a form's table, or false to decline.","type":"array","items":{"anyOf":[{"type":"string"},{"type":"object"},{"const":false}]}}},"additionalProperties":false}},"allow":{"description":"Lint rules waived for this tool.","type":"array","items":{"type":"string","minLength":1}}}}},"prompt":{"description":"One table for each prompt.","type":"array","items":{"type":"object","required":["name"],"properties":{"name":{"description":"Unique among prompts.","type":"string","minLength":1},"title":{"description":"A display name.","type":"string"},"description":{"description":"What the prompt is for.","type":"string"},"category":{"description":"Groups prompts in generated code and docs. Default: general.","type":"string","minLength":1},"icons":{"description":"MCP icons.","type":"array","items":{"type":"object","required":["src"],"properties":{"src":{"type":"string"}}}},"meta":{"description":"Sent as _meta: a table, or a string of JSON.","type":["object","string"]},"extra":{"description":"Wire fields that have no key of their own: a table, or a string of JSON.","type":["object","string"]},"presets":{"description":"The presets that hold this prompt.","type":"array","items":{"type":"string","minLength":1}},"profiles":{"description":"The profiles that hold this prompt.","type":"array","items":{"type":"string","minLength":1}},"feature_gate":{"description":"Served only with --features NAME.","type":"string","minLength":1},"deprecated":{"description":"A message, or a table. The listed description says so.","type":["object","string"],"properties":{"message":{"description":"Why.","type":"string"},"since":{"description":"The version.","type":"string"},"use":{"description":"The tool to use instead.","type":"string"},"remove_in":{"description":"The version.","type":"string"}},"additionalProperties":false},"timeout_ms":{"description":"Default: 60000. Time spent waiting for a person does not count.","type":"integer","minimum":1,"maximum":2147483647},"interactions":{"description":"What the handler may ask for.","type":"array","items":{"enum":["text","form","sampling","roots"]}},"handler":{"description":"a::b::f is export f of handlers/a/b.ts.","type":"string","minLength":1},"source":{"description":"The [sources] server that runs this prompt.","type":"string","minLength":1},"allow":{"description":"Lint rules waived for this prompt.","type":"array","items":{"type":"string","minLength":1}},"scopes":{"description":"A caller needs all of these, and those of the category. Without them the prompt is listed, and gives 403.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"A caller needs one of these, and one of the category's. For anyone else the prompt does not exist.","type":"array","items":{"type":"string","minLength":1},"minItems":1},"text":{"description":"The prompt's text, with a {slot} for each argument.","type":"string"},"file":{"description":"A file that holds the prompt, relative to this one. Its path takes no slots.","type":"string","minLength":1},"arguments":{"description":"The arguments by name. Their values are always text.","type":"object","additionalProperties":{"description":"One argument.","type":"object","properties":{"title":{"description":"A display name.","type":"string"},"description":{"description":"What to give.","type":"string"},"required":{"description":"A prompt cannot be had without it. Default: false.","type":"boolean"},"values":{"description":"Values to suggest. Others are still accepted.","type":"array","items":{"type":"string","minLength":1}},"complete":{"description":"A function that suggests values, named as a handler is.","type":"string","minLength":1}},"additionalProperties":false}},"example":{"description":"Requests that check validates and toolkit test runs.","type":"array","items":{"description":"One request and what to expect of it.","type":"object","properties":{"arguments":{"description":"The arguments by name.","type":"object","additionalProperties":{"type":"string"}},"contains":{"description":"Text that the result holds.","type":["string","array"],"items":{"type":"string"}},"is_error":{"description":"The call must fail.","type":"boolean"},"answers":{"description":"Answers to the tool's questions, in order: text, a form's table, or false to decline.","type":"array","items":{"anyOf":[{"type":"string"},{"type":"object"},{"const":false}]}}},"additionalProperties":false}},"remote_name":{"description":"The prompt's name on its source, where it differs.","type":"string","minLength":1}}}},"resource":{"description":"One table for each resource.","type":"array","items":{"type":"object","required":["name","uri"],"properties":{"name":{"description":"Unique among resources.","type":"string","minLength":1},"title":{"description":"A display name.","type":"string"},"description":{"description":"What the resource is for.","type":"string"},"category":{"description":"Groups resources in generated code and docs. Default: general.","type":"string","minLength":1},"icons":{"description":"MCP icons.","type":"array","items":{"type":"object","required":["src"],"properties":{"src":{"type":"string"}}}},"meta":{"description":"Sent as _meta: a table, or a string of JSON.","type":["object","string"]},"extra":{"description":"Wire fields that have no key of their own: a table, or a string of JSON.","type":["object","string"]},"presets":{"description":"The presets that hold this resource.","type":"array","items":{"type":"string","minLength":1}},"profiles":{"description":"The profiles that hold this resource.","type":"array","items":{"type":"string","minLength":1}},"feature_gate":{"description":"Served only with --features NAME.","type":"string","minLength":1},"deprecated":{"description":"A message, or a table. The listed description says so.","type":["object","string"],"properties":{"message":{"description":"Why.","type":"string"},"since":{"description":"The version.","type":"string"},"use":{"description":"The tool to use instead.","type":"string"},"remove_in":{"description":"The version.","type":"string"}},"additionalProperties":false},"timeout_ms":{"description":"Default: 60000. Time spent waiting for a person does not count.","type":"integer","minimum":1,"maximum":2147483647},"interactions":{"description":"What the handler may ask for.","type":"array","items":{"enum":["text","form","sampling","roots"]}},"handler":{"description":"a::b::f is export f of handlers/a/b.ts.","type":"string","minLength":1},"source":{"description":"The [sources] server that runs this resource.","type":"string","minLength":1},"allow":{"description":"Lint rules waived for this resource.","type":"array","items":{"type":"string","minLength":1}},"scopes":{"description":"A caller needs all of these, and those of the category. Without them the resource is listed, and gives 403.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"A caller needs one of these, and one of the category's. For anyone else the resource does not exist.","type":"array","items":{"type":"string","minLength":1},"minItems":1},"text":{"description":"The resource's text, with a {slot} for each argument.","type":"string"},"file":{"description":"A file that holds the resource, relative to this one. Its path takes no slots.","type":"string","minLength":1},"arguments":{"description":"The arguments by name. Their values are always text.","type":"object","additionalProperties":{"description":"One argument.","type":"object","properties":{"title":{"description":"A display name.","type":"string"},"description":{"description":"What to give.","type":"string"},"required":{"description":"A prompt cannot be had without it. Default: false.","type":"boolean"},"values":{"description":"Values to suggest. Others are still accepted.","type":"array","items":{"type":"string","minLength":1}},"complete":{"description":"A function that suggests values, named as a handler is.","type":"string","minLength":1}},"additionalProperties":false}},"example":{"description":"Requests that check validates and toolkit test runs.","type":"array","items":{"description":"One request and what to expect of it.","type":"object","properties":{"arguments":{"description":"The arguments by name.","type":"object","additionalProperties":{"type":"string"}},"uri":{"description":"The URI to read, in place of arguments.","type":"string","minLength":1},"contains":{"description":"Text that the result holds.","type":["string","array"],"items":{"type":"string"}},"is_error":{"description":"The call must fail.","type":"boolean"},"answers":{"description":"Answers to the tool's questions, in order: text, a form's table, or false to decline.","type":"array","items":{"anyOf":[{"type":"string"},{"type":"object"},{"const":false}]}}},"additionalProperties":false}},"uri":{"description":"Its address. With a {variable} it is a template (RFC 6570).","type":"string","minLength":1},"mime_type":{"description":"Such as text/markdown.","type":"string","minLength":1},"list":{"description":"A function that gives a template's present members, named as a handler is.","type":"string","minLength":1}}}},"categories":{"description":"Defaults for each category's entries. Once this exists, every category must be declared.","type":"object","additionalProperties":{"type":"object","properties":{"description":{"description":"What the category is for. Its entries do not inherit this.","type":"string"},"namespace":{"description":"A second grouping. Default: the category.","type":"string","minLength":1},"tier":{"description":"Default: the tier of the annotation set.","type":"string","minLength":1},"strict":{"description":"The input schema is meant for a model's strict mode.","type":"boolean"},"annotations":{"description":"Behaviour hints, or the name of a set such as ro or destructive.","type":["object","string"],"properties":{"read_only":{"description":"The tool changes nothing.","type":"boolean"},"destructive":{"description":"The tool may delete or overwrite.","type":"boolean"},"idempotent":{"description":"A second call with the same arguments changes nothing more.","type":"boolean"},"open_world":{"description":"The tool reaches outside systems, such as the web.","type":"boolean"},"title":{"description":"A display name.","type":"string"}},"additionalProperties":false},"presets":{"description":"The presets that hold this tool.","type":"array","items":{"type":"string","minLength":1}},"preset_tags":{"description":"Another spelling of presets.","type":"array","items":{"type":"string","minLength":1}},"profiles":{"description":"The profiles that hold this tool.","type":"array","items":{"type":"string","minLength":1}},"feature_gate":{"description":"Served only with --features NAME.","type":"string","minLength":1},"deprecated":{"description":"A message, or a table. The listed description says so.","type":["object","string"],"properties":{"message":{"description":"Why.","type":"string"},"since":{"description":"The version.","type":"string"},"use":{"description":"The tool to use instead.","type":"string"},"remove_in":{"description":"The version.","type":"string"}},"additionalProperties":false},"execution_class":{"description":"Default: read or mutate, by the annotations.","enum":["read","analyze","mutate"]},"risk":{"description":"Default: high if destructive, medium if it mutates, low if read-only.","enum":["low","medium","high"]},"cost_hint":{"description":"How costly a call is.","enum":["low","medium","high"]},"concurrency_safe":{"description":"When false, calls wait for other unsafe calls. Default: false for a handler or command that writes.","type":"boolean"},"timeout_ms":{"description":"Default: 60000. Time spent waiting for a person does not count.","type":"integer","minimum":1,"maximum":2147483647},"max_response_tokens":{"description":"Longer text is cut, and a longer structured result is an error.","type":"integer","minimum":1,"maximum":2147483647},"confirm":{"description":"Show a person the final arguments, and run only on a yes.","type":"boolean"},"scopes":{"description":"A caller needs all of these, and those of the category. Without them the tool is listed, and gives 403.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"A caller needs one of these, and one of the category's. For anyone else the tool does not exist.","type":"array","items":{"type":"string","minLength":1},"minItems":1},"rate_limit":{"description":"The most calls that one caller may make, such as 10/minute. Also per second or hour.","type":"string","minLength":1},"interactions":{"description":"What the handler may ask for.","type":"array","items":{"enum":["text","form","sampling","roots"]}},"allow":{"description":"Lint rules waived for this tool.","type":"array","items":{"type":"string","minLength":1}}}}}}};
const func2 = Object.prototype.hasOwnProperty;
const func3 = (ucs2lengthModule.default ?? ucs2lengthModule);
const pattern0 = new RegExp("^(@[a-z0-9][a-z0-9._-]*/)?[a-z0-9][a-z0-9._-]*$", "u");
const pattern1 = new RegExp("^[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+$", "u");

function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.schema_version !== undefined){
let data0 = data.schema_version;
if(typeof data0 !== "string"){
const err0 = {instancePath:instancePath+"/schema_version",schemaPath:"#/properties/schema_version/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.schema_version.type,parentSchema:schema11.properties.schema_version,data:data0};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.server !== undefined){
let data1 = data.server;
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
for(const key0 in data1){
if(!(func2.call(schema11.properties.server.properties, key0))){
const err1 = {instancePath:instancePath+"/server",schemaPath:"#/properties/server/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.server,data:data1};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data1.name !== undefined){
let data2 = data1.name;
if(typeof data2 === "string"){
if(func3(data2) < 1){
const err2 = {instancePath:instancePath+"/server/name",schemaPath:"#/properties/server/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.name,data:data2};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/server/name",schemaPath:"#/properties/server/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.name.type,parentSchema:schema11.properties.server.properties.name,data:data2};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data1.version !== undefined){
let data3 = data1.version;
if(typeof data3 === "string"){
if(func3(data3) < 1){
const err4 = {instancePath:instancePath+"/server/version",schemaPath:"#/properties/server/properties/version/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.version,data:data3};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
else {
const err5 = {instancePath:instancePath+"/server/version",schemaPath:"#/properties/server/properties/version/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.version.type,parentSchema:schema11.properties.server.properties.version,data:data3};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data1.instructions !== undefined){
let data4 = data1.instructions;
if(typeof data4 !== "string"){
const err6 = {instancePath:instancePath+"/server/instructions",schemaPath:"#/properties/server/properties/instructions/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.instructions.type,parentSchema:schema11.properties.server.properties.instructions,data:data4};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data1.default_profile !== undefined){
let data5 = data1.default_profile;
if(typeof data5 === "string"){
if(func3(data5) < 1){
const err7 = {instancePath:instancePath+"/server/default_profile",schemaPath:"#/properties/server/properties/default_profile/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.default_profile,data:data5};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
else {
const err8 = {instancePath:instancePath+"/server/default_profile",schemaPath:"#/properties/server/properties/default_profile/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.default_profile.type,parentSchema:schema11.properties.server.properties.default_profile,data:data5};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data1.handlers !== undefined){
let data6 = data1.handlers;
const _errs15 = errors;
let valid2 = false;
const _errs16 = errors;
if(typeof data6 === "string"){
if(func3(data6) < 1){
const err9 = {instancePath:instancePath+"/server/handlers",schemaPath:"#/properties/server/properties/handlers/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.handlers.anyOf[0],data:data6};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
else {
const err10 = {instancePath:instancePath+"/server/handlers",schemaPath:"#/properties/server/properties/handlers/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.handlers.anyOf[0].type,parentSchema:schema11.properties.server.properties.handlers.anyOf[0],data:data6};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
var _valid0 = _errs16 === errors;
valid2 = valid2 || _valid0;
if(!valid2){
const _errs18 = errors;
if(false !== data6){
const err11 = {instancePath:instancePath+"/server/handlers",schemaPath:"#/properties/server/properties/handlers/anyOf/1/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.server.properties.handlers.anyOf[1],data:data6};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
var _valid0 = _errs18 === errors;
valid2 = valid2 || _valid0;
}
if(!valid2){
const err12 = {instancePath:instancePath+"/server/handlers",schemaPath:"#/properties/server/properties/handlers/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.server.properties.handlers.anyOf,parentSchema:schema11.properties.server.properties.handlers,data:data6};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
else {
errors = _errs15;
if(vErrors !== null){
if(_errs15){
vErrors.length = _errs15;
}
else {
vErrors = null;
}
}
}
}
if(data1.repair_arguments !== undefined){
let data7 = data1.repair_arguments;
if(typeof data7 !== "boolean"){
const err13 = {instancePath:instancePath+"/server/repair_arguments",schemaPath:"#/properties/server/properties/repair_arguments/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.server.properties.repair_arguments.type,parentSchema:schema11.properties.server.properties.repair_arguments,data:data7};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data1.title !== undefined){
let data8 = data1.title;
if(typeof data8 !== "string"){
const err14 = {instancePath:instancePath+"/server/title",schemaPath:"#/properties/server/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.title.type,parentSchema:schema11.properties.server.properties.title,data:data8};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data1.description !== undefined){
let data9 = data1.description;
if(typeof data9 !== "string"){
const err15 = {instancePath:instancePath+"/server/description",schemaPath:"#/properties/server/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.description.type,parentSchema:schema11.properties.server.properties.description,data:data9};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data1.website !== undefined){
let data10 = data1.website;
if(typeof data10 === "string"){
if(func3(data10) < 1){
const err16 = {instancePath:instancePath+"/server/website",schemaPath:"#/properties/server/properties/website/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.website,data:data10};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
else {
const err17 = {instancePath:instancePath+"/server/website",schemaPath:"#/properties/server/properties/website/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.website.type,parentSchema:schema11.properties.server.properties.website,data:data10};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data1.icons !== undefined){
let data11 = data1.icons;
if(Array.isArray(data11)){
const len0 = data11.length;
for(let i0=0; i0<len0; i0++){
let data12 = data11[i0];
if(data12 && typeof data12 == "object" && !Array.isArray(data12)){
if(data12.src === undefined){
const err18 = {instancePath:instancePath+"/server/icons/" + i0,schemaPath:"#/properties/server/properties/icons/items/required",keyword:"required",params:{missingProperty: "src"},message:"must have required property '"+"src"+"'",schema:schema11.properties.server.properties.icons.items.required,parentSchema:schema11.properties.server.properties.icons.items,data:data12};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
if(data12.src !== undefined){
let data13 = data12.src;
if(typeof data13 !== "string"){
const err19 = {instancePath:instancePath+"/server/icons/" + i0+"/src",schemaPath:"#/properties/server/properties/icons/items/properties/src/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.icons.items.properties.src.type,parentSchema:schema11.properties.server.properties.icons.items.properties.src,data:data13};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
}
else {
const err20 = {instancePath:instancePath+"/server/icons/" + i0,schemaPath:"#/properties/server/properties/icons/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.server.properties.icons.items.type,parentSchema:schema11.properties.server.properties.icons.items,data:data12};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
}
else {
const err21 = {instancePath:instancePath+"/server/icons",schemaPath:"#/properties/server/properties/icons/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.server.properties.icons.type,parentSchema:schema11.properties.server.properties.icons,data:data11};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
if(data1.setup !== undefined){
let data14 = data1.setup;
if(typeof data14 === "string"){
if(func3(data14) < 1){
const err22 = {instancePath:instancePath+"/server/setup",schemaPath:"#/properties/server/properties/setup/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.setup,data:data14};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
else {
const err23 = {instancePath:instancePath+"/server/setup",schemaPath:"#/properties/server/properties/setup/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.setup.type,parentSchema:schema11.properties.server.properties.setup,data:data14};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
if(data1.teardown !== undefined){
let data15 = data1.teardown;
if(typeof data15 === "string"){
if(func3(data15) < 1){
const err24 = {instancePath:instancePath+"/server/teardown",schemaPath:"#/properties/server/properties/teardown/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.teardown,data:data15};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
else {
const err25 = {instancePath:instancePath+"/server/teardown",schemaPath:"#/properties/server/properties/teardown/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.teardown.type,parentSchema:schema11.properties.server.properties.teardown,data:data15};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
if(data1.unknown_arguments !== undefined){
let data16 = data1.unknown_arguments;
if(!(((data16 === "refuse") || (data16 === "keep")) || (data16 === "drop"))){
const err26 = {instancePath:instancePath+"/server/unknown_arguments",schemaPath:"#/properties/server/properties/unknown_arguments/enum",keyword:"enum",params:{allowedValues: schema11.properties.server.properties.unknown_arguments.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.server.properties.unknown_arguments.enum,parentSchema:schema11.properties.server.properties.unknown_arguments,data:data16};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
if(data1.logging !== undefined){
let data17 = data1.logging;
if(typeof data17 !== "boolean"){
const err27 = {instancePath:instancePath+"/server/logging",schemaPath:"#/properties/server/properties/logging/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.server.properties.logging.type,parentSchema:schema11.properties.server.properties.logging,data:data17};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
if(data1.auth !== undefined){
let data18 = data1.auth;
if(data18 && typeof data18 == "object" && !Array.isArray(data18)){
if(data18.issuer === undefined){
const err28 = {instancePath:instancePath+"/server/auth",schemaPath:"#/properties/server/properties/auth/required",keyword:"required",params:{missingProperty: "issuer"},message:"must have required property '"+"issuer"+"'",schema:schema11.properties.server.properties.auth.required,parentSchema:schema11.properties.server.properties.auth,data:data18};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
for(const key1 in data18){
if(!(func2.call(schema11.properties.server.properties.auth.properties, key1))){
const err29 = {instancePath:instancePath+"/server/auth",schemaPath:"#/properties/server/properties/auth/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.server.properties.auth,data:data18};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
if(data18.issuer !== undefined){
let data19 = data18.issuer;
if(typeof data19 === "string"){
if(func3(data19) < 1){
const err30 = {instancePath:instancePath+"/server/auth/issuer",schemaPath:"#/properties/server/properties/auth/properties/issuer/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.issuer,data:data19};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
else {
const err31 = {instancePath:instancePath+"/server/auth/issuer",schemaPath:"#/properties/server/properties/auth/properties/issuer/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.auth.properties.issuer.type,parentSchema:schema11.properties.server.properties.auth.properties.issuer,data:data19};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
if(data18.jwks_url !== undefined){
let data20 = data18.jwks_url;
if(typeof data20 === "string"){
if(func3(data20) < 1){
const err32 = {instancePath:instancePath+"/server/auth/jwks_url",schemaPath:"#/properties/server/properties/auth/properties/jwks_url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.jwks_url,data:data20};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
else {
const err33 = {instancePath:instancePath+"/server/auth/jwks_url",schemaPath:"#/properties/server/properties/auth/properties/jwks_url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.auth.properties.jwks_url.type,parentSchema:schema11.properties.server.properties.auth.properties.jwks_url,data:data20};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
if(data18.url !== undefined){
let data21 = data18.url;
if(typeof data21 === "string"){
if(func3(data21) < 1){
const err34 = {instancePath:instancePath+"/server/auth/url",schemaPath:"#/properties/server/properties/auth/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.url,data:data21};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
else {
const err35 = {instancePath:instancePath+"/server/auth/url",schemaPath:"#/properties/server/properties/auth/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.auth.properties.url.type,parentSchema:schema11.properties.server.properties.auth.properties.url,data:data21};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
if(data18.audience !== undefined){
let data22 = data18.audience;
if((typeof data22 !== "string") && (!(Array.isArray(data22)))){
const err36 = {instancePath:instancePath+"/server/auth/audience",schemaPath:"#/properties/server/properties/auth/properties/audience/type",keyword:"type",params:{type: schema11.properties.server.properties.auth.properties.audience.type},message:"must be string,array",schema:schema11.properties.server.properties.auth.properties.audience.type,parentSchema:schema11.properties.server.properties.auth.properties.audience,data:data22};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
if(typeof data22 === "string"){
if(func3(data22) < 1){
const err37 = {instancePath:instancePath+"/server/auth/audience",schemaPath:"#/properties/server/properties/auth/properties/audience/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.audience,data:data22};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
if(Array.isArray(data22)){
if(data22.length < 1){
const err38 = {instancePath:instancePath+"/server/auth/audience",schemaPath:"#/properties/server/properties/auth/properties/audience/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.audience,data:data22};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
const len1 = data22.length;
for(let i1=0; i1<len1; i1++){
let data23 = data22[i1];
if(typeof data23 === "string"){
if(func3(data23) < 1){
const err39 = {instancePath:instancePath+"/server/auth/audience/" + i1,schemaPath:"#/properties/server/properties/auth/properties/audience/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.audience.items,data:data23};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
else {
const err40 = {instancePath:instancePath+"/server/auth/audience/" + i1,schemaPath:"#/properties/server/properties/auth/properties/audience/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.auth.properties.audience.items.type,parentSchema:schema11.properties.server.properties.auth.properties.audience.items,data:data23};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
}
}
}
if(data18.audience_claim !== undefined){
let data24 = data18.audience_claim;
if(typeof data24 === "string"){
if(func3(data24) < 1){
const err41 = {instancePath:instancePath+"/server/auth/audience_claim",schemaPath:"#/properties/server/properties/auth/properties/audience_claim/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.audience_claim,data:data24};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
}
else {
const err42 = {instancePath:instancePath+"/server/auth/audience_claim",schemaPath:"#/properties/server/properties/auth/properties/audience_claim/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.auth.properties.audience_claim.type,parentSchema:schema11.properties.server.properties.auth.properties.audience_claim,data:data24};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
}
if(data18.id_claim !== undefined){
let data25 = data18.id_claim;
if(typeof data25 === "string"){
if(func3(data25) < 1){
const err43 = {instancePath:instancePath+"/server/auth/id_claim",schemaPath:"#/properties/server/properties/auth/properties/id_claim/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.id_claim,data:data25};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
}
else {
const err44 = {instancePath:instancePath+"/server/auth/id_claim",schemaPath:"#/properties/server/properties/auth/properties/id_claim/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.auth.properties.id_claim.type,parentSchema:schema11.properties.server.properties.auth.properties.id_claim,data:data25};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
}
if(data18.roles_claim !== undefined){
let data26 = data18.roles_claim;
if(typeof data26 === "string"){
if(func3(data26) < 1){
const err45 = {instancePath:instancePath+"/server/auth/roles_claim",schemaPath:"#/properties/server/properties/auth/properties/roles_claim/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.roles_claim,data:data26};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
}
else {
const err46 = {instancePath:instancePath+"/server/auth/roles_claim",schemaPath:"#/properties/server/properties/auth/properties/roles_claim/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.auth.properties.roles_claim.type,parentSchema:schema11.properties.server.properties.auth.properties.roles_claim,data:data26};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
if(data18.implies !== undefined){
let data27 = data18.implies;
if(data27 && typeof data27 == "object" && !Array.isArray(data27)){
for(const key2 in data27){
let data28 = data27[key2];
if(Array.isArray(data28)){
const len2 = data28.length;
for(let i2=0; i2<len2; i2++){
let data29 = data28[i2];
if(typeof data29 === "string"){
if(func3(data29) < 1){
const err47 = {instancePath:instancePath+"/server/auth/implies/" + key2.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i2,schemaPath:"#/properties/server/properties/auth/properties/implies/additionalProperties/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.implies.additionalProperties.items,data:data29};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
}
else {
const err48 = {instancePath:instancePath+"/server/auth/implies/" + key2.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i2,schemaPath:"#/properties/server/properties/auth/properties/implies/additionalProperties/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.auth.properties.implies.additionalProperties.items.type,parentSchema:schema11.properties.server.properties.auth.properties.implies.additionalProperties.items,data:data29};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
}
}
else {
const err49 = {instancePath:instancePath+"/server/auth/implies/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/server/properties/auth/properties/implies/additionalProperties/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.server.properties.auth.properties.implies.additionalProperties.type,parentSchema:schema11.properties.server.properties.auth.properties.implies.additionalProperties,data:data28};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
}
}
else {
const err50 = {instancePath:instancePath+"/server/auth/implies",schemaPath:"#/properties/server/properties/auth/properties/implies/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.server.properties.auth.properties.implies.type,parentSchema:schema11.properties.server.properties.auth.properties.implies,data:data27};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
}
if(data18.scope_prefix !== undefined){
let data30 = data18.scope_prefix;
if(typeof data30 !== "string"){
const err51 = {instancePath:instancePath+"/server/auth/scope_prefix",schemaPath:"#/properties/server/properties/auth/properties/scope_prefix/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.auth.properties.scope_prefix.type,parentSchema:schema11.properties.server.properties.auth.properties.scope_prefix,data:data30};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
}
if(data18.scopes !== undefined){
let data31 = data18.scopes;
if(Array.isArray(data31)){
const len3 = data31.length;
for(let i3=0; i3<len3; i3++){
let data32 = data31[i3];
if(typeof data32 === "string"){
if(func3(data32) < 1){
const err52 = {instancePath:instancePath+"/server/auth/scopes/" + i3,schemaPath:"#/properties/server/properties/auth/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.scopes.items,data:data32};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
}
else {
const err53 = {instancePath:instancePath+"/server/auth/scopes/" + i3,schemaPath:"#/properties/server/properties/auth/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.auth.properties.scopes.items.type,parentSchema:schema11.properties.server.properties.auth.properties.scopes.items,data:data32};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
}
}
else {
const err54 = {instancePath:instancePath+"/server/auth/scopes",schemaPath:"#/properties/server/properties/auth/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.server.properties.auth.properties.scopes.type,parentSchema:schema11.properties.server.properties.auth.properties.scopes,data:data31};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
}
if(data18.roles !== undefined){
let data33 = data18.roles;
if(Array.isArray(data33)){
if(data33.length < 1){
const err55 = {instancePath:instancePath+"/server/auth/roles",schemaPath:"#/properties/server/properties/auth/properties/roles/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.roles,data:data33};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
const len4 = data33.length;
for(let i4=0; i4<len4; i4++){
let data34 = data33[i4];
if(typeof data34 === "string"){
if(func3(data34) < 1){
const err56 = {instancePath:instancePath+"/server/auth/roles/" + i4,schemaPath:"#/properties/server/properties/auth/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.roles.items,data:data34};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
}
else {
const err57 = {instancePath:instancePath+"/server/auth/roles/" + i4,schemaPath:"#/properties/server/properties/auth/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.auth.properties.roles.items.type,parentSchema:schema11.properties.server.properties.auth.properties.roles.items,data:data34};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
}
}
else {
const err58 = {instancePath:instancePath+"/server/auth/roles",schemaPath:"#/properties/server/properties/auth/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.server.properties.auth.properties.roles.type,parentSchema:schema11.properties.server.properties.auth.properties.roles,data:data33};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
}
}
else {
const err59 = {instancePath:instancePath+"/server/auth",schemaPath:"#/properties/server/properties/auth/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.server.properties.auth.type,parentSchema:schema11.properties.server.properties.auth,data:data18};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
}
if(data1.package !== undefined){
let data35 = data1.package;
if(data35 && typeof data35 == "object" && !Array.isArray(data35)){
for(const key3 in data35){
if(!(((((key3 === "npm") || (key3 === "registry")) || (key3 === "author")) || (key3 === "license")) || (key3 === "repository"))){
const err60 = {instancePath:instancePath+"/server/package",schemaPath:"#/properties/server/properties/package/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.server.properties.package,data:data35};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
}
if(data35.npm !== undefined){
let data36 = data35.npm;
if(typeof data36 === "string"){
if(func3(data36) > 214){
const err61 = {instancePath:instancePath+"/server/package/npm",schemaPath:"#/properties/server/properties/package/properties/npm/maxLength",keyword:"maxLength",params:{limit: 214},message:"must NOT have more than 214 characters",schema:214,parentSchema:schema11.properties.server.properties.package.properties.npm,data:data36};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
if(!pattern0.test(data36)){
const err62 = {instancePath:instancePath+"/server/package/npm",schemaPath:"#/properties/server/properties/package/properties/npm/pattern",keyword:"pattern",params:{pattern: "^(@[a-z0-9][a-z0-9._-]*/)?[a-z0-9][a-z0-9._-]*$"},message:"must match pattern \""+"^(@[a-z0-9][a-z0-9._-]*/)?[a-z0-9][a-z0-9._-]*$"+"\"",schema:"^(@[a-z0-9][a-z0-9._-]*/)?[a-z0-9][a-z0-9._-]*$",parentSchema:schema11.properties.server.properties.package.properties.npm,data:data36};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
}
else {
const err63 = {instancePath:instancePath+"/server/package/npm",schemaPath:"#/properties/server/properties/package/properties/npm/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.package.properties.npm.type,parentSchema:schema11.properties.server.properties.package.properties.npm,data:data36};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
}
if(data35.registry !== undefined){
let data37 = data35.registry;
if(typeof data37 === "string"){
if(func3(data37) > 200){
const err64 = {instancePath:instancePath+"/server/package/registry",schemaPath:"#/properties/server/properties/package/properties/registry/maxLength",keyword:"maxLength",params:{limit: 200},message:"must NOT have more than 200 characters",schema:200,parentSchema:schema11.properties.server.properties.package.properties.registry,data:data37};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
if(!pattern1.test(data37)){
const err65 = {instancePath:instancePath+"/server/package/registry",schemaPath:"#/properties/server/properties/package/properties/registry/pattern",keyword:"pattern",params:{pattern: "^[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+$"},message:"must match pattern \""+"^[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+$"+"\"",schema:"^[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+$",parentSchema:schema11.properties.server.properties.package.properties.registry,data:data37};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
}
else {
const err66 = {instancePath:instancePath+"/server/package/registry",schemaPath:"#/properties/server/properties/package/properties/registry/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.package.properties.registry.type,parentSchema:schema11.properties.server.properties.package.properties.registry,data:data37};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
}
if(data35.author !== undefined){
let data38 = data35.author;
if(typeof data38 === "string"){
if(func3(data38) < 1){
const err67 = {instancePath:instancePath+"/server/package/author",schemaPath:"#/properties/server/properties/package/properties/author/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.package.properties.author,data:data38};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
}
else {
const err68 = {instancePath:instancePath+"/server/package/author",schemaPath:"#/properties/server/properties/package/properties/author/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.package.properties.author.type,parentSchema:schema11.properties.server.properties.package.properties.author,data:data38};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
}
if(data35.license !== undefined){
let data39 = data35.license;
if(typeof data39 === "string"){
if(func3(data39) < 1){
const err69 = {instancePath:instancePath+"/server/package/license",schemaPath:"#/properties/server/properties/package/properties/license/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.package.properties.license,data:data39};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
}
else {
const err70 = {instancePath:instancePath+"/server/package/license",schemaPath:"#/properties/server/properties/package/properties/license/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.package.properties.license.type,parentSchema:schema11.properties.server.properties.package.properties.license,data:data39};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
}
if(data35.repository !== undefined){
let data40 = data35.repository;
if(typeof data40 === "string"){
if(func3(data40) < 1){
const err71 = {instancePath:instancePath+"/server/package/repository",schemaPath:"#/properties/server/properties/package/properties/repository/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.package.properties.repository,data:data40};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
}
else {
const err72 = {instancePath:instancePath+"/server/package/repository",schemaPath:"#/properties/server/properties/package/properties/repository/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.package.properties.repository.type,parentSchema:schema11.properties.server.properties.package.properties.repository,data:data40};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
}
}
else {
const err73 = {instancePath:instancePath+"/server/package",schemaPath:"#/properties/server/properties/package/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.server.properties.package.type,parentSchema:schema11.properties.server.properties.package,data:data35};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
}
}
else {
const err74 = {instancePath:instancePath+"/server",schemaPath:"#/properties/server/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.server.type,parentSchema:schema11.properties.server,data:data1};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
}
if(data.generate !== undefined){
let data41 = data.generate;
if(data41 && typeof data41 == "object" && !Array.isArray(data41)){
for(const key4 in data41){
if(!((((((((key4 === "typescript") || (key4 === "import_extension")) || (key4 === "rust")) || (key4 === "python")) || (key4 === "go")) || (key4 === "rust_with")) || (key4 === "server_json")) || (key4 === "manifest"))){
const err75 = {instancePath:instancePath+"/generate",schemaPath:"#/properties/generate/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.generate,data:data41};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
}
if(data41.typescript !== undefined){
let data42 = data41.typescript;
const _errs93 = errors;
let valid18 = false;
const _errs94 = errors;
if(typeof data42 === "string"){
if(func3(data42) < 1){
const err76 = {instancePath:instancePath+"/generate/typescript",schemaPath:"#/properties/generate/properties/typescript/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.generate.properties.typescript.anyOf[0],data:data42};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
}
}
else {
const err77 = {instancePath:instancePath+"/generate/typescript",schemaPath:"#/properties/generate/properties/typescript/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.generate.properties.typescript.anyOf[0].type,parentSchema:schema11.properties.generate.properties.typescript.anyOf[0],data:data42};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
var _valid1 = _errs94 === errors;
valid18 = valid18 || _valid1;
if(!valid18){
const _errs96 = errors;
if(false !== data42){
const err78 = {instancePath:instancePath+"/generate/typescript",schemaPath:"#/properties/generate/properties/typescript/anyOf/1/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.generate.properties.typescript.anyOf[1],data:data42};
if(vErrors === null){
vErrors = [err78];
}
else {
vErrors.push(err78);
}
errors++;
}
var _valid1 = _errs96 === errors;
valid18 = valid18 || _valid1;
}
if(!valid18){
const err79 = {instancePath:instancePath+"/generate/typescript",schemaPath:"#/properties/generate/properties/typescript/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.generate.properties.typescript.anyOf,parentSchema:schema11.properties.generate.properties.typescript,data:data42};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
else {
errors = _errs93;
if(vErrors !== null){
if(_errs93){
vErrors.length = _errs93;
}
else {
vErrors = null;
}
}
}
}
if(data41.import_extension !== undefined){
let data43 = data41.import_extension;
if(!((data43 === "js") || (data43 === "ts"))){
const err80 = {instancePath:instancePath+"/generate/import_extension",schemaPath:"#/properties/generate/properties/import_extension/enum",keyword:"enum",params:{allowedValues: schema11.properties.generate.properties.import_extension.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.generate.properties.import_extension.enum,parentSchema:schema11.properties.generate.properties.import_extension,data:data43};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
}
if(data41.rust !== undefined){
let data44 = data41.rust;
const _errs99 = errors;
let valid19 = false;
const _errs100 = errors;
if(typeof data44 === "string"){
if(func3(data44) < 1){
const err81 = {instancePath:instancePath+"/generate/rust",schemaPath:"#/properties/generate/properties/rust/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.generate.properties.rust.anyOf[0],data:data44};
if(vErrors === null){
vErrors = [err81];
}
else {
vErrors.push(err81);
}
errors++;
}
}
else {
const err82 = {instancePath:instancePath+"/generate/rust",schemaPath:"#/properties/generate/properties/rust/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.generate.properties.rust.anyOf[0].type,parentSchema:schema11.properties.generate.properties.rust.anyOf[0],data:data44};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
var _valid2 = _errs100 === errors;
valid19 = valid19 || _valid2;
if(!valid19){
const _errs102 = errors;
if(false !== data44){
const err83 = {instancePath:instancePath+"/generate/rust",schemaPath:"#/properties/generate/properties/rust/anyOf/1/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.generate.properties.rust.anyOf[1],data:data44};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
}
var _valid2 = _errs102 === errors;
valid19 = valid19 || _valid2;
}
if(!valid19){
const err84 = {instancePath:instancePath+"/generate/rust",schemaPath:"#/properties/generate/properties/rust/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.generate.properties.rust.anyOf,parentSchema:schema11.properties.generate.properties.rust,data:data44};
if(vErrors === null){
vErrors = [err84];
}
else {
vErrors.push(err84);
}
errors++;
}
else {
errors = _errs99;
if(vErrors !== null){
if(_errs99){
vErrors.length = _errs99;
}
else {
vErrors = null;
}
}
}
}
if(data41.python !== undefined){
let data45 = data41.python;
const _errs104 = errors;
let valid20 = false;
const _errs105 = errors;
if(typeof data45 === "string"){
if(func3(data45) < 1){
const err85 = {instancePath:instancePath+"/generate/python",schemaPath:"#/properties/generate/properties/python/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.generate.properties.python.anyOf[0],data:data45};
if(vErrors === null){
vErrors = [err85];
}
else {
vErrors.push(err85);
}
errors++;
}
}
else {
const err86 = {instancePath:instancePath+"/generate/python",schemaPath:"#/properties/generate/properties/python/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.generate.properties.python.anyOf[0].type,parentSchema:schema11.properties.generate.properties.python.anyOf[0],data:data45};
if(vErrors === null){
vErrors = [err86];
}
else {
vErrors.push(err86);
}
errors++;
}
var _valid3 = _errs105 === errors;
valid20 = valid20 || _valid3;
if(!valid20){
const _errs107 = errors;
if(false !== data45){
const err87 = {instancePath:instancePath+"/generate/python",schemaPath:"#/properties/generate/properties/python/anyOf/1/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.generate.properties.python.anyOf[1],data:data45};
if(vErrors === null){
vErrors = [err87];
}
else {
vErrors.push(err87);
}
errors++;
}
var _valid3 = _errs107 === errors;
valid20 = valid20 || _valid3;
}
if(!valid20){
const err88 = {instancePath:instancePath+"/generate/python",schemaPath:"#/properties/generate/properties/python/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.generate.properties.python.anyOf,parentSchema:schema11.properties.generate.properties.python,data:data45};
if(vErrors === null){
vErrors = [err88];
}
else {
vErrors.push(err88);
}
errors++;
}
else {
errors = _errs104;
if(vErrors !== null){
if(_errs104){
vErrors.length = _errs104;
}
else {
vErrors = null;
}
}
}
}
if(data41.go !== undefined){
let data46 = data41.go;
const _errs109 = errors;
let valid21 = false;
const _errs110 = errors;
if(typeof data46 === "string"){
if(func3(data46) < 1){
const err89 = {instancePath:instancePath+"/generate/go",schemaPath:"#/properties/generate/properties/go/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.generate.properties.go.anyOf[0],data:data46};
if(vErrors === null){
vErrors = [err89];
}
else {
vErrors.push(err89);
}
errors++;
}
}
else {
const err90 = {instancePath:instancePath+"/generate/go",schemaPath:"#/properties/generate/properties/go/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.generate.properties.go.anyOf[0].type,parentSchema:schema11.properties.generate.properties.go.anyOf[0],data:data46};
if(vErrors === null){
vErrors = [err90];
}
else {
vErrors.push(err90);
}
errors++;
}
var _valid4 = _errs110 === errors;
valid21 = valid21 || _valid4;
if(!valid21){
const _errs112 = errors;
if(false !== data46){
const err91 = {instancePath:instancePath+"/generate/go",schemaPath:"#/properties/generate/properties/go/anyOf/1/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.generate.properties.go.anyOf[1],data:data46};
if(vErrors === null){
vErrors = [err91];
}
else {
vErrors.push(err91);
}
errors++;
}
var _valid4 = _errs112 === errors;
valid21 = valid21 || _valid4;
}
if(!valid21){
const err92 = {instancePath:instancePath+"/generate/go",schemaPath:"#/properties/generate/properties/go/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.generate.properties.go.anyOf,parentSchema:schema11.properties.generate.properties.go,data:data46};
if(vErrors === null){
vErrors = [err92];
}
else {
vErrors.push(err92);
}
errors++;
}
else {
errors = _errs109;
if(vErrors !== null){
if(_errs109){
vErrors.length = _errs109;
}
else {
vErrors = null;
}
}
}
}
if(data41.rust_with !== undefined){
let data47 = data41.rust_with;
if(Array.isArray(data47)){
const len5 = data47.length;
for(let i5=0; i5<len5; i5++){
let data48 = data47[i5];
if(!((data48 === "serde") || (data48 === "rmcp"))){
const err93 = {instancePath:instancePath+"/generate/rust_with/" + i5,schemaPath:"#/properties/generate/properties/rust_with/items/enum",keyword:"enum",params:{allowedValues: schema11.properties.generate.properties.rust_with.items.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.generate.properties.rust_with.items.enum,parentSchema:schema11.properties.generate.properties.rust_with.items,data:data48};
if(vErrors === null){
vErrors = [err93];
}
else {
vErrors.push(err93);
}
errors++;
}
}
}
else {
const err94 = {instancePath:instancePath+"/generate/rust_with",schemaPath:"#/properties/generate/properties/rust_with/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.generate.properties.rust_with.type,parentSchema:schema11.properties.generate.properties.rust_with,data:data47};
if(vErrors === null){
vErrors = [err94];
}
else {
vErrors.push(err94);
}
errors++;
}
}
if(data41.server_json !== undefined){
let data49 = data41.server_json;
const _errs117 = errors;
let valid24 = false;
const _errs118 = errors;
if(typeof data49 === "string"){
if(func3(data49) < 1){
const err95 = {instancePath:instancePath+"/generate/server_json",schemaPath:"#/properties/generate/properties/server_json/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.generate.properties.server_json.anyOf[0],data:data49};
if(vErrors === null){
vErrors = [err95];
}
else {
vErrors.push(err95);
}
errors++;
}
}
else {
const err96 = {instancePath:instancePath+"/generate/server_json",schemaPath:"#/properties/generate/properties/server_json/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.generate.properties.server_json.anyOf[0].type,parentSchema:schema11.properties.generate.properties.server_json.anyOf[0],data:data49};
if(vErrors === null){
vErrors = [err96];
}
else {
vErrors.push(err96);
}
errors++;
}
var _valid5 = _errs118 === errors;
valid24 = valid24 || _valid5;
if(!valid24){
const _errs120 = errors;
if(false !== data49){
const err97 = {instancePath:instancePath+"/generate/server_json",schemaPath:"#/properties/generate/properties/server_json/anyOf/1/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.generate.properties.server_json.anyOf[1],data:data49};
if(vErrors === null){
vErrors = [err97];
}
else {
vErrors.push(err97);
}
errors++;
}
var _valid5 = _errs120 === errors;
valid24 = valid24 || _valid5;
}
if(!valid24){
const err98 = {instancePath:instancePath+"/generate/server_json",schemaPath:"#/properties/generate/properties/server_json/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.generate.properties.server_json.anyOf,parentSchema:schema11.properties.generate.properties.server_json,data:data49};
if(vErrors === null){
vErrors = [err98];
}
else {
vErrors.push(err98);
}
errors++;
}
else {
errors = _errs117;
if(vErrors !== null){
if(_errs117){
vErrors.length = _errs117;
}
else {
vErrors = null;
}
}
}
}
if(data41.manifest !== undefined){
let data50 = data41.manifest;
const _errs122 = errors;
let valid25 = false;
const _errs123 = errors;
if(typeof data50 === "string"){
if(func3(data50) < 1){
const err99 = {instancePath:instancePath+"/generate/manifest",schemaPath:"#/properties/generate/properties/manifest/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.generate.properties.manifest.anyOf[0],data:data50};
if(vErrors === null){
vErrors = [err99];
}
else {
vErrors.push(err99);
}
errors++;
}
}
else {
const err100 = {instancePath:instancePath+"/generate/manifest",schemaPath:"#/properties/generate/properties/manifest/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.generate.properties.manifest.anyOf[0].type,parentSchema:schema11.properties.generate.properties.manifest.anyOf[0],data:data50};
if(vErrors === null){
vErrors = [err100];
}
else {
vErrors.push(err100);
}
errors++;
}
var _valid6 = _errs123 === errors;
valid25 = valid25 || _valid6;
if(!valid25){
const _errs125 = errors;
if(false !== data50){
const err101 = {instancePath:instancePath+"/generate/manifest",schemaPath:"#/properties/generate/properties/manifest/anyOf/1/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.generate.properties.manifest.anyOf[1],data:data50};
if(vErrors === null){
vErrors = [err101];
}
else {
vErrors.push(err101);
}
errors++;
}
var _valid6 = _errs125 === errors;
valid25 = valid25 || _valid6;
}
if(!valid25){
const err102 = {instancePath:instancePath+"/generate/manifest",schemaPath:"#/properties/generate/properties/manifest/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.generate.properties.manifest.anyOf,parentSchema:schema11.properties.generate.properties.manifest,data:data50};
if(vErrors === null){
vErrors = [err102];
}
else {
vErrors.push(err102);
}
errors++;
}
else {
errors = _errs122;
if(vErrors !== null){
if(_errs122){
vErrors.length = _errs122;
}
else {
vErrors = null;
}
}
}
}
}
else {
const err103 = {instancePath:instancePath+"/generate",schemaPath:"#/properties/generate/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.generate.type,parentSchema:schema11.properties.generate,data:data41};
if(vErrors === null){
vErrors = [err103];
}
else {
vErrors.push(err103);
}
errors++;
}
}
if(data.docs !== undefined){
let data51 = data.docs;
if(data51 && typeof data51 == "object" && !Array.isArray(data51)){
for(const key5 in data51){
if(!(key5 === "files")){
const err104 = {instancePath:instancePath+"/docs",schemaPath:"#/properties/docs/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.docs,data:data51};
if(vErrors === null){
vErrors = [err104];
}
else {
vErrors.push(err104);
}
errors++;
}
}
if(data51.files !== undefined){
let data52 = data51.files;
if(Array.isArray(data52)){
const len6 = data52.length;
for(let i6=0; i6<len6; i6++){
let data53 = data52[i6];
if(typeof data53 === "string"){
if(func3(data53) < 1){
const err105 = {instancePath:instancePath+"/docs/files/" + i6,schemaPath:"#/properties/docs/properties/files/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.docs.properties.files.items,data:data53};
if(vErrors === null){
vErrors = [err105];
}
else {
vErrors.push(err105);
}
errors++;
}
}
else {
const err106 = {instancePath:instancePath+"/docs/files/" + i6,schemaPath:"#/properties/docs/properties/files/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.docs.properties.files.items.type,parentSchema:schema11.properties.docs.properties.files.items,data:data53};
if(vErrors === null){
vErrors = [err106];
}
else {
vErrors.push(err106);
}
errors++;
}
}
}
else {
const err107 = {instancePath:instancePath+"/docs/files",schemaPath:"#/properties/docs/properties/files/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.docs.properties.files.type,parentSchema:schema11.properties.docs.properties.files,data:data52};
if(vErrors === null){
vErrors = [err107];
}
else {
vErrors.push(err107);
}
errors++;
}
}
}
else {
const err108 = {instancePath:instancePath+"/docs",schemaPath:"#/properties/docs/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.docs.type,parentSchema:schema11.properties.docs,data:data51};
if(vErrors === null){
vErrors = [err108];
}
else {
vErrors.push(err108);
}
errors++;
}
}
if(data.lint !== undefined){
let data54 = data.lint;
if(data54 && typeof data54 == "object" && !Array.isArray(data54)){
for(const key6 in data54){
if(!((key6 === "hosts") || (key6 === "rules"))){
const err109 = {instancePath:instancePath+"/lint",schemaPath:"#/properties/lint/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.lint,data:data54};
if(vErrors === null){
vErrors = [err109];
}
else {
vErrors.push(err109);
}
errors++;
}
}
if(data54.hosts !== undefined){
let data55 = data54.hosts;
if(Array.isArray(data55)){
const len7 = data55.length;
for(let i7=0; i7<len7; i7++){
let data56 = data55[i7];
if(!((((((((data56 === "claude") || (data56 === "openai")) || (data56 === "vscode")) || (data56 === "cursor")) || (data56 === "gemini")) || (data56 === "bedrock")) || (data56 === "claude-directory")) || (data56 === "chatgpt-directory"))){
const err110 = {instancePath:instancePath+"/lint/hosts/" + i7,schemaPath:"#/properties/lint/properties/hosts/items/enum",keyword:"enum",params:{allowedValues: schema11.properties.lint.properties.hosts.items.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.lint.properties.hosts.items.enum,parentSchema:schema11.properties.lint.properties.hosts.items,data:data56};
if(vErrors === null){
vErrors = [err110];
}
else {
vErrors.push(err110);
}
errors++;
}
}
}
else {
const err111 = {instancePath:instancePath+"/lint/hosts",schemaPath:"#/properties/lint/properties/hosts/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.lint.properties.hosts.type,parentSchema:schema11.properties.lint.properties.hosts,data:data55};
if(vErrors === null){
vErrors = [err111];
}
else {
vErrors.push(err111);
}
errors++;
}
}
if(data54.rules !== undefined){
let data57 = data54.rules;
if(data57 && typeof data57 == "object" && !Array.isArray(data57)){
for(const key7 in data57){
let data58 = data57[key7];
if(!(((data58 === "error") || (data58 === "warn")) || (data58 === "off"))){
const err112 = {instancePath:instancePath+"/lint/rules/" + key7.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/lint/properties/rules/additionalProperties/enum",keyword:"enum",params:{allowedValues: schema11.properties.lint.properties.rules.additionalProperties.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.lint.properties.rules.additionalProperties.enum,parentSchema:schema11.properties.lint.properties.rules.additionalProperties,data:data58};
if(vErrors === null){
vErrors = [err112];
}
else {
vErrors.push(err112);
}
errors++;
}
}
}
else {
const err113 = {instancePath:instancePath+"/lint/rules",schemaPath:"#/properties/lint/properties/rules/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.lint.properties.rules.type,parentSchema:schema11.properties.lint.properties.rules,data:data57};
if(vErrors === null){
vErrors = [err113];
}
else {
vErrors.push(err113);
}
errors++;
}
}
}
else {
const err114 = {instancePath:instancePath+"/lint",schemaPath:"#/properties/lint/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.lint.type,parentSchema:schema11.properties.lint,data:data54};
if(vErrors === null){
vErrors = [err114];
}
else {
vErrors.push(err114);
}
errors++;
}
}
if(data.diff !== undefined){
let data59 = data.diff;
if(data59 && typeof data59 == "object" && !Array.isArray(data59)){
for(const key8 in data59){
if(!(key8 === "accept")){
const err115 = {instancePath:instancePath+"/diff",schemaPath:"#/properties/diff/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key8},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.diff,data:data59};
if(vErrors === null){
vErrors = [err115];
}
else {
vErrors.push(err115);
}
errors++;
}
}
if(data59.accept !== undefined){
let data60 = data59.accept;
if(Array.isArray(data60)){
const len8 = data60.length;
for(let i8=0; i8<len8; i8++){
let data61 = data60[i8];
if(typeof data61 === "string"){
if(func3(data61) < 1){
const err116 = {instancePath:instancePath+"/diff/accept/" + i8,schemaPath:"#/properties/diff/properties/accept/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.diff.properties.accept.items,data:data61};
if(vErrors === null){
vErrors = [err116];
}
else {
vErrors.push(err116);
}
errors++;
}
}
else {
const err117 = {instancePath:instancePath+"/diff/accept/" + i8,schemaPath:"#/properties/diff/properties/accept/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.diff.properties.accept.items.type,parentSchema:schema11.properties.diff.properties.accept.items,data:data61};
if(vErrors === null){
vErrors = [err117];
}
else {
vErrors.push(err117);
}
errors++;
}
}
}
else {
const err118 = {instancePath:instancePath+"/diff/accept",schemaPath:"#/properties/diff/properties/accept/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.diff.properties.accept.type,parentSchema:schema11.properties.diff.properties.accept,data:data60};
if(vErrors === null){
vErrors = [err118];
}
else {
vErrors.push(err118);
}
errors++;
}
}
}
else {
const err119 = {instancePath:instancePath+"/diff",schemaPath:"#/properties/diff/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.diff.type,parentSchema:schema11.properties.diff,data:data59};
if(vErrors === null){
vErrors = [err119];
}
else {
vErrors.push(err119);
}
errors++;
}
}
if(data.profiles !== undefined){
let data62 = data.profiles;
if(data62 && typeof data62 == "object" && !Array.isArray(data62)){
for(const key9 in data62){
let data63 = data62[key9];
if(data63 && typeof data63 == "object" && !Array.isArray(data63)){
for(const key10 in data63){
if(!((key10 === "description") || (key10 === "max_tokens"))){
const err120 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/profiles/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key10},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.profiles.additionalProperties,data:data63};
if(vErrors === null){
vErrors = [err120];
}
else {
vErrors.push(err120);
}
errors++;
}
}
if(data63.description !== undefined){
let data64 = data63.description;
if(typeof data64 !== "string"){
const err121 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/profiles/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.profiles.additionalProperties.properties.description.type,parentSchema:schema11.properties.profiles.additionalProperties.properties.description,data:data64};
if(vErrors === null){
vErrors = [err121];
}
else {
vErrors.push(err121);
}
errors++;
}
}
if(data63.max_tokens !== undefined){
let data65 = data63.max_tokens;
if(!((typeof data65 == "number") && (!(data65 % 1) && !isNaN(data65)))){
const err122 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/properties/profiles/additionalProperties/properties/max_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.profiles.additionalProperties.properties.max_tokens.type,parentSchema:schema11.properties.profiles.additionalProperties.properties.max_tokens,data:data65};
if(vErrors === null){
vErrors = [err122];
}
else {
vErrors.push(err122);
}
errors++;
}
if(typeof data65 == "number"){
if(data65 > 2147483647 || isNaN(data65)){
const err123 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/properties/profiles/additionalProperties/properties/max_tokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.profiles.additionalProperties.properties.max_tokens,data:data65};
if(vErrors === null){
vErrors = [err123];
}
else {
vErrors.push(err123);
}
errors++;
}
if(data65 < 1 || isNaN(data65)){
const err124 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/properties/profiles/additionalProperties/properties/max_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.profiles.additionalProperties.properties.max_tokens,data:data65};
if(vErrors === null){
vErrors = [err124];
}
else {
vErrors.push(err124);
}
errors++;
}
}
}
}
else {
const err125 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/profiles/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.profiles.additionalProperties.type,parentSchema:schema11.properties.profiles.additionalProperties,data:data63};
if(vErrors === null){
vErrors = [err125];
}
else {
vErrors.push(err125);
}
errors++;
}
}
}
else {
const err126 = {instancePath:instancePath+"/profiles",schemaPath:"#/properties/profiles/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.profiles.type,parentSchema:schema11.properties.profiles,data:data62};
if(vErrors === null){
vErrors = [err126];
}
else {
vErrors.push(err126);
}
errors++;
}
}
if(data.presets !== undefined){
let data66 = data.presets;
if(data66 && typeof data66 == "object" && !Array.isArray(data66)){
for(const key11 in data66){
let data67 = data66[key11];
if(data67 && typeof data67 == "object" && !Array.isArray(data67)){
for(const key12 in data67){
if(!((key12 === "description") || (key12 === "max_tokens"))){
const err127 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/presets/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key12},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.presets.additionalProperties,data:data67};
if(vErrors === null){
vErrors = [err127];
}
else {
vErrors.push(err127);
}
errors++;
}
}
if(data67.description !== undefined){
let data68 = data67.description;
if(typeof data68 !== "string"){
const err128 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/presets/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.presets.additionalProperties.properties.description.type,parentSchema:schema11.properties.presets.additionalProperties.properties.description,data:data68};
if(vErrors === null){
vErrors = [err128];
}
else {
vErrors.push(err128);
}
errors++;
}
}
if(data67.max_tokens !== undefined){
let data69 = data67.max_tokens;
if(!((typeof data69 == "number") && (!(data69 % 1) && !isNaN(data69)))){
const err129 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/properties/presets/additionalProperties/properties/max_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.presets.additionalProperties.properties.max_tokens.type,parentSchema:schema11.properties.presets.additionalProperties.properties.max_tokens,data:data69};
if(vErrors === null){
vErrors = [err129];
}
else {
vErrors.push(err129);
}
errors++;
}
if(typeof data69 == "number"){
if(data69 > 2147483647 || isNaN(data69)){
const err130 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/properties/presets/additionalProperties/properties/max_tokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.presets.additionalProperties.properties.max_tokens,data:data69};
if(vErrors === null){
vErrors = [err130];
}
else {
vErrors.push(err130);
}
errors++;
}
if(data69 < 1 || isNaN(data69)){
const err131 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/properties/presets/additionalProperties/properties/max_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.presets.additionalProperties.properties.max_tokens,data:data69};
if(vErrors === null){
vErrors = [err131];
}
else {
vErrors.push(err131);
}
errors++;
}
}
}
}
else {
const err132 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/presets/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.presets.additionalProperties.type,parentSchema:schema11.properties.presets.additionalProperties,data:data67};
if(vErrors === null){
vErrors = [err132];
}
else {
vErrors.push(err132);
}
errors++;
}
}
}
else {
const err133 = {instancePath:instancePath+"/presets",schemaPath:"#/properties/presets/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.presets.type,parentSchema:schema11.properties.presets,data:data66};
if(vErrors === null){
vErrors = [err133];
}
else {
vErrors.push(err133);
}
errors++;
}
}
if(data.schemas !== undefined){
let data70 = data.schemas;
if(data70 && typeof data70 == "object" && !Array.isArray(data70)){
for(const key13 in data70){
let data71 = data70[key13];
if((!(data71 && typeof data71 == "object" && !Array.isArray(data71))) && (typeof data71 !== "string")){
const err134 = {instancePath:instancePath+"/schemas/" + key13.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/schemas/additionalProperties/type",keyword:"type",params:{type: schema11.properties.schemas.additionalProperties.type},message:"must be object,string",schema:schema11.properties.schemas.additionalProperties.type,parentSchema:schema11.properties.schemas.additionalProperties,data:data71};
if(vErrors === null){
vErrors = [err134];
}
else {
vErrors.push(err134);
}
errors++;
}
}
}
else {
const err135 = {instancePath:instancePath+"/schemas",schemaPath:"#/properties/schemas/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.schemas.type,parentSchema:schema11.properties.schemas,data:data70};
if(vErrors === null){
vErrors = [err135];
}
else {
vErrors.push(err135);
}
errors++;
}
}
if(data.annotations !== undefined){
let data72 = data.annotations;
if(data72 && typeof data72 == "object" && !Array.isArray(data72)){
for(const key14 in data72){
let data73 = data72[key14];
if(data73 && typeof data73 == "object" && !Array.isArray(data73)){
for(const key15 in data73){
if(!((((((key15 === "read_only") || (key15 === "destructive")) || (key15 === "idempotent")) || (key15 === "open_world")) || (key15 === "title")) || (key15 === "tier"))){
const err136 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/annotations/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key15},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.annotations.additionalProperties,data:data73};
if(vErrors === null){
vErrors = [err136];
}
else {
vErrors.push(err136);
}
errors++;
}
}
if(data73.read_only !== undefined){
let data74 = data73.read_only;
if(typeof data74 !== "boolean"){
const err137 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/read_only",schemaPath:"#/properties/annotations/additionalProperties/properties/read_only/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.annotations.additionalProperties.properties.read_only.type,parentSchema:schema11.properties.annotations.additionalProperties.properties.read_only,data:data74};
if(vErrors === null){
vErrors = [err137];
}
else {
vErrors.push(err137);
}
errors++;
}
}
if(data73.destructive !== undefined){
let data75 = data73.destructive;
if(typeof data75 !== "boolean"){
const err138 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/destructive",schemaPath:"#/properties/annotations/additionalProperties/properties/destructive/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.annotations.additionalProperties.properties.destructive.type,parentSchema:schema11.properties.annotations.additionalProperties.properties.destructive,data:data75};
if(vErrors === null){
vErrors = [err138];
}
else {
vErrors.push(err138);
}
errors++;
}
}
if(data73.idempotent !== undefined){
let data76 = data73.idempotent;
if(typeof data76 !== "boolean"){
const err139 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/idempotent",schemaPath:"#/properties/annotations/additionalProperties/properties/idempotent/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.annotations.additionalProperties.properties.idempotent.type,parentSchema:schema11.properties.annotations.additionalProperties.properties.idempotent,data:data76};
if(vErrors === null){
vErrors = [err139];
}
else {
vErrors.push(err139);
}
errors++;
}
}
if(data73.open_world !== undefined){
let data77 = data73.open_world;
if(typeof data77 !== "boolean"){
const err140 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/open_world",schemaPath:"#/properties/annotations/additionalProperties/properties/open_world/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.annotations.additionalProperties.properties.open_world.type,parentSchema:schema11.properties.annotations.additionalProperties.properties.open_world,data:data77};
if(vErrors === null){
vErrors = [err140];
}
else {
vErrors.push(err140);
}
errors++;
}
}
if(data73.title !== undefined){
let data78 = data73.title;
if(typeof data78 !== "string"){
const err141 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/title",schemaPath:"#/properties/annotations/additionalProperties/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.annotations.additionalProperties.properties.title.type,parentSchema:schema11.properties.annotations.additionalProperties.properties.title,data:data78};
if(vErrors === null){
vErrors = [err141];
}
else {
vErrors.push(err141);
}
errors++;
}
}
if(data73.tier !== undefined){
let data79 = data73.tier;
if(typeof data79 === "string"){
if(func3(data79) < 1){
const err142 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/tier",schemaPath:"#/properties/annotations/additionalProperties/properties/tier/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.annotations.additionalProperties.properties.tier,data:data79};
if(vErrors === null){
vErrors = [err142];
}
else {
vErrors.push(err142);
}
errors++;
}
}
else {
const err143 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/tier",schemaPath:"#/properties/annotations/additionalProperties/properties/tier/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.annotations.additionalProperties.properties.tier.type,parentSchema:schema11.properties.annotations.additionalProperties.properties.tier,data:data79};
if(vErrors === null){
vErrors = [err143];
}
else {
vErrors.push(err143);
}
errors++;
}
}
}
else {
const err144 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/annotations/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.annotations.additionalProperties.type,parentSchema:schema11.properties.annotations.additionalProperties,data:data73};
if(vErrors === null){
vErrors = [err144];
}
else {
vErrors.push(err144);
}
errors++;
}
}
}
else {
const err145 = {instancePath:instancePath+"/annotations",schemaPath:"#/properties/annotations/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.annotations.type,parentSchema:schema11.properties.annotations,data:data72};
if(vErrors === null){
vErrors = [err145];
}
else {
vErrors.push(err145);
}
errors++;
}
}
if(data.fields !== undefined){
let data80 = data.fields;
if(data80 && typeof data80 == "object" && !Array.isArray(data80)){
for(const key16 in data80){
let data81 = data80[key16];
if((!(data81 && typeof data81 == "object" && !Array.isArray(data81))) && (typeof data81 !== "string")){
const err146 = {instancePath:instancePath+"/fields/" + key16.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/fields/additionalProperties/type",keyword:"type",params:{type: schema11.properties.fields.additionalProperties.type},message:"must be object,string",schema:schema11.properties.fields.additionalProperties.type,parentSchema:schema11.properties.fields.additionalProperties,data:data81};
if(vErrors === null){
vErrors = [err146];
}
else {
vErrors.push(err146);
}
errors++;
}
}
}
else {
const err147 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.fields.type,parentSchema:schema11.properties.fields,data:data80};
if(vErrors === null){
vErrors = [err147];
}
else {
vErrors.push(err147);
}
errors++;
}
}
if(data.sources !== undefined){
let data82 = data.sources;
if(data82 && typeof data82 == "object" && !Array.isArray(data82)){
for(const key17 in data82){
let data83 = data82[key17];
if(data83 && typeof data83 == "object" && !Array.isArray(data83)){
for(const key18 in data83){
if(!(func2.call(schema11.properties.sources.additionalProperties.properties, key18))){
const err148 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/sources/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key18},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.sources.additionalProperties,data:data83};
if(vErrors === null){
vErrors = [err148];
}
else {
vErrors.push(err148);
}
errors++;
}
}
if(data83.command !== undefined){
let data84 = data83.command;
if(Array.isArray(data84)){
if(data84.length < 1){
const err149 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/command",schemaPath:"#/properties/sources/additionalProperties/properties/command/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.command,data:data84};
if(vErrors === null){
vErrors = [err149];
}
else {
vErrors.push(err149);
}
errors++;
}
const len9 = data84.length;
for(let i9=0; i9<len9; i9++){
let data85 = data84[i9];
if(typeof data85 !== "string"){
const err150 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/command/" + i9,schemaPath:"#/properties/sources/additionalProperties/properties/command/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.command.items.type,parentSchema:schema11.properties.sources.additionalProperties.properties.command.items,data:data85};
if(vErrors === null){
vErrors = [err150];
}
else {
vErrors.push(err150);
}
errors++;
}
}
}
else {
const err151 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/command",schemaPath:"#/properties/sources/additionalProperties/properties/command/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.sources.additionalProperties.properties.command.type,parentSchema:schema11.properties.sources.additionalProperties.properties.command,data:data84};
if(vErrors === null){
vErrors = [err151];
}
else {
vErrors.push(err151);
}
errors++;
}
}
if(data83.env !== undefined){
let data86 = data83.env;
if(data86 && typeof data86 == "object" && !Array.isArray(data86)){
for(const key19 in data86){
let data87 = data86[key19];
if(typeof data87 !== "string"){
const err152 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/env/" + key19.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/sources/additionalProperties/properties/env/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.env.additionalProperties.type,parentSchema:schema11.properties.sources.additionalProperties.properties.env.additionalProperties,data:data87};
if(vErrors === null){
vErrors = [err152];
}
else {
vErrors.push(err152);
}
errors++;
}
}
}
else {
const err153 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/env",schemaPath:"#/properties/sources/additionalProperties/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.sources.additionalProperties.properties.env.type,parentSchema:schema11.properties.sources.additionalProperties.properties.env,data:data86};
if(vErrors === null){
vErrors = [err153];
}
else {
vErrors.push(err153);
}
errors++;
}
}
if(data83.cwd !== undefined){
let data88 = data83.cwd;
if(typeof data88 === "string"){
if(func3(data88) < 1){
const err154 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/cwd",schemaPath:"#/properties/sources/additionalProperties/properties/cwd/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.cwd,data:data88};
if(vErrors === null){
vErrors = [err154];
}
else {
vErrors.push(err154);
}
errors++;
}
}
else {
const err155 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/cwd",schemaPath:"#/properties/sources/additionalProperties/properties/cwd/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.cwd.type,parentSchema:schema11.properties.sources.additionalProperties.properties.cwd,data:data88};
if(vErrors === null){
vErrors = [err155];
}
else {
vErrors.push(err155);
}
errors++;
}
}
if(data83.url !== undefined){
let data89 = data83.url;
if(typeof data89 === "string"){
if(func3(data89) < 1){
const err156 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/url",schemaPath:"#/properties/sources/additionalProperties/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.url,data:data89};
if(vErrors === null){
vErrors = [err156];
}
else {
vErrors.push(err156);
}
errors++;
}
}
else {
const err157 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/url",schemaPath:"#/properties/sources/additionalProperties/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.url.type,parentSchema:schema11.properties.sources.additionalProperties.properties.url,data:data89};
if(vErrors === null){
vErrors = [err157];
}
else {
vErrors.push(err157);
}
errors++;
}
}
if(data83.headers !== undefined){
let data90 = data83.headers;
if(data90 && typeof data90 == "object" && !Array.isArray(data90)){
for(const key20 in data90){
let data91 = data90[key20];
if(typeof data91 !== "string"){
const err158 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers/" + key20.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/sources/additionalProperties/properties/headers/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.headers.additionalProperties.type,parentSchema:schema11.properties.sources.additionalProperties.properties.headers.additionalProperties,data:data91};
if(vErrors === null){
vErrors = [err158];
}
else {
vErrors.push(err158);
}
errors++;
}
}
}
else {
const err159 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers",schemaPath:"#/properties/sources/additionalProperties/properties/headers/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.sources.additionalProperties.properties.headers.type,parentSchema:schema11.properties.sources.additionalProperties.properties.headers,data:data90};
if(vErrors === null){
vErrors = [err159];
}
else {
vErrors.push(err159);
}
errors++;
}
}
if(data83.auth !== undefined){
let data92 = data83.auth;
if(data92 && typeof data92 == "object" && !Array.isArray(data92)){
for(const key21 in data92){
if(!(func2.call(schema11.properties.sources.additionalProperties.properties.auth.properties, key21))){
const err160 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth",schemaPath:"#/properties/sources/additionalProperties/properties/auth/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key21},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.sources.additionalProperties.properties.auth,data:data92};
if(vErrors === null){
vErrors = [err160];
}
else {
vErrors.push(err160);
}
errors++;
}
}
if(data92.bearer !== undefined){
let data93 = data92.bearer;
if(typeof data93 === "string"){
if(func3(data93) < 1){
const err161 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/bearer",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/bearer/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.bearer,data:data93};
if(vErrors === null){
vErrors = [err161];
}
else {
vErrors.push(err161);
}
errors++;
}
}
else {
const err162 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/bearer",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/bearer/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.bearer.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.bearer,data:data93};
if(vErrors === null){
vErrors = [err162];
}
else {
vErrors.push(err162);
}
errors++;
}
}
if(data92.user !== undefined){
let data94 = data92.user;
if(typeof data94 !== "string"){
const err163 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/user",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/user/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.user.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.user,data:data94};
if(vErrors === null){
vErrors = [err163];
}
else {
vErrors.push(err163);
}
errors++;
}
}
if(data92.password !== undefined){
let data95 = data92.password;
if(typeof data95 !== "string"){
const err164 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/password",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/password/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.password.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.password,data:data95};
if(vErrors === null){
vErrors = [err164];
}
else {
vErrors.push(err164);
}
errors++;
}
}
if(data92.token_url !== undefined){
let data96 = data92.token_url;
if(typeof data96 === "string"){
if(func3(data96) < 1){
const err165 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/token_url",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/token_url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.token_url,data:data96};
if(vErrors === null){
vErrors = [err165];
}
else {
vErrors.push(err165);
}
errors++;
}
}
else {
const err166 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/token_url",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/token_url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.token_url.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.token_url,data:data96};
if(vErrors === null){
vErrors = [err166];
}
else {
vErrors.push(err166);
}
errors++;
}
}
if(data92.client_id !== undefined){
let data97 = data92.client_id;
if(typeof data97 === "string"){
if(func3(data97) < 1){
const err167 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_id",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/client_id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.client_id,data:data97};
if(vErrors === null){
vErrors = [err167];
}
else {
vErrors.push(err167);
}
errors++;
}
}
else {
const err168 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_id",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/client_id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.client_id.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.client_id,data:data97};
if(vErrors === null){
vErrors = [err168];
}
else {
vErrors.push(err168);
}
errors++;
}
}
if(data92.client_secret !== undefined){
let data98 = data92.client_secret;
if(typeof data98 === "string"){
if(func3(data98) < 1){
const err169 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_secret",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/client_secret/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.client_secret,data:data98};
if(vErrors === null){
vErrors = [err169];
}
else {
vErrors.push(err169);
}
errors++;
}
}
else {
const err170 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_secret",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/client_secret/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.client_secret.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.client_secret,data:data98};
if(vErrors === null){
vErrors = [err170];
}
else {
vErrors.push(err170);
}
errors++;
}
}
if(data92.scopes !== undefined){
let data99 = data92.scopes;
if(Array.isArray(data99)){
const len10 = data99.length;
for(let i10=0; i10<len10; i10++){
let data100 = data99[i10];
if(typeof data100 === "string"){
if(func3(data100) < 1){
const err171 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes/" + i10,schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.scopes.items,data:data100};
if(vErrors === null){
vErrors = [err171];
}
else {
vErrors.push(err171);
}
errors++;
}
}
else {
const err172 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes/" + i10,schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.scopes.items.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.scopes.items,data:data100};
if(vErrors === null){
vErrors = [err172];
}
else {
vErrors.push(err172);
}
errors++;
}
}
}
else {
const err173 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.scopes.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.scopes,data:data99};
if(vErrors === null){
vErrors = [err173];
}
else {
vErrors.push(err173);
}
errors++;
}
}
if(data92.audience !== undefined){
let data101 = data92.audience;
if(typeof data101 === "string"){
if(func3(data101) < 1){
const err174 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/audience",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/audience/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.audience,data:data101};
if(vErrors === null){
vErrors = [err174];
}
else {
vErrors.push(err174);
}
errors++;
}
}
else {
const err175 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/audience",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/audience/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.audience.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.audience,data:data101};
if(vErrors === null){
vErrors = [err175];
}
else {
vErrors.push(err175);
}
errors++;
}
}
if(data92.resource !== undefined){
let data102 = data92.resource;
if(typeof data102 !== "string"){
const err176 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/resource",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/resource/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.resource.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.resource,data:data102};
if(vErrors === null){
vErrors = [err176];
}
else {
vErrors.push(err176);
}
errors++;
}
}
}
else {
const err177 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth",schemaPath:"#/properties/sources/additionalProperties/properties/auth/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.sources.additionalProperties.properties.auth.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth,data:data92};
if(vErrors === null){
vErrors = [err177];
}
else {
vErrors.push(err177);
}
errors++;
}
}
if(data83.interactions !== undefined){
let data103 = data83.interactions;
if(Array.isArray(data103)){
const len11 = data103.length;
for(let i11=0; i11<len11; i11++){
let data104 = data103[i11];
if(!((data104 === "sampling") || (data104 === "roots"))){
const err178 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/interactions/" + i11,schemaPath:"#/properties/sources/additionalProperties/properties/interactions/items/enum",keyword:"enum",params:{allowedValues: schema11.properties.sources.additionalProperties.properties.interactions.items.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.sources.additionalProperties.properties.interactions.items.enum,parentSchema:schema11.properties.sources.additionalProperties.properties.interactions.items,data:data104};
if(vErrors === null){
vErrors = [err178];
}
else {
vErrors.push(err178);
}
errors++;
}
}
}
else {
const err179 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/interactions",schemaPath:"#/properties/sources/additionalProperties/properties/interactions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.sources.additionalProperties.properties.interactions.type,parentSchema:schema11.properties.sources.additionalProperties.properties.interactions,data:data103};
if(vErrors === null){
vErrors = [err179];
}
else {
vErrors.push(err179);
}
errors++;
}
}
if(data83.mirror !== undefined){
let data105 = data83.mirror;
if(typeof data105 !== "boolean"){
const err180 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/mirror",schemaPath:"#/properties/sources/additionalProperties/properties/mirror/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.sources.additionalProperties.properties.mirror.type,parentSchema:schema11.properties.sources.additionalProperties.properties.mirror,data:data105};
if(vErrors === null){
vErrors = [err180];
}
else {
vErrors.push(err180);
}
errors++;
}
}
if(data83.variants !== undefined){
let data106 = data83.variants;
if(data106 && typeof data106 == "object" && !Array.isArray(data106)){
for(const key22 in data106){
let data107 = data106[key22];
if(data107 && typeof data107 == "object" && !Array.isArray(data107)){
for(const key23 in data107){
if(!((key23 === "env") || (key23 === "args"))){
const err181 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants/" + key22.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/sources/additionalProperties/properties/variants/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key23},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties,data:data107};
if(vErrors === null){
vErrors = [err181];
}
else {
vErrors.push(err181);
}
errors++;
}
}
if(data107.env !== undefined){
let data108 = data107.env;
if(data108 && typeof data108 == "object" && !Array.isArray(data108)){
for(const key24 in data108){
let data109 = data108[key24];
if(typeof data109 !== "string"){
const err182 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants/" + key22.replace(/~/g, "~0").replace(/\//g, "~1")+"/env/" + key24.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/sources/additionalProperties/properties/variants/additionalProperties/properties/env/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.properties.env.additionalProperties.type,parentSchema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.properties.env.additionalProperties,data:data109};
if(vErrors === null){
vErrors = [err182];
}
else {
vErrors.push(err182);
}
errors++;
}
}
}
else {
const err183 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants/" + key22.replace(/~/g, "~0").replace(/\//g, "~1")+"/env",schemaPath:"#/properties/sources/additionalProperties/properties/variants/additionalProperties/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.properties.env.type,parentSchema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.properties.env,data:data108};
if(vErrors === null){
vErrors = [err183];
}
else {
vErrors.push(err183);
}
errors++;
}
}
if(data107.args !== undefined){
let data110 = data107.args;
if(Array.isArray(data110)){
const len12 = data110.length;
for(let i12=0; i12<len12; i12++){
let data111 = data110[i12];
if(typeof data111 !== "string"){
const err184 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants/" + key22.replace(/~/g, "~0").replace(/\//g, "~1")+"/args/" + i12,schemaPath:"#/properties/sources/additionalProperties/properties/variants/additionalProperties/properties/args/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.properties.args.items.type,parentSchema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.properties.args.items,data:data111};
if(vErrors === null){
vErrors = [err184];
}
else {
vErrors.push(err184);
}
errors++;
}
}
}
else {
const err185 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants/" + key22.replace(/~/g, "~0").replace(/\//g, "~1")+"/args",schemaPath:"#/properties/sources/additionalProperties/properties/variants/additionalProperties/properties/args/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.properties.args.type,parentSchema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.properties.args,data:data110};
if(vErrors === null){
vErrors = [err185];
}
else {
vErrors.push(err185);
}
errors++;
}
}
}
else {
const err186 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants/" + key22.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/sources/additionalProperties/properties/variants/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.type,parentSchema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties,data:data107};
if(vErrors === null){
vErrors = [err186];
}
else {
vErrors.push(err186);
}
errors++;
}
}
}
else {
const err187 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants",schemaPath:"#/properties/sources/additionalProperties/properties/variants/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.sources.additionalProperties.properties.variants.type,parentSchema:schema11.properties.sources.additionalProperties.properties.variants,data:data106};
if(vErrors === null){
vErrors = [err187];
}
else {
vErrors.push(err187);
}
errors++;
}
}
}
else {
const err188 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/sources/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.sources.additionalProperties.type,parentSchema:schema11.properties.sources.additionalProperties,data:data83};
if(vErrors === null){
vErrors = [err188];
}
else {
vErrors.push(err188);
}
errors++;
}
}
}
else {
const err189 = {instancePath:instancePath+"/sources",schemaPath:"#/properties/sources/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.sources.type,parentSchema:schema11.properties.sources,data:data82};
if(vErrors === null){
vErrors = [err189];
}
else {
vErrors.push(err189);
}
errors++;
}
}
if(data.include !== undefined){
let data112 = data.include;
if(Array.isArray(data112)){
const len13 = data112.length;
for(let i13=0; i13<len13; i13++){
let data113 = data112[i13];
if(typeof data113 === "string"){
if(func3(data113) < 1){
const err190 = {instancePath:instancePath+"/include/" + i13,schemaPath:"#/properties/include/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.include.items,data:data113};
if(vErrors === null){
vErrors = [err190];
}
else {
vErrors.push(err190);
}
errors++;
}
}
else {
const err191 = {instancePath:instancePath+"/include/" + i13,schemaPath:"#/properties/include/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.include.items.type,parentSchema:schema11.properties.include.items,data:data113};
if(vErrors === null){
vErrors = [err191];
}
else {
vErrors.push(err191);
}
errors++;
}
}
}
else {
const err192 = {instancePath:instancePath+"/include",schemaPath:"#/properties/include/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.include.type,parentSchema:schema11.properties.include,data:data112};
if(vErrors === null){
vErrors = [err192];
}
else {
vErrors.push(err192);
}
errors++;
}
}
if(data.config !== undefined){
let data114 = data.config;
if(data114 && typeof data114 == "object" && !Array.isArray(data114)){
for(const key25 in data114){
let data115 = data114[key25];
if(data115 && typeof data115 == "object" && !Array.isArray(data115)){
for(const key26 in data115){
if(!(((((((key26 === "description") || (key26 === "type")) || (key26 === "default")) || (key26 === "enum")) || (key26 === "required")) || (key26 === "secret")) || (key26 === "test"))){
const err193 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/config/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key26},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.config.additionalProperties,data:data115};
if(vErrors === null){
vErrors = [err193];
}
else {
vErrors.push(err193);
}
errors++;
}
}
if(data115.description !== undefined){
let data116 = data115.description;
if(typeof data116 !== "string"){
const err194 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/config/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.config.additionalProperties.properties.description.type,parentSchema:schema11.properties.config.additionalProperties.properties.description,data:data116};
if(vErrors === null){
vErrors = [err194];
}
else {
vErrors.push(err194);
}
errors++;
}
}
if(data115.type !== undefined){
let data117 = data115.type;
if(!((((data117 === "string") || (data117 === "path")) || (data117 === "integer")) || (data117 === "boolean"))){
const err195 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/type",schemaPath:"#/properties/config/additionalProperties/properties/type/enum",keyword:"enum",params:{allowedValues: schema11.properties.config.additionalProperties.properties.type.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.config.additionalProperties.properties.type.enum,parentSchema:schema11.properties.config.additionalProperties.properties.type,data:data117};
if(vErrors === null){
vErrors = [err195];
}
else {
vErrors.push(err195);
}
errors++;
}
}
if(data115.default !== undefined){
let data118 = data115.default;
if(((typeof data118 !== "string") && (!((typeof data118 == "number") && (!(data118 % 1) && !isNaN(data118))))) && (typeof data118 !== "boolean")){
const err196 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/default",schemaPath:"#/properties/config/additionalProperties/properties/default/type",keyword:"type",params:{type: schema11.properties.config.additionalProperties.properties.default.type},message:"must be string,integer,boolean",schema:schema11.properties.config.additionalProperties.properties.default.type,parentSchema:schema11.properties.config.additionalProperties.properties.default,data:data118};
if(vErrors === null){
vErrors = [err196];
}
else {
vErrors.push(err196);
}
errors++;
}
}
if(data115.enum !== undefined){
let data119 = data115.enum;
if(Array.isArray(data119)){
if(data119.length < 1){
const err197 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/enum",schemaPath:"#/properties/config/additionalProperties/properties/enum/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.config.additionalProperties.properties.enum,data:data119};
if(vErrors === null){
vErrors = [err197];
}
else {
vErrors.push(err197);
}
errors++;
}
const len14 = data119.length;
for(let i14=0; i14<len14; i14++){
let data120 = data119[i14];
if(((typeof data120 !== "string") && (!((typeof data120 == "number") && (!(data120 % 1) && !isNaN(data120))))) && (typeof data120 !== "boolean")){
const err198 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/enum/" + i14,schemaPath:"#/properties/config/additionalProperties/properties/enum/items/type",keyword:"type",params:{type: schema11.properties.config.additionalProperties.properties.enum.items.type},message:"must be string,integer,boolean",schema:schema11.properties.config.additionalProperties.properties.enum.items.type,parentSchema:schema11.properties.config.additionalProperties.properties.enum.items,data:data120};
if(vErrors === null){
vErrors = [err198];
}
else {
vErrors.push(err198);
}
errors++;
}
}
}
else {
const err199 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/enum",schemaPath:"#/properties/config/additionalProperties/properties/enum/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.config.additionalProperties.properties.enum.type,parentSchema:schema11.properties.config.additionalProperties.properties.enum,data:data119};
if(vErrors === null){
vErrors = [err199];
}
else {
vErrors.push(err199);
}
errors++;
}
}
if(data115.required !== undefined){
let data121 = data115.required;
if(typeof data121 !== "boolean"){
const err200 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/required",schemaPath:"#/properties/config/additionalProperties/properties/required/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.config.additionalProperties.properties.required.type,parentSchema:schema11.properties.config.additionalProperties.properties.required,data:data121};
if(vErrors === null){
vErrors = [err200];
}
else {
vErrors.push(err200);
}
errors++;
}
}
if(data115.secret !== undefined){
let data122 = data115.secret;
if(typeof data122 !== "boolean"){
const err201 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/secret",schemaPath:"#/properties/config/additionalProperties/properties/secret/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.config.additionalProperties.properties.secret.type,parentSchema:schema11.properties.config.additionalProperties.properties.secret,data:data122};
if(vErrors === null){
vErrors = [err201];
}
else {
vErrors.push(err201);
}
errors++;
}
}
if(data115.test !== undefined){
let data123 = data115.test;
if(((typeof data123 !== "string") && (!((typeof data123 == "number") && (!(data123 % 1) && !isNaN(data123))))) && (typeof data123 !== "boolean")){
const err202 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/test",schemaPath:"#/properties/config/additionalProperties/properties/test/type",keyword:"type",params:{type: schema11.properties.config.additionalProperties.properties.test.type},message:"must be string,integer,boolean",schema:schema11.properties.config.additionalProperties.properties.test.type,parentSchema:schema11.properties.config.additionalProperties.properties.test,data:data123};
if(vErrors === null){
vErrors = [err202];
}
else {
vErrors.push(err202);
}
errors++;
}
}
}
else {
const err203 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/config/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.config.additionalProperties.type,parentSchema:schema11.properties.config.additionalProperties,data:data115};
if(vErrors === null){
vErrors = [err203];
}
else {
vErrors.push(err203);
}
errors++;
}
}
}
else {
const err204 = {instancePath:instancePath+"/config",schemaPath:"#/properties/config/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.config.type,parentSchema:schema11.properties.config,data:data114};
if(vErrors === null){
vErrors = [err204];
}
else {
vErrors.push(err204);
}
errors++;
}
}
if(data.apis !== undefined){
let data124 = data.apis;
if(data124 && typeof data124 == "object" && !Array.isArray(data124)){
for(const key27 in data124){
let data125 = data124[key27];
if(data125 && typeof data125 == "object" && !Array.isArray(data125)){
if(data125.url === undefined){
const err205 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/apis/additionalProperties/required",keyword:"required",params:{missingProperty: "url"},message:"must have required property '"+"url"+"'",schema:schema11.properties.apis.additionalProperties.required,parentSchema:schema11.properties.apis.additionalProperties,data:data125};
if(vErrors === null){
vErrors = [err205];
}
else {
vErrors.push(err205);
}
errors++;
}
for(const key28 in data125){
if(!(((((((key28 === "spec") || (key28 === "url")) || (key28 === "headers")) || (key28 === "query")) || (key28 === "auth")) || (key28 === "retries")) || (key28 === "max_response_tokens"))){
const err206 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/apis/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key28},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.apis.additionalProperties,data:data125};
if(vErrors === null){
vErrors = [err206];
}
else {
vErrors.push(err206);
}
errors++;
}
}
if(data125.spec !== undefined){
let data126 = data125.spec;
if(typeof data126 === "string"){
if(func3(data126) < 1){
const err207 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/spec",schemaPath:"#/properties/apis/additionalProperties/properties/spec/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.spec,data:data126};
if(vErrors === null){
vErrors = [err207];
}
else {
vErrors.push(err207);
}
errors++;
}
}
else {
const err208 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/spec",schemaPath:"#/properties/apis/additionalProperties/properties/spec/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.spec.type,parentSchema:schema11.properties.apis.additionalProperties.properties.spec,data:data126};
if(vErrors === null){
vErrors = [err208];
}
else {
vErrors.push(err208);
}
errors++;
}
}
if(data125.url !== undefined){
let data127 = data125.url;
if(typeof data127 === "string"){
if(func3(data127) < 1){
const err209 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/url",schemaPath:"#/properties/apis/additionalProperties/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.url,data:data127};
if(vErrors === null){
vErrors = [err209];
}
else {
vErrors.push(err209);
}
errors++;
}
}
else {
const err210 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/url",schemaPath:"#/properties/apis/additionalProperties/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.url.type,parentSchema:schema11.properties.apis.additionalProperties.properties.url,data:data127};
if(vErrors === null){
vErrors = [err210];
}
else {
vErrors.push(err210);
}
errors++;
}
}
if(data125.headers !== undefined){
let data128 = data125.headers;
if(data128 && typeof data128 == "object" && !Array.isArray(data128)){
for(const key29 in data128){
let data129 = data128[key29];
if(typeof data129 !== "string"){
const err211 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers/" + key29.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/apis/additionalProperties/properties/headers/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.headers.additionalProperties.type,parentSchema:schema11.properties.apis.additionalProperties.properties.headers.additionalProperties,data:data129};
if(vErrors === null){
vErrors = [err211];
}
else {
vErrors.push(err211);
}
errors++;
}
}
}
else {
const err212 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers",schemaPath:"#/properties/apis/additionalProperties/properties/headers/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.apis.additionalProperties.properties.headers.type,parentSchema:schema11.properties.apis.additionalProperties.properties.headers,data:data128};
if(vErrors === null){
vErrors = [err212];
}
else {
vErrors.push(err212);
}
errors++;
}
}
if(data125.query !== undefined){
let data130 = data125.query;
if(data130 && typeof data130 == "object" && !Array.isArray(data130)){
for(const key30 in data130){
let data131 = data130[key30];
if(((typeof data131 !== "string") && (!(typeof data131 == "number"))) && (typeof data131 !== "boolean")){
const err213 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/query/" + key30.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/apis/additionalProperties/properties/query/additionalProperties/type",keyword:"type",params:{type: schema11.properties.apis.additionalProperties.properties.query.additionalProperties.type},message:"must be string,number,boolean",schema:schema11.properties.apis.additionalProperties.properties.query.additionalProperties.type,parentSchema:schema11.properties.apis.additionalProperties.properties.query.additionalProperties,data:data131};
if(vErrors === null){
vErrors = [err213];
}
else {
vErrors.push(err213);
}
errors++;
}
}
}
else {
const err214 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/query",schemaPath:"#/properties/apis/additionalProperties/properties/query/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.apis.additionalProperties.properties.query.type,parentSchema:schema11.properties.apis.additionalProperties.properties.query,data:data130};
if(vErrors === null){
vErrors = [err214];
}
else {
vErrors.push(err214);
}
errors++;
}
}
if(data125.auth !== undefined){
let data132 = data125.auth;
if(data132 && typeof data132 == "object" && !Array.isArray(data132)){
for(const key31 in data132){
if(!(func2.call(schema11.properties.apis.additionalProperties.properties.auth.properties, key31))){
const err215 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth",schemaPath:"#/properties/apis/additionalProperties/properties/auth/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key31},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.apis.additionalProperties.properties.auth,data:data132};
if(vErrors === null){
vErrors = [err215];
}
else {
vErrors.push(err215);
}
errors++;
}
}
if(data132.bearer !== undefined){
let data133 = data132.bearer;
if(typeof data133 === "string"){
if(func3(data133) < 1){
const err216 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/bearer",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/bearer/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.bearer,data:data133};
if(vErrors === null){
vErrors = [err216];
}
else {
vErrors.push(err216);
}
errors++;
}
}
else {
const err217 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/bearer",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/bearer/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.bearer.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.bearer,data:data133};
if(vErrors === null){
vErrors = [err217];
}
else {
vErrors.push(err217);
}
errors++;
}
}
if(data132.user !== undefined){
let data134 = data132.user;
if(typeof data134 !== "string"){
const err218 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/user",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/user/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.user.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.user,data:data134};
if(vErrors === null){
vErrors = [err218];
}
else {
vErrors.push(err218);
}
errors++;
}
}
if(data132.password !== undefined){
let data135 = data132.password;
if(typeof data135 !== "string"){
const err219 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/password",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/password/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.password.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.password,data:data135};
if(vErrors === null){
vErrors = [err219];
}
else {
vErrors.push(err219);
}
errors++;
}
}
if(data132.token_url !== undefined){
let data136 = data132.token_url;
if(typeof data136 === "string"){
if(func3(data136) < 1){
const err220 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/token_url",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/token_url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.token_url,data:data136};
if(vErrors === null){
vErrors = [err220];
}
else {
vErrors.push(err220);
}
errors++;
}
}
else {
const err221 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/token_url",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/token_url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.token_url.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.token_url,data:data136};
if(vErrors === null){
vErrors = [err221];
}
else {
vErrors.push(err221);
}
errors++;
}
}
if(data132.client_id !== undefined){
let data137 = data132.client_id;
if(typeof data137 === "string"){
if(func3(data137) < 1){
const err222 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_id",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/client_id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.client_id,data:data137};
if(vErrors === null){
vErrors = [err222];
}
else {
vErrors.push(err222);
}
errors++;
}
}
else {
const err223 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_id",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/client_id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.client_id.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.client_id,data:data137};
if(vErrors === null){
vErrors = [err223];
}
else {
vErrors.push(err223);
}
errors++;
}
}
if(data132.client_secret !== undefined){
let data138 = data132.client_secret;
if(typeof data138 === "string"){
if(func3(data138) < 1){
const err224 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_secret",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/client_secret/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.client_secret,data:data138};
if(vErrors === null){
vErrors = [err224];
}
else {
vErrors.push(err224);
}
errors++;
}
}
else {
const err225 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_secret",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/client_secret/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.client_secret.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.client_secret,data:data138};
if(vErrors === null){
vErrors = [err225];
}
else {
vErrors.push(err225);
}
errors++;
}
}
if(data132.scopes !== undefined){
let data139 = data132.scopes;
if(Array.isArray(data139)){
const len15 = data139.length;
for(let i15=0; i15<len15; i15++){
let data140 = data139[i15];
if(typeof data140 === "string"){
if(func3(data140) < 1){
const err226 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes/" + i15,schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.scopes.items,data:data140};
if(vErrors === null){
vErrors = [err226];
}
else {
vErrors.push(err226);
}
errors++;
}
}
else {
const err227 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes/" + i15,schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.scopes.items.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.scopes.items,data:data140};
if(vErrors === null){
vErrors = [err227];
}
else {
vErrors.push(err227);
}
errors++;
}
}
}
else {
const err228 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.scopes.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.scopes,data:data139};
if(vErrors === null){
vErrors = [err228];
}
else {
vErrors.push(err228);
}
errors++;
}
}
if(data132.audience !== undefined){
let data141 = data132.audience;
if(typeof data141 === "string"){
if(func3(data141) < 1){
const err229 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/audience",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/audience/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.audience,data:data141};
if(vErrors === null){
vErrors = [err229];
}
else {
vErrors.push(err229);
}
errors++;
}
}
else {
const err230 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/audience",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/audience/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.audience.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.audience,data:data141};
if(vErrors === null){
vErrors = [err230];
}
else {
vErrors.push(err230);
}
errors++;
}
}
if(data132.resource !== undefined){
let data142 = data132.resource;
if(typeof data142 !== "string"){
const err231 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/resource",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/resource/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.resource.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.resource,data:data142};
if(vErrors === null){
vErrors = [err231];
}
else {
vErrors.push(err231);
}
errors++;
}
}
}
else {
const err232 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth",schemaPath:"#/properties/apis/additionalProperties/properties/auth/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.apis.additionalProperties.properties.auth.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth,data:data132};
if(vErrors === null){
vErrors = [err232];
}
else {
vErrors.push(err232);
}
errors++;
}
}
if(data125.retries !== undefined){
let data143 = data125.retries;
if(!((typeof data143 == "number") && (!(data143 % 1) && !isNaN(data143)))){
const err233 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/retries",schemaPath:"#/properties/apis/additionalProperties/properties/retries/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.apis.additionalProperties.properties.retries.type,parentSchema:schema11.properties.apis.additionalProperties.properties.retries,data:data143};
if(vErrors === null){
vErrors = [err233];
}
else {
vErrors.push(err233);
}
errors++;
}
if(typeof data143 == "number"){
if(data143 > 100 || isNaN(data143)){
const err234 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/retries",schemaPath:"#/properties/apis/additionalProperties/properties/retries/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},message:"must be <= 100",schema:100,parentSchema:schema11.properties.apis.additionalProperties.properties.retries,data:data143};
if(vErrors === null){
vErrors = [err234];
}
else {
vErrors.push(err234);
}
errors++;
}
if(data143 < 0 || isNaN(data143)){
const err235 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/retries",schemaPath:"#/properties/apis/additionalProperties/properties/retries/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema11.properties.apis.additionalProperties.properties.retries,data:data143};
if(vErrors === null){
vErrors = [err235];
}
else {
vErrors.push(err235);
}
errors++;
}
}
}
if(data125.max_response_tokens !== undefined){
let data144 = data125.max_response_tokens;
if(!((typeof data144 == "number") && (!(data144 % 1) && !isNaN(data144)))){
const err236 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/properties/apis/additionalProperties/properties/max_response_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.apis.additionalProperties.properties.max_response_tokens.type,parentSchema:schema11.properties.apis.additionalProperties.properties.max_response_tokens,data:data144};
if(vErrors === null){
vErrors = [err236];
}
else {
vErrors.push(err236);
}
errors++;
}
if(typeof data144 == "number"){
if(data144 > 2147483647 || isNaN(data144)){
const err237 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/properties/apis/additionalProperties/properties/max_response_tokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.apis.additionalProperties.properties.max_response_tokens,data:data144};
if(vErrors === null){
vErrors = [err237];
}
else {
vErrors.push(err237);
}
errors++;
}
if(data144 < 1 || isNaN(data144)){
const err238 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/properties/apis/additionalProperties/properties/max_response_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.max_response_tokens,data:data144};
if(vErrors === null){
vErrors = [err238];
}
else {
vErrors.push(err238);
}
errors++;
}
}
}
}
else {
const err239 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/apis/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.apis.additionalProperties.type,parentSchema:schema11.properties.apis.additionalProperties,data:data125};
if(vErrors === null){
vErrors = [err239];
}
else {
vErrors.push(err239);
}
errors++;
}
}
}
else {
const err240 = {instancePath:instancePath+"/apis",schemaPath:"#/properties/apis/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.apis.type,parentSchema:schema11.properties.apis,data:data124};
if(vErrors === null){
vErrors = [err240];
}
else {
vErrors.push(err240);
}
errors++;
}
}
if(data.tool !== undefined){
let data145 = data.tool;
if(Array.isArray(data145)){
const len16 = data145.length;
for(let i16=0; i16<len16; i16++){
let data146 = data145[i16];
if(data146 && typeof data146 == "object" && !Array.isArray(data146)){
if(data146.name === undefined){
const err241 = {instancePath:instancePath+"/tool/" + i16,schemaPath:"#/properties/tool/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'",schema:schema11.properties.tool.items.required,parentSchema:schema11.properties.tool.items,data:data146};
if(vErrors === null){
vErrors = [err241];
}
else {
vErrors.push(err241);
}
errors++;
}
if(data146.name !== undefined){
let data147 = data146.name;
if(typeof data147 !== "string"){
const err242 = {instancePath:instancePath+"/tool/" + i16+"/name",schemaPath:"#/properties/tool/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.name.type,parentSchema:schema11.properties.tool.items.properties.name,data:data147};
if(vErrors === null){
vErrors = [err242];
}
else {
vErrors.push(err242);
}
errors++;
}
}
if(data146.title !== undefined){
let data148 = data146.title;
if(typeof data148 !== "string"){
const err243 = {instancePath:instancePath+"/tool/" + i16+"/title",schemaPath:"#/properties/tool/items/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.title.type,parentSchema:schema11.properties.tool.items.properties.title,data:data148};
if(vErrors === null){
vErrors = [err243];
}
else {
vErrors.push(err243);
}
errors++;
}
}
if(data146.description !== undefined){
let data149 = data146.description;
if(typeof data149 !== "string"){
const err244 = {instancePath:instancePath+"/tool/" + i16+"/description",schemaPath:"#/properties/tool/items/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.description.type,parentSchema:schema11.properties.tool.items.properties.description,data:data149};
if(vErrors === null){
vErrors = [err244];
}
else {
vErrors.push(err244);
}
errors++;
}
}
if(data146.category !== undefined){
let data150 = data146.category;
if(typeof data150 === "string"){
if(func3(data150) < 1){
const err245 = {instancePath:instancePath+"/tool/" + i16+"/category",schemaPath:"#/properties/tool/items/properties/category/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.category,data:data150};
if(vErrors === null){
vErrors = [err245];
}
else {
vErrors.push(err245);
}
errors++;
}
}
else {
const err246 = {instancePath:instancePath+"/tool/" + i16+"/category",schemaPath:"#/properties/tool/items/properties/category/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.category.type,parentSchema:schema11.properties.tool.items.properties.category,data:data150};
if(vErrors === null){
vErrors = [err246];
}
else {
vErrors.push(err246);
}
errors++;
}
}
if(data146.namespace !== undefined){
let data151 = data146.namespace;
if(typeof data151 === "string"){
if(func3(data151) < 1){
const err247 = {instancePath:instancePath+"/tool/" + i16+"/namespace",schemaPath:"#/properties/tool/items/properties/namespace/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.namespace,data:data151};
if(vErrors === null){
vErrors = [err247];
}
else {
vErrors.push(err247);
}
errors++;
}
}
else {
const err248 = {instancePath:instancePath+"/tool/" + i16+"/namespace",schemaPath:"#/properties/tool/items/properties/namespace/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.namespace.type,parentSchema:schema11.properties.tool.items.properties.namespace,data:data151};
if(vErrors === null){
vErrors = [err248];
}
else {
vErrors.push(err248);
}
errors++;
}
}
if(data146.tier !== undefined){
let data152 = data146.tier;
if(typeof data152 === "string"){
if(func3(data152) < 1){
const err249 = {instancePath:instancePath+"/tool/" + i16+"/tier",schemaPath:"#/properties/tool/items/properties/tier/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.tier,data:data152};
if(vErrors === null){
vErrors = [err249];
}
else {
vErrors.push(err249);
}
errors++;
}
}
else {
const err250 = {instancePath:instancePath+"/tool/" + i16+"/tier",schemaPath:"#/properties/tool/items/properties/tier/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.tier.type,parentSchema:schema11.properties.tool.items.properties.tier,data:data152};
if(vErrors === null){
vErrors = [err250];
}
else {
vErrors.push(err250);
}
errors++;
}
}
if(data146.input_schema !== undefined){
let data153 = data146.input_schema;
if((!(data153 && typeof data153 == "object" && !Array.isArray(data153))) && (typeof data153 !== "string")){
const err251 = {instancePath:instancePath+"/tool/" + i16+"/input_schema",schemaPath:"#/properties/tool/items/properties/input_schema/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.input_schema.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.input_schema.type,parentSchema:schema11.properties.tool.items.properties.input_schema,data:data153};
if(vErrors === null){
vErrors = [err251];
}
else {
vErrors.push(err251);
}
errors++;
}
}
if(data146.output_schema !== undefined){
let data154 = data146.output_schema;
if((!(data154 && typeof data154 == "object" && !Array.isArray(data154))) && (typeof data154 !== "string")){
const err252 = {instancePath:instancePath+"/tool/" + i16+"/output_schema",schemaPath:"#/properties/tool/items/properties/output_schema/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.output_schema.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.output_schema.type,parentSchema:schema11.properties.tool.items.properties.output_schema,data:data154};
if(vErrors === null){
vErrors = [err252];
}
else {
vErrors.push(err252);
}
errors++;
}
}
if(data146.strict !== undefined){
let data155 = data146.strict;
if(typeof data155 !== "boolean"){
const err253 = {instancePath:instancePath+"/tool/" + i16+"/strict",schemaPath:"#/properties/tool/items/properties/strict/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.strict.type,parentSchema:schema11.properties.tool.items.properties.strict,data:data155};
if(vErrors === null){
vErrors = [err253];
}
else {
vErrors.push(err253);
}
errors++;
}
}
if(data146.annotations !== undefined){
let data156 = data146.annotations;
if((!(data156 && typeof data156 == "object" && !Array.isArray(data156))) && (typeof data156 !== "string")){
const err254 = {instancePath:instancePath+"/tool/" + i16+"/annotations",schemaPath:"#/properties/tool/items/properties/annotations/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.annotations.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.annotations.type,parentSchema:schema11.properties.tool.items.properties.annotations,data:data156};
if(vErrors === null){
vErrors = [err254];
}
else {
vErrors.push(err254);
}
errors++;
}
if(data156 && typeof data156 == "object" && !Array.isArray(data156)){
for(const key32 in data156){
if(!(((((key32 === "read_only") || (key32 === "destructive")) || (key32 === "idempotent")) || (key32 === "open_world")) || (key32 === "title"))){
const err255 = {instancePath:instancePath+"/tool/" + i16+"/annotations",schemaPath:"#/properties/tool/items/properties/annotations/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key32},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.tool.items.properties.annotations,data:data156};
if(vErrors === null){
vErrors = [err255];
}
else {
vErrors.push(err255);
}
errors++;
}
}
if(data156.read_only !== undefined){
let data157 = data156.read_only;
if(typeof data157 !== "boolean"){
const err256 = {instancePath:instancePath+"/tool/" + i16+"/annotations/read_only",schemaPath:"#/properties/tool/items/properties/annotations/properties/read_only/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.annotations.properties.read_only.type,parentSchema:schema11.properties.tool.items.properties.annotations.properties.read_only,data:data157};
if(vErrors === null){
vErrors = [err256];
}
else {
vErrors.push(err256);
}
errors++;
}
}
if(data156.destructive !== undefined){
let data158 = data156.destructive;
if(typeof data158 !== "boolean"){
const err257 = {instancePath:instancePath+"/tool/" + i16+"/annotations/destructive",schemaPath:"#/properties/tool/items/properties/annotations/properties/destructive/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.annotations.properties.destructive.type,parentSchema:schema11.properties.tool.items.properties.annotations.properties.destructive,data:data158};
if(vErrors === null){
vErrors = [err257];
}
else {
vErrors.push(err257);
}
errors++;
}
}
if(data156.idempotent !== undefined){
let data159 = data156.idempotent;
if(typeof data159 !== "boolean"){
const err258 = {instancePath:instancePath+"/tool/" + i16+"/annotations/idempotent",schemaPath:"#/properties/tool/items/properties/annotations/properties/idempotent/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.annotations.properties.idempotent.type,parentSchema:schema11.properties.tool.items.properties.annotations.properties.idempotent,data:data159};
if(vErrors === null){
vErrors = [err258];
}
else {
vErrors.push(err258);
}
errors++;
}
}
if(data156.open_world !== undefined){
let data160 = data156.open_world;
if(typeof data160 !== "boolean"){
const err259 = {instancePath:instancePath+"/tool/" + i16+"/annotations/open_world",schemaPath:"#/properties/tool/items/properties/annotations/properties/open_world/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.annotations.properties.open_world.type,parentSchema:schema11.properties.tool.items.properties.annotations.properties.open_world,data:data160};
if(vErrors === null){
vErrors = [err259];
}
else {
vErrors.push(err259);
}
errors++;
}
}
if(data156.title !== undefined){
let data161 = data156.title;
if(typeof data161 !== "string"){
const err260 = {instancePath:instancePath+"/tool/" + i16+"/annotations/title",schemaPath:"#/properties/tool/items/properties/annotations/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.annotations.properties.title.type,parentSchema:schema11.properties.tool.items.properties.annotations.properties.title,data:data161};
if(vErrors === null){
vErrors = [err260];
}
else {
vErrors.push(err260);
}
errors++;
}
}
}
}
if(data146.icons !== undefined){
let data162 = data146.icons;
if(Array.isArray(data162)){
const len17 = data162.length;
for(let i17=0; i17<len17; i17++){
let data163 = data162[i17];
if(data163 && typeof data163 == "object" && !Array.isArray(data163)){
if(data163.src === undefined){
const err261 = {instancePath:instancePath+"/tool/" + i16+"/icons/" + i17,schemaPath:"#/properties/tool/items/properties/icons/items/required",keyword:"required",params:{missingProperty: "src"},message:"must have required property '"+"src"+"'",schema:schema11.properties.tool.items.properties.icons.items.required,parentSchema:schema11.properties.tool.items.properties.icons.items,data:data163};
if(vErrors === null){
vErrors = [err261];
}
else {
vErrors.push(err261);
}
errors++;
}
if(data163.src !== undefined){
let data164 = data163.src;
if(typeof data164 !== "string"){
const err262 = {instancePath:instancePath+"/tool/" + i16+"/icons/" + i17+"/src",schemaPath:"#/properties/tool/items/properties/icons/items/properties/src/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.icons.items.properties.src.type,parentSchema:schema11.properties.tool.items.properties.icons.items.properties.src,data:data164};
if(vErrors === null){
vErrors = [err262];
}
else {
vErrors.push(err262);
}
errors++;
}
}
}
else {
const err263 = {instancePath:instancePath+"/tool/" + i16+"/icons/" + i17,schemaPath:"#/properties/tool/items/properties/icons/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.icons.items.type,parentSchema:schema11.properties.tool.items.properties.icons.items,data:data163};
if(vErrors === null){
vErrors = [err263];
}
else {
vErrors.push(err263);
}
errors++;
}
}
}
else {
const err264 = {instancePath:instancePath+"/tool/" + i16+"/icons",schemaPath:"#/properties/tool/items/properties/icons/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.icons.type,parentSchema:schema11.properties.tool.items.properties.icons,data:data162};
if(vErrors === null){
vErrors = [err264];
}
else {
vErrors.push(err264);
}
errors++;
}
}
if(data146.meta !== undefined){
let data165 = data146.meta;
if((!(data165 && typeof data165 == "object" && !Array.isArray(data165))) && (typeof data165 !== "string")){
const err265 = {instancePath:instancePath+"/tool/" + i16+"/meta",schemaPath:"#/properties/tool/items/properties/meta/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.meta.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.meta.type,parentSchema:schema11.properties.tool.items.properties.meta,data:data165};
if(vErrors === null){
vErrors = [err265];
}
else {
vErrors.push(err265);
}
errors++;
}
}
if(data146.extra !== undefined){
let data166 = data146.extra;
if((!(data166 && typeof data166 == "object" && !Array.isArray(data166))) && (typeof data166 !== "string")){
const err266 = {instancePath:instancePath+"/tool/" + i16+"/extra",schemaPath:"#/properties/tool/items/properties/extra/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.extra.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.extra.type,parentSchema:schema11.properties.tool.items.properties.extra,data:data166};
if(vErrors === null){
vErrors = [err266];
}
else {
vErrors.push(err266);
}
errors++;
}
}
if(data146.search_hint !== undefined){
let data167 = data146.search_hint;
if(typeof data167 !== "string"){
const err267 = {instancePath:instancePath+"/tool/" + i16+"/search_hint",schemaPath:"#/properties/tool/items/properties/search_hint/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.search_hint.type,parentSchema:schema11.properties.tool.items.properties.search_hint,data:data167};
if(vErrors === null){
vErrors = [err267];
}
else {
vErrors.push(err267);
}
errors++;
}
}
if(data146.always_load !== undefined){
let data168 = data146.always_load;
if(typeof data168 !== "boolean"){
const err268 = {instancePath:instancePath+"/tool/" + i16+"/always_load",schemaPath:"#/properties/tool/items/properties/always_load/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.always_load.type,parentSchema:schema11.properties.tool.items.properties.always_load,data:data168};
if(vErrors === null){
vErrors = [err268];
}
else {
vErrors.push(err268);
}
errors++;
}
}
if(data146.presets !== undefined){
let data169 = data146.presets;
if(Array.isArray(data169)){
const len18 = data169.length;
for(let i18=0; i18<len18; i18++){
let data170 = data169[i18];
if(typeof data170 === "string"){
if(func3(data170) < 1){
const err269 = {instancePath:instancePath+"/tool/" + i16+"/presets/" + i18,schemaPath:"#/properties/tool/items/properties/presets/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.presets.items,data:data170};
if(vErrors === null){
vErrors = [err269];
}
else {
vErrors.push(err269);
}
errors++;
}
}
else {
const err270 = {instancePath:instancePath+"/tool/" + i16+"/presets/" + i18,schemaPath:"#/properties/tool/items/properties/presets/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.presets.items.type,parentSchema:schema11.properties.tool.items.properties.presets.items,data:data170};
if(vErrors === null){
vErrors = [err270];
}
else {
vErrors.push(err270);
}
errors++;
}
}
}
else {
const err271 = {instancePath:instancePath+"/tool/" + i16+"/presets",schemaPath:"#/properties/tool/items/properties/presets/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.presets.type,parentSchema:schema11.properties.tool.items.properties.presets,data:data169};
if(vErrors === null){
vErrors = [err271];
}
else {
vErrors.push(err271);
}
errors++;
}
}
if(data146.preset_tags !== undefined){
let data171 = data146.preset_tags;
if(Array.isArray(data171)){
const len19 = data171.length;
for(let i19=0; i19<len19; i19++){
let data172 = data171[i19];
if(typeof data172 === "string"){
if(func3(data172) < 1){
const err272 = {instancePath:instancePath+"/tool/" + i16+"/preset_tags/" + i19,schemaPath:"#/properties/tool/items/properties/preset_tags/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.preset_tags.items,data:data172};
if(vErrors === null){
vErrors = [err272];
}
else {
vErrors.push(err272);
}
errors++;
}
}
else {
const err273 = {instancePath:instancePath+"/tool/" + i16+"/preset_tags/" + i19,schemaPath:"#/properties/tool/items/properties/preset_tags/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.preset_tags.items.type,parentSchema:schema11.properties.tool.items.properties.preset_tags.items,data:data172};
if(vErrors === null){
vErrors = [err273];
}
else {
vErrors.push(err273);
}
errors++;
}
}
}
else {
const err274 = {instancePath:instancePath+"/tool/" + i16+"/preset_tags",schemaPath:"#/properties/tool/items/properties/preset_tags/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.preset_tags.type,parentSchema:schema11.properties.tool.items.properties.preset_tags,data:data171};
if(vErrors === null){
vErrors = [err274];
}
else {
vErrors.push(err274);
}
errors++;
}
}
if(data146.profiles !== undefined){
let data173 = data146.profiles;
if(Array.isArray(data173)){
const len20 = data173.length;
for(let i20=0; i20<len20; i20++){
let data174 = data173[i20];
if(typeof data174 === "string"){
if(func3(data174) < 1){
const err275 = {instancePath:instancePath+"/tool/" + i16+"/profiles/" + i20,schemaPath:"#/properties/tool/items/properties/profiles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.profiles.items,data:data174};
if(vErrors === null){
vErrors = [err275];
}
else {
vErrors.push(err275);
}
errors++;
}
}
else {
const err276 = {instancePath:instancePath+"/tool/" + i16+"/profiles/" + i20,schemaPath:"#/properties/tool/items/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.profiles.items.type,parentSchema:schema11.properties.tool.items.properties.profiles.items,data:data174};
if(vErrors === null){
vErrors = [err276];
}
else {
vErrors.push(err276);
}
errors++;
}
}
}
else {
const err277 = {instancePath:instancePath+"/tool/" + i16+"/profiles",schemaPath:"#/properties/tool/items/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.profiles.type,parentSchema:schema11.properties.tool.items.properties.profiles,data:data173};
if(vErrors === null){
vErrors = [err277];
}
else {
vErrors.push(err277);
}
errors++;
}
}
if(data146.feature_gate !== undefined){
let data175 = data146.feature_gate;
if(typeof data175 === "string"){
if(func3(data175) < 1){
const err278 = {instancePath:instancePath+"/tool/" + i16+"/feature_gate",schemaPath:"#/properties/tool/items/properties/feature_gate/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.feature_gate,data:data175};
if(vErrors === null){
vErrors = [err278];
}
else {
vErrors.push(err278);
}
errors++;
}
}
else {
const err279 = {instancePath:instancePath+"/tool/" + i16+"/feature_gate",schemaPath:"#/properties/tool/items/properties/feature_gate/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.feature_gate.type,parentSchema:schema11.properties.tool.items.properties.feature_gate,data:data175};
if(vErrors === null){
vErrors = [err279];
}
else {
vErrors.push(err279);
}
errors++;
}
}
if(data146.deprecated !== undefined){
let data176 = data146.deprecated;
if((!(data176 && typeof data176 == "object" && !Array.isArray(data176))) && (typeof data176 !== "string")){
const err280 = {instancePath:instancePath+"/tool/" + i16+"/deprecated",schemaPath:"#/properties/tool/items/properties/deprecated/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.deprecated.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.deprecated.type,parentSchema:schema11.properties.tool.items.properties.deprecated,data:data176};
if(vErrors === null){
vErrors = [err280];
}
else {
vErrors.push(err280);
}
errors++;
}
if(data176 && typeof data176 == "object" && !Array.isArray(data176)){
for(const key33 in data176){
if(!((((key33 === "message") || (key33 === "since")) || (key33 === "use")) || (key33 === "remove_in"))){
const err281 = {instancePath:instancePath+"/tool/" + i16+"/deprecated",schemaPath:"#/properties/tool/items/properties/deprecated/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key33},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.tool.items.properties.deprecated,data:data176};
if(vErrors === null){
vErrors = [err281];
}
else {
vErrors.push(err281);
}
errors++;
}
}
if(data176.message !== undefined){
let data177 = data176.message;
if(typeof data177 !== "string"){
const err282 = {instancePath:instancePath+"/tool/" + i16+"/deprecated/message",schemaPath:"#/properties/tool/items/properties/deprecated/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.deprecated.properties.message.type,parentSchema:schema11.properties.tool.items.properties.deprecated.properties.message,data:data177};
if(vErrors === null){
vErrors = [err282];
}
else {
vErrors.push(err282);
}
errors++;
}
}
if(data176.since !== undefined){
let data178 = data176.since;
if(typeof data178 !== "string"){
const err283 = {instancePath:instancePath+"/tool/" + i16+"/deprecated/since",schemaPath:"#/properties/tool/items/properties/deprecated/properties/since/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.deprecated.properties.since.type,parentSchema:schema11.properties.tool.items.properties.deprecated.properties.since,data:data178};
if(vErrors === null){
vErrors = [err283];
}
else {
vErrors.push(err283);
}
errors++;
}
}
if(data176.use !== undefined){
let data179 = data176.use;
if(typeof data179 !== "string"){
const err284 = {instancePath:instancePath+"/tool/" + i16+"/deprecated/use",schemaPath:"#/properties/tool/items/properties/deprecated/properties/use/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.deprecated.properties.use.type,parentSchema:schema11.properties.tool.items.properties.deprecated.properties.use,data:data179};
if(vErrors === null){
vErrors = [err284];
}
else {
vErrors.push(err284);
}
errors++;
}
}
if(data176.remove_in !== undefined){
let data180 = data176.remove_in;
if(typeof data180 !== "string"){
const err285 = {instancePath:instancePath+"/tool/" + i16+"/deprecated/remove_in",schemaPath:"#/properties/tool/items/properties/deprecated/properties/remove_in/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.deprecated.properties.remove_in.type,parentSchema:schema11.properties.tool.items.properties.deprecated.properties.remove_in,data:data180};
if(vErrors === null){
vErrors = [err285];
}
else {
vErrors.push(err285);
}
errors++;
}
}
}
}
if(data146.aliases !== undefined){
let data181 = data146.aliases;
if(Array.isArray(data181)){
const len21 = data181.length;
for(let i21=0; i21<len21; i21++){
let data182 = data181[i21];
if(typeof data182 === "string"){
if(func3(data182) < 1){
const err286 = {instancePath:instancePath+"/tool/" + i16+"/aliases/" + i21,schemaPath:"#/properties/tool/items/properties/aliases/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.aliases.items,data:data182};
if(vErrors === null){
vErrors = [err286];
}
else {
vErrors.push(err286);
}
errors++;
}
}
else {
const err287 = {instancePath:instancePath+"/tool/" + i16+"/aliases/" + i21,schemaPath:"#/properties/tool/items/properties/aliases/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.aliases.items.type,parentSchema:schema11.properties.tool.items.properties.aliases.items,data:data182};
if(vErrors === null){
vErrors = [err287];
}
else {
vErrors.push(err287);
}
errors++;
}
}
}
else {
const err288 = {instancePath:instancePath+"/tool/" + i16+"/aliases",schemaPath:"#/properties/tool/items/properties/aliases/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.aliases.type,parentSchema:schema11.properties.tool.items.properties.aliases,data:data181};
if(vErrors === null){
vErrors = [err288];
}
else {
vErrors.push(err288);
}
errors++;
}
}
if(data146.execution_class !== undefined){
let data183 = data146.execution_class;
if(!(((data183 === "read") || (data183 === "analyze")) || (data183 === "mutate"))){
const err289 = {instancePath:instancePath+"/tool/" + i16+"/execution_class",schemaPath:"#/properties/tool/items/properties/execution_class/enum",keyword:"enum",params:{allowedValues: schema11.properties.tool.items.properties.execution_class.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.tool.items.properties.execution_class.enum,parentSchema:schema11.properties.tool.items.properties.execution_class,data:data183};
if(vErrors === null){
vErrors = [err289];
}
else {
vErrors.push(err289);
}
errors++;
}
}
if(data146.risk !== undefined){
let data184 = data146.risk;
if(!(((data184 === "low") || (data184 === "medium")) || (data184 === "high"))){
const err290 = {instancePath:instancePath+"/tool/" + i16+"/risk",schemaPath:"#/properties/tool/items/properties/risk/enum",keyword:"enum",params:{allowedValues: schema11.properties.tool.items.properties.risk.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.tool.items.properties.risk.enum,parentSchema:schema11.properties.tool.items.properties.risk,data:data184};
if(vErrors === null){
vErrors = [err290];
}
else {
vErrors.push(err290);
}
errors++;
}
}
if(data146.cost_hint !== undefined){
let data185 = data146.cost_hint;
if(!(((data185 === "low") || (data185 === "medium")) || (data185 === "high"))){
const err291 = {instancePath:instancePath+"/tool/" + i16+"/cost_hint",schemaPath:"#/properties/tool/items/properties/cost_hint/enum",keyword:"enum",params:{allowedValues: schema11.properties.tool.items.properties.cost_hint.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.tool.items.properties.cost_hint.enum,parentSchema:schema11.properties.tool.items.properties.cost_hint,data:data185};
if(vErrors === null){
vErrors = [err291];
}
else {
vErrors.push(err291);
}
errors++;
}
}
if(data146.concurrency_safe !== undefined){
let data186 = data146.concurrency_safe;
if(typeof data186 !== "boolean"){
const err292 = {instancePath:instancePath+"/tool/" + i16+"/concurrency_safe",schemaPath:"#/properties/tool/items/properties/concurrency_safe/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.concurrency_safe.type,parentSchema:schema11.properties.tool.items.properties.concurrency_safe,data:data186};
if(vErrors === null){
vErrors = [err292];
}
else {
vErrors.push(err292);
}
errors++;
}
}
if(data146.timeout_ms !== undefined){
let data187 = data146.timeout_ms;
if(!((typeof data187 == "number") && (!(data187 % 1) && !isNaN(data187)))){
const err293 = {instancePath:instancePath+"/tool/" + i16+"/timeout_ms",schemaPath:"#/properties/tool/items/properties/timeout_ms/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.tool.items.properties.timeout_ms.type,parentSchema:schema11.properties.tool.items.properties.timeout_ms,data:data187};
if(vErrors === null){
vErrors = [err293];
}
else {
vErrors.push(err293);
}
errors++;
}
if(typeof data187 == "number"){
if(data187 > 2147483647 || isNaN(data187)){
const err294 = {instancePath:instancePath+"/tool/" + i16+"/timeout_ms",schemaPath:"#/properties/tool/items/properties/timeout_ms/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.tool.items.properties.timeout_ms,data:data187};
if(vErrors === null){
vErrors = [err294];
}
else {
vErrors.push(err294);
}
errors++;
}
if(data187 < 1 || isNaN(data187)){
const err295 = {instancePath:instancePath+"/tool/" + i16+"/timeout_ms",schemaPath:"#/properties/tool/items/properties/timeout_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.tool.items.properties.timeout_ms,data:data187};
if(vErrors === null){
vErrors = [err295];
}
else {
vErrors.push(err295);
}
errors++;
}
}
}
if(data146.max_response_tokens !== undefined){
let data188 = data146.max_response_tokens;
if(!((typeof data188 == "number") && (!(data188 % 1) && !isNaN(data188)))){
const err296 = {instancePath:instancePath+"/tool/" + i16+"/max_response_tokens",schemaPath:"#/properties/tool/items/properties/max_response_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.tool.items.properties.max_response_tokens.type,parentSchema:schema11.properties.tool.items.properties.max_response_tokens,data:data188};
if(vErrors === null){
vErrors = [err296];
}
else {
vErrors.push(err296);
}
errors++;
}
if(typeof data188 == "number"){
if(data188 > 2147483647 || isNaN(data188)){
const err297 = {instancePath:instancePath+"/tool/" + i16+"/max_response_tokens",schemaPath:"#/properties/tool/items/properties/max_response_tokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.tool.items.properties.max_response_tokens,data:data188};
if(vErrors === null){
vErrors = [err297];
}
else {
vErrors.push(err297);
}
errors++;
}
if(data188 < 1 || isNaN(data188)){
const err298 = {instancePath:instancePath+"/tool/" + i16+"/max_response_tokens",schemaPath:"#/properties/tool/items/properties/max_response_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.tool.items.properties.max_response_tokens,data:data188};
if(vErrors === null){
vErrors = [err298];
}
else {
vErrors.push(err298);
}
errors++;
}
}
}
if(data146.confirm !== undefined){
let data189 = data146.confirm;
if(typeof data189 !== "boolean"){
const err299 = {instancePath:instancePath+"/tool/" + i16+"/confirm",schemaPath:"#/properties/tool/items/properties/confirm/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.confirm.type,parentSchema:schema11.properties.tool.items.properties.confirm,data:data189};
if(vErrors === null){
vErrors = [err299];
}
else {
vErrors.push(err299);
}
errors++;
}
}
if(data146.scopes !== undefined){
let data190 = data146.scopes;
if(Array.isArray(data190)){
const len22 = data190.length;
for(let i22=0; i22<len22; i22++){
let data191 = data190[i22];
if(typeof data191 === "string"){
if(func3(data191) < 1){
const err300 = {instancePath:instancePath+"/tool/" + i16+"/scopes/" + i22,schemaPath:"#/properties/tool/items/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.scopes.items,data:data191};
if(vErrors === null){
vErrors = [err300];
}
else {
vErrors.push(err300);
}
errors++;
}
}
else {
const err301 = {instancePath:instancePath+"/tool/" + i16+"/scopes/" + i22,schemaPath:"#/properties/tool/items/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.scopes.items.type,parentSchema:schema11.properties.tool.items.properties.scopes.items,data:data191};
if(vErrors === null){
vErrors = [err301];
}
else {
vErrors.push(err301);
}
errors++;
}
}
}
else {
const err302 = {instancePath:instancePath+"/tool/" + i16+"/scopes",schemaPath:"#/properties/tool/items/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.scopes.type,parentSchema:schema11.properties.tool.items.properties.scopes,data:data190};
if(vErrors === null){
vErrors = [err302];
}
else {
vErrors.push(err302);
}
errors++;
}
}
if(data146.roles !== undefined){
let data192 = data146.roles;
if(Array.isArray(data192)){
if(data192.length < 1){
const err303 = {instancePath:instancePath+"/tool/" + i16+"/roles",schemaPath:"#/properties/tool/items/properties/roles/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.tool.items.properties.roles,data:data192};
if(vErrors === null){
vErrors = [err303];
}
else {
vErrors.push(err303);
}
errors++;
}
const len23 = data192.length;
for(let i23=0; i23<len23; i23++){
let data193 = data192[i23];
if(typeof data193 === "string"){
if(func3(data193) < 1){
const err304 = {instancePath:instancePath+"/tool/" + i16+"/roles/" + i23,schemaPath:"#/properties/tool/items/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.roles.items,data:data193};
if(vErrors === null){
vErrors = [err304];
}
else {
vErrors.push(err304);
}
errors++;
}
}
else {
const err305 = {instancePath:instancePath+"/tool/" + i16+"/roles/" + i23,schemaPath:"#/properties/tool/items/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.roles.items.type,parentSchema:schema11.properties.tool.items.properties.roles.items,data:data193};
if(vErrors === null){
vErrors = [err305];
}
else {
vErrors.push(err305);
}
errors++;
}
}
}
else {
const err306 = {instancePath:instancePath+"/tool/" + i16+"/roles",schemaPath:"#/properties/tool/items/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.roles.type,parentSchema:schema11.properties.tool.items.properties.roles,data:data192};
if(vErrors === null){
vErrors = [err306];
}
else {
vErrors.push(err306);
}
errors++;
}
}
if(data146.rate_limit !== undefined){
let data194 = data146.rate_limit;
if(typeof data194 === "string"){
if(func3(data194) < 1){
const err307 = {instancePath:instancePath+"/tool/" + i16+"/rate_limit",schemaPath:"#/properties/tool/items/properties/rate_limit/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.rate_limit,data:data194};
if(vErrors === null){
vErrors = [err307];
}
else {
vErrors.push(err307);
}
errors++;
}
}
else {
const err308 = {instancePath:instancePath+"/tool/" + i16+"/rate_limit",schemaPath:"#/properties/tool/items/properties/rate_limit/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.rate_limit.type,parentSchema:schema11.properties.tool.items.properties.rate_limit,data:data194};
if(vErrors === null){
vErrors = [err308];
}
else {
vErrors.push(err308);
}
errors++;
}
}
if(data146.interactions !== undefined){
let data195 = data146.interactions;
if(Array.isArray(data195)){
const len24 = data195.length;
for(let i24=0; i24<len24; i24++){
let data196 = data195[i24];
if(!((((data196 === "text") || (data196 === "form")) || (data196 === "sampling")) || (data196 === "roots"))){
const err309 = {instancePath:instancePath+"/tool/" + i16+"/interactions/" + i24,schemaPath:"#/properties/tool/items/properties/interactions/items/enum",keyword:"enum",params:{allowedValues: schema11.properties.tool.items.properties.interactions.items.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.tool.items.properties.interactions.items.enum,parentSchema:schema11.properties.tool.items.properties.interactions.items,data:data196};
if(vErrors === null){
vErrors = [err309];
}
else {
vErrors.push(err309);
}
errors++;
}
}
}
else {
const err310 = {instancePath:instancePath+"/tool/" + i16+"/interactions",schemaPath:"#/properties/tool/items/properties/interactions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.interactions.type,parentSchema:schema11.properties.tool.items.properties.interactions,data:data195};
if(vErrors === null){
vErrors = [err310];
}
else {
vErrors.push(err310);
}
errors++;
}
}
if(data146.handler !== undefined){
let data197 = data146.handler;
if(typeof data197 === "string"){
if(func3(data197) < 1){
const err311 = {instancePath:instancePath+"/tool/" + i16+"/handler",schemaPath:"#/properties/tool/items/properties/handler/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.handler,data:data197};
if(vErrors === null){
vErrors = [err311];
}
else {
vErrors.push(err311);
}
errors++;
}
}
else {
const err312 = {instancePath:instancePath+"/tool/" + i16+"/handler",schemaPath:"#/properties/tool/items/properties/handler/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.handler.type,parentSchema:schema11.properties.tool.items.properties.handler,data:data197};
if(vErrors === null){
vErrors = [err312];
}
else {
vErrors.push(err312);
}
errors++;
}
}
if(data146.command !== undefined){
let data198 = data146.command;
if(Array.isArray(data198)){
if(data198.length < 1){
const err313 = {instancePath:instancePath+"/tool/" + i16+"/command",schemaPath:"#/properties/tool/items/properties/command/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.tool.items.properties.command,data:data198};
if(vErrors === null){
vErrors = [err313];
}
else {
vErrors.push(err313);
}
errors++;
}
const len25 = data198.length;
for(let i25=0; i25<len25; i25++){
let data199 = data198[i25];
if((typeof data199 !== "string") && (!(Array.isArray(data199)))){
const err314 = {instancePath:instancePath+"/tool/" + i16+"/command/" + i25,schemaPath:"#/properties/tool/items/properties/command/items/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.command.items.type},message:"must be string,array",schema:schema11.properties.tool.items.properties.command.items.type,parentSchema:schema11.properties.tool.items.properties.command.items,data:data199};
if(vErrors === null){
vErrors = [err314];
}
else {
vErrors.push(err314);
}
errors++;
}
if(Array.isArray(data199)){
if(data199.length < 1){
const err315 = {instancePath:instancePath+"/tool/" + i16+"/command/" + i25,schemaPath:"#/properties/tool/items/properties/command/items/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.tool.items.properties.command.items,data:data199};
if(vErrors === null){
vErrors = [err315];
}
else {
vErrors.push(err315);
}
errors++;
}
const len26 = data199.length;
for(let i26=0; i26<len26; i26++){
let data200 = data199[i26];
if(typeof data200 !== "string"){
const err316 = {instancePath:instancePath+"/tool/" + i16+"/command/" + i25+"/" + i26,schemaPath:"#/properties/tool/items/properties/command/items/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.command.items.items.type,parentSchema:schema11.properties.tool.items.properties.command.items.items,data:data200};
if(vErrors === null){
vErrors = [err316];
}
else {
vErrors.push(err316);
}
errors++;
}
}
}
}
}
else {
const err317 = {instancePath:instancePath+"/tool/" + i16+"/command",schemaPath:"#/properties/tool/items/properties/command/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.command.type,parentSchema:schema11.properties.tool.items.properties.command,data:data198};
if(vErrors === null){
vErrors = [err317];
}
else {
vErrors.push(err317);
}
errors++;
}
}
if(data146.env !== undefined){
let data201 = data146.env;
if(data201 && typeof data201 == "object" && !Array.isArray(data201)){
for(const key34 in data201){
let data202 = data201[key34];
if(typeof data202 !== "string"){
const err318 = {instancePath:instancePath+"/tool/" + i16+"/env/" + key34.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/env/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.env.additionalProperties.type,parentSchema:schema11.properties.tool.items.properties.env.additionalProperties,data:data202};
if(vErrors === null){
vErrors = [err318];
}
else {
vErrors.push(err318);
}
errors++;
}
}
}
else {
const err319 = {instancePath:instancePath+"/tool/" + i16+"/env",schemaPath:"#/properties/tool/items/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.env.type,parentSchema:schema11.properties.tool.items.properties.env,data:data201};
if(vErrors === null){
vErrors = [err319];
}
else {
vErrors.push(err319);
}
errors++;
}
}
if(data146.stdin !== undefined){
let data203 = data146.stdin;
if(typeof data203 !== "string"){
const err320 = {instancePath:instancePath+"/tool/" + i16+"/stdin",schemaPath:"#/properties/tool/items/properties/stdin/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.stdin.type,parentSchema:schema11.properties.tool.items.properties.stdin,data:data203};
if(vErrors === null){
vErrors = [err320];
}
else {
vErrors.push(err320);
}
errors++;
}
}
if(data146.cwd !== undefined){
let data204 = data146.cwd;
if(typeof data204 === "string"){
if(func3(data204) < 1){
const err321 = {instancePath:instancePath+"/tool/" + i16+"/cwd",schemaPath:"#/properties/tool/items/properties/cwd/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.cwd,data:data204};
if(vErrors === null){
vErrors = [err321];
}
else {
vErrors.push(err321);
}
errors++;
}
}
else {
const err322 = {instancePath:instancePath+"/tool/" + i16+"/cwd",schemaPath:"#/properties/tool/items/properties/cwd/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.cwd.type,parentSchema:schema11.properties.tool.items.properties.cwd,data:data204};
if(vErrors === null){
vErrors = [err322];
}
else {
vErrors.push(err322);
}
errors++;
}
}
if(data146.ok_exit_codes !== undefined){
let data205 = data146.ok_exit_codes;
if(Array.isArray(data205)){
if(data205.length < 1){
const err323 = {instancePath:instancePath+"/tool/" + i16+"/ok_exit_codes",schemaPath:"#/properties/tool/items/properties/ok_exit_codes/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.tool.items.properties.ok_exit_codes,data:data205};
if(vErrors === null){
vErrors = [err323];
}
else {
vErrors.push(err323);
}
errors++;
}
const len27 = data205.length;
for(let i27=0; i27<len27; i27++){
let data206 = data205[i27];
if(!((typeof data206 == "number") && (!(data206 % 1) && !isNaN(data206)))){
const err324 = {instancePath:instancePath+"/tool/" + i16+"/ok_exit_codes/" + i27,schemaPath:"#/properties/tool/items/properties/ok_exit_codes/items/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.tool.items.properties.ok_exit_codes.items.type,parentSchema:schema11.properties.tool.items.properties.ok_exit_codes.items,data:data206};
if(vErrors === null){
vErrors = [err324];
}
else {
vErrors.push(err324);
}
errors++;
}
if(typeof data206 == "number"){
if(data206 > 4294967295 || isNaN(data206)){
const err325 = {instancePath:instancePath+"/tool/" + i16+"/ok_exit_codes/" + i27,schemaPath:"#/properties/tool/items/properties/ok_exit_codes/items/maximum",keyword:"maximum",params:{comparison: "<=", limit: 4294967295},message:"must be <= 4294967295",schema:4294967295,parentSchema:schema11.properties.tool.items.properties.ok_exit_codes.items,data:data206};
if(vErrors === null){
vErrors = [err325];
}
else {
vErrors.push(err325);
}
errors++;
}
if(data206 < 0 || isNaN(data206)){
const err326 = {instancePath:instancePath+"/tool/" + i16+"/ok_exit_codes/" + i27,schemaPath:"#/properties/tool/items/properties/ok_exit_codes/items/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema11.properties.tool.items.properties.ok_exit_codes.items,data:data206};
if(vErrors === null){
vErrors = [err326];
}
else {
vErrors.push(err326);
}
errors++;
}
}
}
}
else {
const err327 = {instancePath:instancePath+"/tool/" + i16+"/ok_exit_codes",schemaPath:"#/properties/tool/items/properties/ok_exit_codes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.ok_exit_codes.type,parentSchema:schema11.properties.tool.items.properties.ok_exit_codes,data:data205};
if(vErrors === null){
vErrors = [err327];
}
else {
vErrors.push(err327);
}
errors++;
}
}
if(data146.http !== undefined){
let data207 = data146.http;
if(data207 && typeof data207 == "object" && !Array.isArray(data207)){
for(const key35 in data207){
if(!(func2.call(schema11.properties.tool.items.properties.http.properties, key35))){
const err328 = {instancePath:instancePath+"/tool/" + i16+"/http",schemaPath:"#/properties/tool/items/properties/http/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key35},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.tool.items.properties.http,data:data207};
if(vErrors === null){
vErrors = [err328];
}
else {
vErrors.push(err328);
}
errors++;
}
}
if(data207.method !== undefined){
let data208 = data207.method;
if(!((((((((((((((((data208 === "GET") || (data208 === "HEAD")) || (data208 === "POST")) || (data208 === "PUT")) || (data208 === "PATCH")) || (data208 === "DELETE")) || (data208 === "OPTIONS")) || (data208 === "QUERY")) || (data208 === "get")) || (data208 === "head")) || (data208 === "post")) || (data208 === "put")) || (data208 === "patch")) || (data208 === "delete")) || (data208 === "options")) || (data208 === "query"))){
const err329 = {instancePath:instancePath+"/tool/" + i16+"/http/method",schemaPath:"#/properties/tool/items/properties/http/properties/method/enum",keyword:"enum",params:{allowedValues: schema11.properties.tool.items.properties.http.properties.method.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.tool.items.properties.http.properties.method.enum,parentSchema:schema11.properties.tool.items.properties.http.properties.method,data:data208};
if(vErrors === null){
vErrors = [err329];
}
else {
vErrors.push(err329);
}
errors++;
}
}
if(data207.url !== undefined){
let data209 = data207.url;
if(typeof data209 === "string"){
if(func3(data209) < 1){
const err330 = {instancePath:instancePath+"/tool/" + i16+"/http/url",schemaPath:"#/properties/tool/items/properties/http/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.url,data:data209};
if(vErrors === null){
vErrors = [err330];
}
else {
vErrors.push(err330);
}
errors++;
}
}
else {
const err331 = {instancePath:instancePath+"/tool/" + i16+"/http/url",schemaPath:"#/properties/tool/items/properties/http/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.url.type,parentSchema:schema11.properties.tool.items.properties.http.properties.url,data:data209};
if(vErrors === null){
vErrors = [err331];
}
else {
vErrors.push(err331);
}
errors++;
}
}
if(data207.query !== undefined){
let data210 = data207.query;
if(data210 && typeof data210 == "object" && !Array.isArray(data210)){
for(const key36 in data210){
let data211 = data210[key36];
if(((typeof data211 !== "string") && (!(typeof data211 == "number"))) && (typeof data211 !== "boolean")){
const err332 = {instancePath:instancePath+"/tool/" + i16+"/http/query/" + key36.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/query/additionalProperties/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.http.properties.query.additionalProperties.type},message:"must be string,number,boolean",schema:schema11.properties.tool.items.properties.http.properties.query.additionalProperties.type,parentSchema:schema11.properties.tool.items.properties.http.properties.query.additionalProperties,data:data211};
if(vErrors === null){
vErrors = [err332];
}
else {
vErrors.push(err332);
}
errors++;
}
}
}
else {
const err333 = {instancePath:instancePath+"/tool/" + i16+"/http/query",schemaPath:"#/properties/tool/items/properties/http/properties/query/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.properties.query.type,parentSchema:schema11.properties.tool.items.properties.http.properties.query,data:data210};
if(vErrors === null){
vErrors = [err333];
}
else {
vErrors.push(err333);
}
errors++;
}
}
if(data207.headers !== undefined){
let data212 = data207.headers;
if(data212 && typeof data212 == "object" && !Array.isArray(data212)){
for(const key37 in data212){
let data213 = data212[key37];
if(typeof data213 !== "string"){
const err334 = {instancePath:instancePath+"/tool/" + i16+"/http/headers/" + key37.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/headers/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.headers.additionalProperties.type,parentSchema:schema11.properties.tool.items.properties.http.properties.headers.additionalProperties,data:data213};
if(vErrors === null){
vErrors = [err334];
}
else {
vErrors.push(err334);
}
errors++;
}
}
}
else {
const err335 = {instancePath:instancePath+"/tool/" + i16+"/http/headers",schemaPath:"#/properties/tool/items/properties/http/properties/headers/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.properties.headers.type,parentSchema:schema11.properties.tool.items.properties.http.properties.headers,data:data212};
if(vErrors === null){
vErrors = [err335];
}
else {
vErrors.push(err335);
}
errors++;
}
}
if(data207.api !== undefined){
let data214 = data207.api;
if(typeof data214 === "string"){
if(func3(data214) < 1){
const err336 = {instancePath:instancePath+"/tool/" + i16+"/http/api",schemaPath:"#/properties/tool/items/properties/http/properties/api/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.api,data:data214};
if(vErrors === null){
vErrors = [err336];
}
else {
vErrors.push(err336);
}
errors++;
}
}
else {
const err337 = {instancePath:instancePath+"/tool/" + i16+"/http/api",schemaPath:"#/properties/tool/items/properties/http/properties/api/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.api.type,parentSchema:schema11.properties.tool.items.properties.http.properties.api,data:data214};
if(vErrors === null){
vErrors = [err337];
}
else {
vErrors.push(err337);
}
errors++;
}
}
if(data207.path !== undefined){
let data215 = data207.path;
if(typeof data215 === "string"){
if(func3(data215) < 1){
const err338 = {instancePath:instancePath+"/tool/" + i16+"/http/path",schemaPath:"#/properties/tool/items/properties/http/properties/path/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.path,data:data215};
if(vErrors === null){
vErrors = [err338];
}
else {
vErrors.push(err338);
}
errors++;
}
}
else {
const err339 = {instancePath:instancePath+"/tool/" + i16+"/http/path",schemaPath:"#/properties/tool/items/properties/http/properties/path/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.path.type,parentSchema:schema11.properties.tool.items.properties.http.properties.path,data:data215};
if(vErrors === null){
vErrors = [err339];
}
else {
vErrors.push(err339);
}
errors++;
}
}
if(data207.form !== undefined){
let data216 = data207.form;
if(data216 && typeof data216 == "object" && !Array.isArray(data216)){
for(const key38 in data216){
let data217 = data216[key38];
if(((typeof data217 !== "string") && (!(typeof data217 == "number"))) && (typeof data217 !== "boolean")){
const err340 = {instancePath:instancePath+"/tool/" + i16+"/http/form/" + key38.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/form/additionalProperties/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.http.properties.form.additionalProperties.type},message:"must be string,number,boolean",schema:schema11.properties.tool.items.properties.http.properties.form.additionalProperties.type,parentSchema:schema11.properties.tool.items.properties.http.properties.form.additionalProperties,data:data217};
if(vErrors === null){
vErrors = [err340];
}
else {
vErrors.push(err340);
}
errors++;
}
}
}
else {
const err341 = {instancePath:instancePath+"/tool/" + i16+"/http/form",schemaPath:"#/properties/tool/items/properties/http/properties/form/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.properties.form.type,parentSchema:schema11.properties.tool.items.properties.http.properties.form,data:data216};
if(vErrors === null){
vErrors = [err341];
}
else {
vErrors.push(err341);
}
errors++;
}
}
if(data207.multipart !== undefined){
let data218 = data207.multipart;
if(data218 && typeof data218 == "object" && !Array.isArray(data218)){
for(const key39 in data218){
let data219 = data218[key39];
if((((typeof data219 !== "string") && (!(typeof data219 == "number"))) && (typeof data219 !== "boolean")) && (!(data219 && typeof data219 == "object" && !Array.isArray(data219)))){
const err342 = {instancePath:instancePath+"/tool/" + i16+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.type},message:"must be string,number,boolean,object",schema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.type,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties,data:data219};
if(vErrors === null){
vErrors = [err342];
}
else {
vErrors.push(err342);
}
errors++;
}
if(data219 && typeof data219 == "object" && !Array.isArray(data219)){
if(data219.content === undefined){
const err343 = {instancePath:instancePath+"/tool/" + i16+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/required",keyword:"required",params:{missingProperty: "content"},message:"must have required property '"+"content"+"'",schema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.required,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties,data:data219};
if(vErrors === null){
vErrors = [err343];
}
else {
vErrors.push(err343);
}
errors++;
}
for(const key40 in data219){
if(!(((key40 === "content") || (key40 === "filename")) || (key40 === "type"))){
const err344 = {instancePath:instancePath+"/tool/" + i16+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key40},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties,data:data219};
if(vErrors === null){
vErrors = [err344];
}
else {
vErrors.push(err344);
}
errors++;
}
}
if(data219.content !== undefined){
let data220 = data219.content;
if(typeof data220 !== "string"){
const err345 = {instancePath:instancePath+"/tool/" + i16+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/content",schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/properties/content/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.content.type,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.content,data:data220};
if(vErrors === null){
vErrors = [err345];
}
else {
vErrors.push(err345);
}
errors++;
}
}
if(data219.filename !== undefined){
let data221 = data219.filename;
if(typeof data221 !== "string"){
const err346 = {instancePath:instancePath+"/tool/" + i16+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/filename",schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/properties/filename/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.filename.type,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.filename,data:data221};
if(vErrors === null){
vErrors = [err346];
}
else {
vErrors.push(err346);
}
errors++;
}
}
if(data219.type !== undefined){
let data222 = data219.type;
if(typeof data222 === "string"){
if(func3(data222) < 1){
const err347 = {instancePath:instancePath+"/tool/" + i16+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/type",schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/properties/type/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.type,data:data222};
if(vErrors === null){
vErrors = [err347];
}
else {
vErrors.push(err347);
}
errors++;
}
}
else {
const err348 = {instancePath:instancePath+"/tool/" + i16+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/type",schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/properties/type/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.type.type,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.type,data:data222};
if(vErrors === null){
vErrors = [err348];
}
else {
vErrors.push(err348);
}
errors++;
}
}
}
}
}
else {
const err349 = {instancePath:instancePath+"/tool/" + i16+"/http/multipart",schemaPath:"#/properties/tool/items/properties/http/properties/multipart/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.properties.multipart.type,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart,data:data218};
if(vErrors === null){
vErrors = [err349];
}
else {
vErrors.push(err349);
}
errors++;
}
}
if(data207.raw !== undefined){
let data223 = data207.raw;
if(typeof data223 !== "string"){
const err350 = {instancePath:instancePath+"/tool/" + i16+"/http/raw",schemaPath:"#/properties/tool/items/properties/http/properties/raw/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.raw.type,parentSchema:schema11.properties.tool.items.properties.http.properties.raw,data:data223};
if(vErrors === null){
vErrors = [err350];
}
else {
vErrors.push(err350);
}
errors++;
}
}
if(data207.styles !== undefined){
let data224 = data207.styles;
if(data224 && typeof data224 == "object" && !Array.isArray(data224)){
for(const key41 in data224){
let data225 = data224[key41];
if(!((((((data225 === "repeat") || (data225 === "comma")) || (data225 === "space")) || (data225 === "pipe")) || (data225 === "deep")) || (data225 === "slashes"))){
const err351 = {instancePath:instancePath+"/tool/" + i16+"/http/styles/" + key41.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/styles/additionalProperties/enum",keyword:"enum",params:{allowedValues: schema11.properties.tool.items.properties.http.properties.styles.additionalProperties.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.tool.items.properties.http.properties.styles.additionalProperties.enum,parentSchema:schema11.properties.tool.items.properties.http.properties.styles.additionalProperties,data:data225};
if(vErrors === null){
vErrors = [err351];
}
else {
vErrors.push(err351);
}
errors++;
}
}
}
else {
const err352 = {instancePath:instancePath+"/tool/" + i16+"/http/styles",schemaPath:"#/properties/tool/items/properties/http/properties/styles/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.properties.styles.type,parentSchema:schema11.properties.tool.items.properties.http.properties.styles,data:data224};
if(vErrors === null){
vErrors = [err352];
}
else {
vErrors.push(err352);
}
errors++;
}
}
if(data207.show_headers !== undefined){
let data226 = data207.show_headers;
if(Array.isArray(data226)){
const len28 = data226.length;
for(let i28=0; i28<len28; i28++){
let data227 = data226[i28];
if(typeof data227 === "string"){
if(func3(data227) < 1){
const err353 = {instancePath:instancePath+"/tool/" + i16+"/http/show_headers/" + i28,schemaPath:"#/properties/tool/items/properties/http/properties/show_headers/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.show_headers.items,data:data227};
if(vErrors === null){
vErrors = [err353];
}
else {
vErrors.push(err353);
}
errors++;
}
}
else {
const err354 = {instancePath:instancePath+"/tool/" + i16+"/http/show_headers/" + i28,schemaPath:"#/properties/tool/items/properties/http/properties/show_headers/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.show_headers.items.type,parentSchema:schema11.properties.tool.items.properties.http.properties.show_headers.items,data:data227};
if(vErrors === null){
vErrors = [err354];
}
else {
vErrors.push(err354);
}
errors++;
}
}
}
else {
const err355 = {instancePath:instancePath+"/tool/" + i16+"/http/show_headers",schemaPath:"#/properties/tool/items/properties/http/properties/show_headers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.http.properties.show_headers.type,parentSchema:schema11.properties.tool.items.properties.http.properties.show_headers,data:data226};
if(vErrors === null){
vErrors = [err355];
}
else {
vErrors.push(err355);
}
errors++;
}
}
if(data207.auth !== undefined){
let data228 = data207.auth;
if(data228 && typeof data228 == "object" && !Array.isArray(data228)){
for(const key42 in data228){
if(!(func2.call(schema11.properties.tool.items.properties.http.properties.auth.properties, key42))){
const err356 = {instancePath:instancePath+"/tool/" + i16+"/http/auth",schemaPath:"#/properties/tool/items/properties/http/properties/auth/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key42},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.tool.items.properties.http.properties.auth,data:data228};
if(vErrors === null){
vErrors = [err356];
}
else {
vErrors.push(err356);
}
errors++;
}
}
if(data228.bearer !== undefined){
let data229 = data228.bearer;
if(typeof data229 === "string"){
if(func3(data229) < 1){
const err357 = {instancePath:instancePath+"/tool/" + i16+"/http/auth/bearer",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/bearer/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.bearer,data:data229};
if(vErrors === null){
vErrors = [err357];
}
else {
vErrors.push(err357);
}
errors++;
}
}
else {
const err358 = {instancePath:instancePath+"/tool/" + i16+"/http/auth/bearer",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/bearer/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.bearer.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.bearer,data:data229};
if(vErrors === null){
vErrors = [err358];
}
else {
vErrors.push(err358);
}
errors++;
}
}
if(data228.user !== undefined){
let data230 = data228.user;
if(typeof data230 !== "string"){
const err359 = {instancePath:instancePath+"/tool/" + i16+"/http/auth/user",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/user/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.user.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.user,data:data230};
if(vErrors === null){
vErrors = [err359];
}
else {
vErrors.push(err359);
}
errors++;
}
}
if(data228.password !== undefined){
let data231 = data228.password;
if(typeof data231 !== "string"){
const err360 = {instancePath:instancePath+"/tool/" + i16+"/http/auth/password",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/password/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.password.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.password,data:data231};
if(vErrors === null){
vErrors = [err360];
}
else {
vErrors.push(err360);
}
errors++;
}
}
if(data228.token_url !== undefined){
let data232 = data228.token_url;
if(typeof data232 === "string"){
if(func3(data232) < 1){
const err361 = {instancePath:instancePath+"/tool/" + i16+"/http/auth/token_url",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/token_url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.token_url,data:data232};
if(vErrors === null){
vErrors = [err361];
}
else {
vErrors.push(err361);
}
errors++;
}
}
else {
const err362 = {instancePath:instancePath+"/tool/" + i16+"/http/auth/token_url",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/token_url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.token_url.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.token_url,data:data232};
if(vErrors === null){
vErrors = [err362];
}
else {
vErrors.push(err362);
}
errors++;
}
}
if(data228.client_id !== undefined){
let data233 = data228.client_id;
if(typeof data233 === "string"){
if(func3(data233) < 1){
const err363 = {instancePath:instancePath+"/tool/" + i16+"/http/auth/client_id",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/client_id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.client_id,data:data233};
if(vErrors === null){
vErrors = [err363];
}
else {
vErrors.push(err363);
}
errors++;
}
}
else {
const err364 = {instancePath:instancePath+"/tool/" + i16+"/http/auth/client_id",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/client_id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.client_id.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.client_id,data:data233};
if(vErrors === null){
vErrors = [err364];
}
else {
vErrors.push(err364);
}
errors++;
}
}
if(data228.client_secret !== undefined){
let data234 = data228.client_secret;
if(typeof data234 === "string"){
if(func3(data234) < 1){
const err365 = {instancePath:instancePath+"/tool/" + i16+"/http/auth/client_secret",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/client_secret/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.client_secret,data:data234};
if(vErrors === null){
vErrors = [err365];
}
else {
vErrors.push(err365);
}
errors++;
}
}
else {
const err366 = {instancePath:instancePath+"/tool/" + i16+"/http/auth/client_secret",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/client_secret/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.client_secret.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.client_secret,data:data234};
if(vErrors === null){
vErrors = [err366];
}
else {
vErrors.push(err366);
}
errors++;
}
}
if(data228.scopes !== undefined){
let data235 = data228.scopes;
if(Array.isArray(data235)){
const len29 = data235.length;
for(let i29=0; i29<len29; i29++){
let data236 = data235[i29];
if(typeof data236 === "string"){
if(func3(data236) < 1){
const err367 = {instancePath:instancePath+"/tool/" + i16+"/http/auth/scopes/" + i29,schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.scopes.items,data:data236};
if(vErrors === null){
vErrors = [err367];
}
else {
vErrors.push(err367);
}
errors++;
}
}
else {
const err368 = {instancePath:instancePath+"/tool/" + i16+"/http/auth/scopes/" + i29,schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.scopes.items.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.scopes.items,data:data236};
if(vErrors === null){
vErrors = [err368];
}
else {
vErrors.push(err368);
}
errors++;
}
}
}
else {
const err369 = {instancePath:instancePath+"/tool/" + i16+"/http/auth/scopes",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.scopes.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.scopes,data:data235};
if(vErrors === null){
vErrors = [err369];
}
else {
vErrors.push(err369);
}
errors++;
}
}
if(data228.audience !== undefined){
let data237 = data228.audience;
if(typeof data237 === "string"){
if(func3(data237) < 1){
const err370 = {instancePath:instancePath+"/tool/" + i16+"/http/auth/audience",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/audience/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.audience,data:data237};
if(vErrors === null){
vErrors = [err370];
}
else {
vErrors.push(err370);
}
errors++;
}
}
else {
const err371 = {instancePath:instancePath+"/tool/" + i16+"/http/auth/audience",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/audience/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.audience.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.audience,data:data237};
if(vErrors === null){
vErrors = [err371];
}
else {
vErrors.push(err371);
}
errors++;
}
}
if(data228.resource !== undefined){
let data238 = data228.resource;
if(typeof data238 !== "string"){
const err372 = {instancePath:instancePath+"/tool/" + i16+"/http/auth/resource",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/resource/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.resource.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.resource,data:data238};
if(vErrors === null){
vErrors = [err372];
}
else {
vErrors.push(err372);
}
errors++;
}
}
}
else {
const err373 = {instancePath:instancePath+"/tool/" + i16+"/http/auth",schemaPath:"#/properties/tool/items/properties/http/properties/auth/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.properties.auth.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth,data:data228};
if(vErrors === null){
vErrors = [err373];
}
else {
vErrors.push(err373);
}
errors++;
}
}
if(data207.retries !== undefined){
let data239 = data207.retries;
if(!((typeof data239 == "number") && (!(data239 % 1) && !isNaN(data239)))){
const err374 = {instancePath:instancePath+"/tool/" + i16+"/http/retries",schemaPath:"#/properties/tool/items/properties/http/properties/retries/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.tool.items.properties.http.properties.retries.type,parentSchema:schema11.properties.tool.items.properties.http.properties.retries,data:data239};
if(vErrors === null){
vErrors = [err374];
}
else {
vErrors.push(err374);
}
errors++;
}
if(typeof data239 == "number"){
if(data239 > 100 || isNaN(data239)){
const err375 = {instancePath:instancePath+"/tool/" + i16+"/http/retries",schemaPath:"#/properties/tool/items/properties/http/properties/retries/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},message:"must be <= 100",schema:100,parentSchema:schema11.properties.tool.items.properties.http.properties.retries,data:data239};
if(vErrors === null){
vErrors = [err375];
}
else {
vErrors.push(err375);
}
errors++;
}
if(data239 < 0 || isNaN(data239)){
const err376 = {instancePath:instancePath+"/tool/" + i16+"/http/retries",schemaPath:"#/properties/tool/items/properties/http/properties/retries/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema11.properties.tool.items.properties.http.properties.retries,data:data239};
if(vErrors === null){
vErrors = [err376];
}
else {
vErrors.push(err376);
}
errors++;
}
}
}
}
else {
const err377 = {instancePath:instancePath+"/tool/" + i16+"/http",schemaPath:"#/properties/tool/items/properties/http/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.type,parentSchema:schema11.properties.tool.items.properties.http,data:data207};
if(vErrors === null){
vErrors = [err377];
}
else {
vErrors.push(err377);
}
errors++;
}
}
if(data146.source !== undefined){
let data240 = data146.source;
if(typeof data240 === "string"){
if(func3(data240) < 1){
const err378 = {instancePath:instancePath+"/tool/" + i16+"/source",schemaPath:"#/properties/tool/items/properties/source/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.source,data:data240};
if(vErrors === null){
vErrors = [err378];
}
else {
vErrors.push(err378);
}
errors++;
}
}
else {
const err379 = {instancePath:instancePath+"/tool/" + i16+"/source",schemaPath:"#/properties/tool/items/properties/source/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.source.type,parentSchema:schema11.properties.tool.items.properties.source,data:data240};
if(vErrors === null){
vErrors = [err379];
}
else {
vErrors.push(err379);
}
errors++;
}
}
if(data146.remote_name !== undefined){
let data241 = data146.remote_name;
if(typeof data241 === "string"){
if(func3(data241) < 1){
const err380 = {instancePath:instancePath+"/tool/" + i16+"/remote_name",schemaPath:"#/properties/tool/items/properties/remote_name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.remote_name,data:data241};
if(vErrors === null){
vErrors = [err380];
}
else {
vErrors.push(err380);
}
errors++;
}
}
else {
const err381 = {instancePath:instancePath+"/tool/" + i16+"/remote_name",schemaPath:"#/properties/tool/items/properties/remote_name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.remote_name.type,parentSchema:schema11.properties.tool.items.properties.remote_name,data:data241};
if(vErrors === null){
vErrors = [err381];
}
else {
vErrors.push(err381);
}
errors++;
}
}
if(data146.pick !== undefined){
let data242 = data146.pick;
if(typeof data242 === "string"){
if(func3(data242) < 1){
const err382 = {instancePath:instancePath+"/tool/" + i16+"/pick",schemaPath:"#/properties/tool/items/properties/pick/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.pick,data:data242};
if(vErrors === null){
vErrors = [err382];
}
else {
vErrors.push(err382);
}
errors++;
}
}
else {
const err383 = {instancePath:instancePath+"/tool/" + i16+"/pick",schemaPath:"#/properties/tool/items/properties/pick/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.pick.type,parentSchema:schema11.properties.tool.items.properties.pick,data:data242};
if(vErrors === null){
vErrors = [err383];
}
else {
vErrors.push(err383);
}
errors++;
}
}
if(data146.example !== undefined){
let data243 = data146.example;
if(Array.isArray(data243)){
const len30 = data243.length;
for(let i30=0; i30<len30; i30++){
let data244 = data243[i30];
if(data244 && typeof data244 == "object" && !Array.isArray(data244)){
for(const key43 in data244){
if(!(((((key43 === "arguments") || (key43 === "contains")) || (key43 === "output")) || (key43 === "is_error")) || (key43 === "answers"))){
const err384 = {instancePath:instancePath+"/tool/" + i16+"/example/" + i30,schemaPath:"#/properties/tool/items/properties/example/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key43},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.tool.items.properties.example.items,data:data244};
if(vErrors === null){
vErrors = [err384];
}
else {
vErrors.push(err384);
}
errors++;
}
}
if(data244.arguments !== undefined){
let data245 = data244.arguments;
if((!(data245 && typeof data245 == "object" && !Array.isArray(data245))) && (typeof data245 !== "string")){
const err385 = {instancePath:instancePath+"/tool/" + i16+"/example/" + i30+"/arguments",schemaPath:"#/properties/tool/items/properties/example/items/properties/arguments/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.example.items.properties.arguments.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.example.items.properties.arguments.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.arguments,data:data245};
if(vErrors === null){
vErrors = [err385];
}
else {
vErrors.push(err385);
}
errors++;
}
}
if(data244.contains !== undefined){
let data246 = data244.contains;
if((typeof data246 !== "string") && (!(Array.isArray(data246)))){
const err386 = {instancePath:instancePath+"/tool/" + i16+"/example/" + i30+"/contains",schemaPath:"#/properties/tool/items/properties/example/items/properties/contains/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.example.items.properties.contains.type},message:"must be string,array",schema:schema11.properties.tool.items.properties.example.items.properties.contains.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.contains,data:data246};
if(vErrors === null){
vErrors = [err386];
}
else {
vErrors.push(err386);
}
errors++;
}
if(Array.isArray(data246)){
const len31 = data246.length;
for(let i31=0; i31<len31; i31++){
let data247 = data246[i31];
if(typeof data247 !== "string"){
const err387 = {instancePath:instancePath+"/tool/" + i16+"/example/" + i30+"/contains/" + i31,schemaPath:"#/properties/tool/items/properties/example/items/properties/contains/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.example.items.properties.contains.items.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.contains.items,data:data247};
if(vErrors === null){
vErrors = [err387];
}
else {
vErrors.push(err387);
}
errors++;
}
}
}
}
if(data244.is_error !== undefined){
let data248 = data244.is_error;
if(typeof data248 !== "boolean"){
const err388 = {instancePath:instancePath+"/tool/" + i16+"/example/" + i30+"/is_error",schemaPath:"#/properties/tool/items/properties/example/items/properties/is_error/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.example.items.properties.is_error.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.is_error,data:data248};
if(vErrors === null){
vErrors = [err388];
}
else {
vErrors.push(err388);
}
errors++;
}
}
if(data244.answers !== undefined){
let data249 = data244.answers;
if(Array.isArray(data249)){
const len32 = data249.length;
for(let i32=0; i32<len32; i32++){
let data250 = data249[i32];
const _errs554 = errors;
let valid121 = false;
const _errs555 = errors;
if(typeof data250 !== "string"){
const err389 = {instancePath:instancePath+"/tool/" + i16+"/example/" + i30+"/answers/" + i32,schemaPath:"#/properties/tool/items/properties/example/items/properties/answers/items/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.example.items.properties.answers.items.anyOf[0].type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.answers.items.anyOf[0],data:data250};
if(vErrors === null){
vErrors = [err389];
}
else {
vErrors.push(err389);
}
errors++;
}
var _valid7 = _errs555 === errors;
valid121 = valid121 || _valid7;
if(!valid121){
const _errs557 = errors;
if(!(data250 && typeof data250 == "object" && !Array.isArray(data250))){
const err390 = {instancePath:instancePath+"/tool/" + i16+"/example/" + i30+"/answers/" + i32,schemaPath:"#/properties/tool/items/properties/example/items/properties/answers/items/anyOf/1/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.example.items.properties.answers.items.anyOf[1].type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.answers.items.anyOf[1],data:data250};
if(vErrors === null){
vErrors = [err390];
}
else {
vErrors.push(err390);
}
errors++;
}
var _valid7 = _errs557 === errors;
valid121 = valid121 || _valid7;
if(!valid121){
const _errs559 = errors;
if(false !== data250){
const err391 = {instancePath:instancePath+"/tool/" + i16+"/example/" + i30+"/answers/" + i32,schemaPath:"#/properties/tool/items/properties/example/items/properties/answers/items/anyOf/2/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.tool.items.properties.example.items.properties.answers.items.anyOf[2],data:data250};
if(vErrors === null){
vErrors = [err391];
}
else {
vErrors.push(err391);
}
errors++;
}
var _valid7 = _errs559 === errors;
valid121 = valid121 || _valid7;
}
}
if(!valid121){
const err392 = {instancePath:instancePath+"/tool/" + i16+"/example/" + i30+"/answers/" + i32,schemaPath:"#/properties/tool/items/properties/example/items/properties/answers/items/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.tool.items.properties.example.items.properties.answers.items.anyOf,parentSchema:schema11.properties.tool.items.properties.example.items.properties.answers.items,data:data250};
if(vErrors === null){
vErrors = [err392];
}
else {
vErrors.push(err392);
}
errors++;
}
else {
errors = _errs554;
if(vErrors !== null){
if(_errs554){
vErrors.length = _errs554;
}
else {
vErrors = null;
}
}
}
}
}
else {
const err393 = {instancePath:instancePath+"/tool/" + i16+"/example/" + i30+"/answers",schemaPath:"#/properties/tool/items/properties/example/items/properties/answers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.example.items.properties.answers.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.answers,data:data249};
if(vErrors === null){
vErrors = [err393];
}
else {
vErrors.push(err393);
}
errors++;
}
}
}
else {
const err394 = {instancePath:instancePath+"/tool/" + i16+"/example/" + i30,schemaPath:"#/properties/tool/items/properties/example/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.example.items.type,parentSchema:schema11.properties.tool.items.properties.example.items,data:data244};
if(vErrors === null){
vErrors = [err394];
}
else {
vErrors.push(err394);
}
errors++;
}
}
}
else {
const err395 = {instancePath:instancePath+"/tool/" + i16+"/example",schemaPath:"#/properties/tool/items/properties/example/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.example.type,parentSchema:schema11.properties.tool.items.properties.example,data:data243};
if(vErrors === null){
vErrors = [err395];
}
else {
vErrors.push(err395);
}
errors++;
}
}
if(data146.allow !== undefined){
let data251 = data146.allow;
if(Array.isArray(data251)){
const len33 = data251.length;
for(let i33=0; i33<len33; i33++){
let data252 = data251[i33];
if(typeof data252 === "string"){
if(func3(data252) < 1){
const err396 = {instancePath:instancePath+"/tool/" + i16+"/allow/" + i33,schemaPath:"#/properties/tool/items/properties/allow/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.allow.items,data:data252};
if(vErrors === null){
vErrors = [err396];
}
else {
vErrors.push(err396);
}
errors++;
}
}
else {
const err397 = {instancePath:instancePath+"/tool/" + i16+"/allow/" + i33,schemaPath:"#/properties/tool/items/properties/allow/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.allow.items.type,parentSchema:schema11.properties.tool.items.properties.allow.items,data:data252};
if(vErrors === null){
vErrors = [err397];
}
else {
vErrors.push(err397);
}
errors++;
}
}
}
else {
const err398 = {instancePath:instancePath+"/tool/" + i16+"/allow",schemaPath:"#/properties/tool/items/properties/allow/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.allow.type,parentSchema:schema11.properties.tool.items.properties.allow,data:data251};
if(vErrors === null){
vErrors = [err398];
}
else {
vErrors.push(err398);
}
errors++;
}
}
}
else {
const err399 = {instancePath:instancePath+"/tool/" + i16,schemaPath:"#/properties/tool/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.type,parentSchema:schema11.properties.tool.items,data:data146};
if(vErrors === null){
vErrors = [err399];
}
else {
vErrors.push(err399);
}
errors++;
}
}
}
else {
const err400 = {instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.type,parentSchema:schema11.properties.tool,data:data145};
if(vErrors === null){
vErrors = [err400];
}
else {
vErrors.push(err400);
}
errors++;
}
}
if(data.prompt !== undefined){
let data253 = data.prompt;
if(Array.isArray(data253)){
const len34 = data253.length;
for(let i34=0; i34<len34; i34++){
let data254 = data253[i34];
if(data254 && typeof data254 == "object" && !Array.isArray(data254)){
if(data254.name === undefined){
const err401 = {instancePath:instancePath+"/prompt/" + i34,schemaPath:"#/properties/prompt/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'",schema:schema11.properties.prompt.items.required,parentSchema:schema11.properties.prompt.items,data:data254};
if(vErrors === null){
vErrors = [err401];
}
else {
vErrors.push(err401);
}
errors++;
}
if(data254.name !== undefined){
let data255 = data254.name;
if(typeof data255 === "string"){
if(func3(data255) < 1){
const err402 = {instancePath:instancePath+"/prompt/" + i34+"/name",schemaPath:"#/properties/prompt/items/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.name,data:data255};
if(vErrors === null){
vErrors = [err402];
}
else {
vErrors.push(err402);
}
errors++;
}
}
else {
const err403 = {instancePath:instancePath+"/prompt/" + i34+"/name",schemaPath:"#/properties/prompt/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.name.type,parentSchema:schema11.properties.prompt.items.properties.name,data:data255};
if(vErrors === null){
vErrors = [err403];
}
else {
vErrors.push(err403);
}
errors++;
}
}
if(data254.title !== undefined){
let data256 = data254.title;
if(typeof data256 !== "string"){
const err404 = {instancePath:instancePath+"/prompt/" + i34+"/title",schemaPath:"#/properties/prompt/items/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.title.type,parentSchema:schema11.properties.prompt.items.properties.title,data:data256};
if(vErrors === null){
vErrors = [err404];
}
else {
vErrors.push(err404);
}
errors++;
}
}
if(data254.description !== undefined){
let data257 = data254.description;
if(typeof data257 !== "string"){
const err405 = {instancePath:instancePath+"/prompt/" + i34+"/description",schemaPath:"#/properties/prompt/items/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.description.type,parentSchema:schema11.properties.prompt.items.properties.description,data:data257};
if(vErrors === null){
vErrors = [err405];
}
else {
vErrors.push(err405);
}
errors++;
}
}
if(data254.category !== undefined){
let data258 = data254.category;
if(typeof data258 === "string"){
if(func3(data258) < 1){
const err406 = {instancePath:instancePath+"/prompt/" + i34+"/category",schemaPath:"#/properties/prompt/items/properties/category/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.category,data:data258};
if(vErrors === null){
vErrors = [err406];
}
else {
vErrors.push(err406);
}
errors++;
}
}
else {
const err407 = {instancePath:instancePath+"/prompt/" + i34+"/category",schemaPath:"#/properties/prompt/items/properties/category/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.category.type,parentSchema:schema11.properties.prompt.items.properties.category,data:data258};
if(vErrors === null){
vErrors = [err407];
}
else {
vErrors.push(err407);
}
errors++;
}
}
if(data254.icons !== undefined){
let data259 = data254.icons;
if(Array.isArray(data259)){
const len35 = data259.length;
for(let i35=0; i35<len35; i35++){
let data260 = data259[i35];
if(data260 && typeof data260 == "object" && !Array.isArray(data260)){
if(data260.src === undefined){
const err408 = {instancePath:instancePath+"/prompt/" + i34+"/icons/" + i35,schemaPath:"#/properties/prompt/items/properties/icons/items/required",keyword:"required",params:{missingProperty: "src"},message:"must have required property '"+"src"+"'",schema:schema11.properties.prompt.items.properties.icons.items.required,parentSchema:schema11.properties.prompt.items.properties.icons.items,data:data260};
if(vErrors === null){
vErrors = [err408];
}
else {
vErrors.push(err408);
}
errors++;
}
if(data260.src !== undefined){
let data261 = data260.src;
if(typeof data261 !== "string"){
const err409 = {instancePath:instancePath+"/prompt/" + i34+"/icons/" + i35+"/src",schemaPath:"#/properties/prompt/items/properties/icons/items/properties/src/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.icons.items.properties.src.type,parentSchema:schema11.properties.prompt.items.properties.icons.items.properties.src,data:data261};
if(vErrors === null){
vErrors = [err409];
}
else {
vErrors.push(err409);
}
errors++;
}
}
}
else {
const err410 = {instancePath:instancePath+"/prompt/" + i34+"/icons/" + i35,schemaPath:"#/properties/prompt/items/properties/icons/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.icons.items.type,parentSchema:schema11.properties.prompt.items.properties.icons.items,data:data260};
if(vErrors === null){
vErrors = [err410];
}
else {
vErrors.push(err410);
}
errors++;
}
}
}
else {
const err411 = {instancePath:instancePath+"/prompt/" + i34+"/icons",schemaPath:"#/properties/prompt/items/properties/icons/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.icons.type,parentSchema:schema11.properties.prompt.items.properties.icons,data:data259};
if(vErrors === null){
vErrors = [err411];
}
else {
vErrors.push(err411);
}
errors++;
}
}
if(data254.meta !== undefined){
let data262 = data254.meta;
if((!(data262 && typeof data262 == "object" && !Array.isArray(data262))) && (typeof data262 !== "string")){
const err412 = {instancePath:instancePath+"/prompt/" + i34+"/meta",schemaPath:"#/properties/prompt/items/properties/meta/type",keyword:"type",params:{type: schema11.properties.prompt.items.properties.meta.type},message:"must be object,string",schema:schema11.properties.prompt.items.properties.meta.type,parentSchema:schema11.properties.prompt.items.properties.meta,data:data262};
if(vErrors === null){
vErrors = [err412];
}
else {
vErrors.push(err412);
}
errors++;
}
}
if(data254.extra !== undefined){
let data263 = data254.extra;
if((!(data263 && typeof data263 == "object" && !Array.isArray(data263))) && (typeof data263 !== "string")){
const err413 = {instancePath:instancePath+"/prompt/" + i34+"/extra",schemaPath:"#/properties/prompt/items/properties/extra/type",keyword:"type",params:{type: schema11.properties.prompt.items.properties.extra.type},message:"must be object,string",schema:schema11.properties.prompt.items.properties.extra.type,parentSchema:schema11.properties.prompt.items.properties.extra,data:data263};
if(vErrors === null){
vErrors = [err413];
}
else {
vErrors.push(err413);
}
errors++;
}
}
if(data254.presets !== undefined){
let data264 = data254.presets;
if(Array.isArray(data264)){
const len36 = data264.length;
for(let i36=0; i36<len36; i36++){
let data265 = data264[i36];
if(typeof data265 === "string"){
if(func3(data265) < 1){
const err414 = {instancePath:instancePath+"/prompt/" + i34+"/presets/" + i36,schemaPath:"#/properties/prompt/items/properties/presets/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.presets.items,data:data265};
if(vErrors === null){
vErrors = [err414];
}
else {
vErrors.push(err414);
}
errors++;
}
}
else {
const err415 = {instancePath:instancePath+"/prompt/" + i34+"/presets/" + i36,schemaPath:"#/properties/prompt/items/properties/presets/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.presets.items.type,parentSchema:schema11.properties.prompt.items.properties.presets.items,data:data265};
if(vErrors === null){
vErrors = [err415];
}
else {
vErrors.push(err415);
}
errors++;
}
}
}
else {
const err416 = {instancePath:instancePath+"/prompt/" + i34+"/presets",schemaPath:"#/properties/prompt/items/properties/presets/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.presets.type,parentSchema:schema11.properties.prompt.items.properties.presets,data:data264};
if(vErrors === null){
vErrors = [err416];
}
else {
vErrors.push(err416);
}
errors++;
}
}
if(data254.profiles !== undefined){
let data266 = data254.profiles;
if(Array.isArray(data266)){
const len37 = data266.length;
for(let i37=0; i37<len37; i37++){
let data267 = data266[i37];
if(typeof data267 === "string"){
if(func3(data267) < 1){
const err417 = {instancePath:instancePath+"/prompt/" + i34+"/profiles/" + i37,schemaPath:"#/properties/prompt/items/properties/profiles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.profiles.items,data:data267};
if(vErrors === null){
vErrors = [err417];
}
else {
vErrors.push(err417);
}
errors++;
}
}
else {
const err418 = {instancePath:instancePath+"/prompt/" + i34+"/profiles/" + i37,schemaPath:"#/properties/prompt/items/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.profiles.items.type,parentSchema:schema11.properties.prompt.items.properties.profiles.items,data:data267};
if(vErrors === null){
vErrors = [err418];
}
else {
vErrors.push(err418);
}
errors++;
}
}
}
else {
const err419 = {instancePath:instancePath+"/prompt/" + i34+"/profiles",schemaPath:"#/properties/prompt/items/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.profiles.type,parentSchema:schema11.properties.prompt.items.properties.profiles,data:data266};
if(vErrors === null){
vErrors = [err419];
}
else {
vErrors.push(err419);
}
errors++;
}
}
if(data254.feature_gate !== undefined){
let data268 = data254.feature_gate;
if(typeof data268 === "string"){
if(func3(data268) < 1){
const err420 = {instancePath:instancePath+"/prompt/" + i34+"/feature_gate",schemaPath:"#/properties/prompt/items/properties/feature_gate/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.feature_gate,data:data268};
if(vErrors === null){
vErrors = [err420];
}
else {
vErrors.push(err420);
}
errors++;
}
}
else {
const err421 = {instancePath:instancePath+"/prompt/" + i34+"/feature_gate",schemaPath:"#/properties/prompt/items/properties/feature_gate/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.feature_gate.type,parentSchema:schema11.properties.prompt.items.properties.feature_gate,data:data268};
if(vErrors === null){
vErrors = [err421];
}
else {
vErrors.push(err421);
}
errors++;
}
}
if(data254.deprecated !== undefined){
let data269 = data254.deprecated;
if((!(data269 && typeof data269 == "object" && !Array.isArray(data269))) && (typeof data269 !== "string")){
const err422 = {instancePath:instancePath+"/prompt/" + i34+"/deprecated",schemaPath:"#/properties/prompt/items/properties/deprecated/type",keyword:"type",params:{type: schema11.properties.prompt.items.properties.deprecated.type},message:"must be object,string",schema:schema11.properties.prompt.items.properties.deprecated.type,parentSchema:schema11.properties.prompt.items.properties.deprecated,data:data269};
if(vErrors === null){
vErrors = [err422];
}
else {
vErrors.push(err422);
}
errors++;
}
if(data269 && typeof data269 == "object" && !Array.isArray(data269)){
for(const key44 in data269){
if(!((((key44 === "message") || (key44 === "since")) || (key44 === "use")) || (key44 === "remove_in"))){
const err423 = {instancePath:instancePath+"/prompt/" + i34+"/deprecated",schemaPath:"#/properties/prompt/items/properties/deprecated/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key44},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.prompt.items.properties.deprecated,data:data269};
if(vErrors === null){
vErrors = [err423];
}
else {
vErrors.push(err423);
}
errors++;
}
}
if(data269.message !== undefined){
let data270 = data269.message;
if(typeof data270 !== "string"){
const err424 = {instancePath:instancePath+"/prompt/" + i34+"/deprecated/message",schemaPath:"#/properties/prompt/items/properties/deprecated/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.deprecated.properties.message.type,parentSchema:schema11.properties.prompt.items.properties.deprecated.properties.message,data:data270};
if(vErrors === null){
vErrors = [err424];
}
else {
vErrors.push(err424);
}
errors++;
}
}
if(data269.since !== undefined){
let data271 = data269.since;
if(typeof data271 !== "string"){
const err425 = {instancePath:instancePath+"/prompt/" + i34+"/deprecated/since",schemaPath:"#/properties/prompt/items/properties/deprecated/properties/since/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.deprecated.properties.since.type,parentSchema:schema11.properties.prompt.items.properties.deprecated.properties.since,data:data271};
if(vErrors === null){
vErrors = [err425];
}
else {
vErrors.push(err425);
}
errors++;
}
}
if(data269.use !== undefined){
let data272 = data269.use;
if(typeof data272 !== "string"){
const err426 = {instancePath:instancePath+"/prompt/" + i34+"/deprecated/use",schemaPath:"#/properties/prompt/items/properties/deprecated/properties/use/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.deprecated.properties.use.type,parentSchema:schema11.properties.prompt.items.properties.deprecated.properties.use,data:data272};
if(vErrors === null){
vErrors = [err426];
}
else {
vErrors.push(err426);
}
errors++;
}
}
if(data269.remove_in !== undefined){
let data273 = data269.remove_in;
if(typeof data273 !== "string"){
const err427 = {instancePath:instancePath+"/prompt/" + i34+"/deprecated/remove_in",schemaPath:"#/properties/prompt/items/properties/deprecated/properties/remove_in/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.deprecated.properties.remove_in.type,parentSchema:schema11.properties.prompt.items.properties.deprecated.properties.remove_in,data:data273};
if(vErrors === null){
vErrors = [err427];
}
else {
vErrors.push(err427);
}
errors++;
}
}
}
}
if(data254.timeout_ms !== undefined){
let data274 = data254.timeout_ms;
if(!((typeof data274 == "number") && (!(data274 % 1) && !isNaN(data274)))){
const err428 = {instancePath:instancePath+"/prompt/" + i34+"/timeout_ms",schemaPath:"#/properties/prompt/items/properties/timeout_ms/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.prompt.items.properties.timeout_ms.type,parentSchema:schema11.properties.prompt.items.properties.timeout_ms,data:data274};
if(vErrors === null){
vErrors = [err428];
}
else {
vErrors.push(err428);
}
errors++;
}
if(typeof data274 == "number"){
if(data274 > 2147483647 || isNaN(data274)){
const err429 = {instancePath:instancePath+"/prompt/" + i34+"/timeout_ms",schemaPath:"#/properties/prompt/items/properties/timeout_ms/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.prompt.items.properties.timeout_ms,data:data274};
if(vErrors === null){
vErrors = [err429];
}
else {
vErrors.push(err429);
}
errors++;
}
if(data274 < 1 || isNaN(data274)){
const err430 = {instancePath:instancePath+"/prompt/" + i34+"/timeout_ms",schemaPath:"#/properties/prompt/items/properties/timeout_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.prompt.items.properties.timeout_ms,data:data274};
if(vErrors === null){
vErrors = [err430];
}
else {
vErrors.push(err430);
}
errors++;
}
}
}
if(data254.interactions !== undefined){
let data275 = data254.interactions;
if(Array.isArray(data275)){
const len38 = data275.length;
for(let i38=0; i38<len38; i38++){
let data276 = data275[i38];
if(!((((data276 === "text") || (data276 === "form")) || (data276 === "sampling")) || (data276 === "roots"))){
const err431 = {instancePath:instancePath+"/prompt/" + i34+"/interactions/" + i38,schemaPath:"#/properties/prompt/items/properties/interactions/items/enum",keyword:"enum",params:{allowedValues: schema11.properties.prompt.items.properties.interactions.items.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.prompt.items.properties.interactions.items.enum,parentSchema:schema11.properties.prompt.items.properties.interactions.items,data:data276};
if(vErrors === null){
vErrors = [err431];
}
else {
vErrors.push(err431);
}
errors++;
}
}
}
else {
const err432 = {instancePath:instancePath+"/prompt/" + i34+"/interactions",schemaPath:"#/properties/prompt/items/properties/interactions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.interactions.type,parentSchema:schema11.properties.prompt.items.properties.interactions,data:data275};
if(vErrors === null){
vErrors = [err432];
}
else {
vErrors.push(err432);
}
errors++;
}
}
if(data254.handler !== undefined){
let data277 = data254.handler;
if(typeof data277 === "string"){
if(func3(data277) < 1){
const err433 = {instancePath:instancePath+"/prompt/" + i34+"/handler",schemaPath:"#/properties/prompt/items/properties/handler/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.handler,data:data277};
if(vErrors === null){
vErrors = [err433];
}
else {
vErrors.push(err433);
}
errors++;
}
}
else {
const err434 = {instancePath:instancePath+"/prompt/" + i34+"/handler",schemaPath:"#/properties/prompt/items/properties/handler/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.handler.type,parentSchema:schema11.properties.prompt.items.properties.handler,data:data277};
if(vErrors === null){
vErrors = [err434];
}
else {
vErrors.push(err434);
}
errors++;
}
}
if(data254.source !== undefined){
let data278 = data254.source;
if(typeof data278 === "string"){
if(func3(data278) < 1){
const err435 = {instancePath:instancePath+"/prompt/" + i34+"/source",schemaPath:"#/properties/prompt/items/properties/source/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.source,data:data278};
if(vErrors === null){
vErrors = [err435];
}
else {
vErrors.push(err435);
}
errors++;
}
}
else {
const err436 = {instancePath:instancePath+"/prompt/" + i34+"/source",schemaPath:"#/properties/prompt/items/properties/source/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.source.type,parentSchema:schema11.properties.prompt.items.properties.source,data:data278};
if(vErrors === null){
vErrors = [err436];
}
else {
vErrors.push(err436);
}
errors++;
}
}
if(data254.allow !== undefined){
let data279 = data254.allow;
if(Array.isArray(data279)){
const len39 = data279.length;
for(let i39=0; i39<len39; i39++){
let data280 = data279[i39];
if(typeof data280 === "string"){
if(func3(data280) < 1){
const err437 = {instancePath:instancePath+"/prompt/" + i34+"/allow/" + i39,schemaPath:"#/properties/prompt/items/properties/allow/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.allow.items,data:data280};
if(vErrors === null){
vErrors = [err437];
}
else {
vErrors.push(err437);
}
errors++;
}
}
else {
const err438 = {instancePath:instancePath+"/prompt/" + i34+"/allow/" + i39,schemaPath:"#/properties/prompt/items/properties/allow/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.allow.items.type,parentSchema:schema11.properties.prompt.items.properties.allow.items,data:data280};
if(vErrors === null){
vErrors = [err438];
}
else {
vErrors.push(err438);
}
errors++;
}
}
}
else {
const err439 = {instancePath:instancePath+"/prompt/" + i34+"/allow",schemaPath:"#/properties/prompt/items/properties/allow/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.allow.type,parentSchema:schema11.properties.prompt.items.properties.allow,data:data279};
if(vErrors === null){
vErrors = [err439];
}
else {
vErrors.push(err439);
}
errors++;
}
}
if(data254.scopes !== undefined){
let data281 = data254.scopes;
if(Array.isArray(data281)){
const len40 = data281.length;
for(let i40=0; i40<len40; i40++){
let data282 = data281[i40];
if(typeof data282 === "string"){
if(func3(data282) < 1){
const err440 = {instancePath:instancePath+"/prompt/" + i34+"/scopes/" + i40,schemaPath:"#/properties/prompt/items/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.scopes.items,data:data282};
if(vErrors === null){
vErrors = [err440];
}
else {
vErrors.push(err440);
}
errors++;
}
}
else {
const err441 = {instancePath:instancePath+"/prompt/" + i34+"/scopes/" + i40,schemaPath:"#/properties/prompt/items/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.scopes.items.type,parentSchema:schema11.properties.prompt.items.properties.scopes.items,data:data282};
if(vErrors === null){
vErrors = [err441];
}
else {
vErrors.push(err441);
}
errors++;
}
}
}
else {
const err442 = {instancePath:instancePath+"/prompt/" + i34+"/scopes",schemaPath:"#/properties/prompt/items/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.scopes.type,parentSchema:schema11.properties.prompt.items.properties.scopes,data:data281};
if(vErrors === null){
vErrors = [err442];
}
else {
vErrors.push(err442);
}
errors++;
}
}
if(data254.roles !== undefined){
let data283 = data254.roles;
if(Array.isArray(data283)){
if(data283.length < 1){
const err443 = {instancePath:instancePath+"/prompt/" + i34+"/roles",schemaPath:"#/properties/prompt/items/properties/roles/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.prompt.items.properties.roles,data:data283};
if(vErrors === null){
vErrors = [err443];
}
else {
vErrors.push(err443);
}
errors++;
}
const len41 = data283.length;
for(let i41=0; i41<len41; i41++){
let data284 = data283[i41];
if(typeof data284 === "string"){
if(func3(data284) < 1){
const err444 = {instancePath:instancePath+"/prompt/" + i34+"/roles/" + i41,schemaPath:"#/properties/prompt/items/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.roles.items,data:data284};
if(vErrors === null){
vErrors = [err444];
}
else {
vErrors.push(err444);
}
errors++;
}
}
else {
const err445 = {instancePath:instancePath+"/prompt/" + i34+"/roles/" + i41,schemaPath:"#/properties/prompt/items/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.roles.items.type,parentSchema:schema11.properties.prompt.items.properties.roles.items,data:data284};
if(vErrors === null){
vErrors = [err445];
}
else {
vErrors.push(err445);
}
errors++;
}
}
}
else {
const err446 = {instancePath:instancePath+"/prompt/" + i34+"/roles",schemaPath:"#/properties/prompt/items/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.roles.type,parentSchema:schema11.properties.prompt.items.properties.roles,data:data283};
if(vErrors === null){
vErrors = [err446];
}
else {
vErrors.push(err446);
}
errors++;
}
}
if(data254.text !== undefined){
let data285 = data254.text;
if(typeof data285 !== "string"){
const err447 = {instancePath:instancePath+"/prompt/" + i34+"/text",schemaPath:"#/properties/prompt/items/properties/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.text.type,parentSchema:schema11.properties.prompt.items.properties.text,data:data285};
if(vErrors === null){
vErrors = [err447];
}
else {
vErrors.push(err447);
}
errors++;
}
}
if(data254.file !== undefined){
let data286 = data254.file;
if(typeof data286 === "string"){
if(func3(data286) < 1){
const err448 = {instancePath:instancePath+"/prompt/" + i34+"/file",schemaPath:"#/properties/prompt/items/properties/file/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.file,data:data286};
if(vErrors === null){
vErrors = [err448];
}
else {
vErrors.push(err448);
}
errors++;
}
}
else {
const err449 = {instancePath:instancePath+"/prompt/" + i34+"/file",schemaPath:"#/properties/prompt/items/properties/file/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.file.type,parentSchema:schema11.properties.prompt.items.properties.file,data:data286};
if(vErrors === null){
vErrors = [err449];
}
else {
vErrors.push(err449);
}
errors++;
}
}
if(data254.arguments !== undefined){
let data287 = data254.arguments;
if(data287 && typeof data287 == "object" && !Array.isArray(data287)){
for(const key45 in data287){
let data288 = data287[key45];
if(data288 && typeof data288 == "object" && !Array.isArray(data288)){
for(const key46 in data288){
if(!(((((key46 === "title") || (key46 === "description")) || (key46 === "required")) || (key46 === "values")) || (key46 === "complete"))){
const err450 = {instancePath:instancePath+"/prompt/" + i34+"/arguments/" + key45.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key46},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties,data:data288};
if(vErrors === null){
vErrors = [err450];
}
else {
vErrors.push(err450);
}
errors++;
}
}
if(data288.title !== undefined){
let data289 = data288.title;
if(typeof data289 !== "string"){
const err451 = {instancePath:instancePath+"/prompt/" + i34+"/arguments/" + key45.replace(/~/g, "~0").replace(/\//g, "~1")+"/title",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.title.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.title,data:data289};
if(vErrors === null){
vErrors = [err451];
}
else {
vErrors.push(err451);
}
errors++;
}
}
if(data288.description !== undefined){
let data290 = data288.description;
if(typeof data290 !== "string"){
const err452 = {instancePath:instancePath+"/prompt/" + i34+"/arguments/" + key45.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.description.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.description,data:data290};
if(vErrors === null){
vErrors = [err452];
}
else {
vErrors.push(err452);
}
errors++;
}
}
if(data288.required !== undefined){
let data291 = data288.required;
if(typeof data291 !== "boolean"){
const err453 = {instancePath:instancePath+"/prompt/" + i34+"/arguments/" + key45.replace(/~/g, "~0").replace(/\//g, "~1")+"/required",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/required/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.required.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.required,data:data291};
if(vErrors === null){
vErrors = [err453];
}
else {
vErrors.push(err453);
}
errors++;
}
}
if(data288.values !== undefined){
let data292 = data288.values;
if(Array.isArray(data292)){
const len42 = data292.length;
for(let i42=0; i42<len42; i42++){
let data293 = data292[i42];
if(typeof data293 === "string"){
if(func3(data293) < 1){
const err454 = {instancePath:instancePath+"/prompt/" + i34+"/arguments/" + key45.replace(/~/g, "~0").replace(/\//g, "~1")+"/values/" + i42,schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/values/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.values.items,data:data293};
if(vErrors === null){
vErrors = [err454];
}
else {
vErrors.push(err454);
}
errors++;
}
}
else {
const err455 = {instancePath:instancePath+"/prompt/" + i34+"/arguments/" + key45.replace(/~/g, "~0").replace(/\//g, "~1")+"/values/" + i42,schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/values/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.values.items.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.values.items,data:data293};
if(vErrors === null){
vErrors = [err455];
}
else {
vErrors.push(err455);
}
errors++;
}
}
}
else {
const err456 = {instancePath:instancePath+"/prompt/" + i34+"/arguments/" + key45.replace(/~/g, "~0").replace(/\//g, "~1")+"/values",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/values/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.values.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.values,data:data292};
if(vErrors === null){
vErrors = [err456];
}
else {
vErrors.push(err456);
}
errors++;
}
}
if(data288.complete !== undefined){
let data294 = data288.complete;
if(typeof data294 === "string"){
if(func3(data294) < 1){
const err457 = {instancePath:instancePath+"/prompt/" + i34+"/arguments/" + key45.replace(/~/g, "~0").replace(/\//g, "~1")+"/complete",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/complete/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.complete,data:data294};
if(vErrors === null){
vErrors = [err457];
}
else {
vErrors.push(err457);
}
errors++;
}
}
else {
const err458 = {instancePath:instancePath+"/prompt/" + i34+"/arguments/" + key45.replace(/~/g, "~0").replace(/\//g, "~1")+"/complete",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/complete/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.complete.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.complete,data:data294};
if(vErrors === null){
vErrors = [err458];
}
else {
vErrors.push(err458);
}
errors++;
}
}
}
else {
const err459 = {instancePath:instancePath+"/prompt/" + i34+"/arguments/" + key45.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties,data:data288};
if(vErrors === null){
vErrors = [err459];
}
else {
vErrors.push(err459);
}
errors++;
}
}
}
else {
const err460 = {instancePath:instancePath+"/prompt/" + i34+"/arguments",schemaPath:"#/properties/prompt/items/properties/arguments/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.arguments.type,parentSchema:schema11.properties.prompt.items.properties.arguments,data:data287};
if(vErrors === null){
vErrors = [err460];
}
else {
vErrors.push(err460);
}
errors++;
}
}
if(data254.example !== undefined){
let data295 = data254.example;
if(Array.isArray(data295)){
const len43 = data295.length;
for(let i43=0; i43<len43; i43++){
let data296 = data295[i43];
if(data296 && typeof data296 == "object" && !Array.isArray(data296)){
for(const key47 in data296){
if(!((((key47 === "arguments") || (key47 === "contains")) || (key47 === "is_error")) || (key47 === "answers"))){
const err461 = {instancePath:instancePath+"/prompt/" + i34+"/example/" + i43,schemaPath:"#/properties/prompt/items/properties/example/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key47},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.prompt.items.properties.example.items,data:data296};
if(vErrors === null){
vErrors = [err461];
}
else {
vErrors.push(err461);
}
errors++;
}
}
if(data296.arguments !== undefined){
let data297 = data296.arguments;
if(data297 && typeof data297 == "object" && !Array.isArray(data297)){
for(const key48 in data297){
let data298 = data297[key48];
if(typeof data298 !== "string"){
const err462 = {instancePath:instancePath+"/prompt/" + i34+"/example/" + i43+"/arguments/" + key48.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/prompt/items/properties/example/items/properties/arguments/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.example.items.properties.arguments.additionalProperties.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.arguments.additionalProperties,data:data298};
if(vErrors === null){
vErrors = [err462];
}
else {
vErrors.push(err462);
}
errors++;
}
}
}
else {
const err463 = {instancePath:instancePath+"/prompt/" + i34+"/example/" + i43+"/arguments",schemaPath:"#/properties/prompt/items/properties/example/items/properties/arguments/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.example.items.properties.arguments.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.arguments,data:data297};
if(vErrors === null){
vErrors = [err463];
}
else {
vErrors.push(err463);
}
errors++;
}
}
if(data296.contains !== undefined){
let data299 = data296.contains;
if((typeof data299 !== "string") && (!(Array.isArray(data299)))){
const err464 = {instancePath:instancePath+"/prompt/" + i34+"/example/" + i43+"/contains",schemaPath:"#/properties/prompt/items/properties/example/items/properties/contains/type",keyword:"type",params:{type: schema11.properties.prompt.items.properties.example.items.properties.contains.type},message:"must be string,array",schema:schema11.properties.prompt.items.properties.example.items.properties.contains.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.contains,data:data299};
if(vErrors === null){
vErrors = [err464];
}
else {
vErrors.push(err464);
}
errors++;
}
if(Array.isArray(data299)){
const len44 = data299.length;
for(let i44=0; i44<len44; i44++){
let data300 = data299[i44];
if(typeof data300 !== "string"){
const err465 = {instancePath:instancePath+"/prompt/" + i34+"/example/" + i43+"/contains/" + i44,schemaPath:"#/properties/prompt/items/properties/example/items/properties/contains/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.example.items.properties.contains.items.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.contains.items,data:data300};
if(vErrors === null){
vErrors = [err465];
}
else {
vErrors.push(err465);
}
errors++;
}
}
}
}
if(data296.is_error !== undefined){
let data301 = data296.is_error;
if(typeof data301 !== "boolean"){
const err466 = {instancePath:instancePath+"/prompt/" + i34+"/example/" + i43+"/is_error",schemaPath:"#/properties/prompt/items/properties/example/items/properties/is_error/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.prompt.items.properties.example.items.properties.is_error.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.is_error,data:data301};
if(vErrors === null){
vErrors = [err466];
}
else {
vErrors.push(err466);
}
errors++;
}
}
if(data296.answers !== undefined){
let data302 = data296.answers;
if(Array.isArray(data302)){
const len45 = data302.length;
for(let i45=0; i45<len45; i45++){
let data303 = data302[i45];
const _errs669 = errors;
let valid155 = false;
const _errs670 = errors;
if(typeof data303 !== "string"){
const err467 = {instancePath:instancePath+"/prompt/" + i34+"/example/" + i43+"/answers/" + i45,schemaPath:"#/properties/prompt/items/properties/example/items/properties/answers/items/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.example.items.properties.answers.items.anyOf[0].type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.answers.items.anyOf[0],data:data303};
if(vErrors === null){
vErrors = [err467];
}
else {
vErrors.push(err467);
}
errors++;
}
var _valid8 = _errs670 === errors;
valid155 = valid155 || _valid8;
if(!valid155){
const _errs672 = errors;
if(!(data303 && typeof data303 == "object" && !Array.isArray(data303))){
const err468 = {instancePath:instancePath+"/prompt/" + i34+"/example/" + i43+"/answers/" + i45,schemaPath:"#/properties/prompt/items/properties/example/items/properties/answers/items/anyOf/1/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.example.items.properties.answers.items.anyOf[1].type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.answers.items.anyOf[1],data:data303};
if(vErrors === null){
vErrors = [err468];
}
else {
vErrors.push(err468);
}
errors++;
}
var _valid8 = _errs672 === errors;
valid155 = valid155 || _valid8;
if(!valid155){
const _errs674 = errors;
if(false !== data303){
const err469 = {instancePath:instancePath+"/prompt/" + i34+"/example/" + i43+"/answers/" + i45,schemaPath:"#/properties/prompt/items/properties/example/items/properties/answers/items/anyOf/2/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.answers.items.anyOf[2],data:data303};
if(vErrors === null){
vErrors = [err469];
}
else {
vErrors.push(err469);
}
errors++;
}
var _valid8 = _errs674 === errors;
valid155 = valid155 || _valid8;
}
}
if(!valid155){
const err470 = {instancePath:instancePath+"/prompt/" + i34+"/example/" + i43+"/answers/" + i45,schemaPath:"#/properties/prompt/items/properties/example/items/properties/answers/items/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.prompt.items.properties.example.items.properties.answers.items.anyOf,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.answers.items,data:data303};
if(vErrors === null){
vErrors = [err470];
}
else {
vErrors.push(err470);
}
errors++;
}
else {
errors = _errs669;
if(vErrors !== null){
if(_errs669){
vErrors.length = _errs669;
}
else {
vErrors = null;
}
}
}
}
}
else {
const err471 = {instancePath:instancePath+"/prompt/" + i34+"/example/" + i43+"/answers",schemaPath:"#/properties/prompt/items/properties/example/items/properties/answers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.example.items.properties.answers.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.answers,data:data302};
if(vErrors === null){
vErrors = [err471];
}
else {
vErrors.push(err471);
}
errors++;
}
}
}
else {
const err472 = {instancePath:instancePath+"/prompt/" + i34+"/example/" + i43,schemaPath:"#/properties/prompt/items/properties/example/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.example.items.type,parentSchema:schema11.properties.prompt.items.properties.example.items,data:data296};
if(vErrors === null){
vErrors = [err472];
}
else {
vErrors.push(err472);
}
errors++;
}
}
}
else {
const err473 = {instancePath:instancePath+"/prompt/" + i34+"/example",schemaPath:"#/properties/prompt/items/properties/example/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.example.type,parentSchema:schema11.properties.prompt.items.properties.example,data:data295};
if(vErrors === null){
vErrors = [err473];
}
else {
vErrors.push(err473);
}
errors++;
}
}
if(data254.remote_name !== undefined){
let data304 = data254.remote_name;
if(typeof data304 === "string"){
if(func3(data304) < 1){
const err474 = {instancePath:instancePath+"/prompt/" + i34+"/remote_name",schemaPath:"#/properties/prompt/items/properties/remote_name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.remote_name,data:data304};
if(vErrors === null){
vErrors = [err474];
}
else {
vErrors.push(err474);
}
errors++;
}
}
else {
const err475 = {instancePath:instancePath+"/prompt/" + i34+"/remote_name",schemaPath:"#/properties/prompt/items/properties/remote_name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.remote_name.type,parentSchema:schema11.properties.prompt.items.properties.remote_name,data:data304};
if(vErrors === null){
vErrors = [err475];
}
else {
vErrors.push(err475);
}
errors++;
}
}
}
else {
const err476 = {instancePath:instancePath+"/prompt/" + i34,schemaPath:"#/properties/prompt/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.type,parentSchema:schema11.properties.prompt.items,data:data254};
if(vErrors === null){
vErrors = [err476];
}
else {
vErrors.push(err476);
}
errors++;
}
}
}
else {
const err477 = {instancePath:instancePath+"/prompt",schemaPath:"#/properties/prompt/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.type,parentSchema:schema11.properties.prompt,data:data253};
if(vErrors === null){
vErrors = [err477];
}
else {
vErrors.push(err477);
}
errors++;
}
}
if(data.resource !== undefined){
let data305 = data.resource;
if(Array.isArray(data305)){
const len46 = data305.length;
for(let i46=0; i46<len46; i46++){
let data306 = data305[i46];
if(data306 && typeof data306 == "object" && !Array.isArray(data306)){
if(data306.name === undefined){
const err478 = {instancePath:instancePath+"/resource/" + i46,schemaPath:"#/properties/resource/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'",schema:schema11.properties.resource.items.required,parentSchema:schema11.properties.resource.items,data:data306};
if(vErrors === null){
vErrors = [err478];
}
else {
vErrors.push(err478);
}
errors++;
}
if(data306.uri === undefined){
const err479 = {instancePath:instancePath+"/resource/" + i46,schemaPath:"#/properties/resource/items/required",keyword:"required",params:{missingProperty: "uri"},message:"must have required property '"+"uri"+"'",schema:schema11.properties.resource.items.required,parentSchema:schema11.properties.resource.items,data:data306};
if(vErrors === null){
vErrors = [err479];
}
else {
vErrors.push(err479);
}
errors++;
}
if(data306.name !== undefined){
let data307 = data306.name;
if(typeof data307 === "string"){
if(func3(data307) < 1){
const err480 = {instancePath:instancePath+"/resource/" + i46+"/name",schemaPath:"#/properties/resource/items/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.name,data:data307};
if(vErrors === null){
vErrors = [err480];
}
else {
vErrors.push(err480);
}
errors++;
}
}
else {
const err481 = {instancePath:instancePath+"/resource/" + i46+"/name",schemaPath:"#/properties/resource/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.name.type,parentSchema:schema11.properties.resource.items.properties.name,data:data307};
if(vErrors === null){
vErrors = [err481];
}
else {
vErrors.push(err481);
}
errors++;
}
}
if(data306.title !== undefined){
let data308 = data306.title;
if(typeof data308 !== "string"){
const err482 = {instancePath:instancePath+"/resource/" + i46+"/title",schemaPath:"#/properties/resource/items/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.title.type,parentSchema:schema11.properties.resource.items.properties.title,data:data308};
if(vErrors === null){
vErrors = [err482];
}
else {
vErrors.push(err482);
}
errors++;
}
}
if(data306.description !== undefined){
let data309 = data306.description;
if(typeof data309 !== "string"){
const err483 = {instancePath:instancePath+"/resource/" + i46+"/description",schemaPath:"#/properties/resource/items/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.description.type,parentSchema:schema11.properties.resource.items.properties.description,data:data309};
if(vErrors === null){
vErrors = [err483];
}
else {
vErrors.push(err483);
}
errors++;
}
}
if(data306.category !== undefined){
let data310 = data306.category;
if(typeof data310 === "string"){
if(func3(data310) < 1){
const err484 = {instancePath:instancePath+"/resource/" + i46+"/category",schemaPath:"#/properties/resource/items/properties/category/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.category,data:data310};
if(vErrors === null){
vErrors = [err484];
}
else {
vErrors.push(err484);
}
errors++;
}
}
else {
const err485 = {instancePath:instancePath+"/resource/" + i46+"/category",schemaPath:"#/properties/resource/items/properties/category/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.category.type,parentSchema:schema11.properties.resource.items.properties.category,data:data310};
if(vErrors === null){
vErrors = [err485];
}
else {
vErrors.push(err485);
}
errors++;
}
}
if(data306.icons !== undefined){
let data311 = data306.icons;
if(Array.isArray(data311)){
const len47 = data311.length;
for(let i47=0; i47<len47; i47++){
let data312 = data311[i47];
if(data312 && typeof data312 == "object" && !Array.isArray(data312)){
if(data312.src === undefined){
const err486 = {instancePath:instancePath+"/resource/" + i46+"/icons/" + i47,schemaPath:"#/properties/resource/items/properties/icons/items/required",keyword:"required",params:{missingProperty: "src"},message:"must have required property '"+"src"+"'",schema:schema11.properties.resource.items.properties.icons.items.required,parentSchema:schema11.properties.resource.items.properties.icons.items,data:data312};
if(vErrors === null){
vErrors = [err486];
}
else {
vErrors.push(err486);
}
errors++;
}
if(data312.src !== undefined){
let data313 = data312.src;
if(typeof data313 !== "string"){
const err487 = {instancePath:instancePath+"/resource/" + i46+"/icons/" + i47+"/src",schemaPath:"#/properties/resource/items/properties/icons/items/properties/src/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.icons.items.properties.src.type,parentSchema:schema11.properties.resource.items.properties.icons.items.properties.src,data:data313};
if(vErrors === null){
vErrors = [err487];
}
else {
vErrors.push(err487);
}
errors++;
}
}
}
else {
const err488 = {instancePath:instancePath+"/resource/" + i46+"/icons/" + i47,schemaPath:"#/properties/resource/items/properties/icons/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.icons.items.type,parentSchema:schema11.properties.resource.items.properties.icons.items,data:data312};
if(vErrors === null){
vErrors = [err488];
}
else {
vErrors.push(err488);
}
errors++;
}
}
}
else {
const err489 = {instancePath:instancePath+"/resource/" + i46+"/icons",schemaPath:"#/properties/resource/items/properties/icons/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.icons.type,parentSchema:schema11.properties.resource.items.properties.icons,data:data311};
if(vErrors === null){
vErrors = [err489];
}
else {
vErrors.push(err489);
}
errors++;
}
}
if(data306.meta !== undefined){
let data314 = data306.meta;
if((!(data314 && typeof data314 == "object" && !Array.isArray(data314))) && (typeof data314 !== "string")){
const err490 = {instancePath:instancePath+"/resource/" + i46+"/meta",schemaPath:"#/properties/resource/items/properties/meta/type",keyword:"type",params:{type: schema11.properties.resource.items.properties.meta.type},message:"must be object,string",schema:schema11.properties.resource.items.properties.meta.type,parentSchema:schema11.properties.resource.items.properties.meta,data:data314};
if(vErrors === null){
vErrors = [err490];
}
else {
vErrors.push(err490);
}
errors++;
}
}
if(data306.extra !== undefined){
let data315 = data306.extra;
if((!(data315 && typeof data315 == "object" && !Array.isArray(data315))) && (typeof data315 !== "string")){
const err491 = {instancePath:instancePath+"/resource/" + i46+"/extra",schemaPath:"#/properties/resource/items/properties/extra/type",keyword:"type",params:{type: schema11.properties.resource.items.properties.extra.type},message:"must be object,string",schema:schema11.properties.resource.items.properties.extra.type,parentSchema:schema11.properties.resource.items.properties.extra,data:data315};
if(vErrors === null){
vErrors = [err491];
}
else {
vErrors.push(err491);
}
errors++;
}
}
if(data306.presets !== undefined){
let data316 = data306.presets;
if(Array.isArray(data316)){
const len48 = data316.length;
for(let i48=0; i48<len48; i48++){
let data317 = data316[i48];
if(typeof data317 === "string"){
if(func3(data317) < 1){
const err492 = {instancePath:instancePath+"/resource/" + i46+"/presets/" + i48,schemaPath:"#/properties/resource/items/properties/presets/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.presets.items,data:data317};
if(vErrors === null){
vErrors = [err492];
}
else {
vErrors.push(err492);
}
errors++;
}
}
else {
const err493 = {instancePath:instancePath+"/resource/" + i46+"/presets/" + i48,schemaPath:"#/properties/resource/items/properties/presets/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.presets.items.type,parentSchema:schema11.properties.resource.items.properties.presets.items,data:data317};
if(vErrors === null){
vErrors = [err493];
}
else {
vErrors.push(err493);
}
errors++;
}
}
}
else {
const err494 = {instancePath:instancePath+"/resource/" + i46+"/presets",schemaPath:"#/properties/resource/items/properties/presets/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.presets.type,parentSchema:schema11.properties.resource.items.properties.presets,data:data316};
if(vErrors === null){
vErrors = [err494];
}
else {
vErrors.push(err494);
}
errors++;
}
}
if(data306.profiles !== undefined){
let data318 = data306.profiles;
if(Array.isArray(data318)){
const len49 = data318.length;
for(let i49=0; i49<len49; i49++){
let data319 = data318[i49];
if(typeof data319 === "string"){
if(func3(data319) < 1){
const err495 = {instancePath:instancePath+"/resource/" + i46+"/profiles/" + i49,schemaPath:"#/properties/resource/items/properties/profiles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.profiles.items,data:data319};
if(vErrors === null){
vErrors = [err495];
}
else {
vErrors.push(err495);
}
errors++;
}
}
else {
const err496 = {instancePath:instancePath+"/resource/" + i46+"/profiles/" + i49,schemaPath:"#/properties/resource/items/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.profiles.items.type,parentSchema:schema11.properties.resource.items.properties.profiles.items,data:data319};
if(vErrors === null){
vErrors = [err496];
}
else {
vErrors.push(err496);
}
errors++;
}
}
}
else {
const err497 = {instancePath:instancePath+"/resource/" + i46+"/profiles",schemaPath:"#/properties/resource/items/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.profiles.type,parentSchema:schema11.properties.resource.items.properties.profiles,data:data318};
if(vErrors === null){
vErrors = [err497];
}
else {
vErrors.push(err497);
}
errors++;
}
}
if(data306.feature_gate !== undefined){
let data320 = data306.feature_gate;
if(typeof data320 === "string"){
if(func3(data320) < 1){
const err498 = {instancePath:instancePath+"/resource/" + i46+"/feature_gate",schemaPath:"#/properties/resource/items/properties/feature_gate/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.feature_gate,data:data320};
if(vErrors === null){
vErrors = [err498];
}
else {
vErrors.push(err498);
}
errors++;
}
}
else {
const err499 = {instancePath:instancePath+"/resource/" + i46+"/feature_gate",schemaPath:"#/properties/resource/items/properties/feature_gate/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.feature_gate.type,parentSchema:schema11.properties.resource.items.properties.feature_gate,data:data320};
if(vErrors === null){
vErrors = [err499];
}
else {
vErrors.push(err499);
}
errors++;
}
}
if(data306.deprecated !== undefined){
let data321 = data306.deprecated;
if((!(data321 && typeof data321 == "object" && !Array.isArray(data321))) && (typeof data321 !== "string")){
const err500 = {instancePath:instancePath+"/resource/" + i46+"/deprecated",schemaPath:"#/properties/resource/items/properties/deprecated/type",keyword:"type",params:{type: schema11.properties.resource.items.properties.deprecated.type},message:"must be object,string",schema:schema11.properties.resource.items.properties.deprecated.type,parentSchema:schema11.properties.resource.items.properties.deprecated,data:data321};
if(vErrors === null){
vErrors = [err500];
}
else {
vErrors.push(err500);
}
errors++;
}
if(data321 && typeof data321 == "object" && !Array.isArray(data321)){
for(const key49 in data321){
if(!((((key49 === "message") || (key49 === "since")) || (key49 === "use")) || (key49 === "remove_in"))){
const err501 = {instancePath:instancePath+"/resource/" + i46+"/deprecated",schemaPath:"#/properties/resource/items/properties/deprecated/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key49},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.resource.items.properties.deprecated,data:data321};
if(vErrors === null){
vErrors = [err501];
}
else {
vErrors.push(err501);
}
errors++;
}
}
if(data321.message !== undefined){
let data322 = data321.message;
if(typeof data322 !== "string"){
const err502 = {instancePath:instancePath+"/resource/" + i46+"/deprecated/message",schemaPath:"#/properties/resource/items/properties/deprecated/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.deprecated.properties.message.type,parentSchema:schema11.properties.resource.items.properties.deprecated.properties.message,data:data322};
if(vErrors === null){
vErrors = [err502];
}
else {
vErrors.push(err502);
}
errors++;
}
}
if(data321.since !== undefined){
let data323 = data321.since;
if(typeof data323 !== "string"){
const err503 = {instancePath:instancePath+"/resource/" + i46+"/deprecated/since",schemaPath:"#/properties/resource/items/properties/deprecated/properties/since/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.deprecated.properties.since.type,parentSchema:schema11.properties.resource.items.properties.deprecated.properties.since,data:data323};
if(vErrors === null){
vErrors = [err503];
}
else {
vErrors.push(err503);
}
errors++;
}
}
if(data321.use !== undefined){
let data324 = data321.use;
if(typeof data324 !== "string"){
const err504 = {instancePath:instancePath+"/resource/" + i46+"/deprecated/use",schemaPath:"#/properties/resource/items/properties/deprecated/properties/use/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.deprecated.properties.use.type,parentSchema:schema11.properties.resource.items.properties.deprecated.properties.use,data:data324};
if(vErrors === null){
vErrors = [err504];
}
else {
vErrors.push(err504);
}
errors++;
}
}
if(data321.remove_in !== undefined){
let data325 = data321.remove_in;
if(typeof data325 !== "string"){
const err505 = {instancePath:instancePath+"/resource/" + i46+"/deprecated/remove_in",schemaPath:"#/properties/resource/items/properties/deprecated/properties/remove_in/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.deprecated.properties.remove_in.type,parentSchema:schema11.properties.resource.items.properties.deprecated.properties.remove_in,data:data325};
if(vErrors === null){
vErrors = [err505];
}
else {
vErrors.push(err505);
}
errors++;
}
}
}
}
if(data306.timeout_ms !== undefined){
let data326 = data306.timeout_ms;
if(!((typeof data326 == "number") && (!(data326 % 1) && !isNaN(data326)))){
const err506 = {instancePath:instancePath+"/resource/" + i46+"/timeout_ms",schemaPath:"#/properties/resource/items/properties/timeout_ms/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.resource.items.properties.timeout_ms.type,parentSchema:schema11.properties.resource.items.properties.timeout_ms,data:data326};
if(vErrors === null){
vErrors = [err506];
}
else {
vErrors.push(err506);
}
errors++;
}
if(typeof data326 == "number"){
if(data326 > 2147483647 || isNaN(data326)){
const err507 = {instancePath:instancePath+"/resource/" + i46+"/timeout_ms",schemaPath:"#/properties/resource/items/properties/timeout_ms/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.resource.items.properties.timeout_ms,data:data326};
if(vErrors === null){
vErrors = [err507];
}
else {
vErrors.push(err507);
}
errors++;
}
if(data326 < 1 || isNaN(data326)){
const err508 = {instancePath:instancePath+"/resource/" + i46+"/timeout_ms",schemaPath:"#/properties/resource/items/properties/timeout_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.resource.items.properties.timeout_ms,data:data326};
if(vErrors === null){
vErrors = [err508];
}
else {
vErrors.push(err508);
}
errors++;
}
}
}
if(data306.interactions !== undefined){
let data327 = data306.interactions;
if(Array.isArray(data327)){
const len50 = data327.length;
for(let i50=0; i50<len50; i50++){
let data328 = data327[i50];
if(!((((data328 === "text") || (data328 === "form")) || (data328 === "sampling")) || (data328 === "roots"))){
const err509 = {instancePath:instancePath+"/resource/" + i46+"/interactions/" + i50,schemaPath:"#/properties/resource/items/properties/interactions/items/enum",keyword:"enum",params:{allowedValues: schema11.properties.resource.items.properties.interactions.items.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.resource.items.properties.interactions.items.enum,parentSchema:schema11.properties.resource.items.properties.interactions.items,data:data328};
if(vErrors === null){
vErrors = [err509];
}
else {
vErrors.push(err509);
}
errors++;
}
}
}
else {
const err510 = {instancePath:instancePath+"/resource/" + i46+"/interactions",schemaPath:"#/properties/resource/items/properties/interactions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.interactions.type,parentSchema:schema11.properties.resource.items.properties.interactions,data:data327};
if(vErrors === null){
vErrors = [err510];
}
else {
vErrors.push(err510);
}
errors++;
}
}
if(data306.handler !== undefined){
let data329 = data306.handler;
if(typeof data329 === "string"){
if(func3(data329) < 1){
const err511 = {instancePath:instancePath+"/resource/" + i46+"/handler",schemaPath:"#/properties/resource/items/properties/handler/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.handler,data:data329};
if(vErrors === null){
vErrors = [err511];
}
else {
vErrors.push(err511);
}
errors++;
}
}
else {
const err512 = {instancePath:instancePath+"/resource/" + i46+"/handler",schemaPath:"#/properties/resource/items/properties/handler/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.handler.type,parentSchema:schema11.properties.resource.items.properties.handler,data:data329};
if(vErrors === null){
vErrors = [err512];
}
else {
vErrors.push(err512);
}
errors++;
}
}
if(data306.source !== undefined){
let data330 = data306.source;
if(typeof data330 === "string"){
if(func3(data330) < 1){
const err513 = {instancePath:instancePath+"/resource/" + i46+"/source",schemaPath:"#/properties/resource/items/properties/source/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.source,data:data330};
if(vErrors === null){
vErrors = [err513];
}
else {
vErrors.push(err513);
}
errors++;
}
}
else {
const err514 = {instancePath:instancePath+"/resource/" + i46+"/source",schemaPath:"#/properties/resource/items/properties/source/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.source.type,parentSchema:schema11.properties.resource.items.properties.source,data:data330};
if(vErrors === null){
vErrors = [err514];
}
else {
vErrors.push(err514);
}
errors++;
}
}
if(data306.allow !== undefined){
let data331 = data306.allow;
if(Array.isArray(data331)){
const len51 = data331.length;
for(let i51=0; i51<len51; i51++){
let data332 = data331[i51];
if(typeof data332 === "string"){
if(func3(data332) < 1){
const err515 = {instancePath:instancePath+"/resource/" + i46+"/allow/" + i51,schemaPath:"#/properties/resource/items/properties/allow/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.allow.items,data:data332};
if(vErrors === null){
vErrors = [err515];
}
else {
vErrors.push(err515);
}
errors++;
}
}
else {
const err516 = {instancePath:instancePath+"/resource/" + i46+"/allow/" + i51,schemaPath:"#/properties/resource/items/properties/allow/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.allow.items.type,parentSchema:schema11.properties.resource.items.properties.allow.items,data:data332};
if(vErrors === null){
vErrors = [err516];
}
else {
vErrors.push(err516);
}
errors++;
}
}
}
else {
const err517 = {instancePath:instancePath+"/resource/" + i46+"/allow",schemaPath:"#/properties/resource/items/properties/allow/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.allow.type,parentSchema:schema11.properties.resource.items.properties.allow,data:data331};
if(vErrors === null){
vErrors = [err517];
}
else {
vErrors.push(err517);
}
errors++;
}
}
if(data306.scopes !== undefined){
let data333 = data306.scopes;
if(Array.isArray(data333)){
const len52 = data333.length;
for(let i52=0; i52<len52; i52++){
let data334 = data333[i52];
if(typeof data334 === "string"){
if(func3(data334) < 1){
const err518 = {instancePath:instancePath+"/resource/" + i46+"/scopes/" + i52,schemaPath:"#/properties/resource/items/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.scopes.items,data:data334};
if(vErrors === null){
vErrors = [err518];
}
else {
vErrors.push(err518);
}
errors++;
}
}
else {
const err519 = {instancePath:instancePath+"/resource/" + i46+"/scopes/" + i52,schemaPath:"#/properties/resource/items/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.scopes.items.type,parentSchema:schema11.properties.resource.items.properties.scopes.items,data:data334};
if(vErrors === null){
vErrors = [err519];
}
else {
vErrors.push(err519);
}
errors++;
}
}
}
else {
const err520 = {instancePath:instancePath+"/resource/" + i46+"/scopes",schemaPath:"#/properties/resource/items/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.scopes.type,parentSchema:schema11.properties.resource.items.properties.scopes,data:data333};
if(vErrors === null){
vErrors = [err520];
}
else {
vErrors.push(err520);
}
errors++;
}
}
if(data306.roles !== undefined){
let data335 = data306.roles;
if(Array.isArray(data335)){
if(data335.length < 1){
const err521 = {instancePath:instancePath+"/resource/" + i46+"/roles",schemaPath:"#/properties/resource/items/properties/roles/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.resource.items.properties.roles,data:data335};
if(vErrors === null){
vErrors = [err521];
}
else {
vErrors.push(err521);
}
errors++;
}
const len53 = data335.length;
for(let i53=0; i53<len53; i53++){
let data336 = data335[i53];
if(typeof data336 === "string"){
if(func3(data336) < 1){
const err522 = {instancePath:instancePath+"/resource/" + i46+"/roles/" + i53,schemaPath:"#/properties/resource/items/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.roles.items,data:data336};
if(vErrors === null){
vErrors = [err522];
}
else {
vErrors.push(err522);
}
errors++;
}
}
else {
const err523 = {instancePath:instancePath+"/resource/" + i46+"/roles/" + i53,schemaPath:"#/properties/resource/items/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.roles.items.type,parentSchema:schema11.properties.resource.items.properties.roles.items,data:data336};
if(vErrors === null){
vErrors = [err523];
}
else {
vErrors.push(err523);
}
errors++;
}
}
}
else {
const err524 = {instancePath:instancePath+"/resource/" + i46+"/roles",schemaPath:"#/properties/resource/items/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.roles.type,parentSchema:schema11.properties.resource.items.properties.roles,data:data335};
if(vErrors === null){
vErrors = [err524];
}
else {
vErrors.push(err524);
}
errors++;
}
}
if(data306.text !== undefined){
let data337 = data306.text;
if(typeof data337 !== "string"){
const err525 = {instancePath:instancePath+"/resource/" + i46+"/text",schemaPath:"#/properties/resource/items/properties/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.text.type,parentSchema:schema11.properties.resource.items.properties.text,data:data337};
if(vErrors === null){
vErrors = [err525];
}
else {
vErrors.push(err525);
}
errors++;
}
}
if(data306.file !== undefined){
let data338 = data306.file;
if(typeof data338 === "string"){
if(func3(data338) < 1){
const err526 = {instancePath:instancePath+"/resource/" + i46+"/file",schemaPath:"#/properties/resource/items/properties/file/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.file,data:data338};
if(vErrors === null){
vErrors = [err526];
}
else {
vErrors.push(err526);
}
errors++;
}
}
else {
const err527 = {instancePath:instancePath+"/resource/" + i46+"/file",schemaPath:"#/properties/resource/items/properties/file/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.file.type,parentSchema:schema11.properties.resource.items.properties.file,data:data338};
if(vErrors === null){
vErrors = [err527];
}
else {
vErrors.push(err527);
}
errors++;
}
}
if(data306.arguments !== undefined){
let data339 = data306.arguments;
if(data339 && typeof data339 == "object" && !Array.isArray(data339)){
for(const key50 in data339){
let data340 = data339[key50];
if(data340 && typeof data340 == "object" && !Array.isArray(data340)){
for(const key51 in data340){
if(!(((((key51 === "title") || (key51 === "description")) || (key51 === "required")) || (key51 === "values")) || (key51 === "complete"))){
const err528 = {instancePath:instancePath+"/resource/" + i46+"/arguments/" + key50.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key51},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties,data:data340};
if(vErrors === null){
vErrors = [err528];
}
else {
vErrors.push(err528);
}
errors++;
}
}
if(data340.title !== undefined){
let data341 = data340.title;
if(typeof data341 !== "string"){
const err529 = {instancePath:instancePath+"/resource/" + i46+"/arguments/" + key50.replace(/~/g, "~0").replace(/\//g, "~1")+"/title",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.title.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.title,data:data341};
if(vErrors === null){
vErrors = [err529];
}
else {
vErrors.push(err529);
}
errors++;
}
}
if(data340.description !== undefined){
let data342 = data340.description;
if(typeof data342 !== "string"){
const err530 = {instancePath:instancePath+"/resource/" + i46+"/arguments/" + key50.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.description.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.description,data:data342};
if(vErrors === null){
vErrors = [err530];
}
else {
vErrors.push(err530);
}
errors++;
}
}
if(data340.required !== undefined){
let data343 = data340.required;
if(typeof data343 !== "boolean"){
const err531 = {instancePath:instancePath+"/resource/" + i46+"/arguments/" + key50.replace(/~/g, "~0").replace(/\//g, "~1")+"/required",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/required/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.required.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.required,data:data343};
if(vErrors === null){
vErrors = [err531];
}
else {
vErrors.push(err531);
}
errors++;
}
}
if(data340.values !== undefined){
let data344 = data340.values;
if(Array.isArray(data344)){
const len54 = data344.length;
for(let i54=0; i54<len54; i54++){
let data345 = data344[i54];
if(typeof data345 === "string"){
if(func3(data345) < 1){
const err532 = {instancePath:instancePath+"/resource/" + i46+"/arguments/" + key50.replace(/~/g, "~0").replace(/\//g, "~1")+"/values/" + i54,schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/values/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.values.items,data:data345};
if(vErrors === null){
vErrors = [err532];
}
else {
vErrors.push(err532);
}
errors++;
}
}
else {
const err533 = {instancePath:instancePath+"/resource/" + i46+"/arguments/" + key50.replace(/~/g, "~0").replace(/\//g, "~1")+"/values/" + i54,schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/values/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.values.items.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.values.items,data:data345};
if(vErrors === null){
vErrors = [err533];
}
else {
vErrors.push(err533);
}
errors++;
}
}
}
else {
const err534 = {instancePath:instancePath+"/resource/" + i46+"/arguments/" + key50.replace(/~/g, "~0").replace(/\//g, "~1")+"/values",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/values/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.values.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.values,data:data344};
if(vErrors === null){
vErrors = [err534];
}
else {
vErrors.push(err534);
}
errors++;
}
}
if(data340.complete !== undefined){
let data346 = data340.complete;
if(typeof data346 === "string"){
if(func3(data346) < 1){
const err535 = {instancePath:instancePath+"/resource/" + i46+"/arguments/" + key50.replace(/~/g, "~0").replace(/\//g, "~1")+"/complete",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/complete/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.complete,data:data346};
if(vErrors === null){
vErrors = [err535];
}
else {
vErrors.push(err535);
}
errors++;
}
}
else {
const err536 = {instancePath:instancePath+"/resource/" + i46+"/arguments/" + key50.replace(/~/g, "~0").replace(/\//g, "~1")+"/complete",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/complete/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.complete.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.complete,data:data346};
if(vErrors === null){
vErrors = [err536];
}
else {
vErrors.push(err536);
}
errors++;
}
}
}
else {
const err537 = {instancePath:instancePath+"/resource/" + i46+"/arguments/" + key50.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties,data:data340};
if(vErrors === null){
vErrors = [err537];
}
else {
vErrors.push(err537);
}
errors++;
}
}
}
else {
const err538 = {instancePath:instancePath+"/resource/" + i46+"/arguments",schemaPath:"#/properties/resource/items/properties/arguments/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.arguments.type,parentSchema:schema11.properties.resource.items.properties.arguments,data:data339};
if(vErrors === null){
vErrors = [err538];
}
else {
vErrors.push(err538);
}
errors++;
}
}
if(data306.example !== undefined){
let data347 = data306.example;
if(Array.isArray(data347)){
const len55 = data347.length;
for(let i55=0; i55<len55; i55++){
let data348 = data347[i55];
if(data348 && typeof data348 == "object" && !Array.isArray(data348)){
for(const key52 in data348){
if(!(((((key52 === "arguments") || (key52 === "uri")) || (key52 === "contains")) || (key52 === "is_error")) || (key52 === "answers"))){
const err539 = {instancePath:instancePath+"/resource/" + i46+"/example/" + i55,schemaPath:"#/properties/resource/items/properties/example/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key52},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.resource.items.properties.example.items,data:data348};
if(vErrors === null){
vErrors = [err539];
}
else {
vErrors.push(err539);
}
errors++;
}
}
if(data348.arguments !== undefined){
let data349 = data348.arguments;
if(data349 && typeof data349 == "object" && !Array.isArray(data349)){
for(const key53 in data349){
let data350 = data349[key53];
if(typeof data350 !== "string"){
const err540 = {instancePath:instancePath+"/resource/" + i46+"/example/" + i55+"/arguments/" + key53.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/resource/items/properties/example/items/properties/arguments/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.example.items.properties.arguments.additionalProperties.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.arguments.additionalProperties,data:data350};
if(vErrors === null){
vErrors = [err540];
}
else {
vErrors.push(err540);
}
errors++;
}
}
}
else {
const err541 = {instancePath:instancePath+"/resource/" + i46+"/example/" + i55+"/arguments",schemaPath:"#/properties/resource/items/properties/example/items/properties/arguments/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.example.items.properties.arguments.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.arguments,data:data349};
if(vErrors === null){
vErrors = [err541];
}
else {
vErrors.push(err541);
}
errors++;
}
}
if(data348.uri !== undefined){
let data351 = data348.uri;
if(typeof data351 === "string"){
if(func3(data351) < 1){
const err542 = {instancePath:instancePath+"/resource/" + i46+"/example/" + i55+"/uri",schemaPath:"#/properties/resource/items/properties/example/items/properties/uri/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.example.items.properties.uri,data:data351};
if(vErrors === null){
vErrors = [err542];
}
else {
vErrors.push(err542);
}
errors++;
}
}
else {
const err543 = {instancePath:instancePath+"/resource/" + i46+"/example/" + i55+"/uri",schemaPath:"#/properties/resource/items/properties/example/items/properties/uri/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.example.items.properties.uri.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.uri,data:data351};
if(vErrors === null){
vErrors = [err543];
}
else {
vErrors.push(err543);
}
errors++;
}
}
if(data348.contains !== undefined){
let data352 = data348.contains;
if((typeof data352 !== "string") && (!(Array.isArray(data352)))){
const err544 = {instancePath:instancePath+"/resource/" + i46+"/example/" + i55+"/contains",schemaPath:"#/properties/resource/items/properties/example/items/properties/contains/type",keyword:"type",params:{type: schema11.properties.resource.items.properties.example.items.properties.contains.type},message:"must be string,array",schema:schema11.properties.resource.items.properties.example.items.properties.contains.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.contains,data:data352};
if(vErrors === null){
vErrors = [err544];
}
else {
vErrors.push(err544);
}
errors++;
}
if(Array.isArray(data352)){
const len56 = data352.length;
for(let i56=0; i56<len56; i56++){
let data353 = data352[i56];
if(typeof data353 !== "string"){
const err545 = {instancePath:instancePath+"/resource/" + i46+"/example/" + i55+"/contains/" + i56,schemaPath:"#/properties/resource/items/properties/example/items/properties/contains/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.example.items.properties.contains.items.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.contains.items,data:data353};
if(vErrors === null){
vErrors = [err545];
}
else {
vErrors.push(err545);
}
errors++;
}
}
}
}
if(data348.is_error !== undefined){
let data354 = data348.is_error;
if(typeof data354 !== "boolean"){
const err546 = {instancePath:instancePath+"/resource/" + i46+"/example/" + i55+"/is_error",schemaPath:"#/properties/resource/items/properties/example/items/properties/is_error/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.resource.items.properties.example.items.properties.is_error.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.is_error,data:data354};
if(vErrors === null){
vErrors = [err546];
}
else {
vErrors.push(err546);
}
errors++;
}
}
if(data348.answers !== undefined){
let data355 = data348.answers;
if(Array.isArray(data355)){
const len57 = data355.length;
for(let i57=0; i57<len57; i57++){
let data356 = data355[i57];
const _errs784 = errors;
let valid187 = false;
const _errs785 = errors;
if(typeof data356 !== "string"){
const err547 = {instancePath:instancePath+"/resource/" + i46+"/example/" + i55+"/answers/" + i57,schemaPath:"#/properties/resource/items/properties/example/items/properties/answers/items/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.example.items.properties.answers.items.anyOf[0].type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.answers.items.anyOf[0],data:data356};
if(vErrors === null){
vErrors = [err547];
}
else {
vErrors.push(err547);
}
errors++;
}
var _valid9 = _errs785 === errors;
valid187 = valid187 || _valid9;
if(!valid187){
const _errs787 = errors;
if(!(data356 && typeof data356 == "object" && !Array.isArray(data356))){
const err548 = {instancePath:instancePath+"/resource/" + i46+"/example/" + i55+"/answers/" + i57,schemaPath:"#/properties/resource/items/properties/example/items/properties/answers/items/anyOf/1/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.example.items.properties.answers.items.anyOf[1].type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.answers.items.anyOf[1],data:data356};
if(vErrors === null){
vErrors = [err548];
}
else {
vErrors.push(err548);
}
errors++;
}
var _valid9 = _errs787 === errors;
valid187 = valid187 || _valid9;
if(!valid187){
const _errs789 = errors;
if(false !== data356){
const err549 = {instancePath:instancePath+"/resource/" + i46+"/example/" + i55+"/answers/" + i57,schemaPath:"#/properties/resource/items/properties/example/items/properties/answers/items/anyOf/2/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.resource.items.properties.example.items.properties.answers.items.anyOf[2],data:data356};
if(vErrors === null){
vErrors = [err549];
}
else {
vErrors.push(err549);
}
errors++;
}
var _valid9 = _errs789 === errors;
valid187 = valid187 || _valid9;
}
}
if(!valid187){
const err550 = {instancePath:instancePath+"/resource/" + i46+"/example/" + i55+"/answers/" + i57,schemaPath:"#/properties/resource/items/properties/example/items/properties/answers/items/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.resource.items.properties.example.items.properties.answers.items.anyOf,parentSchema:schema11.properties.resource.items.properties.example.items.properties.answers.items,data:data356};
if(vErrors === null){
vErrors = [err550];
}
else {
vErrors.push(err550);
}
errors++;
}
else {
errors = _errs784;
if(vErrors !== null){
if(_errs784){
vErrors.length = _errs784;
}
else {
vErrors = null;
}
}
}
}
}
else {
const err551 = {instancePath:instancePath+"/resource/" + i46+"/example/" + i55+"/answers",schemaPath:"#/properties/resource/items/properties/example/items/properties/answers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.example.items.properties.answers.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.answers,data:data355};
if(vErrors === null){
vErrors = [err551];
}
else {
vErrors.push(err551);
}
errors++;
}
}
}
else {
const err552 = {instancePath:instancePath+"/resource/" + i46+"/example/" + i55,schemaPath:"#/properties/resource/items/properties/example/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.example.items.type,parentSchema:schema11.properties.resource.items.properties.example.items,data:data348};
if(vErrors === null){
vErrors = [err552];
}
else {
vErrors.push(err552);
}
errors++;
}
}
}
else {
const err553 = {instancePath:instancePath+"/resource/" + i46+"/example",schemaPath:"#/properties/resource/items/properties/example/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.example.type,parentSchema:schema11.properties.resource.items.properties.example,data:data347};
if(vErrors === null){
vErrors = [err553];
}
else {
vErrors.push(err553);
}
errors++;
}
}
if(data306.uri !== undefined){
let data357 = data306.uri;
if(typeof data357 === "string"){
if(func3(data357) < 1){
const err554 = {instancePath:instancePath+"/resource/" + i46+"/uri",schemaPath:"#/properties/resource/items/properties/uri/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.uri,data:data357};
if(vErrors === null){
vErrors = [err554];
}
else {
vErrors.push(err554);
}
errors++;
}
}
else {
const err555 = {instancePath:instancePath+"/resource/" + i46+"/uri",schemaPath:"#/properties/resource/items/properties/uri/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.uri.type,parentSchema:schema11.properties.resource.items.properties.uri,data:data357};
if(vErrors === null){
vErrors = [err555];
}
else {
vErrors.push(err555);
}
errors++;
}
}
if(data306.mime_type !== undefined){
let data358 = data306.mime_type;
if(typeof data358 === "string"){
if(func3(data358) < 1){
const err556 = {instancePath:instancePath+"/resource/" + i46+"/mime_type",schemaPath:"#/properties/resource/items/properties/mime_type/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.mime_type,data:data358};
if(vErrors === null){
vErrors = [err556];
}
else {
vErrors.push(err556);
}
errors++;
}
}
else {
const err557 = {instancePath:instancePath+"/resource/" + i46+"/mime_type",schemaPath:"#/properties/resource/items/properties/mime_type/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.mime_type.type,parentSchema:schema11.properties.resource.items.properties.mime_type,data:data358};
if(vErrors === null){
vErrors = [err557];
}
else {
vErrors.push(err557);
}
errors++;
}
}
if(data306.list !== undefined){
let data359 = data306.list;
if(typeof data359 === "string"){
if(func3(data359) < 1){
const err558 = {instancePath:instancePath+"/resource/" + i46+"/list",schemaPath:"#/properties/resource/items/properties/list/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.list,data:data359};
if(vErrors === null){
vErrors = [err558];
}
else {
vErrors.push(err558);
}
errors++;
}
}
else {
const err559 = {instancePath:instancePath+"/resource/" + i46+"/list",schemaPath:"#/properties/resource/items/properties/list/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.list.type,parentSchema:schema11.properties.resource.items.properties.list,data:data359};
if(vErrors === null){
vErrors = [err559];
}
else {
vErrors.push(err559);
}
errors++;
}
}
}
else {
const err560 = {instancePath:instancePath+"/resource/" + i46,schemaPath:"#/properties/resource/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.type,parentSchema:schema11.properties.resource.items,data:data306};
if(vErrors === null){
vErrors = [err560];
}
else {
vErrors.push(err560);
}
errors++;
}
}
}
else {
const err561 = {instancePath:instancePath+"/resource",schemaPath:"#/properties/resource/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.type,parentSchema:schema11.properties.resource,data:data305};
if(vErrors === null){
vErrors = [err561];
}
else {
vErrors.push(err561);
}
errors++;
}
}
if(data.categories !== undefined){
let data360 = data.categories;
if(data360 && typeof data360 == "object" && !Array.isArray(data360)){
for(const key54 in data360){
let data361 = data360[key54];
if(data361 && typeof data361 == "object" && !Array.isArray(data361)){
if(data361.description !== undefined){
let data362 = data361.description;
if(typeof data362 !== "string"){
const err562 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/categories/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.description.type,parentSchema:schema11.properties.categories.additionalProperties.properties.description,data:data362};
if(vErrors === null){
vErrors = [err562];
}
else {
vErrors.push(err562);
}
errors++;
}
}
if(data361.namespace !== undefined){
let data363 = data361.namespace;
if(typeof data363 === "string"){
if(func3(data363) < 1){
const err563 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/namespace",schemaPath:"#/properties/categories/additionalProperties/properties/namespace/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.namespace,data:data363};
if(vErrors === null){
vErrors = [err563];
}
else {
vErrors.push(err563);
}
errors++;
}
}
else {
const err564 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/namespace",schemaPath:"#/properties/categories/additionalProperties/properties/namespace/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.namespace.type,parentSchema:schema11.properties.categories.additionalProperties.properties.namespace,data:data363};
if(vErrors === null){
vErrors = [err564];
}
else {
vErrors.push(err564);
}
errors++;
}
}
if(data361.tier !== undefined){
let data364 = data361.tier;
if(typeof data364 === "string"){
if(func3(data364) < 1){
const err565 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/tier",schemaPath:"#/properties/categories/additionalProperties/properties/tier/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.tier,data:data364};
if(vErrors === null){
vErrors = [err565];
}
else {
vErrors.push(err565);
}
errors++;
}
}
else {
const err566 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/tier",schemaPath:"#/properties/categories/additionalProperties/properties/tier/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.tier.type,parentSchema:schema11.properties.categories.additionalProperties.properties.tier,data:data364};
if(vErrors === null){
vErrors = [err566];
}
else {
vErrors.push(err566);
}
errors++;
}
}
if(data361.strict !== undefined){
let data365 = data361.strict;
if(typeof data365 !== "boolean"){
const err567 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/strict",schemaPath:"#/properties/categories/additionalProperties/properties/strict/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.strict.type,parentSchema:schema11.properties.categories.additionalProperties.properties.strict,data:data365};
if(vErrors === null){
vErrors = [err567];
}
else {
vErrors.push(err567);
}
errors++;
}
}
if(data361.annotations !== undefined){
let data366 = data361.annotations;
if((!(data366 && typeof data366 == "object" && !Array.isArray(data366))) && (typeof data366 !== "string")){
const err568 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/type",keyword:"type",params:{type: schema11.properties.categories.additionalProperties.properties.annotations.type},message:"must be object,string",schema:schema11.properties.categories.additionalProperties.properties.annotations.type,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations,data:data366};
if(vErrors === null){
vErrors = [err568];
}
else {
vErrors.push(err568);
}
errors++;
}
if(data366 && typeof data366 == "object" && !Array.isArray(data366)){
for(const key55 in data366){
if(!(((((key55 === "read_only") || (key55 === "destructive")) || (key55 === "idempotent")) || (key55 === "open_world")) || (key55 === "title"))){
const err569 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key55},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations,data:data366};
if(vErrors === null){
vErrors = [err569];
}
else {
vErrors.push(err569);
}
errors++;
}
}
if(data366.read_only !== undefined){
let data367 = data366.read_only;
if(typeof data367 !== "boolean"){
const err570 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/read_only",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/properties/read_only/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.annotations.properties.read_only.type,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations.properties.read_only,data:data367};
if(vErrors === null){
vErrors = [err570];
}
else {
vErrors.push(err570);
}
errors++;
}
}
if(data366.destructive !== undefined){
let data368 = data366.destructive;
if(typeof data368 !== "boolean"){
const err571 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/destructive",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/properties/destructive/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.annotations.properties.destructive.type,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations.properties.destructive,data:data368};
if(vErrors === null){
vErrors = [err571];
}
else {
vErrors.push(err571);
}
errors++;
}
}
if(data366.idempotent !== undefined){
let data369 = data366.idempotent;
if(typeof data369 !== "boolean"){
const err572 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/idempotent",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/properties/idempotent/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.annotations.properties.idempotent.type,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations.properties.idempotent,data:data369};
if(vErrors === null){
vErrors = [err572];
}
else {
vErrors.push(err572);
}
errors++;
}
}
if(data366.open_world !== undefined){
let data370 = data366.open_world;
if(typeof data370 !== "boolean"){
const err573 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/open_world",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/properties/open_world/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.annotations.properties.open_world.type,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations.properties.open_world,data:data370};
if(vErrors === null){
vErrors = [err573];
}
else {
vErrors.push(err573);
}
errors++;
}
}
if(data366.title !== undefined){
let data371 = data366.title;
if(typeof data371 !== "string"){
const err574 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/title",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.annotations.properties.title.type,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations.properties.title,data:data371};
if(vErrors === null){
vErrors = [err574];
}
else {
vErrors.push(err574);
}
errors++;
}
}
}
}
if(data361.presets !== undefined){
let data372 = data361.presets;
if(Array.isArray(data372)){
const len58 = data372.length;
for(let i58=0; i58<len58; i58++){
let data373 = data372[i58];
if(typeof data373 === "string"){
if(func3(data373) < 1){
const err575 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/presets/" + i58,schemaPath:"#/properties/categories/additionalProperties/properties/presets/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.presets.items,data:data373};
if(vErrors === null){
vErrors = [err575];
}
else {
vErrors.push(err575);
}
errors++;
}
}
else {
const err576 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/presets/" + i58,schemaPath:"#/properties/categories/additionalProperties/properties/presets/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.presets.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.presets.items,data:data373};
if(vErrors === null){
vErrors = [err576];
}
else {
vErrors.push(err576);
}
errors++;
}
}
}
else {
const err577 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/presets",schemaPath:"#/properties/categories/additionalProperties/properties/presets/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.presets.type,parentSchema:schema11.properties.categories.additionalProperties.properties.presets,data:data372};
if(vErrors === null){
vErrors = [err577];
}
else {
vErrors.push(err577);
}
errors++;
}
}
if(data361.preset_tags !== undefined){
let data374 = data361.preset_tags;
if(Array.isArray(data374)){
const len59 = data374.length;
for(let i59=0; i59<len59; i59++){
let data375 = data374[i59];
if(typeof data375 === "string"){
if(func3(data375) < 1){
const err578 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/preset_tags/" + i59,schemaPath:"#/properties/categories/additionalProperties/properties/preset_tags/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.preset_tags.items,data:data375};
if(vErrors === null){
vErrors = [err578];
}
else {
vErrors.push(err578);
}
errors++;
}
}
else {
const err579 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/preset_tags/" + i59,schemaPath:"#/properties/categories/additionalProperties/properties/preset_tags/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.preset_tags.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.preset_tags.items,data:data375};
if(vErrors === null){
vErrors = [err579];
}
else {
vErrors.push(err579);
}
errors++;
}
}
}
else {
const err580 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/preset_tags",schemaPath:"#/properties/categories/additionalProperties/properties/preset_tags/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.preset_tags.type,parentSchema:schema11.properties.categories.additionalProperties.properties.preset_tags,data:data374};
if(vErrors === null){
vErrors = [err580];
}
else {
vErrors.push(err580);
}
errors++;
}
}
if(data361.profiles !== undefined){
let data376 = data361.profiles;
if(Array.isArray(data376)){
const len60 = data376.length;
for(let i60=0; i60<len60; i60++){
let data377 = data376[i60];
if(typeof data377 === "string"){
if(func3(data377) < 1){
const err581 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/profiles/" + i60,schemaPath:"#/properties/categories/additionalProperties/properties/profiles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.profiles.items,data:data377};
if(vErrors === null){
vErrors = [err581];
}
else {
vErrors.push(err581);
}
errors++;
}
}
else {
const err582 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/profiles/" + i60,schemaPath:"#/properties/categories/additionalProperties/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.profiles.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.profiles.items,data:data377};
if(vErrors === null){
vErrors = [err582];
}
else {
vErrors.push(err582);
}
errors++;
}
}
}
else {
const err583 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/profiles",schemaPath:"#/properties/categories/additionalProperties/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.profiles.type,parentSchema:schema11.properties.categories.additionalProperties.properties.profiles,data:data376};
if(vErrors === null){
vErrors = [err583];
}
else {
vErrors.push(err583);
}
errors++;
}
}
if(data361.feature_gate !== undefined){
let data378 = data361.feature_gate;
if(typeof data378 === "string"){
if(func3(data378) < 1){
const err584 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/feature_gate",schemaPath:"#/properties/categories/additionalProperties/properties/feature_gate/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.feature_gate,data:data378};
if(vErrors === null){
vErrors = [err584];
}
else {
vErrors.push(err584);
}
errors++;
}
}
else {
const err585 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/feature_gate",schemaPath:"#/properties/categories/additionalProperties/properties/feature_gate/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.feature_gate.type,parentSchema:schema11.properties.categories.additionalProperties.properties.feature_gate,data:data378};
if(vErrors === null){
vErrors = [err585];
}
else {
vErrors.push(err585);
}
errors++;
}
}
if(data361.deprecated !== undefined){
let data379 = data361.deprecated;
if((!(data379 && typeof data379 == "object" && !Array.isArray(data379))) && (typeof data379 !== "string")){
const err586 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/type",keyword:"type",params:{type: schema11.properties.categories.additionalProperties.properties.deprecated.type},message:"must be object,string",schema:schema11.properties.categories.additionalProperties.properties.deprecated.type,parentSchema:schema11.properties.categories.additionalProperties.properties.deprecated,data:data379};
if(vErrors === null){
vErrors = [err586];
}
else {
vErrors.push(err586);
}
errors++;
}
if(data379 && typeof data379 == "object" && !Array.isArray(data379)){
for(const key56 in data379){
if(!((((key56 === "message") || (key56 === "since")) || (key56 === "use")) || (key56 === "remove_in"))){
const err587 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key56},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.categories.additionalProperties.properties.deprecated,data:data379};
if(vErrors === null){
vErrors = [err587];
}
else {
vErrors.push(err587);
}
errors++;
}
}
if(data379.message !== undefined){
let data380 = data379.message;
if(typeof data380 !== "string"){
const err588 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated/message",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.message.type,parentSchema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.message,data:data380};
if(vErrors === null){
vErrors = [err588];
}
else {
vErrors.push(err588);
}
errors++;
}
}
if(data379.since !== undefined){
let data381 = data379.since;
if(typeof data381 !== "string"){
const err589 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated/since",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/properties/since/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.since.type,parentSchema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.since,data:data381};
if(vErrors === null){
vErrors = [err589];
}
else {
vErrors.push(err589);
}
errors++;
}
}
if(data379.use !== undefined){
let data382 = data379.use;
if(typeof data382 !== "string"){
const err590 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated/use",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/properties/use/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.use.type,parentSchema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.use,data:data382};
if(vErrors === null){
vErrors = [err590];
}
else {
vErrors.push(err590);
}
errors++;
}
}
if(data379.remove_in !== undefined){
let data383 = data379.remove_in;
if(typeof data383 !== "string"){
const err591 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated/remove_in",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/properties/remove_in/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.remove_in.type,parentSchema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.remove_in,data:data383};
if(vErrors === null){
vErrors = [err591];
}
else {
vErrors.push(err591);
}
errors++;
}
}
}
}
if(data361.execution_class !== undefined){
let data384 = data361.execution_class;
if(!(((data384 === "read") || (data384 === "analyze")) || (data384 === "mutate"))){
const err592 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/execution_class",schemaPath:"#/properties/categories/additionalProperties/properties/execution_class/enum",keyword:"enum",params:{allowedValues: schema11.properties.categories.additionalProperties.properties.execution_class.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.categories.additionalProperties.properties.execution_class.enum,parentSchema:schema11.properties.categories.additionalProperties.properties.execution_class,data:data384};
if(vErrors === null){
vErrors = [err592];
}
else {
vErrors.push(err592);
}
errors++;
}
}
if(data361.risk !== undefined){
let data385 = data361.risk;
if(!(((data385 === "low") || (data385 === "medium")) || (data385 === "high"))){
const err593 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/risk",schemaPath:"#/properties/categories/additionalProperties/properties/risk/enum",keyword:"enum",params:{allowedValues: schema11.properties.categories.additionalProperties.properties.risk.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.categories.additionalProperties.properties.risk.enum,parentSchema:schema11.properties.categories.additionalProperties.properties.risk,data:data385};
if(vErrors === null){
vErrors = [err593];
}
else {
vErrors.push(err593);
}
errors++;
}
}
if(data361.cost_hint !== undefined){
let data386 = data361.cost_hint;
if(!(((data386 === "low") || (data386 === "medium")) || (data386 === "high"))){
const err594 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/cost_hint",schemaPath:"#/properties/categories/additionalProperties/properties/cost_hint/enum",keyword:"enum",params:{allowedValues: schema11.properties.categories.additionalProperties.properties.cost_hint.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.categories.additionalProperties.properties.cost_hint.enum,parentSchema:schema11.properties.categories.additionalProperties.properties.cost_hint,data:data386};
if(vErrors === null){
vErrors = [err594];
}
else {
vErrors.push(err594);
}
errors++;
}
}
if(data361.concurrency_safe !== undefined){
let data387 = data361.concurrency_safe;
if(typeof data387 !== "boolean"){
const err595 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/concurrency_safe",schemaPath:"#/properties/categories/additionalProperties/properties/concurrency_safe/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.concurrency_safe.type,parentSchema:schema11.properties.categories.additionalProperties.properties.concurrency_safe,data:data387};
if(vErrors === null){
vErrors = [err595];
}
else {
vErrors.push(err595);
}
errors++;
}
}
if(data361.timeout_ms !== undefined){
let data388 = data361.timeout_ms;
if(!((typeof data388 == "number") && (!(data388 % 1) && !isNaN(data388)))){
const err596 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_ms",schemaPath:"#/properties/categories/additionalProperties/properties/timeout_ms/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.categories.additionalProperties.properties.timeout_ms.type,parentSchema:schema11.properties.categories.additionalProperties.properties.timeout_ms,data:data388};
if(vErrors === null){
vErrors = [err596];
}
else {
vErrors.push(err596);
}
errors++;
}
if(typeof data388 == "number"){
if(data388 > 2147483647 || isNaN(data388)){
const err597 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_ms",schemaPath:"#/properties/categories/additionalProperties/properties/timeout_ms/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.categories.additionalProperties.properties.timeout_ms,data:data388};
if(vErrors === null){
vErrors = [err597];
}
else {
vErrors.push(err597);
}
errors++;
}
if(data388 < 1 || isNaN(data388)){
const err598 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_ms",schemaPath:"#/properties/categories/additionalProperties/properties/timeout_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.timeout_ms,data:data388};
if(vErrors === null){
vErrors = [err598];
}
else {
vErrors.push(err598);
}
errors++;
}
}
}
if(data361.max_response_tokens !== undefined){
let data389 = data361.max_response_tokens;
if(!((typeof data389 == "number") && (!(data389 % 1) && !isNaN(data389)))){
const err599 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/properties/categories/additionalProperties/properties/max_response_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.categories.additionalProperties.properties.max_response_tokens.type,parentSchema:schema11.properties.categories.additionalProperties.properties.max_response_tokens,data:data389};
if(vErrors === null){
vErrors = [err599];
}
else {
vErrors.push(err599);
}
errors++;
}
if(typeof data389 == "number"){
if(data389 > 2147483647 || isNaN(data389)){
const err600 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/properties/categories/additionalProperties/properties/max_response_tokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.categories.additionalProperties.properties.max_response_tokens,data:data389};
if(vErrors === null){
vErrors = [err600];
}
else {
vErrors.push(err600);
}
errors++;
}
if(data389 < 1 || isNaN(data389)){
const err601 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/properties/categories/additionalProperties/properties/max_response_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.max_response_tokens,data:data389};
if(vErrors === null){
vErrors = [err601];
}
else {
vErrors.push(err601);
}
errors++;
}
}
}
if(data361.confirm !== undefined){
let data390 = data361.confirm;
if(typeof data390 !== "boolean"){
const err602 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/confirm",schemaPath:"#/properties/categories/additionalProperties/properties/confirm/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.confirm.type,parentSchema:schema11.properties.categories.additionalProperties.properties.confirm,data:data390};
if(vErrors === null){
vErrors = [err602];
}
else {
vErrors.push(err602);
}
errors++;
}
}
if(data361.scopes !== undefined){
let data391 = data361.scopes;
if(Array.isArray(data391)){
const len61 = data391.length;
for(let i61=0; i61<len61; i61++){
let data392 = data391[i61];
if(typeof data392 === "string"){
if(func3(data392) < 1){
const err603 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/scopes/" + i61,schemaPath:"#/properties/categories/additionalProperties/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.scopes.items,data:data392};
if(vErrors === null){
vErrors = [err603];
}
else {
vErrors.push(err603);
}
errors++;
}
}
else {
const err604 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/scopes/" + i61,schemaPath:"#/properties/categories/additionalProperties/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.scopes.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.scopes.items,data:data392};
if(vErrors === null){
vErrors = [err604];
}
else {
vErrors.push(err604);
}
errors++;
}
}
}
else {
const err605 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/scopes",schemaPath:"#/properties/categories/additionalProperties/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.scopes.type,parentSchema:schema11.properties.categories.additionalProperties.properties.scopes,data:data391};
if(vErrors === null){
vErrors = [err605];
}
else {
vErrors.push(err605);
}
errors++;
}
}
if(data361.roles !== undefined){
let data393 = data361.roles;
if(Array.isArray(data393)){
if(data393.length < 1){
const err606 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/roles",schemaPath:"#/properties/categories/additionalProperties/properties/roles/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.roles,data:data393};
if(vErrors === null){
vErrors = [err606];
}
else {
vErrors.push(err606);
}
errors++;
}
const len62 = data393.length;
for(let i62=0; i62<len62; i62++){
let data394 = data393[i62];
if(typeof data394 === "string"){
if(func3(data394) < 1){
const err607 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/roles/" + i62,schemaPath:"#/properties/categories/additionalProperties/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.roles.items,data:data394};
if(vErrors === null){
vErrors = [err607];
}
else {
vErrors.push(err607);
}
errors++;
}
}
else {
const err608 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/roles/" + i62,schemaPath:"#/properties/categories/additionalProperties/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.roles.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.roles.items,data:data394};
if(vErrors === null){
vErrors = [err608];
}
else {
vErrors.push(err608);
}
errors++;
}
}
}
else {
const err609 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/roles",schemaPath:"#/properties/categories/additionalProperties/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.roles.type,parentSchema:schema11.properties.categories.additionalProperties.properties.roles,data:data393};
if(vErrors === null){
vErrors = [err609];
}
else {
vErrors.push(err609);
}
errors++;
}
}
if(data361.rate_limit !== undefined){
let data395 = data361.rate_limit;
if(typeof data395 === "string"){
if(func3(data395) < 1){
const err610 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/rate_limit",schemaPath:"#/properties/categories/additionalProperties/properties/rate_limit/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.rate_limit,data:data395};
if(vErrors === null){
vErrors = [err610];
}
else {
vErrors.push(err610);
}
errors++;
}
}
else {
const err611 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/rate_limit",schemaPath:"#/properties/categories/additionalProperties/properties/rate_limit/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.rate_limit.type,parentSchema:schema11.properties.categories.additionalProperties.properties.rate_limit,data:data395};
if(vErrors === null){
vErrors = [err611];
}
else {
vErrors.push(err611);
}
errors++;
}
}
if(data361.interactions !== undefined){
let data396 = data361.interactions;
if(Array.isArray(data396)){
const len63 = data396.length;
for(let i63=0; i63<len63; i63++){
let data397 = data396[i63];
if(!((((data397 === "text") || (data397 === "form")) || (data397 === "sampling")) || (data397 === "roots"))){
const err612 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/interactions/" + i63,schemaPath:"#/properties/categories/additionalProperties/properties/interactions/items/enum",keyword:"enum",params:{allowedValues: schema11.properties.categories.additionalProperties.properties.interactions.items.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.categories.additionalProperties.properties.interactions.items.enum,parentSchema:schema11.properties.categories.additionalProperties.properties.interactions.items,data:data397};
if(vErrors === null){
vErrors = [err612];
}
else {
vErrors.push(err612);
}
errors++;
}
}
}
else {
const err613 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/interactions",schemaPath:"#/properties/categories/additionalProperties/properties/interactions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.interactions.type,parentSchema:schema11.properties.categories.additionalProperties.properties.interactions,data:data396};
if(vErrors === null){
vErrors = [err613];
}
else {
vErrors.push(err613);
}
errors++;
}
}
if(data361.allow !== undefined){
let data398 = data361.allow;
if(Array.isArray(data398)){
const len64 = data398.length;
for(let i64=0; i64<len64; i64++){
let data399 = data398[i64];
if(typeof data399 === "string"){
if(func3(data399) < 1){
const err614 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/allow/" + i64,schemaPath:"#/properties/categories/additionalProperties/properties/allow/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.allow.items,data:data399};
if(vErrors === null){
vErrors = [err614];
}
else {
vErrors.push(err614);
}
errors++;
}
}
else {
const err615 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/allow/" + i64,schemaPath:"#/properties/categories/additionalProperties/properties/allow/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.allow.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.allow.items,data:data399};
if(vErrors === null){
vErrors = [err615];
}
else {
vErrors.push(err615);
}
errors++;
}
}
}
else {
const err616 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/allow",schemaPath:"#/properties/categories/additionalProperties/properties/allow/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.allow.type,parentSchema:schema11.properties.categories.additionalProperties.properties.allow,data:data398};
if(vErrors === null){
vErrors = [err616];
}
else {
vErrors.push(err616);
}
errors++;
}
}
}
else {
const err617 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/categories/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.categories.additionalProperties.type,parentSchema:schema11.properties.categories.additionalProperties,data:data361};
if(vErrors === null){
vErrors = [err617];
}
else {
vErrors.push(err617);
}
errors++;
}
}
}
else {
const err618 = {instancePath:instancePath+"/categories",schemaPath:"#/properties/categories/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.categories.type,parentSchema:schema11.properties.categories,data:data360};
if(vErrors === null){
vErrors = [err618];
}
else {
vErrors.push(err618);
}
errors++;
}
}
}
else {
const err619 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.type,parentSchema:schema11,data};
if(vErrors === null){
vErrors = [err619];
}
else {
vErrors.push(err619);
}
errors++;
}
validate10.errors = vErrors;
return errors === 0;
}
