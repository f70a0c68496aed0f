// Written by scripts/precompile.ts. Do not edit; run `make gen`.
import ucs2lengthModule from "ajv/dist/runtime/ucs2length.js";

export const check = validate10;

const schema11 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"tools.toml","type":"object","properties":{"schema_version":{"description":"The format of this file: \"v2\".","type":"string"},"server":{"description":"What the server says of itself, and where its handlers are.","type":"object","properties":{"name":{"description":"The server's name.","type":"string","minLength":1},"version":{"description":"The server's version.","type":"string","minLength":1},"instructions":{"description":"Guidance that hosts give the model.","type":"string"},"default_profile":{"description":"The profile or preset served without --profile. Default: all.","type":"string","minLength":1},"handlers":{"description":"The handlers' folder. Default: handlers. false: they are not looked up.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"repair_arguments":{"description":"Mend stray nulls and JSON in strings in arguments that failed validation. Default: true.","type":"boolean"},"title":{"description":"A display name.","type":"string"},"description":{"description":"What the server is for.","type":"string"},"website":{"description":"The URL of its home page.","type":"string","minLength":1},"icons":{"description":"MCP icons.","type":"array","items":{"type":"object","required":["src"],"properties":{"src":{"type":"string"}}}},"setup":{"description":"A function that makes ctx.state when the server starts, named as a handler is.","type":"string","minLength":1},"teardown":{"description":"A function that gets that state when the server ends.","type":"string","minLength":1},"unknown_arguments":{"description":"What becomes of a handler's arguments that its schema does not name. Default: refuse.","enum":["refuse","keep","drop"]},"logging":{"description":"Send ctx.log to the client. Default: false, and it goes to stderr.","type":"boolean"},"task_wait_ms":{"description":"How long a client without the Tasks extension waits for a task. Default: 45000.","type":"integer","minimum":1,"maximum":2147483647},"skills":{"description":"A folder of Agent Skills to serve, relative to this file.","type":"string","minLength":1},"runtime":{"description":"What runs handlers under dev, serve, call and test. Default: bun, which toolkit brings along.","enum":["bun","node"]},"auth":{"description":"Sign-in over HTTP, with the JWTs of an OAuth issuer. Its values take ${VAR}.","type":"object","properties":{"issuer":{"description":"The issuer, as its tokens name it. Required.","type":"string","minLength":1},"jwks_url":{"description":"Where its keys are. Default: found in the issuer's metadata.","type":"string","minLength":1},"url":{"description":"The public address of the MCP endpoint. Required, unless it is served on loopback.","type":"string","minLength":1},"audience":{"description":"A token must name one of these. Default: url.","type":["string","array"],"items":{"type":"string","minLength":1},"minItems":1,"minLength":1},"audience_claim":{"description":"The claim that names the audience: a name or a dotted path. Default: aud.","type":"string","minLength":1},"id_claim":{"description":"The claim that says who is calling: a name or a dotted path. Default: sub.","type":"string","minLength":1},"roles_claim":{"description":"The claim that holds the roles: a name or a dotted path. Default: roles.","type":"string","minLength":1},"implies":{"description":"For a scope, the scopes that come with it.","type":"object","additionalProperties":{"description":"The scopes that come with this one.","type":"array","items":{"type":"string","minLength":1}}},"scope_prefix":{"description":"Put before each scope that clients are told to ask for.","type":"string"},"scopes":{"description":"Every request needs all of these.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"Every request needs one of these.","type":"array","items":{"type":"string","minLength":1},"minItems":1}},"additionalProperties":false,"required":["issuer"]},"package":{"description":"How the built server is published.","type":"object","properties":{"npm":{"description":"The npm package's name. Default: a slug of the server's name.","type":"string","pattern":"^(@[a-z0-9][a-z0-9._-]*/)?[a-z0-9][a-z0-9._-]*$","maxLength":214},"registry":{"description":"Its name in the MCP registry, as in io.github.me/notes.","type":"string","pattern":"^[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+$","maxLength":200},"author":{"description":"Who publishes it.","type":"string","minLength":1},"license":{"description":"An SPDX expression, such as MIT.","type":"string","minLength":1},"repository":{"description":"The URL of its source code.","type":"string","minLength":1}},"additionalProperties":false}},"additionalProperties":false},"generate":{"description":"Where gen writes, relative to this file.","type":"object","properties":{"typescript":{"description":"The folder for TypeScript. Default: generated.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"import_extension":{"description":"How generated TypeScript names its imports. Default: js. Deno needs ts.","enum":["js","ts"]},"rust":{"description":"The folder for Rust. Default: none.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"python":{"description":"The folder for Python. Default: none.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"go":{"description":"The folder for Go. Default: none.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"rust_with":{"description":"The crates for which Rust also gets types, traits and dispatch. Default: none.","type":"array","items":{"enum":["serde","rmcp"]}},"server_json":{"description":"The MCP registry's entry, such as server.json. Default: none.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"plugins":{"description":"Modules with the project's own rules, files and blocks of docs.","type":"array","items":{"type":"string","minLength":1}},"manifest":{"description":"The surface manifest. Default: generated/surface-manifest.json.","anyOf":[{"type":"string","minLength":1},{"const":false}]}},"additionalProperties":false},"docs":{"description":"The docs whose counts are kept true.","type":"object","properties":{"files":{"description":"Files or globs. Default: whichever of README.md, architecture.md and docs/architecture.md exist.","type":"array","items":{"type":"string","minLength":1}}},"additionalProperties":false},"lint":{"description":"Which rules check runs.","type":"object","properties":{"hosts":{"description":"Default: claude, openai, vscode and cursor.","type":"array","items":{"enum":["claude","openai","vscode","cursor","gemini","bedrock","claude-directory","chatgpt-directory"]}},"find_top":{"description":"How high a phrase of finds must rank its tool. Default: 5.","type":"integer","minimum":1,"maximum":2147483647},"rules":{"description":"A level for each rule id.","type":"object","additionalProperties":{"enum":["error","warn","off"]}}},"additionalProperties":false},"diff":{"description":"How diff and check --against judge changes.","type":"object","properties":{"accept":{"description":"The ids of breaking changes that are intended. Globs work.","type":"array","items":{"type":"string","minLength":1}}},"additionalProperties":false},"profiles":{"description":"Profiles. Once this or [presets] exists, every name in use must be declared.","type":"object","additionalProperties":{"description":"A named set of tools: those that name it, and those that it names.","type":"object","properties":{"description":{"description":"What the set is for.","type":"string"},"with":{"description":"Profiles, presets, categories or tools that it holds. \"all\" is everything.","type":"array","items":{"type":"string","minLength":1}},"without":{"description":"Those that it leaves out, whatever else says so.","type":"array","items":{"type":"string","minLength":1}},"max_tokens":{"description":"check fails when the set's tools cost a model more.","type":"integer","minimum":1,"maximum":2147483647}},"additionalProperties":false}},"presets":{"description":"Presets: the same as profiles, under another name.","type":"object","additionalProperties":{"description":"A named set of tools: those that name it, and those that it names.","type":"object","properties":{"description":{"description":"What the set is for.","type":"string"},"with":{"description":"Profiles, presets, categories or tools that it holds. \"all\" is everything.","type":"array","items":{"type":"string","minLength":1}},"without":{"description":"Those that it leaves out, whatever else says so.","type":"array","items":{"type":"string","minLength":1}},"max_tokens":{"description":"check fails when the set's tools cost a model more.","type":"integer","minimum":1,"maximum":2147483647}},"additionalProperties":false}},"schemas":{"description":"Shared JSON Schemas. \"external\" names one that is kept in hand-written code.","type":"object","additionalProperties":{"type":["object","string"]}},"annotations":{"description":"Annotation sets, beside or in place of the built-in ones.","type":"object","additionalProperties":{"description":"A set of hints.","type":"object","properties":{"read_only":{"description":"The tool changes nothing.","type":"boolean"},"destructive":{"description":"The tool may delete or overwrite.","type":"boolean"},"idempotent":{"description":"A second call with the same arguments changes nothing more.","type":"boolean"},"open_world":{"description":"The tool reaches outside systems, such as the web.","type":"boolean"},"title":{"description":"A display name.","type":"string"},"tier":{"description":"The tier of its tools.","type":"string","minLength":1}},"additionalProperties":false}},"fields":{"description":"Custom keys, each with a JSON Schema.","type":"object","additionalProperties":{"type":["object","string"]}},"sources":{"description":"MCP servers that run tools for this one.","type":"object","additionalProperties":{"description":"A program to start, or a URL.","type":"object","properties":{"command":{"description":"The program and its arguments.","type":"array","items":{"type":"string"},"minItems":1},"env":{"description":"Added to the child's small default environment. ${VAR} reads ours.","type":"object","additionalProperties":{"type":"string"}},"cwd":{"description":"The working directory, relative to this file.","type":"string","minLength":1},"url":{"description":"A Streamable HTTP endpoint. ${VAR} reads the environment.","type":"string","minLength":1},"headers":{"description":"Request headers. ${VAR} reads the environment.","type":"object","additionalProperties":{"type":"string"}},"auth":{"description":"A bearer token, a user and password, OAuth client credentials, or each caller's own. Values read ${VAR}.","type":"object","properties":{"bearer":{"description":"A token, sent as Authorization: Bearer.","type":"string","minLength":1},"user":{"description":"The user of basic authentication.","type":"string"},"password":{"description":"That user's password.","type":"string"},"token_url":{"description":"The issuer's token endpoint.","type":"string","minLength":1},"client_id":{"description":"The OAuth client's id.","type":"string","minLength":1},"client_secret":{"description":"The OAuth client's secret.","type":"string","minLength":1},"scopes":{"description":"The scopes to ask for.","type":"array","items":{"type":"string","minLength":1}},"audience":{"description":"The API that the token is for, at an issuer that takes audience.","type":"string","minLength":1},"resource":{"description":"The same, at an issuer that takes resource. Default: a source's url. An empty one sends none.","type":"string"},"as_caller":{"description":"Exchange each caller's token at token_url for one of their own. Not for a source.","type":"boolean"},"handler":{"description":"A function that gives each caller's headers, such as credentials::of. Not for a source.","type":"string","minLength":1}},"additionalProperties":false},"interactions":{"description":"What the source may ask of our client.","type":"array","items":{"enum":["sampling","roots"]}},"mirror":{"description":"The server is your own. The file lists exactly what it lists, and clients connect to it.","type":"boolean"},"variants":{"description":"Other ways to start a mirror. What each lists is the profile of its name.","type":"object","additionalProperties":{"description":"One way to start it.","type":"object","properties":{"env":{"description":"Added to the child's small default environment. ${VAR} reads ours.","type":"object","additionalProperties":{"type":"string"}},"args":{"description":"Added to the command.","type":"array","items":{"type":"string"}}},"additionalProperties":false}}},"additionalProperties":false}},"include":{"description":"Globs of more files, which hold only tools, prompts, resources and [schemas].","type":"array","items":{"type":"string","minLength":1}},"config":{"description":"Settings, each read from the environment variable of its name.","type":"object","additionalProperties":{"description":"One setting.","type":"object","properties":{"description":{"description":"What it is for.","type":"string"},"type":{"description":"Default: string.","enum":["string","path","integer","boolean"]},"list":{"description":"It takes several values of its type.","type":"boolean"},"argument":{"description":"The server's command line may give it, in the order of these tables.","type":"boolean"},"default":{"description":"Its value when the variable is not set. A path is relative to this file.","type":["string","integer","boolean","array"],"items":{"type":["string","integer","boolean"]}},"enum":{"description":"The values that it may have.","type":"array","items":{"type":["string","integer","boolean"]},"minItems":1},"required":{"description":"Nothing starts without it. Default: true, unless it has a default.","type":"boolean"},"secret":{"description":"Its value is never shown or written down.","type":"boolean"},"test":{"description":"Its value under toolkit test, where ${TOOLKIT_TMP} is a fresh folder.","type":["string","integer","boolean","array"],"items":{"type":["string","integer","boolean"]}}},"additionalProperties":false}},"apis":{"description":"REST APIs: what their http tools share.","type":"object","additionalProperties":{"description":"One API.","type":"object","properties":{"spec":{"description":"The OpenAPI file that its tools follow, from this file's folder. import writes it, and check fails when it changes.","type":"string","minLength":1},"url":{"description":"The base URL, which each tool's path is added to. ${VAR} reads the environment.","type":"string","minLength":1},"headers":{"description":"Request headers. ${VAR} reads the environment.","type":"object","additionalProperties":{"type":"string"}},"query":{"description":"Query parameters of every request. ${VAR} reads the environment.","type":"object","additionalProperties":{"type":["string","number","boolean"]}},"auth":{"description":"A bearer token, a user and password, OAuth client credentials, or each caller's own. Values read ${VAR}.","type":"object","properties":{"bearer":{"description":"A token, sent as Authorization: Bearer.","type":"string","minLength":1},"user":{"description":"The user of basic authentication.","type":"string"},"password":{"description":"That user's password.","type":"string"},"token_url":{"description":"The issuer's token endpoint.","type":"string","minLength":1},"client_id":{"description":"The OAuth client's id.","type":"string","minLength":1},"client_secret":{"description":"The OAuth client's secret.","type":"string","minLength":1},"scopes":{"description":"The scopes to ask for.","type":"array","items":{"type":"string","minLength":1}},"audience":{"description":"The API that the token is for, at an issuer that takes audience.","type":"string","minLength":1},"resource":{"description":"The same, at an issuer that takes resource. Default: a source's url. An empty one sends none.","type":"string"},"as_caller":{"description":"Exchange each caller's token at token_url for one of their own. Not for a source.","type":"boolean"},"handler":{"description":"A function that gives each caller's headers, such as credentials::of. Not for a source.","type":"string","minLength":1}},"additionalProperties":false},"retries":{"description":"How often to repeat a 429, or an idempotent request's 502, 503, 504 or lost connection. Default: 0.","type":"integer","minimum":0,"maximum":100},"max_response_tokens":{"description":"The max_response_tokens of each of its tools that has none.","type":"integer","minimum":1,"maximum":2147483647}},"additionalProperties":false,"required":["url"]}},"tool":{"description":"One table for each tool.","type":"array","items":{"type":"object","required":["name"],"properties":{"name":{"description":"1 to 128 of A-Z, a-z, 0-9, _, . and -; unique among names and aliases.","type":"string"},"title":{"description":"A display name.","type":"string"},"description":{"description":"What the tool does, for the model.","type":"string"},"category":{"description":"Groups tools in generated code and docs. Default: general.","type":"string","minLength":1},"namespace":{"description":"A second grouping. Default: the category.","type":"string","minLength":1},"tier":{"description":"Default: the tier of the annotation set.","type":"string","minLength":1},"input_schema":{"description":"A JSON Schema as a table, a [schemas] name, or a string of JSON. Default: no arguments.","type":["object","string"]},"output_schema":{"description":"A JSON Schema for the structured result, given as input_schema is.","type":["object","string"]},"strict":{"description":"The input schema is meant for a model's strict mode.","type":"boolean"},"annotations":{"description":"Behaviour hints, or the name of a set such as ro or destructive.","type":["object","string"],"properties":{"read_only":{"description":"The tool changes nothing.","type":"boolean"},"destructive":{"description":"The tool may delete or overwrite.","type":"boolean"},"idempotent":{"description":"A second call with the same arguments changes nothing more.","type":"boolean"},"open_world":{"description":"The tool reaches outside systems, such as the web.","type":"boolean"},"title":{"description":"A display name.","type":"string"}},"additionalProperties":false},"icons":{"description":"MCP icons.","type":"array","items":{"type":"object","required":["src"],"properties":{"src":{"type":"string"}}}},"meta":{"description":"Sent as _meta: a table, or a string of JSON.","type":["object","string"]},"extra":{"description":"Wire fields that have no key of their own: a table, or a string of JSON.","type":["object","string"]},"search_hint":{"description":"Sent as _meta[\"anthropic/searchHint\"].","type":"string"},"always_load":{"description":"Sent as _meta[\"anthropic/alwaysLoad\"].","type":"boolean"},"presets":{"description":"The presets that hold this tool.","type":"array","items":{"type":"string","minLength":1}},"preset_tags":{"description":"Another spelling of presets.","type":"array","items":{"type":"string","minLength":1}},"profiles":{"description":"The profiles that hold this tool.","type":"array","items":{"type":"string","minLength":1}},"feature_gate":{"description":"Served only with --features NAME.","type":"string","minLength":1},"listed":{"description":"When false, only ctx.call reaches the tool. Default: true.","type":"boolean"},"deprecated":{"description":"A message, or a table. The listed description says so.","type":["object","string"],"properties":{"message":{"description":"Why.","type":"string"},"since":{"description":"The version.","type":"string"},"use":{"description":"The tool to use instead.","type":"string"},"remove_in":{"description":"The version.","type":"string"}},"additionalProperties":false},"aliases":{"description":"Old names: callable, never listed.","type":"array","items":{"type":"string","minLength":1}},"execution_class":{"description":"Default: read or mutate, by the annotations.","enum":["read","analyze","mutate"]},"risk":{"description":"Default: high if destructive, medium if it mutates, low if read-only.","enum":["low","medium","high"]},"cost_hint":{"description":"How costly a call is.","enum":["low","medium","high"]},"task":{"description":"Run as a task, which outlasts its request. \"required\" refuses clients without the Tasks extension.","enum":[true,false,"required"]},"concurrency_safe":{"description":"When false, calls wait for other unsafe calls. Default: false for a handler or command that writes.","type":"boolean"},"timeout_ms":{"description":"Default: 60000, or an hour for a task. Time spent waiting for a person does not count.","type":"integer","minimum":1,"maximum":2147483647},"max_response_tokens":{"description":"Longer text is cut, and a longer structured result is an error.","type":"integer","minimum":1,"maximum":2147483647},"confirm":{"description":"Show a person the final arguments, and run only on a yes.","type":"boolean"},"scopes":{"description":"A caller needs all of these, and those of the category. Without them the tool is listed, and gives 403.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"A caller needs one of these, and one of the category's. For anyone else the tool does not exist.","type":"array","items":{"type":"string","minLength":1},"minItems":1},"rate_limit":{"description":"The most calls that one caller may make, such as 10/minute. Also per second or hour.","type":"string","minLength":1},"audit":{"description":"The arguments that the call log keeps.","type":"array","items":{"type":"string","minLength":1}},"interactions":{"description":"What the handler may ask for.","type":"array","items":{"enum":["text","form","sampling","roots"]}},"handler":{"description":"a::b::f is export f of handlers/a/b.ts.","type":"string","minLength":1},"calls":{"description":"The tools that the handler may run with ctx.call.","type":"array","items":{"type":"string","minLength":1}},"command":{"description":"A program and its arguments, with {slots}. Never run by a shell.","type":"array","items":{"type":["string","array"],"items":{"type":"string"},"minItems":1},"minItems":1},"env":{"description":"Added to the child's small default environment. ${VAR} reads ours.","type":"object","additionalProperties":{"type":"string"}},"stdin":{"description":"The command's input, with {slots}.","type":"string"},"cwd":{"description":"The working directory, relative to this file.","type":"string","minLength":1},"ok_exit_codes":{"description":"Exit codes that mean success. Default: [0].","type":"array","items":{"type":"integer","minimum":0,"maximum":4294967295},"minItems":1},"http":{"description":"An HTTP request, with {slots}.","type":"object","properties":{"method":{"description":"Default: GET, or POST with a body.","enum":["GET","HEAD","POST","PUT","PATCH","DELETE","OPTIONS","QUERY","get","head","post","put","patch","delete","options","query"]},"url":{"description":"Slots may stand in the path and the query, never in the origin.","type":"string","minLength":1},"query":{"description":"Query parameters. An absent argument drops its entry.","type":"object","additionalProperties":{"type":["string","number","boolean"]}},"headers":{"description":"Request headers. ${VAR} reads the environment.","type":"object","additionalProperties":{"type":"string"}},"body":{"description":"Sent as JSON. A value that is one whole slot keeps its type."},"api":{"description":"The [apis] table that gives the base URL, headers, query, auth and retries.","type":"string","minLength":1},"path":{"description":"With api, in place of url: what follows the base URL.","type":"string","minLength":1},"form":{"description":"A body that is sent as a URL-encoded form.","type":"object","additionalProperties":{"type":["string","number","boolean"]}},"multipart":{"description":"A body that is sent as multipart/form-data.","type":"object","additionalProperties":{"description":"A part's value, or a file.","type":["string","number","boolean","object"],"properties":{"content":{"description":"What the file holds.","type":"string"},"filename":{"description":"The name that the server is told. No local file is read.","type":"string"},"type":{"description":"Its Content-Type.","type":"string","minLength":1}},"additionalProperties":false,"required":["content"]}},"raw":{"description":"A body that is sent as it stands, with the Content-Type that headers gives.","type":"string"},"styles":{"description":"How an entry of query or form spells an array or an object. Default: repeat for an array, and JSON for an object. slashes keeps those of a slot in the path.","type":"object","additionalProperties":{"enum":["repeat","comma","space","pipe","deep","slashes"]}},"show_headers":{"description":"Headers of the reply to add to the result.","type":"array","items":{"type":"string","minLength":1}},"auth":{"description":"A bearer token, a user and password, OAuth client credentials, or each caller's own. Values read ${VAR}.","type":"object","properties":{"bearer":{"description":"A token, sent as Authorization: Bearer.","type":"string","minLength":1},"user":{"description":"The user of basic authentication.","type":"string"},"password":{"description":"That user's password.","type":"string"},"token_url":{"description":"The issuer's token endpoint.","type":"string","minLength":1},"client_id":{"description":"The OAuth client's id.","type":"string","minLength":1},"client_secret":{"description":"The OAuth client's secret.","type":"string","minLength":1},"scopes":{"description":"The scopes to ask for.","type":"array","items":{"type":"string","minLength":1}},"audience":{"description":"The API that the token is for, at an issuer that takes audience.","type":"string","minLength":1},"resource":{"description":"The same, at an issuer that takes resource. Default: a source's url. An empty one sends none.","type":"string"},"as_caller":{"description":"Exchange each caller's token at token_url for one of their own. Not for a source.","type":"boolean"},"handler":{"description":"A function that gives each caller's headers, such as credentials::of. Not for a source.","type":"string","minLength":1}},"additionalProperties":false},"retries":{"description":"How often to repeat a 429, or an idempotent request's 502, 503, 504 or lost connection. Default: 0.","type":"integer","minimum":0,"maximum":100}},"additionalProperties":false},"source":{"description":"The [sources] server that runs this tool.","type":"string","minLength":1},"remote_name":{"description":"The tool's name on its source, where it differs.","type":"string","minLength":1},"pick":{"description":"A JMESPath over the tool's JSON result. output_schema describes what it picks.","type":"string","minLength":1},"example":{"description":"Calls that check validates, the docs show and toolkit test runs.","type":"array","items":{"description":"One call and what to expect of it.","type":"object","properties":{"arguments":{"description":"The arguments: a table, or a string of JSON.","type":["object","string"]},"contains":{"description":"Text that the result holds.","type":["string","array"],"items":{"type":"string"}},"output":{"description":"A subset of the structured result."},"is_error":{"description":"The call must fail.","type":"boolean"},"answers":{"description":"Answers to the tool's questions, in order: text, a form's table, or false to decline.","type":"array","items":{"anyOf":[{"type":"string"},{"type":"object"},{"const":false}]}},"caller":{"description":"Who makes the call. Roles and scopes then apply.","type":"object","properties":{"id":{"description":"The caller's id.","type":"string","minLength":1},"roles":{"description":"Their roles.","type":"array","items":{"type":"string","minLength":1}},"scopes":{"description":"Their scopes.","type":"array","items":{"type":"string","minLength":1}},"claims":{"description":"Their token's claims.","type":"object"}},"additionalProperties":false,"required":["id"]}},"additionalProperties":false}},"allow":{"description":"Lint rules waived for this tool.","type":"array","items":{"type":"string","minLength":1}},"finds":{"description":"Searches that must find this tool.","type":"array","items":{"type":"string","minLength":1}}}}},"prompt":{"description":"One table for each prompt.","type":"array","items":{"type":"object","required":["name"],"properties":{"name":{"description":"Unique among prompts.","type":"string","minLength":1},"title":{"description":"A display name.","type":"string"},"description":{"description":"What the prompt is for.","type":"string"},"category":{"description":"Groups prompts in generated code and docs. Default: general.","type":"string","minLength":1},"icons":{"description":"MCP icons.","type":"array","items":{"type":"object","required":["src"],"properties":{"src":{"type":"string"}}}},"meta":{"description":"Sent as _meta: a table, or a string of JSON.","type":["object","string"]},"extra":{"description":"Wire fields that have no key of their own: a table, or a string of JSON.","type":["object","string"]},"presets":{"description":"The presets that hold this prompt.","type":"array","items":{"type":"string","minLength":1}},"profiles":{"description":"The profiles that hold this prompt.","type":"array","items":{"type":"string","minLength":1}},"feature_gate":{"description":"Served only with --features NAME.","type":"string","minLength":1},"deprecated":{"description":"A message, or a table. The listed description says so.","type":["object","string"],"properties":{"message":{"description":"Why.","type":"string"},"since":{"description":"The version.","type":"string"},"use":{"description":"The tool to use instead.","type":"string"},"remove_in":{"description":"The version.","type":"string"}},"additionalProperties":false},"timeout_ms":{"description":"Default: 60000, or an hour for a task. Time spent waiting for a person does not count.","type":"integer","minimum":1,"maximum":2147483647},"interactions":{"description":"What the handler may ask for.","type":"array","items":{"enum":["text","form","sampling","roots"]}},"handler":{"description":"a::b::f is export f of handlers/a/b.ts.","type":"string","minLength":1},"source":{"description":"The [sources] server that runs this prompt.","type":"string","minLength":1},"allow":{"description":"Lint rules waived for this prompt.","type":"array","items":{"type":"string","minLength":1}},"scopes":{"description":"A caller needs all of these, and those of the category. Without them the prompt is listed, and gives 403.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"A caller needs one of these, and one of the category's. For anyone else the prompt does not exist.","type":"array","items":{"type":"string","minLength":1},"minItems":1},"text":{"description":"The prompt's text, with a {slot} for each argument.","type":"string"},"file":{"description":"A file that holds the prompt, relative to this one. Its path takes no slots.","type":"string","minLength":1},"arguments":{"description":"The arguments by name. Their values are always text.","type":"object","additionalProperties":{"description":"One argument.","type":"object","properties":{"title":{"description":"A display name.","type":"string"},"description":{"description":"What to give.","type":"string"},"required":{"description":"A prompt cannot be had without it. Default: false.","type":"boolean"},"values":{"description":"Values to suggest. Others are still accepted.","type":"array","items":{"type":"string","minLength":1}},"complete":{"description":"A function that suggests values, named as a handler is.","type":"string","minLength":1}},"additionalProperties":false}},"example":{"description":"Requests that check validates and toolkit test runs.","type":"array","items":{"description":"One request and what to expect of it.","type":"object","properties":{"arguments":{"description":"The arguments by name.","type":"object","additionalProperties":{"type":"string"}},"contains":{"description":"Text that the result holds.","type":["string","array"],"items":{"type":"string"}},"is_error":{"description":"The call must fail.","type":"boolean"},"answers":{"description":"Answers to the tool's questions, in order: text, a form's table, or false to decline.","type":"array","items":{"anyOf":[{"type":"string"},{"type":"object"},{"const":false}]}},"caller":{"description":"Who makes the call. Roles and scopes then apply.","type":"object","properties":{"id":{"description":"The caller's id.","type":"string","minLength":1},"roles":{"description":"Their roles.","type":"array","items":{"type":"string","minLength":1}},"scopes":{"description":"Their scopes.","type":"array","items":{"type":"string","minLength":1}},"claims":{"description":"Their token's claims.","type":"object"}},"additionalProperties":false,"required":["id"]}},"additionalProperties":false}},"remote_name":{"description":"The prompt's name on its source, where it differs.","type":"string","minLength":1}}}},"resource":{"description":"One table for each resource.","type":"array","items":{"type":"object","required":["name","uri"],"properties":{"name":{"description":"Unique among resources.","type":"string","minLength":1},"title":{"description":"A display name.","type":"string"},"description":{"description":"What the resource is for.","type":"string"},"category":{"description":"Groups resources in generated code and docs. Default: general.","type":"string","minLength":1},"icons":{"description":"MCP icons.","type":"array","items":{"type":"object","required":["src"],"properties":{"src":{"type":"string"}}}},"meta":{"description":"Sent as _meta: a table, or a string of JSON.","type":["object","string"]},"extra":{"description":"Wire fields that have no key of their own: a table, or a string of JSON.","type":["object","string"]},"presets":{"description":"The presets that hold this resource.","type":"array","items":{"type":"string","minLength":1}},"profiles":{"description":"The profiles that hold this resource.","type":"array","items":{"type":"string","minLength":1}},"feature_gate":{"description":"Served only with --features NAME.","type":"string","minLength":1},"deprecated":{"description":"A message, or a table. The listed description says so.","type":["object","string"],"properties":{"message":{"description":"Why.","type":"string"},"since":{"description":"The version.","type":"string"},"use":{"description":"The tool to use instead.","type":"string"},"remove_in":{"description":"The version.","type":"string"}},"additionalProperties":false},"timeout_ms":{"description":"Default: 60000, or an hour for a task. Time spent waiting for a person does not count.","type":"integer","minimum":1,"maximum":2147483647},"interactions":{"description":"What the handler may ask for.","type":"array","items":{"enum":["text","form","sampling","roots"]}},"handler":{"description":"a::b::f is export f of handlers/a/b.ts.","type":"string","minLength":1},"source":{"description":"The [sources] server that runs this resource.","type":"string","minLength":1},"allow":{"description":"Lint rules waived for this resource.","type":"array","items":{"type":"string","minLength":1}},"scopes":{"description":"A caller needs all of these, and those of the category. Without them the resource is listed, and gives 403.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"A caller needs one of these, and one of the category's. For anyone else the resource does not exist.","type":"array","items":{"type":"string","minLength":1},"minItems":1},"text":{"description":"The resource's text, with a {slot} for each argument.","type":"string"},"file":{"description":"A file that holds the resource, relative to this one. Its path takes no slots.","type":"string","minLength":1},"arguments":{"description":"The arguments by name. Their values are always text.","type":"object","additionalProperties":{"description":"One argument.","type":"object","properties":{"title":{"description":"A display name.","type":"string"},"description":{"description":"What to give.","type":"string"},"required":{"description":"A prompt cannot be had without it. Default: false.","type":"boolean"},"values":{"description":"Values to suggest. Others are still accepted.","type":"array","items":{"type":"string","minLength":1}},"complete":{"description":"A function that suggests values, named as a handler is.","type":"string","minLength":1}},"additionalProperties":false}},"example":{"description":"Requests that check validates and toolkit test runs.","type":"array","items":{"description":"One request and what to expect of it.","type":"object","properties":{"arguments":{"description":"The arguments by name.","type":"object","additionalProperties":{"type":"string"}},"uri":{"description":"The URI to read, in place of arguments.","type":"string","minLength":1},"contains":{"description":"Text that the result holds.","type":["string","array"],"items":{"type":"string"}},"is_error":{"description":"The call must fail.","type":"boolean"},"answers":{"description":"Answers to the tool's questions, in order: text, a form's table, or false to decline.","type":"array","items":{"anyOf":[{"type":"string"},{"type":"object"},{"const":false}]}},"caller":{"description":"Who makes the call. Roles and scopes then apply.","type":"object","properties":{"id":{"description":"The caller's id.","type":"string","minLength":1},"roles":{"description":"Their roles.","type":"array","items":{"type":"string","minLength":1}},"scopes":{"description":"Their scopes.","type":"array","items":{"type":"string","minLength":1}},"claims":{"description":"Their token's claims.","type":"object"}},"additionalProperties":false,"required":["id"]}},"additionalProperties":false}},"uri":{"description":"Its address. With a {variable} it is a template (RFC 6570).","type":"string","minLength":1},"mime_type":{"description":"Such as text/markdown.","type":"string","minLength":1},"list":{"description":"A function that gives a template's present members, named as a handler is.","type":"string","minLength":1}}}},"categories":{"description":"Defaults for each category's entries. Once this exists, every category must be declared.","type":"object","additionalProperties":{"type":"object","properties":{"description":{"description":"What the category is for. Its entries do not inherit this.","type":"string"},"namespace":{"description":"A second grouping. Default: the category.","type":"string","minLength":1},"tier":{"description":"Default: the tier of the annotation set.","type":"string","minLength":1},"strict":{"description":"The input schema is meant for a model's strict mode.","type":"boolean"},"annotations":{"description":"Behaviour hints, or the name of a set such as ro or destructive.","type":["object","string"],"properties":{"read_only":{"description":"The tool changes nothing.","type":"boolean"},"destructive":{"description":"The tool may delete or overwrite.","type":"boolean"},"idempotent":{"description":"A second call with the same arguments changes nothing more.","type":"boolean"},"open_world":{"description":"The tool reaches outside systems, such as the web.","type":"boolean"},"title":{"description":"A display name.","type":"string"}},"additionalProperties":false},"presets":{"description":"The presets that hold this tool.","type":"array","items":{"type":"string","minLength":1}},"preset_tags":{"description":"Another spelling of presets.","type":"array","items":{"type":"string","minLength":1}},"profiles":{"description":"The profiles that hold this tool.","type":"array","items":{"type":"string","minLength":1}},"feature_gate":{"description":"Served only with --features NAME.","type":"string","minLength":1},"listed":{"description":"When false, only ctx.call reaches the tool. Default: true.","type":"boolean"},"deprecated":{"description":"A message, or a table. The listed description says so.","type":["object","string"],"properties":{"message":{"description":"Why.","type":"string"},"since":{"description":"The version.","type":"string"},"use":{"description":"The tool to use instead.","type":"string"},"remove_in":{"description":"The version.","type":"string"}},"additionalProperties":false},"execution_class":{"description":"Default: read or mutate, by the annotations.","enum":["read","analyze","mutate"]},"risk":{"description":"Default: high if destructive, medium if it mutates, low if read-only.","enum":["low","medium","high"]},"cost_hint":{"description":"How costly a call is.","enum":["low","medium","high"]},"task":{"description":"Run as a task, which outlasts its request. \"required\" refuses clients without the Tasks extension.","enum":[true,false,"required"]},"concurrency_safe":{"description":"When false, calls wait for other unsafe calls. Default: false for a handler or command that writes.","type":"boolean"},"timeout_ms":{"description":"Default: 60000, or an hour for a task. Time spent waiting for a person does not count.","type":"integer","minimum":1,"maximum":2147483647},"max_response_tokens":{"description":"Longer text is cut, and a longer structured result is an error.","type":"integer","minimum":1,"maximum":2147483647},"confirm":{"description":"Show a person the final arguments, and run only on a yes.","type":"boolean"},"scopes":{"description":"A caller needs all of these, and those of the category. Without them the tool is listed, and gives 403.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"A caller needs one of these, and one of the category's. For anyone else the tool does not exist.","type":"array","items":{"type":"string","minLength":1},"minItems":1},"rate_limit":{"description":"The most calls that one caller may make, such as 10/minute. Also per second or hour.","type":"string","minLength":1},"audit":{"description":"The arguments that the call log keeps.","type":"array","items":{"type":"string","minLength":1}},"interactions":{"description":"What the handler may ask for.","type":"array","items":{"enum":["text","form","sampling","roots"]}},"allow":{"description":"Lint rules waived for this tool.","type":"array","items":{"type":"string","minLength":1}},"finds":{"description":"Searches that must find this tool.","type":"array","items":{"type":"string","minLength":1}}}}}}};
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
if(data1.task_wait_ms !== undefined){
let data18 = data1.task_wait_ms;
if(!((typeof data18 == "number") && (!(data18 % 1) && !isNaN(data18)))){
const err28 = {instancePath:instancePath+"/server/task_wait_ms",schemaPath:"#/properties/server/properties/task_wait_ms/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.server.properties.task_wait_ms.type,parentSchema:schema11.properties.server.properties.task_wait_ms,data:data18};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
if(typeof data18 == "number"){
if(data18 > 2147483647 || isNaN(data18)){
const err29 = {instancePath:instancePath+"/server/task_wait_ms",schemaPath:"#/properties/server/properties/task_wait_ms/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.server.properties.task_wait_ms,data:data18};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
if(data18 < 1 || isNaN(data18)){
const err30 = {instancePath:instancePath+"/server/task_wait_ms",schemaPath:"#/properties/server/properties/task_wait_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.server.properties.task_wait_ms,data:data18};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
}
if(data1.skills !== undefined){
let data19 = data1.skills;
if(typeof data19 === "string"){
if(func3(data19) < 1){
const err31 = {instancePath:instancePath+"/server/skills",schemaPath:"#/properties/server/properties/skills/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.skills,data:data19};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
else {
const err32 = {instancePath:instancePath+"/server/skills",schemaPath:"#/properties/server/properties/skills/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.skills.type,parentSchema:schema11.properties.server.properties.skills,data:data19};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
if(data1.runtime !== undefined){
let data20 = data1.runtime;
if(!((data20 === "bun") || (data20 === "node"))){
const err33 = {instancePath:instancePath+"/server/runtime",schemaPath:"#/properties/server/properties/runtime/enum",keyword:"enum",params:{allowedValues: schema11.properties.server.properties.runtime.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.server.properties.runtime.enum,parentSchema:schema11.properties.server.properties.runtime,data:data20};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
if(data1.auth !== undefined){
let data21 = data1.auth;
if(data21 && typeof data21 == "object" && !Array.isArray(data21)){
if(data21.issuer === undefined){
const err34 = {instancePath:instancePath+"/server/auth",schemaPath:"#/properties/server/properties/auth/required",keyword:"required",params:{missingProperty: "issuer"},message:"must have required property '"+"issuer"+"'",schema:schema11.properties.server.properties.auth.required,parentSchema:schema11.properties.server.properties.auth,data:data21};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
for(const key1 in data21){
if(!(func2.call(schema11.properties.server.properties.auth.properties, key1))){
const err35 = {instancePath:instancePath+"/server/auth",schemaPath:"#/properties/server/properties/auth/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.server.properties.auth,data:data21};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
if(data21.issuer !== undefined){
let data22 = data21.issuer;
if(typeof data22 === "string"){
if(func3(data22) < 1){
const err36 = {instancePath:instancePath+"/server/auth/issuer",schemaPath:"#/properties/server/properties/auth/properties/issuer/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.issuer,data:data22};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
else {
const err37 = {instancePath:instancePath+"/server/auth/issuer",schemaPath:"#/properties/server/properties/auth/properties/issuer/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.auth.properties.issuer.type,parentSchema:schema11.properties.server.properties.auth.properties.issuer,data:data22};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
if(data21.jwks_url !== undefined){
let data23 = data21.jwks_url;
if(typeof data23 === "string"){
if(func3(data23) < 1){
const err38 = {instancePath:instancePath+"/server/auth/jwks_url",schemaPath:"#/properties/server/properties/auth/properties/jwks_url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.jwks_url,data:data23};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
else {
const err39 = {instancePath:instancePath+"/server/auth/jwks_url",schemaPath:"#/properties/server/properties/auth/properties/jwks_url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.auth.properties.jwks_url.type,parentSchema:schema11.properties.server.properties.auth.properties.jwks_url,data:data23};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
if(data21.url !== undefined){
let data24 = data21.url;
if(typeof data24 === "string"){
if(func3(data24) < 1){
const err40 = {instancePath:instancePath+"/server/auth/url",schemaPath:"#/properties/server/properties/auth/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.url,data:data24};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
}
else {
const err41 = {instancePath:instancePath+"/server/auth/url",schemaPath:"#/properties/server/properties/auth/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.auth.properties.url.type,parentSchema:schema11.properties.server.properties.auth.properties.url,data:data24};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
}
if(data21.audience !== undefined){
let data25 = data21.audience;
if((typeof data25 !== "string") && (!(Array.isArray(data25)))){
const err42 = {instancePath:instancePath+"/server/auth/audience",schemaPath:"#/properties/server/properties/auth/properties/audience/type",keyword:"type",params:{type: schema11.properties.server.properties.auth.properties.audience.type},message:"must be string,array",schema:schema11.properties.server.properties.auth.properties.audience.type,parentSchema:schema11.properties.server.properties.auth.properties.audience,data:data25};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
if(typeof data25 === "string"){
if(func3(data25) < 1){
const err43 = {instancePath:instancePath+"/server/auth/audience",schemaPath:"#/properties/server/properties/auth/properties/audience/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.audience,data:data25};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
}
if(Array.isArray(data25)){
if(data25.length < 1){
const err44 = {instancePath:instancePath+"/server/auth/audience",schemaPath:"#/properties/server/properties/auth/properties/audience/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.audience,data:data25};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
const len1 = data25.length;
for(let i1=0; i1<len1; i1++){
let data26 = data25[i1];
if(typeof data26 === "string"){
if(func3(data26) < 1){
const err45 = {instancePath:instancePath+"/server/auth/audience/" + i1,schemaPath:"#/properties/server/properties/auth/properties/audience/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.audience.items,data:data26};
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
const err46 = {instancePath:instancePath+"/server/auth/audience/" + i1,schemaPath:"#/properties/server/properties/auth/properties/audience/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.auth.properties.audience.items.type,parentSchema:schema11.properties.server.properties.auth.properties.audience.items,data:data26};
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
}
if(data21.audience_claim !== undefined){
let data27 = data21.audience_claim;
if(typeof data27 === "string"){
if(func3(data27) < 1){
const err47 = {instancePath:instancePath+"/server/auth/audience_claim",schemaPath:"#/properties/server/properties/auth/properties/audience_claim/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.audience_claim,data:data27};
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
const err48 = {instancePath:instancePath+"/server/auth/audience_claim",schemaPath:"#/properties/server/properties/auth/properties/audience_claim/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.auth.properties.audience_claim.type,parentSchema:schema11.properties.server.properties.auth.properties.audience_claim,data:data27};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
}
if(data21.id_claim !== undefined){
let data28 = data21.id_claim;
if(typeof data28 === "string"){
if(func3(data28) < 1){
const err49 = {instancePath:instancePath+"/server/auth/id_claim",schemaPath:"#/properties/server/properties/auth/properties/id_claim/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.id_claim,data:data28};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
}
else {
const err50 = {instancePath:instancePath+"/server/auth/id_claim",schemaPath:"#/properties/server/properties/auth/properties/id_claim/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.auth.properties.id_claim.type,parentSchema:schema11.properties.server.properties.auth.properties.id_claim,data:data28};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
}
if(data21.roles_claim !== undefined){
let data29 = data21.roles_claim;
if(typeof data29 === "string"){
if(func3(data29) < 1){
const err51 = {instancePath:instancePath+"/server/auth/roles_claim",schemaPath:"#/properties/server/properties/auth/properties/roles_claim/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.roles_claim,data:data29};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
}
else {
const err52 = {instancePath:instancePath+"/server/auth/roles_claim",schemaPath:"#/properties/server/properties/auth/properties/roles_claim/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.auth.properties.roles_claim.type,parentSchema:schema11.properties.server.properties.auth.properties.roles_claim,data:data29};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
}
if(data21.implies !== undefined){
let data30 = data21.implies;
if(data30 && typeof data30 == "object" && !Array.isArray(data30)){
for(const key2 in data30){
let data31 = data30[key2];
if(Array.isArray(data31)){
const len2 = data31.length;
for(let i2=0; i2<len2; i2++){
let data32 = data31[i2];
if(typeof data32 === "string"){
if(func3(data32) < 1){
const err53 = {instancePath:instancePath+"/server/auth/implies/" + key2.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i2,schemaPath:"#/properties/server/properties/auth/properties/implies/additionalProperties/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.implies.additionalProperties.items,data:data32};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
}
else {
const err54 = {instancePath:instancePath+"/server/auth/implies/" + key2.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i2,schemaPath:"#/properties/server/properties/auth/properties/implies/additionalProperties/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.auth.properties.implies.additionalProperties.items.type,parentSchema:schema11.properties.server.properties.auth.properties.implies.additionalProperties.items,data:data32};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
}
}
else {
const err55 = {instancePath:instancePath+"/server/auth/implies/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/server/properties/auth/properties/implies/additionalProperties/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.server.properties.auth.properties.implies.additionalProperties.type,parentSchema:schema11.properties.server.properties.auth.properties.implies.additionalProperties,data:data31};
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
const err56 = {instancePath:instancePath+"/server/auth/implies",schemaPath:"#/properties/server/properties/auth/properties/implies/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.server.properties.auth.properties.implies.type,parentSchema:schema11.properties.server.properties.auth.properties.implies,data:data30};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
}
if(data21.scope_prefix !== undefined){
let data33 = data21.scope_prefix;
if(typeof data33 !== "string"){
const err57 = {instancePath:instancePath+"/server/auth/scope_prefix",schemaPath:"#/properties/server/properties/auth/properties/scope_prefix/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.auth.properties.scope_prefix.type,parentSchema:schema11.properties.server.properties.auth.properties.scope_prefix,data:data33};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
}
if(data21.scopes !== undefined){
let data34 = data21.scopes;
if(Array.isArray(data34)){
const len3 = data34.length;
for(let i3=0; i3<len3; i3++){
let data35 = data34[i3];
if(typeof data35 === "string"){
if(func3(data35) < 1){
const err58 = {instancePath:instancePath+"/server/auth/scopes/" + i3,schemaPath:"#/properties/server/properties/auth/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.scopes.items,data:data35};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
}
else {
const err59 = {instancePath:instancePath+"/server/auth/scopes/" + i3,schemaPath:"#/properties/server/properties/auth/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.auth.properties.scopes.items.type,parentSchema:schema11.properties.server.properties.auth.properties.scopes.items,data:data35};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
}
}
else {
const err60 = {instancePath:instancePath+"/server/auth/scopes",schemaPath:"#/properties/server/properties/auth/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.server.properties.auth.properties.scopes.type,parentSchema:schema11.properties.server.properties.auth.properties.scopes,data:data34};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
}
if(data21.roles !== undefined){
let data36 = data21.roles;
if(Array.isArray(data36)){
if(data36.length < 1){
const err61 = {instancePath:instancePath+"/server/auth/roles",schemaPath:"#/properties/server/properties/auth/properties/roles/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.roles,data:data36};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
const len4 = data36.length;
for(let i4=0; i4<len4; i4++){
let data37 = data36[i4];
if(typeof data37 === "string"){
if(func3(data37) < 1){
const err62 = {instancePath:instancePath+"/server/auth/roles/" + i4,schemaPath:"#/properties/server/properties/auth/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.roles.items,data:data37};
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
const err63 = {instancePath:instancePath+"/server/auth/roles/" + i4,schemaPath:"#/properties/server/properties/auth/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.auth.properties.roles.items.type,parentSchema:schema11.properties.server.properties.auth.properties.roles.items,data:data37};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
}
}
else {
const err64 = {instancePath:instancePath+"/server/auth/roles",schemaPath:"#/properties/server/properties/auth/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.server.properties.auth.properties.roles.type,parentSchema:schema11.properties.server.properties.auth.properties.roles,data:data36};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
}
}
else {
const err65 = {instancePath:instancePath+"/server/auth",schemaPath:"#/properties/server/properties/auth/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.server.properties.auth.type,parentSchema:schema11.properties.server.properties.auth,data:data21};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
}
if(data1.package !== undefined){
let data38 = data1.package;
if(data38 && typeof data38 == "object" && !Array.isArray(data38)){
for(const key3 in data38){
if(!(((((key3 === "npm") || (key3 === "registry")) || (key3 === "author")) || (key3 === "license")) || (key3 === "repository"))){
const err66 = {instancePath:instancePath+"/server/package",schemaPath:"#/properties/server/properties/package/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.server.properties.package,data:data38};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
}
if(data38.npm !== undefined){
let data39 = data38.npm;
if(typeof data39 === "string"){
if(func3(data39) > 214){
const err67 = {instancePath:instancePath+"/server/package/npm",schemaPath:"#/properties/server/properties/package/properties/npm/maxLength",keyword:"maxLength",params:{limit: 214},message:"must NOT have more than 214 characters",schema:214,parentSchema:schema11.properties.server.properties.package.properties.npm,data:data39};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
if(!pattern0.test(data39)){
const err68 = {instancePath:instancePath+"/server/package/npm",schemaPath:"#/properties/server/properties/package/properties/npm/pattern",keyword:"pattern",params:{pattern: "^(@[a-z0-9][a-z0-9._-]*/)?[a-z0-9][a-z0-9._-]*$"},message:"must match pattern \""+"^(@[a-z0-9][a-z0-9._-]*/)?[a-z0-9][a-z0-9._-]*$"+"\"",schema:"^(@[a-z0-9][a-z0-9._-]*/)?[a-z0-9][a-z0-9._-]*$",parentSchema:schema11.properties.server.properties.package.properties.npm,data:data39};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
}
else {
const err69 = {instancePath:instancePath+"/server/package/npm",schemaPath:"#/properties/server/properties/package/properties/npm/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.package.properties.npm.type,parentSchema:schema11.properties.server.properties.package.properties.npm,data:data39};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
}
if(data38.registry !== undefined){
let data40 = data38.registry;
if(typeof data40 === "string"){
if(func3(data40) > 200){
const err70 = {instancePath:instancePath+"/server/package/registry",schemaPath:"#/properties/server/properties/package/properties/registry/maxLength",keyword:"maxLength",params:{limit: 200},message:"must NOT have more than 200 characters",schema:200,parentSchema:schema11.properties.server.properties.package.properties.registry,data:data40};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
if(!pattern1.test(data40)){
const err71 = {instancePath:instancePath+"/server/package/registry",schemaPath:"#/properties/server/properties/package/properties/registry/pattern",keyword:"pattern",params:{pattern: "^[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+$"},message:"must match pattern \""+"^[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+$"+"\"",schema:"^[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+$",parentSchema:schema11.properties.server.properties.package.properties.registry,data:data40};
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
const err72 = {instancePath:instancePath+"/server/package/registry",schemaPath:"#/properties/server/properties/package/properties/registry/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.package.properties.registry.type,parentSchema:schema11.properties.server.properties.package.properties.registry,data:data40};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
}
if(data38.author !== undefined){
let data41 = data38.author;
if(typeof data41 === "string"){
if(func3(data41) < 1){
const err73 = {instancePath:instancePath+"/server/package/author",schemaPath:"#/properties/server/properties/package/properties/author/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.package.properties.author,data:data41};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
}
else {
const err74 = {instancePath:instancePath+"/server/package/author",schemaPath:"#/properties/server/properties/package/properties/author/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.package.properties.author.type,parentSchema:schema11.properties.server.properties.package.properties.author,data:data41};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
}
if(data38.license !== undefined){
let data42 = data38.license;
if(typeof data42 === "string"){
if(func3(data42) < 1){
const err75 = {instancePath:instancePath+"/server/package/license",schemaPath:"#/properties/server/properties/package/properties/license/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.package.properties.license,data:data42};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
}
else {
const err76 = {instancePath:instancePath+"/server/package/license",schemaPath:"#/properties/server/properties/package/properties/license/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.package.properties.license.type,parentSchema:schema11.properties.server.properties.package.properties.license,data:data42};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
}
}
if(data38.repository !== undefined){
let data43 = data38.repository;
if(typeof data43 === "string"){
if(func3(data43) < 1){
const err77 = {instancePath:instancePath+"/server/package/repository",schemaPath:"#/properties/server/properties/package/properties/repository/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.package.properties.repository,data:data43};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
}
else {
const err78 = {instancePath:instancePath+"/server/package/repository",schemaPath:"#/properties/server/properties/package/properties/repository/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.package.properties.repository.type,parentSchema:schema11.properties.server.properties.package.properties.repository,data:data43};
if(vErrors === null){
vErrors = [err78];
}
else {
vErrors.push(err78);
}
errors++;
}
}
}
else {
const err79 = {instancePath:instancePath+"/server/package",schemaPath:"#/properties/server/properties/package/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.server.properties.package.type,parentSchema:schema11.properties.server.properties.package,data:data38};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
}
}
else {
const err80 = {instancePath:instancePath+"/server",schemaPath:"#/properties/server/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.server.type,parentSchema:schema11.properties.server,data:data1};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
}
if(data.generate !== undefined){
let data44 = data.generate;
if(data44 && typeof data44 == "object" && !Array.isArray(data44)){
for(const key4 in data44){
if(!(func2.call(schema11.properties.generate.properties, key4))){
const err81 = {instancePath:instancePath+"/generate",schemaPath:"#/properties/generate/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.generate,data:data44};
if(vErrors === null){
vErrors = [err81];
}
else {
vErrors.push(err81);
}
errors++;
}
}
if(data44.typescript !== undefined){
let data45 = data44.typescript;
const _errs98 = errors;
let valid18 = false;
const _errs99 = errors;
if(typeof data45 === "string"){
if(func3(data45) < 1){
const err82 = {instancePath:instancePath+"/generate/typescript",schemaPath:"#/properties/generate/properties/typescript/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.generate.properties.typescript.anyOf[0],data:data45};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
}
else {
const err83 = {instancePath:instancePath+"/generate/typescript",schemaPath:"#/properties/generate/properties/typescript/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.generate.properties.typescript.anyOf[0].type,parentSchema:schema11.properties.generate.properties.typescript.anyOf[0],data:data45};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
}
var _valid1 = _errs99 === errors;
valid18 = valid18 || _valid1;
if(!valid18){
const _errs101 = errors;
if(false !== data45){
const err84 = {instancePath:instancePath+"/generate/typescript",schemaPath:"#/properties/generate/properties/typescript/anyOf/1/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.generate.properties.typescript.anyOf[1],data:data45};
if(vErrors === null){
vErrors = [err84];
}
else {
vErrors.push(err84);
}
errors++;
}
var _valid1 = _errs101 === errors;
valid18 = valid18 || _valid1;
}
if(!valid18){
const err85 = {instancePath:instancePath+"/generate/typescript",schemaPath:"#/properties/generate/properties/typescript/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.generate.properties.typescript.anyOf,parentSchema:schema11.properties.generate.properties.typescript,data:data45};
if(vErrors === null){
vErrors = [err85];
}
else {
vErrors.push(err85);
}
errors++;
}
else {
errors = _errs98;
if(vErrors !== null){
if(_errs98){
vErrors.length = _errs98;
}
else {
vErrors = null;
}
}
}
}
if(data44.import_extension !== undefined){
let data46 = data44.import_extension;
if(!((data46 === "js") || (data46 === "ts"))){
const err86 = {instancePath:instancePath+"/generate/import_extension",schemaPath:"#/properties/generate/properties/import_extension/enum",keyword:"enum",params:{allowedValues: schema11.properties.generate.properties.import_extension.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.generate.properties.import_extension.enum,parentSchema:schema11.properties.generate.properties.import_extension,data:data46};
if(vErrors === null){
vErrors = [err86];
}
else {
vErrors.push(err86);
}
errors++;
}
}
if(data44.rust !== undefined){
let data47 = data44.rust;
const _errs104 = errors;
let valid19 = false;
const _errs105 = errors;
if(typeof data47 === "string"){
if(func3(data47) < 1){
const err87 = {instancePath:instancePath+"/generate/rust",schemaPath:"#/properties/generate/properties/rust/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.generate.properties.rust.anyOf[0],data:data47};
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
const err88 = {instancePath:instancePath+"/generate/rust",schemaPath:"#/properties/generate/properties/rust/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.generate.properties.rust.anyOf[0].type,parentSchema:schema11.properties.generate.properties.rust.anyOf[0],data:data47};
if(vErrors === null){
vErrors = [err88];
}
else {
vErrors.push(err88);
}
errors++;
}
var _valid2 = _errs105 === errors;
valid19 = valid19 || _valid2;
if(!valid19){
const _errs107 = errors;
if(false !== data47){
const err89 = {instancePath:instancePath+"/generate/rust",schemaPath:"#/properties/generate/properties/rust/anyOf/1/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.generate.properties.rust.anyOf[1],data:data47};
if(vErrors === null){
vErrors = [err89];
}
else {
vErrors.push(err89);
}
errors++;
}
var _valid2 = _errs107 === errors;
valid19 = valid19 || _valid2;
}
if(!valid19){
const err90 = {instancePath:instancePath+"/generate/rust",schemaPath:"#/properties/generate/properties/rust/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.generate.properties.rust.anyOf,parentSchema:schema11.properties.generate.properties.rust,data:data47};
if(vErrors === null){
vErrors = [err90];
}
else {
vErrors.push(err90);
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
if(data44.python !== undefined){
let data48 = data44.python;
const _errs109 = errors;
let valid20 = false;
const _errs110 = errors;
if(typeof data48 === "string"){
if(func3(data48) < 1){
const err91 = {instancePath:instancePath+"/generate/python",schemaPath:"#/properties/generate/properties/python/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.generate.properties.python.anyOf[0],data:data48};
if(vErrors === null){
vErrors = [err91];
}
else {
vErrors.push(err91);
}
errors++;
}
}
else {
const err92 = {instancePath:instancePath+"/generate/python",schemaPath:"#/properties/generate/properties/python/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.generate.properties.python.anyOf[0].type,parentSchema:schema11.properties.generate.properties.python.anyOf[0],data:data48};
if(vErrors === null){
vErrors = [err92];
}
else {
vErrors.push(err92);
}
errors++;
}
var _valid3 = _errs110 === errors;
valid20 = valid20 || _valid3;
if(!valid20){
const _errs112 = errors;
if(false !== data48){
const err93 = {instancePath:instancePath+"/generate/python",schemaPath:"#/properties/generate/properties/python/anyOf/1/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.generate.properties.python.anyOf[1],data:data48};
if(vErrors === null){
vErrors = [err93];
}
else {
vErrors.push(err93);
}
errors++;
}
var _valid3 = _errs112 === errors;
valid20 = valid20 || _valid3;
}
if(!valid20){
const err94 = {instancePath:instancePath+"/generate/python",schemaPath:"#/properties/generate/properties/python/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.generate.properties.python.anyOf,parentSchema:schema11.properties.generate.properties.python,data:data48};
if(vErrors === null){
vErrors = [err94];
}
else {
vErrors.push(err94);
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
if(data44.go !== undefined){
let data49 = data44.go;
const _errs114 = errors;
let valid21 = false;
const _errs115 = errors;
if(typeof data49 === "string"){
if(func3(data49) < 1){
const err95 = {instancePath:instancePath+"/generate/go",schemaPath:"#/properties/generate/properties/go/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.generate.properties.go.anyOf[0],data:data49};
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
const err96 = {instancePath:instancePath+"/generate/go",schemaPath:"#/properties/generate/properties/go/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.generate.properties.go.anyOf[0].type,parentSchema:schema11.properties.generate.properties.go.anyOf[0],data:data49};
if(vErrors === null){
vErrors = [err96];
}
else {
vErrors.push(err96);
}
errors++;
}
var _valid4 = _errs115 === errors;
valid21 = valid21 || _valid4;
if(!valid21){
const _errs117 = errors;
if(false !== data49){
const err97 = {instancePath:instancePath+"/generate/go",schemaPath:"#/properties/generate/properties/go/anyOf/1/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.generate.properties.go.anyOf[1],data:data49};
if(vErrors === null){
vErrors = [err97];
}
else {
vErrors.push(err97);
}
errors++;
}
var _valid4 = _errs117 === errors;
valid21 = valid21 || _valid4;
}
if(!valid21){
const err98 = {instancePath:instancePath+"/generate/go",schemaPath:"#/properties/generate/properties/go/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.generate.properties.go.anyOf,parentSchema:schema11.properties.generate.properties.go,data:data49};
if(vErrors === null){
vErrors = [err98];
}
else {
vErrors.push(err98);
}
errors++;
}
else {
errors = _errs114;
if(vErrors !== null){
if(_errs114){
vErrors.length = _errs114;
}
else {
vErrors = null;
}
}
}
}
if(data44.rust_with !== undefined){
let data50 = data44.rust_with;
if(Array.isArray(data50)){
const len5 = data50.length;
for(let i5=0; i5<len5; i5++){
let data51 = data50[i5];
if(!((data51 === "serde") || (data51 === "rmcp"))){
const err99 = {instancePath:instancePath+"/generate/rust_with/" + i5,schemaPath:"#/properties/generate/properties/rust_with/items/enum",keyword:"enum",params:{allowedValues: schema11.properties.generate.properties.rust_with.items.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.generate.properties.rust_with.items.enum,parentSchema:schema11.properties.generate.properties.rust_with.items,data:data51};
if(vErrors === null){
vErrors = [err99];
}
else {
vErrors.push(err99);
}
errors++;
}
}
}
else {
const err100 = {instancePath:instancePath+"/generate/rust_with",schemaPath:"#/properties/generate/properties/rust_with/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.generate.properties.rust_with.type,parentSchema:schema11.properties.generate.properties.rust_with,data:data50};
if(vErrors === null){
vErrors = [err100];
}
else {
vErrors.push(err100);
}
errors++;
}
}
if(data44.server_json !== undefined){
let data52 = data44.server_json;
const _errs122 = errors;
let valid24 = false;
const _errs123 = errors;
if(typeof data52 === "string"){
if(func3(data52) < 1){
const err101 = {instancePath:instancePath+"/generate/server_json",schemaPath:"#/properties/generate/properties/server_json/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.generate.properties.server_json.anyOf[0],data:data52};
if(vErrors === null){
vErrors = [err101];
}
else {
vErrors.push(err101);
}
errors++;
}
}
else {
const err102 = {instancePath:instancePath+"/generate/server_json",schemaPath:"#/properties/generate/properties/server_json/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.generate.properties.server_json.anyOf[0].type,parentSchema:schema11.properties.generate.properties.server_json.anyOf[0],data:data52};
if(vErrors === null){
vErrors = [err102];
}
else {
vErrors.push(err102);
}
errors++;
}
var _valid5 = _errs123 === errors;
valid24 = valid24 || _valid5;
if(!valid24){
const _errs125 = errors;
if(false !== data52){
const err103 = {instancePath:instancePath+"/generate/server_json",schemaPath:"#/properties/generate/properties/server_json/anyOf/1/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.generate.properties.server_json.anyOf[1],data:data52};
if(vErrors === null){
vErrors = [err103];
}
else {
vErrors.push(err103);
}
errors++;
}
var _valid5 = _errs125 === errors;
valid24 = valid24 || _valid5;
}
if(!valid24){
const err104 = {instancePath:instancePath+"/generate/server_json",schemaPath:"#/properties/generate/properties/server_json/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.generate.properties.server_json.anyOf,parentSchema:schema11.properties.generate.properties.server_json,data:data52};
if(vErrors === null){
vErrors = [err104];
}
else {
vErrors.push(err104);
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
if(data44.plugins !== undefined){
let data53 = data44.plugins;
if(Array.isArray(data53)){
const len6 = data53.length;
for(let i6=0; i6<len6; i6++){
let data54 = data53[i6];
if(typeof data54 === "string"){
if(func3(data54) < 1){
const err105 = {instancePath:instancePath+"/generate/plugins/" + i6,schemaPath:"#/properties/generate/properties/plugins/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.generate.properties.plugins.items,data:data54};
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
const err106 = {instancePath:instancePath+"/generate/plugins/" + i6,schemaPath:"#/properties/generate/properties/plugins/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.generate.properties.plugins.items.type,parentSchema:schema11.properties.generate.properties.plugins.items,data:data54};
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
const err107 = {instancePath:instancePath+"/generate/plugins",schemaPath:"#/properties/generate/properties/plugins/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.generate.properties.plugins.type,parentSchema:schema11.properties.generate.properties.plugins,data:data53};
if(vErrors === null){
vErrors = [err107];
}
else {
vErrors.push(err107);
}
errors++;
}
}
if(data44.manifest !== undefined){
let data55 = data44.manifest;
const _errs131 = errors;
let valid27 = false;
const _errs132 = errors;
if(typeof data55 === "string"){
if(func3(data55) < 1){
const err108 = {instancePath:instancePath+"/generate/manifest",schemaPath:"#/properties/generate/properties/manifest/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.generate.properties.manifest.anyOf[0],data:data55};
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
const err109 = {instancePath:instancePath+"/generate/manifest",schemaPath:"#/properties/generate/properties/manifest/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.generate.properties.manifest.anyOf[0].type,parentSchema:schema11.properties.generate.properties.manifest.anyOf[0],data:data55};
if(vErrors === null){
vErrors = [err109];
}
else {
vErrors.push(err109);
}
errors++;
}
var _valid6 = _errs132 === errors;
valid27 = valid27 || _valid6;
if(!valid27){
const _errs134 = errors;
if(false !== data55){
const err110 = {instancePath:instancePath+"/generate/manifest",schemaPath:"#/properties/generate/properties/manifest/anyOf/1/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.generate.properties.manifest.anyOf[1],data:data55};
if(vErrors === null){
vErrors = [err110];
}
else {
vErrors.push(err110);
}
errors++;
}
var _valid6 = _errs134 === errors;
valid27 = valid27 || _valid6;
}
if(!valid27){
const err111 = {instancePath:instancePath+"/generate/manifest",schemaPath:"#/properties/generate/properties/manifest/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.generate.properties.manifest.anyOf,parentSchema:schema11.properties.generate.properties.manifest,data:data55};
if(vErrors === null){
vErrors = [err111];
}
else {
vErrors.push(err111);
}
errors++;
}
else {
errors = _errs131;
if(vErrors !== null){
if(_errs131){
vErrors.length = _errs131;
}
else {
vErrors = null;
}
}
}
}
}
else {
const err112 = {instancePath:instancePath+"/generate",schemaPath:"#/properties/generate/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.generate.type,parentSchema:schema11.properties.generate,data:data44};
if(vErrors === null){
vErrors = [err112];
}
else {
vErrors.push(err112);
}
errors++;
}
}
if(data.docs !== undefined){
let data56 = data.docs;
if(data56 && typeof data56 == "object" && !Array.isArray(data56)){
for(const key5 in data56){
if(!(key5 === "files")){
const err113 = {instancePath:instancePath+"/docs",schemaPath:"#/properties/docs/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.docs,data:data56};
if(vErrors === null){
vErrors = [err113];
}
else {
vErrors.push(err113);
}
errors++;
}
}
if(data56.files !== undefined){
let data57 = data56.files;
if(Array.isArray(data57)){
const len7 = data57.length;
for(let i7=0; i7<len7; i7++){
let data58 = data57[i7];
if(typeof data58 === "string"){
if(func3(data58) < 1){
const err114 = {instancePath:instancePath+"/docs/files/" + i7,schemaPath:"#/properties/docs/properties/files/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.docs.properties.files.items,data:data58};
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
const err115 = {instancePath:instancePath+"/docs/files/" + i7,schemaPath:"#/properties/docs/properties/files/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.docs.properties.files.items.type,parentSchema:schema11.properties.docs.properties.files.items,data:data58};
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
const err116 = {instancePath:instancePath+"/docs/files",schemaPath:"#/properties/docs/properties/files/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.docs.properties.files.type,parentSchema:schema11.properties.docs.properties.files,data:data57};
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
const err117 = {instancePath:instancePath+"/docs",schemaPath:"#/properties/docs/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.docs.type,parentSchema:schema11.properties.docs,data:data56};
if(vErrors === null){
vErrors = [err117];
}
else {
vErrors.push(err117);
}
errors++;
}
}
if(data.lint !== undefined){
let data59 = data.lint;
if(data59 && typeof data59 == "object" && !Array.isArray(data59)){
for(const key6 in data59){
if(!(((key6 === "hosts") || (key6 === "find_top")) || (key6 === "rules"))){
const err118 = {instancePath:instancePath+"/lint",schemaPath:"#/properties/lint/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.lint,data:data59};
if(vErrors === null){
vErrors = [err118];
}
else {
vErrors.push(err118);
}
errors++;
}
}
if(data59.hosts !== undefined){
let data60 = data59.hosts;
if(Array.isArray(data60)){
const len8 = data60.length;
for(let i8=0; i8<len8; i8++){
let data61 = data60[i8];
if(!((((((((data61 === "claude") || (data61 === "openai")) || (data61 === "vscode")) || (data61 === "cursor")) || (data61 === "gemini")) || (data61 === "bedrock")) || (data61 === "claude-directory")) || (data61 === "chatgpt-directory"))){
const err119 = {instancePath:instancePath+"/lint/hosts/" + i8,schemaPath:"#/properties/lint/properties/hosts/items/enum",keyword:"enum",params:{allowedValues: schema11.properties.lint.properties.hosts.items.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.lint.properties.hosts.items.enum,parentSchema:schema11.properties.lint.properties.hosts.items,data:data61};
if(vErrors === null){
vErrors = [err119];
}
else {
vErrors.push(err119);
}
errors++;
}
}
}
else {
const err120 = {instancePath:instancePath+"/lint/hosts",schemaPath:"#/properties/lint/properties/hosts/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.lint.properties.hosts.type,parentSchema:schema11.properties.lint.properties.hosts,data:data60};
if(vErrors === null){
vErrors = [err120];
}
else {
vErrors.push(err120);
}
errors++;
}
}
if(data59.find_top !== undefined){
let data62 = data59.find_top;
if(!((typeof data62 == "number") && (!(data62 % 1) && !isNaN(data62)))){
const err121 = {instancePath:instancePath+"/lint/find_top",schemaPath:"#/properties/lint/properties/find_top/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.lint.properties.find_top.type,parentSchema:schema11.properties.lint.properties.find_top,data:data62};
if(vErrors === null){
vErrors = [err121];
}
else {
vErrors.push(err121);
}
errors++;
}
if(typeof data62 == "number"){
if(data62 > 2147483647 || isNaN(data62)){
const err122 = {instancePath:instancePath+"/lint/find_top",schemaPath:"#/properties/lint/properties/find_top/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.lint.properties.find_top,data:data62};
if(vErrors === null){
vErrors = [err122];
}
else {
vErrors.push(err122);
}
errors++;
}
if(data62 < 1 || isNaN(data62)){
const err123 = {instancePath:instancePath+"/lint/find_top",schemaPath:"#/properties/lint/properties/find_top/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.lint.properties.find_top,data:data62};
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
if(data59.rules !== undefined){
let data63 = data59.rules;
if(data63 && typeof data63 == "object" && !Array.isArray(data63)){
for(const key7 in data63){
let data64 = data63[key7];
if(!(((data64 === "error") || (data64 === "warn")) || (data64 === "off"))){
const err124 = {instancePath:instancePath+"/lint/rules/" + key7.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/lint/properties/rules/additionalProperties/enum",keyword:"enum",params:{allowedValues: schema11.properties.lint.properties.rules.additionalProperties.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.lint.properties.rules.additionalProperties.enum,parentSchema:schema11.properties.lint.properties.rules.additionalProperties,data:data64};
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
else {
const err125 = {instancePath:instancePath+"/lint/rules",schemaPath:"#/properties/lint/properties/rules/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.lint.properties.rules.type,parentSchema:schema11.properties.lint.properties.rules,data:data63};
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
const err126 = {instancePath:instancePath+"/lint",schemaPath:"#/properties/lint/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.lint.type,parentSchema:schema11.properties.lint,data:data59};
if(vErrors === null){
vErrors = [err126];
}
else {
vErrors.push(err126);
}
errors++;
}
}
if(data.diff !== undefined){
let data65 = data.diff;
if(data65 && typeof data65 == "object" && !Array.isArray(data65)){
for(const key8 in data65){
if(!(key8 === "accept")){
const err127 = {instancePath:instancePath+"/diff",schemaPath:"#/properties/diff/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key8},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.diff,data:data65};
if(vErrors === null){
vErrors = [err127];
}
else {
vErrors.push(err127);
}
errors++;
}
}
if(data65.accept !== undefined){
let data66 = data65.accept;
if(Array.isArray(data66)){
const len9 = data66.length;
for(let i9=0; i9<len9; i9++){
let data67 = data66[i9];
if(typeof data67 === "string"){
if(func3(data67) < 1){
const err128 = {instancePath:instancePath+"/diff/accept/" + i9,schemaPath:"#/properties/diff/properties/accept/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.diff.properties.accept.items,data:data67};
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
const err129 = {instancePath:instancePath+"/diff/accept/" + i9,schemaPath:"#/properties/diff/properties/accept/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.diff.properties.accept.items.type,parentSchema:schema11.properties.diff.properties.accept.items,data:data67};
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
const err130 = {instancePath:instancePath+"/diff/accept",schemaPath:"#/properties/diff/properties/accept/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.diff.properties.accept.type,parentSchema:schema11.properties.diff.properties.accept,data:data66};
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
const err131 = {instancePath:instancePath+"/diff",schemaPath:"#/properties/diff/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.diff.type,parentSchema:schema11.properties.diff,data:data65};
if(vErrors === null){
vErrors = [err131];
}
else {
vErrors.push(err131);
}
errors++;
}
}
if(data.profiles !== undefined){
let data68 = data.profiles;
if(data68 && typeof data68 == "object" && !Array.isArray(data68)){
for(const key9 in data68){
let data69 = data68[key9];
if(data69 && typeof data69 == "object" && !Array.isArray(data69)){
for(const key10 in data69){
if(!((((key10 === "description") || (key10 === "with")) || (key10 === "without")) || (key10 === "max_tokens"))){
const err132 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/profiles/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key10},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.profiles.additionalProperties,data:data69};
if(vErrors === null){
vErrors = [err132];
}
else {
vErrors.push(err132);
}
errors++;
}
}
if(data69.description !== undefined){
let data70 = data69.description;
if(typeof data70 !== "string"){
const err133 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/profiles/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.profiles.additionalProperties.properties.description.type,parentSchema:schema11.properties.profiles.additionalProperties.properties.description,data:data70};
if(vErrors === null){
vErrors = [err133];
}
else {
vErrors.push(err133);
}
errors++;
}
}
if(data69.with !== undefined){
let data71 = data69.with;
if(Array.isArray(data71)){
const len10 = data71.length;
for(let i10=0; i10<len10; i10++){
let data72 = data71[i10];
if(typeof data72 === "string"){
if(func3(data72) < 1){
const err134 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/with/" + i10,schemaPath:"#/properties/profiles/additionalProperties/properties/with/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.profiles.additionalProperties.properties.with.items,data:data72};
if(vErrors === null){
vErrors = [err134];
}
else {
vErrors.push(err134);
}
errors++;
}
}
else {
const err135 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/with/" + i10,schemaPath:"#/properties/profiles/additionalProperties/properties/with/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.profiles.additionalProperties.properties.with.items.type,parentSchema:schema11.properties.profiles.additionalProperties.properties.with.items,data:data72};
if(vErrors === null){
vErrors = [err135];
}
else {
vErrors.push(err135);
}
errors++;
}
}
}
else {
const err136 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/with",schemaPath:"#/properties/profiles/additionalProperties/properties/with/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.profiles.additionalProperties.properties.with.type,parentSchema:schema11.properties.profiles.additionalProperties.properties.with,data:data71};
if(vErrors === null){
vErrors = [err136];
}
else {
vErrors.push(err136);
}
errors++;
}
}
if(data69.without !== undefined){
let data73 = data69.without;
if(Array.isArray(data73)){
const len11 = data73.length;
for(let i11=0; i11<len11; i11++){
let data74 = data73[i11];
if(typeof data74 === "string"){
if(func3(data74) < 1){
const err137 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/without/" + i11,schemaPath:"#/properties/profiles/additionalProperties/properties/without/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.profiles.additionalProperties.properties.without.items,data:data74};
if(vErrors === null){
vErrors = [err137];
}
else {
vErrors.push(err137);
}
errors++;
}
}
else {
const err138 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/without/" + i11,schemaPath:"#/properties/profiles/additionalProperties/properties/without/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.profiles.additionalProperties.properties.without.items.type,parentSchema:schema11.properties.profiles.additionalProperties.properties.without.items,data:data74};
if(vErrors === null){
vErrors = [err138];
}
else {
vErrors.push(err138);
}
errors++;
}
}
}
else {
const err139 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/without",schemaPath:"#/properties/profiles/additionalProperties/properties/without/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.profiles.additionalProperties.properties.without.type,parentSchema:schema11.properties.profiles.additionalProperties.properties.without,data:data73};
if(vErrors === null){
vErrors = [err139];
}
else {
vErrors.push(err139);
}
errors++;
}
}
if(data69.max_tokens !== undefined){
let data75 = data69.max_tokens;
if(!((typeof data75 == "number") && (!(data75 % 1) && !isNaN(data75)))){
const err140 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/properties/profiles/additionalProperties/properties/max_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.profiles.additionalProperties.properties.max_tokens.type,parentSchema:schema11.properties.profiles.additionalProperties.properties.max_tokens,data:data75};
if(vErrors === null){
vErrors = [err140];
}
else {
vErrors.push(err140);
}
errors++;
}
if(typeof data75 == "number"){
if(data75 > 2147483647 || isNaN(data75)){
const err141 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/properties/profiles/additionalProperties/properties/max_tokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.profiles.additionalProperties.properties.max_tokens,data:data75};
if(vErrors === null){
vErrors = [err141];
}
else {
vErrors.push(err141);
}
errors++;
}
if(data75 < 1 || isNaN(data75)){
const err142 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/properties/profiles/additionalProperties/properties/max_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.profiles.additionalProperties.properties.max_tokens,data:data75};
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
}
else {
const err143 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/profiles/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.profiles.additionalProperties.type,parentSchema:schema11.properties.profiles.additionalProperties,data:data69};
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
const err144 = {instancePath:instancePath+"/profiles",schemaPath:"#/properties/profiles/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.profiles.type,parentSchema:schema11.properties.profiles,data:data68};
if(vErrors === null){
vErrors = [err144];
}
else {
vErrors.push(err144);
}
errors++;
}
}
if(data.presets !== undefined){
let data76 = data.presets;
if(data76 && typeof data76 == "object" && !Array.isArray(data76)){
for(const key11 in data76){
let data77 = data76[key11];
if(data77 && typeof data77 == "object" && !Array.isArray(data77)){
for(const key12 in data77){
if(!((((key12 === "description") || (key12 === "with")) || (key12 === "without")) || (key12 === "max_tokens"))){
const err145 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/presets/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key12},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.presets.additionalProperties,data:data77};
if(vErrors === null){
vErrors = [err145];
}
else {
vErrors.push(err145);
}
errors++;
}
}
if(data77.description !== undefined){
let data78 = data77.description;
if(typeof data78 !== "string"){
const err146 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/presets/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.presets.additionalProperties.properties.description.type,parentSchema:schema11.properties.presets.additionalProperties.properties.description,data:data78};
if(vErrors === null){
vErrors = [err146];
}
else {
vErrors.push(err146);
}
errors++;
}
}
if(data77.with !== undefined){
let data79 = data77.with;
if(Array.isArray(data79)){
const len12 = data79.length;
for(let i12=0; i12<len12; i12++){
let data80 = data79[i12];
if(typeof data80 === "string"){
if(func3(data80) < 1){
const err147 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/with/" + i12,schemaPath:"#/properties/presets/additionalProperties/properties/with/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.presets.additionalProperties.properties.with.items,data:data80};
if(vErrors === null){
vErrors = [err147];
}
else {
vErrors.push(err147);
}
errors++;
}
}
else {
const err148 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/with/" + i12,schemaPath:"#/properties/presets/additionalProperties/properties/with/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.presets.additionalProperties.properties.with.items.type,parentSchema:schema11.properties.presets.additionalProperties.properties.with.items,data:data80};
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
const err149 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/with",schemaPath:"#/properties/presets/additionalProperties/properties/with/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.presets.additionalProperties.properties.with.type,parentSchema:schema11.properties.presets.additionalProperties.properties.with,data:data79};
if(vErrors === null){
vErrors = [err149];
}
else {
vErrors.push(err149);
}
errors++;
}
}
if(data77.without !== undefined){
let data81 = data77.without;
if(Array.isArray(data81)){
const len13 = data81.length;
for(let i13=0; i13<len13; i13++){
let data82 = data81[i13];
if(typeof data82 === "string"){
if(func3(data82) < 1){
const err150 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/without/" + i13,schemaPath:"#/properties/presets/additionalProperties/properties/without/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.presets.additionalProperties.properties.without.items,data:data82};
if(vErrors === null){
vErrors = [err150];
}
else {
vErrors.push(err150);
}
errors++;
}
}
else {
const err151 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/without/" + i13,schemaPath:"#/properties/presets/additionalProperties/properties/without/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.presets.additionalProperties.properties.without.items.type,parentSchema:schema11.properties.presets.additionalProperties.properties.without.items,data:data82};
if(vErrors === null){
vErrors = [err151];
}
else {
vErrors.push(err151);
}
errors++;
}
}
}
else {
const err152 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/without",schemaPath:"#/properties/presets/additionalProperties/properties/without/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.presets.additionalProperties.properties.without.type,parentSchema:schema11.properties.presets.additionalProperties.properties.without,data:data81};
if(vErrors === null){
vErrors = [err152];
}
else {
vErrors.push(err152);
}
errors++;
}
}
if(data77.max_tokens !== undefined){
let data83 = data77.max_tokens;
if(!((typeof data83 == "number") && (!(data83 % 1) && !isNaN(data83)))){
const err153 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/properties/presets/additionalProperties/properties/max_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.presets.additionalProperties.properties.max_tokens.type,parentSchema:schema11.properties.presets.additionalProperties.properties.max_tokens,data:data83};
if(vErrors === null){
vErrors = [err153];
}
else {
vErrors.push(err153);
}
errors++;
}
if(typeof data83 == "number"){
if(data83 > 2147483647 || isNaN(data83)){
const err154 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/properties/presets/additionalProperties/properties/max_tokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.presets.additionalProperties.properties.max_tokens,data:data83};
if(vErrors === null){
vErrors = [err154];
}
else {
vErrors.push(err154);
}
errors++;
}
if(data83 < 1 || isNaN(data83)){
const err155 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/properties/presets/additionalProperties/properties/max_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.presets.additionalProperties.properties.max_tokens,data:data83};
if(vErrors === null){
vErrors = [err155];
}
else {
vErrors.push(err155);
}
errors++;
}
}
}
}
else {
const err156 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/presets/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.presets.additionalProperties.type,parentSchema:schema11.properties.presets.additionalProperties,data:data77};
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
const err157 = {instancePath:instancePath+"/presets",schemaPath:"#/properties/presets/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.presets.type,parentSchema:schema11.properties.presets,data:data76};
if(vErrors === null){
vErrors = [err157];
}
else {
vErrors.push(err157);
}
errors++;
}
}
if(data.schemas !== undefined){
let data84 = data.schemas;
if(data84 && typeof data84 == "object" && !Array.isArray(data84)){
for(const key13 in data84){
let data85 = data84[key13];
if((!(data85 && typeof data85 == "object" && !Array.isArray(data85))) && (typeof data85 !== "string")){
const err158 = {instancePath:instancePath+"/schemas/" + key13.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/schemas/additionalProperties/type",keyword:"type",params:{type: schema11.properties.schemas.additionalProperties.type},message:"must be object,string",schema:schema11.properties.schemas.additionalProperties.type,parentSchema:schema11.properties.schemas.additionalProperties,data:data85};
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
const err159 = {instancePath:instancePath+"/schemas",schemaPath:"#/properties/schemas/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.schemas.type,parentSchema:schema11.properties.schemas,data:data84};
if(vErrors === null){
vErrors = [err159];
}
else {
vErrors.push(err159);
}
errors++;
}
}
if(data.annotations !== undefined){
let data86 = data.annotations;
if(data86 && typeof data86 == "object" && !Array.isArray(data86)){
for(const key14 in data86){
let data87 = data86[key14];
if(data87 && typeof data87 == "object" && !Array.isArray(data87)){
for(const key15 in data87){
if(!((((((key15 === "read_only") || (key15 === "destructive")) || (key15 === "idempotent")) || (key15 === "open_world")) || (key15 === "title")) || (key15 === "tier"))){
const err160 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/annotations/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key15},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.annotations.additionalProperties,data:data87};
if(vErrors === null){
vErrors = [err160];
}
else {
vErrors.push(err160);
}
errors++;
}
}
if(data87.read_only !== undefined){
let data88 = data87.read_only;
if(typeof data88 !== "boolean"){
const err161 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/read_only",schemaPath:"#/properties/annotations/additionalProperties/properties/read_only/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.annotations.additionalProperties.properties.read_only.type,parentSchema:schema11.properties.annotations.additionalProperties.properties.read_only,data:data88};
if(vErrors === null){
vErrors = [err161];
}
else {
vErrors.push(err161);
}
errors++;
}
}
if(data87.destructive !== undefined){
let data89 = data87.destructive;
if(typeof data89 !== "boolean"){
const err162 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/destructive",schemaPath:"#/properties/annotations/additionalProperties/properties/destructive/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.annotations.additionalProperties.properties.destructive.type,parentSchema:schema11.properties.annotations.additionalProperties.properties.destructive,data:data89};
if(vErrors === null){
vErrors = [err162];
}
else {
vErrors.push(err162);
}
errors++;
}
}
if(data87.idempotent !== undefined){
let data90 = data87.idempotent;
if(typeof data90 !== "boolean"){
const err163 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/idempotent",schemaPath:"#/properties/annotations/additionalProperties/properties/idempotent/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.annotations.additionalProperties.properties.idempotent.type,parentSchema:schema11.properties.annotations.additionalProperties.properties.idempotent,data:data90};
if(vErrors === null){
vErrors = [err163];
}
else {
vErrors.push(err163);
}
errors++;
}
}
if(data87.open_world !== undefined){
let data91 = data87.open_world;
if(typeof data91 !== "boolean"){
const err164 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/open_world",schemaPath:"#/properties/annotations/additionalProperties/properties/open_world/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.annotations.additionalProperties.properties.open_world.type,parentSchema:schema11.properties.annotations.additionalProperties.properties.open_world,data:data91};
if(vErrors === null){
vErrors = [err164];
}
else {
vErrors.push(err164);
}
errors++;
}
}
if(data87.title !== undefined){
let data92 = data87.title;
if(typeof data92 !== "string"){
const err165 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/title",schemaPath:"#/properties/annotations/additionalProperties/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.annotations.additionalProperties.properties.title.type,parentSchema:schema11.properties.annotations.additionalProperties.properties.title,data:data92};
if(vErrors === null){
vErrors = [err165];
}
else {
vErrors.push(err165);
}
errors++;
}
}
if(data87.tier !== undefined){
let data93 = data87.tier;
if(typeof data93 === "string"){
if(func3(data93) < 1){
const err166 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/tier",schemaPath:"#/properties/annotations/additionalProperties/properties/tier/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.annotations.additionalProperties.properties.tier,data:data93};
if(vErrors === null){
vErrors = [err166];
}
else {
vErrors.push(err166);
}
errors++;
}
}
else {
const err167 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/tier",schemaPath:"#/properties/annotations/additionalProperties/properties/tier/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.annotations.additionalProperties.properties.tier.type,parentSchema:schema11.properties.annotations.additionalProperties.properties.tier,data:data93};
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
const err168 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/annotations/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.annotations.additionalProperties.type,parentSchema:schema11.properties.annotations.additionalProperties,data:data87};
if(vErrors === null){
vErrors = [err168];
}
else {
vErrors.push(err168);
}
errors++;
}
}
}
else {
const err169 = {instancePath:instancePath+"/annotations",schemaPath:"#/properties/annotations/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.annotations.type,parentSchema:schema11.properties.annotations,data:data86};
if(vErrors === null){
vErrors = [err169];
}
else {
vErrors.push(err169);
}
errors++;
}
}
if(data.fields !== undefined){
let data94 = data.fields;
if(data94 && typeof data94 == "object" && !Array.isArray(data94)){
for(const key16 in data94){
let data95 = data94[key16];
if((!(data95 && typeof data95 == "object" && !Array.isArray(data95))) && (typeof data95 !== "string")){
const err170 = {instancePath:instancePath+"/fields/" + key16.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/fields/additionalProperties/type",keyword:"type",params:{type: schema11.properties.fields.additionalProperties.type},message:"must be object,string",schema:schema11.properties.fields.additionalProperties.type,parentSchema:schema11.properties.fields.additionalProperties,data:data95};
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
const err171 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.fields.type,parentSchema:schema11.properties.fields,data:data94};
if(vErrors === null){
vErrors = [err171];
}
else {
vErrors.push(err171);
}
errors++;
}
}
if(data.sources !== undefined){
let data96 = data.sources;
if(data96 && typeof data96 == "object" && !Array.isArray(data96)){
for(const key17 in data96){
let data97 = data96[key17];
if(data97 && typeof data97 == "object" && !Array.isArray(data97)){
for(const key18 in data97){
if(!(func2.call(schema11.properties.sources.additionalProperties.properties, key18))){
const err172 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/sources/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key18},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.sources.additionalProperties,data:data97};
if(vErrors === null){
vErrors = [err172];
}
else {
vErrors.push(err172);
}
errors++;
}
}
if(data97.command !== undefined){
let data98 = data97.command;
if(Array.isArray(data98)){
if(data98.length < 1){
const err173 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/command",schemaPath:"#/properties/sources/additionalProperties/properties/command/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.command,data:data98};
if(vErrors === null){
vErrors = [err173];
}
else {
vErrors.push(err173);
}
errors++;
}
const len14 = data98.length;
for(let i14=0; i14<len14; i14++){
let data99 = data98[i14];
if(typeof data99 !== "string"){
const err174 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/command/" + i14,schemaPath:"#/properties/sources/additionalProperties/properties/command/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.command.items.type,parentSchema:schema11.properties.sources.additionalProperties.properties.command.items,data:data99};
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
const err175 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/command",schemaPath:"#/properties/sources/additionalProperties/properties/command/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.sources.additionalProperties.properties.command.type,parentSchema:schema11.properties.sources.additionalProperties.properties.command,data:data98};
if(vErrors === null){
vErrors = [err175];
}
else {
vErrors.push(err175);
}
errors++;
}
}
if(data97.env !== undefined){
let data100 = data97.env;
if(data100 && typeof data100 == "object" && !Array.isArray(data100)){
for(const key19 in data100){
let data101 = data100[key19];
if(typeof data101 !== "string"){
const err176 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/env/" + key19.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/sources/additionalProperties/properties/env/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.env.additionalProperties.type,parentSchema:schema11.properties.sources.additionalProperties.properties.env.additionalProperties,data:data101};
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
const err177 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/env",schemaPath:"#/properties/sources/additionalProperties/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.sources.additionalProperties.properties.env.type,parentSchema:schema11.properties.sources.additionalProperties.properties.env,data:data100};
if(vErrors === null){
vErrors = [err177];
}
else {
vErrors.push(err177);
}
errors++;
}
}
if(data97.cwd !== undefined){
let data102 = data97.cwd;
if(typeof data102 === "string"){
if(func3(data102) < 1){
const err178 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/cwd",schemaPath:"#/properties/sources/additionalProperties/properties/cwd/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.cwd,data:data102};
if(vErrors === null){
vErrors = [err178];
}
else {
vErrors.push(err178);
}
errors++;
}
}
else {
const err179 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/cwd",schemaPath:"#/properties/sources/additionalProperties/properties/cwd/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.cwd.type,parentSchema:schema11.properties.sources.additionalProperties.properties.cwd,data:data102};
if(vErrors === null){
vErrors = [err179];
}
else {
vErrors.push(err179);
}
errors++;
}
}
if(data97.url !== undefined){
let data103 = data97.url;
if(typeof data103 === "string"){
if(func3(data103) < 1){
const err180 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/url",schemaPath:"#/properties/sources/additionalProperties/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.url,data:data103};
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
const err181 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/url",schemaPath:"#/properties/sources/additionalProperties/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.url.type,parentSchema:schema11.properties.sources.additionalProperties.properties.url,data:data103};
if(vErrors === null){
vErrors = [err181];
}
else {
vErrors.push(err181);
}
errors++;
}
}
if(data97.headers !== undefined){
let data104 = data97.headers;
if(data104 && typeof data104 == "object" && !Array.isArray(data104)){
for(const key20 in data104){
let data105 = data104[key20];
if(typeof data105 !== "string"){
const err182 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers/" + key20.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/sources/additionalProperties/properties/headers/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.headers.additionalProperties.type,parentSchema:schema11.properties.sources.additionalProperties.properties.headers.additionalProperties,data:data105};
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
const err183 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers",schemaPath:"#/properties/sources/additionalProperties/properties/headers/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.sources.additionalProperties.properties.headers.type,parentSchema:schema11.properties.sources.additionalProperties.properties.headers,data:data104};
if(vErrors === null){
vErrors = [err183];
}
else {
vErrors.push(err183);
}
errors++;
}
}
if(data97.auth !== undefined){
let data106 = data97.auth;
if(data106 && typeof data106 == "object" && !Array.isArray(data106)){
for(const key21 in data106){
if(!(func2.call(schema11.properties.sources.additionalProperties.properties.auth.properties, key21))){
const err184 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth",schemaPath:"#/properties/sources/additionalProperties/properties/auth/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key21},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.sources.additionalProperties.properties.auth,data:data106};
if(vErrors === null){
vErrors = [err184];
}
else {
vErrors.push(err184);
}
errors++;
}
}
if(data106.bearer !== undefined){
let data107 = data106.bearer;
if(typeof data107 === "string"){
if(func3(data107) < 1){
const err185 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/bearer",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/bearer/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.bearer,data:data107};
if(vErrors === null){
vErrors = [err185];
}
else {
vErrors.push(err185);
}
errors++;
}
}
else {
const err186 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/bearer",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/bearer/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.bearer.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.bearer,data:data107};
if(vErrors === null){
vErrors = [err186];
}
else {
vErrors.push(err186);
}
errors++;
}
}
if(data106.user !== undefined){
let data108 = data106.user;
if(typeof data108 !== "string"){
const err187 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/user",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/user/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.user.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.user,data:data108};
if(vErrors === null){
vErrors = [err187];
}
else {
vErrors.push(err187);
}
errors++;
}
}
if(data106.password !== undefined){
let data109 = data106.password;
if(typeof data109 !== "string"){
const err188 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/password",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/password/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.password.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.password,data:data109};
if(vErrors === null){
vErrors = [err188];
}
else {
vErrors.push(err188);
}
errors++;
}
}
if(data106.token_url !== undefined){
let data110 = data106.token_url;
if(typeof data110 === "string"){
if(func3(data110) < 1){
const err189 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/token_url",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/token_url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.token_url,data:data110};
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
const err190 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/token_url",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/token_url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.token_url.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.token_url,data:data110};
if(vErrors === null){
vErrors = [err190];
}
else {
vErrors.push(err190);
}
errors++;
}
}
if(data106.client_id !== undefined){
let data111 = data106.client_id;
if(typeof data111 === "string"){
if(func3(data111) < 1){
const err191 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_id",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/client_id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.client_id,data:data111};
if(vErrors === null){
vErrors = [err191];
}
else {
vErrors.push(err191);
}
errors++;
}
}
else {
const err192 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_id",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/client_id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.client_id.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.client_id,data:data111};
if(vErrors === null){
vErrors = [err192];
}
else {
vErrors.push(err192);
}
errors++;
}
}
if(data106.client_secret !== undefined){
let data112 = data106.client_secret;
if(typeof data112 === "string"){
if(func3(data112) < 1){
const err193 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_secret",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/client_secret/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.client_secret,data:data112};
if(vErrors === null){
vErrors = [err193];
}
else {
vErrors.push(err193);
}
errors++;
}
}
else {
const err194 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_secret",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/client_secret/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.client_secret.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.client_secret,data:data112};
if(vErrors === null){
vErrors = [err194];
}
else {
vErrors.push(err194);
}
errors++;
}
}
if(data106.scopes !== undefined){
let data113 = data106.scopes;
if(Array.isArray(data113)){
const len15 = data113.length;
for(let i15=0; i15<len15; i15++){
let data114 = data113[i15];
if(typeof data114 === "string"){
if(func3(data114) < 1){
const err195 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes/" + i15,schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.scopes.items,data:data114};
if(vErrors === null){
vErrors = [err195];
}
else {
vErrors.push(err195);
}
errors++;
}
}
else {
const err196 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes/" + i15,schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.scopes.items.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.scopes.items,data:data114};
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
const err197 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.scopes.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.scopes,data:data113};
if(vErrors === null){
vErrors = [err197];
}
else {
vErrors.push(err197);
}
errors++;
}
}
if(data106.audience !== undefined){
let data115 = data106.audience;
if(typeof data115 === "string"){
if(func3(data115) < 1){
const err198 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/audience",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/audience/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.audience,data:data115};
if(vErrors === null){
vErrors = [err198];
}
else {
vErrors.push(err198);
}
errors++;
}
}
else {
const err199 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/audience",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/audience/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.audience.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.audience,data:data115};
if(vErrors === null){
vErrors = [err199];
}
else {
vErrors.push(err199);
}
errors++;
}
}
if(data106.resource !== undefined){
let data116 = data106.resource;
if(typeof data116 !== "string"){
const err200 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/resource",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/resource/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.resource.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.resource,data:data116};
if(vErrors === null){
vErrors = [err200];
}
else {
vErrors.push(err200);
}
errors++;
}
}
if(data106.as_caller !== undefined){
let data117 = data106.as_caller;
if(typeof data117 !== "boolean"){
const err201 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/as_caller",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/as_caller/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.as_caller.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.as_caller,data:data117};
if(vErrors === null){
vErrors = [err201];
}
else {
vErrors.push(err201);
}
errors++;
}
}
if(data106.handler !== undefined){
let data118 = data106.handler;
if(typeof data118 === "string"){
if(func3(data118) < 1){
const err202 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/handler",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/handler/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.handler,data:data118};
if(vErrors === null){
vErrors = [err202];
}
else {
vErrors.push(err202);
}
errors++;
}
}
else {
const err203 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/handler",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/handler/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.handler.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.handler,data:data118};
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
const err204 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth",schemaPath:"#/properties/sources/additionalProperties/properties/auth/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.sources.additionalProperties.properties.auth.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth,data:data106};
if(vErrors === null){
vErrors = [err204];
}
else {
vErrors.push(err204);
}
errors++;
}
}
if(data97.interactions !== undefined){
let data119 = data97.interactions;
if(Array.isArray(data119)){
const len16 = data119.length;
for(let i16=0; i16<len16; i16++){
let data120 = data119[i16];
if(!((data120 === "sampling") || (data120 === "roots"))){
const err205 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/interactions/" + i16,schemaPath:"#/properties/sources/additionalProperties/properties/interactions/items/enum",keyword:"enum",params:{allowedValues: schema11.properties.sources.additionalProperties.properties.interactions.items.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.sources.additionalProperties.properties.interactions.items.enum,parentSchema:schema11.properties.sources.additionalProperties.properties.interactions.items,data:data120};
if(vErrors === null){
vErrors = [err205];
}
else {
vErrors.push(err205);
}
errors++;
}
}
}
else {
const err206 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/interactions",schemaPath:"#/properties/sources/additionalProperties/properties/interactions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.sources.additionalProperties.properties.interactions.type,parentSchema:schema11.properties.sources.additionalProperties.properties.interactions,data:data119};
if(vErrors === null){
vErrors = [err206];
}
else {
vErrors.push(err206);
}
errors++;
}
}
if(data97.mirror !== undefined){
let data121 = data97.mirror;
if(typeof data121 !== "boolean"){
const err207 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/mirror",schemaPath:"#/properties/sources/additionalProperties/properties/mirror/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.sources.additionalProperties.properties.mirror.type,parentSchema:schema11.properties.sources.additionalProperties.properties.mirror,data:data121};
if(vErrors === null){
vErrors = [err207];
}
else {
vErrors.push(err207);
}
errors++;
}
}
if(data97.variants !== undefined){
let data122 = data97.variants;
if(data122 && typeof data122 == "object" && !Array.isArray(data122)){
for(const key22 in data122){
let data123 = data122[key22];
if(data123 && typeof data123 == "object" && !Array.isArray(data123)){
for(const key23 in data123){
if(!((key23 === "env") || (key23 === "args"))){
const err208 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants/" + key22.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/sources/additionalProperties/properties/variants/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key23},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties,data:data123};
if(vErrors === null){
vErrors = [err208];
}
else {
vErrors.push(err208);
}
errors++;
}
}
if(data123.env !== undefined){
let data124 = data123.env;
if(data124 && typeof data124 == "object" && !Array.isArray(data124)){
for(const key24 in data124){
let data125 = data124[key24];
if(typeof data125 !== "string"){
const err209 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants/" + key22.replace(/~/g, "~0").replace(/\//g, "~1")+"/env/" + key24.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/sources/additionalProperties/properties/variants/additionalProperties/properties/env/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.properties.env.additionalProperties.type,parentSchema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.properties.env.additionalProperties,data:data125};
if(vErrors === null){
vErrors = [err209];
}
else {
vErrors.push(err209);
}
errors++;
}
}
}
else {
const err210 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants/" + key22.replace(/~/g, "~0").replace(/\//g, "~1")+"/env",schemaPath:"#/properties/sources/additionalProperties/properties/variants/additionalProperties/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.properties.env.type,parentSchema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.properties.env,data:data124};
if(vErrors === null){
vErrors = [err210];
}
else {
vErrors.push(err210);
}
errors++;
}
}
if(data123.args !== undefined){
let data126 = data123.args;
if(Array.isArray(data126)){
const len17 = data126.length;
for(let i17=0; i17<len17; i17++){
let data127 = data126[i17];
if(typeof data127 !== "string"){
const err211 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants/" + key22.replace(/~/g, "~0").replace(/\//g, "~1")+"/args/" + i17,schemaPath:"#/properties/sources/additionalProperties/properties/variants/additionalProperties/properties/args/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.properties.args.items.type,parentSchema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.properties.args.items,data:data127};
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
const err212 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants/" + key22.replace(/~/g, "~0").replace(/\//g, "~1")+"/args",schemaPath:"#/properties/sources/additionalProperties/properties/variants/additionalProperties/properties/args/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.properties.args.type,parentSchema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.properties.args,data:data126};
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
const err213 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants/" + key22.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/sources/additionalProperties/properties/variants/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.type,parentSchema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties,data:data123};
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
const err214 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants",schemaPath:"#/properties/sources/additionalProperties/properties/variants/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.sources.additionalProperties.properties.variants.type,parentSchema:schema11.properties.sources.additionalProperties.properties.variants,data:data122};
if(vErrors === null){
vErrors = [err214];
}
else {
vErrors.push(err214);
}
errors++;
}
}
}
else {
const err215 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/sources/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.sources.additionalProperties.type,parentSchema:schema11.properties.sources.additionalProperties,data:data97};
if(vErrors === null){
vErrors = [err215];
}
else {
vErrors.push(err215);
}
errors++;
}
}
}
else {
const err216 = {instancePath:instancePath+"/sources",schemaPath:"#/properties/sources/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.sources.type,parentSchema:schema11.properties.sources,data:data96};
if(vErrors === null){
vErrors = [err216];
}
else {
vErrors.push(err216);
}
errors++;
}
}
if(data.include !== undefined){
let data128 = data.include;
if(Array.isArray(data128)){
const len18 = data128.length;
for(let i18=0; i18<len18; i18++){
let data129 = data128[i18];
if(typeof data129 === "string"){
if(func3(data129) < 1){
const err217 = {instancePath:instancePath+"/include/" + i18,schemaPath:"#/properties/include/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.include.items,data:data129};
if(vErrors === null){
vErrors = [err217];
}
else {
vErrors.push(err217);
}
errors++;
}
}
else {
const err218 = {instancePath:instancePath+"/include/" + i18,schemaPath:"#/properties/include/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.include.items.type,parentSchema:schema11.properties.include.items,data:data129};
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
const err219 = {instancePath:instancePath+"/include",schemaPath:"#/properties/include/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.include.type,parentSchema:schema11.properties.include,data:data128};
if(vErrors === null){
vErrors = [err219];
}
else {
vErrors.push(err219);
}
errors++;
}
}
if(data.config !== undefined){
let data130 = data.config;
if(data130 && typeof data130 == "object" && !Array.isArray(data130)){
for(const key25 in data130){
let data131 = data130[key25];
if(data131 && typeof data131 == "object" && !Array.isArray(data131)){
for(const key26 in data131){
if(!(func2.call(schema11.properties.config.additionalProperties.properties, key26))){
const err220 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/config/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key26},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.config.additionalProperties,data:data131};
if(vErrors === null){
vErrors = [err220];
}
else {
vErrors.push(err220);
}
errors++;
}
}
if(data131.description !== undefined){
let data132 = data131.description;
if(typeof data132 !== "string"){
const err221 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/config/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.config.additionalProperties.properties.description.type,parentSchema:schema11.properties.config.additionalProperties.properties.description,data:data132};
if(vErrors === null){
vErrors = [err221];
}
else {
vErrors.push(err221);
}
errors++;
}
}
if(data131.type !== undefined){
let data133 = data131.type;
if(!((((data133 === "string") || (data133 === "path")) || (data133 === "integer")) || (data133 === "boolean"))){
const err222 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/type",schemaPath:"#/properties/config/additionalProperties/properties/type/enum",keyword:"enum",params:{allowedValues: schema11.properties.config.additionalProperties.properties.type.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.config.additionalProperties.properties.type.enum,parentSchema:schema11.properties.config.additionalProperties.properties.type,data:data133};
if(vErrors === null){
vErrors = [err222];
}
else {
vErrors.push(err222);
}
errors++;
}
}
if(data131.list !== undefined){
let data134 = data131.list;
if(typeof data134 !== "boolean"){
const err223 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/list",schemaPath:"#/properties/config/additionalProperties/properties/list/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.config.additionalProperties.properties.list.type,parentSchema:schema11.properties.config.additionalProperties.properties.list,data:data134};
if(vErrors === null){
vErrors = [err223];
}
else {
vErrors.push(err223);
}
errors++;
}
}
if(data131.argument !== undefined){
let data135 = data131.argument;
if(typeof data135 !== "boolean"){
const err224 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/argument",schemaPath:"#/properties/config/additionalProperties/properties/argument/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.config.additionalProperties.properties.argument.type,parentSchema:schema11.properties.config.additionalProperties.properties.argument,data:data135};
if(vErrors === null){
vErrors = [err224];
}
else {
vErrors.push(err224);
}
errors++;
}
}
if(data131.default !== undefined){
let data136 = data131.default;
if((((typeof data136 !== "string") && (!((typeof data136 == "number") && (!(data136 % 1) && !isNaN(data136))))) && (typeof data136 !== "boolean")) && (!(Array.isArray(data136)))){
const err225 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/default",schemaPath:"#/properties/config/additionalProperties/properties/default/type",keyword:"type",params:{type: schema11.properties.config.additionalProperties.properties.default.type},message:"must be string,integer,boolean,array",schema:schema11.properties.config.additionalProperties.properties.default.type,parentSchema:schema11.properties.config.additionalProperties.properties.default,data:data136};
if(vErrors === null){
vErrors = [err225];
}
else {
vErrors.push(err225);
}
errors++;
}
if(Array.isArray(data136)){
const len19 = data136.length;
for(let i19=0; i19<len19; i19++){
let data137 = data136[i19];
if(((typeof data137 !== "string") && (!((typeof data137 == "number") && (!(data137 % 1) && !isNaN(data137))))) && (typeof data137 !== "boolean")){
const err226 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/default/" + i19,schemaPath:"#/properties/config/additionalProperties/properties/default/items/type",keyword:"type",params:{type: schema11.properties.config.additionalProperties.properties.default.items.type},message:"must be string,integer,boolean",schema:schema11.properties.config.additionalProperties.properties.default.items.type,parentSchema:schema11.properties.config.additionalProperties.properties.default.items,data:data137};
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
}
if(data131.enum !== undefined){
let data138 = data131.enum;
if(Array.isArray(data138)){
if(data138.length < 1){
const err227 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/enum",schemaPath:"#/properties/config/additionalProperties/properties/enum/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.config.additionalProperties.properties.enum,data:data138};
if(vErrors === null){
vErrors = [err227];
}
else {
vErrors.push(err227);
}
errors++;
}
const len20 = data138.length;
for(let i20=0; i20<len20; i20++){
let data139 = data138[i20];
if(((typeof data139 !== "string") && (!((typeof data139 == "number") && (!(data139 % 1) && !isNaN(data139))))) && (typeof data139 !== "boolean")){
const err228 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/enum/" + i20,schemaPath:"#/properties/config/additionalProperties/properties/enum/items/type",keyword:"type",params:{type: schema11.properties.config.additionalProperties.properties.enum.items.type},message:"must be string,integer,boolean",schema:schema11.properties.config.additionalProperties.properties.enum.items.type,parentSchema:schema11.properties.config.additionalProperties.properties.enum.items,data:data139};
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
const err229 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/enum",schemaPath:"#/properties/config/additionalProperties/properties/enum/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.config.additionalProperties.properties.enum.type,parentSchema:schema11.properties.config.additionalProperties.properties.enum,data:data138};
if(vErrors === null){
vErrors = [err229];
}
else {
vErrors.push(err229);
}
errors++;
}
}
if(data131.required !== undefined){
let data140 = data131.required;
if(typeof data140 !== "boolean"){
const err230 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/required",schemaPath:"#/properties/config/additionalProperties/properties/required/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.config.additionalProperties.properties.required.type,parentSchema:schema11.properties.config.additionalProperties.properties.required,data:data140};
if(vErrors === null){
vErrors = [err230];
}
else {
vErrors.push(err230);
}
errors++;
}
}
if(data131.secret !== undefined){
let data141 = data131.secret;
if(typeof data141 !== "boolean"){
const err231 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/secret",schemaPath:"#/properties/config/additionalProperties/properties/secret/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.config.additionalProperties.properties.secret.type,parentSchema:schema11.properties.config.additionalProperties.properties.secret,data:data141};
if(vErrors === null){
vErrors = [err231];
}
else {
vErrors.push(err231);
}
errors++;
}
}
if(data131.test !== undefined){
let data142 = data131.test;
if((((typeof data142 !== "string") && (!((typeof data142 == "number") && (!(data142 % 1) && !isNaN(data142))))) && (typeof data142 !== "boolean")) && (!(Array.isArray(data142)))){
const err232 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/test",schemaPath:"#/properties/config/additionalProperties/properties/test/type",keyword:"type",params:{type: schema11.properties.config.additionalProperties.properties.test.type},message:"must be string,integer,boolean,array",schema:schema11.properties.config.additionalProperties.properties.test.type,parentSchema:schema11.properties.config.additionalProperties.properties.test,data:data142};
if(vErrors === null){
vErrors = [err232];
}
else {
vErrors.push(err232);
}
errors++;
}
if(Array.isArray(data142)){
const len21 = data142.length;
for(let i21=0; i21<len21; i21++){
let data143 = data142[i21];
if(((typeof data143 !== "string") && (!((typeof data143 == "number") && (!(data143 % 1) && !isNaN(data143))))) && (typeof data143 !== "boolean")){
const err233 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/test/" + i21,schemaPath:"#/properties/config/additionalProperties/properties/test/items/type",keyword:"type",params:{type: schema11.properties.config.additionalProperties.properties.test.items.type},message:"must be string,integer,boolean",schema:schema11.properties.config.additionalProperties.properties.test.items.type,parentSchema:schema11.properties.config.additionalProperties.properties.test.items,data:data143};
if(vErrors === null){
vErrors = [err233];
}
else {
vErrors.push(err233);
}
errors++;
}
}
}
}
}
else {
const err234 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/config/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.config.additionalProperties.type,parentSchema:schema11.properties.config.additionalProperties,data:data131};
if(vErrors === null){
vErrors = [err234];
}
else {
vErrors.push(err234);
}
errors++;
}
}
}
else {
const err235 = {instancePath:instancePath+"/config",schemaPath:"#/properties/config/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.config.type,parentSchema:schema11.properties.config,data:data130};
if(vErrors === null){
vErrors = [err235];
}
else {
vErrors.push(err235);
}
errors++;
}
}
if(data.apis !== undefined){
let data144 = data.apis;
if(data144 && typeof data144 == "object" && !Array.isArray(data144)){
for(const key27 in data144){
let data145 = data144[key27];
if(data145 && typeof data145 == "object" && !Array.isArray(data145)){
if(data145.url === undefined){
const err236 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/apis/additionalProperties/required",keyword:"required",params:{missingProperty: "url"},message:"must have required property '"+"url"+"'",schema:schema11.properties.apis.additionalProperties.required,parentSchema:schema11.properties.apis.additionalProperties,data:data145};
if(vErrors === null){
vErrors = [err236];
}
else {
vErrors.push(err236);
}
errors++;
}
for(const key28 in data145){
if(!(((((((key28 === "spec") || (key28 === "url")) || (key28 === "headers")) || (key28 === "query")) || (key28 === "auth")) || (key28 === "retries")) || (key28 === "max_response_tokens"))){
const err237 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/apis/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key28},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.apis.additionalProperties,data:data145};
if(vErrors === null){
vErrors = [err237];
}
else {
vErrors.push(err237);
}
errors++;
}
}
if(data145.spec !== undefined){
let data146 = data145.spec;
if(typeof data146 === "string"){
if(func3(data146) < 1){
const err238 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/spec",schemaPath:"#/properties/apis/additionalProperties/properties/spec/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.spec,data:data146};
if(vErrors === null){
vErrors = [err238];
}
else {
vErrors.push(err238);
}
errors++;
}
}
else {
const err239 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/spec",schemaPath:"#/properties/apis/additionalProperties/properties/spec/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.spec.type,parentSchema:schema11.properties.apis.additionalProperties.properties.spec,data:data146};
if(vErrors === null){
vErrors = [err239];
}
else {
vErrors.push(err239);
}
errors++;
}
}
if(data145.url !== undefined){
let data147 = data145.url;
if(typeof data147 === "string"){
if(func3(data147) < 1){
const err240 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/url",schemaPath:"#/properties/apis/additionalProperties/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.url,data:data147};
if(vErrors === null){
vErrors = [err240];
}
else {
vErrors.push(err240);
}
errors++;
}
}
else {
const err241 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/url",schemaPath:"#/properties/apis/additionalProperties/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.url.type,parentSchema:schema11.properties.apis.additionalProperties.properties.url,data:data147};
if(vErrors === null){
vErrors = [err241];
}
else {
vErrors.push(err241);
}
errors++;
}
}
if(data145.headers !== undefined){
let data148 = data145.headers;
if(data148 && typeof data148 == "object" && !Array.isArray(data148)){
for(const key29 in data148){
let data149 = data148[key29];
if(typeof data149 !== "string"){
const err242 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers/" + key29.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/apis/additionalProperties/properties/headers/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.headers.additionalProperties.type,parentSchema:schema11.properties.apis.additionalProperties.properties.headers.additionalProperties,data:data149};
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
const err243 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers",schemaPath:"#/properties/apis/additionalProperties/properties/headers/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.apis.additionalProperties.properties.headers.type,parentSchema:schema11.properties.apis.additionalProperties.properties.headers,data:data148};
if(vErrors === null){
vErrors = [err243];
}
else {
vErrors.push(err243);
}
errors++;
}
}
if(data145.query !== undefined){
let data150 = data145.query;
if(data150 && typeof data150 == "object" && !Array.isArray(data150)){
for(const key30 in data150){
let data151 = data150[key30];
if(((typeof data151 !== "string") && (!(typeof data151 == "number"))) && (typeof data151 !== "boolean")){
const err244 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/query/" + key30.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/apis/additionalProperties/properties/query/additionalProperties/type",keyword:"type",params:{type: schema11.properties.apis.additionalProperties.properties.query.additionalProperties.type},message:"must be string,number,boolean",schema:schema11.properties.apis.additionalProperties.properties.query.additionalProperties.type,parentSchema:schema11.properties.apis.additionalProperties.properties.query.additionalProperties,data:data151};
if(vErrors === null){
vErrors = [err244];
}
else {
vErrors.push(err244);
}
errors++;
}
}
}
else {
const err245 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/query",schemaPath:"#/properties/apis/additionalProperties/properties/query/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.apis.additionalProperties.properties.query.type,parentSchema:schema11.properties.apis.additionalProperties.properties.query,data:data150};
if(vErrors === null){
vErrors = [err245];
}
else {
vErrors.push(err245);
}
errors++;
}
}
if(data145.auth !== undefined){
let data152 = data145.auth;
if(data152 && typeof data152 == "object" && !Array.isArray(data152)){
for(const key31 in data152){
if(!(func2.call(schema11.properties.apis.additionalProperties.properties.auth.properties, key31))){
const err246 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth",schemaPath:"#/properties/apis/additionalProperties/properties/auth/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key31},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.apis.additionalProperties.properties.auth,data:data152};
if(vErrors === null){
vErrors = [err246];
}
else {
vErrors.push(err246);
}
errors++;
}
}
if(data152.bearer !== undefined){
let data153 = data152.bearer;
if(typeof data153 === "string"){
if(func3(data153) < 1){
const err247 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/bearer",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/bearer/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.bearer,data:data153};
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
const err248 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/bearer",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/bearer/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.bearer.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.bearer,data:data153};
if(vErrors === null){
vErrors = [err248];
}
else {
vErrors.push(err248);
}
errors++;
}
}
if(data152.user !== undefined){
let data154 = data152.user;
if(typeof data154 !== "string"){
const err249 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/user",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/user/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.user.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.user,data:data154};
if(vErrors === null){
vErrors = [err249];
}
else {
vErrors.push(err249);
}
errors++;
}
}
if(data152.password !== undefined){
let data155 = data152.password;
if(typeof data155 !== "string"){
const err250 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/password",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/password/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.password.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.password,data:data155};
if(vErrors === null){
vErrors = [err250];
}
else {
vErrors.push(err250);
}
errors++;
}
}
if(data152.token_url !== undefined){
let data156 = data152.token_url;
if(typeof data156 === "string"){
if(func3(data156) < 1){
const err251 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/token_url",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/token_url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.token_url,data:data156};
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
const err252 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/token_url",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/token_url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.token_url.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.token_url,data:data156};
if(vErrors === null){
vErrors = [err252];
}
else {
vErrors.push(err252);
}
errors++;
}
}
if(data152.client_id !== undefined){
let data157 = data152.client_id;
if(typeof data157 === "string"){
if(func3(data157) < 1){
const err253 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_id",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/client_id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.client_id,data:data157};
if(vErrors === null){
vErrors = [err253];
}
else {
vErrors.push(err253);
}
errors++;
}
}
else {
const err254 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_id",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/client_id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.client_id.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.client_id,data:data157};
if(vErrors === null){
vErrors = [err254];
}
else {
vErrors.push(err254);
}
errors++;
}
}
if(data152.client_secret !== undefined){
let data158 = data152.client_secret;
if(typeof data158 === "string"){
if(func3(data158) < 1){
const err255 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_secret",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/client_secret/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.client_secret,data:data158};
if(vErrors === null){
vErrors = [err255];
}
else {
vErrors.push(err255);
}
errors++;
}
}
else {
const err256 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_secret",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/client_secret/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.client_secret.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.client_secret,data:data158};
if(vErrors === null){
vErrors = [err256];
}
else {
vErrors.push(err256);
}
errors++;
}
}
if(data152.scopes !== undefined){
let data159 = data152.scopes;
if(Array.isArray(data159)){
const len22 = data159.length;
for(let i22=0; i22<len22; i22++){
let data160 = data159[i22];
if(typeof data160 === "string"){
if(func3(data160) < 1){
const err257 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes/" + i22,schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.scopes.items,data:data160};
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
const err258 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes/" + i22,schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.scopes.items.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.scopes.items,data:data160};
if(vErrors === null){
vErrors = [err258];
}
else {
vErrors.push(err258);
}
errors++;
}
}
}
else {
const err259 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.scopes.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.scopes,data:data159};
if(vErrors === null){
vErrors = [err259];
}
else {
vErrors.push(err259);
}
errors++;
}
}
if(data152.audience !== undefined){
let data161 = data152.audience;
if(typeof data161 === "string"){
if(func3(data161) < 1){
const err260 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/audience",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/audience/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.audience,data:data161};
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
const err261 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/audience",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/audience/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.audience.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.audience,data:data161};
if(vErrors === null){
vErrors = [err261];
}
else {
vErrors.push(err261);
}
errors++;
}
}
if(data152.resource !== undefined){
let data162 = data152.resource;
if(typeof data162 !== "string"){
const err262 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/resource",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/resource/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.resource.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.resource,data:data162};
if(vErrors === null){
vErrors = [err262];
}
else {
vErrors.push(err262);
}
errors++;
}
}
if(data152.as_caller !== undefined){
let data163 = data152.as_caller;
if(typeof data163 !== "boolean"){
const err263 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/as_caller",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/as_caller/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.as_caller.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.as_caller,data:data163};
if(vErrors === null){
vErrors = [err263];
}
else {
vErrors.push(err263);
}
errors++;
}
}
if(data152.handler !== undefined){
let data164 = data152.handler;
if(typeof data164 === "string"){
if(func3(data164) < 1){
const err264 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/handler",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/handler/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.handler,data:data164};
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
const err265 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/handler",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/handler/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.handler.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.handler,data:data164};
if(vErrors === null){
vErrors = [err265];
}
else {
vErrors.push(err265);
}
errors++;
}
}
}
else {
const err266 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth",schemaPath:"#/properties/apis/additionalProperties/properties/auth/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.apis.additionalProperties.properties.auth.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth,data:data152};
if(vErrors === null){
vErrors = [err266];
}
else {
vErrors.push(err266);
}
errors++;
}
}
if(data145.retries !== undefined){
let data165 = data145.retries;
if(!((typeof data165 == "number") && (!(data165 % 1) && !isNaN(data165)))){
const err267 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/retries",schemaPath:"#/properties/apis/additionalProperties/properties/retries/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.apis.additionalProperties.properties.retries.type,parentSchema:schema11.properties.apis.additionalProperties.properties.retries,data:data165};
if(vErrors === null){
vErrors = [err267];
}
else {
vErrors.push(err267);
}
errors++;
}
if(typeof data165 == "number"){
if(data165 > 100 || isNaN(data165)){
const err268 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/retries",schemaPath:"#/properties/apis/additionalProperties/properties/retries/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},message:"must be <= 100",schema:100,parentSchema:schema11.properties.apis.additionalProperties.properties.retries,data:data165};
if(vErrors === null){
vErrors = [err268];
}
else {
vErrors.push(err268);
}
errors++;
}
if(data165 < 0 || isNaN(data165)){
const err269 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/retries",schemaPath:"#/properties/apis/additionalProperties/properties/retries/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema11.properties.apis.additionalProperties.properties.retries,data:data165};
if(vErrors === null){
vErrors = [err269];
}
else {
vErrors.push(err269);
}
errors++;
}
}
}
if(data145.max_response_tokens !== undefined){
let data166 = data145.max_response_tokens;
if(!((typeof data166 == "number") && (!(data166 % 1) && !isNaN(data166)))){
const err270 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/properties/apis/additionalProperties/properties/max_response_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.apis.additionalProperties.properties.max_response_tokens.type,parentSchema:schema11.properties.apis.additionalProperties.properties.max_response_tokens,data:data166};
if(vErrors === null){
vErrors = [err270];
}
else {
vErrors.push(err270);
}
errors++;
}
if(typeof data166 == "number"){
if(data166 > 2147483647 || isNaN(data166)){
const err271 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/properties/apis/additionalProperties/properties/max_response_tokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.apis.additionalProperties.properties.max_response_tokens,data:data166};
if(vErrors === null){
vErrors = [err271];
}
else {
vErrors.push(err271);
}
errors++;
}
if(data166 < 1 || isNaN(data166)){
const err272 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/properties/apis/additionalProperties/properties/max_response_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.max_response_tokens,data:data166};
if(vErrors === null){
vErrors = [err272];
}
else {
vErrors.push(err272);
}
errors++;
}
}
}
}
else {
const err273 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/apis/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.apis.additionalProperties.type,parentSchema:schema11.properties.apis.additionalProperties,data:data145};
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
const err274 = {instancePath:instancePath+"/apis",schemaPath:"#/properties/apis/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.apis.type,parentSchema:schema11.properties.apis,data:data144};
if(vErrors === null){
vErrors = [err274];
}
else {
vErrors.push(err274);
}
errors++;
}
}
if(data.tool !== undefined){
let data167 = data.tool;
if(Array.isArray(data167)){
const len23 = data167.length;
for(let i23=0; i23<len23; i23++){
let data168 = data167[i23];
if(data168 && typeof data168 == "object" && !Array.isArray(data168)){
if(data168.name === undefined){
const err275 = {instancePath:instancePath+"/tool/" + i23,schemaPath:"#/properties/tool/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'",schema:schema11.properties.tool.items.required,parentSchema:schema11.properties.tool.items,data:data168};
if(vErrors === null){
vErrors = [err275];
}
else {
vErrors.push(err275);
}
errors++;
}
if(data168.name !== undefined){
let data169 = data168.name;
if(typeof data169 !== "string"){
const err276 = {instancePath:instancePath+"/tool/" + i23+"/name",schemaPath:"#/properties/tool/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.name.type,parentSchema:schema11.properties.tool.items.properties.name,data:data169};
if(vErrors === null){
vErrors = [err276];
}
else {
vErrors.push(err276);
}
errors++;
}
}
if(data168.title !== undefined){
let data170 = data168.title;
if(typeof data170 !== "string"){
const err277 = {instancePath:instancePath+"/tool/" + i23+"/title",schemaPath:"#/properties/tool/items/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.title.type,parentSchema:schema11.properties.tool.items.properties.title,data:data170};
if(vErrors === null){
vErrors = [err277];
}
else {
vErrors.push(err277);
}
errors++;
}
}
if(data168.description !== undefined){
let data171 = data168.description;
if(typeof data171 !== "string"){
const err278 = {instancePath:instancePath+"/tool/" + i23+"/description",schemaPath:"#/properties/tool/items/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.description.type,parentSchema:schema11.properties.tool.items.properties.description,data:data171};
if(vErrors === null){
vErrors = [err278];
}
else {
vErrors.push(err278);
}
errors++;
}
}
if(data168.category !== undefined){
let data172 = data168.category;
if(typeof data172 === "string"){
if(func3(data172) < 1){
const err279 = {instancePath:instancePath+"/tool/" + i23+"/category",schemaPath:"#/properties/tool/items/properties/category/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.category,data:data172};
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
const err280 = {instancePath:instancePath+"/tool/" + i23+"/category",schemaPath:"#/properties/tool/items/properties/category/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.category.type,parentSchema:schema11.properties.tool.items.properties.category,data:data172};
if(vErrors === null){
vErrors = [err280];
}
else {
vErrors.push(err280);
}
errors++;
}
}
if(data168.namespace !== undefined){
let data173 = data168.namespace;
if(typeof data173 === "string"){
if(func3(data173) < 1){
const err281 = {instancePath:instancePath+"/tool/" + i23+"/namespace",schemaPath:"#/properties/tool/items/properties/namespace/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.namespace,data:data173};
if(vErrors === null){
vErrors = [err281];
}
else {
vErrors.push(err281);
}
errors++;
}
}
else {
const err282 = {instancePath:instancePath+"/tool/" + i23+"/namespace",schemaPath:"#/properties/tool/items/properties/namespace/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.namespace.type,parentSchema:schema11.properties.tool.items.properties.namespace,data:data173};
if(vErrors === null){
vErrors = [err282];
}
else {
vErrors.push(err282);
}
errors++;
}
}
if(data168.tier !== undefined){
let data174 = data168.tier;
if(typeof data174 === "string"){
if(func3(data174) < 1){
const err283 = {instancePath:instancePath+"/tool/" + i23+"/tier",schemaPath:"#/properties/tool/items/properties/tier/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.tier,data:data174};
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
const err284 = {instancePath:instancePath+"/tool/" + i23+"/tier",schemaPath:"#/properties/tool/items/properties/tier/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.tier.type,parentSchema:schema11.properties.tool.items.properties.tier,data:data174};
if(vErrors === null){
vErrors = [err284];
}
else {
vErrors.push(err284);
}
errors++;
}
}
if(data168.input_schema !== undefined){
let data175 = data168.input_schema;
if((!(data175 && typeof data175 == "object" && !Array.isArray(data175))) && (typeof data175 !== "string")){
const err285 = {instancePath:instancePath+"/tool/" + i23+"/input_schema",schemaPath:"#/properties/tool/items/properties/input_schema/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.input_schema.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.input_schema.type,parentSchema:schema11.properties.tool.items.properties.input_schema,data:data175};
if(vErrors === null){
vErrors = [err285];
}
else {
vErrors.push(err285);
}
errors++;
}
}
if(data168.output_schema !== undefined){
let data176 = data168.output_schema;
if((!(data176 && typeof data176 == "object" && !Array.isArray(data176))) && (typeof data176 !== "string")){
const err286 = {instancePath:instancePath+"/tool/" + i23+"/output_schema",schemaPath:"#/properties/tool/items/properties/output_schema/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.output_schema.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.output_schema.type,parentSchema:schema11.properties.tool.items.properties.output_schema,data:data176};
if(vErrors === null){
vErrors = [err286];
}
else {
vErrors.push(err286);
}
errors++;
}
}
if(data168.strict !== undefined){
let data177 = data168.strict;
if(typeof data177 !== "boolean"){
const err287 = {instancePath:instancePath+"/tool/" + i23+"/strict",schemaPath:"#/properties/tool/items/properties/strict/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.strict.type,parentSchema:schema11.properties.tool.items.properties.strict,data:data177};
if(vErrors === null){
vErrors = [err287];
}
else {
vErrors.push(err287);
}
errors++;
}
}
if(data168.annotations !== undefined){
let data178 = data168.annotations;
if((!(data178 && typeof data178 == "object" && !Array.isArray(data178))) && (typeof data178 !== "string")){
const err288 = {instancePath:instancePath+"/tool/" + i23+"/annotations",schemaPath:"#/properties/tool/items/properties/annotations/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.annotations.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.annotations.type,parentSchema:schema11.properties.tool.items.properties.annotations,data:data178};
if(vErrors === null){
vErrors = [err288];
}
else {
vErrors.push(err288);
}
errors++;
}
if(data178 && typeof data178 == "object" && !Array.isArray(data178)){
for(const key32 in data178){
if(!(((((key32 === "read_only") || (key32 === "destructive")) || (key32 === "idempotent")) || (key32 === "open_world")) || (key32 === "title"))){
const err289 = {instancePath:instancePath+"/tool/" + i23+"/annotations",schemaPath:"#/properties/tool/items/properties/annotations/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key32},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.tool.items.properties.annotations,data:data178};
if(vErrors === null){
vErrors = [err289];
}
else {
vErrors.push(err289);
}
errors++;
}
}
if(data178.read_only !== undefined){
let data179 = data178.read_only;
if(typeof data179 !== "boolean"){
const err290 = {instancePath:instancePath+"/tool/" + i23+"/annotations/read_only",schemaPath:"#/properties/tool/items/properties/annotations/properties/read_only/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.annotations.properties.read_only.type,parentSchema:schema11.properties.tool.items.properties.annotations.properties.read_only,data:data179};
if(vErrors === null){
vErrors = [err290];
}
else {
vErrors.push(err290);
}
errors++;
}
}
if(data178.destructive !== undefined){
let data180 = data178.destructive;
if(typeof data180 !== "boolean"){
const err291 = {instancePath:instancePath+"/tool/" + i23+"/annotations/destructive",schemaPath:"#/properties/tool/items/properties/annotations/properties/destructive/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.annotations.properties.destructive.type,parentSchema:schema11.properties.tool.items.properties.annotations.properties.destructive,data:data180};
if(vErrors === null){
vErrors = [err291];
}
else {
vErrors.push(err291);
}
errors++;
}
}
if(data178.idempotent !== undefined){
let data181 = data178.idempotent;
if(typeof data181 !== "boolean"){
const err292 = {instancePath:instancePath+"/tool/" + i23+"/annotations/idempotent",schemaPath:"#/properties/tool/items/properties/annotations/properties/idempotent/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.annotations.properties.idempotent.type,parentSchema:schema11.properties.tool.items.properties.annotations.properties.idempotent,data:data181};
if(vErrors === null){
vErrors = [err292];
}
else {
vErrors.push(err292);
}
errors++;
}
}
if(data178.open_world !== undefined){
let data182 = data178.open_world;
if(typeof data182 !== "boolean"){
const err293 = {instancePath:instancePath+"/tool/" + i23+"/annotations/open_world",schemaPath:"#/properties/tool/items/properties/annotations/properties/open_world/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.annotations.properties.open_world.type,parentSchema:schema11.properties.tool.items.properties.annotations.properties.open_world,data:data182};
if(vErrors === null){
vErrors = [err293];
}
else {
vErrors.push(err293);
}
errors++;
}
}
if(data178.title !== undefined){
let data183 = data178.title;
if(typeof data183 !== "string"){
const err294 = {instancePath:instancePath+"/tool/" + i23+"/annotations/title",schemaPath:"#/properties/tool/items/properties/annotations/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.annotations.properties.title.type,parentSchema:schema11.properties.tool.items.properties.annotations.properties.title,data:data183};
if(vErrors === null){
vErrors = [err294];
}
else {
vErrors.push(err294);
}
errors++;
}
}
}
}
if(data168.icons !== undefined){
let data184 = data168.icons;
if(Array.isArray(data184)){
const len24 = data184.length;
for(let i24=0; i24<len24; i24++){
let data185 = data184[i24];
if(data185 && typeof data185 == "object" && !Array.isArray(data185)){
if(data185.src === undefined){
const err295 = {instancePath:instancePath+"/tool/" + i23+"/icons/" + i24,schemaPath:"#/properties/tool/items/properties/icons/items/required",keyword:"required",params:{missingProperty: "src"},message:"must have required property '"+"src"+"'",schema:schema11.properties.tool.items.properties.icons.items.required,parentSchema:schema11.properties.tool.items.properties.icons.items,data:data185};
if(vErrors === null){
vErrors = [err295];
}
else {
vErrors.push(err295);
}
errors++;
}
if(data185.src !== undefined){
let data186 = data185.src;
if(typeof data186 !== "string"){
const err296 = {instancePath:instancePath+"/tool/" + i23+"/icons/" + i24+"/src",schemaPath:"#/properties/tool/items/properties/icons/items/properties/src/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.icons.items.properties.src.type,parentSchema:schema11.properties.tool.items.properties.icons.items.properties.src,data:data186};
if(vErrors === null){
vErrors = [err296];
}
else {
vErrors.push(err296);
}
errors++;
}
}
}
else {
const err297 = {instancePath:instancePath+"/tool/" + i23+"/icons/" + i24,schemaPath:"#/properties/tool/items/properties/icons/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.icons.items.type,parentSchema:schema11.properties.tool.items.properties.icons.items,data:data185};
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
const err298 = {instancePath:instancePath+"/tool/" + i23+"/icons",schemaPath:"#/properties/tool/items/properties/icons/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.icons.type,parentSchema:schema11.properties.tool.items.properties.icons,data:data184};
if(vErrors === null){
vErrors = [err298];
}
else {
vErrors.push(err298);
}
errors++;
}
}
if(data168.meta !== undefined){
let data187 = data168.meta;
if((!(data187 && typeof data187 == "object" && !Array.isArray(data187))) && (typeof data187 !== "string")){
const err299 = {instancePath:instancePath+"/tool/" + i23+"/meta",schemaPath:"#/properties/tool/items/properties/meta/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.meta.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.meta.type,parentSchema:schema11.properties.tool.items.properties.meta,data:data187};
if(vErrors === null){
vErrors = [err299];
}
else {
vErrors.push(err299);
}
errors++;
}
}
if(data168.extra !== undefined){
let data188 = data168.extra;
if((!(data188 && typeof data188 == "object" && !Array.isArray(data188))) && (typeof data188 !== "string")){
const err300 = {instancePath:instancePath+"/tool/" + i23+"/extra",schemaPath:"#/properties/tool/items/properties/extra/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.extra.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.extra.type,parentSchema:schema11.properties.tool.items.properties.extra,data:data188};
if(vErrors === null){
vErrors = [err300];
}
else {
vErrors.push(err300);
}
errors++;
}
}
if(data168.search_hint !== undefined){
let data189 = data168.search_hint;
if(typeof data189 !== "string"){
const err301 = {instancePath:instancePath+"/tool/" + i23+"/search_hint",schemaPath:"#/properties/tool/items/properties/search_hint/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.search_hint.type,parentSchema:schema11.properties.tool.items.properties.search_hint,data:data189};
if(vErrors === null){
vErrors = [err301];
}
else {
vErrors.push(err301);
}
errors++;
}
}
if(data168.always_load !== undefined){
let data190 = data168.always_load;
if(typeof data190 !== "boolean"){
const err302 = {instancePath:instancePath+"/tool/" + i23+"/always_load",schemaPath:"#/properties/tool/items/properties/always_load/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.always_load.type,parentSchema:schema11.properties.tool.items.properties.always_load,data:data190};
if(vErrors === null){
vErrors = [err302];
}
else {
vErrors.push(err302);
}
errors++;
}
}
if(data168.presets !== undefined){
let data191 = data168.presets;
if(Array.isArray(data191)){
const len25 = data191.length;
for(let i25=0; i25<len25; i25++){
let data192 = data191[i25];
if(typeof data192 === "string"){
if(func3(data192) < 1){
const err303 = {instancePath:instancePath+"/tool/" + i23+"/presets/" + i25,schemaPath:"#/properties/tool/items/properties/presets/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.presets.items,data:data192};
if(vErrors === null){
vErrors = [err303];
}
else {
vErrors.push(err303);
}
errors++;
}
}
else {
const err304 = {instancePath:instancePath+"/tool/" + i23+"/presets/" + i25,schemaPath:"#/properties/tool/items/properties/presets/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.presets.items.type,parentSchema:schema11.properties.tool.items.properties.presets.items,data:data192};
if(vErrors === null){
vErrors = [err304];
}
else {
vErrors.push(err304);
}
errors++;
}
}
}
else {
const err305 = {instancePath:instancePath+"/tool/" + i23+"/presets",schemaPath:"#/properties/tool/items/properties/presets/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.presets.type,parentSchema:schema11.properties.tool.items.properties.presets,data:data191};
if(vErrors === null){
vErrors = [err305];
}
else {
vErrors.push(err305);
}
errors++;
}
}
if(data168.preset_tags !== undefined){
let data193 = data168.preset_tags;
if(Array.isArray(data193)){
const len26 = data193.length;
for(let i26=0; i26<len26; i26++){
let data194 = data193[i26];
if(typeof data194 === "string"){
if(func3(data194) < 1){
const err306 = {instancePath:instancePath+"/tool/" + i23+"/preset_tags/" + i26,schemaPath:"#/properties/tool/items/properties/preset_tags/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.preset_tags.items,data:data194};
if(vErrors === null){
vErrors = [err306];
}
else {
vErrors.push(err306);
}
errors++;
}
}
else {
const err307 = {instancePath:instancePath+"/tool/" + i23+"/preset_tags/" + i26,schemaPath:"#/properties/tool/items/properties/preset_tags/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.preset_tags.items.type,parentSchema:schema11.properties.tool.items.properties.preset_tags.items,data:data194};
if(vErrors === null){
vErrors = [err307];
}
else {
vErrors.push(err307);
}
errors++;
}
}
}
else {
const err308 = {instancePath:instancePath+"/tool/" + i23+"/preset_tags",schemaPath:"#/properties/tool/items/properties/preset_tags/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.preset_tags.type,parentSchema:schema11.properties.tool.items.properties.preset_tags,data:data193};
if(vErrors === null){
vErrors = [err308];
}
else {
vErrors.push(err308);
}
errors++;
}
}
if(data168.profiles !== undefined){
let data195 = data168.profiles;
if(Array.isArray(data195)){
const len27 = data195.length;
for(let i27=0; i27<len27; i27++){
let data196 = data195[i27];
if(typeof data196 === "string"){
if(func3(data196) < 1){
const err309 = {instancePath:instancePath+"/tool/" + i23+"/profiles/" + i27,schemaPath:"#/properties/tool/items/properties/profiles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.profiles.items,data:data196};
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
const err310 = {instancePath:instancePath+"/tool/" + i23+"/profiles/" + i27,schemaPath:"#/properties/tool/items/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.profiles.items.type,parentSchema:schema11.properties.tool.items.properties.profiles.items,data:data196};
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
else {
const err311 = {instancePath:instancePath+"/tool/" + i23+"/profiles",schemaPath:"#/properties/tool/items/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.profiles.type,parentSchema:schema11.properties.tool.items.properties.profiles,data:data195};
if(vErrors === null){
vErrors = [err311];
}
else {
vErrors.push(err311);
}
errors++;
}
}
if(data168.feature_gate !== undefined){
let data197 = data168.feature_gate;
if(typeof data197 === "string"){
if(func3(data197) < 1){
const err312 = {instancePath:instancePath+"/tool/" + i23+"/feature_gate",schemaPath:"#/properties/tool/items/properties/feature_gate/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.feature_gate,data:data197};
if(vErrors === null){
vErrors = [err312];
}
else {
vErrors.push(err312);
}
errors++;
}
}
else {
const err313 = {instancePath:instancePath+"/tool/" + i23+"/feature_gate",schemaPath:"#/properties/tool/items/properties/feature_gate/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.feature_gate.type,parentSchema:schema11.properties.tool.items.properties.feature_gate,data:data197};
if(vErrors === null){
vErrors = [err313];
}
else {
vErrors.push(err313);
}
errors++;
}
}
if(data168.listed !== undefined){
let data198 = data168.listed;
if(typeof data198 !== "boolean"){
const err314 = {instancePath:instancePath+"/tool/" + i23+"/listed",schemaPath:"#/properties/tool/items/properties/listed/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.listed.type,parentSchema:schema11.properties.tool.items.properties.listed,data:data198};
if(vErrors === null){
vErrors = [err314];
}
else {
vErrors.push(err314);
}
errors++;
}
}
if(data168.deprecated !== undefined){
let data199 = data168.deprecated;
if((!(data199 && typeof data199 == "object" && !Array.isArray(data199))) && (typeof data199 !== "string")){
const err315 = {instancePath:instancePath+"/tool/" + i23+"/deprecated",schemaPath:"#/properties/tool/items/properties/deprecated/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.deprecated.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.deprecated.type,parentSchema:schema11.properties.tool.items.properties.deprecated,data:data199};
if(vErrors === null){
vErrors = [err315];
}
else {
vErrors.push(err315);
}
errors++;
}
if(data199 && typeof data199 == "object" && !Array.isArray(data199)){
for(const key33 in data199){
if(!((((key33 === "message") || (key33 === "since")) || (key33 === "use")) || (key33 === "remove_in"))){
const err316 = {instancePath:instancePath+"/tool/" + i23+"/deprecated",schemaPath:"#/properties/tool/items/properties/deprecated/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key33},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.tool.items.properties.deprecated,data:data199};
if(vErrors === null){
vErrors = [err316];
}
else {
vErrors.push(err316);
}
errors++;
}
}
if(data199.message !== undefined){
let data200 = data199.message;
if(typeof data200 !== "string"){
const err317 = {instancePath:instancePath+"/tool/" + i23+"/deprecated/message",schemaPath:"#/properties/tool/items/properties/deprecated/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.deprecated.properties.message.type,parentSchema:schema11.properties.tool.items.properties.deprecated.properties.message,data:data200};
if(vErrors === null){
vErrors = [err317];
}
else {
vErrors.push(err317);
}
errors++;
}
}
if(data199.since !== undefined){
let data201 = data199.since;
if(typeof data201 !== "string"){
const err318 = {instancePath:instancePath+"/tool/" + i23+"/deprecated/since",schemaPath:"#/properties/tool/items/properties/deprecated/properties/since/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.deprecated.properties.since.type,parentSchema:schema11.properties.tool.items.properties.deprecated.properties.since,data:data201};
if(vErrors === null){
vErrors = [err318];
}
else {
vErrors.push(err318);
}
errors++;
}
}
if(data199.use !== undefined){
let data202 = data199.use;
if(typeof data202 !== "string"){
const err319 = {instancePath:instancePath+"/tool/" + i23+"/deprecated/use",schemaPath:"#/properties/tool/items/properties/deprecated/properties/use/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.deprecated.properties.use.type,parentSchema:schema11.properties.tool.items.properties.deprecated.properties.use,data:data202};
if(vErrors === null){
vErrors = [err319];
}
else {
vErrors.push(err319);
}
errors++;
}
}
if(data199.remove_in !== undefined){
let data203 = data199.remove_in;
if(typeof data203 !== "string"){
const err320 = {instancePath:instancePath+"/tool/" + i23+"/deprecated/remove_in",schemaPath:"#/properties/tool/items/properties/deprecated/properties/remove_in/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.deprecated.properties.remove_in.type,parentSchema:schema11.properties.tool.items.properties.deprecated.properties.remove_in,data:data203};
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
}
if(data168.aliases !== undefined){
let data204 = data168.aliases;
if(Array.isArray(data204)){
const len28 = data204.length;
for(let i28=0; i28<len28; i28++){
let data205 = data204[i28];
if(typeof data205 === "string"){
if(func3(data205) < 1){
const err321 = {instancePath:instancePath+"/tool/" + i23+"/aliases/" + i28,schemaPath:"#/properties/tool/items/properties/aliases/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.aliases.items,data:data205};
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
const err322 = {instancePath:instancePath+"/tool/" + i23+"/aliases/" + i28,schemaPath:"#/properties/tool/items/properties/aliases/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.aliases.items.type,parentSchema:schema11.properties.tool.items.properties.aliases.items,data:data205};
if(vErrors === null){
vErrors = [err322];
}
else {
vErrors.push(err322);
}
errors++;
}
}
}
else {
const err323 = {instancePath:instancePath+"/tool/" + i23+"/aliases",schemaPath:"#/properties/tool/items/properties/aliases/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.aliases.type,parentSchema:schema11.properties.tool.items.properties.aliases,data:data204};
if(vErrors === null){
vErrors = [err323];
}
else {
vErrors.push(err323);
}
errors++;
}
}
if(data168.execution_class !== undefined){
let data206 = data168.execution_class;
if(!(((data206 === "read") || (data206 === "analyze")) || (data206 === "mutate"))){
const err324 = {instancePath:instancePath+"/tool/" + i23+"/execution_class",schemaPath:"#/properties/tool/items/properties/execution_class/enum",keyword:"enum",params:{allowedValues: schema11.properties.tool.items.properties.execution_class.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.tool.items.properties.execution_class.enum,parentSchema:schema11.properties.tool.items.properties.execution_class,data:data206};
if(vErrors === null){
vErrors = [err324];
}
else {
vErrors.push(err324);
}
errors++;
}
}
if(data168.risk !== undefined){
let data207 = data168.risk;
if(!(((data207 === "low") || (data207 === "medium")) || (data207 === "high"))){
const err325 = {instancePath:instancePath+"/tool/" + i23+"/risk",schemaPath:"#/properties/tool/items/properties/risk/enum",keyword:"enum",params:{allowedValues: schema11.properties.tool.items.properties.risk.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.tool.items.properties.risk.enum,parentSchema:schema11.properties.tool.items.properties.risk,data:data207};
if(vErrors === null){
vErrors = [err325];
}
else {
vErrors.push(err325);
}
errors++;
}
}
if(data168.cost_hint !== undefined){
let data208 = data168.cost_hint;
if(!(((data208 === "low") || (data208 === "medium")) || (data208 === "high"))){
const err326 = {instancePath:instancePath+"/tool/" + i23+"/cost_hint",schemaPath:"#/properties/tool/items/properties/cost_hint/enum",keyword:"enum",params:{allowedValues: schema11.properties.tool.items.properties.cost_hint.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.tool.items.properties.cost_hint.enum,parentSchema:schema11.properties.tool.items.properties.cost_hint,data:data208};
if(vErrors === null){
vErrors = [err326];
}
else {
vErrors.push(err326);
}
errors++;
}
}
if(data168.task !== undefined){
let data209 = data168.task;
if(!(((data209 === true) || (data209 === false)) || (data209 === "required"))){
const err327 = {instancePath:instancePath+"/tool/" + i23+"/task",schemaPath:"#/properties/tool/items/properties/task/enum",keyword:"enum",params:{allowedValues: schema11.properties.tool.items.properties.task.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.tool.items.properties.task.enum,parentSchema:schema11.properties.tool.items.properties.task,data:data209};
if(vErrors === null){
vErrors = [err327];
}
else {
vErrors.push(err327);
}
errors++;
}
}
if(data168.concurrency_safe !== undefined){
let data210 = data168.concurrency_safe;
if(typeof data210 !== "boolean"){
const err328 = {instancePath:instancePath+"/tool/" + i23+"/concurrency_safe",schemaPath:"#/properties/tool/items/properties/concurrency_safe/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.concurrency_safe.type,parentSchema:schema11.properties.tool.items.properties.concurrency_safe,data:data210};
if(vErrors === null){
vErrors = [err328];
}
else {
vErrors.push(err328);
}
errors++;
}
}
if(data168.timeout_ms !== undefined){
let data211 = data168.timeout_ms;
if(!((typeof data211 == "number") && (!(data211 % 1) && !isNaN(data211)))){
const err329 = {instancePath:instancePath+"/tool/" + i23+"/timeout_ms",schemaPath:"#/properties/tool/items/properties/timeout_ms/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.tool.items.properties.timeout_ms.type,parentSchema:schema11.properties.tool.items.properties.timeout_ms,data:data211};
if(vErrors === null){
vErrors = [err329];
}
else {
vErrors.push(err329);
}
errors++;
}
if(typeof data211 == "number"){
if(data211 > 2147483647 || isNaN(data211)){
const err330 = {instancePath:instancePath+"/tool/" + i23+"/timeout_ms",schemaPath:"#/properties/tool/items/properties/timeout_ms/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.tool.items.properties.timeout_ms,data:data211};
if(vErrors === null){
vErrors = [err330];
}
else {
vErrors.push(err330);
}
errors++;
}
if(data211 < 1 || isNaN(data211)){
const err331 = {instancePath:instancePath+"/tool/" + i23+"/timeout_ms",schemaPath:"#/properties/tool/items/properties/timeout_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.tool.items.properties.timeout_ms,data:data211};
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
if(data168.max_response_tokens !== undefined){
let data212 = data168.max_response_tokens;
if(!((typeof data212 == "number") && (!(data212 % 1) && !isNaN(data212)))){
const err332 = {instancePath:instancePath+"/tool/" + i23+"/max_response_tokens",schemaPath:"#/properties/tool/items/properties/max_response_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.tool.items.properties.max_response_tokens.type,parentSchema:schema11.properties.tool.items.properties.max_response_tokens,data:data212};
if(vErrors === null){
vErrors = [err332];
}
else {
vErrors.push(err332);
}
errors++;
}
if(typeof data212 == "number"){
if(data212 > 2147483647 || isNaN(data212)){
const err333 = {instancePath:instancePath+"/tool/" + i23+"/max_response_tokens",schemaPath:"#/properties/tool/items/properties/max_response_tokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.tool.items.properties.max_response_tokens,data:data212};
if(vErrors === null){
vErrors = [err333];
}
else {
vErrors.push(err333);
}
errors++;
}
if(data212 < 1 || isNaN(data212)){
const err334 = {instancePath:instancePath+"/tool/" + i23+"/max_response_tokens",schemaPath:"#/properties/tool/items/properties/max_response_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.tool.items.properties.max_response_tokens,data:data212};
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
if(data168.confirm !== undefined){
let data213 = data168.confirm;
if(typeof data213 !== "boolean"){
const err335 = {instancePath:instancePath+"/tool/" + i23+"/confirm",schemaPath:"#/properties/tool/items/properties/confirm/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.confirm.type,parentSchema:schema11.properties.tool.items.properties.confirm,data:data213};
if(vErrors === null){
vErrors = [err335];
}
else {
vErrors.push(err335);
}
errors++;
}
}
if(data168.scopes !== undefined){
let data214 = data168.scopes;
if(Array.isArray(data214)){
const len29 = data214.length;
for(let i29=0; i29<len29; i29++){
let data215 = data214[i29];
if(typeof data215 === "string"){
if(func3(data215) < 1){
const err336 = {instancePath:instancePath+"/tool/" + i23+"/scopes/" + i29,schemaPath:"#/properties/tool/items/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.scopes.items,data:data215};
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
const err337 = {instancePath:instancePath+"/tool/" + i23+"/scopes/" + i29,schemaPath:"#/properties/tool/items/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.scopes.items.type,parentSchema:schema11.properties.tool.items.properties.scopes.items,data:data215};
if(vErrors === null){
vErrors = [err337];
}
else {
vErrors.push(err337);
}
errors++;
}
}
}
else {
const err338 = {instancePath:instancePath+"/tool/" + i23+"/scopes",schemaPath:"#/properties/tool/items/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.scopes.type,parentSchema:schema11.properties.tool.items.properties.scopes,data:data214};
if(vErrors === null){
vErrors = [err338];
}
else {
vErrors.push(err338);
}
errors++;
}
}
if(data168.roles !== undefined){
let data216 = data168.roles;
if(Array.isArray(data216)){
if(data216.length < 1){
const err339 = {instancePath:instancePath+"/tool/" + i23+"/roles",schemaPath:"#/properties/tool/items/properties/roles/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.tool.items.properties.roles,data:data216};
if(vErrors === null){
vErrors = [err339];
}
else {
vErrors.push(err339);
}
errors++;
}
const len30 = data216.length;
for(let i30=0; i30<len30; i30++){
let data217 = data216[i30];
if(typeof data217 === "string"){
if(func3(data217) < 1){
const err340 = {instancePath:instancePath+"/tool/" + i23+"/roles/" + i30,schemaPath:"#/properties/tool/items/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.roles.items,data:data217};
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
const err341 = {instancePath:instancePath+"/tool/" + i23+"/roles/" + i30,schemaPath:"#/properties/tool/items/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.roles.items.type,parentSchema:schema11.properties.tool.items.properties.roles.items,data:data217};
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
else {
const err342 = {instancePath:instancePath+"/tool/" + i23+"/roles",schemaPath:"#/properties/tool/items/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.roles.type,parentSchema:schema11.properties.tool.items.properties.roles,data:data216};
if(vErrors === null){
vErrors = [err342];
}
else {
vErrors.push(err342);
}
errors++;
}
}
if(data168.rate_limit !== undefined){
let data218 = data168.rate_limit;
if(typeof data218 === "string"){
if(func3(data218) < 1){
const err343 = {instancePath:instancePath+"/tool/" + i23+"/rate_limit",schemaPath:"#/properties/tool/items/properties/rate_limit/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.rate_limit,data:data218};
if(vErrors === null){
vErrors = [err343];
}
else {
vErrors.push(err343);
}
errors++;
}
}
else {
const err344 = {instancePath:instancePath+"/tool/" + i23+"/rate_limit",schemaPath:"#/properties/tool/items/properties/rate_limit/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.rate_limit.type,parentSchema:schema11.properties.tool.items.properties.rate_limit,data:data218};
if(vErrors === null){
vErrors = [err344];
}
else {
vErrors.push(err344);
}
errors++;
}
}
if(data168.audit !== undefined){
let data219 = data168.audit;
if(Array.isArray(data219)){
const len31 = data219.length;
for(let i31=0; i31<len31; i31++){
let data220 = data219[i31];
if(typeof data220 === "string"){
if(func3(data220) < 1){
const err345 = {instancePath:instancePath+"/tool/" + i23+"/audit/" + i31,schemaPath:"#/properties/tool/items/properties/audit/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.audit.items,data:data220};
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
const err346 = {instancePath:instancePath+"/tool/" + i23+"/audit/" + i31,schemaPath:"#/properties/tool/items/properties/audit/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.audit.items.type,parentSchema:schema11.properties.tool.items.properties.audit.items,data:data220};
if(vErrors === null){
vErrors = [err346];
}
else {
vErrors.push(err346);
}
errors++;
}
}
}
else {
const err347 = {instancePath:instancePath+"/tool/" + i23+"/audit",schemaPath:"#/properties/tool/items/properties/audit/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.audit.type,parentSchema:schema11.properties.tool.items.properties.audit,data:data219};
if(vErrors === null){
vErrors = [err347];
}
else {
vErrors.push(err347);
}
errors++;
}
}
if(data168.interactions !== undefined){
let data221 = data168.interactions;
if(Array.isArray(data221)){
const len32 = data221.length;
for(let i32=0; i32<len32; i32++){
let data222 = data221[i32];
if(!((((data222 === "text") || (data222 === "form")) || (data222 === "sampling")) || (data222 === "roots"))){
const err348 = {instancePath:instancePath+"/tool/" + i23+"/interactions/" + i32,schemaPath:"#/properties/tool/items/properties/interactions/items/enum",keyword:"enum",params:{allowedValues: schema11.properties.tool.items.properties.interactions.items.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.tool.items.properties.interactions.items.enum,parentSchema:schema11.properties.tool.items.properties.interactions.items,data:data222};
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
const err349 = {instancePath:instancePath+"/tool/" + i23+"/interactions",schemaPath:"#/properties/tool/items/properties/interactions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.interactions.type,parentSchema:schema11.properties.tool.items.properties.interactions,data:data221};
if(vErrors === null){
vErrors = [err349];
}
else {
vErrors.push(err349);
}
errors++;
}
}
if(data168.handler !== undefined){
let data223 = data168.handler;
if(typeof data223 === "string"){
if(func3(data223) < 1){
const err350 = {instancePath:instancePath+"/tool/" + i23+"/handler",schemaPath:"#/properties/tool/items/properties/handler/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.handler,data:data223};
if(vErrors === null){
vErrors = [err350];
}
else {
vErrors.push(err350);
}
errors++;
}
}
else {
const err351 = {instancePath:instancePath+"/tool/" + i23+"/handler",schemaPath:"#/properties/tool/items/properties/handler/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.handler.type,parentSchema:schema11.properties.tool.items.properties.handler,data:data223};
if(vErrors === null){
vErrors = [err351];
}
else {
vErrors.push(err351);
}
errors++;
}
}
if(data168.calls !== undefined){
let data224 = data168.calls;
if(Array.isArray(data224)){
const len33 = data224.length;
for(let i33=0; i33<len33; i33++){
let data225 = data224[i33];
if(typeof data225 === "string"){
if(func3(data225) < 1){
const err352 = {instancePath:instancePath+"/tool/" + i23+"/calls/" + i33,schemaPath:"#/properties/tool/items/properties/calls/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.calls.items,data:data225};
if(vErrors === null){
vErrors = [err352];
}
else {
vErrors.push(err352);
}
errors++;
}
}
else {
const err353 = {instancePath:instancePath+"/tool/" + i23+"/calls/" + i33,schemaPath:"#/properties/tool/items/properties/calls/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.calls.items.type,parentSchema:schema11.properties.tool.items.properties.calls.items,data:data225};
if(vErrors === null){
vErrors = [err353];
}
else {
vErrors.push(err353);
}
errors++;
}
}
}
else {
const err354 = {instancePath:instancePath+"/tool/" + i23+"/calls",schemaPath:"#/properties/tool/items/properties/calls/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.calls.type,parentSchema:schema11.properties.tool.items.properties.calls,data:data224};
if(vErrors === null){
vErrors = [err354];
}
else {
vErrors.push(err354);
}
errors++;
}
}
if(data168.command !== undefined){
let data226 = data168.command;
if(Array.isArray(data226)){
if(data226.length < 1){
const err355 = {instancePath:instancePath+"/tool/" + i23+"/command",schemaPath:"#/properties/tool/items/properties/command/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.tool.items.properties.command,data:data226};
if(vErrors === null){
vErrors = [err355];
}
else {
vErrors.push(err355);
}
errors++;
}
const len34 = data226.length;
for(let i34=0; i34<len34; i34++){
let data227 = data226[i34];
if((typeof data227 !== "string") && (!(Array.isArray(data227)))){
const err356 = {instancePath:instancePath+"/tool/" + i23+"/command/" + i34,schemaPath:"#/properties/tool/items/properties/command/items/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.command.items.type},message:"must be string,array",schema:schema11.properties.tool.items.properties.command.items.type,parentSchema:schema11.properties.tool.items.properties.command.items,data:data227};
if(vErrors === null){
vErrors = [err356];
}
else {
vErrors.push(err356);
}
errors++;
}
if(Array.isArray(data227)){
if(data227.length < 1){
const err357 = {instancePath:instancePath+"/tool/" + i23+"/command/" + i34,schemaPath:"#/properties/tool/items/properties/command/items/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.tool.items.properties.command.items,data:data227};
if(vErrors === null){
vErrors = [err357];
}
else {
vErrors.push(err357);
}
errors++;
}
const len35 = data227.length;
for(let i35=0; i35<len35; i35++){
let data228 = data227[i35];
if(typeof data228 !== "string"){
const err358 = {instancePath:instancePath+"/tool/" + i23+"/command/" + i34+"/" + i35,schemaPath:"#/properties/tool/items/properties/command/items/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.command.items.items.type,parentSchema:schema11.properties.tool.items.properties.command.items.items,data:data228};
if(vErrors === null){
vErrors = [err358];
}
else {
vErrors.push(err358);
}
errors++;
}
}
}
}
}
else {
const err359 = {instancePath:instancePath+"/tool/" + i23+"/command",schemaPath:"#/properties/tool/items/properties/command/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.command.type,parentSchema:schema11.properties.tool.items.properties.command,data:data226};
if(vErrors === null){
vErrors = [err359];
}
else {
vErrors.push(err359);
}
errors++;
}
}
if(data168.env !== undefined){
let data229 = data168.env;
if(data229 && typeof data229 == "object" && !Array.isArray(data229)){
for(const key34 in data229){
let data230 = data229[key34];
if(typeof data230 !== "string"){
const err360 = {instancePath:instancePath+"/tool/" + i23+"/env/" + key34.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/env/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.env.additionalProperties.type,parentSchema:schema11.properties.tool.items.properties.env.additionalProperties,data:data230};
if(vErrors === null){
vErrors = [err360];
}
else {
vErrors.push(err360);
}
errors++;
}
}
}
else {
const err361 = {instancePath:instancePath+"/tool/" + i23+"/env",schemaPath:"#/properties/tool/items/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.env.type,parentSchema:schema11.properties.tool.items.properties.env,data:data229};
if(vErrors === null){
vErrors = [err361];
}
else {
vErrors.push(err361);
}
errors++;
}
}
if(data168.stdin !== undefined){
let data231 = data168.stdin;
if(typeof data231 !== "string"){
const err362 = {instancePath:instancePath+"/tool/" + i23+"/stdin",schemaPath:"#/properties/tool/items/properties/stdin/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.stdin.type,parentSchema:schema11.properties.tool.items.properties.stdin,data:data231};
if(vErrors === null){
vErrors = [err362];
}
else {
vErrors.push(err362);
}
errors++;
}
}
if(data168.cwd !== undefined){
let data232 = data168.cwd;
if(typeof data232 === "string"){
if(func3(data232) < 1){
const err363 = {instancePath:instancePath+"/tool/" + i23+"/cwd",schemaPath:"#/properties/tool/items/properties/cwd/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.cwd,data:data232};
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
const err364 = {instancePath:instancePath+"/tool/" + i23+"/cwd",schemaPath:"#/properties/tool/items/properties/cwd/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.cwd.type,parentSchema:schema11.properties.tool.items.properties.cwd,data:data232};
if(vErrors === null){
vErrors = [err364];
}
else {
vErrors.push(err364);
}
errors++;
}
}
if(data168.ok_exit_codes !== undefined){
let data233 = data168.ok_exit_codes;
if(Array.isArray(data233)){
if(data233.length < 1){
const err365 = {instancePath:instancePath+"/tool/" + i23+"/ok_exit_codes",schemaPath:"#/properties/tool/items/properties/ok_exit_codes/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.tool.items.properties.ok_exit_codes,data:data233};
if(vErrors === null){
vErrors = [err365];
}
else {
vErrors.push(err365);
}
errors++;
}
const len36 = data233.length;
for(let i36=0; i36<len36; i36++){
let data234 = data233[i36];
if(!((typeof data234 == "number") && (!(data234 % 1) && !isNaN(data234)))){
const err366 = {instancePath:instancePath+"/tool/" + i23+"/ok_exit_codes/" + i36,schemaPath:"#/properties/tool/items/properties/ok_exit_codes/items/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.tool.items.properties.ok_exit_codes.items.type,parentSchema:schema11.properties.tool.items.properties.ok_exit_codes.items,data:data234};
if(vErrors === null){
vErrors = [err366];
}
else {
vErrors.push(err366);
}
errors++;
}
if(typeof data234 == "number"){
if(data234 > 4294967295 || isNaN(data234)){
const err367 = {instancePath:instancePath+"/tool/" + i23+"/ok_exit_codes/" + i36,schemaPath:"#/properties/tool/items/properties/ok_exit_codes/items/maximum",keyword:"maximum",params:{comparison: "<=", limit: 4294967295},message:"must be <= 4294967295",schema:4294967295,parentSchema:schema11.properties.tool.items.properties.ok_exit_codes.items,data:data234};
if(vErrors === null){
vErrors = [err367];
}
else {
vErrors.push(err367);
}
errors++;
}
if(data234 < 0 || isNaN(data234)){
const err368 = {instancePath:instancePath+"/tool/" + i23+"/ok_exit_codes/" + i36,schemaPath:"#/properties/tool/items/properties/ok_exit_codes/items/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema11.properties.tool.items.properties.ok_exit_codes.items,data:data234};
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
}
else {
const err369 = {instancePath:instancePath+"/tool/" + i23+"/ok_exit_codes",schemaPath:"#/properties/tool/items/properties/ok_exit_codes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.ok_exit_codes.type,parentSchema:schema11.properties.tool.items.properties.ok_exit_codes,data:data233};
if(vErrors === null){
vErrors = [err369];
}
else {
vErrors.push(err369);
}
errors++;
}
}
if(data168.http !== undefined){
let data235 = data168.http;
if(data235 && typeof data235 == "object" && !Array.isArray(data235)){
for(const key35 in data235){
if(!(func2.call(schema11.properties.tool.items.properties.http.properties, key35))){
const err370 = {instancePath:instancePath+"/tool/" + i23+"/http",schemaPath:"#/properties/tool/items/properties/http/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key35},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.tool.items.properties.http,data:data235};
if(vErrors === null){
vErrors = [err370];
}
else {
vErrors.push(err370);
}
errors++;
}
}
if(data235.method !== undefined){
let data236 = data235.method;
if(!((((((((((((((((data236 === "GET") || (data236 === "HEAD")) || (data236 === "POST")) || (data236 === "PUT")) || (data236 === "PATCH")) || (data236 === "DELETE")) || (data236 === "OPTIONS")) || (data236 === "QUERY")) || (data236 === "get")) || (data236 === "head")) || (data236 === "post")) || (data236 === "put")) || (data236 === "patch")) || (data236 === "delete")) || (data236 === "options")) || (data236 === "query"))){
const err371 = {instancePath:instancePath+"/tool/" + i23+"/http/method",schemaPath:"#/properties/tool/items/properties/http/properties/method/enum",keyword:"enum",params:{allowedValues: schema11.properties.tool.items.properties.http.properties.method.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.tool.items.properties.http.properties.method.enum,parentSchema:schema11.properties.tool.items.properties.http.properties.method,data:data236};
if(vErrors === null){
vErrors = [err371];
}
else {
vErrors.push(err371);
}
errors++;
}
}
if(data235.url !== undefined){
let data237 = data235.url;
if(typeof data237 === "string"){
if(func3(data237) < 1){
const err372 = {instancePath:instancePath+"/tool/" + i23+"/http/url",schemaPath:"#/properties/tool/items/properties/http/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.url,data:data237};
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
const err373 = {instancePath:instancePath+"/tool/" + i23+"/http/url",schemaPath:"#/properties/tool/items/properties/http/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.url.type,parentSchema:schema11.properties.tool.items.properties.http.properties.url,data:data237};
if(vErrors === null){
vErrors = [err373];
}
else {
vErrors.push(err373);
}
errors++;
}
}
if(data235.query !== undefined){
let data238 = data235.query;
if(data238 && typeof data238 == "object" && !Array.isArray(data238)){
for(const key36 in data238){
let data239 = data238[key36];
if(((typeof data239 !== "string") && (!(typeof data239 == "number"))) && (typeof data239 !== "boolean")){
const err374 = {instancePath:instancePath+"/tool/" + i23+"/http/query/" + key36.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/query/additionalProperties/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.http.properties.query.additionalProperties.type},message:"must be string,number,boolean",schema:schema11.properties.tool.items.properties.http.properties.query.additionalProperties.type,parentSchema:schema11.properties.tool.items.properties.http.properties.query.additionalProperties,data:data239};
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
const err375 = {instancePath:instancePath+"/tool/" + i23+"/http/query",schemaPath:"#/properties/tool/items/properties/http/properties/query/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.properties.query.type,parentSchema:schema11.properties.tool.items.properties.http.properties.query,data:data238};
if(vErrors === null){
vErrors = [err375];
}
else {
vErrors.push(err375);
}
errors++;
}
}
if(data235.headers !== undefined){
let data240 = data235.headers;
if(data240 && typeof data240 == "object" && !Array.isArray(data240)){
for(const key37 in data240){
let data241 = data240[key37];
if(typeof data241 !== "string"){
const err376 = {instancePath:instancePath+"/tool/" + i23+"/http/headers/" + key37.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/headers/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.headers.additionalProperties.type,parentSchema:schema11.properties.tool.items.properties.http.properties.headers.additionalProperties,data:data241};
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
else {
const err377 = {instancePath:instancePath+"/tool/" + i23+"/http/headers",schemaPath:"#/properties/tool/items/properties/http/properties/headers/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.properties.headers.type,parentSchema:schema11.properties.tool.items.properties.http.properties.headers,data:data240};
if(vErrors === null){
vErrors = [err377];
}
else {
vErrors.push(err377);
}
errors++;
}
}
if(data235.api !== undefined){
let data242 = data235.api;
if(typeof data242 === "string"){
if(func3(data242) < 1){
const err378 = {instancePath:instancePath+"/tool/" + i23+"/http/api",schemaPath:"#/properties/tool/items/properties/http/properties/api/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.api,data:data242};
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
const err379 = {instancePath:instancePath+"/tool/" + i23+"/http/api",schemaPath:"#/properties/tool/items/properties/http/properties/api/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.api.type,parentSchema:schema11.properties.tool.items.properties.http.properties.api,data:data242};
if(vErrors === null){
vErrors = [err379];
}
else {
vErrors.push(err379);
}
errors++;
}
}
if(data235.path !== undefined){
let data243 = data235.path;
if(typeof data243 === "string"){
if(func3(data243) < 1){
const err380 = {instancePath:instancePath+"/tool/" + i23+"/http/path",schemaPath:"#/properties/tool/items/properties/http/properties/path/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.path,data:data243};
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
const err381 = {instancePath:instancePath+"/tool/" + i23+"/http/path",schemaPath:"#/properties/tool/items/properties/http/properties/path/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.path.type,parentSchema:schema11.properties.tool.items.properties.http.properties.path,data:data243};
if(vErrors === null){
vErrors = [err381];
}
else {
vErrors.push(err381);
}
errors++;
}
}
if(data235.form !== undefined){
let data244 = data235.form;
if(data244 && typeof data244 == "object" && !Array.isArray(data244)){
for(const key38 in data244){
let data245 = data244[key38];
if(((typeof data245 !== "string") && (!(typeof data245 == "number"))) && (typeof data245 !== "boolean")){
const err382 = {instancePath:instancePath+"/tool/" + i23+"/http/form/" + key38.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/form/additionalProperties/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.http.properties.form.additionalProperties.type},message:"must be string,number,boolean",schema:schema11.properties.tool.items.properties.http.properties.form.additionalProperties.type,parentSchema:schema11.properties.tool.items.properties.http.properties.form.additionalProperties,data:data245};
if(vErrors === null){
vErrors = [err382];
}
else {
vErrors.push(err382);
}
errors++;
}
}
}
else {
const err383 = {instancePath:instancePath+"/tool/" + i23+"/http/form",schemaPath:"#/properties/tool/items/properties/http/properties/form/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.properties.form.type,parentSchema:schema11.properties.tool.items.properties.http.properties.form,data:data244};
if(vErrors === null){
vErrors = [err383];
}
else {
vErrors.push(err383);
}
errors++;
}
}
if(data235.multipart !== undefined){
let data246 = data235.multipart;
if(data246 && typeof data246 == "object" && !Array.isArray(data246)){
for(const key39 in data246){
let data247 = data246[key39];
if((((typeof data247 !== "string") && (!(typeof data247 == "number"))) && (typeof data247 !== "boolean")) && (!(data247 && typeof data247 == "object" && !Array.isArray(data247)))){
const err384 = {instancePath:instancePath+"/tool/" + i23+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.type},message:"must be string,number,boolean,object",schema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.type,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties,data:data247};
if(vErrors === null){
vErrors = [err384];
}
else {
vErrors.push(err384);
}
errors++;
}
if(data247 && typeof data247 == "object" && !Array.isArray(data247)){
if(data247.content === undefined){
const err385 = {instancePath:instancePath+"/tool/" + i23+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/required",keyword:"required",params:{missingProperty: "content"},message:"must have required property '"+"content"+"'",schema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.required,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties,data:data247};
if(vErrors === null){
vErrors = [err385];
}
else {
vErrors.push(err385);
}
errors++;
}
for(const key40 in data247){
if(!(((key40 === "content") || (key40 === "filename")) || (key40 === "type"))){
const err386 = {instancePath:instancePath+"/tool/" + i23+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key40},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties,data:data247};
if(vErrors === null){
vErrors = [err386];
}
else {
vErrors.push(err386);
}
errors++;
}
}
if(data247.content !== undefined){
let data248 = data247.content;
if(typeof data248 !== "string"){
const err387 = {instancePath:instancePath+"/tool/" + i23+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/content",schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/properties/content/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.content.type,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.content,data:data248};
if(vErrors === null){
vErrors = [err387];
}
else {
vErrors.push(err387);
}
errors++;
}
}
if(data247.filename !== undefined){
let data249 = data247.filename;
if(typeof data249 !== "string"){
const err388 = {instancePath:instancePath+"/tool/" + i23+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/filename",schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/properties/filename/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.filename.type,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.filename,data:data249};
if(vErrors === null){
vErrors = [err388];
}
else {
vErrors.push(err388);
}
errors++;
}
}
if(data247.type !== undefined){
let data250 = data247.type;
if(typeof data250 === "string"){
if(func3(data250) < 1){
const err389 = {instancePath:instancePath+"/tool/" + i23+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/type",schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/properties/type/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.type,data:data250};
if(vErrors === null){
vErrors = [err389];
}
else {
vErrors.push(err389);
}
errors++;
}
}
else {
const err390 = {instancePath:instancePath+"/tool/" + i23+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/type",schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/properties/type/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.type.type,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.type,data:data250};
if(vErrors === null){
vErrors = [err390];
}
else {
vErrors.push(err390);
}
errors++;
}
}
}
}
}
else {
const err391 = {instancePath:instancePath+"/tool/" + i23+"/http/multipart",schemaPath:"#/properties/tool/items/properties/http/properties/multipart/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.properties.multipart.type,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart,data:data246};
if(vErrors === null){
vErrors = [err391];
}
else {
vErrors.push(err391);
}
errors++;
}
}
if(data235.raw !== undefined){
let data251 = data235.raw;
if(typeof data251 !== "string"){
const err392 = {instancePath:instancePath+"/tool/" + i23+"/http/raw",schemaPath:"#/properties/tool/items/properties/http/properties/raw/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.raw.type,parentSchema:schema11.properties.tool.items.properties.http.properties.raw,data:data251};
if(vErrors === null){
vErrors = [err392];
}
else {
vErrors.push(err392);
}
errors++;
}
}
if(data235.styles !== undefined){
let data252 = data235.styles;
if(data252 && typeof data252 == "object" && !Array.isArray(data252)){
for(const key41 in data252){
let data253 = data252[key41];
if(!((((((data253 === "repeat") || (data253 === "comma")) || (data253 === "space")) || (data253 === "pipe")) || (data253 === "deep")) || (data253 === "slashes"))){
const err393 = {instancePath:instancePath+"/tool/" + i23+"/http/styles/" + key41.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/styles/additionalProperties/enum",keyword:"enum",params:{allowedValues: schema11.properties.tool.items.properties.http.properties.styles.additionalProperties.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.tool.items.properties.http.properties.styles.additionalProperties.enum,parentSchema:schema11.properties.tool.items.properties.http.properties.styles.additionalProperties,data:data253};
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
const err394 = {instancePath:instancePath+"/tool/" + i23+"/http/styles",schemaPath:"#/properties/tool/items/properties/http/properties/styles/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.properties.styles.type,parentSchema:schema11.properties.tool.items.properties.http.properties.styles,data:data252};
if(vErrors === null){
vErrors = [err394];
}
else {
vErrors.push(err394);
}
errors++;
}
}
if(data235.show_headers !== undefined){
let data254 = data235.show_headers;
if(Array.isArray(data254)){
const len37 = data254.length;
for(let i37=0; i37<len37; i37++){
let data255 = data254[i37];
if(typeof data255 === "string"){
if(func3(data255) < 1){
const err395 = {instancePath:instancePath+"/tool/" + i23+"/http/show_headers/" + i37,schemaPath:"#/properties/tool/items/properties/http/properties/show_headers/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.show_headers.items,data:data255};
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
const err396 = {instancePath:instancePath+"/tool/" + i23+"/http/show_headers/" + i37,schemaPath:"#/properties/tool/items/properties/http/properties/show_headers/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.show_headers.items.type,parentSchema:schema11.properties.tool.items.properties.http.properties.show_headers.items,data:data255};
if(vErrors === null){
vErrors = [err396];
}
else {
vErrors.push(err396);
}
errors++;
}
}
}
else {
const err397 = {instancePath:instancePath+"/tool/" + i23+"/http/show_headers",schemaPath:"#/properties/tool/items/properties/http/properties/show_headers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.http.properties.show_headers.type,parentSchema:schema11.properties.tool.items.properties.http.properties.show_headers,data:data254};
if(vErrors === null){
vErrors = [err397];
}
else {
vErrors.push(err397);
}
errors++;
}
}
if(data235.auth !== undefined){
let data256 = data235.auth;
if(data256 && typeof data256 == "object" && !Array.isArray(data256)){
for(const key42 in data256){
if(!(func2.call(schema11.properties.tool.items.properties.http.properties.auth.properties, key42))){
const err398 = {instancePath:instancePath+"/tool/" + i23+"/http/auth",schemaPath:"#/properties/tool/items/properties/http/properties/auth/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key42},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.tool.items.properties.http.properties.auth,data:data256};
if(vErrors === null){
vErrors = [err398];
}
else {
vErrors.push(err398);
}
errors++;
}
}
if(data256.bearer !== undefined){
let data257 = data256.bearer;
if(typeof data257 === "string"){
if(func3(data257) < 1){
const err399 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/bearer",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/bearer/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.bearer,data:data257};
if(vErrors === null){
vErrors = [err399];
}
else {
vErrors.push(err399);
}
errors++;
}
}
else {
const err400 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/bearer",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/bearer/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.bearer.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.bearer,data:data257};
if(vErrors === null){
vErrors = [err400];
}
else {
vErrors.push(err400);
}
errors++;
}
}
if(data256.user !== undefined){
let data258 = data256.user;
if(typeof data258 !== "string"){
const err401 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/user",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/user/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.user.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.user,data:data258};
if(vErrors === null){
vErrors = [err401];
}
else {
vErrors.push(err401);
}
errors++;
}
}
if(data256.password !== undefined){
let data259 = data256.password;
if(typeof data259 !== "string"){
const err402 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/password",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/password/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.password.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.password,data:data259};
if(vErrors === null){
vErrors = [err402];
}
else {
vErrors.push(err402);
}
errors++;
}
}
if(data256.token_url !== undefined){
let data260 = data256.token_url;
if(typeof data260 === "string"){
if(func3(data260) < 1){
const err403 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/token_url",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/token_url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.token_url,data:data260};
if(vErrors === null){
vErrors = [err403];
}
else {
vErrors.push(err403);
}
errors++;
}
}
else {
const err404 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/token_url",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/token_url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.token_url.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.token_url,data:data260};
if(vErrors === null){
vErrors = [err404];
}
else {
vErrors.push(err404);
}
errors++;
}
}
if(data256.client_id !== undefined){
let data261 = data256.client_id;
if(typeof data261 === "string"){
if(func3(data261) < 1){
const err405 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/client_id",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/client_id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.client_id,data:data261};
if(vErrors === null){
vErrors = [err405];
}
else {
vErrors.push(err405);
}
errors++;
}
}
else {
const err406 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/client_id",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/client_id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.client_id.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.client_id,data:data261};
if(vErrors === null){
vErrors = [err406];
}
else {
vErrors.push(err406);
}
errors++;
}
}
if(data256.client_secret !== undefined){
let data262 = data256.client_secret;
if(typeof data262 === "string"){
if(func3(data262) < 1){
const err407 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/client_secret",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/client_secret/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.client_secret,data:data262};
if(vErrors === null){
vErrors = [err407];
}
else {
vErrors.push(err407);
}
errors++;
}
}
else {
const err408 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/client_secret",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/client_secret/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.client_secret.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.client_secret,data:data262};
if(vErrors === null){
vErrors = [err408];
}
else {
vErrors.push(err408);
}
errors++;
}
}
if(data256.scopes !== undefined){
let data263 = data256.scopes;
if(Array.isArray(data263)){
const len38 = data263.length;
for(let i38=0; i38<len38; i38++){
let data264 = data263[i38];
if(typeof data264 === "string"){
if(func3(data264) < 1){
const err409 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/scopes/" + i38,schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.scopes.items,data:data264};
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
const err410 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/scopes/" + i38,schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.scopes.items.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.scopes.items,data:data264};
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
const err411 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/scopes",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.scopes.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.scopes,data:data263};
if(vErrors === null){
vErrors = [err411];
}
else {
vErrors.push(err411);
}
errors++;
}
}
if(data256.audience !== undefined){
let data265 = data256.audience;
if(typeof data265 === "string"){
if(func3(data265) < 1){
const err412 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/audience",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/audience/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.audience,data:data265};
if(vErrors === null){
vErrors = [err412];
}
else {
vErrors.push(err412);
}
errors++;
}
}
else {
const err413 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/audience",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/audience/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.audience.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.audience,data:data265};
if(vErrors === null){
vErrors = [err413];
}
else {
vErrors.push(err413);
}
errors++;
}
}
if(data256.resource !== undefined){
let data266 = data256.resource;
if(typeof data266 !== "string"){
const err414 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/resource",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/resource/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.resource.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.resource,data:data266};
if(vErrors === null){
vErrors = [err414];
}
else {
vErrors.push(err414);
}
errors++;
}
}
if(data256.as_caller !== undefined){
let data267 = data256.as_caller;
if(typeof data267 !== "boolean"){
const err415 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/as_caller",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/as_caller/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.as_caller.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.as_caller,data:data267};
if(vErrors === null){
vErrors = [err415];
}
else {
vErrors.push(err415);
}
errors++;
}
}
if(data256.handler !== undefined){
let data268 = data256.handler;
if(typeof data268 === "string"){
if(func3(data268) < 1){
const err416 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/handler",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/handler/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.handler,data:data268};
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
const err417 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/handler",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/handler/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.handler.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.handler,data:data268};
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
const err418 = {instancePath:instancePath+"/tool/" + i23+"/http/auth",schemaPath:"#/properties/tool/items/properties/http/properties/auth/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.properties.auth.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth,data:data256};
if(vErrors === null){
vErrors = [err418];
}
else {
vErrors.push(err418);
}
errors++;
}
}
if(data235.retries !== undefined){
let data269 = data235.retries;
if(!((typeof data269 == "number") && (!(data269 % 1) && !isNaN(data269)))){
const err419 = {instancePath:instancePath+"/tool/" + i23+"/http/retries",schemaPath:"#/properties/tool/items/properties/http/properties/retries/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.tool.items.properties.http.properties.retries.type,parentSchema:schema11.properties.tool.items.properties.http.properties.retries,data:data269};
if(vErrors === null){
vErrors = [err419];
}
else {
vErrors.push(err419);
}
errors++;
}
if(typeof data269 == "number"){
if(data269 > 100 || isNaN(data269)){
const err420 = {instancePath:instancePath+"/tool/" + i23+"/http/retries",schemaPath:"#/properties/tool/items/properties/http/properties/retries/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},message:"must be <= 100",schema:100,parentSchema:schema11.properties.tool.items.properties.http.properties.retries,data:data269};
if(vErrors === null){
vErrors = [err420];
}
else {
vErrors.push(err420);
}
errors++;
}
if(data269 < 0 || isNaN(data269)){
const err421 = {instancePath:instancePath+"/tool/" + i23+"/http/retries",schemaPath:"#/properties/tool/items/properties/http/properties/retries/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema11.properties.tool.items.properties.http.properties.retries,data:data269};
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
}
else {
const err422 = {instancePath:instancePath+"/tool/" + i23+"/http",schemaPath:"#/properties/tool/items/properties/http/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.type,parentSchema:schema11.properties.tool.items.properties.http,data:data235};
if(vErrors === null){
vErrors = [err422];
}
else {
vErrors.push(err422);
}
errors++;
}
}
if(data168.source !== undefined){
let data270 = data168.source;
if(typeof data270 === "string"){
if(func3(data270) < 1){
const err423 = {instancePath:instancePath+"/tool/" + i23+"/source",schemaPath:"#/properties/tool/items/properties/source/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.source,data:data270};
if(vErrors === null){
vErrors = [err423];
}
else {
vErrors.push(err423);
}
errors++;
}
}
else {
const err424 = {instancePath:instancePath+"/tool/" + i23+"/source",schemaPath:"#/properties/tool/items/properties/source/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.source.type,parentSchema:schema11.properties.tool.items.properties.source,data:data270};
if(vErrors === null){
vErrors = [err424];
}
else {
vErrors.push(err424);
}
errors++;
}
}
if(data168.remote_name !== undefined){
let data271 = data168.remote_name;
if(typeof data271 === "string"){
if(func3(data271) < 1){
const err425 = {instancePath:instancePath+"/tool/" + i23+"/remote_name",schemaPath:"#/properties/tool/items/properties/remote_name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.remote_name,data:data271};
if(vErrors === null){
vErrors = [err425];
}
else {
vErrors.push(err425);
}
errors++;
}
}
else {
const err426 = {instancePath:instancePath+"/tool/" + i23+"/remote_name",schemaPath:"#/properties/tool/items/properties/remote_name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.remote_name.type,parentSchema:schema11.properties.tool.items.properties.remote_name,data:data271};
if(vErrors === null){
vErrors = [err426];
}
else {
vErrors.push(err426);
}
errors++;
}
}
if(data168.pick !== undefined){
let data272 = data168.pick;
if(typeof data272 === "string"){
if(func3(data272) < 1){
const err427 = {instancePath:instancePath+"/tool/" + i23+"/pick",schemaPath:"#/properties/tool/items/properties/pick/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.pick,data:data272};
if(vErrors === null){
vErrors = [err427];
}
else {
vErrors.push(err427);
}
errors++;
}
}
else {
const err428 = {instancePath:instancePath+"/tool/" + i23+"/pick",schemaPath:"#/properties/tool/items/properties/pick/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.pick.type,parentSchema:schema11.properties.tool.items.properties.pick,data:data272};
if(vErrors === null){
vErrors = [err428];
}
else {
vErrors.push(err428);
}
errors++;
}
}
if(data168.example !== undefined){
let data273 = data168.example;
if(Array.isArray(data273)){
const len39 = data273.length;
for(let i39=0; i39<len39; i39++){
let data274 = data273[i39];
if(data274 && typeof data274 == "object" && !Array.isArray(data274)){
for(const key43 in data274){
if(!((((((key43 === "arguments") || (key43 === "contains")) || (key43 === "output")) || (key43 === "is_error")) || (key43 === "answers")) || (key43 === "caller"))){
const err429 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39,schemaPath:"#/properties/tool/items/properties/example/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key43},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.tool.items.properties.example.items,data:data274};
if(vErrors === null){
vErrors = [err429];
}
else {
vErrors.push(err429);
}
errors++;
}
}
if(data274.arguments !== undefined){
let data275 = data274.arguments;
if((!(data275 && typeof data275 == "object" && !Array.isArray(data275))) && (typeof data275 !== "string")){
const err430 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/arguments",schemaPath:"#/properties/tool/items/properties/example/items/properties/arguments/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.example.items.properties.arguments.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.example.items.properties.arguments.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.arguments,data:data275};
if(vErrors === null){
vErrors = [err430];
}
else {
vErrors.push(err430);
}
errors++;
}
}
if(data274.contains !== undefined){
let data276 = data274.contains;
if((typeof data276 !== "string") && (!(Array.isArray(data276)))){
const err431 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/contains",schemaPath:"#/properties/tool/items/properties/example/items/properties/contains/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.example.items.properties.contains.type},message:"must be string,array",schema:schema11.properties.tool.items.properties.example.items.properties.contains.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.contains,data:data276};
if(vErrors === null){
vErrors = [err431];
}
else {
vErrors.push(err431);
}
errors++;
}
if(Array.isArray(data276)){
const len40 = data276.length;
for(let i40=0; i40<len40; i40++){
let data277 = data276[i40];
if(typeof data277 !== "string"){
const err432 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/contains/" + i40,schemaPath:"#/properties/tool/items/properties/example/items/properties/contains/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.example.items.properties.contains.items.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.contains.items,data:data277};
if(vErrors === null){
vErrors = [err432];
}
else {
vErrors.push(err432);
}
errors++;
}
}
}
}
if(data274.is_error !== undefined){
let data278 = data274.is_error;
if(typeof data278 !== "boolean"){
const err433 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/is_error",schemaPath:"#/properties/tool/items/properties/example/items/properties/is_error/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.example.items.properties.is_error.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.is_error,data:data278};
if(vErrors === null){
vErrors = [err433];
}
else {
vErrors.push(err433);
}
errors++;
}
}
if(data274.answers !== undefined){
let data279 = data274.answers;
if(Array.isArray(data279)){
const len41 = data279.length;
for(let i41=0; i41<len41; i41++){
let data280 = data279[i41];
const _errs612 = errors;
let valid139 = false;
const _errs613 = errors;
if(typeof data280 !== "string"){
const err434 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/answers/" + i41,schemaPath:"#/properties/tool/items/properties/example/items/properties/answers/items/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.example.items.properties.answers.items.anyOf[0].type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.answers.items.anyOf[0],data:data280};
if(vErrors === null){
vErrors = [err434];
}
else {
vErrors.push(err434);
}
errors++;
}
var _valid7 = _errs613 === errors;
valid139 = valid139 || _valid7;
if(!valid139){
const _errs615 = errors;
if(!(data280 && typeof data280 == "object" && !Array.isArray(data280))){
const err435 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/answers/" + i41,schemaPath:"#/properties/tool/items/properties/example/items/properties/answers/items/anyOf/1/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.example.items.properties.answers.items.anyOf[1].type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.answers.items.anyOf[1],data:data280};
if(vErrors === null){
vErrors = [err435];
}
else {
vErrors.push(err435);
}
errors++;
}
var _valid7 = _errs615 === errors;
valid139 = valid139 || _valid7;
if(!valid139){
const _errs617 = errors;
if(false !== data280){
const err436 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/answers/" + i41,schemaPath:"#/properties/tool/items/properties/example/items/properties/answers/items/anyOf/2/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.tool.items.properties.example.items.properties.answers.items.anyOf[2],data:data280};
if(vErrors === null){
vErrors = [err436];
}
else {
vErrors.push(err436);
}
errors++;
}
var _valid7 = _errs617 === errors;
valid139 = valid139 || _valid7;
}
}
if(!valid139){
const err437 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/answers/" + i41,schemaPath:"#/properties/tool/items/properties/example/items/properties/answers/items/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.tool.items.properties.example.items.properties.answers.items.anyOf,parentSchema:schema11.properties.tool.items.properties.example.items.properties.answers.items,data:data280};
if(vErrors === null){
vErrors = [err437];
}
else {
vErrors.push(err437);
}
errors++;
}
else {
errors = _errs612;
if(vErrors !== null){
if(_errs612){
vErrors.length = _errs612;
}
else {
vErrors = null;
}
}
}
}
}
else {
const err438 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/answers",schemaPath:"#/properties/tool/items/properties/example/items/properties/answers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.example.items.properties.answers.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.answers,data:data279};
if(vErrors === null){
vErrors = [err438];
}
else {
vErrors.push(err438);
}
errors++;
}
}
if(data274.caller !== undefined){
let data281 = data274.caller;
if(data281 && typeof data281 == "object" && !Array.isArray(data281)){
if(data281.id === undefined){
const err439 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/caller",schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema11.properties.tool.items.properties.example.items.properties.caller.required,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller,data:data281};
if(vErrors === null){
vErrors = [err439];
}
else {
vErrors.push(err439);
}
errors++;
}
for(const key44 in data281){
if(!((((key44 === "id") || (key44 === "roles")) || (key44 === "scopes")) || (key44 === "claims"))){
const err440 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/caller",schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key44},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller,data:data281};
if(vErrors === null){
vErrors = [err440];
}
else {
vErrors.push(err440);
}
errors++;
}
}
if(data281.id !== undefined){
let data282 = data281.id;
if(typeof data282 === "string"){
if(func3(data282) < 1){
const err441 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/caller/id",schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/properties/id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.id,data:data282};
if(vErrors === null){
vErrors = [err441];
}
else {
vErrors.push(err441);
}
errors++;
}
}
else {
const err442 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/caller/id",schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.id.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.id,data:data282};
if(vErrors === null){
vErrors = [err442];
}
else {
vErrors.push(err442);
}
errors++;
}
}
if(data281.roles !== undefined){
let data283 = data281.roles;
if(Array.isArray(data283)){
const len42 = data283.length;
for(let i42=0; i42<len42; i42++){
let data284 = data283[i42];
if(typeof data284 === "string"){
if(func3(data284) < 1){
const err443 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/caller/roles/" + i42,schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.roles.items,data:data284};
if(vErrors === null){
vErrors = [err443];
}
else {
vErrors.push(err443);
}
errors++;
}
}
else {
const err444 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/caller/roles/" + i42,schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.roles.items.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.roles.items,data:data284};
if(vErrors === null){
vErrors = [err444];
}
else {
vErrors.push(err444);
}
errors++;
}
}
}
else {
const err445 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/caller/roles",schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.roles.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.roles,data:data283};
if(vErrors === null){
vErrors = [err445];
}
else {
vErrors.push(err445);
}
errors++;
}
}
if(data281.scopes !== undefined){
let data285 = data281.scopes;
if(Array.isArray(data285)){
const len43 = data285.length;
for(let i43=0; i43<len43; i43++){
let data286 = data285[i43];
if(typeof data286 === "string"){
if(func3(data286) < 1){
const err446 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/caller/scopes/" + i43,schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.scopes.items,data:data286};
if(vErrors === null){
vErrors = [err446];
}
else {
vErrors.push(err446);
}
errors++;
}
}
else {
const err447 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/caller/scopes/" + i43,schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.scopes.items.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.scopes.items,data:data286};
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
const err448 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/caller/scopes",schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.scopes.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.scopes,data:data285};
if(vErrors === null){
vErrors = [err448];
}
else {
vErrors.push(err448);
}
errors++;
}
}
if(data281.claims !== undefined){
let data287 = data281.claims;
if(!(data287 && typeof data287 == "object" && !Array.isArray(data287))){
const err449 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/caller/claims",schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/properties/claims/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.claims.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.claims,data:data287};
if(vErrors === null){
vErrors = [err449];
}
else {
vErrors.push(err449);
}
errors++;
}
}
}
else {
const err450 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/caller",schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.example.items.properties.caller.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller,data:data281};
if(vErrors === null){
vErrors = [err450];
}
else {
vErrors.push(err450);
}
errors++;
}
}
}
else {
const err451 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39,schemaPath:"#/properties/tool/items/properties/example/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.example.items.type,parentSchema:schema11.properties.tool.items.properties.example.items,data:data274};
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
const err452 = {instancePath:instancePath+"/tool/" + i23+"/example",schemaPath:"#/properties/tool/items/properties/example/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.example.type,parentSchema:schema11.properties.tool.items.properties.example,data:data273};
if(vErrors === null){
vErrors = [err452];
}
else {
vErrors.push(err452);
}
errors++;
}
}
if(data168.allow !== undefined){
let data288 = data168.allow;
if(Array.isArray(data288)){
const len44 = data288.length;
for(let i44=0; i44<len44; i44++){
let data289 = data288[i44];
if(typeof data289 === "string"){
if(func3(data289) < 1){
const err453 = {instancePath:instancePath+"/tool/" + i23+"/allow/" + i44,schemaPath:"#/properties/tool/items/properties/allow/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.allow.items,data:data289};
if(vErrors === null){
vErrors = [err453];
}
else {
vErrors.push(err453);
}
errors++;
}
}
else {
const err454 = {instancePath:instancePath+"/tool/" + i23+"/allow/" + i44,schemaPath:"#/properties/tool/items/properties/allow/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.allow.items.type,parentSchema:schema11.properties.tool.items.properties.allow.items,data:data289};
if(vErrors === null){
vErrors = [err454];
}
else {
vErrors.push(err454);
}
errors++;
}
}
}
else {
const err455 = {instancePath:instancePath+"/tool/" + i23+"/allow",schemaPath:"#/properties/tool/items/properties/allow/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.allow.type,parentSchema:schema11.properties.tool.items.properties.allow,data:data288};
if(vErrors === null){
vErrors = [err455];
}
else {
vErrors.push(err455);
}
errors++;
}
}
if(data168.finds !== undefined){
let data290 = data168.finds;
if(Array.isArray(data290)){
const len45 = data290.length;
for(let i45=0; i45<len45; i45++){
let data291 = data290[i45];
if(typeof data291 === "string"){
if(func3(data291) < 1){
const err456 = {instancePath:instancePath+"/tool/" + i23+"/finds/" + i45,schemaPath:"#/properties/tool/items/properties/finds/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.finds.items,data:data291};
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
const err457 = {instancePath:instancePath+"/tool/" + i23+"/finds/" + i45,schemaPath:"#/properties/tool/items/properties/finds/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.finds.items.type,parentSchema:schema11.properties.tool.items.properties.finds.items,data:data291};
if(vErrors === null){
vErrors = [err457];
}
else {
vErrors.push(err457);
}
errors++;
}
}
}
else {
const err458 = {instancePath:instancePath+"/tool/" + i23+"/finds",schemaPath:"#/properties/tool/items/properties/finds/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.finds.type,parentSchema:schema11.properties.tool.items.properties.finds,data:data290};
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
const err459 = {instancePath:instancePath+"/tool/" + i23,schemaPath:"#/properties/tool/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.type,parentSchema:schema11.properties.tool.items,data:data168};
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
const err460 = {instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.type,parentSchema:schema11.properties.tool,data:data167};
if(vErrors === null){
vErrors = [err460];
}
else {
vErrors.push(err460);
}
errors++;
}
}
if(data.prompt !== undefined){
let data292 = data.prompt;
if(Array.isArray(data292)){
const len46 = data292.length;
for(let i46=0; i46<len46; i46++){
let data293 = data292[i46];
if(data293 && typeof data293 == "object" && !Array.isArray(data293)){
if(data293.name === undefined){
const err461 = {instancePath:instancePath+"/prompt/" + i46,schemaPath:"#/properties/prompt/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'",schema:schema11.properties.prompt.items.required,parentSchema:schema11.properties.prompt.items,data:data293};
if(vErrors === null){
vErrors = [err461];
}
else {
vErrors.push(err461);
}
errors++;
}
if(data293.name !== undefined){
let data294 = data293.name;
if(typeof data294 === "string"){
if(func3(data294) < 1){
const err462 = {instancePath:instancePath+"/prompt/" + i46+"/name",schemaPath:"#/properties/prompt/items/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.name,data:data294};
if(vErrors === null){
vErrors = [err462];
}
else {
vErrors.push(err462);
}
errors++;
}
}
else {
const err463 = {instancePath:instancePath+"/prompt/" + i46+"/name",schemaPath:"#/properties/prompt/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.name.type,parentSchema:schema11.properties.prompt.items.properties.name,data:data294};
if(vErrors === null){
vErrors = [err463];
}
else {
vErrors.push(err463);
}
errors++;
}
}
if(data293.title !== undefined){
let data295 = data293.title;
if(typeof data295 !== "string"){
const err464 = {instancePath:instancePath+"/prompt/" + i46+"/title",schemaPath:"#/properties/prompt/items/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.title.type,parentSchema:schema11.properties.prompt.items.properties.title,data:data295};
if(vErrors === null){
vErrors = [err464];
}
else {
vErrors.push(err464);
}
errors++;
}
}
if(data293.description !== undefined){
let data296 = data293.description;
if(typeof data296 !== "string"){
const err465 = {instancePath:instancePath+"/prompt/" + i46+"/description",schemaPath:"#/properties/prompt/items/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.description.type,parentSchema:schema11.properties.prompt.items.properties.description,data:data296};
if(vErrors === null){
vErrors = [err465];
}
else {
vErrors.push(err465);
}
errors++;
}
}
if(data293.category !== undefined){
let data297 = data293.category;
if(typeof data297 === "string"){
if(func3(data297) < 1){
const err466 = {instancePath:instancePath+"/prompt/" + i46+"/category",schemaPath:"#/properties/prompt/items/properties/category/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.category,data:data297};
if(vErrors === null){
vErrors = [err466];
}
else {
vErrors.push(err466);
}
errors++;
}
}
else {
const err467 = {instancePath:instancePath+"/prompt/" + i46+"/category",schemaPath:"#/properties/prompt/items/properties/category/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.category.type,parentSchema:schema11.properties.prompt.items.properties.category,data:data297};
if(vErrors === null){
vErrors = [err467];
}
else {
vErrors.push(err467);
}
errors++;
}
}
if(data293.icons !== undefined){
let data298 = data293.icons;
if(Array.isArray(data298)){
const len47 = data298.length;
for(let i47=0; i47<len47; i47++){
let data299 = data298[i47];
if(data299 && typeof data299 == "object" && !Array.isArray(data299)){
if(data299.src === undefined){
const err468 = {instancePath:instancePath+"/prompt/" + i46+"/icons/" + i47,schemaPath:"#/properties/prompt/items/properties/icons/items/required",keyword:"required",params:{missingProperty: "src"},message:"must have required property '"+"src"+"'",schema:schema11.properties.prompt.items.properties.icons.items.required,parentSchema:schema11.properties.prompt.items.properties.icons.items,data:data299};
if(vErrors === null){
vErrors = [err468];
}
else {
vErrors.push(err468);
}
errors++;
}
if(data299.src !== undefined){
let data300 = data299.src;
if(typeof data300 !== "string"){
const err469 = {instancePath:instancePath+"/prompt/" + i46+"/icons/" + i47+"/src",schemaPath:"#/properties/prompt/items/properties/icons/items/properties/src/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.icons.items.properties.src.type,parentSchema:schema11.properties.prompt.items.properties.icons.items.properties.src,data:data300};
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
const err470 = {instancePath:instancePath+"/prompt/" + i46+"/icons/" + i47,schemaPath:"#/properties/prompt/items/properties/icons/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.icons.items.type,parentSchema:schema11.properties.prompt.items.properties.icons.items,data:data299};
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
const err471 = {instancePath:instancePath+"/prompt/" + i46+"/icons",schemaPath:"#/properties/prompt/items/properties/icons/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.icons.type,parentSchema:schema11.properties.prompt.items.properties.icons,data:data298};
if(vErrors === null){
vErrors = [err471];
}
else {
vErrors.push(err471);
}
errors++;
}
}
if(data293.meta !== undefined){
let data301 = data293.meta;
if((!(data301 && typeof data301 == "object" && !Array.isArray(data301))) && (typeof data301 !== "string")){
const err472 = {instancePath:instancePath+"/prompt/" + i46+"/meta",schemaPath:"#/properties/prompt/items/properties/meta/type",keyword:"type",params:{type: schema11.properties.prompt.items.properties.meta.type},message:"must be object,string",schema:schema11.properties.prompt.items.properties.meta.type,parentSchema:schema11.properties.prompt.items.properties.meta,data:data301};
if(vErrors === null){
vErrors = [err472];
}
else {
vErrors.push(err472);
}
errors++;
}
}
if(data293.extra !== undefined){
let data302 = data293.extra;
if((!(data302 && typeof data302 == "object" && !Array.isArray(data302))) && (typeof data302 !== "string")){
const err473 = {instancePath:instancePath+"/prompt/" + i46+"/extra",schemaPath:"#/properties/prompt/items/properties/extra/type",keyword:"type",params:{type: schema11.properties.prompt.items.properties.extra.type},message:"must be object,string",schema:schema11.properties.prompt.items.properties.extra.type,parentSchema:schema11.properties.prompt.items.properties.extra,data:data302};
if(vErrors === null){
vErrors = [err473];
}
else {
vErrors.push(err473);
}
errors++;
}
}
if(data293.presets !== undefined){
let data303 = data293.presets;
if(Array.isArray(data303)){
const len48 = data303.length;
for(let i48=0; i48<len48; i48++){
let data304 = data303[i48];
if(typeof data304 === "string"){
if(func3(data304) < 1){
const err474 = {instancePath:instancePath+"/prompt/" + i46+"/presets/" + i48,schemaPath:"#/properties/prompt/items/properties/presets/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.presets.items,data:data304};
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
const err475 = {instancePath:instancePath+"/prompt/" + i46+"/presets/" + i48,schemaPath:"#/properties/prompt/items/properties/presets/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.presets.items.type,parentSchema:schema11.properties.prompt.items.properties.presets.items,data:data304};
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
const err476 = {instancePath:instancePath+"/prompt/" + i46+"/presets",schemaPath:"#/properties/prompt/items/properties/presets/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.presets.type,parentSchema:schema11.properties.prompt.items.properties.presets,data:data303};
if(vErrors === null){
vErrors = [err476];
}
else {
vErrors.push(err476);
}
errors++;
}
}
if(data293.profiles !== undefined){
let data305 = data293.profiles;
if(Array.isArray(data305)){
const len49 = data305.length;
for(let i49=0; i49<len49; i49++){
let data306 = data305[i49];
if(typeof data306 === "string"){
if(func3(data306) < 1){
const err477 = {instancePath:instancePath+"/prompt/" + i46+"/profiles/" + i49,schemaPath:"#/properties/prompt/items/properties/profiles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.profiles.items,data:data306};
if(vErrors === null){
vErrors = [err477];
}
else {
vErrors.push(err477);
}
errors++;
}
}
else {
const err478 = {instancePath:instancePath+"/prompt/" + i46+"/profiles/" + i49,schemaPath:"#/properties/prompt/items/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.profiles.items.type,parentSchema:schema11.properties.prompt.items.properties.profiles.items,data:data306};
if(vErrors === null){
vErrors = [err478];
}
else {
vErrors.push(err478);
}
errors++;
}
}
}
else {
const err479 = {instancePath:instancePath+"/prompt/" + i46+"/profiles",schemaPath:"#/properties/prompt/items/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.profiles.type,parentSchema:schema11.properties.prompt.items.properties.profiles,data:data305};
if(vErrors === null){
vErrors = [err479];
}
else {
vErrors.push(err479);
}
errors++;
}
}
if(data293.feature_gate !== undefined){
let data307 = data293.feature_gate;
if(typeof data307 === "string"){
if(func3(data307) < 1){
const err480 = {instancePath:instancePath+"/prompt/" + i46+"/feature_gate",schemaPath:"#/properties/prompt/items/properties/feature_gate/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.feature_gate,data:data307};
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
const err481 = {instancePath:instancePath+"/prompt/" + i46+"/feature_gate",schemaPath:"#/properties/prompt/items/properties/feature_gate/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.feature_gate.type,parentSchema:schema11.properties.prompt.items.properties.feature_gate,data:data307};
if(vErrors === null){
vErrors = [err481];
}
else {
vErrors.push(err481);
}
errors++;
}
}
if(data293.deprecated !== undefined){
let data308 = data293.deprecated;
if((!(data308 && typeof data308 == "object" && !Array.isArray(data308))) && (typeof data308 !== "string")){
const err482 = {instancePath:instancePath+"/prompt/" + i46+"/deprecated",schemaPath:"#/properties/prompt/items/properties/deprecated/type",keyword:"type",params:{type: schema11.properties.prompt.items.properties.deprecated.type},message:"must be object,string",schema:schema11.properties.prompt.items.properties.deprecated.type,parentSchema:schema11.properties.prompt.items.properties.deprecated,data:data308};
if(vErrors === null){
vErrors = [err482];
}
else {
vErrors.push(err482);
}
errors++;
}
if(data308 && typeof data308 == "object" && !Array.isArray(data308)){
for(const key45 in data308){
if(!((((key45 === "message") || (key45 === "since")) || (key45 === "use")) || (key45 === "remove_in"))){
const err483 = {instancePath:instancePath+"/prompt/" + i46+"/deprecated",schemaPath:"#/properties/prompt/items/properties/deprecated/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key45},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.prompt.items.properties.deprecated,data:data308};
if(vErrors === null){
vErrors = [err483];
}
else {
vErrors.push(err483);
}
errors++;
}
}
if(data308.message !== undefined){
let data309 = data308.message;
if(typeof data309 !== "string"){
const err484 = {instancePath:instancePath+"/prompt/" + i46+"/deprecated/message",schemaPath:"#/properties/prompt/items/properties/deprecated/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.deprecated.properties.message.type,parentSchema:schema11.properties.prompt.items.properties.deprecated.properties.message,data:data309};
if(vErrors === null){
vErrors = [err484];
}
else {
vErrors.push(err484);
}
errors++;
}
}
if(data308.since !== undefined){
let data310 = data308.since;
if(typeof data310 !== "string"){
const err485 = {instancePath:instancePath+"/prompt/" + i46+"/deprecated/since",schemaPath:"#/properties/prompt/items/properties/deprecated/properties/since/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.deprecated.properties.since.type,parentSchema:schema11.properties.prompt.items.properties.deprecated.properties.since,data:data310};
if(vErrors === null){
vErrors = [err485];
}
else {
vErrors.push(err485);
}
errors++;
}
}
if(data308.use !== undefined){
let data311 = data308.use;
if(typeof data311 !== "string"){
const err486 = {instancePath:instancePath+"/prompt/" + i46+"/deprecated/use",schemaPath:"#/properties/prompt/items/properties/deprecated/properties/use/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.deprecated.properties.use.type,parentSchema:schema11.properties.prompt.items.properties.deprecated.properties.use,data:data311};
if(vErrors === null){
vErrors = [err486];
}
else {
vErrors.push(err486);
}
errors++;
}
}
if(data308.remove_in !== undefined){
let data312 = data308.remove_in;
if(typeof data312 !== "string"){
const err487 = {instancePath:instancePath+"/prompt/" + i46+"/deprecated/remove_in",schemaPath:"#/properties/prompt/items/properties/deprecated/properties/remove_in/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.deprecated.properties.remove_in.type,parentSchema:schema11.properties.prompt.items.properties.deprecated.properties.remove_in,data:data312};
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
}
if(data293.timeout_ms !== undefined){
let data313 = data293.timeout_ms;
if(!((typeof data313 == "number") && (!(data313 % 1) && !isNaN(data313)))){
const err488 = {instancePath:instancePath+"/prompt/" + i46+"/timeout_ms",schemaPath:"#/properties/prompt/items/properties/timeout_ms/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.prompt.items.properties.timeout_ms.type,parentSchema:schema11.properties.prompt.items.properties.timeout_ms,data:data313};
if(vErrors === null){
vErrors = [err488];
}
else {
vErrors.push(err488);
}
errors++;
}
if(typeof data313 == "number"){
if(data313 > 2147483647 || isNaN(data313)){
const err489 = {instancePath:instancePath+"/prompt/" + i46+"/timeout_ms",schemaPath:"#/properties/prompt/items/properties/timeout_ms/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.prompt.items.properties.timeout_ms,data:data313};
if(vErrors === null){
vErrors = [err489];
}
else {
vErrors.push(err489);
}
errors++;
}
if(data313 < 1 || isNaN(data313)){
const err490 = {instancePath:instancePath+"/prompt/" + i46+"/timeout_ms",schemaPath:"#/properties/prompt/items/properties/timeout_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.prompt.items.properties.timeout_ms,data:data313};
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
if(data293.interactions !== undefined){
let data314 = data293.interactions;
if(Array.isArray(data314)){
const len50 = data314.length;
for(let i50=0; i50<len50; i50++){
let data315 = data314[i50];
if(!((((data315 === "text") || (data315 === "form")) || (data315 === "sampling")) || (data315 === "roots"))){
const err491 = {instancePath:instancePath+"/prompt/" + i46+"/interactions/" + i50,schemaPath:"#/properties/prompt/items/properties/interactions/items/enum",keyword:"enum",params:{allowedValues: schema11.properties.prompt.items.properties.interactions.items.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.prompt.items.properties.interactions.items.enum,parentSchema:schema11.properties.prompt.items.properties.interactions.items,data:data315};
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
const err492 = {instancePath:instancePath+"/prompt/" + i46+"/interactions",schemaPath:"#/properties/prompt/items/properties/interactions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.interactions.type,parentSchema:schema11.properties.prompt.items.properties.interactions,data:data314};
if(vErrors === null){
vErrors = [err492];
}
else {
vErrors.push(err492);
}
errors++;
}
}
if(data293.handler !== undefined){
let data316 = data293.handler;
if(typeof data316 === "string"){
if(func3(data316) < 1){
const err493 = {instancePath:instancePath+"/prompt/" + i46+"/handler",schemaPath:"#/properties/prompt/items/properties/handler/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.handler,data:data316};
if(vErrors === null){
vErrors = [err493];
}
else {
vErrors.push(err493);
}
errors++;
}
}
else {
const err494 = {instancePath:instancePath+"/prompt/" + i46+"/handler",schemaPath:"#/properties/prompt/items/properties/handler/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.handler.type,parentSchema:schema11.properties.prompt.items.properties.handler,data:data316};
if(vErrors === null){
vErrors = [err494];
}
else {
vErrors.push(err494);
}
errors++;
}
}
if(data293.source !== undefined){
let data317 = data293.source;
if(typeof data317 === "string"){
if(func3(data317) < 1){
const err495 = {instancePath:instancePath+"/prompt/" + i46+"/source",schemaPath:"#/properties/prompt/items/properties/source/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.source,data:data317};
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
const err496 = {instancePath:instancePath+"/prompt/" + i46+"/source",schemaPath:"#/properties/prompt/items/properties/source/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.source.type,parentSchema:schema11.properties.prompt.items.properties.source,data:data317};
if(vErrors === null){
vErrors = [err496];
}
else {
vErrors.push(err496);
}
errors++;
}
}
if(data293.allow !== undefined){
let data318 = data293.allow;
if(Array.isArray(data318)){
const len51 = data318.length;
for(let i51=0; i51<len51; i51++){
let data319 = data318[i51];
if(typeof data319 === "string"){
if(func3(data319) < 1){
const err497 = {instancePath:instancePath+"/prompt/" + i46+"/allow/" + i51,schemaPath:"#/properties/prompt/items/properties/allow/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.allow.items,data:data319};
if(vErrors === null){
vErrors = [err497];
}
else {
vErrors.push(err497);
}
errors++;
}
}
else {
const err498 = {instancePath:instancePath+"/prompt/" + i46+"/allow/" + i51,schemaPath:"#/properties/prompt/items/properties/allow/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.allow.items.type,parentSchema:schema11.properties.prompt.items.properties.allow.items,data:data319};
if(vErrors === null){
vErrors = [err498];
}
else {
vErrors.push(err498);
}
errors++;
}
}
}
else {
const err499 = {instancePath:instancePath+"/prompt/" + i46+"/allow",schemaPath:"#/properties/prompt/items/properties/allow/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.allow.type,parentSchema:schema11.properties.prompt.items.properties.allow,data:data318};
if(vErrors === null){
vErrors = [err499];
}
else {
vErrors.push(err499);
}
errors++;
}
}
if(data293.scopes !== undefined){
let data320 = data293.scopes;
if(Array.isArray(data320)){
const len52 = data320.length;
for(let i52=0; i52<len52; i52++){
let data321 = data320[i52];
if(typeof data321 === "string"){
if(func3(data321) < 1){
const err500 = {instancePath:instancePath+"/prompt/" + i46+"/scopes/" + i52,schemaPath:"#/properties/prompt/items/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.scopes.items,data:data321};
if(vErrors === null){
vErrors = [err500];
}
else {
vErrors.push(err500);
}
errors++;
}
}
else {
const err501 = {instancePath:instancePath+"/prompt/" + i46+"/scopes/" + i52,schemaPath:"#/properties/prompt/items/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.scopes.items.type,parentSchema:schema11.properties.prompt.items.properties.scopes.items,data:data321};
if(vErrors === null){
vErrors = [err501];
}
else {
vErrors.push(err501);
}
errors++;
}
}
}
else {
const err502 = {instancePath:instancePath+"/prompt/" + i46+"/scopes",schemaPath:"#/properties/prompt/items/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.scopes.type,parentSchema:schema11.properties.prompt.items.properties.scopes,data:data320};
if(vErrors === null){
vErrors = [err502];
}
else {
vErrors.push(err502);
}
errors++;
}
}
if(data293.roles !== undefined){
let data322 = data293.roles;
if(Array.isArray(data322)){
if(data322.length < 1){
const err503 = {instancePath:instancePath+"/prompt/" + i46+"/roles",schemaPath:"#/properties/prompt/items/properties/roles/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.prompt.items.properties.roles,data:data322};
if(vErrors === null){
vErrors = [err503];
}
else {
vErrors.push(err503);
}
errors++;
}
const len53 = data322.length;
for(let i53=0; i53<len53; i53++){
let data323 = data322[i53];
if(typeof data323 === "string"){
if(func3(data323) < 1){
const err504 = {instancePath:instancePath+"/prompt/" + i46+"/roles/" + i53,schemaPath:"#/properties/prompt/items/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.roles.items,data:data323};
if(vErrors === null){
vErrors = [err504];
}
else {
vErrors.push(err504);
}
errors++;
}
}
else {
const err505 = {instancePath:instancePath+"/prompt/" + i46+"/roles/" + i53,schemaPath:"#/properties/prompt/items/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.roles.items.type,parentSchema:schema11.properties.prompt.items.properties.roles.items,data:data323};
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
else {
const err506 = {instancePath:instancePath+"/prompt/" + i46+"/roles",schemaPath:"#/properties/prompt/items/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.roles.type,parentSchema:schema11.properties.prompt.items.properties.roles,data:data322};
if(vErrors === null){
vErrors = [err506];
}
else {
vErrors.push(err506);
}
errors++;
}
}
if(data293.text !== undefined){
let data324 = data293.text;
if(typeof data324 !== "string"){
const err507 = {instancePath:instancePath+"/prompt/" + i46+"/text",schemaPath:"#/properties/prompt/items/properties/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.text.type,parentSchema:schema11.properties.prompt.items.properties.text,data:data324};
if(vErrors === null){
vErrors = [err507];
}
else {
vErrors.push(err507);
}
errors++;
}
}
if(data293.file !== undefined){
let data325 = data293.file;
if(typeof data325 === "string"){
if(func3(data325) < 1){
const err508 = {instancePath:instancePath+"/prompt/" + i46+"/file",schemaPath:"#/properties/prompt/items/properties/file/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.file,data:data325};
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
const err509 = {instancePath:instancePath+"/prompt/" + i46+"/file",schemaPath:"#/properties/prompt/items/properties/file/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.file.type,parentSchema:schema11.properties.prompt.items.properties.file,data:data325};
if(vErrors === null){
vErrors = [err509];
}
else {
vErrors.push(err509);
}
errors++;
}
}
if(data293.arguments !== undefined){
let data326 = data293.arguments;
if(data326 && typeof data326 == "object" && !Array.isArray(data326)){
for(const key46 in data326){
let data327 = data326[key46];
if(data327 && typeof data327 == "object" && !Array.isArray(data327)){
for(const key47 in data327){
if(!(((((key47 === "title") || (key47 === "description")) || (key47 === "required")) || (key47 === "values")) || (key47 === "complete"))){
const err510 = {instancePath:instancePath+"/prompt/" + i46+"/arguments/" + key46.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key47},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties,data:data327};
if(vErrors === null){
vErrors = [err510];
}
else {
vErrors.push(err510);
}
errors++;
}
}
if(data327.title !== undefined){
let data328 = data327.title;
if(typeof data328 !== "string"){
const err511 = {instancePath:instancePath+"/prompt/" + i46+"/arguments/" + key46.replace(/~/g, "~0").replace(/\//g, "~1")+"/title",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.title.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.title,data:data328};
if(vErrors === null){
vErrors = [err511];
}
else {
vErrors.push(err511);
}
errors++;
}
}
if(data327.description !== undefined){
let data329 = data327.description;
if(typeof data329 !== "string"){
const err512 = {instancePath:instancePath+"/prompt/" + i46+"/arguments/" + key46.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.description.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.description,data:data329};
if(vErrors === null){
vErrors = [err512];
}
else {
vErrors.push(err512);
}
errors++;
}
}
if(data327.required !== undefined){
let data330 = data327.required;
if(typeof data330 !== "boolean"){
const err513 = {instancePath:instancePath+"/prompt/" + i46+"/arguments/" + key46.replace(/~/g, "~0").replace(/\//g, "~1")+"/required",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/required/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.required.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.required,data:data330};
if(vErrors === null){
vErrors = [err513];
}
else {
vErrors.push(err513);
}
errors++;
}
}
if(data327.values !== undefined){
let data331 = data327.values;
if(Array.isArray(data331)){
const len54 = data331.length;
for(let i54=0; i54<len54; i54++){
let data332 = data331[i54];
if(typeof data332 === "string"){
if(func3(data332) < 1){
const err514 = {instancePath:instancePath+"/prompt/" + i46+"/arguments/" + key46.replace(/~/g, "~0").replace(/\//g, "~1")+"/values/" + i54,schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/values/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.values.items,data:data332};
if(vErrors === null){
vErrors = [err514];
}
else {
vErrors.push(err514);
}
errors++;
}
}
else {
const err515 = {instancePath:instancePath+"/prompt/" + i46+"/arguments/" + key46.replace(/~/g, "~0").replace(/\//g, "~1")+"/values/" + i54,schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/values/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.values.items.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.values.items,data:data332};
if(vErrors === null){
vErrors = [err515];
}
else {
vErrors.push(err515);
}
errors++;
}
}
}
else {
const err516 = {instancePath:instancePath+"/prompt/" + i46+"/arguments/" + key46.replace(/~/g, "~0").replace(/\//g, "~1")+"/values",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/values/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.values.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.values,data:data331};
if(vErrors === null){
vErrors = [err516];
}
else {
vErrors.push(err516);
}
errors++;
}
}
if(data327.complete !== undefined){
let data333 = data327.complete;
if(typeof data333 === "string"){
if(func3(data333) < 1){
const err517 = {instancePath:instancePath+"/prompt/" + i46+"/arguments/" + key46.replace(/~/g, "~0").replace(/\//g, "~1")+"/complete",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/complete/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.complete,data:data333};
if(vErrors === null){
vErrors = [err517];
}
else {
vErrors.push(err517);
}
errors++;
}
}
else {
const err518 = {instancePath:instancePath+"/prompt/" + i46+"/arguments/" + key46.replace(/~/g, "~0").replace(/\//g, "~1")+"/complete",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/complete/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.complete.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.complete,data:data333};
if(vErrors === null){
vErrors = [err518];
}
else {
vErrors.push(err518);
}
errors++;
}
}
}
else {
const err519 = {instancePath:instancePath+"/prompt/" + i46+"/arguments/" + key46.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties,data:data327};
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
const err520 = {instancePath:instancePath+"/prompt/" + i46+"/arguments",schemaPath:"#/properties/prompt/items/properties/arguments/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.arguments.type,parentSchema:schema11.properties.prompt.items.properties.arguments,data:data326};
if(vErrors === null){
vErrors = [err520];
}
else {
vErrors.push(err520);
}
errors++;
}
}
if(data293.example !== undefined){
let data334 = data293.example;
if(Array.isArray(data334)){
const len55 = data334.length;
for(let i55=0; i55<len55; i55++){
let data335 = data334[i55];
if(data335 && typeof data335 == "object" && !Array.isArray(data335)){
for(const key48 in data335){
if(!(((((key48 === "arguments") || (key48 === "contains")) || (key48 === "is_error")) || (key48 === "answers")) || (key48 === "caller"))){
const err521 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55,schemaPath:"#/properties/prompt/items/properties/example/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key48},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.prompt.items.properties.example.items,data:data335};
if(vErrors === null){
vErrors = [err521];
}
else {
vErrors.push(err521);
}
errors++;
}
}
if(data335.arguments !== undefined){
let data336 = data335.arguments;
if(data336 && typeof data336 == "object" && !Array.isArray(data336)){
for(const key49 in data336){
let data337 = data336[key49];
if(typeof data337 !== "string"){
const err522 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/arguments/" + key49.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/prompt/items/properties/example/items/properties/arguments/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.example.items.properties.arguments.additionalProperties.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.arguments.additionalProperties,data:data337};
if(vErrors === null){
vErrors = [err522];
}
else {
vErrors.push(err522);
}
errors++;
}
}
}
else {
const err523 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/arguments",schemaPath:"#/properties/prompt/items/properties/example/items/properties/arguments/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.example.items.properties.arguments.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.arguments,data:data336};
if(vErrors === null){
vErrors = [err523];
}
else {
vErrors.push(err523);
}
errors++;
}
}
if(data335.contains !== undefined){
let data338 = data335.contains;
if((typeof data338 !== "string") && (!(Array.isArray(data338)))){
const err524 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/contains",schemaPath:"#/properties/prompt/items/properties/example/items/properties/contains/type",keyword:"type",params:{type: schema11.properties.prompt.items.properties.example.items.properties.contains.type},message:"must be string,array",schema:schema11.properties.prompt.items.properties.example.items.properties.contains.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.contains,data:data338};
if(vErrors === null){
vErrors = [err524];
}
else {
vErrors.push(err524);
}
errors++;
}
if(Array.isArray(data338)){
const len56 = data338.length;
for(let i56=0; i56<len56; i56++){
let data339 = data338[i56];
if(typeof data339 !== "string"){
const err525 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/contains/" + i56,schemaPath:"#/properties/prompt/items/properties/example/items/properties/contains/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.example.items.properties.contains.items.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.contains.items,data:data339};
if(vErrors === null){
vErrors = [err525];
}
else {
vErrors.push(err525);
}
errors++;
}
}
}
}
if(data335.is_error !== undefined){
let data340 = data335.is_error;
if(typeof data340 !== "boolean"){
const err526 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/is_error",schemaPath:"#/properties/prompt/items/properties/example/items/properties/is_error/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.prompt.items.properties.example.items.properties.is_error.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.is_error,data:data340};
if(vErrors === null){
vErrors = [err526];
}
else {
vErrors.push(err526);
}
errors++;
}
}
if(data335.answers !== undefined){
let data341 = data335.answers;
if(Array.isArray(data341)){
const len57 = data341.length;
for(let i57=0; i57<len57; i57++){
let data342 = data341[i57];
const _errs746 = errors;
let valid180 = false;
const _errs747 = errors;
if(typeof data342 !== "string"){
const err527 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/answers/" + i57,schemaPath:"#/properties/prompt/items/properties/example/items/properties/answers/items/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.example.items.properties.answers.items.anyOf[0].type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.answers.items.anyOf[0],data:data342};
if(vErrors === null){
vErrors = [err527];
}
else {
vErrors.push(err527);
}
errors++;
}
var _valid8 = _errs747 === errors;
valid180 = valid180 || _valid8;
if(!valid180){
const _errs749 = errors;
if(!(data342 && typeof data342 == "object" && !Array.isArray(data342))){
const err528 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/answers/" + i57,schemaPath:"#/properties/prompt/items/properties/example/items/properties/answers/items/anyOf/1/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.example.items.properties.answers.items.anyOf[1].type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.answers.items.anyOf[1],data:data342};
if(vErrors === null){
vErrors = [err528];
}
else {
vErrors.push(err528);
}
errors++;
}
var _valid8 = _errs749 === errors;
valid180 = valid180 || _valid8;
if(!valid180){
const _errs751 = errors;
if(false !== data342){
const err529 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/answers/" + i57,schemaPath:"#/properties/prompt/items/properties/example/items/properties/answers/items/anyOf/2/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.answers.items.anyOf[2],data:data342};
if(vErrors === null){
vErrors = [err529];
}
else {
vErrors.push(err529);
}
errors++;
}
var _valid8 = _errs751 === errors;
valid180 = valid180 || _valid8;
}
}
if(!valid180){
const err530 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/answers/" + i57,schemaPath:"#/properties/prompt/items/properties/example/items/properties/answers/items/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.prompt.items.properties.example.items.properties.answers.items.anyOf,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.answers.items,data:data342};
if(vErrors === null){
vErrors = [err530];
}
else {
vErrors.push(err530);
}
errors++;
}
else {
errors = _errs746;
if(vErrors !== null){
if(_errs746){
vErrors.length = _errs746;
}
else {
vErrors = null;
}
}
}
}
}
else {
const err531 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/answers",schemaPath:"#/properties/prompt/items/properties/example/items/properties/answers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.example.items.properties.answers.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.answers,data:data341};
if(vErrors === null){
vErrors = [err531];
}
else {
vErrors.push(err531);
}
errors++;
}
}
if(data335.caller !== undefined){
let data343 = data335.caller;
if(data343 && typeof data343 == "object" && !Array.isArray(data343)){
if(data343.id === undefined){
const err532 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/caller",schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema11.properties.prompt.items.properties.example.items.properties.caller.required,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller,data:data343};
if(vErrors === null){
vErrors = [err532];
}
else {
vErrors.push(err532);
}
errors++;
}
for(const key50 in data343){
if(!((((key50 === "id") || (key50 === "roles")) || (key50 === "scopes")) || (key50 === "claims"))){
const err533 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/caller",schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key50},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller,data:data343};
if(vErrors === null){
vErrors = [err533];
}
else {
vErrors.push(err533);
}
errors++;
}
}
if(data343.id !== undefined){
let data344 = data343.id;
if(typeof data344 === "string"){
if(func3(data344) < 1){
const err534 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/caller/id",schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/properties/id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.id,data:data344};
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
const err535 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/caller/id",schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.id.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.id,data:data344};
if(vErrors === null){
vErrors = [err535];
}
else {
vErrors.push(err535);
}
errors++;
}
}
if(data343.roles !== undefined){
let data345 = data343.roles;
if(Array.isArray(data345)){
const len58 = data345.length;
for(let i58=0; i58<len58; i58++){
let data346 = data345[i58];
if(typeof data346 === "string"){
if(func3(data346) < 1){
const err536 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/caller/roles/" + i58,schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.roles.items,data:data346};
if(vErrors === null){
vErrors = [err536];
}
else {
vErrors.push(err536);
}
errors++;
}
}
else {
const err537 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/caller/roles/" + i58,schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.roles.items.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.roles.items,data:data346};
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
const err538 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/caller/roles",schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.roles.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.roles,data:data345};
if(vErrors === null){
vErrors = [err538];
}
else {
vErrors.push(err538);
}
errors++;
}
}
if(data343.scopes !== undefined){
let data347 = data343.scopes;
if(Array.isArray(data347)){
const len59 = data347.length;
for(let i59=0; i59<len59; i59++){
let data348 = data347[i59];
if(typeof data348 === "string"){
if(func3(data348) < 1){
const err539 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/caller/scopes/" + i59,schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.scopes.items,data:data348};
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
const err540 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/caller/scopes/" + i59,schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.scopes.items.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.scopes.items,data:data348};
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
const err541 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/caller/scopes",schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.scopes.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.scopes,data:data347};
if(vErrors === null){
vErrors = [err541];
}
else {
vErrors.push(err541);
}
errors++;
}
}
if(data343.claims !== undefined){
let data349 = data343.claims;
if(!(data349 && typeof data349 == "object" && !Array.isArray(data349))){
const err542 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/caller/claims",schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/properties/claims/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.claims.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.claims,data:data349};
if(vErrors === null){
vErrors = [err542];
}
else {
vErrors.push(err542);
}
errors++;
}
}
}
else {
const err543 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/caller",schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.example.items.properties.caller.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller,data:data343};
if(vErrors === null){
vErrors = [err543];
}
else {
vErrors.push(err543);
}
errors++;
}
}
}
else {
const err544 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55,schemaPath:"#/properties/prompt/items/properties/example/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.example.items.type,parentSchema:schema11.properties.prompt.items.properties.example.items,data:data335};
if(vErrors === null){
vErrors = [err544];
}
else {
vErrors.push(err544);
}
errors++;
}
}
}
else {
const err545 = {instancePath:instancePath+"/prompt/" + i46+"/example",schemaPath:"#/properties/prompt/items/properties/example/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.example.type,parentSchema:schema11.properties.prompt.items.properties.example,data:data334};
if(vErrors === null){
vErrors = [err545];
}
else {
vErrors.push(err545);
}
errors++;
}
}
if(data293.remote_name !== undefined){
let data350 = data293.remote_name;
if(typeof data350 === "string"){
if(func3(data350) < 1){
const err546 = {instancePath:instancePath+"/prompt/" + i46+"/remote_name",schemaPath:"#/properties/prompt/items/properties/remote_name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.remote_name,data:data350};
if(vErrors === null){
vErrors = [err546];
}
else {
vErrors.push(err546);
}
errors++;
}
}
else {
const err547 = {instancePath:instancePath+"/prompt/" + i46+"/remote_name",schemaPath:"#/properties/prompt/items/properties/remote_name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.remote_name.type,parentSchema:schema11.properties.prompt.items.properties.remote_name,data:data350};
if(vErrors === null){
vErrors = [err547];
}
else {
vErrors.push(err547);
}
errors++;
}
}
}
else {
const err548 = {instancePath:instancePath+"/prompt/" + i46,schemaPath:"#/properties/prompt/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.type,parentSchema:schema11.properties.prompt.items,data:data293};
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
const err549 = {instancePath:instancePath+"/prompt",schemaPath:"#/properties/prompt/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.type,parentSchema:schema11.properties.prompt,data:data292};
if(vErrors === null){
vErrors = [err549];
}
else {
vErrors.push(err549);
}
errors++;
}
}
if(data.resource !== undefined){
let data351 = data.resource;
if(Array.isArray(data351)){
const len60 = data351.length;
for(let i60=0; i60<len60; i60++){
let data352 = data351[i60];
if(data352 && typeof data352 == "object" && !Array.isArray(data352)){
if(data352.name === undefined){
const err550 = {instancePath:instancePath+"/resource/" + i60,schemaPath:"#/properties/resource/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'",schema:schema11.properties.resource.items.required,parentSchema:schema11.properties.resource.items,data:data352};
if(vErrors === null){
vErrors = [err550];
}
else {
vErrors.push(err550);
}
errors++;
}
if(data352.uri === undefined){
const err551 = {instancePath:instancePath+"/resource/" + i60,schemaPath:"#/properties/resource/items/required",keyword:"required",params:{missingProperty: "uri"},message:"must have required property '"+"uri"+"'",schema:schema11.properties.resource.items.required,parentSchema:schema11.properties.resource.items,data:data352};
if(vErrors === null){
vErrors = [err551];
}
else {
vErrors.push(err551);
}
errors++;
}
if(data352.name !== undefined){
let data353 = data352.name;
if(typeof data353 === "string"){
if(func3(data353) < 1){
const err552 = {instancePath:instancePath+"/resource/" + i60+"/name",schemaPath:"#/properties/resource/items/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.name,data:data353};
if(vErrors === null){
vErrors = [err552];
}
else {
vErrors.push(err552);
}
errors++;
}
}
else {
const err553 = {instancePath:instancePath+"/resource/" + i60+"/name",schemaPath:"#/properties/resource/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.name.type,parentSchema:schema11.properties.resource.items.properties.name,data:data353};
if(vErrors === null){
vErrors = [err553];
}
else {
vErrors.push(err553);
}
errors++;
}
}
if(data352.title !== undefined){
let data354 = data352.title;
if(typeof data354 !== "string"){
const err554 = {instancePath:instancePath+"/resource/" + i60+"/title",schemaPath:"#/properties/resource/items/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.title.type,parentSchema:schema11.properties.resource.items.properties.title,data:data354};
if(vErrors === null){
vErrors = [err554];
}
else {
vErrors.push(err554);
}
errors++;
}
}
if(data352.description !== undefined){
let data355 = data352.description;
if(typeof data355 !== "string"){
const err555 = {instancePath:instancePath+"/resource/" + i60+"/description",schemaPath:"#/properties/resource/items/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.description.type,parentSchema:schema11.properties.resource.items.properties.description,data:data355};
if(vErrors === null){
vErrors = [err555];
}
else {
vErrors.push(err555);
}
errors++;
}
}
if(data352.category !== undefined){
let data356 = data352.category;
if(typeof data356 === "string"){
if(func3(data356) < 1){
const err556 = {instancePath:instancePath+"/resource/" + i60+"/category",schemaPath:"#/properties/resource/items/properties/category/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.category,data:data356};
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
const err557 = {instancePath:instancePath+"/resource/" + i60+"/category",schemaPath:"#/properties/resource/items/properties/category/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.category.type,parentSchema:schema11.properties.resource.items.properties.category,data:data356};
if(vErrors === null){
vErrors = [err557];
}
else {
vErrors.push(err557);
}
errors++;
}
}
if(data352.icons !== undefined){
let data357 = data352.icons;
if(Array.isArray(data357)){
const len61 = data357.length;
for(let i61=0; i61<len61; i61++){
let data358 = data357[i61];
if(data358 && typeof data358 == "object" && !Array.isArray(data358)){
if(data358.src === undefined){
const err558 = {instancePath:instancePath+"/resource/" + i60+"/icons/" + i61,schemaPath:"#/properties/resource/items/properties/icons/items/required",keyword:"required",params:{missingProperty: "src"},message:"must have required property '"+"src"+"'",schema:schema11.properties.resource.items.properties.icons.items.required,parentSchema:schema11.properties.resource.items.properties.icons.items,data:data358};
if(vErrors === null){
vErrors = [err558];
}
else {
vErrors.push(err558);
}
errors++;
}
if(data358.src !== undefined){
let data359 = data358.src;
if(typeof data359 !== "string"){
const err559 = {instancePath:instancePath+"/resource/" + i60+"/icons/" + i61+"/src",schemaPath:"#/properties/resource/items/properties/icons/items/properties/src/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.icons.items.properties.src.type,parentSchema:schema11.properties.resource.items.properties.icons.items.properties.src,data:data359};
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
const err560 = {instancePath:instancePath+"/resource/" + i60+"/icons/" + i61,schemaPath:"#/properties/resource/items/properties/icons/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.icons.items.type,parentSchema:schema11.properties.resource.items.properties.icons.items,data:data358};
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
const err561 = {instancePath:instancePath+"/resource/" + i60+"/icons",schemaPath:"#/properties/resource/items/properties/icons/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.icons.type,parentSchema:schema11.properties.resource.items.properties.icons,data:data357};
if(vErrors === null){
vErrors = [err561];
}
else {
vErrors.push(err561);
}
errors++;
}
}
if(data352.meta !== undefined){
let data360 = data352.meta;
if((!(data360 && typeof data360 == "object" && !Array.isArray(data360))) && (typeof data360 !== "string")){
const err562 = {instancePath:instancePath+"/resource/" + i60+"/meta",schemaPath:"#/properties/resource/items/properties/meta/type",keyword:"type",params:{type: schema11.properties.resource.items.properties.meta.type},message:"must be object,string",schema:schema11.properties.resource.items.properties.meta.type,parentSchema:schema11.properties.resource.items.properties.meta,data:data360};
if(vErrors === null){
vErrors = [err562];
}
else {
vErrors.push(err562);
}
errors++;
}
}
if(data352.extra !== undefined){
let data361 = data352.extra;
if((!(data361 && typeof data361 == "object" && !Array.isArray(data361))) && (typeof data361 !== "string")){
const err563 = {instancePath:instancePath+"/resource/" + i60+"/extra",schemaPath:"#/properties/resource/items/properties/extra/type",keyword:"type",params:{type: schema11.properties.resource.items.properties.extra.type},message:"must be object,string",schema:schema11.properties.resource.items.properties.extra.type,parentSchema:schema11.properties.resource.items.properties.extra,data:data361};
if(vErrors === null){
vErrors = [err563];
}
else {
vErrors.push(err563);
}
errors++;
}
}
if(data352.presets !== undefined){
let data362 = data352.presets;
if(Array.isArray(data362)){
const len62 = data362.length;
for(let i62=0; i62<len62; i62++){
let data363 = data362[i62];
if(typeof data363 === "string"){
if(func3(data363) < 1){
const err564 = {instancePath:instancePath+"/resource/" + i60+"/presets/" + i62,schemaPath:"#/properties/resource/items/properties/presets/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.presets.items,data:data363};
if(vErrors === null){
vErrors = [err564];
}
else {
vErrors.push(err564);
}
errors++;
}
}
else {
const err565 = {instancePath:instancePath+"/resource/" + i60+"/presets/" + i62,schemaPath:"#/properties/resource/items/properties/presets/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.presets.items.type,parentSchema:schema11.properties.resource.items.properties.presets.items,data:data363};
if(vErrors === null){
vErrors = [err565];
}
else {
vErrors.push(err565);
}
errors++;
}
}
}
else {
const err566 = {instancePath:instancePath+"/resource/" + i60+"/presets",schemaPath:"#/properties/resource/items/properties/presets/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.presets.type,parentSchema:schema11.properties.resource.items.properties.presets,data:data362};
if(vErrors === null){
vErrors = [err566];
}
else {
vErrors.push(err566);
}
errors++;
}
}
if(data352.profiles !== undefined){
let data364 = data352.profiles;
if(Array.isArray(data364)){
const len63 = data364.length;
for(let i63=0; i63<len63; i63++){
let data365 = data364[i63];
if(typeof data365 === "string"){
if(func3(data365) < 1){
const err567 = {instancePath:instancePath+"/resource/" + i60+"/profiles/" + i63,schemaPath:"#/properties/resource/items/properties/profiles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.profiles.items,data:data365};
if(vErrors === null){
vErrors = [err567];
}
else {
vErrors.push(err567);
}
errors++;
}
}
else {
const err568 = {instancePath:instancePath+"/resource/" + i60+"/profiles/" + i63,schemaPath:"#/properties/resource/items/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.profiles.items.type,parentSchema:schema11.properties.resource.items.properties.profiles.items,data:data365};
if(vErrors === null){
vErrors = [err568];
}
else {
vErrors.push(err568);
}
errors++;
}
}
}
else {
const err569 = {instancePath:instancePath+"/resource/" + i60+"/profiles",schemaPath:"#/properties/resource/items/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.profiles.type,parentSchema:schema11.properties.resource.items.properties.profiles,data:data364};
if(vErrors === null){
vErrors = [err569];
}
else {
vErrors.push(err569);
}
errors++;
}
}
if(data352.feature_gate !== undefined){
let data366 = data352.feature_gate;
if(typeof data366 === "string"){
if(func3(data366) < 1){
const err570 = {instancePath:instancePath+"/resource/" + i60+"/feature_gate",schemaPath:"#/properties/resource/items/properties/feature_gate/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.feature_gate,data:data366};
if(vErrors === null){
vErrors = [err570];
}
else {
vErrors.push(err570);
}
errors++;
}
}
else {
const err571 = {instancePath:instancePath+"/resource/" + i60+"/feature_gate",schemaPath:"#/properties/resource/items/properties/feature_gate/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.feature_gate.type,parentSchema:schema11.properties.resource.items.properties.feature_gate,data:data366};
if(vErrors === null){
vErrors = [err571];
}
else {
vErrors.push(err571);
}
errors++;
}
}
if(data352.deprecated !== undefined){
let data367 = data352.deprecated;
if((!(data367 && typeof data367 == "object" && !Array.isArray(data367))) && (typeof data367 !== "string")){
const err572 = {instancePath:instancePath+"/resource/" + i60+"/deprecated",schemaPath:"#/properties/resource/items/properties/deprecated/type",keyword:"type",params:{type: schema11.properties.resource.items.properties.deprecated.type},message:"must be object,string",schema:schema11.properties.resource.items.properties.deprecated.type,parentSchema:schema11.properties.resource.items.properties.deprecated,data:data367};
if(vErrors === null){
vErrors = [err572];
}
else {
vErrors.push(err572);
}
errors++;
}
if(data367 && typeof data367 == "object" && !Array.isArray(data367)){
for(const key51 in data367){
if(!((((key51 === "message") || (key51 === "since")) || (key51 === "use")) || (key51 === "remove_in"))){
const err573 = {instancePath:instancePath+"/resource/" + i60+"/deprecated",schemaPath:"#/properties/resource/items/properties/deprecated/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key51},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.resource.items.properties.deprecated,data:data367};
if(vErrors === null){
vErrors = [err573];
}
else {
vErrors.push(err573);
}
errors++;
}
}
if(data367.message !== undefined){
let data368 = data367.message;
if(typeof data368 !== "string"){
const err574 = {instancePath:instancePath+"/resource/" + i60+"/deprecated/message",schemaPath:"#/properties/resource/items/properties/deprecated/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.deprecated.properties.message.type,parentSchema:schema11.properties.resource.items.properties.deprecated.properties.message,data:data368};
if(vErrors === null){
vErrors = [err574];
}
else {
vErrors.push(err574);
}
errors++;
}
}
if(data367.since !== undefined){
let data369 = data367.since;
if(typeof data369 !== "string"){
const err575 = {instancePath:instancePath+"/resource/" + i60+"/deprecated/since",schemaPath:"#/properties/resource/items/properties/deprecated/properties/since/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.deprecated.properties.since.type,parentSchema:schema11.properties.resource.items.properties.deprecated.properties.since,data:data369};
if(vErrors === null){
vErrors = [err575];
}
else {
vErrors.push(err575);
}
errors++;
}
}
if(data367.use !== undefined){
let data370 = data367.use;
if(typeof data370 !== "string"){
const err576 = {instancePath:instancePath+"/resource/" + i60+"/deprecated/use",schemaPath:"#/properties/resource/items/properties/deprecated/properties/use/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.deprecated.properties.use.type,parentSchema:schema11.properties.resource.items.properties.deprecated.properties.use,data:data370};
if(vErrors === null){
vErrors = [err576];
}
else {
vErrors.push(err576);
}
errors++;
}
}
if(data367.remove_in !== undefined){
let data371 = data367.remove_in;
if(typeof data371 !== "string"){
const err577 = {instancePath:instancePath+"/resource/" + i60+"/deprecated/remove_in",schemaPath:"#/properties/resource/items/properties/deprecated/properties/remove_in/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.deprecated.properties.remove_in.type,parentSchema:schema11.properties.resource.items.properties.deprecated.properties.remove_in,data:data371};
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
}
if(data352.timeout_ms !== undefined){
let data372 = data352.timeout_ms;
if(!((typeof data372 == "number") && (!(data372 % 1) && !isNaN(data372)))){
const err578 = {instancePath:instancePath+"/resource/" + i60+"/timeout_ms",schemaPath:"#/properties/resource/items/properties/timeout_ms/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.resource.items.properties.timeout_ms.type,parentSchema:schema11.properties.resource.items.properties.timeout_ms,data:data372};
if(vErrors === null){
vErrors = [err578];
}
else {
vErrors.push(err578);
}
errors++;
}
if(typeof data372 == "number"){
if(data372 > 2147483647 || isNaN(data372)){
const err579 = {instancePath:instancePath+"/resource/" + i60+"/timeout_ms",schemaPath:"#/properties/resource/items/properties/timeout_ms/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.resource.items.properties.timeout_ms,data:data372};
if(vErrors === null){
vErrors = [err579];
}
else {
vErrors.push(err579);
}
errors++;
}
if(data372 < 1 || isNaN(data372)){
const err580 = {instancePath:instancePath+"/resource/" + i60+"/timeout_ms",schemaPath:"#/properties/resource/items/properties/timeout_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.resource.items.properties.timeout_ms,data:data372};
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
if(data352.interactions !== undefined){
let data373 = data352.interactions;
if(Array.isArray(data373)){
const len64 = data373.length;
for(let i64=0; i64<len64; i64++){
let data374 = data373[i64];
if(!((((data374 === "text") || (data374 === "form")) || (data374 === "sampling")) || (data374 === "roots"))){
const err581 = {instancePath:instancePath+"/resource/" + i60+"/interactions/" + i64,schemaPath:"#/properties/resource/items/properties/interactions/items/enum",keyword:"enum",params:{allowedValues: schema11.properties.resource.items.properties.interactions.items.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.resource.items.properties.interactions.items.enum,parentSchema:schema11.properties.resource.items.properties.interactions.items,data:data374};
if(vErrors === null){
vErrors = [err581];
}
else {
vErrors.push(err581);
}
errors++;
}
}
}
else {
const err582 = {instancePath:instancePath+"/resource/" + i60+"/interactions",schemaPath:"#/properties/resource/items/properties/interactions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.interactions.type,parentSchema:schema11.properties.resource.items.properties.interactions,data:data373};
if(vErrors === null){
vErrors = [err582];
}
else {
vErrors.push(err582);
}
errors++;
}
}
if(data352.handler !== undefined){
let data375 = data352.handler;
if(typeof data375 === "string"){
if(func3(data375) < 1){
const err583 = {instancePath:instancePath+"/resource/" + i60+"/handler",schemaPath:"#/properties/resource/items/properties/handler/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.handler,data:data375};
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
const err584 = {instancePath:instancePath+"/resource/" + i60+"/handler",schemaPath:"#/properties/resource/items/properties/handler/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.handler.type,parentSchema:schema11.properties.resource.items.properties.handler,data:data375};
if(vErrors === null){
vErrors = [err584];
}
else {
vErrors.push(err584);
}
errors++;
}
}
if(data352.source !== undefined){
let data376 = data352.source;
if(typeof data376 === "string"){
if(func3(data376) < 1){
const err585 = {instancePath:instancePath+"/resource/" + i60+"/source",schemaPath:"#/properties/resource/items/properties/source/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.source,data:data376};
if(vErrors === null){
vErrors = [err585];
}
else {
vErrors.push(err585);
}
errors++;
}
}
else {
const err586 = {instancePath:instancePath+"/resource/" + i60+"/source",schemaPath:"#/properties/resource/items/properties/source/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.source.type,parentSchema:schema11.properties.resource.items.properties.source,data:data376};
if(vErrors === null){
vErrors = [err586];
}
else {
vErrors.push(err586);
}
errors++;
}
}
if(data352.allow !== undefined){
let data377 = data352.allow;
if(Array.isArray(data377)){
const len65 = data377.length;
for(let i65=0; i65<len65; i65++){
let data378 = data377[i65];
if(typeof data378 === "string"){
if(func3(data378) < 1){
const err587 = {instancePath:instancePath+"/resource/" + i60+"/allow/" + i65,schemaPath:"#/properties/resource/items/properties/allow/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.allow.items,data:data378};
if(vErrors === null){
vErrors = [err587];
}
else {
vErrors.push(err587);
}
errors++;
}
}
else {
const err588 = {instancePath:instancePath+"/resource/" + i60+"/allow/" + i65,schemaPath:"#/properties/resource/items/properties/allow/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.allow.items.type,parentSchema:schema11.properties.resource.items.properties.allow.items,data:data378};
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
const err589 = {instancePath:instancePath+"/resource/" + i60+"/allow",schemaPath:"#/properties/resource/items/properties/allow/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.allow.type,parentSchema:schema11.properties.resource.items.properties.allow,data:data377};
if(vErrors === null){
vErrors = [err589];
}
else {
vErrors.push(err589);
}
errors++;
}
}
if(data352.scopes !== undefined){
let data379 = data352.scopes;
if(Array.isArray(data379)){
const len66 = data379.length;
for(let i66=0; i66<len66; i66++){
let data380 = data379[i66];
if(typeof data380 === "string"){
if(func3(data380) < 1){
const err590 = {instancePath:instancePath+"/resource/" + i60+"/scopes/" + i66,schemaPath:"#/properties/resource/items/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.scopes.items,data:data380};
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
const err591 = {instancePath:instancePath+"/resource/" + i60+"/scopes/" + i66,schemaPath:"#/properties/resource/items/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.scopes.items.type,parentSchema:schema11.properties.resource.items.properties.scopes.items,data:data380};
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
const err592 = {instancePath:instancePath+"/resource/" + i60+"/scopes",schemaPath:"#/properties/resource/items/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.scopes.type,parentSchema:schema11.properties.resource.items.properties.scopes,data:data379};
if(vErrors === null){
vErrors = [err592];
}
else {
vErrors.push(err592);
}
errors++;
}
}
if(data352.roles !== undefined){
let data381 = data352.roles;
if(Array.isArray(data381)){
if(data381.length < 1){
const err593 = {instancePath:instancePath+"/resource/" + i60+"/roles",schemaPath:"#/properties/resource/items/properties/roles/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.resource.items.properties.roles,data:data381};
if(vErrors === null){
vErrors = [err593];
}
else {
vErrors.push(err593);
}
errors++;
}
const len67 = data381.length;
for(let i67=0; i67<len67; i67++){
let data382 = data381[i67];
if(typeof data382 === "string"){
if(func3(data382) < 1){
const err594 = {instancePath:instancePath+"/resource/" + i60+"/roles/" + i67,schemaPath:"#/properties/resource/items/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.roles.items,data:data382};
if(vErrors === null){
vErrors = [err594];
}
else {
vErrors.push(err594);
}
errors++;
}
}
else {
const err595 = {instancePath:instancePath+"/resource/" + i60+"/roles/" + i67,schemaPath:"#/properties/resource/items/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.roles.items.type,parentSchema:schema11.properties.resource.items.properties.roles.items,data:data382};
if(vErrors === null){
vErrors = [err595];
}
else {
vErrors.push(err595);
}
errors++;
}
}
}
else {
const err596 = {instancePath:instancePath+"/resource/" + i60+"/roles",schemaPath:"#/properties/resource/items/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.roles.type,parentSchema:schema11.properties.resource.items.properties.roles,data:data381};
if(vErrors === null){
vErrors = [err596];
}
else {
vErrors.push(err596);
}
errors++;
}
}
if(data352.text !== undefined){
let data383 = data352.text;
if(typeof data383 !== "string"){
const err597 = {instancePath:instancePath+"/resource/" + i60+"/text",schemaPath:"#/properties/resource/items/properties/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.text.type,parentSchema:schema11.properties.resource.items.properties.text,data:data383};
if(vErrors === null){
vErrors = [err597];
}
else {
vErrors.push(err597);
}
errors++;
}
}
if(data352.file !== undefined){
let data384 = data352.file;
if(typeof data384 === "string"){
if(func3(data384) < 1){
const err598 = {instancePath:instancePath+"/resource/" + i60+"/file",schemaPath:"#/properties/resource/items/properties/file/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.file,data:data384};
if(vErrors === null){
vErrors = [err598];
}
else {
vErrors.push(err598);
}
errors++;
}
}
else {
const err599 = {instancePath:instancePath+"/resource/" + i60+"/file",schemaPath:"#/properties/resource/items/properties/file/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.file.type,parentSchema:schema11.properties.resource.items.properties.file,data:data384};
if(vErrors === null){
vErrors = [err599];
}
else {
vErrors.push(err599);
}
errors++;
}
}
if(data352.arguments !== undefined){
let data385 = data352.arguments;
if(data385 && typeof data385 == "object" && !Array.isArray(data385)){
for(const key52 in data385){
let data386 = data385[key52];
if(data386 && typeof data386 == "object" && !Array.isArray(data386)){
for(const key53 in data386){
if(!(((((key53 === "title") || (key53 === "description")) || (key53 === "required")) || (key53 === "values")) || (key53 === "complete"))){
const err600 = {instancePath:instancePath+"/resource/" + i60+"/arguments/" + key52.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key53},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties,data:data386};
if(vErrors === null){
vErrors = [err600];
}
else {
vErrors.push(err600);
}
errors++;
}
}
if(data386.title !== undefined){
let data387 = data386.title;
if(typeof data387 !== "string"){
const err601 = {instancePath:instancePath+"/resource/" + i60+"/arguments/" + key52.replace(/~/g, "~0").replace(/\//g, "~1")+"/title",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.title.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.title,data:data387};
if(vErrors === null){
vErrors = [err601];
}
else {
vErrors.push(err601);
}
errors++;
}
}
if(data386.description !== undefined){
let data388 = data386.description;
if(typeof data388 !== "string"){
const err602 = {instancePath:instancePath+"/resource/" + i60+"/arguments/" + key52.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.description.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.description,data:data388};
if(vErrors === null){
vErrors = [err602];
}
else {
vErrors.push(err602);
}
errors++;
}
}
if(data386.required !== undefined){
let data389 = data386.required;
if(typeof data389 !== "boolean"){
const err603 = {instancePath:instancePath+"/resource/" + i60+"/arguments/" + key52.replace(/~/g, "~0").replace(/\//g, "~1")+"/required",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/required/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.required.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.required,data:data389};
if(vErrors === null){
vErrors = [err603];
}
else {
vErrors.push(err603);
}
errors++;
}
}
if(data386.values !== undefined){
let data390 = data386.values;
if(Array.isArray(data390)){
const len68 = data390.length;
for(let i68=0; i68<len68; i68++){
let data391 = data390[i68];
if(typeof data391 === "string"){
if(func3(data391) < 1){
const err604 = {instancePath:instancePath+"/resource/" + i60+"/arguments/" + key52.replace(/~/g, "~0").replace(/\//g, "~1")+"/values/" + i68,schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/values/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.values.items,data:data391};
if(vErrors === null){
vErrors = [err604];
}
else {
vErrors.push(err604);
}
errors++;
}
}
else {
const err605 = {instancePath:instancePath+"/resource/" + i60+"/arguments/" + key52.replace(/~/g, "~0").replace(/\//g, "~1")+"/values/" + i68,schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/values/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.values.items.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.values.items,data:data391};
if(vErrors === null){
vErrors = [err605];
}
else {
vErrors.push(err605);
}
errors++;
}
}
}
else {
const err606 = {instancePath:instancePath+"/resource/" + i60+"/arguments/" + key52.replace(/~/g, "~0").replace(/\//g, "~1")+"/values",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/values/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.values.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.values,data:data390};
if(vErrors === null){
vErrors = [err606];
}
else {
vErrors.push(err606);
}
errors++;
}
}
if(data386.complete !== undefined){
let data392 = data386.complete;
if(typeof data392 === "string"){
if(func3(data392) < 1){
const err607 = {instancePath:instancePath+"/resource/" + i60+"/arguments/" + key52.replace(/~/g, "~0").replace(/\//g, "~1")+"/complete",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/complete/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.complete,data:data392};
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
const err608 = {instancePath:instancePath+"/resource/" + i60+"/arguments/" + key52.replace(/~/g, "~0").replace(/\//g, "~1")+"/complete",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/complete/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.complete.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.complete,data:data392};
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
const err609 = {instancePath:instancePath+"/resource/" + i60+"/arguments/" + key52.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties,data:data386};
if(vErrors === null){
vErrors = [err609];
}
else {
vErrors.push(err609);
}
errors++;
}
}
}
else {
const err610 = {instancePath:instancePath+"/resource/" + i60+"/arguments",schemaPath:"#/properties/resource/items/properties/arguments/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.arguments.type,parentSchema:schema11.properties.resource.items.properties.arguments,data:data385};
if(vErrors === null){
vErrors = [err610];
}
else {
vErrors.push(err610);
}
errors++;
}
}
if(data352.example !== undefined){
let data393 = data352.example;
if(Array.isArray(data393)){
const len69 = data393.length;
for(let i69=0; i69<len69; i69++){
let data394 = data393[i69];
if(data394 && typeof data394 == "object" && !Array.isArray(data394)){
for(const key54 in data394){
if(!((((((key54 === "arguments") || (key54 === "uri")) || (key54 === "contains")) || (key54 === "is_error")) || (key54 === "answers")) || (key54 === "caller"))){
const err611 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69,schemaPath:"#/properties/resource/items/properties/example/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key54},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.resource.items.properties.example.items,data:data394};
if(vErrors === null){
vErrors = [err611];
}
else {
vErrors.push(err611);
}
errors++;
}
}
if(data394.arguments !== undefined){
let data395 = data394.arguments;
if(data395 && typeof data395 == "object" && !Array.isArray(data395)){
for(const key55 in data395){
let data396 = data395[key55];
if(typeof data396 !== "string"){
const err612 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/arguments/" + key55.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/resource/items/properties/example/items/properties/arguments/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.example.items.properties.arguments.additionalProperties.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.arguments.additionalProperties,data:data396};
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
const err613 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/arguments",schemaPath:"#/properties/resource/items/properties/example/items/properties/arguments/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.example.items.properties.arguments.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.arguments,data:data395};
if(vErrors === null){
vErrors = [err613];
}
else {
vErrors.push(err613);
}
errors++;
}
}
if(data394.uri !== undefined){
let data397 = data394.uri;
if(typeof data397 === "string"){
if(func3(data397) < 1){
const err614 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/uri",schemaPath:"#/properties/resource/items/properties/example/items/properties/uri/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.example.items.properties.uri,data:data397};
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
const err615 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/uri",schemaPath:"#/properties/resource/items/properties/example/items/properties/uri/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.example.items.properties.uri.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.uri,data:data397};
if(vErrors === null){
vErrors = [err615];
}
else {
vErrors.push(err615);
}
errors++;
}
}
if(data394.contains !== undefined){
let data398 = data394.contains;
if((typeof data398 !== "string") && (!(Array.isArray(data398)))){
const err616 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/contains",schemaPath:"#/properties/resource/items/properties/example/items/properties/contains/type",keyword:"type",params:{type: schema11.properties.resource.items.properties.example.items.properties.contains.type},message:"must be string,array",schema:schema11.properties.resource.items.properties.example.items.properties.contains.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.contains,data:data398};
if(vErrors === null){
vErrors = [err616];
}
else {
vErrors.push(err616);
}
errors++;
}
if(Array.isArray(data398)){
const len70 = data398.length;
for(let i70=0; i70<len70; i70++){
let data399 = data398[i70];
if(typeof data399 !== "string"){
const err617 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/contains/" + i70,schemaPath:"#/properties/resource/items/properties/example/items/properties/contains/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.example.items.properties.contains.items.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.contains.items,data:data399};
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
}
if(data394.is_error !== undefined){
let data400 = data394.is_error;
if(typeof data400 !== "boolean"){
const err618 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/is_error",schemaPath:"#/properties/resource/items/properties/example/items/properties/is_error/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.resource.items.properties.example.items.properties.is_error.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.is_error,data:data400};
if(vErrors === null){
vErrors = [err618];
}
else {
vErrors.push(err618);
}
errors++;
}
}
if(data394.answers !== undefined){
let data401 = data394.answers;
if(Array.isArray(data401)){
const len71 = data401.length;
for(let i71=0; i71<len71; i71++){
let data402 = data401[i71];
const _errs876 = errors;
let valid217 = false;
const _errs877 = errors;
if(typeof data402 !== "string"){
const err619 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/answers/" + i71,schemaPath:"#/properties/resource/items/properties/example/items/properties/answers/items/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.example.items.properties.answers.items.anyOf[0].type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.answers.items.anyOf[0],data:data402};
if(vErrors === null){
vErrors = [err619];
}
else {
vErrors.push(err619);
}
errors++;
}
var _valid9 = _errs877 === errors;
valid217 = valid217 || _valid9;
if(!valid217){
const _errs879 = errors;
if(!(data402 && typeof data402 == "object" && !Array.isArray(data402))){
const err620 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/answers/" + i71,schemaPath:"#/properties/resource/items/properties/example/items/properties/answers/items/anyOf/1/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.example.items.properties.answers.items.anyOf[1].type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.answers.items.anyOf[1],data:data402};
if(vErrors === null){
vErrors = [err620];
}
else {
vErrors.push(err620);
}
errors++;
}
var _valid9 = _errs879 === errors;
valid217 = valid217 || _valid9;
if(!valid217){
const _errs881 = errors;
if(false !== data402){
const err621 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/answers/" + i71,schemaPath:"#/properties/resource/items/properties/example/items/properties/answers/items/anyOf/2/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.resource.items.properties.example.items.properties.answers.items.anyOf[2],data:data402};
if(vErrors === null){
vErrors = [err621];
}
else {
vErrors.push(err621);
}
errors++;
}
var _valid9 = _errs881 === errors;
valid217 = valid217 || _valid9;
}
}
if(!valid217){
const err622 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/answers/" + i71,schemaPath:"#/properties/resource/items/properties/example/items/properties/answers/items/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.resource.items.properties.example.items.properties.answers.items.anyOf,parentSchema:schema11.properties.resource.items.properties.example.items.properties.answers.items,data:data402};
if(vErrors === null){
vErrors = [err622];
}
else {
vErrors.push(err622);
}
errors++;
}
else {
errors = _errs876;
if(vErrors !== null){
if(_errs876){
vErrors.length = _errs876;
}
else {
vErrors = null;
}
}
}
}
}
else {
const err623 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/answers",schemaPath:"#/properties/resource/items/properties/example/items/properties/answers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.example.items.properties.answers.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.answers,data:data401};
if(vErrors === null){
vErrors = [err623];
}
else {
vErrors.push(err623);
}
errors++;
}
}
if(data394.caller !== undefined){
let data403 = data394.caller;
if(data403 && typeof data403 == "object" && !Array.isArray(data403)){
if(data403.id === undefined){
const err624 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/caller",schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema11.properties.resource.items.properties.example.items.properties.caller.required,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller,data:data403};
if(vErrors === null){
vErrors = [err624];
}
else {
vErrors.push(err624);
}
errors++;
}
for(const key56 in data403){
if(!((((key56 === "id") || (key56 === "roles")) || (key56 === "scopes")) || (key56 === "claims"))){
const err625 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/caller",schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key56},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller,data:data403};
if(vErrors === null){
vErrors = [err625];
}
else {
vErrors.push(err625);
}
errors++;
}
}
if(data403.id !== undefined){
let data404 = data403.id;
if(typeof data404 === "string"){
if(func3(data404) < 1){
const err626 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/caller/id",schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/properties/id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.id,data:data404};
if(vErrors === null){
vErrors = [err626];
}
else {
vErrors.push(err626);
}
errors++;
}
}
else {
const err627 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/caller/id",schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.id.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.id,data:data404};
if(vErrors === null){
vErrors = [err627];
}
else {
vErrors.push(err627);
}
errors++;
}
}
if(data403.roles !== undefined){
let data405 = data403.roles;
if(Array.isArray(data405)){
const len72 = data405.length;
for(let i72=0; i72<len72; i72++){
let data406 = data405[i72];
if(typeof data406 === "string"){
if(func3(data406) < 1){
const err628 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/caller/roles/" + i72,schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.roles.items,data:data406};
if(vErrors === null){
vErrors = [err628];
}
else {
vErrors.push(err628);
}
errors++;
}
}
else {
const err629 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/caller/roles/" + i72,schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.roles.items.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.roles.items,data:data406};
if(vErrors === null){
vErrors = [err629];
}
else {
vErrors.push(err629);
}
errors++;
}
}
}
else {
const err630 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/caller/roles",schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.roles.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.roles,data:data405};
if(vErrors === null){
vErrors = [err630];
}
else {
vErrors.push(err630);
}
errors++;
}
}
if(data403.scopes !== undefined){
let data407 = data403.scopes;
if(Array.isArray(data407)){
const len73 = data407.length;
for(let i73=0; i73<len73; i73++){
let data408 = data407[i73];
if(typeof data408 === "string"){
if(func3(data408) < 1){
const err631 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/caller/scopes/" + i73,schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.scopes.items,data:data408};
if(vErrors === null){
vErrors = [err631];
}
else {
vErrors.push(err631);
}
errors++;
}
}
else {
const err632 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/caller/scopes/" + i73,schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.scopes.items.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.scopes.items,data:data408};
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
const err633 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/caller/scopes",schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.scopes.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.scopes,data:data407};
if(vErrors === null){
vErrors = [err633];
}
else {
vErrors.push(err633);
}
errors++;
}
}
if(data403.claims !== undefined){
let data409 = data403.claims;
if(!(data409 && typeof data409 == "object" && !Array.isArray(data409))){
const err634 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/caller/claims",schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/properties/claims/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.claims.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.claims,data:data409};
if(vErrors === null){
vErrors = [err634];
}
else {
vErrors.push(err634);
}
errors++;
}
}
}
else {
const err635 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/caller",schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.example.items.properties.caller.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller,data:data403};
if(vErrors === null){
vErrors = [err635];
}
else {
vErrors.push(err635);
}
errors++;
}
}
}
else {
const err636 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69,schemaPath:"#/properties/resource/items/properties/example/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.example.items.type,parentSchema:schema11.properties.resource.items.properties.example.items,data:data394};
if(vErrors === null){
vErrors = [err636];
}
else {
vErrors.push(err636);
}
errors++;
}
}
}
else {
const err637 = {instancePath:instancePath+"/resource/" + i60+"/example",schemaPath:"#/properties/resource/items/properties/example/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.example.type,parentSchema:schema11.properties.resource.items.properties.example,data:data393};
if(vErrors === null){
vErrors = [err637];
}
else {
vErrors.push(err637);
}
errors++;
}
}
if(data352.uri !== undefined){
let data410 = data352.uri;
if(typeof data410 === "string"){
if(func3(data410) < 1){
const err638 = {instancePath:instancePath+"/resource/" + i60+"/uri",schemaPath:"#/properties/resource/items/properties/uri/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.uri,data:data410};
if(vErrors === null){
vErrors = [err638];
}
else {
vErrors.push(err638);
}
errors++;
}
}
else {
const err639 = {instancePath:instancePath+"/resource/" + i60+"/uri",schemaPath:"#/properties/resource/items/properties/uri/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.uri.type,parentSchema:schema11.properties.resource.items.properties.uri,data:data410};
if(vErrors === null){
vErrors = [err639];
}
else {
vErrors.push(err639);
}
errors++;
}
}
if(data352.mime_type !== undefined){
let data411 = data352.mime_type;
if(typeof data411 === "string"){
if(func3(data411) < 1){
const err640 = {instancePath:instancePath+"/resource/" + i60+"/mime_type",schemaPath:"#/properties/resource/items/properties/mime_type/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.mime_type,data:data411};
if(vErrors === null){
vErrors = [err640];
}
else {
vErrors.push(err640);
}
errors++;
}
}
else {
const err641 = {instancePath:instancePath+"/resource/" + i60+"/mime_type",schemaPath:"#/properties/resource/items/properties/mime_type/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.mime_type.type,parentSchema:schema11.properties.resource.items.properties.mime_type,data:data411};
if(vErrors === null){
vErrors = [err641];
}
else {
vErrors.push(err641);
}
errors++;
}
}
if(data352.list !== undefined){
let data412 = data352.list;
if(typeof data412 === "string"){
if(func3(data412) < 1){
const err642 = {instancePath:instancePath+"/resource/" + i60+"/list",schemaPath:"#/properties/resource/items/properties/list/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.list,data:data412};
if(vErrors === null){
vErrors = [err642];
}
else {
vErrors.push(err642);
}
errors++;
}
}
else {
const err643 = {instancePath:instancePath+"/resource/" + i60+"/list",schemaPath:"#/properties/resource/items/properties/list/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.list.type,parentSchema:schema11.properties.resource.items.properties.list,data:data412};
if(vErrors === null){
vErrors = [err643];
}
else {
vErrors.push(err643);
}
errors++;
}
}
}
else {
const err644 = {instancePath:instancePath+"/resource/" + i60,schemaPath:"#/properties/resource/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.type,parentSchema:schema11.properties.resource.items,data:data352};
if(vErrors === null){
vErrors = [err644];
}
else {
vErrors.push(err644);
}
errors++;
}
}
}
else {
const err645 = {instancePath:instancePath+"/resource",schemaPath:"#/properties/resource/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.type,parentSchema:schema11.properties.resource,data:data351};
if(vErrors === null){
vErrors = [err645];
}
else {
vErrors.push(err645);
}
errors++;
}
}
if(data.categories !== undefined){
let data413 = data.categories;
if(data413 && typeof data413 == "object" && !Array.isArray(data413)){
for(const key57 in data413){
let data414 = data413[key57];
if(data414 && typeof data414 == "object" && !Array.isArray(data414)){
if(data414.description !== undefined){
let data415 = data414.description;
if(typeof data415 !== "string"){
const err646 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/categories/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.description.type,parentSchema:schema11.properties.categories.additionalProperties.properties.description,data:data415};
if(vErrors === null){
vErrors = [err646];
}
else {
vErrors.push(err646);
}
errors++;
}
}
if(data414.namespace !== undefined){
let data416 = data414.namespace;
if(typeof data416 === "string"){
if(func3(data416) < 1){
const err647 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/namespace",schemaPath:"#/properties/categories/additionalProperties/properties/namespace/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.namespace,data:data416};
if(vErrors === null){
vErrors = [err647];
}
else {
vErrors.push(err647);
}
errors++;
}
}
else {
const err648 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/namespace",schemaPath:"#/properties/categories/additionalProperties/properties/namespace/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.namespace.type,parentSchema:schema11.properties.categories.additionalProperties.properties.namespace,data:data416};
if(vErrors === null){
vErrors = [err648];
}
else {
vErrors.push(err648);
}
errors++;
}
}
if(data414.tier !== undefined){
let data417 = data414.tier;
if(typeof data417 === "string"){
if(func3(data417) < 1){
const err649 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/tier",schemaPath:"#/properties/categories/additionalProperties/properties/tier/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.tier,data:data417};
if(vErrors === null){
vErrors = [err649];
}
else {
vErrors.push(err649);
}
errors++;
}
}
else {
const err650 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/tier",schemaPath:"#/properties/categories/additionalProperties/properties/tier/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.tier.type,parentSchema:schema11.properties.categories.additionalProperties.properties.tier,data:data417};
if(vErrors === null){
vErrors = [err650];
}
else {
vErrors.push(err650);
}
errors++;
}
}
if(data414.strict !== undefined){
let data418 = data414.strict;
if(typeof data418 !== "boolean"){
const err651 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/strict",schemaPath:"#/properties/categories/additionalProperties/properties/strict/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.strict.type,parentSchema:schema11.properties.categories.additionalProperties.properties.strict,data:data418};
if(vErrors === null){
vErrors = [err651];
}
else {
vErrors.push(err651);
}
errors++;
}
}
if(data414.annotations !== undefined){
let data419 = data414.annotations;
if((!(data419 && typeof data419 == "object" && !Array.isArray(data419))) && (typeof data419 !== "string")){
const err652 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/type",keyword:"type",params:{type: schema11.properties.categories.additionalProperties.properties.annotations.type},message:"must be object,string",schema:schema11.properties.categories.additionalProperties.properties.annotations.type,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations,data:data419};
if(vErrors === null){
vErrors = [err652];
}
else {
vErrors.push(err652);
}
errors++;
}
if(data419 && typeof data419 == "object" && !Array.isArray(data419)){
for(const key58 in data419){
if(!(((((key58 === "read_only") || (key58 === "destructive")) || (key58 === "idempotent")) || (key58 === "open_world")) || (key58 === "title"))){
const err653 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key58},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations,data:data419};
if(vErrors === null){
vErrors = [err653];
}
else {
vErrors.push(err653);
}
errors++;
}
}
if(data419.read_only !== undefined){
let data420 = data419.read_only;
if(typeof data420 !== "boolean"){
const err654 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/read_only",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/properties/read_only/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.annotations.properties.read_only.type,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations.properties.read_only,data:data420};
if(vErrors === null){
vErrors = [err654];
}
else {
vErrors.push(err654);
}
errors++;
}
}
if(data419.destructive !== undefined){
let data421 = data419.destructive;
if(typeof data421 !== "boolean"){
const err655 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/destructive",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/properties/destructive/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.annotations.properties.destructive.type,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations.properties.destructive,data:data421};
if(vErrors === null){
vErrors = [err655];
}
else {
vErrors.push(err655);
}
errors++;
}
}
if(data419.idempotent !== undefined){
let data422 = data419.idempotent;
if(typeof data422 !== "boolean"){
const err656 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/idempotent",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/properties/idempotent/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.annotations.properties.idempotent.type,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations.properties.idempotent,data:data422};
if(vErrors === null){
vErrors = [err656];
}
else {
vErrors.push(err656);
}
errors++;
}
}
if(data419.open_world !== undefined){
let data423 = data419.open_world;
if(typeof data423 !== "boolean"){
const err657 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/open_world",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/properties/open_world/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.annotations.properties.open_world.type,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations.properties.open_world,data:data423};
if(vErrors === null){
vErrors = [err657];
}
else {
vErrors.push(err657);
}
errors++;
}
}
if(data419.title !== undefined){
let data424 = data419.title;
if(typeof data424 !== "string"){
const err658 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/title",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.annotations.properties.title.type,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations.properties.title,data:data424};
if(vErrors === null){
vErrors = [err658];
}
else {
vErrors.push(err658);
}
errors++;
}
}
}
}
if(data414.presets !== undefined){
let data425 = data414.presets;
if(Array.isArray(data425)){
const len74 = data425.length;
for(let i74=0; i74<len74; i74++){
let data426 = data425[i74];
if(typeof data426 === "string"){
if(func3(data426) < 1){
const err659 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/presets/" + i74,schemaPath:"#/properties/categories/additionalProperties/properties/presets/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.presets.items,data:data426};
if(vErrors === null){
vErrors = [err659];
}
else {
vErrors.push(err659);
}
errors++;
}
}
else {
const err660 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/presets/" + i74,schemaPath:"#/properties/categories/additionalProperties/properties/presets/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.presets.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.presets.items,data:data426};
if(vErrors === null){
vErrors = [err660];
}
else {
vErrors.push(err660);
}
errors++;
}
}
}
else {
const err661 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/presets",schemaPath:"#/properties/categories/additionalProperties/properties/presets/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.presets.type,parentSchema:schema11.properties.categories.additionalProperties.properties.presets,data:data425};
if(vErrors === null){
vErrors = [err661];
}
else {
vErrors.push(err661);
}
errors++;
}
}
if(data414.preset_tags !== undefined){
let data427 = data414.preset_tags;
if(Array.isArray(data427)){
const len75 = data427.length;
for(let i75=0; i75<len75; i75++){
let data428 = data427[i75];
if(typeof data428 === "string"){
if(func3(data428) < 1){
const err662 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/preset_tags/" + i75,schemaPath:"#/properties/categories/additionalProperties/properties/preset_tags/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.preset_tags.items,data:data428};
if(vErrors === null){
vErrors = [err662];
}
else {
vErrors.push(err662);
}
errors++;
}
}
else {
const err663 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/preset_tags/" + i75,schemaPath:"#/properties/categories/additionalProperties/properties/preset_tags/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.preset_tags.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.preset_tags.items,data:data428};
if(vErrors === null){
vErrors = [err663];
}
else {
vErrors.push(err663);
}
errors++;
}
}
}
else {
const err664 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/preset_tags",schemaPath:"#/properties/categories/additionalProperties/properties/preset_tags/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.preset_tags.type,parentSchema:schema11.properties.categories.additionalProperties.properties.preset_tags,data:data427};
if(vErrors === null){
vErrors = [err664];
}
else {
vErrors.push(err664);
}
errors++;
}
}
if(data414.profiles !== undefined){
let data429 = data414.profiles;
if(Array.isArray(data429)){
const len76 = data429.length;
for(let i76=0; i76<len76; i76++){
let data430 = data429[i76];
if(typeof data430 === "string"){
if(func3(data430) < 1){
const err665 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/profiles/" + i76,schemaPath:"#/properties/categories/additionalProperties/properties/profiles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.profiles.items,data:data430};
if(vErrors === null){
vErrors = [err665];
}
else {
vErrors.push(err665);
}
errors++;
}
}
else {
const err666 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/profiles/" + i76,schemaPath:"#/properties/categories/additionalProperties/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.profiles.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.profiles.items,data:data430};
if(vErrors === null){
vErrors = [err666];
}
else {
vErrors.push(err666);
}
errors++;
}
}
}
else {
const err667 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/profiles",schemaPath:"#/properties/categories/additionalProperties/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.profiles.type,parentSchema:schema11.properties.categories.additionalProperties.properties.profiles,data:data429};
if(vErrors === null){
vErrors = [err667];
}
else {
vErrors.push(err667);
}
errors++;
}
}
if(data414.feature_gate !== undefined){
let data431 = data414.feature_gate;
if(typeof data431 === "string"){
if(func3(data431) < 1){
const err668 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/feature_gate",schemaPath:"#/properties/categories/additionalProperties/properties/feature_gate/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.feature_gate,data:data431};
if(vErrors === null){
vErrors = [err668];
}
else {
vErrors.push(err668);
}
errors++;
}
}
else {
const err669 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/feature_gate",schemaPath:"#/properties/categories/additionalProperties/properties/feature_gate/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.feature_gate.type,parentSchema:schema11.properties.categories.additionalProperties.properties.feature_gate,data:data431};
if(vErrors === null){
vErrors = [err669];
}
else {
vErrors.push(err669);
}
errors++;
}
}
if(data414.listed !== undefined){
let data432 = data414.listed;
if(typeof data432 !== "boolean"){
const err670 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/listed",schemaPath:"#/properties/categories/additionalProperties/properties/listed/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.listed.type,parentSchema:schema11.properties.categories.additionalProperties.properties.listed,data:data432};
if(vErrors === null){
vErrors = [err670];
}
else {
vErrors.push(err670);
}
errors++;
}
}
if(data414.deprecated !== undefined){
let data433 = data414.deprecated;
if((!(data433 && typeof data433 == "object" && !Array.isArray(data433))) && (typeof data433 !== "string")){
const err671 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/type",keyword:"type",params:{type: schema11.properties.categories.additionalProperties.properties.deprecated.type},message:"must be object,string",schema:schema11.properties.categories.additionalProperties.properties.deprecated.type,parentSchema:schema11.properties.categories.additionalProperties.properties.deprecated,data:data433};
if(vErrors === null){
vErrors = [err671];
}
else {
vErrors.push(err671);
}
errors++;
}
if(data433 && typeof data433 == "object" && !Array.isArray(data433)){
for(const key59 in data433){
if(!((((key59 === "message") || (key59 === "since")) || (key59 === "use")) || (key59 === "remove_in"))){
const err672 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key59},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.categories.additionalProperties.properties.deprecated,data:data433};
if(vErrors === null){
vErrors = [err672];
}
else {
vErrors.push(err672);
}
errors++;
}
}
if(data433.message !== undefined){
let data434 = data433.message;
if(typeof data434 !== "string"){
const err673 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated/message",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.message.type,parentSchema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.message,data:data434};
if(vErrors === null){
vErrors = [err673];
}
else {
vErrors.push(err673);
}
errors++;
}
}
if(data433.since !== undefined){
let data435 = data433.since;
if(typeof data435 !== "string"){
const err674 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated/since",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/properties/since/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.since.type,parentSchema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.since,data:data435};
if(vErrors === null){
vErrors = [err674];
}
else {
vErrors.push(err674);
}
errors++;
}
}
if(data433.use !== undefined){
let data436 = data433.use;
if(typeof data436 !== "string"){
const err675 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated/use",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/properties/use/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.use.type,parentSchema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.use,data:data436};
if(vErrors === null){
vErrors = [err675];
}
else {
vErrors.push(err675);
}
errors++;
}
}
if(data433.remove_in !== undefined){
let data437 = data433.remove_in;
if(typeof data437 !== "string"){
const err676 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated/remove_in",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/properties/remove_in/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.remove_in.type,parentSchema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.remove_in,data:data437};
if(vErrors === null){
vErrors = [err676];
}
else {
vErrors.push(err676);
}
errors++;
}
}
}
}
if(data414.execution_class !== undefined){
let data438 = data414.execution_class;
if(!(((data438 === "read") || (data438 === "analyze")) || (data438 === "mutate"))){
const err677 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/execution_class",schemaPath:"#/properties/categories/additionalProperties/properties/execution_class/enum",keyword:"enum",params:{allowedValues: schema11.properties.categories.additionalProperties.properties.execution_class.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.categories.additionalProperties.properties.execution_class.enum,parentSchema:schema11.properties.categories.additionalProperties.properties.execution_class,data:data438};
if(vErrors === null){
vErrors = [err677];
}
else {
vErrors.push(err677);
}
errors++;
}
}
if(data414.risk !== undefined){
let data439 = data414.risk;
if(!(((data439 === "low") || (data439 === "medium")) || (data439 === "high"))){
const err678 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/risk",schemaPath:"#/properties/categories/additionalProperties/properties/risk/enum",keyword:"enum",params:{allowedValues: schema11.properties.categories.additionalProperties.properties.risk.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.categories.additionalProperties.properties.risk.enum,parentSchema:schema11.properties.categories.additionalProperties.properties.risk,data:data439};
if(vErrors === null){
vErrors = [err678];
}
else {
vErrors.push(err678);
}
errors++;
}
}
if(data414.cost_hint !== undefined){
let data440 = data414.cost_hint;
if(!(((data440 === "low") || (data440 === "medium")) || (data440 === "high"))){
const err679 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/cost_hint",schemaPath:"#/properties/categories/additionalProperties/properties/cost_hint/enum",keyword:"enum",params:{allowedValues: schema11.properties.categories.additionalProperties.properties.cost_hint.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.categories.additionalProperties.properties.cost_hint.enum,parentSchema:schema11.properties.categories.additionalProperties.properties.cost_hint,data:data440};
if(vErrors === null){
vErrors = [err679];
}
else {
vErrors.push(err679);
}
errors++;
}
}
if(data414.task !== undefined){
let data441 = data414.task;
if(!(((data441 === true) || (data441 === false)) || (data441 === "required"))){
const err680 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/task",schemaPath:"#/properties/categories/additionalProperties/properties/task/enum",keyword:"enum",params:{allowedValues: schema11.properties.categories.additionalProperties.properties.task.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.categories.additionalProperties.properties.task.enum,parentSchema:schema11.properties.categories.additionalProperties.properties.task,data:data441};
if(vErrors === null){
vErrors = [err680];
}
else {
vErrors.push(err680);
}
errors++;
}
}
if(data414.concurrency_safe !== undefined){
let data442 = data414.concurrency_safe;
if(typeof data442 !== "boolean"){
const err681 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/concurrency_safe",schemaPath:"#/properties/categories/additionalProperties/properties/concurrency_safe/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.concurrency_safe.type,parentSchema:schema11.properties.categories.additionalProperties.properties.concurrency_safe,data:data442};
if(vErrors === null){
vErrors = [err681];
}
else {
vErrors.push(err681);
}
errors++;
}
}
if(data414.timeout_ms !== undefined){
let data443 = data414.timeout_ms;
if(!((typeof data443 == "number") && (!(data443 % 1) && !isNaN(data443)))){
const err682 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_ms",schemaPath:"#/properties/categories/additionalProperties/properties/timeout_ms/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.categories.additionalProperties.properties.timeout_ms.type,parentSchema:schema11.properties.categories.additionalProperties.properties.timeout_ms,data:data443};
if(vErrors === null){
vErrors = [err682];
}
else {
vErrors.push(err682);
}
errors++;
}
if(typeof data443 == "number"){
if(data443 > 2147483647 || isNaN(data443)){
const err683 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_ms",schemaPath:"#/properties/categories/additionalProperties/properties/timeout_ms/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.categories.additionalProperties.properties.timeout_ms,data:data443};
if(vErrors === null){
vErrors = [err683];
}
else {
vErrors.push(err683);
}
errors++;
}
if(data443 < 1 || isNaN(data443)){
const err684 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_ms",schemaPath:"#/properties/categories/additionalProperties/properties/timeout_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.timeout_ms,data:data443};
if(vErrors === null){
vErrors = [err684];
}
else {
vErrors.push(err684);
}
errors++;
}
}
}
if(data414.max_response_tokens !== undefined){
let data444 = data414.max_response_tokens;
if(!((typeof data444 == "number") && (!(data444 % 1) && !isNaN(data444)))){
const err685 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/properties/categories/additionalProperties/properties/max_response_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.categories.additionalProperties.properties.max_response_tokens.type,parentSchema:schema11.properties.categories.additionalProperties.properties.max_response_tokens,data:data444};
if(vErrors === null){
vErrors = [err685];
}
else {
vErrors.push(err685);
}
errors++;
}
if(typeof data444 == "number"){
if(data444 > 2147483647 || isNaN(data444)){
const err686 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/properties/categories/additionalProperties/properties/max_response_tokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.categories.additionalProperties.properties.max_response_tokens,data:data444};
if(vErrors === null){
vErrors = [err686];
}
else {
vErrors.push(err686);
}
errors++;
}
if(data444 < 1 || isNaN(data444)){
const err687 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/properties/categories/additionalProperties/properties/max_response_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.max_response_tokens,data:data444};
if(vErrors === null){
vErrors = [err687];
}
else {
vErrors.push(err687);
}
errors++;
}
}
}
if(data414.confirm !== undefined){
let data445 = data414.confirm;
if(typeof data445 !== "boolean"){
const err688 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/confirm",schemaPath:"#/properties/categories/additionalProperties/properties/confirm/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.confirm.type,parentSchema:schema11.properties.categories.additionalProperties.properties.confirm,data:data445};
if(vErrors === null){
vErrors = [err688];
}
else {
vErrors.push(err688);
}
errors++;
}
}
if(data414.scopes !== undefined){
let data446 = data414.scopes;
if(Array.isArray(data446)){
const len77 = data446.length;
for(let i77=0; i77<len77; i77++){
let data447 = data446[i77];
if(typeof data447 === "string"){
if(func3(data447) < 1){
const err689 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/scopes/" + i77,schemaPath:"#/properties/categories/additionalProperties/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.scopes.items,data:data447};
if(vErrors === null){
vErrors = [err689];
}
else {
vErrors.push(err689);
}
errors++;
}
}
else {
const err690 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/scopes/" + i77,schemaPath:"#/properties/categories/additionalProperties/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.scopes.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.scopes.items,data:data447};
if(vErrors === null){
vErrors = [err690];
}
else {
vErrors.push(err690);
}
errors++;
}
}
}
else {
const err691 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/scopes",schemaPath:"#/properties/categories/additionalProperties/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.scopes.type,parentSchema:schema11.properties.categories.additionalProperties.properties.scopes,data:data446};
if(vErrors === null){
vErrors = [err691];
}
else {
vErrors.push(err691);
}
errors++;
}
}
if(data414.roles !== undefined){
let data448 = data414.roles;
if(Array.isArray(data448)){
if(data448.length < 1){
const err692 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/roles",schemaPath:"#/properties/categories/additionalProperties/properties/roles/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.roles,data:data448};
if(vErrors === null){
vErrors = [err692];
}
else {
vErrors.push(err692);
}
errors++;
}
const len78 = data448.length;
for(let i78=0; i78<len78; i78++){
let data449 = data448[i78];
if(typeof data449 === "string"){
if(func3(data449) < 1){
const err693 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/roles/" + i78,schemaPath:"#/properties/categories/additionalProperties/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.roles.items,data:data449};
if(vErrors === null){
vErrors = [err693];
}
else {
vErrors.push(err693);
}
errors++;
}
}
else {
const err694 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/roles/" + i78,schemaPath:"#/properties/categories/additionalProperties/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.roles.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.roles.items,data:data449};
if(vErrors === null){
vErrors = [err694];
}
else {
vErrors.push(err694);
}
errors++;
}
}
}
else {
const err695 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/roles",schemaPath:"#/properties/categories/additionalProperties/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.roles.type,parentSchema:schema11.properties.categories.additionalProperties.properties.roles,data:data448};
if(vErrors === null){
vErrors = [err695];
}
else {
vErrors.push(err695);
}
errors++;
}
}
if(data414.rate_limit !== undefined){
let data450 = data414.rate_limit;
if(typeof data450 === "string"){
if(func3(data450) < 1){
const err696 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/rate_limit",schemaPath:"#/properties/categories/additionalProperties/properties/rate_limit/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.rate_limit,data:data450};
if(vErrors === null){
vErrors = [err696];
}
else {
vErrors.push(err696);
}
errors++;
}
}
else {
const err697 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/rate_limit",schemaPath:"#/properties/categories/additionalProperties/properties/rate_limit/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.rate_limit.type,parentSchema:schema11.properties.categories.additionalProperties.properties.rate_limit,data:data450};
if(vErrors === null){
vErrors = [err697];
}
else {
vErrors.push(err697);
}
errors++;
}
}
if(data414.audit !== undefined){
let data451 = data414.audit;
if(Array.isArray(data451)){
const len79 = data451.length;
for(let i79=0; i79<len79; i79++){
let data452 = data451[i79];
if(typeof data452 === "string"){
if(func3(data452) < 1){
const err698 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/audit/" + i79,schemaPath:"#/properties/categories/additionalProperties/properties/audit/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.audit.items,data:data452};
if(vErrors === null){
vErrors = [err698];
}
else {
vErrors.push(err698);
}
errors++;
}
}
else {
const err699 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/audit/" + i79,schemaPath:"#/properties/categories/additionalProperties/properties/audit/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.audit.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.audit.items,data:data452};
if(vErrors === null){
vErrors = [err699];
}
else {
vErrors.push(err699);
}
errors++;
}
}
}
else {
const err700 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/audit",schemaPath:"#/properties/categories/additionalProperties/properties/audit/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.audit.type,parentSchema:schema11.properties.categories.additionalProperties.properties.audit,data:data451};
if(vErrors === null){
vErrors = [err700];
}
else {
vErrors.push(err700);
}
errors++;
}
}
if(data414.interactions !== undefined){
let data453 = data414.interactions;
if(Array.isArray(data453)){
const len80 = data453.length;
for(let i80=0; i80<len80; i80++){
let data454 = data453[i80];
if(!((((data454 === "text") || (data454 === "form")) || (data454 === "sampling")) || (data454 === "roots"))){
const err701 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/interactions/" + i80,schemaPath:"#/properties/categories/additionalProperties/properties/interactions/items/enum",keyword:"enum",params:{allowedValues: schema11.properties.categories.additionalProperties.properties.interactions.items.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.categories.additionalProperties.properties.interactions.items.enum,parentSchema:schema11.properties.categories.additionalProperties.properties.interactions.items,data:data454};
if(vErrors === null){
vErrors = [err701];
}
else {
vErrors.push(err701);
}
errors++;
}
}
}
else {
const err702 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/interactions",schemaPath:"#/properties/categories/additionalProperties/properties/interactions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.interactions.type,parentSchema:schema11.properties.categories.additionalProperties.properties.interactions,data:data453};
if(vErrors === null){
vErrors = [err702];
}
else {
vErrors.push(err702);
}
errors++;
}
}
if(data414.allow !== undefined){
let data455 = data414.allow;
if(Array.isArray(data455)){
const len81 = data455.length;
for(let i81=0; i81<len81; i81++){
let data456 = data455[i81];
if(typeof data456 === "string"){
if(func3(data456) < 1){
const err703 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/allow/" + i81,schemaPath:"#/properties/categories/additionalProperties/properties/allow/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.allow.items,data:data456};
if(vErrors === null){
vErrors = [err703];
}
else {
vErrors.push(err703);
}
errors++;
}
}
else {
const err704 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/allow/" + i81,schemaPath:"#/properties/categories/additionalProperties/properties/allow/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.allow.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.allow.items,data:data456};
if(vErrors === null){
vErrors = [err704];
}
else {
vErrors.push(err704);
}
errors++;
}
}
}
else {
const err705 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/allow",schemaPath:"#/properties/categories/additionalProperties/properties/allow/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.allow.type,parentSchema:schema11.properties.categories.additionalProperties.properties.allow,data:data455};
if(vErrors === null){
vErrors = [err705];
}
else {
vErrors.push(err705);
}
errors++;
}
}
if(data414.finds !== undefined){
let data457 = data414.finds;
if(Array.isArray(data457)){
const len82 = data457.length;
for(let i82=0; i82<len82; i82++){
let data458 = data457[i82];
if(typeof data458 === "string"){
if(func3(data458) < 1){
const err706 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/finds/" + i82,schemaPath:"#/properties/categories/additionalProperties/properties/finds/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.finds.items,data:data458};
if(vErrors === null){
vErrors = [err706];
}
else {
vErrors.push(err706);
}
errors++;
}
}
else {
const err707 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/finds/" + i82,schemaPath:"#/properties/categories/additionalProperties/properties/finds/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.finds.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.finds.items,data:data458};
if(vErrors === null){
vErrors = [err707];
}
else {
vErrors.push(err707);
}
errors++;
}
}
}
else {
const err708 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/finds",schemaPath:"#/properties/categories/additionalProperties/properties/finds/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.finds.type,parentSchema:schema11.properties.categories.additionalProperties.properties.finds,data:data457};
if(vErrors === null){
vErrors = [err708];
}
else {
vErrors.push(err708);
}
errors++;
}
}
}
else {
const err709 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/categories/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.categories.additionalProperties.type,parentSchema:schema11.properties.categories.additionalProperties,data:data414};
if(vErrors === null){
vErrors = [err709];
}
else {
vErrors.push(err709);
}
errors++;
}
}
}
else {
const err710 = {instancePath:instancePath+"/categories",schemaPath:"#/properties/categories/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.categories.type,parentSchema:schema11.properties.categories,data:data413};
if(vErrors === null){
vErrors = [err710];
}
else {
vErrors.push(err710);
}
errors++;
}
}
}
else {
const err711 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.type,parentSchema:schema11,data};
if(vErrors === null){
vErrors = [err711];
}
else {
vErrors.push(err711);
}
errors++;
}
validate10.errors = vErrors;
return errors === 0;
}
