// What toolkit and the Node that it starts say to each other.

/** In the file that is its one argument, so that a command can start a copy of its own process. */
export interface Start {
  command: "serve" | "call" | "prompt" | "read" | "test";
  /** What the command's `run` takes. */
  parameters: [flags: object, operands: string[], afterDashes: string[]];
  handlers: string;
  toolkitPid: number;
}

/** Asks a server to read the file again, and to use this bundle with it. */
export interface Reload {
  handlers: string;
}

/** A server sends one when it is up or has failed to start, and one for each `Reload`. */
export interface Ready {
  /** A handler may use `process.send` too. */
  from: "toolkit";
  /** Why the version was refused. */
  error?: string;
}
