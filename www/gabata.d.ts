export type Side = "south" | "north";
export type Hole = `${"a" | "b" | "c" | "d" | "e" | "f"}${1 | 2 | 3}`;

/** Messages by language tag and then by key, as in the project's `www/texts/en.json`. */
export type Texts = Record<string, Record<string, string>>;

export interface Detail {
  /** The match's position once the event has happened, as position text. */
  position: string;
}

export interface MoveDetail extends Detail {
  hole: Hole;
  side: Side;
  /** The counters that the move captured. A claim stays on the board, and is not among them. */
  taken: number;
}

export interface GameEndDetail extends Detail {
  stores: Record<Side, number>;
  /** Null for a draw. */
  winner: Side | null;
}

export interface RoundEndDetail extends GameEndDetail {
  round: number;
}

export interface StartDetail extends Detail {
  activity: "game" | "lesson" | "puzzle";
  /** The game's language, as a tag. */
  language: string;
}

export interface LessonEndDetail extends Detail {
  /** Its topic, such as `relay`. */
  lesson: string;
}

export interface PuzzleDetail extends Detail {
  /** Null for one given by `goal`. */
  puzzle: number | null;
}

export interface PuzzleEndDetail extends PuzzleDetail {
  solved: boolean;
  /** The attempts that have ended since the puzzle was opened. */
  tries: number;
  /** Whether a hint or the solution has been shown since then. */
  helped: boolean;
}

export interface ResetDetail extends Detail {
  /** From the visitor's first touch to their last. */
  seconds: number;
}

export interface ErrorDetail extends Detail {
  message: string;
}

export interface GabataEventMap {
  "gabata-move": CustomEvent<MoveDetail>;
  "gabata-round-end": CustomEvent<RoundEndDetail>;
  "gabata-game-end": CustomEvent<GameEndDetail>;
  "gabata-start": CustomEvent<StartDetail>;
  "gabata-lesson-end": CustomEvent<LessonEndDetail>;
  "gabata-puzzle-help": CustomEvent<PuzzleDetail>;
  "gabata-puzzle-end": CustomEvent<PuzzleEndDetail>;
  "gabata-reset": CustomEvent<ResetDetail>;
  "gabata-activity": CustomEvent<Detail>;
  "gabata-error": CustomEvent<ErrorDetail>;
}

export interface GabataGameElement extends HTMLElement {
  /** Resolves once the element is in a document and can be played. Rejects if the browser cannot run it. */
  readonly ready: Promise<void>;
  /** The committed position. Setting it sets the attribute, or removes it. */
  get position(): string;
  set position(text: string | null | undefined);
  /** The match so far, as a game record. Setting it sets the attribute, or removes it. */
  get record(): string;
  set record(text: string | null | undefined);
  /** The holes that the player to move can play. Empty before the race has ended, and between rounds. */
  readonly legalMoves: Hole[];
  /** The host's own messages, which come before the built-in ones. */
  texts: Texts;
  /** Resolves when the move has been shown. Rejects, with the reason, if the hole cannot be played. */
  play(hole: Hole): Promise<void>;
  undo(): void;
  redo(): void;
  /** Starts again from where this match started. */
  newGame(): void;
}

export interface GabataFigureElement extends HTMLElement {
  /** Resolves once the figure has been read, visible or not. Rejects if the browser cannot run it. */
  readonly ready: Promise<void>;
  /** The attribute. */
  get position(): string;
  set position(text: string | null | undefined);
  /** How many moves have been shown. Setting it goes there, and stops any playing. */
  step: number;
  /** The position at `step`. Empty until the figure is ready. */
  readonly current: string;
  /** The figure as it stands, as a PNG. */
  toBlob(): Promise<Blob>;
}

declare global {
  interface HTMLElementTagNameMap {
    "gabata-game": GabataGameElement;
    "gabata-figure": GabataFigureElement;
  }

  // The events bubble, so any element, the document and the window can listen for them.
  interface GlobalEventHandlersEventMap extends GabataEventMap {}
}
