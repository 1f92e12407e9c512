import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { fileNameFor, writeFile, type CharacterFile } from '../../../formats/file.ts';
import { packLink } from '../../../formats/link.ts';
import { nameOf } from '../../../rules/words.ts';
import { store } from '../../../store/store.ts';
import { isLocalhost, ownAddress } from '../../controls/address.ts';
import { characterFileOf, download } from '../../pieces/download.ts';
import { Button } from '../../controls/Button.tsx';
import { CopyField } from '../../controls/CopyField.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { MOST_QR_TEXT, QrCode } from '../../controls/QrCode.tsx';
import { Hint } from '../../controls/Section.tsx';
import { useSheet } from '../../pieces/context.ts';

interface SharingProps {
  name: string;
  contents: CharacterFile;
  /** What the link holds. */
  children: ReactNode;
}

export function Sharing({ name, contents, children }: SharingProps): ReactNode {
  const [link, setLink] = useState<string>();
  useEffect(() => {
    let current = true;
    void packLink(contents).then((payload) => current && setLink(`${ownAddress()}#/view/${payload}`));
    return () => {
      current = false;
    };
  }, [contents]);
  return (
    <Dialog
      title={`Share ${name}`}
      actions={<Button onClick={() => download(fileNameFor(name), writeFile(contents))}>Export as a file</Button>}
    >
      <p>{children}</p>
      {link !== undefined && <CopyField label="Link" text={link} />}
      {isLocalhost() && (
        <Hint>
          This link’s address means “this computer”. On another device, paste it into Brink under Characters, Import.
        </Hint>
      )}
      {link !== undefined &&
        (link.length <= MOST_QR_TEXT ? (
          <QrCode
            text={link}
            label="QR code of the link"
            className={`mx-auto w-full ${isLocalhost() ? 'max-w-[clamp(16rem,90dvh-24rem,28rem)]' : 'max-w-[clamp(16rem,90dvh-20rem,28rem)]'}`}
          />
        ) : (
          <Hint>This is too long for a QR code. Some chat apps cut long links; a file always arrives whole.</Hint>
        ))}
    </Dialog>
  );
}

export function ShareDialog(): ReactNode {
  const sheet = useSheet((current) => current);
  useEffect(() => store.drafts.commit(), []);
  return (
    <Sharing name={nameOf(sheet.character)} contents={useMemo(() => characterFileOf([sheet]), [sheet])}>
      The link holds the whole sheet as it is now, notes included. It opens read-only, and its data reaches no server.
    </Sharing>
  );
}
