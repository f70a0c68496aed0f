import { setTimeout as delay } from "node:timers/promises";
import type { Handler } from "../generated/types.ts";

export const whoami: Handler<"whoami"> = async () => {
  await delay(10);
  return `replica ${process.pid}`;
};

export const greet: Handler<"greet"> = async (_args, ctx) =>
  `Hello ${await ctx.askText("Your name?", { key: "name" })}, from replica ${process.pid}`;
