import { spawnSync } from 'node:child_process';
import { COMMAND, type Running, startBrink } from '../support/brinkProcess.ts';

/** The GM's laptop. Its address outlives any one run of `brink`. */
export class Laptop {
  running: Running;
  /** Its server has been stopped, so the next test needs another. */
  isDisturbed = false;

  constructor(running: Running) {
    this.running = running;
  }

  async start({ data = this.running.data, args = [] as string[] } = {}): Promise<void> {
    this.isDisturbed = true;
    this.running = await startBrink({ port: this.running.port, data, args });
  }

  kill(): Promise<void> {
    this.isDisturbed = true;
    return this.running.stop('SIGKILL');
  }

  /** What `brink` prints for a command such as `tables`. */
  command(...words: string[]): string {
    const { data, port } = this.running;
    const args = [COMMAND, ...words, '--data', data, '--port', String(port)];
    return spawnSync(process.execPath, args, { encoding: 'utf8' }).stdout;
  }
}
