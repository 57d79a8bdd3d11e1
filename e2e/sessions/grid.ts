import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocket, WebSocketServer } from 'ws';
import type { Chrome } from './chrome.ts';

export const KEY = 'grid-key-8f3a61c2';

/** A hosted grid in front of a browser: it wants a key, and its browser cannot read this machine's folders. */
export async function startGrid(chrome: Chrome) {
  const server = createServer((request, response) => response.writeHead(401).end(`Bad key in ${request.url}`));
  const verifyClient = ({ req }) => req.url.endsWith(`?apiKey=${KEY}`);
  const sockets = new WebSocketServer({ server, verifyClient }).on('connection', async (client) => {
    client.pause();
    const browser = new WebSocket(chrome.ws);
    await once(browser, 'open');
    browser.on('message', (data) => client.send(data.toString())).on('close', () => client.terminate());
    client.on('close', () => browser.terminate());
    client.on('message', (data) => {
      const message = JSON.parse(data.toString());
      if (message.method === 'Extensions.loadUnpacked') message.params.path = '/no/such/folder';
      browser.send(JSON.stringify(message));
    });
    client.resume();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `ws://127.0.0.1:${(server.address() as AddressInfo).port}/connect?apiKey=${KEY}`,
    close() {
      for (const client of sockets.clients) client.terminate();
      server.close();
    },
  };
}
