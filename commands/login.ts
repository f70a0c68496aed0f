import { resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { InputError } from "../lib/base/errors.ts";
import { quote } from "../lib/base/wording.ts";
import { signIn } from "../lib/mcp/client/login/sign-in.ts";
import { LoginFile, loginsFolder } from "../lib/mcp/client/login/store.ts";
import { SCOPE } from "../lib/model/guards.ts";
import { DEFAULT_FILE } from "../lib/project/load.ts";
import { remoteServer } from "../lib/project/remote-server.ts";
import { openInBrowser } from "../lib/system/browser.ts";
import { readVariable } from "../lib/system/variables.ts";
import { collect, type FileFlag, wholeNumber } from "./shared/flags/flags.ts";
import { reportError } from "./shared/output/failure.ts";
import { print, printable, printError } from "./shared/output/output.ts";

interface Flags extends FileFlag {
  logout?: boolean;
  scope?: string[];
  clientId?: string;
  clientMetadata?: string;
  issuer?: string;
  port?: number;
  redirectHost?: string;
  header?: string[];
  browser: boolean;
}

export function define(command: Command): void {
  const forSigningIn = ["scope", "clientId", "clientMetadata", "issuer", "port", "redirectHost"];
  command
    .argument("<server>", "a source of the file, or a URL")
    .addOption(new Option("--logout", "forget the sign-in").conflicts(forSigningIn))
    .option("--scope <name>", "ask for this scope too (repeats)", collectScopes)
    .option("--client-id <id>", "a client registered at the issuer; its secret, if any, is in TOOLKIT_CLIENT_SECRET")
    .addOption(
      new Option(
        "--client-metadata <url>",
        "a client's metadata document, for an issuer that accepts one as the client id",
      )
        .argParser(parseMetadataUrl)
        .conflicts("clientId"),
    )
    .option("--issuer <url>", "refuse to sign in at any other issuer")
    .option(
      "--port <number>",
      "the port of the redirect URL, http://127.0.0.1:PORT/callback (default: any)",
      wholeNumber(1, 65535),
    )
    .addOption(new Option("--redirect-host <host>", "the host of the redirect URL").choices(["127.0.0.1", "localhost"]))
    .option("--header <'K: ${VAR}'>", "send this header to a URL (repeats)", collect)
    .option("--no-browser", "only print the address to open");
}

export async function run(flags: Flags, [word = ""]: string[]): Promise<number> {
  const server = await remoteServer(word, resolve(flags.file ?? DEFAULT_FILE), flags.header);
  const { label, url } = server;
  if (flags.logout) {
    const wasKept = await new LoginFile(url).remove();
    await print(
      printable(wasKept ? `Forgot the sign-in to ${url.host}.` : `There is no sign-in to ${url.host} at that URL.`),
    );
    return 0;
  }
  if (server.hasOwnCredentials)
    throw new InputError(
      `${label} is given credentials of its own, so a sign-in would not be used. Remove them first.`,
    );

  const secret = flags.clientId === undefined ? undefined : readVariable("TOOLKIT_CLIENT_SECRET");
  const choice = {
    id: flags.clientId,
    secret,
    metadataUrl: flags.clientMetadata,
    port: flags.port,
    host: flags.redirectHost,
  };
  const show = async (page: URL): Promise<void> => {
    await printError(
      `${flags.browser ? "Sign in in your browser. If none opens, go to" : "To sign in, go to"}:\n\n  ${page}\n`,
    );
    if (flags.browser) openInBrowser(page);
  };
  try {
    const { issuer, scopes, tokens } = await signIn({
      ...server,
      scopes: flags.scope ?? [],
      issuer: flags.issuer,
      choice,
      show,
    });
    const report = [
      `Signed in at ${issuer}${scopes.length > 0 ? `, asking for ${scopes.join(", ")}` : ""}.`,
      `The tokens are kept in ${loginsFolder()}.`,
      ...(tokens?.refresh ? [] : ["The issuer gave no refresh token, so sign in again when this one expires."]),
    ];
    await print(report.map(printable).join("\n"));
    return 0;
  } catch (error) {
    if (error instanceof InputError) throw error;
    await reportError(error);
    return 1;
  }
}

function collectScopes(value: string, earlier: string[] = []): string[] {
  const scopes = value.trim().split(/\s+/);
  const bad = scopes.find((scope) => !SCOPE.test(scope));
  if (bad !== undefined) throw new InvalidArgumentError(`${quote(bad)} is not a scope.`);
  return [...earlier, ...scopes];
}

function parseMetadataUrl(value: string): string {
  if (/^https:\/\/[^/]+\/./.test(value) && URL.canParse(value)) return value;
  throw new InvalidArgumentError("It is an https URL with a path.");
}
