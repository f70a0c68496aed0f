import { setTimeout as delay } from "node:timers/promises";

const NAME = { type: "object", properties: { name: { type: "string" } } };
const CONFIRM = { type: "object", properties: { confirm: { type: "boolean" } } };

export const greet = ({ name }) => `Hello, ${name}!`;

export const slowCompute = ({ seconds = 0 }, { signal }) => delay(seconds * 1000, "Computed.", { signal });

export async function fail() {
  await delay(100);
  throw new Error("The job failed.");
}

export const confirmDelete = ({ filename }, ctx) => ctx.askForm(`Delete ${filename}?`, CONFIRM);

export const askTwice = (_args, ctx) => Promise.all([ctx.askForm("Your name?", NAME), ctx.askForm("Sure?", CONFIRM)]);

export const askName = async (_args, ctx) => greet(await ctx.askForm("Your name?", NAME, { key: "user_name" }));
