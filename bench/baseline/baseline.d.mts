import type { Position } from "./rules.mjs";

export function choose(root: Position, milliseconds: number): { hole: number; nodes: number };
