// Where a map and its textures are read from. folder.js and sources.js make these.

import type { LoadContext } from '../ui/loading.js';

/** A file that was picked or dropped. */
export interface Entry {
  path: string;
  read(): Promise<Blob>;
  /** As its content has shown. Otherwise its name decides. */
  isMap?: boolean;
}

export interface Source {
  name: string;
  read(context: LoadContext): Promise<Blob>;
  /** Takes a path as the map spells it. */
  findTexture?(path: string, context: LoadContext): Promise<Found | undefined>;
  /** Textures that were given afterwards, the latest first. */
  added?: Entry[][];
}

export interface Found {
  read(): Promise<Blob>;
  /** Its path, if the map names another. */
  elsewhere?: string;
}
