// The least that a Socket.IO server can do for a table: pass each message on, with no checks and no disk.
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const http = createServer();
const io = new Server(http, { transports: ['websocket'], serveClient: false });

io.on('connection', (socket) => {
  const { table } = socket.handshake.auth;
  void socket.join(table);
  socket.on('message', (message) => {
    if (message.type === 'compare') return void socket.send({ type: 'compared' });
    const sheets = message.entries.map(({ id, entry }) => ({ id, from: 0, entries: [entry] }));
    io.to(table).emit('message', { type: 'entries', sheets });
  });
});

http.listen(0, '127.0.0.1', () => console.log(http.address().port));
