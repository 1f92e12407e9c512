import { type ReactNode, useState } from 'react';
import type { Action } from '../../../rules/action.ts';
import { apply } from '../../../rules/apply.ts';
import type { ListName } from '../../../rules/character.ts';
import { ITEM_NAMES } from '../../../rules/deeds.ts';
import { byId } from '../../../rules/items.ts';
import { isRefusal } from '../../../rules/refusal.ts';
import { capitalised, nameOf } from '../../../rules/words.ts';
import { randomId } from '../../../store/random.ts';
import { store } from '../../../store/store.ts';
import { Button, IconButton } from '../../controls/Button.tsx';
import { Dialog, Done } from '../../controls/Dialog.tsx';
import { TextInput } from '../../controls/Field.tsx';
import { succeeded } from '../../controls/overlay.ts';
import { Hint } from '../../controls/Section.tsx';
import { useFirstScreenful } from '../../controls/useDrawn.ts';
import { useDraftFields } from '../../pieces/useDraft.ts';
import { characterNow, useSheetId } from '../../pieces/context.ts';
import { act } from '../../pieces/play.tsx';
import { DraftWarning } from '../../pieces/DraftWarning.tsx';

interface Named {
  id: string;
  name: string;
}

/** One kind of list: how its items start, are saved, and have their number set. */
export interface ListKind<Item> {
  list: ListName;
  title: string;
  hint: string;
  blank: (id: string) => Item;
  save: (item: Item) => Action;
  edit: (id: string, changes: Partial<Item>) => Action;
  control: (item: Item, change: (changes: Partial<Item>) => void) => ReactNode;
}

interface RowProps<Item> {
  kind: ListKind<Item>;
  item: Item;
  isNew: boolean;
  /** False until a new row's first change is committed. */
  isOnSheet: boolean;
  onRemove: () => void;
}

function ItemRow<Item extends Named>({ kind, item, isNew, isOnSheet, onRemove }: RowProps<Item>): ReactNode {
  const { value, error, action, change, commit } = useDraftFields(useSheetId(), item, (changes) =>
    isOnSheet ? kind.edit(item.id, changes) : kind.save({ ...item, ...changes }),
  );
  const noun = ITEM_NAMES[kind.list];
  const label = `${capitalised(noun)} name`;
  return (
    <li className="flex flex-wrap items-center gap-1.5 max-sm:border-b max-sm:border-line max-sm:pb-2.5">
      <TextInput
        label={label}
        placeholder={label}
        autoFocus={isNew}
        data-autofocus={isNew || undefined}
        className="grow basis-48"
        value={value.name}
        onChange={(name) => change({ name } as Partial<Item>)}
        onEnter={commit}
      />
      {kind.control(value, change)}
      <IconButton
        icon="bin"
        look="quiet"
        className="ml-auto"
        label={`Remove ${nameOf(value, `this ${noun}`)}`}
        onClick={onRemove}
      />
      <DraftWarning error={error} action={action} />
    </li>
  );
}

/** Edits a list in place. A new row reaches the sheet with its first keystroke, so one left blank leaves no trace. */
export function ListEditor<Item extends Named>({
  kind,
  items,
  adding = false,
}: {
  kind: ListKind<Item>;
  items: Item[];
  adding?: boolean;
}): ReactNode {
  const id = useSheetId();
  const [fresh, setFresh] = useState(() => (adding ? kind.blank(randomId()) : undefined));

  const shown = useFirstScreenful(items, 12);
  const rows = fresh && !byId(items, fresh.id) ? [...shown, fresh] : shown;

  function add(): void {
    store.drafts.commit();
    const item = kind.blank(randomId());
    const trial = apply(characterNow(id), kind.save(item));
    if (isRefusal(trial)) succeeded(trial);
    else setFresh(item);
  }

  function remove(item: Item): void {
    store.drafts.commit();
    if (item.id === fresh?.id) setFresh(undefined);
    if (byId<Named>(characterNow(id)[kind.list], item.id)) act(id, { type: 'remove', list: kind.list, id: item.id });
  }

  const actions = (
    <>
      <Button onClick={add}>Add {rows.length > 0 ? 'another' : 'one'}</Button>
      <Done />
    </>
  );
  return (
    <Dialog title={kind.title} actions={actions}>
      <Hint>{kind.hint}</Hint>
      <ul className="stack gap-2.5 sm:gap-2">
        {rows

          .map((item) => (
            <ItemRow
              key={item.id}
              kind={kind}
              item={item}
              isNew={item.id === fresh?.id}
              isOnSheet={item !== fresh}
              onRemove={() => remove(item)}
            />
          ))}
      </ul>
    </Dialog>
  );
}
