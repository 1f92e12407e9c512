import { Action } from '../action.ts';
import { callInWords } from '../calls.ts';
import { thrownInWords } from '../deeds.ts';
import { byId } from '../items.ts';
import { capitalised, nameOf, sentence } from '../words.ts';
import { Campaign, Scene, sceneName } from './campaign.ts';
import { isBeaten, stateOf } from './foes.ts';

/** What the GM did, in the past tense and with no full stop. `campaign` is as it was before. */
export function campaignDeedOf(campaign: Campaign, action: Action): string {
  const named = (list: 'scenes' | 'foes' | 'clocks', id: string): string =>
    nameOf(byId<Scene>(campaign[list], id), { scenes: 'an untitled scene', foes: 'a foe', clocks: 'a clock' }[list]);
  switch (action.type) {
    case 'addScene':
      return `Added the scene ${sceneName(action.scene)}`;
    case 'editScene':
      return `${action.changes.putAway ? 'Put away' : 'Edited'} ${named('scenes', action.id)}`;
    case 'playScene':
      return `Switched to ${named('scenes', action.id)}`;
    case 'addFoe':
      return `Added ${nameOf(action.foe)}`;
    case 'editFoe':
      return `Edited ${named('foes', action.id)}`;
    case 'markFoe':
      return `${action.by > 0 ? 'Hit' : 'Restored'} ${named('foes', action.id)}`;
    case 'strikeFoe':
      return `Applied a hit to ${named('foes', action.id)}`;
    case 'setFoeCondition':
      return `${capitalised(named('foes', action.id))} is ${action.on ? '' : 'no longer '}${action.name}`;
    case 'addClock':
      return `Added ${nameOf(action.clock)}`;
    case 'editClock':
      return `Edited ${named('clocks', action.id)}`;
    case 'tickClock':
      return `${capitalised(named('clocks', action.id))} ${action.by > 0 ? 'rose' : 'fell'}`;
    case 'show':
      return `${action.shown ? 'Showed' : 'Hid'} ${named(action.list, action.id)}`;
    case 'discard':
      return `Deleted ${named(action.list, action.id)}`;
    case 'makeCall':
      return `Called for ${callInWords(action.call)}${action.call.hidden ? ' (hidden)' : ''}`;
    case 'endCall':
      return 'Ended the call';
    case 'beginFight':
      return 'Started a fight';
    case 'setOrder':
      return 'Changed the turn order';
    case 'passTurn':
      return action.to.round > action.from.round ? `Began round ${action.to.round}` : 'Passed the turn on';
    case 'endFight':
      return 'Ended the fight';
    case 'takeUp':
      return 'Took up this campaign';
    case 'writeNote':
      return 'Wrote a note';
    case 'throwDice':
      return thrownInWords(action);
    case 'bin':
      return action.binned ? 'Deleted a campaign' : 'Restored a campaign';
    default:
      return 'Tried to change a character';
  }
}

function movesIn<Item extends { id: string }>(
  before: Item[],
  after: Item[],
  inWords: (was: Item, now: Item) => string | false,
): string[] {
  if (before.length !== after.length) return [];
  return after.flatMap((now, index) => {
    const was = before[index];
    return (was && was !== now && was.id === now.id && inWords(was, now)) || [];
  });
}

/** The deed, with each number that it moved. */
export function recountCampaign(deed: string, before: Campaign, after: Campaign): string {
  const foes = movesIn(before.foes, after.foes, (was, now) => {
    const marks =
      now.track === 'hp' ? `HP ${was.size - was.lost} → ${now.size - now.lost}` : `stress ${was.lost} → ${now.lost}`;
    return was.lost !== now.lost && marks + (isBeaten(now) ? `. ${stateOf(now)}` : '');
  });
  const clocks = movesIn(
    before.clocks,
    after.clocks,
    (was, now) =>
      was.filled !== now.filled && `${was.filled} → ${now.filled}${now.segments ? ` of ${now.segments}` : ''}`,
  );
  return sentence([deed, [...foes, ...clocks].join(', ')].filter(Boolean).join(': '));
}
