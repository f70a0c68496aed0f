/** What starts this toolkit, in absolute paths: a host has neither our PATH nor our working directory. */
export function ownCommand(): [string, ...string[]] {
  const script = process.argv[1] ?? "";
  const isCompiled = /\$bunfs|~BUN/.test(script);
  if (isCompiled) return [process.execPath];
  return [process.execPath, ...("Deno" in globalThis ? ["run", "-A"] : process.execArgv), script];
}
