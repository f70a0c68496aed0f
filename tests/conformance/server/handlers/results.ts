import { setTimeout as delay } from "node:timers/promises";

const block = (type, mimeType, bytes) => ({ type, mimeType, data: Buffer.from(bytes).toString("base64") });
const IMAGE = block("image", "image/png", [0x89, 0x50, 0x4e, 0x47]);
const RESOURCE = { type: "resource", resource: { uri: "test://note", mimeType: "text/plain", text: "A note." } };

export const text = () => "Some text.";
export const image = (_args, ctx) => ctx.result({ content: [IMAGE] });
export const audio = (_args, ctx) => ctx.result({ content: [block("audio", "audio/wav", "RIFF")] });
export const resource = (_args, ctx) => ctx.result({ content: [RESOURCE] });
export const mixed = (_args, ctx) => ctx.result({ content: [{ type: "text", text: "Three kinds:" }, IMAGE, RESOURCE] });

export function fail() {
  throw new Error("Failed on purpose.");
}

export async function progress(_args, ctx) {
  for (const done of [0, 50, 100]) {
    ctx.progress(done, 100);
    await delay(50);
  }
  return "Done.";
}
