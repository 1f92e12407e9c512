import { type ReactNode, useCallback, useState, useSyncExternalStore } from 'react';
import { newCharacter } from '../../../rules/creation.ts';
import type { Preset, RuleSet } from '../../../rules/ruleSet.ts';
import { same } from '../../../rules/same.ts';
import { isInParty } from '../../../rules/status.ts';
import { nameOf } from '../../../rules/words.ts';
import { campaignIn } from '../../../store/campaign.ts';
import { partyAndBench } from '../../../store/party.ts';
import { startingFields, usePresets } from '../../../store/ruleSets.ts';
import type { Sheet } from '../../../store/state.ts';
import { useCharacterStore } from '../../../store/store.ts';
import { useFirstScreenful } from '../../controls/useDrawn.ts';
import { PaperRecap } from '../../features/paper/PaperRecap.tsx';
import { recapNow } from '../../features/recap/Recap.tsx';
import { NavLink, Screen } from '../../pieces/Screen.tsx';
import { Button } from '../../controls/Button.tsx';
import { Choice, type Option, optionsOf, Switch } from '../../controls/Choice.tsx';
import { Hint } from '../../controls/Section.tsx';
import { PaperSheet } from '../../features/paper/PaperSheet.tsx';
import { PaperSummary } from '../../features/paper/PaperSummary.tsx';
import { OnPaper } from '../../features/paper/WhenPrinted.tsx';

const JOBS = { sheet: 'This sheet', party: 'Whole party', summary: 'GM summary', recap: 'Recap', blank: 'Blank sheet' };
type Job = keyof typeof JOBS;
const MARKS = optionsOf({ now: 'As they are now', empty: 'Empty, for pencil' });
/** An A4 page and a margin, in CSS pixels. */
const PAGE_WIDTH = 820;

/** The presets, and every other rule set that a character here plays by. */
function ruleSetsAmong(presets: Preset[], sheets: Sheet[]): (Option<number> & { rules: RuleSet })[] {
  const sets = presets.map(({ name, rules }) => ({ label: name, rules }));
  for (const { character } of sheets) {
    if (!sets.some(({ rules }) => same(rules, character.rules)))
      sets.push({ label: `${nameOf(character)}’s rules`, rules: character.rules });
  }
  return sets.map((set, value) => ({ ...set, value }));
}

function onResize(listener: () => void): () => void {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

/** Not CSS `zoom`, under which iOS shrinks the page but not its text. A scale leaves the height to be set by hand. */
function Preview({ pages }: { pages: ReactNode[] }): ReactNode {
  const scale = useSyncExternalStore(onResize, () => Math.min(1, document.documentElement.clientWidth / PAGE_WIDTH));
  const shown = useFirstScreenful(pages, 1);
  const [height, setHeight] = useState<number>();
  const measure = useCallback((element: HTMLDivElement) => {
    const observer = new ResizeObserver(() => setHeight(element.offsetHeight));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  return (
    <section aria-label="Preview" className="overflow-clip" style={{ height: height && height * scale }}>
      <div ref={measure} className="flow-root origin-top-left pt-2" style={{ width: `${100 / scale}%`, scale }}>
        {shown}
      </div>
    </section>
  );
}

/** `subject` is a character's id, or the name of a job. */
export function PrintScreen({ subject }: { subject: string }): ReactNode {
  const state = useCharacterStore();
  const own = Object.hasOwn(state.sheets, subject) ? state.sheets[subject]?.character : undefined;
  const everyone = partyAndBench(state);
  const party = everyone.map(({ character }) => character).filter(isInParty);
  const jobs = optionsOf(JOBS).filter(
    ({ value }) => value === 'blank' || value === subject || (value === 'sheet' ? own : party.length > 0),
  );

  const [chosen, setJob] = useState(own ? 'sheet' : subject);
  const [marks, setMarks] = useState<'now' | 'empty'>('now');
  const [notes, setNotes] = useState({ sheet: true, party: false });
  const ruleSets = ruleSetsAmong(usePresets(), everyone);
  const [ruleSet, setRuleSet] = useState(() => ruleSets.find(({ rules }) => own && same(rules, own.rules))?.value ?? 0);
  const job: Job = jobs.find(({ value }) => value === chosen)?.value ?? 'blank';

  const blank = ruleSets
    .filter(({ value }) => value === ruleSet)
    .map(({ rules }) => ({ ...newCharacter(rules, '', 0), ...startingFields(rules) }));
  const characters = { sheet: own ? [own] : [], party, summary: [], recap: [], blank }[job];
  const style =
    job === 'sheet' || job === 'party' ? { marks, notes: notes[job] } : ({ marks: 'blank', notes: true } as const);
  const pages = [
    ...(job === 'summary'
      ? [<PaperSummary key={job} characters={party} campaign={campaignIn(state)} marks={marks} />]
      : []),
    ...(job === 'recap' ? [<PaperRecap key={job} parts={recapNow(state)} />] : []),
    ...characters.map((character, index) => <PaperSheet key={index} character={character} {...style} />),
  ];

  const dock = (
    <div className="flex flex-wrap items-center justify-between gap-2 border-t border-line px-4 py-2.5 sm:px-8">
      <Button onClick={() => history.back()}>Back</Button>
      <Button look="solid" onClick={() => print()}>
        Print or save as PDF
      </Button>
    </div>
  );
  return (
    <Screen
      title={job === 'sheet' ? nameOf(own) : `Brink ${JOBS[job]}`}
      nav={<NavLink to="party">Party</NavLink>}
      dock={dock}
    >
      <div className="mx-auto flex w-full max-w-[51rem] flex-wrap items-end gap-x-8 gap-y-3 p-4">
        <h1 className="sr-only">Print preview</h1>
        <Choice label="What to print" options={jobs} value={job} onChange={setJob} />
        {job === 'blank' ? (
          <Choice label="Rules" options={ruleSets} value={ruleSet} onChange={setRuleSet} />
        ) : (
          job !== 'recap' && <Choice label="Marks" options={MARKS} value={marks} onChange={setMarks} />
        )}
        {(job === 'sheet' || job === 'party') && (
          <Switch label="Include notes" on={notes[job]} onChange={(on) => setNotes({ ...notes, [job]: on })} />
        )}
        {job === 'party' && <Hint>Each character starts a page.</Hint>}
      </div>
      <Preview pages={pages} />
      <OnPaper pages={() => pages} />
    </Screen>
  );
}
