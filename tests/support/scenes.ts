import { Action } from '../../src/rules/action.ts';
import { statCalled } from '../../src/rules/attributes.ts';
import { choicesFor } from '../../src/rules/calls.ts';
import { Campaign, Clock, Foe, newCampaign, TENSION } from '../../src/rules/campaign/campaign.ts';
import { Character } from '../../src/rules/character.ts';
import { Weapon } from '../../src/rules/items.ts';
import type { Refusal } from '../../src/rules/refusal.ts';
import { latestRequest } from '../../src/rules/requests.ts';
import { CALL_GONE, planCheck, type RollChoices } from '../../src/rules/rolls.ts';
import { CharacterStore } from '../../src/store/characterStore.ts';
import { shown } from './tabs.ts';

export function foe(name: string, fields: Partial<Foe> = {}): Foe {
  return { id: name, scene: 'first', name, track: 'stress', size: 3, difficulty: 13, lost: 0, ...fields };
}

export function clock(name: string, fields: Partial<Clock> = {}): Clock {
  return { id: name, scene: 'first', name, segments: 6, filled: 0, ...fields };
}

export function campaign(fields: Partial<Campaign> = {}): Campaign {
  return { ...newCampaign('cccccccccccc', 1), ...fields };
}

/** Eight foes and four clocks, some of them shown. */
export const CHAPEL = campaign({
  scenes: [{ id: 'first', name: 'The Drowned Chapel' }],
  notes: [{ id: 'first', name: '', text: 'The bell rings at the third round.' }],
  foes: [
    foe('The Drowned Bishop', { size: 8, lost: 3, difficulty: 16, shown: true }),
    foe('Acolyte', { lost: 2, difficulty: 10, shown: true, conditions: ['Prone'] }),
    foe('Acolyte 2', { difficulty: 10, shown: true }),
    foe('Acolyte 3', { lost: 3, difficulty: 10, shown: true }),
    foe('Eel swarm', { track: 'hp', size: 5, lost: 1, difficulty: 9, threshold: 6, shown: true }),
    foe('Bell ringer', { size: 2 }),
    foe('Stone saint', { track: 'hp', size: 12, difficulty: 11, threshold: 8 }),
    foe('The thing in the font', { size: 5, difficulty: 19, note: 'Wakes at blood' }),
  ],
  clocks: [
    clock('The tide', { filled: 4, shown: true }),
    clock('Alarm', { segments: 4, filled: 1 }),
    clock('The rite', { segments: 12, filled: 5 }),
    { ...TENSION, filled: 3 },
  ],
});

export function addCampaign(store: CharacterStore, held: Campaign): string {
  return store.create(() => held);
}

/** Rolls the first stat with these choices, showing this natural total on real dice. */
export function typedRoll(character: Character, choices: RollChoices, natural: number, weapon?: Weapon): Action {
  const check = planCheck(character, { id: 'combat', name: 'Combat', value: 3 }, choices, weapon);
  return { type: 'roll', check, thrown: { kind: 'typed', natural } };
}

/** Answers the open call, with the stat that it names. */
export function answer(store: CharacterStore, id: string, natural: number): Refusal | undefined {
  const character = shown(store, id);
  const call = latestRequest(character, 'call');
  const stat = call && statCalled(character, call);
  if (!call || !stat) return CALL_GONE;
  return store.act(id, {
    type: 'roll',
    check: planCheck(character, stat, choicesFor(call)),
    thrown: { kind: 'typed', natural },
  });
}
