// Types for the part of the baseline that the benchmark uses. The baseline itself is kept as it was written.

export type Position = { rules: string; mover: number; holes: number[]; stores: number[]; claims?: unknown };
type Pick = (below: number) => number;

export const HOLES: string[];
export const RULESETS: Record<string, object>;
export function holding(position: Position, player: number): number;
export function format(position: Position): string;
export function moves(position: Position): number[];
export function parse(text: string): Position;
export function play(position: Position, hole: number): Position;
export function random(seed: number): Pick;
export function roundOver(position: Position): boolean;
export function start(rules: string, pick: Pick): Position;
