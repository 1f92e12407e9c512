import { Campaign } from '../rules/campaign/campaign.ts';
import type { Character } from '../rules/character.ts';
import { OwnRules } from '../rules/ownRules.ts';
import { FORMAT_VERSION } from './migrations/migrate.ts';

export const FILE_FORMAT = 'brink-characters';

/** A character as it stood, without its history. */
export interface ExportedCharacter {
  changed: number;
  character: Character;
}

export interface CharacterFile {
  made: number;
  characters: ExportedCharacter[];
  /** The GM's scenes, which only a backup holds. */
  campaigns?: Campaign[];
  ruleSets?: OwnRules[];
}

export function writeFile({ made, characters, campaigns, ruleSets }: CharacterFile, indent: number = 2): string {
  const file = {
    format: FILE_FORMAT,
    version: FORMAT_VERSION,
    made: new Date(made).toISOString(),
    characters: characters.map(({ changed, character }) => ({ changed: new Date(changed).toISOString(), character })),
    campaigns,
    ruleSets,
  };
  return JSON.stringify(file, undefined, indent);
}

/** A name that every file system takes as a plain file name. */
export function fileNameFor(title: string): string {
  const letters = Array.from(title.replace(/[^\p{L}\p{M}\p{N}'’()-]+/gu, ' ').trim());
  return `${letters.slice(0, 50).join('').trim() || 'Character'}.brink.json`;
}
