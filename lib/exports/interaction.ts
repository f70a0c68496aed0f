export type { InteractionAnswer, InteractionKind, InteractionRequest } from "../toolset/interaction.ts";
