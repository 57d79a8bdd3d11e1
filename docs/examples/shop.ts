// The pages that the examples visit, served on this machine.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export const TEAS = [
  { name: 'Assam', origin: 'India', price: 6.5 },
  { name: 'Sencha', origin: 'Japan', price: 9 },
  { name: 'Keemun', origin: 'China', price: 7.25 },
  { name: 'Uva', origin: 'Sri Lanka', price: 5.75 },
];

const rows = TEAS.map(
  ({ name, origin, price }) =>
    `<tr><td><a href="/tea/${name}">${name}</a></td><td>${origin}</td><td>$${price.toFixed(2)}</td></tr>`,
);

const PAGES: Record<string, string> = {
  '/': `<title>Tea shop</title><h1>Tea shop</h1>
    <table aria-label="Teas">
      <thead><tr><th>Name</th><th>Origin</th><th>Price</th></tr></thead>
      <tbody>${rows.join('')}</tbody>
    </table>
    <form method="post" action="/thanks" aria-label="Newsletter">
      <label>Email <input name="email" type="email" required></label> <button>Subscribe</button>
    </form>`,
  '/sign-up': `<title>Sign up</title><h1>Sign up</h1>
    <form method="post" action="/thanks">
      <label>First name <input name="first"></label>
      <label>Last name <input name="last"></label>
      <label>Email <input name="email" type="email"></label>
      <label>Country <select name="country">
        <option value="">Choose</option><option value="at">Austria</option><option value="de">Germany</option>
      </select></label>
      <label>Password <input name="password" type="password"></label>
      <button>Create account</button>
    </form>`,
  '/thanks': '<title>Thank you</title><h1>Thank you</h1>',
};

for (const { name, origin, price } of TEAS) {
  PAGES[`/tea/${name}`] = `<title>${name}</title><main><h1>${name}</h1>
    <p>Origin: ${origin}</p><p>Price: $${price.toFixed(2)}</p></main>`;
}

export interface Shop {
  url: string;
  /** The forms that were sent to it. */
  received: Record<string, string>[];
  close(): void;
}

export async function serveShop(): Promise<Shop> {
  const received: Shop['received'] = [];
  const server = createServer(async (request, response) => {
    if (request.method === 'POST') received.push(Object.fromEntries(new URLSearchParams(await text(request))));
    const page = PAGES[request.url ?? ''];
    response.writeHead(page ? 200 : 404, { 'content-type': 'text/html; charset=utf-8' });
    response.end(`<!doctype html><html lang="en">${page ?? 'No such page'}`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}`, received, close: () => server.close().closeAllConnections() };
}
