import type { ReactNode } from 'react';
import type { ListName } from '../../../rules/character.ts';
import { activeCounters } from '../../../rules/counters.ts';
import { ITEM_NAMES } from '../../../rules/deeds.ts';
import { diceOf } from '../../../rules/dice/dice.ts';
import { withoutItem } from '../../../rules/items.ts';
import { withMinus } from '../../../rules/notation.ts';
import { nameOf } from '../../../rules/words.ts';
import { Button, ButtonRow, IconButton } from '../../controls/Button.tsx';
import { Few } from '../../controls/Few.tsx';
import { Reorder } from '../../controls/Reorder.tsx';
import { Hint, Section } from '../../controls/Section.tsx';
import { useFirstScreenful } from '../../controls/useDrawn.ts';
import { useCharacter, useSheetId } from '../../pieces/context.ts';
import { openAbout } from '../../pieces/dialogs.tsx';
import { act } from '../../pieces/play.tsx';
import { CardEditor } from '../cards/CardEditor.tsx';
import { CardLibrary } from '../cards/CardLibrary.tsx';
import { CountersEditor, StatsEditor, TagsEditor, WeaponsEditor } from './ListEditors.tsx';
import { LookEditor } from './LookEditor.tsx';
import { NoteEditor } from './NoteEditor.tsx';

interface ListProps<Item> {
  list: ListName;
  title: string;
  items: Item[];
  /** Shown while the list is empty. */
  hint: string;
  adder: ReactNode;
  /** An editor for the whole list, with a word on each item, or else an editor for each. */
  edits: { all: ReactNode; label: string; worth: (item: Item) => string } | { each: (item: Item) => ReactNode };
}

function List<Item extends { id: string; name: string }>({
  list,
  title,
  items,
  hint,
  adder,
  edits,
}: ListProps<Item>): ReactNode {
  const id = useSheetId();
  const noun = ITEM_NAMES[list];
  const asideOf = (item: Item): ReactNode =>
    'each' in edits ? (
      <IconButton
        icon="edit"
        look="quiet"
        label={`Edit ${nameOf(item)}`}
        onClick={() => openAbout(id, edits.each(item))}
      />
    ) : (
      <b className="shrink-0 px-3 text-gold">{edits.worth(item)}</b>
    );
  const move = (moved: string, to: number): void =>
    void act(id, { type: 'move', list, id: moved, before: withoutItem(items, moved)[to]?.id ?? null });
  const buttons = (
    <>
      {'all' in edits && items.length > 0 && (
        <Button look="link" aria-label={edits.label} onClick={() => openAbout(id, edits.all)}>
          Edit
        </Button>
      )}
      <Button
        look="link"
        aria-label={`Add a${/^a/i.test(noun) ? 'n' : ''} ${noun}`}
        onClick={() => openAbout(id, adder)}
      >
        Add
      </Button>
    </>
  );
  return (
    <Section title={title} aside={buttons}>
      {items.length === 0 && <Hint>{hint}</Hint>}
      <div className="stack gap-1.5">
        <Few items={items} most={15} what={`${noun}s`}>
          {(shown) => (
            <Reorder
              entries={shown.map((item) => ({ id: item.id, name: nameOf(item), aside: asideOf(item) }))}
              onMove={move}
            />
          )}
        </Few>
      </div>
    </Section>
  );
}

/** Takes the place of the sheet's lists, while the tracks stay playable. */
export function EditMode({ onDone }: { onDone: () => void }): ReactNode {
  const id = useSheetId();
  const character = useCharacter();
  const { rules } = character;
  const { statList, words } = diceOf(rules);
  const lists = [
    rules.cards && (
      <List
        key="cards"
        list="cards"
        title="Feature cards"
        items={character.cards}
        hint="Powers that you pay for in stress. Take some from the library, or write your own."
        adder={<CardLibrary />}
        edits={{ each: (card) => <CardEditor cardId={card.id} /> }}
      />
    ),
    rules.attacks && (
      <List
        key="weapons"
        list="weapons"
        title="Weapons"
        items={character.weapons}
        hint="Each has an Aspect, a die and a Load cost."
        adder={<WeaponsEditor adding />}
        edits={{ all: <WeaponsEditor />, label: 'Edit weapons', worth: ({ die }) => `d${die}` }}
      />
    ),
    rules.tags && (
      <List
        key="tags"
        list="tags"
        title="Tags"
        items={character.tags}
        hint="A tag is a trait, like Old Soldier, that adds its stars to one roll."
        adder={<TagsEditor adding />}
        edits={{ all: <TagsEditor />, label: 'Edit tags', worth: (tag) => `${tag.stars}✦` }}
      />
    ),
    <List
      key="counters"
      list="counters"
      title="Counters"
      items={activeCounters(character)}
      hint="Coins, arrows, spells: anything that goes up and down."
      adder={<CountersEditor adding />}
      edits={{ all: <CountersEditor />, label: 'Edit counters', worth: ({ value }) => withMinus(value) }}
    />,
    <List
      key="stats"
      list={statList}
      title={words.stats}
      items={character[statList]}
      hint="Nothing to roll yet."
      adder={<StatsEditor adding />}
      edits={{ all: <StatsEditor />, label: `Edit ${words.stats}`, worth: ({ value }) => words.score(value) }}
    />,
    <List
      key="notes"
      list="notes"
      title="Notes"
      items={character.notes}
      hint="Promises, debts, gear, and the name of that innkeeper."
      adder={<NoteEditor />}
      edits={{ each: (note) => <NoteEditor noteId={note.id} /> }}
    />,
  ].filter(Boolean);
  return (
    <div className="stack gap-1 max-sm:px-1">
      <ButtonRow className="justify-between">
        <Button onClick={() => openAbout(id, <LookEditor />)}>Colour, emblem and picture</Button>
        <Button look="solid" onClick={onDone}>
          Done editing
        </Button>
      </ButtonRow>
      {useFirstScreenful(lists, 2)}
    </div>
  );
}
