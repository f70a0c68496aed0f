// Written by scripts/precompile.ts. Do not edit; run `make gen`.
import ucs2lengthModule from "ajv/dist/runtime/ucs2length.js";

export const check = validate10;

const schema11 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"tools.toml","type":"object","properties":{"schema_version":{"description":"The format of this file: \"v2\".","type":"string"},"server":{"description":"What the server says of itself, and where its handlers are.","type":"object","properties":{"name":{"description":"The server's name.","type":"string","minLength":1},"version":{"description":"The server's version.","type":"string","minLength":1},"instructions":{"description":"Guidance that hosts give the model.","type":"string"},"default_profile":{"description":"The profile or preset served without --profile. Default: all.","type":"string","minLength":1},"handlers":{"description":"The handlers' folder. Default: handlers. false: they are not looked up.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"repair_arguments":{"description":"Mend stray nulls and JSON in strings in arguments that failed validation. Default: true.","type":"boolean"},"title":{"description":"A display name.","type":"string"},"description":{"description":"What the server is for.","type":"string"},"website":{"description":"The URL of its home page.","type":"string","minLength":1},"icons":{"description":"MCP icons.","type":"array","items":{"type":"object","required":["src"],"properties":{"src":{"type":"string"}}}},"setup":{"description":"A function that makes ctx.state when the server starts, named as a handler is.","type":"string","minLength":1},"teardown":{"description":"A function that gets that state when the server ends.","type":"string","minLength":1},"unknown_arguments":{"description":"What becomes of a handler's arguments that its schema does not name. Default: refuse.","enum":["refuse","keep","drop"]},"logging":{"description":"Send ctx.log to the client. Default: false, and it goes to stderr.","type":"boolean"},"task_wait_ms":{"description":"How long a client without the Tasks extension waits for a task. Default: 45000.","type":"integer","minimum":1,"maximum":2147483647},"skills":{"description":"A folder of Agent Skills to serve, relative to this file.","type":"string","minLength":1},"auth":{"description":"Sign-in over HTTP, with the JWTs of an OAuth issuer. Its values take ${VAR}.","type":"object","properties":{"issuer":{"description":"The issuer, as its tokens name it. Required.","type":"string","minLength":1},"jwks_url":{"description":"Where its keys are. Default: found in the issuer's metadata.","type":"string","minLength":1},"url":{"description":"The public address of the MCP endpoint. Required, unless it is served on loopback.","type":"string","minLength":1},"audience":{"description":"A token must name one of these. Default: url.","type":["string","array"],"items":{"type":"string","minLength":1},"minItems":1,"minLength":1},"audience_claim":{"description":"The claim that names the audience: a name or a dotted path. Default: aud.","type":"string","minLength":1},"id_claim":{"description":"The claim that says who is calling: a name or a dotted path. Default: sub.","type":"string","minLength":1},"roles_claim":{"description":"The claim that holds the roles: a name or a dotted path. Default: roles.","type":"string","minLength":1},"implies":{"description":"For a scope, the scopes that come with it.","type":"object","additionalProperties":{"description":"The scopes that come with this one.","type":"array","items":{"type":"string","minLength":1}}},"scope_prefix":{"description":"Put before each scope that clients are told to ask for.","type":"string"},"scopes":{"description":"Every request needs all of these.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"Every request needs one of these.","type":"array","items":{"type":"string","minLength":1},"minItems":1}},"additionalProperties":false,"required":["issuer"]},"package":{"description":"How the built server is published.","type":"object","properties":{"npm":{"description":"The npm package's name. Default: a slug of the server's name.","type":"string","pattern":"^(@[a-z0-9][a-z0-9._-]*/)?[a-z0-9][a-z0-9._-]*$","maxLength":214},"registry":{"description":"Its name in the MCP registry, as in io.github.me/notes.","type":"string","pattern":"^[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+$","maxLength":200},"author":{"description":"Who publishes it.","type":"string","minLength":1},"license":{"description":"An SPDX expression, such as MIT.","type":"string","minLength":1},"repository":{"description":"The URL of its source code.","type":"string","minLength":1}},"additionalProperties":false}},"additionalProperties":false},"generate":{"description":"Where gen writes, relative to this file.","type":"object","properties":{"typescript":{"description":"The folder for TypeScript. Default: generated.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"import_extension":{"description":"How generated TypeScript names its imports. Default: js. Deno needs ts.","enum":["js","ts"]},"rust":{"description":"The folder for Rust. Default: none.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"python":{"description":"The folder for Python. Default: none.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"go":{"description":"The folder for Go. Default: none.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"rust_with":{"description":"The crates for which Rust also gets types, traits and dispatch. Default: none.","type":"array","items":{"enum":["serde","rmcp"]}},"server_json":{"description":"The MCP registry's entry, such as server.json. Default: none.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"plugins":{"description":"Modules with the project's own rules, files and blocks of docs.","type":"array","items":{"type":"string","minLength":1}},"manifest":{"description":"The surface manifest. Default: generated/surface-manifest.json.","anyOf":[{"type":"string","minLength":1},{"const":false}]}},"additionalProperties":false},"docs":{"description":"The docs whose counts are kept true.","type":"object","properties":{"files":{"description":"Files or globs. Default: whichever of README.md, architecture.md and docs/architecture.md exist.","type":"array","items":{"type":"string","minLength":1}}},"additionalProperties":false},"lint":{"description":"Which rules check runs.","type":"object","properties":{"hosts":{"description":"Default: claude, openai, vscode and cursor.","type":"array","items":{"enum":["claude","openai","vscode","cursor","gemini","bedrock","claude-directory","chatgpt-directory"]}},"find_top":{"description":"How high a phrase of finds must rank its tool. Default: 5.","type":"integer","minimum":1,"maximum":2147483647},"rules":{"description":"A level for each rule id.","type":"object","additionalProperties":{"enum":["error","warn","off"]}}},"additionalProperties":false},"diff":{"description":"How diff and check --against judge changes.","type":"object","properties":{"accept":{"description":"The ids of breaking changes that are intended. Globs work.","type":"array","items":{"type":"string","minLength":1}}},"additionalProperties":false},"profiles":{"description":"Profiles. Once this or [presets] exists, every name in use must be declared.","type":"object","additionalProperties":{"description":"A named set of tools: those that name it, and those that it names.","type":"object","properties":{"description":{"description":"What the set is for.","type":"string"},"with":{"description":"Profiles, presets, categories or tools that it holds. \"all\" is everything.","type":"array","items":{"type":"string","minLength":1}},"without":{"description":"Those that it leaves out, whatever else says so.","type":"array","items":{"type":"string","minLength":1}},"max_tokens":{"description":"check fails when the set's tools cost a model more.","type":"integer","minimum":1,"maximum":2147483647}},"additionalProperties":false}},"presets":{"description":"Presets: the same as profiles, under another name.","type":"object","additionalProperties":{"description":"A named set of tools: those that name it, and those that it names.","type":"object","properties":{"description":{"description":"What the set is for.","type":"string"},"with":{"description":"Profiles, presets, categories or tools that it holds. \"all\" is everything.","type":"array","items":{"type":"string","minLength":1}},"without":{"description":"Those that it leaves out, whatever else says so.","type":"array","items":{"type":"string","minLength":1}},"max_tokens":{"description":"check fails when the set's tools cost a model more.","type":"integer","minimum":1,"maximum":2147483647}},"additionalProperties":false}},"schemas":{"description":"Shared JSON Schemas. \"external\" names one that is kept in hand-written code.","type":"object","additionalProperties":{"type":["object","string"]}},"annotations":{"description":"Annotation sets, beside or in place of the built-in ones.","type":"object","additionalProperties":{"description":"A set of hints.","type":"object","properties":{"read_only":{"description":"The tool changes nothing.","type":"boolean"},"destructive":{"description":"The tool may delete or overwrite.","type":"boolean"},"idempotent":{"description":"A second call with the same arguments changes nothing more.","type":"boolean"},"open_world":{"description":"The tool reaches outside systems, such as the web.","type":"boolean"},"title":{"description":"A display name.","type":"string"},"tier":{"description":"The tier of its tools.","type":"string","minLength":1}},"additionalProperties":false}},"fields":{"description":"Custom keys, each with a JSON Schema.","type":"object","additionalProperties":{"type":["object","string"]}},"sources":{"description":"MCP servers that run tools for this one.","type":"object","additionalProperties":{"description":"A program to start, or a URL.","type":"object","properties":{"command":{"description":"The program and its arguments.","type":"array","items":{"type":"string"},"minItems":1},"env":{"description":"Added to the child's small default environment. ${VAR} reads ours.","type":"object","additionalProperties":{"type":"string"}},"cwd":{"description":"The working directory, relative to this file.","type":"string","minLength":1},"url":{"description":"A Streamable HTTP endpoint. ${VAR} reads the environment.","type":"string","minLength":1},"headers":{"description":"Request headers. ${VAR} reads the environment.","type":"object","additionalProperties":{"type":"string"}},"auth":{"description":"A bearer token, a user and password, OAuth client credentials, or each caller's own. Values read ${VAR}.","type":"object","properties":{"bearer":{"description":"A token, sent as Authorization: Bearer.","type":"string","minLength":1},"user":{"description":"The user of basic authentication.","type":"string"},"password":{"description":"That user's password.","type":"string"},"token_url":{"description":"The issuer's token endpoint.","type":"string","minLength":1},"client_id":{"description":"The OAuth client's id.","type":"string","minLength":1},"client_secret":{"description":"The OAuth client's secret.","type":"string","minLength":1},"scopes":{"description":"The scopes to ask for.","type":"array","items":{"type":"string","minLength":1}},"audience":{"description":"The API that the token is for, at an issuer that takes audience.","type":"string","minLength":1},"resource":{"description":"The same, at an issuer that takes resource. Default: a source's url. An empty one sends none.","type":"string"},"as_caller":{"description":"Exchange each caller's token at token_url for one of their own. Not for a source.","type":"boolean"},"handler":{"description":"A function that gives each caller's headers, such as credentials::of. Not for a source.","type":"string","minLength":1}},"additionalProperties":false},"interactions":{"description":"What the source may ask of our client.","type":"array","items":{"enum":["sampling","roots"]}},"mirror":{"description":"The server is your own. The file lists exactly what it lists, and clients connect to it.","type":"boolean"},"variants":{"description":"Other ways to start a mirror. What each lists is the profile of its name.","type":"object","additionalProperties":{"description":"One way to start it.","type":"object","properties":{"env":{"description":"Added to the child's small default environment. ${VAR} reads ours.","type":"object","additionalProperties":{"type":"string"}},"args":{"description":"Added to the command.","type":"array","items":{"type":"string"}}},"additionalProperties":false}}},"additionalProperties":false}},"include":{"description":"Globs of more files, which hold only tools, prompts, resources and [schemas].","type":"array","items":{"type":"string","minLength":1}},"config":{"description":"Settings, each read from the environment variable of its name.","type":"object","additionalProperties":{"description":"One setting.","type":"object","properties":{"description":{"description":"What it is for.","type":"string"},"type":{"description":"Default: string.","enum":["string","path","integer","boolean"]},"default":{"description":"Its value when the variable is not set. A path is relative to this file.","type":["string","integer","boolean"]},"enum":{"description":"The values that it may have.","type":"array","items":{"type":["string","integer","boolean"]},"minItems":1},"required":{"description":"Nothing starts without it. Default: true, unless it has a default.","type":"boolean"},"secret":{"description":"Its value is never shown or written down.","type":"boolean"},"test":{"description":"Its value under toolkit test, where ${TOOLKIT_TMP} is a fresh folder.","type":["string","integer","boolean"]}},"additionalProperties":false}},"apis":{"description":"REST APIs: what their http tools share.","type":"object","additionalProperties":{"description":"One API.","type":"object","properties":{"spec":{"description":"The OpenAPI file that its tools follow, from this file's folder. import writes it, and check fails when it changes.","type":"string","minLength":1},"url":{"description":"The base URL, which each tool's path is added to. ${VAR} reads the environment.","type":"string","minLength":1},"headers":{"description":"Request headers. ${VAR} reads the environment.","type":"object","additionalProperties":{"type":"string"}},"query":{"description":"Query parameters of every request. ${VAR} reads the environment.","type":"object","additionalProperties":{"type":["string","number","boolean"]}},"auth":{"description":"A bearer token, a user and password, OAuth client credentials, or each caller's own. Values read ${VAR}.","type":"object","properties":{"bearer":{"description":"A token, sent as Authorization: Bearer.","type":"string","minLength":1},"user":{"description":"The user of basic authentication.","type":"string"},"password":{"description":"That user's password.","type":"string"},"token_url":{"description":"The issuer's token endpoint.","type":"string","minLength":1},"client_id":{"description":"The OAuth client's id.","type":"string","minLength":1},"client_secret":{"description":"The OAuth client's secret.","type":"string","minLength":1},"scopes":{"description":"The scopes to ask for.","type":"array","items":{"type":"string","minLength":1}},"audience":{"description":"The API that the token is for, at an issuer that takes audience.","type":"string","minLength":1},"resource":{"description":"The same, at an issuer that takes resource. Default: a source's url. An empty one sends none.","type":"string"},"as_caller":{"description":"Exchange each caller's token at token_url for one of their own. Not for a source.","type":"boolean"},"handler":{"description":"A function that gives each caller's headers, such as credentials::of. Not for a source.","type":"string","minLength":1}},"additionalProperties":false},"retries":{"description":"How often to repeat a 429, or an idempotent request's 502, 503, 504 or lost connection. Default: 0.","type":"integer","minimum":0,"maximum":100},"max_response_tokens":{"description":"The max_response_tokens of each of its tools that has none.","type":"integer","minimum":1,"maximum":2147483647}},"additionalProperties":false,"required":["url"]}},"tool":{"description":"One table for each tool.","type":"array","items":{"type":"object","required":["name"],"properties":{"name":{"description":"1 to 128 of A-Z, a-z, 0-9, _, . and -; unique among names and aliases.","type":"string"},"title":{"description":"A display name.","type":"string"},"description":{"description":"What the tool does, for the model.","type":"string"},"category":{"description":"Groups tools in generated code and docs. Default: general.","type":"string","minLength":1},"namespace":{"description":"A second grouping. Default: the category.","type":"string","minLength":1},"tier":{"description":"Default: the tier of the annotation set.","type":"string","minLength":1},"input_schema":{"description":"A JSON Schema as a table, a [schemas] name, or a string of JSON. Default: no arguments.","type":["object","string"]},"output_schema":{"description":"A JSON Schema for the structured result, given as input_schema is.","type":["object","string"]},"strict":{"description":"The input schema is meant for a model's strict mode.","type":"boolean"},"annotations":{"description":"Behaviour hints, or the name of a set such as ro or destructive.","type":["object","string"],"properties":{"read_only":{"description":"The tool changes nothing.","type":"boolean"},"destructive":{"description":"The tool may delete or overwrite.","type":"boolean"},"idempotent":{"description":"A second call with the same arguments changes nothing more.","type":"boolean"},"open_world":{"description":"The tool reaches outside systems, such as the web.","type":"boolean"},"title":{"description":"A display name.","type":"string"}},"additionalProperties":false},"icons":{"description":"MCP icons.","type":"array","items":{"type":"object","required":["src"],"properties":{"src":{"type":"string"}}}},"meta":{"description":"Sent as _meta: a table, or a string of JSON.","type":["object","string"]},"extra":{"description":"Wire fields that have no key of their own: a table, or a string of JSON.","type":["object","string"]},"search_hint":{"description":"Sent as _meta[\"anthropic/searchHint\"].","type":"string"},"always_load":{"description":"Sent as _meta[\"anthropic/alwaysLoad\"].","type":"boolean"},"presets":{"description":"The presets that hold this tool.","type":"array","items":{"type":"string","minLength":1}},"preset_tags":{"description":"Another spelling of presets.","type":"array","items":{"type":"string","minLength":1}},"profiles":{"description":"The profiles that hold this tool.","type":"array","items":{"type":"string","minLength":1}},"feature_gate":{"description":"Served only with --features NAME.","type":"string","minLength":1},"listed":{"description":"When false, only ctx.call reaches the tool. Default: true.","type":"boolean"},"deprecated":{"description":"A message, or a table. The listed description says so.","type":["object","string"],"properties":{"message":{"description":"Why.","type":"string"},"since":{"description":"The version.","type":"string"},"use":{"description":"The tool to use instead.","type":"string"},"remove_in":{"description":"The version.","type":"string"}},"additionalProperties":false},"aliases":{"description":"Old names: callable, never listed.","type":"array","items":{"type":"string","minLength":1}},"execution_class":{"description":"Default: read or mutate, by the annotations.","enum":["read","analyze","mutate"]},"risk":{"description":"Default: high if destructive, medium if it mutates, low if read-only.","enum":["low","medium","high"]},"cost_hint":{"description":"How costly a call is.","enum":["low","medium","high"]},"task":{"description":"Run as a task, which outlasts its request. \"required\" refuses clients without the Tasks extension.","enum":[true,false,"required"]},"concurrency_safe":{"description":"When false, calls wait for other unsafe calls. Default: false for a handler or command that writes.","type":"boolean"},"timeout_ms":{"description":"Default: 60000, or an hour for a task. Time spent waiting for a person does not count.","type":"integer","minimum":1,"maximum":2147483647},"max_response_tokens":{"description":"Longer text is cut, and a longer structured result is an error.","type":"integer","minimum":1,"maximum":2147483647},"confirm":{"description":"Show a person the final arguments, and run only on a yes.","type":"boolean"},"scopes":{"description":"A caller needs all of these, and those of the category. Without them the tool is listed, and gives 403.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"A caller needs one of these, and one of the category's. For anyone else the tool does not exist.","type":"array","items":{"type":"string","minLength":1},"minItems":1},"rate_limit":{"description":"The most calls that one caller may make, such as 10/minute. Also per second or hour.","type":"string","minLength":1},"audit":{"description":"The arguments that the call log keeps.","type":"array","items":{"type":"string","minLength":1}},"interactions":{"description":"What the handler may ask for.","type":"array","items":{"enum":["text","form","sampling","roots"]}},"handler":{"description":"a::b::f is export f of handlers/a/b.ts.","type":"string","minLength":1},"calls":{"description":"The tools that the handler may run with ctx.call.","type":"array","items":{"type":"string","minLength":1}},"command":{"description":"A program and its arguments, with {slots}. Never run by a shell.","type":"array","items":{"type":["string","array"],"items":{"type":"string"},"minItems":1},"minItems":1},"env":{"description":"Added to the child's small default environment. ${VAR} reads ours.","type":"object","additionalProperties":{"type":"string"}},"stdin":{"description":"The command's input, with {slots}.","type":"string"},"cwd":{"description":"The working directory, relative to this file.","type":"string","minLength":1},"ok_exit_codes":{"description":"Exit codes that mean success. Default: [0].","type":"array","items":{"type":"integer","minimum":0,"maximum":4294967295},"minItems":1},"http":{"description":"An HTTP request, with {slots}.","type":"object","properties":{"method":{"description":"Default: GET, or POST with a body.","enum":["GET","HEAD","POST","PUT","PATCH","DELETE","OPTIONS","QUERY","get","head","post","put","patch","delete","options","query"]},"url":{"description":"Slots may stand in the path and the query, never in the origin.","type":"string","minLength":1},"query":{"description":"Query parameters. An absent argument drops its entry.","type":"object","additionalProperties":{"type":["string","number","boolean"]}},"headers":{"description":"Request headers. ${VAR} reads the environment.","type":"object","additionalProperties":{"type":"string"}},"body":{"description":"Sent as JSON. A value that is one whole slot keeps its type."},"api":{"description":"The [apis] table that gives the base URL, headers, query, auth and retries.","type":"string","minLength":1},"path":{"description":"With api, in place of url: what follows the base URL.","type":"string","minLength":1},"form":{"description":"A body that is sent as a URL-encoded form.","type":"object","additionalProperties":{"type":["string","number","boolean"]}},"multipart":{"description":"A body that is sent as multipart/form-data.","type":"object","additionalProperties":{"description":"A part's value, or a file.","type":["string","number","boolean","object"],"properties":{"content":{"description":"What the file holds.","type":"string"},"filename":{"description":"The name that the server is told. No local file is read.","type":"string"},"type":{"description":"Its Content-Type.","type":"string","minLength":1}},"additionalProperties":false,"required":["content"]}},"raw":{"description":"A body that is sent as it stands, with the Content-Type that headers gives.","type":"string"},"styles":{"description":"How an entry of query or form spells an array or an object. Default: repeat for an array, and JSON for an object. slashes keeps those of a slot in the path.","type":"object","additionalProperties":{"enum":["repeat","comma","space","pipe","deep","slashes"]}},"show_headers":{"description":"Headers of the reply to add to the result.","type":"array","items":{"type":"string","minLength":1}},"auth":{"description":"A bearer token, a user and password, OAuth client credentials, or each caller's own. Values read ${VAR}.","type":"object","properties":{"bearer":{"description":"A token, sent as Authorization: Bearer.","type":"string","minLength":1},"user":{"description":"The user of basic authentication.","type":"string"},"password":{"description":"That user's password.","type":"string"},"token_url":{"description":"The issuer's token endpoint.","type":"string","minLength":1},"client_id":{"description":"The OAuth client's id.","type":"string","minLength":1},"client_secret":{"description":"The OAuth client's secret.","type":"string","minLength":1},"scopes":{"description":"The scopes to ask for.","type":"array","items":{"type":"string","minLength":1}},"audience":{"description":"The API that the token is for, at an issuer that takes audience.","type":"string","minLength":1},"resource":{"description":"The same, at an issuer that takes resource. Default: a source's url. An empty one sends none.","type":"string"},"as_caller":{"description":"Exchange each caller's token at token_url for one of their own. Not for a source.","type":"boolean"},"handler":{"description":"A function that gives each caller's headers, such as credentials::of. Not for a source.","type":"string","minLength":1}},"additionalProperties":false},"retries":{"description":"How often to repeat a 429, or an idempotent request's 502, 503, 504 or lost connection. Default: 0.","type":"integer","minimum":0,"maximum":100}},"additionalProperties":false},"source":{"description":"The [sources] server that runs this tool.","type":"string","minLength":1},"remote_name":{"description":"The tool's name on its source, where it differs.","type":"string","minLength":1},"pick":{"description":"A JMESPath over the tool's JSON result. output_schema describes what it picks.","type":"string","minLength":1},"example":{"description":"Calls that check validates, the docs show and toolkit test runs.","type":"array","items":{"description":"One call and what to expect of it.","type":"object","properties":{"arguments":{"description":"The arguments: a table, or a string of JSON.","type":["object","string"]},"contains":{"description":"Text that the result holds.","type":["string","array"],"items":{"type":"string"}},"output":{"description":"A subset of the structured result."},"is_error":{"description":"The call must fail.","type":"boolean"},"answers":{"description":"Answers to the tool's questions, in order: text, a form's table, or false to decline.","type":"array","items":{"anyOf":[{"type":"string"},{"type":"object"},{"const":false}]}},"caller":{"description":"Who makes the call. Roles and scopes then apply.","type":"object","properties":{"id":{"description":"The caller's id.","type":"string","minLength":1},"roles":{"description":"Their roles.","type":"array","items":{"type":"string","minLength":1}},"scopes":{"description":"Their scopes.","type":"array","items":{"type":"string","minLength":1}},"claims":{"description":"Their token's claims.","type":"object"}},"additionalProperties":false,"required":["id"]}},"additionalProperties":false}},"allow":{"description":"Lint rules waived for this tool.","type":"array","items":{"type":"string","minLength":1}},"finds":{"description":"Searches that must find this tool.","type":"array","items":{"type":"string","minLength":1}}}}},"prompt":{"description":"One table for each prompt.","type":"array","items":{"type":"object","required":["name"],"properties":{"name":{"description":"Unique among prompts.","type":"string","minLength":1},"title":{"description":"A display name.","type":"string"},"description":{"description":"What the prompt is for.","type":"string"},"category":{"description":"Groups prompts in generated code and docs. Default: general.","type":"string","minLength":1},"icons":{"description":"MCP icons.","type":"array","items":{"type":"object","required":["src"],"properties":{"src":{"type":"string"}}}},"meta":{"description":"Sent as _meta: a table, or a string of JSON.","type":["object","string"]},"extra":{"description":"Wire fields that have no key of their own: a table, or a string of JSON.","type":["object","string"]},"presets":{"description":"The presets that hold this prompt.","type":"array","items":{"type":"string","minLength":1}},"profiles":{"description":"The profiles that hold this prompt.","type":"array","items":{"type":"string","minLength":1}},"feature_gate":{"description":"Served only with --features NAME.","type":"string","minLength":1},"deprecated":{"description":"A message, or a table. The listed description says so.","type":["object","string"],"properties":{"message":{"description":"Why.","type":"string"},"since":{"description":"The version.","type":"string"},"use":{"description":"The tool to use instead.","type":"string"},"remove_in":{"description":"The version.","type":"string"}},"additionalProperties":false},"timeout_ms":{"description":"Default: 60000, or an hour for a task. Time spent waiting for a person does not count.","type":"integer","minimum":1,"maximum":2147483647},"interactions":{"description":"What the handler may ask for.","type":"array","items":{"enum":["text","form","sampling","roots"]}},"handler":{"description":"a::b::f is export f of handlers/a/b.ts.","type":"string","minLength":1},"source":{"description":"The [sources] server that runs this prompt.","type":"string","minLength":1},"allow":{"description":"Lint rules waived for this prompt.","type":"array","items":{"type":"string","minLength":1}},"scopes":{"description":"A caller needs all of these, and those of the category. Without them the prompt is listed, and gives 403.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"A caller needs one of these, and one of the category's. For anyone else the prompt does not exist.","type":"array","items":{"type":"string","minLength":1},"minItems":1},"text":{"description":"The prompt's text, with a {slot} for each argument.","type":"string"},"file":{"description":"A file that holds the prompt, relative to this one. Its path takes no slots.","type":"string","minLength":1},"arguments":{"description":"The arguments by name. Their values are always text.","type":"object","additionalProperties":{"description":"One argument.","type":"object","properties":{"title":{"description":"A display name.","type":"string"},"description":{"description":"What to give.","type":"string"},"required":{"description":"A prompt cannot be had without it. Default: false.","type":"boolean"},"values":{"description":"Values to suggest. Others are still accepted.","type":"array","items":{"type":"string","minLength":1}},"complete":{"description":"A function that suggests values, named as a handler is.","type":"string","minLength":1}},"additionalProperties":false}},"example":{"description":"Requests that check validates and toolkit test runs.","type":"array","items":{"description":"One request and what to expect of it.","type":"object","properties":{"arguments":{"description":"The arguments by name.","type":"object","additionalProperties":{"type":"string"}},"contains":{"description":"Text that the result holds.","type":["string","array"],"items":{"type":"string"}},"is_error":{"description":"The call must fail.","type":"boolean"},"answers":{"description":"Answers to the tool's questions, in order: text, a form's table, or false to decline.","type":"array","items":{"anyOf":[{"type":"string"},{"type":"object"},{"const":false}]}},"caller":{"description":"Who makes the call. Roles and scopes then apply.","type":"object","properties":{"id":{"description":"The caller's id.","type":"string","minLength":1},"roles":{"description":"Their roles.","type":"array","items":{"type":"string","minLength":1}},"scopes":{"description":"Their scopes.","type":"array","items":{"type":"string","minLength":1}},"claims":{"description":"Their token's claims.","type":"object"}},"additionalProperties":false,"required":["id"]}},"additionalProperties":false}},"remote_name":{"description":"The prompt's name on its source, where it differs.","type":"string","minLength":1}}}},"resource":{"description":"One table for each resource.","type":"array","items":{"type":"object","required":["name","uri"],"properties":{"name":{"description":"Unique among resources.","type":"string","minLength":1},"title":{"description":"A display name.","type":"string"},"description":{"description":"What the resource is for.","type":"string"},"category":{"description":"Groups resources in generated code and docs. Default: general.","type":"string","minLength":1},"icons":{"description":"MCP icons.","type":"array","items":{"type":"object","required":["src"],"properties":{"src":{"type":"string"}}}},"meta":{"description":"Sent as _meta: a table, or a string of JSON.","type":["object","string"]},"extra":{"description":"Wire fields that have no key of their own: a table, or a string of JSON.","type":["object","string"]},"presets":{"description":"The presets that hold this resource.","type":"array","items":{"type":"string","minLength":1}},"profiles":{"description":"The profiles that hold this resource.","type":"array","items":{"type":"string","minLength":1}},"feature_gate":{"description":"Served only with --features NAME.","type":"string","minLength":1},"deprecated":{"description":"A message, or a table. The listed description says so.","type":["object","string"],"properties":{"message":{"description":"Why.","type":"string"},"since":{"description":"The version.","type":"string"},"use":{"description":"The tool to use instead.","type":"string"},"remove_in":{"description":"The version.","type":"string"}},"additionalProperties":false},"timeout_ms":{"description":"Default: 60000, or an hour for a task. Time spent waiting for a person does not count.","type":"integer","minimum":1,"maximum":2147483647},"interactions":{"description":"What the handler may ask for.","type":"array","items":{"enum":["text","form","sampling","roots"]}},"handler":{"description":"a::b::f is export f of handlers/a/b.ts.","type":"string","minLength":1},"source":{"description":"The [sources] server that runs this resource.","type":"string","minLength":1},"allow":{"description":"Lint rules waived for this resource.","type":"array","items":{"type":"string","minLength":1}},"scopes":{"description":"A caller needs all of these, and those of the category. Without them the resource is listed, and gives 403.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"A caller needs one of these, and one of the category's. For anyone else the resource does not exist.","type":"array","items":{"type":"string","minLength":1},"minItems":1},"text":{"description":"The resource's text, with a {slot} for each argument.","type":"string"},"file":{"description":"A file that holds the resource, relative to this one. Its path takes no slots.","type":"string","minLength":1},"arguments":{"description":"The arguments by name. Their values are always text.","type":"object","additionalProperties":{"description":"One argument.","type":"object","properties":{"title":{"description":"A display name.","type":"string"},"description":{"description":"What to give.","type":"string"},"required":{"description":"A prompt cannot be had without it. Default: false.","type":"boolean"},"values":{"description":"Values to suggest. Others are still accepted.","type":"array","items":{"type":"string","minLength":1}},"complete":{"description":"A function that suggests values, named as a handler is.","type":"string","minLength":1}},"additionalProperties":false}},"example":{"description":"Requests that check validates and toolkit test runs.","type":"array","items":{"description":"One request and what to expect of it.","type":"object","properties":{"arguments":{"description":"The arguments by name.","type":"object","additionalProperties":{"type":"string"}},"uri":{"description":"The URI to read, in place of arguments.","type":"string","minLength":1},"contains":{"description":"Text that the result holds.","type":["string","array"],"items":{"type":"string"}},"is_error":{"description":"The call must fail.","type":"boolean"},"answers":{"description":"Answers to the tool's questions, in order: text, a form's table, or false to decline.","type":"array","items":{"anyOf":[{"type":"string"},{"type":"object"},{"const":false}]}},"caller":{"description":"Who makes the call. Roles and scopes then apply.","type":"object","properties":{"id":{"description":"The caller's id.","type":"string","minLength":1},"roles":{"description":"Their roles.","type":"array","items":{"type":"string","minLength":1}},"scopes":{"description":"Their scopes.","type":"array","items":{"type":"string","minLength":1}},"claims":{"description":"Their token's claims.","type":"object"}},"additionalProperties":false,"required":["id"]}},"additionalProperties":false}},"uri":{"description":"Its address. With a {variable} it is a template (RFC 6570).","type":"string","minLength":1},"mime_type":{"description":"Such as text/markdown.","type":"string","minLength":1},"list":{"description":"A function that gives a template's present members, named as a handler is.","type":"string","minLength":1}}}},"categories":{"description":"Defaults for each category's entries. Once this exists, every category must be declared.","type":"object","additionalProperties":{"type":"object","properties":{"description":{"description":"What the category is for. Its entries do not inherit this.","type":"string"},"namespace":{"description":"A second grouping. Default: the category.","type":"string","minLength":1},"tier":{"description":"Default: the tier of the annotation set.","type":"string","minLength":1},"strict":{"description":"The input schema is meant for a model's strict mode.","type":"boolean"},"annotations":{"description":"Behaviour hints, or the name of a set such as ro or destructive.","type":["object","string"],"properties":{"read_only":{"description":"The tool changes nothing.","type":"boolean"},"destructive":{"description":"The tool may delete or overwrite.","type":"boolean"},"idempotent":{"description":"A second call with the same arguments changes nothing more.","type":"boolean"},"open_world":{"description":"The tool reaches outside systems, such as the web.","type":"boolean"},"title":{"description":"A display name.","type":"string"}},"additionalProperties":false},"presets":{"description":"The presets that hold this tool.","type":"array","items":{"type":"string","minLength":1}},"preset_tags":{"description":"Another spelling of presets.","type":"array","items":{"type":"string","minLength":1}},"profiles":{"description":"The profiles that hold this tool.","type":"array","items":{"type":"string","minLength":1}},"feature_gate":{"description":"Served only with --features NAME.","type":"string","minLength":1},"listed":{"description":"When false, only ctx.call reaches the tool. Default: true.","type":"boolean"},"deprecated":{"description":"A message, or a table. The listed description says so.","type":["object","string"],"properties":{"message":{"description":"Why.","type":"string"},"since":{"description":"The version.","type":"string"},"use":{"description":"The tool to use instead.","type":"string"},"remove_in":{"description":"The version.","type":"string"}},"additionalProperties":false},"execution_class":{"description":"Default: read or mutate, by the annotations.","enum":["read","analyze","mutate"]},"risk":{"description":"Default: high if destructive, medium if it mutates, low if read-only.","enum":["low","medium","high"]},"cost_hint":{"description":"How costly a call is.","enum":["low","medium","high"]},"task":{"description":"Run as a task, which outlasts its request. \"required\" refuses clients without the Tasks extension.","enum":[true,false,"required"]},"concurrency_safe":{"description":"When false, calls wait for other unsafe calls. Default: false for a handler or command that writes.","type":"boolean"},"timeout_ms":{"description":"Default: 60000, or an hour for a task. Time spent waiting for a person does not count.","type":"integer","minimum":1,"maximum":2147483647},"max_response_tokens":{"description":"Longer text is cut, and a longer structured result is an error.","type":"integer","minimum":1,"maximum":2147483647},"confirm":{"description":"Show a person the final arguments, and run only on a yes.","type":"boolean"},"scopes":{"description":"A caller needs all of these, and those of the category. Without them the tool is listed, and gives 403.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"A caller needs one of these, and one of the category's. For anyone else the tool does not exist.","type":"array","items":{"type":"string","minLength":1},"minItems":1},"rate_limit":{"description":"The most calls that one caller may make, such as 10/minute. Also per second or hour.","type":"string","minLength":1},"audit":{"description":"The arguments that the call log keeps.","type":"array","items":{"type":"string","minLength":1}},"interactions":{"description":"What the handler may ask for.","type":"array","items":{"enum":["text","form","sampling","roots"]}},"allow":{"description":"Lint rules waived for this tool.","type":"array","items":{"type":"string","minLength":1}},"finds":{"description":"Searches that must find this tool.","type":"array","items":{"type":"string","minLength":1}}}}}}};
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
if(!(((((((key26 === "description") || (key26 === "type")) || (key26 === "default")) || (key26 === "enum")) || (key26 === "required")) || (key26 === "secret")) || (key26 === "test"))){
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
if(data130.default !== undefined){
let data133 = data130.default;
if(((typeof data133 !== "string") && (!((typeof data133 == "number") && (!(data133 % 1) && !isNaN(data133))))) && (typeof data133 !== "boolean")){
const err222 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/default",schemaPath:"#/properties/config/additionalProperties/properties/default/type",keyword:"type",params:{type: schema11.properties.config.additionalProperties.properties.default.type},message:"must be string,integer,boolean",schema:schema11.properties.config.additionalProperties.properties.default.type,parentSchema:schema11.properties.config.additionalProperties.properties.default,data:data133};
if(vErrors === null){
vErrors = [err222];
}
else {
vErrors.push(err222);
}
errors++;
}
}
if(data130.enum !== undefined){
let data134 = data130.enum;
if(Array.isArray(data134)){
if(data134.length < 1){
const err223 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/enum",schemaPath:"#/properties/config/additionalProperties/properties/enum/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.config.additionalProperties.properties.enum,data:data134};
if(vErrors === null){
vErrors = [err223];
}
else {
vErrors.push(err223);
}
errors++;
}
const len19 = data134.length;
for(let i19=0; i19<len19; i19++){
let data135 = data134[i19];
if(((typeof data135 !== "string") && (!((typeof data135 == "number") && (!(data135 % 1) && !isNaN(data135))))) && (typeof data135 !== "boolean")){
const err224 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/enum/" + i19,schemaPath:"#/properties/config/additionalProperties/properties/enum/items/type",keyword:"type",params:{type: schema11.properties.config.additionalProperties.properties.enum.items.type},message:"must be string,integer,boolean",schema:schema11.properties.config.additionalProperties.properties.enum.items.type,parentSchema:schema11.properties.config.additionalProperties.properties.enum.items,data:data135};
if(vErrors === null){
vErrors = [err224];
}
else {
vErrors.push(err224);
}
errors++;
}
}
}
else {
const err225 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/enum",schemaPath:"#/properties/config/additionalProperties/properties/enum/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.config.additionalProperties.properties.enum.type,parentSchema:schema11.properties.config.additionalProperties.properties.enum,data:data134};
if(vErrors === null){
vErrors = [err225];
}
else {
vErrors.push(err225);
}
errors++;
}
}
if(data130.required !== undefined){
let data136 = data130.required;
if(typeof data136 !== "boolean"){
const err226 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/required",schemaPath:"#/properties/config/additionalProperties/properties/required/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.config.additionalProperties.properties.required.type,parentSchema:schema11.properties.config.additionalProperties.properties.required,data:data136};
if(vErrors === null){
vErrors = [err226];
}
else {
vErrors.push(err226);
}
errors++;
}
}
if(data130.secret !== undefined){
let data137 = data130.secret;
if(typeof data137 !== "boolean"){
const err227 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/secret",schemaPath:"#/properties/config/additionalProperties/properties/secret/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.config.additionalProperties.properties.secret.type,parentSchema:schema11.properties.config.additionalProperties.properties.secret,data:data137};
if(vErrors === null){
vErrors = [err227];
}
else {
vErrors.push(err227);
}
errors++;
}
}
if(data130.test !== undefined){
let data138 = data130.test;
if(((typeof data138 !== "string") && (!((typeof data138 == "number") && (!(data138 % 1) && !isNaN(data138))))) && (typeof data138 !== "boolean")){
const err228 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1")+"/test",schemaPath:"#/properties/config/additionalProperties/properties/test/type",keyword:"type",params:{type: schema11.properties.config.additionalProperties.properties.test.type},message:"must be string,integer,boolean",schema:schema11.properties.config.additionalProperties.properties.test.type,parentSchema:schema11.properties.config.additionalProperties.properties.test,data:data138};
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
const err229 = {instancePath:instancePath+"/config/" + key25.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/config/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.config.additionalProperties.type,parentSchema:schema11.properties.config.additionalProperties,data:data130};
if(vErrors === null){
vErrors = [err229];
}
else {
vErrors.push(err229);
}
errors++;
}
}
}
else {
const err230 = {instancePath:instancePath+"/config",schemaPath:"#/properties/config/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.config.type,parentSchema:schema11.properties.config,data:data129};
if(vErrors === null){
vErrors = [err230];
}
else {
vErrors.push(err230);
}
errors++;
}
}
if(data.apis !== undefined){
let data139 = data.apis;
if(data139 && typeof data139 == "object" && !Array.isArray(data139)){
for(const key27 in data139){
let data140 = data139[key27];
if(data140 && typeof data140 == "object" && !Array.isArray(data140)){
if(data140.url === undefined){
const err231 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/apis/additionalProperties/required",keyword:"required",params:{missingProperty: "url"},message:"must have required property '"+"url"+"'",schema:schema11.properties.apis.additionalProperties.required,parentSchema:schema11.properties.apis.additionalProperties,data:data140};
if(vErrors === null){
vErrors = [err231];
}
else {
vErrors.push(err231);
}
errors++;
}
for(const key28 in data140){
if(!(((((((key28 === "spec") || (key28 === "url")) || (key28 === "headers")) || (key28 === "query")) || (key28 === "auth")) || (key28 === "retries")) || (key28 === "max_response_tokens"))){
const err232 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/apis/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key28},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.apis.additionalProperties,data:data140};
if(vErrors === null){
vErrors = [err232];
}
else {
vErrors.push(err232);
}
errors++;
}
}
if(data140.spec !== undefined){
let data141 = data140.spec;
if(typeof data141 === "string"){
if(func3(data141) < 1){
const err233 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/spec",schemaPath:"#/properties/apis/additionalProperties/properties/spec/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.spec,data:data141};
if(vErrors === null){
vErrors = [err233];
}
else {
vErrors.push(err233);
}
errors++;
}
}
else {
const err234 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/spec",schemaPath:"#/properties/apis/additionalProperties/properties/spec/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.spec.type,parentSchema:schema11.properties.apis.additionalProperties.properties.spec,data:data141};
if(vErrors === null){
vErrors = [err234];
}
else {
vErrors.push(err234);
}
errors++;
}
}
if(data140.url !== undefined){
let data142 = data140.url;
if(typeof data142 === "string"){
if(func3(data142) < 1){
const err235 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/url",schemaPath:"#/properties/apis/additionalProperties/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.url,data:data142};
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
const err236 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/url",schemaPath:"#/properties/apis/additionalProperties/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.url.type,parentSchema:schema11.properties.apis.additionalProperties.properties.url,data:data142};
if(vErrors === null){
vErrors = [err236];
}
else {
vErrors.push(err236);
}
errors++;
}
}
if(data140.headers !== undefined){
let data143 = data140.headers;
if(data143 && typeof data143 == "object" && !Array.isArray(data143)){
for(const key29 in data143){
let data144 = data143[key29];
if(typeof data144 !== "string"){
const err237 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers/" + key29.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/apis/additionalProperties/properties/headers/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.headers.additionalProperties.type,parentSchema:schema11.properties.apis.additionalProperties.properties.headers.additionalProperties,data:data144};
if(vErrors === null){
vErrors = [err237];
}
else {
vErrors.push(err237);
}
errors++;
}
}
}
else {
const err238 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers",schemaPath:"#/properties/apis/additionalProperties/properties/headers/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.apis.additionalProperties.properties.headers.type,parentSchema:schema11.properties.apis.additionalProperties.properties.headers,data:data143};
if(vErrors === null){
vErrors = [err238];
}
else {
vErrors.push(err238);
}
errors++;
}
}
if(data140.query !== undefined){
let data145 = data140.query;
if(data145 && typeof data145 == "object" && !Array.isArray(data145)){
for(const key30 in data145){
let data146 = data145[key30];
if(((typeof data146 !== "string") && (!(typeof data146 == "number"))) && (typeof data146 !== "boolean")){
const err239 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/query/" + key30.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/apis/additionalProperties/properties/query/additionalProperties/type",keyword:"type",params:{type: schema11.properties.apis.additionalProperties.properties.query.additionalProperties.type},message:"must be string,number,boolean",schema:schema11.properties.apis.additionalProperties.properties.query.additionalProperties.type,parentSchema:schema11.properties.apis.additionalProperties.properties.query.additionalProperties,data:data146};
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
const err240 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/query",schemaPath:"#/properties/apis/additionalProperties/properties/query/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.apis.additionalProperties.properties.query.type,parentSchema:schema11.properties.apis.additionalProperties.properties.query,data:data145};
if(vErrors === null){
vErrors = [err240];
}
else {
vErrors.push(err240);
}
errors++;
}
}
if(data140.auth !== undefined){
let data147 = data140.auth;
if(data147 && typeof data147 == "object" && !Array.isArray(data147)){
for(const key31 in data147){
if(!(func2.call(schema11.properties.apis.additionalProperties.properties.auth.properties, key31))){
const err241 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth",schemaPath:"#/properties/apis/additionalProperties/properties/auth/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key31},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.apis.additionalProperties.properties.auth,data:data147};
if(vErrors === null){
vErrors = [err241];
}
else {
vErrors.push(err241);
}
errors++;
}
}
if(data147.bearer !== undefined){
let data148 = data147.bearer;
if(typeof data148 === "string"){
if(func3(data148) < 1){
const err242 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/bearer",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/bearer/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.bearer,data:data148};
if(vErrors === null){
vErrors = [err242];
}
else {
vErrors.push(err242);
}
errors++;
}
}
else {
const err243 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/bearer",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/bearer/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.bearer.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.bearer,data:data148};
if(vErrors === null){
vErrors = [err243];
}
else {
vErrors.push(err243);
}
errors++;
}
}
if(data147.user !== undefined){
let data149 = data147.user;
if(typeof data149 !== "string"){
const err244 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/user",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/user/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.user.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.user,data:data149};
if(vErrors === null){
vErrors = [err244];
}
else {
vErrors.push(err244);
}
errors++;
}
}
if(data147.password !== undefined){
let data150 = data147.password;
if(typeof data150 !== "string"){
const err245 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/password",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/password/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.password.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.password,data:data150};
if(vErrors === null){
vErrors = [err245];
}
else {
vErrors.push(err245);
}
errors++;
}
}
if(data147.token_url !== undefined){
let data151 = data147.token_url;
if(typeof data151 === "string"){
if(func3(data151) < 1){
const err246 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/token_url",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/token_url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.token_url,data:data151};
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
const err247 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/token_url",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/token_url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.token_url.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.token_url,data:data151};
if(vErrors === null){
vErrors = [err247];
}
else {
vErrors.push(err247);
}
errors++;
}
}
if(data147.client_id !== undefined){
let data152 = data147.client_id;
if(typeof data152 === "string"){
if(func3(data152) < 1){
const err248 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_id",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/client_id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.client_id,data:data152};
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
const err249 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_id",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/client_id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.client_id.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.client_id,data:data152};
if(vErrors === null){
vErrors = [err249];
}
else {
vErrors.push(err249);
}
errors++;
}
}
if(data147.client_secret !== undefined){
let data153 = data147.client_secret;
if(typeof data153 === "string"){
if(func3(data153) < 1){
const err250 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_secret",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/client_secret/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.client_secret,data:data153};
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
const err251 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_secret",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/client_secret/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.client_secret.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.client_secret,data:data153};
if(vErrors === null){
vErrors = [err251];
}
else {
vErrors.push(err251);
}
errors++;
}
}
if(data147.scopes !== undefined){
let data154 = data147.scopes;
if(Array.isArray(data154)){
const len20 = data154.length;
for(let i20=0; i20<len20; i20++){
let data155 = data154[i20];
if(typeof data155 === "string"){
if(func3(data155) < 1){
const err252 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes/" + i20,schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.scopes.items,data:data155};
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
const err253 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes/" + i20,schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.scopes.items.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.scopes.items,data:data155};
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
else {
const err254 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.scopes.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.scopes,data:data154};
if(vErrors === null){
vErrors = [err254];
}
else {
vErrors.push(err254);
}
errors++;
}
}
if(data147.audience !== undefined){
let data156 = data147.audience;
if(typeof data156 === "string"){
if(func3(data156) < 1){
const err255 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/audience",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/audience/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.audience,data:data156};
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
const err256 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/audience",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/audience/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.audience.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.audience,data:data156};
if(vErrors === null){
vErrors = [err256];
}
else {
vErrors.push(err256);
}
errors++;
}
}
if(data147.resource !== undefined){
let data157 = data147.resource;
if(typeof data157 !== "string"){
const err257 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/resource",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/resource/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.resource.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.resource,data:data157};
if(vErrors === null){
vErrors = [err257];
}
else {
vErrors.push(err257);
}
errors++;
}
}
if(data147.as_caller !== undefined){
let data158 = data147.as_caller;
if(typeof data158 !== "boolean"){
const err258 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/as_caller",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/as_caller/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.as_caller.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.as_caller,data:data158};
if(vErrors === null){
vErrors = [err258];
}
else {
vErrors.push(err258);
}
errors++;
}
}
if(data147.handler !== undefined){
let data159 = data147.handler;
if(typeof data159 === "string"){
if(func3(data159) < 1){
const err259 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/handler",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/handler/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.handler,data:data159};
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
const err260 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/handler",schemaPath:"#/properties/apis/additionalProperties/properties/auth/properties/handler/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.apis.additionalProperties.properties.auth.properties.handler.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth.properties.handler,data:data159};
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
else {
const err261 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth",schemaPath:"#/properties/apis/additionalProperties/properties/auth/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.apis.additionalProperties.properties.auth.type,parentSchema:schema11.properties.apis.additionalProperties.properties.auth,data:data147};
if(vErrors === null){
vErrors = [err261];
}
else {
vErrors.push(err261);
}
errors++;
}
}
if(data140.retries !== undefined){
let data160 = data140.retries;
if(!((typeof data160 == "number") && (!(data160 % 1) && !isNaN(data160)))){
const err262 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/retries",schemaPath:"#/properties/apis/additionalProperties/properties/retries/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.apis.additionalProperties.properties.retries.type,parentSchema:schema11.properties.apis.additionalProperties.properties.retries,data:data160};
if(vErrors === null){
vErrors = [err262];
}
else {
vErrors.push(err262);
}
errors++;
}
if(typeof data160 == "number"){
if(data160 > 100 || isNaN(data160)){
const err263 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/retries",schemaPath:"#/properties/apis/additionalProperties/properties/retries/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},message:"must be <= 100",schema:100,parentSchema:schema11.properties.apis.additionalProperties.properties.retries,data:data160};
if(vErrors === null){
vErrors = [err263];
}
else {
vErrors.push(err263);
}
errors++;
}
if(data160 < 0 || isNaN(data160)){
const err264 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/retries",schemaPath:"#/properties/apis/additionalProperties/properties/retries/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema11.properties.apis.additionalProperties.properties.retries,data:data160};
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
if(data140.max_response_tokens !== undefined){
let data161 = data140.max_response_tokens;
if(!((typeof data161 == "number") && (!(data161 % 1) && !isNaN(data161)))){
const err265 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/properties/apis/additionalProperties/properties/max_response_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.apis.additionalProperties.properties.max_response_tokens.type,parentSchema:schema11.properties.apis.additionalProperties.properties.max_response_tokens,data:data161};
if(vErrors === null){
vErrors = [err265];
}
else {
vErrors.push(err265);
}
errors++;
}
if(typeof data161 == "number"){
if(data161 > 2147483647 || isNaN(data161)){
const err266 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/properties/apis/additionalProperties/properties/max_response_tokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.apis.additionalProperties.properties.max_response_tokens,data:data161};
if(vErrors === null){
vErrors = [err266];
}
else {
vErrors.push(err266);
}
errors++;
}
if(data161 < 1 || isNaN(data161)){
const err267 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/properties/apis/additionalProperties/properties/max_response_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.apis.additionalProperties.properties.max_response_tokens,data:data161};
if(vErrors === null){
vErrors = [err267];
}
else {
vErrors.push(err267);
}
errors++;
}
}
}
}
else {
const err268 = {instancePath:instancePath+"/apis/" + key27.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/apis/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.apis.additionalProperties.type,parentSchema:schema11.properties.apis.additionalProperties,data:data140};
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
else {
const err269 = {instancePath:instancePath+"/apis",schemaPath:"#/properties/apis/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.apis.type,parentSchema:schema11.properties.apis,data:data139};
if(vErrors === null){
vErrors = [err269];
}
else {
vErrors.push(err269);
}
errors++;
}
}
if(data.tool !== undefined){
let data162 = data.tool;
if(Array.isArray(data162)){
const len21 = data162.length;
for(let i21=0; i21<len21; i21++){
let data163 = data162[i21];
if(data163 && typeof data163 == "object" && !Array.isArray(data163)){
if(data163.name === undefined){
const err270 = {instancePath:instancePath+"/tool/" + i21,schemaPath:"#/properties/tool/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'",schema:schema11.properties.tool.items.required,parentSchema:schema11.properties.tool.items,data:data163};
if(vErrors === null){
vErrors = [err270];
}
else {
vErrors.push(err270);
}
errors++;
}
if(data163.name !== undefined){
let data164 = data163.name;
if(typeof data164 !== "string"){
const err271 = {instancePath:instancePath+"/tool/" + i21+"/name",schemaPath:"#/properties/tool/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.name.type,parentSchema:schema11.properties.tool.items.properties.name,data:data164};
if(vErrors === null){
vErrors = [err271];
}
else {
vErrors.push(err271);
}
errors++;
}
}
if(data163.title !== undefined){
let data165 = data163.title;
if(typeof data165 !== "string"){
const err272 = {instancePath:instancePath+"/tool/" + i21+"/title",schemaPath:"#/properties/tool/items/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.title.type,parentSchema:schema11.properties.tool.items.properties.title,data:data165};
if(vErrors === null){
vErrors = [err272];
}
else {
vErrors.push(err272);
}
errors++;
}
}
if(data163.description !== undefined){
let data166 = data163.description;
if(typeof data166 !== "string"){
const err273 = {instancePath:instancePath+"/tool/" + i21+"/description",schemaPath:"#/properties/tool/items/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.description.type,parentSchema:schema11.properties.tool.items.properties.description,data:data166};
if(vErrors === null){
vErrors = [err273];
}
else {
vErrors.push(err273);
}
errors++;
}
}
if(data163.category !== undefined){
let data167 = data163.category;
if(typeof data167 === "string"){
if(func3(data167) < 1){
const err274 = {instancePath:instancePath+"/tool/" + i21+"/category",schemaPath:"#/properties/tool/items/properties/category/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.category,data:data167};
if(vErrors === null){
vErrors = [err274];
}
else {
vErrors.push(err274);
}
errors++;
}
}
else {
const err275 = {instancePath:instancePath+"/tool/" + i21+"/category",schemaPath:"#/properties/tool/items/properties/category/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.category.type,parentSchema:schema11.properties.tool.items.properties.category,data:data167};
if(vErrors === null){
vErrors = [err275];
}
else {
vErrors.push(err275);
}
errors++;
}
}
if(data163.namespace !== undefined){
let data168 = data163.namespace;
if(typeof data168 === "string"){
if(func3(data168) < 1){
const err276 = {instancePath:instancePath+"/tool/" + i21+"/namespace",schemaPath:"#/properties/tool/items/properties/namespace/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.namespace,data:data168};
if(vErrors === null){
vErrors = [err276];
}
else {
vErrors.push(err276);
}
errors++;
}
}
else {
const err277 = {instancePath:instancePath+"/tool/" + i21+"/namespace",schemaPath:"#/properties/tool/items/properties/namespace/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.namespace.type,parentSchema:schema11.properties.tool.items.properties.namespace,data:data168};
if(vErrors === null){
vErrors = [err277];
}
else {
vErrors.push(err277);
}
errors++;
}
}
if(data163.tier !== undefined){
let data169 = data163.tier;
if(typeof data169 === "string"){
if(func3(data169) < 1){
const err278 = {instancePath:instancePath+"/tool/" + i21+"/tier",schemaPath:"#/properties/tool/items/properties/tier/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.tier,data:data169};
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
const err279 = {instancePath:instancePath+"/tool/" + i21+"/tier",schemaPath:"#/properties/tool/items/properties/tier/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.tier.type,parentSchema:schema11.properties.tool.items.properties.tier,data:data169};
if(vErrors === null){
vErrors = [err279];
}
else {
vErrors.push(err279);
}
errors++;
}
}
if(data163.input_schema !== undefined){
let data170 = data163.input_schema;
if((!(data170 && typeof data170 == "object" && !Array.isArray(data170))) && (typeof data170 !== "string")){
const err280 = {instancePath:instancePath+"/tool/" + i21+"/input_schema",schemaPath:"#/properties/tool/items/properties/input_schema/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.input_schema.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.input_schema.type,parentSchema:schema11.properties.tool.items.properties.input_schema,data:data170};
if(vErrors === null){
vErrors = [err280];
}
else {
vErrors.push(err280);
}
errors++;
}
}
if(data163.output_schema !== undefined){
let data171 = data163.output_schema;
if((!(data171 && typeof data171 == "object" && !Array.isArray(data171))) && (typeof data171 !== "string")){
const err281 = {instancePath:instancePath+"/tool/" + i21+"/output_schema",schemaPath:"#/properties/tool/items/properties/output_schema/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.output_schema.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.output_schema.type,parentSchema:schema11.properties.tool.items.properties.output_schema,data:data171};
if(vErrors === null){
vErrors = [err281];
}
else {
vErrors.push(err281);
}
errors++;
}
}
if(data163.strict !== undefined){
let data172 = data163.strict;
if(typeof data172 !== "boolean"){
const err282 = {instancePath:instancePath+"/tool/" + i21+"/strict",schemaPath:"#/properties/tool/items/properties/strict/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.strict.type,parentSchema:schema11.properties.tool.items.properties.strict,data:data172};
if(vErrors === null){
vErrors = [err282];
}
else {
vErrors.push(err282);
}
errors++;
}
}
if(data163.annotations !== undefined){
let data173 = data163.annotations;
if((!(data173 && typeof data173 == "object" && !Array.isArray(data173))) && (typeof data173 !== "string")){
const err283 = {instancePath:instancePath+"/tool/" + i21+"/annotations",schemaPath:"#/properties/tool/items/properties/annotations/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.annotations.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.annotations.type,parentSchema:schema11.properties.tool.items.properties.annotations,data:data173};
if(vErrors === null){
vErrors = [err283];
}
else {
vErrors.push(err283);
}
errors++;
}
if(data173 && typeof data173 == "object" && !Array.isArray(data173)){
for(const key32 in data173){
if(!(((((key32 === "read_only") || (key32 === "destructive")) || (key32 === "idempotent")) || (key32 === "open_world")) || (key32 === "title"))){
const err284 = {instancePath:instancePath+"/tool/" + i21+"/annotations",schemaPath:"#/properties/tool/items/properties/annotations/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key32},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.tool.items.properties.annotations,data:data173};
if(vErrors === null){
vErrors = [err284];
}
else {
vErrors.push(err284);
}
errors++;
}
}
if(data173.read_only !== undefined){
let data174 = data173.read_only;
if(typeof data174 !== "boolean"){
const err285 = {instancePath:instancePath+"/tool/" + i21+"/annotations/read_only",schemaPath:"#/properties/tool/items/properties/annotations/properties/read_only/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.annotations.properties.read_only.type,parentSchema:schema11.properties.tool.items.properties.annotations.properties.read_only,data:data174};
if(vErrors === null){
vErrors = [err285];
}
else {
vErrors.push(err285);
}
errors++;
}
}
if(data173.destructive !== undefined){
let data175 = data173.destructive;
if(typeof data175 !== "boolean"){
const err286 = {instancePath:instancePath+"/tool/" + i21+"/annotations/destructive",schemaPath:"#/properties/tool/items/properties/annotations/properties/destructive/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.annotations.properties.destructive.type,parentSchema:schema11.properties.tool.items.properties.annotations.properties.destructive,data:data175};
if(vErrors === null){
vErrors = [err286];
}
else {
vErrors.push(err286);
}
errors++;
}
}
if(data173.idempotent !== undefined){
let data176 = data173.idempotent;
if(typeof data176 !== "boolean"){
const err287 = {instancePath:instancePath+"/tool/" + i21+"/annotations/idempotent",schemaPath:"#/properties/tool/items/properties/annotations/properties/idempotent/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.annotations.properties.idempotent.type,parentSchema:schema11.properties.tool.items.properties.annotations.properties.idempotent,data:data176};
if(vErrors === null){
vErrors = [err287];
}
else {
vErrors.push(err287);
}
errors++;
}
}
if(data173.open_world !== undefined){
let data177 = data173.open_world;
if(typeof data177 !== "boolean"){
const err288 = {instancePath:instancePath+"/tool/" + i21+"/annotations/open_world",schemaPath:"#/properties/tool/items/properties/annotations/properties/open_world/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.annotations.properties.open_world.type,parentSchema:schema11.properties.tool.items.properties.annotations.properties.open_world,data:data177};
if(vErrors === null){
vErrors = [err288];
}
else {
vErrors.push(err288);
}
errors++;
}
}
if(data173.title !== undefined){
let data178 = data173.title;
if(typeof data178 !== "string"){
const err289 = {instancePath:instancePath+"/tool/" + i21+"/annotations/title",schemaPath:"#/properties/tool/items/properties/annotations/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.annotations.properties.title.type,parentSchema:schema11.properties.tool.items.properties.annotations.properties.title,data:data178};
if(vErrors === null){
vErrors = [err289];
}
else {
vErrors.push(err289);
}
errors++;
}
}
}
}
if(data163.icons !== undefined){
let data179 = data163.icons;
if(Array.isArray(data179)){
const len22 = data179.length;
for(let i22=0; i22<len22; i22++){
let data180 = data179[i22];
if(data180 && typeof data180 == "object" && !Array.isArray(data180)){
if(data180.src === undefined){
const err290 = {instancePath:instancePath+"/tool/" + i21+"/icons/" + i22,schemaPath:"#/properties/tool/items/properties/icons/items/required",keyword:"required",params:{missingProperty: "src"},message:"must have required property '"+"src"+"'",schema:schema11.properties.tool.items.properties.icons.items.required,parentSchema:schema11.properties.tool.items.properties.icons.items,data:data180};
if(vErrors === null){
vErrors = [err290];
}
else {
vErrors.push(err290);
}
errors++;
}
if(data180.src !== undefined){
let data181 = data180.src;
if(typeof data181 !== "string"){
const err291 = {instancePath:instancePath+"/tool/" + i21+"/icons/" + i22+"/src",schemaPath:"#/properties/tool/items/properties/icons/items/properties/src/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.icons.items.properties.src.type,parentSchema:schema11.properties.tool.items.properties.icons.items.properties.src,data:data181};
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
const err292 = {instancePath:instancePath+"/tool/" + i21+"/icons/" + i22,schemaPath:"#/properties/tool/items/properties/icons/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.icons.items.type,parentSchema:schema11.properties.tool.items.properties.icons.items,data:data180};
if(vErrors === null){
vErrors = [err292];
}
else {
vErrors.push(err292);
}
errors++;
}
}
}
else {
const err293 = {instancePath:instancePath+"/tool/" + i21+"/icons",schemaPath:"#/properties/tool/items/properties/icons/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.icons.type,parentSchema:schema11.properties.tool.items.properties.icons,data:data179};
if(vErrors === null){
vErrors = [err293];
}
else {
vErrors.push(err293);
}
errors++;
}
}
if(data163.meta !== undefined){
let data182 = data163.meta;
if((!(data182 && typeof data182 == "object" && !Array.isArray(data182))) && (typeof data182 !== "string")){
const err294 = {instancePath:instancePath+"/tool/" + i21+"/meta",schemaPath:"#/properties/tool/items/properties/meta/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.meta.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.meta.type,parentSchema:schema11.properties.tool.items.properties.meta,data:data182};
if(vErrors === null){
vErrors = [err294];
}
else {
vErrors.push(err294);
}
errors++;
}
}
if(data163.extra !== undefined){
let data183 = data163.extra;
if((!(data183 && typeof data183 == "object" && !Array.isArray(data183))) && (typeof data183 !== "string")){
const err295 = {instancePath:instancePath+"/tool/" + i21+"/extra",schemaPath:"#/properties/tool/items/properties/extra/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.extra.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.extra.type,parentSchema:schema11.properties.tool.items.properties.extra,data:data183};
if(vErrors === null){
vErrors = [err295];
}
else {
vErrors.push(err295);
}
errors++;
}
}
if(data163.search_hint !== undefined){
let data184 = data163.search_hint;
if(typeof data184 !== "string"){
const err296 = {instancePath:instancePath+"/tool/" + i21+"/search_hint",schemaPath:"#/properties/tool/items/properties/search_hint/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.search_hint.type,parentSchema:schema11.properties.tool.items.properties.search_hint,data:data184};
if(vErrors === null){
vErrors = [err296];
}
else {
vErrors.push(err296);
}
errors++;
}
}
if(data163.always_load !== undefined){
let data185 = data163.always_load;
if(typeof data185 !== "boolean"){
const err297 = {instancePath:instancePath+"/tool/" + i21+"/always_load",schemaPath:"#/properties/tool/items/properties/always_load/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.always_load.type,parentSchema:schema11.properties.tool.items.properties.always_load,data:data185};
if(vErrors === null){
vErrors = [err297];
}
else {
vErrors.push(err297);
}
errors++;
}
}
if(data163.presets !== undefined){
let data186 = data163.presets;
if(Array.isArray(data186)){
const len23 = data186.length;
for(let i23=0; i23<len23; i23++){
let data187 = data186[i23];
if(typeof data187 === "string"){
if(func3(data187) < 1){
const err298 = {instancePath:instancePath+"/tool/" + i21+"/presets/" + i23,schemaPath:"#/properties/tool/items/properties/presets/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.presets.items,data:data187};
if(vErrors === null){
vErrors = [err298];
}
else {
vErrors.push(err298);
}
errors++;
}
}
else {
const err299 = {instancePath:instancePath+"/tool/" + i21+"/presets/" + i23,schemaPath:"#/properties/tool/items/properties/presets/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.presets.items.type,parentSchema:schema11.properties.tool.items.properties.presets.items,data:data187};
if(vErrors === null){
vErrors = [err299];
}
else {
vErrors.push(err299);
}
errors++;
}
}
}
else {
const err300 = {instancePath:instancePath+"/tool/" + i21+"/presets",schemaPath:"#/properties/tool/items/properties/presets/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.presets.type,parentSchema:schema11.properties.tool.items.properties.presets,data:data186};
if(vErrors === null){
vErrors = [err300];
}
else {
vErrors.push(err300);
}
errors++;
}
}
if(data163.preset_tags !== undefined){
let data188 = data163.preset_tags;
if(Array.isArray(data188)){
const len24 = data188.length;
for(let i24=0; i24<len24; i24++){
let data189 = data188[i24];
if(typeof data189 === "string"){
if(func3(data189) < 1){
const err301 = {instancePath:instancePath+"/tool/" + i21+"/preset_tags/" + i24,schemaPath:"#/properties/tool/items/properties/preset_tags/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.preset_tags.items,data:data189};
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
const err302 = {instancePath:instancePath+"/tool/" + i21+"/preset_tags/" + i24,schemaPath:"#/properties/tool/items/properties/preset_tags/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.preset_tags.items.type,parentSchema:schema11.properties.tool.items.properties.preset_tags.items,data:data189};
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
const err303 = {instancePath:instancePath+"/tool/" + i21+"/preset_tags",schemaPath:"#/properties/tool/items/properties/preset_tags/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.preset_tags.type,parentSchema:schema11.properties.tool.items.properties.preset_tags,data:data188};
if(vErrors === null){
vErrors = [err303];
}
else {
vErrors.push(err303);
}
errors++;
}
}
if(data163.profiles !== undefined){
let data190 = data163.profiles;
if(Array.isArray(data190)){
const len25 = data190.length;
for(let i25=0; i25<len25; i25++){
let data191 = data190[i25];
if(typeof data191 === "string"){
if(func3(data191) < 1){
const err304 = {instancePath:instancePath+"/tool/" + i21+"/profiles/" + i25,schemaPath:"#/properties/tool/items/properties/profiles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.profiles.items,data:data191};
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
const err305 = {instancePath:instancePath+"/tool/" + i21+"/profiles/" + i25,schemaPath:"#/properties/tool/items/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.profiles.items.type,parentSchema:schema11.properties.tool.items.properties.profiles.items,data:data191};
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
const err306 = {instancePath:instancePath+"/tool/" + i21+"/profiles",schemaPath:"#/properties/tool/items/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.profiles.type,parentSchema:schema11.properties.tool.items.properties.profiles,data:data190};
if(vErrors === null){
vErrors = [err306];
}
else {
vErrors.push(err306);
}
errors++;
}
}
if(data163.feature_gate !== undefined){
let data192 = data163.feature_gate;
if(typeof data192 === "string"){
if(func3(data192) < 1){
const err307 = {instancePath:instancePath+"/tool/" + i21+"/feature_gate",schemaPath:"#/properties/tool/items/properties/feature_gate/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.feature_gate,data:data192};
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
const err308 = {instancePath:instancePath+"/tool/" + i21+"/feature_gate",schemaPath:"#/properties/tool/items/properties/feature_gate/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.feature_gate.type,parentSchema:schema11.properties.tool.items.properties.feature_gate,data:data192};
if(vErrors === null){
vErrors = [err308];
}
else {
vErrors.push(err308);
}
errors++;
}
}
if(data163.listed !== undefined){
let data193 = data163.listed;
if(typeof data193 !== "boolean"){
const err309 = {instancePath:instancePath+"/tool/" + i21+"/listed",schemaPath:"#/properties/tool/items/properties/listed/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.listed.type,parentSchema:schema11.properties.tool.items.properties.listed,data:data193};
if(vErrors === null){
vErrors = [err309];
}
else {
vErrors.push(err309);
}
errors++;
}
}
if(data163.deprecated !== undefined){
let data194 = data163.deprecated;
if((!(data194 && typeof data194 == "object" && !Array.isArray(data194))) && (typeof data194 !== "string")){
const err310 = {instancePath:instancePath+"/tool/" + i21+"/deprecated",schemaPath:"#/properties/tool/items/properties/deprecated/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.deprecated.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.deprecated.type,parentSchema:schema11.properties.tool.items.properties.deprecated,data:data194};
if(vErrors === null){
vErrors = [err310];
}
else {
vErrors.push(err310);
}
errors++;
}
if(data194 && typeof data194 == "object" && !Array.isArray(data194)){
for(const key33 in data194){
if(!((((key33 === "message") || (key33 === "since")) || (key33 === "use")) || (key33 === "remove_in"))){
const err311 = {instancePath:instancePath+"/tool/" + i21+"/deprecated",schemaPath:"#/properties/tool/items/properties/deprecated/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key33},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.tool.items.properties.deprecated,data:data194};
if(vErrors === null){
vErrors = [err311];
}
else {
vErrors.push(err311);
}
errors++;
}
}
if(data194.message !== undefined){
let data195 = data194.message;
if(typeof data195 !== "string"){
const err312 = {instancePath:instancePath+"/tool/" + i21+"/deprecated/message",schemaPath:"#/properties/tool/items/properties/deprecated/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.deprecated.properties.message.type,parentSchema:schema11.properties.tool.items.properties.deprecated.properties.message,data:data195};
if(vErrors === null){
vErrors = [err312];
}
else {
vErrors.push(err312);
}
errors++;
}
}
if(data194.since !== undefined){
let data196 = data194.since;
if(typeof data196 !== "string"){
const err313 = {instancePath:instancePath+"/tool/" + i21+"/deprecated/since",schemaPath:"#/properties/tool/items/properties/deprecated/properties/since/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.deprecated.properties.since.type,parentSchema:schema11.properties.tool.items.properties.deprecated.properties.since,data:data196};
if(vErrors === null){
vErrors = [err313];
}
else {
vErrors.push(err313);
}
errors++;
}
}
if(data194.use !== undefined){
let data197 = data194.use;
if(typeof data197 !== "string"){
const err314 = {instancePath:instancePath+"/tool/" + i21+"/deprecated/use",schemaPath:"#/properties/tool/items/properties/deprecated/properties/use/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.deprecated.properties.use.type,parentSchema:schema11.properties.tool.items.properties.deprecated.properties.use,data:data197};
if(vErrors === null){
vErrors = [err314];
}
else {
vErrors.push(err314);
}
errors++;
}
}
if(data194.remove_in !== undefined){
let data198 = data194.remove_in;
if(typeof data198 !== "string"){
const err315 = {instancePath:instancePath+"/tool/" + i21+"/deprecated/remove_in",schemaPath:"#/properties/tool/items/properties/deprecated/properties/remove_in/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.deprecated.properties.remove_in.type,parentSchema:schema11.properties.tool.items.properties.deprecated.properties.remove_in,data:data198};
if(vErrors === null){
vErrors = [err315];
}
else {
vErrors.push(err315);
}
errors++;
}
}
}
}
if(data163.aliases !== undefined){
let data199 = data163.aliases;
if(Array.isArray(data199)){
const len26 = data199.length;
for(let i26=0; i26<len26; i26++){
let data200 = data199[i26];
if(typeof data200 === "string"){
if(func3(data200) < 1){
const err316 = {instancePath:instancePath+"/tool/" + i21+"/aliases/" + i26,schemaPath:"#/properties/tool/items/properties/aliases/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.aliases.items,data:data200};
if(vErrors === null){
vErrors = [err316];
}
else {
vErrors.push(err316);
}
errors++;
}
}
else {
const err317 = {instancePath:instancePath+"/tool/" + i21+"/aliases/" + i26,schemaPath:"#/properties/tool/items/properties/aliases/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.aliases.items.type,parentSchema:schema11.properties.tool.items.properties.aliases.items,data:data200};
if(vErrors === null){
vErrors = [err317];
}
else {
vErrors.push(err317);
}
errors++;
}
}
}
else {
const err318 = {instancePath:instancePath+"/tool/" + i21+"/aliases",schemaPath:"#/properties/tool/items/properties/aliases/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.aliases.type,parentSchema:schema11.properties.tool.items.properties.aliases,data:data199};
if(vErrors === null){
vErrors = [err318];
}
else {
vErrors.push(err318);
}
errors++;
}
}
if(data163.execution_class !== undefined){
let data201 = data163.execution_class;
if(!(((data201 === "read") || (data201 === "analyze")) || (data201 === "mutate"))){
const err319 = {instancePath:instancePath+"/tool/" + i21+"/execution_class",schemaPath:"#/properties/tool/items/properties/execution_class/enum",keyword:"enum",params:{allowedValues: schema11.properties.tool.items.properties.execution_class.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.tool.items.properties.execution_class.enum,parentSchema:schema11.properties.tool.items.properties.execution_class,data:data201};
if(vErrors === null){
vErrors = [err319];
}
else {
vErrors.push(err319);
}
errors++;
}
}
if(data163.risk !== undefined){
let data202 = data163.risk;
if(!(((data202 === "low") || (data202 === "medium")) || (data202 === "high"))){
const err320 = {instancePath:instancePath+"/tool/" + i21+"/risk",schemaPath:"#/properties/tool/items/properties/risk/enum",keyword:"enum",params:{allowedValues: schema11.properties.tool.items.properties.risk.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.tool.items.properties.risk.enum,parentSchema:schema11.properties.tool.items.properties.risk,data:data202};
if(vErrors === null){
vErrors = [err320];
}
else {
vErrors.push(err320);
}
errors++;
}
}
if(data163.cost_hint !== undefined){
let data203 = data163.cost_hint;
if(!(((data203 === "low") || (data203 === "medium")) || (data203 === "high"))){
const err321 = {instancePath:instancePath+"/tool/" + i21+"/cost_hint",schemaPath:"#/properties/tool/items/properties/cost_hint/enum",keyword:"enum",params:{allowedValues: schema11.properties.tool.items.properties.cost_hint.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.tool.items.properties.cost_hint.enum,parentSchema:schema11.properties.tool.items.properties.cost_hint,data:data203};
if(vErrors === null){
vErrors = [err321];
}
else {
vErrors.push(err321);
}
errors++;
}
}
if(data163.task !== undefined){
let data204 = data163.task;
if(!(((data204 === true) || (data204 === false)) || (data204 === "required"))){
const err322 = {instancePath:instancePath+"/tool/" + i21+"/task",schemaPath:"#/properties/tool/items/properties/task/enum",keyword:"enum",params:{allowedValues: schema11.properties.tool.items.properties.task.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.tool.items.properties.task.enum,parentSchema:schema11.properties.tool.items.properties.task,data:data204};
if(vErrors === null){
vErrors = [err322];
}
else {
vErrors.push(err322);
}
errors++;
}
}
if(data163.concurrency_safe !== undefined){
let data205 = data163.concurrency_safe;
if(typeof data205 !== "boolean"){
const err323 = {instancePath:instancePath+"/tool/" + i21+"/concurrency_safe",schemaPath:"#/properties/tool/items/properties/concurrency_safe/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.concurrency_safe.type,parentSchema:schema11.properties.tool.items.properties.concurrency_safe,data:data205};
if(vErrors === null){
vErrors = [err323];
}
else {
vErrors.push(err323);
}
errors++;
}
}
if(data163.timeout_ms !== undefined){
let data206 = data163.timeout_ms;
if(!((typeof data206 == "number") && (!(data206 % 1) && !isNaN(data206)))){
const err324 = {instancePath:instancePath+"/tool/" + i21+"/timeout_ms",schemaPath:"#/properties/tool/items/properties/timeout_ms/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.tool.items.properties.timeout_ms.type,parentSchema:schema11.properties.tool.items.properties.timeout_ms,data:data206};
if(vErrors === null){
vErrors = [err324];
}
else {
vErrors.push(err324);
}
errors++;
}
if(typeof data206 == "number"){
if(data206 > 2147483647 || isNaN(data206)){
const err325 = {instancePath:instancePath+"/tool/" + i21+"/timeout_ms",schemaPath:"#/properties/tool/items/properties/timeout_ms/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.tool.items.properties.timeout_ms,data:data206};
if(vErrors === null){
vErrors = [err325];
}
else {
vErrors.push(err325);
}
errors++;
}
if(data206 < 1 || isNaN(data206)){
const err326 = {instancePath:instancePath+"/tool/" + i21+"/timeout_ms",schemaPath:"#/properties/tool/items/properties/timeout_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.tool.items.properties.timeout_ms,data:data206};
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
if(data163.max_response_tokens !== undefined){
let data207 = data163.max_response_tokens;
if(!((typeof data207 == "number") && (!(data207 % 1) && !isNaN(data207)))){
const err327 = {instancePath:instancePath+"/tool/" + i21+"/max_response_tokens",schemaPath:"#/properties/tool/items/properties/max_response_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.tool.items.properties.max_response_tokens.type,parentSchema:schema11.properties.tool.items.properties.max_response_tokens,data:data207};
if(vErrors === null){
vErrors = [err327];
}
else {
vErrors.push(err327);
}
errors++;
}
if(typeof data207 == "number"){
if(data207 > 2147483647 || isNaN(data207)){
const err328 = {instancePath:instancePath+"/tool/" + i21+"/max_response_tokens",schemaPath:"#/properties/tool/items/properties/max_response_tokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.tool.items.properties.max_response_tokens,data:data207};
if(vErrors === null){
vErrors = [err328];
}
else {
vErrors.push(err328);
}
errors++;
}
if(data207 < 1 || isNaN(data207)){
const err329 = {instancePath:instancePath+"/tool/" + i21+"/max_response_tokens",schemaPath:"#/properties/tool/items/properties/max_response_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.tool.items.properties.max_response_tokens,data:data207};
if(vErrors === null){
vErrors = [err329];
}
else {
vErrors.push(err329);
}
errors++;
}
}
}
if(data163.confirm !== undefined){
let data208 = data163.confirm;
if(typeof data208 !== "boolean"){
const err330 = {instancePath:instancePath+"/tool/" + i21+"/confirm",schemaPath:"#/properties/tool/items/properties/confirm/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.confirm.type,parentSchema:schema11.properties.tool.items.properties.confirm,data:data208};
if(vErrors === null){
vErrors = [err330];
}
else {
vErrors.push(err330);
}
errors++;
}
}
if(data163.scopes !== undefined){
let data209 = data163.scopes;
if(Array.isArray(data209)){
const len27 = data209.length;
for(let i27=0; i27<len27; i27++){
let data210 = data209[i27];
if(typeof data210 === "string"){
if(func3(data210) < 1){
const err331 = {instancePath:instancePath+"/tool/" + i21+"/scopes/" + i27,schemaPath:"#/properties/tool/items/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.scopes.items,data:data210};
if(vErrors === null){
vErrors = [err331];
}
else {
vErrors.push(err331);
}
errors++;
}
}
else {
const err332 = {instancePath:instancePath+"/tool/" + i21+"/scopes/" + i27,schemaPath:"#/properties/tool/items/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.scopes.items.type,parentSchema:schema11.properties.tool.items.properties.scopes.items,data:data210};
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
const err333 = {instancePath:instancePath+"/tool/" + i21+"/scopes",schemaPath:"#/properties/tool/items/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.scopes.type,parentSchema:schema11.properties.tool.items.properties.scopes,data:data209};
if(vErrors === null){
vErrors = [err333];
}
else {
vErrors.push(err333);
}
errors++;
}
}
if(data163.roles !== undefined){
let data211 = data163.roles;
if(Array.isArray(data211)){
if(data211.length < 1){
const err334 = {instancePath:instancePath+"/tool/" + i21+"/roles",schemaPath:"#/properties/tool/items/properties/roles/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.tool.items.properties.roles,data:data211};
if(vErrors === null){
vErrors = [err334];
}
else {
vErrors.push(err334);
}
errors++;
}
const len28 = data211.length;
for(let i28=0; i28<len28; i28++){
let data212 = data211[i28];
if(typeof data212 === "string"){
if(func3(data212) < 1){
const err335 = {instancePath:instancePath+"/tool/" + i21+"/roles/" + i28,schemaPath:"#/properties/tool/items/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.roles.items,data:data212};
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
const err336 = {instancePath:instancePath+"/tool/" + i21+"/roles/" + i28,schemaPath:"#/properties/tool/items/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.roles.items.type,parentSchema:schema11.properties.tool.items.properties.roles.items,data:data212};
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
const err337 = {instancePath:instancePath+"/tool/" + i21+"/roles",schemaPath:"#/properties/tool/items/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.roles.type,parentSchema:schema11.properties.tool.items.properties.roles,data:data211};
if(vErrors === null){
vErrors = [err337];
}
else {
vErrors.push(err337);
}
errors++;
}
}
if(data163.rate_limit !== undefined){
let data213 = data163.rate_limit;
if(typeof data213 === "string"){
if(func3(data213) < 1){
const err338 = {instancePath:instancePath+"/tool/" + i21+"/rate_limit",schemaPath:"#/properties/tool/items/properties/rate_limit/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.rate_limit,data:data213};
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
const err339 = {instancePath:instancePath+"/tool/" + i21+"/rate_limit",schemaPath:"#/properties/tool/items/properties/rate_limit/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.rate_limit.type,parentSchema:schema11.properties.tool.items.properties.rate_limit,data:data213};
if(vErrors === null){
vErrors = [err339];
}
else {
vErrors.push(err339);
}
errors++;
}
}
if(data163.audit !== undefined){
let data214 = data163.audit;
if(Array.isArray(data214)){
const len29 = data214.length;
for(let i29=0; i29<len29; i29++){
let data215 = data214[i29];
if(typeof data215 === "string"){
if(func3(data215) < 1){
const err340 = {instancePath:instancePath+"/tool/" + i21+"/audit/" + i29,schemaPath:"#/properties/tool/items/properties/audit/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.audit.items,data:data215};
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
const err341 = {instancePath:instancePath+"/tool/" + i21+"/audit/" + i29,schemaPath:"#/properties/tool/items/properties/audit/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.audit.items.type,parentSchema:schema11.properties.tool.items.properties.audit.items,data:data215};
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
const err342 = {instancePath:instancePath+"/tool/" + i21+"/audit",schemaPath:"#/properties/tool/items/properties/audit/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.audit.type,parentSchema:schema11.properties.tool.items.properties.audit,data:data214};
if(vErrors === null){
vErrors = [err342];
}
else {
vErrors.push(err342);
}
errors++;
}
}
if(data163.interactions !== undefined){
let data216 = data163.interactions;
if(Array.isArray(data216)){
const len30 = data216.length;
for(let i30=0; i30<len30; i30++){
let data217 = data216[i30];
if(!((((data217 === "text") || (data217 === "form")) || (data217 === "sampling")) || (data217 === "roots"))){
const err343 = {instancePath:instancePath+"/tool/" + i21+"/interactions/" + i30,schemaPath:"#/properties/tool/items/properties/interactions/items/enum",keyword:"enum",params:{allowedValues: schema11.properties.tool.items.properties.interactions.items.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.tool.items.properties.interactions.items.enum,parentSchema:schema11.properties.tool.items.properties.interactions.items,data:data217};
if(vErrors === null){
vErrors = [err343];
}
else {
vErrors.push(err343);
}
errors++;
}
}
}
else {
const err344 = {instancePath:instancePath+"/tool/" + i21+"/interactions",schemaPath:"#/properties/tool/items/properties/interactions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.interactions.type,parentSchema:schema11.properties.tool.items.properties.interactions,data:data216};
if(vErrors === null){
vErrors = [err344];
}
else {
vErrors.push(err344);
}
errors++;
}
}
if(data163.handler !== undefined){
let data218 = data163.handler;
if(typeof data218 === "string"){
if(func3(data218) < 1){
const err345 = {instancePath:instancePath+"/tool/" + i21+"/handler",schemaPath:"#/properties/tool/items/properties/handler/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.handler,data:data218};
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
const err346 = {instancePath:instancePath+"/tool/" + i21+"/handler",schemaPath:"#/properties/tool/items/properties/handler/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.handler.type,parentSchema:schema11.properties.tool.items.properties.handler,data:data218};
if(vErrors === null){
vErrors = [err346];
}
else {
vErrors.push(err346);
}
errors++;
}
}
if(data163.calls !== undefined){
let data219 = data163.calls;
if(Array.isArray(data219)){
const len31 = data219.length;
for(let i31=0; i31<len31; i31++){
let data220 = data219[i31];
if(typeof data220 === "string"){
if(func3(data220) < 1){
const err347 = {instancePath:instancePath+"/tool/" + i21+"/calls/" + i31,schemaPath:"#/properties/tool/items/properties/calls/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.calls.items,data:data220};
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
const err348 = {instancePath:instancePath+"/tool/" + i21+"/calls/" + i31,schemaPath:"#/properties/tool/items/properties/calls/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.calls.items.type,parentSchema:schema11.properties.tool.items.properties.calls.items,data:data220};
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
const err349 = {instancePath:instancePath+"/tool/" + i21+"/calls",schemaPath:"#/properties/tool/items/properties/calls/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.calls.type,parentSchema:schema11.properties.tool.items.properties.calls,data:data219};
if(vErrors === null){
vErrors = [err349];
}
else {
vErrors.push(err349);
}
errors++;
}
}
if(data163.command !== undefined){
let data221 = data163.command;
if(Array.isArray(data221)){
if(data221.length < 1){
const err350 = {instancePath:instancePath+"/tool/" + i21+"/command",schemaPath:"#/properties/tool/items/properties/command/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.tool.items.properties.command,data:data221};
if(vErrors === null){
vErrors = [err350];
}
else {
vErrors.push(err350);
}
errors++;
}
const len32 = data221.length;
for(let i32=0; i32<len32; i32++){
let data222 = data221[i32];
if((typeof data222 !== "string") && (!(Array.isArray(data222)))){
const err351 = {instancePath:instancePath+"/tool/" + i21+"/command/" + i32,schemaPath:"#/properties/tool/items/properties/command/items/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.command.items.type},message:"must be string,array",schema:schema11.properties.tool.items.properties.command.items.type,parentSchema:schema11.properties.tool.items.properties.command.items,data:data222};
if(vErrors === null){
vErrors = [err351];
}
else {
vErrors.push(err351);
}
errors++;
}
if(Array.isArray(data222)){
if(data222.length < 1){
const err352 = {instancePath:instancePath+"/tool/" + i21+"/command/" + i32,schemaPath:"#/properties/tool/items/properties/command/items/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.tool.items.properties.command.items,data:data222};
if(vErrors === null){
vErrors = [err352];
}
else {
vErrors.push(err352);
}
errors++;
}
const len33 = data222.length;
for(let i33=0; i33<len33; i33++){
let data223 = data222[i33];
if(typeof data223 !== "string"){
const err353 = {instancePath:instancePath+"/tool/" + i21+"/command/" + i32+"/" + i33,schemaPath:"#/properties/tool/items/properties/command/items/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.command.items.items.type,parentSchema:schema11.properties.tool.items.properties.command.items.items,data:data223};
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
}
}
else {
const err354 = {instancePath:instancePath+"/tool/" + i21+"/command",schemaPath:"#/properties/tool/items/properties/command/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.command.type,parentSchema:schema11.properties.tool.items.properties.command,data:data221};
if(vErrors === null){
vErrors = [err354];
}
else {
vErrors.push(err354);
}
errors++;
}
}
if(data163.env !== undefined){
let data224 = data163.env;
if(data224 && typeof data224 == "object" && !Array.isArray(data224)){
for(const key34 in data224){
let data225 = data224[key34];
if(typeof data225 !== "string"){
const err355 = {instancePath:instancePath+"/tool/" + i21+"/env/" + key34.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/env/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.env.additionalProperties.type,parentSchema:schema11.properties.tool.items.properties.env.additionalProperties,data:data225};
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
const err356 = {instancePath:instancePath+"/tool/" + i21+"/env",schemaPath:"#/properties/tool/items/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.env.type,parentSchema:schema11.properties.tool.items.properties.env,data:data224};
if(vErrors === null){
vErrors = [err356];
}
else {
vErrors.push(err356);
}
errors++;
}
}
if(data163.stdin !== undefined){
let data226 = data163.stdin;
if(typeof data226 !== "string"){
const err357 = {instancePath:instancePath+"/tool/" + i21+"/stdin",schemaPath:"#/properties/tool/items/properties/stdin/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.stdin.type,parentSchema:schema11.properties.tool.items.properties.stdin,data:data226};
if(vErrors === null){
vErrors = [err357];
}
else {
vErrors.push(err357);
}
errors++;
}
}
if(data163.cwd !== undefined){
let data227 = data163.cwd;
if(typeof data227 === "string"){
if(func3(data227) < 1){
const err358 = {instancePath:instancePath+"/tool/" + i21+"/cwd",schemaPath:"#/properties/tool/items/properties/cwd/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.cwd,data:data227};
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
const err359 = {instancePath:instancePath+"/tool/" + i21+"/cwd",schemaPath:"#/properties/tool/items/properties/cwd/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.cwd.type,parentSchema:schema11.properties.tool.items.properties.cwd,data:data227};
if(vErrors === null){
vErrors = [err359];
}
else {
vErrors.push(err359);
}
errors++;
}
}
if(data163.ok_exit_codes !== undefined){
let data228 = data163.ok_exit_codes;
if(Array.isArray(data228)){
if(data228.length < 1){
const err360 = {instancePath:instancePath+"/tool/" + i21+"/ok_exit_codes",schemaPath:"#/properties/tool/items/properties/ok_exit_codes/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.tool.items.properties.ok_exit_codes,data:data228};
if(vErrors === null){
vErrors = [err360];
}
else {
vErrors.push(err360);
}
errors++;
}
const len34 = data228.length;
for(let i34=0; i34<len34; i34++){
let data229 = data228[i34];
if(!((typeof data229 == "number") && (!(data229 % 1) && !isNaN(data229)))){
const err361 = {instancePath:instancePath+"/tool/" + i21+"/ok_exit_codes/" + i34,schemaPath:"#/properties/tool/items/properties/ok_exit_codes/items/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.tool.items.properties.ok_exit_codes.items.type,parentSchema:schema11.properties.tool.items.properties.ok_exit_codes.items,data:data229};
if(vErrors === null){
vErrors = [err361];
}
else {
vErrors.push(err361);
}
errors++;
}
if(typeof data229 == "number"){
if(data229 > 4294967295 || isNaN(data229)){
const err362 = {instancePath:instancePath+"/tool/" + i21+"/ok_exit_codes/" + i34,schemaPath:"#/properties/tool/items/properties/ok_exit_codes/items/maximum",keyword:"maximum",params:{comparison: "<=", limit: 4294967295},message:"must be <= 4294967295",schema:4294967295,parentSchema:schema11.properties.tool.items.properties.ok_exit_codes.items,data:data229};
if(vErrors === null){
vErrors = [err362];
}
else {
vErrors.push(err362);
}
errors++;
}
if(data229 < 0 || isNaN(data229)){
const err363 = {instancePath:instancePath+"/tool/" + i21+"/ok_exit_codes/" + i34,schemaPath:"#/properties/tool/items/properties/ok_exit_codes/items/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema11.properties.tool.items.properties.ok_exit_codes.items,data:data229};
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
else {
const err364 = {instancePath:instancePath+"/tool/" + i21+"/ok_exit_codes",schemaPath:"#/properties/tool/items/properties/ok_exit_codes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.ok_exit_codes.type,parentSchema:schema11.properties.tool.items.properties.ok_exit_codes,data:data228};
if(vErrors === null){
vErrors = [err364];
}
else {
vErrors.push(err364);
}
errors++;
}
}
if(data163.http !== undefined){
let data230 = data163.http;
if(data230 && typeof data230 == "object" && !Array.isArray(data230)){
for(const key35 in data230){
if(!(func2.call(schema11.properties.tool.items.properties.http.properties, key35))){
const err365 = {instancePath:instancePath+"/tool/" + i21+"/http",schemaPath:"#/properties/tool/items/properties/http/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key35},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.tool.items.properties.http,data:data230};
if(vErrors === null){
vErrors = [err365];
}
else {
vErrors.push(err365);
}
errors++;
}
}
if(data230.method !== undefined){
let data231 = data230.method;
if(!((((((((((((((((data231 === "GET") || (data231 === "HEAD")) || (data231 === "POST")) || (data231 === "PUT")) || (data231 === "PATCH")) || (data231 === "DELETE")) || (data231 === "OPTIONS")) || (data231 === "QUERY")) || (data231 === "get")) || (data231 === "head")) || (data231 === "post")) || (data231 === "put")) || (data231 === "patch")) || (data231 === "delete")) || (data231 === "options")) || (data231 === "query"))){
const err366 = {instancePath:instancePath+"/tool/" + i21+"/http/method",schemaPath:"#/properties/tool/items/properties/http/properties/method/enum",keyword:"enum",params:{allowedValues: schema11.properties.tool.items.properties.http.properties.method.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.tool.items.properties.http.properties.method.enum,parentSchema:schema11.properties.tool.items.properties.http.properties.method,data:data231};
if(vErrors === null){
vErrors = [err366];
}
else {
vErrors.push(err366);
}
errors++;
}
}
if(data230.url !== undefined){
let data232 = data230.url;
if(typeof data232 === "string"){
if(func3(data232) < 1){
const err367 = {instancePath:instancePath+"/tool/" + i21+"/http/url",schemaPath:"#/properties/tool/items/properties/http/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.url,data:data232};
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
const err368 = {instancePath:instancePath+"/tool/" + i21+"/http/url",schemaPath:"#/properties/tool/items/properties/http/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.url.type,parentSchema:schema11.properties.tool.items.properties.http.properties.url,data:data232};
if(vErrors === null){
vErrors = [err368];
}
else {
vErrors.push(err368);
}
errors++;
}
}
if(data230.query !== undefined){
let data233 = data230.query;
if(data233 && typeof data233 == "object" && !Array.isArray(data233)){
for(const key36 in data233){
let data234 = data233[key36];
if(((typeof data234 !== "string") && (!(typeof data234 == "number"))) && (typeof data234 !== "boolean")){
const err369 = {instancePath:instancePath+"/tool/" + i21+"/http/query/" + key36.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/query/additionalProperties/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.http.properties.query.additionalProperties.type},message:"must be string,number,boolean",schema:schema11.properties.tool.items.properties.http.properties.query.additionalProperties.type,parentSchema:schema11.properties.tool.items.properties.http.properties.query.additionalProperties,data:data234};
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
const err370 = {instancePath:instancePath+"/tool/" + i21+"/http/query",schemaPath:"#/properties/tool/items/properties/http/properties/query/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.properties.query.type,parentSchema:schema11.properties.tool.items.properties.http.properties.query,data:data233};
if(vErrors === null){
vErrors = [err370];
}
else {
vErrors.push(err370);
}
errors++;
}
}
if(data230.headers !== undefined){
let data235 = data230.headers;
if(data235 && typeof data235 == "object" && !Array.isArray(data235)){
for(const key37 in data235){
let data236 = data235[key37];
if(typeof data236 !== "string"){
const err371 = {instancePath:instancePath+"/tool/" + i21+"/http/headers/" + key37.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/headers/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.headers.additionalProperties.type,parentSchema:schema11.properties.tool.items.properties.http.properties.headers.additionalProperties,data:data236};
if(vErrors === null){
vErrors = [err371];
}
else {
vErrors.push(err371);
}
errors++;
}
}
}
else {
const err372 = {instancePath:instancePath+"/tool/" + i21+"/http/headers",schemaPath:"#/properties/tool/items/properties/http/properties/headers/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.properties.headers.type,parentSchema:schema11.properties.tool.items.properties.http.properties.headers,data:data235};
if(vErrors === null){
vErrors = [err372];
}
else {
vErrors.push(err372);
}
errors++;
}
}
if(data230.api !== undefined){
let data237 = data230.api;
if(typeof data237 === "string"){
if(func3(data237) < 1){
const err373 = {instancePath:instancePath+"/tool/" + i21+"/http/api",schemaPath:"#/properties/tool/items/properties/http/properties/api/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.api,data:data237};
if(vErrors === null){
vErrors = [err373];
}
else {
vErrors.push(err373);
}
errors++;
}
}
else {
const err374 = {instancePath:instancePath+"/tool/" + i21+"/http/api",schemaPath:"#/properties/tool/items/properties/http/properties/api/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.api.type,parentSchema:schema11.properties.tool.items.properties.http.properties.api,data:data237};
if(vErrors === null){
vErrors = [err374];
}
else {
vErrors.push(err374);
}
errors++;
}
}
if(data230.path !== undefined){
let data238 = data230.path;
if(typeof data238 === "string"){
if(func3(data238) < 1){
const err375 = {instancePath:instancePath+"/tool/" + i21+"/http/path",schemaPath:"#/properties/tool/items/properties/http/properties/path/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.path,data:data238};
if(vErrors === null){
vErrors = [err375];
}
else {
vErrors.push(err375);
}
errors++;
}
}
else {
const err376 = {instancePath:instancePath+"/tool/" + i21+"/http/path",schemaPath:"#/properties/tool/items/properties/http/properties/path/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.path.type,parentSchema:schema11.properties.tool.items.properties.http.properties.path,data:data238};
if(vErrors === null){
vErrors = [err376];
}
else {
vErrors.push(err376);
}
errors++;
}
}
if(data230.form !== undefined){
let data239 = data230.form;
if(data239 && typeof data239 == "object" && !Array.isArray(data239)){
for(const key38 in data239){
let data240 = data239[key38];
if(((typeof data240 !== "string") && (!(typeof data240 == "number"))) && (typeof data240 !== "boolean")){
const err377 = {instancePath:instancePath+"/tool/" + i21+"/http/form/" + key38.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/form/additionalProperties/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.http.properties.form.additionalProperties.type},message:"must be string,number,boolean",schema:schema11.properties.tool.items.properties.http.properties.form.additionalProperties.type,parentSchema:schema11.properties.tool.items.properties.http.properties.form.additionalProperties,data:data240};
if(vErrors === null){
vErrors = [err377];
}
else {
vErrors.push(err377);
}
errors++;
}
}
}
else {
const err378 = {instancePath:instancePath+"/tool/" + i21+"/http/form",schemaPath:"#/properties/tool/items/properties/http/properties/form/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.properties.form.type,parentSchema:schema11.properties.tool.items.properties.http.properties.form,data:data239};
if(vErrors === null){
vErrors = [err378];
}
else {
vErrors.push(err378);
}
errors++;
}
}
if(data230.multipart !== undefined){
let data241 = data230.multipart;
if(data241 && typeof data241 == "object" && !Array.isArray(data241)){
for(const key39 in data241){
let data242 = data241[key39];
if((((typeof data242 !== "string") && (!(typeof data242 == "number"))) && (typeof data242 !== "boolean")) && (!(data242 && typeof data242 == "object" && !Array.isArray(data242)))){
const err379 = {instancePath:instancePath+"/tool/" + i21+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.type},message:"must be string,number,boolean,object",schema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.type,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties,data:data242};
if(vErrors === null){
vErrors = [err379];
}
else {
vErrors.push(err379);
}
errors++;
}
if(data242 && typeof data242 == "object" && !Array.isArray(data242)){
if(data242.content === undefined){
const err380 = {instancePath:instancePath+"/tool/" + i21+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/required",keyword:"required",params:{missingProperty: "content"},message:"must have required property '"+"content"+"'",schema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.required,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties,data:data242};
if(vErrors === null){
vErrors = [err380];
}
else {
vErrors.push(err380);
}
errors++;
}
for(const key40 in data242){
if(!(((key40 === "content") || (key40 === "filename")) || (key40 === "type"))){
const err381 = {instancePath:instancePath+"/tool/" + i21+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key40},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties,data:data242};
if(vErrors === null){
vErrors = [err381];
}
else {
vErrors.push(err381);
}
errors++;
}
}
if(data242.content !== undefined){
let data243 = data242.content;
if(typeof data243 !== "string"){
const err382 = {instancePath:instancePath+"/tool/" + i21+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/content",schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/properties/content/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.content.type,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.content,data:data243};
if(vErrors === null){
vErrors = [err382];
}
else {
vErrors.push(err382);
}
errors++;
}
}
if(data242.filename !== undefined){
let data244 = data242.filename;
if(typeof data244 !== "string"){
const err383 = {instancePath:instancePath+"/tool/" + i21+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/filename",schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/properties/filename/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.filename.type,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.filename,data:data244};
if(vErrors === null){
vErrors = [err383];
}
else {
vErrors.push(err383);
}
errors++;
}
}
if(data242.type !== undefined){
let data245 = data242.type;
if(typeof data245 === "string"){
if(func3(data245) < 1){
const err384 = {instancePath:instancePath+"/tool/" + i21+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/type",schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/properties/type/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.type,data:data245};
if(vErrors === null){
vErrors = [err384];
}
else {
vErrors.push(err384);
}
errors++;
}
}
else {
const err385 = {instancePath:instancePath+"/tool/" + i21+"/http/multipart/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/type",schemaPath:"#/properties/tool/items/properties/http/properties/multipart/additionalProperties/properties/type/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.type.type,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart.additionalProperties.properties.type,data:data245};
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
}
}
else {
const err386 = {instancePath:instancePath+"/tool/" + i21+"/http/multipart",schemaPath:"#/properties/tool/items/properties/http/properties/multipart/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.properties.multipart.type,parentSchema:schema11.properties.tool.items.properties.http.properties.multipart,data:data241};
if(vErrors === null){
vErrors = [err386];
}
else {
vErrors.push(err386);
}
errors++;
}
}
if(data230.raw !== undefined){
let data246 = data230.raw;
if(typeof data246 !== "string"){
const err387 = {instancePath:instancePath+"/tool/" + i21+"/http/raw",schemaPath:"#/properties/tool/items/properties/http/properties/raw/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.raw.type,parentSchema:schema11.properties.tool.items.properties.http.properties.raw,data:data246};
if(vErrors === null){
vErrors = [err387];
}
else {
vErrors.push(err387);
}
errors++;
}
}
if(data230.styles !== undefined){
let data247 = data230.styles;
if(data247 && typeof data247 == "object" && !Array.isArray(data247)){
for(const key41 in data247){
let data248 = data247[key41];
if(!((((((data248 === "repeat") || (data248 === "comma")) || (data248 === "space")) || (data248 === "pipe")) || (data248 === "deep")) || (data248 === "slashes"))){
const err388 = {instancePath:instancePath+"/tool/" + i21+"/http/styles/" + key41.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tool/items/properties/http/properties/styles/additionalProperties/enum",keyword:"enum",params:{allowedValues: schema11.properties.tool.items.properties.http.properties.styles.additionalProperties.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.tool.items.properties.http.properties.styles.additionalProperties.enum,parentSchema:schema11.properties.tool.items.properties.http.properties.styles.additionalProperties,data:data248};
if(vErrors === null){
vErrors = [err388];
}
else {
vErrors.push(err388);
}
errors++;
}
}
}
else {
const err389 = {instancePath:instancePath+"/tool/" + i21+"/http/styles",schemaPath:"#/properties/tool/items/properties/http/properties/styles/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.properties.styles.type,parentSchema:schema11.properties.tool.items.properties.http.properties.styles,data:data247};
if(vErrors === null){
vErrors = [err389];
}
else {
vErrors.push(err389);
}
errors++;
}
}
if(data230.show_headers !== undefined){
let data249 = data230.show_headers;
if(Array.isArray(data249)){
const len35 = data249.length;
for(let i35=0; i35<len35; i35++){
let data250 = data249[i35];
if(typeof data250 === "string"){
if(func3(data250) < 1){
const err390 = {instancePath:instancePath+"/tool/" + i21+"/http/show_headers/" + i35,schemaPath:"#/properties/tool/items/properties/http/properties/show_headers/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.show_headers.items,data:data250};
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
const err391 = {instancePath:instancePath+"/tool/" + i21+"/http/show_headers/" + i35,schemaPath:"#/properties/tool/items/properties/http/properties/show_headers/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.show_headers.items.type,parentSchema:schema11.properties.tool.items.properties.http.properties.show_headers.items,data:data250};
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
const err392 = {instancePath:instancePath+"/tool/" + i21+"/http/show_headers",schemaPath:"#/properties/tool/items/properties/http/properties/show_headers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.http.properties.show_headers.type,parentSchema:schema11.properties.tool.items.properties.http.properties.show_headers,data:data249};
if(vErrors === null){
vErrors = [err392];
}
else {
vErrors.push(err392);
}
errors++;
}
}
if(data230.auth !== undefined){
let data251 = data230.auth;
if(data251 && typeof data251 == "object" && !Array.isArray(data251)){
for(const key42 in data251){
if(!(func2.call(schema11.properties.tool.items.properties.http.properties.auth.properties, key42))){
const err393 = {instancePath:instancePath+"/tool/" + i21+"/http/auth",schemaPath:"#/properties/tool/items/properties/http/properties/auth/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key42},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.tool.items.properties.http.properties.auth,data:data251};
if(vErrors === null){
vErrors = [err393];
}
else {
vErrors.push(err393);
}
errors++;
}
}
if(data251.bearer !== undefined){
let data252 = data251.bearer;
if(typeof data252 === "string"){
if(func3(data252) < 1){
const err394 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/bearer",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/bearer/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.bearer,data:data252};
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
const err395 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/bearer",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/bearer/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.bearer.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.bearer,data:data252};
if(vErrors === null){
vErrors = [err395];
}
else {
vErrors.push(err395);
}
errors++;
}
}
if(data251.user !== undefined){
let data253 = data251.user;
if(typeof data253 !== "string"){
const err396 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/user",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/user/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.user.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.user,data:data253};
if(vErrors === null){
vErrors = [err396];
}
else {
vErrors.push(err396);
}
errors++;
}
}
if(data251.password !== undefined){
let data254 = data251.password;
if(typeof data254 !== "string"){
const err397 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/password",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/password/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.password.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.password,data:data254};
if(vErrors === null){
vErrors = [err397];
}
else {
vErrors.push(err397);
}
errors++;
}
}
if(data251.token_url !== undefined){
let data255 = data251.token_url;
if(typeof data255 === "string"){
if(func3(data255) < 1){
const err398 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/token_url",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/token_url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.token_url,data:data255};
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
const err399 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/token_url",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/token_url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.token_url.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.token_url,data:data255};
if(vErrors === null){
vErrors = [err399];
}
else {
vErrors.push(err399);
}
errors++;
}
}
if(data251.client_id !== undefined){
let data256 = data251.client_id;
if(typeof data256 === "string"){
if(func3(data256) < 1){
const err400 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/client_id",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/client_id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.client_id,data:data256};
if(vErrors === null){
vErrors = [err400];
}
else {
vErrors.push(err400);
}
errors++;
}
}
else {
const err401 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/client_id",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/client_id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.client_id.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.client_id,data:data256};
if(vErrors === null){
vErrors = [err401];
}
else {
vErrors.push(err401);
}
errors++;
}
}
if(data251.client_secret !== undefined){
let data257 = data251.client_secret;
if(typeof data257 === "string"){
if(func3(data257) < 1){
const err402 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/client_secret",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/client_secret/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.client_secret,data:data257};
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
const err403 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/client_secret",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/client_secret/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.client_secret.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.client_secret,data:data257};
if(vErrors === null){
vErrors = [err403];
}
else {
vErrors.push(err403);
}
errors++;
}
}
if(data251.scopes !== undefined){
let data258 = data251.scopes;
if(Array.isArray(data258)){
const len36 = data258.length;
for(let i36=0; i36<len36; i36++){
let data259 = data258[i36];
if(typeof data259 === "string"){
if(func3(data259) < 1){
const err404 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/scopes/" + i36,schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.scopes.items,data:data259};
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
const err405 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/scopes/" + i36,schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.scopes.items.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.scopes.items,data:data259};
if(vErrors === null){
vErrors = [err405];
}
else {
vErrors.push(err405);
}
errors++;
}
}
}
else {
const err406 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/scopes",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.scopes.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.scopes,data:data258};
if(vErrors === null){
vErrors = [err406];
}
else {
vErrors.push(err406);
}
errors++;
}
}
if(data251.audience !== undefined){
let data260 = data251.audience;
if(typeof data260 === "string"){
if(func3(data260) < 1){
const err407 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/audience",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/audience/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.audience,data:data260};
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
const err408 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/audience",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/audience/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.audience.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.audience,data:data260};
if(vErrors === null){
vErrors = [err408];
}
else {
vErrors.push(err408);
}
errors++;
}
}
if(data251.resource !== undefined){
let data261 = data251.resource;
if(typeof data261 !== "string"){
const err409 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/resource",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/resource/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.resource.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.resource,data:data261};
if(vErrors === null){
vErrors = [err409];
}
else {
vErrors.push(err409);
}
errors++;
}
}
if(data251.as_caller !== undefined){
let data262 = data251.as_caller;
if(typeof data262 !== "boolean"){
const err410 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/as_caller",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/as_caller/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.as_caller.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.as_caller,data:data262};
if(vErrors === null){
vErrors = [err410];
}
else {
vErrors.push(err410);
}
errors++;
}
}
if(data251.handler !== undefined){
let data263 = data251.handler;
if(typeof data263 === "string"){
if(func3(data263) < 1){
const err411 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/handler",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/handler/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.handler,data:data263};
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
const err412 = {instancePath:instancePath+"/tool/" + i21+"/http/auth/handler",schemaPath:"#/properties/tool/items/properties/http/properties/auth/properties/handler/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.http.properties.auth.properties.handler.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth.properties.handler,data:data263};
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
const err413 = {instancePath:instancePath+"/tool/" + i21+"/http/auth",schemaPath:"#/properties/tool/items/properties/http/properties/auth/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.properties.auth.type,parentSchema:schema11.properties.tool.items.properties.http.properties.auth,data:data251};
if(vErrors === null){
vErrors = [err413];
}
else {
vErrors.push(err413);
}
errors++;
}
}
if(data230.retries !== undefined){
let data264 = data230.retries;
if(!((typeof data264 == "number") && (!(data264 % 1) && !isNaN(data264)))){
const err414 = {instancePath:instancePath+"/tool/" + i21+"/http/retries",schemaPath:"#/properties/tool/items/properties/http/properties/retries/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.tool.items.properties.http.properties.retries.type,parentSchema:schema11.properties.tool.items.properties.http.properties.retries,data:data264};
if(vErrors === null){
vErrors = [err414];
}
else {
vErrors.push(err414);
}
errors++;
}
if(typeof data264 == "number"){
if(data264 > 100 || isNaN(data264)){
const err415 = {instancePath:instancePath+"/tool/" + i21+"/http/retries",schemaPath:"#/properties/tool/items/properties/http/properties/retries/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},message:"must be <= 100",schema:100,parentSchema:schema11.properties.tool.items.properties.http.properties.retries,data:data264};
if(vErrors === null){
vErrors = [err415];
}
else {
vErrors.push(err415);
}
errors++;
}
if(data264 < 0 || isNaN(data264)){
const err416 = {instancePath:instancePath+"/tool/" + i21+"/http/retries",schemaPath:"#/properties/tool/items/properties/http/properties/retries/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema11.properties.tool.items.properties.http.properties.retries,data:data264};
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
}
else {
const err417 = {instancePath:instancePath+"/tool/" + i21+"/http",schemaPath:"#/properties/tool/items/properties/http/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.http.type,parentSchema:schema11.properties.tool.items.properties.http,data:data230};
if(vErrors === null){
vErrors = [err417];
}
else {
vErrors.push(err417);
}
errors++;
}
}
if(data163.source !== undefined){
let data265 = data163.source;
if(typeof data265 === "string"){
if(func3(data265) < 1){
const err418 = {instancePath:instancePath+"/tool/" + i21+"/source",schemaPath:"#/properties/tool/items/properties/source/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.source,data:data265};
if(vErrors === null){
vErrors = [err418];
}
else {
vErrors.push(err418);
}
errors++;
}
}
else {
const err419 = {instancePath:instancePath+"/tool/" + i21+"/source",schemaPath:"#/properties/tool/items/properties/source/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.source.type,parentSchema:schema11.properties.tool.items.properties.source,data:data265};
if(vErrors === null){
vErrors = [err419];
}
else {
vErrors.push(err419);
}
errors++;
}
}
if(data163.remote_name !== undefined){
let data266 = data163.remote_name;
if(typeof data266 === "string"){
if(func3(data266) < 1){
const err420 = {instancePath:instancePath+"/tool/" + i21+"/remote_name",schemaPath:"#/properties/tool/items/properties/remote_name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.remote_name,data:data266};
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
const err421 = {instancePath:instancePath+"/tool/" + i21+"/remote_name",schemaPath:"#/properties/tool/items/properties/remote_name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.remote_name.type,parentSchema:schema11.properties.tool.items.properties.remote_name,data:data266};
if(vErrors === null){
vErrors = [err421];
}
else {
vErrors.push(err421);
}
errors++;
}
}
if(data163.pick !== undefined){
let data267 = data163.pick;
if(typeof data267 === "string"){
if(func3(data267) < 1){
const err422 = {instancePath:instancePath+"/tool/" + i21+"/pick",schemaPath:"#/properties/tool/items/properties/pick/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.pick,data:data267};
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
const err423 = {instancePath:instancePath+"/tool/" + i21+"/pick",schemaPath:"#/properties/tool/items/properties/pick/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.pick.type,parentSchema:schema11.properties.tool.items.properties.pick,data:data267};
if(vErrors === null){
vErrors = [err423];
}
else {
vErrors.push(err423);
}
errors++;
}
}
if(data163.example !== undefined){
let data268 = data163.example;
if(Array.isArray(data268)){
const len37 = data268.length;
for(let i37=0; i37<len37; i37++){
let data269 = data268[i37];
if(data269 && typeof data269 == "object" && !Array.isArray(data269)){
for(const key43 in data269){
if(!((((((key43 === "arguments") || (key43 === "contains")) || (key43 === "output")) || (key43 === "is_error")) || (key43 === "answers")) || (key43 === "caller"))){
const err424 = {instancePath:instancePath+"/tool/" + i21+"/example/" + i37,schemaPath:"#/properties/tool/items/properties/example/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key43},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.tool.items.properties.example.items,data:data269};
if(vErrors === null){
vErrors = [err424];
}
else {
vErrors.push(err424);
}
errors++;
}
}
if(data269.arguments !== undefined){
let data270 = data269.arguments;
if((!(data270 && typeof data270 == "object" && !Array.isArray(data270))) && (typeof data270 !== "string")){
const err425 = {instancePath:instancePath+"/tool/" + i21+"/example/" + i37+"/arguments",schemaPath:"#/properties/tool/items/properties/example/items/properties/arguments/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.example.items.properties.arguments.type},message:"must be object,string",schema:schema11.properties.tool.items.properties.example.items.properties.arguments.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.arguments,data:data270};
if(vErrors === null){
vErrors = [err425];
}
else {
vErrors.push(err425);
}
errors++;
}
}
if(data269.contains !== undefined){
let data271 = data269.contains;
if((typeof data271 !== "string") && (!(Array.isArray(data271)))){
const err426 = {instancePath:instancePath+"/tool/" + i21+"/example/" + i37+"/contains",schemaPath:"#/properties/tool/items/properties/example/items/properties/contains/type",keyword:"type",params:{type: schema11.properties.tool.items.properties.example.items.properties.contains.type},message:"must be string,array",schema:schema11.properties.tool.items.properties.example.items.properties.contains.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.contains,data:data271};
if(vErrors === null){
vErrors = [err426];
}
else {
vErrors.push(err426);
}
errors++;
}
if(Array.isArray(data271)){
const len38 = data271.length;
for(let i38=0; i38<len38; i38++){
let data272 = data271[i38];
if(typeof data272 !== "string"){
const err427 = {instancePath:instancePath+"/tool/" + i21+"/example/" + i37+"/contains/" + i38,schemaPath:"#/properties/tool/items/properties/example/items/properties/contains/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.example.items.properties.contains.items.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.contains.items,data:data272};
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
if(data269.is_error !== undefined){
let data273 = data269.is_error;
if(typeof data273 !== "boolean"){
const err428 = {instancePath:instancePath+"/tool/" + i21+"/example/" + i37+"/is_error",schemaPath:"#/properties/tool/items/properties/example/items/properties/is_error/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.tool.items.properties.example.items.properties.is_error.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.is_error,data:data273};
if(vErrors === null){
vErrors = [err428];
}
else {
vErrors.push(err428);
}
errors++;
}
}
if(data269.answers !== undefined){
let data274 = data269.answers;
if(Array.isArray(data274)){
const len39 = data274.length;
for(let i39=0; i39<len39; i39++){
let data275 = data274[i39];
const _errs603 = errors;
let valid135 = false;
const _errs604 = errors;
if(typeof data275 !== "string"){
const err429 = {instancePath:instancePath+"/tool/" + i21+"/example/" + i37+"/answers/" + i39,schemaPath:"#/properties/tool/items/properties/example/items/properties/answers/items/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.example.items.properties.answers.items.anyOf[0].type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.answers.items.anyOf[0],data:data275};
if(vErrors === null){
vErrors = [err429];
}
else {
vErrors.push(err429);
}
errors++;
}
var _valid7 = _errs604 === errors;
valid135 = valid135 || _valid7;
if(!valid135){
const _errs606 = errors;
if(!(data275 && typeof data275 == "object" && !Array.isArray(data275))){
const err430 = {instancePath:instancePath+"/tool/" + i21+"/example/" + i37+"/answers/" + i39,schemaPath:"#/properties/tool/items/properties/example/items/properties/answers/items/anyOf/1/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.example.items.properties.answers.items.anyOf[1].type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.answers.items.anyOf[1],data:data275};
if(vErrors === null){
vErrors = [err430];
}
else {
vErrors.push(err430);
}
errors++;
}
var _valid7 = _errs606 === errors;
valid135 = valid135 || _valid7;
if(!valid135){
const _errs608 = errors;
if(false !== data275){
const err431 = {instancePath:instancePath+"/tool/" + i21+"/example/" + i37+"/answers/" + i39,schemaPath:"#/properties/tool/items/properties/example/items/properties/answers/items/anyOf/2/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.tool.items.properties.example.items.properties.answers.items.anyOf[2],data:data275};
if(vErrors === null){
vErrors = [err431];
}
else {
vErrors.push(err431);
}
errors++;
}
var _valid7 = _errs608 === errors;
valid135 = valid135 || _valid7;
}
}
if(!valid135){
const err432 = {instancePath:instancePath+"/tool/" + i21+"/example/" + i37+"/answers/" + i39,schemaPath:"#/properties/tool/items/properties/example/items/properties/answers/items/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.tool.items.properties.example.items.properties.answers.items.anyOf,parentSchema:schema11.properties.tool.items.properties.example.items.properties.answers.items,data:data275};
if(vErrors === null){
vErrors = [err432];
}
else {
vErrors.push(err432);
}
errors++;
}
else {
errors = _errs603;
if(vErrors !== null){
if(_errs603){
vErrors.length = _errs603;
}
else {
vErrors = null;
}
}
}
}
}
else {
const err433 = {instancePath:instancePath+"/tool/" + i21+"/example/" + i37+"/answers",schemaPath:"#/properties/tool/items/properties/example/items/properties/answers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.example.items.properties.answers.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.answers,data:data274};
if(vErrors === null){
vErrors = [err433];
}
else {
vErrors.push(err433);
}
errors++;
}
}
if(data269.caller !== undefined){
let data276 = data269.caller;
if(data276 && typeof data276 == "object" && !Array.isArray(data276)){
if(data276.id === undefined){
const err434 = {instancePath:instancePath+"/tool/" + i21+"/example/" + i37+"/caller",schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema11.properties.tool.items.properties.example.items.properties.caller.required,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller,data:data276};
if(vErrors === null){
vErrors = [err434];
}
else {
vErrors.push(err434);
}
errors++;
}
for(const key44 in data276){
if(!((((key44 === "id") || (key44 === "roles")) || (key44 === "scopes")) || (key44 === "claims"))){
const err435 = {instancePath:instancePath+"/tool/" + i21+"/example/" + i37+"/caller",schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key44},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller,data:data276};
if(vErrors === null){
vErrors = [err435];
}
else {
vErrors.push(err435);
}
errors++;
}
}
if(data276.id !== undefined){
let data277 = data276.id;
if(typeof data277 === "string"){
if(func3(data277) < 1){
const err436 = {instancePath:instancePath+"/tool/" + i21+"/example/" + i37+"/caller/id",schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/properties/id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.id,data:data277};
if(vErrors === null){
vErrors = [err436];
}
else {
vErrors.push(err436);
}
errors++;
}
}
else {
const err437 = {instancePath:instancePath+"/tool/" + i21+"/example/" + i37+"/caller/id",schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.id.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.id,data:data277};
if(vErrors === null){
vErrors = [err437];
}
else {
vErrors.push(err437);
}
errors++;
}
}
if(data276.roles !== undefined){
let data278 = data276.roles;
if(Array.isArray(data278)){
const len40 = data278.length;
for(let i40=0; i40<len40; i40++){
let data279 = data278[i40];
if(typeof data279 === "string"){
if(func3(data279) < 1){
const err438 = {instancePath:instancePath+"/tool/" + i21+"/example/" + i37+"/caller/roles/" + i40,schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.roles.items,data:data279};
if(vErrors === null){
vErrors = [err438];
}
else {
vErrors.push(err438);
}
errors++;
}
}
else {
const err439 = {instancePath:instancePath+"/tool/" + i21+"/example/" + i37+"/caller/roles/" + i40,schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.roles.items.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.roles.items,data:data279};
if(vErrors === null){
vErrors = [err439];
}
else {
vErrors.push(err439);
}
errors++;
}
}
}
else {
const err440 = {instancePath:instancePath+"/tool/" + i21+"/example/" + i37+"/caller/roles",schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.roles.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.roles,data:data278};
if(vErrors === null){
vErrors = [err440];
}
else {
vErrors.push(err440);
}
errors++;
}
}
if(data276.scopes !== undefined){
let data280 = data276.scopes;
if(Array.isArray(data280)){
const len41 = data280.length;
for(let i41=0; i41<len41; i41++){
let data281 = data280[i41];
if(typeof data281 === "string"){
if(func3(data281) < 1){
const err441 = {instancePath:instancePath+"/tool/" + i21+"/example/" + i37+"/caller/scopes/" + i41,schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.scopes.items,data:data281};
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
const err442 = {instancePath:instancePath+"/tool/" + i21+"/example/" + i37+"/caller/scopes/" + i41,schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.scopes.items.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.scopes.items,data:data281};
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
else {
const err443 = {instancePath:instancePath+"/tool/" + i21+"/example/" + i37+"/caller/scopes",schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.scopes.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.scopes,data:data280};
if(vErrors === null){
vErrors = [err443];
}
else {
vErrors.push(err443);
}
errors++;
}
}
if(data276.claims !== undefined){
let data282 = data276.claims;
if(!(data282 && typeof data282 == "object" && !Array.isArray(data282))){
const err444 = {instancePath:instancePath+"/tool/" + i21+"/example/" + i37+"/caller/claims",schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/properties/claims/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.claims.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller.properties.claims,data:data282};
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
const err445 = {instancePath:instancePath+"/tool/" + i21+"/example/" + i37+"/caller",schemaPath:"#/properties/tool/items/properties/example/items/properties/caller/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.example.items.properties.caller.type,parentSchema:schema11.properties.tool.items.properties.example.items.properties.caller,data:data276};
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
const err446 = {instancePath:instancePath+"/tool/" + i21+"/example/" + i37,schemaPath:"#/properties/tool/items/properties/example/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.properties.example.items.type,parentSchema:schema11.properties.tool.items.properties.example.items,data:data269};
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
const err447 = {instancePath:instancePath+"/tool/" + i21+"/example",schemaPath:"#/properties/tool/items/properties/example/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.example.type,parentSchema:schema11.properties.tool.items.properties.example,data:data268};
if(vErrors === null){
vErrors = [err447];
}
else {
vErrors.push(err447);
}
errors++;
}
}
if(data163.allow !== undefined){
let data283 = data163.allow;
if(Array.isArray(data283)){
const len42 = data283.length;
for(let i42=0; i42<len42; i42++){
let data284 = data283[i42];
if(typeof data284 === "string"){
if(func3(data284) < 1){
const err448 = {instancePath:instancePath+"/tool/" + i21+"/allow/" + i42,schemaPath:"#/properties/tool/items/properties/allow/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.allow.items,data:data284};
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
const err449 = {instancePath:instancePath+"/tool/" + i21+"/allow/" + i42,schemaPath:"#/properties/tool/items/properties/allow/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.allow.items.type,parentSchema:schema11.properties.tool.items.properties.allow.items,data:data284};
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
const err450 = {instancePath:instancePath+"/tool/" + i21+"/allow",schemaPath:"#/properties/tool/items/properties/allow/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.allow.type,parentSchema:schema11.properties.tool.items.properties.allow,data:data283};
if(vErrors === null){
vErrors = [err450];
}
else {
vErrors.push(err450);
}
errors++;
}
}
if(data163.finds !== undefined){
let data285 = data163.finds;
if(Array.isArray(data285)){
const len43 = data285.length;
for(let i43=0; i43<len43; i43++){
let data286 = data285[i43];
if(typeof data286 === "string"){
if(func3(data286) < 1){
const err451 = {instancePath:instancePath+"/tool/" + i21+"/finds/" + i43,schemaPath:"#/properties/tool/items/properties/finds/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.tool.items.properties.finds.items,data:data286};
if(vErrors === null){
vErrors = [err451];
}
else {
vErrors.push(err451);
}
errors++;
}
}
else {
const err452 = {instancePath:instancePath+"/tool/" + i21+"/finds/" + i43,schemaPath:"#/properties/tool/items/properties/finds/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.tool.items.properties.finds.items.type,parentSchema:schema11.properties.tool.items.properties.finds.items,data:data286};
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
const err453 = {instancePath:instancePath+"/tool/" + i21+"/finds",schemaPath:"#/properties/tool/items/properties/finds/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.items.properties.finds.type,parentSchema:schema11.properties.tool.items.properties.finds,data:data285};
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
const err454 = {instancePath:instancePath+"/tool/" + i21,schemaPath:"#/properties/tool/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.tool.items.type,parentSchema:schema11.properties.tool.items,data:data163};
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
const err455 = {instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tool.type,parentSchema:schema11.properties.tool,data:data162};
if(vErrors === null){
vErrors = [err455];
}
else {
vErrors.push(err455);
}
errors++;
}
}
if(data.prompt !== undefined){
let data287 = data.prompt;
if(Array.isArray(data287)){
const len44 = data287.length;
for(let i44=0; i44<len44; i44++){
let data288 = data287[i44];
if(data288 && typeof data288 == "object" && !Array.isArray(data288)){
if(data288.name === undefined){
const err456 = {instancePath:instancePath+"/prompt/" + i44,schemaPath:"#/properties/prompt/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'",schema:schema11.properties.prompt.items.required,parentSchema:schema11.properties.prompt.items,data:data288};
if(vErrors === null){
vErrors = [err456];
}
else {
vErrors.push(err456);
}
errors++;
}
if(data288.name !== undefined){
let data289 = data288.name;
if(typeof data289 === "string"){
if(func3(data289) < 1){
const err457 = {instancePath:instancePath+"/prompt/" + i44+"/name",schemaPath:"#/properties/prompt/items/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.name,data:data289};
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
const err458 = {instancePath:instancePath+"/prompt/" + i44+"/name",schemaPath:"#/properties/prompt/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.name.type,parentSchema:schema11.properties.prompt.items.properties.name,data:data289};
if(vErrors === null){
vErrors = [err458];
}
else {
vErrors.push(err458);
}
errors++;
}
}
if(data288.title !== undefined){
let data290 = data288.title;
if(typeof data290 !== "string"){
const err459 = {instancePath:instancePath+"/prompt/" + i44+"/title",schemaPath:"#/properties/prompt/items/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.title.type,parentSchema:schema11.properties.prompt.items.properties.title,data:data290};
if(vErrors === null){
vErrors = [err459];
}
else {
vErrors.push(err459);
}
errors++;
}
}
if(data288.description !== undefined){
let data291 = data288.description;
if(typeof data291 !== "string"){
const err460 = {instancePath:instancePath+"/prompt/" + i44+"/description",schemaPath:"#/properties/prompt/items/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.description.type,parentSchema:schema11.properties.prompt.items.properties.description,data:data291};
if(vErrors === null){
vErrors = [err460];
}
else {
vErrors.push(err460);
}
errors++;
}
}
if(data288.category !== undefined){
let data292 = data288.category;
if(typeof data292 === "string"){
if(func3(data292) < 1){
const err461 = {instancePath:instancePath+"/prompt/" + i44+"/category",schemaPath:"#/properties/prompt/items/properties/category/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.category,data:data292};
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
const err462 = {instancePath:instancePath+"/prompt/" + i44+"/category",schemaPath:"#/properties/prompt/items/properties/category/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.category.type,parentSchema:schema11.properties.prompt.items.properties.category,data:data292};
if(vErrors === null){
vErrors = [err462];
}
else {
vErrors.push(err462);
}
errors++;
}
}
if(data288.icons !== undefined){
let data293 = data288.icons;
if(Array.isArray(data293)){
const len45 = data293.length;
for(let i45=0; i45<len45; i45++){
let data294 = data293[i45];
if(data294 && typeof data294 == "object" && !Array.isArray(data294)){
if(data294.src === undefined){
const err463 = {instancePath:instancePath+"/prompt/" + i44+"/icons/" + i45,schemaPath:"#/properties/prompt/items/properties/icons/items/required",keyword:"required",params:{missingProperty: "src"},message:"must have required property '"+"src"+"'",schema:schema11.properties.prompt.items.properties.icons.items.required,parentSchema:schema11.properties.prompt.items.properties.icons.items,data:data294};
if(vErrors === null){
vErrors = [err463];
}
else {
vErrors.push(err463);
}
errors++;
}
if(data294.src !== undefined){
let data295 = data294.src;
if(typeof data295 !== "string"){
const err464 = {instancePath:instancePath+"/prompt/" + i44+"/icons/" + i45+"/src",schemaPath:"#/properties/prompt/items/properties/icons/items/properties/src/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.icons.items.properties.src.type,parentSchema:schema11.properties.prompt.items.properties.icons.items.properties.src,data:data295};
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
const err465 = {instancePath:instancePath+"/prompt/" + i44+"/icons/" + i45,schemaPath:"#/properties/prompt/items/properties/icons/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.icons.items.type,parentSchema:schema11.properties.prompt.items.properties.icons.items,data:data294};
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
else {
const err466 = {instancePath:instancePath+"/prompt/" + i44+"/icons",schemaPath:"#/properties/prompt/items/properties/icons/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.icons.type,parentSchema:schema11.properties.prompt.items.properties.icons,data:data293};
if(vErrors === null){
vErrors = [err466];
}
else {
vErrors.push(err466);
}
errors++;
}
}
if(data288.meta !== undefined){
let data296 = data288.meta;
if((!(data296 && typeof data296 == "object" && !Array.isArray(data296))) && (typeof data296 !== "string")){
const err467 = {instancePath:instancePath+"/prompt/" + i44+"/meta",schemaPath:"#/properties/prompt/items/properties/meta/type",keyword:"type",params:{type: schema11.properties.prompt.items.properties.meta.type},message:"must be object,string",schema:schema11.properties.prompt.items.properties.meta.type,parentSchema:schema11.properties.prompt.items.properties.meta,data:data296};
if(vErrors === null){
vErrors = [err467];
}
else {
vErrors.push(err467);
}
errors++;
}
}
if(data288.extra !== undefined){
let data297 = data288.extra;
if((!(data297 && typeof data297 == "object" && !Array.isArray(data297))) && (typeof data297 !== "string")){
const err468 = {instancePath:instancePath+"/prompt/" + i44+"/extra",schemaPath:"#/properties/prompt/items/properties/extra/type",keyword:"type",params:{type: schema11.properties.prompt.items.properties.extra.type},message:"must be object,string",schema:schema11.properties.prompt.items.properties.extra.type,parentSchema:schema11.properties.prompt.items.properties.extra,data:data297};
if(vErrors === null){
vErrors = [err468];
}
else {
vErrors.push(err468);
}
errors++;
}
}
if(data288.presets !== undefined){
let data298 = data288.presets;
if(Array.isArray(data298)){
const len46 = data298.length;
for(let i46=0; i46<len46; i46++){
let data299 = data298[i46];
if(typeof data299 === "string"){
if(func3(data299) < 1){
const err469 = {instancePath:instancePath+"/prompt/" + i44+"/presets/" + i46,schemaPath:"#/properties/prompt/items/properties/presets/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.presets.items,data:data299};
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
const err470 = {instancePath:instancePath+"/prompt/" + i44+"/presets/" + i46,schemaPath:"#/properties/prompt/items/properties/presets/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.presets.items.type,parentSchema:schema11.properties.prompt.items.properties.presets.items,data:data299};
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
const err471 = {instancePath:instancePath+"/prompt/" + i44+"/presets",schemaPath:"#/properties/prompt/items/properties/presets/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.presets.type,parentSchema:schema11.properties.prompt.items.properties.presets,data:data298};
if(vErrors === null){
vErrors = [err471];
}
else {
vErrors.push(err471);
}
errors++;
}
}
if(data288.profiles !== undefined){
let data300 = data288.profiles;
if(Array.isArray(data300)){
const len47 = data300.length;
for(let i47=0; i47<len47; i47++){
let data301 = data300[i47];
if(typeof data301 === "string"){
if(func3(data301) < 1){
const err472 = {instancePath:instancePath+"/prompt/" + i44+"/profiles/" + i47,schemaPath:"#/properties/prompt/items/properties/profiles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.profiles.items,data:data301};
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
const err473 = {instancePath:instancePath+"/prompt/" + i44+"/profiles/" + i47,schemaPath:"#/properties/prompt/items/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.profiles.items.type,parentSchema:schema11.properties.prompt.items.properties.profiles.items,data:data301};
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
const err474 = {instancePath:instancePath+"/prompt/" + i44+"/profiles",schemaPath:"#/properties/prompt/items/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.profiles.type,parentSchema:schema11.properties.prompt.items.properties.profiles,data:data300};
if(vErrors === null){
vErrors = [err474];
}
else {
vErrors.push(err474);
}
errors++;
}
}
if(data288.feature_gate !== undefined){
let data302 = data288.feature_gate;
if(typeof data302 === "string"){
if(func3(data302) < 1){
const err475 = {instancePath:instancePath+"/prompt/" + i44+"/feature_gate",schemaPath:"#/properties/prompt/items/properties/feature_gate/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.feature_gate,data:data302};
if(vErrors === null){
vErrors = [err475];
}
else {
vErrors.push(err475);
}
errors++;
}
}
else {
const err476 = {instancePath:instancePath+"/prompt/" + i44+"/feature_gate",schemaPath:"#/properties/prompt/items/properties/feature_gate/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.feature_gate.type,parentSchema:schema11.properties.prompt.items.properties.feature_gate,data:data302};
if(vErrors === null){
vErrors = [err476];
}
else {
vErrors.push(err476);
}
errors++;
}
}
if(data288.deprecated !== undefined){
let data303 = data288.deprecated;
if((!(data303 && typeof data303 == "object" && !Array.isArray(data303))) && (typeof data303 !== "string")){
const err477 = {instancePath:instancePath+"/prompt/" + i44+"/deprecated",schemaPath:"#/properties/prompt/items/properties/deprecated/type",keyword:"type",params:{type: schema11.properties.prompt.items.properties.deprecated.type},message:"must be object,string",schema:schema11.properties.prompt.items.properties.deprecated.type,parentSchema:schema11.properties.prompt.items.properties.deprecated,data:data303};
if(vErrors === null){
vErrors = [err477];
}
else {
vErrors.push(err477);
}
errors++;
}
if(data303 && typeof data303 == "object" && !Array.isArray(data303)){
for(const key45 in data303){
if(!((((key45 === "message") || (key45 === "since")) || (key45 === "use")) || (key45 === "remove_in"))){
const err478 = {instancePath:instancePath+"/prompt/" + i44+"/deprecated",schemaPath:"#/properties/prompt/items/properties/deprecated/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key45},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.prompt.items.properties.deprecated,data:data303};
if(vErrors === null){
vErrors = [err478];
}
else {
vErrors.push(err478);
}
errors++;
}
}
if(data303.message !== undefined){
let data304 = data303.message;
if(typeof data304 !== "string"){
const err479 = {instancePath:instancePath+"/prompt/" + i44+"/deprecated/message",schemaPath:"#/properties/prompt/items/properties/deprecated/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.deprecated.properties.message.type,parentSchema:schema11.properties.prompt.items.properties.deprecated.properties.message,data:data304};
if(vErrors === null){
vErrors = [err479];
}
else {
vErrors.push(err479);
}
errors++;
}
}
if(data303.since !== undefined){
let data305 = data303.since;
if(typeof data305 !== "string"){
const err480 = {instancePath:instancePath+"/prompt/" + i44+"/deprecated/since",schemaPath:"#/properties/prompt/items/properties/deprecated/properties/since/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.deprecated.properties.since.type,parentSchema:schema11.properties.prompt.items.properties.deprecated.properties.since,data:data305};
if(vErrors === null){
vErrors = [err480];
}
else {
vErrors.push(err480);
}
errors++;
}
}
if(data303.use !== undefined){
let data306 = data303.use;
if(typeof data306 !== "string"){
const err481 = {instancePath:instancePath+"/prompt/" + i44+"/deprecated/use",schemaPath:"#/properties/prompt/items/properties/deprecated/properties/use/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.deprecated.properties.use.type,parentSchema:schema11.properties.prompt.items.properties.deprecated.properties.use,data:data306};
if(vErrors === null){
vErrors = [err481];
}
else {
vErrors.push(err481);
}
errors++;
}
}
if(data303.remove_in !== undefined){
let data307 = data303.remove_in;
if(typeof data307 !== "string"){
const err482 = {instancePath:instancePath+"/prompt/" + i44+"/deprecated/remove_in",schemaPath:"#/properties/prompt/items/properties/deprecated/properties/remove_in/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.deprecated.properties.remove_in.type,parentSchema:schema11.properties.prompt.items.properties.deprecated.properties.remove_in,data:data307};
if(vErrors === null){
vErrors = [err482];
}
else {
vErrors.push(err482);
}
errors++;
}
}
}
}
if(data288.timeout_ms !== undefined){
let data308 = data288.timeout_ms;
if(!((typeof data308 == "number") && (!(data308 % 1) && !isNaN(data308)))){
const err483 = {instancePath:instancePath+"/prompt/" + i44+"/timeout_ms",schemaPath:"#/properties/prompt/items/properties/timeout_ms/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.prompt.items.properties.timeout_ms.type,parentSchema:schema11.properties.prompt.items.properties.timeout_ms,data:data308};
if(vErrors === null){
vErrors = [err483];
}
else {
vErrors.push(err483);
}
errors++;
}
if(typeof data308 == "number"){
if(data308 > 2147483647 || isNaN(data308)){
const err484 = {instancePath:instancePath+"/prompt/" + i44+"/timeout_ms",schemaPath:"#/properties/prompt/items/properties/timeout_ms/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.prompt.items.properties.timeout_ms,data:data308};
if(vErrors === null){
vErrors = [err484];
}
else {
vErrors.push(err484);
}
errors++;
}
if(data308 < 1 || isNaN(data308)){
const err485 = {instancePath:instancePath+"/prompt/" + i44+"/timeout_ms",schemaPath:"#/properties/prompt/items/properties/timeout_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.prompt.items.properties.timeout_ms,data:data308};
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
if(data288.interactions !== undefined){
let data309 = data288.interactions;
if(Array.isArray(data309)){
const len48 = data309.length;
for(let i48=0; i48<len48; i48++){
let data310 = data309[i48];
if(!((((data310 === "text") || (data310 === "form")) || (data310 === "sampling")) || (data310 === "roots"))){
const err486 = {instancePath:instancePath+"/prompt/" + i44+"/interactions/" + i48,schemaPath:"#/properties/prompt/items/properties/interactions/items/enum",keyword:"enum",params:{allowedValues: schema11.properties.prompt.items.properties.interactions.items.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.prompt.items.properties.interactions.items.enum,parentSchema:schema11.properties.prompt.items.properties.interactions.items,data:data310};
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
const err487 = {instancePath:instancePath+"/prompt/" + i44+"/interactions",schemaPath:"#/properties/prompt/items/properties/interactions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.interactions.type,parentSchema:schema11.properties.prompt.items.properties.interactions,data:data309};
if(vErrors === null){
vErrors = [err487];
}
else {
vErrors.push(err487);
}
errors++;
}
}
if(data288.handler !== undefined){
let data311 = data288.handler;
if(typeof data311 === "string"){
if(func3(data311) < 1){
const err488 = {instancePath:instancePath+"/prompt/" + i44+"/handler",schemaPath:"#/properties/prompt/items/properties/handler/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.handler,data:data311};
if(vErrors === null){
vErrors = [err488];
}
else {
vErrors.push(err488);
}
errors++;
}
}
else {
const err489 = {instancePath:instancePath+"/prompt/" + i44+"/handler",schemaPath:"#/properties/prompt/items/properties/handler/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.handler.type,parentSchema:schema11.properties.prompt.items.properties.handler,data:data311};
if(vErrors === null){
vErrors = [err489];
}
else {
vErrors.push(err489);
}
errors++;
}
}
if(data288.source !== undefined){
let data312 = data288.source;
if(typeof data312 === "string"){
if(func3(data312) < 1){
const err490 = {instancePath:instancePath+"/prompt/" + i44+"/source",schemaPath:"#/properties/prompt/items/properties/source/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.source,data:data312};
if(vErrors === null){
vErrors = [err490];
}
else {
vErrors.push(err490);
}
errors++;
}
}
else {
const err491 = {instancePath:instancePath+"/prompt/" + i44+"/source",schemaPath:"#/properties/prompt/items/properties/source/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.source.type,parentSchema:schema11.properties.prompt.items.properties.source,data:data312};
if(vErrors === null){
vErrors = [err491];
}
else {
vErrors.push(err491);
}
errors++;
}
}
if(data288.allow !== undefined){
let data313 = data288.allow;
if(Array.isArray(data313)){
const len49 = data313.length;
for(let i49=0; i49<len49; i49++){
let data314 = data313[i49];
if(typeof data314 === "string"){
if(func3(data314) < 1){
const err492 = {instancePath:instancePath+"/prompt/" + i44+"/allow/" + i49,schemaPath:"#/properties/prompt/items/properties/allow/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.allow.items,data:data314};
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
const err493 = {instancePath:instancePath+"/prompt/" + i44+"/allow/" + i49,schemaPath:"#/properties/prompt/items/properties/allow/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.allow.items.type,parentSchema:schema11.properties.prompt.items.properties.allow.items,data:data314};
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
const err494 = {instancePath:instancePath+"/prompt/" + i44+"/allow",schemaPath:"#/properties/prompt/items/properties/allow/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.allow.type,parentSchema:schema11.properties.prompt.items.properties.allow,data:data313};
if(vErrors === null){
vErrors = [err494];
}
else {
vErrors.push(err494);
}
errors++;
}
}
if(data288.scopes !== undefined){
let data315 = data288.scopes;
if(Array.isArray(data315)){
const len50 = data315.length;
for(let i50=0; i50<len50; i50++){
let data316 = data315[i50];
if(typeof data316 === "string"){
if(func3(data316) < 1){
const err495 = {instancePath:instancePath+"/prompt/" + i44+"/scopes/" + i50,schemaPath:"#/properties/prompt/items/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.scopes.items,data:data316};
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
const err496 = {instancePath:instancePath+"/prompt/" + i44+"/scopes/" + i50,schemaPath:"#/properties/prompt/items/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.scopes.items.type,parentSchema:schema11.properties.prompt.items.properties.scopes.items,data:data316};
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
const err497 = {instancePath:instancePath+"/prompt/" + i44+"/scopes",schemaPath:"#/properties/prompt/items/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.scopes.type,parentSchema:schema11.properties.prompt.items.properties.scopes,data:data315};
if(vErrors === null){
vErrors = [err497];
}
else {
vErrors.push(err497);
}
errors++;
}
}
if(data288.roles !== undefined){
let data317 = data288.roles;
if(Array.isArray(data317)){
if(data317.length < 1){
const err498 = {instancePath:instancePath+"/prompt/" + i44+"/roles",schemaPath:"#/properties/prompt/items/properties/roles/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.prompt.items.properties.roles,data:data317};
if(vErrors === null){
vErrors = [err498];
}
else {
vErrors.push(err498);
}
errors++;
}
const len51 = data317.length;
for(let i51=0; i51<len51; i51++){
let data318 = data317[i51];
if(typeof data318 === "string"){
if(func3(data318) < 1){
const err499 = {instancePath:instancePath+"/prompt/" + i44+"/roles/" + i51,schemaPath:"#/properties/prompt/items/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.roles.items,data:data318};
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
const err500 = {instancePath:instancePath+"/prompt/" + i44+"/roles/" + i51,schemaPath:"#/properties/prompt/items/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.roles.items.type,parentSchema:schema11.properties.prompt.items.properties.roles.items,data:data318};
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
const err501 = {instancePath:instancePath+"/prompt/" + i44+"/roles",schemaPath:"#/properties/prompt/items/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.roles.type,parentSchema:schema11.properties.prompt.items.properties.roles,data:data317};
if(vErrors === null){
vErrors = [err501];
}
else {
vErrors.push(err501);
}
errors++;
}
}
if(data288.text !== undefined){
let data319 = data288.text;
if(typeof data319 !== "string"){
const err502 = {instancePath:instancePath+"/prompt/" + i44+"/text",schemaPath:"#/properties/prompt/items/properties/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.text.type,parentSchema:schema11.properties.prompt.items.properties.text,data:data319};
if(vErrors === null){
vErrors = [err502];
}
else {
vErrors.push(err502);
}
errors++;
}
}
if(data288.file !== undefined){
let data320 = data288.file;
if(typeof data320 === "string"){
if(func3(data320) < 1){
const err503 = {instancePath:instancePath+"/prompt/" + i44+"/file",schemaPath:"#/properties/prompt/items/properties/file/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.file,data:data320};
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
const err504 = {instancePath:instancePath+"/prompt/" + i44+"/file",schemaPath:"#/properties/prompt/items/properties/file/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.file.type,parentSchema:schema11.properties.prompt.items.properties.file,data:data320};
if(vErrors === null){
vErrors = [err504];
}
else {
vErrors.push(err504);
}
errors++;
}
}
if(data288.arguments !== undefined){
let data321 = data288.arguments;
if(data321 && typeof data321 == "object" && !Array.isArray(data321)){
for(const key46 in data321){
let data322 = data321[key46];
if(data322 && typeof data322 == "object" && !Array.isArray(data322)){
for(const key47 in data322){
if(!(((((key47 === "title") || (key47 === "description")) || (key47 === "required")) || (key47 === "values")) || (key47 === "complete"))){
const err505 = {instancePath:instancePath+"/prompt/" + i44+"/arguments/" + key46.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key47},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties,data:data322};
if(vErrors === null){
vErrors = [err505];
}
else {
vErrors.push(err505);
}
errors++;
}
}
if(data322.title !== undefined){
let data323 = data322.title;
if(typeof data323 !== "string"){
const err506 = {instancePath:instancePath+"/prompt/" + i44+"/arguments/" + key46.replace(/~/g, "~0").replace(/\//g, "~1")+"/title",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.title.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.title,data:data323};
if(vErrors === null){
vErrors = [err506];
}
else {
vErrors.push(err506);
}
errors++;
}
}
if(data322.description !== undefined){
let data324 = data322.description;
if(typeof data324 !== "string"){
const err507 = {instancePath:instancePath+"/prompt/" + i44+"/arguments/" + key46.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.description.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.description,data:data324};
if(vErrors === null){
vErrors = [err507];
}
else {
vErrors.push(err507);
}
errors++;
}
}
if(data322.required !== undefined){
let data325 = data322.required;
if(typeof data325 !== "boolean"){
const err508 = {instancePath:instancePath+"/prompt/" + i44+"/arguments/" + key46.replace(/~/g, "~0").replace(/\//g, "~1")+"/required",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/required/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.required.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.required,data:data325};
if(vErrors === null){
vErrors = [err508];
}
else {
vErrors.push(err508);
}
errors++;
}
}
if(data322.values !== undefined){
let data326 = data322.values;
if(Array.isArray(data326)){
const len52 = data326.length;
for(let i52=0; i52<len52; i52++){
let data327 = data326[i52];
if(typeof data327 === "string"){
if(func3(data327) < 1){
const err509 = {instancePath:instancePath+"/prompt/" + i44+"/arguments/" + key46.replace(/~/g, "~0").replace(/\//g, "~1")+"/values/" + i52,schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/values/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.values.items,data:data327};
if(vErrors === null){
vErrors = [err509];
}
else {
vErrors.push(err509);
}
errors++;
}
}
else {
const err510 = {instancePath:instancePath+"/prompt/" + i44+"/arguments/" + key46.replace(/~/g, "~0").replace(/\//g, "~1")+"/values/" + i52,schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/values/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.values.items.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.values.items,data:data327};
if(vErrors === null){
vErrors = [err510];
}
else {
vErrors.push(err510);
}
errors++;
}
}
}
else {
const err511 = {instancePath:instancePath+"/prompt/" + i44+"/arguments/" + key46.replace(/~/g, "~0").replace(/\//g, "~1")+"/values",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/values/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.values.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.values,data:data326};
if(vErrors === null){
vErrors = [err511];
}
else {
vErrors.push(err511);
}
errors++;
}
}
if(data322.complete !== undefined){
let data328 = data322.complete;
if(typeof data328 === "string"){
if(func3(data328) < 1){
const err512 = {instancePath:instancePath+"/prompt/" + i44+"/arguments/" + key46.replace(/~/g, "~0").replace(/\//g, "~1")+"/complete",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/complete/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.complete,data:data328};
if(vErrors === null){
vErrors = [err512];
}
else {
vErrors.push(err512);
}
errors++;
}
}
else {
const err513 = {instancePath:instancePath+"/prompt/" + i44+"/arguments/" + key46.replace(/~/g, "~0").replace(/\//g, "~1")+"/complete",schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/properties/complete/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.complete.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties.properties.complete,data:data328};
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
const err514 = {instancePath:instancePath+"/prompt/" + i44+"/arguments/" + key46.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/prompt/items/properties/arguments/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.arguments.additionalProperties.type,parentSchema:schema11.properties.prompt.items.properties.arguments.additionalProperties,data:data322};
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
const err515 = {instancePath:instancePath+"/prompt/" + i44+"/arguments",schemaPath:"#/properties/prompt/items/properties/arguments/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.arguments.type,parentSchema:schema11.properties.prompt.items.properties.arguments,data:data321};
if(vErrors === null){
vErrors = [err515];
}
else {
vErrors.push(err515);
}
errors++;
}
}
if(data288.example !== undefined){
let data329 = data288.example;
if(Array.isArray(data329)){
const len53 = data329.length;
for(let i53=0; i53<len53; i53++){
let data330 = data329[i53];
if(data330 && typeof data330 == "object" && !Array.isArray(data330)){
for(const key48 in data330){
if(!(((((key48 === "arguments") || (key48 === "contains")) || (key48 === "is_error")) || (key48 === "answers")) || (key48 === "caller"))){
const err516 = {instancePath:instancePath+"/prompt/" + i44+"/example/" + i53,schemaPath:"#/properties/prompt/items/properties/example/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key48},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.prompt.items.properties.example.items,data:data330};
if(vErrors === null){
vErrors = [err516];
}
else {
vErrors.push(err516);
}
errors++;
}
}
if(data330.arguments !== undefined){
let data331 = data330.arguments;
if(data331 && typeof data331 == "object" && !Array.isArray(data331)){
for(const key49 in data331){
let data332 = data331[key49];
if(typeof data332 !== "string"){
const err517 = {instancePath:instancePath+"/prompt/" + i44+"/example/" + i53+"/arguments/" + key49.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/prompt/items/properties/example/items/properties/arguments/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.example.items.properties.arguments.additionalProperties.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.arguments.additionalProperties,data:data332};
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
const err518 = {instancePath:instancePath+"/prompt/" + i44+"/example/" + i53+"/arguments",schemaPath:"#/properties/prompt/items/properties/example/items/properties/arguments/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.example.items.properties.arguments.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.arguments,data:data331};
if(vErrors === null){
vErrors = [err518];
}
else {
vErrors.push(err518);
}
errors++;
}
}
if(data330.contains !== undefined){
let data333 = data330.contains;
if((typeof data333 !== "string") && (!(Array.isArray(data333)))){
const err519 = {instancePath:instancePath+"/prompt/" + i44+"/example/" + i53+"/contains",schemaPath:"#/properties/prompt/items/properties/example/items/properties/contains/type",keyword:"type",params:{type: schema11.properties.prompt.items.properties.example.items.properties.contains.type},message:"must be string,array",schema:schema11.properties.prompt.items.properties.example.items.properties.contains.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.contains,data:data333};
if(vErrors === null){
vErrors = [err519];
}
else {
vErrors.push(err519);
}
errors++;
}
if(Array.isArray(data333)){
const len54 = data333.length;
for(let i54=0; i54<len54; i54++){
let data334 = data333[i54];
if(typeof data334 !== "string"){
const err520 = {instancePath:instancePath+"/prompt/" + i44+"/example/" + i53+"/contains/" + i54,schemaPath:"#/properties/prompt/items/properties/example/items/properties/contains/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.example.items.properties.contains.items.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.contains.items,data:data334};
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
if(data330.is_error !== undefined){
let data335 = data330.is_error;
if(typeof data335 !== "boolean"){
const err521 = {instancePath:instancePath+"/prompt/" + i44+"/example/" + i53+"/is_error",schemaPath:"#/properties/prompt/items/properties/example/items/properties/is_error/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.prompt.items.properties.example.items.properties.is_error.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.is_error,data:data335};
if(vErrors === null){
vErrors = [err521];
}
else {
vErrors.push(err521);
}
errors++;
}
}
if(data330.answers !== undefined){
let data336 = data330.answers;
if(Array.isArray(data336)){
const len55 = data336.length;
for(let i55=0; i55<len55; i55++){
let data337 = data336[i55];
const _errs737 = errors;
let valid176 = false;
const _errs738 = errors;
if(typeof data337 !== "string"){
const err522 = {instancePath:instancePath+"/prompt/" + i44+"/example/" + i53+"/answers/" + i55,schemaPath:"#/properties/prompt/items/properties/example/items/properties/answers/items/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.example.items.properties.answers.items.anyOf[0].type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.answers.items.anyOf[0],data:data337};
if(vErrors === null){
vErrors = [err522];
}
else {
vErrors.push(err522);
}
errors++;
}
var _valid8 = _errs738 === errors;
valid176 = valid176 || _valid8;
if(!valid176){
const _errs740 = errors;
if(!(data337 && typeof data337 == "object" && !Array.isArray(data337))){
const err523 = {instancePath:instancePath+"/prompt/" + i44+"/example/" + i53+"/answers/" + i55,schemaPath:"#/properties/prompt/items/properties/example/items/properties/answers/items/anyOf/1/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.example.items.properties.answers.items.anyOf[1].type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.answers.items.anyOf[1],data:data337};
if(vErrors === null){
vErrors = [err523];
}
else {
vErrors.push(err523);
}
errors++;
}
var _valid8 = _errs740 === errors;
valid176 = valid176 || _valid8;
if(!valid176){
const _errs742 = errors;
if(false !== data337){
const err524 = {instancePath:instancePath+"/prompt/" + i44+"/example/" + i53+"/answers/" + i55,schemaPath:"#/properties/prompt/items/properties/example/items/properties/answers/items/anyOf/2/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.answers.items.anyOf[2],data:data337};
if(vErrors === null){
vErrors = [err524];
}
else {
vErrors.push(err524);
}
errors++;
}
var _valid8 = _errs742 === errors;
valid176 = valid176 || _valid8;
}
}
if(!valid176){
const err525 = {instancePath:instancePath+"/prompt/" + i44+"/example/" + i53+"/answers/" + i55,schemaPath:"#/properties/prompt/items/properties/example/items/properties/answers/items/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.prompt.items.properties.example.items.properties.answers.items.anyOf,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.answers.items,data:data337};
if(vErrors === null){
vErrors = [err525];
}
else {
vErrors.push(err525);
}
errors++;
}
else {
errors = _errs737;
if(vErrors !== null){
if(_errs737){
vErrors.length = _errs737;
}
else {
vErrors = null;
}
}
}
}
}
else {
const err526 = {instancePath:instancePath+"/prompt/" + i44+"/example/" + i53+"/answers",schemaPath:"#/properties/prompt/items/properties/example/items/properties/answers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.example.items.properties.answers.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.answers,data:data336};
if(vErrors === null){
vErrors = [err526];
}
else {
vErrors.push(err526);
}
errors++;
}
}
if(data330.caller !== undefined){
let data338 = data330.caller;
if(data338 && typeof data338 == "object" && !Array.isArray(data338)){
if(data338.id === undefined){
const err527 = {instancePath:instancePath+"/prompt/" + i44+"/example/" + i53+"/caller",schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema11.properties.prompt.items.properties.example.items.properties.caller.required,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller,data:data338};
if(vErrors === null){
vErrors = [err527];
}
else {
vErrors.push(err527);
}
errors++;
}
for(const key50 in data338){
if(!((((key50 === "id") || (key50 === "roles")) || (key50 === "scopes")) || (key50 === "claims"))){
const err528 = {instancePath:instancePath+"/prompt/" + i44+"/example/" + i53+"/caller",schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key50},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller,data:data338};
if(vErrors === null){
vErrors = [err528];
}
else {
vErrors.push(err528);
}
errors++;
}
}
if(data338.id !== undefined){
let data339 = data338.id;
if(typeof data339 === "string"){
if(func3(data339) < 1){
const err529 = {instancePath:instancePath+"/prompt/" + i44+"/example/" + i53+"/caller/id",schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/properties/id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.id,data:data339};
if(vErrors === null){
vErrors = [err529];
}
else {
vErrors.push(err529);
}
errors++;
}
}
else {
const err530 = {instancePath:instancePath+"/prompt/" + i44+"/example/" + i53+"/caller/id",schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.id.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.id,data:data339};
if(vErrors === null){
vErrors = [err530];
}
else {
vErrors.push(err530);
}
errors++;
}
}
if(data338.roles !== undefined){
let data340 = data338.roles;
if(Array.isArray(data340)){
const len56 = data340.length;
for(let i56=0; i56<len56; i56++){
let data341 = data340[i56];
if(typeof data341 === "string"){
if(func3(data341) < 1){
const err531 = {instancePath:instancePath+"/prompt/" + i44+"/example/" + i53+"/caller/roles/" + i56,schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.roles.items,data:data341};
if(vErrors === null){
vErrors = [err531];
}
else {
vErrors.push(err531);
}
errors++;
}
}
else {
const err532 = {instancePath:instancePath+"/prompt/" + i44+"/example/" + i53+"/caller/roles/" + i56,schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.roles.items.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.roles.items,data:data341};
if(vErrors === null){
vErrors = [err532];
}
else {
vErrors.push(err532);
}
errors++;
}
}
}
else {
const err533 = {instancePath:instancePath+"/prompt/" + i44+"/example/" + i53+"/caller/roles",schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.roles.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.roles,data:data340};
if(vErrors === null){
vErrors = [err533];
}
else {
vErrors.push(err533);
}
errors++;
}
}
if(data338.scopes !== undefined){
let data342 = data338.scopes;
if(Array.isArray(data342)){
const len57 = data342.length;
for(let i57=0; i57<len57; i57++){
let data343 = data342[i57];
if(typeof data343 === "string"){
if(func3(data343) < 1){
const err534 = {instancePath:instancePath+"/prompt/" + i44+"/example/" + i53+"/caller/scopes/" + i57,schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.scopes.items,data:data343};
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
const err535 = {instancePath:instancePath+"/prompt/" + i44+"/example/" + i53+"/caller/scopes/" + i57,schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.scopes.items.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.scopes.items,data:data343};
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
const err536 = {instancePath:instancePath+"/prompt/" + i44+"/example/" + i53+"/caller/scopes",schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.scopes.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.scopes,data:data342};
if(vErrors === null){
vErrors = [err536];
}
else {
vErrors.push(err536);
}
errors++;
}
}
if(data338.claims !== undefined){
let data344 = data338.claims;
if(!(data344 && typeof data344 == "object" && !Array.isArray(data344))){
const err537 = {instancePath:instancePath+"/prompt/" + i44+"/example/" + i53+"/caller/claims",schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/properties/claims/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.claims.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller.properties.claims,data:data344};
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
const err538 = {instancePath:instancePath+"/prompt/" + i44+"/example/" + i53+"/caller",schemaPath:"#/properties/prompt/items/properties/example/items/properties/caller/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.example.items.properties.caller.type,parentSchema:schema11.properties.prompt.items.properties.example.items.properties.caller,data:data338};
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
const err539 = {instancePath:instancePath+"/prompt/" + i44+"/example/" + i53,schemaPath:"#/properties/prompt/items/properties/example/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.properties.example.items.type,parentSchema:schema11.properties.prompt.items.properties.example.items,data:data330};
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
const err540 = {instancePath:instancePath+"/prompt/" + i44+"/example",schemaPath:"#/properties/prompt/items/properties/example/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.items.properties.example.type,parentSchema:schema11.properties.prompt.items.properties.example,data:data329};
if(vErrors === null){
vErrors = [err540];
}
else {
vErrors.push(err540);
}
errors++;
}
}
if(data288.remote_name !== undefined){
let data345 = data288.remote_name;
if(typeof data345 === "string"){
if(func3(data345) < 1){
const err541 = {instancePath:instancePath+"/prompt/" + i44+"/remote_name",schemaPath:"#/properties/prompt/items/properties/remote_name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.prompt.items.properties.remote_name,data:data345};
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
const err542 = {instancePath:instancePath+"/prompt/" + i44+"/remote_name",schemaPath:"#/properties/prompt/items/properties/remote_name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt.items.properties.remote_name.type,parentSchema:schema11.properties.prompt.items.properties.remote_name,data:data345};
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
const err543 = {instancePath:instancePath+"/prompt/" + i44,schemaPath:"#/properties/prompt/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.prompt.items.type,parentSchema:schema11.properties.prompt.items,data:data288};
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
const err544 = {instancePath:instancePath+"/prompt",schemaPath:"#/properties/prompt/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.prompt.type,parentSchema:schema11.properties.prompt,data:data287};
if(vErrors === null){
vErrors = [err544];
}
else {
vErrors.push(err544);
}
errors++;
}
}
if(data.resource !== undefined){
let data346 = data.resource;
if(Array.isArray(data346)){
const len58 = data346.length;
for(let i58=0; i58<len58; i58++){
let data347 = data346[i58];
if(data347 && typeof data347 == "object" && !Array.isArray(data347)){
if(data347.name === undefined){
const err545 = {instancePath:instancePath+"/resource/" + i58,schemaPath:"#/properties/resource/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'",schema:schema11.properties.resource.items.required,parentSchema:schema11.properties.resource.items,data:data347};
if(vErrors === null){
vErrors = [err545];
}
else {
vErrors.push(err545);
}
errors++;
}
if(data347.uri === undefined){
const err546 = {instancePath:instancePath+"/resource/" + i58,schemaPath:"#/properties/resource/items/required",keyword:"required",params:{missingProperty: "uri"},message:"must have required property '"+"uri"+"'",schema:schema11.properties.resource.items.required,parentSchema:schema11.properties.resource.items,data:data347};
if(vErrors === null){
vErrors = [err546];
}
else {
vErrors.push(err546);
}
errors++;
}
if(data347.name !== undefined){
let data348 = data347.name;
if(typeof data348 === "string"){
if(func3(data348) < 1){
const err547 = {instancePath:instancePath+"/resource/" + i58+"/name",schemaPath:"#/properties/resource/items/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.name,data:data348};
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
const err548 = {instancePath:instancePath+"/resource/" + i58+"/name",schemaPath:"#/properties/resource/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.name.type,parentSchema:schema11.properties.resource.items.properties.name,data:data348};
if(vErrors === null){
vErrors = [err548];
}
else {
vErrors.push(err548);
}
errors++;
}
}
if(data347.title !== undefined){
let data349 = data347.title;
if(typeof data349 !== "string"){
const err549 = {instancePath:instancePath+"/resource/" + i58+"/title",schemaPath:"#/properties/resource/items/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.title.type,parentSchema:schema11.properties.resource.items.properties.title,data:data349};
if(vErrors === null){
vErrors = [err549];
}
else {
vErrors.push(err549);
}
errors++;
}
}
if(data347.description !== undefined){
let data350 = data347.description;
if(typeof data350 !== "string"){
const err550 = {instancePath:instancePath+"/resource/" + i58+"/description",schemaPath:"#/properties/resource/items/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.description.type,parentSchema:schema11.properties.resource.items.properties.description,data:data350};
if(vErrors === null){
vErrors = [err550];
}
else {
vErrors.push(err550);
}
errors++;
}
}
if(data347.category !== undefined){
let data351 = data347.category;
if(typeof data351 === "string"){
if(func3(data351) < 1){
const err551 = {instancePath:instancePath+"/resource/" + i58+"/category",schemaPath:"#/properties/resource/items/properties/category/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.category,data:data351};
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
const err552 = {instancePath:instancePath+"/resource/" + i58+"/category",schemaPath:"#/properties/resource/items/properties/category/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.category.type,parentSchema:schema11.properties.resource.items.properties.category,data:data351};
if(vErrors === null){
vErrors = [err552];
}
else {
vErrors.push(err552);
}
errors++;
}
}
if(data347.icons !== undefined){
let data352 = data347.icons;
if(Array.isArray(data352)){
const len59 = data352.length;
for(let i59=0; i59<len59; i59++){
let data353 = data352[i59];
if(data353 && typeof data353 == "object" && !Array.isArray(data353)){
if(data353.src === undefined){
const err553 = {instancePath:instancePath+"/resource/" + i58+"/icons/" + i59,schemaPath:"#/properties/resource/items/properties/icons/items/required",keyword:"required",params:{missingProperty: "src"},message:"must have required property '"+"src"+"'",schema:schema11.properties.resource.items.properties.icons.items.required,parentSchema:schema11.properties.resource.items.properties.icons.items,data:data353};
if(vErrors === null){
vErrors = [err553];
}
else {
vErrors.push(err553);
}
errors++;
}
if(data353.src !== undefined){
let data354 = data353.src;
if(typeof data354 !== "string"){
const err554 = {instancePath:instancePath+"/resource/" + i58+"/icons/" + i59+"/src",schemaPath:"#/properties/resource/items/properties/icons/items/properties/src/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.icons.items.properties.src.type,parentSchema:schema11.properties.resource.items.properties.icons.items.properties.src,data:data354};
if(vErrors === null){
vErrors = [err554];
}
else {
vErrors.push(err554);
}
errors++;
}
}
}
else {
const err555 = {instancePath:instancePath+"/resource/" + i58+"/icons/" + i59,schemaPath:"#/properties/resource/items/properties/icons/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.icons.items.type,parentSchema:schema11.properties.resource.items.properties.icons.items,data:data353};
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
const err556 = {instancePath:instancePath+"/resource/" + i58+"/icons",schemaPath:"#/properties/resource/items/properties/icons/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.icons.type,parentSchema:schema11.properties.resource.items.properties.icons,data:data352};
if(vErrors === null){
vErrors = [err556];
}
else {
vErrors.push(err556);
}
errors++;
}
}
if(data347.meta !== undefined){
let data355 = data347.meta;
if((!(data355 && typeof data355 == "object" && !Array.isArray(data355))) && (typeof data355 !== "string")){
const err557 = {instancePath:instancePath+"/resource/" + i58+"/meta",schemaPath:"#/properties/resource/items/properties/meta/type",keyword:"type",params:{type: schema11.properties.resource.items.properties.meta.type},message:"must be object,string",schema:schema11.properties.resource.items.properties.meta.type,parentSchema:schema11.properties.resource.items.properties.meta,data:data355};
if(vErrors === null){
vErrors = [err557];
}
else {
vErrors.push(err557);
}
errors++;
}
}
if(data347.extra !== undefined){
let data356 = data347.extra;
if((!(data356 && typeof data356 == "object" && !Array.isArray(data356))) && (typeof data356 !== "string")){
const err558 = {instancePath:instancePath+"/resource/" + i58+"/extra",schemaPath:"#/properties/resource/items/properties/extra/type",keyword:"type",params:{type: schema11.properties.resource.items.properties.extra.type},message:"must be object,string",schema:schema11.properties.resource.items.properties.extra.type,parentSchema:schema11.properties.resource.items.properties.extra,data:data356};
if(vErrors === null){
vErrors = [err558];
}
else {
vErrors.push(err558);
}
errors++;
}
}
if(data347.presets !== undefined){
let data357 = data347.presets;
if(Array.isArray(data357)){
const len60 = data357.length;
for(let i60=0; i60<len60; i60++){
let data358 = data357[i60];
if(typeof data358 === "string"){
if(func3(data358) < 1){
const err559 = {instancePath:instancePath+"/resource/" + i58+"/presets/" + i60,schemaPath:"#/properties/resource/items/properties/presets/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.presets.items,data:data358};
if(vErrors === null){
vErrors = [err559];
}
else {
vErrors.push(err559);
}
errors++;
}
}
else {
const err560 = {instancePath:instancePath+"/resource/" + i58+"/presets/" + i60,schemaPath:"#/properties/resource/items/properties/presets/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.presets.items.type,parentSchema:schema11.properties.resource.items.properties.presets.items,data:data358};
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
const err561 = {instancePath:instancePath+"/resource/" + i58+"/presets",schemaPath:"#/properties/resource/items/properties/presets/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.presets.type,parentSchema:schema11.properties.resource.items.properties.presets,data:data357};
if(vErrors === null){
vErrors = [err561];
}
else {
vErrors.push(err561);
}
errors++;
}
}
if(data347.profiles !== undefined){
let data359 = data347.profiles;
if(Array.isArray(data359)){
const len61 = data359.length;
for(let i61=0; i61<len61; i61++){
let data360 = data359[i61];
if(typeof data360 === "string"){
if(func3(data360) < 1){
const err562 = {instancePath:instancePath+"/resource/" + i58+"/profiles/" + i61,schemaPath:"#/properties/resource/items/properties/profiles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.profiles.items,data:data360};
if(vErrors === null){
vErrors = [err562];
}
else {
vErrors.push(err562);
}
errors++;
}
}
else {
const err563 = {instancePath:instancePath+"/resource/" + i58+"/profiles/" + i61,schemaPath:"#/properties/resource/items/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.profiles.items.type,parentSchema:schema11.properties.resource.items.properties.profiles.items,data:data360};
if(vErrors === null){
vErrors = [err563];
}
else {
vErrors.push(err563);
}
errors++;
}
}
}
else {
const err564 = {instancePath:instancePath+"/resource/" + i58+"/profiles",schemaPath:"#/properties/resource/items/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.profiles.type,parentSchema:schema11.properties.resource.items.properties.profiles,data:data359};
if(vErrors === null){
vErrors = [err564];
}
else {
vErrors.push(err564);
}
errors++;
}
}
if(data347.feature_gate !== undefined){
let data361 = data347.feature_gate;
if(typeof data361 === "string"){
if(func3(data361) < 1){
const err565 = {instancePath:instancePath+"/resource/" + i58+"/feature_gate",schemaPath:"#/properties/resource/items/properties/feature_gate/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.feature_gate,data:data361};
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
const err566 = {instancePath:instancePath+"/resource/" + i58+"/feature_gate",schemaPath:"#/properties/resource/items/properties/feature_gate/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.feature_gate.type,parentSchema:schema11.properties.resource.items.properties.feature_gate,data:data361};
if(vErrors === null){
vErrors = [err566];
}
else {
vErrors.push(err566);
}
errors++;
}
}
if(data347.deprecated !== undefined){
let data362 = data347.deprecated;
if((!(data362 && typeof data362 == "object" && !Array.isArray(data362))) && (typeof data362 !== "string")){
const err567 = {instancePath:instancePath+"/resource/" + i58+"/deprecated",schemaPath:"#/properties/resource/items/properties/deprecated/type",keyword:"type",params:{type: schema11.properties.resource.items.properties.deprecated.type},message:"must be object,string",schema:schema11.properties.resource.items.properties.deprecated.type,parentSchema:schema11.properties.resource.items.properties.deprecated,data:data362};
if(vErrors === null){
vErrors = [err567];
}
else {
vErrors.push(err567);
}
errors++;
}
if(data362 && typeof data362 == "object" && !Array.isArray(data362)){
for(const key51 in data362){
if(!((((key51 === "message") || (key51 === "since")) || (key51 === "use")) || (key51 === "remove_in"))){
const err568 = {instancePath:instancePath+"/resource/" + i58+"/deprecated",schemaPath:"#/properties/resource/items/properties/deprecated/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key51},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.resource.items.properties.deprecated,data:data362};
if(vErrors === null){
vErrors = [err568];
}
else {
vErrors.push(err568);
}
errors++;
}
}
if(data362.message !== undefined){
let data363 = data362.message;
if(typeof data363 !== "string"){
const err569 = {instancePath:instancePath+"/resource/" + i58+"/deprecated/message",schemaPath:"#/properties/resource/items/properties/deprecated/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.deprecated.properties.message.type,parentSchema:schema11.properties.resource.items.properties.deprecated.properties.message,data:data363};
if(vErrors === null){
vErrors = [err569];
}
else {
vErrors.push(err569);
}
errors++;
}
}
if(data362.since !== undefined){
let data364 = data362.since;
if(typeof data364 !== "string"){
const err570 = {instancePath:instancePath+"/resource/" + i58+"/deprecated/since",schemaPath:"#/properties/resource/items/properties/deprecated/properties/since/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.deprecated.properties.since.type,parentSchema:schema11.properties.resource.items.properties.deprecated.properties.since,data:data364};
if(vErrors === null){
vErrors = [err570];
}
else {
vErrors.push(err570);
}
errors++;
}
}
if(data362.use !== undefined){
let data365 = data362.use;
if(typeof data365 !== "string"){
const err571 = {instancePath:instancePath+"/resource/" + i58+"/deprecated/use",schemaPath:"#/properties/resource/items/properties/deprecated/properties/use/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.deprecated.properties.use.type,parentSchema:schema11.properties.resource.items.properties.deprecated.properties.use,data:data365};
if(vErrors === null){
vErrors = [err571];
}
else {
vErrors.push(err571);
}
errors++;
}
}
if(data362.remove_in !== undefined){
let data366 = data362.remove_in;
if(typeof data366 !== "string"){
const err572 = {instancePath:instancePath+"/resource/" + i58+"/deprecated/remove_in",schemaPath:"#/properties/resource/items/properties/deprecated/properties/remove_in/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.deprecated.properties.remove_in.type,parentSchema:schema11.properties.resource.items.properties.deprecated.properties.remove_in,data:data366};
if(vErrors === null){
vErrors = [err572];
}
else {
vErrors.push(err572);
}
errors++;
}
}
}
}
if(data347.timeout_ms !== undefined){
let data367 = data347.timeout_ms;
if(!((typeof data367 == "number") && (!(data367 % 1) && !isNaN(data367)))){
const err573 = {instancePath:instancePath+"/resource/" + i58+"/timeout_ms",schemaPath:"#/properties/resource/items/properties/timeout_ms/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.resource.items.properties.timeout_ms.type,parentSchema:schema11.properties.resource.items.properties.timeout_ms,data:data367};
if(vErrors === null){
vErrors = [err573];
}
else {
vErrors.push(err573);
}
errors++;
}
if(typeof data367 == "number"){
if(data367 > 2147483647 || isNaN(data367)){
const err574 = {instancePath:instancePath+"/resource/" + i58+"/timeout_ms",schemaPath:"#/properties/resource/items/properties/timeout_ms/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.resource.items.properties.timeout_ms,data:data367};
if(vErrors === null){
vErrors = [err574];
}
else {
vErrors.push(err574);
}
errors++;
}
if(data367 < 1 || isNaN(data367)){
const err575 = {instancePath:instancePath+"/resource/" + i58+"/timeout_ms",schemaPath:"#/properties/resource/items/properties/timeout_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.resource.items.properties.timeout_ms,data:data367};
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
if(data347.interactions !== undefined){
let data368 = data347.interactions;
if(Array.isArray(data368)){
const len62 = data368.length;
for(let i62=0; i62<len62; i62++){
let data369 = data368[i62];
if(!((((data369 === "text") || (data369 === "form")) || (data369 === "sampling")) || (data369 === "roots"))){
const err576 = {instancePath:instancePath+"/resource/" + i58+"/interactions/" + i62,schemaPath:"#/properties/resource/items/properties/interactions/items/enum",keyword:"enum",params:{allowedValues: schema11.properties.resource.items.properties.interactions.items.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.resource.items.properties.interactions.items.enum,parentSchema:schema11.properties.resource.items.properties.interactions.items,data:data369};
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
const err577 = {instancePath:instancePath+"/resource/" + i58+"/interactions",schemaPath:"#/properties/resource/items/properties/interactions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.interactions.type,parentSchema:schema11.properties.resource.items.properties.interactions,data:data368};
if(vErrors === null){
vErrors = [err577];
}
else {
vErrors.push(err577);
}
errors++;
}
}
if(data347.handler !== undefined){
let data370 = data347.handler;
if(typeof data370 === "string"){
if(func3(data370) < 1){
const err578 = {instancePath:instancePath+"/resource/" + i58+"/handler",schemaPath:"#/properties/resource/items/properties/handler/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.handler,data:data370};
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
const err579 = {instancePath:instancePath+"/resource/" + i58+"/handler",schemaPath:"#/properties/resource/items/properties/handler/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.handler.type,parentSchema:schema11.properties.resource.items.properties.handler,data:data370};
if(vErrors === null){
vErrors = [err579];
}
else {
vErrors.push(err579);
}
errors++;
}
}
if(data347.source !== undefined){
let data371 = data347.source;
if(typeof data371 === "string"){
if(func3(data371) < 1){
const err580 = {instancePath:instancePath+"/resource/" + i58+"/source",schemaPath:"#/properties/resource/items/properties/source/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.source,data:data371};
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
const err581 = {instancePath:instancePath+"/resource/" + i58+"/source",schemaPath:"#/properties/resource/items/properties/source/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.source.type,parentSchema:schema11.properties.resource.items.properties.source,data:data371};
if(vErrors === null){
vErrors = [err581];
}
else {
vErrors.push(err581);
}
errors++;
}
}
if(data347.allow !== undefined){
let data372 = data347.allow;
if(Array.isArray(data372)){
const len63 = data372.length;
for(let i63=0; i63<len63; i63++){
let data373 = data372[i63];
if(typeof data373 === "string"){
if(func3(data373) < 1){
const err582 = {instancePath:instancePath+"/resource/" + i58+"/allow/" + i63,schemaPath:"#/properties/resource/items/properties/allow/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.allow.items,data:data373};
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
const err583 = {instancePath:instancePath+"/resource/" + i58+"/allow/" + i63,schemaPath:"#/properties/resource/items/properties/allow/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.allow.items.type,parentSchema:schema11.properties.resource.items.properties.allow.items,data:data373};
if(vErrors === null){
vErrors = [err583];
}
else {
vErrors.push(err583);
}
errors++;
}
}
}
else {
const err584 = {instancePath:instancePath+"/resource/" + i58+"/allow",schemaPath:"#/properties/resource/items/properties/allow/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.allow.type,parentSchema:schema11.properties.resource.items.properties.allow,data:data372};
if(vErrors === null){
vErrors = [err584];
}
else {
vErrors.push(err584);
}
errors++;
}
}
if(data347.scopes !== undefined){
let data374 = data347.scopes;
if(Array.isArray(data374)){
const len64 = data374.length;
for(let i64=0; i64<len64; i64++){
let data375 = data374[i64];
if(typeof data375 === "string"){
if(func3(data375) < 1){
const err585 = {instancePath:instancePath+"/resource/" + i58+"/scopes/" + i64,schemaPath:"#/properties/resource/items/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.scopes.items,data:data375};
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
const err586 = {instancePath:instancePath+"/resource/" + i58+"/scopes/" + i64,schemaPath:"#/properties/resource/items/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.scopes.items.type,parentSchema:schema11.properties.resource.items.properties.scopes.items,data:data375};
if(vErrors === null){
vErrors = [err586];
}
else {
vErrors.push(err586);
}
errors++;
}
}
}
else {
const err587 = {instancePath:instancePath+"/resource/" + i58+"/scopes",schemaPath:"#/properties/resource/items/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.scopes.type,parentSchema:schema11.properties.resource.items.properties.scopes,data:data374};
if(vErrors === null){
vErrors = [err587];
}
else {
vErrors.push(err587);
}
errors++;
}
}
if(data347.roles !== undefined){
let data376 = data347.roles;
if(Array.isArray(data376)){
if(data376.length < 1){
const err588 = {instancePath:instancePath+"/resource/" + i58+"/roles",schemaPath:"#/properties/resource/items/properties/roles/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.resource.items.properties.roles,data:data376};
if(vErrors === null){
vErrors = [err588];
}
else {
vErrors.push(err588);
}
errors++;
}
const len65 = data376.length;
for(let i65=0; i65<len65; i65++){
let data377 = data376[i65];
if(typeof data377 === "string"){
if(func3(data377) < 1){
const err589 = {instancePath:instancePath+"/resource/" + i58+"/roles/" + i65,schemaPath:"#/properties/resource/items/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.roles.items,data:data377};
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
const err590 = {instancePath:instancePath+"/resource/" + i58+"/roles/" + i65,schemaPath:"#/properties/resource/items/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.roles.items.type,parentSchema:schema11.properties.resource.items.properties.roles.items,data:data377};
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
const err591 = {instancePath:instancePath+"/resource/" + i58+"/roles",schemaPath:"#/properties/resource/items/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.roles.type,parentSchema:schema11.properties.resource.items.properties.roles,data:data376};
if(vErrors === null){
vErrors = [err591];
}
else {
vErrors.push(err591);
}
errors++;
}
}
if(data347.text !== undefined){
let data378 = data347.text;
if(typeof data378 !== "string"){
const err592 = {instancePath:instancePath+"/resource/" + i58+"/text",schemaPath:"#/properties/resource/items/properties/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.text.type,parentSchema:schema11.properties.resource.items.properties.text,data:data378};
if(vErrors === null){
vErrors = [err592];
}
else {
vErrors.push(err592);
}
errors++;
}
}
if(data347.file !== undefined){
let data379 = data347.file;
if(typeof data379 === "string"){
if(func3(data379) < 1){
const err593 = {instancePath:instancePath+"/resource/" + i58+"/file",schemaPath:"#/properties/resource/items/properties/file/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.file,data:data379};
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
const err594 = {instancePath:instancePath+"/resource/" + i58+"/file",schemaPath:"#/properties/resource/items/properties/file/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.file.type,parentSchema:schema11.properties.resource.items.properties.file,data:data379};
if(vErrors === null){
vErrors = [err594];
}
else {
vErrors.push(err594);
}
errors++;
}
}
if(data347.arguments !== undefined){
let data380 = data347.arguments;
if(data380 && typeof data380 == "object" && !Array.isArray(data380)){
for(const key52 in data380){
let data381 = data380[key52];
if(data381 && typeof data381 == "object" && !Array.isArray(data381)){
for(const key53 in data381){
if(!(((((key53 === "title") || (key53 === "description")) || (key53 === "required")) || (key53 === "values")) || (key53 === "complete"))){
const err595 = {instancePath:instancePath+"/resource/" + i58+"/arguments/" + key52.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key53},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties,data:data381};
if(vErrors === null){
vErrors = [err595];
}
else {
vErrors.push(err595);
}
errors++;
}
}
if(data381.title !== undefined){
let data382 = data381.title;
if(typeof data382 !== "string"){
const err596 = {instancePath:instancePath+"/resource/" + i58+"/arguments/" + key52.replace(/~/g, "~0").replace(/\//g, "~1")+"/title",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.title.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.title,data:data382};
if(vErrors === null){
vErrors = [err596];
}
else {
vErrors.push(err596);
}
errors++;
}
}
if(data381.description !== undefined){
let data383 = data381.description;
if(typeof data383 !== "string"){
const err597 = {instancePath:instancePath+"/resource/" + i58+"/arguments/" + key52.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.description.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.description,data:data383};
if(vErrors === null){
vErrors = [err597];
}
else {
vErrors.push(err597);
}
errors++;
}
}
if(data381.required !== undefined){
let data384 = data381.required;
if(typeof data384 !== "boolean"){
const err598 = {instancePath:instancePath+"/resource/" + i58+"/arguments/" + key52.replace(/~/g, "~0").replace(/\//g, "~1")+"/required",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/required/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.required.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.required,data:data384};
if(vErrors === null){
vErrors = [err598];
}
else {
vErrors.push(err598);
}
errors++;
}
}
if(data381.values !== undefined){
let data385 = data381.values;
if(Array.isArray(data385)){
const len66 = data385.length;
for(let i66=0; i66<len66; i66++){
let data386 = data385[i66];
if(typeof data386 === "string"){
if(func3(data386) < 1){
const err599 = {instancePath:instancePath+"/resource/" + i58+"/arguments/" + key52.replace(/~/g, "~0").replace(/\//g, "~1")+"/values/" + i66,schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/values/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.values.items,data:data386};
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
const err600 = {instancePath:instancePath+"/resource/" + i58+"/arguments/" + key52.replace(/~/g, "~0").replace(/\//g, "~1")+"/values/" + i66,schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/values/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.values.items.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.values.items,data:data386};
if(vErrors === null){
vErrors = [err600];
}
else {
vErrors.push(err600);
}
errors++;
}
}
}
else {
const err601 = {instancePath:instancePath+"/resource/" + i58+"/arguments/" + key52.replace(/~/g, "~0").replace(/\//g, "~1")+"/values",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/values/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.values.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.values,data:data385};
if(vErrors === null){
vErrors = [err601];
}
else {
vErrors.push(err601);
}
errors++;
}
}
if(data381.complete !== undefined){
let data387 = data381.complete;
if(typeof data387 === "string"){
if(func3(data387) < 1){
const err602 = {instancePath:instancePath+"/resource/" + i58+"/arguments/" + key52.replace(/~/g, "~0").replace(/\//g, "~1")+"/complete",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/complete/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.complete,data:data387};
if(vErrors === null){
vErrors = [err602];
}
else {
vErrors.push(err602);
}
errors++;
}
}
else {
const err603 = {instancePath:instancePath+"/resource/" + i58+"/arguments/" + key52.replace(/~/g, "~0").replace(/\//g, "~1")+"/complete",schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/properties/complete/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.complete.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties.properties.complete,data:data387};
if(vErrors === null){
vErrors = [err603];
}
else {
vErrors.push(err603);
}
errors++;
}
}
}
else {
const err604 = {instancePath:instancePath+"/resource/" + i58+"/arguments/" + key52.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/resource/items/properties/arguments/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.arguments.additionalProperties.type,parentSchema:schema11.properties.resource.items.properties.arguments.additionalProperties,data:data381};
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
const err605 = {instancePath:instancePath+"/resource/" + i58+"/arguments",schemaPath:"#/properties/resource/items/properties/arguments/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.arguments.type,parentSchema:schema11.properties.resource.items.properties.arguments,data:data380};
if(vErrors === null){
vErrors = [err605];
}
else {
vErrors.push(err605);
}
errors++;
}
}
if(data347.example !== undefined){
let data388 = data347.example;
if(Array.isArray(data388)){
const len67 = data388.length;
for(let i67=0; i67<len67; i67++){
let data389 = data388[i67];
if(data389 && typeof data389 == "object" && !Array.isArray(data389)){
for(const key54 in data389){
if(!((((((key54 === "arguments") || (key54 === "uri")) || (key54 === "contains")) || (key54 === "is_error")) || (key54 === "answers")) || (key54 === "caller"))){
const err606 = {instancePath:instancePath+"/resource/" + i58+"/example/" + i67,schemaPath:"#/properties/resource/items/properties/example/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key54},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.resource.items.properties.example.items,data:data389};
if(vErrors === null){
vErrors = [err606];
}
else {
vErrors.push(err606);
}
errors++;
}
}
if(data389.arguments !== undefined){
let data390 = data389.arguments;
if(data390 && typeof data390 == "object" && !Array.isArray(data390)){
for(const key55 in data390){
let data391 = data390[key55];
if(typeof data391 !== "string"){
const err607 = {instancePath:instancePath+"/resource/" + i58+"/example/" + i67+"/arguments/" + key55.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/resource/items/properties/example/items/properties/arguments/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.example.items.properties.arguments.additionalProperties.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.arguments.additionalProperties,data:data391};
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
const err608 = {instancePath:instancePath+"/resource/" + i58+"/example/" + i67+"/arguments",schemaPath:"#/properties/resource/items/properties/example/items/properties/arguments/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.example.items.properties.arguments.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.arguments,data:data390};
if(vErrors === null){
vErrors = [err608];
}
else {
vErrors.push(err608);
}
errors++;
}
}
if(data389.uri !== undefined){
let data392 = data389.uri;
if(typeof data392 === "string"){
if(func3(data392) < 1){
const err609 = {instancePath:instancePath+"/resource/" + i58+"/example/" + i67+"/uri",schemaPath:"#/properties/resource/items/properties/example/items/properties/uri/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.example.items.properties.uri,data:data392};
if(vErrors === null){
vErrors = [err609];
}
else {
vErrors.push(err609);
}
errors++;
}
}
else {
const err610 = {instancePath:instancePath+"/resource/" + i58+"/example/" + i67+"/uri",schemaPath:"#/properties/resource/items/properties/example/items/properties/uri/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.example.items.properties.uri.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.uri,data:data392};
if(vErrors === null){
vErrors = [err610];
}
else {
vErrors.push(err610);
}
errors++;
}
}
if(data389.contains !== undefined){
let data393 = data389.contains;
if((typeof data393 !== "string") && (!(Array.isArray(data393)))){
const err611 = {instancePath:instancePath+"/resource/" + i58+"/example/" + i67+"/contains",schemaPath:"#/properties/resource/items/properties/example/items/properties/contains/type",keyword:"type",params:{type: schema11.properties.resource.items.properties.example.items.properties.contains.type},message:"must be string,array",schema:schema11.properties.resource.items.properties.example.items.properties.contains.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.contains,data:data393};
if(vErrors === null){
vErrors = [err611];
}
else {
vErrors.push(err611);
}
errors++;
}
if(Array.isArray(data393)){
const len68 = data393.length;
for(let i68=0; i68<len68; i68++){
let data394 = data393[i68];
if(typeof data394 !== "string"){
const err612 = {instancePath:instancePath+"/resource/" + i58+"/example/" + i67+"/contains/" + i68,schemaPath:"#/properties/resource/items/properties/example/items/properties/contains/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.example.items.properties.contains.items.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.contains.items,data:data394};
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
}
if(data389.is_error !== undefined){
let data395 = data389.is_error;
if(typeof data395 !== "boolean"){
const err613 = {instancePath:instancePath+"/resource/" + i58+"/example/" + i67+"/is_error",schemaPath:"#/properties/resource/items/properties/example/items/properties/is_error/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.resource.items.properties.example.items.properties.is_error.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.is_error,data:data395};
if(vErrors === null){
vErrors = [err613];
}
else {
vErrors.push(err613);
}
errors++;
}
}
if(data389.answers !== undefined){
let data396 = data389.answers;
if(Array.isArray(data396)){
const len69 = data396.length;
for(let i69=0; i69<len69; i69++){
let data397 = data396[i69];
const _errs867 = errors;
let valid213 = false;
const _errs868 = errors;
if(typeof data397 !== "string"){
const err614 = {instancePath:instancePath+"/resource/" + i58+"/example/" + i67+"/answers/" + i69,schemaPath:"#/properties/resource/items/properties/example/items/properties/answers/items/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.example.items.properties.answers.items.anyOf[0].type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.answers.items.anyOf[0],data:data397};
if(vErrors === null){
vErrors = [err614];
}
else {
vErrors.push(err614);
}
errors++;
}
var _valid9 = _errs868 === errors;
valid213 = valid213 || _valid9;
if(!valid213){
const _errs870 = errors;
if(!(data397 && typeof data397 == "object" && !Array.isArray(data397))){
const err615 = {instancePath:instancePath+"/resource/" + i58+"/example/" + i67+"/answers/" + i69,schemaPath:"#/properties/resource/items/properties/example/items/properties/answers/items/anyOf/1/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.example.items.properties.answers.items.anyOf[1].type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.answers.items.anyOf[1],data:data397};
if(vErrors === null){
vErrors = [err615];
}
else {
vErrors.push(err615);
}
errors++;
}
var _valid9 = _errs870 === errors;
valid213 = valid213 || _valid9;
if(!valid213){
const _errs872 = errors;
if(false !== data397){
const err616 = {instancePath:instancePath+"/resource/" + i58+"/example/" + i67+"/answers/" + i69,schemaPath:"#/properties/resource/items/properties/example/items/properties/answers/items/anyOf/2/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema11.properties.resource.items.properties.example.items.properties.answers.items.anyOf[2],data:data397};
if(vErrors === null){
vErrors = [err616];
}
else {
vErrors.push(err616);
}
errors++;
}
var _valid9 = _errs872 === errors;
valid213 = valid213 || _valid9;
}
}
if(!valid213){
const err617 = {instancePath:instancePath+"/resource/" + i58+"/example/" + i67+"/answers/" + i69,schemaPath:"#/properties/resource/items/properties/example/items/properties/answers/items/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.resource.items.properties.example.items.properties.answers.items.anyOf,parentSchema:schema11.properties.resource.items.properties.example.items.properties.answers.items,data:data397};
if(vErrors === null){
vErrors = [err617];
}
else {
vErrors.push(err617);
}
errors++;
}
else {
errors = _errs867;
if(vErrors !== null){
if(_errs867){
vErrors.length = _errs867;
}
else {
vErrors = null;
}
}
}
}
}
else {
const err618 = {instancePath:instancePath+"/resource/" + i58+"/example/" + i67+"/answers",schemaPath:"#/properties/resource/items/properties/example/items/properties/answers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.example.items.properties.answers.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.answers,data:data396};
if(vErrors === null){
vErrors = [err618];
}
else {
vErrors.push(err618);
}
errors++;
}
}
if(data389.caller !== undefined){
let data398 = data389.caller;
if(data398 && typeof data398 == "object" && !Array.isArray(data398)){
if(data398.id === undefined){
const err619 = {instancePath:instancePath+"/resource/" + i58+"/example/" + i67+"/caller",schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema11.properties.resource.items.properties.example.items.properties.caller.required,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller,data:data398};
if(vErrors === null){
vErrors = [err619];
}
else {
vErrors.push(err619);
}
errors++;
}
for(const key56 in data398){
if(!((((key56 === "id") || (key56 === "roles")) || (key56 === "scopes")) || (key56 === "claims"))){
const err620 = {instancePath:instancePath+"/resource/" + i58+"/example/" + i67+"/caller",schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key56},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller,data:data398};
if(vErrors === null){
vErrors = [err620];
}
else {
vErrors.push(err620);
}
errors++;
}
}
if(data398.id !== undefined){
let data399 = data398.id;
if(typeof data399 === "string"){
if(func3(data399) < 1){
const err621 = {instancePath:instancePath+"/resource/" + i58+"/example/" + i67+"/caller/id",schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/properties/id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.id,data:data399};
if(vErrors === null){
vErrors = [err621];
}
else {
vErrors.push(err621);
}
errors++;
}
}
else {
const err622 = {instancePath:instancePath+"/resource/" + i58+"/example/" + i67+"/caller/id",schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.id.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.id,data:data399};
if(vErrors === null){
vErrors = [err622];
}
else {
vErrors.push(err622);
}
errors++;
}
}
if(data398.roles !== undefined){
let data400 = data398.roles;
if(Array.isArray(data400)){
const len70 = data400.length;
for(let i70=0; i70<len70; i70++){
let data401 = data400[i70];
if(typeof data401 === "string"){
if(func3(data401) < 1){
const err623 = {instancePath:instancePath+"/resource/" + i58+"/example/" + i67+"/caller/roles/" + i70,schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.roles.items,data:data401};
if(vErrors === null){
vErrors = [err623];
}
else {
vErrors.push(err623);
}
errors++;
}
}
else {
const err624 = {instancePath:instancePath+"/resource/" + i58+"/example/" + i67+"/caller/roles/" + i70,schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.roles.items.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.roles.items,data:data401};
if(vErrors === null){
vErrors = [err624];
}
else {
vErrors.push(err624);
}
errors++;
}
}
}
else {
const err625 = {instancePath:instancePath+"/resource/" + i58+"/example/" + i67+"/caller/roles",schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.roles.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.roles,data:data400};
if(vErrors === null){
vErrors = [err625];
}
else {
vErrors.push(err625);
}
errors++;
}
}
if(data398.scopes !== undefined){
let data402 = data398.scopes;
if(Array.isArray(data402)){
const len71 = data402.length;
for(let i71=0; i71<len71; i71++){
let data403 = data402[i71];
if(typeof data403 === "string"){
if(func3(data403) < 1){
const err626 = {instancePath:instancePath+"/resource/" + i58+"/example/" + i67+"/caller/scopes/" + i71,schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.scopes.items,data:data403};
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
const err627 = {instancePath:instancePath+"/resource/" + i58+"/example/" + i67+"/caller/scopes/" + i71,schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.scopes.items.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.scopes.items,data:data403};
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
const err628 = {instancePath:instancePath+"/resource/" + i58+"/example/" + i67+"/caller/scopes",schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.scopes.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.scopes,data:data402};
if(vErrors === null){
vErrors = [err628];
}
else {
vErrors.push(err628);
}
errors++;
}
}
if(data398.claims !== undefined){
let data404 = data398.claims;
if(!(data404 && typeof data404 == "object" && !Array.isArray(data404))){
const err629 = {instancePath:instancePath+"/resource/" + i58+"/example/" + i67+"/caller/claims",schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/properties/claims/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.claims.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller.properties.claims,data:data404};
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
const err630 = {instancePath:instancePath+"/resource/" + i58+"/example/" + i67+"/caller",schemaPath:"#/properties/resource/items/properties/example/items/properties/caller/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.example.items.properties.caller.type,parentSchema:schema11.properties.resource.items.properties.example.items.properties.caller,data:data398};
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
const err631 = {instancePath:instancePath+"/resource/" + i58+"/example/" + i67,schemaPath:"#/properties/resource/items/properties/example/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.properties.example.items.type,parentSchema:schema11.properties.resource.items.properties.example.items,data:data389};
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
const err632 = {instancePath:instancePath+"/resource/" + i58+"/example",schemaPath:"#/properties/resource/items/properties/example/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.items.properties.example.type,parentSchema:schema11.properties.resource.items.properties.example,data:data388};
if(vErrors === null){
vErrors = [err632];
}
else {
vErrors.push(err632);
}
errors++;
}
}
if(data347.uri !== undefined){
let data405 = data347.uri;
if(typeof data405 === "string"){
if(func3(data405) < 1){
const err633 = {instancePath:instancePath+"/resource/" + i58+"/uri",schemaPath:"#/properties/resource/items/properties/uri/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.uri,data:data405};
if(vErrors === null){
vErrors = [err633];
}
else {
vErrors.push(err633);
}
errors++;
}
}
else {
const err634 = {instancePath:instancePath+"/resource/" + i58+"/uri",schemaPath:"#/properties/resource/items/properties/uri/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.uri.type,parentSchema:schema11.properties.resource.items.properties.uri,data:data405};
if(vErrors === null){
vErrors = [err634];
}
else {
vErrors.push(err634);
}
errors++;
}
}
if(data347.mime_type !== undefined){
let data406 = data347.mime_type;
if(typeof data406 === "string"){
if(func3(data406) < 1){
const err635 = {instancePath:instancePath+"/resource/" + i58+"/mime_type",schemaPath:"#/properties/resource/items/properties/mime_type/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.mime_type,data:data406};
if(vErrors === null){
vErrors = [err635];
}
else {
vErrors.push(err635);
}
errors++;
}
}
else {
const err636 = {instancePath:instancePath+"/resource/" + i58+"/mime_type",schemaPath:"#/properties/resource/items/properties/mime_type/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.mime_type.type,parentSchema:schema11.properties.resource.items.properties.mime_type,data:data406};
if(vErrors === null){
vErrors = [err636];
}
else {
vErrors.push(err636);
}
errors++;
}
}
if(data347.list !== undefined){
let data407 = data347.list;
if(typeof data407 === "string"){
if(func3(data407) < 1){
const err637 = {instancePath:instancePath+"/resource/" + i58+"/list",schemaPath:"#/properties/resource/items/properties/list/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.resource.items.properties.list,data:data407};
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
const err638 = {instancePath:instancePath+"/resource/" + i58+"/list",schemaPath:"#/properties/resource/items/properties/list/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.resource.items.properties.list.type,parentSchema:schema11.properties.resource.items.properties.list,data:data407};
if(vErrors === null){
vErrors = [err638];
}
else {
vErrors.push(err638);
}
errors++;
}
}
}
else {
const err639 = {instancePath:instancePath+"/resource/" + i58,schemaPath:"#/properties/resource/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.resource.items.type,parentSchema:schema11.properties.resource.items,data:data347};
if(vErrors === null){
vErrors = [err639];
}
else {
vErrors.push(err639);
}
errors++;
}
}
}
else {
const err640 = {instancePath:instancePath+"/resource",schemaPath:"#/properties/resource/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.resource.type,parentSchema:schema11.properties.resource,data:data346};
if(vErrors === null){
vErrors = [err640];
}
else {
vErrors.push(err640);
}
errors++;
}
}
if(data.categories !== undefined){
let data408 = data.categories;
if(data408 && typeof data408 == "object" && !Array.isArray(data408)){
for(const key57 in data408){
let data409 = data408[key57];
if(data409 && typeof data409 == "object" && !Array.isArray(data409)){
if(data409.description !== undefined){
let data410 = data409.description;
if(typeof data410 !== "string"){
const err641 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/categories/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.description.type,parentSchema:schema11.properties.categories.additionalProperties.properties.description,data:data410};
if(vErrors === null){
vErrors = [err641];
}
else {
vErrors.push(err641);
}
errors++;
}
}
if(data409.namespace !== undefined){
let data411 = data409.namespace;
if(typeof data411 === "string"){
if(func3(data411) < 1){
const err642 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/namespace",schemaPath:"#/properties/categories/additionalProperties/properties/namespace/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.namespace,data:data411};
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
const err643 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/namespace",schemaPath:"#/properties/categories/additionalProperties/properties/namespace/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.namespace.type,parentSchema:schema11.properties.categories.additionalProperties.properties.namespace,data:data411};
if(vErrors === null){
vErrors = [err643];
}
else {
vErrors.push(err643);
}
errors++;
}
}
if(data409.tier !== undefined){
let data412 = data409.tier;
if(typeof data412 === "string"){
if(func3(data412) < 1){
const err644 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/tier",schemaPath:"#/properties/categories/additionalProperties/properties/tier/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.tier,data:data412};
if(vErrors === null){
vErrors = [err644];
}
else {
vErrors.push(err644);
}
errors++;
}
}
else {
const err645 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/tier",schemaPath:"#/properties/categories/additionalProperties/properties/tier/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.tier.type,parentSchema:schema11.properties.categories.additionalProperties.properties.tier,data:data412};
if(vErrors === null){
vErrors = [err645];
}
else {
vErrors.push(err645);
}
errors++;
}
}
if(data409.strict !== undefined){
let data413 = data409.strict;
if(typeof data413 !== "boolean"){
const err646 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/strict",schemaPath:"#/properties/categories/additionalProperties/properties/strict/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.strict.type,parentSchema:schema11.properties.categories.additionalProperties.properties.strict,data:data413};
if(vErrors === null){
vErrors = [err646];
}
else {
vErrors.push(err646);
}
errors++;
}
}
if(data409.annotations !== undefined){
let data414 = data409.annotations;
if((!(data414 && typeof data414 == "object" && !Array.isArray(data414))) && (typeof data414 !== "string")){
const err647 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/type",keyword:"type",params:{type: schema11.properties.categories.additionalProperties.properties.annotations.type},message:"must be object,string",schema:schema11.properties.categories.additionalProperties.properties.annotations.type,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations,data:data414};
if(vErrors === null){
vErrors = [err647];
}
else {
vErrors.push(err647);
}
errors++;
}
if(data414 && typeof data414 == "object" && !Array.isArray(data414)){
for(const key58 in data414){
if(!(((((key58 === "read_only") || (key58 === "destructive")) || (key58 === "idempotent")) || (key58 === "open_world")) || (key58 === "title"))){
const err648 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key58},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations,data:data414};
if(vErrors === null){
vErrors = [err648];
}
else {
vErrors.push(err648);
}
errors++;
}
}
if(data414.read_only !== undefined){
let data415 = data414.read_only;
if(typeof data415 !== "boolean"){
const err649 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/read_only",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/properties/read_only/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.annotations.properties.read_only.type,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations.properties.read_only,data:data415};
if(vErrors === null){
vErrors = [err649];
}
else {
vErrors.push(err649);
}
errors++;
}
}
if(data414.destructive !== undefined){
let data416 = data414.destructive;
if(typeof data416 !== "boolean"){
const err650 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/destructive",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/properties/destructive/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.annotations.properties.destructive.type,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations.properties.destructive,data:data416};
if(vErrors === null){
vErrors = [err650];
}
else {
vErrors.push(err650);
}
errors++;
}
}
if(data414.idempotent !== undefined){
let data417 = data414.idempotent;
if(typeof data417 !== "boolean"){
const err651 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/idempotent",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/properties/idempotent/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.annotations.properties.idempotent.type,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations.properties.idempotent,data:data417};
if(vErrors === null){
vErrors = [err651];
}
else {
vErrors.push(err651);
}
errors++;
}
}
if(data414.open_world !== undefined){
let data418 = data414.open_world;
if(typeof data418 !== "boolean"){
const err652 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/open_world",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/properties/open_world/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.annotations.properties.open_world.type,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations.properties.open_world,data:data418};
if(vErrors === null){
vErrors = [err652];
}
else {
vErrors.push(err652);
}
errors++;
}
}
if(data414.title !== undefined){
let data419 = data414.title;
if(typeof data419 !== "string"){
const err653 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/title",schemaPath:"#/properties/categories/additionalProperties/properties/annotations/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.annotations.properties.title.type,parentSchema:schema11.properties.categories.additionalProperties.properties.annotations.properties.title,data:data419};
if(vErrors === null){
vErrors = [err653];
}
else {
vErrors.push(err653);
}
errors++;
}
}
}
}
if(data409.presets !== undefined){
let data420 = data409.presets;
if(Array.isArray(data420)){
const len72 = data420.length;
for(let i72=0; i72<len72; i72++){
let data421 = data420[i72];
if(typeof data421 === "string"){
if(func3(data421) < 1){
const err654 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/presets/" + i72,schemaPath:"#/properties/categories/additionalProperties/properties/presets/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.presets.items,data:data421};
if(vErrors === null){
vErrors = [err654];
}
else {
vErrors.push(err654);
}
errors++;
}
}
else {
const err655 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/presets/" + i72,schemaPath:"#/properties/categories/additionalProperties/properties/presets/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.presets.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.presets.items,data:data421};
if(vErrors === null){
vErrors = [err655];
}
else {
vErrors.push(err655);
}
errors++;
}
}
}
else {
const err656 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/presets",schemaPath:"#/properties/categories/additionalProperties/properties/presets/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.presets.type,parentSchema:schema11.properties.categories.additionalProperties.properties.presets,data:data420};
if(vErrors === null){
vErrors = [err656];
}
else {
vErrors.push(err656);
}
errors++;
}
}
if(data409.preset_tags !== undefined){
let data422 = data409.preset_tags;
if(Array.isArray(data422)){
const len73 = data422.length;
for(let i73=0; i73<len73; i73++){
let data423 = data422[i73];
if(typeof data423 === "string"){
if(func3(data423) < 1){
const err657 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/preset_tags/" + i73,schemaPath:"#/properties/categories/additionalProperties/properties/preset_tags/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.preset_tags.items,data:data423};
if(vErrors === null){
vErrors = [err657];
}
else {
vErrors.push(err657);
}
errors++;
}
}
else {
const err658 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/preset_tags/" + i73,schemaPath:"#/properties/categories/additionalProperties/properties/preset_tags/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.preset_tags.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.preset_tags.items,data:data423};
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
else {
const err659 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/preset_tags",schemaPath:"#/properties/categories/additionalProperties/properties/preset_tags/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.preset_tags.type,parentSchema:schema11.properties.categories.additionalProperties.properties.preset_tags,data:data422};
if(vErrors === null){
vErrors = [err659];
}
else {
vErrors.push(err659);
}
errors++;
}
}
if(data409.profiles !== undefined){
let data424 = data409.profiles;
if(Array.isArray(data424)){
const len74 = data424.length;
for(let i74=0; i74<len74; i74++){
let data425 = data424[i74];
if(typeof data425 === "string"){
if(func3(data425) < 1){
const err660 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/profiles/" + i74,schemaPath:"#/properties/categories/additionalProperties/properties/profiles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.profiles.items,data:data425};
if(vErrors === null){
vErrors = [err660];
}
else {
vErrors.push(err660);
}
errors++;
}
}
else {
const err661 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/profiles/" + i74,schemaPath:"#/properties/categories/additionalProperties/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.profiles.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.profiles.items,data:data425};
if(vErrors === null){
vErrors = [err661];
}
else {
vErrors.push(err661);
}
errors++;
}
}
}
else {
const err662 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/profiles",schemaPath:"#/properties/categories/additionalProperties/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.profiles.type,parentSchema:schema11.properties.categories.additionalProperties.properties.profiles,data:data424};
if(vErrors === null){
vErrors = [err662];
}
else {
vErrors.push(err662);
}
errors++;
}
}
if(data409.feature_gate !== undefined){
let data426 = data409.feature_gate;
if(typeof data426 === "string"){
if(func3(data426) < 1){
const err663 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/feature_gate",schemaPath:"#/properties/categories/additionalProperties/properties/feature_gate/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.feature_gate,data:data426};
if(vErrors === null){
vErrors = [err663];
}
else {
vErrors.push(err663);
}
errors++;
}
}
else {
const err664 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/feature_gate",schemaPath:"#/properties/categories/additionalProperties/properties/feature_gate/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.feature_gate.type,parentSchema:schema11.properties.categories.additionalProperties.properties.feature_gate,data:data426};
if(vErrors === null){
vErrors = [err664];
}
else {
vErrors.push(err664);
}
errors++;
}
}
if(data409.listed !== undefined){
let data427 = data409.listed;
if(typeof data427 !== "boolean"){
const err665 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/listed",schemaPath:"#/properties/categories/additionalProperties/properties/listed/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.listed.type,parentSchema:schema11.properties.categories.additionalProperties.properties.listed,data:data427};
if(vErrors === null){
vErrors = [err665];
}
else {
vErrors.push(err665);
}
errors++;
}
}
if(data409.deprecated !== undefined){
let data428 = data409.deprecated;
if((!(data428 && typeof data428 == "object" && !Array.isArray(data428))) && (typeof data428 !== "string")){
const err666 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/type",keyword:"type",params:{type: schema11.properties.categories.additionalProperties.properties.deprecated.type},message:"must be object,string",schema:schema11.properties.categories.additionalProperties.properties.deprecated.type,parentSchema:schema11.properties.categories.additionalProperties.properties.deprecated,data:data428};
if(vErrors === null){
vErrors = [err666];
}
else {
vErrors.push(err666);
}
errors++;
}
if(data428 && typeof data428 == "object" && !Array.isArray(data428)){
for(const key59 in data428){
if(!((((key59 === "message") || (key59 === "since")) || (key59 === "use")) || (key59 === "remove_in"))){
const err667 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key59},message:"must NOT have additional properties",schema:false,parentSchema:schema11.properties.categories.additionalProperties.properties.deprecated,data:data428};
if(vErrors === null){
vErrors = [err667];
}
else {
vErrors.push(err667);
}
errors++;
}
}
if(data428.message !== undefined){
let data429 = data428.message;
if(typeof data429 !== "string"){
const err668 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated/message",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.message.type,parentSchema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.message,data:data429};
if(vErrors === null){
vErrors = [err668];
}
else {
vErrors.push(err668);
}
errors++;
}
}
if(data428.since !== undefined){
let data430 = data428.since;
if(typeof data430 !== "string"){
const err669 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated/since",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/properties/since/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.since.type,parentSchema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.since,data:data430};
if(vErrors === null){
vErrors = [err669];
}
else {
vErrors.push(err669);
}
errors++;
}
}
if(data428.use !== undefined){
let data431 = data428.use;
if(typeof data431 !== "string"){
const err670 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated/use",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/properties/use/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.use.type,parentSchema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.use,data:data431};
if(vErrors === null){
vErrors = [err670];
}
else {
vErrors.push(err670);
}
errors++;
}
}
if(data428.remove_in !== undefined){
let data432 = data428.remove_in;
if(typeof data432 !== "string"){
const err671 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated/remove_in",schemaPath:"#/properties/categories/additionalProperties/properties/deprecated/properties/remove_in/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.remove_in.type,parentSchema:schema11.properties.categories.additionalProperties.properties.deprecated.properties.remove_in,data:data432};
if(vErrors === null){
vErrors = [err671];
}
else {
vErrors.push(err671);
}
errors++;
}
}
}
}
if(data409.execution_class !== undefined){
let data433 = data409.execution_class;
if(!(((data433 === "read") || (data433 === "analyze")) || (data433 === "mutate"))){
const err672 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/execution_class",schemaPath:"#/properties/categories/additionalProperties/properties/execution_class/enum",keyword:"enum",params:{allowedValues: schema11.properties.categories.additionalProperties.properties.execution_class.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.categories.additionalProperties.properties.execution_class.enum,parentSchema:schema11.properties.categories.additionalProperties.properties.execution_class,data:data433};
if(vErrors === null){
vErrors = [err672];
}
else {
vErrors.push(err672);
}
errors++;
}
}
if(data409.risk !== undefined){
let data434 = data409.risk;
if(!(((data434 === "low") || (data434 === "medium")) || (data434 === "high"))){
const err673 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/risk",schemaPath:"#/properties/categories/additionalProperties/properties/risk/enum",keyword:"enum",params:{allowedValues: schema11.properties.categories.additionalProperties.properties.risk.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.categories.additionalProperties.properties.risk.enum,parentSchema:schema11.properties.categories.additionalProperties.properties.risk,data:data434};
if(vErrors === null){
vErrors = [err673];
}
else {
vErrors.push(err673);
}
errors++;
}
}
if(data409.cost_hint !== undefined){
let data435 = data409.cost_hint;
if(!(((data435 === "low") || (data435 === "medium")) || (data435 === "high"))){
const err674 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/cost_hint",schemaPath:"#/properties/categories/additionalProperties/properties/cost_hint/enum",keyword:"enum",params:{allowedValues: schema11.properties.categories.additionalProperties.properties.cost_hint.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.categories.additionalProperties.properties.cost_hint.enum,parentSchema:schema11.properties.categories.additionalProperties.properties.cost_hint,data:data435};
if(vErrors === null){
vErrors = [err674];
}
else {
vErrors.push(err674);
}
errors++;
}
}
if(data409.task !== undefined){
let data436 = data409.task;
if(!(((data436 === true) || (data436 === false)) || (data436 === "required"))){
const err675 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/task",schemaPath:"#/properties/categories/additionalProperties/properties/task/enum",keyword:"enum",params:{allowedValues: schema11.properties.categories.additionalProperties.properties.task.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.categories.additionalProperties.properties.task.enum,parentSchema:schema11.properties.categories.additionalProperties.properties.task,data:data436};
if(vErrors === null){
vErrors = [err675];
}
else {
vErrors.push(err675);
}
errors++;
}
}
if(data409.concurrency_safe !== undefined){
let data437 = data409.concurrency_safe;
if(typeof data437 !== "boolean"){
const err676 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/concurrency_safe",schemaPath:"#/properties/categories/additionalProperties/properties/concurrency_safe/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.concurrency_safe.type,parentSchema:schema11.properties.categories.additionalProperties.properties.concurrency_safe,data:data437};
if(vErrors === null){
vErrors = [err676];
}
else {
vErrors.push(err676);
}
errors++;
}
}
if(data409.timeout_ms !== undefined){
let data438 = data409.timeout_ms;
if(!((typeof data438 == "number") && (!(data438 % 1) && !isNaN(data438)))){
const err677 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_ms",schemaPath:"#/properties/categories/additionalProperties/properties/timeout_ms/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.categories.additionalProperties.properties.timeout_ms.type,parentSchema:schema11.properties.categories.additionalProperties.properties.timeout_ms,data:data438};
if(vErrors === null){
vErrors = [err677];
}
else {
vErrors.push(err677);
}
errors++;
}
if(typeof data438 == "number"){
if(data438 > 2147483647 || isNaN(data438)){
const err678 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_ms",schemaPath:"#/properties/categories/additionalProperties/properties/timeout_ms/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.categories.additionalProperties.properties.timeout_ms,data:data438};
if(vErrors === null){
vErrors = [err678];
}
else {
vErrors.push(err678);
}
errors++;
}
if(data438 < 1 || isNaN(data438)){
const err679 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_ms",schemaPath:"#/properties/categories/additionalProperties/properties/timeout_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.timeout_ms,data:data438};
if(vErrors === null){
vErrors = [err679];
}
else {
vErrors.push(err679);
}
errors++;
}
}
}
if(data409.max_response_tokens !== undefined){
let data439 = data409.max_response_tokens;
if(!((typeof data439 == "number") && (!(data439 % 1) && !isNaN(data439)))){
const err680 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/properties/categories/additionalProperties/properties/max_response_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.categories.additionalProperties.properties.max_response_tokens.type,parentSchema:schema11.properties.categories.additionalProperties.properties.max_response_tokens,data:data439};
if(vErrors === null){
vErrors = [err680];
}
else {
vErrors.push(err680);
}
errors++;
}
if(typeof data439 == "number"){
if(data439 > 2147483647 || isNaN(data439)){
const err681 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/properties/categories/additionalProperties/properties/max_response_tokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.categories.additionalProperties.properties.max_response_tokens,data:data439};
if(vErrors === null){
vErrors = [err681];
}
else {
vErrors.push(err681);
}
errors++;
}
if(data439 < 1 || isNaN(data439)){
const err682 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/properties/categories/additionalProperties/properties/max_response_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.max_response_tokens,data:data439};
if(vErrors === null){
vErrors = [err682];
}
else {
vErrors.push(err682);
}
errors++;
}
}
}
if(data409.confirm !== undefined){
let data440 = data409.confirm;
if(typeof data440 !== "boolean"){
const err683 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/confirm",schemaPath:"#/properties/categories/additionalProperties/properties/confirm/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.categories.additionalProperties.properties.confirm.type,parentSchema:schema11.properties.categories.additionalProperties.properties.confirm,data:data440};
if(vErrors === null){
vErrors = [err683];
}
else {
vErrors.push(err683);
}
errors++;
}
}
if(data409.scopes !== undefined){
let data441 = data409.scopes;
if(Array.isArray(data441)){
const len75 = data441.length;
for(let i75=0; i75<len75; i75++){
let data442 = data441[i75];
if(typeof data442 === "string"){
if(func3(data442) < 1){
const err684 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/scopes/" + i75,schemaPath:"#/properties/categories/additionalProperties/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.scopes.items,data:data442};
if(vErrors === null){
vErrors = [err684];
}
else {
vErrors.push(err684);
}
errors++;
}
}
else {
const err685 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/scopes/" + i75,schemaPath:"#/properties/categories/additionalProperties/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.scopes.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.scopes.items,data:data442};
if(vErrors === null){
vErrors = [err685];
}
else {
vErrors.push(err685);
}
errors++;
}
}
}
else {
const err686 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/scopes",schemaPath:"#/properties/categories/additionalProperties/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.scopes.type,parentSchema:schema11.properties.categories.additionalProperties.properties.scopes,data:data441};
if(vErrors === null){
vErrors = [err686];
}
else {
vErrors.push(err686);
}
errors++;
}
}
if(data409.roles !== undefined){
let data443 = data409.roles;
if(Array.isArray(data443)){
if(data443.length < 1){
const err687 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/roles",schemaPath:"#/properties/categories/additionalProperties/properties/roles/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.roles,data:data443};
if(vErrors === null){
vErrors = [err687];
}
else {
vErrors.push(err687);
}
errors++;
}
const len76 = data443.length;
for(let i76=0; i76<len76; i76++){
let data444 = data443[i76];
if(typeof data444 === "string"){
if(func3(data444) < 1){
const err688 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/roles/" + i76,schemaPath:"#/properties/categories/additionalProperties/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.roles.items,data:data444};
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
const err689 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/roles/" + i76,schemaPath:"#/properties/categories/additionalProperties/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.roles.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.roles.items,data:data444};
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
const err690 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/roles",schemaPath:"#/properties/categories/additionalProperties/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.roles.type,parentSchema:schema11.properties.categories.additionalProperties.properties.roles,data:data443};
if(vErrors === null){
vErrors = [err690];
}
else {
vErrors.push(err690);
}
errors++;
}
}
if(data409.rate_limit !== undefined){
let data445 = data409.rate_limit;
if(typeof data445 === "string"){
if(func3(data445) < 1){
const err691 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/rate_limit",schemaPath:"#/properties/categories/additionalProperties/properties/rate_limit/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.rate_limit,data:data445};
if(vErrors === null){
vErrors = [err691];
}
else {
vErrors.push(err691);
}
errors++;
}
}
else {
const err692 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/rate_limit",schemaPath:"#/properties/categories/additionalProperties/properties/rate_limit/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.rate_limit.type,parentSchema:schema11.properties.categories.additionalProperties.properties.rate_limit,data:data445};
if(vErrors === null){
vErrors = [err692];
}
else {
vErrors.push(err692);
}
errors++;
}
}
if(data409.audit !== undefined){
let data446 = data409.audit;
if(Array.isArray(data446)){
const len77 = data446.length;
for(let i77=0; i77<len77; i77++){
let data447 = data446[i77];
if(typeof data447 === "string"){
if(func3(data447) < 1){
const err693 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/audit/" + i77,schemaPath:"#/properties/categories/additionalProperties/properties/audit/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.audit.items,data:data447};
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
const err694 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/audit/" + i77,schemaPath:"#/properties/categories/additionalProperties/properties/audit/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.audit.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.audit.items,data:data447};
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
const err695 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/audit",schemaPath:"#/properties/categories/additionalProperties/properties/audit/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.audit.type,parentSchema:schema11.properties.categories.additionalProperties.properties.audit,data:data446};
if(vErrors === null){
vErrors = [err695];
}
else {
vErrors.push(err695);
}
errors++;
}
}
if(data409.interactions !== undefined){
let data448 = data409.interactions;
if(Array.isArray(data448)){
const len78 = data448.length;
for(let i78=0; i78<len78; i78++){
let data449 = data448[i78];
if(!((((data449 === "text") || (data449 === "form")) || (data449 === "sampling")) || (data449 === "roots"))){
const err696 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/interactions/" + i78,schemaPath:"#/properties/categories/additionalProperties/properties/interactions/items/enum",keyword:"enum",params:{allowedValues: schema11.properties.categories.additionalProperties.properties.interactions.items.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.categories.additionalProperties.properties.interactions.items.enum,parentSchema:schema11.properties.categories.additionalProperties.properties.interactions.items,data:data449};
if(vErrors === null){
vErrors = [err696];
}
else {
vErrors.push(err696);
}
errors++;
}
}
}
else {
const err697 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/interactions",schemaPath:"#/properties/categories/additionalProperties/properties/interactions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.interactions.type,parentSchema:schema11.properties.categories.additionalProperties.properties.interactions,data:data448};
if(vErrors === null){
vErrors = [err697];
}
else {
vErrors.push(err697);
}
errors++;
}
}
if(data409.allow !== undefined){
let data450 = data409.allow;
if(Array.isArray(data450)){
const len79 = data450.length;
for(let i79=0; i79<len79; i79++){
let data451 = data450[i79];
if(typeof data451 === "string"){
if(func3(data451) < 1){
const err698 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/allow/" + i79,schemaPath:"#/properties/categories/additionalProperties/properties/allow/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.allow.items,data:data451};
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
const err699 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/allow/" + i79,schemaPath:"#/properties/categories/additionalProperties/properties/allow/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.allow.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.allow.items,data:data451};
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
const err700 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/allow",schemaPath:"#/properties/categories/additionalProperties/properties/allow/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.allow.type,parentSchema:schema11.properties.categories.additionalProperties.properties.allow,data:data450};
if(vErrors === null){
vErrors = [err700];
}
else {
vErrors.push(err700);
}
errors++;
}
}
if(data409.finds !== undefined){
let data452 = data409.finds;
if(Array.isArray(data452)){
const len80 = data452.length;
for(let i80=0; i80<len80; i80++){
let data453 = data452[i80];
if(typeof data453 === "string"){
if(func3(data453) < 1){
const err701 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/finds/" + i80,schemaPath:"#/properties/categories/additionalProperties/properties/finds/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema11.properties.categories.additionalProperties.properties.finds.items,data:data453};
if(vErrors === null){
vErrors = [err701];
}
else {
vErrors.push(err701);
}
errors++;
}
}
else {
const err702 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/finds/" + i80,schemaPath:"#/properties/categories/additionalProperties/properties/finds/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.categories.additionalProperties.properties.finds.items.type,parentSchema:schema11.properties.categories.additionalProperties.properties.finds.items,data:data453};
if(vErrors === null){
vErrors = [err702];
}
else {
vErrors.push(err702);
}
errors++;
}
}
}
else {
const err703 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1")+"/finds",schemaPath:"#/properties/categories/additionalProperties/properties/finds/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.categories.additionalProperties.properties.finds.type,parentSchema:schema11.properties.categories.additionalProperties.properties.finds,data:data452};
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
const err704 = {instancePath:instancePath+"/categories/" + key57.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/categories/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.categories.additionalProperties.type,parentSchema:schema11.properties.categories.additionalProperties,data:data409};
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
const err705 = {instancePath:instancePath+"/categories",schemaPath:"#/properties/categories/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.categories.type,parentSchema:schema11.properties.categories,data:data408};
if(vErrors === null){
vErrors = [err705];
}
else {
vErrors.push(err705);
}
errors++;
}
}
}
else {
const err706 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.type,parentSchema:schema11,data};
if(vErrors === null){
vErrors = [err706];
}
else {
vErrors.push(err706);
}
errors++;
}
validate10.errors = vErrors;
return errors === 0;
}
