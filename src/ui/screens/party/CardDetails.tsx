import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { counts } from '../../../journal/entry.ts';
import { Journal } from '../../../journal/journal.ts';
import { unspentOn } from '../../../rules/boons.ts';
import { unapplied } from '../../../rules/campaign/foes.ts';
import { hitBy } from '../../../rules/campaign/verdicts.ts';
import { activeCounters, isOnCard } from '../../../rules/counters.ts';
import { totalOf } from '../../../rules/dice/dice.ts';
import { activeConditions, armourLeft, conditionInWords } from '../../../rules/harm.ts';
import { resistable } from '../../../rules/hp.ts';
import { withMinus } from '../../../rules/notation.ts';
import { againstInWords, headlineOf, outcomeOf } from '../../../rules/outcome.ts';
import { latestRequest } from '../../../rules/requests.ts';
import { activeTraumas } from '../../../rules/status.ts';
import { bestInWords } from '../../../rules/teamwork.ts';
import { nameOf, plural } from '../../../rules/words.ts';
import { Button } from '../../controls/Button.tsx';
import { holdOffTaps } from '../../controls/tapGuard.ts';
import { answerPlainly } from '../../features/calls/AnswerCall.tsx';
import { fate } from '../../features/death/DeathRoll.tsx';
import { useGmNote } from '../../features/scene/GmNotes.tsx';
import { gmAct, useCampaign } from '../../pieces/campaign.ts';
import { useCharacter, useField, useRequest, useSheet, useSheetId } from '../../pieces/context.ts';

const MOST_TAGS = 8;
const CHIP = 'max-w-40 truncate rounded-full border px-2';

/** Conditions, chosen counters, tags and the GM's note, to be read and not tapped. */
export function Traits(): ReactNode {
  const conditions = useCharacter(useShallow(activeConditions));
  const counters = useCharacter(useShallow((character) => activeCounters(character).filter(isOnCard)));
  const tags = useCharacter(useShallow(({ rules, tags: held }) => (rules.tags ? held : [])));
  const traumas = useCharacter(useShallow(activeTraumas));
  const armour = useCharacter((character) => (character.rules.armour > 0 ? armourLeft(character) : undefined));
  const group = useRequest('group');
  const note = useGmNote(useField('origin'));
  return (
    <ul className="flex flex-wrap gap-x-1 gap-y-0.5 text-xs leading-4.5 font-semibold empty:hidden">
      {conditions.map((condition) => (
        <li key={condition.id} className={`${CHIP} border-ember text-ember`}>
          {conditionInWords(condition)}
        </li>
      ))}
      {traumas.map((trauma) => (
        <li key={trauma.id} className={`${CHIP} border-blood font-serif text-blood`}>
          {nameOf(trauma, 'Trauma')}
        </li>
      ))}
      {armour !== undefined && (
        <li className="pr-1 leading-5">
          Armour <b className="text-gold">{armour}</b>
        </li>
      )}
      {group && (
        <li className="pr-1 leading-5">
          Leads {group.stat}, {bestInWords(group)}
        </li>
      )}
      {counters.map((counter) => (
        <li key={counter.id} className="pr-1 leading-5">
          {nameOf(counter)} <b className="text-gold">{withMinus(counter.value)}</b>
        </li>
      ))}
      {tags.slice(0, MOST_TAGS).map((tag) => (
        <li
          key={tag.id}
          className={`${CHIP} ${tag.exhausted ? 'border-dashed border-edge text-soft line-through' : 'border-tag bg-tag'}`}
        >
          {nameOf(tag)} {tag.stars}✦{tag.exhausted && <span className="sr-only"> (spent)</span>}
        </li>
      ))}
      {tags.length > MOST_TAGS && <li className="text-soft">and {tags.length - MOST_TAGS} more</li>}
      {note && <li className="min-w-0 grow basis-24 truncate leading-5 font-normal text-soft italic">{note}</li>}
    </ul>
  );
}

function deathDieIn({ lines }: Journal): number | undefined {
  const action = lines.findLast(
    (line) => counts(line) && (line.action.type === 'roll' || line.action.type === 'rollForDeath'),
  )?.action;
  return action?.type === 'rollForDeath' ? action.die : undefined;
}

/** How the latest roll went, or what the character is being waited on for. */
export function LastRollLine(): ReactNode {
  const character = useCharacter();
  const deathDie = useSheet(({ journal }) => deathDieIn(journal));
  const { lastRoll } = character;
  function words(): [headline: string, detail: string, outcome: number] {
    if (latestRequest(character, 'call')) return ['', 'Yet to roll…', 0];
    if (resistable(character) > 0 && !character.dead) return ['May resist', 'the last hit', 0];
    if (latestRequest(character, 'deathRoll')) return ['Death roll', 'waits for consent', 0];
    if (deathDie !== undefined)
      return [`Death roll: ${deathDie}`, fate(nameOf(character), deathDie), deathDie === 20 ? 1 : -1];
    if (!lastRoll) return ['', '', 0];
    const { check, second, thrown } = lastRoll;
    const { banes } = unspentOn(character);
    const parts = [
      `${nameOf(check.parts[0])} ${totalOf(check, second ?? thrown) ?? ''}`.trim() + againstInWords(check),
      check.secret && 'secret',
    ];
    return [
      headlineOf(lastRoll) + (banes > 0 ? `: ${plural(banes, 'bane')}` : ''),
      parts.filter(Boolean).join(' · '),
      outcomeOf(lastRoll) ?? 0,
    ];
  }
  const [headline, detail, outcome] = words();
  return (
    <p className="stack min-w-0 grow basis-18 text-sm leading-tight *:truncate">
      <b className={outcome < 0 ? 'text-ember' : outcome > 0 ? 'text-life' : ''}>{headline}</b>{' '}
      <span className="text-soft">{detail}</span>
    </p>
  );
}

export function RollForThem(): ReactNode {
  const id = useSheetId();
  const isCalled = useRequest('call') !== undefined;
  return isCalled && <Button onClick={() => answerPlainly(id)}>Roll for them</Button>;
}

export function ApplyHit(): ReactNode {
  const hit = hitBy(
    useCampaign((campaign) => campaign),
    useCharacter(),
  );
  if (!hit) return null;
  const { foe, blow, raw } = hit;
  return (
    <Button
      ref={holdOffTaps}
      look="grave"
      className="max-w-36! text-xs!"
      onClick={() => gmAct({ type: 'strikeFoe', id: foe.id, blow })}
    >
      Apply {unapplied(foe, blow)} {foe.track === 'hp' ? 'HP' : 'stress'} to {nameOf(foe)}
      {raw !== undefined && ` (${raw} raw)`}
    </Button>
  );
}
