// Written by scripts/precompile.ts. Do not edit; run `make gen`.
import ucs2lengthModule from "ajv/dist/runtime/ucs2length.js";

export const check = validate11;

const schema12 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"tools.toml","type":"object","properties":{"schema_version":{"description":"The format of this file: \"v2\", or \"v1\", which is the default.","type":"string"},"server":{"description":"What the server says of itself, and where its handlers are.","type":"object","properties":{"name":{"description":"The server's name.","type":"string","minLength":1},"version":{"description":"The server's version.","type":"string","minLength":1},"instructions":{"description":"Guidance that hosts give the model.","type":"string"},"default_profile":{"description":"The profile or preset served without --profile. Default: all.","type":"string","minLength":1},"handlers":{"description":"The handlers' folder. Default: handlers. false: they are not looked up.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"repair_arguments":{"description":"Mend stray nulls and JSON in strings in arguments that failed validation. Default: true.","type":"boolean"},"title":{"description":"A display name.","type":"string"},"description":{"description":"What the server is for.","type":"string"},"website":{"description":"The URL of its home page.","type":"string","minLength":1},"icons":{"description":"MCP icons.","type":"array","items":{"type":"object","required":["src"],"properties":{"src":{"type":"string"}}}},"setup":{"description":"A function that makes ctx.state when the server starts, named as a handler is.","type":"string","minLength":1},"teardown":{"description":"A function that gets that state when the server ends.","type":"string","minLength":1},"unknown_arguments":{"description":"Whether handlers get arguments that their schema does not name. Default: keep.","enum":["keep","drop"]},"logging":{"description":"Send ctx.log to the client. Default: false, and it goes to stderr.","type":"boolean"},"auth":{"description":"Sign-in over HTTP, with the JWTs of an OAuth issuer. Its values take ${VAR}.","type":"object","properties":{"issuer":{"description":"The issuer, exactly as its tokens name it. Required.","type":"string","minLength":1},"jwks_url":{"description":"Where its keys are. Default: found in the issuer's metadata.","type":"string","minLength":1},"url":{"description":"The public address of the MCP endpoint. Required, unless it is served on loopback.","type":"string","minLength":1},"audience":{"description":"A token must name one of these. Default: url.","type":["string","array"],"items":{"type":"string","minLength":1},"minItems":1,"minLength":1},"id_claim":{"description":"The claim that says who is calling: a name or a dotted path. Default: sub.","type":"string","minLength":1},"roles_claim":{"description":"The claim that holds the roles: a name or a dotted path. Default: roles.","type":"string","minLength":1},"implies":{"description":"For a scope, the scopes that come with it.","type":"object","additionalProperties":{"description":"The scopes that come with this one.","type":"array","items":{"type":"string","minLength":1}}},"scope_prefix":{"description":"Put before each scope that clients are told to ask for.","type":"string"},"scopes":{"description":"Every request needs all of these.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"Every request needs one of these.","type":"array","items":{"type":"string","minLength":1},"minItems":1}},"additionalProperties":false,"required":["issuer"]},"package":{"description":"How the built server is published.","type":"object","properties":{"npm":{"description":"The npm package's name. Default: a slug of the server's name.","type":"string","pattern":"^(@[a-z0-9][a-z0-9._-]*/)?[a-z0-9][a-z0-9._-]*$","maxLength":214},"registry":{"description":"Its name in the MCP registry, as in io.github.me/notes.","type":"string","pattern":"^[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+$","maxLength":200},"author":{"description":"Who publishes it.","type":"string","minLength":1},"license":{"description":"An SPDX expression, such as MIT.","type":"string","minLength":1},"repository":{"description":"The URL of its source code.","type":"string","minLength":1}},"additionalProperties":false}},"additionalProperties":false},"generate":{"description":"Where gen writes, relative to this file.","type":"object","properties":{"typescript":{"description":"The folder for TypeScript. Default: generated.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"import_extension":{"description":"How generated TypeScript names its imports. Default: js. Deno needs ts.","enum":["js","ts"]},"rust":{"description":"The folder for Rust. Default: none.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"python":{"description":"The folder for Python. Default: none.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"go":{"description":"The folder for Go. Default: none.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"rust_with":{"description":"The crates for which Rust also gets types, traits and dispatch. Default: none.","type":"array","items":{"enum":["serde","rmcp"]}},"server_json":{"description":"The MCP registry's entry, such as server.json. Default: none.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"manifest":{"description":"The surface manifest. Default: generated/surface-manifest.json.","anyOf":[{"type":"string","minLength":1},{"const":false}]}},"additionalProperties":false},"docs":{"description":"The docs whose counts are kept true.","type":"object","properties":{"files":{"description":"Files or globs. Default: whichever of README.md, architecture.md and docs/architecture.md exist.","type":"array","items":{"type":"string","minLength":1}}},"additionalProperties":false},"lint":{"description":"Which rules check runs.","type":"object","properties":{"hosts":{"description":"Default: claude, openai, vscode and cursor.","type":"array","items":{"enum":["claude","openai","vscode","cursor","gemini","bedrock","claude-directory","chatgpt-directory"]}},"rules":{"description":"A level for each rule id.","type":"object","additionalProperties":{"enum":["error","warn","off"]}}},"additionalProperties":false},"diff":{"description":"How diff and check --against judge changes.","type":"object","properties":{"accept":{"description":"The ids of breaking changes that are intended. Globs work.","type":"array","items":{"type":"string","minLength":1}}},"additionalProperties":false},"profiles":{"description":"Profiles. Once this or [presets] exists, every name in use must be declared.","type":"object","additionalProperties":{"description":"A named set of tools. Each tool lists its own memberships.","type":"object","properties":{"description":{"description":"What the set is for.","type":"string"},"max_tokens":{"description":"check fails when the set's tools/list costs more.","type":"integer","minimum":1,"maximum":2147483647}},"additionalProperties":false}},"presets":{"description":"Presets: the same as profiles, under another name.","type":"object","additionalProperties":{"description":"A named set of tools. Each tool lists its own memberships.","type":"object","properties":{"description":{"description":"What the set is for.","type":"string"},"max_tokens":{"description":"check fails when the set's tools/list costs more.","type":"integer","minimum":1,"maximum":2147483647}},"additionalProperties":false}},"schemas":{"description":"Shared JSON Schemas. \"external\" names one that is kept in hand-written code.","type":"object","additionalProperties":{"type":["object","string"]}},"annotations":{"description":"Annotation sets, beside or in place of the built-in ones.","type":"object","additionalProperties":{"description":"A set of hints.","type":"object","properties":{"read_only":{"description":"The tool changes nothing.","type":"boolean"},"destructive":{"description":"The tool may delete or overwrite.","type":"boolean"},"idempotent":{"description":"A second call with the same arguments changes nothing more.","type":"boolean"},"open_world":{"description":"The tool reaches outside systems, such as the web.","type":"boolean"},"title":{"description":"A display name.","type":"string"},"tier":{"description":"The tier of its tools.","type":"string","minLength":1}},"additionalProperties":false}},"fields":{"description":"Custom keys, each with a JSON Schema.","type":"object","additionalProperties":{"type":["object","string"]}},"sources":{"description":"MCP servers that run tools for this one.","type":"object","additionalProperties":{"description":"A program to start, or a URL.","type":"object","properties":{"command":{"description":"The program and its arguments.","type":"array","items":{"type":"string"},"minItems":1},"env":{"description":"Added to the child's small default environment. ${VAR} reads ours.","type":"object","additionalProperties":{"type":"string"}},"cwd":{"description":"The working directory, relative to this file.","type":"string","minLength":1},"url":{"description":"A Streamable HTTP endpoint. ${VAR} reads the environment.","type":"string","minLength":1},"headers":{"description":"Request headers. ${VAR} reads the environment.","type":"object","additionalProperties":{"type":"string"}},"auth":{"description":"A bearer token, a user and password, or OAuth client credentials. Values read ${VAR}.","type":"object","properties":{"bearer":{"description":"A token, sent as Authorization: Bearer.","type":"string","minLength":1},"user":{"description":"The user of basic authentication.","type":"string"},"password":{"description":"That user's password.","type":"string"},"token_url":{"description":"Where client credentials are exchanged for a token.","type":"string","minLength":1},"client_id":{"description":"The OAuth client's id.","type":"string","minLength":1},"client_secret":{"description":"The OAuth client's secret.","type":"string","minLength":1},"scopes":{"description":"The scopes to ask for.","type":"array","items":{"type":"string","minLength":1}}},"additionalProperties":false},"interactions":{"description":"What the source may ask of our client.","type":"array","items":{"enum":["sampling","roots"]}}},"additionalProperties":false}},"include":{"description":"Globs of more files, which hold only tools, prompts, resources and [schemas].","type":"array","items":{"type":"string","minLength":1}},"config":{"description":"Settings, each read from the environment variable of its name.","type":"object","additionalProperties":{"description":"One setting.","type":"object","properties":{"description":{"description":"What it is for.","type":"string"},"type":{"description":"Default: string.","enum":["string","path","integer","boolean"]},"default":{"description":"Its value when the variable is not set. A path is relative to this file.","type":["string","integer","boolean"]},"enum":{"description":"The values that it may have.","type":"array","items":{"type":["string","integer","boolean"]},"minItems":1},"required":{"description":"Nothing starts without it. Default: true, unless it has a default.","type":"boolean"},"secret":{"description":"Its value is never shown or written down.","type":"boolean"},"test":{"description":"Its value under toolkit test, where ${TOOLKIT_TMP} is a fresh folder.","type":["string","integer","boolean"]}},"additionalProperties":false}},"apis":{"description":"REST APIs: what their http tools share.","type":"object","additionalProperties":{"description":"One API.","type":"object","properties":{"url":{"description":"The base URL, which each tool's path is added to. ${VAR} reads the environment.","type":"string","minLength":1},"headers":{"description":"Request headers. ${VAR} reads the environment.","type":"object","additionalProperties":{"type":"string"}},"query":{"description":"Query parameters of every request. ${VAR} reads the environment.","type":"object","additionalProperties":{"type":["string","number","boolean"]}},"auth":{"description":"A bearer token, a user and password, or OAuth client credentials. Values read ${VAR}.","type":"object","properties":{"bearer":{"description":"A token, sent as Authorization: Bearer.","type":"string","minLength":1},"user":{"description":"The user of basic authentication.","type":"string"},"password":{"description":"That user's password.","type":"string"},"token_url":{"description":"Where client credentials are exchanged for a token.","type":"string","minLength":1},"client_id":{"description":"The OAuth client's id.","type":"string","minLength":1},"client_secret":{"description":"The OAuth client's secret.","type":"string","minLength":1},"scopes":{"description":"The scopes to ask for.","type":"array","items":{"type":"string","minLength":1}}},"additionalProperties":false},"retries":{"description":"How often to repeat a 429, or an idempotent request's 502, 503, 504 or lost connection. Default: 0.","type":"integer","minimum":0,"maximum":100}},"additionalProperties":false,"required":["url"]}},"tool":{"description":"One table for each tool.","type":"array","items":{"type":"object","required":["name"],"properties":{"name":{"description":"1 to 128 of A-Z, a-z, 0-9, _, . and -; unique among names and aliases.","type":"string"},"title":{"description":"A display name.","type":"string"},"description":{"description":"What the tool does, for the model.","type":"string"},"category":{"description":"Groups tools in generated code and docs. Default: general.","type":"string","minLength":1},"namespace":{"description":"A second grouping. Default: the category.","type":"string","minLength":1},"tier":{"description":"Default: the tier of the annotation set.","type":"string","minLength":1},"input_schema":{"description":"A JSON Schema as a table, a [schemas] name, or a string of JSON. Default: no arguments.","type":["object","string"]},"output_schema":{"description":"A JSON Schema for the structured result, given as input_schema is.","type":["object","string"]},"strict":{"description":"The input schema is meant for a model's strict mode.","type":"boolean"},"annotations":{"description":"Behaviour hints, or the name of a set such as ro or destructive.","type":["object","string"],"properties":{"read_only":{"description":"The tool changes nothing.","type":"boolean"},"destructive":{"description":"The tool may delete or overwrite.","type":"boolean"},"idempotent":{"description":"A second call with the same arguments changes nothing more.","type":"boolean"},"open_world":{"description":"The tool reaches outside systems, such as the web.","type":"boolean"},"title":{"description":"A display name.","type":"string"}},"additionalProperties":false},"icons":{"description":"MCP icons.","type":"array","items":{"type":"object","required":["src"],"properties":{"src":{"type":"string"}}}},"meta":{"description":"Sent as _meta: a table, or a string of JSON.","type":["object","string"]},"extra":{"description":"Wire fields that have no key of their own: a table, or a string of JSON.","type":["object","string"]},"search_hint":{"description":"Sent as _meta[\"anthropic/searchHint\"].","type":"string"},"always_load":{"description":"Sent as _meta[\"anthropic/alwaysLoad\"].","type":"boolean"},"presets":{"description":"The presets that hold this tool.","type":"array","items":{"type":"string","minLength":1}},"preset_tags":{"description":"Another spelling of presets.","type":"array","items":{"type":"string","minLength":1}},"profiles":{"description":"The profiles that hold this tool.","type":"array","items":{"type":"string","minLength":1}},"feature_gate":{"description":"Served only with --features NAME.","type":"string","minLength":1},"deprecated":{"description":"A message, or a table. The listed description says so.","type":["object","string"],"properties":{"message":{"description":"Why.","type":"string"},"since":{"description":"The version.","type":"string"},"use":{"description":"The tool to use instead.","type":"string"},"remove_in":{"description":"The version.","type":"string"}},"additionalProperties":false},"aliases":{"description":"Old names: callable, never listed.","type":"array","items":{"type":"string","minLength":1}},"execution_class":{"description":"Default: read or mutate, by the annotations.","enum":["read","analyze","mutate"]},"risk":{"description":"Default: high if destructive, medium if it mutates, low if read-only.","enum":["low","medium","high"]},"cost_hint":{"description":"How costly a call is.","enum":["low","medium","high"]},"concurrency_safe":{"description":"When false, calls wait for other unsafe calls. Default: false for mutate, else true.","type":"boolean"},"timeout_ms":{"description":"Default: 60000. Time spent waiting for a person does not count.","type":"integer","minimum":1,"maximum":2147483647},"max_response_tokens":{"description":"Longer text is cut, and a longer structured result is an error.","type":"integer","minimum":1,"maximum":2147483647},"confirm":{"description":"Show a person the final arguments, and run only on a yes.","type":"boolean"},"scopes":{"description":"A caller needs all of these, and those of the category. Without them the tool is listed, and gives 403.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"A caller needs one of these, and one of the category's. For anyone else the tool does not exist.","type":"array","items":{"type":"string","minLength":1},"minItems":1},"rate_limit":{"description":"The most calls that one caller may make, such as 10/minute. Also per second or hour.","type":"string","minLength":1},"interactions":{"description":"What the handler may ask for.","type":"array","items":{"enum":["text","form","sampling","roots"]}},"handler":{"description":"a::b::f is export f of handlers/a/b.ts.","type":"string","minLength":1},"command":{"description":"A program and its arguments, with {slots}. Never run by a shell.","type":"array","items":{"type":["string","array"],"items":{"type":"string"},"minItems":1},"minItems":1},"env":{"description":"Added to the child's small default environment. ${VAR} reads ours.","type":"object","additionalProperties":{"type":"string"}},"stdin":{"description":"The command's input, with {slots}.","type":"string"},"cwd":{"description":"The working directory, relative to this file.","type":"string","minLength":1},"ok_exit_codes":{"description":"Exit codes that mean success. Default: [0].","type":"array","items":{"type":"integer","minimum":0,"maximum":4294967295},"minItems":1},"http":{"description":"An HTTP request, with {slots}.","type":"object","properties":{"method":{"description":"Default: GET, or POST with a body.","enum":["GET","HEAD","POST","PUT","PATCH","DELETE","OPTIONS","get","head","post","put","patch","delete","options"]},"url":{"description":"Slots may stand in the path and the query, never in the origin.","type":"string","minLength":1},"query":{"description":"Query parameters. An absent argument drops its entry.","type":"object","additionalProperties":{"type":["string","number","boolean"]}},"headers":{"description":"Request headers. ${VAR} reads the environment.","type":"object","additionalProperties":{"type":"string"}},"body":{"description":"Sent as JSON. A value that is one whole slot keeps its type."},"api":{"description":"The [apis] table that gives the base URL, headers, query, auth and retries.","type":"string","minLength":1},"path":{"description":"With api, in place of url: what follows the base URL.","type":"string","minLength":1},"form":{"description":"A body that is sent as a URL-encoded form.","type":"object","additionalProperties":{"type":["string","number","boolean"]}},"multipart":{"description":"A body that is sent as multipart/form-data.","type":"object","additionalProperties":{"description":"A part's value, or a file.","type":["string","number","boolean","object"],"properties":{"content":{"description":"What the file holds.","type":"string"},"filename":{"description":"The name that the server is told. No local file is read.","type":"string"},"type":{"description":"Its Content-Type.","type":"string","minLength":1}},"additionalProperties":false,"required":["content"]}},"raw":{"description":"A body that is sent as it stands, with the Content-Type that headers gives.","type":"string"},"styles":{"description":"How an entry of query or form spells an array or an object. Default: repeat for an array, and JSON for an object.","type":"object","additionalProperties":{"enum":["repeat","comma","space","pipe","deep"]}},"show_headers":{"description":"Headers of the reply to add to the result.","type":"array","items":{"type":"string","minLength":1}},"auth":{"description":"A bearer token, a user and password, or OAuth client credentials. Values read ${VAR}.","type":"object","properties":{"bearer":{"description":"A token, sent as Authorization: Bearer.","type":"string","minLength":1},"user":{"description":"The user of basic authentication.","type":"string"},"password":{"description":"That user's password.","type":"string"},"token_url":{"description":"Where client credentials are exchanged for a token.","type":"string","minLength":1},"client_id":{"description":"The OAuth client's id.","type":"string","minLength":1},"client_secret":{"description":"The OAuth client's secret.","type":"string","minLength":1},"scopes":{"description":"The scopes to ask for.","type":"array","items":{"type":"string","minLength":1}}},"additionalProperties":false},"retries":{"description":"How often to repeat a 429, or an idempotent request's 502, 503, 504 or lost connection. Default: 0.","type":"integer","minimum":0,"maximum":100}},"additionalProperties":false},"source":{"description":"The [sources] server that runs this tool.","type":"string","minLength":1},"remote_name":{"description":"The tool's name on its source, where it differs.","type":"string","minLength":1},"pick":{"description":"A JMESPath over the tool's JSON result. output_schema describes what it picks.","type":"string","minLength":1},"example":{"description":"Calls that check validates, the docs show and toolkit test runs.","type":"array","items":{"description":"One call and what to expect of it.","type":"object","properties":{"arguments":{"description":"The arguments: a table, or a string of JSON.","type":["object","string"]},"contains":{"description":"Text that the result holds.","type":["string","array"],"items":{"type":"string"}},"output":{"description":"A subset of the structured result."},"is_error":{"description":"The call must fail.","type":"boolean"},"answers":{"description":"Answers to the tool's questions, in order: text, a form's table, or false to decline.","type":"array","items":{"anyOf":[{"type":"string"},{"type":"object"},{"const":false}]}}},"additionalProperties":false}},"allow":{"description":"Lint rules waived for this tool.","type":"array","items":{"type":"string","minLength":1}}}}},"prompt":{"description":"One table for each prompt.","type":"array","items":{"type":"object","required":["name"],"properties":{"name":{"description":"Unique among prompts.","type":"string","minLength":1},"title":{"description":"A display name.","type":"string"},"description":{"description":"What the prompt is for.","type":"string"},"category":{"description":"Groups prompts in generated code and docs. Default: general.","type":"string","minLength":1},"icons":{"description":"MCP icons.","type":"array","items":{"type":"object","required":["src"],"properties":{"src":{"type":"string"}}}},"meta":{"description":"Sent as _meta: a table, or a string of JSON.","type":["object","string"]},"extra":{"description":"Wire fields that have no key of their own: a table, or a string of JSON.","type":["object","string"]},"presets":{"description":"The presets that hold this prompt.","type":"array","items":{"type":"string","minLength":1}},"profiles":{"description":"The profiles that hold this prompt.","type":"array","items":{"type":"string","minLength":1}},"feature_gate":{"description":"Served only with --features NAME.","type":"string","minLength":1},"deprecated":{"description":"A message, or a table. The listed description says so.","type":["object","string"],"properties":{"message":{"description":"Why.","type":"string"},"since":{"description":"The version.","type":"string"},"use":{"description":"The tool to use instead.","type":"string"},"remove_in":{"description":"The version.","type":"string"}},"additionalProperties":false},"timeout_ms":{"description":"Default: 60000. Time spent waiting for a person does not count.","type":"integer","minimum":1,"maximum":2147483647},"interactions":{"description":"What the handler may ask for.","type":"array","items":{"enum":["text","form","sampling","roots"]}},"handler":{"description":"a::b::f is export f of handlers/a/b.ts.","type":"string","minLength":1},"source":{"description":"The [sources] server that runs this prompt.","type":"string","minLength":1},"allow":{"description":"Lint rules waived for this prompt.","type":"array","items":{"type":"string","minLength":1}},"scopes":{"description":"A caller needs all of these, and those of the category. Without them the prompt is listed, and gives 403.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"A caller needs one of these, and one of the category's. For anyone else the prompt does not exist.","type":"array","items":{"type":"string","minLength":1},"minItems":1},"text":{"description":"The prompt's text, with a {slot} for each argument.","type":"string"},"file":{"description":"A file that holds the prompt, relative to this one. Its path takes no slots.","type":"string","minLength":1},"arguments":{"description":"The arguments by name. Their values are always text.","type":"object","additionalProperties":{"description":"One argument.","type":"object","properties":{"title":{"description":"A display name.","type":"string"},"description":{"description":"What to give.","type":"string"},"required":{"description":"A prompt cannot be had without it. Default: false.","type":"boolean"},"values":{"description":"Values to suggest. Others are still accepted.","type":"array","items":{"type":"string","minLength":1}},"complete":{"description":"A function that suggests values, named as a handler is.","type":"string","minLength":1}},"additionalProperties":false}},"example":{"description":"Requests that check validates and toolkit test runs.","type":"array","items":{"description":"One request and what to expect of it.","type":"object","properties":{"arguments":{"description":"The arguments by name.","type":"object","additionalProperties":{"type":"string"}},"contains":{"description":"Text that the result holds.","type":["string","array"],"items":{"type":"string"}},"is_error":{"description":"The call must fail.","type":"boolean"},"answers":{"description":"Answers to the tool's questions, in order: text, a form's table, or false to decline.","type":"array","items":{"anyOf":[{"type":"string"},{"type":"object"},{"const":false}]}}},"additionalProperties":false}},"remote_name":{"description":"The prompt's name on its source, where it differs.","type":"string","minLength":1}}}},"resource":{"description":"One table for each resource.","type":"array","items":{"type":"object","required":["name","uri"],"properties":{"name":{"description":"Unique among resources.","type":"string","minLength":1},"title":{"description":"A display name.","type":"string"},"description":{"description":"What the resource is for.","type":"string"},"category":{"description":"Groups resources in generated code and docs. Default: general.","type":"string","minLength":1},"icons":{"description":"MCP icons.","type":"array","items":{"type":"object","required":["src"],"properties":{"src":{"type":"string"}}}},"meta":{"description":"Sent as _meta: a table, or a string of JSON.","type":["object","string"]},"extra":{"description":"Wire fields that have no key of their own: a table, or a string of JSON.","type":["object","string"]},"presets":{"description":"The presets that hold this resource.","type":"array","items":{"type":"string","minLength":1}},"profiles":{"description":"The profiles that hold this resource.","type":"array","items":{"type":"string","minLength":1}},"feature_gate":{"description":"Served only with --features NAME.","type":"string","minLength":1},"deprecated":{"description":"A message, or a table. The listed description says so.","type":["object","string"],"properties":{"message":{"description":"Why.","type":"string"},"since":{"description":"The version.","type":"string"},"use":{"description":"The tool to use instead.","type":"string"},"remove_in":{"description":"The version.","type":"string"}},"additionalProperties":false},"timeout_ms":{"description":"Default: 60000. Time spent waiting for a person does not count.","type":"integer","minimum":1,"maximum":2147483647},"interactions":{"description":"What the handler may ask for.","type":"array","items":{"enum":["text","form","sampling","roots"]}},"handler":{"description":"a::b::f is export f of handlers/a/b.ts.","type":"string","minLength":1},"source":{"description":"The [sources] server that runs this resource.","type":"string","minLength":1},"allow":{"description":"Lint rules waived for this resource.","type":"array","items":{"type":"string","minLength":1}},"scopes":{"description":"A caller needs all of these, and those of the category. Without them the resource is listed, and gives 403.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"A caller needs one of these, and one of the category's. For anyone else the resource does not exist.","type":"array","items":{"type":"string","minLength":1},"minItems":1},"text":{"description":"The resource's text, with a {slot} for each argument.","type":"string"},"file":{"description":"A file that holds the resource, relative to this one. Its path takes no slots.","type":"string","minLength":1},"arguments":{"description":"The arguments by name. Their values are always text.","type":"object","additionalProperties":{"description":"One argument.","type":"object","properties":{"title":{"description":"A display name.","type":"string"},"description":{"description":"What to give.","type":"string"},"required":{"description":"A prompt cannot be had without it. Default: false.","type":"boolean"},"values":{"description":"Values to suggest. Others are still accepted.","type":"array","items":{"type":"string","minLength":1}},"complete":{"description":"A function that suggests values, named as a handler is.","type":"string","minLength":1}},"additionalProperties":false}},"example":{"description":"Requests that check validates and toolkit test runs.","type":"array","items":{"description":"One request and what to expect of it.","type":"object","properties":{"arguments":{"description":"The arguments by name.","type":"object","additionalProperties":{"type":"string"}},"uri":{"description":"The URI to read, in place of arguments.","type":"string","minLength":1},"contains":{"description":"Text that the result holds.","type":["string","array"],"items":{"type":"string"}},"is_error":{"description":"The call must fail.","type":"boolean"},"answers":{"description":"Answers to the tool's questions, in order: text, a form's table, or false to decline.","type":"array","items":{"anyOf":[{"type":"string"},{"type":"object"},{"const":false}]}}},"additionalProperties":false}},"uri":{"description":"Its address. With a {variable} it is a template (RFC 6570).","type":"string","minLength":1},"mime_type":{"description":"Such as text/markdown.","type":"string","minLength":1},"list":{"description":"A function that gives a template's present members, named as a handler is.","type":"string","minLength":1}}}},"categories":{"description":"Defaults for each category's entries. Once this exists, every category must be declared.","type":"object","additionalProperties":{"type":"object","properties":{"description":{"description":"What the category is for. Its entries do not inherit this.","type":"string"},"namespace":{"description":"A second grouping. Default: the category.","type":"string","minLength":1},"tier":{"description":"Default: the tier of the annotation set.","type":"string","minLength":1},"strict":{"description":"The input schema is meant for a model's strict mode.","type":"boolean"},"annotations":{"description":"Behaviour hints, or the name of a set such as ro or destructive.","type":["object","string"],"properties":{"read_only":{"description":"The tool changes nothing.","type":"boolean"},"destructive":{"description":"The tool may delete or overwrite.","type":"boolean"},"idempotent":{"description":"A second call with the same arguments changes nothing more.","type":"boolean"},"open_world":{"description":"The tool reaches outside systems, such as the web.","type":"boolean"},"title":{"description":"A display name.","type":"string"}},"additionalProperties":false},"presets":{"description":"The presets that hold this tool.","type":"array","items":{"type":"string","minLength":1}},"preset_tags":{"description":"Another spelling of presets.","type":"array","items":{"type":"string","minLength":1}},"profiles":{"description":"The profiles that hold this tool.","type":"array","items":{"type":"string","minLength":1}},"feature_gate":{"description":"Served only with --features NAME.","type":"string","minLength":1},"deprecated":{"description":"A message, or a table. The listed description says so.","type":["object","string"],"properties":{"message":{"description":"Why.","type":"string"},"since":{"description":"The version.","type":"string"},"use":{"description":"The tool to use instead.","type":"string"},"remove_in":{"description":"The version.","type":"string"}},"additionalProperties":false},"execution_class":{"description":"Default: read or mutate, by the annotations.","enum":["read","analyze","mutate"]},"risk":{"description":"Default: high if destructive, medium if it mutates, low if read-only.","enum":["low","medium","high"]},"cost_hint":{"description":"How costly a call is.","enum":["low","medium","high"]},"concurrency_safe":{"description":"When false, calls wait for other unsafe calls. Default: false for mutate, else true.","type":"boolean"},"timeout_ms":{"description":"Default: 60000. Time spent waiting for a person does not count.","type":"integer","minimum":1,"maximum":2147483647},"max_response_tokens":{"description":"Longer text is cut, and a longer structured result is an error.","type":"integer","minimum":1,"maximum":2147483647},"confirm":{"description":"Show a person the final arguments, and run only on a yes.","type":"boolean"},"scopes":{"description":"A caller needs all of these, and those of the category. Without them the tool is listed, and gives 403.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"A caller needs one of these, and one of the category's. For anyone else the tool does not exist.","type":"array","items":{"type":"string","minLength":1},"minItems":1},"rate_limit":{"description":"The most calls that one caller may make, such as 10/minute. Also per second or hour.","type":"string","minLength":1},"interactions":{"description":"What the handler may ask for.","type":"array","items":{"enum":["text","form","sampling","roots"]}},"allow":{"description":"Lint rules waived for this tool.","type":"array","items":{"type":"string","minLength":1}}}}}}};
const func28 = Object.prototype.hasOwnProperty;
const func2 = (ucs2lengthModule.default ?? ucs2lengthModule);
const pattern0 = new RegExp("^(@[a-z0-9][a-z0-9._-]*/)?[a-z0-9][a-z0-9._-]*$", "u");
const pattern1 = new RegExp("^[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+$", "u");

function validate11(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.schema_version !== undefined){
let data0 = data.schema_version;
if(typeof data0 !== "string"){
const err0 = {instancePath:instancePath+"/schema_version",schemaPath:"#/properties/schema_version/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.schema_version.type,parentSchema:schema12.properties.schema_version,data:data0};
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
if(!(func28.call(schema12.properties.server.properties, key0))){
const err1 = {instancePath:instancePath+"/server",schemaPath:"#/properties/server/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.server,data:data1};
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
if(func2(data2) < 1){
const err2 = {instancePath:instancePath+"/server/name",schemaPath:"#/properties/server/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.server.properties.name,data:data2};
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
const err3 = {instancePath:instancePath+"/server/name",schemaPath:"#/properties/server/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.server.properties.name.type,parentSchema:schema12.properties.server.properties.name,data:data2};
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
if(func2(data3) < 1){
const err4 = {instancePath:instancePath+"/server/version",schemaPath:"#/properties/server/properties/version/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.server.properties.version,data:data3};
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
const err5 = {instancePath:instancePath+"/server/version",schemaPath:"#/properties/server/properties/version/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.server.properties.version.type,parentSchema:schema12.properties.server.properties.version,data:data3};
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
const err6 = {instancePath:instancePath+"/server/instructions",schemaPath:"#/properties/server/properties/instructions/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.server.properties.instructions.type,parentSchema:schema12.properties.server.properties.instructions,data:data4};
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
if(func2(data5) < 1){
const err7 = {instancePath:instancePath+"/server/default_profile",schemaPath:"#/properties/server/properties/default_profile/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.server.properties.default_profile,data:data5};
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
const err8 = {instancePath:instancePath+"/server/default_profile",schemaPath:"#/properties/server/properties/default_profile/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.server.properties.default_profile.type,parentSchema:schema12.properties.server.properties.default_profile,data:data5};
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
if(func2(data6) < 1){
const err9 = {instancePath:instancePath+"/server/handlers",schemaPath:"#/properties/server/properties/handlers/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.server.properties.handlers.anyOf[0],data:data6};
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
const err10 = {instancePath:instancePath+"/server/handlers",schemaPath:"#/properties/server/properties/handlers/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.server.properties.handlers.anyOf[0].type,parentSchema:schema12.properties.server.properties.handlers.anyOf[0],data:data6};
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
const err11 = {instancePath:instancePath+"/server/handlers",schemaPath:"#/properties/server/properties/handlers/anyOf/1/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema12.properties.server.properties.handlers.anyOf[1],data:data6};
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
const err12 = {instancePath:instancePath+"/server/handlers",schemaPath:"#/properties/server/properties/handlers/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema12.properties.server.properties.handlers.anyOf,parentSchema:schema12.properties.server.properties.handlers,data:data6};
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
const err13 = {instancePath:instancePath+"/server/repair_arguments",schemaPath:"#/properties/server/properties/repair_arguments/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema12.properties.server.properties.repair_arguments.type,parentSchema:schema12.properties.server.properties.repair_arguments,data:data7};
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
const err14 = {instancePath:instancePath+"/server/title",schemaPath:"#/properties/server/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.server.properties.title.type,parentSchema:schema12.properties.server.properties.title,data:data8};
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
const err15 = {instancePath:instancePath+"/server/description",schemaPath:"#/properties/server/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.server.properties.description.type,parentSchema:schema12.properties.server.properties.description,data:data9};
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
if(func2(data10) < 1){
const err16 = {instancePath:instancePath+"/server/website",schemaPath:"#/properties/server/properties/website/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.server.properties.website,data:data10};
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
const err17 = {instancePath:instancePath+"/server/website",schemaPath:"#/properties/server/properties/website/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.server.properties.website.type,parentSchema:schema12.properties.server.properties.website,data:data10};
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
const err18 = {instancePath:instancePath+"/server/icons/" + i0,schemaPath:"#/properties/server/properties/icons/items/required",keyword:"required",params:{missingProperty: "src"},message:"must have required property '"+"src"+"'",schema:schema12.properties.server.properties.icons.items.required,parentSchema:schema12.properties.server.properties.icons.items,data:data12};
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
const err19 = {instancePath:instancePath+"/server/icons/" + i0+"/src",schemaPath:"#/properties/server/properties/icons/items/properties/src/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.server.properties.icons.items.properties.src.type,parentSchema:schema12.properties.server.properties.icons.items.properties.src,data:data13};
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
const err20 = {instancePath:instancePath+"/server/icons/" + i0,schemaPath:"#/properties/server/properties/icons/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.server.properties.icons.items.type,parentSchema:schema12.properties.server.properties.icons.items,data:data12};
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
const err21 = {instancePath:instancePath+"/server/icons",schemaPath:"#/properties/server/properties/icons/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.server.properties.icons.type,parentSchema:schema12.properties.server.properties.icons,data:data11};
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
if(func2(data14) < 1){
const err22 = {instancePath:instancePath+"/server/setup",schemaPath:"#/properties/server/properties/setup/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.server.properties.setup,data:data14};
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
const err23 = {instancePath:instancePath+"/server/setup",schemaPath:"#/properties/server/properties/setup/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.server.properties.setup.type,parentSchema:schema12.properties.server.properties.setup,data:data14};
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
if(func2(data15) < 1){
const err24 = {instancePath:instancePath+"/server/teardown",schemaPath:"#/properties/server/properties/teardown/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.server.properties.teardown,data:data15};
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
const err25 = {instancePath:instancePath+"/server/teardown",schemaPath:"#/properties/server/properties/teardown/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.server.properties.teardown.type,parentSchema:schema12.properties.server.properties.teardown,data:data15};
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
if(!((data16 === "keep") || (data16 === "drop"))){
const err26 = {instancePath:instancePath+"/server/unknown_arguments",schemaPath:"#/properties/server/properties/unknown_arguments/enum",keyword:"enum",params:{allowedValues: schema12.properties.server.properties.unknown_arguments.enum},message:"must be equal to one of the allowed values",schema:schema12.properties.server.properties.unknown_arguments.enum,parentSchema:schema12.properties.server.properties.unknown_arguments,data:data16};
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
const err27 = {instancePath:instancePath+"/server/logging",schemaPath:"#/properties/server/properties/logging/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema12.properties.server.properties.logging.type,parentSchema:schema12.properties.server.properties.logging,data:data17};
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
const err28 = {instancePath:instancePath+"/server/auth",schemaPath:"#/properties/server/properties/auth/required",keyword:"required",params:{missingProperty: "issuer"},message:"must have required property '"+"issuer"+"'",schema:schema12.properties.server.properties.auth.required,parentSchema:schema12.properties.server.properties.auth,data:data18};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
for(const key1 in data18){
if(!(func28.call(schema12.properties.server.properties.auth.properties, key1))){
const err29 = {instancePath:instancePath+"/server/auth",schemaPath:"#/properties/server/properties/auth/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.server.properties.auth,data:data18};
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
if(func2(data19) < 1){
const err30 = {instancePath:instancePath+"/server/auth/issuer",schemaPath:"#/properties/server/properties/auth/properties/issuer/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.server.properties.auth.properties.issuer,data:data19};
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
const err31 = {instancePath:instancePath+"/server/auth/issuer",schemaPath:"#/properties/server/properties/auth/properties/issuer/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.server.properties.auth.properties.issuer.type,parentSchema:schema12.properties.server.properties.auth.properties.issuer,data:data19};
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
if(func2(data20) < 1){
const err32 = {instancePath:instancePath+"/server/auth/jwks_url",schemaPath:"#/properties/server/properties/auth/properties/jwks_url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.server.properties.auth.properties.jwks_url,data:data20};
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
const err33 = {instancePath:instancePath+"/server/auth/jwks_url",schemaPath:"#/properties/server/properties/auth/properties/jwks_url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.server.properties.auth.properties.jwks_url.type,parentSchema:schema12.properties.server.properties.auth.properties.jwks_url,data:data20};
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
if(func2(data21) < 1){
const err34 = {instancePath:instancePath+"/server/auth/url",schemaPath:"#/properties/server/properties/auth/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.server.properties.auth.properties.url,data:data21};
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
const err35 = {instancePath:instancePath+"/server/auth/url",schemaPath:"#/properties/server/properties/auth/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.server.properties.auth.properties.url.type,parentSchema:schema12.properties.server.properties.auth.properties.url,data:data21};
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
const err36 = {instancePath:instancePath+"/server/auth/audience",schemaPath:"#/properties/server/properties/auth/properties/audience/type",keyword:"type",params:{type: schema12.properties.server.properties.auth.properties.audience.type},message:"must be string,array",schema:schema12.properties.server.properties.auth.properties.audience.type,parentSchema:schema12.properties.server.properties.auth.properties.audience,data:data22};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
if(typeof data22 === "string"){
if(func2(data22) < 1){
const err37 = {instancePath:instancePath+"/server/auth/audience",schemaPath:"#/properties/server/properties/auth/properties/audience/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.server.properties.auth.properties.audience,data:data22};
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
const err38 = {instancePath:instancePath+"/server/auth/audience",schemaPath:"#/properties/server/properties/auth/properties/audience/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema12.properties.server.properties.auth.properties.audience,data:data22};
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
if(func2(data23) < 1){
const err39 = {instancePath:instancePath+"/server/auth/audience/" + i1,schemaPath:"#/properties/server/properties/auth/properties/audience/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.server.properties.auth.properties.audience.items,data:data23};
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
const err40 = {instancePath:instancePath+"/server/auth/audience/" + i1,schemaPath:"#/properties/server/properties/auth/properties/audience/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.server.properties.auth.properties.audience.items.type,parentSchema:schema12.properties.server.properties.auth.properties.audience.items,data:data23};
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
if(data18.id_claim !== undefined){
let data24 = data18.id_claim;
if(typeof data24 === "string"){
if(func2(data24) < 1){
const err41 = {instancePath:instancePath+"/server/auth/id_claim",schemaPath:"#/properties/server/properties/auth/properties/id_claim/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.server.properties.auth.properties.id_claim,data:data24};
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
const err42 = {instancePath:instancePath+"/server/auth/id_claim",schemaPath:"#/properties/server/properties/auth/properties/id_claim/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.server.properties.auth.properties.id_claim.type,parentSchema:schema12.properties.server.properties.auth.properties.id_claim,data:data24};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
}
if(data18.roles_claim !== undefined){
let data25 = data18.roles_claim;
if(typeof data25 === "string"){
if(func2(data25) < 1){
const err43 = {instancePath:instancePath+"/server/auth/roles_claim",schemaPath:"#/properties/server/properties/auth/properties/roles_claim/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.server.properties.auth.properties.roles_claim,data:data25};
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
const err44 = {instancePath:instancePath+"/server/auth/roles_claim",schemaPath:"#/properties/server/properties/auth/properties/roles_claim/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.server.properties.auth.properties.roles_claim.type,parentSchema:schema12.properties.server.properties.auth.properties.roles_claim,data:data25};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
}
if(data18.implies !== undefined){
let data26 = data18.implies;
if(data26 && typeof data26 == "object" && !Array.isArray(data26)){
for(const key2 in data26){
let data27 = data26[key2];
if(Array.isArray(data27)){
const len2 = data27.length;
for(let i2=0; i2<len2; i2++){
let data28 = data27[i2];
if(typeof data28 === "string"){
if(func2(data28) < 1){
const err45 = {instancePath:instancePath+"/server/auth/implies/" + key2.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i2,schemaPath:"#/properties/server/properties/auth/properties/implies/additionalProperties/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.server.properties.auth.properties.implies.additionalProperties.items,data:data28};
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
const err46 = {instancePath:instancePath+"/server/auth/implies/" + key2.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i2,schemaPath:"#/properties/server/properties/auth/properties/implies/additionalProperties/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.server.properties.auth.properties.implies.additionalProperties.items.type,parentSchema:schema12.properties.server.properties.auth.properties.implies.additionalProperties.items,data:data28};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
}
else {
const err47 = {instancePath:instancePath+"/server/auth/implies/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/server/properties/auth/properties/implies/additionalProperties/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.server.properties.auth.properties.implies.additionalProperties.type,parentSchema:schema12.properties.server.properties.auth.properties.implies.additionalProperties,data:data27};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
}
}
else {
const err48 = {instancePath:instancePath+"/server/auth/implies",schemaPath:"#/properties/server/properties/auth/properties/implies/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.server.properties.auth.properties.implies.type,parentSchema:schema12.properties.server.properties.auth.properties.implies,data:data26};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
}
if(data18.scope_prefix !== undefined){
let data29 = data18.scope_prefix;
if(typeof data29 !== "string"){
const err49 = {instancePath:instancePath+"/server/auth/scope_prefix",schemaPath:"#/properties/server/properties/auth/properties/scope_prefix/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.server.properties.auth.properties.scope_prefix.type,parentSchema:schema12.properties.server.properties.auth.properties.scope_prefix,data:data29};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
}
if(data18.scopes !== undefined){
let data30 = data18.scopes;
if(Array.isArray(data30)){
const len3 = data30.length;
for(let i3=0; i3<len3; i3++){
let data31 = data30[i3];
if(typeof data31 === "string"){
if(func2(data31) < 1){
const err50 = {instancePath:instancePath+"/server/auth/scopes/" + i3,schemaPath:"#/properties/server/properties/auth/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.server.properties.auth.properties.scopes.items,data:data31};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
}
else {
const err51 = {instancePath:instancePath+"/server/auth/scopes/" + i3,schemaPath:"#/properties/server/properties/auth/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.server.properties.auth.properties.scopes.items.type,parentSchema:schema12.properties.server.properties.auth.properties.scopes.items,data:data31};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
}
}
else {
const err52 = {instancePath:instancePath+"/server/auth/scopes",schemaPath:"#/properties/server/properties/auth/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.server.properties.auth.properties.scopes.type,parentSchema:schema12.properties.server.properties.auth.properties.scopes,data:data30};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
}
if(data18.roles !== undefined){
let data32 = data18.roles;
if(Array.isArray(data32)){
if(data32.length < 1){
const err53 = {instancePath:instancePath+"/server/auth/roles",schemaPath:"#/properties/server/properties/auth/properties/roles/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema12.properties.server.properties.auth.properties.roles,data:data32};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
const len4 = data32.length;
for(let i4=0; i4<len4; i4++){
let data33 = data32[i4];
if(typeof data33 === "string"){
if(func2(data33) < 1){
const err54 = {instancePath:instancePath+"/server/auth/roles/" + i4,schemaPath:"#/properties/server/properties/auth/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.server.properties.auth.properties.roles.items,data:data33};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
}
else {
const err55 = {instancePath:instancePath+"/server/auth/roles/" + i4,schemaPath:"#/properties/server/properties/auth/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.server.properties.auth.properties.roles.items.type,parentSchema:schema12.properties.server.properties.auth.properties.roles.items,data:data33};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
}
}
else {
const err56 = {instancePath:instancePath+"/server/auth/roles",schemaPath:"#/properties/server/properties/auth/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.server.properties.auth.properties.roles.type,parentSchema:schema12.properties.server.properties.auth.properties.roles,data:data32};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
}
}
else {
const err57 = {instancePath:instancePath+"/server/auth",schemaPath:"#/properties/server/properties/auth/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.server.properties.auth.type,parentSchema:schema12.properties.server.properties.auth,data:data18};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
}
if(data1.package !== undefined){
let data34 = data1.package;
if(data34 && typeof data34 == "object" && !Array.isArray(data34)){
for(const key3 in data34){
if(!(((((key3 === "npm") || (key3 === "registry")) || (key3 === "author")) || (key3 === "license")) || (key3 === "repository"))){
const err58 = {instancePath:instancePath+"/server/package",schemaPath:"#/properties/server/properties/package/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.server.properties.package,data:data34};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
}
if(data34.npm !== undefined){
let data35 = data34.npm;
if(typeof data35 === "string"){
if(func2(data35) > 214){
const err59 = {instancePath:instancePath+"/server/package/npm",schemaPath:"#/properties/server/properties/package/properties/npm/maxLength",keyword:"maxLength",params:{limit: 214},message:"must NOT have more than 214 characters",schema:214,parentSchema:schema12.properties.server.properties.package.properties.npm,data:data35};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
if(!pattern0.test(data35)){
const err60 = {instancePath:instancePath+"/server/package/npm",schemaPath:"#/properties/server/properties/package/properties/npm/pattern",keyword:"pattern",params:{pattern: "^(@[a-z0-9][a-z0-9._-]*/)?[a-z0-9][a-z0-9._-]*$"},message:"must match pattern \""+"^(@[a-z0-9][a-z0-9._-]*/)?[a-z0-9][a-z0-9._-]*$"+"\"",schema:"^(@[a-z0-9][a-z0-9._-]*/)?[a-z0-9][a-z0-9._-]*$",parentSchema:schema12.properties.server.properties.package.properties.npm,data:data35};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
}
else {
const err61 = {instancePath:instancePath+"/server/package/npm",schemaPath:"#/properties/server/properties/package/properties/npm/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.server.properties.package.properties.npm.type,parentSchema:schema12.properties.server.properties.package.properties.npm,data:data35};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
}
if(data34.registry !== undefined){
let data36 = data34.registry;
if(typeof data36 === "string"){
if(func2(data36) > 200){
const err62 = {instancePath:instancePath+"/server/package/registry",schemaPath:"#/properties/server/properties/package/properties/registry/maxLength",keyword:"maxLength",params:{limit: 200},message:"must NOT have more than 200 characters",schema:200,parentSchema:schema12.properties.server.properties.package.properties.registry,data:data36};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
if(!pattern1.test(data36)){
const err63 = {instancePath:instancePath+"/server/package/registry",schemaPath:"#/properties/server/properties/package/properties/registry/pattern",keyword:"pattern",params:{pattern: "^[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+$"},message:"must match pattern \""+"^[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+$"+"\"",schema:"^[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+$",parentSchema:schema12.properties.server.properties.package.properties.registry,data:data36};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
}
else {
const err64 = {instancePath:instancePath+"/server/package/registry",schemaPath:"#/properties/server/properties/package/properties/registry/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.server.properties.package.properties.registry.type,parentSchema:schema12.properties.server.properties.package.properties.registry,data:data36};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
}
if(data34.author !== undefined){
let data37 = data34.author;
if(typeof data37 === "string"){
if(func2(data37) < 1){
const err65 = {instancePath:instancePath+"/server/package/author",schemaPath:"#/properties/server/properties/package/properties/author/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.server.properties.package.properties.author,data:data37};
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
const err66 = {instancePath:instancePath+"/server/package/author",schemaPath:"#/properties/server/properties/package/properties/author/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.server.properties.package.properties.author.type,parentSchema:schema12.properties.server.properties.package.properties.author,data:data37};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
}
if(data34.license !== undefined){
let data38 = data34.license;
if(typeof data38 === "string"){
if(func2(data38) < 1){
const err67 = {instancePath:instancePath+"/server/package/license",schemaPath:"#/properties/server/properties/package/properties/license/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.server.properties.package.properties.license,data:data38};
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
const err68 = {instancePath:instancePath+"/server/package/license",schemaPath:"#/properties/server/properties/package/properties/license/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.server.properties.package.properties.license.type,parentSchema:schema12.properties.server.properties.package.properties.license,data:data38};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
}
if(data34.repository !== undefined){
let data39 = data34.repository;
if(typeof data39 === "string"){
if(func2(data39) < 1){
const err69 = {instancePath:instancePath+"/server/package/repository",schemaPath:"#/properties/server/properties/package/properties/repository/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.server.properties.package.properties.repository,data:data39};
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
const err70 = {instancePath:instancePath+"/server/package/repository",schemaPath:"#/properties/server/properties/package/properties/repository/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.server.properties.package.properties.repository.type,parentSchema:schema12.properties.server.properties.package.properties.repository,data:data39};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
}
}
else {
const err71 = {instancePath:instancePath+"/server/package",schemaPath:"#/properties/server/properties/package/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.server.properties.package.type,parentSchema:schema12.properties.server.properties.package,data:data34};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
}
}
else {
const err72 = {instancePath:instancePath+"/server",schemaPath:"#/properties/server/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.server.type,parentSchema:schema12.properties.server,data:data1};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
}
if(data.generate !== undefined){
let data40 = data.generate;
if(data40 && typeof data40 == "object" && !Array.isArray(data40)){
for(const key4 in data40){
if(!((((((((key4 === "typescript") || (key4 === "import_extension")) || (key4 === "rust")) || (key4 === "python")) || (key4 === "go")) || (key4 === "rust_with")) || (key4 === "server_json")) || (key4 === "manifest"))){
const err73 = {instancePath:instancePath+"/generate",schemaPath:"#/properties/generate/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.generate,data:data40};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
}
if(data40.typescript !== undefined){
let data41 = data40.typescript;
const _errs91 = errors;
let valid18 = false;
const _errs92 = errors;
if(typeof data41 === "string"){
if(func2(data41) < 1){
const err74 = {instancePath:instancePath+"/generate/typescript",schemaPath:"#/properties/generate/properties/typescript/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.generate.properties.typescript.anyOf[0],data:data41};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
}
else {
const err75 = {instancePath:instancePath+"/generate/typescript",schemaPath:"#/properties/generate/properties/typescript/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.generate.properties.typescript.anyOf[0].type,parentSchema:schema12.properties.generate.properties.typescript.anyOf[0],data:data41};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
var _valid1 = _errs92 === errors;
valid18 = valid18 || _valid1;
if(!valid18){
const _errs94 = errors;
if(false !== data41){
const err76 = {instancePath:instancePath+"/generate/typescript",schemaPath:"#/properties/generate/properties/typescript/anyOf/1/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema12.properties.generate.properties.typescript.anyOf[1],data:data41};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
}
var _valid1 = _errs94 === errors;
valid18 = valid18 || _valid1;
}
if(!valid18){
const err77 = {instancePath:instancePath+"/generate/typescript",schemaPath:"#/properties/generate/properties/typescript/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema12.properties.generate.properties.typescript.anyOf,parentSchema:schema12.properties.generate.properties.typescript,data:data41};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
else {
errors = _errs91;
if(vErrors !== null){
if(_errs91){
vErrors.length = _errs91;
}
else {
vErrors = null;
}
}
}
}
if(data40.import_extension !== undefined){
let data42 = data40.import_extension;
if(!((data42 === "js") || (data42 === "ts"))){
const err78 = {instancePath:instancePath+"/generate/import_extension",schemaPath:"#/properties/generate/properties/import_extension/enum",keyword:"enum",params:{allowedValues: schema12.properties.generate.properties.import_extension.enum},message:"must be equal to one of the allowed values",schema:schema12.properties.generate.properties.import_extension.enum,parentSchema:schema12.properties.generate.properties.import_extension,data:data42};
if(vErrors === null){
vErrors = [err78];
}
else {
vErrors.push(err78);
}
errors++;
}
}
if(data40.rust !== undefined){
let data43 = data40.rust;
const _errs97 = errors;
let valid19 = false;
const _errs98 = errors;
if(typeof data43 === "string"){
if(func2(data43) < 1){
const err79 = {instancePath:instancePath+"/generate/rust",schemaPath:"#/properties/generate/properties/rust/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.generate.properties.rust.anyOf[0],data:data43};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
}
else {
const err80 = {instancePath:instancePath+"/generate/rust",schemaPath:"#/properties/generate/properties/rust/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.generate.properties.rust.anyOf[0].type,parentSchema:schema12.properties.generate.properties.rust.anyOf[0],data:data43};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
var _valid2 = _errs98 === errors;
valid19 = valid19 || _valid2;
if(!valid19){
const _errs100 = errors;
if(false !== data43){
const err81 = {instancePath:instancePath+"/generate/rust",schemaPath:"#/properties/generate/properties/rust/anyOf/1/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema12.properties.generate.properties.rust.anyOf[1],data:data43};
if(vErrors === null){
vErrors = [err81];
}
else {
vErrors.push(err81);
}
errors++;
}
var _valid2 = _errs100 === errors;
valid19 = valid19 || _valid2;
}
if(!valid19){
const err82 = {instancePath:instancePath+"/generate/rust",schemaPath:"#/properties/generate/properties/rust/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema12.properties.generate.properties.rust.anyOf,parentSchema:schema12.properties.generate.properties.rust,data:data43};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
else {
errors = _errs97;
if(vErrors !== null){
if(_errs97){
vErrors.length = _errs97;
}
else {
vErrors = null;
}
}
}
}
if(data40.python !== undefined){
let data44 = data40.python;
const _errs102 = errors;
let valid20 = false;
const _errs103 = errors;
if(typeof data44 === "string"){
if(func2(data44) < 1){
const err83 = {instancePath:instancePath+"/generate/python",schemaPath:"#/properties/generate/properties/python/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.generate.properties.python.anyOf[0],data:data44};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
}
}
else {
const err84 = {instancePath:instancePath+"/generate/python",schemaPath:"#/properties/generate/properties/python/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.generate.properties.python.anyOf[0].type,parentSchema:schema12.properties.generate.properties.python.anyOf[0],data:data44};
if(vErrors === null){
vErrors = [err84];
}
else {
vErrors.push(err84);
}
errors++;
}
var _valid3 = _errs103 === errors;
valid20 = valid20 || _valid3;
if(!valid20){
const _errs105 = errors;
if(false !== data44){
const err85 = {instancePath:instancePath+"/generate/python",schemaPath:"#/properties/generate/properties/python/anyOf/1/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema12.properties.generate.properties.python.anyOf[1],data:data44};
if(vErrors === null){
vErrors = [err85];
}
else {
vErrors.push(err85);
}
errors++;
}
var _valid3 = _errs105 === errors;
valid20 = valid20 || _valid3;
}
if(!valid20){
const err86 = {instancePath:instancePath+"/generate/python",schemaPath:"#/properties/generate/properties/python/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema12.properties.generate.properties.python.anyOf,parentSchema:schema12.properties.generate.properties.python,data:data44};
if(vErrors === null){
vErrors = [err86];
}
else {
vErrors.push(err86);
}
errors++;
}
else {
errors = _errs102;
if(vErrors !== null){
if(_errs102){
vErrors.length = _errs102;
}
else {
vErrors = null;
}
}
}
}
if(data40.go !== undefined){
let data45 = data40.go;
const _errs107 = errors;
let valid21 = false;
const _errs108 = errors;
if(typeof data45 === "string"){
if(func2(data45) < 1){
const err87 = {instancePath:instancePath+"/generate/go",schemaPath:"#/properties/generate/properties/go/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.generate.properties.go.anyOf[0],data:data45};
if(vErrors === null){
vErrors = [err87];
}
else {
vErrors.push(err87);
}
errors++;
}
}
else {
const err88 = {instancePath:instancePath+"/generate/go",schemaPath:"#/properties/generate/properties/go/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.generate.properties.go.anyOf[0].type,parentSchema:schema12.properties.generate.properties.go.anyOf[0],data:data45};
if(vErrors === null){
vErrors = [err88];
}
else {
vErrors.push(err88);
}
errors++;
}
var _valid4 = _errs108 === errors;
valid21 = valid21 || _valid4;
if(!valid21){
const _errs110 = errors;
if(false !== data45){
const err89 = {instancePath:instancePath+"/generate/go",schemaPath:"#/properties/generate/properties/go/anyOf/1/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema12.properties.generate.properties.go.anyOf[1],data:data45};
if(vErrors === null){
vErrors = [err89];
}
else {
vErrors.push(err89);
}
errors++;
}
var _valid4 = _errs110 === errors;
valid21 = valid21 || _valid4;
}
if(!valid21){
const err90 = {instancePath:instancePath+"/generate/go",schemaPath:"#/properties/generate/properties/go/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema12.properties.generate.properties.go.anyOf,parentSchema:schema12.properties.generate.properties.go,data:data45};
if(vErrors === null){
vErrors = [err90];
}
else {
vErrors.push(err90);
}
errors++;
}
else {
errors = _errs107;
if(vErrors !== null){
if(_errs107){
vErrors.length = _errs107;
}
else {
vErrors = null;
}
}
}
}
if(data40.rust_with !== undefined){
let data46 = data40.rust_with;
if(Array.isArray(data46)){
const len5 = data46.length;
for(let i5=0; i5<len5; i5++){
let data47 = data46[i5];
if(!((data47 === "serde") || (data47 === "rmcp"))){
const err91 = {instancePath:instancePath+"/generate/rust_with/" + i5,schemaPath:"#/properties/generate/properties/rust_with/items/enum",keyword:"enum",params:{allowedValues: schema12.properties.generate.properties.rust_with.items.enum},message:"must be equal to one of the allowed values",schema:schema12.properties.generate.properties.rust_with.items.enum,parentSchema:schema12.properties.generate.properties.rust_with.items,data:data47};
if(vErrors === null){
vErrors = [err91];
}
else {
vErrors.push(err91);
}
errors++;
}
}
}
else {
const err92 = {instancePath:instancePath+"/generate/rust_with",schemaPath:"#/properties/generate/properties/rust_with/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.generate.properties.rust_with.type,parentSchema:schema12.properties.generate.properties.rust_with,data:data46};
if(vErrors === null){
vErrors = [err92];
}
else {
vErrors.push(err92);
}
errors++;
}
}
if(data40.server_json !== undefined){
let data48 = data40.server_json;
const _errs115 = errors;
let valid24 = false;
const _errs116 = errors;
if(typeof data48 === "string"){
if(func2(data48) < 1){
const err93 = {instancePath:instancePath+"/generate/server_json",schemaPath:"#/properties/generate/properties/server_json/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.generate.properties.server_json.anyOf[0],data:data48};
if(vErrors === null){
vErrors = [err93];
}
else {
vErrors.push(err93);
}
errors++;
}
}
else {
const err94 = {instancePath:instancePath+"/generate/server_json",schemaPath:"#/properties/generate/properties/server_json/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.generate.properties.server_json.anyOf[0].type,parentSchema:schema12.properties.generate.properties.server_json.anyOf[0],data:data48};
if(vErrors === null){
vErrors = [err94];
}
else {
vErrors.push(err94);
}
errors++;
}
var _valid5 = _errs116 === errors;
valid24 = valid24 || _valid5;
if(!valid24){
const _errs118 = errors;
if(false !== data48){
const err95 = {instancePath:instancePath+"/generate/server_json",schemaPath:"#/properties/generate/properties/server_json/anyOf/1/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema12.properties.generate.properties.server_json.anyOf[1],data:data48};
if(vErrors === null){
vErrors = [err95];
}
else {
vErrors.push(err95);
}
errors++;
}
var _valid5 = _errs118 === errors;
valid24 = valid24 || _valid5;
}
if(!valid24){
const err96 = {instancePath:instancePath+"/generate/server_json",schemaPath:"#/properties/generate/properties/server_json/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema12.properties.generate.properties.server_json.anyOf,parentSchema:schema12.properties.generate.properties.server_json,data:data48};
if(vErrors === null){
vErrors = [err96];
}
else {
vErrors.push(err96);
}
errors++;
}
else {
errors = _errs115;
if(vErrors !== null){
if(_errs115){
vErrors.length = _errs115;
}
else {
vErrors = null;
}
}
}
}
if(data40.manifest !== undefined){
let data49 = data40.manifest;
const _errs120 = errors;
let valid25 = false;
const _errs121 = errors;
if(typeof data49 === "string"){
if(func2(data49) < 1){
const err97 = {instancePath:instancePath+"/generate/manifest",schemaPath:"#/properties/generate/properties/manifest/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.generate.properties.manifest.anyOf[0],data:data49};
if(vErrors === null){
vErrors = [err97];
}
else {
vErrors.push(err97);
}
errors++;
}
}
else {
const err98 = {instancePath:instancePath+"/generate/manifest",schemaPath:"#/properties/generate/properties/manifest/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.generate.properties.manifest.anyOf[0].type,parentSchema:schema12.properties.generate.properties.manifest.anyOf[0],data:data49};
if(vErrors === null){
vErrors = [err98];
}
else {
vErrors.push(err98);
}
errors++;
}
var _valid6 = _errs121 === errors;
valid25 = valid25 || _valid6;
if(!valid25){
const _errs123 = errors;
if(false !== data49){
const err99 = {instancePath:instancePath+"/generate/manifest",schemaPath:"#/properties/generate/properties/manifest/anyOf/1/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema12.properties.generate.properties.manifest.anyOf[1],data:data49};
if(vErrors === null){
vErrors = [err99];
}
else {
vErrors.push(err99);
}
errors++;
}
var _valid6 = _errs123 === errors;
valid25 = valid25 || _valid6;
}
if(!valid25){
const err100 = {instancePath:instancePath+"/generate/manifest",schemaPath:"#/properties/generate/properties/manifest/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema12.properties.generate.properties.manifest.anyOf,parentSchema:schema12.properties.generate.properties.manifest,data:data49};
if(vErrors === null){
vErrors = [err100];
}
else {
vErrors.push(err100);
}
errors++;
}
else {
errors = _errs120;
if(vErrors !== null){
if(_errs120){
vErrors.length = _errs120;
}
else {
vErrors = null;
}
}
}
}
}
else {
const err101 = {instancePath:instancePath+"/generate",schemaPath:"#/properties/generate/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.generate.type,parentSchema:schema12.properties.generate,data:data40};
if(vErrors === null){
vErrors = [err101];
}
else {
vErrors.push(err101);
}
errors++;
}
}
if(data.docs !== undefined){
let data50 = data.docs;
if(data50 && typeof data50 == "object" && !Array.isArray(data50)){
for(const key5 in data50){
if(!(key5 === "files")){
const err102 = {instancePath:instancePath+"/docs",schemaPath:"#/properties/docs/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.docs,data:data50};
if(vErrors === null){
vErrors = [err102];
}
else {
vErrors.push(err102);
}
errors++;
}
}
if(data50.files !== undefined){
let data51 = data50.files;
if(Array.isArray(data51)){
const len6 = data51.length;
for(let i6=0; i6<len6; i6++){
let data52 = data51[i6];
if(typeof data52 === "string"){
if(func2(data52) < 1){
const err103 = {instancePath:instancePath+"/docs/files/" + i6,schemaPath:"#/properties/docs/properties/files/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.docs.properties.files.items,data:data52};
if(vErrors === null){
vErrors = [err103];
}
else {
vErrors.push(err103);
}
errors++;
}
}
else {
const err104 = {instancePath:instancePath+"/docs/files/" + i6,schemaPath:"#/properties/docs/properties/files/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.docs.properties.files.items.type,parentSchema:schema12.properties.docs.properties.files.items,data:data52};
if(vErrors === null){
vErrors = [err104];
}
else {
vErrors.push(err104);
}
errors++;
}
}
}
else {
const err105 = {instancePath:instancePath+"/docs/files",schemaPath:"#/properties/docs/properties/files/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.docs.properties.files.type,parentSchema:schema12.properties.docs.properties.files,data:data51};
if(vErrors === null){
vErrors = [err105];
}
else {
vErrors.push(err105);
}
errors++;
}
}
}
else {
const err106 = {instancePath:instancePath+"/docs",schemaPath:"#/properties/docs/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.docs.type,parentSchema:schema12.properties.docs,data:data50};
if(vErrors === null){
vErrors = [err106];
}
else {
vErrors.push(err106);
}
errors++;
}
}
if(data.lint !== undefined){
let data53 = data.lint;
if(data53 && typeof data53 == "object" && !Array.isArray(data53)){
for(const key6 in data53){
if(!((key6 === "hosts") || (key6 === "rules"))){
const err107 = {instancePath:instancePath+"/lint",schemaPath:"#/properties/lint/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.lint,data:data53};
if(vErrors === null){
vErrors = [err107];
}
else {
vErrors.push(err107);
}
errors++;
}
}
if(data53.hosts !== undefined){
let data54 = data53.hosts;
if(Array.isArray(data54)){
const len7 = data54.length;
for(let i7=0; i7<len7; i7++){
let data55 = data54[i7];
if(!((((((((data55 === "claude") || (data55 === "openai")) || (data55 === "vscode")) || (data55 === "cursor")) || (data55 === "gemini")) || (data55 === "bedrock")) || (data55 === "claude-directory")) || (data55 === "chatgpt-directory"))){
const err108 = {instancePath:instancePath+"/lint/hosts/" + i7,schemaPath:"#/properties/lint/properties/hosts/items/enum",keyword:"enum",params:{allowedValues: schema12.properties.lint.properties.hosts.items.enum},message:"must be equal to one of the allowed values",schema:schema12.properties.lint.properties.hosts.items.enum,parentSchema:schema12.properties.lint.properties.hosts.items,data:data55};
if(vErrors === null){
vErrors = [err108];
}
else {
vErrors.push(err108);
}
errors++;
}
}
}
else {
const err109 = {instancePath:instancePath+"/lint/hosts",schemaPath:"#/properties/lint/properties/hosts/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.lint.properties.hosts.type,parentSchema:schema12.properties.lint.properties.hosts,data:data54};
if(vErrors === null){
vErrors = [err109];
}
else {
vErrors.push(err109);
}
errors++;
}
}
if(data53.rules !== undefined){
let data56 = data53.rules;
if(data56 && typeof data56 == "object" && !Array.isArray(data56)){
for(const key7 in data56){
let data57 = data56[key7];
if(!(((data57 === "error") || (data57 === "warn")) || (data57 === "off"))){
const err110 = {instancePath:instancePath+"/lint/rules/" + key7.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/lint/properties/rules/additionalProperties/enum",keyword:"enum",params:{allowedValues: schema12.properties.lint.properties.rules.additionalProperties.enum},message:"must be equal to one of the allowed values",schema:schema12.properties.lint.properties.rules.additionalProperties.enum,parentSchema:schema12.properties.lint.properties.rules.additionalProperties,data:data57};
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
const err111 = {instancePath:instancePath+"/lint/rules",schemaPath:"#/properties/lint/properties/rules/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.lint.properties.rules.type,parentSchema:schema12.properties.lint.properties.rules,data:data56};
if(vErrors === null){
vErrors = [err111];
}
else {
vErrors.push(err111);
}
errors++;
}
}
}
else {
const err112 = {instancePath:instancePath+"/lint",schemaPath:"#/properties/lint/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.lint.type,parentSchema:schema12.properties.lint,data:data53};
if(vErrors === null){
vErrors = [err112];
}
else {
vErrors.push(err112);
}
errors++;
}
}
if(data.diff !== undefined){
let data58 = data.diff;
if(data58 && typeof data58 == "object" && !Array.isArray(data58)){
for(const key8 in data58){
if(!(key8 === "accept")){
const err113 = {instancePath:instancePath+"/diff",schemaPath:"#/properties/diff/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key8},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.diff,data:data58};
if(vErrors === null){
vErrors = [err113];
}
else {
vErrors.push(err113);
}
errors++;
}
}
if(data58.accept !== undefined){
let data59 = data58.accept;
if(Array.isArray(data59)){
const len8 = data59.length;
for(let i8=0; i8<len8; i8++){
let data60 = data59[i8];
if(typeof data60 === "string"){
if(func2(data60) < 1){
const err114 = {instancePath:instancePath+"/diff/accept/" + i8,schemaPath:"#/properties/diff/properties/accept/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.diff.properties.accept.items,data:data60};
if(vErrors === null){
vErrors = [err114];
}
else {
vErrors.push(err114);
}
errors++;
}
}
else {
const err115 = {instancePath:instancePath+"/diff/accept/" + i8,schemaPath:"#/properties/diff/properties/accept/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.diff.properties.accept.items.type,parentSchema:schema12.properties.diff.properties.accept.items,data:data60};
if(vErrors === null){
vErrors = [err115];
}
else {
vErrors.push(err115);
}
errors++;
}
}
}
else {
const err116 = {instancePath:instancePath+"/diff/accept",schemaPath:"#/properties/diff/properties/accept/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.diff.properties.accept.type,parentSchema:schema12.properties.diff.properties.accept,data:data59};
if(vErrors === null){
vErrors = [err116];
}
else {
vErrors.push(err116);
}
errors++;
}
}
}
else {
const err117 = {instancePath:instancePath+"/diff",schemaPath:"#/properties/diff/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.diff.type,parentSchema:schema12.properties.diff,data:data58};
if(vErrors === null){
vErrors = [err117];
}
else {
vErrors.push(err117);
}
errors++;
}
}
if(data.profiles !== undefined){
let data61 = data.profiles;
if(data61 && typeof data61 == "object" && !Array.isArray(data61)){
for(const key9 in data61){
let data62 = data61[key9];
if(data62 && typeof data62 == "object" && !Array.isArray(data62)){
for(const key10 in data62){
if(!((key10 === "description") || (key10 === "max_tokens"))){
const err118 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/profiles/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key10},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.profiles.additionalProperties,data:data62};
if(vErrors === null){
vErrors = [err118];
}
else {
vErrors.push(err118);
}
errors++;
}
}
if(data62.description !== undefined){
let data63 = data62.description;
if(typeof data63 !== "string"){
const err119 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/profiles/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.profiles.additionalProperties.properties.description.type,parentSchema:schema12.properties.profiles.additionalProperties.properties.description,data:data63};
if(vErrors === null){
vErrors = [err119];
}
else {
vErrors.push(err119);
}
errors++;
}
}
if(data62.max_tokens !== undefined){
let data64 = data62.max_tokens;
if(!((typeof data64 == "number") && (!(data64 % 1) && !isNaN(data64)))){
const err120 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/properties/profiles/additionalProperties/properties/max_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema12.properties.profiles.additionalProperties.properties.max_tokens.type,parentSchema:schema12.properties.profiles.additionalProperties.properties.max_tokens,data:data64};
if(vErrors === null){
vErrors = [err120];
}
else {
vErrors.push(err120);
}
errors++;
}
if(typeof data64 == "number"){
if(data64 > 2147483647 || isNaN(data64)){
const err121 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/properties/profiles/additionalProperties/properties/max_tokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema12.properties.profiles.additionalProperties.properties.max_tokens,data:data64};
if(vErrors === null){
vErrors = [err121];
}
else {
vErrors.push(err121);
}
errors++;
}
if(data64 < 1 || isNaN(data64)){
const err122 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/properties/profiles/additionalProperties/properties/max_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema12.properties.profiles.additionalProperties.properties.max_tokens,data:data64};
if(vErrors === null){
vErrors = [err122];
}
else {
vErrors.push(err122);
}
errors++;
}
}
}
}
else {
const err123 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/profiles/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.profiles.additionalProperties.type,parentSchema:schema12.properties.profiles.additionalProperties,data:data62};
if(vErrors === null){
vErrors = [err123];
}
else {
vErrors.push(err123);
}
errors++;
}
}
}
else {
const err124 = {instancePath:instancePath+"/profiles",schemaPath:"#/properties/profiles/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.profiles.type,parentSchema:schema12.properties.profiles,data:data61};
if(vErrors === null){
vErrors = [err124];
}
else {
vErrors.push(err124);
}
errors++;
}
}
if(data.presets !== undefined){
let data65 = data.presets;
if(data65 && typeof data65 == "object" && !Array.isArray(data65)){
for(const key11 in data65){
let data66 = data65[key11];
if(data66 && typeof data66 == "object" && !Array.isArray(data66)){
for(const key12 in data66){
if(!((key12 === "description") || (key12 === "max_tokens"))){
const err125 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/presets/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key12},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.presets.additionalProperties,data:data66};
if(vErrors === null){
vErrors = [err125];
}
else {
vErrors.push(err125);
}
errors++;
}
}
if(data66.description !== undefined){
let data67 = data66.description;
if(typeof data67 !== "string"){
const err126 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/presets/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.presets.additionalProperties.properties.description.type,parentSchema:schema12.properties.presets.additionalProperties.properties.description,data:data67};
if(vErrors === null){
vErrors = [err126];
}
else {
vErrors.push(err126);
}
errors++;
}
}
if(data66.max_tokens !== undefined){
let data68 = data66.max_tokens;
if(!((typeof data68 == "number") && (!(data68 % 1) && !isNaN(data68)))){
const err127 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/properties/presets/additionalProperties/properties/max_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema12.properties.presets.additionalProperties.properties.max_tokens.type,parentSchema:schema12.properties.presets.additionalProperties.properties.max_tokens,data:data68};
if(vErrors === null){
vErrors = [err127];
}
else {
vErrors.push(err127);
}
errors++;
}
if(typeof data68 == "number"){
if(data68 > 2147483647 || isNaN(data68)){
const err128 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/properties/presets/additionalProperties/properties/max_tokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema12.properties.presets.additionalProperties.properties.max_tokens,data:data68};
if(vErrors === null){
vErrors = [err128];
}
else {
vErrors.push(err128);
}
errors++;
}
if(data68 < 1 || isNaN(data68)){
const err129 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/properties/presets/additionalProperties/properties/max_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema12.properties.presets.additionalProperties.properties.max_tokens,data:data68};
if(vErrors === null){
vErrors = [err129];
}
else {
vErrors.push(err129);
}
errors++;
}
}
}
}
else {
const err130 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/presets/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.presets.additionalProperties.type,parentSchema:schema12.properties.presets.additionalProperties,data:data66};
if(vErrors === null){
vErrors = [err130];
}
else {
vErrors.push(err130);
}
errors++;
}
}
}
else {
const err131 = {instancePath:instancePath+"/presets",schemaPath:"#/properties/presets/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.presets.type,parentSchema:schema12.properties.presets,data:data65};
if(vErrors === null){
vErrors = [err131];
}
else {
vErrors.push(err131);
}
errors++;
}
}
if(data.schemas !== undefined){
let data69 = data.schemas;
if(data69 && typeof data69 == "object" && !Array.isArray(data69)){
for(const key13 in data69){
let data70 = data69[key13];
if((!(data70 && typeof data70 == "object" && !Array.isArray(data70))) && (typeof data70 !== "string")){
const err132 = {instancePath:instancePath+"/schemas/" + key13.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/schemas/additionalProperties/type",keyword:"type",params:{type: schema12.properties.schemas.additionalProperties.type},message:"must be object,string",schema:schema12.properties.schemas.additionalProperties.type,parentSchema:schema12.properties.schemas.additionalProperties,data:data70};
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
const err133 = {instancePath:instancePath+"/schemas",schemaPath:"#/properties/schemas/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.schemas.type,parentSchema:schema12.properties.schemas,data:data69};
if(vErrors === null){
vErrors = [err133];
}
else {
vErrors.push(err133);
}
errors++;
}
}
if(data.annotations !== undefined){
let data71 = data.annotations;
if(data71 && typeof data71 == "object" && !Array.isArray(data71)){
for(const key14 in data71){
let data72 = data71[key14];
if(data72 && typeof data72 == "object" && !Array.isArray(data72)){
for(const key15 in data72){
if(!((((((key15 === "read_only") || (key15 === "destructive")) || (key15 === "idempotent")) || (key15 === "open_world")) || (key15 === "title")) || (key15 === "tier"))){
const err134 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/annotations/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key15},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.annotations.additionalProperties,data:data72};
if(vErrors === null){
vErrors = [err134];
}
else {
vErrors.push(err134);
}
errors++;
}
}
if(data72.read_only !== undefined){
let data73 = data72.read_only;
if(typeof data73 !== "boolean"){
const err135 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/read_only",schemaPath:"#/properties/annotations/additionalProperties/properties/read_only/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema12.properties.annotations.additionalProperties.properties.read_only.type,parentSchema:schema12.properties.annotations.additionalProperties.properties.read_only,data:data73};
if(vErrors === null){
vErrors = [err135];
}
else {
vErrors.push(err135);
}
errors++;
}
}
if(data72.destructive !== undefined){
let data74 = data72.destructive;
if(typeof data74 !== "boolean"){
const err136 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/destructive",schemaPath:"#/properties/annotations/additionalProperties/properties/destructive/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema12.properties.annotations.additionalProperties.properties.destructive.type,parentSchema:schema12.properties.annotations.additionalProperties.properties.destructive,data:data74};
if(vErrors === null){
vErrors = [err136];
}
else {
vErrors.push(err136);
}
errors++;
}
}
if(data72.idempotent !== undefined){
let data75 = data72.idempotent;
if(typeof data75 !== "boolean"){
const err137 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/idempotent",schemaPath:"#/properties/annotations/additionalProperties/properties/idempotent/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema12.properties.annotations.additionalProperties.properties.idempotent.type,parentSchema:schema12.properties.annotations.additionalProperties.properties.idempotent,data:data75};
if(vErrors === null){
vErrors = [err137];
}
else {
vErrors.push(err137);
}
errors++;
}
}
if(data72.open_world !== undefined){
let data76 = data72.open_world;
if(typeof data76 !== "boolean"){
const err138 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/open_world",schemaPath:"#/properties/annotations/additionalProperties/properties/open_world/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema12.properties.annotations.additionalProperties.properties.open_world.type,parentSchema:schema12.properties.annotations.additionalProperties.properties.open_world,data:data76};
if(vErrors === null){
vErrors = [err138];
}
else {
vErrors.push(err138);
}
errors++;
}
}
if(data72.title !== undefined){
let data77 = data72.title;
if(typeof data77 !== "string"){
const err139 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/title",schemaPath:"#/properties/annotations/additionalProperties/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.annotations.additionalProperties.properties.title.type,parentSchema:schema12.properties.annotations.additionalProperties.properties.title,data:data77};
if(vErrors === null){
vErrors = [err139];
}
else {
vErrors.push(err139);
}
errors++;
}
}
if(data72.tier !== undefined){
let data78 = data72.tier;
if(typeof data78 === "string"){
if(func2(data78) < 1){
const err140 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/tier",schemaPath:"#/properties/annotations/additionalProperties/properties/tier/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.annotations.additionalProperties.properties.tier,data:data78};
if(vErrors === null){
vErrors = [err140];
}
else {
vErrors.push(err140);
}
errors++;
}
}
else {
const err141 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/tier",schemaPath:"#/properties/annotations/additionalProperties/properties/tier/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.annotations.additionalProperties.properties.tier.type,parentSchema:schema12.properties.annotations.additionalProperties.properties.tier,data:data78};
if(vErrors === null){
vErrors = [err141];
}
else {
vErrors.push(err141);
}
errors++;
}
}
}
else {
const err142 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/annotations/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.annotations.additionalProperties.type,parentSchema:schema12.properties.annotations.additionalProperties,data:data72};
if(vErrors === null){
vErrors = [err142];
}
else {
vErrors.push(err142);
}
errors++;
}
}
}
else {
const err143 = {instancePath:instancePath+"/annotations",schemaPath:"#/properties/annotations/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.annotations.type,parentSchema:schema12.properties.annotations,data:data71};
if(vErrors === null){
vErrors = [err143];
}
else {
vErrors.push(err143);
}
errors++;
}
}
if(data.fields !== undefined){
let data79 = data.fields;
if(data79 && typeof data79 == "object" && !Array.isArray(data79)){
for(const key16 in data79){
let data80 = data79[key16];
if((!(data80 && typeof data80 == "object" && !Array.isArray(data80))) && (typeof data80 !== "string")){
const err144 = {instancePath:instancePath+"/fields/" + key16.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/fields/additionalProperties/type",keyword:"type",params:{type: schema12.properties.fields.additionalProperties.type},message:"must be object,string",schema:schema12.properties.fields.additionalProperties.type,parentSchema:schema12.properties.fields.additionalProperties,data:data80};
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
const err145 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.fields.type,parentSchema:schema12.properties.fields,data:data79};
if(vErrors === null){
vErrors = [err145];
}
else {
vErrors.push(err145);
}
errors++;
}
}
if(data.sources !== undefined){
let data81 = data.sources;
if(data81 && typeof data81 == "object" && !Array.isArray(data81)){
for(const key17 in data81){
let data82 = data81[key17];
if(data82 && typeof data82 == "object" && !Array.isArray(data82)){
for(const key18 in data82){
if(!(((((((key18 === "command") || (key18 === "env")) || (key18 === "cwd")) || (key18 === "url")) || (key18 === "headers")) || (key18 === "auth")) || (key18 === "interactions"))){
const err146 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/sources/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key18},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.sources.additionalProperties,data:data82};
if(vErrors === null){
vErrors = [err146];
}
else {
vErrors.push(err146);
}
errors++;
}
}
if(data82.command !== undefined){
let data83 = data82.command;
if(Array.isArray(data83)){
if(data83.length < 1){
const err147 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/command",schemaPath:"#/properties/sources/additionalProperties/properties/command/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema12.properties.sources.additionalProperties.properties.command,data:data83};
if(vErrors === null){
vErrors = [err147];
}
else {
vErrors.push(err147);
}
errors++;
}
const len9 = data83.length;
for(let i9=0; i9<len9; i9++){
let data84 = data83[i9];
if(typeof data84 !== "string"){
const err148 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/command/" + i9,schemaPath:"#/properties/sources/additionalProperties/properties/command/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.sources.additionalProperties.properties.command.items.type,parentSchema:schema12.properties.sources.additionalProperties.properties.command.items,data:data84};
if(vErrors === null){
vErrors = [err148];
}
else {
vErrors.push(err148);
}
errors++;
}
}
}
else {
const err149 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/command",schemaPath:"#/properties/sources/additionalProperties/properties/command/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.sources.additionalProperties.properties.command.type,parentSchema:schema12.properties.sources.additionalProperties.properties.command,data:data83};
if(vErrors === null){
vErrors = [err149];
}
else {
vErrors.push(err149);
}
errors++;
}
}
if(data82.env !== undefined){
let data85 = data82.env;
if(data85 && typeof data85 == "object" && !Array.isArray(data85)){
for(const key19 in data85){
let data86 = data85[key19];
if(typeof data86 !== "string"){
const err150 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/env/" + key19.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/sources/additionalProperties/properties/env/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.sources.additionalProperties.properties.env.additionalProperties.type,parentSchema:schema12.properties.sources.additionalProperties.properties.env.additionalProperties,data:data86};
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
const err151 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/env",schemaPath:"#/properties/sources/additionalProperties/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.sources.additionalProperties.properties.env.type,parentSchema:schema12.properties.sources.additionalProperties.properties.env,data:data85};
if(vErrors === null){
vErrors = [err151];
}
else {
vErrors.push(err151);
}
errors++;
}
}
if(data82.cwd !== undefined){
let data87 = data82.cwd;
if(typeof data87 === "string"){
if(func2(data87) < 1){
const err152 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/cwd",schemaPath:"#/properties/sources/additionalProperties/properties/cwd/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.sources.additionalProperties.properties.cwd,data:data87};
if(vErrors === null){
vErrors = [err152];
}
else {
vErrors.push(err152);
}
errors++;
}
}
else {
const err153 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/cwd",schemaPath:"#/properties/sources/additionalProperties/properties/cwd/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.sources.additionalProperties.properties.cwd.type,parentSchema:schema12.properties.sources.additionalProperties.properties.cwd,data:data87};
if(vErrors === null){
vErrors = [err153];
}
else {
vErrors.push(err153);
}
errors++;
}
}
if(data82.url !== undefined){
let data88 = data82.url;
if(typeof data88 === "string"){
if(func2(data88) < 1){
const err154 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/url",schemaPath:"#/properties/sources/additionalProperties/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.sources.additionalProperties.properties.url,data:data88};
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
const err155 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/url",schemaPath:"#/properties/sources/additionalProperties/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.sources.additionalProperties.properties.url.type,parentSchema:schema12.properties.sources.additionalProperties.properties.url,data:data88};
if(vErrors === null){
vErrors = [err155];
}
else {
vErrors.push(err155);
}
errors++;
}
}
if(data82.headers !== undefined){
let data89 = data82.headers;
if(data89 && typeof data89 == "object" && !Array.isArray(data89)){
for(const key20 in data89){
let data90 = data89[key20];
if(typeof data90 !== "string"){
const err156 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers/" + key20.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/sources/additionalProperties/properties/headers/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.sources.additionalProperties.properties.headers.additionalProperties.type,parentSchema:schema12.properties.sources.additionalProperties.properties.headers.additionalProperties,data:data90};
if(vErrors === null){
vErrors = [err156];
}
else {
vErrors.push(err156);
}
errors++;
}
}
}
else {
const err157 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers",schemaPath:"#/properties/sources/additionalProperties/properties/headers/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.sources.additionalProperties.properties.headers.type,parentSchema:schema12.properties.sources.additionalProperties.properties.headers,data:data89};
if(vErrors === null){
vErrors = [err157];
}
else {
vErrors.push(err157);
}
errors++;
}
}
if(data82.auth !== undefined){
let data91 = data82.auth;
if(data91 && typeof data91 == "object" && !Array.isArray(data91)){
for(const key21 in data91){
if(!(((((((key21 === "bearer") || (key21 === "user")) || (key21 === "password")) || (key21 === "token_url")) || (key21 === "client_id")) || (key21 === "client_secret")) || (key21 === "scopes"))){
const err158 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth",schemaPath:"#/properties/sources/additionalProperties/properties/auth/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key21},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.sources.additionalProperties.properties.auth,data:data91};
if(vErrors === null){
vErrors = [err158];
}
else {
vErrors.push(err158);
}
errors++;
}
}
if(data91.bearer !== undefined){
let data92 = data91.bearer;
if(typeof data92 === "string"){
if(func2(data92) < 1){
const err159 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/bearer",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/bearer/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.sources.additionalProperties.properties.auth.properties.bearer,data:data92};
if(vErrors === null){
vErrors = [err159];
}
else {
vErrors.push(err159);
}
errors++;
}
}
else {
const err160 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/bearer",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/bearer/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.sources.additionalProperties.properties.auth.properties.bearer.type,parentSchema:schema12.properties.sources.additionalProperties.properties.auth.properties.bearer,data:data92};
if(vErrors === null){
vErrors = [err160];
}
else {
vErrors.push(err160);
}
errors++;
}
}
if(data91.user !== undefined){
let data93 = data91.user;
if(typeof data93 !== "string"){
const err161 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/user",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/user/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.sources.additionalProperties.properties.auth.properties.user.type,parentSchema:schema12.properties.sources.additionalProperties.properties.auth.properties.user,data:data93};
if(vErrors === null){
vErrors = [err161];
}
else {
vErrors.push(err161);
}
errors++;
}
}
if(data91.password !== undefined){
let data94 = data91.password;
if(typeof data94 !== "string"){
const err162 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/password",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/password/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.sources.additionalProperties.properties.auth.properties.password.type,parentSchema:schema12.properties.sources.additionalProperties.properties.auth.properties.password,data:data94};
if(vErrors === null){
vErrors = [err162];
}
else {
vErrors.push(err162);
}
errors++;
}
}
if(data91.token_url !== undefined){
let data95 = data91.token_url;
if(typeof data95 === "string"){
if(func2(data95) < 1){
const err163 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/token_url",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/token_url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.sources.additionalProperties.properties.auth.properties.token_url,data:data95};
if(vErrors === null){
vErrors = [err163];
}
else {
vErrors.push(err163);
}
errors++;
}
}
else {
const err164 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/token_url",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/token_url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.sources.additionalProperties.properties.auth.properties.token_url.type,parentSchema:schema12.properties.sources.additionalProperties.properties.auth.properties.token_url,data:data95};
if(vErrors === null){
vErrors = [err164];
}
else {
vErrors.push(err164);
}
errors++;
}
}
if(data91.client_id !== undefined){
let data96 = data91.client_id;
if(typeof data96 === "string"){
if(func2(data96) < 1){
const err165 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_id",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/client_id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.sources.additionalProperties.properties.auth.properties.client_id,data:data96};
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
const err166 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_id",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/client_id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.sources.additionalProperties.properties.auth.properties.client_id.type,parentSchema:schema12.properties.sources.additionalProperties.properties.auth.properties.client_id,data:data96};
if(vErrors === null){
vErrors = [err166];
}
else {
vErrors.push(err166);
}
errors++;
}
}
if(data91.client_secret !== undefined){
let data97 = data91.client_secret;
if(typeof data97 === "string"){
if(func2(data97) < 1){
const err167 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_secret",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/client_secret/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.sources.additionalProperties.properties.auth.properties.client_secret,data:data97};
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
const err168 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_secret",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/client_secret/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.sources.additionalProperties.properties.auth.properties.client_secret.type,parentSchema:schema12.properties.sources.additionalProperties.properties.auth.properties.client_secret,data:data97};
if(vErrors === null){
vErrors = [err168];
}
else {
vErrors.push(err168);
}
errors++;
}
}
if(data91.scopes !== undefined){
let data98 = data91.scopes;
if(Array.isArray(data98)){
const len10 = data98.length;
for(let i10=0; i10<len10; i10++){
let data99 = data98[i10];
if(typeof data99 === "string"){
if(func2(data99) < 1){
const err169 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes/" + i10,schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.sources.additionalProperties.properties.auth.properties.scopes.items,data:data99};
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
const err170 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes/" + i10,schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.sources.additionalProperties.properties.auth.properties.scopes.items.type,parentSchema:schema12.properties.sources.additionalProperties.properties.auth.properties.scopes.items,data:data99};
if(vErrors === null){
vErrors = [err170];
}
else {
vErrors.push(err170);
}
errors++;
}
}
}
else {
const err171 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.sources.additionalProperties.properties.auth.properties.scopes.type,parentSchema:schema12.properties.sources.additionalProperties.properties.auth.properties.scopes,data:data98};
if(vErrors === null){
vErrors = [err171];
}
else {
vErrors.push(err171);
}
errors++;
}
}
}
else {
const err172 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth",schemaPath:"#/properties/sources/additionalProperties/properties/auth/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.sources.additionalProperties.properties.auth.type,parentSchema:schema12.properties.sources.additionalProperties.properties.auth,data:data91};
if(vErrors === null){
vErrors = [err172];
}
else {
vErrors.push(err172);
}
errors++;
}
}
if(data82.interactions !== undefined){
let data100 = data82.interactions;
if(Array.isArray(data100)){
const len11 = data100.length;
for(let i11=0; i11<len11; i11++){
let data101 = data100[i11];
if(!((data101 === "sampling") || (data101 === "roots"))){
const err173 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/interactions/" + i11,schemaPath:"#/properties/sources/additionalProperties/properties/interactions/items/enum",keyword:"enum",params:{allowedValues: schema12.properties.sources.additionalProperties.properties.interactions.items.enum},message:"must be equal to one of the allowed values",schema:schema12.properties.sources.additionalProperties.properties.interactions.items.enum,parentSchema:schema12.properties.sources.additionalProperties.properties.interactions.items,data:data101};
if(vErrors === null){
vErrors = [err173];
}
else {
vErrors.push(err173);
}
errors++;
}
}
}
else {
const err174 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/interactions",schemaPath:"#/properties/sources/additionalProperties/properties/interactions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.sources.additionalProperties.properties.interactions.type,parentSchema:schema12.properties.sources.additionalProperties.properties.interactions,data:data100};
if(vErrors === null){
vErrors = [err174];
}
else {
vErrors.push(err174);
}
errors++;
}
}
}
else {
const err175 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/sources/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.sources.additionalProperties.type,parentSchema:schema12.properties.sources.additionalProperties,data:data82};
if(vErrors === null){
vErrors = [err175];
}
else {
vErrors.push(err175);
}
errors++;
}
}
}
else {
const err176 = {instancePath:instancePath+"/sources",schemaPath:"#/properties/sources/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.sources.type,parentSchema:schema12.properties.sources,data:data81};
if(vErrors === null){
vErrors = [err176];
}
else {
vErrors.push(err176);
}
errors++;
}
}
if(data.include !== undefined){
let data102 = data.include;
if(Array.isArray(data102)){
const len12 = data102.length;
for(let i12=0; i12<len12; i12++){
let data103 = data102[i12];
if(typeof data103 === "string"){
if(func2(data103) < 1){
const err177 = {instancePath:instancePath+"/include/" + i12,schemaPath:"#/properties/include/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.include.items,data:data103};
if(vErrors === null){
vErrors = [err177];
}
else {
vErrors.push(err177);
}
errors++;
}
}
else {
const err178 = {instancePath:instancePath+"/include/" + i12,schemaPath:"#/properties/include/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.include.items.type,parentSchema:schema12.properties.include.items,data:data103};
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
const err179 = {instancePath:instancePath+"/include",schemaPath:"#/properties/include/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.include.type,parentSchema:schema12.properties.include,data:data102};
if(vErrors === null){
vErrors = [err179];
}
else {
vErrors.push(err179);
}
errors++;
}
}
if(data.config !== undefined){
let data104 = data.config;
if(data104 && typeof data104 == "object" && !Array.isArray(data104)){
for(const key22 in data104){
let data105 = data104[key22];
if(data105 && typeof data105 == "object" && !Array.isArray(data105)){
for(const key23 in data105){
if(!(((((((key23 === "description") || (key23 === "type")) || (key23 === "default")) || (key23 === "enum")) || (key23 === "required")) || (key23 === "secret")) || (key23 === "test"))){
const err180 = {instancePath:instancePath+"/config/" + key22.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/config/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key23},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.config.additionalProperties,data:data105};
if(vErrors === null){
vErrors = [err180];
}
else {
vErrors.push(err180);
}
errors++;
}
}
if(data105.description !== undefined){
let data106 = data105.description;
if(typeof data106 !== "string"){
const err181 = {instancePath:instancePath+"/config/" + key22.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/config/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.config.additionalProperties.properties.description.type,parentSchema:schema12.properties.config.additionalProperties.properties.description,data:data106};
if(vErrors === null){
vErrors = [err181];
}
else {
vErrors.push(err181);
}
errors++;
}
}
if(data105.type !== undefined){
let data107 = data105.type;
if(!((((data107 === "string") || (data107 === "path")) || (data107 === "integer")) || (data107 === "boolean"))){
const err182 = {instancePath:instancePath+"/config/" + key22.replace(/~/g, "~0").replace(/\//g, "~1")+"/type",schemaPath:"#/properties/config/additionalProperties/properties/type/enum",keyword:"enum",params:{allowedValues: schema12.properties.config.additionalProperties.properties.type.enum},message:"must be equal to one of the allowed values",schema:schema12.properties.config.additionalProperties.properties.type.enum,parentSchema:schema12.properties.config.additionalProperties.properties.type,data:data107};
if(vErrors === null){
vErrors = [err182];
}
else {
vErrors.push(err182);
}
errors++;
}
}
if(data105.default !== undefined){
let data108 = data105.default;
if(((typeof data108 !== "string") && (!((typeof data108 == "number") && (!(data108 % 1) && !isNaN(data108))))) && (typeof data108 !== "boolean")){
const err183 = {instancePath:instancePath+"/config/" + key22.replace(/~/g, "~0").replace(/\//g, "~1")+"/default",schemaPath:"#/properties/config/additionalProperties/properties/default/type",keyword:"type",params:{type: schema12.properties.config.additionalProperties.properties.default.type},message:"must be string,integer,boolean",schema:schema12.properties.config.additionalProperties.properties.default.type,parentSchema:schema12.properties.config.additionalProperties.properties.default,data:data108};
if(vErrors === null){
vErrors = [err183];
}
else {
vErrors.push(err183);
}
errors++;
}
}
if(data105.enum !== undefined){
let data109 = data105.enum;
if(Array.isArray(data109)){
if(data109.length < 1){
const err184 = {instancePath:instancePath+"/config/" + key22.replace(/~/g, "~0").replace(/\//g, "~1")+"/enum",schemaPath:"#/properties/config/additionalProperties/properties/enum/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema12.properties.config.additionalProperties.properties.enum,data:data109};
if(vErrors === null){
vErrors = [err184];
}
else {
vErrors.push(err184);
}
errors++;
}
const len13 = data109.length;
for(let i13=0; i13<len13; i13++){
let data110 = data109[i13];
if(((typeof data110 !== "string") && (!((typeof data110 == "number") && (!(data110 % 1) && !isNaN(data110))))) && (typeof data110 !== "boolean")){
const err185 = {instancePath:instancePath+"/config/" + key22.replace(/~/g, "~0").replace(/\//g, "~1")+"/enum/" + i13,schemaPath:"#/properties/config/additionalProperties/properties/enum/items/type",keyword:"type",params:{type: schema12.properties.config.additionalProperties.properties.enum.items.type},message:"must be string,integer,boolean",schema:schema12.properties.config.additionalProperties.properties.enum.items.type,parentSchema:schema12.properties.config.additionalProperties.properties.enum.items,data:data110};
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
const err186 = {instancePath:instancePath+"/config/" + key22.replace(/~/g, "~0").replace(/\//g, "~1")+"/enum",schemaPath:"#/properties/config/additionalProperties/properties/enum/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.config.additionalProperties.properties.enum.type,parentSchema:schema12.properties.config.additionalProperties.properties.enum,data:data109};
if(vErrors === null){
vErrors = [err186];
}
else {
vErrors.push(err186);
}
errors++;
}
}
if(data105.required !== undefined){
let data111 = data105.required;
if(typeof data111 !== "boolean"){
const err187 = {instancePath:instancePath+"/config/" + key22.replace(/~/g, "~0").replace(/\//g, "~1")+"/required",schemaPath:"#/properties/config/additionalProperties/properties/required/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema12.properties.config.additionalProperties.properties.required.type,parentSchema:schema12.properties.config.additionalProperties.properties.required,data:data111};
if(vErrors === null){
vErrors = [err187];
}
else {
vErrors.push(err187);
}
errors++;
}
}
if(data105.secret !== undefined){
let data112 = data105.secret;
if(typeof data112 !== "boolean"){
const err188 = {instancePath:instancePath+"/config/" + key22.replace(/~/g, "~0").replace(/\//g, "~1")+"/secret",schemaPath:"#/properties/config/additionalProperties/properties/secret/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema12.properties.config.additionalProperties.properties.secret.type,parentSchema:schema12.properties.config.additionalProperties.properties.secret,data:data112};
if(vErrors === null){
vErrors = [err188];
}
else {
vErrors.push(err188);
}
errors++;
}
}
if(data105.test !== undefined){
let data113 = data105.test;
if(((typeof data113 !== "string") && (!((typeof data113 == "number") && (!(data113 % 1) && !isNaN(data113))))) && (typeof data113 !== "boolean")){
const err189 = {instancePath:instancePath+"/config/" + key22.replace(/~/g, "~0").replace(/\//g, "~1")+"/test",schemaPath:"#/properties/config/additionalProperties/properties/test/type",keyword:"type",params:{type: schema12.properties.config.additionalProperties.properties.test.type},message:"must be string,integer,boolean",schema:schema12.properties.config.additionalProperties.properties.test.type,parentSchema:schema12.properties.config.additionalProperties.properties.test,data:data113};
if(vErrors === null){
vErrors = [err189];
}
else {
vErrors.push(err189);
}
errors++;
}
}
}
else {
const err190 = {instancePath:instancePath+"/config/" + key22.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/config/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.config.additionalProperties.type,parentSchema:schema12.properties.config.additionalProperties,data:data105};
if(vErrors === null){
vErrors = [err190];
}
else {
vErrors.push(err190);
}
errors++;
}
}
}
else {
const err191 = {instancePath:instancePath+"/config",schemaPath:"#/properties/config/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.config.type,parentSchema:schema12.properties.config,data:data104};
if(vErrors === null){
vErrors = [err191];
}
else {
vErrors.push(err191);
}
errors++;
}
}
if(data.apis !== undefined){
let data114 = data.apis;
if(data114 && typeof data114 == "object" && !Array.isArray(data114)){
for(const key24 in data114){
let data115 = data114[key24];
if(data115 && typeof data115 == "object" && !Array.isArray(data115)){
if(data115.url === undefined){
const err192 = {instancePath:instancePath+"/apis/" + key24.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/apis/additionalProperties/required",keyword:"required",params:{missingProperty: "url"},message:"must have required property '"+"url"+"'",schema:schema12.properties.apis.additionalProperties.required,parentSchema:schema12.properties.apis.additionalProperties,data:data115};
if(vErrors === null){
vErrors = [err192];
}
else {
vErrors.push(err192);
}
errors++;
}
for(const key25 in data115){
if(!(((((key25 === "url") || (key25 === "headers")) || (key25 === "query")) || (key25 === "auth")) || (key25 === "retries"))){
const err193 = {instancePath:instancePath+"/apis/" + key24.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/apis/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key25},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.apis.additionalProperties,data:data115};
if(vErrors === null){
vErrors = [err193];
}
else {
vErrors.push(err193);
}
errors++;
}
}
if(data115.url !== undefined){
let data116 = data115.url;
if(typeof data116 === "string"){
if(func2(data116) < 1){
const err194 = {instancePath:instancePath+"/apis/" + key24.replace(/~/g, "~0").replace(/\//g, "~1")+"/url",schemaPath:"#/properties/apis/additionalProperties/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.apis.additionalProperties.properties.url,data:data116};
if(vErrors === null){
vErrors = [err194];
}
else {
vErrors.push(err194);
}
errors++;
}
}
else {
const err195 = {instancePath:instancePath+"/apis/" + key24.replace(/~/g, "~0").replace(/\//g, "~1")+"/url",schemaPath:"#/properties/apis/additionalProperties/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.apis.additionalProperties.properties.url.type,parentSchema:schema12.properties.apis.additionalProperties.properties.url,data:data116};
if(vErrors === null){
vErrors = [err195];
}
else {
vErrors.push(err195);
}
errors++;
}
}
if(data115.headers !== undefined){
let data117 = data115.headers;
if(data117 && typeof data117 == "object" && !Array.isArray(data117)){
for(const key26 in data117){
let data118 = data117[key26];
if(typeof data118 !== "string"){
const err196 = {instancePath:instancePath+"/apis/" + key24.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers/" + key26.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/apis/additionalProperties/properties/headers/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.apis.additionalProperties.properties.headers.additionalProperties.type,parentSchema:schema12.properties.apis.additionalProperties.properties.headers.additionalProperties,data:data118};
if(vErrors === null){
vErrors = [err196];
}
else {
vErrors.push(err196);
}
errors++;
}
}
}
else {
const err197 = {instancePath:instancePath+"/apis/" + key24.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers",schemaPath:"#/properties/apis/additionalProperties/properties/headers/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.apis.additionalProperties.properties.headers.type,parentSchema:schema12.properties.apis.additionalProperties.properties.headers,data:data117};
if(vErrors === null){
vErrors = [err197];
}
else {
vErrors.push(err197);
}
errors++;
}
}
if(data115.query !== undefined){
let data119 = data115.query;
if(data119 && typeof data119 == "object" && !Array.isArray(data119)){
for(const key27 in data119){
let data120 = data119[key27];
if(((typeof data120 !== "string") && (!(typeof data120 == "number"))) && (typeof data120 !== "boolean")){
const err198 = {instancePath:instancePath+"/apis/" + key24.replace(/~/g, "~0").replace(/\//g, "~1")+"/query/" + key27.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/apis/additionalProperties/properties/query/additionalProperties/type",keyword:"type",params:{type: schema12.properties.apis.additionalProperties.properties.query.additionalProperties.type},message:"must be string,number,boolean",schema:schema12.properties.apis.additionalProperties.properties.query.additionalProperties.type,parentSchema:schema12.properties.apis.additionalProperties.properties.query.additionalProperties,data:data120};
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
const err199 = {instancePath:instancePath+"/apis/" + key24.replace(/~/g, "~0").replace(/\//g, "~1")+"/query",schemaPath:"#/properties/apis/additionalProperties/properties/query/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.apis.additionalProperties.properties.query.type,parentSchema:schema12.properties.apis.additionalProperties.properties.query,data:data119};
if(vErrors === null){
vErrors = [err199];
}
else {
vErrors.push(err199);
}
errors++;
}
}
if(data115.auth !== undefined){
let data121 = data115.auth;
if(data121 && typeof data121 == "object" && !Array.isArray(data121)){
for(const key28 in data121){
if(!(((((((key28 === "bearer") || (key28 === "user")) || (key28 === "password")) || (key28 === "token_url")) || (key28 === "client_id")) || (key28 === "client_secret")) || (key28 === "scopes"))){
const err200 = {instancePath:instancePath+"/apis/" + key24.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth",schemaPath:"#/properties/apis/additionalProperties/properties/auth/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key28},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.apis.additionalProperties.properties.auth,data:data121};
if(vErrors === null){
vErrors = [err200];
}
else {
vErrors.push(err200);
}
errors++;
}
}
if(data121.bearer !== undefined){
let data122 = data121.bearer;
if(typeof data122 === "string"){
if(func2(data122) < 1){
const err201 = {instancePath:instancePath+"/apis/" + key24.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/bearer",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/bearer/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.apis.additionalProperties.properties.auth.properties.bearer,data:data122};
if(vErrors === null){
vErrors = [err201];
}
else {
vErrors.push(err201);
}
errors++;
}
}
else {
const err202 = {instancePath:instancePath+"/apis/" + key24.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/bearer",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/bearer/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.apis.additionalProperties.properties.auth.properties.bearer.type,parentSchema:schema12.properties.apis.additionalProperties.properties.auth.properties.bearer,data:data122};
if(vErrors === null){
vErrors = [err202];
}
else {
vErrors.push(err202);
}
errors++;
}
}
if(data121.user !== undefined){
let data123 = data121.user;
if(typeof data123 !== "string"){
const err203 = {instancePath:instancePath+"/apis/" + key24.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/user",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/user/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.apis.additionalProperties.properties.auth.properties.user.type,parentSchema:schema12.properties.apis.additionalProperties.properties.auth.properties.user,data:data123};
if(vErrors === null){
vErrors = [err203];
}
else {
vErrors.push(err203);
}
errors++;
}
}
if(data121.password !== undefined){
let data124 = data121.password;
if(typeof data124 !== "string"){
const err204 = {instancePath:instancePath+"/apis/" + key24.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/password",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/password/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.apis.additionalProperties.properties.auth.properties.password.type,parentSchema:schema12.properties.apis.additionalProperties.properties.auth.properties.password,data:data124};
if(vErrors === null){
vErrors = [err204];
}
else {
vErrors.push(err204);
}
errors++;
}
}
if(data121.token_url !== undefined){
let data125 = data121.token_url;
if(typeof data125 === "string"){
if(func2(data125) < 1){
const err205 = {instancePath:instancePath+"/apis/" + key24.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/token_url",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/token_url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.apis.additionalProperties.properties.auth.properties.token_url,data:data125};
if(vErrors === null){
vErrors = [err205];
}
else {
vErrors.push(err205);
}
errors++;
}
}
else {
const err206 = {instancePath:instancePath+"/apis/" + key24.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/token_url",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/token_url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.apis.additionalProperties.properties.auth.properties.token_url.type,parentSchema:schema12.properties.apis.additionalProperties.properties.auth.properties.token_url,data:data125};
if(vErrors === null){
vErrors = [err206];
}
else {
vErrors.push(err206);
}
errors++;
}
}
if(data121.client_id !== undefined){
let data126 = data121.client_id;
if(typeof data126 === "string"){
if(func2(data126) < 1){
const err207 = {instancePath:instancePath+"/apis/" + key24.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_id",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/client_id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.apis.additionalProperties.properties.auth.properties.client_id,data:data126};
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
const err208 = {instancePath:instancePath+"/apis/" + key24.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_id",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/client_id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.apis.additionalProperties.properties.auth.properties.client_id.type,parentSchema:schema12.properties.apis.additionalProperties.properties.auth.properties.client_id,data:data126};
if(vErrors === null){
vErrors = [err208];
}
else {
vErrors.push(err208);
}
errors++;
}
}
if(data121.client_secret !== undefined){
let data127 = data121.client_secret;
if(typeof data127 === "string"){
if(func2(data127) < 1){
const err209 = {instancePath:instancePath+"/apis/" + key24.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_secret",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/client_secret/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.apis.additionalProperties.properties.auth.properties.client_secret,data:data127};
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
const err210 = {instancePath:instancePath+"/apis/" + key24.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_secret",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/client_secret/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.apis.additionalProperties.properties.auth.properties.client_secret.type,parentSchema:schema12.properties.apis.additionalProperties.properties.auth.properties.client_secret,data:data127};
if(vErrors === null){
vErrors = [err210];
}
else {
vErrors.push(err210);
}
errors++;
}
}
if(data121.scopes !== undefined){
let data128 = data121.scopes;
if(Array.isArray(data128)){
const len14 = data128.length;
for(let i14=0; i14<len14; i14++){
let data129 = data128[i14];
if(typeof data129 === "string"){
if(func2(data129) < 1){
const err211 = {instancePath:instancePath+"/apis/" + key24.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes/" + i14,schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.apis.additionalProperties.properties.auth.properties.scopes.items,data:data129};
if(vErrors === null){
vErrors = [err211];
}
else {
vErrors.push(err211);
}
errors++;
}
}
else {
const err212 = {instancePath:instancePath+"/apis/" + key24.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes/" + i14,schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.apis.additionalProperties.properties.auth.properties.scopes.items.type,parentSchema:schema12.properties.apis.additionalProperties.properties.auth.properties.scopes.items,data:data129};
if(vErrors === null){
vErrors = [err212];
}
else {
vErrors.push(err212);
}
errors++;
}
}
}
else {
const err213 = {instancePath:instancePath+"/apis/" + key24.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.apis.additionalProperties.properties.auth.properties.scopes.type,parentSchema:schema12.properties.apis.additionalProperties.properties.auth.properties.scopes,data:data128};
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
const err214 = {instancePath:instancePath+"/apis/" + key24.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth",schemaPath:"#/properties/apis/additionalProperties/properties/auth/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.apis.additionalProperties.properties.auth.type,parentSchema:schema12.properties.apis.additionalProperties.properties.auth,data:data121};
if(vErrors === null){
vErrors = [err214];
}
else {
vErrors.push(err214);
}
errors++;
}
}
if(data115.retries !== undefined){
let data130 = data115.retries;
if(!((typeof data130 == "number") && (!(data130 % 1) && !isNaN(data130)))){
const err215 = {instancePath:instancePath+"/apis/" + key24.replace(/~/g, "~0").replace(/\//g, "~1")+"/retries",schemaPath:"#/properties/apis/additionalProperties/properties/retries/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema12.properties.apis.additionalProperties.properties.retries.type,parentSchema:schema12.properties.apis.additionalProperties.properties.retries,data:data130};
if(vErrors === null){
vErrors = [err215];
}
else {
vErrors.push(err215);
}
errors++;
}
if(typeof data130 == "number"){
if(data130 > 100 || isNaN(data130)){
const err216 = {instancePath:instancePath+"/apis/" + key24.replace(/~/g, "~0").replace(/\//g, "~1")+"/retries",schemaPath:"#/properties/apis/additionalProperties/properties/retries/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},message:"must be <= 100",schema:100,parentSchema:schema12.properties.apis.additionalProperties.properties.retries,data:data130};
if(vErrors === null){
vErrors = [err216];
}
else {
vErrors.push(err216);
}
errors++;
}
if(data130 < 0 || isNaN(data130)){
const err217 = {instancePath:instancePath+"/apis/" + key24.replace(/~/g, "~0").replace(/\//g, "~1")+"/retries",schemaPath:"#/properties/apis/additionalProperties/properties/retries/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema12.properties.apis.additionalProperties.properties.retries,data:data130};
if(vErrors === null){
vErrors = [err217];
}
else {
vErrors.push(err217);
}
errors++;
}
}
}
}
else {
const err218 = {instancePath:instancePath+"/apis/" + key24.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/apis/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.apis.additionalProperties.type,parentSchema:schema12.properties.apis.additionalProperties,data:data115};
if(vErrors === null){
vErrors = [err218];
}
else {
vErrors.push(err218);
}
errors++;
}
}
}
else {
const err219 = {instancePath:instancePath+"/apis",schemaPath:"#/properties/apis/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.apis.type,parentSchema:schema12.properties.apis,data:data114};
if(vErrors === null){
vErrors = [err219];
}
else {
vErrors.push(err219);
}
errors++;
}
}
if(data.tool !== undefined){
let data131 = data.tool;
if(Array.isArray(data131)){
const len15 = data131.length;
for(let i15=0; i15<len15; i15++){
let data132 = data131[i15];
if(data132 && typeof data132 == "object" && !Array.isArray(data132)){
if(data132.name === undefined){
const err220 = {instancePath:instancePath+"/tool/" + i15,schemaPath:"#/properties/tool/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'",schema:schema12.properties.tool.items.required,parentSchema:schema12.properties.tool.items,data:data132};
if(vErrors === null){
vErrors = [err220];
}
else {
vErrors.push(err220);
}
errors++;
}
if(data132.name !== undefined){
let data133 = data132.name;
if(typeof data133 !== "string"){
const err221 = {instancePath:instancePath+"/tool/" + i15+"/name",schemaPath:"#/properties/tool/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.name.type,parentSchema:schema12.properties.tool.items.properties.name,data:data133};
if(vErrors === null){
vErrors = [err221];
}
else {
vErrors.push(err221);
}
errors++;
}
}
if(data132.title !== undefined){
let data134 = data132.title;
if(typeof data134 !== "string"){
const err222 = {instancePath:instancePath+"/tool/" + i15+"/title",schemaPath:"#/properties/tool/items/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.title.type,parentSchema:schema12.properties.tool.items.properties.title,data:data134};
if(vErrors === null){
vErrors = [err222];
}
else {
vErrors.push(err222);
}
errors++;
}
}
if(data132.description !== undefined){
let data135 = data132.description;
if(typeof data135 !== "string"){
const err223 = {instancePath:instancePath+"/tool/" + i15+"/description",schemaPath:"#/properties/tool/items/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.description.type,parentSchema:schema12.properties.tool.items.properties.description,data:data135};
if(vErrors === null){
vErrors = [err223];
}
else {
vErrors.push(err223);
}
errors++;
}
}
if(data132.category !== undefined){
let data136 = data132.category;
if(typeof data136 === "string"){
if(func2(data136) < 1){
const err224 = {instancePath:instancePath+"/tool/" + i15+"/category",schemaPath:"#/properties/tool/items/properties/category/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.tool.items.properties.category,data:data136};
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
const err225 = {instancePath:instancePath+"/tool/" + i15+"/category",schemaPath:"#/properties/tool/items/properties/category/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.category.type,parentSchema:schema12.properties.tool.items.properties.category,data:data136};
if(vErrors === null){
vErrors = [err225];
}
else {
vErrors.push(err225);
}
errors++;
}
}
if(data132.namespace !== undefined){
let data137 = data132.namespace;
if(typeof data137 === "string"){
if(func2(data137) < 1){
const err226 = {instancePath:instancePath+"/tool/" + i15+"/namespace",schemaPath:"#/properties/tool/items/properties/namespace/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.tool.items.properties.namespace,data:data137};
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
const err227 = {instancePath:instancePath+"/tool/" + i15+"/namespace",schemaPath:"#/properties/tool/items/properties/namespace/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.namespace.type,parentSchema:schema12.properties.tool.items.properties.namespace,data:data137};
if(vErrors === null){
vErrors = [err227];
}
else {
vErrors.push(err227);
}
errors++;
}
}
if(data132.tier !== undefined){
let data138 = data132.tier;
if(typeof data138 === "string"){
if(func2(data138) < 1){
const err228 = {instancePath:instancePath+"/tool/" + i15+"/tier",schemaPath:"#/properties/tool/items/properties/tier/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.tool.items.properties.tier,data:data138};
if(vErrors === null){
vErrors = [err228];
}
else {
vErrors.push(err228);
}
errors++;
}
}
else {
const err229 = {instancePath:instancePath+"/tool/" + i15+"/tier",schemaPath:"#/properties/tool/items/properties/tier/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.tier.type,parentSchema:schema12.properties.tool.items.properties.tier,data:data138};
if(vErrors === null){
vErrors = [err229];
}
else {
vErrors.push(err229);
}
errors++;
}
}
if(data132.input_schema !== undefined){
let data139 = data132.input_schema;
if((!(data139 && typeof data139 == "object" && !Array.isArray(data139))) && (typeof data139 !== "string")){
const err230 = {instancePath:instancePath+"/tool/" + i15+"/input_schema",schemaPath:"#/properties/tool/items/properties/input_schema/type",keyword:"type",params:{type: schema12.properties.tool.items.properties.input_schema.type},message:"must be object,string",schema:schema12.properties.tool.items.properties.input_schema.type,parentSchema:schema12.properties.tool.items.properties.input_schema,data:data139};
if(vErrors === null){
vErrors = [err230];
}
else {
vErrors.push(err230);
}
errors++;
}
}
if(data132.output_schema !== undefined){
let data140 = data132.output_schema;
if((!(data140 && typeof data140 == "object" && !Array.isArray(data140))) && (typeof data140 !== "string")){
const err231 = {instancePath:instancePath+"/tool/" + i15+"/output_schema",schemaPath:"#/properties/tool/items/properties/output_schema/type",keyword:"type",params:{type: schema12.properties.tool.items.properties.output_schema.type},message:"must be object,string",schema:schema12.properties.tool.items.properties.output_schema.type,parentSchema:schema12.properties.tool.items.properties.output_schema,data:data140};
if(vErrors === null){
vErrors = [err231];
}
else {
vErrors.push(err231);
}
errors++;
}
}
if(data132.strict !== undefined){
let data141 = data132.strict;
if(typeof data141 !== "boolean"){
const err232 = {instancePath:instancePath+"/tool/" + i15+"/strict",schemaPath:"#/properties/tool/items/properties/strict/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema12.properties.tool.items.properties.strict.type,parentSchema:schema12.properties.tool.items.properties.strict,data:data141};
if(vErrors === null){
vErrors = [err232];
}
else {
vErrors.push(err232);
}
errors++;
}
}
if(data132.annotations !== undefined){
let data142 = data132.annotations;
if((!(data142 && typeof data142 == "object" && !Array.isArray(data142))) && (typeof data142 !== "string")){
const err233 = {instancePath:instancePath+"/tool/" + i15+"/annotations",schemaPath:"#/properties/tool/items/properties/annotations/type",keyword:"type",params:{type: schema12.properties.tool.items.properties.annotations.type},message:"must be object,string",schema:schema12.properties.tool.items.properties.annotations.type,parentSchema:schema12.properties.tool.items.properties.annotations,data:data142};
if(vErrors === null){
vErrors = [err233];
}
else {
vErrors.push(err233);
}
errors++;
}
if(data142 && typeof data142 == "object" && !Array.isArray(data142)){
for(const key29 in data142){
if(!(((((key29 === "read_only") || (key29 === "destructive")) || (key29 === "idempotent")) || (key29 === "open_world")) || (key29 === "title"))){
const err234 = {instancePath:instancePath+"/tool/" + i15+"/annotations",schemaPath:"#/properties/tool/items/properties/annotations/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key29},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.tool.items.properties.annotations,data:data142};
if(vErrors === null){
vErrors = [err234];
}
else {
vErrors.push(err234);
}
errors++;
}
}
if(data142.read_only !== undefined){
let data143 = data142.read_only;
if(typeof data143 !== "boolean"){
const err235 = {instancePath:instancePath+"/tool/" + i15+"/annotations/read_only",schemaPath:"#/properties/tool/items/properties/annotations/properties/read_only/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema12.properties.tool.items.properties.annotations.properties.read_only.type,parentSchema:schema12.properties.tool.items.properties.annotations.properties.read_only,data:data143};
if(vErrors === null){
vErrors = [err235];
}
else {
vErrors.push(err235);
}
errors++;
}
}
if(data142.destructive !== undefined){
let data144 = data142.destructive;
if(typeof data144 !== "boolean"){
const err236 = {instancePath:instancePath+"/tool/" + i15+"/annotations/destructive",schemaPath:"#/properties/tool/items/properties/annotations/properties/destructive/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema12.properties.tool.items.properties.annotations.properties.destructive.type,parentSchema:schema12.properties.tool.items.properties.annotations.properties.destructive,data:data144};
if(vErrors === null){
vErrors = [err236];
}
else {
vErrors.push(err236);
}
errors++;
}
}
if(data142.idempotent !== undefined){
let data145 = data142.idempotent;
if(typeof data145 !== "boolean"){
const err237 = {instancePath:instancePath+"/tool/" + i15+"/annotations/idempotent",schemaPath:"#/properties/tool/items/properties/annotations/properties/idempotent/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema12.properties.tool.items.properties.annotations.properties.idempotent.type,parentSchema:schema12.properties.tool.items.properties.annotations.properties.idempotent,data:data145};
if(vErrors === null){
vErrors = [err237];
}
else {
vErrors.push(err237);
}
errors++;
}
}
if(data142.open_world !== undefined){
let data146 = data142.open_world;
if(typeof data146 !== "boolean"){
const err238 = {instancePath:instancePath+"/tool/" + i15+"/annotations/open_world",schemaPath:"#/properties/tool/items/properties/annotations/properties/open_world/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema12.properties.tool.items.properties.annotations.properties.open_world.type,parentSchema:schema12.properties.tool.items.properties.annotations.properties.open_world,data:data146};
if(vErrors === null){
vErrors = [err238];
}
else {
vErrors.push(err238);
}
errors++;
}
}
if(data142.title !== undefined){
let data147 = data142.title;
if(typeof data147 !== "string"){
const err239 = {instancePath:instancePath+"/tool/" + i15+"/annotations/title",schemaPath:"#/properties/tool/items/properties/annotations/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.annotations.properties.title.type,parentSchema:schema12.properties.tool.items.properties.annotations.properties.title,data:data147};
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
}
if(data132.icons !== undefined){
let data148 = data132.icons;
if(Array.isArray(data148)){
const len16 = data148.length;
for(let i16=0; i16<len16; i16++){
let data149 = data148[i16];
if(data149 && typeof data149 == "object" && !Array.isArray(data149)){
if(data149.src === undefined){
const err240 = {instancePath:instancePath+"/tool/" + i15+"/icons/" + i16,schemaPath:"#/properties/tool/items/properties/icons/items/required",keyword:"required",params:{missingProperty: "src"},message:"must have required property '"+"src"+"'",schema:schema12.properties.tool.items.properties.icons.items.required,parentSchema:schema12.properties.tool.items.properties.icons.items,data:data149};
if(vErrors === null){
vErrors = [err240];
}
else {
vErrors.push(err240);
}
errors++;
}
if(data149.src !== undefined){
let data150 = data149.src;
if(typeof data150 !== "string"){
const err241 = {instancePath:instancePath+"/tool/" + i15+"/icons/" + i16+"/src",schemaPath:"#/properties/tool/items/properties/icons/items/properties/src/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.icons.items.properties.src.type,parentSchema:schema12.properties.tool.items.properties.icons.items.properties.src,data:data150};
if(vErrors === null){
vErrors = [err241];
}
else {
vErrors.push(err241);
}
errors++;
}
}
}
else {
const err242 = {instancePath:instancePath+"/tool/" + i15+"/icons/" + i16,schemaPath:"#/properties/tool/items/properties/icons/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.tool.items.properties.icons.items.type,parentSchema:schema12.properties.tool.items.properties.icons.items,data:data149};
if(vErrors === null){
vErrors = [err242];
}
else {
vErrors.push(err242);
}
errors++;
}
}
}
else {
const err243 = {instancePath:instancePath+"/tool/" + i15+"/icons",schemaPath:"#/properties/tool/items/properties/icons/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.tool.items.properties.icons.type,parentSchema:schema12.properties.tool.items.properties.icons,data:data148};
if(vErrors === null){
vErrors = [err243];
}
else {
vErrors.push(err243);
}
errors++;
}
}
if(data132.meta !== undefined){
let data151 = data132.meta;
if((!(data151 && typeof data151 == "object" && !Array.isArray(data151))) && (typeof data151 !== "string")){
const err244 = {instancePath:instancePath+"/tool/" + i15+"/meta",schemaPath:"#/properties/tool/items/properties/meta/type",keyword:"type",params:{type: schema12.properties.tool.items.properties.meta.type},message:"must be object,string",schema:schema12.properties.tool.items.properties.meta.type,parentSchema:schema12.properties.tool.items.properties.meta,data:data151};
if(vErrors === null){
vErrors = [err244];
}
else {
vErrors.push(err244);
}
errors++;
}
}
if(data132.extra !== undefined){
let data152 = data132.extra;
if((!(data152 && typeof data152 == "object" && !Array.isArray(data152))) && (typeof data152 !== "string")){
const err245 = {instancePath:instancePath+"/tool/" + i15+"/extra",schemaPath:"#/properties/tool/items/properties/extra/type",keyword:"type",params:{type: schema12.properties.tool.items.properties.extra.type},message:"must be object,string",schema:schema12.properties.tool.items.properties.extra.type,parentSchema:schema12.properties.tool.items.properties.extra,data:data152};
if(vErrors === null){
vErrors = [err245];
}
else {
vErrors.push(err245);
}
errors++;
}
}
if(data132.search_hint !== undefined){
let data153 = data132.search_hint;
if(typeof data153 !== "string"){
const err246 = {instancePath:instancePath+"/tool/" + i15+"/search_hint",schemaPath:"#/properties/tool/items/properties/search_hint/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.search_hint.type,parentSchema:schema12.properties.tool.items.properties.search_hint,data:data153};
if(vErrors === null){
vErrors = [err246];
}
else {
vErrors.push(err246);
}
errors++;
}
}
if(data132.always_load !== undefined){
let data154 = data132.always_load;
if(typeof data154 !== "boolean"){
const err247 = {instancePath:instancePath+"/tool/" + i15+"/always_load",schemaPath:"#/properties/tool/items/properties/always_load/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema12.properties.tool.items.properties.always_load.type,parentSchema:schema12.properties.tool.items.properties.always_load,data:data154};
if(vErrors === null){
vErrors = [err247];
}
else {
vErrors.push(err247);
}
errors++;
}
}
if(data132.presets !== undefined){
let data155 = data132.presets;
if(Array.isArray(data155)){
const len17 = data155.length;
for(let i17=0; i17<len17; i17++){
let data156 = data155[i17];
if(typeof data156 === "string"){
if(func2(data156) < 1){
const err248 = {instancePath:instancePath+"/tool/" + i15+"/presets/" + i17,schemaPath:"#/properties/tool/items/properties/presets/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.tool.items.properties.presets.items,data:data156};
if(vErrors === null){
vErrors = [err248];
}
else {
vErrors.push(err248);
}
errors++;
}
}
else {
const err249 = {instancePath:instancePath+"/tool/" + i15+"/presets/" + i17,schemaPath:"#/properties/tool/items/properties/presets/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.presets.items.type,parentSchema:schema12.properties.tool.items.properties.presets.items,data:data156};
if(vErrors === null){
vErrors = [err249];
}
else {
vErrors.push(err249);
}
errors++;
}
}
}
else {
const err250 = {instancePath:instancePath+"/tool/" + i15+"/presets",schemaPath:"#/properties/tool/items/properties/presets/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.tool.items.properties.presets.type,parentSchema:schema12.properties.tool.items.properties.presets,data:data155};
if(vErrors === null){
vErrors = [err250];
}
else {
vErrors.push(err250);
}
errors++;
}
}
if(data132.preset_tags !== undefined){
let data157 = data132.preset_tags;
if(Array.isArray(data157)){
const len18 = data157.length;
for(let i18=0; i18<len18; i18++){
let data158 = data157[i18];
if(typeof data158 === "string"){
if(func2(data158) < 1){
const err251 = {instancePath:instancePath+"/tool/" + i15+"/preset_tags/" + i18,schemaPath:"#/properties/tool/items/properties/preset_tags/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.tool.items.properties.preset_tags.items,data:data158};
if(vErrors === null){
vErrors = [err251];
}
else {
vErrors.push(err251);
}
errors++;
}
}
else {
const err252 = {instancePath:instancePath+"/tool/" + i15+"/preset_tags/" + i18,schemaPath:"#/properties/tool/items/properties/preset_tags/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.preset_tags.items.type,parentSchema:schema12.properties.tool.items.properties.preset_tags.items,data:data158};
if(vErrors === null){
vErrors = [err252];
}
else {
vErrors.push(err252);
}
errors++;
}
}
}
else {
const err253 = {instancePath:instancePath+"/tool/" + i15+"/preset_tags",schemaPath:"#/properties/tool/items/properties/preset_tags/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.tool.items.properties.preset_tags.type,parentSchema:schema12.properties.tool.items.properties.preset_tags,data:data157};
if(vErrors === null){
vErrors = [err253];
}
else {
vErrors.push(err253);
}
errors++;
}
}
if(data132.profiles !== undefined){
let data159 = data132.profiles;
if(Array.isArray(data159)){
const len19 = data159.length;
for(let i19=0; i19<len19; i19++){
let data160 = data159[i19];
if(typeof data160 === "string"){
if(func2(data160) < 1){
const err254 = {instancePath:instancePath+"/tool/" + i15+"/profiles/" + i19,schemaPath:"#/properties/tool/items/properties/profiles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.tool.items.properties.profiles.items,data:data160};
if(vErrors === null){
vErrors = [err254];
}
else {
vErrors.push(err254);
}
errors++;
}
}
else {
const err255 = {instancePath:instancePath+"/tool/" + i15+"/profiles/" + i19,schemaPath:"#/properties/tool/items/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.profiles.items.type,parentSchema:schema12.properties.tool.items.properties.profiles.items,data:data160};
if(vErrors === null){
vErrors = [err255];
}
else {
vErrors.push(err255);
}
errors++;
}
}
}
else {
const err256 = {instancePath:instancePath+"/tool/" + i15+"/profiles",schemaPath:"#/properties/tool/items/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.tool.items.properties.profiles.type,parentSchema:schema12.properties.tool.items.properties.profiles,data:data159};
if(vErrors === null){
vErrors = [err256];
}
else {
vErrors.push(err256);
}
errors++;
}
}
if(data132.feature_gate !== undefined){
let data161 = data132.feature_gate;
if(typeof data161 === "string"){
if(func2(data161) < 1){
const err257 = {instancePath:instancePath+"/tool/" + i15+"/feature_gate",schemaPath:"#/properties/tool/items/properties/feature_gate/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.tool.items.properties.feature_gate,data:data161};
if(vErrors === null){
vErrors = [err257];
}
else {
vErrors.push(err257);
}
errors++;
}
}
else {
const err258 = {instancePath:instancePath+"/tool/" + i15+"/feature_gate",schemaPath:"#/properties/tool/items/properties/feature_gate/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.feature_gate.type,parentSchema:schema12.properties.tool.items.properties.feature_gate,data:data161};
if(vErrors === null){
vErrors = [err258];
}
else {
vErrors.push(err258);
}
errors++;
}
}
if(data132.deprecated !== undefined){
let data162 = data132.deprecated;
if((!(data162 && typeof data162 == "object" && !Array.isArray(data162))) && (typeof data162 !== "string")){
const err259 = {instancePath:instancePath+"/tool/" + i15+"/deprecated",schemaPath:"#/properties/tool/items/properties/deprecated/type",keyword:"type",params:{type: schema12.properties.tool.items.properties.deprecated.type},message:"must be object,string",schema:schema12.properties.tool.items.properties.deprecated.type,parentSchema:schema12.properties.tool.items.properties.deprecated,data:data162};
if(vErrors === null){
vErrors = [err259];
}
else {
vErrors.push(err259);
}
errors++;
}
if(data162 && typeof data162 == "object" && !Array.isArray(data162)){
for(const key30 in data162){
if(!((((key30 === "message") || (key30 === "since")) || (key30 === "use")) || (key30 === "remove_in"))){
const err260 = {instancePath:instancePath+"/tool/" + i15+"/deprecated",schemaPath:"#/properties/tool/items/properties/deprecated/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key30},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.tool.items.properties.deprecated,data:data162};
if(vErrors === null){
vErrors = [err260];
}
else {
vErrors.push(err260);
}
errors++;
}
}
if(data162.message !== undefined){
let data163 = data162.message;
if(typeof data163 !== "string"){
const err261 = {instancePath:instancePath+"/tool/" + i15+"/deprecated/message",schemaPath:"#/properties/tool/items/properties/deprecated/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.deprecated.properties.message.type,parentSchema:schema12.properties.tool.items.properties.deprecated.properties.message,data:data163};
if(vErrors === null){
vErrors = [err261];
}
else {
vErrors.push(err261);
}
errors++;
}
}
if(data162.since !== undefined){
let data164 = data162.since;
if(typeof data164 !== "string"){
const err262 = {instancePath:instancePath+"/tool/" + i15+"/deprecated/since",schemaPath:"#/properties/tool/items/properties/deprecated/properties/since/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.deprecated.properties.since.type,parentSchema:schema12.properties.tool.items.properties.deprecated.properties.since,data:data164};
if(vErrors === null){
vErrors = [err262];
}
else {
vErrors.push(err262);
}
errors++;
}
}
if(data162.use !== undefined){
let data165 = data162.use;
if(typeof data165 !== "string"){
const err263 = {instancePath:instancePath+"/tool/" + i15+"/deprecated/use",schemaPath:"#/properties/tool/items/properties/deprecated/properties/use/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.deprecated.properties.use.type,parentSchema:schema12.properties.tool.items.properties.deprecated.properties.use,data:data165};
if(vErrors === null){
vErrors = [err263];
}
else {
vErrors.push(err263);
}
errors++;
}
}
if(data162.remove_in !== undefined){
let data166 = data162.remove_in;
if(typeof data166 !== "string"){
const err264 = {instancePath:instancePath+"/tool/" + i15+"/deprecated/remove_in",schemaPath:"#/properties/tool/items/properties/deprecated/properties/remove_in/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.deprecated.properties.remove_in.type,parentSchema:schema12.properties.tool.items.properties.deprecated.properties.remove_in,data:data166};
if(vErrors === null){
vErrors = [err264];
}
else {
vErrors.push(err264);
}
errors++;
}
}
}
}
if(data132.aliases !== undefined){
let data167 = data132.aliases;
if(Array.isArray(data167)){
const len20 = data167.length;
for(let i20=0; i20<len20; i20++){
let data168 = data167[i20];
if(typeof data168 === "string"){
if(func2(data168) < 1){
const err265 = {instancePath:instancePath+"/tool/" + i15+"/aliases/" + i20,schemaPath:"#/properties/tool/items/properties/aliases/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.tool.items.properties.aliases.items,data:data168};
if(vErrors === null){
vErrors = [err265];
}
else {
vErrors.push(err265);
}
errors++;
}
}
else {
const err266 = {instancePath:instancePath+"/tool/" + i15+"/aliases/" + i20,schemaPath:"#/properties/tool/items/properties/aliases/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.aliases.items.type,parentSchema:schema12.properties.tool.items.properties.aliases.items,data:data168};
if(vErrors === null){
vErrors = [err266];
}
else {
vErrors.push(err266);
}
errors++;
}
}
}
else {
const err267 = {instancePath:instancePath+"/tool/" + i15+"/aliases",schemaPath:"#/properties/tool/items/properties/aliases/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.tool.items.properties.aliases.type,parentSchema:schema12.properties.tool.items.properties.aliases,data:data167};
if(vErrors === null){
vErrors = [err267];
}
else {
vErrors.push(err267);
}
errors++;
}
}
if(data132.execution_class !== undefined){
let data169 = data132.execution_class;
if(!(((data169 === "read") || (data169 === "analyze")) || (data169 === "mutate"))){
const err268 = {instancePath:instancePath+"/tool/" + i15+"/execution_class",schemaPath:"#/properties/tool/items/properties/execution_class/enum",keyword:"enum",params:{allowedValues: schema12.properties.tool.items.properties.execution_class.enum},message:"must be equal to one of the allowed values",schema:schema12.properties.tool.items.properties.execution_class.enum,parentSchema:schema12.properties.tool.items.properties.execution_class,data:data169};
if(vErrors === null){
vErrors = [err268];
}
else {
vErrors.push(err268);
}
errors++;
}
}
if(data132.risk !== undefined){
let data170 = data132.risk;
if(!(((data170 === "low") || (data170 === "medium")) || (data170 === "high"))){
const err269 = {instancePath:instancePath+"/tool/" + i15+"/risk",schemaPath:"#/properties/tool/items/properties/risk/enum",keyword:"enum",params:{allowedValues: schema12.properties.tool.items.properties.risk.enum},message:"must be equal to one of the allowed values",schema:schema12.properties.tool.items.properties.risk.enum,parentSchema:schema12.properties.tool.items.properties.risk,data:data170};
if(vErrors === null){
vErrors = [err269];
}
else {
vErrors.push(err269);
}
errors++;
}
}
if(data132.cost_hint !== undefined){
let data171 = data132.cost_hint;
if(!(((data171 === "low") || (data171 === "medium")) || (data171 === "high"))){
const err270 = {instancePath:instancePath+"/tool/" + i15+"/cost_hint",schemaPath:"#/properties/tool/items/properties/cost_hint/enum",keyword:"enum",params:{allowedValues: schema12.properties.tool.items.properties.cost_hint.enum},message:"must be equal to one of the allowed values",schema:schema12.properties.tool.items.properties.cost_hint.enum,parentSchema:schema12.properties.tool.items.properties.cost_hint,data:data171};
if(vErrors === null){
vErrors = [err270];
}
else {
vErrors.push(err270);
}
errors++;
}
}
if(data132.concurrency_safe !== undefined){
let data172 = data132.concurrency_safe;
if(typeof data172 !== "boolean"){
const err271 = {instancePath:instancePath+"/tool/" + i15+"/concurrency_safe",schemaPath:"#/properties/tool/items/properties/concurrency_safe/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema12.properties.tool.items.properties.concurrency_safe.type,parentSchema:schema12.properties.tool.items.properties.concurrency_safe,data:data172};
if(vErrors === null){
vErrors = [err271];
}
else {
vErrors.push(err271);
}
errors++;
}
}
if(data132.timeout_ms !== undefined){
let data173 = data132.timeout_ms;
if(!((typeof data173 == "number") && (!(data173 % 1) && !isNaN(data173)))){
const err272 = {instancePath:instancePath+"/tool/" + i15+"/timeout_ms",schemaPath:"#/properties/tool/items/properties/timeout_ms/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema12.properties.tool.items.properties.timeout_ms.type,parentSchema:schema12.properties.tool.items.properties.timeout_ms,data:data173};
if(vErrors === null){
vErrors = [err272];
}
else {
vErrors.push(err272);
}
errors++;
}
if(typeof data173 == "number"){
if(data173 > 2147483647 || isNaN(data173)){
const err273 = {instancePath:instancePath+"/tool/" + i15+"/timeout_ms",schemaPath:"#/properties/tool/items/properties/timeout_ms/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema12.properties.tool.items.properties.timeout_ms,data:data173};
if(vErrors === null){
vErrors = [err273];
}
else {
vErrors.push(err273);
}
errors++;
}
if(data173 < 1 || isNaN(data173)){
const err274 = {instancePath:instancePath+"/tool/" + i15+"/timeout_ms",schemaPath:"#/properties/tool/items/properties/timeout_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema12.properties.tool.items.properties.timeout_ms,data:data173};
if(vErrors === null){
vErrors = [err274];
}
else {
vErrors.push(err274);
}
errors++;
}
}
}
if(data132.max_response_tokens !== undefined){
let data174 = data132.max_response_tokens;
if(!((typeof data174 == "number") && (!(data174 % 1) && !isNaN(data174)))){
const err275 = {instancePath:instancePath+"/tool/" + i15+"/max_response_tokens",schemaPath:"#/properties/tool/items/properties/max_response_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema12.properties.tool.items.properties.max_response_tokens.type,parentSchema:schema12.properties.tool.items.properties.max_response_tokens,data:data174};
if(vErrors === null){
vErrors = [err275];
}
else {
vErrors.push(err275);
}
errors++;
}
if(typeof data174 == "number"){
if(data174 > 2147483647 || isNaN(data174)){
const err276 = {instancePath:instancePath+"/tool/" + i15+"/max_response_tokens",schemaPath:"#/properties/tool/items/properties/max_response_tokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema12.properties.tool.items.properties.max_response_tokens,data:data174};
if(vErrors === null){
vErrors = [err276];
}
else {
vErrors.push(err276);
}
errors++;
}
if(data174 < 1 || isNaN(data174)){
const err277 = {instancePath:instancePath+"/tool/" + i15+"/max_response_tokens",schemaPath:"#/properties/tool/items/properties/max_response_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema12.properties.tool.items.properties.max_response_tokens,data:data174};
if(vErrors === null){
vErrors = [err277];
}
else {
vErrors.push(err277);
}
errors++;
}
}
}
if(data132.confirm !== undefined){
let data175 = data132.confirm;
if(typeof data175 !== "boolean"){
const err278 = {instancePath:instancePath+"/tool/" + i15+"/confirm",schemaPath:"#/properties/tool/items/properties/confirm/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema12.properties.tool.items.properties.confirm.type,parentSchema:schema12.properties.tool.items.properties.confirm,data:data175};
if(vErrors === null){
vErrors = [err278];
}
else {
vErrors.push(err278);
}
errors++;
}
}
if(data132.scopes !== undefined){
let data176 = data132.scopes;
if(Array.isArray(data176)){
const len21 = data176.length;
for(let i21=0; i21<len21; i21++){
let data177 = data176[i21];
if(typeof data177 === "string"){
if(func2(data177) < 1){
const err279 = {instancePath:instancePath+"/tool/" + i15+"/scopes/" + i21,schemaPath:"#/properties/tool/items/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.tool.items.properties.scopes.items,data:data177};
if(vErrors === null){
vErrors = [err279];
}
else {
vErrors.push(err279);
}
errors++;
}
}
else {
const err280 = {instancePath:instancePath+"/tool/" + i15+"/scopes/" + i21,schemaPath:"#/properties/tool/items/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.scopes.items.type,parentSchema:schema12.properties.tool.items.properties.scopes.items,data:data177};
if(vErrors === null){
vErrors = [err280];
}
else {
vErrors.push(err280);
}
errors++;
}
}
}
else {
const err281 = {instancePath:instancePath+"/tool/" + i15+"/scopes",schemaPath:"#/properties/tool/items/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.tool.items.properties.scopes.type,parentSchema:schema12.properties.tool.items.properties.scopes,data:data176};
if(vErrors === null){
vErrors = [err281];
}
else {
vErrors.push(err281);
}
errors++;
}
}
if(data132.roles !== undefined){
let data178 = data132.roles;
if(Array.isArray(data178)){
if(data178.length < 1){
const err282 = {instancePath:instancePath+"/tool/" + i15+"/roles",schemaPath:"#/properties/tool/items/properties/roles/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema12.properties.tool.items.properties.roles,data:data178};
if(vErrors === null){
vErrors = [err282];
}
else {
vErrors.push(err282);
}
errors++;
}
const len22 = data178.length;
for(let i22=0; i22<len22; i22++){
let data179 = data178[i22];
if(typeof data179 === "string"){
if(func2(data179) < 1){
const err283 = {instancePath:instancePath+"/tool/" + i15+"/roles/" + i22,schemaPath:"#/properties/tool/items/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.tool.items.properties.roles.items,data:data179};
if(vErrors === null){
vErrors = [err283];
}
else {
vErrors.push(err283);
}
errors++;
}
}
else {
const err284 = {instancePath:instancePath+"/tool/" + i15+"/roles/" + i22,schemaPath:"#/properties/tool/items/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.roles.items.type,parentSchema:schema12.properties.tool.items.properties.roles.items,data:data179};
if(vErrors === null){
vErrors = [err284];
}
else {
vErrors.push(err284);
}
errors++;
}
}
}
else {
const err285 = {instancePath:instancePath+"/tool/" + i15+"/roles",schemaPath:"#/properties/tool/items/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.tool.items.properties.roles.type,parentSchema:schema12.properties.tool.items.properties.roles,data:data178};
if(vErrors === null){
vErrors = [err285];
}
else {
vErrors.push(err285);
}
errors++;
}
}
if(data132.rate_limit !== undefined){
let data180 = data132.rate_limit;
if(typeof data180 === "string"){
if(func2(data180) < 1){
const err286 = {instancePath:instancePath+"/tool/" + i15+"/rate_limit",schemaPath:"#/properties/tool/items/properties/rate_limit/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.tool.items.properties.rate_limit,data:data180};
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
const err287 = {instancePath:instancePath+"/tool/" + i15+"/rate_limit",schemaPath:"#/properties/tool/items/properties/rate_limit/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.rate_limit.type,parentSchema:schema12.properties.tool.items.properties.rate_limit,data:data180};
if(vErrors === null){
vErrors = [err287];
}
else {
vErrors.push(err287);
}
errors++;
}
}
if(data132.interactions !== undefined){
let data181 = data132.interactions;
if(Array.isArray(data181)){
const len23 = data181.length;
for(let i23=0; i23<len23; i23++){
let data182 = data181[i23];
if(!((((data182 === "text") || (data182 === "form")) || (data182 === "sampling")) || (data182 === "roots"))){
const err288 = {instancePath:instancePath+"/tool/" + i15+"/interactions/" + i23,schemaPath:"#/properties/tool/items/properties/interactions/items/enum",keyword:"enum",params:{allowedValues: schema12.properties.tool.items.properties.interactions.items.enum},message:"must be equal to one of the allowed values",schema:schema12.properties.tool.items.properties.interactions.items.enum,parentSchema:schema12.properties.tool.items.properties.interactions.items,data:data182};
if(vErrors === null){
vErrors = [err288];
}
else {
vErrors.push(err288);
}
errors++;
}
}
}
else {
const err289 = {instancePath:instancePath+"/tool/" + i15+"/interactions",schemaPath:"#/properties/tool/items/properties/interactions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.tool.items.properties.interactions.type,parentSchema:schema12.properties.tool.items.properties.interactions,data:data181};
if(vErrors === null){
vErrors = [err289];
}
else {
vErrors.push(err289);
}
errors++;
}
}
if(data132.handler !== undefined){
let data183 = data132.handler;
if(typeof data183 === "string"){
if(func2(data183) < 1){
const err290 = {instancePath:instancePath+"/tool/" + i15+"/handler",schemaPath:"#/properties/tool/items/properties/handler/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.tool.items.properties.handler,data:data183};
if(vErrors === null){
vErrors = [err290];
}
else {
vErrors.push(err290);
}
errors++;
}
}
else {
const err291 = {instancePath:instancePath+"/tool/" + i15+"/handler",schemaPath:"#/properties/tool/items/properties/handler/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.handler.type,parentSchema:schema12.properties.tool.items.properties.handler,data:data183};
if(vErrors === null){
vErrors = [err291];
}
else {
vErrors.push(err291);
}
errors++;
}
}
if(data132.command !== undefined){
let data184 = data132.command;
if(Array.isArray(data184)){
if(data184.length < 1){
const err292 = {instancePath:instancePath+"/tool/" + i15+"/command",schemaPath:"#/properties/tool/items/properties/command/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema12.properties.tool.items.properties.command,data:data184};
if(vErrors === null){
vErrors = [err292];
}
else {
vErrors.push(err292);
}
errors++;
}
const len24 = data184.length;
for(let i24=0; i24<len24; i24++){
let data185 = data184[i24];
if((typeof data185 !== "string") && (!(Array.isArray(data185)))){
const err293 = {instancePath:instancePath+"/tool/" + i15+"/command/" + i24,schemaPath:"#/properties/tool/items/properties/command/items/type",keyword:"type",params:{type: schema12.properties.tool.items.properties.command.items.type},message:"must be string,array",schema:schema12.properties.tool.items.properties.command.items.type,parentSchema:schema12.properties.tool.items.properties.command.items,data:data185};
if(vErrors === null){
vErrors = [err293];
}
else {
vErrors.push(err293);
}
errors++;
}
if(Array.isArray(data185)){
if(data185.length < 1){
const err294 = {instancePath:instancePath+"/tool/" + i15+"/command/" + i24,schemaPath:"#/properties/tool/items/properties/command/items/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema12.properties.tool.items.properties.command.items,data:data185};
if(vErrors === null){
vErrors = [err294];
}
else {
vErrors.push(err294);
}
errors++;
}
const len25 = data185.length;
for(let i25=0; i25<len25; i25++){
let data186 = data185[i25];
if(typeof data186 !== "string"){
const err295 = {instancePath:instancePath+"/tool/" + i15+"/command/" + i24+"/" + i25,schemaPath:"#/properties/tool/items/properties/command/items/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.command.items.items.type,parentSchema:schema12.properties.tool.items.properties.command.items.items,data:data186};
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
}
}
else {
const err296 = {instancePath:instancePath+"/tool/" + i15+"/command",schemaPath:"#/properties/tool/items/properties/command/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.tool.items.properties.command.type,parentSchema:schema12.properties.tool.items.properties.command,data:data184};
if(vErrors === null){
vErrors = [err296];
}
else {
vErrors.push(err296);
}
errors++;
}
}
if(data132.env !== undefined){
let data187 = data132.env;
if(data187 && typeof data187 == "object" && !Array.isArray(data187)){
for(const key31 in data187){
let data188 = data187[key31];
if(typeof data188 !== "string"){
const err297 = {instancePath:instancePath+"/tool/" + i15+"/env/" + key31.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/env/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.env.additionalProperties.type,parentSchema:schema12.properties.tool.items.properties.env.additionalProperties,data:data188};
if(vErrors === null){
vErrors = [err297];
}
else {
vErrors.push(err297);
}
errors++;
}
}
}
else {
const err298 = {instancePath:instancePath+"/tool/" + i15+"/env",schemaPath:"#/properties/tool/items/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.tool.items.properties.env.type,parentSchema:schema12.properties.tool.items.properties.env,data:data187};
if(vErrors === null){
vErrors = [err298];
}
else {
vErrors.push(err298);
}
errors++;
}
}
if(data132.stdin !== undefined){
let data189 = data132.stdin;
if(typeof data189 !== "string"){
const err299 = {instancePath:instancePath+"/tool/" + i15+"/stdin",schemaPath:"#/properties/tool/items/properties/stdin/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.stdin.type,parentSchema:schema12.properties.tool.items.properties.stdin,data:data189};
if(vErrors === null){
vErrors = [err299];
}
else {
vErrors.push(err299);
}
errors++;
}
}
if(data132.cwd !== undefined){
let data190 = data132.cwd;
if(typeof data190 === "string"){
if(func2(data190) < 1){
const err300 = {instancePath:instancePath+"/tool/" + i15+"/cwd",schemaPath:"#/properties/tool/items/properties/cwd/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.tool.items.properties.cwd,data:data190};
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
const err301 = {instancePath:instancePath+"/tool/" + i15+"/cwd",schemaPath:"#/properties/tool/items/properties/cwd/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.cwd.type,parentSchema:schema12.properties.tool.items.properties.cwd,data:data190};
if(vErrors === null){
vErrors = [err301];
}
else {
vErrors.push(err301);
}
errors++;
}
}
if(data132.ok_exit_codes !== undefined){
let data191 = data132.ok_exit_codes;
if(Array.isArray(data191)){
if(data191.length < 1){
const err302 = {instancePath:instancePath+"/tool/" + i15+"/ok_exit_codes",schemaPath:"#/properties/tool/items/properties/ok_exit_codes/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema12.properties.tool.items.properties.ok_exit_codes,data:data191};
if(vErrors === null){
vErrors = [err302];
}
else {
vErrors.push(err302);
}
errors++;
}
const len26 = data191.length;
for(let i26=0; i26<len26; i26++){
let data192 = data191[i26];
if(!((typeof data192 == "number") && (!(data192 % 1) && !isNaN(data192)))){
const err303 = {instancePath:instancePath+"/tool/" + i15+"/ok_exit_codes/" + i26,schemaPath:"#/properties/tool/items/properties/ok_exit_codes/items/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema12.properties.tool.items.properties.ok_exit_codes.items.type,parentSchema:schema12.properties.tool.items.properties.ok_exit_codes.items,data:data192};
if(vErrors === null){
vErrors = [err303];
}
else {
vErrors.push(err303);
}
errors++;
}
if(typeof data192 == "number"){
if(data192 > 4294967295 || isNaN(data192)){
const err304 = {instancePath:instancePath+"/tool/" + i15+"/ok_exit_codes/" + i26,schemaPath:"#/properties/tool/items/properties/ok_exit_codes/items/maximum",keyword:"maximum",params:{comparison: "<=", limit: 4294967295},message:"must be <= 4294967295",schema:4294967295,parentSchema:schema12.properties.tool.items.properties.ok_exit_codes.items,data:data192};
if(vErrors === null){
vErrors = [err304];
}
else {
vErrors.push(err304);
}
errors++;
}
if(data192 < 0 || isNaN(data192)){
const err305 = {instancePath:instancePath+"/tool/" + i15+"/ok_exit_codes/" + i26,schemaPath:"#/properties/tool/items/properties/ok_exit_codes/items/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema12.properties.tool.items.properties.ok_exit_codes.items,data:data192};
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
}
else {
const err306 = {instancePath:instancePath+"/tool/" + i15+"/ok_exit_codes",schemaPath:"#/properties/tool/items/properties/ok_exit_codes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.tool.items.properties.ok_exit_codes.type,parentSchema:schema12.properties.tool.items.properties.ok_exit_codes,data:data191};
if(vErrors === null){
vErrors = [err306];
}
else {
vErrors.push(err306);
}
errors++;
}
}
if(data132.http !== undefined){
let data193 = data132.http;
if(data193 && typeof data193 == "object" && !Array.isArray(data193)){
for(const key32 in data193){
if(!(func28.call(schema12.properties.tool.items.properties.http.properties, key32))){
const err307 = {instancePath:instancePath+"/tool/" + i15+"/http",schemaPath:"#/properties/tool/items/properties/http/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key32},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.tool.items.properties.http,data:data193};
if(vErrors === null){
vErrors = [err307];
}
else {
vErrors.push(err307);
}
errors++;
}
}
if(data193.method !== undefined){
let data194 = data193.method;
if(!((((((((((((((data194 === "GET") || (data194 === "HEAD")) || (data194 === "POST")) || (data194 === "PUT")) || (data194 === "PATCH")) || (data194 === "DELETE")) || (data194 === "OPTIONS")) || (data194 === "get")) || (data194 === "head")) || (data194 === "post")) || (data194 === "put")) || (data194 === "patch")) || (data194 === "delete")) || (data194 === "options"))){
const err308 = {instancePath:instancePath+"/tool/" + i15+"/http/method",schemaPath:"#/properties/tool/items/properties/http/properties/method/enum",keyword:"enum",params:{allowedValues: schema12.properties.tool.items.properties.http.properties.method.enum},message:"must be equal to one of the allowed values",schema:schema12.properties.tool.items.properties.http.properties.method.enum,parentSchema:schema12.properties.tool.items.properties.http.properties.method,data:data194};
if(vErrors === null){
vErrors = [err308];
}
else {
vErrors.push(err308);
}
errors++;
}
}
if(data193.url !== undefined){
let data195 = data193.url;
if(typeof data195 === "string"){
if(func2(data195) < 1){
const err309 = {instancePath:instancePath+"/tool/" + i15+"/http/url",schemaPath:"#/properties/tool/items/properties/http/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.tool.items.properties.http.properties.url,data:data195};
if(vErrors === null){
vErrors = [err309];
}
else {
vErrors.push(err309);
}
errors++;
}
}
else {
const err310 = {instancePath:instancePath+"/tool/" + i15+"/http/url",schemaPath:"#/properties/tool/items/properties/http/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.http.properties.url.type,parentSchema:schema12.properties.tool.items.properties.http.properties.url,data:data195};
if(vErrors === null){
vErrors = [err310];
}
else {
vErrors.push(err310);
}
errors++;
}
}
if(data193.query !== undefined){
let data196 = data193.query;
if(data196 && typeof data196 == "object" && !Array.isArray(data196)){
for(const key33 in data196){
let data197 = data196[key33];
if(((typeof data197 !== "string") && (!(typeof data197 == "number"))) && (typeof data197 !== "boolean")){
const err311 = {instancePath:instancePath+"/tool/" + i15+"/http/query/" + key33.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/query/additionalProperties/type",keyword:"type",params:{type: schema12.properties.tool.items.properties.http.properties.query.additionalProperties.type},message:"must be string,number,boolean",schema:schema12.properties.tool.items.properties.http.properties.query.additionalProperties.type,parentSchema:schema12.properties.tool.items.properties.http.properties.query.additionalProperties,data:data197};
if(vErrors === null){
vErrors = [err311];
}
else {
vErrors.push(err311);
}
errors++;
}
}
}
else {
const err312 = {instancePath:instancePath+"/tool/" + i15+"/http/query",schemaPath:"#/properties/tool/items/properties/http/properties/query/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.tool.items.properties.http.properties.query.type,parentSchema:schema12.properties.tool.items.properties.http.properties.query,data:data196};
if(vErrors === null){
vErrors = [err312];
}
else {
vErrors.push(err312);
}
errors++;
}
}
if(data193.headers !== undefined){
let data198 = data193.headers;
if(data198 && typeof data198 == "object" && !Array.isArray(data198)){
for(const key34 in data198){
let data199 = data198[key34];
if(typeof data199 !== "string"){
const err313 = {instancePath:instancePath+"/tool/" + i15+"/http/headers/" + key34.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/headers/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.http.properties.headers.additionalProperties.type,parentSchema:schema12.properties.tool.items.properties.http.properties.headers.additionalProperties,data:data199};
if(vErrors === null){
vErrors = [err313];
}
else {
vErrors.push(err313);
}
errors++;
}
}
}
else {
const err314 = {instancePath:instancePath+"/tool/" + i15+"/http/headers",schemaPath:"#/properties/tool/items/properties/http/properties/headers/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.tool.items.properties.http.properties.headers.type,parentSchema:schema12.properties.tool.items.properties.http.properties.headers,data:data198};
if(vErrors === null){
vErrors = [err314];
}
else {
vErrors.push(err314);
}
errors++;
}
}
if(data193.api !== undefined){
let data200 = data193.api;
if(typeof data200 === "string"){
if(func2(data200) < 1){
const err315 = {instancePath:instancePath+"/tool/" + i15+"/http/api",schemaPath:"#/properties/tool/items/properties/http/properties/api/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.tool.items.properties.http.properties.api,data:data200};
if(vErrors === null){
vErrors = [err315];
}
else {
vErrors.push(err315);
}
errors++;
}
}
else {
const err316 = {instancePath:instancePath+"/tool/" + i15+"/http/api",schemaPath:"#/properties/tool/items/properties/http/properties/api/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.http.properties.api.type,parentSchema:schema12.properties.tool.items.properties.http.properties.api,data:data200};
if(vErrors === null){
vErrors = [err316];
}
else {
vErrors.push(err316);
}
errors++;
}
}
if(data193.path !== undefined){
let data201 = data193.path;
if(typeof data201 === "string"){
if(func2(data201) < 1){
const err317 = {instancePath:instancePath+"/tool/" + i15+"/http/path",schemaPath:"#/properties/tool/items/properties/http/properties/path/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.tool.items.properties.http.properties.path,data:data201};
if(vErrors === null){
vErrors = [err317];
}
else {
vErrors.push(err317);
}
errors++;
}
}
else {
const err318 = {instancePath:instancePath+"/tool/" + i15+"/http/path",schemaPath:"#/properties/tool/items/properties/http/properties/path/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.http.properties.path.type,parentSchema:schema12.properties.tool.items.properties.http.properties.path,data:data201};
if(vErrors === null){
vErrors = [err318];
}
else {
vErrors.push(err318);
}
errors++;
}
}
if(data193.form !== undefined){
let data202 = data193.form;
if(data202 && typeof data202 == "object" && !Array.isArray(data202)){
for(const key35 in data202){
let data203 = data202[key35];
if(((typeof data203 !== "string") && (!(typeof data203 == "number"))) && (typeof data203 !== "boolean")){
const err319 = {instancePath:instancePath+"/tool/" + i15+"/http/form/" + key35.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/form/additionalProperties/type",keyword:"type",params:{type: schema12.properties.tool.items.properties.http.properties.form.additionalProperties.type},message:"must be string,number,boolean",schema:schema12.properties.tool.items.properties.http.properties.form.additionalProperties.type,parentSchema:schema12.properties.tool.items.properties.http.properties.form.additionalProperties,data:data203};
if(vErrors === null){
vErrors = [err319];
}
else {
vErrors.push(err319);
}
errors++;
}
}
}
else {
const err320 = {instancePath:instancePath+"/tool/" + i15+"/http/form",schemaPath:"#/properties/tool/items/properties/http/properties/form/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.tool.items.properties.http.properties.form.type,parentSchema:schema12.properties.tool.items.properties.http.properties.form,data:data202};
if(vErrors === null){
vErrors = [err320];
}
else {
vErrors.push(err320);
}
errors++;
}
}
if(data193.multipart !== undefined){
let data204 = data193.multipart;
if(data204 && typeof data204 == "object" && !Array.isArray(data204)){
for(const key36 in data204){
let data205 = data204[key36];
if((((typeof data205 !== "string") && (!(typeof data205 == "number"))) && (typeof data205 !== "boolean")) && (!(data205 && typeof data205 == "object" && !Array.isArray(data205)))){
const err321 = {instancePath:instancePath+"/tool/" + i15+"/http/multipart/" + key36.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/type",keyword:"type",params:{type: schema12.properties.tool.items.properties.http.properties.multipart.additionalProperties.type},message:"must be string,number,boolean,object",schema:schema12.properties.tool.items.properties.http.properties.multipart.additionalProperties.type,parentSchema:schema12.properties.tool.items.properties.http.properties.multipart.additionalProperties,data:data205};
if(vErrors === null){
vErrors = [err321];
}
else {
vErrors.push(err321);
}
errors++;
}
if(data205 && typeof data205 == "object" && !Array.isArray(data205)){
if(data205.content === undefined){
const err322 = {instancePath:instancePath+"/tool/" + i15+"/http/multipart/" + key36.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/required",keyword:"required",params:{missingProperty: "content"},message:"must have required property '"+"content"+"'",schema:schema12.properties.tool.items.properties.http.properties.multipart.additionalProperties.required,parentSchema:schema12.properties.tool.items.properties.http.properties.multipart.additionalProperties,data:data205};
if(vErrors === null){
vErrors = [err322];
}
else {
vErrors.push(err322);
}
errors++;
}
for(const key37 in data205){
if(!(((key37 === "content") || (key37 === "filename")) || (key37 === "type"))){
const err323 = {instancePath:instancePath+"/tool/" + i15+"/http/multipart/" + key36.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key37},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.tool.items.properties.http.properties.multipart.additionalProperties,data:data205};
if(vErrors === null){
vErrors = [err323];
}
else {
vErrors.push(err323);
}
errors++;
}
}
if(data205.content !== undefined){
let data206 = data205.content;
if(typeof data206 !== "string"){
const err324 = {instancePath:instancePath+"/tool/" + i15+"/http/multipart/" + key36.replace(/~/g, "~0").replace(/\//g, "~1")+"/content",schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/properties/content/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.content.type,parentSchema:schema12.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.content,data:data206};
if(vErrors === null){
vErrors = [err324];
}
else {
vErrors.push(err324);
}
errors++;
}
}
if(data205.filename !== undefined){
let data207 = data205.filename;
if(typeof data207 !== "string"){
const err325 = {instancePath:instancePath+"/tool/" + i15+"/http/multipart/" + key36.replace(/~/g, "~0").replace(/\//g, "~1")+"/filename",schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/properties/filename/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.filename.type,parentSchema:schema12.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.filename,data:data207};
if(vErrors === null){
vErrors = [err325];
}
else {
vErrors.push(err325);
}
errors++;
}
}
if(data205.type !== undefined){
let data208 = data205.type;
if(typeof data208 === "string"){
if(func2(data208) < 1){
const err326 = {instancePath:instancePath+"/tool/" + i15+"/http/multipart/" + key36.replace(/~/g, "~0").replace(/\//g, "~1")+"/type",schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/properties/type/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.type,data:data208};
if(vErrors === null){
vErrors = [err326];
}
else {
vErrors.push(err326);
}
errors++;
}
}
else {
const err327 = {instancePath:instancePath+"/tool/" + i15+"/http/multipart/" + key36.replace(/~/g, "~0").replace(/\//g, "~1")+"/type",schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/properties/type/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.type.type,parentSchema:schema12.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.type,data:data208};
if(vErrors === null){
vErrors = [err327];
}
else {
vErrors.push(err327);
}
errors++;
}
}
}
}
}
else {
const err328 = {instancePath:instancePath+"/tool/" + i15+"/http/multipart",schemaPath:"#/properties/tool/items/properties/http/properties/multipart/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.tool.items.properties.http.properties.multipart.type,parentSchema:schema12.properties.tool.items.properties.http.properties.multipart,data:data204};
if(vErrors === null){
vErrors = [err328];
}
else {
vErrors.push(err328);
}
errors++;
}
}
if(data193.raw !== undefined){
let data209 = data193.raw;
if(typeof data209 !== "string"){
const err329 = {instancePath:instancePath+"/tool/" + i15+"/http/raw",schemaPath:"#/properties/tool/items/properties/http/properties/raw/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.http.properties.raw.type,parentSchema:schema12.properties.tool.items.properties.http.properties.raw,data:data209};
if(vErrors === null){
vErrors = [err329];
}
else {
vErrors.push(err329);
}
errors++;
}
}
if(data193.styles !== undefined){
let data210 = data193.styles;
if(data210 && typeof data210 == "object" && !Array.isArray(data210)){
for(const key38 in data210){
let data211 = data210[key38];
if(!(((((data211 === "repeat") || (data211 === "comma")) || (data211 === "space")) || (data211 === "pipe")) || (data211 === "deep"))){
const err330 = {instancePath:instancePath+"/tool/" + i15+"/http/styles/" + key38.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/styles/additionalProperties/enum",keyword:"enum",params:{allowedValues: schema12.properties.tool.items.properties.http.properties.styles.additionalProperties.enum},message:"must be equal to one of the allowed values",schema:schema12.properties.tool.items.properties.http.properties.styles.additionalProperties.enum,parentSchema:schema12.properties.tool.items.properties.http.properties.styles.additionalProperties,data:data211};
if(vErrors === null){
vErrors = [err330];
}
else {
vErrors.push(err330);
}
errors++;
}
}
}
else {
const err331 = {instancePath:instancePath+"/tool/" + i15+"/http/styles",schemaPath:"#/properties/tool/items/properties/http/properties/styles/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.tool.items.properties.http.properties.styles.type,parentSchema:schema12.properties.tool.items.properties.http.properties.styles,data:data210};
if(vErrors === null){
vErrors = [err331];
}
else {
vErrors.push(err331);
}
errors++;
}
}
if(data193.show_headers !== undefined){
let data212 = data193.show_headers;
if(Array.isArray(data212)){
const len27 = data212.length;
for(let i27=0; i27<len27; i27++){
let data213 = data212[i27];
if(typeof data213 === "string"){
if(func2(data213) < 1){
const err332 = {instancePath:instancePath+"/tool/" + i15+"/http/show_headers/" + i27,schemaPath:"#/properties/tool/items/properties/http/properties/show_headers/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.tool.items.properties.http.properties.show_headers.items,data:data213};
if(vErrors === null){
vErrors = [err332];
}
else {
vErrors.push(err332);
}
errors++;
}
}
else {
const err333 = {instancePath:instancePath+"/tool/" + i15+"/http/show_headers/" + i27,schemaPath:"#/properties/tool/items/properties/http/properties/show_headers/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.http.properties.show_headers.items.type,parentSchema:schema12.properties.tool.items.properties.http.properties.show_headers.items,data:data213};
if(vErrors === null){
vErrors = [err333];
}
else {
vErrors.push(err333);
}
errors++;
}
}
}
else {
const err334 = {instancePath:instancePath+"/tool/" + i15+"/http/show_headers",schemaPath:"#/properties/tool/items/properties/http/properties/show_headers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.tool.items.properties.http.properties.show_headers.type,parentSchema:schema12.properties.tool.items.properties.http.properties.show_headers,data:data212};
if(vErrors === null){
vErrors = [err334];
}
else {
vErrors.push(err334);
}
errors++;
}
}
if(data193.auth !== undefined){
let data214 = data193.auth;
if(data214 && typeof data214 == "object" && !Array.isArray(data214)){
for(const key39 in data214){
if(!(((((((key39 === "bearer") || (key39 === "user")) || (key39 === "password")) || (key39 === "token_url")) || (key39 === "client_id")) || (key39 === "client_secret")) || (key39 === "scopes"))){
const err335 = {instancePath:instancePath+"/tool/" + i15+"/http/auth",schemaPath:"#/properties/tool/items/properties/http/properties/auth/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key39},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.tool.items.properties.http.properties.auth,data:data214};
if(vErrors === null){
vErrors = [err335];
}
else {
vErrors.push(err335);
}
errors++;
}
}
if(data214.bearer !== undefined){
let data215 = data214.bearer;
if(typeof data215 === "string"){
if(func2(data215) < 1){
const err336 = {instancePath:instancePath+"/tool/" + i15+"/http/auth/bearer",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/bearer/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.tool.items.properties.http.properties.auth.properties.bearer,data:data215};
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
const err337 = {instancePath:instancePath+"/tool/" + i15+"/http/auth/bearer",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/bearer/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.http.properties.auth.properties.bearer.type,parentSchema:schema12.properties.tool.items.properties.http.properties.auth.properties.bearer,data:data215};
if(vErrors === null){
vErrors = [err337];
}
else {
vErrors.push(err337);
}
errors++;
}
}
if(data214.user !== undefined){
let data216 = data214.user;
if(typeof data216 !== "string"){
const err338 = {instancePath:instancePath+"/tool/" + i15+"/http/auth/user",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/user/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.http.properties.auth.properties.user.type,parentSchema:schema12.properties.tool.items.properties.http.properties.auth.properties.user,data:data216};
if(vErrors === null){
vErrors = [err338];
}
else {
vErrors.push(err338);
}
errors++;
}
}
if(data214.password !== undefined){
let data217 = data214.password;
if(typeof data217 !== "string"){
const err339 = {instancePath:instancePath+"/tool/" + i15+"/http/auth/password",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/password/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.http.properties.auth.properties.password.type,parentSchema:schema12.properties.tool.items.properties.http.properties.auth.properties.password,data:data217};
if(vErrors === null){
vErrors = [err339];
}
else {
vErrors.push(err339);
}
errors++;
}
}
if(data214.token_url !== undefined){
let data218 = data214.token_url;
if(typeof data218 === "string"){
if(func2(data218) < 1){
const err340 = {instancePath:instancePath+"/tool/" + i15+"/http/auth/token_url",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/token_url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.tool.items.properties.http.properties.auth.properties.token_url,data:data218};
if(vErrors === null){
vErrors = [err340];
}
else {
vErrors.push(err340);
}
errors++;
}
}
else {
const err341 = {instancePath:instancePath+"/tool/" + i15+"/http/auth/token_url",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/token_url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.http.properties.auth.properties.token_url.type,parentSchema:schema12.properties.tool.items.properties.http.properties.auth.properties.token_url,data:data218};
if(vErrors === null){
vErrors = [err341];
}
else {
vErrors.push(err341);
}
errors++;
}
}
if(data214.client_id !== undefined){
let data219 = data214.client_id;
if(typeof data219 === "string"){
if(func2(data219) < 1){
const err342 = {instancePath:instancePath+"/tool/" + i15+"/http/auth/client_id",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/client_id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.tool.items.properties.http.properties.auth.properties.client_id,data:data219};
if(vErrors === null){
vErrors = [err342];
}
else {
vErrors.push(err342);
}
errors++;
}
}
else {
const err343 = {instancePath:instancePath+"/tool/" + i15+"/http/auth/client_id",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/client_id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.http.properties.auth.properties.client_id.type,parentSchema:schema12.properties.tool.items.properties.http.properties.auth.properties.client_id,data:data219};
if(vErrors === null){
vErrors = [err343];
}
else {
vErrors.push(err343);
}
errors++;
}
}
if(data214.client_secret !== undefined){
let data220 = data214.client_secret;
if(typeof data220 === "string"){
if(func2(data220) < 1){
const err344 = {instancePath:instancePath+"/tool/" + i15+"/http/auth/client_secret",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/client_secret/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.tool.items.properties.http.properties.auth.properties.client_secret,data:data220};
if(vErrors === null){
vErrors = [err344];
}
else {
vErrors.push(err344);
}
errors++;
}
}
else {
const err345 = {instancePath:instancePath+"/tool/" + i15+"/http/auth/client_secret",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/client_secret/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.http.properties.auth.properties.client_secret.type,parentSchema:schema12.properties.tool.items.properties.http.properties.auth.properties.client_secret,data:data220};
if(vErrors === null){
vErrors = [err345];
}
else {
vErrors.push(err345);
}
errors++;
}
}
if(data214.scopes !== undefined){
let data221 = data214.scopes;
if(Array.isArray(data221)){
const len28 = data221.length;
for(let i28=0; i28<len28; i28++){
let data222 = data221[i28];
if(typeof data222 === "string"){
if(func2(data222) < 1){
const err346 = {instancePath:instancePath+"/tool/" + i15+"/http/auth/scopes/" + i28,schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.tool.items.properties.http.properties.auth.properties.scopes.items,data:data222};
if(vErrors === null){
vErrors = [err346];
}
else {
vErrors.push(err346);
}
errors++;
}
}
else {
const err347 = {instancePath:instancePath+"/tool/" + i15+"/http/auth/scopes/" + i28,schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.http.properties.auth.properties.scopes.items.type,parentSchema:schema12.properties.tool.items.properties.http.properties.auth.properties.scopes.items,data:data222};
if(vErrors === null){
vErrors = [err347];
}
else {
vErrors.push(err347);
}
errors++;
}
}
}
else {
const err348 = {instancePath:instancePath+"/tool/" + i15+"/http/auth/scopes",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.tool.items.properties.http.properties.auth.properties.scopes.type,parentSchema:schema12.properties.tool.items.properties.http.properties.auth.properties.scopes,data:data221};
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
else {
const err349 = {instancePath:instancePath+"/tool/" + i15+"/http/auth",schemaPath:"#/properties/tool/items/properties/http/properties/auth/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.tool.items.properties.http.properties.auth.type,parentSchema:schema12.properties.tool.items.properties.http.properties.auth,data:data214};
if(vErrors === null){
vErrors = [err349];
}
else {
vErrors.push(err349);
}
errors++;
}
}
if(data193.retries !== undefined){
let data223 = data193.retries;
if(!((typeof data223 == "number") && (!(data223 % 1) && !isNaN(data223)))){
const err350 = {instancePath:instancePath+"/tool/" + i15+"/http/retries",schemaPath:"#/properties/tool/items/properties/http/properties/retries/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema12.properties.tool.items.properties.http.properties.retries.type,parentSchema:schema12.properties.tool.items.properties.http.properties.retries,data:data223};
if(vErrors === null){
vErrors = [err350];
}
else {
vErrors.push(err350);
}
errors++;
}
if(typeof data223 == "number"){
if(data223 > 100 || isNaN(data223)){
const err351 = {instancePath:instancePath+"/tool/" + i15+"/http/retries",schemaPath:"#/properties/tool/items/properties/http/properties/retries/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},message:"must be <= 100",schema:100,parentSchema:schema12.properties.tool.items.properties.http.properties.retries,data:data223};
if(vErrors === null){
vErrors = [err351];
}
else {
vErrors.push(err351);
}
errors++;
}
if(data223 < 0 || isNaN(data223)){
const err352 = {instancePath:instancePath+"/tool/" + i15+"/http/retries",schemaPath:"#/properties/tool/items/properties/http/properties/retries/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema12.properties.tool.items.properties.http.properties.retries,data:data223};
if(vErrors === null){
vErrors = [err352];
}
else {
vErrors.push(err352);
}
errors++;
}
}
}
}
else {
const err353 = {instancePath:instancePath+"/tool/" + i15+"/http",schemaPath:"#/properties/tool/items/properties/http/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.tool.items.properties.http.type,parentSchema:schema12.properties.tool.items.properties.http,data:data193};
if(vErrors === null){
vErrors = [err353];
}
else {
vErrors.push(err353);
}
errors++;
}
}
if(data132.source !== undefined){
let data224 = data132.source;
if(typeof data224 === "string"){
if(func2(data224) < 1){
const err354 = {instancePath:instancePath+"/tool/" + i15+"/source",schemaPath:"#/properties/tool/items/properties/source/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.tool.items.properties.source,data:data224};
if(vErrors === null){
vErrors = [err354];
}
else {
vErrors.push(err354);
}
errors++;
}
}
else {
const err355 = {instancePath:instancePath+"/tool/" + i15+"/source",schemaPath:"#/properties/tool/items/properties/source/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.source.type,parentSchema:schema12.properties.tool.items.properties.source,data:data224};
if(vErrors === null){
vErrors = [err355];
}
else {
vErrors.push(err355);
}
errors++;
}
}
if(data132.remote_name !== undefined){
let data225 = data132.remote_name;
if(typeof data225 === "string"){
if(func2(data225) < 1){
const err356 = {instancePath:instancePath+"/tool/" + i15+"/remote_name",schemaPath:"#/properties/tool/items/properties/remote_name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.tool.items.properties.remote_name,data:data225};
if(vErrors === null){
vErrors = [err356];
}
else {
vErrors.push(err356);
}
errors++;
}
}
else {
const err357 = {instancePath:instancePath+"/tool/" + i15+"/remote_name",schemaPath:"#/properties/tool/items/properties/remote_name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.remote_name.type,parentSchema:schema12.properties.tool.items.properties.remote_name,data:data225};
if(vErrors === null){
vErrors = [err357];
}
else {
vErrors.push(err357);
}
errors++;
}
}
if(data132.pick !== undefined){
let data226 = data132.pick;
if(typeof data226 === "string"){
if(func2(data226) < 1){
const err358 = {instancePath:instancePath+"/tool/" + i15+"/pick",schemaPath:"#/properties/tool/items/properties/pick/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.tool.items.properties.pick,data:data226};
if(vErrors === null){
vErrors = [err358];
}
else {
vErrors.push(err358);
}
errors++;
}
}
else {
const err359 = {instancePath:instancePath+"/tool/" + i15+"/pick",schemaPath:"#/properties/tool/items/properties/pick/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.pick.type,parentSchema:schema12.properties.tool.items.properties.pick,data:data226};
if(vErrors === null){
vErrors = [err359];
}
else {
vErrors.push(err359);
}
errors++;
}
}
if(data132.example !== undefined){
let data227 = data132.example;
if(Array.isArray(data227)){
const len29 = data227.length;
for(let i29=0; i29<len29; i29++){
let data228 = data227[i29];
if(data228 && typeof data228 == "object" && !Array.isArray(data228)){
for(const key40 in data228){
if(!(((((key40 === "arguments") || (key40 === "contains")) || (key40 === "output")) || (key40 === "is_error")) || (key40 === "answers"))){
const err360 = {instancePath:instancePath+"/tool/" + i15+"/example/" + i29,schemaPath:"#/properties/tool/items/properties/example/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key40},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.tool.items.properties.example.items,data:data228};
if(vErrors === null){
vErrors = [err360];
}
else {
vErrors.push(err360);
}
errors++;
}
}
if(data228.arguments !== undefined){
let data229 = data228.arguments;
if((!(data229 && typeof data229 == "object" && !Array.isArray(data229))) && (typeof data229 !== "string")){
const err361 = {instancePath:instancePath+"/tool/" + i15+"/example/" + i29+"/arguments",schemaPath:"#/properties/tool/items/properties/example/items/properties/arguments/type",keyword:"type",params:{type: schema12.properties.tool.items.properties.example.items.properties.arguments.type},message:"must be object,string",schema:schema12.properties.tool.items.properties.example.items.properties.arguments.type,parentSchema:schema12.properties.tool.items.properties.example.items.properties.arguments,data:data229};
if(vErrors === null){
vErrors = [err361];
}
else {
vErrors.push(err361);
}
errors++;
}
}
if(data228.contains !== undefined){
let data230 = data228.contains;
if((typeof data230 !== "string") && (!(Array.isArray(data230)))){
const err362 = {instancePath:instancePath+"/tool/" + i15+"/example/" + i29+"/contains",schemaPath:"#/properties/tool/items/properties/example/items/properties/contains/type",keyword:"type",params:{type: schema12.properties.tool.items.properties.example.items.properties.contains.type},message:"must be string,array",schema:schema12.properties.tool.items.properties.example.items.properties.contains.type,parentSchema:schema12.properties.tool.items.properties.example.items.properties.contains,data:data230};
if(vErrors === null){
vErrors = [err362];
}
else {
vErrors.push(err362);
}
errors++;
}
if(Array.isArray(data230)){
const len30 = data230.length;
for(let i30=0; i30<len30; i30++){
let data231 = data230[i30];
if(typeof data231 !== "string"){
const err363 = {instancePath:instancePath+"/tool/" + i15+"/example/" + i29+"/contains/" + i30,schemaPath:"#/properties/tool/items/properties/example/items/properties/contains/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.example.items.properties.contains.items.type,parentSchema:schema12.properties.tool.items.properties.example.items.properties.contains.items,data:data231};
if(vErrors === null){
vErrors = [err363];
}
else {
vErrors.push(err363);
}
errors++;
}
}
}
}
if(data228.is_error !== undefined){
let data232 = data228.is_error;
if(typeof data232 !== "boolean"){
const err364 = {instancePath:instancePath+"/tool/" + i15+"/example/" + i29+"/is_error",schemaPath:"#/properties/tool/items/properties/example/items/properties/is_error/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema12.properties.tool.items.properties.example.items.properties.is_error.type,parentSchema:schema12.properties.tool.items.properties.example.items.properties.is_error,data:data232};
if(vErrors === null){
vErrors = [err364];
}
else {
vErrors.push(err364);
}
errors++;
}
}
if(data228.answers !== undefined){
let data233 = data228.answers;
if(Array.isArray(data233)){
const len31 = data233.length;
for(let i31=0; i31<len31; i31++){
let data234 = data233[i31];
const _errs519 = errors;
let valid116 = false;
const _errs520 = errors;
if(typeof data234 !== "string"){
const err365 = {instancePath:instancePath+"/tool/" + i15+"/example/" + i29+"/answers/" + i31,schemaPath:"#/properties/tool/items/properties/example/items/properties/answers/items/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.example.items.properties.answers.items.anyOf[0].type,parentSchema:schema12.properties.tool.items.properties.example.items.properties.answers.items.anyOf[0],data:data234};
if(vErrors === null){
vErrors = [err365];
}
else {
vErrors.push(err365);
}
errors++;
}
var _valid7 = _errs520 === errors;
valid116 = valid116 || _valid7;
if(!valid116){
const _errs522 = errors;
if(!(data234 && typeof data234 == "object" && !Array.isArray(data234))){
const err366 = {instancePath:instancePath+"/tool/" + i15+"/example/" + i29+"/answers/" + i31,schemaPath:"#/properties/tool/items/properties/example/items/properties/answers/items/anyOf/1/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.tool.items.properties.example.items.properties.answers.items.anyOf[1].type,parentSchema:schema12.properties.tool.items.properties.example.items.properties.answers.items.anyOf[1],data:data234};
if(vErrors === null){
vErrors = [err366];
}
else {
vErrors.push(err366);
}
errors++;
}
var _valid7 = _errs522 === errors;
valid116 = valid116 || _valid7;
if(!valid116){
const _errs524 = errors;
if(false !== data234){
const err367 = {instancePath:instancePath+"/tool/" + i15+"/example/" + i29+"/answers/" + i31,schemaPath:"#/properties/tool/items/properties/example/items/properties/answers/items/anyOf/2/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema12.properties.tool.items.properties.example.items.properties.answers.items.anyOf[2],data:data234};
if(vErrors === null){
vErrors = [err367];
}
else {
vErrors.push(err367);
}
errors++;
}
var _valid7 = _errs524 === errors;
valid116 = valid116 || _valid7;
}
}
if(!valid116){
const err368 = {instancePath:instancePath+"/tool/" + i15+"/example/" + i29+"/answers/" + i31,schemaPath:"#/properties/tool/items/properties/example/items/properties/answers/items/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema12.properties.tool.items.properties.example.items.properties.answers.items.anyOf,parentSchema:schema12.properties.tool.items.properties.example.items.properties.answers.items,data:data234};
if(vErrors === null){
vErrors = [err368];
}
else {
vErrors.push(err368);
}
errors++;
}
else {
errors = _errs519;
if(vErrors !== null){
if(_errs519){
vErrors.length = _errs519;
}
else {
vErrors = null;
}
}
}
}
}
else {
const err369 = {instancePath:instancePath+"/tool/" + i15+"/example/" + i29+"/answers",schemaPath:"#/properties/tool/items/properties/example/items/properties/answers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.tool.items.properties.example.items.properties.answers.type,parentSchema:schema12.properties.tool.items.properties.example.items.properties.answers,data:data233};
if(vErrors === null){
vErrors = [err369];
}
else {
vErrors.push(err369);
}
errors++;
}
}
}
else {
const err370 = {instancePath:instancePath+"/tool/" + i15+"/example/" + i29,schemaPath:"#/properties/tool/items/properties/example/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.tool.items.properties.example.items.type,parentSchema:schema12.properties.tool.items.properties.example.items,data:data228};
if(vErrors === null){
vErrors = [err370];
}
else {
vErrors.push(err370);
}
errors++;
}
}
}
else {
const err371 = {instancePath:instancePath+"/tool/" + i15+"/example",schemaPath:"#/properties/tool/items/properties/example/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.tool.items.properties.example.type,parentSchema:schema12.properties.tool.items.properties.example,data:data227};
if(vErrors === null){
vErrors = [err371];
}
else {
vErrors.push(err371);
}
errors++;
}
}
if(data132.allow !== undefined){
let data235 = data132.allow;
if(Array.isArray(data235)){
const len32 = data235.length;
for(let i32=0; i32<len32; i32++){
let data236 = data235[i32];
if(typeof data236 === "string"){
if(func2(data236) < 1){
const err372 = {instancePath:instancePath+"/tool/" + i15+"/allow/" + i32,schemaPath:"#/properties/tool/items/properties/allow/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.tool.items.properties.allow.items,data:data236};
if(vErrors === null){
vErrors = [err372];
}
else {
vErrors.push(err372);
}
errors++;
}
}
else {
const err373 = {instancePath:instancePath+"/tool/" + i15+"/allow/" + i32,schemaPath:"#/properties/tool/items/properties/allow/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.tool.items.properties.allow.items.type,parentSchema:schema12.properties.tool.items.properties.allow.items,data:data236};
if(vErrors === null){
vErrors = [err373];
}
else {
vErrors.push(err373);
}
errors++;
}
}
}
else {
const err374 = {instancePath:instancePath+"/tool/" + i15+"/allow",schemaPath:"#/properties/tool/items/properties/allow/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.tool.items.properties.allow.type,parentSchema:schema12.properties.tool.items.properties.allow,data:data235};
if(vErrors === null){
vErrors = [err374];
}
else {
vErrors.push(err374);
}
errors++;
}
}
}
else {
const err375 = {instancePath:instancePath+"/tool/" + i15,schemaPath:"#/properties/tool/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.tool.items.type,parentSchema:schema12.properties.tool.items,data:data132};
if(vErrors === null){
vErrors = [err375];
}
else {
vErrors.push(err375);
}
errors++;
}
}
}
else {
const err376 = {instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.tool.type,parentSchema:schema12.properties.tool,data:data131};
if(vErrors === null){
vErrors = [err376];
}
else {
vErrors.push(err376);
}
errors++;
}
}
if(data.prompt !== undefined){
let data237 = data.prompt;
if(Array.isArray(data237)){
const len33 = data237.length;
for(let i33=0; i33<len33; i33++){
let data238 = data237[i33];
if(data238 && typeof data238 == "object" && !Array.isArray(data238)){
if(data238.name === undefined){
const err377 = {instancePath:instancePath+"/prompt/" + i33,schemaPath:"#/properties/prompt/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'",schema:schema12.properties.prompt.items.required,parentSchema:schema12.properties.prompt.items,data:data238};
if(vErrors === null){
vErrors = [err377];
}
else {
vErrors.push(err377);
}
errors++;
}
if(data238.name !== undefined){
let data239 = data238.name;
if(typeof data239 === "string"){
if(func2(data239) < 1){
const err378 = {instancePath:instancePath+"/prompt/" + i33+"/name",schemaPath:"#/properties/prompt/items/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.prompt.items.properties.name,data:data239};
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
const err379 = {instancePath:instancePath+"/prompt/" + i33+"/name",schemaPath:"#/properties/prompt/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.prompt.items.properties.name.type,parentSchema:schema12.properties.prompt.items.properties.name,data:data239};
if(vErrors === null){
vErrors = [err379];
}
else {
vErrors.push(err379);
}
errors++;
}
}
if(data238.title !== undefined){
let data240 = data238.title;
if(typeof data240 !== "string"){
const err380 = {instancePath:instancePath+"/prompt/" + i33+"/title",schemaPath:"#/properties/prompt/items/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.prompt.items.properties.title.type,parentSchema:schema12.properties.prompt.items.properties.title,data:data240};
if(vErrors === null){
vErrors = [err380];
}
else {
vErrors.push(err380);
}
errors++;
}
}
if(data238.description !== undefined){
let data241 = data238.description;
if(typeof data241 !== "string"){
const err381 = {instancePath:instancePath+"/prompt/" + i33+"/description",schemaPath:"#/properties/prompt/items/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.prompt.items.properties.description.type,parentSchema:schema12.properties.prompt.items.properties.description,data:data241};
if(vErrors === null){
vErrors = [err381];
}
else {
vErrors.push(err381);
}
errors++;
}
}
if(data238.category !== undefined){
let data242 = data238.category;
if(typeof data242 === "string"){
if(func2(data242) < 1){
const err382 = {instancePath:instancePath+"/prompt/" + i33+"/category",schemaPath:"#/properties/prompt/items/properties/category/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.prompt.items.properties.category,data:data242};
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
const err383 = {instancePath:instancePath+"/prompt/" + i33+"/category",schemaPath:"#/properties/prompt/items/properties/category/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.prompt.items.properties.category.type,parentSchema:schema12.properties.prompt.items.properties.category,data:data242};
if(vErrors === null){
vErrors = [err383];
}
else {
vErrors.push(err383);
}
errors++;
}
}
if(data238.icons !== undefined){
let data243 = data238.icons;
if(Array.isArray(data243)){
const len34 = data243.length;
for(let i34=0; i34<len34; i34++){
let data244 = data243[i34];
if(data244 && typeof data244 == "object" && !Array.isArray(data244)){
if(data244.src === undefined){
const err384 = {instancePath:instancePath+"/prompt/" + i33+"/icons/" + i34,schemaPath:"#/properties/prompt/items/properties/icons/items/required",keyword:"required",params:{missingProperty: "src"},message:"must have required property '"+"src"+"'",schema:schema12.properties.prompt.items.properties.icons.items.required,parentSchema:schema12.properties.prompt.items.properties.icons.items,data:data244};
if(vErrors === null){
vErrors = [err384];
}
else {
vErrors.push(err384);
}
errors++;
}
if(data244.src !== undefined){
let data245 = data244.src;
if(typeof data245 !== "string"){
const err385 = {instancePath:instancePath+"/prompt/" + i33+"/icons/" + i34+"/src",schemaPath:"#/properties/prompt/items/properties/icons/items/properties/src/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.prompt.items.properties.icons.items.properties.src.type,parentSchema:schema12.properties.prompt.items.properties.icons.items.properties.src,data:data245};
if(vErrors === null){
vErrors = [err385];
}
else {
vErrors.push(err385);
}
errors++;
}
}
}
else {
const err386 = {instancePath:instancePath+"/prompt/" + i33+"/icons/" + i34,schemaPath:"#/properties/prompt/items/properties/icons/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.prompt.items.properties.icons.items.type,parentSchema:schema12.properties.prompt.items.properties.icons.items,data:data244};
if(vErrors === null){
vErrors = [err386];
}
else {
vErrors.push(err386);
}
errors++;
}
}
}
else {
const err387 = {instancePath:instancePath+"/prompt/" + i33+"/icons",schemaPath:"#/properties/prompt/items/properties/icons/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.prompt.items.properties.icons.type,parentSchema:schema12.properties.prompt.items.properties.icons,data:data243};
if(vErrors === null){
vErrors = [err387];
}
else {
vErrors.push(err387);
}
errors++;
}
}
if(data238.meta !== undefined){
let data246 = data238.meta;
if((!(data246 && typeof data246 == "object" && !Array.isArray(data246))) && (typeof data246 !== "string")){
const err388 = {instancePath:instancePath+"/prompt/" + i33+"/meta",schemaPath:"#/properties/prompt/items/properties/meta/type",keyword:"type",params:{type: schema12.properties.prompt.items.properties.meta.type},message:"must be object,string",schema:schema12.properties.prompt.items.properties.meta.type,parentSchema:schema12.properties.prompt.items.properties.meta,data:data246};
if(vErrors === null){
vErrors = [err388];
}
else {
vErrors.push(err388);
}
errors++;
}
}
if(data238.extra !== undefined){
let data247 = data238.extra;
if((!(data247 && typeof data247 == "object" && !Array.isArray(data247))) && (typeof data247 !== "string")){
const err389 = {instancePath:instancePath+"/prompt/" + i33+"/extra",schemaPath:"#/properties/prompt/items/properties/extra/type",keyword:"type",params:{type: schema12.properties.prompt.items.properties.extra.type},message:"must be object,string",schema:schema12.properties.prompt.items.properties.extra.type,parentSchema:schema12.properties.prompt.items.properties.extra,data:data247};
if(vErrors === null){
vErrors = [err389];
}
else {
vErrors.push(err389);
}
errors++;
}
}
if(data238.presets !== undefined){
let data248 = data238.presets;
if(Array.isArray(data248)){
const len35 = data248.length;
for(let i35=0; i35<len35; i35++){
let data249 = data248[i35];
if(typeof data249 === "string"){
if(func2(data249) < 1){
const err390 = {instancePath:instancePath+"/prompt/" + i33+"/presets/" + i35,schemaPath:"#/properties/prompt/items/properties/presets/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.prompt.items.properties.presets.items,data:data249};
if(vErrors === null){
vErrors = [err390];
}
else {
vErrors.push(err390);
}
errors++;
}
}
else {
const err391 = {instancePath:instancePath+"/prompt/" + i33+"/presets/" + i35,schemaPath:"#/properties/prompt/items/properties/presets/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.prompt.items.properties.presets.items.type,parentSchema:schema12.properties.prompt.items.properties.presets.items,data:data249};
if(vErrors === null){
vErrors = [err391];
}
else {
vErrors.push(err391);
}
errors++;
}
}
}
else {
const err392 = {instancePath:instancePath+"/prompt/" + i33+"/presets",schemaPath:"#/properties/prompt/items/properties/presets/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.prompt.items.properties.presets.type,parentSchema:schema12.properties.prompt.items.properties.presets,data:data248};
if(vErrors === null){
vErrors = [err392];
}
else {
vErrors.push(err392);
}
errors++;
}
}
if(data238.profiles !== undefined){
let data250 = data238.profiles;
if(Array.isArray(data250)){
const len36 = data250.length;
for(let i36=0; i36<len36; i36++){
let data251 = data250[i36];
if(typeof data251 === "string"){
if(func2(data251) < 1){
const err393 = {instancePath:instancePath+"/prompt/" + i33+"/profiles/" + i36,schemaPath:"#/properties/prompt/items/properties/profiles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.prompt.items.properties.profiles.items,data:data251};
if(vErrors === null){
vErrors = [err393];
}
else {
vErrors.push(err393);
}
errors++;
}
}
else {
const err394 = {instancePath:instancePath+"/prompt/" + i33+"/profiles/" + i36,schemaPath:"#/properties/prompt/items/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.prompt.items.properties.profiles.items.type,parentSchema:schema12.properties.prompt.items.properties.profiles.items,data:data251};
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
const err395 = {instancePath:instancePath+"/prompt/" + i33+"/profiles",schemaPath:"#/properties/prompt/items/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.prompt.items.properties.profiles.type,parentSchema:schema12.properties.prompt.items.properties.profiles,data:data250};
if(vErrors === null){
vErrors = [err395];
}
else {
vErrors.push(err395);
}
errors++;
}
}
if(data238.feature_gate !== undefined){
let data252 = data238.feature_gate;
if(typeof data252 === "string"){
if(func2(data252) < 1){
const err396 = {instancePath:instancePath+"/prompt/" + i33+"/feature_gate",schemaPath:"#/properties/prompt/items/properties/feature_gate/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.prompt.items.properties.feature_gate,data:data252};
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
const err397 = {instancePath:instancePath+"/prompt/" + i33+"/feature_gate",schemaPath:"#/properties/prompt/items/properties/feature_gate/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.prompt.items.properties.feature_gate.type,parentSchema:schema12.properties.prompt.items.properties.feature_gate,data:data252};
if(vErrors === null){
vErrors = [err397];
}
else {
vErrors.push(err397);
}
errors++;
}
}
if(data238.deprecated !== undefined){
let data253 = data238.deprecated;
if((!(data253 && typeof data253 == "object" && !Array.isArray(data253))) && (typeof data253 !== "string")){
const err398 = {instancePath:instancePath+"/prompt/" + i33+"/deprecated",schemaPath:"#/properties/prompt/items/properties/deprecated/type",keyword:"type",params:{type: schema12.properties.prompt.items.properties.deprecated.type},message:"must be object,string",schema:schema12.properties.prompt.items.properties.deprecated.type,parentSchema:schema12.properties.prompt.items.properties.deprecated,data:data253};
if(vErrors === null){
vErrors = [err398];
}
else {
vErrors.push(err398);
}
errors++;
}
if(data253 && typeof data253 == "object" && !Array.isArray(data253)){
for(const key41 in data253){
if(!((((key41 === "message") || (key41 === "since")) || (key41 === "use")) || (key41 === "remove_in"))){
const err399 = {instancePath:instancePath+"/prompt/" + i33+"/deprecated",schemaPath:"#/properties/prompt/items/properties/deprecated/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key41},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.prompt.items.properties.deprecated,data:data253};
if(vErrors === null){
vErrors = [err399];
}
else {
vErrors.push(err399);
}
errors++;
}
}
if(data253.message !== undefined){
let data254 = data253.message;
if(typeof data254 !== "string"){
const err400 = {instancePath:instancePath+"/prompt/" + i33+"/deprecated/message",schemaPath:"#/properties/prompt/items/properties/deprecated/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.prompt.items.properties.deprecated.properties.message.type,parentSchema:schema12.properties.prompt.items.properties.deprecated.properties.message,data:data254};
if(vErrors === null){
vErrors = [err400];
}
else {
vErrors.push(err400);
}
errors++;
}
}
if(data253.since !== undefined){
let data255 = data253.since;
if(typeof data255 !== "string"){
const err401 = {instancePath:instancePath+"/prompt/" + i33+"/deprecated/since",schemaPath:"#/properties/prompt/items/properties/deprecated/properties/since/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.prompt.items.properties.deprecated.properties.since.type,parentSchema:schema12.properties.prompt.items.properties.deprecated.properties.since,data:data255};
if(vErrors === null){
vErrors = [err401];
}
else {
vErrors.push(err401);
}
errors++;
}
}
if(data253.use !== undefined){
let data256 = data253.use;
if(typeof data256 !== "string"){
const err402 = {instancePath:instancePath+"/prompt/" + i33+"/deprecated/use",schemaPath:"#/properties/prompt/items/properties/deprecated/properties/use/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.prompt.items.properties.deprecated.properties.use.type,parentSchema:schema12.properties.prompt.items.properties.deprecated.properties.use,data:data256};
if(vErrors === null){
vErrors = [err402];
}
else {
vErrors.push(err402);
}
errors++;
}
}
if(data253.remove_in !== undefined){
let data257 = data253.remove_in;
if(typeof data257 !== "string"){
const err403 = {instancePath:instancePath+"/prompt/" + i33+"/deprecated/remove_in",schemaPath:"#/properties/prompt/items/properties/deprecated/properties/remove_in/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.prompt.items.properties.deprecated.properties.remove_in.type,parentSchema:schema12.properties.prompt.items.properties.deprecated.properties.remove_in,data:data257};
if(vErrors === null){
vErrors = [err403];
}
else {
vErrors.push(err403);
}
errors++;
}
}
}
}
if(data238.timeout_ms !== undefined){
let data258 = data238.timeout_ms;
if(!((typeof data258 == "number") && (!(data258 % 1) && !isNaN(data258)))){
const err404 = {instancePath:instancePath+"/prompt/" + i33+"/timeout_ms",schemaPath:"#/properties/prompt/items/properties/timeout_ms/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema12.properties.prompt.items.properties.timeout_ms.type,parentSchema:schema12.properties.prompt.items.properties.timeout_ms,data:data258};
if(vErrors === null){
vErrors = [err404];
}
else {
vErrors.push(err404);
}
errors++;
}
if(typeof data258 == "number"){
if(data258 > 2147483647 || isNaN(data258)){
const err405 = {instancePath:instancePath+"/prompt/" + i33+"/timeout_ms",schemaPath:"#/properties/prompt/items/properties/timeout_ms/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema12.properties.prompt.items.properties.timeout_ms,data:data258};
if(vErrors === null){
vErrors = [err405];
}
else {
vErrors.push(err405);
}
errors++;
}
if(data258 < 1 || isNaN(data258)){
const err406 = {instancePath:instancePath+"/prompt/" + i33+"/timeout_ms",schemaPath:"#/properties/prompt/items/properties/timeout_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema12.properties.prompt.items.properties.timeout_ms,data:data258};
if(vErrors === null){
vErrors = [err406];
}
else {
vErrors.push(err406);
}
errors++;
}
}
}
if(data238.interactions !== undefined){
let data259 = data238.interactions;
if(Array.isArray(data259)){
const len37 = data259.length;
for(let i37=0; i37<len37; i37++){
let data260 = data259[i37];
if(!((((data260 === "text") || (data260 === "form")) || (data260 === "sampling")) || (data260 === "roots"))){
const err407 = {instancePath:instancePath+"/prompt/" + i33+"/interactions/" + i37,schemaPath:"#/properties/prompt/items/properties/interactions/items/enum",keyword:"enum",params:{allowedValues: schema12.properties.prompt.items.properties.interactions.items.enum},message:"must be equal to one of the allowed values",schema:schema12.properties.prompt.items.properties.interactions.items.enum,parentSchema:schema12.properties.prompt.items.properties.interactions.items,data:data260};
if(vErrors === null){
vErrors = [err407];
}
else {
vErrors.push(err407);
}
errors++;
}
}
}
else {
const err408 = {instancePath:instancePath+"/prompt/" + i33+"/interactions",schemaPath:"#/properties/prompt/items/properties/interactions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.prompt.items.properties.interactions.type,parentSchema:schema12.properties.prompt.items.properties.interactions,data:data259};
if(vErrors === null){
vErrors = [err408];
}
else {
vErrors.push(err408);
}
errors++;
}
}
if(data238.handler !== undefined){
let data261 = data238.handler;
if(typeof data261 === "string"){
if(func2(data261) < 1){
const err409 = {instancePath:instancePath+"/prompt/" + i33+"/handler",schemaPath:"#/properties/prompt/items/properties/handler/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.prompt.items.properties.handler,data:data261};
if(vErrors === null){
vErrors = [err409];
}
else {
vErrors.push(err409);
}
errors++;
}
}
else {
const err410 = {instancePath:instancePath+"/prompt/" + i33+"/handler",schemaPath:"#/properties/prompt/items/properties/handler/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.prompt.items.properties.handler.type,parentSchema:schema12.properties.prompt.items.properties.handler,data:data261};
if(vErrors === null){
vErrors = [err410];
}
else {
vErrors.push(err410);
}
errors++;
}
}
if(data238.source !== undefined){
let data262 = data238.source;
if(typeof data262 === "string"){
if(func2(data262) < 1){
const err411 = {instancePath:instancePath+"/prompt/" + i33+"/source",schemaPath:"#/properties/prompt/items/properties/source/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.prompt.items.properties.source,data:data262};
if(vErrors === null){
vErrors = [err411];
}
else {
vErrors.push(err411);
}
errors++;
}
}
else {
const err412 = {instancePath:instancePath+"/prompt/" + i33+"/source",schemaPath:"#/properties/prompt/items/properties/source/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.prompt.items.properties.source.type,parentSchema:schema12.properties.prompt.items.properties.source,data:data262};
if(vErrors === null){
vErrors = [err412];
}
else {
vErrors.push(err412);
}
errors++;
}
}
if(data238.allow !== undefined){
let data263 = data238.allow;
if(Array.isArray(data263)){
const len38 = data263.length;
for(let i38=0; i38<len38; i38++){
let data264 = data263[i38];
if(typeof data264 === "string"){
if(func2(data264) < 1){
const err413 = {instancePath:instancePath+"/prompt/" + i33+"/allow/" + i38,schemaPath:"#/properties/prompt/items/properties/allow/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.prompt.items.properties.allow.items,data:data264};
if(vErrors === null){
vErrors = [err413];
}
else {
vErrors.push(err413);
}
errors++;
}
}
else {
const err414 = {instancePath:instancePath+"/prompt/" + i33+"/allow/" + i38,schemaPath:"#/properties/prompt/items/properties/allow/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.prompt.items.properties.allow.items.type,parentSchema:schema12.properties.prompt.items.properties.allow.items,data:data264};
if(vErrors === null){
vErrors = [err414];
}
else {
vErrors.push(err414);
}
errors++;
}
}
}
else {
const err415 = {instancePath:instancePath+"/prompt/" + i33+"/allow",schemaPath:"#/properties/prompt/items/properties/allow/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.prompt.items.properties.allow.type,parentSchema:schema12.properties.prompt.items.properties.allow,data:data263};
if(vErrors === null){
vErrors = [err415];
}
else {
vErrors.push(err415);
}
errors++;
}
}
if(data238.scopes !== undefined){
let data265 = data238.scopes;
if(Array.isArray(data265)){
const len39 = data265.length;
for(let i39=0; i39<len39; i39++){
let data266 = data265[i39];
if(typeof data266 === "string"){
if(func2(data266) < 1){
const err416 = {instancePath:instancePath+"/prompt/" + i33+"/scopes/" + i39,schemaPath:"#/properties/prompt/items/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.prompt.items.properties.scopes.items,data:data266};
if(vErrors === null){
vErrors = [err416];
}
else {
vErrors.push(err416);
}
errors++;
}
}
else {
const err417 = {instancePath:instancePath+"/prompt/" + i33+"/scopes/" + i39,schemaPath:"#/properties/prompt/items/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.prompt.items.properties.scopes.items.type,parentSchema:schema12.properties.prompt.items.properties.scopes.items,data:data266};
if(vErrors === null){
vErrors = [err417];
}
else {
vErrors.push(err417);
}
errors++;
}
}
}
else {
const err418 = {instancePath:instancePath+"/prompt/" + i33+"/scopes",schemaPath:"#/properties/prompt/items/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.prompt.items.properties.scopes.type,parentSchema:schema12.properties.prompt.items.properties.scopes,data:data265};
if(vErrors === null){
vErrors = [err418];
}
else {
vErrors.push(err418);
}
errors++;
}
}
if(data238.roles !== undefined){
let data267 = data238.roles;
if(Array.isArray(data267)){
if(data267.length < 1){
const err419 = {instancePath:instancePath+"/prompt/" + i33+"/roles",schemaPath:"#/properties/prompt/items/properties/roles/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema12.properties.prompt.items.properties.roles,data:data267};
if(vErrors === null){
vErrors = [err419];
}
else {
vErrors.push(err419);
}
errors++;
}
const len40 = data267.length;
for(let i40=0; i40<len40; i40++){
let data268 = data267[i40];
if(typeof data268 === "string"){
if(func2(data268) < 1){
const err420 = {instancePath:instancePath+"/prompt/" + i33+"/roles/" + i40,schemaPath:"#/properties/prompt/items/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.prompt.items.properties.roles.items,data:data268};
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
const err421 = {instancePath:instancePath+"/prompt/" + i33+"/roles/" + i40,schemaPath:"#/properties/prompt/items/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.prompt.items.properties.roles.items.type,parentSchema:schema12.properties.prompt.items.properties.roles.items,data:data268};
if(vErrors === null){
vErrors = [err421];
}
else {
vErrors.push(err421);
}
errors++;
}
}
}
else {
const err422 = {instancePath:instancePath+"/prompt/" + i33+"/roles",schemaPath:"#/properties/prompt/items/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.prompt.items.properties.roles.type,parentSchema:schema12.properties.prompt.items.properties.roles,data:data267};
if(vErrors === null){
vErrors = [err422];
}
else {
vErrors.push(err422);
}
errors++;
}
}
if(data238.text !== undefined){
let data269 = data238.text;
if(typeof data269 !== "string"){
const err423 = {instancePath:instancePath+"/prompt/" + i33+"/text",schemaPath:"#/properties/prompt/items/properties/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.prompt.items.properties.text.type,parentSchema:schema12.properties.prompt.items.properties.text,data:data269};
if(vErrors === null){
vErrors = [err423];
}
else {
vErrors.push(err423);
}
errors++;
}
}
if(data238.file !== undefined){
let data270 = data238.file;
if(typeof data270 === "string"){
if(func2(data270) < 1){
const err424 = {instancePath:instancePath+"/prompt/" + i33+"/file",schemaPath:"#/properties/prompt/items/properties/file/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.prompt.items.properties.file,data:data270};
if(vErrors === null){
vErrors = [err424];
}
else {
vErrors.push(err424);
}
errors++;
}
}
else {
const err425 = {instancePath:instancePath+"/prompt/" + i33+"/file",schemaPath:"#/properties/prompt/items/properties/file/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.prompt.items.properties.file.type,parentSchema:schema12.properties.prompt.items.properties.file,data:data270};
if(vErrors === null){
vErrors = [err425];
}
else {
vErrors.push(err425);
}
errors++;
}
}
if(data238.arguments !== undefined){
let data271 = data238.arguments;
if(data271 && typeof data271 == "object" && !Array.isArray(data271)){
for(const key42 in data271){
let data272 = data271[key42];
if(data272 && typeof data272 == "object" && !Array.isArray(data272)){
for(const key43 in data272){
if(!(((((key43 === "title") || (key43 === "description")) || (key43 === "required")) || (key43 === "values")) || (key43 === "complete"))){
const err426 = {instancePath:instancePath+"/prompt/" + i33+"/arguments/" + key42.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key43},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.prompt.items.properties.arguments.additionalProperties,data:data272};
if(vErrors === null){
vErrors = [err426];
}
else {
vErrors.push(err426);
}
errors++;
}
}
if(data272.title !== undefined){
let data273 = data272.title;
if(typeof data273 !== "string"){
const err427 = {instancePath:instancePath+"/prompt/" + i33+"/arguments/" + key42.replace(/~/g, "~0").replace(/\//g, "~1")+"/title",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.prompt.items.properties.arguments.additionalProperties.properties.title.type,parentSchema:schema12.properties.prompt.items.properties.arguments.additionalProperties.properties.title,data:data273};
if(vErrors === null){
vErrors = [err427];
}
else {
vErrors.push(err427);
}
errors++;
}
}
if(data272.description !== undefined){
let data274 = data272.description;
if(typeof data274 !== "string"){
const err428 = {instancePath:instancePath+"/prompt/" + i33+"/arguments/" + key42.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.prompt.items.properties.arguments.additionalProperties.properties.description.type,parentSchema:schema12.properties.prompt.items.properties.arguments.additionalProperties.properties.description,data:data274};
if(vErrors === null){
vErrors = [err428];
}
else {
vErrors.push(err428);
}
errors++;
}
}
if(data272.required !== undefined){
let data275 = data272.required;
if(typeof data275 !== "boolean"){
const err429 = {instancePath:instancePath+"/prompt/" + i33+"/arguments/" + key42.replace(/~/g, "~0").replace(/\//g, "~1")+"/required",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/required/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema12.properties.prompt.items.properties.arguments.additionalProperties.properties.required.type,parentSchema:schema12.properties.prompt.items.properties.arguments.additionalProperties.properties.required,data:data275};
if(vErrors === null){
vErrors = [err429];
}
else {
vErrors.push(err429);
}
errors++;
}
}
if(data272.values !== undefined){
let data276 = data272.values;
if(Array.isArray(data276)){
const len41 = data276.length;
for(let i41=0; i41<len41; i41++){
let data277 = data276[i41];
if(typeof data277 === "string"){
if(func2(data277) < 1){
const err430 = {instancePath:instancePath+"/prompt/" + i33+"/arguments/" + key42.replace(/~/g, "~0").replace(/\//g, "~1")+"/values/" + i41,schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/values/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.prompt.items.properties.arguments.additionalProperties.properties.values.items,data:data277};
if(vErrors === null){
vErrors = [err430];
}
else {
vErrors.push(err430);
}
errors++;
}
}
else {
const err431 = {instancePath:instancePath+"/prompt/" + i33+"/arguments/" + key42.replace(/~/g, "~0").replace(/\//g, "~1")+"/values/" + i41,schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/values/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.prompt.items.properties.arguments.additionalProperties.properties.values.items.type,parentSchema:schema12.properties.prompt.items.properties.arguments.additionalProperties.properties.values.items,data:data277};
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
const err432 = {instancePath:instancePath+"/prompt/" + i33+"/arguments/" + key42.replace(/~/g, "~0").replace(/\//g, "~1")+"/values",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/values/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.prompt.items.properties.arguments.additionalProperties.properties.values.type,parentSchema:schema12.properties.prompt.items.properties.arguments.additionalProperties.properties.values,data:data276};
if(vErrors === null){
vErrors = [err432];
}
else {
vErrors.push(err432);
}
errors++;
}
}
if(data272.complete !== undefined){
let data278 = data272.complete;
if(typeof data278 === "string"){
if(func2(data278) < 1){
const err433 = {instancePath:instancePath+"/prompt/" + i33+"/arguments/" + key42.replace(/~/g, "~0").replace(/\//g, "~1")+"/complete",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/complete/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.prompt.items.properties.arguments.additionalProperties.properties.complete,data:data278};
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
const err434 = {instancePath:instancePath+"/prompt/" + i33+"/arguments/" + key42.replace(/~/g, "~0").replace(/\//g, "~1")+"/complete",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/complete/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.prompt.items.properties.arguments.additionalProperties.properties.complete.type,parentSchema:schema12.properties.prompt.items.properties.arguments.additionalProperties.properties.complete,data:data278};
if(vErrors === null){
vErrors = [err434];
}
else {
vErrors.push(err434);
}
errors++;
}
}
}
else {
const err435 = {instancePath:instancePath+"/prompt/" + i33+"/arguments/" + key42.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.prompt.items.properties.arguments.additionalProperties.type,parentSchema:schema12.properties.prompt.items.properties.arguments.additionalProperties,data:data272};
if(vErrors === null){
vErrors = [err435];
}
else {
vErrors.push(err435);
}
errors++;
}
}
}
else {
const err436 = {instancePath:instancePath+"/prompt/" + i33+"/arguments",schemaPath:"#/properties/prompt/items/properties/arguments/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.prompt.items.properties.arguments.type,parentSchema:schema12.properties.prompt.items.properties.arguments,data:data271};
if(vErrors === null){
vErrors = [err436];
}
else {
vErrors.push(err436);
}
errors++;
}
}
if(data238.example !== undefined){
let data279 = data238.example;
if(Array.isArray(data279)){
const len42 = data279.length;
for(let i42=0; i42<len42; i42++){
let data280 = data279[i42];
if(data280 && typeof data280 == "object" && !Array.isArray(data280)){
for(const key44 in data280){
if(!((((key44 === "arguments") || (key44 === "contains")) || (key44 === "is_error")) || (key44 === "answers"))){
const err437 = {instancePath:instancePath+"/prompt/" + i33+"/example/" + i42,schemaPath:"#/properties/prompt/items/properties/example/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key44},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.prompt.items.properties.example.items,data:data280};
if(vErrors === null){
vErrors = [err437];
}
else {
vErrors.push(err437);
}
errors++;
}
}
if(data280.arguments !== undefined){
let data281 = data280.arguments;
if(data281 && typeof data281 == "object" && !Array.isArray(data281)){
for(const key45 in data281){
let data282 = data281[key45];
if(typeof data282 !== "string"){
const err438 = {instancePath:instancePath+"/prompt/" + i33+"/example/" + i42+"/arguments/" + key45.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/prompt/items/properties/example/items/properties/arguments/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.prompt.items.properties.example.items.properties.arguments.additionalProperties.type,parentSchema:schema12.properties.prompt.items.properties.example.items.properties.arguments.additionalProperties,data:data282};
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
const err439 = {instancePath:instancePath+"/prompt/" + i33+"/example/" + i42+"/arguments",schemaPath:"#/properties/prompt/items/properties/example/items/properties/arguments/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.prompt.items.properties.example.items.properties.arguments.type,parentSchema:schema12.properties.prompt.items.properties.example.items.properties.arguments,data:data281};
if(vErrors === null){
vErrors = [err439];
}
else {
vErrors.push(err439);
}
errors++;
}
}
if(data280.contains !== undefined){
let data283 = data280.contains;
if((typeof data283 !== "string") && (!(Array.isArray(data283)))){
const err440 = {instancePath:instancePath+"/prompt/" + i33+"/example/" + i42+"/contains",schemaPath:"#/properties/prompt/items/properties/example/items/properties/contains/type",keyword:"type",params:{type: schema12.properties.prompt.items.properties.example.items.properties.contains.type},message:"must be string,array",schema:schema12.properties.prompt.items.properties.example.items.properties.contains.type,parentSchema:schema12.properties.prompt.items.properties.example.items.properties.contains,data:data283};
if(vErrors === null){
vErrors = [err440];
}
else {
vErrors.push(err440);
}
errors++;
}
if(Array.isArray(data283)){
const len43 = data283.length;
for(let i43=0; i43<len43; i43++){
let data284 = data283[i43];
if(typeof data284 !== "string"){
const err441 = {instancePath:instancePath+"/prompt/" + i33+"/example/" + i42+"/contains/" + i43,schemaPath:"#/properties/prompt/items/properties/example/items/properties/contains/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.prompt.items.properties.example.items.properties.contains.items.type,parentSchema:schema12.properties.prompt.items.properties.example.items.properties.contains.items,data:data284};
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
}
if(data280.is_error !== undefined){
let data285 = data280.is_error;
if(typeof data285 !== "boolean"){
const err442 = {instancePath:instancePath+"/prompt/" + i33+"/example/" + i42+"/is_error",schemaPath:"#/properties/prompt/items/properties/example/items/properties/is_error/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema12.properties.prompt.items.properties.example.items.properties.is_error.type,parentSchema:schema12.properties.prompt.items.properties.example.items.properties.is_error,data:data285};
if(vErrors === null){
vErrors = [err442];
}
else {
vErrors.push(err442);
}
errors++;
}
}
if(data280.answers !== undefined){
let data286 = data280.answers;
if(Array.isArray(data286)){
const len44 = data286.length;
for(let i44=0; i44<len44; i44++){
let data287 = data286[i44];
const _errs634 = errors;
let valid150 = false;
const _errs635 = errors;
if(typeof data287 !== "string"){
const err443 = {instancePath:instancePath+"/prompt/" + i33+"/example/" + i42+"/answers/" + i44,schemaPath:"#/properties/prompt/items/properties/example/items/properties/answers/items/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.prompt.items.properties.example.items.properties.answers.items.anyOf[0].type,parentSchema:schema12.properties.prompt.items.properties.example.items.properties.answers.items.anyOf[0],data:data287};
if(vErrors === null){
vErrors = [err443];
}
else {
vErrors.push(err443);
}
errors++;
}
var _valid8 = _errs635 === errors;
valid150 = valid150 || _valid8;
if(!valid150){
const _errs637 = errors;
if(!(data287 && typeof data287 == "object" && !Array.isArray(data287))){
const err444 = {instancePath:instancePath+"/prompt/" + i33+"/example/" + i42+"/answers/" + i44,schemaPath:"#/properties/prompt/items/properties/example/items/properties/answers/items/anyOf/1/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.prompt.items.properties.example.items.properties.answers.items.anyOf[1].type,parentSchema:schema12.properties.prompt.items.properties.example.items.properties.answers.items.anyOf[1],data:data287};
if(vErrors === null){
vErrors = [err444];
}
else {
vErrors.push(err444);
}
errors++;
}
var _valid8 = _errs637 === errors;
valid150 = valid150 || _valid8;
if(!valid150){
const _errs639 = errors;
if(false !== data287){
const err445 = {instancePath:instancePath+"/prompt/" + i33+"/example/" + i42+"/answers/" + i44,schemaPath:"#/properties/prompt/items/properties/example/items/properties/answers/items/anyOf/2/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema12.properties.prompt.items.properties.example.items.properties.answers.items.anyOf[2],data:data287};
if(vErrors === null){
vErrors = [err445];
}
else {
vErrors.push(err445);
}
errors++;
}
var _valid8 = _errs639 === errors;
valid150 = valid150 || _valid8;
}
}
if(!valid150){
const err446 = {instancePath:instancePath+"/prompt/" + i33+"/example/" + i42+"/answers/" + i44,schemaPath:"#/properties/prompt/items/properties/example/items/properties/answers/items/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema12.properties.prompt.items.properties.example.items.properties.answers.items.anyOf,parentSchema:schema12.properties.prompt.items.properties.example.items.properties.answers.items,data:data287};
if(vErrors === null){
vErrors = [err446];
}
else {
vErrors.push(err446);
}
errors++;
}
else {
errors = _errs634;
if(vErrors !== null){
if(_errs634){
vErrors.length = _errs634;
}
else {
vErrors = null;
}
}
}
}
}
else {
const err447 = {instancePath:instancePath+"/prompt/" + i33+"/example/" + i42+"/answers",schemaPath:"#/properties/prompt/items/properties/example/items/properties/answers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.prompt.items.properties.example.items.properties.answers.type,parentSchema:schema12.properties.prompt.items.properties.example.items.properties.answers,data:data286};
if(vErrors === null){
vErrors = [err447];
}
else {
vErrors.push(err447);
}
errors++;
}
}
}
else {
const err448 = {instancePath:instancePath+"/prompt/" + i33+"/example/" + i42,schemaPath:"#/properties/prompt/items/properties/example/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.prompt.items.properties.example.items.type,parentSchema:schema12.properties.prompt.items.properties.example.items,data:data280};
if(vErrors === null){
vErrors = [err448];
}
else {
vErrors.push(err448);
}
errors++;
}
}
}
else {
const err449 = {instancePath:instancePath+"/prompt/" + i33+"/example",schemaPath:"#/properties/prompt/items/properties/example/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.prompt.items.properties.example.type,parentSchema:schema12.properties.prompt.items.properties.example,data:data279};
if(vErrors === null){
vErrors = [err449];
}
else {
vErrors.push(err449);
}
errors++;
}
}
if(data238.remote_name !== undefined){
let data288 = data238.remote_name;
if(typeof data288 === "string"){
if(func2(data288) < 1){
const err450 = {instancePath:instancePath+"/prompt/" + i33+"/remote_name",schemaPath:"#/properties/prompt/items/properties/remote_name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.prompt.items.properties.remote_name,data:data288};
if(vErrors === null){
vErrors = [err450];
}
else {
vErrors.push(err450);
}
errors++;
}
}
else {
const err451 = {instancePath:instancePath+"/prompt/" + i33+"/remote_name",schemaPath:"#/properties/prompt/items/properties/remote_name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.prompt.items.properties.remote_name.type,parentSchema:schema12.properties.prompt.items.properties.remote_name,data:data288};
if(vErrors === null){
vErrors = [err451];
}
else {
vErrors.push(err451);
}
errors++;
}
}
}
else {
const err452 = {instancePath:instancePath+"/prompt/" + i33,schemaPath:"#/properties/prompt/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.prompt.items.type,parentSchema:schema12.properties.prompt.items,data:data238};
if(vErrors === null){
vErrors = [err452];
}
else {
vErrors.push(err452);
}
errors++;
}
}
}
else {
const err453 = {instancePath:instancePath+"/prompt",schemaPath:"#/properties/prompt/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.prompt.type,parentSchema:schema12.properties.prompt,data:data237};
if(vErrors === null){
vErrors = [err453];
}
else {
vErrors.push(err453);
}
errors++;
}
}
if(data.resource !== undefined){
let data289 = data.resource;
if(Array.isArray(data289)){
const len45 = data289.length;
for(let i45=0; i45<len45; i45++){
let data290 = data289[i45];
if(data290 && typeof data290 == "object" && !Array.isArray(data290)){
if(data290.name === undefined){
const err454 = {instancePath:instancePath+"/resource/" + i45,schemaPath:"#/properties/resource/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'",schema:schema12.properties.resource.items.required,parentSchema:schema12.properties.resource.items,data:data290};
if(vErrors === null){
vErrors = [err454];
}
else {
vErrors.push(err454);
}
errors++;
}
if(data290.uri === undefined){
const err455 = {instancePath:instancePath+"/resource/" + i45,schemaPath:"#/properties/resource/items/required",keyword:"required",params:{missingProperty: "uri"},message:"must have required property '"+"uri"+"'",schema:schema12.properties.resource.items.required,parentSchema:schema12.properties.resource.items,data:data290};
if(vErrors === null){
vErrors = [err455];
}
else {
vErrors.push(err455);
}
errors++;
}
if(data290.name !== undefined){
let data291 = data290.name;
if(typeof data291 === "string"){
if(func2(data291) < 1){
const err456 = {instancePath:instancePath+"/resource/" + i45+"/name",schemaPath:"#/properties/resource/items/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.resource.items.properties.name,data:data291};
if(vErrors === null){
vErrors = [err456];
}
else {
vErrors.push(err456);
}
errors++;
}
}
else {
const err457 = {instancePath:instancePath+"/resource/" + i45+"/name",schemaPath:"#/properties/resource/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.resource.items.properties.name.type,parentSchema:schema12.properties.resource.items.properties.name,data:data291};
if(vErrors === null){
vErrors = [err457];
}
else {
vErrors.push(err457);
}
errors++;
}
}
if(data290.title !== undefined){
let data292 = data290.title;
if(typeof data292 !== "string"){
const err458 = {instancePath:instancePath+"/resource/" + i45+"/title",schemaPath:"#/properties/resource/items/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.resource.items.properties.title.type,parentSchema:schema12.properties.resource.items.properties.title,data:data292};
if(vErrors === null){
vErrors = [err458];
}
else {
vErrors.push(err458);
}
errors++;
}
}
if(data290.description !== undefined){
let data293 = data290.description;
if(typeof data293 !== "string"){
const err459 = {instancePath:instancePath+"/resource/" + i45+"/description",schemaPath:"#/properties/resource/items/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.resource.items.properties.description.type,parentSchema:schema12.properties.resource.items.properties.description,data:data293};
if(vErrors === null){
vErrors = [err459];
}
else {
vErrors.push(err459);
}
errors++;
}
}
if(data290.category !== undefined){
let data294 = data290.category;
if(typeof data294 === "string"){
if(func2(data294) < 1){
const err460 = {instancePath:instancePath+"/resource/" + i45+"/category",schemaPath:"#/properties/resource/items/properties/category/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.resource.items.properties.category,data:data294};
if(vErrors === null){
vErrors = [err460];
}
else {
vErrors.push(err460);
}
errors++;
}
}
else {
const err461 = {instancePath:instancePath+"/resource/" + i45+"/category",schemaPath:"#/properties/resource/items/properties/category/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.resource.items.properties.category.type,parentSchema:schema12.properties.resource.items.properties.category,data:data294};
if(vErrors === null){
vErrors = [err461];
}
else {
vErrors.push(err461);
}
errors++;
}
}
if(data290.icons !== undefined){
let data295 = data290.icons;
if(Array.isArray(data295)){
const len46 = data295.length;
for(let i46=0; i46<len46; i46++){
let data296 = data295[i46];
if(data296 && typeof data296 == "object" && !Array.isArray(data296)){
if(data296.src === undefined){
const err462 = {instancePath:instancePath+"/resource/" + i45+"/icons/" + i46,schemaPath:"#/properties/resource/items/properties/icons/items/required",keyword:"required",params:{missingProperty: "src"},message:"must have required property '"+"src"+"'",schema:schema12.properties.resource.items.properties.icons.items.required,parentSchema:schema12.properties.resource.items.properties.icons.items,data:data296};
if(vErrors === null){
vErrors = [err462];
}
else {
vErrors.push(err462);
}
errors++;
}
if(data296.src !== undefined){
let data297 = data296.src;
if(typeof data297 !== "string"){
const err463 = {instancePath:instancePath+"/resource/" + i45+"/icons/" + i46+"/src",schemaPath:"#/properties/resource/items/properties/icons/items/properties/src/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.resource.items.properties.icons.items.properties.src.type,parentSchema:schema12.properties.resource.items.properties.icons.items.properties.src,data:data297};
if(vErrors === null){
vErrors = [err463];
}
else {
vErrors.push(err463);
}
errors++;
}
}
}
else {
const err464 = {instancePath:instancePath+"/resource/" + i45+"/icons/" + i46,schemaPath:"#/properties/resource/items/properties/icons/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.resource.items.properties.icons.items.type,parentSchema:schema12.properties.resource.items.properties.icons.items,data:data296};
if(vErrors === null){
vErrors = [err464];
}
else {
vErrors.push(err464);
}
errors++;
}
}
}
else {
const err465 = {instancePath:instancePath+"/resource/" + i45+"/icons",schemaPath:"#/properties/resource/items/properties/icons/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.resource.items.properties.icons.type,parentSchema:schema12.properties.resource.items.properties.icons,data:data295};
if(vErrors === null){
vErrors = [err465];
}
else {
vErrors.push(err465);
}
errors++;
}
}
if(data290.meta !== undefined){
let data298 = data290.meta;
if((!(data298 && typeof data298 == "object" && !Array.isArray(data298))) && (typeof data298 !== "string")){
const err466 = {instancePath:instancePath+"/resource/" + i45+"/meta",schemaPath:"#/properties/resource/items/properties/meta/type",keyword:"type",params:{type: schema12.properties.resource.items.properties.meta.type},message:"must be object,string",schema:schema12.properties.resource.items.properties.meta.type,parentSchema:schema12.properties.resource.items.properties.meta,data:data298};
if(vErrors === null){
vErrors = [err466];
}
else {
vErrors.push(err466);
}
errors++;
}
}
if(data290.extra !== undefined){
let data299 = data290.extra;
if((!(data299 && typeof data299 == "object" && !Array.isArray(data299))) && (typeof data299 !== "string")){
const err467 = {instancePath:instancePath+"/resource/" + i45+"/extra",schemaPath:"#/properties/resource/items/properties/extra/type",keyword:"type",params:{type: schema12.properties.resource.items.properties.extra.type},message:"must be object,string",schema:schema12.properties.resource.items.properties.extra.type,parentSchema:schema12.properties.resource.items.properties.extra,data:data299};
if(vErrors === null){
vErrors = [err467];
}
else {
vErrors.push(err467);
}
errors++;
}
}
if(data290.presets !== undefined){
let data300 = data290.presets;
if(Array.isArray(data300)){
const len47 = data300.length;
for(let i47=0; i47<len47; i47++){
let data301 = data300[i47];
if(typeof data301 === "string"){
if(func2(data301) < 1){
const err468 = {instancePath:instancePath+"/resource/" + i45+"/presets/" + i47,schemaPath:"#/properties/resource/items/properties/presets/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.resource.items.properties.presets.items,data:data301};
if(vErrors === null){
vErrors = [err468];
}
else {
vErrors.push(err468);
}
errors++;
}
}
else {
const err469 = {instancePath:instancePath+"/resource/" + i45+"/presets/" + i47,schemaPath:"#/properties/resource/items/properties/presets/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.resource.items.properties.presets.items.type,parentSchema:schema12.properties.resource.items.properties.presets.items,data:data301};
if(vErrors === null){
vErrors = [err469];
}
else {
vErrors.push(err469);
}
errors++;
}
}
}
else {
const err470 = {instancePath:instancePath+"/resource/" + i45+"/presets",schemaPath:"#/properties/resource/items/properties/presets/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.resource.items.properties.presets.type,parentSchema:schema12.properties.resource.items.properties.presets,data:data300};
if(vErrors === null){
vErrors = [err470];
}
else {
vErrors.push(err470);
}
errors++;
}
}
if(data290.profiles !== undefined){
let data302 = data290.profiles;
if(Array.isArray(data302)){
const len48 = data302.length;
for(let i48=0; i48<len48; i48++){
let data303 = data302[i48];
if(typeof data303 === "string"){
if(func2(data303) < 1){
const err471 = {instancePath:instancePath+"/resource/" + i45+"/profiles/" + i48,schemaPath:"#/properties/resource/items/properties/profiles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.resource.items.properties.profiles.items,data:data303};
if(vErrors === null){
vErrors = [err471];
}
else {
vErrors.push(err471);
}
errors++;
}
}
else {
const err472 = {instancePath:instancePath+"/resource/" + i45+"/profiles/" + i48,schemaPath:"#/properties/resource/items/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.resource.items.properties.profiles.items.type,parentSchema:schema12.properties.resource.items.properties.profiles.items,data:data303};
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
const err473 = {instancePath:instancePath+"/resource/" + i45+"/profiles",schemaPath:"#/properties/resource/items/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.resource.items.properties.profiles.type,parentSchema:schema12.properties.resource.items.properties.profiles,data:data302};
if(vErrors === null){
vErrors = [err473];
}
else {
vErrors.push(err473);
}
errors++;
}
}
if(data290.feature_gate !== undefined){
let data304 = data290.feature_gate;
if(typeof data304 === "string"){
if(func2(data304) < 1){
const err474 = {instancePath:instancePath+"/resource/" + i45+"/feature_gate",schemaPath:"#/properties/resource/items/properties/feature_gate/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.resource.items.properties.feature_gate,data:data304};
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
const err475 = {instancePath:instancePath+"/resource/" + i45+"/feature_gate",schemaPath:"#/properties/resource/items/properties/feature_gate/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.resource.items.properties.feature_gate.type,parentSchema:schema12.properties.resource.items.properties.feature_gate,data:data304};
if(vErrors === null){
vErrors = [err475];
}
else {
vErrors.push(err475);
}
errors++;
}
}
if(data290.deprecated !== undefined){
let data305 = data290.deprecated;
if((!(data305 && typeof data305 == "object" && !Array.isArray(data305))) && (typeof data305 !== "string")){
const err476 = {instancePath:instancePath+"/resource/" + i45+"/deprecated",schemaPath:"#/properties/resource/items/properties/deprecated/type",keyword:"type",params:{type: schema12.properties.resource.items.properties.deprecated.type},message:"must be object,string",schema:schema12.properties.resource.items.properties.deprecated.type,parentSchema:schema12.properties.resource.items.properties.deprecated,data:data305};
if(vErrors === null){
vErrors = [err476];
}
else {
vErrors.push(err476);
}
errors++;
}
if(data305 && typeof data305 == "object" && !Array.isArray(data305)){
for(const key46 in data305){
if(!((((key46 === "message") || (key46 === "since")) || (key46 === "use")) || (key46 === "remove_in"))){
const err477 = {instancePath:instancePath+"/resource/" + i45+"/deprecated",schemaPath:"#/properties/resource/items/properties/deprecated/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key46},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.resource.items.properties.deprecated,data:data305};
if(vErrors === null){
vErrors = [err477];
}
else {
vErrors.push(err477);
}
errors++;
}
}
if(data305.message !== undefined){
let data306 = data305.message;
if(typeof data306 !== "string"){
const err478 = {instancePath:instancePath+"/resource/" + i45+"/deprecated/message",schemaPath:"#/properties/resource/items/properties/deprecated/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.resource.items.properties.deprecated.properties.message.type,parentSchema:schema12.properties.resource.items.properties.deprecated.properties.message,data:data306};
if(vErrors === null){
vErrors = [err478];
}
else {
vErrors.push(err478);
}
errors++;
}
}
if(data305.since !== undefined){
let data307 = data305.since;
if(typeof data307 !== "string"){
const err479 = {instancePath:instancePath+"/resource/" + i45+"/deprecated/since",schemaPath:"#/properties/resource/items/properties/deprecated/properties/since/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.resource.items.properties.deprecated.properties.since.type,parentSchema:schema12.properties.resource.items.properties.deprecated.properties.since,data:data307};
if(vErrors === null){
vErrors = [err479];
}
else {
vErrors.push(err479);
}
errors++;
}
}
if(data305.use !== undefined){
let data308 = data305.use;
if(typeof data308 !== "string"){
const err480 = {instancePath:instancePath+"/resource/" + i45+"/deprecated/use",schemaPath:"#/properties/resource/items/properties/deprecated/properties/use/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.resource.items.properties.deprecated.properties.use.type,parentSchema:schema12.properties.resource.items.properties.deprecated.properties.use,data:data308};
if(vErrors === null){
vErrors = [err480];
}
else {
vErrors.push(err480);
}
errors++;
}
}
if(data305.remove_in !== undefined){
let data309 = data305.remove_in;
if(typeof data309 !== "string"){
const err481 = {instancePath:instancePath+"/resource/" + i45+"/deprecated/remove_in",schemaPath:"#/properties/resource/items/properties/deprecated/properties/remove_in/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.resource.items.properties.deprecated.properties.remove_in.type,parentSchema:schema12.properties.resource.items.properties.deprecated.properties.remove_in,data:data309};
if(vErrors === null){
vErrors = [err481];
}
else {
vErrors.push(err481);
}
errors++;
}
}
}
}
if(data290.timeout_ms !== undefined){
let data310 = data290.timeout_ms;
if(!((typeof data310 == "number") && (!(data310 % 1) && !isNaN(data310)))){
const err482 = {instancePath:instancePath+"/resource/" + i45+"/timeout_ms",schemaPath:"#/properties/resource/items/properties/timeout_ms/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema12.properties.resource.items.properties.timeout_ms.type,parentSchema:schema12.properties.resource.items.properties.timeout_ms,data:data310};
if(vErrors === null){
vErrors = [err482];
}
else {
vErrors.push(err482);
}
errors++;
}
if(typeof data310 == "number"){
if(data310 > 2147483647 || isNaN(data310)){
const err483 = {instancePath:instancePath+"/resource/" + i45+"/timeout_ms",schemaPath:"#/properties/resource/items/properties/timeout_ms/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema12.properties.resource.items.properties.timeout_ms,data:data310};
if(vErrors === null){
vErrors = [err483];
}
else {
vErrors.push(err483);
}
errors++;
}
if(data310 < 1 || isNaN(data310)){
const err484 = {instancePath:instancePath+"/resource/" + i45+"/timeout_ms",schemaPath:"#/properties/resource/items/properties/timeout_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema12.properties.resource.items.properties.timeout_ms,data:data310};
if(vErrors === null){
vErrors = [err484];
}
else {
vErrors.push(err484);
}
errors++;
}
}
}
if(data290.interactions !== undefined){
let data311 = data290.interactions;
if(Array.isArray(data311)){
const len49 = data311.length;
for(let i49=0; i49<len49; i49++){
let data312 = data311[i49];
if(!((((data312 === "text") || (data312 === "form")) || (data312 === "sampling")) || (data312 === "roots"))){
const err485 = {instancePath:instancePath+"/resource/" + i45+"/interactions/" + i49,schemaPath:"#/properties/resource/items/properties/interactions/items/enum",keyword:"enum",params:{allowedValues: schema12.properties.resource.items.properties.interactions.items.enum},message:"must be equal to one of the allowed values",schema:schema12.properties.resource.items.properties.interactions.items.enum,parentSchema:schema12.properties.resource.items.properties.interactions.items,data:data312};
if(vErrors === null){
vErrors = [err485];
}
else {
vErrors.push(err485);
}
errors++;
}
}
}
else {
const err486 = {instancePath:instancePath+"/resource/" + i45+"/interactions",schemaPath:"#/properties/resource/items/properties/interactions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.resource.items.properties.interactions.type,parentSchema:schema12.properties.resource.items.properties.interactions,data:data311};
if(vErrors === null){
vErrors = [err486];
}
else {
vErrors.push(err486);
}
errors++;
}
}
if(data290.handler !== undefined){
let data313 = data290.handler;
if(typeof data313 === "string"){
if(func2(data313) < 1){
const err487 = {instancePath:instancePath+"/resource/" + i45+"/handler",schemaPath:"#/properties/resource/items/properties/handler/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.resource.items.properties.handler,data:data313};
if(vErrors === null){
vErrors = [err487];
}
else {
vErrors.push(err487);
}
errors++;
}
}
else {
const err488 = {instancePath:instancePath+"/resource/" + i45+"/handler",schemaPath:"#/properties/resource/items/properties/handler/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.resource.items.properties.handler.type,parentSchema:schema12.properties.resource.items.properties.handler,data:data313};
if(vErrors === null){
vErrors = [err488];
}
else {
vErrors.push(err488);
}
errors++;
}
}
if(data290.source !== undefined){
let data314 = data290.source;
if(typeof data314 === "string"){
if(func2(data314) < 1){
const err489 = {instancePath:instancePath+"/resource/" + i45+"/source",schemaPath:"#/properties/resource/items/properties/source/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.resource.items.properties.source,data:data314};
if(vErrors === null){
vErrors = [err489];
}
else {
vErrors.push(err489);
}
errors++;
}
}
else {
const err490 = {instancePath:instancePath+"/resource/" + i45+"/source",schemaPath:"#/properties/resource/items/properties/source/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.resource.items.properties.source.type,parentSchema:schema12.properties.resource.items.properties.source,data:data314};
if(vErrors === null){
vErrors = [err490];
}
else {
vErrors.push(err490);
}
errors++;
}
}
if(data290.allow !== undefined){
let data315 = data290.allow;
if(Array.isArray(data315)){
const len50 = data315.length;
for(let i50=0; i50<len50; i50++){
let data316 = data315[i50];
if(typeof data316 === "string"){
if(func2(data316) < 1){
const err491 = {instancePath:instancePath+"/resource/" + i45+"/allow/" + i50,schemaPath:"#/properties/resource/items/properties/allow/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.resource.items.properties.allow.items,data:data316};
if(vErrors === null){
vErrors = [err491];
}
else {
vErrors.push(err491);
}
errors++;
}
}
else {
const err492 = {instancePath:instancePath+"/resource/" + i45+"/allow/" + i50,schemaPath:"#/properties/resource/items/properties/allow/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.resource.items.properties.allow.items.type,parentSchema:schema12.properties.resource.items.properties.allow.items,data:data316};
if(vErrors === null){
vErrors = [err492];
}
else {
vErrors.push(err492);
}
errors++;
}
}
}
else {
const err493 = {instancePath:instancePath+"/resource/" + i45+"/allow",schemaPath:"#/properties/resource/items/properties/allow/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.resource.items.properties.allow.type,parentSchema:schema12.properties.resource.items.properties.allow,data:data315};
if(vErrors === null){
vErrors = [err493];
}
else {
vErrors.push(err493);
}
errors++;
}
}
if(data290.scopes !== undefined){
let data317 = data290.scopes;
if(Array.isArray(data317)){
const len51 = data317.length;
for(let i51=0; i51<len51; i51++){
let data318 = data317[i51];
if(typeof data318 === "string"){
if(func2(data318) < 1){
const err494 = {instancePath:instancePath+"/resource/" + i45+"/scopes/" + i51,schemaPath:"#/properties/resource/items/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.resource.items.properties.scopes.items,data:data318};
if(vErrors === null){
vErrors = [err494];
}
else {
vErrors.push(err494);
}
errors++;
}
}
else {
const err495 = {instancePath:instancePath+"/resource/" + i45+"/scopes/" + i51,schemaPath:"#/properties/resource/items/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.resource.items.properties.scopes.items.type,parentSchema:schema12.properties.resource.items.properties.scopes.items,data:data318};
if(vErrors === null){
vErrors = [err495];
}
else {
vErrors.push(err495);
}
errors++;
}
}
}
else {
const err496 = {instancePath:instancePath+"/resource/" + i45+"/scopes",schemaPath:"#/properties/resource/items/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.resource.items.properties.scopes.type,parentSchema:schema12.properties.resource.items.properties.scopes,data:data317};
if(vErrors === null){
vErrors = [err496];
}
else {
vErrors.push(err496);
}
errors++;
}
}
if(data290.roles !== undefined){
let data319 = data290.roles;
if(Array.isArray(data319)){
if(data319.length < 1){
const err497 = {instancePath:instancePath+"/resource/" + i45+"/roles",schemaPath:"#/properties/resource/items/properties/roles/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema12.properties.resource.items.properties.roles,data:data319};
if(vErrors === null){
vErrors = [err497];
}
else {
vErrors.push(err497);
}
errors++;
}
const len52 = data319.length;
for(let i52=0; i52<len52; i52++){
let data320 = data319[i52];
if(typeof data320 === "string"){
if(func2(data320) < 1){
const err498 = {instancePath:instancePath+"/resource/" + i45+"/roles/" + i52,schemaPath:"#/properties/resource/items/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.resource.items.properties.roles.items,data:data320};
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
const err499 = {instancePath:instancePath+"/resource/" + i45+"/roles/" + i52,schemaPath:"#/properties/resource/items/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.resource.items.properties.roles.items.type,parentSchema:schema12.properties.resource.items.properties.roles.items,data:data320};
if(vErrors === null){
vErrors = [err499];
}
else {
vErrors.push(err499);
}
errors++;
}
}
}
else {
const err500 = {instancePath:instancePath+"/resource/" + i45+"/roles",schemaPath:"#/properties/resource/items/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.resource.items.properties.roles.type,parentSchema:schema12.properties.resource.items.properties.roles,data:data319};
if(vErrors === null){
vErrors = [err500];
}
else {
vErrors.push(err500);
}
errors++;
}
}
if(data290.text !== undefined){
let data321 = data290.text;
if(typeof data321 !== "string"){
const err501 = {instancePath:instancePath+"/resource/" + i45+"/text",schemaPath:"#/properties/resource/items/properties/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.resource.items.properties.text.type,parentSchema:schema12.properties.resource.items.properties.text,data:data321};
if(vErrors === null){
vErrors = [err501];
}
else {
vErrors.push(err501);
}
errors++;
}
}
if(data290.file !== undefined){
let data322 = data290.file;
if(typeof data322 === "string"){
if(func2(data322) < 1){
const err502 = {instancePath:instancePath+"/resource/" + i45+"/file",schemaPath:"#/properties/resource/items/properties/file/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.resource.items.properties.file,data:data322};
if(vErrors === null){
vErrors = [err502];
}
else {
vErrors.push(err502);
}
errors++;
}
}
else {
const err503 = {instancePath:instancePath+"/resource/" + i45+"/file",schemaPath:"#/properties/resource/items/properties/file/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.resource.items.properties.file.type,parentSchema:schema12.properties.resource.items.properties.file,data:data322};
if(vErrors === null){
vErrors = [err503];
}
else {
vErrors.push(err503);
}
errors++;
}
}
if(data290.arguments !== undefined){
let data323 = data290.arguments;
if(data323 && typeof data323 == "object" && !Array.isArray(data323)){
for(const key47 in data323){
let data324 = data323[key47];
if(data324 && typeof data324 == "object" && !Array.isArray(data324)){
for(const key48 in data324){
if(!(((((key48 === "title") || (key48 === "description")) || (key48 === "required")) || (key48 === "values")) || (key48 === "complete"))){
const err504 = {instancePath:instancePath+"/resource/" + i45+"/arguments/" + key47.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key48},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.resource.items.properties.arguments.additionalProperties,data:data324};
if(vErrors === null){
vErrors = [err504];
}
else {
vErrors.push(err504);
}
errors++;
}
}
if(data324.title !== undefined){
let data325 = data324.title;
if(typeof data325 !== "string"){
const err505 = {instancePath:instancePath+"/resource/" + i45+"/arguments/" + key47.replace(/~/g, "~0").replace(/\//g, "~1")+"/title",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.resource.items.properties.arguments.additionalProperties.properties.title.type,parentSchema:schema12.properties.resource.items.properties.arguments.additionalProperties.properties.title,data:data325};
if(vErrors === null){
vErrors = [err505];
}
else {
vErrors.push(err505);
}
errors++;
}
}
if(data324.description !== undefined){
let data326 = data324.description;
if(typeof data326 !== "string"){
const err506 = {instancePath:instancePath+"/resource/" + i45+"/arguments/" + key47.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.resource.items.properties.arguments.additionalProperties.properties.description.type,parentSchema:schema12.properties.resource.items.properties.arguments.additionalProperties.properties.description,data:data326};
if(vErrors === null){
vErrors = [err506];
}
else {
vErrors.push(err506);
}
errors++;
}
}
if(data324.required !== undefined){
let data327 = data324.required;
if(typeof data327 !== "boolean"){
const err507 = {instancePath:instancePath+"/resource/" + i45+"/arguments/" + key47.replace(/~/g, "~0").replace(/\//g, "~1")+"/required",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/required/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema12.properties.resource.items.properties.arguments.additionalProperties.properties.required.type,parentSchema:schema12.properties.resource.items.properties.arguments.additionalProperties.properties.required,data:data327};
if(vErrors === null){
vErrors = [err507];
}
else {
vErrors.push(err507);
}
errors++;
}
}
if(data324.values !== undefined){
let data328 = data324.values;
if(Array.isArray(data328)){
const len53 = data328.length;
for(let i53=0; i53<len53; i53++){
let data329 = data328[i53];
if(typeof data329 === "string"){
if(func2(data329) < 1){
const err508 = {instancePath:instancePath+"/resource/" + i45+"/arguments/" + key47.replace(/~/g, "~0").replace(/\//g, "~1")+"/values/" + i53,schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/values/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.resource.items.properties.arguments.additionalProperties.properties.values.items,data:data329};
if(vErrors === null){
vErrors = [err508];
}
else {
vErrors.push(err508);
}
errors++;
}
}
else {
const err509 = {instancePath:instancePath+"/resource/" + i45+"/arguments/" + key47.replace(/~/g, "~0").replace(/\//g, "~1")+"/values/" + i53,schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/values/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.resource.items.properties.arguments.additionalProperties.properties.values.items.type,parentSchema:schema12.properties.resource.items.properties.arguments.additionalProperties.properties.values.items,data:data329};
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
const err510 = {instancePath:instancePath+"/resource/" + i45+"/arguments/" + key47.replace(/~/g, "~0").replace(/\//g, "~1")+"/values",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/values/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.resource.items.properties.arguments.additionalProperties.properties.values.type,parentSchema:schema12.properties.resource.items.properties.arguments.additionalProperties.properties.values,data:data328};
if(vErrors === null){
vErrors = [err510];
}
else {
vErrors.push(err510);
}
errors++;
}
}
if(data324.complete !== undefined){
let data330 = data324.complete;
if(typeof data330 === "string"){
if(func2(data330) < 1){
const err511 = {instancePath:instancePath+"/resource/" + i45+"/arguments/" + key47.replace(/~/g, "~0").replace(/\//g, "~1")+"/complete",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/complete/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.resource.items.properties.arguments.additionalProperties.properties.complete,data:data330};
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
const err512 = {instancePath:instancePath+"/resource/" + i45+"/arguments/" + key47.replace(/~/g, "~0").replace(/\//g, "~1")+"/complete",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/complete/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.resource.items.properties.arguments.additionalProperties.properties.complete.type,parentSchema:schema12.properties.resource.items.properties.arguments.additionalProperties.properties.complete,data:data330};
if(vErrors === null){
vErrors = [err512];
}
else {
vErrors.push(err512);
}
errors++;
}
}
}
else {
const err513 = {instancePath:instancePath+"/resource/" + i45+"/arguments/" + key47.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.resource.items.properties.arguments.additionalProperties.type,parentSchema:schema12.properties.resource.items.properties.arguments.additionalProperties,data:data324};
if(vErrors === null){
vErrors = [err513];
}
else {
vErrors.push(err513);
}
errors++;
}
}
}
else {
const err514 = {instancePath:instancePath+"/resource/" + i45+"/arguments",schemaPath:"#/properties/resource/items/properties/arguments/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.resource.items.properties.arguments.type,parentSchema:schema12.properties.resource.items.properties.arguments,data:data323};
if(vErrors === null){
vErrors = [err514];
}
else {
vErrors.push(err514);
}
errors++;
}
}
if(data290.example !== undefined){
let data331 = data290.example;
if(Array.isArray(data331)){
const len54 = data331.length;
for(let i54=0; i54<len54; i54++){
let data332 = data331[i54];
if(data332 && typeof data332 == "object" && !Array.isArray(data332)){
for(const key49 in data332){
if(!(((((key49 === "arguments") || (key49 === "uri")) || (key49 === "contains")) || (key49 === "is_error")) || (key49 === "answers"))){
const err515 = {instancePath:instancePath+"/resource/" + i45+"/example/" + i54,schemaPath:"#/properties/resource/items/properties/example/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key49},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.resource.items.properties.example.items,data:data332};
if(vErrors === null){
vErrors = [err515];
}
else {
vErrors.push(err515);
}
errors++;
}
}
if(data332.arguments !== undefined){
let data333 = data332.arguments;
if(data333 && typeof data333 == "object" && !Array.isArray(data333)){
for(const key50 in data333){
let data334 = data333[key50];
if(typeof data334 !== "string"){
const err516 = {instancePath:instancePath+"/resource/" + i45+"/example/" + i54+"/arguments/" + key50.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/resource/items/properties/example/items/properties/arguments/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.resource.items.properties.example.items.properties.arguments.additionalProperties.type,parentSchema:schema12.properties.resource.items.properties.example.items.properties.arguments.additionalProperties,data:data334};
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
const err517 = {instancePath:instancePath+"/resource/" + i45+"/example/" + i54+"/arguments",schemaPath:"#/properties/resource/items/properties/example/items/properties/arguments/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.resource.items.properties.example.items.properties.arguments.type,parentSchema:schema12.properties.resource.items.properties.example.items.properties.arguments,data:data333};
if(vErrors === null){
vErrors = [err517];
}
else {
vErrors.push(err517);
}
errors++;
}
}
if(data332.uri !== undefined){
let data335 = data332.uri;
if(typeof data335 === "string"){
if(func2(data335) < 1){
const err518 = {instancePath:instancePath+"/resource/" + i45+"/example/" + i54+"/uri",schemaPath:"#/properties/resource/items/properties/example/items/properties/uri/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.resource.items.properties.example.items.properties.uri,data:data335};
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
const err519 = {instancePath:instancePath+"/resource/" + i45+"/example/" + i54+"/uri",schemaPath:"#/properties/resource/items/properties/example/items/properties/uri/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.resource.items.properties.example.items.properties.uri.type,parentSchema:schema12.properties.resource.items.properties.example.items.properties.uri,data:data335};
if(vErrors === null){
vErrors = [err519];
}
else {
vErrors.push(err519);
}
errors++;
}
}
if(data332.contains !== undefined){
let data336 = data332.contains;
if((typeof data336 !== "string") && (!(Array.isArray(data336)))){
const err520 = {instancePath:instancePath+"/resource/" + i45+"/example/" + i54+"/contains",schemaPath:"#/properties/resource/items/properties/example/items/properties/contains/type",keyword:"type",params:{type: schema12.properties.resource.items.properties.example.items.properties.contains.type},message:"must be string,array",schema:schema12.properties.resource.items.properties.example.items.properties.contains.type,parentSchema:schema12.properties.resource.items.properties.example.items.properties.contains,data:data336};
if(vErrors === null){
vErrors = [err520];
}
else {
vErrors.push(err520);
}
errors++;
}
if(Array.isArray(data336)){
const len55 = data336.length;
for(let i55=0; i55<len55; i55++){
let data337 = data336[i55];
if(typeof data337 !== "string"){
const err521 = {instancePath:instancePath+"/resource/" + i45+"/example/" + i54+"/contains/" + i55,schemaPath:"#/properties/resource/items/properties/example/items/properties/contains/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.resource.items.properties.example.items.properties.contains.items.type,parentSchema:schema12.properties.resource.items.properties.example.items.properties.contains.items,data:data337};
if(vErrors === null){
vErrors = [err521];
}
else {
vErrors.push(err521);
}
errors++;
}
}
}
}
if(data332.is_error !== undefined){
let data338 = data332.is_error;
if(typeof data338 !== "boolean"){
const err522 = {instancePath:instancePath+"/resource/" + i45+"/example/" + i54+"/is_error",schemaPath:"#/properties/resource/items/properties/example/items/properties/is_error/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema12.properties.resource.items.properties.example.items.properties.is_error.type,parentSchema:schema12.properties.resource.items.properties.example.items.properties.is_error,data:data338};
if(vErrors === null){
vErrors = [err522];
}
else {
vErrors.push(err522);
}
errors++;
}
}
if(data332.answers !== undefined){
let data339 = data332.answers;
if(Array.isArray(data339)){
const len56 = data339.length;
for(let i56=0; i56<len56; i56++){
let data340 = data339[i56];
const _errs749 = errors;
let valid182 = false;
const _errs750 = errors;
if(typeof data340 !== "string"){
const err523 = {instancePath:instancePath+"/resource/" + i45+"/example/" + i54+"/answers/" + i56,schemaPath:"#/properties/resource/items/properties/example/items/properties/answers/items/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.resource.items.properties.example.items.properties.answers.items.anyOf[0].type,parentSchema:schema12.properties.resource.items.properties.example.items.properties.answers.items.anyOf[0],data:data340};
if(vErrors === null){
vErrors = [err523];
}
else {
vErrors.push(err523);
}
errors++;
}
var _valid9 = _errs750 === errors;
valid182 = valid182 || _valid9;
if(!valid182){
const _errs752 = errors;
if(!(data340 && typeof data340 == "object" && !Array.isArray(data340))){
const err524 = {instancePath:instancePath+"/resource/" + i45+"/example/" + i54+"/answers/" + i56,schemaPath:"#/properties/resource/items/properties/example/items/properties/answers/items/anyOf/1/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.resource.items.properties.example.items.properties.answers.items.anyOf[1].type,parentSchema:schema12.properties.resource.items.properties.example.items.properties.answers.items.anyOf[1],data:data340};
if(vErrors === null){
vErrors = [err524];
}
else {
vErrors.push(err524);
}
errors++;
}
var _valid9 = _errs752 === errors;
valid182 = valid182 || _valid9;
if(!valid182){
const _errs754 = errors;
if(false !== data340){
const err525 = {instancePath:instancePath+"/resource/" + i45+"/example/" + i54+"/answers/" + i56,schemaPath:"#/properties/resource/items/properties/example/items/properties/answers/items/anyOf/2/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema12.properties.resource.items.properties.example.items.properties.answers.items.anyOf[2],data:data340};
if(vErrors === null){
vErrors = [err525];
}
else {
vErrors.push(err525);
}
errors++;
}
var _valid9 = _errs754 === errors;
valid182 = valid182 || _valid9;
}
}
if(!valid182){
const err526 = {instancePath:instancePath+"/resource/" + i45+"/example/" + i54+"/answers/" + i56,schemaPath:"#/properties/resource/items/properties/example/items/properties/answers/items/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema12.properties.resource.items.properties.example.items.properties.answers.items.anyOf,parentSchema:schema12.properties.resource.items.properties.example.items.properties.answers.items,data:data340};
if(vErrors === null){
vErrors = [err526];
}
else {
vErrors.push(err526);
}
errors++;
}
else {
errors = _errs749;
if(vErrors !== null){
if(_errs749){
vErrors.length = _errs749;
}
else {
vErrors = null;
}
}
}
}
}
else {
const err527 = {instancePath:instancePath+"/resource/" + i45+"/example/" + i54+"/answers",schemaPath:"#/properties/resource/items/properties/example/items/properties/answers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.resource.items.properties.example.items.properties.answers.type,parentSchema:schema12.properties.resource.items.properties.example.items.properties.answers,data:data339};
if(vErrors === null){
vErrors = [err527];
}
else {
vErrors.push(err527);
}
errors++;
}
}
}
else {
const err528 = {instancePath:instancePath+"/resource/" + i45+"/example/" + i54,schemaPath:"#/properties/resource/items/properties/example/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.resource.items.properties.example.items.type,parentSchema:schema12.properties.resource.items.properties.example.items,data:data332};
if(vErrors === null){
vErrors = [err528];
}
else {
vErrors.push(err528);
}
errors++;
}
}
}
else {
const err529 = {instancePath:instancePath+"/resource/" + i45+"/example",schemaPath:"#/properties/resource/items/properties/example/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.resource.items.properties.example.type,parentSchema:schema12.properties.resource.items.properties.example,data:data331};
if(vErrors === null){
vErrors = [err529];
}
else {
vErrors.push(err529);
}
errors++;
}
}
if(data290.uri !== undefined){
let data341 = data290.uri;
if(typeof data341 === "string"){
if(func2(data341) < 1){
const err530 = {instancePath:instancePath+"/resource/" + i45+"/uri",schemaPath:"#/properties/resource/items/properties/uri/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.resource.items.properties.uri,data:data341};
if(vErrors === null){
vErrors = [err530];
}
else {
vErrors.push(err530);
}
errors++;
}
}
else {
const err531 = {instancePath:instancePath+"/resource/" + i45+"/uri",schemaPath:"#/properties/resource/items/properties/uri/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.resource.items.properties.uri.type,parentSchema:schema12.properties.resource.items.properties.uri,data:data341};
if(vErrors === null){
vErrors = [err531];
}
else {
vErrors.push(err531);
}
errors++;
}
}
if(data290.mime_type !== undefined){
let data342 = data290.mime_type;
if(typeof data342 === "string"){
if(func2(data342) < 1){
const err532 = {instancePath:instancePath+"/resource/" + i45+"/mime_type",schemaPath:"#/properties/resource/items/properties/mime_type/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.resource.items.properties.mime_type,data:data342};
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
const err533 = {instancePath:instancePath+"/resource/" + i45+"/mime_type",schemaPath:"#/properties/resource/items/properties/mime_type/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.resource.items.properties.mime_type.type,parentSchema:schema12.properties.resource.items.properties.mime_type,data:data342};
if(vErrors === null){
vErrors = [err533];
}
else {
vErrors.push(err533);
}
errors++;
}
}
if(data290.list !== undefined){
let data343 = data290.list;
if(typeof data343 === "string"){
if(func2(data343) < 1){
const err534 = {instancePath:instancePath+"/resource/" + i45+"/list",schemaPath:"#/properties/resource/items/properties/list/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.resource.items.properties.list,data:data343};
if(vErrors === null){
vErrors = [err534];
}
else {
vErrors.push(err534);
}
errors++;
}
}
else {
const err535 = {instancePath:instancePath+"/resource/" + i45+"/list",schemaPath:"#/properties/resource/items/properties/list/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.resource.items.properties.list.type,parentSchema:schema12.properties.resource.items.properties.list,data:data343};
if(vErrors === null){
vErrors = [err535];
}
else {
vErrors.push(err535);
}
errors++;
}
}
}
else {
const err536 = {instancePath:instancePath+"/resource/" + i45,schemaPath:"#/properties/resource/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.resource.items.type,parentSchema:schema12.properties.resource.items,data:data290};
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
const err537 = {instancePath:instancePath+"/resource",schemaPath:"#/properties/resource/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.resource.type,parentSchema:schema12.properties.resource,data:data289};
if(vErrors === null){
vErrors = [err537];
}
else {
vErrors.push(err537);
}
errors++;
}
}
if(data.categories !== undefined){
let data344 = data.categories;
if(data344 && typeof data344 == "object" && !Array.isArray(data344)){
for(const key51 in data344){
let data345 = data344[key51];
if(data345 && typeof data345 == "object" && !Array.isArray(data345)){
if(data345.description !== undefined){
let data346 = data345.description;
if(typeof data346 !== "string"){
const err538 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/categories/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.categories.additionalProperties.properties.description.type,parentSchema:schema12.properties.categories.additionalProperties.properties.description,data:data346};
if(vErrors === null){
vErrors = [err538];
}
else {
vErrors.push(err538);
}
errors++;
}
}
if(data345.namespace !== undefined){
let data347 = data345.namespace;
if(typeof data347 === "string"){
if(func2(data347) < 1){
const err539 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/namespace",schemaPath:"#/properties/categories/additionalProperties/properties/namespace/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.categories.additionalProperties.properties.namespace,data:data347};
if(vErrors === null){
vErrors = [err539];
}
else {
vErrors.push(err539);
}
errors++;
}
}
else {
const err540 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/namespace",schemaPath:"#/properties/categories/additionalProperties/properties/namespace/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.categories.additionalProperties.properties.namespace.type,parentSchema:schema12.properties.categories.additionalProperties.properties.namespace,data:data347};
if(vErrors === null){
vErrors = [err540];
}
else {
vErrors.push(err540);
}
errors++;
}
}
if(data345.tier !== undefined){
let data348 = data345.tier;
if(typeof data348 === "string"){
if(func2(data348) < 1){
const err541 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/tier",schemaPath:"#/properties/categories/additionalProperties/properties/tier/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.categories.additionalProperties.properties.tier,data:data348};
if(vErrors === null){
vErrors = [err541];
}
else {
vErrors.push(err541);
}
errors++;
}
}
else {
const err542 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/tier",schemaPath:"#/properties/categories/additionalProperties/properties/tier/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.categories.additionalProperties.properties.tier.type,parentSchema:schema12.properties.categories.additionalProperties.properties.tier,data:data348};
if(vErrors === null){
vErrors = [err542];
}
else {
vErrors.push(err542);
}
errors++;
}
}
if(data345.strict !== undefined){
let data349 = data345.strict;
if(typeof data349 !== "boolean"){
const err543 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/strict",schemaPath:"#/properties/categories/additionalProperties/properties/strict/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema12.properties.categories.additionalProperties.properties.strict.type,parentSchema:schema12.properties.categories.additionalProperties.properties.strict,data:data349};
if(vErrors === null){
vErrors = [err543];
}
else {
vErrors.push(err543);
}
errors++;
}
}
if(data345.annotations !== undefined){
let data350 = data345.annotations;
if((!(data350 && typeof data350 == "object" && !Array.isArray(data350))) && (typeof data350 !== "string")){
const err544 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/type",keyword:"type",params:{type: schema12.properties.categories.additionalProperties.properties.annotations.type},message:"must be object,string",schema:schema12.properties.categories.additionalProperties.properties.annotations.type,parentSchema:schema12.properties.categories.additionalProperties.properties.annotations,data:data350};
if(vErrors === null){
vErrors = [err544];
}
else {
vErrors.push(err544);
}
errors++;
}
if(data350 && typeof data350 == "object" && !Array.isArray(data350)){
for(const key52 in data350){
if(!(((((key52 === "read_only") || (key52 === "destructive")) || (key52 === "idempotent")) || (key52 === "open_world")) || (key52 === "title"))){
const err545 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key52},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.categories.additionalProperties.properties.annotations,data:data350};
if(vErrors === null){
vErrors = [err545];
}
else {
vErrors.push(err545);
}
errors++;
}
}
if(data350.read_only !== undefined){
let data351 = data350.read_only;
if(typeof data351 !== "boolean"){
const err546 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/read_only",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/properties/read_only/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema12.properties.categories.additionalProperties.properties.annotations.properties.read_only.type,parentSchema:schema12.properties.categories.additionalProperties.properties.annotations.properties.read_only,data:data351};
if(vErrors === null){
vErrors = [err546];
}
else {
vErrors.push(err546);
}
errors++;
}
}
if(data350.destructive !== undefined){
let data352 = data350.destructive;
if(typeof data352 !== "boolean"){
const err547 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/destructive",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/properties/destructive/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema12.properties.categories.additionalProperties.properties.annotations.properties.destructive.type,parentSchema:schema12.properties.categories.additionalProperties.properties.annotations.properties.destructive,data:data352};
if(vErrors === null){
vErrors = [err547];
}
else {
vErrors.push(err547);
}
errors++;
}
}
if(data350.idempotent !== undefined){
let data353 = data350.idempotent;
if(typeof data353 !== "boolean"){
const err548 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/idempotent",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/properties/idempotent/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema12.properties.categories.additionalProperties.properties.annotations.properties.idempotent.type,parentSchema:schema12.properties.categories.additionalProperties.properties.annotations.properties.idempotent,data:data353};
if(vErrors === null){
vErrors = [err548];
}
else {
vErrors.push(err548);
}
errors++;
}
}
if(data350.open_world !== undefined){
let data354 = data350.open_world;
if(typeof data354 !== "boolean"){
const err549 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/open_world",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/properties/open_world/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema12.properties.categories.additionalProperties.properties.annotations.properties.open_world.type,parentSchema:schema12.properties.categories.additionalProperties.properties.annotations.properties.open_world,data:data354};
if(vErrors === null){
vErrors = [err549];
}
else {
vErrors.push(err549);
}
errors++;
}
}
if(data350.title !== undefined){
let data355 = data350.title;
if(typeof data355 !== "string"){
const err550 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/title",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.categories.additionalProperties.properties.annotations.properties.title.type,parentSchema:schema12.properties.categories.additionalProperties.properties.annotations.properties.title,data:data355};
if(vErrors === null){
vErrors = [err550];
}
else {
vErrors.push(err550);
}
errors++;
}
}
}
}
if(data345.presets !== undefined){
let data356 = data345.presets;
if(Array.isArray(data356)){
const len57 = data356.length;
for(let i57=0; i57<len57; i57++){
let data357 = data356[i57];
if(typeof data357 === "string"){
if(func2(data357) < 1){
const err551 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/presets/" + i57,schemaPath:"#/properties/categories/additionalProperties/properties/presets/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.categories.additionalProperties.properties.presets.items,data:data357};
if(vErrors === null){
vErrors = [err551];
}
else {
vErrors.push(err551);
}
errors++;
}
}
else {
const err552 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/presets/" + i57,schemaPath:"#/properties/categories/additionalProperties/properties/presets/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.categories.additionalProperties.properties.presets.items.type,parentSchema:schema12.properties.categories.additionalProperties.properties.presets.items,data:data357};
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
const err553 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/presets",schemaPath:"#/properties/categories/additionalProperties/properties/presets/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.categories.additionalProperties.properties.presets.type,parentSchema:schema12.properties.categories.additionalProperties.properties.presets,data:data356};
if(vErrors === null){
vErrors = [err553];
}
else {
vErrors.push(err553);
}
errors++;
}
}
if(data345.preset_tags !== undefined){
let data358 = data345.preset_tags;
if(Array.isArray(data358)){
const len58 = data358.length;
for(let i58=0; i58<len58; i58++){
let data359 = data358[i58];
if(typeof data359 === "string"){
if(func2(data359) < 1){
const err554 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/preset_tags/" + i58,schemaPath:"#/properties/categories/additionalProperties/properties/preset_tags/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.categories.additionalProperties.properties.preset_tags.items,data:data359};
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
const err555 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/preset_tags/" + i58,schemaPath:"#/properties/categories/additionalProperties/properties/preset_tags/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.categories.additionalProperties.properties.preset_tags.items.type,parentSchema:schema12.properties.categories.additionalProperties.properties.preset_tags.items,data:data359};
if(vErrors === null){
vErrors = [err555];
}
else {
vErrors.push(err555);
}
errors++;
}
}
}
else {
const err556 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/preset_tags",schemaPath:"#/properties/categories/additionalProperties/properties/preset_tags/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.categories.additionalProperties.properties.preset_tags.type,parentSchema:schema12.properties.categories.additionalProperties.properties.preset_tags,data:data358};
if(vErrors === null){
vErrors = [err556];
}
else {
vErrors.push(err556);
}
errors++;
}
}
if(data345.profiles !== undefined){
let data360 = data345.profiles;
if(Array.isArray(data360)){
const len59 = data360.length;
for(let i59=0; i59<len59; i59++){
let data361 = data360[i59];
if(typeof data361 === "string"){
if(func2(data361) < 1){
const err557 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/profiles/" + i59,schemaPath:"#/properties/categories/additionalProperties/properties/profiles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.categories.additionalProperties.properties.profiles.items,data:data361};
if(vErrors === null){
vErrors = [err557];
}
else {
vErrors.push(err557);
}
errors++;
}
}
else {
const err558 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/profiles/" + i59,schemaPath:"#/properties/categories/additionalProperties/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.categories.additionalProperties.properties.profiles.items.type,parentSchema:schema12.properties.categories.additionalProperties.properties.profiles.items,data:data361};
if(vErrors === null){
vErrors = [err558];
}
else {
vErrors.push(err558);
}
errors++;
}
}
}
else {
const err559 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/profiles",schemaPath:"#/properties/categories/additionalProperties/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.categories.additionalProperties.properties.profiles.type,parentSchema:schema12.properties.categories.additionalProperties.properties.profiles,data:data360};
if(vErrors === null){
vErrors = [err559];
}
else {
vErrors.push(err559);
}
errors++;
}
}
if(data345.feature_gate !== undefined){
let data362 = data345.feature_gate;
if(typeof data362 === "string"){
if(func2(data362) < 1){
const err560 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/feature_gate",schemaPath:"#/properties/categories/additionalProperties/properties/feature_gate/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.categories.additionalProperties.properties.feature_gate,data:data362};
if(vErrors === null){
vErrors = [err560];
}
else {
vErrors.push(err560);
}
errors++;
}
}
else {
const err561 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/feature_gate",schemaPath:"#/properties/categories/additionalProperties/properties/feature_gate/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.categories.additionalProperties.properties.feature_gate.type,parentSchema:schema12.properties.categories.additionalProperties.properties.feature_gate,data:data362};
if(vErrors === null){
vErrors = [err561];
}
else {
vErrors.push(err561);
}
errors++;
}
}
if(data345.deprecated !== undefined){
let data363 = data345.deprecated;
if((!(data363 && typeof data363 == "object" && !Array.isArray(data363))) && (typeof data363 !== "string")){
const err562 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/type",keyword:"type",params:{type: schema12.properties.categories.additionalProperties.properties.deprecated.type},message:"must be object,string",schema:schema12.properties.categories.additionalProperties.properties.deprecated.type,parentSchema:schema12.properties.categories.additionalProperties.properties.deprecated,data:data363};
if(vErrors === null){
vErrors = [err562];
}
else {
vErrors.push(err562);
}
errors++;
}
if(data363 && typeof data363 == "object" && !Array.isArray(data363)){
for(const key53 in data363){
if(!((((key53 === "message") || (key53 === "since")) || (key53 === "use")) || (key53 === "remove_in"))){
const err563 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key53},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.categories.additionalProperties.properties.deprecated,data:data363};
if(vErrors === null){
vErrors = [err563];
}
else {
vErrors.push(err563);
}
errors++;
}
}
if(data363.message !== undefined){
let data364 = data363.message;
if(typeof data364 !== "string"){
const err564 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated/message",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.categories.additionalProperties.properties.deprecated.properties.message.type,parentSchema:schema12.properties.categories.additionalProperties.properties.deprecated.properties.message,data:data364};
if(vErrors === null){
vErrors = [err564];
}
else {
vErrors.push(err564);
}
errors++;
}
}
if(data363.since !== undefined){
let data365 = data363.since;
if(typeof data365 !== "string"){
const err565 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated/since",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/properties/since/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.categories.additionalProperties.properties.deprecated.properties.since.type,parentSchema:schema12.properties.categories.additionalProperties.properties.deprecated.properties.since,data:data365};
if(vErrors === null){
vErrors = [err565];
}
else {
vErrors.push(err565);
}
errors++;
}
}
if(data363.use !== undefined){
let data366 = data363.use;
if(typeof data366 !== "string"){
const err566 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated/use",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/properties/use/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.categories.additionalProperties.properties.deprecated.properties.use.type,parentSchema:schema12.properties.categories.additionalProperties.properties.deprecated.properties.use,data:data366};
if(vErrors === null){
vErrors = [err566];
}
else {
vErrors.push(err566);
}
errors++;
}
}
if(data363.remove_in !== undefined){
let data367 = data363.remove_in;
if(typeof data367 !== "string"){
const err567 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated/remove_in",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/properties/remove_in/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.categories.additionalProperties.properties.deprecated.properties.remove_in.type,parentSchema:schema12.properties.categories.additionalProperties.properties.deprecated.properties.remove_in,data:data367};
if(vErrors === null){
vErrors = [err567];
}
else {
vErrors.push(err567);
}
errors++;
}
}
}
}
if(data345.execution_class !== undefined){
let data368 = data345.execution_class;
if(!(((data368 === "read") || (data368 === "analyze")) || (data368 === "mutate"))){
const err568 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/execution_class",schemaPath:"#/properties/categories/additionalProperties/properties/execution_class/enum",keyword:"enum",params:{allowedValues: schema12.properties.categories.additionalProperties.properties.execution_class.enum},message:"must be equal to one of the allowed values",schema:schema12.properties.categories.additionalProperties.properties.execution_class.enum,parentSchema:schema12.properties.categories.additionalProperties.properties.execution_class,data:data368};
if(vErrors === null){
vErrors = [err568];
}
else {
vErrors.push(err568);
}
errors++;
}
}
if(data345.risk !== undefined){
let data369 = data345.risk;
if(!(((data369 === "low") || (data369 === "medium")) || (data369 === "high"))){
const err569 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/risk",schemaPath:"#/properties/categories/additionalProperties/properties/risk/enum",keyword:"enum",params:{allowedValues: schema12.properties.categories.additionalProperties.properties.risk.enum},message:"must be equal to one of the allowed values",schema:schema12.properties.categories.additionalProperties.properties.risk.enum,parentSchema:schema12.properties.categories.additionalProperties.properties.risk,data:data369};
if(vErrors === null){
vErrors = [err569];
}
else {
vErrors.push(err569);
}
errors++;
}
}
if(data345.cost_hint !== undefined){
let data370 = data345.cost_hint;
if(!(((data370 === "low") || (data370 === "medium")) || (data370 === "high"))){
const err570 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/cost_hint",schemaPath:"#/properties/categories/additionalProperties/properties/cost_hint/enum",keyword:"enum",params:{allowedValues: schema12.properties.categories.additionalProperties.properties.cost_hint.enum},message:"must be equal to one of the allowed values",schema:schema12.properties.categories.additionalProperties.properties.cost_hint.enum,parentSchema:schema12.properties.categories.additionalProperties.properties.cost_hint,data:data370};
if(vErrors === null){
vErrors = [err570];
}
else {
vErrors.push(err570);
}
errors++;
}
}
if(data345.concurrency_safe !== undefined){
let data371 = data345.concurrency_safe;
if(typeof data371 !== "boolean"){
const err571 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/concurrency_safe",schemaPath:"#/properties/categories/additionalProperties/properties/concurrency_safe/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema12.properties.categories.additionalProperties.properties.concurrency_safe.type,parentSchema:schema12.properties.categories.additionalProperties.properties.concurrency_safe,data:data371};
if(vErrors === null){
vErrors = [err571];
}
else {
vErrors.push(err571);
}
errors++;
}
}
if(data345.timeout_ms !== undefined){
let data372 = data345.timeout_ms;
if(!((typeof data372 == "number") && (!(data372 % 1) && !isNaN(data372)))){
const err572 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_ms",schemaPath:"#/properties/categories/additionalProperties/properties/timeout_ms/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema12.properties.categories.additionalProperties.properties.timeout_ms.type,parentSchema:schema12.properties.categories.additionalProperties.properties.timeout_ms,data:data372};
if(vErrors === null){
vErrors = [err572];
}
else {
vErrors.push(err572);
}
errors++;
}
if(typeof data372 == "number"){
if(data372 > 2147483647 || isNaN(data372)){
const err573 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_ms",schemaPath:"#/properties/categories/additionalProperties/properties/timeout_ms/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema12.properties.categories.additionalProperties.properties.timeout_ms,data:data372};
if(vErrors === null){
vErrors = [err573];
}
else {
vErrors.push(err573);
}
errors++;
}
if(data372 < 1 || isNaN(data372)){
const err574 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_ms",schemaPath:"#/properties/categories/additionalProperties/properties/timeout_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema12.properties.categories.additionalProperties.properties.timeout_ms,data:data372};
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
if(data345.max_response_tokens !== undefined){
let data373 = data345.max_response_tokens;
if(!((typeof data373 == "number") && (!(data373 % 1) && !isNaN(data373)))){
const err575 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/properties/categories/additionalProperties/properties/max_response_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema12.properties.categories.additionalProperties.properties.max_response_tokens.type,parentSchema:schema12.properties.categories.additionalProperties.properties.max_response_tokens,data:data373};
if(vErrors === null){
vErrors = [err575];
}
else {
vErrors.push(err575);
}
errors++;
}
if(typeof data373 == "number"){
if(data373 > 2147483647 || isNaN(data373)){
const err576 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/properties/categories/additionalProperties/properties/max_response_tokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema12.properties.categories.additionalProperties.properties.max_response_tokens,data:data373};
if(vErrors === null){
vErrors = [err576];
}
else {
vErrors.push(err576);
}
errors++;
}
if(data373 < 1 || isNaN(data373)){
const err577 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/properties/categories/additionalProperties/properties/max_response_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema12.properties.categories.additionalProperties.properties.max_response_tokens,data:data373};
if(vErrors === null){
vErrors = [err577];
}
else {
vErrors.push(err577);
}
errors++;
}
}
}
if(data345.confirm !== undefined){
let data374 = data345.confirm;
if(typeof data374 !== "boolean"){
const err578 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/confirm",schemaPath:"#/properties/categories/additionalProperties/properties/confirm/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema12.properties.categories.additionalProperties.properties.confirm.type,parentSchema:schema12.properties.categories.additionalProperties.properties.confirm,data:data374};
if(vErrors === null){
vErrors = [err578];
}
else {
vErrors.push(err578);
}
errors++;
}
}
if(data345.scopes !== undefined){
let data375 = data345.scopes;
if(Array.isArray(data375)){
const len60 = data375.length;
for(let i60=0; i60<len60; i60++){
let data376 = data375[i60];
if(typeof data376 === "string"){
if(func2(data376) < 1){
const err579 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/scopes/" + i60,schemaPath:"#/properties/categories/additionalProperties/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.categories.additionalProperties.properties.scopes.items,data:data376};
if(vErrors === null){
vErrors = [err579];
}
else {
vErrors.push(err579);
}
errors++;
}
}
else {
const err580 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/scopes/" + i60,schemaPath:"#/properties/categories/additionalProperties/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.categories.additionalProperties.properties.scopes.items.type,parentSchema:schema12.properties.categories.additionalProperties.properties.scopes.items,data:data376};
if(vErrors === null){
vErrors = [err580];
}
else {
vErrors.push(err580);
}
errors++;
}
}
}
else {
const err581 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/scopes",schemaPath:"#/properties/categories/additionalProperties/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.categories.additionalProperties.properties.scopes.type,parentSchema:schema12.properties.categories.additionalProperties.properties.scopes,data:data375};
if(vErrors === null){
vErrors = [err581];
}
else {
vErrors.push(err581);
}
errors++;
}
}
if(data345.roles !== undefined){
let data377 = data345.roles;
if(Array.isArray(data377)){
if(data377.length < 1){
const err582 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/roles",schemaPath:"#/properties/categories/additionalProperties/properties/roles/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema12.properties.categories.additionalProperties.properties.roles,data:data377};
if(vErrors === null){
vErrors = [err582];
}
else {
vErrors.push(err582);
}
errors++;
}
const len61 = data377.length;
for(let i61=0; i61<len61; i61++){
let data378 = data377[i61];
if(typeof data378 === "string"){
if(func2(data378) < 1){
const err583 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/roles/" + i61,schemaPath:"#/properties/categories/additionalProperties/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.categories.additionalProperties.properties.roles.items,data:data378};
if(vErrors === null){
vErrors = [err583];
}
else {
vErrors.push(err583);
}
errors++;
}
}
else {
const err584 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/roles/" + i61,schemaPath:"#/properties/categories/additionalProperties/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.categories.additionalProperties.properties.roles.items.type,parentSchema:schema12.properties.categories.additionalProperties.properties.roles.items,data:data378};
if(vErrors === null){
vErrors = [err584];
}
else {
vErrors.push(err584);
}
errors++;
}
}
}
else {
const err585 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/roles",schemaPath:"#/properties/categories/additionalProperties/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.categories.additionalProperties.properties.roles.type,parentSchema:schema12.properties.categories.additionalProperties.properties.roles,data:data377};
if(vErrors === null){
vErrors = [err585];
}
else {
vErrors.push(err585);
}
errors++;
}
}
if(data345.rate_limit !== undefined){
let data379 = data345.rate_limit;
if(typeof data379 === "string"){
if(func2(data379) < 1){
const err586 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/rate_limit",schemaPath:"#/properties/categories/additionalProperties/properties/rate_limit/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.categories.additionalProperties.properties.rate_limit,data:data379};
if(vErrors === null){
vErrors = [err586];
}
else {
vErrors.push(err586);
}
errors++;
}
}
else {
const err587 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/rate_limit",schemaPath:"#/properties/categories/additionalProperties/properties/rate_limit/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.categories.additionalProperties.properties.rate_limit.type,parentSchema:schema12.properties.categories.additionalProperties.properties.rate_limit,data:data379};
if(vErrors === null){
vErrors = [err587];
}
else {
vErrors.push(err587);
}
errors++;
}
}
if(data345.interactions !== undefined){
let data380 = data345.interactions;
if(Array.isArray(data380)){
const len62 = data380.length;
for(let i62=0; i62<len62; i62++){
let data381 = data380[i62];
if(!((((data381 === "text") || (data381 === "form")) || (data381 === "sampling")) || (data381 === "roots"))){
const err588 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/interactions/" + i62,schemaPath:"#/properties/categories/additionalProperties/properties/interactions/items/enum",keyword:"enum",params:{allowedValues: schema12.properties.categories.additionalProperties.properties.interactions.items.enum},message:"must be equal to one of the allowed values",schema:schema12.properties.categories.additionalProperties.properties.interactions.items.enum,parentSchema:schema12.properties.categories.additionalProperties.properties.interactions.items,data:data381};
if(vErrors === null){
vErrors = [err588];
}
else {
vErrors.push(err588);
}
errors++;
}
}
}
else {
const err589 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/interactions",schemaPath:"#/properties/categories/additionalProperties/properties/interactions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.categories.additionalProperties.properties.interactions.type,parentSchema:schema12.properties.categories.additionalProperties.properties.interactions,data:data380};
if(vErrors === null){
vErrors = [err589];
}
else {
vErrors.push(err589);
}
errors++;
}
}
if(data345.allow !== undefined){
let data382 = data345.allow;
if(Array.isArray(data382)){
const len63 = data382.length;
for(let i63=0; i63<len63; i63++){
let data383 = data382[i63];
if(typeof data383 === "string"){
if(func2(data383) < 1){
const err590 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/allow/" + i63,schemaPath:"#/properties/categories/additionalProperties/properties/allow/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.categories.additionalProperties.properties.allow.items,data:data383};
if(vErrors === null){
vErrors = [err590];
}
else {
vErrors.push(err590);
}
errors++;
}
}
else {
const err591 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/allow/" + i63,schemaPath:"#/properties/categories/additionalProperties/properties/allow/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.categories.additionalProperties.properties.allow.items.type,parentSchema:schema12.properties.categories.additionalProperties.properties.allow.items,data:data383};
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
else {
const err592 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1")+"/allow",schemaPath:"#/properties/categories/additionalProperties/properties/allow/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.categories.additionalProperties.properties.allow.type,parentSchema:schema12.properties.categories.additionalProperties.properties.allow,data:data382};
if(vErrors === null){
vErrors = [err592];
}
else {
vErrors.push(err592);
}
errors++;
}
}
}
else {
const err593 = {instancePath:instancePath+"/categories/" + key51.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/categories/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.categories.additionalProperties.type,parentSchema:schema12.properties.categories.additionalProperties,data:data345};
if(vErrors === null){
vErrors = [err593];
}
else {
vErrors.push(err593);
}
errors++;
}
}
}
else {
const err594 = {instancePath:instancePath+"/categories",schemaPath:"#/properties/categories/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.categories.type,parentSchema:schema12.properties.categories,data:data344};
if(vErrors === null){
vErrors = [err594];
}
else {
vErrors.push(err594);
}
errors++;
}
}
}
else {
const err595 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.type,parentSchema:schema12,data};
if(vErrors === null){
vErrors = [err595];
}
else {
vErrors.push(err595);
}
errors++;
}
validate11.errors = vErrors;
return errors === 0;
}
