// A server of the library whose arguments are checked by Zod, which has no limits of its own.
import { z } from "zod";
import { serveMcp, Toolset, tool } from "../../lib/index.ts";

const branch = (kind: string): z.ZodType => z.object({ child: z.lazy(() => tree).optional(), kind: z.literal(kind) });
const tree: z.ZodType = z.union([branch("a"), branch("b")]);
const inputSchema = z.object({
  tree: tree.optional(),
  words: z
    .string()
    .regex(/^(\w+\s?)+$/)
    .optional(),
  rows: z.array(z.object({ id: z.int(), name: z.string() })).optional(),
});

const tools = Toolset.local([
  tool({ name: "echo", inputSchema: z.object({ n: z.int() }) }, ({ n }) => `n is ${n}`),
  tool({ name: "checked", inputSchema }, () => "ok"),
]);
console.error((await serveMcp(tools, { http: { port: 0 } })).url);
