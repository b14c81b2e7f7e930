// These are the types that wasm-bindgen makes of this crate's Rust. The docs are in src/.

export interface Machine {
  dateMs(): number;
  utcOffsetSeconds(dateMs: number): number;
  seed(): bigint;
  languages(): string[];
  address(): string | undefined;
}

export interface Mirror {
  write(path: string, start: number, bytes: Uint8Array, written: number): void;
  remove(path: string): void;
}

export interface Archive {
  fetch(ids: string[]): void;
  fetchAllBut(ids: string[]): void;
}

export interface Game {
  restore(path: string, start: number, bytes: Uint8Array, written: number): void;
  mergeVisit(): void;
  open(): void;
  isDueToReopen(): boolean;
  launch(code: string): string | undefined;
  backUp(): void;
  hear(json: string, ageMs: number): void;
  frame(): string | undefined;
  hasGames(): boolean;
  work(): number;
  isIdle(): boolean;
  isThinking(): boolean;
  askForGames(archive: Archive): void;
  confirmFetched(): void;
  has(path: string): boolean;
  takeChanges(mirror: Mirror): number;
  confirmSaved(revision: number): void;
  setStorageStalled(isStalled: boolean): void;
}

declare global {
  /** `cargo xtask web` writes this above the worker's script. */
  const wasm_bindgen: {
    (options: { module_or_path: Response }): Promise<unknown>;
    Game: new (machine: Machine) => Game;
  };
}
