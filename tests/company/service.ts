import { setTimeout as delay } from "node:timers/promises";
import { start } from "../support/servers.ts";

/** Starts a large server, and waits for as long as it runs until it answers at `url`. */
export async function startService(command, url, options) {
  const service = start(command, options);
  let log = "";
  service.child.stdout.on("data", (chunk) => {
    log += chunk;
  });
  const isUp = () =>
    fetch(url).then(
      ({ ok }) => ok,
      () => false,
    );
  while (!(await isUp())) {
    if (service.child.exitCode !== null) throw new Error(`${command.join(" ")} ended:\n${log}${service.stderr}`);
    await delay(250);
  }
  return { [Symbol.asyncDispose]: service.stop };
}
