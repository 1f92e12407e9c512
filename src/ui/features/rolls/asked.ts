import { Summary } from '../../../journal/summary.ts';
import type { Ally } from '../../../rules/action.ts';
import { isAttribute, lowestAttribute, rollablesOf, statCalled } from '../../../rules/attributes.ts';
import { callInWords, choicesFor } from '../../../rules/calls.ts';
import { Character } from '../../../rules/character.ts';
import { byId, Stat } from '../../../rules/items.ts';
import { latestRequest, requestNamed } from '../../../rules/requests.ts';
import { aspectOf, type RollChoices } from '../../../rules/rolls.ts';
import { groupMemberOf, hasRolledIn } from '../../../rules/teamwork.ts';
import { nameOf } from '../../../rules/words.ts';
import type { RollSubject } from '../../pieces/dialogs.tsx';

interface Asked {
  title: string;
  /** Undefined once there is nothing left to roll, as when the call has been answered. */
  stat: Stat | undefined;
  /** The player's choices, with whatever the subject settles. */
  choices: RollChoices;
  /** A teammate whose group action gets the result. */
  ally?: Ally;
}

/** What the roller's subject asks of this character. `leader` is whoever leads the group action that it names. */
export function askedOf(
  character: Character,
  subject: RollSubject,
  own: RollChoices,
  leader: Summary | undefined,
): Asked {
  const call = requestNamed(character, 'call', subject.call);
  if (call) return { title: callInWords(call), stat: statCalled(character, call), choices: choicesFor(call, own) };
  if (subject.purpose)
    return {
      title: 'Indulge a vice',
      stat: lowestAttribute(character),
      choices: { ...own, context: { ...own.context, purpose: subject.purpose } },
    };
  if (subject.leader !== undefined) {
    const group = leader ? leader.teamwork?.leads : latestRequest(character, 'group');
    const isOpen = group && !hasRolledIn(group, groupMemberOf(character));
    return {
      title: group ? `${group.stat}, as a group` : 'The group action is over',
      stat: isOpen ? statCalled(character, group) : undefined,
      choices: { ...own, context: { group: group?.id } },
      ally: leader && { id: leader.id, name: leader.name },
    };
  }
  const weapon = byId(character.weapons, subject.weapon);
  const stat = weapon ? aspectOf(character, weapon) : byId(rollablesOf(character), subject.stat);
  return {
    title: stat && isAttribute(stat) ? `Resist with ${stat.name}` : nameOf(weapon ?? stat, 'The last roll'),
    stat,
    choices: own,
  };
}
