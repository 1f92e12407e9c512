import { type ReactNode, useEffect } from 'react';
import { Redirect, Route, Router, Switch } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { desk } from '../../store/store.ts';
import { Overlays } from '../controls/Overlays.tsx';
import { SheetScreen } from '../sheet/SheetScreen.tsx';
import { StartScreen } from '../start/StartScreen.tsx';
import { CrashGuard } from './CrashGuard.tsx';
import { fetchTheRest } from './parts.ts';
import { homePath } from './paths.ts';

const CATCH_UP_AFTER_MS = 1000;

function Home(): ReactNode {
  return <Redirect to={homePath()} replace />;
}

export function App(): ReactNode {
  useEffect(() => {
    const timer = setTimeout(() => {
      fetchTheRest();
      desk.shelf.all();
    }, CATCH_UP_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);

  return (
    <CrashGuard>
      <Router hook={useHashLocation}>
        <Switch>
          <Route path="/sheet/:id">{({ id }) => <SheetScreen key={id} id={id} />}</Route>
          <Route path="/characters" component={StartScreen} />
          <Route component={Home} />
        </Switch>
        <Overlays />
      </Router>
    </CrashGuard>
  );
}
