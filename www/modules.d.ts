// What the bundler makes of the imports that are not scripts. See scripts/lib/bundle.mjs.

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.woff2" {
  const base64: string;
  export default base64;
}

declare module "gabata:texts" {
  const texts: import("./gabata.d.ts").Texts;
  export default texts;
}

declare module "gabata:engine" {
  /** `src/web/driver.rs` */
  export interface Driver {
    handle(event: Event): void;
    frame(): void;
    wake(): void;
    hasResized(): void;
    addDetail(): boolean;
    refresh(textsChanged: boolean): void;
    setAttribute(name: string, value: string | null): void;
    setInView(inView: boolean): void;
    setLabelled(labelled: boolean): void;
    play(hole: string): string | undefined;
    undo(): void;
    redo(): void;
    newGame(): void;
    copied(succeeded: boolean): void;
    shared(succeeded: boolean): void;
    setPersistent(persistent: boolean): void;
    back(): void;
    takeJudgeFiles(files: ArrayBuffer[]): void;
    openFile(text: string): void;
    isShowing(): boolean;
  }

  /** `src/web/figure_driver.rs` */
  export interface FigureDriver {
    readonly steps: number;
    readonly step: number;
    current(): string;
    describe(texts: object, language: string): string;
    jumpTo(step: number): void;
    showNext(): void;
    advance(milliseconds: number): boolean;
    refresh(): void;
    draw(
      width: number,
      height: number,
      named: boolean,
      guided: boolean,
      reducedMotion: boolean,
      canvas?: HTMLCanvasElement,
    ): void;
    rest(): void;
    free(): void;
  }

  /** `src/web/timed_search.rs` */
  export interface TimedSearch {
    start(job: unknown): void;
    work(milliseconds: number): { finished: boolean } | null;
  }

  /** `src/web/builder.rs` */
  export interface PuzzleInfo {
    number: number;
    rules: string;
    grade: number;
    motif: string;
    endsIn?: string;
    goal: string;
    rulesNeeded: string[];
    hasClaims: boolean;
    opponentsHoles: string[];
    isSolitaire: boolean;
  }

  export interface ReportInfo {
    line: number;
    text: string;
    fault?: "damaged" | "too-new";
    name: string;
    efforts: { puzzle: number; solved: boolean; tries: number; help: string; words: string[] }[];
  }

  export interface Bindings {
    (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
    initSync(options: { module: WebAssembly.Module }): unknown;
    readPuzzleList(list: string): Uint16Array;
    readReports(texts: object, language: string, pasted: string): ReportInfo[];
    readStart(text: string): Record<string, string>;
    linkedPosition(text: string): string | undefined;
    describePuzzles(texts: object, language: string): PuzzleInfo[];
    solvePuzzle(number: number): string[][];
    drawPuzzle(texts: object, language: string, number: number): Element | undefined;
    drawQrCode(texts: object, language: string, link: string): Element | undefined;
    firstLanguage(texts: object, launch: object): string;
    Driver: new (host: object, launch: object) => Driver;
    FigureDriver: new (
      block: Element,
      pieces: Element,
      contents: string[],
      texts: object,
      language: string,
    ) => FigureDriver;
    TimedSearch: new (judgeFiles: ArrayBuffer[]) => TimedSearch;
  }

  /** Bindings for one instance. The function refers to nothing outside itself, so its text can run in a worker. */
  export function newBindings(): Bindings;
  /** The messages for when the engine cannot be loaded. */
  export const errorTexts: import("./gabata.d.ts").Texts;
}

declare module "gabata:embedded" {
  /** The site's files, each gzipped and in base64. */
  export const packed: typeof import("gabata:site").files;
  export const english: Record<string, string>;
}

declare module "gabata:site" {
  export const files: { wasm: string; translations: string; judge: string[] };
  /** English, and of each other language the few messages that are shown beside it. */
  export const firstTexts: import("./gabata.d.ts").Texts;
}
