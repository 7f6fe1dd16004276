// The element's public interface. docs/authors/embedding.md describes it.

export type Phase = 'title' | 'playing' | 'paused' | 'over' | 'won';

export type Action =
  | 'forward'
  | 'back'
  | 'left'
  | 'right'
  | 'turn-left'
  | 'turn-right'
  | 'look-up'
  | 'look-down'
  | 'interact'
  | 'dash'
  | 'guard'
  | 'cast'
  | 'next-spell'
  | 'glance'
  | 'map'
  | 'next-level'
  | 'buy-1'
  | 'buy-2'
  | 'buy-3';

/** Positions are in cells, x to the east and y to the south. An angle of 0 faces east, and π/2 south. */
export interface GameState {
  mode: 'abyss' | 'descent' | 'hunt' | 'map' | 'custom';
  phase: Phase;
  seed: string;
  level: number;
  tick: number;
  score: number;
  /** `z` is the height of the feet in cells, and `pitch` is radians above the level. Only Abyss and typed dungeons name the `weapon`. */
  player: { x: number; y: number; z: number; angle: number; pitch: number; hp: number; weapon?: string };
  /** Where the ghost of another run stands, if there is one on this level. */
  ghost: { x: number; y: number } | null;
  exit: { x: number; y: number } | null;
  enemies: { kind: string; x: number; y: number; hp: number }[];
  items: { kind: string; x: number; y: number }[];
}

/** A cell that is not solid. Heights are in cells. */
export interface TerrainCell {
  /** Such as `firm`, `water`, `lava` or `void`. */
  ground: string;
  floor: number;
  /** `null` under the sky. */
  ceiling: number | null;
}

/** What `loadMap` or `loadDungeon` rejects with. The line and the column count from 1. */
export interface MapError extends Error {
  code: string;
  line: number;
  column: number;
}

export class VoidWalker extends HTMLElement {
  /** Resolves when the game can be played, or rejects with the reason it cannot. */
  readonly ready: Promise<void>;
  /** Stops the clock and shows the pause menu. */
  pause(): void;
  /** Restarts the clock. */
  resume(): void;
  /** Pauses, plays `ticks` ticks with `actions` held, and draws with no menu over the view. */
  step(actions?: Iterable<Action>, ticks?: number): void;
  /** Where everything is now. */
  state(): GameState;
  /** The level as rows of equal length: `#` solid, `.` floor, `+` door. In Abyss, `#` is all that cannot be stood on. */
  grid(): string[];
  /** The level as rows of cells, with `null` where it is solid. */
  terrain(): (TerrainCell | null)[][];
  /** The current frame as 50 lines of 160 characters. */
  text(): string;
  /** Starts a cub3D map, given one `.cub` file and any textures. A refusal leaves the game as it was. */
  loadMap(files: Iterable<File>, options?: { lenient?: boolean }): Promise<{ warnings: string[] }>;
  /** Starts a typed dungeon. A refusal leaves the game as it was. */
  loadDungeon(text: string): Promise<{ warnings: string[] }>;
  /** The URL that starts what is being played, with the result once there is one. */
  link(): Promise<string>;
  /** The run so far. */
  replay(): Promise<File>;
  /** Plays a replay back as a `film`, which is the default, or starts the same run beside its `ghost`. */
  loadReplay(file: Blob, options?: { as?: 'film' | 'ghost' }): Promise<void>;
}

declare global {
  interface HTMLElementTagNameMap {
    'void-walker': VoidWalker;
  }
  interface GlobalEventHandlersEventMap {
    levelchange: CustomEvent<GameState>;
    gameover: CustomEvent<GameState>;
  }
}
