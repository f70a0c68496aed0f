// Written by scripts/precompile.ts. Do not edit; run `make gen`.
import ucs2lengthModule from "ajv/dist/runtime/ucs2length.js";

export const check = validate10;

const schema11 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"tools.toml","type":"object","properties":{"schema_version":{"description":"The format of this file: \"v2\".","type":"string"},"server":{"description":"What the server says of itself, and where its handlers are.","type":"object","properties":{"name":{"description":"The server's name.","type":"string","minLength":1},"version":{"description":"The server's version.","type":"string","minLength":1},"instructions":{"description":"Guidance that hosts give the model.","type":"string"},"default_profile":{"description":"The profile or preset served without --profile. Default: all.","type":"string","minLength":1},"handlers":{"description":"The handlers' folder. Default: handlers. false: they are not looked up.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"repair_arguments":{"description":"Mend stray nulls and JSON in strings in arguments that failed validation. Default: true.","type":"boolean"},"title":{"description":"A display name.","type":"string"},"description":{"description":"What the server is for.","type":"string"},"website":{"description":"The URL of its home page.","type":"string","minLength":1},"icons":{"description":"MCP icons.","type":"array","items":{"type":"object","required":["src"],"properties":{"src":{"type":"string"}}}},"setup":{"description":"A function that makes ctx.state when the server starts, named as a handler is.","type":"string","minLength":1},"teardown":{"description":"A function that gets that state when the server ends.","type":"string","minLength":1},"unknown_arguments":{"description":"What becomes of a handler's arguments that its schema does not name. Default: refuse.","enum":["refuse","keep","drop"]},"logging":{"description":"Send ctx.log to the client. Default: false, and it goes to stderr.","type":"boolean"},"task_wait_ms":{"description":"How long a client without the Tasks extension waits for a task. Default: 45000.","type":"integer","minimum":1,"maximum":2147483647},"skills":{"description":"A folder of Agent Skills to serve, relative to this file.","type":"string","minLength":1},"auth":{"description":"Sign-in over HTTP, with the JWTs of an OAuth issuer. Its values take ${VAR}.","type":"object","properties":{"issuer":{"description":"The issuer, as its tokens name it. Required.","type":"string","minLength":1},"jwks_url":{"description":"Where its keys are. Default: found in the issuer's metadata.","type":"string","minLength":1},"url":{"description":"The public address of the MCP endpoint. Required, unless it is served on loopback.","type":"string","minLength":1},"audience":{"description":"A token must name one of these. Default: url.","type":["string","array"],"items":{"type":"string","minLength":1},"minItems":1,"minLength":1},"audience_claim":{"description":"The claim that names the audience: a name or a dotted path. Default: aud.","type":"string","minLength":1},"id_claim":{"description":"The claim that says who is calling: a name or a dotted path. Default: sub.","type":"string","minLength":1},"roles_claim":{"description":"The claim that holds the roles: a name or a dotted path. Default: roles.","type":"string","minLength":1},"implies":{"description":"For a scope, the scopes that come with it.","type":"object","additionalProperties":{"description":"The scopes that come with this one.","type":"array","items":{"type":"string","minLength":1}}},"scope_prefix":{"description":"Put before each scope that clients are told to ask for.","type":"string"},"scopes":{"description":"Every request needs all of these.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"Every request needs one of these.","type":"array","items":{"type":"string","minLength":1},"minItems":1}},"additionalProperties":false,"required":["issuer"]},"package":{"description":"How the built server is published.","type":"object","properties":{"npm":{"description":"The npm package's name. Default: a slug of the server's name.","type":"string","pattern":"^(@[a-z0-9][a-z0-9._-]*/)?[a-z0-9][a-z0-9._-]*$","maxLength":214},"registry":{"description":"Its name in the MCP registry, as in io.github.me/notes.","type":"string","pattern":"^[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+$","maxLength":200},"author":{"description":"Who publishes it.","type":"string","minLength":1},"license":{"description":"An SPDX expression, such as MIT.","type":"string","minLength":1},"repository":{"description":"The URL of its source code.","type":"string","minLength":1}},"additionalProperties":false}},"additionalProperties":false},"generate":{"description":"Where gen writes, relative to this file.","type":"object","properties":{"typescript":{"description":"The folder for TypeScript. Default: generated.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"import_extension":{"description":"How generated TypeScript names its imports. Default: js. Deno needs ts.","enum":["js","ts"]},"rust":{"description":"The folder for Rust. Default: none.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"python":{"description":"The folder for Python. Default: none.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"go":{"description":"The folder for Go. Default: none.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"rust_with":{"description":"The crates for which Rust also gets types, traits and dispatch. Default: none.","type":"array","items":{"enum":["serde","rmcp"]}},"server_json":{"description":"The MCP registry's entry, such as server.json. Default: none.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"plugins":{"description":"Modules with the project's own rules, files and blocks of docs.","type":"array","items":{"type":"string","minLength":1}},"manifest":{"description":"The surface manifest. Default: generated/surface-manifest.json.","anyOf":[{"type":"string","minLength":1},{"const":false}]}},"additionalProperties":false},"docs":{"description":"The docs whose counts are kept true.","type":"object","properties":{"files":{"description":"Files or globs. Default: whichever of README.md, architecture.md and docs/architecture.md exist.","type":"array","items":{"type":"string","minLength":1}}},"additionalProperties":false},"lint":{"description":"Which rules check runs.","type":"object","properties":{"hosts":{"description":"Default: claude, openai, vscode and cursor.","type":"array","items":{"enum":["claude","openai","vscode","cursor","gemini","bedrock","claude-directory","chatgpt-directory"]}},"find_top":{"description":"How high a phrase of finds must rank its tool. Default: 5.","type":"integer","minimum":1,"maximum":2147483647},"rules":{"description":"A level for each rule id.","type":"object","additionalProperties":{"enum":["error","warn","off"]}}},"additionalProperties":false},"diff":{"description":"How diff and check --against judge changes.","type":"object","properties":{"accept":{"description":"The ids of breaking changes that are intended. Globs work.","type":"array","items":{"type":"string","minLength":1}}},"additionalProperties":false},"profiles":{"description":"Profiles. Once this or [presets] exists, every name in use must be declared.","type":"object","additionalProperties":{"description":"A named set of tools: those that name it, and those that it names.","type":"object","properties":{"description":{"description":"What the set is for.","type":"string"},"with":{"description":"Profiles, presets, categories or tools that it holds. \"all\" is everything.","type":"array","items":{"type":"string","minLength":1}},"without":{"description":"Those that it leaves out, whatever else says so.","type":"array","items":{"type":"string","minLength":1}},"max_tokens":{"description":"check fails when the set's tools cost a model more.","type":"integer","minimum":1,"maximum":2147483647}},"additionalProperties":false}},"presets":{"description":"Presets: the same as profiles, under another name.","type":"object","additionalProperties":{"description":"A named set of tools: those that name it, and those that it names.","type":"object","properties":{"description":{"description":"What the set is for.","type":"string"},"with":{"description":"Profiles, presets, categories or tools that it holds. \"all\" is everything.","type":"array","items":{"type":"string","minLength":1}},"without":{"description":"Those that it leaves out, whatever else says so.","type":"array","items":{"type":"string","minLength":1}},"max_tokens":{"description":"check fails when the set's tools cost a model more.","type":"integer","minimum":1,"maximum":2147483647}},"additionalProperties":false}},"schemas":{"description":"Shared JSON Schemas. \"external\" names one that is kept in hand-written code.","type":"object","additionalProperties":{"type":["object","string"]}},"annotations":{"description":"Annotation sets, beside or in place of the built-in ones.","type":"object","additionalProperties":{"description":"A set of hints.","type":"object","properties":{"read_only":{"description":"The tool changes nothing.","type":"boolean"},"destructive":{"description":"The tool may delete or overwrite.","type":"boolean"},"idempotent":{"description":"A second call with the same arguments changes nothing more.","type":"boolean"},"open_world":{"description":"The tool reaches outside systems, such as the web.","type":"boolean"},"title":{"description":"A display name.","type":"string"},"tier":{"description":"The tier of its tools.","type":"string","minLength":1}},"additionalProperties":false}},"fields":{"description":"Custom keys, each with a JSON Schema.","type":"object","additionalProperties":{"type":["object","string"]}},"sources":{"description":"MCP servers that run tools for this one.","type":"object","additionalProperties":{"description":"A program to start, or a URL.","type":"object","properties":{"command":{"description":"The program and its arguments.","type":"array","items":{"type":"string"},"minItems":1},"env":{"description":"Added to the child's small default environment. ${VAR} reads ours.","type":"object","additionalProperties":{"type":"string"}},"cwd":{"description":"The working directory, relative to this file.","type":"string","minLength":1},"url":{"description":"A Streamable HTTP endpoint. ${VAR} reads the environment.","type":"string","minLength":1},"headers":{"description":"Request headers. ${VAR} reads the environment.","type":"object","additionalProperties":{"type":"string"}},"auth":{"description":"A bearer token, a user and password, OAuth client credentials, or each caller's own. Values read ${VAR}.","type":"object","properties":{"bearer":{"description":"A token, sent as Authorization: Bearer.","type":"string","minLength":1},"user":{"description":"The user of basic authentication.","type":"string"},"password":{"description":"That user's password.","type":"string"},"token_url":{"description":"The issuer's token endpoint.","type":"string","minLength":1},"client_id":{"description":"The OAuth client's id.","type":"string","minLength":1},"client_secret":{"description":"The OAuth client's secret.","type":"string","minLength":1},"scopes":{"description":"The scopes to ask for.","type":"array","items":{"type":"string","minLength":1}},"audience":{"description":"The API that the token is for, at an issuer that takes audience.","type":"string","minLength":1},"resource":{"description":"The same, at an issuer that takes resource. Default: a source's url. An empty one sends none.","type":"string"},"as_caller":{"description":"Exchange each caller's token at token_url for one of their own. Not for a source.","type":"boolean"},"handler":{"description":"A function that gives each caller's headers, such as credentials::of. Not for a source.","type":"string","minLength":1}},"additionalProperties":false},"interactions":{"description":"What the source may ask of our client.","type":"array","items":{"enum":["sampling","roots"]}},"mirror":{"description":"The server is your own. The file lists exactly what it lists, and clients connect to it.","type":"boolean"},"variants":{"description":"Other ways to start a mirror. What each lists is the profile of its name.","type":"object","additionalProperties":{"description":"One way to start it.","type":"object","properties":{"env":{"description":"Added to the child's small default environment. ${VAR} reads ours.","type":"object","additionalProperties":{"type":"string"}},"args":{"description":"Added to the command.","type":"array","items":{"type":"string"}}},"additionalProperties":false}}},"additionalProperties":false}},"include":{"description":"Globs of more files, which hold only tools, prompts, resources and [schemas].","type":"array","items":{"type":"string","minLength":1}},"config":{"description":"Settings, each read from the environment variable of its name.","type":"object","additionalProperties":{"description":"One setting.","type":"object","properties":{"description":{"description":"What it is for.","type":"string"},"type":{"description":"Default: string.","enum":["string","path","integer","boolean"]},"list":{"description":"It takes several values of its type.","type":"boolean"},"argument":{"description":"The server's command line may give it, in the order of these tables.","type":"boolean"},"default":{"description":"Its value when the variable is not set. A path is relative to this file.","type":["string","integer","boolean","array"],"items":{"type":["string","integer","boolean"]}},"enum":{"description":"The values that it may have.","type":"array","items":{"type":["string","integer","boolean"]},"minItems":1},"required":{"description":"Nothing starts without it. Default: true, unless it has a default.","type":"boolean"},"secret":{"description":"Its value is never shown or written down.","type":"boolean"},"test":{"description":"Its value under toolkit test, where ${TOOLKIT_TMP} is a fresh folder.","type":["string","integer","boolean","array"],"items":{"type":["string","integer","boolean"]}}},"additionalProperties":false}},"apis":{"description":"REST APIs: what their http tools share.","type":"object","additionalProperties":{"description":"One API.","type":"object","properties":{"spec":{"description":"The OpenAPI file that its tools follow, from this file's folder. import writes it, and check fails when it changes.","type":"string","minLength":1},"url":{"description":"The base URL, which each tool's path is added to. ${VAR} reads the environment.","type":"string","minLength":1},"headers":{"description":"Request headers. ${VAR} reads the environment.","type":"object","additionalProperties":{"type":"string"}},"query":{"description":"Query parameters of every request. ${VAR} reads the environment.","type":"object","additionalProperties":{"type":["string","number","boolean"]}},"auth":{"description":"A bearer token, a user and password, OAuth client credentials, or each caller's own. Values read ${VAR}.","type":"object","properties":{"bearer":{"description":"A token, sent as Authorization: Bearer.","type":"string","minLength":1},"user":{"description":"The user of basic authentication.","type":"string"},"password":{"description":"That user's password.","type":"string"},"token_url":{"description":"The issuer's token endpoint.","type":"string","minLength":1},"client_id":{"description":"The OAuth client's id.","type":"string","minLength":1},"client_secret":{"description":"The OAuth client's secret.","type":"string","minLength":1},"scopes":{"description":"The scopes to ask for.","type":"array","items":{"type":"string","minLength":1}},"audience":{"description":"The API that the token is for, at an issuer that takes audience.","type":"string","minLength":1},"resource":{"description":"The same, at an issuer that takes resource. Default: a source's url. An empty one sends none.","type":"string"},"as_caller":{"description":"Exchange each caller's token at token_url for one of their own. Not for a source.","type":"boolean"},"handler":{"description":"A function that gives each caller's headers, such as credentials::of. Not for a source.","type":"string","minLength":1}},"additionalProperties":false},"retries":{"description":"How often to repeat a 429, or an idempotent request's 502, 503, 504 or lost connection. Default: 0.","type":"integer","minimum":0,"maximum":100},"max_response_tokens":{"description":"The max_response_tokens of each of its tools that has none.","type":"integer","minimum":1,"maximum":2147483647}},"additionalProperties":false,"required":["url"]}},"tool":{"description":"One table for each tool.","type":"array","items":{"type":"object","required":["name"],"properties":{"name":{"description":"1 to 128 of A-Z, a-z, 0-9, _, . and -; unique among names and aliases.","type":"string"},"title":{"description":"A display name.","type":"string"},"description":{"description":"What the tool does, for the model.","type":"string"},"category":{"description":"Groups tools in generated code and docs. Default: general.","type":"string","minLength":1},"namespace":{"description":"A second grouping. Default: the category.","type":"string","minLength":1},"tier":{"description":"Default: the tier of the annotation set.","type":"string","minLength":1},"input_schema":{"description":"A JSON Schema as a table, a [schemas] name, or a string of JSON. Default: no arguments.","type":["object","string"]},"output_schema":{"description":"A JSON Schema for the structured result, given as input_schema is.","type":["object","string"]},"strict":{"description":"The input schema is meant for a model's strict mode.","type":"boolean"},"annotations":{"description":"Behaviour hints, or the name of a set such as ro or destructive.","type":["object","string"],"properties":{"read_only":{"description":"The tool changes nothing.","type":"boolean"},"destructive":{"description":"The tool may delete or overwrite.","type":"boolean"},"idempotent":{"description":"A second call with the same arguments changes nothing more.","type":"boolean"},"open_world":{"description":"The tool reaches outside systems, such as the web.","type":"boolean"},"title":{"description":"A display name.","type":"string"}},"additionalProperties":false},"icons":{"description":"MCP icons.","type":"array","items":{"type":"object","required":["src"],"properties":{"src":{"type":"string"}}}},"meta":{"description":"Sent as _meta: a table, or a string of JSON.","type":["object","string"]},"extra":{"description":"Wire fields that have no key of their own: a table, or a string of JSON.","type":["object","string"]},"search_hint":{"description":"Sent as _meta[\"anthropic/searchHint\"].","type":"string"},"always_load":{"description":"Sent as _meta[\"anthropic/alwaysLoad\"].","type":"boolean"},"presets":{"description":"The presets that hold this tool.","type":"array","items":{"type":"string","minLength":1}},"preset_tags":{"description":"Another spelling of presets.","type":"array","items":{"type":"string","minLength":1}},"profiles":{"description":"The profiles that hold this tool.","type":"array","items":{"type":"string","minLength":1}},"feature_gate":{"description":"Served only with --features NAME.","type":"string","minLength":1},"listed":{"description":"When false, only ctx.call reaches the tool. Default: true.","type":"boolean"},"deprecated":{"description":"A message, or a table. The listed description says so.","type":["object","string"],"properties":{"message":{"description":"Why.","type":"string"},"since":{"description":"The version.","type":"string"},"use":{"description":"The tool to use instead.","type":"string"},"remove_in":{"description":"The version.","type":"string"}},"additionalProperties":false},"aliases":{"description":"Old names: callable, never listed.","type":"array","items":{"type":"string","minLength":1}},"execution_class":{"description":"Default: read or mutate, by the annotations.","enum":["read","analyze","mutate"]},"risk":{"description":"Default: high if destructive, medium if it mutates, low if read-only.","enum":["low","medium","high"]},"cost_hint":{"description":"How costly a call is.","enum":["low","medium","high"]},"task":{"description":"Run as a task, which outlasts its request. \"required\" refuses clients without the Tasks extension.","enum":[true,false,"required"]},"concurrency_safe":{"description":"When false, calls wait for other unsafe calls. Default: false for a handler or command that writes.","type":"boolean"},"timeout_ms":{"description":"Default: 60000, or an hour for a task. Time spent waiting for a person does not count.","type":"integer","minimum":1,"maximum":2147483647},"max_response_tokens":{"description":"Longer text is cut, and a longer structured result is an error.","type":"integer","minimum":1,"maximum":2147483647},"confirm":{"description":"Show a person the final arguments, and run only on a yes.","type":"boolean"},"scopes":{"description":"A caller needs all of these, and those of the category. Without them the tool is listed, and gives 403.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"A caller needs one of these, and one of the category's. For anyone else the tool does not exist.","type":"array","items":{"type":"string","minLength":1},"minItems":1},"rate_limit":{"description":"The most calls that one caller may make, such as 10/minute. Also per second or hour.","type":"string","minLength":1},"audit":{"description":"The arguments that the call log keeps.","type":"array","items":{"type":"string","minLength":1}},"interactions":{"description":"What the handler may ask for.","type":"array","items":{"enum":["text","form","sampling","roots"]}},"handler":{"description":"a::b::f is export f of handlers/a/b.ts.","type":"string","minLength":1},"calls":{"description":"The tools that the handler may run with ctx.call.","type":"array","items":{"type":"string","minLength":1}},"command":{"description":"A program and its arguments, with {slots}. Never run by a shell.","type":"array","items":{"type":["string","array"],"items":{"type":"string"},"minItems":1},"minItems":1},"env":{"description":"Added to the child's small default environment. ${VAR} reads ours.","type":"object","additionalProperties":{"type":"string"}},"stdin":{"description":"The command's input, with {slots}.","type":"string"},"cwd":{"description":"The working directory, relative to this file.","type":"string","minLength":1},"ok_exit_codes":{"description":"Exit codes that mean success. Default: [0].","type":"array","items":{"type":"integer","minimum":0,"maximum":4294967295},"minItems":1},"http":{"description":"An HTTP request, with {slots}.","type":"object","properties":{"method":{"description":"Default: GET, or POST with a body.","enum":["GET","HEAD","POST","PUT","PATCH","DELETE","OPTIONS","QUERY","get","head","post","put","patch","delete","options","query"]},"url":{"description":"Slots may stand in the path and the query, never in the origin.","type":"string","minLength":1},"query":{"description":"Query parameters. An absent argument drops its entry.","type":"object","additionalProperties":{"type":["string","number","boolean"]}},"headers":{"description":"Request headers. ${VAR} reads the environment.","type":"object","additionalProperties":{"type":"string"}},"body":{"description":"Sent as JSON. A value that is one whole slot keeps its type."},"api":{"description":"The [apis] table that gives the base URL, headers, query, auth and retries.","type":"string","minLength":1},"path":{"description":"With api, in place of url: what follows the base URL.","type":"string","minLength":1},"form":{"description":"A body that is sent as a URL-encoded form.","type":"object","additionalProperties":{"type":["string","number","boolean"]}},"multipart":{"description":"A body that is sent as multipart/form-data.","type":"object","additionalProperties":{"description":"A part's value, or a file.","type":["string","number","boolean","object"],"properties":{"content":{"description":"What the file holds.","type":"string"},"filename":{"description":"The name that the server is told. No local file is read.","type":"string"},"type":{"description":"Its Content-Type.","type":"string","minLength":1}},"additionalProperties":false,"required":["content"]}},"raw":{"description":"A body that is sent as it stands, with the Content-Type that headers gives.","type":"string"},"styles":{"description":"How an entry of query or form spells an array or an object. Default: repeat for an array, and JSON for an object. slashes keeps those of a slot in the path.","type":"object","additionalProperties":{"enum":["repeat","comma","space","pipe","deep","slashes"]}},"show_headers":{"description":"Headers of the reply to add to the result.","type":"array","items":{"type":"string","minLength":1}},"auth":{"description":"A bearer token, a user and password, OAuth client credentials, or each caller's own. Values read ${VAR}.","type":"object","properties":{"bearer":{"description":"A token, sent as Authorization: Bearer.","type":"string","minLength":1},"user":{"description":"The user of basic authentication.","type":"string"},"password":{"description":"That user's password.","type":"string"},"token_url":{"description":"The issuer's token endpoint.","type":"string","minLength":1},"client_id":{"description":"The OAuth client's id.","type":"string","minLength":1},"client_secret":{"description":"The OAuth client's secret.","type":"string","minLength":1},"scopes":{"description":"The scopes to ask for.","type":"array","items":{"type":"string","minLength":1}},"audience":{"description":"The API that the token is for, at an issuer that takes audience.","type":"string","minLength":1},"resource":{"description":"The same, at an issuer that takes resource. Default: a source's url. An empty one sends none.","type":"string"},"as_caller":{"description":"Exchange each caller's token at token_url for one of their own. Not for a source.","type":"boolean"},"handler":{"description":"A function that gives each caller's headers, such as credentials::of. Not for a source.","type":"string","minLength":1}},"additionalProperties":false},"retries":{"description":"How often to repeat a 429, or an idempotent request's 502, 503, 504 or lost connection. Default: 0.","type":"integer","minimum":0,"maximum":100}},"additionalProperties":false},"source":{"description":"The [sources] server that runs this tool.","type":"string","minLength":1},"remote_name":{"description":"The tool's name on its source, where it differs.","type":"string","minLength":1},"pick":{"description":"A JMESPath over the tool's JSON result. output_schema describes what it picks.","type":"string","minLength":1},"example":{"description":"Calls that check validates, the docs show and toolkit test runs.","type":"array","items":{"description":"One call and what to expect of it.","type":"object","properties":{"arguments":{"description":"The arguments: a table, or a string of JSON.","type":["object","string"]},"contains":{"description":"Text that the result holds.","type":["string","array"],"items":{"type":"string"}},"output":{"description":"A subset of the structured result."},"is_error":{"description":"The call must fail.","type":"boolean"},"answers":{"description":"Answers to the tool's questions, in order: text, a form's table, or false to decline.","type":"array","items":{"anyOf":[{"type":"string"},{"type":"object"},{"const":false}]}},"caller":{"description":"Who makes the call. Roles and scopes then apply.","type":"object","properties":{"id":{"description":"The caller's id.","type":"string","minLength":1},"roles":{"description":"Their roles.","type":"array","items":{"type":"string","minLength":1}},"scopes":{"description":"Their scopes.","type":"array","items":{"type":"string","minLength":1}},"claims":{"description":"Their token's claims.","type":"object"}},"additionalProperties":false,"required":["id"]}},"additionalProperties":false}},"allow":{"description":"Lint rules waived for this tool.","type":"array","items":{"type":"string","minLength":1}},"finds":{"description":"Searches that must find this tool.","type":"array","items":{"type":"string","minLength":1}}}}},"prompt":{"description":"One table for each prompt.","type":"array","items":{"type":"object","required":["name"],"properties":{"name":{"description":"Unique among prompts.","type":"string","minLength":1},"title":{"description":"A display name.","type":"string"},"description":{"description":"What the prompt is for.","type":"string"},"category":{"description":"Groups prompts in generated code and docs. Default: general.","type":"string","minLength":1},"icons":{"description":"MCP icons.","type":"array","items":{"type":"object","required":["src"],"properties":{"src":{"type":"string"}}}},"meta":{"description":"Sent as _meta: a table, or a string of JSON.","type":["object","string"]},"extra":{"description":"Wire fields that have no key of their own: a table, or a string of JSON.","type":["object","string"]},"presets":{"description":"The presets that hold this prompt.","type":"array","items":{"type":"string","minLength":1}},"profiles":{"description":"The profiles that hold this prompt.","type":"array","items":{"type":"string","minLength":1}},"feature_gate":{"description":"Served only with --features NAME.","type":"string","minLength":1},"deprecated":{"description":"A message, or a table. The listed description says so.","type":["object","string"],"properties":{"message":{"description":"Why.","type":"string"},"since":{"description":"The version.","type":"string"},"use":{"description":"The tool to use instead.","type":"string"},"remove_in":{"description":"The version.","type":"string"}},"additionalProperties":false},"timeout_ms":{"description":"Default: 60000, or an hour for a task. Time spent waiting for a person does not count.","type":"integer","minimum":1,"maximum":2147483647},"interactions":{"description":"What the handler may ask for.","type":"array","items":{"enum":["text","form","sampling","roots"]}},"handler":{"description":"a::b::f is export f of handlers/a/b.ts.","type":"string","minLength":1},"source":{"description":"The [sources] server that runs this prompt.","type":"string","minLength":1},"allow":{"description":"Lint rules waived for this prompt.","type":"array","items":{"type":"string","minLength":1}},"scopes":{"description":"A caller needs all of these, and those of the category. Without them the prompt is listed, and gives 403.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"A caller needs one of these, and one of the category's. For anyone else the prompt does not exist.","type":"array","items":{"type":"string","minLength":1},"minItems":1},"text":{"description":"The prompt's text, with a {slot} for each argument.","type":"string"},"file":{"description":"A file that holds the prompt, relative to this one. Its path takes no slots.","type":"string","minLength":1},"arguments":{"description":"The arguments by name. Their values are always text.","type":"object","additionalProperties":{"description":"One argument.","type":"object","properties":{"title":{"description":"A display name.","type":"string"},"description":{"description":"What to give.","type":"string"},"required":{"description":"A prompt cannot be had without it. Default: false.","type":"boolean"},"values":{"description":"Values to suggest. Others are still accepted.","type":"array","items":{"type":"string","minLength":1}},"complete":{"description":"A function that suggests values, named as a handler is.","type":"string","minLength":1}},"additionalProperties":false}},"example":{"description":"Requests that check validates and toolkit test runs.","type":"array","items":{"description":"One request and what to expect of it.","type":"object","properties":{"arguments":{"description":"The arguments by name.","type":"object","additionalProperties":{"type":"string"}},"contains":{"description":"Text that the result holds.","type":["string","array"],"items":{"type":"string"}},"is_error":{"description":"The call must fail.","type":"boolean"},"answers":{"description":"Answers to the tool's questions, in order: text, a form's table, or false to decline.","type":"array","items":{"anyOf":[{"type":"string"},{"type":"object"},{"const":false}]}},"caller":{"description":"Who makes the call. Roles and scopes then apply.","type":"object","properties":{"id":{"description":"The caller's id.","type":"string","minLength":1},"roles":{"description":"Their roles.","type":"array","items":{"type":"string","minLength":1}},"scopes":{"description":"Their scopes.","type":"array","items":{"type":"string","minLength":1}},"claims":{"description":"Their token's claims.","type":"object"}},"additionalProperties":false,"required":["id"]}},"additionalProperties":false}},"remote_name":{"description":"The prompt's name on its source, where it differs.","type":"string","minLength":1}}}},"resource":{"description":"One table for each resource.","type":"array","items":{"type":"object","required":["name","uri"],"properties":{"name":{"description":"Unique among resources.","type":"string","minLength":1},"title":{"description":"A display name.","type":"string"},"description":{"description":"What the resource is for.","type":"string"},"category":{"description":"Groups resources in generated code and docs. Default: general.","type":"string","minLength":1},"icons":{"description":"MCP icons.","type":"array","items":{"type":"object","required":["src"],"properties":{"src":{"type":"string"}}}},"meta":{"description":"Sent as _meta: a table, or a string of JSON.","type":["object","string"]},"extra":{"description":"Wire fields that have no key of their own: a table, or a string of JSON.","type":["object","string"]},"presets":{"description":"The presets that hold this resource.","type":"array","items":{"type":"string","minLength":1}},"profiles":{"description":"The profiles that hold this resource.","type":"array","items":{"type":"string","minLength":1}},"feature_gate":{"description":"Served only with --features NAME.","type":"string","minLength":1},"deprecated":{"description":"A message, or a table. The listed description says so.","type":["object","string"],"properties":{"message":{"description":"Why.","type":"string"},"since":{"description":"The version.","type":"string"},"use":{"description":"The tool to use instead.","type":"string"},"remove_in":{"description":"The version.","type":"string"}},"additionalProperties":false},"timeout_ms":{"description":"Default: 60000, or an hour for a task. Time spent waiting for a person does not count.","type":"integer","minimum":1,"maximum":2147483647},"interactions":{"description":"What the handler may ask for.","type":"array","items":{"enum":["text","form","sampling","roots"]}},"handler":{"description":"a::b::f is export f of handlers/a/b.ts.","type":"string","minLength":1},"source":{"description":"The [sources] server that runs this resource.","type":"string","minLength":1},"allow":{"description":"Lint rules waived for this resource.","type":"array","items":{"type":"string","minLength":1}},"scopes":{"description":"A caller needs all of these, and those of the category. Without them the resource is listed, and gives 403.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"A caller needs one of these, and one of the category's. For anyone else the resource does not exist.","type":"array","items":{"type":"string","minLength":1},"minItems":1},"text":{"description":"The resource's text, with a {slot} for each argument.","type":"string"},"file":{"description":"A file that holds the resource, relative to this one. Its path takes no slots.","type":"string","minLength":1},"arguments":{"description":"The arguments by name. Their values are always text.","type":"object","additionalProperties":{"description":"One argument.","type":"object","properties":{"title":{"description":"A display name.","type":"string"},"description":{"description":"What to give.","type":"string"},"required":{"description":"A prompt cannot be had without it. Default: false.","type":"boolean"},"values":{"description":"Values to suggest. Others are still accepted.","type":"array","items":{"type":"string","minLength":1}},"complete":{"description":"A function that suggests values, named as a handler is.","type":"string","minLength":1}},"additionalProperties":false}},"example":{"description":"Requests that check validates and toolkit test runs.","type":"array","items":{"description":"One request and what to expect of it.","type":"object","properties":{"arguments":{"description":"The arguments by name.","type":"object","additionalProperties":{"type":"string"}},"uri":{"description":"The URI to read, in place of arguments.","type":"string","minLength":1},"contains":{"description":"Text that the result holds.","type":["string","array"],"items":{"type":"string"}},"is_error":{"description":"The call must fail.","type":"boolean"},"answers":{"description":"Answers to the tool's questions, in order: text, a form's table, or false to decline.","type":"array","items":{"anyOf":[{"type":"string"},{"type":"object"},{"const":false}]}},"caller":{"description":"Who makes the call. Roles and scopes then apply.","type":"object","properties":{"id":{"description":"The caller's id.","type":"string","minLength":1},"roles":{"description":"Their roles.","type":"array","items":{"type":"string","minLength":1}},"scopes":{"description":"Their scopes.","type":"array","items":{"type":"string","minLength":1}},"claims":{"description":"Their token's claims.","type":"object"}},"additionalProperties":false,"required":["id"]}},"additionalProperties":false}},"uri":{"description":"Its address. With a {variable} it is a template (RFC 6570).","type":"string","minLength":1},"mime_type":{"description":"Such as text/markdown.","type":"string","minLength":1},"list":{"description":"A function that gives a template's present members, named as a handler is.","type":"string","minLength":1}}}},"categories":{"description":"Defaults for each category's entries. Once this exists, every category must be declared.","type":"object","additionalProperties":{"type":"object","properties":{"description":{"description":"What the category is for. Its entries do not inherit this.","type":"string"},"namespace":{"description":"A second grouping. Default: the category.","type":"string","minLength":1},"tier":{"description":"Default: the tier of the annotation set.","type":"string","minLength":1},"strict":{"description":"The input schema is meant for a model's strict mode.","type":"boolean"},"annotations":{"description":"Behaviour hints, or the name of a set such as ro or destructive.","type":["object","string"],"properties":{"read_only":{"description":"The tool changes nothing.","type":"boolean"},"destructive":{"description":"The tool may delete or overwrite.","type":"boolean"},"idempotent":{"description":"A second call with the same arguments changes nothing more.","type":"boolean"},"open_world":{"description":"The tool reaches outside systems, such as the web.","type":"boolean"},"title":{"description":"A display name.","type":"string"}},"additionalProperties":false},"presets":{"description":"The presets that hold this tool.","type":"array","items":{"type":"string","minLength":1}},"preset_tags":{"description":"Another spelling of presets.","type":"array","items":{"type":"string","minLength":1}},"profiles":{"description":"The profiles that hold this tool.","type":"array","items":{"type":"string","minLength":1}},"feature_gate":{"description":"Served only with --features NAME.","type":"string","minLength":1},"listed":{"description":"When false, only ctx.call reaches the tool. Default: true.","type":"boolean"},"deprecated":{"description":"A message, or a table. The listed description says so.","type":["object","string"],"properties":{"message":{"description":"Why.","type":"string"},"since":{"description":"The version.","type":"string"},"use":{"description":"The tool to use instead.","type":"string"},"remove_in":{"description":"The version.","type":"string"}},"additionalProperties":false},"execution_class":{"description":"Default: read or mutate, by the annotations.","enum":["read","analyze","mutate"]},"risk":{"description":"Default: high if destructive, medium if it mutates, low if read-only.","enum":["low","medium","high"]},"cost_hint":{"description":"How costly a call is.","enum":["low","medium","high"]},"task":{"description":"Run as a task, which outlasts its request. \"required\" refuses clients without the Tasks extension.","enum":[true,false,"required"]},"concurrency_safe":{"description":"When false, calls wait for other unsafe calls. Default: false for a handler or command that writes.","type":"boolean"},"timeout_ms":{"description":"Default: 60000, or an hour for a task. Time spent waiting for a person does not count.","type":"integer","minimum":1,"maximum":2147483647},"max_response_tokens":{"description":"Longer text is cut, and a longer structured result is an error.","type":"integer","minimum":1,"maximum":2147483647},"confirm":{"description":"Show a person the final arguments, and run only on a yes.","type":"boolean"},"scopes":{"description":"A caller needs all of these, and those of the category. Without them the tool is listed, and gives 403.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"A caller needs one of these, and one of the category's. For anyone else the tool does not exist.","type":"array","items":{"type":"string","minLength":1},"minItems":1},"rate_limit":{"description":"The most calls that one caller may make, such as 10/minute. Also per second or hour.","type":"string","minLength":1},"audit":{"description":"The arguments that the call log keeps.","type":"array","items":{"type":"string","minLength":1}},"interactions":{"description":"What the handler may ask for.","type":"array","items":{"enum":["text","form","sampling","roots"]}},"allow":{"description":"Lint rules waived for this tool.","type":"array","items":{"type":"string","minLength":1}},"finds":{"description":"Searches that must find this tool.","type":"array","items":{"type":"string","minLength":1}}}}}}};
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
if(data1.auth !== undefined){
let data20 = data1.auth;
if(data20 && typeof data20 == "object" && !Array.isArray(data20)){
if(data20.issuer === undefined){
const err33 = {instancePath:instancePath+"/server/auth",schemaPath:"#/properties/server/properties/auth/required",keyword:"required",params:{missingProperty: "issuer"},message:"must have required property '"+"issuer"+"'",schema:schema11.properties.server.properties.auth.required,parentSchema:schema11.properties.server.properties.auth,data:data20};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
for(const key1 in data20){
if(!(func2.call(schema11.properties.server.properties.auth.properties, key1))){
const err34 = {instancePath:instancePath+"/server/auth",schemaPath:"#/properties/server/properties/auth/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.server.properties.auth,data:data20};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
if(data20.issuer !== undefined){
let data21 = data20.issuer;
if(typeof data21 === "string"){
if(func3(data21) < 1){
const err35 = {instancePath:instancePath+"/server/auth/issuer",schemaPath:"#/properties/server/properties/auth/properties/issuer/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.issuer,data:data21};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
else {
const err36 = {instancePath:instancePath+"/server/auth/issuer",schemaPath:"#/properties/server/properties/auth/properties/issuer/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.auth.properties.issuer.type,parentSchema:schema11.properties.server.properties.auth.properties.issuer,data:data21};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
if(data20.jwks_url !== undefined){
let data22 = data20.jwks_url;
if(typeof data22 === "string"){
if(func3(data22) < 1){
const err37 = {instancePath:instancePath+"/server/auth/jwks_url",schemaPath:"#/properties/server/properties/auth/properties/jwks_url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.jwks_url,data:data22};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
else {
const err38 = {instancePath:instancePath+"/server/auth/jwks_url",schemaPath:"#/properties/server/properties/auth/properties/jwks_url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.auth.properties.jwks_url.type,parentSchema:schema11.properties.server.properties.auth.properties.jwks_url,data:data22};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
if(data20.url !== undefined){
let data23 = data20.url;
if(typeof data23 === "string"){
if(func3(data23) < 1){
const err39 = {instancePath:instancePath+"/server/auth/url",schemaPath:"#/properties/server/properties/auth/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.url,data:data23};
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
const err40 = {instancePath:instancePath+"/server/auth/url",schemaPath:"#/properties/server/properties/auth/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.auth.properties.url.type,parentSchema:schema11.properties.server.properties.auth.properties.url,data:data23};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
}
if(data20.audience !== undefined){
let data24 = data20.audience;
if((typeof data24 !== "string") && (!(Array.isArray(data24)))){
const err41 = {instancePath:instancePath+"/server/auth/audience",schemaPath:"#/properties/server/properties/auth/properties/audience/type",keyword:"type",params:{type: schema11.properties.server.properties.auth.properties.audience.type},message:"must be string,array",schema:schema11.properties.server.properties.auth.properties.audience.type,parentSchema:schema11.properties.server.properties.auth.properties.audience,data:data24};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
if(typeof data24 === "string"){
if(func3(data24) < 1){
const err42 = {instancePath:instancePath+"/server/auth/audience",schemaPath:"#/properties/server/properties/auth/properties/audience/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.audience,data:data24};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
}
if(Array.isArray(data24)){
if(data24.length < 1){
const err43 = {instancePath:instancePath+"/server/auth/audience",schemaPath:"#/properties/server/properties/auth/properties/audience/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.audience,data:data24};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
const len1 = data24.length;
for(let i1=0; i1<len1; i1++){
let data25 = data24[i1];
if(typeof data25 === "string"){
if(func3(data25) < 1){
const err44 = {instancePath:instancePath+"/server/auth/audience/" + i1,schemaPath:"#/properties/server/properties/auth/properties/audience/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.audience.items,data:data25};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
}
else {
const err45 = {instancePath:instancePath+"/server/auth/audience/" + i1,schemaPath:"#/properties/server/properties/auth/properties/audience/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.auth.properties.audience.items.type,parentSchema:schema11.properties.server.properties.auth.properties.audience.items,data:data25};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
}
}
}
if(data20.audience_claim !== undefined){
let data26 = data20.audience_claim;
if(typeof data26 === "string"){
if(func3(data26) < 1){
const err46 = {instancePath:instancePath+"/server/auth/audience_claim",schemaPath:"#/properties/server/properties/auth/properties/audience_claim/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.audience_claim,data:data26};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
else {
const err47 = {instancePath:instancePath+"/server/auth/audience_claim",schemaPath:"#/properties/server/properties/auth/properties/audience_claim/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.auth.properties.audience_claim.type,parentSchema:schema11.properties.server.properties.auth.properties.audience_claim,data:data26};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
}
if(data20.id_claim !== undefined){
let data27 = data20.id_claim;
if(typeof data27 === "string"){
if(func3(data27) < 1){
const err48 = {instancePath:instancePath+"/server/auth/id_claim",schemaPath:"#/properties/server/properties/auth/properties/id_claim/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.id_claim,data:data27};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
}
else {
const err49 = {instancePath:instancePath+"/server/auth/id_claim",schemaPath:"#/properties/server/properties/auth/properties/id_claim/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.auth.properties.id_claim.type,parentSchema:schema11.properties.server.properties.auth.properties.id_claim,data:data27};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
}
if(data20.roles_claim !== undefined){
let data28 = data20.roles_claim;
if(typeof data28 === "string"){
if(func3(data28) < 1){
const err50 = {instancePath:instancePath+"/server/auth/roles_claim",schemaPath:"#/properties/server/properties/auth/properties/roles_claim/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.roles_claim,data:data28};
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
const err51 = {instancePath:instancePath+"/server/auth/roles_claim",schemaPath:"#/properties/server/properties/auth/properties/roles_claim/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.auth.properties.roles_claim.type,parentSchema:schema11.properties.server.properties.auth.properties.roles_claim,data:data28};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
}
if(data20.implies !== undefined){
let data29 = data20.implies;
if(data29 && typeof data29 == "object" && !Array.isArray(data29)){
for(const key2 in data29){
let data30 = data29[key2];
if(Array.isArray(data30)){
const len2 = data30.length;
for(let i2=0; i2<len2; i2++){
let data31 = data30[i2];
if(typeof data31 === "string"){
if(func3(data31) < 1){
const err52 = {instancePath:instancePath+"/server/auth/implies/" + key2.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i2,schemaPath:"#/properties/server/properties/auth/properties/implies/additionalProperties/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.implies.additionalProperties.items,data:data31};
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
const err53 = {instancePath:instancePath+"/server/auth/implies/" + key2.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i2,schemaPath:"#/properties/server/properties/auth/properties/implies/additionalProperties/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.auth.properties.implies.additionalProperties.items.type,parentSchema:schema11.properties.server.properties.auth.properties.implies.additionalProperties.items,data:data31};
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
const err54 = {instancePath:instancePath+"/server/auth/implies/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/server/properties/auth/properties/implies/additionalProperties/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.server.properties.auth.properties.implies.additionalProperties.type,parentSchema:schema11.properties.server.properties.auth.properties.implies.additionalProperties,data:data30};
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
const err55 = {instancePath:instancePath+"/server/auth/implies",schemaPath:"#/properties/server/properties/auth/properties/implies/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.server.properties.auth.properties.implies.type,parentSchema:schema11.properties.server.properties.auth.properties.implies,data:data29};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
}
if(data20.scope_prefix !== undefined){
let data32 = data20.scope_prefix;
if(typeof data32 !== "string"){
const err56 = {instancePath:instancePath+"/server/auth/scope_prefix",schemaPath:"#/properties/server/properties/auth/properties/scope_prefix/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.auth.properties.scope_prefix.type,parentSchema:schema11.properties.server.properties.auth.properties.scope_prefix,data:data32};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
}
if(data20.scopes !== undefined){
let data33 = data20.scopes;
if(Array.isArray(data33)){
const len3 = data33.length;
for(let i3=0; i3<len3; i3++){
let data34 = data33[i3];
if(typeof data34 === "string"){
if(func3(data34) < 1){
const err57 = {instancePath:instancePath+"/server/auth/scopes/" + i3,schemaPath:"#/properties/server/properties/auth/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.scopes.items,data:data34};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
}
else {
const err58 = {instancePath:instancePath+"/server/auth/scopes/" + i3,schemaPath:"#/properties/server/properties/auth/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.auth.properties.scopes.items.type,parentSchema:schema11.properties.server.properties.auth.properties.scopes.items,data:data34};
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
const err59 = {instancePath:instancePath+"/server/auth/scopes",schemaPath:"#/properties/server/properties/auth/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.server.properties.auth.properties.scopes.type,parentSchema:schema11.properties.server.properties.auth.properties.scopes,data:data33};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
}
if(data20.roles !== undefined){
let data35 = data20.roles;
if(Array.isArray(data35)){
if(data35.length < 1){
const err60 = {instancePath:instancePath+"/server/auth/roles",schemaPath:"#/properties/server/properties/auth/properties/roles/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.roles,data:data35};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
const len4 = data35.length;
for(let i4=0; i4<len4; i4++){
let data36 = data35[i4];
if(typeof data36 === "string"){
if(func3(data36) < 1){
const err61 = {instancePath:instancePath+"/server/auth/roles/" + i4,schemaPath:"#/properties/server/properties/auth/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.auth.properties.roles.items,data:data36};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
}
else {
const err62 = {instancePath:instancePath+"/server/auth/roles/" + i4,schemaPath:"#/properties/server/properties/auth/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.auth.properties.roles.items.type,parentSchema:schema11.properties.server.properties.auth.properties.roles.items,data:data36};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
}
}
else {
const err63 = {instancePath:instancePath+"/server/auth/roles",schemaPath:"#/properties/server/properties/auth/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.server.properties.auth.properties.roles.type,parentSchema:schema11.properties.server.properties.auth.properties.roles,data:data35};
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
const err64 = {instancePath:instancePath+"/server/auth",schemaPath:"#/properties/server/properties/auth/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.server.properties.auth.type,parentSchema:schema11.properties.server.properties.auth,data:data20};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
}
if(data1.package !== undefined){
let data37 = data1.package;
if(data37 && typeof data37 == "object" && !Array.isArray(data37)){
for(const key3 in data37){
if(!(((((key3 === "npm") || (key3 === "registry")) || (key3 === "author")) || (key3 === "license")) || (key3 === "repository"))){
const err65 = {instancePath:instancePath+"/server/package",schemaPath:"#/properties/server/properties/package/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.server.properties.package,data:data37};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
}
if(data37.npm !== undefined){
let data38 = data37.npm;
if(typeof data38 === "string"){
if(func3(data38) > 214){
const err66 = {instancePath:instancePath+"/server/package/npm",schemaPath:"#/properties/server/properties/package/properties/npm/maxLength",keyword:"maxLength",params:{limit: 214},message:"must NOT have more than 214 characters",schema:214,parentSchema:schema11.properties.server.properties.package.properties.npm,data:data38};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
if(!pattern0.test(data38)){
const err67 = {instancePath:instancePath+"/server/package/npm",schemaPath:"#/properties/server/properties/package/properties/npm/pattern",keyword:"pattern",params:{pattern: "^(@[a-z0-9][a-z0-9._-]*/)?[a-z0-9][a-z0-9._-]*$"},message:"must match pattern \""+"^(@[a-z0-9][a-z0-9._-]*/)?[a-z0-9][a-z0-9._-]*$"+"\"",schema:"^(@[a-z0-9][a-z0-9._-]*/)?[a-z0-9][a-z0-9._-]*$",parentSchema:schema11.properties.server.properties.package.properties.npm,data:data38};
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
const err68 = {instancePath:instancePath+"/server/package/npm",schemaPath:"#/properties/server/properties/package/properties/npm/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.package.properties.npm.type,parentSchema:schema11.properties.server.properties.package.properties.npm,data:data38};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
}
if(data37.registry !== undefined){
let data39 = data37.registry;
if(typeof data39 === "string"){
if(func3(data39) > 200){
const err69 = {instancePath:instancePath+"/server/package/registry",schemaPath:"#/properties/server/properties/package/properties/registry/maxLength",keyword:"maxLength",params:{limit: 200},message:"must NOT have more than 200 characters",schema:200,parentSchema:schema11.properties.server.properties.package.properties.registry,data:data39};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
if(!pattern1.test(data39)){
const err70 = {instancePath:instancePath+"/server/package/registry",schemaPath:"#/properties/server/properties/package/properties/registry/pattern",keyword:"pattern",params:{pattern: "^[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+$"},message:"must match pattern \""+"^[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+$"+"\"",schema:"^[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+$",parentSchema:schema11.properties.server.properties.package.properties.registry,data:data39};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
}
else {
const err71 = {instancePath:instancePath+"/server/package/registry",schemaPath:"#/properties/server/properties/package/properties/registry/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.package.properties.registry.type,parentSchema:schema11.properties.server.properties.package.properties.registry,data:data39};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
}
if(data37.author !== undefined){
let data40 = data37.author;
if(typeof data40 === "string"){
if(func3(data40) < 1){
const err72 = {instancePath:instancePath+"/server/package/author",schemaPath:"#/properties/server/properties/package/properties/author/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.package.properties.author,data:data40};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
}
else {
const err73 = {instancePath:instancePath+"/server/package/author",schemaPath:"#/properties/server/properties/package/properties/author/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.package.properties.author.type,parentSchema:schema11.properties.server.properties.package.properties.author,data:data40};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
}
if(data37.license !== undefined){
let data41 = data37.license;
if(typeof data41 === "string"){
if(func3(data41) < 1){
const err74 = {instancePath:instancePath+"/server/package/license",schemaPath:"#/properties/server/properties/package/properties/license/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.package.properties.license,data:data41};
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
const err75 = {instancePath:instancePath+"/server/package/license",schemaPath:"#/properties/server/properties/package/properties/license/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.package.properties.license.type,parentSchema:schema11.properties.server.properties.package.properties.license,data:data41};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
}
if(data37.repository !== undefined){
let data42 = data37.repository;
if(typeof data42 === "string"){
if(func3(data42) < 1){
const err76 = {instancePath:instancePath+"/server/package/repository",schemaPath:"#/properties/server/properties/package/properties/repository/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.server.properties.package.properties.repository,data:data42};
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
const err77 = {instancePath:instancePath+"/server/package/repository",schemaPath:"#/properties/server/properties/package/properties/repository/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.server.properties.package.properties.repository.type,parentSchema:schema11.properties.server.properties.package.properties.repository,data:data42};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
}
}
else {
const err78 = {instancePath:instancePath+"/server/package",schemaPath:"#/properties/server/properties/package/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.server.properties.package.type,parentSchema:schema11.properties.server.properties.package,data:data37};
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
const err79 = {instancePath:instancePath+"/server",schemaPath:"#/properties/server/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.server.type,parentSchema:schema11.properties.server,data:data1};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
}
if(data.generate !== undefined){
let data43 = data.generate;
if(data43 && typeof data43 == "object" && !Array.isArray(data43)){
for(const key4 in data43){
if(!(func2.call(schema11.properties.generate.properties, key4))){
const err80 = {instancePath:instancePath+"/generate",schemaPath:"#/properties/generate/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.generate,data:data43};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
}
if(data43.typescript !== undefined){
let data44 = data43.typescript;
const _errs97 = errors;
let valid18 = false;
const _errs98 = errors;
if(typeof data44 === "string"){
if(func3(data44) < 1){
const err81 = {instancePath:instancePath+"/generate/typescript",schemaPath:"#/properties/generate/properties/typescript/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.generate.properties.typescript.anyOf[0],data:data44};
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
const err82 = {instancePath:instancePath+"/generate/typescript",schemaPath:"#/properties/generate/properties/typescript/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.generate.properties.typescript.anyOf[0].type,parentSchema:schema11.properties.generate.properties.typescript.anyOf[0],data:data44};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
var _valid1 = _errs98 === errors;
valid18 = valid18 || _valid1;
if(!valid18){
const _errs100 = errors;
if(false !== data44){
const err83 = {instancePath:instancePath+"/generate/typescript",schemaPath:"#/properties/generate/properties/typescript/anyOf/1/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.generate.properties.typescript.anyOf[1],data:data44};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
}
var _valid1 = _errs100 === errors;
valid18 = valid18 || _valid1;
}
if(!valid18){
const err84 = {instancePath:instancePath+"/generate/typescript",schemaPath:"#/properties/generate/properties/typescript/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.generate.properties.typescript.anyOf,parentSchema:schema11.properties.generate.properties.typescript,data:data44};
if(vErrors === null){
vErrors = [err84];
}
else {
vErrors.push(err84);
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
if(data43.import_extension !== undefined){
let data45 = data43.import_extension;
if(!((data45 === "js") || (data45 === "ts"))){
const err85 = {instancePath:instancePath+"/generate/import_extension",schemaPath:"#/properties/generate/properties/import_extension/enum",keyword:"enum",params:{allowedValues: schema11.properties.generate.properties.import_extension.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.generate.properties.import_extension.enum,parentSchema:schema11.properties.generate.properties.import_extension,data:data45};
if(vErrors === null){
vErrors = [err85];
}
else {
vErrors.push(err85);
}
errors++;
}
}
if(data43.rust !== undefined){
let data46 = data43.rust;
const _errs103 = errors;
let valid19 = false;
const _errs104 = errors;
if(typeof data46 === "string"){
if(func3(data46) < 1){
const err86 = {instancePath:instancePath+"/generate/rust",schemaPath:"#/properties/generate/properties/rust/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.generate.properties.rust.anyOf[0],data:data46};
if(vErrors === null){
vErrors = [err86];
}
else {
vErrors.push(err86);
}
errors++;
}
}
else {
const err87 = {instancePath:instancePath+"/generate/rust",schemaPath:"#/properties/generate/properties/rust/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.generate.properties.rust.anyOf[0].type,parentSchema:schema11.properties.generate.properties.rust.anyOf[0],data:data46};
if(vErrors === null){
vErrors = [err87];
}
else {
vErrors.push(err87);
}
errors++;
}
var _valid2 = _errs104 === errors;
valid19 = valid19 || _valid2;
if(!valid19){
const _errs106 = errors;
if(false !== data46){
const err88 = {instancePath:instancePath+"/generate/rust",schemaPath:"#/properties/generate/properties/rust/anyOf/1/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.generate.properties.rust.anyOf[1],data:data46};
if(vErrors === null){
vErrors = [err88];
}
else {
vErrors.push(err88);
}
errors++;
}
var _valid2 = _errs106 === errors;
valid19 = valid19 || _valid2;
}
if(!valid19){
const err89 = {instancePath:instancePath+"/generate/rust",schemaPath:"#/properties/generate/properties/rust/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.generate.properties.rust.anyOf,parentSchema:schema11.properties.generate.properties.rust,data:data46};
if(vErrors === null){
vErrors = [err89];
}
else {
vErrors.push(err89);
}
errors++;
}
else {
errors = _errs103;
if(vErrors !== null){
if(_errs103){
vErrors.length = _errs103;
}
else {
vErrors = null;
}
}
}
}
if(data43.python !== undefined){
let data47 = data43.python;
const _errs108 = errors;
let valid20 = false;
const _errs109 = errors;
if(typeof data47 === "string"){
if(func3(data47) < 1){
const err90 = {instancePath:instancePath+"/generate/python",schemaPath:"#/properties/generate/properties/python/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.generate.properties.python.anyOf[0],data:data47};
if(vErrors === null){
vErrors = [err90];
}
else {
vErrors.push(err90);
}
errors++;
}
}
else {
const err91 = {instancePath:instancePath+"/generate/python",schemaPath:"#/properties/generate/properties/python/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.generate.properties.python.anyOf[0].type,parentSchema:schema11.properties.generate.properties.python.anyOf[0],data:data47};
if(vErrors === null){
vErrors = [err91];
}
else {
vErrors.push(err91);
}
errors++;
}
var _valid3 = _errs109 === errors;
valid20 = valid20 || _valid3;
if(!valid20){
const _errs111 = errors;
if(false !== data47){
const err92 = {instancePath:instancePath+"/generate/python",schemaPath:"#/properties/generate/properties/python/anyOf/1/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.generate.properties.python.anyOf[1],data:data47};
if(vErrors === null){
vErrors = [err92];
}
else {
vErrors.push(err92);
}
errors++;
}
var _valid3 = _errs111 === errors;
valid20 = valid20 || _valid3;
}
if(!valid20){
const err93 = {instancePath:instancePath+"/generate/python",schemaPath:"#/properties/generate/properties/python/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.generate.properties.python.anyOf,parentSchema:schema11.properties.generate.properties.python,data:data47};
if(vErrors === null){
vErrors = [err93];
}
else {
vErrors.push(err93);
}
errors++;
}
else {
errors = _errs108;
if(vErrors !== null){
if(_errs108){
vErrors.length = _errs108;
}
else {
vErrors = null;
}
}
}
}
if(data43.go !== undefined){
let data48 = data43.go;
const _errs113 = errors;
let valid21 = false;
const _errs114 = errors;
if(typeof data48 === "string"){
if(func3(data48) < 1){
const err94 = {instancePath:instancePath+"/generate/go",schemaPath:"#/properties/generate/properties/go/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.generate.properties.go.anyOf[0],data:data48};
if(vErrors === null){
vErrors = [err94];
}
else {
vErrors.push(err94);
}
errors++;
}
}
else {
const err95 = {instancePath:instancePath+"/generate/go",schemaPath:"#/properties/generate/properties/go/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.generate.properties.go.anyOf[0].type,parentSchema:schema11.properties.generate.properties.go.anyOf[0],data:data48};
if(vErrors === null){
vErrors = [err95];
}
else {
vErrors.push(err95);
}
errors++;
}
var _valid4 = _errs114 === errors;
valid21 = valid21 || _valid4;
if(!valid21){
const _errs116 = errors;
if(false !== data48){
const err96 = {instancePath:instancePath+"/generate/go",schemaPath:"#/properties/generate/properties/go/anyOf/1/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.generate.properties.go.anyOf[1],data:data48};
if(vErrors === null){
vErrors = [err96];
}
else {
vErrors.push(err96);
}
errors++;
}
var _valid4 = _errs116 === errors;
valid21 = valid21 || _valid4;
}
if(!valid21){
const err97 = {instancePath:instancePath+"/generate/go",schemaPath:"#/properties/generate/properties/go/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.generate.properties.go.anyOf,parentSchema:schema11.properties.generate.properties.go,data:data48};
if(vErrors === null){
vErrors = [err97];
}
else {
vErrors.push(err97);
}
errors++;
}
else {
errors = _errs113;
if(vErrors !== null){
if(_errs113){
vErrors.length = _errs113;
}
else {
vErrors = null;
}
}
}
}
if(data43.rust_with !== undefined){
let data49 = data43.rust_with;
if(Array.isArray(data49)){
const len5 = data49.length;
for(let i5=0; i5<len5; i5++){
let data50 = data49[i5];
if(!((data50 === "serde") || (data50 === "rmcp"))){
const err98 = {instancePath:instancePath+"/generate/rust_with/" + i5,schemaPath:"#/properties/generate/properties/rust_with/items/enum",keyword:"enum",params:{allowedValues: schema11.properties.generate.properties.rust_with.items.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.generate.properties.rust_with.items.enum,parentSchema:schema11.properties.generate.properties.rust_with.items,data:data50};
if(vErrors === null){
vErrors = [err98];
}
else {
vErrors.push(err98);
}
errors++;
}
}
}
else {
const err99 = {instancePath:instancePath+"/generate/rust_with",schemaPath:"#/properties/generate/properties/rust_with/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.generate.properties.rust_with.type,parentSchema:schema11.properties.generate.properties.rust_with,data:data49};
if(vErrors === null){
vErrors = [err99];
}
else {
vErrors.push(err99);
}
errors++;
}
}
if(data43.server_json !== undefined){
let data51 = data43.server_json;
const _errs121 = errors;
let valid24 = false;
const _errs122 = errors;
if(typeof data51 === "string"){
if(func3(data51) < 1){
const err100 = {instancePath:instancePath+"/generate/server_json",schemaPath:"#/properties/generate/properties/server_json/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.generate.properties.server_json.anyOf[0],data:data51};
if(vErrors === null){
vErrors = [err100];
}
else {
vErrors.push(err100);
}
errors++;
}
}
else {
const err101 = {instancePath:instancePath+"/generate/server_json",schemaPath:"#/properties/generate/properties/server_json/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.generate.properties.server_json.anyOf[0].type,parentSchema:schema11.properties.generate.properties.server_json.anyOf[0],data:data51};
if(vErrors === null){
vErrors = [err101];
}
else {
vErrors.push(err101);
}
errors++;
}
var _valid5 = _errs122 === errors;
valid24 = valid24 || _valid5;
if(!valid24){
const _errs124 = errors;
if(false !== data51){
const err102 = {instancePath:instancePath+"/generate/server_json",schemaPath:"#/properties/generate/properties/server_json/anyOf/1/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.generate.properties.server_json.anyOf[1],data:data51};
if(vErrors === null){
vErrors = [err102];
}
else {
vErrors.push(err102);
}
errors++;
}
var _valid5 = _errs124 === errors;
valid24 = valid24 || _valid5;
}
if(!valid24){
const err103 = {instancePath:instancePath+"/generate/server_json",schemaPath:"#/properties/generate/properties/server_json/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.generate.properties.server_json.anyOf,parentSchema:schema11.properties.generate.properties.server_json,data:data51};
if(vErrors === null){
vErrors = [err103];
}
else {
vErrors.push(err103);
}
errors++;
}
else {
errors = _errs121;
if(vErrors !== null){
if(_errs121){
vErrors.length = _errs121;
}
else {
vErrors = null;
}
}
}
}
if(data43.plugins !== undefined){
let data52 = data43.plugins;
if(Array.isArray(data52)){
const len6 = data52.length;
for(let i6=0; i6<len6; i6++){
let data53 = data52[i6];
if(typeof data53 === "string"){
if(func3(data53) < 1){
const err104 = {instancePath:instancePath+"/generate/plugins/" + i6,schemaPath:"#/properties/generate/properties/plugins/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.generate.properties.plugins.items,data:data53};
if(vErrors === null){
vErrors = [err104];
}
else {
vErrors.push(err104);
}
errors++;
}
}
else {
const err105 = {instancePath:instancePath+"/generate/plugins/" + i6,schemaPath:"#/properties/generate/properties/plugins/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.generate.properties.plugins.items.type,parentSchema:schema11.properties.generate.properties.plugins.items,data:data53};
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
const err106 = {instancePath:instancePath+"/generate/plugins",schemaPath:"#/properties/generate/properties/plugins/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.generate.properties.plugins.type,parentSchema:schema11.properties.generate.properties.plugins,data:data52};
if(vErrors === null){
vErrors = [err106];
}
else {
vErrors.push(err106);
}
errors++;
}
}
if(data43.manifest !== undefined){
let data54 = data43.manifest;
const _errs130 = errors;
let valid27 = false;
const _errs131 = errors;
if(typeof data54 === "string"){
if(func3(data54) < 1){
const err107 = {instancePath:instancePath+"/generate/manifest",schemaPath:"#/properties/generate/properties/manifest/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.generate.properties.manifest.anyOf[0],data:data54};
if(vErrors === null){
vErrors = [err107];
}
else {
vErrors.push(err107);
}
errors++;
}
}
else {
const err108 = {instancePath:instancePath+"/generate/manifest",schemaPath:"#/properties/generate/properties/manifest/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.generate.properties.manifest.anyOf[0].type,parentSchema:schema11.properties.generate.properties.manifest.anyOf[0],data:data54};
if(vErrors === null){
vErrors = [err108];
}
else {
vErrors.push(err108);
}
errors++;
}
var _valid6 = _errs131 === errors;
valid27 = valid27 || _valid6;
if(!valid27){
const _errs133 = errors;
if(false !== data54){
const err109 = {instancePath:instancePath+"/generate/manifest",schemaPath:"#/properties/generate/properties/manifest/anyOf/1/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.generate.properties.manifest.anyOf[1],data:data54};
if(vErrors === null){
vErrors = [err109];
}
else {
vErrors.push(err109);
}
errors++;
}
var _valid6 = _errs133 === errors;
valid27 = valid27 || _valid6;
}
if(!valid27){
const err110 = {instancePath:instancePath+"/generate/manifest",schemaPath:"#/properties/generate/properties/manifest/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.generate.properties.manifest.anyOf,parentSchema:schema11.properties.generate.properties.manifest,data:data54};
if(vErrors === null){
vErrors = [err110];
}
else {
vErrors.push(err110);
}
errors++;
}
else {
errors = _errs130;
if(vErrors !== null){
if(_errs130){
vErrors.length = _errs130;
}
else {
vErrors = null;
}
}
}
}
}
else {
const err111 = {instancePath:instancePath+"/generate",schemaPath:"#/properties/generate/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.generate.type,parentSchema:schema11.properties.generate,data:data43};
if(vErrors === null){
vErrors = [err111];
}
else {
vErrors.push(err111);
}
errors++;
}
}
if(data.docs !== undefined){
let data55 = data.docs;
if(data55 && typeof data55 == "object" && !Array.isArray(data55)){
for(const key5 in data55){
if(!(key5 === "files")){
const err112 = {instancePath:instancePath+"/docs",schemaPath:"#/properties/docs/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.docs,data:data55};
if(vErrors === null){
vErrors = [err112];
}
else {
vErrors.push(err112);
}
errors++;
}
}
if(data55.files !== undefined){
let data56 = data55.files;
if(Array.isArray(data56)){
const len7 = data56.length;
for(let i7=0; i7<len7; i7++){
let data57 = data56[i7];
if(typeof data57 === "string"){
if(func3(data57) < 1){
const err113 = {instancePath:instancePath+"/docs/files/" + i7,schemaPath:"#/properties/docs/properties/files/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.docs.properties.files.items,data:data57};
if(vErrors === null){
vErrors = [err113];
}
else {
vErrors.push(err113);
}
errors++;
}
}
else {
const err114 = {instancePath:instancePath+"/docs/files/" + i7,schemaPath:"#/properties/docs/properties/files/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.docs.properties.files.items.type,parentSchema:schema11.properties.docs.properties.files.items,data:data57};
if(vErrors === null){
vErrors = [err114];
}
else {
vErrors.push(err114);
}
errors++;
}
}
}
else {
const err115 = {instancePath:instancePath+"/docs/files",schemaPath:"#/properties/docs/properties/files/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.docs.properties.files.type,parentSchema:schema11.properties.docs.properties.files,data:data56};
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
const err116 = {instancePath:instancePath+"/docs",schemaPath:"#/properties/docs/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.docs.type,parentSchema:schema11.properties.docs,data:data55};
if(vErrors === null){
vErrors = [err116];
}
else {
vErrors.push(err116);
}
errors++;
}
}
if(data.lint !== undefined){
let data58 = data.lint;
if(data58 && typeof data58 == "object" && !Array.isArray(data58)){
for(const key6 in data58){
if(!(((key6 === "hosts") || (key6 === "find_top")) || (key6 === "rules"))){
const err117 = {instancePath:instancePath+"/lint",schemaPath:"#/properties/lint/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.lint,data:data58};
if(vErrors === null){
vErrors = [err117];
}
else {
vErrors.push(err117);
}
errors++;
}
}
if(data58.hosts !== undefined){
let data59 = data58.hosts;
if(Array.isArray(data59)){
const len8 = data59.length;
for(let i8=0; i8<len8; i8++){
let data60 = data59[i8];
if(!((((((((data60 === "claude") || (data60 === "openai")) || (data60 === "vscode")) || (data60 === "cursor")) || (data60 === "gemini")) || (data60 === "bedrock")) || (data60 === "claude-directory")) || (data60 === "chatgpt-directory"))){
const err118 = {instancePath:instancePath+"/lint/hosts/" + i8,schemaPath:"#/properties/lint/properties/hosts/items/enum",keyword:"enum",params:{allowedValues: schema11.properties.lint.properties.hosts.items.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.lint.properties.hosts.items.enum,parentSchema:schema11.properties.lint.properties.hosts.items,data:data60};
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
const err119 = {instancePath:instancePath+"/lint/hosts",schemaPath:"#/properties/lint/properties/hosts/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.lint.properties.hosts.type,parentSchema:schema11.properties.lint.properties.hosts,data:data59};
if(vErrors === null){
vErrors = [err119];
}
else {
vErrors.push(err119);
}
errors++;
}
}
if(data58.find_top !== undefined){
let data61 = data58.find_top;
if(!((typeof data61 == "number") && (!(data61 % 1) && !isNaN(data61)))){
const err120 = {instancePath:instancePath+"/lint/find_top",schemaPath:"#/properties/lint/properties/find_top/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.lint.properties.find_top.type,parentSchema:schema11.properties.lint.properties.find_top,data:data61};
if(vErrors === null){
vErrors = [err120];
}
else {
vErrors.push(err120);
}
errors++;
}
if(typeof data61 == "number"){
if(data61 > 2147483647 || isNaN(data61)){
const err121 = {instancePath:instancePath+"/lint/find_top",schemaPath:"#/properties/lint/properties/find_top/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.lint.properties.find_top,data:data61};
if(vErrors === null){
vErrors = [err121];
}
else {
vErrors.push(err121);
}
errors++;
}
if(data61 < 1 || isNaN(data61)){
const err122 = {instancePath:instancePath+"/lint/find_top",schemaPath:"#/properties/lint/properties/find_top/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.lint.properties.find_top,data:data61};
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
if(data58.rules !== undefined){
let data62 = data58.rules;
if(data62 && typeof data62 == "object" && !Array.isArray(data62)){
for(const key7 in data62){
let data63 = data62[key7];
if(!(((data63 === "error") || (data63 === "warn")) || (data63 === "off"))){
const err123 = {instancePath:instancePath+"/lint/rules/" + key7.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/lint/properties/rules/additionalProperties/enum",keyword:"enum",params:{allowedValues: schema11.properties.lint.properties.rules.additionalProperties.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.lint.properties.rules.additionalProperties.enum,parentSchema:schema11.properties.lint.properties.rules.additionalProperties,data:data63};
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
const err124 = {instancePath:instancePath+"/lint/rules",schemaPath:"#/properties/lint/properties/rules/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.lint.properties.rules.type,parentSchema:schema11.properties.lint.properties.rules,data:data62};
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
const err125 = {instancePath:instancePath+"/lint",schemaPath:"#/properties/lint/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.lint.type,parentSchema:schema11.properties.lint,data:data58};
if(vErrors === null){
vErrors = [err125];
}
else {
vErrors.push(err125);
}
errors++;
}
}
if(data.diff !== undefined){
let data64 = data.diff;
if(data64 && typeof data64 == "object" && !Array.isArray(data64)){
for(const key8 in data64){
if(!(key8 === "accept")){
const err126 = {instancePath:instancePath+"/diff",schemaPath:"#/properties/diff/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key8},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.diff,data:data64};
if(vErrors === null){
vErrors = [err126];
}
else {
vErrors.push(err126);
}
errors++;
}
}
if(data64.accept !== undefined){
let data65 = data64.accept;
if(Array.isArray(data65)){
const len9 = data65.length;
for(let i9=0; i9<len9; i9++){
let data66 = data65[i9];
if(typeof data66 === "string"){
if(func3(data66) < 1){
const err127 = {instancePath:instancePath+"/diff/accept/" + i9,schemaPath:"#/properties/diff/properties/accept/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.diff.properties.accept.items,data:data66};
if(vErrors === null){
vErrors = [err127];
}
else {
vErrors.push(err127);
}
errors++;
}
}
else {
const err128 = {instancePath:instancePath+"/diff/accept/" + i9,schemaPath:"#/properties/diff/properties/accept/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.diff.properties.accept.items.type,parentSchema:schema11.properties.diff.properties.accept.items,data:data66};
if(vErrors === null){
vErrors = [err128];
}
else {
vErrors.push(err128);
}
errors++;
}
}
}
else {
const err129 = {instancePath:instancePath+"/diff/accept",schemaPath:"#/properties/diff/properties/accept/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.diff.properties.accept.type,parentSchema:schema11.properties.diff.properties.accept,data:data65};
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
const err130 = {instancePath:instancePath+"/diff",schemaPath:"#/properties/diff/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.diff.type,parentSchema:schema11.properties.diff,data:data64};
if(vErrors === null){
vErrors = [err130];
}
else {
vErrors.push(err130);
}
errors++;
}
}
if(data.profiles !== undefined){
let data67 = data.profiles;
if(data67 && typeof data67 == "object" && !Array.isArray(data67)){
for(const key9 in data67){
let data68 = data67[key9];
if(data68 && typeof data68 == "object" && !Array.isArray(data68)){
for(const key10 in data68){
if(!((((key10 === "description") || (key10 === "with")) || (key10 === "without")) || (key10 === "max_tokens"))){
const err131 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/profiles/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key10},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.profiles.additionalProperties,data:data68};
if(vErrors === null){
vErrors = [err131];
}
else {
vErrors.push(err131);
}
errors++;
}
}
if(data68.description !== undefined){
let data69 = data68.description;
if(typeof data69 !== "string"){
const err132 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/profiles/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.profiles.additionalProperties.properties.description.type,parentSchema:schema11.properties.profiles.additionalProperties.properties.description,data:data69};
if(vErrors === null){
vErrors = [err132];
}
else {
vErrors.push(err132);
}
errors++;
}
}
if(data68.with !== undefined){
let data70 = data68.with;
if(Array.isArray(data70)){
const len10 = data70.length;
for(let i10=0; i10<len10; i10++){
let data71 = data70[i10];
if(typeof data71 === "string"){
if(func3(data71) < 1){
const err133 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/with/" + i10,schemaPath:"#/properties/profiles/additionalProperties/properties/with/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.profiles.additionalProperties.properties.with.items,data:data71};
if(vErrors === null){
vErrors = [err133];
}
else {
vErrors.push(err133);
}
errors++;
}
}
else {
const err134 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/with/" + i10,schemaPath:"#/properties/profiles/additionalProperties/properties/with/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.profiles.additionalProperties.properties.with.items.type,parentSchema:schema11.properties.profiles.additionalProperties.properties.with.items,data:data71};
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
const err135 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/with",schemaPath:"#/properties/profiles/additionalProperties/properties/with/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.profiles.additionalProperties.properties.with.type,parentSchema:schema11.properties.profiles.additionalProperties.properties.with,data:data70};
if(vErrors === null){
vErrors = [err135];
}
else {
vErrors.push(err135);
}
errors++;
}
}
if(data68.without !== undefined){
let data72 = data68.without;
if(Array.isArray(data72)){
const len11 = data72.length;
for(let i11=0; i11<len11; i11++){
let data73 = data72[i11];
if(typeof data73 === "string"){
if(func3(data73) < 1){
const err136 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/without/" + i11,schemaPath:"#/properties/profiles/additionalProperties/properties/without/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.profiles.additionalProperties.properties.without.items,data:data73};
if(vErrors === null){
vErrors = [err136];
}
else {
vErrors.push(err136);
}
errors++;
}
}
else {
const err137 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/without/" + i11,schemaPath:"#/properties/profiles/additionalProperties/properties/without/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.profiles.additionalProperties.properties.without.items.type,parentSchema:schema11.properties.profiles.additionalProperties.properties.without.items,data:data73};
if(vErrors === null){
vErrors = [err137];
}
else {
vErrors.push(err137);
}
errors++;
}
}
}
else {
const err138 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/without",schemaPath:"#/properties/profiles/additionalProperties/properties/without/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.profiles.additionalProperties.properties.without.type,parentSchema:schema11.properties.profiles.additionalProperties.properties.without,data:data72};
if(vErrors === null){
vErrors = [err138];
}
else {
vErrors.push(err138);
}
errors++;
}
}
if(data68.max_tokens !== undefined){
let data74 = data68.max_tokens;
if(!((typeof data74 == "number") && (!(data74 % 1) && !isNaN(data74)))){
const err139 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/properties/profiles/additionalProperties/properties/max_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.profiles.additionalProperties.properties.max_tokens.type,parentSchema:schema11.properties.profiles.additionalProperties.properties.max_tokens,data:data74};
if(vErrors === null){
vErrors = [err139];
}
else {
vErrors.push(err139);
}
errors++;
}
if(typeof data74 == "number"){
if(data74 > 2147483647 || isNaN(data74)){
const err140 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/properties/profiles/additionalProperties/properties/max_tokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.profiles.additionalProperties.properties.max_tokens,data:data74};
if(vErrors === null){
vErrors = [err140];
}
else {
vErrors.push(err140);
}
errors++;
}
if(data74 < 1 || isNaN(data74)){
const err141 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/properties/profiles/additionalProperties/properties/max_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.profiles.additionalProperties.properties.max_tokens,data:data74};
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
}
else {
const err142 = {instancePath:instancePath+"/profiles/" + key9.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/profiles/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.profiles.additionalProperties.type,parentSchema:schema11.properties.profiles.additionalProperties,data:data68};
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
const err143 = {instancePath:instancePath+"/profiles",schemaPath:"#/properties/profiles/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.profiles.type,parentSchema:schema11.properties.profiles,data:data67};
if(vErrors === null){
vErrors = [err143];
}
else {
vErrors.push(err143);
}
errors++;
}
}
if(data.presets !== undefined){
let data75 = data.presets;
if(data75 && typeof data75 == "object" && !Array.isArray(data75)){
for(const key11 in data75){
let data76 = data75[key11];
if(data76 && typeof data76 == "object" && !Array.isArray(data76)){
for(const key12 in data76){
if(!((((key12 === "description") || (key12 === "with")) || (key12 === "without")) || (key12 === "max_tokens"))){
const err144 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/presets/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key12},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.presets.additionalProperties,data:data76};
if(vErrors === null){
vErrors = [err144];
}
else {
vErrors.push(err144);
}
errors++;
}
}
if(data76.description !== undefined){
let data77 = data76.description;
if(typeof data77 !== "string"){
const err145 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/presets/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.presets.additionalProperties.properties.description.type,parentSchema:schema11.properties.presets.additionalProperties.properties.description,data:data77};
if(vErrors === null){
vErrors = [err145];
}
else {
vErrors.push(err145);
}
errors++;
}
}
if(data76.with !== undefined){
let data78 = data76.with;
if(Array.isArray(data78)){
const len12 = data78.length;
for(let i12=0; i12<len12; i12++){
let data79 = data78[i12];
if(typeof data79 === "string"){
if(func3(data79) < 1){
const err146 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/with/" + i12,schemaPath:"#/properties/presets/additionalProperties/properties/with/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.presets.additionalProperties.properties.with.items,data:data79};
if(vErrors === null){
vErrors = [err146];
}
else {
vErrors.push(err146);
}
errors++;
}
}
else {
const err147 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/with/" + i12,schemaPath:"#/properties/presets/additionalProperties/properties/with/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.presets.additionalProperties.properties.with.items.type,parentSchema:schema11.properties.presets.additionalProperties.properties.with.items,data:data79};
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
const err148 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/with",schemaPath:"#/properties/presets/additionalProperties/properties/with/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.presets.additionalProperties.properties.with.type,parentSchema:schema11.properties.presets.additionalProperties.properties.with,data:data78};
if(vErrors === null){
vErrors = [err148];
}
else {
vErrors.push(err148);
}
errors++;
}
}
if(data76.without !== undefined){
let data80 = data76.without;
if(Array.isArray(data80)){
const len13 = data80.length;
for(let i13=0; i13<len13; i13++){
let data81 = data80[i13];
if(typeof data81 === "string"){
if(func3(data81) < 1){
const err149 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/without/" + i13,schemaPath:"#/properties/presets/additionalProperties/properties/without/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.presets.additionalProperties.properties.without.items,data:data81};
if(vErrors === null){
vErrors = [err149];
}
else {
vErrors.push(err149);
}
errors++;
}
}
else {
const err150 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/without/" + i13,schemaPath:"#/properties/presets/additionalProperties/properties/without/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.presets.additionalProperties.properties.without.items.type,parentSchema:schema11.properties.presets.additionalProperties.properties.without.items,data:data81};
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
const err151 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/without",schemaPath:"#/properties/presets/additionalProperties/properties/without/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.presets.additionalProperties.properties.without.type,parentSchema:schema11.properties.presets.additionalProperties.properties.without,data:data80};
if(vErrors === null){
vErrors = [err151];
}
else {
vErrors.push(err151);
}
errors++;
}
}
if(data76.max_tokens !== undefined){
let data82 = data76.max_tokens;
if(!((typeof data82 == "number") && (!(data82 % 1) && !isNaN(data82)))){
const err152 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/properties/presets/additionalProperties/properties/max_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.presets.additionalProperties.properties.max_tokens.type,parentSchema:schema11.properties.presets.additionalProperties.properties.max_tokens,data:data82};
if(vErrors === null){
vErrors = [err152];
}
else {
vErrors.push(err152);
}
errors++;
}
if(typeof data82 == "number"){
if(data82 > 2147483647 || isNaN(data82)){
const err153 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/properties/presets/additionalProperties/properties/max_tokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.presets.additionalProperties.properties.max_tokens,data:data82};
if(vErrors === null){
vErrors = [err153];
}
else {
vErrors.push(err153);
}
errors++;
}
if(data82 < 1 || isNaN(data82)){
const err154 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/properties/presets/additionalProperties/properties/max_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.presets.additionalProperties.properties.max_tokens,data:data82};
if(vErrors === null){
vErrors = [err154];
}
else {
vErrors.push(err154);
}
errors++;
}
}
}
}
else {
const err155 = {instancePath:instancePath+"/presets/" + key11.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/presets/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.presets.additionalProperties.type,parentSchema:schema11.properties.presets.additionalProperties,data:data76};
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
else {
const err156 = {instancePath:instancePath+"/presets",schemaPath:"#/properties/presets/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.presets.type,parentSchema:schema11.properties.presets,data:data75};
if(vErrors === null){
vErrors = [err156];
}
else {
vErrors.push(err156);
}
errors++;
}
}
if(data.schemas !== undefined){
let data83 = data.schemas;
if(data83 && typeof data83 == "object" && !Array.isArray(data83)){
for(const key13 in data83){
let data84 = data83[key13];
if((!(data84 && typeof data84 == "object" && !Array.isArray(data84))) && (typeof data84 !== "string")){
const err157 = {instancePath:instancePath+"/schemas/" + key13.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/schemas/additionalProperties/type",keyword:"type",params:{type: schema11.properties.schemas.additionalProperties.type},message:"must be object,string",schema:schema11.properties.schemas.additionalProperties.type,parentSchema:schema11.properties.schemas.additionalProperties,data:data84};
if(vErrors === null){
vErrors = [err157];
}
else {
vErrors.push(err157);
}
errors++;
}
}
}
else {
const err158 = {instancePath:instancePath+"/schemas",schemaPath:"#/properties/schemas/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.schemas.type,parentSchema:schema11.properties.schemas,data:data83};
if(vErrors === null){
vErrors = [err158];
}
else {
vErrors.push(err158);
}
errors++;
}
}
if(data.annotations !== undefined){
let data85 = data.annotations;
if(data85 && typeof data85 == "object" && !Array.isArray(data85)){
for(const key14 in data85){
let data86 = data85[key14];
if(data86 && typeof data86 == "object" && !Array.isArray(data86)){
for(const key15 in data86){
if(!((((((key15 === "read_only") || (key15 === "destructive")) || (key15 === "idempotent")) || (key15 === "open_world")) || (key15 === "title")) || (key15 === "tier"))){
const err159 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/annotations/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key15},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.annotations.additionalProperties,data:data86};
if(vErrors === null){
vErrors = [err159];
}
else {
vErrors.push(err159);
}
errors++;
}
}
if(data86.read_only !== undefined){
let data87 = data86.read_only;
if(typeof data87 !== "boolean"){
const err160 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/read_only",schemaPath:"#/properties/annotations/additionalProperties/properties/read_only/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.annotations.additionalProperties.properties.read_only.type,parentSchema:schema11.properties.annotations.additionalProperties.properties.read_only,data:data87};
if(vErrors === null){
vErrors = [err160];
}
else {
vErrors.push(err160);
}
errors++;
}
}
if(data86.destructive !== undefined){
let data88 = data86.destructive;
if(typeof data88 !== "boolean"){
const err161 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/destructive",schemaPath:"#/properties/annotations/additionalProperties/properties/destructive/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.annotations.additionalProperties.properties.destructive.type,parentSchema:schema11.properties.annotations.additionalProperties.properties.destructive,data:data88};
if(vErrors === null){
vErrors = [err161];
}
else {
vErrors.push(err161);
}
errors++;
}
}
if(data86.idempotent !== undefined){
let data89 = data86.idempotent;
if(typeof data89 !== "boolean"){
const err162 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/idempotent",schemaPath:"#/properties/annotations/additionalProperties/properties/idempotent/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.annotations.additionalProperties.properties.idempotent.type,parentSchema:schema11.properties.annotations.additionalProperties.properties.idempotent,data:data89};
if(vErrors === null){
vErrors = [err162];
}
else {
vErrors.push(err162);
}
errors++;
}
}
if(data86.open_world !== undefined){
let data90 = data86.open_world;
if(typeof data90 !== "boolean"){
const err163 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/open_world",schemaPath:"#/properties/annotations/additionalProperties/properties/open_world/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.annotations.additionalProperties.properties.open_world.type,parentSchema:schema11.properties.annotations.additionalProperties.properties.open_world,data:data90};
if(vErrors === null){
vErrors = [err163];
}
else {
vErrors.push(err163);
}
errors++;
}
}
if(data86.title !== undefined){
let data91 = data86.title;
if(typeof data91 !== "string"){
const err164 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/title",schemaPath:"#/properties/annotations/additionalProperties/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.annotations.additionalProperties.properties.title.type,parentSchema:schema11.properties.annotations.additionalProperties.properties.title,data:data91};
if(vErrors === null){
vErrors = [err164];
}
else {
vErrors.push(err164);
}
errors++;
}
}
if(data86.tier !== undefined){
let data92 = data86.tier;
if(typeof data92 === "string"){
if(func3(data92) < 1){
const err165 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/tier",schemaPath:"#/properties/annotations/additionalProperties/properties/tier/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.annotations.additionalProperties.properties.tier,data:data92};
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
const err166 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/tier",schemaPath:"#/properties/annotations/additionalProperties/properties/tier/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.annotations.additionalProperties.properties.tier.type,parentSchema:schema11.properties.annotations.additionalProperties.properties.tier,data:data92};
if(vErrors === null){
vErrors = [err166];
}
else {
vErrors.push(err166);
}
errors++;
}
}
}
else {
const err167 = {instancePath:instancePath+"/annotations/" + key14.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/annotations/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.annotations.additionalProperties.type,parentSchema:schema11.properties.annotations.additionalProperties,data:data86};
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
const err168 = {instancePath:instancePath+"/annotations",schemaPath:"#/properties/annotations/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.annotations.type,parentSchema:schema11.properties.annotations,data:data85};
if(vErrors === null){
vErrors = [err168];
}
else {
vErrors.push(err168);
}
errors++;
}
}
if(data.fields !== undefined){
let data93 = data.fields;
if(data93 && typeof data93 == "object" && !Array.isArray(data93)){
for(const key16 in data93){
let data94 = data93[key16];
if((!(data94 && typeof data94 == "object" && !Array.isArray(data94))) && (typeof data94 !== "string")){
const err169 = {instancePath:instancePath+"/fields/" + key16.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/fields/additionalProperties/type",keyword:"type",params:{type: schema11.properties.fields.additionalProperties.type},message:"must be object,string",schema:schema11.properties.fields.additionalProperties.type,parentSchema:schema11.properties.fields.additionalProperties,data:data94};
if(vErrors === null){
vErrors = [err169];
}
else {
vErrors.push(err169);
}
errors++;
}
}
}
else {
const err170 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.fields.type,parentSchema:schema11.properties.fields,data:data93};
if(vErrors === null){
vErrors = [err170];
}
else {
vErrors.push(err170);
}
errors++;
}
}
if(data.sources !== undefined){
let data95 = data.sources;
if(data95 && typeof data95 == "object" && !Array.isArray(data95)){
for(const key17 in data95){
let data96 = data95[key17];
if(data96 && typeof data96 == "object" && !Array.isArray(data96)){
for(const key18 in data96){
if(!(func2.call(schema11.properties.sources.additionalProperties.properties, key18))){
const err171 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/sources/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key18},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.sources.additionalProperties,data:data96};
if(vErrors === null){
vErrors = [err171];
}
else {
vErrors.push(err171);
}
errors++;
}
}
if(data96.command !== undefined){
let data97 = data96.command;
if(Array.isArray(data97)){
if(data97.length < 1){
const err172 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/command",schemaPath:"#/properties/sources/additionalProperties/properties/command/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.command,data:data97};
if(vErrors === null){
vErrors = [err172];
}
else {
vErrors.push(err172);
}
errors++;
}
const len14 = data97.length;
for(let i14=0; i14<len14; i14++){
let data98 = data97[i14];
if(typeof data98 !== "string"){
const err173 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/command/" + i14,schemaPath:"#/properties/sources/additionalProperties/properties/command/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.command.items.type,parentSchema:schema11.properties.sources.additionalProperties.properties.command.items,data:data98};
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
const err174 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/command",schemaPath:"#/properties/sources/additionalProperties/properties/command/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.sources.additionalProperties.properties.command.type,parentSchema:schema11.properties.sources.additionalProperties.properties.command,data:data97};
if(vErrors === null){
vErrors = [err174];
}
else {
vErrors.push(err174);
}
errors++;
}
}
if(data96.env !== undefined){
let data99 = data96.env;
if(data99 && typeof data99 == "object" && !Array.isArray(data99)){
for(const key19 in data99){
let data100 = data99[key19];
if(typeof data100 !== "string"){
const err175 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/env/" + key19.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/sources/additionalProperties/properties/env/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.env.additionalProperties.type,parentSchema:schema11.properties.sources.additionalProperties.properties.env.additionalProperties,data:data100};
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
const err176 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/env",schemaPath:"#/properties/sources/additionalProperties/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.sources.additionalProperties.properties.env.type,parentSchema:schema11.properties.sources.additionalProperties.properties.env,data:data99};
if(vErrors === null){
vErrors = [err176];
}
else {
vErrors.push(err176);
}
errors++;
}
}
if(data96.cwd !== undefined){
let data101 = data96.cwd;
if(typeof data101 === "string"){
if(func3(data101) < 1){
const err177 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/cwd",schemaPath:"#/properties/sources/additionalProperties/properties/cwd/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.cwd,data:data101};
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
const err178 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/cwd",schemaPath:"#/properties/sources/additionalProperties/properties/cwd/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.cwd.type,parentSchema:schema11.properties.sources.additionalProperties.properties.cwd,data:data101};
if(vErrors === null){
vErrors = [err178];
}
else {
vErrors.push(err178);
}
errors++;
}
}
if(data96.url !== undefined){
let data102 = data96.url;
if(typeof data102 === "string"){
if(func3(data102) < 1){
const err179 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/url",schemaPath:"#/properties/sources/additionalProperties/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.url,data:data102};
if(vErrors === null){
vErrors = [err179];
}
else {
vErrors.push(err179);
}
errors++;
}
}
else {
const err180 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/url",schemaPath:"#/properties/sources/additionalProperties/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.url.type,parentSchema:schema11.properties.sources.additionalProperties.properties.url,data:data102};
if(vErrors === null){
vErrors = [err180];
}
else {
vErrors.push(err180);
}
errors++;
}
}
if(data96.headers !== undefined){
let data103 = data96.headers;
if(data103 && typeof data103 == "object" && !Array.isArray(data103)){
for(const key20 in data103){
let data104 = data103[key20];
if(typeof data104 !== "string"){
const err181 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers/" + key20.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/sources/additionalProperties/properties/headers/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.headers.additionalProperties.type,parentSchema:schema11.properties.sources.additionalProperties.properties.headers.additionalProperties,data:data104};
if(vErrors === null){
vErrors = [err181];
}
else {
vErrors.push(err181);
}
errors++;
}
}
}
else {
const err182 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers",schemaPath:"#/properties/sources/additionalProperties/properties/headers/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.sources.additionalProperties.properties.headers.type,parentSchema:schema11.properties.sources.additionalProperties.properties.headers,data:data103};
if(vErrors === null){
vErrors = [err182];
}
else {
vErrors.push(err182);
}
errors++;
}
}
if(data96.auth !== undefined){
let data105 = data96.auth;
if(data105 && typeof data105 == "object" && !Array.isArray(data105)){
for(const key21 in data105){
if(!(func2.call(schema11.properties.sources.additionalProperties.properties.auth.properties, key21))){
const err183 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth",schemaPath:"#/properties/sources/additionalProperties/properties/auth/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key21},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.sources.additionalProperties.properties.auth,data:data105};
if(vErrors === null){
vErrors = [err183];
}
else {
vErrors.push(err183);
}
errors++;
}
}
if(data105.bearer !== undefined){
let data106 = data105.bearer;
if(typeof data106 === "string"){
if(func3(data106) < 1){
const err184 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/bearer",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/bearer/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.bearer,data:data106};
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
const err185 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/bearer",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/bearer/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.bearer.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.bearer,data:data106};
if(vErrors === null){
vErrors = [err185];
}
else {
vErrors.push(err185);
}
errors++;
}
}
if(data105.user !== undefined){
let data107 = data105.user;
if(typeof data107 !== "string"){
const err186 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/user",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/user/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.user.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.user,data:data107};
if(vErrors === null){
vErrors = [err186];
}
else {
vErrors.push(err186);
}
errors++;
}
}
if(data105.password !== undefined){
let data108 = data105.password;
if(typeof data108 !== "string"){
const err187 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/password",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/password/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.password.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.password,data:data108};
if(vErrors === null){
vErrors = [err187];
}
else {
vErrors.push(err187);
}
errors++;
}
}
if(data105.token_url !== undefined){
let data109 = data105.token_url;
if(typeof data109 === "string"){
if(func3(data109) < 1){
const err188 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/token_url",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/token_url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.token_url,data:data109};
if(vErrors === null){
vErrors = [err188];
}
else {
vErrors.push(err188);
}
errors++;
}
}
else {
const err189 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/token_url",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/token_url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.token_url.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.token_url,data:data109};
if(vErrors === null){
vErrors = [err189];
}
else {
vErrors.push(err189);
}
errors++;
}
}
if(data105.client_id !== undefined){
let data110 = data105.client_id;
if(typeof data110 === "string"){
if(func3(data110) < 1){
const err190 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_id",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/client_id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.client_id,data:data110};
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
const err191 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_id",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/client_id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.client_id.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.client_id,data:data110};
if(vErrors === null){
vErrors = [err191];
}
else {
vErrors.push(err191);
}
errors++;
}
}
if(data105.client_secret !== undefined){
let data111 = data105.client_secret;
if(typeof data111 === "string"){
if(func3(data111) < 1){
const err192 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_secret",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/client_secret/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.client_secret,data:data111};
if(vErrors === null){
vErrors = [err192];
}
else {
vErrors.push(err192);
}
errors++;
}
}
else {
const err193 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_secret",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/client_secret/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.client_secret.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.client_secret,data:data111};
if(vErrors === null){
vErrors = [err193];
}
else {
vErrors.push(err193);
}
errors++;
}
}
if(data105.scopes !== undefined){
let data112 = data105.scopes;
if(Array.isArray(data112)){
const len15 = data112.length;
for(let i15=0; i15<len15; i15++){
let data113 = data112[i15];
if(typeof data113 === "string"){
if(func3(data113) < 1){
const err194 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes/" + i15,schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.scopes.items,data:data113};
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
const err195 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes/" + i15,schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.scopes.items.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.scopes.items,data:data113};
if(vErrors === null){
vErrors = [err195];
}
else {
vErrors.push(err195);
}
errors++;
}
}
}
else {
const err196 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.scopes.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.scopes,data:data112};
if(vErrors === null){
vErrors = [err196];
}
else {
vErrors.push(err196);
}
errors++;
}
}
if(data105.audience !== undefined){
let data114 = data105.audience;
if(typeof data114 === "string"){
if(func3(data114) < 1){
const err197 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/audience",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/audience/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.audience,data:data114};
if(vErrors === null){
vErrors = [err197];
}
else {
vErrors.push(err197);
}
errors++;
}
}
else {
const err198 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/audience",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/audience/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.audience.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.audience,data:data114};
if(vErrors === null){
vErrors = [err198];
}
else {
vErrors.push(err198);
}
errors++;
}
}
if(data105.resource !== undefined){
let data115 = data105.resource;
if(typeof data115 !== "string"){
const err199 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/resource",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/resource/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.resource.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.resource,data:data115};
if(vErrors === null){
vErrors = [err199];
}
else {
vErrors.push(err199);
}
errors++;
}
}
if(data105.as_caller !== undefined){
let data116 = data105.as_caller;
if(typeof data116 !== "boolean"){
const err200 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/as_caller",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/as_caller/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.as_caller.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.as_caller,data:data116};
if(vErrors === null){
vErrors = [err200];
}
else {
vErrors.push(err200);
}
errors++;
}
}
if(data105.handler !== undefined){
let data117 = data105.handler;
if(typeof data117 === "string"){
if(func3(data117) < 1){
const err201 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/handler",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/handler/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.handler,data:data117};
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
const err202 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/handler",schemaPath:"#/properties/sources/additionalProperties/properties/auth/properties/handler/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.auth.properties.handler.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth.properties.handler,data:data117};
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
const err203 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth",schemaPath:"#/properties/sources/additionalProperties/properties/auth/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.sources.additionalProperties.properties.auth.type,parentSchema:schema11.properties.sources.additionalProperties.properties.auth,data:data105};
if(vErrors === null){
vErrors = [err203];
}
else {
vErrors.push(err203);
}
errors++;
}
}
if(data96.interactions !== undefined){
let data118 = data96.interactions;
if(Array.isArray(data118)){
const len16 = data118.length;
for(let i16=0; i16<len16; i16++){
let data119 = data118[i16];
if(!((data119 === "sampling") || (data119 === "roots"))){
const err204 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/interactions/" + i16,schemaPath:"#/properties/sources/additionalProperties/properties/interactions/items/enum",keyword:"enum",params:{allowedValues: schema11.properties.sources.additionalProperties.properties.interactions.items.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.sources.additionalProperties.properties.interactions.items.enum,parentSchema:schema11.properties.sources.additionalProperties.properties.interactions.items,data:data119};
if(vErrors === null){
vErrors = [err204];
}
else {
vErrors.push(err204);
}
errors++;
}
}
}
else {
const err205 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/interactions",schemaPath:"#/properties/sources/additionalProperties/properties/interactions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.sources.additionalProperties.properties.interactions.type,parentSchema:schema11.properties.sources.additionalProperties.properties.interactions,data:data118};
if(vErrors === null){
vErrors = [err205];
}
else {
vErrors.push(err205);
}
errors++;
}
}
if(data96.mirror !== undefined){
let data120 = data96.mirror;
if(typeof data120 !== "boolean"){
const err206 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/mirror",schemaPath:"#/properties/sources/additionalProperties/properties/mirror/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.sources.additionalProperties.properties.mirror.type,parentSchema:schema11.properties.sources.additionalProperties.properties.mirror,data:data120};
if(vErrors === null){
vErrors = [err206];
}
else {
vErrors.push(err206);
}
errors++;
}
}
if(data96.variants !== undefined){
let data121 = data96.variants;
if(data121 && typeof data121 == "object" && !Array.isArray(data121)){
for(const key22 in data121){
let data122 = data121[key22];
if(data122 && typeof data122 == "object" && !Array.isArray(data122)){
for(const key23 in data122){
if(!((key23 === "env") || (key23 === "args"))){
const err207 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants/" + key22.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/sources/additionalProperties/properties/variants/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key23},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties,data:data122};
if(vErrors === null){
vErrors = [err207];
}
else {
vErrors.push(err207);
}
errors++;
}
}
if(data122.env !== undefined){
let data123 = data122.env;
if(data123 && typeof data123 == "object" && !Array.isArray(data123)){
for(const key24 in data123){
let data124 = data123[key24];
if(typeof data124 !== "string"){
const err208 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants/" + key22.replace(/~/g, "~0").replace(/\//g, "~1")+"/env/" + key24.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/sources/additionalProperties/properties/variants/additionalProperties/properties/env/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.properties.env.additionalProperties.type,parentSchema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.properties.env.additionalProperties,data:data124};
if(vErrors === null){
vErrors = [err208];
}
else {
vErrors.push(err208);
}
errors++;
}
}
}
else {
const err209 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants/" + key22.replace(/~/g, "~0").replace(/\//g, "~1")+"/env",schemaPath:"#/properties/sources/additionalProperties/properties/variants/additionalProperties/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.properties.env.type,parentSchema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.properties.env,data:data123};
if(vErrors === null){
vErrors = [err209];
}
else {
vErrors.push(err209);
}
errors++;
}
}
if(data122.args !== undefined){
let data125 = data122.args;
if(Array.isArray(data125)){
const len17 = data125.length;
for(let i17=0; i17<len17; i17++){
let data126 = data125[i17];
if(typeof data126 !== "string"){
const err210 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants/" + key22.replace(/~/g, "~0").replace(/\//g, "~1")+"/args/" + i17,schemaPath:"#/properties/sources/additionalProperties/properties/variants/additionalProperties/properties/args/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.properties.args.items.type,parentSchema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.properties.args.items,data:data126};
if(vErrors === null){
vErrors = [err210];
}
else {
vErrors.push(err210);
}
errors++;
}
}
}
else {
const err211 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants/" + key22.replace(/~/g, "~0").replace(/\//g, "~1")+"/args",schemaPath:"#/properties/sources/additionalProperties/properties/variants/additionalProperties/properties/args/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.properties.args.type,parentSchema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.properties.args,data:data125};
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
const err212 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants/" + key22.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/sources/additionalProperties/properties/variants/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties.type,parentSchema:schema11.properties.sources.additionalProperties.properties.variants.additionalProperties,data:data122};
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
const err213 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants",schemaPath:"#/properties/sources/additionalProperties/properties/variants/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.sources.additionalProperties.properties.variants.type,parentSchema:schema11.properties.sources.additionalProperties.properties.variants,data:data121};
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
const err214 = {instancePath:instancePath+"/sources/" + key17.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/sources/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.sources.additionalProperties.type,parentSchema:schema11.properties.sources.additionalProperties,data:data96};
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
const err215 = {instancePath:instancePath+"/sources",schemaPath:"#/properties/sources/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.sources.type,parentSchema:schema11.properties.sources,data:data95};
if(vErrors === null){
vErrors = [err215];
}
else {
vErrors.push(err215);
}
errors++;
}
}
if(data.include !== undefined){
let data127 = data.include;
if(Array.isArray(data127)){
const len18 = data127.length;
for(let i18=0; i18<len18; i18++){
let data128 = data127[i18];
if(typeof data128 === "string"){
if(func3(data128) < 1){
const err216 = {instancePath:instancePath+"/include/" + i18,schemaPath:"#/properties/include/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.include.items,data:data128};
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
const err217 = {instancePath:instancePath+"/include/" + i18,schemaPath:"#/properties/include/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.include.items.type,parentSchema:schema11.properties.include.items,data:data128};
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
const err218 = {instancePath:instancePath+"/include",schemaPath:"#/properties/include/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.include.type,parentSchema:schema11.properties.include,data:data127};
if(vErrors === null){
vErrors = [err218];
}
else {
vErrors.push(err218);
}
errors++;
}
}
if(data.config !== undefined){
let data129 = data.config;
if(data129 && typeof data129 == "object" && !Array.isArray(data129)){
for(const key25 in data129){
let data130 = data129[key25];
if(data130 && typeof data130 == "object" && !Array.isArray(data130)){
for(const key26 in data130){
if(!(func2.call(schema11.properties.config.additionalProperties.properties, key26))){
const err219 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/config/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key26},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.config.additionalProperties,data:data130};
if(vErrors === null){
vErrors = [err219];
}
else {
vErrors.push(err219);
}
errors++;
}
}
if(data130.description !== undefined){
let data131 = data130.description;
if(typeof data131 !== "string"){
const err220 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/config/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.config.additionalProperties.properties.description.type,parentSchema:schema11.properties.config.additionalProperties.properties.description,data:data131};
if(vErrors === null){
vErrors = [err220];
}
else {
vErrors.push(err220);
}
errors++;
}
}
if(data130.type !== undefined){
let data132 = data130.type;
if(!((((data132 === "string") || (data132 === "path")) || (data132 === "integer")) || (data132 === "boolean"))){
const err221 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/type",schemaPath:"#/properties/config/additionalProperties/properties/type/enum",keyword:"enum",params:{allowedValues: schema11.properties.config.additionalProperties.properties.type.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.config.additionalProperties.properties.type.enum,parentSchema:schema11.properties.config.additionalProperties.properties.type,data:data132};
if(vErrors === null){
vErrors = [err221];
}
else {
vErrors.push(err221);
}
errors++;
}
}
if(data130.list !== undefined){
let data133 = data130.list;
if(typeof data133 !== "boolean"){
const err222 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/list",schemaPath:"#/properties/config/additionalProperties/properties/list/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.config.additionalProperties.properties.list.type,parentSchema:schema11.properties.config.additionalProperties.properties.list,data:data133};
if(vErrors === null){
vErrors = [err222];
}
else {
vErrors.push(err222);
}
errors++;
}
}
if(data130.argument !== undefined){
let data134 = data130.argument;
if(typeof data134 !== "boolean"){
const err223 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/argument",schemaPath:"#/properties/config/additionalProperties/properties/argument/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.config.additionalProperties.properties.argument.type,parentSchema:schema11.properties.config.additionalProperties.properties.argument,data:data134};
if(vErrors === null){
vErrors = [err223];
}
else {
vErrors.push(err223);
}
errors++;
}
}
if(data130.default !== undefined){
let data135 = data130.default;
if((((typeof data135 !== "string") && (!((typeof data135 == "number") && (!(data135 % 1) && !isNaN(data135))))) && (typeof data135 !== "boolean")) && (!(Array.isArray(data135)))){
const err224 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/default",schemaPath:"#/properties/config/additionalProperties/properties/default/type",keyword:"type",params:{type: schema11.properties.config.additionalProperties.properties.default.type},message:"must be string,integer,boolean,array",schema:schema11.properties.config.additionalProperties.properties.default.type,parentSchema:schema11.properties.config.additionalProperties.properties.default,data:data135};
if(vErrors === null){
vErrors = [err224];
}
else {
vErrors.push(err224);
}
errors++;
}
if(Array.isArray(data135)){
const len19 = data135.length;
for(let i19=0; i19<len19; i19++){
let data136 = data135[i19];
if(((typeof data136 !== "string") && (!((typeof data136 == "number") && (!(data136 % 1) && !isNaN(data136))))) && (typeof data136 !== "boolean")){
const err225 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/default/" + i19,schemaPath:"#/properties/config/additionalProperties/properties/default/items/type",keyword:"type",params:{type: schema11.properties.config.additionalProperties.properties.default.items.type},message:"must be string,integer,boolean",schema:schema11.properties.config.additionalProperties.properties.default.items.type,parentSchema:schema11.properties.config.additionalProperties.properties.default.items,data:data136};
if(vErrors === null){
vErrors = [err225];
}
else {
vErrors.push(err225);
}
errors++;
}
}
}
}
if(data130.enum !== undefined){
let data137 = data130.enum;
if(Array.isArray(data137)){
if(data137.length < 1){
const err226 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/enum",schemaPath:"#/properties/config/additionalProperties/properties/enum/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.config.additionalProperties.properties.enum,data:data137};
if(vErrors === null){
vErrors = [err226];
}
else {
vErrors.push(err226);
}
errors++;
}
const len20 = data137.length;
for(let i20=0; i20<len20; i20++){
let data138 = data137[i20];
if(((typeof data138 !== "string") && (!((typeof data138 == "number") && (!(data138 % 1) && !isNaN(data138))))) && (typeof data138 !== "boolean")){
const err227 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/enum/" + i20,schemaPath:"#/properties/config/additionalProperties/properties/enum/items/type",keyword:"type",params:{type: schema11.properties.config.additionalProperties.properties.enum.items.type},message:"must be string,integer,boolean",schema:schema11.properties.config.additionalProperties.properties.enum.items.type,parentSchema:schema11.properties.config.additionalProperties.properties.enum.items,data:data138};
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
const err228 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/enum",schemaPath:"#/properties/config/additionalProperties/properties/enum/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.config.additionalProperties.properties.enum.type,parentSchema:schema11.properties.config.additionalProperties.properties.enum,data:data137};
if(vErrors === null){
vErrors = [err228];
}
else {
vErrors.push(err228);
}
errors++;
}
}
if(data130.required !== undefined){
let data139 = data130.required;
if(typeof data139 !== "boolean"){
const err229 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/required",schemaPath:"#/properties/config/additionalProperties/properties/required/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.config.additionalProperties.properties.required.type,parentSchema:schema11.properties.config.additionalProperties.properties.required,data:data139};
if(vErrors === null){
vErrors = [err229];
}
else {
vErrors.push(err229);
}
errors++;
}
}
if(data130.secret !== undefined){
let data140 = data130.secret;
if(typeof data140 !== "boolean"){
const err230 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/secret",schemaPath:"#/properties/config/additionalProperties/properties/secret/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.config.additionalProperties.properties.secret.type,parentSchema:schema11.properties.config.additionalProperties.properties.secret,data:data140};
if(vErrors === null){
vErrors = [err230];
}
else {
vErrors.push(err230);
}
errors++;
}
}
if(data130.test !== undefined){
let data141 = data130.test;
if((((typeof data141 !== "string") && (!((typeof data141 == "number") && (!(data141 % 1) && !isNaN(data141))))) && (typeof data141 !== "boolean")) && (!(Array.isArray(data141)))){
const err231 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/test",schemaPath:"#/properties/config/additionalProperties/properties/test/type",keyword:"type",params:{type: schema11.properties.config.additionalProperties.properties.test.type},message:"must be string,integer,boolean,array",schema:schema11.properties.config.additionalProperties.properties.test.type,parentSchema:schema11.properties.config.additionalProperties.properties.test,data:data141};
if(vErrors === null){
vErrors = [err231];
}
else {
vErrors.push(err231);
}
errors++;
}
if(Array.isArray(data141)){
const len21 = data141.length;
for(let i21=0; i21<len21; i21++){
let data142 = data141[i21];
if(((typeof data142 !== "string") && (!((typeof data142 == "number") && (!(data142 % 1) && !isNaN(data142))))) && (typeof data142 !== "boolean")){
const err232 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/test/" + i21,schemaPath:"#/properties/config/additionalProperties/properties/test/items/type",keyword:"type",params:{type: schema11.properties.config.additionalProperties.properties.test.items.type},message:"must be string,integer,boolean",schema:schema11.properties.config.additionalProperties.properties.test.items.type,parentSchema:schema11.properties.config.additionalProperties.properties.test.items,data:data142};
if(vErrors === null){
vErrors = [err232];
}
else {
vErrors.push(err232);
}
errors++;
}
}
}
}
}
else {
const err233 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/config/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.config.additionalProperties.type,parentSchema:schema11.properties.config.additionalProperties,data:data130};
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
else {
const err234 = {instancePath:instancePath+"/config",schemaPath:"#/properties/config/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.config.type,parentSchema:schema11.properties.config,data:data129};
if(vErrors === null){
vErrors = [err234];
}
else {
vErrors.push(err234);
}
errors++;
}
}
if(data.apis !== undefined){
let data143 = data.apis;
if(data143 && typeof data143 == "object" && !Array.isArray(data143)){
for(const key27 in data143){
let data144 = data143[key27];
if(data144 && typeof data144 == "object" && !Array.isArray(data144)){
if(data144.url === undefined){
const err235 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/apis/additionalProperties/required",keyword:"required",params:{missingProperty: "url"},message:"must have required property '"+"url"+"'",schema:schema11.properties.apis.additionalProperties.required,parentSchema:schema11.properties.apis.additionalProperties,data:data144};
if(vErrors === null){
vErrors = [err235];
}
else {
vErrors.push(err235);
}
errors++;
}
for(const key28 in data144){
if(!(((((((key28 === "spec") || (key28 === "url")) || (key28 === "headers")) || (key28 === "query")) || (key28 === "auth")) || (key28 === "retries")) || (key28 === "max_response_tokens"))){
const err236 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/apis/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key28},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.apis.additionalProperties,data:data144};
if(vErrors === null){
vErrors = [err236];
}
else {
vErrors.push(err236);
}
errors++;
}
}
if(data144.spec !== undefined){
let data145 = data144.spec;
if(typeof data145 === "string"){
if(func3(data145) < 1){
const err237 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/spec",schemaPath:"#/properties/apis/additionalProperties/properties/spec/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.spec,data:data145};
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
const err238 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/spec",schemaPath:"#/properties/apis/additionalProperties/properties/spec/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.spec.type,parentSchema:schema11.properties.apis.additionalProperties.properties.spec,data:data145};
if(vErrors === null){
vErrors = [err238];
}
else {
vErrors.push(err238);
}
errors++;
}
}
if(data144.url !== undefined){
let data146 = data144.url;
if(typeof data146 === "string"){
if(func3(data146) < 1){
const err239 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/url",schemaPath:"#/properties/apis/additionalProperties/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.url,data:data146};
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
const err240 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/url",schemaPath:"#/properties/apis/additionalProperties/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.url.type,parentSchema:schema11.properties.apis.additionalProperties.properties.url,data:data146};
if(vErrors === null){
vErrors = [err240];
}
else {
vErrors.push(err240);
}
errors++;
}
}
if(data144.headers !== undefined){
let data147 = data144.headers;
if(data147 && typeof data147 == "object" && !Array.isArray(data147)){
for(const key29 in data147){
let data148 = data147[key29];
if(typeof data148 !== "string"){
const err241 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers/" + key29.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/apis/additionalProperties/properties/headers/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.headers.additionalProperties.type,parentSchema:schema11.properties.apis.additionalProperties.properties.headers.additionalProperties,data:data148};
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
const err242 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers",schemaPath:"#/properties/apis/additionalProperties/properties/headers/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.apis.additionalProperties.properties.headers.type,parentSchema:schema11.properties.apis.additionalProperties.properties.headers,data:data147};
if(vErrors === null){
vErrors = [err242];
}
else {
vErrors.push(err242);
}
errors++;
}
}
if(data144.query !== undefined){
let data149 = data144.query;
if(data149 && typeof data149 == "object" && !Array.isArray(data149)){
for(const key30 in data149){
let data150 = data149[key30];
if(((typeof data150 !== "string") && (!(typeof data150 == "number"))) && (typeof data150 !== "boolean")){
const err243 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/query/" + key30.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/apis/additionalProperties/properties/query/additionalProperties/type",keyword:"type",params:{type: schema11.properties.apis.additionalProperties.properties.query.additionalProperties.type},message:"must be string,number,boolean",schema:schema11.properties.apis.additionalProperties.properties.query.additionalProperties.type,parentSchema:schema11.properties.apis.additionalProperties.properties.query.additionalProperties,data:data150};
if(vErrors === null){
vErrors = [err243];
}
else {
vErrors.push(err243);
}
errors++;
}
}
}
else {
const err244 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/query",schemaPath:"#/properties/apis/additionalProperties/properties/query/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.apis.additionalProperties.properties.query.type,parentSchema:schema11.properties.apis.additionalProperties.properties.query,data:data149};
if(vErrors === null){
vErrors = [err244];
}
else {
vErrors.push(err244);
}
errors++;
}
}
if(data144.auth !== undefined){
let data151 = data144.auth;
if(data151 && typeof data151 == "object" && !Array.isArray(data151)){
for(const key31 in data151){
if(!(func2.call(schema11.properties.apis.additionalProperties.properties.auth.properties, key31))){
const err245 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth",schemaPath:"#/properties/apis/additionalProperties/properties/auth/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key31},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.apis.additionalProperties.properties.auth,data:data151};
if(vErrors === null){
vErrors = [err245];
}
else {
vErrors.push(err245);
}
errors++;
}
}
if(data151.bearer !== undefined){
let data152 = data151.bearer;
if(typeof data152 === "string"){
if(func3(data152) < 1){
const err246 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/bearer",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/bearer/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.bearer,data:data152};
if(vErrors === null){
vErrors = [err246];
}
else {
vErrors.push(err246);
}
errors++;
}
}
else {
const err247 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/bearer",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/bearer/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.bearer.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.bearer,data:data152};
if(vErrors === null){
vErrors = [err247];
}
else {
vErrors.push(err247);
}
errors++;
}
}
if(data151.user !== undefined){
let data153 = data151.user;
if(typeof data153 !== "string"){
const err248 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/user",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/user/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.user.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.user,data:data153};
if(vErrors === null){
vErrors = [err248];
}
else {
vErrors.push(err248);
}
errors++;
}
}
if(data151.password !== undefined){
let data154 = data151.password;
if(typeof data154 !== "string"){
const err249 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/password",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/password/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.password.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.password,data:data154};
if(vErrors === null){
vErrors = [err249];
}
else {
vErrors.push(err249);
}
errors++;
}
}
if(data151.token_url !== undefined){
let data155 = data151.token_url;
if(typeof data155 === "string"){
if(func3(data155) < 1){
const err250 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/token_url",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/token_url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.token_url,data:data155};
if(vErrors === null){
vErrors = [err250];
}
else {
vErrors.push(err250);
}
errors++;
}
}
else {
const err251 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/token_url",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/token_url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.token_url.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.token_url,data:data155};
if(vErrors === null){
vErrors = [err251];
}
else {
vErrors.push(err251);
}
errors++;
}
}
if(data151.client_id !== undefined){
let data156 = data151.client_id;
if(typeof data156 === "string"){
if(func3(data156) < 1){
const err252 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_id",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/client_id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.client_id,data:data156};
if(vErrors === null){
vErrors = [err252];
}
else {
vErrors.push(err252);
}
errors++;
}
}
else {
const err253 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_id",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/client_id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.client_id.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.client_id,data:data156};
if(vErrors === null){
vErrors = [err253];
}
else {
vErrors.push(err253);
}
errors++;
}
}
if(data151.client_secret !== undefined){
let data157 = data151.client_secret;
if(typeof data157 === "string"){
if(func3(data157) < 1){
const err254 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_secret",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/client_secret/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.client_secret,data:data157};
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
const err255 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_secret",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/client_secret/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.client_secret.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.client_secret,data:data157};
if(vErrors === null){
vErrors = [err255];
}
else {
vErrors.push(err255);
}
errors++;
}
}
if(data151.scopes !== undefined){
let data158 = data151.scopes;
if(Array.isArray(data158)){
const len22 = data158.length;
for(let i22=0; i22<len22; i22++){
let data159 = data158[i22];
if(typeof data159 === "string"){
if(func3(data159) < 1){
const err256 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes/" + i22,schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.scopes.items,data:data159};
if(vErrors === null){
vErrors = [err256];
}
else {
vErrors.push(err256);
}
errors++;
}
}
else {
const err257 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes/" + i22,schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.scopes.items.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.scopes.items,data:data159};
if(vErrors === null){
vErrors = [err257];
}
else {
vErrors.push(err257);
}
errors++;
}
}
}
else {
const err258 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.scopes.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.scopes,data:data158};
if(vErrors === null){
vErrors = [err258];
}
else {
vErrors.push(err258);
}
errors++;
}
}
if(data151.audience !== undefined){
let data160 = data151.audience;
if(typeof data160 === "string"){
if(func3(data160) < 1){
const err259 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/audience",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/audience/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.audience,data:data160};
if(vErrors === null){
vErrors = [err259];
}
else {
vErrors.push(err259);
}
errors++;
}
}
else {
const err260 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/audience",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/audience/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.audience.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.audience,data:data160};
if(vErrors === null){
vErrors = [err260];
}
else {
vErrors.push(err260);
}
errors++;
}
}
if(data151.resource !== undefined){
let data161 = data151.resource;
if(typeof data161 !== "string"){
const err261 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/resource",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/resource/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.resource.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.resource,data:data161};
if(vErrors === null){
vErrors = [err261];
}
else {
vErrors.push(err261);
}
errors++;
}
}
if(data151.as_caller !== undefined){
let data162 = data151.as_caller;
if(typeof data162 !== "boolean"){
const err262 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/as_caller",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/as_caller/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.as_caller.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.as_caller,data:data162};
if(vErrors === null){
vErrors = [err262];
}
else {
vErrors.push(err262);
}
errors++;
}
}
if(data151.handler !== undefined){
let data163 = data151.handler;
if(typeof data163 === "string"){
if(func3(data163) < 1){
const err263 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/handler",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/handler/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.handler,data:data163};
if(vErrors === null){
vErrors = [err263];
}
else {
vErrors.push(err263);
}
errors++;
}
}
else {
const err264 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/handler",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/handler/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.handler.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.handler,data:data163};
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
else {
const err265 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth",schemaPath:"#/properties/apis/additionalProperties/properties/auth/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.apis.additionalProperties.properties.auth.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth,data:data151};
if(vErrors === null){
vErrors = [err265];
}
else {
vErrors.push(err265);
}
errors++;
}
}
if(data144.retries !== undefined){
let data164 = data144.retries;
if(!((typeof data164 == "number") && (!(data164 % 1) && !isNaN(data164)))){
const err266 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/retries",schemaPath:"#/properties/apis/additionalProperties/properties/retries/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.apis.additionalProperties.properties.retries.type,parentSchema:schema11.properties.apis.additionalProperties.properties.retries,data:data164};
if(vErrors === null){
vErrors = [err266];
}
else {
vErrors.push(err266);
}
errors++;
}
if(typeof data164 == "number"){
if(data164 > 100 || isNaN(data164)){
const err267 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/retries",schemaPath:"#/properties/apis/additionalProperties/properties/retries/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},message:"must be <= 100",schema:100,parentSchema:schema11.properties.apis.additionalProperties.properties.retries,data:data164};
if(vErrors === null){
vErrors = [err267];
}
else {
vErrors.push(err267);
}
errors++;
}
if(data164 < 0 || isNaN(data164)){
const err268 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/retries",schemaPath:"#/properties/apis/additionalProperties/properties/retries/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema11.properties.apis.additionalProperties.properties.retries,data:data164};
if(vErrors === null){
vErrors = [err268];
}
else {
vErrors.push(err268);
}
errors++;
}
}
}
if(data144.max_response_tokens !== undefined){
let data165 = data144.max_response_tokens;
if(!((typeof data165 == "number") && (!(data165 % 1) && !isNaN(data165)))){
const err269 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/properties/apis/additionalProperties/properties/max_response_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.apis.additionalProperties.properties.max_response_tokens.type,parentSchema:schema11.properties.apis.additionalProperties.properties.max_response_tokens,data:data165};
if(vErrors === null){
vErrors = [err269];
}
else {
vErrors.push(err269);
}
errors++;
}
if(typeof data165 == "number"){
if(data165 > 2147483647 || isNaN(data165)){
const err270 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/properties/apis/additionalProperties/properties/max_response_tokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.apis.additionalProperties.properties.max_response_tokens,data:data165};
if(vErrors === null){
vErrors = [err270];
}
else {
vErrors.push(err270);
}
errors++;
}
if(data165 < 1 || isNaN(data165)){
const err271 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/properties/apis/additionalProperties/properties/max_response_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.max_response_tokens,data:data165};
if(vErrors === null){
vErrors = [err271];
}
else {
vErrors.push(err271);
}
errors++;
}
}
}
}
else {
const err272 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/apis/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.apis.additionalProperties.type,parentSchema:schema11.properties.apis.additionalProperties,data:data144};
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
else {
const err273 = {instancePath:instancePath+"/apis",schemaPath:"#/properties/apis/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.apis.type,parentSchema:schema11.properties.apis,data:data143};
if(vErrors === null){
vErrors = [err273];
}
else {
vErrors.push(err273);
}
errors++;
}
}
if(data.tool !== undefined){
let data166 = data.tool;
if(Array.isArray(data166)){
const len23 = data166.length;
for(let i23=0; i23<len23; i23++){
let data167 = data166[i23];
if(data167 && typeof data167 == "object" && !Array.isArray(data167)){
if(data167.name === undefined){
const err274 = {instancePath:instancePath+"/tool/" + i23,schemaPath:"#/properties/tool/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'",schema:schema11.properties.tool.items.required,parentSchema:schema11.properties.tool.items,data:data167};
if(vErrors === null){
vErrors = [err274];
}
else {
vErrors.push(err274);
}
errors++;
}
if(data167.name !== undefined){
let data168 = data167.name;
if(typeof data168 !== "string"){
const err275 = {instancePath:instancePath+"/tool/" + i23+"/name",schemaPath:"#/properties/tool/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.name.type,parentSchema:schema11.properties.tool.items.properties.name,data:data168};
if(vErrors === null){
vErrors = [err275];
}
else {
vErrors.push(err275);
}
errors++;
}
}
if(data167.title !== undefined){
let data169 = data167.title;
if(typeof data169 !== "string"){
const err276 = {instancePath:instancePath+"/tool/" + i23+"/title",schemaPath:"#/properties/tool/items/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.title.type,parentSchema:schema11.properties.tool.items.properties.title,data:data169};
if(vErrors === null){
vErrors = [err276];
}
else {
vErrors.push(err276);
}
errors++;
}
}
if(data167.description !== undefined){
let data170 = data167.description;
if(typeof data170 !== "string"){
const err277 = {instancePath:instancePath+"/tool/" + i23+"/description",schemaPath:"#/properties/tool/items/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.description.type,parentSchema:schema11.properties.tool.items.properties.description,data:data170};
if(vErrors === null){
vErrors = [err277];
}
else {
vErrors.push(err277);
}
errors++;
}
}
if(data167.category !== undefined){
let data171 = data167.category;
if(typeof data171 === "string"){
if(func3(data171) < 1){
const err278 = {instancePath:instancePath+"/tool/" + i23+"/category",schemaPath:"#/properties/tool/items/properties/category/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.category,data:data171};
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
const err279 = {instancePath:instancePath+"/tool/" + i23+"/category",schemaPath:"#/properties/tool/items/properties/category/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.category.type,parentSchema:schema11.properties.tool.items.properties.category,data:data171};
if(vErrors === null){
vErrors = [err279];
}
else {
vErrors.push(err279);
}
errors++;
}
}
if(data167.namespace !== undefined){
let data172 = data167.namespace;
if(typeof data172 === "string"){
if(func3(data172) < 1){
const err280 = {instancePath:instancePath+"/tool/" + i23+"/namespace",schemaPath:"#/properties/tool/items/properties/namespace/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.namespace,data:data172};
if(vErrors === null){
vErrors = [err280];
}
else {
vErrors.push(err280);
}
errors++;
}
}
else {
const err281 = {instancePath:instancePath+"/tool/" + i23+"/namespace",schemaPath:"#/properties/tool/items/properties/namespace/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.namespace.type,parentSchema:schema11.properties.tool.items.properties.namespace,data:data172};
if(vErrors === null){
vErrors = [err281];
}
else {
vErrors.push(err281);
}
errors++;
}
}
if(data167.tier !== undefined){
let data173 = data167.tier;
if(typeof data173 === "string"){
if(func3(data173) < 1){
const err282 = {instancePath:instancePath+"/tool/" + i23+"/tier",schemaPath:"#/properties/tool/items/properties/tier/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.tier,data:data173};
if(vErrors === null){
vErrors = [err282];
}
else {
vErrors.push(err282);
}
errors++;
}
}
else {
const err283 = {instancePath:instancePath+"/tool/" + i23+"/tier",schemaPath:"#/properties/tool/items/properties/tier/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.tier.type,parentSchema:schema11.properties.tool.items.properties.tier,data:data173};
if(vErrors === null){
vErrors = [err283];
}
else {
vErrors.push(err283);
}
errors++;
}
}
if(data167.input_schema !== undefined){
let data174 = data167.input_schema;
if((!(data174 && typeof data174 == "object" && !Array.isArray(data174))) && (typeof data174 !== "string")){
const err284 = {instancePath:instancePath+"/tool/" + i23+"/input_schema",schemaPath:"#/properties/tool/items/properties/input_schema/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.input_schema.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.input_schema.type,parentSchema:schema11.properties.tool.items.properties.input_schema,data:data174};
if(vErrors === null){
vErrors = [err284];
}
else {
vErrors.push(err284);
}
errors++;
}
}
if(data167.output_schema !== undefined){
let data175 = data167.output_schema;
if((!(data175 && typeof data175 == "object" && !Array.isArray(data175))) && (typeof data175 !== "string")){
const err285 = {instancePath:instancePath+"/tool/" + i23+"/output_schema",schemaPath:"#/properties/tool/items/properties/output_schema/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.output_schema.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.output_schema.type,parentSchema:schema11.properties.tool.items.properties.output_schema,data:data175};
if(vErrors === null){
vErrors = [err285];
}
else {
vErrors.push(err285);
}
errors++;
}
}
if(data167.strict !== undefined){
let data176 = data167.strict;
if(typeof data176 !== "boolean"){
const err286 = {instancePath:instancePath+"/tool/" + i23+"/strict",schemaPath:"#/properties/tool/items/properties/strict/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.strict.type,parentSchema:schema11.properties.tool.items.properties.strict,data:data176};
if(vErrors === null){
vErrors = [err286];
}
else {
vErrors.push(err286);
}
errors++;
}
}
if(data167.annotations !== undefined){
let data177 = data167.annotations;
if((!(data177 && typeof data177 == "object" && !Array.isArray(data177))) && (typeof data177 !== "string")){
const err287 = {instancePath:instancePath+"/tool/" + i23+"/annotations",schemaPath:"#/properties/tool/items/properties/annotations/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.annotations.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.annotations.type,parentSchema:schema11.properties.tool.items.properties.annotations,data:data177};
if(vErrors === null){
vErrors = [err287];
}
else {
vErrors.push(err287);
}
errors++;
}
if(data177 && typeof data177 == "object" && !Array.isArray(data177)){
for(const key32 in data177){
if(!(((((key32 === "read_only") || (key32 === "destructive")) || (key32 === "idempotent")) || (key32 === "open_world")) || (key32 === "title"))){
const err288 = {instancePath:instancePath+"/tool/" + i23+"/annotations",schemaPath:"#/properties/tool/items/properties/annotations/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key32},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.tool.items.properties.annotations,data:data177};
if(vErrors === null){
vErrors = [err288];
}
else {
vErrors.push(err288);
}
errors++;
}
}
if(data177.read_only !== undefined){
let data178 = data177.read_only;
if(typeof data178 !== "boolean"){
const err289 = {instancePath:instancePath+"/tool/" + i23+"/annotations/read_only",schemaPath:"#/properties/tool/items/properties/annotations/properties/read_only/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.annotations.properties.read_only.type,parentSchema:schema11.properties.tool.items.properties.annotations.properties.read_only,data:data178};
if(vErrors === null){
vErrors = [err289];
}
else {
vErrors.push(err289);
}
errors++;
}
}
if(data177.destructive !== undefined){
let data179 = data177.destructive;
if(typeof data179 !== "boolean"){
const err290 = {instancePath:instancePath+"/tool/" + i23+"/annotations/destructive",schemaPath:"#/properties/tool/items/properties/annotations/properties/destructive/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.annotations.properties.destructive.type,parentSchema:schema11.properties.tool.items.properties.annotations.properties.destructive,data:data179};
if(vErrors === null){
vErrors = [err290];
}
else {
vErrors.push(err290);
}
errors++;
}
}
if(data177.idempotent !== undefined){
let data180 = data177.idempotent;
if(typeof data180 !== "boolean"){
const err291 = {instancePath:instancePath+"/tool/" + i23+"/annotations/idempotent",schemaPath:"#/properties/tool/items/properties/annotations/properties/idempotent/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.annotations.properties.idempotent.type,parentSchema:schema11.properties.tool.items.properties.annotations.properties.idempotent,data:data180};
if(vErrors === null){
vErrors = [err291];
}
else {
vErrors.push(err291);
}
errors++;
}
}
if(data177.open_world !== undefined){
let data181 = data177.open_world;
if(typeof data181 !== "boolean"){
const err292 = {instancePath:instancePath+"/tool/" + i23+"/annotations/open_world",schemaPath:"#/properties/tool/items/properties/annotations/properties/open_world/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.annotations.properties.open_world.type,parentSchema:schema11.properties.tool.items.properties.annotations.properties.open_world,data:data181};
if(vErrors === null){
vErrors = [err292];
}
else {
vErrors.push(err292);
}
errors++;
}
}
if(data177.title !== undefined){
let data182 = data177.title;
if(typeof data182 !== "string"){
const err293 = {instancePath:instancePath+"/tool/" + i23+"/annotations/title",schemaPath:"#/properties/tool/items/properties/annotations/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.annotations.properties.title.type,parentSchema:schema11.properties.tool.items.properties.annotations.properties.title,data:data182};
if(vErrors === null){
vErrors = [err293];
}
else {
vErrors.push(err293);
}
errors++;
}
}
}
}
if(data167.icons !== undefined){
let data183 = data167.icons;
if(Array.isArray(data183)){
const len24 = data183.length;
for(let i24=0; i24<len24; i24++){
let data184 = data183[i24];
if(data184 && typeof data184 == "object" && !Array.isArray(data184)){
if(data184.src === undefined){
const err294 = {instancePath:instancePath+"/tool/" + i23+"/icons/" + i24,schemaPath:"#/properties/tool/items/properties/icons/items/required",keyword:"required",params:{missingProperty: "src"},message:"must have required property '"+"src"+"'",schema:schema11.properties.tool.items.properties.icons.items.required,parentSchema:schema11.properties.tool.items.properties.icons.items,data:data184};
if(vErrors === null){
vErrors = [err294];
}
else {
vErrors.push(err294);
}
errors++;
}
if(data184.src !== undefined){
let data185 = data184.src;
if(typeof data185 !== "string"){
const err295 = {instancePath:instancePath+"/tool/" + i23+"/icons/" + i24+"/src",schemaPath:"#/properties/tool/items/properties/icons/items/properties/src/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.icons.items.properties.src.type,parentSchema:schema11.properties.tool.items.properties.icons.items.properties.src,data:data185};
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
else {
const err296 = {instancePath:instancePath+"/tool/" + i23+"/icons/" + i24,schemaPath:"#/properties/tool/items/properties/icons/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.icons.items.type,parentSchema:schema11.properties.tool.items.properties.icons.items,data:data184};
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
const err297 = {instancePath:instancePath+"/tool/" + i23+"/icons",schemaPath:"#/properties/tool/items/properties/icons/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.icons.type,parentSchema:schema11.properties.tool.items.properties.icons,data:data183};
if(vErrors === null){
vErrors = [err297];
}
else {
vErrors.push(err297);
}
errors++;
}
}
if(data167.meta !== undefined){
let data186 = data167.meta;
if((!(data186 && typeof data186 == "object" && !Array.isArray(data186))) && (typeof data186 !== "string")){
const err298 = {instancePath:instancePath+"/tool/" + i23+"/meta",schemaPath:"#/properties/tool/items/properties/meta/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.meta.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.meta.type,parentSchema:schema11.properties.tool.items.properties.meta,data:data186};
if(vErrors === null){
vErrors = [err298];
}
else {
vErrors.push(err298);
}
errors++;
}
}
if(data167.extra !== undefined){
let data187 = data167.extra;
if((!(data187 && typeof data187 == "object" && !Array.isArray(data187))) && (typeof data187 !== "string")){
const err299 = {instancePath:instancePath+"/tool/" + i23+"/extra",schemaPath:"#/properties/tool/items/properties/extra/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.extra.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.extra.type,parentSchema:schema11.properties.tool.items.properties.extra,data:data187};
if(vErrors === null){
vErrors = [err299];
}
else {
vErrors.push(err299);
}
errors++;
}
}
if(data167.search_hint !== undefined){
let data188 = data167.search_hint;
if(typeof data188 !== "string"){
const err300 = {instancePath:instancePath+"/tool/" + i23+"/search_hint",schemaPath:"#/properties/tool/items/properties/search_hint/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.search_hint.type,parentSchema:schema11.properties.tool.items.properties.search_hint,data:data188};
if(vErrors === null){
vErrors = [err300];
}
else {
vErrors.push(err300);
}
errors++;
}
}
if(data167.always_load !== undefined){
let data189 = data167.always_load;
if(typeof data189 !== "boolean"){
const err301 = {instancePath:instancePath+"/tool/" + i23+"/always_load",schemaPath:"#/properties/tool/items/properties/always_load/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.always_load.type,parentSchema:schema11.properties.tool.items.properties.always_load,data:data189};
if(vErrors === null){
vErrors = [err301];
}
else {
vErrors.push(err301);
}
errors++;
}
}
if(data167.presets !== undefined){
let data190 = data167.presets;
if(Array.isArray(data190)){
const len25 = data190.length;
for(let i25=0; i25<len25; i25++){
let data191 = data190[i25];
if(typeof data191 === "string"){
if(func3(data191) < 1){
const err302 = {instancePath:instancePath+"/tool/" + i23+"/presets/" + i25,schemaPath:"#/properties/tool/items/properties/presets/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.presets.items,data:data191};
if(vErrors === null){
vErrors = [err302];
}
else {
vErrors.push(err302);
}
errors++;
}
}
else {
const err303 = {instancePath:instancePath+"/tool/" + i23+"/presets/" + i25,schemaPath:"#/properties/tool/items/properties/presets/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.presets.items.type,parentSchema:schema11.properties.tool.items.properties.presets.items,data:data191};
if(vErrors === null){
vErrors = [err303];
}
else {
vErrors.push(err303);
}
errors++;
}
}
}
else {
const err304 = {instancePath:instancePath+"/tool/" + i23+"/presets",schemaPath:"#/properties/tool/items/properties/presets/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.presets.type,parentSchema:schema11.properties.tool.items.properties.presets,data:data190};
if(vErrors === null){
vErrors = [err304];
}
else {
vErrors.push(err304);
}
errors++;
}
}
if(data167.preset_tags !== undefined){
let data192 = data167.preset_tags;
if(Array.isArray(data192)){
const len26 = data192.length;
for(let i26=0; i26<len26; i26++){
let data193 = data192[i26];
if(typeof data193 === "string"){
if(func3(data193) < 1){
const err305 = {instancePath:instancePath+"/tool/" + i23+"/preset_tags/" + i26,schemaPath:"#/properties/tool/items/properties/preset_tags/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.preset_tags.items,data:data193};
if(vErrors === null){
vErrors = [err305];
}
else {
vErrors.push(err305);
}
errors++;
}
}
else {
const err306 = {instancePath:instancePath+"/tool/" + i23+"/preset_tags/" + i26,schemaPath:"#/properties/tool/items/properties/preset_tags/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.preset_tags.items.type,parentSchema:schema11.properties.tool.items.properties.preset_tags.items,data:data193};
if(vErrors === null){
vErrors = [err306];
}
else {
vErrors.push(err306);
}
errors++;
}
}
}
else {
const err307 = {instancePath:instancePath+"/tool/" + i23+"/preset_tags",schemaPath:"#/properties/tool/items/properties/preset_tags/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.preset_tags.type,parentSchema:schema11.properties.tool.items.properties.preset_tags,data:data192};
if(vErrors === null){
vErrors = [err307];
}
else {
vErrors.push(err307);
}
errors++;
}
}
if(data167.profiles !== undefined){
let data194 = data167.profiles;
if(Array.isArray(data194)){
const len27 = data194.length;
for(let i27=0; i27<len27; i27++){
let data195 = data194[i27];
if(typeof data195 === "string"){
if(func3(data195) < 1){
const err308 = {instancePath:instancePath+"/tool/" + i23+"/profiles/" + i27,schemaPath:"#/properties/tool/items/properties/profiles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.profiles.items,data:data195};
if(vErrors === null){
vErrors = [err308];
}
else {
vErrors.push(err308);
}
errors++;
}
}
else {
const err309 = {instancePath:instancePath+"/tool/" + i23+"/profiles/" + i27,schemaPath:"#/properties/tool/items/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.profiles.items.type,parentSchema:schema11.properties.tool.items.properties.profiles.items,data:data195};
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
const err310 = {instancePath:instancePath+"/tool/" + i23+"/profiles",schemaPath:"#/properties/tool/items/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.profiles.type,parentSchema:schema11.properties.tool.items.properties.profiles,data:data194};
if(vErrors === null){
vErrors = [err310];
}
else {
vErrors.push(err310);
}
errors++;
}
}
if(data167.feature_gate !== undefined){
let data196 = data167.feature_gate;
if(typeof data196 === "string"){
if(func3(data196) < 1){
const err311 = {instancePath:instancePath+"/tool/" + i23+"/feature_gate",schemaPath:"#/properties/tool/items/properties/feature_gate/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.feature_gate,data:data196};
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
const err312 = {instancePath:instancePath+"/tool/" + i23+"/feature_gate",schemaPath:"#/properties/tool/items/properties/feature_gate/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.feature_gate.type,parentSchema:schema11.properties.tool.items.properties.feature_gate,data:data196};
if(vErrors === null){
vErrors = [err312];
}
else {
vErrors.push(err312);
}
errors++;
}
}
if(data167.listed !== undefined){
let data197 = data167.listed;
if(typeof data197 !== "boolean"){
const err313 = {instancePath:instancePath+"/tool/" + i23+"/listed",schemaPath:"#/properties/tool/items/properties/listed/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.listed.type,parentSchema:schema11.properties.tool.items.properties.listed,data:data197};
if(vErrors === null){
vErrors = [err313];
}
else {
vErrors.push(err313);
}
errors++;
}
}
if(data167.deprecated !== undefined){
let data198 = data167.deprecated;
if((!(data198 && typeof data198 == "object" && !Array.isArray(data198))) && (typeof data198 !== "string")){
const err314 = {instancePath:instancePath+"/tool/" + i23+"/deprecated",schemaPath:"#/properties/tool/items/properties/deprecated/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.deprecated.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.deprecated.type,parentSchema:schema11.properties.tool.items.properties.deprecated,data:data198};
if(vErrors === null){
vErrors = [err314];
}
else {
vErrors.push(err314);
}
errors++;
}
if(data198 && typeof data198 == "object" && !Array.isArray(data198)){
for(const key33 in data198){
if(!((((key33 === "message") || (key33 === "since")) || (key33 === "use")) || (key33 === "remove_in"))){
const err315 = {instancePath:instancePath+"/tool/" + i23+"/deprecated",schemaPath:"#/properties/tool/items/properties/deprecated/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key33},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.tool.items.properties.deprecated,data:data198};
if(vErrors === null){
vErrors = [err315];
}
else {
vErrors.push(err315);
}
errors++;
}
}
if(data198.message !== undefined){
let data199 = data198.message;
if(typeof data199 !== "string"){
const err316 = {instancePath:instancePath+"/tool/" + i23+"/deprecated/message",schemaPath:"#/properties/tool/items/properties/deprecated/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.deprecated.properties.message.type,parentSchema:schema11.properties.tool.items.properties.deprecated.properties.message,data:data199};
if(vErrors === null){
vErrors = [err316];
}
else {
vErrors.push(err316);
}
errors++;
}
}
if(data198.since !== undefined){
let data200 = data198.since;
if(typeof data200 !== "string"){
const err317 = {instancePath:instancePath+"/tool/" + i23+"/deprecated/since",schemaPath:"#/properties/tool/items/properties/deprecated/properties/since/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.deprecated.properties.since.type,parentSchema:schema11.properties.tool.items.properties.deprecated.properties.since,data:data200};
if(vErrors === null){
vErrors = [err317];
}
else {
vErrors.push(err317);
}
errors++;
}
}
if(data198.use !== undefined){
let data201 = data198.use;
if(typeof data201 !== "string"){
const err318 = {instancePath:instancePath+"/tool/" + i23+"/deprecated/use",schemaPath:"#/properties/tool/items/properties/deprecated/properties/use/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.deprecated.properties.use.type,parentSchema:schema11.properties.tool.items.properties.deprecated.properties.use,data:data201};
if(vErrors === null){
vErrors = [err318];
}
else {
vErrors.push(err318);
}
errors++;
}
}
if(data198.remove_in !== undefined){
let data202 = data198.remove_in;
if(typeof data202 !== "string"){
const err319 = {instancePath:instancePath+"/tool/" + i23+"/deprecated/remove_in",schemaPath:"#/properties/tool/items/properties/deprecated/properties/remove_in/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.deprecated.properties.remove_in.type,parentSchema:schema11.properties.tool.items.properties.deprecated.properties.remove_in,data:data202};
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
}
if(data167.aliases !== undefined){
let data203 = data167.aliases;
if(Array.isArray(data203)){
const len28 = data203.length;
for(let i28=0; i28<len28; i28++){
let data204 = data203[i28];
if(typeof data204 === "string"){
if(func3(data204) < 1){
const err320 = {instancePath:instancePath+"/tool/" + i23+"/aliases/" + i28,schemaPath:"#/properties/tool/items/properties/aliases/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.aliases.items,data:data204};
if(vErrors === null){
vErrors = [err320];
}
else {
vErrors.push(err320);
}
errors++;
}
}
else {
const err321 = {instancePath:instancePath+"/tool/" + i23+"/aliases/" + i28,schemaPath:"#/properties/tool/items/properties/aliases/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.aliases.items.type,parentSchema:schema11.properties.tool.items.properties.aliases.items,data:data204};
if(vErrors === null){
vErrors = [err321];
}
else {
vErrors.push(err321);
}
errors++;
}
}
}
else {
const err322 = {instancePath:instancePath+"/tool/" + i23+"/aliases",schemaPath:"#/properties/tool/items/properties/aliases/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.aliases.type,parentSchema:schema11.properties.tool.items.properties.aliases,data:data203};
if(vErrors === null){
vErrors = [err322];
}
else {
vErrors.push(err322);
}
errors++;
}
}
if(data167.execution_class !== undefined){
let data205 = data167.execution_class;
if(!(((data205 === "read") || (data205 === "analyze")) || (data205 === "mutate"))){
const err323 = {instancePath:instancePath+"/tool/" + i23+"/execution_class",schemaPath:"#/properties/tool/items/properties/execution_class/enum",keyword:"enum",params:{allowedValues: schema11.properties.tool.items.properties.execution_class.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.tool.items.properties.execution_class.enum,parentSchema:schema11.properties.tool.items.properties.execution_class,data:data205};
if(vErrors === null){
vErrors = [err323];
}
else {
vErrors.push(err323);
}
errors++;
}
}
if(data167.risk !== undefined){
let data206 = data167.risk;
if(!(((data206 === "low") || (data206 === "medium")) || (data206 === "high"))){
const err324 = {instancePath:instancePath+"/tool/" + i23+"/risk",schemaPath:"#/properties/tool/items/properties/risk/enum",keyword:"enum",params:{allowedValues: schema11.properties.tool.items.properties.risk.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.tool.items.properties.risk.enum,parentSchema:schema11.properties.tool.items.properties.risk,data:data206};
if(vErrors === null){
vErrors = [err324];
}
else {
vErrors.push(err324);
}
errors++;
}
}
if(data167.cost_hint !== undefined){
let data207 = data167.cost_hint;
if(!(((data207 === "low") || (data207 === "medium")) || (data207 === "high"))){
const err325 = {instancePath:instancePath+"/tool/" + i23+"/cost_hint",schemaPath:"#/properties/tool/items/properties/cost_hint/enum",keyword:"enum",params:{allowedValues: schema11.properties.tool.items.properties.cost_hint.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.tool.items.properties.cost_hint.enum,parentSchema:schema11.properties.tool.items.properties.cost_hint,data:data207};
if(vErrors === null){
vErrors = [err325];
}
else {
vErrors.push(err325);
}
errors++;
}
}
if(data167.task !== undefined){
let data208 = data167.task;
if(!(((data208 === true) || (data208 === false)) || (data208 === "required"))){
const err326 = {instancePath:instancePath+"/tool/" + i23+"/task",schemaPath:"#/properties/tool/items/properties/task/enum",keyword:"enum",params:{allowedValues: schema11.properties.tool.items.properties.task.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.tool.items.properties.task.enum,parentSchema:schema11.properties.tool.items.properties.task,data:data208};
if(vErrors === null){
vErrors = [err326];
}
else {
vErrors.push(err326);
}
errors++;
}
}
if(data167.concurrency_safe !== undefined){
let data209 = data167.concurrency_safe;
if(typeof data209 !== "boolean"){
const err327 = {instancePath:instancePath+"/tool/" + i23+"/concurrency_safe",schemaPath:"#/properties/tool/items/properties/concurrency_safe/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.concurrency_safe.type,parentSchema:schema11.properties.tool.items.properties.concurrency_safe,data:data209};
if(vErrors === null){
vErrors = [err327];
}
else {
vErrors.push(err327);
}
errors++;
}
}
if(data167.timeout_ms !== undefined){
let data210 = data167.timeout_ms;
if(!((typeof data210 == "number") && (!(data210 % 1) && !isNaN(data210)))){
const err328 = {instancePath:instancePath+"/tool/" + i23+"/timeout_ms",schemaPath:"#/properties/tool/items/properties/timeout_ms/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.tool.items.properties.timeout_ms.type,parentSchema:schema11.properties.tool.items.properties.timeout_ms,data:data210};
if(vErrors === null){
vErrors = [err328];
}
else {
vErrors.push(err328);
}
errors++;
}
if(typeof data210 == "number"){
if(data210 > 2147483647 || isNaN(data210)){
const err329 = {instancePath:instancePath+"/tool/" + i23+"/timeout_ms",schemaPath:"#/properties/tool/items/properties/timeout_ms/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.tool.items.properties.timeout_ms,data:data210};
if(vErrors === null){
vErrors = [err329];
}
else {
vErrors.push(err329);
}
errors++;
}
if(data210 < 1 || isNaN(data210)){
const err330 = {instancePath:instancePath+"/tool/" + i23+"/timeout_ms",schemaPath:"#/properties/tool/items/properties/timeout_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.tool.items.properties.timeout_ms,data:data210};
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
if(data167.max_response_tokens !== undefined){
let data211 = data167.max_response_tokens;
if(!((typeof data211 == "number") && (!(data211 % 1) && !isNaN(data211)))){
const err331 = {instancePath:instancePath+"/tool/" + i23+"/max_response_tokens",schemaPath:"#/properties/tool/items/properties/max_response_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.tool.items.properties.max_response_tokens.type,parentSchema:schema11.properties.tool.items.properties.max_response_tokens,data:data211};
if(vErrors === null){
vErrors = [err331];
}
else {
vErrors.push(err331);
}
errors++;
}
if(typeof data211 == "number"){
if(data211 > 2147483647 || isNaN(data211)){
const err332 = {instancePath:instancePath+"/tool/" + i23+"/max_response_tokens",schemaPath:"#/properties/tool/items/properties/max_response_tokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.tool.items.properties.max_response_tokens,data:data211};
if(vErrors === null){
vErrors = [err332];
}
else {
vErrors.push(err332);
}
errors++;
}
if(data211 < 1 || isNaN(data211)){
const err333 = {instancePath:instancePath+"/tool/" + i23+"/max_response_tokens",schemaPath:"#/properties/tool/items/properties/max_response_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.tool.items.properties.max_response_tokens,data:data211};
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
if(data167.confirm !== undefined){
let data212 = data167.confirm;
if(typeof data212 !== "boolean"){
const err334 = {instancePath:instancePath+"/tool/" + i23+"/confirm",schemaPath:"#/properties/tool/items/properties/confirm/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.confirm.type,parentSchema:schema11.properties.tool.items.properties.confirm,data:data212};
if(vErrors === null){
vErrors = [err334];
}
else {
vErrors.push(err334);
}
errors++;
}
}
if(data167.scopes !== undefined){
let data213 = data167.scopes;
if(Array.isArray(data213)){
const len29 = data213.length;
for(let i29=0; i29<len29; i29++){
let data214 = data213[i29];
if(typeof data214 === "string"){
if(func3(data214) < 1){
const err335 = {instancePath:instancePath+"/tool/" + i23+"/scopes/" + i29,schemaPath:"#/properties/tool/items/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.scopes.items,data:data214};
if(vErrors === null){
vErrors = [err335];
}
else {
vErrors.push(err335);
}
errors++;
}
}
else {
const err336 = {instancePath:instancePath+"/tool/" + i23+"/scopes/" + i29,schemaPath:"#/properties/tool/items/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.scopes.items.type,parentSchema:schema11.properties.tool.items.properties.scopes.items,data:data214};
if(vErrors === null){
vErrors = [err336];
}
else {
vErrors.push(err336);
}
errors++;
}
}
}
else {
const err337 = {instancePath:instancePath+"/tool/" + i23+"/scopes",schemaPath:"#/properties/tool/items/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.scopes.type,parentSchema:schema11.properties.tool.items.properties.scopes,data:data213};
if(vErrors === null){
vErrors = [err337];
}
else {
vErrors.push(err337);
}
errors++;
}
}
if(data167.roles !== undefined){
let data215 = data167.roles;
if(Array.isArray(data215)){
if(data215.length < 1){
const err338 = {instancePath:instancePath+"/tool/" + i23+"/roles",schemaPath:"#/properties/tool/items/properties/roles/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.tool.items.properties.roles,data:data215};
if(vErrors === null){
vErrors = [err338];
}
else {
vErrors.push(err338);
}
errors++;
}
const len30 = data215.length;
for(let i30=0; i30<len30; i30++){
let data216 = data215[i30];
if(typeof data216 === "string"){
if(func3(data216) < 1){
const err339 = {instancePath:instancePath+"/tool/" + i23+"/roles/" + i30,schemaPath:"#/properties/tool/items/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.roles.items,data:data216};
if(vErrors === null){
vErrors = [err339];
}
else {
vErrors.push(err339);
}
errors++;
}
}
else {
const err340 = {instancePath:instancePath+"/tool/" + i23+"/roles/" + i30,schemaPath:"#/properties/tool/items/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.roles.items.type,parentSchema:schema11.properties.tool.items.properties.roles.items,data:data216};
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
const err341 = {instancePath:instancePath+"/tool/" + i23+"/roles",schemaPath:"#/properties/tool/items/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.roles.type,parentSchema:schema11.properties.tool.items.properties.roles,data:data215};
if(vErrors === null){
vErrors = [err341];
}
else {
vErrors.push(err341);
}
errors++;
}
}
if(data167.rate_limit !== undefined){
let data217 = data167.rate_limit;
if(typeof data217 === "string"){
if(func3(data217) < 1){
const err342 = {instancePath:instancePath+"/tool/" + i23+"/rate_limit",schemaPath:"#/properties/tool/items/properties/rate_limit/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.rate_limit,data:data217};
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
const err343 = {instancePath:instancePath+"/tool/" + i23+"/rate_limit",schemaPath:"#/properties/tool/items/properties/rate_limit/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.rate_limit.type,parentSchema:schema11.properties.tool.items.properties.rate_limit,data:data217};
if(vErrors === null){
vErrors = [err343];
}
else {
vErrors.push(err343);
}
errors++;
}
}
if(data167.audit !== undefined){
let data218 = data167.audit;
if(Array.isArray(data218)){
const len31 = data218.length;
for(let i31=0; i31<len31; i31++){
let data219 = data218[i31];
if(typeof data219 === "string"){
if(func3(data219) < 1){
const err344 = {instancePath:instancePath+"/tool/" + i23+"/audit/" + i31,schemaPath:"#/properties/tool/items/properties/audit/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.audit.items,data:data219};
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
const err345 = {instancePath:instancePath+"/tool/" + i23+"/audit/" + i31,schemaPath:"#/properties/tool/items/properties/audit/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.audit.items.type,parentSchema:schema11.properties.tool.items.properties.audit.items,data:data219};
if(vErrors === null){
vErrors = [err345];
}
else {
vErrors.push(err345);
}
errors++;
}
}
}
else {
const err346 = {instancePath:instancePath+"/tool/" + i23+"/audit",schemaPath:"#/properties/tool/items/properties/audit/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.audit.type,parentSchema:schema11.properties.tool.items.properties.audit,data:data218};
if(vErrors === null){
vErrors = [err346];
}
else {
vErrors.push(err346);
}
errors++;
}
}
if(data167.interactions !== undefined){
let data220 = data167.interactions;
if(Array.isArray(data220)){
const len32 = data220.length;
for(let i32=0; i32<len32; i32++){
let data221 = data220[i32];
if(!((((data221 === "text") || (data221 === "form")) || (data221 === "sampling")) || (data221 === "roots"))){
const err347 = {instancePath:instancePath+"/tool/" + i23+"/interactions/" + i32,schemaPath:"#/properties/tool/items/properties/interactions/items/enum",keyword:"enum",params:{allowedValues: schema11.properties.tool.items.properties.interactions.items.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.tool.items.properties.interactions.items.enum,parentSchema:schema11.properties.tool.items.properties.interactions.items,data:data221};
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
const err348 = {instancePath:instancePath+"/tool/" + i23+"/interactions",schemaPath:"#/properties/tool/items/properties/interactions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.interactions.type,parentSchema:schema11.properties.tool.items.properties.interactions,data:data220};
if(vErrors === null){
vErrors = [err348];
}
else {
vErrors.push(err348);
}
errors++;
}
}
if(data167.handler !== undefined){
let data222 = data167.handler;
if(typeof data222 === "string"){
if(func3(data222) < 1){
const err349 = {instancePath:instancePath+"/tool/" + i23+"/handler",schemaPath:"#/properties/tool/items/properties/handler/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.handler,data:data222};
if(vErrors === null){
vErrors = [err349];
}
else {
vErrors.push(err349);
}
errors++;
}
}
else {
const err350 = {instancePath:instancePath+"/tool/" + i23+"/handler",schemaPath:"#/properties/tool/items/properties/handler/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.handler.type,parentSchema:schema11.properties.tool.items.properties.handler,data:data222};
if(vErrors === null){
vErrors = [err350];
}
else {
vErrors.push(err350);
}
errors++;
}
}
if(data167.calls !== undefined){
let data223 = data167.calls;
if(Array.isArray(data223)){
const len33 = data223.length;
for(let i33=0; i33<len33; i33++){
let data224 = data223[i33];
if(typeof data224 === "string"){
if(func3(data224) < 1){
const err351 = {instancePath:instancePath+"/tool/" + i23+"/calls/" + i33,schemaPath:"#/properties/tool/items/properties/calls/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.calls.items,data:data224};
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
const err352 = {instancePath:instancePath+"/tool/" + i23+"/calls/" + i33,schemaPath:"#/properties/tool/items/properties/calls/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.calls.items.type,parentSchema:schema11.properties.tool.items.properties.calls.items,data:data224};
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
else {
const err353 = {instancePath:instancePath+"/tool/" + i23+"/calls",schemaPath:"#/properties/tool/items/properties/calls/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.calls.type,parentSchema:schema11.properties.tool.items.properties.calls,data:data223};
if(vErrors === null){
vErrors = [err353];
}
else {
vErrors.push(err353);
}
errors++;
}
}
if(data167.command !== undefined){
let data225 = data167.command;
if(Array.isArray(data225)){
if(data225.length < 1){
const err354 = {instancePath:instancePath+"/tool/" + i23+"/command",schemaPath:"#/properties/tool/items/properties/command/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.tool.items.properties.command,data:data225};
if(vErrors === null){
vErrors = [err354];
}
else {
vErrors.push(err354);
}
errors++;
}
const len34 = data225.length;
for(let i34=0; i34<len34; i34++){
let data226 = data225[i34];
if((typeof data226 !== "string") && (!(Array.isArray(data226)))){
const err355 = {instancePath:instancePath+"/tool/" + i23+"/command/" + i34,schemaPath:"#/properties/tool/items/properties/command/items/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.command.items.type},message:"must be string,array",schema:schema11.properties.tool.items.properties.command.items.type,parentSchema:schema11.properties.tool.items.properties.command.items,data:data226};
if(vErrors === null){
vErrors = [err355];
}
else {
vErrors.push(err355);
}
errors++;
}
if(Array.isArray(data226)){
if(data226.length < 1){
const err356 = {instancePath:instancePath+"/tool/" + i23+"/command/" + i34,schemaPath:"#/properties/tool/items/properties/command/items/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.tool.items.properties.command.items,data:data226};
if(vErrors === null){
vErrors = [err356];
}
else {
vErrors.push(err356);
}
errors++;
}
const len35 = data226.length;
for(let i35=0; i35<len35; i35++){
let data227 = data226[i35];
if(typeof data227 !== "string"){
const err357 = {instancePath:instancePath+"/tool/" + i23+"/command/" + i34+"/" + i35,schemaPath:"#/properties/tool/items/properties/command/items/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.command.items.items.type,parentSchema:schema11.properties.tool.items.properties.command.items.items,data:data227};
if(vErrors === null){
vErrors = [err357];
}
else {
vErrors.push(err357);
}
errors++;
}
}
}
}
}
else {
const err358 = {instancePath:instancePath+"/tool/" + i23+"/command",schemaPath:"#/properties/tool/items/properties/command/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.command.type,parentSchema:schema11.properties.tool.items.properties.command,data:data225};
if(vErrors === null){
vErrors = [err358];
}
else {
vErrors.push(err358);
}
errors++;
}
}
if(data167.env !== undefined){
let data228 = data167.env;
if(data228 && typeof data228 == "object" && !Array.isArray(data228)){
for(const key34 in data228){
let data229 = data228[key34];
if(typeof data229 !== "string"){
const err359 = {instancePath:instancePath+"/tool/" + i23+"/env/" + key34.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/env/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.env.additionalProperties.type,parentSchema:schema11.properties.tool.items.properties.env.additionalProperties,data:data229};
if(vErrors === null){
vErrors = [err359];
}
else {
vErrors.push(err359);
}
errors++;
}
}
}
else {
const err360 = {instancePath:instancePath+"/tool/" + i23+"/env",schemaPath:"#/properties/tool/items/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.env.type,parentSchema:schema11.properties.tool.items.properties.env,data:data228};
if(vErrors === null){
vErrors = [err360];
}
else {
vErrors.push(err360);
}
errors++;
}
}
if(data167.stdin !== undefined){
let data230 = data167.stdin;
if(typeof data230 !== "string"){
const err361 = {instancePath:instancePath+"/tool/" + i23+"/stdin",schemaPath:"#/properties/tool/items/properties/stdin/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.stdin.type,parentSchema:schema11.properties.tool.items.properties.stdin,data:data230};
if(vErrors === null){
vErrors = [err361];
}
else {
vErrors.push(err361);
}
errors++;
}
}
if(data167.cwd !== undefined){
let data231 = data167.cwd;
if(typeof data231 === "string"){
if(func3(data231) < 1){
const err362 = {instancePath:instancePath+"/tool/" + i23+"/cwd",schemaPath:"#/properties/tool/items/properties/cwd/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.cwd,data:data231};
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
const err363 = {instancePath:instancePath+"/tool/" + i23+"/cwd",schemaPath:"#/properties/tool/items/properties/cwd/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.cwd.type,parentSchema:schema11.properties.tool.items.properties.cwd,data:data231};
if(vErrors === null){
vErrors = [err363];
}
else {
vErrors.push(err363);
}
errors++;
}
}
if(data167.ok_exit_codes !== undefined){
let data232 = data167.ok_exit_codes;
if(Array.isArray(data232)){
if(data232.length < 1){
const err364 = {instancePath:instancePath+"/tool/" + i23+"/ok_exit_codes",schemaPath:"#/properties/tool/items/properties/ok_exit_codes/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.tool.items.properties.ok_exit_codes,data:data232};
if(vErrors === null){
vErrors = [err364];
}
else {
vErrors.push(err364);
}
errors++;
}
const len36 = data232.length;
for(let i36=0; i36<len36; i36++){
let data233 = data232[i36];
if(!((typeof data233 == "number") && (!(data233 % 1) && !isNaN(data233)))){
const err365 = {instancePath:instancePath+"/tool/" + i23+"/ok_exit_codes/" + i36,schemaPath:"#/properties/tool/items/properties/ok_exit_codes/items/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.tool.items.properties.ok_exit_codes.items.type,parentSchema:schema11.properties.tool.items.properties.ok_exit_codes.items,data:data233};
if(vErrors === null){
vErrors = [err365];
}
else {
vErrors.push(err365);
}
errors++;
}
if(typeof data233 == "number"){
if(data233 > 4294967295 || isNaN(data233)){
const err366 = {instancePath:instancePath+"/tool/" + i23+"/ok_exit_codes/" + i36,schemaPath:"#/properties/tool/items/properties/ok_exit_codes/items/maximum",keyword:"maximum",params:{comparison: "<=", limit: 4294967295},message:"must be <= 4294967295",schema:4294967295,parentSchema:schema11.properties.tool.items.properties.ok_exit_codes.items,data:data233};
if(vErrors === null){
vErrors = [err366];
}
else {
vErrors.push(err366);
}
errors++;
}
if(data233 < 0 || isNaN(data233)){
const err367 = {instancePath:instancePath+"/tool/" + i23+"/ok_exit_codes/" + i36,schemaPath:"#/properties/tool/items/properties/ok_exit_codes/items/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema11.properties.tool.items.properties.ok_exit_codes.items,data:data233};
if(vErrors === null){
vErrors = [err367];
}
else {
vErrors.push(err367);
}
errors++;
}
}
}
}
else {
const err368 = {instancePath:instancePath+"/tool/" + i23+"/ok_exit_codes",schemaPath:"#/properties/tool/items/properties/ok_exit_codes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.ok_exit_codes.type,parentSchema:schema11.properties.tool.items.properties.ok_exit_codes,data:data232};
if(vErrors === null){
vErrors = [err368];
}
else {
vErrors.push(err368);
}
errors++;
}
}
if(data167.http !== undefined){
let data234 = data167.http;
if(data234 && typeof data234 == "object" && !Array.isArray(data234)){
for(const key35 in data234){
if(!(func2.call(schema11.properties.tool.items.properties.http.properties, key35))){
const err369 = {instancePath:instancePath+"/tool/" + i23+"/http",schemaPath:"#/properties/tool/items/properties/http/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key35},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.tool.items.properties.http,data:data234};
if(vErrors === null){
vErrors = [err369];
}
else {
vErrors.push(err369);
}
errors++;
}
}
if(data234.method !== undefined){
let data235 = data234.method;
if(!((((((((((((((((data235 === "GET") || (data235 === "HEAD")) || (data235 === "POST")) || (data235 === "PUT")) || (data235 === "PATCH")) || (data235 === "DELETE")) || (data235 === "OPTIONS")) || (data235 === "QUERY")) || (data235 === "get")) || (data235 === "head")) || (data235 === "post")) || (data235 === "put")) || (data235 === "patch")) || (data235 === "delete")) || (data235 === "options")) || (data235 === "query"))){
const err370 = {instancePath:instancePath+"/tool/" + i23+"/http/method",schemaPath:"#/properties/tool/items/properties/http/properties/method/enum",keyword:"enum",params:{allowedValues: schema11.properties.tool.items.properties.http.properties.method.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.tool.items.properties.http.properties.method.enum,parentSchema:schema11.properties.tool.items.properties.http.properties.method,data:data235};
if(vErrors === null){
vErrors = [err370];
}
else {
vErrors.push(err370);
}
errors++;
}
}
if(data234.url !== undefined){
let data236 = data234.url;
if(typeof data236 === "string"){
if(func3(data236) < 1){
const err371 = {instancePath:instancePath+"/tool/" + i23+"/http/url",schemaPath:"#/properties/tool/items/properties/http/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.url,data:data236};
if(vErrors === null){
vErrors = [err371];
}
else {
vErrors.push(err371);
}
errors++;
}
}
else {
const err372 = {instancePath:instancePath+"/tool/" + i23+"/http/url",schemaPath:"#/properties/tool/items/properties/http/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.url.type,parentSchema:schema11.properties.tool.items.properties.http.properties.url,data:data236};
if(vErrors === null){
vErrors = [err372];
}
else {
vErrors.push(err372);
}
errors++;
}
}
if(data234.query !== undefined){
let data237 = data234.query;
if(data237 && typeof data237 == "object" && !Array.isArray(data237)){
for(const key36 in data237){
let data238 = data237[key36];
if(((typeof data238 !== "string") && (!(typeof data238 == "number"))) && (typeof data238 !== "boolean")){
const err373 = {instancePath:instancePath+"/tool/" + i23+"/http/query/" + key36.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/query/additionalProperties/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.http.properties.query.additionalProperties.type},message:"must be string,number,boolean",schema:schema11.properties.tool.items.properties.http.properties.query.additionalProperties.type,parentSchema:schema11.properties.tool.items.properties.http.properties.query.additionalProperties,data:data238};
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
const err374 = {instancePath:instancePath+"/tool/" + i23+"/http/query",schemaPath:"#/properties/tool/items/properties/http/properties/query/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.properties.query.type,parentSchema:schema11.properties.tool.items.properties.http.properties.query,data:data237};
if(vErrors === null){
vErrors = [err374];
}
else {
vErrors.push(err374);
}
errors++;
}
}
if(data234.headers !== undefined){
let data239 = data234.headers;
if(data239 && typeof data239 == "object" && !Array.isArray(data239)){
for(const key37 in data239){
let data240 = data239[key37];
if(typeof data240 !== "string"){
const err375 = {instancePath:instancePath+"/tool/" + i23+"/http/headers/" + key37.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/headers/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.headers.additionalProperties.type,parentSchema:schema11.properties.tool.items.properties.http.properties.headers.additionalProperties,data:data240};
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
const err376 = {instancePath:instancePath+"/tool/" + i23+"/http/headers",schemaPath:"#/properties/tool/items/properties/http/properties/headers/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.properties.headers.type,parentSchema:schema11.properties.tool.items.properties.http.properties.headers,data:data239};
if(vErrors === null){
vErrors = [err376];
}
else {
vErrors.push(err376);
}
errors++;
}
}
if(data234.api !== undefined){
let data241 = data234.api;
if(typeof data241 === "string"){
if(func3(data241) < 1){
const err377 = {instancePath:instancePath+"/tool/" + i23+"/http/api",schemaPath:"#/properties/tool/items/properties/http/properties/api/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.api,data:data241};
if(vErrors === null){
vErrors = [err377];
}
else {
vErrors.push(err377);
}
errors++;
}
}
else {
const err378 = {instancePath:instancePath+"/tool/" + i23+"/http/api",schemaPath:"#/properties/tool/items/properties/http/properties/api/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.api.type,parentSchema:schema11.properties.tool.items.properties.http.properties.api,data:data241};
if(vErrors === null){
vErrors = [err378];
}
else {
vErrors.push(err378);
}
errors++;
}
}
if(data234.path !== undefined){
let data242 = data234.path;
if(typeof data242 === "string"){
if(func3(data242) < 1){
const err379 = {instancePath:instancePath+"/tool/" + i23+"/http/path",schemaPath:"#/properties/tool/items/properties/http/properties/path/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.path,data:data242};
if(vErrors === null){
vErrors = [err379];
}
else {
vErrors.push(err379);
}
errors++;
}
}
else {
const err380 = {instancePath:instancePath+"/tool/" + i23+"/http/path",schemaPath:"#/properties/tool/items/properties/http/properties/path/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.path.type,parentSchema:schema11.properties.tool.items.properties.http.properties.path,data:data242};
if(vErrors === null){
vErrors = [err380];
}
else {
vErrors.push(err380);
}
errors++;
}
}
if(data234.form !== undefined){
let data243 = data234.form;
if(data243 && typeof data243 == "object" && !Array.isArray(data243)){
for(const key38 in data243){
let data244 = data243[key38];
if(((typeof data244 !== "string") && (!(typeof data244 == "number"))) && (typeof data244 !== "boolean")){
const err381 = {instancePath:instancePath+"/tool/" + i23+"/http/form/" + key38.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/form/additionalProperties/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.http.properties.form.additionalProperties.type},message:"must be string,number,boolean",schema:schema11.properties.tool.items.properties.http.properties.form.additionalProperties.type,parentSchema:schema11.properties.tool.items.properties.http.properties.form.additionalProperties,data:data244};
if(vErrors === null){
vErrors = [err381];
}
else {
vErrors.push(err381);
}
errors++;
}
}
}
else {
const err382 = {instancePath:instancePath+"/tool/" + i23+"/http/form",schemaPath:"#/properties/tool/items/properties/http/properties/form/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.properties.form.type,parentSchema:schema11.properties.tool.items.properties.http.properties.form,data:data243};
if(vErrors === null){
vErrors = [err382];
}
else {
vErrors.push(err382);
}
errors++;
}
}
if(data234.multipart !== undefined){
let data245 = data234.multipart;
if(data245 && typeof data245 == "object" && !Array.isArray(data245)){
for(const key39 in data245){
let data246 = data245[key39];
if((((typeof data246 !== "string") && (!(typeof data246 == "number"))) && (typeof data246 !== "boolean")) && (!(data246 && typeof data246 == "object" && !Array.isArray(data246)))){
const err383 = {instancePath:instancePath+"/tool/" + i23+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.type},message:"must be string,number,boolean,object",schema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.type,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties,data:data246};
if(vErrors === null){
vErrors = [err383];
}
else {
vErrors.push(err383);
}
errors++;
}
if(data246 && typeof data246 == "object" && !Array.isArray(data246)){
if(data246.content === undefined){
const err384 = {instancePath:instancePath+"/tool/" + i23+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/required",keyword:"required",params:{missingProperty: "content"},message:"must have required property '"+"content"+"'",schema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.required,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties,data:data246};
if(vErrors === null){
vErrors = [err384];
}
else {
vErrors.push(err384);
}
errors++;
}
for(const key40 in data246){
if(!(((key40 === "content") || (key40 === "filename")) || (key40 === "type"))){
const err385 = {instancePath:instancePath+"/tool/" + i23+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key40},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties,data:data246};
if(vErrors === null){
vErrors = [err385];
}
else {
vErrors.push(err385);
}
errors++;
}
}
if(data246.content !== undefined){
let data247 = data246.content;
if(typeof data247 !== "string"){
const err386 = {instancePath:instancePath+"/tool/" + i23+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/content",schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/properties/content/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.content.type,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.content,data:data247};
if(vErrors === null){
vErrors = [err386];
}
else {
vErrors.push(err386);
}
errors++;
}
}
if(data246.filename !== undefined){
let data248 = data246.filename;
if(typeof data248 !== "string"){
const err387 = {instancePath:instancePath+"/tool/" + i23+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/filename",schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/properties/filename/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.filename.type,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.filename,data:data248};
if(vErrors === null){
vErrors = [err387];
}
else {
vErrors.push(err387);
}
errors++;
}
}
if(data246.type !== undefined){
let data249 = data246.type;
if(typeof data249 === "string"){
if(func3(data249) < 1){
const err388 = {instancePath:instancePath+"/tool/" + i23+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/type",schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/properties/type/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.type,data:data249};
if(vErrors === null){
vErrors = [err388];
}
else {
vErrors.push(err388);
}
errors++;
}
}
else {
const err389 = {instancePath:instancePath+"/tool/" + i23+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/type",schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/properties/type/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.type.type,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.type,data:data249};
if(vErrors === null){
vErrors = [err389];
}
else {
vErrors.push(err389);
}
errors++;
}
}
}
}
}
else {
const err390 = {instancePath:instancePath+"/tool/" + i23+"/http/multipart",schemaPath:"#/properties/tool/items/properties/http/properties/multipart/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.properties.multipart.type,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart,data:data245};
if(vErrors === null){
vErrors = [err390];
}
else {
vErrors.push(err390);
}
errors++;
}
}
if(data234.raw !== undefined){
let data250 = data234.raw;
if(typeof data250 !== "string"){
const err391 = {instancePath:instancePath+"/tool/" + i23+"/http/raw",schemaPath:"#/properties/tool/items/properties/http/properties/raw/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.raw.type,parentSchema:schema11.properties.tool.items.properties.http.properties.raw,data:data250};
if(vErrors === null){
vErrors = [err391];
}
else {
vErrors.push(err391);
}
errors++;
}
}
if(data234.styles !== undefined){
let data251 = data234.styles;
if(data251 && typeof data251 == "object" && !Array.isArray(data251)){
for(const key41 in data251){
let data252 = data251[key41];
if(!((((((data252 === "repeat") || (data252 === "comma")) || (data252 === "space")) || (data252 === "pipe")) || (data252 === "deep")) || (data252 === "slashes"))){
const err392 = {instancePath:instancePath+"/tool/" + i23+"/http/styles/" + key41.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/styles/additionalProperties/enum",keyword:"enum",params:{allowedValues: schema11.properties.tool.items.properties.http.properties.styles.additionalProperties.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.tool.items.properties.http.properties.styles.additionalProperties.enum,parentSchema:schema11.properties.tool.items.properties.http.properties.styles.additionalProperties,data:data252};
if(vErrors === null){
vErrors = [err392];
}
else {
vErrors.push(err392);
}
errors++;
}
}
}
else {
const err393 = {instancePath:instancePath+"/tool/" + i23+"/http/styles",schemaPath:"#/properties/tool/items/properties/http/properties/styles/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.properties.styles.type,parentSchema:schema11.properties.tool.items.properties.http.properties.styles,data:data251};
if(vErrors === null){
vErrors = [err393];
}
else {
vErrors.push(err393);
}
errors++;
}
}
if(data234.show_headers !== undefined){
let data253 = data234.show_headers;
if(Array.isArray(data253)){
const len37 = data253.length;
for(let i37=0; i37<len37; i37++){
let data254 = data253[i37];
if(typeof data254 === "string"){
if(func3(data254) < 1){
const err394 = {instancePath:instancePath+"/tool/" + i23+"/http/show_headers/" + i37,schemaPath:"#/properties/tool/items/properties/http/properties/show_headers/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.show_headers.items,data:data254};
if(vErrors === null){
vErrors = [err394];
}
else {
vErrors.push(err394);
}
errors++;
}
}
else {
const err395 = {instancePath:instancePath+"/tool/" + i23+"/http/show_headers/" + i37,schemaPath:"#/properties/tool/items/properties/http/properties/show_headers/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.show_headers.items.type,parentSchema:schema11.properties.tool.items.properties.http.properties.show_headers.items,data:data254};
if(vErrors === null){
vErrors = [err395];
}
else {
vErrors.push(err395);
}
errors++;
}
}
}
else {
const err396 = {instancePath:instancePath+"/tool/" + i23+"/http/show_headers",schemaPath:"#/properties/tool/items/properties/http/properties/show_headers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.http.properties.show_headers.type,parentSchema:schema11.properties.tool.items.properties.http.properties.show_headers,data:data253};
if(vErrors === null){
vErrors = [err396];
}
else {
vErrors.push(err396);
}
errors++;
}
}
if(data234.auth !== undefined){
let data255 = data234.auth;
if(data255 && typeof data255 == "object" && !Array.isArray(data255)){
for(const key42 in data255){
if(!(func2.call(schema11.properties.tool.items.properties.http.properties.auth.properties, key42))){
const err397 = {instancePath:instancePath+"/tool/" + i23+"/http/auth",schemaPath:"#/properties/tool/items/properties/http/properties/auth/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key42},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.tool.items.properties.http.properties.auth,data:data255};
if(vErrors === null){
vErrors = [err397];
}
else {
vErrors.push(err397);
}
errors++;
}
}
if(data255.bearer !== undefined){
let data256 = data255.bearer;
if(typeof data256 === "string"){
if(func3(data256) < 1){
const err398 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/bearer",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/bearer/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.bearer,data:data256};
if(vErrors === null){
vErrors = [err398];
}
else {
vErrors.push(err398);
}
errors++;
}
}
else {
const err399 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/bearer",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/bearer/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.bearer.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.bearer,data:data256};
if(vErrors === null){
vErrors = [err399];
}
else {
vErrors.push(err399);
}
errors++;
}
}
if(data255.user !== undefined){
let data257 = data255.user;
if(typeof data257 !== "string"){
const err400 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/user",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/user/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.user.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.user,data:data257};
if(vErrors === null){
vErrors = [err400];
}
else {
vErrors.push(err400);
}
errors++;
}
}
if(data255.password !== undefined){
let data258 = data255.password;
if(typeof data258 !== "string"){
const err401 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/password",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/password/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.password.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.password,data:data258};
if(vErrors === null){
vErrors = [err401];
}
else {
vErrors.push(err401);
}
errors++;
}
}
if(data255.token_url !== undefined){
let data259 = data255.token_url;
if(typeof data259 === "string"){
if(func3(data259) < 1){
const err402 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/token_url",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/token_url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.token_url,data:data259};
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
const err403 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/token_url",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/token_url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.token_url.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.token_url,data:data259};
if(vErrors === null){
vErrors = [err403];
}
else {
vErrors.push(err403);
}
errors++;
}
}
if(data255.client_id !== undefined){
let data260 = data255.client_id;
if(typeof data260 === "string"){
if(func3(data260) < 1){
const err404 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/client_id",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/client_id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.client_id,data:data260};
if(vErrors === null){
vErrors = [err404];
}
else {
vErrors.push(err404);
}
errors++;
}
}
else {
const err405 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/client_id",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/client_id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.client_id.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.client_id,data:data260};
if(vErrors === null){
vErrors = [err405];
}
else {
vErrors.push(err405);
}
errors++;
}
}
if(data255.client_secret !== undefined){
let data261 = data255.client_secret;
if(typeof data261 === "string"){
if(func3(data261) < 1){
const err406 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/client_secret",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/client_secret/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.client_secret,data:data261};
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
const err407 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/client_secret",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/client_secret/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.client_secret.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.client_secret,data:data261};
if(vErrors === null){
vErrors = [err407];
}
else {
vErrors.push(err407);
}
errors++;
}
}
if(data255.scopes !== undefined){
let data262 = data255.scopes;
if(Array.isArray(data262)){
const len38 = data262.length;
for(let i38=0; i38<len38; i38++){
let data263 = data262[i38];
if(typeof data263 === "string"){
if(func3(data263) < 1){
const err408 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/scopes/" + i38,schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.scopes.items,data:data263};
if(vErrors === null){
vErrors = [err408];
}
else {
vErrors.push(err408);
}
errors++;
}
}
else {
const err409 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/scopes/" + i38,schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.scopes.items.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.scopes.items,data:data263};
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
const err410 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/scopes",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.scopes.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.scopes,data:data262};
if(vErrors === null){
vErrors = [err410];
}
else {
vErrors.push(err410);
}
errors++;
}
}
if(data255.audience !== undefined){
let data264 = data255.audience;
if(typeof data264 === "string"){
if(func3(data264) < 1){
const err411 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/audience",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/audience/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.audience,data:data264};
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
const err412 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/audience",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/audience/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.audience.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.audience,data:data264};
if(vErrors === null){
vErrors = [err412];
}
else {
vErrors.push(err412);
}
errors++;
}
}
if(data255.resource !== undefined){
let data265 = data255.resource;
if(typeof data265 !== "string"){
const err413 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/resource",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/resource/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.resource.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.resource,data:data265};
if(vErrors === null){
vErrors = [err413];
}
else {
vErrors.push(err413);
}
errors++;
}
}
if(data255.as_caller !== undefined){
let data266 = data255.as_caller;
if(typeof data266 !== "boolean"){
const err414 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/as_caller",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/as_caller/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.as_caller.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.as_caller,data:data266};
if(vErrors === null){
vErrors = [err414];
}
else {
vErrors.push(err414);
}
errors++;
}
}
if(data255.handler !== undefined){
let data267 = data255.handler;
if(typeof data267 === "string"){
if(func3(data267) < 1){
const err415 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/handler",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/handler/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.handler,data:data267};
if(vErrors === null){
vErrors = [err415];
}
else {
vErrors.push(err415);
}
errors++;
}
}
else {
const err416 = {instancePath:instancePath+"/tool/" + i23+"/http/auth/handler",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/handler/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.handler.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.handler,data:data267};
if(vErrors === null){
vErrors = [err416];
}
else {
vErrors.push(err416);
}
errors++;
}
}
}
else {
const err417 = {instancePath:instancePath+"/tool/" + i23+"/http/auth",schemaPath:"#/properties/tool/items/properties/http/properties/auth/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.properties.auth.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth,data:data255};
if(vErrors === null){
vErrors = [err417];
}
else {
vErrors.push(err417);
}
errors++;
}
}
if(data234.retries !== undefined){
let data268 = data234.retries;
if(!((typeof data268 == "number") && (!(data268 % 1) && !isNaN(data268)))){
const err418 = {instancePath:instancePath+"/tool/" + i23+"/http/retries",schemaPath:"#/properties/tool/items/properties/http/properties/retries/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.tool.items.properties.http.properties.retries.type,parentSchema:schema11.properties.tool.items.properties.http.properties.retries,data:data268};
if(vErrors === null){
vErrors = [err418];
}
else {
vErrors.push(err418);
}
errors++;
}
if(typeof data268 == "number"){
if(data268 > 100 || isNaN(data268)){
const err419 = {instancePath:instancePath+"/tool/" + i23+"/http/retries",schemaPath:"#/properties/tool/items/properties/http/properties/retries/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},message:"must be <= 100",schema:100,parentSchema:schema11.properties.tool.items.properties.http.properties.retries,data:data268};
if(vErrors === null){
vErrors = [err419];
}
else {
vErrors.push(err419);
}
errors++;
}
if(data268 < 0 || isNaN(data268)){
const err420 = {instancePath:instancePath+"/tool/" + i23+"/http/retries",schemaPath:"#/properties/tool/items/properties/http/properties/retries/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema11.properties.tool.items.properties.http.properties.retries,data:data268};
if(vErrors === null){
vErrors = [err420];
}
else {
vErrors.push(err420);
}
errors++;
}
}
}
}
else {
const err421 = {instancePath:instancePath+"/tool/" + i23+"/http",schemaPath:"#/properties/tool/items/properties/http/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.type,parentSchema:schema11.properties.tool.items.properties.http,data:data234};
if(vErrors === null){
vErrors = [err421];
}
else {
vErrors.push(err421);
}
errors++;
}
}
if(data167.source !== undefined){
let data269 = data167.source;
if(typeof data269 === "string"){
if(func3(data269) < 1){
const err422 = {instancePath:instancePath+"/tool/" + i23+"/source",schemaPath:"#/properties/tool/items/properties/source/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.source,data:data269};
if(vErrors === null){
vErrors = [err422];
}
else {
vErrors.push(err422);
}
errors++;
}
}
else {
const err423 = {instancePath:instancePath+"/tool/" + i23+"/source",schemaPath:"#/properties/tool/items/properties/source/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.source.type,parentSchema:schema11.properties.tool.items.properties.source,data:data269};
if(vErrors === null){
vErrors = [err423];
}
else {
vErrors.push(err423);
}
errors++;
}
}
if(data167.remote_name !== undefined){
let data270 = data167.remote_name;
if(typeof data270 === "string"){
if(func3(data270) < 1){
const err424 = {instancePath:instancePath+"/tool/" + i23+"/remote_name",schemaPath:"#/properties/tool/items/properties/remote_name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.remote_name,data:data270};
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
const err425 = {instancePath:instancePath+"/tool/" + i23+"/remote_name",schemaPath:"#/properties/tool/items/properties/remote_name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.remote_name.type,parentSchema:schema11.properties.tool.items.properties.remote_name,data:data270};
if(vErrors === null){
vErrors = [err425];
}
else {
vErrors.push(err425);
}
errors++;
}
}
if(data167.pick !== undefined){
let data271 = data167.pick;
if(typeof data271 === "string"){
if(func3(data271) < 1){
const err426 = {instancePath:instancePath+"/tool/" + i23+"/pick",schemaPath:"#/properties/tool/items/properties/pick/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.pick,data:data271};
if(vErrors === null){
vErrors = [err426];
}
else {
vErrors.push(err426);
}
errors++;
}
}
else {
const err427 = {instancePath:instancePath+"/tool/" + i23+"/pick",schemaPath:"#/properties/tool/items/properties/pick/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.pick.type,parentSchema:schema11.properties.tool.items.properties.pick,data:data271};
if(vErrors === null){
vErrors = [err427];
}
else {
vErrors.push(err427);
}
errors++;
}
}
if(data167.example !== undefined){
let data272 = data167.example;
if(Array.isArray(data272)){
const len39 = data272.length;
for(let i39=0; i39<len39; i39++){
let data273 = data272[i39];
if(data273 && typeof data273 == "object" && !Array.isArray(data273)){
for(const key43 in data273){
if(!((((((key43 === "arguments") || (key43 === "contains")) || (key43 === "output")) || (key43 === "is_error")) || (key43 === "answers")) || (key43 === "caller"))){
const err428 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39,schemaPath:"#/properties/tool/items/properties/example/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key43},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.tool.items.properties.example.items,data:data273};
if(vErrors === null){
vErrors = [err428];
}
else {
vErrors.push(err428);
}
errors++;
}
}
if(data273.arguments !== undefined){
let data274 = data273.arguments;
if((!(data274 && typeof data274 == "object" && !Array.isArray(data274))) && (typeof data274 !== "string")){
const err429 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/arguments",schemaPath:"#/properties/tool/items/properties/example/items/properties/arguments/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.example.items.properties.arguments.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.example.items.properties.arguments.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.arguments,data:data274};
if(vErrors === null){
vErrors = [err429];
}
else {
vErrors.push(err429);
}
errors++;
}
}
if(data273.contains !== undefined){
let data275 = data273.contains;
if((typeof data275 !== "string") && (!(Array.isArray(data275)))){
const err430 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/contains",schemaPath:"#/properties/tool/items/properties/example/items/properties/contains/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.example.items.properties.contains.type},message:"must be string,array",schema:schema11.properties.tool.items.properties.example.items.properties.contains.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.contains,data:data275};
if(vErrors === null){
vErrors = [err430];
}
else {
vErrors.push(err430);
}
errors++;
}
if(Array.isArray(data275)){
const len40 = data275.length;
for(let i40=0; i40<len40; i40++){
let data276 = data275[i40];
if(typeof data276 !== "string"){
const err431 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/contains/" + i40,schemaPath:"#/properties/tool/items/properties/example/items/properties/contains/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.example.items.properties.contains.items.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.contains.items,data:data276};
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
}
if(data273.is_error !== undefined){
let data277 = data273.is_error;
if(typeof data277 !== "boolean"){
const err432 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/is_error",schemaPath:"#/properties/tool/items/properties/example/items/properties/is_error/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.example.items.properties.is_error.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.is_error,data:data277};
if(vErrors === null){
vErrors = [err432];
}
else {
vErrors.push(err432);
}
errors++;
}
}
if(data273.answers !== undefined){
let data278 = data273.answers;
if(Array.isArray(data278)){
const len41 = data278.length;
for(let i41=0; i41<len41; i41++){
let data279 = data278[i41];
const _errs611 = errors;
let valid139 = false;
const _errs612 = errors;
if(typeof data279 !== "string"){
const err433 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/answers/" + i41,schemaPath:"#/properties/tool/items/properties/example/items/properties/answers/items/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.example.items.properties.answers.items.anyOf[0].type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.answers.items.anyOf[0],data:data279};
if(vErrors === null){
vErrors = [err433];
}
else {
vErrors.push(err433);
}
errors++;
}
var _valid7 = _errs612 === errors;
valid139 = valid139 || _valid7;
if(!valid139){
const _errs614 = errors;
if(!(data279 && typeof data279 == "object" && !Array.isArray(data279))){
const err434 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/answers/" + i41,schemaPath:"#/properties/tool/items/properties/example/items/properties/answers/items/anyOf/1/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.example.items.properties.answers.items.anyOf[1].type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.answers.items.anyOf[1],data:data279};
if(vErrors === null){
vErrors = [err434];
}
else {
vErrors.push(err434);
}
errors++;
}
var _valid7 = _errs614 === errors;
valid139 = valid139 || _valid7;
if(!valid139){
const _errs616 = errors;
if(false !== data279){
const err435 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/answers/" + i41,schemaPath:"#/properties/tool/items/properties/example/items/properties/answers/items/anyOf/2/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.tool.items.properties.example.items.properties.answers.items.anyOf[2],data:data279};
if(vErrors === null){
vErrors = [err435];
}
else {
vErrors.push(err435);
}
errors++;
}
var _valid7 = _errs616 === errors;
valid139 = valid139 || _valid7;
}
}
if(!valid139){
const err436 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/answers/" + i41,schemaPath:"#/properties/tool/items/properties/example/items/properties/answers/items/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.tool.items.properties.example.items.properties.answers.items.anyOf,parentSchema:schema11.properties.tool.items.properties.example.items.properties.answers.items,data:data279};
if(vErrors === null){
vErrors = [err436];
}
else {
vErrors.push(err436);
}
errors++;
}
else {
errors = _errs611;
if(vErrors !== null){
if(_errs611){
vErrors.length = _errs611;
}
else {
vErrors = null;
}
}
}
}
}
else {
const err437 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/answers",schemaPath:"#/properties/tool/items/properties/example/items/properties/answers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.example.items.properties.answers.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.answers,data:data278};
if(vErrors === null){
vErrors = [err437];
}
else {
vErrors.push(err437);
}
errors++;
}
}
if(data273.caller !== undefined){
let data280 = data273.caller;
if(data280 && typeof data280 == "object" && !Array.isArray(data280)){
if(data280.id === undefined){
const err438 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/caller",schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema11.properties.tool.items.properties.example.items.properties.caller.required,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller,data:data280};
if(vErrors === null){
vErrors = [err438];
}
else {
vErrors.push(err438);
}
errors++;
}
for(const key44 in data280){
if(!((((key44 === "id") || (key44 === "roles")) || (key44 === "scopes")) || (key44 === "claims"))){
const err439 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/caller",schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key44},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller,data:data280};
if(vErrors === null){
vErrors = [err439];
}
else {
vErrors.push(err439);
}
errors++;
}
}
if(data280.id !== undefined){
let data281 = data280.id;
if(typeof data281 === "string"){
if(func3(data281) < 1){
const err440 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/caller/id",schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/properties/id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.id,data:data281};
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
const err441 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/caller/id",schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.id.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.id,data:data281};
if(vErrors === null){
vErrors = [err441];
}
else {
vErrors.push(err441);
}
errors++;
}
}
if(data280.roles !== undefined){
let data282 = data280.roles;
if(Array.isArray(data282)){
const len42 = data282.length;
for(let i42=0; i42<len42; i42++){
let data283 = data282[i42];
if(typeof data283 === "string"){
if(func3(data283) < 1){
const err442 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/caller/roles/" + i42,schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.roles.items,data:data283};
if(vErrors === null){
vErrors = [err442];
}
else {
vErrors.push(err442);
}
errors++;
}
}
else {
const err443 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/caller/roles/" + i42,schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.roles.items.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.roles.items,data:data283};
if(vErrors === null){
vErrors = [err443];
}
else {
vErrors.push(err443);
}
errors++;
}
}
}
else {
const err444 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/caller/roles",schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.roles.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.roles,data:data282};
if(vErrors === null){
vErrors = [err444];
}
else {
vErrors.push(err444);
}
errors++;
}
}
if(data280.scopes !== undefined){
let data284 = data280.scopes;
if(Array.isArray(data284)){
const len43 = data284.length;
for(let i43=0; i43<len43; i43++){
let data285 = data284[i43];
if(typeof data285 === "string"){
if(func3(data285) < 1){
const err445 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/caller/scopes/" + i43,schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.scopes.items,data:data285};
if(vErrors === null){
vErrors = [err445];
}
else {
vErrors.push(err445);
}
errors++;
}
}
else {
const err446 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/caller/scopes/" + i43,schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.scopes.items.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.scopes.items,data:data285};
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
const err447 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/caller/scopes",schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.scopes.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.scopes,data:data284};
if(vErrors === null){
vErrors = [err447];
}
else {
vErrors.push(err447);
}
errors++;
}
}
if(data280.claims !== undefined){
let data286 = data280.claims;
if(!(data286 && typeof data286 == "object" && !Array.isArray(data286))){
const err448 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/caller/claims",schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/properties/claims/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.claims.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.claims,data:data286};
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
const err449 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39+"/caller",schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.example.items.properties.caller.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller,data:data280};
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
const err450 = {instancePath:instancePath+"/tool/" + i23+"/example/" + i39,schemaPath:"#/properties/tool/items/properties/example/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.example.items.type,parentSchema:schema11.properties.tool.items.properties.example.items,data:data273};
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
const err451 = {instancePath:instancePath+"/tool/" + i23+"/example",schemaPath:"#/properties/tool/items/properties/example/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.example.type,parentSchema:schema11.properties.tool.items.properties.example,data:data272};
if(vErrors === null){
vErrors = [err451];
}
else {
vErrors.push(err451);
}
errors++;
}
}
if(data167.allow !== undefined){
let data287 = data167.allow;
if(Array.isArray(data287)){
const len44 = data287.length;
for(let i44=0; i44<len44; i44++){
let data288 = data287[i44];
if(typeof data288 === "string"){
if(func3(data288) < 1){
const err452 = {instancePath:instancePath+"/tool/" + i23+"/allow/" + i44,schemaPath:"#/properties/tool/items/properties/allow/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.allow.items,data:data288};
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
const err453 = {instancePath:instancePath+"/tool/" + i23+"/allow/" + i44,schemaPath:"#/properties/tool/items/properties/allow/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.allow.items.type,parentSchema:schema11.properties.tool.items.properties.allow.items,data:data288};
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
const err454 = {instancePath:instancePath+"/tool/" + i23+"/allow",schemaPath:"#/properties/tool/items/properties/allow/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.allow.type,parentSchema:schema11.properties.tool.items.properties.allow,data:data287};
if(vErrors === null){
vErrors = [err454];
}
else {
vErrors.push(err454);
}
errors++;
}
}
if(data167.finds !== undefined){
let data289 = data167.finds;
if(Array.isArray(data289)){
const len45 = data289.length;
for(let i45=0; i45<len45; i45++){
let data290 = data289[i45];
if(typeof data290 === "string"){
if(func3(data290) < 1){
const err455 = {instancePath:instancePath+"/tool/" + i23+"/finds/" + i45,schemaPath:"#/properties/tool/items/properties/finds/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.finds.items,data:data290};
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
const err456 = {instancePath:instancePath+"/tool/" + i23+"/finds/" + i45,schemaPath:"#/properties/tool/items/properties/finds/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.finds.items.type,parentSchema:schema11.properties.tool.items.properties.finds.items,data:data290};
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
const err457 = {instancePath:instancePath+"/tool/" + i23+"/finds",schemaPath:"#/properties/tool/items/properties/finds/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.finds.type,parentSchema:schema11.properties.tool.items.properties.finds,data:data289};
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
const err458 = {instancePath:instancePath+"/tool/" + i23,schemaPath:"#/properties/tool/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.type,parentSchema:schema11.properties.tool.items,data:data167};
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
const err459 = {instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.type,parentSchema:schema11.properties.tool,data:data166};
if(vErrors === null){
vErrors = [err459];
}
else {
vErrors.push(err459);
}
errors++;
}
}
if(data.prompt !== undefined){
let data291 = data.prompt;
if(Array.isArray(data291)){
const len46 = data291.length;
for(let i46=0; i46<len46; i46++){
let data292 = data291[i46];
if(data292 && typeof data292 == "object" && !Array.isArray(data292)){
if(data292.name === undefined){
const err460 = {instancePath:instancePath+"/prompt/" + i46,schemaPath:"#/properties/prompt/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'",schema:schema11.properties.prompt.items.required,parentSchema:schema11.properties.prompt.items,data:data292};
if(vErrors === null){
vErrors = [err460];
}
else {
vErrors.push(err460);
}
errors++;
}
if(data292.name !== undefined){
let data293 = data292.name;
if(typeof data293 === "string"){
if(func3(data293) < 1){
const err461 = {instancePath:instancePath+"/prompt/" + i46+"/name",schemaPath:"#/properties/prompt/items/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.name,data:data293};
if(vErrors === null){
vErrors = [err461];
}
else {
vErrors.push(err461);
}
errors++;
}
}
else {
const err462 = {instancePath:instancePath+"/prompt/" + i46+"/name",schemaPath:"#/properties/prompt/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.name.type,parentSchema:schema11.properties.prompt.items.properties.name,data:data293};
if(vErrors === null){
vErrors = [err462];
}
else {
vErrors.push(err462);
}
errors++;
}
}
if(data292.title !== undefined){
let data294 = data292.title;
if(typeof data294 !== "string"){
const err463 = {instancePath:instancePath+"/prompt/" + i46+"/title",schemaPath:"#/properties/prompt/items/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.title.type,parentSchema:schema11.properties.prompt.items.properties.title,data:data294};
if(vErrors === null){
vErrors = [err463];
}
else {
vErrors.push(err463);
}
errors++;
}
}
if(data292.description !== undefined){
let data295 = data292.description;
if(typeof data295 !== "string"){
const err464 = {instancePath:instancePath+"/prompt/" + i46+"/description",schemaPath:"#/properties/prompt/items/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.description.type,parentSchema:schema11.properties.prompt.items.properties.description,data:data295};
if(vErrors === null){
vErrors = [err464];
}
else {
vErrors.push(err464);
}
errors++;
}
}
if(data292.category !== undefined){
let data296 = data292.category;
if(typeof data296 === "string"){
if(func3(data296) < 1){
const err465 = {instancePath:instancePath+"/prompt/" + i46+"/category",schemaPath:"#/properties/prompt/items/properties/category/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.category,data:data296};
if(vErrors === null){
vErrors = [err465];
}
else {
vErrors.push(err465);
}
errors++;
}
}
else {
const err466 = {instancePath:instancePath+"/prompt/" + i46+"/category",schemaPath:"#/properties/prompt/items/properties/category/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.category.type,parentSchema:schema11.properties.prompt.items.properties.category,data:data296};
if(vErrors === null){
vErrors = [err466];
}
else {
vErrors.push(err466);
}
errors++;
}
}
if(data292.icons !== undefined){
let data297 = data292.icons;
if(Array.isArray(data297)){
const len47 = data297.length;
for(let i47=0; i47<len47; i47++){
let data298 = data297[i47];
if(data298 && typeof data298 == "object" && !Array.isArray(data298)){
if(data298.src === undefined){
const err467 = {instancePath:instancePath+"/prompt/" + i46+"/icons/" + i47,schemaPath:"#/properties/prompt/items/properties/icons/items/required",keyword:"required",params:{missingProperty: "src"},message:"must have required property '"+"src"+"'",schema:schema11.properties.prompt.items.properties.icons.items.required,parentSchema:schema11.properties.prompt.items.properties.icons.items,data:data298};
if(vErrors === null){
vErrors = [err467];
}
else {
vErrors.push(err467);
}
errors++;
}
if(data298.src !== undefined){
let data299 = data298.src;
if(typeof data299 !== "string"){
const err468 = {instancePath:instancePath+"/prompt/" + i46+"/icons/" + i47+"/src",schemaPath:"#/properties/prompt/items/properties/icons/items/properties/src/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.icons.items.properties.src.type,parentSchema:schema11.properties.prompt.items.properties.icons.items.properties.src,data:data299};
if(vErrors === null){
vErrors = [err468];
}
else {
vErrors.push(err468);
}
errors++;
}
}
}
else {
const err469 = {instancePath:instancePath+"/prompt/" + i46+"/icons/" + i47,schemaPath:"#/properties/prompt/items/properties/icons/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.icons.items.type,parentSchema:schema11.properties.prompt.items.properties.icons.items,data:data298};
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
const err470 = {instancePath:instancePath+"/prompt/" + i46+"/icons",schemaPath:"#/properties/prompt/items/properties/icons/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.icons.type,parentSchema:schema11.properties.prompt.items.properties.icons,data:data297};
if(vErrors === null){
vErrors = [err470];
}
else {
vErrors.push(err470);
}
errors++;
}
}
if(data292.meta !== undefined){
let data300 = data292.meta;
if((!(data300 && typeof data300 == "object" && !Array.isArray(data300))) && (typeof data300 !== "string")){
const err471 = {instancePath:instancePath+"/prompt/" + i46+"/meta",schemaPath:"#/properties/prompt/items/properties/meta/type",keyword:"type",params:{type: schema11.properties.prompt.items.properties.meta.type},message:"must be object,string",schema:schema11.properties.prompt.items.properties.meta.type,parentSchema:schema11.properties.prompt.items.properties.meta,data:data300};
if(vErrors === null){
vErrors = [err471];
}
else {
vErrors.push(err471);
}
errors++;
}
}
if(data292.extra !== undefined){
let data301 = data292.extra;
if((!(data301 && typeof data301 == "object" && !Array.isArray(data301))) && (typeof data301 !== "string")){
const err472 = {instancePath:instancePath+"/prompt/" + i46+"/extra",schemaPath:"#/properties/prompt/items/properties/extra/type",keyword:"type",params:{type: schema11.properties.prompt.items.properties.extra.type},message:"must be object,string",schema:schema11.properties.prompt.items.properties.extra.type,parentSchema:schema11.properties.prompt.items.properties.extra,data:data301};
if(vErrors === null){
vErrors = [err472];
}
else {
vErrors.push(err472);
}
errors++;
}
}
if(data292.presets !== undefined){
let data302 = data292.presets;
if(Array.isArray(data302)){
const len48 = data302.length;
for(let i48=0; i48<len48; i48++){
let data303 = data302[i48];
if(typeof data303 === "string"){
if(func3(data303) < 1){
const err473 = {instancePath:instancePath+"/prompt/" + i46+"/presets/" + i48,schemaPath:"#/properties/prompt/items/properties/presets/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.presets.items,data:data303};
if(vErrors === null){
vErrors = [err473];
}
else {
vErrors.push(err473);
}
errors++;
}
}
else {
const err474 = {instancePath:instancePath+"/prompt/" + i46+"/presets/" + i48,schemaPath:"#/properties/prompt/items/properties/presets/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.presets.items.type,parentSchema:schema11.properties.prompt.items.properties.presets.items,data:data303};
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
const err475 = {instancePath:instancePath+"/prompt/" + i46+"/presets",schemaPath:"#/properties/prompt/items/properties/presets/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.presets.type,parentSchema:schema11.properties.prompt.items.properties.presets,data:data302};
if(vErrors === null){
vErrors = [err475];
}
else {
vErrors.push(err475);
}
errors++;
}
}
if(data292.profiles !== undefined){
let data304 = data292.profiles;
if(Array.isArray(data304)){
const len49 = data304.length;
for(let i49=0; i49<len49; i49++){
let data305 = data304[i49];
if(typeof data305 === "string"){
if(func3(data305) < 1){
const err476 = {instancePath:instancePath+"/prompt/" + i46+"/profiles/" + i49,schemaPath:"#/properties/prompt/items/properties/profiles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.profiles.items,data:data305};
if(vErrors === null){
vErrors = [err476];
}
else {
vErrors.push(err476);
}
errors++;
}
}
else {
const err477 = {instancePath:instancePath+"/prompt/" + i46+"/profiles/" + i49,schemaPath:"#/properties/prompt/items/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.profiles.items.type,parentSchema:schema11.properties.prompt.items.properties.profiles.items,data:data305};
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
const err478 = {instancePath:instancePath+"/prompt/" + i46+"/profiles",schemaPath:"#/properties/prompt/items/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.profiles.type,parentSchema:schema11.properties.prompt.items.properties.profiles,data:data304};
if(vErrors === null){
vErrors = [err478];
}
else {
vErrors.push(err478);
}
errors++;
}
}
if(data292.feature_gate !== undefined){
let data306 = data292.feature_gate;
if(typeof data306 === "string"){
if(func3(data306) < 1){
const err479 = {instancePath:instancePath+"/prompt/" + i46+"/feature_gate",schemaPath:"#/properties/prompt/items/properties/feature_gate/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.feature_gate,data:data306};
if(vErrors === null){
vErrors = [err479];
}
else {
vErrors.push(err479);
}
errors++;
}
}
else {
const err480 = {instancePath:instancePath+"/prompt/" + i46+"/feature_gate",schemaPath:"#/properties/prompt/items/properties/feature_gate/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.feature_gate.type,parentSchema:schema11.properties.prompt.items.properties.feature_gate,data:data306};
if(vErrors === null){
vErrors = [err480];
}
else {
vErrors.push(err480);
}
errors++;
}
}
if(data292.deprecated !== undefined){
let data307 = data292.deprecated;
if((!(data307 && typeof data307 == "object" && !Array.isArray(data307))) && (typeof data307 !== "string")){
const err481 = {instancePath:instancePath+"/prompt/" + i46+"/deprecated",schemaPath:"#/properties/prompt/items/properties/deprecated/type",keyword:"type",params:{type: schema11.properties.prompt.items.properties.deprecated.type},message:"must be object,string",schema:schema11.properties.prompt.items.properties.deprecated.type,parentSchema:schema11.properties.prompt.items.properties.deprecated,data:data307};
if(vErrors === null){
vErrors = [err481];
}
else {
vErrors.push(err481);
}
errors++;
}
if(data307 && typeof data307 == "object" && !Array.isArray(data307)){
for(const key45 in data307){
if(!((((key45 === "message") || (key45 === "since")) || (key45 === "use")) || (key45 === "remove_in"))){
const err482 = {instancePath:instancePath+"/prompt/" + i46+"/deprecated",schemaPath:"#/properties/prompt/items/properties/deprecated/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key45},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.prompt.items.properties.deprecated,data:data307};
if(vErrors === null){
vErrors = [err482];
}
else {
vErrors.push(err482);
}
errors++;
}
}
if(data307.message !== undefined){
let data308 = data307.message;
if(typeof data308 !== "string"){
const err483 = {instancePath:instancePath+"/prompt/" + i46+"/deprecated/message",schemaPath:"#/properties/prompt/items/properties/deprecated/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.deprecated.properties.message.type,parentSchema:schema11.properties.prompt.items.properties.deprecated.properties.message,data:data308};
if(vErrors === null){
vErrors = [err483];
}
else {
vErrors.push(err483);
}
errors++;
}
}
if(data307.since !== undefined){
let data309 = data307.since;
if(typeof data309 !== "string"){
const err484 = {instancePath:instancePath+"/prompt/" + i46+"/deprecated/since",schemaPath:"#/properties/prompt/items/properties/deprecated/properties/since/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.deprecated.properties.since.type,parentSchema:schema11.properties.prompt.items.properties.deprecated.properties.since,data:data309};
if(vErrors === null){
vErrors = [err484];
}
else {
vErrors.push(err484);
}
errors++;
}
}
if(data307.use !== undefined){
let data310 = data307.use;
if(typeof data310 !== "string"){
const err485 = {instancePath:instancePath+"/prompt/" + i46+"/deprecated/use",schemaPath:"#/properties/prompt/items/properties/deprecated/properties/use/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.deprecated.properties.use.type,parentSchema:schema11.properties.prompt.items.properties.deprecated.properties.use,data:data310};
if(vErrors === null){
vErrors = [err485];
}
else {
vErrors.push(err485);
}
errors++;
}
}
if(data307.remove_in !== undefined){
let data311 = data307.remove_in;
if(typeof data311 !== "string"){
const err486 = {instancePath:instancePath+"/prompt/" + i46+"/deprecated/remove_in",schemaPath:"#/properties/prompt/items/properties/deprecated/properties/remove_in/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.deprecated.properties.remove_in.type,parentSchema:schema11.properties.prompt.items.properties.deprecated.properties.remove_in,data:data311};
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
}
if(data292.timeout_ms !== undefined){
let data312 = data292.timeout_ms;
if(!((typeof data312 == "number") && (!(data312 % 1) && !isNaN(data312)))){
const err487 = {instancePath:instancePath+"/prompt/" + i46+"/timeout_ms",schemaPath:"#/properties/prompt/items/properties/timeout_ms/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.prompt.items.properties.timeout_ms.type,parentSchema:schema11.properties.prompt.items.properties.timeout_ms,data:data312};
if(vErrors === null){
vErrors = [err487];
}
else {
vErrors.push(err487);
}
errors++;
}
if(typeof data312 == "number"){
if(data312 > 2147483647 || isNaN(data312)){
const err488 = {instancePath:instancePath+"/prompt/" + i46+"/timeout_ms",schemaPath:"#/properties/prompt/items/properties/timeout_ms/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.prompt.items.properties.timeout_ms,data:data312};
if(vErrors === null){
vErrors = [err488];
}
else {
vErrors.push(err488);
}
errors++;
}
if(data312 < 1 || isNaN(data312)){
const err489 = {instancePath:instancePath+"/prompt/" + i46+"/timeout_ms",schemaPath:"#/properties/prompt/items/properties/timeout_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.prompt.items.properties.timeout_ms,data:data312};
if(vErrors === null){
vErrors = [err489];
}
else {
vErrors.push(err489);
}
errors++;
}
}
}
if(data292.interactions !== undefined){
let data313 = data292.interactions;
if(Array.isArray(data313)){
const len50 = data313.length;
for(let i50=0; i50<len50; i50++){
let data314 = data313[i50];
if(!((((data314 === "text") || (data314 === "form")) || (data314 === "sampling")) || (data314 === "roots"))){
const err490 = {instancePath:instancePath+"/prompt/" + i46+"/interactions/" + i50,schemaPath:"#/properties/prompt/items/properties/interactions/items/enum",keyword:"enum",params:{allowedValues: schema11.properties.prompt.items.properties.interactions.items.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.prompt.items.properties.interactions.items.enum,parentSchema:schema11.properties.prompt.items.properties.interactions.items,data:data314};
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
const err491 = {instancePath:instancePath+"/prompt/" + i46+"/interactions",schemaPath:"#/properties/prompt/items/properties/interactions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.interactions.type,parentSchema:schema11.properties.prompt.items.properties.interactions,data:data313};
if(vErrors === null){
vErrors = [err491];
}
else {
vErrors.push(err491);
}
errors++;
}
}
if(data292.handler !== undefined){
let data315 = data292.handler;
if(typeof data315 === "string"){
if(func3(data315) < 1){
const err492 = {instancePath:instancePath+"/prompt/" + i46+"/handler",schemaPath:"#/properties/prompt/items/properties/handler/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.handler,data:data315};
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
const err493 = {instancePath:instancePath+"/prompt/" + i46+"/handler",schemaPath:"#/properties/prompt/items/properties/handler/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.handler.type,parentSchema:schema11.properties.prompt.items.properties.handler,data:data315};
if(vErrors === null){
vErrors = [err493];
}
else {
vErrors.push(err493);
}
errors++;
}
}
if(data292.source !== undefined){
let data316 = data292.source;
if(typeof data316 === "string"){
if(func3(data316) < 1){
const err494 = {instancePath:instancePath+"/prompt/" + i46+"/source",schemaPath:"#/properties/prompt/items/properties/source/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.source,data:data316};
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
const err495 = {instancePath:instancePath+"/prompt/" + i46+"/source",schemaPath:"#/properties/prompt/items/properties/source/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.source.type,parentSchema:schema11.properties.prompt.items.properties.source,data:data316};
if(vErrors === null){
vErrors = [err495];
}
else {
vErrors.push(err495);
}
errors++;
}
}
if(data292.allow !== undefined){
let data317 = data292.allow;
if(Array.isArray(data317)){
const len51 = data317.length;
for(let i51=0; i51<len51; i51++){
let data318 = data317[i51];
if(typeof data318 === "string"){
if(func3(data318) < 1){
const err496 = {instancePath:instancePath+"/prompt/" + i46+"/allow/" + i51,schemaPath:"#/properties/prompt/items/properties/allow/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.allow.items,data:data318};
if(vErrors === null){
vErrors = [err496];
}
else {
vErrors.push(err496);
}
errors++;
}
}
else {
const err497 = {instancePath:instancePath+"/prompt/" + i46+"/allow/" + i51,schemaPath:"#/properties/prompt/items/properties/allow/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.allow.items.type,parentSchema:schema11.properties.prompt.items.properties.allow.items,data:data318};
if(vErrors === null){
vErrors = [err497];
}
else {
vErrors.push(err497);
}
errors++;
}
}
}
else {
const err498 = {instancePath:instancePath+"/prompt/" + i46+"/allow",schemaPath:"#/properties/prompt/items/properties/allow/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.allow.type,parentSchema:schema11.properties.prompt.items.properties.allow,data:data317};
if(vErrors === null){
vErrors = [err498];
}
else {
vErrors.push(err498);
}
errors++;
}
}
if(data292.scopes !== undefined){
let data319 = data292.scopes;
if(Array.isArray(data319)){
const len52 = data319.length;
for(let i52=0; i52<len52; i52++){
let data320 = data319[i52];
if(typeof data320 === "string"){
if(func3(data320) < 1){
const err499 = {instancePath:instancePath+"/prompt/" + i46+"/scopes/" + i52,schemaPath:"#/properties/prompt/items/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.scopes.items,data:data320};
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
const err500 = {instancePath:instancePath+"/prompt/" + i46+"/scopes/" + i52,schemaPath:"#/properties/prompt/items/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.scopes.items.type,parentSchema:schema11.properties.prompt.items.properties.scopes.items,data:data320};
if(vErrors === null){
vErrors = [err500];
}
else {
vErrors.push(err500);
}
errors++;
}
}
}
else {
const err501 = {instancePath:instancePath+"/prompt/" + i46+"/scopes",schemaPath:"#/properties/prompt/items/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.scopes.type,parentSchema:schema11.properties.prompt.items.properties.scopes,data:data319};
if(vErrors === null){
vErrors = [err501];
}
else {
vErrors.push(err501);
}
errors++;
}
}
if(data292.roles !== undefined){
let data321 = data292.roles;
if(Array.isArray(data321)){
if(data321.length < 1){
const err502 = {instancePath:instancePath+"/prompt/" + i46+"/roles",schemaPath:"#/properties/prompt/items/properties/roles/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.prompt.items.properties.roles,data:data321};
if(vErrors === null){
vErrors = [err502];
}
else {
vErrors.push(err502);
}
errors++;
}
const len53 = data321.length;
for(let i53=0; i53<len53; i53++){
let data322 = data321[i53];
if(typeof data322 === "string"){
if(func3(data322) < 1){
const err503 = {instancePath:instancePath+"/prompt/" + i46+"/roles/" + i53,schemaPath:"#/properties/prompt/items/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.roles.items,data:data322};
if(vErrors === null){
vErrors = [err503];
}
else {
vErrors.push(err503);
}
errors++;
}
}
else {
const err504 = {instancePath:instancePath+"/prompt/" + i46+"/roles/" + i53,schemaPath:"#/properties/prompt/items/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.roles.items.type,parentSchema:schema11.properties.prompt.items.properties.roles.items,data:data322};
if(vErrors === null){
vErrors = [err504];
}
else {
vErrors.push(err504);
}
errors++;
}
}
}
else {
const err505 = {instancePath:instancePath+"/prompt/" + i46+"/roles",schemaPath:"#/properties/prompt/items/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.roles.type,parentSchema:schema11.properties.prompt.items.properties.roles,data:data321};
if(vErrors === null){
vErrors = [err505];
}
else {
vErrors.push(err505);
}
errors++;
}
}
if(data292.text !== undefined){
let data323 = data292.text;
if(typeof data323 !== "string"){
const err506 = {instancePath:instancePath+"/prompt/" + i46+"/text",schemaPath:"#/properties/prompt/items/properties/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.text.type,parentSchema:schema11.properties.prompt.items.properties.text,data:data323};
if(vErrors === null){
vErrors = [err506];
}
else {
vErrors.push(err506);
}
errors++;
}
}
if(data292.file !== undefined){
let data324 = data292.file;
if(typeof data324 === "string"){
if(func3(data324) < 1){
const err507 = {instancePath:instancePath+"/prompt/" + i46+"/file",schemaPath:"#/properties/prompt/items/properties/file/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.file,data:data324};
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
const err508 = {instancePath:instancePath+"/prompt/" + i46+"/file",schemaPath:"#/properties/prompt/items/properties/file/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.file.type,parentSchema:schema11.properties.prompt.items.properties.file,data:data324};
if(vErrors === null){
vErrors = [err508];
}
else {
vErrors.push(err508);
}
errors++;
}
}
if(data292.arguments !== undefined){
let data325 = data292.arguments;
if(data325 && typeof data325 == "object" && !Array.isArray(data325)){
for(const key46 in data325){
let data326 = data325[key46];
if(data326 && typeof data326 == "object" && !Array.isArray(data326)){
for(const key47 in data326){
if(!(((((key47 === "title") || (key47 === "description")) || (key47 === "required")) || (key47 === "values")) || (key47 === "complete"))){
const err509 = {instancePath:instancePath+"/prompt/" + i46+"/arguments/" + key46.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key47},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties,data:data326};
if(vErrors === null){
vErrors = [err509];
}
else {
vErrors.push(err509);
}
errors++;
}
}
if(data326.title !== undefined){
let data327 = data326.title;
if(typeof data327 !== "string"){
const err510 = {instancePath:instancePath+"/prompt/" + i46+"/arguments/" + key46.replace(/~/g, "~0").replace(/\//g, "~1")+"/title",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.title.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.title,data:data327};
if(vErrors === null){
vErrors = [err510];
}
else {
vErrors.push(err510);
}
errors++;
}
}
if(data326.description !== undefined){
let data328 = data326.description;
if(typeof data328 !== "string"){
const err511 = {instancePath:instancePath+"/prompt/" + i46+"/arguments/" + key46.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.description.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.description,data:data328};
if(vErrors === null){
vErrors = [err511];
}
else {
vErrors.push(err511);
}
errors++;
}
}
if(data326.required !== undefined){
let data329 = data326.required;
if(typeof data329 !== "boolean"){
const err512 = {instancePath:instancePath+"/prompt/" + i46+"/arguments/" + key46.replace(/~/g, "~0").replace(/\//g, "~1")+"/required",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/required/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.required.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.required,data:data329};
if(vErrors === null){
vErrors = [err512];
}
else {
vErrors.push(err512);
}
errors++;
}
}
if(data326.values !== undefined){
let data330 = data326.values;
if(Array.isArray(data330)){
const len54 = data330.length;
for(let i54=0; i54<len54; i54++){
let data331 = data330[i54];
if(typeof data331 === "string"){
if(func3(data331) < 1){
const err513 = {instancePath:instancePath+"/prompt/" + i46+"/arguments/" + key46.replace(/~/g, "~0").replace(/\//g, "~1")+"/values/" + i54,schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/values/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.values.items,data:data331};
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
const err514 = {instancePath:instancePath+"/prompt/" + i46+"/arguments/" + key46.replace(/~/g, "~0").replace(/\//g, "~1")+"/values/" + i54,schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/values/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.values.items.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.values.items,data:data331};
if(vErrors === null){
vErrors = [err514];
}
else {
vErrors.push(err514);
}
errors++;
}
}
}
else {
const err515 = {instancePath:instancePath+"/prompt/" + i46+"/arguments/" + key46.replace(/~/g, "~0").replace(/\//g, "~1")+"/values",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/values/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.values.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.values,data:data330};
if(vErrors === null){
vErrors = [err515];
}
else {
vErrors.push(err515);
}
errors++;
}
}
if(data326.complete !== undefined){
let data332 = data326.complete;
if(typeof data332 === "string"){
if(func3(data332) < 1){
const err516 = {instancePath:instancePath+"/prompt/" + i46+"/arguments/" + key46.replace(/~/g, "~0").replace(/\//g, "~1")+"/complete",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/complete/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.complete,data:data332};
if(vErrors === null){
vErrors = [err516];
}
else {
vErrors.push(err516);
}
errors++;
}
}
else {
const err517 = {instancePath:instancePath+"/prompt/" + i46+"/arguments/" + key46.replace(/~/g, "~0").replace(/\//g, "~1")+"/complete",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/complete/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.complete.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.complete,data:data332};
if(vErrors === null){
vErrors = [err517];
}
else {
vErrors.push(err517);
}
errors++;
}
}
}
else {
const err518 = {instancePath:instancePath+"/prompt/" + i46+"/arguments/" + key46.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties,data:data326};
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
const err519 = {instancePath:instancePath+"/prompt/" + i46+"/arguments",schemaPath:"#/properties/prompt/items/properties/arguments/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.arguments.type,parentSchema:schema11.properties.prompt.items.properties.arguments,data:data325};
if(vErrors === null){
vErrors = [err519];
}
else {
vErrors.push(err519);
}
errors++;
}
}
if(data292.example !== undefined){
let data333 = data292.example;
if(Array.isArray(data333)){
const len55 = data333.length;
for(let i55=0; i55<len55; i55++){
let data334 = data333[i55];
if(data334 && typeof data334 == "object" && !Array.isArray(data334)){
for(const key48 in data334){
if(!(((((key48 === "arguments") || (key48 === "contains")) || (key48 === "is_error")) || (key48 === "answers")) || (key48 === "caller"))){
const err520 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55,schemaPath:"#/properties/prompt/items/properties/example/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key48},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.prompt.items.properties.example.items,data:data334};
if(vErrors === null){
vErrors = [err520];
}
else {
vErrors.push(err520);
}
errors++;
}
}
if(data334.arguments !== undefined){
let data335 = data334.arguments;
if(data335 && typeof data335 == "object" && !Array.isArray(data335)){
for(const key49 in data335){
let data336 = data335[key49];
if(typeof data336 !== "string"){
const err521 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/arguments/" + key49.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/prompt/items/properties/example/items/properties/arguments/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.example.items.properties.arguments.additionalProperties.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.arguments.additionalProperties,data:data336};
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
else {
const err522 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/arguments",schemaPath:"#/properties/prompt/items/properties/example/items/properties/arguments/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.example.items.properties.arguments.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.arguments,data:data335};
if(vErrors === null){
vErrors = [err522];
}
else {
vErrors.push(err522);
}
errors++;
}
}
if(data334.contains !== undefined){
let data337 = data334.contains;
if((typeof data337 !== "string") && (!(Array.isArray(data337)))){
const err523 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/contains",schemaPath:"#/properties/prompt/items/properties/example/items/properties/contains/type",keyword:"type",params:{type: schema11.properties.prompt.items.properties.example.items.properties.contains.type},message:"must be string,array",schema:schema11.properties.prompt.items.properties.example.items.properties.contains.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.contains,data:data337};
if(vErrors === null){
vErrors = [err523];
}
else {
vErrors.push(err523);
}
errors++;
}
if(Array.isArray(data337)){
const len56 = data337.length;
for(let i56=0; i56<len56; i56++){
let data338 = data337[i56];
if(typeof data338 !== "string"){
const err524 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/contains/" + i56,schemaPath:"#/properties/prompt/items/properties/example/items/properties/contains/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.example.items.properties.contains.items.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.contains.items,data:data338};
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
}
if(data334.is_error !== undefined){
let data339 = data334.is_error;
if(typeof data339 !== "boolean"){
const err525 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/is_error",schemaPath:"#/properties/prompt/items/properties/example/items/properties/is_error/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.prompt.items.properties.example.items.properties.is_error.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.is_error,data:data339};
if(vErrors === null){
vErrors = [err525];
}
else {
vErrors.push(err525);
}
errors++;
}
}
if(data334.answers !== undefined){
let data340 = data334.answers;
if(Array.isArray(data340)){
const len57 = data340.length;
for(let i57=0; i57<len57; i57++){
let data341 = data340[i57];
const _errs745 = errors;
let valid180 = false;
const _errs746 = errors;
if(typeof data341 !== "string"){
const err526 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/answers/" + i57,schemaPath:"#/properties/prompt/items/properties/example/items/properties/answers/items/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.example.items.properties.answers.items.anyOf[0].type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.answers.items.anyOf[0],data:data341};
if(vErrors === null){
vErrors = [err526];
}
else {
vErrors.push(err526);
}
errors++;
}
var _valid8 = _errs746 === errors;
valid180 = valid180 || _valid8;
if(!valid180){
const _errs748 = errors;
if(!(data341 && typeof data341 == "object" && !Array.isArray(data341))){
const err527 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/answers/" + i57,schemaPath:"#/properties/prompt/items/properties/example/items/properties/answers/items/anyOf/1/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.example.items.properties.answers.items.anyOf[1].type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.answers.items.anyOf[1],data:data341};
if(vErrors === null){
vErrors = [err527];
}
else {
vErrors.push(err527);
}
errors++;
}
var _valid8 = _errs748 === errors;
valid180 = valid180 || _valid8;
if(!valid180){
const _errs750 = errors;
if(false !== data341){
const err528 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/answers/" + i57,schemaPath:"#/properties/prompt/items/properties/example/items/properties/answers/items/anyOf/2/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.answers.items.anyOf[2],data:data341};
if(vErrors === null){
vErrors = [err528];
}
else {
vErrors.push(err528);
}
errors++;
}
var _valid8 = _errs750 === errors;
valid180 = valid180 || _valid8;
}
}
if(!valid180){
const err529 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/answers/" + i57,schemaPath:"#/properties/prompt/items/properties/example/items/properties/answers/items/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.prompt.items.properties.example.items.properties.answers.items.anyOf,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.answers.items,data:data341};
if(vErrors === null){
vErrors = [err529];
}
else {
vErrors.push(err529);
}
errors++;
}
else {
errors = _errs745;
if(vErrors !== null){
if(_errs745){
vErrors.length = _errs745;
}
else {
vErrors = null;
}
}
}
}
}
else {
const err530 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/answers",schemaPath:"#/properties/prompt/items/properties/example/items/properties/answers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.example.items.properties.answers.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.answers,data:data340};
if(vErrors === null){
vErrors = [err530];
}
else {
vErrors.push(err530);
}
errors++;
}
}
if(data334.caller !== undefined){
let data342 = data334.caller;
if(data342 && typeof data342 == "object" && !Array.isArray(data342)){
if(data342.id === undefined){
const err531 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/caller",schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema11.properties.prompt.items.properties.example.items.properties.caller.required,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller,data:data342};
if(vErrors === null){
vErrors = [err531];
}
else {
vErrors.push(err531);
}
errors++;
}
for(const key50 in data342){
if(!((((key50 === "id") || (key50 === "roles")) || (key50 === "scopes")) || (key50 === "claims"))){
const err532 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/caller",schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key50},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller,data:data342};
if(vErrors === null){
vErrors = [err532];
}
else {
vErrors.push(err532);
}
errors++;
}
}
if(data342.id !== undefined){
let data343 = data342.id;
if(typeof data343 === "string"){
if(func3(data343) < 1){
const err533 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/caller/id",schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/properties/id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.id,data:data343};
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
const err534 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/caller/id",schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.id.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.id,data:data343};
if(vErrors === null){
vErrors = [err534];
}
else {
vErrors.push(err534);
}
errors++;
}
}
if(data342.roles !== undefined){
let data344 = data342.roles;
if(Array.isArray(data344)){
const len58 = data344.length;
for(let i58=0; i58<len58; i58++){
let data345 = data344[i58];
if(typeof data345 === "string"){
if(func3(data345) < 1){
const err535 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/caller/roles/" + i58,schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.roles.items,data:data345};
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
const err536 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/caller/roles/" + i58,schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.roles.items.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.roles.items,data:data345};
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
const err537 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/caller/roles",schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.roles.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.roles,data:data344};
if(vErrors === null){
vErrors = [err537];
}
else {
vErrors.push(err537);
}
errors++;
}
}
if(data342.scopes !== undefined){
let data346 = data342.scopes;
if(Array.isArray(data346)){
const len59 = data346.length;
for(let i59=0; i59<len59; i59++){
let data347 = data346[i59];
if(typeof data347 === "string"){
if(func3(data347) < 1){
const err538 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/caller/scopes/" + i59,schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.scopes.items,data:data347};
if(vErrors === null){
vErrors = [err538];
}
else {
vErrors.push(err538);
}
errors++;
}
}
else {
const err539 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/caller/scopes/" + i59,schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.scopes.items.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.scopes.items,data:data347};
if(vErrors === null){
vErrors = [err539];
}
else {
vErrors.push(err539);
}
errors++;
}
}
}
else {
const err540 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/caller/scopes",schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.scopes.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.scopes,data:data346};
if(vErrors === null){
vErrors = [err540];
}
else {
vErrors.push(err540);
}
errors++;
}
}
if(data342.claims !== undefined){
let data348 = data342.claims;
if(!(data348 && typeof data348 == "object" && !Array.isArray(data348))){
const err541 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/caller/claims",schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/properties/claims/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.claims.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.claims,data:data348};
if(vErrors === null){
vErrors = [err541];
}
else {
vErrors.push(err541);
}
errors++;
}
}
}
else {
const err542 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55+"/caller",schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.example.items.properties.caller.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller,data:data342};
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
const err543 = {instancePath:instancePath+"/prompt/" + i46+"/example/" + i55,schemaPath:"#/properties/prompt/items/properties/example/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.example.items.type,parentSchema:schema11.properties.prompt.items.properties.example.items,data:data334};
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
const err544 = {instancePath:instancePath+"/prompt/" + i46+"/example",schemaPath:"#/properties/prompt/items/properties/example/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.example.type,parentSchema:schema11.properties.prompt.items.properties.example,data:data333};
if(vErrors === null){
vErrors = [err544];
}
else {
vErrors.push(err544);
}
errors++;
}
}
if(data292.remote_name !== undefined){
let data349 = data292.remote_name;
if(typeof data349 === "string"){
if(func3(data349) < 1){
const err545 = {instancePath:instancePath+"/prompt/" + i46+"/remote_name",schemaPath:"#/properties/prompt/items/properties/remote_name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.remote_name,data:data349};
if(vErrors === null){
vErrors = [err545];
}
else {
vErrors.push(err545);
}
errors++;
}
}
else {
const err546 = {instancePath:instancePath+"/prompt/" + i46+"/remote_name",schemaPath:"#/properties/prompt/items/properties/remote_name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.remote_name.type,parentSchema:schema11.properties.prompt.items.properties.remote_name,data:data349};
if(vErrors === null){
vErrors = [err546];
}
else {
vErrors.push(err546);
}
errors++;
}
}
}
else {
const err547 = {instancePath:instancePath+"/prompt/" + i46,schemaPath:"#/properties/prompt/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.type,parentSchema:schema11.properties.prompt.items,data:data292};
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
const err548 = {instancePath:instancePath+"/prompt",schemaPath:"#/properties/prompt/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.type,parentSchema:schema11.properties.prompt,data:data291};
if(vErrors === null){
vErrors = [err548];
}
else {
vErrors.push(err548);
}
errors++;
}
}
if(data.resource !== undefined){
let data350 = data.resource;
if(Array.isArray(data350)){
const len60 = data350.length;
for(let i60=0; i60<len60; i60++){
let data351 = data350[i60];
if(data351 && typeof data351 == "object" && !Array.isArray(data351)){
if(data351.name === undefined){
const err549 = {instancePath:instancePath+"/resource/" + i60,schemaPath:"#/properties/resource/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'",schema:schema11.properties.resource.items.required,parentSchema:schema11.properties.resource.items,data:data351};
if(vErrors === null){
vErrors = [err549];
}
else {
vErrors.push(err549);
}
errors++;
}
if(data351.uri === undefined){
const err550 = {instancePath:instancePath+"/resource/" + i60,schemaPath:"#/properties/resource/items/required",keyword:"required",params:{missingProperty: "uri"},message:"must have required property '"+"uri"+"'",schema:schema11.properties.resource.items.required,parentSchema:schema11.properties.resource.items,data:data351};
if(vErrors === null){
vErrors = [err550];
}
else {
vErrors.push(err550);
}
errors++;
}
if(data351.name !== undefined){
let data352 = data351.name;
if(typeof data352 === "string"){
if(func3(data352) < 1){
const err551 = {instancePath:instancePath+"/resource/" + i60+"/name",schemaPath:"#/properties/resource/items/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.name,data:data352};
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
const err552 = {instancePath:instancePath+"/resource/" + i60+"/name",schemaPath:"#/properties/resource/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.name.type,parentSchema:schema11.properties.resource.items.properties.name,data:data352};
if(vErrors === null){
vErrors = [err552];
}
else {
vErrors.push(err552);
}
errors++;
}
}
if(data351.title !== undefined){
let data353 = data351.title;
if(typeof data353 !== "string"){
const err553 = {instancePath:instancePath+"/resource/" + i60+"/title",schemaPath:"#/properties/resource/items/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.title.type,parentSchema:schema11.properties.resource.items.properties.title,data:data353};
if(vErrors === null){
vErrors = [err553];
}
else {
vErrors.push(err553);
}
errors++;
}
}
if(data351.description !== undefined){
let data354 = data351.description;
if(typeof data354 !== "string"){
const err554 = {instancePath:instancePath+"/resource/" + i60+"/description",schemaPath:"#/properties/resource/items/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.description.type,parentSchema:schema11.properties.resource.items.properties.description,data:data354};
if(vErrors === null){
vErrors = [err554];
}
else {
vErrors.push(err554);
}
errors++;
}
}
if(data351.category !== undefined){
let data355 = data351.category;
if(typeof data355 === "string"){
if(func3(data355) < 1){
const err555 = {instancePath:instancePath+"/resource/" + i60+"/category",schemaPath:"#/properties/resource/items/properties/category/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.category,data:data355};
if(vErrors === null){
vErrors = [err555];
}
else {
vErrors.push(err555);
}
errors++;
}
}
else {
const err556 = {instancePath:instancePath+"/resource/" + i60+"/category",schemaPath:"#/properties/resource/items/properties/category/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.category.type,parentSchema:schema11.properties.resource.items.properties.category,data:data355};
if(vErrors === null){
vErrors = [err556];
}
else {
vErrors.push(err556);
}
errors++;
}
}
if(data351.icons !== undefined){
let data356 = data351.icons;
if(Array.isArray(data356)){
const len61 = data356.length;
for(let i61=0; i61<len61; i61++){
let data357 = data356[i61];
if(data357 && typeof data357 == "object" && !Array.isArray(data357)){
if(data357.src === undefined){
const err557 = {instancePath:instancePath+"/resource/" + i60+"/icons/" + i61,schemaPath:"#/properties/resource/items/properties/icons/items/required",keyword:"required",params:{missingProperty: "src"},message:"must have required property '"+"src"+"'",schema:schema11.properties.resource.items.properties.icons.items.required,parentSchema:schema11.properties.resource.items.properties.icons.items,data:data357};
if(vErrors === null){
vErrors = [err557];
}
else {
vErrors.push(err557);
}
errors++;
}
if(data357.src !== undefined){
let data358 = data357.src;
if(typeof data358 !== "string"){
const err558 = {instancePath:instancePath+"/resource/" + i60+"/icons/" + i61+"/src",schemaPath:"#/properties/resource/items/properties/icons/items/properties/src/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.icons.items.properties.src.type,parentSchema:schema11.properties.resource.items.properties.icons.items.properties.src,data:data358};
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
const err559 = {instancePath:instancePath+"/resource/" + i60+"/icons/" + i61,schemaPath:"#/properties/resource/items/properties/icons/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.icons.items.type,parentSchema:schema11.properties.resource.items.properties.icons.items,data:data357};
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
const err560 = {instancePath:instancePath+"/resource/" + i60+"/icons",schemaPath:"#/properties/resource/items/properties/icons/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.icons.type,parentSchema:schema11.properties.resource.items.properties.icons,data:data356};
if(vErrors === null){
vErrors = [err560];
}
else {
vErrors.push(err560);
}
errors++;
}
}
if(data351.meta !== undefined){
let data359 = data351.meta;
if((!(data359 && typeof data359 == "object" && !Array.isArray(data359))) && (typeof data359 !== "string")){
const err561 = {instancePath:instancePath+"/resource/" + i60+"/meta",schemaPath:"#/properties/resource/items/properties/meta/type",keyword:"type",params:{type: schema11.properties.resource.items.properties.meta.type},message:"must be object,string",schema:schema11.properties.resource.items.properties.meta.type,parentSchema:schema11.properties.resource.items.properties.meta,data:data359};
if(vErrors === null){
vErrors = [err561];
}
else {
vErrors.push(err561);
}
errors++;
}
}
if(data351.extra !== undefined){
let data360 = data351.extra;
if((!(data360 && typeof data360 == "object" && !Array.isArray(data360))) && (typeof data360 !== "string")){
const err562 = {instancePath:instancePath+"/resource/" + i60+"/extra",schemaPath:"#/properties/resource/items/properties/extra/type",keyword:"type",params:{type: schema11.properties.resource.items.properties.extra.type},message:"must be object,string",schema:schema11.properties.resource.items.properties.extra.type,parentSchema:schema11.properties.resource.items.properties.extra,data:data360};
if(vErrors === null){
vErrors = [err562];
}
else {
vErrors.push(err562);
}
errors++;
}
}
if(data351.presets !== undefined){
let data361 = data351.presets;
if(Array.isArray(data361)){
const len62 = data361.length;
for(let i62=0; i62<len62; i62++){
let data362 = data361[i62];
if(typeof data362 === "string"){
if(func3(data362) < 1){
const err563 = {instancePath:instancePath+"/resource/" + i60+"/presets/" + i62,schemaPath:"#/properties/resource/items/properties/presets/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.presets.items,data:data362};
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
const err564 = {instancePath:instancePath+"/resource/" + i60+"/presets/" + i62,schemaPath:"#/properties/resource/items/properties/presets/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.presets.items.type,parentSchema:schema11.properties.resource.items.properties.presets.items,data:data362};
if(vErrors === null){
vErrors = [err564];
}
else {
vErrors.push(err564);
}
errors++;
}
}
}
else {
const err565 = {instancePath:instancePath+"/resource/" + i60+"/presets",schemaPath:"#/properties/resource/items/properties/presets/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.presets.type,parentSchema:schema11.properties.resource.items.properties.presets,data:data361};
if(vErrors === null){
vErrors = [err565];
}
else {
vErrors.push(err565);
}
errors++;
}
}
if(data351.profiles !== undefined){
let data363 = data351.profiles;
if(Array.isArray(data363)){
const len63 = data363.length;
for(let i63=0; i63<len63; i63++){
let data364 = data363[i63];
if(typeof data364 === "string"){
if(func3(data364) < 1){
const err566 = {instancePath:instancePath+"/resource/" + i60+"/profiles/" + i63,schemaPath:"#/properties/resource/items/properties/profiles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.profiles.items,data:data364};
if(vErrors === null){
vErrors = [err566];
}
else {
vErrors.push(err566);
}
errors++;
}
}
else {
const err567 = {instancePath:instancePath+"/resource/" + i60+"/profiles/" + i63,schemaPath:"#/properties/resource/items/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.profiles.items.type,parentSchema:schema11.properties.resource.items.properties.profiles.items,data:data364};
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
const err568 = {instancePath:instancePath+"/resource/" + i60+"/profiles",schemaPath:"#/properties/resource/items/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.profiles.type,parentSchema:schema11.properties.resource.items.properties.profiles,data:data363};
if(vErrors === null){
vErrors = [err568];
}
else {
vErrors.push(err568);
}
errors++;
}
}
if(data351.feature_gate !== undefined){
let data365 = data351.feature_gate;
if(typeof data365 === "string"){
if(func3(data365) < 1){
const err569 = {instancePath:instancePath+"/resource/" + i60+"/feature_gate",schemaPath:"#/properties/resource/items/properties/feature_gate/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.feature_gate,data:data365};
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
const err570 = {instancePath:instancePath+"/resource/" + i60+"/feature_gate",schemaPath:"#/properties/resource/items/properties/feature_gate/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.feature_gate.type,parentSchema:schema11.properties.resource.items.properties.feature_gate,data:data365};
if(vErrors === null){
vErrors = [err570];
}
else {
vErrors.push(err570);
}
errors++;
}
}
if(data351.deprecated !== undefined){
let data366 = data351.deprecated;
if((!(data366 && typeof data366 == "object" && !Array.isArray(data366))) && (typeof data366 !== "string")){
const err571 = {instancePath:instancePath+"/resource/" + i60+"/deprecated",schemaPath:"#/properties/resource/items/properties/deprecated/type",keyword:"type",params:{type: schema11.properties.resource.items.properties.deprecated.type},message:"must be object,string",schema:schema11.properties.resource.items.properties.deprecated.type,parentSchema:schema11.properties.resource.items.properties.deprecated,data:data366};
if(vErrors === null){
vErrors = [err571];
}
else {
vErrors.push(err571);
}
errors++;
}
if(data366 && typeof data366 == "object" && !Array.isArray(data366)){
for(const key51 in data366){
if(!((((key51 === "message") || (key51 === "since")) || (key51 === "use")) || (key51 === "remove_in"))){
const err572 = {instancePath:instancePath+"/resource/" + i60+"/deprecated",schemaPath:"#/properties/resource/items/properties/deprecated/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key51},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.resource.items.properties.deprecated,data:data366};
if(vErrors === null){
vErrors = [err572];
}
else {
vErrors.push(err572);
}
errors++;
}
}
if(data366.message !== undefined){
let data367 = data366.message;
if(typeof data367 !== "string"){
const err573 = {instancePath:instancePath+"/resource/" + i60+"/deprecated/message",schemaPath:"#/properties/resource/items/properties/deprecated/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.deprecated.properties.message.type,parentSchema:schema11.properties.resource.items.properties.deprecated.properties.message,data:data367};
if(vErrors === null){
vErrors = [err573];
}
else {
vErrors.push(err573);
}
errors++;
}
}
if(data366.since !== undefined){
let data368 = data366.since;
if(typeof data368 !== "string"){
const err574 = {instancePath:instancePath+"/resource/" + i60+"/deprecated/since",schemaPath:"#/properties/resource/items/properties/deprecated/properties/since/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.deprecated.properties.since.type,parentSchema:schema11.properties.resource.items.properties.deprecated.properties.since,data:data368};
if(vErrors === null){
vErrors = [err574];
}
else {
vErrors.push(err574);
}
errors++;
}
}
if(data366.use !== undefined){
let data369 = data366.use;
if(typeof data369 !== "string"){
const err575 = {instancePath:instancePath+"/resource/" + i60+"/deprecated/use",schemaPath:"#/properties/resource/items/properties/deprecated/properties/use/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.deprecated.properties.use.type,parentSchema:schema11.properties.resource.items.properties.deprecated.properties.use,data:data369};
if(vErrors === null){
vErrors = [err575];
}
else {
vErrors.push(err575);
}
errors++;
}
}
if(data366.remove_in !== undefined){
let data370 = data366.remove_in;
if(typeof data370 !== "string"){
const err576 = {instancePath:instancePath+"/resource/" + i60+"/deprecated/remove_in",schemaPath:"#/properties/resource/items/properties/deprecated/properties/remove_in/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.deprecated.properties.remove_in.type,parentSchema:schema11.properties.resource.items.properties.deprecated.properties.remove_in,data:data370};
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
}
if(data351.timeout_ms !== undefined){
let data371 = data351.timeout_ms;
if(!((typeof data371 == "number") && (!(data371 % 1) && !isNaN(data371)))){
const err577 = {instancePath:instancePath+"/resource/" + i60+"/timeout_ms",schemaPath:"#/properties/resource/items/properties/timeout_ms/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.resource.items.properties.timeout_ms.type,parentSchema:schema11.properties.resource.items.properties.timeout_ms,data:data371};
if(vErrors === null){
vErrors = [err577];
}
else {
vErrors.push(err577);
}
errors++;
}
if(typeof data371 == "number"){
if(data371 > 2147483647 || isNaN(data371)){
const err578 = {instancePath:instancePath+"/resource/" + i60+"/timeout_ms",schemaPath:"#/properties/resource/items/properties/timeout_ms/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.resource.items.properties.timeout_ms,data:data371};
if(vErrors === null){
vErrors = [err578];
}
else {
vErrors.push(err578);
}
errors++;
}
if(data371 < 1 || isNaN(data371)){
const err579 = {instancePath:instancePath+"/resource/" + i60+"/timeout_ms",schemaPath:"#/properties/resource/items/properties/timeout_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.resource.items.properties.timeout_ms,data:data371};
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
if(data351.interactions !== undefined){
let data372 = data351.interactions;
if(Array.isArray(data372)){
const len64 = data372.length;
for(let i64=0; i64<len64; i64++){
let data373 = data372[i64];
if(!((((data373 === "text") || (data373 === "form")) || (data373 === "sampling")) || (data373 === "roots"))){
const err580 = {instancePath:instancePath+"/resource/" + i60+"/interactions/" + i64,schemaPath:"#/properties/resource/items/properties/interactions/items/enum",keyword:"enum",params:{allowedValues: schema11.properties.resource.items.properties.interactions.items.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.resource.items.properties.interactions.items.enum,parentSchema:schema11.properties.resource.items.properties.interactions.items,data:data373};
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
const err581 = {instancePath:instancePath+"/resource/" + i60+"/interactions",schemaPath:"#/properties/resource/items/properties/interactions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.interactions.type,parentSchema:schema11.properties.resource.items.properties.interactions,data:data372};
if(vErrors === null){
vErrors = [err581];
}
else {
vErrors.push(err581);
}
errors++;
}
}
if(data351.handler !== undefined){
let data374 = data351.handler;
if(typeof data374 === "string"){
if(func3(data374) < 1){
const err582 = {instancePath:instancePath+"/resource/" + i60+"/handler",schemaPath:"#/properties/resource/items/properties/handler/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.handler,data:data374};
if(vErrors === null){
vErrors = [err582];
}
else {
vErrors.push(err582);
}
errors++;
}
}
else {
const err583 = {instancePath:instancePath+"/resource/" + i60+"/handler",schemaPath:"#/properties/resource/items/properties/handler/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.handler.type,parentSchema:schema11.properties.resource.items.properties.handler,data:data374};
if(vErrors === null){
vErrors = [err583];
}
else {
vErrors.push(err583);
}
errors++;
}
}
if(data351.source !== undefined){
let data375 = data351.source;
if(typeof data375 === "string"){
if(func3(data375) < 1){
const err584 = {instancePath:instancePath+"/resource/" + i60+"/source",schemaPath:"#/properties/resource/items/properties/source/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.source,data:data375};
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
const err585 = {instancePath:instancePath+"/resource/" + i60+"/source",schemaPath:"#/properties/resource/items/properties/source/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.source.type,parentSchema:schema11.properties.resource.items.properties.source,data:data375};
if(vErrors === null){
vErrors = [err585];
}
else {
vErrors.push(err585);
}
errors++;
}
}
if(data351.allow !== undefined){
let data376 = data351.allow;
if(Array.isArray(data376)){
const len65 = data376.length;
for(let i65=0; i65<len65; i65++){
let data377 = data376[i65];
if(typeof data377 === "string"){
if(func3(data377) < 1){
const err586 = {instancePath:instancePath+"/resource/" + i60+"/allow/" + i65,schemaPath:"#/properties/resource/items/properties/allow/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.allow.items,data:data377};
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
const err587 = {instancePath:instancePath+"/resource/" + i60+"/allow/" + i65,schemaPath:"#/properties/resource/items/properties/allow/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.allow.items.type,parentSchema:schema11.properties.resource.items.properties.allow.items,data:data377};
if(vErrors === null){
vErrors = [err587];
}
else {
vErrors.push(err587);
}
errors++;
}
}
}
else {
const err588 = {instancePath:instancePath+"/resource/" + i60+"/allow",schemaPath:"#/properties/resource/items/properties/allow/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.allow.type,parentSchema:schema11.properties.resource.items.properties.allow,data:data376};
if(vErrors === null){
vErrors = [err588];
}
else {
vErrors.push(err588);
}
errors++;
}
}
if(data351.scopes !== undefined){
let data378 = data351.scopes;
if(Array.isArray(data378)){
const len66 = data378.length;
for(let i66=0; i66<len66; i66++){
let data379 = data378[i66];
if(typeof data379 === "string"){
if(func3(data379) < 1){
const err589 = {instancePath:instancePath+"/resource/" + i60+"/scopes/" + i66,schemaPath:"#/properties/resource/items/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.scopes.items,data:data379};
if(vErrors === null){
vErrors = [err589];
}
else {
vErrors.push(err589);
}
errors++;
}
}
else {
const err590 = {instancePath:instancePath+"/resource/" + i60+"/scopes/" + i66,schemaPath:"#/properties/resource/items/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.scopes.items.type,parentSchema:schema11.properties.resource.items.properties.scopes.items,data:data379};
if(vErrors === null){
vErrors = [err590];
}
else {
vErrors.push(err590);
}
errors++;
}
}
}
else {
const err591 = {instancePath:instancePath+"/resource/" + i60+"/scopes",schemaPath:"#/properties/resource/items/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.scopes.type,parentSchema:schema11.properties.resource.items.properties.scopes,data:data378};
if(vErrors === null){
vErrors = [err591];
}
else {
vErrors.push(err591);
}
errors++;
}
}
if(data351.roles !== undefined){
let data380 = data351.roles;
if(Array.isArray(data380)){
if(data380.length < 1){
const err592 = {instancePath:instancePath+"/resource/" + i60+"/roles",schemaPath:"#/properties/resource/items/properties/roles/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.resource.items.properties.roles,data:data380};
if(vErrors === null){
vErrors = [err592];
}
else {
vErrors.push(err592);
}
errors++;
}
const len67 = data380.length;
for(let i67=0; i67<len67; i67++){
let data381 = data380[i67];
if(typeof data381 === "string"){
if(func3(data381) < 1){
const err593 = {instancePath:instancePath+"/resource/" + i60+"/roles/" + i67,schemaPath:"#/properties/resource/items/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.roles.items,data:data381};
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
const err594 = {instancePath:instancePath+"/resource/" + i60+"/roles/" + i67,schemaPath:"#/properties/resource/items/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.roles.items.type,parentSchema:schema11.properties.resource.items.properties.roles.items,data:data381};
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
const err595 = {instancePath:instancePath+"/resource/" + i60+"/roles",schemaPath:"#/properties/resource/items/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.roles.type,parentSchema:schema11.properties.resource.items.properties.roles,data:data380};
if(vErrors === null){
vErrors = [err595];
}
else {
vErrors.push(err595);
}
errors++;
}
}
if(data351.text !== undefined){
let data382 = data351.text;
if(typeof data382 !== "string"){
const err596 = {instancePath:instancePath+"/resource/" + i60+"/text",schemaPath:"#/properties/resource/items/properties/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.text.type,parentSchema:schema11.properties.resource.items.properties.text,data:data382};
if(vErrors === null){
vErrors = [err596];
}
else {
vErrors.push(err596);
}
errors++;
}
}
if(data351.file !== undefined){
let data383 = data351.file;
if(typeof data383 === "string"){
if(func3(data383) < 1){
const err597 = {instancePath:instancePath+"/resource/" + i60+"/file",schemaPath:"#/properties/resource/items/properties/file/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.file,data:data383};
if(vErrors === null){
vErrors = [err597];
}
else {
vErrors.push(err597);
}
errors++;
}
}
else {
const err598 = {instancePath:instancePath+"/resource/" + i60+"/file",schemaPath:"#/properties/resource/items/properties/file/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.file.type,parentSchema:schema11.properties.resource.items.properties.file,data:data383};
if(vErrors === null){
vErrors = [err598];
}
else {
vErrors.push(err598);
}
errors++;
}
}
if(data351.arguments !== undefined){
let data384 = data351.arguments;
if(data384 && typeof data384 == "object" && !Array.isArray(data384)){
for(const key52 in data384){
let data385 = data384[key52];
if(data385 && typeof data385 == "object" && !Array.isArray(data385)){
for(const key53 in data385){
if(!(((((key53 === "title") || (key53 === "description")) || (key53 === "required")) || (key53 === "values")) || (key53 === "complete"))){
const err599 = {instancePath:instancePath+"/resource/" + i60+"/arguments/" + key52.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key53},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties,data:data385};
if(vErrors === null){
vErrors = [err599];
}
else {
vErrors.push(err599);
}
errors++;
}
}
if(data385.title !== undefined){
let data386 = data385.title;
if(typeof data386 !== "string"){
const err600 = {instancePath:instancePath+"/resource/" + i60+"/arguments/" + key52.replace(/~/g, "~0").replace(/\//g, "~1")+"/title",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.title.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.title,data:data386};
if(vErrors === null){
vErrors = [err600];
}
else {
vErrors.push(err600);
}
errors++;
}
}
if(data385.description !== undefined){
let data387 = data385.description;
if(typeof data387 !== "string"){
const err601 = {instancePath:instancePath+"/resource/" + i60+"/arguments/" + key52.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.description.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.description,data:data387};
if(vErrors === null){
vErrors = [err601];
}
else {
vErrors.push(err601);
}
errors++;
}
}
if(data385.required !== undefined){
let data388 = data385.required;
if(typeof data388 !== "boolean"){
const err602 = {instancePath:instancePath+"/resource/" + i60+"/arguments/" + key52.replace(/~/g, "~0").replace(/\//g, "~1")+"/required",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/required/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.required.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.required,data:data388};
if(vErrors === null){
vErrors = [err602];
}
else {
vErrors.push(err602);
}
errors++;
}
}
if(data385.values !== undefined){
let data389 = data385.values;
if(Array.isArray(data389)){
const len68 = data389.length;
for(let i68=0; i68<len68; i68++){
let data390 = data389[i68];
if(typeof data390 === "string"){
if(func3(data390) < 1){
const err603 = {instancePath:instancePath+"/resource/" + i60+"/arguments/" + key52.replace(/~/g, "~0").replace(/\//g, "~1")+"/values/" + i68,schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/values/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.values.items,data:data390};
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
const err604 = {instancePath:instancePath+"/resource/" + i60+"/arguments/" + key52.replace(/~/g, "~0").replace(/\//g, "~1")+"/values/" + i68,schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/values/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.values.items.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.values.items,data:data390};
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
const err605 = {instancePath:instancePath+"/resource/" + i60+"/arguments/" + key52.replace(/~/g, "~0").replace(/\//g, "~1")+"/values",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/values/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.values.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.values,data:data389};
if(vErrors === null){
vErrors = [err605];
}
else {
vErrors.push(err605);
}
errors++;
}
}
if(data385.complete !== undefined){
let data391 = data385.complete;
if(typeof data391 === "string"){
if(func3(data391) < 1){
const err606 = {instancePath:instancePath+"/resource/" + i60+"/arguments/" + key52.replace(/~/g, "~0").replace(/\//g, "~1")+"/complete",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/complete/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.complete,data:data391};
if(vErrors === null){
vErrors = [err606];
}
else {
vErrors.push(err606);
}
errors++;
}
}
else {
const err607 = {instancePath:instancePath+"/resource/" + i60+"/arguments/" + key52.replace(/~/g, "~0").replace(/\//g, "~1")+"/complete",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/complete/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.complete.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.complete,data:data391};
if(vErrors === null){
vErrors = [err607];
}
else {
vErrors.push(err607);
}
errors++;
}
}
}
else {
const err608 = {instancePath:instancePath+"/resource/" + i60+"/arguments/" + key52.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties,data:data385};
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
const err609 = {instancePath:instancePath+"/resource/" + i60+"/arguments",schemaPath:"#/properties/resource/items/properties/arguments/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.arguments.type,parentSchema:schema11.properties.resource.items.properties.arguments,data:data384};
if(vErrors === null){
vErrors = [err609];
}
else {
vErrors.push(err609);
}
errors++;
}
}
if(data351.example !== undefined){
let data392 = data351.example;
if(Array.isArray(data392)){
const len69 = data392.length;
for(let i69=0; i69<len69; i69++){
let data393 = data392[i69];
if(data393 && typeof data393 == "object" && !Array.isArray(data393)){
for(const key54 in data393){
if(!((((((key54 === "arguments") || (key54 === "uri")) || (key54 === "contains")) || (key54 === "is_error")) || (key54 === "answers")) || (key54 === "caller"))){
const err610 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69,schemaPath:"#/properties/resource/items/properties/example/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key54},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.resource.items.properties.example.items,data:data393};
if(vErrors === null){
vErrors = [err610];
}
else {
vErrors.push(err610);
}
errors++;
}
}
if(data393.arguments !== undefined){
let data394 = data393.arguments;
if(data394 && typeof data394 == "object" && !Array.isArray(data394)){
for(const key55 in data394){
let data395 = data394[key55];
if(typeof data395 !== "string"){
const err611 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/arguments/" + key55.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/resource/items/properties/example/items/properties/arguments/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.example.items.properties.arguments.additionalProperties.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.arguments.additionalProperties,data:data395};
if(vErrors === null){
vErrors = [err611];
}
else {
vErrors.push(err611);
}
errors++;
}
}
}
else {
const err612 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/arguments",schemaPath:"#/properties/resource/items/properties/example/items/properties/arguments/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.example.items.properties.arguments.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.arguments,data:data394};
if(vErrors === null){
vErrors = [err612];
}
else {
vErrors.push(err612);
}
errors++;
}
}
if(data393.uri !== undefined){
let data396 = data393.uri;
if(typeof data396 === "string"){
if(func3(data396) < 1){
const err613 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/uri",schemaPath:"#/properties/resource/items/properties/example/items/properties/uri/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.example.items.properties.uri,data:data396};
if(vErrors === null){
vErrors = [err613];
}
else {
vErrors.push(err613);
}
errors++;
}
}
else {
const err614 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/uri",schemaPath:"#/properties/resource/items/properties/example/items/properties/uri/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.example.items.properties.uri.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.uri,data:data396};
if(vErrors === null){
vErrors = [err614];
}
else {
vErrors.push(err614);
}
errors++;
}
}
if(data393.contains !== undefined){
let data397 = data393.contains;
if((typeof data397 !== "string") && (!(Array.isArray(data397)))){
const err615 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/contains",schemaPath:"#/properties/resource/items/properties/example/items/properties/contains/type",keyword:"type",params:{type: schema11.properties.resource.items.properties.example.items.properties.contains.type},message:"must be string,array",schema:schema11.properties.resource.items.properties.example.items.properties.contains.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.contains,data:data397};
if(vErrors === null){
vErrors = [err615];
}
else {
vErrors.push(err615);
}
errors++;
}
if(Array.isArray(data397)){
const len70 = data397.length;
for(let i70=0; i70<len70; i70++){
let data398 = data397[i70];
if(typeof data398 !== "string"){
const err616 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/contains/" + i70,schemaPath:"#/properties/resource/items/properties/example/items/properties/contains/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.example.items.properties.contains.items.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.contains.items,data:data398};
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
}
if(data393.is_error !== undefined){
let data399 = data393.is_error;
if(typeof data399 !== "boolean"){
const err617 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/is_error",schemaPath:"#/properties/resource/items/properties/example/items/properties/is_error/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.resource.items.properties.example.items.properties.is_error.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.is_error,data:data399};
if(vErrors === null){
vErrors = [err617];
}
else {
vErrors.push(err617);
}
errors++;
}
}
if(data393.answers !== undefined){
let data400 = data393.answers;
if(Array.isArray(data400)){
const len71 = data400.length;
for(let i71=0; i71<len71; i71++){
let data401 = data400[i71];
const _errs875 = errors;
let valid217 = false;
const _errs876 = errors;
if(typeof data401 !== "string"){
const err618 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/answers/" + i71,schemaPath:"#/properties/resource/items/properties/example/items/properties/answers/items/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.example.items.properties.answers.items.anyOf[0].type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.answers.items.anyOf[0],data:data401};
if(vErrors === null){
vErrors = [err618];
}
else {
vErrors.push(err618);
}
errors++;
}
var _valid9 = _errs876 === errors;
valid217 = valid217 || _valid9;
if(!valid217){
const _errs878 = errors;
if(!(data401 && typeof data401 == "object" && !Array.isArray(data401))){
const err619 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/answers/" + i71,schemaPath:"#/properties/resource/items/properties/example/items/properties/answers/items/anyOf/1/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.example.items.properties.answers.items.anyOf[1].type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.answers.items.anyOf[1],data:data401};
if(vErrors === null){
vErrors = [err619];
}
else {
vErrors.push(err619);
}
errors++;
}
var _valid9 = _errs878 === errors;
valid217 = valid217 || _valid9;
if(!valid217){
const _errs880 = errors;
if(false !== data401){
const err620 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/answers/" + i71,schemaPath:"#/properties/resource/items/properties/example/items/properties/answers/items/anyOf/2/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.resource.items.properties.example.items.properties.answers.items.anyOf[2],data:data401};
if(vErrors === null){
vErrors = [err620];
}
else {
vErrors.push(err620);
}
errors++;
}
var _valid9 = _errs880 === errors;
valid217 = valid217 || _valid9;
}
}
if(!valid217){
const err621 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/answers/" + i71,schemaPath:"#/properties/resource/items/properties/example/items/properties/answers/items/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.resource.items.properties.example.items.properties.answers.items.anyOf,parentSchema:schema11.properties.resource.items.properties.example.items.properties.answers.items,data:data401};
if(vErrors === null){
vErrors = [err621];
}
else {
vErrors.push(err621);
}
errors++;
}
else {
errors = _errs875;
if(vErrors !== null){
if(_errs875){
vErrors.length = _errs875;
}
else {
vErrors = null;
}
}
}
}
}
else {
const err622 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/answers",schemaPath:"#/properties/resource/items/properties/example/items/properties/answers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.example.items.properties.answers.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.answers,data:data400};
if(vErrors === null){
vErrors = [err622];
}
else {
vErrors.push(err622);
}
errors++;
}
}
if(data393.caller !== undefined){
let data402 = data393.caller;
if(data402 && typeof data402 == "object" && !Array.isArray(data402)){
if(data402.id === undefined){
const err623 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/caller",schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema11.properties.resource.items.properties.example.items.properties.caller.required,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller,data:data402};
if(vErrors === null){
vErrors = [err623];
}
else {
vErrors.push(err623);
}
errors++;
}
for(const key56 in data402){
if(!((((key56 === "id") || (key56 === "roles")) || (key56 === "scopes")) || (key56 === "claims"))){
const err624 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/caller",schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key56},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller,data:data402};
if(vErrors === null){
vErrors = [err624];
}
else {
vErrors.push(err624);
}
errors++;
}
}
if(data402.id !== undefined){
let data403 = data402.id;
if(typeof data403 === "string"){
if(func3(data403) < 1){
const err625 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/caller/id",schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/properties/id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.id,data:data403};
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
const err626 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/caller/id",schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.id.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.id,data:data403};
if(vErrors === null){
vErrors = [err626];
}
else {
vErrors.push(err626);
}
errors++;
}
}
if(data402.roles !== undefined){
let data404 = data402.roles;
if(Array.isArray(data404)){
const len72 = data404.length;
for(let i72=0; i72<len72; i72++){
let data405 = data404[i72];
if(typeof data405 === "string"){
if(func3(data405) < 1){
const err627 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/caller/roles/" + i72,schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.roles.items,data:data405};
if(vErrors === null){
vErrors = [err627];
}
else {
vErrors.push(err627);
}
errors++;
}
}
else {
const err628 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/caller/roles/" + i72,schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.roles.items.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.roles.items,data:data405};
if(vErrors === null){
vErrors = [err628];
}
else {
vErrors.push(err628);
}
errors++;
}
}
}
else {
const err629 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/caller/roles",schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.roles.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.roles,data:data404};
if(vErrors === null){
vErrors = [err629];
}
else {
vErrors.push(err629);
}
errors++;
}
}
if(data402.scopes !== undefined){
let data406 = data402.scopes;
if(Array.isArray(data406)){
const len73 = data406.length;
for(let i73=0; i73<len73; i73++){
let data407 = data406[i73];
if(typeof data407 === "string"){
if(func3(data407) < 1){
const err630 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/caller/scopes/" + i73,schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.scopes.items,data:data407};
if(vErrors === null){
vErrors = [err630];
}
else {
vErrors.push(err630);
}
errors++;
}
}
else {
const err631 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/caller/scopes/" + i73,schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.scopes.items.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.scopes.items,data:data407};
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
const err632 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/caller/scopes",schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.scopes.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.scopes,data:data406};
if(vErrors === null){
vErrors = [err632];
}
else {
vErrors.push(err632);
}
errors++;
}
}
if(data402.claims !== undefined){
let data408 = data402.claims;
if(!(data408 && typeof data408 == "object" && !Array.isArray(data408))){
const err633 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/caller/claims",schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/properties/claims/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.claims.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.claims,data:data408};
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
const err634 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69+"/caller",schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.example.items.properties.caller.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller,data:data402};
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
const err635 = {instancePath:instancePath+"/resource/" + i60+"/example/" + i69,schemaPath:"#/properties/resource/items/properties/example/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.example.items.type,parentSchema:schema11.properties.resource.items.properties.example.items,data:data393};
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
const err636 = {instancePath:instancePath+"/resource/" + i60+"/example",schemaPath:"#/properties/resource/items/properties/example/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.example.type,parentSchema:schema11.properties.resource.items.properties.example,data:data392};
if(vErrors === null){
vErrors = [err636];
}
else {
vErrors.push(err636);
}
errors++;
}
}
if(data351.uri !== undefined){
let data409 = data351.uri;
if(typeof data409 === "string"){
if(func3(data409) < 1){
const err637 = {instancePath:instancePath+"/resource/" + i60+"/uri",schemaPath:"#/properties/resource/items/properties/uri/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.uri,data:data409};
if(vErrors === null){
vErrors = [err637];
}
else {
vErrors.push(err637);
}
errors++;
}
}
else {
const err638 = {instancePath:instancePath+"/resource/" + i60+"/uri",schemaPath:"#/properties/resource/items/properties/uri/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.uri.type,parentSchema:schema11.properties.resource.items.properties.uri,data:data409};
if(vErrors === null){
vErrors = [err638];
}
else {
vErrors.push(err638);
}
errors++;
}
}
if(data351.mime_type !== undefined){
let data410 = data351.mime_type;
if(typeof data410 === "string"){
if(func3(data410) < 1){
const err639 = {instancePath:instancePath+"/resource/" + i60+"/mime_type",schemaPath:"#/properties/resource/items/properties/mime_type/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.mime_type,data:data410};
if(vErrors === null){
vErrors = [err639];
}
else {
vErrors.push(err639);
}
errors++;
}
}
else {
const err640 = {instancePath:instancePath+"/resource/" + i60+"/mime_type",schemaPath:"#/properties/resource/items/properties/mime_type/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.mime_type.type,parentSchema:schema11.properties.resource.items.properties.mime_type,data:data410};
if(vErrors === null){
vErrors = [err640];
}
else {
vErrors.push(err640);
}
errors++;
}
}
if(data351.list !== undefined){
let data411 = data351.list;
if(typeof data411 === "string"){
if(func3(data411) < 1){
const err641 = {instancePath:instancePath+"/resource/" + i60+"/list",schemaPath:"#/properties/resource/items/properties/list/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.list,data:data411};
if(vErrors === null){
vErrors = [err641];
}
else {
vErrors.push(err641);
}
errors++;
}
}
else {
const err642 = {instancePath:instancePath+"/resource/" + i60+"/list",schemaPath:"#/properties/resource/items/properties/list/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.list.type,parentSchema:schema11.properties.resource.items.properties.list,data:data411};
if(vErrors === null){
vErrors = [err642];
}
else {
vErrors.push(err642);
}
errors++;
}
}
}
else {
const err643 = {instancePath:instancePath+"/resource/" + i60,schemaPath:"#/properties/resource/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.type,parentSchema:schema11.properties.resource.items,data:data351};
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
const err644 = {instancePath:instancePath+"/resource",schemaPath:"#/properties/resource/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.type,parentSchema:schema11.properties.resource,data:data350};
if(vErrors === null){
vErrors = [err644];
}
else {
vErrors.push(err644);
}
errors++;
}
}
if(data.categories !== undefined){
let data412 = data.categories;
if(data412 && typeof data412 == "object" && !Array.isArray(data412)){
for(const key57 in data412){
let data413 = data412[key57];
if(data413 && typeof data413 == "object" && !Array.isArray(data413)){
if(data413.description !== undefined){
let data414 = data413.description;
if(typeof data414 !== "string"){
const err645 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/categories/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.description.type,parentSchema:schema11.properties.categories.additionalProperties.properties.description,data:data414};
if(vErrors === null){
vErrors = [err645];
}
else {
vErrors.push(err645);
}
errors++;
}
}
if(data413.namespace !== undefined){
let data415 = data413.namespace;
if(typeof data415 === "string"){
if(func3(data415) < 1){
const err646 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/namespace",schemaPath:"#/properties/categories/additionalProperties/properties/namespace/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.namespace,data:data415};
if(vErrors === null){
vErrors = [err646];
}
else {
vErrors.push(err646);
}
errors++;
}
}
else {
const err647 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/namespace",schemaPath:"#/properties/categories/additionalProperties/properties/namespace/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.namespace.type,parentSchema:schema11.properties.categories.additionalProperties.properties.namespace,data:data415};
if(vErrors === null){
vErrors = [err647];
}
else {
vErrors.push(err647);
}
errors++;
}
}
if(data413.tier !== undefined){
let data416 = data413.tier;
if(typeof data416 === "string"){
if(func3(data416) < 1){
const err648 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/tier",schemaPath:"#/properties/categories/additionalProperties/properties/tier/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.tier,data:data416};
if(vErrors === null){
vErrors = [err648];
}
else {
vErrors.push(err648);
}
errors++;
}
}
else {
const err649 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/tier",schemaPath:"#/properties/categories/additionalProperties/properties/tier/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.tier.type,parentSchema:schema11.properties.categories.additionalProperties.properties.tier,data:data416};
if(vErrors === null){
vErrors = [err649];
}
else {
vErrors.push(err649);
}
errors++;
}
}
if(data413.strict !== undefined){
let data417 = data413.strict;
if(typeof data417 !== "boolean"){
const err650 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/strict",schemaPath:"#/properties/categories/additionalProperties/properties/strict/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.strict.type,parentSchema:schema11.properties.categories.additionalProperties.properties.strict,data:data417};
if(vErrors === null){
vErrors = [err650];
}
else {
vErrors.push(err650);
}
errors++;
}
}
if(data413.annotations !== undefined){
let data418 = data413.annotations;
if((!(data418 && typeof data418 == "object" && !Array.isArray(data418))) && (typeof data418 !== "string")){
const err651 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/type",keyword:"type",params:{type: schema11.properties.categories.additionalProperties.properties.annotations.type},message:"must be object,string",schema:schema11.properties.categories.additionalProperties.properties.annotations.type,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations,data:data418};
if(vErrors === null){
vErrors = [err651];
}
else {
vErrors.push(err651);
}
errors++;
}
if(data418 && typeof data418 == "object" && !Array.isArray(data418)){
for(const key58 in data418){
if(!(((((key58 === "read_only") || (key58 === "destructive")) || (key58 === "idempotent")) || (key58 === "open_world")) || (key58 === "title"))){
const err652 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key58},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations,data:data418};
if(vErrors === null){
vErrors = [err652];
}
else {
vErrors.push(err652);
}
errors++;
}
}
if(data418.read_only !== undefined){
let data419 = data418.read_only;
if(typeof data419 !== "boolean"){
const err653 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/read_only",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/properties/read_only/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.annotations.properties.read_only.type,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations.properties.read_only,data:data419};
if(vErrors === null){
vErrors = [err653];
}
else {
vErrors.push(err653);
}
errors++;
}
}
if(data418.destructive !== undefined){
let data420 = data418.destructive;
if(typeof data420 !== "boolean"){
const err654 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/destructive",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/properties/destructive/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.annotations.properties.destructive.type,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations.properties.destructive,data:data420};
if(vErrors === null){
vErrors = [err654];
}
else {
vErrors.push(err654);
}
errors++;
}
}
if(data418.idempotent !== undefined){
let data421 = data418.idempotent;
if(typeof data421 !== "boolean"){
const err655 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/idempotent",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/properties/idempotent/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.annotations.properties.idempotent.type,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations.properties.idempotent,data:data421};
if(vErrors === null){
vErrors = [err655];
}
else {
vErrors.push(err655);
}
errors++;
}
}
if(data418.open_world !== undefined){
let data422 = data418.open_world;
if(typeof data422 !== "boolean"){
const err656 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/open_world",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/properties/open_world/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.annotations.properties.open_world.type,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations.properties.open_world,data:data422};
if(vErrors === null){
vErrors = [err656];
}
else {
vErrors.push(err656);
}
errors++;
}
}
if(data418.title !== undefined){
let data423 = data418.title;
if(typeof data423 !== "string"){
const err657 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/title",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.annotations.properties.title.type,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations.properties.title,data:data423};
if(vErrors === null){
vErrors = [err657];
}
else {
vErrors.push(err657);
}
errors++;
}
}
}
}
if(data413.presets !== undefined){
let data424 = data413.presets;
if(Array.isArray(data424)){
const len74 = data424.length;
for(let i74=0; i74<len74; i74++){
let data425 = data424[i74];
if(typeof data425 === "string"){
if(func3(data425) < 1){
const err658 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/presets/" + i74,schemaPath:"#/properties/categories/additionalProperties/properties/presets/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.presets.items,data:data425};
if(vErrors === null){
vErrors = [err658];
}
else {
vErrors.push(err658);
}
errors++;
}
}
else {
const err659 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/presets/" + i74,schemaPath:"#/properties/categories/additionalProperties/properties/presets/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.presets.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.presets.items,data:data425};
if(vErrors === null){
vErrors = [err659];
}
else {
vErrors.push(err659);
}
errors++;
}
}
}
else {
const err660 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/presets",schemaPath:"#/properties/categories/additionalProperties/properties/presets/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.presets.type,parentSchema:schema11.properties.categories.additionalProperties.properties.presets,data:data424};
if(vErrors === null){
vErrors = [err660];
}
else {
vErrors.push(err660);
}
errors++;
}
}
if(data413.preset_tags !== undefined){
let data426 = data413.preset_tags;
if(Array.isArray(data426)){
const len75 = data426.length;
for(let i75=0; i75<len75; i75++){
let data427 = data426[i75];
if(typeof data427 === "string"){
if(func3(data427) < 1){
const err661 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/preset_tags/" + i75,schemaPath:"#/properties/categories/additionalProperties/properties/preset_tags/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.preset_tags.items,data:data427};
if(vErrors === null){
vErrors = [err661];
}
else {
vErrors.push(err661);
}
errors++;
}
}
else {
const err662 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/preset_tags/" + i75,schemaPath:"#/properties/categories/additionalProperties/properties/preset_tags/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.preset_tags.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.preset_tags.items,data:data427};
if(vErrors === null){
vErrors = [err662];
}
else {
vErrors.push(err662);
}
errors++;
}
}
}
else {
const err663 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/preset_tags",schemaPath:"#/properties/categories/additionalProperties/properties/preset_tags/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.preset_tags.type,parentSchema:schema11.properties.categories.additionalProperties.properties.preset_tags,data:data426};
if(vErrors === null){
vErrors = [err663];
}
else {
vErrors.push(err663);
}
errors++;
}
}
if(data413.profiles !== undefined){
let data428 = data413.profiles;
if(Array.isArray(data428)){
const len76 = data428.length;
for(let i76=0; i76<len76; i76++){
let data429 = data428[i76];
if(typeof data429 === "string"){
if(func3(data429) < 1){
const err664 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/profiles/" + i76,schemaPath:"#/properties/categories/additionalProperties/properties/profiles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.profiles.items,data:data429};
if(vErrors === null){
vErrors = [err664];
}
else {
vErrors.push(err664);
}
errors++;
}
}
else {
const err665 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/profiles/" + i76,schemaPath:"#/properties/categories/additionalProperties/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.profiles.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.profiles.items,data:data429};
if(vErrors === null){
vErrors = [err665];
}
else {
vErrors.push(err665);
}
errors++;
}
}
}
else {
const err666 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/profiles",schemaPath:"#/properties/categories/additionalProperties/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.profiles.type,parentSchema:schema11.properties.categories.additionalProperties.properties.profiles,data:data428};
if(vErrors === null){
vErrors = [err666];
}
else {
vErrors.push(err666);
}
errors++;
}
}
if(data413.feature_gate !== undefined){
let data430 = data413.feature_gate;
if(typeof data430 === "string"){
if(func3(data430) < 1){
const err667 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/feature_gate",schemaPath:"#/properties/categories/additionalProperties/properties/feature_gate/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.feature_gate,data:data430};
if(vErrors === null){
vErrors = [err667];
}
else {
vErrors.push(err667);
}
errors++;
}
}
else {
const err668 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/feature_gate",schemaPath:"#/properties/categories/additionalProperties/properties/feature_gate/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.feature_gate.type,parentSchema:schema11.properties.categories.additionalProperties.properties.feature_gate,data:data430};
if(vErrors === null){
vErrors = [err668];
}
else {
vErrors.push(err668);
}
errors++;
}
}
if(data413.listed !== undefined){
let data431 = data413.listed;
if(typeof data431 !== "boolean"){
const err669 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/listed",schemaPath:"#/properties/categories/additionalProperties/properties/listed/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.listed.type,parentSchema:schema11.properties.categories.additionalProperties.properties.listed,data:data431};
if(vErrors === null){
vErrors = [err669];
}
else {
vErrors.push(err669);
}
errors++;
}
}
if(data413.deprecated !== undefined){
let data432 = data413.deprecated;
if((!(data432 && typeof data432 == "object" && !Array.isArray(data432))) && (typeof data432 !== "string")){
const err670 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/type",keyword:"type",params:{type: schema11.properties.categories.additionalProperties.properties.deprecated.type},message:"must be object,string",schema:schema11.properties.categories.additionalProperties.properties.deprecated.type,parentSchema:schema11.properties.categories.additionalProperties.properties.deprecated,data:data432};
if(vErrors === null){
vErrors = [err670];
}
else {
vErrors.push(err670);
}
errors++;
}
if(data432 && typeof data432 == "object" && !Array.isArray(data432)){
for(const key59 in data432){
if(!((((key59 === "message") || (key59 === "since")) || (key59 === "use")) || (key59 === "remove_in"))){
const err671 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key59},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.categories.additionalProperties.properties.deprecated,data:data432};
if(vErrors === null){
vErrors = [err671];
}
else {
vErrors.push(err671);
}
errors++;
}
}
if(data432.message !== undefined){
let data433 = data432.message;
if(typeof data433 !== "string"){
const err672 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated/message",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.message.type,parentSchema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.message,data:data433};
if(vErrors === null){
vErrors = [err672];
}
else {
vErrors.push(err672);
}
errors++;
}
}
if(data432.since !== undefined){
let data434 = data432.since;
if(typeof data434 !== "string"){
const err673 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated/since",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/properties/since/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.since.type,parentSchema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.since,data:data434};
if(vErrors === null){
vErrors = [err673];
}
else {
vErrors.push(err673);
}
errors++;
}
}
if(data432.use !== undefined){
let data435 = data432.use;
if(typeof data435 !== "string"){
const err674 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated/use",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/properties/use/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.use.type,parentSchema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.use,data:data435};
if(vErrors === null){
vErrors = [err674];
}
else {
vErrors.push(err674);
}
errors++;
}
}
if(data432.remove_in !== undefined){
let data436 = data432.remove_in;
if(typeof data436 !== "string"){
const err675 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated/remove_in",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/properties/remove_in/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.remove_in.type,parentSchema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.remove_in,data:data436};
if(vErrors === null){
vErrors = [err675];
}
else {
vErrors.push(err675);
}
errors++;
}
}
}
}
if(data413.execution_class !== undefined){
let data437 = data413.execution_class;
if(!(((data437 === "read") || (data437 === "analyze")) || (data437 === "mutate"))){
const err676 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/execution_class",schemaPath:"#/properties/categories/additionalProperties/properties/execution_class/enum",keyword:"enum",params:{allowedValues: schema11.properties.categories.additionalProperties.properties.execution_class.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.categories.additionalProperties.properties.execution_class.enum,parentSchema:schema11.properties.categories.additionalProperties.properties.execution_class,data:data437};
if(vErrors === null){
vErrors = [err676];
}
else {
vErrors.push(err676);
}
errors++;
}
}
if(data413.risk !== undefined){
let data438 = data413.risk;
if(!(((data438 === "low") || (data438 === "medium")) || (data438 === "high"))){
const err677 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/risk",schemaPath:"#/properties/categories/additionalProperties/properties/risk/enum",keyword:"enum",params:{allowedValues: schema11.properties.categories.additionalProperties.properties.risk.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.categories.additionalProperties.properties.risk.enum,parentSchema:schema11.properties.categories.additionalProperties.properties.risk,data:data438};
if(vErrors === null){
vErrors = [err677];
}
else {
vErrors.push(err677);
}
errors++;
}
}
if(data413.cost_hint !== undefined){
let data439 = data413.cost_hint;
if(!(((data439 === "low") || (data439 === "medium")) || (data439 === "high"))){
const err678 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/cost_hint",schemaPath:"#/properties/categories/additionalProperties/properties/cost_hint/enum",keyword:"enum",params:{allowedValues: schema11.properties.categories.additionalProperties.properties.cost_hint.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.categories.additionalProperties.properties.cost_hint.enum,parentSchema:schema11.properties.categories.additionalProperties.properties.cost_hint,data:data439};
if(vErrors === null){
vErrors = [err678];
}
else {
vErrors.push(err678);
}
errors++;
}
}
if(data413.task !== undefined){
let data440 = data413.task;
if(!(((data440 === true) || (data440 === false)) || (data440 === "required"))){
const err679 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/task",schemaPath:"#/properties/categories/additionalProperties/properties/task/enum",keyword:"enum",params:{allowedValues: schema11.properties.categories.additionalProperties.properties.task.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.categories.additionalProperties.properties.task.enum,parentSchema:schema11.properties.categories.additionalProperties.properties.task,data:data440};
if(vErrors === null){
vErrors = [err679];
}
else {
vErrors.push(err679);
}
errors++;
}
}
if(data413.concurrency_safe !== undefined){
let data441 = data413.concurrency_safe;
if(typeof data441 !== "boolean"){
const err680 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/concurrency_safe",schemaPath:"#/properties/categories/additionalProperties/properties/concurrency_safe/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.concurrency_safe.type,parentSchema:schema11.properties.categories.additionalProperties.properties.concurrency_safe,data:data441};
if(vErrors === null){
vErrors = [err680];
}
else {
vErrors.push(err680);
}
errors++;
}
}
if(data413.timeout_ms !== undefined){
let data442 = data413.timeout_ms;
if(!((typeof data442 == "number") && (!(data442 % 1) && !isNaN(data442)))){
const err681 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_ms",schemaPath:"#/properties/categories/additionalProperties/properties/timeout_ms/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.categories.additionalProperties.properties.timeout_ms.type,parentSchema:schema11.properties.categories.additionalProperties.properties.timeout_ms,data:data442};
if(vErrors === null){
vErrors = [err681];
}
else {
vErrors.push(err681);
}
errors++;
}
if(typeof data442 == "number"){
if(data442 > 2147483647 || isNaN(data442)){
const err682 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_ms",schemaPath:"#/properties/categories/additionalProperties/properties/timeout_ms/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.categories.additionalProperties.properties.timeout_ms,data:data442};
if(vErrors === null){
vErrors = [err682];
}
else {
vErrors.push(err682);
}
errors++;
}
if(data442 < 1 || isNaN(data442)){
const err683 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_ms",schemaPath:"#/properties/categories/additionalProperties/properties/timeout_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.timeout_ms,data:data442};
if(vErrors === null){
vErrors = [err683];
}
else {
vErrors.push(err683);
}
errors++;
}
}
}
if(data413.max_response_tokens !== undefined){
let data443 = data413.max_response_tokens;
if(!((typeof data443 == "number") && (!(data443 % 1) && !isNaN(data443)))){
const err684 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/properties/categories/additionalProperties/properties/max_response_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.categories.additionalProperties.properties.max_response_tokens.type,parentSchema:schema11.properties.categories.additionalProperties.properties.max_response_tokens,data:data443};
if(vErrors === null){
vErrors = [err684];
}
else {
vErrors.push(err684);
}
errors++;
}
if(typeof data443 == "number"){
if(data443 > 2147483647 || isNaN(data443)){
const err685 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/properties/categories/additionalProperties/properties/max_response_tokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.categories.additionalProperties.properties.max_response_tokens,data:data443};
if(vErrors === null){
vErrors = [err685];
}
else {
vErrors.push(err685);
}
errors++;
}
if(data443 < 1 || isNaN(data443)){
const err686 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/properties/categories/additionalProperties/properties/max_response_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.max_response_tokens,data:data443};
if(vErrors === null){
vErrors = [err686];
}
else {
vErrors.push(err686);
}
errors++;
}
}
}
if(data413.confirm !== undefined){
let data444 = data413.confirm;
if(typeof data444 !== "boolean"){
const err687 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/confirm",schemaPath:"#/properties/categories/additionalProperties/properties/confirm/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.confirm.type,parentSchema:schema11.properties.categories.additionalProperties.properties.confirm,data:data444};
if(vErrors === null){
vErrors = [err687];
}
else {
vErrors.push(err687);
}
errors++;
}
}
if(data413.scopes !== undefined){
let data445 = data413.scopes;
if(Array.isArray(data445)){
const len77 = data445.length;
for(let i77=0; i77<len77; i77++){
let data446 = data445[i77];
if(typeof data446 === "string"){
if(func3(data446) < 1){
const err688 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/scopes/" + i77,schemaPath:"#/properties/categories/additionalProperties/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.scopes.items,data:data446};
if(vErrors === null){
vErrors = [err688];
}
else {
vErrors.push(err688);
}
errors++;
}
}
else {
const err689 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/scopes/" + i77,schemaPath:"#/properties/categories/additionalProperties/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.scopes.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.scopes.items,data:data446};
if(vErrors === null){
vErrors = [err689];
}
else {
vErrors.push(err689);
}
errors++;
}
}
}
else {
const err690 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/scopes",schemaPath:"#/properties/categories/additionalProperties/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.scopes.type,parentSchema:schema11.properties.categories.additionalProperties.properties.scopes,data:data445};
if(vErrors === null){
vErrors = [err690];
}
else {
vErrors.push(err690);
}
errors++;
}
}
if(data413.roles !== undefined){
let data447 = data413.roles;
if(Array.isArray(data447)){
if(data447.length < 1){
const err691 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/roles",schemaPath:"#/properties/categories/additionalProperties/properties/roles/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.roles,data:data447};
if(vErrors === null){
vErrors = [err691];
}
else {
vErrors.push(err691);
}
errors++;
}
const len78 = data447.length;
for(let i78=0; i78<len78; i78++){
let data448 = data447[i78];
if(typeof data448 === "string"){
if(func3(data448) < 1){
const err692 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/roles/" + i78,schemaPath:"#/properties/categories/additionalProperties/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.roles.items,data:data448};
if(vErrors === null){
vErrors = [err692];
}
else {
vErrors.push(err692);
}
errors++;
}
}
else {
const err693 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/roles/" + i78,schemaPath:"#/properties/categories/additionalProperties/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.roles.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.roles.items,data:data448};
if(vErrors === null){
vErrors = [err693];
}
else {
vErrors.push(err693);
}
errors++;
}
}
}
else {
const err694 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/roles",schemaPath:"#/properties/categories/additionalProperties/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.roles.type,parentSchema:schema11.properties.categories.additionalProperties.properties.roles,data:data447};
if(vErrors === null){
vErrors = [err694];
}
else {
vErrors.push(err694);
}
errors++;
}
}
if(data413.rate_limit !== undefined){
let data449 = data413.rate_limit;
if(typeof data449 === "string"){
if(func3(data449) < 1){
const err695 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/rate_limit",schemaPath:"#/properties/categories/additionalProperties/properties/rate_limit/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.rate_limit,data:data449};
if(vErrors === null){
vErrors = [err695];
}
else {
vErrors.push(err695);
}
errors++;
}
}
else {
const err696 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/rate_limit",schemaPath:"#/properties/categories/additionalProperties/properties/rate_limit/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.rate_limit.type,parentSchema:schema11.properties.categories.additionalProperties.properties.rate_limit,data:data449};
if(vErrors === null){
vErrors = [err696];
}
else {
vErrors.push(err696);
}
errors++;
}
}
if(data413.audit !== undefined){
let data450 = data413.audit;
if(Array.isArray(data450)){
const len79 = data450.length;
for(let i79=0; i79<len79; i79++){
let data451 = data450[i79];
if(typeof data451 === "string"){
if(func3(data451) < 1){
const err697 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/audit/" + i79,schemaPath:"#/properties/categories/additionalProperties/properties/audit/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.audit.items,data:data451};
if(vErrors === null){
vErrors = [err697];
}
else {
vErrors.push(err697);
}
errors++;
}
}
else {
const err698 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/audit/" + i79,schemaPath:"#/properties/categories/additionalProperties/properties/audit/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.audit.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.audit.items,data:data451};
if(vErrors === null){
vErrors = [err698];
}
else {
vErrors.push(err698);
}
errors++;
}
}
}
else {
const err699 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/audit",schemaPath:"#/properties/categories/additionalProperties/properties/audit/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.audit.type,parentSchema:schema11.properties.categories.additionalProperties.properties.audit,data:data450};
if(vErrors === null){
vErrors = [err699];
}
else {
vErrors.push(err699);
}
errors++;
}
}
if(data413.interactions !== undefined){
let data452 = data413.interactions;
if(Array.isArray(data452)){
const len80 = data452.length;
for(let i80=0; i80<len80; i80++){
let data453 = data452[i80];
if(!((((data453 === "text") || (data453 === "form")) || (data453 === "sampling")) || (data453 === "roots"))){
const err700 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/interactions/" + i80,schemaPath:"#/properties/categories/additionalProperties/properties/interactions/items/enum",keyword:"enum",params:{allowedValues: schema11.properties.categories.additionalProperties.properties.interactions.items.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.categories.additionalProperties.properties.interactions.items.enum,parentSchema:schema11.properties.categories.additionalProperties.properties.interactions.items,data:data453};
if(vErrors === null){
vErrors = [err700];
}
else {
vErrors.push(err700);
}
errors++;
}
}
}
else {
const err701 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/interactions",schemaPath:"#/properties/categories/additionalProperties/properties/interactions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.interactions.type,parentSchema:schema11.properties.categories.additionalProperties.properties.interactions,data:data452};
if(vErrors === null){
vErrors = [err701];
}
else {
vErrors.push(err701);
}
errors++;
}
}
if(data413.allow !== undefined){
let data454 = data413.allow;
if(Array.isArray(data454)){
const len81 = data454.length;
for(let i81=0; i81<len81; i81++){
let data455 = data454[i81];
if(typeof data455 === "string"){
if(func3(data455) < 1){
const err702 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/allow/" + i81,schemaPath:"#/properties/categories/additionalProperties/properties/allow/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.allow.items,data:data455};
if(vErrors === null){
vErrors = [err702];
}
else {
vErrors.push(err702);
}
errors++;
}
}
else {
const err703 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/allow/" + i81,schemaPath:"#/properties/categories/additionalProperties/properties/allow/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.allow.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.allow.items,data:data455};
if(vErrors === null){
vErrors = [err703];
}
else {
vErrors.push(err703);
}
errors++;
}
}
}
else {
const err704 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/allow",schemaPath:"#/properties/categories/additionalProperties/properties/allow/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.allow.type,parentSchema:schema11.properties.categories.additionalProperties.properties.allow,data:data454};
if(vErrors === null){
vErrors = [err704];
}
else {
vErrors.push(err704);
}
errors++;
}
}
if(data413.finds !== undefined){
let data456 = data413.finds;
if(Array.isArray(data456)){
const len82 = data456.length;
for(let i82=0; i82<len82; i82++){
let data457 = data456[i82];
if(typeof data457 === "string"){
if(func3(data457) < 1){
const err705 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/finds/" + i82,schemaPath:"#/properties/categories/additionalProperties/properties/finds/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.finds.items,data:data457};
if(vErrors === null){
vErrors = [err705];
}
else {
vErrors.push(err705);
}
errors++;
}
}
else {
const err706 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/finds/" + i82,schemaPath:"#/properties/categories/additionalProperties/properties/finds/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.finds.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.finds.items,data:data457};
if(vErrors === null){
vErrors = [err706];
}
else {
vErrors.push(err706);
}
errors++;
}
}
}
else {
const err707 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/finds",schemaPath:"#/properties/categories/additionalProperties/properties/finds/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.finds.type,parentSchema:schema11.properties.categories.additionalProperties.properties.finds,data:data456};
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
const err708 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/categories/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.categories.additionalProperties.type,parentSchema:schema11.properties.categories.additionalProperties,data:data413};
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
const err709 = {instancePath:instancePath+"/categories",schemaPath:"#/properties/categories/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.categories.type,parentSchema:schema11.properties.categories,data:data412};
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
const err710 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.type,parentSchema:schema11,data};
if(vErrors === null){
vErrors = [err710];
}
else {
vErrors.push(err710);
}
errors++;
}
validate10.errors = vErrors;
return errors === 0;
}
