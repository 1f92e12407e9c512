import type { ReactNode } from 'react';
import type { ExportedCharacter } from '../../../formats/file.ts';
import { changedAt } from '../../../journal/journal.ts';
import { differencesBetween, isSameSheet } from '../../../rules/differences.ts';
import type { Sheet } from '../../../store/state.ts';
import { dateAndTime } from '../../controls/time.ts';

function whichIsNewer(here: number, arriving: number): string {
  if (here === arriving) return 'Both were last changed at the same moment.';
  return here > arriving ? 'The one already here is newer.' : 'The imported one is newer.';
}

/** What differs between a character here and the same one arriving, and which is newer. */
export function Comparison({ here, arrival }: { here: Sheet; arrival: ExportedCharacter }): ReactNode {
  if (isSameSheet(here.character, arrival.character)) return <p>Nothing differs: the two are the same.</p>;
  const changed = changedAt(here.journal);
  const rows = [
    { what: 'Last changed', one: dateAndTime(changed), other: dateAndTime(arrival.changed) },
    ...differencesBetween(here.character, arrival.character),
  ];
  return (
    <>
      <p className="font-semibold text-ember">{whichIsNewer(changed, arrival.changed)}</p>
      <table className="w-full table-fixed text-left text-[min(0.875rem,4.75vw)] **:[td,th]:py-1 **:[td,th]:pr-2 **:[td,th]:align-top">
        <thead className="text-soft">
          <tr>
            <th>What</th>
            <th>Here</th>
            <th>Imported</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ what, one, other }, index) => (
            <tr key={index} className="border-t border-line">
              <th scope="row" className="font-semibold">
                {what}
              </th>
              <td>{one || 'none'}</td>
              <td>{other || 'none'}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
