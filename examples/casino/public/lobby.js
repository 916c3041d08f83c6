const byId = (id) => document.getElementById(id);
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const money = (amount, signDisplay) =>
  (amount / 100).toLocaleString('en', { minimumFractionDigits: 2, signDisplay });

const game = byId('game');
/** Pitboss's origin, while a game is open. */
let gameOrigin;

async function ask(path, method = 'GET') {
  const response = await fetch(`/api/${path}`, { method });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.message);
  return answer;
}

async function showAccount() {
  const { balance, results } = await ask('account');
  const lineOf = ({ at, net }) => `${new Date(at).toLocaleTimeString()}: ${money(net, 'exceptZero')}`;
  byId('balance').value = money(balance);
  byId('results').replaceChildren(...results.map((result) => element('li', { textContent: lineOf(result) })));
}

async function play(tableId) {
  const { url } = await ask(`tables/${tableId}/launches`, 'POST');
  gameOrigin = new URL(url).origin;
  game.src = url;
  game.hidden = false;
  byId('lobby').hidden = true;
  byId('failure').textContent = '';
}

// The game's own Lobby button leads to `lobbyUrl`, so the way back needs no code.
addEventListener('message', ({ source, origin, data }) => {
  if (source !== game.contentWindow || origin !== gameOrigin) return;
  // The game tells a balance when its cards have been shown. The wallet would give the result away earlier.
  if (data.type === 'ready' || data.type === 'balance_changed') byId('balance').value = money(data.balance);
});

byId('cashier').onclick = async () => {
  await ask('deposits', 'POST');
  if (gameOrigin) game.contentWindow.postMessage({ type: 'refresh_balance' }, gameOrigin);
  else await showAccount();
};

addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  byId('failure').textContent = event.reason.message;
});

await showAccount();
for (const { id, name } of await ask('tables'))
  byId('tables').append(element('button', { textContent: name, onclick: () => play(id) }));
// Results come by webhook, a moment after their rounds.
setInterval(() => gameOrigin || showAccount(), 2000);
