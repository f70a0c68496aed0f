// Written by scripts/precompile.ts. Do not edit; run `make gen`.
import ucs2lengthModule from "ajv/dist/runtime/ucs2length.js";

export const check = validate21;

const schema6 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"tools.toml","type":"object","$defs":{"schema_version":{"description":"The format of this file: \"v2\".","type":"string"},"server":{"description":"The server's identity and its general options.","type":"object","properties":{"name":{"description":"The server's name.","type":"string","minLength":1},"version":{"description":"The server's version.","type":"string","minLength":1},"instructions":{"description":"Guidance that hosts give the model.","type":"string"},"default_profile":{"description":"The profile or preset served without --profile. Default: all.","type":"string","minLength":1},"handlers":{"description":"The handlers' folder. Default: handlers. Set it to false if the handlers are not TypeScript or JavaScript.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"repair_arguments":{"description":"If arguments are invalid, try again without stray nulls, and with JSON strings parsed. Default: true.","type":"boolean"},"title":{"description":"A display name.","type":"string"},"description":{"description":"What the server is for.","type":"string"},"website":{"description":"The URL of its home page.","type":"string","minLength":1},"icons":{"description":"Icons, each with a src.","type":"array","items":{"type":"object","required":["src"],"properties":{"src":{"type":"string"}}}},"setup":{"description":"A function that makes ctx.state when the server starts, as module::name.","type":"string","minLength":1},"teardown":{"description":"A function that receives that state when the server stops.","type":"string","minLength":1},"unknown_arguments":{"description":"What to do with arguments that a handler's schema does not declare. Default: refuse.","enum":["refuse","keep","drop"]},"logging":{"description":"Send ctx.log to the client instead of stderr. Default: false.","type":"boolean"},"task_wait_ms":{"description":"How long a client without the Tasks extension waits for a task. Default: 45000.","type":"integer","minimum":1,"maximum":2147483647},"skills":{"description":"A folder of Agent Skills to serve, relative to this file.","type":"string","minLength":1},"runtime":{"description":"The runtime for handlers under dev, serve, call and test. Default: bun, which is built into toolkit.","enum":["bun","node"]},"auth":{"description":"Sign-in over HTTP, with the JWTs of an OAuth issuer. Its values take ${VAR}.","type":"object","properties":{"issuer":{"description":"The issuer's URL, exactly as in the iss claim of its tokens. Required.","type":"string","minLength":1},"jwks_url":{"description":"The URL of its signing keys. Default: found in the issuer's metadata.","type":"string","minLength":1},"url":{"description":"The public address of the MCP endpoint. Required, unless it is served on loopback.","type":"string","minLength":1},"audience":{"description":"The accepted audiences of a token. Default: the value of url.","type":["string","array"],"items":{"type":"string","minLength":1},"minItems":1,"minLength":1},"audience_claim":{"description":"The name or dotted path of the audience claim. Default: aud.","type":"string","minLength":1},"id_claim":{"description":"The name or dotted path of the claim with the caller's id. Default: sub.","type":"string","minLength":1},"roles_claim":{"description":"The name or dotted path of the roles claim. Default: roles.","type":"string","minLength":1},"implies":{"description":"Maps a scope to the other scopes that it grants.","type":"object","additionalProperties":{"description":"The scopes that this one grants.","type":"array","items":{"type":"string","minLength":1}}},"scope_prefix":{"description":"A prefix for each scope that clients are told to request.","type":"string"},"scopes":{"description":"Every request needs all of these scopes.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"Every request needs one of these roles.","type":"array","items":{"type":"string","minLength":1},"minItems":1}},"additionalProperties":false,"required":["issuer"]},"package":{"description":"How the built server is published.","type":"object","properties":{"npm":{"description":"The npm package's name. Default: a slug of the server's name.","type":"string","pattern":"^(@[a-z0-9][a-z0-9._-]*/)?[a-z0-9][a-z0-9._-]*$","maxLength":214},"registry":{"description":"Its name in the MCP registry, as in io.github.me/notes.","type":"string","pattern":"^[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+$","maxLength":200},"author":{"description":"Who publishes it.","type":"string","minLength":1},"license":{"description":"An SPDX expression, such as MIT.","type":"string","minLength":1},"repository":{"description":"The URL of its source code.","type":"string","minLength":1}},"additionalProperties":false}},"additionalProperties":false},"generate":{"description":"What toolkit gen writes. Paths are relative to this file, and false turns one off.","type":"object","properties":{"typescript":{"description":"The folder for TypeScript. Default: generated.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"import_extension":{"description":"The file extension in the imports of generated TypeScript. Default: js. Deno needs ts.","enum":["js","ts"]},"rust":{"description":"The folder for Rust. Default: none.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"python":{"description":"The folder for Python. Default: none.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"go":{"description":"The folder for Go. Default: none.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"rust_with":{"description":"Also generate Rust types, traits and dispatch for these crates. Default: none.","type":"array","items":{"enum":["serde","rmcp"]}},"server_json":{"description":"The MCP registry's entry, such as server.json. Default: none.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"plugins":{"description":"Modules that add your own lint rules, generated files and doc blocks.","type":"array","items":{"type":"string","minLength":1}},"manifest":{"description":"The surface manifest. Default: generated/surface-manifest.json.","anyOf":[{"type":"string","minLength":1},{"const":false}]}},"additionalProperties":false},"docs":{"description":"The docs whose tool counts are checked and updated.","type":"object","properties":{"files":{"description":"Files or globs. Default: whichever of README.md, architecture.md and docs/architecture.md exist.","type":"array","items":{"type":"string","minLength":1}}},"additionalProperties":false},"lint":{"description":"Which lint rules toolkit check runs.","type":"object","properties":{"hosts":{"description":"The hosts to lint for. Default: claude, openai, vscode and cursor.","type":"array","items":{"enum":["claude","openai","vscode","cursor","gemini","bedrock","claude-directory","chatgpt-directory"]}},"find_top":{"description":"The lowest rank that a tool may have for each search in its finds. Default: 5.","type":"integer","minimum":1,"maximum":2147483647},"rules":{"description":"The level of each rule, by its id.","type":"object","additionalProperties":{"enum":["error","warn","off"]}}},"additionalProperties":false},"diff":{"description":"Options for toolkit diff and check --against.","type":"object","properties":{"accept":{"description":"The ids of breaking changes that are intended. Globs work.","type":"array","items":{"type":"string","minLength":1}}},"additionalProperties":false},"profiles":{"description":"Sets of tools to serve. Once the file has this or [presets], every profile that you use must be declared.","type":"object","additionalProperties":{"description":"A named set of tools. Tools can join it, or it can list them.","type":"object","properties":{"description":{"description":"What the set is for.","type":"string"},"with":{"description":"Profiles, presets, categories or tools to include. \"all\" is everything.","type":"array","items":{"type":"string","minLength":1}},"without":{"description":"Those to leave out. This overrides with, and a tool's own profiles.","type":"array","items":{"type":"string","minLength":1}},"max_tokens":{"description":"A token budget for its tools. toolkit check fails above it.","type":"integer","minimum":1,"maximum":2147483647}},"additionalProperties":false}},"presets":{"description":"The same as profiles, under another name.","type":"object","additionalProperties":{"description":"A named set of tools. Tools can join it, or it can list them.","type":"object","properties":{"description":{"description":"What the set is for.","type":"string"},"with":{"description":"Profiles, presets, categories or tools to include. \"all\" is everything.","type":"array","items":{"type":"string","minLength":1}},"without":{"description":"Those to leave out. This overrides with, and a tool's own profiles.","type":"array","items":{"type":"string","minLength":1}},"max_tokens":{"description":"A token budget for its tools. toolkit check fails above it.","type":"integer","minimum":1,"maximum":2147483647}},"additionalProperties":false}},"schemas":{"description":"Shared JSON Schemas. The value \"external\" stands for a schema that is in your own code.","type":"object","additionalProperties":{"type":["object","string"]}},"annotations":{"description":"Your own annotation sets. They can override the built-in ones.","type":"object","additionalProperties":{"description":"A set of hints.","type":"object","properties":{"read_only":{"description":"The tool changes nothing.","type":"boolean"},"destructive":{"description":"The tool may delete or overwrite.","type":"boolean"},"idempotent":{"description":"A second call with the same arguments changes nothing more.","type":"boolean"},"open_world":{"description":"The tool reaches outside systems, such as the web.","type":"boolean"},"title":{"description":"A display name.","type":"string"},"tier":{"description":"The tier of its tools.","type":"string","minLength":1}},"additionalProperties":false}},"fields":{"description":"Custom keys, each with a JSON Schema.","type":"object","additionalProperties":{"type":["object","string"]}},"sources":{"description":"MCP servers that run tools for this one.","type":"object","additionalProperties":{"description":"A program to start, or a URL.","type":"object","properties":{"command":{"description":"The program and its arguments.","type":"array","items":{"type":"string"},"minItems":1},"env":{"description":"Environment variables for the program, added to a minimal set. Values take ${VAR}.","type":"object","additionalProperties":{"type":"string"}},"cwd":{"description":"The working directory, relative to this file.","type":"string","minLength":1},"url":{"description":"A Streamable HTTP endpoint. It takes ${VAR}.","type":"string","minLength":1},"headers":{"description":"Request headers. Values take ${VAR}.","type":"object","additionalProperties":{"type":"string"}},"auth":{"description":"A bearer token, a user and password, OAuth client credentials, or each caller's own credentials. Values take ${VAR}.","type":"object","properties":{"bearer":{"description":"A token, sent as Authorization: Bearer.","type":"string","minLength":1},"user":{"description":"The user name for Basic authentication.","type":"string"},"password":{"description":"That user's password.","type":"string"},"token_url":{"description":"The issuer's token endpoint.","type":"string","minLength":1},"client_id":{"description":"The OAuth client's id.","type":"string","minLength":1},"client_secret":{"description":"The OAuth client's secret.","type":"string","minLength":1},"scopes":{"description":"The scopes to request.","type":"array","items":{"type":"string","minLength":1}},"audience":{"description":"The audience parameter of the token request.","type":"string","minLength":1},"resource":{"description":"The resource parameter of the token request. Default: a source's url. An empty string omits it.","type":"string"},"as_caller":{"description":"Exchange each caller's token at token_url, and call the API as that caller. Not for a source.","type":"boolean"},"handler":{"description":"A function that returns each caller's headers, such as credentials::of. Not for a source.","type":"string","minLength":1}},"additionalProperties":false},"interactions":{"description":"The requests that the source may send to your clients.","type":"array","items":{"enum":["sampling","roots"]}},"mirror":{"description":"The source is your own server. The file mirrors its lists, and clients connect to it directly.","type":"boolean"},"variants":{"description":"Other ways to start a mirror. The tools of each become a profile with its name.","type":"object","additionalProperties":{"description":"One way to start it.","type":"object","properties":{"env":{"description":"Environment variables for the program, added to a minimal set. Values take ${VAR}.","type":"object","additionalProperties":{"type":"string"}},"args":{"description":"Extra arguments for the command.","type":"array","items":{"type":"string"}}},"additionalProperties":false}}},"additionalProperties":false}},"include":{"description":"Globs of more files, which hold only tools, prompts, resources and [schemas].","type":"array","items":{"type":"string","minLength":1}},"config":{"description":"Settings. Each is read from the environment variable of the same name.","type":"object","additionalProperties":{"description":"One setting.","type":"object","properties":{"description":{"description":"What it is for.","type":"string"},"type":{"description":"The kind of value. Default: string.","enum":["string","path","integer","boolean"]},"list":{"description":"Accept several values.","type":"boolean"},"argument":{"description":"Also accept it as a command-line argument, in the order of these tables.","type":"boolean"},"default":{"description":"Its value when the variable is not set. A path is relative to this file.","type":["string","integer","boolean","array"],"items":{"type":["string","integer","boolean"]}},"enum":{"description":"The allowed values.","type":"array","items":{"type":["string","integer","boolean"]},"minItems":1},"required":{"description":"The server does not start without it. Default: true, unless it has a default.","type":"boolean"},"secret":{"description":"Mask its value in all output, and never write it to a file.","type":"boolean"},"test":{"description":"Its value under toolkit test, where ${TOOLKIT_TMP} is a fresh folder.","type":["string","integer","boolean","array"],"items":{"type":["string","integer","boolean"]}}},"additionalProperties":false}},"apis":{"description":"Settings that the http tools of one REST API share.","type":"object","additionalProperties":{"description":"One API.","type":"object","properties":{"spec":{"description":"The OpenAPI file that the tools were imported from, relative to this file. toolkit check fails when it changes.","type":"string","minLength":1},"url":{"description":"The base URL, which each tool's path is added to. It takes ${VAR}.","type":"string","minLength":1},"headers":{"description":"Request headers. Values take ${VAR}.","type":"object","additionalProperties":{"type":"string"}},"query":{"description":"Query parameters of every request. Values take ${VAR}.","type":"object","additionalProperties":{"type":["string","number","boolean"]}},"auth":{"description":"A bearer token, a user and password, OAuth client credentials, or each caller's own credentials. Values take ${VAR}.","type":"object","properties":{"bearer":{"description":"A token, sent as Authorization: Bearer.","type":"string","minLength":1},"user":{"description":"The user name for Basic authentication.","type":"string"},"password":{"description":"That user's password.","type":"string"},"token_url":{"description":"The issuer's token endpoint.","type":"string","minLength":1},"client_id":{"description":"The OAuth client's id.","type":"string","minLength":1},"client_secret":{"description":"The OAuth client's secret.","type":"string","minLength":1},"scopes":{"description":"The scopes to request.","type":"array","items":{"type":"string","minLength":1}},"audience":{"description":"The audience parameter of the token request.","type":"string","minLength":1},"resource":{"description":"The resource parameter of the token request. Default: a source's url. An empty string omits it.","type":"string"},"as_caller":{"description":"Exchange each caller's token at token_url, and call the API as that caller. Not for a source.","type":"boolean"},"handler":{"description":"A function that returns each caller's headers, such as credentials::of. Not for a source.","type":"string","minLength":1}},"additionalProperties":false},"retries":{"description":"How many times to retry after a 429, or an idempotent request after a 502, 503, 504 or lost connection. Default: 0.","type":"integer","minimum":0,"maximum":100},"max_response_tokens":{"description":"The default max_response_tokens of its tools.","type":"integer","minimum":1,"maximum":2147483647}},"additionalProperties":false,"required":["url"]}},"tool":{"description":"One table for each tool.","type":"array","items":{"type":"object","required":["name"],"properties":{"name":{"description":"1 to 128 of A-Z, a-z, 0-9, _, . and -; unique among names and aliases.","type":"string"},"title":{"description":"A display name.","type":"string"},"description":{"description":"What the tool does, for the model.","type":"string"},"category":{"description":"Groups tools in generated code and docs. Default: general.","type":"string","minLength":1},"namespace":{"description":"A second grouping. Default: the category.","type":"string","minLength":1},"tier":{"description":"A free-form label, such as primitive or workflow. Default: that of the annotation set.","type":"string","minLength":1},"input_schema":{"description":"A JSON Schema as a table, a [schemas] name, or a string of JSON. Default: no arguments.","type":["object","string"]},"output_schema":{"description":"A JSON Schema for the structured result, in the same forms as input_schema.","type":["object","string"]},"strict":{"description":"The input schema is meant for a model's strict mode.","type":"boolean"},"annotations":{"description":"Behaviour hints, or the name of a set such as ro or destructive.","type":["object","string"],"properties":{"read_only":{"description":"The tool changes nothing.","type":"boolean"},"destructive":{"description":"The tool may delete or overwrite.","type":"boolean"},"idempotent":{"description":"A second call with the same arguments changes nothing more.","type":"boolean"},"open_world":{"description":"The tool reaches outside systems, such as the web.","type":"boolean"},"title":{"description":"A display name.","type":"string"}},"additionalProperties":false},"icons":{"description":"Icons, each with a src.","type":"array","items":{"type":"object","required":["src"],"properties":{"src":{"type":"string"}}}},"meta":{"description":"Sent as _meta: a table, or a string of JSON.","type":["object","string"]},"extra":{"description":"Other fields to send in the listing: a table, or a string of JSON.","type":["object","string"]},"search_hint":{"description":"Sent as _meta[\"anthropic/searchHint\"].","type":"string"},"always_load":{"description":"Sent as _meta[\"anthropic/alwaysLoad\"].","type":"boolean"},"presets":{"description":"The presets that this tool is in.","type":"array","items":{"type":"string","minLength":1}},"preset_tags":{"description":"Another spelling of presets.","type":"array","items":{"type":"string","minLength":1}},"profiles":{"description":"The profiles that this tool is in.","type":"array","items":{"type":"string","minLength":1}},"feature_gate":{"description":"A feature name. The tool is served only with --features NAME.","type":"string","minLength":1},"listed":{"description":"When false, clients cannot see the tool, and only ctx.call can run it. Default: true.","type":"boolean"},"deprecated":{"description":"Marks the tool as deprecated in its description. A message, or a table.","type":["object","string"],"properties":{"message":{"description":"The reason.","type":"string"},"since":{"description":"The version that deprecated it.","type":"string"},"use":{"description":"The tool to use instead.","type":"string"},"remove_in":{"description":"The version that will remove it.","type":"string"}},"additionalProperties":false},"aliases":{"description":"Old names, which can be called but are not listed.","type":"array","items":{"type":"string","minLength":1}},"execution_class":{"description":"What kind of work the tool does. Default: read or mutate, from the annotations.","enum":["read","analyze","mutate"]},"risk":{"description":"High-risk tools need --yes in toolkit test. Default: high if destructive, medium if it mutates, low if read-only.","enum":["low","medium","high"]},"cost_hint":{"description":"How costly a call is.","enum":["low","medium","high"]},"task":{"description":"Run as a long-lived task. \"required\" refuses clients without the Tasks extension.","enum":[true,false,"required"]},"concurrency_safe":{"description":"Allow calls to overlap. Tools where this is false share a queue, and run one at a time. Default: false for a handler or command that is annotated as writing.","type":"boolean"},"timeout_ms":{"description":"The call's timeout. Default: 60000, or an hour for a task.","type":"integer","minimum":1,"maximum":2147483647},"max_response_tokens":{"description":"The size limit of a result. Longer text is truncated, and a longer structured result is an error.","type":"integer","minimum":1,"maximum":2147483647},"confirm":{"description":"Show the user the final arguments, and run only if they agree.","type":"boolean"},"scopes":{"description":"OAuth scopes. A caller needs all of these and all of the category's, or gets 403.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"A caller needs one of these roles and one of the category's, or the tool is hidden.","type":"array","items":{"type":"string","minLength":1},"minItems":1},"rate_limit":{"description":"Calls allowed for each caller, per second, minute or hour, as in 10/minute.","type":"string","minLength":1},"audit":{"description":"The arguments to record in the call log.","type":"array","items":{"type":"string","minLength":1}},"interactions":{"description":"The kinds of question that the handler may ask.","type":"array","items":{"enum":["text","form","sampling","roots"]}},"handler":{"description":"The function to run: a::b::f is the export f of handlers/a/b.ts.","type":"string","minLength":1},"calls":{"description":"The tools that the handler may run with ctx.call.","type":"array","items":{"type":"string","minLength":1}},"command":{"description":"A program and its arguments, with {slots}. Never run by a shell.","type":"array","items":{"type":["string","array"],"items":{"type":"string"},"minItems":1},"minItems":1},"env":{"description":"Environment variables for the program, added to a minimal set. Values take ${VAR}.","type":"object","additionalProperties":{"type":"string"}},"stdin":{"description":"The command's input, with {slots}.","type":"string"},"cwd":{"description":"The working directory, relative to this file.","type":"string","minLength":1},"ok_exit_codes":{"description":"Exit codes that mean success. Default: [0].","type":"array","items":{"type":"integer","minimum":0,"maximum":4294967295},"minItems":1},"http":{"description":"An HTTP request, with {slots}.","type":"object","properties":{"method":{"description":"Default: GET, or POST with a body.","enum":["GET","HEAD","POST","PUT","PATCH","DELETE","OPTIONS","QUERY","get","head","post","put","patch","delete","options","query"]},"url":{"description":"The URL. Its path and query take {slots}, but its origin does not.","type":"string","minLength":1},"query":{"description":"Query parameters. One whose argument is omitted is left out.","type":"object","additionalProperties":{"type":["string","number","boolean"]}},"headers":{"description":"Request headers. Values take ${VAR}.","type":"object","additionalProperties":{"type":"string"}},"body":{"description":"A JSON body. A value that is just one {slot} keeps its type."},"api":{"description":"The [apis] table that gives the base URL, headers, query, auth and retries.","type":"string","minLength":1},"path":{"description":"The path after the base URL of api. Use it instead of url.","type":"string","minLength":1},"form":{"description":"A body that is sent as a URL-encoded form.","type":"object","additionalProperties":{"type":["string","number","boolean"]}},"multipart":{"description":"A body that is sent as multipart/form-data.","type":"object","additionalProperties":{"description":"A part's value, or a file.","type":["string","number","boolean","object"],"properties":{"content":{"description":"The file's contents.","type":"string"},"filename":{"description":"The file name to send. No local file is read.","type":"string"},"type":{"description":"Its Content-Type.","type":"string","minLength":1}},"additionalProperties":false,"required":["content"]}},"raw":{"description":"A body that is sent unchanged, with the Content-Type from headers.","type":"string"},"styles":{"description":"How each query or form parameter serializes an array or an object. Default: repeat for an array, and JSON for an object. The style slashes is for a path argument.","type":"object","additionalProperties":{"enum":["repeat","comma","space","pipe","deep","slashes"]}},"show_headers":{"description":"Response headers to add to the result.","type":"array","items":{"type":"string","minLength":1}},"auth":{"description":"A bearer token, a user and password, OAuth client credentials, or each caller's own credentials. Values take ${VAR}.","type":"object","properties":{"bearer":{"description":"A token, sent as Authorization: Bearer.","type":"string","minLength":1},"user":{"description":"The user name for Basic authentication.","type":"string"},"password":{"description":"That user's password.","type":"string"},"token_url":{"description":"The issuer's token endpoint.","type":"string","minLength":1},"client_id":{"description":"The OAuth client's id.","type":"string","minLength":1},"client_secret":{"description":"The OAuth client's secret.","type":"string","minLength":1},"scopes":{"description":"The scopes to request.","type":"array","items":{"type":"string","minLength":1}},"audience":{"description":"The audience parameter of the token request.","type":"string","minLength":1},"resource":{"description":"The resource parameter of the token request. Default: a source's url. An empty string omits it.","type":"string"},"as_caller":{"description":"Exchange each caller's token at token_url, and call the API as that caller. Not for a source.","type":"boolean"},"handler":{"description":"A function that returns each caller's headers, such as credentials::of. Not for a source.","type":"string","minLength":1}},"additionalProperties":false},"retries":{"description":"How many times to retry after a 429, or an idempotent request after a 502, 503, 504 or lost connection. Default: 0.","type":"integer","minimum":0,"maximum":100}},"additionalProperties":false},"source":{"description":"The [sources] server that runs this tool.","type":"string","minLength":1},"remote_name":{"description":"The tool's name on its source, where it differs.","type":"string","minLength":1},"pick":{"description":"A JMESPath expression that trims the JSON result. output_schema describes the trimmed result.","type":"string","minLength":1},"example":{"description":"Example calls. toolkit check validates them, toolkit test runs them, and generated docs show them.","type":"array","items":{"description":"One call and what to expect of it.","type":"object","properties":{"arguments":{"description":"The arguments: a table, or a string of JSON.","type":["object","string"]},"contains":{"description":"Text that the result must contain.","type":["string","array"],"items":{"type":"string"}},"output":{"description":"Values that the structured result must contain."},"is_error":{"description":"The call must fail.","type":"boolean"},"answers":{"description":"Answers to the tool's questions, in order: text, a form's table, or false to decline.","type":"array","items":{"anyOf":[{"type":"string"},{"type":"object"},{"const":false}]}},"caller":{"description":"The caller to run as, so that roles and scopes are checked.","type":"object","properties":{"id":{"description":"The caller's id.","type":"string","minLength":1},"roles":{"description":"Their roles.","type":"array","items":{"type":"string","minLength":1}},"scopes":{"description":"Their scopes.","type":"array","items":{"type":"string","minLength":1}},"claims":{"description":"Their token's claims.","type":"object"}},"additionalProperties":false,"required":["id"]}},"additionalProperties":false}},"allow":{"description":"Lint rules to skip for this tool.","type":"array","items":{"type":"string","minLength":1}},"finds":{"description":"Search queries that must find this tool.","type":"array","items":{"type":"string","minLength":1}}}}},"prompt":{"description":"One table for each prompt.","type":"array","items":{"type":"object","required":["name"],"properties":{"name":{"description":"Unique among prompts.","type":"string","minLength":1},"title":{"description":"A display name.","type":"string"},"description":{"description":"What the prompt is for.","type":"string"},"category":{"description":"Groups prompts in generated code and docs. Default: general.","type":"string","minLength":1},"icons":{"description":"Icons, each with a src.","type":"array","items":{"type":"object","required":["src"],"properties":{"src":{"type":"string"}}}},"meta":{"description":"Sent as _meta: a table, or a string of JSON.","type":["object","string"]},"extra":{"description":"Other fields to send in the listing: a table, or a string of JSON.","type":["object","string"]},"presets":{"description":"The presets that this prompt is in.","type":"array","items":{"type":"string","minLength":1}},"profiles":{"description":"The profiles that this prompt is in.","type":"array","items":{"type":"string","minLength":1}},"feature_gate":{"description":"A feature name. The prompt is served only with --features NAME.","type":"string","minLength":1},"deprecated":{"description":"Marks the prompt as deprecated in its description. A message, or a table.","type":["object","string"],"properties":{"message":{"description":"The reason.","type":"string"},"since":{"description":"The version that deprecated it.","type":"string"},"use":{"description":"The tool to use instead.","type":"string"},"remove_in":{"description":"The version that will remove it.","type":"string"}},"additionalProperties":false},"timeout_ms":{"description":"The call's timeout. Default: 60000, or an hour for a task.","type":"integer","minimum":1,"maximum":2147483647},"interactions":{"description":"The kinds of question that the handler may ask.","type":"array","items":{"enum":["text","form","sampling","roots"]}},"handler":{"description":"The function to run: a::b::f is the export f of handlers/a/b.ts.","type":"string","minLength":1},"source":{"description":"The [sources] server that runs this prompt.","type":"string","minLength":1},"allow":{"description":"Lint rules to skip for this prompt.","type":"array","items":{"type":"string","minLength":1}},"scopes":{"description":"OAuth scopes. A caller needs all of these and all of the category's, or gets 403.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"A caller needs one of these roles and one of the category's, or the prompt is hidden.","type":"array","items":{"type":"string","minLength":1},"minItems":1},"text":{"description":"The prompt's text, with a {slot} for each argument.","type":"string"},"file":{"description":"A file that holds the prompt, relative to this file. Its path takes no slots.","type":"string","minLength":1},"arguments":{"description":"The arguments by name. Their values are always text.","type":"object","additionalProperties":{"description":"One argument.","type":"object","properties":{"title":{"description":"A display name.","type":"string"},"description":{"description":"What the argument is for.","type":"string"},"required":{"description":"Whether a prompt requires it. Default: false.","type":"boolean"},"values":{"description":"Values to suggest. Others are still accepted.","type":"array","items":{"type":"string","minLength":1}},"complete":{"description":"A function that suggests values, as module::name.","type":"string","minLength":1}},"additionalProperties":false}},"example":{"description":"Requests that check validates and toolkit test runs.","type":"array","items":{"description":"One request and what to expect of it.","type":"object","properties":{"arguments":{"description":"The arguments by name.","type":"object","additionalProperties":{"type":"string"}},"contains":{"description":"Text that the result must contain.","type":["string","array"],"items":{"type":"string"}},"is_error":{"description":"The call must fail.","type":"boolean"},"answers":{"description":"Answers to the tool's questions, in order: text, a form's table, or false to decline.","type":"array","items":{"anyOf":[{"type":"string"},{"type":"object"},{"const":false}]}},"caller":{"description":"The caller to run as, so that roles and scopes are checked.","type":"object","properties":{"id":{"description":"The caller's id.","type":"string","minLength":1},"roles":{"description":"Their roles.","type":"array","items":{"type":"string","minLength":1}},"scopes":{"description":"Their scopes.","type":"array","items":{"type":"string","minLength":1}},"claims":{"description":"Their token's claims.","type":"object"}},"additionalProperties":false,"required":["id"]}},"additionalProperties":false}},"remote_name":{"description":"The prompt's name on its source, where it differs.","type":"string","minLength":1}}}},"resource":{"description":"One table for each resource.","type":"array","items":{"type":"object","required":["name","uri"],"properties":{"name":{"description":"Unique among resources.","type":"string","minLength":1},"title":{"description":"A display name.","type":"string"},"description":{"description":"What the resource is for.","type":"string"},"category":{"description":"Groups resources in generated code and docs. Default: general.","type":"string","minLength":1},"icons":{"description":"Icons, each with a src.","type":"array","items":{"type":"object","required":["src"],"properties":{"src":{"type":"string"}}}},"meta":{"description":"Sent as _meta: a table, or a string of JSON.","type":["object","string"]},"extra":{"description":"Other fields to send in the listing: a table, or a string of JSON.","type":["object","string"]},"presets":{"description":"The presets that this resource is in.","type":"array","items":{"type":"string","minLength":1}},"profiles":{"description":"The profiles that this resource is in.","type":"array","items":{"type":"string","minLength":1}},"feature_gate":{"description":"A feature name. The resource is served only with --features NAME.","type":"string","minLength":1},"deprecated":{"description":"Marks the resource as deprecated in its description. A message, or a table.","type":["object","string"],"properties":{"message":{"description":"The reason.","type":"string"},"since":{"description":"The version that deprecated it.","type":"string"},"use":{"description":"The tool to use instead.","type":"string"},"remove_in":{"description":"The version that will remove it.","type":"string"}},"additionalProperties":false},"timeout_ms":{"description":"The call's timeout. Default: 60000, or an hour for a task.","type":"integer","minimum":1,"maximum":2147483647},"interactions":{"description":"The kinds of question that the handler may ask.","type":"array","items":{"enum":["text","form","sampling","roots"]}},"handler":{"description":"The function to run: a::b::f is the export f of handlers/a/b.ts.","type":"string","minLength":1},"source":{"description":"The [sources] server that runs this resource.","type":"string","minLength":1},"allow":{"description":"Lint rules to skip for this resource.","type":"array","items":{"type":"string","minLength":1}},"scopes":{"description":"OAuth scopes. A caller needs all of these and all of the category's, or gets 403.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"A caller needs one of these roles and one of the category's, or the resource is hidden.","type":"array","items":{"type":"string","minLength":1},"minItems":1},"text":{"description":"The resource's text, with a {slot} for each argument.","type":"string"},"file":{"description":"A file that holds the resource, relative to this file. Its path takes no slots.","type":"string","minLength":1},"arguments":{"description":"The arguments by name. Their values are always text.","type":"object","additionalProperties":{"description":"One argument.","type":"object","properties":{"title":{"description":"A display name.","type":"string"},"description":{"description":"What the argument is for.","type":"string"},"required":{"description":"Whether a prompt requires it. Default: false.","type":"boolean"},"values":{"description":"Values to suggest. Others are still accepted.","type":"array","items":{"type":"string","minLength":1}},"complete":{"description":"A function that suggests values, as module::name.","type":"string","minLength":1}},"additionalProperties":false}},"example":{"description":"Requests that check validates and toolkit test runs.","type":"array","items":{"description":"One request and what to expect of it.","type":"object","properties":{"arguments":{"description":"The arguments by name.","type":"object","additionalProperties":{"type":"string"}},"uri":{"description":"The URI to read, in place of arguments.","type":"string","minLength":1},"contains":{"description":"Text that the result must contain.","type":["string","array"],"items":{"type":"string"}},"is_error":{"description":"The call must fail.","type":"boolean"},"answers":{"description":"Answers to the tool's questions, in order: text, a form's table, or false to decline.","type":"array","items":{"anyOf":[{"type":"string"},{"type":"object"},{"const":false}]}},"caller":{"description":"The caller to run as, so that roles and scopes are checked.","type":"object","properties":{"id":{"description":"The caller's id.","type":"string","minLength":1},"roles":{"description":"Their roles.","type":"array","items":{"type":"string","minLength":1}},"scopes":{"description":"Their scopes.","type":"array","items":{"type":"string","minLength":1}},"claims":{"description":"Their token's claims.","type":"object"}},"additionalProperties":false,"required":["id"]}},"additionalProperties":false}},"uri":{"description":"The resource's URI. With a {variable} it is a template (RFC 6570).","type":"string","minLength":1},"mime_type":{"description":"The MIME type, such as text/markdown.","type":"string","minLength":1},"list":{"description":"A function that lists a template's current resources, as module::name.","type":"string","minLength":1}}}},"categories":{"description":"Defaults for each category's entries. Once this exists, every category must be declared.","type":"object","additionalProperties":{"type":"object","properties":{"description":{"description":"What the category is for. Its entries do not inherit this.","type":"string"},"namespace":{"description":"A second grouping. Default: the category.","type":"string","minLength":1},"tier":{"description":"A free-form label, such as primitive or workflow. Default: that of the annotation set.","type":"string","minLength":1},"strict":{"description":"The input schema is meant for a model's strict mode.","type":"boolean"},"annotations":{"description":"Behaviour hints, or the name of a set such as ro or destructive.","type":["object","string"],"properties":{"read_only":{"description":"The tool changes nothing.","type":"boolean"},"destructive":{"description":"The tool may delete or overwrite.","type":"boolean"},"idempotent":{"description":"A second call with the same arguments changes nothing more.","type":"boolean"},"open_world":{"description":"The tool reaches outside systems, such as the web.","type":"boolean"},"title":{"description":"A display name.","type":"string"}},"additionalProperties":false},"presets":{"description":"The presets that this tool is in.","type":"array","items":{"type":"string","minLength":1}},"preset_tags":{"description":"Another spelling of presets.","type":"array","items":{"type":"string","minLength":1}},"profiles":{"description":"The profiles that this tool is in.","type":"array","items":{"type":"string","minLength":1}},"feature_gate":{"description":"A feature name. The tool is served only with --features NAME.","type":"string","minLength":1},"listed":{"description":"When false, clients cannot see the tool, and only ctx.call can run it. Default: true.","type":"boolean"},"deprecated":{"description":"Marks the tool as deprecated in its description. A message, or a table.","type":["object","string"],"properties":{"message":{"description":"The reason.","type":"string"},"since":{"description":"The version that deprecated it.","type":"string"},"use":{"description":"The tool to use instead.","type":"string"},"remove_in":{"description":"The version that will remove it.","type":"string"}},"additionalProperties":false},"execution_class":{"description":"What kind of work the tool does. Default: read or mutate, from the annotations.","enum":["read","analyze","mutate"]},"risk":{"description":"High-risk tools need --yes in toolkit test. Default: high if destructive, medium if it mutates, low if read-only.","enum":["low","medium","high"]},"cost_hint":{"description":"How costly a call is.","enum":["low","medium","high"]},"task":{"description":"Run as a long-lived task. \"required\" refuses clients without the Tasks extension.","enum":[true,false,"required"]},"concurrency_safe":{"description":"Allow calls to overlap. Tools where this is false share a queue, and run one at a time. Default: false for a handler or command that is annotated as writing.","type":"boolean"},"timeout_ms":{"description":"The call's timeout. Default: 60000, or an hour for a task.","type":"integer","minimum":1,"maximum":2147483647},"max_response_tokens":{"description":"The size limit of a result. Longer text is truncated, and a longer structured result is an error.","type":"integer","minimum":1,"maximum":2147483647},"confirm":{"description":"Show the user the final arguments, and run only if they agree.","type":"boolean"},"scopes":{"description":"OAuth scopes. A caller needs all of these and all of the category's, or gets 403.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"A caller needs one of these roles and one of the category's, or the tool is hidden.","type":"array","items":{"type":"string","minLength":1},"minItems":1},"rate_limit":{"description":"Calls allowed for each caller, per second, minute or hour, as in 10/minute.","type":"string","minLength":1},"audit":{"description":"The arguments to record in the call log.","type":"array","items":{"type":"string","minLength":1}},"interactions":{"description":"The kinds of question that the handler may ask.","type":"array","items":{"enum":["text","form","sampling","roots"]}},"allow":{"description":"Lint rules to skip for this tool.","type":"array","items":{"type":"string","minLength":1}},"finds":{"description":"Search queries that must find this tool.","type":"array","items":{"type":"string","minLength":1}}}}}},"properties":{"schema_version":{"$ref":"#/$defs/schema_version"},"server":{"$ref":"#/$defs/server"},"generate":{"$ref":"#/$defs/generate"},"docs":{"$ref":"#/$defs/docs"},"lint":{"$ref":"#/$defs/lint"},"diff":{"$ref":"#/$defs/diff"},"profiles":{"$ref":"#/$defs/profiles"},"presets":{"$ref":"#/$defs/presets"},"schemas":{"$ref":"#/$defs/schemas"},"annotations":{"$ref":"#/$defs/annotations"},"fields":{"$ref":"#/$defs/fields"},"sources":{"$ref":"#/$defs/sources"},"include":{"$ref":"#/$defs/include"},"config":{"$ref":"#/$defs/config"},"apis":{"$ref":"#/$defs/apis"},"tool":{"$ref":"#/$defs/tool"},"prompt":{"$ref":"#/$defs/prompt"},"resource":{"$ref":"#/$defs/resource"},"categories":{"$ref":"#/$defs/categories"}}};
const schema7 = {"description":"The format of this file: \"v2\".","type":"string"};

function validate22(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema7.type,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
validate22.errors = vErrors;
return errors === 0;
}

const schema8 = {"description":"The server's identity and its general options.","type":"object","properties":{"name":{"description":"The server's name.","type":"string","minLength":1},"version":{"description":"The server's version.","type":"string","minLength":1},"instructions":{"description":"Guidance that hosts give the model.","type":"string"},"default_profile":{"description":"The profile or preset served without --profile. Default: all.","type":"string","minLength":1},"handlers":{"description":"The handlers' folder. Default: handlers. Set it to false if the handlers are not TypeScript or JavaScript.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"repair_arguments":{"description":"If arguments are invalid, try again without stray nulls, and with JSON strings parsed. Default: true.","type":"boolean"},"title":{"description":"A display name.","type":"string"},"description":{"description":"What the server is for.","type":"string"},"website":{"description":"The URL of its home page.","type":"string","minLength":1},"icons":{"description":"Icons, each with a src.","type":"array","items":{"type":"object","required":["src"],"properties":{"src":{"type":"string"}}}},"setup":{"description":"A function that makes ctx.state when the server starts, as module::name.","type":"string","minLength":1},"teardown":{"description":"A function that receives that state when the server stops.","type":"string","minLength":1},"unknown_arguments":{"description":"What to do with arguments that a handler's schema does not declare. Default: refuse.","enum":["refuse","keep","drop"]},"logging":{"description":"Send ctx.log to the client instead of stderr. Default: false.","type":"boolean"},"task_wait_ms":{"description":"How long a client without the Tasks extension waits for a task. Default: 45000.","type":"integer","minimum":1,"maximum":2147483647},"skills":{"description":"A folder of Agent Skills to serve, relative to this file.","type":"string","minLength":1},"runtime":{"description":"The runtime for handlers under dev, serve, call and test. Default: bun, which is built into toolkit.","enum":["bun","node"]},"auth":{"description":"Sign-in over HTTP, with the JWTs of an OAuth issuer. Its values take ${VAR}.","type":"object","properties":{"issuer":{"description":"The issuer's URL, exactly as in the iss claim of its tokens. Required.","type":"string","minLength":1},"jwks_url":{"description":"The URL of its signing keys. Default: found in the issuer's metadata.","type":"string","minLength":1},"url":{"description":"The public address of the MCP endpoint. Required, unless it is served on loopback.","type":"string","minLength":1},"audience":{"description":"The accepted audiences of a token. Default: the value of url.","type":["string","array"],"items":{"type":"string","minLength":1},"minItems":1,"minLength":1},"audience_claim":{"description":"The name or dotted path of the audience claim. Default: aud.","type":"string","minLength":1},"id_claim":{"description":"The name or dotted path of the claim with the caller's id. Default: sub.","type":"string","minLength":1},"roles_claim":{"description":"The name or dotted path of the roles claim. Default: roles.","type":"string","minLength":1},"implies":{"description":"Maps a scope to the other scopes that it grants.","type":"object","additionalProperties":{"description":"The scopes that this one grants.","type":"array","items":{"type":"string","minLength":1}}},"scope_prefix":{"description":"A prefix for each scope that clients are told to request.","type":"string"},"scopes":{"description":"Every request needs all of these scopes.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"Every request needs one of these roles.","type":"array","items":{"type":"string","minLength":1},"minItems":1}},"additionalProperties":false,"required":["issuer"]},"package":{"description":"How the built server is published.","type":"object","properties":{"npm":{"description":"The npm package's name. Default: a slug of the server's name.","type":"string","pattern":"^(@[a-z0-9][a-z0-9._-]*/)?[a-z0-9][a-z0-9._-]*$","maxLength":214},"registry":{"description":"Its name in the MCP registry, as in io.github.me/notes.","type":"string","pattern":"^[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+$","maxLength":200},"author":{"description":"Who publishes it.","type":"string","minLength":1},"license":{"description":"An SPDX expression, such as MIT.","type":"string","minLength":1},"repository":{"description":"The URL of its source code.","type":"string","minLength":1}},"additionalProperties":false}},"additionalProperties":false};
const func2 = Object.prototype.hasOwnProperty;
const func3 = (ucs2lengthModule.default ?? ucs2lengthModule);
const pattern0 = new RegExp("^(@[a-z0-9][a-z0-9._-]*/)?[a-z0-9][a-z0-9._-]*$", "u");
const pattern1 = new RegExp("^[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+$", "u");

function validate24(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(func2.call(schema8.properties, key0))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema8,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
let valid0 = true;
for(const key1 in data){
if(!(data[key1] === undefined)){
if(key1 === "name"){
let data0 = data.name;
const _errs2 = errors;
if(typeof data0 === "string"){
if(func3(data0) < 1){
const err1 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema8.properties.name,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema8.properties.name.type,parentSchema:schema8.properties.name,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
var valid1 = _errs2 === errors;
valid0 = valid0 && valid1;
}
else if(key1 === "version"){
let data1 = data.version;
const _errs4 = errors;
if(typeof data1 === "string"){
if(func3(data1) < 1){
const err3 = {instancePath:instancePath+"/version",schemaPath:"#/properties/version/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema8.properties.version,data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema8.properties.version.type,parentSchema:schema8.properties.version,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
var valid2 = _errs4 === errors;
valid0 = valid0 && valid2;
}
else if(key1 === "instructions"){
let data2 = data.instructions;
const _errs6 = errors;
if(typeof data2 !== "string"){
const err5 = {instancePath:instancePath+"/instructions",schemaPath:"#/properties/instructions/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema8.properties.instructions.type,parentSchema:schema8.properties.instructions,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var valid3 = _errs6 === errors;
valid0 = valid0 && valid3;
}
else if(key1 === "default_profile"){
let data3 = data.default_profile;
const _errs8 = errors;
if(typeof data3 === "string"){
if(func3(data3) < 1){
const err6 = {instancePath:instancePath+"/default_profile",schemaPath:"#/properties/default_profile/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema8.properties.default_profile,data:data3};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/default_profile",schemaPath:"#/properties/default_profile/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema8.properties.default_profile.type,parentSchema:schema8.properties.default_profile,data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
var valid4 = _errs8 === errors;
valid0 = valid0 && valid4;
}
else if(key1 === "handlers"){
let data4 = data.handlers;
const _errs10 = errors;
const _errs11 = errors;
let valid6 = false;
const _errs12 = errors;
if(typeof data4 === "string"){
if(func3(data4) < 1){
const err8 = {instancePath:instancePath+"/handlers",schemaPath:"#/properties/handlers/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema8.properties.handlers.anyOf[0],data:data4};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
else {
const err9 = {instancePath:instancePath+"/handlers",schemaPath:"#/properties/handlers/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema8.properties.handlers.anyOf[0].type,parentSchema:schema8.properties.handlers.anyOf[0],data:data4};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
var _valid0 = _errs12 === errors;
valid6 = valid6 || _valid0;
if(!valid6){
const _errs14 = errors;
if(false !== data4){
const err10 = {instancePath:instancePath+"/handlers",schemaPath:"#/properties/handlers/anyOf/1/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema8.properties.handlers.anyOf[1],data:data4};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
var _valid0 = _errs14 === errors;
valid6 = valid6 || _valid0;
}
if(!valid6){
const err11 = {instancePath:instancePath+"/handlers",schemaPath:"#/properties/handlers/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema8.properties.handlers.anyOf,parentSchema:schema8.properties.handlers,data:data4};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
else {
errors = _errs11;
if(vErrors !== null){
if(_errs11){
vErrors.length = _errs11;
}
else {
vErrors = null;
}
}
}
var valid5 = _errs10 === errors;
valid0 = valid0 && valid5;
}
else if(key1 === "repair_arguments"){
let data5 = data.repair_arguments;
const _errs15 = errors;
if(typeof data5 !== "boolean"){
const err12 = {instancePath:instancePath+"/repair_arguments",schemaPath:"#/properties/repair_arguments/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema8.properties.repair_arguments.type,parentSchema:schema8.properties.repair_arguments,data:data5};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
var valid7 = _errs15 === errors;
valid0 = valid0 && valid7;
}
else if(key1 === "title"){
let data6 = data.title;
const _errs17 = errors;
if(typeof data6 !== "string"){
const err13 = {instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema8.properties.title.type,parentSchema:schema8.properties.title,data:data6};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
var valid8 = _errs17 === errors;
valid0 = valid0 && valid8;
}
else if(key1 === "description"){
let data7 = data.description;
const _errs19 = errors;
if(typeof data7 !== "string"){
const err14 = {instancePath:instancePath+"/description",schemaPath:"#/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema8.properties.description.type,parentSchema:schema8.properties.description,data:data7};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
var valid9 = _errs19 === errors;
valid0 = valid0 && valid9;
}
else if(key1 === "website"){
let data8 = data.website;
const _errs21 = errors;
if(typeof data8 === "string"){
if(func3(data8) < 1){
const err15 = {instancePath:instancePath+"/website",schemaPath:"#/properties/website/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema8.properties.website,data:data8};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
else {
const err16 = {instancePath:instancePath+"/website",schemaPath:"#/properties/website/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema8.properties.website.type,parentSchema:schema8.properties.website,data:data8};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
var valid10 = _errs21 === errors;
valid0 = valid0 && valid10;
}
else if(key1 === "icons"){
let data9 = data.icons;
const _errs23 = errors;
if(Array.isArray(data9)){
const len0 = data9.length;
for(let i0=0; i0<len0; i0++){
let data10 = data9[i0];
if(data10 && typeof data10 == "object" && !Array.isArray(data10)){
if(data10.src === undefined){
const err17 = {instancePath:instancePath+"/icons/" + i0,schemaPath:"#/properties/icons/items/required",keyword:"required",params:{missingProperty: "src"},message:"must have required property '"+"src"+"'",schema:schema8.properties.icons.items.required,parentSchema:schema8.properties.icons.items,data:data10};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
let valid14 = true;
for(const key2 in data10){
if(!(data10[key2] === undefined)){
if(key2 === "src"){
let data11 = data10.src;
const _errs27 = errors;
if(typeof data11 !== "string"){
const err18 = {instancePath:instancePath+"/icons/" + i0+"/src",schemaPath:"#/properties/icons/items/properties/src/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema8.properties.icons.items.properties.src.type,parentSchema:schema8.properties.icons.items.properties.src,data:data11};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
var valid15 = _errs27 === errors;
valid14 = valid14 && valid15;
}
}
}
}
else {
const err19 = {instancePath:instancePath+"/icons/" + i0,schemaPath:"#/properties/icons/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema8.properties.icons.items.type,parentSchema:schema8.properties.icons.items,data:data10};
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
const err20 = {instancePath:instancePath+"/icons",schemaPath:"#/properties/icons/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema8.properties.icons.type,parentSchema:schema8.properties.icons,data:data9};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
var valid11 = _errs23 === errors;
valid0 = valid0 && valid11;
}
else if(key1 === "setup"){
let data12 = data.setup;
const _errs29 = errors;
if(typeof data12 === "string"){
if(func3(data12) < 1){
const err21 = {instancePath:instancePath+"/setup",schemaPath:"#/properties/setup/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema8.properties.setup,data:data12};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
else {
const err22 = {instancePath:instancePath+"/setup",schemaPath:"#/properties/setup/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema8.properties.setup.type,parentSchema:schema8.properties.setup,data:data12};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
var valid16 = _errs29 === errors;
valid0 = valid0 && valid16;
}
else if(key1 === "teardown"){
let data13 = data.teardown;
const _errs31 = errors;
if(typeof data13 === "string"){
if(func3(data13) < 1){
const err23 = {instancePath:instancePath+"/teardown",schemaPath:"#/properties/teardown/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema8.properties.teardown,data:data13};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
else {
const err24 = {instancePath:instancePath+"/teardown",schemaPath:"#/properties/teardown/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema8.properties.teardown.type,parentSchema:schema8.properties.teardown,data:data13};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
var valid17 = _errs31 === errors;
valid0 = valid0 && valid17;
}
else if(key1 === "unknown_arguments"){
let data14 = data.unknown_arguments;
const _errs33 = errors;
if(!(((data14 === "refuse") || (data14 === "keep")) || (data14 === "drop"))){
const err25 = {instancePath:instancePath+"/unknown_arguments",schemaPath:"#/properties/unknown_arguments/enum",keyword:"enum",params:{allowedValues: schema8.properties.unknown_arguments.enum},message:"must be equal to one of the allowed values",schema:schema8.properties.unknown_arguments.enum,parentSchema:schema8.properties.unknown_arguments,data:data14};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
var valid18 = _errs33 === errors;
valid0 = valid0 && valid18;
}
else if(key1 === "logging"){
let data15 = data.logging;
const _errs34 = errors;
if(typeof data15 !== "boolean"){
const err26 = {instancePath:instancePath+"/logging",schemaPath:"#/properties/logging/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema8.properties.logging.type,parentSchema:schema8.properties.logging,data:data15};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
var valid19 = _errs34 === errors;
valid0 = valid0 && valid19;
}
else if(key1 === "task_wait_ms"){
let data16 = data.task_wait_ms;
const _errs36 = errors;
if(!((typeof data16 == "number") && (!(data16 % 1) && !isNaN(data16)))){
const err27 = {instancePath:instancePath+"/task_wait_ms",schemaPath:"#/properties/task_wait_ms/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema8.properties.task_wait_ms.type,parentSchema:schema8.properties.task_wait_ms,data:data16};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
if(typeof data16 == "number"){
if(data16 > 2147483647 || isNaN(data16)){
const err28 = {instancePath:instancePath+"/task_wait_ms",schemaPath:"#/properties/task_wait_ms/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema8.properties.task_wait_ms,data:data16};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
if(data16 < 1 || isNaN(data16)){
const err29 = {instancePath:instancePath+"/task_wait_ms",schemaPath:"#/properties/task_wait_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema8.properties.task_wait_ms,data:data16};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
var valid20 = _errs36 === errors;
valid0 = valid0 && valid20;
}
else if(key1 === "skills"){
let data17 = data.skills;
const _errs38 = errors;
if(typeof data17 === "string"){
if(func3(data17) < 1){
const err30 = {instancePath:instancePath+"/skills",schemaPath:"#/properties/skills/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema8.properties.skills,data:data17};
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
const err31 = {instancePath:instancePath+"/skills",schemaPath:"#/properties/skills/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema8.properties.skills.type,parentSchema:schema8.properties.skills,data:data17};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
var valid21 = _errs38 === errors;
valid0 = valid0 && valid21;
}
else if(key1 === "runtime"){
let data18 = data.runtime;
const _errs40 = errors;
if(!((data18 === "bun") || (data18 === "node"))){
const err32 = {instancePath:instancePath+"/runtime",schemaPath:"#/properties/runtime/enum",keyword:"enum",params:{allowedValues: schema8.properties.runtime.enum},message:"must be equal to one of the allowed values",schema:schema8.properties.runtime.enum,parentSchema:schema8.properties.runtime,data:data18};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
var valid22 = _errs40 === errors;
valid0 = valid0 && valid22;
}
else if(key1 === "auth"){
let data19 = data.auth;
const _errs41 = errors;
if(data19 && typeof data19 == "object" && !Array.isArray(data19)){
if(data19.issuer === undefined){
const err33 = {instancePath:instancePath+"/auth",schemaPath:"#/properties/auth/required",keyword:"required",params:{missingProperty: "issuer"},message:"must have required property '"+"issuer"+"'",schema:schema8.properties.auth.required,parentSchema:schema8.properties.auth,data:data19};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
for(const key3 in data19){
if(!(func2.call(schema8.properties.auth.properties, key3))){
const err34 = {instancePath:instancePath+"/auth",schemaPath:"#/properties/auth/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties",schema:false,parentSchema:schema8.properties.auth,data:data19};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
let valid24 = true;
for(const key4 in data19){
if(!(data19[key4] === undefined)){
if(key4 === "issuer"){
let data20 = data19.issuer;
const _errs44 = errors;
if(typeof data20 === "string"){
if(func3(data20) < 1){
const err35 = {instancePath:instancePath+"/auth/issuer",schemaPath:"#/properties/auth/properties/issuer/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema8.properties.auth.properties.issuer,data:data20};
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
const err36 = {instancePath:instancePath+"/auth/issuer",schemaPath:"#/properties/auth/properties/issuer/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema8.properties.auth.properties.issuer.type,parentSchema:schema8.properties.auth.properties.issuer,data:data20};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
var valid25 = _errs44 === errors;
valid24 = valid24 && valid25;
}
else if(key4 === "jwks_url"){
let data21 = data19.jwks_url;
const _errs46 = errors;
if(typeof data21 === "string"){
if(func3(data21) < 1){
const err37 = {instancePath:instancePath+"/auth/jwks_url",schemaPath:"#/properties/auth/properties/jwks_url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema8.properties.auth.properties.jwks_url,data:data21};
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
const err38 = {instancePath:instancePath+"/auth/jwks_url",schemaPath:"#/properties/auth/properties/jwks_url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema8.properties.auth.properties.jwks_url.type,parentSchema:schema8.properties.auth.properties.jwks_url,data:data21};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
var valid26 = _errs46 === errors;
valid24 = valid24 && valid26;
}
else if(key4 === "url"){
let data22 = data19.url;
const _errs48 = errors;
if(typeof data22 === "string"){
if(func3(data22) < 1){
const err39 = {instancePath:instancePath+"/auth/url",schemaPath:"#/properties/auth/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema8.properties.auth.properties.url,data:data22};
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
const err40 = {instancePath:instancePath+"/auth/url",schemaPath:"#/properties/auth/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema8.properties.auth.properties.url.type,parentSchema:schema8.properties.auth.properties.url,data:data22};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
var valid27 = _errs48 === errors;
valid24 = valid24 && valid27;
}
else if(key4 === "audience"){
let data23 = data19.audience;
const _errs50 = errors;
if((typeof data23 !== "string") && (!(Array.isArray(data23)))){
const err41 = {instancePath:instancePath+"/auth/audience",schemaPath:"#/properties/auth/properties/audience/type",keyword:"type",params:{type: schema8.properties.auth.properties.audience.type},message:"must be string,array",schema:schema8.properties.auth.properties.audience.type,parentSchema:schema8.properties.auth.properties.audience,data:data23};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
if(typeof data23 === "string"){
if(func3(data23) < 1){
const err42 = {instancePath:instancePath+"/auth/audience",schemaPath:"#/properties/auth/properties/audience/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema8.properties.auth.properties.audience,data:data23};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
}
if(Array.isArray(data23)){
if(data23.length < 1){
const err43 = {instancePath:instancePath+"/auth/audience",schemaPath:"#/properties/auth/properties/audience/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema8.properties.auth.properties.audience,data:data23};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
const len1 = data23.length;
for(let i1=0; i1<len1; i1++){
let data24 = data23[i1];
if(typeof data24 === "string"){
if(func3(data24) < 1){
const err44 = {instancePath:instancePath+"/auth/audience/" + i1,schemaPath:"#/properties/auth/properties/audience/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema8.properties.auth.properties.audience.items,data:data24};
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
const err45 = {instancePath:instancePath+"/auth/audience/" + i1,schemaPath:"#/properties/auth/properties/audience/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema8.properties.auth.properties.audience.items.type,parentSchema:schema8.properties.auth.properties.audience.items,data:data24};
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
var valid28 = _errs50 === errors;
valid24 = valid24 && valid28;
}
else if(key4 === "audience_claim"){
let data25 = data19.audience_claim;
const _errs54 = errors;
if(typeof data25 === "string"){
if(func3(data25) < 1){
const err46 = {instancePath:instancePath+"/auth/audience_claim",schemaPath:"#/properties/auth/properties/audience_claim/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema8.properties.auth.properties.audience_claim,data:data25};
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
const err47 = {instancePath:instancePath+"/auth/audience_claim",schemaPath:"#/properties/auth/properties/audience_claim/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema8.properties.auth.properties.audience_claim.type,parentSchema:schema8.properties.auth.properties.audience_claim,data:data25};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
var valid31 = _errs54 === errors;
valid24 = valid24 && valid31;
}
else if(key4 === "id_claim"){
let data26 = data19.id_claim;
const _errs56 = errors;
if(typeof data26 === "string"){
if(func3(data26) < 1){
const err48 = {instancePath:instancePath+"/auth/id_claim",schemaPath:"#/properties/auth/properties/id_claim/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema8.properties.auth.properties.id_claim,data:data26};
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
const err49 = {instancePath:instancePath+"/auth/id_claim",schemaPath:"#/properties/auth/properties/id_claim/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema8.properties.auth.properties.id_claim.type,parentSchema:schema8.properties.auth.properties.id_claim,data:data26};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
var valid32 = _errs56 === errors;
valid24 = valid24 && valid32;
}
else if(key4 === "roles_claim"){
let data27 = data19.roles_claim;
const _errs58 = errors;
if(typeof data27 === "string"){
if(func3(data27) < 1){
const err50 = {instancePath:instancePath+"/auth/roles_claim",schemaPath:"#/properties/auth/properties/roles_claim/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema8.properties.auth.properties.roles_claim,data:data27};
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
const err51 = {instancePath:instancePath+"/auth/roles_claim",schemaPath:"#/properties/auth/properties/roles_claim/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema8.properties.auth.properties.roles_claim.type,parentSchema:schema8.properties.auth.properties.roles_claim,data:data27};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
var valid33 = _errs58 === errors;
valid24 = valid24 && valid33;
}
else if(key4 === "implies"){
let data28 = data19.implies;
const _errs60 = errors;
if(data28 && typeof data28 == "object" && !Array.isArray(data28)){
for(const key5 in data28){
let data29 = data28[key5];
if(Array.isArray(data29)){
const len2 = data29.length;
for(let i2=0; i2<len2; i2++){
let data30 = data29[i2];
if(typeof data30 === "string"){
if(func3(data30) < 1){
const err52 = {instancePath:instancePath+"/auth/implies/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i2,schemaPath:"#/properties/auth/properties/implies/additionalProperties/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema8.properties.auth.properties.implies.additionalProperties.items,data:data30};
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
const err53 = {instancePath:instancePath+"/auth/implies/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i2,schemaPath:"#/properties/auth/properties/implies/additionalProperties/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema8.properties.auth.properties.implies.additionalProperties.items.type,parentSchema:schema8.properties.auth.properties.implies.additionalProperties.items,data:data30};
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
const err54 = {instancePath:instancePath+"/auth/implies/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/auth/properties/implies/additionalProperties/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema8.properties.auth.properties.implies.additionalProperties.type,parentSchema:schema8.properties.auth.properties.implies.additionalProperties,data:data29};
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
const err55 = {instancePath:instancePath+"/auth/implies",schemaPath:"#/properties/auth/properties/implies/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema8.properties.auth.properties.implies.type,parentSchema:schema8.properties.auth.properties.implies,data:data28};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
var valid34 = _errs60 === errors;
valid24 = valid24 && valid34;
}
else if(key4 === "scope_prefix"){
let data31 = data19.scope_prefix;
const _errs67 = errors;
if(typeof data31 !== "string"){
const err56 = {instancePath:instancePath+"/auth/scope_prefix",schemaPath:"#/properties/auth/properties/scope_prefix/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema8.properties.auth.properties.scope_prefix.type,parentSchema:schema8.properties.auth.properties.scope_prefix,data:data31};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
var valid38 = _errs67 === errors;
valid24 = valid24 && valid38;
}
else if(key4 === "scopes"){
let data32 = data19.scopes;
const _errs69 = errors;
if(Array.isArray(data32)){
const len3 = data32.length;
for(let i3=0; i3<len3; i3++){
let data33 = data32[i3];
if(typeof data33 === "string"){
if(func3(data33) < 1){
const err57 = {instancePath:instancePath+"/auth/scopes/" + i3,schemaPath:"#/properties/auth/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema8.properties.auth.properties.scopes.items,data:data33};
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
const err58 = {instancePath:instancePath+"/auth/scopes/" + i3,schemaPath:"#/properties/auth/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema8.properties.auth.properties.scopes.items.type,parentSchema:schema8.properties.auth.properties.scopes.items,data:data33};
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
const err59 = {instancePath:instancePath+"/auth/scopes",schemaPath:"#/properties/auth/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema8.properties.auth.properties.scopes.type,parentSchema:schema8.properties.auth.properties.scopes,data:data32};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
var valid39 = _errs69 === errors;
valid24 = valid24 && valid39;
}
else if(key4 === "roles"){
let data34 = data19.roles;
const _errs73 = errors;
if(Array.isArray(data34)){
if(data34.length < 1){
const err60 = {instancePath:instancePath+"/auth/roles",schemaPath:"#/properties/auth/properties/roles/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema8.properties.auth.properties.roles,data:data34};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
const len4 = data34.length;
for(let i4=0; i4<len4; i4++){
let data35 = data34[i4];
if(typeof data35 === "string"){
if(func3(data35) < 1){
const err61 = {instancePath:instancePath+"/auth/roles/" + i4,schemaPath:"#/properties/auth/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema8.properties.auth.properties.roles.items,data:data35};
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
const err62 = {instancePath:instancePath+"/auth/roles/" + i4,schemaPath:"#/properties/auth/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema8.properties.auth.properties.roles.items.type,parentSchema:schema8.properties.auth.properties.roles.items,data:data35};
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
const err63 = {instancePath:instancePath+"/auth/roles",schemaPath:"#/properties/auth/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema8.properties.auth.properties.roles.type,parentSchema:schema8.properties.auth.properties.roles,data:data34};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
var valid42 = _errs73 === errors;
valid24 = valid24 && valid42;
}
}
}
}
else {
const err64 = {instancePath:instancePath+"/auth",schemaPath:"#/properties/auth/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema8.properties.auth.type,parentSchema:schema8.properties.auth,data:data19};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
var valid23 = _errs41 === errors;
valid0 = valid0 && valid23;
}
else if(key1 === "package"){
let data36 = data.package;
const _errs77 = errors;
if(data36 && typeof data36 == "object" && !Array.isArray(data36)){
for(const key6 in data36){
if(!(((((key6 === "npm") || (key6 === "registry")) || (key6 === "author")) || (key6 === "license")) || (key6 === "repository"))){
const err65 = {instancePath:instancePath+"/package",schemaPath:"#/properties/package/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},message:"must NOT have additional properties",schema:false,parentSchema:schema8.properties.package,data:data36};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
}
let valid46 = true;
for(const key7 in data36){
if(!(data36[key7] === undefined)){
if(key7 === "npm"){
let data37 = data36.npm;
const _errs80 = errors;
if(typeof data37 === "string"){
if(func3(data37) > 214){
const err66 = {instancePath:instancePath+"/package/npm",schemaPath:"#/properties/package/properties/npm/maxLength",keyword:"maxLength",params:{limit: 214},message:"must NOT have more than 214 characters",schema:214,parentSchema:schema8.properties.package.properties.npm,data:data37};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
if(!pattern0.test(data37)){
const err67 = {instancePath:instancePath+"/package/npm",schemaPath:"#/properties/package/properties/npm/pattern",keyword:"pattern",params:{pattern: "^(@[a-z0-9][a-z0-9._-]*/)?[a-z0-9][a-z0-9._-]*$"},message:"must match pattern \""+"^(@[a-z0-9][a-z0-9._-]*/)?[a-z0-9][a-z0-9._-]*$"+"\"",schema:"^(@[a-z0-9][a-z0-9._-]*/)?[a-z0-9][a-z0-9._-]*$",parentSchema:schema8.properties.package.properties.npm,data:data37};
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
const err68 = {instancePath:instancePath+"/package/npm",schemaPath:"#/properties/package/properties/npm/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema8.properties.package.properties.npm.type,parentSchema:schema8.properties.package.properties.npm,data:data37};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
var valid47 = _errs80 === errors;
valid46 = valid46 && valid47;
}
else if(key7 === "registry"){
let data38 = data36.registry;
const _errs82 = errors;
if(typeof data38 === "string"){
if(func3(data38) > 200){
const err69 = {instancePath:instancePath+"/package/registry",schemaPath:"#/properties/package/properties/registry/maxLength",keyword:"maxLength",params:{limit: 200},message:"must NOT have more than 200 characters",schema:200,parentSchema:schema8.properties.package.properties.registry,data:data38};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
if(!pattern1.test(data38)){
const err70 = {instancePath:instancePath+"/package/registry",schemaPath:"#/properties/package/properties/registry/pattern",keyword:"pattern",params:{pattern: "^[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+$"},message:"must match pattern \""+"^[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+$"+"\"",schema:"^[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+$",parentSchema:schema8.properties.package.properties.registry,data:data38};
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
const err71 = {instancePath:instancePath+"/package/registry",schemaPath:"#/properties/package/properties/registry/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema8.properties.package.properties.registry.type,parentSchema:schema8.properties.package.properties.registry,data:data38};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
var valid48 = _errs82 === errors;
valid46 = valid46 && valid48;
}
else if(key7 === "author"){
let data39 = data36.author;
const _errs84 = errors;
if(typeof data39 === "string"){
if(func3(data39) < 1){
const err72 = {instancePath:instancePath+"/package/author",schemaPath:"#/properties/package/properties/author/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema8.properties.package.properties.author,data:data39};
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
const err73 = {instancePath:instancePath+"/package/author",schemaPath:"#/properties/package/properties/author/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema8.properties.package.properties.author.type,parentSchema:schema8.properties.package.properties.author,data:data39};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
var valid49 = _errs84 === errors;
valid46 = valid46 && valid49;
}
else if(key7 === "license"){
let data40 = data36.license;
const _errs86 = errors;
if(typeof data40 === "string"){
if(func3(data40) < 1){
const err74 = {instancePath:instancePath+"/package/license",schemaPath:"#/properties/package/properties/license/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema8.properties.package.properties.license,data:data40};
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
const err75 = {instancePath:instancePath+"/package/license",schemaPath:"#/properties/package/properties/license/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema8.properties.package.properties.license.type,parentSchema:schema8.properties.package.properties.license,data:data40};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
var valid50 = _errs86 === errors;
valid46 = valid46 && valid50;
}
else if(key7 === "repository"){
let data41 = data36.repository;
const _errs88 = errors;
if(typeof data41 === "string"){
if(func3(data41) < 1){
const err76 = {instancePath:instancePath+"/package/repository",schemaPath:"#/properties/package/properties/repository/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema8.properties.package.properties.repository,data:data41};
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
const err77 = {instancePath:instancePath+"/package/repository",schemaPath:"#/properties/package/properties/repository/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema8.properties.package.properties.repository.type,parentSchema:schema8.properties.package.properties.repository,data:data41};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
var valid51 = _errs88 === errors;
valid46 = valid46 && valid51;
}
}
}
}
else {
const err78 = {instancePath:instancePath+"/package",schemaPath:"#/properties/package/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema8.properties.package.type,parentSchema:schema8.properties.package,data:data36};
if(vErrors === null){
vErrors = [err78];
}
else {
vErrors.push(err78);
}
errors++;
}
var valid45 = _errs77 === errors;
valid0 = valid0 && valid45;
}
}
}
}
else {
const err79 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema8.type,parentSchema:schema8,data};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
validate24.errors = vErrors;
return errors === 0;
}

const schema9 = {"description":"What toolkit gen writes. Paths are relative to this file, and false turns one off.","type":"object","properties":{"typescript":{"description":"The folder for TypeScript. Default: generated.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"import_extension":{"description":"The file extension in the imports of generated TypeScript. Default: js. Deno needs ts.","enum":["js","ts"]},"rust":{"description":"The folder for Rust. Default: none.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"python":{"description":"The folder for Python. Default: none.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"go":{"description":"The folder for Go. Default: none.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"rust_with":{"description":"Also generate Rust types, traits and dispatch for these crates. Default: none.","type":"array","items":{"enum":["serde","rmcp"]}},"server_json":{"description":"The MCP registry's entry, such as server.json. Default: none.","anyOf":[{"type":"string","minLength":1},{"const":false}]},"plugins":{"description":"Modules that add your own lint rules, generated files and doc blocks.","type":"array","items":{"type":"string","minLength":1}},"manifest":{"description":"The surface manifest. Default: generated/surface-manifest.json.","anyOf":[{"type":"string","minLength":1},{"const":false}]}},"additionalProperties":false};

function validate26(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(func2.call(schema9.properties, key0))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
let valid0 = true;
for(const key1 in data){
if(!(data[key1] === undefined)){
if(key1 === "typescript"){
let data0 = data.typescript;
const _errs2 = errors;
const _errs3 = errors;
let valid2 = false;
const _errs4 = errors;
if(typeof data0 === "string"){
if(func3(data0) < 1){
const err1 = {instancePath:instancePath+"/typescript",schemaPath:"#/properties/typescript/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema9.properties.typescript.anyOf[0],data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/typescript",schemaPath:"#/properties/typescript/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema9.properties.typescript.anyOf[0].type,parentSchema:schema9.properties.typescript.anyOf[0],data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
var _valid0 = _errs4 === errors;
valid2 = valid2 || _valid0;
if(!valid2){
const _errs6 = errors;
if(false !== data0){
const err3 = {instancePath:instancePath+"/typescript",schemaPath:"#/properties/typescript/anyOf/1/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema9.properties.typescript.anyOf[1],data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
var _valid0 = _errs6 === errors;
valid2 = valid2 || _valid0;
}
if(!valid2){
const err4 = {instancePath:instancePath+"/typescript",schemaPath:"#/properties/typescript/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema9.properties.typescript.anyOf,parentSchema:schema9.properties.typescript,data:data0};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
else {
errors = _errs3;
if(vErrors !== null){
if(_errs3){
vErrors.length = _errs3;
}
else {
vErrors = null;
}
}
}
var valid1 = _errs2 === errors;
valid0 = valid0 && valid1;
}
else if(key1 === "import_extension"){
let data1 = data.import_extension;
const _errs7 = errors;
if(!((data1 === "js") || (data1 === "ts"))){
const err5 = {instancePath:instancePath+"/import_extension",schemaPath:"#/properties/import_extension/enum",keyword:"enum",params:{allowedValues: schema9.properties.import_extension.enum},message:"must be equal to one of the allowed values",schema:schema9.properties.import_extension.enum,parentSchema:schema9.properties.import_extension,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var valid3 = _errs7 === errors;
valid0 = valid0 && valid3;
}
else if(key1 === "rust"){
let data2 = data.rust;
const _errs8 = errors;
const _errs9 = errors;
let valid5 = false;
const _errs10 = errors;
if(typeof data2 === "string"){
if(func3(data2) < 1){
const err6 = {instancePath:instancePath+"/rust",schemaPath:"#/properties/rust/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema9.properties.rust.anyOf[0],data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/rust",schemaPath:"#/properties/rust/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema9.properties.rust.anyOf[0].type,parentSchema:schema9.properties.rust.anyOf[0],data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
var _valid1 = _errs10 === errors;
valid5 = valid5 || _valid1;
if(!valid5){
const _errs12 = errors;
if(false !== data2){
const err8 = {instancePath:instancePath+"/rust",schemaPath:"#/properties/rust/anyOf/1/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema9.properties.rust.anyOf[1],data:data2};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
var _valid1 = _errs12 === errors;
valid5 = valid5 || _valid1;
}
if(!valid5){
const err9 = {instancePath:instancePath+"/rust",schemaPath:"#/properties/rust/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema9.properties.rust.anyOf,parentSchema:schema9.properties.rust,data:data2};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
else {
errors = _errs9;
if(vErrors !== null){
if(_errs9){
vErrors.length = _errs9;
}
else {
vErrors = null;
}
}
}
var valid4 = _errs8 === errors;
valid0 = valid0 && valid4;
}
else if(key1 === "python"){
let data3 = data.python;
const _errs13 = errors;
const _errs14 = errors;
let valid7 = false;
const _errs15 = errors;
if(typeof data3 === "string"){
if(func3(data3) < 1){
const err10 = {instancePath:instancePath+"/python",schemaPath:"#/properties/python/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema9.properties.python.anyOf[0],data:data3};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
else {
const err11 = {instancePath:instancePath+"/python",schemaPath:"#/properties/python/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema9.properties.python.anyOf[0].type,parentSchema:schema9.properties.python.anyOf[0],data:data3};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
var _valid2 = _errs15 === errors;
valid7 = valid7 || _valid2;
if(!valid7){
const _errs17 = errors;
if(false !== data3){
const err12 = {instancePath:instancePath+"/python",schemaPath:"#/properties/python/anyOf/1/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema9.properties.python.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
var _valid2 = _errs17 === errors;
valid7 = valid7 || _valid2;
}
if(!valid7){
const err13 = {instancePath:instancePath+"/python",schemaPath:"#/properties/python/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema9.properties.python.anyOf,parentSchema:schema9.properties.python,data:data3};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
else {
errors = _errs14;
if(vErrors !== null){
if(_errs14){
vErrors.length = _errs14;
}
else {
vErrors = null;
}
}
}
var valid6 = _errs13 === errors;
valid0 = valid0 && valid6;
}
else if(key1 === "go"){
let data4 = data.go;
const _errs18 = errors;
const _errs19 = errors;
let valid9 = false;
const _errs20 = errors;
if(typeof data4 === "string"){
if(func3(data4) < 1){
const err14 = {instancePath:instancePath+"/go",schemaPath:"#/properties/go/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema9.properties.go.anyOf[0],data:data4};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
else {
const err15 = {instancePath:instancePath+"/go",schemaPath:"#/properties/go/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema9.properties.go.anyOf[0].type,parentSchema:schema9.properties.go.anyOf[0],data:data4};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
var _valid3 = _errs20 === errors;
valid9 = valid9 || _valid3;
if(!valid9){
const _errs22 = errors;
if(false !== data4){
const err16 = {instancePath:instancePath+"/go",schemaPath:"#/properties/go/anyOf/1/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema9.properties.go.anyOf[1],data:data4};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
var _valid3 = _errs22 === errors;
valid9 = valid9 || _valid3;
}
if(!valid9){
const err17 = {instancePath:instancePath+"/go",schemaPath:"#/properties/go/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema9.properties.go.anyOf,parentSchema:schema9.properties.go,data:data4};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
else {
errors = _errs19;
if(vErrors !== null){
if(_errs19){
vErrors.length = _errs19;
}
else {
vErrors = null;
}
}
}
var valid8 = _errs18 === errors;
valid0 = valid0 && valid8;
}
else if(key1 === "rust_with"){
let data5 = data.rust_with;
const _errs23 = errors;
if(Array.isArray(data5)){
const len0 = data5.length;
for(let i0=0; i0<len0; i0++){
let data6 = data5[i0];
if(!((data6 === "serde") || (data6 === "rmcp"))){
const err18 = {instancePath:instancePath+"/rust_with/" + i0,schemaPath:"#/properties/rust_with/items/enum",keyword:"enum",params:{allowedValues: schema9.properties.rust_with.items.enum},message:"must be equal to one of the allowed values",schema:schema9.properties.rust_with.items.enum,parentSchema:schema9.properties.rust_with.items,data:data6};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
}
else {
const err19 = {instancePath:instancePath+"/rust_with",schemaPath:"#/properties/rust_with/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema9.properties.rust_with.type,parentSchema:schema9.properties.rust_with,data:data5};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
var valid10 = _errs23 === errors;
valid0 = valid0 && valid10;
}
else if(key1 === "server_json"){
let data7 = data.server_json;
const _errs26 = errors;
const _errs27 = errors;
let valid14 = false;
const _errs28 = errors;
if(typeof data7 === "string"){
if(func3(data7) < 1){
const err20 = {instancePath:instancePath+"/server_json",schemaPath:"#/properties/server_json/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema9.properties.server_json.anyOf[0],data:data7};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
else {
const err21 = {instancePath:instancePath+"/server_json",schemaPath:"#/properties/server_json/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema9.properties.server_json.anyOf[0].type,parentSchema:schema9.properties.server_json.anyOf[0],data:data7};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
var _valid4 = _errs28 === errors;
valid14 = valid14 || _valid4;
if(!valid14){
const _errs30 = errors;
if(false !== data7){
const err22 = {instancePath:instancePath+"/server_json",schemaPath:"#/properties/server_json/anyOf/1/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema9.properties.server_json.anyOf[1],data:data7};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
var _valid4 = _errs30 === errors;
valid14 = valid14 || _valid4;
}
if(!valid14){
const err23 = {instancePath:instancePath+"/server_json",schemaPath:"#/properties/server_json/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema9.properties.server_json.anyOf,parentSchema:schema9.properties.server_json,data:data7};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
else {
errors = _errs27;
if(vErrors !== null){
if(_errs27){
vErrors.length = _errs27;
}
else {
vErrors = null;
}
}
}
var valid13 = _errs26 === errors;
valid0 = valid0 && valid13;
}
else if(key1 === "plugins"){
let data8 = data.plugins;
const _errs31 = errors;
if(Array.isArray(data8)){
const len1 = data8.length;
for(let i1=0; i1<len1; i1++){
let data9 = data8[i1];
if(typeof data9 === "string"){
if(func3(data9) < 1){
const err24 = {instancePath:instancePath+"/plugins/" + i1,schemaPath:"#/properties/plugins/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema9.properties.plugins.items,data:data9};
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
const err25 = {instancePath:instancePath+"/plugins/" + i1,schemaPath:"#/properties/plugins/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema9.properties.plugins.items.type,parentSchema:schema9.properties.plugins.items,data:data9};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
}
else {
const err26 = {instancePath:instancePath+"/plugins",schemaPath:"#/properties/plugins/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema9.properties.plugins.type,parentSchema:schema9.properties.plugins,data:data8};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
var valid15 = _errs31 === errors;
valid0 = valid0 && valid15;
}
else if(key1 === "manifest"){
let data10 = data.manifest;
const _errs35 = errors;
const _errs36 = errors;
let valid19 = false;
const _errs37 = errors;
if(typeof data10 === "string"){
if(func3(data10) < 1){
const err27 = {instancePath:instancePath+"/manifest",schemaPath:"#/properties/manifest/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema9.properties.manifest.anyOf[0],data:data10};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
else {
const err28 = {instancePath:instancePath+"/manifest",schemaPath:"#/properties/manifest/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema9.properties.manifest.anyOf[0].type,parentSchema:schema9.properties.manifest.anyOf[0],data:data10};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
var _valid5 = _errs37 === errors;
valid19 = valid19 || _valid5;
if(!valid19){
const _errs39 = errors;
if(false !== data10){
const err29 = {instancePath:instancePath+"/manifest",schemaPath:"#/properties/manifest/anyOf/1/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema9.properties.manifest.anyOf[1],data:data10};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
var _valid5 = _errs39 === errors;
valid19 = valid19 || _valid5;
}
if(!valid19){
const err30 = {instancePath:instancePath+"/manifest",schemaPath:"#/properties/manifest/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema9.properties.manifest.anyOf,parentSchema:schema9.properties.manifest,data:data10};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
else {
errors = _errs36;
if(vErrors !== null){
if(_errs36){
vErrors.length = _errs36;
}
else {
vErrors = null;
}
}
}
var valid18 = _errs35 === errors;
valid0 = valid0 && valid18;
}
}
}
}
else {
const err31 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema9.type,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
validate26.errors = vErrors;
return errors === 0;
}

const schema10 = {"description":"The docs whose tool counts are checked and updated.","type":"object","properties":{"files":{"description":"Files or globs. Default: whichever of README.md, architecture.md and docs/architecture.md exist.","type":"array","items":{"type":"string","minLength":1}}},"additionalProperties":false};

function validate28(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(key0 === "files")){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema10,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
let valid0 = true;
for(const key1 in data){
if(!(data[key1] === undefined)){
if(key1 === "files"){
let data0 = data.files;
const _errs2 = errors;
if(Array.isArray(data0)){
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
let data1 = data0[i0];
if(typeof data1 === "string"){
if(func3(data1) < 1){
const err1 = {instancePath:instancePath+"/files/" + i0,schemaPath:"#/properties/files/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema10.properties.files.items,data:data1};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/files/" + i0,schemaPath:"#/properties/files/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema10.properties.files.items.type,parentSchema:schema10.properties.files.items,data:data1};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
}
else {
const err3 = {instancePath:instancePath+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema10.properties.files.type,parentSchema:schema10.properties.files,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
var valid1 = _errs2 === errors;
valid0 = valid0 && valid1;
}
}
}
}
else {
const err4 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema10.type,parentSchema:schema10,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
validate28.errors = vErrors;
return errors === 0;
}

const schema11 = {"description":"Which lint rules toolkit check runs.","type":"object","properties":{"hosts":{"description":"The hosts to lint for. Default: claude, openai, vscode and cursor.","type":"array","items":{"enum":["claude","openai","vscode","cursor","gemini","bedrock","claude-directory","chatgpt-directory"]}},"find_top":{"description":"The lowest rank that a tool may have for each search in its finds. Default: 5.","type":"integer","minimum":1,"maximum":2147483647},"rules":{"description":"The level of each rule, by its id.","type":"object","additionalProperties":{"enum":["error","warn","off"]}}},"additionalProperties":false};

function validate30(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(((key0 === "hosts") || (key0 === "find_top")) || (key0 === "rules"))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema11,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
let valid0 = true;
for(const key1 in data){
if(!(data[key1] === undefined)){
if(key1 === "hosts"){
let data0 = data.hosts;
const _errs2 = errors;
if(Array.isArray(data0)){
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
let data1 = data0[i0];
if(!((((((((data1 === "claude") || (data1 === "openai")) || (data1 === "vscode")) || (data1 === "cursor")) || (data1 === "gemini")) || (data1 === "bedrock")) || (data1 === "claude-directory")) || (data1 === "chatgpt-directory"))){
const err1 = {instancePath:instancePath+"/hosts/" + i0,schemaPath:"#/properties/hosts/items/enum",keyword:"enum",params:{allowedValues: schema11.properties.hosts.items.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.hosts.items.enum,parentSchema:schema11.properties.hosts.items,data:data1};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
}
else {
const err2 = {instancePath:instancePath+"/hosts",schemaPath:"#/properties/hosts/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.hosts.type,parentSchema:schema11.properties.hosts,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
var valid1 = _errs2 === errors;
valid0 = valid0 && valid1;
}
else if(key1 === "find_top"){
let data2 = data.find_top;
const _errs5 = errors;
if(!((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2)))){
const err3 = {instancePath:instancePath+"/find_top",schemaPath:"#/properties/find_top/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.find_top.type,parentSchema:schema11.properties.find_top,data:data2};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(typeof data2 == "number"){
if(data2 > 2147483647 || isNaN(data2)){
const err4 = {instancePath:instancePath+"/find_top",schemaPath:"#/properties/find_top/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema11.properties.find_top,data:data2};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data2 < 1 || isNaN(data2)){
const err5 = {instancePath:instancePath+"/find_top",schemaPath:"#/properties/find_top/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.find_top,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
var valid4 = _errs5 === errors;
valid0 = valid0 && valid4;
}
else if(key1 === "rules"){
let data3 = data.rules;
const _errs7 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
for(const key2 in data3){
let data4 = data3[key2];
if(!(((data4 === "error") || (data4 === "warn")) || (data4 === "off"))){
const err6 = {instancePath:instancePath+"/rules/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/rules/additionalProperties/enum",keyword:"enum",params:{allowedValues: schema11.properties.rules.additionalProperties.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.rules.additionalProperties.enum,parentSchema:schema11.properties.rules.additionalProperties,data:data4};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
}
else {
const err7 = {instancePath:instancePath+"/rules",schemaPath:"#/properties/rules/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.rules.type,parentSchema:schema11.properties.rules,data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
var valid5 = _errs7 === errors;
valid0 = valid0 && valid5;
}
}
}
}
else {
const err8 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.type,parentSchema:schema11,data};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
validate30.errors = vErrors;
return errors === 0;
}

const schema12 = {"description":"Options for toolkit diff and check --against.","type":"object","properties":{"accept":{"description":"The ids of breaking changes that are intended. Globs work.","type":"array","items":{"type":"string","minLength":1}}},"additionalProperties":false};

function validate32(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(key0 === "accept")){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema12,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
let valid0 = true;
for(const key1 in data){
if(!(data[key1] === undefined)){
if(key1 === "accept"){
let data0 = data.accept;
const _errs2 = errors;
if(Array.isArray(data0)){
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
let data1 = data0[i0];
if(typeof data1 === "string"){
if(func3(data1) < 1){
const err1 = {instancePath:instancePath+"/accept/" + i0,schemaPath:"#/properties/accept/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.accept.items,data:data1};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/accept/" + i0,schemaPath:"#/properties/accept/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.accept.items.type,parentSchema:schema12.properties.accept.items,data:data1};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
}
else {
const err3 = {instancePath:instancePath+"/accept",schemaPath:"#/properties/accept/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.accept.type,parentSchema:schema12.properties.accept,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
var valid1 = _errs2 === errors;
valid0 = valid0 && valid1;
}
}
}
}
else {
const err4 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.type,parentSchema:schema12,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
validate32.errors = vErrors;
return errors === 0;
}

const schema13 = {"description":"Sets of tools to serve. Once the file has this or [presets], every profile that you use must be declared.","type":"object","additionalProperties":{"description":"A named set of tools. Tools can join it, or it can list them.","type":"object","properties":{"description":{"description":"What the set is for.","type":"string"},"with":{"description":"Profiles, presets, categories or tools to include. \"all\" is everything.","type":"array","items":{"type":"string","minLength":1}},"without":{"description":"Those to leave out. This overrides with, and a tool's own profiles.","type":"array","items":{"type":"string","minLength":1}},"max_tokens":{"description":"A token budget for its tools. toolkit check fails above it.","type":"integer","minimum":1,"maximum":2147483647}},"additionalProperties":false}};

function validate34(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
for(const key1 in data0){
if(!((((key1 === "description") || (key1 === "with")) || (key1 === "without")) || (key1 === "max_tokens"))){
const err0 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema13.additionalProperties,data:data0};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
let valid1 = true;
for(const key2 in data0){
if(!(data0[key2] === undefined)){
if(key2 === "description"){
let data1 = data0.description;
const _errs5 = errors;
if(typeof data1 !== "string"){
const err1 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema13.additionalProperties.properties.description.type,parentSchema:schema13.additionalProperties.properties.description,data:data1};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
var valid2 = _errs5 === errors;
valid1 = valid1 && valid2;
}
else if(key2 === "with"){
let data2 = data0.with;
const _errs7 = errors;
if(Array.isArray(data2)){
const len0 = data2.length;
for(let i0=0; i0<len0; i0++){
let data3 = data2[i0];
if(typeof data3 === "string"){
if(func3(data3) < 1){
const err2 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/with/" + i0,schemaPath:"#/additionalProperties/properties/with/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema13.additionalProperties.properties.with.items,data:data3};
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
const err3 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/with/" + i0,schemaPath:"#/additionalProperties/properties/with/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema13.additionalProperties.properties.with.items.type,parentSchema:schema13.additionalProperties.properties.with.items,data:data3};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
else {
const err4 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/with",schemaPath:"#/additionalProperties/properties/with/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema13.additionalProperties.properties.with.type,parentSchema:schema13.additionalProperties.properties.with,data:data2};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
var valid3 = _errs7 === errors;
valid1 = valid1 && valid3;
}
else if(key2 === "without"){
let data4 = data0.without;
const _errs11 = errors;
if(Array.isArray(data4)){
const len1 = data4.length;
for(let i1=0; i1<len1; i1++){
let data5 = data4[i1];
if(typeof data5 === "string"){
if(func3(data5) < 1){
const err5 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/without/" + i1,schemaPath:"#/additionalProperties/properties/without/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema13.additionalProperties.properties.without.items,data:data5};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
else {
const err6 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/without/" + i1,schemaPath:"#/additionalProperties/properties/without/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema13.additionalProperties.properties.without.items.type,parentSchema:schema13.additionalProperties.properties.without.items,data:data5};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
}
else {
const err7 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/without",schemaPath:"#/additionalProperties/properties/without/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema13.additionalProperties.properties.without.type,parentSchema:schema13.additionalProperties.properties.without,data:data4};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
var valid6 = _errs11 === errors;
valid1 = valid1 && valid6;
}
else if(key2 === "max_tokens"){
let data6 = data0.max_tokens;
const _errs15 = errors;
if(!((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6)))){
const err8 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/additionalProperties/properties/max_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema13.additionalProperties.properties.max_tokens.type,parentSchema:schema13.additionalProperties.properties.max_tokens,data:data6};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(typeof data6 == "number"){
if(data6 > 2147483647 || isNaN(data6)){
const err9 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/additionalProperties/properties/max_tokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema13.additionalProperties.properties.max_tokens,data:data6};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(data6 < 1 || isNaN(data6)){
const err10 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/additionalProperties/properties/max_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema13.additionalProperties.properties.max_tokens,data:data6};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
var valid9 = _errs15 === errors;
valid1 = valid1 && valid9;
}
}
}
}
else {
const err11 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema13.additionalProperties.type,parentSchema:schema13.additionalProperties,data:data0};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
}
else {
const err12 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema13.type,parentSchema:schema13,data};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
validate34.errors = vErrors;
return errors === 0;
}

const schema14 = {"description":"The same as profiles, under another name.","type":"object","additionalProperties":{"description":"A named set of tools. Tools can join it, or it can list them.","type":"object","properties":{"description":{"description":"What the set is for.","type":"string"},"with":{"description":"Profiles, presets, categories or tools to include. \"all\" is everything.","type":"array","items":{"type":"string","minLength":1}},"without":{"description":"Those to leave out. This overrides with, and a tool's own profiles.","type":"array","items":{"type":"string","minLength":1}},"max_tokens":{"description":"A token budget for its tools. toolkit check fails above it.","type":"integer","minimum":1,"maximum":2147483647}},"additionalProperties":false}};

function validate36(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
for(const key1 in data0){
if(!((((key1 === "description") || (key1 === "with")) || (key1 === "without")) || (key1 === "max_tokens"))){
const err0 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema14.additionalProperties,data:data0};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
let valid1 = true;
for(const key2 in data0){
if(!(data0[key2] === undefined)){
if(key2 === "description"){
let data1 = data0.description;
const _errs5 = errors;
if(typeof data1 !== "string"){
const err1 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema14.additionalProperties.properties.description.type,parentSchema:schema14.additionalProperties.properties.description,data:data1};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
var valid2 = _errs5 === errors;
valid1 = valid1 && valid2;
}
else if(key2 === "with"){
let data2 = data0.with;
const _errs7 = errors;
if(Array.isArray(data2)){
const len0 = data2.length;
for(let i0=0; i0<len0; i0++){
let data3 = data2[i0];
if(typeof data3 === "string"){
if(func3(data3) < 1){
const err2 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/with/" + i0,schemaPath:"#/additionalProperties/properties/with/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema14.additionalProperties.properties.with.items,data:data3};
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
const err3 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/with/" + i0,schemaPath:"#/additionalProperties/properties/with/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema14.additionalProperties.properties.with.items.type,parentSchema:schema14.additionalProperties.properties.with.items,data:data3};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
else {
const err4 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/with",schemaPath:"#/additionalProperties/properties/with/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema14.additionalProperties.properties.with.type,parentSchema:schema14.additionalProperties.properties.with,data:data2};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
var valid3 = _errs7 === errors;
valid1 = valid1 && valid3;
}
else if(key2 === "without"){
let data4 = data0.without;
const _errs11 = errors;
if(Array.isArray(data4)){
const len1 = data4.length;
for(let i1=0; i1<len1; i1++){
let data5 = data4[i1];
if(typeof data5 === "string"){
if(func3(data5) < 1){
const err5 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/without/" + i1,schemaPath:"#/additionalProperties/properties/without/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema14.additionalProperties.properties.without.items,data:data5};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
else {
const err6 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/without/" + i1,schemaPath:"#/additionalProperties/properties/without/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema14.additionalProperties.properties.without.items.type,parentSchema:schema14.additionalProperties.properties.without.items,data:data5};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
}
else {
const err7 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/without",schemaPath:"#/additionalProperties/properties/without/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema14.additionalProperties.properties.without.type,parentSchema:schema14.additionalProperties.properties.without,data:data4};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
var valid6 = _errs11 === errors;
valid1 = valid1 && valid6;
}
else if(key2 === "max_tokens"){
let data6 = data0.max_tokens;
const _errs15 = errors;
if(!((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6)))){
const err8 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/additionalProperties/properties/max_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema14.additionalProperties.properties.max_tokens.type,parentSchema:schema14.additionalProperties.properties.max_tokens,data:data6};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(typeof data6 == "number"){
if(data6 > 2147483647 || isNaN(data6)){
const err9 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/additionalProperties/properties/max_tokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema14.additionalProperties.properties.max_tokens,data:data6};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(data6 < 1 || isNaN(data6)){
const err10 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_tokens",schemaPath:"#/additionalProperties/properties/max_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema14.additionalProperties.properties.max_tokens,data:data6};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
var valid9 = _errs15 === errors;
valid1 = valid1 && valid9;
}
}
}
}
else {
const err11 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema14.additionalProperties.type,parentSchema:schema14.additionalProperties,data:data0};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
}
else {
const err12 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema14.type,parentSchema:schema14,data};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
validate36.errors = vErrors;
return errors === 0;
}

const schema15 = {"description":"Shared JSON Schemas. The value \"external\" stands for a schema that is in your own code.","type":"object","additionalProperties":{"type":["object","string"]}};

function validate38(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if((!(data0 && typeof data0 == "object" && !Array.isArray(data0))) && (typeof data0 !== "string")){
const err0 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/type",keyword:"type",params:{type: schema15.additionalProperties.type},message:"must be object,string",schema:schema15.additionalProperties.type,parentSchema:schema15.additionalProperties,data:data0};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
}
else {
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema15.type,parentSchema:schema15,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate38.errors = vErrors;
return errors === 0;
}

const schema16 = {"description":"Your own annotation sets. They can override the built-in ones.","type":"object","additionalProperties":{"description":"A set of hints.","type":"object","properties":{"read_only":{"description":"The tool changes nothing.","type":"boolean"},"destructive":{"description":"The tool may delete or overwrite.","type":"boolean"},"idempotent":{"description":"A second call with the same arguments changes nothing more.","type":"boolean"},"open_world":{"description":"The tool reaches outside systems, such as the web.","type":"boolean"},"title":{"description":"A display name.","type":"string"},"tier":{"description":"The tier of its tools.","type":"string","minLength":1}},"additionalProperties":false}};

function validate40(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
for(const key1 in data0){
if(!((((((key1 === "read_only") || (key1 === "destructive")) || (key1 === "idempotent")) || (key1 === "open_world")) || (key1 === "title")) || (key1 === "tier"))){
const err0 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema16.additionalProperties,data:data0};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
let valid1 = true;
for(const key2 in data0){
if(!(data0[key2] === undefined)){
if(key2 === "read_only"){
let data1 = data0.read_only;
const _errs5 = errors;
if(typeof data1 !== "boolean"){
const err1 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/read_only",schemaPath:"#/additionalProperties/properties/read_only/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema16.additionalProperties.properties.read_only.type,parentSchema:schema16.additionalProperties.properties.read_only,data:data1};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
var valid2 = _errs5 === errors;
valid1 = valid1 && valid2;
}
else if(key2 === "destructive"){
let data2 = data0.destructive;
const _errs7 = errors;
if(typeof data2 !== "boolean"){
const err2 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/destructive",schemaPath:"#/additionalProperties/properties/destructive/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema16.additionalProperties.properties.destructive.type,parentSchema:schema16.additionalProperties.properties.destructive,data:data2};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
var valid3 = _errs7 === errors;
valid1 = valid1 && valid3;
}
else if(key2 === "idempotent"){
let data3 = data0.idempotent;
const _errs9 = errors;
if(typeof data3 !== "boolean"){
const err3 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/idempotent",schemaPath:"#/additionalProperties/properties/idempotent/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema16.additionalProperties.properties.idempotent.type,parentSchema:schema16.additionalProperties.properties.idempotent,data:data3};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
var valid4 = _errs9 === errors;
valid1 = valid1 && valid4;
}
else if(key2 === "open_world"){
let data4 = data0.open_world;
const _errs11 = errors;
if(typeof data4 !== "boolean"){
const err4 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/open_world",schemaPath:"#/additionalProperties/properties/open_world/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema16.additionalProperties.properties.open_world.type,parentSchema:schema16.additionalProperties.properties.open_world,data:data4};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
var valid5 = _errs11 === errors;
valid1 = valid1 && valid5;
}
else if(key2 === "title"){
let data5 = data0.title;
const _errs13 = errors;
if(typeof data5 !== "string"){
const err5 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/title",schemaPath:"#/additionalProperties/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema16.additionalProperties.properties.title.type,parentSchema:schema16.additionalProperties.properties.title,data:data5};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var valid6 = _errs13 === errors;
valid1 = valid1 && valid6;
}
else if(key2 === "tier"){
let data6 = data0.tier;
const _errs15 = errors;
if(typeof data6 === "string"){
if(func3(data6) < 1){
const err6 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tier",schemaPath:"#/additionalProperties/properties/tier/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema16.additionalProperties.properties.tier,data:data6};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tier",schemaPath:"#/additionalProperties/properties/tier/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema16.additionalProperties.properties.tier.type,parentSchema:schema16.additionalProperties.properties.tier,data:data6};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
var valid7 = _errs15 === errors;
valid1 = valid1 && valid7;
}
}
}
}
else {
const err8 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema16.additionalProperties.type,parentSchema:schema16.additionalProperties,data:data0};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
}
else {
const err9 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema16.type,parentSchema:schema16,data};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
validate40.errors = vErrors;
return errors === 0;
}

const schema17 = {"description":"Custom keys, each with a JSON Schema.","type":"object","additionalProperties":{"type":["object","string"]}};

function validate42(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if((!(data0 && typeof data0 == "object" && !Array.isArray(data0))) && (typeof data0 !== "string")){
const err0 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/type",keyword:"type",params:{type: schema17.additionalProperties.type},message:"must be object,string",schema:schema17.additionalProperties.type,parentSchema:schema17.additionalProperties,data:data0};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
}
else {
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema17.type,parentSchema:schema17,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate42.errors = vErrors;
return errors === 0;
}

const schema18 = {"description":"MCP servers that run tools for this one.","type":"object","additionalProperties":{"description":"A program to start, or a URL.","type":"object","properties":{"command":{"description":"The program and its arguments.","type":"array","items":{"type":"string"},"minItems":1},"env":{"description":"Environment variables for the program, added to a minimal set. Values take ${VAR}.","type":"object","additionalProperties":{"type":"string"}},"cwd":{"description":"The working directory, relative to this file.","type":"string","minLength":1},"url":{"description":"A Streamable HTTP endpoint. It takes ${VAR}.","type":"string","minLength":1},"headers":{"description":"Request headers. Values take ${VAR}.","type":"object","additionalProperties":{"type":"string"}},"auth":{"description":"A bearer token, a user and password, OAuth client credentials, or each caller's own credentials. Values take ${VAR}.","type":"object","properties":{"bearer":{"description":"A token, sent as Authorization: Bearer.","type":"string","minLength":1},"user":{"description":"The user name for Basic authentication.","type":"string"},"password":{"description":"That user's password.","type":"string"},"token_url":{"description":"The issuer's token endpoint.","type":"string","minLength":1},"client_id":{"description":"The OAuth client's id.","type":"string","minLength":1},"client_secret":{"description":"The OAuth client's secret.","type":"string","minLength":1},"scopes":{"description":"The scopes to request.","type":"array","items":{"type":"string","minLength":1}},"audience":{"description":"The audience parameter of the token request.","type":"string","minLength":1},"resource":{"description":"The resource parameter of the token request. Default: a source's url. An empty string omits it.","type":"string"},"as_caller":{"description":"Exchange each caller's token at token_url, and call the API as that caller. Not for a source.","type":"boolean"},"handler":{"description":"A function that returns each caller's headers, such as credentials::of. Not for a source.","type":"string","minLength":1}},"additionalProperties":false},"interactions":{"description":"The requests that the source may send to your clients.","type":"array","items":{"enum":["sampling","roots"]}},"mirror":{"description":"The source is your own server. The file mirrors its lists, and clients connect to it directly.","type":"boolean"},"variants":{"description":"Other ways to start a mirror. The tools of each become a profile with its name.","type":"object","additionalProperties":{"description":"One way to start it.","type":"object","properties":{"env":{"description":"Environment variables for the program, added to a minimal set. Values take ${VAR}.","type":"object","additionalProperties":{"type":"string"}},"args":{"description":"Extra arguments for the command.","type":"array","items":{"type":"string"}}},"additionalProperties":false}}},"additionalProperties":false}};

function validate44(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
for(const key1 in data0){
if(!(func2.call(schema18.additionalProperties.properties, key1))){
const err0 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema18.additionalProperties,data:data0};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
let valid1 = true;
for(const key2 in data0){
if(!(data0[key2] === undefined)){
if(key2 === "command"){
let data1 = data0.command;
const _errs5 = errors;
if(Array.isArray(data1)){
if(data1.length < 1){
const err1 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/command",schemaPath:"#/additionalProperties/properties/command/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema18.additionalProperties.properties.command,data:data1};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
let data2 = data1[i0];
if(typeof data2 !== "string"){
const err2 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/command/" + i0,schemaPath:"#/additionalProperties/properties/command/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema18.additionalProperties.properties.command.items.type,parentSchema:schema18.additionalProperties.properties.command.items,data:data2};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
}
else {
const err3 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/command",schemaPath:"#/additionalProperties/properties/command/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema18.additionalProperties.properties.command.type,parentSchema:schema18.additionalProperties.properties.command,data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
var valid2 = _errs5 === errors;
valid1 = valid1 && valid2;
}
else if(key2 === "env"){
let data3 = data0.env;
const _errs9 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
for(const key3 in data3){
let data4 = data3[key3];
if(typeof data4 !== "string"){
const err4 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/env/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/properties/env/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema18.additionalProperties.properties.env.additionalProperties.type,parentSchema:schema18.additionalProperties.properties.env.additionalProperties,data:data4};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
}
else {
const err5 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/env",schemaPath:"#/additionalProperties/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema18.additionalProperties.properties.env.type,parentSchema:schema18.additionalProperties.properties.env,data:data3};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var valid5 = _errs9 === errors;
valid1 = valid1 && valid5;
}
else if(key2 === "cwd"){
let data5 = data0.cwd;
const _errs14 = errors;
if(typeof data5 === "string"){
if(func3(data5) < 1){
const err6 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/cwd",schemaPath:"#/additionalProperties/properties/cwd/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema18.additionalProperties.properties.cwd,data:data5};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/cwd",schemaPath:"#/additionalProperties/properties/cwd/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema18.additionalProperties.properties.cwd.type,parentSchema:schema18.additionalProperties.properties.cwd,data:data5};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
var valid7 = _errs14 === errors;
valid1 = valid1 && valid7;
}
else if(key2 === "url"){
let data6 = data0.url;
const _errs16 = errors;
if(typeof data6 === "string"){
if(func3(data6) < 1){
const err8 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/url",schemaPath:"#/additionalProperties/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema18.additionalProperties.properties.url,data:data6};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
else {
const err9 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/url",schemaPath:"#/additionalProperties/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema18.additionalProperties.properties.url.type,parentSchema:schema18.additionalProperties.properties.url,data:data6};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
var valid8 = _errs16 === errors;
valid1 = valid1 && valid8;
}
else if(key2 === "headers"){
let data7 = data0.headers;
const _errs18 = errors;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
for(const key4 in data7){
let data8 = data7[key4];
if(typeof data8 !== "string"){
const err10 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/properties/headers/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema18.additionalProperties.properties.headers.additionalProperties.type,parentSchema:schema18.additionalProperties.properties.headers.additionalProperties,data:data8};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
}
else {
const err11 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers",schemaPath:"#/additionalProperties/properties/headers/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema18.additionalProperties.properties.headers.type,parentSchema:schema18.additionalProperties.properties.headers,data:data7};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
var valid9 = _errs18 === errors;
valid1 = valid1 && valid9;
}
else if(key2 === "auth"){
let data9 = data0.auth;
const _errs23 = errors;
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
for(const key5 in data9){
if(!(func2.call(schema18.additionalProperties.properties.auth.properties, key5))){
const err12 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth",schemaPath:"#/additionalProperties/properties/auth/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},message:"must NOT have additional properties",schema:false,parentSchema:schema18.additionalProperties.properties.auth,data:data9};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
let valid12 = true;
for(const key6 in data9){
if(!(data9[key6] === undefined)){
if(key6 === "bearer"){
let data10 = data9.bearer;
const _errs26 = errors;
if(typeof data10 === "string"){
if(func3(data10) < 1){
const err13 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/bearer",schemaPath:"#/additionalProperties/properties/auth/properties/bearer/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema18.additionalProperties.properties.auth.properties.bearer,data:data10};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
else {
const err14 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/bearer",schemaPath:"#/additionalProperties/properties/auth/properties/bearer/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema18.additionalProperties.properties.auth.properties.bearer.type,parentSchema:schema18.additionalProperties.properties.auth.properties.bearer,data:data10};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
var valid13 = _errs26 === errors;
valid12 = valid12 && valid13;
}
else if(key6 === "user"){
let data11 = data9.user;
const _errs28 = errors;
if(typeof data11 !== "string"){
const err15 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/user",schemaPath:"#/additionalProperties/properties/auth/properties/user/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema18.additionalProperties.properties.auth.properties.user.type,parentSchema:schema18.additionalProperties.properties.auth.properties.user,data:data11};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
var valid14 = _errs28 === errors;
valid12 = valid12 && valid14;
}
else if(key6 === "password"){
let data12 = data9.password;
const _errs30 = errors;
if(typeof data12 !== "string"){
const err16 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/password",schemaPath:"#/additionalProperties/properties/auth/properties/password/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema18.additionalProperties.properties.auth.properties.password.type,parentSchema:schema18.additionalProperties.properties.auth.properties.password,data:data12};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
var valid15 = _errs30 === errors;
valid12 = valid12 && valid15;
}
else if(key6 === "token_url"){
let data13 = data9.token_url;
const _errs32 = errors;
if(typeof data13 === "string"){
if(func3(data13) < 1){
const err17 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/token_url",schemaPath:"#/additionalProperties/properties/auth/properties/token_url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema18.additionalProperties.properties.auth.properties.token_url,data:data13};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
else {
const err18 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/token_url",schemaPath:"#/additionalProperties/properties/auth/properties/token_url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema18.additionalProperties.properties.auth.properties.token_url.type,parentSchema:schema18.additionalProperties.properties.auth.properties.token_url,data:data13};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
var valid16 = _errs32 === errors;
valid12 = valid12 && valid16;
}
else if(key6 === "client_id"){
let data14 = data9.client_id;
const _errs34 = errors;
if(typeof data14 === "string"){
if(func3(data14) < 1){
const err19 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_id",schemaPath:"#/additionalProperties/properties/auth/properties/client_id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema18.additionalProperties.properties.auth.properties.client_id,data:data14};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
else {
const err20 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_id",schemaPath:"#/additionalProperties/properties/auth/properties/client_id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema18.additionalProperties.properties.auth.properties.client_id.type,parentSchema:schema18.additionalProperties.properties.auth.properties.client_id,data:data14};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
var valid17 = _errs34 === errors;
valid12 = valid12 && valid17;
}
else if(key6 === "client_secret"){
let data15 = data9.client_secret;
const _errs36 = errors;
if(typeof data15 === "string"){
if(func3(data15) < 1){
const err21 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_secret",schemaPath:"#/additionalProperties/properties/auth/properties/client_secret/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema18.additionalProperties.properties.auth.properties.client_secret,data:data15};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
else {
const err22 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_secret",schemaPath:"#/additionalProperties/properties/auth/properties/client_secret/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema18.additionalProperties.properties.auth.properties.client_secret.type,parentSchema:schema18.additionalProperties.properties.auth.properties.client_secret,data:data15};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
var valid18 = _errs36 === errors;
valid12 = valid12 && valid18;
}
else if(key6 === "scopes"){
let data16 = data9.scopes;
const _errs38 = errors;
if(Array.isArray(data16)){
const len1 = data16.length;
for(let i1=0; i1<len1; i1++){
let data17 = data16[i1];
if(typeof data17 === "string"){
if(func3(data17) < 1){
const err23 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes/" + i1,schemaPath:"#/additionalProperties/properties/auth/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema18.additionalProperties.properties.auth.properties.scopes.items,data:data17};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
else {
const err24 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes/" + i1,schemaPath:"#/additionalProperties/properties/auth/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema18.additionalProperties.properties.auth.properties.scopes.items.type,parentSchema:schema18.additionalProperties.properties.auth.properties.scopes.items,data:data17};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
}
else {
const err25 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes",schemaPath:"#/additionalProperties/properties/auth/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema18.additionalProperties.properties.auth.properties.scopes.type,parentSchema:schema18.additionalProperties.properties.auth.properties.scopes,data:data16};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
var valid19 = _errs38 === errors;
valid12 = valid12 && valid19;
}
else if(key6 === "audience"){
let data18 = data9.audience;
const _errs42 = errors;
if(typeof data18 === "string"){
if(func3(data18) < 1){
const err26 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/audience",schemaPath:"#/additionalProperties/properties/auth/properties/audience/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema18.additionalProperties.properties.auth.properties.audience,data:data18};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
else {
const err27 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/audience",schemaPath:"#/additionalProperties/properties/auth/properties/audience/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema18.additionalProperties.properties.auth.properties.audience.type,parentSchema:schema18.additionalProperties.properties.auth.properties.audience,data:data18};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
var valid22 = _errs42 === errors;
valid12 = valid12 && valid22;
}
else if(key6 === "resource"){
let data19 = data9.resource;
const _errs44 = errors;
if(typeof data19 !== "string"){
const err28 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/resource",schemaPath:"#/additionalProperties/properties/auth/properties/resource/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema18.additionalProperties.properties.auth.properties.resource.type,parentSchema:schema18.additionalProperties.properties.auth.properties.resource,data:data19};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
var valid23 = _errs44 === errors;
valid12 = valid12 && valid23;
}
else if(key6 === "as_caller"){
let data20 = data9.as_caller;
const _errs46 = errors;
if(typeof data20 !== "boolean"){
const err29 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/as_caller",schemaPath:"#/additionalProperties/properties/auth/properties/as_caller/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema18.additionalProperties.properties.auth.properties.as_caller.type,parentSchema:schema18.additionalProperties.properties.auth.properties.as_caller,data:data20};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
var valid24 = _errs46 === errors;
valid12 = valid12 && valid24;
}
else if(key6 === "handler"){
let data21 = data9.handler;
const _errs48 = errors;
if(typeof data21 === "string"){
if(func3(data21) < 1){
const err30 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/handler",schemaPath:"#/additionalProperties/properties/auth/properties/handler/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema18.additionalProperties.properties.auth.properties.handler,data:data21};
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
const err31 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/handler",schemaPath:"#/additionalProperties/properties/auth/properties/handler/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema18.additionalProperties.properties.auth.properties.handler.type,parentSchema:schema18.additionalProperties.properties.auth.properties.handler,data:data21};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
var valid25 = _errs48 === errors;
valid12 = valid12 && valid25;
}
}
}
}
else {
const err32 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth",schemaPath:"#/additionalProperties/properties/auth/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema18.additionalProperties.properties.auth.type,parentSchema:schema18.additionalProperties.properties.auth,data:data9};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
var valid11 = _errs23 === errors;
valid1 = valid1 && valid11;
}
else if(key2 === "interactions"){
let data22 = data0.interactions;
const _errs50 = errors;
if(Array.isArray(data22)){
const len2 = data22.length;
for(let i2=0; i2<len2; i2++){
let data23 = data22[i2];
if(!((data23 === "sampling") || (data23 === "roots"))){
const err33 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/interactions/" + i2,schemaPath:"#/additionalProperties/properties/interactions/items/enum",keyword:"enum",params:{allowedValues: schema18.additionalProperties.properties.interactions.items.enum},message:"must be equal to one of the allowed values",schema:schema18.additionalProperties.properties.interactions.items.enum,parentSchema:schema18.additionalProperties.properties.interactions.items,data:data23};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
}
else {
const err34 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/interactions",schemaPath:"#/additionalProperties/properties/interactions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema18.additionalProperties.properties.interactions.type,parentSchema:schema18.additionalProperties.properties.interactions,data:data22};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
var valid26 = _errs50 === errors;
valid1 = valid1 && valid26;
}
else if(key2 === "mirror"){
let data24 = data0.mirror;
const _errs53 = errors;
if(typeof data24 !== "boolean"){
const err35 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/mirror",schemaPath:"#/additionalProperties/properties/mirror/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema18.additionalProperties.properties.mirror.type,parentSchema:schema18.additionalProperties.properties.mirror,data:data24};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
var valid29 = _errs53 === errors;
valid1 = valid1 && valid29;
}
else if(key2 === "variants"){
let data25 = data0.variants;
const _errs55 = errors;
if(data25 && typeof data25 == "object" && !Array.isArray(data25)){
for(const key7 in data25){
let data26 = data25[key7];
if(data26 && typeof data26 == "object" && !Array.isArray(data26)){
for(const key8 in data26){
if(!((key8 === "env") || (key8 === "args"))){
const err36 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants/" + key7.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/properties/variants/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key8},message:"must NOT have additional properties",schema:false,parentSchema:schema18.additionalProperties.properties.variants.additionalProperties,data:data26};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
let valid32 = true;
for(const key9 in data26){
if(!(data26[key9] === undefined)){
if(key9 === "env"){
let data27 = data26.env;
const _errs61 = errors;
if(data27 && typeof data27 == "object" && !Array.isArray(data27)){
for(const key10 in data27){
let data28 = data27[key10];
if(typeof data28 !== "string"){
const err37 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants/" + key7.replace(/~/g, "~0").replace(/\//g, "~1")+"/env/" + key10.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/properties/variants/additionalProperties/properties/env/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema18.additionalProperties.properties.variants.additionalProperties.properties.env.additionalProperties.type,parentSchema:schema18.additionalProperties.properties.variants.additionalProperties.properties.env.additionalProperties,data:data28};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
}
else {
const err38 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants/" + key7.replace(/~/g, "~0").replace(/\//g, "~1")+"/env",schemaPath:"#/additionalProperties/properties/variants/additionalProperties/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema18.additionalProperties.properties.variants.additionalProperties.properties.env.type,parentSchema:schema18.additionalProperties.properties.variants.additionalProperties.properties.env,data:data27};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
var valid33 = _errs61 === errors;
valid32 = valid32 && valid33;
}
else if(key9 === "args"){
let data29 = data26.args;
const _errs66 = errors;
if(Array.isArray(data29)){
const len3 = data29.length;
for(let i3=0; i3<len3; i3++){
let data30 = data29[i3];
if(typeof data30 !== "string"){
const err39 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants/" + key7.replace(/~/g, "~0").replace(/\//g, "~1")+"/args/" + i3,schemaPath:"#/additionalProperties/properties/variants/additionalProperties/properties/args/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema18.additionalProperties.properties.variants.additionalProperties.properties.args.items.type,parentSchema:schema18.additionalProperties.properties.variants.additionalProperties.properties.args.items,data:data30};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
}
else {
const err40 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants/" + key7.replace(/~/g, "~0").replace(/\//g, "~1")+"/args",schemaPath:"#/additionalProperties/properties/variants/additionalProperties/properties/args/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema18.additionalProperties.properties.variants.additionalProperties.properties.args.type,parentSchema:schema18.additionalProperties.properties.variants.additionalProperties.properties.args,data:data29};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
var valid35 = _errs66 === errors;
valid32 = valid32 && valid35;
}
}
}
}
else {
const err41 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants/" + key7.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/properties/variants/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema18.additionalProperties.properties.variants.additionalProperties.type,parentSchema:schema18.additionalProperties.properties.variants.additionalProperties,data:data26};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
}
}
else {
const err42 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/variants",schemaPath:"#/additionalProperties/properties/variants/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema18.additionalProperties.properties.variants.type,parentSchema:schema18.additionalProperties.properties.variants,data:data25};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
var valid30 = _errs55 === errors;
valid1 = valid1 && valid30;
}
}
}
}
else {
const err43 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema18.additionalProperties.type,parentSchema:schema18.additionalProperties,data:data0};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
}
}
else {
const err44 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema18.type,parentSchema:schema18,data};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
validate44.errors = vErrors;
return errors === 0;
}

const schema19 = {"description":"Globs of more files, which hold only tools, prompts, resources and [schemas].","type":"array","items":{"type":"string","minLength":1}};

function validate46(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(Array.isArray(data)){
const len0 = data.length;
for(let i0=0; i0<len0; i0++){
let data0 = data[i0];
if(typeof data0 === "string"){
if(func3(data0) < 1){
const err0 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema19.items,data:data0};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
else {
const err1 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema19.items.type,parentSchema:schema19.items,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
}
else {
const err2 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema19.type,parentSchema:schema19,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
validate46.errors = vErrors;
return errors === 0;
}

const schema20 = {"description":"Settings. Each is read from the environment variable of the same name.","type":"object","additionalProperties":{"description":"One setting.","type":"object","properties":{"description":{"description":"What it is for.","type":"string"},"type":{"description":"The kind of value. Default: string.","enum":["string","path","integer","boolean"]},"list":{"description":"Accept several values.","type":"boolean"},"argument":{"description":"Also accept it as a command-line argument, in the order of these tables.","type":"boolean"},"default":{"description":"Its value when the variable is not set. A path is relative to this file.","type":["string","integer","boolean","array"],"items":{"type":["string","integer","boolean"]}},"enum":{"description":"The allowed values.","type":"array","items":{"type":["string","integer","boolean"]},"minItems":1},"required":{"description":"The server does not start without it. Default: true, unless it has a default.","type":"boolean"},"secret":{"description":"Mask its value in all output, and never write it to a file.","type":"boolean"},"test":{"description":"Its value under toolkit test, where ${TOOLKIT_TMP} is a fresh folder.","type":["string","integer","boolean","array"],"items":{"type":["string","integer","boolean"]}}},"additionalProperties":false}};

function validate48(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
for(const key1 in data0){
if(!(func2.call(schema20.additionalProperties.properties, key1))){
const err0 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema20.additionalProperties,data:data0};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
let valid1 = true;
for(const key2 in data0){
if(!(data0[key2] === undefined)){
if(key2 === "description"){
let data1 = data0.description;
const _errs5 = errors;
if(typeof data1 !== "string"){
const err1 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema20.additionalProperties.properties.description.type,parentSchema:schema20.additionalProperties.properties.description,data:data1};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
var valid2 = _errs5 === errors;
valid1 = valid1 && valid2;
}
else if(key2 === "type"){
let data2 = data0.type;
const _errs7 = errors;
if(!((((data2 === "string") || (data2 === "path")) || (data2 === "integer")) || (data2 === "boolean"))){
const err2 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/type",schemaPath:"#/additionalProperties/properties/type/enum",keyword:"enum",params:{allowedValues: schema20.additionalProperties.properties.type.enum},message:"must be equal to one of the allowed values",schema:schema20.additionalProperties.properties.type.enum,parentSchema:schema20.additionalProperties.properties.type,data:data2};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
var valid3 = _errs7 === errors;
valid1 = valid1 && valid3;
}
else if(key2 === "list"){
let data3 = data0.list;
const _errs8 = errors;
if(typeof data3 !== "boolean"){
const err3 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/list",schemaPath:"#/additionalProperties/properties/list/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema20.additionalProperties.properties.list.type,parentSchema:schema20.additionalProperties.properties.list,data:data3};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
var valid4 = _errs8 === errors;
valid1 = valid1 && valid4;
}
else if(key2 === "argument"){
let data4 = data0.argument;
const _errs10 = errors;
if(typeof data4 !== "boolean"){
const err4 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/argument",schemaPath:"#/additionalProperties/properties/argument/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema20.additionalProperties.properties.argument.type,parentSchema:schema20.additionalProperties.properties.argument,data:data4};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
var valid5 = _errs10 === errors;
valid1 = valid1 && valid5;
}
else if(key2 === "default"){
let data5 = data0.default;
const _errs12 = errors;
if((((typeof data5 !== "string") && (!((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))))) && (typeof data5 !== "boolean")) && (!(Array.isArray(data5)))){
const err5 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/default",schemaPath:"#/additionalProperties/properties/default/type",keyword:"type",params:{type: schema20.additionalProperties.properties.default.type},message:"must be string,integer,boolean,array",schema:schema20.additionalProperties.properties.default.type,parentSchema:schema20.additionalProperties.properties.default,data:data5};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(Array.isArray(data5)){
const len0 = data5.length;
for(let i0=0; i0<len0; i0++){
let data6 = data5[i0];
if(((typeof data6 !== "string") && (!((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))))) && (typeof data6 !== "boolean")){
const err6 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/default/" + i0,schemaPath:"#/additionalProperties/properties/default/items/type",keyword:"type",params:{type: schema20.additionalProperties.properties.default.items.type},message:"must be string,integer,boolean",schema:schema20.additionalProperties.properties.default.items.type,parentSchema:schema20.additionalProperties.properties.default.items,data:data6};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
}
var valid6 = _errs12 === errors;
valid1 = valid1 && valid6;
}
else if(key2 === "enum"){
let data7 = data0.enum;
const _errs16 = errors;
if(Array.isArray(data7)){
if(data7.length < 1){
const err7 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/enum",schemaPath:"#/additionalProperties/properties/enum/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema20.additionalProperties.properties.enum,data:data7};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const len1 = data7.length;
for(let i1=0; i1<len1; i1++){
let data8 = data7[i1];
if(((typeof data8 !== "string") && (!((typeof data8 == "number") && (!(data8 % 1) && !isNaN(data8))))) && (typeof data8 !== "boolean")){
const err8 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/enum/" + i1,schemaPath:"#/additionalProperties/properties/enum/items/type",keyword:"type",params:{type: schema20.additionalProperties.properties.enum.items.type},message:"must be string,integer,boolean",schema:schema20.additionalProperties.properties.enum.items.type,parentSchema:schema20.additionalProperties.properties.enum.items,data:data8};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
}
else {
const err9 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/enum",schemaPath:"#/additionalProperties/properties/enum/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema20.additionalProperties.properties.enum.type,parentSchema:schema20.additionalProperties.properties.enum,data:data7};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
var valid9 = _errs16 === errors;
valid1 = valid1 && valid9;
}
else if(key2 === "required"){
let data9 = data0.required;
const _errs20 = errors;
if(typeof data9 !== "boolean"){
const err10 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/required",schemaPath:"#/additionalProperties/properties/required/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema20.additionalProperties.properties.required.type,parentSchema:schema20.additionalProperties.properties.required,data:data9};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
var valid12 = _errs20 === errors;
valid1 = valid1 && valid12;
}
else if(key2 === "secret"){
let data10 = data0.secret;
const _errs22 = errors;
if(typeof data10 !== "boolean"){
const err11 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/secret",schemaPath:"#/additionalProperties/properties/secret/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema20.additionalProperties.properties.secret.type,parentSchema:schema20.additionalProperties.properties.secret,data:data10};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
var valid13 = _errs22 === errors;
valid1 = valid1 && valid13;
}
else if(key2 === "test"){
let data11 = data0.test;
const _errs24 = errors;
if((((typeof data11 !== "string") && (!((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11))))) && (typeof data11 !== "boolean")) && (!(Array.isArray(data11)))){
const err12 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/test",schemaPath:"#/additionalProperties/properties/test/type",keyword:"type",params:{type: schema20.additionalProperties.properties.test.type},message:"must be string,integer,boolean,array",schema:schema20.additionalProperties.properties.test.type,parentSchema:schema20.additionalProperties.properties.test,data:data11};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(Array.isArray(data11)){
const len2 = data11.length;
for(let i2=0; i2<len2; i2++){
let data12 = data11[i2];
if(((typeof data12 !== "string") && (!((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12))))) && (typeof data12 !== "boolean")){
const err13 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/test/" + i2,schemaPath:"#/additionalProperties/properties/test/items/type",keyword:"type",params:{type: schema20.additionalProperties.properties.test.items.type},message:"must be string,integer,boolean",schema:schema20.additionalProperties.properties.test.items.type,parentSchema:schema20.additionalProperties.properties.test.items,data:data12};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
}
var valid14 = _errs24 === errors;
valid1 = valid1 && valid14;
}
}
}
}
else {
const err14 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema20.additionalProperties.type,parentSchema:schema20.additionalProperties,data:data0};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
}
else {
const err15 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema20.type,parentSchema:schema20,data};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
validate48.errors = vErrors;
return errors === 0;
}

const schema21 = {"description":"Settings that the http tools of one REST API share.","type":"object","additionalProperties":{"description":"One API.","type":"object","properties":{"spec":{"description":"The OpenAPI file that the tools were imported from, relative to this file. toolkit check fails when it changes.","type":"string","minLength":1},"url":{"description":"The base URL, which each tool's path is added to. It takes ${VAR}.","type":"string","minLength":1},"headers":{"description":"Request headers. Values take ${VAR}.","type":"object","additionalProperties":{"type":"string"}},"query":{"description":"Query parameters of every request. Values take ${VAR}.","type":"object","additionalProperties":{"type":["string","number","boolean"]}},"auth":{"description":"A bearer token, a user and password, OAuth client credentials, or each caller's own credentials. Values take ${VAR}.","type":"object","properties":{"bearer":{"description":"A token, sent as Authorization: Bearer.","type":"string","minLength":1},"user":{"description":"The user name for Basic authentication.","type":"string"},"password":{"description":"That user's password.","type":"string"},"token_url":{"description":"The issuer's token endpoint.","type":"string","minLength":1},"client_id":{"description":"The OAuth client's id.","type":"string","minLength":1},"client_secret":{"description":"The OAuth client's secret.","type":"string","minLength":1},"scopes":{"description":"The scopes to request.","type":"array","items":{"type":"string","minLength":1}},"audience":{"description":"The audience parameter of the token request.","type":"string","minLength":1},"resource":{"description":"The resource parameter of the token request. Default: a source's url. An empty string omits it.","type":"string"},"as_caller":{"description":"Exchange each caller's token at token_url, and call the API as that caller. Not for a source.","type":"boolean"},"handler":{"description":"A function that returns each caller's headers, such as credentials::of. Not for a source.","type":"string","minLength":1}},"additionalProperties":false},"retries":{"description":"How many times to retry after a 429, or an idempotent request after a 502, 503, 504 or lost connection. Default: 0.","type":"integer","minimum":0,"maximum":100},"max_response_tokens":{"description":"The default max_response_tokens of its tools.","type":"integer","minimum":1,"maximum":2147483647}},"additionalProperties":false,"required":["url"]}};

function validate50(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.url === undefined){
const err0 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "url"},message:"must have required property '"+"url"+"'",schema:schema21.additionalProperties.required,parentSchema:schema21.additionalProperties,data:data0};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key1 in data0){
if(!(((((((key1 === "spec") || (key1 === "url")) || (key1 === "headers")) || (key1 === "query")) || (key1 === "auth")) || (key1 === "retries")) || (key1 === "max_response_tokens"))){
const err1 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema21.additionalProperties,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
let valid1 = true;
for(const key2 in data0){
if(!(data0[key2] === undefined)){
if(key2 === "spec"){
let data1 = data0.spec;
const _errs5 = errors;
if(typeof data1 === "string"){
if(func3(data1) < 1){
const err2 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/spec",schemaPath:"#/additionalProperties/properties/spec/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema21.additionalProperties.properties.spec,data:data1};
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
const err3 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/spec",schemaPath:"#/additionalProperties/properties/spec/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema21.additionalProperties.properties.spec.type,parentSchema:schema21.additionalProperties.properties.spec,data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
var valid2 = _errs5 === errors;
valid1 = valid1 && valid2;
}
else if(key2 === "url"){
let data2 = data0.url;
const _errs7 = errors;
if(typeof data2 === "string"){
if(func3(data2) < 1){
const err4 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/url",schemaPath:"#/additionalProperties/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema21.additionalProperties.properties.url,data:data2};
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
const err5 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/url",schemaPath:"#/additionalProperties/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema21.additionalProperties.properties.url.type,parentSchema:schema21.additionalProperties.properties.url,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var valid3 = _errs7 === errors;
valid1 = valid1 && valid3;
}
else if(key2 === "headers"){
let data3 = data0.headers;
const _errs9 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
for(const key3 in data3){
let data4 = data3[key3];
if(typeof data4 !== "string"){
const err6 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/properties/headers/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema21.additionalProperties.properties.headers.additionalProperties.type,parentSchema:schema21.additionalProperties.properties.headers.additionalProperties,data:data4};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
}
else {
const err7 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers",schemaPath:"#/additionalProperties/properties/headers/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema21.additionalProperties.properties.headers.type,parentSchema:schema21.additionalProperties.properties.headers,data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
var valid4 = _errs9 === errors;
valid1 = valid1 && valid4;
}
else if(key2 === "query"){
let data5 = data0.query;
const _errs14 = errors;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
for(const key4 in data5){
let data6 = data5[key4];
if(((typeof data6 !== "string") && (!(typeof data6 == "number"))) && (typeof data6 !== "boolean")){
const err8 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/query/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/properties/query/additionalProperties/type",keyword:"type",params:{type: schema21.additionalProperties.properties.query.additionalProperties.type},message:"must be string,number,boolean",schema:schema21.additionalProperties.properties.query.additionalProperties.type,parentSchema:schema21.additionalProperties.properties.query.additionalProperties,data:data6};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
}
else {
const err9 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/query",schemaPath:"#/additionalProperties/properties/query/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema21.additionalProperties.properties.query.type,parentSchema:schema21.additionalProperties.properties.query,data:data5};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
var valid6 = _errs14 === errors;
valid1 = valid1 && valid6;
}
else if(key2 === "auth"){
let data7 = data0.auth;
const _errs19 = errors;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
for(const key5 in data7){
if(!(func2.call(schema21.additionalProperties.properties.auth.properties, key5))){
const err10 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth",schemaPath:"#/additionalProperties/properties/auth/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},message:"must NOT have additional properties",schema:false,parentSchema:schema21.additionalProperties.properties.auth,data:data7};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
let valid9 = true;
for(const key6 in data7){
if(!(data7[key6] === undefined)){
if(key6 === "bearer"){
let data8 = data7.bearer;
const _errs22 = errors;
if(typeof data8 === "string"){
if(func3(data8) < 1){
const err11 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/bearer",schemaPath:"#/additionalProperties/properties/auth/properties/bearer/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema21.additionalProperties.properties.auth.properties.bearer,data:data8};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
else {
const err12 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/bearer",schemaPath:"#/additionalProperties/properties/auth/properties/bearer/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema21.additionalProperties.properties.auth.properties.bearer.type,parentSchema:schema21.additionalProperties.properties.auth.properties.bearer,data:data8};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
var valid10 = _errs22 === errors;
valid9 = valid9 && valid10;
}
else if(key6 === "user"){
let data9 = data7.user;
const _errs24 = errors;
if(typeof data9 !== "string"){
const err13 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/user",schemaPath:"#/additionalProperties/properties/auth/properties/user/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema21.additionalProperties.properties.auth.properties.user.type,parentSchema:schema21.additionalProperties.properties.auth.properties.user,data:data9};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
var valid11 = _errs24 === errors;
valid9 = valid9 && valid11;
}
else if(key6 === "password"){
let data10 = data7.password;
const _errs26 = errors;
if(typeof data10 !== "string"){
const err14 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/password",schemaPath:"#/additionalProperties/properties/auth/properties/password/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema21.additionalProperties.properties.auth.properties.password.type,parentSchema:schema21.additionalProperties.properties.auth.properties.password,data:data10};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
var valid12 = _errs26 === errors;
valid9 = valid9 && valid12;
}
else if(key6 === "token_url"){
let data11 = data7.token_url;
const _errs28 = errors;
if(typeof data11 === "string"){
if(func3(data11) < 1){
const err15 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/token_url",schemaPath:"#/additionalProperties/properties/auth/properties/token_url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema21.additionalProperties.properties.auth.properties.token_url,data:data11};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
else {
const err16 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/token_url",schemaPath:"#/additionalProperties/properties/auth/properties/token_url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema21.additionalProperties.properties.auth.properties.token_url.type,parentSchema:schema21.additionalProperties.properties.auth.properties.token_url,data:data11};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
var valid13 = _errs28 === errors;
valid9 = valid9 && valid13;
}
else if(key6 === "client_id"){
let data12 = data7.client_id;
const _errs30 = errors;
if(typeof data12 === "string"){
if(func3(data12) < 1){
const err17 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_id",schemaPath:"#/additionalProperties/properties/auth/properties/client_id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema21.additionalProperties.properties.auth.properties.client_id,data:data12};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
else {
const err18 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_id",schemaPath:"#/additionalProperties/properties/auth/properties/client_id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema21.additionalProperties.properties.auth.properties.client_id.type,parentSchema:schema21.additionalProperties.properties.auth.properties.client_id,data:data12};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
var valid14 = _errs30 === errors;
valid9 = valid9 && valid14;
}
else if(key6 === "client_secret"){
let data13 = data7.client_secret;
const _errs32 = errors;
if(typeof data13 === "string"){
if(func3(data13) < 1){
const err19 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_secret",schemaPath:"#/additionalProperties/properties/auth/properties/client_secret/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema21.additionalProperties.properties.auth.properties.client_secret,data:data13};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
else {
const err20 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/client_secret",schemaPath:"#/additionalProperties/properties/auth/properties/client_secret/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema21.additionalProperties.properties.auth.properties.client_secret.type,parentSchema:schema21.additionalProperties.properties.auth.properties.client_secret,data:data13};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
var valid15 = _errs32 === errors;
valid9 = valid9 && valid15;
}
else if(key6 === "scopes"){
let data14 = data7.scopes;
const _errs34 = errors;
if(Array.isArray(data14)){
const len0 = data14.length;
for(let i0=0; i0<len0; i0++){
let data15 = data14[i0];
if(typeof data15 === "string"){
if(func3(data15) < 1){
const err21 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes/" + i0,schemaPath:"#/additionalProperties/properties/auth/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema21.additionalProperties.properties.auth.properties.scopes.items,data:data15};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
else {
const err22 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes/" + i0,schemaPath:"#/additionalProperties/properties/auth/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema21.additionalProperties.properties.auth.properties.scopes.items.type,parentSchema:schema21.additionalProperties.properties.auth.properties.scopes.items,data:data15};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
}
else {
const err23 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/scopes",schemaPath:"#/additionalProperties/properties/auth/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema21.additionalProperties.properties.auth.properties.scopes.type,parentSchema:schema21.additionalProperties.properties.auth.properties.scopes,data:data14};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
var valid16 = _errs34 === errors;
valid9 = valid9 && valid16;
}
else if(key6 === "audience"){
let data16 = data7.audience;
const _errs38 = errors;
if(typeof data16 === "string"){
if(func3(data16) < 1){
const err24 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/audience",schemaPath:"#/additionalProperties/properties/auth/properties/audience/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema21.additionalProperties.properties.auth.properties.audience,data:data16};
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
const err25 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/audience",schemaPath:"#/additionalProperties/properties/auth/properties/audience/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema21.additionalProperties.properties.auth.properties.audience.type,parentSchema:schema21.additionalProperties.properties.auth.properties.audience,data:data16};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
var valid19 = _errs38 === errors;
valid9 = valid9 && valid19;
}
else if(key6 === "resource"){
let data17 = data7.resource;
const _errs40 = errors;
if(typeof data17 !== "string"){
const err26 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/resource",schemaPath:"#/additionalProperties/properties/auth/properties/resource/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema21.additionalProperties.properties.auth.properties.resource.type,parentSchema:schema21.additionalProperties.properties.auth.properties.resource,data:data17};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
var valid20 = _errs40 === errors;
valid9 = valid9 && valid20;
}
else if(key6 === "as_caller"){
let data18 = data7.as_caller;
const _errs42 = errors;
if(typeof data18 !== "boolean"){
const err27 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/as_caller",schemaPath:"#/additionalProperties/properties/auth/properties/as_caller/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema21.additionalProperties.properties.auth.properties.as_caller.type,parentSchema:schema21.additionalProperties.properties.auth.properties.as_caller,data:data18};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
var valid21 = _errs42 === errors;
valid9 = valid9 && valid21;
}
else if(key6 === "handler"){
let data19 = data7.handler;
const _errs44 = errors;
if(typeof data19 === "string"){
if(func3(data19) < 1){
const err28 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/handler",schemaPath:"#/additionalProperties/properties/auth/properties/handler/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema21.additionalProperties.properties.auth.properties.handler,data:data19};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
else {
const err29 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth/handler",schemaPath:"#/additionalProperties/properties/auth/properties/handler/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema21.additionalProperties.properties.auth.properties.handler.type,parentSchema:schema21.additionalProperties.properties.auth.properties.handler,data:data19};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
var valid22 = _errs44 === errors;
valid9 = valid9 && valid22;
}
}
}
}
else {
const err30 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/auth",schemaPath:"#/additionalProperties/properties/auth/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema21.additionalProperties.properties.auth.type,parentSchema:schema21.additionalProperties.properties.auth,data:data7};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
var valid8 = _errs19 === errors;
valid1 = valid1 && valid8;
}
else if(key2 === "retries"){
let data20 = data0.retries;
const _errs46 = errors;
if(!((typeof data20 == "number") && (!(data20 % 1) && !isNaN(data20)))){
const err31 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/retries",schemaPath:"#/additionalProperties/properties/retries/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema21.additionalProperties.properties.retries.type,parentSchema:schema21.additionalProperties.properties.retries,data:data20};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
if(typeof data20 == "number"){
if(data20 > 100 || isNaN(data20)){
const err32 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/retries",schemaPath:"#/additionalProperties/properties/retries/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},message:"must be <= 100",schema:100,parentSchema:schema21.additionalProperties.properties.retries,data:data20};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
if(data20 < 0 || isNaN(data20)){
const err33 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/retries",schemaPath:"#/additionalProperties/properties/retries/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema21.additionalProperties.properties.retries,data:data20};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
var valid23 = _errs46 === errors;
valid1 = valid1 && valid23;
}
else if(key2 === "max_response_tokens"){
let data21 = data0.max_response_tokens;
const _errs48 = errors;
if(!((typeof data21 == "number") && (!(data21 % 1) && !isNaN(data21)))){
const err34 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/additionalProperties/properties/max_response_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema21.additionalProperties.properties.max_response_tokens.type,parentSchema:schema21.additionalProperties.properties.max_response_tokens,data:data21};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
if(typeof data21 == "number"){
if(data21 > 2147483647 || isNaN(data21)){
const err35 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/additionalProperties/properties/max_response_tokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema21.additionalProperties.properties.max_response_tokens,data:data21};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
if(data21 < 1 || isNaN(data21)){
const err36 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/additionalProperties/properties/max_response_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema21.additionalProperties.properties.max_response_tokens,data:data21};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
var valid24 = _errs48 === errors;
valid1 = valid1 && valid24;
}
}
}
}
else {
const err37 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema21.additionalProperties.type,parentSchema:schema21.additionalProperties,data:data0};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
}
else {
const err38 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema21.type,parentSchema:schema21,data};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
validate50.errors = vErrors;
return errors === 0;
}

const schema22 = {"description":"One table for each tool.","type":"array","items":{"type":"object","required":["name"],"properties":{"name":{"description":"1 to 128 of A-Z, a-z, 0-9, _, . and -; unique among names and aliases.","type":"string"},"title":{"description":"A display name.","type":"string"},"description":{"description":"What the tool does, for the model.","type":"string"},"category":{"description":"Groups tools in generated code and docs. Default: general.","type":"string","minLength":1},"namespace":{"description":"A second grouping. Default: the category.","type":"string","minLength":1},"tier":{"description":"A free-form label, such as primitive or workflow. Default: that of the annotation set.","type":"string","minLength":1},"input_schema":{"description":"A JSON Schema as a table, a [schemas] name, or a string of JSON. Default: no arguments.","type":["object","string"]},"output_schema":{"description":"A JSON Schema for the structured result, in the same forms as input_schema.","type":["object","string"]},"strict":{"description":"The input schema is meant for a model's strict mode.","type":"boolean"},"annotations":{"description":"Behaviour hints, or the name of a set such as ro or destructive.","type":["object","string"],"properties":{"read_only":{"description":"The tool changes nothing.","type":"boolean"},"destructive":{"description":"The tool may delete or overwrite.","type":"boolean"},"idempotent":{"description":"A second call with the same arguments changes nothing more.","type":"boolean"},"open_world":{"description":"The tool reaches outside systems, such as the web.","type":"boolean"},"title":{"description":"A display name.","type":"string"}},"additionalProperties":false},"icons":{"description":"Icons, each with a src.","type":"array","items":{"type":"object","required":["src"],"properties":{"src":{"type":"string"}}}},"meta":{"description":"Sent as _meta: a table, or a string of JSON.","type":["object","string"]},"extra":{"description":"Other fields to send in the listing: a table, or a string of JSON.","type":["object","string"]},"search_hint":{"description":"Sent as _meta[\"anthropic/searchHint\"].","type":"string"},"always_load":{"description":"Sent as _meta[\"anthropic/alwaysLoad\"].","type":"boolean"},"presets":{"description":"The presets that this tool is in.","type":"array","items":{"type":"string","minLength":1}},"preset_tags":{"description":"Another spelling of presets.","type":"array","items":{"type":"string","minLength":1}},"profiles":{"description":"The profiles that this tool is in.","type":"array","items":{"type":"string","minLength":1}},"feature_gate":{"description":"A feature name. The tool is served only with --features NAME.","type":"string","minLength":1},"listed":{"description":"When false, clients cannot see the tool, and only ctx.call can run it. Default: true.","type":"boolean"},"deprecated":{"description":"Marks the tool as deprecated in its description. A message, or a table.","type":["object","string"],"properties":{"message":{"description":"The reason.","type":"string"},"since":{"description":"The version that deprecated it.","type":"string"},"use":{"description":"The tool to use instead.","type":"string"},"remove_in":{"description":"The version that will remove it.","type":"string"}},"additionalProperties":false},"aliases":{"description":"Old names, which can be called but are not listed.","type":"array","items":{"type":"string","minLength":1}},"execution_class":{"description":"What kind of work the tool does. Default: read or mutate, from the annotations.","enum":["read","analyze","mutate"]},"risk":{"description":"High-risk tools need --yes in toolkit test. Default: high if destructive, medium if it mutates, low if read-only.","enum":["low","medium","high"]},"cost_hint":{"description":"How costly a call is.","enum":["low","medium","high"]},"task":{"description":"Run as a long-lived task. \"required\" refuses clients without the Tasks extension.","enum":[true,false,"required"]},"concurrency_safe":{"description":"Allow calls to overlap. Tools where this is false share a queue, and run one at a time. Default: false for a handler or command that is annotated as writing.","type":"boolean"},"timeout_ms":{"description":"The call's timeout. Default: 60000, or an hour for a task.","type":"integer","minimum":1,"maximum":2147483647},"max_response_tokens":{"description":"The size limit of a result. Longer text is truncated, and a longer structured result is an error.","type":"integer","minimum":1,"maximum":2147483647},"confirm":{"description":"Show the user the final arguments, and run only if they agree.","type":"boolean"},"scopes":{"description":"OAuth scopes. A caller needs all of these and all of the category's, or gets 403.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"A caller needs one of these roles and one of the category's, or the tool is hidden.","type":"array","items":{"type":"string","minLength":1},"minItems":1},"rate_limit":{"description":"Calls allowed for each caller, per second, minute or hour, as in 10/minute.","type":"string","minLength":1},"audit":{"description":"The arguments to record in the call log.","type":"array","items":{"type":"string","minLength":1}},"interactions":{"description":"The kinds of question that the handler may ask.","type":"array","items":{"enum":["text","form","sampling","roots"]}},"handler":{"description":"The function to run: a::b::f is the export f of handlers/a/b.ts.","type":"string","minLength":1},"calls":{"description":"The tools that the handler may run with ctx.call.","type":"array","items":{"type":"string","minLength":1}},"command":{"description":"A program and its arguments, with {slots}. Never run by a shell.","type":"array","items":{"type":["string","array"],"items":{"type":"string"},"minItems":1},"minItems":1},"env":{"description":"Environment variables for the program, added to a minimal set. Values take ${VAR}.","type":"object","additionalProperties":{"type":"string"}},"stdin":{"description":"The command's input, with {slots}.","type":"string"},"cwd":{"description":"The working directory, relative to this file.","type":"string","minLength":1},"ok_exit_codes":{"description":"Exit codes that mean success. Default: [0].","type":"array","items":{"type":"integer","minimum":0,"maximum":4294967295},"minItems":1},"http":{"description":"An HTTP request, with {slots}.","type":"object","properties":{"method":{"description":"Default: GET, or POST with a body.","enum":["GET","HEAD","POST","PUT","PATCH","DELETE","OPTIONS","QUERY","get","head","post","put","patch","delete","options","query"]},"url":{"description":"The URL. Its path and query take {slots}, but its origin does not.","type":"string","minLength":1},"query":{"description":"Query parameters. One whose argument is omitted is left out.","type":"object","additionalProperties":{"type":["string","number","boolean"]}},"headers":{"description":"Request headers. Values take ${VAR}.","type":"object","additionalProperties":{"type":"string"}},"body":{"description":"A JSON body. A value that is just one {slot} keeps its type."},"api":{"description":"The [apis] table that gives the base URL, headers, query, auth and retries.","type":"string","minLength":1},"path":{"description":"The path after the base URL of api. Use it instead of url.","type":"string","minLength":1},"form":{"description":"A body that is sent as a URL-encoded form.","type":"object","additionalProperties":{"type":["string","number","boolean"]}},"multipart":{"description":"A body that is sent as multipart/form-data.","type":"object","additionalProperties":{"description":"A part's value, or a file.","type":["string","number","boolean","object"],"properties":{"content":{"description":"The file's contents.","type":"string"},"filename":{"description":"The file name to send. No local file is read.","type":"string"},"type":{"description":"Its Content-Type.","type":"string","minLength":1}},"additionalProperties":false,"required":["content"]}},"raw":{"description":"A body that is sent unchanged, with the Content-Type from headers.","type":"string"},"styles":{"description":"How each query or form parameter serializes an array or an object. Default: repeat for an array, and JSON for an object. The style slashes is for a path argument.","type":"object","additionalProperties":{"enum":["repeat","comma","space","pipe","deep","slashes"]}},"show_headers":{"description":"Response headers to add to the result.","type":"array","items":{"type":"string","minLength":1}},"auth":{"description":"A bearer token, a user and password, OAuth client credentials, or each caller's own credentials. Values take ${VAR}.","type":"object","properties":{"bearer":{"description":"A token, sent as Authorization: Bearer.","type":"string","minLength":1},"user":{"description":"The user name for Basic authentication.","type":"string"},"password":{"description":"That user's password.","type":"string"},"token_url":{"description":"The issuer's token endpoint.","type":"string","minLength":1},"client_id":{"description":"The OAuth client's id.","type":"string","minLength":1},"client_secret":{"description":"The OAuth client's secret.","type":"string","minLength":1},"scopes":{"description":"The scopes to request.","type":"array","items":{"type":"string","minLength":1}},"audience":{"description":"The audience parameter of the token request.","type":"string","minLength":1},"resource":{"description":"The resource parameter of the token request. Default: a source's url. An empty string omits it.","type":"string"},"as_caller":{"description":"Exchange each caller's token at token_url, and call the API as that caller. Not for a source.","type":"boolean"},"handler":{"description":"A function that returns each caller's headers, such as credentials::of. Not for a source.","type":"string","minLength":1}},"additionalProperties":false},"retries":{"description":"How many times to retry after a 429, or an idempotent request after a 502, 503, 504 or lost connection. Default: 0.","type":"integer","minimum":0,"maximum":100}},"additionalProperties":false},"source":{"description":"The [sources] server that runs this tool.","type":"string","minLength":1},"remote_name":{"description":"The tool's name on its source, where it differs.","type":"string","minLength":1},"pick":{"description":"A JMESPath expression that trims the JSON result. output_schema describes the trimmed result.","type":"string","minLength":1},"example":{"description":"Example calls. toolkit check validates them, toolkit test runs them, and generated docs show them.","type":"array","items":{"description":"One call and what to expect of it.","type":"object","properties":{"arguments":{"description":"The arguments: a table, or a string of JSON.","type":["object","string"]},"contains":{"description":"Text that the result must contain.","type":["string","array"],"items":{"type":"string"}},"output":{"description":"Values that the structured result must contain."},"is_error":{"description":"The call must fail.","type":"boolean"},"answers":{"description":"Answers to the tool's questions, in order: text, a form's table, or false to decline.","type":"array","items":{"anyOf":[{"type":"string"},{"type":"object"},{"const":false}]}},"caller":{"description":"The caller to run as, so that roles and scopes are checked.","type":"object","properties":{"id":{"description":"The caller's id.","type":"string","minLength":1},"roles":{"description":"Their roles.","type":"array","items":{"type":"string","minLength":1}},"scopes":{"description":"Their scopes.","type":"array","items":{"type":"string","minLength":1}},"claims":{"description":"Their token's claims.","type":"object"}},"additionalProperties":false,"required":["id"]}},"additionalProperties":false}},"allow":{"description":"Lint rules to skip for this tool.","type":"array","items":{"type":"string","minLength":1}},"finds":{"description":"Search queries that must find this tool.","type":"array","items":{"type":"string","minLength":1}}}}};

function validate52(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(Array.isArray(data)){
const len0 = data.length;
for(let i0=0; i0<len0; i0++){
let data0 = data[i0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.name === undefined){
const err0 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'",schema:schema22.items.required,parentSchema:schema22.items,data:data0};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
let valid2 = true;
for(const key0 in data0){
if(!(data0[key0] === undefined)){
if(key0 === "name"){
let data1 = data0.name;
const _errs3 = errors;
if(typeof data1 !== "string"){
const err1 = {instancePath:instancePath+"/" + i0+"/name",schemaPath:"#/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.name.type,parentSchema:schema22.items.properties.name,data:data1};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
var valid3 = _errs3 === errors;
valid2 = valid2 && valid3;
}
else if(key0 === "title"){
let data2 = data0.title;
const _errs5 = errors;
if(typeof data2 !== "string"){
const err2 = {instancePath:instancePath+"/" + i0+"/title",schemaPath:"#/items/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.title.type,parentSchema:schema22.items.properties.title,data:data2};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
var valid4 = _errs5 === errors;
valid2 = valid2 && valid4;
}
else if(key0 === "description"){
let data3 = data0.description;
const _errs7 = errors;
if(typeof data3 !== "string"){
const err3 = {instancePath:instancePath+"/" + i0+"/description",schemaPath:"#/items/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.description.type,parentSchema:schema22.items.properties.description,data:data3};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
var valid5 = _errs7 === errors;
valid2 = valid2 && valid5;
}
else if(key0 === "category"){
let data4 = data0.category;
const _errs9 = errors;
if(typeof data4 === "string"){
if(func3(data4) < 1){
const err4 = {instancePath:instancePath+"/" + i0+"/category",schemaPath:"#/items/properties/category/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.category,data:data4};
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
const err5 = {instancePath:instancePath+"/" + i0+"/category",schemaPath:"#/items/properties/category/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.category.type,parentSchema:schema22.items.properties.category,data:data4};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var valid6 = _errs9 === errors;
valid2 = valid2 && valid6;
}
else if(key0 === "namespace"){
let data5 = data0.namespace;
const _errs11 = errors;
if(typeof data5 === "string"){
if(func3(data5) < 1){
const err6 = {instancePath:instancePath+"/" + i0+"/namespace",schemaPath:"#/items/properties/namespace/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.namespace,data:data5};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/" + i0+"/namespace",schemaPath:"#/items/properties/namespace/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.namespace.type,parentSchema:schema22.items.properties.namespace,data:data5};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
var valid7 = _errs11 === errors;
valid2 = valid2 && valid7;
}
else if(key0 === "tier"){
let data6 = data0.tier;
const _errs13 = errors;
if(typeof data6 === "string"){
if(func3(data6) < 1){
const err8 = {instancePath:instancePath+"/" + i0+"/tier",schemaPath:"#/items/properties/tier/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.tier,data:data6};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
else {
const err9 = {instancePath:instancePath+"/" + i0+"/tier",schemaPath:"#/items/properties/tier/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.tier.type,parentSchema:schema22.items.properties.tier,data:data6};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
var valid8 = _errs13 === errors;
valid2 = valid2 && valid8;
}
else if(key0 === "input_schema"){
let data7 = data0.input_schema;
const _errs15 = errors;
if((!(data7 && typeof data7 == "object" && !Array.isArray(data7))) && (typeof data7 !== "string")){
const err10 = {instancePath:instancePath+"/" + i0+"/input_schema",schemaPath:"#/items/properties/input_schema/type",keyword:"type",params:{type: schema22.items.properties.input_schema.type},message:"must be object,string",schema:schema22.items.properties.input_schema.type,parentSchema:schema22.items.properties.input_schema,data:data7};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
var valid9 = _errs15 === errors;
valid2 = valid2 && valid9;
}
else if(key0 === "output_schema"){
let data8 = data0.output_schema;
const _errs17 = errors;
if((!(data8 && typeof data8 == "object" && !Array.isArray(data8))) && (typeof data8 !== "string")){
const err11 = {instancePath:instancePath+"/" + i0+"/output_schema",schemaPath:"#/items/properties/output_schema/type",keyword:"type",params:{type: schema22.items.properties.output_schema.type},message:"must be object,string",schema:schema22.items.properties.output_schema.type,parentSchema:schema22.items.properties.output_schema,data:data8};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
var valid10 = _errs17 === errors;
valid2 = valid2 && valid10;
}
else if(key0 === "strict"){
let data9 = data0.strict;
const _errs19 = errors;
if(typeof data9 !== "boolean"){
const err12 = {instancePath:instancePath+"/" + i0+"/strict",schemaPath:"#/items/properties/strict/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema22.items.properties.strict.type,parentSchema:schema22.items.properties.strict,data:data9};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
var valid11 = _errs19 === errors;
valid2 = valid2 && valid11;
}
else if(key0 === "annotations"){
let data10 = data0.annotations;
const _errs21 = errors;
if((!(data10 && typeof data10 == "object" && !Array.isArray(data10))) && (typeof data10 !== "string")){
const err13 = {instancePath:instancePath+"/" + i0+"/annotations",schemaPath:"#/items/properties/annotations/type",keyword:"type",params:{type: schema22.items.properties.annotations.type},message:"must be object,string",schema:schema22.items.properties.annotations.type,parentSchema:schema22.items.properties.annotations,data:data10};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if(data10 && typeof data10 == "object" && !Array.isArray(data10)){
for(const key1 in data10){
if(!(((((key1 === "read_only") || (key1 === "destructive")) || (key1 === "idempotent")) || (key1 === "open_world")) || (key1 === "title"))){
const err14 = {instancePath:instancePath+"/" + i0+"/annotations",schemaPath:"#/items/properties/annotations/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema22.items.properties.annotations,data:data10};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
let valid13 = true;
for(const key2 in data10){
if(!(data10[key2] === undefined)){
if(key2 === "read_only"){
let data11 = data10.read_only;
const _errs24 = errors;
if(typeof data11 !== "boolean"){
const err15 = {instancePath:instancePath+"/" + i0+"/annotations/read_only",schemaPath:"#/items/properties/annotations/properties/read_only/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema22.items.properties.annotations.properties.read_only.type,parentSchema:schema22.items.properties.annotations.properties.read_only,data:data11};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
var valid14 = _errs24 === errors;
valid13 = valid13 && valid14;
}
else if(key2 === "destructive"){
let data12 = data10.destructive;
const _errs26 = errors;
if(typeof data12 !== "boolean"){
const err16 = {instancePath:instancePath+"/" + i0+"/annotations/destructive",schemaPath:"#/items/properties/annotations/properties/destructive/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema22.items.properties.annotations.properties.destructive.type,parentSchema:schema22.items.properties.annotations.properties.destructive,data:data12};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
var valid15 = _errs26 === errors;
valid13 = valid13 && valid15;
}
else if(key2 === "idempotent"){
let data13 = data10.idempotent;
const _errs28 = errors;
if(typeof data13 !== "boolean"){
const err17 = {instancePath:instancePath+"/" + i0+"/annotations/idempotent",schemaPath:"#/items/properties/annotations/properties/idempotent/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema22.items.properties.annotations.properties.idempotent.type,parentSchema:schema22.items.properties.annotations.properties.idempotent,data:data13};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
var valid16 = _errs28 === errors;
valid13 = valid13 && valid16;
}
else if(key2 === "open_world"){
let data14 = data10.open_world;
const _errs30 = errors;
if(typeof data14 !== "boolean"){
const err18 = {instancePath:instancePath+"/" + i0+"/annotations/open_world",schemaPath:"#/items/properties/annotations/properties/open_world/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema22.items.properties.annotations.properties.open_world.type,parentSchema:schema22.items.properties.annotations.properties.open_world,data:data14};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
var valid17 = _errs30 === errors;
valid13 = valid13 && valid17;
}
else if(key2 === "title"){
let data15 = data10.title;
const _errs32 = errors;
if(typeof data15 !== "string"){
const err19 = {instancePath:instancePath+"/" + i0+"/annotations/title",schemaPath:"#/items/properties/annotations/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.annotations.properties.title.type,parentSchema:schema22.items.properties.annotations.properties.title,data:data15};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
var valid18 = _errs32 === errors;
valid13 = valid13 && valid18;
}
}
}
}
var valid12 = _errs21 === errors;
valid2 = valid2 && valid12;
}
else if(key0 === "icons"){
let data16 = data0.icons;
const _errs34 = errors;
if(Array.isArray(data16)){
const len1 = data16.length;
for(let i1=0; i1<len1; i1++){
let data17 = data16[i1];
if(data17 && typeof data17 == "object" && !Array.isArray(data17)){
if(data17.src === undefined){
const err20 = {instancePath:instancePath+"/" + i0+"/icons/" + i1,schemaPath:"#/items/properties/icons/items/required",keyword:"required",params:{missingProperty: "src"},message:"must have required property '"+"src"+"'",schema:schema22.items.properties.icons.items.required,parentSchema:schema22.items.properties.icons.items,data:data17};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
let valid22 = true;
for(const key3 in data17){
if(!(data17[key3] === undefined)){
if(key3 === "src"){
let data18 = data17.src;
const _errs38 = errors;
if(typeof data18 !== "string"){
const err21 = {instancePath:instancePath+"/" + i0+"/icons/" + i1+"/src",schemaPath:"#/items/properties/icons/items/properties/src/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.icons.items.properties.src.type,parentSchema:schema22.items.properties.icons.items.properties.src,data:data18};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
var valid23 = _errs38 === errors;
valid22 = valid22 && valid23;
}
}
}
}
else {
const err22 = {instancePath:instancePath+"/" + i0+"/icons/" + i1,schemaPath:"#/items/properties/icons/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema22.items.properties.icons.items.type,parentSchema:schema22.items.properties.icons.items,data:data17};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
}
else {
const err23 = {instancePath:instancePath+"/" + i0+"/icons",schemaPath:"#/items/properties/icons/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema22.items.properties.icons.type,parentSchema:schema22.items.properties.icons,data:data16};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
var valid19 = _errs34 === errors;
valid2 = valid2 && valid19;
}
else if(key0 === "meta"){
let data19 = data0.meta;
const _errs40 = errors;
if((!(data19 && typeof data19 == "object" && !Array.isArray(data19))) && (typeof data19 !== "string")){
const err24 = {instancePath:instancePath+"/" + i0+"/meta",schemaPath:"#/items/properties/meta/type",keyword:"type",params:{type: schema22.items.properties.meta.type},message:"must be object,string",schema:schema22.items.properties.meta.type,parentSchema:schema22.items.properties.meta,data:data19};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
var valid24 = _errs40 === errors;
valid2 = valid2 && valid24;
}
else if(key0 === "extra"){
let data20 = data0.extra;
const _errs42 = errors;
if((!(data20 && typeof data20 == "object" && !Array.isArray(data20))) && (typeof data20 !== "string")){
const err25 = {instancePath:instancePath+"/" + i0+"/extra",schemaPath:"#/items/properties/extra/type",keyword:"type",params:{type: schema22.items.properties.extra.type},message:"must be object,string",schema:schema22.items.properties.extra.type,parentSchema:schema22.items.properties.extra,data:data20};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
var valid25 = _errs42 === errors;
valid2 = valid2 && valid25;
}
else if(key0 === "search_hint"){
let data21 = data0.search_hint;
const _errs44 = errors;
if(typeof data21 !== "string"){
const err26 = {instancePath:instancePath+"/" + i0+"/search_hint",schemaPath:"#/items/properties/search_hint/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.search_hint.type,parentSchema:schema22.items.properties.search_hint,data:data21};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
var valid26 = _errs44 === errors;
valid2 = valid2 && valid26;
}
else if(key0 === "always_load"){
let data22 = data0.always_load;
const _errs46 = errors;
if(typeof data22 !== "boolean"){
const err27 = {instancePath:instancePath+"/" + i0+"/always_load",schemaPath:"#/items/properties/always_load/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema22.items.properties.always_load.type,parentSchema:schema22.items.properties.always_load,data:data22};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
var valid27 = _errs46 === errors;
valid2 = valid2 && valid27;
}
else if(key0 === "presets"){
let data23 = data0.presets;
const _errs48 = errors;
if(Array.isArray(data23)){
const len2 = data23.length;
for(let i2=0; i2<len2; i2++){
let data24 = data23[i2];
if(typeof data24 === "string"){
if(func3(data24) < 1){
const err28 = {instancePath:instancePath+"/" + i0+"/presets/" + i2,schemaPath:"#/items/properties/presets/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.presets.items,data:data24};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
else {
const err29 = {instancePath:instancePath+"/" + i0+"/presets/" + i2,schemaPath:"#/items/properties/presets/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.presets.items.type,parentSchema:schema22.items.properties.presets.items,data:data24};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
}
else {
const err30 = {instancePath:instancePath+"/" + i0+"/presets",schemaPath:"#/items/properties/presets/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema22.items.properties.presets.type,parentSchema:schema22.items.properties.presets,data:data23};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
var valid28 = _errs48 === errors;
valid2 = valid2 && valid28;
}
else if(key0 === "preset_tags"){
let data25 = data0.preset_tags;
const _errs52 = errors;
if(Array.isArray(data25)){
const len3 = data25.length;
for(let i3=0; i3<len3; i3++){
let data26 = data25[i3];
if(typeof data26 === "string"){
if(func3(data26) < 1){
const err31 = {instancePath:instancePath+"/" + i0+"/preset_tags/" + i3,schemaPath:"#/items/properties/preset_tags/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.preset_tags.items,data:data26};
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
const err32 = {instancePath:instancePath+"/" + i0+"/preset_tags/" + i3,schemaPath:"#/items/properties/preset_tags/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.preset_tags.items.type,parentSchema:schema22.items.properties.preset_tags.items,data:data26};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
}
else {
const err33 = {instancePath:instancePath+"/" + i0+"/preset_tags",schemaPath:"#/items/properties/preset_tags/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema22.items.properties.preset_tags.type,parentSchema:schema22.items.properties.preset_tags,data:data25};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
var valid31 = _errs52 === errors;
valid2 = valid2 && valid31;
}
else if(key0 === "profiles"){
let data27 = data0.profiles;
const _errs56 = errors;
if(Array.isArray(data27)){
const len4 = data27.length;
for(let i4=0; i4<len4; i4++){
let data28 = data27[i4];
if(typeof data28 === "string"){
if(func3(data28) < 1){
const err34 = {instancePath:instancePath+"/" + i0+"/profiles/" + i4,schemaPath:"#/items/properties/profiles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.profiles.items,data:data28};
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
const err35 = {instancePath:instancePath+"/" + i0+"/profiles/" + i4,schemaPath:"#/items/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.profiles.items.type,parentSchema:schema22.items.properties.profiles.items,data:data28};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
}
else {
const err36 = {instancePath:instancePath+"/" + i0+"/profiles",schemaPath:"#/items/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema22.items.properties.profiles.type,parentSchema:schema22.items.properties.profiles,data:data27};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
var valid34 = _errs56 === errors;
valid2 = valid2 && valid34;
}
else if(key0 === "feature_gate"){
let data29 = data0.feature_gate;
const _errs60 = errors;
if(typeof data29 === "string"){
if(func3(data29) < 1){
const err37 = {instancePath:instancePath+"/" + i0+"/feature_gate",schemaPath:"#/items/properties/feature_gate/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.feature_gate,data:data29};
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
const err38 = {instancePath:instancePath+"/" + i0+"/feature_gate",schemaPath:"#/items/properties/feature_gate/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.feature_gate.type,parentSchema:schema22.items.properties.feature_gate,data:data29};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
var valid37 = _errs60 === errors;
valid2 = valid2 && valid37;
}
else if(key0 === "listed"){
let data30 = data0.listed;
const _errs62 = errors;
if(typeof data30 !== "boolean"){
const err39 = {instancePath:instancePath+"/" + i0+"/listed",schemaPath:"#/items/properties/listed/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema22.items.properties.listed.type,parentSchema:schema22.items.properties.listed,data:data30};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
var valid38 = _errs62 === errors;
valid2 = valid2 && valid38;
}
else if(key0 === "deprecated"){
let data31 = data0.deprecated;
const _errs64 = errors;
if((!(data31 && typeof data31 == "object" && !Array.isArray(data31))) && (typeof data31 !== "string")){
const err40 = {instancePath:instancePath+"/" + i0+"/deprecated",schemaPath:"#/items/properties/deprecated/type",keyword:"type",params:{type: schema22.items.properties.deprecated.type},message:"must be object,string",schema:schema22.items.properties.deprecated.type,parentSchema:schema22.items.properties.deprecated,data:data31};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
if(data31 && typeof data31 == "object" && !Array.isArray(data31)){
for(const key4 in data31){
if(!((((key4 === "message") || (key4 === "since")) || (key4 === "use")) || (key4 === "remove_in"))){
const err41 = {instancePath:instancePath+"/" + i0+"/deprecated",schemaPath:"#/items/properties/deprecated/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},message:"must NOT have additional properties",schema:false,parentSchema:schema22.items.properties.deprecated,data:data31};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
}
let valid40 = true;
for(const key5 in data31){
if(!(data31[key5] === undefined)){
if(key5 === "message"){
let data32 = data31.message;
const _errs67 = errors;
if(typeof data32 !== "string"){
const err42 = {instancePath:instancePath+"/" + i0+"/deprecated/message",schemaPath:"#/items/properties/deprecated/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.deprecated.properties.message.type,parentSchema:schema22.items.properties.deprecated.properties.message,data:data32};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
var valid41 = _errs67 === errors;
valid40 = valid40 && valid41;
}
else if(key5 === "since"){
let data33 = data31.since;
const _errs69 = errors;
if(typeof data33 !== "string"){
const err43 = {instancePath:instancePath+"/" + i0+"/deprecated/since",schemaPath:"#/items/properties/deprecated/properties/since/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.deprecated.properties.since.type,parentSchema:schema22.items.properties.deprecated.properties.since,data:data33};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
var valid42 = _errs69 === errors;
valid40 = valid40 && valid42;
}
else if(key5 === "use"){
let data34 = data31.use;
const _errs71 = errors;
if(typeof data34 !== "string"){
const err44 = {instancePath:instancePath+"/" + i0+"/deprecated/use",schemaPath:"#/items/properties/deprecated/properties/use/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.deprecated.properties.use.type,parentSchema:schema22.items.properties.deprecated.properties.use,data:data34};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
var valid43 = _errs71 === errors;
valid40 = valid40 && valid43;
}
else if(key5 === "remove_in"){
let data35 = data31.remove_in;
const _errs73 = errors;
if(typeof data35 !== "string"){
const err45 = {instancePath:instancePath+"/" + i0+"/deprecated/remove_in",schemaPath:"#/items/properties/deprecated/properties/remove_in/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.deprecated.properties.remove_in.type,parentSchema:schema22.items.properties.deprecated.properties.remove_in,data:data35};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
var valid44 = _errs73 === errors;
valid40 = valid40 && valid44;
}
}
}
}
var valid39 = _errs64 === errors;
valid2 = valid2 && valid39;
}
else if(key0 === "aliases"){
let data36 = data0.aliases;
const _errs75 = errors;
if(Array.isArray(data36)){
const len5 = data36.length;
for(let i5=0; i5<len5; i5++){
let data37 = data36[i5];
if(typeof data37 === "string"){
if(func3(data37) < 1){
const err46 = {instancePath:instancePath+"/" + i0+"/aliases/" + i5,schemaPath:"#/items/properties/aliases/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.aliases.items,data:data37};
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
const err47 = {instancePath:instancePath+"/" + i0+"/aliases/" + i5,schemaPath:"#/items/properties/aliases/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.aliases.items.type,parentSchema:schema22.items.properties.aliases.items,data:data37};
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
const err48 = {instancePath:instancePath+"/" + i0+"/aliases",schemaPath:"#/items/properties/aliases/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema22.items.properties.aliases.type,parentSchema:schema22.items.properties.aliases,data:data36};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
var valid45 = _errs75 === errors;
valid2 = valid2 && valid45;
}
else if(key0 === "execution_class"){
let data38 = data0.execution_class;
const _errs79 = errors;
if(!(((data38 === "read") || (data38 === "analyze")) || (data38 === "mutate"))){
const err49 = {instancePath:instancePath+"/" + i0+"/execution_class",schemaPath:"#/items/properties/execution_class/enum",keyword:"enum",params:{allowedValues: schema22.items.properties.execution_class.enum},message:"must be equal to one of the allowed values",schema:schema22.items.properties.execution_class.enum,parentSchema:schema22.items.properties.execution_class,data:data38};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
var valid48 = _errs79 === errors;
valid2 = valid2 && valid48;
}
else if(key0 === "risk"){
let data39 = data0.risk;
const _errs80 = errors;
if(!(((data39 === "low") || (data39 === "medium")) || (data39 === "high"))){
const err50 = {instancePath:instancePath+"/" + i0+"/risk",schemaPath:"#/items/properties/risk/enum",keyword:"enum",params:{allowedValues: schema22.items.properties.risk.enum},message:"must be equal to one of the allowed values",schema:schema22.items.properties.risk.enum,parentSchema:schema22.items.properties.risk,data:data39};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
var valid49 = _errs80 === errors;
valid2 = valid2 && valid49;
}
else if(key0 === "cost_hint"){
let data40 = data0.cost_hint;
const _errs81 = errors;
if(!(((data40 === "low") || (data40 === "medium")) || (data40 === "high"))){
const err51 = {instancePath:instancePath+"/" + i0+"/cost_hint",schemaPath:"#/items/properties/cost_hint/enum",keyword:"enum",params:{allowedValues: schema22.items.properties.cost_hint.enum},message:"must be equal to one of the allowed values",schema:schema22.items.properties.cost_hint.enum,parentSchema:schema22.items.properties.cost_hint,data:data40};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
var valid50 = _errs81 === errors;
valid2 = valid2 && valid50;
}
else if(key0 === "task"){
let data41 = data0.task;
const _errs82 = errors;
if(!(((data41 === true) || (data41 === false)) || (data41 === "required"))){
const err52 = {instancePath:instancePath+"/" + i0+"/task",schemaPath:"#/items/properties/task/enum",keyword:"enum",params:{allowedValues: schema22.items.properties.task.enum},message:"must be equal to one of the allowed values",schema:schema22.items.properties.task.enum,parentSchema:schema22.items.properties.task,data:data41};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
var valid51 = _errs82 === errors;
valid2 = valid2 && valid51;
}
else if(key0 === "concurrency_safe"){
let data42 = data0.concurrency_safe;
const _errs83 = errors;
if(typeof data42 !== "boolean"){
const err53 = {instancePath:instancePath+"/" + i0+"/concurrency_safe",schemaPath:"#/items/properties/concurrency_safe/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema22.items.properties.concurrency_safe.type,parentSchema:schema22.items.properties.concurrency_safe,data:data42};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
var valid52 = _errs83 === errors;
valid2 = valid2 && valid52;
}
else if(key0 === "timeout_ms"){
let data43 = data0.timeout_ms;
const _errs85 = errors;
if(!((typeof data43 == "number") && (!(data43 % 1) && !isNaN(data43)))){
const err54 = {instancePath:instancePath+"/" + i0+"/timeout_ms",schemaPath:"#/items/properties/timeout_ms/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema22.items.properties.timeout_ms.type,parentSchema:schema22.items.properties.timeout_ms,data:data43};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
if(typeof data43 == "number"){
if(data43 > 2147483647 || isNaN(data43)){
const err55 = {instancePath:instancePath+"/" + i0+"/timeout_ms",schemaPath:"#/items/properties/timeout_ms/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema22.items.properties.timeout_ms,data:data43};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
if(data43 < 1 || isNaN(data43)){
const err56 = {instancePath:instancePath+"/" + i0+"/timeout_ms",schemaPath:"#/items/properties/timeout_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema22.items.properties.timeout_ms,data:data43};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
}
var valid53 = _errs85 === errors;
valid2 = valid2 && valid53;
}
else if(key0 === "max_response_tokens"){
let data44 = data0.max_response_tokens;
const _errs87 = errors;
if(!((typeof data44 == "number") && (!(data44 % 1) && !isNaN(data44)))){
const err57 = {instancePath:instancePath+"/" + i0+"/max_response_tokens",schemaPath:"#/items/properties/max_response_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema22.items.properties.max_response_tokens.type,parentSchema:schema22.items.properties.max_response_tokens,data:data44};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
if(typeof data44 == "number"){
if(data44 > 2147483647 || isNaN(data44)){
const err58 = {instancePath:instancePath+"/" + i0+"/max_response_tokens",schemaPath:"#/items/properties/max_response_tokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema22.items.properties.max_response_tokens,data:data44};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
if(data44 < 1 || isNaN(data44)){
const err59 = {instancePath:instancePath+"/" + i0+"/max_response_tokens",schemaPath:"#/items/properties/max_response_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema22.items.properties.max_response_tokens,data:data44};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
}
var valid54 = _errs87 === errors;
valid2 = valid2 && valid54;
}
else if(key0 === "confirm"){
let data45 = data0.confirm;
const _errs89 = errors;
if(typeof data45 !== "boolean"){
const err60 = {instancePath:instancePath+"/" + i0+"/confirm",schemaPath:"#/items/properties/confirm/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema22.items.properties.confirm.type,parentSchema:schema22.items.properties.confirm,data:data45};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
var valid55 = _errs89 === errors;
valid2 = valid2 && valid55;
}
else if(key0 === "scopes"){
let data46 = data0.scopes;
const _errs91 = errors;
if(Array.isArray(data46)){
const len6 = data46.length;
for(let i6=0; i6<len6; i6++){
let data47 = data46[i6];
if(typeof data47 === "string"){
if(func3(data47) < 1){
const err61 = {instancePath:instancePath+"/" + i0+"/scopes/" + i6,schemaPath:"#/items/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.scopes.items,data:data47};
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
const err62 = {instancePath:instancePath+"/" + i0+"/scopes/" + i6,schemaPath:"#/items/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.scopes.items.type,parentSchema:schema22.items.properties.scopes.items,data:data47};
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
const err63 = {instancePath:instancePath+"/" + i0+"/scopes",schemaPath:"#/items/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema22.items.properties.scopes.type,parentSchema:schema22.items.properties.scopes,data:data46};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
var valid56 = _errs91 === errors;
valid2 = valid2 && valid56;
}
else if(key0 === "roles"){
let data48 = data0.roles;
const _errs95 = errors;
if(Array.isArray(data48)){
if(data48.length < 1){
const err64 = {instancePath:instancePath+"/" + i0+"/roles",schemaPath:"#/items/properties/roles/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema22.items.properties.roles,data:data48};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
const len7 = data48.length;
for(let i7=0; i7<len7; i7++){
let data49 = data48[i7];
if(typeof data49 === "string"){
if(func3(data49) < 1){
const err65 = {instancePath:instancePath+"/" + i0+"/roles/" + i7,schemaPath:"#/items/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.roles.items,data:data49};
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
const err66 = {instancePath:instancePath+"/" + i0+"/roles/" + i7,schemaPath:"#/items/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.roles.items.type,parentSchema:schema22.items.properties.roles.items,data:data49};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
}
}
else {
const err67 = {instancePath:instancePath+"/" + i0+"/roles",schemaPath:"#/items/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema22.items.properties.roles.type,parentSchema:schema22.items.properties.roles,data:data48};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
var valid59 = _errs95 === errors;
valid2 = valid2 && valid59;
}
else if(key0 === "rate_limit"){
let data50 = data0.rate_limit;
const _errs99 = errors;
if(typeof data50 === "string"){
if(func3(data50) < 1){
const err68 = {instancePath:instancePath+"/" + i0+"/rate_limit",schemaPath:"#/items/properties/rate_limit/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.rate_limit,data:data50};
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
const err69 = {instancePath:instancePath+"/" + i0+"/rate_limit",schemaPath:"#/items/properties/rate_limit/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.rate_limit.type,parentSchema:schema22.items.properties.rate_limit,data:data50};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
var valid62 = _errs99 === errors;
valid2 = valid2 && valid62;
}
else if(key0 === "audit"){
let data51 = data0.audit;
const _errs101 = errors;
if(Array.isArray(data51)){
const len8 = data51.length;
for(let i8=0; i8<len8; i8++){
let data52 = data51[i8];
if(typeof data52 === "string"){
if(func3(data52) < 1){
const err70 = {instancePath:instancePath+"/" + i0+"/audit/" + i8,schemaPath:"#/items/properties/audit/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.audit.items,data:data52};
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
const err71 = {instancePath:instancePath+"/" + i0+"/audit/" + i8,schemaPath:"#/items/properties/audit/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.audit.items.type,parentSchema:schema22.items.properties.audit.items,data:data52};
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
const err72 = {instancePath:instancePath+"/" + i0+"/audit",schemaPath:"#/items/properties/audit/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema22.items.properties.audit.type,parentSchema:schema22.items.properties.audit,data:data51};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
var valid63 = _errs101 === errors;
valid2 = valid2 && valid63;
}
else if(key0 === "interactions"){
let data53 = data0.interactions;
const _errs105 = errors;
if(Array.isArray(data53)){
const len9 = data53.length;
for(let i9=0; i9<len9; i9++){
let data54 = data53[i9];
if(!((((data54 === "text") || (data54 === "form")) || (data54 === "sampling")) || (data54 === "roots"))){
const err73 = {instancePath:instancePath+"/" + i0+"/interactions/" + i9,schemaPath:"#/items/properties/interactions/items/enum",keyword:"enum",params:{allowedValues: schema22.items.properties.interactions.items.enum},message:"must be equal to one of the allowed values",schema:schema22.items.properties.interactions.items.enum,parentSchema:schema22.items.properties.interactions.items,data:data54};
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
const err74 = {instancePath:instancePath+"/" + i0+"/interactions",schemaPath:"#/items/properties/interactions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema22.items.properties.interactions.type,parentSchema:schema22.items.properties.interactions,data:data53};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
var valid66 = _errs105 === errors;
valid2 = valid2 && valid66;
}
else if(key0 === "handler"){
let data55 = data0.handler;
const _errs108 = errors;
if(typeof data55 === "string"){
if(func3(data55) < 1){
const err75 = {instancePath:instancePath+"/" + i0+"/handler",schemaPath:"#/items/properties/handler/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.handler,data:data55};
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
const err76 = {instancePath:instancePath+"/" + i0+"/handler",schemaPath:"#/items/properties/handler/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.handler.type,parentSchema:schema22.items.properties.handler,data:data55};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
}
var valid69 = _errs108 === errors;
valid2 = valid2 && valid69;
}
else if(key0 === "calls"){
let data56 = data0.calls;
const _errs110 = errors;
if(Array.isArray(data56)){
const len10 = data56.length;
for(let i10=0; i10<len10; i10++){
let data57 = data56[i10];
if(typeof data57 === "string"){
if(func3(data57) < 1){
const err77 = {instancePath:instancePath+"/" + i0+"/calls/" + i10,schemaPath:"#/items/properties/calls/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.calls.items,data:data57};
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
const err78 = {instancePath:instancePath+"/" + i0+"/calls/" + i10,schemaPath:"#/items/properties/calls/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.calls.items.type,parentSchema:schema22.items.properties.calls.items,data:data57};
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
const err79 = {instancePath:instancePath+"/" + i0+"/calls",schemaPath:"#/items/properties/calls/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema22.items.properties.calls.type,parentSchema:schema22.items.properties.calls,data:data56};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
var valid70 = _errs110 === errors;
valid2 = valid2 && valid70;
}
else if(key0 === "command"){
let data58 = data0.command;
const _errs114 = errors;
if(Array.isArray(data58)){
if(data58.length < 1){
const err80 = {instancePath:instancePath+"/" + i0+"/command",schemaPath:"#/items/properties/command/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema22.items.properties.command,data:data58};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
const len11 = data58.length;
for(let i11=0; i11<len11; i11++){
let data59 = data58[i11];
if((typeof data59 !== "string") && (!(Array.isArray(data59)))){
const err81 = {instancePath:instancePath+"/" + i0+"/command/" + i11,schemaPath:"#/items/properties/command/items/type",keyword:"type",params:{type: schema22.items.properties.command.items.type},message:"must be string,array",schema:schema22.items.properties.command.items.type,parentSchema:schema22.items.properties.command.items,data:data59};
if(vErrors === null){
vErrors = [err81];
}
else {
vErrors.push(err81);
}
errors++;
}
if(Array.isArray(data59)){
if(data59.length < 1){
const err82 = {instancePath:instancePath+"/" + i0+"/command/" + i11,schemaPath:"#/items/properties/command/items/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema22.items.properties.command.items,data:data59};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
const len12 = data59.length;
for(let i12=0; i12<len12; i12++){
let data60 = data59[i12];
if(typeof data60 !== "string"){
const err83 = {instancePath:instancePath+"/" + i0+"/command/" + i11+"/" + i12,schemaPath:"#/items/properties/command/items/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.command.items.items.type,parentSchema:schema22.items.properties.command.items.items,data:data60};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
}
}
}
}
}
else {
const err84 = {instancePath:instancePath+"/" + i0+"/command",schemaPath:"#/items/properties/command/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema22.items.properties.command.type,parentSchema:schema22.items.properties.command,data:data58};
if(vErrors === null){
vErrors = [err84];
}
else {
vErrors.push(err84);
}
errors++;
}
var valid73 = _errs114 === errors;
valid2 = valid2 && valid73;
}
else if(key0 === "env"){
let data61 = data0.env;
const _errs120 = errors;
if(data61 && typeof data61 == "object" && !Array.isArray(data61)){
for(const key6 in data61){
let data62 = data61[key6];
if(typeof data62 !== "string"){
const err85 = {instancePath:instancePath+"/" + i0+"/env/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/items/properties/env/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.env.additionalProperties.type,parentSchema:schema22.items.properties.env.additionalProperties,data:data62};
if(vErrors === null){
vErrors = [err85];
}
else {
vErrors.push(err85);
}
errors++;
}
}
}
else {
const err86 = {instancePath:instancePath+"/" + i0+"/env",schemaPath:"#/items/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema22.items.properties.env.type,parentSchema:schema22.items.properties.env,data:data61};
if(vErrors === null){
vErrors = [err86];
}
else {
vErrors.push(err86);
}
errors++;
}
var valid78 = _errs120 === errors;
valid2 = valid2 && valid78;
}
else if(key0 === "stdin"){
let data63 = data0.stdin;
const _errs125 = errors;
if(typeof data63 !== "string"){
const err87 = {instancePath:instancePath+"/" + i0+"/stdin",schemaPath:"#/items/properties/stdin/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.stdin.type,parentSchema:schema22.items.properties.stdin,data:data63};
if(vErrors === null){
vErrors = [err87];
}
else {
vErrors.push(err87);
}
errors++;
}
var valid80 = _errs125 === errors;
valid2 = valid2 && valid80;
}
else if(key0 === "cwd"){
let data64 = data0.cwd;
const _errs127 = errors;
if(typeof data64 === "string"){
if(func3(data64) < 1){
const err88 = {instancePath:instancePath+"/" + i0+"/cwd",schemaPath:"#/items/properties/cwd/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.cwd,data:data64};
if(vErrors === null){
vErrors = [err88];
}
else {
vErrors.push(err88);
}
errors++;
}
}
else {
const err89 = {instancePath:instancePath+"/" + i0+"/cwd",schemaPath:"#/items/properties/cwd/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.cwd.type,parentSchema:schema22.items.properties.cwd,data:data64};
if(vErrors === null){
vErrors = [err89];
}
else {
vErrors.push(err89);
}
errors++;
}
var valid81 = _errs127 === errors;
valid2 = valid2 && valid81;
}
else if(key0 === "ok_exit_codes"){
let data65 = data0.ok_exit_codes;
const _errs129 = errors;
if(Array.isArray(data65)){
if(data65.length < 1){
const err90 = {instancePath:instancePath+"/" + i0+"/ok_exit_codes",schemaPath:"#/items/properties/ok_exit_codes/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema22.items.properties.ok_exit_codes,data:data65};
if(vErrors === null){
vErrors = [err90];
}
else {
vErrors.push(err90);
}
errors++;
}
const len13 = data65.length;
for(let i13=0; i13<len13; i13++){
let data66 = data65[i13];
if(!((typeof data66 == "number") && (!(data66 % 1) && !isNaN(data66)))){
const err91 = {instancePath:instancePath+"/" + i0+"/ok_exit_codes/" + i13,schemaPath:"#/items/properties/ok_exit_codes/items/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema22.items.properties.ok_exit_codes.items.type,parentSchema:schema22.items.properties.ok_exit_codes.items,data:data66};
if(vErrors === null){
vErrors = [err91];
}
else {
vErrors.push(err91);
}
errors++;
}
if(typeof data66 == "number"){
if(data66 > 4294967295 || isNaN(data66)){
const err92 = {instancePath:instancePath+"/" + i0+"/ok_exit_codes/" + i13,schemaPath:"#/items/properties/ok_exit_codes/items/maximum",keyword:"maximum",params:{comparison: "<=", limit: 4294967295},message:"must be <= 4294967295",schema:4294967295,parentSchema:schema22.items.properties.ok_exit_codes.items,data:data66};
if(vErrors === null){
vErrors = [err92];
}
else {
vErrors.push(err92);
}
errors++;
}
if(data66 < 0 || isNaN(data66)){
const err93 = {instancePath:instancePath+"/" + i0+"/ok_exit_codes/" + i13,schemaPath:"#/items/properties/ok_exit_codes/items/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema22.items.properties.ok_exit_codes.items,data:data66};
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
}
else {
const err94 = {instancePath:instancePath+"/" + i0+"/ok_exit_codes",schemaPath:"#/items/properties/ok_exit_codes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema22.items.properties.ok_exit_codes.type,parentSchema:schema22.items.properties.ok_exit_codes,data:data65};
if(vErrors === null){
vErrors = [err94];
}
else {
vErrors.push(err94);
}
errors++;
}
var valid82 = _errs129 === errors;
valid2 = valid2 && valid82;
}
else if(key0 === "http"){
let data67 = data0.http;
const _errs133 = errors;
if(data67 && typeof data67 == "object" && !Array.isArray(data67)){
for(const key7 in data67){
if(!(func2.call(schema22.items.properties.http.properties, key7))){
const err95 = {instancePath:instancePath+"/" + i0+"/http",schemaPath:"#/items/properties/http/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key7},message:"must NOT have additional properties",schema:false,parentSchema:schema22.items.properties.http,data:data67};
if(vErrors === null){
vErrors = [err95];
}
else {
vErrors.push(err95);
}
errors++;
}
}
let valid86 = true;
for(const key8 in data67){
if(!(data67[key8] === undefined)){
if(key8 === "method"){
let data68 = data67.method;
const _errs136 = errors;
if(!((((((((((((((((data68 === "GET") || (data68 === "HEAD")) || (data68 === "POST")) || (data68 === "PUT")) || (data68 === "PATCH")) || (data68 === "DELETE")) || (data68 === "OPTIONS")) || (data68 === "QUERY")) || (data68 === "get")) || (data68 === "head")) || (data68 === "post")) || (data68 === "put")) || (data68 === "patch")) || (data68 === "delete")) || (data68 === "options")) || (data68 === "query"))){
const err96 = {instancePath:instancePath+"/" + i0+"/http/method",schemaPath:"#/items/properties/http/properties/method/enum",keyword:"enum",params:{allowedValues: schema22.items.properties.http.properties.method.enum},message:"must be equal to one of the allowed values",schema:schema22.items.properties.http.properties.method.enum,parentSchema:schema22.items.properties.http.properties.method,data:data68};
if(vErrors === null){
vErrors = [err96];
}
else {
vErrors.push(err96);
}
errors++;
}
var valid87 = _errs136 === errors;
valid86 = valid86 && valid87;
}
else if(key8 === "url"){
let data69 = data67.url;
const _errs137 = errors;
if(typeof data69 === "string"){
if(func3(data69) < 1){
const err97 = {instancePath:instancePath+"/" + i0+"/http/url",schemaPath:"#/items/properties/http/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.http.properties.url,data:data69};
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
const err98 = {instancePath:instancePath+"/" + i0+"/http/url",schemaPath:"#/items/properties/http/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.http.properties.url.type,parentSchema:schema22.items.properties.http.properties.url,data:data69};
if(vErrors === null){
vErrors = [err98];
}
else {
vErrors.push(err98);
}
errors++;
}
var valid88 = _errs137 === errors;
valid86 = valid86 && valid88;
}
else if(key8 === "query"){
let data70 = data67.query;
const _errs139 = errors;
if(data70 && typeof data70 == "object" && !Array.isArray(data70)){
for(const key9 in data70){
let data71 = data70[key9];
if(((typeof data71 !== "string") && (!(typeof data71 == "number"))) && (typeof data71 !== "boolean")){
const err99 = {instancePath:instancePath+"/" + i0+"/http/query/" + key9.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/items/properties/http/properties/query/additionalProperties/type",keyword:"type",params:{type: schema22.items.properties.http.properties.query.additionalProperties.type},message:"must be string,number,boolean",schema:schema22.items.properties.http.properties.query.additionalProperties.type,parentSchema:schema22.items.properties.http.properties.query.additionalProperties,data:data71};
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
const err100 = {instancePath:instancePath+"/" + i0+"/http/query",schemaPath:"#/items/properties/http/properties/query/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema22.items.properties.http.properties.query.type,parentSchema:schema22.items.properties.http.properties.query,data:data70};
if(vErrors === null){
vErrors = [err100];
}
else {
vErrors.push(err100);
}
errors++;
}
var valid89 = _errs139 === errors;
valid86 = valid86 && valid89;
}
else if(key8 === "headers"){
let data72 = data67.headers;
const _errs144 = errors;
if(data72 && typeof data72 == "object" && !Array.isArray(data72)){
for(const key10 in data72){
let data73 = data72[key10];
if(typeof data73 !== "string"){
const err101 = {instancePath:instancePath+"/" + i0+"/http/headers/" + key10.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/items/properties/http/properties/headers/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.http.properties.headers.additionalProperties.type,parentSchema:schema22.items.properties.http.properties.headers.additionalProperties,data:data73};
if(vErrors === null){
vErrors = [err101];
}
else {
vErrors.push(err101);
}
errors++;
}
}
}
else {
const err102 = {instancePath:instancePath+"/" + i0+"/http/headers",schemaPath:"#/items/properties/http/properties/headers/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema22.items.properties.http.properties.headers.type,parentSchema:schema22.items.properties.http.properties.headers,data:data72};
if(vErrors === null){
vErrors = [err102];
}
else {
vErrors.push(err102);
}
errors++;
}
var valid91 = _errs144 === errors;
valid86 = valid86 && valid91;
}
else if(key8 === "body"){
var valid93 = true;
valid86 = valid86 && valid93;
}
else if(key8 === "api"){
let data75 = data67.api;
const _errs149 = errors;
if(typeof data75 === "string"){
if(func3(data75) < 1){
const err103 = {instancePath:instancePath+"/" + i0+"/http/api",schemaPath:"#/items/properties/http/properties/api/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.http.properties.api,data:data75};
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
const err104 = {instancePath:instancePath+"/" + i0+"/http/api",schemaPath:"#/items/properties/http/properties/api/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.http.properties.api.type,parentSchema:schema22.items.properties.http.properties.api,data:data75};
if(vErrors === null){
vErrors = [err104];
}
else {
vErrors.push(err104);
}
errors++;
}
var valid94 = _errs149 === errors;
valid86 = valid86 && valid94;
}
else if(key8 === "path"){
let data76 = data67.path;
const _errs151 = errors;
if(typeof data76 === "string"){
if(func3(data76) < 1){
const err105 = {instancePath:instancePath+"/" + i0+"/http/path",schemaPath:"#/items/properties/http/properties/path/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.http.properties.path,data:data76};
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
const err106 = {instancePath:instancePath+"/" + i0+"/http/path",schemaPath:"#/items/properties/http/properties/path/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.http.properties.path.type,parentSchema:schema22.items.properties.http.properties.path,data:data76};
if(vErrors === null){
vErrors = [err106];
}
else {
vErrors.push(err106);
}
errors++;
}
var valid95 = _errs151 === errors;
valid86 = valid86 && valid95;
}
else if(key8 === "form"){
let data77 = data67.form;
const _errs153 = errors;
if(data77 && typeof data77 == "object" && !Array.isArray(data77)){
for(const key11 in data77){
let data78 = data77[key11];
if(((typeof data78 !== "string") && (!(typeof data78 == "number"))) && (typeof data78 !== "boolean")){
const err107 = {instancePath:instancePath+"/" + i0+"/http/form/" + key11.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/items/properties/http/properties/form/additionalProperties/type",keyword:"type",params:{type: schema22.items.properties.http.properties.form.additionalProperties.type},message:"must be string,number,boolean",schema:schema22.items.properties.http.properties.form.additionalProperties.type,parentSchema:schema22.items.properties.http.properties.form.additionalProperties,data:data78};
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
const err108 = {instancePath:instancePath+"/" + i0+"/http/form",schemaPath:"#/items/properties/http/properties/form/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema22.items.properties.http.properties.form.type,parentSchema:schema22.items.properties.http.properties.form,data:data77};
if(vErrors === null){
vErrors = [err108];
}
else {
vErrors.push(err108);
}
errors++;
}
var valid96 = _errs153 === errors;
valid86 = valid86 && valid96;
}
else if(key8 === "multipart"){
let data79 = data67.multipart;
const _errs158 = errors;
if(data79 && typeof data79 == "object" && !Array.isArray(data79)){
for(const key12 in data79){
let data80 = data79[key12];
if((((typeof data80 !== "string") && (!(typeof data80 == "number"))) && (typeof data80 !== "boolean")) && (!(data80 && typeof data80 == "object" && !Array.isArray(data80)))){
const err109 = {instancePath:instancePath+"/" + i0+"/http/multipart/" + key12.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/items/properties/http/properties/multipart/additionalProperties/type",keyword:"type",params:{type: schema22.items.properties.http.properties.multipart.additionalProperties.type},message:"must be string,number,boolean,object",schema:schema22.items.properties.http.properties.multipart.additionalProperties.type,parentSchema:schema22.items.properties.http.properties.multipart.additionalProperties,data:data80};
if(vErrors === null){
vErrors = [err109];
}
else {
vErrors.push(err109);
}
errors++;
}
if(data80 && typeof data80 == "object" && !Array.isArray(data80)){
if(data80.content === undefined){
const err110 = {instancePath:instancePath+"/" + i0+"/http/multipart/" + key12.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/items/properties/http/properties/multipart/additionalProperties/required",keyword:"required",params:{missingProperty: "content"},message:"must have required property '"+"content"+"'",schema:schema22.items.properties.http.properties.multipart.additionalProperties.required,parentSchema:schema22.items.properties.http.properties.multipart.additionalProperties,data:data80};
if(vErrors === null){
vErrors = [err110];
}
else {
vErrors.push(err110);
}
errors++;
}
for(const key13 in data80){
if(!(((key13 === "content") || (key13 === "filename")) || (key13 === "type"))){
const err111 = {instancePath:instancePath+"/" + i0+"/http/multipart/" + key12.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/items/properties/http/properties/multipart/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key13},message:"must NOT have additional properties",schema:false,parentSchema:schema22.items.properties.http.properties.multipart.additionalProperties,data:data80};
if(vErrors === null){
vErrors = [err111];
}
else {
vErrors.push(err111);
}
errors++;
}
}
let valid100 = true;
for(const key14 in data80){
if(!(data80[key14] === undefined)){
if(key14 === "content"){
let data81 = data80.content;
const _errs164 = errors;
if(typeof data81 !== "string"){
const err112 = {instancePath:instancePath+"/" + i0+"/http/multipart/" + key12.replace(/~/g, "~0").replace(/\//g, "~1")+"/content",schemaPath:"#/items/properties/http/properties/multipart/additionalProperties/properties/content/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.http.properties.multipart.additionalProperties.properties.content.type,parentSchema:schema22.items.properties.http.properties.multipart.additionalProperties.properties.content,data:data81};
if(vErrors === null){
vErrors = [err112];
}
else {
vErrors.push(err112);
}
errors++;
}
var valid101 = _errs164 === errors;
valid100 = valid100 && valid101;
}
else if(key14 === "filename"){
let data82 = data80.filename;
const _errs166 = errors;
if(typeof data82 !== "string"){
const err113 = {instancePath:instancePath+"/" + i0+"/http/multipart/" + key12.replace(/~/g, "~0").replace(/\//g, "~1")+"/filename",schemaPath:"#/items/properties/http/properties/multipart/additionalProperties/properties/filename/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.http.properties.multipart.additionalProperties.properties.filename.type,parentSchema:schema22.items.properties.http.properties.multipart.additionalProperties.properties.filename,data:data82};
if(vErrors === null){
vErrors = [err113];
}
else {
vErrors.push(err113);
}
errors++;
}
var valid102 = _errs166 === errors;
valid100 = valid100 && valid102;
}
else if(key14 === "type"){
let data83 = data80.type;
const _errs168 = errors;
if(typeof data83 === "string"){
if(func3(data83) < 1){
const err114 = {instancePath:instancePath+"/" + i0+"/http/multipart/" + key12.replace(/~/g, "~0").replace(/\//g, "~1")+"/type",schemaPath:"#/items/properties/http/properties/multipart/additionalProperties/properties/type/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.http.properties.multipart.additionalProperties.properties.type,data:data83};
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
const err115 = {instancePath:instancePath+"/" + i0+"/http/multipart/" + key12.replace(/~/g, "~0").replace(/\//g, "~1")+"/type",schemaPath:"#/items/properties/http/properties/multipart/additionalProperties/properties/type/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.http.properties.multipart.additionalProperties.properties.type.type,parentSchema:schema22.items.properties.http.properties.multipart.additionalProperties.properties.type,data:data83};
if(vErrors === null){
vErrors = [err115];
}
else {
vErrors.push(err115);
}
errors++;
}
var valid103 = _errs168 === errors;
valid100 = valid100 && valid103;
}
}
}
}
}
}
else {
const err116 = {instancePath:instancePath+"/" + i0+"/http/multipart",schemaPath:"#/items/properties/http/properties/multipart/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema22.items.properties.http.properties.multipart.type,parentSchema:schema22.items.properties.http.properties.multipart,data:data79};
if(vErrors === null){
vErrors = [err116];
}
else {
vErrors.push(err116);
}
errors++;
}
var valid98 = _errs158 === errors;
valid86 = valid86 && valid98;
}
else if(key8 === "raw"){
let data84 = data67.raw;
const _errs170 = errors;
if(typeof data84 !== "string"){
const err117 = {instancePath:instancePath+"/" + i0+"/http/raw",schemaPath:"#/items/properties/http/properties/raw/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.http.properties.raw.type,parentSchema:schema22.items.properties.http.properties.raw,data:data84};
if(vErrors === null){
vErrors = [err117];
}
else {
vErrors.push(err117);
}
errors++;
}
var valid104 = _errs170 === errors;
valid86 = valid86 && valid104;
}
else if(key8 === "styles"){
let data85 = data67.styles;
const _errs172 = errors;
if(data85 && typeof data85 == "object" && !Array.isArray(data85)){
for(const key15 in data85){
let data86 = data85[key15];
if(!((((((data86 === "repeat") || (data86 === "comma")) || (data86 === "space")) || (data86 === "pipe")) || (data86 === "deep")) || (data86 === "slashes"))){
const err118 = {instancePath:instancePath+"/" + i0+"/http/styles/" + key15.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/items/properties/http/properties/styles/additionalProperties/enum",keyword:"enum",params:{allowedValues: schema22.items.properties.http.properties.styles.additionalProperties.enum},message:"must be equal to one of the allowed values",schema:schema22.items.properties.http.properties.styles.additionalProperties.enum,parentSchema:schema22.items.properties.http.properties.styles.additionalProperties,data:data86};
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
const err119 = {instancePath:instancePath+"/" + i0+"/http/styles",schemaPath:"#/items/properties/http/properties/styles/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema22.items.properties.http.properties.styles.type,parentSchema:schema22.items.properties.http.properties.styles,data:data85};
if(vErrors === null){
vErrors = [err119];
}
else {
vErrors.push(err119);
}
errors++;
}
var valid105 = _errs172 === errors;
valid86 = valid86 && valid105;
}
else if(key8 === "show_headers"){
let data87 = data67.show_headers;
const _errs176 = errors;
if(Array.isArray(data87)){
const len14 = data87.length;
for(let i14=0; i14<len14; i14++){
let data88 = data87[i14];
if(typeof data88 === "string"){
if(func3(data88) < 1){
const err120 = {instancePath:instancePath+"/" + i0+"/http/show_headers/" + i14,schemaPath:"#/items/properties/http/properties/show_headers/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.http.properties.show_headers.items,data:data88};
if(vErrors === null){
vErrors = [err120];
}
else {
vErrors.push(err120);
}
errors++;
}
}
else {
const err121 = {instancePath:instancePath+"/" + i0+"/http/show_headers/" + i14,schemaPath:"#/items/properties/http/properties/show_headers/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.http.properties.show_headers.items.type,parentSchema:schema22.items.properties.http.properties.show_headers.items,data:data88};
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
const err122 = {instancePath:instancePath+"/" + i0+"/http/show_headers",schemaPath:"#/items/properties/http/properties/show_headers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema22.items.properties.http.properties.show_headers.type,parentSchema:schema22.items.properties.http.properties.show_headers,data:data87};
if(vErrors === null){
vErrors = [err122];
}
else {
vErrors.push(err122);
}
errors++;
}
var valid107 = _errs176 === errors;
valid86 = valid86 && valid107;
}
else if(key8 === "auth"){
let data89 = data67.auth;
const _errs180 = errors;
if(data89 && typeof data89 == "object" && !Array.isArray(data89)){
for(const key16 in data89){
if(!(func2.call(schema22.items.properties.http.properties.auth.properties, key16))){
const err123 = {instancePath:instancePath+"/" + i0+"/http/auth",schemaPath:"#/items/properties/http/properties/auth/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key16},message:"must NOT have additional properties",schema:false,parentSchema:schema22.items.properties.http.properties.auth,data:data89};
if(vErrors === null){
vErrors = [err123];
}
else {
vErrors.push(err123);
}
errors++;
}
}
let valid111 = true;
for(const key17 in data89){
if(!(data89[key17] === undefined)){
if(key17 === "bearer"){
let data90 = data89.bearer;
const _errs183 = errors;
if(typeof data90 === "string"){
if(func3(data90) < 1){
const err124 = {instancePath:instancePath+"/" + i0+"/http/auth/bearer",schemaPath:"#/items/properties/http/properties/auth/properties/bearer/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.http.properties.auth.properties.bearer,data:data90};
if(vErrors === null){
vErrors = [err124];
}
else {
vErrors.push(err124);
}
errors++;
}
}
else {
const err125 = {instancePath:instancePath+"/" + i0+"/http/auth/bearer",schemaPath:"#/items/properties/http/properties/auth/properties/bearer/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.http.properties.auth.properties.bearer.type,parentSchema:schema22.items.properties.http.properties.auth.properties.bearer,data:data90};
if(vErrors === null){
vErrors = [err125];
}
else {
vErrors.push(err125);
}
errors++;
}
var valid112 = _errs183 === errors;
valid111 = valid111 && valid112;
}
else if(key17 === "user"){
let data91 = data89.user;
const _errs185 = errors;
if(typeof data91 !== "string"){
const err126 = {instancePath:instancePath+"/" + i0+"/http/auth/user",schemaPath:"#/items/properties/http/properties/auth/properties/user/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.http.properties.auth.properties.user.type,parentSchema:schema22.items.properties.http.properties.auth.properties.user,data:data91};
if(vErrors === null){
vErrors = [err126];
}
else {
vErrors.push(err126);
}
errors++;
}
var valid113 = _errs185 === errors;
valid111 = valid111 && valid113;
}
else if(key17 === "password"){
let data92 = data89.password;
const _errs187 = errors;
if(typeof data92 !== "string"){
const err127 = {instancePath:instancePath+"/" + i0+"/http/auth/password",schemaPath:"#/items/properties/http/properties/auth/properties/password/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.http.properties.auth.properties.password.type,parentSchema:schema22.items.properties.http.properties.auth.properties.password,data:data92};
if(vErrors === null){
vErrors = [err127];
}
else {
vErrors.push(err127);
}
errors++;
}
var valid114 = _errs187 === errors;
valid111 = valid111 && valid114;
}
else if(key17 === "token_url"){
let data93 = data89.token_url;
const _errs189 = errors;
if(typeof data93 === "string"){
if(func3(data93) < 1){
const err128 = {instancePath:instancePath+"/" + i0+"/http/auth/token_url",schemaPath:"#/items/properties/http/properties/auth/properties/token_url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.http.properties.auth.properties.token_url,data:data93};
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
const err129 = {instancePath:instancePath+"/" + i0+"/http/auth/token_url",schemaPath:"#/items/properties/http/properties/auth/properties/token_url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.http.properties.auth.properties.token_url.type,parentSchema:schema22.items.properties.http.properties.auth.properties.token_url,data:data93};
if(vErrors === null){
vErrors = [err129];
}
else {
vErrors.push(err129);
}
errors++;
}
var valid115 = _errs189 === errors;
valid111 = valid111 && valid115;
}
else if(key17 === "client_id"){
let data94 = data89.client_id;
const _errs191 = errors;
if(typeof data94 === "string"){
if(func3(data94) < 1){
const err130 = {instancePath:instancePath+"/" + i0+"/http/auth/client_id",schemaPath:"#/items/properties/http/properties/auth/properties/client_id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.http.properties.auth.properties.client_id,data:data94};
if(vErrors === null){
vErrors = [err130];
}
else {
vErrors.push(err130);
}
errors++;
}
}
else {
const err131 = {instancePath:instancePath+"/" + i0+"/http/auth/client_id",schemaPath:"#/items/properties/http/properties/auth/properties/client_id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.http.properties.auth.properties.client_id.type,parentSchema:schema22.items.properties.http.properties.auth.properties.client_id,data:data94};
if(vErrors === null){
vErrors = [err131];
}
else {
vErrors.push(err131);
}
errors++;
}
var valid116 = _errs191 === errors;
valid111 = valid111 && valid116;
}
else if(key17 === "client_secret"){
let data95 = data89.client_secret;
const _errs193 = errors;
if(typeof data95 === "string"){
if(func3(data95) < 1){
const err132 = {instancePath:instancePath+"/" + i0+"/http/auth/client_secret",schemaPath:"#/items/properties/http/properties/auth/properties/client_secret/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.http.properties.auth.properties.client_secret,data:data95};
if(vErrors === null){
vErrors = [err132];
}
else {
vErrors.push(err132);
}
errors++;
}
}
else {
const err133 = {instancePath:instancePath+"/" + i0+"/http/auth/client_secret",schemaPath:"#/items/properties/http/properties/auth/properties/client_secret/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.http.properties.auth.properties.client_secret.type,parentSchema:schema22.items.properties.http.properties.auth.properties.client_secret,data:data95};
if(vErrors === null){
vErrors = [err133];
}
else {
vErrors.push(err133);
}
errors++;
}
var valid117 = _errs193 === errors;
valid111 = valid111 && valid117;
}
else if(key17 === "scopes"){
let data96 = data89.scopes;
const _errs195 = errors;
if(Array.isArray(data96)){
const len15 = data96.length;
for(let i15=0; i15<len15; i15++){
let data97 = data96[i15];
if(typeof data97 === "string"){
if(func3(data97) < 1){
const err134 = {instancePath:instancePath+"/" + i0+"/http/auth/scopes/" + i15,schemaPath:"#/items/properties/http/properties/auth/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.http.properties.auth.properties.scopes.items,data:data97};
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
const err135 = {instancePath:instancePath+"/" + i0+"/http/auth/scopes/" + i15,schemaPath:"#/items/properties/http/properties/auth/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.http.properties.auth.properties.scopes.items.type,parentSchema:schema22.items.properties.http.properties.auth.properties.scopes.items,data:data97};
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
const err136 = {instancePath:instancePath+"/" + i0+"/http/auth/scopes",schemaPath:"#/items/properties/http/properties/auth/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema22.items.properties.http.properties.auth.properties.scopes.type,parentSchema:schema22.items.properties.http.properties.auth.properties.scopes,data:data96};
if(vErrors === null){
vErrors = [err136];
}
else {
vErrors.push(err136);
}
errors++;
}
var valid118 = _errs195 === errors;
valid111 = valid111 && valid118;
}
else if(key17 === "audience"){
let data98 = data89.audience;
const _errs199 = errors;
if(typeof data98 === "string"){
if(func3(data98) < 1){
const err137 = {instancePath:instancePath+"/" + i0+"/http/auth/audience",schemaPath:"#/items/properties/http/properties/auth/properties/audience/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.http.properties.auth.properties.audience,data:data98};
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
const err138 = {instancePath:instancePath+"/" + i0+"/http/auth/audience",schemaPath:"#/items/properties/http/properties/auth/properties/audience/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.http.properties.auth.properties.audience.type,parentSchema:schema22.items.properties.http.properties.auth.properties.audience,data:data98};
if(vErrors === null){
vErrors = [err138];
}
else {
vErrors.push(err138);
}
errors++;
}
var valid121 = _errs199 === errors;
valid111 = valid111 && valid121;
}
else if(key17 === "resource"){
let data99 = data89.resource;
const _errs201 = errors;
if(typeof data99 !== "string"){
const err139 = {instancePath:instancePath+"/" + i0+"/http/auth/resource",schemaPath:"#/items/properties/http/properties/auth/properties/resource/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.http.properties.auth.properties.resource.type,parentSchema:schema22.items.properties.http.properties.auth.properties.resource,data:data99};
if(vErrors === null){
vErrors = [err139];
}
else {
vErrors.push(err139);
}
errors++;
}
var valid122 = _errs201 === errors;
valid111 = valid111 && valid122;
}
else if(key17 === "as_caller"){
let data100 = data89.as_caller;
const _errs203 = errors;
if(typeof data100 !== "boolean"){
const err140 = {instancePath:instancePath+"/" + i0+"/http/auth/as_caller",schemaPath:"#/items/properties/http/properties/auth/properties/as_caller/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema22.items.properties.http.properties.auth.properties.as_caller.type,parentSchema:schema22.items.properties.http.properties.auth.properties.as_caller,data:data100};
if(vErrors === null){
vErrors = [err140];
}
else {
vErrors.push(err140);
}
errors++;
}
var valid123 = _errs203 === errors;
valid111 = valid111 && valid123;
}
else if(key17 === "handler"){
let data101 = data89.handler;
const _errs205 = errors;
if(typeof data101 === "string"){
if(func3(data101) < 1){
const err141 = {instancePath:instancePath+"/" + i0+"/http/auth/handler",schemaPath:"#/items/properties/http/properties/auth/properties/handler/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.http.properties.auth.properties.handler,data:data101};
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
const err142 = {instancePath:instancePath+"/" + i0+"/http/auth/handler",schemaPath:"#/items/properties/http/properties/auth/properties/handler/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.http.properties.auth.properties.handler.type,parentSchema:schema22.items.properties.http.properties.auth.properties.handler,data:data101};
if(vErrors === null){
vErrors = [err142];
}
else {
vErrors.push(err142);
}
errors++;
}
var valid124 = _errs205 === errors;
valid111 = valid111 && valid124;
}
}
}
}
else {
const err143 = {instancePath:instancePath+"/" + i0+"/http/auth",schemaPath:"#/items/properties/http/properties/auth/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema22.items.properties.http.properties.auth.type,parentSchema:schema22.items.properties.http.properties.auth,data:data89};
if(vErrors === null){
vErrors = [err143];
}
else {
vErrors.push(err143);
}
errors++;
}
var valid110 = _errs180 === errors;
valid86 = valid86 && valid110;
}
else if(key8 === "retries"){
let data102 = data67.retries;
const _errs207 = errors;
if(!((typeof data102 == "number") && (!(data102 % 1) && !isNaN(data102)))){
const err144 = {instancePath:instancePath+"/" + i0+"/http/retries",schemaPath:"#/items/properties/http/properties/retries/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema22.items.properties.http.properties.retries.type,parentSchema:schema22.items.properties.http.properties.retries,data:data102};
if(vErrors === null){
vErrors = [err144];
}
else {
vErrors.push(err144);
}
errors++;
}
if(typeof data102 == "number"){
if(data102 > 100 || isNaN(data102)){
const err145 = {instancePath:instancePath+"/" + i0+"/http/retries",schemaPath:"#/items/properties/http/properties/retries/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},message:"must be <= 100",schema:100,parentSchema:schema22.items.properties.http.properties.retries,data:data102};
if(vErrors === null){
vErrors = [err145];
}
else {
vErrors.push(err145);
}
errors++;
}
if(data102 < 0 || isNaN(data102)){
const err146 = {instancePath:instancePath+"/" + i0+"/http/retries",schemaPath:"#/items/properties/http/properties/retries/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema22.items.properties.http.properties.retries,data:data102};
if(vErrors === null){
vErrors = [err146];
}
else {
vErrors.push(err146);
}
errors++;
}
}
var valid125 = _errs207 === errors;
valid86 = valid86 && valid125;
}
}
}
}
else {
const err147 = {instancePath:instancePath+"/" + i0+"/http",schemaPath:"#/items/properties/http/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema22.items.properties.http.type,parentSchema:schema22.items.properties.http,data:data67};
if(vErrors === null){
vErrors = [err147];
}
else {
vErrors.push(err147);
}
errors++;
}
var valid85 = _errs133 === errors;
valid2 = valid2 && valid85;
}
else if(key0 === "source"){
let data103 = data0.source;
const _errs209 = errors;
if(typeof data103 === "string"){
if(func3(data103) < 1){
const err148 = {instancePath:instancePath+"/" + i0+"/source",schemaPath:"#/items/properties/source/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.source,data:data103};
if(vErrors === null){
vErrors = [err148];
}
else {
vErrors.push(err148);
}
errors++;
}
}
else {
const err149 = {instancePath:instancePath+"/" + i0+"/source",schemaPath:"#/items/properties/source/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.source.type,parentSchema:schema22.items.properties.source,data:data103};
if(vErrors === null){
vErrors = [err149];
}
else {
vErrors.push(err149);
}
errors++;
}
var valid126 = _errs209 === errors;
valid2 = valid2 && valid126;
}
else if(key0 === "remote_name"){
let data104 = data0.remote_name;
const _errs211 = errors;
if(typeof data104 === "string"){
if(func3(data104) < 1){
const err150 = {instancePath:instancePath+"/" + i0+"/remote_name",schemaPath:"#/items/properties/remote_name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.remote_name,data:data104};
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
const err151 = {instancePath:instancePath+"/" + i0+"/remote_name",schemaPath:"#/items/properties/remote_name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.remote_name.type,parentSchema:schema22.items.properties.remote_name,data:data104};
if(vErrors === null){
vErrors = [err151];
}
else {
vErrors.push(err151);
}
errors++;
}
var valid127 = _errs211 === errors;
valid2 = valid2 && valid127;
}
else if(key0 === "pick"){
let data105 = data0.pick;
const _errs213 = errors;
if(typeof data105 === "string"){
if(func3(data105) < 1){
const err152 = {instancePath:instancePath+"/" + i0+"/pick",schemaPath:"#/items/properties/pick/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.pick,data:data105};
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
const err153 = {instancePath:instancePath+"/" + i0+"/pick",schemaPath:"#/items/properties/pick/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.pick.type,parentSchema:schema22.items.properties.pick,data:data105};
if(vErrors === null){
vErrors = [err153];
}
else {
vErrors.push(err153);
}
errors++;
}
var valid128 = _errs213 === errors;
valid2 = valid2 && valid128;
}
else if(key0 === "example"){
let data106 = data0.example;
const _errs215 = errors;
if(Array.isArray(data106)){
const len16 = data106.length;
for(let i16=0; i16<len16; i16++){
let data107 = data106[i16];
if(data107 && typeof data107 == "object" && !Array.isArray(data107)){
for(const key18 in data107){
if(!((((((key18 === "arguments") || (key18 === "contains")) || (key18 === "output")) || (key18 === "is_error")) || (key18 === "answers")) || (key18 === "caller"))){
const err154 = {instancePath:instancePath+"/" + i0+"/example/" + i16,schemaPath:"#/items/properties/example/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key18},message:"must NOT have additional properties",schema:false,parentSchema:schema22.items.properties.example.items,data:data107};
if(vErrors === null){
vErrors = [err154];
}
else {
vErrors.push(err154);
}
errors++;
}
}
let valid132 = true;
for(const key19 in data107){
if(!(data107[key19] === undefined)){
if(key19 === "arguments"){
let data108 = data107.arguments;
const _errs220 = errors;
if((!(data108 && typeof data108 == "object" && !Array.isArray(data108))) && (typeof data108 !== "string")){
const err155 = {instancePath:instancePath+"/" + i0+"/example/" + i16+"/arguments",schemaPath:"#/items/properties/example/items/properties/arguments/type",keyword:"type",params:{type: schema22.items.properties.example.items.properties.arguments.type},message:"must be object,string",schema:schema22.items.properties.example.items.properties.arguments.type,parentSchema:schema22.items.properties.example.items.properties.arguments,data:data108};
if(vErrors === null){
vErrors = [err155];
}
else {
vErrors.push(err155);
}
errors++;
}
var valid133 = _errs220 === errors;
valid132 = valid132 && valid133;
}
else if(key19 === "contains"){
let data109 = data107.contains;
const _errs222 = errors;
if((typeof data109 !== "string") && (!(Array.isArray(data109)))){
const err156 = {instancePath:instancePath+"/" + i0+"/example/" + i16+"/contains",schemaPath:"#/items/properties/example/items/properties/contains/type",keyword:"type",params:{type: schema22.items.properties.example.items.properties.contains.type},message:"must be string,array",schema:schema22.items.properties.example.items.properties.contains.type,parentSchema:schema22.items.properties.example.items.properties.contains,data:data109};
if(vErrors === null){
vErrors = [err156];
}
else {
vErrors.push(err156);
}
errors++;
}
if(Array.isArray(data109)){
const len17 = data109.length;
for(let i17=0; i17<len17; i17++){
let data110 = data109[i17];
if(typeof data110 !== "string"){
const err157 = {instancePath:instancePath+"/" + i0+"/example/" + i16+"/contains/" + i17,schemaPath:"#/items/properties/example/items/properties/contains/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.example.items.properties.contains.items.type,parentSchema:schema22.items.properties.example.items.properties.contains.items,data:data110};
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
var valid134 = _errs222 === errors;
valid132 = valid132 && valid134;
}
else if(key19 === "output"){
var valid137 = true;
valid132 = valid132 && valid137;
}
else if(key19 === "is_error"){
let data112 = data107.is_error;
const _errs226 = errors;
if(typeof data112 !== "boolean"){
const err158 = {instancePath:instancePath+"/" + i0+"/example/" + i16+"/is_error",schemaPath:"#/items/properties/example/items/properties/is_error/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema22.items.properties.example.items.properties.is_error.type,parentSchema:schema22.items.properties.example.items.properties.is_error,data:data112};
if(vErrors === null){
vErrors = [err158];
}
else {
vErrors.push(err158);
}
errors++;
}
var valid138 = _errs226 === errors;
valid132 = valid132 && valid138;
}
else if(key19 === "answers"){
let data113 = data107.answers;
const _errs228 = errors;
if(Array.isArray(data113)){
const len18 = data113.length;
for(let i18=0; i18<len18; i18++){
let data114 = data113[i18];
const _errs231 = errors;
let valid142 = false;
const _errs232 = errors;
if(typeof data114 !== "string"){
const err159 = {instancePath:instancePath+"/" + i0+"/example/" + i16+"/answers/" + i18,schemaPath:"#/items/properties/example/items/properties/answers/items/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.example.items.properties.answers.items.anyOf[0].type,parentSchema:schema22.items.properties.example.items.properties.answers.items.anyOf[0],data:data114};
if(vErrors === null){
vErrors = [err159];
}
else {
vErrors.push(err159);
}
errors++;
}
var _valid0 = _errs232 === errors;
valid142 = valid142 || _valid0;
if(!valid142){
const _errs234 = errors;
if(!(data114 && typeof data114 == "object" && !Array.isArray(data114))){
const err160 = {instancePath:instancePath+"/" + i0+"/example/" + i16+"/answers/" + i18,schemaPath:"#/items/properties/example/items/properties/answers/items/anyOf/1/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema22.items.properties.example.items.properties.answers.items.anyOf[1].type,parentSchema:schema22.items.properties.example.items.properties.answers.items.anyOf[1],data:data114};
if(vErrors === null){
vErrors = [err160];
}
else {
vErrors.push(err160);
}
errors++;
}
var _valid0 = _errs234 === errors;
valid142 = valid142 || _valid0;
if(!valid142){
const _errs236 = errors;
if(false !== data114){
const err161 = {instancePath:instancePath+"/" + i0+"/example/" + i16+"/answers/" + i18,schemaPath:"#/items/properties/example/items/properties/answers/items/anyOf/2/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema22.items.properties.example.items.properties.answers.items.anyOf[2],data:data114};
if(vErrors === null){
vErrors = [err161];
}
else {
vErrors.push(err161);
}
errors++;
}
var _valid0 = _errs236 === errors;
valid142 = valid142 || _valid0;
}
}
if(!valid142){
const err162 = {instancePath:instancePath+"/" + i0+"/example/" + i16+"/answers/" + i18,schemaPath:"#/items/properties/example/items/properties/answers/items/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema22.items.properties.example.items.properties.answers.items.anyOf,parentSchema:schema22.items.properties.example.items.properties.answers.items,data:data114};
if(vErrors === null){
vErrors = [err162];
}
else {
vErrors.push(err162);
}
errors++;
}
else {
errors = _errs231;
if(vErrors !== null){
if(_errs231){
vErrors.length = _errs231;
}
else {
vErrors = null;
}
}
}
}
}
else {
const err163 = {instancePath:instancePath+"/" + i0+"/example/" + i16+"/answers",schemaPath:"#/items/properties/example/items/properties/answers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema22.items.properties.example.items.properties.answers.type,parentSchema:schema22.items.properties.example.items.properties.answers,data:data113};
if(vErrors === null){
vErrors = [err163];
}
else {
vErrors.push(err163);
}
errors++;
}
var valid139 = _errs228 === errors;
valid132 = valid132 && valid139;
}
else if(key19 === "caller"){
let data115 = data107.caller;
const _errs237 = errors;
if(data115 && typeof data115 == "object" && !Array.isArray(data115)){
if(data115.id === undefined){
const err164 = {instancePath:instancePath+"/" + i0+"/example/" + i16+"/caller",schemaPath:"#/items/properties/example/items/properties/caller/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema22.items.properties.example.items.properties.caller.required,parentSchema:schema22.items.properties.example.items.properties.caller,data:data115};
if(vErrors === null){
vErrors = [err164];
}
else {
vErrors.push(err164);
}
errors++;
}
for(const key20 in data115){
if(!((((key20 === "id") || (key20 === "roles")) || (key20 === "scopes")) || (key20 === "claims"))){
const err165 = {instancePath:instancePath+"/" + i0+"/example/" + i16+"/caller",schemaPath:"#/items/properties/example/items/properties/caller/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key20},message:"must NOT have additional properties",schema:false,parentSchema:schema22.items.properties.example.items.properties.caller,data:data115};
if(vErrors === null){
vErrors = [err165];
}
else {
vErrors.push(err165);
}
errors++;
}
}
let valid144 = true;
for(const key21 in data115){
if(!(data115[key21] === undefined)){
if(key21 === "id"){
let data116 = data115.id;
const _errs240 = errors;
if(typeof data116 === "string"){
if(func3(data116) < 1){
const err166 = {instancePath:instancePath+"/" + i0+"/example/" + i16+"/caller/id",schemaPath:"#/items/properties/example/items/properties/caller/properties/id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.example.items.properties.caller.properties.id,data:data116};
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
const err167 = {instancePath:instancePath+"/" + i0+"/example/" + i16+"/caller/id",schemaPath:"#/items/properties/example/items/properties/caller/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.example.items.properties.caller.properties.id.type,parentSchema:schema22.items.properties.example.items.properties.caller.properties.id,data:data116};
if(vErrors === null){
vErrors = [err167];
}
else {
vErrors.push(err167);
}
errors++;
}
var valid145 = _errs240 === errors;
valid144 = valid144 && valid145;
}
else if(key21 === "roles"){
let data117 = data115.roles;
const _errs242 = errors;
if(Array.isArray(data117)){
const len19 = data117.length;
for(let i19=0; i19<len19; i19++){
let data118 = data117[i19];
if(typeof data118 === "string"){
if(func3(data118) < 1){
const err168 = {instancePath:instancePath+"/" + i0+"/example/" + i16+"/caller/roles/" + i19,schemaPath:"#/items/properties/example/items/properties/caller/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.example.items.properties.caller.properties.roles.items,data:data118};
if(vErrors === null){
vErrors = [err168];
}
else {
vErrors.push(err168);
}
errors++;
}
}
else {
const err169 = {instancePath:instancePath+"/" + i0+"/example/" + i16+"/caller/roles/" + i19,schemaPath:"#/items/properties/example/items/properties/caller/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.example.items.properties.caller.properties.roles.items.type,parentSchema:schema22.items.properties.example.items.properties.caller.properties.roles.items,data:data118};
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
const err170 = {instancePath:instancePath+"/" + i0+"/example/" + i16+"/caller/roles",schemaPath:"#/items/properties/example/items/properties/caller/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema22.items.properties.example.items.properties.caller.properties.roles.type,parentSchema:schema22.items.properties.example.items.properties.caller.properties.roles,data:data117};
if(vErrors === null){
vErrors = [err170];
}
else {
vErrors.push(err170);
}
errors++;
}
var valid146 = _errs242 === errors;
valid144 = valid144 && valid146;
}
else if(key21 === "scopes"){
let data119 = data115.scopes;
const _errs246 = errors;
if(Array.isArray(data119)){
const len20 = data119.length;
for(let i20=0; i20<len20; i20++){
let data120 = data119[i20];
if(typeof data120 === "string"){
if(func3(data120) < 1){
const err171 = {instancePath:instancePath+"/" + i0+"/example/" + i16+"/caller/scopes/" + i20,schemaPath:"#/items/properties/example/items/properties/caller/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.example.items.properties.caller.properties.scopes.items,data:data120};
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
const err172 = {instancePath:instancePath+"/" + i0+"/example/" + i16+"/caller/scopes/" + i20,schemaPath:"#/items/properties/example/items/properties/caller/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.example.items.properties.caller.properties.scopes.items.type,parentSchema:schema22.items.properties.example.items.properties.caller.properties.scopes.items,data:data120};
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
const err173 = {instancePath:instancePath+"/" + i0+"/example/" + i16+"/caller/scopes",schemaPath:"#/items/properties/example/items/properties/caller/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema22.items.properties.example.items.properties.caller.properties.scopes.type,parentSchema:schema22.items.properties.example.items.properties.caller.properties.scopes,data:data119};
if(vErrors === null){
vErrors = [err173];
}
else {
vErrors.push(err173);
}
errors++;
}
var valid149 = _errs246 === errors;
valid144 = valid144 && valid149;
}
else if(key21 === "claims"){
let data121 = data115.claims;
const _errs250 = errors;
if(!(data121 && typeof data121 == "object" && !Array.isArray(data121))){
const err174 = {instancePath:instancePath+"/" + i0+"/example/" + i16+"/caller/claims",schemaPath:"#/items/properties/example/items/properties/caller/properties/claims/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema22.items.properties.example.items.properties.caller.properties.claims.type,parentSchema:schema22.items.properties.example.items.properties.caller.properties.claims,data:data121};
if(vErrors === null){
vErrors = [err174];
}
else {
vErrors.push(err174);
}
errors++;
}
var valid152 = _errs250 === errors;
valid144 = valid144 && valid152;
}
}
}
}
else {
const err175 = {instancePath:instancePath+"/" + i0+"/example/" + i16+"/caller",schemaPath:"#/items/properties/example/items/properties/caller/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema22.items.properties.example.items.properties.caller.type,parentSchema:schema22.items.properties.example.items.properties.caller,data:data115};
if(vErrors === null){
vErrors = [err175];
}
else {
vErrors.push(err175);
}
errors++;
}
var valid143 = _errs237 === errors;
valid132 = valid132 && valid143;
}
}
}
}
else {
const err176 = {instancePath:instancePath+"/" + i0+"/example/" + i16,schemaPath:"#/items/properties/example/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema22.items.properties.example.items.type,parentSchema:schema22.items.properties.example.items,data:data107};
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
const err177 = {instancePath:instancePath+"/" + i0+"/example",schemaPath:"#/items/properties/example/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema22.items.properties.example.type,parentSchema:schema22.items.properties.example,data:data106};
if(vErrors === null){
vErrors = [err177];
}
else {
vErrors.push(err177);
}
errors++;
}
var valid129 = _errs215 === errors;
valid2 = valid2 && valid129;
}
else if(key0 === "allow"){
let data122 = data0.allow;
const _errs252 = errors;
if(Array.isArray(data122)){
const len21 = data122.length;
for(let i21=0; i21<len21; i21++){
let data123 = data122[i21];
if(typeof data123 === "string"){
if(func3(data123) < 1){
const err178 = {instancePath:instancePath+"/" + i0+"/allow/" + i21,schemaPath:"#/items/properties/allow/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.allow.items,data:data123};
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
const err179 = {instancePath:instancePath+"/" + i0+"/allow/" + i21,schemaPath:"#/items/properties/allow/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.allow.items.type,parentSchema:schema22.items.properties.allow.items,data:data123};
if(vErrors === null){
vErrors = [err179];
}
else {
vErrors.push(err179);
}
errors++;
}
}
}
else {
const err180 = {instancePath:instancePath+"/" + i0+"/allow",schemaPath:"#/items/properties/allow/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema22.items.properties.allow.type,parentSchema:schema22.items.properties.allow,data:data122};
if(vErrors === null){
vErrors = [err180];
}
else {
vErrors.push(err180);
}
errors++;
}
var valid153 = _errs252 === errors;
valid2 = valid2 && valid153;
}
else if(key0 === "finds"){
let data124 = data0.finds;
const _errs256 = errors;
if(Array.isArray(data124)){
const len22 = data124.length;
for(let i22=0; i22<len22; i22++){
let data125 = data124[i22];
if(typeof data125 === "string"){
if(func3(data125) < 1){
const err181 = {instancePath:instancePath+"/" + i0+"/finds/" + i22,schemaPath:"#/items/properties/finds/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items.properties.finds.items,data:data125};
if(vErrors === null){
vErrors = [err181];
}
else {
vErrors.push(err181);
}
errors++;
}
}
else {
const err182 = {instancePath:instancePath+"/" + i0+"/finds/" + i22,schemaPath:"#/items/properties/finds/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.properties.finds.items.type,parentSchema:schema22.items.properties.finds.items,data:data125};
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
const err183 = {instancePath:instancePath+"/" + i0+"/finds",schemaPath:"#/items/properties/finds/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema22.items.properties.finds.type,parentSchema:schema22.items.properties.finds,data:data124};
if(vErrors === null){
vErrors = [err183];
}
else {
vErrors.push(err183);
}
errors++;
}
var valid156 = _errs256 === errors;
valid2 = valid2 && valid156;
}
}
}
}
else {
const err184 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema22.items.type,parentSchema:schema22.items,data:data0};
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
const err185 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema22.type,parentSchema:schema22,data};
if(vErrors === null){
vErrors = [err185];
}
else {
vErrors.push(err185);
}
errors++;
}
validate52.errors = vErrors;
return errors === 0;
}

const schema23 = {"description":"One table for each prompt.","type":"array","items":{"type":"object","required":["name"],"properties":{"name":{"description":"Unique among prompts.","type":"string","minLength":1},"title":{"description":"A display name.","type":"string"},"description":{"description":"What the prompt is for.","type":"string"},"category":{"description":"Groups prompts in generated code and docs. Default: general.","type":"string","minLength":1},"icons":{"description":"Icons, each with a src.","type":"array","items":{"type":"object","required":["src"],"properties":{"src":{"type":"string"}}}},"meta":{"description":"Sent as _meta: a table, or a string of JSON.","type":["object","string"]},"extra":{"description":"Other fields to send in the listing: a table, or a string of JSON.","type":["object","string"]},"presets":{"description":"The presets that this prompt is in.","type":"array","items":{"type":"string","minLength":1}},"profiles":{"description":"The profiles that this prompt is in.","type":"array","items":{"type":"string","minLength":1}},"feature_gate":{"description":"A feature name. The prompt is served only with --features NAME.","type":"string","minLength":1},"deprecated":{"description":"Marks the prompt as deprecated in its description. A message, or a table.","type":["object","string"],"properties":{"message":{"description":"The reason.","type":"string"},"since":{"description":"The version that deprecated it.","type":"string"},"use":{"description":"The tool to use instead.","type":"string"},"remove_in":{"description":"The version that will remove it.","type":"string"}},"additionalProperties":false},"timeout_ms":{"description":"The call's timeout. Default: 60000, or an hour for a task.","type":"integer","minimum":1,"maximum":2147483647},"interactions":{"description":"The kinds of question that the handler may ask.","type":"array","items":{"enum":["text","form","sampling","roots"]}},"handler":{"description":"The function to run: a::b::f is the export f of handlers/a/b.ts.","type":"string","minLength":1},"source":{"description":"The [sources] server that runs this prompt.","type":"string","minLength":1},"allow":{"description":"Lint rules to skip for this prompt.","type":"array","items":{"type":"string","minLength":1}},"scopes":{"description":"OAuth scopes. A caller needs all of these and all of the category's, or gets 403.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"A caller needs one of these roles and one of the category's, or the prompt is hidden.","type":"array","items":{"type":"string","minLength":1},"minItems":1},"text":{"description":"The prompt's text, with a {slot} for each argument.","type":"string"},"file":{"description":"A file that holds the prompt, relative to this file. Its path takes no slots.","type":"string","minLength":1},"arguments":{"description":"The arguments by name. Their values are always text.","type":"object","additionalProperties":{"description":"One argument.","type":"object","properties":{"title":{"description":"A display name.","type":"string"},"description":{"description":"What the argument is for.","type":"string"},"required":{"description":"Whether a prompt requires it. Default: false.","type":"boolean"},"values":{"description":"Values to suggest. Others are still accepted.","type":"array","items":{"type":"string","minLength":1}},"complete":{"description":"A function that suggests values, as module::name.","type":"string","minLength":1}},"additionalProperties":false}},"example":{"description":"Requests that check validates and toolkit test runs.","type":"array","items":{"description":"One request and what to expect of it.","type":"object","properties":{"arguments":{"description":"The arguments by name.","type":"object","additionalProperties":{"type":"string"}},"contains":{"description":"Text that the result must contain.","type":["string","array"],"items":{"type":"string"}},"is_error":{"description":"The call must fail.","type":"boolean"},"answers":{"description":"Answers to the tool's questions, in order: text, a form's table, or false to decline.","type":"array","items":{"anyOf":[{"type":"string"},{"type":"object"},{"const":false}]}},"caller":{"description":"The caller to run as, so that roles and scopes are checked.","type":"object","properties":{"id":{"description":"The caller's id.","type":"string","minLength":1},"roles":{"description":"Their roles.","type":"array","items":{"type":"string","minLength":1}},"scopes":{"description":"Their scopes.","type":"array","items":{"type":"string","minLength":1}},"claims":{"description":"Their token's claims.","type":"object"}},"additionalProperties":false,"required":["id"]}},"additionalProperties":false}},"remote_name":{"description":"The prompt's name on its source, where it differs.","type":"string","minLength":1}}}};

function validate54(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(Array.isArray(data)){
const len0 = data.length;
for(let i0=0; i0<len0; i0++){
let data0 = data[i0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.name === undefined){
const err0 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'",schema:schema23.items.required,parentSchema:schema23.items,data:data0};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
let valid2 = true;
for(const key0 in data0){
if(!(data0[key0] === undefined)){
if(key0 === "name"){
let data1 = data0.name;
const _errs3 = errors;
if(typeof data1 === "string"){
if(func3(data1) < 1){
const err1 = {instancePath:instancePath+"/" + i0+"/name",schemaPath:"#/items/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema23.items.properties.name,data:data1};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/" + i0+"/name",schemaPath:"#/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.items.properties.name.type,parentSchema:schema23.items.properties.name,data:data1};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
var valid3 = _errs3 === errors;
valid2 = valid2 && valid3;
}
else if(key0 === "title"){
let data2 = data0.title;
const _errs5 = errors;
if(typeof data2 !== "string"){
const err3 = {instancePath:instancePath+"/" + i0+"/title",schemaPath:"#/items/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.items.properties.title.type,parentSchema:schema23.items.properties.title,data:data2};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
var valid4 = _errs5 === errors;
valid2 = valid2 && valid4;
}
else if(key0 === "description"){
let data3 = data0.description;
const _errs7 = errors;
if(typeof data3 !== "string"){
const err4 = {instancePath:instancePath+"/" + i0+"/description",schemaPath:"#/items/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.items.properties.description.type,parentSchema:schema23.items.properties.description,data:data3};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
var valid5 = _errs7 === errors;
valid2 = valid2 && valid5;
}
else if(key0 === "category"){
let data4 = data0.category;
const _errs9 = errors;
if(typeof data4 === "string"){
if(func3(data4) < 1){
const err5 = {instancePath:instancePath+"/" + i0+"/category",schemaPath:"#/items/properties/category/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema23.items.properties.category,data:data4};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
else {
const err6 = {instancePath:instancePath+"/" + i0+"/category",schemaPath:"#/items/properties/category/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.items.properties.category.type,parentSchema:schema23.items.properties.category,data:data4};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
var valid6 = _errs9 === errors;
valid2 = valid2 && valid6;
}
else if(key0 === "icons"){
let data5 = data0.icons;
const _errs11 = errors;
if(Array.isArray(data5)){
const len1 = data5.length;
for(let i1=0; i1<len1; i1++){
let data6 = data5[i1];
if(data6 && typeof data6 == "object" && !Array.isArray(data6)){
if(data6.src === undefined){
const err7 = {instancePath:instancePath+"/" + i0+"/icons/" + i1,schemaPath:"#/items/properties/icons/items/required",keyword:"required",params:{missingProperty: "src"},message:"must have required property '"+"src"+"'",schema:schema23.items.properties.icons.items.required,parentSchema:schema23.items.properties.icons.items,data:data6};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
let valid10 = true;
for(const key1 in data6){
if(!(data6[key1] === undefined)){
if(key1 === "src"){
let data7 = data6.src;
const _errs15 = errors;
if(typeof data7 !== "string"){
const err8 = {instancePath:instancePath+"/" + i0+"/icons/" + i1+"/src",schemaPath:"#/items/properties/icons/items/properties/src/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.items.properties.icons.items.properties.src.type,parentSchema:schema23.items.properties.icons.items.properties.src,data:data7};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
var valid11 = _errs15 === errors;
valid10 = valid10 && valid11;
}
}
}
}
else {
const err9 = {instancePath:instancePath+"/" + i0+"/icons/" + i1,schemaPath:"#/items/properties/icons/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema23.items.properties.icons.items.type,parentSchema:schema23.items.properties.icons.items,data:data6};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
}
else {
const err10 = {instancePath:instancePath+"/" + i0+"/icons",schemaPath:"#/items/properties/icons/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema23.items.properties.icons.type,parentSchema:schema23.items.properties.icons,data:data5};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
var valid7 = _errs11 === errors;
valid2 = valid2 && valid7;
}
else if(key0 === "meta"){
let data8 = data0.meta;
const _errs17 = errors;
if((!(data8 && typeof data8 == "object" && !Array.isArray(data8))) && (typeof data8 !== "string")){
const err11 = {instancePath:instancePath+"/" + i0+"/meta",schemaPath:"#/items/properties/meta/type",keyword:"type",params:{type: schema23.items.properties.meta.type},message:"must be object,string",schema:schema23.items.properties.meta.type,parentSchema:schema23.items.properties.meta,data:data8};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
var valid12 = _errs17 === errors;
valid2 = valid2 && valid12;
}
else if(key0 === "extra"){
let data9 = data0.extra;
const _errs19 = errors;
if((!(data9 && typeof data9 == "object" && !Array.isArray(data9))) && (typeof data9 !== "string")){
const err12 = {instancePath:instancePath+"/" + i0+"/extra",schemaPath:"#/items/properties/extra/type",keyword:"type",params:{type: schema23.items.properties.extra.type},message:"must be object,string",schema:schema23.items.properties.extra.type,parentSchema:schema23.items.properties.extra,data:data9};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
var valid13 = _errs19 === errors;
valid2 = valid2 && valid13;
}
else if(key0 === "presets"){
let data10 = data0.presets;
const _errs21 = errors;
if(Array.isArray(data10)){
const len2 = data10.length;
for(let i2=0; i2<len2; i2++){
let data11 = data10[i2];
if(typeof data11 === "string"){
if(func3(data11) < 1){
const err13 = {instancePath:instancePath+"/" + i0+"/presets/" + i2,schemaPath:"#/items/properties/presets/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema23.items.properties.presets.items,data:data11};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
else {
const err14 = {instancePath:instancePath+"/" + i0+"/presets/" + i2,schemaPath:"#/items/properties/presets/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.items.properties.presets.items.type,parentSchema:schema23.items.properties.presets.items,data:data11};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
}
else {
const err15 = {instancePath:instancePath+"/" + i0+"/presets",schemaPath:"#/items/properties/presets/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema23.items.properties.presets.type,parentSchema:schema23.items.properties.presets,data:data10};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
var valid14 = _errs21 === errors;
valid2 = valid2 && valid14;
}
else if(key0 === "profiles"){
let data12 = data0.profiles;
const _errs25 = errors;
if(Array.isArray(data12)){
const len3 = data12.length;
for(let i3=0; i3<len3; i3++){
let data13 = data12[i3];
if(typeof data13 === "string"){
if(func3(data13) < 1){
const err16 = {instancePath:instancePath+"/" + i0+"/profiles/" + i3,schemaPath:"#/items/properties/profiles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema23.items.properties.profiles.items,data:data13};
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
const err17 = {instancePath:instancePath+"/" + i0+"/profiles/" + i3,schemaPath:"#/items/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.items.properties.profiles.items.type,parentSchema:schema23.items.properties.profiles.items,data:data13};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
}
else {
const err18 = {instancePath:instancePath+"/" + i0+"/profiles",schemaPath:"#/items/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema23.items.properties.profiles.type,parentSchema:schema23.items.properties.profiles,data:data12};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
var valid17 = _errs25 === errors;
valid2 = valid2 && valid17;
}
else if(key0 === "feature_gate"){
let data14 = data0.feature_gate;
const _errs29 = errors;
if(typeof data14 === "string"){
if(func3(data14) < 1){
const err19 = {instancePath:instancePath+"/" + i0+"/feature_gate",schemaPath:"#/items/properties/feature_gate/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema23.items.properties.feature_gate,data:data14};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
else {
const err20 = {instancePath:instancePath+"/" + i0+"/feature_gate",schemaPath:"#/items/properties/feature_gate/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.items.properties.feature_gate.type,parentSchema:schema23.items.properties.feature_gate,data:data14};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
var valid20 = _errs29 === errors;
valid2 = valid2 && valid20;
}
else if(key0 === "deprecated"){
let data15 = data0.deprecated;
const _errs31 = errors;
if((!(data15 && typeof data15 == "object" && !Array.isArray(data15))) && (typeof data15 !== "string")){
const err21 = {instancePath:instancePath+"/" + i0+"/deprecated",schemaPath:"#/items/properties/deprecated/type",keyword:"type",params:{type: schema23.items.properties.deprecated.type},message:"must be object,string",schema:schema23.items.properties.deprecated.type,parentSchema:schema23.items.properties.deprecated,data:data15};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
if(data15 && typeof data15 == "object" && !Array.isArray(data15)){
for(const key2 in data15){
if(!((((key2 === "message") || (key2 === "since")) || (key2 === "use")) || (key2 === "remove_in"))){
const err22 = {instancePath:instancePath+"/" + i0+"/deprecated",schemaPath:"#/items/properties/deprecated/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties",schema:false,parentSchema:schema23.items.properties.deprecated,data:data15};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
let valid22 = true;
for(const key3 in data15){
if(!(data15[key3] === undefined)){
if(key3 === "message"){
let data16 = data15.message;
const _errs34 = errors;
if(typeof data16 !== "string"){
const err23 = {instancePath:instancePath+"/" + i0+"/deprecated/message",schemaPath:"#/items/properties/deprecated/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.items.properties.deprecated.properties.message.type,parentSchema:schema23.items.properties.deprecated.properties.message,data:data16};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
var valid23 = _errs34 === errors;
valid22 = valid22 && valid23;
}
else if(key3 === "since"){
let data17 = data15.since;
const _errs36 = errors;
if(typeof data17 !== "string"){
const err24 = {instancePath:instancePath+"/" + i0+"/deprecated/since",schemaPath:"#/items/properties/deprecated/properties/since/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.items.properties.deprecated.properties.since.type,parentSchema:schema23.items.properties.deprecated.properties.since,data:data17};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
var valid24 = _errs36 === errors;
valid22 = valid22 && valid24;
}
else if(key3 === "use"){
let data18 = data15.use;
const _errs38 = errors;
if(typeof data18 !== "string"){
const err25 = {instancePath:instancePath+"/" + i0+"/deprecated/use",schemaPath:"#/items/properties/deprecated/properties/use/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.items.properties.deprecated.properties.use.type,parentSchema:schema23.items.properties.deprecated.properties.use,data:data18};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
var valid25 = _errs38 === errors;
valid22 = valid22 && valid25;
}
else if(key3 === "remove_in"){
let data19 = data15.remove_in;
const _errs40 = errors;
if(typeof data19 !== "string"){
const err26 = {instancePath:instancePath+"/" + i0+"/deprecated/remove_in",schemaPath:"#/items/properties/deprecated/properties/remove_in/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.items.properties.deprecated.properties.remove_in.type,parentSchema:schema23.items.properties.deprecated.properties.remove_in,data:data19};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
var valid26 = _errs40 === errors;
valid22 = valid22 && valid26;
}
}
}
}
var valid21 = _errs31 === errors;
valid2 = valid2 && valid21;
}
else if(key0 === "timeout_ms"){
let data20 = data0.timeout_ms;
const _errs42 = errors;
if(!((typeof data20 == "number") && (!(data20 % 1) && !isNaN(data20)))){
const err27 = {instancePath:instancePath+"/" + i0+"/timeout_ms",schemaPath:"#/items/properties/timeout_ms/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema23.items.properties.timeout_ms.type,parentSchema:schema23.items.properties.timeout_ms,data:data20};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
if(typeof data20 == "number"){
if(data20 > 2147483647 || isNaN(data20)){
const err28 = {instancePath:instancePath+"/" + i0+"/timeout_ms",schemaPath:"#/items/properties/timeout_ms/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema23.items.properties.timeout_ms,data:data20};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
if(data20 < 1 || isNaN(data20)){
const err29 = {instancePath:instancePath+"/" + i0+"/timeout_ms",schemaPath:"#/items/properties/timeout_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema23.items.properties.timeout_ms,data:data20};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
var valid27 = _errs42 === errors;
valid2 = valid2 && valid27;
}
else if(key0 === "interactions"){
let data21 = data0.interactions;
const _errs44 = errors;
if(Array.isArray(data21)){
const len4 = data21.length;
for(let i4=0; i4<len4; i4++){
let data22 = data21[i4];
if(!((((data22 === "text") || (data22 === "form")) || (data22 === "sampling")) || (data22 === "roots"))){
const err30 = {instancePath:instancePath+"/" + i0+"/interactions/" + i4,schemaPath:"#/items/properties/interactions/items/enum",keyword:"enum",params:{allowedValues: schema23.items.properties.interactions.items.enum},message:"must be equal to one of the allowed values",schema:schema23.items.properties.interactions.items.enum,parentSchema:schema23.items.properties.interactions.items,data:data22};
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
else {
const err31 = {instancePath:instancePath+"/" + i0+"/interactions",schemaPath:"#/items/properties/interactions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema23.items.properties.interactions.type,parentSchema:schema23.items.properties.interactions,data:data21};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
var valid28 = _errs44 === errors;
valid2 = valid2 && valid28;
}
else if(key0 === "handler"){
let data23 = data0.handler;
const _errs47 = errors;
if(typeof data23 === "string"){
if(func3(data23) < 1){
const err32 = {instancePath:instancePath+"/" + i0+"/handler",schemaPath:"#/items/properties/handler/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema23.items.properties.handler,data:data23};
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
const err33 = {instancePath:instancePath+"/" + i0+"/handler",schemaPath:"#/items/properties/handler/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.items.properties.handler.type,parentSchema:schema23.items.properties.handler,data:data23};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
var valid31 = _errs47 === errors;
valid2 = valid2 && valid31;
}
else if(key0 === "source"){
let data24 = data0.source;
const _errs49 = errors;
if(typeof data24 === "string"){
if(func3(data24) < 1){
const err34 = {instancePath:instancePath+"/" + i0+"/source",schemaPath:"#/items/properties/source/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema23.items.properties.source,data:data24};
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
const err35 = {instancePath:instancePath+"/" + i0+"/source",schemaPath:"#/items/properties/source/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.items.properties.source.type,parentSchema:schema23.items.properties.source,data:data24};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
var valid32 = _errs49 === errors;
valid2 = valid2 && valid32;
}
else if(key0 === "allow"){
let data25 = data0.allow;
const _errs51 = errors;
if(Array.isArray(data25)){
const len5 = data25.length;
for(let i5=0; i5<len5; i5++){
let data26 = data25[i5];
if(typeof data26 === "string"){
if(func3(data26) < 1){
const err36 = {instancePath:instancePath+"/" + i0+"/allow/" + i5,schemaPath:"#/items/properties/allow/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema23.items.properties.allow.items,data:data26};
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
const err37 = {instancePath:instancePath+"/" + i0+"/allow/" + i5,schemaPath:"#/items/properties/allow/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.items.properties.allow.items.type,parentSchema:schema23.items.properties.allow.items,data:data26};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
}
else {
const err38 = {instancePath:instancePath+"/" + i0+"/allow",schemaPath:"#/items/properties/allow/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema23.items.properties.allow.type,parentSchema:schema23.items.properties.allow,data:data25};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
var valid33 = _errs51 === errors;
valid2 = valid2 && valid33;
}
else if(key0 === "scopes"){
let data27 = data0.scopes;
const _errs55 = errors;
if(Array.isArray(data27)){
const len6 = data27.length;
for(let i6=0; i6<len6; i6++){
let data28 = data27[i6];
if(typeof data28 === "string"){
if(func3(data28) < 1){
const err39 = {instancePath:instancePath+"/" + i0+"/scopes/" + i6,schemaPath:"#/items/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema23.items.properties.scopes.items,data:data28};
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
const err40 = {instancePath:instancePath+"/" + i0+"/scopes/" + i6,schemaPath:"#/items/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.items.properties.scopes.items.type,parentSchema:schema23.items.properties.scopes.items,data:data28};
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
else {
const err41 = {instancePath:instancePath+"/" + i0+"/scopes",schemaPath:"#/items/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema23.items.properties.scopes.type,parentSchema:schema23.items.properties.scopes,data:data27};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
var valid36 = _errs55 === errors;
valid2 = valid2 && valid36;
}
else if(key0 === "roles"){
let data29 = data0.roles;
const _errs59 = errors;
if(Array.isArray(data29)){
if(data29.length < 1){
const err42 = {instancePath:instancePath+"/" + i0+"/roles",schemaPath:"#/items/properties/roles/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema23.items.properties.roles,data:data29};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
const len7 = data29.length;
for(let i7=0; i7<len7; i7++){
let data30 = data29[i7];
if(typeof data30 === "string"){
if(func3(data30) < 1){
const err43 = {instancePath:instancePath+"/" + i0+"/roles/" + i7,schemaPath:"#/items/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema23.items.properties.roles.items,data:data30};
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
const err44 = {instancePath:instancePath+"/" + i0+"/roles/" + i7,schemaPath:"#/items/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.items.properties.roles.items.type,parentSchema:schema23.items.properties.roles.items,data:data30};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
}
}
else {
const err45 = {instancePath:instancePath+"/" + i0+"/roles",schemaPath:"#/items/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema23.items.properties.roles.type,parentSchema:schema23.items.properties.roles,data:data29};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
var valid39 = _errs59 === errors;
valid2 = valid2 && valid39;
}
else if(key0 === "text"){
let data31 = data0.text;
const _errs63 = errors;
if(typeof data31 !== "string"){
const err46 = {instancePath:instancePath+"/" + i0+"/text",schemaPath:"#/items/properties/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.items.properties.text.type,parentSchema:schema23.items.properties.text,data:data31};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
var valid42 = _errs63 === errors;
valid2 = valid2 && valid42;
}
else if(key0 === "file"){
let data32 = data0.file;
const _errs65 = errors;
if(typeof data32 === "string"){
if(func3(data32) < 1){
const err47 = {instancePath:instancePath+"/" + i0+"/file",schemaPath:"#/items/properties/file/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema23.items.properties.file,data:data32};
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
const err48 = {instancePath:instancePath+"/" + i0+"/file",schemaPath:"#/items/properties/file/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.items.properties.file.type,parentSchema:schema23.items.properties.file,data:data32};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
var valid43 = _errs65 === errors;
valid2 = valid2 && valid43;
}
else if(key0 === "arguments"){
let data33 = data0.arguments;
const _errs67 = errors;
if(data33 && typeof data33 == "object" && !Array.isArray(data33)){
for(const key4 in data33){
let data34 = data33[key4];
if(data34 && typeof data34 == "object" && !Array.isArray(data34)){
for(const key5 in data34){
if(!(((((key5 === "title") || (key5 === "description")) || (key5 === "required")) || (key5 === "values")) || (key5 === "complete"))){
const err49 = {instancePath:instancePath+"/" + i0+"/arguments/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/items/properties/arguments/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},message:"must NOT have additional properties",schema:false,parentSchema:schema23.items.properties.arguments.additionalProperties,data:data34};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
}
let valid46 = true;
for(const key6 in data34){
if(!(data34[key6] === undefined)){
if(key6 === "title"){
let data35 = data34.title;
const _errs73 = errors;
if(typeof data35 !== "string"){
const err50 = {instancePath:instancePath+"/" + i0+"/arguments/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/title",schemaPath:"#/items/properties/arguments/additionalProperties/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.items.properties.arguments.additionalProperties.properties.title.type,parentSchema:schema23.items.properties.arguments.additionalProperties.properties.title,data:data35};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
var valid47 = _errs73 === errors;
valid46 = valid46 && valid47;
}
else if(key6 === "description"){
let data36 = data34.description;
const _errs75 = errors;
if(typeof data36 !== "string"){
const err51 = {instancePath:instancePath+"/" + i0+"/arguments/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/items/properties/arguments/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.items.properties.arguments.additionalProperties.properties.description.type,parentSchema:schema23.items.properties.arguments.additionalProperties.properties.description,data:data36};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
var valid48 = _errs75 === errors;
valid46 = valid46 && valid48;
}
else if(key6 === "required"){
let data37 = data34.required;
const _errs77 = errors;
if(typeof data37 !== "boolean"){
const err52 = {instancePath:instancePath+"/" + i0+"/arguments/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/required",schemaPath:"#/items/properties/arguments/additionalProperties/properties/required/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema23.items.properties.arguments.additionalProperties.properties.required.type,parentSchema:schema23.items.properties.arguments.additionalProperties.properties.required,data:data37};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
var valid49 = _errs77 === errors;
valid46 = valid46 && valid49;
}
else if(key6 === "values"){
let data38 = data34.values;
const _errs79 = errors;
if(Array.isArray(data38)){
const len8 = data38.length;
for(let i8=0; i8<len8; i8++){
let data39 = data38[i8];
if(typeof data39 === "string"){
if(func3(data39) < 1){
const err53 = {instancePath:instancePath+"/" + i0+"/arguments/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/values/" + i8,schemaPath:"#/items/properties/arguments/additionalProperties/properties/values/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema23.items.properties.arguments.additionalProperties.properties.values.items,data:data39};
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
const err54 = {instancePath:instancePath+"/" + i0+"/arguments/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/values/" + i8,schemaPath:"#/items/properties/arguments/additionalProperties/properties/values/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.items.properties.arguments.additionalProperties.properties.values.items.type,parentSchema:schema23.items.properties.arguments.additionalProperties.properties.values.items,data:data39};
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
const err55 = {instancePath:instancePath+"/" + i0+"/arguments/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/values",schemaPath:"#/items/properties/arguments/additionalProperties/properties/values/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema23.items.properties.arguments.additionalProperties.properties.values.type,parentSchema:schema23.items.properties.arguments.additionalProperties.properties.values,data:data38};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
var valid50 = _errs79 === errors;
valid46 = valid46 && valid50;
}
else if(key6 === "complete"){
let data40 = data34.complete;
const _errs83 = errors;
if(typeof data40 === "string"){
if(func3(data40) < 1){
const err56 = {instancePath:instancePath+"/" + i0+"/arguments/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/complete",schemaPath:"#/items/properties/arguments/additionalProperties/properties/complete/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema23.items.properties.arguments.additionalProperties.properties.complete,data:data40};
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
const err57 = {instancePath:instancePath+"/" + i0+"/arguments/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/complete",schemaPath:"#/items/properties/arguments/additionalProperties/properties/complete/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.items.properties.arguments.additionalProperties.properties.complete.type,parentSchema:schema23.items.properties.arguments.additionalProperties.properties.complete,data:data40};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
var valid53 = _errs83 === errors;
valid46 = valid46 && valid53;
}
}
}
}
else {
const err58 = {instancePath:instancePath+"/" + i0+"/arguments/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/items/properties/arguments/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema23.items.properties.arguments.additionalProperties.type,parentSchema:schema23.items.properties.arguments.additionalProperties,data:data34};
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
const err59 = {instancePath:instancePath+"/" + i0+"/arguments",schemaPath:"#/items/properties/arguments/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema23.items.properties.arguments.type,parentSchema:schema23.items.properties.arguments,data:data33};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
var valid44 = _errs67 === errors;
valid2 = valid2 && valid44;
}
else if(key0 === "example"){
let data41 = data0.example;
const _errs85 = errors;
if(Array.isArray(data41)){
const len9 = data41.length;
for(let i9=0; i9<len9; i9++){
let data42 = data41[i9];
if(data42 && typeof data42 == "object" && !Array.isArray(data42)){
for(const key7 in data42){
if(!(((((key7 === "arguments") || (key7 === "contains")) || (key7 === "is_error")) || (key7 === "answers")) || (key7 === "caller"))){
const err60 = {instancePath:instancePath+"/" + i0+"/example/" + i9,schemaPath:"#/items/properties/example/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key7},message:"must NOT have additional properties",schema:false,parentSchema:schema23.items.properties.example.items,data:data42};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
}
let valid57 = true;
for(const key8 in data42){
if(!(data42[key8] === undefined)){
if(key8 === "arguments"){
let data43 = data42.arguments;
const _errs90 = errors;
if(data43 && typeof data43 == "object" && !Array.isArray(data43)){
for(const key9 in data43){
let data44 = data43[key9];
if(typeof data44 !== "string"){
const err61 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/arguments/" + key9.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/items/properties/example/items/properties/arguments/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.items.properties.example.items.properties.arguments.additionalProperties.type,parentSchema:schema23.items.properties.example.items.properties.arguments.additionalProperties,data:data44};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
}
}
else {
const err62 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/arguments",schemaPath:"#/items/properties/example/items/properties/arguments/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema23.items.properties.example.items.properties.arguments.type,parentSchema:schema23.items.properties.example.items.properties.arguments,data:data43};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
var valid58 = _errs90 === errors;
valid57 = valid57 && valid58;
}
else if(key8 === "contains"){
let data45 = data42.contains;
const _errs95 = errors;
if((typeof data45 !== "string") && (!(Array.isArray(data45)))){
const err63 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/contains",schemaPath:"#/items/properties/example/items/properties/contains/type",keyword:"type",params:{type: schema23.items.properties.example.items.properties.contains.type},message:"must be string,array",schema:schema23.items.properties.example.items.properties.contains.type,parentSchema:schema23.items.properties.example.items.properties.contains,data:data45};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
if(Array.isArray(data45)){
const len10 = data45.length;
for(let i10=0; i10<len10; i10++){
let data46 = data45[i10];
if(typeof data46 !== "string"){
const err64 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/contains/" + i10,schemaPath:"#/items/properties/example/items/properties/contains/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.items.properties.example.items.properties.contains.items.type,parentSchema:schema23.items.properties.example.items.properties.contains.items,data:data46};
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
var valid60 = _errs95 === errors;
valid57 = valid57 && valid60;
}
else if(key8 === "is_error"){
let data47 = data42.is_error;
const _errs99 = errors;
if(typeof data47 !== "boolean"){
const err65 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/is_error",schemaPath:"#/items/properties/example/items/properties/is_error/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema23.items.properties.example.items.properties.is_error.type,parentSchema:schema23.items.properties.example.items.properties.is_error,data:data47};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
var valid63 = _errs99 === errors;
valid57 = valid57 && valid63;
}
else if(key8 === "answers"){
let data48 = data42.answers;
const _errs101 = errors;
if(Array.isArray(data48)){
const len11 = data48.length;
for(let i11=0; i11<len11; i11++){
let data49 = data48[i11];
const _errs104 = errors;
let valid67 = false;
const _errs105 = errors;
if(typeof data49 !== "string"){
const err66 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/answers/" + i11,schemaPath:"#/items/properties/example/items/properties/answers/items/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.items.properties.example.items.properties.answers.items.anyOf[0].type,parentSchema:schema23.items.properties.example.items.properties.answers.items.anyOf[0],data:data49};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
var _valid0 = _errs105 === errors;
valid67 = valid67 || _valid0;
if(!valid67){
const _errs107 = errors;
if(!(data49 && typeof data49 == "object" && !Array.isArray(data49))){
const err67 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/answers/" + i11,schemaPath:"#/items/properties/example/items/properties/answers/items/anyOf/1/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema23.items.properties.example.items.properties.answers.items.anyOf[1].type,parentSchema:schema23.items.properties.example.items.properties.answers.items.anyOf[1],data:data49};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
var _valid0 = _errs107 === errors;
valid67 = valid67 || _valid0;
if(!valid67){
const _errs109 = errors;
if(false !== data49){
const err68 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/answers/" + i11,schemaPath:"#/items/properties/example/items/properties/answers/items/anyOf/2/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema23.items.properties.example.items.properties.answers.items.anyOf[2],data:data49};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
var _valid0 = _errs109 === errors;
valid67 = valid67 || _valid0;
}
}
if(!valid67){
const err69 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/answers/" + i11,schemaPath:"#/items/properties/example/items/properties/answers/items/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema23.items.properties.example.items.properties.answers.items.anyOf,parentSchema:schema23.items.properties.example.items.properties.answers.items,data:data49};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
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
}
else {
const err70 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/answers",schemaPath:"#/items/properties/example/items/properties/answers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema23.items.properties.example.items.properties.answers.type,parentSchema:schema23.items.properties.example.items.properties.answers,data:data48};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
var valid64 = _errs101 === errors;
valid57 = valid57 && valid64;
}
else if(key8 === "caller"){
let data50 = data42.caller;
const _errs110 = errors;
if(data50 && typeof data50 == "object" && !Array.isArray(data50)){
if(data50.id === undefined){
const err71 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/caller",schemaPath:"#/items/properties/example/items/properties/caller/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema23.items.properties.example.items.properties.caller.required,parentSchema:schema23.items.properties.example.items.properties.caller,data:data50};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
for(const key10 in data50){
if(!((((key10 === "id") || (key10 === "roles")) || (key10 === "scopes")) || (key10 === "claims"))){
const err72 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/caller",schemaPath:"#/items/properties/example/items/properties/caller/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key10},message:"must NOT have additional properties",schema:false,parentSchema:schema23.items.properties.example.items.properties.caller,data:data50};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
}
let valid69 = true;
for(const key11 in data50){
if(!(data50[key11] === undefined)){
if(key11 === "id"){
let data51 = data50.id;
const _errs113 = errors;
if(typeof data51 === "string"){
if(func3(data51) < 1){
const err73 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/caller/id",schemaPath:"#/items/properties/example/items/properties/caller/properties/id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema23.items.properties.example.items.properties.caller.properties.id,data:data51};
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
const err74 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/caller/id",schemaPath:"#/items/properties/example/items/properties/caller/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.items.properties.example.items.properties.caller.properties.id.type,parentSchema:schema23.items.properties.example.items.properties.caller.properties.id,data:data51};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
var valid70 = _errs113 === errors;
valid69 = valid69 && valid70;
}
else if(key11 === "roles"){
let data52 = data50.roles;
const _errs115 = errors;
if(Array.isArray(data52)){
const len12 = data52.length;
for(let i12=0; i12<len12; i12++){
let data53 = data52[i12];
if(typeof data53 === "string"){
if(func3(data53) < 1){
const err75 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/caller/roles/" + i12,schemaPath:"#/items/properties/example/items/properties/caller/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema23.items.properties.example.items.properties.caller.properties.roles.items,data:data53};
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
const err76 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/caller/roles/" + i12,schemaPath:"#/items/properties/example/items/properties/caller/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.items.properties.example.items.properties.caller.properties.roles.items.type,parentSchema:schema23.items.properties.example.items.properties.caller.properties.roles.items,data:data53};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
}
}
}
else {
const err77 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/caller/roles",schemaPath:"#/items/properties/example/items/properties/caller/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema23.items.properties.example.items.properties.caller.properties.roles.type,parentSchema:schema23.items.properties.example.items.properties.caller.properties.roles,data:data52};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
var valid71 = _errs115 === errors;
valid69 = valid69 && valid71;
}
else if(key11 === "scopes"){
let data54 = data50.scopes;
const _errs119 = errors;
if(Array.isArray(data54)){
const len13 = data54.length;
for(let i13=0; i13<len13; i13++){
let data55 = data54[i13];
if(typeof data55 === "string"){
if(func3(data55) < 1){
const err78 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/caller/scopes/" + i13,schemaPath:"#/items/properties/example/items/properties/caller/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema23.items.properties.example.items.properties.caller.properties.scopes.items,data:data55};
if(vErrors === null){
vErrors = [err78];
}
else {
vErrors.push(err78);
}
errors++;
}
}
else {
const err79 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/caller/scopes/" + i13,schemaPath:"#/items/properties/example/items/properties/caller/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.items.properties.example.items.properties.caller.properties.scopes.items.type,parentSchema:schema23.items.properties.example.items.properties.caller.properties.scopes.items,data:data55};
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
const err80 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/caller/scopes",schemaPath:"#/items/properties/example/items/properties/caller/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema23.items.properties.example.items.properties.caller.properties.scopes.type,parentSchema:schema23.items.properties.example.items.properties.caller.properties.scopes,data:data54};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
var valid74 = _errs119 === errors;
valid69 = valid69 && valid74;
}
else if(key11 === "claims"){
let data56 = data50.claims;
const _errs123 = errors;
if(!(data56 && typeof data56 == "object" && !Array.isArray(data56))){
const err81 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/caller/claims",schemaPath:"#/items/properties/example/items/properties/caller/properties/claims/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema23.items.properties.example.items.properties.caller.properties.claims.type,parentSchema:schema23.items.properties.example.items.properties.caller.properties.claims,data:data56};
if(vErrors === null){
vErrors = [err81];
}
else {
vErrors.push(err81);
}
errors++;
}
var valid77 = _errs123 === errors;
valid69 = valid69 && valid77;
}
}
}
}
else {
const err82 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/caller",schemaPath:"#/items/properties/example/items/properties/caller/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema23.items.properties.example.items.properties.caller.type,parentSchema:schema23.items.properties.example.items.properties.caller,data:data50};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
var valid68 = _errs110 === errors;
valid57 = valid57 && valid68;
}
}
}
}
else {
const err83 = {instancePath:instancePath+"/" + i0+"/example/" + i9,schemaPath:"#/items/properties/example/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema23.items.properties.example.items.type,parentSchema:schema23.items.properties.example.items,data:data42};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
}
}
}
else {
const err84 = {instancePath:instancePath+"/" + i0+"/example",schemaPath:"#/items/properties/example/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema23.items.properties.example.type,parentSchema:schema23.items.properties.example,data:data41};
if(vErrors === null){
vErrors = [err84];
}
else {
vErrors.push(err84);
}
errors++;
}
var valid54 = _errs85 === errors;
valid2 = valid2 && valid54;
}
else if(key0 === "remote_name"){
let data57 = data0.remote_name;
const _errs125 = errors;
if(typeof data57 === "string"){
if(func3(data57) < 1){
const err85 = {instancePath:instancePath+"/" + i0+"/remote_name",schemaPath:"#/items/properties/remote_name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema23.items.properties.remote_name,data:data57};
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
const err86 = {instancePath:instancePath+"/" + i0+"/remote_name",schemaPath:"#/items/properties/remote_name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.items.properties.remote_name.type,parentSchema:schema23.items.properties.remote_name,data:data57};
if(vErrors === null){
vErrors = [err86];
}
else {
vErrors.push(err86);
}
errors++;
}
var valid78 = _errs125 === errors;
valid2 = valid2 && valid78;
}
}
}
}
else {
const err87 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema23.items.type,parentSchema:schema23.items,data:data0};
if(vErrors === null){
vErrors = [err87];
}
else {
vErrors.push(err87);
}
errors++;
}
}
}
else {
const err88 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema23.type,parentSchema:schema23,data};
if(vErrors === null){
vErrors = [err88];
}
else {
vErrors.push(err88);
}
errors++;
}
validate54.errors = vErrors;
return errors === 0;
}

const schema24 = {"description":"One table for each resource.","type":"array","items":{"type":"object","required":["name","uri"],"properties":{"name":{"description":"Unique among resources.","type":"string","minLength":1},"title":{"description":"A display name.","type":"string"},"description":{"description":"What the resource is for.","type":"string"},"category":{"description":"Groups resources in generated code and docs. Default: general.","type":"string","minLength":1},"icons":{"description":"Icons, each with a src.","type":"array","items":{"type":"object","required":["src"],"properties":{"src":{"type":"string"}}}},"meta":{"description":"Sent as _meta: a table, or a string of JSON.","type":["object","string"]},"extra":{"description":"Other fields to send in the listing: a table, or a string of JSON.","type":["object","string"]},"presets":{"description":"The presets that this resource is in.","type":"array","items":{"type":"string","minLength":1}},"profiles":{"description":"The profiles that this resource is in.","type":"array","items":{"type":"string","minLength":1}},"feature_gate":{"description":"A feature name. The resource is served only with --features NAME.","type":"string","minLength":1},"deprecated":{"description":"Marks the resource as deprecated in its description. A message, or a table.","type":["object","string"],"properties":{"message":{"description":"The reason.","type":"string"},"since":{"description":"The version that deprecated it.","type":"string"},"use":{"description":"The tool to use instead.","type":"string"},"remove_in":{"description":"The version that will remove it.","type":"string"}},"additionalProperties":false},"timeout_ms":{"description":"The call's timeout. Default: 60000, or an hour for a task.","type":"integer","minimum":1,"maximum":2147483647},"interactions":{"description":"The kinds of question that the handler may ask.","type":"array","items":{"enum":["text","form","sampling","roots"]}},"handler":{"description":"The function to run: a::b::f is the export f of handlers/a/b.ts.","type":"string","minLength":1},"source":{"description":"The [sources] server that runs this resource.","type":"string","minLength":1},"allow":{"description":"Lint rules to skip for this resource.","type":"array","items":{"type":"string","minLength":1}},"scopes":{"description":"OAuth scopes. A caller needs all of these and all of the category's, or gets 403.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"A caller needs one of these roles and one of the category's, or the resource is hidden.","type":"array","items":{"type":"string","minLength":1},"minItems":1},"text":{"description":"The resource's text, with a {slot} for each argument.","type":"string"},"file":{"description":"A file that holds the resource, relative to this file. Its path takes no slots.","type":"string","minLength":1},"arguments":{"description":"The arguments by name. Their values are always text.","type":"object","additionalProperties":{"description":"One argument.","type":"object","properties":{"title":{"description":"A display name.","type":"string"},"description":{"description":"What the argument is for.","type":"string"},"required":{"description":"Whether a prompt requires it. Default: false.","type":"boolean"},"values":{"description":"Values to suggest. Others are still accepted.","type":"array","items":{"type":"string","minLength":1}},"complete":{"description":"A function that suggests values, as module::name.","type":"string","minLength":1}},"additionalProperties":false}},"example":{"description":"Requests that check validates and toolkit test runs.","type":"array","items":{"description":"One request and what to expect of it.","type":"object","properties":{"arguments":{"description":"The arguments by name.","type":"object","additionalProperties":{"type":"string"}},"uri":{"description":"The URI to read, in place of arguments.","type":"string","minLength":1},"contains":{"description":"Text that the result must contain.","type":["string","array"],"items":{"type":"string"}},"is_error":{"description":"The call must fail.","type":"boolean"},"answers":{"description":"Answers to the tool's questions, in order: text, a form's table, or false to decline.","type":"array","items":{"anyOf":[{"type":"string"},{"type":"object"},{"const":false}]}},"caller":{"description":"The caller to run as, so that roles and scopes are checked.","type":"object","properties":{"id":{"description":"The caller's id.","type":"string","minLength":1},"roles":{"description":"Their roles.","type":"array","items":{"type":"string","minLength":1}},"scopes":{"description":"Their scopes.","type":"array","items":{"type":"string","minLength":1}},"claims":{"description":"Their token's claims.","type":"object"}},"additionalProperties":false,"required":["id"]}},"additionalProperties":false}},"uri":{"description":"The resource's URI. With a {variable} it is a template (RFC 6570).","type":"string","minLength":1},"mime_type":{"description":"The MIME type, such as text/markdown.","type":"string","minLength":1},"list":{"description":"A function that lists a template's current resources, as module::name.","type":"string","minLength":1}}}};

function validate56(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(Array.isArray(data)){
const len0 = data.length;
for(let i0=0; i0<len0; i0++){
let data0 = data[i0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.name === undefined){
const err0 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'",schema:schema24.items.required,parentSchema:schema24.items,data:data0};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data0.uri === undefined){
const err1 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/required",keyword:"required",params:{missingProperty: "uri"},message:"must have required property '"+"uri"+"'",schema:schema24.items.required,parentSchema:schema24.items,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
let valid2 = true;
for(const key0 in data0){
if(!(data0[key0] === undefined)){
if(key0 === "name"){
let data1 = data0.name;
const _errs3 = errors;
if(typeof data1 === "string"){
if(func3(data1) < 1){
const err2 = {instancePath:instancePath+"/" + i0+"/name",schemaPath:"#/items/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema24.items.properties.name,data:data1};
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
const err3 = {instancePath:instancePath+"/" + i0+"/name",schemaPath:"#/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.items.properties.name.type,parentSchema:schema24.items.properties.name,data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
var valid3 = _errs3 === errors;
valid2 = valid2 && valid3;
}
else if(key0 === "title"){
let data2 = data0.title;
const _errs5 = errors;
if(typeof data2 !== "string"){
const err4 = {instancePath:instancePath+"/" + i0+"/title",schemaPath:"#/items/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.items.properties.title.type,parentSchema:schema24.items.properties.title,data:data2};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
var valid4 = _errs5 === errors;
valid2 = valid2 && valid4;
}
else if(key0 === "description"){
let data3 = data0.description;
const _errs7 = errors;
if(typeof data3 !== "string"){
const err5 = {instancePath:instancePath+"/" + i0+"/description",schemaPath:"#/items/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.items.properties.description.type,parentSchema:schema24.items.properties.description,data:data3};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var valid5 = _errs7 === errors;
valid2 = valid2 && valid5;
}
else if(key0 === "category"){
let data4 = data0.category;
const _errs9 = errors;
if(typeof data4 === "string"){
if(func3(data4) < 1){
const err6 = {instancePath:instancePath+"/" + i0+"/category",schemaPath:"#/items/properties/category/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema24.items.properties.category,data:data4};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/" + i0+"/category",schemaPath:"#/items/properties/category/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.items.properties.category.type,parentSchema:schema24.items.properties.category,data:data4};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
var valid6 = _errs9 === errors;
valid2 = valid2 && valid6;
}
else if(key0 === "icons"){
let data5 = data0.icons;
const _errs11 = errors;
if(Array.isArray(data5)){
const len1 = data5.length;
for(let i1=0; i1<len1; i1++){
let data6 = data5[i1];
if(data6 && typeof data6 == "object" && !Array.isArray(data6)){
if(data6.src === undefined){
const err8 = {instancePath:instancePath+"/" + i0+"/icons/" + i1,schemaPath:"#/items/properties/icons/items/required",keyword:"required",params:{missingProperty: "src"},message:"must have required property '"+"src"+"'",schema:schema24.items.properties.icons.items.required,parentSchema:schema24.items.properties.icons.items,data:data6};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
let valid10 = true;
for(const key1 in data6){
if(!(data6[key1] === undefined)){
if(key1 === "src"){
let data7 = data6.src;
const _errs15 = errors;
if(typeof data7 !== "string"){
const err9 = {instancePath:instancePath+"/" + i0+"/icons/" + i1+"/src",schemaPath:"#/items/properties/icons/items/properties/src/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.items.properties.icons.items.properties.src.type,parentSchema:schema24.items.properties.icons.items.properties.src,data:data7};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
var valid11 = _errs15 === errors;
valid10 = valid10 && valid11;
}
}
}
}
else {
const err10 = {instancePath:instancePath+"/" + i0+"/icons/" + i1,schemaPath:"#/items/properties/icons/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema24.items.properties.icons.items.type,parentSchema:schema24.items.properties.icons.items,data:data6};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
}
else {
const err11 = {instancePath:instancePath+"/" + i0+"/icons",schemaPath:"#/items/properties/icons/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema24.items.properties.icons.type,parentSchema:schema24.items.properties.icons,data:data5};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
var valid7 = _errs11 === errors;
valid2 = valid2 && valid7;
}
else if(key0 === "meta"){
let data8 = data0.meta;
const _errs17 = errors;
if((!(data8 && typeof data8 == "object" && !Array.isArray(data8))) && (typeof data8 !== "string")){
const err12 = {instancePath:instancePath+"/" + i0+"/meta",schemaPath:"#/items/properties/meta/type",keyword:"type",params:{type: schema24.items.properties.meta.type},message:"must be object,string",schema:schema24.items.properties.meta.type,parentSchema:schema24.items.properties.meta,data:data8};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
var valid12 = _errs17 === errors;
valid2 = valid2 && valid12;
}
else if(key0 === "extra"){
let data9 = data0.extra;
const _errs19 = errors;
if((!(data9 && typeof data9 == "object" && !Array.isArray(data9))) && (typeof data9 !== "string")){
const err13 = {instancePath:instancePath+"/" + i0+"/extra",schemaPath:"#/items/properties/extra/type",keyword:"type",params:{type: schema24.items.properties.extra.type},message:"must be object,string",schema:schema24.items.properties.extra.type,parentSchema:schema24.items.properties.extra,data:data9};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
var valid13 = _errs19 === errors;
valid2 = valid2 && valid13;
}
else if(key0 === "presets"){
let data10 = data0.presets;
const _errs21 = errors;
if(Array.isArray(data10)){
const len2 = data10.length;
for(let i2=0; i2<len2; i2++){
let data11 = data10[i2];
if(typeof data11 === "string"){
if(func3(data11) < 1){
const err14 = {instancePath:instancePath+"/" + i0+"/presets/" + i2,schemaPath:"#/items/properties/presets/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema24.items.properties.presets.items,data:data11};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
else {
const err15 = {instancePath:instancePath+"/" + i0+"/presets/" + i2,schemaPath:"#/items/properties/presets/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.items.properties.presets.items.type,parentSchema:schema24.items.properties.presets.items,data:data11};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
}
else {
const err16 = {instancePath:instancePath+"/" + i0+"/presets",schemaPath:"#/items/properties/presets/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema24.items.properties.presets.type,parentSchema:schema24.items.properties.presets,data:data10};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
var valid14 = _errs21 === errors;
valid2 = valid2 && valid14;
}
else if(key0 === "profiles"){
let data12 = data0.profiles;
const _errs25 = errors;
if(Array.isArray(data12)){
const len3 = data12.length;
for(let i3=0; i3<len3; i3++){
let data13 = data12[i3];
if(typeof data13 === "string"){
if(func3(data13) < 1){
const err17 = {instancePath:instancePath+"/" + i0+"/profiles/" + i3,schemaPath:"#/items/properties/profiles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema24.items.properties.profiles.items,data:data13};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
else {
const err18 = {instancePath:instancePath+"/" + i0+"/profiles/" + i3,schemaPath:"#/items/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.items.properties.profiles.items.type,parentSchema:schema24.items.properties.profiles.items,data:data13};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
}
else {
const err19 = {instancePath:instancePath+"/" + i0+"/profiles",schemaPath:"#/items/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema24.items.properties.profiles.type,parentSchema:schema24.items.properties.profiles,data:data12};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
var valid17 = _errs25 === errors;
valid2 = valid2 && valid17;
}
else if(key0 === "feature_gate"){
let data14 = data0.feature_gate;
const _errs29 = errors;
if(typeof data14 === "string"){
if(func3(data14) < 1){
const err20 = {instancePath:instancePath+"/" + i0+"/feature_gate",schemaPath:"#/items/properties/feature_gate/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema24.items.properties.feature_gate,data:data14};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
else {
const err21 = {instancePath:instancePath+"/" + i0+"/feature_gate",schemaPath:"#/items/properties/feature_gate/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.items.properties.feature_gate.type,parentSchema:schema24.items.properties.feature_gate,data:data14};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
var valid20 = _errs29 === errors;
valid2 = valid2 && valid20;
}
else if(key0 === "deprecated"){
let data15 = data0.deprecated;
const _errs31 = errors;
if((!(data15 && typeof data15 == "object" && !Array.isArray(data15))) && (typeof data15 !== "string")){
const err22 = {instancePath:instancePath+"/" + i0+"/deprecated",schemaPath:"#/items/properties/deprecated/type",keyword:"type",params:{type: schema24.items.properties.deprecated.type},message:"must be object,string",schema:schema24.items.properties.deprecated.type,parentSchema:schema24.items.properties.deprecated,data:data15};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
if(data15 && typeof data15 == "object" && !Array.isArray(data15)){
for(const key2 in data15){
if(!((((key2 === "message") || (key2 === "since")) || (key2 === "use")) || (key2 === "remove_in"))){
const err23 = {instancePath:instancePath+"/" + i0+"/deprecated",schemaPath:"#/items/properties/deprecated/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties",schema:false,parentSchema:schema24.items.properties.deprecated,data:data15};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
let valid22 = true;
for(const key3 in data15){
if(!(data15[key3] === undefined)){
if(key3 === "message"){
let data16 = data15.message;
const _errs34 = errors;
if(typeof data16 !== "string"){
const err24 = {instancePath:instancePath+"/" + i0+"/deprecated/message",schemaPath:"#/items/properties/deprecated/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.items.properties.deprecated.properties.message.type,parentSchema:schema24.items.properties.deprecated.properties.message,data:data16};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
var valid23 = _errs34 === errors;
valid22 = valid22 && valid23;
}
else if(key3 === "since"){
let data17 = data15.since;
const _errs36 = errors;
if(typeof data17 !== "string"){
const err25 = {instancePath:instancePath+"/" + i0+"/deprecated/since",schemaPath:"#/items/properties/deprecated/properties/since/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.items.properties.deprecated.properties.since.type,parentSchema:schema24.items.properties.deprecated.properties.since,data:data17};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
var valid24 = _errs36 === errors;
valid22 = valid22 && valid24;
}
else if(key3 === "use"){
let data18 = data15.use;
const _errs38 = errors;
if(typeof data18 !== "string"){
const err26 = {instancePath:instancePath+"/" + i0+"/deprecated/use",schemaPath:"#/items/properties/deprecated/properties/use/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.items.properties.deprecated.properties.use.type,parentSchema:schema24.items.properties.deprecated.properties.use,data:data18};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
var valid25 = _errs38 === errors;
valid22 = valid22 && valid25;
}
else if(key3 === "remove_in"){
let data19 = data15.remove_in;
const _errs40 = errors;
if(typeof data19 !== "string"){
const err27 = {instancePath:instancePath+"/" + i0+"/deprecated/remove_in",schemaPath:"#/items/properties/deprecated/properties/remove_in/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.items.properties.deprecated.properties.remove_in.type,parentSchema:schema24.items.properties.deprecated.properties.remove_in,data:data19};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
var valid26 = _errs40 === errors;
valid22 = valid22 && valid26;
}
}
}
}
var valid21 = _errs31 === errors;
valid2 = valid2 && valid21;
}
else if(key0 === "timeout_ms"){
let data20 = data0.timeout_ms;
const _errs42 = errors;
if(!((typeof data20 == "number") && (!(data20 % 1) && !isNaN(data20)))){
const err28 = {instancePath:instancePath+"/" + i0+"/timeout_ms",schemaPath:"#/items/properties/timeout_ms/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema24.items.properties.timeout_ms.type,parentSchema:schema24.items.properties.timeout_ms,data:data20};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
if(typeof data20 == "number"){
if(data20 > 2147483647 || isNaN(data20)){
const err29 = {instancePath:instancePath+"/" + i0+"/timeout_ms",schemaPath:"#/items/properties/timeout_ms/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema24.items.properties.timeout_ms,data:data20};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
if(data20 < 1 || isNaN(data20)){
const err30 = {instancePath:instancePath+"/" + i0+"/timeout_ms",schemaPath:"#/items/properties/timeout_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema24.items.properties.timeout_ms,data:data20};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
var valid27 = _errs42 === errors;
valid2 = valid2 && valid27;
}
else if(key0 === "interactions"){
let data21 = data0.interactions;
const _errs44 = errors;
if(Array.isArray(data21)){
const len4 = data21.length;
for(let i4=0; i4<len4; i4++){
let data22 = data21[i4];
if(!((((data22 === "text") || (data22 === "form")) || (data22 === "sampling")) || (data22 === "roots"))){
const err31 = {instancePath:instancePath+"/" + i0+"/interactions/" + i4,schemaPath:"#/items/properties/interactions/items/enum",keyword:"enum",params:{allowedValues: schema24.items.properties.interactions.items.enum},message:"must be equal to one of the allowed values",schema:schema24.items.properties.interactions.items.enum,parentSchema:schema24.items.properties.interactions.items,data:data22};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
}
else {
const err32 = {instancePath:instancePath+"/" + i0+"/interactions",schemaPath:"#/items/properties/interactions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema24.items.properties.interactions.type,parentSchema:schema24.items.properties.interactions,data:data21};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
var valid28 = _errs44 === errors;
valid2 = valid2 && valid28;
}
else if(key0 === "handler"){
let data23 = data0.handler;
const _errs47 = errors;
if(typeof data23 === "string"){
if(func3(data23) < 1){
const err33 = {instancePath:instancePath+"/" + i0+"/handler",schemaPath:"#/items/properties/handler/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema24.items.properties.handler,data:data23};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
else {
const err34 = {instancePath:instancePath+"/" + i0+"/handler",schemaPath:"#/items/properties/handler/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.items.properties.handler.type,parentSchema:schema24.items.properties.handler,data:data23};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
var valid31 = _errs47 === errors;
valid2 = valid2 && valid31;
}
else if(key0 === "source"){
let data24 = data0.source;
const _errs49 = errors;
if(typeof data24 === "string"){
if(func3(data24) < 1){
const err35 = {instancePath:instancePath+"/" + i0+"/source",schemaPath:"#/items/properties/source/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema24.items.properties.source,data:data24};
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
const err36 = {instancePath:instancePath+"/" + i0+"/source",schemaPath:"#/items/properties/source/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.items.properties.source.type,parentSchema:schema24.items.properties.source,data:data24};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
var valid32 = _errs49 === errors;
valid2 = valid2 && valid32;
}
else if(key0 === "allow"){
let data25 = data0.allow;
const _errs51 = errors;
if(Array.isArray(data25)){
const len5 = data25.length;
for(let i5=0; i5<len5; i5++){
let data26 = data25[i5];
if(typeof data26 === "string"){
if(func3(data26) < 1){
const err37 = {instancePath:instancePath+"/" + i0+"/allow/" + i5,schemaPath:"#/items/properties/allow/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema24.items.properties.allow.items,data:data26};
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
const err38 = {instancePath:instancePath+"/" + i0+"/allow/" + i5,schemaPath:"#/items/properties/allow/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.items.properties.allow.items.type,parentSchema:schema24.items.properties.allow.items,data:data26};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
}
else {
const err39 = {instancePath:instancePath+"/" + i0+"/allow",schemaPath:"#/items/properties/allow/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema24.items.properties.allow.type,parentSchema:schema24.items.properties.allow,data:data25};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
var valid33 = _errs51 === errors;
valid2 = valid2 && valid33;
}
else if(key0 === "scopes"){
let data27 = data0.scopes;
const _errs55 = errors;
if(Array.isArray(data27)){
const len6 = data27.length;
for(let i6=0; i6<len6; i6++){
let data28 = data27[i6];
if(typeof data28 === "string"){
if(func3(data28) < 1){
const err40 = {instancePath:instancePath+"/" + i0+"/scopes/" + i6,schemaPath:"#/items/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema24.items.properties.scopes.items,data:data28};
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
const err41 = {instancePath:instancePath+"/" + i0+"/scopes/" + i6,schemaPath:"#/items/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.items.properties.scopes.items.type,parentSchema:schema24.items.properties.scopes.items,data:data28};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
}
}
else {
const err42 = {instancePath:instancePath+"/" + i0+"/scopes",schemaPath:"#/items/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema24.items.properties.scopes.type,parentSchema:schema24.items.properties.scopes,data:data27};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
var valid36 = _errs55 === errors;
valid2 = valid2 && valid36;
}
else if(key0 === "roles"){
let data29 = data0.roles;
const _errs59 = errors;
if(Array.isArray(data29)){
if(data29.length < 1){
const err43 = {instancePath:instancePath+"/" + i0+"/roles",schemaPath:"#/items/properties/roles/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema24.items.properties.roles,data:data29};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
const len7 = data29.length;
for(let i7=0; i7<len7; i7++){
let data30 = data29[i7];
if(typeof data30 === "string"){
if(func3(data30) < 1){
const err44 = {instancePath:instancePath+"/" + i0+"/roles/" + i7,schemaPath:"#/items/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema24.items.properties.roles.items,data:data30};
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
const err45 = {instancePath:instancePath+"/" + i0+"/roles/" + i7,schemaPath:"#/items/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.items.properties.roles.items.type,parentSchema:schema24.items.properties.roles.items,data:data30};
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
else {
const err46 = {instancePath:instancePath+"/" + i0+"/roles",schemaPath:"#/items/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema24.items.properties.roles.type,parentSchema:schema24.items.properties.roles,data:data29};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
var valid39 = _errs59 === errors;
valid2 = valid2 && valid39;
}
else if(key0 === "text"){
let data31 = data0.text;
const _errs63 = errors;
if(typeof data31 !== "string"){
const err47 = {instancePath:instancePath+"/" + i0+"/text",schemaPath:"#/items/properties/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.items.properties.text.type,parentSchema:schema24.items.properties.text,data:data31};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
var valid42 = _errs63 === errors;
valid2 = valid2 && valid42;
}
else if(key0 === "file"){
let data32 = data0.file;
const _errs65 = errors;
if(typeof data32 === "string"){
if(func3(data32) < 1){
const err48 = {instancePath:instancePath+"/" + i0+"/file",schemaPath:"#/items/properties/file/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema24.items.properties.file,data:data32};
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
const err49 = {instancePath:instancePath+"/" + i0+"/file",schemaPath:"#/items/properties/file/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.items.properties.file.type,parentSchema:schema24.items.properties.file,data:data32};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
var valid43 = _errs65 === errors;
valid2 = valid2 && valid43;
}
else if(key0 === "arguments"){
let data33 = data0.arguments;
const _errs67 = errors;
if(data33 && typeof data33 == "object" && !Array.isArray(data33)){
for(const key4 in data33){
let data34 = data33[key4];
if(data34 && typeof data34 == "object" && !Array.isArray(data34)){
for(const key5 in data34){
if(!(((((key5 === "title") || (key5 === "description")) || (key5 === "required")) || (key5 === "values")) || (key5 === "complete"))){
const err50 = {instancePath:instancePath+"/" + i0+"/arguments/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/items/properties/arguments/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},message:"must NOT have additional properties",schema:false,parentSchema:schema24.items.properties.arguments.additionalProperties,data:data34};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
}
let valid46 = true;
for(const key6 in data34){
if(!(data34[key6] === undefined)){
if(key6 === "title"){
let data35 = data34.title;
const _errs73 = errors;
if(typeof data35 !== "string"){
const err51 = {instancePath:instancePath+"/" + i0+"/arguments/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/title",schemaPath:"#/items/properties/arguments/additionalProperties/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.items.properties.arguments.additionalProperties.properties.title.type,parentSchema:schema24.items.properties.arguments.additionalProperties.properties.title,data:data35};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
var valid47 = _errs73 === errors;
valid46 = valid46 && valid47;
}
else if(key6 === "description"){
let data36 = data34.description;
const _errs75 = errors;
if(typeof data36 !== "string"){
const err52 = {instancePath:instancePath+"/" + i0+"/arguments/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/items/properties/arguments/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.items.properties.arguments.additionalProperties.properties.description.type,parentSchema:schema24.items.properties.arguments.additionalProperties.properties.description,data:data36};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
var valid48 = _errs75 === errors;
valid46 = valid46 && valid48;
}
else if(key6 === "required"){
let data37 = data34.required;
const _errs77 = errors;
if(typeof data37 !== "boolean"){
const err53 = {instancePath:instancePath+"/" + i0+"/arguments/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/required",schemaPath:"#/items/properties/arguments/additionalProperties/properties/required/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema24.items.properties.arguments.additionalProperties.properties.required.type,parentSchema:schema24.items.properties.arguments.additionalProperties.properties.required,data:data37};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
var valid49 = _errs77 === errors;
valid46 = valid46 && valid49;
}
else if(key6 === "values"){
let data38 = data34.values;
const _errs79 = errors;
if(Array.isArray(data38)){
const len8 = data38.length;
for(let i8=0; i8<len8; i8++){
let data39 = data38[i8];
if(typeof data39 === "string"){
if(func3(data39) < 1){
const err54 = {instancePath:instancePath+"/" + i0+"/arguments/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/values/" + i8,schemaPath:"#/items/properties/arguments/additionalProperties/properties/values/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema24.items.properties.arguments.additionalProperties.properties.values.items,data:data39};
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
const err55 = {instancePath:instancePath+"/" + i0+"/arguments/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/values/" + i8,schemaPath:"#/items/properties/arguments/additionalProperties/properties/values/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.items.properties.arguments.additionalProperties.properties.values.items.type,parentSchema:schema24.items.properties.arguments.additionalProperties.properties.values.items,data:data39};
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
const err56 = {instancePath:instancePath+"/" + i0+"/arguments/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/values",schemaPath:"#/items/properties/arguments/additionalProperties/properties/values/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema24.items.properties.arguments.additionalProperties.properties.values.type,parentSchema:schema24.items.properties.arguments.additionalProperties.properties.values,data:data38};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
var valid50 = _errs79 === errors;
valid46 = valid46 && valid50;
}
else if(key6 === "complete"){
let data40 = data34.complete;
const _errs83 = errors;
if(typeof data40 === "string"){
if(func3(data40) < 1){
const err57 = {instancePath:instancePath+"/" + i0+"/arguments/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/complete",schemaPath:"#/items/properties/arguments/additionalProperties/properties/complete/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema24.items.properties.arguments.additionalProperties.properties.complete,data:data40};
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
const err58 = {instancePath:instancePath+"/" + i0+"/arguments/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/complete",schemaPath:"#/items/properties/arguments/additionalProperties/properties/complete/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.items.properties.arguments.additionalProperties.properties.complete.type,parentSchema:schema24.items.properties.arguments.additionalProperties.properties.complete,data:data40};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
var valid53 = _errs83 === errors;
valid46 = valid46 && valid53;
}
}
}
}
else {
const err59 = {instancePath:instancePath+"/" + i0+"/arguments/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/items/properties/arguments/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema24.items.properties.arguments.additionalProperties.type,parentSchema:schema24.items.properties.arguments.additionalProperties,data:data34};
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
const err60 = {instancePath:instancePath+"/" + i0+"/arguments",schemaPath:"#/items/properties/arguments/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema24.items.properties.arguments.type,parentSchema:schema24.items.properties.arguments,data:data33};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
var valid44 = _errs67 === errors;
valid2 = valid2 && valid44;
}
else if(key0 === "example"){
let data41 = data0.example;
const _errs85 = errors;
if(Array.isArray(data41)){
const len9 = data41.length;
for(let i9=0; i9<len9; i9++){
let data42 = data41[i9];
if(data42 && typeof data42 == "object" && !Array.isArray(data42)){
for(const key7 in data42){
if(!((((((key7 === "arguments") || (key7 === "uri")) || (key7 === "contains")) || (key7 === "is_error")) || (key7 === "answers")) || (key7 === "caller"))){
const err61 = {instancePath:instancePath+"/" + i0+"/example/" + i9,schemaPath:"#/items/properties/example/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key7},message:"must NOT have additional properties",schema:false,parentSchema:schema24.items.properties.example.items,data:data42};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
}
let valid57 = true;
for(const key8 in data42){
if(!(data42[key8] === undefined)){
if(key8 === "arguments"){
let data43 = data42.arguments;
const _errs90 = errors;
if(data43 && typeof data43 == "object" && !Array.isArray(data43)){
for(const key9 in data43){
let data44 = data43[key9];
if(typeof data44 !== "string"){
const err62 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/arguments/" + key9.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/items/properties/example/items/properties/arguments/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.items.properties.example.items.properties.arguments.additionalProperties.type,parentSchema:schema24.items.properties.example.items.properties.arguments.additionalProperties,data:data44};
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
const err63 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/arguments",schemaPath:"#/items/properties/example/items/properties/arguments/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema24.items.properties.example.items.properties.arguments.type,parentSchema:schema24.items.properties.example.items.properties.arguments,data:data43};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
var valid58 = _errs90 === errors;
valid57 = valid57 && valid58;
}
else if(key8 === "uri"){
let data45 = data42.uri;
const _errs95 = errors;
if(typeof data45 === "string"){
if(func3(data45) < 1){
const err64 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/uri",schemaPath:"#/items/properties/example/items/properties/uri/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema24.items.properties.example.items.properties.uri,data:data45};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
}
else {
const err65 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/uri",schemaPath:"#/items/properties/example/items/properties/uri/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.items.properties.example.items.properties.uri.type,parentSchema:schema24.items.properties.example.items.properties.uri,data:data45};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
var valid60 = _errs95 === errors;
valid57 = valid57 && valid60;
}
else if(key8 === "contains"){
let data46 = data42.contains;
const _errs97 = errors;
if((typeof data46 !== "string") && (!(Array.isArray(data46)))){
const err66 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/contains",schemaPath:"#/items/properties/example/items/properties/contains/type",keyword:"type",params:{type: schema24.items.properties.example.items.properties.contains.type},message:"must be string,array",schema:schema24.items.properties.example.items.properties.contains.type,parentSchema:schema24.items.properties.example.items.properties.contains,data:data46};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
if(Array.isArray(data46)){
const len10 = data46.length;
for(let i10=0; i10<len10; i10++){
let data47 = data46[i10];
if(typeof data47 !== "string"){
const err67 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/contains/" + i10,schemaPath:"#/items/properties/example/items/properties/contains/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.items.properties.example.items.properties.contains.items.type,parentSchema:schema24.items.properties.example.items.properties.contains.items,data:data47};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
}
}
var valid61 = _errs97 === errors;
valid57 = valid57 && valid61;
}
else if(key8 === "is_error"){
let data48 = data42.is_error;
const _errs101 = errors;
if(typeof data48 !== "boolean"){
const err68 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/is_error",schemaPath:"#/items/properties/example/items/properties/is_error/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema24.items.properties.example.items.properties.is_error.type,parentSchema:schema24.items.properties.example.items.properties.is_error,data:data48};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
var valid64 = _errs101 === errors;
valid57 = valid57 && valid64;
}
else if(key8 === "answers"){
let data49 = data42.answers;
const _errs103 = errors;
if(Array.isArray(data49)){
const len11 = data49.length;
for(let i11=0; i11<len11; i11++){
let data50 = data49[i11];
const _errs106 = errors;
let valid68 = false;
const _errs107 = errors;
if(typeof data50 !== "string"){
const err69 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/answers/" + i11,schemaPath:"#/items/properties/example/items/properties/answers/items/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.items.properties.example.items.properties.answers.items.anyOf[0].type,parentSchema:schema24.items.properties.example.items.properties.answers.items.anyOf[0],data:data50};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
var _valid0 = _errs107 === errors;
valid68 = valid68 || _valid0;
if(!valid68){
const _errs109 = errors;
if(!(data50 && typeof data50 == "object" && !Array.isArray(data50))){
const err70 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/answers/" + i11,schemaPath:"#/items/properties/example/items/properties/answers/items/anyOf/1/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema24.items.properties.example.items.properties.answers.items.anyOf[1].type,parentSchema:schema24.items.properties.example.items.properties.answers.items.anyOf[1],data:data50};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
var _valid0 = _errs109 === errors;
valid68 = valid68 || _valid0;
if(!valid68){
const _errs111 = errors;
if(false !== data50){
const err71 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/answers/" + i11,schemaPath:"#/items/properties/example/items/properties/answers/items/anyOf/2/const",keyword:"const",params:{allowedValue: false},message:"must be equal to constant",schema:false,parentSchema:schema24.items.properties.example.items.properties.answers.items.anyOf[2],data:data50};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
var _valid0 = _errs111 === errors;
valid68 = valid68 || _valid0;
}
}
if(!valid68){
const err72 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/answers/" + i11,schemaPath:"#/items/properties/example/items/properties/answers/items/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema24.items.properties.example.items.properties.answers.items.anyOf,parentSchema:schema24.items.properties.example.items.properties.answers.items,data:data50};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
else {
errors = _errs106;
if(vErrors !== null){
if(_errs106){
vErrors.length = _errs106;
}
else {
vErrors = null;
}
}
}
}
}
else {
const err73 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/answers",schemaPath:"#/items/properties/example/items/properties/answers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema24.items.properties.example.items.properties.answers.type,parentSchema:schema24.items.properties.example.items.properties.answers,data:data49};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
var valid65 = _errs103 === errors;
valid57 = valid57 && valid65;
}
else if(key8 === "caller"){
let data51 = data42.caller;
const _errs112 = errors;
if(data51 && typeof data51 == "object" && !Array.isArray(data51)){
if(data51.id === undefined){
const err74 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/caller",schemaPath:"#/items/properties/example/items/properties/caller/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema24.items.properties.example.items.properties.caller.required,parentSchema:schema24.items.properties.example.items.properties.caller,data:data51};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
for(const key10 in data51){
if(!((((key10 === "id") || (key10 === "roles")) || (key10 === "scopes")) || (key10 === "claims"))){
const err75 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/caller",schemaPath:"#/items/properties/example/items/properties/caller/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key10},message:"must NOT have additional properties",schema:false,parentSchema:schema24.items.properties.example.items.properties.caller,data:data51};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
}
let valid70 = true;
for(const key11 in data51){
if(!(data51[key11] === undefined)){
if(key11 === "id"){
let data52 = data51.id;
const _errs115 = errors;
if(typeof data52 === "string"){
if(func3(data52) < 1){
const err76 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/caller/id",schemaPath:"#/items/properties/example/items/properties/caller/properties/id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema24.items.properties.example.items.properties.caller.properties.id,data:data52};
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
const err77 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/caller/id",schemaPath:"#/items/properties/example/items/properties/caller/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.items.properties.example.items.properties.caller.properties.id.type,parentSchema:schema24.items.properties.example.items.properties.caller.properties.id,data:data52};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
var valid71 = _errs115 === errors;
valid70 = valid70 && valid71;
}
else if(key11 === "roles"){
let data53 = data51.roles;
const _errs117 = errors;
if(Array.isArray(data53)){
const len12 = data53.length;
for(let i12=0; i12<len12; i12++){
let data54 = data53[i12];
if(typeof data54 === "string"){
if(func3(data54) < 1){
const err78 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/caller/roles/" + i12,schemaPath:"#/items/properties/example/items/properties/caller/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema24.items.properties.example.items.properties.caller.properties.roles.items,data:data54};
if(vErrors === null){
vErrors = [err78];
}
else {
vErrors.push(err78);
}
errors++;
}
}
else {
const err79 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/caller/roles/" + i12,schemaPath:"#/items/properties/example/items/properties/caller/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.items.properties.example.items.properties.caller.properties.roles.items.type,parentSchema:schema24.items.properties.example.items.properties.caller.properties.roles.items,data:data54};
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
const err80 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/caller/roles",schemaPath:"#/items/properties/example/items/properties/caller/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema24.items.properties.example.items.properties.caller.properties.roles.type,parentSchema:schema24.items.properties.example.items.properties.caller.properties.roles,data:data53};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
var valid72 = _errs117 === errors;
valid70 = valid70 && valid72;
}
else if(key11 === "scopes"){
let data55 = data51.scopes;
const _errs121 = errors;
if(Array.isArray(data55)){
const len13 = data55.length;
for(let i13=0; i13<len13; i13++){
let data56 = data55[i13];
if(typeof data56 === "string"){
if(func3(data56) < 1){
const err81 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/caller/scopes/" + i13,schemaPath:"#/items/properties/example/items/properties/caller/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema24.items.properties.example.items.properties.caller.properties.scopes.items,data:data56};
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
const err82 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/caller/scopes/" + i13,schemaPath:"#/items/properties/example/items/properties/caller/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.items.properties.example.items.properties.caller.properties.scopes.items.type,parentSchema:schema24.items.properties.example.items.properties.caller.properties.scopes.items,data:data56};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
}
}
else {
const err83 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/caller/scopes",schemaPath:"#/items/properties/example/items/properties/caller/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema24.items.properties.example.items.properties.caller.properties.scopes.type,parentSchema:schema24.items.properties.example.items.properties.caller.properties.scopes,data:data55};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
}
var valid75 = _errs121 === errors;
valid70 = valid70 && valid75;
}
else if(key11 === "claims"){
let data57 = data51.claims;
const _errs125 = errors;
if(!(data57 && typeof data57 == "object" && !Array.isArray(data57))){
const err84 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/caller/claims",schemaPath:"#/items/properties/example/items/properties/caller/properties/claims/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema24.items.properties.example.items.properties.caller.properties.claims.type,parentSchema:schema24.items.properties.example.items.properties.caller.properties.claims,data:data57};
if(vErrors === null){
vErrors = [err84];
}
else {
vErrors.push(err84);
}
errors++;
}
var valid78 = _errs125 === errors;
valid70 = valid70 && valid78;
}
}
}
}
else {
const err85 = {instancePath:instancePath+"/" + i0+"/example/" + i9+"/caller",schemaPath:"#/items/properties/example/items/properties/caller/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema24.items.properties.example.items.properties.caller.type,parentSchema:schema24.items.properties.example.items.properties.caller,data:data51};
if(vErrors === null){
vErrors = [err85];
}
else {
vErrors.push(err85);
}
errors++;
}
var valid69 = _errs112 === errors;
valid57 = valid57 && valid69;
}
}
}
}
else {
const err86 = {instancePath:instancePath+"/" + i0+"/example/" + i9,schemaPath:"#/items/properties/example/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema24.items.properties.example.items.type,parentSchema:schema24.items.properties.example.items,data:data42};
if(vErrors === null){
vErrors = [err86];
}
else {
vErrors.push(err86);
}
errors++;
}
}
}
else {
const err87 = {instancePath:instancePath+"/" + i0+"/example",schemaPath:"#/items/properties/example/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema24.items.properties.example.type,parentSchema:schema24.items.properties.example,data:data41};
if(vErrors === null){
vErrors = [err87];
}
else {
vErrors.push(err87);
}
errors++;
}
var valid54 = _errs85 === errors;
valid2 = valid2 && valid54;
}
else if(key0 === "uri"){
let data58 = data0.uri;
const _errs127 = errors;
if(typeof data58 === "string"){
if(func3(data58) < 1){
const err88 = {instancePath:instancePath+"/" + i0+"/uri",schemaPath:"#/items/properties/uri/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema24.items.properties.uri,data:data58};
if(vErrors === null){
vErrors = [err88];
}
else {
vErrors.push(err88);
}
errors++;
}
}
else {
const err89 = {instancePath:instancePath+"/" + i0+"/uri",schemaPath:"#/items/properties/uri/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.items.properties.uri.type,parentSchema:schema24.items.properties.uri,data:data58};
if(vErrors === null){
vErrors = [err89];
}
else {
vErrors.push(err89);
}
errors++;
}
var valid79 = _errs127 === errors;
valid2 = valid2 && valid79;
}
else if(key0 === "mime_type"){
let data59 = data0.mime_type;
const _errs129 = errors;
if(typeof data59 === "string"){
if(func3(data59) < 1){
const err90 = {instancePath:instancePath+"/" + i0+"/mime_type",schemaPath:"#/items/properties/mime_type/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema24.items.properties.mime_type,data:data59};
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
const err91 = {instancePath:instancePath+"/" + i0+"/mime_type",schemaPath:"#/items/properties/mime_type/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.items.properties.mime_type.type,parentSchema:schema24.items.properties.mime_type,data:data59};
if(vErrors === null){
vErrors = [err91];
}
else {
vErrors.push(err91);
}
errors++;
}
var valid80 = _errs129 === errors;
valid2 = valid2 && valid80;
}
else if(key0 === "list"){
let data60 = data0.list;
const _errs131 = errors;
if(typeof data60 === "string"){
if(func3(data60) < 1){
const err92 = {instancePath:instancePath+"/" + i0+"/list",schemaPath:"#/items/properties/list/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema24.items.properties.list,data:data60};
if(vErrors === null){
vErrors = [err92];
}
else {
vErrors.push(err92);
}
errors++;
}
}
else {
const err93 = {instancePath:instancePath+"/" + i0+"/list",schemaPath:"#/items/properties/list/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.items.properties.list.type,parentSchema:schema24.items.properties.list,data:data60};
if(vErrors === null){
vErrors = [err93];
}
else {
vErrors.push(err93);
}
errors++;
}
var valid81 = _errs131 === errors;
valid2 = valid2 && valid81;
}
}
}
}
else {
const err94 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema24.items.type,parentSchema:schema24.items,data:data0};
if(vErrors === null){
vErrors = [err94];
}
else {
vErrors.push(err94);
}
errors++;
}
}
}
else {
const err95 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema24.type,parentSchema:schema24,data};
if(vErrors === null){
vErrors = [err95];
}
else {
vErrors.push(err95);
}
errors++;
}
validate56.errors = vErrors;
return errors === 0;
}

const schema25 = {"description":"Defaults for each category's entries. Once this exists, every category must be declared.","type":"object","additionalProperties":{"type":"object","properties":{"description":{"description":"What the category is for. Its entries do not inherit this.","type":"string"},"namespace":{"description":"A second grouping. Default: the category.","type":"string","minLength":1},"tier":{"description":"A free-form label, such as primitive or workflow. Default: that of the annotation set.","type":"string","minLength":1},"strict":{"description":"The input schema is meant for a model's strict mode.","type":"boolean"},"annotations":{"description":"Behaviour hints, or the name of a set such as ro or destructive.","type":["object","string"],"properties":{"read_only":{"description":"The tool changes nothing.","type":"boolean"},"destructive":{"description":"The tool may delete or overwrite.","type":"boolean"},"idempotent":{"description":"A second call with the same arguments changes nothing more.","type":"boolean"},"open_world":{"description":"The tool reaches outside systems, such as the web.","type":"boolean"},"title":{"description":"A display name.","type":"string"}},"additionalProperties":false},"presets":{"description":"The presets that this tool is in.","type":"array","items":{"type":"string","minLength":1}},"preset_tags":{"description":"Another spelling of presets.","type":"array","items":{"type":"string","minLength":1}},"profiles":{"description":"The profiles that this tool is in.","type":"array","items":{"type":"string","minLength":1}},"feature_gate":{"description":"A feature name. The tool is served only with --features NAME.","type":"string","minLength":1},"listed":{"description":"When false, clients cannot see the tool, and only ctx.call can run it. Default: true.","type":"boolean"},"deprecated":{"description":"Marks the tool as deprecated in its description. A message, or a table.","type":["object","string"],"properties":{"message":{"description":"The reason.","type":"string"},"since":{"description":"The version that deprecated it.","type":"string"},"use":{"description":"The tool to use instead.","type":"string"},"remove_in":{"description":"The version that will remove it.","type":"string"}},"additionalProperties":false},"execution_class":{"description":"What kind of work the tool does. Default: read or mutate, from the annotations.","enum":["read","analyze","mutate"]},"risk":{"description":"High-risk tools need --yes in toolkit test. Default: high if destructive, medium if it mutates, low if read-only.","enum":["low","medium","high"]},"cost_hint":{"description":"How costly a call is.","enum":["low","medium","high"]},"task":{"description":"Run as a long-lived task. \"required\" refuses clients without the Tasks extension.","enum":[true,false,"required"]},"concurrency_safe":{"description":"Allow calls to overlap. Tools where this is false share a queue, and run one at a time. Default: false for a handler or command that is annotated as writing.","type":"boolean"},"timeout_ms":{"description":"The call's timeout. Default: 60000, or an hour for a task.","type":"integer","minimum":1,"maximum":2147483647},"max_response_tokens":{"description":"The size limit of a result. Longer text is truncated, and a longer structured result is an error.","type":"integer","minimum":1,"maximum":2147483647},"confirm":{"description":"Show the user the final arguments, and run only if they agree.","type":"boolean"},"scopes":{"description":"OAuth scopes. A caller needs all of these and all of the category's, or gets 403.","type":"array","items":{"type":"string","minLength":1}},"roles":{"description":"A caller needs one of these roles and one of the category's, or the tool is hidden.","type":"array","items":{"type":"string","minLength":1},"minItems":1},"rate_limit":{"description":"Calls allowed for each caller, per second, minute or hour, as in 10/minute.","type":"string","minLength":1},"audit":{"description":"The arguments to record in the call log.","type":"array","items":{"type":"string","minLength":1}},"interactions":{"description":"The kinds of question that the handler may ask.","type":"array","items":{"enum":["text","form","sampling","roots"]}},"allow":{"description":"Lint rules to skip for this tool.","type":"array","items":{"type":"string","minLength":1}},"finds":{"description":"Search queries that must find this tool.","type":"array","items":{"type":"string","minLength":1}}}}};

function validate58(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
let valid1 = true;
for(const key1 in data0){
if(!(data0[key1] === undefined)){
if(key1 === "description"){
let data1 = data0.description;
const _errs4 = errors;
if(typeof data1 !== "string"){
const err0 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema25.additionalProperties.properties.description.type,parentSchema:schema25.additionalProperties.properties.description,data:data1};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
var valid2 = _errs4 === errors;
valid1 = valid1 && valid2;
}
else if(key1 === "namespace"){
let data2 = data0.namespace;
const _errs6 = errors;
if(typeof data2 === "string"){
if(func3(data2) < 1){
const err1 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/namespace",schemaPath:"#/additionalProperties/properties/namespace/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema25.additionalProperties.properties.namespace,data:data2};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/namespace",schemaPath:"#/additionalProperties/properties/namespace/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema25.additionalProperties.properties.namespace.type,parentSchema:schema25.additionalProperties.properties.namespace,data:data2};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
var valid3 = _errs6 === errors;
valid1 = valid1 && valid3;
}
else if(key1 === "tier"){
let data3 = data0.tier;
const _errs8 = errors;
if(typeof data3 === "string"){
if(func3(data3) < 1){
const err3 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tier",schemaPath:"#/additionalProperties/properties/tier/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema25.additionalProperties.properties.tier,data:data3};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tier",schemaPath:"#/additionalProperties/properties/tier/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema25.additionalProperties.properties.tier.type,parentSchema:schema25.additionalProperties.properties.tier,data:data3};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
var valid4 = _errs8 === errors;
valid1 = valid1 && valid4;
}
else if(key1 === "strict"){
let data4 = data0.strict;
const _errs10 = errors;
if(typeof data4 !== "boolean"){
const err5 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/strict",schemaPath:"#/additionalProperties/properties/strict/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema25.additionalProperties.properties.strict.type,parentSchema:schema25.additionalProperties.properties.strict,data:data4};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var valid5 = _errs10 === errors;
valid1 = valid1 && valid5;
}
else if(key1 === "annotations"){
let data5 = data0.annotations;
const _errs12 = errors;
if((!(data5 && typeof data5 == "object" && !Array.isArray(data5))) && (typeof data5 !== "string")){
const err6 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations",schemaPath:"#/additionalProperties/properties/annotations/type",keyword:"type",params:{type: schema25.additionalProperties.properties.annotations.type},message:"must be object,string",schema:schema25.additionalProperties.properties.annotations.type,parentSchema:schema25.additionalProperties.properties.annotations,data:data5};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
for(const key2 in data5){
if(!(((((key2 === "read_only") || (key2 === "destructive")) || (key2 === "idempotent")) || (key2 === "open_world")) || (key2 === "title"))){
const err7 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations",schemaPath:"#/additionalProperties/properties/annotations/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties",schema:false,parentSchema:schema25.additionalProperties.properties.annotations,data:data5};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
let valid7 = true;
for(const key3 in data5){
if(!(data5[key3] === undefined)){
if(key3 === "read_only"){
let data6 = data5.read_only;
const _errs15 = errors;
if(typeof data6 !== "boolean"){
const err8 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/read_only",schemaPath:"#/additionalProperties/properties/annotations/properties/read_only/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema25.additionalProperties.properties.annotations.properties.read_only.type,parentSchema:schema25.additionalProperties.properties.annotations.properties.read_only,data:data6};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
var valid8 = _errs15 === errors;
valid7 = valid7 && valid8;
}
else if(key3 === "destructive"){
let data7 = data5.destructive;
const _errs17 = errors;
if(typeof data7 !== "boolean"){
const err9 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/destructive",schemaPath:"#/additionalProperties/properties/annotations/properties/destructive/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema25.additionalProperties.properties.annotations.properties.destructive.type,parentSchema:schema25.additionalProperties.properties.annotations.properties.destructive,data:data7};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
var valid9 = _errs17 === errors;
valid7 = valid7 && valid9;
}
else if(key3 === "idempotent"){
let data8 = data5.idempotent;
const _errs19 = errors;
if(typeof data8 !== "boolean"){
const err10 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/idempotent",schemaPath:"#/additionalProperties/properties/annotations/properties/idempotent/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema25.additionalProperties.properties.annotations.properties.idempotent.type,parentSchema:schema25.additionalProperties.properties.annotations.properties.idempotent,data:data8};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
var valid10 = _errs19 === errors;
valid7 = valid7 && valid10;
}
else if(key3 === "open_world"){
let data9 = data5.open_world;
const _errs21 = errors;
if(typeof data9 !== "boolean"){
const err11 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/open_world",schemaPath:"#/additionalProperties/properties/annotations/properties/open_world/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema25.additionalProperties.properties.annotations.properties.open_world.type,parentSchema:schema25.additionalProperties.properties.annotations.properties.open_world,data:data9};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
var valid11 = _errs21 === errors;
valid7 = valid7 && valid11;
}
else if(key3 === "title"){
let data10 = data5.title;
const _errs23 = errors;
if(typeof data10 !== "string"){
const err12 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/annotations/title",schemaPath:"#/additionalProperties/properties/annotations/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema25.additionalProperties.properties.annotations.properties.title.type,parentSchema:schema25.additionalProperties.properties.annotations.properties.title,data:data10};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
var valid12 = _errs23 === errors;
valid7 = valid7 && valid12;
}
}
}
}
var valid6 = _errs12 === errors;
valid1 = valid1 && valid6;
}
else if(key1 === "presets"){
let data11 = data0.presets;
const _errs25 = errors;
if(Array.isArray(data11)){
const len0 = data11.length;
for(let i0=0; i0<len0; i0++){
let data12 = data11[i0];
if(typeof data12 === "string"){
if(func3(data12) < 1){
const err13 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/presets/" + i0,schemaPath:"#/additionalProperties/properties/presets/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema25.additionalProperties.properties.presets.items,data:data12};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
else {
const err14 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/presets/" + i0,schemaPath:"#/additionalProperties/properties/presets/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema25.additionalProperties.properties.presets.items.type,parentSchema:schema25.additionalProperties.properties.presets.items,data:data12};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
}
else {
const err15 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/presets",schemaPath:"#/additionalProperties/properties/presets/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema25.additionalProperties.properties.presets.type,parentSchema:schema25.additionalProperties.properties.presets,data:data11};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
var valid13 = _errs25 === errors;
valid1 = valid1 && valid13;
}
else if(key1 === "preset_tags"){
let data13 = data0.preset_tags;
const _errs29 = errors;
if(Array.isArray(data13)){
const len1 = data13.length;
for(let i1=0; i1<len1; i1++){
let data14 = data13[i1];
if(typeof data14 === "string"){
if(func3(data14) < 1){
const err16 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/preset_tags/" + i1,schemaPath:"#/additionalProperties/properties/preset_tags/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema25.additionalProperties.properties.preset_tags.items,data:data14};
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
const err17 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/preset_tags/" + i1,schemaPath:"#/additionalProperties/properties/preset_tags/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema25.additionalProperties.properties.preset_tags.items.type,parentSchema:schema25.additionalProperties.properties.preset_tags.items,data:data14};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
}
else {
const err18 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/preset_tags",schemaPath:"#/additionalProperties/properties/preset_tags/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema25.additionalProperties.properties.preset_tags.type,parentSchema:schema25.additionalProperties.properties.preset_tags,data:data13};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
var valid16 = _errs29 === errors;
valid1 = valid1 && valid16;
}
else if(key1 === "profiles"){
let data15 = data0.profiles;
const _errs33 = errors;
if(Array.isArray(data15)){
const len2 = data15.length;
for(let i2=0; i2<len2; i2++){
let data16 = data15[i2];
if(typeof data16 === "string"){
if(func3(data16) < 1){
const err19 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/profiles/" + i2,schemaPath:"#/additionalProperties/properties/profiles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema25.additionalProperties.properties.profiles.items,data:data16};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
else {
const err20 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/profiles/" + i2,schemaPath:"#/additionalProperties/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema25.additionalProperties.properties.profiles.items.type,parentSchema:schema25.additionalProperties.properties.profiles.items,data:data16};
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
const err21 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/profiles",schemaPath:"#/additionalProperties/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema25.additionalProperties.properties.profiles.type,parentSchema:schema25.additionalProperties.properties.profiles,data:data15};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
var valid19 = _errs33 === errors;
valid1 = valid1 && valid19;
}
else if(key1 === "feature_gate"){
let data17 = data0.feature_gate;
const _errs37 = errors;
if(typeof data17 === "string"){
if(func3(data17) < 1){
const err22 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/feature_gate",schemaPath:"#/additionalProperties/properties/feature_gate/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema25.additionalProperties.properties.feature_gate,data:data17};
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
const err23 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/feature_gate",schemaPath:"#/additionalProperties/properties/feature_gate/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema25.additionalProperties.properties.feature_gate.type,parentSchema:schema25.additionalProperties.properties.feature_gate,data:data17};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
var valid22 = _errs37 === errors;
valid1 = valid1 && valid22;
}
else if(key1 === "listed"){
let data18 = data0.listed;
const _errs39 = errors;
if(typeof data18 !== "boolean"){
const err24 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/listed",schemaPath:"#/additionalProperties/properties/listed/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema25.additionalProperties.properties.listed.type,parentSchema:schema25.additionalProperties.properties.listed,data:data18};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
var valid23 = _errs39 === errors;
valid1 = valid1 && valid23;
}
else if(key1 === "deprecated"){
let data19 = data0.deprecated;
const _errs41 = errors;
if((!(data19 && typeof data19 == "object" && !Array.isArray(data19))) && (typeof data19 !== "string")){
const err25 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated",schemaPath:"#/additionalProperties/properties/deprecated/type",keyword:"type",params:{type: schema25.additionalProperties.properties.deprecated.type},message:"must be object,string",schema:schema25.additionalProperties.properties.deprecated.type,parentSchema:schema25.additionalProperties.properties.deprecated,data:data19};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
if(data19 && typeof data19 == "object" && !Array.isArray(data19)){
for(const key4 in data19){
if(!((((key4 === "message") || (key4 === "since")) || (key4 === "use")) || (key4 === "remove_in"))){
const err26 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated",schemaPath:"#/additionalProperties/properties/deprecated/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},message:"must NOT have additional properties",schema:false,parentSchema:schema25.additionalProperties.properties.deprecated,data:data19};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
let valid25 = true;
for(const key5 in data19){
if(!(data19[key5] === undefined)){
if(key5 === "message"){
let data20 = data19.message;
const _errs44 = errors;
if(typeof data20 !== "string"){
const err27 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated/message",schemaPath:"#/additionalProperties/properties/deprecated/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema25.additionalProperties.properties.deprecated.properties.message.type,parentSchema:schema25.additionalProperties.properties.deprecated.properties.message,data:data20};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
var valid26 = _errs44 === errors;
valid25 = valid25 && valid26;
}
else if(key5 === "since"){
let data21 = data19.since;
const _errs46 = errors;
if(typeof data21 !== "string"){
const err28 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated/since",schemaPath:"#/additionalProperties/properties/deprecated/properties/since/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema25.additionalProperties.properties.deprecated.properties.since.type,parentSchema:schema25.additionalProperties.properties.deprecated.properties.since,data:data21};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
var valid27 = _errs46 === errors;
valid25 = valid25 && valid27;
}
else if(key5 === "use"){
let data22 = data19.use;
const _errs48 = errors;
if(typeof data22 !== "string"){
const err29 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated/use",schemaPath:"#/additionalProperties/properties/deprecated/properties/use/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema25.additionalProperties.properties.deprecated.properties.use.type,parentSchema:schema25.additionalProperties.properties.deprecated.properties.use,data:data22};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
var valid28 = _errs48 === errors;
valid25 = valid25 && valid28;
}
else if(key5 === "remove_in"){
let data23 = data19.remove_in;
const _errs50 = errors;
if(typeof data23 !== "string"){
const err30 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/deprecated/remove_in",schemaPath:"#/additionalProperties/properties/deprecated/properties/remove_in/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema25.additionalProperties.properties.deprecated.properties.remove_in.type,parentSchema:schema25.additionalProperties.properties.deprecated.properties.remove_in,data:data23};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
var valid29 = _errs50 === errors;
valid25 = valid25 && valid29;
}
}
}
}
var valid24 = _errs41 === errors;
valid1 = valid1 && valid24;
}
else if(key1 === "execution_class"){
let data24 = data0.execution_class;
const _errs52 = errors;
if(!(((data24 === "read") || (data24 === "analyze")) || (data24 === "mutate"))){
const err31 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/execution_class",schemaPath:"#/additionalProperties/properties/execution_class/enum",keyword:"enum",params:{allowedValues: schema25.additionalProperties.properties.execution_class.enum},message:"must be equal to one of the allowed values",schema:schema25.additionalProperties.properties.execution_class.enum,parentSchema:schema25.additionalProperties.properties.execution_class,data:data24};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
var valid30 = _errs52 === errors;
valid1 = valid1 && valid30;
}
else if(key1 === "risk"){
let data25 = data0.risk;
const _errs53 = errors;
if(!(((data25 === "low") || (data25 === "medium")) || (data25 === "high"))){
const err32 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/risk",schemaPath:"#/additionalProperties/properties/risk/enum",keyword:"enum",params:{allowedValues: schema25.additionalProperties.properties.risk.enum},message:"must be equal to one of the allowed values",schema:schema25.additionalProperties.properties.risk.enum,parentSchema:schema25.additionalProperties.properties.risk,data:data25};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
var valid31 = _errs53 === errors;
valid1 = valid1 && valid31;
}
else if(key1 === "cost_hint"){
let data26 = data0.cost_hint;
const _errs54 = errors;
if(!(((data26 === "low") || (data26 === "medium")) || (data26 === "high"))){
const err33 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/cost_hint",schemaPath:"#/additionalProperties/properties/cost_hint/enum",keyword:"enum",params:{allowedValues: schema25.additionalProperties.properties.cost_hint.enum},message:"must be equal to one of the allowed values",schema:schema25.additionalProperties.properties.cost_hint.enum,parentSchema:schema25.additionalProperties.properties.cost_hint,data:data26};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
var valid32 = _errs54 === errors;
valid1 = valid1 && valid32;
}
else if(key1 === "task"){
let data27 = data0.task;
const _errs55 = errors;
if(!(((data27 === true) || (data27 === false)) || (data27 === "required"))){
const err34 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/task",schemaPath:"#/additionalProperties/properties/task/enum",keyword:"enum",params:{allowedValues: schema25.additionalProperties.properties.task.enum},message:"must be equal to one of the allowed values",schema:schema25.additionalProperties.properties.task.enum,parentSchema:schema25.additionalProperties.properties.task,data:data27};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
var valid33 = _errs55 === errors;
valid1 = valid1 && valid33;
}
else if(key1 === "concurrency_safe"){
let data28 = data0.concurrency_safe;
const _errs56 = errors;
if(typeof data28 !== "boolean"){
const err35 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/concurrency_safe",schemaPath:"#/additionalProperties/properties/concurrency_safe/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema25.additionalProperties.properties.concurrency_safe.type,parentSchema:schema25.additionalProperties.properties.concurrency_safe,data:data28};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
var valid34 = _errs56 === errors;
valid1 = valid1 && valid34;
}
else if(key1 === "timeout_ms"){
let data29 = data0.timeout_ms;
const _errs58 = errors;
if(!((typeof data29 == "number") && (!(data29 % 1) && !isNaN(data29)))){
const err36 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_ms",schemaPath:"#/additionalProperties/properties/timeout_ms/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema25.additionalProperties.properties.timeout_ms.type,parentSchema:schema25.additionalProperties.properties.timeout_ms,data:data29};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
if(typeof data29 == "number"){
if(data29 > 2147483647 || isNaN(data29)){
const err37 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_ms",schemaPath:"#/additionalProperties/properties/timeout_ms/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema25.additionalProperties.properties.timeout_ms,data:data29};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
if(data29 < 1 || isNaN(data29)){
const err38 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_ms",schemaPath:"#/additionalProperties/properties/timeout_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema25.additionalProperties.properties.timeout_ms,data:data29};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
var valid35 = _errs58 === errors;
valid1 = valid1 && valid35;
}
else if(key1 === "max_response_tokens"){
let data30 = data0.max_response_tokens;
const _errs60 = errors;
if(!((typeof data30 == "number") && (!(data30 % 1) && !isNaN(data30)))){
const err39 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/additionalProperties/properties/max_response_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema25.additionalProperties.properties.max_response_tokens.type,parentSchema:schema25.additionalProperties.properties.max_response_tokens,data:data30};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
if(typeof data30 == "number"){
if(data30 > 2147483647 || isNaN(data30)){
const err40 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/additionalProperties/properties/max_response_tokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema25.additionalProperties.properties.max_response_tokens,data:data30};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
if(data30 < 1 || isNaN(data30)){
const err41 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/max_response_tokens",schemaPath:"#/additionalProperties/properties/max_response_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema25.additionalProperties.properties.max_response_tokens,data:data30};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
}
var valid36 = _errs60 === errors;
valid1 = valid1 && valid36;
}
else if(key1 === "confirm"){
let data31 = data0.confirm;
const _errs62 = errors;
if(typeof data31 !== "boolean"){
const err42 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/confirm",schemaPath:"#/additionalProperties/properties/confirm/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema25.additionalProperties.properties.confirm.type,parentSchema:schema25.additionalProperties.properties.confirm,data:data31};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
var valid37 = _errs62 === errors;
valid1 = valid1 && valid37;
}
else if(key1 === "scopes"){
let data32 = data0.scopes;
const _errs64 = errors;
if(Array.isArray(data32)){
const len3 = data32.length;
for(let i3=0; i3<len3; i3++){
let data33 = data32[i3];
if(typeof data33 === "string"){
if(func3(data33) < 1){
const err43 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/scopes/" + i3,schemaPath:"#/additionalProperties/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema25.additionalProperties.properties.scopes.items,data:data33};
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
const err44 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/scopes/" + i3,schemaPath:"#/additionalProperties/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema25.additionalProperties.properties.scopes.items.type,parentSchema:schema25.additionalProperties.properties.scopes.items,data:data33};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
}
}
else {
const err45 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/scopes",schemaPath:"#/additionalProperties/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema25.additionalProperties.properties.scopes.type,parentSchema:schema25.additionalProperties.properties.scopes,data:data32};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
var valid38 = _errs64 === errors;
valid1 = valid1 && valid38;
}
else if(key1 === "roles"){
let data34 = data0.roles;
const _errs68 = errors;
if(Array.isArray(data34)){
if(data34.length < 1){
const err46 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/roles",schemaPath:"#/additionalProperties/properties/roles/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema25.additionalProperties.properties.roles,data:data34};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
const len4 = data34.length;
for(let i4=0; i4<len4; i4++){
let data35 = data34[i4];
if(typeof data35 === "string"){
if(func3(data35) < 1){
const err47 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/roles/" + i4,schemaPath:"#/additionalProperties/properties/roles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema25.additionalProperties.properties.roles.items,data:data35};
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
const err48 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/roles/" + i4,schemaPath:"#/additionalProperties/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema25.additionalProperties.properties.roles.items.type,parentSchema:schema25.additionalProperties.properties.roles.items,data:data35};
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
const err49 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/roles",schemaPath:"#/additionalProperties/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema25.additionalProperties.properties.roles.type,parentSchema:schema25.additionalProperties.properties.roles,data:data34};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
var valid41 = _errs68 === errors;
valid1 = valid1 && valid41;
}
else if(key1 === "rate_limit"){
let data36 = data0.rate_limit;
const _errs72 = errors;
if(typeof data36 === "string"){
if(func3(data36) < 1){
const err50 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/rate_limit",schemaPath:"#/additionalProperties/properties/rate_limit/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema25.additionalProperties.properties.rate_limit,data:data36};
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
const err51 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/rate_limit",schemaPath:"#/additionalProperties/properties/rate_limit/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema25.additionalProperties.properties.rate_limit.type,parentSchema:schema25.additionalProperties.properties.rate_limit,data:data36};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
var valid44 = _errs72 === errors;
valid1 = valid1 && valid44;
}
else if(key1 === "audit"){
let data37 = data0.audit;
const _errs74 = errors;
if(Array.isArray(data37)){
const len5 = data37.length;
for(let i5=0; i5<len5; i5++){
let data38 = data37[i5];
if(typeof data38 === "string"){
if(func3(data38) < 1){
const err52 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/audit/" + i5,schemaPath:"#/additionalProperties/properties/audit/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema25.additionalProperties.properties.audit.items,data:data38};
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
const err53 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/audit/" + i5,schemaPath:"#/additionalProperties/properties/audit/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema25.additionalProperties.properties.audit.items.type,parentSchema:schema25.additionalProperties.properties.audit.items,data:data38};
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
const err54 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/audit",schemaPath:"#/additionalProperties/properties/audit/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema25.additionalProperties.properties.audit.type,parentSchema:schema25.additionalProperties.properties.audit,data:data37};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
var valid45 = _errs74 === errors;
valid1 = valid1 && valid45;
}
else if(key1 === "interactions"){
let data39 = data0.interactions;
const _errs78 = errors;
if(Array.isArray(data39)){
const len6 = data39.length;
for(let i6=0; i6<len6; i6++){
let data40 = data39[i6];
if(!((((data40 === "text") || (data40 === "form")) || (data40 === "sampling")) || (data40 === "roots"))){
const err55 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/interactions/" + i6,schemaPath:"#/additionalProperties/properties/interactions/items/enum",keyword:"enum",params:{allowedValues: schema25.additionalProperties.properties.interactions.items.enum},message:"must be equal to one of the allowed values",schema:schema25.additionalProperties.properties.interactions.items.enum,parentSchema:schema25.additionalProperties.properties.interactions.items,data:data40};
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
const err56 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/interactions",schemaPath:"#/additionalProperties/properties/interactions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema25.additionalProperties.properties.interactions.type,parentSchema:schema25.additionalProperties.properties.interactions,data:data39};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
var valid48 = _errs78 === errors;
valid1 = valid1 && valid48;
}
else if(key1 === "allow"){
let data41 = data0.allow;
const _errs81 = errors;
if(Array.isArray(data41)){
const len7 = data41.length;
for(let i7=0; i7<len7; i7++){
let data42 = data41[i7];
if(typeof data42 === "string"){
if(func3(data42) < 1){
const err57 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/allow/" + i7,schemaPath:"#/additionalProperties/properties/allow/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema25.additionalProperties.properties.allow.items,data:data42};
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
const err58 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/allow/" + i7,schemaPath:"#/additionalProperties/properties/allow/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema25.additionalProperties.properties.allow.items.type,parentSchema:schema25.additionalProperties.properties.allow.items,data:data42};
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
const err59 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/allow",schemaPath:"#/additionalProperties/properties/allow/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema25.additionalProperties.properties.allow.type,parentSchema:schema25.additionalProperties.properties.allow,data:data41};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
var valid51 = _errs81 === errors;
valid1 = valid1 && valid51;
}
else if(key1 === "finds"){
let data43 = data0.finds;
const _errs85 = errors;
if(Array.isArray(data43)){
const len8 = data43.length;
for(let i8=0; i8<len8; i8++){
let data44 = data43[i8];
if(typeof data44 === "string"){
if(func3(data44) < 1){
const err60 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/finds/" + i8,schemaPath:"#/additionalProperties/properties/finds/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema25.additionalProperties.properties.finds.items,data:data44};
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
const err61 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/finds/" + i8,schemaPath:"#/additionalProperties/properties/finds/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema25.additionalProperties.properties.finds.items.type,parentSchema:schema25.additionalProperties.properties.finds.items,data:data44};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
}
}
else {
const err62 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/finds",schemaPath:"#/additionalProperties/properties/finds/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema25.additionalProperties.properties.finds.type,parentSchema:schema25.additionalProperties.properties.finds,data:data43};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
var valid54 = _errs85 === errors;
valid1 = valid1 && valid54;
}
}
}
}
else {
const err63 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema25.additionalProperties.type,parentSchema:schema25.additionalProperties,data:data0};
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
const err64 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema25.type,parentSchema:schema25,data};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
validate58.errors = vErrors;
return errors === 0;
}


function validate21(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
let valid0 = true;
for(const key0 in data){
if(!(data[key0] === undefined)){
if(key0 === "schema_version"){
const _errs1 = errors;
if(!(validate22(data.schema_version, {instancePath:instancePath+"/schema_version",parentData:data,parentDataProperty:"schema_version",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
var valid1 = _errs1 === errors;
valid0 = valid0 && valid1;
}
else if(key0 === "server"){
const _errs2 = errors;
if(!(validate24(data.server, {instancePath:instancePath+"/server",parentData:data,parentDataProperty:"server",rootData}))){
vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
errors = vErrors.length;
}
var valid2 = _errs2 === errors;
valid0 = valid0 && valid2;
}
else if(key0 === "generate"){
const _errs3 = errors;
if(!(validate26(data.generate, {instancePath:instancePath+"/generate",parentData:data,parentDataProperty:"generate",rootData}))){
vErrors = vErrors === null ? validate26.errors : vErrors.concat(validate26.errors);
errors = vErrors.length;
}
var valid3 = _errs3 === errors;
valid0 = valid0 && valid3;
}
else if(key0 === "docs"){
const _errs4 = errors;
if(!(validate28(data.docs, {instancePath:instancePath+"/docs",parentData:data,parentDataProperty:"docs",rootData}))){
vErrors = vErrors === null ? validate28.errors : vErrors.concat(validate28.errors);
errors = vErrors.length;
}
var valid4 = _errs4 === errors;
valid0 = valid0 && valid4;
}
else if(key0 === "lint"){
const _errs5 = errors;
if(!(validate30(data.lint, {instancePath:instancePath+"/lint",parentData:data,parentDataProperty:"lint",rootData}))){
vErrors = vErrors === null ? validate30.errors : vErrors.concat(validate30.errors);
errors = vErrors.length;
}
var valid5 = _errs5 === errors;
valid0 = valid0 && valid5;
}
else if(key0 === "diff"){
const _errs6 = errors;
if(!(validate32(data.diff, {instancePath:instancePath+"/diff",parentData:data,parentDataProperty:"diff",rootData}))){
vErrors = vErrors === null ? validate32.errors : vErrors.concat(validate32.errors);
errors = vErrors.length;
}
var valid6 = _errs6 === errors;
valid0 = valid0 && valid6;
}
else if(key0 === "profiles"){
const _errs7 = errors;
if(!(validate34(data.profiles, {instancePath:instancePath+"/profiles",parentData:data,parentDataProperty:"profiles",rootData}))){
vErrors = vErrors === null ? validate34.errors : vErrors.concat(validate34.errors);
errors = vErrors.length;
}
var valid7 = _errs7 === errors;
valid0 = valid0 && valid7;
}
else if(key0 === "presets"){
const _errs8 = errors;
if(!(validate36(data.presets, {instancePath:instancePath+"/presets",parentData:data,parentDataProperty:"presets",rootData}))){
vErrors = vErrors === null ? validate36.errors : vErrors.concat(validate36.errors);
errors = vErrors.length;
}
var valid8 = _errs8 === errors;
valid0 = valid0 && valid8;
}
else if(key0 === "schemas"){
const _errs9 = errors;
if(!(validate38(data.schemas, {instancePath:instancePath+"/schemas",parentData:data,parentDataProperty:"schemas",rootData}))){
vErrors = vErrors === null ? validate38.errors : vErrors.concat(validate38.errors);
errors = vErrors.length;
}
var valid9 = _errs9 === errors;
valid0 = valid0 && valid9;
}
else if(key0 === "annotations"){
const _errs10 = errors;
if(!(validate40(data.annotations, {instancePath:instancePath+"/annotations",parentData:data,parentDataProperty:"annotations",rootData}))){
vErrors = vErrors === null ? validate40.errors : vErrors.concat(validate40.errors);
errors = vErrors.length;
}
var valid10 = _errs10 === errors;
valid0 = valid0 && valid10;
}
else if(key0 === "fields"){
const _errs11 = errors;
if(!(validate42(data.fields, {instancePath:instancePath+"/fields",parentData:data,parentDataProperty:"fields",rootData}))){
vErrors = vErrors === null ? validate42.errors : vErrors.concat(validate42.errors);
errors = vErrors.length;
}
var valid11 = _errs11 === errors;
valid0 = valid0 && valid11;
}
else if(key0 === "sources"){
const _errs12 = errors;
if(!(validate44(data.sources, {instancePath:instancePath+"/sources",parentData:data,parentDataProperty:"sources",rootData}))){
vErrors = vErrors === null ? validate44.errors : vErrors.concat(validate44.errors);
errors = vErrors.length;
}
var valid12 = _errs12 === errors;
valid0 = valid0 && valid12;
}
else if(key0 === "include"){
const _errs13 = errors;
if(!(validate46(data.include, {instancePath:instancePath+"/include",parentData:data,parentDataProperty:"include",rootData}))){
vErrors = vErrors === null ? validate46.errors : vErrors.concat(validate46.errors);
errors = vErrors.length;
}
var valid13 = _errs13 === errors;
valid0 = valid0 && valid13;
}
else if(key0 === "config"){
const _errs14 = errors;
if(!(validate48(data.config, {instancePath:instancePath+"/config",parentData:data,parentDataProperty:"config",rootData}))){
vErrors = vErrors === null ? validate48.errors : vErrors.concat(validate48.errors);
errors = vErrors.length;
}
var valid14 = _errs14 === errors;
valid0 = valid0 && valid14;
}
else if(key0 === "apis"){
const _errs15 = errors;
if(!(validate50(data.apis, {instancePath:instancePath+"/apis",parentData:data,parentDataProperty:"apis",rootData}))){
vErrors = vErrors === null ? validate50.errors : vErrors.concat(validate50.errors);
errors = vErrors.length;
}
var valid15 = _errs15 === errors;
valid0 = valid0 && valid15;
}
else if(key0 === "tool"){
const _errs16 = errors;
if(!(validate52(data.tool, {instancePath:instancePath+"/tool",parentData:data,parentDataProperty:"tool",rootData}))){
vErrors = vErrors === null ? validate52.errors : vErrors.concat(validate52.errors);
errors = vErrors.length;
}
var valid16 = _errs16 === errors;
valid0 = valid0 && valid16;
}
else if(key0 === "prompt"){
const _errs17 = errors;
if(!(validate54(data.prompt, {instancePath:instancePath+"/prompt",parentData:data,parentDataProperty:"prompt",rootData}))){
vErrors = vErrors === null ? validate54.errors : vErrors.concat(validate54.errors);
errors = vErrors.length;
}
var valid17 = _errs17 === errors;
valid0 = valid0 && valid17;
}
else if(key0 === "resource"){
const _errs18 = errors;
if(!(validate56(data.resource, {instancePath:instancePath+"/resource",parentData:data,parentDataProperty:"resource",rootData}))){
vErrors = vErrors === null ? validate56.errors : vErrors.concat(validate56.errors);
errors = vErrors.length;
}
var valid18 = _errs18 === errors;
valid0 = valid0 && valid18;
}
else if(key0 === "categories"){
const _errs19 = errors;
if(!(validate58(data.categories, {instancePath:instancePath+"/categories",parentData:data,parentDataProperty:"categories",rootData}))){
vErrors = vErrors === null ? validate58.errors : vErrors.concat(validate58.errors);
errors = vErrors.length;
}
var valid19 = _errs19 === errors;
valid0 = valid0 && valid19;
}
}
}
}
else {
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema6.type,parentSchema:schema6,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
validate21.errors = vErrors;
return errors === 0;
}
