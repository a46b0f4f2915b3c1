import type { Charge } from '../charge';
import { type CardForm, TEST_CARDS } from './card';
import { type Html, html } from './html';
import { BLANK, fieldsOf, page } from './layout';
import type { Wording } from './wording';

function cardSection(words: Wording, form: CardForm): Html {
  const { card } = words;
  const field = fieldsOf(words, card, form);
  return html`<section>
    <h2>${card.tests}</h2>
    <ul>
      <li><code>${TEST_CARDS.succeeds}</code> ${card.succeeds}</li>
      <li><code>${TEST_CARDS.declined}</code> ${card.declined}</li>
    </ul>
    <p class="hint">${card.hint}</p>
    <form method="post">
      ${field('number')} ${field('holder', 'text')}
      <div class="pair">${field('month', 'numeric', 'MM')} ${field('year', 'numeric', 'YY')}</div>
      <div class="pair">${field('cvv')}</div>
      <button class="main" name="action" value="card">${card.pay}</button>
    </form>
  </section>`;
}

const walletSection = ({ wallet }: Wording): Html =>
  html`<section>
    <form method="post">
      <button class="main" name="action" value="wallet">${wallet.pay}</button>
      <button name="action" value="decline">${wallet.decline}</button>
    </form>
  </section>`;

export function paymentPage(words: Wording, charge: Charge, form: CardForm = BLANK): string {
  const { accepts, status } = charge;
  const money = new Intl.NumberFormat(words.language, { style: 'currency', currency: 'VND' });
  const choices =
    status === 'open'
      ? html`${accepts.includes('wallet') && walletSection(words)}
          ${accepts.includes('card') && cardSection(words, form)}
          <form method="post"><button name="action" value="cancel">${words.cancel}</button></form>`
      : html`<p class="notice" role="status">${words.status[status]}</p>
          <p><a href="${charge.returnUrl()}">${words.back}</a></p>`;
  return page(
    words,
    accepts.includes('card') ? words.card.title : words.wallet.title,
    html`<section>
        <p class="hint">${words.standsIn}: ${charge.provider}</p>
        <p>${charge.description}</p>
        <div class="amount">${money.format(charge.amount)}</div>
      </section>
      ${choices}`,
  );
}
