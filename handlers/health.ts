import type { Handler } from "../generated/types.ts";

export const ping: Handler<"ping"> = () => "pong";
