import type { ReactNode } from 'react';
import { whyInvalid } from '../../../formats/validate.ts';
import { DiceName } from '../../../rules/dice/check.ts';
import { DICE, diceOf } from '../../../rules/dice/dice.ts';
import { STRESS_PER_RESIST } from '../../../rules/hp.ts';
import { LIMITS } from '../../../rules/limits.ts';
import { clamp } from '../../../rules/numbers.ts';
import { RuleSet, withDice, type Band } from '../../../rules/ruleSet.ts';
import { CRITICAL_FACES, ruleSetName, SETTING_NAMES } from '../../../rules/settings.ts';
import { capitalised } from '../../../rules/words.ts';
import { usePresets } from '../../../store/ruleSets.ts';
import { Button, IconButton } from '../../controls/Button.tsx';
import { Choice, optionsOf, Switch } from '../../controls/Choice.tsx';
import { FieldError, TextField } from '../../controls/Field.tsx';
import { Stepper, StepperRow } from '../../controls/Stepper.tsx';
import { useWide } from '../../controls/useWide.ts';
import { Track } from '../../pieces/Track.tsx';

export const OPTIONAL_RULES = {
  deathRoll: {
    label: SETTING_NAMES.deathRoll,
    hint: 'On going out, the GM may call for a d20: 1 is death, 20 is back in.',
  },
  resist: { label: SETTING_NAMES.resist, hint: `Trade each HP of a hit for ${STRESS_PER_RESIST} stress.` },
};

const FULL_RESTS = optionsOf({ Rest: 'Rest (hours)', Downtime: 'Downtime (days)', None: 'None' });
const DICE_OPTIONS = DiceName.options.map((value) => ({ value, label: capitalised(DICE[value].words.name) }));
const CRITICALS = CRITICAL_FACES.map((faces, value) => ({ value, label: capitalised(faces) }));

interface Editing<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

function BandRows({ value: bands, onChange }: Editing<Band[]>): ReactNode {
  const last = bands.at(-1);
  const next = {
    from: Math.min(LIMITS.boxes, (last?.from || 0) + 2),
    modifier: (last?.modifier || 0) + Math.sign(last?.modifier || -1),
  };
  return (
    <div className="stack gap-2">
      <span className="font-semibold">
        {SETTING_NAMES.bands} <span className="font-normal text-soft">A minus is a penalty; a plus is a bonus.</span>
      </span>
      {bands.map((band, index) => (
        <div key={index} className="flex flex-wrap items-center gap-2 rounded-xl border border-line p-2">
          <span className="flex flex-wrap items-center gap-2">
            <span className="w-[2.5rem]">From</span>
            <Stepper
              label={`Band ${index + 1}, from stress`}
              min={1}
              max={LIMITS.boxes}
              value={band.from}
              onChange={(from) => onChange(bands.with(index, { ...band, from }))}
            />
          </span>
          <span className="flex grow flex-wrap items-center gap-2">
            <span className="w-[2.5rem]">Stars</span>
            <Stepper
              label={`Band ${index + 1}, stars`}
              min={-20}
              max={20}
              value={band.modifier}
              onChange={(modifier) => onChange(bands.with(index, { ...band, modifier }))}
            />
          </span>
          <IconButton
            icon="bin"
            look="quiet"
            label={`Remove band ${index + 1}`}
            onClick={() => onChange(bands.toSpliced(index, 1))}
          />
        </div>
      ))}
      <Button className="justify-self-start" onClick={() => onChange([...bands, next])}>
        Add a band
      </Button>
    </div>
  );
}

/** The track that these settings make, and why they can't be played if they can't. It stays in view while they are edited. */
function Preview({ rules }: { rules: RuleSet }): ReactNode {
  const boxes = clamp(Math.round(rules.boxes) || 1, 1, LIMITS.boxes);
  const perRow = useWide() ? 20 : 10;
  const bands = rules.bands.filter((band) => Number.isInteger(band.modifier));
  return (
    <div data-pinned className="-top-2 z-10 stack gap-1 rounded-2xl boxed p-3 roomy:sticky">
      <div
        role="group"
        aria-label="Preview of the track"
        className="[--bubble-min:0] [--bubble-text:min(0.875rem,4.4vw)] [--bubble:2.75rem] [&_.band]:text-[min(0.75rem,3.75vw)]"
      >
        <Track rules={{ ...rules, bands }} boxes={boxes} stress={0} perRow={perRow} />
      </div>
      <FieldError error={whyInvalid(RuleSet, rules)?.refused} />
    </div>
  );
}

export function RulesForm({ value: rules, onChange }: Editing<RuleSet>): ReactNode {
  const presets = usePresets();
  const bind = <Setting extends keyof RuleSet>(setting: Setting): Editing<RuleSet[Setting]> & { label: string } => ({
    label: SETTING_NAMES[setting],
    value: rules[setting],
    onChange: (value) => onChange({ ...rules, [setting]: value }),
  });
  const toggle = (
    setting:
      | 'fullIsOut'
      | 'overflow'
      | 'tags'
      | 'cards'
      | 'deathRoll'
      | 'resist'
      | 'drive'
      | 'attacks'
      | 'harm'
      | 'vice',
    hint?: string,
  ): ReactNode => <Switch {...bind(setting)} hint={hint} on={rules[setting]} />;
  return (
    <>
      <Preview rules={rules} />
      <Choice
        label="Start from"
        options={presets.map(({ name }) => ({ value: name, label: name }))}
        value={ruleSetName(rules)}
        onChange={(name) => onChange(presets.find((preset) => preset.name === name)?.rules ?? rules)}
      />
      <StepperRow {...bind('boxes')} min={1} max={LIMITS.boxes} />
      <BandRows {...bind('bands')} />
      {toggle('fullIsOut')}
      {toggle('overflow')}
      <StepperRow
        {...bind('traumas')}
        hint="Above 0, a full track brings a trauma and clears"
        min={0}
        max={LIMITS.traumas}
      />
      {toggle('harm', 'Conditions that fill rows, and heal by a clock.')}
      {(rules.harm || rules.armour > 0) && <StepperRow {...bind('armour')} min={0} max={LIMITS.armour} />}
      <StepperRow {...bind('hp')} hint="0 for a game with no HP" min={0} max={LIMITS.hp} />
      {toggle('tags')}
      {toggle('cards')}
      <StepperRow {...bind('quickRest')} hint="0 for a game with no Quick Rest" min={0} max={LIMITS.boxes} />
      <Choice {...bind('fullRest')} options={FULL_RESTS} />
      <Choice {...bind('dice')} options={DICE_OPTIONS} onChange={(dice) => onChange(withDice(rules, dice))} />
      {diceOf(rules).hasStars && <Choice {...bind('criticals')} options={CRITICALS} />}
      {diceOf(rules).hasStars && toggle('drive', 'Spent on a roll for stars and boons.')}
      {diceOf(rules).hasAttacks && toggle('attacks')}
      {diceOf(rules).hasEffort && toggle('vice', 'Rolls the lowest attribute to clear stress.')}
      {toggle('deathRoll', OPTIONAL_RULES.deathRoll.hint)}
      {toggle('resist', OPTIONAL_RULES.resist.hint)}
      <TextField {...bind('name')} placeholder="Optional" />
    </>
  );
}
