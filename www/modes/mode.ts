// A mode's words and figures. Each mode is one module here, one line of ../modes.js, and its menus in ../wiring/modes.js.

import type { Best, DescentStatus, Engine, GameEvent, Description, Status } from '../core/voidwalker.js';
import type { Action } from '../input/actions.js';
import type { Layer } from '../sound/layers.js';
import type { Cue } from '../sound/music/music.js';

/** What a run is to be. */
export interface Plan {
  mode: string;
  /** Absent when each run should have a random one. */
  seed: string | undefined;
  level: number;
  /** The mode's difficulty or maze. */
  variant: string;
  daily?: boolean;
  /** Abyss's starting kit. */
  kit?: string;
  /** How many of Abyss's hardships are added. */
  rung?: number;
  /** The number of Abyss's rule set. Absent for the latest, or for a daily those of its day. */
  rules?: number;
}

export interface Mode {
  name: string;
  /** One line, on the title screen. */
  pitch: string;
  /** For a mode whose levels come from a seed. */
  seeded?: Seeded;
  /** For a mode that can end, though its levels come from no seed. */
  end?: Ending;
  /** For a level that was read, and that play changes: makes it anew. */
  restart?(engine: Engine, status: Status): Engine;
  /** For a run that is not known by its seed. */
  nameOf?(status: Status): string;

  /** For a mode whose levels can be skipped: whether this one can. */
  canSkip?(status: Status): boolean;
  /** Whether the key for skipping a level goes through the menus, and not straight to the rules. */
  asksBeforeSkip?: boolean;
  /** What is for sale while the rules wait between levels. */
  shopOffer?(status: Status): DescentStatus['offer'];
  /** Whether a level can be exported as a .cub file. */
  exportsCub?: boolean;
  /** Whether a level can be opened in the dungeon editor. */
  hasLevelText?(status: Status): boolean;
  quitLabel: string;
  /** If leaving a run loses it. It completes "Opening it". */
  lossOnLeaving?: string;

  /** Whether the map shows at first, and stays as the player leaves it from run to run. */
  remembersMap?: boolean;
  /** The class, symbol and meaning of each thing on the map. */
  legend: [string, string, string][];
  /** More of them, which an invitation leaves out. */
  mapLegend?: Mode['legend'];
  /** What the help says of the arrow that leads to the task, in a mode that has one. */
  waypointLegend?: string;
  /** What the help lists after moving and turning: a meaning, and its actions. */
  helpRows(status: Status): [string, Action[]][];
  /** What the help adds for these devices. */
  helpNotes?: { mouse: string; touch: string };
  /** Beside Map and Menu, which every mode has. */
  touchButtons: Action[];
  /** What the second mouse button and the left trigger do. */
  secondAction: Action;
  /** The name of the spell in hand. In a mode that has spells, the wheel and the left bumper change it. */
  spell?(status: Status): string;
  /** Whether holding the attack does more than tapping it. */
  hasHeavyBlow?: boolean;
  /** Whether the player has no weapon, and so no need of a fight's buttons, nor of a menu on looking away. */
  isUnarmed?(status: Status): boolean;
  /** What `interact` is called while there is nothing to use it on. */
  idleVerb: 'Attack' | 'Take';

  figures: Figure[];
  /** What the status bar calls the run's name. */
  runLabel: string;
  /** The first message. `pause` names the key or button that pauses. */
  opening(status: Status, pause: string): string;
  /** Shown on arrival. */
  place?(status: Status): Place | undefined;
  /** What is to be done, and how it stands. */
  task?(status: Status): string;
  /** The ware that the player stands before. */
  offer?(status: Status): Offer | undefined;
  /** Where the exit that the player faces leads. */
  exit?(status: Status): Offer | undefined;
  /** Words of its own, for an event. Empty ones silence it. */
  describeEvent?(event: GameEvent, status: Status): string | undefined;
  /** Advice of its own, which is given once in a run. */
  adviceOn?(event: GameEvent): string | undefined;
  /** A sound of its own, for an event. */
  soundOf?(event: GameEvent): Layer[] | undefined;
  /** Words for a change of status that is no event. */
  describeChange?(before: Status, after: Status): string | undefined;
  /** Whether the player has no more need of the prompt that the status has. */
  hidesPrompt?(status: Status): boolean;
  lesson?(status: Status, isFirstRun: boolean): Lesson | undefined;
  boss?(status: Status): { name: string; hp: number; maxHp: number } | undefined;
  music?(status: Status): Cue;
  relics?(status: Status): Description[];
}

/** How a run is summed up. */
export interface Ending {
  summary(status: Status): Record<string, string | number>;
  ending(status: Status): { title: string; story?: string; grade?: string };
  /** Whether play goes on after a victory. */
  isEndless?: boolean;
  /** Why the run can set no record, if it cannot. */
  whyUnranked?(status: Status): string | undefined;
  describeScore(best: Best): string;
}

export interface Seeded extends Ending {
  createEngine(plan: Plan & { seed: string }): Engine;
  /** The one choice beside the seed, such as a difficulty. It is also an attribute, and part of a link. */
  variant?: Variant;
  /** The seed of a run that was given none, in place of a random one. */
  usualSeed?(): string | undefined;
  /** Whether each run has the player's best on its seed as a ghost. */
  racesOwnBest?: boolean;
  /** The last level, if there is one. */
  deepest?: number;
}

export interface Variant {
  attribute: string;
  label: string;
  names: Record<string, string>;
  usual: string;
  of(status: Status): string;
}

/** A figure of the status bar. */
export interface Figure {
  className: string;
  label: string | ((status: Status) => string);
  /** `false` hides it. */
  read(status: Status): string | number | false | undefined;
  /** A symbol, how many are lit, and how many there are. */
  gauge?(status: Status): [string, number, number];
}

export interface Place {
  name: string;
  /** These two are left out where there is little room. */
  above: string;
  below?: string;
  shape?: string;
  risk?: string;
}

export interface Offer extends Description {
  price: string;
  canPay: boolean;
  /** Why it would do nothing for the player, or the risk that comes with it. */
  warning?: string | null;
}

/** What a lesson teaches, its actions, and the side on which a thumb or a stick does it. */
export type Lesson = [string, Action[], ('Left' | 'Right')?];
