import type { Server } from 'node:http';
import type { Socket } from 'node:net';

/**
 * Gives a function that closes every connection with no request under way. Node's own passes over those that have
 * sent nothing yet, and browsers and proxies open such ones in advance.
 */
export function idleCloserOf(server: Server): () => void {
  const open = new Set<Socket>();
  server.on('connection', (socket: Socket) => open.add(socket.once('close', () => open.delete(socket))));
  return () => {
    server.closeIdleConnections();
    for (const socket of open) if (socket.bytesRead === 0) socket.destroy();
  };
}
