import { type ReactNode, useEffect, useState } from 'react';
import { plainCode } from '../../../formats/messages.ts';
import { store } from '../../../store/store.ts';
import { enterTable } from '../../../store/table.ts';
import { useTable } from '../../../store/tableState.ts';
import { whyNoTables } from '../../../table/hosting.ts';
import { UNREACHABLE } from '../../../table/socket.ts';
import { go, redirect } from '../../controls/address.ts';
import { Screen } from '../../pieces/Screen.tsx';
import { Button } from '../../controls/Button.tsx';
import { MessageScreen } from '../../controls/MessageScreen.tsx';
import { openDialog } from '../../controls/overlay.ts';
import { JoinDialog } from '../../features/table/JoinDialog.tsx';
import { HowToHost } from '../../features/table/NoServer.tsx';

interface Way {
  as: 'join' | 'gm';
  /** The table's code, or the GM's key. */
  secret: string;
}

interface Failure {
  reason: string;
  isHosted: boolean;
}

/** Undefined once the device is in. */
async function whyNotIn({ as, secret }: Way): Promise<Failure | undefined> {
  const notHosted = await whyNoTables();
  if (notHosted && notHosted !== UNREACHABLE) return { reason: notHosted.refused, isHosted: false };
  const refusal = await enterTable(
    as === 'gm' ? { type: 'resume', key: secret } : { type: 'join', code: secret, key: store.membership?.key },
  );
  // Replacing the address also takes a GM's key out of the address bar.
  if (!refusal) redirect('#/party');
  return refusal && { reason: refusal.refused, isHosted: true };
}

function Entering({ as, secret }: Way): ReactNode {
  const [error, setError] = useState<Failure>();
  useEffect(() => {
    void whyNotIn({ as, secret }).then(setError);
  }, [as, secret]);

  if (error === undefined) return <MessageScreen title="Finding the table…" />;
  return (
    <MessageScreen title="That table didn’t open" alert={error.reason}>
      {!error.isHosted ? <HowToHost /> : <Button onClick={() => openDialog(<JoinDialog />)}>Type a code</Button>}
    </MessageScreen>
  );
}

/** Where a join link or a GM's link lands. A device is at one table at a time, so a link alone never unseats it. */
export function EntryScreen(way: Way): ReactNode {
  const [before] = useState(store.membership);
  const [agreed, setAgreed] = useState(false);
  const isSameTable = useTable(({ view }) => view?.code === plainCode(way.secret)) || before?.key === way.secret;
  const hasLapsed = useTable(({ connection }) => connection.refusal?.kind === 'unknown');
  const mayEnter = !before || agreed || isSameTable || hasLapsed;
  // Entering resets what the table has said, and must not bring the question back.
  if (mayEnter && !agreed) setAgreed(true);
  return (
    <Screen title="Brink">
      {mayEnter ? (
        <Entering {...way} />
      ) : (
        <MessageScreen title="This device is already at a table">
          <p>
            Opening this link takes it away from that one. Its characters stay here.
            {before.role === 'gm' &&
              ' To be that table’s GM again, you will need its GM link, or “brink gm” on the server.'}
          </p>
          <Button look="solid" onClick={() => setAgreed(true)}>
            Open this link
          </Button>
          <Button onClick={() => go('#/party')}>Stay where I am</Button>
        </MessageScreen>
      )}
    </Screen>
  );
}
