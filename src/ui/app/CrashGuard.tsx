import { Component, type ReactNode } from 'react';
import { Button } from '../controls/Button.tsx';
import { backUp } from '../pieces/download.ts';

interface Crash {
  error?: Error;
  backupWarning?: string;
}

/** A bug in a screen must never leave a blank page with no way to the characters. */
export class CrashGuard extends Component<{ children: ReactNode }, Crash> {
  override state: Crash = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    return (
      <main role="alert" className="mx-auto grid max-w-xl gap-4 p-8">
        <h1 className="font-serif text-3xl font-bold">Brink hit a problem</h1>
        <p>Your saved characters are untouched. The error was: {this.state.error.message}</p>
        <Button look="solid" onClick={() => location.reload()}>
          Reload
        </Button>
        <Button onClick={() => this.setState({ backupWarning: backUp() })}>Download every character</Button>
        {this.state.backupWarning && <p>{this.state.backupWarning}</p>}
      </main>
    );
  }
}
