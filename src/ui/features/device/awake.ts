import { usePreferences } from '../../../store/preferences.ts';

export const CAN_STAY_AWAKE = 'wakeLock' in navigator;

export function followWakePreference(): void {
  if (!CAN_STAY_AWAKE) return;
  let lock: Promise<WakeLockSentinel | undefined> | undefined;

  function update(): void {
    const wanted = usePreferences.getState().keepAwake && !document.hidden;
    if (wanted === (lock !== undefined)) return;
    void lock?.then((held) => held?.release());
    lock = wanted ? navigator.wakeLock.request('screen').catch(() => (lock = undefined)) : undefined;
  }

  usePreferences.subscribe(update);
  // A hidden page loses its lock. A request can also be refused, on low battery or before any tap, so taps try again.
  document.addEventListener('visibilitychange', update);
  addEventListener('click', update);
  update();
}
