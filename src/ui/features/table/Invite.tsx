import { type ReactNode, useState } from 'react';
import { codeInWords, type TableView } from '../../../formats/messages.ts';
import { isLocalhost, ownAddress } from '../../controls/address.ts';
import { Button } from '../../controls/Button.tsx';
import { Choice } from '../../controls/Choice.tsx';
import { CopyField } from '../../controls/CopyField.tsx';
import { QrCode } from '../../controls/QrCode.tsx';
import { Hint } from '../../controls/Section.tsx';
import { useElapsed } from '../../controls/useElapsed.ts';

const SUSPICIOUS_SILENCE_MS = 30_000;

/** Where other devices can reach this server, likeliest first. `localhost` is the last resort. */
export function reachableAddresses({ addresses }: TableView): string[] {
  const likely = [addresses?.public, isLocalhost() ? undefined : ownAddress(), ...(addresses?.network ?? [])];
  const unique = [...new Set(likely.filter((address) => address !== undefined))];
  return unique.length > 0 ? unique : [ownAddress()];
}

function UsualCauses(): ReactNode {
  return (
    <ul className="grid list-disc gap-1 pl-5 text-sm">
      <li>The laptop’s firewall may be blocking Node.js. Allow it on private networks.</li>
      <li>Guest Wi-Fi often keeps devices apart. Put everyone on the main network, or a phone’s hotspot.</li>
      <li>A VPN on the laptop or a tablet can hide the local network. Pause it.</li>
    </ul>
  );
}

/** How players get in: scan, type or follow a link. It holds the code, and never the GM's key. */
export function Invite({ view }: { view: TableView }): ReactNode {
  const addresses = reachableAddresses(view);
  const [chosen, setChosen] = useState<string>();
  const [asked, setAsked] = useState(false);
  const waited = useElapsed(SUSPICIOUS_SILENCE_MS);

  const address = addresses.find((one) => one === chosen) ?? addresses[0] ?? '';
  const link = `${address}#/join/${codeInWords(view.code)}`;
  const helping = asked || (waited && !view.players.some(({ live }) => live));
  return (
    <section
      aria-label="Invite players"
      className="flex shrink-0 flex-wrap justify-center gap-x-6 gap-y-2 rounded-2xl boxed p-3"
    >
      <QrCode text={link} label="QR code to join the table" className="w-48 max-w-full self-start" />
      <div className="stack grow basis-56 content-center gap-1.5">
        <p className="text-center text-sm text-soft">
          Scan, or open <b className="text-ink">{address.replace(/^http:\/\/|\/$/g, '')}</b> and join with this code:{' '}
          <b className="block font-serif text-3xl tracking-wide text-ink">{codeInWords(view.code)}</b>
        </p>
        <CopyField label="Join link" text={link} />
        {isLocalhost() && address === ownAddress() && (
          <Hint>Only this computer can reach this address. Join a Wi-Fi network, and start Brink without --host.</Hint>
        )}
        {helping && addresses.length > 1 && (
          <Choice
            label="Try another address"
            options={addresses.map((value) => ({ value, label: new URL(value).host }))}
            value={address}
            onChange={setChosen}
          />
        )}
        {helping ? (
          <UsualCauses />
        ) : (
          <Button look="link" onClick={() => setAsked(true)}>
            Can’t connect?
          </Button>
        )}
      </div>
    </section>
  );
}
