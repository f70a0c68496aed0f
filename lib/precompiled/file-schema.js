// Written by scripts/precompile.ts. Do not edit; run `make gen`.
import ucs2lengthModule from "ajv/dist/runtime/ucs2length.js";

export const check = validate10;

const schema11 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"tools.toml","type":"object","properties":{"schema_version":{"description":"The format of this file: \"v2\".","type":"string"},"server":{"description":"What the server says of itself, and where its handlers are.","type":"object","properties":{"name":{"description":"The server's name.","type":"string","minLength":1},"version":{"description":"The server's version.","type":"string","minLength":1},"instructions":{"description":"Guidance that hosts give the model.","type":"string"},"default_profile":{"description":"The profile or preset served without --profile. Default: all.","type":"string","minLength":1},"handlers":{"description":"The handlers' folder. Default: handlers. false: they are not looked up.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"repair_arguments":{"description":"Mend stray nulls and JSON in strings in arguments that failed validation. Default: true.","type":"boolean"},"title":{"description":"A display name.","type":"string"},"description":{"description":"What the server is for.","type":"string"},"website":{"description":"The URL of its home page.","type":"string","minLength":1},"icons":{"description":"MCP icons.","type":"array","items":{"type":"object","required":["src"],"properties":{"src":{"type":"string"}}}},"setup":{"description":"A function that makes ctx.state when the server starts, named as a handler is.","type":"string","minLength":1},"teardown":{"description":"A function that gets that state when the server ends.","type":"string","minLength":1},"unknown_arguments":{"description":"What becomes of a handler's arguments that its schema does not name. Default: refuse.","enum":["refuse","keep","drop"]},"logging":{"description":"Send ctx.log to the client. Default: false, and it goes to stderr.","type":"boolean"},"auth":{"description":"Sign-in over HTTP, with the JWTs of an OAuth issuer. Its values take ${VAR}.","type":"object","properties":{"issuer":{"description":"The issuer, as its tokens name it. Required.","type":"string","minLength":1},"jwks_url":{"description":"Where its keys are. Default: found in the issuer's metadata.","type":"string","minLength":1},"url":{"description":"The public address of the MCP endpoint. Required, unless it is served on loopback.","type":"string","minLength":1},"audience":{"description":"A token must name one of these. Default: url.","type":["string","array"],"items":{"type":"string","minLength":1},"minItems":1,"minLength":1},"audience_claim":{"description":"The claim that names the audience: a name or a dotted path. Default: aud.","type":"string","minLength":1},"id_claim":{"description":"The claim that says who is calling: a name or a dotted path. Default: sub.","type":"string","minLength":1},"roles_claim":{"description":"The claim that holds the roles: a name or a dotted path. Default: roles.","type":"string","minLength":1},"implies":{"description":"For a scope, the scopes that come with it.","type":"object","additionalProperties":{"description":"The scopes that come with this one.","type":"array","items":{"type":"string","minLength":1}}},"scope_prefix":{"description":"Put before each scope that clients are told to ask for.","type":"string"},"scopes":{"description":"Every request needs all of these.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"Every request needs one of these.","type":"array","items":{"type":"string","minLength":1},"minItems":1}},"additionalProperties":false,"required":["issuer"]},"package":{"description":"How the built server is published.","type":"object","properties":{"npm":{"description":"The npm package's name. Default: a slug of the server's name.","type":"string","pattern":"^(@[a-z0-9][a-z0-9._-]*/)?[a-z0-9][a-z0-9._-]*$","maxLength":214},"registry":{"description":"Its name in the MCP registry, as in io.github.me/notes.","type":"string","pattern":"^[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+$","maxLength":200},"author":{"description":"Who publishes it.","type":"string","minLength":1},"license":{"description":"An SPDX expression, such as MIT.","type":"string","minLength":1},"repository":{"description":"The URL of its source code.","type":"string","minLength":1}},"additionalProperties":false}},"additionalProperties":false},"generate":{"description":"Where gen writes, relative to this file.","type":"object","properties":{"typescript":{"description":"The folder for TypeScript. Default: generated.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"import_extension":{"description":"How generated TypeScript names its imports. Default: js. Deno needs ts.","enum":["js","ts"]},"rust":{"description":"The folder for Rust. Default: none.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"python":{"description":"The folder for Python. Default: none.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"go":{"description":"The folder for Go. Default: none.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"rust_with":{"description":"The crates for which Rust also gets types, traits and dispatch. Default: none.","type":"array","items":{"enum":["serde","rmcp"]}},"server_json":{"description":"The MCP registry's entry, such as server.json. Default: none.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"plugins":{"description":"Modules with the project's own rules, files and blocks of docs.","type":"array","items":{"type":"string","minLength":1}},"manifest":{"description":"The surface manifest. Default: generated/surface-manifest.json.","anyOf":[{"type":"string","minLength":1},{"const":false}]}},"additionalProperties":false},"docs":{"description":"The docs whose counts are kept true.","type":"object","properties":{"files":{"description":"Files or globs. Default: whichever of README.md, architecture.md and docs/architecture.md exist.","type":"array","items":{"type":"string","minLength":1}}},"additionalProperties":false},"lint":{"description":"Which rules check runs.","type":"object","properties":{"hosts":{"description":"Default: claude, openai, vscode and cursor.","type":"array","items":{"enum":["claude","openai","vscode","cursor","gemini","bedrock","claude-directory","chatgpt-directory"]}},"rules":{"description":"A level for each rule id.","type":"object","additionalProperties":{"enum":["error","warn","off"]}}},"additionalProperties":false},"diff":{"description":"How diff and check --against judge changes.","type":"object","properties":{"accept":{"description":"The ids of breaking changes that are intended. Globs work.","type":"array","items":{"type":"string","minLength":1}}},"additionalProperties":false},"profiles":{"description":"Profiles. Once this or [presets] exists, every name in use must be declared.","type":"object","additionalProperties":{"description":"A named set of tools: those that name it, and those that it names.","type":"object","properties":{"description":{"description":"What the set is for.","type":"string"},"with":{"description":"Profiles, presets, categories or tools that it holds. \"all\" is everything.","type":"array","items":{"type":"string","minLength":1}},"without":{"description":"Those that it leaves out, whatever else says so.","type":"array","items":{"type":"string","minLength":1}},"max_tokens":{"description":"check fails when the set's tools/list costs more.","type":"integer","minimum":1,"maximum":2147483647}},"additionalProperties":false}},"presets":{"description":"Presets: the same as profiles, under another name.","type":"object","additionalProperties":{"description":"A named set of tools: those that name it, and those that it names.","type":"object","properties":{"description":{"description":"What the set is for.","type":"string"},"with":{"description":"Profiles, presets, categories or tools that it holds. \"all\" is everything.","type":"array","items":{"type":"string","minLength":1}},"without":{"description":"Those that it leaves out, whatever else says so.","type":"array","items":{"type":"string","minLength":1}},"max_tokens":{"description":"check fails when the set's tools/list costs more.","type":"integer","minimum":1,"maximum":2147483647}},"additionalProperties":false}},"schemas":{"description":"Shared JSON Schemas. \"external\" names one that is kept in hand-written code.","type":"object","additionalProperties":{"type":["object","string"]}},"annotations":{"description":"Annotation sets, beside or in place of the built-in ones.","type":"object","additionalProperties":{"description":"A set of hints.","type":"object","properties":{"read_only":{"description":"The tool changes nothing.","type":"boolean"},"destructive":{"description":"The tool may delete or overwrite.","type":"boolean"},"idempotent":{"description":"A second call with the same arguments changes nothing more.","type":"boolean"},"open_world":{"description":"The tool reaches outside systems, such as the web.","type":"boolean"},"title":{"description":"A display name.","type":"string"},"tier":{"description":"The tier of its tools.","type":"string","minLength":1}},"additionalProperties":false}},"fields":{"description":"Custom keys, each with a JSON Schema.","type":"object","additionalProperties":{"type":["object","string"]}},"sources":{"description":"MCP servers that run tools for this one.","type":"object","additionalProperties":{"description":"A program to start, or a URL.","type":"object","properties":{"command":{"description":"The program and its arguments.","type":"array","items":{"type":"string"},"minItems":1},"env":{"description":"Added to the child's small default environment. ${VAR} reads ours.","type":"object","additionalProperties":{"type":"string"}},"cwd":{"description":"The working directory, relative to this file.","type":"string","minLength":1},"url":{"description":"A Streamable HTTP endpoint. ${VAR} reads the environment.","type":"string","minLength":1},"headers":{"description":"Request headers. ${VAR} reads the environment.","type":"object","additionalProperties":{"type":"string"}},"auth":{"description":"A bearer token, a user and password, or OAuth client credentials. Values read ${VAR}.","type":"object","properties":{"bearer":{"description":"A token, sent as Authorization: Bearer.","type":"string","minLength":1},"user":{"description":"The user of basic authentication.","type":"string"},"password":{"description":"That user's password.","type":"string"},"token_url":{"description":"Where client credentials are exchanged for a token.","type":"string","minLength":1},"client_id":{"description":"The OAuth client's id.","type":"string","minLength":1},"client_secret":{"description":"The OAuth client's secret.","type":"string","minLength":1},"scopes":{"description":"The scopes to ask for.","type":"array","items":{"type":"string","minLength":1}},"audience":{"description":"The API that the token is for, at an issuer that takes audience.","type":"string","minLength":1},"resource":{"description":"The same, at an issuer that takes resource. Default: a source's url. An empty one sends none.","type":"string"}},"additionalProperties":false},"interactions":{"description":"What the source may ask of our client.","type":"array","items":{"enum":["sampling","roots"]}},"mirror":{"description":"The server is your own. The file lists exactly what it lists, and clients connect to it.","type":"boolean"},"variants":{"description":"Other ways to start a mirror. What each lists is the profile of its name.","type":"object","additionalProperties":{"description":"One way to start it.","type":"object","properties":{"env":{"description":"Added to the child's small default environment. ${VAR} reads ours.","type":"object","additionalProperties":{"type":"string"}},"args":{"description":"Added to the command.","type":"array","items":{"type":"string"}}},"additionalProperties":false}}},"additionalProperties":false}},"include":{"description":"Globs of more files, which hold only tools, prompts, resources and [schemas].","type":"array","items":{"type":"string","minLength":1}},"config":{"description":"Settings, each read from the environment variable of its name.","type":"object","additionalProperties":{"description":"One setting.","type":"object","properties":{"description":{"description":"What it is for.","type":"string"},"type":{"description":"Default: string.","enum":["string","path","integer","boolean"]},"default":{"description":"Its value when the variable is not set. A path is relative to this file.","type":["string","integer","boolean"]},"enum":{"description":"The values that it may have.","type":"array","items":{"type":["string","integer","boolean"]},"minItems":1},"required":{"description":"Nothing starts without it. Default: true, unless it has a default.","type":"boolean"},"secret":{"description":"Its value is never shown or written down.","type":"boolean"},"test":{"description":"Its value under toolkit test, where ${TOOLKIT_TMP} is a fresh folder.","type":["string","integer","boolean"]}},"additionalProperties":false}},"apis":{"description":"REST APIs: what their http tools share.","type":"object","additionalProperties":{"description":"One API.","type":"object","properties":{"spec":{"description":"The OpenAPI file that its tools follow, from this file's folder. import writes it, and check fails when it changes.","type":"string","minLength":1},"url":{"description":"The base URL, which each tool's path is added to. ${VAR} reads the environment.","type":"string","minLength":1},"headers":{"description":"Request headers. ${VAR} reads the environment.","type":"object","additionalProperties":{"type":"string"}},"query":{"description":"Query parameters of every request. ${VAR} reads the environment.","type":"object","additionalProperties":{"type":["string","number","boolean"]}},"auth":{"description":"A bearer token, a user and password, or OAuth client credentials. Values read ${VAR}.","type":"object","properties":{"bearer":{"description":"A token, sent as Authorization: Bearer.","type":"string","minLength":1},"user":{"description":"The user of basic authentication.","type":"string"},"password":{"description":"That user's password.","type":"string"},"token_url":{"description":"Where client credentials are exchanged for a token.","type":"string","minLength":1},"client_id":{"description":"The OAuth client's id.","type":"string","minLength":1},"client_secret":{"description":"The OAuth client's secret.","type":"string","minLength":1},"scopes":{"description":"The scopes to ask for.","type":"array","items":{"type":"string","minLength":1}},"audience":{"description":"The API that the token is for, at an issuer that takes audience.","type":"string","minLength":1},"resource":{"description":"The same, at an issuer that takes resource. Default: a source's url. An empty one sends none.","type":"string"}},"additionalProperties":false},"retries":{"description":"How often to repeat a 429, or an idempotent request's 502, 503, 504 or lost connection. Default: 0.","type":"integer","minimum":0,"maximum":100},"max_response_tokens":{"description":"The max_response_tokens of each of its tools that has none.","type":"integer","minimum":1,"maximum":2147483647}},"additionalProperties":false,"required":["url"]}},"tool":{"description":"One table for each tool.","type":"array","items":{"type":"object","required":["name"],"properties":{"name":{"description":"1 to 128 of A-Z, a-z, 0-9, _, . and -; unique among names and aliases.","type":"string"},"title":{"description":"A display name.","type":"string"},"description":{"description":"What the tool does, for the model.","type":"string"},"category":{"description":"Groups tools in generated code and docs. Default: general.","type":"string","minLength":1},"namespace":{"description":"A second grouping. Default: the category.","type":"string","minLength":1},"tier":{"description":"Default: the tier of the annotation set.","type":"string","minLength":1},"input_schema":{"description":"A JSON Schema as a table, a [schemas] name, or a string of JSON. Default: no arguments.","type":["object","string"]},"output_schema":{"description":"A JSON Schema for the structured result, given as input_schema is.","type":["object","string"]},"strict":{"description":"The input schema is meant for a model's strict mode.","type":"boolean"},"annotations":{"description":"Behaviour hints, or the name of a set such as ro or destructive.","type":["object","string"],"properties":{"read_only":{"description":"The tool changes nothing.","type":"boolean"},"destructive":{"description":"The tool may delete or overwrite.","type":"boolean"},"idempotent":{"description":"A second call with the same arguments changes nothing more.","type":"boolean"},"open_world":{"description":"The tool reaches outside systems, such as the web.","type":"boolean"},"title":{"description":"A display name.","type":"string"}},"additionalProperties":false},"icons":{"description":"MCP icons.","type":"array","items":{"type":"object","required":["src"],"properties":{"src":{"type":"string"}}}},"meta":{"description":"Sent as _meta: a table, or a string of JSON.","type":["object","string"]},"extra":{"description":"Wire fields that have no key of their own: a table, or a string of JSON.","type":["object","string"]},"search_hint":{"description":"Sent as _meta[\"anthropic/searchHint\"].","type":"string"},"always_load":{"description":"Sent as _meta[\"anthropic/alwaysLoad\"].","type":"boolean"},"presets":{"description":"The presets that hold this tool.","type":"array","items":{"type":"string","minLength":1}},"preset_tags":{"description":"Another spelling of presets.","type":"array","items":{"type":"string","minLength":1}},"profiles":{"description":"The profiles that hold this tool.","type":"array","items":{"type":"string","minLength":1}},"feature_gate":{"description":"Served only with --features NAME.","type":"string","minLength":1},"deprecated":{"description":"A message, or a table. The listed description says so.","type":["object","string"],"properties":{"message":{"description":"Why.","type":"string"},"since":{"description":"The version.","type":"string"},"use":{"description":"The tool to use instead.","type":"string"},"remove_in":{"description":"The version.","type":"string"}},"additionalProperties":false},"aliases":{"description":"Old names: callable, never listed.","type":"array","items":{"type":"string","minLength":1}},"execution_class":{"description":"Default: read or mutate, by the annotations.","enum":["read","analyze","mutate"]},"risk":{"description":"Default: high if destructive, medium if it mutates, low if read-only.","enum":["low","medium","high"]},"cost_hint":{"description":"How costly a call is.","enum":["low","medium","high"]},"concurrency_safe":{"description":"When false, calls wait for other unsafe calls. Default: false for a handler or command that writes.","type":"boolean"},"timeout_ms":{"description":"Default: 60000. Time spent waiting for a person does not count.","type":"integer","minimum":1,"maximum":2147483647},"max_response_tokens":{"description":"Longer text is cut, and a longer structured result is an error.","type":"integer","minimum":1,"maximum":2147483647},"confirm":{"description":"Show a person the final arguments, and run only on a yes.","type":"boolean"},"scopes":{"description":"A caller needs all of these, and those of the category. Without them the tool is listed, and gives 403.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"A caller needs one of these, and one of the category's. For anyone else the tool does not exist.","type":"array","items":{"type":"string","minLength":1},"minItems":1},"rate_limit":{"description":"The most calls that one caller may make, such as 10/minute. Also per second or hour.","type":"string","minLength":1},"interactions":{"description":"What the handler may ask for.","type":"array","items":{"enum":["text","form","sampling","roots"]}},"handler":{"description":"a::b::f is export f of handlers/a/b.ts.","type":"string","minLength":1},"command":{"description":"A program and its arguments, with {slots}. Never run by a shell.","type":"array","items":{"type":["string","array"],"items":{"type":"string"},"minItems":1},"minItems":1},"env":{"description":"Added to the child's small default environment. ${VAR} reads ours.","type":"object","additionalProperties":{"type":"string"}},"stdin":{"description":"The command's input, with {slots}.","type":"string"},"cwd":{"description":"The working directory, relative to this file.","type":"string","minLength":1},"ok_exit_codes":{"description":"Exit codes that mean success. Default: [0].","type":"array","items":{"type":"integer","minimum":0,"maximum":4294967295},"minItems":1},"http":{"description":"An HTTP request, with {slots}.","type":"object","properties":{"method":{"description":"Default: GET, or POST with a body.","enum":["GET","HEAD","POST","PUT","PATCH","DELETE","OPTIONS","QUERY","get","head","post","put","patch","delete","options","query"]},"url":{"description":"Slots may stand in the path and the query, never in the origin.","type":"string","minLength":1},"query":{"description":"Query parameters. An absent argument drops its entry.","type":"object","additionalProperties":{"type":["string","number","boolean"]}},"headers":{"description":"Request headers. ${VAR} reads the environment.","type":"object","additionalProperties":{"type":"string"}},"body":{"description":"Sent as JSON. A value that is one whole slot keeps its type."},"api":{"description":"The [apis] table that gives the base URL, headers, query, auth and retries.","type":"string","minLength":1},"path":{"description":"With api, in place of url: what follows the base URL.","type":"string","minLength":1},"form":{"description":"A body that is sent as a URL-encoded form.","type":"object","additionalProperties":{"type":["string","number","boolean"]}},"multipart":{"description":"A body that is sent as multipart/form-data.","type":"object","additionalProperties":{"description":"A part's value, or a file.","type":["string","number","boolean","object"],"properties":{"content":{"description":"What the file holds.","type":"string"},"filename":{"description":"The name that the server is told. No local file is read.","type":"string"},"type":{"description":"Its Content-Type.","type":"string","minLength":1}},"additionalProperties":false,"required":["content"]}},"raw":{"description":"A body that is sent as it stands, with the Content-Type that headers gives.","type":"string"},"styles":{"description":"How an entry of query or form spells an array or an object. Default: repeat for an array, and JSON for an object. slashes keeps those of a slot in the path.","type":"object","additionalProperties":{"enum":["repeat","comma","space","pipe","deep","slashes"]}},"show_headers":{"description":"Headers of the reply to add to the result.","type":"array","items":{"type":"string","minLength":1}},"auth":{"description":"A bearer token, a user and password, or OAuth client credentials. Values read ${VAR}.","type":"object","properties":{"bearer":{"description":"A token, sent as Authorization: Bearer.","type":"string","minLength":1},"user":{"description":"The user of basic authentication.","type":"string"},"password":{"description":"That user's password.","type":"string"},"token_url":{"description":"Where client credentials are exchanged for a token.","type":"string","minLength":1},"client_id":{"description":"The OAuth client's id.","type":"string","minLength":1},"client_secret":{"description":"The OAuth client's secret.","type":"string","minLength":1},"scopes":{"description":"The scopes to ask for.","type":"array","items":{"type":"string","minLength":1}},"audience":{"description":"The API that the token is for, at an issuer that takes audience.","type":"string","minLength":1},"resource":{"description":"The same, at an issuer that takes resource. Default: a source's url. An empty one sends none.","type":"string"}},"additionalProperties":false},"retries":{"description":"How often to repeat a 429, or an idempotent request's 502, 503, 504 or lost connection. Default: 0.","type":"integer","minimum":0,"maximum":100}},"additionalProperties":false},"source":{"description":"The [sources] server that runs this tool.","type":"string","minLength":1},"remote_name":{"description":"The tool's name on its source, where it differs.","type":"string","minLength":1},"pick":{"description":"A JMESPath over the tool's JSON result. output_schema describes what it picks.","type":"string","minLength":1},"example":{"description":"Calls that check validates, the docs show and toolkit test runs.","type":"array","items":{"description":"One call and what to expect of it.","type":"object","properties":{"arguments":{"description":"The arguments: a table, or a string of JSON.","type":["object","string"]},"contains":{"description":"Text that the result holds.","type":["string","array"],"items":{"type":"string"}},"output":{"description":"A subset of the structured result."},"is_error":{"description":"The call must fail.","type":"boolean"},"answers":{"description":"Answers to the tool's questions, in order: text, a form's table, or false to decline.","type":"array","items":{"anyOf":[{"type":"string"},{"type":"object"},{"const":false}]}}},"additionalProperties":false}},"allow":{"description":"Lint rules waived for this tool.","type":"array","items":{"type":"string","minLength":1}}}}},"prompt":{"description":"One table for each prompt.","type":"array","items":{"type":"object","required":["name"],"properties":{"name":{"description":"Unique among prompts.","type":"string","minLength":1},"title":{"description":"A display name.","type":"string"},"description":{"description":"What the prompt is for.","type":"string"},"category":{"description":"Groups prompts in generated code and docs. Default: general.","type":"string","minLength":1},"icons":{"description":"MCP icons.","type":"array","items":{"type":"object","required":["src"],"properties":{"src":{"type":"string"}}}},"meta":{"description":"Sent as _meta: a table, or a string of JSON.","type":["object","string"]},"extra":{"description":"Wire fields that have no key of their own: a table, or a string of JSON.","type":["object","string"]},"presets":{"description":"The presets that hold this prompt.","type":"array","items":{"type":"string","minLength":1}},"profiles":{"description":"The profiles that hold this prompt.","type":"array","items":{"type":"string","minLength":1}},"feature_gate":{"description":"Served only with --features NAME.","type":"string","minLength":1},"deprecated":{"description":"A message, or a table. The listed description says so.","type":["object","string"],"properties":{"message":{"description":"Why.","type":"string"},"since":{"description":"The version.","type":"string"},"use":{"description":"The tool to use instead.","type":"string"},"remove_in":{"description":"The version.","type":"string"}},"additionalProperties":false},"timeout_ms":{"description":"Default: 60000. Time spent waiting for a person does not count.","type":"integer","minimum":1,"maximum":2147483647},"interactions":{"description":"What the handler may ask for.","type":"array","items":{"enum":["text","form","sampling","roots"]}},"handler":{"description":"a::b::f is export f of handlers/a/b.ts.","type":"string","minLength":1},"source":{"description":"The [sources] server that runs this prompt.","type":"string","minLength":1},"allow":{"description":"Lint rules waived for this prompt.","type":"array","items":{"type":"string","minLength":1}},"scopes":{"description":"A caller needs all of these, and those of the category. Without them the prompt is listed, and gives 403.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"A caller needs one of these, and one of the category's. For anyone else the prompt does not exist.","type":"array","items":{"type":"string","minLength":1},"minItems":1},"text":{"description":"The prompt's text, with a {slot} for each argument.","type":"string"},"file":{"description":"A file that holds the prompt, relative to this one. Its path takes no slots.","type":"string","minLength":1},"arguments":{"description":"The arguments by name. Their values are always text.","type":"object","additionalProperties":{"description":"One argument.","type":"object","properties":{"title":{"description":"A display name.","type":"string"},"description":{"description":"What to give.","type":"string"},"required":{"description":"A prompt cannot be had without it. Default: false.","type":"boolean"},"values":{"description":"Values to suggest. Others are still accepted.","type":"array","items":{"type":"string","minLength":1}},"complete":{"description":"A function that suggests values, named as a handler is.","type":"string","minLength":1}},"additionalProperties":false}},"example":{"description":"Requests that check validates and toolkit test runs.","type":"array","items":{"description":"One request and what to expect of it.","type":"object","properties":{"arguments":{"description":"The arguments by name.","type":"object","additionalProperties":{"type":"string"}},"contains":{"description":"Text that the result holds.","type":["string","array"],"items":{"type":"string"}},"is_error":{"description":"The call must fail.","type":"boolean"},"answers":{"description":"Answers to the tool's questions, in order: text, a form's table, or false to decline.","type":"array","items":{"anyOf":[{"type":"string"},{"type":"object"},{"const":false}]}}},"additionalProperties":false}},"remote_name":{"description":"The prompt's name on its source, where it differs.","type":"string","minLength":1}}}},"resource":{"description":"One table for each resource.","type":"array","items":{"type":"object","required":["name","uri"],"properties":{"name":{"description":"Unique among resources.","type":"string","minLength":1},"title":{"description":"A display name.","type":"string"},"description":{"description":"What the resource is for.","type":"string"},"category":{"description":"Groups resources in generated code and docs. Default: general.","type":"string","minLength":1},"icons":{"description":"MCP icons.","type":"array","items":{"type":"object","required":["src"],"properties":{"src":{"type":"string"}}}},"meta":{"description":"Sent as _meta: a table, or a string of JSON.","type":["object","string"]},"extra":{"description":"Wire fields that have no key of their own: a table, or a string of JSON.","type":["object","string"]},"presets":{"description":"The presets that hold this resource.","type":"array","items":{"type":"string","minLength":1}},"profiles":{"description":"The profiles that hold this resource.","type":"array","items":{"type":"string","minLength":1}},"feature_gate":{"description":"Served only with --features NAME.","type":"string","minLength":1},"deprecated":{"description":"A message, or a table. The listed description says so.","type":["object","string"],"properties":{"message":{"description":"Why.","type":"string"},"since":{"description":"The version.","type":"string"},"use":{"description":"The tool to use instead.","type":"string"},"remove_in":{"description":"The version.","type":"string"}},"additionalProperties":false},"timeout_ms":{"description":"Default: 60000. Time spent waiting for a person does not count.","type":"integer","minimum":1,"maximum":2147483647},"interactions":{"description":"What the handler may ask for.","type":"array","items":{"enum":["text","form","sampling","roots"]}},"handler":{"description":"a::b::f is export f of handlers/a/b.ts.","type":"string","minLength":1},"source":{"description":"The [sources] server that runs this resource.","type":"string","minLength":1},"allow":{"description":"Lint rules waived for this resource.","type":"array","items":{"type":"string","minLength":1}},"scopes":{"description":"A caller needs all of these, and those of the category. Without them the resource is listed, and gives 403.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"A caller needs one of these, and one of the category's. For anyone else the resource does not exist.","type":"array","items":{"type":"string","minLength":1},"minItems":1},"text":{"description":"The resource's text, with a {slot} for each argument.","type":"string"},"file":{"description":"A file that holds the resource, relative to this one. Its path takes no slots.","type":"string","minLength":1},"arguments":{"description":"The arguments by name. Their values are always text.","type":"object","additionalProperties":{"description":"One argument.","type":"object","properties":{"title":{"description":"A display name.","type":"string"},"description":{"description":"What to give.","type":"string"},"required":{"description":"A prompt cannot be had without it. Default: false.","type":"boolean"},"values":{"description":"Values to suggest. Others are still accepted.","type":"array","items":{"type":"string","minLength":1}},"complete":{"description":"A function that suggests values, named as a handler is.","type":"string","minLength":1}},"additionalProperties":false}},"example":{"description":"Requests that check validates and toolkit test runs.","type":"array","items":{"description":"One request and what to expect of it.","type":"object","properties":{"arguments":{"description":"The arguments by name.","type":"object","additionalProperties":{"type":"string"}},"uri":{"description":"The URI to read, in place of arguments.","type":"string","minLength":1},"contains":{"description":"Text that the result holds.","type":["string","array"],"items":{"type":"string"}},"is_error":{"description":"The call must fail.","type":"boolean"},"answers":{"description":"Answers to the tool's questions, in order: text, a form's table, or false to decline.","type":"array","items":{"anyOf":[{"type":"string"},{"type":"object"},{"const":false}]}}},"additionalProperties":false}},"uri":{"description":"Its address. With a {variable} it is a template (RFC 6570).","type":"string","minLength":1},"mime_type":{"description":"Such as text/markdown.","type":"string","minLength":1},"list":{"description":"A function that gives a template's present members, named as a handler is.","type":"string","minLength":1}}}},"categories":{"description":"Defaults for each category's entries. Once this exists, every category must be declared.","type":"object","additionalProperties":{"type":"object","properties":{"description":{"description":"What the category is for. Its entries do not inherit this.","type":"string"},"namespace":{"description":"A second grouping. Default: the category.","type":"string","minLength":1},"tier":{"description":"Default: the tier of the annotation set.","type":"string","minLength":1},"strict":{"description":"The input schema is meant for a model's strict mode.","type":"boolean"},"annotations":{"description":"Behaviour hints, or the name of a set such as ro or destructive.","type":["object","string"],"properties":{"read_only":{"description":"The tool changes nothing.","type":"boolean"},"destructive":{"description":"The tool may delete or overwrite.","type":"boolean"},"idempotent":{"description":"A second call with the same arguments changes nothing more.","type":"boolean"},"open_world":{"description":"The tool reaches outside systems, such as the web.","type":"boolean"},"title":{"description":"A display name.","type":"string"}},"additionalProperties":false},"presets":{"description":"The presets that hold this tool.","type":"array","items":{"type":"string","minLength":1}},"preset_tags":{"description":"Another spelling of presets.","type":"array","items":{"type":"string","minLength":1}},"profiles":{"description":"The profiles that hold this tool.","type":"array","items":{"type":"string","minLength":1}},"feature_gate":{"description":"Served only with --features NAME.","type":"string","minLength":1},"deprecated":{"description":"A message, or a table. The listed description says so.","type":["object","string"],"properties":{"message":{"description":"Why.","type":"string"},"since":{"description":"The version.","type":"string"},"use":{"description":"The tool to use instead.","type":"string"},"remove_in":{"description":"The version.","type":"string"}},"additionalProperties":false},"execution_class":{"description":"Default: read or mutate, by the annotations.","enum":["read","analyze","mutate"]},"risk":{"description":"Default: high if destructive, medium if it mutates, low if read-only.","enum":["low","medium","high"]},"cost_hint":{"description":"How costly a call is.","enum":["low","medium","high"]},"concurrency_safe":{"description":"When false, calls wait for other unsafe calls. Default: false for a handler or command that writes.","type":"boolean"},"timeout_ms":{"description":"Default: 60000. Time spent waiting for a person does not count.","type":"integer","minimum":1,"maximum":2147483647},"max_response_tokens":{"description":"Longer text is cut, and a longer structured result is an error.","type":"integer","minimum":1,"maximum":2147483647},"confirm":{"description":"Show a person the final arguments, and run only on a yes.","type":"boolean"},"scopes":{"description":"A caller needs all of these, and those of the category. Without them the tool is listed, and gives 403.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"A caller needs one of these, and one of the category's. For anyone else the tool does not exist.","type":"array","items":{"type":"string","minLength":1},"minItems":1},"rate_limit":{"description":"The most calls that one caller may make, such as 10/minute. Also per second or hour.","type":"string","minLength":1},"interactions":{"description":"What the handler may ask for.","type":"array","items":{"enum":["text","form","sampling","roots"]}},"allow":{"description":"Lint rules waived for this tool.","type":"array","items":{"type":"string","minLength":1}}}}}}};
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
if(!(func2.call(schema11.properties.generate.properties, key4))){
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
if(data41.plugins !== undefined){
let data50 = data41.plugins;
if(Array.isArray(data50)){
const len6 = data50.length;
for(let i6=0; i6<len6; i6++){
let data51 = data50[i6];
if(typeof data51 === "string"){
if(func3(data51) < 1){
const err99 = {instancePath:instancePath+"/generate/plugins/" + i6,schemaPath:"#/properties/generate/properties/plugins/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.generate.properties.plugins.items,data:data51};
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
const err100 = {instancePath:instancePath+"/generate/plugins/" + i6,schemaPath:"#/properties/generate/properties/plugins/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.generate.properties.plugins.items.type,parentSchema:schema11.properties.generate.properties.plugins.items,data:data51};
if(vErrors === null){
vErrors = [err100];
}
else {
vErrors.push(err100);
}
errors++;
}
}
}
else {
const err101 = {instancePath:instancePath+"/generate/plugins",schemaPath:"#/properties/generate/properties/plugins/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.generate.properties.plugins.type,parentSchema:schema11.properties.generate.properties.plugins,data:data50};
if(vErrors === null){
vErrors = [err101];
}
else {
vErrors.push(err101);
}
errors++;
}
}
if(data41.manifest !== undefined){
let data52 = data41.manifest;
const _errs126 = errors;
let valid27 = false;
const _errs127 = errors;
if(typeof data52 === "string"){
if(func3(data52) < 1){
const err102 = {instancePath:instancePath+"/generate/manifest",schemaPath:"#/properties/generate/properties/manifest/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.generate.properties.manifest.anyOf[0],data:data52};
if(vErrors === null){
vErrors = [err102];
}
else {
vErrors.push(err102);
}
errors++;
}
}
else {
const err103 = {instancePath:instancePath+"/generate/manifest",schemaPath:"#/properties/generate/properties/manifest/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.generate.properties.manifest.anyOf[0].type,parentSchema:schema11.properties.generate.properties.manifest.anyOf[0],data:data52};
if(vErrors === null){
vErrors = [err103];
}
else {
vErrors.push(err103);
}
errors++;
}
var _valid6 = _errs127 === errors;
valid27 = valid27 || _valid6;
if(!valid27){
const _errs129 = errors;
if(false !== data52){
const err104 = {instancePath:instancePath+"/generate/manifest",schemaPath:"#/properties/generate/properties/manifest/anyOf/1/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.generate.properties.manifest.anyOf[1],data:data52};
if(vErrors === null){
vErrors = [err104];
}
else {
vErrors.push(err104);
}
errors++;
}
var _valid6 = _errs129 === errors;
valid27 = valid27 || _valid6;
}
if(!valid27){
const err105 = {instancePath:instancePath+"/generate/manifest",schemaPath:"#/properties/generate/properties/manifest/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.generate.properties.manifest.anyOf,parentSchema:schema11.properties.generate.properties.manifest,data:data52};
if(vErrors === null){
vErrors = [err105];
}
else {
vErrors.push(err105);
}
errors++;
}
else {
errors = _errs126;
if(vErrors !== null){
if(_errs126){
vErrors.length = _errs126;
}
else {
vErrors = null;
}
}
}
}
}
else {
const err106 = {instancePath:instancePath+"/generate",schemaPath:"#/properties/generate/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.generate.type,parentSchema:schema11.properties.generate,data:data41};
if(vErrors === null){
vErrors = [err106];
}
else {
vErrors.push(err106);
}
errors++;
}
}
if(data.docs !== undefined){
let data53 = data.docs;
if(data53 && typeof data53 == "object" && !Array.isArray(data53)){
for(const key5 in data53){
if(!(key5 === "files")){
const err107 = {instancePath:instancePath+"/docs",schemaPath:"#/properties/docs/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.docs,data:data53};
if(vErrors === null){
vErrors = [err107];
}
else {
vErrors.push(err107);
}
errors++;
}
}
if(data53.files !== undefined){
let data54 = data53.files;
if(Array.isArray(data54)){
const len7 = data54.length;
for(let i7=0; i7<len7; i7++){
let data55 = data54[i7];
if(typeof data55 === "string"){
if(func3(data55) < 1){
const err108 = {instancePath:instancePath+"/docs/files/" + i7,schemaPath:"#/properties/docs/properties/files/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.docs.properties.files.items,data:data55};
if(vErrors === null){
vErrors = [err108];
}
else {
vErrors.push(err108);
}
errors++;
}
}
else {
const err109 = {instancePath:instancePath+"/docs/files/" + i7,schemaPath:"#/properties/docs/properties/files/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.docs.properties.files.items.type,parentSchema:schema11.properties.docs.properties.files.items,data:data55};
if(vErrors === null){
vErrors = [err109];
}
else {
vErrors.push(err109);
}
errors++;
}
}
}
else {
const err110 = {instancePath:instancePath+"/docs/files",schemaPath:"#/properties/docs/properties/files/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.docs.properties.files.type,parentSchema:schema11.properties.docs.properties.files,data:data54};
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
const err111 = {instancePath:instancePath+"/docs",schemaPath:"#/properties/docs/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.docs.type,parentSchema:schema11.properties.docs,data:data53};
if(vErrors === null){
vErrors = [err111];
}
else {
vErrors.push(err111);
}
errors++;
}
}
if(data.lint !== undefined){
let data56 = data.lint;
if(data56 && typeof data56 == "object" && !Array.isArray(data56)){
for(const key6 in data56){
if(!((key6 === "hosts") || (key6 === "rules"))){
const err112 = {instancePath:instancePath+"/lint",schemaPath:"#/properties/lint/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.lint,data:data56};
if(vErrors === null){
vErrors = [err112];
}
else {
vErrors.push(err112);
}
errors++;
}
}
if(data56.hosts !== undefined){
let data57 = data56.hosts;
if(Array.isArray(data57)){
const len8 = data57.length;
for(let i8=0; i8<len8; i8++){
let data58 = data57[i8];
if(!((((((((data58 === "claude") || (data58 === "openai")) || (data58 === "vscode")) || (data58 === "cursor")) || (data58 === "gemini")) || (data58 === "bedrock")) || (data58 === "claude-directory")) || (data58 === "chatgpt-directory"))){
const err113 = {instancePath:instancePath+"/lint/hosts/" + i8,schemaPath:"#/properties/lint/properties/hosts/items/enum",keyword:"enum",params:{allowedValues: schema11.properties.lint.properties.hosts.items.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.lint.properties.hosts.items.enum,parentSchema:schema11.properties.lint.properties.hosts.items,data:data58};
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
const err114 = {instancePath:instancePath+"/lint/hosts",schemaPath:"#/properties/lint/properties/hosts/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.lint.properties.hosts.type,parentSchema:schema11.properties.lint.properties.hosts,data:data57};
if(vErrors === null){
vErrors = [err114];
}
else {
vErrors.push(err114);
}
errors++;
}
}
if(data56.rules !== undefined){
let data59 = data56.rules;
if(data59 && typeof data59 == "object" && !Array.isArray(data59)){
for(const key7 in data59){
let data60 = data59[key7];
if(!(((data60 === "error") || (data60 === "warn")) || (data60 === "off"))){
const err115 = {instancePath:instancePath+"/lint/rules/" + key7.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/lint/properties/rules/additionalProperties/enum",keyword:"enum",params:{allowedValues: schema11.properties.lint.properties.rules.additionalProperties.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.lint.properties.rules.additionalProperties.enum,parentSchema:schema11.properties.lint.properties.rules.additionalProperties,data:data60};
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
const err116 = {instancePath:instancePath+"/lint/rules",schemaPath:"#/properties/lint/properties/rules/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.lint.properties.rules.type,parentSchema:schema11.properties.lint.properties.rules,data:data59};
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
const err117 = {instancePath:instancePath+"/lint",schemaPath:"#/properties/lint/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.lint.type,parentSchema:schema11.properties.lint,data:data56};
if(vErrors === null){
vErrors = [err117];
}
else {
vErrors.push(err117);
}
errors++;
}
}
if(data.diff !== undefined){
let data61 = data.diff;
if(data61 && typeof data61 == "object" && !Array.isArray(data61)){
for(const key8 in data61){
if(!(key8 === "accept")){
const err118 = {instancePath:instancePath+"/diff",schemaPath:"#/properties/diff/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key8},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.diff,data:data61};
if(vErrors === null){
vErrors = [err118];
}
else {
vErrors.push(err118);
}
errors++;
}
}
if(data61.accept !== undefined){
let data62 = data61.accept;
if(Array.isArray(data62)){
const len9 = data62.length;
for(let i9=0; i9<len9; i9++){
let data63 = data62[i9];
if(typeof data63 === "string"){
if(func3(data63) < 1){
const err119 = {instancePath:instancePath+"/diff/accept/" + i9,schemaPath:"#/properties/diff/properties/accept/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.diff.properties.accept.items,data:data63};
if(vErrors === null){
vErrors = [err119];
}
else {
vErrors.push(err119);
}
errors++;
}
}
else {
const err120 = {instancePath:instancePath+"/diff/accept/" + i9,schemaPath:"#/properties/diff/properties/accept/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.diff.properties.accept.items.type,parentSchema:schema11.properties.diff.properties.accept.items,data:data63};
if(vErrors === null){
vErrors = [err120];
}
else {
vErrors.push(err120);
}
errors++;
}
}
}
else {
const err121 = {instancePath:instancePath+"/diff/accept",schemaPath:"#/properties/diff/properties/accept/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.diff.properties.accept.type,parentSchema:schema11.properties.diff.properties.accept,data:data62};
if(vErrors === null){
vErrors = [err121];
}
else {
vErrors.push(err121);
}
errors++;
}
}
}
else {
const err122 = {instancePath:instancePath+"/diff",schemaPath:"#/properties/diff/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.diff.type,parentSchema:schema11.properties.diff,data:data61};
if(vErrors === null){
vErrors = [err122];
}
else {
vErrors.push(err122);
}
errors++;
}
}
if(data.profiles !== undefined){
let data64 = data.profiles;
if(data64 && typeof data64 == "object" && !Array.isArray(data64)){
for(const key9 in data64){
let data65 = data64[key9];
if(data65 && typeof data65 == "object" && !Array.isArray(data65)){
for(const key10 in data65){
if(!((((key10 === "description") || (key10 === "with")) || (key10 === "without")) || (key10 === "max_tokens"))){
const err123 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/profiles/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key10},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.profiles.additionalProperties,data:data65};
if(vErrors === null){
vErrors = [err123];
}
else {
vErrors.push(err123);
}
errors++;
}
}
if(data65.description !== undefined){
let data66 = data65.description;
if(typeof data66 !== "string"){
const err124 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/profiles/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.profiles.additionalProperties.properties.description.type,parentSchema:schema11.properties.profiles.additionalProperties.properties.description,data:data66};
if(vErrors === null){
vErrors = [err124];
}
else {
vErrors.push(err124);
}
errors++;
}
}
if(data65.with !== undefined){
let data67 = data65.with;
if(Array.isArray(data67)){
const len10 = data67.length;
for(let i10=0; i10<len10; i10++){
let data68 = data67[i10];
if(typeof data68 === "string"){
if(func3(data68) < 1){
const err125 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/with/" + i10,schemaPath:"#/properties/profiles/additionalProperties/properties/with/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.profiles.additionalProperties.properties.with.items,data:data68};
if(vErrors === null){
vErrors = [err125];
}
else {
vErrors.push(err125);
}
errors++;
}
}
else {
const err126 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/with/" + i10,schemaPath:"#/properties/profiles/additionalProperties/properties/with/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.profiles.additionalProperties.properties.with.items.type,parentSchema:schema11.properties.profiles.additionalProperties.properties.with.items,data:data68};
if(vErrors === null){
vErrors = [err126];
}
else {
vErrors.push(err126);
}
errors++;
}
}
}
else {
const err127 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/with",schemaPath:"#/properties/profiles/additionalProperties/properties/with/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.profiles.additionalProperties.properties.with.type,parentSchema:schema11.properties.profiles.additionalProperties.properties.with,data:data67};
if(vErrors === null){
vErrors = [err127];
}
else {
vErrors.push(err127);
}
errors++;
}
}
if(data65.without !== undefined){
let data69 = data65.without;
if(Array.isArray(data69)){
const len11 = data69.length;
for(let i11=0; i11<len11; i11++){
let data70 = data69[i11];
if(typeof data70 === "string"){
if(func3(data70) < 1){
const err128 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/without/" + i11,schemaPath:"#/properties/profiles/additionalProperties/properties/without/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.profiles.additionalProperties.properties.without.items,data:data70};
if(vErrors === null){
vErrors = [err128];
}
else {
vErrors.push(err128);
}
errors++;
}
}
else {
const err129 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/without/" + i11,schemaPath:"#/properties/profiles/additionalProperties/properties/without/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.profiles.additionalProperties.properties.without.items.type,parentSchema:schema11.properties.profiles.additionalProperties.properties.without.items,data:data70};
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
else {
const err130 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/without",schemaPath:"#/properties/profiles/additionalProperties/properties/without/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.profiles.additionalProperties.properties.without.type,parentSchema:schema11.properties.profiles.additionalProperties.properties.without,data:data69};
if(vErrors === null){
vErrors = [err130];
}
else {
vErrors.push(err130);
}
errors++;
}
}
if(data65.max_tokens !== undefined){
let data71 = data65.max_tokens;
if(!((typeof data71 == "number") && (!(data71 % 1) && !isNaN(data71)))){
const err131 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/properties/profiles/additionalProperties/properties/max_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.profiles.additionalProperties.properties.max_tokens.type,parentSchema:schema11.properties.profiles.additionalProperties.properties.max_tokens,data:data71};
if(vErrors === null){
vErrors = [err131];
}
else {
vErrors.push(err131);
}
errors++;
}
if(typeof data71 == "number"){
if(data71 > 2147483647 || isNaN(data71)){
const err132 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/properties/profiles/additionalProperties/properties/max_tokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.profiles.additionalProperties.properties.max_tokens,data:data71};
if(vErrors === null){
vErrors = [err132];
}
else {
vErrors.push(err132);
}
errors++;
}
if(data71 < 1 || isNaN(data71)){
const err133 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/properties/profiles/additionalProperties/properties/max_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.profiles.additionalProperties.properties.max_tokens,data:data71};
if(vErrors === null){
vErrors = [err133];
}
else {
vErrors.push(err133);
}
errors++;
}
}
}
}
else {
const err134 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/profiles/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.profiles.additionalProperties.type,parentSchema:schema11.properties.profiles.additionalProperties,data:data65};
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
const err135 = {instancePath:instancePath+"/profiles",schemaPath:"#/properties/profiles/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.profiles.type,parentSchema:schema11.properties.profiles,data:data64};
if(vErrors === null){
vErrors = [err135];
}
else {
vErrors.push(err135);
}
errors++;
}
}
if(data.presets !== undefined){
let data72 = data.presets;
if(data72 && typeof data72 == "object" && !Array.isArray(data72)){
for(const key11 in data72){
let data73 = data72[key11];
if(data73 && typeof data73 == "object" && !Array.isArray(data73)){
for(const key12 in data73){
if(!((((key12 === "description") || (key12 === "with")) || (key12 === "without")) || (key12 === "max_tokens"))){
const err136 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/presets/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key12},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.presets.additionalProperties,data:data73};
if(vErrors === null){
vErrors = [err136];
}
else {
vErrors.push(err136);
}
errors++;
}
}
if(data73.description !== undefined){
let data74 = data73.description;
if(typeof data74 !== "string"){
const err137 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/presets/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.presets.additionalProperties.properties.description.type,parentSchema:schema11.properties.presets.additionalProperties.properties.description,data:data74};
if(vErrors === null){
vErrors = [err137];
}
else {
vErrors.push(err137);
}
errors++;
}
}
if(data73.with !== undefined){
let data75 = data73.with;
if(Array.isArray(data75)){
const len12 = data75.length;
for(let i12=0; i12<len12; i12++){
let data76 = data75[i12];
if(typeof data76 === "string"){
if(func3(data76) < 1){
const err138 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/with/" + i12,schemaPath:"#/properties/presets/additionalProperties/properties/with/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.presets.additionalProperties.properties.with.items,data:data76};
if(vErrors === null){
vErrors = [err138];
}
else {
vErrors.push(err138);
}
errors++;
}
}
else {
const err139 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/with/" + i12,schemaPath:"#/properties/presets/additionalProperties/properties/with/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.presets.additionalProperties.properties.with.items.type,parentSchema:schema11.properties.presets.additionalProperties.properties.with.items,data:data76};
if(vErrors === null){
vErrors = [err139];
}
else {
vErrors.push(err139);
}
errors++;
}
}
}
else {
const err140 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/with",schemaPath:"#/properties/presets/additionalProperties/properties/with/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.presets.additionalProperties.properties.with.type,parentSchema:schema11.properties.presets.additionalProperties.properties.with,data:data75};
if(vErrors === null){
vErrors = [err140];
}
else {
vErrors.push(err140);
}
errors++;
}
}
if(data73.without !== undefined){
let data77 = data73.without;
if(Array.isArray(data77)){
const len13 = data77.length;
for(let i13=0; i13<len13; i13++){
let data78 = data77[i13];
if(typeof data78 === "string"){
if(func3(data78) < 1){
const err141 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/without/" + i13,schemaPath:"#/properties/presets/additionalProperties/properties/without/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.presets.additionalProperties.properties.without.items,data:data78};
if(vErrors === null){
vErrors = [err141];
}
else {
vErrors.push(err141);
}
errors++;
}
}
else {
const err142 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/without/" + i13,schemaPath:"#/properties/presets/additionalProperties/properties/without/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.presets.additionalProperties.properties.without.items.type,parentSchema:schema11.properties.presets.additionalProperties.properties.without.items,data:data78};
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
const err143 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/without",schemaPath:"#/properties/presets/additionalProperties/properties/without/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.presets.additionalProperties.properties.without.type,parentSchema:schema11.properties.presets.additionalProperties.properties.without,data:data77};
if(vErrors === null){
vErrors = [err143];
}
else {
vErrors.push(err143);
}
errors++;
}
}
if(data73.max_tokens !== undefined){
let data79 = data73.max_tokens;
if(!((typeof data79 == "number") && (!(data79 % 1) && !isNaN(data79)))){
const err144 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/properties/presets/additionalProperties/properties/max_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.presets.additionalProperties.properties.max_tokens.type,parentSchema:schema11.properties.presets.additionalProperties.properties.max_tokens,data:data79};
if(vErrors === null){
vErrors = [err144];
}
else {
vErrors.push(err144);
}
errors++;
}
if(typeof data79 == "number"){
if(data79 > 2147483647 || isNaN(data79)){
const err145 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/properties/presets/additionalProperties/properties/max_tokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.presets.additionalProperties.properties.max_tokens,data:data79};
if(vErrors === null){
vErrors = [err145];
}
else {
vErrors.push(err145);
}
errors++;
}
if(data79 < 1 || isNaN(data79)){
const err146 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/properties/presets/additionalProperties/properties/max_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.presets.additionalProperties.properties.max_tokens,data:data79};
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
}
else {
const err147 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/presets/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.presets.additionalProperties.type,parentSchema:schema11.properties.presets.additionalProperties,data:data73};
if(vErrors === null){
vErrors = [err147];
}
else {
vErrors.push(err147);
}
errors++;
}
}
}
else {
const err148 = {instancePath:instancePath+"/presets",schemaPath:"#/properties/presets/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.presets.type,parentSchema:schema11.properties.presets,data:data72};
if(vErrors === null){
vErrors = [err148];
}
else {
vErrors.push(err148);
}
errors++;
}
}
if(data.schemas !== undefined){
let data80 = data.schemas;
if(data80 && typeof data80 == "object" && !Array.isArray(data80)){
for(const key13 in data80){
let data81 = data80[key13];
if((!(data81 && typeof data81 == "object" && !Array.isArray(data81))) && (typeof data81 !== "string")){
const err149 = {instancePath:instancePath+"/schemas/" + key13.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/schemas/additionalProperties/type",keyword:"type",params:{type: schema11.properties.schemas.additionalProperties.type},message:"must be object,string",schema:schema11.properties.schemas.additionalProperties.type,parentSchema:schema11.properties.schemas.additionalProperties,data:data81};
if(vErrors === null){
vErrors = [err149];
}
else {
vErrors.push(err149);
}
errors++;
}
}
}
else {
const err150 = {instancePath:instancePath+"/schemas",schemaPath:"#/properties/schemas/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.schemas.type,parentSchema:schema11.properties.schemas,data:data80};
if(vErrors === null){
vErrors = [err150];
}
else {
vErrors.push(err150);
}
errors++;
}
}
if(data.annotations !== undefined){
let data82 = data.annotations;
if(data82 && typeof data82 == "object" && !Array.isArray(data82)){
for(const key14 in data82){
let data83 = data82[key14];
if(data83 && typeof data83 == "object" && !Array.isArray(data83)){
for(const key15 in data83){
if(!((((((key15 === "read_only") || (key15 === "destructive")) || (key15 === "idempotent")) || (key15 === "open_world")) || (key15 === "title")) || (key15 === "tier"))){
const err151 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/annotations/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key15},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.annotations.additionalProperties,data:data83};
if(vErrors === null){
vErrors = [err151];
}
else {
vErrors.push(err151);
}
errors++;
}
}
if(data83.read_only !== undefined){
let data84 = data83.read_only;
if(typeof data84 !== "boolean"){
const err152 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/read_only",schemaPath:"#/properties/annotations/additionalProperties/properties/read_only/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.annotations.additionalProperties.properties.read_only.type,parentSchema:schema11.properties.annotations.additionalProperties.properties.read_only,data:data84};
if(vErrors === null){
vErrors = [err152];
}
else {
vErrors.push(err152);
}
errors++;
}
}
if(data83.destructive !== undefined){
let data85 = data83.destructive;
if(typeof data85 !== "boolean"){
const err153 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/destructive",schemaPath:"#/properties/annotations/additionalProperties/properties/destructive/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.annotations.additionalProperties.properties.destructive.type,parentSchema:schema11.properties.annotations.additionalProperties.properties.destructive,data:data85};
if(vErrors === null){
vErrors = [err153];
}
else {
vErrors.push(err153);
}
errors++;
}
}
if(data83.idempotent !== undefined){
let data86 = data83.idempotent;
if(typeof data86 !== "boolean"){
const err154 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/idempotent",schemaPath:"#/properties/annotations/additionalProperties/properties/idempotent/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.annotations.additionalProperties.properties.idempotent.type,parentSchema:schema11.properties.annotations.additionalProperties.properties.idempotent,data:data86};
if(vErrors === null){
vErrors = [err154];
}
else {
vErrors.push(err154);
}
errors++;
}
}
if(data83.open_world !== undefined){
let data87 = data83.open_world;
if(typeof data87 !== "boolean"){
const err155 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/open_world",schemaPath:"#/properties/annotations/additionalProperties/properties/open_world/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.annotations.additionalProperties.properties.open_world.type,parentSchema:schema11.properties.annotations.additionalProperties.properties.open_world,data:data87};
if(vErrors === null){
vErrors = [err155];
}
else {
vErrors.push(err155);
}
errors++;
}
}
if(data83.title !== undefined){
let data88 = data83.title;
if(typeof data88 !== "string"){
const err156 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/title",schemaPath:"#/properties/annotations/additionalProperties/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.annotations.additionalProperties.properties.title.type,parentSchema:schema11.properties.annotations.additionalProperties.properties.title,data:data88};
if(vErrors === null){
vErrors = [err156];
}
else {
vErrors.push(err156);
}
errors++;
}
}
if(data83.tier !== undefined){
let data89 = data83.tier;
if(typeof data89 === "string"){
if(func3(data89) < 1){
const err157 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/tier",schemaPath:"#/properties/annotations/additionalProperties/properties/tier/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.annotations.additionalProperties.properties.tier,data:data89};
if(vErrors === null){
vErrors = [err157];
}
else {
vErrors.push(err157);
}
errors++;
}
}
else {
const err158 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/tier",schemaPath:"#/properties/annotations/additionalProperties/properties/tier/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.annotations.additionalProperties.properties.tier.type,parentSchema:schema11.properties.annotations.additionalProperties.properties.tier,data:data89};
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
const err159 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/annotations/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.annotations.additionalProperties.type,parentSchema:schema11.properties.annotations.additionalProperties,data:data83};
if(vErrors === null){
vErrors = [err159];
}
else {
vErrors.push(err159);
}
errors++;
}
}
}
else {
const err160 = {instancePath:instancePath+"/annotations",schemaPath:"#/properties/annotations/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.annotations.type,parentSchema:schema11.properties.annotations,data:data82};
if(vErrors === null){
vErrors = [err160];
}
else {
vErrors.push(err160);
}
errors++;
}
}
if(data.fields !== undefined){
let data90 = data.fields;
if(data90 && typeof data90 == "object" && !Array.isArray(data90)){
for(const key16 in data90){
let data91 = data90[key16];
if((!(data91 && typeof data91 == "object" && !Array.isArray(data91))) && (typeof data91 !== "string")){
const err161 = {instancePath:instancePath+"/fields/" + key16.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/fields/additionalProperties/type",keyword:"type",params:{type: schema11.properties.fields.additionalProperties.type},message:"must be object,string",schema:schema11.properties.fields.additionalProperties.type,parentSchema:schema11.properties.fields.additionalProperties,data:data91};
if(vErrors === null){
vErrors = [err161];
}
else {
vErrors.push(err161);
}
errors++;
}
}
}
else {
const err162 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.fields.type,parentSchema:schema11.properties.fields,data:data90};
if(vErrors === null){
vErrors = [err162];
}
else {
vErrors.push(err162);
}
errors++;
}
}
if(data.sources !== undefined){
let data92 = data.sources;
if(data92 && typeof data92 == "object" && !Array.isArray(data92)){
for(const key17 in data92){
let data93 = data92[key17];
if(data93 && typeof data93 == "object" && !Array.isArray(data93)){
for(const key18 in data93){
if(!(func2.call(schema11.properties.sources.additionalProperties.properties, key18))){
const err163 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/sources/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key18},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.sources.additionalProperties,data:data93};
if(vErrors === null){
vErrors = [err163];
}
else {
vErrors.push(err163);
}
errors++;
}
}
if(data93.command !== undefined){
let data94 = data93.command;
if(Array.isArray(data94)){
if(data94.length < 1){
const err164 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/command",schemaPath:"#/properties/sources/additionalProperties/properties/command/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.command,data:data94};
if(vErrors === null){
vErrors = [err164];
}
else {
vErrors.push(err164);
}
errors++;
}
const len14 = data94.length;
for(let i14=0; i14<len14; i14++){
let data95 = data94[i14];
if(typeof data95 !== "string"){
const err165 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/command/" + i14,schemaPath:"#/properties/sources/additionalProperties/properties/command/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.command.items.type,parentSchema:schema11.properties.sources.additionalProperties.properties.command.items,data:data95};
if(vErrors === null){
vErrors = [err165];
}
else {
vErrors.push(err165);
}
errors++;
}
}
}
else {
const err166 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/command",schemaPath:"#/properties/sources/additionalProperties/properties/command/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.sources.additionalProperties.properties.command.type,parentSchema:schema11.properties.sources.additionalProperties.properties.command,data:data94};
if(vErrors === null){
vErrors = [err166];
}
else {
vErrors.push(err166);
}
errors++;
}
}
if(data93.env !== undefined){
let data96 = data93.env;
if(data96 && typeof data96 == "object" && !Array.isArray(data96)){
for(const key19 in data96){
let data97 = data96[key19];
if(typeof data97 !== "string"){
const err167 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/env/" + key19.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/sources/additionalProperties/properties/env/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.env.additionalProperties.type,parentSchema:schema11.properties.sources.additionalProperties.properties.env.additionalProperties,data:data97};
if(vErrors === null){
vErrors = [err167];
}
else {
vErrors.push(err167);
}
errors++;
}
}
}
else {
const err168 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/env",schemaPath:"#/properties/sources/additionalProperties/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.sources.additionalProperties.properties.env.type,parentSchema:schema11.properties.sources.additionalProperties.properties.env,data:data96};
if(vErrors === null){
vErrors = [err168];
}
else {
vErrors.push(err168);
}
errors++;
}
}
if(data93.cwd !== undefined){
let data98 = data93.cwd;
if(typeof data98 === "string"){
if(func3(data98) < 1){
const err169 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/cwd",schemaPath:"#/properties/sources/additionalProperties/properties/cwd/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.cwd,data:data98};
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
const err170 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/cwd",schemaPath:"#/properties/sources/additionalProperties/properties/cwd/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.cwd.type,parentSchema:schema11.properties.sources.additionalProperties.properties.cwd,data:data98};
if(vErrors === null){
vErrors = [err170];
}
else {
vErrors.push(err170);
}
errors++;
}
}
if(data93.url !== undefined){
let data99 = data93.url;
if(typeof data99 === "string"){
if(func3(data99) < 1){
const err171 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/url",schemaPath:"#/properties/sources/additionalProperties/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.url,data:data99};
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
const err172 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/url",schemaPath:"#/properties/sources/additionalProperties/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.url.type,parentSchema:schema11.properties.sources.additionalProperties.properties.url,data:data99};
if(vErrors === null){
vErrors = [err172];
}
else {
vErrors.push(err172);
}
errors++;
}
}
if(data93.headers !== undefined){
let data100 = data93.headers;
if(data100 && typeof data100 == "object" && !Array.isArray(data100)){
for(const key20 in data100){
let data101 = data100[key20];
if(typeof data101 !== "string"){
const err173 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers/" + key20.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/sources/additionalProperties/properties/headers/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.headers.additionalProperties.type,parentSchema:schema11.properties.sources.additionalProperties.properties.headers.additionalProperties,data:data101};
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
const err174 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers",schemaPath:"#/properties/sources/additionalProperties/properties/headers/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.sources.additionalProperties.properties.headers.type,parentSchema:schema11.properties.sources.additionalProperties.properties.headers,data:data100};
if(vErrors === null){
vErrors = [err174];
}
else {
vErrors.push(err174);
}
errors++;
}
}
if(data93.auth !== undefined){
let data102 = data93.auth;
if(data102 && typeof data102 == "object" && !Array.isArray(data102)){
for(const key21 in data102){
if(!(func2.call(schema11.properties.sources.additionalProperties.properties.auth.properties, key21))){
const err175 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth",schemaPath:"#/properties/sources/additionalProperties/properties/auth/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key21},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.sources.additionalProperties.properties.auth,data:data102};
if(vErrors === null){
vErrors = [err175];
}
else {
vErrors.push(err175);
}
errors++;
}
}
if(data102.bearer !== undefined){
let data103 = data102.bearer;
if(typeof data103 === "string"){
if(func3(data103) < 1){
const err176 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/bearer",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/bearer/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.bearer,data:data103};
if(vErrors === null){
vErrors = [err176];
}
else {
vErrors.push(err176);
}
errors++;
}
}
else {
const err177 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/bearer",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/bearer/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.bearer.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.bearer,data:data103};
if(vErrors === null){
vErrors = [err177];
}
else {
vErrors.push(err177);
}
errors++;
}
}
if(data102.user !== undefined){
let data104 = data102.user;
if(typeof data104 !== "string"){
const err178 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/user",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/user/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.user.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.user,data:data104};
if(vErrors === null){
vErrors = [err178];
}
else {
vErrors.push(err178);
}
errors++;
}
}
if(data102.password !== undefined){
let data105 = data102.password;
if(typeof data105 !== "string"){
const err179 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/password",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/password/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.password.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.password,data:data105};
if(vErrors === null){
vErrors = [err179];
}
else {
vErrors.push(err179);
}
errors++;
}
}
if(data102.token_url !== undefined){
let data106 = data102.token_url;
if(typeof data106 === "string"){
if(func3(data106) < 1){
const err180 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/token_url",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/token_url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.token_url,data:data106};
if(vErrors === null){
vErrors = [err180];
}
else {
vErrors.push(err180);
}
errors++;
}
}
else {
const err181 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/token_url",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/token_url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.token_url.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.token_url,data:data106};
if(vErrors === null){
vErrors = [err181];
}
else {
vErrors.push(err181);
}
errors++;
}
}
if(data102.client_id !== undefined){
let data107 = data102.client_id;
if(typeof data107 === "string"){
if(func3(data107) < 1){
const err182 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_id",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/client_id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.client_id,data:data107};
if(vErrors === null){
vErrors = [err182];
}
else {
vErrors.push(err182);
}
errors++;
}
}
else {
const err183 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_id",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/client_id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.client_id.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.client_id,data:data107};
if(vErrors === null){
vErrors = [err183];
}
else {
vErrors.push(err183);
}
errors++;
}
}
if(data102.client_secret !== undefined){
let data108 = data102.client_secret;
if(typeof data108 === "string"){
if(func3(data108) < 1){
const err184 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_secret",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/client_secret/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.client_secret,data:data108};
if(vErrors === null){
vErrors = [err184];
}
else {
vErrors.push(err184);
}
errors++;
}
}
else {
const err185 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_secret",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/client_secret/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.client_secret.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.client_secret,data:data108};
if(vErrors === null){
vErrors = [err185];
}
else {
vErrors.push(err185);
}
errors++;
}
}
if(data102.scopes !== undefined){
let data109 = data102.scopes;
if(Array.isArray(data109)){
const len15 = data109.length;
for(let i15=0; i15<len15; i15++){
let data110 = data109[i15];
if(typeof data110 === "string"){
if(func3(data110) < 1){
const err186 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes/" + i15,schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.scopes.items,data:data110};
if(vErrors === null){
vErrors = [err186];
}
else {
vErrors.push(err186);
}
errors++;
}
}
else {
const err187 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes/" + i15,schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.scopes.items.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.scopes.items,data:data110};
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
const err188 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.scopes.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.scopes,data:data109};
if(vErrors === null){
vErrors = [err188];
}
else {
vErrors.push(err188);
}
errors++;
}
}
if(data102.audience !== undefined){
let data111 = data102.audience;
if(typeof data111 === "string"){
if(func3(data111) < 1){
const err189 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/audience",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/audience/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.audience,data:data111};
if(vErrors === null){
vErrors = [err189];
}
else {
vErrors.push(err189);
}
errors++;
}
}
else {
const err190 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/audience",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/audience/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.audience.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.audience,data:data111};
if(vErrors === null){
vErrors = [err190];
}
else {
vErrors.push(err190);
}
errors++;
}
}
if(data102.resource !== undefined){
let data112 = data102.resource;
if(typeof data112 !== "string"){
const err191 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/resource",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/resource/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.resource.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.resource,data:data112};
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
const err192 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth",schemaPath:"#/properties/sources/additionalProperties/properties/auth/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.sources.additionalProperties.properties.auth.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth,data:data102};
if(vErrors === null){
vErrors = [err192];
}
else {
vErrors.push(err192);
}
errors++;
}
}
if(data93.interactions !== undefined){
let data113 = data93.interactions;
if(Array.isArray(data113)){
const len16 = data113.length;
for(let i16=0; i16<len16; i16++){
let data114 = data113[i16];
if(!((data114 === "sampling") || (data114 === "roots"))){
const err193 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/interactions/" + i16,schemaPath:"#/properties/sources/additionalProperties/properties/interactions/items/enum",keyword:"enum",params:{allowedValues: schema11.properties.sources.additionalProperties.properties.interactions.items.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.sources.additionalProperties.properties.interactions.items.enum,parentSchema:schema11.properties.sources.additionalProperties.properties.interactions.items,data:data114};
if(vErrors === null){
vErrors = [err193];
}
else {
vErrors.push(err193);
}
errors++;
}
}
}
else {
const err194 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/interactions",schemaPath:"#/properties/sources/additionalProperties/properties/interactions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.sources.additionalProperties.properties.interactions.type,parentSchema:schema11.properties.sources.additionalProperties.properties.interactions,data:data113};
if(vErrors === null){
vErrors = [err194];
}
else {
vErrors.push(err194);
}
errors++;
}
}
if(data93.mirror !== undefined){
let data115 = data93.mirror;
if(typeof data115 !== "boolean"){
const err195 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/mirror",schemaPath:"#/properties/sources/additionalProperties/properties/mirror/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.sources.additionalProperties.properties.mirror.type,parentSchema:schema11.properties.sources.additionalProperties.properties.mirror,data:data115};
if(vErrors === null){
vErrors = [err195];
}
else {
vErrors.push(err195);
}
errors++;
}
}
if(data93.variants !== undefined){
let data116 = data93.variants;
if(data116 && typeof data116 == "object" && !Array.isArray(data116)){
for(const key22 in data116){
let data117 = data116[key22];
if(data117 && typeof data117 == "object" && !Array.isArray(data117)){
for(const key23 in data117){
if(!((key23 === "env") || (key23 === "args"))){
const err196 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants/" + key22.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/sources/additionalProperties/properties/variants/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key23},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties,data:data117};
if(vErrors === null){
vErrors = [err196];
}
else {
vErrors.push(err196);
}
errors++;
}
}
if(data117.env !== undefined){
let data118 = data117.env;
if(data118 && typeof data118 == "object" && !Array.isArray(data118)){
for(const key24 in data118){
let data119 = data118[key24];
if(typeof data119 !== "string"){
const err197 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants/" + key22.replace(/~/g, "~0").replace(/\//g, "~1")+"/env/" + key24.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/sources/additionalProperties/properties/variants/additionalProperties/properties/env/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.properties.env.additionalProperties.type,parentSchema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.properties.env.additionalProperties,data:data119};
if(vErrors === null){
vErrors = [err197];
}
else {
vErrors.push(err197);
}
errors++;
}
}
}
else {
const err198 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants/" + key22.replace(/~/g, "~0").replace(/\//g, "~1")+"/env",schemaPath:"#/properties/sources/additionalProperties/properties/variants/additionalProperties/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.properties.env.type,parentSchema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.properties.env,data:data118};
if(vErrors === null){
vErrors = [err198];
}
else {
vErrors.push(err198);
}
errors++;
}
}
if(data117.args !== undefined){
let data120 = data117.args;
if(Array.isArray(data120)){
const len17 = data120.length;
for(let i17=0; i17<len17; i17++){
let data121 = data120[i17];
if(typeof data121 !== "string"){
const err199 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants/" + key22.replace(/~/g, "~0").replace(/\//g, "~1")+"/args/" + i17,schemaPath:"#/properties/sources/additionalProperties/properties/variants/additionalProperties/properties/args/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.properties.args.items.type,parentSchema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.properties.args.items,data:data121};
if(vErrors === null){
vErrors = [err199];
}
else {
vErrors.push(err199);
}
errors++;
}
}
}
else {
const err200 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants/" + key22.replace(/~/g, "~0").replace(/\//g, "~1")+"/args",schemaPath:"#/properties/sources/additionalProperties/properties/variants/additionalProperties/properties/args/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.properties.args.type,parentSchema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.properties.args,data:data120};
if(vErrors === null){
vErrors = [err200];
}
else {
vErrors.push(err200);
}
errors++;
}
}
}
else {
const err201 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants/" + key22.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/sources/additionalProperties/properties/variants/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.type,parentSchema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties,data:data117};
if(vErrors === null){
vErrors = [err201];
}
else {
vErrors.push(err201);
}
errors++;
}
}
}
else {
const err202 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants",schemaPath:"#/properties/sources/additionalProperties/properties/variants/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.sources.additionalProperties.properties.variants.type,parentSchema:schema11.properties.sources.additionalProperties.properties.variants,data:data116};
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
const err203 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/sources/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.sources.additionalProperties.type,parentSchema:schema11.properties.sources.additionalProperties,data:data93};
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
const err204 = {instancePath:instancePath+"/sources",schemaPath:"#/properties/sources/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.sources.type,parentSchema:schema11.properties.sources,data:data92};
if(vErrors === null){
vErrors = [err204];
}
else {
vErrors.push(err204);
}
errors++;
}
}
if(data.include !== undefined){
let data122 = data.include;
if(Array.isArray(data122)){
const len18 = data122.length;
for(let i18=0; i18<len18; i18++){
let data123 = data122[i18];
if(typeof data123 === "string"){
if(func3(data123) < 1){
const err205 = {instancePath:instancePath+"/include/" + i18,schemaPath:"#/properties/include/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.include.items,data:data123};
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
const err206 = {instancePath:instancePath+"/include/" + i18,schemaPath:"#/properties/include/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.include.items.type,parentSchema:schema11.properties.include.items,data:data123};
if(vErrors === null){
vErrors = [err206];
}
else {
vErrors.push(err206);
}
errors++;
}
}
}
else {
const err207 = {instancePath:instancePath+"/include",schemaPath:"#/properties/include/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.include.type,parentSchema:schema11.properties.include,data:data122};
if(vErrors === null){
vErrors = [err207];
}
else {
vErrors.push(err207);
}
errors++;
}
}
if(data.config !== undefined){
let data124 = data.config;
if(data124 && typeof data124 == "object" && !Array.isArray(data124)){
for(const key25 in data124){
let data125 = data124[key25];
if(data125 && typeof data125 == "object" && !Array.isArray(data125)){
for(const key26 in data125){
if(!(((((((key26 === "description") || (key26 === "type")) || (key26 === "default")) || (key26 === "enum")) || (key26 === "required")) || (key26 === "secret")) || (key26 === "test"))){
const err208 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/config/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key26},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.config.additionalProperties,data:data125};
if(vErrors === null){
vErrors = [err208];
}
else {
vErrors.push(err208);
}
errors++;
}
}
if(data125.description !== undefined){
let data126 = data125.description;
if(typeof data126 !== "string"){
const err209 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/config/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.config.additionalProperties.properties.description.type,parentSchema:schema11.properties.config.additionalProperties.properties.description,data:data126};
if(vErrors === null){
vErrors = [err209];
}
else {
vErrors.push(err209);
}
errors++;
}
}
if(data125.type !== undefined){
let data127 = data125.type;
if(!((((data127 === "string") || (data127 === "path")) || (data127 === "integer")) || (data127 === "boolean"))){
const err210 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/type",schemaPath:"#/properties/config/additionalProperties/properties/type/enum",keyword:"enum",params:{allowedValues: schema11.properties.config.additionalProperties.properties.type.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.config.additionalProperties.properties.type.enum,parentSchema:schema11.properties.config.additionalProperties.properties.type,data:data127};
if(vErrors === null){
vErrors = [err210];
}
else {
vErrors.push(err210);
}
errors++;
}
}
if(data125.default !== undefined){
let data128 = data125.default;
if(((typeof data128 !== "string") && (!((typeof data128 == "number") && (!(data128 % 1) && !isNaN(data128))))) && (typeof data128 !== "boolean")){
const err211 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/default",schemaPath:"#/properties/config/additionalProperties/properties/default/type",keyword:"type",params:{type: schema11.properties.config.additionalProperties.properties.default.type},message:"must be string,integer,boolean",schema:schema11.properties.config.additionalProperties.properties.default.type,parentSchema:schema11.properties.config.additionalProperties.properties.default,data:data128};
if(vErrors === null){
vErrors = [err211];
}
else {
vErrors.push(err211);
}
errors++;
}
}
if(data125.enum !== undefined){
let data129 = data125.enum;
if(Array.isArray(data129)){
if(data129.length < 1){
const err212 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/enum",schemaPath:"#/properties/config/additionalProperties/properties/enum/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.config.additionalProperties.properties.enum,data:data129};
if(vErrors === null){
vErrors = [err212];
}
else {
vErrors.push(err212);
}
errors++;
}
const len19 = data129.length;
for(let i19=0; i19<len19; i19++){
let data130 = data129[i19];
if(((typeof data130 !== "string") && (!((typeof data130 == "number") && (!(data130 % 1) && !isNaN(data130))))) && (typeof data130 !== "boolean")){
const err213 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/enum/" + i19,schemaPath:"#/properties/config/additionalProperties/properties/enum/items/type",keyword:"type",params:{type: schema11.properties.config.additionalProperties.properties.enum.items.type},message:"must be string,integer,boolean",schema:schema11.properties.config.additionalProperties.properties.enum.items.type,parentSchema:schema11.properties.config.additionalProperties.properties.enum.items,data:data130};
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
const err214 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/enum",schemaPath:"#/properties/config/additionalProperties/properties/enum/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.config.additionalProperties.properties.enum.type,parentSchema:schema11.properties.config.additionalProperties.properties.enum,data:data129};
if(vErrors === null){
vErrors = [err214];
}
else {
vErrors.push(err214);
}
errors++;
}
}
if(data125.required !== undefined){
let data131 = data125.required;
if(typeof data131 !== "boolean"){
const err215 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/required",schemaPath:"#/properties/config/additionalProperties/properties/required/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.config.additionalProperties.properties.required.type,parentSchema:schema11.properties.config.additionalProperties.properties.required,data:data131};
if(vErrors === null){
vErrors = [err215];
}
else {
vErrors.push(err215);
}
errors++;
}
}
if(data125.secret !== undefined){
let data132 = data125.secret;
if(typeof data132 !== "boolean"){
const err216 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/secret",schemaPath:"#/properties/config/additionalProperties/properties/secret/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.config.additionalProperties.properties.secret.type,parentSchema:schema11.properties.config.additionalProperties.properties.secret,data:data132};
if(vErrors === null){
vErrors = [err216];
}
else {
vErrors.push(err216);
}
errors++;
}
}
if(data125.test !== undefined){
let data133 = data125.test;
if(((typeof data133 !== "string") && (!((typeof data133 == "number") && (!(data133 % 1) && !isNaN(data133))))) && (typeof data133 !== "boolean")){
const err217 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/test",schemaPath:"#/properties/config/additionalProperties/properties/test/type",keyword:"type",params:{type: schema11.properties.config.additionalProperties.properties.test.type},message:"must be string,integer,boolean",schema:schema11.properties.config.additionalProperties.properties.test.type,parentSchema:schema11.properties.config.additionalProperties.properties.test,data:data133};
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
else {
const err218 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/config/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.config.additionalProperties.type,parentSchema:schema11.properties.config.additionalProperties,data:data125};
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
const err219 = {instancePath:instancePath+"/config",schemaPath:"#/properties/config/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.config.type,parentSchema:schema11.properties.config,data:data124};
if(vErrors === null){
vErrors = [err219];
}
else {
vErrors.push(err219);
}
errors++;
}
}
if(data.apis !== undefined){
let data134 = data.apis;
if(data134 && typeof data134 == "object" && !Array.isArray(data134)){
for(const key27 in data134){
let data135 = data134[key27];
if(data135 && typeof data135 == "object" && !Array.isArray(data135)){
if(data135.url === undefined){
const err220 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/apis/additionalProperties/required",keyword:"required",params:{missingProperty: "url"},message:"must have required property '"+"url"+"'",schema:schema11.properties.apis.additionalProperties.required,parentSchema:schema11.properties.apis.additionalProperties,data:data135};
if(vErrors === null){
vErrors = [err220];
}
else {
vErrors.push(err220);
}
errors++;
}
for(const key28 in data135){
if(!(((((((key28 === "spec") || (key28 === "url")) || (key28 === "headers")) || (key28 === "query")) || (key28 === "auth")) || (key28 === "retries")) || (key28 === "max_response_tokens"))){
const err221 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/apis/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key28},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.apis.additionalProperties,data:data135};
if(vErrors === null){
vErrors = [err221];
}
else {
vErrors.push(err221);
}
errors++;
}
}
if(data135.spec !== undefined){
let data136 = data135.spec;
if(typeof data136 === "string"){
if(func3(data136) < 1){
const err222 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/spec",schemaPath:"#/properties/apis/additionalProperties/properties/spec/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.spec,data:data136};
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
const err223 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/spec",schemaPath:"#/properties/apis/additionalProperties/properties/spec/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.spec.type,parentSchema:schema11.properties.apis.additionalProperties.properties.spec,data:data136};
if(vErrors === null){
vErrors = [err223];
}
else {
vErrors.push(err223);
}
errors++;
}
}
if(data135.url !== undefined){
let data137 = data135.url;
if(typeof data137 === "string"){
if(func3(data137) < 1){
const err224 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/url",schemaPath:"#/properties/apis/additionalProperties/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.url,data:data137};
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
const err225 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/url",schemaPath:"#/properties/apis/additionalProperties/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.url.type,parentSchema:schema11.properties.apis.additionalProperties.properties.url,data:data137};
if(vErrors === null){
vErrors = [err225];
}
else {
vErrors.push(err225);
}
errors++;
}
}
if(data135.headers !== undefined){
let data138 = data135.headers;
if(data138 && typeof data138 == "object" && !Array.isArray(data138)){
for(const key29 in data138){
let data139 = data138[key29];
if(typeof data139 !== "string"){
const err226 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers/" + key29.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/apis/additionalProperties/properties/headers/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.headers.additionalProperties.type,parentSchema:schema11.properties.apis.additionalProperties.properties.headers.additionalProperties,data:data139};
if(vErrors === null){
vErrors = [err226];
}
else {
vErrors.push(err226);
}
errors++;
}
}
}
else {
const err227 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers",schemaPath:"#/properties/apis/additionalProperties/properties/headers/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.apis.additionalProperties.properties.headers.type,parentSchema:schema11.properties.apis.additionalProperties.properties.headers,data:data138};
if(vErrors === null){
vErrors = [err227];
}
else {
vErrors.push(err227);
}
errors++;
}
}
if(data135.query !== undefined){
let data140 = data135.query;
if(data140 && typeof data140 == "object" && !Array.isArray(data140)){
for(const key30 in data140){
let data141 = data140[key30];
if(((typeof data141 !== "string") && (!(typeof data141 == "number"))) && (typeof data141 !== "boolean")){
const err228 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/query/" + key30.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/apis/additionalProperties/properties/query/additionalProperties/type",keyword:"type",params:{type: schema11.properties.apis.additionalProperties.properties.query.additionalProperties.type},message:"must be string,number,boolean",schema:schema11.properties.apis.additionalProperties.properties.query.additionalProperties.type,parentSchema:schema11.properties.apis.additionalProperties.properties.query.additionalProperties,data:data141};
if(vErrors === null){
vErrors = [err228];
}
else {
vErrors.push(err228);
}
errors++;
}
}
}
else {
const err229 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/query",schemaPath:"#/properties/apis/additionalProperties/properties/query/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.apis.additionalProperties.properties.query.type,parentSchema:schema11.properties.apis.additionalProperties.properties.query,data:data140};
if(vErrors === null){
vErrors = [err229];
}
else {
vErrors.push(err229);
}
errors++;
}
}
if(data135.auth !== undefined){
let data142 = data135.auth;
if(data142 && typeof data142 == "object" && !Array.isArray(data142)){
for(const key31 in data142){
if(!(func2.call(schema11.properties.apis.additionalProperties.properties.auth.properties, key31))){
const err230 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth",schemaPath:"#/properties/apis/additionalProperties/properties/auth/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key31},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.apis.additionalProperties.properties.auth,data:data142};
if(vErrors === null){
vErrors = [err230];
}
else {
vErrors.push(err230);
}
errors++;
}
}
if(data142.bearer !== undefined){
let data143 = data142.bearer;
if(typeof data143 === "string"){
if(func3(data143) < 1){
const err231 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/bearer",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/bearer/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.bearer,data:data143};
if(vErrors === null){
vErrors = [err231];
}
else {
vErrors.push(err231);
}
errors++;
}
}
else {
const err232 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/bearer",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/bearer/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.bearer.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.bearer,data:data143};
if(vErrors === null){
vErrors = [err232];
}
else {
vErrors.push(err232);
}
errors++;
}
}
if(data142.user !== undefined){
let data144 = data142.user;
if(typeof data144 !== "string"){
const err233 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/user",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/user/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.user.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.user,data:data144};
if(vErrors === null){
vErrors = [err233];
}
else {
vErrors.push(err233);
}
errors++;
}
}
if(data142.password !== undefined){
let data145 = data142.password;
if(typeof data145 !== "string"){
const err234 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/password",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/password/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.password.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.password,data:data145};
if(vErrors === null){
vErrors = [err234];
}
else {
vErrors.push(err234);
}
errors++;
}
}
if(data142.token_url !== undefined){
let data146 = data142.token_url;
if(typeof data146 === "string"){
if(func3(data146) < 1){
const err235 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/token_url",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/token_url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.token_url,data:data146};
if(vErrors === null){
vErrors = [err235];
}
else {
vErrors.push(err235);
}
errors++;
}
}
else {
const err236 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/token_url",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/token_url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.token_url.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.token_url,data:data146};
if(vErrors === null){
vErrors = [err236];
}
else {
vErrors.push(err236);
}
errors++;
}
}
if(data142.client_id !== undefined){
let data147 = data142.client_id;
if(typeof data147 === "string"){
if(func3(data147) < 1){
const err237 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_id",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/client_id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.client_id,data:data147};
if(vErrors === null){
vErrors = [err237];
}
else {
vErrors.push(err237);
}
errors++;
}
}
else {
const err238 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_id",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/client_id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.client_id.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.client_id,data:data147};
if(vErrors === null){
vErrors = [err238];
}
else {
vErrors.push(err238);
}
errors++;
}
}
if(data142.client_secret !== undefined){
let data148 = data142.client_secret;
if(typeof data148 === "string"){
if(func3(data148) < 1){
const err239 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_secret",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/client_secret/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.client_secret,data:data148};
if(vErrors === null){
vErrors = [err239];
}
else {
vErrors.push(err239);
}
errors++;
}
}
else {
const err240 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_secret",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/client_secret/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.client_secret.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.client_secret,data:data148};
if(vErrors === null){
vErrors = [err240];
}
else {
vErrors.push(err240);
}
errors++;
}
}
if(data142.scopes !== undefined){
let data149 = data142.scopes;
if(Array.isArray(data149)){
const len20 = data149.length;
for(let i20=0; i20<len20; i20++){
let data150 = data149[i20];
if(typeof data150 === "string"){
if(func3(data150) < 1){
const err241 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes/" + i20,schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.scopes.items,data:data150};
if(vErrors === null){
vErrors = [err241];
}
else {
vErrors.push(err241);
}
errors++;
}
}
else {
const err242 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes/" + i20,schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.scopes.items.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.scopes.items,data:data150};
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
const err243 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.scopes.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.scopes,data:data149};
if(vErrors === null){
vErrors = [err243];
}
else {
vErrors.push(err243);
}
errors++;
}
}
if(data142.audience !== undefined){
let data151 = data142.audience;
if(typeof data151 === "string"){
if(func3(data151) < 1){
const err244 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/audience",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/audience/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.audience,data:data151};
if(vErrors === null){
vErrors = [err244];
}
else {
vErrors.push(err244);
}
errors++;
}
}
else {
const err245 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/audience",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/audience/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.audience.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.audience,data:data151};
if(vErrors === null){
vErrors = [err245];
}
else {
vErrors.push(err245);
}
errors++;
}
}
if(data142.resource !== undefined){
let data152 = data142.resource;
if(typeof data152 !== "string"){
const err246 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/resource",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/resource/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.resource.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.resource,data:data152};
if(vErrors === null){
vErrors = [err246];
}
else {
vErrors.push(err246);
}
errors++;
}
}
}
else {
const err247 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth",schemaPath:"#/properties/apis/additionalProperties/properties/auth/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.apis.additionalProperties.properties.auth.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth,data:data142};
if(vErrors === null){
vErrors = [err247];
}
else {
vErrors.push(err247);
}
errors++;
}
}
if(data135.retries !== undefined){
let data153 = data135.retries;
if(!((typeof data153 == "number") && (!(data153 % 1) && !isNaN(data153)))){
const err248 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/retries",schemaPath:"#/properties/apis/additionalProperties/properties/retries/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.apis.additionalProperties.properties.retries.type,parentSchema:schema11.properties.apis.additionalProperties.properties.retries,data:data153};
if(vErrors === null){
vErrors = [err248];
}
else {
vErrors.push(err248);
}
errors++;
}
if(typeof data153 == "number"){
if(data153 > 100 || isNaN(data153)){
const err249 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/retries",schemaPath:"#/properties/apis/additionalProperties/properties/retries/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},message:"must be <= 100",schema:100,parentSchema:schema11.properties.apis.additionalProperties.properties.retries,data:data153};
if(vErrors === null){
vErrors = [err249];
}
else {
vErrors.push(err249);
}
errors++;
}
if(data153 < 0 || isNaN(data153)){
const err250 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/retries",schemaPath:"#/properties/apis/additionalProperties/properties/retries/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema11.properties.apis.additionalProperties.properties.retries,data:data153};
if(vErrors === null){
vErrors = [err250];
}
else {
vErrors.push(err250);
}
errors++;
}
}
}
if(data135.max_response_tokens !== undefined){
let data154 = data135.max_response_tokens;
if(!((typeof data154 == "number") && (!(data154 % 1) && !isNaN(data154)))){
const err251 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/properties/apis/additionalProperties/properties/max_response_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.apis.additionalProperties.properties.max_response_tokens.type,parentSchema:schema11.properties.apis.additionalProperties.properties.max_response_tokens,data:data154};
if(vErrors === null){
vErrors = [err251];
}
else {
vErrors.push(err251);
}
errors++;
}
if(typeof data154 == "number"){
if(data154 > 2147483647 || isNaN(data154)){
const err252 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/properties/apis/additionalProperties/properties/max_response_tokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.apis.additionalProperties.properties.max_response_tokens,data:data154};
if(vErrors === null){
vErrors = [err252];
}
else {
vErrors.push(err252);
}
errors++;
}
if(data154 < 1 || isNaN(data154)){
const err253 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/properties/apis/additionalProperties/properties/max_response_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.max_response_tokens,data:data154};
if(vErrors === null){
vErrors = [err253];
}
else {
vErrors.push(err253);
}
errors++;
}
}
}
}
else {
const err254 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/apis/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.apis.additionalProperties.type,parentSchema:schema11.properties.apis.additionalProperties,data:data135};
if(vErrors === null){
vErrors = [err254];
}
else {
vErrors.push(err254);
}
errors++;
}
}
}
else {
const err255 = {instancePath:instancePath+"/apis",schemaPath:"#/properties/apis/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.apis.type,parentSchema:schema11.properties.apis,data:data134};
if(vErrors === null){
vErrors = [err255];
}
else {
vErrors.push(err255);
}
errors++;
}
}
if(data.tool !== undefined){
let data155 = data.tool;
if(Array.isArray(data155)){
const len21 = data155.length;
for(let i21=0; i21<len21; i21++){
let data156 = data155[i21];
if(data156 && typeof data156 == "object" && !Array.isArray(data156)){
if(data156.name === undefined){
const err256 = {instancePath:instancePath+"/tool/" + i21,schemaPath:"#/properties/tool/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'",schema:schema11.properties.tool.items.required,parentSchema:schema11.properties.tool.items,data:data156};
if(vErrors === null){
vErrors = [err256];
}
else {
vErrors.push(err256);
}
errors++;
}
if(data156.name !== undefined){
let data157 = data156.name;
if(typeof data157 !== "string"){
const err257 = {instancePath:instancePath+"/tool/" + i21+"/name",schemaPath:"#/properties/tool/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.name.type,parentSchema:schema11.properties.tool.items.properties.name,data:data157};
if(vErrors === null){
vErrors = [err257];
}
else {
vErrors.push(err257);
}
errors++;
}
}
if(data156.title !== undefined){
let data158 = data156.title;
if(typeof data158 !== "string"){
const err258 = {instancePath:instancePath+"/tool/" + i21+"/title",schemaPath:"#/properties/tool/items/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.title.type,parentSchema:schema11.properties.tool.items.properties.title,data:data158};
if(vErrors === null){
vErrors = [err258];
}
else {
vErrors.push(err258);
}
errors++;
}
}
if(data156.description !== undefined){
let data159 = data156.description;
if(typeof data159 !== "string"){
const err259 = {instancePath:instancePath+"/tool/" + i21+"/description",schemaPath:"#/properties/tool/items/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.description.type,parentSchema:schema11.properties.tool.items.properties.description,data:data159};
if(vErrors === null){
vErrors = [err259];
}
else {
vErrors.push(err259);
}
errors++;
}
}
if(data156.category !== undefined){
let data160 = data156.category;
if(typeof data160 === "string"){
if(func3(data160) < 1){
const err260 = {instancePath:instancePath+"/tool/" + i21+"/category",schemaPath:"#/properties/tool/items/properties/category/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.category,data:data160};
if(vErrors === null){
vErrors = [err260];
}
else {
vErrors.push(err260);
}
errors++;
}
}
else {
const err261 = {instancePath:instancePath+"/tool/" + i21+"/category",schemaPath:"#/properties/tool/items/properties/category/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.category.type,parentSchema:schema11.properties.tool.items.properties.category,data:data160};
if(vErrors === null){
vErrors = [err261];
}
else {
vErrors.push(err261);
}
errors++;
}
}
if(data156.namespace !== undefined){
let data161 = data156.namespace;
if(typeof data161 === "string"){
if(func3(data161) < 1){
const err262 = {instancePath:instancePath+"/tool/" + i21+"/namespace",schemaPath:"#/properties/tool/items/properties/namespace/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.namespace,data:data161};
if(vErrors === null){
vErrors = [err262];
}
else {
vErrors.push(err262);
}
errors++;
}
}
else {
const err263 = {instancePath:instancePath+"/tool/" + i21+"/namespace",schemaPath:"#/properties/tool/items/properties/namespace/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.namespace.type,parentSchema:schema11.properties.tool.items.properties.namespace,data:data161};
if(vErrors === null){
vErrors = [err263];
}
else {
vErrors.push(err263);
}
errors++;
}
}
if(data156.tier !== undefined){
let data162 = data156.tier;
if(typeof data162 === "string"){
if(func3(data162) < 1){
const err264 = {instancePath:instancePath+"/tool/" + i21+"/tier",schemaPath:"#/properties/tool/items/properties/tier/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.tier,data:data162};
if(vErrors === null){
vErrors = [err264];
}
else {
vErrors.push(err264);
}
errors++;
}
}
else {
const err265 = {instancePath:instancePath+"/tool/" + i21+"/tier",schemaPath:"#/properties/tool/items/properties/tier/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.tier.type,parentSchema:schema11.properties.tool.items.properties.tier,data:data162};
if(vErrors === null){
vErrors = [err265];
}
else {
vErrors.push(err265);
}
errors++;
}
}
if(data156.input_schema !== undefined){
let data163 = data156.input_schema;
if((!(data163 && typeof data163 == "object" && !Array.isArray(data163))) && (typeof data163 !== "string")){
const err266 = {instancePath:instancePath+"/tool/" + i21+"/input_schema",schemaPath:"#/properties/tool/items/properties/input_schema/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.input_schema.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.input_schema.type,parentSchema:schema11.properties.tool.items.properties.input_schema,data:data163};
if(vErrors === null){
vErrors = [err266];
}
else {
vErrors.push(err266);
}
errors++;
}
}
if(data156.output_schema !== undefined){
let data164 = data156.output_schema;
if((!(data164 && typeof data164 == "object" && !Array.isArray(data164))) && (typeof data164 !== "string")){
const err267 = {instancePath:instancePath+"/tool/" + i21+"/output_schema",schemaPath:"#/properties/tool/items/properties/output_schema/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.output_schema.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.output_schema.type,parentSchema:schema11.properties.tool.items.properties.output_schema,data:data164};
if(vErrors === null){
vErrors = [err267];
}
else {
vErrors.push(err267);
}
errors++;
}
}
if(data156.strict !== undefined){
let data165 = data156.strict;
if(typeof data165 !== "boolean"){
const err268 = {instancePath:instancePath+"/tool/" + i21+"/strict",schemaPath:"#/properties/tool/items/properties/strict/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.strict.type,parentSchema:schema11.properties.tool.items.properties.strict,data:data165};
if(vErrors === null){
vErrors = [err268];
}
else {
vErrors.push(err268);
}
errors++;
}
}
if(data156.annotations !== undefined){
let data166 = data156.annotations;
if((!(data166 && typeof data166 == "object" && !Array.isArray(data166))) && (typeof data166 !== "string")){
const err269 = {instancePath:instancePath+"/tool/" + i21+"/annotations",schemaPath:"#/properties/tool/items/properties/annotations/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.annotations.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.annotations.type,parentSchema:schema11.properties.tool.items.properties.annotations,data:data166};
if(vErrors === null){
vErrors = [err269];
}
else {
vErrors.push(err269);
}
errors++;
}
if(data166 && typeof data166 == "object" && !Array.isArray(data166)){
for(const key32 in data166){
if(!(((((key32 === "read_only") || (key32 === "destructive")) || (key32 === "idempotent")) || (key32 === "open_world")) || (key32 === "title"))){
const err270 = {instancePath:instancePath+"/tool/" + i21+"/annotations",schemaPath:"#/properties/tool/items/properties/annotations/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key32},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.tool.items.properties.annotations,data:data166};
if(vErrors === null){
vErrors = [err270];
}
else {
vErrors.push(err270);
}
errors++;
}
}
if(data166.read_only !== undefined){
let data167 = data166.read_only;
if(typeof data167 !== "boolean"){
const err271 = {instancePath:instancePath+"/tool/" + i21+"/annotations/read_only",schemaPath:"#/properties/tool/items/properties/annotations/properties/read_only/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.annotations.properties.read_only.type,parentSchema:schema11.properties.tool.items.properties.annotations.properties.read_only,data:data167};
if(vErrors === null){
vErrors = [err271];
}
else {
vErrors.push(err271);
}
errors++;
}
}
if(data166.destructive !== undefined){
let data168 = data166.destructive;
if(typeof data168 !== "boolean"){
const err272 = {instancePath:instancePath+"/tool/" + i21+"/annotations/destructive",schemaPath:"#/properties/tool/items/properties/annotations/properties/destructive/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.annotations.properties.destructive.type,parentSchema:schema11.properties.tool.items.properties.annotations.properties.destructive,data:data168};
if(vErrors === null){
vErrors = [err272];
}
else {
vErrors.push(err272);
}
errors++;
}
}
if(data166.idempotent !== undefined){
let data169 = data166.idempotent;
if(typeof data169 !== "boolean"){
const err273 = {instancePath:instancePath+"/tool/" + i21+"/annotations/idempotent",schemaPath:"#/properties/tool/items/properties/annotations/properties/idempotent/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.annotations.properties.idempotent.type,parentSchema:schema11.properties.tool.items.properties.annotations.properties.idempotent,data:data169};
if(vErrors === null){
vErrors = [err273];
}
else {
vErrors.push(err273);
}
errors++;
}
}
if(data166.open_world !== undefined){
let data170 = data166.open_world;
if(typeof data170 !== "boolean"){
const err274 = {instancePath:instancePath+"/tool/" + i21+"/annotations/open_world",schemaPath:"#/properties/tool/items/properties/annotations/properties/open_world/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.annotations.properties.open_world.type,parentSchema:schema11.properties.tool.items.properties.annotations.properties.open_world,data:data170};
if(vErrors === null){
vErrors = [err274];
}
else {
vErrors.push(err274);
}
errors++;
}
}
if(data166.title !== undefined){
let data171 = data166.title;
if(typeof data171 !== "string"){
const err275 = {instancePath:instancePath+"/tool/" + i21+"/annotations/title",schemaPath:"#/properties/tool/items/properties/annotations/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.annotations.properties.title.type,parentSchema:schema11.properties.tool.items.properties.annotations.properties.title,data:data171};
if(vErrors === null){
vErrors = [err275];
}
else {
vErrors.push(err275);
}
errors++;
}
}
}
}
if(data156.icons !== undefined){
let data172 = data156.icons;
if(Array.isArray(data172)){
const len22 = data172.length;
for(let i22=0; i22<len22; i22++){
let data173 = data172[i22];
if(data173 && typeof data173 == "object" && !Array.isArray(data173)){
if(data173.src === undefined){
const err276 = {instancePath:instancePath+"/tool/" + i21+"/icons/" + i22,schemaPath:"#/properties/tool/items/properties/icons/items/required",keyword:"required",params:{missingProperty: "src"},message:"must have required property '"+"src"+"'",schema:schema11.properties.tool.items.properties.icons.items.required,parentSchema:schema11.properties.tool.items.properties.icons.items,data:data173};
if(vErrors === null){
vErrors = [err276];
}
else {
vErrors.push(err276);
}
errors++;
}
if(data173.src !== undefined){
let data174 = data173.src;
if(typeof data174 !== "string"){
const err277 = {instancePath:instancePath+"/tool/" + i21+"/icons/" + i22+"/src",schemaPath:"#/properties/tool/items/properties/icons/items/properties/src/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.icons.items.properties.src.type,parentSchema:schema11.properties.tool.items.properties.icons.items.properties.src,data:data174};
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
else {
const err278 = {instancePath:instancePath+"/tool/" + i21+"/icons/" + i22,schemaPath:"#/properties/tool/items/properties/icons/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.icons.items.type,parentSchema:schema11.properties.tool.items.properties.icons.items,data:data173};
if(vErrors === null){
vErrors = [err278];
}
else {
vErrors.push(err278);
}
errors++;
}
}
}
else {
const err279 = {instancePath:instancePath+"/tool/" + i21+"/icons",schemaPath:"#/properties/tool/items/properties/icons/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.icons.type,parentSchema:schema11.properties.tool.items.properties.icons,data:data172};
if(vErrors === null){
vErrors = [err279];
}
else {
vErrors.push(err279);
}
errors++;
}
}
if(data156.meta !== undefined){
let data175 = data156.meta;
if((!(data175 && typeof data175 == "object" && !Array.isArray(data175))) && (typeof data175 !== "string")){
const err280 = {instancePath:instancePath+"/tool/" + i21+"/meta",schemaPath:"#/properties/tool/items/properties/meta/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.meta.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.meta.type,parentSchema:schema11.properties.tool.items.properties.meta,data:data175};
if(vErrors === null){
vErrors = [err280];
}
else {
vErrors.push(err280);
}
errors++;
}
}
if(data156.extra !== undefined){
let data176 = data156.extra;
if((!(data176 && typeof data176 == "object" && !Array.isArray(data176))) && (typeof data176 !== "string")){
const err281 = {instancePath:instancePath+"/tool/" + i21+"/extra",schemaPath:"#/properties/tool/items/properties/extra/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.extra.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.extra.type,parentSchema:schema11.properties.tool.items.properties.extra,data:data176};
if(vErrors === null){
vErrors = [err281];
}
else {
vErrors.push(err281);
}
errors++;
}
}
if(data156.search_hint !== undefined){
let data177 = data156.search_hint;
if(typeof data177 !== "string"){
const err282 = {instancePath:instancePath+"/tool/" + i21+"/search_hint",schemaPath:"#/properties/tool/items/properties/search_hint/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.search_hint.type,parentSchema:schema11.properties.tool.items.properties.search_hint,data:data177};
if(vErrors === null){
vErrors = [err282];
}
else {
vErrors.push(err282);
}
errors++;
}
}
if(data156.always_load !== undefined){
let data178 = data156.always_load;
if(typeof data178 !== "boolean"){
const err283 = {instancePath:instancePath+"/tool/" + i21+"/always_load",schemaPath:"#/properties/tool/items/properties/always_load/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.always_load.type,parentSchema:schema11.properties.tool.items.properties.always_load,data:data178};
if(vErrors === null){
vErrors = [err283];
}
else {
vErrors.push(err283);
}
errors++;
}
}
if(data156.presets !== undefined){
let data179 = data156.presets;
if(Array.isArray(data179)){
const len23 = data179.length;
for(let i23=0; i23<len23; i23++){
let data180 = data179[i23];
if(typeof data180 === "string"){
if(func3(data180) < 1){
const err284 = {instancePath:instancePath+"/tool/" + i21+"/presets/" + i23,schemaPath:"#/properties/tool/items/properties/presets/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.presets.items,data:data180};
if(vErrors === null){
vErrors = [err284];
}
else {
vErrors.push(err284);
}
errors++;
}
}
else {
const err285 = {instancePath:instancePath+"/tool/" + i21+"/presets/" + i23,schemaPath:"#/properties/tool/items/properties/presets/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.presets.items.type,parentSchema:schema11.properties.tool.items.properties.presets.items,data:data180};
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
else {
const err286 = {instancePath:instancePath+"/tool/" + i21+"/presets",schemaPath:"#/properties/tool/items/properties/presets/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.presets.type,parentSchema:schema11.properties.tool.items.properties.presets,data:data179};
if(vErrors === null){
vErrors = [err286];
}
else {
vErrors.push(err286);
}
errors++;
}
}
if(data156.preset_tags !== undefined){
let data181 = data156.preset_tags;
if(Array.isArray(data181)){
const len24 = data181.length;
for(let i24=0; i24<len24; i24++){
let data182 = data181[i24];
if(typeof data182 === "string"){
if(func3(data182) < 1){
const err287 = {instancePath:instancePath+"/tool/" + i21+"/preset_tags/" + i24,schemaPath:"#/properties/tool/items/properties/preset_tags/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.preset_tags.items,data:data182};
if(vErrors === null){
vErrors = [err287];
}
else {
vErrors.push(err287);
}
errors++;
}
}
else {
const err288 = {instancePath:instancePath+"/tool/" + i21+"/preset_tags/" + i24,schemaPath:"#/properties/tool/items/properties/preset_tags/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.preset_tags.items.type,parentSchema:schema11.properties.tool.items.properties.preset_tags.items,data:data182};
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
const err289 = {instancePath:instancePath+"/tool/" + i21+"/preset_tags",schemaPath:"#/properties/tool/items/properties/preset_tags/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.preset_tags.type,parentSchema:schema11.properties.tool.items.properties.preset_tags,data:data181};
if(vErrors === null){
vErrors = [err289];
}
else {
vErrors.push(err289);
}
errors++;
}
}
if(data156.profiles !== undefined){
let data183 = data156.profiles;
if(Array.isArray(data183)){
const len25 = data183.length;
for(let i25=0; i25<len25; i25++){
let data184 = data183[i25];
if(typeof data184 === "string"){
if(func3(data184) < 1){
const err290 = {instancePath:instancePath+"/tool/" + i21+"/profiles/" + i25,schemaPath:"#/properties/tool/items/properties/profiles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.profiles.items,data:data184};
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
const err291 = {instancePath:instancePath+"/tool/" + i21+"/profiles/" + i25,schemaPath:"#/properties/tool/items/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.profiles.items.type,parentSchema:schema11.properties.tool.items.properties.profiles.items,data:data184};
if(vErrors === null){
vErrors = [err291];
}
else {
vErrors.push(err291);
}
errors++;
}
}
}
else {
const err292 = {instancePath:instancePath+"/tool/" + i21+"/profiles",schemaPath:"#/properties/tool/items/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.profiles.type,parentSchema:schema11.properties.tool.items.properties.profiles,data:data183};
if(vErrors === null){
vErrors = [err292];
}
else {
vErrors.push(err292);
}
errors++;
}
}
if(data156.feature_gate !== undefined){
let data185 = data156.feature_gate;
if(typeof data185 === "string"){
if(func3(data185) < 1){
const err293 = {instancePath:instancePath+"/tool/" + i21+"/feature_gate",schemaPath:"#/properties/tool/items/properties/feature_gate/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.feature_gate,data:data185};
if(vErrors === null){
vErrors = [err293];
}
else {
vErrors.push(err293);
}
errors++;
}
}
else {
const err294 = {instancePath:instancePath+"/tool/" + i21+"/feature_gate",schemaPath:"#/properties/tool/items/properties/feature_gate/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.feature_gate.type,parentSchema:schema11.properties.tool.items.properties.feature_gate,data:data185};
if(vErrors === null){
vErrors = [err294];
}
else {
vErrors.push(err294);
}
errors++;
}
}
if(data156.deprecated !== undefined){
let data186 = data156.deprecated;
if((!(data186 && typeof data186 == "object" && !Array.isArray(data186))) && (typeof data186 !== "string")){
const err295 = {instancePath:instancePath+"/tool/" + i21+"/deprecated",schemaPath:"#/properties/tool/items/properties/deprecated/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.deprecated.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.deprecated.type,parentSchema:schema11.properties.tool.items.properties.deprecated,data:data186};
if(vErrors === null){
vErrors = [err295];
}
else {
vErrors.push(err295);
}
errors++;
}
if(data186 && typeof data186 == "object" && !Array.isArray(data186)){
for(const key33 in data186){
if(!((((key33 === "message") || (key33 === "since")) || (key33 === "use")) || (key33 === "remove_in"))){
const err296 = {instancePath:instancePath+"/tool/" + i21+"/deprecated",schemaPath:"#/properties/tool/items/properties/deprecated/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key33},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.tool.items.properties.deprecated,data:data186};
if(vErrors === null){
vErrors = [err296];
}
else {
vErrors.push(err296);
}
errors++;
}
}
if(data186.message !== undefined){
let data187 = data186.message;
if(typeof data187 !== "string"){
const err297 = {instancePath:instancePath+"/tool/" + i21+"/deprecated/message",schemaPath:"#/properties/tool/items/properties/deprecated/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.deprecated.properties.message.type,parentSchema:schema11.properties.tool.items.properties.deprecated.properties.message,data:data187};
if(vErrors === null){
vErrors = [err297];
}
else {
vErrors.push(err297);
}
errors++;
}
}
if(data186.since !== undefined){
let data188 = data186.since;
if(typeof data188 !== "string"){
const err298 = {instancePath:instancePath+"/tool/" + i21+"/deprecated/since",schemaPath:"#/properties/tool/items/properties/deprecated/properties/since/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.deprecated.properties.since.type,parentSchema:schema11.properties.tool.items.properties.deprecated.properties.since,data:data188};
if(vErrors === null){
vErrors = [err298];
}
else {
vErrors.push(err298);
}
errors++;
}
}
if(data186.use !== undefined){
let data189 = data186.use;
if(typeof data189 !== "string"){
const err299 = {instancePath:instancePath+"/tool/" + i21+"/deprecated/use",schemaPath:"#/properties/tool/items/properties/deprecated/properties/use/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.deprecated.properties.use.type,parentSchema:schema11.properties.tool.items.properties.deprecated.properties.use,data:data189};
if(vErrors === null){
vErrors = [err299];
}
else {
vErrors.push(err299);
}
errors++;
}
}
if(data186.remove_in !== undefined){
let data190 = data186.remove_in;
if(typeof data190 !== "string"){
const err300 = {instancePath:instancePath+"/tool/" + i21+"/deprecated/remove_in",schemaPath:"#/properties/tool/items/properties/deprecated/properties/remove_in/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.deprecated.properties.remove_in.type,parentSchema:schema11.properties.tool.items.properties.deprecated.properties.remove_in,data:data190};
if(vErrors === null){
vErrors = [err300];
}
else {
vErrors.push(err300);
}
errors++;
}
}
}
}
if(data156.aliases !== undefined){
let data191 = data156.aliases;
if(Array.isArray(data191)){
const len26 = data191.length;
for(let i26=0; i26<len26; i26++){
let data192 = data191[i26];
if(typeof data192 === "string"){
if(func3(data192) < 1){
const err301 = {instancePath:instancePath+"/tool/" + i21+"/aliases/" + i26,schemaPath:"#/properties/tool/items/properties/aliases/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.aliases.items,data:data192};
if(vErrors === null){
vErrors = [err301];
}
else {
vErrors.push(err301);
}
errors++;
}
}
else {
const err302 = {instancePath:instancePath+"/tool/" + i21+"/aliases/" + i26,schemaPath:"#/properties/tool/items/properties/aliases/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.aliases.items.type,parentSchema:schema11.properties.tool.items.properties.aliases.items,data:data192};
if(vErrors === null){
vErrors = [err302];
}
else {
vErrors.push(err302);
}
errors++;
}
}
}
else {
const err303 = {instancePath:instancePath+"/tool/" + i21+"/aliases",schemaPath:"#/properties/tool/items/properties/aliases/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.aliases.type,parentSchema:schema11.properties.tool.items.properties.aliases,data:data191};
if(vErrors === null){
vErrors = [err303];
}
else {
vErrors.push(err303);
}
errors++;
}
}
if(data156.execution_class !== undefined){
let data193 = data156.execution_class;
if(!(((data193 === "read") || (data193 === "analyze")) || (data193 === "mutate"))){
const err304 = {instancePath:instancePath+"/tool/" + i21+"/execution_class",schemaPath:"#/properties/tool/items/properties/execution_class/enum",keyword:"enum",params:{allowedValues: schema11.properties.tool.items.properties.execution_class.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.tool.items.properties.execution_class.enum,parentSchema:schema11.properties.tool.items.properties.execution_class,data:data193};
if(vErrors === null){
vErrors = [err304];
}
else {
vErrors.push(err304);
}
errors++;
}
}
if(data156.risk !== undefined){
let data194 = data156.risk;
if(!(((data194 === "low") || (data194 === "medium")) || (data194 === "high"))){
const err305 = {instancePath:instancePath+"/tool/" + i21+"/risk",schemaPath:"#/properties/tool/items/properties/risk/enum",keyword:"enum",params:{allowedValues: schema11.properties.tool.items.properties.risk.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.tool.items.properties.risk.enum,parentSchema:schema11.properties.tool.items.properties.risk,data:data194};
if(vErrors === null){
vErrors = [err305];
}
else {
vErrors.push(err305);
}
errors++;
}
}
if(data156.cost_hint !== undefined){
let data195 = data156.cost_hint;
if(!(((data195 === "low") || (data195 === "medium")) || (data195 === "high"))){
const err306 = {instancePath:instancePath+"/tool/" + i21+"/cost_hint",schemaPath:"#/properties/tool/items/properties/cost_hint/enum",keyword:"enum",params:{allowedValues: schema11.properties.tool.items.properties.cost_hint.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.tool.items.properties.cost_hint.enum,parentSchema:schema11.properties.tool.items.properties.cost_hint,data:data195};
if(vErrors === null){
vErrors = [err306];
}
else {
vErrors.push(err306);
}
errors++;
}
}
if(data156.concurrency_safe !== undefined){
let data196 = data156.concurrency_safe;
if(typeof data196 !== "boolean"){
const err307 = {instancePath:instancePath+"/tool/" + i21+"/concurrency_safe",schemaPath:"#/properties/tool/items/properties/concurrency_safe/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.concurrency_safe.type,parentSchema:schema11.properties.tool.items.properties.concurrency_safe,data:data196};
if(vErrors === null){
vErrors = [err307];
}
else {
vErrors.push(err307);
}
errors++;
}
}
if(data156.timeout_ms !== undefined){
let data197 = data156.timeout_ms;
if(!((typeof data197 == "number") && (!(data197 % 1) && !isNaN(data197)))){
const err308 = {instancePath:instancePath+"/tool/" + i21+"/timeout_ms",schemaPath:"#/properties/tool/items/properties/timeout_ms/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.tool.items.properties.timeout_ms.type,parentSchema:schema11.properties.tool.items.properties.timeout_ms,data:data197};
if(vErrors === null){
vErrors = [err308];
}
else {
vErrors.push(err308);
}
errors++;
}
if(typeof data197 == "number"){
if(data197 > 2147483647 || isNaN(data197)){
const err309 = {instancePath:instancePath+"/tool/" + i21+"/timeout_ms",schemaPath:"#/properties/tool/items/properties/timeout_ms/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.tool.items.properties.timeout_ms,data:data197};
if(vErrors === null){
vErrors = [err309];
}
else {
vErrors.push(err309);
}
errors++;
}
if(data197 < 1 || isNaN(data197)){
const err310 = {instancePath:instancePath+"/tool/" + i21+"/timeout_ms",schemaPath:"#/properties/tool/items/properties/timeout_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.tool.items.properties.timeout_ms,data:data197};
if(vErrors === null){
vErrors = [err310];
}
else {
vErrors.push(err310);
}
errors++;
}
}
}
if(data156.max_response_tokens !== undefined){
let data198 = data156.max_response_tokens;
if(!((typeof data198 == "number") && (!(data198 % 1) && !isNaN(data198)))){
const err311 = {instancePath:instancePath+"/tool/" + i21+"/max_response_tokens",schemaPath:"#/properties/tool/items/properties/max_response_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.tool.items.properties.max_response_tokens.type,parentSchema:schema11.properties.tool.items.properties.max_response_tokens,data:data198};
if(vErrors === null){
vErrors = [err311];
}
else {
vErrors.push(err311);
}
errors++;
}
if(typeof data198 == "number"){
if(data198 > 2147483647 || isNaN(data198)){
const err312 = {instancePath:instancePath+"/tool/" + i21+"/max_response_tokens",schemaPath:"#/properties/tool/items/properties/max_response_tokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.tool.items.properties.max_response_tokens,data:data198};
if(vErrors === null){
vErrors = [err312];
}
else {
vErrors.push(err312);
}
errors++;
}
if(data198 < 1 || isNaN(data198)){
const err313 = {instancePath:instancePath+"/tool/" + i21+"/max_response_tokens",schemaPath:"#/properties/tool/items/properties/max_response_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.tool.items.properties.max_response_tokens,data:data198};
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
if(data156.confirm !== undefined){
let data199 = data156.confirm;
if(typeof data199 !== "boolean"){
const err314 = {instancePath:instancePath+"/tool/" + i21+"/confirm",schemaPath:"#/properties/tool/items/properties/confirm/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.confirm.type,parentSchema:schema11.properties.tool.items.properties.confirm,data:data199};
if(vErrors === null){
vErrors = [err314];
}
else {
vErrors.push(err314);
}
errors++;
}
}
if(data156.scopes !== undefined){
let data200 = data156.scopes;
if(Array.isArray(data200)){
const len27 = data200.length;
for(let i27=0; i27<len27; i27++){
let data201 = data200[i27];
if(typeof data201 === "string"){
if(func3(data201) < 1){
const err315 = {instancePath:instancePath+"/tool/" + i21+"/scopes/" + i27,schemaPath:"#/properties/tool/items/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.scopes.items,data:data201};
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
const err316 = {instancePath:instancePath+"/tool/" + i21+"/scopes/" + i27,schemaPath:"#/properties/tool/items/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.scopes.items.type,parentSchema:schema11.properties.tool.items.properties.scopes.items,data:data201};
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
else {
const err317 = {instancePath:instancePath+"/tool/" + i21+"/scopes",schemaPath:"#/properties/tool/items/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.scopes.type,parentSchema:schema11.properties.tool.items.properties.scopes,data:data200};
if(vErrors === null){
vErrors = [err317];
}
else {
vErrors.push(err317);
}
errors++;
}
}
if(data156.roles !== undefined){
let data202 = data156.roles;
if(Array.isArray(data202)){
if(data202.length < 1){
const err318 = {instancePath:instancePath+"/tool/" + i21+"/roles",schemaPath:"#/properties/tool/items/properties/roles/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.tool.items.properties.roles,data:data202};
if(vErrors === null){
vErrors = [err318];
}
else {
vErrors.push(err318);
}
errors++;
}
const len28 = data202.length;
for(let i28=0; i28<len28; i28++){
let data203 = data202[i28];
if(typeof data203 === "string"){
if(func3(data203) < 1){
const err319 = {instancePath:instancePath+"/tool/" + i21+"/roles/" + i28,schemaPath:"#/properties/tool/items/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.roles.items,data:data203};
if(vErrors === null){
vErrors = [err319];
}
else {
vErrors.push(err319);
}
errors++;
}
}
else {
const err320 = {instancePath:instancePath+"/tool/" + i21+"/roles/" + i28,schemaPath:"#/properties/tool/items/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.roles.items.type,parentSchema:schema11.properties.tool.items.properties.roles.items,data:data203};
if(vErrors === null){
vErrors = [err320];
}
else {
vErrors.push(err320);
}
errors++;
}
}
}
else {
const err321 = {instancePath:instancePath+"/tool/" + i21+"/roles",schemaPath:"#/properties/tool/items/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.roles.type,parentSchema:schema11.properties.tool.items.properties.roles,data:data202};
if(vErrors === null){
vErrors = [err321];
}
else {
vErrors.push(err321);
}
errors++;
}
}
if(data156.rate_limit !== undefined){
let data204 = data156.rate_limit;
if(typeof data204 === "string"){
if(func3(data204) < 1){
const err322 = {instancePath:instancePath+"/tool/" + i21+"/rate_limit",schemaPath:"#/properties/tool/items/properties/rate_limit/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.rate_limit,data:data204};
if(vErrors === null){
vErrors = [err322];
}
else {
vErrors.push(err322);
}
errors++;
}
}
else {
const err323 = {instancePath:instancePath+"/tool/" + i21+"/rate_limit",schemaPath:"#/properties/tool/items/properties/rate_limit/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.rate_limit.type,parentSchema:schema11.properties.tool.items.properties.rate_limit,data:data204};
if(vErrors === null){
vErrors = [err323];
}
else {
vErrors.push(err323);
}
errors++;
}
}
if(data156.interactions !== undefined){
let data205 = data156.interactions;
if(Array.isArray(data205)){
const len29 = data205.length;
for(let i29=0; i29<len29; i29++){
let data206 = data205[i29];
if(!((((data206 === "text") || (data206 === "form")) || (data206 === "sampling")) || (data206 === "roots"))){
const err324 = {instancePath:instancePath+"/tool/" + i21+"/interactions/" + i29,schemaPath:"#/properties/tool/items/properties/interactions/items/enum",keyword:"enum",params:{allowedValues: schema11.properties.tool.items.properties.interactions.items.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.tool.items.properties.interactions.items.enum,parentSchema:schema11.properties.tool.items.properties.interactions.items,data:data206};
if(vErrors === null){
vErrors = [err324];
}
else {
vErrors.push(err324);
}
errors++;
}
}
}
else {
const err325 = {instancePath:instancePath+"/tool/" + i21+"/interactions",schemaPath:"#/properties/tool/items/properties/interactions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.interactions.type,parentSchema:schema11.properties.tool.items.properties.interactions,data:data205};
if(vErrors === null){
vErrors = [err325];
}
else {
vErrors.push(err325);
}
errors++;
}
}
if(data156.handler !== undefined){
let data207 = data156.handler;
if(typeof data207 === "string"){
if(func3(data207) < 1){
const err326 = {instancePath:instancePath+"/tool/" + i21+"/handler",schemaPath:"#/properties/tool/items/properties/handler/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.handler,data:data207};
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
const err327 = {instancePath:instancePath+"/tool/" + i21+"/handler",schemaPath:"#/properties/tool/items/properties/handler/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.handler.type,parentSchema:schema11.properties.tool.items.properties.handler,data:data207};
if(vErrors === null){
vErrors = [err327];
}
else {
vErrors.push(err327);
}
errors++;
}
}
if(data156.command !== undefined){
let data208 = data156.command;
if(Array.isArray(data208)){
if(data208.length < 1){
const err328 = {instancePath:instancePath+"/tool/" + i21+"/command",schemaPath:"#/properties/tool/items/properties/command/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.tool.items.properties.command,data:data208};
if(vErrors === null){
vErrors = [err328];
}
else {
vErrors.push(err328);
}
errors++;
}
const len30 = data208.length;
for(let i30=0; i30<len30; i30++){
let data209 = data208[i30];
if((typeof data209 !== "string") && (!(Array.isArray(data209)))){
const err329 = {instancePath:instancePath+"/tool/" + i21+"/command/" + i30,schemaPath:"#/properties/tool/items/properties/command/items/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.command.items.type},message:"must be string,array",schema:schema11.properties.tool.items.properties.command.items.type,parentSchema:schema11.properties.tool.items.properties.command.items,data:data209};
if(vErrors === null){
vErrors = [err329];
}
else {
vErrors.push(err329);
}
errors++;
}
if(Array.isArray(data209)){
if(data209.length < 1){
const err330 = {instancePath:instancePath+"/tool/" + i21+"/command/" + i30,schemaPath:"#/properties/tool/items/properties/command/items/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.tool.items.properties.command.items,data:data209};
if(vErrors === null){
vErrors = [err330];
}
else {
vErrors.push(err330);
}
errors++;
}
const len31 = data209.length;
for(let i31=0; i31<len31; i31++){
let data210 = data209[i31];
if(typeof data210 !== "string"){
const err331 = {instancePath:instancePath+"/tool/" + i21+"/command/" + i30+"/" + i31,schemaPath:"#/properties/tool/items/properties/command/items/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.command.items.items.type,parentSchema:schema11.properties.tool.items.properties.command.items.items,data:data210};
if(vErrors === null){
vErrors = [err331];
}
else {
vErrors.push(err331);
}
errors++;
}
}
}
}
}
else {
const err332 = {instancePath:instancePath+"/tool/" + i21+"/command",schemaPath:"#/properties/tool/items/properties/command/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.command.type,parentSchema:schema11.properties.tool.items.properties.command,data:data208};
if(vErrors === null){
vErrors = [err332];
}
else {
vErrors.push(err332);
}
errors++;
}
}
if(data156.env !== undefined){
let data211 = data156.env;
if(data211 && typeof data211 == "object" && !Array.isArray(data211)){
for(const key34 in data211){
let data212 = data211[key34];
if(typeof data212 !== "string"){
const err333 = {instancePath:instancePath+"/tool/" + i21+"/env/" + key34.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/env/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.env.additionalProperties.type,parentSchema:schema11.properties.tool.items.properties.env.additionalProperties,data:data212};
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
const err334 = {instancePath:instancePath+"/tool/" + i21+"/env",schemaPath:"#/properties/tool/items/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.env.type,parentSchema:schema11.properties.tool.items.properties.env,data:data211};
if(vErrors === null){
vErrors = [err334];
}
else {
vErrors.push(err334);
}
errors++;
}
}
if(data156.stdin !== undefined){
let data213 = data156.stdin;
if(typeof data213 !== "string"){
const err335 = {instancePath:instancePath+"/tool/" + i21+"/stdin",schemaPath:"#/properties/tool/items/properties/stdin/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.stdin.type,parentSchema:schema11.properties.tool.items.properties.stdin,data:data213};
if(vErrors === null){
vErrors = [err335];
}
else {
vErrors.push(err335);
}
errors++;
}
}
if(data156.cwd !== undefined){
let data214 = data156.cwd;
if(typeof data214 === "string"){
if(func3(data214) < 1){
const err336 = {instancePath:instancePath+"/tool/" + i21+"/cwd",schemaPath:"#/properties/tool/items/properties/cwd/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.cwd,data:data214};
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
const err337 = {instancePath:instancePath+"/tool/" + i21+"/cwd",schemaPath:"#/properties/tool/items/properties/cwd/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.cwd.type,parentSchema:schema11.properties.tool.items.properties.cwd,data:data214};
if(vErrors === null){
vErrors = [err337];
}
else {
vErrors.push(err337);
}
errors++;
}
}
if(data156.ok_exit_codes !== undefined){
let data215 = data156.ok_exit_codes;
if(Array.isArray(data215)){
if(data215.length < 1){
const err338 = {instancePath:instancePath+"/tool/" + i21+"/ok_exit_codes",schemaPath:"#/properties/tool/items/properties/ok_exit_codes/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.tool.items.properties.ok_exit_codes,data:data215};
if(vErrors === null){
vErrors = [err338];
}
else {
vErrors.push(err338);
}
errors++;
}
const len32 = data215.length;
for(let i32=0; i32<len32; i32++){
let data216 = data215[i32];
if(!((typeof data216 == "number") && (!(data216 % 1) && !isNaN(data216)))){
const err339 = {instancePath:instancePath+"/tool/" + i21+"/ok_exit_codes/" + i32,schemaPath:"#/properties/tool/items/properties/ok_exit_codes/items/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.tool.items.properties.ok_exit_codes.items.type,parentSchema:schema11.properties.tool.items.properties.ok_exit_codes.items,data:data216};
if(vErrors === null){
vErrors = [err339];
}
else {
vErrors.push(err339);
}
errors++;
}
if(typeof data216 == "number"){
if(data216 > 4294967295 || isNaN(data216)){
const err340 = {instancePath:instancePath+"/tool/" + i21+"/ok_exit_codes/" + i32,schemaPath:"#/properties/tool/items/properties/ok_exit_codes/items/maximum",keyword:"maximum",params:{comparison: "<=", limit: 4294967295},message:"must be <= 4294967295",schema:4294967295,parentSchema:schema11.properties.tool.items.properties.ok_exit_codes.items,data:data216};
if(vErrors === null){
vErrors = [err340];
}
else {
vErrors.push(err340);
}
errors++;
}
if(data216 < 0 || isNaN(data216)){
const err341 = {instancePath:instancePath+"/tool/" + i21+"/ok_exit_codes/" + i32,schemaPath:"#/properties/tool/items/properties/ok_exit_codes/items/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema11.properties.tool.items.properties.ok_exit_codes.items,data:data216};
if(vErrors === null){
vErrors = [err341];
}
else {
vErrors.push(err341);
}
errors++;
}
}
}
}
else {
const err342 = {instancePath:instancePath+"/tool/" + i21+"/ok_exit_codes",schemaPath:"#/properties/tool/items/properties/ok_exit_codes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.ok_exit_codes.type,parentSchema:schema11.properties.tool.items.properties.ok_exit_codes,data:data215};
if(vErrors === null){
vErrors = [err342];
}
else {
vErrors.push(err342);
}
errors++;
}
}
if(data156.http !== undefined){
let data217 = data156.http;
if(data217 && typeof data217 == "object" && !Array.isArray(data217)){
for(const key35 in data217){
if(!(func2.call(schema11.properties.tool.items.properties.http.properties, key35))){
const err343 = {instancePath:instancePath+"/tool/" + i21+"/http",schemaPath:"#/properties/tool/items/properties/http/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key35},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.tool.items.properties.http,data:data217};
if(vErrors === null){
vErrors = [err343];
}
else {
vErrors.push(err343);
}
errors++;
}
}
if(data217.method !== undefined){
let data218 = data217.method;
if(!((((((((((((((((data218 === "GET") || (data218 === "HEAD")) || (data218 === "POST")) || (data218 === "PUT")) || (data218 === "PATCH")) || (data218 === "DELETE")) || (data218 === "OPTIONS")) || (data218 === "QUERY")) || (data218 === "get")) || (data218 === "head")) || (data218 === "post")) || (data218 === "put")) || (data218 === "patch")) || (data218 === "delete")) || (data218 === "options")) || (data218 === "query"))){
const err344 = {instancePath:instancePath+"/tool/" + i21+"/http/method",schemaPath:"#/properties/tool/items/properties/http/properties/method/enum",keyword:"enum",params:{allowedValues: schema11.properties.tool.items.properties.http.properties.method.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.tool.items.properties.http.properties.method.enum,parentSchema:schema11.properties.tool.items.properties.http.properties.method,data:data218};
if(vErrors === null){
vErrors = [err344];
}
else {
vErrors.push(err344);
}
errors++;
}
}
if(data217.url !== undefined){
let data219 = data217.url;
if(typeof data219 === "string"){
if(func3(data219) < 1){
const err345 = {instancePath:instancePath+"/tool/" + i21+"/http/url",schemaPath:"#/properties/tool/items/properties/http/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.url,data:data219};
if(vErrors === null){
vErrors = [err345];
}
else {
vErrors.push(err345);
}
errors++;
}
}
else {
const err346 = {instancePath:instancePath+"/tool/" + i21+"/http/url",schemaPath:"#/properties/tool/items/properties/http/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.url.type,parentSchema:schema11.properties.tool.items.properties.http.properties.url,data:data219};
if(vErrors === null){
vErrors = [err346];
}
else {
vErrors.push(err346);
}
errors++;
}
}
if(data217.query !== undefined){
let data220 = data217.query;
if(data220 && typeof data220 == "object" && !Array.isArray(data220)){
for(const key36 in data220){
let data221 = data220[key36];
if(((typeof data221 !== "string") && (!(typeof data221 == "number"))) && (typeof data221 !== "boolean")){
const err347 = {instancePath:instancePath+"/tool/" + i21+"/http/query/" + key36.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/query/additionalProperties/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.http.properties.query.additionalProperties.type},message:"must be string,number,boolean",schema:schema11.properties.tool.items.properties.http.properties.query.additionalProperties.type,parentSchema:schema11.properties.tool.items.properties.http.properties.query.additionalProperties,data:data221};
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
const err348 = {instancePath:instancePath+"/tool/" + i21+"/http/query",schemaPath:"#/properties/tool/items/properties/http/properties/query/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.properties.query.type,parentSchema:schema11.properties.tool.items.properties.http.properties.query,data:data220};
if(vErrors === null){
vErrors = [err348];
}
else {
vErrors.push(err348);
}
errors++;
}
}
if(data217.headers !== undefined){
let data222 = data217.headers;
if(data222 && typeof data222 == "object" && !Array.isArray(data222)){
for(const key37 in data222){
let data223 = data222[key37];
if(typeof data223 !== "string"){
const err349 = {instancePath:instancePath+"/tool/" + i21+"/http/headers/" + key37.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/headers/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.headers.additionalProperties.type,parentSchema:schema11.properties.tool.items.properties.http.properties.headers.additionalProperties,data:data223};
if(vErrors === null){
vErrors = [err349];
}
else {
vErrors.push(err349);
}
errors++;
}
}
}
else {
const err350 = {instancePath:instancePath+"/tool/" + i21+"/http/headers",schemaPath:"#/properties/tool/items/properties/http/properties/headers/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.properties.headers.type,parentSchema:schema11.properties.tool.items.properties.http.properties.headers,data:data222};
if(vErrors === null){
vErrors = [err350];
}
else {
vErrors.push(err350);
}
errors++;
}
}
if(data217.api !== undefined){
let data224 = data217.api;
if(typeof data224 === "string"){
if(func3(data224) < 1){
const err351 = {instancePath:instancePath+"/tool/" + i21+"/http/api",schemaPath:"#/properties/tool/items/properties/http/properties/api/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.api,data:data224};
if(vErrors === null){
vErrors = [err351];
}
else {
vErrors.push(err351);
}
errors++;
}
}
else {
const err352 = {instancePath:instancePath+"/tool/" + i21+"/http/api",schemaPath:"#/properties/tool/items/properties/http/properties/api/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.api.type,parentSchema:schema11.properties.tool.items.properties.http.properties.api,data:data224};
if(vErrors === null){
vErrors = [err352];
}
else {
vErrors.push(err352);
}
errors++;
}
}
if(data217.path !== undefined){
let data225 = data217.path;
if(typeof data225 === "string"){
if(func3(data225) < 1){
const err353 = {instancePath:instancePath+"/tool/" + i21+"/http/path",schemaPath:"#/properties/tool/items/properties/http/properties/path/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.path,data:data225};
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
const err354 = {instancePath:instancePath+"/tool/" + i21+"/http/path",schemaPath:"#/properties/tool/items/properties/http/properties/path/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.path.type,parentSchema:schema11.properties.tool.items.properties.http.properties.path,data:data225};
if(vErrors === null){
vErrors = [err354];
}
else {
vErrors.push(err354);
}
errors++;
}
}
if(data217.form !== undefined){
let data226 = data217.form;
if(data226 && typeof data226 == "object" && !Array.isArray(data226)){
for(const key38 in data226){
let data227 = data226[key38];
if(((typeof data227 !== "string") && (!(typeof data227 == "number"))) && (typeof data227 !== "boolean")){
const err355 = {instancePath:instancePath+"/tool/" + i21+"/http/form/" + key38.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/form/additionalProperties/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.http.properties.form.additionalProperties.type},message:"must be string,number,boolean",schema:schema11.properties.tool.items.properties.http.properties.form.additionalProperties.type,parentSchema:schema11.properties.tool.items.properties.http.properties.form.additionalProperties,data:data227};
if(vErrors === null){
vErrors = [err355];
}
else {
vErrors.push(err355);
}
errors++;
}
}
}
else {
const err356 = {instancePath:instancePath+"/tool/" + i21+"/http/form",schemaPath:"#/properties/tool/items/properties/http/properties/form/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.properties.form.type,parentSchema:schema11.properties.tool.items.properties.http.properties.form,data:data226};
if(vErrors === null){
vErrors = [err356];
}
else {
vErrors.push(err356);
}
errors++;
}
}
if(data217.multipart !== undefined){
let data228 = data217.multipart;
if(data228 && typeof data228 == "object" && !Array.isArray(data228)){
for(const key39 in data228){
let data229 = data228[key39];
if((((typeof data229 !== "string") && (!(typeof data229 == "number"))) && (typeof data229 !== "boolean")) && (!(data229 && typeof data229 == "object" && !Array.isArray(data229)))){
const err357 = {instancePath:instancePath+"/tool/" + i21+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.type},message:"must be string,number,boolean,object",schema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.type,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties,data:data229};
if(vErrors === null){
vErrors = [err357];
}
else {
vErrors.push(err357);
}
errors++;
}
if(data229 && typeof data229 == "object" && !Array.isArray(data229)){
if(data229.content === undefined){
const err358 = {instancePath:instancePath+"/tool/" + i21+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/required",keyword:"required",params:{missingProperty: "content"},message:"must have required property '"+"content"+"'",schema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.required,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties,data:data229};
if(vErrors === null){
vErrors = [err358];
}
else {
vErrors.push(err358);
}
errors++;
}
for(const key40 in data229){
if(!(((key40 === "content") || (key40 === "filename")) || (key40 === "type"))){
const err359 = {instancePath:instancePath+"/tool/" + i21+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key40},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties,data:data229};
if(vErrors === null){
vErrors = [err359];
}
else {
vErrors.push(err359);
}
errors++;
}
}
if(data229.content !== undefined){
let data230 = data229.content;
if(typeof data230 !== "string"){
const err360 = {instancePath:instancePath+"/tool/" + i21+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/content",schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/properties/content/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.content.type,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.content,data:data230};
if(vErrors === null){
vErrors = [err360];
}
else {
vErrors.push(err360);
}
errors++;
}
}
if(data229.filename !== undefined){
let data231 = data229.filename;
if(typeof data231 !== "string"){
const err361 = {instancePath:instancePath+"/tool/" + i21+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/filename",schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/properties/filename/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.filename.type,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.filename,data:data231};
if(vErrors === null){
vErrors = [err361];
}
else {
vErrors.push(err361);
}
errors++;
}
}
if(data229.type !== undefined){
let data232 = data229.type;
if(typeof data232 === "string"){
if(func3(data232) < 1){
const err362 = {instancePath:instancePath+"/tool/" + i21+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/type",schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/properties/type/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.type,data:data232};
if(vErrors === null){
vErrors = [err362];
}
else {
vErrors.push(err362);
}
errors++;
}
}
else {
const err363 = {instancePath:instancePath+"/tool/" + i21+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/type",schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/properties/type/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.type.type,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.type,data:data232};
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
}
else {
const err364 = {instancePath:instancePath+"/tool/" + i21+"/http/multipart",schemaPath:"#/properties/tool/items/properties/http/properties/multipart/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.properties.multipart.type,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart,data:data228};
if(vErrors === null){
vErrors = [err364];
}
else {
vErrors.push(err364);
}
errors++;
}
}
if(data217.raw !== undefined){
let data233 = data217.raw;
if(typeof data233 !== "string"){
const err365 = {instancePath:instancePath+"/tool/" + i21+"/http/raw",schemaPath:"#/properties/tool/items/properties/http/properties/raw/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.raw.type,parentSchema:schema11.properties.tool.items.properties.http.properties.raw,data:data233};
if(vErrors === null){
vErrors = [err365];
}
else {
vErrors.push(err365);
}
errors++;
}
}
if(data217.styles !== undefined){
let data234 = data217.styles;
if(data234 && typeof data234 == "object" && !Array.isArray(data234)){
for(const key41 in data234){
let data235 = data234[key41];
if(!((((((data235 === "repeat") || (data235 === "comma")) || (data235 === "space")) || (data235 === "pipe")) || (data235 === "deep")) || (data235 === "slashes"))){
const err366 = {instancePath:instancePath+"/tool/" + i21+"/http/styles/" + key41.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/styles/additionalProperties/enum",keyword:"enum",params:{allowedValues: schema11.properties.tool.items.properties.http.properties.styles.additionalProperties.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.tool.items.properties.http.properties.styles.additionalProperties.enum,parentSchema:schema11.properties.tool.items.properties.http.properties.styles.additionalProperties,data:data235};
if(vErrors === null){
vErrors = [err366];
}
else {
vErrors.push(err366);
}
errors++;
}
}
}
else {
const err367 = {instancePath:instancePath+"/tool/" + i21+"/http/styles",schemaPath:"#/properties/tool/items/properties/http/properties/styles/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.properties.styles.type,parentSchema:schema11.properties.tool.items.properties.http.properties.styles,data:data234};
if(vErrors === null){
vErrors = [err367];
}
else {
vErrors.push(err367);
}
errors++;
}
}
if(data217.show_headers !== undefined){
let data236 = data217.show_headers;
if(Array.isArray(data236)){
const len33 = data236.length;
for(let i33=0; i33<len33; i33++){
let data237 = data236[i33];
if(typeof data237 === "string"){
if(func3(data237) < 1){
const err368 = {instancePath:instancePath+"/tool/" + i21+"/http/show_headers/" + i33,schemaPath:"#/properties/tool/items/properties/http/properties/show_headers/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.show_headers.items,data:data237};
if(vErrors === null){
vErrors = [err368];
}
else {
vErrors.push(err368);
}
errors++;
}
}
else {
const err369 = {instancePath:instancePath+"/tool/" + i21+"/http/show_headers/" + i33,schemaPath:"#/properties/tool/items/properties/http/properties/show_headers/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.show_headers.items.type,parentSchema:schema11.properties.tool.items.properties.http.properties.show_headers.items,data:data237};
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
const err370 = {instancePath:instancePath+"/tool/" + i21+"/http/show_headers",schemaPath:"#/properties/tool/items/properties/http/properties/show_headers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.http.properties.show_headers.type,parentSchema:schema11.properties.tool.items.properties.http.properties.show_headers,data:data236};
if(vErrors === null){
vErrors = [err370];
}
else {
vErrors.push(err370);
}
errors++;
}
}
if(data217.auth !== undefined){
let data238 = data217.auth;
if(data238 && typeof data238 == "object" && !Array.isArray(data238)){
for(const key42 in data238){
if(!(func2.call(schema11.properties.tool.items.properties.http.properties.auth.properties, key42))){
const err371 = {instancePath:instancePath+"/tool/" + i21+"/http/auth",schemaPath:"#/properties/tool/items/properties/http/properties/auth/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key42},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.tool.items.properties.http.properties.auth,data:data238};
if(vErrors === null){
vErrors = [err371];
}
else {
vErrors.push(err371);
}
errors++;
}
}
if(data238.bearer !== undefined){
let data239 = data238.bearer;
if(typeof data239 === "string"){
if(func3(data239) < 1){
const err372 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/bearer",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/bearer/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.bearer,data:data239};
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
const err373 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/bearer",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/bearer/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.bearer.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.bearer,data:data239};
if(vErrors === null){
vErrors = [err373];
}
else {
vErrors.push(err373);
}
errors++;
}
}
if(data238.user !== undefined){
let data240 = data238.user;
if(typeof data240 !== "string"){
const err374 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/user",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/user/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.user.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.user,data:data240};
if(vErrors === null){
vErrors = [err374];
}
else {
vErrors.push(err374);
}
errors++;
}
}
if(data238.password !== undefined){
let data241 = data238.password;
if(typeof data241 !== "string"){
const err375 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/password",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/password/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.password.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.password,data:data241};
if(vErrors === null){
vErrors = [err375];
}
else {
vErrors.push(err375);
}
errors++;
}
}
if(data238.token_url !== undefined){
let data242 = data238.token_url;
if(typeof data242 === "string"){
if(func3(data242) < 1){
const err376 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/token_url",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/token_url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.token_url,data:data242};
if(vErrors === null){
vErrors = [err376];
}
else {
vErrors.push(err376);
}
errors++;
}
}
else {
const err377 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/token_url",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/token_url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.token_url.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.token_url,data:data242};
if(vErrors === null){
vErrors = [err377];
}
else {
vErrors.push(err377);
}
errors++;
}
}
if(data238.client_id !== undefined){
let data243 = data238.client_id;
if(typeof data243 === "string"){
if(func3(data243) < 1){
const err378 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/client_id",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/client_id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.client_id,data:data243};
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
const err379 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/client_id",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/client_id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.client_id.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.client_id,data:data243};
if(vErrors === null){
vErrors = [err379];
}
else {
vErrors.push(err379);
}
errors++;
}
}
if(data238.client_secret !== undefined){
let data244 = data238.client_secret;
if(typeof data244 === "string"){
if(func3(data244) < 1){
const err380 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/client_secret",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/client_secret/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.client_secret,data:data244};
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
const err381 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/client_secret",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/client_secret/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.client_secret.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.client_secret,data:data244};
if(vErrors === null){
vErrors = [err381];
}
else {
vErrors.push(err381);
}
errors++;
}
}
if(data238.scopes !== undefined){
let data245 = data238.scopes;
if(Array.isArray(data245)){
const len34 = data245.length;
for(let i34=0; i34<len34; i34++){
let data246 = data245[i34];
if(typeof data246 === "string"){
if(func3(data246) < 1){
const err382 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/scopes/" + i34,schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.scopes.items,data:data246};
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
const err383 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/scopes/" + i34,schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.scopes.items.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.scopes.items,data:data246};
if(vErrors === null){
vErrors = [err383];
}
else {
vErrors.push(err383);
}
errors++;
}
}
}
else {
const err384 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/scopes",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.scopes.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.scopes,data:data245};
if(vErrors === null){
vErrors = [err384];
}
else {
vErrors.push(err384);
}
errors++;
}
}
if(data238.audience !== undefined){
let data247 = data238.audience;
if(typeof data247 === "string"){
if(func3(data247) < 1){
const err385 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/audience",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/audience/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.audience,data:data247};
if(vErrors === null){
vErrors = [err385];
}
else {
vErrors.push(err385);
}
errors++;
}
}
else {
const err386 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/audience",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/audience/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.audience.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.audience,data:data247};
if(vErrors === null){
vErrors = [err386];
}
else {
vErrors.push(err386);
}
errors++;
}
}
if(data238.resource !== undefined){
let data248 = data238.resource;
if(typeof data248 !== "string"){
const err387 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/resource",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/resource/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.resource.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.resource,data:data248};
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
else {
const err388 = {instancePath:instancePath+"/tool/" + i21+"/http/auth",schemaPath:"#/properties/tool/items/properties/http/properties/auth/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.properties.auth.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth,data:data238};
if(vErrors === null){
vErrors = [err388];
}
else {
vErrors.push(err388);
}
errors++;
}
}
if(data217.retries !== undefined){
let data249 = data217.retries;
if(!((typeof data249 == "number") && (!(data249 % 1) && !isNaN(data249)))){
const err389 = {instancePath:instancePath+"/tool/" + i21+"/http/retries",schemaPath:"#/properties/tool/items/properties/http/properties/retries/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.tool.items.properties.http.properties.retries.type,parentSchema:schema11.properties.tool.items.properties.http.properties.retries,data:data249};
if(vErrors === null){
vErrors = [err389];
}
else {
vErrors.push(err389);
}
errors++;
}
if(typeof data249 == "number"){
if(data249 > 100 || isNaN(data249)){
const err390 = {instancePath:instancePath+"/tool/" + i21+"/http/retries",schemaPath:"#/properties/tool/items/properties/http/properties/retries/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},message:"must be <= 100",schema:100,parentSchema:schema11.properties.tool.items.properties.http.properties.retries,data:data249};
if(vErrors === null){
vErrors = [err390];
}
else {
vErrors.push(err390);
}
errors++;
}
if(data249 < 0 || isNaN(data249)){
const err391 = {instancePath:instancePath+"/tool/" + i21+"/http/retries",schemaPath:"#/properties/tool/items/properties/http/properties/retries/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema11.properties.tool.items.properties.http.properties.retries,data:data249};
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
}
else {
const err392 = {instancePath:instancePath+"/tool/" + i21+"/http",schemaPath:"#/properties/tool/items/properties/http/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.type,parentSchema:schema11.properties.tool.items.properties.http,data:data217};
if(vErrors === null){
vErrors = [err392];
}
else {
vErrors.push(err392);
}
errors++;
}
}
if(data156.source !== undefined){
let data250 = data156.source;
if(typeof data250 === "string"){
if(func3(data250) < 1){
const err393 = {instancePath:instancePath+"/tool/" + i21+"/source",schemaPath:"#/properties/tool/items/properties/source/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.source,data:data250};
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
const err394 = {instancePath:instancePath+"/tool/" + i21+"/source",schemaPath:"#/properties/tool/items/properties/source/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.source.type,parentSchema:schema11.properties.tool.items.properties.source,data:data250};
if(vErrors === null){
vErrors = [err394];
}
else {
vErrors.push(err394);
}
errors++;
}
}
if(data156.remote_name !== undefined){
let data251 = data156.remote_name;
if(typeof data251 === "string"){
if(func3(data251) < 1){
const err395 = {instancePath:instancePath+"/tool/" + i21+"/remote_name",schemaPath:"#/properties/tool/items/properties/remote_name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.remote_name,data:data251};
if(vErrors === null){
vErrors = [err395];
}
else {
vErrors.push(err395);
}
errors++;
}
}
else {
const err396 = {instancePath:instancePath+"/tool/" + i21+"/remote_name",schemaPath:"#/properties/tool/items/properties/remote_name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.remote_name.type,parentSchema:schema11.properties.tool.items.properties.remote_name,data:data251};
if(vErrors === null){
vErrors = [err396];
}
else {
vErrors.push(err396);
}
errors++;
}
}
if(data156.pick !== undefined){
let data252 = data156.pick;
if(typeof data252 === "string"){
if(func3(data252) < 1){
const err397 = {instancePath:instancePath+"/tool/" + i21+"/pick",schemaPath:"#/properties/tool/items/properties/pick/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.pick,data:data252};
if(vErrors === null){
vErrors = [err397];
}
else {
vErrors.push(err397);
}
errors++;
}
}
else {
const err398 = {instancePath:instancePath+"/tool/" + i21+"/pick",schemaPath:"#/properties/tool/items/properties/pick/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.pick.type,parentSchema:schema11.properties.tool.items.properties.pick,data:data252};
if(vErrors === null){
vErrors = [err398];
}
else {
vErrors.push(err398);
}
errors++;
}
}
if(data156.example !== undefined){
let data253 = data156.example;
if(Array.isArray(data253)){
const len35 = data253.length;
for(let i35=0; i35<len35; i35++){
let data254 = data253[i35];
if(data254 && typeof data254 == "object" && !Array.isArray(data254)){
for(const key43 in data254){
if(!(((((key43 === "arguments") || (key43 === "contains")) || (key43 === "output")) || (key43 === "is_error")) || (key43 === "answers"))){
const err399 = {instancePath:instancePath+"/tool/" + i21+"/example/" + i35,schemaPath:"#/properties/tool/items/properties/example/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key43},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.tool.items.properties.example.items,data:data254};
if(vErrors === null){
vErrors = [err399];
}
else {
vErrors.push(err399);
}
errors++;
}
}
if(data254.arguments !== undefined){
let data255 = data254.arguments;
if((!(data255 && typeof data255 == "object" && !Array.isArray(data255))) && (typeof data255 !== "string")){
const err400 = {instancePath:instancePath+"/tool/" + i21+"/example/" + i35+"/arguments",schemaPath:"#/properties/tool/items/properties/example/items/properties/arguments/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.example.items.properties.arguments.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.example.items.properties.arguments.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.arguments,data:data255};
if(vErrors === null){
vErrors = [err400];
}
else {
vErrors.push(err400);
}
errors++;
}
}
if(data254.contains !== undefined){
let data256 = data254.contains;
if((typeof data256 !== "string") && (!(Array.isArray(data256)))){
const err401 = {instancePath:instancePath+"/tool/" + i21+"/example/" + i35+"/contains",schemaPath:"#/properties/tool/items/properties/example/items/properties/contains/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.example.items.properties.contains.type},message:"must be string,array",schema:schema11.properties.tool.items.properties.example.items.properties.contains.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.contains,data:data256};
if(vErrors === null){
vErrors = [err401];
}
else {
vErrors.push(err401);
}
errors++;
}
if(Array.isArray(data256)){
const len36 = data256.length;
for(let i36=0; i36<len36; i36++){
let data257 = data256[i36];
if(typeof data257 !== "string"){
const err402 = {instancePath:instancePath+"/tool/" + i21+"/example/" + i35+"/contains/" + i36,schemaPath:"#/properties/tool/items/properties/example/items/properties/contains/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.example.items.properties.contains.items.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.contains.items,data:data257};
if(vErrors === null){
vErrors = [err402];
}
else {
vErrors.push(err402);
}
errors++;
}
}
}
}
if(data254.is_error !== undefined){
let data258 = data254.is_error;
if(typeof data258 !== "boolean"){
const err403 = {instancePath:instancePath+"/tool/" + i21+"/example/" + i35+"/is_error",schemaPath:"#/properties/tool/items/properties/example/items/properties/is_error/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.example.items.properties.is_error.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.is_error,data:data258};
if(vErrors === null){
vErrors = [err403];
}
else {
vErrors.push(err403);
}
errors++;
}
}
if(data254.answers !== undefined){
let data259 = data254.answers;
if(Array.isArray(data259)){
const len37 = data259.length;
for(let i37=0; i37<len37; i37++){
let data260 = data259[i37];
const _errs574 = errors;
let valid131 = false;
const _errs575 = errors;
if(typeof data260 !== "string"){
const err404 = {instancePath:instancePath+"/tool/" + i21+"/example/" + i35+"/answers/" + i37,schemaPath:"#/properties/tool/items/properties/example/items/properties/answers/items/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.example.items.properties.answers.items.anyOf[0].type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.answers.items.anyOf[0],data:data260};
if(vErrors === null){
vErrors = [err404];
}
else {
vErrors.push(err404);
}
errors++;
}
var _valid7 = _errs575 === errors;
valid131 = valid131 || _valid7;
if(!valid131){
const _errs577 = errors;
if(!(data260 && typeof data260 == "object" && !Array.isArray(data260))){
const err405 = {instancePath:instancePath+"/tool/" + i21+"/example/" + i35+"/answers/" + i37,schemaPath:"#/properties/tool/items/properties/example/items/properties/answers/items/anyOf/1/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.example.items.properties.answers.items.anyOf[1].type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.answers.items.anyOf[1],data:data260};
if(vErrors === null){
vErrors = [err405];
}
else {
vErrors.push(err405);
}
errors++;
}
var _valid7 = _errs577 === errors;
valid131 = valid131 || _valid7;
if(!valid131){
const _errs579 = errors;
if(false !== data260){
const err406 = {instancePath:instancePath+"/tool/" + i21+"/example/" + i35+"/answers/" + i37,schemaPath:"#/properties/tool/items/properties/example/items/properties/answers/items/anyOf/2/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.tool.items.properties.example.items.properties.answers.items.anyOf[2],data:data260};
if(vErrors === null){
vErrors = [err406];
}
else {
vErrors.push(err406);
}
errors++;
}
var _valid7 = _errs579 === errors;
valid131 = valid131 || _valid7;
}
}
if(!valid131){
const err407 = {instancePath:instancePath+"/tool/" + i21+"/example/" + i35+"/answers/" + i37,schemaPath:"#/properties/tool/items/properties/example/items/properties/answers/items/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.tool.items.properties.example.items.properties.answers.items.anyOf,parentSchema:schema11.properties.tool.items.properties.example.items.properties.answers.items,data:data260};
if(vErrors === null){
vErrors = [err407];
}
else {
vErrors.push(err407);
}
errors++;
}
else {
errors = _errs574;
if(vErrors !== null){
if(_errs574){
vErrors.length = _errs574;
}
else {
vErrors = null;
}
}
}
}
}
else {
const err408 = {instancePath:instancePath+"/tool/" + i21+"/example/" + i35+"/answers",schemaPath:"#/properties/tool/items/properties/example/items/properties/answers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.example.items.properties.answers.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.answers,data:data259};
if(vErrors === null){
vErrors = [err408];
}
else {
vErrors.push(err408);
}
errors++;
}
}
}
else {
const err409 = {instancePath:instancePath+"/tool/" + i21+"/example/" + i35,schemaPath:"#/properties/tool/items/properties/example/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.example.items.type,parentSchema:schema11.properties.tool.items.properties.example.items,data:data254};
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
const err410 = {instancePath:instancePath+"/tool/" + i21+"/example",schemaPath:"#/properties/tool/items/properties/example/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.example.type,parentSchema:schema11.properties.tool.items.properties.example,data:data253};
if(vErrors === null){
vErrors = [err410];
}
else {
vErrors.push(err410);
}
errors++;
}
}
if(data156.allow !== undefined){
let data261 = data156.allow;
if(Array.isArray(data261)){
const len38 = data261.length;
for(let i38=0; i38<len38; i38++){
let data262 = data261[i38];
if(typeof data262 === "string"){
if(func3(data262) < 1){
const err411 = {instancePath:instancePath+"/tool/" + i21+"/allow/" + i38,schemaPath:"#/properties/tool/items/properties/allow/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.allow.items,data:data262};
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
const err412 = {instancePath:instancePath+"/tool/" + i21+"/allow/" + i38,schemaPath:"#/properties/tool/items/properties/allow/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.allow.items.type,parentSchema:schema11.properties.tool.items.properties.allow.items,data:data262};
if(vErrors === null){
vErrors = [err412];
}
else {
vErrors.push(err412);
}
errors++;
}
}
}
else {
const err413 = {instancePath:instancePath+"/tool/" + i21+"/allow",schemaPath:"#/properties/tool/items/properties/allow/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.allow.type,parentSchema:schema11.properties.tool.items.properties.allow,data:data261};
if(vErrors === null){
vErrors = [err413];
}
else {
vErrors.push(err413);
}
errors++;
}
}
}
else {
const err414 = {instancePath:instancePath+"/tool/" + i21,schemaPath:"#/properties/tool/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.type,parentSchema:schema11.properties.tool.items,data:data156};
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
const err415 = {instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.type,parentSchema:schema11.properties.tool,data:data155};
if(vErrors === null){
vErrors = [err415];
}
else {
vErrors.push(err415);
}
errors++;
}
}
if(data.prompt !== undefined){
let data263 = data.prompt;
if(Array.isArray(data263)){
const len39 = data263.length;
for(let i39=0; i39<len39; i39++){
let data264 = data263[i39];
if(data264 && typeof data264 == "object" && !Array.isArray(data264)){
if(data264.name === undefined){
const err416 = {instancePath:instancePath+"/prompt/" + i39,schemaPath:"#/properties/prompt/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'",schema:schema11.properties.prompt.items.required,parentSchema:schema11.properties.prompt.items,data:data264};
if(vErrors === null){
vErrors = [err416];
}
else {
vErrors.push(err416);
}
errors++;
}
if(data264.name !== undefined){
let data265 = data264.name;
if(typeof data265 === "string"){
if(func3(data265) < 1){
const err417 = {instancePath:instancePath+"/prompt/" + i39+"/name",schemaPath:"#/properties/prompt/items/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.name,data:data265};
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
const err418 = {instancePath:instancePath+"/prompt/" + i39+"/name",schemaPath:"#/properties/prompt/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.name.type,parentSchema:schema11.properties.prompt.items.properties.name,data:data265};
if(vErrors === null){
vErrors = [err418];
}
else {
vErrors.push(err418);
}
errors++;
}
}
if(data264.title !== undefined){
let data266 = data264.title;
if(typeof data266 !== "string"){
const err419 = {instancePath:instancePath+"/prompt/" + i39+"/title",schemaPath:"#/properties/prompt/items/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.title.type,parentSchema:schema11.properties.prompt.items.properties.title,data:data266};
if(vErrors === null){
vErrors = [err419];
}
else {
vErrors.push(err419);
}
errors++;
}
}
if(data264.description !== undefined){
let data267 = data264.description;
if(typeof data267 !== "string"){
const err420 = {instancePath:instancePath+"/prompt/" + i39+"/description",schemaPath:"#/properties/prompt/items/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.description.type,parentSchema:schema11.properties.prompt.items.properties.description,data:data267};
if(vErrors === null){
vErrors = [err420];
}
else {
vErrors.push(err420);
}
errors++;
}
}
if(data264.category !== undefined){
let data268 = data264.category;
if(typeof data268 === "string"){
if(func3(data268) < 1){
const err421 = {instancePath:instancePath+"/prompt/" + i39+"/category",schemaPath:"#/properties/prompt/items/properties/category/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.category,data:data268};
if(vErrors === null){
vErrors = [err421];
}
else {
vErrors.push(err421);
}
errors++;
}
}
else {
const err422 = {instancePath:instancePath+"/prompt/" + i39+"/category",schemaPath:"#/properties/prompt/items/properties/category/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.category.type,parentSchema:schema11.properties.prompt.items.properties.category,data:data268};
if(vErrors === null){
vErrors = [err422];
}
else {
vErrors.push(err422);
}
errors++;
}
}
if(data264.icons !== undefined){
let data269 = data264.icons;
if(Array.isArray(data269)){
const len40 = data269.length;
for(let i40=0; i40<len40; i40++){
let data270 = data269[i40];
if(data270 && typeof data270 == "object" && !Array.isArray(data270)){
if(data270.src === undefined){
const err423 = {instancePath:instancePath+"/prompt/" + i39+"/icons/" + i40,schemaPath:"#/properties/prompt/items/properties/icons/items/required",keyword:"required",params:{missingProperty: "src"},message:"must have required property '"+"src"+"'",schema:schema11.properties.prompt.items.properties.icons.items.required,parentSchema:schema11.properties.prompt.items.properties.icons.items,data:data270};
if(vErrors === null){
vErrors = [err423];
}
else {
vErrors.push(err423);
}
errors++;
}
if(data270.src !== undefined){
let data271 = data270.src;
if(typeof data271 !== "string"){
const err424 = {instancePath:instancePath+"/prompt/" + i39+"/icons/" + i40+"/src",schemaPath:"#/properties/prompt/items/properties/icons/items/properties/src/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.icons.items.properties.src.type,parentSchema:schema11.properties.prompt.items.properties.icons.items.properties.src,data:data271};
if(vErrors === null){
vErrors = [err424];
}
else {
vErrors.push(err424);
}
errors++;
}
}
}
else {
const err425 = {instancePath:instancePath+"/prompt/" + i39+"/icons/" + i40,schemaPath:"#/properties/prompt/items/properties/icons/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.icons.items.type,parentSchema:schema11.properties.prompt.items.properties.icons.items,data:data270};
if(vErrors === null){
vErrors = [err425];
}
else {
vErrors.push(err425);
}
errors++;
}
}
}
else {
const err426 = {instancePath:instancePath+"/prompt/" + i39+"/icons",schemaPath:"#/properties/prompt/items/properties/icons/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.icons.type,parentSchema:schema11.properties.prompt.items.properties.icons,data:data269};
if(vErrors === null){
vErrors = [err426];
}
else {
vErrors.push(err426);
}
errors++;
}
}
if(data264.meta !== undefined){
let data272 = data264.meta;
if((!(data272 && typeof data272 == "object" && !Array.isArray(data272))) && (typeof data272 !== "string")){
const err427 = {instancePath:instancePath+"/prompt/" + i39+"/meta",schemaPath:"#/properties/prompt/items/properties/meta/type",keyword:"type",params:{type: schema11.properties.prompt.items.properties.meta.type},message:"must be object,string",schema:schema11.properties.prompt.items.properties.meta.type,parentSchema:schema11.properties.prompt.items.properties.meta,data:data272};
if(vErrors === null){
vErrors = [err427];
}
else {
vErrors.push(err427);
}
errors++;
}
}
if(data264.extra !== undefined){
let data273 = data264.extra;
if((!(data273 && typeof data273 == "object" && !Array.isArray(data273))) && (typeof data273 !== "string")){
const err428 = {instancePath:instancePath+"/prompt/" + i39+"/extra",schemaPath:"#/properties/prompt/items/properties/extra/type",keyword:"type",params:{type: schema11.properties.prompt.items.properties.extra.type},message:"must be object,string",schema:schema11.properties.prompt.items.properties.extra.type,parentSchema:schema11.properties.prompt.items.properties.extra,data:data273};
if(vErrors === null){
vErrors = [err428];
}
else {
vErrors.push(err428);
}
errors++;
}
}
if(data264.presets !== undefined){
let data274 = data264.presets;
if(Array.isArray(data274)){
const len41 = data274.length;
for(let i41=0; i41<len41; i41++){
let data275 = data274[i41];
if(typeof data275 === "string"){
if(func3(data275) < 1){
const err429 = {instancePath:instancePath+"/prompt/" + i39+"/presets/" + i41,schemaPath:"#/properties/prompt/items/properties/presets/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.presets.items,data:data275};
if(vErrors === null){
vErrors = [err429];
}
else {
vErrors.push(err429);
}
errors++;
}
}
else {
const err430 = {instancePath:instancePath+"/prompt/" + i39+"/presets/" + i41,schemaPath:"#/properties/prompt/items/properties/presets/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.presets.items.type,parentSchema:schema11.properties.prompt.items.properties.presets.items,data:data275};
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
else {
const err431 = {instancePath:instancePath+"/prompt/" + i39+"/presets",schemaPath:"#/properties/prompt/items/properties/presets/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.presets.type,parentSchema:schema11.properties.prompt.items.properties.presets,data:data274};
if(vErrors === null){
vErrors = [err431];
}
else {
vErrors.push(err431);
}
errors++;
}
}
if(data264.profiles !== undefined){
let data276 = data264.profiles;
if(Array.isArray(data276)){
const len42 = data276.length;
for(let i42=0; i42<len42; i42++){
let data277 = data276[i42];
if(typeof data277 === "string"){
if(func3(data277) < 1){
const err432 = {instancePath:instancePath+"/prompt/" + i39+"/profiles/" + i42,schemaPath:"#/properties/prompt/items/properties/profiles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.profiles.items,data:data277};
if(vErrors === null){
vErrors = [err432];
}
else {
vErrors.push(err432);
}
errors++;
}
}
else {
const err433 = {instancePath:instancePath+"/prompt/" + i39+"/profiles/" + i42,schemaPath:"#/properties/prompt/items/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.profiles.items.type,parentSchema:schema11.properties.prompt.items.properties.profiles.items,data:data277};
if(vErrors === null){
vErrors = [err433];
}
else {
vErrors.push(err433);
}
errors++;
}
}
}
else {
const err434 = {instancePath:instancePath+"/prompt/" + i39+"/profiles",schemaPath:"#/properties/prompt/items/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.profiles.type,parentSchema:schema11.properties.prompt.items.properties.profiles,data:data276};
if(vErrors === null){
vErrors = [err434];
}
else {
vErrors.push(err434);
}
errors++;
}
}
if(data264.feature_gate !== undefined){
let data278 = data264.feature_gate;
if(typeof data278 === "string"){
if(func3(data278) < 1){
const err435 = {instancePath:instancePath+"/prompt/" + i39+"/feature_gate",schemaPath:"#/properties/prompt/items/properties/feature_gate/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.feature_gate,data:data278};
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
const err436 = {instancePath:instancePath+"/prompt/" + i39+"/feature_gate",schemaPath:"#/properties/prompt/items/properties/feature_gate/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.feature_gate.type,parentSchema:schema11.properties.prompt.items.properties.feature_gate,data:data278};
if(vErrors === null){
vErrors = [err436];
}
else {
vErrors.push(err436);
}
errors++;
}
}
if(data264.deprecated !== undefined){
let data279 = data264.deprecated;
if((!(data279 && typeof data279 == "object" && !Array.isArray(data279))) && (typeof data279 !== "string")){
const err437 = {instancePath:instancePath+"/prompt/" + i39+"/deprecated",schemaPath:"#/properties/prompt/items/properties/deprecated/type",keyword:"type",params:{type: schema11.properties.prompt.items.properties.deprecated.type},message:"must be object,string",schema:schema11.properties.prompt.items.properties.deprecated.type,parentSchema:schema11.properties.prompt.items.properties.deprecated,data:data279};
if(vErrors === null){
vErrors = [err437];
}
else {
vErrors.push(err437);
}
errors++;
}
if(data279 && typeof data279 == "object" && !Array.isArray(data279)){
for(const key44 in data279){
if(!((((key44 === "message") || (key44 === "since")) || (key44 === "use")) || (key44 === "remove_in"))){
const err438 = {instancePath:instancePath+"/prompt/" + i39+"/deprecated",schemaPath:"#/properties/prompt/items/properties/deprecated/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key44},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.prompt.items.properties.deprecated,data:data279};
if(vErrors === null){
vErrors = [err438];
}
else {
vErrors.push(err438);
}
errors++;
}
}
if(data279.message !== undefined){
let data280 = data279.message;
if(typeof data280 !== "string"){
const err439 = {instancePath:instancePath+"/prompt/" + i39+"/deprecated/message",schemaPath:"#/properties/prompt/items/properties/deprecated/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.deprecated.properties.message.type,parentSchema:schema11.properties.prompt.items.properties.deprecated.properties.message,data:data280};
if(vErrors === null){
vErrors = [err439];
}
else {
vErrors.push(err439);
}
errors++;
}
}
if(data279.since !== undefined){
let data281 = data279.since;
if(typeof data281 !== "string"){
const err440 = {instancePath:instancePath+"/prompt/" + i39+"/deprecated/since",schemaPath:"#/properties/prompt/items/properties/deprecated/properties/since/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.deprecated.properties.since.type,parentSchema:schema11.properties.prompt.items.properties.deprecated.properties.since,data:data281};
if(vErrors === null){
vErrors = [err440];
}
else {
vErrors.push(err440);
}
errors++;
}
}
if(data279.use !== undefined){
let data282 = data279.use;
if(typeof data282 !== "string"){
const err441 = {instancePath:instancePath+"/prompt/" + i39+"/deprecated/use",schemaPath:"#/properties/prompt/items/properties/deprecated/properties/use/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.deprecated.properties.use.type,parentSchema:schema11.properties.prompt.items.properties.deprecated.properties.use,data:data282};
if(vErrors === null){
vErrors = [err441];
}
else {
vErrors.push(err441);
}
errors++;
}
}
if(data279.remove_in !== undefined){
let data283 = data279.remove_in;
if(typeof data283 !== "string"){
const err442 = {instancePath:instancePath+"/prompt/" + i39+"/deprecated/remove_in",schemaPath:"#/properties/prompt/items/properties/deprecated/properties/remove_in/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.deprecated.properties.remove_in.type,parentSchema:schema11.properties.prompt.items.properties.deprecated.properties.remove_in,data:data283};
if(vErrors === null){
vErrors = [err442];
}
else {
vErrors.push(err442);
}
errors++;
}
}
}
}
if(data264.timeout_ms !== undefined){
let data284 = data264.timeout_ms;
if(!((typeof data284 == "number") && (!(data284 % 1) && !isNaN(data284)))){
const err443 = {instancePath:instancePath+"/prompt/" + i39+"/timeout_ms",schemaPath:"#/properties/prompt/items/properties/timeout_ms/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.prompt.items.properties.timeout_ms.type,parentSchema:schema11.properties.prompt.items.properties.timeout_ms,data:data284};
if(vErrors === null){
vErrors = [err443];
}
else {
vErrors.push(err443);
}
errors++;
}
if(typeof data284 == "number"){
if(data284 > 2147483647 || isNaN(data284)){
const err444 = {instancePath:instancePath+"/prompt/" + i39+"/timeout_ms",schemaPath:"#/properties/prompt/items/properties/timeout_ms/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.prompt.items.properties.timeout_ms,data:data284};
if(vErrors === null){
vErrors = [err444];
}
else {
vErrors.push(err444);
}
errors++;
}
if(data284 < 1 || isNaN(data284)){
const err445 = {instancePath:instancePath+"/prompt/" + i39+"/timeout_ms",schemaPath:"#/properties/prompt/items/properties/timeout_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.prompt.items.properties.timeout_ms,data:data284};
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
if(data264.interactions !== undefined){
let data285 = data264.interactions;
if(Array.isArray(data285)){
const len43 = data285.length;
for(let i43=0; i43<len43; i43++){
let data286 = data285[i43];
if(!((((data286 === "text") || (data286 === "form")) || (data286 === "sampling")) || (data286 === "roots"))){
const err446 = {instancePath:instancePath+"/prompt/" + i39+"/interactions/" + i43,schemaPath:"#/properties/prompt/items/properties/interactions/items/enum",keyword:"enum",params:{allowedValues: schema11.properties.prompt.items.properties.interactions.items.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.prompt.items.properties.interactions.items.enum,parentSchema:schema11.properties.prompt.items.properties.interactions.items,data:data286};
if(vErrors === null){
vErrors = [err446];
}
else {
vErrors.push(err446);
}
errors++;
}
}
}
else {
const err447 = {instancePath:instancePath+"/prompt/" + i39+"/interactions",schemaPath:"#/properties/prompt/items/properties/interactions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.interactions.type,parentSchema:schema11.properties.prompt.items.properties.interactions,data:data285};
if(vErrors === null){
vErrors = [err447];
}
else {
vErrors.push(err447);
}
errors++;
}
}
if(data264.handler !== undefined){
let data287 = data264.handler;
if(typeof data287 === "string"){
if(func3(data287) < 1){
const err448 = {instancePath:instancePath+"/prompt/" + i39+"/handler",schemaPath:"#/properties/prompt/items/properties/handler/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.handler,data:data287};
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
const err449 = {instancePath:instancePath+"/prompt/" + i39+"/handler",schemaPath:"#/properties/prompt/items/properties/handler/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.handler.type,parentSchema:schema11.properties.prompt.items.properties.handler,data:data287};
if(vErrors === null){
vErrors = [err449];
}
else {
vErrors.push(err449);
}
errors++;
}
}
if(data264.source !== undefined){
let data288 = data264.source;
if(typeof data288 === "string"){
if(func3(data288) < 1){
const err450 = {instancePath:instancePath+"/prompt/" + i39+"/source",schemaPath:"#/properties/prompt/items/properties/source/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.source,data:data288};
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
const err451 = {instancePath:instancePath+"/prompt/" + i39+"/source",schemaPath:"#/properties/prompt/items/properties/source/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.source.type,parentSchema:schema11.properties.prompt.items.properties.source,data:data288};
if(vErrors === null){
vErrors = [err451];
}
else {
vErrors.push(err451);
}
errors++;
}
}
if(data264.allow !== undefined){
let data289 = data264.allow;
if(Array.isArray(data289)){
const len44 = data289.length;
for(let i44=0; i44<len44; i44++){
let data290 = data289[i44];
if(typeof data290 === "string"){
if(func3(data290) < 1){
const err452 = {instancePath:instancePath+"/prompt/" + i39+"/allow/" + i44,schemaPath:"#/properties/prompt/items/properties/allow/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.allow.items,data:data290};
if(vErrors === null){
vErrors = [err452];
}
else {
vErrors.push(err452);
}
errors++;
}
}
else {
const err453 = {instancePath:instancePath+"/prompt/" + i39+"/allow/" + i44,schemaPath:"#/properties/prompt/items/properties/allow/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.allow.items.type,parentSchema:schema11.properties.prompt.items.properties.allow.items,data:data290};
if(vErrors === null){
vErrors = [err453];
}
else {
vErrors.push(err453);
}
errors++;
}
}
}
else {
const err454 = {instancePath:instancePath+"/prompt/" + i39+"/allow",schemaPath:"#/properties/prompt/items/properties/allow/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.allow.type,parentSchema:schema11.properties.prompt.items.properties.allow,data:data289};
if(vErrors === null){
vErrors = [err454];
}
else {
vErrors.push(err454);
}
errors++;
}
}
if(data264.scopes !== undefined){
let data291 = data264.scopes;
if(Array.isArray(data291)){
const len45 = data291.length;
for(let i45=0; i45<len45; i45++){
let data292 = data291[i45];
if(typeof data292 === "string"){
if(func3(data292) < 1){
const err455 = {instancePath:instancePath+"/prompt/" + i39+"/scopes/" + i45,schemaPath:"#/properties/prompt/items/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.scopes.items,data:data292};
if(vErrors === null){
vErrors = [err455];
}
else {
vErrors.push(err455);
}
errors++;
}
}
else {
const err456 = {instancePath:instancePath+"/prompt/" + i39+"/scopes/" + i45,schemaPath:"#/properties/prompt/items/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.scopes.items.type,parentSchema:schema11.properties.prompt.items.properties.scopes.items,data:data292};
if(vErrors === null){
vErrors = [err456];
}
else {
vErrors.push(err456);
}
errors++;
}
}
}
else {
const err457 = {instancePath:instancePath+"/prompt/" + i39+"/scopes",schemaPath:"#/properties/prompt/items/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.scopes.type,parentSchema:schema11.properties.prompt.items.properties.scopes,data:data291};
if(vErrors === null){
vErrors = [err457];
}
else {
vErrors.push(err457);
}
errors++;
}
}
if(data264.roles !== undefined){
let data293 = data264.roles;
if(Array.isArray(data293)){
if(data293.length < 1){
const err458 = {instancePath:instancePath+"/prompt/" + i39+"/roles",schemaPath:"#/properties/prompt/items/properties/roles/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.prompt.items.properties.roles,data:data293};
if(vErrors === null){
vErrors = [err458];
}
else {
vErrors.push(err458);
}
errors++;
}
const len46 = data293.length;
for(let i46=0; i46<len46; i46++){
let data294 = data293[i46];
if(typeof data294 === "string"){
if(func3(data294) < 1){
const err459 = {instancePath:instancePath+"/prompt/" + i39+"/roles/" + i46,schemaPath:"#/properties/prompt/items/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.roles.items,data:data294};
if(vErrors === null){
vErrors = [err459];
}
else {
vErrors.push(err459);
}
errors++;
}
}
else {
const err460 = {instancePath:instancePath+"/prompt/" + i39+"/roles/" + i46,schemaPath:"#/properties/prompt/items/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.roles.items.type,parentSchema:schema11.properties.prompt.items.properties.roles.items,data:data294};
if(vErrors === null){
vErrors = [err460];
}
else {
vErrors.push(err460);
}
errors++;
}
}
}
else {
const err461 = {instancePath:instancePath+"/prompt/" + i39+"/roles",schemaPath:"#/properties/prompt/items/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.roles.type,parentSchema:schema11.properties.prompt.items.properties.roles,data:data293};
if(vErrors === null){
vErrors = [err461];
}
else {
vErrors.push(err461);
}
errors++;
}
}
if(data264.text !== undefined){
let data295 = data264.text;
if(typeof data295 !== "string"){
const err462 = {instancePath:instancePath+"/prompt/" + i39+"/text",schemaPath:"#/properties/prompt/items/properties/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.text.type,parentSchema:schema11.properties.prompt.items.properties.text,data:data295};
if(vErrors === null){
vErrors = [err462];
}
else {
vErrors.push(err462);
}
errors++;
}
}
if(data264.file !== undefined){
let data296 = data264.file;
if(typeof data296 === "string"){
if(func3(data296) < 1){
const err463 = {instancePath:instancePath+"/prompt/" + i39+"/file",schemaPath:"#/properties/prompt/items/properties/file/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.file,data:data296};
if(vErrors === null){
vErrors = [err463];
}
else {
vErrors.push(err463);
}
errors++;
}
}
else {
const err464 = {instancePath:instancePath+"/prompt/" + i39+"/file",schemaPath:"#/properties/prompt/items/properties/file/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.file.type,parentSchema:schema11.properties.prompt.items.properties.file,data:data296};
if(vErrors === null){
vErrors = [err464];
}
else {
vErrors.push(err464);
}
errors++;
}
}
if(data264.arguments !== undefined){
let data297 = data264.arguments;
if(data297 && typeof data297 == "object" && !Array.isArray(data297)){
for(const key45 in data297){
let data298 = data297[key45];
if(data298 && typeof data298 == "object" && !Array.isArray(data298)){
for(const key46 in data298){
if(!(((((key46 === "title") || (key46 === "description")) || (key46 === "required")) || (key46 === "values")) || (key46 === "complete"))){
const err465 = {instancePath:instancePath+"/prompt/" + i39+"/arguments/" + key45.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key46},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties,data:data298};
if(vErrors === null){
vErrors = [err465];
}
else {
vErrors.push(err465);
}
errors++;
}
}
if(data298.title !== undefined){
let data299 = data298.title;
if(typeof data299 !== "string"){
const err466 = {instancePath:instancePath+"/prompt/" + i39+"/arguments/" + key45.replace(/~/g, "~0").replace(/\//g, "~1")+"/title",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.title.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.title,data:data299};
if(vErrors === null){
vErrors = [err466];
}
else {
vErrors.push(err466);
}
errors++;
}
}
if(data298.description !== undefined){
let data300 = data298.description;
if(typeof data300 !== "string"){
const err467 = {instancePath:instancePath+"/prompt/" + i39+"/arguments/" + key45.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.description.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.description,data:data300};
if(vErrors === null){
vErrors = [err467];
}
else {
vErrors.push(err467);
}
errors++;
}
}
if(data298.required !== undefined){
let data301 = data298.required;
if(typeof data301 !== "boolean"){
const err468 = {instancePath:instancePath+"/prompt/" + i39+"/arguments/" + key45.replace(/~/g, "~0").replace(/\//g, "~1")+"/required",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/required/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.required.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.required,data:data301};
if(vErrors === null){
vErrors = [err468];
}
else {
vErrors.push(err468);
}
errors++;
}
}
if(data298.values !== undefined){
let data302 = data298.values;
if(Array.isArray(data302)){
const len47 = data302.length;
for(let i47=0; i47<len47; i47++){
let data303 = data302[i47];
if(typeof data303 === "string"){
if(func3(data303) < 1){
const err469 = {instancePath:instancePath+"/prompt/" + i39+"/arguments/" + key45.replace(/~/g, "~0").replace(/\//g, "~1")+"/values/" + i47,schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/values/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.values.items,data:data303};
if(vErrors === null){
vErrors = [err469];
}
else {
vErrors.push(err469);
}
errors++;
}
}
else {
const err470 = {instancePath:instancePath+"/prompt/" + i39+"/arguments/" + key45.replace(/~/g, "~0").replace(/\//g, "~1")+"/values/" + i47,schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/values/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.values.items.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.values.items,data:data303};
if(vErrors === null){
vErrors = [err470];
}
else {
vErrors.push(err470);
}
errors++;
}
}
}
else {
const err471 = {instancePath:instancePath+"/prompt/" + i39+"/arguments/" + key45.replace(/~/g, "~0").replace(/\//g, "~1")+"/values",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/values/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.values.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.values,data:data302};
if(vErrors === null){
vErrors = [err471];
}
else {
vErrors.push(err471);
}
errors++;
}
}
if(data298.complete !== undefined){
let data304 = data298.complete;
if(typeof data304 === "string"){
if(func3(data304) < 1){
const err472 = {instancePath:instancePath+"/prompt/" + i39+"/arguments/" + key45.replace(/~/g, "~0").replace(/\//g, "~1")+"/complete",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/complete/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.complete,data:data304};
if(vErrors === null){
vErrors = [err472];
}
else {
vErrors.push(err472);
}
errors++;
}
}
else {
const err473 = {instancePath:instancePath+"/prompt/" + i39+"/arguments/" + key45.replace(/~/g, "~0").replace(/\//g, "~1")+"/complete",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/complete/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.complete.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.complete,data:data304};
if(vErrors === null){
vErrors = [err473];
}
else {
vErrors.push(err473);
}
errors++;
}
}
}
else {
const err474 = {instancePath:instancePath+"/prompt/" + i39+"/arguments/" + key45.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties,data:data298};
if(vErrors === null){
vErrors = [err474];
}
else {
vErrors.push(err474);
}
errors++;
}
}
}
else {
const err475 = {instancePath:instancePath+"/prompt/" + i39+"/arguments",schemaPath:"#/properties/prompt/items/properties/arguments/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.arguments.type,parentSchema:schema11.properties.prompt.items.properties.arguments,data:data297};
if(vErrors === null){
vErrors = [err475];
}
else {
vErrors.push(err475);
}
errors++;
}
}
if(data264.example !== undefined){
let data305 = data264.example;
if(Array.isArray(data305)){
const len48 = data305.length;
for(let i48=0; i48<len48; i48++){
let data306 = data305[i48];
if(data306 && typeof data306 == "object" && !Array.isArray(data306)){
for(const key47 in data306){
if(!((((key47 === "arguments") || (key47 === "contains")) || (key47 === "is_error")) || (key47 === "answers"))){
const err476 = {instancePath:instancePath+"/prompt/" + i39+"/example/" + i48,schemaPath:"#/properties/prompt/items/properties/example/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key47},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.prompt.items.properties.example.items,data:data306};
if(vErrors === null){
vErrors = [err476];
}
else {
vErrors.push(err476);
}
errors++;
}
}
if(data306.arguments !== undefined){
let data307 = data306.arguments;
if(data307 && typeof data307 == "object" && !Array.isArray(data307)){
for(const key48 in data307){
let data308 = data307[key48];
if(typeof data308 !== "string"){
const err477 = {instancePath:instancePath+"/prompt/" + i39+"/example/" + i48+"/arguments/" + key48.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/prompt/items/properties/example/items/properties/arguments/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.example.items.properties.arguments.additionalProperties.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.arguments.additionalProperties,data:data308};
if(vErrors === null){
vErrors = [err477];
}
else {
vErrors.push(err477);
}
errors++;
}
}
}
else {
const err478 = {instancePath:instancePath+"/prompt/" + i39+"/example/" + i48+"/arguments",schemaPath:"#/properties/prompt/items/properties/example/items/properties/arguments/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.example.items.properties.arguments.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.arguments,data:data307};
if(vErrors === null){
vErrors = [err478];
}
else {
vErrors.push(err478);
}
errors++;
}
}
if(data306.contains !== undefined){
let data309 = data306.contains;
if((typeof data309 !== "string") && (!(Array.isArray(data309)))){
const err479 = {instancePath:instancePath+"/prompt/" + i39+"/example/" + i48+"/contains",schemaPath:"#/properties/prompt/items/properties/example/items/properties/contains/type",keyword:"type",params:{type: schema11.properties.prompt.items.properties.example.items.properties.contains.type},message:"must be string,array",schema:schema11.properties.prompt.items.properties.example.items.properties.contains.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.contains,data:data309};
if(vErrors === null){
vErrors = [err479];
}
else {
vErrors.push(err479);
}
errors++;
}
if(Array.isArray(data309)){
const len49 = data309.length;
for(let i49=0; i49<len49; i49++){
let data310 = data309[i49];
if(typeof data310 !== "string"){
const err480 = {instancePath:instancePath+"/prompt/" + i39+"/example/" + i48+"/contains/" + i49,schemaPath:"#/properties/prompt/items/properties/example/items/properties/contains/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.example.items.properties.contains.items.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.contains.items,data:data310};
if(vErrors === null){
vErrors = [err480];
}
else {
vErrors.push(err480);
}
errors++;
}
}
}
}
if(data306.is_error !== undefined){
let data311 = data306.is_error;
if(typeof data311 !== "boolean"){
const err481 = {instancePath:instancePath+"/prompt/" + i39+"/example/" + i48+"/is_error",schemaPath:"#/properties/prompt/items/properties/example/items/properties/is_error/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.prompt.items.properties.example.items.properties.is_error.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.is_error,data:data311};
if(vErrors === null){
vErrors = [err481];
}
else {
vErrors.push(err481);
}
errors++;
}
}
if(data306.answers !== undefined){
let data312 = data306.answers;
if(Array.isArray(data312)){
const len50 = data312.length;
for(let i50=0; i50<len50; i50++){
let data313 = data312[i50];
const _errs689 = errors;
let valid165 = false;
const _errs690 = errors;
if(typeof data313 !== "string"){
const err482 = {instancePath:instancePath+"/prompt/" + i39+"/example/" + i48+"/answers/" + i50,schemaPath:"#/properties/prompt/items/properties/example/items/properties/answers/items/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.example.items.properties.answers.items.anyOf[0].type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.answers.items.anyOf[0],data:data313};
if(vErrors === null){
vErrors = [err482];
}
else {
vErrors.push(err482);
}
errors++;
}
var _valid8 = _errs690 === errors;
valid165 = valid165 || _valid8;
if(!valid165){
const _errs692 = errors;
if(!(data313 && typeof data313 == "object" && !Array.isArray(data313))){
const err483 = {instancePath:instancePath+"/prompt/" + i39+"/example/" + i48+"/answers/" + i50,schemaPath:"#/properties/prompt/items/properties/example/items/properties/answers/items/anyOf/1/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.example.items.properties.answers.items.anyOf[1].type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.answers.items.anyOf[1],data:data313};
if(vErrors === null){
vErrors = [err483];
}
else {
vErrors.push(err483);
}
errors++;
}
var _valid8 = _errs692 === errors;
valid165 = valid165 || _valid8;
if(!valid165){
const _errs694 = errors;
if(false !== data313){
const err484 = {instancePath:instancePath+"/prompt/" + i39+"/example/" + i48+"/answers/" + i50,schemaPath:"#/properties/prompt/items/properties/example/items/properties/answers/items/anyOf/2/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.answers.items.anyOf[2],data:data313};
if(vErrors === null){
vErrors = [err484];
}
else {
vErrors.push(err484);
}
errors++;
}
var _valid8 = _errs694 === errors;
valid165 = valid165 || _valid8;
}
}
if(!valid165){
const err485 = {instancePath:instancePath+"/prompt/" + i39+"/example/" + i48+"/answers/" + i50,schemaPath:"#/properties/prompt/items/properties/example/items/properties/answers/items/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.prompt.items.properties.example.items.properties.answers.items.anyOf,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.answers.items,data:data313};
if(vErrors === null){
vErrors = [err485];
}
else {
vErrors.push(err485);
}
errors++;
}
else {
errors = _errs689;
if(vErrors !== null){
if(_errs689){
vErrors.length = _errs689;
}
else {
vErrors = null;
}
}
}
}
}
else {
const err486 = {instancePath:instancePath+"/prompt/" + i39+"/example/" + i48+"/answers",schemaPath:"#/properties/prompt/items/properties/example/items/properties/answers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.example.items.properties.answers.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.answers,data:data312};
if(vErrors === null){
vErrors = [err486];
}
else {
vErrors.push(err486);
}
errors++;
}
}
}
else {
const err487 = {instancePath:instancePath+"/prompt/" + i39+"/example/" + i48,schemaPath:"#/properties/prompt/items/properties/example/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.example.items.type,parentSchema:schema11.properties.prompt.items.properties.example.items,data:data306};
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
const err488 = {instancePath:instancePath+"/prompt/" + i39+"/example",schemaPath:"#/properties/prompt/items/properties/example/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.example.type,parentSchema:schema11.properties.prompt.items.properties.example,data:data305};
if(vErrors === null){
vErrors = [err488];
}
else {
vErrors.push(err488);
}
errors++;
}
}
if(data264.remote_name !== undefined){
let data314 = data264.remote_name;
if(typeof data314 === "string"){
if(func3(data314) < 1){
const err489 = {instancePath:instancePath+"/prompt/" + i39+"/remote_name",schemaPath:"#/properties/prompt/items/properties/remote_name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.remote_name,data:data314};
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
const err490 = {instancePath:instancePath+"/prompt/" + i39+"/remote_name",schemaPath:"#/properties/prompt/items/properties/remote_name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.remote_name.type,parentSchema:schema11.properties.prompt.items.properties.remote_name,data:data314};
if(vErrors === null){
vErrors = [err490];
}
else {
vErrors.push(err490);
}
errors++;
}
}
}
else {
const err491 = {instancePath:instancePath+"/prompt/" + i39,schemaPath:"#/properties/prompt/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.type,parentSchema:schema11.properties.prompt.items,data:data264};
if(vErrors === null){
vErrors = [err491];
}
else {
vErrors.push(err491);
}
errors++;
}
}
}
else {
const err492 = {instancePath:instancePath+"/prompt",schemaPath:"#/properties/prompt/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.type,parentSchema:schema11.properties.prompt,data:data263};
if(vErrors === null){
vErrors = [err492];
}
else {
vErrors.push(err492);
}
errors++;
}
}
if(data.resource !== undefined){
let data315 = data.resource;
if(Array.isArray(data315)){
const len51 = data315.length;
for(let i51=0; i51<len51; i51++){
let data316 = data315[i51];
if(data316 && typeof data316 == "object" && !Array.isArray(data316)){
if(data316.name === undefined){
const err493 = {instancePath:instancePath+"/resource/" + i51,schemaPath:"#/properties/resource/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'",schema:schema11.properties.resource.items.required,parentSchema:schema11.properties.resource.items,data:data316};
if(vErrors === null){
vErrors = [err493];
}
else {
vErrors.push(err493);
}
errors++;
}
if(data316.uri === undefined){
const err494 = {instancePath:instancePath+"/resource/" + i51,schemaPath:"#/properties/resource/items/required",keyword:"required",params:{missingProperty: "uri"},message:"must have required property '"+"uri"+"'",schema:schema11.properties.resource.items.required,parentSchema:schema11.properties.resource.items,data:data316};
if(vErrors === null){
vErrors = [err494];
}
else {
vErrors.push(err494);
}
errors++;
}
if(data316.name !== undefined){
let data317 = data316.name;
if(typeof data317 === "string"){
if(func3(data317) < 1){
const err495 = {instancePath:instancePath+"/resource/" + i51+"/name",schemaPath:"#/properties/resource/items/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.name,data:data317};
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
const err496 = {instancePath:instancePath+"/resource/" + i51+"/name",schemaPath:"#/properties/resource/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.name.type,parentSchema:schema11.properties.resource.items.properties.name,data:data317};
if(vErrors === null){
vErrors = [err496];
}
else {
vErrors.push(err496);
}
errors++;
}
}
if(data316.title !== undefined){
let data318 = data316.title;
if(typeof data318 !== "string"){
const err497 = {instancePath:instancePath+"/resource/" + i51+"/title",schemaPath:"#/properties/resource/items/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.title.type,parentSchema:schema11.properties.resource.items.properties.title,data:data318};
if(vErrors === null){
vErrors = [err497];
}
else {
vErrors.push(err497);
}
errors++;
}
}
if(data316.description !== undefined){
let data319 = data316.description;
if(typeof data319 !== "string"){
const err498 = {instancePath:instancePath+"/resource/" + i51+"/description",schemaPath:"#/properties/resource/items/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.description.type,parentSchema:schema11.properties.resource.items.properties.description,data:data319};
if(vErrors === null){
vErrors = [err498];
}
else {
vErrors.push(err498);
}
errors++;
}
}
if(data316.category !== undefined){
let data320 = data316.category;
if(typeof data320 === "string"){
if(func3(data320) < 1){
const err499 = {instancePath:instancePath+"/resource/" + i51+"/category",schemaPath:"#/properties/resource/items/properties/category/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.category,data:data320};
if(vErrors === null){
vErrors = [err499];
}
else {
vErrors.push(err499);
}
errors++;
}
}
else {
const err500 = {instancePath:instancePath+"/resource/" + i51+"/category",schemaPath:"#/properties/resource/items/properties/category/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.category.type,parentSchema:schema11.properties.resource.items.properties.category,data:data320};
if(vErrors === null){
vErrors = [err500];
}
else {
vErrors.push(err500);
}
errors++;
}
}
if(data316.icons !== undefined){
let data321 = data316.icons;
if(Array.isArray(data321)){
const len52 = data321.length;
for(let i52=0; i52<len52; i52++){
let data322 = data321[i52];
if(data322 && typeof data322 == "object" && !Array.isArray(data322)){
if(data322.src === undefined){
const err501 = {instancePath:instancePath+"/resource/" + i51+"/icons/" + i52,schemaPath:"#/properties/resource/items/properties/icons/items/required",keyword:"required",params:{missingProperty: "src"},message:"must have required property '"+"src"+"'",schema:schema11.properties.resource.items.properties.icons.items.required,parentSchema:schema11.properties.resource.items.properties.icons.items,data:data322};
if(vErrors === null){
vErrors = [err501];
}
else {
vErrors.push(err501);
}
errors++;
}
if(data322.src !== undefined){
let data323 = data322.src;
if(typeof data323 !== "string"){
const err502 = {instancePath:instancePath+"/resource/" + i51+"/icons/" + i52+"/src",schemaPath:"#/properties/resource/items/properties/icons/items/properties/src/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.icons.items.properties.src.type,parentSchema:schema11.properties.resource.items.properties.icons.items.properties.src,data:data323};
if(vErrors === null){
vErrors = [err502];
}
else {
vErrors.push(err502);
}
errors++;
}
}
}
else {
const err503 = {instancePath:instancePath+"/resource/" + i51+"/icons/" + i52,schemaPath:"#/properties/resource/items/properties/icons/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.icons.items.type,parentSchema:schema11.properties.resource.items.properties.icons.items,data:data322};
if(vErrors === null){
vErrors = [err503];
}
else {
vErrors.push(err503);
}
errors++;
}
}
}
else {
const err504 = {instancePath:instancePath+"/resource/" + i51+"/icons",schemaPath:"#/properties/resource/items/properties/icons/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.icons.type,parentSchema:schema11.properties.resource.items.properties.icons,data:data321};
if(vErrors === null){
vErrors = [err504];
}
else {
vErrors.push(err504);
}
errors++;
}
}
if(data316.meta !== undefined){
let data324 = data316.meta;
if((!(data324 && typeof data324 == "object" && !Array.isArray(data324))) && (typeof data324 !== "string")){
const err505 = {instancePath:instancePath+"/resource/" + i51+"/meta",schemaPath:"#/properties/resource/items/properties/meta/type",keyword:"type",params:{type: schema11.properties.resource.items.properties.meta.type},message:"must be object,string",schema:schema11.properties.resource.items.properties.meta.type,parentSchema:schema11.properties.resource.items.properties.meta,data:data324};
if(vErrors === null){
vErrors = [err505];
}
else {
vErrors.push(err505);
}
errors++;
}
}
if(data316.extra !== undefined){
let data325 = data316.extra;
if((!(data325 && typeof data325 == "object" && !Array.isArray(data325))) && (typeof data325 !== "string")){
const err506 = {instancePath:instancePath+"/resource/" + i51+"/extra",schemaPath:"#/properties/resource/items/properties/extra/type",keyword:"type",params:{type: schema11.properties.resource.items.properties.extra.type},message:"must be object,string",schema:schema11.properties.resource.items.properties.extra.type,parentSchema:schema11.properties.resource.items.properties.extra,data:data325};
if(vErrors === null){
vErrors = [err506];
}
else {
vErrors.push(err506);
}
errors++;
}
}
if(data316.presets !== undefined){
let data326 = data316.presets;
if(Array.isArray(data326)){
const len53 = data326.length;
for(let i53=0; i53<len53; i53++){
let data327 = data326[i53];
if(typeof data327 === "string"){
if(func3(data327) < 1){
const err507 = {instancePath:instancePath+"/resource/" + i51+"/presets/" + i53,schemaPath:"#/properties/resource/items/properties/presets/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.presets.items,data:data327};
if(vErrors === null){
vErrors = [err507];
}
else {
vErrors.push(err507);
}
errors++;
}
}
else {
const err508 = {instancePath:instancePath+"/resource/" + i51+"/presets/" + i53,schemaPath:"#/properties/resource/items/properties/presets/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.presets.items.type,parentSchema:schema11.properties.resource.items.properties.presets.items,data:data327};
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
else {
const err509 = {instancePath:instancePath+"/resource/" + i51+"/presets",schemaPath:"#/properties/resource/items/properties/presets/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.presets.type,parentSchema:schema11.properties.resource.items.properties.presets,data:data326};
if(vErrors === null){
vErrors = [err509];
}
else {
vErrors.push(err509);
}
errors++;
}
}
if(data316.profiles !== undefined){
let data328 = data316.profiles;
if(Array.isArray(data328)){
const len54 = data328.length;
for(let i54=0; i54<len54; i54++){
let data329 = data328[i54];
if(typeof data329 === "string"){
if(func3(data329) < 1){
const err510 = {instancePath:instancePath+"/resource/" + i51+"/profiles/" + i54,schemaPath:"#/properties/resource/items/properties/profiles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.profiles.items,data:data329};
if(vErrors === null){
vErrors = [err510];
}
else {
vErrors.push(err510);
}
errors++;
}
}
else {
const err511 = {instancePath:instancePath+"/resource/" + i51+"/profiles/" + i54,schemaPath:"#/properties/resource/items/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.profiles.items.type,parentSchema:schema11.properties.resource.items.properties.profiles.items,data:data329};
if(vErrors === null){
vErrors = [err511];
}
else {
vErrors.push(err511);
}
errors++;
}
}
}
else {
const err512 = {instancePath:instancePath+"/resource/" + i51+"/profiles",schemaPath:"#/properties/resource/items/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.profiles.type,parentSchema:schema11.properties.resource.items.properties.profiles,data:data328};
if(vErrors === null){
vErrors = [err512];
}
else {
vErrors.push(err512);
}
errors++;
}
}
if(data316.feature_gate !== undefined){
let data330 = data316.feature_gate;
if(typeof data330 === "string"){
if(func3(data330) < 1){
const err513 = {instancePath:instancePath+"/resource/" + i51+"/feature_gate",schemaPath:"#/properties/resource/items/properties/feature_gate/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.feature_gate,data:data330};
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
const err514 = {instancePath:instancePath+"/resource/" + i51+"/feature_gate",schemaPath:"#/properties/resource/items/properties/feature_gate/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.feature_gate.type,parentSchema:schema11.properties.resource.items.properties.feature_gate,data:data330};
if(vErrors === null){
vErrors = [err514];
}
else {
vErrors.push(err514);
}
errors++;
}
}
if(data316.deprecated !== undefined){
let data331 = data316.deprecated;
if((!(data331 && typeof data331 == "object" && !Array.isArray(data331))) && (typeof data331 !== "string")){
const err515 = {instancePath:instancePath+"/resource/" + i51+"/deprecated",schemaPath:"#/properties/resource/items/properties/deprecated/type",keyword:"type",params:{type: schema11.properties.resource.items.properties.deprecated.type},message:"must be object,string",schema:schema11.properties.resource.items.properties.deprecated.type,parentSchema:schema11.properties.resource.items.properties.deprecated,data:data331};
if(vErrors === null){
vErrors = [err515];
}
else {
vErrors.push(err515);
}
errors++;
}
if(data331 && typeof data331 == "object" && !Array.isArray(data331)){
for(const key49 in data331){
if(!((((key49 === "message") || (key49 === "since")) || (key49 === "use")) || (key49 === "remove_in"))){
const err516 = {instancePath:instancePath+"/resource/" + i51+"/deprecated",schemaPath:"#/properties/resource/items/properties/deprecated/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key49},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.resource.items.properties.deprecated,data:data331};
if(vErrors === null){
vErrors = [err516];
}
else {
vErrors.push(err516);
}
errors++;
}
}
if(data331.message !== undefined){
let data332 = data331.message;
if(typeof data332 !== "string"){
const err517 = {instancePath:instancePath+"/resource/" + i51+"/deprecated/message",schemaPath:"#/properties/resource/items/properties/deprecated/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.deprecated.properties.message.type,parentSchema:schema11.properties.resource.items.properties.deprecated.properties.message,data:data332};
if(vErrors === null){
vErrors = [err517];
}
else {
vErrors.push(err517);
}
errors++;
}
}
if(data331.since !== undefined){
let data333 = data331.since;
if(typeof data333 !== "string"){
const err518 = {instancePath:instancePath+"/resource/" + i51+"/deprecated/since",schemaPath:"#/properties/resource/items/properties/deprecated/properties/since/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.deprecated.properties.since.type,parentSchema:schema11.properties.resource.items.properties.deprecated.properties.since,data:data333};
if(vErrors === null){
vErrors = [err518];
}
else {
vErrors.push(err518);
}
errors++;
}
}
if(data331.use !== undefined){
let data334 = data331.use;
if(typeof data334 !== "string"){
const err519 = {instancePath:instancePath+"/resource/" + i51+"/deprecated/use",schemaPath:"#/properties/resource/items/properties/deprecated/properties/use/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.deprecated.properties.use.type,parentSchema:schema11.properties.resource.items.properties.deprecated.properties.use,data:data334};
if(vErrors === null){
vErrors = [err519];
}
else {
vErrors.push(err519);
}
errors++;
}
}
if(data331.remove_in !== undefined){
let data335 = data331.remove_in;
if(typeof data335 !== "string"){
const err520 = {instancePath:instancePath+"/resource/" + i51+"/deprecated/remove_in",schemaPath:"#/properties/resource/items/properties/deprecated/properties/remove_in/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.deprecated.properties.remove_in.type,parentSchema:schema11.properties.resource.items.properties.deprecated.properties.remove_in,data:data335};
if(vErrors === null){
vErrors = [err520];
}
else {
vErrors.push(err520);
}
errors++;
}
}
}
}
if(data316.timeout_ms !== undefined){
let data336 = data316.timeout_ms;
if(!((typeof data336 == "number") && (!(data336 % 1) && !isNaN(data336)))){
const err521 = {instancePath:instancePath+"/resource/" + i51+"/timeout_ms",schemaPath:"#/properties/resource/items/properties/timeout_ms/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.resource.items.properties.timeout_ms.type,parentSchema:schema11.properties.resource.items.properties.timeout_ms,data:data336};
if(vErrors === null){
vErrors = [err521];
}
else {
vErrors.push(err521);
}
errors++;
}
if(typeof data336 == "number"){
if(data336 > 2147483647 || isNaN(data336)){
const err522 = {instancePath:instancePath+"/resource/" + i51+"/timeout_ms",schemaPath:"#/properties/resource/items/properties/timeout_ms/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.resource.items.properties.timeout_ms,data:data336};
if(vErrors === null){
vErrors = [err522];
}
else {
vErrors.push(err522);
}
errors++;
}
if(data336 < 1 || isNaN(data336)){
const err523 = {instancePath:instancePath+"/resource/" + i51+"/timeout_ms",schemaPath:"#/properties/resource/items/properties/timeout_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.resource.items.properties.timeout_ms,data:data336};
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
if(data316.interactions !== undefined){
let data337 = data316.interactions;
if(Array.isArray(data337)){
const len55 = data337.length;
for(let i55=0; i55<len55; i55++){
let data338 = data337[i55];
if(!((((data338 === "text") || (data338 === "form")) || (data338 === "sampling")) || (data338 === "roots"))){
const err524 = {instancePath:instancePath+"/resource/" + i51+"/interactions/" + i55,schemaPath:"#/properties/resource/items/properties/interactions/items/enum",keyword:"enum",params:{allowedValues: schema11.properties.resource.items.properties.interactions.items.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.resource.items.properties.interactions.items.enum,parentSchema:schema11.properties.resource.items.properties.interactions.items,data:data338};
if(vErrors === null){
vErrors = [err524];
}
else {
vErrors.push(err524);
}
errors++;
}
}
}
else {
const err525 = {instancePath:instancePath+"/resource/" + i51+"/interactions",schemaPath:"#/properties/resource/items/properties/interactions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.interactions.type,parentSchema:schema11.properties.resource.items.properties.interactions,data:data337};
if(vErrors === null){
vErrors = [err525];
}
else {
vErrors.push(err525);
}
errors++;
}
}
if(data316.handler !== undefined){
let data339 = data316.handler;
if(typeof data339 === "string"){
if(func3(data339) < 1){
const err526 = {instancePath:instancePath+"/resource/" + i51+"/handler",schemaPath:"#/properties/resource/items/properties/handler/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.handler,data:data339};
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
const err527 = {instancePath:instancePath+"/resource/" + i51+"/handler",schemaPath:"#/properties/resource/items/properties/handler/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.handler.type,parentSchema:schema11.properties.resource.items.properties.handler,data:data339};
if(vErrors === null){
vErrors = [err527];
}
else {
vErrors.push(err527);
}
errors++;
}
}
if(data316.source !== undefined){
let data340 = data316.source;
if(typeof data340 === "string"){
if(func3(data340) < 1){
const err528 = {instancePath:instancePath+"/resource/" + i51+"/source",schemaPath:"#/properties/resource/items/properties/source/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.source,data:data340};
if(vErrors === null){
vErrors = [err528];
}
else {
vErrors.push(err528);
}
errors++;
}
}
else {
const err529 = {instancePath:instancePath+"/resource/" + i51+"/source",schemaPath:"#/properties/resource/items/properties/source/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.source.type,parentSchema:schema11.properties.resource.items.properties.source,data:data340};
if(vErrors === null){
vErrors = [err529];
}
else {
vErrors.push(err529);
}
errors++;
}
}
if(data316.allow !== undefined){
let data341 = data316.allow;
if(Array.isArray(data341)){
const len56 = data341.length;
for(let i56=0; i56<len56; i56++){
let data342 = data341[i56];
if(typeof data342 === "string"){
if(func3(data342) < 1){
const err530 = {instancePath:instancePath+"/resource/" + i51+"/allow/" + i56,schemaPath:"#/properties/resource/items/properties/allow/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.allow.items,data:data342};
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
const err531 = {instancePath:instancePath+"/resource/" + i51+"/allow/" + i56,schemaPath:"#/properties/resource/items/properties/allow/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.allow.items.type,parentSchema:schema11.properties.resource.items.properties.allow.items,data:data342};
if(vErrors === null){
vErrors = [err531];
}
else {
vErrors.push(err531);
}
errors++;
}
}
}
else {
const err532 = {instancePath:instancePath+"/resource/" + i51+"/allow",schemaPath:"#/properties/resource/items/properties/allow/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.allow.type,parentSchema:schema11.properties.resource.items.properties.allow,data:data341};
if(vErrors === null){
vErrors = [err532];
}
else {
vErrors.push(err532);
}
errors++;
}
}
if(data316.scopes !== undefined){
let data343 = data316.scopes;
if(Array.isArray(data343)){
const len57 = data343.length;
for(let i57=0; i57<len57; i57++){
let data344 = data343[i57];
if(typeof data344 === "string"){
if(func3(data344) < 1){
const err533 = {instancePath:instancePath+"/resource/" + i51+"/scopes/" + i57,schemaPath:"#/properties/resource/items/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.scopes.items,data:data344};
if(vErrors === null){
vErrors = [err533];
}
else {
vErrors.push(err533);
}
errors++;
}
}
else {
const err534 = {instancePath:instancePath+"/resource/" + i51+"/scopes/" + i57,schemaPath:"#/properties/resource/items/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.scopes.items.type,parentSchema:schema11.properties.resource.items.properties.scopes.items,data:data344};
if(vErrors === null){
vErrors = [err534];
}
else {
vErrors.push(err534);
}
errors++;
}
}
}
else {
const err535 = {instancePath:instancePath+"/resource/" + i51+"/scopes",schemaPath:"#/properties/resource/items/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.scopes.type,parentSchema:schema11.properties.resource.items.properties.scopes,data:data343};
if(vErrors === null){
vErrors = [err535];
}
else {
vErrors.push(err535);
}
errors++;
}
}
if(data316.roles !== undefined){
let data345 = data316.roles;
if(Array.isArray(data345)){
if(data345.length < 1){
const err536 = {instancePath:instancePath+"/resource/" + i51+"/roles",schemaPath:"#/properties/resource/items/properties/roles/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.resource.items.properties.roles,data:data345};
if(vErrors === null){
vErrors = [err536];
}
else {
vErrors.push(err536);
}
errors++;
}
const len58 = data345.length;
for(let i58=0; i58<len58; i58++){
let data346 = data345[i58];
if(typeof data346 === "string"){
if(func3(data346) < 1){
const err537 = {instancePath:instancePath+"/resource/" + i51+"/roles/" + i58,schemaPath:"#/properties/resource/items/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.roles.items,data:data346};
if(vErrors === null){
vErrors = [err537];
}
else {
vErrors.push(err537);
}
errors++;
}
}
else {
const err538 = {instancePath:instancePath+"/resource/" + i51+"/roles/" + i58,schemaPath:"#/properties/resource/items/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.roles.items.type,parentSchema:schema11.properties.resource.items.properties.roles.items,data:data346};
if(vErrors === null){
vErrors = [err538];
}
else {
vErrors.push(err538);
}
errors++;
}
}
}
else {
const err539 = {instancePath:instancePath+"/resource/" + i51+"/roles",schemaPath:"#/properties/resource/items/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.roles.type,parentSchema:schema11.properties.resource.items.properties.roles,data:data345};
if(vErrors === null){
vErrors = [err539];
}
else {
vErrors.push(err539);
}
errors++;
}
}
if(data316.text !== undefined){
let data347 = data316.text;
if(typeof data347 !== "string"){
const err540 = {instancePath:instancePath+"/resource/" + i51+"/text",schemaPath:"#/properties/resource/items/properties/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.text.type,parentSchema:schema11.properties.resource.items.properties.text,data:data347};
if(vErrors === null){
vErrors = [err540];
}
else {
vErrors.push(err540);
}
errors++;
}
}
if(data316.file !== undefined){
let data348 = data316.file;
if(typeof data348 === "string"){
if(func3(data348) < 1){
const err541 = {instancePath:instancePath+"/resource/" + i51+"/file",schemaPath:"#/properties/resource/items/properties/file/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.file,data:data348};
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
const err542 = {instancePath:instancePath+"/resource/" + i51+"/file",schemaPath:"#/properties/resource/items/properties/file/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.file.type,parentSchema:schema11.properties.resource.items.properties.file,data:data348};
if(vErrors === null){
vErrors = [err542];
}
else {
vErrors.push(err542);
}
errors++;
}
}
if(data316.arguments !== undefined){
let data349 = data316.arguments;
if(data349 && typeof data349 == "object" && !Array.isArray(data349)){
for(const key50 in data349){
let data350 = data349[key50];
if(data350 && typeof data350 == "object" && !Array.isArray(data350)){
for(const key51 in data350){
if(!(((((key51 === "title") || (key51 === "description")) || (key51 === "required")) || (key51 === "values")) || (key51 === "complete"))){
const err543 = {instancePath:instancePath+"/resource/" + i51+"/arguments/" + key50.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key51},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties,data:data350};
if(vErrors === null){
vErrors = [err543];
}
else {
vErrors.push(err543);
}
errors++;
}
}
if(data350.title !== undefined){
let data351 = data350.title;
if(typeof data351 !== "string"){
const err544 = {instancePath:instancePath+"/resource/" + i51+"/arguments/" + key50.replace(/~/g, "~0").replace(/\//g, "~1")+"/title",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.title.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.title,data:data351};
if(vErrors === null){
vErrors = [err544];
}
else {
vErrors.push(err544);
}
errors++;
}
}
if(data350.description !== undefined){
let data352 = data350.description;
if(typeof data352 !== "string"){
const err545 = {instancePath:instancePath+"/resource/" + i51+"/arguments/" + key50.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.description.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.description,data:data352};
if(vErrors === null){
vErrors = [err545];
}
else {
vErrors.push(err545);
}
errors++;
}
}
if(data350.required !== undefined){
let data353 = data350.required;
if(typeof data353 !== "boolean"){
const err546 = {instancePath:instancePath+"/resource/" + i51+"/arguments/" + key50.replace(/~/g, "~0").replace(/\//g, "~1")+"/required",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/required/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.required.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.required,data:data353};
if(vErrors === null){
vErrors = [err546];
}
else {
vErrors.push(err546);
}
errors++;
}
}
if(data350.values !== undefined){
let data354 = data350.values;
if(Array.isArray(data354)){
const len59 = data354.length;
for(let i59=0; i59<len59; i59++){
let data355 = data354[i59];
if(typeof data355 === "string"){
if(func3(data355) < 1){
const err547 = {instancePath:instancePath+"/resource/" + i51+"/arguments/" + key50.replace(/~/g, "~0").replace(/\//g, "~1")+"/values/" + i59,schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/values/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.values.items,data:data355};
if(vErrors === null){
vErrors = [err547];
}
else {
vErrors.push(err547);
}
errors++;
}
}
else {
const err548 = {instancePath:instancePath+"/resource/" + i51+"/arguments/" + key50.replace(/~/g, "~0").replace(/\//g, "~1")+"/values/" + i59,schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/values/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.values.items.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.values.items,data:data355};
if(vErrors === null){
vErrors = [err548];
}
else {
vErrors.push(err548);
}
errors++;
}
}
}
else {
const err549 = {instancePath:instancePath+"/resource/" + i51+"/arguments/" + key50.replace(/~/g, "~0").replace(/\//g, "~1")+"/values",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/values/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.values.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.values,data:data354};
if(vErrors === null){
vErrors = [err549];
}
else {
vErrors.push(err549);
}
errors++;
}
}
if(data350.complete !== undefined){
let data356 = data350.complete;
if(typeof data356 === "string"){
if(func3(data356) < 1){
const err550 = {instancePath:instancePath+"/resource/" + i51+"/arguments/" + key50.replace(/~/g, "~0").replace(/\//g, "~1")+"/complete",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/complete/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.complete,data:data356};
if(vErrors === null){
vErrors = [err550];
}
else {
vErrors.push(err550);
}
errors++;
}
}
else {
const err551 = {instancePath:instancePath+"/resource/" + i51+"/arguments/" + key50.replace(/~/g, "~0").replace(/\//g, "~1")+"/complete",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/complete/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.complete.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.complete,data:data356};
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
const err552 = {instancePath:instancePath+"/resource/" + i51+"/arguments/" + key50.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties,data:data350};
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
const err553 = {instancePath:instancePath+"/resource/" + i51+"/arguments",schemaPath:"#/properties/resource/items/properties/arguments/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.arguments.type,parentSchema:schema11.properties.resource.items.properties.arguments,data:data349};
if(vErrors === null){
vErrors = [err553];
}
else {
vErrors.push(err553);
}
errors++;
}
}
if(data316.example !== undefined){
let data357 = data316.example;
if(Array.isArray(data357)){
const len60 = data357.length;
for(let i60=0; i60<len60; i60++){
let data358 = data357[i60];
if(data358 && typeof data358 == "object" && !Array.isArray(data358)){
for(const key52 in data358){
if(!(((((key52 === "arguments") || (key52 === "uri")) || (key52 === "contains")) || (key52 === "is_error")) || (key52 === "answers"))){
const err554 = {instancePath:instancePath+"/resource/" + i51+"/example/" + i60,schemaPath:"#/properties/resource/items/properties/example/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key52},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.resource.items.properties.example.items,data:data358};
if(vErrors === null){
vErrors = [err554];
}
else {
vErrors.push(err554);
}
errors++;
}
}
if(data358.arguments !== undefined){
let data359 = data358.arguments;
if(data359 && typeof data359 == "object" && !Array.isArray(data359)){
for(const key53 in data359){
let data360 = data359[key53];
if(typeof data360 !== "string"){
const err555 = {instancePath:instancePath+"/resource/" + i51+"/example/" + i60+"/arguments/" + key53.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/resource/items/properties/example/items/properties/arguments/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.example.items.properties.arguments.additionalProperties.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.arguments.additionalProperties,data:data360};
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
const err556 = {instancePath:instancePath+"/resource/" + i51+"/example/" + i60+"/arguments",schemaPath:"#/properties/resource/items/properties/example/items/properties/arguments/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.example.items.properties.arguments.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.arguments,data:data359};
if(vErrors === null){
vErrors = [err556];
}
else {
vErrors.push(err556);
}
errors++;
}
}
if(data358.uri !== undefined){
let data361 = data358.uri;
if(typeof data361 === "string"){
if(func3(data361) < 1){
const err557 = {instancePath:instancePath+"/resource/" + i51+"/example/" + i60+"/uri",schemaPath:"#/properties/resource/items/properties/example/items/properties/uri/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.example.items.properties.uri,data:data361};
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
const err558 = {instancePath:instancePath+"/resource/" + i51+"/example/" + i60+"/uri",schemaPath:"#/properties/resource/items/properties/example/items/properties/uri/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.example.items.properties.uri.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.uri,data:data361};
if(vErrors === null){
vErrors = [err558];
}
else {
vErrors.push(err558);
}
errors++;
}
}
if(data358.contains !== undefined){
let data362 = data358.contains;
if((typeof data362 !== "string") && (!(Array.isArray(data362)))){
const err559 = {instancePath:instancePath+"/resource/" + i51+"/example/" + i60+"/contains",schemaPath:"#/properties/resource/items/properties/example/items/properties/contains/type",keyword:"type",params:{type: schema11.properties.resource.items.properties.example.items.properties.contains.type},message:"must be string,array",schema:schema11.properties.resource.items.properties.example.items.properties.contains.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.contains,data:data362};
if(vErrors === null){
vErrors = [err559];
}
else {
vErrors.push(err559);
}
errors++;
}
if(Array.isArray(data362)){
const len61 = data362.length;
for(let i61=0; i61<len61; i61++){
let data363 = data362[i61];
if(typeof data363 !== "string"){
const err560 = {instancePath:instancePath+"/resource/" + i51+"/example/" + i60+"/contains/" + i61,schemaPath:"#/properties/resource/items/properties/example/items/properties/contains/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.example.items.properties.contains.items.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.contains.items,data:data363};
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
}
if(data358.is_error !== undefined){
let data364 = data358.is_error;
if(typeof data364 !== "boolean"){
const err561 = {instancePath:instancePath+"/resource/" + i51+"/example/" + i60+"/is_error",schemaPath:"#/properties/resource/items/properties/example/items/properties/is_error/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.resource.items.properties.example.items.properties.is_error.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.is_error,data:data364};
if(vErrors === null){
vErrors = [err561];
}
else {
vErrors.push(err561);
}
errors++;
}
}
if(data358.answers !== undefined){
let data365 = data358.answers;
if(Array.isArray(data365)){
const len62 = data365.length;
for(let i62=0; i62<len62; i62++){
let data366 = data365[i62];
const _errs804 = errors;
let valid197 = false;
const _errs805 = errors;
if(typeof data366 !== "string"){
const err562 = {instancePath:instancePath+"/resource/" + i51+"/example/" + i60+"/answers/" + i62,schemaPath:"#/properties/resource/items/properties/example/items/properties/answers/items/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.example.items.properties.answers.items.anyOf[0].type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.answers.items.anyOf[0],data:data366};
if(vErrors === null){
vErrors = [err562];
}
else {
vErrors.push(err562);
}
errors++;
}
var _valid9 = _errs805 === errors;
valid197 = valid197 || _valid9;
if(!valid197){
const _errs807 = errors;
if(!(data366 && typeof data366 == "object" && !Array.isArray(data366))){
const err563 = {instancePath:instancePath+"/resource/" + i51+"/example/" + i60+"/answers/" + i62,schemaPath:"#/properties/resource/items/properties/example/items/properties/answers/items/anyOf/1/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.example.items.properties.answers.items.anyOf[1].type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.answers.items.anyOf[1],data:data366};
if(vErrors === null){
vErrors = [err563];
}
else {
vErrors.push(err563);
}
errors++;
}
var _valid9 = _errs807 === errors;
valid197 = valid197 || _valid9;
if(!valid197){
const _errs809 = errors;
if(false !== data366){
const err564 = {instancePath:instancePath+"/resource/" + i51+"/example/" + i60+"/answers/" + i62,schemaPath:"#/properties/resource/items/properties/example/items/properties/answers/items/anyOf/2/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.resource.items.properties.example.items.properties.answers.items.anyOf[2],data:data366};
if(vErrors === null){
vErrors = [err564];
}
else {
vErrors.push(err564);
}
errors++;
}
var _valid9 = _errs809 === errors;
valid197 = valid197 || _valid9;
}
}
if(!valid197){
const err565 = {instancePath:instancePath+"/resource/" + i51+"/example/" + i60+"/answers/" + i62,schemaPath:"#/properties/resource/items/properties/example/items/properties/answers/items/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.resource.items.properties.example.items.properties.answers.items.anyOf,parentSchema:schema11.properties.resource.items.properties.example.items.properties.answers.items,data:data366};
if(vErrors === null){
vErrors = [err565];
}
else {
vErrors.push(err565);
}
errors++;
}
else {
errors = _errs804;
if(vErrors !== null){
if(_errs804){
vErrors.length = _errs804;
}
else {
vErrors = null;
}
}
}
}
}
else {
const err566 = {instancePath:instancePath+"/resource/" + i51+"/example/" + i60+"/answers",schemaPath:"#/properties/resource/items/properties/example/items/properties/answers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.example.items.properties.answers.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.answers,data:data365};
if(vErrors === null){
vErrors = [err566];
}
else {
vErrors.push(err566);
}
errors++;
}
}
}
else {
const err567 = {instancePath:instancePath+"/resource/" + i51+"/example/" + i60,schemaPath:"#/properties/resource/items/properties/example/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.example.items.type,parentSchema:schema11.properties.resource.items.properties.example.items,data:data358};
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
else {
const err568 = {instancePath:instancePath+"/resource/" + i51+"/example",schemaPath:"#/properties/resource/items/properties/example/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.example.type,parentSchema:schema11.properties.resource.items.properties.example,data:data357};
if(vErrors === null){
vErrors = [err568];
}
else {
vErrors.push(err568);
}
errors++;
}
}
if(data316.uri !== undefined){
let data367 = data316.uri;
if(typeof data367 === "string"){
if(func3(data367) < 1){
const err569 = {instancePath:instancePath+"/resource/" + i51+"/uri",schemaPath:"#/properties/resource/items/properties/uri/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.uri,data:data367};
if(vErrors === null){
vErrors = [err569];
}
else {
vErrors.push(err569);
}
errors++;
}
}
else {
const err570 = {instancePath:instancePath+"/resource/" + i51+"/uri",schemaPath:"#/properties/resource/items/properties/uri/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.uri.type,parentSchema:schema11.properties.resource.items.properties.uri,data:data367};
if(vErrors === null){
vErrors = [err570];
}
else {
vErrors.push(err570);
}
errors++;
}
}
if(data316.mime_type !== undefined){
let data368 = data316.mime_type;
if(typeof data368 === "string"){
if(func3(data368) < 1){
const err571 = {instancePath:instancePath+"/resource/" + i51+"/mime_type",schemaPath:"#/properties/resource/items/properties/mime_type/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.mime_type,data:data368};
if(vErrors === null){
vErrors = [err571];
}
else {
vErrors.push(err571);
}
errors++;
}
}
else {
const err572 = {instancePath:instancePath+"/resource/" + i51+"/mime_type",schemaPath:"#/properties/resource/items/properties/mime_type/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.mime_type.type,parentSchema:schema11.properties.resource.items.properties.mime_type,data:data368};
if(vErrors === null){
vErrors = [err572];
}
else {
vErrors.push(err572);
}
errors++;
}
}
if(data316.list !== undefined){
let data369 = data316.list;
if(typeof data369 === "string"){
if(func3(data369) < 1){
const err573 = {instancePath:instancePath+"/resource/" + i51+"/list",schemaPath:"#/properties/resource/items/properties/list/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.list,data:data369};
if(vErrors === null){
vErrors = [err573];
}
else {
vErrors.push(err573);
}
errors++;
}
}
else {
const err574 = {instancePath:instancePath+"/resource/" + i51+"/list",schemaPath:"#/properties/resource/items/properties/list/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.list.type,parentSchema:schema11.properties.resource.items.properties.list,data:data369};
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
else {
const err575 = {instancePath:instancePath+"/resource/" + i51,schemaPath:"#/properties/resource/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.type,parentSchema:schema11.properties.resource.items,data:data316};
if(vErrors === null){
vErrors = [err575];
}
else {
vErrors.push(err575);
}
errors++;
}
}
}
else {
const err576 = {instancePath:instancePath+"/resource",schemaPath:"#/properties/resource/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.type,parentSchema:schema11.properties.resource,data:data315};
if(vErrors === null){
vErrors = [err576];
}
else {
vErrors.push(err576);
}
errors++;
}
}
if(data.categories !== undefined){
let data370 = data.categories;
if(data370 && typeof data370 == "object" && !Array.isArray(data370)){
for(const key54 in data370){
let data371 = data370[key54];
if(data371 && typeof data371 == "object" && !Array.isArray(data371)){
if(data371.description !== undefined){
let data372 = data371.description;
if(typeof data372 !== "string"){
const err577 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/categories/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.description.type,parentSchema:schema11.properties.categories.additionalProperties.properties.description,data:data372};
if(vErrors === null){
vErrors = [err577];
}
else {
vErrors.push(err577);
}
errors++;
}
}
if(data371.namespace !== undefined){
let data373 = data371.namespace;
if(typeof data373 === "string"){
if(func3(data373) < 1){
const err578 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/namespace",schemaPath:"#/properties/categories/additionalProperties/properties/namespace/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.namespace,data:data373};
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
const err579 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/namespace",schemaPath:"#/properties/categories/additionalProperties/properties/namespace/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.namespace.type,parentSchema:schema11.properties.categories.additionalProperties.properties.namespace,data:data373};
if(vErrors === null){
vErrors = [err579];
}
else {
vErrors.push(err579);
}
errors++;
}
}
if(data371.tier !== undefined){
let data374 = data371.tier;
if(typeof data374 === "string"){
if(func3(data374) < 1){
const err580 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/tier",schemaPath:"#/properties/categories/additionalProperties/properties/tier/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.tier,data:data374};
if(vErrors === null){
vErrors = [err580];
}
else {
vErrors.push(err580);
}
errors++;
}
}
else {
const err581 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/tier",schemaPath:"#/properties/categories/additionalProperties/properties/tier/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.tier.type,parentSchema:schema11.properties.categories.additionalProperties.properties.tier,data:data374};
if(vErrors === null){
vErrors = [err581];
}
else {
vErrors.push(err581);
}
errors++;
}
}
if(data371.strict !== undefined){
let data375 = data371.strict;
if(typeof data375 !== "boolean"){
const err582 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/strict",schemaPath:"#/properties/categories/additionalProperties/properties/strict/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.strict.type,parentSchema:schema11.properties.categories.additionalProperties.properties.strict,data:data375};
if(vErrors === null){
vErrors = [err582];
}
else {
vErrors.push(err582);
}
errors++;
}
}
if(data371.annotations !== undefined){
let data376 = data371.annotations;
if((!(data376 && typeof data376 == "object" && !Array.isArray(data376))) && (typeof data376 !== "string")){
const err583 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/type",keyword:"type",params:{type: schema11.properties.categories.additionalProperties.properties.annotations.type},message:"must be object,string",schema:schema11.properties.categories.additionalProperties.properties.annotations.type,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations,data:data376};
if(vErrors === null){
vErrors = [err583];
}
else {
vErrors.push(err583);
}
errors++;
}
if(data376 && typeof data376 == "object" && !Array.isArray(data376)){
for(const key55 in data376){
if(!(((((key55 === "read_only") || (key55 === "destructive")) || (key55 === "idempotent")) || (key55 === "open_world")) || (key55 === "title"))){
const err584 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key55},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations,data:data376};
if(vErrors === null){
vErrors = [err584];
}
else {
vErrors.push(err584);
}
errors++;
}
}
if(data376.read_only !== undefined){
let data377 = data376.read_only;
if(typeof data377 !== "boolean"){
const err585 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/read_only",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/properties/read_only/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.annotations.properties.read_only.type,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations.properties.read_only,data:data377};
if(vErrors === null){
vErrors = [err585];
}
else {
vErrors.push(err585);
}
errors++;
}
}
if(data376.destructive !== undefined){
let data378 = data376.destructive;
if(typeof data378 !== "boolean"){
const err586 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/destructive",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/properties/destructive/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.annotations.properties.destructive.type,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations.properties.destructive,data:data378};
if(vErrors === null){
vErrors = [err586];
}
else {
vErrors.push(err586);
}
errors++;
}
}
if(data376.idempotent !== undefined){
let data379 = data376.idempotent;
if(typeof data379 !== "boolean"){
const err587 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/idempotent",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/properties/idempotent/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.annotations.properties.idempotent.type,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations.properties.idempotent,data:data379};
if(vErrors === null){
vErrors = [err587];
}
else {
vErrors.push(err587);
}
errors++;
}
}
if(data376.open_world !== undefined){
let data380 = data376.open_world;
if(typeof data380 !== "boolean"){
const err588 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/open_world",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/properties/open_world/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.annotations.properties.open_world.type,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations.properties.open_world,data:data380};
if(vErrors === null){
vErrors = [err588];
}
else {
vErrors.push(err588);
}
errors++;
}
}
if(data376.title !== undefined){
let data381 = data376.title;
if(typeof data381 !== "string"){
const err589 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/title",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.annotations.properties.title.type,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations.properties.title,data:data381};
if(vErrors === null){
vErrors = [err589];
}
else {
vErrors.push(err589);
}
errors++;
}
}
}
}
if(data371.presets !== undefined){
let data382 = data371.presets;
if(Array.isArray(data382)){
const len63 = data382.length;
for(let i63=0; i63<len63; i63++){
let data383 = data382[i63];
if(typeof data383 === "string"){
if(func3(data383) < 1){
const err590 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/presets/" + i63,schemaPath:"#/properties/categories/additionalProperties/properties/presets/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.presets.items,data:data383};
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
const err591 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/presets/" + i63,schemaPath:"#/properties/categories/additionalProperties/properties/presets/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.presets.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.presets.items,data:data383};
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
const err592 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/presets",schemaPath:"#/properties/categories/additionalProperties/properties/presets/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.presets.type,parentSchema:schema11.properties.categories.additionalProperties.properties.presets,data:data382};
if(vErrors === null){
vErrors = [err592];
}
else {
vErrors.push(err592);
}
errors++;
}
}
if(data371.preset_tags !== undefined){
let data384 = data371.preset_tags;
if(Array.isArray(data384)){
const len64 = data384.length;
for(let i64=0; i64<len64; i64++){
let data385 = data384[i64];
if(typeof data385 === "string"){
if(func3(data385) < 1){
const err593 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/preset_tags/" + i64,schemaPath:"#/properties/categories/additionalProperties/properties/preset_tags/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.preset_tags.items,data:data385};
if(vErrors === null){
vErrors = [err593];
}
else {
vErrors.push(err593);
}
errors++;
}
}
else {
const err594 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/preset_tags/" + i64,schemaPath:"#/properties/categories/additionalProperties/properties/preset_tags/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.preset_tags.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.preset_tags.items,data:data385};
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
const err595 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/preset_tags",schemaPath:"#/properties/categories/additionalProperties/properties/preset_tags/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.preset_tags.type,parentSchema:schema11.properties.categories.additionalProperties.properties.preset_tags,data:data384};
if(vErrors === null){
vErrors = [err595];
}
else {
vErrors.push(err595);
}
errors++;
}
}
if(data371.profiles !== undefined){
let data386 = data371.profiles;
if(Array.isArray(data386)){
const len65 = data386.length;
for(let i65=0; i65<len65; i65++){
let data387 = data386[i65];
if(typeof data387 === "string"){
if(func3(data387) < 1){
const err596 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/profiles/" + i65,schemaPath:"#/properties/categories/additionalProperties/properties/profiles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.profiles.items,data:data387};
if(vErrors === null){
vErrors = [err596];
}
else {
vErrors.push(err596);
}
errors++;
}
}
else {
const err597 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/profiles/" + i65,schemaPath:"#/properties/categories/additionalProperties/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.profiles.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.profiles.items,data:data387};
if(vErrors === null){
vErrors = [err597];
}
else {
vErrors.push(err597);
}
errors++;
}
}
}
else {
const err598 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/profiles",schemaPath:"#/properties/categories/additionalProperties/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.profiles.type,parentSchema:schema11.properties.categories.additionalProperties.properties.profiles,data:data386};
if(vErrors === null){
vErrors = [err598];
}
else {
vErrors.push(err598);
}
errors++;
}
}
if(data371.feature_gate !== undefined){
let data388 = data371.feature_gate;
if(typeof data388 === "string"){
if(func3(data388) < 1){
const err599 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/feature_gate",schemaPath:"#/properties/categories/additionalProperties/properties/feature_gate/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.feature_gate,data:data388};
if(vErrors === null){
vErrors = [err599];
}
else {
vErrors.push(err599);
}
errors++;
}
}
else {
const err600 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/feature_gate",schemaPath:"#/properties/categories/additionalProperties/properties/feature_gate/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.feature_gate.type,parentSchema:schema11.properties.categories.additionalProperties.properties.feature_gate,data:data388};
if(vErrors === null){
vErrors = [err600];
}
else {
vErrors.push(err600);
}
errors++;
}
}
if(data371.deprecated !== undefined){
let data389 = data371.deprecated;
if((!(data389 && typeof data389 == "object" && !Array.isArray(data389))) && (typeof data389 !== "string")){
const err601 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/type",keyword:"type",params:{type: schema11.properties.categories.additionalProperties.properties.deprecated.type},message:"must be object,string",schema:schema11.properties.categories.additionalProperties.properties.deprecated.type,parentSchema:schema11.properties.categories.additionalProperties.properties.deprecated,data:data389};
if(vErrors === null){
vErrors = [err601];
}
else {
vErrors.push(err601);
}
errors++;
}
if(data389 && typeof data389 == "object" && !Array.isArray(data389)){
for(const key56 in data389){
if(!((((key56 === "message") || (key56 === "since")) || (key56 === "use")) || (key56 === "remove_in"))){
const err602 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key56},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.categories.additionalProperties.properties.deprecated,data:data389};
if(vErrors === null){
vErrors = [err602];
}
else {
vErrors.push(err602);
}
errors++;
}
}
if(data389.message !== undefined){
let data390 = data389.message;
if(typeof data390 !== "string"){
const err603 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated/message",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.message.type,parentSchema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.message,data:data390};
if(vErrors === null){
vErrors = [err603];
}
else {
vErrors.push(err603);
}
errors++;
}
}
if(data389.since !== undefined){
let data391 = data389.since;
if(typeof data391 !== "string"){
const err604 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated/since",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/properties/since/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.since.type,parentSchema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.since,data:data391};
if(vErrors === null){
vErrors = [err604];
}
else {
vErrors.push(err604);
}
errors++;
}
}
if(data389.use !== undefined){
let data392 = data389.use;
if(typeof data392 !== "string"){
const err605 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated/use",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/properties/use/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.use.type,parentSchema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.use,data:data392};
if(vErrors === null){
vErrors = [err605];
}
else {
vErrors.push(err605);
}
errors++;
}
}
if(data389.remove_in !== undefined){
let data393 = data389.remove_in;
if(typeof data393 !== "string"){
const err606 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated/remove_in",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/properties/remove_in/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.remove_in.type,parentSchema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.remove_in,data:data393};
if(vErrors === null){
vErrors = [err606];
}
else {
vErrors.push(err606);
}
errors++;
}
}
}
}
if(data371.execution_class !== undefined){
let data394 = data371.execution_class;
if(!(((data394 === "read") || (data394 === "analyze")) || (data394 === "mutate"))){
const err607 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/execution_class",schemaPath:"#/properties/categories/additionalProperties/properties/execution_class/enum",keyword:"enum",params:{allowedValues: schema11.properties.categories.additionalProperties.properties.execution_class.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.categories.additionalProperties.properties.execution_class.enum,parentSchema:schema11.properties.categories.additionalProperties.properties.execution_class,data:data394};
if(vErrors === null){
vErrors = [err607];
}
else {
vErrors.push(err607);
}
errors++;
}
}
if(data371.risk !== undefined){
let data395 = data371.risk;
if(!(((data395 === "low") || (data395 === "medium")) || (data395 === "high"))){
const err608 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/risk",schemaPath:"#/properties/categories/additionalProperties/properties/risk/enum",keyword:"enum",params:{allowedValues: schema11.properties.categories.additionalProperties.properties.risk.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.categories.additionalProperties.properties.risk.enum,parentSchema:schema11.properties.categories.additionalProperties.properties.risk,data:data395};
if(vErrors === null){
vErrors = [err608];
}
else {
vErrors.push(err608);
}
errors++;
}
}
if(data371.cost_hint !== undefined){
let data396 = data371.cost_hint;
if(!(((data396 === "low") || (data396 === "medium")) || (data396 === "high"))){
const err609 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/cost_hint",schemaPath:"#/properties/categories/additionalProperties/properties/cost_hint/enum",keyword:"enum",params:{allowedValues: schema11.properties.categories.additionalProperties.properties.cost_hint.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.categories.additionalProperties.properties.cost_hint.enum,parentSchema:schema11.properties.categories.additionalProperties.properties.cost_hint,data:data396};
if(vErrors === null){
vErrors = [err609];
}
else {
vErrors.push(err609);
}
errors++;
}
}
if(data371.concurrency_safe !== undefined){
let data397 = data371.concurrency_safe;
if(typeof data397 !== "boolean"){
const err610 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/concurrency_safe",schemaPath:"#/properties/categories/additionalProperties/properties/concurrency_safe/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.concurrency_safe.type,parentSchema:schema11.properties.categories.additionalProperties.properties.concurrency_safe,data:data397};
if(vErrors === null){
vErrors = [err610];
}
else {
vErrors.push(err610);
}
errors++;
}
}
if(data371.timeout_ms !== undefined){
let data398 = data371.timeout_ms;
if(!((typeof data398 == "number") && (!(data398 % 1) && !isNaN(data398)))){
const err611 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_ms",schemaPath:"#/properties/categories/additionalProperties/properties/timeout_ms/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.categories.additionalProperties.properties.timeout_ms.type,parentSchema:schema11.properties.categories.additionalProperties.properties.timeout_ms,data:data398};
if(vErrors === null){
vErrors = [err611];
}
else {
vErrors.push(err611);
}
errors++;
}
if(typeof data398 == "number"){
if(data398 > 2147483647 || isNaN(data398)){
const err612 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_ms",schemaPath:"#/properties/categories/additionalProperties/properties/timeout_ms/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.categories.additionalProperties.properties.timeout_ms,data:data398};
if(vErrors === null){
vErrors = [err612];
}
else {
vErrors.push(err612);
}
errors++;
}
if(data398 < 1 || isNaN(data398)){
const err613 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_ms",schemaPath:"#/properties/categories/additionalProperties/properties/timeout_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.timeout_ms,data:data398};
if(vErrors === null){
vErrors = [err613];
}
else {
vErrors.push(err613);
}
errors++;
}
}
}
if(data371.max_response_tokens !== undefined){
let data399 = data371.max_response_tokens;
if(!((typeof data399 == "number") && (!(data399 % 1) && !isNaN(data399)))){
const err614 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/properties/categories/additionalProperties/properties/max_response_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.categories.additionalProperties.properties.max_response_tokens.type,parentSchema:schema11.properties.categories.additionalProperties.properties.max_response_tokens,data:data399};
if(vErrors === null){
vErrors = [err614];
}
else {
vErrors.push(err614);
}
errors++;
}
if(typeof data399 == "number"){
if(data399 > 2147483647 || isNaN(data399)){
const err615 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/properties/categories/additionalProperties/properties/max_response_tokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.categories.additionalProperties.properties.max_response_tokens,data:data399};
if(vErrors === null){
vErrors = [err615];
}
else {
vErrors.push(err615);
}
errors++;
}
if(data399 < 1 || isNaN(data399)){
const err616 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/properties/categories/additionalProperties/properties/max_response_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.max_response_tokens,data:data399};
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
if(data371.confirm !== undefined){
let data400 = data371.confirm;
if(typeof data400 !== "boolean"){
const err617 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/confirm",schemaPath:"#/properties/categories/additionalProperties/properties/confirm/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.confirm.type,parentSchema:schema11.properties.categories.additionalProperties.properties.confirm,data:data400};
if(vErrors === null){
vErrors = [err617];
}
else {
vErrors.push(err617);
}
errors++;
}
}
if(data371.scopes !== undefined){
let data401 = data371.scopes;
if(Array.isArray(data401)){
const len66 = data401.length;
for(let i66=0; i66<len66; i66++){
let data402 = data401[i66];
if(typeof data402 === "string"){
if(func3(data402) < 1){
const err618 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/scopes/" + i66,schemaPath:"#/properties/categories/additionalProperties/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.scopes.items,data:data402};
if(vErrors === null){
vErrors = [err618];
}
else {
vErrors.push(err618);
}
errors++;
}
}
else {
const err619 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/scopes/" + i66,schemaPath:"#/properties/categories/additionalProperties/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.scopes.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.scopes.items,data:data402};
if(vErrors === null){
vErrors = [err619];
}
else {
vErrors.push(err619);
}
errors++;
}
}
}
else {
const err620 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/scopes",schemaPath:"#/properties/categories/additionalProperties/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.scopes.type,parentSchema:schema11.properties.categories.additionalProperties.properties.scopes,data:data401};
if(vErrors === null){
vErrors = [err620];
}
else {
vErrors.push(err620);
}
errors++;
}
}
if(data371.roles !== undefined){
let data403 = data371.roles;
if(Array.isArray(data403)){
if(data403.length < 1){
const err621 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/roles",schemaPath:"#/properties/categories/additionalProperties/properties/roles/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.roles,data:data403};
if(vErrors === null){
vErrors = [err621];
}
else {
vErrors.push(err621);
}
errors++;
}
const len67 = data403.length;
for(let i67=0; i67<len67; i67++){
let data404 = data403[i67];
if(typeof data404 === "string"){
if(func3(data404) < 1){
const err622 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/roles/" + i67,schemaPath:"#/properties/categories/additionalProperties/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.roles.items,data:data404};
if(vErrors === null){
vErrors = [err622];
}
else {
vErrors.push(err622);
}
errors++;
}
}
else {
const err623 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/roles/" + i67,schemaPath:"#/properties/categories/additionalProperties/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.roles.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.roles.items,data:data404};
if(vErrors === null){
vErrors = [err623];
}
else {
vErrors.push(err623);
}
errors++;
}
}
}
else {
const err624 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/roles",schemaPath:"#/properties/categories/additionalProperties/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.roles.type,parentSchema:schema11.properties.categories.additionalProperties.properties.roles,data:data403};
if(vErrors === null){
vErrors = [err624];
}
else {
vErrors.push(err624);
}
errors++;
}
}
if(data371.rate_limit !== undefined){
let data405 = data371.rate_limit;
if(typeof data405 === "string"){
if(func3(data405) < 1){
const err625 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/rate_limit",schemaPath:"#/properties/categories/additionalProperties/properties/rate_limit/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.rate_limit,data:data405};
if(vErrors === null){
vErrors = [err625];
}
else {
vErrors.push(err625);
}
errors++;
}
}
else {
const err626 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/rate_limit",schemaPath:"#/properties/categories/additionalProperties/properties/rate_limit/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.rate_limit.type,parentSchema:schema11.properties.categories.additionalProperties.properties.rate_limit,data:data405};
if(vErrors === null){
vErrors = [err626];
}
else {
vErrors.push(err626);
}
errors++;
}
}
if(data371.interactions !== undefined){
let data406 = data371.interactions;
if(Array.isArray(data406)){
const len68 = data406.length;
for(let i68=0; i68<len68; i68++){
let data407 = data406[i68];
if(!((((data407 === "text") || (data407 === "form")) || (data407 === "sampling")) || (data407 === "roots"))){
const err627 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/interactions/" + i68,schemaPath:"#/properties/categories/additionalProperties/properties/interactions/items/enum",keyword:"enum",params:{allowedValues: schema11.properties.categories.additionalProperties.properties.interactions.items.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.categories.additionalProperties.properties.interactions.items.enum,parentSchema:schema11.properties.categories.additionalProperties.properties.interactions.items,data:data407};
if(vErrors === null){
vErrors = [err627];
}
else {
vErrors.push(err627);
}
errors++;
}
}
}
else {
const err628 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/interactions",schemaPath:"#/properties/categories/additionalProperties/properties/interactions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.interactions.type,parentSchema:schema11.properties.categories.additionalProperties.properties.interactions,data:data406};
if(vErrors === null){
vErrors = [err628];
}
else {
vErrors.push(err628);
}
errors++;
}
}
if(data371.allow !== undefined){
let data408 = data371.allow;
if(Array.isArray(data408)){
const len69 = data408.length;
for(let i69=0; i69<len69; i69++){
let data409 = data408[i69];
if(typeof data409 === "string"){
if(func3(data409) < 1){
const err629 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/allow/" + i69,schemaPath:"#/properties/categories/additionalProperties/properties/allow/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.allow.items,data:data409};
if(vErrors === null){
vErrors = [err629];
}
else {
vErrors.push(err629);
}
errors++;
}
}
else {
const err630 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/allow/" + i69,schemaPath:"#/properties/categories/additionalProperties/properties/allow/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.allow.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.allow.items,data:data409};
if(vErrors === null){
vErrors = [err630];
}
else {
vErrors.push(err630);
}
errors++;
}
}
}
else {
const err631 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1")+"/allow",schemaPath:"#/properties/categories/additionalProperties/properties/allow/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.allow.type,parentSchema:schema11.properties.categories.additionalProperties.properties.allow,data:data408};
if(vErrors === null){
vErrors = [err631];
}
else {
vErrors.push(err631);
}
errors++;
}
}
}
else {
const err632 = {instancePath:instancePath+"/categories/" + key54.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/categories/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.categories.additionalProperties.type,parentSchema:schema11.properties.categories.additionalProperties,data:data371};
if(vErrors === null){
vErrors = [err632];
}
else {
vErrors.push(err632);
}
errors++;
}
}
}
else {
const err633 = {instancePath:instancePath+"/categories",schemaPath:"#/properties/categories/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.categories.type,parentSchema:schema11.properties.categories,data:data370};
if(vErrors === null){
vErrors = [err633];
}
else {
vErrors.push(err633);
}
errors++;
}
}
}
else {
const err634 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.type,parentSchema:schema11,data};
if(vErrors === null){
vErrors = [err634];
}
else {
vErrors.push(err634);
}
errors++;
}
validate10.errors = vErrors;
return errors === 0;
}
