import { type ReactNode } from 'react';
import type { Character } from '../../../rules/character.ts';
import { helpFor } from '../../../rules/help.ts';
import { lookOf } from '../../../rules/look.ts';
import { signed } from '../../../rules/notation.ts';
import { ruleSetName } from '../../../rules/settings.ts';
import { boxesOf, hasHp, statusOf } from '../../../rules/status.ts';
import { bylineOf, nameOf } from '../../../rules/words.ts';
import { EmblemIcon } from '../../pieces/Emblem.tsx';
import { GAP, PaperHearts, PaperTrack, TickBox, Title } from './marks.tsx';
import './paper.css';
import { PaperCards, PaperNotes, PaperRoom, PaperStats, PaperTags, PaperTallies, PaperWeapons } from './PaperLists.tsx';
import { PaperHarm, PaperTraumas } from './PaperScars.tsx';
import { type PaperStyle, today, unmarked } from './pencil.ts';

function Masthead({ character, blank }: { character: Character; blank: boolean }): ReactNode {
  const { rules, boost, epitaph } = character;
  const look = lookOf(character);
  return (
    <header>
      {!blank && (
        <span data-colour={look.colour} className="emblem">
          {character.picture ? <img src={character.picture} alt="" /> : <EmblemIcon emblem={look.emblem} />}
        </span>
      )}
      {blank ? (
        <div>
          <h1 className="item" style={{ fontSize: '12pt', alignItems: 'end' }}>
            Name <i className="blank" style={{ height: '9mm' }} />
          </h1>
          <p className="item" style={{ alignItems: 'end' }}>
            Player <i className="blank" /> Concept <i className="blank" />
          </p>
        </div>
      ) : (
        <div>
          <h1>
            <bdi>{nameOf(character)}</bdi>
          </h1>
          <p>{bylineOf(character)}</p>
          {epitaph && <i>“{epitaph}”</i>}
        </div>
      )}
      <div>
        <p className="verdict">{statusOf(character).join(' · ')}</p>
        <p>
          {[boost > 0 && `Boost ${signed(boost)}`, `Brink: ${ruleSetName(rules)}`, today()].filter(Boolean).join(' · ')}
        </p>
      </div>
    </header>
  );
}

/** A table's head is the one thing that browsers repeat on every printed page. */
function Pages({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <article className="paper">
      <div className="pages">
        <div aria-hidden className="running-head">
          <p>{name}</p>
        </div>
        <div className="page">{children}</div>
      </div>
    </article>
  );
}

/** One character on paper, with enough on it to play an evening without the tablet. */
export function PaperSheet({ character: saved, marks, notes }: PaperStyle & { character: Character }): ReactNode {
  const character = marks === 'now' ? saved : unmarked(saved);
  const { rules, threshold } = character;
  const boxes = boxesOf(character);
  const lists = { character, marks };
  return (
    <Pages name={marks === 'blank' ? '' : nameOf(character)}>
      <Masthead character={character} blank={marks === 'blank'} />
      <Title of="Stress">{marks === 'now' ? `${character.stress} of ${boxes}` : `${boxes} boxes`}</Title>
      <div className="marks" style={{ justifyContent: 'space-between' }}>
        <div>
          <PaperTrack character={character} />
        </div>
        {rules.overflow && (
          <p className="item">
            <TickBox ticked={character.stressBreak} /> Stress Break
          </p>
        )}
      </div>
      {hasHp(character) && (
        <>
          <Title of="Hit points">
            cross off as lost · Serious threshold {threshold ?? GAP} ·{' '}
            {marks === 'now' ? `${character.hp} of ${character.maxHp} left` : `${character.maxHp} HP`}
          </Title>
          <PaperHearts character={character} />
        </>
      )}
      {rules.traumas > 0 && <PaperTraumas character={character} />}
      {rules.harm && <PaperHarm character={character} />}
      <PaperStats {...lists} />
      {rules.tags && <PaperTags {...lists} />}
      {rules.cards && <PaperCards {...lists} />}
      {rules.attacks && <PaperWeapons {...lists} />}
      <PaperTallies {...lists} />
      <p className="reminder">
        {helpFor(rules, boxes).map(({ title, brief }) => (
          <span key={title}>
            <b>{title}.</b> {brief}{' '}
          </span>
        ))}
      </p>
      {notes && character.notes.length > 0 && <h2>Notes</h2>}
      {notes && <PaperNotes {...lists} />}
      <PaperRoom picture={character.picture} />
    </Pages>
  );
}
