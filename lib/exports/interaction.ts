export type { InteractionKind } from "../model/declaration.ts";
export type { ModelAnswer, ModelRequest, Root } from "../model/handler-types.ts";
export type { InteractionAnswer, InteractionRequest } from "../toolset/interaction.ts";
