import type { StoreApi } from 'zustand/vanilla';
import { type Admission, ToServer } from '../formats/messages.ts';
import type { Refusal } from '../rules/refusal.ts';
import { same } from '../rules/same.ts';
import { forgetParty, loadParty, saveParty } from '../storage/party.ts';
import { type Connect, type Session, startSession } from '../table/session.ts';
import { UNREACHABLE } from '../table/socket.ts';
import { CharacterStore } from './characterStore.ts';
import { deathNotice, noticeOfChange } from './tableNotices.ts';
import { isConnected, NO_TABLE, summariesOf, withSummaries, type TableState } from './tableState.ts';

/** Runs a session whenever this browser is at a table, and keeps what it learns there as zustand state. */
export class TableClient {
  readonly #store: CharacterStore;
  readonly #table: StoreApi<TableState>;
  readonly #connect: Connect;
  readonly #playerName: () => string;
  #key: string | undefined;
  session: Session | undefined;

  constructor(store: CharacterStore, table: StoreApi<TableState>, connect: Connect, playerName: () => string) {
    this.#store = store;
    this.#table = table;
    this.#connect = connect;
    this.#playerName = playerName;
  }

  start(): void {
    this.#store.state.subscribe((state, before) => {
      this.#followMembership();
      const notice = noticeOfChange(state, before);
      if (notice) this.#table.setState({ notice });
    });
    this.#followMembership();
  }

  /** Takes a place at a table, instead of any that this device was at. Its characters stay. */
  sitDown(admission: Admission): void {
    this.#table.setState({ notice: undefined });
    if (admission.key !== this.#store.membership?.key)
      this.#store.setMembership({ ...admission, seats: [], arriving: [] });
  }

  /** For what only makes sense live: unlike a tap on a sheet, it isn't kept for later. */
  ask(message: ToServer): Refusal | undefined {
    if (!isConnected(this.#table.getState())) return UNREACHABLE;
    // A request names who asks, so a name that is still being typed goes first.
    if (message.type === 'claim') this.sendPlayerName();
    this.session?.send(message);
    return undefined;
  }

  /** Tells the table what this player has asked to be called, if it doesn't know. */
  sendPlayerName(): void {
    const name = this.#playerName().trim();
    const known = this.#table.getState().view?.players.find(({ member }) => member === this.#store.membership?.member);
    if (known && known.name !== name) this.session?.send({ type: 'setName', name });
  }

  #followMembership(): void {
    const [table, { keys }] = [this.#table, this.#store.environment];
    const { key, role, member = '' } = this.#store.membership ?? {};
    if (key === this.#key) return;
    this.#key = key;
    this.session?.end();
    this.session = undefined;
    table.setState({ ...NO_TABLE, summaries: withSummaries({}, loadParty(keys, member)) });
    if (key === undefined) return forgetParty(keys);

    // A newcomer's summary and the view that lists them can arrive in either order.
    const rememberParty = (): void => saveParty(keys, member, summariesOf(table.getState()));
    this.session = startSession(this.#connect, key, this.#store, {
      state: (connection) => !same(connection, table.getState().connection) && table.setState({ connection }),
      view: (view) => {
        const isFirst = table.getState().view === undefined;
        table.setState({ view });
        if (isFirst) this.sendPlayerName();
        else if (role === 'player') rememberParty();
      },
      summaries: (fresh) => {
        const notice = deathNotice(fresh, table.getState().summaries, this.#store.membership?.seats ?? []);
        if (notice) table.setState({ notice });
        table.setState(({ summaries }) => ({ summaries: withSummaries(summaries, fresh) }));
        rememberParty();
      },
      scene: (scene) => !same(scene, table.getState().scene) && table.setState({ scene }),
      notice: (notice) => table.setState({ notice }),
      handed: (id) => role === 'player' && table.setState({ handed: id, notice: undefined }),
    });
  }
}
