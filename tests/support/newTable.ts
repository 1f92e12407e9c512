import { io } from 'socket.io-client';
import { type Admission, TABLE_VERSION, type ToDevice } from '../../src/formats/messages.ts';
import type { RuleSet } from '../../src/rules/ruleSet.ts';

/** Starts a table at a running `brink`, with no browser, and gives its code. */
export async function newTable(port: number, rules: RuleSet): Promise<string> {
  const call = (key?: string) =>
    io(`http://127.0.0.1:${port}`, { auth: { version: TABLE_VERSION, key }, forceNew: true });
  const guest = call();
  const { key } = (await guest.emitWithAck('enter', { type: 'create', rules })) as Admission;
  const gm = call(key);
  const code = await new Promise<string>((resolve) =>
    gm.on('message', (message: ToDevice) => message.type === 'view' && resolve(message.view.code)),
  );
  for (const socket of [guest, gm]) socket.close();
  return code;
}
