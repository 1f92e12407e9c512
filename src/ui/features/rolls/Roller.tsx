import { useEffect, useRef, useState, type ReactNode } from 'react';
import { whyInvalid } from '../../../formats/validate.ts';
import { allows } from '../../../rules/apply.ts';
import { isAttribute } from '../../../rules/attributes.ts';
import type { LastRoll } from '../../../rules/character.ts';
import { Check, isActedOn } from '../../../rules/dice/check.ts';
import { hasDifficulties, trialThrow } from '../../../rules/dice/dice.ts';
import { chanceToPass, oddsInWords, percent } from '../../../rules/dice/odds.ts';
import { byId } from '../../../rules/items.ts';
import { boonsLeft } from '../../../rules/outcome.ts';
import { latestRequest, requestNamed } from '../../../rules/requests.ts';
import {
  aimedAt,
  loadWarning,
  PLAIN_ROLL,
  planCheck,
  STRESS_PER_PUSH,
  type RollChoices,
} from '../../../rules/rolls.ts';
import { same } from '../../../rules/same.ts';
import { resultNamed } from '../../../rules/secondChances.ts';
import { nameOf } from '../../../rules/words.ts';
import { help } from '../../../store/gestures.ts';
import { usePreferences } from '../../../store/preferences.ts';
import { throwDice } from '../../../store/random.ts';
import { store } from '../../../store/store.ts';
import { Button, ButtonRow, IconButton } from '../../controls/Button.tsx';
import { Choice } from '../../controls/Choice.tsx';
import { FieldError } from '../../controls/Field.tsx';
import { succeeded } from '../../controls/overlay.ts';
import { useShownScene } from '../../pieces/campaign.ts';
import { characterNow, useCharacter, useSheetId } from '../../pieces/context.ts';
import { openAbout, type RollSubject } from '../../pieces/dialogs.tsx';
import { act, warnOfTrauma } from '../../pieces/play.tsx';
import { useTeammates } from '../../pieces/teammates.ts';
import { EffortOptions } from '../effort/EffortOptions.tsx';
import { askedOf } from './asked.ts';
import { Boons } from './Boons.tsx';
import { OtherOutcome } from './OtherOutcome.tsx';
import { RealResult, UNTOLD } from './RealResult.tsx';
import { DifficultyChips, RollOptions } from './RollOptions.tsx';
import { RollResult } from './RollResult.tsx';
import { TagChoice } from './TagChoice.tsx';
import { useChoices } from './useChoices.ts';

/** Keeps the track and the result in view, and hands the keyboard's place back on closing. */
function Frame({ title, onClose, children }: { title: string; onClose: () => void; children: ReactNode }): ReactNode {
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    scrollTo(0, 0);
    ref.current?.querySelector<HTMLElement>('[data-one-tap]')?.focus({ preventScroll: true });
    return () => opener?.focus({ preventScroll: true });
  }, []);
  return (
    <section
      ref={ref}
      aria-label="Roller"
      className="stack gap-2 rounded-2xl border-2 border-gold bg-card px-2 pb-3 sm:px-4"
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <div className="-mr-2 -mb-3 flex items-center justify-between">
        <h2 className="truncate font-serif text-lg font-bold">{title}</h2>
        <IconButton icon="close" label="Close" look="quiet" onClick={onClose} />
      </div>
      {children}
    </section>
  );
}

/** With no stat or weapon for a subject, it shows the last roll and what can still be done with it. */
export function Roller({ subject: opened, onClose }: { subject: RollSubject; onClose: () => void }): ReactNode {
  const [subject, setSubject] = useState(opened);
  const id = useSheetId();
  const character = useCharacter();
  const realDice = usePreferences((preferences) => preferences.realDice);
  const weapon = byId(character.weapons, subject.weapon);
  const [own, setChoices] = useChoices(weapon);
  const leader = byId(useTeammates(id), subject.leader);
  const { title, stat, ally, choices: settled } = askedOf(character, subject, own, leader);
  const isAction = stat !== undefined && !isAttribute(stat);
  const isFree = isAction && subject.call === undefined && subject.leader === undefined;
  const foes = useShownScene(id).foes.filter(({ beaten }) => !beaten && isFree);
  const [aim, setAim] = useState<string>();
  const foe = byId(foes, aim);
  const choices = aimedAt(foe, settled, hasDifficulties(character.rules));
  const [rollId, setRollId] = useState(stat ? undefined : latestRequest(character, 'result')?.id);
  const [told, setTold] = useState(UNTOLD);
  const [awaitsSecondDie, setAwaitsSecondDie] = useState(false);

  const roll = resultNamed(character, rollId);
  const answers = rollId ?? '';
  const check = stat && planCheck(character, stat, choices, weapon);
  const invalid = check && whyInvalid(Check, check);
  const plan = stat &&
    check && {
      check: invalid ? planCheck(character, stat, { ...PLAIN_ROLL, tag: choices.tag }, weapon) : check,
      odds: invalid?.refused ?? oddsInWords(check, planCheck({ ...character, stress: 0 }, stat, choices, weapon)),
    };

  // A call answered from the bar replaces the result on show, which can leave nothing here.
  const isEmpty = rollId !== undefined && !roll && !plan;
  useEffect(() => {
    if (isEmpty) onClose();
  }, [isEmpty, onClose]);

  function choose(changes: Partial<RollChoices>): void {
    if (roll) setTold(UNTOLD);
    setChoices(changes);
    setRollId(undefined);
  }

  function makeRoll(): void {
    if (!check || !succeeded(invalid)) return;
    const pushed = STRESS_PER_PUSH * (check.pushes?.length ?? 0);
    if (pushed > 0) warnOfTrauma(id, { type: 'takeStress', amount: pushed }, 'Pushing', () => record(check));
    else record(check);
  }

  function lead(): void {
    if (stat && act(id, { type: 'leadGroup', stat: stat.name })) setSubject({ leader: id });
  }

  function record(made: Check): void {
    const change = { type: 'roll', check: made, thrown: realDice ? told : throwDice(made), ally } as const;
    if (!succeeded(ally ? help(store, id, change) : store.act(id, change))) return;
    if (realDice && told.kind === 'untold') return onClose();
    setChoices({ tag: null, tagFits: true, drive: 0, extraDie: undefined, pushesEffect: false });
    setRollId(latestRequest(characterNow(id), 'result')?.id);
    setAwaitsSecondDie(false);
  }

  function doubleDown({ check: first }: LastRoll): void {
    if (realDice && !awaitsSecondDie) setTold(UNTOLD);
    else if (!act(id, { type: 'doubleDown', answers, thrown: realDice ? told : throwDice(first) })) return;
    setAwaitsSecondDie(realDice && !awaitsSecondDie);
  }

  // Real dice have been read once they are recorded: a second tap must not record a roll that nobody made.
  const isRetyped =
    realDice &&
    roll !== undefined &&
    !awaitsSecondDie &&
    told.kind !== 'untold' &&
    !same(told, roll.second ?? roll.thrown);
  const tag = byId(character.tags, choices.tag);
  function nextStep(): [label: string, step: () => void] {
    if (roll && awaitsSecondDie) return ['Record the second die', () => doubleDown(roll)];
    if (isRetyped) return ['Correct the roll', () => act(id, { type: 'correctRoll', answers, thrown: told })];
    // The sheet has acted on such a roll, so a second is never what the same button means.
    if (!check || (roll && (realDice || isActedOn(roll.check)))) return ['Done', onClose];
    return [realDice ? (tag ? `Spend ${nameOf(tag)}` : 'Record the roll') : 'Roll', makeRoll];
  }
  const [label, step] = nextStep();
  const mayDouble =
    roll && !awaitsSecondDie && allows(character, { type: 'doubleDown', answers, thrown: trialThrow(roll.check) });
  const [asked, boons] = [roll?.check ?? plan?.check, roll ? boonsLeft(roll) : 0];
  const options = {
    choices,
    isAttack: weapon !== undefined,
    settledBy: subject.call !== undefined ? ('call' as const) : foe && ('foe' as const),
    onChange: choose,
  };

  return (
    <Frame title={title} onClose={onClose}>
      <RollResult
        plan={plan}
        roll={roll}
        rollId={rollId}
        awaitsVerdict={requestNamed(character, 'verdict', rollId) !== undefined}
      />
      <ButtonRow>
        <Button look="solid" data-one-tap className="min-h-12! w-[45%] text-lg! narrow:w-full" onClick={step}>
          {label}
        </Button>
        {mayDouble && (
          <Button className="grow flex-col gap-0! py-0!" onClick={() => doubleDown(roll)}>
            Double down{' '}
            <span className="text-xs font-normal text-soft">
              {!roll.check.hidden && `${percent(chanceToPass(roll.check, roll.check.difficulty))} to pass`}
            </span>
          </Button>
        )}
        {roll?.second && !roll.spent && (
          <Button className="grow" onClick={() => openAbout(id, <OtherOutcome answers={answers} />)}>
            Another outcome…
          </Button>
        )}
        {isRetyped && check && <Button onClick={makeRoll}>Record as a new roll</Button>}
      </ButtonRow>
      {realDice && asked && <RealResult check={asked} value={told} onChange={setTold} />}
      {boons > 0 && <Boons left={boons} answers={answers} />}
      {stat && (
        <>
          <FieldError error={roll ? undefined : loadWarning(character, stat, choices)} />
          {isAction && <EffortOptions choices={choices} onChange={choose} onLead={isFree ? lead : undefined} />}
          {foes.length > 0 && (
            <Choice
              label="Aim at"
              options={foes.map(({ id: value, name: label }) => ({ value, label }))}
              value={foe?.id}
              onChange={(chosen) => {
                setAim(chosen === aim ? undefined : chosen);
                choose({});
              }}
            />
          )}

          {!options.settledBy && hasDifficulties(character.rules) && <DifficultyChips {...options} />}
          {character.rules.tags && <TagChoice value={choices.tag} onChange={(chosen) => choose({ tag: chosen })} />}
          <RollOptions {...options} />
        </>
      )}
    </Frame>
  );
}
