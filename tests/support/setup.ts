import { afterAll } from "bun:test";
import { removeScratch } from "./cli.ts";
import { killLeftovers } from "./servers.ts";

// Preloaded, so this runs once, after the last file.
afterAll(() => {
  killLeftovers();
  removeScratch();
});
