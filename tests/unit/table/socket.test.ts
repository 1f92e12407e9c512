// @vitest-environment jsdom
import { EventEmitter } from 'node:events';
import { io } from 'socket.io-client';
import { expect, test, vi } from 'vitest';
import { connect } from '../../../src/table/socket.ts';

vi.mock('socket.io-client', () => ({
  io: vi.fn<() => object>(() =>
    Object.assign(new EventEmitter(), { off: () => ({ close() {} }), io: { engine: { transport: { close() {} } } } }),
  ),
}));

test('a lost connection is tried again even when no request to the server ever returns', async () => {
  vi.useFakeTimers();
  vi.stubGlobal('fetch', () => new Promise(() => {}));
  const wire = connect('key', { connected() {}, lost() {}, message() {} });
  vi.mocked(io).mock.results[0].value.emit('disconnect');

  await vi.advanceTimersByTimeAsync(10_000);
  expect(io).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(20_000);
  expect(io).toHaveBeenCalledTimes(2);
  wire.close();
});
