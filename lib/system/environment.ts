const INHERITED =
  process.platform === "win32"
    ? [
        ...["APPDATA", "COMSPEC", "HOMEDRIVE", "HOMEPATH", "LOCALAPPDATA", "PATH", "PATHEXT", "PROCESSOR_ARCHITECTURE"],
        ...["PROGRAMDATA", "PROGRAMFILES", "PROGRAMFILES(X86)", "PROGRAMW6432", "SYSTEMDRIVE", "SYSTEMROOT", "TEMP"],
        ...["USERNAME", "USERPROFILE", "WINDIR"],
      ]
    : ["HOME", "LOGNAME", "PATH", "SHELL", "TERM", "USER"];

const PROXIES = ["HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "http_proxy", "https_proxy", "all_proxy"];
/** How to reach the network, and which certificates to trust there. */
const NETWORK = [
  ...PROXIES,
  ...["NO_PROXY", "no_proxy", "NODE_USE_ENV_PROXY", "NODE_EXTRA_CA_CERTS", "NODE_USE_SYSTEM_CA", "DENO_CERT"],
  ...["SSL_CERT_FILE", "SSL_CERT_DIR", "CURL_CA_BUNDLE", "REQUESTS_CA_BUNDLE", "GIT_SSL_CAINFO", "AWS_CA_BUNDLE"],
];
const LOOPBACK = ["localhost", "127.0.0.1", "::1"];

export function hasProxy(): boolean {
  return PROXIES.some((name) => process.env[name]);
}

/** The few variables that a child gets unasked: those of the MCP SDK, which is too large to load for this, and the network's. */
export function defaultEnvironment(): Record<string, string> {
  return { ...inherited(), ...(hasProxy() && sparingLoopback()) };
}

/** Programs differ in which spelling they read, and most send even loopback to the proxy. */
function sparingLoopback(): Record<string, string> {
  const given = (process.env.no_proxy || process.env.NO_PROXY || "").split(/[\s,]+/).filter(Boolean);
  const list = given.includes("*") ? "*" : [...new Set([...given, ...LOOPBACK])].join(",");
  return { NO_PROXY: list, no_proxy: list };
}

function inherited(): Record<string, string> {
  return Object.fromEntries(
    [...INHERITED, ...NETWORK].flatMap((name) => {
      const value = process.env[name];
      // Old versions of bash run such a value as a function's definition.
      return value === undefined || value.startsWith("()") ? [] : [[name, value]];
    }),
  );
}
