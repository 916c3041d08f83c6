import { once } from 'node:events';
import { connect } from 'node:net';

/** Firefox's own form of WebDriver: each message is its length in bytes, a colon, and JSON. One command at a time. */
export async function connectMarionette(port: number) {
  const socket = connect(port, '127.0.0.1');
  await once(socket, 'connect');
  const chunks = socket[Symbol.asyncIterator]();
  let unread = Buffer.alloc(0);
  let lastId = 0;

  async function receive() {
    for (;;) {
      const start = unread.indexOf(':') + 1;
      const end = start + parseInt(unread.toString('latin1', 0, start));
      if (start > 0 && unread.length >= end) {
        const message = JSON.parse(unread.toString('utf8', start, end));
        unread = unread.subarray(end);
        return message;
      }
      const { done, value } = await chunks.next();
      if (done) throw new Error('Firefox closed the connection.');
      unread = Buffer.concat([unread, value]);
    }
  }

  // Firefox speaks first, to give its version.
  await receive();
  return {
    async send(command: string, parameters: object = {}) {
      const text = JSON.stringify([0, ++lastId, `WebDriver:${command}`, parameters]);
      socket.write(`${Buffer.byteLength(text)}:${text}`);
      const [, , error, result] = await receive();
      if (error) throw new Error(`${command}: ${error.error}: ${error.message}`);
      return result?.value;
    },
    close: () => socket.destroy(),
  };
}
