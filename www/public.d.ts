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
  | 'restart-level'
  | 'buy-1'
  | 'buy-2'
  | 'buy-3';

/** Positions are in cells, x to the east and y to the south. An angle of 0 faces east, and π/2 south. */
export interface GameState {
  mode: Mode;
  phase: Phase;
  seed: string;
  level: number;
  tick: number;
  score: number;
  player: PlayerState;
  /** Where the ghost of another run stands, if there is one on this level. */
  ghost: { x: number; y: number } | null;
  exit: { x: number; y: number } | null;
  /** Every exit of the level. The last three fields are of the level that it leads to, where the exit shows them. */
  exits: {
    x: number;
    y: number;
    open: boolean;
    region: string | null;
    reward: 'relic' | 'weapon' | 'health' | 'treasure' | 'pedlar' | null;
    risk: string | null;
  }[];
  /** Such as `The Drowned Cellars`. Only Abyss and typed dungeons have one. */
  region: string | null;
  enemies: CreatureState[];
  friends: CreatureState[];
  items: ({ kind: string; id?: string } & Point & Naming)[];
  /** All that stands still and can be used, opened, pushed or stepped on. */
  devices: DeviceState[];
  /** Velocities are in cells a second. */
  missiles: (Point & { z: number; vx: number; vy: number; friendly: boolean })[];
  /** Where a blow will land in so many ticks. */
  marks: (Point & { radius: number; ticks: number })[];
  /** Only Abyss and typed dungeons have one. `targets` are what the arrow leads to. */
  task: {
    kind: string;
    progress: 'seeking' | 'under-way' | 'done';
    left: number;
    goal: string | null;
    targets: Point[];
  } | null;
  /** What `interact` would do. */
  prompt: { verb: string; object?: string } | null;
  speech: { speaker: string | null; text: string; page: number; pages: number } | null;
  /** The one that the player stands before. */
  sign: { text: string | null; link: string | null } | null;
  /** Those of a typed level's own that hold. */
  signals: number[];
}

export interface Point {
  x: number;
  y: number;
}

/** What an author has said of a thing. */
export interface Naming {
  name?: string;
  colour?: string;
}

export interface PlayerState extends Point {
  /** The height of the feet, in cells. */
  z: number;
  angle: number;
  /** Radians above the level. */
  pitch: number;
  hp: number;
  maxHp: number;
  embers: number;
  /** `plain`, or a colour, for each. */
  keys: string[];
  /** The one in hand is the first. */
  spells: string[];
  relics: string[];
  canDash: boolean;
  /** Only Abyss and typed dungeons name it. */
  weapon?: string;
}

export interface CreatureState extends Point {
  kind: string;
  z: number;
  hp: number;
  maxHp: number;
  /** Its author's, or else a number that is its alone. */
  id: string | number;
  name: string;
  pose: 'asleep' | 'active' | 'wind-up' | 'strike' | 'open';
  hunting: boolean;
  elite: string | null;
}

export interface DeviceState extends Point, Naming {
  kind: string;
  /** The height of its floor. */
  z: number;
  id: string | null;
  /** It has been used, is switched on, is pressed or is open. Spikes are up. */
  used: boolean;
  ware?: { name: string; effect: string; price: number; coin: 'treasure' | 'hearts' | 'embers' };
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

export type Mode = 'abyss' | 'arena' | 'descent' | 'hunt' | 'map' | 'custom';

/** What each attribute takes, as a property or as a framework's prop. `null` and `undefined` remove it. */
export interface VoidWalkerAttributes {
  mode?: Mode | '' | null;
  seed?: string | number | null;
  level?: number | `${number}` | null;
  difficulty?: 'easy' | 'normal' | 'hard' | '' | null;
  maze?: 'small' | 'medium' | 'large' | 'cloister' | 'coil' | 'catacomb' | '' | null;
  look?: 'lit' | 'classic' | '' | null;
  detail?: 'auto' | 'low' | 'high' | '' | null;
  /** The URL of a `.cub` file. */
  map?: string | null;
  /** The URL of a dungeon's text. */
  dungeon?: string | null;
  /** A dungeon's text, in place of a child script. */
  source?: string | null;
  /** The URL of a replay. */
  replay?: string | null;
  loop?: boolean | '' | null;
  autostart?: boolean | '' | null;
  rules?: number | `${number}` | null;
}

export class VoidWalker extends HTMLElement {
  // Each reflects its attribute. A text that is absent reads as ''.
  get mode(): string;
  set mode(value: VoidWalkerAttributes['mode']);
  get seed(): string;
  set seed(value: VoidWalkerAttributes['seed']);
  get level(): number;
  set level(value: VoidWalkerAttributes['level']);
  get difficulty(): string;
  set difficulty(value: VoidWalkerAttributes['difficulty']);
  get maze(): string;
  set maze(value: VoidWalkerAttributes['maze']);
  get look(): string;
  set look(value: VoidWalkerAttributes['look']);
  get detail(): string;
  set detail(value: VoidWalkerAttributes['detail']);
  get map(): string;
  set map(value: VoidWalkerAttributes['map']);
  get dungeon(): string;
  set dungeon(value: VoidWalkerAttributes['dungeon']);
  get source(): string;
  set source(value: VoidWalkerAttributes['source']);
  get loop(): boolean;
  set loop(value: VoidWalkerAttributes['loop']);
  get autostart(): boolean;
  set autostart(value: VoidWalkerAttributes['autostart']);
  get rules(): number | null;
  set rules(value: VoidWalkerAttributes['rules']);

  /** Resolves when the game can be played, or rejects with the reason it cannot. A changed attribute renews it. */
  readonly ready: Promise<void>;
  /** Stops the clock and shows the pause menu. */
  pause(): void;
  /** Restarts the clock. */
  resume(): void;
  /** Pauses, plays `ticks` ticks with `actions` held, and draws with no menu over the view. */
  step(actions?: Iterable<Action>, ticks?: number, options?: { draw?: boolean }): void;
  /** Gives one of a typed level's signals, from 1 to 99, or with `false` ends it. */
  signal(signal: number, holds?: boolean): void;
  /** Moves the player to the place or the thing of a typed dungeon that has this id. */
  goTo(id: string): void;
  /** Where everything is now. */
  state(): GameState;
  /** The level as rows of equal length: `#` solid, `.` floor, `+` door. In Abyss, `#` is all that cannot be stood on. */
  grid(): string[];
  /** The level as rows of cells, with `null` where it is solid. */
  terrain(): (TerrainCell | null)[][];
  /** The current frame as 50 lines of 160 characters. */
  text(): string;
  /** A PNG of the current frame. */
  picture(): Promise<File>;
  /** A silent video of the last five seconds: MP4 where the browser can encode it, or else WebM. */
  clip(): Promise<File>;
  /** Starts a cub3D map, given one `.cub` file and any textures. A refusal leaves the game as it was. */
  loadMap(files: Iterable<File>, options?: { lenient?: boolean }): Promise<{ warnings: string[] }>;
  /** Starts a typed dungeon. A refusal leaves the game as it was. */
  loadDungeon(text: string): Promise<{ warnings: string[] }>;
  /** The URL that starts what is being played, with the result once there is one. */
  link(): Promise<string>;
  /** Called, it gives the run so far. Assigned, it sets the `replay` attribute, which `String(game.replay)` reads. */
  get replay(): () => Promise<File>;
  set replay(url: VoidWalkerAttributes['replay']);
  /** Plays a replay back as a `film`, which is the default, or starts the same run beside its `ghost`. */
  loadReplay(file: Blob, options?: { as?: 'film' | 'ghost' }): Promise<void>;
}

export type VisitEvent = CustomEvent<GameState & { id: string }>;
export type SignalEvent = CustomEvent<GameState & { signal: number }>;

declare global {
  interface HTMLElementTagNameMap {
    'void-walker': VoidWalker;
  }
  interface GlobalEventHandlersEventMap {
    levelchange: CustomEvent<GameState>;
    gameover: CustomEvent<GameState>;
    enter: VisitEvent;
    leave: VisitEvent;
    use: VisitEvent;
    signal: SignalEvent;
  }
}

/** For JSX. React adds a listener for a prop that is `on` and the event's own name. */
export interface VoidWalkerProps extends VoidWalkerAttributes {
  onlevelchange?: (event: CustomEvent<GameState>) => void;
  ongameover?: (event: CustomEvent<GameState>) => void;
  onenter?: (event: VisitEvent) => void;
  onleave?: (event: VisitEvent) => void;
  onuse?: (event: VisitEvent) => void;
  onsignal?: (event: SignalEvent) => void;
}

// @ts-ignore React may be installed without its types.
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore These names are React's, which may not be installed.
      'void-walker': DetailedHTMLProps<HTMLAttributes<VoidWalker>, VoidWalker> & VoidWalkerProps;
    }
  }
}
