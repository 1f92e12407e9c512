import { usePreferences } from '../../store/preferences.ts';

export function followTheme(): void {
  const show = (): void => {
    document.documentElement.dataset.theme = usePreferences.getState().theme;
  };
  show();
  usePreferences.subscribe(show);
}
