import { type ReactNode, useEffect, useState } from 'react';
import type { CharacterFile, ExportedCharacter } from '../../../formats/file.ts';
import { unpackLink } from '../../../formats/link.ts';
import { kitInWords, OwnRules } from '../../../rules/ownRules.ts';
import { isRefusal, type Refusal } from '../../../rules/refusal.ts';
import { nameOf } from '../../../rules/words.ts';
import { takeIn } from '../../../store/importing.ts';
import { takeInRuleSet } from '../../../store/ruleSets.ts';
import { seatIfChoosing } from '../../../store/seating.ts';
import { store } from '../../../store/store.ts';
import { go, goToSheet } from '../../controls/address.ts';
import { HelpTopics } from '../../features/houseRules/RulesHelp.tsx';
import { NavButton, Screen } from '../../pieces/Screen.tsx';
import { Button } from '../../controls/Button.tsx';
import { openDialog, succeeded } from '../../controls/overlay.ts';
import { MessageScreen } from '../../controls/MessageScreen.tsx';
import { dateAndTime } from '../../controls/time.ts';
import { WhenPrinted } from '../../features/paper/WhenPrinted.tsx';
import { Body } from './Body.tsx';
import { SubjectContext } from '../../pieces/context.ts';
import { Header } from './Header.tsx';
import { ImportReport } from '../../features/files/ImportReport.tsx';
import { openImport } from '../../features/files/importing.tsx';

function keep({ character, changed }: ExportedCharacter): void {
  const arrivals = takeIn(store, [{ changed, character: { ...character, binned: false, benched: false } }]);
  const [id] = arrivals.added;
  if (id === undefined) return openDialog(<ImportReport arrivals={arrivals} />);
  seatIfChoosing(store, id);
  return goToSheet(id);
}

function Visitor({ exported, made }: { exported: ExportedCharacter; made: number }): ReactNode {
  const { character } = exported;

  const dock = (
    <div className="flex flex-wrap items-center justify-between gap-2 border-t border-line px-4 py-2.5 sm:px-8">
      <p className="grow basis-40 leading-snug max-sm:text-sm">
        <b>Read-only.</b> This link was made on {dateAndTime(made)}.
      </p>
      <Button look="solid" onClick={() => keep(exported)}>
        Keep a copy
      </Button>
    </div>
  );
  return (
    <Screen title={nameOf(character)} nav={<NavButton onClick={() => print()}>Print</NavButton>} dock={dock}>
      <SubjectContext value={{ id: '', visitor: character }}>
        <Header />
        <Body />
      </SubjectContext>
      <WhenPrinted characters={() => [character]} notes />
    </Screen>
  );
}

function SharedRules({ own }: { own: OwnRules }): ReactNode {
  function keepRules(): void {
    const kept = takeInRuleSet(own);
    if (isRefusal(kept)) succeeded(kept);
    else go('#/characters');
  }
  return (
    <Screen title={own.rules.name}>
      <MessageScreen title={own.rules.name}>
        <p>Somebody’s own rules. A new character starts with {kitInWords(own)}.</p>
        <Button look="solid" onClick={keepRules}>
          Keep these rules
        </Button>
        <HelpTopics rules={own.rules} boxes={own.rules.boxes} />
      </MessageScreen>
    </Screen>
  );
}

/** A sheet or a rule set from a link. Nothing is stored unless a copy is kept. */
export function ViewScreen({ payload }: { payload: string }): ReactNode {
  const [contents, setContents] = useState<CharacterFile | Refusal>();
  useEffect(() => {
    void unpackLink(payload).then(setContents);
  }, [payload]);

  if (!contents) return null;
  if (!isRefusal(contents)) {
    const [[exported], [own] = []] = [contents.characters, contents.ruleSets];
    return exported ? <Visitor exported={exported} made={contents.made} /> : own && <SharedRules own={own} />;
  }
  return (
    <Screen title="Brink">
      <MessageScreen title="This link won’t open" alert={`${contents.refused} Nothing was changed.`}>
        <Button onClick={() => openImport()}>Paste it, or import a file</Button>
      </MessageScreen>
    </Screen>
  );
}
