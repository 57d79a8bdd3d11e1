import { expect, test } from 'vitest';
import { consequenceOf } from './classify.ts';
import { mentionedIn } from './wording.ts';

const judge = (name, more = {}) => consequenceOf({ url: 'https://a.test/', role: 'button', name, ...more });
const names = (list) => list.split(/\s*;\s*/);

const COMMANDS = {
  pay: `Pay; Pay $12.00; Pay with PayPal; Place your order; Confirm and pay; Buy now; Complete purchase; Donate; Transfer $50;
    Send money; Subscribe for €9 a month; Confirm booking; Complete checkout; Start subscription;
    Book now; Book; Book this room; Confirm and book; Reserve a table; Request to book; Pre-order now; Upgrade now; Jetzt buchen;
    Réserver; Reservar ahora; Prenota; Забронировать; 立即预订; 予約する;
    Sell 10 shares; Jetzt kaufen; Zahlungspflichtig bestellen; Payer; Pagar ahora;
    Confirmar pedido; Acquista ora; Zapłać; Оплатить; Öde; 立即支付; 提交订单; 注文を確定する; 결제하기; ادفع الآن; भुगतान करें`,
  send: `Send; Send ‪(Ctrl-Enter)‬; ➤ Send message; Schedule send; Save & send; Submit application; Nachricht senden; Envoyer;
    Enviar; Invia; Verzenden; Wyślij; Отправить; Gönder; 发送; 送信; 보내기; إرسال; Kirim`,
  delete: `Delete; trash; Yes, delete it; Permanently delete; Move to trash; Remove member; Close my account; Cancel subscription;
    Delete the message from Ada about the search for a new office; Konto löschen; Supprimer; Eliminar; Excluir; Usuń; Удалить;
    Discard; Discard draft; Discard changes; Clear all history; Revoke access; Entwurf verwerfen; Descartar borrador; 下書きを破棄;
    删除; 削除する; 삭제; more | Delete`,
  publish: `Publish; Post; Post comment; Tweet; Save and publish; Make this repository public; Merge pull request; Veröffentlichen;
    Publier; Publicar; Pubblica; Опубликовать; 发布; 投稿する; 게시`,
};

test.each(Object.entries(COMMANDS))('buttons that %s', (consequence, list) => {
  expect(names(list).filter((name) => judge(name) !== consequence)).toEqual([]);
});

test('everyday buttons raise no question', () => {
  const everyday = `Search; Add to cart; Add to cart $12; Checkout; Proceed to checkout; Remove filter; Remove from cart;
    Remove Blue wool socks size 42 from your basket; Filter entfernen; Supprimer le filtre; Clear; Sign in; Save; Submit; OK; Next;
    Send code; Resend verification email; Payment methods; PayPal; Pay monthly; Pay-as-you-go; Purchase history; Order; Orders; Sent;
    Sender; Deleted items; Posts; Post options; Postcode; Published; Share; Reply; Comment; Subscribe; Buyer protection;
    Sell with us; Start checkout; Delete my account?; How to pay; Cancel; Accept all cookies; Transfer window news; Send to back; In den Warenkorb; Zur Kasse;
    Books; Book club; Address book; Bookmark; My bookings; Book a demo; Reserved; Rent or buy?; Upgrade; Clear search history;
    Book (12); Book: Emma; Format: Book; Rent (3); Clear form; Discard filters; Descartar;
    Ajouter au panier; 加入购物车; 支付方式; 购买记录; 发送验证码; 送信済み; 購入手続きへ; 장바구니; 게시판`;
  expect(names(everyday).filter((name) => judge(name))).toEqual([]);
});

const link = (href, more = {}) => ({ role: 'link', href: `https://a.test${href}`, ...more });
const enter = (composer, more = {}) => ({ role: 'textbox', composer: { buttons: [], ...composer }, ...more });
const chat = { multiline: true, low: true, alone: true };

test.each([
  ['Send', link('/news/send'), undefined],
  ['Book now', link('/rooms/2'), undefined],
  ['Book', link('/category/book'), undefined],
  ['Book', { role: 'option' }, undefined],
  [
    'OK',
    { dialog: 'We and our partners store data on your device. You can revoke your consent at any time.' },
    undefined,
  ],
  ['OK', { dialog: 'We and our partners store data on your device. You may withdraw consent later.' }, undefined],
  ['OK', { dialog: 'Revoke the key of this app? It will stop working at once.' }, 'delete'],
  ['Buy now', link('/pricing'), undefined],
  ['Delete a branch', link('/docs/2/delete-a-branch'), undefined],
  ['Delete', link('/posts/7/delete'), 'delete'],
  ['Destroy', link('/posts/7', { method: 'delete' }), 'delete'],
  ['Sign out', link('/session', { method: 'delete' }), undefined],
  ['Delete', { role: 'link' }, 'delete'],
  ['Send', { role: '' }, 'send'],
  ['Send in the clowns, says the mayor', { role: '' }, undefined],
  ['Send me offers', { role: 'checkbox' }, undefined],
  ['Trash', { role: 'treeitem' }, undefined],
  ['Remove', { url: 'https://a.test/cart' }, undefined],
  ['Enviar', { submits: true, purpose: 'search' }, undefined],
  ['Absenden', { submits: true, purpose: 'sign-in' }, undefined],
  ['Delete account', { submits: true, purpose: 'sign-in' }, 'delete'],
  ['Continue', { submits: true, card: true }, 'pay'],
  ['Back', { submits: true, card: true }, undefined],
  ['Submit', { submits: true, draft: 'Hello', draftName: 'Your message' }, 'send'],
  ['Submit', { submits: true, draft: 'select 1', draftName: 'Query' }, undefined],
  ['Comment', { draft: 'Looks good' }, 'publish'],
  ['OK', { dialog: 'We use cookies to send you offers. You can delete them at any time.' }, undefined],
  ['Done', { dialog: 'Your message was sent. Send another from the menu.' }, undefined],
  ['OK', { dialog: 'This message was sent to Ada. Delete it?' }, 'delete'],
  ['OK', { dialog: 'The post has been published. Removing it cannot be undone.' }, 'delete'],
  ['Apply', { submits: true, chosen: ['Move to Trash'] }, 'delete'],
  ['OK', { dialog: 'Delete 3 files? OK Cancel' }, 'delete'],
  ['Cancel', { dialog: 'Delete 3 files? OK Cancel' }, undefined],
  ['OK', { dialog: 'We use cookies. OK' }, undefined],
  ['Message #general', enter(chat), 'send'],
  ['', enter({ ...chat, buttons: ['Emoji', 'Send'] }), 'send'],
  ['Message body', enter({ ...chat, low: false, buttons: ['Send'] }), undefined],
  ['Message body', enter({ multiline: true, commanded: true, buttons: ['Send', 'Discard'] }), 'send'],
  ['Message', enter({ ...chat, alone: false, buttons: ['Send'] }), undefined],
  ['Search messages', enter({}, { purpose: 'search' }), undefined],
  ['New task', enter({ buttons: ['Delete', 'Delete'] }), undefined],
  ['Type its name', enter({ buttons: ['Cancel', 'Delete'] }, { dialog: 'Sure?' }), 'delete'],
])('%s %j is %s', (name, facts, consequence) => expect(judge(name, facts)).toBe(consequence));

test.each([
  ['Are you sure you want to delete this post?', 'delete'],
  ['This cannot be undone. Go on?', 'delete'],
  ['Möchten Sie den Eintrag wirklich löschen?', 'delete'],
  ['Your card will be charged $40.', 'pay'],
  ['Send this message without a subject?', 'send'],
  ['この記事を削除しますか?', 'delete'],
  ['Remove all filters?', undefined],
  ['Discard this draft?', 'delete'],
  ['Add this book to your list?', undefined],
  ['Leave this page?', undefined],
  ['What is your name?', undefined],
])('the dialog %s is %s', (message, consequence) => expect(mentionedIn(message)).toBe(consequence));
