import type { ReactNode } from 'react';
import { statCalled } from '../../../rules/attributes.ts';
import { callInWords, choicesFor } from '../../../rules/calls.ts';
import { latestRequest } from '../../../rules/requests.ts';
import { CALL_GONE, planCheck } from '../../../rules/rolls.ts';
import { usePreferences } from '../../../store/preferences.ts';
import { throwDice } from '../../../store/random.ts';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { succeeded } from '../../controls/overlay.ts';
import { holdOffTaps } from '../../controls/tapGuard.ts';
import { characterNow, useRequest, useSheetId } from '../../pieces/context.ts';
import { act } from '../../pieces/play.tsx';

/** Rolls what was called for, with nothing added. */
export function answerPlainly(id: string): boolean {
  const character = characterNow(id);
  const call = latestRequest(character, 'call');
  const stat = call && statCalled(character, call);
  if (!call || !stat) return succeeded(CALL_GONE);
  const check = planCheck(character, stat, choicesFor(call));
  return act(id, { type: 'roll', check, thrown: throwDice(check) });
}

/** Real dice have to be entered, so for them the one tap opens the roller. */
export function AnswerCall({ onOptions }: { onOptions: (call: string) => void }): ReactNode {
  const id = useSheetId();
  const call = useRequest('call');
  const realDice = usePreferences((preferences) => preferences.realDice);
  if (!call) return null;
  return (
    <ButtonRow
      key={call.id}
      ref={holdOffTaps}
      role="status"
      aria-label="Called check"
      className="justify-center border-t-4 border-gold px-2 py-1.5"
    >
      <Button
        look="grave"
        className="max-sm:grow max-sm:basis-48 sm:text-lg"
        onClick={() => (realDice ? onOptions(call.id) : answerPlainly(id))}
      >
        Answer the call: {callInWords(call)}
      </Button>
      {!realDice && <Button onClick={() => onOptions(call.id)}>Add to it…</Button>}
    </ButtonRow>
  );
}
