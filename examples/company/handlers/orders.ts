import type { Handler } from "../generated/types.ts";

export const exportAll: Handler<"export_orders"> = async (_args, ctx) => {
  const lines = ["id,total"];
  for (let page = 1, pages = 1; page <= pages; page++) {
    const answer = await ctx.call("list_orders", { page });
    lines.push(...answer.orders.map(({ id, total }) => `${id},${total}`));
    pages = answer.pages;
    ctx.progress(page, pages, `Page ${page} of ${pages}`);
  }
  return lines.join("\n");
};
