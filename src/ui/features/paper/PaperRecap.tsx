import type { ReactNode } from 'react';
import type { RecapPart } from '../../../journal/recap.ts';
import { EMPTY_RECAP } from '../recap/Recap.tsx';
import { today } from './pencil.ts';

export function PaperRecap({ parts }: { parts: RecapPart[] }): ReactNode {
  return (
    <article className="paper">
      <header>
        <h1>Tonight’s recap</h1>
        <p>Brink · {today()}</p>
      </header>
      {parts.length === 0 && <p>{EMPTY_RECAP}</p>}
      {parts.map(({ title, lines }) => (
        <section key={title}>
          <h2>{title}</h2>
          {lines.map((line, index) => (
            <p key={index} className="note">
              {line}
            </p>
          ))}
        </section>
      ))}
    </article>
  );
}
