import { BlockList, isIP } from "node:net";
import { ToolError } from "../../base/errors.ts";
import { isLoopback, unbracketed } from "../addresses.ts";

type Environment = Readonly<Record<string, string | undefined>>;

const DEFAULT_PORTS: Record<string, string> = { "http:": "80", "https:": "443" };

/** The proxy for a request, if it has one. As in curl, a variable in lower case goes before the same in upper case. */
export function proxyFor(url: URL, env: Environment = process.env): URL | undefined {
  const read = (name: string): string => (env[name.toLowerCase()] || env[name] || "").trim();
  const port = url.port || DEFAULT_PORTS[url.protocol];
  if (!(url.protocol in DEFAULT_PORTS) || isOwnMachine(url.hostname)) return undefined;
  const exceptions = read("NO_PROXY")
    .toLowerCase()
    .split(/[\s,]+/);
  if (exceptions.some((entry) => covers(entry, url.hostname.replace(/\.$/, ""), port))) return undefined;
  const own = url.protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY";
  if (read(own)) return parseProxy(own, read(own));
  // This one is often a SOCKS proxy that is meant for other programs.
  return read("ALL_PROXY") && !/^socks/i.test(read("ALL_PROXY"))
    ? parseProxy("ALL_PROXY", read("ALL_PROXY"))
    : undefined;
}

function isOwnMachine(hostname: string): boolean {
  return isLoopback(hostname) || /(^|\.)localhost\.?$|^(0\.0\.0\.0|\[::\]|\[::ffff:7f\w\w:\w+\])$/.test(hostname);
}

/** The value is not quoted, since it may hold a password. */
function parseProxy(variable: string, value: string): URL {
  const address = value.includes("://") ? value : `http://${value}`;
  if (/^https?:/i.test(address) && URL.canParse(address)) return new URL(address);
  throw new ToolError("invalid_configuration", `${variable} must be an http(s) URL, such as http://proxy:3128.`);
}

/** An entry of NO_PROXY is `*`, a domain with all below it, an address or a range. All but a range may have a port. */
function covers(entry: string, hostname: string, port: string | undefined): boolean {
  if (entry === "*") return true;
  const [, named = entry, onlyPort = port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
  if (named === "" || onlyPort !== port) return false;
  if (isIP(unbracketed(hostname))) return isInRange(unbracketed(hostname), named);
  return `.${hostname}`.endsWith(`.${named.replace(/^\*?\.|\.$/g, "")}`);
}

function isInRange(address: string, range: string): boolean {
  const [family, allBits] = isIP(address) === 4 ? (["ipv4", 32] as const) : (["ipv6", 128] as const);
  const [base = "", bits = String(allBits)] = range.split("/");
  if (isIP(unbracketed(base)) !== isIP(address) || !/^\d+$/.test(bits) || Number(bits) > allBits) return false;
  const list = new BlockList();
  list.addSubnet(unbracketed(base), Number(bits), family);
  return list.check(address, family);
}
