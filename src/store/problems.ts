import type { CharacterSave } from '../storage/characterSave.ts';

export interface Problem {
  id: string;
  /** The character's name, where any readable part gives it. */
  name: string | undefined;
  newer: boolean;
  /** Whether the sheet still opens, from the parts that can be read. */
  opens: boolean;
  cause: string;
}

/** What is wrong with a character's stored data, if anything. */
export function problemWith(save: CharacterSave): Problem | undefined {
  const { unreadable, entries } = save.found;
  const worst = unreadable.find(({ value }) => value.kind === 'newer') ?? unreadable[0];
  const orphaned = !save.view && entries.length > 0;
  if (!worst && !orphaned) return undefined;
  return {
    id: save.id,
    name: save.view?.character.name || undefined,
    newer: save.isNewer,
    opens: save.view !== undefined && !save.isNewer,
    cause: worst?.value.refused ?? 'Its latest actions are here, but the sheet they belong to is missing.',
  };
}

function gapInBackup({ name = 'a character', newer, opens }: Problem): string {
  if (newer) return `It leaves out ${name}, saved by a newer version of Brink.`;
  return opens
    ? `It may lack some changes to ${name}, whose data is partly damaged.`
    : `It leaves out ${name}, whose data is damaged.`;
}

/** What a backup made now would be missing, in words. */
export function gapsInBackup(problems: Problem[]): string | undefined {
  return problems.length > 0 ? ['This backup is incomplete.', ...problems.map(gapInBackup)].join(' ') : undefined;
}
